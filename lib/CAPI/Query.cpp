// Any command, with JSON in and JSON out.

#include "Boundary.h"
#include "Registry/Command.h"
#include "gfxspec/Support/JSONDepth.h"

#include <cstring>

using namespace gfxspec;
using namespace gfxspec::capi;
using namespace gfxspec::commands;

static Argument toArgument(const json::Value &Value, StringRef Key) {
  if (const json::Array *Array = Value.getAsArray())
    return {.Elements = mapRange(*Array, [&](const json::Value &Element) {
              return toArgument(Element, Key);
            })};
  if (const std::optional<StringRef> Text = Value.getAsString())
    return {Text->str()};
  if (Value.getAsObject() || Value.getAsNull())
    throw Failure{GFXSPEC_INVALID_ARGUMENT,
                  Key.str() + ": a value is a string, a number, a boolean or "
                              "an array of those"};
  return {capture([&](raw_ostream &OS) {
    json::OStream Out(OS);
    writeAny(Out, Value);
  })};
}

static Arguments parseArguments(StringRef Text) {
  if (nestsDeeperThan(Text, GFXSPEC_MAX_QUERY_DEPTH))
    throw Failure{GFXSPEC_INVALID_ARGUMENT,
                  formatv("the options are nested more than {0} deep",
                          GFXSPEC_MAX_QUERY_DEPTH)};
  llvm::Expected<json::Value> Options = json::parse(Text);
  if (!Options)
    throw Failure{GFXSPEC_INVALID_ARGUMENT,
                  "the options are not JSON: " + toString(Options.takeError())};
  if (!Options->getAsObject())
    throw Failure{GFXSPEC_INVALID_ARGUMENT,
                  "the options must be a JSON object"};
  Arguments Given;
  for (const auto &[Key, Value] : *Options->getAsObject())
    Given[Key.str()] = Value.getAsNull()
                           ? std::nullopt
                           : std::optional(toArgument(Value, Key));
  return Given;
}

gfxspec_status gfxspec_query(const char *command, const char *options,
                             char **result, gfxspec_error *error) {
  std::string Warnings;
  const gfxspec_status Status = respond(result, error, [&] {
    const Command &Asked = *orFail(lookupCommand(require(command, "command")),
                                   GFXSPEC_UNKNOWN_NAME);
    Context Ctx;
    const Answer Result =
        orFail(Asked.Ask(parseArguments(options ? options : "{}"), Ctx));
    Warnings = llvm::join(Ctx.Warnings, "; ");
    char *Text =
        strdup(capture([&](raw_ostream &OS) { Result.writeJSON(OS); }).c_str());
    if (!Text)
      throw std::bad_alloc();
    return Text;
  });
  return Status == GFXSPEC_OK ? report(Status, Warnings, error) : Status;
}

void gfxspec_free(char *result) { std::free(result); }
