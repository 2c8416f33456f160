#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/java/vm/vm.h"
#include "core/job/orders/key_deriver.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::job {

// How one field of a key is serialized: by a method of DataOutput, or as a Text.
enum class FieldFormat : uint8_t { Boolean, Byte, Short, Int, Long, Float, Double, Utf, Text };

// As in the names of the methods that read and write them.
inline constexpr auto kFormatNames =
    std::to_array<std::string_view>({"Boolean", "Byte", "Short", "Int", "Long", "Float", "Double", "UTF", "Text"});

// An order in which the first of some fields that differs decides.
struct FieldRanking {
  struct Criterion {
    size_t field = 0;
    bool descending = false;
  };
  // If set, it makes the fields from the key. A key on which it throws is not tame.
  std::shared_ptr<java::Method> deriving;
  std::vector<FieldFormat> fields;  // As they are written.
  std::vector<Criterion> criteria;
  int tie = 0;  // The answer if none differs.
  // The fields that it holds for only while they are tame: an integer that is subtracted, while that cannot overflow;
  // a real that is compared by an operator, while it is neither NaN nor -0.0.
  std::vector<size_t> guarded;
};

// Answers as the comparator does, but for tame keys perhaps only with the sign, and without calling it.
class FieldOrder final : public shuffle::KeyOrder {
 public:
  FieldOrder(java::Vm& vm, FieldRanking ranking, std::unique_ptr<KeyOrder> comparator);

  int compare(shuffle::ByteView a, shuffle::ByteView b) override;
  [[nodiscard]] std::optional<int> tie() const override {
    return areAllTame_ ? std::optional(ranking_.tie) : std::nullopt;
  }
  shuffle::ByteView normalize(shuffle::ByteView key, shuffle::Bytes& scratch) override;
  [[nodiscard]] bool readsEveryKeyItself() const { return !deriver_ && ranking_.guarded.empty(); }
  KeyOrder& comparator() { return *comparator_; }

 private:
  void findParts(shuffle::ByteView key);
  [[nodiscard]] bool partsAreTame() const;
  shuffle::ByteView encode(shuffle::ByteView fields, shuffle::Bytes& scratch);
  shuffle::ByteView take(shuffle::ByteView& rest, size_t size);
  shuffle::ByteView takeField(shuffle::ByteView& rest, FieldFormat format);

  java::Vm& vm_;
  FieldRanking ranking_;
  std::unique_ptr<KeyOrder> comparator_;
  std::optional<KeyDeriver> deriver_;
  bool areAllTame_ = true;  // Of the keys normalized.
  std::vector<shuffle::ByteView> parts_;
  shuffle::Bytes left_;
  shuffle::Bytes right_;
};

}  // namespace shufflelab::job
