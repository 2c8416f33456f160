#include "core/job/sandbox.h"

namespace shufflelab::job {

void appendChunk(std::vector<ConsoleChunk>& console, const ConsoleChunk& chunk) {
  if (chunk.text.empty()) return;
  if (!console.empty() && console.back().task == chunk.task && console.back().stream == chunk.stream) {
    console.back().text += chunk.text;
  } else {
    console.push_back(chunk);
  }
}

java::VmOptions vmOptionsOf(const RunOptions& options, uint32_t stream) {
  java::VmOptions vm{.startMillis = options.startMillis,
                     .seed = uint64_t{stream} << 32 | options.seed,
                     .collectAlways = options.collectAlways};
  vm.stepBudget = options.stepBudget.value_or(vm.stepBudget);
  vm.hotHeat = options.hotHeat.value_or(vm.hotHeat);
  return vm;
}

void Sandbox::print(java::ConsoleStream stream, std::string_view bytes) {
  if (standIn_ != nullptr) return standIn_->print(stream, bytes);
  printable_.spend(bytes.size());
  appendChunk(console_, {task_, stream, std::string(bytes)});
}

}  // namespace shufflelab::job
