gfxspec_add_shared_library(gfxspecC gfxspec
  Boundary.cpp Kernel.cpp LDS.cpp Query.cpp Target.cpp)
add_library(gfxspec::C ALIAS gfxspecC)
gfxspec_export_only(gfxspecC gfxspec_*)
target_link_libraries(gfxspecC PRIVATE gfxspecCommands gfxspecFileCommands)

set(view ${PROJECT_BINARY_DIR}/layers/C)
file(MAKE_DIRECTORY ${view})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/gfxspec-c ${view}/gfxspec-c SYMBOLIC)
target_include_directories(gfxspecC PUBLIC $<BUILD_INTERFACE:${view}>)

gfxspec_install_library(gfxspecC C)
