#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

// The class whose name ends at `end`, if there is one; an array's name is as in "[Ljava.lang.String;".
std::optional<std::string> classNameBefore(java::Linker& linker, std::string_view line, size_t end) {
  size_t begin = end;
  while (begin > 0 && (isWordByte(line[begin - 1]) || std::string_view(".$;[").contains(line[begin - 1]))) --begin;
  // Other text may run into the name.
  for (; begin < end; ++begin) {
    const std::string_view name = line.substr(begin, end - begin);
    const bool isArray = name.starts_with('[') && (name.size() == 2 || (name[1] == 'L' && name.ends_with(';')));
    if (isArray || linker.findClass(name) != nullptr) return std::string(name);
  }
  return std::nullopt;
}

std::optional<Edit> addToString(const Code& code, const Code::Class& type) {
  std::string text;
  for (const Code::Member& field : type.fields) {
    if ((field.modifiers & java::kStatic) != 0) continue;
    text += text.empty() ? R"("" + )" : R"( + "\t" + )";
    text += field.type.ends_with("[]") ? "java.util.Arrays.toString(" + field.name + ')' : field.name;
  }
  if (text.empty()) return std::nullopt;
  return code.addMember(type, "@Override public String toString() { return " + text + "; }");
}

}  // namespace

Verdict outputWithoutToString(Trial& trial) {
  for (const std::string& line : (co_await trial.run())->lines) {
    for (size_t at = line.find('@'); at != std::string::npos; at = line.find('@', at + 1)) {
      const size_t end = endOfHash(line, at, 1);
      const auto name = end != 0 ? classNameBefore(trial.subject.program->image().linker(), line, at) : std::nullopt;
      if (!name) continue;
      const size_t begin = at - name->size();
      const std::string written = line.substr(begin, end - begin);
      // As in a log of a Java program.
      if (std::ranges::any_of(trial.input.lines, [&](const InputLine& read) { return read.text.contains(written); }))
        continue;
      const Code::Class* type = trial.code.find(*name);
      const std::string& writer = trial.job.reduces.empty() ? trial.classes.mapper : trial.classes.reducer;
      co_return Finding{
          .message = phrase("The output holds a class name and a hash in place of the data, because text is made with "
                            "toString and {a} has none of its own.",
                            type != nullptr ? simpleName(*name) : *name),
          .fix = type != nullptr ? phrase("Add a toString that returns the fields that you want in the file.")
                                 : phrase("Write the contents yourself, with a loop, String.join or Arrays.toString."),
          .source = type != nullptr ? trial.code.lineOf(*name) : trial.code.lineOf(writer, {"reduce", "map"}),
          .evidence = {{phrase("Output line"), printable(line.substr(0, begin)), written}},
          .edit = type != nullptr ? addToString(trial.code, *type) : std::nullopt};
    }
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
