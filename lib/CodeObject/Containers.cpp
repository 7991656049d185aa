// Finds the GPU code in archives and host ELF files.

#include "Formats.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"

using namespace llvm;

namespace gfxspec {

/// Absent if the file has been split.
using Refusal = std::optional<UnreadFile>;

static Expected<Refusal> splitHostELF(Part File, const object::ELF64LEFile &ELF,
                                      Leaves &Found) {
  File.Host = ELF.getHeader().e_type == ELF::ET_REL ? Part::HostObject
                                                    : Part::LinkedHost;
  auto Sections = ELF.sections();
  if (!Sections)
    return Sections.takeError();
  if (Sections->empty())
    return makeError("it has no section headers to find GPU code by");
  Expected<StringRef> Names = ELF.getSectionStringTable(*Sections);
  if (!Names)
    return Names.takeError();

  // Entry IDs are short, so a long name need not be read to its end.
  auto GetName = [&](const auto &Section) {
    return Names->substr(Section.sh_name, MaxLabelBytes).split('\0').first;
  };
  if (any_of(*Sections, [&](const auto &Section) {
        return GetName(Section) == ".rocm_kpack_ref" &&
               Section.sh_type != ELF::SHT_NOBITS;
      }))
    return UnreadFile{HoldsCode::Yes,
                      "its GPU code was moved to a kpack archive (it has a "
                      ".rocm_kpack_ref section), which gfxspec does not read"};

  Refusal Stripped;
  uint64_t BytesClaimed = 0;
  for (const auto &Section : *Sections) {
    StringRef Name = GetName(Section);
    const bool IsEntry = Name.consume_front(BundleMagic);
    if (!IsEntry && Name != ".hip_fatbin" && Name != ".llvm.offloading")
      continue;
    if (Section.sh_type == ELF::SHT_NOBITS) {
      Stripped = {HoldsCode::Maybe,
                  formatv("its section {0} has no bytes in the file (NOBITS), "
                          "as in a file of debug information",
                          Name)};
      continue;
    }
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
  return Stripped;
}

/// The size of the ELF file at the start of \p Bytes. A damaged one is taken to
/// fill them.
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

static Refusal splitObject(const Part &File, bool Search, Leaves &Found) {
  const StringRef Bytes = File.Bytes;
  if (Bytes.starts_with(BundleMagic) || Bytes.starts_with(CompressedMagic) ||
      Bytes.starts_with(OffloadBinaryMagic)) {
    splitBundles(File, Found);
    return std::nullopt;
  }
  if (!Bytes.starts_with(ELFMagic))
    return describeFormat(Bytes);

  Expected<object::ELF64LEFile> ELF = object::ELF64LEFile::create(Bytes);
  if (!ELF) {
    consumeError(ELF.takeError());
    addProblem(Found, File, makeError("the ELF header is truncated"));
    return std::nullopt;
  }
  const auto &Header = ELF->getHeader();
  if (Header.getFileClass() != ELF::ELFCLASS64 ||
      Header.getDataEncoding() != ELF::ELFDATA2LSB)
    return describeFormat(Bytes);
  if (Header.e_machine == ELF::EM_AMDGPU) {
    splitImages(File, Found);
    return std::nullopt;
  }

  const size_t Before = Found.size();
  Expected<Refusal> Refused = splitHostELF(File, *ELF, Found);
  if (!Refused)
    addProblem(Found, File,
               makeError("truncated or damaged ELF file: {0}",
                         toString(Refused.takeError())));
  else if (*Refused)
    return *Refused;
  if (Found.size() != Before)
    return std::nullopt;
  if (Search && embedsCodeAsData(Bytes))
    return UnreadFile{HoldsCode::Yes,
                      "it holds GPU code as plain data, outside "
                      "the sections that gfxspec reads"};
  Found.push_back({Leaf::Skipped, File, "it has no section of AMD GPU code"});
  return std::nullopt;
}

static void addUnread(Leaves &Found, const Part &File, UnreadFile Unread,
                      bool Named) {
  const Leaf::Role Role = Named || Unread.Holds == HoldsCode::Yes
                              ? Leaf::Problem
                          : Unread.Holds == HoldsCode::Maybe ? Leaf::Unread
                                                             : Leaf::Skipped;
  Found.push_back({Role, File, std::move(Unread.Why)});
}

static llvm::Error splitArchive(const Part &File, bool Search, Leaves &Found) {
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
    if (Refusal Unread = splitObject(Member, Search, Found))
      addUnread(Found, Member, std::move(*Unread), /*Named=*/false);
    return llvm::Error::success();
  };

  llvm::Error Failure = llvm::Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Failure))
    if (llvm::Error InMember = SplitMember(Child))
      return joinErrors(std::move(InMember), std::move(Failure));
  return Failure;
}

void splitFile(const Part &File, bool Named, bool Search, Leaves &Found) {
  if ((File.Bytes.starts_with(object::ArchiveMagic) &&
       !isDebianPackage(File.Bytes)) ||
      File.Bytes.starts_with(object::ThinArchiveMagic))
    addProblem(Found, File, splitArchive(File, Search, Found));
  else if (Refusal Unread = splitObject(File, Search, Found))
    addUnread(Found, File, std::move(*Unread), Named);
}

void readLeaf(const Leaf &L, Inventory &Into, ImageVisitor Visit) {
  const Part &Content = L.Content;
  auto Report = [&](std::string Message) {
    if (Content.IsDecompressed)
      Message = "in the compressed bundle: " + Message;
    Into.Problems.push_back({Content.Where, std::move(Message)});
  };
  auto ReadDecompressed = [&](StringRef Bytes) {
    Part Plain = Content;
    Plain.Bytes = Bytes;
    Plain.IsDecompressed = true;
    Leaves Inner;
    splitBundles(Plain, Inner);
    for (const Leaf &Entry : Inner)
      readLeaf(Entry, Into, Visit);
  };

  switch (L.Is) {
  case Leaf::Problem:
    Report(L.Message);
    return;
  case Leaf::Skipped:
  case Leaf::Unread:
    Into.Skipped.push_back({Content.Where, L.Message, L.Is == Leaf::Unread});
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
