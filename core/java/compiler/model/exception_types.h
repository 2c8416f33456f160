#pragma once

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

inline bool isCheckedException(SymbolTable& symbols, TypeRef type) {
  const auto is = [&](std::string_view name) {
    return symbols.types().isSubtype(type, symbols.libraryClass(name).raw);
  };
  return !is("java.lang.RuntimeException") && !is("java.lang.Error");
}

// Whether it is a checked exception that is a kind of none of `handled`.
inline bool isUnhandled(SymbolTable& symbols, TypeRef type, const Types& handled) {
  TypeSystem& types = symbols.types();
  return isCheckedException(symbols, type) && std::ranges::none_of(handled, [&](TypeRef wider) {
           return types.isSubtype(type, wider->is(Type::Kind::Inference) ? types.erasure(wider) : wider);
         });
}

}  // namespace shufflelab::java
