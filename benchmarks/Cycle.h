// Runs a query over many inputs, so that no branch or result can be learned.

#ifndef GFXSPEC_BENCHMARKS_CYCLE_H
#define GFXSPEC_BENCHMARKS_CYCLE_H

#include <benchmark/benchmark.h>

#include <random>

/// Times \p Query on inputs that \p Make draws at random, the same in each run.
template <typename MakeT, typename QueryT>
void cycle(benchmark::State &State, MakeT Make, QueryT Query) {
  constexpr int Count = 4096;
  std::minstd_rand Random; // NOLINT(bugprone-random-generator-seed)
  auto Pick = [&](size_t Choices) -> unsigned { return Random() % Choices; };
  std::vector<decltype(Make(Pick))> Inputs;
  Inputs.reserve(Count);
  for (int I = 0; I < Count; ++I)
    Inputs.push_back(Make(Pick));
  while (State.KeepRunningBatch(Count))
    for (const auto &Input : Inputs) {
      auto Answer = Query(Input);
      benchmark::DoNotOptimize(Answer);
    }
}

#endif
