// Every subcommand. Each has a file in Commands/.

#ifndef GFXSPEC_TOOLS_COMMANDS_H
#define GFXSPEC_TOOLS_COMMANDS_H

#include "Command.h"

namespace gfxspec::tool {

std::unique_ptr<Command> createList();
std::unique_ptr<Command> createInfo();
std::unique_ptr<Command> createCompare();
std::unique_ptr<Command> createCompat();
std::unique_ptr<Command> createCover();
std::unique_ptr<Command> createDetect();
std::unique_ptr<Command> createOccupancy();
std::unique_ptr<Command> createBudget();
std::unique_ptr<Command> createSuggest();
std::unique_ptr<Command> createPromote();
std::unique_ptr<Command> createLaunch();
std::unique_ptr<Command> createInspect();
std::unique_ptr<Command> createDiff();
std::unique_ptr<Command> createBanks();
std::unique_ptr<Command> createSwizzle();
std::unique_ptr<Command> createTileMatmul();
std::unique_ptr<Command> createTileConv();

} // namespace gfxspec::tool

#endif
