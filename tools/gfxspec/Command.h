// What a subcommand is made of. Only Main.cpp sees the option parser.

#ifndef GFXSPEC_TOOLS_COMMAND_H
#define GFXSPEC_TOOLS_COMMAND_H

#include "Output.h"
#include "Report/Launch.h"
#include "Report/Values.h"
#include "gfxspec/CodeObject/Analysis.h"
#include "gfxspec/Target/Product.h"
#include <functional>
#include <memory>

namespace gfxspec::tool {

enum Status : uint8_t { Yes = 0, No = 1, BadInput = 2 };

constexpr Status answer(bool IsYes) { return IsYes ? Yes : No; }

struct Option {
  enum Arity : uint8_t { Flag, One, Repeated };
  /// "--name", or in upper case for a positional argument.
  StringRef Name;
  StringRef ValueName;
  StringRef Help;
  Arity Takes;
  /// Gets each value, and returns why it is refused.
  std::function<std::optional<Error>(StringRef)> Set;
  bool IsRequired = false;

  void require() { IsRequired = true; }
};

class Command {
public:
  Command(StringRef Name, StringRef Summary, StringRef Example);
  Command(const Command &) = delete;
  Command &operator=(const Command &) = delete;
  virtual ~Command() = default;
  virtual Status run() = 0;

  const StringRef Name;
  const StringRef Summary;
  const StringRef Example;
  std::vector<Option> Options;

  // Main.cpp gives these two options to every command.
  bool WantsJSON = false;
  std::string TopologyFolder;

protected:
  void addFlag(StringRef Name, StringRef Help, bool &Value);
  Option &addList(StringRef Name, StringRef ValueName, StringRef Help,
                  std::vector<std::string> &Values);

  template <typename T, typename ParserT>
  Option &add(StringRef Name, StringRef ValueName, StringRef Help, T &Value,
              ParserT Parse) {
    auto Set = [&Value, Parse](StringRef Text) -> std::optional<Error> {
      auto Parsed = Parse(Text);
      if (!Parsed)
        return Parsed.error();
      Value = T(std::move(*Parsed));
      return std::nullopt;
    };
    return Options.emplace_back(
        Option{Name, ValueName, Help, Option::One, Set});
  }

  template <typename T>
  Option &addText(StringRef Name, StringRef ValueName, StringRef Help,
                  T &Value) {
    return add(
        Name, ValueName, Help, Value,
        [](StringRef Text) -> ErrorOr<std::string> { return Text.str(); });
  }

  void addLaunchAssumptions(LaunchAssumptions &Launch);

  /// Reports \p Failure and exits.
  [[noreturn]] void fail(const Error &Failure) const;

  template <typename T> T orFail(ErrorOr<T> Value) const {
    if (!Value)
      fail(Value.error());
    return *std::move(Value);
  }

  Target resolve(StringRef TargetName) const;

  /// Prints the report in the form that was asked for.
  template <typename ReportT, typename PrinterT>
  void show(const ReportT &Report, PrinterT Print) const {
    if (WantsJSON)
      printJSON(llvm::outs(), toJSON(Report));
    else
      Print(llvm::outs(), Report);
  }

  /// Writes a page to a file, whole or not at all.
  void savePage(const std::string &Path,
                llvm::function_ref<void(raw_ostream &)> Write) const;
};

/// A command whose first argument is a target.
class TargetCommand : public Command {
protected:
  TargetCommand(StringRef Name, StringRef Summary, StringRef Example);
  Target getTarget() const { return resolve(TargetName); }
  GPUKind getGPU() const { return getTarget().ID.GPU; }

  // Options that mean the same wherever they appear.
  void addWaveSize(unsigned &WaveSize);
  void addCandidates(unsigned &Count);
  void addModeOptions(KernelResources &Kernel);
  void addResourceOptions(KernelResources &Kernel);
  void addBuildOptions(KernelBuild &Build);

private:
  std::string TargetName;
};

} // namespace gfxspec::tool

#endif
