cmake_minimum_required(VERSION 3.25)
# LLVM's package file runs checks that need a C compiler.
project(gfxspec VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "The checked source of facts about AMD GPUs")

option(GFXSPEC_BUILD_TOOLS "Build the gfxspec command" ${PROJECT_IS_TOP_LEVEL})
option(GFXSPEC_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GFXSPEC_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(GFXSPEC_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(GFXSPEC_BUILD_PYTHON "Build the Python module" OFF)
option(GFXSPEC_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(GFXSPEC_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

include(GNUInstallDirs)
include(cmake/LLVM.cmake)
include(cmake/Targets.cmake)

add_subdirectory(utils/TableGen)
add_subdirectory(td)
add_subdirectory(lib)
if(GFXSPEC_BUILD_TOOLS)
  add_subdirectory(tools/gfxspec)
endif()
