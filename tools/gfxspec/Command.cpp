#include "Command.h"
#include "gfxspec/Host.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace gfxspec::tool {

Command::Command(StringRef Name, StringRef Summary, StringRef Example)
    : Name(Name), Summary(Summary), Example(Example) {}

void Command::addFlag(StringRef Name, StringRef Help, bool &Value) {
  Options.push_back({Name, "", Help, Option::Flag, [&Value](StringRef) {
                       Value = true;
                       return std::nullopt;
                     }});
}

Option &Command::addList(StringRef Name, StringRef ValueName, StringRef Help,
                         std::vector<std::string> &Values) {
  return Options.emplace_back(Option{Name, ValueName, Help, Option::Repeated,
                                     [&Values](StringRef Text) {
                                       Values.push_back(Text.str());
                                       return std::nullopt;
                                     }});
}

void Command::addLaunchAssumptions(LaunchAssumptions &Launch) {
  add("--lds", "BYTES", "Dynamic LDS, which is added to each kernel's own",
      Launch.DynamicLDSBytes, parseBytes);
  add("--workgroup-size", "N",
      "For kernels that allow this size and require no other",
      Launch.WorkgroupSize, parseWorkgroupSize);
}

void Command::fail(const Error &Failure) const {
  // A "no" is an answer, so a script that asked for JSON still gets some.
  if (Failure.Kind == ErrorKind::Refusal && WantsJSON)
    printJSON(outs(), json::Object{{"reason", toText(Failure.Message)}});
  printError(Failure.Message);
  std::exit(Failure.Kind == ErrorKind::Refusal ? No : BadInput);
}

Target Command::resolve(StringRef TargetName) const {
  return orFail(resolveTarget(TargetName, TopologyFolder));
}

/// "--html a.so b.so" is an easy slip, and would destroy a.so.
static bool holdsBinaryData(const std::string &Path) {
  if (!sys::fs::is_regular_file(Path))
    return false;
  const auto Old = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                         /*RequiresNullTerminator=*/false);
  constexpr size_t SampleBytes = 4096;
  return Old && (*Old)->getBuffer().take_front(SampleBytes).contains('\0');
}

void Command::savePage(const std::string &Path,
                       function_ref<void(raw_ostream &)> Write) const {
  if (Path == "-" || (sys::fs::exists(Path) && !sys::fs::is_regular_file(Path)))
    fail({"--html needs the name of a regular file, which '" + Path +
          "' is not"});
  if (holdsBinaryData(Path))
    fail({"--html would overwrite the binary file " + Path});

  llvm::Error Failure = writeToOutput(Path, [&](raw_ostream &OS) {
    Write(OS);
    OS.flush();
    auto &File = static_cast<raw_fd_ostream &>(OS);
    const std::error_code Written = File.error();
    File.clear_error();
    return errorCodeToError(Written);
  });
  if (Failure)
    fail({"cannot write the page: " + toString(std::move(Failure))});
  printNote("wrote " + Path);
}

TargetCommand::TargetCommand(StringRef Name, StringRef Summary,
                             StringRef Example)
    : Command(Name, Summary, Example) {
  addText("TARGET", "",
          "A GPU by any name: gfx942, gfx90a:xnack-, 9.4.2, MI300X, native",
          TargetName)
      .require();
}

void TargetCommand::addWaveSize(unsigned &WaveSize) {
  add("--wave-size", "N", "32 or 64, in place of the GPU's default", WaveSize,
      parsePositiveCount);
}

void TargetCommand::addCandidates(unsigned &Count) {
  add("--candidates", "N", "Also list up to N other configurations, best first",
      Count, parseCount);
}

void TargetCommand::addModeOptions(KernelResources &Kernel) {
  addWaveSize(Kernel.WaveSize);
  addFlag("--cu-mode", "Keep a workgroup to one CU of its WGP", Kernel.CUMode);
}

void TargetCommand::addResourceOptions(KernelResources &Kernel) {
  add("--lds", "BYTES",
      "LDS of a workgroup, static and dynamic, as in 32768 or 32K",
      Kernel.LDSBytes, parseBytes);
  add("--vgprs", "N", "VGPRs of a wave", Kernel.VGPRs, parseCount);
  add("--agprs", "N", "AGPRs of a wave, if --vgprs leaves them out",
      Kernel.AGPRs, parseCount);
  add("--sgprs", "N", "SGPRs of a wave, with VCC, flat scratch and XNACK",
      Kernel.SGPRs, parseCount);
  addModeOptions(Kernel);
}

void TargetCommand::addBuildOptions(KernelBuild &Build) {
  add("--workgroup-size", "N",
      "The kernel's own maximum, as from __launch_bounds__",
      Build.SizeAttribute, parseWorkgroupSize);
  addText("--features", "STR",
          "A feature string, as in +max-workgroup-size=256", Build.Features);
  addText("--runtime", "NAME",
          "hip (the default) or opencl, for the default maximum",
          Build.RuntimeName);
  addResourceOptions(Build.Resources);
}

} // namespace gfxspec::tool
