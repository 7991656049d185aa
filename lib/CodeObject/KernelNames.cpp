#include "gfxspec/CodeObject/KernelNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Demangle/Utility.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Regex.h"

#include <algorithm>

using namespace llvm;

namespace gfxspec {

namespace {
/// A short name can refer back to its own parts so as to double at each step.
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

/// POSIX would take \d for a plain 'd', and match the wrong kernels in silence.
static ErrorOr<std::string> expandEscapes(StringRef Pattern) {
  std::string Expanded;
  for (bool InBrackets = false; !Pattern.empty();) {
    const StringRef Token = Pattern.take_front(Pattern.front() == '\\' ? 2 : 1);
    const StringRef Class = StringSwitch<StringRef>(Token)
                                .CaseLower("\\d", "0-9")
                                .CaseLower("\\s", " \t")
                                .CaseLower("\\w", "0-9A-Za-z_")
                                .Default("");
    const bool IsNegated = isUpper(Token.back());
    if (Token.size() == 1 || !isAlnum(Token.back()))
      Expanded += Token;
    else if (Token == "\\b" && !InBrackets)
      Expanded += "([[:<:]]|[[:>:]])";
    else if (Class.empty() || (InBrackets && IsNegated))
      return Error{"the kernel pattern cannot have " + Token.str() +
                   (InBrackets ? " in brackets" : "")};
    else
      Expanded += InBrackets ? Class.str()
                             : (IsNegated ? "[^" : "[") + Class.str() + "]";
    InBrackets = Token == "[" || (InBrackets && Token != "]");
    Pattern = Pattern.drop_front(Token.size());
  }
  return Expanded;
}

/// An upper bound on the pattern's length with each {m,n} written out, which is
/// what LLVM compiles. Nested repeats multiply.
static uint64_t measureExpansion(StringRef Pattern) {
  std::vector<uint64_t> Groups = {0};
  uint64_t Atom = 0;
  for (size_t I = 0; I < Pattern.size(); ++I) {
    if (Pattern[I] == '(') {
      Groups.push_back(0);
      continue;
    }
    if (Pattern[I] == ')' && Groups.size() > 1) {
      Atom = SaturatingAdd<uint64_t>(Groups.back(), 1);
      Groups.pop_back();
    } else if (Pattern[I] == '{') {
      const StringRef Bounds = Pattern.substr(I + 1).split('}').first;
      uint64_t Most = 0;
      if (to_integer(Bounds.rtrim(',').split(',').second, Most, 10) ||
          to_integer(Bounds.rtrim(','), Most, 10)) {
        Atom = SaturatingMultiply(Atom, Most);
        I += Bounds.size() + 1;
      }
    } else {
      Atom = 1;
      I += Pattern[I] == '\\';
    }
    Groups.back() = SaturatingAdd(Groups.back(), Atom);
  }
  return std::ranges::max(Groups);
}

std::optional<Error> keepKernels(Inventory &All, std::string_view Pattern) {
  constexpr size_t MaxPatternBytes = 4096;
  if (Pattern.size() > MaxPatternBytes)
    return Error{"the kernel pattern is longer than " +
                 std::to_string(MaxPatternBytes) + " bytes"};
  constexpr uint64_t MaxExpandedBytes = 100000;
  if (measureExpansion(Pattern) > MaxExpandedBytes)
    return Error{"the kernel pattern's repeats make it longer than " +
                 std::to_string(MaxExpandedBytes) + " bytes"};
  const ErrorOr<std::string> Expanded = expandEscapes(Pattern);
  if (!Expanded)
    return Expanded.error();
  const Regex Matcher(*Expanded);
  if (std::string Why; !Matcher.isValid(Why))
    return Error{"the kernel pattern '" + std::string(Pattern) +
                 "' is no regular expression: " + Why};

  // A library has the same names for every target.
  StringMap<bool> Matches;
  for (CodeObject &Object : All.CodeObjects)
    std::erase_if(Object.Kernels, [&](const KernelInfo &Kernel) {
      auto [It, IsNew] = Matches.try_emplace(Kernel.Name);
      if (IsNew)
        It->second = Matcher.match(Kernel.Name) ||
                     Matcher.match(demangleKernelName(Kernel.Name)) ||
                     Matcher.match(shortenKernelName(Kernel.Name));
      return !It->second;
    });
  return std::nullopt;
}

} // namespace gfxspec
