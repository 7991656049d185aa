// What the tiling policies aim for. These are tuning choices, not limits.

#ifndef GFXSPEC_TILING_TD
#define GFXSPEC_TILING_TD

// Becomes the C++ constant gfxspec::tuning::NAME.
class Tuning<int value, string description>
    : FixedFigure<value, description, IREEAMDConfig> {
  let Namespace = "tuning";
}

def RowPaddingBits : Tuning<128, "Padding after each row of a tile in LDS">;

// Matmul with matrix instructions.
def SubgroupsPerWorkgroup : Tuning<4, "Waves in a workgroup">;
def TilesPerSubgroup : Tuning<8, "Instruction tiles along M and N per wave">;
def KTilesPerSubgroup : Tuning<2, "Instruction tiles along K per step">;
def CooperativeDepth : Tuning<1, "Pipeline depth with matrix instructions">;

// Matmul without them.
def SIMTRowsPerWave : Tuning<2, "A workgroup's x is the wave size over this">;
def SIMTThreadsY : Tuning<8, "A workgroup's y">;
def ThreadM : Tuning<8, "Rows of the result per thread">;
def ThreadN : Tuning<4, "Columns of the result per thread">;
def ThreadK : Tuning<16, "Elements along K per step">;
def ThreadN16Bit : Tuning<8, "ThreadN for 16-bit inputs">;
def ThreadK16Bit : Tuning<32, "ThreadK for 16-bit inputs">;
def SIMTDepth : Tuning<2, "Pipeline depth without matrix instructions">;

// Convolution.
def ConvWordsPerThread : Tuning<32, "32-bit words of output per thread">;
def PaddedConvWordsPerThread : Tuning<16, "The same, with padded input">;
def ConvMaxScalarChannels
    : Tuning<3, "The most input channels that need not fill a vector">;

// Ranking candidates. Each measure x of a candidate, such as its reuse of
// memory, scales its score by x / (x + half): more is better, with diminishing
// returns. Each Half figure is the x at which that factor is 0.5. They are
// judgements, and were not fitted to timings.
let Source = "gfxspec" in {
  def HalfMemoryReuse : Tuning<32, "Products per element loaded from memory">;
  def HalfLocalReuse : Tuning<8, "Products per element that a wave reads">;
  def HalfWaves : Tuning<1, "Waves per SIMD, doubled by a pipeline">;
  def HalfStepBytes : Tuning<16, "Bytes along K between two barriers">;
  def AddressVGPRs : Tuning<24, "VGPRs assumed for addresses and loops">;
}

// The configurations that planMatmul times. All sizes are powers of two. The
// upper limits are those of tritonBLAS and of AMD's tuned kernels.
let Source = "gfxspec" in {
  def MinTileSide : Tuning<16, "The least m, n and k of a tile">;
  def MaxTileSide : Tuning<256, "The most m and n, unless the grid needs more">;
  def MinStepBytes : Tuning<64, "The least bytes along K in a step">;
  def MaxStepBytes : Tuning<512, "The most bytes along K in a step">;
  def MaxStepElements : Tuning<512, "The most elements along K in a step">;
  def MaxSplitK : Tuning<32, "The most workgroups that share a tile of C">;
}

// Where a figure is not established, these let tiles be ranked all the same. No
// time that depends on one is ever reported.
let Source = "gfxspec" in {
  def StandInComputeUnits : Tuning<64, "Stands in for the number of CUs">;
  def StandInClockMHz : Tuning<2000, "Stands in for the clock">;
  def StandInGBpsPerCU : Tuning<10, "Stands in for the memory bandwidth">;
  def StandInCacheMiB : Tuning<4, "Stands in for the size of the last cache">;
  def StandInCycles : Tuning<16, "Stands in for an instruction's cycles">;
}

// What a SIMD multiplies in a cycle without matrix instructions.
let Source = "products' published peak rates" in {
  def GCNLanesPerCycle : Tuning<16, "Where there is only wave64">;
  def RDNALanesPerCycle : Tuning<32, "Where there is wave32">;
}

// The time does depend on these, but only slightly.
let Source = "gfxspec" in {
  def UsualLineBytes : Tuning<128, "Assumed of a cache line that is not known">;
  def UsualLDSBanks : Tuning<32, "Assumed where the LDS banks are not known">;
}

#endif // GFXSPEC_TILING_TD
