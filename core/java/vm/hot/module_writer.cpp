#include "core/java/vm/hot/module_writer.h"

#include <algorithm>
#include <string>
#include <utility>

namespace shufflelab::java {
namespace {

using Bytes = std::vector<uint8_t>;

enum Section : uint8_t { kCustom = 0, kTypes = 1, kImports = 2, kFunctions = 3, kExports = 7, kCode = 10 };
enum External : uint8_t { kFunction = 0, kTable = 1, kMemory = 2 };
constexpr uint8_t kFunctionReference = 0x70;
constexpr uint8_t kFunctionType = 0x60;

void appendNumber(Bytes& to, size_t value) {
  for (; value >= 0x80; value >>= 7) to.push_back(value | 0x80);
  to.push_back(value);
}

void append(Bytes& to, const Bytes& bytes) { to.insert(to.end(), bytes.begin(), bytes.end()); }

void appendSized(Bytes& to, const Bytes& bytes) {
  appendNumber(to, bytes.size());
  append(to, bytes);
}

Bytes counted(size_t count) {
  Bytes bytes;
  appendNumber(bytes, count);
  return bytes;
}

}  // namespace

ModuleWriter::Local ModuleWriter::addLocal(Type type) {
  locals_.push_back(type);
  return parameters_ + locals_.size() - 1;
}

ModuleWriter& ModuleWriter::op(Wasm opcode) {
  const uint16_t code = std::to_underlying(opcode);
  if (code > 0xFF) body_.push_back(code >> 8);
  body_.push_back(code);
  return *this;
}

ModuleWriter& ModuleWriter::number(uint32_t value) {
  appendNumber(body_, value);
  return *this;
}

ModuleWriter& ModuleWriter::signedNumber(int64_t value) {
  for (; value < -0x40 || value >= 0x40; value >>= 7) body_.push_back(value | 0x80);
  body_.push_back(value & 0x7F);
  return *this;
}

ModuleWriter& ModuleWriter::call(AnyFunction function, Signature signature) {
  const size_t index = std::ranges::find(imports_, function) - imports_.begin();
  if (index == imports_.size()) {
    imports_.push_back(function);
    signatures_.push_back(signature);
  }
  return op(Wasm::Call).number(index);
}

ModuleWriter::Label ModuleWriter::open(Wasm opcode, Type result) {
  op(opcode).number(std::to_underlying(result));
  return ++depth_;
}

void ModuleWriter::close() {
  op(Wasm::End);
  --depth_;
}

std::vector<uint8_t> ModuleWriter::module(std::string_view name) const {
  // The first type is the function's own, and each import has another.
  const size_t own = imports_.size();
  Bytes types = counted(own + 1);
  for (size_t i = 0; i <= own; ++i) {
    const Signature signature = i > 0 ? signatures_[i - 1] : Signature{parameters_, Type::I32};
    types.push_back(kFunctionType);
    appendSized(types, Bytes(signature.parameters, std::to_underlying(Type::I32)));
    appendSized(types, Bytes(signature.result == Type::None ? 0 : 1, std::to_underlying(signature.result)));
  }

  Bytes imports = counted(own + 2);
  append(imports, {1, 'e', 1, 't', kTable, kFunctionReference, 0, 0});
  append(imports, {1, 'e', 1, 'm', kMemory, 0, 0});
  for (size_t i = 0; i < own; ++i) {
    const std::string number = std::to_string(i);
    append(imports, {1, 'e'});
    appendSized(imports, {number.begin(), number.end()});
    imports.push_back(kFunction);
    appendNumber(imports, i + 1);
  }

  Bytes functions = {1, 0};
  Bytes exports = {1, 1, 'f', kFunction};
  appendNumber(exports, own);

  Bytes function = counted(locals_.size());
  for (const Type type : locals_) append(function, {1, std::to_underlying(type)});
  append(function, body_);
  function.push_back(std::to_underlying(Wasm::End));
  Bytes code = counted(1);
  appendSized(code, function);

  Bytes functionNames = counted(1);
  appendNumber(functionNames, own);
  appendSized(functionNames, {name.begin(), name.end()});
  Bytes names = {4, 'n', 'a', 'm', 'e', 1};
  appendSized(names, functionNames);

  Bytes module = {0, 'a', 's', 'm', 1, 0, 0, 0};
  for (const auto& [id, section] : {std::pair{kTypes, &types},
                                    {kImports, &imports},
                                    {kFunctions, &functions},
                                    {kExports, &exports},
                                    {kCode, &code},
                                    {kCustom, &names}}) {
    module.push_back(id);
    appendSized(module, *section);
  }
  return module;
}

}  // namespace shufflelab::java
