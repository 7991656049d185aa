// Reads the code objects of many files on several threads, in bounded memory.

#include "Folders.h"
#include "Part.h"
#include "gfxspec/CodeObject/Image.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/ThreadPool.h"
#include <sys/mman.h>

using namespace llvm;

namespace gfxspec {

/// Gives back the pages of a mapped file that \p Bytes touch. Reading them
/// again would only fault them in anew.
static void releasePages(StringRef Bytes) {
  const size_t Lead = reinterpret_cast<uintptr_t>(Bytes.data()) %
                      sys::Process::getPageSizeEstimate();
  madvise(const_cast<char *>(Bytes.data()) - Lead, Lead + Bytes.size(),
          MADV_DONTNEED);
}

namespace {

/// Gathers inputs until there is enough work for several threads, then reads
/// them.
class Batch {
public:
  Batch(Inventory &All, const InspectOptions &Options, uint64_t BytesInAll)
      : All(All), Options(Options), BytesInAll(BytesInAll) {}

  void add(std::unique_ptr<MemoryBuffer> Buffer, const std::string &Name,
           bool IsNamed, bool Search);
  void flush();

private:
  void read(size_t Index, Inventory &Into);

  Inventory &All;
  const InspectOptions &Options;
  std::vector<std::unique_ptr<MemoryBuffer>> Buffers;
  Leaves Pending;
  std::vector<bool> IsMapped; ///< For each of Pending.
  size_t PartsDone = 0;       ///< In earlier batches.

  std::mutex ProgressLock;
  const uint64_t BytesInAll;
  uint64_t BytesDone = 0;
};

} // namespace

void Batch::add(std::unique_ptr<MemoryBuffer> Buffer, const std::string &Name,
                bool IsNamed, bool Search) {
  splitFile({Buffer->getBuffer(), {Name}}, IsNamed, Search, Pending);
  IsMapped.resize(Pending.size(),
                  Buffer->getBufferKind() == MemoryBuffer::MemoryBuffer_MMap);
  Buffer->dontNeedIfMmap();
  Buffers.push_back(std::move(Buffer));

  constexpr size_t MaxFiles = 64;
  constexpr size_t EnoughLeaves = 256;
  if (Buffers.size() == MaxFiles || Pending.size() >= EnoughLeaves)
    flush();
}

void Batch::read(size_t Index, Inventory &Into) {
  const Leaf &L = Pending[Index];
  auto Visit = [&](CodeImage &Image) {
    Image.Order = {PartsDone + Index, Into.CodeObjects.size()};
    Options.OnImage(Image);
  };
  try {
    readLeaf(L, Into, Options.OnImage ? ImageVisitor(Visit) : nullptr);
  } catch (const std::bad_alloc &) {
    // The pool would swallow it, and the leaf would be missed in silence.
    Into = {};
    Into.Problems.push_back({L.Content.Where, "there is no memory to read it"});
  }
  if (L.Is == Leaf::Problem)
    return;
  if (IsMapped[Index])
    releasePages(L.Content.Bytes);
  if (Options.OnProgress) {
    const std::scoped_lock Lock(ProgressLock);
    BytesDone += L.Content.Bytes.size();
    Options.OnProgress(std::min(BytesDone, BytesInAll), BytesInAll);
  }
}

void Batch::flush() {
  std::vector<Inventory> Results(Pending.size());
  std::atomic<size_t> Next = 0;
  auto Work = [&] {
    for (size_t Index = Next++; Index < Pending.size(); Index = Next++)
      read(Index, Results[Index]);
  };

  // Starting a thread takes longer than reading a few small code objects.
  constexpr size_t LeavesPerThread = 4;
  constexpr unsigned MaxDefaultThreads = 8;
  const size_t Threads = std::min<size_t>(
      Options.Threads ? Options.Threads
                      : std::min(hardware_concurrency().compute_thread_count(),
                                 MaxDefaultThreads),
      Pending.size() / LeavesPerThread);
  {
    // A pool of its own leaves no thread behind in a process that may fork.
    DefaultThreadPool Helpers(hardware_concurrency(Threads));
    for (size_t I = 1; I < Threads; ++I)
      Helpers.async(Work);
    Work();
    Helpers.wait();
  }

  for (Inventory &Part : Results) {
    std::ranges::move(Part.CodeObjects, std::back_inserter(All.CodeObjects));
    std::ranges::move(Part.Problems, std::back_inserter(All.Problems));
    std::ranges::move(Part.Skipped, std::back_inserter(All.Skipped));
  }
  PartsDone += Pending.size();
  Pending.clear();
  IsMapped.clear();
  Buffers.clear();
}

static Inventory readFiles(const std::vector<std::string> &Paths,
                           const InspectOptions &Options, bool SearchAll) {
  Inventory All;
  const std::vector<InputFile> Files = listFiles(Paths, All);
  uint64_t BytesInAll = 0;
  for (const InputFile &File : Files)
    BytesInAll += File.SizeBytes;

  Batch Inputs(All, Options, BytesInAll);
  for (const InputFile &File : Files) {
    auto Buffer = MemoryBuffer::getFile(File.Path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/false);
    if (Buffer)
      Inputs.add(std::move(*Buffer), File.Path, File.IsNamed,
                 File.IsNamed || SearchAll);
    else
      All.Problems.push_back(
          {{File.Path}, "cannot read it: " + Buffer.getError().message()});
  }
  Inputs.flush();
  return All;
}

Inventory inspectFiles(const std::vector<std::string> &Paths,
                       const InspectOptions &Options) {
  Inventory All = readFiles(Paths, Options, /*SearchAll=*/false);
  // To search every host file of a folder is slow, but it is the only way to
  // know that there is no GPU code at all.
  if (All.CodeObjects.empty() && All.Problems.empty() &&
      any_of(Paths, [](auto &Path) { return sys::fs::is_directory(Path); }))
    return readFiles(Paths, Options, /*SearchAll=*/true);
  return All;
}

Inventory inspectBytes(std::string_view Bytes, const std::string &Name,
                       const InspectOptions &Options) {
  Inventory All;
  Batch Inputs(All, Options, Bytes.size());
  Inputs.add(
      MemoryBuffer::getMemBuffer(Bytes, Name, /*RequiresNullTerminator=*/false),
      Name, /*IsNamed=*/true, /*Search=*/true);
  Inputs.flush();
  return All;
}

} // namespace gfxspec
