// What a KeyMachine knows of the library's methods without running them.

#include <algorithm>
#include <array>
#include <utility>

#include "core/job/orders/key_machine.h"

namespace shufflelab::job {
namespace {

using java::Method;
using java::ValueKind;
using Kind = Symbol::Kind;

constexpr std::string_view kText = "org.apache.hadoop.io.Text";
constexpr std::string_view kWritableComparator = "org.apache.hadoop.io.WritableComparator";
// Where a symbolic Text keeps its content. No real field lies there.
constexpr uint32_t kContent = 0;

// Given numbers and strings, their methods that give numbers or strings change nothing and always give the same.
constexpr auto kPureClasses = std::to_array<std::string_view>(
    {"java.lang.String", "java.lang.Integer", "java.lang.Long", "java.lang.Short", "java.lang.Double",
     "java.lang.Float", "java.lang.Character", "java.lang.Math", "java.util.regex.Pattern", kText, kWritableComparator,
     "org.apache.hadoop.io.WritableUtils"});

FieldFormat formatNamed(std::string_view name) {
  const size_t index = std::ranges::find(kFormatNames, name) - kFormatNames.begin();
  require(index < kFormatNames.size());
  return static_cast<FieldFormat>(index);
}

}  // namespace

std::optional<Symbol> KeyMachine::model(Method& method, std::span<const Symbol> arguments) {
  if (!method.owner->isLibrary) return std::nullopt;
  if (isPure(method, arguments)) return deriveByCall(method, arguments);
  const std::string& owner = method.owner->name;
  const std::string_view name = method.name;
  if (owner == "java.io.DataInput" && name.starts_with("read")) return read(arguments[0], formatNamed(name.substr(4)));
  if (owner == "java.io.DataOutput" && arguments.size() == 2)
    return write(arguments[0], formatNamed(name.substr(5)), arguments[1]);
  if (owner == kText) return modelText(method, arguments);
  if (owner.starts_with("java.lang.")) return modelLang(method, arguments);
  if (owner == "java.nio.ByteBuffer") return modelByteBuffer(method, arguments);
  if (method.signature == "compare(byte[],int,int,byte[],int,int)") return modelRawCompare(owner, arguments);
  if (owner != kWritableComparator || name != "compareBytes") return std::nullopt;
  Method& range = image_.method(kKeyParts, "range");
  return withSign(relate(deriveByCall(range, arguments.first(3)), deriveByCall(range, arguments.last(3))));
}

bool KeyMachine::isPure(const Method& method, std::span<const Symbol> arguments) const {
  if (!sideOf(arguments) || !std::ranges::contains(kPureClasses, method.owner->name)) return false;
  if (method.result == ValueKind::Void || method.name == "intern") return false;
  if (method.result == ValueKind::Reference) {
    const java::Class& result = image_.linker().resultTypeOf(method);
    if ((result.component != nullptr ? result.component : &result) != &image_.stringClass()) return false;
  }
  // An array could be changed or show its identity. Of the key's own, only a part may be read.
  return std::ranges::none_of(arguments, [&](const Symbol& argument) {
    if (argument.kind == Kind::Raw) return argument.index == 0 && !method.signature.contains("(byte[],int");
    const java::Class* type = argument.kind == Kind::Field ? values_.typeOf(argument.index) : nullptr;
    return type != nullptr && type->component != nullptr;
  });
}

std::optional<Symbol> KeyMachine::modelText(Method& method, std::span<const Symbol> arguments) {
  const auto content = [&](size_t index) -> Symbol& {
    require(objectOf(arguments[index]).type == method.owner);
    return objectOf(arguments[index]).fields[kContent];
  };
  if (method.signature == "<init>()") return Symbol();
  if (method.signature == "readFields(DataInput)") return content(0) = read(arguments[1], FieldFormat::Text);
  if (method.signature == "write(DataOutput)") return write(arguments[1], FieldFormat::Text, content(0));
  if (method.name == "compareContent") return withSign(relate(content(0), content(1)));
  if (method.name == "equals") return Symbol::number(relate(content(0), content(1)) == 0 ? 1 : 0);
  constexpr auto kReaders = std::to_array<std::string_view>({"toString", "getLength", "charAt", "find", "hashCode"});
  if (!std::ranges::contains(kReaders, method.name)) return std::nullopt;
  std::vector<Symbol> onContent(arguments.begin(), arguments.end());
  onContent[0] = content(0);
  return deriveByCall(method, onContent);
}

std::optional<Symbol> KeyMachine::modelLang(Method& method, std::span<const Symbol> arguments) {
  const std::string& owner = method.owner->simpleName;
  const bool isReal = owner == "Double" || owner == "Float";
  if (owner == "String" && (method.signature == "compareTo(String)" || method.name == "equals")) {
    const int sign = relate(arguments[0], arguments[1]);
    require(&typeOf(arguments[1]) == method.owner);
    return method.name == "equals" ? Symbol::number(sign == 0 ? 1 : 0) : withSign(sign);
  }
  if (isReal && method.name == "compare") return Symbol::number(relate(arguments[0], arguments[1]));
  if ((isReal || owner == "Integer" || owner == "Long") && method.name == "valueOf" &&
      method.parameters[0] != ValueKind::Reference) {
    const Symbol box = make(*method.owner);
    objectOf(box).fields[image_.field(method.owner->name, "value").offset] = arguments[0];
    return box;
  }
  return std::nullopt;
}

// Just wrap(bytes, start, length), and then one number from that.
Symbol KeyMachine::modelByteBuffer(Method& method, std::span<const Symbol> arguments) {
  if (method.signature == "wrap(byte[],int,int)") {
    const Symbol buffer = make(*method.owner);
    objectOf(buffer).fields = {{0, arguments[0]}, {1, arguments[1]}, {2, arguments[2]}};
    // It throws for a bad range, even if nothing is read.
    deriveByCall(image_.method(kKeyParts, "range"), arguments);
    return buffer;
  }
  Method* getter = image_.linker().findMethod(image_.classNamed(kKeyParts), method.name);
  require(getter != nullptr && arguments.size() == 1);
  auto range = std::exchange(objectOf(arguments[0]).fields, {});
  require(range.size() == 3);  // Nothing else has touched it.
  return deriveByCall(*getter, std::array{range[0], range[1], range[2]});
}

std::optional<Symbol> KeyMachine::modelRawCompare(const std::string& owner, std::span<const Symbol> arguments) {
  const int left = arguments[1].side;
  const int right = arguments[4].side;
  for (size_t part = 0; part < 3; ++part) {
    if (arguments[1 + part] != raw(left, part) || arguments[4 + part] != raw(right, part)) return std::nullopt;
  }
  if (owner == keyType_.name + "$Comparator" && values_.fields().size() == 1)
    return withSign(relate({.kind = Kind::Field, .side = left}, {.kind = Kind::Field, .side = right}));
  if (owner != kWritableComparator) return std::nullopt;

  require(arguments[0] == comparator_);
  const auto* instance = realComparator_.field<java::Object*>(image_.field(kWritableComparator, "key1").offset);
  require(instance != nullptr && instance->type == &keyType_);
  return callVirtual(image_.method(kWritableComparator, "compare(WritableComparable,WritableComparable)"),
                     {comparator_, keys_[left], keys_[right]});
}

}  // namespace shufflelab::job
