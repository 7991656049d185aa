gfxspec_add_layer(MachineCode USES CodeObject LDS
  LLVM LLVMAMDGPUDisassembler LLVMAMDGPUDesc LLVMAMDGPUInfo LLVMMC
       LLVMMCDisassembler LLVMDebugInfoDWARF LLVMObject
  SOURCES
  Analyzer.cpp Arithmetic.cpp BlockOrder.cpp Causes.cpp Decoder.cpp
  EntryState.cpp ExecuteALU.cpp ExecuteLanes.cpp ExecuteModes.cpp Executor.cpp
  FloatFormulas.cpp Formulas.cpp Interpreter.cpp Joins.cpp LaneMasks.cpp
  LoopSummary.cpp Lowering.cpp ObjectDetails.cpp Opcodes.cpp Operands.cpp
  Program.cpp Relevance.cpp Tally.cpp Wave.cpp)
