// The names that LLVM gives to values of properties. A processor has such a
// feature whenever it has the value. Those of the LDS are in AMDGPUFeatures.td.

#ifndef GFXSPEC_FEATURES_NUMBERS_TD
#define GFXSPEC_FEATURES_NUMBERS_TD

class NamedValue<string name, Property property, int value, int since>
    : NumericFeature<name, property.FieldName, value, since,
          property.Description # ": " # value # " " # property.Unit>,
      VisibleFeature;

def Feature1536VGPRs
    : NamedValue<"1536-physical-vgprs", TotalNumVGPRsWave32, 1536, since=23>;
def Feature1024AddressableVGPRs
    : NamedValue<"1024-addressable-vgprs", AddressableNumVGPRs, 1024, since=22>;
def Feature45BitNumRecords : NamedValue<"45-bit-num-records-buffer-resource",
    BufferResourceNumRecordsWidth, 45, since=22>;

foreach width = [12, 24] in
  def FeatureFlatOffsetBits # width : NamedValue<"flat-offset-bits-" # width,
      FlatOffsetBitWidth, width, since=23>;

foreach bytes = [64, 128] in
  def FeatureInstCacheLineSize # bytes : NamedValue<"instcachelinesize" # bytes,
      InstCacheLineSize, bytes, since=23>;

foreach length = [32, 63] in
  def FeatureMaxHardClauseLength # length
      : NamedValue<"max-hard-clause-length-" # length, MaxHardClauseLength,
                   length, since=19>;

// A frontend passes one of these on, to choose the wave size.
def FeatureWavefrontSize32 : Feature<"wavefrontsize32",
    "Code is wave32 by default", [Has<DefaultWaveSize, 32>], frontend=22>,
    NoBearingOnCode;
def FeatureWavefrontSize64 : Feature<"wavefrontsize64",
    "Code is wave64 by default", [Has<DefaultWaveSize, 64>], frontend=22>,
    NoBearingOnCode;

#endif // GFXSPEC_FEATURES_NUMBERS_TD
