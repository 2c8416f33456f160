package org.apache.hadoop.util;

import java.util.zip.CRC32;

public class PureJavaCrc32 extends CRC32 {}
