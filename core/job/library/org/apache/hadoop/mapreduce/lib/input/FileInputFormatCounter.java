package org.apache.hadoop.mapreduce.lib.input;

public enum FileInputFormatCounter { BYTES_READ }
