#include "gfxspec/CodeObject/KernelNames.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Demangle/Utility.h"

using namespace llvm;

namespace gfxspec {

namespace {
/// Stops at a limit. A mangled name can refer back to its own parts, so a short
/// one can demangle to gigabytes.
class BoundedOutput : public itanium_demangle::OutputBuffer {
public:
  ~BoundedOutput() override { std::free(getBuffer()); }
  bool isOverrun() const {
    return Nodes > MaxDemangledBytes ||
           getCurrentPosition() > MaxDemangledBytes;
  }
  void printLeft(const itanium_demangle::Node &N) override {
    if (++Nodes; !isOverrun())
      OutputBuffer::printLeft(N);
  }
  void printRight(const itanium_demangle::Node &N) override {
    if (++Nodes; !isOverrun())
      OutputBuffer::printRight(N);
  }

private:
  size_t Nodes = 0;
};
} // namespace

std::string demangleKernelName(std::string_view Name) {
  std::string Stored(Name);
  ItaniumPartialDemangler Demangler;
  if (!Name.starts_with("_Z") || Name.size() > MaxMangledBytes ||
      Name.find('\0') != Name.npos || Demangler.partialDemangle(Stored.c_str()))
    return Stored;
  BoundedOutput Output;
  const char *Demangled = Demangler.finishDemangle(&Output);
  return Output.isOverrun() ? Stored : Demangled;
}

std::string shortenKernelName(std::string_view Name) {
  std::string Demangled = demangleKernelName(Name);
  if (Demangled == Name)
    return Demangled;
  StringRef Text = Demangled;
  Text.consume_front("void ");
  // The parameters are the parentheses that end the name.
  size_t End = Text.size();
  for (int Open = 0; Text.ends_with(")") && End;) {
    const char C = Text[--End];
    Open += (C == ')') - (C == '(');
    if (!Open)
      break;
  }
  std::string Short;
  for (Text = Text.take_front(End); !Text.empty();) {
    const auto [Before, After] = Text.split("(anonymous namespace)::");
    Short += Before;
    Text = After;
  }
  return Short;
}

} // namespace gfxspec
