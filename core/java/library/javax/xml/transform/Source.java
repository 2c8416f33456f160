package javax.xml.transform;

/** What a Transformer reads. */
public interface Source {}
