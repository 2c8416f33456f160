#pragma once

// Inheritance: which fields and methods a class has, and which method overrides which.

#include <string_view>
#include <vector>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// Null if there is none. A superclass's private field is found too, for the caller to refuse or pass over.
FieldSymbol* findField(SymbolTable& symbols, ClassSymbol& owner, std::string_view name, const FileSymbol& from);

// Declared and inherited methods of this name, without those that are overridden.
const std::vector<MethodSymbol*>& findMethods(SymbolTable& symbols, ClassSymbol& owner, std::string_view name);
// The same for a TypeSystem::memberSite.
std::vector<MethodSymbol*> findMethods(SymbolTable& symbols, TypeRef site, std::string_view name);

// The method's signature as a member of `site`.
Signature signatureIn(SymbolTable& symbols, TypeRef site, MethodSymbol& method);
// Whether `method` has the signature to override or hide `other`, when both are members of `context`.
bool hasSubsignature(SymbolTable& symbols, MethodSymbol& method, MethodSymbol& other, ClassSymbol& context);
bool haveSameErasure(SymbolTable& symbols, MethodSymbol& a, MethodSymbol& b);
// Whether a method declared in `heir` could override or hide this one.
bool isInheritedBy(const MethodSymbol& method, const ClassSymbol& heir);
// The methods of the class's supertypes that this one overrides or hides.
std::vector<MethodSymbol*> findOverridden(SymbolTable& symbols, MethodSymbol& method);

// What a virtual call of `declared` runs on an instance of `receiver`; null if that is abstract.
MethodSymbol* findImplementation(SymbolTable& symbols, ClassSymbol& receiver, MethodSymbol& declared);
// The abstract methods that the class has no implementation of.
std::vector<MethodSymbol*> findUnimplemented(SymbolTable& symbols, ClassSymbol& symbol);
// The one abstract method of a functional interface; null for any other class.
MethodSymbol* findFunctionalMethod(SymbolTable& symbols, ClassSymbol& symbol);

// "put(K, V)"; a constructor goes by its class's name.
std::string describeMethod(const MethodSymbol& method, const Types& parameters, Naming naming = Naming::Simple);

}  // namespace shufflelab::java
