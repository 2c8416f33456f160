#include <algorithm>
#include <array>

#include "core/checks/failures/failures.h"
#include "core/checks/lab/input.h"
#include "core/checks/lab/text.h"
#include "core/java/common/utf.h"

namespace shufflelab::checks {
namespace {

// How much of a file is read, to see what its other lines are like and to look for a word.
constexpr int64_t kHeadBytes = int64_t{1} << 20;
constexpr size_t kMostSearchedFiles = 16;
constexpr std::string_view kMark = "\xEF\xBB\xBF";

struct BadLine {
  InputPlace place;
  std::string text;
  std::string head;  // Of its file.
};

struct Cause {
  std::string message;
  std::string fix;
};

std::vector<std::string_view> fieldsIn(std::string_view line) {
  std::vector<std::string_view> fields;
  for (size_t begin = 0; begin <= line.size();) {
    const size_t end = std::min(line.find_first_of(",;|\t \"", begin), line.size());
    if (end > begin) fields.push_back(line.substr(begin, end - begin));
    begin = end + 1;
  }
  return fields;
}

// The text that could not be parsed.
std::optional<std::string> unparsedText(const Accident& accident) {
  return between(accident.text, "For input string: \"", "\"").or_else([&] {
    return between(accident.text, "Unparseable date: \"", "\"");
  });
}

// The line that the mapper was reading; or, for a reducer, the first that holds the word at which it failed.
std::optional<BadLine> findLine(const Accident& accident) {
  if (const auto& input = accident.failure.input) {
    if (!input->file || !input->offset) return std::nullopt;
    BadLine line{
        {*input->file, input->line}, input->value.value_or(""), readRange(accident.files, *input->file, 0, kHeadBytes)};
    if (isPacked(line.head)) {
      line.head.clear();
    } else if (const std::string rest = readRange(accident.files, *input->file, *input->offset, kHeadBytes);
               !rest.empty()) {
      line.text = withoutLineEnd(linesOf(rest).front());
    }
    return line;
  }
  const auto word = unparsedText(accident);
  if (!word || word->empty()) return std::nullopt;
  std::vector<std::string> files = inputFilesOf(accident.result);
  files.resize(std::min(files.size(), kMostSearchedFiles));
  for (const std::string& file : files) {
    const std::string head = readRange(accident.files, file, 0, kHeadBytes);
    for (int64_t number = 1; const std::string_view line : linesOf(head)) {
      if (hasWord(line, *word)) return BadLine{{file, number}, std::string(withoutLineEnd(line)), head};
      ++number;
    }
  }
  return std::nullopt;
}

bool isNumberOrDate(std::string_view field) {
  return numberIn(field) || (field.find_first_of("0123456789") == 0 &&
                             field.find_first_not_of("0123456789-/:.") == std::string_view::npos);
}

// One of a file's first lines, with no number or date, that no line with one comes before and that such lines follow.
bool isHeading(const BadLine& line) {
  constexpr int64_t kMostHeadingLines = 3;
  const auto hasNumber = [](std::string_view text) {
    return std::ranges::any_of(fieldsIn(withoutLineEnd(text)), isNumberOrDate);
  };
  const std::vector<std::string_view> lines = linesOf(line.head);
  const int64_t number = line.place.line.value_or(kMostHeadingLines + 1);
  if (number > kMostHeadingLines || number >= std::ssize(lines)) return false;
  const auto firstData = std::ranges::find_if(lines, hasNumber) - lines.begin();
  return firstData >= number && firstData <= kMostHeadingLines && firstData < std::ssize(lines);
}

// If the code splits at a separator that the line lacks, while the line has another.
std::optional<Cause> otherSeparator(const Accident& accident, std::string_view text) {
  struct Separator {
    char sign;
    std::string name;
  };
  const std::array separators{Separator{'\t', phrase("tabs")}, Separator{';', phrase("semicolons")},
                              Separator{',', phrase("commas")}, Separator{' ', phrase("spaces")}};
  const auto found =
      std::ranges::find_if(separators, [&](const Separator& other) { return text.contains(other.sign); });
  const auto calls = accident.code.callsIn(accident.job.classes.mapper, {"split"});
  if (found == separators.end() || calls.empty() || calls.front()->arguments.empty()) return std::nullopt;
  const std::string pattern = calls.front()->arguments.front().constant.value_or("");
  for (const auto& [sign, name] : separators) {
    // A space beside another sign is padding, and a choice of signs wants none in particular.
    const bool isNamed =
        sign == ' ' ? pattern == " " : pattern.contains(sign) || (sign == '\t' && pattern.contains("\\t"));
    const bool isWanted = isNamed && !pattern.contains('[') && !pattern.contains('|');
    if (!isWanted || sign == found->sign || (text.contains(sign) && found->sign != ';')) continue;
    return Cause{phrase("The fields of this line are separated by {a}.", found->name) + ' ' +
                     phrase("The code splits at {a}.", name),
                 phrase("Save the file with the separator that the code expects, or change the code's.")};
  }
  return std::nullopt;
}

std::optional<Cause> causeOf(const Accident& accident, const BadLine& line) {
  if (isUtf16(line.head) || line.text.contains('\0')) {
    return Cause{phrase("The file is saved as UTF-16, but Hadoop reads text as UTF-8."),
                 phrase("Save the file as UTF-8.")};
  }
  if (trimmed(line.text).empty() || line.text == kMark) {
    return Cause{phrase("This line is blank, and the mapper is given blank lines too."),
                 phrase("Delete the line, or return from map when the line is empty.")};
  }
  const bool isOfParsing = std::ranges::any_of(
      Names{"NumberFormat", "IndexOutOfBounds", "NoSuchElement", "InputMismatch", "Parse", "IllegalArgument"},
      [&](auto kind) { return accident.text.contains(std::string(kind) + "Exception"); });
  // As does a mapper that checks its input itself.
  const bool quotesLine = hasWord(accident.text, java::toUtf8(java::toUtf16(trimmed(line.text))));
  if (!isOfParsing && !quotesLine) return std::nullopt;
  if (line.text.contains(kMark) && (line.place.line != 1 || accident.text.contains(kMark))) {
    return Cause{
        phrase("This line holds an invisible byte order mark, which Hadoop drops only at the very start of a file."),
        phrase("Save the file as UTF-8 without a byte order mark.")};
  }
  if (isHeading(line)) {
    return Cause{phrase("This line is a header or a title, and the mapper is given it like any other."),
                 phrase("Delete the line, or return from map when the key, which is the line's offset, is 0.")};
  }
  if (auto cause = otherSeparator(accident, line.text)) return cause;
  const auto word = unparsedText(accident);
  if (!isUtf8(line.text) && (!word || word->contains("\uFFFD"))) {
    return Cause{phrase("This line is not UTF-8, so some of its characters were lost."),
                 phrase("Save the file as UTF-8.")};
  }
  if (word && trimmed(*word) != *word && numberIn(trimmed(*word))) {
    return Cause{phrase("A number on this line has a space beside it."),
                 phrase("Call trim on the field before parsing it.")};
  }
  const std::string fix = phrase("Mend the line, or have the code skip such lines and count them.");
  if (word || accident.text.contains("NumberFormat"))
    return Cause{phrase("A field of this line is not of the form that the code parses."), fix};
  if (accident.text.contains("ArrayIndexOutOfBounds") || accident.text.contains("NoSuchElement")) {
    const bool splits = !accident.code.callsIn(accident.job.classes.mapper, {"split", "nextToken"}).empty();
    if (splits) return Cause{phrase("This line may have fewer fields than the code reads."), fix};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Finding> badInputLine(const Accident& accident) {
  const auto line = findLine(accident);
  const auto cause = line ? causeOf(accident, *line) : std::nullopt;
  if (!cause) return std::nullopt;
  return Finding{.check = "bad-input-line",
                 .level = Level::Note,
                 .message = cause->message,
                 .fix = cause->fix,
                 .source = accident.source,
                 .evidence = {{phrase("Input line"), printable(line->text)}},
                 .input = line->place};
}

}  // namespace shufflelab::checks
