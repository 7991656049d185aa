gfxspec_add_layer(CodeObject USES Target Kernel
  LLVM LLVMObject LLVMBinaryFormat LLVMDemangle LLVMSupport SOURCES
  Analysis.cpp Bundles.cpp Compression.cpp Containers.cpp Diff.cpp
  EntryPoints.cpp Folders.cpp Image.cpp Inspect.cpp KernelNames.cpp Metadata.cpp)
