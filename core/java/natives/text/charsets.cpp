#include "core/java/common/utf.h"
#include "core/java/natives/text/codec.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

// Where a conversion stopped and why, for the fields of a shufflelab.text.Conversion.
class Conversions {
 public:
  explicit Conversions(Vm& vm) : vm_(vm) {}

  void report(Object& conversion, size_t position, Decoded problem) const {
    conversion.field<int32_t>(position_) = static_cast<int32_t>(position);
    conversion.field<int32_t>(status_) = static_cast<int32_t>(problem.status);
    conversion.field<int32_t>(problemLength_) = problem.length;
  }

 private:
  uint32_t offsetOf(std::string_view field) { return vm_.image().field("shufflelab.text.Conversion", field).offset; }

  Vm& vm_;
  uint32_t position_ = offsetOf("position");
  uint32_t status_ = offsetOf("status");
  uint32_t problemLength_ = offsetOf("problemLength");
};

constexpr Decoded kNoProblem{Decoded::Status::Valid, 0};

Array* newBytes(Vm& vm, std::string_view bytes) {
  Array* array = vm.newArray(ValueKind::Byte, checkLength(vm, std::ssize(bytes)));
  std::ranges::copy(bytes, array->elements<char>().begin());
  return array;
}

String* decodeValid(Vm& vm, Object& conversion, Codec codec, std::span<const uint8_t> bytes, size_t position) {
  bool keepsAscii = codec != Codec::Utf16BigEndian && codec != Codec::Utf16LittleEndian;
  std::span<const uint8_t> rest = bytes.subspan(position);
  if (keepsAscii && std::ranges::all_of(rest, [](uint8_t byte) { return byte < 0x80; })) {
    vm.state<Conversions>().report(conversion, bytes.size(), kNoProblem);
    return newAsciiString(vm, viewOf(rest));
  }
  std::u16string text;
  Decoded next = kNoProblem;
  for (; position < bytes.size(); position += next.length) {
    next = decodeOne(codec, bytes.subspan(position));
    if (next.status != Decoded::Status::Valid) break;
    appendCodePoint(text, next.codePoint);
  }
  vm.state<Conversions>().report(conversion, position, next);
  return vm.newString(text);
}

Array* encodeValid(Vm& vm, Object& conversion, Codec codec, String& text, size_t position) {
  std::string bytes;
  Decoded problem = kNoProblem;
  withUnits(text, [&](auto units) {
    for (size_t next = position; next < units.size(); position = next) {
      char32_t c = unicode::nextCodePoint(units, next);
      if (encodeOne(codec, c, bytes)) continue;
      problem.length = next - position;
      problem.status = isSurrogate(c) ? Decoded::Status::Malformed : Decoded::Status::Unmappable;
      if (isHighSurrogate(c) && next == units.size()) problem.status = Decoded::Status::Incomplete;
      break;
    }
  });
  vm.state<Conversions>().report(conversion, position, problem);
  return newBytes(vm, bytes);
}

}  // namespace

void addCharsetNatives(Natives& natives) {
  natives.add("java.lang.String.decodeUtf8", [](Vm& vm, Array& bytes, int32_t offset, int32_t length) {
    checkCount(vm, offset, length, bytes.length);
    return vm.newString(viewOf(bytes.elements<uint8_t>().subspan(offset, length)));
  });
  natives.add("java.lang.String.getBytes", [](Vm& vm, String& self) {
    bool isPlain = !self.wide && isAscii(viewOf(self.latin1()));
    return isPlain ? newBytes(vm, viewOf(self.latin1())) : newBytes(vm, self.toUtf8());
  });
  natives.add("shufflelab.text.Conversion.decodeValid",
              [](Vm& vm, Object& self, int32_t codec, Array& bytes, int32_t begin, int32_t end) {
                checkRange(vm, begin, end, bytes.length);
                return decodeValid(vm, self, static_cast<Codec>(codec), bytes.elements<uint8_t>().first(end), begin);
              });
  natives.add("shufflelab.text.Conversion.encodeValid",
              [](Vm& vm, Object& self, int32_t codec, String& text, int32_t begin) {
                checkRange(vm, begin, text.length, text.length);
                return encodeValid(vm, self, static_cast<Codec>(codec), text, begin);
              });
}

}  // namespace shufflelab::java
