#pragma once

#include <type_traits>
#include <utility>

#include "core/java/vm/environment.h"
#include "wasm/bindings/values.h"

namespace shufflelab::wasm {

// Hands every operation to a FileCall (engine.d.ts).
class HostFileSystem final : public java::FileSystem {
 public:
  explicit HostFileSystem(val fileCall) : fileCall_(std::move(fileCall)) {}

  std::string workingDirectory() override { return call("workingDirectory").value().as<std::string>(); }

  java::FileResult<std::optional<java::FileInfo>> stat(std::string_view path) override {
    return call("stat", std::string(path)).transform([](const val& info) {
      return info.isNull() ? std::nullopt : std::optional(toFileInfo(info));
    });
  }

  java::FileResult<std::vector<java::FileInfo>> list(std::string_view path) override {
    return call("list", std::string(path)).transform([](const val& children) {
      std::vector<java::FileInfo> infos;
      for (const val& child : children) infos.push_back(toFileInfo(child));
      return infos;
    });
  }

  java::FileResult<size_t> read(std::string_view path, int64_t offset, std::span<uint8_t> into) override {
    return call("read", std::string(path), static_cast<double>(offset), into).transform([](const val& count) {
      return count.as<size_t>();
    });
  }

  java::FileResult<void> create(std::string_view path) override { return change("create", std::string(path)); }

  java::FileResult<void> append(std::string_view path, std::span<const uint8_t> bytes) override {
    return change("append", std::string(path), bytes);
  }

  // The buffer must never change.
  java::FileResult<void> appendBuffer(std::string_view path, const val& buffer) {
    return change("append", std::string(path), val::global("Uint8Array").new_(buffer), true);
  }

  java::FileResult<void> makeDirectories(std::string_view path) override {
    return change("makeDirectories", std::string(path));
  }

  java::FileResult<void> remove(std::string_view path) override { return change("remove", std::string(path)); }

  java::FileResult<void> rename(std::string_view from, std::string_view to) override {
    return change("rename", std::string(from), std::string(to));
  }

 private:
  static java::FileInfo toFileInfo(const val& info) {
    return {.name = info["name"].as<std::string>(),
            .isDirectory = info["isDirectory"].as<bool>(),
            .length = static_cast<int64_t>(info["length"].as<double>())};
  }

  // Bytes become a Uint8Array only while the call is made, after all that may allocate.
  template <class T>
  static auto toArgument(const T& argument) {
    if constexpr (std::is_convertible_v<T, shuffle::ByteView>) {
      return emscripten::typed_memory_view(argument.size(), static_cast<const uint8_t*>(argument.data()));
    } else {
      return val(argument);
    }
  }

  template <class... Arguments>
  java::FileResult<val> call(const char* method, const Arguments&... arguments) {
    const val answer = fileCall_(val(method), toArgument(arguments)...);
    if (const val error = answer["error"]; error.isString()) return std::unexpected(error.as<std::string>());
    return answer["value"];
  }

  template <class... Arguments>
  java::FileResult<void> change(const char* method, const Arguments&... arguments) {
    return call(method, arguments...).transform([](const val&) {});
  }

  val fileCall_;
};

}  // namespace shufflelab::wasm
