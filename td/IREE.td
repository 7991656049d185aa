// What IREE's target attribute says that a GPU can compute. Source: IREE's
// KnownTargets.cpp.

#ifndef GFXSPEC_IREE_TD
#define GFXSPEC_IREE_TD

// One flag of a parameter of the attribute, such as fp16 in `compute`. A GPU
// from GCN on has it if it has any of the features, or if none is listed.
class IREEFlag<string parameter, string name,
               list<SubtargetFeature> anyOf = []> {
  string Parameter = parameter;
  string Name = name;
  list<SubtargetFeature> AnyOf = anyOf;
}

// IREE prints parameters and flags in this order.
def : IREEFlag<"compute", "fp64">;
def : IREEFlag<"compute", "fp32">;
def : IREEFlag<"compute", "fp16", [Feature16Bit]>;
def : IREEFlag<"compute", "int64">;
def : IREEFlag<"compute", "int32">;
def : IREEFlag<"compute", "int16", [Feature16Bit]>;
def : IREEFlag<"compute", "int8">;
foreach width = ["b64", "b32", "b16", "b8"] in
  def : IREEFlag<"storage", width>;
def : IREEFlag<"subgroup", "shuffle">;
def : IREEFlag<"subgroup", "arithmetic">;
def : IREEFlag<"dot", "dp4xi8toi32", [FeatureDot1, FeatureDot8]>;

def IREEFlagRow : RowType<"IREEFlag", [
  Column<"name", "Name", String, "Flag">,
  Column<"parameter", "Parameter", String, "Parameter">,
  Column<"any_of", "AnyOf", SetOf<"Features">, "Needs one of these features">,
]>;

def : Table<"IREEFlags", "iree_flags", "IREEFlag", IREEFlagRow,
            "The types and operations that IREE's target attribute lists">,
      NotCopied;

#endif // GFXSPEC_IREE_TD
