// A run of bytes within an input, and the readers that take one apart.

#ifndef GFXSPEC_LIB_CODEOBJECT_PART_H
#define GFXSPEC_LIB_CODEOBJECT_PART_H

#include "gfxspec/CodeObject/Inventory.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace gfxspec {

using llvm::StringRef;

/// The longest entry ID, triple or processor name that a container may have.
inline constexpr size_t MaxLabelBytes = 256;

struct Part {
  StringRef Bytes;
  Place Where;
  std::optional<uint64_t> BundleOffset;
  /// What the container says that it is built for.
  std::string TargetLabel;
  bool IsDecompressed = false;
  /// The kind of host file that holds it.
  enum HostKind : uint8_t { NoHost, HostObject, LinkedHost } Host = NoHost;

  /// \p Inner must lie within Bytes.
  Part narrow(StringRef Inner) const {
    Part Narrowed = *this;
    Narrowed.Bytes = Inner;
    if (!IsDecompressed)
      Narrowed.Where.Offset += Inner.data() - Bytes.data();
    return Narrowed;
  }

  bool holds(uint64_t Offset, uint64_t Size) const {
    return Offset <= Bytes.size() && Size <= Bytes.size() - Offset;
  }
};

/// A part that is split no further. Reading has two stages: one thread walks an
/// input's containers, which is quick, and lists their leaves in file order.
/// Then several threads read the leaves, which is where the time goes.
struct Leaf {
  enum Role : uint8_t { Image, CompressedBundle, Problem, Skipped, Unread };
  Role Is;
  Part Content;
  std::string Message;
};
using Leaves = std::vector<Leaf>;

template <typename... Ts>
llvm::Error makeError(const char *Format, const Ts &...Arguments) {
  return llvm::createStringError(llvm::formatv(Format, Arguments...).str());
}

inline void addProblem(Leaves &Found, const Part &P, llvm::Error Failure) {
  if (Failure)
    Found.push_back({Leaf::Problem, P, toString(std::move(Failure))});
}

inline constexpr llvm::StringLiteral BundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
inline constexpr llvm::StringLiteral CompressedMagic = "CCOB";
inline constexpr llvm::StringLiteral OffloadBinaryMagic = "\x10\xff\x10\xad";
inline constexpr llvm::StringLiteral ELFMagic = "\177ELF";

/// Tells formats apart by content. A file of another format is a problem if the
/// user \p Named it or if it has GPU code, and otherwise it is skipped.
/// \p Search is whether to look all through a host file that has no section of
/// GPU code, which is slow.
void splitFile(const Part &File, bool Named, bool Search, Leaves &Found);

/// Splits a run of bundles and offload binaries, with zeros between them.
void splitBundles(const Part &Run, Leaves &Found);

/// Adds the image that a bundle holds under \p EntryID, unless it is the
/// host's.
void addBundleEntry(Part Entry, StringRef EntryID, Leaves &Found);

/// Gets an image while its bytes are in memory. It may be null.
using ImageVisitor = llvm::function_ref<void(CodeImage &)>;

void readLeaf(const Leaf &L, Inventory &Into, ImageVisitor Visit);

/// The size of the compressed bundle at the start of \p Bytes.
llvm::Expected<uint64_t> getCompressedSize(StringRef Bytes);
/// Passes the bundle's content to \p Use.
llvm::Error decompressBundle(StringRef Bytes,
                             llvm::function_ref<void(StringRef)> Use);

llvm::Expected<CodeObject> readImage(const Part &Image, ImageVisitor Visit);

} // namespace gfxspec

#endif
