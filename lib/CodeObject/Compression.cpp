// Compressed offload bundles.

#include "llvm/Support/Compression.h"
#include "Part.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace gfxspec {

namespace {
struct CompressedHeader {
  compression::Format Method;
  uint64_t HeaderBytes;
  uint64_t TotalBytes;
  uint64_t ContentBytes;
  uint64_t ContentHash; ///< The low half of its MD5.
};
} // namespace

static Expected<CompressedHeader> readCompressedHeader(StringRef Bytes) {
  const DataExtractor Data(Bytes, /*IsLittleEndian=*/true, 8);
  DataExtractor::Cursor At(CompressedMagic.size());
  const unsigned Version = Data.getU16(At);
  const unsigned Method = Data.getU16(At);
  const unsigned SizeBytes = Version == 2 ? 4 : 8;
  const uint64_t TotalBytes = Data.getUnsigned(At, SizeBytes);
  const uint64_t ContentBytes = Data.getUnsigned(At, SizeBytes);
  const uint64_t Hash = Data.getU64(At);

  if (errorToBool(At.takeError()))
    return makeError("the compressed bundle's header is truncated");
  if (Version != 2 && Version != 3)
    return makeError(
        "compressed bundle version {0} is not supported; 2 and 3 are", Version);
  if (Method > static_cast<unsigned>(compression::Format::Zstd))
    return makeError("compression method {0} is not known", Method);
  if (TotalBytes < At.tell() || TotalBytes > Bytes.size())
    return makeError("the compressed bundle is truncated or damaged: it claims "
                     "{0} bytes, and {1} are left",
                     TotalBytes, Bytes.size());
  return CompressedHeader{static_cast<compression::Format>(Method), At.tell(),
                          TotalBytes, ContentBytes, Hash};
}

Expected<uint64_t> getCompressedSize(StringRef Bytes) {
  Expected<CompressedHeader> Header = readCompressedHeader(Bytes);
  if (!Header)
    return Header.takeError();
  return Header->TotalBytes;
}

llvm::Error decompressBundle(StringRef Bytes,
                             function_ref<void(StringRef)> Use) {
  Expected<CompressedHeader> Header = readCompressedHeader(Bytes);
  if (!Header)
    return Header.takeError();
  const ArrayRef<uint8_t> Payload =
      arrayRefFromStringRef(Bytes.drop_front(Header->HeaderBytes));

  // No honest bundle shrinks more than this: at best zstd packs 128 KiB into
  // four bytes, and zlib packs far less.
  constexpr uint64_t MaxRatio = 32768;
  if (Header->ContentBytes > MaxDecompressedBytes)
    return makeError("the compressed bundle claims {0} bytes of content, over "
                     "the limit of {1}",
                     Header->ContentBytes, MaxDecompressedBytes);
  if (Header->ContentBytes > Payload.size() * MaxRatio)
    return makeError("the compressed bundle claims {0} bytes of content, which "
                     "its {1} bytes cannot hold",
                     Header->ContentBytes, Payload.size());
  // Left uninitialised, so that a false size touches no memory.
  const auto Content =
      WritableMemoryBuffer::getNewUninitMemBuffer(Header->ContentBytes);
  if (!Content)
    return makeError("there is no memory for the {0} bytes of content that the "
                     "compressed bundle claims",
                     Header->ContentBytes);

  auto *Output = reinterpret_cast<uint8_t *>(Content->getBufferStart());
  size_t Size = Header->ContentBytes;
  if (llvm::Error Failure =
          Header->Method == compression::Format::Zstd
              ? compression::zstd::decompress(Payload, Output, Size)
              : compression::zlib::decompress(Payload, Output, Size))
    return makeError("the compressed bundle is damaged: {0}",
                     toString(std::move(Failure)));
  if (Size != Header->ContentBytes)
    return makeError("the compressed bundle claims {0} bytes of content, but "
                     "holds {1}",
                     Header->ContentBytes, Size);
  // Clang's zstd frames have no checksum of their own.
  if (MD5::hash(ArrayRef(Output, Size)).low() != Header->ContentHash)
    return makeError(
        "the compressed bundle is damaged: its hash does not match");
  Use(StringRef(Content->getBufferStart(), Size));
  return llvm::Error::success();
}

} // namespace gfxspec
