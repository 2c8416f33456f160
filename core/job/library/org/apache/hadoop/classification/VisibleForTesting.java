package org.apache.hadoop.classification;

public @interface VisibleForTesting {}
