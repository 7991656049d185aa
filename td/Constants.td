// Figures that are the same for every GCN-or-later GPU.

#ifndef GFXSPEC_CONSTANTS_TD
#define GFXSPEC_CONSTANTS_TD

// Becomes the C++ constant gfxspec::NAME.
class FixedFigure<int value, string description, string source> {
  int Value = value;
  string Description = description;
  string Source = source;
  string Namespace = "";
}

def LDSBankWidthBytes
    : FixedFigure<4, "Bytes that one LDS bank serves per cycle", RDNAGuide>;
def MaxLoadBits
    : FixedFigure<128, "The widest load or store of one lane", IREETargets>;
def AGPRAlignment : FixedFigure<4,
    "In a unified register file, AGPRs start at a multiple of this", LLVMGuide>;
def SGPREncodingGranule : FixedFigure<8,
    "The unit of the SGPR count in a kernel descriptor", LLVMGuide>;
def MaxGlobalSize : FixedFigure<0xffffffff,
    "Work-items per dimension that a dispatch packet can hold", LLVMGuide>;
def MinGenericCodeObjectVersion : FixedFigure<6,
    "The first code object version that can name a generic target", LLVMGuide>;

def HIPMaxWorkgroupSize : FixedFigure<1024,
    "The workgroup size that a HIP kernel allows for by default",
    "the output of clang 22">;
def OpenCLMaxWorkgroupSize : FixedFigure<256,
    "The workgroup size that an OpenCL kernel allows for by default",
    "the output of clang 22">;

#endif // GFXSPEC_CONSTANTS_TD
