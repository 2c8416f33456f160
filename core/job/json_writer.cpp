#include "core/job/json_writer.h"

#include "core/java/common/utf.h"

namespace shufflelab::job {

void JsonWriter::write(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  literal("\"");
  while (!text.empty()) {
    const java::DecodedCharacter next = java::decodeFirst(text);
    if (next.malformed) {
      json_ += "\uFFFD";
    } else if (next.codePoint < ' ' || next.codePoint == '"' || next.codePoint == '\\') {
      json_.append("\\u00").append({kHex[next.codePoint / 16], kHex[next.codePoint % 16]});
    } else {
      json_ += text.substr(0, next.length);
    }
    text.remove_prefix(next.length);
  }
  json_ += '"';
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  needsComma_ = false;
}

void JsonWriter::close(char bracket) {
  json_ += bracket;
  needsComma_ = true;
}

void JsonWriter::key(std::string_view name) {
  write(name);
  json_ += ':';
  needsComma_ = false;
}

void JsonWriter::literal(std::string_view text) {
  if (needsComma_) json_ += ',';
  json_ += text;
  needsComma_ = true;
}

}  // namespace shufflelab::job
