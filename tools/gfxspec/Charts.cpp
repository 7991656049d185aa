#include "Charts.h"
#include "llvm/Support/Format.h"
#include <cmath>
#include <map>

using namespace llvm;

namespace gfxspec::tool {

void drawCurve(raw_ostream &OS, const Curve &C, const Occupancy &O) {
  constexpr unsigned Columns = 64;
  constexpr int Rows = 4;
  constexpr unsigned Margin = 6;
  static constexpr StringLiteral Eighths[] = {" ", "▁", "▂", "▃", "▄",
                                              "▅", "▆", "▇", "█"};
  const unsigned Slots = O.WaveSlotsPerSIMD;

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

void drawBanks(raw_ostream &OS, const BankConflicts &Count,
               const LaneAddresses &Lanes, bool OnlyCostliest) {
  const size_t MaxCyclesShown = OnlyCostliest ? 4 : 8;
  const BankGrid Grid = layOutBanks(Count, Lanes);
  const unsigned Width =
      Grid.Columns > 16 && getInfo(Count.Instruction).Bytes >= LDSBankWidthBytes
          ? 3
          : 4;
  OS << "\n    bank";
  for (unsigned Column = 0; Column < Grid.Columns; ++Column)
    OS << right_justify(utostr(uint64_t(Column) * Grid.BanksPerColumn), Width);
  OS << '\n';

  ArrayRef<BankGrid::Group> Shown = Grid.Groups;
  if (OnlyCostliest)
    Shown = *std::ranges::max_element(
        Shown, {}, [](const BankGrid::Group &G) { return G.Cycles.size(); });
  bool SharesAddress = false;
  for (const auto &[Members, Cycles] : Shown) {
    OS << "Lanes " << describeLanes(Members) << ": "
       << (Cycles.empty() ? "1 cycle, inactive"
                          : countOf(Cycles.size(), "cycle"))
       << '\n';
    for (const auto &[Cycle, Row] :
         enumerate(ArrayRef(Cycles).take_front(MaxCyclesShown))) {
      OS << " cycle " << Cycle + 1;
      for (const std::vector<unsigned> &Served : Row) {
        SharesAddress |= Served.size() > 1;
        OS << right_justify(Served.empty() ? "."
                                           : (Served.size() > 1 ? "*" : "") +
                                                 utostr(Served.front()),
                            Width);
      }
      OS << '\n';
    }
    if (Cycles.size() > MaxCyclesShown)
      OS << " and " << Cycles.size() - MaxCyclesShown << " more\n";
  }
  OS << "\nLanes in one column of a group collide.\n";
  if (getInfo(Count.Instruction).NumAddresses > 1)
    OS << "This is for the first address. The second takes as many cycles "
          "again.\n";
  if (SharesAddress)
    OS << "* Other lanes ask for the same dword, at no cost.\n";
}

} // namespace gfxspec::tool
