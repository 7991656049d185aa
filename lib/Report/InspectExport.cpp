// Every kernel, as JSON and as CSV.

#include "Report/Inspect.h"
#include "Report/Occupancy.h"
#include "gfxspec/Lookup/Explain.h"

using namespace llvm;

namespace gfxspec {

/// It streams its keys: a library has too many kernels to build a value for
/// each.
static void writeKernelFields(json::OStream &Stream, const AnalyzedKernel &K) {
  const KernelInfo &Info = *K.Info;
  Stream.attribute("name", toText(Info.Name));
  Stream.attribute("lds_bytes", Info.LDSBytes);
  Stream.attribute("uses_dynamic_lds", Info.DeclaresDynamicLDS
                                           ? json::Value(true)
                                           : json::Value(nullptr));
  Stream.attribute("scratch_bytes", Info.ScratchBytes);
  Stream.attribute("uses_dynamic_stack", Info.UsesDynamicStack);
  Stream.attribute("vgprs", Info.VGPRs);
  Stream.attribute("agprs", Info.getAGPRs());
  Stream.attribute("sgprs", Info.SGPRs);
  Stream.attribute("reserved_vgprs", Info.getReservedVGPRs());
  Stream.attribute("reserved_sgprs", Info.getReservedSGPRs());
  Stream.attribute("vgpr_spills", Info.getSpilledVGPRs());
  Stream.attribute("sgpr_spills", Info.getSpilledSGPRs());
  Stream.attribute("wave_size", Info.WaveSize);
  Stream.attribute("cu_mode",
                   K.Object->ID ? std::optional(Info.CUMode) : std::nullopt);
  Stream.attribute("workgroup_size", K.WorkgroupSize);
  Stream.attribute("workgroup_size_from", StringRef(getName(K.SizeFrom)));
  Stream.attribute("max_workgroup_size", Info.MaxWorkgroupSize);
  Stream.attribute("limited_by_reservation",
                   K.Resident ? std::optional(K.IsLimitedByReservation)
                              : std::nullopt);
  Stream.attribute("cannot_launch", toTextOrNull(explainNoLaunch(K)));
  Stream.attributeBegin("occupancy");
  writeJSON(Stream, mapOrNull(K.Resident, [&](const Occupancy &O) {
              return describeOccupancy(O, K.Object->ID.value_or(TargetID()).GPU,
                                       K.Reserved.LDSBytes);
            }));
  Stream.attributeEnd();
}

static void writePlace(json::OStream &Stream, const Place &Where) {
  Stream.attribute("file", toText(Where.File));
  Stream.attribute("offset", Where.Offset);
}

static void writeObjectFields(json::OStream &Stream, const auto &Object) {
  Stream.attribute("target", toText(Object.TargetName));
  writePlace(Stream, Object.Where);
}

/// Writes an array that has an object for each element.
template <typename RangeT, typename FnT>
static void writeObjects(json::OStream &Stream, StringRef Key,
                         const RangeT &Range, FnT WriteFields) {
  Stream.attributeArray(Key, [&] {
    for (const auto &Element : Range)
      Stream.object([&] { WriteFields(Element); });
  });
}

static void writeRunsOn(json::OStream &Stream, const RunsOnAnswer &Answer) {
  Stream.attribute("device", toString(Answer.Device));
  Stream.attribute("verdict", StringRef(getName(Answer.Verdict)));
  Stream.attribute("runs", Answer.Verdict == RunVerdict::Yes);
  Stream.attribute("reason", toText(Answer.Reason));
  Stream.attribute("override", toTextOrNull(Answer.Override));
  writeObjects(Stream, "picks", Answer.Picks,
               [&](const Pick &P) { writeObjectFields(Stream, P); });
  writeObjects(Stream, "missing", Answer.Missing, [&](const MissingPart &Part) {
    writePlace(Stream, Part.Where);
    Stream.attribute("device", toString(Part.Device));
    Stream.attribute("reason", toText(Part.Reason));
    Stream.attribute("targets", toArray(Part.TargetNames, toText));
    Stream.attribute("kernels", toArray(Part.KernelNames, toText));
  });
}

void writeInspectJSON(raw_ostream &OS, const InspectReport &Report) {
  json::OStream Stream(OS);
  auto WriteFinding = [&](const Finding &F) {
    writePlace(Stream, F.Where);
    Stream.attribute("message", toText(F.Message));
  };
  auto WriteObject = [&](const CodeObject &Object) {
    writeObjectFields(Stream, Object);
    Stream.attribute("code_object_version", Object.Version);
    Stream.attribute("form", StringRef(getName(Object.Form)));
    Stream.attribute("note", toTextOrNull(getCaveat(Object)));
    writeObjects(
        Stream, "kernels", Object.Kernels, [&](const KernelInfo &Info) {
          writeKernelFields(Stream, analyzeKernel(Object, Info, Report.Launch));
        });
  };

  Stream.object([&] {
    Stream.attribute("format_version", ReportFormatVersion);
    Stream.attribute("dynamic_lds_bytes", Report.Launch.DynamicLDSBytes);
    Stream.attribute("given_workgroup_size", Report.Launch.WorkgroupSize);
    writeObjects(Stream, "problems", Report.All.Problems, WriteFinding);
    writeObjects(Stream, "skipped", Report.All.Skipped, WriteFinding);
    if (Report.RunsOn)
      Stream.attributeObject("runs_on",
                             [&] { writeRunsOn(Stream, *Report.RunsOn); });
    else
      Stream.attribute("runs_on", nullptr);
    writeObjects(Stream, "worst", Report.Worst, [&](const AnalyzedKernel &K) {
      writeObjectFields(Stream, *K.Object);
      writeKernelFields(Stream, K);
    });
    writeObjects(Stream, "code_objects", Report.All.CodeObjects, WriteObject);
  });
  OS << '\n';
}

static std::string toCSVText(StringRef Text) {
  std::string Cell = "\"";
  // A spreadsheet would run these as a formula.
  if (Text.ltrim(' ').find_first_of("=+-@") == 0)
    Cell += '\'';
  for (char C : makePrintable(Text))
    Cell.append(C == '"' ? 2 : 1, C);
  return Cell + '"';
}

/// Writes each with a comma after it. One that is not known leaves its cell
/// empty.
static void writeCounts(raw_ostream &OS,
                        std::initializer_list<std::optional<unsigned>> Counts) {
  for (const std::optional<unsigned> &Count : Counts) {
    if (Count)
      OS << *Count;
    OS << ',';
  }
}

void writeInspectCSV(raw_ostream &OS, const InspectReport &Report) {
  OS << "file,offset,target,name,lds_bytes,scratch_bytes,vgprs,agprs,sgprs,"
        "vgpr_spills,sgpr_spills,wave_size,workgroup_size,workgroup_size_from,"
        "workgroups,waves_per_simd,limiters,reserved_vgprs,reserved_sgprs,"
        "uses_dynamic_stack,cannot_launch\n";
  for (const CodeObject &Object : Report.All.CodeObjects) {
    const std::string Start =
        formatv("{0},{1},{2},", toCSVText(Object.Where.File),
                Object.Where.Offset, toCSVText(Object.TargetName));
    for (const KernelInfo &Info : Object.Kernels) {
      const AnalyzedKernel K = analyzeKernel(Object, Info, Report.Launch);
      OS << Start << toCSVText(Info.Name) << ',';
      writeCounts(OS, {Info.LDSBytes, Info.ScratchBytes, Info.VGPRs,
                       Info.getAGPRs(), Info.SGPRs, Info.getSpilledVGPRs(),
                       Info.getSpilledSGPRs(), Info.WaveSize, K.WorkgroupSize});
      OS << getName(K.SizeFrom) << ',';
      if (K.Resident)
        OS << K.Resident->Workgroups << ','
           << formatNumber(K.Resident->getWavesPerSIMD()) << ','
           << joinNames(K.Resident->Limiters, " ") << ',';
      else
        OS << ",,,";
      writeCounts(OS, {Info.getReservedVGPRs(), Info.getReservedSGPRs(),
                       Info.UsesDynamicStack});
      const std::string Fault = explainNoLaunch(K);
      OS << (Fault.empty() ? "" : toCSVText(Fault)) << '\n';
    }
  }
}

} // namespace gfxspec
