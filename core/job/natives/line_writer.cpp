#include <array>
#include <charconv>

#include "core/java/common/utf.h"
#include "core/java/natives/data_streams.h"
#include "core/job/natives/lines.h"
#include "core/job/natives/text.h"
#include "core/job/task/running_task.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::String;
using java::Vm;
using shuffle::asBytes;

class LineFormatter {
 public:
  explicit LineFormatter(Vm& vm) : vm_(vm), image_(vm.image()) {}

  int32_t gather(Object& writer, Object* key, Object* value) {
    java::DataSink pending(vm_, *writer.field<Object*>(pending_));
    const size_t start = pending.written().size();
    const bool hasKey = key != nullptr && key->type != &null_;
    const bool hasValue = value != nullptr && value->type != &null_;
    if (hasKey) write(*key, pending);
    if (hasKey && hasValue) pending.write(TextRef(vm_, *writer.field<Object*>(separator_)).bytes());
    if (hasValue) write(*value, pending);
    if (hasKey || hasValue) pending.write(asBytes("\n"));

    RunningTask* task = RunningTask::in(vm_);
    if (auto* file = writer.field<String*>(file_); task != nullptr && task->tracer() != nullptr && file != nullptr) {
      task->tracer()->line(*file, pending.written().subspan(start), key, value);
    }
    return static_cast<int32_t>(pending.written().size());
  }

 private:
  void write(Object& object, java::DataSink& sink) {
    if (object.type == &int_) return writeNumber(object.field<int32_t>(intValue_), sink);
    if (object.type == &long_) return writeNumber(object.field<int64_t>(longValue_), sink);
    if (object.type->isSubclassOf(text_)) return sink.write(TextRef(vm_, object).bytes());
    auto* string = static_cast<String*>(vm_.callVirtual(toString_, {java::Slot::of(&object)}).ref);
    if (string == nullptr) {
      vm_.raise("java.lang.NullPointerException",
                R"m(Cannot invoke "String.getBytes(java.nio.charset.Charset)" because the return value of )m"
                R"m("Object.toString()" is null)m");
    }
    if (!string->wide && java::isAscii(java::asChars(string->latin1()))) return sink.write(string->latin1());
    sink.write(asBytes(string->toUtf8()));
  }

  static void writeNumber(int64_t number, java::DataSink& sink) {
    std::array<char, 20> digits{};
    sink.write(asBytes({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr}));
  }

  Vm& vm_;
  java::Image& image_;
  uint32_t pending_ = image_.field("shufflelab.job.LineWriter", "pending").offset;
  uint32_t separator_ = image_.field("shufflelab.job.LineWriter", "separator").offset;
  uint32_t file_ = image_.field("shufflelab.job.LineWriter", "file").offset;
  java::Class& text_ = image_.classNamed("org.apache.hadoop.io.Text");
  java::Class& null_ = image_.classNamed("org.apache.hadoop.io.NullWritable");
  java::Class& int_ = image_.classNamed("org.apache.hadoop.io.IntWritable");
  java::Class& long_ = image_.classNamed("org.apache.hadoop.io.LongWritable");
  uint32_t intValue_ = image_.field(int_.name, "value").offset;
  uint32_t longValue_ = image_.field(long_.name, "value").offset;
  java::Method& toString_ = image_.method("java.lang.Object", "toString()");
};

}  // namespace

void addLineWriterNatives(java::Natives& natives) {
  natives.add("shufflelab.job.LineWriter.gather", [](Vm& vm, Object& self, Object* key, Object* value) {
    return vm.state<LineFormatter>().gather(self, key, value);
  });
}

}  // namespace shufflelab::job
