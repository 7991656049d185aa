// How many instructions of each kind a kernel's code holds.

#ifndef GFXSPEC_MACHINECODE_INSTRUCTIONMIX_H
#define GFXSPEC_MACHINECODE_INSTRUCTIONMIX_H

#include <array>
#include <cstdint>

namespace gfxspec {

enum class InstructionKind : uint8_t {
  VectorALU,
  Matrix,
  ScalarALU,
  VectorMemory,
  ScalarMemory,
  LDS, ///< With the permutes, which use its crossbar but none of its banks.
  Branch,
  Control, ///< Waits, barriers, hints and no-ops.
};

/// Each instruction counts once, however often it runs.
struct InstructionMix {
  std::array<unsigned, unsigned(InstructionKind::Control) + 1> ByKind = {};
  unsigned Total = 0;
  unsigned CodeBytes = 0;

  unsigned operator[](InstructionKind Kind) const {
    return ByKind[unsigned(Kind)];
  }
};

} // namespace gfxspec

#endif
