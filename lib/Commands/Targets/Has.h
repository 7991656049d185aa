// The result of has.

#ifndef GFXSPEC_COMMANDS_TARGETS_HAS_H
#define GFXSPEC_COMMANDS_TARGETS_HAS_H

#include "Registry/Fields.h"
#include "Registry/Values.h"
#include "gfxspec/Lookup/Availability.h"

namespace gfxspec::commands {

inline constexpr ValueKind<Subject> AsSubject = {
    NameNotation, [](StringRef Text) { return lookupSubject(Text); }};

struct AvailabilityReport {
  GPUKind GPU;
  Subject What;
};
void declareFields(FieldList<AvailabilityReport> &Fields);

} // namespace gfxspec::commands

#endif
