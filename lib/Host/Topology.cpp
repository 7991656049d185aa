// Reads the kernel driver's topology files.

#include "Environment.h"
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

constexpr std::string_view DriverFolder = "/sys/class/kfd/kfd/topology/nodes";

/// The root of the file system that holds \p Nodes. Empty for a copy of that
/// folder alone.
static fs::path findRoot(const fs::path &Nodes) {
  const std::string Path = Nodes.string();
  return Path.ends_with(DriverFolder)
             ? Path.substr(0, Path.size() - DriverFolder.size() + 1)
             : "";
}

/// The topology lacks the PCI revision, but names the device that has it.
static std::optional<unsigned> readRevision(const fs::path &Root,
                                            const std::string &RenderNode) {
  unsigned Revision = 0;
  if (!Root.empty() &&
      std::ifstream(Root / "sys/class/drm" / RenderNode / "device/revision") >>
          std::hex >> Revision)
    return Revision;
  return std::nullopt;
}

/// Absent for a CPU.
static ErrorOr<std::optional<HostGPU>>
readNode(uint64_t Node, NodeProperties &Properties, const fs::path &Root) {
  auto Get = [&](const char *Key) { return parseDecimal(Properties[Key]); };
  const uint64_t Number = Get("gfx_target_version").value_or(0);
  const std::optional<uint64_t> SIMDs = Get("simd_count");
  const std::optional<uint64_t> SIMDsPerCU = Get("simd_per_cu");
  const uint64_t DeviceID = Get("device_id").value_or(0);
  if (!Number && (SIMDs == 0U || (!SIMDs && Get("gfx_target_version"))))
    return std::optional<HostGPU>();

  HostGPU Found = {Node, Number, "", std::nullopt, std::nullopt};
  if (DeviceID && DeviceID <= UINT16_MAX) {
    Found.DeviceID = static_cast<unsigned>(DeviceID);
    Found.Silicon = findChip(static_cast<unsigned>(DeviceID));
  }
  // Up to gfx10, ROCr trusts the device ID over the driver's number.
  constexpr unsigned LastMajorByID = 10;
  const std::optional<IsaVersion> Version = decodeDriverVersion(Number);
  if (Found.Silicon && Version && Version->Major <= LastMajorByID) {
    Found.GPU = Found.Silicon->GPU;
    Found.Name = getName(Found.Silicon->GPU);
  } else if (Number && Version) {
    Found.GPU = findProcessor(*Version);
    Found.Name = spellName(*Version);
  } else {
    return Error{"its properties file has no valid gfx_target_version line, "
                 "and no device_id that the database knows",
                 ErrorKind::CannotRead};
  }
  if (Found.Silicon && Found.Silicon->GPU != Found.GPU)
    Found.Silicon = nullptr;

  if (SIMDs && SIMDsPerCU && *SIMDsPerCU && *SIMDs >= *SIMDsPerCU &&
      *SIMDs <= UINT32_MAX)
    Found.ComputeUnits = static_cast<unsigned>(*SIMDs / *SIMDsPerCU);
  // HSA_CAP_SRAM_EDCSUPPORTED, in Linux's kfd_sysfs.h.
  constexpr uint64_t SRAMECCBit = 0x04000000;
  if (const std::optional<uint64_t> Capability = Get("capability"))
    Found.SRAMECC = *Capability & SRAMECCBit ? Setting::On : Setting::Off;
  Found.UniqueID = Get("unique_id").value_or(0);

  const std::string RenderNode =
      "renderD" + std::to_string(Get("drm_render_minor").value_or(0));
  if (Found.Silicon) {
    const auto ID = static_cast<unsigned>(DeviceID);
    const std::optional<unsigned> Revision = readRevision(Root, RenderNode);
    // A partition has fewer CUs than its product, so they only break a tie.
    Found.Model = findProduct(ID, Revision);
    if (!Found.Model)
      Found.Model = findProduct(ID, Revision, Found.ComputeUnits);
  }
  // A container may be given only some of the machine's GPUs.
  std::error_code Failure;
  if (!Root.empty() && fs::exists(Root / "dev", Failure) &&
      !fs::exists(Root / "dev/dri" / RenderNode, Failure) && !Failure)
    Found.HiddenBy = "the lack of /dev/dri/" + RenderNode;
  return std::optional(Found);
}

ErrorOr<Topology> detectGPUs(fs::path Folder) {
  if (Folder.empty()) {
    const char *Named = std::getenv("GFXSPEC_TOPOLOGY");
    Folder = Named && *Named ? Named : DriverFolder;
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

  unsigned OpenNodes = 0;
  for (const auto &[Node, Path] : Nodes) {
    ErrorOr<NodeProperties> Properties = readProperties(Path / "properties");
    const ErrorOr<std::optional<HostGPU>> Read =
        Properties ? readNode(Node, *Properties, findRoot(Folder))
                   : Properties.error();
    bool IsOpen = static_cast<bool>(Properties);
    if (!Read) {
      Found.Skipped.push_back({Node, Read.error().Message});
    } else if (const std::optional<HostGPU> &GPU = *Read) {
      Found.GPUs.push_back(*GPU);
      IsOpen = GPU->HiddenBy.empty();
      if (IsOpen)
        Found.GPUs.back().RuntimeNode = OpenNodes;
    }
    OpenNodes += IsOpen;
  }
  applyEnvironment(Found.GPUs);
  return Found;
}

std::string Topology::explainAbsence() const {
  if (!HasDriver)
    return "cannot tell which GPUs this machine has: " + Folder.string() +
           " does not exist, as under WSL and without the amdgpu driver; name "
           "the GPU, or give what rocminfo or lspci prints for it";
  return "no AMD GPU found in " + Folder.string() +
         (Skipped.empty() ? ""
                          : ", where " + std::to_string(Skipped.size()) +
                                " node(s) could not be read");
}

} // namespace gfxspec
