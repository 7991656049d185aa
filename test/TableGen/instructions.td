// RUN: %diagnoses %s | %each-error %s

include "AMDGPU.td"

class Model<LDSInstruction instruction, LaneGroups groups, int banks = 32, int wave = 64>
    : LDSModel<[GCN5], wave, [], [Serves<instruction, groups, Assumed, [], banks>]>;

// CHECK: instructions.td:[[#@LINE+1]]:5: error: duplicate LDS instruction 'ds_read_b32'
def SameRead : LDSInstruction<"ds_read_b32", 4>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the lane groups of 'ds_read_b32' do not partition the wave: lane 31 is in no group
def Gap : Model<Read32, LaneGroups<[!range(0, 31)]>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the lane groups of 'ds_read_b64' do not partition the wave: lane 15 is in two groups
def Overlap : Model<Read64, LaneGroups<[!range(0, 16), !range(15, 32)]>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the lane groups of 'ds_read_b96' do not partition the wave: lane 32 is not from 0 to 31
def Outside : Model<Read96, LaneGroups<[!range(0, 33)]>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the lane groups of 'ds_read_b128' are not XOR shifts of each other
def Uneven : Model<Read128, LaneGroups<[!range(0, 12), !range(12, 32)]>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the banks of 'ds_write_b32' must be a power of two
def OddBanks : Model<Write32, RunsOf<32>, banks=24>;
def Sound : Model<Write64, RunsOf<16>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: an LDSModel must be for wave32 or wave64
def Narrow : Model<Write128, RunsOf<8>, wave=16>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: duplicate lane groups for 'ds_write_b64'
def Again : Model<Write64, RunsOf<16>>;
// CHECK: instructions.td:[[#@LINE+1]]:5: error: the lane groups of 'ds_write_b128' do not partition the wave: a group is empty
def Hollow : Model<Write128, LaneGroups<[!range(0, 32), []<int>]>>;
