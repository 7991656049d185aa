"""The database against what llc 22 emits, on every target that it knows."""

# RUN: %python %s %t.o

import re
import struct
import sys
import unittest
from pathlib import Path

import gfxspec
from oracles import (
    compile_kernels, find_numbers, known_to_llvm, output, run, write_kernel
)

OBJECT = Path(sys.argv.pop())
TARGETS = known_to_llvm("gpu", "generic")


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

    def test_wave_sizes(self) -> None:
        for gpu in TARGETS:
            code = compile_kernels(gpu.name, write_kernel("k", 64))
            [default] = find_numbers(r"\.wavefront_size", code)
            self.assertEqual(gpu.properties["default_wave_size"], default, gpu.name)
            # llc takes either size for any GPU; the frontend is the one to refuse.
            for size in 32, 64:
                asked = run("clang", "--target=amdgcn-amd-amdhsa", f"-mcpu={gpu.name}",
                            "-nogpulib", "-fsyntax-only", "-Xclang", "-target-feature",
                            "-Xclang", f"+wavefrontsize{size}", "-xc", "-")
                self.assertEqual(size in gpu.wave_sizes, not asked.returncode, gpu.name)

    def test_lds_limits(self) -> None:
        for gpu in TARGETS:
            refusal = run("llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu.name}",
                          stdin=write_kernel("k", 64, lds=1 << 20)).stderr
            limit = gpu.properties["lds_addressable_bytes"]
            self.assertIn(f"exceeds limit ({limit})", refusal, gpu.name)

    def test_encoded_lds_blocks(self) -> None:
        sizes = [4, 256, 260, 512, 516, 1280, 1284, 2048, 2052, 32768]
        source = "".join(write_kernel(f"k{size}", 64, size) for size in sizes)
        # Where LLVM 22 is known to differ: see docs/sources.md.
        granules_of_llvm = {"gfx950": 2048, "gfx9-4-generic": 512}
        for gpu in TARGETS:
            code = output("llc", "-mtriple=amdgcn--", f"-mcpu={gpu.name}", stdin=source)
            # LDS_SIZE is bits 15 to 23 of COMPUTE_PGM_RSRC2, register 0xb84c.
            theirs = [r >> 15 & 0x1FF for r in find_numbers(r"47180\s+\.long", code)]
            fits = [gfxspec.occupancy(gpu.name, workgroup_size=1, lds=s) for s in sizes]
            ours = [fit.lds_encoded_blocks for fit in fits]
            if granule := granules_of_llvm.get(gpu.name):
                self.assertNotEqual(ours, theirs)
                ours = [-(-size // granule) for size in sizes]
            self.assertEqual(ours, theirs, gpu.name)

    def test_most_reported_sgprs(self) -> None:
        most: dict[int | None, int] = {}
        for gpu in TARGETS:
            last = gpu.properties["addressable_sgprs"] - 1
            source = "".join(
                write_kernel(f"k{n}", 64, clobbers=f"~{{s{n}}},~{{vcc}}")
                for n in range(last - 9, last + 1)
            )
            code = run("llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu.name}",
                       stdin=source).stdout
            ours = gpu.properties["max_reported_sgprs"]
            most[ours] = max(most.get(ours, 0), *find_numbers(r"\.sgpr_count", code))
        self.assertEqual(list(most), list(most.values()))

    def test_matrix_mnemonics(self) -> None:
        for gpu in TARGETS:
            mnemonics = sorted({op.mnemonic for op in gpu.matrix_ops})
            errors = run("llvm-mc", "-triple=amdgcn", f"-mcpu={gpu.name}",
                         stdin="\n".join(mnemonics)).stderr
            # An instruction that the GPU lacks gets another error.
            self.assertEqual(errors.count("too few operands"), len(mnemonics), errors)


unittest.main()
