#pragma once

#include "core/java/syntax/ast.h"

namespace shufflelab::java {

// Whether a lambda could implement a void method, and one with a result, judged by its syntax alone.
struct LambdaShape {
  bool fitsVoid = false;
  bool fitsValue = false;
};

LambdaShape shapeOf(const ast::Lambda& lambda);

}  // namespace shufflelab::java
