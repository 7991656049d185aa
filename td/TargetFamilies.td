// The names under which TheRock, ROCm's build system, groups its targets.

#ifndef GFXSPEC_TARGETFAMILIES_TD
#define GFXSPEC_TARGETFAMILIES_TD

// A family holds the GPUs that TheRock builds, which may be fewer than its name
// suggests: gfx101X-all lacks gfx1013.
class TargetFamily<string name, list<Processor> gpus> {
  string Name = name;
  list<Processor> GPUs = gpus;
  list<string> Sources = [TheRock];
}

defvar GFX101XCards = [GFX1010, GFX1011, GFX1012];
defvar GFX103XCards = [GFX1030, GFX1031, GFX1032, GFX1034];
defvar GFX103XAPUs = [GFX1033, GFX1035, GFX1036];
defvar GFX110XCards = [GFX1100, GFX1101, GFX1102];
defvar GFX115XAPUs = [GFX1150, GFX1151, GFX1152, GFX1153];
defvar GFX120XCards = [GFX1200, GFX1201];

def : TargetFamily<"gfx900-dgpu", [GFX900]>;
def : TargetFamily<"gfx906-dgpu", [GFX906]>;
def : TargetFamily<"gfx908-dcgpu", [GFX908]>;
def : TargetFamily<"gfx90a-dcgpu", [GFX90A]>;
def : TargetFamily<"gfx90c-igpu", [GFX90C]>;
def : TargetFamily<"gfx94X-all", [GFX942]>;
def : TargetFamily<"gfx94X-dcgpu", [GFX942]>;
def : TargetFamily<"gfx950-all", [GFX950]>;
def : TargetFamily<"gfx950-dcgpu", [GFX950]>;
def : TargetFamily<"gfx101X-all", GFX101XCards>;
def : TargetFamily<"gfx101X-dgpu", GFX101XCards>;
def : TargetFamily<"gfx103X-all", !listconcat(GFX103XCards, GFX103XAPUs)>;
def : TargetFamily<"gfx103X-dgpu", GFX103XCards>;
def : TargetFamily<"gfx103X-igpu", GFX103XAPUs>;
def : TargetFamily<"gfx110X-all", !listconcat(GFX110XCards, [GFX1103])>;
def : TargetFamily<"gfx110X-dgpu", GFX110XCards>;
def : TargetFamily<"gfx110X-igpu", [GFX1103]>;
def : TargetFamily<"gfx115X-all", GFX115XAPUs>;
def : TargetFamily<"gfx115X-igpu", GFX115XAPUs>;
def : TargetFamily<"gfx120X-all", GFX120XCards>;
def : TargetFamily<"gfx125X-all", [GFX1250]>;
def : TargetFamily<"gfx125X-dcgpu", [GFX1250]>;

def : TargetFamily<"dcgpu-all", [GFX908, GFX90A, GFX942, GFX950, GFX1250]>;
def : TargetFamily<"dgpu-all", !listconcat([GFX900, GFX906], GFX101XCards,
                                           GFX103XCards, GFX110XCards,
                                           GFX120XCards)>;
def : TargetFamily<"igpu-all", !listconcat([GFX90C], GFX103XAPUs, [GFX1103],
                                           GFX115XAPUs)>;

def TargetFamilyRow : RowType<"TargetFamily", [
  Column<"name", "Name", String, "Family">,
  Column<"gpus", "GPUs", SetOf<"Processors">, "GPUs">,
  LongColumn<"sources", "Sources", JoinedBy<"; ">, "Sources", copied=false>,
]>;

let Header = "Chips" in
def : Table<"TargetFamilies", "target_families", "TargetFamily",
            TargetFamilyRow, "The sets of GPUs that TheRock builds together">;

#endif // GFXSPEC_TARGETFAMILIES_TD
