// The instruction loop. It keeps its frame in locals, and has no try block and no destructor, either of which would
// slow every call in WebAssembly. So whatever may throw, collect or look at the stack is preceded by `top = frame`.

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/java/vm/arithmetic.h"
#include "core/java/vm/concat.h"
#include "core/java/vm/faults.h"
#include "core/java/vm/machine.h"
#include "core/java/vm/prepare.h"

namespace shufflelab::java {
namespace {

// The current instruction's view of its frame.
struct Operands : Frame {
  [[nodiscard]] Slot& a() const { return (*this)[pc->a]; }
  [[nodiscard]] Slot& b() const { return (*this)[pc->b]; }
  [[nodiscard]] Slot& c() const { return (*this)[pc->c]; }
  [[nodiscard]] int32_t k() const { return pc->immediate.k; }

  template <class T>
  void set(T value) const {
    a() = Slot::of(value);
  }

  template <class T>
  [[nodiscard]] T& field() const {
    return b().ref->field<T>(k());
  }

  [[nodiscard]] Array* array() const { return static_cast<Array*>(b().ref); }
  [[nodiscard]] bool hasElement() const {
    return array() != nullptr && static_cast<uint32_t>(c().i) < static_cast<uint32_t>(array()->length);
  }
  template <class T>
  [[nodiscard]] T& element() const {
    return array()->elements<T>().data()[static_cast<uint32_t>(c().i)];
  }
};

int32_t jumpFor(const SwitchTable& table, int32_t key) {
  const std::vector<SwitchTable::Entry>& entries = table.entries;
  if (entries.empty()) return table.defaultJump;
  // Most switches have consecutive keys.
  const auto guess = static_cast<uint32_t>(key - entries.front().key);
  if (guess < entries.size() && entries[guess].key == key) return entries[guess].jump;
  const auto found = std::ranges::lower_bound(entries, key, {}, &SwitchTable::Entry::key);
  return found != entries.end() && found->key == key ? found->jump : table.defaultJump;
}

}  // namespace

[[gnu::noinline]] void Machine::raiseNegativeSize(int32_t length) {
  vm_.raise("java.lang.NegativeArraySizeException", std::to_string(length));
}

[[gnu::noinline]] void Machine::fillInlineCache(CallSite& site, Object* receiver) {
  ++site.changes;
  if (receiver->type != site.earlierClass) ++site.strangers;
  site.earlierTarget = std::exchange(site.cachedTarget, &resolve(receiver, *site.method));
  site.earlierClass = std::exchange(site.cachedClass, receiver->type);
}

[[gnu::noinline]] void Machine::runLongInstruction(Machine* machine) {
  const Operands frame{machine->stack().top};
  switch (frame.pc->op) {
    case Op::LoadClass: return frame.set(machine->classes_.classObject(*frame.pc->type));
    case Op::RemFloat: return frame.set(std::fmod(frame.b().f, frame.c().f));
    case Op::RemDouble: return frame.set(std::fmod(frame.b().d, frame.c().d));
    case Op::Concat: return frame.set(concatenate(machine->vm_, *frame.pc->concat, frame));
    case Op::New: return frame.set(machine->allocateOrCollect(*frame.pc->type, frame.pc->type->instanceSize));
    default: break;
  }
  Class& type = *frame.pc->type;
  const int32_t length = frame.b().i;
  if (length < 0) machine->raiseNegativeSize(length);
  Object* array = machine->heap_.tryAllocate(type, arraySize(type, length));
  if (array == nullptr) array = machine->allocateOrCollect(type, arraySize(type, length));
  static_cast<Array*>(array)->length = length;
  frame.set(array);
}

// Runs until the innermost activation ends, pauses or suspends. A case that breaks goes on with the next instruction.
// NOLINTNEXTLINE(readability-function-size, readability-function-cognitive-complexity): one switch is the fast form.
[[gnu::noinline]] Outcome::Kind Machine::interpret(bool beginsAtAlarm) {
  Frame& top = fibers_.running.top;
  if (beginsAtAlarm) {
    if (const Stop stop = safepoint()) return *stop;
  }
  Operands frame{top};

  for (;;) {
    Method* target;
    // clang-format off
    switch (frame.pc->op) {
      case Op::Move: frame.a() = frame.b(); break;
      case Op::Constant: frame.a() = frame.pc->value; break;

      case Op::AddInt: frame.set(frame.b().i + frame.c().i); break;
      case Op::SubInt: frame.set(frame.b().i - frame.c().i); break;
      case Op::MulInt: frame.set(frame.b().i * frame.c().i); break;
      case Op::DivInt: if (frame.c().i == 0) goto fault; frame.set(quotient(frame.b().i, frame.c().i)); break;
      case Op::RemInt: if (frame.c().i == 0) goto fault; frame.set(modulus(frame.b().i, frame.c().i)); break;
      case Op::AndInt: frame.set(frame.b().i & frame.c().i); break;
      case Op::OrInt: frame.set(frame.b().i | frame.c().i); break;
      case Op::XorInt: frame.set(frame.b().i ^ frame.c().i); break;
      case Op::ShlInt: frame.set(shiftLeft(frame.b().i, frame.c().i)); break;
      case Op::ShrInt: frame.set(shiftRight(frame.b().i, frame.c().i)); break;
      case Op::UshrInt: frame.set(shiftRightUnsigned(frame.b().i, frame.c().i)); break;

      case Op::AddLong: frame.set(frame.b().l + frame.c().l); break;
      case Op::SubLong: frame.set(frame.b().l - frame.c().l); break;
      case Op::MulLong: frame.set(frame.b().l * frame.c().l); break;
      case Op::DivLong: if (frame.c().l == 0) goto fault; frame.set(quotient(frame.b().l, frame.c().l)); break;
      case Op::RemLong: if (frame.c().l == 0) goto fault; frame.set(modulus(frame.b().l, frame.c().l)); break;
      case Op::AndLong: frame.set(frame.b().l & frame.c().l); break;
      case Op::OrLong: frame.set(frame.b().l | frame.c().l); break;
      case Op::XorLong: frame.set(frame.b().l ^ frame.c().l); break;
      case Op::ShlLong: frame.set(shiftLeft(frame.b().l, frame.c().i)); break;
      case Op::ShrLong: frame.set(shiftRight(frame.b().l, frame.c().i)); break;
      case Op::UshrLong: frame.set(shiftRightUnsigned(frame.b().l, frame.c().i)); break;

      case Op::AddFloat: frame.set(frame.b().f + frame.c().f); break;
      case Op::SubFloat: frame.set(frame.b().f - frame.c().f); break;
      case Op::MulFloat: frame.set(frame.b().f * frame.c().f); break;
      case Op::DivFloat: frame.set(frame.b().f / frame.c().f); break;
      case Op::AddDouble: frame.set(frame.b().d + frame.c().d); break;
      case Op::SubDouble: frame.set(frame.b().d - frame.c().d); break;
      case Op::MulDouble: frame.set(frame.b().d * frame.c().d); break;
      case Op::DivDouble: frame.set(frame.b().d / frame.c().d); break;

      case Op::AddIntK: frame.set(frame.b().i + frame.k()); break;
      case Op::SubIntK: frame.set(frame.b().i - frame.k()); break;
      case Op::MulIntK: frame.set(frame.b().i * frame.k()); break;
      case Op::DivIntK: frame.set(frame.b().i / frame.k()); break;
      case Op::RemIntK: frame.set(frame.b().i % frame.k()); break;
      case Op::AndIntK: frame.set(frame.b().i & frame.k()); break;
      case Op::OrIntK: frame.set(frame.b().i | frame.k()); break;
      case Op::XorIntK: frame.set(frame.b().i ^ frame.k()); break;
      case Op::ShlIntK: frame.set(shiftLeft(frame.b().i, frame.k())); break;
      case Op::ShrIntK: frame.set(shiftRight(frame.b().i, frame.k())); break;
      case Op::UshrIntK: frame.set(shiftRightUnsigned(frame.b().i, frame.k())); break;

      case Op::NegInt: frame.set(-frame.b().i); break;
      case Op::NegLong: frame.set(-frame.b().l); break;
      case Op::NegFloat: frame.set(-frame.b().f); break;
      case Op::NegDouble: frame.set(-frame.b().d); break;
      case Op::IntToLong: frame.set<int64_t>(frame.b().i); break;
      case Op::IntToFloat: frame.set(static_cast<float>(frame.b().i)); break;
      case Op::IntToDouble: frame.set<double>(frame.b().i); break;
      case Op::LongToInt: frame.set(static_cast<int32_t>(frame.b().l)); break;
      case Op::LongToFloat: frame.set(static_cast<float>(frame.b().l)); break;
      case Op::LongToDouble: frame.set(static_cast<double>(frame.b().l)); break;
      case Op::FloatToInt: frame.set(saturate<int32_t>(frame.b().f)); break;
      case Op::FloatToLong: frame.set(saturate<int64_t>(frame.b().f)); break;
      case Op::FloatToDouble: frame.set<double>(frame.b().f); break;
      case Op::DoubleToInt: frame.set(saturate<int32_t>(frame.b().d)); break;
      case Op::DoubleToLong: frame.set(saturate<int64_t>(frame.b().d)); break;
      case Op::DoubleToFloat: frame.set(static_cast<float>(frame.b().d)); break;
      case Op::IntToByte: frame.set(static_cast<int8_t>(frame.b().i)); break;
      case Op::IntToShort: frame.set(static_cast<int16_t>(frame.b().i)); break;
      case Op::IntToChar: frame.set(static_cast<char16_t>(frame.b().i)); break;

      case Op::Jump: goto jump;
      case Op::IfEqInt: if (frame.a().i == frame.b().i) goto jump; break;
      case Op::IfNeInt: if (frame.a().i != frame.b().i) goto jump; break;
      case Op::IfLtInt: if (frame.a().i < frame.b().i) goto jump; break;
      case Op::IfLeInt: if (frame.a().i <= frame.b().i) goto jump; break;
      case Op::IfEqLong: if (frame.a().l == frame.b().l) goto jump; break;
      case Op::IfNeLong: if (frame.a().l != frame.b().l) goto jump; break;
      case Op::IfLtLong: if (frame.a().l < frame.b().l) goto jump; break;
      case Op::IfLeLong: if (frame.a().l <= frame.b().l) goto jump; break;
      case Op::IfEqDouble: if (frame.a().d == frame.b().d) goto jump; break;
      case Op::IfNeDouble: if (frame.a().d != frame.b().d) goto jump; break;
      case Op::IfLtDouble: if (frame.a().d < frame.b().d) goto jump; break;
      case Op::IfLeDouble: if (frame.a().d <= frame.b().d) goto jump; break;
      case Op::IfNotLtDouble: if (!(frame.a().d < frame.b().d)) goto jump; break;
      case Op::IfNotLeDouble: if (!(frame.a().d <= frame.b().d)) goto jump; break;
      case Op::IfEqRef: if (frame.a().ref == frame.b().ref) goto jump; break;
      case Op::IfNeRef: if (frame.a().ref != frame.b().ref) goto jump; break;
      case Op::IfEqIntK: if (frame.a().i == frame.k()) goto jump; break;
      case Op::IfNeIntK: if (frame.a().i != frame.k()) goto jump; break;
      case Op::IfLtIntK: if (frame.a().i < frame.k()) goto jump; break;
      case Op::IfLeIntK: if (frame.a().i <= frame.k()) goto jump; break;
      case Op::IfGtIntK: if (frame.a().i > frame.k()) goto jump; break;
      case Op::IfGeIntK: if (frame.a().i >= frame.k()) goto jump; break;
      case Op::IfNull: if (frame.a().ref == nullptr) goto jump; break;
      case Op::IfNotNull: if (frame.a().ref != nullptr) goto jump; break;
      case Op::Switch: frame.pc += jumpFor(*frame.pc->table, frame.a().i); continue;

      case Op::GetField32: if (frame.b().ref == nullptr) goto fault; frame.set(frame.field<uint32_t>()); break;
      case Op::GetField64: if (frame.b().ref == nullptr) goto fault; frame.set(frame.field<int64_t>()); break;
      case Op::PutField32: if (frame.b().ref == nullptr) goto fault; frame.field<int32_t>() = frame.a().i; break;
      case Op::PutField64: if (frame.b().ref == nullptr) goto fault; frame.field<int64_t>() = frame.a().l; break;

      case Op::ArrayLength: if (frame.array() == nullptr) goto fault; frame.set(frame.array()->length); break;
      case Op::LoadByte: if (!frame.hasElement()) goto fault; frame.set(frame.element<int8_t>()); break;
      case Op::LoadShort: if (!frame.hasElement()) goto fault; frame.set(frame.element<int16_t>()); break;
      case Op::LoadChar: if (!frame.hasElement()) goto fault; frame.set(frame.element<char16_t>()); break;
      case Op::Load32: if (!frame.hasElement()) goto fault; frame.set(frame.element<uint32_t>()); break;
      case Op::Load64: if (!frame.hasElement()) goto fault; frame.set(frame.element<int64_t>()); break;
      case Op::Store8: if (!frame.hasElement()) goto fault; frame.element<uint8_t>() = frame.a().i; break;
      case Op::Store16: if (!frame.hasElement()) goto fault; frame.element<uint16_t>() = frame.a().i; break;
      case Op::Store32: if (!frame.hasElement()) goto fault; frame.element<int32_t>() = frame.a().i; break;
      case Op::Store64: if (!frame.hasElement()) goto fault; frame.element<int64_t>() = frame.a().l; break;
      // clang-format on
      case Op::StoreRef: {
        if (!frame.hasElement()) goto fault;
        Object* value = frame.a().ref;
        if (value != nullptr && !value->type->isSubclassOf(*frame.array()->type->component)) goto fault;
        frame.element<Object*>() = value;
        break;
      }

      case Op::Initialize:
        if (classes_.readyStatics(frame.pc->type->id) != nullptr) break;
        top = frame;
        classes_.initialize(*frame.pc->type);
        goto reload;
      case Op::GetStatic: {
        const Slot* statics = classes_.readyStatics(frame.k());
        if (statics == nullptr) goto initializeOwner;
        frame.a() = statics[frame.pc->immediate.jump];
        break;
      }
      case Op::PutStatic: {
        Slot* statics = classes_.readyStatics(frame.k());
        if (statics == nullptr) goto initializeOwner;
        statics[frame.pc->immediate.jump] = frame.a();
        break;
      }

      case Op::New: {
        Class& type = *frame.pc->type;
        if (Object* object = heap_.tryAllocate(type, type.instanceSize)) [[likely]] {
          frame.set(object);
          break;
        }
        [[fallthrough]];
      }
      case Op::LoadClass:
      case Op::RemFloat:
      case Op::RemDouble:
      case Op::NewArray:
      case Op::Concat:
        top = frame;
        runLongInstruction(this);
        break;

      case Op::InstanceOf:
        frame.set(frame.b().ref != nullptr && frame.b().ref->type->isSubclassOf(*frame.pc->type));
        break;
      case Op::CheckCast:
        if (frame.a().ref == nullptr || frame.a().ref->type->isSubclassOf(*frame.pc->type)) break;
        goto fault;
      case Op::CheckNull:
        if (frame.a().ref == nullptr) goto fault;
        break;

      case Op::CallStatic:
      case Op::CallDirect:
        top = frame;
        link(*frame.pc->call->method);
        quicken(*frame.pc);
        continue;
      case Op::EnterDirect:
        if (frame.c().ref == nullptr) goto fault;
        [[fallthrough]];
      case Op::EnterStatic: target = frame.pc->call->method; goto enter;
      case Op::NativeDirect:
        if (frame.c().ref == nullptr) goto fault;
        [[fallthrough]];
      case Op::NativeStatic: target = frame.pc->call->method; goto callNative;
      case Op::CallVirtual: {
        Object* receiver = frame.c().ref;
        if (receiver == nullptr) goto fault;
        CallSite& site = *frame.pc->call;
        if (receiver->type != site.cachedClass) [[unlikely]] {
          top = frame;
          fillInlineCache(site, receiver);
        }
        target = site.cachedTarget;
        const Linkage& linkage = target->linkage;
        if (linkage.kind == Linkage::Kind::Bytecode) goto enter;
        if (linkage.kind == Linkage::Kind::Native) goto callNative;
        runFrameless(linkage, frame);
        break;
      }
      case Op::Return: frame = {returnValue(frame)}; break;
      case Op::ReturnVoid: frame = {frame.header().caller}; break;
      case Op::Throw:
        if (frame.a().ref == nullptr) goto fault;
        top = frame;
        if (!unwind(frame.a().ref)) return Outcome::Kind::Threw;
        goto reload;

      case Op::Leave: result_ = frame[0]; return Outcome::Kind::Returned;
      case Op::Resume: frame = {frame.header().caller}; continue;

      case Op::GetFieldRef:
      case Op::PutFieldRef:
      case Op::LoadRef:  // prepare() has replaced these three.
      default: std::unreachable();
    }
    ++frame.pc;
    continue;

  jump: {
    const int32_t steps = frame.pc->c;
    frame.pc += frame.pc->immediate.jump;
    if (steps == 0) continue;
    if (meter_.spend(steps)) [[unlikely]]
      goto alarm;
    target = frame.header().method;
    goto warm;
  }

  enter:
    if (!fibers_.running.hasRoomToCall(*target, frame)) [[unlikely]] {
      top = frame;
      reserveStack(CallStack::bytesFor(*target));
      goto reload;
    }
    ++frame.pc->call->runs;
    frame = {openCall(*target, frame)};
    if (meter_.spend(kCallSteps)) [[unlikely]]
      goto alarm;

  warm:
    if (++target->linkage.heat <= options_.hotHeat) continue;
    top = frame;
    if (enterHotCode() != HotStop::Alarm) goto reload;
    frame = {top};
    goto alarm;

  callNative: {
    const bool hasRung = runNative(*target, frame);
    frame = {top};
    ++frame.pc;
    if (hasRung) [[unlikely]]
      goto alarm;
    continue;
  }

  fault:
    top = frame;
    if (!unwind(exceptionAt(vm_, frame))) return Outcome::Kind::Threw;
    goto reload;

  initializeOwner:
    top = frame;
    classes_.initialize(image_.classWithId(frame.k()));
    goto reload;

  alarm:
    top = frame;
    if (const Stop stop = safepoint()) return *stop;

  reload:
    frame = {top};
  }
}

}  // namespace shufflelab::java
