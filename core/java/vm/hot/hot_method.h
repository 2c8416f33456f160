#pragma once

// A method that runs often is translated to WebAssembly, with the small methods that it calls inside it.
//
// The translation handles only what usually happens. For anything else, from an exception to a collection, it writes
// out the frames as the interpreter would have them and stops, and the interpreter goes on from that instruction. No
// program can tell the two apart, not even by its clock.

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/java/vm/bytecode.h"

namespace shufflelab::java {

class Machine;
class Vm;

// Why hot code stopped. The stack's top frame says where.
enum class HotStop : int32_t {
  Returned,  // The method that was entered has.
  Unusual,   // At an instruction for the interpreter.
  Alarm,     // At a safepoint, with the step meter's alarm ringing.
};

// Hot code stops this many steps before an alarm, so that one look at the meter serves several safepoints.
inline constexpr int32_t kHotStepMargin = 150;

struct HotMethod {
  // `start` is the index of the first instruction or of a loop's. `depth` limits the hot calls under way.
  // It gives a HotStop; or on returning, where its frame then lies, with the result in register 0.
  using Entry = uintptr_t (*)(Machine* machine, std::byte* base, int32_t start, int32_t depth);

  // The frame of the entered method, or of a call that was copied into it.
  struct Place {
    Method* method;
    int32_t offset;  // From the base of the method that was entered.
    const Place* caller;
    Instruction* call;
  };

  struct Exit {
    const Place* place;
    Instruction* pc;
    int32_t owedSteps;
    bool isSafepoint;
    bool isUnforeseen;   // A new translation could handle it,
    uint32_t* evidence;  // once this has been counted up, if it is not null.
  };

  Entry entry = nullptr;
  uint32_t bytesAbove = 0;  // As in Linkage, with the frames of the methods that it calls.
  uint32_t surprises = 0;   // How often it has stopped at something unforeseen.
  // The code points at these. An earlier translation may still be running, so they are only ever added to.
  std::deque<Place> places;
  std::deque<Exit> exits;
};

// What hot code reaches in a Machine: offsets from its address, and the functions for what is too long to write out.
struct HotRuntime {
  uint32_t vm;
  uint32_t top;
  uint32_t stackLimit;
  uint32_t remainingSteps;
  uint32_t heapCursor;
  uint32_t heapRunEnd;
  uint32_t readyClasses;
  uint32_t readyClassCount;

  // Completes the frames, whose registers are written, and makes the innermost the top.
  HotStop (*leave)(const HotMethod::Exit* exit, Machine* machine, std::byte* base);
  // These run the top frame's instruction. A call gives Returned once it has left its result.
  HotStop (*call)(Machine* machine, int32_t depth);
  void (*runLongInstruction)(Machine* machine);
};

}  // namespace shufflelab::java
