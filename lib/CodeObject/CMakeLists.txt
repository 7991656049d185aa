gfxspec_add_layer(CodeObject USES Target Kernel
  LLVM LLVMObject LLVMBinaryFormat LLVMDemangle LLVMSupport SOURCES
  Analysis.cpp Bundles.cpp Compression.cpp Containers.cpp Diff.cpp
  EntryPoints.cpp FilePairs.cpp Folders.cpp Formats.cpp Image.cpp Inspect.cpp
  KernelNames.cpp KernelPattern.cpp Matching.cpp Metadata.cpp RunsOn.cpp
  SavedReport.cpp Selection.cpp Summary.cpp)
