// The schema command: what the other commands take and give, as JSON Schema.

#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

static json::Object describeValue(const ValueType &Type) {
  json::Array Parts;
  for (const ValueType *Part : Type.Parts)
    Parts.push_back(describeValue(*Part));
  switch (Type.Form) {
  case ValueType::Null:
    return json::Object{{"type", "null"}};
  case ValueType::Boolean:
    return json::Object{{"type", "boolean"}};
  case ValueType::Integer:
    return json::Object{{"type", "integer"}};
  case ValueType::Number:
    return json::Object{{"type", "number"}};
  case ValueType::Text:
    return json::Object{{"type", "string"}};
  case ValueType::Any:
    return {};
  case ValueType::Nullable:
    Parts.push_back(json::Object{{"type", "null"}});
    [[fallthrough]];
  case ValueType::OneOf:
    return json::Object{{"anyOf", std::move(Parts)}};
  case ValueType::List:
    return json::Object{{"type", "array"}, {"items", Parts[0]}};
  case ValueType::Tuple:
    return json::Object{{"type", "array"},
                        {"items", Parts[0]},
                        {"minItems", Parts.size()},
                        {"maxItems", Parts.size()}};
  case ValueType::Map:
    return json::Object{{"type", "object"}, {"additionalProperties", Parts[0]}};
  case ValueType::Record:
    break;
  }
  return json::Object{{"$ref", "#/$defs/" + Type.Name.str()}};
}

/// It allows other keys, since later versions may add some.
static json::Object describeFields(const ValueType &Record) {
  json::Object Properties;
  json::Array Keys;
  for (const Field &F : Record.Fields) {
    json::Object Property = describeValue(*F.Type);
    Property["description"] =
        F.Unit.empty() ? F.Description.str()
                       : formatv("{0} ({1})", F.Description, F.Unit).str();
    Properties[F.Key] = std::move(Property);
    Keys.push_back(F.Key);
  }
  return json::Object{{"description", Record.Description},
                      {"type", "object"},
                      {"properties", std::move(Properties)},
                      {"required", std::move(Keys)}};
}

static json::Object describeOptions(const Command &C) {
  json::Object Properties;
  json::Array Required;
  for (const OptionInfo &O : C.DescribeOptions()) {
    SmallVector<StringRef> Types = {"string"};
    SplitString(O.Value.JSONTypes, Types);
    if (O.Takes == OptionInfo::Repeated && !is_contained(Types, "array"))
      Types.push_back("array");
    if (O.IsRequired)
      Required.push_back(O.Key);
    else
      Types.push_back("null");
    Properties[O.Key] = json::Object{{"description", O.Help},
                                     {"type", json::Array(Types)},
                                     {"default", O.Default}};
  }
  return json::Object{{"type", "object"},
                      {"properties", std::move(Properties)},
                      {"required", std::move(Required)},
                      {"additionalProperties", false}};
}

namespace {
struct SchemaQuestion {
  const Command *Only = nullptr;

  void declare(OptionList &Options) {
    static constexpr ValueKind<const Command *> AsCommand = {
        {"NAME", "str", ""}, lookupCommand};
    Options
        .add("command", Only, AsCommand,
             "Only this command, with its result at the root")
        .positional("COMMAND", /*MustBeGiven=*/false);
  }

  ErrorOr<json::Value> run(Context &) const {
    std::vector<const Command *> Commands;
    for (const Command &C : make_second_range(getCommands()))
      if (!Only || Only == &C)
        Commands.push_back(&C);

    json::Object Definitions;
    for (const ValueType *Record : listRecords(Commands))
      Definitions[Record->Name] = describeFields(*Record);
    for (const Command *C : Commands) {
      json::Object Result = describeValue(C->GetResultType());
      Result["description"] = C->Summary;
      Definitions[C->getFunctionName() + ".result"] = std::move(Result);
      Definitions[C->getFunctionName() + ".options"] = describeOptions(*C);
    }
    json::Object Root{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "The commands of gfxspec " GFXSPEC_VERSION},
        {"$defs", std::move(Definitions)}};
    if (Only)
      Root["$ref"] = "#/$defs/" + Only->getFunctionName() + ".result";
    return json::Value(std::move(Root));
  }
};
} // namespace

static const RegisterCommand<SchemaQuestion> RegisterSchema(
    {"schema", "Give the JSON schema of the commands' options and results"});

} // namespace gfxspec::commands
