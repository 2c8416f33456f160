#include "core/job/run.h"

#include <algorithm>

#include "core/job/driver/driver.h"

namespace shufflelab::job {

Run::Run(std::shared_ptr<java::Program> program, java::FileSystem& files, RunRequest request)
    : driver_(std::make_unique<Driver>(std::move(program), files, std::move(request))) {}

Run::~Run() = default;

RunState Run::advance(int64_t steps) { return driver_->advance(steps); }

std::vector<TaskOrder> Run::takeOrders() {
  if (!awaitsTasks()) return {};
  std::vector<TaskOrder> orders = driver_->schedule()->takeOrders();
  std::ranges::stable_sort(orders, std::greater(), &TaskOrder::bytes);
  return orders;
}

void Run::completeTask(int32_t id, shuffle::ByteView summary, std::vector<FileContents> files) {
  if (awaitsTasks()) driver_->schedule()->complete(id, decodeSummary(summary), std::move(files));
}

void Run::loseTask(int32_t id, std::string reason) {
  if (awaitsTasks()) driver_->schedule()->lose(id, std::move(reason));
}

bool Run::awaitsTasks() const { return driver_->schedule() != nullptr && !driver_->options().oneJvm; }
std::vector<ConsoleChunk> Run::takeConsole() { return driver_->takeConsole(); }
RunProgress Run::progress() const { return driver_->progress(); }
const RunResult& Run::result() const { return driver_->result(); }

}  // namespace shufflelab::job
