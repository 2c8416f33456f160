package javax.xml.transform;

/** Where a Transformer writes. */
public interface Result {}
