# How the project's libraries and programs are made.

function(gfxspec_set_options target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
    -ffunction-sections -fdata-sections
    $<$<BOOL:${GFXSPEC_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # These fire inside std::string on sound code (GCC bug 105651, among others).
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  target_compile_definitions(${target} PRIVATE
    GFXSPEC_VERSION="${PROJECT_VERSION}")
  # Drop the parts of LLVM, and the libraries behind them, that nothing calls.
  target_link_options(${target} PRIVATE LINKER:--gc-sections,--as-needed)
endfunction()

function(gfxspec_add_tool name)
  add_executable(${name} ${ARGN})
  gfxspec_set_options(${name})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

# gfxspec_add_layer(<Name> [SOURCES ...] [USES <layer>...] [LLVM <library>...])
#
# Makes gfxspec::<Name>. In the build tree each layer has an include folder of
# its own, made of links, so that using a layer that USES omits fails to compile.
function(gfxspec_add_layer name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;LLVM" ${ARGN})
  set(target gfxspec${name})
  if(ARG_SOURCES)
    list(TRANSFORM ARG_SOURCES PREPEND ${name}/)
    add_library(${target} STATIC ${ARG_SOURCES})
    gfxspec_set_options(${target})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  add_library(gfxspec::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})

  set(view ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${view}/gfxspec)
  foreach(entry ${name} ${name}.h)
    if(EXISTS ${PROJECT_SOURCE_DIR}/include/gfxspec/${entry})
      file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/gfxspec/${entry}
        ${view}/gfxspec/${entry} SYMBOLIC)
    endif()
  endforeach()
  target_include_directories(${target} ${scope}
    $<BUILD_INTERFACE:${view}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_features(${target} ${scope} cxx_std_20)

  list(TRANSFORM ARG_USES PREPEND gfxspec)
  target_link_libraries(${target} ${scope} ${ARG_USES})
  if(ARG_LLVM)
    target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(${target} PRIVATE ${ARG_LLVM} Threads::Threads)
  endif()
endfunction()
