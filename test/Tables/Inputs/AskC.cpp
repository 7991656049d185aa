// Answers the questions of compare.py from the C header, then prints its tables
// as JSON. It is C++ so that overloads can do the printing.

#include "gfxspec_tables.h"
#include <cstdio>
#include <cstdlib>

static void show(bool Flag) { std::printf(Flag ? "true" : "false"); }

static void show(const char *Text) {
  if (!Text) {
    std::printf("null");
    return;
  }
  std::putchar('"');
  for (; *Text; ++Text)
    std::printf(*Text & 0x80 ? "%c" : "\\u%04x", *Text);
  std::putchar('"');
}

template <typename T> static auto show(T Number) -> decltype(void(Number % 2)) {
  const long long Wide = Number;
  std::printf(Wide == GFXSPEC_TABLES_UNKNOWN ? "null" : "%lld", Wide);
}

template <typename T> static void show(const T *Value) {
  if (Value)
    show(*Value);
  else
    std::printf("null");
}

template <typename T> static void showAll(const T *Items, size_t Count);

template <typename T>
static auto show(const T &List) -> decltype(void(List.items)) {
  showAll(List.items, List.count);
}

#include "show.inc"

template <typename T> static void showAll(const T *Items, size_t Count) {
  std::putchar('[');
  for (size_t Index = 0; Index < Count; ++Index) {
    std::printf("%s", Index ? "," : "");
    show(Items[Index]);
  }
  std::putchar(']');
}

static const char *spell(gfxspec_tables_answer Answer) {
  if (Answer == GFXSPEC_TABLES_UNKNOWN)
    return "none";
  return Answer == GFXSPEC_TABLES_YES ? "yes" : "no";
}

template <typename T> static const char *getName(const T *Row) {
  return Row ? Row->name : "none";
}

static const char *answer(const char *Verb, const char *First,
                          const char *Second) {
  if (!strcmp(Verb, "lookup"))
    return getName(gfxspec_tables_lookup(First));
  if (!strcmp(Verb, "pci"))
    return getName(gfxspec_tables_lookup_pci(std::strtoul(First, nullptr, 16)));
  if (!strcmp(Verb, "family"))
    return getName(gfxspec_tables_lookup_target_family(First));
  if (!strcmp(Verb, "has"))
    return spell(
        gfxspec_tables_has_feature(gfxspec_tables_lookup(First), Second));
  return spell(gfxspec_tables_runs_on(First, Second));
}

int main() {
  for (char Line[256]; std::fgets(Line, sizeof(Line), stdin);) {
    char *First = strchr(Line, '|');
    char *Second = strrchr(Line, '|');
    Line[strcspn(Line, "\n")] = *First = *Second = '\0';
    std::puts(answer(Line, First + 1, Second + 1));
  }
  showTables();
}
