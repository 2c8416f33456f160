#include "core/java/syntax/error_log.h"

#include <algorithm>

#include "core/java/common/utf.h"

namespace shufflelab::java::syntax {

void ErrorLog::add(Span span, std::string_view message, bool unsupported) {
  const int line = source_.lineOf(span.begin);
  const auto place = std::ranges::lower_bound(errors_, line, {}, [](const Diagnostic& e) { return e.begin.line; });
  if (place != errors_.end() && place->begin.line == line) return;
  if (place == errors_.end() && errors_.size() == kMaxSyntaxErrors) return;
  errors_.insert(place, {.file = source_.path(),
                         .begin = source_.positionOf(span.begin),
                         .end = source_.positionOf(span.end),
                         .message = std::string(message),
                         .unsupported = unsupported});
  if (errors_.size() > kMaxSyntaxErrors) errors_.pop_back();
}

std::string quoted(std::string_view text) {
  constexpr size_t kMaxShownUnits = 40;
  text = text.substr(0, text.find_first_of("\r\n"));
  const std::u16string units = toUtf16(text);
  const std::string shown = toUtf8(units.substr(0, kMaxShownUnits)) + (units.size() > kMaxShownUnits ? "..." : "");
  return text.starts_with('"') || text.starts_with('\'') ? shown : "'" + shown + "'";
}

}  // namespace shufflelab::java::syntax
