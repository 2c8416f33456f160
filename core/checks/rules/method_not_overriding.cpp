#include <algorithm>
#include <cctype>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

using Member = Code::Member;

// A method that Hadoop calls, and for which it has a version of its own.
struct Hook {
  std::string name;
  std::vector<std::string> parameters;
};

std::string signatureOf(std::string_view name, const std::vector<std::string>& parameters) {
  std::string text = std::string(name) + '(';
  for (const std::string& type : parameters) text += (text.back() == '(' ? "" : ", ") + type;
  return text + ')';
}

// "Iterable<Text>", of "java.lang.Iterable<org.apache.hadoop.io.Text>".
std::string withoutPackages(std::string_view type) {
  if (type.ends_with(".Context")) return "Context";
  std::string text;
  for (const char letter : type) {
    if (letter != '.') {
      text += letter;
    } else {
      text.resize(text.find_last_of("<, ") + 1);
    }
  }
  return text;
}

std::vector<Hook> hooksOf(const Code::Class& type) {
  for (const auto& [name, arguments] : type.supertypes) {
    const std::string key = arguments.empty() ? "Object" : withoutPackages(arguments[0]);
    const std::string value = arguments.size() < 2 ? "Object" : withoutPackages(arguments[1]);
    const Hook setup{"setup", {"Context"}};
    const Hook cleanup{"cleanup", {"Context"}};
    if (name == "org.apache.hadoop.mapreduce.Mapper") return {{"map", {key, value, "Context"}}, setup, cleanup};
    if (name == "org.apache.hadoop.mapreduce.Reducer") {
      return {{"reduce", {key, "Iterable<" + value + '>', "Context"}}, setup, cleanup};
    }
    if (name == "org.apache.hadoop.mapred.MapReduceBase") return {{"configure", {"JobConf"}}, {"close", {}}};
    if (name == "org.apache.hadoop.io.WritableComparator")
      return {{"compare", {"WritableComparable", "WritableComparable"}}};
  }
  return {};
}

bool isMeantAs(const Member& method, const Hook& hook) {
  const auto sameLetter = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  if (std::ranges::equal(method.name, hook.name, sameLetter)) return true;
  return hook.parameters.size() == 3 && method.parameters.size() == 3 && method.parameters.back().ends_with(".Context");
}

// A helper that the user's own code calls may have any name.
bool isCalled(const Code& code, std::string_view className, const Member& method) {
  int places = 0;
  for (const Code::Class* type : code.lineage(className)) {
    const std::string_view text = code.text(type->range);
    for (const size_t at : placesOfWord(text, method.name)) {
      const std::string_view before = text.substr(0, at);
      const std::string_view line = before.substr(before.find_last_of('\n') + 1);
      const bool isComment = line.contains("//") || trimmed(line).starts_with('*') || line.contains("/*");
      const bool isOthers = before.ends_with('.') && !before.ends_with("this.");
      const bool isCall = trimmed(text.substr(at + method.name.size())).starts_with('(') || before.ends_with("::");
      places += static_cast<int>(isCall && !isComment && !isOthers);
    }
  }
  return places > 1;
}

Finding describe(const Code& code, const Code::Class& type, const Member& method, const Hook& hook) {
  std::vector<std::string> parameters;
  std::ranges::transform(method.parameters, std::back_inserter(parameters), withoutPackages);
  const bool needsOnlyName =
      parameters == hook.parameters && (method.modifiers & (java::kPublic | java::kProtected)) != 0;
  return {.message = phrase("Hadoop never calls {a}.{b}, which overrides nothing; the inherited {c} runs in its place.",
                            simpleName(type.name), method.name, hook.name),
          .fix = phrase("Give it the signature that Hadoop calls, and add @Override so that the compiler checks it."),
          .source = Code::lineOf(code.nameOf(method)),
          .evidence = {{phrase("Yours"), signatureOf(method.name, parameters)},
                       {phrase("Hadoop calls"), signatureOf(hook.name, hook.parameters)}},
          .edit = needsOnlyName ? std::optional(Edit{code.nameOf(method), hook.name}) : std::nullopt};
}

std::optional<Finding> checkClass(const Code& code, std::string_view className) {
  const Code::Class* used = code.find(className);
  if (used == nullptr) return std::nullopt;
  for (const Hook& hook : hooksOf(*used)) {
    if (code.method(className, {hook.name}) != nullptr) continue;
    for (const Code::Class* type : code.lineage(className)) {
      for (const Member& method : type->methods) {
        if (!method.overrides && isMeantAs(method, hook) && !isCalled(code, className, method))
          return describe(code, *type, method, hook);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Verdict methodNotOverriding(Trial& trial) {
  const job::JobClasses& classes = trial.classes;
  std::vector<std::optional<std::string>> used{classes.mapper};
  // MultipleInputs and ChainMapper stand in for the user's mappers.
  for (const Code::Call& call : trial.code.outline().calls) {
    if (trial.code.find(classes.mapper) != nullptr || (call.method != "addInputPath" && call.method != "addMapper"))
      continue;
    for (const java::Outline::Argument& argument : call.arguments) {
      const auto& all = trial.code.outline().classes;
      if (const auto type = std::ranges::find(all, argument.classLiteral, &Code::Class::name); type != all.end())
        used.emplace_back(type->binaryName);
    }
  }
  // If a map has failed, the reducer is not the cause.
  const bool reduces = !trial.job.reduces.empty() && trial.job.reduces.front().state != job::TaskReport::State::NotRun;
  if (reduces) {
    used.insert(used.end(), {classes.reducer, classes.combiner, classes.sortComparator, classes.groupingComparator});
  }
  for (const auto& name : used) {
    auto finding = checkClass(trial.code, name.value_or(""));
    if (!finding) continue;
    if (!trial.job.succeeded) finding->level = Level::Note;
    co_return finding;
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
