// Streams through the note and builds no tree: most of it describes kernel
// arguments, which only a visitor of images needs.

#include "Metadata.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/MsgPackReader.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace gfxspec {

namespace {

/// After a failure it reads nothing more, and every loop ends.
class MetadataParser {
public:
  explicit MetadataParser(StringRef Note) : Reader(Note) {}
  llvm::Error parse(Metadata &Into);

private:
  void parseKernel(Metadata &Into);
  KernelArgument parseArgument();

  bool next() {
    if (!Failure.empty())
      return false;
    Expected<bool> More = Reader.read(Token);
    if (!More)
      Failure = toString(More.takeError());
    else if (!*More)
      Failure = "it ends early";
    return Failure.empty();
  }

  bool expect(msgpack::Type Kind, const char *What) {
    if (next() && Token.Kind != Kind)
      Failure = formatv("expected {0}", What);
    return Failure.empty();
  }

  StringRef takeString() {
    return expect(msgpack::Type::String, "a string") ? Token.Raw : "";
  }

  /// The assembler writes metadata from YAML, in which a name such as "n" or
  /// "y" becomes a boolean. Such a name is lost, but is no damage.
  StringRef takeText() {
    skipValue();
    return Failure.empty() && Token.Kind == msgpack::Type::String ? Token.Raw
                                                                  : "";
  }

  unsigned takeCount() {
    if (!next())
      return 0;
    // A negative Int is too large when read as unsigned.
    if ((Token.Kind == msgpack::Type::UInt && isUInt<32>(Token.UInt)) ||
        (Token.Kind == msgpack::Type::Int && isUInt<32>(Token.Int)))
      return Token.Kind == msgpack::Type::UInt ? Token.UInt : Token.Int;
    Failure = "expected a count that fits 32 bits";
    return 0;
  }

  template <typename FnT> void forEach(msgpack::Type Kind, FnT TakeElement) {
    if (!expect(Kind, Kind == msgpack::Type::Map ? "a map" : "an array"))
      return;
    for (size_t Left = Token.Length; Left && Failure.empty(); --Left)
      TakeElement();
  }

  void skipValue();

  msgpack::Reader Reader;
  msgpack::Object Token;
  std::string Failure;
  /// Whether the kernel being read has an argument of a kind that is given only
  /// for dynamic LDS.
  bool SawDynamicLDS = false;
};

} // namespace

void MetadataParser::skipValue() {
  std::array<uint64_t, MaxMetadataDepth> LeftOutside;
  unsigned Depth = 0;
  uint64_t Left = 1;
  while (next()) {
    --Left;
    if (Token.Kind == msgpack::Type::String)
      SawDynamicLDS |= Token.Raw == "hidden_dynamic_lds_size" ||
                       Token.Raw == "dynamic_shared_pointer";
    if (Token.Kind == msgpack::Type::Array ||
        Token.Kind == msgpack::Type::Map) {
      if (Depth == MaxMetadataDepth) {
        Failure = formatv("it is nested more than {0} deep", MaxMetadataDepth);
        return;
      }
      LeftOutside[Depth++] = Left;
      Left = Token.Length * (Token.Kind == msgpack::Type::Map ? 2 : 1);
    }
    for (; !Left; Left = LeftOutside[--Depth])
      if (!Depth)
        return;
  }
}

KernelArgument MetadataParser::parseArgument() {
  KernelArgument Argument;
  forEach(msgpack::Type::Map, [&] {
    const StringRef Key = takeString();
    if (Key == ".offset")
      Argument.OffsetBytes = takeCount();
    else if (Key == ".size")
      Argument.SizeBytes = takeCount();
    else if (Key == ".pointee_align")
      Argument.PointeeAlignBytes = takeCount();
    else if (Key == ".value_kind")
      Argument.ValueKind = takeText();
    else if (Key == ".address_space")
      Argument.AddressSpace = takeString();
    else if (Key == ".name")
      Argument.Name = takeText();
    else if (Key == ".type_name")
      Argument.TypeName = takeText();
    else
      skipValue();
  });
  return Argument;
}

void MetadataParser::parseKernel(Metadata &Into) {
  KernelImage Image;
  KernelInfo Kernel;
  StringRef Symbol;
  Kernel.HasSpillCounts = Kernel.HasAGPRCount = SawDynamicLDS = false;
  forEach(msgpack::Type::Map, [&] {
    const StringRef Key = takeString();
    if (unsigned *Field =
            StringSwitch<unsigned *>(Key)
                .Case(".vgpr_count", &Kernel.VGPRs)
                .Case(".agpr_count", &Kernel.AGPRs)
                .Case(".sgpr_count", &Kernel.SGPRs)
                .Case(".vgpr_spill_count", &Kernel.SpilledVGPRs)
                .Case(".sgpr_spill_count", &Kernel.SpilledSGPRs)
                .Case(".group_segment_fixed_size", &Kernel.LDSBytes)
                .Case(".private_segment_fixed_size", &Kernel.ScratchBytes)
                .Case(".max_flat_workgroup_size", &Kernel.MaxWorkgroupSize)
                .Case(".wavefront_size", &Kernel.WaveSize)
                .Default(nullptr)) {
      *Field = takeCount();
      Kernel.HasSpillCounts |=
          Field == &Kernel.SpilledVGPRs || Field == &Kernel.SpilledSGPRs;
      Kernel.HasAGPRCount |= Field == &Kernel.AGPRs;
    } else if (Key == ".uses_dynamic_stack") {
      Kernel.UsesDynamicStack =
          expect(msgpack::Type::Boolean, "a boolean") && Token.Bool;
    } else if (Key == ".name") {
      Kernel.Name = takeString();
    } else if (Key == ".symbol") {
      Symbol = takeString();
    } else if (Key == ".reqd_workgroup_size") {
      unsigned &Size = Kernel.RequiredWorkgroupSize = 1;
      size_t Axis = 0;
      forEach(msgpack::Type::Array, [&] {
        const unsigned Extent = takeCount();
        Size = SaturatingMultiply(Size, Extent);
        if (Axis < Image.RequiredWorkgroupShape.size())
          Image.RequiredWorkgroupShape[Axis++] = Extent;
      });
    } else if (Into.Images && Key == ".args") {
      forEach(msgpack::Type::Array,
              [&] { Image.Arguments.push_back(parseArgument()); });
    } else {
      skipValue();
    }
  });
  if (Failure.empty() && (Symbol.empty() || !Kernel.MaxWorkgroupSize))
    Failure = "a kernel lacks its .symbol or .max_flat_workgroup_size";
  Kernel.DeclaresDynamicLDS = SawDynamicLDS;
  Into.Kernels.push_back(std::move(Kernel));
  Into.Symbols.push_back(Symbol);
  if (Into.Images)
    Into.Images->push_back(std::move(Image));
}

llvm::Error MetadataParser::parse(Metadata &Into) {
  forEach(msgpack::Type::Map, [&] {
    const StringRef Key = takeString();
    if (Key == "amdhsa.kernels")
      forEach(msgpack::Type::Array, [&] { parseKernel(Into); });
    else if (Key == "amdhsa.target")
      Into.Target = takeString();
    else
      skipValue();
  });
  if (!Failure.empty())
    return makeError("damaged MessagePack metadata: {0}", Failure);
  return llvm::Error::success();
}

llvm::Error readMetadata(StringRef Note, Metadata &Into) {
  return MetadataParser(Note).parse(Into);
}

} // namespace gfxspec
