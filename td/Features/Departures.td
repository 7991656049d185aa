// Where the database differs from a release of LLVM on purpose. The tests and
// `./dev drift` fail on any other difference, and on one of these that is gone.

#ifndef GFXSPEC_FEATURES_DEPARTURES_TD
#define GFXSPEC_FEATURES_DEPARTURES_TD

// `subject` is the name of a feature, or the key of a property.
class Departure<string subject, list<int> versions, list<string> processors,
                string reason> {
  string Subject = subject;
  list<int> LLVMVersions = versions;
  list<string> Processors = processors;
  string Reason = reason;
}

def : Table<"Departures", "llvm_departures", "Departure", RowType<"Departure", [
  Column<"subject", "Subject", String, "Feature or property">,
  Column<"llvm_versions", "LLVMVersions", ListOf<Positive>, "LLVM">,
  Column<"processors", "Processors", SetOf<"Processors">, "Processors">,
  Column<"reason", "Reason", String, "Reason">,
]>, "Where the database differs from a release of LLVM on purpose">, NotCopied;

defvar GFX125Names = ["gfx1250", "gfx1251"];
defvar GFX13Names = ["gfx1310", "gfx13-generic"];

// Every target from gfx10 on, but for gfx125x.
defvar RDNATargets = !filter(Target, !instances<GPU>(),
    !match(Target.Name, "^gfx(1[013]|120|12-g)"));
def : Departure<"wavefrontsize32", [23],
    !foreach(Target, RDNATargets, Target.Name),
    "LLVM sets this default in code, and not in its tables">;

// What LLVM 23 added to GPUs that 22 already knew.
def : Departure<"back-off-barrier", [22], GFX125Names, "LLVM 23 has it">;
def : Departure<"full-rate-64-ops", [22], ["gfx1251"], "LLVM 23 has it">;
def : Departure<"real-true16", [22],
    ["gfx1200", "gfx1201", "gfx12-generic"] # GFX125Names, "LLVM 23 has it">;
def : Departure<"mad-mac-f32-insts", [22],
    !foreach(Each, !instances<R600GPU>(), Each.Name), "LLVM 23 has it">;
def : Departure<"allocate1_5xvgprs", [22],
    ["gfx1100", "gfx1101", "gfx1151", "gfx1200", "gfx1201", "gfx12-generic"],
    "LLVM 23 renamed it to 1536-physical-vgprs">;

// Where LLVM main has corrected its releases.
def : Departure<"lds_banks", [22, 23],
    ["gfx950", "gfx12-5-generic"] # GFX125Names, "LLVM main has 64">;
def : Departure<"xnack-on-off-modes", [23], GFX125Names, "LLVM main has it">;
def : Departure<"1536-physical-vgprs", [23], GFX13Names, "LLVM main has 1024">;
def : Departure<"lds_addressable_bytes", [23], GFX13Names,
    "LLVM main has 196608">;
def : Departure<"45-bit-num-records-buffer-resource", [23], GFX13Names,
    "LLVM main has it">;
def : Departure<"transpose-load-f4f6-insts", [23], GFX13Names,
    "LLVM main took it away">;

#endif // GFXSPEC_FEATURES_DEPARTURES_TD
