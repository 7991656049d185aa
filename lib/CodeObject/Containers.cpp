// Finds the GPU code in archives and host ELF files.

#include "Part.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"

using namespace llvm;

namespace gfxspec {

static llvm::Error splitHostELF(const Part &File,
                                const object::ELF64LEFile &ELF, Leaves &Found) {
  auto Sections = ELF.sections();
  if (!Sections)
    return Sections.takeError();
  if (Sections->empty())
    return makeError("it has no section headers to find GPU code by");
  Expected<StringRef> Names = ELF.getSectionStringTable(*Sections);
  if (!Names)
    return Names.takeError();

  uint64_t BytesClaimed = 0;
  for (const auto &Section : *Sections) {
    // Entry IDs are short, so a long name need not be read to its end.
    StringRef Name =
        Names->substr(Section.sh_name, MaxLabelBytes).split('\0').first;
    const bool IsEntry = Name.consume_front(BundleMagic);
    if ((!IsEntry && Name != ".hip_fatbin" && Name != ".llvm.offloading") ||
        Section.sh_type == ELF::SHT_NOBITS)
      continue;
    if (!File.holds(Section.sh_offset, Section.sh_size)) {
      addProblem(
          Found, File,
          makeError("section '{0}' runs past the end of the file", Name));
      continue;
    }
    BytesClaimed += Section.sh_size;
    if (BytesClaimed > File.Bytes.size())
      return makeError("its sections overlap");

    Part Content =
        File.narrow(File.Bytes.substr(Section.sh_offset, Section.sh_size));
    if (IsEntry) {
      Content.BundleOffset = File.Where.Offset;
      addBundleEntry(std::move(Content), Name, Found);
    } else {
      splitBundles(Content, Found);
    }
  }
  return llvm::Error::success();
}

/// How many of \p Bytes the ELF file at their start takes. All, if it is
/// damaged.
static uint64_t measureELF(StringRef Bytes) {
  const auto ELF = expectedToOptional(object::ELF64LEFile::create(Bytes));
  const auto Sections =
      ELF ? expectedToOptional(ELF->sections()) : std::nullopt;
  if (!ELF || !Sections || Sections->empty())
    return Bytes.size();
  uint64_t End =
      ELF->getHeader().e_shoff + Sections->size() * sizeof(Sections->front());
  for (const auto &Section : *Sections)
    if (Section.sh_type != ELF::SHT_NOBITS)
      End = std::max(
          End, SaturatingAdd<uint64_t>(Section.sh_offset, Section.sh_size));
  return std::min<uint64_t>(End, Bytes.size());
}

/// Splits a code object from whatever was appended to it.
static void splitImages(Part Rest, Leaves &Found) {
  while (Rest.Bytes.starts_with(ELFMagic)) {
    const uint64_t Size = measureELF(Rest.Bytes);
    Found.push_back(
        {Leaf::Image, Rest.narrow(Rest.Bytes.take_front(Size)), ""});
    Rest = Rest.narrow(Rest.Bytes.drop_front(Size).ltrim('\0'));
  }
  splitBundles(Rest, Found);
}

/// Returns why \p File holds no GPU code, or "" if it has been dealt with.
static std::string splitObject(const Part &File, Leaves &Found) {
  const StringRef Bytes = File.Bytes;
  if (Bytes.starts_with(BundleMagic) || Bytes.starts_with(CompressedMagic) ||
      Bytes.starts_with(OffloadBinaryMagic)) {
    splitBundles(File, Found);
    return "";
  }
  if (Bytes.empty())
    return "it is empty";
  if (Bytes.starts_with("BC\xc0\xde"))
    return "it is LLVM bitcode, which has no final kernels yet";
  if (!Bytes.starts_with(ELFMagic))
    return "it is not an ELF file, an offload bundle or an archive";

  Expected<object::ELF64LEFile> ELF = object::ELF64LEFile::create(Bytes);
  if (!ELF) {
    consumeError(ELF.takeError());
    addProblem(Found, File, makeError("the ELF header is truncated"));
    return "";
  }
  const auto &Header = ELF->getHeader();
  if (Header.getFileClass() != ELF::ELFCLASS64 ||
      Header.getDataEncoding() != ELF::ELFDATA2LSB)
    return "it is not a 64-bit little-endian ELF file, as all code objects "
           "from "
           "GCN on are";

  const size_t Before = Found.size();
  if (Header.e_machine == ELF::EM_AMDGPU)
    splitImages(File, Found);
  else if (llvm::Error Failure = splitHostELF(File, *ELF, Found))
    addProblem(Found, File,
               makeError("truncated or damaged ELF file: {0}",
                         toString(std::move(Failure))));
  if (Found.size() == Before)
    Found.push_back({Leaf::Skipped, File, "it holds no AMD GPU code"});
  return "";
}

static llvm::Error splitArchive(const Part &File, Leaves &Found) {
  auto Archive = object::Archive::create(MemoryBufferRef(File.Bytes, ""));
  if (!Archive)
    return Archive.takeError();
  if ((*Archive)->isThin())
    return makeError("a thin archive only names its members; inspect those");

  auto SplitMember = [&](const object::Archive::Child &Child) -> llvm::Error {
    Expected<StringRef> Name = Child.getName();
    if (!Name)
      return Name.takeError();
    Expected<StringRef> Bytes = Child.getBuffer();
    if (!Bytes)
      return Bytes.takeError();
    if (!File.holds(Bytes->data() - File.Bytes.data(), Bytes->size()))
      return makeError("member '{0}' runs past the end of the archive", *Name);
    constexpr size_t MaxNameBytes = 1024;
    Part Member = File.narrow(*Bytes);
    Member.Where.File += ("(" + Name->take_front(MaxNameBytes) + ")").str();
    if (std::string Why = splitObject(Member, Found); !Why.empty())
      Found.push_back({Leaf::Skipped, std::move(Member), std::move(Why)});
    return llvm::Error::success();
  };

  llvm::Error Failure = llvm::Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Failure))
    if (llvm::Error InMember = SplitMember(Child))
      return joinErrors(std::move(InMember), std::move(Failure));
  return Failure;
}

void splitFile(const Part &File, bool Named, Leaves &Found) {
  if (File.Bytes.starts_with(object::ArchiveMagic) ||
      File.Bytes.starts_with(object::ThinArchiveMagic))
    addProblem(Found, File, splitArchive(File, Found));
  else if (std::string Why = splitObject(File, Found); !Why.empty())
    Found.push_back(
        {Named ? Leaf::Problem : Leaf::Skipped, File, std::move(Why)});
}

void readLeaf(const Leaf &L, Inventory &Into, ImageVisitor Visit) {
  const Part &Content = L.Content;
  auto Report = [&](std::string Message) {
    if (Content.IsDecompressed)
      Message = "in the compressed bundle: " + Message;
    Into.Problems.push_back({Content.Where, std::move(Message)});
  };
  auto ReadDecompressed = [&](StringRef Bytes) {
    Part Bundle = Content;
    Bundle.Bytes = Bytes;
    Bundle.IsDecompressed = true;
    Leaves Inner;
    splitBundles(Bundle, Inner);
    for (const Leaf &Entry : Inner)
      readLeaf(Entry, Into, Visit);
  };

  switch (L.Is) {
  case Leaf::Problem:
    Report(L.Message);
    return;
  case Leaf::Skipped:
    Into.Skipped.push_back({Content.Where, L.Message});
    return;
  case Leaf::CompressedBundle:
    if (Content.IsDecompressed)
      Report("another compressed bundle is nested here");
    else if (llvm::Error Failure =
                 decompressBundle(Content.Bytes, ReadDecompressed))
      Report(toString(std::move(Failure)));
    return;
  case Leaf::Image:
    break;
  }
  if (Expected<CodeObject> Object = readImage(Content, Visit))
    Into.CodeObjects.push_back(std::move(*Object));
  else
    Report(toString(Object.takeError()));
}

} // namespace gfxspec
