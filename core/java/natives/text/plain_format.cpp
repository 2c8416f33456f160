// String.format for what jobs write per record: %s, %d and %f of strings and boxed numbers, in US English.
// It declines everything else, errors included, which java.util.Formatter then handles.

#include <cmath>

#include "core/java/common/decimal.h"
#include "core/java/common/number_text.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"

namespace shufflelab::java {
namespace {

constexpr int32_t kAbsent = -1;
constexpr int32_t kDefaultPrecision = 6;

// "%" ["-" | "0"] [width] ["." precision] conversion
struct Specifier {
  char16_t flag = 0;
  int32_t width = kAbsent;
  int32_t precision = kAbsent;
  char16_t conversion = 0;  // 0 for a malformed one.
};

Specifier readSpecifier(String& format, int32_t& at) {
  auto peek = [&] { return at < format.length ? format.at(at) : u'\0'; };
  auto readTwoDigits = [&] {
    int32_t number = kAbsent;
    for (int32_t end = at + 2; at < end && peek() >= '0' && peek() <= '9'; ++at) {
      number = std::max(number, 0) * 10 + (peek() - '0');
    }
    return number;
  };
  Specifier specifier;
  if (peek() == '-' || peek() == '0') specifier.flag = format.at(at++);
  if (peek() == '0') return {};
  specifier.width = readTwoDigits();
  if (specifier.flag != 0 && specifier.width == kAbsent) return {};
  if (peek() == '.') {
    ++at;
    specifier.precision = readTwoDigits();
    if (specifier.precision == kAbsent || peek() != 'f') return {};
  }
  specifier.conversion = peek();
  ++at;
  return specifier;
}

template <class T>
class Box {
 public:
  Box(Vm& vm, std::string_view name)
      : type_(&vm.image().classNamed(name)), offset_(vm.image().field(name, "value").offset) {}

  // Null for an object of another class.
  const T* valueIn(Object& object) const { return object.type == type_ ? &object.field<T>(offset_) : nullptr; }

 private:
  const Class* type_;
  uint32_t offset_;
};

class PlainFormatter {
 public:
  explicit PlainFormatter(Vm& vm) : vm_(vm) {}

  String* format(String& format, std::span<Object*> arguments) {
    out_.clear();
    size_t used = 0;
    for (int32_t at = 0; at < format.length;) {
      char16_t c = format.at(at++);
      if (c != '%') {
        out_ += c;
        continue;
      }
      Specifier specifier = readSpecifier(format, at);
      if (specifier.width == kAbsent && (specifier.conversion == 'n' || specifier.conversion == '%')) {
        out_ += specifier.conversion == 'n' ? u'\n' : u'%';
        continue;
      }
      size_t start = out_.size();
      Object* argument = used < arguments.size() ? arguments[used++] : nullptr;
      if (argument == nullptr || start > kLongestResult || !write(specifier, *argument)) return nullptr;
      pad(specifier, start);
    }
    return vm_.newString(out_);
  }

 private:
  // Longer results are built in Java, where the heap's limit applies.
  static constexpr size_t kLongestResult = 1 << 16;

  bool write(const Specifier& specifier, Object& argument) {
    bool isText = specifier.conversion == 's' && specifier.flag != '0';
    if (isText && argument.type == string_) {
      auto& text = static_cast<String&>(argument);
      appendTo(out_, text, 0, text.length);
      return true;
    }
    if (isText || specifier.conversion == 'd') {
      if (writeNumber(int_.valueIn(argument)) || writeNumber(long_.valueIn(argument))) return true;
    }
    if (isText) return writeNumber(double_.valueIn(argument)) || writeNumber(float_.valueIn(argument));
    int32_t precision = specifier.precision == kAbsent ? kDefaultPrecision : specifier.precision;
    return specifier.conversion == 'f' &&
           (writeFixed(double_.valueIn(argument), precision) || writeFixed(float_.valueIn(argument), precision));
  }

  template <class T>
  bool writeNumber(const T* value) {
    if (value == nullptr) return false;
    NumberText text(*value);
    for (char c : text.view()) out_ += static_cast<char16_t>(c);
    return true;
  }

  template <class T>
  bool writeFixed(const T* value, int32_t precision) {
    if (value == nullptr || !std::isfinite(*value)) return false;
    if (std::signbit(*value)) out_ += u'-';
    Decimal decimal(std::abs(double{*value}));
    decimal.round(decimal.exponent() + 1 + precision);
    size_t start = out_.size();
    out_.resize(start + std::max(decimal.exponent(), 0) + 2 + precision);
    out_.resize(decimal.write(out_.data() + start, decimal.exponent(), precision) - out_.data());
    return true;
  }

  void pad(const Specifier& specifier, size_t start) {
    int32_t missing = specifier.width - static_cast<int32_t>(out_.size() - start);
    if (missing <= 0) return;
    if (specifier.flag == '0') {
      out_.insert(out_[start] == '-' ? start + 1 : start, missing, u'0');
    } else {
      out_.insert(specifier.flag == '-' ? out_.size() : start, missing, u' ');
    }
  }

  Vm& vm_;
  const Class* string_ = &vm_.image().classNamed("java.lang.String");
  Box<int32_t> int_{vm_, "java.lang.Integer"};
  Box<int64_t> long_{vm_, "java.lang.Long"};
  Box<float> float_{vm_, "java.lang.Float"};
  Box<double> double_{vm_, "java.lang.Double"};
  std::u16string out_;  // Kept, to save allocating it for each record.
};

}  // namespace

void addPlainFormatNatives(Natives& natives) {
  natives.add("java.lang.String.formatIfPlain", [](Vm& vm, String* format, Array* arguments) -> String* {
    if (format == nullptr || arguments == nullptr) return nullptr;
    return vm.state<PlainFormatter>().format(*format, arguments->elements<Object*>());
  });
}

}  // namespace shufflelab::java
