// gfxspec: parses the command line and runs one command.

#include "Commands.h"
#include "gfxspec/Lookup/Names.h"
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace gfxspec::tool {

static void addOption(CLI::App &App, const Option &O) {
  auto SetAll = [&O](const std::vector<std::string> &Values) {
    for (const std::string &Value : Values)
      if (const std::optional<Error> Failure = O.Set(Value))
        throw CLI::ValidationError(O.Name.str(), Failure->Message);
    return true;
  };
  if (O.Takes == Option::Flag) {
    App.add_flag_callback(O.Name.str(), [&O] { O.Set(""); }, O.Help.str());
    return;
  }
  CLI::Option *Added =
      App.add_option(O.Name.str(), CLI::callback_t(SetAll), O.Help.str())
          ->type_name(O.ValueName.str())
          ->required(O.IsRequired);
  if (O.Takes == Option::Repeated)
    Added->expected(1, -1)->allow_extra_args(Added->get_positional());
}

static CLI::App *addCommand(CLI::App &Parent, Command &C) {
  CLI::App *App = Parent.add_subcommand(C.Name.str(), C.Summary.str());
  App->footer("Example:\n  gfxspec " + C.Example.str());
  for (const Option &O : C.Options)
    addOption(*App, O);
  App->add_flag("--json", C.WantsJSON, "Print one JSON value");
  App->add_option("--topology", C.TopologyFolder,
                  "A copy of the driver's topology/nodes folder, for 'native'")
      ->type_name("DIR");
  return App;
}

/// Says which command or option was meant, where CLI11 only says that it is
/// not expected.
static std::string explainUsage(const CLI::App &Root,
                                const CLI::ParseError &Failure) {
  const CLI::App *App = &Root;
  std::string Path = "gfxspec";
  while (!App->get_subcommands().empty()) {
    App = App->get_subcommands().front();
    Path += " " + App->get_name();
  }
  std::string Message = Failure.what();
  if (const std::vector<std::string> Extras = Root.remaining(true);
      !Extras.empty()) {
    const StringRef Extra = Extras.front();
    std::vector<std::string> Names;
    if (Extra.starts_with("-"))
      for (const CLI::Option *O : App->get_options())
        Names.push_back(O->get_name());
    else
      for (const CLI::App *Sub : App->get_subcommands({}))
        Names.push_back(Sub->get_name());
    const ErrorOr<size_t> Meant = lookupChoice(
        Extra.split('=').first, Extra.starts_with("-") ? "option" : "command",
        std::vector<std::string_view>(Names.begin(), Names.end()));
    if (Names.empty())
      Message = formatv(
          "unexpected argument '{0}'; put a name with spaces in quotes", Extra);
    else if (Meant)
      Message =
          formatv("unexpected '{0}'; did you mean {1}, after the command?",
                  Extra, Names[*Meant]);
    else
      Message = Meant.error().Message;
  }
  return formatv("{0} (see `{1} --help`)", Message, Path);
}

static Status run(int Argc, char **Argv) {
  CLI::App Root("Facts about AMD GPUs, and answers computed from them.",
                "gfxspec");
  Root.set_version_flag("--version", "gfxspec " GFXSPEC_VERSION);
  Root.footer("Exit status: 0 for success or \"yes\", 1 for \"no\", 2 for bad "
              "input.\n\n"
              "Example:\n  gfxspec info MI300X");
  Root.ignore_case()->require_subcommand(0, 1);
  Root.group("Commands")->get_formatter()->label("SUBCOMMAND", "COMMAND");

  std::vector<std::pair<CLI::App *, std::unique_ptr<Command>>> Commands;
  auto Add = [&](CLI::App &Parent, std::unique_ptr<Command> C) {
    CLI::App *App = addCommand(Parent, *C);
    Commands.emplace_back(App, std::move(C));
  };
  for (auto *Create : {createList, createInfo, createCompare, createCompat,
                       createCover, createDetect, createOccupancy, createBudget,
                       createSuggest, createPromote, createLaunch,
                       createInspect, createDiff, createBanks, createSwizzle})
    Add(Root, Create());
  CLI::App *Tile = Root.add_subcommand(
      "tile", "Choose a tile configuration for a matmul or a convolution");
  Add(*Tile, createTileMatmul());
  Add(*Tile, createTileConv());
  Tile->footer("Example:\n  gfxspec tile matmul gfx942 --m 1024 --n 1024 --k "
               "512 --type f16");

  // CLI11 takes them last first. "help info" is "info --help".
  std::vector<std::string> Arguments(std::reverse_iterator(Argv + Argc),
                                     std::reverse_iterator(Argv + 1));
  if (!Arguments.empty() && Arguments.back() == "help") {
    Arguments.pop_back();
    Arguments.insert(Arguments.begin(), "--help");
  }
  try {
    Root.parse(Arguments);
  } catch (const CLI::Success &Request) {
    Root.exit(Request);
    return Yes;
  } catch (const CLI::ParseError &Failure) {
    printError(explainUsage(Root, Failure));
    return BadInput;
  }
  for (const auto &[App, C] : Commands)
    if (App->parsed())
      return C->run();
  llvm::errs() << Root.help();
  printError("a command is required");
  return BadInput;
}

} // namespace gfxspec::tool

int main(int Argc, char **Argv) {
  using namespace gfxspec::tool;
  Status Outcome = BadInput;
  try {
    Outcome = run(Argc, Argv);
  } catch (const std::exception &Failure) {
    printError(std::string("cannot continue: ") + Failure.what());
  }
  llvm::outs().flush();
  if (llvm::outs().has_error()) {
    printError("cannot write the report: " + llvm::outs().error().message());
    llvm::outs().clear_error();
    return BadInput;
  }
  return Outcome;
}
