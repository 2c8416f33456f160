#include "core/job/trace/object_copy.h"

#include <cstring>
#include <unordered_map>
#include <vector>

#include "core/java/vm/layout.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Class;
using java::Object;

constexpr size_t kMostCopiedBytes = size_t{256} << 10;

// Null unless the object is one of which each Vm has its own. May run a static initializer.
Object* counterpartOf(java::Vm& target, Object& object) {
  if (object.type->name == "java.lang.Class") return target.classObject(java::Vm::classOf(object));
  for (Class* type = object.type; type->superclass != nullptr; type = type->superclass) {
    if (type->superclass->name != "java.lang.Enum") continue;
    java::Image& image = target.image();
    target.initialize(*type);
    const std::string name = object.field<java::String*>(image.field("java.lang.Enum", "name").offset)->toUtf8();
    return target.staticField(image.field(type->name, name)).ref;
  }
  return nullptr;
}

Object* shallowCopy(java::Vm& target, Object& object) {
  Object* copy = nullptr;
  switch (object.type->shape) {
    case Class::Shape::Instance: copy = target.newObject(*object.type); break;
    case Class::Shape::Array: copy = target.newArray(*object.type, static_cast<Array&>(object).length); break;
    case Class::Shape::String:
      copy = target.allocateString(static_cast<java::String&>(object).length, static_cast<java::String&>(object).wide);
  }
  const uint32_t header = copy->header;
  std::memcpy(copy, &object, java::sizeOf(object));
  copy->header = header;
  return copy;
}

}  // namespace

Object* copyInto(java::Vm& target, Object& original) {
  // All Java runs in this first pass, since a collection would free the copies.
  std::unordered_map<Object*, Object*> copies;
  std::vector<Object*> toCopy;
  size_t bytes = 0;
  const auto reach = [&](Object* object) {
    if (object == nullptr || copies.contains(object)) return;
    if (!copies.empty() && bytes + java::sizeOf(*object) > kMostCopiedBytes) return;
    bytes += java::sizeOf(*object);
    const auto* counterpart = copies[object] = counterpartOf(target, *object);
    if (counterpart == nullptr) toCopy.push_back(object);
  };
  reach(&original);
  for (size_t next = 0; next < toCopy.size();) forEachReference(*toCopy[next++], reach);

  // Should the target run out of memory, the copies are unreachable, and so their foreign references do no harm.
  for (Object* object : toCopy) copies[object] = shallowCopy(target, *object);
  for (Object* object : toCopy) {
    forEachReference(*copies[object], [&](Object*& reference) {
      const auto found = copies.find(reference);
      reference = found != copies.end() ? found->second : nullptr;
    });
  }
  return copies[&original];
}

}  // namespace shufflelab::job
