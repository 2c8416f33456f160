#include "core/java/compiler/emit/null_messages.h"

#include <algorithm>
#include <optional>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {
namespace {

using tree::Expr;
using Kind = Expr::Kind;

// The JVM follows a chain of fields and elements this far.
constexpr int kMaxDetail = 5;

std::string shortName(TypeRef erased) {
  if (erased->is(Type::Kind::Array)) return shortName(erased->element) + "[]";
  if (erased->symbol == nullptr) return nameOf(erased);
  const std::string& name = erased->symbol->binaryName;
  return name == "java.lang.Object" || name == "java.lang.String" ? std::string(erased->symbol->name) : name;
}

std::string methodName(SymbolTable& symbols, const Expr& call) {
  TypeSystem& types = symbols.types();
  const TypeRef owner = call.method->owner->raw;
  const bool namesOwner =
      call.subject == nullptr ||
      (owner == types.object() &&
       !(call.subject->symbol != nullptr && call.subject->symbol->isInterface() && !call.method->has(kFinal)));
  std::string parameters;
  for (const TypeRef parameter : symbols.signatureOf(*call.method).parameters) {
    parameters += (parameters.empty() ? "" : ", ") + shortName(types.erasure(parameter));
  }
  return concat(shortName(namesOwner ? owner : call.subject), ".", call.method->name, "(", parameters, ")");
}

std::string localName(const Local& local) {
  const Function& function = *local.function;
  // The JDK and Hadoop are compiled with the names of their variables.
  if (local.name == "this" || (function.owner->isLibrary() && !local.name.empty())) return std::string(local.name);
  // A lambda's method takes what it captures before its own parameters.
  std::vector<const Local*> parameters;
  for (const Function::Capture& capture : function.captures) {
    if (capture.copy->name != "this") parameters.push_back(capture.copy);
  }
  parameters.insert(parameters.end(), function.parameters.begin() + (function.method->has(kStatic) ? 0 : 1),
                    function.parameters.end());
  const auto parameter = std::ranges::find(parameters, &local);
  if (parameter != parameters.end() && !local.reassignedAt) {
    return concat("<parameter", std::to_string(parameter - parameters.begin() + 1), ">");
  }
  int slot = local.slot;
  for (const Function::Capture& capture : function.captures) slot += slotsOf(*capture.copy);
  return concat("<local", std::to_string(slot), ">");
}

const Expr& withoutCasts(const Expr& expr) {
  const Expr* inner = &expr;
  while (inner->is(Kind::Cast) || inner->is(Kind::Sequence) || inner->is(Kind::Assign)) inner = inner->operands.back();
  return *inner;
}

std::optional<std::string> sourceOf(SymbolTable& symbols, const Expr& written, int detail) {
  const Expr& expr = withoutCasts(written);
  const auto part = [&](size_t index) { return sourceOf(symbols, *expr.operands[index], detail - 1); };
  if (detail == 0) return std::nullopt;
  switch (expr.kind) {
    case Kind::Null: return "null";
    case Kind::Constant:
      return expr.type->isIntegral() ? std::optional(std::to_string(expr.constant.integer)) : std::nullopt;
    case Kind::Call: return methodName(symbols, expr);
    case Kind::Element: return concat(part(0).value_or("..."), "[", part(1).value_or("..."), "]");
    case Kind::Local: return localName(*expr.local);
    case Kind::Field: {
      const std::optional<std::string> owner = expr.operands.empty() ? shortName(expr.field->owner->raw) : part(0);
      return concat(owner.value_or(""), owner ? "." : "", expr.field->name);
    }
    default: return std::nullopt;
  }
}

std::string actionOf(SymbolTable& symbols, const NullSite& site) {
  const Expr& expr = *site.expr;
  const bool writes = site.use == NullUse::Write;
  if (site.use == NullUse::Throw) return "throw exception";
  if (site.use == NullUse::Switch) return "invoke \"String.hashCode()\"";
  if (expr.is(Kind::Call)) return concat("invoke \"", methodName(symbols, expr), "\"");
  if (expr.is(Kind::Field)) return concat(writes ? "assign" : "read", " field \"", expr.field->name, "\"");
  if (expr.isLock) return "enter synchronized block";
  if (expr.is(Kind::Length)) return "read the array length";
  const std::string element = !expr.type->isPrimitive()             ? "object"
                              : expr.type->value <= ValueKind::Byte ? "byte/boolean"
                                                                    : nameOf(expr.type);
  return concat(writes ? "store to " : "load from ", element, " array");
}

}  // namespace

std::string describeNull(SymbolTable& symbols, const NullSite& site) {
  const Expr& null =
      withoutCasts(site.use == NullUse::Read || site.use == NullUse::Write ? *site.expr->operands[0] : *site.expr);
  const std::optional<std::string> source = sourceOf(symbols, null, kMaxDetail);
  const std::string action = concat("Cannot ", actionOf(symbols, site));
  return source ? concat(action, " because ", null.is(Kind::Call) ? "the return value of " : "", "\"", *source,
                         "\" is null")
                : action;
}

}  // namespace shufflelab::java
