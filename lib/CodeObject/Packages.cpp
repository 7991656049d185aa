#include "Packages.h"
#include "LibArchive.h"
#include <clocale>

using namespace llvm;
using namespace std::string_view_literals;

namespace gfxspec {

namespace {
struct PackageKind {
  std::string_view Magic;
  size_t MagicOffset;
  StringLiteral Name;
  int Format;
  int Filter = ARCHIVE_FILTER_NONE;
};

constexpr PackageKind PackageKinds[] = {
    {"ustar", 257, "tar", ARCHIVE_FORMAT_TAR},
    {"PK\x03\x04", 0, "zip", ARCHIVE_FORMAT_ZIP},
    {"PK\x05\x06", 0, "zip", ARCHIVE_FORMAT_ZIP},
    {"7z\xbc\xaf\x27\x1c", 0, "7z", ARCHIVE_FORMAT_7ZIP},
    {"070701", 0, "cpio", ARCHIVE_FORMAT_CPIO},
    {"\xed\xab\xee\xdb", 0, "RPM", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_RPM},
    {"\x1f\x8b\x08", 0, "gzip", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP},
    {"1AY&SY", 4, "bzip2", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_BZIP2},
    {"\3757zXZ\0"sv, 0, "xz", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_XZ},
    {"\x28\xb5\x2f\xfd", 0, "zstd", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_ZSTD},
    // pzstd starts with a frame that readers skip.
    {"\x50\x2a\x4d\x18", 0, "zstd", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_ZSTD},
    {"\x04\x22\x4d\x18", 0, "lz4", ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_LZ4}};

class PackageReader {
public:
  PackageReader(const PackageKind &Kind, WorkLimit &Limit,
                function_ref<void(uint64_t)> OnAdvance)
      : Kind(Kind), Limit(Limit), OnAdvance(OnAdvance) {}

  llvm::Error walk(StringRef Package,
                   function_ref<void(const PackageMember &)> Visit);

private:
  llvm::Error open(StringRef Package);
  /// Null at the end.
  Expected<archive_entry *> readHeader();
  Expected<size_t> readData(archive_entry *Entry, MutableArrayRef<char> Into);
  llvm::Error payUpTo(uint64_t UnpackedBytes);
  llvm::Error checkEnd(StringRef Package) const;
  llvm::Error describeDamage() const;

  const LibArchive &Lib = LibArchive::get();
  const std::unique_ptr<archive, int (*)(archive *)> Archive = {Lib.Create(),
                                                                Lib.Free};
  const PackageKind &Kind;
  WorkLimit &Limit;
  function_ref<void(uint64_t)> OnAdvance;
  uint64_t BytesUnpacked = 0;
  uint64_t BytesPaid = 0;
  /// A member has had the error that ends the walk.
  bool HasFailed = false;
};
} // namespace

static const PackageKind *findPackageKind(StringRef Head) {
  for (const PackageKind &Kind : PackageKinds)
    if (Head.substr(Kind.MagicOffset).starts_with(Kind.Magic))
      return &Kind;
  return nullptr;
}

bool isPackage(StringRef Head) { return findPackageKind(Head); }

llvm::Error PackageReader::describeDamage() const {
  const char *Why = Lib.GetError(Archive.get());
  return makeError("the {0} file is truncated or damaged{1}{2}", Kind.Name,
                   Why ? ": " : "", StringRef(Why ? Why : "").rtrim());
}

llvm::Error PackageReader::open(StringRef Package) {
  if (!Archive)
    throw std::bad_alloc();
  // Read from its front, a zip file that was cut short would seem whole.
  if (Kind.Format == ARCHIVE_FORMAT_ZIP)
    Lib.AddZipFormat(Archive.get());
  else if (Kind.Filter == ARCHIVE_FILTER_NONE)
    Lib.AddFormat(Archive.get(), Kind.Format);
  else {
    // Left to choose, libarchive would undo many layers of compression at once,
    // where their work cannot be counted.
    if (Lib.AddFilter(Archive.get(), Kind.Filter) != ARCHIVE_OK)
      return makeError("this system's libarchive does not read {0}; unpack it "
                       "first",
                       Kind.Name);
    Lib.AddFormat(Archive.get(), ARCHIVE_FORMAT_TAR);
    Lib.AddRawFormat(Archive.get());
  }
  constexpr size_t BlockBytes = 1 << 20;
  if (Lib.Open(Archive.get(), Package.data(), Package.size(), BlockBytes) !=
      ARCHIVE_OK)
    return describeDamage();
  return llvm::Error::success();
}

/// libarchive takes a tar file that is cut between two members for whole.
llvm::Error PackageReader::checkEnd(StringRef Package) const {
  constexpr size_t TarBlockBytes = 512;
  const StringRef Read = Package.take_front(Lib.GetPosition(Archive.get(), -1));
  if (Kind.Format == ARCHIVE_FORMAT_TAR &&
      !Read.take_back(TarBlockBytes).ltrim('\0').empty())
    return describeDamage();
  return llvm::Error::success();
}

llvm::Error PackageReader::payUpTo(uint64_t UnpackedBytes) {
  if (UnpackedBytes <= BytesPaid)
    return llvm::Error::success();
  return Limit.spend(UnpackedBytes - std::exchange(BytesPaid, UnpackedBytes));
}

Expected<archive_entry *> PackageReader::readHeader() {
  // libarchive gives names in the thread's character set, which may be ASCII.
  static const locale_t UTF8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t Callers = uselocale(UTF8);
  archive_entry *Entry = nullptr;
  const int Status = Lib.ReadHeader(Archive.get(), &Entry);
  uselocale(Callers);
  if (Status == ARCHIVE_EOF)
    return nullptr;
  if (Status != ARCHIVE_OK && Status != ARCHIVE_WARN)
    return describeDamage();
  OnAdvance(Lib.GetPosition(Archive.get(), -1));

  // Only in a zip file can a member be passed over without unpacking it. The
  // others pay in advance, and so are refused at once.
  uint64_t Due = BytesPaid;
  if (Kind.Format != ARCHIVE_FORMAT_ZIP) {
    BytesUnpacked =
        std::max<uint64_t>(BytesPaid, Lib.GetPosition(Archive.get(), 0));
    Due = SaturatingAdd<uint64_t>(BytesUnpacked, Lib.GetSize(Entry));
  }
  if (llvm::Error Failure = Limit.spend(WorkLimit::BytesPerItem))
    return Failure;
  if (llvm::Error Failure = payUpTo(Due))
    return Failure;
  return Entry;
}

Expected<size_t> PackageReader::readData(archive_entry *Entry,
                                         MutableArrayRef<char> Into) {
  if (Lib.IsEncrypted(Entry))
    return makeError("it is encrypted; unpack it first");
  const la_ssize_t Got = Lib.ReadData(Archive.get(), Into.data(), Into.size());
  if (Got < 0) {
    HasFailed = Got == ARCHIVE_FATAL;
    return describeDamage();
  }
  if (llvm::Error Failure = payUpTo(BytesUnpacked += Got)) {
    HasFailed = true;
    return Failure;
  }
  OnAdvance(Lib.GetPosition(Archive.get(), -1));
  return Got;
}

llvm::Error
PackageReader::walk(StringRef Package,
                    function_ref<void(const PackageMember &)> Visit) {
  if (llvm::Error Failure = open(Package))
    return Failure;
  while (!HasFailed) {
    Expected<archive_entry *> Entry = readHeader();
    if (!Entry)
      return Entry.takeError();
    if (!*Entry)
      return checkEnd(Package);
    auto Read = [&](MutableArrayRef<char> Into) {
      return readData(*Entry, Into);
    };
    if (Lib.GetFormat(Archive.get()) == ARCHIVE_FORMAT_RAW) {
      Visit({"", Read});
      break;
    }
    // What a link leads to is a member of its own.
    if (Lib.GetType(*Entry) != AE_IFREG)
      continue;
    const char *Stored = Lib.GetPath(*Entry);
    StringRef Path = StringRef(Stored ? Stored : "").take_front(MaxNameBytes);
    Path.consume_front("./");
    Visit({Path.empty() ? "?" : Path, Read});
  }
  return llvm::Error::success();
}

/// libarchive cannot tell a stream that is empty from one that is cut short.
static bool isEmptyGzip(StringRef Bytes) {
  // After the header come the file's name if any, an empty block, and a
  // checksum and a size of zero.
  constexpr size_t HeaderBytes = 10;
  StringRef Name = Bytes.substr(HeaderBytes);
  return Name.consume_back("\x03\0\0\0\0\0\0\0\0\0"sv) &&
         (Name.empty() || Name.find('\0') == Name.size() - 1);
}

llvm::Error forEachMember(StringRef Package, WorkLimit &Limit,
                          function_ref<void(const PackageMember &)> Visit,
                          function_ref<void(uint64_t)> OnAdvance) {
  const PackageKind *Kind = findPackageKind(Package);
  if (!Kind)
    return makeError("it changed while it was being read");
  if (Kind->Filter == ARCHIVE_FILTER_GZIP && isEmptyGzip(Package))
    return llvm::Error::success();
  if (!LibArchive::get().IsLoaded)
    return makeError("reading a {0} file needs libarchive.so.13; install "
                     "libarchive, or unpack it first",
                     Kind->Name);
  return PackageReader(*Kind, Limit, OnAdvance).walk(Package, Visit);
}

} // namespace gfxspec
