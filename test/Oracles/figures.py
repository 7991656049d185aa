"""The database against what llc 22 emits, on every target that it knows."""

# RUN: %python %s %t.o

import itertools
import re
import struct
import sys
import unittest
from pathlib import Path

import gfxspec
from oracles import (
    ask_clang, compile_cleanly, compile_kernels, find_number, find_numbers,
    known_to_llvm, output, run, write_kernel
)

OBJECT = Path(sys.argv.pop())
TARGETS = known_to_llvm("gpu", "generic")


def find_wave_size(code: str) -> int:
    return 32 if ".amdhsa_wavefront_size32 1" in code else 64


class Figures(unittest.TestCase):
    def test_names(self) -> None:
        kinds_by_arch = {"amdgcn": ["gpu", "generic", "pseudo"], "r600": ["r600"]}
        for arch, kinds in kinds_by_arch.items():
            listing = run("llc", f"-mtriple={arch}", "-mcpu=help").stderr
            theirs = re.findall(r"^  (\S+) +- Select the", listing, re.M)
            ours = {gpu.name for gpu in known_to_llvm(*kinds)}
            self.assertEqual({gfxspec.info(name).name for name in theirs}, ours)

    def test_elf_numbers(self) -> None:
        for gpu in TARGETS + known_to_llvm("r600"):
            is_r600 = gpu.kind == "r600"
            triple = "r600" if is_r600 else "amdgcn-amd-amdhsa"
            output("llc", f"-mtriple={triple}", f"-mcpu={gpu.name}", "-filetype=obj",
                   "-o", str(OBJECT))
            offset = 36 if is_r600 else 48
            [flags] = struct.unpack_from("<I", OBJECT.read_bytes(), offset)
            self.assertEqual(gpu.elf_mach, flags & 0xFF, gpu.name)
            self.assertEqual(gpu.generic_version or 0, flags >> 24, gpu.name)

    def test_default_wave_sizes(self) -> None:
        code = compile_cleanly([write_kernel(gpu.name, gpu.name) for gpu in TARGETS])
        for gpu, text in zip(TARGETS, code):
            ours = gpu.properties["default_wave_size"]
            self.assertEqual(ours, find_wave_size(text), gpu.name)

    def test_wave_sizes(self) -> None:
        # llc takes either size for any GPU; the frontend is the one to refuse.
        cases = list(itertools.product(TARGETS, (32, 64)))
        answers = ask_clang([
            f"--target=amdgcn-amd-amdhsa -mcpu={gpu.name} -nogpulib "
            f"-Xclang -target-feature -Xclang +wavefrontsize{size}"
            for gpu, size in cases
        ])
        for (gpu, size), theirs in zip(cases, answers):
            self.assertEqual(size in gpu.wave_sizes, theirs, (gpu.name, size))

    def test_wave_sizes_in_a_feature_string(self) -> None:
        entries = [f"{sign}wavefrontsize{size}" for sign in "+-" for size in (32, 64)]
        strings = [",".join(chosen) for count in (1, 2, 3)
                   for chosen in itertools.product(entries, repeat=count)]
        code, errors = compile_kernels([
            write_kernel(f"k{index}", "gfx1100", features=features)
            for index, features in enumerate(strings)
        ])
        for index, (features, text) in enumerate(zip(strings, code)):
            try:
                plan = gfxspec.promote("gfx1100", bytes_per_lane=4, workgroup_size=64,
                                       features=features)
                # One workgroup of 64 is one wave64, or two of wave32.
                fit = plan.occupancy_before
                ours = 64 * fit.workgroups / (4 * fit.waves_per_simd)
            except gfxspec.InputError:
                ours = None
            is_refused = f"in function k{index} " in errors
            self.assertEqual(ours, None if is_refused else find_wave_size(text),
                             features)

    def test_lds_limits(self) -> None:
        _, errors = compile_kernels(
            [write_kernel(gpu.name, gpu.name, lds=1 << 20) for gpu in TARGETS])
        theirs = re.findall(r"exceeds limit \((\d+)\) in function '(.*)'", errors)
        self.assertEqual(
            {gpu.name: gpu.properties["lds_addressable_bytes"] for gpu in TARGETS},
            {name: int(limit) for limit, name in theirs})

    def test_encoded_lds_blocks(self) -> None:
        sizes = [4, 256, 260, 512, 516, 1280, 1284, 2048, 2052, 32768]
        # Where LLVM 22 is known to differ: see docs/sources.md.
        granules_of_llvm = {"gfx950": 2048, "gfx9-4-generic": 512}
        source = "".join(write_kernel(f"{gpu.name} {size}", gpu.name, lds=size)
                         for gpu in TARGETS for size in sizes)
        code = output("llc", "-mtriple=amdgcn--", "-mcpu=gfx900", stdin=source)
        # LDS_SIZE is bits 15 to 23 of COMPUTE_PGM_RSRC2, register 0xb84c.
        fields = [r >> 15 & 0x1FF for r in find_numbers(r"47180\s+\.long", code)]
        self.assertEqual(len(fields), len(TARGETS) * len(sizes))
        for index, gpu in enumerate(TARGETS):
            theirs = fields[index * len(sizes):][:len(sizes)]
            fits = [gfxspec.occupancy(gpu.name, workgroup_size=1, lds=s) for s in sizes]
            ours = [fit.lds_encoded_blocks for fit in fits]
            if granule := granules_of_llvm.get(gpu.name):
                self.assertNotEqual(ours, theirs)
                ours = [-(-size // granule) for size in sizes]
            self.assertEqual(ours, theirs, gpu.name)

    def test_most_reported_sgprs(self) -> None:
        # Each GPU gets kernels that use VCC, flat scratch and one of its last eight
        # SGPRs. On gfx8 and gfx9 it takes flat scratch to reach the most. Where
        # those two come out of the addressable SGPRs, llc must refuse the last few.
        for gpu in TARGETS:
            addressable = gpu.properties["addressable_sgprs"]
            names = [f"s{n}" for n in range(addressable - 8, addressable)]
            code, errors = compile_kernels([
                write_kernel(name, gpu.name,
                             clobbers=f"~{{{name}}},~{{vcc}},~{{flat_scratch}}")
                for name in names
            ], gpu.name)
            ours = gpu.properties["max_reported_sgprs"]
            refused = re.findall(
                rf"scalar registers .* limit \({ours}\) in function '(.*)'", errors)
            self.assertEqual(len(refused), errors.count("error:"), errors)
            self.assertEqual(bool(refused), ours == addressable, gpu.name)
            counts = [find_number("; TotalNumSgprs", text)
                      for name, text in zip(names, code) if name not in refused]
            self.assertEqual(ours, max(counts), gpu.name)

    def test_scratch_limits(self) -> None:
        body = """%p = alloca [100000000 x i8], addrspace(5)
                  store volatile i8 0, ptr addrspace(5) %p"""
        _, errors = compile_kernels(
            [write_kernel(gpu.name, gpu.name, body=body) for gpu in TARGETS])
        theirs = re.findall(r"exceeds limit \((\d+)\) in function '(.*)'", errors)
        self.assertEqual(
            {gpu.name: gpu.properties["max_scratch_bytes_per_wave"]
             // gpu.properties["default_wave_size"] for gpu in TARGETS},
            {name: int(limit) for limit, name in theirs})

    def test_encoded_scratch_and_sgprs(self) -> None:
        body = """%p = alloca [4096 x i8], addrspace(5)
                  store volatile i8 0, ptr addrspace(5) %p"""
        source = "".join(
            write_kernel(gpu.name, gpu.name, clobbers="~{s69}", body=body)
            for gpu in TARGETS)
        code = output("llc", "-mtriple=amdgcn--", "-mcpu=gfx900", stdin=source)
        for gpu, *theirs in zip(
            TARGETS,
            find_numbers("; ScratchSize", code),
            # WAVESIZE starts at bit 12 of COMPUTE_TMPRING_SIZE, register 0xb860.
            find_numbers(r"47200\s+\.long", code),
            find_numbers("; NumSGPRsForWavesPerEU", code),
            find_numbers("; SGPRBlocks", code),
            strict=True,
        ):
            per_lane, register, sgprs, sgpr_blocks = theirs
            per_wave = per_lane * gpu.properties["default_wave_size"]
            blocks = -(-per_wave // gpu.properties["scratch_alloc_granule"])
            self.assertEqual(blocks, register >> 12, gpu.name)
            unit = gpu.properties["sgpr_encoding_granule"]
            self.assertEqual((sgprs - 1) // unit if unit else 0, sgpr_blocks, gpu.name)

    def test_grid_limits(self) -> None:
        body = """%y = call i32 @llvm.amdgcn.workgroup.id.y()
                  %z = call i32 @llvm.amdgcn.workgroup.id.z()
                  call void asm sideeffect "", "s,s"(i32 %y, i32 %z)"""
        code = compile_cleanly(
            [write_kernel(gpu.name, gpu.name, body=body) for gpu in TARGETS],
            level="-O1")
        for gpu, text in zip(TARGETS, code):
            for key, half in ("max_grid_dim_y", "0xffff"), ("max_grid_dim_z", "16"):
                theirs = 1 << 16 if f"ttmp7, {half}" in text else None
                self.assertEqual(gpu.properties[key], theirs, gpu.name)

    def test_matrix_mnemonics(self) -> None:
        for gpu in (gpu for gpu in TARGETS if gpu.matrix_ops):
            mnemonics = sorted({op.mnemonic for op in gpu.matrix_ops})
            errors = run("llvm-mc", "-triple=amdgcn", f"-mcpu={gpu.name}",
                         stdin="\n".join(mnemonics)).stderr
            # An instruction that the GPU lacks gets another error.
            self.assertEqual(errors.count("too few operands"), len(mnemonics), errors)


unittest.main()
