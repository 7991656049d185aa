"""Runs LLVM's tools, as the tests' independent judges.

Starting one takes longer than its answer, so each is asked many things at once.
"""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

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


def write_kernel(name: str, gpu: str, size: int = 64, lds: int = 0, clobbers: str = "",
                 features: str = "", body: str = "") -> str:
    """An IR kernel that uses just these resources. Each names its own GPU."""
    return f"""
define amdgpu_kernel void @"{name}"() "target-cpu"="{gpu}"
    "target-features"="{features}" "amdgpu-flat-work-group-size"="{size},{size}"
    "amdgpu-lds-size"="{lds}" {{
  call void asm sideeffect "", "{clobbers}"()
  {body}
  ret void
}}"""


def compile_kernels(
    kernels: Sequence[str], gpu: str = "gfx900", level: str = "-O0"
) -> tuple[list[str], str]:
    """The assembly of each kernel, and llc's errors, after which it carries on.

    llc adds up registers by the rules of the module's `gpu`. For other figures, a
    kernel's own GPU decides, so one module can hold kernels for all.
    """
    done = run("llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", level,
               stdin="".join(kernels))
    assert done.returncode == bool(done.stderr), done.stderr[-2000:]
    code = done.stdout.split(".amdgpu_metadata")[0].split("; -- Begin function")[1:]
    assert len(code) == len(kernels), done.stderr[-2000:]
    return code, done.stderr


def compile_cleanly(kernels: Sequence[str], **options: str) -> list[str]:
    code, errors = compile_kernels(kernels, **options)
    assert not errors, errors[:2000]
    return code


def ask_clang(commands: Sequence[str]) -> list[bool]:
    """Whether clang takes each string of options, on an empty file."""
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/{index}.c" for index in range(len(commands))]
        entries = []
        for file, options in zip(files, commands):
            Path(file).touch()
            entries.append(
                dict(directory=folder, file=file, command=f"clang {options} {file}"))
        Path(folder, "compile_commands.json").write_text(json.dumps(entries))
        errors = run("clang-check", "-p", folder, *files).stderr
    # It announces each file, and then gives that file's errors.
    reports = re.split(r"^\[\d+/\d+\] Processing file .*$", errors, flags=re.M)[1:]
    assert len(reports) == len(commands), errors[-2000:]
    return ["error:" not in report for report in reports]


def find_numbers(label: str, text: str) -> list[int]:
    return [int(number, 0) for number in re.findall(label + r":?\s+(\w+)", text)]


def find_number(label: str, text: str) -> int:
    [number] = find_numbers(label, text)
    return number
