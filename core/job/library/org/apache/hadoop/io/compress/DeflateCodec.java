package org.apache.hadoop.io.compress;

/** Another name for DefaultCodec. */
public class DeflateCodec extends DefaultCodec {}
