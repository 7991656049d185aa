# Rules, computed fields and printers register themselves, so a new one is only
# a new file.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
gfxspec_add_tool(gfxspec-tblgen ${sources})
target_include_directories(gfxspec-tblgen PRIVATE .)
target_link_libraries(gfxspec-tblgen PRIVATE gfxspecSupport gfxspecLLVM LLVMTableGen)

# The program carries the standard tables, for input that declares none.
set(declarations "")
foreach(file ${PROJECT_SOURCE_DIR}/td/Columns.td ${PROJECT_SOURCE_DIR}/td/Tables.td)
  file(READ ${file} text)
  string(APPEND declarations "${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
set(generated ${CMAKE_CURRENT_BINARY_DIR}/StandardDeclarations.cpp)
file(CONFIGURE OUTPUT ${generated} @ONLY CONTENT [[
namespace gfxspec::tblgen {
extern const char StandardDeclarationsText[] = R"td(@declarations@)td";
} // namespace gfxspec::tblgen
]])
target_sources(gfxspec-tblgen PRIVATE ${generated})
set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Two halves keep two cores busy.
set_target_properties(gfxspec-tblgen PROPERTIES UNITY_BUILD_BATCH_SIZE 16)

# Everything waits for the generator, and its own time goes on parsing, in LLVM.
target_compile_options(gfxspec-tblgen PRIVATE -O0)
