#include "core/java/natives/text/codec.h"

#include <bitset>
#include <vector>

#include "core/java/common/utf.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

#include "core/java/natives/text/tables/charsets.inc"

using Bytes = std::span<const uint8_t>;
using enum Decoded::Status;

constexpr uint8_t kAsciiSize = 0x80;
constexpr char32_t kBmpSize = 0x10000;

Decoded incomplete(Bytes bytes) { return {Incomplete, static_cast<uint8_t>(bytes.size())}; }

std::u16string_view upperHalfOf(Codec codec) {
  return {kUpperHalves + (static_cast<int>(codec) - static_cast<int>(Codec::Windows1252)) * kAsciiSize, kAsciiSize};
}

Decoded decodeUtf8Sequence(Bytes bytes) {
  DecodedCharacter first = decodeFirst(viewOf(bytes));
  if (!first.malformed) return {Valid, first.length, first.codePoint};
  bool mayContinue = first.length == bytes.size() && bytes[0] >= 0xC2 && bytes[0] <= 0xF4;
  return {mayContinue ? Incomplete : Malformed, first.length};
}

Decoded decodeUtf16(Bytes bytes, bool bigEndian) {
  auto unitAt = [&](size_t at) -> char32_t {
    return bigEndian ? bytes[at] << 8 | bytes[at + 1] : bytes[at + 1] << 8 | bytes[at];
  };
  if (bytes.size() < 2) return incomplete(bytes);
  if (isLowSurrogate(unitAt(0))) return {Malformed, 2};
  if (!isHighSurrogate(unitAt(0))) return {Valid, 2, unitAt(0)};
  if (bytes.size() < 4) return incomplete(bytes);
  if (!isLowSurrogate(unitAt(2))) return {Malformed, 4};
  return {Valid, 4, combineSurrogates(unitAt(0), unitAt(2))};
}

// The two-byte characters of GBK, GB2312 or GB18030.
class PairTable {
 public:
  // `changes` says how this charset differs from GB18030: -1 for not at all, 0 for no character.
  explicit PairTable(const RunTable* changes) : pairs_(kBmpSize) {
    char16_t common = 0;
    for (int16_t step : kGb18030Steps) {
      common += step;
      size_t index = characters_.size();
      int32_t change = changes == nullptr ? -1 : (*changes)[index];
      characters_.push_back(change < 0 ? common : change);
      if (characters_.back() == 0) continue;
      size_t lead = kFirstLead + index / kTrails;
      pairs_[characters_.back()] = lead << 8 | (kFirstTrail + index % kTrails);
      isLead_[lead] = true;
    }
  }

  static const PairTable& of(Codec codec) {
    if (codec == Codec::Gbk) return changedBy<kGbkChanges>();
    if (codec == Codec::Gb2312) return changedBy<kGb2312Changes>();
    static const PairTable gb18030(nullptr);
    return gb18030;
  }

  [[nodiscard]] bool isLead(uint8_t byte) const { return isLead_[byte]; }

  // These give 0 for none.
  [[nodiscard]] char16_t characterOf(uint8_t lead, uint8_t trail) const {
    if (!isLead(lead) || trail < kFirstTrail || trail >= kFirstTrail + kTrails) return 0;
    return characters_[(lead - kFirstLead) * kTrails + trail - kFirstTrail];
  }
  [[nodiscard]] uint16_t pairOf(char32_t c) const { return c < kBmpSize ? pairs_[c] : 0; }

 private:
  static constexpr int kFirstLead = 0x81;
  static constexpr int kFirstTrail = 0x40;
  static constexpr int kTrails = 0xFF - kFirstTrail;

  template <const auto& kChanges>
  static const PairTable& changedBy() {
    static const PairTable table(&runTable<kChanges>());
    return table;
  }

  std::vector<char16_t> characters_;
  std::vector<uint16_t> pairs_;
  std::bitset<256> isLead_;
};

Decoded decodePair(const PairTable& table, Bytes bytes) {
  if (bytes.size() < 2) return incomplete(bytes);
  if (char16_t c = table.characterOf(bytes[0], bytes[1])) return {Valid, 2, c};
  bool secondStartsAnother = bytes[1] < kAsciiSize || table.isLead(bytes[1]);
  return !table.isLead(bytes[0]) || secondStartsAnother ? Decoded{Malformed, 1} : Decoded{Unmappable, 2};
}

// GB18030's four-byte codes are numbers in a mixed radix.
struct Place {
  uint8_t zero;
  uint8_t radix;
};
constexpr Place kFourBytePlaces[] = {{0x81, 126}, {'0', 10}, {0x81, 126}, {'0', 10}};
constexpr uint32_t kFirstSupplementaryCode = 189'000;

Decoded decodeGb18030(Bytes bytes) {
  const PairTable& table = PairTable::of(Codec::Gb18030);
  if (!table.isLead(bytes[0])) return {Malformed, 1};
  if (bytes.size() < 2) return incomplete(bytes);
  if (bytes[1] < '0') return {Malformed, 1};
  if (bytes[1] > '9') {
    char16_t c = table.characterOf(bytes[0], bytes[1]);
    return {c == 0 ? Malformed : Valid, 2, c};
  }
  uint32_t code = 0;
  uint8_t length = 0;
  for (Place place : kFourBytePlaces) {
    if (length == bytes.size()) return incomplete(bytes);
    auto digit = static_cast<uint8_t>(bytes[length++] - place.zero);
    if (digit >= place.radix) return {Malformed, length};
    code = code * place.radix + digit;
  }
  const RunTable& offsets = runTable<kGb18030FourByte>();
  if (code < offsets.runs().back().end) return {Valid, 4, code + offsets[code]};
  char32_t c = code - kFirstSupplementaryCode + kBmpSize;
  return {code >= kFirstSupplementaryCode && c <= unicode::kMaxCodePoint ? Valid : Malformed, 4, c};
}

void appendFourByteCode(uint32_t code, std::string& out) {
  char bytes[4];
  for (int i = 3; i >= 0; code /= kFourBytePlaces[i--].radix) {
    bytes[i] = static_cast<char>(kFourBytePlaces[i].zero + code % kFourBytePlaces[i].radix);
  }
  out.append(bytes, 4);
}

void appendUnit(char16_t unit, bool bigEndian, std::string& out) {
  out += static_cast<char>(bigEndian ? unit >> 8 : unit);
  out += static_cast<char>(bigEndian ? unit : unit >> 8);
}

bool encodeChinese(Codec codec, char32_t c, std::string& out) {
  if (uint16_t pair = PairTable::of(codec).pairOf(c)) {
    appendUnit(pair, true, out);
    return true;
  }
  if (codec != Codec::Gb18030) return false;
  if (c >= kBmpSize) {
    appendFourByteCode(c - kBmpSize + kFirstSupplementaryCode, out);
    return true;
  }
  for (RunTable::Run run : runTable<kGb18030FourByte>().runs()) {
    if (uint32_t code = c - run.value; code >= run.begin && code < run.end) {
      appendFourByteCode(code, out);
      return true;
    }
  }
  return false;
}

bool isUtf16(Codec codec) { return codec == Codec::Utf16BigEndian || codec == Codec::Utf16LittleEndian; }

}  // namespace

Decoded decodeOne(Codec codec, Bytes bytes) {
  if (isUtf16(codec)) return decodeUtf16(bytes, codec == Codec::Utf16BigEndian);
  if (bytes[0] < kAsciiSize) return {Valid, 1, bytes[0]};
  switch (codec) {
    case Codec::Utf8: return decodeUtf8Sequence(bytes);
    case Codec::Ascii: return {Malformed, 1};
    case Codec::Latin1: return {Valid, 1, bytes[0]};
    case Codec::Gbk:
    case Codec::Gb2312: return decodePair(PairTable::of(codec), bytes);
    case Codec::Gb18030: return decodeGb18030(bytes);
    default: {
      char16_t c = upperHalfOf(codec)[bytes[0] - kAsciiSize];
      return {c == 0 ? Unmappable : Valid, 1, c};
    }
  }
}

bool encodeOne(Codec codec, char32_t codePoint, std::string& out) {
  if (isSurrogate(codePoint)) return false;
  if (!isUtf16(codec) && codePoint < (codec == Codec::Latin1 ? 0x100 : kAsciiSize)) {
    out += static_cast<char>(codePoint);
    return true;
  }
  std::u16string units;
  appendCodePoint(units, codePoint);
  switch (codec) {
    case Codec::Utf8: out += toUtf8(units); return true;
    case Codec::Utf16BigEndian:
    case Codec::Utf16LittleEndian:
      for (char16_t unit : units) appendUnit(unit, codec == Codec::Utf16BigEndian, out);
      return true;
    case Codec::Ascii:
    case Codec::Latin1: return false;
    case Codec::Gbk:
    case Codec::Gb2312:
    case Codec::Gb18030: return encodeChinese(codec, codePoint, out);
    default: {
      size_t index = upperHalfOf(codec).find(units[0]);
      if (index == std::u16string_view::npos) return false;
      out += static_cast<char>(kAsciiSize + index);
      return true;
    }
  }
}

}  // namespace shufflelab::java
