#pragma once

// A method that runs often is translated to WebAssembly, with the small methods that it calls inside it.
//
// The translation keeps every frame, register and step count in memory exactly as the interpreter would, and handles
// only what usually happens. So for anything else, from an exception to a collection, it just stops, and the
// interpreter goes on from that instruction. No program can tell the two apart, not even by its clock.

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/java/vm/bytecode.h"

namespace shufflelab::java {

class Machine;
class Vm;

// Why hot code stopped. The stack's top frame says where.
enum class HotStop : int32_t {
  Returning,   // At a return of the method that was entered.
  Unusual,     // At an instruction for the interpreter.
  Unforeseen,  // The same, but a new translation could handle it.
  Alarm,       // At a safepoint, with the step meter's alarm ringing.
};

struct HotMethod {
  // `start` is the index of the first instruction or of a loop's. `depth` limits the hot calls under way.
  // It returns the address of an Exit; or a HotStop, if that came from a call and the top frame is already set.
  using Entry = uintptr_t (*)(Machine* machine, Vm* vm, std::byte* base, int32_t start, int32_t depth);

  struct Exit {
    Instruction* pc;
    int32_t frameOffset;  // From the base of the method that was entered.
    HotStop stop;
  };

  Entry entry = nullptr;
  uint32_t bytesAbove = 0;  // As in Linkage, with the frames of the methods inside it.
  uint32_t surprises = 0;   // How often it has stopped as Unforeseen.
  // The code points at these. An earlier translation may still be running, so they are only ever added to.
  std::deque<Exit> exits;
};

// What hot code reaches in a Machine: offsets from its address, and the functions for what is too long to write out.
struct HotRuntime {
  uint32_t top;
  uint32_t remainingSteps;
  uint32_t heapCursor;
  uint32_t heapRunEnd;
  uint32_t readyStatics;
  uint32_t readyStaticsCount;

  // These run the top frame's instruction, and give Returning once it has left its result.
  HotStop (*call)(Machine* machine, int32_t depth);
  HotStop (*runLongInstruction)(Machine* machine);
};

}  // namespace shufflelab::java
