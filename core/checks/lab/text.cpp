#include "core/checks/lab/text.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "core/java/common/utf.h"

namespace shufflelab::checks {

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
    if (text.substr(end).starts_with("\r\n")) ++end;
    lines.push_back(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
  }
  return lines;
}

std::string_view withoutLineEnd(std::string_view line) { return line.substr(0, line.find_last_not_of("\r\n") + 1); }

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text = text.substr(0, text.find_last_not_of(kBlanks) + 1);
  return text.substr(std::min(text.find_first_not_of(kBlanks), text.size()));
}

std::optional<std::string> between(std::string_view text, std::string_view before, std::string_view after) {
  const size_t begin = text.find(before);
  if (begin == std::string_view::npos) return std::nullopt;
  text.remove_prefix(begin + before.size());
  const size_t end = after.empty() ? text.size() : text.find(after);
  return end != std::string_view::npos ? std::optional<std::string>(text.substr(0, end)) : std::nullopt;
}

bool isWordByte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return value >= 0x80 || std::isalnum(value) != 0 || byte == '_';
}

std::vector<size_t> placesOfWord(std::string_view text, std::string_view word) {
  std::vector<size_t> places;
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || !isWordByte(text[at - 1])) && (end == text.size() || !isWordByte(text[end]))) places.push_back(at);
  }
  return places;
}

std::optional<double> numberIn(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789.-Ee") != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  return *end == '\0' ? std::optional(number) : std::nullopt;
}

bool isUtf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const java::DecodedCharacter character = java::decodeFirst(bytes);
    if (character.malformed) return false;
    bytes.remove_prefix(character.length);
  }
  return true;
}

std::string printable(std::string_view bytes) {
  constexpr size_t kLongest = 200;
  constexpr char32_t kByteOrderMark = 0xFEFF;
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text;
  while (!bytes.empty() && text.size() < kLongest) {
    const auto [code, length, malformed] = java::decodeFirst(bytes);
    if (malformed || (code < ' ' && code != '\t') || code == kByteOrderMark) {
      for (const unsigned char byte : bytes.substr(0, length))
        text += {'\\', 'x', kDigits[byte >> 4], kDigits[byte & 15]};
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(length);
  }
  return bytes.empty() ? text : text + "…";
}

std::string sortedBytes(std::string text) {
  std::ranges::sort(text);
  return text;
}

}  // namespace shufflelab::checks
