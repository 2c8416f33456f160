#include "core/java/vm/throwables.h"

#include "core/java/vm/layout.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

// As in the JVM, which keeps this many frames of a deeper stack.
constexpr size_t kMaxTraceDepth = 1024;
constexpr int64_t kStepsPerTracedFrame = 10;

// Throwable.backtrace is a long[] that holds these. Lines are looked up only if someone asks.
struct alignas(int64_t) TracedFrame {
  const Method* method;
  uint32_t instruction;
};
constexpr size_t kLongsPerFrame = sizeof(TracedFrame) / sizeof(int64_t);

std::span<TracedFrame> framesIn(Array& backtrace) {
  return {reinterpret_cast<TracedFrame*>(backtrace.elements<int64_t>().data()), backtrace.length / kLongsPerFrame};
}

bool isMaking(const Method& method, const Object& throwable) {
  return (method.name == "<init>" || method.name == "fillInStackTrace") && throwable.type->isSubclassOf(*method.owner);
}

std::string_view moduleOf(const Class& type) {
  if (type.component != nullptr) return moduleOf(*type.component);
  const bool isJdk = type.kind != ValueKind::Reference || (type.isLibrary && type.name.starts_with("java."));
  return isJdk ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'";
}

}  // namespace

Throwables::Throwables(Vm& vm)
    : vm_(vm),
      message_(vm.image().field("java.lang.Throwable", "message").offset),
      cause_(vm.image().field("java.lang.Throwable", "cause").offset),
      backtrace_(vm.image().field("java.lang.Throwable", "backtrace").offset) {}

Object* Throwables::make(std::string_view className, String* message, Object* cause) {
  Class& type = vm_.image().classNamed(className);
  Object* throwable = vm_.machine().allocateBeyondLimit(type, type.instanceSize);
  throwable->field<String*>(message_) = message;
  throwable->field<Object*>(cause_) = cause;
  captureStack(*throwable);
  return throwable;
}

void Throwables::captureStack(Object& throwable) {
  std::vector<TracedFrame> frames;
  vm_.machine().stack().walk([&](const Method& method, Frame frame) {
    if (!frames.empty() || !isMaking(method, throwable)) frames.push_back({&method, frame.instructionIndex()});
    return frames.size() < kMaxTraceDepth;
  });
  vm_.charge(static_cast<int64_t>(frames.size()) * kStepsPerTracedFrame);

  Class& type = vm_.image().arrayOf(vm_.image().primitive(ValueKind::Long));
  const auto length = static_cast<int32_t>(frames.size() * kLongsPerFrame);
  auto* backtrace = static_cast<Array*>(vm_.machine().allocateBeyondLimit(type, arraySize(type, length)));
  backtrace->length = length;
  std::ranges::copy(frames, framesIn(*backtrace).begin());
  throwable.field<Array*>(backtrace_) = backtrace;
}

std::vector<StackFrame> Throwables::stackOf(Object& throwable) {
  std::vector<StackFrame> stack;
  if (auto* backtrace = throwable.field<Array*>(backtrace_)) {
    for (const auto& [method, instruction] : framesIn(*backtrace)) {
      stack.push_back({method, vm_.image().linker().lineOf(*method, instruction)});
    }
  }
  return stack;
}

std::string describeFailedCast(const Class& from, const Class& to) {
  const std::string fromModule(moduleOf(from));
  const std::string toModule(moduleOf(to));
  const std::string where = fromModule == toModule
                                ? from.name + " and " + to.name + " are in " + toModule
                                : from.name + " is in " + fromModule + "; " + to.name + " is in " + toModule;
  return "class " + from.name + " cannot be cast to class " + to.name + " (" + where + ")";
}

}  // namespace shufflelab::java
