#include "core/java/compiler/model/unknown_names.h"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "core/java/compiler/model/absences.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {
namespace {

std::string_view lastPart(std::string_view path) { return path.substr(path.rfind('.') + 1); }

// Edits between two names, where a change of case is free and swapping neighbours counts once.
size_t distance(std::string_view a, std::string_view b) {
  const auto same = [&](size_t i, size_t j) {
    return std::tolower(static_cast<unsigned char>(a[i - 1])) == std::tolower(static_cast<unsigned char>(b[j - 1]));
  };
  std::vector<size_t> older(b.size() + 1);
  std::vector<size_t> previous(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

// Keeps the offered name that is nearest to a misspelt one.
class NearestName {
 public:
  explicit NearestName(std::string_view misspelt)
      : misspelt_(misspelt), limit_(std::min<size_t>(misspelt.size() / 4, 2) + 1) {}

  void offer(std::string_view name) {
    if (name == misspelt_ || name.size() > misspelt_.size() + 2 || misspelt_.size() > name.size() + 2) return;
    if (const size_t edits = distance(misspelt_, name); edits < limit_) {
      limit_ = edits;
      best_ = name;
    }
  }

  void offerMembers(SymbolTable& symbols, ClassSymbol& owner, std::string_view noun) {
    std::vector<ClassSymbol*> ancestors;
    symbols.collectAncestors(owner, ancestors);
    for (ClassSymbol* ancestor : ancestors) {
      const auto offerAll = [&](const auto& members) {
        for (const auto* member : members) {
          if (!ancestor->isLibrary() || member->has(kPublic | kProtected)) offer(member->name);
        }
      };
      if (noun == "method") {
        offerAll(symbols.methodsOf(*ancestor));
      } else {
        offerAll(ancestor->classes);
        if (noun != "class") offerAll(symbols.fieldsOf(*ancestor));
      }
    }
  }

  [[nodiscard]] std::string suggestion() const { return best_.empty() ? "" : concat(" Did you mean ", best_, "?"); }

 private:
  std::string_view misspelt_;
  size_t limit_;
  std::string_view best_;
};

// `subject` is a qualified name, or a phrase that ends in one.
Diagnostic absent(std::string_view subject) {
  const std::string_view name = subject.substr(subject.rfind(' ') + 1);
  const std::string_view home = name.starts_with("java")                 ? "Java"
                                : name.starts_with("org.apache.hadoop.") ? "Hadoop"
                                                                         : "its library";
  return {.message = concat(subject, " exists in ", home, ", but ShuffleLab does not support it."),
          .unsupported = true};
}

// The classes with this simple name that an import could bring in, the likeliest first.
std::vector<std::string> importable(SymbolTable& symbols, std::string_view name, const FileSymbol& file) {
  std::vector<std::string> found;
  for (const ClassSymbol* symbol : symbols.userClasses()) {
    if (symbol->name == name && !symbol->has(kPrivate) && !symbol->file->unit->package.empty())
      found.push_back(symbol->qualifiedName);
  }
  for (const std::string_view candidate : symbols.library().names()) {
    if (lastPart(candidate) == name && symbols.findTopLevel(candidate, file) != nullptr) found.emplace_back(candidate);
  }
  // A class that shares a long package prefix with an existing import belongs to the same API.
  const auto affinity = [&](const std::string& candidate) {
    ptrdiff_t best = 0;
    for (const ast::Import& import : file.unit->imports) {
      best = std::max(
          best,
          std::ranges::mismatch(candidate, pathOf(import, import.path.size() - (import.wildcard ? 0 : 1)) + ".").in1 -
              candidate.begin());
    }
    return best;
  };
  std::ranges::sort(found, [&](const std::string& a, const std::string& b) {
    return std::pair(affinity(a), a) > std::pair(affinity(b), b);
  });
  return found;
}

Diagnostic explainQualified(SymbolTable& symbols, const FileSymbol& file, std::string_view path) {
  for (std::string_view prefix = path; prefix.contains('.'); prefix = prefix.substr(0, prefix.rfind('.'))) {
    if (std::ranges::contains(absentClassesNamed(lastPart(prefix)), prefix)) return absent(prefix);
    const bool namesClass = std::isupper(static_cast<unsigned char>(lastPart(prefix)[0])) != 0;
    if (namesClass && isAbsentPackage(prefix.substr(0, prefix.rfind('.'))))
      return absent(concat("The package ", prefix.substr(0, prefix.rfind('.'))));
    if (symbols.findTopLevel(prefix, file) != nullptr) {
      if (!absentMembersNamed(prefix, lastPart(path)).empty()) return absent(path);
      return {.message = concat(prefix, " has no class named ", path.substr(prefix.size() + 1), ".")};
    }
  }
  const std::string_view package = path.substr(0, path.rfind('.'));
  const std::vector<std::string> elsewhere = importable(symbols, lastPart(path), file);
  if (!symbols.hasPackage(package)) {
    return {.message = concat(path,
                              " is neither in your files nor in ShuffleLab's library. If it is yours, add its source "
                              "file; other libraries are not supported."),
            .unsupported = true};
  }
  if (!elsewhere.empty()) return {.message = concat("There is no class ", path, ". Did you mean ", elsewhere[0], "?")};
  NearestName nearest(lastPart(path));
  for (const std::string_view candidate : symbols.library().names()) {
    if (candidate.substr(0, candidate.rfind('.')) == package) nearest.offer(lastPart(candidate));
  }
  return {.message = concat("The package ", package, " has no class ", lastPart(path), ".", nearest.suggestion())};
}

std::string nearestInScope(SymbolTable& symbols, const Scope& scope, std::string_view name, std::string_view noun) {
  NearestName nearest(name);
  for (const Scope* link = &scope; link != nullptr; link = link->parent) {
    if (link->local != nullptr && noun == "variable") nearest.offer(link->local->name);
    if (link->members != nullptr) nearest.offerMembers(symbols, *link->members, noun);
  }
  if (noun != "method") {
    for (const ClassSymbol* symbol : symbols.userClasses()) nearest.offer(symbol->name);
    for (const std::string_view candidate : symbols.library().names()) {
      if (!candidate.starts_with("shufflelab.")) nearest.offer(lastPart(candidate));
    }
  }
  return nearest.suggestion();
}

Diagnostic explainSimple(SymbolTable& symbols, const Scope& scope, std::string_view name, std::string_view noun) {
  const FileSymbol& file = *scope.file;
  const std::vector<std::string> absentClasses = absentClassesNamed(name);
  if (std::ranges::contains(absentClasses, concat("java.lang.", name))) return absent(concat("java.lang.", name));
  std::string foreignPackage;
  for (const ast::Import& import : file.unit->imports) {
    const std::string path = pathOf(import, import.path.size());
    if (!import.wildcard && import.path.back().text == name) return explainQualified(symbols, file, path);
    if (!import.wildcard) continue;
    if (std::ranges::contains(absentClasses, concat(path, ".", name))) return absent(concat(path, ".", name));
    if (!symbols.hasPackage(path) && symbols.findImported(import, import.path.size(), file) == nullptr)
      foreignPackage = path;
  }
  if (std::vector<std::string> imports = importable(symbols, name, file); !imports.empty() && noun != "method") {
    std::string message = concat(name, " is not imported. Add: import ", imports[0], ";");
    return {.message = std::move(message), .imports = std::move(imports)};
  }
  const std::string suggestion = nearestInScope(symbols, scope, name, noun);
  if (suggestion.empty() && !foreignPackage.empty() && std::isupper(static_cast<unsigned char>(name[0])) != 0) {
    return explainQualified(symbols, file, concat(foreignPackage, ".", name));
  }
  return {.message = concat("There is no ", noun, " named ", name, " here.", suggestion)};
}

// The absent members of this name in the site's class and its supertypes, with their class's name in front.
std::vector<std::string> absentMembers(SymbolTable& symbols, TypeRef site, std::string_view name) {
  std::vector<ClassSymbol*> ancestors;
  if (ClassSymbol* symbol = symbols.types().erasure(site)->symbol) symbols.collectAncestors(*symbol, ancestors);
  if (name == kConstructorName) ancestors.resize(1);
  std::vector<std::string> found;
  for (const ClassSymbol* ancestor : ancestors) {
    if (!ancestor->isLibrary()) continue;
    for (const std::string_view member : absentMembersNamed(ancestor->qualifiedName, name)) {
      found.push_back(name == kConstructorName ? concat(ancestor->qualifiedName, member.substr(name.size()))
                                               : concat(ancestor->qualifiedName, ".", member));
    }
  }
  return found;
}

}  // namespace

void reportUnknownName(SymbolTable& symbols, const Scope& scope, std::string_view path, Span span,
                       std::string_view noun) {
  if (symbols.diagnostics().full()) return;
  const std::string_view first = path.substr(0, path.find('.'));
  for (ClassSymbol* owner = scope.owner; owner != nullptr; owner = owner->enclosing) {
    if (owner->lacksSupertype && (noun != "class" || importable(symbols, first, *scope.file).empty())) return;
    if (const auto members = absentMembers(symbols, owner->raw, first); !members.empty()) {
      symbols.diagnostics().report(*scope.file, span, absent(members[0]));
      return;
    }
  }
  // `Foo.bar` and `foo.bar` are likelier to start with a misspelt class or variable than with a package.
  const bool isQualified = first != path && std::islower(static_cast<unsigned char>(first[0])) != 0 &&
                           (noun == "class" || symbols.hasPackage(first) || std::ranges::count(path, '.') > 1);
  if (!isQualified) span.end = std::min<uint32_t>(span.end, span.begin + first.size());
  const bool looksLikeClass = first != path && std::isupper(static_cast<unsigned char>(first[0])) != 0;
  symbols.diagnostics().report(*scope.file, span,
                               isQualified ? explainQualified(symbols, *scope.file, path)
                                           : explainSimple(symbols, scope, first, looksLikeClass ? "class" : noun));
}

void reportUnknownMember(SymbolTable& symbols, const Scope& scope, TypeRef site, const ast::Name& name,
                         std::string_view noun) {
  ClassSymbol* owner = symbols.types().erasure(site)->symbol;
  if (site->isError() || (owner != nullptr && owner->lacksSupertype)) return;
  if (const auto members = absentMembers(symbols, site, name.text); !members.empty()) {
    symbols.diagnostics().report(*scope.file, name.span, absent(members[0]));
    return;
  }
  NearestName nearest(name.text);
  if (owner != nullptr) nearest.offerMembers(symbols, *owner, noun);
  std::string hint = nearest.suggestion();
  if (site->is(Type::Kind::Array) && (name.text == "length" || name.text == "size"))
    hint = " An array's size is its field length, without ().";
  if (owner != nullptr && noun == "field" && !findMethods(symbols, *owner, name.text).empty()) {
    hint = concat(" It has a method of that name: write ", name.text, "().");
  }
  symbols.diagnostics().error(*scope.file, name.span,
                              concat(nameOf(site), " has no ", noun, " named ", name.text, ".", hint));
}

bool reportAbsentOverload(SymbolTable& symbols, const Scope& scope, TypeRef site, const ast::Name& name, size_t arity) {
  for (const std::string& member : absentMembers(symbols, site, name.text)) {
    const size_t count = member.ends_with("()") ? 0 : std::ranges::count(member, ',') + 1;
    if (!member.ends_with(')') || (member.ends_with("...)") ? arity + 1 < count : arity != count)) continue;
    symbols.diagnostics().report(*scope.file, name.span, absent(member));
    return true;
  }
  return false;
}

std::string describeInaccessible(std::string_view member, Modifiers modifiers, const ClassSymbol& owner) {
  const std::string_view access = (modifiers & kPrivate) != 0     ? "private"
                                  : (modifiers & kProtected) != 0 ? "protected"
                                                                  : "not public";
  return concat(member, " is ", access, " in ", owner.name, ", so it cannot be used here.");
}

}  // namespace shufflelab::java
