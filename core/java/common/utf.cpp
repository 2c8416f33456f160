#include "core/java/common/utf.h"

#include <array>

#include "core/bytes/short_runs.h"

namespace shufflelab::java {
namespace {

constexpr char32_t kFirstSupplementary = 0x10000;
constexpr char32_t kFirstHighSurrogate = 0xD800;
constexpr char32_t kFirstLowSurrogate = 0xDC00;

char16_t* putUtf16(char32_t codePoint, char16_t* out) {
  if (codePoint < kFirstSupplementary) {
    *out++ = static_cast<char16_t>(codePoint);
    return out;
  }
  *out++ = static_cast<char16_t>(kFirstHighSurrogate + ((codePoint - kFirstSupplementary) >> 10));
  *out++ = static_cast<char16_t>(kFirstLowSurrogate + (codePoint & 0x3FF));
  return out;
}

char* putMultibyte(char32_t codePoint, char* out) {
  const int trailing = 1 + static_cast<int>(codePoint >= 0x800) + static_cast<int>(codePoint >= kFirstSupplementary);
  *out++ = static_cast<char>((0xFF80U >> trailing) | (codePoint >> (6 * trailing)));
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    *out++ = static_cast<char>(0x80 | ((codePoint >> shift) & 0x3F));
  }
  return out;
}

}  // namespace

bool isAscii(std::string_view bytes) {
  return shufflelab::isAscii({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
}

// Having no early exit lets the compiler use vector instructions.
bool isAscii(std::u16string_view text) {
  char16_t seen = 0;
  for (const char16_t unit : text) seen |= unit;
  return seen < 0x80;
}

// One replacement stands for the longest prefix that could begin a character. Unlike the Unicode standard, Java counts
// an encoded surrogate as such a prefix.
DecodedCharacter decodeFirst(std::string_view bytes) {
  const auto lead = static_cast<uint8_t>(bytes[0]);
  if (lead < 0x80) return {lead, 1, false};
  if (lead < 0xC2 || lead > 0xF4) return {kReplacementCharacter, 1, true};

  const auto length = static_cast<uint8_t>(2 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0));
  uint8_t lowest = 0x80;
  if (lead == 0xE0) lowest = 0xA0;
  if (lead == 0xF0) lowest = 0x90;
  uint8_t highest = lead == 0xF4 ? 0x8F : 0xBF;
  char32_t codePoint = lead & (0x7FU >> length);
  for (uint8_t i = 1; i < length; ++i) {
    const uint8_t next = i < bytes.size() ? static_cast<uint8_t>(bytes[i]) : 0;
    if (next < lowest || next > highest) return {kReplacementCharacter, i, true};
    codePoint = (codePoint << 6) | (next & 0x3FU);
    lowest = 0x80;
    highest = 0xBF;
  }
  if (isSurrogate(codePoint)) return {kReplacementCharacter, length, true};
  return {codePoint, length, false};
}

size_t decodeUtf8(std::string_view bytes, char16_t* out) {
  const char16_t* const start = out;
  for (size_t i = 0; i < bytes.size();) {
    const auto byte = static_cast<uint8_t>(bytes[i]);
    if (byte < 0x80) {
      *out++ = byte;
      ++i;
      continue;
    }
    const DecodedCharacter character = decodeFirst(bytes.substr(i));
    out = putUtf16(character.codePoint, out);
    i += character.length;
  }
  return static_cast<size_t>(out - start);
}

std::u16string toUtf16(std::string_view bytes) {
  std::u16string text;
  text.resize_and_overwrite(bytes.size(), [bytes](char16_t* out, size_t) { return decodeUtf8(bytes, out); });
  return text;
}

size_t encodeUtf8(std::u16string_view text, char* out) {
  const char* const start = out;
  for (size_t i = 0; i < text.size(); ++i) {
    const char32_t unit = text[i];
    if (unit < 0x80) {
      *out++ = static_cast<char>(unit);
    } else if (!isSurrogate(unit)) {
      out = putMultibyte(unit, out);
    } else if (isHighSurrogate(unit) && i + 1 < text.size() && isLowSurrogate(text[i + 1])) {
      out = putMultibyte(combineSurrogates(unit, text[++i]), out);
    } else {
      *out++ = '?';
    }
  }
  return static_cast<size_t>(out - start);
}

std::string toUtf8(std::u16string_view text) {
  std::string bytes;
  const size_t room = isAscii(text) ? text.size() : text.size() * kMaxUtf8BytesPerUnit;
  bytes.resize_and_overwrite(room, [text](char* out, size_t) { return encodeUtf8(text, out); });
  return bytes;
}

void appendCodePoint(std::u16string& text, char32_t codePoint) {
  std::array<char16_t, 2> units{};
  text.append(units.data(), putUtf16(codePoint, units.data()));
}

}  // namespace shufflelab::java
