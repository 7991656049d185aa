// Starting configurations for matmul and convolution kernels.

#ifndef GFXSPEC_TILING_H
#define GFXSPEC_TILING_H

#include "gfxspec/Target.h"
#include "gfxspec/Tiling/Convolution.h"
#include "gfxspec/Tiling/Matmul.h"
#include "gfxspec/Tiling/MatmulPlan.h"

#endif
