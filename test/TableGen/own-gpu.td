// A GPU can depart from its family, and what no source says of it is unknown.
// RUN: %tblgen -gen-json %s -o %t.json
// RUN: %python %S/../Inputs/processor-row.py %t.json gfx1202 | FileCheck %s
// RUN: %python %S/../Inputs/processor-row.py %t.json gfx1203 | FileCheck %s --check-prefix=SURVEYED

include "AMDGPU.td"

// CHECK:     properties: {{.*}}'lds_banks': 64
// CHECK:     all_features: {{.*}}'ldsbankcount64'
// CHECK:     unknown_features: {{.*}}'dot11-insts'
// CHECK-NOT: ldsbankcount
def GFX1202 : GPU<"gfx1202", [12, 0, 2], 0x7e,
                  [RDNA4, Override<LDSBankCount, 64>, Without<FeatureDot11>]>;

// SURVEYED-NOT: dot11-insts
// SURVEYED:     unknown_features: []
def GFX1203 : GPU<"gfx1203", [12, 0, 3], 0x7f, [RDNA4, Without<FeatureDot11>]>;
def : FeatureSurvey<"A test", [GFX1203]>;
