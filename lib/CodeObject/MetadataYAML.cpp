// LLVM's own conversion prints its errors, and follows any depth of nesting on
// the stack.

#include "Metadata.h"
#include "llvm/BinaryFormat/MsgPackWriter.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace gfxspec {

/// Returns false if it has given up, and then the parser must not go on.
static bool writeNode(yaml::Node *Node, unsigned Depth, raw_ostream &OS) {
  if (!Node || Depth > MaxMetadataDepth)
    return false;
  msgpack::Writer Out(OS);
  if (auto *Scalar = dyn_cast<yaml::ScalarNode>(Node)) {
    // Quotes and a tag both make a string of what looks like a number.
    const StringRef Plain =
        Scalar->getRawTag().ends_with("str") ? "" : Scalar->getRawValue();
    SmallString<64> Unescaped;
    if (uint64_t Number = 0; !Plain.getAsInteger(0, Number))
      Out.write(Number);
    else if (Plain.equals_insensitive("true") ||
             Plain.equals_insensitive("false"))
      Out.write(Plain.equals_insensitive("true"));
    else
      Out.write(Scalar->getValue(Unescaped));
    return true;
  }

  // MessagePack gives the count first.
  std::string Elements;
  raw_string_ostream Inner(Elements);
  uint32_t Count = 0;
  if (auto *Map = dyn_cast<yaml::MappingNode>(Node)) {
    for (yaml::KeyValueNode &Pair : *Map) {
      if (!writeNode(Pair.getKey(), Depth + 1, Inner) ||
          !writeNode(Pair.getValue(), Depth + 1, Inner))
        return false;
      ++Count;
    }
    Out.writeMapSize(Count);
  } else if (auto *List = dyn_cast<yaml::SequenceNode>(Node)) {
    for (yaml::Node &Element : *List) {
      if (!writeNode(&Element, Depth + 1, Inner))
        return false;
      ++Count;
    }
    Out.writeArraySize(Count);
  } else {
    Out.writeNil();
  }
  OS << Elements;
  return true;
}

Expected<std::string> convertYAMLMetadata(StringRef YAML) {
  // The parser keeps every node, at up to a hundred times its size.
  constexpr size_t MaxYAMLBytes = 64 << 20;
  if (YAML.size() > MaxYAMLBytes)
    return makeError("its metadata is over the limit of {0} bytes; assemble it "
                     "first",
                     MaxYAMLBytes);
  std::string Why;
  SourceMgr Messages;
  Messages.setDiagHandler(
      [](const SMDiagnostic &Message, void *Into) {
        *static_cast<std::string *>(Into) = Message.getMessage();
      },
      &Why);
  yaml::Stream Parser(YAML, Messages);
  std::string Note;
  raw_string_ostream OS(Note);
  if (!writeNode(Parser.begin()->getRoot(), 0, OS) && !Parser.failed())
    Why = formatv("it is nested more than {0} deep", MaxMetadataDepth);
  if (!Why.empty() || Parser.failed())
    return makeError("damaged metadata: {0}", Why);
  return Note;
}

} // namespace gfxspec
