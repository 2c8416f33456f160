package org.w3c.dom;

/** Text between tags. */
public interface Text extends CharacterData {}
