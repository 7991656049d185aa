#include "Charts.h"
#include "llvm/Support/Format.h"
#include <map>

using namespace llvm;

namespace gfxspec::tool {

void drawCurve(raw_ostream &OS, const Curve &C, const Occupancy &O) {
  constexpr unsigned Columns = 64;
  constexpr int Rows = 4;
  constexpr unsigned Margin = 6;
  static constexpr StringLiteral Eighths[] = {" ", "▁", "▂", "▃", "▄",
                                              "▅", "▆", "▇", "█"};
  const unsigned Slots = O.Block->WaveSlotsPerSIMD;

  // A column shows the occupancy at its right edge, or the kernel's own.
  const uint64_t Marked =
      C.KernelValue
          ? std::clamp<uint64_t>(
                divideCeil(*C.KernelValue * Columns, C.getEnd()), 1, Columns) -
                1
          : Columns;
  std::array<int, Columns> Heights;
  for (uint64_t Column = 0; Column < Columns; ++Column) {
    const double Waves = Column == Marked
                             ? O.getWavesPerSIMD()
                             : C.evaluate((Column + 1) * C.getEnd() / Columns);
    Heights[Column] = static_cast<int>(std::ceil(Waves / Slots * Rows * 8));
  }

  OS << "\nWaves per SIMD against " << C.Title << '\n';
  for (int Row = Rows - 1; Row >= 0; --Row) {
    std::string Line;
    for (int Height : Heights)
      Line += Eighths[std::clamp(Height - Row * 8, 0, 8)];
    OS << right_justify(Row % 2 ? utostr(Slots * (Row + 1) / Rows) : "",
                        Margin - 2)
       << " │" << StringRef(Line).rtrim(' ') << '\n';
  }
  OS << "   0 └";
  for (uint64_t Column = 0; Column < Columns; ++Column)
    OS << (Column == Marked ? "▲" : "─");
  OS << ' ' << C.getEnd() << '\n';
  if (!C.KernelValue) {
    OS.indent(Margin) << "this kernel: not given\n";
    return;
  }
  const std::string Label = formatv("this kernel: {0}", *C.KernelValue);
  OS.indent(Margin + Marked - (Marked > Columns / 2 ? Label.size() - 1 : 0))
      << Label << '\n';
}

/// As in "0-3 20-23".
static std::string describeLanes(ArrayRef<unsigned> Lanes) {
  std::vector<std::string> Runs;
  for (size_t First = 0, End = 1; First < Lanes.size(); ++End) {
    if (End < Lanes.size() && Lanes[End] == Lanes[End - 1] + 1)
      continue;
    Runs.push_back(formatv("{0}-{1}", Lanes[First], Lanes[End - 1]));
    First = End;
  }
  return join(Runs, " ");
}

void drawBanks(raw_ostream &OS, const BanksReport &Report) {
  constexpr unsigned MaxCyclesShown = 8;
  const LaneGroups &Groups = *Report.Worst.Groups;
  const unsigned BanksPerColumn =
      getInfo(Groups.Instruction).AlignmentBytes / LDSBankWidthBytes;
  const unsigned Columns = Groups.Banks / BanksPerColumn;
  const unsigned Width = Columns > 16 ? 3 : 4;

  OS << "\n    bank";
  for (unsigned Column = 0; Column < Columns; ++Column)
    OS << right_justify(utostr(uint64_t(Column) * BanksPerColumn), Width);
  OS << '\n';

  bool SharesAddress = false;
  for (unsigned Group = 0; Group < Groups.NumGroups; ++Group) {
    // For each column, the lanes that ask for each of its addresses.
    std::vector<std::map<int64_t, std::vector<unsigned>>> Asked(Columns);
    const std::vector<unsigned> Lanes = getLanes(Groups, Group);
    for (unsigned Lane : Lanes)
      if (Lane < Report.Addresses.size()) {
        const int64_t Address = Report.Addresses[Lane];
        Asked[Groups.getBank(Address) / BanksPerColumn][Address].push_back(
            Lane);
      }

    const unsigned Cycles = Report.Worst.GroupCycles[Group];
    const bool IsActive = Lanes.front() < Report.Addresses.size();
    OS << "Lanes " << describeLanes(Lanes) << ": " << countOf(Cycles, "cycle")
       << (IsActive ? "\n" : ", inactive\n");
    for (unsigned Cycle = 0;
         IsActive && Cycle < std::min(Cycles, MaxCyclesShown); ++Cycle) {
      OS << " cycle " << Cycle + 1;
      for (const auto &Addresses : Asked) {
        std::string Cell = ".";
        if (Cycle < Addresses.size()) {
          const std::vector<unsigned> &Served =
              std::next(Addresses.begin(), Cycle)->second;
          SharesAddress |= Served.size() > 1;
          Cell = (Served.size() > 1 ? "*" : "") + utostr(Served.front());
        }
        OS << right_justify(Cell, Width);
      }
      OS << '\n';
    }
    if (Cycles > MaxCyclesShown)
      OS << " and " << Cycles - MaxCyclesShown << " more\n";
  }
  OS << "\nLanes in one column of a group collide.\n";
  if (SharesAddress)
    OS << "* Other lanes ask for the same address, at no cost.\n";
}

} // namespace gfxspec::tool
