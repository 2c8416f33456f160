package org.apache.hadoop.mapreduce.lib.output;

public enum FileOutputFormatCounter { BYTES_WRITTEN }
