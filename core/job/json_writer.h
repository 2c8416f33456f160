#pragma once

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace shufflelab::job {

// Writes JSON. A plain struct becomes an object with its fields' names; an enum needs a jsonName() of its own.
class JsonWriter {
 public:
  void write(std::string_view text);

  template <class T>
  void write(const std::optional<T>& value) {
    value ? write(*value) : literal("null");
  }

  template <class T>
  void write(const std::vector<T>& values) {
    open('[');
    for (const T& value : values) write(value);
    close(']');
  }

  template <class T>
    requires(!std::is_convertible_v<T, std::string_view>)
  void write(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      literal(value ? "true" : "false");
    } else if constexpr (std::is_integral_v<T>) {
      literal(std::to_string(value));
    } else if constexpr (std::is_enum_v<T>) {
      write(jsonName(value));
    } else {
      open('{');
      fields(value);
      close('}');
    }
  }

  // For objects and arrays that no struct describes.
  void open(char bracket);
  void close(char bracket);
  void key(std::string_view name);
  // A value that is JSON already.
  void literal(std::string_view text);
  template <class T>
  void member(std::string_view name, const T& value) {
    key(name);
    write(value);
  }
  template <class T>
  void fields(const T& value) {
    static constexpr auto kNames = boost::pfr::names_as_array<T>();
    boost::pfr::for_each_field(value, [&](const auto& field, size_t index) { member(kNames[index], field); });
  }

  std::string take() { return std::move(json_); }

 private:
  std::string json_;
  bool needsComma_ = false;
};

template <class T>
std::string jsonOf(const T& value) {
  JsonWriter writer;
  writer.write(value);
  return writer.take();
}

}  // namespace shufflelab::job
