#pragma once

// The JSON that wasm/host/src/protocol.ts describes. Text that is not UTF-8 gets replacement characters.

#include <string>
#include <string_view>

#include "core/java/compiler/program.h"
#include "core/job/run.h"

namespace shufflelab::job {

// A CompileResult. The outline is null unless asked for.
std::string compileResultJson(const java::Program& program, bool withOutline);
// The CleanedSource for the text of a .java file.
std::string cleanSourceJson(std::string_view text);

// Throws std::exception if the JSON has another shape.
RunRequest parseRunRequest(std::string_view json);

std::string toJson(const std::optional<java::Declaration>& declaration);
std::string toJson(const std::vector<java::Completion>& completions);
std::string toJson(const TaskOrder& order);
std::string toJson(const RunProgress& progress);
std::string toJson(const TaskReport& report);
std::string toJson(const RunResult& result);
// A Report: what `--report` writes.
std::string reportJson(const RunResult& result, std::string_view findingsJson = "[]");

}  // namespace shufflelab::job
