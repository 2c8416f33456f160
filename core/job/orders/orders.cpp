#include "core/job/orders/orders.h"

#include <map>

#include "core/job/orders/field_proof.h"
#include "core/job/task/codec.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Slot;
using shuffle::ByteView;
using shuffle::Format;

// Calls the comparator on copies of the keys.
class JavaOrder final : public shuffle::KeyOrder {
 public:
  JavaOrder(java::Vm& vm, java::Object& comparator, bool isPure)
      : vm_(vm),
        isPure_(isPure),
        compare_(vm.image().method("org.apache.hadoop.io.RawComparator", "compare")),
        comparator_(vm, &comparator),
        left_(vm, nullptr),
        right_(vm, nullptr) {}

  void ask(java::Object& comparator) { comparator_.reset(&comparator); }

  [[nodiscard]] bool isPure() const override { return isPure_; }

  int compare(ByteView a, ByteView b) override {
    return vm_
        .callVirtual(compare_, {Slot::of(comparator_.get()), copy(a, left_), Slot::of(0), Slot::of(a.size()),
                                copy(b, right_), Slot::of(0), Slot::of(b.size())})
        .i;
  }

 private:
  // In Hadoop a key lies inside a large buffer, so a comparator that reads a little too far does not fail.
  static constexpr size_t kSlackBytes = 256;

  Slot copy(ByteView key, java::Handle& buffer) {
    auto* array = static_cast<Array*>(buffer.get());
    if (array == nullptr || array->elements<uint8_t>().size() < key.size() + kSlackBytes) {
      array = vm_.newArray(java::ValueKind::Byte, static_cast<int32_t>(key.size() + 2 * kSlackBytes));
      buffer.reset(array);
    }
    copyBytes(key, array->elements<uint8_t>().data());
    return Slot::of(array);
  }

  java::Vm& vm_;
  bool isPure_;
  java::Method& compare_;
  java::Handle comparator_;
  java::Handle left_;
  java::Handle right_;
};

struct Proof {
  std::optional<FieldRanking> ranking;
  bool isPure = false;
};

// Each combiner run asks again.
struct Proofs {
  explicit Proofs(java::Vm& /*vm*/) {}
  std::map<std::pair<java::Class*, java::Class*>, Proof> byComparatorAndKey;
};

}  // namespace

bool isBuiltInOrder(const java::Object& comparator, const java::Class& keyType) {
  const auto format = formatOf(keyType);
  if (!format || !comparator.type->isLibrary) return false;
  const bool hasNoneOfItsOwn = format == Format::VInt || format == Format::VLong;
  return comparator.type->name ==
         (hasNoneOfItsOwn ? "org.apache.hadoop.io.WritableComparator" : keyType.name + "$Comparator");
}

std::unique_ptr<shuffle::KeyOrder> orderOf(java::Vm& vm, java::Object& comparator, java::Class& keyType,
                                           bool seekProof) {
  if (isBuiltInOrder(comparator, keyType)) return std::make_unique<shuffle::BuiltInOrder>(formatOf(keyType).value());
  if (!seekProof) return std::make_unique<JavaOrder>(vm, comparator, false);
  const auto [known, isNew] = vm.state<Proofs>().byComparatorAndKey.try_emplace({comparator.type, &keyType});
  Proof& proof = known->second;
  if (isNew) {
    proof.ranking = proveFieldRanking(vm, comparator, keyType);
    proof.isPure = !proof.ranking && provePure(vm, comparator, keyType);
  }
  auto asking = std::make_unique<JavaOrder>(vm, comparator, proof.isPure);
  if (!proof.ranking) return asking;
  return std::make_unique<FieldOrder>(vm, *proof.ranking, std::move(asking));
}

bool mayRunJava(const shuffle::KeyOrder& order) {
  const auto* proven = dynamic_cast<const FieldOrder*>(&order);
  return !order.normalizes() || (proven != nullptr && !proven->readsEveryKeyItself());
}

void replaceComparator(shuffle::KeyOrder& order, java::Object& comparator) {
  if (auto* proven = dynamic_cast<FieldOrder*>(&order)) replaceComparator(proven->comparator(), comparator);
  if (auto* asked = dynamic_cast<JavaOrder*>(&order)) asked->ask(comparator);
}

}  // namespace shufflelab::job
