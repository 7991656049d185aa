// Reads the kernel driver's topology files.

#include "gfxspec/Host.h"
#include <algorithm>
#include <charconv>
#include <fstream>
#include <map>
#include <sstream>

namespace fs = std::filesystem;

namespace gfxspec {

static std::optional<uint64_t> parseDecimal(std::string_view Text) {
  uint64_t Value = 0;
  const char *End = Text.data() + Text.size();
  const std::from_chars_result Parsed =
      std::from_chars(&*Text.begin(), End, Value);
  if (Parsed.ec != std::errc() || Parsed.ptr != End)
    return std::nullopt;
  return Value;
}

using NodeProperties = std::map<std::string, std::string>;

static ErrorOr<NodeProperties> readProperties(const fs::path &File) {
  // The driver's files take one page at most.
  constexpr std::streamsize MaxBytes = 65536;
  std::error_code Failure;
  if (!fs::is_regular_file(File, Failure))
    return Error{"it has no properties file that can be read",
                 ErrorKind::CannotRead};
  std::string Text(MaxBytes, '\0');
  std::ifstream Stream(File);
  Text.resize(Stream.read(Text.data(), MaxBytes).gcount());
  if (!Stream.eof())
    return Error{Text.size() == MaxBytes ? "its properties file is over 64 KiB"
                                         : "its properties file cannot be read",
                 ErrorKind::CannotRead};

  NodeProperties Properties;
  std::istringstream Lines(Text);
  for (std::string Line; std::getline(Lines, Line);) {
    std::string Key;
    std::string Value;
    if (std::istringstream(Line) >> Key >> Value)
      Properties[Key] = Value;
  }
  return Properties;
}

static std::string spellName(IsaVersion Version) {
  std::ostringstream Name;
  Name << "gfx" << +Version.Major << std::hex << +Version.Minor
       << +Version.Stepping;
  return Name.str();
}

/// Absent for a CPU.
static ErrorOr<std::optional<HostGPU>> readNode(uint64_t Node,
                                                const fs::path &Folder) {
  ErrorOr<NodeProperties> Properties = readProperties(Folder / "properties");
  if (!Properties)
    return Properties.error();
  auto Get = [&](const char *Key) { return parseDecimal((*Properties)[Key]); };
  const std::optional<uint64_t> Number = Get("gfx_target_version");
  const std::optional<uint64_t> SIMDs = Get("simd_count");
  const std::optional<uint64_t> SIMDsPerCU = Get("simd_per_cu");
  if (Number ? *Number == 0 : SIMDs == 0U)
    return std::optional<HostGPU>();
  const std::optional<IsaVersion> Version =
      Number ? decodeDriverVersion(*Number) : std::nullopt;
  if (!Number || !Version)
    return Error{"its properties file has no valid gfx_target_version line",
                 ErrorKind::CannotRead};

  HostGPU Found = {Node, *Number, spellName(*Version), findProcessor(*Version),
                   std::nullopt};
  if (SIMDs && SIMDsPerCU && *SIMDsPerCU && *SIMDs >= *SIMDsPerCU &&
      *SIMDs <= UINT32_MAX)
    Found.ComputeUnits = static_cast<unsigned>(*SIMDs / *SIMDsPerCU);
  return std::optional(Found);
}

ErrorOr<Topology> detectGPUs(fs::path Folder) {
  if (Folder.empty()) {
    const char *Named = std::getenv("GFXSPEC_TOPOLOGY");
    Folder = Named && *Named ? Named : "/sys/class/kfd/kfd/topology/nodes";
  }
  std::error_code Failure;
  if (fs::is_directory(Folder / "nodes", Failure))
    Folder /= "nodes";

  Topology Found = {Folder, true, {}, {}};
  std::map<uint64_t, fs::path> Nodes;
  for (fs::directory_iterator It(Folder, Failure), End; !Failure && It != End;
       It.increment(Failure))
    if (const auto Node = parseDecimal(It->path().filename().string()))
      Nodes[*Node] = It->path();
  if (Failure == std::errc::no_such_file_or_directory)
    Found.HasDriver = false;
  else if (Failure)
    return Error{"cannot read the folder " + Folder.string() + ": " +
                     Failure.message(),
                 ErrorKind::CannotRead};

  for (const auto &[Node, Path] : Nodes) {
    const ErrorOr<std::optional<HostGPU>> Read = readNode(Node, Path);
    if (!Read)
      Found.Skipped.push_back({Node, Read.error().Message});
    else if (const std::optional<HostGPU> &GPU = *Read)
      Found.GPUs.push_back(*GPU);
  }
  return Found;
}

std::string Topology::explainAbsence() const {
  if (!HasDriver)
    return "no AMD GPU found: " + Folder.string() +
           " does not exist, as on a machine without the amdgpu driver";
  return "no AMD GPU found in " + Folder.string() +
         (Skipped.empty() ? ""
                          : ", where " + std::to_string(Skipped.size()) +
                                " node(s) could not be read");
}

} // namespace gfxspec
