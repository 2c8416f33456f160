#include "core/job/orders/key_deriver.h"

#include "core/java/natives/data_streams.h"

namespace shufflelab::job {

using java::Slot;

KeyDeriver::KeyDeriver(java::Vm& vm, java::Method& method)
    : vm_(vm),
      method_(method),
      input_(vm, vm.call(vm.image().method(kKeyParts, "newInput"), {}).ref),
      output_(vm, vm.call(vm.image().method(kKeyParts, "newOutput"), {}).ref) {}

std::optional<shuffle::ByteView> KeyDeriver::derive(shuffle::ByteView key) {
  java::DataSink sink(vm_, *output_.get());
  sink.clear();
  try {
    java::DataSource(vm_, *input_.get()).load(key);
    // The array is no longer than the key, so that reading past it throws.
    vm_.call(method_, {Slot::of(java::newByteArray(vm_, key)), Slot::of(0), Slot::of(key.size()),
                       Slot::of(input_.get()), Slot::of(output_.get())});
  } catch (const java::JavaThrow&) {
    return std::nullopt;
  }
  return sink.written();
}

}  // namespace shufflelab::job
