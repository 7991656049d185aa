gfxspec_add_layer(Host USES Target Lookup SOURCES Native.cpp Topology.cpp)
