#include "core/job/natives/text.h"

#include <algorithm>

#include <limits>
#include <string>

#include "core/java/common/utf.h"
#include "core/java/natives/data_streams.h"
#include "core/job/natives/writables.h"
#include "core/job/task/running_task.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Object;
using java::String;
using java::Vm;

struct TextClass {
  explicit TextClass(Vm& vm) : type(vm.image().classNamed("org.apache.hadoop.io.Text")) {}
  java::Class& type;
};

Array* newBytes(Vm& vm, int64_t capacity) {
  if (capacity > std::numeric_limits<int32_t>::max()) vm.raise("java.lang.OutOfMemoryError", "Text is too long");
  return vm.newArray(java::ValueKind::Byte, static_cast<int32_t>(capacity));
}

// As System.arraycopy complains.
[[gnu::noinline]] void refuseSource(Vm& vm, const Array& source, int32_t start, int32_t length) {
  const auto refuse = [&](const std::string& what) {
    vm.raise("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: " + what);
  };
  const auto outside = [&](int64_t index) {
    return "source index " + std::to_string(index) + " out of bounds for byte[" + std::to_string(source.length) + "]";
  };
  if (start < 0) refuse(outside(start));
  if (length < 0) refuse("length " + std::to_string(length) + " is negative");
  refuse("last " + outside(int64_t{start} + length));
}

std::span<const uint8_t> copySource(Vm& vm, Array& source, int32_t start, int32_t length) {
  if (start < 0 || length < 0 || length > source.length - start) refuseSource(vm, source, start, length);
  return source.elements<uint8_t>().subspan(start, length);
}

// In an array of the size that Java's UTF-8 encoder ends up with.
[[gnu::always_inline]] inline Array* asEncoded(Vm& vm, const String& string, std::span<const uint8_t> utf8) {
  constexpr float kBytesPerChar = 1.1F;
  auto capacity = static_cast<int64_t>(static_cast<float>(string.length) * kBytesPerChar);
  while (capacity < static_cast<int64_t>(utf8.size())) capacity = 2 * capacity + 1;
  Array* array = newBytes(vm, capacity);
  copyBytes(utf8, array->elements<uint8_t>().data());
  return array;
}

[[gnu::noinline]] void encode(Vm& vm, String& string, Array*& array, int32_t& length) {
  const std::string utf8 = string.toUtf8();
  array = asEncoded(vm, string, shuffle::asBytes(utf8));
  length = static_cast<int32_t>(utf8.size());
}

void readBody(Vm& vm, Object& text, java::DataSource& source, int32_t length) {
  if (length < 0) vm.raise("java.lang.IndexOutOfBoundsException");
  TextRef(vm, text).set(source.take(length));
}

}  // namespace

Array* TextRef::expose() {
  RunningTask* task = array_->length > length_ ? RunningTask::in(vm_) : nullptr;
  if (task == nullptr) return array_;
  if (Observer* observer = task->observer()) observer->sawLongBuffer(*task, array_->elements<uint8_t>(), length_);
  if (task->description().options.exactTextBytes) array_ = java::newByteArray(vm_, bytes());
  return array_;
}

[[gnu::noinline]] Array* TextRef::grown(Vm& vm, Array& array, size_t kept, size_t added) {
  const int64_t capacity = array.length;
  Array* larger =
      newBytes(vm, std::max(static_cast<int64_t>(kept) + static_cast<int64_t>(added), capacity + capacity / 2));
  copyBytes(array.elements<uint8_t>().first(kept), larger->elements<uint8_t>().data());
  return larger;
}

[[gnu::always_inline]] void TextRef::set(String& string) {
  if (string.wide || !isAsciiInPlace(string.latin1())) return encode(vm_, string, array_, length_);
  array_ = asEncoded(vm_, string, string.latin1());
  length_ = string.length;
}

void addTextNatives(java::Natives& natives) {
  const std::string text = "org.apache.hadoop.io.Text.";
  natives.add(text + "set(String)", [](Vm& vm, Object& self, String* string) {
    if (string == nullptr) {
      vm.raise("java.lang.NullPointerException", R"m(Cannot invoke "String.toCharArray()" because "string" is null)m");
    }
    TextRef(vm, self).set(*string);
  });
  natives.add(text + "set(byte[],int,int)", [](Vm& vm, Object& self, Array& utf8, int32_t start, int32_t length) {
    TextRef(vm, self).set(copySource(vm, utf8, start, length));
  });
  natives.add(text + "append", [](Vm& vm, Object& self, Array& utf8, int32_t start, int32_t length) {
    TextRef(vm, self).append(copySource(vm, utf8, start, length));
  });
  natives.add(text + "getBytes", [](Vm& vm, Object& self) { return TextRef(vm, self).expose(); });
  natives.add(text + "toString", [](Vm& vm, Object& self) {
    const std::span<const uint8_t> bytes = TextRef(vm, self).bytes();
    return isAsciiInPlace(bytes) ? vm.copyLatin1(bytes.data(), static_cast<int32_t>(bytes.size()))
                                 : vm.newString(java::asChars(bytes));
  });
  natives.add(text + "hashCode", [](Vm& vm, Object& self) { return hashBytes(TextRef(vm, self).bytes()); });
  natives.add(text + "equals", [](Vm& vm, Object& self, Object* other) {
    return other != nullptr && other->type->isSubclassOf(vm.state<TextClass>().type) &&
           sameBytes(TextRef(vm, self).bytes(), TextRef(vm, *other).bytes());
  });
  natives.add(text + "compareContent", [](Vm& vm, Object& self, Object& other) {
    return shuffle::compareBytes(TextRef(vm, self).bytes(), TextRef(vm, other).bytes());
  });
  natives.add(text + "indexOf", [](Vm& vm, Object& self, Array& what, int32_t start) {
    const size_t at = java::asChars(TextRef(vm, self).bytes()).find(java::asChars(what.elements<uint8_t>()), start);
    return at == std::string_view::npos ? -1 : static_cast<int32_t>(at);
  });
  natives.add(text + "write(DataOutput)", [](Vm& vm, Object& self, Object& out) {
    java::DataSink sink(vm, out);
    writeVLong(sink, static_cast<int64_t>(TextRef(vm, self).bytes().size()));
    sink.write(TextRef(vm, self).bytes());
  });
  natives.add(text + "readFields(DataInput)", [](Vm& vm, Object& self, Object& in) {
    java::DataSource source(vm, in);
    readBody(vm, self, source, readVInt(vm, source));
  });
  natives.add(text + "readWithKnownLength", [](Vm& vm, Object& self, Object& in, int32_t length) {
    java::DataSource source(vm, in);
    readBody(vm, self, source, length);
  });
  natives.add(text + "firstMalformed", [](Vm& vm, Array& utf8, int32_t start, int32_t length) {
    const std::string_view bytes = java::asChars(java::byteRange(vm, utf8, start, length));
    for (size_t at = 0; at < bytes.size();) {
      const auto character = java::decodeFirst(bytes.substr(at));
      if (character.malformed) return start + static_cast<int32_t>(at);
      at += character.length;
    }
    return -1;
  });
}

}  // namespace shufflelab::job
