#pragma once

// A program's declarations and calls as plain data, for tools that read and edit its source.
// Types are written in full: "java.util.List<org.apache.hadoop.io.Text>", "a.Outer.Inner", "int[]".

#include <optional>
#include <string>
#include <vector>

#include "core/java/common/modifiers.h"
#include "core/java/syntax/source.h"

namespace shufflelab::java {

struct SourceRange {
  std::string file;
  Position begin;
  Position end;
};

struct Outline {
  struct Supertype {
    std::string name;
    std::vector<std::string> arguments;  // Empty if raw.
  };
  struct Member {
    std::string name;  // "<init>" for a constructor.
    std::string type;  // A field's type or a method's result.
    std::vector<std::string> parameters;
    Modifiers modifiers = 0;
    SourceRange range;
    bool overrides = false;
  };
  struct Class {
    std::string name;
    std::string binaryName;
    Modifiers modifiers = 0;
    SourceRange range;                  // Ends after the closing brace.
    std::vector<Supertype> supertypes;  // Direct and indirect.
    std::vector<Member> fields;
    std::vector<Member> methods;
  };
  struct Argument {
    SourceRange range;
    std::string type;
    std::string classLiteral;             // The X of `X.class`, or empty.
    std::optional<std::string> constant;  // A constant expression's value, as string concatenation writes it.
  };
  // A call of a library method or constructor from users' code.
  struct Call {
    std::string owner;   // The class that declares it.
    std::string method;  // "<init>" for a constructor.
    std::string enclosingClass;
    SourceRange range;
    std::optional<SourceRange> receiver;
    SourceRange statement;        // The innermost statement that holds the call and stands directly in a block.
    bool wholeStatement = false;  // That statement is nothing but this call.
    std::vector<Argument> arguments;
  };
  struct Import {
    std::string name;  // With ".*" for a wildcard.
    SourceRange range;
  };
  struct File {
    std::string path;
    std::string package;
    std::optional<SourceRange> packageRange;
    std::vector<Import> imports;
  };

  std::vector<File> files;
  std::vector<Class> classes;  // Top-level and member classes, in source order.
  std::vector<Call> calls;     // In source order.
};

}  // namespace shufflelab::java
