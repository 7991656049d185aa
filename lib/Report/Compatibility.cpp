// Which code runs where: compat, cover and detect.

#include "Report/Targets.h"

using namespace llvm;

namespace gfxspec {

ErrorOr<CompatibilityReport> reportCompatibility(const TargetID &Code,
                                                 const TargetID &Device) {
  std::string Reason = explainCompatibility(Code, Device);
  if (isPseudoTarget(Code.GPU) || isPseudoTarget(Device.GPU))
    return Error{Reason};
  return CompatibilityReport{Code, Device, checkCompatibility(Code, Device),
                             std::move(Reason), suggestOverride(Code, Device)};
}

json::Value toJSON(const CompatibilityReport &Report) {
  const bool Runs = Report.Match.runs();
  return json::Object{
      {"compatible", Runs},
      {"reason", Report.Reason},
      {"code", toString(Report.Code)},
      {"device", toString(Report.Device)},
      {"device_needs",
       toTextOrNull(Runs && Report.Match.Needs != TargetID{Report.Device.GPU}
                        ? toString(Report.Match.Needs)
                        : "")},
      {"override", toTextOrNull(Report.Override)}};
}

ErrorOr<std::vector<CoverEntry>>
coverNames(const std::vector<std::string> &Names,
           const std::filesystem::path &Topology) {
  GPUSet Devices;
  auto AddNative = [&]() -> ErrorOr<Target> {
    const ErrorOr<std::vector<Target>> Native = getNativeTargets(Topology);
    if (!Native)
      return Native.error();
    for (const Target &T : *Native)
      Devices.set(T.ID.GPU);
    return Native->front();
  };
  for (const std::string &Name : Names) {
    // Lists come as --offload-arch and CMake write them.
    SmallVector<StringRef> Parts;
    if (Name.find_first_of(",;") != Name.npos && !lookupTarget(Name))
      SplitString(Name, Parts, ",;");
    if (Parts.empty())
      Parts.emplace_back(Name);
    for (StringRef Part : Parts) {
      const ErrorOr<Target> Named = lookupTarget(Part, AddNative);
      if (!Named)
        return Named.error();
      Devices.set(Named->ID.GPU);
    }
  }
  return findCover(Devices);
}

json::Value toJSON(const std::vector<CoverEntry> &Cover) {
  auto GetName = [](const CoverEntry &Entry) {
    return toText(getName(Entry.Target));
  };
  auto Describe = [&](const CoverEntry &Entry) {
    return json::Object{
        {"target", GetName(Entry)},
        {"serves", toNames(Entry.Serves)},
        {"lost_features", toNames(sortByName(Entry.LostFeatures))},
        {"changed_properties", toNames(Entry.ChangedProperties)}};
  };
  return json::Object{{"targets", toArray(Cover, GetName)},
                      {"details", toArray(Cover, Describe)}};
}

std::string describeSkipped(const SkippedNode &Node) {
  return formatv("skipped node {0}: {1}", Node.Node, Node.Reason);
}

json::Value toJSON(const Topology &Found) {
  return toArray(Found.GPUs, [](const HostGPU &Device) {
    return json::Object{{"node", Device.Node},
                        {"name", Device.Name},
                        {"known", Device.GPU.has_value()},
                        {"gfx_target_version", Device.DriverVersion},
                        {"compute_units", Device.ComputeUnits}};
  });
}

} // namespace gfxspec
