#include "Compute/Compute.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace gfxspec::tblgen {

namespace {
struct Computations {
  RegisterRows::Function Rows = nullptr;
  std::vector<std::pair<StringRef, RegisterField::Function>> Fields;
};
} // namespace

static Computations &getComputations(StringRef Class) {
  static StringMap<Computations> ByClass;
  return ByClass[Class];
}

RegisterField::RegisterField(StringRef Class, StringRef Field,
                             Function Compute) {
  getComputations(Class).Fields.emplace_back(Field, Compute);
}

RegisterRows::RegisterRows(StringRef Class, Function Compute) {
  getComputations(Class).Rows = Compute;
}

std::optional<std::vector<Datum>> computeRows(const Database &DB,
                                              StringRef Class) {
  const Computations &Registered = getComputations(Class);
  if (!Registered.Rows && !DB.Records.getClass(Class))
    return std::nullopt;
  std::vector<Datum> Rows =
      Registered.Rows ? Registered.Rows(DB)
                      : Datum::list(getDefs(DB.Records, Class)).Elements;
  for (Datum &Row : Rows)
    for (const auto &[Field, Compute] : Registered.Fields)
      if (Row.Def)
        Row.set(Field, Compute(DB, Row.Def));
  return Rows;
}

} // namespace gfxspec::tblgen
