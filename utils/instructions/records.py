"""Writes a survey as TableGen, with the names that go together in one record."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from assembler import ENCODINGS
from survey import Survey

WIDTH = 80


def format_targets(chosen: set[str], order: list[str]) -> str:
    """As in "gfx600..gfx810 gfx908"."""
    words = []
    for (is_chosen, _), run in groupby(order, lambda t: (t in chosen, "-" in t)):
        names = list(run)
        if is_chosen:
            words += names if len(names) < 3 else [f"{names[0]}..{names[-1]}"]
    return " ".join(words)


def format_strings(names: Iterable[str]) -> str:
    return textwrap.fill(", ".join(f'"{name}"' for name in names), WIDTH - 3,
                         initial_indent="  ", subsequent_indent="  ",
                         break_on_hyphens=False)


def format_groups(kind: str, names: list[str], survey: Survey,
                  order: list[str]) -> str:
    groups = defaultdict(list)
    for name in names:
        targets = survey.get_targets(name)
        subsets = {e: survey.get_targets(f"{name}_{e}") for e in ENCODINGS}
        subsets["wave32"] = survey.get_one_wave_targets(name, 32)
        subsets["wave64"] = survey.get_one_wave_targets(name, 64)
        subsets["frontend_only"] = survey.accepts[name] - targets
        arguments = [
            f'{key}="{"all" if some == targets else format_targets(some, order)}"'
            for key, some in subsets.items() if some
        ]
        if name in survey.features:
            arguments.append(f'feature="{survey.features[name]}"')
        # Records go from the oldest target to the newest, and from many to few.
        place = tuple(target not in targets for target in order)
        groups[place, format_targets(targets, order), tuple(arguments)].append(name)

    return "\n".join(
        f'def : {kind}<"{listed}", [\n{format_strings(members)}]'
        + "".join(f",\n  {argument}" for argument in rest) + ">;\n"
        for (_, listed, rest), members in sorted(groups.items())
    )


def format_aliases(survey: Survey, order: list[str]) -> str:
    groups = defaultdict(list)
    for (alias, mnemonic), targets in sorted(survey.aliases.items()):
        groups[format_targets(targets, order)].append(f'  ["{alias}", "{mnemonic}"]')
    return "\n".join(
        f'def : MnemonicAliases<"{listed}", [\n' + ",\n".join(pairs) + "]>;\n"
        for listed, pairs in sorted(groups.items())
    )


def format_survey(version: str, order: list[str]) -> str:
    return f'def : InstructionSurvey<"{version}", [\n{format_strings(order)}]>;\n'
