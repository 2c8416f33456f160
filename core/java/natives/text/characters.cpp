// A char arrives as an int, so one native, named without its parameters, serves both overloads of each method.

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java {
namespace {

template <size_t... kIndexes>
void addPropertyTests(Natives& natives, std::index_sequence<kIndexes...> /*indexes*/) {
  (natives.add("java.lang.Character.is" + std::string(unicode::kPropertyNames[kIndexes]),
               [](Vm&, int32_t c) { return unicode::traitsOf(c).has(static_cast<unicode::Property>(kIndexes)); }),
   ...);
}

template <char32_t (*kMapping)(char32_t)>
void addCaseMapping(Natives& natives, std::string name) {
  natives.add(std::move(name), [](Vm&, int32_t c) { return static_cast<int32_t>(kMapping(c)); });
}

}  // namespace

void addCharacterNatives(Natives& natives) {
  addPropertyTests(natives, std::make_index_sequence<std::size(unicode::kPropertyNames)>());
  addCaseMapping<unicode::toLower>(natives, "java.lang.Character.toLowerCase");
  addCaseMapping<unicode::toUpper>(natives, "java.lang.Character.toUpperCase");
  addCaseMapping<unicode::toTitle>(natives, "java.lang.Character.toTitleCase");
  natives.add("java.lang.Character.getType", [](Vm&, int32_t c) { return unicode::traitsOf(c).category(); });
  natives.add("java.lang.Character.getNumericValue", [](Vm&, int32_t c) { return unicode::numericValue(c); });
  natives.add("java.lang.Character.digit", [](Vm&, int32_t c, int32_t radix) { return unicode::digit(c, radix); });
  natives.add("java.lang.Character.scriptName",
              [](Vm& vm, int32_t c) { return newAsciiString(vm, unicode::scripts().nameOf(c)); });
  natives.add("java.lang.Character.blockName",
              [](Vm& vm, int32_t c) { return newAsciiString(vm, unicode::blocks().nameOf(c)); });
}

}  // namespace shufflelab::java
