#pragma once

// Which registers of a prepared method may still be read. The collector looks at no others, so hot code need not keep
// them in memory.

#include <vector>

#include "core/java/vm/class.h"

namespace shufflelab::java {

// A larger method is a table or generated code: it is never hot, and all its registers count as live.
bool hasLiveness(const Code& code);

// A register's place in a RegisterSet, references first, and the reverse.
size_t numberOf(const Code& code, Register offset);
Register registerNumbered(const Code& code, size_t number);

// How far each jump of the instruction goes.
std::vector<int32_t> jumpsOf(const Instruction& instruction);
// Empty, or just its `a`.
RegisterSet writtenBy(const Code& code, const Instruction& instruction);

// These require hasLiveness.
const RegisterSet& liveBefore(Code& code, const Instruction* instruction);
// The references that count as live from its start, and so must start as null.
std::vector<Register> liveButUnset(Method& method);
// While the Java method that it called runs.
RegisterSet liveDuring(Code& code, const Instruction* call);

}  // namespace shufflelab::java
