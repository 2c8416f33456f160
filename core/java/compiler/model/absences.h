#pragma once

// What real Java and Hadoop have and the library does not, from absences.txt.

#include <string>
#include <string_view>
#include <vector>

namespace shufflelab::java {

// The qualified names of the absent top-level classes with this simple name.
std::vector<std::string> absentClassesNamed(std::string_view simpleName);
// Whether the library has no class at all of this real package.
bool isAbsentPackage(std::string_view package);
// The class's absent members of this name: "name" for a field or class, "name(int,String)" for a method.
std::vector<std::string_view> absentMembersNamed(std::string_view qualifiedClass, std::string_view name);

}  // namespace shufflelab::java
