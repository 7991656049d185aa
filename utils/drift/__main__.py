"""Lists what differs between the database and a tree of LLVM's sources."""

import argparse
import sys
import textwrap
from pathlib import Path

from database import Database
from differences import compare
from slicer import TreeError
from tree import read_tree

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev drift",
        description=__doc__,
        epilog="Exits with 0 if every difference is settled, and with 1 if not.",
    )
    add = parser.add_argument
    add("source", type=Path, metavar="LLVM_SOURCE", help="llvm-project, or its llvm/")
    add("--settled", action="store_true", help="also list the deliberate differences")
    add("--llvm-version", type=int, metavar="N", help="for a tree that does not say")
    add("--tblgen", default="llvm-tblgen-22", help="the llvm-tblgen to read it with")
    add(
        "--database",
        type=Path,
        default=ROOT / "build/share/gfxspec/gfxspec.json",
        help="the gfxspec.json to compare",
    )
    return parser.parse_args()


def print_wrapped(text: str, indent: int) -> None:
    margin = " " * indent
    print(
        textwrap.fill(
            text,
            80,
            initial_indent=margin,
            subsequent_indent=margin + "  ",
            break_on_hyphens=False,
        )
    )


def main() -> int:
    arguments = parse_arguments()
    try:
        tree = read_tree(arguments.source, arguments.llvm_version, arguments.tblgen)
        sections = compare(tree, Database(arguments.database, ROOT / "td"))
    except (TreeError, OSError) as error:
        print(f"drift: {error}", file=sys.stderr)
        return 2

    for heading, differences in sections.items():
        shown = [d for d in differences if arguments.settled or not d.reason]
        if shown:
            print(heading)
        for difference in shown:
            print_wrapped(difference.what, 2)
            if difference.reason:
                print_wrapped("Settled: " + difference.reason, 6)
            else:
                print(end="".join(f"      {line}\n" for line in difference.td_lines))
        if shown:
            print()

    reasons = [d.reason for differences in sections.values() for d in differences]
    unsettled = reasons.count(None)
    print(
        f"LLVM {tree.version} has {len(tree.processors)} processor names and "
        f"{len(tree.features)} features. Differences: {unsettled} to settle, "
        f"{len(reasons) - unsettled} settled."
    )
    return 1 if unsettled else 0


sys.exit(main())
