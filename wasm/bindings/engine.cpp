// core/job and core/checks for JavaScript, as engine.d.ts declares it. Nothing is decided here.

#include "core/job/engine.h"

#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <emscripten/stack.h>

#include <bit>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/checks/failures/failures.h"
#include "core/checks/json.h"
#include "core/java/compiler/head_start.h"
#include "core/job/in_process.h"
#include "core/job/json.h"
#include "core/job/memory_file_system.h"
#include "core/job/run.h"
#include "core/job/task.h"
#include "wasm/bindings/host_file_system.h"
#include "wasm/bindings/host_pieces.h"
#include "wasm/bindings/hot_code_host.h"
#include "wasm/bindings/values.h"

namespace shufflelab::wasm {
namespace {

struct Bytes {
  explicit Bytes(size_t size) : contents(size) {}

  void set(const val& source, size_t offset) { viewOf(contents).call<void>("set", source, offset); }

  shuffle::Bytes contents;
};

job::Engine& engine() {
  static job::Engine engine;
  return engine;
}

java::HeadStart& headStart() {
  static java::HeadStart headStart(engine().library(), engine().natives());
  return headStart;
}

struct Program {
  Program(const val& sources, bool willRun) {
    std::vector<java::SourceFile> files;
    for (const val& source : sources) {
      files.emplace_back(source["path"].as<std::string>(), source["text"].as<std::string>());
    }
    program = willRun ? headStart().compile(std::move(files)) : engine().compile(std::move(files));
    program->image().setHotCodeHost(std::make_unique<HotCodeHost>());
  }

  void prepareNext() const { headStart().prepareAfter(*program); }

  [[nodiscard]] std::string compileResultJson(bool withOutline) const {
    return job::compileResultJson(*program, withOutline);
  }

  [[nodiscard]] std::string declarationJson(const std::string& file, int line, int column) const {
    return job::toJson(program->declarationAt(file, {line, column}));
  }

  [[nodiscard]] std::string completionsJson(const std::string& file, int line, int column) const {
    return job::toJson(program->completionsAt(file, {line, column}));
  }

  std::shared_ptr<java::Program> program;
};

class Run {
 public:
  Run(const Program& program, val files, const std::string& requestJson)
      : program_(program.program),
        files_(std::move(files)),
        run_(program.program, files_, job::parseRunRequest(requestJson)) {}

  std::string advance(int32_t steps) {
    switch (run_.advance(steps)) {
      case job::RunState::Running: return "running";
      case job::RunState::Waiting: return "waiting";
      case job::RunState::Finished: return "finished";
    }
  }

  val takeOrders() {
    val orders = val::array();
    val configuration;  // The orders are all of one job.
    for (const job::TaskOrder& order : run_.takeOrders()) {
      if (configuration.isUndefined()) configuration = toUint8Array(*order.description.configuration);
      val description = val::object();
      description.set("configuration", configuration);
      description.set("rest", toUint8Array(order.description.rest));
      val item = val::object();
      item.set("json", job::toJson(order));
      item.set("description", description);
      orders.call<void>("push", item);
    }
    return orders;
  }

  void completeTask(int32_t id, const val& summary, const val& files) {
    std::vector<job::FileContents> contents;
    for (const val& file : files) contents.push_back(toContents(file));
    run_.completeTask(id, toBytes(summary), std::move(contents));
  }

  void loseTask(int32_t id, std::string reason) { run_.loseTask(id, std::move(reason)); }

  val takeConsole() {
    val chunks = val::array();
    for (const job::ConsoleChunk& chunk : run_.takeConsole()) {
      val item = val::object();
      item.set("task", chunk.task ? val(*chunk.task) : val::null());
      item.set("stream", val(chunk.stream == java::ConsoleStream::Out ? "out" : "err"));
      item.set("bytes", toUint8Array(shuffle::asBytes(chunk.text)));
      chunks.call<void>("push", item);
    }
    return chunks;
  }

  [[nodiscard]] std::string progressJson() const { return job::toJson(run_.progress()); }
  [[nodiscard]] std::string resultJson() const { return job::toJson(run_.result()); }
  std::string reportJson() {
    return checks::reportJson(run_.result(), checks::explainFailure(*program_, files_, run_.result()));
  }

 private:
  std::shared_ptr<java::Program> program_;
  HostFileSystem files_;
  job::Run run_;
};

class Task {
 public:
  Task(const Program& program, val files, const val& description, Bytes& input, const val& window)
      : files_(std::move(files)),
        task_(program.program, files_, toDescription(description), std::move(input.contents), toTraceRequest(window)) {}

  bool advance(int32_t steps) { return task_.advance(steps); }
  [[nodiscard]] double progress() const { return task_.progress(); }
  [[nodiscard]] std::string reportJson() const { return job::toJson(task_.report()); }

  val takeResult() {
    const job::TaskResult result = task_.takeResult();
    val files = val::array();
    for (const job::FileContents& file : result.files) files.call<void>("push", toBuffers(file));
    val answer = val::object();
    answer.set("summary", toArrayBuffer(result.summary));
    answer.set("files", files);
    answer.set("output", toBuffers(result.output));
    return answer;
  }

 private:
  static job::PackedDescription toDescription(const val& description) {
    return {std::make_shared<const shuffle::Bytes>(toBytes(description["configuration"])),
            toBytes(description["rest"])};
  }

  static int64_t toInteger(const val& number) {
    return number.isNumber() ? static_cast<int64_t>(number.as<double>()) : 0;
  }

  static std::optional<job::TraceRequest> toTraceRequest(const val& window) {
    if (window.isNull()) return std::nullopt;
    job::TraceRequest request{.window = {toInteger(window["first"]), toInteger(window["count"])}};
    if (const val seek = window["seek"]; !seek.isUndefined()) {
      request.seek = {.key = seek["key"].isString() ? std::optional(seek["key"].as<std::string>()) : std::nullopt,
                      .peer = static_cast<int32_t>(toInteger(seek["peer"])),
                      .position = toInteger(seek["position"])};
    }
    return request;
  }

  HostFileSystem files_;
  job::Task task_;
};

class Checker {
 public:
  Checker(const Program& program, val files, const std::string& requestJson, const val& inputs)
      : files_(std::move(files)),
        checker_(program.program, files_, job::parseRunRequest(requestJson),
                 inputs.isNull() ? std::nullopt : std::optional(emscripten::vecFromJSArray<std::string>(inputs))) {}

  bool advance() { return checker_.advance(); }
  [[nodiscard]] std::string resultJson() const { return checks::toJson(checker_.result()); }
  [[nodiscard]] std::string ownRunJson() const { return job::toJson(checker_.ownRun()); }
  [[nodiscard]] std::string reportJson() const {
    return checks::reportJson(checker_.ownRun(), checker_.result().findings);
  }

 private:
  HostFileSystem files_;
  checks::Checker checker_;
};

std::string rehearse(const std::string& mainClass, std::string source) {
  const auto program = engine().compile({{mainClass + ".java", std::move(source)}});
  job::MemoryFileSystem files;
  if (!program->errors().empty() || job::runInProcess(program, files, {.mainClass = mainClass}).exitStatus != 0)
    throw std::logic_error("The rehearsal has failed");
  return java::HeadStart::methodsCalledBy(*program);
}

// For a snapshot, so it must not use `val`, which remembers things of JavaScript's.
void prepare(const std::string& methods) { headStart().prepare(methods); }

// The stack lies below.
val memoryUpTo(uintptr_t end) {
  const uintptr_t begin = emscripten_stack_get_base();
  return viewOf({std::bit_cast<const uint8_t*>(begin), end - begin});
}
val usedMemory() { return memoryUpTo(*emscripten_get_sbrk_ptr()); }
val wholeMemory() { return memoryUpTo(emscripten_get_heap_size()); }

std::string cleanSourceJson(const std::string& text) { return job::cleanSourceJson(text); }

EMSCRIPTEN_BINDINGS(engine) {
  using emscripten::class_;
  job::FileContents::makePiecesWith(HostPiece::make);
  emscripten::function("cleanSourceJson", &cleanSourceJson);
  emscripten::function("rehearse", &rehearse);
  emscripten::function("prepare", &prepare);
  emscripten::function("usedMemory", &usedMemory);
  emscripten::function("wholeMemory", &wholeMemory);
  class_<Bytes>("Bytes").constructor<size_t>().function("set", &Bytes::set);
  class_<Program>("Program")
      .constructor<const val&, bool>()
      .function("prepareNext", &Program::prepareNext)
      .function("compileResultJson", &Program::compileResultJson)
      .function("declarationJson", &Program::declarationJson)
      .function("completionsJson", &Program::completionsJson);
  class_<Run>("Run")
      .constructor<const Program&, val, const std::string&>()
      .function("advance", &Run::advance)
      .function("takeOrders", &Run::takeOrders)
      .function("completeTask", &Run::completeTask)
      .function("loseTask", &Run::loseTask)
      .function("takeConsole", &Run::takeConsole)
      .function("progressJson", &Run::progressJson)
      .function("resultJson", &Run::resultJson)
      .function("reportJson", &Run::reportJson);
  class_<Checker>("Checker")
      .constructor<const Program&, val, const std::string&, const val&>()
      .function("advance", &Checker::advance)
      .function("resultJson", &Checker::resultJson)
      .function("ownRunJson", &Checker::ownRunJson)
      .function("reportJson", &Checker::reportJson);
  class_<Task>("Task")
      .constructor<const Program&, val, const val&, Bytes&, const val&>()
      .function("advance", &Task::advance)
      .function("progress", &Task::progress)
      .function("reportJson", &Task::reportJson)
      .function("takeResult", &Task::takeResult);
}

}  // namespace
}  // namespace shufflelab::wasm
