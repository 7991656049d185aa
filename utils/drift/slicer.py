"""Cuts the processors and their features out of LLVM's TableGen files.

The whole of AMDGPU.td takes more than 16 GB to dump, and a newer LLVM's files
use syntax that our llvm-tblgen lacks. The statements that the processors need
are few and plain, so we find those and evaluate them alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A real tree needs under 1,000. More means that instructions were drawn in.
MAX_STATEMENTS = 5000

COMMENT_OR_TEXT = re.compile(
    r'(//[^\n]*|/\*.*?\*/|^[ \t]*#(?:if|else|endif|define)[^\n]*)'
    r'|"(?:\\.|[^"\\\n])*"|\[\{.*?\}\]',
    re.S | re.M,
)
INCLUDE = re.compile(r'\binclude\s+"([^"]+)"')
PUNCTUATION = re.compile(r"\binclude\b|[][(){};]")
DEFINITION = re.compile(r"\b(class|multiclass|def|defm|defvar|deftype)\s+(\w+)")
# LLVM 23 sorts its lists of features. Their order means nothing to us.
SORT = re.compile(r"!sort\(\w+,\s*(\w+),[^()]*\)")
# What these files define is of no use to a processor, and they are large.
UNNEEDED_FILE = re.compile(r"Intrinsics|Instr|Register|ISel|SelectionDAG")


class TreeError(Exception):
    """The files are not what we expect of LLVM's."""


@dataclass(frozen=True)
class Statement:
    file: str
    text: str
    code: str  # The same, with its strings blanked.

    def find_defined_names(self) -> Iterator[str]:
        # What a multiclass defines has a name only once it is used.
        found = DEFINITION.findall(self.code)
        is_multiclass = found and found[0][0] == "multiclass"
        for keyword, name in found[:1] if is_multiclass else found:
            # `defm X : AMDGPUSubtargetFeature` defines FeatureX.
            yield "Feature" + name if keyword == "defm" else name


def split(path: Path, folders: list[Path], seen: set[Path]) -> Iterator[Statement]:
    """The top-level statements of a file and of all that it includes, in order."""
    if path in seen:
        return
    seen.add(path)
    text = path.read_text(encoding="utf-8-sig")
    text = COMMENT_OR_TEXT.sub(lambda found: " " if found[1] else found[0], text)
    code = COMMENT_OR_TEXT.sub(lambda found: " " * len(found[0]), text)

    start = depth = 0
    for mark in PUNCTUATION.finditer(code):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth:
            continue
        if include := INCLUDE.match(text, mark.start()):
            start = include.end()
            if not UNNEEDED_FILE.search(include[1]):
                yield from split(find_file(include[1], folders), folders, seen)
        elif mark[0] in ";}":
            end = mark.end()
            yield Statement(path.name, text[start:end], code[start:end])
            start = end


def find_file(name: str, folders: list[Path]) -> Path:
    for folder in folders:
        if (folder / name).is_file():
            return folder / name
    raise TreeError(f"there is no {name} in {' or '.join(map(str, folders))}")


def cut(top_file: str, processors_file: str, folders: list[Path]) -> str:
    """All of processors_file, which top_file includes, with what it needs."""
    statements = list(split(find_file(top_file, folders), folders, set()))
    definers = defaultdict(list)
    for index, statement in enumerate(statements):
        for name in statement.find_defined_names():
            definers[name].append(index)

    pending = [i for i, s in enumerate(statements) if s.file == processors_file]
    if not pending:
        raise TreeError(f"{top_file} takes no processors from {processors_file}")
    needed = set(pending)
    while pending:
        user = pending.pop()
        for name in set(re.findall(r"\w+", statements[user].code)):
            earlier = {index for index in definers[name] if index < user} - needed
            needed |= earlier
            pending += earlier
    if len(needed) > MAX_STATEMENTS:
        raise TreeError(f"{processors_file} needs over {MAX_STATEMENTS} statements")
    return SORT.sub(r"\1", "\n".join(statements[i].text for i in sorted(needed)))
