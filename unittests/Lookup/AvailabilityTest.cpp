#include "gfxspec/Lookup/Availability.h"
#include "gfxspec/Target.h"
#include <gtest/gtest.h>

using namespace gfxspec;

static_assert(hasInstruction(GK_GFX950, "ds_read_b64_tr_b16") == true);
static_assert(hasInstruction(GK_GFX942, "ds_read_b64_tr_b16") == false);
static_assert(hasInstruction(GK_GFX1100, "v_add_f32_e64_dpp") == true);
static_assert(hasInstruction(GK_GFX1030, "v_add_f32_e64_dpp") == false);
static_assert(hasInstruction(GK_GFX942, "__builtin_amdgcn_sdot4") == true);
static_assert(!hasInstruction(GK_GFX1310, "ds_read_b64_tr_b16").has_value());
static_assert(!hasInstruction(GK_NONE, "s_nop").has_value());
static_assert(!findInstruction("") && !findInstruction("v_e32") &&
              !findInstruction("v_add_f32_e32_e32") && !findInstruction("zzz"));
static_assert(resolveAlias(GK_GFX1100, "ds_read_b32") == "ds_load_b32");
static_assert(resolveAlias(GK_GFX942, "ds_read_b32") == "ds_read_b32");

TEST(Availability, FindsEveryNameInItsOwnGroup) {
  for (size_t Index = 0; Index < NumInstructions; ++Index) {
    const Instruction I = getInstruction(Index);
    const std::optional<Instruction> Found = findInstruction(I.Name);
    ASSERT_TRUE(Found && Found->Group == I.Group) << I.Name;
    const ErrorOr<Subject> What = lookupSubject(I.Name);
    ASSERT_TRUE(What) << I.Name;
    EXPECT_EQ(What->Name, I.Name);
  }
}

TEST(Availability, AGenericHasOnlyWhatItsGPUsHave) {
  for (const InstructionGroup &Group : getInstructionSurvey().Groups)
    for (GPUKind GPU : Group.Processors)
      EXPECT_TRUE((Group.Processors | Group.NotEstablished)
                      .includes(getCoveredGPUs(GPU)))
          << getName(GPU) << ": " << Group.Names;
}

TEST(Availability, NoGPUHasBothFormatsOfFP8) {
  const ErrorOr<Subject> OCP = lookupSubject("f8E4M3FN");
  const ErrorOr<Subject> FNUZ = lookupSubject("f8E4M3FNUZ");
  ASSERT_TRUE(OCP && FNUZ);
  EXPECT_EQ(findProcessors(*FNUZ), GPUSet{GK_GFX942});
  EXPECT_EQ(has(GK_GFX942, *OCP), false);
  EXPECT_EQ(findProcessors(*lookupSubject("fp8")),
            findProcessors(*OCP) | findProcessors(*FNUZ));
}
