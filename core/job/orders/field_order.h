#pragma once

#include <memory>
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
  int tie = 0;  // The answer if none differs.
  // The fields that it holds for only while they are tame: an integer that is subtracted, while that cannot overflow;
  // a real that is compared by an operator, while it is neither NaN nor -0.0.
  std::vector<size_t> guarded;
};

// Answers as the comparator does, but for tame keys only with the sign, and without calling it.
class FieldOrder final : public shuffle::KeyOrder {
 public:
  FieldOrder(java::Vm& vm, FieldRanking ranking, std::unique_ptr<KeyOrder> comparator)
      : vm_(vm), ranking_(std::move(ranking)), comparator_(std::move(comparator)), parts_(ranking_.fields.size()) {}

  int compare(shuffle::ByteView a, shuffle::ByteView b) override;
  [[nodiscard]] bool needsSurvey() const override { return areAllTame_ && !ranking_.guarded.empty(); }
  void survey(shuffle::ByteView key) override;
  [[nodiscard]] std::optional<int> tie() const override {
    return areAllTame_ ? std::optional(ranking_.tie) : std::nullopt;
  }
  shuffle::ByteView normalize(shuffle::ByteView key, shuffle::Bytes& scratch) override;
  KeyOrder& comparator() { return *comparator_; }

 private:
  void findParts(shuffle::ByteView key);
  [[nodiscard]] bool partsAreTame() const;
  shuffle::ByteView take(shuffle::ByteView& rest, size_t size);
  shuffle::ByteView takeField(shuffle::ByteView& rest, FieldFormat format);

  java::Vm& vm_;
  FieldRanking ranking_;
  std::unique_ptr<KeyOrder> comparator_;
  bool areAllTame_ = true;  // Of the keys surveyed.
  std::vector<shuffle::ByteView> parts_;
  shuffle::Bytes left_;
  shuffle::Bytes right_;
};

}  // namespace shufflelab::job
