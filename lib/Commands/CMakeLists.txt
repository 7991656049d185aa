# The commands, which the command line, Python and the C API all drive. They
# show LLVM's types, so they are not installed.

# Each command registers itself, and nothing refers to it by name, so a static
# library would drop it.
function(gfxspec_add_commands target)
  add_library(${target} OBJECT)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  gfxspec_set_options(${target})
  target_compile_options(${target} PRIVATE
    $<$<BOOL:${GFXSPEC_SANITIZE}>:-fsanitize=fuzzer-no-link>)
  target_include_directories(${target} PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PUBLIC gfxspecHost gfxspecTiling gfxspecLLVM)
endfunction()

# Those that read no file are apart, for builds that have no file system.
gfxspec_add_commands(gfxspecCommands Registry Targets Kernels LDS Tiling)
gfxspec_add_commands(gfxspecFileCommands Files Analyze)
target_link_libraries(gfxspecFileCommands PUBLIC gfxspecMachineCode)

# Each file of the pages becomes a string literal.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} Pages/*)
foreach(file ${pages})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${file}.inc CONTENT "R\"gfxspec(@text@)gfxspec\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
