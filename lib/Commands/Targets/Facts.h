// What is known of a processor or a product, as list, info and compare give it.

#ifndef GFXSPEC_COMMANDS_TARGETS_FACTS_H
#define GFXSPEC_COMMANDS_TARGETS_FACTS_H

#include "Registry/Columns.h"
#include "gfxspec/Lookup.h"

namespace gfxspec::commands {

/// A processor in brief.
struct ProcessorBrief {
  GPUKind GPU;
};
void declareFields(FieldList<ProcessorBrief> &Fields);

/// One row of the text of info and compare.
struct Fact {
  StringRef Key;
  StringRef Label;
  json::Value Value;
  StringRef Unit;
};
std::vector<Fact> getIdentityFacts(GPUKind GPU);
std::vector<Fact> getPropertyFacts(GPUKind GPU);
/// With null values, if there is no product.
std::vector<Fact> getProductFacts(const Product *Model);

void declareFields(FieldList<Product> &Fields);
void declareFields(FieldList<MatrixOp> &Fields);

/// A target, with the LLVM whose frontend features are wanted.
struct TargetFacts : Target {
  unsigned LLVMVersion = BaselineLLVM;

  /// In order of name.
  std::vector<Feature> getPassedFeatures() const;
};
void declareFields(FieldList<TargetFacts> &Fields);

/// The result of info.
struct InfoReport {
  Reading Read;
  std::optional<unsigned> AskedLLVM;

  TargetFacts getFacts() const {
    return {Read.Meaning, AskedLLVM.value_or(BaselineLLVM)};
  }
};
void declareFields(FieldList<InfoReport> &Fields);

std::vector<std::string_view> getAliases(GPUKind GPU);
std::vector<Product> getProductsOf(const GPUSet &GPUs);

/// Its features in one role, in order of name.
std::vector<Feature> getFeatures(GPUKind GPU, FeatureRole Role);
std::vector<Feature> sortByName(const FeatureBitset &Features);

/// As in "Instinct MI300X (gfx942)".
std::string describeTarget(const Target &T);

} // namespace gfxspec::commands

#endif
