#include "core/checks/lab/code.h"

#include <algorithm>

#include "core/checks/lab/text.h"

namespace shufflelab::checks {

using java::SourceRange;

std::string simpleName(std::string_view className) {
  return std::string(className.substr(className.find_last_of(".$") + 1));
}

const Code::Class* Code::find(std::string_view className) const {
  const auto found = std::ranges::find(outline_.classes, className, &Class::binaryName);
  return found != outline_.classes.end() ? &*found : nullptr;
}

std::vector<const Code::Class*> Code::lineage(std::string_view className) const {
  const Class* type = find(className);
  if (type == nullptr) return {};
  std::vector<const Class*> classes{type};
  for (const auto& supertype : type->supertypes) {
    const auto found = std::ranges::find(outline_.classes, supertype.name, &Class::name);
    if (found != outline_.classes.end()) classes.push_back(&*found);
  }
  return classes;
}

const Code::Member* Code::method(std::string_view className, Names names) const {
  for (const std::string_view name : names) {
    for (const Class* type : lineage(className)) {
      for (const Member& member : type->methods) {
        if (member.name == name && member.overrides) return &member;
      }
    }
  }
  return nullptr;
}

std::vector<const Code::Call*> Code::callsIn(std::string_view className, Names names) const {
  std::vector<const Call*> calls;
  for (const Class* type : lineage(className)) {
    for (const Call& call : outline_.calls) {
      if (call.enclosingClass == type->name && std::ranges::contains(names, call.method)) calls.push_back(&call);
    }
  }
  return calls;
}

const Code::Call* Code::setter(const job::JobReport& job, Names names) const {
  const Call* best = nullptr;
  for (const Call& call : outline_.calls) {
    const bool precedes =
        job.source && call.range.file == job.source->file && call.range.begin.line <= job.source->line;
    if (std::ranges::contains(names, call.method) && (best == nullptr || precedes)) best = &call;
  }
  return best;
}

const Code::Call* Code::callBeside(const Call* other, std::string_view name) const {
  if (other == nullptr || !other->receiver) return nullptr;
  const auto found = std::find_if(outline_.calls.rbegin(), outline_.calls.rend(), [&](const Call& call) {
    return call.method == name && call.enclosingClass == other->enclosingClass && call.receiver &&
           text(*call.receiver) == text(*other->receiver);
  });
  return found != outline_.calls.rend() ? &*found : nullptr;
}

SourceRange Code::wordIn(const SourceRange& range, std::string_view word) const {
  const java::SourceFile& source = *program_.source(range.file);
  const std::string_view all = text(range);
  for (const size_t place : placesOfWord(all, word)) {
    if (place > 0 && (all[place - 1] == '.' || all[place - 1] == '"')) continue;
    const auto offset = static_cast<uint32_t>(source.offsetOf(range.begin) + place);
    return {range.file, source.positionOf(offset), source.positionOf(offset + word.size())};
  }
  return {range.file, range.begin, range.begin};
}

SourceRange Code::nameOf(const Member& member) const { return wordIn(member.range, member.name); }
SourceRange Code::keywordOf(const Class& type) const { return wordIn(type.range, "class"); }

std::optional<job::SourceLine> Code::lineOf(std::string_view className, Names methods) const {
  if (const Member* member = method(className, methods)) return lineOf(nameOf(*member));
  if (const Class* type = find(className)) return lineOf(keywordOf(*type));
  return std::nullopt;
}

std::optional<job::SourceLine> Code::lineOfField(std::string_view className, std::string_view name) const {
  const Class* type = find(className);
  if (type == nullptr) return std::nullopt;
  const auto field = std::ranges::find(type->fields, name, &Member::name);
  return field != type->fields.end() ? std::optional(lineOf(field->range)) : std::nullopt;
}

std::optional<job::SourceLine> Code::lineOf(const job::JobReport& job, Names setters) const {
  const Call* call = setter(job, setters);
  return call != nullptr ? lineOf(call->range) : job.source;
}

std::string_view Code::text(const SourceRange& range) const {
  const java::SourceFile& source = *program_.source(range.file);
  const uint32_t begin = source.offsetOf(range.begin);
  return source.text().substr(begin, source.offsetOf(range.end) - begin);
}

std::string_view Code::text(const job::SourceLine& line) const {
  const java::SourceFile& source = *program_.source(line.file);
  const std::string_view rest = source.text().substr(source.offsetOf({.line = std::max(line.line, 1)}));
  return rest.substr(0, rest.find_first_of("\r\n"));
}

std::string Code::indentationAt(const SourceRange& range) const {
  const std::string_view line = text(lineOf(range));
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

std::string Code::excerpt(const SourceRange& range) const {
  const std::string indentation = indentationAt(range);
  std::string shown;
  for (std::string_view line : linesOf(text(range))) {
    if (trimmed(line).empty() || trimmed(line) == "@Override") continue;
    if (line.starts_with(indentation)) line.remove_prefix(indentation.size());
    shown.append(shown.empty() ? "" : "\n").append(withoutLineEnd(line));
  }
  return shown;
}

bool Code::mentions(Names words) const {
  return std::ranges::any_of(outline_.files, [&](const java::Outline::File& file) {
    return std::ranges::any_of(words, [&](auto word) { return hasWord(program_.source(file.path)->text(), word); });
  });
}

std::optional<Edit> Code::addCallAfter(const Call* earlier, std::string_view call) const {
  if (earlier == nullptr || !earlier->wholeStatement || !earlier->receiver) return std::nullopt;
  const SourceRange& statement = earlier->statement;
  return Edit{{statement.file, statement.end, statement.end},
              '\n' + indentationAt(statement).append(text(*earlier->receiver)).append(".").append(call) + ';'};
}

Edit Code::addMember(const Class& type, std::string_view member) const {
  const java::Position brace{type.range.end.line, type.range.end.column - 1};
  const std::string outer = indentationAt(type.range);
  const std::string inner = type.fields.empty() ? outer + "  " : indentationAt(type.fields.front().range);
  const std::string step = inner.starts_with(outer) ? inner.substr(outer.size()) : inner;
  return {{type.range.file, brace, brace}, step + std::string(member) + '\n' + outer};
}

}  // namespace shufflelab::checks
