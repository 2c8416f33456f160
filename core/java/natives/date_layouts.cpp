// The natives of shufflelab.time.DateLayout, which explains what a layout is.

#include "core/java/natives/date_layouts.h"

#include <array>
#include <chrono>
#include <limits>
#include <utility>

namespace shufflelab::java {
namespace {

namespace chrono = std::chrono;

// A layout's character is one of these, or else a literal.
enum Digit : uint8_t { kYear, kMonth, kDay, kHour, kMinute, kSecond, kMilli, kDigitKinds };
using Fields = std::array<int, kDigitKinds>;

constexpr int64_t kNoTime = std::numeric_limits<int64_t>::min();
// Between these, years have four digits and all of Java's calendars agree.
constexpr chrono::sys_days kFirstDay = chrono::year{1600} / 1 / 1;
constexpr chrono::sys_days kEndDay = chrono::year{10000} / 1 / 1;

int64_t read(String& layout, String& text) {
  if (text.length != layout.length) return kNoTime;
  Fields fields{1970, 1, 1};
  for (int32_t i = 0; i < layout.length; ++i) {
    const char16_t kind = layout.at(i);
    const char16_t c = text.at(i);
    if (kind >= kDigitKinds ? c != kind : c < '0' || c > '9') return kNoTime;
    if (kind < kDigitKinds) fields[kind] = (i > 0 && layout.at(i - 1) == kind ? fields[kind] * 10 : 0) + c - '0';
  }
  const chrono::year_month_day date = chrono::year{fields[kYear]} / fields[kMonth] / fields[kDay];
  if (!date.ok() || date < kFirstDay || fields[kHour] > 23 || fields[kMinute] > 59 || fields[kSecond] > 59) {
    return kNoTime;
  }
  const auto time = chrono::milliseconds{fields[kMilli]} + chrono::seconds{fields[kSecond]} +
                    chrono::minutes{fields[kMinute]} + chrono::hours{fields[kHour]};
  return (chrono::sys_days{date} + time).time_since_epoch().count();
}

String* write(Vm& vm, String& layout, int64_t millis) {
  const chrono::sys_time<chrono::milliseconds> instant{chrono::milliseconds{millis}};
  if (instant < kFirstDay || instant >= kEndDay) return nullptr;
  const auto day = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day date{day};
  const int time = static_cast<int>((instant - day).count());
  Fields fields{int{date.year()},
                static_cast<int>(unsigned{date.month()}),
                static_cast<int>(unsigned{date.day()}),
                time / 3'600'000,
                time / 60'000 % 60,
                time / 1000 % 60,
                time % 1000};
  String* text = vm.allocateString(layout.length, layout.wide);
  for (int32_t i = layout.length - 1; i >= 0; --i) {
    char16_t c = layout.at(i);
    if (c < kDigitKinds) c = static_cast<char16_t>('0' + std::exchange(fields[c], fields[c] / 10) % 10);
    if (layout.wide) {
      text->utf16()[i] = c;
    } else {
      text->latin1()[i] = static_cast<uint8_t>(c);
    }
  }
  return text;
}

}  // namespace

void addDateLayoutNatives(Natives& natives) {
  natives.add("shufflelab.time.DateLayout.read", [](Vm&, String& layout, String& text) { return read(layout, text); });
  natives.add("shufflelab.time.DateLayout.write",
              [](Vm& vm, String& layout, int64_t millis) { return write(vm, layout, millis); });
}

}  // namespace shufflelab::java
