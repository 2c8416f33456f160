find_package(GTest REQUIRED)

# One test program per folder of unit/, linked with the layer of the same name.
foreach(layer shuffle java_syntax java job)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    target_link_libraries(${layer}_test ${layer} GTest::gtest_main GTest::gmock)
    add_test(NAME ${layer} COMMAND ${layer}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
