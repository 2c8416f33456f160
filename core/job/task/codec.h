#pragma once

#include <optional>

#include "core/java/vm/vm.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::job {

// The format of one of Hadoop's own Writables; nothing for any other class, their subclasses included.
std::optional<shuffle::Format> formatOf(const java::Class& type);

// Makes, writes and reads the objects of one Writable class. The commonest need no call into Java.
class Codec {
 public:
  Codec(java::Vm& vm, java::Class& type, java::Object* configuration);

  [[nodiscard]] java::Class& type() const { return type_; }

  java::Object* make();
  // The bytes are valid until the next write.
  shuffle::ByteView write(java::Object& object);
  void read(shuffle::ByteView bytes, java::Object& object);
  // Takes an object of any class.
  int32_t hashOf(java::Object& object);

 private:
  enum class Shortcut : uint8_t { None, Null, Text, Int, Long, Float, Double };

  static Shortcut shortcutFor(const java::Class& type);
  template <class Integer>
  shuffle::ByteView writeNumber(Integer value);
  [[gnu::noinline]] shuffle::ByteView writeInJava(java::Object& object);
  [[gnu::noinline]] void readInJava(const uint8_t* bytes, size_t size, java::Object& object);
  [[gnu::noinline]] int32_t hashInJava(java::Object& object);
  [[gnu::noinline]] void growScratch(size_t size) { scratch_.resize(size); }
  [[gnu::noinline]] void open(java::Handle& handle, std::string_view className);

  java::Vm& vm_;
  java::Class& type_;
  Shortcut shortcut_;
  uint32_t number_ = 0;  // The offset of a number's field.
  shuffle::Bytes scratch_;
  java::Handle configuration_;
  java::Handle output_;
  java::Handle input_;
  java::Method& write_;
  java::Method& read_;
  java::Method& hashCode_;
};

}  // namespace shufflelab::job
