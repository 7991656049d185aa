// The frame of a self-contained HTML page.

#ifndef GFXSPEC_LIB_REPORT_PAGE_H
#define GFXSPEC_LIB_REPORT_PAGE_H

#include "Report/Text.h"

namespace gfxspec {

std::string escapeHTML(StringRef Text);

/// The page may load nothing from elsewhere.
void writePage(raw_ostream &OS, StringRef Title,
               llvm::function_ref<void()> WriteBody);

} // namespace gfxspec

#endif
