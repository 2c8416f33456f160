// String.intern. An interned string must be the same object as a literal that is compiled later, so it is a literal of
// the Image, which the Vm holds until it ends.

#include <boost/unordered/unordered_flat_set.hpp>

#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/text.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

// Roughly what the two tables and the allocator take for one string.
constexpr size_t kEntryBytes = 96;

struct TextHash {
  size_t operator()(String* text) const { return static_cast<uint32_t>(hashOf(*text)); }
};

struct SameText {
  bool operator()(String* a, String* b) const { return haveSameText(*a, *b); }
};

class InternedStrings {
 public:
  explicit InternedStrings(Vm& vm) : vm_(vm) {}
  InternedStrings(const InternedStrings&) = delete;
  InternedStrings& operator=(const InternedStrings&) = delete;

  ~InternedStrings() {
    for (String* text : held_) vm_.image().releaseLiteral(utf16Of(*text));
  }

  String* intern(String& text) {
    if (const auto known = held_.find(&text); known != held_.end()) return *known;
    // The Image keeps the text a second time, as its key.
    vm_.machine().countAgainstHeap(kEntryBytes + sizeOf(text) + text.length * sizeof(char16_t));
    return *held_.insert(vm_.image().literal(utf16Of(text))).first;
  }

 private:
  Vm& vm_;
  boost::unordered_flat_set<String*, TextHash, SameText> held_;
};

}  // namespace

void addInterningNatives(Natives& natives) {
  natives.add("java.lang.String.intern", [](Vm& vm, String& self) { return vm.state<InternedStrings>().intern(self); });
}

}  // namespace shufflelab::java
