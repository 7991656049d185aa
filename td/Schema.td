// The classes in which features and processors are written.

#ifndef GFXSPEC_SCHEMA_TD
#define GFXSPEC_SCHEMA_TD

//===----------------------------------------------------------------------===//
// Features
//===----------------------------------------------------------------------===//

// Gets a bit in the feature bitset.
class VisibleFeature;

// A feature whose name a frontend passes on to the backend.
class Feature<string name, string description,
              list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, NAME, "true", description, implies>,
      VisibleFeature;

// A Feature that LLVM 22's frontend does not pass on. Every GPU that has it
// lists it, but it is passed on only for targets that LLVM 22 doesn't know.
class NewerFeature<string name, string description>
    : Feature<name, description>;

// A feature that a frontend asks about and never passes on.
class Capability<string name, string description,
                 list<SubtargetFeature> implies = []>
    : Feature<name, description, implies>;

class SupportsWave<int lanes>
    : Capability<"supports-wave" # lanes, "Runs waves of " # lanes # " lanes"> {
  int WaveSize = lanes;
}

class Bug<string name, string description>
    : HardwareBug<name, description>, VisibleFeature;

// Gives a property its value, as in Has<MaxWavesPerEU, 8>.
class Has<Property property, int value>
    : NumericFeature<property.Key # "=" # value, property.FieldName, value>;

// Features that several processors share.
class Shared<list<SubtargetFeature> features>
    : SubtargetFeature<NAME, "", "", "", features>;

// A family as AMD names it. A generic belongs to the families of its GPUs.
class Architecture<string name, list<SubtargetFeature> features = []>
    : SubtargetFeature<name, "", "", "", features>;

//===----------------------------------------------------------------------===//
// Processors
//===----------------------------------------------------------------------===//

class GPU<string name, list<int> isa, int elf, list<SubtargetFeature> features,
          list<string> aliases = []>
    : AMDGPUProcessorModel<name, NoSchedModel, features, isa> {
  let ELFMachine = elf;
  list<string> Aliases = aliases;
}

class Generic<string name, list<int> isa, int elf, list<Processor> covers,
              list<SubtargetFeature> features>
    : GPU<name, isa, elf, features> {
  let CoveredGPUs = covers;
  let GenericVersion = 1;
}

// Marks a processor that LLVM 22 does not know.
class AfterLLVM22;

// A name that LLVM has dropped and that old binaries still hold.
class WithdrawnGPU<string name, list<int> isa, int elf, Processor successor> {
  string Name = name;
  list<int> IsaVersion = isa;
  int ELFMachine = elf;
  Processor Successor = successor;
}

#endif // GFXSPEC_SCHEMA_TD
