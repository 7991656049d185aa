// Emits the enums and tables behind gfxspec/LDS/LaneGroups.h.

#include "Emit/Cpp.h"

using namespace llvm;

namespace gfxspec::tblgen {

static std::string makeRow(const LDSAccess &Access) {
  const std::vector<std::vector<int64_t>> Groups = Access.getGroups();
  std::vector<int64_t> GroupOfLane(Access.WaveSize);
  for (const auto &[Index, Group] : enumerate(Groups))
    for (int64_t Lane : Group)
      GroupOfLane[Lane] = static_cast<int64_t>(Index);
  return formatv("{{{0}, {1}, {2}, {3}, {4}, {5},\n   {{{6}}}",
                 Access.Instruction->getEnumerator(), Access.WaveSize,
                 Access.Banks, Groups.size(), Access.Strength->getEnumerator(),
                 quote(join(Access.Sources, "; ")),
                 joinMapped(GroupOfLane, itostr));
}

void emitLDSTables(const Database &DB, raw_ostream &OS) {
  emitBanner(OS);
  {
    const Section Guard(OS, "GET_ENUMS");
    OS << "enum LDSInstruction : uint8_t {\n";
    for (const LDSInstruction &I : DB.LDSInstructions)
      OS << "  " << I.getEnumerator() << ",\n";
    OS << "  NUM_LDS_INSTRUCTIONS\n};\n\n/// Strongest first.\n"
          "enum Evidence : uint8_t {\n";
    for (const Evidence &E : DB.Evidences)
      OS << "  " << E.getEnumerator() << ",\n";
    OS << "};\n";
  }

  const Section Guard(OS, "GET_TABLES");
  emitArray(OS, "LDSInstructionInfo", "LDSInstructions", DB.LDSInstructions,
            [](const LDSInstruction &I) {
              return formatv("{{{0}, {1}, {2}, {3}, {4}}", quote(I.Name),
                             quote(join(I.Aliases, " ")), I.Bytes,
                             I.AlignmentBytes, I.IsWrite)
                  .str();
            });
  emitArray(OS, "std::string_view", "EvidenceNames", DB.Evidences,
            [](const Evidence &E) { return quote(E.Name); });
  emitRowsByProcessor(DB, OS, "LaneGroups", "LaneGroupTable",
                      [&](const Processor &P) {
                        std::vector<std::string> Rows;
                        for (const LDSAccess &Access : DB.getLDSAccesses(P))
                          Rows.push_back(makeRow(Access));
                        return Rows;
                      });
}

} // namespace gfxspec::tblgen
