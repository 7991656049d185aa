// gfxspec-tblgen: reads a database, checks it, and emits one output.

#include "Check/Rules.h"
#include "Emit/Emitters.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/TableGen/Record.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;
using namespace gfxspec::tblgen;
using TableGen::Emitter::Opt;

template <void Emit(const Database &, raw_ostream &)>
static void checkAndEmit(const RecordKeeper &Records, raw_ostream &OS) {
  const std::unique_ptr<Database> DB = readDatabase(Records);
  if (checkDatabase(*DB))
    Emit(*DB, OS);
}

static void emitNothing(const Database &, raw_ostream &) {}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  setBugReportMsg("gfxspec-tblgen crashed. The usual cause is a .td file that "
                  "includes itself without an #ifndef guard, or nesting "
                  "thousands deep. Otherwise, please report it to gfxspec.\n");
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "gfxspec-tblgen " GFXSPEC_VERSION "\n"; });

  const Opt Actions[] = {
      {"check", checkAndEmit<emitNothing>, "Only check (the default)", true},
      {"gen-processors", checkAndEmit<emitProcessorTables>,
       "The library's processor tables, accessors and name look-up"},
      {"gen-products", checkAndEmit<emitProductTables>,
       "The library's product table"},
      {"gen-matrix-ops", checkAndEmit<emitMatrixTables>,
       "The library's matrix instruction tables"},
      {"gen-lane-groups", checkAndEmit<emitLDSTables>,
       "The library's LDS lane group tables"},
      {"gen-constants", checkAndEmit<emitConstants>,
       "The library's fixed figures"},
      {"gen-json", checkAndEmit<emitJSON>, "The whole database as JSON"},
      {"gen-json-schema", checkAndEmit<emitJSONSchema>,
       "The schema of that JSON"},
      {"gen-markdown", checkAndEmit<emitMarkdown>, "The manual's tables"},
      {"gen-amdgpu-target-def", checkAndEmit<emitLLVMTargetDef>,
       "The tables of LLVM's TargetParser, in its layout"}};
  (void)Actions;

  cl::ParseCommandLineOptions(
      Argc, Argv,
      "Checks a database of AMD GPUs and emits tables from it\n\n"
      "Example: gfxspec-tblgen -gen-json -I td -I $(llvm-config-22 "
      "--includedir) td/AMDGPU.td\n");
  return TableGenMain(Argv[0], TableGenMainFn());
}
