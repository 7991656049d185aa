// Chooses the instructions that mma was asked about.

#include "Targets/MMA.h"
#include "Registry/Command.h"
#include "gfxspec/Lookup/MatrixInstructions.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace gfxspec::commands {

ErrorOr<MatrixOperand> parseMatrixOperand(StringRef Text) {
  return lookupEnumerator(Text, "operand", std::span(AllMatrixOperands));
}

/// Takes "A,3,9" and "A[3][9]", each with an optional block.
static ErrorOr<OperandElement> parseOperandElement(StringRef Text) {
  SmallVector<StringRef> Words;
  SplitString(Text, Words, ",[]() \t\r\n");
  if (Words.size() != 3 && Words.size() != 4)
    return Error{"give an operand, a row and a column, as in A,3,9, and "
                 "perhaps a block"};
  const ErrorOr<MatrixOperand> Operand = parseMatrixOperand(Words[0]);
  if (!Operand)
    return Operand.error();
  std::array<unsigned, 3> Indices = {};
  for (auto [Word, Index] : zip(drop_begin(Words), Indices)) {
    const ErrorOr<unsigned> Number = parseCount(Word);
    if (!Number)
      return Number.error();
    Index = *Number;
  }
  return OperandElement{*Operand, {Indices[0], Indices[1], Indices[2]}};
}

constexpr ValueKind<OperandElement> AsOperandElement = {
    {"A,ROW,COL", "str | tuple[str | int, ...]", "array"}, parseOperandElement};

std::optional<Error> checkOperand(const MatrixInstruction &I,
                                  MatrixOperand Operand) {
  if (hasOperand(I, Operand))
    return std::nullopt;
  return Error{
      formatv("{0} has no operand '{1}'", I.Mnemonic, getName(Operand))};
}

static std::optional<Error> checkElement(const MatrixInstruction &I,
                                         const OperandElement &Element) {
  if (std::optional<Error> Fault = checkOperand(I, Element.Operand))
    return Fault;
  const OperandShape Shape = getShape(I, Element.Operand);
  if (Shape.contains(Element.Position))
    return std::nullopt;
  return Error{formatv(
      "the element is outside {0}, which has {1}, {2} and {3}, "
      "each counted from 0",
      getName(Element.Operand), countOf(Shape.Rows, "row"),
      countOf(Shape.Columns, "column"), countOf(Shape.Blocks, "block"))};
}

using MatrixForms = std::vector<const MatrixInstruction *>;

/// The form that has \p Types: none, one for either input, or A's and B's. One
/// whose inputs are alike comes first. Null if there is none.
static const MatrixInstruction *chooseForm(const MatrixForms &Forms,
                                           ArrayRef<ElementType> Types) {
  const MatrixInstruction *Chosen = nullptr;
  for (const MatrixInstruction *I : Forms) {
    const bool HasTypes =
        Types.empty() ||
        (Types.size() == 1 ? I->A == Types[0] || I->B == Types[0]
                           : I->A == Types[0] && I->B == Types[1]);
    if (HasTypes && (!Chosen || (I->A == I->B && Chosen->A != Chosen->B)))
      Chosen = I;
  }
  return Chosen;
}

namespace {
struct MMAQuestion {
  Target Device;
  std::optional<std::string> Name;
  std::optional<OperandElement> Element;
  std::optional<unsigned> WaveSize;
  std::optional<std::string> TypeNames;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    Options
        .add("mnemonic", Name, AsText,
             "An instruction, its builtin or its name in IREE; without one, "
             "list them all")
        .positional("MNEMONIC", /*MustBeGiven=*/false);
    Options.add("element", Element, AsOperandElement,
                "Locate A,i,k or B,k,j or D,i,j; a fourth number is the block");
    Options.add("wave_size", WaveSize, AsCount,
                "32 or 64; by default, the GPU's");
    Options
        .add("type", TypeNames, AsText,
             "The type of an input, or A's and B's as in fp8,fp4")
        .showValueAs("TYPE");
  }

  ErrorOr<std::vector<ElementType>> lookupTypes() const;
  MatrixList list(ArrayRef<ElementType> Types) const;
  ErrorOr<MatrixReport> describe(StringRef Text,
                                 ArrayRef<ElementType> Types) const;
  ErrorOr<MatrixAnswer> run(Context &) const;
};
} // namespace

ErrorOr<std::vector<ElementType>> MMAQuestion::lookupTypes() const {
  std::vector<ElementType> Types;
  if (!TypeNames)
    return Types;
  for (StringRef Word : split(*TypeNames, ',')) {
    const ErrorOr<ElementType> Type = lookupElementType(Word, Device.ID.GPU);
    if (!Type)
      return Type.error();
    Types.push_back(*Type);
  }
  if (Types.size() > 2)
    return Error{"give one type, or two: A's and B's"};
  return Types;
}

MatrixList MMAQuestion::list(ArrayRef<ElementType> Types) const {
  const GPUKind GPU = Device.ID.GPU;
  MatrixList List = {
      GPU, WaveSize ? WaveSize : getDefaultWaveSize(GPU), !Types.empty(), {}};
  MapVector<StringRef, MatrixForms> ByMnemonic;
  for (const MatrixInstruction &I : getMatrixInstructions(GPU))
    if (I.WaveSize == List.WaveSize)
      ByMnemonic[I.Mnemonic].push_back(&I);
  for (const MatrixForms &Forms : make_second_range(ByMnemonic))
    if (const MatrixInstruction *Form = chooseForm(Forms, Types))
      List.Entries.push_back({GPU, Form});
  return List;
}

ErrorOr<MatrixReport> MMAQuestion::describe(StringRef Text,
                                            ArrayRef<ElementType> Types) const {
  const GPUKind GPU = Device.ID.GPU;
  const ErrorOr<MatrixForms> Named = lookupMatrixInstruction(Text, GPU);
  if (!Named)
    return Named.error();

  // A builtin is for one wave size, which need not be the GPU's default.
  auto AtWaveSize = [&](std::optional<unsigned> Size) {
    MatrixForms Forms = *Named;
    erase_if(Forms, [&](auto *I) { return I->WaveSize != Size; });
    return Forms;
  };
  MatrixForms Forms = AtWaveSize(WaveSize ? WaveSize : getDefaultWaveSize(GPU));
  if (Forms.empty() && WaveSize)
    return Error{
        formatv("{0} is for wave{1}", Text.trim(), Named->front()->WaveSize)};
  if (Forms.empty())
    Forms = *Named;

  const MatrixInstruction *Form = chooseForm(Forms, Types);
  if (!Form) {
    ElementTypeSet As;
    ElementTypeSet Bs;
    for (const MatrixInstruction *I : Forms) {
      As.set(I->A);
      Bs.set(I->B);
    }
    return Error{formatv("{0} multiplies {1} by {2}, and does not take {3}",
                         Text.trim(), joinNames(As, "/"), joinNames(Bs, "/"),
                         joinNames(Types, " by "))};
  }
  if (Element)
    if (const std::optional<Error> Fault = checkElement(*Form, *Element))
      return *Fault;
  return MatrixReport{{GPU, Form}, Element};
}

ErrorOr<MatrixAnswer> MMAQuestion::run(Context &) const {
  if (WaveSize && !supportsWaveSize(Device.ID.GPU, *WaveSize))
    return Error{formatv("{0} has no waves of {1}", getName(Device.ID.GPU),
                         countOf(*WaveSize, "lane"))};
  const ErrorOr<std::vector<ElementType>> Types = lookupTypes();
  if (!Types)
    return Types.error();
  if (!Name && Element)
    return Error{"name the instruction whose element to locate"};
  if (!Name)
    return MatrixAnswer(list(*Types));
  const ErrorOr<MatrixReport> Report = describe(*Name, *Types);
  if (!Report)
    return Report.error();
  return MatrixAnswer(*Report);
}

static const RegisterCommand<MMAQuestion>
    RegisterMMA({"mma", "List matrix instructions, or show one's layouts"});

} // namespace gfxspec::commands
