#include "core/java/compiler/model/type.h"

#include <array>

#include "core/java/compiler/model/symbols.h"

namespace shufflelab::java {
namespace {

std::string join(const Types& types, std::string_view separator, Naming naming) {
  std::string text;
  for (const TypeRef type : types) {
    if (!text.empty()) text += separator;
    text += nameOf(type, naming);
  }
  return text;
}

std::string className(TypeRef type, Naming naming) {
  const ClassSymbol& symbol = *type->symbol;
  if (symbol.name.empty()) {
    return "anonymous " + nameOf(symbol.supertypes.empty() ? symbol.enclosing->raw : symbol.supertypes.back(), naming);
  }
  std::string text = naming == Naming::Qualified ? symbol.qualifiedName : std::string(symbol.name);
  if (!type->arguments.empty()) text += "<" + namesOf(type->arguments, naming) + ">";
  return text;
}

}  // namespace

std::string nameOf(TypeRef type, Naming naming) {
  static constexpr std::array kPrimitives = {"boolean", "byte",  "short",  "char", "int",
                                             "long",    "float", "double", "void"};
  type = settled(type);
  switch (type->kind) {
    case Type::Kind::Primitive: return kPrimitives[static_cast<size_t>(type->value)];
    case Type::Kind::Class: return className(type, naming);
    case Type::Kind::Array: return nameOf(type->element, naming) + "[]";
    case Type::Kind::Variable:
      return type->variable->wildcard != nullptr ? nameOf(type->variable->wildcard, naming)
                                                 : std::string(type->variable->name);
    case Type::Kind::Wildcard:
      if (type->element == nullptr) return "?";
      return (type->superBound ? "? super " : "? extends ") + nameOf(type->element, naming);
    case Type::Kind::Intersection: return join(type->arguments, " & ", naming);
    case Type::Kind::Null: return "null";
    case Type::Kind::Inference: return nameOf(type->inference->parameter, naming);
    case Type::Kind::Error: break;
  }
  return "?";
}

std::string namesOf(const Types& types, Naming naming) { return join(types, ", ", naming); }

}  // namespace shufflelab::java
