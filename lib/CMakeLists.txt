gfxspec_add_layer(Support)

gfxspec_add_layer(Target USES Support)
target_include_directories(gfxspecTarget INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
add_dependencies(gfxspecTarget gfxspec-tables)

gfxspec_add_layer(Kernel USES Target)

gfxspec_add_layer(Lookup USES Target LLVM LLVMSupport SOURCES
  Cover.cpp Explain.cpp NameIndex.cpp ProductNames.cpp Targets.cpp Vocabulary.cpp)

gfxspec_add_layer(Host USES Target Lookup SOURCES Native.cpp Topology.cpp)

gfxspec_add_layer(LDS USES Target SOURCES
  AddressExpression.cpp Baselines.cpp Conflicts.cpp Layout.cpp ParseLayout.cpp
  Solver.cpp TileAccess.cpp)

gfxspec_add_layer(Tiling USES Target Kernel LDS SOURCES
  Convolution.cpp Cooperative.cpp Matmul.cpp MatmulCandidates.cpp
  MatmulSchedule.cpp Policy.cpp Ranking.cpp SIMT.cpp)

gfxspec_add_layer(CodeObject USES Target Kernel
  LLVM LLVMObject LLVMBinaryFormat LLVMDemangle LLVMSupport SOURCES
  Analysis.cpp Bundles.cpp Compression.cpp Containers.cpp Diff.cpp Folders.cpp
  Image.cpp Inspect.cpp KernelNames.cpp Metadata.cpp)

add_subdirectory(CAPI)
if(GFXSPEC_BUILD_TOOLS OR GFXSPEC_BUILD_PYTHON)
  add_subdirectory(Report)
endif()
