#include "Policy.h"

namespace gfxspec {

std::optional<TilingError> checkProblem(GPUKind GPU,
                                        std::initializer_list<Extent> Extents) {
  if (!isGCNOrLater(GPU))
    return TilingError{
        {concat(getName(GPU), ": ", describe(KernelError::NotGCN))}};
  uint64_t Products = 1;
  for (const auto &[Name, Size] : Extents) {
    if (Size < 1 || Size > MaxDimension)
      return TilingError{{concat(Name, " is ", Size, ", but must be from 1 to ",
                                 MaxDimension)}};
    if (__builtin_mul_overflow(Products, Size, &Products))
      return TilingError{
          {"the product of the problem's sizes overflows 64 bits"}};
  }
  return std::nullopt;
}

void addPadding(std::vector<Padding> &Paddings, Extent E, uint64_t Multiple) {
  if (E.Size % Multiple)
    Paddings.push_back({E.Name, E.Size, roundUp(E.Size, Multiple)});
}

std::string describePadding(const std::vector<Padding> &Paddings) {
  std::string Text;
  for (const Padding &P : Paddings)
    Text += concat(Text.empty() ? "pad " : " and ", P.Dimension, " from ",
                   P.From, " to ", P.To);
  return Text;
}

TilingError refuse(const std::string &Cause, std::vector<Padding> WouldHelp) {
  std::string Message = Cause;
  if (!WouldHelp.empty())
    Message += "; " + describePadding(WouldHelp);
  return {{Message, ErrorKind::Refusal}, std::move(WouldHelp)};
}

TilingError refuseLargeGrid() {
  return refuse(concat("the launch would have more than ", MaxGlobalSize,
                       " work-items in one dimension; split the problem"));
}

bool setGeometry(KernelConfig &Config, GPUKind GPU, const BlockDim &Block,
                 const GridDim &Grid) {
  const Launch L =
      *checkLaunch(GPU, Block, Grid,
                   {.LDSBytes = Config.LDSBytes, .WaveSize = Config.WaveSize});
  if (!L.isValid() || !L.Resident)
    return false;
  Config.Block = Block;
  Config.Grid = Grid;
  Config.Resident = *L.Resident;
  return true;
}

} // namespace gfxspec
