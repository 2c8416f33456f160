#include "core/java/compiler/check/declarations.h"

#include <algorithm>
#include <bit>

#include "core/java/compiler/model/exception_types.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {
namespace {

int opennessOf(const MethodSymbol& method) {
  return method.has(kPublic) ? 3 : method.has(kProtected) ? 2 : method.has(kPrivate) ? 0 : 1;
}

class DeclarationChecker {
 public:
  DeclarationChecker(SymbolTable& symbols, ClassSymbol& symbol)
      : symbols_(symbols), types_(symbols.types()), class_(symbol) {}

  void check() {
    checkHeader();
    for (FieldSymbol* field : symbols_.fieldsOf(class_)) {
      if (!field->has(kSynthetic)) checkField(*field);
    }
    for (MethodSymbol* method : symbols_.methodsOf(class_)) {
      if (method->syntax != nullptr) checkMethod(*method);
    }
    if (!class_.lacksSupertype) checkInheritedMethods();
  }

 private:
  void error(Span span, std::string message) { symbols_.diagnostics().error(*class_.file, span, std::move(message)); }
  std::string describe(MethodSymbol& method, Naming naming = Naming::Simple) {
    return describeMethod(method, signatureIn(symbols_, class_.type, method).parameters, naming);
  }

  // The parser has refused the modifiers that are never allowed on this kind of declaration.
  void checkModifiers(const ast::ModifierList& modifiers, Span span) {
    if (std::popcount(modifiers.flags & ast::kAccess) > 1) error(span, "Choose one of public, protected and private.");
    if ((modifiers.flags & kAbstract) != 0 && (modifiers.flags & kFinal) != 0)
      error(span, "Nothing can be both abstract and final.");
    for (const ast::Type* annotation : modifiers.annotations) {
      if (!class_.isLibrary()) symbols_.resolve(*annotation, *class_.bodyScope);
    }
  }

  void checkHeader() {
    const ast::Class& syntax = *class_.syntax;
    checkModifiers(syntax.modifiers, class_.span);
    if (class_.isLocal && (syntax.modifiers.flags & (ast::kAccess | kStatic)) != 0) {
      error(class_.span, "A local class cannot be static, public, protected or private.");
    } else if (class_.enclosing == nullptr && (syntax.modifiers.flags & (kProtected | kPrivate | kStatic)) != 0) {
      error(class_.span, "A top-level class cannot be static, protected or private.");
    }
    for (const TypeRef parameter : class_.typeParameters) types_.upperBound(parameter);
    for (const TypeRef super : symbols_.supertypesOf(class_)) {
      const ClassSymbol& parent = *super->symbol;
      const Span span = syntax.superclass != nullptr ? syntax.superclass->span : class_.span;
      const bool isReserved =
          parent.isLibrary() && (parent.binaryName == "java.lang.Enum" || parent.binaryName == "java.lang.Record");
      if (parent.has(kFinal) || (syntax.superclass != nullptr && (isReserved || parent.has(kEnum)))) {
        error(span, concat(parent.name, parent.has(kFinal) ? " is final, so it" : "", " cannot be extended."));
      }
      const auto names = [&](const ast::Type* permitted) { return permitted->name.text == class_.name; };
      if (parent.has(kSealed) &&
          (parent.syntax->permitted.empty() ? parent.file != class_.file
                                            : std::ranges::none_of(parent.syntax->permitted, names))) {
        error(span, concat(parent.name, " is sealed, and does not permit this class."));
      }
    }
    if (const ast::Type* mark = annotation(syntax.modifiers, "FunctionalInterface");
        mark != nullptr && findFunctionalMethod(symbols_, class_) == nullptr) {
      error(mark->span, "A functional interface has exactly one abstract method.");
    }
  }

  static const ast::Type* annotation(const ast::ModifierList& modifiers, std::string_view name) {
    const auto found =
        std::ranges::find_if(modifiers.annotations, [&](const ast::Type* type) { return type->name.text == name; });
    return found == modifiers.annotations.end() ? nullptr : *found;
  }

  void checkField(FieldSymbol& field) {
    if (symbols_.typeOf(field)->is(ValueKind::Void)) error(field.span, "A field cannot be void.");
    if (field.syntax != nullptr) checkModifiers(field.syntax->modifiers, field.span);
    if (symbols_.fieldsNamed(class_, field.name)[0] != &field) {
      error(field.span, concat(class_.name, " already has a field named ", field.name, "."));
    }
  }

  void checkMethod(MethodSymbol& method) {
    const Signature& signature = symbols_.signatureOf(method);
    const ast::Method& syntax = *method.syntax;
    checkModifiers(syntax.modifiers, method.span);
    if (method.has(kNative) && !class_.isLibrary()) {
      symbols_.diagnostics().report(*class_.file, method.span,
                                    {.message = "ShuffleLab does not support native methods.", .unsupported = true});
    } else if (syntax.hasBody == method.has(kAbstract | kNative)) {
      error(method.span, !syntax.hasBody ? concat(syntax.name.text, "() needs a body, or the modifier abstract.")
                         : class_.isInterface()
                             ? "An interface's method with a body must be default, static or private."
                             : "An abstract method cannot have a body.");
    }
    for (size_t i = 0; i < signature.thrown.size(); ++i) {
      if (!types_.isSubtype(signature.thrown[i], symbols_.libraryClass("java.lang.Throwable").raw)) {
        error(syntax.thrown[i]->span, concat(nameOf(signature.thrown[i]), " is not an exception class."));
      }
    }
    if (hasUnknownParameter(method)) return;
    for (MethodSymbol* earlier : symbols_.methodsNamed(class_, method.name)) {
      if (earlier == &method) break;
      if (!hasUnknownParameter(*earlier) && haveSameErasure(symbols_, *earlier, method)) {
        error(method.span, concat(describe(*earlier), " is already declared in ", class_.name, "."));
      }
    }
    const std::vector<MethodSymbol*> overridden = findOverridden(symbols_, method);
    for (MethodSymbol* other : overridden) checkOverride(method, *other, method.span);
    if (!method.isConstructor()) checkNamesakes(method, overridden);
  }

  // An unknown type matches any other, so such a method would seem to repeat or override its overloads.
  bool hasUnknownParameter(MethodSymbol& method) {
    return std::ranges::any_of(symbols_.signatureOf(method).parameters, [](TypeRef type) { return type->isError(); });
  }

  void checkOverride(MethodSymbol& method, MethodSymbol& other, Span span) {
    const auto refuse = [&](const std::string& reason) {
      error(span, concat(method.name, "() cannot override the method of ", other.owner->name, ": ", reason, "."));
    };
    if (other.has(kFinal)) return refuse("that one is final");
    if (method.has(kStatic) != other.has(kStatic))
      return refuse(method.has(kStatic) ? "this one is static" : "that one is static");
    if (opennessOf(method) < opennessOf(other))
      return refuse(other.has(kPublic) ? "it must be public too" : "it must be at least as accessible");
    const Signature own = signatureIn(symbols_, class_.type, method);
    const Signature inherited = signatureIn(symbols_, class_.type, other);
    const Substitution adaptation = own.typeParameters.size() == inherited.typeParameters.size()
                                        ? Substitution{inherited.typeParameters, own.typeParameters}
                                        : Substitution{.erases = true};
    const TypeRef result = types_.substitute(inherited.result, adaptation);
    if (result->isPrimitive() ? !types_.isSame(own.result, result) : !types_.isSubtypeUnchecked(own.result, result)) {
      return refuse(concat("it must return ", nameOf(result), ", not ", nameOf(own.result)));
    }
    for (const TypeRef thrown : own.thrown) {
      if (isUnhandled(symbols_, thrown, types_.substitute(inherited.thrown, adaptation)))
        return refuse(concat("that one does not throw ", nameOf(thrown)));
    }
  }

  // Inherited methods of the same name that this one does not override.
  void checkNamesakes(MethodSymbol& method, const std::vector<MethodSymbol*>& overridden) {
    if (class_.lacksSupertype) return;
    MethodSymbol* meant = nullptr;
    for (const TypeRef super : symbols_.supertypesOf(class_)) {
      for (MethodSymbol* other : findMethods(symbols_, *super->symbol, method.name)) {
        if (!isInheritedBy(*other, class_) || other->has(kStatic) || std::ranges::contains(overridden, other)) continue;
        if (meant == nullptr || other->arity == method.arity) meant = other;
        if (haveSameErasure(symbols_, method, *other) && !hasSubsignature(symbols_, method, *other, class_)) {
          error(method.span, concat(describe(method), " clashes with ", describe(*other), " of ", other->owner->name,
                                    ": they differ only in type arguments, so it does not override that one."));
        }
      }
    }
    const ast::Type* mark = annotation(method.syntax->modifiers, "Override");
    if (mark == nullptr || (!overridden.empty() && !method.has(kStatic))) return;
    if (class_.has(kRecord) && method.arity == 0 && !symbols_.fieldsNamed(class_, method.name).empty()) return;
    if (reportAbsentOverload(symbols_, *class_.bodyScope, class_.type, method.syntax->name, method.arity)) return;
    const Naming naming = meant != nullptr && describe(*meant) == describe(method) ? Naming::Qualified : Naming::Simple;
    error(mark->span,
          concat(describe(method, naming), " overrides nothing.",
                 meant != nullptr ? concat(" The method of ", meant->owner->name, " is ", describe(*meant, naming), ".")
                                  : ""));
  }

  void checkInheritedMethods() {
    std::vector<ClassSymbol*> ancestors;
    symbols_.collectAncestors(class_, ancestors);
    for (ClassSymbol* ancestor : ancestors) {
      for (MethodSymbol* method : symbols_.methodsOf(*ancestor)) {
        if (!method->has(kAbstract | kDefault) || (ancestor->isLibrary() && method->has(kDefault))) continue;
        MethodSymbol* body = findImplementation(symbols_, class_, *method);
        if (body == nullptr || symbols_.isSubclass(*body->owner, *ancestor)) continue;
        if (body->owner->isInterface()) {
          error(class_.span, concat(class_.name, " inherits ", describe(*method), " from both ", body->owner->name,
                                    " and ", ancestor->name, ", so it must override it."));
        } else if (!class_.isInterface()) {
          checkOverride(*body, *method, class_.span);
        }
      }
    }
    const auto& constants = class_.syntax->constants;
    const bool constantsImplement = !constants.empty() && std::ranges::all_of(constants, [](const auto& constant) {
      return constant.body != nullptr;
    });
    if (class_.has(kAbstract) || constantsImplement) return;
    if (const std::vector<MethodSymbol*> missing = findUnimplemented(symbols_, class_); !missing.empty()) {
      error(class_.span, missing[0]->owner == &class_
                             ? concat(class_.name, " has the abstract method ", describe(*missing[0]),
                                      ", so it must be abstract too.")
                             : concat(class_.name.empty() ? "This class" : class_.name, " must implement ",
                                      describe(*missing[0]), " of ", missing[0]->owner->name, "."));
    }
  }

  SymbolTable& symbols_;
  TypeSystem& types_;
  ClassSymbol& class_;
};

}  // namespace

void checkDeclaration(SymbolTable& symbols, ClassSymbol& symbol) { DeclarationChecker(symbols, symbol).check(); }

}  // namespace shufflelab::java
