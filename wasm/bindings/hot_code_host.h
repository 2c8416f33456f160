#pragma once

#include <emscripten/em_js.h>

#include "core/java/vm/hot/host.h"

// clang-format off
EM_JS_DEPS(hotCode, "$addFunction,$removeFunction");

EM_JS(void*, installModule, (const void* bytes, size_t size, const void* imports, size_t count), {
  const e = {m: wasmMemory};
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
        installModule(module.data(), module.size(), imports.data(), imports.size()));
  }
  void remove(java::AnyFunction function) override { removeModule(reinterpret_cast<void*>(function)); }
};

}  // namespace shufflelab::wasm
