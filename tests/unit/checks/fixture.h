#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "core/checks/checker.h"

namespace shufflelab::checks {

// The parts of a small job. `emit(key, value)` writes a record in either API.
struct Job {
  bool oldApi = false;
  std::string key = "Text";
  std::string value = "IntWritable";
  std::string members;
  // Sees `line` and its comma-separated fields `f`.
  std::string map = "emit(new Text(f[0]), new IntWritable(Integer.parseInt(f[1])));";
  // Both see `key` and `values`, which is an Iterable in the new API and an Iterator in the old.
  std::string combine;
  std::string reduce = "int n = 0; for (Object v : all(values)) n++; emit(key, n);";
  std::string reducerMembers;
  std::string setUp;  // Sees `job`.
  std::string input = "a,1\nb,20\na,2\na,9\nb,5\n";
  bool chained = false;  // The job reads the output of another that copies the input.

  [[nodiscard]] std::string source() const;
};

using Files = std::map<std::string, std::string>;

CheckResult checkProgram(const std::string& source, const Files& files);
CheckResult checkJob(const Job& job);

// Expects that the job gets just this finding, alone and at the end of a chain; that its smallest input shows it too;
// and that its edit cures it.
Finding expectOnly(const Job& job, const std::string& check, Level level = Level::Warning);
void expectClean(const Job& job);

// "label: text[marked]" for each piece.
std::vector<std::string> evidenceOf(const Finding& finding);
// The line of the job's source that the finding names.
std::string blamedLine(const Job& job, const Finding& finding);

// A key class `Pair` of a String `name` and an int `rank`, which sorts by both; `extra` adds members.
std::string pairClass(const std::string& extra, const std::string& compareTo = "");
inline constexpr const char* kEmitPair = "emit(new Pair(f[0], Integer.parseInt(f[1])), new IntWritable(1));";
inline constexpr const char* kHashOfName = "public int hashCode() { return name.hashCode(); }";
// A comparator class `name` of two Pairs `x` and `y`.
std::string pairComparator(const std::string& name, const std::string& expression);

}  // namespace shufflelab::checks
