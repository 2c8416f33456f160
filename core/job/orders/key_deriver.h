#pragma once

#include <optional>

#include "core/java/vm/vm.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

inline constexpr std::string_view kKeyParts = "shufflelab.job.KeyParts";

// Runs a method from DerivedValues, which must outlive it, on serialized keys.
class KeyDeriver {
 public:
  KeyDeriver(java::Vm& vm, java::Method& method);

  // What it writes, valid until the next call. Nothing if it throws, as the comparator may on this key.
  std::optional<shuffle::ByteView> derive(shuffle::ByteView key);

 private:
  java::Vm& vm_;
  java::Method& method_;
  java::Handle input_;
  java::Handle output_;
};

}  // namespace shufflelab::job
