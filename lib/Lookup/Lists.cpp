// Lists of targets. Names have spaces in them, and what tools print has commas,
// so a text is cut up only as far as its parts make sense.

#include "Clues.h"
#include "NameIndex.h"
#include "Refusals.h"
#include "Targets.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

void TargetList::append(const TargetList &Other) {
  for (const Target &New : Other.Targets)
    if (none_of(Targets, [&](const Target &T) {
          return T.ID == New.ID && T.Model == New.Model;
        }))
      Targets.push_back(New);
  for (const std::string &Note : Other.Notes)
    if (!is_contained(Notes, Note))
      Notes.push_back(Note);
}

/// Splits at \p Separators, except within brackets.
static SmallVector<StringRef> splitItems(StringRef Text, StringRef Separators) {
  SmallVector<StringRef> Items;
  size_t Start = 0;
  size_t Depth = 0;
  for (size_t At = 0; At <= Text.size(); ++At) {
    const char C = At < Text.size() ? Text[At] : '\n';
    if (C == '(' || C == '[')
      ++Depth;
    else if (Depth && (C == ')' || C == ']'))
      --Depth;
    if (C != '\n' && (Depth || !Separators.contains(C)))
      continue;
    // CMake's lists reach a shell as "a\;b".
    if (const StringRef Item = Text.slice(Start, At).trim(" \"'\\");
        !Item.empty())
      Items.push_back(Item);
    Start = At + 1;
    Depth = 0;
  }
  return Items;
}

/// The value of "export PYTORCH_ROCM_ARCH=...", "-DGPU_TARGETS=..." or
/// "--offload-arch=...", without the quotes and brackets around a list.
static StringRef unwrapList(StringRef Text) {
  Text.consume_front("export ");
  if (const auto [Name, Value] = Text.split('=');
      Name != Text && !Name.contains(' ') &&
      (Name.contains("arch") || Name.contains("target") ||
       Name.ends_with("mcpu")))
    Text = Value;
  Text = Text.trim(" \"'");
  for (StringRef Brackets : {"[]", "()", "{}"})
    if (Text.starts_with(Brackets.front()) && Text.ends_with(Brackets.back()) &&
        Text.count(Brackets.back()) == 1)
      return Text.drop_front().drop_back();
  return Text;
}

static ErrorOr<TargetList> readItem(StringRef Item,
                                    const NativeListResolver &Native) {
  if (const auto Exact = parseTargetID(Item))
    return TargetList{{*Exact}};
  if (const WithdrawnGPU *GPU = findWithdrawn(Item))
    return TargetList{{},
                      {formatv("{0} was withdrawn from LLVM, and is left out; "
                               "its successor is {1}",
                               GPU->Name, getName(GPU->Successor))}};

  const StringRef Name = dropSettings(Item);
  ErrorOr<TargetList> Several = TargetList();
  if (Name.trim() == "native" && Native)
    Several = Native();
  else
    for (GPUKind GPU : findFamily(Name))
      Several->Targets.emplace_back(GPU);
  if (!Several)
    return Several;
  for (Target &T : Several->Targets) {
    const ErrorOr<TargetID> Given =
        readSettings(T.ID.GPU, Item.drop_front(Name.size()));
    if (!Given)
      return Given.error();
    T.ID = overrideSettings(T.ID, *Given);
  }
  if (!Several->Targets.empty())
    return Several;

  const ErrorOr<Reading> One = readTarget(Item, Native);
  if (!One)
    return One.error();
  return TargetList{{One->Meaning}, One->Notes};
}

static bool isOneWordName(StringRef Word) {
  if (Word.empty() || Word.find_first_of("([=") != StringRef::npos)
    return false;
  if (Word == "native" || parseSubArch(Word) ||
      parseProcessor(dropSettings(Word)) || findWithdrawn(Word) ||
      !findFamily(dropSettings(Word)).empty())
    return true;
  // A failure looks for suggestions, which is too slow for every word of a log.
  const bool IsDriverNumber =
      all_of(Word, isDigit) && Word.size() >= 5 && Word.size() <= 6;
  if ((IsDriverNumber || Word.count('.') == 2) &&
      Word.find_first_not_of("0123456789.") == StringRef::npos)
    return static_cast<bool>(lookupTarget(Word));
  const Clues Found = findClues(Word);
  return !Found.All.empty() && all_of(Found.All, std::mem_fn(&Clue::isKnown));
}

/// Whether \p Text is one name and nothing more.
static bool isOneName(StringRef Text) {
  if (!Text.contains(' '))
    return isOneWordName(Text);
  const StringRef Name = dropSettings(Text);
  return !StringRef(Text.drop_front(Name.size())).contains(' ') &&
         (!findFamily(Name).empty() ||
          (!Name.empty() && matchSpelling(Name).Length == Name.size()));
}

/// Cuts "gfx942 rx 7900 xt mi210" into items. Empty if it is better read as a
/// line about one GPU.
static SmallVector<StringRef> splitAtSpaces(StringRef Text) {
  constexpr size_t MaxWordsOfName = 7;
  const SmallVector<StringRef> Words = splitItems(Text, " ");
  SmallVector<StringRef> Items;
  bool HasName = false;
  bool HasOnlyProcessors = true;
  bool HasProse = false;
  for (size_t First = 0, Count = 0; First < Words.size(); First += Count) {
    auto Join = [&] {
      const char *Begin = Words[First].begin();
      return unwrapList(
          {Begin, static_cast<size_t>(Words[First + Count - 1].end() - Begin)});
    };
    Count = std::min(MaxWordsOfName, Words.size() - First);
    while (Count > 1 && !isOneName(Join()))
      --Count;
    const StringRef Item = Join();
    if (Item == "and" || Item == "amd")
      continue;
    Items.push_back(Item);
    if (Count > 1 || isOneName(Item)) {
      HasName = true;
      HasOnlyProcessors &= Item.starts_with("gfx");
    } else if (Item.find_first_of("([=:|") != StringRef::npos) {
      return {};
    } else {
      // Among names, a word such as "gxf906" is a slip, and must be reported.
      HasProse |= !any_of(Item, isDigit) || isDigit(Item.front());
    }
  }
  if (!HasName || (HasProse && !HasOnlyProcessors))
    Items.clear();
  return Items;
}

/// The GPUs in all that a tool printed, by the surest kind of clue that it has.
static ErrorOr<TargetList> readDevices(StringRef Text) {
  Clues Found = findClues(Text);
  const ErrorOr<Reading> One = weighClues(Text, Found);
  if (One)
    return TargetList{{One->Meaning}, One->Notes};
  if (Found.IsOneLine || Found.All.empty())
    return One.error();

  const Clue::Category Surest =
      std::ranges::min(Found.All, {}, &Clue::Kind).Kind;
  TargetList Devices;
  for (const Clue &C : Found.All) {
    if (C.Kind != Surest || C.Text.ends_with("generic"))
      continue;
    const ErrorOr<Reading> Device = weighClues(C.Text, {{C}});
    if (!Device)
      return Device.error();
    Devices.append({{Device->Meaning}});
  }
  if (Devices.Targets.empty())
    return One.error();
  return Devices;
}

/// Whether \p Item says something, and is no attempt at a GPU's name.
static bool isProse(StringRef Item) {
  return Item.find_first_of(" :=") != StringRef::npos &&
         !Item.contains("radeon") && findClues(Item).All.empty();
}

static ErrorOr<TargetList> readPart(StringRef Part,
                                    const NativeListResolver &Native) {
  SmallVector<StringRef> Items;
  if (Part.contains(' '))
    Items = splitAtSpaces(Part);
  if (Items.empty())
    Items.push_back(unwrapList(Part));
  TargetList List;
  for (StringRef Item : Items) {
    const ErrorOr<TargetList> Read = readItem(Item, Native);
    if (!Read)
      return Read;
    List.append(*Read);
  }
  return List;
}

ErrorOr<TargetList> lookupTargets(std::string_view Text,
                                  const NativeListResolver &Native) {
  const ErrorOr<std::string> Clean = cleanLines(Text, "list of targets");
  if (!Clean)
    return Clean.error();
  const SmallVector<StringRef> Parts = splitItems(unwrapList(*Clean), ",;");
  if (Parts.empty())
    return Error{"the list of targets is empty"};

  // As in "Device 0: AMD Radeon RX 6800 XT, gfx1030 (0x1030), VMM: no".
  const auto *Prose = Parts.size() > 1 ? find_if(Parts, isProse) : Parts.end();
  if (Prose != Parts.end() && !readPart(*Prose, Native)) {
    ErrorOr<TargetList> Devices = readDevices(*Clean);
    if (!Devices && !StringRef(*Clean).contains('\n') &&
        none_of(Parts, [](StringRef Part) { return Part.contains(": "); }))
      return refuseUnknown(*Prose);
    if (Devices)
      Devices->Notes.push_back(
          formatv("{0} is not a target, so the text was read as what a tool "
                  "printed, and not as a list",
                  quoteText(*Prose)));
    return Devices;
  }

  TargetList List;
  for (StringRef Part : Parts) {
    const ErrorOr<TargetList> Read = readPart(Part, Native);
    if (!Read)
      return Read;
    List.append(*Read);
  }
  return List;
}

} // namespace gfxspec
