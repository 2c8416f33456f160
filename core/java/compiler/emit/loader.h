#pragma once

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/vm/image.h"

namespace shufflelab::java {

// Gives symbols their counterparts in the Image, each on first use.
class Loader {
 public:
  Loader(SymbolTable& symbols, Image& image) : symbols_(symbols), image_(image) {}

  Image& image() { return image_; }
  // Of the type's erasure.
  Class& classOf(TypeRef type);
  Class& classOf(ClassSymbol& symbol);
  Field& fieldOf(FieldSymbol& field);
  Method& methodOf(MethodSymbol& method);
  // The entry for callers that know only a wider signature.
  Method& bridgeOf(MethodSymbol& method);

  static ClassSymbol* symbolOf(const Class& type) { return static_cast<ClassSymbol*>(type.symbol); }
  static MethodSymbol& symbolOf(const Method& method) { return *static_cast<MethodSymbol*>(method.symbol); }

 private:
  Method& describe(MethodSymbol& method);

  SymbolTable& symbols_;
  Image& image_;
};

}  // namespace shufflelab::java
