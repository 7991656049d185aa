#include "Testing.h"
#include "gfxspec/Lookup.h"

namespace gfxspec {

/// The target ID and product that \p Text names, or why it names none.
static std::string identify(std::string_view Text) {
  const ErrorOr<Target> T = lookupTarget(Text);
  if (!T)
    return T.error().Message;
  return toString(T->ID) + (T->Model ? ", " + std::string(T->Model->Name) : "");
}

TEST(Names, EverySpelling) {
  const std::pair<const char *, const char *> Spellings[] = {
      {" GFX942\r\n", "gfx942"},
      {"Fiji", "gfx803"},
      {"gfx10-3-generic", "gfx10-3-generic"},
      {"amdgpu9.42", "gfx942"},
      {"amdgpu9.4", "gfx9-4-generic"},
      {"gfx90a : XNACK- : sramecc+", "gfx90a:sramecc+:xnack-"},
      {"amdgcn-amd-amdhsa--gfx90a:xnack-", "gfx90a:xnack-"},
      {"hipv4-amdgcn-amd-amdhsa--gfx1030", "gfx1030"},
      {"hip-amdgcn-amd-amdhsa-gfx11-generic", "gfx11-generic"},
      {"amdgpu9.42-amd-amdhsa", "gfx942"},
      {"9.0.10", "gfx90a"},
      {"10.3.0", "gfx1030"},
      {"12.5.0", "gfx1250"},
      {"11.0.3", "gfx1103"},
      {"100302", "gfx1032"},
      {"cdna3", "gfx942"},
      {"CDNA 4", "gfx950"},
      {"MI300X", "gfx942, Instinct MI300X"},
      {"AMD Instinct\u2122 MI300X OAM", "gfx942, Instinct MI300X"},
      {"mi210:xnack+", "gfx90a:xnack+, Instinct MI210"},
      {"AMD Instinct MI250X/MI250", "gfx90a"},
      {"rx7900xtx", "gfx1100, Radeon RX 7900 XTX"},
      {"Sapphire Pulse AMD Radeon RX 7900 XTX 24GB GDDR6",
       "gfx1100, Radeon RX 7900 XTX"},
      {"AMD Radeon(TM) 780M Graphics", "gfx1103, Radeon 780M"},
      {"AMD Ryzen 7 7840U w/ Radeon 780M Graphics", "gfx1103, Ryzen 7 7840U"},
      {"AMD Radeon RX 7900 XTX (RADV NAVI31)", "gfx1100, Radeon RX 7900 XTX"},
      {"AMD Radeon RX 6800 XT (radeonsi, navi21, LLVM 15.0.7)",
       "gfx1030, Radeon RX 6800 XT"},
      {"Advanced Micro Devices, Inc. [AMD/ATI] Aldebaran/MI200 [Instinct "
       "MI210]",
       "gfx90a, Instinct MI210"},
      {"Navi 31 [Radeon RX 7900 XT/7900 XTX]", "gfx1100"},
      {"Sapphire RX 7900 XTX", "gfx1100, Radeon RX 7900 XTX"},
      {"AMD Instinct MI300X VF", "gfx942, Instinct MI300X"},
      {"strix-halo", "gfx1151, Radeon 8060S"},
      {"Radeon VII", "gfx906, Radeon VII"}};
  for (const auto &[Text, Meaning] : Spellings)
    EXPECT_EQ(identify(Text), Meaning) << Text;
}

TEST(Names, AFailureSaysWhy) {
  const std::pair<std::string, const char *> Failures[] = {
      {"gfx924", "did you mean gfx942"},
      {"gfx9010", "did you mean gfx90a?"},
      {"mi30x", "Instinct MI300X (gfx942)"},
      {"RX 7900", "did you mean Radeon RX 7900 XTX (gfx1100), "},
      {"Radeon 870M", "did you mean Radeon 780M (gfx1103)?"},
      {"Navi 34", "Navi 31 (gfx1100)"},
      {"rdna3", "ambiguous: it may mean gfx1100, gfx1101, gfx1102 or gfx1103"},
      {"AMD Radeon Graphics", "names no particular GPU"},
      {"gfx940", "withdrawn"},
      {"9.4.1", "withdrawn"},
      {"9.0.3", "none has ISA version 9.0.3"},
      {"gfx1100:xnack+", "gfx1100 cannot switch xnack"},
      {"gfx90a:xnack", "needs a sign"},
      {"gfx90a:xnack+:xnack-", "set twice"},
      {"gfx90a:ecc+", "unknown setting 'ecc'"},
      {"amdgcn-amd-amdhsa", "names no GPU"},
      {"amdgpu9.42-amd-amdhsa--gfx1100", "does not belong"},
      {" ", "empty"},
      {std::string(MaxPastedBytes + 1, 'g'), "longer than 131072 bytes"}};
  for (const auto &[Text, Cause] : Failures)
    EXPECT_THAT(getFailure(lookupTarget(Text)), HasSubstr(Cause)) << Text;
}

TEST(Names, EveryProductNamesItself) {
  for (const Product &P : getProducts())
    for (const char *Vendor : {"", "AMD "})
      EXPECT_EQ(identify(Vendor + std::string(P.Name)),
                std::string(getName(P.GPU)) + ", " + std::string(P.Name));
}

TEST(Names, EveryVersionNamesItsPlainGPU) {
  for (GPUKind GPU : AllProcessors) {
    if (getKind(GPU) != ProcessorKind::GPU)
      continue;
    const std::string_view Plain =
        getName(GPU).substr(0, getName(GPU).find('-'));
    const IsaVersion V = getIsaVersion(GPU).value_or(IsaVersion());
    EXPECT_EQ(identify(toString(V)), Plain);
    EXPECT_EQ(
        identify(std::to_string(V.Major * 10000 + V.Minor * 100 + V.Stepping)),
        Plain);
    EXPECT_EQ(identify(getName(getSubArch(GPU))), getName(GPU));
  }
}

TEST(Names, CaseAndSpacesDoNotMatter) {
  checkProperty(300, [] {
    const std::string Name(pick(0, 1) ? pickFrom(getValidNames()).Name
                                      : pickFrom(getProducts()).Name);
    std::string Typed(pick(0, 2), ' ');
    for (char C : Name) {
      const char Cased = char(pick(0, 1) ? std::toupper(C) : std::tolower(C));
      Typed.append(C == ' ' ? pick(0, 2) : 1, Cased);
    }
    RC_ASSERT(identify(Typed + pickFrom({"", " ", "\n", "\r\n"})) ==
              identify(Name));
  });
}

TEST(Names, FP8MeansTheFormatOfTheGPU) {
  EXPECT_EQ(*lookupElementType("FP8", GK_GFX942), TYPE_F8E4M3FNUZ);
  EXPECT_EQ(*lookupElementType("fp8", GK_GFX950), TYPE_F8E4M3FN);
  EXPECT_EQ(*lookupElementType("bfloat16", GK_GFX950), TYPE_BF16);
}

// Each of these is a mistake that a real project shipped.

TEST(Mistakes, Ollama3809ReadsTheDriverNumberAsAName) {
  EXPECT_EQ(identify("90010"), "gfx90a");
  EXPECT_EQ(identify("90012"), "gfx90c");
}

TEST(Mistakes, AMDGPUjl530TakesSettingsForPartOfTheProcessor) {
  EXPECT_EQ(lookupTarget("gfx90a:sramecc+:xnack-")->ID,
            (TargetID{GK_GFX90A, Setting::On, Setting::Off}));
}

TEST(Mistakes, LlamaCpp26454TakesGfx90cForCDNA) {
  EXPECT_EQ(getArchitectures(GK_GFX90C), ArchitectureSet{ARCH_GCN5});
  EXPECT_TRUE(getMatrixOps(GK_GFX90C).empty());
  const ArchitectureSet GCN = *lookupArchitectures("gcn");
  for (GPUKind GPU : AllProcessors)
    EXPECT_TRUE((getArchitectures(GPU) & GCN).empty() ||
                getMatrixOps(GPU).empty())
        << GPU;
}

TEST(Mistakes, ROCmLibraries9366RefusesGenericCode) {
  EXPECT_TRUE(checkCompatibility({GK_GFX11_GENERIC}, {GK_GFX1152}).runs());
}

TEST(Mistakes, HIP3198CountsWGPsAsCUs) {
  const Product &Card = *lookupTarget("RX 7900 XT")->Model;
  EXPECT_EQ(Card.ComputeUnits, 84U);
  EXPECT_EQ(Card.getWGPs(), 42U);
  EXPECT_EQ(lookupTarget("MI300X")->Model->getWGPs(), std::nullopt);
}

} // namespace gfxspec
