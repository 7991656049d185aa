// The GPUs before GCN. Source: LLVM's R600Processors.td.

#ifndef GFXSPEC_PROCESSORS_R600_TD
#define GFXSPEC_PROCESSORS_R600_TD

def FeatureR600 : Convention<"r600", "Has the encodings and rules of R600">;
def FeatureR700 : Convention<"r700", "Has the encodings and rules of R700">;
def FeatureEvergreen
    : Convention<"evergreen", "Has the encodings and rules of Evergreen">;
def FeatureNorthernIslands : Convention<"northern-islands",
    "Has the encodings and rules of Northern Islands">;
def FeatureR600ALUEncoding
    : Convention<"R600ALUInst", "ALU instructions have their first encoding">;
def FeatureCayman
    : Convention<"caymanISA", "Bundles have four slots, not five">;

def FeatureFMA : Capability<"fmaf", "An R600 GPU with an f32 FMA instruction">;
def FeatureVertexCache
    : Capability<"HasVertexCache", "Vertex fetches have a cache of their own">;
def FeatureFetch8 : Capability<"fetch8", "A clause holds up to 8 fetches">;
def FeatureFetch16 : Capability<"fetch16", "A clause holds up to 16 fetches">;
def FeatureWavefrontSize16 : Trait<"wavefrontsize16", "Code is wave16">;
def FeatureALUClauseBug : Bug<"cfalubug",
    "An ALU clause cannot safely push the branch stack at some depths">;

class R600GPU<string name, int elf, int lanes, list<SubtargetFeature> features,
              list<string> aliases = []>
    : R600ProcessorModel<name, NoItineraries, features # [
          !cast<Capability>("FeatureSupportsWave" # lanes),
          NotPassedOn<!cast<SubtargetFeature>("FeatureWavefrontSize" # lanes)>,
          Has<DefaultWaveSize, lanes>, Has<MaxWorkgroupsPerCU, 8>]> {
  let ELFMachine = elf;
  list<string> Aliases = aliases;
}

// The granule is LLVM's model; llc 22 encodes the size in dwords.
def EvergreenLDS : Shared<[
    FeatureAddressableLocalMemorySize32768, FeatureLDSAllocGranularity256,
    FeatureLDSEncodingGranularity256]>;

def R600Family : Architecture<"R600",
    [FeatureR600, FeatureR600ALUEncoding, FeatureFetch8, FeatureMadMacF32]>;
def R700 : Architecture<"R700",
    [FeatureR700, FeatureFetch16, FeatureMadMacF32, FeatureVertexCache]>;
def Evergreen : Architecture<"Evergreen",
    [FeatureEvergreen, FeatureFetch16, FeatureMadMacF32, EvergreenLDS]>;
def NorthernIslands : Architecture<"NorthernIslands",
    [FeatureNorthernIslands, FeatureFetch16, FeatureMadMacF32, EvergreenLDS]>;

def : R600GPU<"r600", 0x01, 64, [R600Family, FeatureVertexCache],
              ["rv630", "rv635"]>;
def : R600GPU<"r630", 0x02, 32, [R600Family, FeatureVertexCache]>;
def : R600GPU<"rs880", 0x03, 16, [R600Family], ["rs780", "rv610", "rv620"]>;
def : R600GPU<"rv670", 0x04, 64, [R600Family, FeatureVertexCache]>;

def : R600GPU<"rv710", 0x05, 32, [R700]>;
def : R600GPU<"rv730", 0x06, 32, [R700]>;
def : R600GPU<"rv770", 0x07, 64, [R700], ["rv740"]>;

def : R600GPU<"cedar", 0x08, 32,
              [Evergreen, FeatureVertexCache, FeatureALUClauseBug], ["palm"]>;
def : R600GPU<"cypress", 0x09, 64, [Evergreen, FeatureVertexCache, FeatureFMA],
              ["hemlock"]>;
def : R600GPU<"juniper", 0x0a, 64, [Evergreen, FeatureVertexCache]>;
def : R600GPU<"redwood", 0x0b, 64,
              [Evergreen, FeatureVertexCache, FeatureALUClauseBug]>;
def : R600GPU<"sumo", 0x0c, 64, [Evergreen, FeatureALUClauseBug], ["sumo2"]>;

def : R600GPU<"barts", 0x0d, 64,
              [NorthernIslands, FeatureVertexCache, FeatureALUClauseBug]>;
def : R600GPU<"caicos", 0x0e, 64, [NorthernIslands, FeatureALUClauseBug]>;
def : R600GPU<"cayman", 0x0f, 64, [NorthernIslands, FeatureCayman, FeatureFMA],
              ["aruba"]>;
def : R600GPU<"turks", 0x10, 64,
              [NorthernIslands, FeatureVertexCache, FeatureALUClauseBug]>;

// LLVM describes these GPUs with few features, and its silence on the others is
// no evidence.
def : FeatureSurvey<"LLVM 23.1.1, R600Processors.td",
    !foreach(Each, !instances<R600GPU>(), !cast<Processor>(Each)),
    [FeatureR600, FeatureR700, FeatureEvergreen, FeatureNorthernIslands,
     FeatureR600ALUEncoding, FeatureCayman, FeatureFMA, FeatureVertexCache,
     FeatureFetch8, FeatureFetch16, FeatureALUClauseBug, FeatureSupportsWave16,
     FeatureSupportsWave32, FeatureSupportsWave64, FeatureWavefrontSize16,
     FeatureWavefrontSize32, FeatureWavefrontSize64] #
    !foreach(Each, !instances<Generation>(), !cast<SubtargetFeature>(Each))>;

#endif // GFXSPEC_PROCESSORS_R600_TD
