package org.w3c.dom;

/** A change that a document does not allow. */
public class DOMException extends RuntimeException {
  public static final short HIERARCHY_REQUEST_ERR = 3, WRONG_DOCUMENT_ERR = 4, INVALID_CHARACTER_ERR = 5,
                            NOT_FOUND_ERR = 8;

  public short code;

  public DOMException(short code, String message) {
    super(message);
    this.code = code;
  }
}
