"""What a tree of LLVM's sources says about AMD's GPUs."""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slicer import TreeError, cut

# Each of LLVM's two targets: its top file, and the one with its processors.
TARGETS = {"AMDGPU.td": "GCNProcessors.td", "R600.td": "R600Processors.td"}


@dataclass(frozen=True)
class Feature:
    name: str
    description: str
    field: str
    number: int | None


@dataclass
class Processor:
    name: str
    is_r600: bool
    features: set[str]
    # The largest value wins where features set one field twice, as in LLVM.
    values: dict[str, int]
    elf_machine: int | None = None
    # Only trees that list a generic's GPUs in TableGen have this.
    covers: list[str] | None = None


@dataclass
class Tree:
    version: int
    features: dict[str, Feature] = field(default_factory=dict)
    processors: dict[str, Processor] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)


def find_llvm_folder(source: Path) -> Path:
    for folder in source / "llvm", source:
        if (folder / "lib/Target/AMDGPU/AMDGPU.td").is_file():
            return folder
    raise TreeError(f"{source} has no llvm/lib/Target/AMDGPU/AMDGPU.td")


def read_version(llvm: Path) -> int:
    for path in llvm / "../cmake/Modules/LLVMVersion.cmake", llvm / "CMakeLists.txt":
        text = path.read_text() if path.is_file() else ""
        if found := re.search(r"set\(LLVM_VERSION_MAJOR (\d+)\)", text):
            return int(found[1])
    raise TreeError(f"{llvm} does not say its version; give it with --llvm-version")


def evaluate(source: str, tblgen: str) -> dict[str, Any]:
    done = subprocess.run(
        [tblgen, "--dump-json"], input=source, capture_output=True, text=True
    )
    if done.returncode:
        raise TreeError(
            f"{tblgen} cannot read this tree's features; name the tree's own "
            f"llvm-tblgen with --tblgen\n{done.stderr.rstrip()}"
        )
    records: dict[str, Any] = json.loads(done.stdout)
    return records


def add_target(tree: Tree, records: dict[str, Any], is_r600: bool) -> None:
    def follow(record: dict[str, Any], key: str) -> list[dict[str, Any]]:
        return [records[reference["def"]] for reference in record[key]]

    def get_all(kind: str) -> list[dict[str, Any]]:
        return [records[name] for name in records["!instanceof"].get(kind, [])]

    for record in get_all("Processor"):
        gpu = Processor(record["Name"], is_r600, set(), {})
        pending = follow(record, "Features")
        while pending:
            held = pending.pop()
            if held["Name"] in gpu.features:
                continue
            gpu.features.add(held["Name"])
            pending += follow(held, "Implies")
            number = int(held["Value"]) if held["Value"].isdecimal() else None
            feature = Feature(held["Name"], held["Desc"], held["FieldName"], number)
            tree.features[feature.name] = feature
            if number is not None:
                earlier = gpu.values.get(feature.field, 0)
                gpu.values[feature.field] = max(number, earlier)
        if "CoveredGPUs" in record:
            gpu.covers = [member["Name"] for member in follow(record, "CoveredGPUs")]
        tree.processors[gpu.name] = gpu
    for alias in get_all("ProcessorAlias"):
        tree.aliases[alias["Name"]] = alias["Alias"]


def read_tree(source: Path, version: int | None, tblgen: str) -> Tree:
    llvm = find_llvm_folder(source)
    tree = Tree(version or read_version(llvm))
    folders = [llvm / "lib/Target/AMDGPU", llvm / "include"]
    for top_file, processors_file in TARGETS.items():
        records = evaluate(cut(top_file, processors_file, folders), tblgen)
        add_target(tree, records, is_r600=top_file == "R600.td")

    # As in "X(0x4c, EF_AMDGPU_MACH_AMDGCN_GFX942, ...)" or "..._GFX942 = 0x04c".
    header = (llvm / "include/llvm/BinaryFormat/ELF.h").read_text()
    for gpu in tree.processors.values():
        name = r"EF_AMDGPU_MACH_(?:AMDGCN|R600)_" + gpu.name.upper().replace("-", "_")
        if found := re.search(rf"(0x\w+), {name},|{name}\s*=\s*(0x\w+)", header):
            gpu.elf_machine = int(found[1] or found[2], 16)
    return tree
