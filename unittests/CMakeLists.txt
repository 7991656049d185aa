find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED CONFIG)
include(GoogleTest)

add_executable(gfxspec-unittests
  CodeObject/AnalysisTest.cpp CodeObject/DiffTest.cpp CodeObject/KernelNamesTest.cpp
  Kernel/BudgetTest.cpp Kernel/LaunchTest.cpp Kernel/OccupancyTest.cpp
  Kernel/WorkgroupSizeTest.cpp
  LDS/AddressExpressionTest.cpp LDS/ConflictsTest.cpp LDS/LayoutTest.cpp
  LDS/SwizzleTest.cpp
  Lookup/CoverTest.cpp Lookup/NamesTest.cpp
  Target/CompatibilityTest.cpp Target/QueriesTest.cpp Target/TargetParserTest.cpp
  Tiling/ConvolutionTest.cpp Tiling/MatmulTest.cpp)
gfxspec_set_options(gfxspec-unittests)
target_include_directories(gfxspec-unittests PRIVATE .)
target_link_libraries(gfxspec-unittests PRIVATE
  gfxspecCodeObject gfxspecLookup gfxspecTiling gfxspecLLVM LLVMTargetParser
  GTest::gmock GTest::gtest_main rapidcheck)

# Compiling them takes far longer than running them.
target_compile_options(gfxspec-unittests PRIVATE -O0)

gtest_discover_tests(gfxspec-unittests DISCOVERY_TIMEOUT 60)
