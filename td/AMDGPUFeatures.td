// The vocabulary that gfxspec-tblgen reads, and the numeric features that LLVM
// names. This file needs only llvm/Target/Target.td before it.

#ifndef GFXSPEC_AMDGPUFEATURES_TD
#define GFXSPEC_AMDGPUFEATURES_TD

//===----------------------------------------------------------------------===//
// Processors
//===----------------------------------------------------------------------===//

class AMDGPUGPUInfo<list<int> isa = []> {
  list<int> IsaVersion = isa; // [major, minor, stepping]; R600 has none.
  list<Processor> CoveredGPUs = []; // The GPUs that run a generic's code.
  bit IsPseudoTarget = false; // A name that stands for no hardware.
  string SubArchSpelling = ?; // As in "12.50s", when the name doesn't give it.
  int ELFMachine = ?; // EF_AMDGPU_MACH in a code object's e_flags.
  int GenericVersion = ?;
}

class AMDGPUProcessorModel<string name, SchedMachineModel model,
                           list<SubtargetFeature> features, list<int> isa>
    : ProcessorModel<name, model, features>, AMDGPUGPUInfo<isa>;

class R600ProcessorModel<string name, ProcessorItineraries itineraries,
                         list<SubtargetFeature> features>
    : Processor<name, itineraries, features>, AMDGPUGPUInfo;

class ProcessorAlias<string name, string existing> {
  string Name = name;
  string Alias = existing;
}

// A major subarch, such as amdgpu7, that no generic target stands for.
class AMDGPUFamily<string major, list<Processor> members> {
  string MajorSubArch = major;
  list<Processor> Members = members;
}

//===----------------------------------------------------------------------===//
// Features and properties
//===----------------------------------------------------------------------===//

// A generic may have this feature when at least one of its GPUs does.
class AMDGPUGenericAnyFeature<string name, string fieldName, string value,
                              string description,
                              list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, fieldName, value, description, implies>;

// A generic must have this feature when any of its GPUs does.
class HardwareBug<string name, string description>
    : AMDGPUGenericAnyFeature<name, NAME, "true", description>;

class NumericFeature<string name, string fieldName, int value>
    : AMDGPUGenericAnyFeature<name, fieldName, !cast<string>(value),
                              "Sets " # fieldName # " to " # value>;

// How a generic's value follows from those of its GPUs.
class GenericRule;
def TakesSmallest : GenericRule;
def TakesLargest : GenericRule;
def MustAgree : GenericRule;

// Declares a numeric field. The def's name gives the C++ accessor, get<NAME>.
class Property<string key, string unit, int min, int max, string description> {
  string FieldName = NAME;
  string Key = key;
  string Unit = unit;
  string Description = description;
  string Source = "";
  int Min = min;
  int Max = max;
  GenericRule ForGenerics = TakesSmallest;

  // Required of every GCN-or-later target that has all of RequiredWith.
  bit Required = true;
  list<SubtargetFeature> RequiredWith = [];

  // Relations to the same processor's other values.
  list<Property> AtMost = [];
  list<Property> Divides = [];
  list<Property> Needs = [];
  bit IsWaveSize = false;

  // What the accessor gives in place of "absent", where LLVM's callers rely on
  // a number.
  int LLVMFallback = ?;
}

foreach bytes = [256, 512, 1024, 1280, 2048] in {
  def FeatureLDSAllocGranularity # bytes
      : NumericFeature<"lds-alloc-granularity-" # bytes,
                       "LDSAllocationGranularity", bytes>;
  def FeatureLDSEncodingGranularity # bytes
      : NumericFeature<"lds-encoding-granularity-" # bytes,
                       "LDSEncodingGranularity", bytes>;
}

foreach bytes = [32768, 65536, 163840, 196608, 327680] in
  def FeatureAddressableLocalMemorySize # bytes
      : NumericFeature<"addressablelocalmemorysize" # bytes,
                       "AddressableLocalMemorySize", bytes>;

foreach banks = [16, 32, 64] in
  def FeatureLDSBankCount # banks
      : NumericFeature<"ldsbankcount" # banks, "LDSBankCount", banks>;

// A feature string may name any of these (LLVM review D16834).
class MaxWorkgroupSizeFeature<int size>
    : NumericFeature<"max-workgroup-size=" # size, "MaxWorkgroupSize", size>;

foreach size = !range(64, 2049, 64) in
  def FeatureMaxWorkgroupSize # size : MaxWorkgroupSizeFeature<size>;

#endif // GFXSPEC_AMDGPUFEATURES_TD
