gfxspec_add_layer(Lookup USES Target LLVM LLVMSupport SOURCES
  Availability.cpp ExplainAvailability.cpp Subjects.cpp
  Cover.cpp Explain.cpp NameIndex.cpp ProductNames.cpp Targets.cpp Vocabulary.cpp)
