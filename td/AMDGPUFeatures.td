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

// `since` is the first LLVM that has the name, or -1 if it is not established.
class NumericFeature<string name, string fieldName, int value, int since = -1,
                     string description = "Sets " # fieldName # " to " # value>
    : AMDGPUGenericAnyFeature<name, fieldName, !cast<string>(value),
                              description> {
  int SinceLLVM = since;
}

// How a generic's value follows from those of its GPUs.
class GenericRule;
def TakesSmallest : GenericRule;
def TakesLargest : GenericRule;
def MustAgree : GenericRule;

// What a device's value must be, if it is to run code built for another GPU.
class OverrideRule;
def DeviceHasSame : OverrideRule;
def DeviceHasAtLeast : OverrideRule;
def DeviceHasAny : OverrideRule;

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
  OverrideRule ForOverrides = DeviceHasSame;

  // Required of every GCN-or-later target that has all of RequiredWith.
  bit Required = true;
  list<SubtargetFeature> RequiredWith = [];
  // Means nothing on a processor that lacks any of these.
  list<SubtargetFeature> OnlyWith = [];

  // Relations to the same processor's other values.
  list<Property> AtMost = [];
  list<Property> Divides = [];
  list<Property> Needs = [];
  list<Property> HalfOf = [];
  bit IsWaveSize = false;
  bit IsPowerOfTwo = false;
  int MultipleOf = 1;

  // What the accessor gives in place of "absent", where LLVM's callers rely on
  // a number.
  int LLVMFallback = ?;
}

foreach bytes = [256, 512, 1024, 1280, 2048] in {
  def FeatureLDSAllocGranularity # bytes
      : NumericFeature<"lds-alloc-granularity-" # bytes,
                       "LDSAllocationGranularity", bytes, 24,
                       "LDS is allocated in blocks of " # bytes # " bytes">;
  def FeatureLDSEncodingGranularity # bytes
      : NumericFeature<"lds-encoding-granularity-" # bytes,
                       "LDSEncodingGranularity", bytes, 24,
                       "LDS sizes are encoded in units of " # bytes # " bytes">;
}

foreach bytes = [32768, 65536, 163840, 196608, 327680] in
  def FeatureAddressableLocalMemorySize # bytes
      : NumericFeature<"addressablelocalmemorysize" # bytes,
                       "AddressableLocalMemorySize", bytes,
                       !cond(!eq(bytes, 196608): 24, !eq(bytes, 327680): 22,
                             true: 20),
                       "A workgroup can address " # bytes # " bytes of LDS">;

foreach banks = [16, 32, 64] in
  def FeatureLDSBankCount # banks
      : NumericFeature<"ldsbankcount" # banks, "LDSBankCount", banks,
                       !if(!eq(banks, 64), 24, -1),
                       "A wave sees " # banks # " LDS banks">;

// A feature string may name any of these (LLVM review D16834).
class MaxWorkgroupSizeFeature<int size>
    : NumericFeature<"max-workgroup-size=" # size, "MaxWorkgroupSize", size>;

foreach size = !range(64, 2049, 64) in
  def FeatureMaxWorkgroupSize # size : MaxWorkgroupSizeFeature<size>;

#endif // GFXSPEC_AMDGPUFEATURES_TD
