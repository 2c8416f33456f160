#pragma once

// The instruction set: the contract between the compiler and the VM.
//
// A register holds either references or primitives for its whole method, which is all that the collector needs to know.
// Registers -Code::referenceRegisters to -1 hold references and start as null. The arguments follow from 0, the
// receiver first, and then the other primitive registers. A call copies its arguments from any registers into the new
// frame.
//
// `a` is the destination unless said otherwise, and may be one of the sources. It is not written if the instruction
// throws. `jump` counts instructions from the jump itself. Calls and backward jumps are the only safepoints: there the
// step budget is charged and the collector may run.

#include <array>
#include <bitset>
#include <cstdint>
#include <list>
#include <vector>

#include "core/java/common/value_kind.h"
#include "core/java/vm/object.h"

namespace shufflelab::java {

struct Field;
struct Method;

using Register = int16_t;
// Of each kind in one method; small enough that a register's byte offset fits a Register too.
inline constexpr int kMaxRegisters = 4000;

// By liveness.h's numbers.
using RegisterSet = std::bitset<256>;

// clang-format off
enum class Op : uint16_t {
  Move,       // a = b
  Constant,   // a = value: a primitive, null or a literal from Image::literal
  LoadClass,  // a = the java.lang.Class object of `type`

  // a = b op c. A long's shift distance is an int.
  AddInt, SubInt, MulInt, DivInt, RemInt, AndInt, OrInt, XorInt, ShlInt, ShrInt, UshrInt,
  AddLong, SubLong, MulLong, DivLong, RemLong, AndLong, OrLong, XorLong, ShlLong, ShrLong, UshrLong,
  AddFloat, SubFloat, MulFloat, DivFloat, RemFloat,
  AddDouble, SubDouble, MulDouble, DivDouble, RemDouble,
  // a = b op k. For Div and Rem, k is positive.
  AddIntK, SubIntK, MulIntK, DivIntK, RemIntK, AndIntK, OrIntK, XorIntK, ShlIntK, ShrIntK, UshrIntK,
  // a = op b
  NegInt, NegLong, NegFloat, NegDouble,
  IntToLong, IntToFloat, IntToDouble, LongToInt, LongToFloat, LongToDouble,
  FloatToInt, FloatToLong, FloatToDouble, DoubleToInt, DoubleToLong, DoubleToFloat,
  IntToByte, IntToShort, IntToChar,

  Jump,
  // Jump if a op b. Floats are compared as doubles; NotLt and NotLe also jump on NaN.
  IfEqInt, IfNeInt, IfLtInt, IfLeInt,
  IfEqLong, IfNeLong, IfLtLong, IfLeLong,
  IfEqDouble, IfNeDouble, IfLtDouble, IfLeDouble, IfNotLtDouble, IfNotLeDouble,
  IfEqRef, IfNeRef,
  // Jump if a op k.
  IfEqIntK, IfNeIntK, IfLtIntK, IfLeIntK, IfGtIntK, IfGeIntK,
  IfNull, IfNotNull,  // Tests a.
  Switch,             // Jumps forwards by `table`, on the int in a.

  // Runs the static initializers of `type` and its superclasses unless they have started. GetStatic and PutStatic do so
  // for the field's class by themselves; New and calls never do.
  Initialize,
  New,                                    // a = a zeroed instance of `type`
  GetField32, GetField64, GetFieldRef,    // a = the field of b at offset k
  PutField32, PutField64, PutFieldRef,    // the field of b at offset k = a
  GetStatic, PutStatic,                   // a = `field`, and the reverse

  NewArray,     // a = an array of class `type` with length b
  ArrayLength,  // a = b.length
  // a = b[c]. LoadByte serves booleans too, 32 ints and floats, 64 longs and doubles.
  LoadByte, LoadShort, LoadChar, Load32, Load64, LoadRef,
  // b[c] = a. StoreRef may throw ArrayStoreException.
  Store8, Store16, Store32, Store64, StoreRef,

  InstanceOf,  // a = b instanceof `type`
  CheckCast,   // Throws ClassCastException unless a is null or a `type`.
  CheckNull,   // Throws NullPointerException if a is null.
  Concat,      // a = the text of `concat`'s parts

  // a = the result of `call`; a void method leaves it alone.
  CallStatic,
  CallDirect,   // Exactly call->method, on a receiver that may be null.
  CallVirtual,  // The receiver's override of call->method, which may be an interface's.
  Return,       // Returns a.
  ReturnVoid,
  Throw,        // Throws a, which may be null.

  // The VM's own, which the compiler never emits. A call that has run once becomes one of the first four.
  EnterStatic, EnterDirect, NativeStatic, NativeDirect,
  Leave,   // Hands a result to the C++ that called Java.
  Resume,  // Goes on with the code that a call made by the VM interrupted.
};
// clang-format on

struct CallSite {
  Method* method = nullptr;
  std::vector<Register> arguments;

  // The VM's inline cache.
  Class* cachedClass = nullptr;
  Method* cachedTarget = nullptr;
  // For hot code: what it held before, how often it has changed, and how often to neither of the two.
  Class* earlierClass = nullptr;
  Method* earlierTarget = nullptr;
  uint32_t changes = 0;
  uint32_t strangers = 0;
  uint32_t runs = 0;  // In the interpreter.
  // The VM's copy of the first arguments, which it passes without a loop.
  std::array<Register, 3> leading{};
  bool hasMore = false;
};

struct SwitchTable {
  struct Entry {
    int32_t key;
    int32_t jump;
  };
  std::vector<Entry> entries;  // Sorted by key.
  int32_t defaultJump = 0;
};

struct ConcatSite {
  struct Part {
    Register source;
    ValueKind kind;  // Char, Int, Long, or Reference for a String or null.
  };
  std::vector<Part> parts;
};

struct Instruction {
  struct Immediates {
    int32_t k;
    int32_t jump;
  };

  Op op = Op::Move;
  Register a = 0;
  Register b = 0;
  Register c = 0;
  union {
    Slot value{};
    Immediates immediate;
    Class* type;
    Field* field;
    CallSite* call;
    SwitchTable* table;
    ConcatSite* concat;
  };
};

// Catches what instructions [begin, end) throw. The first matching handler wins.
struct Handler {
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t target = 0;
  Class* type = nullptr;  // Null catches everything.
  Register exception = 0;
};

struct Code {
  std::vector<Instruction> instructions;
  std::vector<uint32_t> sourceOffsets;  // Per instruction; Linker::lineOf turns one into a line.
  std::vector<Handler> handlers;
  int referenceRegisters = 0;
  int otherRegisters = 0;  // Arguments and primitives.

  std::vector<RegisterSet> live;  // Before each instruction; empty until liveness.h is asked.

  // What instructions point at. A deque would take 4 KB for its first.
  std::list<CallSite> calls;
  std::list<SwitchTable> tables;
  std::list<ConcatSite> concats;
};

}  // namespace shufflelab::java
