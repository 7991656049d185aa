// The classes in which features and processors are written.

#ifndef GFXSPEC_SCHEMA_TD
#define GFXSPEC_SCHEMA_TD

//===----------------------------------------------------------------------===//
// Features
//===----------------------------------------------------------------------===//

// Marks a feature that users can ask about: it gets a FEAT_ enumerator, and a
// bit in each processor's set of features.
class VisibleFeature;

// A feature whose name a frontend passes on to the backend. `since` is the first
// LLVM whose backend has the name, or -1 if that is not established. `frontend`
// is the first whose frontend passes it on, or -1 if none does. Every GPU that
// has the feature lists it, whatever a frontend does.
class Feature<string name, string description,
              list<SubtargetFeature> implies = [], int since = -1,
              int frontend = 22>
    : SubtargetFeature<name, NAME, "true", description, implies>,
      VisibleFeature {
  int SinceLLVM = since;
  int FrontendSinceLLVM = frontend;
}

// A Feature that only LLVM's main branch is known to pass on.
class NewerFeature<string name, string description>
    : Feature<name, description, frontend=NewestLLVM.Value>;

// A feature that a frontend asks about and never passes on.
class Capability<string name, string description,
                 list<SubtargetFeature> implies = [], int since = -1>
    : Feature<name, description, implies, since, frontend=-1>;

class SupportsWave<int lanes>
    : Capability<"supports-wave" # lanes, "Runs waves of " # lanes # " lanes"> {
  int WaveSize = lanes;
}

class Bug<string name, string description, int since = -1>
    : HardwareBug<name, description>, VisibleFeature {
  int SinceLLVM = since;
}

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

// A name that LLVM has dropped and that old binaries still hold.
class WithdrawnGPU<string name, list<int> isa, int elf, Processor successor> {
  string Name = name;
  list<int> IsaVersion = isa;
  int ELFMachine = elf;
  Processor Successor = successor;
}

#endif // GFXSPEC_SCHEMA_TD
