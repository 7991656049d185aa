#include "Registry/Command.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace gfxspec::commands {

Outcome Answer::getOutcome() const {
  const Field *Deciding = Type->findField(Type->DecidingKey);
  if (!Deciding)
    return Outcome::Yes;
  const json::Value Decision = Deciding->read(Value.get());
  if (Decision.getAsNull())
    return Outcome::CannotTell;
  return Decision == false || Decision == 0 ? Outcome::No : Outcome::Yes;
}

void Answer::writeJSON(raw_ostream &OS, unsigned IndentSize) const {
  json::OStream Out(OS, IndentSize);
  Type->Write(Out, Value.get());
}

void Answer::writeJSON(raw_ostream &OS, const Field &F) const {
  json::OStream Out(OS);
  F.Write(Out, Value.get());
}

std::string Command::getFunctionName() const {
  std::string Spelled = (Function.empty() ? Name : Function).str();
  replace(Spelled, ' ', '_');
  return Spelled;
}

static std::map<StringRef, Command> &getRegistry() {
  static std::map<StringRef, Command> Registry;
  return Registry;
}

const std::map<StringRef, Command> &getCommands() { return getRegistry(); }

void detail::addCommand(const Command &C) { getRegistry().emplace(C.Name, C); }

void detail::addTopology(OptionList &Options, Context &Ctx) {
  Options
      .add("topology", Ctx.Topology, AsPath,
           "A copy of the driver's topology/nodes folder, for 'native'")
      .showValueAs("DIR")
      .Default = nullptr;
}

ErrorOr<const Command *> lookupCommand(StringRef Name) {
  if (const auto Exact = getCommands().find(Name); Exact != getCommands().end())
    return &Exact->second;
  std::vector<std::string_view> Names;
  std::vector<std::string_view> Functions;
  for (const Command &C : make_second_range(getCommands())) {
    Names.emplace_back(C.Name);
    Functions.emplace_back(C.Function);
  }
  const ErrorOr<size_t> Index = lookupChoice(Name, "command", Names, Functions);
  if (!Index)
    return Index.error();
  return &getCommands().at(Names[*Index]);
}

static void collectRecords(const ValueType &Type,
                           SetVector<const ValueType *> &Records) {
  for (const ValueType *Used :
       concat<const ValueType *const>(Type.Bases, Type.Parts))
    collectRecords(*Used, Records);
  for (const Field &F : Type.Fields)
    collectRecords(*F.Type, Records);
  if (Type.Form == ValueType::Record)
    Records.insert(&Type);
}

std::vector<const ValueType *> listRecords(ArrayRef<const Command *> Commands) {
  SetVector<const ValueType *> Records;
  for (const Command *C : Commands)
    collectRecords(C->GetResultType(), Records);
  return {Records.begin(), Records.end()};
}

} // namespace gfxspec::commands
