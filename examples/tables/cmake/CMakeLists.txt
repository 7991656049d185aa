# Checks GPU_TARGETS, picks the targets that get an MFMA kernel, and builds the C
# example. With -DGFXSPEC_GIT_URL=<url> it fetches the tables.
cmake_minimum_required(VERSION 3.18...3.25)
project(describe LANGUAGES C)

if(GFXSPEC_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gfxspec
    GIT_REPOSITORY ${GFXSPEC_GIT_URL} GIT_TAG HEAD SOURCE_SUBDIR tables)
  FetchContent_MakeAvailable(gfxspec)
else()
  add_subdirectory(../../../tables gfxspec)
endif()

set(GPU_TARGETS "gfx110X-all;gfx942" CACHE STRING "The GPUs and families to build for")
gfxspec_expand_targets(targets "${GPU_TARGETS}")
gfxspec_filter_targets(mfma_targets "${targets}" HAS mai-insts)
message(STATUS "Targets: ${targets}")
foreach(target IN LISTS mfma_targets)
  gfxspec_get(lds_bytes ${target} lds_addressable_bytes)
  message(STATUS "MFMA kernel for ${target}, with ${lds_bytes} bytes of LDS")
endforeach()

add_executable(describe ../describe.c)
target_link_libraries(describe PRIVATE gfxspec::Tables)
