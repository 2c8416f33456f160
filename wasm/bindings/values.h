#pragma once

// Bytes between WebAssembly's memory and JavaScript's: one copy each way.

#include <emscripten/val.h>

#include "core/shuffle/bytes.h"

namespace shufflelab::wasm {

using emscripten::val;

// A Uint8Array over the bytes themselves. The next allocation may detach it.
inline val viewOf(shuffle::ByteView bytes) { return val(emscripten::typed_memory_view(bytes.size(), bytes.data())); }

inline val toUint8Array(shuffle::ByteView bytes) { return viewOf(bytes).call<val>("slice"); }

inline val toArrayBuffer(shuffle::ByteView bytes) { return toUint8Array(bytes)["buffer"]; }

// Takes an ArrayBuffer or a Uint8Array.
inline shuffle::Bytes toBytes(const val& source) {
  shuffle::Bytes bytes(source["byteLength"].as<size_t>());
  viewOf(bytes).call<void>("set", val::global("Uint8Array").new_(source));
  return bytes;
}

}  // namespace shufflelab::wasm
