"""Runs LLVM's tools, as the tests' independent judges."""

import re
import subprocess

import gfxspec


def run(*command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def output(*command: str, stdin: str = "") -> str:
    done = run(*command, stdin=stdin)
    assert done.returncode == 0, f"{command}: {done.stderr[:2000]}"
    return done.stdout


def known_to_llvm(*kinds: str) -> list[gfxspec.Info]:
    every = [gfxspec.info(p.name) for p in gfxspec.processors(kind=kinds)]
    known = [gpu for gpu in every if gpu.in_llvm22]
    assert known
    return known


def write_kernel(name: str, size: int, lds: int = 0, clobbers: str = "") -> str:
    """An IR kernel that uses just these resources."""
    return f"""
define amdgpu_kernel void @{name}() "amdgpu-flat-work-group-size"="{size},{size}"
    "amdgpu-lds-size"="{lds}" {{
  call void asm sideeffect "", "{clobbers}"()
  ret void
}}"""


def compile_kernels(gpu: str, source: str, *options: str) -> str:
    triple = "-mtriple=amdgcn-amd-amdhsa"
    return output("llc", triple, f"-mcpu={gpu}", "-O1", *options, stdin=source)


def find_numbers(label: str, text: str) -> list[int]:
    return [int(number, 0) for number in re.findall(label + r":?\s+(\w+)", text)]
