find_package(GTest REQUIRED)

# One test program per folder of unit/, linked with the layer of the same name.
foreach(layer shuffle java_syntax java job checks)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    target_link_libraries(${layer}_test ${layer} GTest::gtest_main GTest::gmock)
    add_test(NAME ${layer} COMMAND ${layer}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()

add_executable(library_api tools/library_api.cpp)
target_link_libraries(library_api job)

add_executable(job_runner tools/job_runner.cpp)
target_link_libraries(job_runner job)

add_library(sandbox STATIC tools/sandbox.cpp)
target_link_libraries(sandbox job)

add_executable(java_runner tools/java_runner.cpp)
target_link_libraries(java_runner sandbox)
add_test(NAME java_library COMMAND java_runner --check-library)
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/java java/*)
foreach(area ${areas})
  add_test(NAME java_${area} COMMAND java_runner ${CMAKE_CURRENT_SOURCE_DIR}/java/${area})
endforeach()

# The same with a collection after every allocation, apart from the tests that allocate too often for that.
file(GLOB_RECURSE collected CONFIGURE_DEPENDS java/*.java)
foreach(
  slow
  errors/ BigDecimals Boxes CommonsLang Encodings /Formats GuavaCollections MapOrders Normalization NumberFormats
  Partitioners ReadSequences Regexes Scanners SharedCollections Sorting /Strings TimeArithmetic TimeFormats)
  list(FILTER collected EXCLUDE REGEX "${slow}[^/]*$")
endforeach()
add_test(NAME java_collect_always COMMAND java_runner --collect-always ${collected})

add_subdirectory(fuzz)
