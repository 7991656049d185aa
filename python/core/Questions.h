// The questions that Python can ask. Their arguments come as text, so that they
// pass through the command line's parsers and get its errors.

#ifndef GFXSPEC_PYTHON_QUESTIONS_H
#define GFXSPEC_PYTHON_QUESTIONS_H

#include "Report/Diff.h"

#include <map>

namespace gfxspec::python {

/// By keyword. One that is None is left out, and only a list has several.
using Arguments = std::map<std::string, std::vector<std::string>>;

/// Becomes a Python exception.
struct Failure : std::runtime_error {
  explicit Failure(const Error &Cause)
      : std::runtime_error(makePrintable(Cause.Message)),
        IsRefusal(Cause.Kind == ErrorKind::Refusal) {}
  bool IsRefusal;
};

/// Returns the JSON that the command of that name prints.
std::string ask(const std::string &Command, const Arguments &Given);

std::string drawOccupancyPage(const Arguments &Given);

/// Reads \p Bytes if there are any, and otherwise the files in \p Given.
InspectReport inspect(const Arguments &Given,
                      std::optional<std::string_view> Bytes);

/// A side without bytes is the file that \p Given names.
std::string diff(const Arguments &Given,
                 std::optional<std::string_view> OldBytes,
                 std::optional<std::string_view> NewBytes);

template <typename FnT> std::string capture(FnT Write) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Write(OS);
  return Text;
}

} // namespace gfxspec::python

#endif
