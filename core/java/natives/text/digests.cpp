#include <boost/hash2/md5.hpp>
#include <boost/hash2/sha1.hpp>
#include <boost/hash2/sha2.hpp>

#include "core/java/natives/text/text.h"

namespace shufflelab::java {
namespace {

template <class Algorithm>
void addDigest(Natives& natives, const std::string& method) {
  natives.add("java.security.MessageDigest." + method, [](Vm& vm, Array& message) {
    Algorithm algorithm;
    algorithm.update(message.elements<uint8_t>().data(), message.length);
    auto digest = algorithm.result();
    Array* result = vm.newArray(ValueKind::Byte, static_cast<int32_t>(digest.size()));
    std::copy(digest.begin(), digest.end(), result->elements<uint8_t>().begin());
    return result;
  });
}

}  // namespace

void addDigestNatives(Natives& natives) {
  addDigest<boost::hash2::md5_128>(natives, "md5");
  addDigest<boost::hash2::sha1_160>(natives, "sha1");
  addDigest<boost::hash2::sha2_224>(natives, "sha224");
  addDigest<boost::hash2::sha2_256>(natives, "sha256");
  addDigest<boost::hash2::sha2_384>(natives, "sha384");
  addDigest<boost::hash2::sha2_512>(natives, "sha512");
}

}  // namespace shufflelab::java
