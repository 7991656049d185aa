gfxspec_add_layer(Host USES Target Lookup LLVM LLVMSupport SOURCES
  Environment.cpp Native.cpp Topology.cpp)
