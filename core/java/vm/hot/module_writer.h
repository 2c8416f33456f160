#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/java/vm/hot/host.h"

namespace shufflelab::java {

// Opcodes of the WebAssembly specification. Those of one family follow each other in the order given there.
// clang-format off
enum class Wasm : uint16_t {
  Unreachable = 0x00, Block = 0x02, Loop = 0x03, If = 0x04, Else = 0x05, End = 0x0B, Br = 0x0C,
  Return = 0x0F, Call = 0x10, CallIndirect = 0x11, Drop = 0x1A, LocalGet = 0x20, LocalSet = 0x21, LocalTee = 0x22,
  I32Load = 0x28, I64Load = 0x29, I32Load8S = 0x2C, I32Load8U = 0x2D, I32Load16S = 0x2E, I32Load16U = 0x2F,
  I32Store = 0x36, I64Store = 0x37, I32Store8 = 0x3A, I32Store16 = 0x3B,
  I32Const = 0x41, I64Const = 0x42,
  I32Eqz = 0x45, I32Eq = 0x46, I32Ne = 0x47, I32LtS = 0x48, I32LtU = 0x49, I32GtS = 0x4A, I32GtU = 0x4B,
  I32LeS = 0x4C, I32LeU = 0x4D, I32GeS = 0x4E, I32GeU = 0x4F,
  I64Eq = 0x51, I64Ne = 0x52, I64LtS = 0x53, I64LeS = 0x57, I64LeU = 0x58,
  F64Eq = 0x61, F64Ne = 0x62, F64Lt = 0x63, F64Le = 0x65,
  I32Add = 0x6A, I32Sub = 0x6B, I32Mul = 0x6C, I32DivS = 0x6D, I32RemS = 0x6F, I32And = 0x71, I32Or = 0x72,
  I32Xor = 0x73, I32Shl = 0x74, I32ShrS = 0x75, I32ShrU = 0x76, I64Add = 0x7C, I64Sub = 0x7D,
  F32Neg = 0x8C, F32Add = 0x92, F64Abs = 0x99, F64Neg = 0x9A, F64Ceil = 0x9B, F64Floor = 0x9C, F64Sqrt = 0x9F,
  F64Add = 0xA0,
  I32WrapI64 = 0xA7, I64ExtendI32S = 0xAC, I64ExtendI32U = 0xAD,
  F32ConvertI32S = 0xB2, F32ConvertI64S = 0xB4, F32DemoteF64 = 0xB6,
  F64ConvertI32S = 0xB7, F64ConvertI64S = 0xB9, F64PromoteF32 = 0xBB,
  I32ReinterpretF32 = 0xBC, I64ReinterpretF64 = 0xBD, F32ReinterpretI32 = 0xBE, F64ReinterpretI64 = 0xBF,
  I32Extend8S = 0xC0, I32Extend16S = 0xC1,
  I32TruncSatF32S = 0xFC00, I32TruncSatF64S = 0xFC02, I64TruncSatF32S = 0xFC04, I64TruncSatF64S = 0xFC06,
};
// clang-format on

// Writes a module of one function, as HotCodeHost takes it. Every parameter of every function is an i32.
class ModuleWriter {
 public:
  enum class Type : uint8_t { None = 0x40, I32 = 0x7F, I64 = 0x7E, F64 = 0x7C };
  using Local = uint32_t;
  using Label = uint32_t;

  // The function returns an i32, and its parameters are its first locals.
  explicit ModuleWriter(uint8_t parameters) : parameters_(parameters) {}

  Local addLocal(Type type);

  ModuleWriter& op(Wasm opcode);
  ModuleWriter& get(Local local) { return op(Wasm::LocalGet).number(local); }
  ModuleWriter& set(Local local) { return op(Wasm::LocalSet).number(local); }
  ModuleWriter& tee(Local local) { return op(Wasm::LocalTee).number(local); }
  ModuleWriter& i32(int32_t value) { return op(Wasm::I32Const).signedNumber(value); }
  ModuleWriter& i64(int64_t value) { return op(Wasm::I64Const).signedNumber(value); }
  ModuleWriter& pointer(const void* value) { return i32(static_cast<int32_t>(reinterpret_cast<uintptr_t>(value))); }
  // A load or a store.
  ModuleWriter& memory(Wasm opcode, uint32_t offset) { return op(opcode).number(0).number(offset); }
  template <class Result, class... Parameters>
  ModuleWriter& call(Result (*function)(Parameters...)) {
    constexpr Type kResult = std::is_void_v<Result>            ? Type::None
                             : std::is_same_v<Result, int64_t> ? Type::I64
                                                               : Type::I32;
    return call(reinterpret_cast<AnyFunction>(function), {sizeof...(Parameters), kResult});
  }

  // Takes an index into the host's table, whose functions have the type of this one.
  ModuleWriter& callFromTable() { return op(Wasm::CallIndirect).number(0).number(0); }

  // A block, loop or if.
  Label open(Wasm opcode, Type result = Type::None);
  void close();
  ModuleWriter& br(Label label) { return op(Wasm::Br).number(depth_ - label); }
  // Profilers show the name.
  [[nodiscard]] std::vector<uint8_t> module(std::string_view name) const;
  [[nodiscard]] std::span<const AnyFunction> imports() const { return imports_; }

 private:
  struct Signature {
    uint8_t parameters;
    Type result;
  };

  ModuleWriter& number(uint32_t value);
  ModuleWriter& signedNumber(int64_t value);
  ModuleWriter& call(AnyFunction function, Signature signature);

  uint8_t parameters_;
  std::vector<Type> locals_;
  std::vector<uint8_t> body_;
  uint32_t depth_ = 0;
  std::vector<AnyFunction> imports_;
  std::vector<Signature> signatures_;  // Of the imports.
};

}  // namespace shufflelab::java
