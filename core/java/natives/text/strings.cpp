#include "core/java/common/utf.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

int32_t compare(String& first, String& second) {
  return withUnits(first, second, [](auto a, auto b) {
    auto [x, y] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return x != a.end() && y != b.end() ? *x - *y : static_cast<int32_t>(a.size() - b.size());
  });
}

template <class A, class B>
int32_t compareIgnoringCase(A a, B b) {
  for (size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    // Java joins surrogates only when both strings are wide.
    constexpr bool kJoins = sizeof(a[0]) == sizeof(b[0]);
    char32_t x = kJoins ? unicode::nextCodePoint(a, i) : char32_t{a[i++]};
    char32_t y = kJoins ? unicode::nextCodePoint(b, j) : char32_t{b[j++]};
    if (x == y) continue;
    if (auto difference = static_cast<int32_t>(unicode::foldCase(x) - unicode::foldCase(y))) return difference;
  }
  return static_cast<int32_t>(a.size() - b.size());
}

bool regionMatches(String& self, bool ignoreCase, int32_t offset, String& other, int32_t otherOffset, int32_t length) {
  if (offset < 0 || otherOffset < 0 || length > self.length - offset || length > other.length - otherOffset) {
    return false;
  }
  return length <= 0 || withUnits(self, other, [&](auto all, auto otherAll) {
           auto a = all.subspan(offset, length);
           auto b = otherAll.subspan(otherOffset, length);
           return ignoreCase ? compareIgnoringCase(a, b) == 0 : std::equal(a.begin(), a.end(), b.begin());
         });
}

bool startsWith(String& self, String& prefix, int32_t offset) {
  return regionMatches(self, false, offset, prefix, 0, prefix.length);
}

int32_t indexOfText(String& self, String& part, int32_t from) {
  return withUnits(self, part, [&](auto text, auto units) { return indexOf(text, units, from); });
}

// Calls search(text, part) with the units of `self` and of one code point.
template <class Search>
int32_t searchCodePoint(String& self, char32_t codePoint, Search search) {
  if (!self.wide) {
    auto unit = static_cast<uint8_t>(codePoint);
    return unit == codePoint ? search(self.latin1(), std::span(&unit, 1)) : -1;
  }
  if (codePoint > unicode::kMaxCodePoint) return -1;
  std::u16string units;
  appendCodePoint(units, codePoint);
  return search(self.utf16(), std::span(units));
}

int32_t indexOfCodePoint(String& self, int32_t codePoint, int32_t from) {
  return searchCodePoint(self, codePoint, [&](auto text, auto part) { return indexOf(text, part, from); });
}

String* replaceChar(Vm& vm, String& self, char16_t from, char16_t to) {
  if (from == to || indexOfCodePoint(self, from, 0) < 0) return &self;
  if (self.wide || to > 0xFF) {
    std::u16string units = utf16Of(self);
    std::ranges::replace(units, from, to);
    return vm.newString(units);
  }
  String* result = vm.allocateString(self.length, false);
  std::ranges::replace_copy(self.latin1(), result->latin1().begin(), from, static_cast<uint8_t>(to));
  return result;
}

// Calls emit(string, begin, end) for each piece of the result of a replacement.
template <class Emit>
void forEachPiece(String& self, String& target, String& replacement, Emit emit) {
  int32_t copied = 0;
  for (int32_t at = indexOfText(self, target, 0); at >= 0;) {
    emit(self, copied, at);
    emit(replacement, 0, replacement.length);
    copied = at + target.length;
    at = at == self.length ? -1 : indexOfText(self, target, std::max(copied, at + 1));
  }
  emit(self, copied, self.length);
}

String* replaceText(Vm& vm, String& self, String& target, String& replacement) {
  if (target.length == 1 && replacement.length == 1) return replaceChar(vm, self, target.at(0), replacement.at(0));
  int64_t length = 0;
  int64_t pieces = 0;
  forEachPiece(self, target, replacement, [&](String&, int32_t begin, int32_t end) {
    length += end - begin;
    ++pieces;
  });
  if (pieces == 1) return &self;
  if (length == 0) return emptyString(vm);

  bool mayBeWide = self.wide || replacement.wide;
  String* result = vm.allocateString(checkLength(vm, length), mayBeWide);
  withUnits(*result, [&](auto out) {
    auto next = out.begin();
    forEachPiece(self, target, replacement, [&](String& source, int32_t begin, int32_t end) {
      withUnits(source, [&](auto units) { next = std::copy(units.begin() + begin, units.begin() + end, next); });
    });
  });
  // The only wide characters may have been replaced.
  return mayBeWide && !replacement.wide ? vm.newString(viewOf(result->utf16())) : result;
}

// In ASCII, only the 26 letters from `firstLetter` change.
String* changeCase(Vm& vm, String& self, uint8_t firstLetter, std::u16string (*changeUnicode)(std::u16string_view)) {
  if (!self.wide) {
    auto changes = [&](uint8_t unit) { return static_cast<uint8_t>(unit - firstLetter) < 26; };
    uint8_t allBits = 0;
    bool anyChanges = false;
    for (uint8_t unit : self.latin1()) {
      allBits |= unit;
      anyChanges |= changes(unit);
    }
    if (allBits < 0x80) {
      if (!anyChanges) return &self;
      String* result = vm.allocateString(self.length, false);
      std::ranges::transform(self.latin1(), result->latin1().begin(),
                             [&](uint8_t unit) { return changes(unit) ? unit ^ ('a' ^ 'A') : unit; });
      return result;
    }
  }
  std::u16string original = utf16Of(self);
  std::u16string changed = changeUnicode(original);
  return changed == original ? &self : vm.newString(changed);
}

String* trim(Vm& vm, String& self) {
  int32_t begin = 0;
  int32_t end = self.length;
  while (begin < end && self.at(begin) <= ' ') ++begin;
  while (begin < end && self.at(end - 1) <= ' ') --end;
  return substring(vm, self, begin, end);
}

void addBounds(Natives& natives) {
  natives.add("shufflelab.text.Bounds.checkRange", [](Vm& vm, int32_t begin, int32_t end, int32_t length) {
    checkRange(vm, begin, end, length, kIndexError);
  });
  natives.add("shufflelab.text.Bounds.checkStringIndex",
              [](Vm& vm, int32_t index, int32_t length) { checkIndex(vm, index, length); });
  natives.add("shufflelab.text.Bounds.checkStringRange",
              [](Vm& vm, int32_t begin, int32_t end, int32_t length) { checkRange(vm, begin, end, length); });
  natives.add("shufflelab.text.Bounds.checkStringCount",
              [](Vm& vm, int32_t offset, int32_t count, int32_t length) { checkCount(vm, offset, count, length); });
}

void addAccess(Natives& natives) {
  natives.add("java.lang.String.$new(char[],int,int)", [](Vm& vm, Array& chars, int32_t offset, int32_t count) {
    checkCount(vm, offset, count, chars.length);
    return vm.newString(viewOf(chars.elements<char16_t>().subspan(offset, count)));
  });
  natives.add("java.lang.String.valueOf(char)",
              [](Vm& vm, char16_t c) { return vm.newString(std::u16string_view(&c, 1)); });
  natives.add("java.lang.String.length", [](Vm&, String& self) { return self.length; });
  natives.add("java.lang.String.isEmpty", [](Vm&, String& self) { return self.length == 0; });
  natives.add("java.lang.String.charAt", [](Vm& vm, String& self, int32_t index) {
    checkIndex(vm, index, self.length);
    return self.at(index);
  });
  natives.add("java.lang.String.getChars",
              [](Vm& vm, String& self, int32_t begin, int32_t end, Array& target, int32_t targetBegin) {
                checkRange(vm, begin, end, self.length);
                checkCount(vm, targetBegin, end - begin, target.length);
                char16_t* out = target.elements<char16_t>().data() + targetBegin;
                withUnits(self, [&](auto units) { std::copy(units.begin() + begin, units.begin() + end, out); });
              });
}

void addComparisons(Natives& natives) {
  natives.add("java.lang.String.hashCode", [](Vm&, String& self) { return hashOf(self); });
  natives.add("java.lang.String.equals", [](Vm&, String& self, Object* other) {
    return other != nullptr && other->type == self.type && haveSameText(self, static_cast<String&>(*other));
  });
  natives.add("java.lang.String.equalsIgnoreCase", [](Vm&, String& self, String* other) {
    return other != nullptr && other->length == self.length && regionMatches(self, true, 0, *other, 0, self.length);
  });
  natives.add("java.lang.String.compareTo", [](Vm&, String& self, String& other) { return compare(self, other); });
  natives.add("java.lang.String.compareToIgnoreCase", [](Vm&, String& self, String& other) {
    return withUnits(self, other, [](auto a, auto b) { return compareIgnoringCase(a, b); });
  });
  natives.add("java.lang.String.regionMatches",
              [](Vm&, String& self, bool ignoreCase, int32_t offset, String& other, int32_t otherOffset,
                 int32_t length) { return regionMatches(self, ignoreCase, offset, other, otherOffset, length); });
  natives.add("java.lang.String.startsWith(String)",
              [](Vm&, String& self, String& prefix) { return startsWith(self, prefix, 0); });
  natives.add("java.lang.String.startsWith(String,int)",
              [](Vm&, String& self, String& prefix, int32_t offset) { return startsWith(self, prefix, offset); });
  natives.add("java.lang.String.endsWith",
              [](Vm&, String& self, String& suffix) { return startsWith(self, suffix, self.length - suffix.length); });
}

void addSearches(Natives& natives) {
  natives.add("java.lang.String.indexOf(int)",
              [](Vm&, String& self, int32_t codePoint) { return indexOfCodePoint(self, codePoint, 0); });
  natives.add("java.lang.String.indexOf(int,int)", [](Vm&, String& self, int32_t codePoint, int32_t from) {
    return indexOfCodePoint(self, codePoint, from);
  });
  natives.add("java.lang.String.indexOf(String)",
              [](Vm&, String& self, String& part) { return indexOfText(self, part, 0); });
  natives.add("java.lang.String.indexOf(String,int)",
              [](Vm&, String& self, String& part, int32_t from) { return indexOfText(self, part, from); });
  natives.add("java.lang.String.lastIndexOf(int,int)", [](Vm&, String& self, int32_t codePoint, int32_t from) {
    return searchCodePoint(self, codePoint, [&](auto text, auto part) { return lastIndexOf(text, part, from); });
  });
  natives.add("java.lang.String.lastIndexOf(String,int)", [](Vm&, String& self, String& part, int32_t from) {
    return withUnits(self, part, [&](auto text, auto units) { return lastIndexOf(text, units, from); });
  });
}

void addTransformations(Natives& natives) {
  natives.add("java.lang.String.substring(int)", [](Vm& vm, String& self, int32_t begin) {
    checkRange(vm, begin, self.length, self.length);
    return substring(vm, self, begin, self.length);
  });
  natives.add("java.lang.String.substring(int,int)", [](Vm& vm, String& self, int32_t begin, int32_t end) {
    checkRange(vm, begin, end, self.length);
    return substring(vm, self, begin, end);
  });
  natives.add("java.lang.String.replace(char,char)",
              [](Vm& vm, String& self, char16_t from, char16_t to) { return replaceChar(vm, self, from, to); });
  natives.add("java.lang.String.replaceText", [](Vm& vm, String& self, String& target, String& replacement) {
    return replaceText(vm, self, target, replacement);
  });
  natives.add("java.lang.String.toLowerCase",
              [](Vm& vm, String& self) { return changeCase(vm, self, 'A', unicode::toLower); });
  natives.add("java.lang.String.toUpperCase",
              [](Vm& vm, String& self) { return changeCase(vm, self, 'a', unicode::toUpper); });
  natives.add("java.lang.String.trim", [](Vm& vm, String& self) { return trim(vm, self); });
}

}  // namespace

void addStringNatives(Natives& natives) {
  addBounds(natives);
  addAccess(natives);
  addComparisons(natives);
  addSearches(natives);
  addTransformations(natives);
}

}  // namespace shufflelab::java
