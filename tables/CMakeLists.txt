# For FetchContent with SOURCE_SUBDIR tables, or add_subdirectory. It builds
# nothing and needs no LLVM. It gives the gfxspec_* functions, and the C header
# as gfxspec::Tables.
cmake_minimum_required(VERSION 3.18...3.25)
project(gfxspec-tables LANGUAGES NONE)

include(cmake/GfxspecTables.cmake)

add_library(gfxspecTables INTERFACE)
add_library(gfxspec::Tables ALIAS gfxspecTables)
target_include_directories(gfxspecTables INTERFACE c)
