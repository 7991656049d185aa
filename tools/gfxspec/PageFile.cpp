#include "PageFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace gfxspec::tool {

/// "--html a.so b.so" and "--html before.json" are easy slips.
static bool canReplace(StringRef Path) {
  const auto Old = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                         /*RequiresNullTerminator=*/false);
  if (!Old)
    return false;
  constexpr size_t SampleBytes = 4096;
  const StringRef Start = (*Old)->getBuffer().take_front(SampleBytes);
  if (Start.empty() || Start.starts_with_insensitive("<!doctype html"))
    return true;
  const bool IsData = Start.contains('\0') || Start.ltrim().starts_with("{");
  return !IsData && (Path.ends_with_insensitive(".html") ||
                     Path.ends_with_insensitive(".htm"));
}

std::optional<Error> checkPagePath(const std::string &Path) {
  const bool Exists = sys::fs::exists(Path);
  if (Path.empty() || Path == "-" ||
      (Exists && !sys::fs::is_regular_file(Path)))
    return Error{"--html needs the name of a regular file, which '" + Path +
                 "' is not"};
  if (Exists && !canReplace(Path))
    return Error{"--html would overwrite " + Path + ", which is no page"};
  return std::nullopt;
}

std::optional<Error> savePage(const std::string &Path, const Answer &Result) {
  llvm::Error Failure = writeToOutput(Path, [&](raw_ostream &OS) {
    Result.writePage(OS);
    OS.flush();
    auto &File = static_cast<raw_fd_ostream &>(OS);
    const std::error_code Written = File.error();
    File.clear_error();
    return errorCodeToError(Written);
  });
  if (Failure)
    return Error{"cannot write the page: " + toString(std::move(Failure))};
  return std::nullopt;
}

} // namespace gfxspec::tool
