"""The module works in a process that holds another LLVM, as Triton's does."""

# REQUIRES: clang-14
# RUN: clang %opencl %inputs/kernels.cl -mcpu=gfx950 -o %t
# RUN: %python %s %t libLLVM-14.so.1
# RUN: %python %s %t libLLVM.so.22.1

import ctypes
import os
import sys

sys.setdlopenflags(os.RTLD_NOW | os.RTLD_GLOBAL)
llvm = ctypes.CDLL(sys.argv[2], mode=os.RTLD_GLOBAL)

import gfxspec  # noqa: E402

assert gfxspec.info("AMD Instinct MI355X").name == "gfx950"
assert gfxspec.inspect(sys.argv[1], kernel="red").worst[0].occupancy.workgroups == 4
assert llvm.LLVMContextCreate()
