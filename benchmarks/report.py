"""Runs every benchmark beside its peer, and prints the tables of docs/benchmarks.md.

usage: report.py BUILD_FOLDER LLVM_BIN_FOLDER
"""

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD, LLVM = (Path(folder).resolve() for folder in sys.argv[1:])
GFXSPEC = shlex.quote(str(BUILD / "bin/gfxspec"))

# A title, our benchmark, and its peer's name and benchmark.
LIBRARY = [
    ("Name to GPU", "parseName", "`parseArchAMDGCN`", "parseNameInLLVM"),
    ("Feature query", "queryFeature", "`getArchAttrAMDGCN`", "queryFeatureInLLVM"),
    ("Property query", "queryProperty", "", ""),
    ("Occupancy, one GPU", "occupancy/1", "`cuda_occupancy.h`", "occupancyInCUDA/1"),
    ("Occupancy, four GPUs", "occupancy/4", "`cuda_occupancy.h`", "occupancyInCUDA/4"),
    ("Swizzle, mean tile", "swizzle", "", ""),
    ("Swizzle, slowest tile", "slowestSwizzle", "", ""),
    ("Matmul configuration", "tileMatmul", "", ""),
    ("Convolution configuration", "tileConv", "", ""),
]


def format_time(seconds: float) -> str:
    units = [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")]
    scale, unit = next((u for u in units if seconds >= u[0]), units[-1])
    return f"{seconds / scale:.3g} {unit}"


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def report_library() -> None:
    output = subprocess.check_output([
        BUILD / "bin/gfxspec-benchmarks", "--benchmark_format=json",
        "--benchmark_repetitions=5", "--benchmark_enable_random_interleaving",
    ])
    seconds = {
        run["run_name"]: run["cpu_time"] / 1e9
        for run in json.loads(output)["benchmarks"]
        if run.get("aggregate_name") == "median"
    }
    print_header("Call", "gfxspec", "Peer", "Peer's time", "Ratio")
    for title, ours, peer, theirs in LIBRARY:
        beside = ["", "", ""]
        if theirs in seconds:
            ratio = seconds[theirs] / seconds[ours]
            beside = [peer, format_time(seconds[theirs]), f"{ratio:.1f}×"]
        print_row(title, format_time(seconds[ours]), *beside)


def measure(title: str, command: str, runs: int, folder: Path) -> float:
    """Prints a command's median time and peak memory, and returns the time."""
    subprocess.run(
        ["hyperfine", "--shell=none", "--style=none", "--warmup=1", f"--runs={runs}",
         "--export-json=times", command],
        cwd=folder, check=True,
    )
    subprocess.run(
        ["time", "--format=%M", "--output=memory", *shlex.split(command)],
        cwd=folder, check=True, stdout=subprocess.DEVNULL,
    )
    seconds: float = json.loads((folder / "times").read_text())["results"][0]["median"]
    megabytes = int((folder / "memory").read_text()) * 1024 / 1e6
    print_row(title, format_time(seconds), f"{megabytes:.0f} MB")
    return seconds


def report_commands(folder: Path) -> None:
    library = max(BUILD.glob("inputs/*/usr/lib/*/librocsparse.so.*"))
    (folder / "lib.so").symlink_to(library)
    inspect = f"{GFXSPEC} inspect --top 10"
    unpack_and_read = (
        f"{LLVM}/llvm-objdump --offloading lib.so && "
        f"{LLVM}/llvm-readobj --notes lib.so.*amdhsa--*"
    )
    print_header("Command", "Time", "Resident")
    measure("`gfxspec info gfx950`", f"{GFXSPEC} info gfx950", 300, folder)
    ours = measure("`gfxspec inspect` on rocSPARSE", f"{inspect} lib.so", 20, folder)
    measure("The same on one thread", f"{inspect} --threads 1 lib.so", 20, folder)
    tenfold = measure("Ten times the input", inspect + " lib.so" * 10, 5, folder)
    measure("The same library, with `--json`", f"{inspect} --json lib.so", 5, folder)
    theirs = measure(
        "`llvm-objdump --offloading`, then `llvm-readobj --notes`",
        f"sh -c {shlex.quote(unpack_and_read)}", 3, folder,
    )
    print(f"\n`inspect` is {theirs / ours:.0f}× as fast as LLVM's tools. "
          f"Ten times the input takes {tenfold / ours:.1f}× as long.")


report_library()
with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
    report_commands(Path(scratch))
