#pragma once

#include <emscripten/em_js.h>
#include <emscripten/val.h>

#include "core/java/vm/hot/host.h"

// clang-format off
EM_JS_DEPS(hotCode, "$addFunction,$removeFunction,$Emval");

EM_JS(emscripten::EM_VAL, newTable, (), { return Emval.toHandle(new WebAssembly.Table({element: 'anyfunc', initial: 0})); });

EM_JS(uint32_t, growTable, (emscripten::EM_VAL table, void* function_), {
  const index = Emval.toValue(table).grow(1);
  Emval.toValue(table).set(index, wasmTable.get(function_));
  return index;
});

EM_JS(void*, installModule, (const void* bytes, size_t size, const void* imports, size_t count, emscripten::EM_VAL table), {
  const e = {m: wasmMemory, t: Emval.toValue(table)};
  new Uint32Array(wasmMemory.buffer, imports >>> 0, count).forEach((pointer, index) => e[index] = wasmTable.get(pointer));
  const module = new WebAssembly.Module(new Uint8Array(wasmMemory.buffer, bytes >>> 0, size));
  return addFunction(new WebAssembly.Instance(module, {e}).exports.f);
});

EM_JS(void, removeModule, (void* function_), { removeFunction(function_); });
// clang-format on

namespace shufflelab::wasm {

class HotCodeHost final : public java::HotCodeHost {
 public:
  java::AnyFunction install(std::span<const uint8_t> module, std::span<const java::AnyFunction> imports) override {
    return reinterpret_cast<java::AnyFunction>(
        installModule(module.data(), module.size(), imports.data(), imports.size(), table_.as_handle()));
  }
  void remove(java::AnyFunction function) override { removeModule(reinterpret_cast<void*>(function)); }
  uint32_t addToTable(java::AnyFunction function) override {
    return growTable(table_.as_handle(), reinterpret_cast<void*>(function));
  }

 private:
  emscripten::val table_ = emscripten::val::take_ownership(newTable());
};

}  // namespace shufflelab::wasm
