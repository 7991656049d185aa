function(gfxspec_add_fuzzer name source layer)
  gfxspec_add_tool(gfxspec-fuzz-${name} ${source})
  target_compile_options(gfxspec-fuzz-${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(gfxspec-fuzz-${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(gfxspec-fuzz-${name} PRIVATE gfxspec${layer})
endfunction()

gfxspec_add_fuzzer(address Address.cpp LDS)
gfxspec_add_fuzzer(code-object CodeObject.cpp CodeObject)
# These are the same program, with seeds of their own.
foreach(name assembly host kpack package)
  add_custom_target(gfxspec-fuzz-${name} ALL
    COMMAND ${CMAKE_COMMAND} -E create_symlink gfxspec-fuzz-code-object
      ${PROJECT_BINARY_DIR}/bin/gfxspec-fuzz-${name}
    DEPENDS gfxspec-fuzz-code-object)
endforeach()
gfxspec_add_fuzzer(machine-code MachineCode.cpp MachineCode)
gfxspec_add_fuzzer(records Records.cpp CodeObject)
target_link_libraries(gfxspec-fuzz-records PRIVATE gfxspecLLVM)
target_include_directories(gfxspec-fuzz-records PRIVATE ${PROJECT_SOURCE_DIR}/lib/CodeObject)
gfxspec_add_fuzzer(saved-report SavedReport.cpp CodeObject)
target_link_libraries(gfxspec-fuzz-saved-report PRIVATE gfxspecLLVM)
gfxspec_add_fuzzer(target-name TargetName.cpp Lookup)
