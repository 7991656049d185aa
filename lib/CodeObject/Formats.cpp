#include "Formats.h"
#include "Assembly.h"
#include "FileNames.h"
#include "llvm/BinaryFormat/Magic.h"

using namespace llvm;
using namespace std::string_view_literals;

namespace gfxspec {

namespace {
struct Signature {
  std::string_view Magic;
  HoldsCode Holds;
  StringLiteral Why;
};

constexpr StringLiteral SaveAsUTF8 =
    "it is UTF-16 text; if it is assembly or a saved report, save it as UTF-8";

/// LLVM's identify_magic knows only what compilers write.
constexpr Signature Signatures[] = {
    {"version https://git-lfs", HoldsCode::Yes,
     "it is a Git LFS pointer; run `git lfs pull` to get the file"},
    {"Rar!\x1a\x07", HoldsCode::Yes, "it is a RAR archive; unpack it first"},
    {"MSCF\0\0\0\0"sv, HoldsCode::Yes,
     "it is a Windows cabinet; unpack it first"},
    {"hsqs", HoldsCode::Yes, "it is a SquashFS image; run unsquashfs first"},
    {"LZIP\x01", HoldsCode::Yes, "it is compressed with lzip; unpack it first"},
    {"\x5d\0\0\x80\0\xff"sv, HoldsCode::Yes,
     "it is compressed with lzma; unpack it first"},
    {"\xff\xfe", HoldsCode::No, SaveAsUTF8},
    {"\xfe\xff", HoldsCode::No, SaveAsUTF8},
    {ELFMagic, HoldsCode::No,
     "it is not a 64-bit little-endian ELF file, as all code objects from GCN "
     "on are"},
    {"{\"format_version\"", HoldsCode::No,
     "it is a saved report; give it to `gfxspec diff`"}};
} // namespace

/// Host code that carries GPU code has to register it with the runtime.
static bool registersGPUCode(StringRef Bytes) {
  return Bytes.contains("__hipRegisterFatBinary") ||
         Bytes.contains("llvm.embedded.object");
}

UnreadFile describeFormat(StringRef Bytes, StringRef File) {
  if (Bytes.empty())
    return {HoldsCode::No, "it is empty"};
  for (const Signature &S : Signatures)
    if (Bytes.starts_with(S.Magic))
      return {S.Holds, S.Why.str()};

  switch (identify_magic(Bytes)) {
  case file_magic::bitcode:
    if (registersGPUCode(Bytes))
      return {HoldsCode::Yes, "it is a host object in LLVM bitcode, as -flto "
                              "writes, with GPU code inside; link it first"};
    return {HoldsCode::Unfinished,
            "it is LLVM bitcode; compile and link it first"};
  case file_magic::spirv_object:
    return {HoldsCode::Unfinished,
            "it is SPIR-V outside an offload bundle; compile it for a GPU "
            "first"};
  case file_magic::cuda_fatbinary:
    return {HoldsCode::No, "it is code for NVIDIA's GPUs; try cuobjdump"};
  case file_magic::coff_import_library:
    return {HoldsCode::No, "it only imports from a DLL; inspect that DLL"};
  default:
    break;
  }

  // Compilers name the target within the first few lines.
  const StringRef Head = Bytes.take_front(HeadBytes);
  if (Head.contains("target triple = \"amdg"))
    return {HoldsCode::Unfinished,
            "it is LLVM IR for an AMD GPU; compile it with llc first"};
  const StringRef Extension = getExtension(File);
  if (is_contained({".ttir", ".ttgir"}, Extension) ||
      (Extension == ".json" && Head.contains("\"num_warps\"")))
    return {HoldsCode::No, "it is a file of Triton's cache; inspect the .hsaco "
                           "beside it, or the folder"};
  if (is_contained({".hip", ".cl", ".cu", ".cpp"}, Extension))
    return {HoldsCode::No, "it is source code; compile it first"};
  if (hasAssemblyExtension(File))
    return {HoldsCode::No, "it has no .amdhsa_kernel, so if it is assembly it "
                           "describes no AMD GPU kernel"};
  return {HoldsCode::No, "it is not an ELF file, an offload bundle, an archive "
                         "or anything else that holds GPU code"};
}

} // namespace gfxspec
