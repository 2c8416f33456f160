#include "core/java/vm/image.h"

#include <stdexcept>
#include <utility>

#include "core/java/vm/layout.h"
#include "core/java/vm/natives.h"
#include "core/java/vm/prepare.h"

namespace shufflelab::java {
namespace {

struct KindFacts {
  std::string_view name;
  char descriptor;
  uint8_t elementSize;
};

constexpr std::array<KindFacts, 10> kKinds = {{{"boolean", 'Z', 1},
                                               {"byte", 'B', 1},
                                               {"short", 'S', 2},
                                               {"char", 'C', 2},
                                               {"int", 'I', 4},
                                               {"long", 'J', 8},
                                               {"float", 'F', 4},
                                               {"double", 'D', 8},
                                               {"void", 'V', 0},
                                               {"", 'L', sizeof(Object*)}}};

const KindFacts& factsOf(ValueKind kind) { return kKinds[static_cast<size_t>(kind)]; }

void layOutFields(Class& type) {
  type.fieldsEnd = sizeof(Object);
  if (type.superclass != nullptr) {
    type.fieldsEnd = type.superclass->fieldsEnd;
    type.referenceOffsets = type.superclass->referenceOffsets;
  }
  for (Field& field : type.fields) {
    field.owner = &type;
    if ((field.modifiers & kStatic) != 0) {
      field.offset = type.staticCount++;
      continue;
    }
    const uint32_t size = fieldSize(field.kind);
    field.offset = alignUp(type.fieldsEnd, size);
    type.fieldsEnd = field.offset + size;
    if (field.kind == ValueKind::Reference) type.referenceOffsets.push_back(field.offset);
  }
  type.instanceSize = alignUp(type.fieldsEnd);
}

// Supertypes are defined first, so their ids are lower.
void collectSupertypes(Class& type) {
  type.isSupertype.resize(type.id + 1);
  type.isSupertype[type.id] = 1;
  type.supertypes = type.isSupertype.data();
  const auto inherit = [&](const Class& parent) {
    for (size_t id = 0; id <= parent.id; ++id) type.isSupertype[id] |= parent.isSupertype[id];
  };
  if (type.superclass != nullptr) inherit(*type.superclass);
  for (const Class* parent : type.interfaces) inherit(*parent);
}

std::string arrayName(const Class& component) {
  if (component.component != nullptr) return '[' + component.name;
  if (component.kind == ValueKind::Reference) return "[L" + component.name + ';';
  return {'[', factsOf(component.kind).descriptor};
}

[[noreturn]] void failToFind(std::string_view what, std::string_view className, std::string_view member = {}) {
  std::string message = "The library has no " + std::string(what) + ' ' + std::string(className);
  if (!member.empty()) message += '.' + std::string(member);
  throw std::logic_error(message);
}

}  // namespace

Image::Image(Linker& linker, const Natives& natives) : linker_(linker), natives_(natives) {}

Image::~Image() {
  for (const HotMethod& hot : hotMethods_) {
    if (hot.entry != nullptr) hotCodeHost_->remove(reinterpret_cast<AnyFunction>(hot.entry));
  }
}

Class& Image::define(ClassDefinition definition) {
  Class& type = *classes_.emplace_back(std::make_unique<Class>());
  static_cast<ClassDefinition&>(type) = std::move(definition);
  type.id = classes_.size() - 1;
  if (type.isLibrary && type.name == "java.lang.String") type.shape = Class::Shape::String;
  layOutFields(type);
  collectSupertypes(type);
  return type;
}

Class& Image::primitive(ValueKind kind) {
  Class*& type = primitives_.at(static_cast<size_t>(kind));
  if (type == nullptr) {
    const std::string name(factsOf(kind).name);
    type = &define({.name = name, .simpleName = name, .modifiers = kPublic | kFinal | kAbstract, .isLibrary = true});
    type->kind = kind;
  }
  return *type;
}

Class& Image::defineArrayOf(Class& component) {
  Class& type = define({
      .name = arrayName(component),
      .simpleName = component.simpleName + "[]",
      .modifiers = (component.modifiers & (kPublic | kProtected | kPrivate)) | kFinal | kAbstract,
      .isLibrary = component.isLibrary,
      .superclass = &classNamed("java.lang.Object"),
      .interfaces = {&classNamed("java.lang.Cloneable"), &classNamed("java.io.Serializable")},
  });
  type.component = &component;
  type.shape = Class::Shape::Array;
  type.elementSize = factsOf(component.kind).elementSize;
  component.arrayType = &type;
  return type;
}

String* Image::literal(std::u16string_view text) {
  Class& type = stringClass();
  auto& [memory, holders] = literals_[std::u16string(text)];
  ++holders;
  if (memory.empty()) {
    const auto length = static_cast<int32_t>(text.size());
    const bool wide = needsWideString(text);
    memory.resize(stringSize(length, wide) / sizeof(uint64_t));
    fillString(*new (memory.data()) String{{&type, kMarkBits}, length, 0, wide}, text);
  }
  return reinterpret_cast<String*>(memory.data());
}

void Image::releaseLiteral(std::u16string_view text) {
  const auto found = literals_.find(std::u16string(text));
  if (--found->second.holders == 0) literals_.erase(found);
}

Class& Image::classNamed(std::string_view name) {
  Class* type = linker_.findClass(name);
  if (type == nullptr) failToFind("class", name);
  return *type;
}

Method& Image::method(std::string_view className, std::string_view signature) {
  Method* method = linker_.findMethod(classNamed(className), signature);
  if (method == nullptr) failToFind("method", className, signature);
  return *method;
}

Field& Image::field(std::string_view className, std::string_view name) {
  for (Class* type = &classNamed(className); type != nullptr; type = type->superclass) {
    const auto found = std::ranges::find(type->fields, name, &Field::name);
    if (found != type->fields.end()) return *found;
  }
  failToFind("field", className, name);
}

Class& Image::findStringClass() {
  stringClass_ = &classNamed("java.lang.String");
  return *stringClass_;
}

bool Image::link(Method& method) {
  if (method.linkage.kind != Linkage::Kind::Unlinked) return true;
  if ((method.modifiers & kAbstract) != 0) return false;
  if ((method.modifiers & kNative) == 0) {
    if (method.code == nullptr) method.code = linker_.compile(method);
    prepare(method);
    return true;
  }
  if (!method.owner->isLibrary) return false;
  method.native = natives_.find(method);
  if (method.native == nullptr) failToFind("native for", method.owner->name, method.signature);
  method.linkage.kind = Linkage::Kind::Native;
  return true;
}

HotMethod& Image::hotMethodOf(Method& method) {
  if (method.linkage.hot == nullptr) method.linkage.hot = &hotMethods_.emplace_back();
  return *method.linkage.hot;
}

void Image::install(Method& method, std::span<const uint8_t> module, std::span<const AnyFunction> imports,
                    HotMethod::Entry enterCold) {
  if (!std::exchange(hasColdEntry_, true)) hotCodeHost_->addToTable(reinterpret_cast<AnyFunction>(enterCold));
  const AnyFunction function = hotCodeHost_->install(module, imports);
  method.linkage.hot->entry = reinterpret_cast<HotMethod::Entry>(function);
  method.linkage.hotIndex = hotCodeHost_->addToTable(function);
}

void Image::uninstall(Method& method) {
  if (std::exchange(method.linkage.hotIndex, 0) == 0) return;
  hotCodeHost_->remove(reinterpret_cast<AnyFunction>(std::exchange(method.linkage.hot->entry, nullptr)));
}

Method* Image::findOverride(Class& receiver, Method& declared) {
  Method* target = linker_.dispatch(receiver.component != nullptr ? *receiver.superclass : receiver, declared);
  uint32_t& selector = declared.linkage.selector;
  if (selector == 0) selector = ++selectorCount_;
  if (selector >= receiver.overrides.size()) receiver.overrides.resize(selector + 1);
  receiver.overrides[selector] = target;
  return target;
}

}  // namespace shufflelab::java
