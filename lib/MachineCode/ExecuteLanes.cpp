// Instructions that move values between lanes, or between a lane and a scalar.

#include "Executor.h"

namespace gfxspec::mc {

/// One of the lanes in \p Among, as a scalar.
static Value pickLane(Wave &W, const VectorContent *Content, Mask Among,
                      Cause Why) {
  const Value &Lanes = W.view(Content, Among);
  std::optional<Value> Picked;
  forEachLane(Lanes.Lanes ? Among->May : 1, [&](unsigned Lane) {
    Value One = Lanes;
    One.Lanes = nullptr;
    One.Base = Lanes.at(Lane);
    Picked = Picked ? W.Math.join({*Picked, 1}, {One, 1}, Why) : One;
  });
  if (!Picked)
    return Value::uniform(Why);
  if (!Picked->VaryingBits)
    return *Picked;
  Value Shared = Value::uniform(
      Picked->getCause(), getSumBits(Picked->UniformBits, Picked->VaryingBits));
  Shared.Base = Picked->Base;
  return Shared;
}

void Executor::readLane(const Instruction &Inst) {
  const VectorContent *Content = W.getVector(*S, Inst.Uses[0].Register);
  const Word Lane = read(Inst.Uses[1]) & (W.Size - 1);
  const Operand &Result = Inst.Defs[0];
  if (Lane.isConstant() && Content->Spilled && (*Content->Spilled)[Lane.Base] &&
      Result.Kind == Operand::Scalar) {
    S->Scalars[Result.Register] = (*Content->Spilled)[Lane.Base];
    return;
  }
  const Mask Among = Lane.isConstant()
                         ? W.Masks.constant(uint64_t(1) << Lane.Base)
                         : W.Masks.all();
  writeDword(
      Result, 0,
      pickLane(W, Content, W.Masks.both(S->Path, Among), Lane.getCause()));
}

void Executor::readFirstLane(const Instruction &Inst) {
  LaneMasks &M = W.Masks;
  // No lane comes after the first that is surely active. With none, it is 0.
  Mask Among = M.both(Active.Care, M.constant(Active.Must ^ (Active.Must - 1)));
  const Mask IsEmpty = M.without(S->Path, hasAnyLane(Active.Exec));
  Among = M.either(Among, M.both(IsEmpty, M.constant(1)));
  if (!Among->May)
    return forget(Inst.Defs[0], W.Math.Here);
  writeDword(Inst.Defs[0], 0,
             pickLane(W, W.getVector(*S, Inst.Uses[0].Register), Among,
                      Active.Exec->Why));
}

void Executor::writeLane(const Instruction &Inst) {
  const unsigned Register = Inst.Defs[0].Register;
  const Word Lane = read(Inst.Uses[1]) & (W.Size - 1);
  if (!Lane.isConstant())
    return forgetFrom(Inst.Defs[0], 0, Lane.getCause());
  const ScalarContent *Scalar = readScalars(Inst.Uses[0])[0];
  const VectorContent *Old = W.getVector(*S, Register);
  SpilledScalars Spilled = Old->Spilled ? *Old->Spilled : SpilledScalars();
  Spilled[Lane.Base] = Scalar;
  W.writeVector(*S, Register, W.makeVector(Scalar->Known),
                W.Masks.constant(uint64_t(1) << Lane.Base));
  W.setVector(*S, Register, W.withSpills(W.getVector(*S, Register), Spilled));
}

/// The odd runs of 16 or 32 lanes in one register change places with the even
/// runs in another.
bool Executor::swapLanes(const Instruction &Inst) {
  if (Active.Must != W.Masks.all()->May)
    return false;
  const unsigned Run = Inst.Op->Stem.contains("16") ? 16 : 32;
  const uint64_t Even = Run == 16 ? 0x0000ffff0000ffff : 0x00000000ffffffff;
  const Value First = readDword(Inst.Defs[0], 0),
              Second = readDword(Inst.Defs[1], 0);
  auto Cross = [&](const Value &From) {
    return W.Math.build(
        From, [&](unsigned Lane) { return From.at((Lane ^ Run) % W.Size); });
  };
  const Condition IsEven = {Even, Even, false};
  writeDword(Inst.Defs[0], 0, W.Math.select(IsEven, First, Cross(Second)));
  writeDword(Inst.Defs[1], 0, W.Math.select(IsEven, Cross(First), Second));
  return true;
}

} // namespace gfxspec::mc
