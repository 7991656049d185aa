#include "Tiling/Tiling.h"
#include "Kernels/Occupancy.h"

using namespace llvm;

namespace gfxspec::commands {

std::optional<Rounds> countRounds(const KernelConfig &Config,
                                  const Target &Device) {
  if (!Device.ComputeUnits)
    return std::nullopt;
  return gfxspec::countRounds(Config.Grid, Config.Resident,
                              *Device.ComputeUnits);
}

void addCandidates(OptionList &Options, unsigned &Count) {
  Options.add("candidates", Count, AsCount,
              "Also list up to N other configurations, best first");
}

static void declareFields(FieldList<Estimate> &Fields) {
  Fields.name("Estimate", "How good a configuration should be; more is better");
  Fields.add("score", "From 0 to 1", &Estimate::Score).headline();
  Fields.add("memory_reuse", "Products per element loaded from memory",
             &Estimate::MemoryReuse);
  Fields.add("local_reuse", "Products per element that a wave or thread reads",
             &Estimate::LocalReuse);
  Fields.add("waves_per_simd", "With the VGPRs as estimated",
             &Estimate::WavesPerSIMD);
  Fields.add("grid_fill", "The share of the CUs' time that has work",
             &Estimate::GridFill);
  Fields.add("step_bytes", "Along K between two barriers",
             &Estimate::StepBytes);
  Fields.add("vgprs", "The registers that a lane should need",
             &Estimate::VGPRs);
}

void declareFields(FieldList<RatedConfig> &Fields) {
  Fields.name("TileConfig", "What every tile configuration has");
  Fields
      .add("workgroup_tile", "m, n, k of a matmul, or h, w, c of a convolution",
           [](auto &R) { return R.Config.WorkgroupTile; })
      .headline();
  Fields
      .add("workgroup_size", "In work-items",
           [](auto &R) { return R.Config.Block.Sizes; })
      .headline();
  Fields.add("grid_dim", "In workgroups",
             [](auto &R) { return R.Config.Grid.Sizes; });
  Fields.add("global_size", "The launch, in work-items", [](auto &R) {
    return toGlobalSize(R.Config.Block, R.Config.Grid)
        .value_or(GlobalSize())
        .Sizes;
  });
  Fields.add("wave_size", "In lanes",
             [](auto &R) { return R.Config.WaveSize; });
  Fields.add("lds_bytes", "Of a workgroup",
             [](auto &R) { return R.Config.LDSBytes; });
  Fields.add("lds_allocated_bytes", "The same, rounded up to the granule",
             [](auto &R) { return R.Config.Resident.AllocatedLDSBytes; });
  Fields.add("occupancy", "What one CU or WGP holds", [](auto &R) {
    return Residency{R.Config.Resident, R.Target, R.Config.LDSBytes};
  });
  Fields.add("estimate", "How good it should be",
             [](auto &R) { return R.Merit; });
}

static void declareFields(FieldList<Padding> &Fields) {
  Fields.name("Padding", "A size that could be tiled");
  Fields.add("dimension", "Which dimension to pad", &Padding::Dimension)
      .headline();
  Fields.add("from", "Its size now", &Padding::From)
      .renameInPython("size")
      .headline();
  Fields.add("to", "The size that could be tiled", &Padding::To)
      .renameInPython("padded_size")
      .headline();
}

void declareFields(FieldList<TilingRefusal> &Fields) {
  Fields.name("TilingRefusal", "Why a valid shape cannot be tiled");
  Fields.decideBy("tiled");
  Fields.add("target", "The target that was asked about",
             &TilingRefusal::Target);
  Fields.add("tiled", "False, as the shape could not be tiled",
             [](auto &) { return false; });
  Fields.add("reason", "Why not", [](auto &R) { return R.Why.Message; })
      .headline();
  Fields.add("padding", "Sizes that could be tiled, if there are any",
             [](auto &R) { return R.Why.WouldHelp; });
  for (StringRef Key :
       {"strategy", "workgroup_tile", "thread_tile", "workgroup_size",
        "pipeline_depth", "store_stage", "lds_bytes"})
    Fields.add(Key, "Null, for scripts that read it",
               [](auto &) { return nullptr; });
}

} // namespace gfxspec::commands
