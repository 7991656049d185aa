// The functions are those of "AMDGPU MCExpr" in LLVM's user guide.

#include "AssemblySymbols.h"
#include "gfxspec/Target.h"
#include "llvm/ADT/StringExtras.h"
#include <numeric>

using namespace llvm;

namespace gfxspec {

unsigned countExtraSGPRs(GPUKind GPU, bool UsesVCC, bool UsesFlatScratch,
                         bool UsesXNACKMask) {
  // Each is a pair in a fixed place, so one in use brings those before it.
  SmallVector<bool, 3> Pairs = {UsesVCC};
  if (hasFeature(GPU, FEAT_SGPRS_LIMIT_OCCUPANCY)) {
    if (const auto Version = getIsaVersion(GPU);
        !Version || Version->Major >= 8)
      Pairs.push_back(UsesXNACKMask);
    Pairs.push_back(UsesFlatScratch);
  }
  while (!Pairs.empty() && !Pairs.back())
    Pairs.pop_back();
  return 2 * Pairs.size();
}

/// Every value fits 32 bits and a sign, so no operation overflows.
class AssemblySymbols::Evaluator {
public:
  using Value = std::optional<int64_t>;

  Evaluator(StringMap<Symbol> &Symbols, GPUKind GPU)
      : Symbols(Symbols), GPU(GPU) {}

  Value evaluate(StringRef Expression) {
    const StringRef Outer = std::exchange(Rest, Expression);
    const Value Result = takeLevel(0);
    return std::exchange(Rest, Outer).trim().empty() ? Result : std::nullopt;
  }

private:
  bool take(StringRef Token) {
    Rest = Rest.ltrim();
    return Rest.consume_front(Token);
  }

  static Value apply(char Operator, int64_t Left, int64_t Right) {
    switch (Operator) {
    case '+':
      return Left + Right;
    case '-':
      return Left - Right;
    case '|':
      return Left | Right;
    case '&':
      return Left & Right;
    case '*':
      return Left * Right;
    default:
      return Right ? Value(Left / Right) : std::nullopt;
    }
  }

  Value takeLevel(size_t Level) {
    // Unlike C, the assembler binds | and & more tightly than + and -.
    constexpr StringLiteral Levels[] = {"+-", "|&", "*/"};
    if (Level == std::size(Levels))
      return takeOperand();
    Value Left = takeLevel(Level + 1);
    while (Left &&
           (Rest = Rest.ltrim()).take_front().find_first_of(Levels[Level]) ==
               0) {
      const char Operator = Rest.front();
      Rest = Rest.drop_front();
      const Value Right = takeLevel(Level + 1);
      Left = keepSmall(Right ? apply(Operator, *Left, *Right) : std::nullopt);
    }
    return Left;
  }

  static Value keepSmall(Value V) {
    return V && isInt<32>(*V) ? V : std::nullopt;
  }

  Value takeOperand() {
    constexpr unsigned MaxDepth = 256;
    if (Depth == MaxDepth)
      return std::nullopt;
    ++Depth;
    const Value Result = keepSmall(takePrimary());
    --Depth;
    return Result;
  }

  Value takePrimary() {
    if (take("(")) {
      const Value Inner = takeLevel(0);
      return take(")") ? Inner : std::nullopt;
    }
    const bool IsQuoted = take("\"");
    const StringRef Word = Rest.take_while([&](char C) {
      return IsQuoted ? C != '"' : isAlnum(C) || StringRef("_.$").contains(C);
    });
    Rest = Rest.substr(Word.size() + IsQuoted);
    if (int64_t Number = 0; !Word.getAsInteger(0, Number))
      return Number;
    if (take("("))
      return takeCall(Word);
    const auto It = Symbols.find(Word);
    if (It == Symbols.end())
      return std::nullopt;
    Symbol &Named = It->second;
    if (!Named.Expression.empty())
      Named.Value = evaluate(std::exchange(Named.Expression, ""));
    return Named.Value;
  }

  Value takeCall(StringRef Function) {
    SmallVector<int64_t, 4> Given;
    do {
      const Value Argument = takeLevel(0);
      if (!Argument || *Argument < 0)
        return std::nullopt;
      Given.push_back(*Argument);
    } while (take(","));
    if (!take(")"))
      return std::nullopt;

    if (Function == "max")
      return std::ranges::max(Given);
    if (Function == "min")
      return std::ranges::min(Given);
    if (Function == "or")
      return std::reduce(Given.begin(), Given.end(), int64_t(0), std::bit_or());
    if (Function == "alignto" && Given.size() == 2 && Given[1])
      return alignTo(Given[0], Given[1]);
    if (Function == "extrasgprs" && Given.size() == 3)
      return countExtraSGPRs(GPU, Given[0], Given[1], Given[2]);
    if (Function == "totalnumvgprs" && Given.size() == 2)
      return getAGPRMode(GPU) == AGPRMode::Unified && Given[0]
                 ? alignTo(Given[1], AGPRAlignment) + Given[0]
                 : std::ranges::max(Given);
    return std::nullopt;
  }

  StringMap<Symbol> &Symbols;
  const GPUKind GPU;
  StringRef Rest;
  unsigned Depth = 0;
};

void AssemblySymbols::define(StringRef Name, StringRef Expression,
                             bool IsCertain) {
  // LLVM sets ten for each function. Any beyond this have no known value.
  constexpr size_t MaxSymbols = 16 * MaxKernelsPerObject;
  if (Symbols.size() == MaxSymbols && !Symbols.contains(Name.trim('"')))
    return;
  const auto [It, IsNew] = Symbols.try_emplace(Name.trim('"'));
  It->second.Expression = IsNew && IsCertain ? Expression : "";
}

std::optional<unsigned> AssemblySymbols::evaluate(StringRef Expression,
                                                  GPUKind GPU) {
  const Evaluator::Value Value = Evaluator(Symbols, GPU).evaluate(Expression);
  return Value && *Value >= 0 ? std::optional<unsigned>(*Value) : std::nullopt;
}

} // namespace gfxspec
