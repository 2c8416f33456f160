#include "core/java/compiler/head_start.h"

#include "core/java/compiler/compilation.h"

namespace shufflelab::java {
namespace {

// A worker gets other tasks from run to run, so a method is kept for a few.
constexpr int kOldestAge = 8;

}  // namespace

HeadStart::HeadStart(Library& library, const Natives& natives) : library_(library), natives_(natives) {}

HeadStart::~HeadStart() = default;

void HeadStart::prepareAfter(Program& program) {
  if (prepared_) return;
  for (auto& [name, age] : ages_) ++age;
  for (const Method* method : program.compilation_->calledLibraryMethods()) {
    ages_[{method->owner->name, method->signature}] = 0;
  }
  std::erase_if(ages_, [](const auto& entry) { return entry.second > kOldestAge; });
  prepared_ = std::make_unique<Compilation>(library_, natives_);
  for (const auto& [name, age] : ages_) prepared_->compileAhead(name.first, name.second);
}

std::shared_ptr<Program> HeadStart::compile(std::vector<SourceFile> sources) {
  if (!prepared_) return std::make_shared<Program>(std::move(sources), library_, natives_);
  return std::make_shared<Program>(std::move(sources), std::move(prepared_), natives_);
}

}  // namespace shufflelab::java
