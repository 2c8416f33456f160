// Compiles the input, asks an editor's questions of it, and runs it if it has no errors. The VM trusts the compiler, so
// a program that is wrongly accepted shows as a sanitizer's report.

#include <algorithm>
#include <cctype>
#include <random>

#include "tests/tools/sandbox.h"

namespace {

bool isWordPart(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

// Whole lines, or words and single other characters.
std::vector<std::string_view> split(std::string_view text, bool intoLines) {
  std::vector<std::string_view> pieces;
  size_t begin = 0;
  for (size_t end = 1; end <= text.size(); ++end) {
    const bool goesOn =
        end < text.size() && (intoLines ? text[end - 1] != '\n' : isWordPart(text[end - 1]) && isWordPart(text[end]));
    if (!goesOn) pieces.push_back(text.substr(begin, end - std::exchange(begin, end)));
  }
  return pieces;
}

}  // namespace

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

// Changing bytes seldom gets past the parser, so most changes move a line or put one word for another.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  const unsigned choice = random() % 10;
  std::vector<std::string_view> pieces = split({reinterpret_cast<char*>(data), size}, choice < 4);
  if (choice == 9 || pieces.empty()) return LLVMFuzzerMutate(data, size, maxSize);
  const auto pick = [&] {
    const auto start = pieces.begin() + static_cast<ptrdiff_t>(random() % pieces.size());
    const auto word = std::find_if(start, pieces.end(), [](std::string_view piece) { return isWordPart(piece[0]); });
    return choice < 5 || word == pieces.end() ? start : word;
  };
  const std::string_view other = *pick();
  if (choice == 0) {
    pieces.erase(pick());
  } else if (choice < 3) {
    pieces.insert(pick(), other);
  } else {
    *pick() = other;
  }
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text.copy(reinterpret_cast<char*>(data), maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace shufflelab::java;
  const SourceFile source("Fuzzed.java", std::string(reinterpret_cast<const char*>(data), size));
  const auto program = Sandbox::engine().compile({source});
  (void)program->outline();
  const Position middle = source.positionOf(size / 2);
  (void)program->declarationAt(source.path(), middle);
  if (size % 16 == 0) (void)program->completionsAt(source.path(), middle);
  if (program->errors().empty() && !program->mainClasses().empty()) {
    Sandbox().runMain(*program, {.stepBudget = 300'000, .heapLimit = size_t{32} << 20, .collectAlways = size % 8 == 0});
  }
  return 0;
}
