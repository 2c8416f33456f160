#pragma once

#include <memory_resource>
#include <type_traits>
#include <utility>
#include <vector>

namespace shufflelab::java {

// Owns a graph of nodes that point at each other and die together. Addresses are stable.
class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() {
    for (const auto& [node, destroy] : destructors_) destroy(node);
  }

  template <class T, class... Args>
  T* make(Args&&... args) {
    T* node = new (memory_.allocate(sizeof(T), alignof(T))) T{std::forward<Args>(args)...};
    if constexpr (!std::is_trivially_destructible_v<T>) {
      destructors_.emplace_back(node, [](void* dying) { static_cast<T*>(dying)->~T(); });
    }
    return node;
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
  std::vector<std::pair<void*, void (*)(void*)>> destructors_;
};

}  // namespace shufflelab::java
