package shufflelab.commons;

import java.io.Serializable;

/** Both ToStringStyles: how a ToStringBuilder lays out an object's fields. */
public abstract class DescriptionStyle implements Serializable {
  /** The styles that the libraries offer. */
  public enum Layout { DEFAULT, MULTI_LINE, NO_FIELD_NAMES, SHORT_PREFIX, SIMPLE, NO_CLASS_NAME }

  private final Layout layout;

  protected DescriptionStyle(Layout layout) { this.layout = layout; }

  final String separator() { return layout == Layout.MULTI_LINE ? "\n  " : ","; }
  final String closing() { return layout == Layout.SIMPLE ? "" : layout == Layout.MULTI_LINE ? "\n]" : "]"; }

  final String label(String field) {
    return field == null || layout == Layout.NO_FIELD_NAMES || layout == Layout.SIMPLE ? "" : field + "=";
  }

  final String opening(Object object) {
    String name = object.getClass().getName();
    return switch (layout) {
      case SIMPLE -> "";
      case NO_CLASS_NAME -> "[";
      case SHORT_PREFIX -> name.substring(name.lastIndexOf('.') + 1).replace('$', '.') + "[";
      default -> name + "@" + Integer.toHexString(System.identityHashCode(object)) + "["
          + (layout == Layout.MULTI_LINE ? separator() : "");
    };
  }
}
