cmake_minimum_required(VERSION 3.28)
project(ShuffleLab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(shufflelab_options INTERFACE)
target_include_directories(shufflelab_options INTERFACE ${PROJECT_SOURCE_DIR})
# Java's integers wrap, its floating point is never fused, and the VM reads one slot as several types.
target_compile_options(shufflelab_options INTERFACE -fwrapv -ffp-contract=off -fno-strict-aliasing -Wall -Wextra
                                                    -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  target_compile_options(shufflelab_options INTERFACE -msimd128 -fwasm-exceptions)
  target_link_options(shufflelab_options INTERFACE -fwasm-exceptions)
  # The header-only libraries share a folder with native headers that Emscripten must not see.
  set(headers ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${headers})
  foreach(library boost fast_float nlohmann)
    file(CREATE_LINK ${CMAKE_PREFIX_PATH}/include/${library} ${headers}/${library} SYMBOLIC)
  endforeach()
  target_include_directories(shufflelab_options SYSTEM INTERFACE ${headers})
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
