// Looks up the names of everything but GPUs.

#include "NameIndex.h"
#include "gfxspec/Lookup/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

ErrorOr<size_t> lookupChoice(std::string_view Text, std::string_view What,
                             std::span<const std::string_view> Names,
                             std::span<const std::string_view> Aliases) {
  NameIndex Index;
  for (size_t I = 0; I < Names.size(); ++I)
    Index.addWithAliases(Names[I], Aliases.empty() ? "" : Aliases[I], I);
  return Index.lookup(Text, What);
}

ErrorOr<ArchitectureSet> lookupArchitectures(std::string_view Text) {
  NameIndex Index;
  for (Architecture Family : ArchitectureSet::all()) {
    const StringRef Name = getName(Family);
    Index.add(Name, Name, Family);
    if (const StringRef Line = Name.take_while(isAlpha); Line.size() > 1)
      Index.add(Line, Name, Family);
  }
  if (const ErrorOr<size_t> First = Index.lookup(Text, "family"); !First)
    return First.error();
  ArchitectureSet Families;
  for (const NameIndex::Entry *E : Index.find(*cleanName(Text, "family")))
    Families.set(static_cast<Architecture>(E->Value));
  return Families;
}

ErrorOr<Feature> lookupFeature(std::string_view Text) {
  if (const std::optional<Feature> Exact = parseFeature(Text))
    return *Exact;
  StringRef Name = StringRef(Text).trim();
  Name.consume_front("+");
  return lookupEnumerator(Name, "feature", FeatureBitset::all());
}

ErrorOr<Property> lookupProperty(std::string_view Text) {
  if (const std::optional<Property> Exact = parseProperty(Text))
    return *Exact;
  return lookupEnumerator(Text, "property", AllProperties);
}

ErrorOr<ElementType> lookupElementType(std::string_view Text, GPUKind GPU) {
  NameIndex Index;
  auto Add = [&](ElementType Type) {
    Index.addWithAliases(getName(Type), getInfo(Type).Aliases, Type);
  };
  // The first to be added wins a shared alias.
  ElementTypeSet Multiplied;
  for (const MatrixOp &Op : getMatrixOps(GPU))
    Multiplied = Multiplied | ElementTypeSet{Op.A, Op.B} | Op.ScaledTypes;
  ElementTypeSet Owners;
  for (ElementType Type : ElementTypeSet::all())
    Owners.set(Type, getInfo(Type).OwnsAliases);
  for_each(Multiplied & Owners, Add);
  for_each(Multiplied, Add);
  for_each(Owners, Add);
  for_each(ElementTypeSet::all(), Add);

  const ErrorOr<size_t> Found = Index.lookup(Text, "element type");
  if (!Found)
    return Found.error();
  return static_cast<ElementType>(*Found);
}

ErrorOr<const MatrixOp *>
lookupMatrixOp(std::string_view Text, GPUKind GPU,
               std::optional<ElementType> OperandType) {
  const std::span<const MatrixOp> Ops = getMatrixOps(GPU);
  if (Ops.empty())
    return Error{.Message = formatv("no matrix instructions are known for {0}",
                                    getName(GPU)),
                 .Kind = ErrorKind::NotEstablished};
  NameIndex Index;
  for (size_t I = 0; I < Ops.size(); ++I)
    Index.addWithAliases(Ops[I].Name, Ops[I].Mnemonic, I);
  const ErrorOr<size_t> Found =
      Index.lookup(Text, formatv("{0} matrix instruction", getName(GPU)).str());
  if (!Found)
    return Found.error();
  if (!OperandType)
    return &Ops[*Found];

  auto CountOperands = [&](const NameIndex::Entry *E) {
    const MatrixOp &Op = Ops[E->Value];
    return Op.ScaledTypes.test(*OperandType)
               ? 2
               : (Op.A == OperandType) + (Op.B == OperandType);
  };
  const std::vector<const NameIndex::Entry *> Named =
      Index.find(*cleanName(Text, "instruction"));
  return &Ops[std::ranges::max(Named, {}, CountOperands)->Value];
}

} // namespace gfxspec
