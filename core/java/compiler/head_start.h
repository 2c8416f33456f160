#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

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

  // A line for each: its class, a space and its signature.
  static std::string methodsCalledBy(const Program& program);
  // Compiles these methods and those of the last few calls, unless something is prepared already.
  void prepare(std::string_view methods);
  void prepareAfter(const Program& program) { prepare(methodsCalledBy(program)); }
  // Uses up what was prepared, if anything.
  std::shared_ptr<Program> compile(std::vector<SourceFile> sources);

 private:
  Library& library_;
  const Natives& natives_;
  // By line: how many programs have not called it since one did.
  std::map<std::string, int> ages_;
  std::unique_ptr<Compilation> prepared_;
};

}  // namespace shufflelab::java
