#include "core/java/common/number_text.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

struct BuilderLayout {
  explicit BuilderLayout(Vm& vm)
      : value(vm.image().field("java.lang.AbstractStringBuilder", "value").offset),
        count(vm.image().field("java.lang.AbstractStringBuilder", "count").offset) {}

  uint32_t value;
  uint32_t count;
};

// A view of a StringBuilder or StringBuffer.
class Builder {
 public:
  Builder(Vm& vm, Object& self) : Builder(vm, self, vm.state<BuilderLayout>()) {}

  std::span<char16_t> units() { return value_->elements<char16_t>().first(count_); }

  void reserve(int64_t capacity) {
    if (capacity <= value_->length) return;
    Array* larger = vm_.newArray(ValueKind::Char, std::max(checkLength(vm_, capacity), value_->length * 2 + 2));
    std::ranges::copy(units(), larger->elements<char16_t>().begin());
    value_ = larger;
  }

  // Returns where the new units start.
  char16_t* extend(int64_t added) {
    reserve(count_ + added);
    char16_t* end = value_->elements<char16_t>().data() + count_;
    count_ += static_cast<int32_t>(added);
    return end;
  }

  void append(std::string_view ascii) { std::ranges::copy(ascii, extend(std::ssize(ascii))); }

  void append(String& text, int32_t times) {
    if (text.length == 0 || times <= 0) return;
    char16_t* out = extend(int64_t{text.length} * times);
    withUnits(text, [&](auto units) {
      for (int32_t i = 0; i < times; ++i) out = std::copy(units.begin(), units.end(), out);
    });
  }

  void splice(int32_t begin, int32_t end, String& text) {
    checkRange(vm_, begin, count_, count_);
    checkRange(vm_, begin, end, count_);
    reserve(int64_t{count_} - (end - begin) + text.length);
    char16_t* data = units().data();
    std::memmove(data + begin + text.length, data + end, (count_ - end) * sizeof(char16_t));
    withUnits(text, [&](auto units) { std::copy(units.begin(), units.end(), data + begin); });
    count_ += text.length - (end - begin);
  }

  void reverse() {
    std::span<char16_t> all = units();
    std::ranges::reverse(all);
    for (size_t i = 1; i < all.size(); ++i) {
      if (isLowSurrogate(all[i - 1]) && isHighSurrogate(all[i])) {
        std::swap(all[i - 1], all[i]);
        ++i;
      }
    }
  }

 private:
  Builder(Vm& vm, Object& self, const BuilderLayout& layout)
      : vm_(vm), value_(self.field<Array*>(layout.value)), count_(self.field<int32_t>(layout.count)) {}

  Vm& vm_;
  Array*& value_;
  int32_t& count_;
};

std::string nameOf(std::string_view method) { return "java.lang.AbstractStringBuilder." + std::string(method); }

template <class Number>
void addAppendNumber(Natives& natives, std::string_view signature) {
  natives.add(nameOf(signature), [](Vm& vm, Object& self, Number value) {
    Builder(vm, self).append(NumberText(value).view());
    return &self;
  });
}

}  // namespace

void addStringBuilderNatives(Natives& natives) {
  natives.add(nameOf("append(String)"), [](Vm& vm, Object& self, String* text) {
    if (text == nullptr) {
      Builder(vm, self).append("null");
    } else {
      Builder(vm, self).append(*text, 1);
    }
    return &self;
  });
  addAppendNumber<int32_t>(natives, "append(int)");
  addAppendNumber<int64_t>(natives, "append(long)");
  addAppendNumber<float>(natives, "append(float)");
  addAppendNumber<double>(natives, "append(double)");
  natives.add(nameOf("appendCopies"), [](Vm& vm, Object& self, String& text, int32_t times) {
    Builder(vm, self).append(text, times);
    return &self;
  });
  natives.add(nameOf("splice"), [](Vm& vm, Object& self, int32_t begin, int32_t end, String& text) {
    Builder(vm, self).splice(begin, end, text);
    return &self;
  });
  natives.add(nameOf("reverse"), [](Vm& vm, Object& self) {
    Builder(vm, self).reverse();
    return &self;
  });
  natives.add(nameOf("ensureCapacity"),
              [](Vm& vm, Object& self, int32_t capacity) { Builder(vm, self).reserve(capacity); });
  natives.add(nameOf("toString"), [](Vm& vm, Object& self) { return vm.newString(viewOf(Builder(vm, self).units())); });
  natives.add(nameOf("indexOf"), [](Vm& vm, Object& self, String& part, int32_t from) {
    return withUnits(part, [&](auto units) { return indexOf(Builder(vm, self).units(), units, from); });
  });
  natives.add(nameOf("lastIndexOf"), [](Vm& vm, Object& self, String& part, int32_t from) {
    return withUnits(part, [&](auto units) { return lastIndexOf(Builder(vm, self).units(), units, from); });
  });
}

}  // namespace shufflelab::java
