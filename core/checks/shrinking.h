#pragma once

#include <functional>

#include "core/checks/lab/subject.h"

namespace shufflelab::checks {

// Drops lines from the input for as long as it `shows` a fault. Empty if what is left is too long to read, or nothing.
Work<std::vector<InputText>> smallestInput(const Subject& subject, Input input,
                                           std::function<Work<bool>(const Input&)> shows);

}  // namespace shufflelab::checks
