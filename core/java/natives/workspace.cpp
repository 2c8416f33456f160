#include "core/java/natives/workspace.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/java/natives/data_streams.h"

namespace shufflelab::java {
namespace {

// As in Workspace.java.
constexpr int64_t kMissing = -1;
constexpr int64_t kDirectory = -2;

// A call may cross to the host, which takes about as long as this many steps.
constexpr int64_t kStepsPerCall = 1000;

// Finding another file, or reading further into one than before, is progress. Polling and rereading are not.
class Explored {
 public:
  explicit Explored(Vm& vm) : vm_(vm) {}

  void reach(std::string path, int64_t offset) {
    const auto [entry, isNew] = furthest_.try_emplace(std::move(path), offset);
    if (isNew || offset > entry->second) vm_.refillBudget();
    entry->second = std::max(entry->second, offset);
  }

 private:
  Vm& vm_;
  std::unordered_map<std::string, int64_t> furthest_;
};

FileSystem& files(Vm& vm) {
  vm.charge(kStepsPerCall);
  return vm.environment().files();
}

template <class T>
T orThrow(Vm& vm, FileResult<T> result) {
  if (!result) vm.raise("java.io.IOException", result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

Array* listNames(Vm& vm, String& path) {
  const auto entries = orThrow(vm, files(vm).list(path.toUtf8()));
  Image& image = vm.image();
  Array* names = vm.newArray(image.arrayOf(image.classNamed("java.lang.String")), static_cast<int32_t>(entries.size()));
  for (size_t i = 0; i < entries.size(); ++i) names->elements<Object*>()[i] = vm.newString(entries[i].name);
  return names;
}

int32_t readRange(Vm& vm, String& path, int64_t position, Array& into, int32_t offset, int32_t length) {
  if (position < 0) vm.raise("java.io.IOException", "Negative seek offset");
  std::string name = path.toUtf8();
  const auto count =
      static_cast<int32_t>(orThrow(vm, files(vm).read(name, position, byteRange(vm, into, offset, length))));
  if (count > 0) vm.state<Explored>().reach(std::move(name), position + count);
  return count;
}

}  // namespace

void addWorkspaceNatives(Natives& natives) {
  natives.add("shufflelab.io.ConsoleStream.print", [](Vm& vm, bool isError, Array& bytes, int32_t from, int32_t count) {
    vm.environment().print(isError ? ConsoleStream::Err : ConsoleStream::Out,
                           asChars(byteRange(vm, bytes, from, count)));
  });

  const std::string host = "shufflelab.io.HostFiles.";
  natives.add(host + "workingDirectory", [](Vm& vm) { return vm.newString(files(vm).workingDirectory()); });
  natives.add(host + "size", [](Vm& vm, String& path) {
    const auto info = orThrow(vm, files(vm).stat(path.toUtf8()));
    if (!info) return kMissing;
    vm.state<Explored>().reach(path.toUtf8(), 0);
    return info->isDirectory ? kDirectory : info->length;
  });
  natives.add(host + "list", [](Vm& vm, String& path) { return listNames(vm, path); });
  natives.add(host + "read", [](Vm& vm, String& path, int64_t position, Array& into, int32_t offset, int32_t length) {
    return readRange(vm, path, position, into, offset, length);
  });
  natives.add(host + "create", [](Vm& vm, String& path) { orThrow(vm, files(vm).create(path.toUtf8())); });
  natives.add(host + "append", [](Vm& vm, String& path, Array& bytes, int32_t offset, int32_t length) {
    orThrow(vm, files(vm).append(path.toUtf8(), byteRange(vm, bytes, offset, length)));
  });
  natives.add(host + "makeDirectories",
              [](Vm& vm, String& path) { orThrow(vm, files(vm).makeDirectories(path.toUtf8())); });
  natives.add(host + "remove", [](Vm& vm, String& path) { orThrow(vm, files(vm).remove(path.toUtf8())); });
  natives.add(host + "rename",
              [](Vm& vm, String& from, String& to) { orThrow(vm, files(vm).rename(from.toUtf8(), to.toUtf8())); });
}

}  // namespace shufflelab::java
