// The results of mma.

#ifndef GFXSPEC_COMMANDS_TARGETS_MMA_H
#define GFXSPEC_COMMANDS_TARGETS_MMA_H

#include "Registry/Fields.h"
#include "Registry/Values.h"
#include "gfxspec/Target/MatrixInstruction.h"

namespace gfxspec::commands {

ErrorOr<MatrixOperand> parseMatrixOperand(StringRef Text);

/// One mnemonic on one processor, in one of its forms.
struct MatrixEntry {
  GPUKind Target = GK_NONE;
  const MatrixInstruction *Form = nullptr;

  /// All its forms on the processor, at this wave size or at any.
  std::vector<const MatrixInstruction *>
  getForms(std::optional<unsigned> WaveSize = std::nullopt) const;
  std::vector<unsigned> getWaveSizes() const;
  /// The types that A or B can have.
  ElementTypeSet getTypes(ElementType MatrixInstruction::*Input) const;
  /// Empty if IREE has no intrinsic for the form.
  StringRef getIREEName() const;
};
void declareFields(FieldList<MatrixEntry> &Fields);

struct MatrixList {
  GPUKind Target = GK_NONE;
  std::optional<unsigned> WaveSize;
  bool IsFilteredByType = false;
  std::vector<MatrixEntry> Entries;
};
void declareFields(FieldList<MatrixList> &Fields);

struct OperandElement {
  MatrixOperand Operand = MatrixOperand::A;
  MatrixElement Position;
};
void declareFields(FieldList<OperandElement> &Fields);

struct MatrixReport {
  MatrixEntry Entry;
  std::optional<OperandElement> Element;

  /// Absent with no Element, or if its layout is not established.
  std::optional<std::vector<MatrixLocation>> locateElement() const;
};
void declareFields(FieldList<MatrixReport> &Fields);

using MatrixAnswer = std::variant<MatrixReport, MatrixList>;

/// Absent for a sparse index, and for scales.
std::optional<ElementType> getOperandType(const MatrixInstruction &I,
                                          MatrixOperand Operand);

/// An error if \p I has no such operand.
std::optional<Error> checkOperand(const MatrixInstruction &I,
                                  MatrixOperand Operand);

} // namespace gfxspec::commands

#endif
