// The GPUs before GCN. Source: LLVM's R600Processors.td.

#ifndef GFXSPEC_PROCESSORS_R600_TD
#define GFXSPEC_PROCESSORS_R600_TD

class R600GPU<string name, int elf, int lanes, list<SubtargetFeature> features,
              list<string> aliases = []>
    : R600ProcessorModel<name, NoItineraries, features # [
          !cast<Capability>("FeatureSupportsWave" # lanes),
          Has<DefaultWaveSize, lanes>, Has<MaxWorkgroupsPerCU, 8>]> {
  let ELFMachine = elf;
  list<string> Aliases = aliases;
}

// The granule is LLVM's model; llc 22 encodes the size in dwords.
def EvergreenLDS : Shared<[
    FeatureAddressableLocalMemorySize32768, FeatureLDSAllocGranularity256,
    FeatureLDSEncodingGranularity256]>;

def R600Family : Architecture<"R600">;
def R700 : Architecture<"R700">;
def Evergreen : Architecture<"Evergreen", [EvergreenLDS]>;
def NorthernIslands : Architecture<"NorthernIslands", [EvergreenLDS]>;

def : R600GPU<"r600", 0x01, 64, [R600Family], ["rv630", "rv635"]>;
def : R600GPU<"r630", 0x02, 32, [R600Family]>;
def : R600GPU<"rs880", 0x03, 16, [R600Family], ["rs780", "rv610", "rv620"]>;
def : R600GPU<"rv670", 0x04, 64, [R600Family]>;

def : R600GPU<"rv710", 0x05, 32, [R700]>;
def : R600GPU<"rv730", 0x06, 32, [R700]>;
def : R600GPU<"rv770", 0x07, 64, [R700], ["rv740"]>;

def : R600GPU<"cedar", 0x08, 32, [Evergreen], ["palm"]>;
def : R600GPU<"cypress", 0x09, 64, [Evergreen, FeatureFMA], ["hemlock"]>;
def : R600GPU<"juniper", 0x0a, 64, [Evergreen]>;
def : R600GPU<"redwood", 0x0b, 64, [Evergreen]>;
def : R600GPU<"sumo", 0x0c, 64, [Evergreen], ["sumo2"]>;

def : R600GPU<"barts", 0x0d, 64, [NorthernIslands]>;
def : R600GPU<"caicos", 0x0e, 64, [NorthernIslands]>;
def : R600GPU<"cayman", 0x0f, 64, [NorthernIslands, FeatureFMA], ["aruba"]>;
def : R600GPU<"turks", 0x10, 64, [NorthernIslands]>;

#endif // GFXSPEC_PROCESSORS_R600_TD
