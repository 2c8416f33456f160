#pragma once

// A task's files and segments travel as arrays of ArrayBuffers: a FileContents' pieces, and then its tail.

#include <memory>
#include <utility>

#include "core/job/file_contents.h"
#include "wasm/bindings/host_file_system.h"
#include "wasm/bindings/values.h"

namespace shufflelab::wasm {

struct HostPiece final : job::FileContents::Piece {
  explicit HostPiece(val bytes) : buffer(std::move(bytes)) {}

  static std::unique_ptr<Piece> make(shuffle::ByteView bytes) {
    return std::make_unique<HostPiece>(toArrayBuffer(bytes));
  }

  void read(size_t offset, std::span<uint8_t> into) const override {
    viewOf(into).call<void>("set", val::global("Uint8Array").new_(buffer, offset, into.size()));
  }

  java::FileResult<void> appendTo(java::FileSystem& files, std::string_view path) const override {
    auto* host = dynamic_cast<HostFileSystem*>(&files);
    return host != nullptr ? host->appendBuffer(path, buffer) : Piece::appendTo(files, path);
  }

  val buffer;
};

// Requires that HostPiece::make made the pieces.
inline val toBuffers(const job::FileContents& contents) {
  val buffers = val::array();
  for (const auto& piece : contents.pieces()) buffers.call<void>("push", static_cast<const HostPiece&>(*piece).buffer);
  buffers.call<void>("push", toArrayBuffer(contents.tail()));
  return buffers;
}

inline job::FileContents toContents(const val& buffers) {
  job::FileContents::Pieces pieces;
  const size_t last = buffers["length"].as<size_t>() - 1;
  for (size_t index = 0; index < last; ++index) pieces.push_back(std::make_unique<HostPiece>(buffers[index]));
  return {std::move(pieces), toBytes(buffers[last])};
}

}  // namespace shufflelab::wasm
