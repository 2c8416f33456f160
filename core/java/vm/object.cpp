#include "core/java/vm/object.h"

#include "core/java/common/utf.h"

namespace shufflelab::java {

std::string String::toUtf8() {
  if (wide) return java::toUtf8({utf16().data(), utf16().size()});
  const std::string_view bytes(reinterpret_cast<const char*>(latin1().data()), latin1().size());
  return isAscii(bytes) ? std::string(bytes) : java::toUtf8(std::u16string(latin1().begin(), latin1().end()));
}

}  // namespace shufflelab::java
