// Reads keyword arguments into the fields of a question.

#ifndef GFXSPEC_PYTHON_KEYWORDS_H
#define GFXSPEC_PYTHON_KEYWORDS_H

#include "Questions.h"
#include "Report/Launch.h"
#include "Report/Values.h"
#include "gfxspec/Host.h"

namespace gfxspec::python {

template <typename T> T orRaise(ErrorOr<T> Value) {
  if (!Value)
    throw Failure(Value.error());
  return *std::move(Value);
}

class Keywords {
public:
  Keywords(const Arguments &Given) : Given(Given) {}

  std::vector<std::string> getList(const std::string &Name) const {
    const auto It = Given.find(Name);
    return It == Given.end() ? std::vector<std::string>() : It->second;
  }

  /// A sequence of numbers reads as "16,16" does.
  std::optional<std::string> getText(const std::string &Name) const {
    if (!Given.contains(Name))
      return std::nullopt;
    return llvm::join(getList(Name), ",");
  }

  std::string getRequired(const std::string &Name) const {
    if (std::optional<std::string> Text = getText(Name))
      return std::move(*Text);
    throw Failure({Name + " must not be None"});
  }

  bool getFlag(const std::string &Name) const {
    const std::string Text = getText(Name).value_or("False");
    if (Text != "True" && Text != "False" && Text != "1" && Text != "0")
      throw Failure({Name + " must be True or False"});
    return Text == "True" || Text == "1";
  }

  /// Leaves \p Value alone if the argument is None.
  template <typename T, typename ParserT>
  void read(const std::string &Name, T &Value, ParserT Parse) const {
    const std::optional<std::string> Text = getText(Name);
    if (!Text)
      return;
    auto Parsed = Parse(*Text);
    if (!Parsed)
      throw Failure({Name + ": " + Parsed.error().Message});
    Value = T(*std::move(Parsed));
  }

  std::string getTopology() const { return getText("topology").value_or(""); }

  Target resolve(StringRef Name) const {
    return orRaise(resolveTarget(Name, getTopology()));
  }
  Target getTarget() const { return resolve(getRequired("target")); }
  GPUKind getGPU() const { return getTarget().ID.GPU; }

  KernelResources getResources() const {
    KernelResources Kernel;
    read("workgroup_size", Kernel.WorkgroupSize, parseWorkgroupSize);
    read("lds", Kernel.LDSBytes, parseBytes);
    read("vgprs", Kernel.VGPRs, parseCount);
    read("agprs", Kernel.AGPRs, parseCount);
    read("sgprs", Kernel.SGPRs, parseCount);
    read("wave_size", Kernel.WaveSize, parsePositiveCount);
    Kernel.CUMode = getFlag("cu_mode");
    return Kernel;
  }

  KernelBuild getBuild() const {
    KernelBuild Build = {std::nullopt, getText("features").value_or(""),
                         getRequired("runtime"), getResources()};
    read("workgroup_size", Build.SizeAttribute, parseWorkgroupSize);
    return Build;
  }

  LaunchAssumptions getAssumptions() const {
    LaunchAssumptions Launch;
    read("lds", Launch.DynamicLDSBytes, parseBytes);
    read("workgroup_size", Launch.WorkgroupSize, parseWorkgroupSize);
    return Launch;
  }

  unsigned getCount(const std::string &Name) const {
    unsigned Count = 0;
    read(Name, Count, parseCount);
    return Count;
  }

private:
  const Arguments &Given;
};

} // namespace gfxspec::python

#endif
