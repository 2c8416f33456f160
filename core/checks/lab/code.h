#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/checks/finding.h"
#include "core/java/compiler/program.h"

namespace shufflelab::checks {

using Names = std::initializer_list<std::string_view>;

// "Inner", of "a.Outer$Inner" or "a.Outer.Inner".
std::string simpleName(std::string_view className);

// Finds places in the user's sources. Classes go by their binary names; those of the library are never found.
class Code {
 public:
  using Class = java::Outline::Class;
  using Member = java::Outline::Member;
  using Call = java::Outline::Call;

  explicit Code(const java::Program& program) : program_(program), outline_(program.outline()) {}

  [[nodiscard]] const java::Outline& outline() const { return outline_; }
  [[nodiscard]] const Class* find(std::string_view className) const;
  // The class, and then those of its supertypes that are the user's.
  [[nodiscard]] std::vector<const Class*> lineage(std::string_view className) const;
  // The lineage's overriding method with the first of these names that has one.
  [[nodiscard]] const Member* method(std::string_view className, Names names) const;
  // The lineage's calls of library methods with these names.
  [[nodiscard]] std::vector<const Call*> callsIn(std::string_view className, Names names) const;
  // Of the calls with these names, the last before the job is submitted, or else the first.
  [[nodiscard]] const Call* setter(const job::JobReport& job, Names names) const;

  // The last call with this name on the same variable as `other`; null if there is none.
  [[nodiscard]] const Call* callBeside(const Call* other, std::string_view name) const;

  // Where a declaration has its name.
  [[nodiscard]] java::SourceRange nameOf(const Member& member) const;
  [[nodiscard]] java::SourceRange keywordOf(const Class& type) const;
  // That of method(), or else of the class.
  [[nodiscard]] std::optional<job::SourceLine> lineOf(std::string_view className, Names methods = {}) const;
  [[nodiscard]] std::optional<job::SourceLine> lineOfField(std::string_view className, std::string_view name) const;
  // That of setter(), or else where the job is submitted.
  [[nodiscard]] std::optional<job::SourceLine> lineOf(const job::JobReport& job, Names setters) const;
  static job::SourceLine lineOf(const java::SourceRange& range) { return {range.file, range.begin.line}; }

  [[nodiscard]] std::string_view text(const java::SourceRange& range) const;
  // With its indentation.
  [[nodiscard]] std::string_view text(const job::SourceLine& line) const;
  // For showing: without blank lines, and moved to the left.
  [[nodiscard]] std::string excerpt(const java::SourceRange& range) const;
  // Whether any source has one of these words.
  [[nodiscard]] bool mentions(Names words) const;

  // Adds `job.call;` on a line of its own after a call on the same job. Nothing if that is not a plain statement.
  [[nodiscard]] std::optional<Edit> addCallAfter(const Call* earlier, std::string_view call) const;
  // Adds a member, written on one line, at the end of a class.
  [[nodiscard]] Edit addMember(const Class& type, std::string_view member) const;

 private:
  // The first place of `word` in the range that is not in an annotation, or else the range's start.
  [[nodiscard]] java::SourceRange wordIn(const java::SourceRange& range, std::string_view word) const;
  [[nodiscard]] std::string indentationAt(const java::SourceRange& range) const;

  const java::Program& program_;
  java::Outline outline_;
};

}  // namespace shufflelab::checks
