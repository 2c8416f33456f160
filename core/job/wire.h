#pragma once

// Plain structs as bytes, for the way between two workers that run the same build.

#include <boost/pfr/core.hpp>
#include <optional>
#include <stdexcept>
#include <type_traits>

#include "core/shuffle/bytes.h"

namespace shufflelab::job::wire {

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept Sequence = requires(T sequence) { sequence.resize(0); };
template <class T>
concept ByteSequence = Sequence<T> && sizeof(typename T::value_type) == 1;

inline void putBytes(shuffle::Bytes& out, const void* data, size_t size) {
  const auto* bytes = static_cast<const uint8_t*>(data);
  out.insert(out.end(), bytes, bytes + size);
}

inline void takeBytes(shuffle::ByteView& in, void* data, size_t size) {
  if (size > in.size()) throw std::invalid_argument("A message between workers was cut short");
  std::copy_n(in.data(), size, static_cast<uint8_t*>(data));
  in = in.subspan(size);
}

template <class T>
void put(shuffle::Bytes& out, const T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    putBytes(out, &value, sizeof value);
  } else if constexpr (Optional<T>) {
    put(out, value.has_value());
    if (value) put(out, *value);
  } else if constexpr (Sequence<T>) {
    put(out, value.size());
    if constexpr (ByteSequence<T>) {
      putBytes(out, value.data(), value.size());
    } else {
      for (const auto& element : value) put(out, element);
    }
  } else {
    boost::pfr::for_each_field(value, [&](const auto& field) { put(out, field); });
  }
}

template <class T>
T take(shuffle::ByteView& in) {
  T value{};
  if constexpr (std::is_trivially_copyable_v<T>) {
    takeBytes(in, &value, sizeof value);
  } else if constexpr (Optional<T>) {
    if (take<bool>(in)) value = take<typename T::value_type>(in);
  } else if constexpr (Sequence<T>) {
    value.resize(take<size_t>(in));
    if constexpr (ByteSequence<T>) {
      takeBytes(in, value.data(), value.size());
    } else {
      for (auto& element : value) element = take<typename T::value_type>(in);
    }
  } else {
    boost::pfr::for_each_field(value, [&]<class Field>(Field& field) { field = take<Field>(in); });
  }
  return value;
}

}  // namespace shufflelab::job::wire
