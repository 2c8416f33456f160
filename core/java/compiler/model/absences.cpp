#include "core/java/compiler/model/absences.h"

#include <algorithm>

namespace shufflelab::java {
namespace {

// One line for each package and class that lacks something: its name, then each thing, all followed by a blank.
// A package's name ends in a dot, and * stands for all its classes. `npm run compare-library` writes the file.
#pragma clang diagnostic ignored "-Wc23-extensions"
constexpr char kAbsences[] = {
    '\n',
#embed "absences.txt"
};
constexpr std::string_view kText(kAbsences, sizeof kAbsences);

}  // namespace

std::vector<std::string> absentClassesNamed(std::string_view simpleName) {
  std::vector<std::string> found;
  const std::string word = " " + std::string(simpleName) + " ";
  for (size_t at = kText.find(word); at != std::string_view::npos; at = kText.find(word, at + 1)) {
    const size_t line = kText.rfind('\n', at) + 1;
    const std::string_view owner = kText.substr(line, kText.find(' ', line) - line);
    if (owner.ends_with('.')) found.push_back(std::string(owner).append(simpleName));
  }
  return found;
}

bool isAbsentPackage(std::string_view package) { return kText.contains("\n" + std::string(package) + ". * "); }

std::vector<std::string_view> absentMembersNamed(std::string_view qualifiedClass, std::string_view name) {
  std::vector<std::string_view> found;
  const size_t line = kText.find("\n" + std::string(qualifiedClass) + " ");
  if (line == std::string_view::npos) return found;
  for (size_t at = kText.find(' ', line) + 1; kText[at] != '\n';) {
    const std::string_view member = kText.substr(at, kText.find(' ', at) - at);
    if (member.substr(0, member.find('(')) == name) found.push_back(member);
    at += member.size() + 1;
  }
  return found;
}

}  // namespace shufflelab::java
