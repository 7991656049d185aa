// The whole model, which is all that checks and emitters see.

#ifndef GFXSPEC_TABLEGEN_MODEL_DATABASE_H
#define GFXSPEC_TABLEGEN_MODEL_DATABASE_H

#include "Model/Instructions.h"
#include "Model/Processors.h"
#include <array>
#include <deque>
#include <memory>

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace gfxspec::tblgen {

struct PeakRate {
  StringRef Type;
  int64_t GFLOPS = 0;
};

/// One of a product's integer figures.
struct ProductFigure {
  StringRef Field;
  StringRef Key;
  std::optional<int64_t> Value;
};

struct Product {
  Location Loc;
  StringRef Name;
  StringRef Graphics; ///< For a CPU, the product that is built into it.
  StringRef IREESku;
  Member GPU;
  int64_t Dies = 1;
  std::array<ProductFigure, 5> Figures = {
      {{"ComputeUnits", "compute_units", {}},
       {"MemoryGiB", "memory_gib", {}},
       {"L2MiB", "l2_mib", {}},
       {"L3MiB", "l3_mib", {}},
       {"BandwidthGBps", "bandwidth_gbps", {}}}};
  std::vector<PeakRate> PeakRates;
  std::vector<StringRef> Sources;

  std::optional<int64_t> getComputeUnits() const { return Figures[0].Value; }
};

struct FixedFigure {
  Location Loc;
  StringRef Namespace;
  StringRef Name;
  StringRef Description;
  StringRef Source;
  int64_t Value = 0;
};

/// The fields of a row in LLVM's layout, with the values that LLVM fills in.
struct LLVMField {
  StringRef Name;
  int64_t Default;
};
inline constexpr LLVMField LLVMFields[] = {
    {"MaxWavesPerEU", 10},
    {"AddressableLocalMemorySize", 32768},
    {"LDSBankCount", 32},
    {"BufferResourceNumRecordsWidth", 0}};

/// Everything is in declaration order, except that generics follow all GPUs.
/// What others point to is kept in a deque, where it doesn't move.
struct Database {
  std::deque<Feature> Features;
  std::vector<const Feature *> VisibleFeatures; ///< By bit number.
  std::vector<const Feature *> VisibleR600Features;
  std::deque<Property> Properties;
  std::deque<Processor> Processors;
  std::vector<Alias> Aliases;
  std::vector<Family> Families;
  std::vector<WithdrawnGPU> Withdrawn;
  std::vector<Product> Products;
  std::vector<FixedFigure> Constants;
  std::deque<ElementType> ElementTypes;
  std::deque<MatrixOp> MatrixOps;
  std::vector<MatrixOpSet> MatrixOpSets;
  std::deque<LDSInstruction> LDSInstructions;
  std::deque<Evidence> Evidences; ///< Strongest first.
  std::vector<LDSModel> LDSModels;

  const Property *findProperty(StringRef FieldName) const;
  std::vector<StringRef> getAliases(const Processor &P) const;
  /// A generic has those that all its members share.
  std::vector<const MatrixOp *> getMatrixOps(const Processor &P) const;
  /// Only concrete GPUs have any.
  std::vector<LDSAccess> getLDSAccesses(const Processor &P) const;
};

/// The model borrows its strings and locations from \p Records.
std::unique_ptr<Database> readDatabase(const llvm::RecordKeeper &Records);

} // namespace gfxspec::tblgen

#endif
