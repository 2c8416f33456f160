#include "core/java/compiler/tools/completions.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/tree.h"
#include "core/java/compiler/tools/declarations.h"

namespace shufflelab::java {
namespace {

using Kind = Completion::Kind;

bool isNamePart(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

bool isSpace(char c) { return std::isspace(static_cast<unsigned char>(c)) != 0; }

// Removes the longest end of `text` whose characters all pass, and returns it.
std::string_view takeEnd(std::string_view& text, bool (*passes)(char)) {
  const auto kept = static_cast<size_t>(text.rend() - std::find_if_not(text.rbegin(), text.rend(), passes));
  return std::exchange(text, text.substr(0, kept)).substr(kept);
}

class Offers {
 public:
  Offers(SymbolTable& symbols, const Scope& scope) : symbols_(symbols), types_(symbols.types()), scope_(scope) {}

  std::vector<Completion> take() { return std::move(offers_); }

  void addMembers(TypeRef site, bool hasInstance, bool hasType) {
    if (site->is(Type::Kind::Array)) add({Kind::Field, "length", "", "int"});
    ClassSymbol* owner = types_.erasure(site->is(Type::Kind::Array) ? types_.object() : site)->symbol;
    if (owner == nullptr) return;
    const auto fits = [&](const auto& member) {
      return !member.has(kSynthetic) && (member.has(kStatic) ? hasType : hasInstance) &&
             symbols_.isAccessible(member.modifiers, *member.owner, scope_, owner);
    };
    std::vector<ClassSymbol*> ancestors;
    symbols_.collectAncestors(*owner, ancestors);
    for (ClassSymbol* ancestor : ancestors) {
      for (FieldSymbol* field : symbols_.fieldsOf(*ancestor)) {
        if (!fits(*field)) continue;
        const TypeRef type = types_.substitute(symbols_.typeOf(*field), types_.viewOf(site, *ancestor));
        add({Kind::Field, std::string(field->name), "", nameOf(type)});
      }
      for (MethodSymbol* method : symbols_.methodsOf(*ancestor)) {
        if (method->isConstructor() || method->name.starts_with('$') || !fits(*method) ||
            !std::ranges::contains(findMethods(symbols_, *owner, method->name), method)) {
          continue;
        }
        const Signature signature = signatureIn(symbols_, site, *method);
        add({Kind::Method, std::string(method->name), describeParameters(*method, signature.parameters),
             nameOf(signature.result)});
      }
      for (ClassSymbol* member : ancestor->classes) {
        if (hasType && symbols_.isAccessible(member->modifiers, *ancestor, scope_)) {
          add({Kind::Class, std::string(member->name), "", ancestor->qualifiedName});
        }
      }
    }
  }

  void addScope() {
    bool hasInstance = true;
    for (const Scope* link = &scope_; link != nullptr; link = link->parent) {
      if (link->local != nullptr && !link->local->name.empty()) {
        add({Kind::Variable, std::string(link->local->name), "", nameOf(link->local->type)});
      }
      if (link->localClass != nullptr) add({Kind::Class, std::string(link->localClass->name)});
      if (link->members != nullptr) addMembers(link->members->type, hasInstance, true);
      hasInstance &= !link->isStatic;
    }
  }

  // Only those that start as `typed` does, since each must be parsed to know that it is public.
  void addClasses(std::string_view typed) {
    for (const std::string_view qualified : topLevelNames()) {
      const size_t dot = qualified.rfind('.');
      const std::string_view name = qualified.substr(dot + 1);
      if (typed.empty() || std::toupper(static_cast<unsigned char>(typed[0])) != name[0]) continue;
      const ClassSymbol* symbol = symbols_.findTopLevel(qualified, *scope_.file);
      if (symbol == nullptr) continue;
      const TypeRef visible = symbols_.findType({name, {}}, scope_);
      if (visible != nullptr && visible->symbol != symbol) continue;
      add({Kind::Class, std::string(name), "", symbol->file->unit->package,
           visible != nullptr ? "" : std::string(qualified)});
    }
  }

  void addPackage(std::string_view prefix) {
    for (const std::string_view qualified : topLevelNames()) {
      if (!qualified.starts_with(prefix) || prefix.starts_with("shufflelab.")) continue;
      const std::string_view rest = qualified.substr(prefix.size());
      if (rest.contains('.')) {
        add({Kind::Package, std::string(rest.substr(0, rest.find('.')))});
      } else if (symbols_.findTopLevel(qualified, *scope_.file) != nullptr) {
        add({Kind::Class, std::string(rest)});
      }
    }
  }

 private:
  std::vector<std::string_view> topLevelNames() {
    std::vector<std::string_view> names = symbols_.library().names();
    for (const ClassSymbol* symbol : symbols_.userClasses()) {
      if (symbol->enclosing == nullptr) names.push_back(symbol->qualifiedName);
    }
    return names;
  }

  // An inner declaration hides an outer one.
  void add(Completion completion) {
    if (known_.insert(concat(completion.name, completion.parameters, " ", completion.import)).second) {
      offers_.push_back(std::move(completion));
    }
  }

  SymbolTable& symbols_;
  TypeSystem& types_;
  const Scope& scope_;
  std::vector<Completion> offers_;
  std::set<std::string> known_;
};

const Scope& innermostScope(SymbolTable& symbols, FileSymbol& file, uint32_t offset) {
  const SourceIndex::Region* best = nullptr;
  for (const SourceIndex::Region& region : symbols.index().regions) {
    const bool holds = region.scope->file == &file && region.span.begin <= offset && offset < region.span.end;
    if (holds && (best == nullptr || region.span.begin >= best->span.begin)) best = &region;
  }
  return best != nullptr ? *best->scope : *symbols.arena().make<Scope>(nullptr, &file);
}

}  // namespace

std::optional<std::vector<Completion>> findCompletions(SymbolTable& symbols, FileSymbol& file, uint32_t offset) {
  std::string_view before = file.unit->source.text().substr(0, offset);
  const std::string_view typed = takeEnd(before, isNamePart);
  takeEnd(before, isSpace);
  const Scope& scope = innermostScope(symbols, file, offset);
  Offers offers(symbols, scope);
  if (!before.ends_with('.') && !before.ends_with("::")) {
    offers.addScope();
    offers.addClasses(typed);
    return offers.take();
  }

  std::string_view target = before;
  offers.addPackage(takeEnd(target, [](char c) { return c == '.' || isNamePart(c); }));
  if (std::vector<Completion> members = offers.take(); !members.empty()) return members;
  const bool refers = before.ends_with(':');
  before.remove_suffix(refers ? 2 : 1);
  takeEnd(before, isSpace);
  for (const SourceIndex::Qualifier qualifier : symbols.index().qualifiers) {
    if (qualifier.scope->file != &file || qualifier.end != before.size()) continue;
    offers.addMembers(qualifier.type, qualifier.isValue || refers, !qualifier.isValue);
    return offers.take();
  }
  return std::nullopt;
}

}  // namespace shufflelab::java
