// Describes a GPU from the copied header alone:
//   cc -I tables/c examples/tables/describe.c -o describe && ./describe gfx942

#include "gfxspec_tables.h"
#include <stdio.h>

static const char *spell(gfxspec_tables_answer Answer) {
  if (Answer == GFXSPEC_TABLES_UNKNOWN)
    return "not established";
  return Answer == GFXSPEC_TABLES_YES ? "yes" : "no";
}

int main(int Argc, char **Argv) {
  const char *Target = Argc > 1 ? Argv[1] : "gfx942";
  const gfxspec_tables_processor *GPU = gfxspec_tables_lookup(Target);
  if (!GPU) {
    fprintf(stderr, "unknown target '%s'\n", Target);
    return 2;
  }

  printf("%s\n", GPU->name);
  if (GPU->lds_alloc_granule == GFXSPEC_TABLES_UNKNOWN)
    printf("LDS granule: not established\n");
  else
    printf("LDS granule: %d bytes\n", GPU->lds_alloc_granule);
  printf("MFMA: %s\n", spell(gfxspec_tables_has_feature(GPU, "mai-insts")));
  printf("Runs gfx9-4-generic code: %s\n",
         spell(gfxspec_tables_runs_on("gfx9-4-generic", Target)));
  return 0;
}
