#pragma once

// Charsets, one character at a time. Bad input is divided into errors exactly as Java divides it.

#include <cstdint>
#include <span>
#include <string>

namespace shufflelab::java {

// In the order of shufflelab.text.Codec's constants.
enum class Codec : uint8_t {
  Utf8,
  Utf16BigEndian,
  Utf16LittleEndian,
  Ascii,
  Latin1,
  Gbk,
  Gb2312,
  Gb18030,
  // Each of these has 128 entries in a generated table.
  Windows1252,
  Windows1251,
  Windows1250,
  Latin2,
  Latin9,
};

struct Decoded {
  enum class Status : uint8_t { Valid, Incomplete, Malformed, Unmappable };

  Status status;
  uint8_t length;  // In bytes, at least 1. If Incomplete, all that are left.
  char32_t codePoint = 0;
};

// `bytes` must not be empty.
Decoded decodeOne(Codec codec, std::span<const uint8_t> bytes);
// False, with nothing appended, if the charset lacks the character or it is a lone surrogate.
bool encodeOne(Codec codec, char32_t codePoint, std::string& out);

}  // namespace shufflelab::java
