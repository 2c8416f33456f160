#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <utility>

#include "core/java/vm/vm.h"

namespace shufflelab::java {

// The C++ behind the library's `native` methods.
class Natives {
 public:
  // `name` is "java.lang.String.indexOf(String,int)": a binary class name and a Method::signature. The parameter list
  // may be left out if no other native of the class has that name.
  //
  // The lambda takes Vm&, the receiver if any, and the arguments: bool, int8_t, int16_t, char16_t, int32_t, int64_t,
  // float, double, or Object, Array or String. By reference, null raises NullPointerException; by pointer it is passed
  // on.
  //
  //   natives.add("java.lang.String.length", [](Vm&, String& self) { return self.length; });
  template <class Lambda>
  void add(std::string name, Lambda /*lambda*/) {
    functions_.emplace(std::move(name), bind<Lambda>(&Lambda::operator()));
  }

  // Null if there is none.
  [[nodiscard]] NativeFunction find(const Method& method) const;

 private:
  template <class T>
  static T unpack(Vm& vm, Slot slot) {
    if constexpr (std::is_reference_v<T>) {
      if (slot.ref == nullptr) vm.raise("java.lang.NullPointerException");
      return static_cast<T>(*slot.ref);
    } else if constexpr (std::is_pointer_v<T>) {
      return static_cast<T>(slot.ref);
    } else if constexpr (std::is_same_v<T, int64_t>) {
      return slot.l;
    } else if constexpr (std::is_same_v<T, float>) {
      return slot.f;
    } else if constexpr (std::is_same_v<T, double>) {
      return slot.d;
    } else {
      return static_cast<T>(slot.i);
    }
  }

  template <class Lambda, class Result, class... Parameters>
  static NativeFunction bind(Result (Lambda::* /*call*/)(Vm&, Parameters...) const) {
    return [](Vm& vm, const Slot* arguments) {
      return [&]<size_t... I>(std::index_sequence<I...>) -> Slot {
        if constexpr (std::is_void_v<Result>) {
          Lambda{}(vm, unpack<Parameters>(vm, arguments[I])...);
          return {};
        } else {
          return Slot::of(Lambda{}(vm, unpack<Parameters>(vm, arguments[I])...));
        }
      }(std::index_sequence_for<Parameters...>{})
                                                                .l;
    };
  }

  std::unordered_map<std::string, NativeFunction> functions_;
};

}  // namespace shufflelab::java
