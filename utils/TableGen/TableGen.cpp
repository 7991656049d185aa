// gfxspec-tblgen: reads a database (Model/), checks it (Check/), works out
// the fields that follow from others (Compute/), lowers it to plain tables
// (Lower/), and prints one output (Emit/).

#include "Check/Rules.h"
#include "Emit/Printer.h"
#include "Model/Database.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace llvm;

namespace gfxspec::tblgen {

std::unique_ptr<Tables> readTables(const RecordKeeper &Records) {
  const std::unique_ptr<Database> DB = readDatabase(Records);
  return checkDatabase(*DB) ? lowerDatabase(Records, *DB) : nullptr;
}

static void printNothing(const Tables &, raw_ostream &) {}

static const TableGen::Emitter::Opt CheckOption("check", print<printNothing>,
                                                "Only check (the default)",
                                                /*ByDefault=*/true);

} // namespace gfxspec::tblgen

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  setBugReportMsg("gfxspec-tblgen crashed. The usual cause is a .td file that "
                  "includes itself without an #ifndef guard, or nesting "
                  "thousands deep. Otherwise, please report it to gfxspec.\n");
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "gfxspec-tblgen " GFXSPEC_VERSION "\n"; });
  cl::ParseCommandLineOptions(
      Argc, Argv,
      "Checks a database of AMD GPUs and emits tables from it\n\n"
      "Example: gfxspec-tblgen -gen-json -I td -I $(llvm-config-22 "
      "--includedir) td/AMDGPU.td\n");
  return TableGenMain(Argv[0], MultiFileTableGenMainFn());
}
