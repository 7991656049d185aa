// The registry of commands. The command line, Python and gfxspec_query all ask
// through it, and know no command's options or fields.

#ifndef GFXSPEC_COMMANDS_REGISTRY_COMMAND_H
#define GFXSPEC_COMMANDS_REGISTRY_COMMAND_H

#include "Registry/Fields.h"
#include "Registry/Options.h"
#include <memory>

namespace gfxspec::commands {

/// Its number is the exit status.
enum class Outcome : uint8_t { Yes = 0, No = 1, CannotTell = 2 };

/// A command's result, of whichever type.
class Answer {
public:
  template <typename T>
  Answer(std::in_place_t, T Result)
      : Type(&typeOf<T>()), Value(std::make_shared<T>(std::move(Result))) {}

  const ValueType &getType() const { return *Type; }

  /// Null unless the result is a T.
  template <typename T> const T *getIf() const {
    return Type == &typeOf<T>() ? static_cast<const T *>(Value.get()) : nullptr;
  }
  template <typename T> const T &get() const {
    if (!getIf<T>())
      llvm::reportFatalInternalError("a result was read as another type");
    return *getIf<T>();
  }

  /// Yes, for a result that is no answer to a yes-or-no question.
  Outcome getOutcome() const;

  void writeJSON(raw_ostream &OS, unsigned IndentSize = 0) const;
  /// The JSON of one field of a record.
  void writeJSON(raw_ostream &OS, const Field &F) const;

  // These two are for results whose type offers them.
  void writeCSV(raw_ostream &OS) const { Type->WriteCSV(OS, Value.get()); }
  void writePage(raw_ostream &OS, StringRef Title = "") const {
    Type->WritePage(OS, Value.get(), Title);
  }

private:
  const ValueType *Type;
  std::shared_ptr<const void> Value;
};

struct Command {
  /// As in "tile matmul".
  StringRef Name;
  StringRef Summary;
  /// The Python function, if that is not the name with '_' for ' '.
  StringRef Function;

  // RegisterCommand fills in the rest.
  std::vector<OptionInfo> (*DescribeOptions)() = nullptr;
  const ValueType &(*GetResultType)() = nullptr;
  ErrorOr<Answer> (*Ask)(const Arguments &, Context &) = nullptr;

  std::string getFunctionName() const;
};

/// In order of name.
const std::map<StringRef, Command> &getCommands();

/// Takes a command's name or its function's, in any letter case and spacing.
ErrorOr<const Command *> lookupCommand(StringRef Name);

/// The records that the results of \p Commands are made of, each after those
/// that it uses.
std::vector<const ValueType *>
listRecords(llvm::ArrayRef<const Command *> Commands);

namespace detail {
void addCommand(const Command &C);
void addTopology(OptionList &Options, Context &Ctx);
} // namespace detail

/// A static object of this type adds a command to the registry. QuestionT holds
/// the command's arguments, and has two methods:
///
///   void declare(OptionList &Options);
///   ErrorOr<ResultT> run(Context &Ctx) const;
///
/// ResultT is any type that a field can have.
template <typename QuestionT> struct RegisterCommand {
  explicit RegisterCommand(Command C) noexcept {
    C.DescribeOptions = [] {
      Context Ctx;
      QuestionT Question;
      OptionList Options(Ctx);
      declare(Question, Options, Ctx);
      std::vector<OptionInfo> All = Options.describe();
      // People read the command's own options first.
      std::ranges::rotate(All, All.begin() + 1);
      return All;
    };
    C.GetResultType = typeOf<ResultT>;
    C.Ask = ask;
    detail::addCommand(C);
  }

private:
  using ResultT = std::remove_cvref_t<decltype(*std::declval<QuestionT>().run(
      std::declval<Context &>()))>;

  static void declare(QuestionT &Question, OptionList &Options, Context &Ctx) {
    // It comes first, because a target named "native" is looked up in it.
    detail::addTopology(Options, Ctx);
    Question.declare(Options);
  }

  static ErrorOr<Answer> ask(const Arguments &Given, Context &Ctx) {
    QuestionT Question;
    OptionList Options(Ctx);
    declare(Question, Options, Ctx);
    if (const std::optional<Error> Failure = Options.apply(Given))
      return *Failure;
    ErrorOr<ResultT> Result = Question.run(Ctx);
    if (!Result)
      return Result.error();
    return Answer(std::in_place, *std::move(Result));
  }
};

} // namespace gfxspec::commands

#endif
