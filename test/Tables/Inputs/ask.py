"""Answers the questions of compare.py from the module, then prints its tables."""

import json
import sys

import gfxspec_tables as tables

ANSWERS = {True: "yes", False: "no", None: "none"}
VERBS = {
    "lookup": lambda first, _: tables.lookup(first),
    "pci": lambda first, _: tables.lookup_pci(int(first, 16)),
    "family": lambda first, _: tables.lookup_target_family(first),
    "has": tables.has_feature,
    "runs": tables.runs_on,
}


def plain(value):
    if hasattr(value, "_asdict"):
        return {key: plain(cell) for key, cell in value._asdict().items()}
    return list(map(plain, value)) if isinstance(value, tuple) else value


for line in sys.stdin:
    verb, first, second = line.rstrip("\n").split("|")
    answer = VERBS[verb](first, second)
    print(answer.name if isinstance(answer, tuple) else ANSWERS[answer])

for key, rows in vars(tables).items():
    if key.isupper() and key[0] != "_" and isinstance(rows, tuple):
        print(json.dumps([key, plain(rows)]))
