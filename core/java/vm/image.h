#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/java/vm/class.h"
#include "core/java/vm/hot/host.h"
#include "core/java/vm/hot/hot_method.h"
#include "core/java/vm/linker.h"

namespace shufflelab::java {

class Natives;

// A program's classes, code and literals. Any number of Vms may run on it, in turn or interleaved, and it outlives
// them.
class Image {
 public:
  Image(Linker& linker, const Natives& natives);
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image();

  Linker& linker() { return linker_; }

  // Lays out the class's fields.
  Class& define(ClassDefinition definition);
  [[gnu::noinline]] Class& primitive(ValueKind kind);
  Class& arrayOf(Class& component) {
    return component.arrayType != nullptr ? *component.arrayType : defineArrayOf(component);
  }
  Class& arrayOf(ValueKind kind) {
    Class* known = primitives_[static_cast<size_t>(kind)];
    return arrayOf(known != nullptr ? *known : primitive(kind));
  }
  // The one String with this text, outside any heap. It lasts until each call has been matched by a release.
  String* literal(std::u16string_view text);
  void releaseLiteral(std::u16string_view text);

  // For natives, which know that these exist; a wrong name throws std::logic_error. Not for hot paths: see Vm::state.
  Class& classNamed(std::string_view name);
  Method& method(std::string_view className, std::string_view signature);
  Field& field(std::string_view className, std::string_view name);

  Class& classWithId(uint32_t id) { return *classes_[id]; }
  Class& stringClass() { return stringClass_ != nullptr ? *stringClass_ : findStringClass(); }
  // Compiles the method or finds its native, once. False if it has neither: it is abstract, or a user's `native`.
  bool link(Method& method);
  // Linker::dispatch, remembered. Arrays answer as Object does.
  Method* dispatch(Class& receiver, Method& declared) {
    Method* known = receiver.knownOverride(declared);
    return known != nullptr ? known : findOverride(receiver, declared);
  }

  // Without a host, all code is interpreted.
  void setHotCodeHost(std::unique_ptr<HotCodeHost> host) { hotCodeHost_ = std::move(host); }
  [[nodiscard]] bool hasHotCodeHost() const { return hotCodeHost_ != nullptr; }
  HotMethod& hotMethodOf(Method& method);
  // `enterCold` becomes the first function of the host's table.
  void install(Method& method, std::span<const uint8_t> module, std::span<const AnyFunction> imports,
               HotMethod::Entry enterCold);
  void uninstall(Method& method);

 private:
  struct Literal {
    std::vector<uint64_t> memory;  // Of the String.
    uint64_t holders = 0;
  };

  [[gnu::noinline]] Class& defineArrayOf(Class& component);
  [[gnu::noinline]] Class& findStringClass();
  [[gnu::noinline]] Method* findOverride(Class& receiver, Method& declared);

  Linker& linker_;
  const Natives& natives_;
  std::vector<std::unique_ptr<Class>> classes_;
  std::array<Class*, static_cast<size_t>(ValueKind::Reference)> primitives_{};
  Class* stringClass_ = nullptr;
  std::unordered_map<std::u16string, Literal> literals_;
  uint32_t selectorCount_ = 0;
  std::unique_ptr<HotCodeHost> hotCodeHost_;
  bool hasColdEntry_ = false;
  std::deque<HotMethod> hotMethods_;
};

}  // namespace shufflelab::java
