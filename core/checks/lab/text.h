#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shufflelab::checks {

// Each with its line end, which is LF, CRLF or CR.
std::vector<std::string_view> linesOf(std::string_view text);
std::string_view withoutLineEnd(std::string_view line);
std::string_view trimmed(std::string_view text);
// What stands between the first `before` and the next `after`, or the end if that is empty; nothing if one is missing.
std::optional<std::string> between(std::string_view text, std::string_view before, std::string_view after = {});

// Letters, digits, `_` and all that is not ASCII.
bool isWordByte(char byte);
// Where `word` stands with no word byte on either side.
std::vector<size_t> placesOfWord(std::string_view text, std::string_view word);
inline bool hasWord(std::string_view text, std::string_view word) { return !placesOfWord(text, word).empty(); }
// If the whole text is a decimal number.
std::optional<double> numberIn(std::string_view text);

bool isUtf8(std::string_view bytes);
// Whether a file that starts so has UTF-16's byte order mark.
inline bool isUtf16(std::string_view head) { return head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF"); }
// Cut short if long, and with \xNN for control bytes and those that are not UTF-8.
std::string printable(std::string_view bytes);
// Equal for texts that differ only in order, as those of two equal hash tables may.
std::string sortedBytes(std::string text);

}  // namespace shufflelab::checks
