#pragma once

#include <cstdint>
#include <span>

namespace shufflelab::java {

// A function pointer of any type. In WebAssembly it is an index into the engine's table.
using AnyFunction = void (*)();

// Links one Image's WebAssembly modules into the running engine.
class HotCodeHost {
 public:
  virtual ~HotCodeHost() = default;

  // The module imports the engine's memory as e.m, this host's table as e.t and the given functions as e.0, e.1 and so
  // on. Returns its export f.
  virtual AnyFunction install(std::span<const uint8_t> module, std::span<const AnyFunction> imports) = 0;
  // The function may still be running.
  virtual void remove(AnyFunction function) = 0;
  // Returns its index. The engine's own table will not do, as V8 copies a table for each module that imports it.
  virtual uint32_t addToTable(AnyFunction function) = 0;
};

}  // namespace shufflelab::java
