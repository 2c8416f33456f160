#include "core/job/orders/field_proof.h"

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "core/job/orders/symbolic_machine.h"

namespace shufflelab::job {
namespace {

using java::Method;
using Kind = Symbol::Kind;

constexpr std::string_view kText = "org.apache.hadoop.io.Text";
constexpr std::string_view kWritableComparator = "org.apache.hadoop.io.WritableComparator";
// The comparator is run on every way that the fields can relate: three to the power of their number.
constexpr size_t kMostFields = 6;
// Where a symbolic Text keeps its content. No real field lies there.
constexpr uint32_t kContent = 0;

// An int of which only the sign is known. It can be negated, as it is a difference of bytes, characters or lengths.
Symbol withSign(int sign) {
  constexpr int64_t kLargest = std::numeric_limits<int32_t>::max();
  return sign > 0 ? Symbol::between(1, kLargest) : sign < 0 ? Symbol::between(-kLargest, -1) : Symbol::number(0);
}

FieldFormat formatNamed(std::string_view name) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"Boolean", "Byte", "Short", "Int", "Long", "Float", "Double", "UTF"});
  const auto* const found = std::ranges::find(kNames.data(), kNames.data() + kNames.size(), name);
  require(found != kNames.data() + kNames.size());
  return static_cast<FieldFormat>(found - kNames.data());
}

// Makes two keys, reads and writes them, and then compares them under given relations between their fields.
class KeyMachine final : public SymbolicMachine {
 public:
  KeyMachine(java::Image& image, java::Object& comparator, java::Class& keyType)
      : SymbolicMachine(image), keyType_(keyType), realComparator_(comparator), comparator_(make(*comparator.type)) {
    require(!keyType.isSubclassOf(image.classNamed("org.apache.hadoop.conf.Configurable")));
    for (const int side : {0, 1}) readKey(side);
    phase_ = Phase::Writing;
    callVirtual(image.method("org.apache.hadoop.io.Writable", "write"), {keys_[1], {.kind = Kind::Stream, .side = 1}});
    require(written_ == fields_.size());
    phase_ = Phase::Comparing;
  }

  [[nodiscard]] const std::vector<FieldFormat>& fields() const { return fields_; }

  // Those that the answers so far hold for only while they are tame.
  [[nodiscard]] const std::set<size_t>& guarded() const { return guarded_; }

  // The sign of the comparator's answer, given that of each field's difference.
  int signFor(const std::vector<int>& relations) {
    relations_ = relations;
    objects_.resize(firstNewObject_);
    std::vector<Symbol> arguments{comparator_};
    for (size_t index = 0; index < 6; ++index) arguments.push_back(raw(static_cast<int>(index / 3), index % 3));
    const Symbol answer = callVirtual(image_.method("org.apache.hadoop.io.RawComparator", "compare"), arguments);
    require(answer.kind == Kind::Number && (answer.low > 0 || answer.high < 0 || answer.low == answer.high));
    return static_cast<int>(std::clamp<int64_t>(answer.low, -1, 1));
  }

 private:
  enum class Phase : uint8_t { Making, Reading, Writing, Comparing };

  static Symbol raw(int side, size_t part) { return {.kind = Kind::Raw, .side = side, .index = part}; }

  void readKey(int side) {
    Method* constructor = image_.linker().findMethod(keyType_, "<init>()");
    require(constructor != nullptr && !keyType_.hasHiddenParameters);
    phase_ = Phase::Making;
    keys_[side] = make(keyType_);
    call(*constructor, {keys_[side]});
    // Keys are reused, so only the objects that a constructor made are sure to be there at the next record.
    for (size_t index = keys_[side].index; index < objects_.size(); ++index) {
      std::erase_if(objects_[index].fields, [](const auto& field) { return field.second.kind != Kind::Object; });
    }
    phase_ = Phase::Reading;
    fields_.clear();
    firstNewObject_ = objects_.size();
    callVirtual(image_.method("org.apache.hadoop.io.Writable", "readFields"),
                {keys_[side], {.kind = Kind::Stream, .side = side}});
    firstNewObject_ = objects_.size();
  }

  Symbol read(const Symbol& stream, FieldFormat format) {
    require(phase_ == Phase::Reading && stream.kind == Kind::Stream && fields_.size() < kMostFields);
    fields_.push_back(format);
    return {.kind = Kind::Field, .side = stream.side, .index = fields_.size() - 1};
  }

  Symbol write(const Symbol& stream, FieldFormat format, const Symbol& value) {
    require(phase_ == Phase::Writing && stream.kind == Kind::Stream && value.kind == Kind::Field);
    require(value.index == written_++ && fields_[value.index] == format);
    return {};
  }

  std::optional<Symbol> model(Method& method, std::span<const Symbol> arguments) override {
    if (!method.owner->isLibrary) return std::nullopt;
    const std::string& owner = method.owner->name;
    const std::string_view name = method.name;
    if (owner == "java.io.DataInput" && name.starts_with("read"))
      return read(arguments[0], formatNamed(name.substr(4)));
    if (owner == "java.io.DataOutput" && arguments.size() == 2)
      return write(arguments[0], formatNamed(name.substr(5)), arguments[1]);
    if (owner == kText) return modelText(method, arguments);
    if (owner.starts_with("java.lang.")) return modelLang(method, arguments);
    if (method.signature == "compare(byte[],int,int,byte[],int,int)") return modelRawCompare(owner, arguments);
    return std::nullopt;
  }

  std::optional<Symbol> modelText(Method& method, std::span<const Symbol> arguments) {
    const auto content = [&](size_t index) -> Symbol& {
      require(objectOf(arguments[index]).type == method.owner);
      return objectOf(arguments[index]).fields[kContent];
    };
    if (method.signature == "<init>()") return Symbol();
    if (method.signature == "readFields(DataInput)") return content(0) = read(arguments[1], FieldFormat::Text);
    if (method.signature == "write(DataOutput)") return write(arguments[1], FieldFormat::Text, content(0));
    if (method.name == "compareContent") return withSign(relate(content(0), content(1)));
    if (method.name == "equals") return Symbol::number(relate(content(0), content(1)) == 0 ? 1 : 0);
    return std::nullopt;
  }

  std::optional<Symbol> modelLang(Method& method, std::span<const Symbol> arguments) {
    const std::string& owner = method.owner->simpleName;
    const bool isReal = owner == "Double" || owner == "Float";
    if (owner == "String" && method.signature == "compareTo(String)")
      return withSign(relate(arguments[0], arguments[1]));
    if (owner == "String" && method.name == "equals")
      return Symbol::number(relate(arguments[0], arguments[1]) == 0 ? 1 : 0);
    if (isReal && method.name == "compare") return Symbol::number(relate(arguments[0], arguments[1]));
    if ((isReal || owner == "Integer" || owner == "Long") && method.name == "valueOf" &&
        method.parameters[0] != java::ValueKind::Reference) {
      const Symbol box = make(*method.owner);
      objectOf(box).fields[image_.field(method.owner->name, "value").offset] = arguments[0];
      return box;
    }
    return std::nullopt;
  }

  std::optional<Symbol> modelRawCompare(const std::string& owner, std::span<const Symbol> arguments) {
    const bool isKeysOwn = owner == keyType_.name + "$Comparator" && fields_.size() == 1;
    if (!isKeysOwn && owner != kWritableComparator) return std::nullopt;
    const int left = arguments[1].side;
    const int right = arguments[4].side;
    for (size_t part = 0; part < 3; ++part)
      require(arguments[1 + part] == raw(left, part) && arguments[4 + part] == raw(right, part));
    if (isKeysOwn) return withSign(relate({.kind = Kind::Field, .side = left}, {.kind = Kind::Field, .side = right}));

    require(arguments[0] == comparator_);
    const auto* instance = realComparator_.field<java::Object*>(image_.field(kWritableComparator, "key1").offset);
    require(instance != nullptr && instance->type == &keyType_);
    return callVirtual(image_.method(kWritableComparator, "compare(WritableComparable,WritableComparable)"),
                       {comparator_, keys_[left], keys_[right]});
  }

  int relate(const Symbol& a, const Symbol& b) override {
    require(phase_ == Phase::Comparing && a.kind == Kind::Field && b.kind == Kind::Field && a.index == b.index);
    return relations_[a.index] * (b.side - a.side);
  }

  Symbol subtract(const Symbol& a, const Symbol& b) override {
    const int sign = relate(a, b);
    if (fields_[a.index] > FieldFormat::Short) guarded_.insert(a.index);
    return withSign(sign);
  }

  int relateReals(const Symbol& a, const Symbol& b) override {
    const int sign = relate(a, b);
    guarded_.insert(a.index);
    return sign;
  }

  // Reading and writing must take the same course for every key.
  bool mayBranch() override { return phase_ == Phase::Making || phase_ == Phase::Comparing; }

  bool mayStore(const Symbol& object, const Symbol& value) override {
    if (phase_ == Phase::Reading)
      return value.kind == Kind::Field || (value.kind == Kind::Object && value.index >= firstNewObject_);
    return phase_ == Phase::Making || object.index >= firstNewObject_;
  }

  bool mayInitialize(const java::Class& type) override {
    return type.isLibrary || keyType_.isSubclassOf(type) ||
           (!type.hasInitializer && (type.superclass == nullptr || mayInitialize(*type.superclass)));
  }

  java::Class& keyType_;
  java::Object& realComparator_;
  Symbol comparator_;
  std::array<Symbol, 2> keys_;
  Phase phase_ = Phase::Making;
  size_t firstNewObject_ = 0;  // Of the phase.
  std::vector<FieldFormat> fields_;
  size_t written_ = 0;
  std::vector<int> relations_;
  std::set<size_t> guarded_;
};

// The only ranking that could fit the answers when one or two fields differ.
FieldRanking guessRanking(KeyMachine& machine) {
  FieldRanking ranking{.fields = machine.fields(), .tie = machine.signFor(std::vector<int>(machine.fields().size()))};
  const auto signFor = [&](FieldRanking::Criterion greater, std::optional<FieldRanking::Criterion> smaller) {
    std::vector<int> relations(ranking.fields.size());
    relations[greater.field] = greater.descending ? -1 : 1;
    if (smaller) relations[smaller->field] = smaller->descending ? 1 : -1;
    return machine.signFor(relations);
  };
  for (size_t field = 0; field < ranking.fields.size(); ++field) {
    const int sign = signFor({field}, std::nullopt);
    if (sign == signFor({field, true}, std::nullopt)) continue;
    const FieldRanking::Criterion criterion{field, sign < 0};
    const auto weaker =
        std::ranges::find_if(ranking.criteria, [&](auto other) { return signFor(criterion, other) > 0; });
    ranking.criteria.insert(weaker, criterion);
  }
  return ranking;
}

int signBy(const FieldRanking& ranking, const std::vector<int>& relations) {
  for (const auto [field, descending] : ranking.criteria) {
    if (relations[field] != 0) return descending ? -relations[field] : relations[field];
  }
  return ranking.tie;
}

// Counts through all combinations of -1, 0 and 1; false after the last.
bool nextRelations(std::vector<int>& relations) {
  for (int& relation : relations) {
    if (++relation <= 1) return true;
    relation = -1;
  }
  return false;
}

}  // namespace

std::optional<FieldRanking> proveFieldRanking(java::Image& image, java::Object& comparator, java::Class& keyType) {
  try {
    KeyMachine machine(image, comparator, keyType);
    FieldRanking ranking = guessRanking(machine);
    std::vector<int> relations(ranking.fields.size(), -1);
    for (bool more = true; more; more = nextRelations(relations))
      require(machine.signFor(relations) == signBy(ranking, relations));
    ranking.guarded.assign(machine.guarded().begin(), machine.guarded().end());
    return ranking;
  } catch (const Unprovable&) {
    return std::nullopt;
  }
}

}  // namespace shufflelab::job
