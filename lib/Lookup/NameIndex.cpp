#include "NameIndex.h"
#include "gfxspec/Lookup/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

static ErrorOr<std::string> clean(StringRef Text, StringRef What,
                                  size_t MaxBytes, char LineEnd) {
  if (Text.size() > MaxBytes)
    return Error{formatv("the {0} is longer than {1} bytes", What, MaxBytes)};

  static constexpr std::pair<StringLiteral, char> Typography[] = {
      {"(tm)", ' '},   {"(r)", ' '},    {"\u2122", ' '}, {"\u00ae", ' '},
      {"\u00a0", ' '}, {"\ufeff", ' '}, {"\u200b", ' '}, {"\u2011", '-'},
      {"\u2013", '-'}, {"\u2212", '-'}, {"\u201c", '"'}, {"\u201d", '"'},
      {"\u2018", '"'}, {"\u2019", '"'}};
  std::string Clean;
  while (!Text.empty()) {
    // PyTorch's collect_env glues this to the name of a device.
    if (Text.consume_front("NoGCNArchNameOnOldPyTorch"))
      continue;
    const auto *Mark = isAlnum(Text.front())
                           ? std::end(Typography)
                           : find_if(Typography, [&](const auto &Entry) {
                               return Text.starts_with_insensitive(Entry.first);
                             });
    const bool IsMark = Mark != std::end(Typography);
    char C = IsMark ? Mark->second : toLower(Text.front());
    if (isSpace(C))
      C = C == '\n' || C == '\r' ? LineEnd : ' ';
    if (!isSpace(C) || !Clean.ends_with(C))
      Clean += C;
    Text = Text.drop_front(IsMark ? Mark->first.size() : 1);
  }
  Clean = StringRef(Clean).trim().str();
  if (Clean.empty())
    return Error{formatv("the {0} is empty", What)};
  return Clean;
}

ErrorOr<std::string> cleanName(StringRef Text, StringRef What) {
  return clean(Text, What, MaxNameBytes, ' ');
}

ErrorOr<std::string> cleanLines(StringRef Text, StringRef What) {
  return clean(Text, What, MaxPastedBytes, '\n');
}

std::string withoutSpaces(StringRef Text) {
  std::string Squeezed = Text.str();
  llvm::erase(Squeezed, ' ');
  return Squeezed;
}

std::string makeKey(StringRef Name) {
  std::string Key = Name.lower();
  erase_if(Key, [](char C) { return StringRef(" -_()").contains(C); });
  return Key;
}

std::string listAlternatives(const std::vector<std::string> &Names) {
  if (Names.size() < 2)
    return join(Names, "");
  return join(drop_end(Names), ", ") + " or " + Names.back();
}

void NameIndex::addWithAliases(std::string_view Name, StringRef Aliases,
                               size_t Value) {
  add(Name, Name, Value);
  for (StringRef Alias : split(Aliases, ' '))
    if (!Alias.empty())
      add(Alias, Name, Value);
}

std::vector<const NameIndex::Entry *>
NameIndex::find(StringRef Spelling) const {
  const std::string Key = makeKey(Spelling);
  std::vector<const Entry *> Found;
  for (const Entry &E : Entries)
    if (E.Key == Key && none_of(Found, [&](const Entry *Earlier) {
          return Earlier->Value == E.Value;
        }))
      Found.push_back(&E);
  return Found;
}

std::string NameIndex::suggest(StringRef Spelling) const {
  constexpr size_t MaxSuggestions = 5;
  const std::string Key = makeKey(Spelling);
  // A part of a name and swapped letters are the likeliest slips, and would
  // otherwise lose to any name that is one edit away.
  constexpr size_t Part = 1;
  constexpr size_t Swap = 2;
  constexpr size_t Edit = 3;
  size_t Nearest = Edit * std::max<size_t>(1, (Key.size() + 1) / 3);
  std::vector<std::string> Names;
  for (const Entry &E : Entries) {
    size_t Distance = Edit * StringRef(E.Key).edit_distance(
                                 Key, /*AllowReplacements=*/true,
                                 /*MaxEditDistance=*/Nearest / Edit + 2);
    if (Distance && Key.size() >= 3 && StringRef(E.Key).contains(Key))
      Distance = Part;
    else if (Distance == 2 * Edit && std::ranges::is_permutation(E.Key, Key))
      Distance = Swap;
    if (Distance < Nearest) {
      Nearest = Distance;
      Names.clear();
    }
    if (Distance == Nearest && !is_contained(Names, E.Shown))
      Names.emplace_back(E.Shown);
  }

  // Slips are more common at the end of a name.
  std::ranges::stable_sort(Names, std::greater(), [&](StringRef Name) {
    const std::string Other = makeKey(Name);
    return std::ranges::mismatch(Key, Other).in1 - Key.begin();
  });
  Names.resize(std::min(Names.size(), MaxSuggestions));
  return Names.empty() ? "" : "; did you mean " + listAlternatives(Names) + "?";
}

ErrorOr<size_t> NameIndex::lookup(StringRef Text, StringRef What) const {
  const ErrorOr<std::string> Name = cleanName(Text, What);
  if (!Name)
    return Name.error();
  if (const std::vector<const Entry *> Found = find(*Name); !Found.empty())
    return Found.front()->Value;

  std::vector<std::string> Choices;
  for (const Entry &E : Entries)
    if (!is_contained(Choices, E.Shown))
      Choices.emplace_back(E.Shown);
  constexpr size_t MaxListed = 30;
  std::string Hint = suggest(*Name);
  if (Hint.empty() && Choices.size() <= MaxListed)
    Hint = "; choose " + listAlternatives(Choices);
  return Error{formatv("unknown {0} '{1}'{2}", What, Text.trim(), Hint)};
}

} // namespace gfxspec
