// Inventories that no compiler has to build.

#ifndef GFXSPEC_UNITTESTS_CODEOBJECT_INVENTORIES_H
#define GFXSPEC_UNITTESTS_CODEOBJECT_INVENTORIES_H

#include "Testing.h"
#include "gfxspec/CodeObject.h"

namespace gfxspec {

/// Adds a bundle of a library, with a code object for each target.
inline void addBundle(Inventory &All, const std::vector<const char *> &Targets,
                      unsigned Version = 6) {
  const uint64_t Offset = All.CodeObjects.size();
  for (const char *Name : Targets) {
    const TargetID ID = *parseTargetID(Name);
    CodeObject Object = {{"lib.so"}, Offset, Name, ID, Version, {}};
    Object.GenericVersion = isGenericTarget(ID.GPU);
    Object.IsEmbedded = true;
    All.CodeObjects.push_back(std::move(Object));
  }
}

inline Inventory makeBundle(const std::vector<const char *> &Targets,
                            unsigned Version = 6) {
  Inventory All;
  addBundle(All, Targets, Version);
  return All;
}

} // namespace gfxspec

#endif
