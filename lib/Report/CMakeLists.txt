# What the command line and the Python module answer with. It shows LLVM's
# types, so it is not installed.
add_library(gfxspecReport STATIC
  Banks.cpp Compatibility.cpp Curves.cpp Diff.cpp Facts.cpp Inspect.cpp InspectExport.cpp
  InspectPage.cpp IREE.cpp JSON.cpp Launch.cpp Occupancy.cpp OccupancyPage.cpp
  Page.cpp RunsOn.cpp Swizzle.cpp Text.cpp Tiles.cpp Values.cpp)
gfxspec_set_options(gfxspecReport)
target_include_directories(gfxspecReport PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gfxspecReport PUBLIC
  gfxspecCodeObject gfxspecHost gfxspecLookup gfxspecTiling gfxspecLLVM)

# Each file of the pages becomes a string literal.
foreach(file Pages/inspect.html Pages/inspect.js Pages/page.css)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${file}.inc CONTENT "R\"gfxspec(@text@)gfxspec\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
