#pragma once

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addBoxNatives(Natives& natives);
void addCharacterNatives(Natives& natives);
void addCharsetNatives(Natives& natives);
void addDigestNatives(Natives& natives);
void addInterningNatives(Natives& natives);
void addNormalizerNatives(Natives& natives);
void addNumberParsingNatives(Natives& natives);
void addNumberTextNatives(Natives& natives);
void addPlainFormatNatives(Natives& natives);
void addRegexNatives(Natives& natives);
void addStringBuilderNatives(Natives& natives);
void addStringNatives(Natives& natives);
void addStringTokenizerNatives(Natives& natives);

inline void addTextNatives(Natives& natives) {
  addBoxNatives(natives);
  addCharacterNatives(natives);
  addCharsetNatives(natives);
  addDigestNatives(natives);
  addInterningNatives(natives);
  addNormalizerNatives(natives);
  addNumberParsingNatives(natives);
  addNumberTextNatives(natives);
  addPlainFormatNatives(natives);
  addRegexNatives(natives);
  addStringBuilderNatives(natives);
  addStringNatives(natives);
  addStringTokenizerNatives(natives);
}

}  // namespace shufflelab::java
