#include "Testing.h"
#include "gfxspec/LDS.h"

namespace gfxspec {

// The compiler is the oracle, so the missing parentheses are the point.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
#define EXPECT_AS_IN_C(Expression)                                             \
  for (int64_t lane = 0; lane < 64; ++lane)                                    \
  EXPECT_EQ((*evaluateAddresses(#Expression, 64))[lane], (Expression))

TEST(AddressExpression, FollowsC) {
  EXPECT_AS_IN_C(128 * (lane % 16) + 16 * (lane / 16));
  EXPECT_AS_IN_C(100 - lane - 3 - -lane / 2 / 3);
  EXPECT_AS_IN_C(lane | lane >> 2 ^ 0x1F & ~lane);
  EXPECT_AS_IN_C((lane - 30) % 7 * 4);
}
#pragma GCC diagnostic pop

TEST(AddressExpression, TakesAnyCaseAndSpacing) {
  EXPECT_THAT(*evaluateAddresses(" 4 *\tLANE // 2\r\n", 3),
              ElementsAre(0, 2, 4));
  EXPECT_THAT(*evaluateAddresses("1 << lane + 1", 3), ElementsAre(2, 4, 8));
  EXPECT_THAT(*evaluateAddresses("xor_shuffle(1955, 128, 16)", 1),
              ElementsAre(2003));
}

TEST(AddressExpression, SaysWhatIsWrong) {
  const std::pair<std::string, const char *> Failures[] = {
      {"64/(lane-3)", "division by zero at lane 3"},
      {"lane%0", "division by zero"},
      {"1<<lane*40", "a shift by 80 at lane 2"},
      {"9223372036854775807+lane", "overflow at lane 1"},
      {"99999999999999999999", "too large"},
      {"4*tid", "unknown name 'tid' at column 3"},
      {"(lane", "expected ')' at the end"},
      {"lane 4", "expected an operator at column 6"},
      {"", "expected a number"},
      {std::string(100, '(') + "1", "nested more than 64 deep"},
      {std::string(100, '-') + "1", "nested more than 64 deep"},
      {std::string(5000, ' '), "longer than 4096 bytes"}};
  for (const auto &[Text, Cause] : Failures)
    EXPECT_THAT(getFailure(evaluateAddresses(Text, 64)), HasSubstr(Cause));
}

} // namespace gfxspec
