// Names as people write them, and answers about compatibility in words.

#ifndef GFXSPEC_LOOKUP_H
#define GFXSPEC_LOOKUP_H

#include "gfxspec/Lookup/Advice.h"
#include "gfxspec/Lookup/Cover.h"
#include "gfxspec/Lookup/Explain.h"
#include "gfxspec/Lookup/Names.h"
#include "gfxspec/Lookup/Reading.h"
#include "gfxspec/Target.h"

#endif
