#include "core/job/trace/display.h"

#include "core/java/natives/data_streams.h"
#include "core/job/memory_file_system.h"
#include "core/job/natives/text.h"
#include "core/job/trace/object_copy.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::Slot;
using shuffle::ByteView;
using shuffle::Format;

constexpr size_t kLongestShownBytes = 400;
constexpr java::VmOptions kWorkshopOptions{.stepBudget = 50'000'000, .heapLimit = size_t{64} << 20};

std::string shortened(std::string_view text) {
  if (text.size() <= kLongestShownBytes) return std::string(text);
  size_t end = kLongestShownBytes;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // Not inside a character.
  return std::string(text.substr(0, end)) + "…";
}

}  // namespace

class Display::Workshop final : public java::Environment {
 public:
  explicit Workshop(java::Image& image) : vm(image, *this, kWorkshopOptions) {}

  java::FileSystem& files() override { return files_; }
  void print(java::ConsoleStream /*stream*/, std::string_view /*bytes*/) override {}

  std::string describe(Object* object) {
    const Slot text = call("shufflelab.job.Display", "describe(Object)", Slot::of(object));
    return shortened(static_cast<java::String*>(text.ref)->toUtf8());
  }

  // The counterpart of the watched Vm's.
  RecordTypes& types(const RecordTypes& watched, ByteView configuration) {
    if (!types_) {
      const java::Handle conf(
          vm, call("shufflelab.job.Attempt", "readConf", Slot::of(java::newByteArray(vm, configuration))).ref);
      Object* comparator = call("org.apache.hadoop.mapred.JobConf", "getOutputKeyComparator", Slot::of(conf.get())).ref;
      types_.emplace(vm, watched.key.type(), watched.value.type(), *comparator, conf.get(), false);
    }
    return *types_;
  }

  java::Vm vm;

 private:
  Slot call(std::string_view className, std::string_view signature, Slot argument) {
    const java::Handle keep(vm, argument.ref);
    java::Method& method = vm.image().method(className, signature);
    vm.initialize(*method.owner);
    return vm.call(method, {argument});
  }

  MemoryFileSystem files_;
  std::optional<RecordTypes> types_;
};

Display::Display(java::Vm& watched, ByteView configuration) : watched_(watched), configuration_(configuration) {}

Display::~Display() = default;

template <class Action>
auto Display::inWorkshop(Action action) -> std::optional<decltype(action(std::declval<Workshop&>()))> {
  if (hasHalted_) return std::nullopt;
  if (!workshop_) workshop_ = std::make_unique<Workshop>(watched_.image());
  workshop_->vm.refillBudget();
  try {
    return action(*workshop_);
  } catch (const java::JavaThrow&) {
    return std::nullopt;
  } catch (const java::Halt&) {
    hasHalted_ = true;
    return std::nullopt;
  }
}

Shown Display::show(Object* object) {
  if (object == nullptr) return std::nullopt;
  const java::Class& type = *object->type;
  const auto format = formatOf(type);
  if (format == Format::Null) return std::nullopt;
  if (format == Format::Text) return shortened(shuffle::asText(TextRef(watched_, *object).bytes()));
  if (format == Format::Int) return std::to_string(object->field<int32_t>(type.fields.front().offset));
  if (format == Format::Long) return std::to_string(object->field<int64_t>(type.fields.front().offset));
  return inWorkshop([&](Workshop& workshop) { return workshop.describe(copyInto(workshop.vm, *object)); })
      .value_or(type.simpleName);
}

Shown Display::showKey(ByteView bytes) { return showSerialized(&RecordTypes::key, bytes); }
Shown Display::showValue(ByteView bytes) { return showSerialized(&RecordTypes::value, bytes); }

Shown Display::showSerialized(Codec RecordTypes::* side, ByteView bytes) {
  const java::Class& type = (types_->*side).type();
  const auto format = formatOf(type);
  if (format == Format::Null) return std::nullopt;
  if (format == Format::Text) return shortened(shuffle::asText(shuffle::contentOf(*format, bytes)));
  if (format == Format::Int || format == Format::Long) return std::to_string(shuffle::numberOf(*format, bytes));
  return inWorkshop([&](Workshop& workshop) {
           Codec& codec = workshop.types(*types_, configuration_).*side;
           const java::Handle object(workshop.vm, codec.make());
           codec.read(bytes, *object.get());
           return workshop.describe(object.get());
         })
      .value_or(type.simpleName);
}

std::optional<int32_t> Display::compare(ByteView a, ByteView b) {
  if (!mayRunJava(*types_->order)) return types_->order->compare(a, b);
  return inWorkshop([&](Workshop& workshop) { return workshop.types(*types_, configuration_).order->compare(a, b); });
}

}  // namespace shufflelab::job
