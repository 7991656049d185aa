// Reads the records of td/Matrix/, for their rules and their computed rows.

#ifndef GFXSPEC_TABLEGEN_MODEL_MATRIXINSTRUCTIONS_H
#define GFXSPEC_TABLEGEN_MODEL_MATRIXINSTRUCTIONS_H

#include "Model/Database.h"
#include <map>

namespace gfxspec::tblgen {

/// Resolves each OnGPUs once, because hundreds of records share a few.
class GPUFinder {
public:
  explicit GPUFinder(const Database &DB) : DB(DB) {}
  /// The GPUs that the field Where of \p R names.
  ArrayRef<const Processor *> getGPUs(const Record *R);

private:
  const Database &DB;
  std::map<const Record *, std::vector<const Processor *>> Found;
};

/// The first feature that \p Instruction needs and \p P lacks, or null.
const Record *findMissingFeature(const Record *Instruction, const Processor &P);

/// Whether \p P is of one of the families in the field Families of \p R.
bool isInFamiliesOf(const Record *R, const Processor &P);

/// Null if the field holds LayoutNotEstablished.
const Record *getLayout(const Record *R, StringRef Field);

} // namespace gfxspec::tblgen

#endif
