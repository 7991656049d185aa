gfxspec_add_tool(gfxspec-tblgen
  TableGen.cpp
  Check/Checker.cpp
  Check/Declarations.cpp
  Check/Generics.cpp
  Check/Identity.cpp
  Check/Instructions.cpp
  Check/Membership.cpp
  Check/Products.cpp
  Check/Rules.cpp
  Check/Values.cpp
  Emit/Constants.cpp
  Emit/Cpp.cpp
  Emit/JSON.cpp
  Emit/JSONSchema.cpp
  Emit/LDSTables.cpp
  Emit/LLVMTargetDef.cpp
  Emit/Markdown.cpp
  Emit/MatrixTables.cpp
  Emit/NameTable.cpp
  Emit/ProcessorTables.cpp
  Emit/ProductTables.cpp
  Model/Database.cpp
  Model/Processors.cpp
  Model/ReadFigures.cpp
  Model/ReadInstructions.cpp
  Model/ReadProcessors.cpp
  Model/Reader.cpp)
target_include_directories(gfxspec-tblgen PRIVATE .)
target_link_libraries(gfxspec-tblgen PRIVATE gfxspecSupport gfxspecLLVM LLVMTableGen)
# Two halves keep two cores busy.
set_target_properties(gfxspec-tblgen PROPERTIES UNITY_BUILD_BATCH_SIZE 14)

# Everything waits for the generator, and its own time goes on parsing, in LLVM.
target_compile_options(gfxspec-tblgen PRIVATE -O0)
