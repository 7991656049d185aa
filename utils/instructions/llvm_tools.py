"""Finds and runs the LLVM tools that are on the PATH."""

import os
import re
import subprocess
from pathlib import Path


def run(*command: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    # Crashes are expected, and a symbolized stack would take seconds.
    environment = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, env=environment
    )


def read_library(pattern: str) -> bytes:
    folder = Path(run("llvm-config", "--libdir").stdout.strip())
    return min(folder.glob(pattern)).read_bytes()


def get_version() -> str:
    return run("llvm-config", "--version").stdout.strip()


def get_triple(target: str) -> str:
    # HSA needs flat addressing, which came with gfx7.
    return "amdgcn-mesa-mesa3d" if target.startswith("gfx6") else "amdgcn-amd-amdhsa"


def list_targets() -> list[str]:
    """LLVM's GPUs and generic targets, under their canonical names."""
    listing = run("llvm-mc", "-triple=amdgcn", "-mcpu=help").stderr
    return re.findall(r"^  (gfx\S+) +- Select", listing, re.MULTILINE)


def get_wave_sizes(target: str) -> list[int]:
    if re.match(r"gfx[6-9]", target):
        return [64]
    return [32] if target.startswith("gfx125") else [32, 64]
