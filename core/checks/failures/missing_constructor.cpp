
#include "core/checks/failures/failures.h"
#include "core/checks/lab/text.h"

namespace shufflelab::checks {

std::optional<Finding> missingConstructor(const Accident& accident) {
  const auto name = between(accident.text, "java.lang.NoSuchMethodException: ", ".<init>()");
  if (!name) return std::nullopt;
  const Code& code = accident.code;
  const Code::Class* type = code.find(*name);
  const std::string simple = simpleName(*name);
  if (type != nullptr && type->name != type->binaryName && (type->modifiers & java::kStatic) == 0) {
    const java::SourceRange keyword = code.keywordOf(*type);
    return Finding{.check = "inner-class-not-static",
                   .message = phrase("Hadoop cannot create {a}, because a nested class without static needs an object "
                                     "of the class around it.",
                                     simple),
                   .fix = phrase("Declare it as static."),
                   .source = Code::lineOf(keyword),
                   .evidence = {{phrase("Declared"), std::string(trimmed(code.text(Code::lineOf(keyword))))}},
                   .edit = Edit{keyword, "static class"}};
  }
  Finding finding{
      .check = "missing-constructor",
      .level = Level::Note,
      .message = phrase("Hadoop creates {a} itself, and for that needs a constructor without arguments.", simple),
      .fix = phrase("Add one, in a subclass if the class is not yours."),
      .source = code.lineOf(*name)};
  if (type != nullptr && type->supertypes.front().name == "java.lang.Object") {
    finding.edit = code.addMember(*type, "public " + simple + "() {}");
  }
  return finding;
}

}  // namespace shufflelab::checks
