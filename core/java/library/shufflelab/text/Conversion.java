package shufflelab.text;

import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.MalformedInputException;
import java.nio.charset.UnmappableCharacterException;

/** What Decoder and Encoder share: converting as far as the next problem, and deciding what to do about it. */
abstract class Conversion {
  // In the order of the C++ enum Decoded::Status.
  static final int VALID = 0;
  static final int INCOMPLETE = 1;
  static final int MALFORMED = 2;
  static final int UNMAPPABLE = 3;

  // Null means to replace.
  CodingErrorAction onMalformed;
  CodingErrorAction onUnmappable;

  // Set by the natives: where they stopped, and why.
  int position;
  int status;
  int problemLength;

  final native String decodeValid(int codec, byte[] bytes, int begin, int end);
  final native byte[] encodeValid(int codec, String text, int begin);

  /** Whether the input is used up, but for an unfinished character that more input may complete. */
  final boolean isFinished(boolean last) { return status == VALID || status == INCOMPLETE && !last; }

  /** Steps over the problem, and says whether a replacement belongs in its place. */
  final boolean skipProblem() throws CharacterCodingException {
    CodingErrorAction action = status == UNMAPPABLE ? onUnmappable : onMalformed;
    if (action == CodingErrorAction.REPORT) {
      if (status == UNMAPPABLE) throw new UnmappableCharacterException(problemLength);
      throw new MalformedInputException(problemLength);
    }
    position += problemLength;
    return action != CodingErrorAction.IGNORE;
  }
}
