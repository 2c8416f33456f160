#include "core/java/natives/zlib.h"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>
#include <string>
#include <unordered_map>
#include <variant>

#include "core/java/natives/data_streams.h"

namespace shufflelab::java {
namespace {

namespace zlib = boost::beast::zlib;

// A stream's memory, up to 300 KB, lies outside the Java heap and its limit.
constexpr size_t kMaxOpenStreams = 1024;
constexpr int kWindowBits = 15;
constexpr int kMemoryLevel = 8;  // zlib's default; the compressed bytes depend on it.

struct Streams {
  explicit Streams(Vm& /*vm*/) {}

  std::unordered_map<int32_t, std::variant<zlib::inflate_stream, zlib::deflate_stream>> open;
  int32_t last = 0;
};

template <class Stream, class... Settings>
int32_t openStream(Vm& vm, Settings... settings) {
  auto& streams = vm.state<Streams>();
  if (streams.open.size() == kMaxOpenStreams) {
    vm.raise("java.lang.OutOfMemoryError",
             std::to_string(kMaxOpenStreams) + " compressed streams are open; close each one after use");
  }
  streams.open[++streams.last].emplace<Stream>().reset(settings...);
  return streams.last;
}

// The modes are numbered as in Deflater.java and Zlib.java.
zlib::Flush flushMode(int32_t mode) {
  switch (mode) {
    case 2: return zlib::Flush::sync;
    case 3: return zlib::Flush::full;
    case 4: return zlib::Flush::finish;
    default: return zlib::Flush::none;
  }
}

void run(Vm& vm, int32_t id, std::span<const uint8_t> in, std::span<uint8_t> out, int32_t flush, Array& progress) {
  auto& open = vm.state<Streams>().open;
  const auto stream = open.find(id);
  if (stream == open.end() || progress.length < 3) vm.raise("java.lang.IllegalStateException", "The stream is closed");

  zlib::z_params buffers;
  buffers.next_in = in.data();
  buffers.avail_in = in.size();
  buffers.next_out = out.data();
  buffers.avail_out = out.size();
  boost::beast::error_code status;
  std::visit([&](auto& codec) { codec.write(buffers, flushMode(flush), status); }, stream->second);
  const bool finished = status == zlib::error::end_of_stream;
  if (status && !finished && status != zlib::error::need_buffers) {
    vm.raise("java.util.zip.DataFormatException", status.message());
  }

  constexpr int kUnusedBitsMask = 63;
  const bool inflated = finished && std::holds_alternative<zlib::inflate_stream>(stream->second);
  const int readAhead = inflated ? (buffers.data_type & kUnusedBitsMask) / 8 : 0;
  const auto results = progress.elements<int32_t>();
  results[0] = static_cast<int32_t>(in.size() - buffers.avail_in) - readAhead;
  results[1] = static_cast<int32_t>(out.size() - buffers.avail_out);
  results[2] = finished ? 1 : 0;
  vm.charge(int64_t{results[0]} + results[1]);
}

int32_t adler32(uint32_t adler, std::span<const uint8_t> bytes) {
  constexpr uint64_t kModulus = 65521;
  uint64_t sum = adler & 0xFFFF;
  uint64_t sumOfSums = adler >> 16;
  for (const uint8_t byte : bytes) {
    sum += byte;
    if (sum >= kModulus) sum -= kModulus;
    sumOfSums += sum;
  }
  return static_cast<int32_t>(sumOfSums % kModulus << 16 | sum);
}

}  // namespace

void addZlibNatives(Natives& natives) {
  const std::string name = "shufflelab.zip.Zlib.";
  natives.add(name + "openDeflater", [](Vm& vm, int32_t level, int32_t strategy) {
    if (level < 0 || level > 9) vm.raise("java.lang.IllegalArgumentException", "invalid compression level");
    return openStream<zlib::deflate_stream>(vm, level, kWindowBits, kMemoryLevel,
                                            static_cast<zlib::Strategy>(strategy));
  });
  natives.add(name + "openInflater", [](Vm& vm) { return openStream<zlib::inflate_stream>(vm, kWindowBits); });
  natives.add(name + "run", [](Vm& vm, int32_t id, Array& in, int32_t inStart, int32_t inLength, Array& out,
                               int32_t outStart, int32_t outLength, int32_t flush, Array& progress) {
    run(vm, id, byteRange(vm, in, inStart, inLength), byteRange(vm, out, outStart, outLength), flush, progress);
  });
  natives.add(name + "close", [](Vm& vm, int32_t id) { vm.state<Streams>().open.erase(id); });
  natives.add(name + "crc32", [](Vm& vm, int32_t crc, Array& array, int32_t start, int32_t length) {
    const auto bytes = byteRange(vm, array, start, length);
    boost::crc_32_type checksum(__builtin_bitreverse32(~static_cast<uint32_t>(crc)));
    checksum.process_bytes(bytes.data(), bytes.size());
    return static_cast<int32_t>(checksum.checksum());
  });
  natives.add(name + "adler32", [](Vm& vm, int32_t adler, Array& array, int32_t start, int32_t length) {
    return adler32(static_cast<uint32_t>(adler), byteRange(vm, array, start, length));
  });
}

}  // namespace shufflelab::java
