#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace shufflelab::java {

// Byte offsets into a SourceFile's text; `end` is exclusive.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;
};

// As editors count: both from 1, columns in UTF-16 units.
struct Position {
  int line = 1;
  int column = 1;
};

// One .java file as UTF-8. Lines end at LF, CRLF or CR.
class SourceFile {
 public:
  SourceFile(std::string path, std::string text);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] int lineOf(uint32_t offset) const;
  [[nodiscard]] Position positionOf(uint32_t offset) const;
  [[nodiscard]] uint32_t offsetOf(Position position) const;

 private:
  std::string path_;
  std::string text_;
  mutable std::vector<uint32_t> lineStarts_;  // Built on first use: most library files never need it.
};

// A reason why a program does not compile.
struct Diagnostic {
  std::string file;
  Position begin;
  Position end;
  std::string message;
  // Qualified names, any of which would cure the error if imported.
  std::vector<std::string> imports;
  // The program may be right: it uses something of Java or Hadoop that ShuffleLab lacks.
  bool unsupported = false;
};

}  // namespace shufflelab::java
