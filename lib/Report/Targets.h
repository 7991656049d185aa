// The reports of list, info, compare, compat, cover and detect.

#ifndef GFXSPEC_LIB_REPORT_TARGETS_H
#define GFXSPEC_LIB_REPORT_TARGETS_H

#include "Report/JSON.h"
#include "gfxspec/Host.h"
#include "gfxspec/Lookup.h"

namespace gfxspec {

/// A processor passes if it is in any of the families, is of any of the kinds,
/// and has all of the features. An empty list passes everything.
struct ListFilter {
  std::vector<std::string> Families;
  std::vector<std::string> Kinds;
  std::vector<std::string> Features;
};
ErrorOr<GPUSet> filterProcessors(const ListFilter &Filter);

std::vector<std::string_view> getAliases(GPUKind GPU);
std::vector<const Product *> getProductsOf(const GPUSet &GPUs);

/// One row of `info` and `compare`.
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

/// Its features in one role, in order of name.
std::vector<Feature> getFeatures(GPUKind GPU, FeatureRole Role);
std::vector<Feature> sortByName(const FeatureBitset &Features);

struct Comparison {
  struct Row {
    Fact First;
    std::vector<json::Value> Values; ///< One for each target.
    bool Differs;
  };
  std::vector<Target> Targets;
  std::vector<Row> Rows;
  /// For each target, what it has and some other lacks.
  std::vector<FeatureBitset> ExtraFeatures;
};
ErrorOr<Comparison> compareTargets(std::vector<Target> Targets);

struct CompatibilityReport {
  TargetID Code;
  TargetID Device;
  Compatibility Match;
  std::string Reason;
  std::string Override;
};
ErrorOr<CompatibilityReport> reportCompatibility(const TargetID &Code,
                                                 const TargetID &Device);

/// Here "native" stands for all of the machine's GPUs.
ErrorOr<std::vector<CoverEntry>>
coverNames(const std::vector<std::string> &Names,
           const std::filesystem::path &Topology);

std::string describeSkipped(const SkippedNode &Node);

json::Value listToJSON(const GPUSet &GPUs);
json::Value productsToJSON(const GPUSet &GPUs);
json::Value toJSON(const Target &T);
json::Value toJSON(const Comparison &C);
json::Value toJSON(const CompatibilityReport &Report);
json::Value toJSON(const std::vector<CoverEntry> &Cover);
json::Value toJSON(const Topology &Found);

/// IREE's #iree_gpu.target attribute.
ErrorOr<std::string> formatIREETarget(const Target &T);

} // namespace gfxspec

#endif
