// The releases of LLVM that records are dated by.
//
// Each date was read from the processors, features and fillAMDGPUFeatureMap of
// LLVM 8 to 23. What LLVM 8 already had carries no date.

#ifndef GFXSPEC_LLVMVERSIONS_TD
#define GFXSPEC_LLVMVERSIONS_TD

// Becomes the C++ constant gfxspec::NAME.
class LLVMVersion<int major, string description> {
  int Value = major;
  string Description = description;
  string Namespace = "";
}

def OldestFrontendLLVM
    : LLVMVersion<17, "The first LLVM that has fillAMDGPUFeatureMap">;
def BaselineLLVM
    : LLVMVersion<22, "The LLVM that an answer is for, unless one is named">;
def NewestLLVM : LLVMVersion<24, "LLVM's main branch, which is not released">;

def : Table<"LLVMVersions", "llvm_versions", "LLVMVersion",
            RowType<"LLVMVersion",
                    [Column<"name", "NAME", String, "Name">,
                     Column<"value", "Value", Positive, "Major version">,
                     Column<"description", "Description", String, "Meaning">,
                     CppColumn<"Namespace", String, "Its namespace">]>,
            "The versions of LLVM whose frontend features are established">,
      ConstantTable, NotCopied;

// Marks a processor with the first release that knows it.
class SinceLLVM<int major> { int SinceLLVM = major; }

// Marks a processor that LLVM 22 does not know, when its release is not known.
class AfterLLVM22;

#endif // GFXSPEC_LLVMVERSIONS_TD
