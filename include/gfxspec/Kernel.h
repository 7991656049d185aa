// Occupancy, resource budgets, workgroup sizes and launch geometry.
// Header-only and constexpr, with no allocation, exceptions or LLVM.

#ifndef GFXSPEC_KERNEL_H
#define GFXSPEC_KERNEL_H

#include "gfxspec/Kernel/Budget.h"
#include "gfxspec/Kernel/Launch.h"
#include "gfxspec/Kernel/Occupancy.h"
#include "gfxspec/Kernel/WorkgroupSize.h"
#include "gfxspec/Target.h"

#endif
