// Every numeric property. Each def gives an accessor, a JSON key, a row of
// `gfxspec info`, a column in the manual and its checks.

#ifndef GFXSPEC_PROPERTIES_TD
#define GFXSPEC_PROPERTIES_TD

//===----------------------------------------------------------------------===//
// LDS
//===----------------------------------------------------------------------===//

let Source = LLVMTargetParser in {
  def LocalMemorySize : Property<"lds_physical_bytes_full_simd", "bytes",
      16384, 1048576, "LDS pool of four SIMDs (CU or WGP)">;
  def LocalMemorySizePerCU : Property<"lds_physical_bytes_cu", "bytes",
      16384, 1048576, "LDS pool of one CU"> {
    let Required = false;
    let AtMost = [LocalMemorySize];
  }
}

let Source = LLVMFeatures in {
  def LDSAllocGranule : Property<"lds_alloc_granule", "bytes", 64, 8192,
      "LDS allocation granule"> {
    let FieldName = "LDSAllocationGranularity";
    let ForGenerics = TakesLargest;
    let Divides = [LocalMemorySize, LocalMemorySizePerCU];
    let LLVMFallback = 256;
  }
  def LDSEncodingGranule : Property<"lds_encoding_granule", "bytes", 64, 8192,
      "Unit of the encoded LDS size"> {
    let FieldName = "LDSEncodingGranularity";
    let ForGenerics = TakesLargest;
  }
  def AddressableLocalMemorySize : Property<"lds_addressable_bytes", "bytes",
      16384, 1048576, "LDS that one workgroup can address"> {
    let AtMost = [LocalMemorySize];
    let Needs = [LDSAllocGranule, LDSEncodingGranule];
  }
  def AddressableLocalMemorySizeInCUMode
      : Property<"lds_addressable_bytes_cu_mode", "bytes", 16384, 1048576,
                 "LDS that one workgroup can address in CU mode"> {
    let RequiredWith = [FeatureSupportsWGP];
    let AtMost = [LocalMemorySizePerCU];
    let Needs = [LocalMemorySizePerCU];
  }
  def LDSBankCount
      : Property<"lds_banks", "banks", 16, 128, "LDS banks that a wave sees">;
}

let Required = false, Source = IREETargets in {
  def LDSBankCountPerWGP
      : Property<"lds_banks_per_wgp", "banks", 16, 256, "LDS banks of a WGP">;
  def LDSDMANarrowBits : Property<"lds_dma_narrow_bits", "bits", 8, 512,
      "Narrow direct load to LDS, per lane">;
  def LDSDMAWideBits : Property<"lds_dma_wide_bits", "bits", 8, 512,
      "Wide direct load to LDS, per lane">;
}

//===----------------------------------------------------------------------===//
// Waves and workgroups
//===----------------------------------------------------------------------===//

let Source = LLVMTargetParser in {
  def DefaultWaveSize
      : Property<"default_wave_size", "lanes", 16, 64, "Default wave size"> {
    let ForGenerics = MustAgree;
    let IsWaveSize = true;
  }
  def MaxWavesPerEU
      : Property<"max_waves_per_simd", "waves", 1, 64, "Wave slots per SIMD">;

  let ForGenerics = MustAgree in {
    def NumSIMDsPerWGP
        : Property<"simds_per_wgp", "SIMDs", 1, 8, "SIMDs per WGP"> {
      let RequiredWith = [FeatureSupportsWGP];
    }
    let Divides = [NumSIMDsPerWGP] in
    def NumSIMDsPerCU : Property<"simds_per_cu", "SIMDs", 1, 8, "SIMDs per CU">;
  }

  def MaxWorkgroups : Property<"max_workgroups_full_simd", "workgroups", 1, 256,
      "Barrier limit of four SIMDs (CU or WGP)">;
  def MaxWorkgroupsPerCU : Property<"max_workgroups_cu", "workgroups", 1, 256,
      "Barrier limit of one CU"> {
    let RequiredWith = [FeatureSupportsWGP];
    let AtMost = [MaxWorkgroups];
  }
  def MaxWorkgroupSize : Property<"max_workgroup_size", "work-items", 64, 2048,
      "Largest workgroup that can be launched">;
}

// Where these are absent, only MaxGlobalSize bounds a grid, as it does in x.
let Source = LLC22, Required = false in {
  def MaxGridDimY : Property<"max_grid_dim_y", "workgroups", 65535, 0x7fffffff,
      "Largest grid in y">;
  def MaxGridDimZ : Property<"max_grid_dim_z", "workgroups", 65535, 0x7fffffff,
      "Largest grid in z">;
}

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

let Source = LLVMTargetParser in {
  foreach lanes = [32, 64] in {
    defvar inWave = ", wave" # lanes;
    let RequiredWith = [!cast<Capability>("FeatureSupportsWave" # lanes)] in {
      def TotalNumVGPRsWave # lanes : Property<"total_vgprs_w" # lanes,
          "registers", 64, 4096, "VGPRs per lane of a SIMD" # inWave>;
      def VGPRAllocGranuleWave # lanes
          : Property<"vgpr_alloc_granule_w" # lanes, "registers", 1, 64,
                     "VGPR allocation granule" # inWave>;
      def VGPREncodingGranuleWave # lanes
          : Property<"vgpr_encoding_granule_w" # lanes, "registers", 1, 64,
                     "Unit of the encoded VGPR count" # inWave>;
    }
  }

  def AddressableNumVGPRs : Property<"addressable_vgprs", "registers", 64, 4096,
      "VGPRs that one wave can address"> {
    let AtMost = [TotalNumVGPRsWave32, TotalNumVGPRsWave64];
  }
  def AddressableNumAGPRs : Property<"addressable_agprs", "registers", 64, 4096,
      "AGPRs that one wave can address"> {
    let RequiredWith = [FeatureAGPRAlloc];
    let AtMost = [AddressableNumVGPRs];
  }

  def TotalNumSGPRs
      : Property<"total_sgprs", "registers", 64, 4096, "SGPRs of a SIMD">;
  def AddressableNumSGPRs : Property<"addressable_sgprs", "registers", 16, 256,
      "SGPRs that one wave can address"> {
    let AtMost = [TotalNumSGPRs];
  }
  def SGPRAllocGranule : Property<"sgpr_alloc_granule", "registers", 1, 128,
      "SGPR allocation granule">;
}

def MaxReportedSGPRs : Property<"max_reported_sgprs", "registers", 16, 256,
    "SGPRs of a kernel, with VCC and the like"> {
  let Source = LLC22;
}

let Source = LLVMGuide, ForGenerics = TakesLargest in {
  def FixedNumSGPRs : Property<"fixed_sgprs", "registers", 16, 256,
      "SGPRs that every wave gets, whatever it uses"> {
    let RequiredWith = [FeatureSGPRInitBug];
  }
  def TrapHandlerSGPRs : Property<"trap_handler_sgprs", "registers", 1, 64,
      "SGPRs that the trap handler adds to a wave"> {
    let RequiredWith = [FeatureSGPRsLimitOccupancy];
  }
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

def BufferResourceNumRecordsWidth : Property<"buffer_num_records_bits", "bits",
    16, 64, "Width of a buffer resource's size field"> {
  let Source = LLVMFeatures;
  let ForGenerics = MustAgree;
}

#endif // GFXSPEC_PROPERTIES_TD
