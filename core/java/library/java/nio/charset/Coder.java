package java.nio.charset;

/** The settings that CharsetDecoder and CharsetEncoder share. C is the subclass, so that calls can be chained. */
abstract class Coder<C extends Coder<C>> {
  private final Charset charset;
  private CodingErrorAction onMalformed = CodingErrorAction.REPORT;
  private CodingErrorAction onUnmappable = CodingErrorAction.REPORT;

  Coder(Charset charset) { this.charset = charset; }

  public final Charset charset() { return charset; }
  public CodingErrorAction malformedInputAction() { return onMalformed; }
  public CodingErrorAction unmappableCharacterAction() { return onUnmappable; }

  public final C onMalformedInput(CodingErrorAction action) {
    onMalformed = checked(action);
    return (C) this;
  }

  public final C onUnmappableCharacter(CodingErrorAction action) {
    onUnmappable = checked(action);
    return (C) this;
  }

  /** Every conversion starts afresh, so there is nothing to forget. */
  public final C reset() { return (C) this; }

  private static CodingErrorAction checked(CodingErrorAction action) {
    if (action == null) throw new IllegalArgumentException("Null action");
    return action;
  }
}
