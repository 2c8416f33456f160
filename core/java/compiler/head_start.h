#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "core/java/compiler/program.h"

namespace shufflelab::java {

// Most of a small job's time goes on compiling the library's methods, and after an edit it needs much the same ones. So
// they can be compiled before the next sources arrive. The library and the natives must outlive it.
class HeadStart {
 public:
  HeadStart(Library& library, const Natives& natives);
  HeadStart(const HeadStart&) = delete;
  HeadStart& operator=(const HeadStart&) = delete;
  ~HeadStart();

  // Compiles what this program and the last few have called.
  void prepareAfter(Program& program);
  // Uses up what was prepared, if anything.
  std::shared_ptr<Program> compile(std::vector<SourceFile> sources);

 private:
  Library& library_;
  const Natives& natives_;
  // By class and signature: how many programs have not called it since one did.
  std::map<std::pair<std::string, std::string>, int> ages_;
  std::unique_ptr<Compilation> prepared_;
};

}  // namespace shufflelab::java
