"""The matrix instructions against llvm-mc, clang and llvm-mca, in both directions."""

# RUN: %python %s %build/share/gfxspec/gfxspec.json %llvm-includes

import json
import re
import sys
import unittest
from functools import cache
from pathlib import Path

from oracles import output, run

LLVM = Path(sys.argv.pop()).parent
DATABASE = json.loads(Path(sys.argv.pop()).read_text())
BITS = {t["name"]: t["bits"] for t in DATABASE["element_types"]}
LAYOUTS = {layout["name"]: layout for layout in DATABASE["matrix_layouts"]}
TARGETS = [
    p["name"]
    for p in DATABASE["processors"]
    if p["in_llvm22"] and p["kind"] in ("gpu", "generic")
]
ROWS = {
    gpu: [row for row in DATABASE["matrix_instructions"] if gpu in row["processors"]]
    for gpu in TARGETS
}
#: One processor for each different list, with its rows at each wave size.
SAMPLES = [
    (gpu, wave, rows)
    for gpu in {json.dumps(rows): gpu for gpu, rows in ROWS.items()}.values()
    for wave in (32, 64)
    if (rows := [row for row in ROWS[gpu] if row["wave_size"] == wave])
]
CLANG = "clang -x c -std=c23 --target=amdgcn-amd-amdhsa -nogpulib -".split()
FORMATS = {"f8E4M3FN": "FP8", "f8E5M2": "BF8", "f6E2M3FN": "FP6", "f6E3M2FN": "BF6",
           "f4E2M1FN": "FP4"}

#: These only load the scales for the instruction that follows.
NO_PRODUCT = {
    "v_mfma_ld_scale_b32", "v_wmma_ld_scale_paired_b32", "v_wmma_ld_scale16_paired_b64"
}
#: LLVM 22 takes RDNA4's dense WMMA for gfx125x too. LLVM 23 refuses them.
WRONGLY_ON_GFX125X = {r["mnemonic"] for r in ROWS["gfx1200"] if not r["is_sparse"]}
#: For gfx125x, LLVM 22 assembles RDNA4's SWMMAC but has no pattern for it, as 23 has.
NOT_SELECTED = {r["mnemonic"] for r in ROWS["gfx1200"] if r["is_sparse"]}
#: LLVM 23 added it.
TOO_NEW = "v_wmma_f64_16x16x4_f64"
#: RDNA3's 16-bit results have a second builtin, which keeps the other half.
TIED = re.compile("_tied_w")


def find_strings(library: str, pattern: bytes) -> list[str]:
    found = re.findall(pattern, next(LLVM.glob(f"lib/{library}*")).read_bytes())
    return sorted({name.decode() for name in found})


def count_registers(row: dict, operand: str) -> int:
    """From the layout, or else from the number of bits that a wave must hold."""
    if row["is_sparse"] and operand == "d":
        operand = "c"
    m, n, k = row["m"], row["n"], row["k"]
    elements, bits = {
        "a": (m * k // 4, 2 * BITS[row["a_type"]]) if row["is_sparse"]
        else (m * k, BITS[row["a_type"]]),
        "b": (k * n, BITS[row["b_type"]]),
        "c": (m * n, BITS[row["c_type"]]),
        "d": (m * n, BITS[row["d_type"]]),
        "index": (m * k // 4, 4),
        "a_scale": (0, 8),
        "b_scale": (0, 8),
    }[operand]
    slots = elements * row["blocks"] / row["wave_size"]
    if layout := LAYOUTS.get(row[operand + "_layout"]):
        slots = 2 ** sum(field["bits"] for field in layout["slot"])
    return int(-(-slots * bits // 32))


def write_instruction(gpu: str, row: dict, mnemonic: str) -> str:
    operands = ["d", "a", "b", "index" if row["is_sparse"] else "c"]
    operands += ["a_scale", "b_scale"] if row["scale_block"] else []
    registers = []
    for place, operand in enumerate(operands):
        file = "a" if gpu == "gfx908" and operand in "cd" else "v"
        last = 32 * place + count_registers(row, operand) - 1
        registers.append(f"{file}[{32 * place}:{last}]")
    text = f"{mnemonic} {', '.join(registers)}"
    if not mnemonic.endswith("f8f6f4"):
        return text
    a, b = row["a_type"], row["b_type"]
    if "mfma" in mnemonic:
        return f"{text} cbsz:{list(FORMATS).index(a)} blgp:{list(FORMATS).index(b)}"
    return (f"{text} matrix_a_fmt:MATRIX_FMT_{FORMATS[a]}"
            f" matrix_b_fmt:MATRIX_FMT_{FORMATS[b]}")


@cache
def find_signatures() -> dict[str, list[str]]:
    """Each of clang's matrix builtins, with the types of its result and operands."""
    pattern = rb"__builtin_amdgcn_(?:mfma|smfmac|wmma|swmmac)_\w+"
    calls = "".join(f"{name}();" for name in find_strings("libclang-cpp.so", pattern))
    tree = run(*CLANG, "-fsyntax-only", "-ferror-limit=0", "-Xclang", "-ast-dump",
               stdin=f"void f() {{ {calls} }}").stdout
    return {
        name: [result, *operands.split(", ")]
        for name, result, operands
        in re.findall(r"implicit used (\w+) '(.*? \w+|\w+) \((.*)\)' extern", tree)
    }


def write_call(number: int, row: dict) -> str:
    result, *types = find_signatures()[row["builtin"]]
    operands = [
        "0" if kind in ("int", "short", "bool") else f"*({kind} volatile *)p"
        for kind in types if kind != "..."
    ]
    if "v_mfma_scale" in row["mnemonic"]:
        operands[-1] = "*(int *)p"
    call = f"{row['builtin']}({', '.join(operands)})"
    return f"void f{number}(void *p) {{ *({result} *)p = {call}; }}\n"


class MatrixInstructions(unittest.TestCase):
    maxDiff = None

    def test_mnemonics(self) -> None:
        every = find_strings("libLLVM.so", rb"v_(?:mfma|smfmac|wmma|swmmac)_[a-z0-9_]+")
        self.assertGreater(len(every), 150)
        for gpu, rows in ROWS.items():
            errors = run("llvm-mc", "-triple=amdgcn", f"-mcpu={gpu}",
                         stdin="\n".join(every)).stderr
            # An instruction that the GPU lacks gets another error.
            lines = re.findall(r":(\d+):\d+: error: too few operands", errors)
            theirs = {every[int(line) - 1] for line in lines} - NO_PRODUCT
            if gpu.startswith("gfx125"):
                self.assertLess(WRONGLY_ON_GFX125X, theirs)
                theirs -= WRONGLY_ON_GFX125X
            if gpu == "gfx1251":
                theirs.add(TOO_NEW)
            ours = {name for r in rows for name in [r["mnemonic"], *r["aliases"]]}
            self.assertEqual(ours, theirs, gpu)

    def test_registers_and_aliases(self) -> None:
        for gpu, wave, rows in SAMPLES:
            spelled = [
                (row, name) for row in rows
                for name in [row["mnemonic"], *row["aliases"]] if name != TOO_NEW
            ]
            source = "\n".join(write_instruction(gpu, *pair) for pair in spelled)
            printed = output("llvm-mc", "-triple=amdgcn", f"-mcpu={gpu}",
                             f"-mattr=+wavefrontsize{wave}", stdin=source)
            self.assertEqual(re.findall(r"\bv_\w+", printed),
                             [row["mnemonic"] for row, _ in spelled])

    def test_every_builtin_has_a_row(self) -> None:
        ours = {row["builtin"] for row in DATABASE["matrix_instructions"]}
        theirs = {name for name in find_signatures() if not TIED.search(name)}
        self.assertEqual(ours, theirs | {"__builtin_amdgcn" + TOO_NEW[1:]})

    def test_a_builtin_gives_its_instruction(self) -> None:
        for gpu, wave, every in SAMPLES:
            rows = {row["mnemonic"]: row for row in every if row["mnemonic"] != TOO_NEW}
            if gpu.startswith("gfx125"):
                rows = {name: rows[name] for name in rows if name not in NOT_SELECTED}
            source = "".join(write_call(*pair) for pair in enumerate(rows.values()))
            size = "-mwavefrontsize64" if wave == 64 else "-mno-wavefrontsize64"
            code = output(*CLANG, f"-mcpu={gpu}", size, "-O1", "-S", "-o", "-",
                          stdin=source)
            self.assertEqual(re.findall(r"\tv_(?:s?mfma|s?wmma)\w+", code),
                             ["\t" + mnemonic for mnemonic in rows], gpu)

    def test_mfma_cycles(self) -> None:
        """LLVM counts an MFMA in passes of four cycles, and adds four to them."""
        for gpu in "gfx908", "gfx90a", "gfx942", "gfx950":
            # llvm-mca does not see the types of f8f6f4, which set its time.
            rows = [row for row in ROWS[gpu] if "f8f6f4" not in row["mnemonic"]]
            source = "\n".join(write_instruction(gpu, r, r["mnemonic"]) for r in rows)
            report = json.loads(output("llvm-mca", "-mtriple=amdgcn", f"-mcpu={gpu}",
                                       "-iterations=1", "-json", stdin=source))
            timed = report["CodeRegions"][0]["InstructionInfoView"]["InstructionList"]
            self.assertEqual(
                {row["mnemonic"]: row["cycles"] for row in rows},
                {r["mnemonic"]: 4 * (t["Latency"] - 4) for r, t in zip(rows, timed)},
            )


unittest.main()
