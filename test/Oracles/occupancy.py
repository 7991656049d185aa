"""Occupancy against llc 22's, on inputs where its known flaws cannot show."""

# RUN: %python %s

import functools
import itertools
import math
import random
import unittest
from collections.abc import Iterator

import gfxspec
from oracles import compile_cleanly, find_number, known_to_llvm, write_kernel

KERNELS_PER_MODE = 60
get_info = functools.cache(gfxspec.info)


def make_kernel(gpu: gfxspec.Info, simds: int, wave: int, rng: random.Random) -> dict:
    figures = gpu.properties
    # llc's SGPR table ignores the trap handler, so SGPRs must not bind. Kernels use
    # few, and where every wave gets 96 they use enough VGPRs to bind first.
    has_fixed_sgprs = "sgpr-init-bug" in gpu.bugs
    # llc limits registers per wave, and rounds waves up. With one wave for each SIMD
    # neither matters; larger workgroups use few registers.
    waves_per_simd = 1 if has_fixed_sgprs else rng.choice([1, 1, 1, 2, 4])
    size = min(simds * wave * waves_per_simd, 1024)
    most_vgprs = 256 if waves_per_simd == 1 else 20
    vgprs = rng.randint(33 if has_fixed_sgprs else 1, most_vgprs)
    has_agprs = gpu.agpr_mode != "none" and waves_per_simd == 1
    # llc does not round LDS, so it comes in whole granules.
    granule = figures["lds_alloc_granule"]
    most = figures["lds_addressable_bytes"] // rng.choice([1, 4, 16])
    lds = granule * rng.randint(0, most // granule)
    # It gives gfx6 half its pool. A generic's LDS must suit each of its GPUs.
    if gpu.isa_version.startswith("6."):
        lds = 0
    elif gpu.covered_gpus:
        members = [get_info(name).properties for name in gpu.covered_gpus]
        lds -= lds % math.lcm(*(m["lds_alloc_granule"] for m in members))
    return dict(workgroup_size=size, lds=lds, vgprs=vgprs,
                agprs=rng.randint(0, 256) * rng.randint(0, 1) if has_agprs else 0)


def write_source(index: int, gpu: str, kernel: dict) -> str:
    clobbers = f"~{{v{kernel['vgprs'] - 1}}}"
    if kernel["agprs"]:
        clobbers += f",~{{a{kernel['agprs'] - 1}}}"
    features = f"+wavefrontsize{kernel['wave_size']}" + ",+cumode" * kernel["cu_mode"]
    return write_kernel(f"k{index}", gpu, kernel["workgroup_size"], kernel["lds"],
                        clobbers, features)


def make_kernels(gpu: gfxspec.Info) -> Iterator[dict]:
    modes = [False, True] if gpu.wgp_mode else [False]
    for wave, cu_mode in itertools.product(gpu.wave_sizes, modes):
        rng = random.Random(f"{gpu.name} {wave} {cu_mode}")
        for _ in range(KERNELS_PER_MODE):
            kernel = make_kernel(gpu, 2 if cu_mode else 4, wave, rng)
            yield dict(kernel, wave_size=wave, cu_mode=cu_mode)


class Sweep(unittest.TestCase):
    def compare(self, gpu: gfxspec.Info) -> None:
        kernels = list(make_kernels(gpu))
        sources = [write_source(index, gpu.name, kernel)
                   for index, kernel in enumerate(kernels)]
        for kernel, text in zip(kernels, compile_cleanly(sources, gpu=gpu.name)):
            kernel.update(vgprs=find_number("; NumVgprs", text),
                          sgprs=find_number("; TotalNumSgprs", text))
            self.assertEqual(gfxspec.occupancy(gpu.name, **kernel).waves_per_simd,
                             find_number("; Occupancy", text), kernel)

    def test_every_target_and_mode(self) -> None:
        for gpu in known_to_llvm("gpu", "generic"):
            with self.subTest(gpu=gpu.name):
                self.compare(gpu)


unittest.main()
