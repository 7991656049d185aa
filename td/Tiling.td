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

#endif // GFXSPEC_TILING_TD
