find_package(benchmark REQUIRED)

gfxspec_add_tool(gfxspec-benchmarks Layouts.cpp Names.cpp Occupancy.cpp)
target_link_libraries(gfxspec-benchmarks PRIVATE
  gfxspecTiling gfxspecLLVM LLVMTargetParser benchmark::benchmark_main)

# NVIDIA's header is a peer where it happens to be installed.
find_path(CUDA_OCCUPANCY_DIR cuda_occupancy.h PATHS /usr/local/cuda/include)
if(CUDA_OCCUPANCY_DIR)
  target_include_directories(gfxspec-benchmarks SYSTEM PRIVATE ${CUDA_OCCUPANCY_DIR})
endif()
