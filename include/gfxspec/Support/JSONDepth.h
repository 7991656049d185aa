// LLVM's JSON parser follows nesting on the stack, so text from outside is
// checked here first.

#ifndef GFXSPEC_SUPPORT_JSONDEPTH_H
#define GFXSPEC_SUPPORT_JSONDEPTH_H

#include <string_view>

namespace gfxspec {

constexpr bool nestsDeeperThan(std::string_view JSON, int MaxDepth) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < JSON.size() && Depth <= MaxDepth; ++I) {
    const char C = JSON[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else
      Depth += (C == '{' || C == '[') - (C == '}' || C == ']');
  }
  return Depth > MaxDepth;
}

} // namespace gfxspec

#endif
