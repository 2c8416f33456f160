#include "core/job/task/codec.h"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/java/natives/data_streams.h"
#include "core/job/natives/text.h"
#include "core/job/natives/writables.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::Slot;
using shuffle::ByteView;
using shuffle::Format;

constexpr size_t kFirstScratchBytes = 64;

// All NaNs are written alike.
template <class Bits, class Real>
Bits bitsOf(Real value) {
  return std::bit_cast<Bits>(std::isnan(value) ? std::numeric_limits<Real>::quiet_NaN() : value);
}

}  // namespace

std::optional<Format> formatOf(const java::Class& type) {
  static constexpr auto kFormats = std::to_array<std::pair<std::string_view, Format>>({
      {"Text", Format::Text},
      {"IntWritable", Format::Int},
      {"LongWritable", Format::Long},
      {"NullWritable", Format::Null},
      {"DoubleWritable", Format::Double},
      {"FloatWritable", Format::Float},
      {"BooleanWritable", Format::Boolean},
      {"ByteWritable", Format::Byte},
      {"ShortWritable", Format::Short},
      {"VIntWritable", Format::VInt},
      {"VLongWritable", Format::VLong},
      {"BytesWritable", Format::Buffer},
  });
  if (!type.isLibrary || !type.name.starts_with("org.apache.hadoop.io.")) return std::nullopt;
  for (const auto& [name, format] : kFormats) {
    if (type.simpleName == name) return format;
  }
  return std::nullopt;
}

Codec::Shortcut Codec::shortcutFor(const java::Class& type) {
  switch (formatOf(type).value_or(Format::Buffer)) {
    case Format::Null: return Shortcut::Null;
    case Format::Text: return Shortcut::Text;
    case Format::Int: return Shortcut::Int;
    case Format::Long: return Shortcut::Long;
    case Format::Float: return Shortcut::Float;
    case Format::Double: return Shortcut::Double;
    default: return Shortcut::None;
  }
}

Codec::Codec(java::Vm& vm, java::Class& type, Object* configuration)
    : vm_(vm),
      type_(type),
      shortcut_(shortcutFor(type)),
      scratch_(kFirstScratchBytes),
      configuration_(vm, configuration),
      output_(vm, nullptr),
      input_(vm, nullptr),
      write_(vm.image().method("org.apache.hadoop.io.Writable", "write")),
      read_(vm.image().method("org.apache.hadoop.io.Writable", "readFields")),
      hashCode_(vm.image().method("java.lang.Object", "hashCode()")) {
  if (shortcut_ >= Shortcut::Int) number_ = vm.image().field(type.name, "value").offset;
}

[[gnu::noinline]] Object* Codec::make() {
  java::Method& newInstance =
      vm_.image().method("org.apache.hadoop.util.ReflectionUtils", "newInstance(Class,Configuration)");
  vm_.initialize(*newInstance.owner);
  return vm_.call(newInstance, {Slot::of(vm_.classObject(type_)), Slot::of(configuration_.get())}).ref;
}

void Codec::open(java::Handle& handle, std::string_view className) {
  java::Method& constructor = vm_.image().method(className, "<init>()");
  vm_.initialize(*constructor.owner);
  handle.reset(vm_.newObject(*constructor.owner));
  vm_.call(constructor, {Slot::of(handle.get())});
}

template <class Integer>
ByteView Codec::writeNumber(Integer value) {
  value = std::byteswap(value);
  std::memcpy(scratch_.data(), &value, sizeof value);
  return {scratch_.data(), sizeof value};
}

[[gnu::always_inline]] ByteView Codec::write(Object& object) {
  switch (shortcut_) {
    case Shortcut::Null: return {};
    case Shortcut::Int: return writeNumber(object.field<int32_t>(number_));
    case Shortcut::Long: return writeNumber(object.field<int64_t>(number_));
    case Shortcut::Float: return writeNumber(bitsOf<int32_t>(object.field<float>(number_)));
    case Shortcut::Double: return writeNumber(bitsOf<int64_t>(object.field<double>(number_)));
    case Shortcut::Text: {
      const ByteView text = TextRef(vm_, object).bytes();
      if (scratch_.size() < text.size() + shuffle::kMaxVintBytes) growScratch(text.size() + shuffle::kMaxVintBytes);
      return {scratch_.data(), copyBytes(text, shuffle::writeVint(scratch_.data(), static_cast<int64_t>(text.size())))};
    }
    case Shortcut::None: break;
  }
  return writeInJava(object);
}

ByteView Codec::writeInJava(Object& object) {
  if (output_.get() == nullptr) open(output_, "org.apache.hadoop.io.DataOutputBuffer");
  Object& output = *output_.get();
  java::DataSink sink(vm_, output);
  sink.clear();
  vm_.callVirtual(write_, {Slot::of(&object), Slot::of(&output)});
  return sink.written();
}

[[gnu::always_inline]] void Codec::read(ByteView bytes, Object& object) {
  switch (shortcut_) {
    case Shortcut::Null: break;
    case Shortcut::Int:
    case Shortcut::Float: object.field<int32_t>(number_) = shuffle::loadBigEndian<int32_t>(bytes.data()); break;
    case Shortcut::Long:
    case Shortcut::Double: object.field<int64_t>(number_) = shuffle::loadBigEndian<int64_t>(bytes.data()); break;
    case Shortcut::Text: TextRef(vm_, object).set(bytes.subspan(shuffle::vintSize(bytes[0]))); break;
    case Shortcut::None: readInJava(bytes.data(), bytes.size(), object);
  }
}

void Codec::readInJava(const uint8_t* bytes, size_t size, Object& object) {
  if (input_.get() == nullptr) open(input_, "org.apache.hadoop.io.DataInputBuffer");
  java::DataSource(vm_, *input_.get()).load({bytes, size});
  vm_.callVirtual(read_, {Slot::of(&object), Slot::of(input_.get())});
}

[[gnu::always_inline]] int32_t Codec::hashOf(Object& object) {
  if (object.type == &type_) {
    if (shortcut_ == Shortcut::Text) return hashBytes(TextRef(vm_, object).bytes());
    if (shortcut_ == Shortcut::Int) return object.field<int32_t>(number_);
    if (shortcut_ == Shortcut::Long) return static_cast<int32_t>(object.field<int64_t>(number_));
  }
  return hashInJava(object);
}

int32_t Codec::hashInJava(Object& object) { return vm_.callVirtual(hashCode_, {Slot::of(&object)}).i; }

}  // namespace shufflelab::job
