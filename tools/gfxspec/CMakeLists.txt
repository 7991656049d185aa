find_package(CLI11 2.1 REQUIRED)

gfxspec_add_tool(gfxspec
  Charts.cpp Command.cpp InspectSummary.cpp Main.cpp Output.cpp Printers.cpp
  Commands/Banks.cpp Commands/Budget.cpp Commands/Compare.cpp Commands/Compat.cpp
  Commands/Cover.cpp Commands/Detect.cpp Commands/Diff.cpp Commands/Info.cpp
  Commands/Inspect.cpp Commands/Launch.cpp Commands/List.cpp Commands/Occupancy.cpp
  Commands/Promote.cpp Commands/Suggest.cpp Commands/Swizzle.cpp Commands/TileConv.cpp
  Commands/TileMatmul.cpp)
# CLI11 takes as long to compile as all the rest.
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(gfxspec PRIVATE .)
target_link_libraries(gfxspec PRIVATE gfxspecReport CLI11::CLI11)
