# Finds LLVM 22. Its version file wants the minor version to match too.
find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Threads REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(TableGen)

# LLVM's headers and its Support library. LLVM is linked statically: libLLVM.so
# holds no TableGen code, and takes ten times as long to start.
add_library(gfxspecLLVM INTERFACE)
target_include_directories(gfxspecLLVM SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(gfxspecLLVM INTERFACE LLVMSupport Threads::Threads)
