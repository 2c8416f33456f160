#include "core/java/compiler/head_start.h"

#include <ranges>

#include "core/java/compiler/compilation.h"

namespace shufflelab::java {
namespace {

// A worker gets other tasks from run to run, so a method is kept for a few.
constexpr int kOldestAge = 8;

}  // namespace

HeadStart::HeadStart(Library& library, const Natives& natives) : library_(library), natives_(natives) {}

HeadStart::~HeadStart() = default;

std::string HeadStart::methodsCalledBy(const Program& program) {
  std::string lines;
  for (const Method* method : program.compilation_->calledLibraryMethods())
    lines += concat(lines.empty() ? "" : "\n", method->owner->name, " ", method->signature);
  return lines;
}

void HeadStart::prepare(std::string_view methods) {
  if (prepared_) return;
  for (auto& [line, age] : ages_) ++age;
  for (const auto line : std::views::split(methods, '\n')) ages_[std::string(std::string_view(line))] = 0;
  std::erase_if(ages_, [](const auto& entry) { return entry.second > kOldestAge; });
  prepared_ = std::make_unique<Compilation>(library_, natives_);
  for (const std::string_view line : ages_ | std::views::keys)
    prepared_->compileAhead(line.substr(0, line.find(' ')), line.substr(line.find(' ') + 1));
}

std::shared_ptr<Program> HeadStart::compile(std::vector<SourceFile> sources) {
  if (!prepared_) return std::make_shared<Program>(std::move(sources), library_, natives_);
  return std::make_shared<Program>(std::move(sources), std::move(prepared_), natives_);
}

}  // namespace shufflelab::java
