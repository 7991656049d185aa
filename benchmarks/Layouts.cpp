// Swizzles and tile configurations.

#include "Cycle.h"
#include "gfxspec/Tiling.h"

#include <chrono>

using namespace gfxspec;

/// Every 64-row tile of 32 to 512 bytes a row that fits a single-block
/// instruction.
static std::vector<OperandTile> getOrdinaryTiles() {
  std::vector<OperandTile> Tiles;
  for (GPUKind GPU : {GK_GFX942, GK_GFX950, GK_GFX1100, GK_GFX1201})
    for (const MatrixOp &Op : getMatrixOps(GPU))
      for (unsigned RowBits = 256; RowBits <= 4096; RowBits *= 2)
        if (const unsigned Columns = RowBits / getInfo(Op.A).Bits;
            Op.Blocks == 1 && Columns >= Op.K)
          Tiles.push_back({GPU, &Op, {64, Columns}, {}});
  return Tiles;
}

static void swizzle(benchmark::State &State) {
  const std::vector<OperandTile> Tiles = getOrdinaryTiles();
  cycle(
      State, [&](auto Pick) { return Tiles[Pick(Tiles.size())]; },
      solveSwizzle);
}
BENCHMARK(swizzle);

static void slowestSwizzle(benchmark::State &State) {
  auto Time = [](const OperandTile &Tile) {
    const auto Start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(solveSwizzle(Tile));
    return std::chrono::steady_clock::now() - Start;
  };
  const OperandTile Slowest =
      std::ranges::max(getOrdinaryTiles(), {}, [&](const OperandTile &Tile) {
        return std::min({Time(Tile), Time(Tile), Time(Tile)});
      });
  while (State.KeepRunning())
    benchmark::DoNotOptimize(solveSwizzle(Slowest));
}
BENCHMARK(slowestSwizzle);

static GPUKind drawTilingTarget(auto Pick) {
  return std::array{GK_GFX1030, GK_GFX1100, GK_GFX942, GK_GFX950}[Pick(4)];
}

static void tileMatmul(benchmark::State &State) {
  auto Make = [](auto Pick) {
    auto Size = [&] { return uint64_t(16) * (1 + Pick(256)); };
    return std::pair(
        drawTilingTarget(Pick),
        MatmulProblem{Size(), Size(), Size(),
                      std::array{TYPE_F16, TYPE_F32, TYPE_I8}[Pick(3)]});
  };
  cycle(State, Make, [](const auto &Input) {
    return *std::apply(chooseMatmulConfig, Input);
  });
}
BENCHMARK(tileMatmul);

/// From decoding to training, with the look-up of the product's figures.
static void tileMatmulByTime(benchmark::State &State) {
  auto Make = [](auto Pick) {
    auto Size = [&] { return uint64_t(64) * (1 + Pick(256)); };
    return std::pair(
        drawTilingTarget(Pick),
        MatmulProblem{1 + Pick(size_t(1) << Pick(15)), Size(), Size(),
                      std::array{TYPE_BF16, TYPE_F32, TYPE_I8}[Pick(3)]});
  };
  cycle(State, Make, [](const auto &Input) {
    return *planMatmul(Input.first, Input.second);
  });
}
BENCHMARK(tileMatmulByTime);

static void tileConv(benchmark::State &State) {
  auto Make = [](auto Pick) {
    auto Size = [&] { return uint64_t(16) * (1 + Pick(16)); };
    return std::pair(drawTilingTarget(Pick),
                     ConvProblem{1, Size(), Size(), Size(), Size(), TYPE_F16});
  };
  cycle(State, Make,
        [](const auto &Input) { return *std::apply(chooseConvConfig, Input); });
}
BENCHMARK(tileConv);
