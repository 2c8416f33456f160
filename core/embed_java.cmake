# Script: writes OUTPUT, a C++ file whose FUNCTION returns the Java files under ROOT as LibraryFiles.
file(GLOB_RECURSE paths RELATIVE "${ROOT}" "${ROOT}/*.java")
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"\nusing namespace std::string_view_literals;\n"
                       "static constexpr shufflelab::java::LibraryFile kFiles[] = {\n")
foreach(path IN LISTS paths)
  file(READ "${ROOT}/${path}" text)
  string(REGEX REPLACE "\\.java$" "" name "${path}")
  string(REPLACE "/" "." name "${name}")
  file(APPEND "${OUTPUT}" "{\"${name}\"sv, {R\"java(${text})java\", ")
  string(LENGTH "${text}" length)
  file(APPEND "${OUTPUT}" "${length}}},\n")
endforeach()
file(APPEND "${OUTPUT}" "};\nstd::span<const shufflelab::java::LibraryFile> ${FUNCTION}() { return kFiles; }\n")
