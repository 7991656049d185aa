#include "Formats.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace std::string_view_literals;

namespace gfxspec {

bool isDebianPackage(StringRef Bytes) {
  return Bytes.starts_with("!<arch>\ndebian-binary");
}

/// "" if it is none. LLVM's identify_magic knows only what compilers write.
static StringRef namePackage(StringRef Bytes) {
  struct Signature {
    std::string_view Magic;
    StringLiteral Name;
    size_t Offset = 0;
  };
  static constexpr Signature Signatures[] = {
      {"PK\x03\x04", "a zip archive, such as a wheel or a conda package"},
      {"ustar", "a tar archive", 257},
      {"\xed\xab\xee\xdb", "an RPM package"},
      {"7z\xbc\xaf\x27\x1c", "a 7z archive"},
      {"\x1f\x8b\x08", "compressed with gzip"},
      {"\3757zXZ\0"sv, "compressed with xz"},
      {"\x28\xb5\x2f\xfd", "compressed with zstd"},
      {"1AY&SY", "compressed with bzip2", 4}};
  for (const Signature &S : Signatures)
    if (Bytes.substr(S.Offset).starts_with(S.Magic))
      return S.Name;
  return isDebianPackage(Bytes) ? "a Debian package (.deb)" : "";
}

/// Host code that carries GPU code has to register it with the runtime.
static bool registersGPUCode(StringRef Bytes) {
  return Bytes.contains("__hipRegisterFatBinary") ||
         Bytes.contains("llvm.embedded.object");
}

UnreadFile describeFormat(StringRef Bytes) {
  if (Bytes.empty())
    return {HoldsCode::No, "it is empty"};
  if (const StringRef Package = namePackage(Bytes); !Package.empty())
    return {HoldsCode::Maybe, ("it is " + Package + "; unpack it first").str()};
  if (Bytes.starts_with("KPAK"))
    return {HoldsCode::Yes,
            "it is a kpack archive of GPU code, which gfxspec does not read"};
  if (Bytes.starts_with("version https://git-lfs"))
    return {HoldsCode::Maybe,
            "it is a Git LFS pointer; run `git lfs pull` to get the file"};
  if (Bytes.starts_with("\xff\xfe") || Bytes.starts_with("\xfe\xff"))
    return {HoldsCode::No,
            "it is UTF-16 text; if it is a saved report, save it as UTF-8"};

  switch (identify_magic(Bytes)) {
  case file_magic::bitcode:
    if (registersGPUCode(Bytes))
      return {HoldsCode::Yes, "it is a host object in LLVM bitcode, as -flto "
                              "writes, with GPU code inside; link it first"};
    return {HoldsCode::Maybe, "it is LLVM bitcode; compile and link it first"};
  case file_magic::spirv_object:
    return {HoldsCode::Maybe, "it is SPIR-V outside an offload bundle, which "
                              "gfxspec does not read"};
  case file_magic::coff_object:
  case file_magic::pecoff_executable:
    return {registersGPUCode(Bytes) ? HoldsCode::Yes : HoldsCode::Maybe,
            "it is a Windows binary, which gfxspec does not read"};
  default:
    break;
  }
  if (Bytes.starts_with(ELFMagic))
    return {HoldsCode::No, "it is not a 64-bit little-endian ELF file, as all "
                           "code objects from GCN on are"};
  // Compilers name the target within the first few lines.
  constexpr size_t HeadBytes = 1024;
  if (Bytes.take_front(HeadBytes).contains("\"amdgcn-amd-amdhsa"))
    return {HoldsCode::Maybe, "it is AMD GPU assembly or LLVM IR, as text; "
                              "compile and link it first"};
  return {HoldsCode::No,
          "it is not an ELF file, an offload bundle or an archive"};
}

bool embedsCodeAsData(StringRef Bytes) {
  auto StartsAnywhere = [&](StringRef Magic, auto IsHeader) {
    for (size_t At = Bytes.find(Magic); At != StringRef::npos;
         At = Bytes.find(Magic, At + 1))
      if (Bytes.size() - At >= sizeof(ELF::Elf64_Ehdr) &&
          IsHeader(Bytes.data() + At))
        return true;
    return false;
  };
  using support::endian::read16le;
  auto IsCodeObject = [](const char *Header) {
    return Header[ELF::EI_OSABI] == ELF::ELFOSABI_AMDGPU_HSA &&
           read16le(Header + offsetof(ELF::Elf64_Ehdr, e_machine)) ==
               ELF::EM_AMDGPU;
  };
  auto IsCompressedBundle = [](const char *Header) {
    const unsigned Version = read16le(Header + 4);
    const unsigned Method = read16le(Header + 6);
    return Version >= 1 && Version <= 3 && Method <= 1;
  };
  return StartsAnywhere(ELFMagic, IsCodeObject) ||
         StartsAnywhere(CompressedMagic, IsCompressedBundle);
}

} // namespace gfxspec
