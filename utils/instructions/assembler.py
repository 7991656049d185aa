"""Asks llvm-mc which mnemonics a target has."""

import re
from collections.abc import Iterable
from pathlib import Path

from llvm_tools import get_triple, get_wave_sizes, read_library, run

# The suffixes with which a vector ALU instruction names one of its encodings.
ENCODINGS = ("e32", "e64", "sdwa", "dpp", "e64_dpp")

# A mnemonic is given no operands. These errors blame the mnemonic itself.
REFUSALS = re.compile(
    r"invalid instruction|instruction not supported on this GPU"
    r"|\w+ variant of this instruction is not supported"
    r"|instruction requires wavesize=32"
)


def list_mnemonics() -> set[str]:
    """Reads the assembler's own table, in which a length precedes each name."""
    library = read_library("libLLVMAMDGPUAsmParser.a")
    inside = library.index(b"\x0bds_read_b32")
    position = library.rindex(b"\0", 0, inside) + 1
    aliases = Path(__file__).with_name("aliases.txt").read_text()
    names = set(re.findall(r"^\w+", aliases, re.MULTILINE))
    while length := library[position]:
        position += 1 + length
        name = library[position - length:position].decode()
        names.add(name.removesuffix("_e32"))
    return names


def add_encodings(mnemonics: Iterable[str]) -> list[str]:
    return [
        f"{mnemonic}_{encoding}"
        for mnemonic in mnemonics if mnemonic.startswith("v_")
        for encoding in ENCODINGS
    ]


def get_mode(target: str, lanes: int) -> str:
    """On gfx12, llvm-mc must be told to take halves of VGPRs, as in v_mov_b16."""
    halves = ",+real-true16" if target.startswith("gfx12") else ""
    return f"+wavefrontsize{lanes}{halves}"


def assemble(target: str, source: str, *options: str) -> str:
    """Gives llvm-mc's diagnostics."""
    return run("llvm-mc", f"-triple={get_triple(target)}", f"-mcpu={target}",
               *options, stdin=source).stderr


def resolve(target: str, names: list[str], *features: str) -> dict[str, str]:
    """Maps each name that is accepted to the mnemonic that it stands for."""
    log = assemble(target, "\n".join(names), "-show-inst-operands",
                   "-mattr=" + ",".join(features))
    parsed = re.findall(r":(\d+):1: note: parsed instruction: \['(\w+)'\]", log)
    assert len(parsed) == len(names), log[-2000:]
    accepted = {names[int(line) - 1]: mnemonic for line, mnemonic in parsed}
    for line, error in re.findall(r":(\d+):\d+: error: (.*)", log):
        if REFUSALS.match(error):
            del accepted[names[int(line) - 1]]
        else:
            assert error == "too few operands for instruction", (target, line, error)
    return accepted


def probe(target: str, names: list[str]) -> dict[int, dict[str, str]]:
    """As resolve, for each wave size and with every encoding."""
    answers = {}
    for lanes in get_wave_sizes(target):
        mode = get_mode(target, lanes)
        plain = resolve(target, names, mode)
        answers[lanes] = plain | resolve(target, add_encodings(plain), mode)
    return answers
