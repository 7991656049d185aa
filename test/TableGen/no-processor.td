// Processors that are of no class that we read, as in LLVM 23's own files.
// RUN: %diagnoses %s | %each-error %s
// CHECK: error: the input defines no processor

class ProcessorModel<string name> { string Name = name; }
def : ProcessorModel<"gfx942">;
