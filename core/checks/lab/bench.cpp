#include "core/checks/lab/bench.h"

#include <cstring>

#include "core/java/common/number_text.h"
#include "core/java/common/utf.h"
#include "core/java/natives/data_streams.h"
#include "core/java/vm/layout.h"
#include "core/java/vm/limit_reached.h"
#include "core/job/failure.h"

namespace shufflelab::checks {
namespace {

using java::Slot;
using java::ValueKind;

constexpr java::VmOptions kBenchOptions{.stepBudget = 50'000'000, .heapLimit = size_t{64} << 20};

bool isStatic(const java::Field& field) { return (field.modifiers & java::kStatic) != 0; }

void* addressOf(java::Vm& vm, java::Object* owner, const java::Field& field) {
  return isStatic(field) ? static_cast<void*>(&vm.staticField(field)) : &owner->field<std::byte>(field.offset);
}

}  // namespace

Bench::Bench(Subject& subject)
    : files_(job::MemoryFileSystem::over(subject.files)),
      sandbox_(files_, subject.request.bindings, std::nullopt),
      vm_(subject.program->image(), sandbox_, kBenchOptions),
      display_(vm_, {}),
      configuration_(vm_, nullptr) {}

bool Bench::attempt(const std::function<void()>& action) {
  if (hasHalted_) return false;
  vm_.refillBudget();
  try {
    action();
    return true;
  } catch (const java::JavaThrow& thrown) {
    failure_ = job::failureOf(vm_, {java::Outcome::Kind::Threw, Slot::of(thrown.exception)}).message;
  } catch (const java::Halt& halt) {
    failure_ = job::failureOf(vm_, halt.outcome).message;
    hasHalted_ = true;
  } catch (const java::LimitReached& limit) {
    failure_ = limit.what();
    hasHalted_ = true;
  }
  return false;
}

java::Object* Bench::configure(shuffle::ByteView configuration) {
  java::Method& read = vm_.image().method("shufflelab.job.Attempt", "readConf");
  vm_.initialize(*read.owner);
  configuration_.reset(vm_.call(read, {Slot::of(java::newByteArray(vm_, configuration))}).ref);
  return configuration_.get();
}

std::vector<const java::Field*> fieldsOf(const java::Class& type, bool statics) {
  if (type.isLibrary || type.superclass == nullptr) return {};
  std::vector<const java::Field*> fields = fieldsOf(*type.superclass, statics);
  for (const java::Field& field : type.fields) {
    if (isStatic(field) == statics && (field.modifiers & java::kSynthetic) == 0) fields.push_back(&field);
  }
  return fields;
}

Slot valueOf(java::Vm& vm, java::Object* owner, const java::Field& field) {
  Slot value{};
  std::memcpy(&value, addressOf(vm, owner, field), java::fieldSize(field.kind));
  return value;
}

void setValue(java::Vm& vm, java::Object* owner, const java::Field& field, Slot value) {
  std::memcpy(addressOf(vm, owner, field), &value, java::fieldSize(field.kind));
}

void forEachPrimitive(java::Vm& vm, java::Object* object, const std::function<void(ValueKind, Slot)>& visit,
                      int depth) {
  if (object == nullptr || depth == 0 || object->type->shape != java::Class::Shape::Instance) return;
  for (const java::Class* type = object->type; type != nullptr; type = type->superclass) {
    for (const java::Field& field : type->fields) {
      if (isStatic(field)) continue;
      const Slot value = valueOf(vm, object, field);
      field.kind == ValueKind::Reference ? forEachPrimitive(vm, value.ref, visit, depth - 1) : visit(field.kind, value);
    }
  }
}

std::string showValue(job::Display& display, const java::Field& field, Slot value) {
  switch (field.kind) {
    case ValueKind::Reference: return display.show(value.ref).value_or("null");
    case ValueKind::Boolean: return value.i != 0 ? "true" : "false";
    case ValueKind::Char: return java::toUtf8(std::u16string(1, static_cast<char16_t>(value.i)));
    case ValueKind::Long: return std::to_string(value.l);
    case ValueKind::Float: return std::string(java::NumberText(value.f).view());
    case ValueKind::Double: return std::string(java::NumberText(value.d).view());
    default: return std::to_string(value.i);
  }
}

}  // namespace shufflelab::checks
