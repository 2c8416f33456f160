#pragma once

#include <vector>

#include "core/java/vm/vm.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::job {

// How one field of a key is serialized: by a method of DataOutput, or as a Text.
enum class FieldFormat : uint8_t { Boolean, Byte, Short, Int, Long, Float, Double, Utf, Text };

// An order in which the first of some fields that differs decides.
struct FieldRanking {
  struct Criterion {
    size_t field = 0;
    bool descending = false;
  };
  std::vector<FieldFormat> fields;  // As they are written.
  std::vector<Criterion> criteria;
};

// Answers -1, 0 or 1.
class FieldOrder final : public shuffle::KeyOrder {
 public:
  FieldOrder(java::Vm& vm, FieldRanking ranking)
      : vm_(vm), ranking_(std::move(ranking)), parts_(ranking_.fields.size()) {}

  int compare(shuffle::ByteView a, shuffle::ByteView b) override;
  [[nodiscard]] bool normalizes() const override { return true; }
  shuffle::ByteView normalize(shuffle::ByteView key, shuffle::Bytes& scratch) override;

 private:
  shuffle::ByteView take(shuffle::ByteView& rest, size_t size);
  shuffle::ByteView takeField(shuffle::ByteView& rest, FieldFormat format);

  java::Vm& vm_;
  FieldRanking ranking_;
  std::vector<shuffle::ByteView> parts_;
  shuffle::Bytes left_;
  shuffle::Bytes right_;
};

}  // namespace shufflelab::job
