// What LLVM compiles for when no GPU is named. Source: its GCNProcessors.td.

#ifndef GFXSPEC_PROCESSORS_PSEUDO_TD
#define GFXSPEC_PROCESSORS_PSEUDO_TD

let IsPseudoTarget = true in {
  def : AMDGPUProcessorModel<"generic", NoSchedModel, [], [6, 0, 0]>;
  def : AMDGPUProcessorModel<"generic-hsa", NoSchedModel, [], [7, 0, 0]>,
      SinceLLVM<9>;
}

#endif // GFXSPEC_PROCESSORS_PSEUDO_TD
