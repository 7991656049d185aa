"""Collects what the tools say of each name, over all of LLVM's targets."""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field

import assembler
import compiler
from llvm_tools import get_wave_sizes

# The next generation may drop part of what one of these added. LLVM 23 gives
# gfx13 movrel, and yet does not assemble v_movrels_b32 for it.
UNSOUND_FEATURE = re.compile(r"gfx|ci-insts|gcn3|wavefrontsize|movrel")


@dataclass
class Survey:
    """Each dictionary maps a name to targets."""

    # By wave size.
    has: dict[int, defaultdict[str, set[str]]] = field(
        default_factory=lambda: {32: defaultdict(set), 64: defaultdict(set)}
    )
    # Those for which clang's frontend accepts a builtin.
    accepts: defaultdict[str, set[str]] = field(
        default_factory=lambda: defaultdict(set)
    )
    # The key is an alias and the mnemonic that it stands for.
    aliases: defaultdict[tuple[str, str], set[str]] = field(
        default_factory=lambda: defaultdict(set)
    )
    # The feature that decides whether a target has a name, if one does.
    features: dict[str, str] = field(default_factory=dict)

    def get_targets(self, name: str) -> set[str]:
        return self.has[32][name] | self.has[64][name]

    def get_one_wave_targets(self, name: str, lanes: int) -> set[str]:
        """Those with two wave sizes, of which only this one has the name."""
        only = self.has[lanes][name] - self.has[32 if lanes == 64 else 64][name]
        return {target for target in only if len(get_wave_sizes(target)) == 2}


def ask_tools(targets: list[str], mnemonics: list[str], builtins: list[str]) -> Survey:
    survey = Survey()
    compiled: dict[object, dict[str, str]] = {}
    failed: set[str] = set()
    for target in targets:
        print(target, file=sys.stderr)
        for lanes, resolved in assembler.probe(target, mnemonics).items():
            for name in resolved:
                survey.has[lanes][name].add(target)
            for name in mnemonics:
                if resolved.get(name, name) != name:
                    survey.aliases[name, resolved[name]].add(target)

            # Targets that neither the assembler nor the frontend tells apart
            # share one run of the backend, which is by far the slowest step.
            key = (lanes, *resolved, *compiler.find_accepted(target, lanes, builtins))
            if key not in compiled:
                compiled[key] = compiler.probe(target, lanes, builtins, failed)
            failed = {name for name, error in compiled[key].items() if error}
            for name in compiled[key]:
                survey.accepts[name].add(target)
                if name not in failed:
                    survey.has[lanes][name].add(target)
    return survey


def find_deciding_features(survey: Survey, names: list[str],
                           holders: dict[str, set[str]]) -> None:
    """A feature decides a name if the same targets have both, and if the name
    goes and comes back with the feature. `holders` has each feature's targets.
    """
    for feature, targets in sorted(holders.items()):
        alike = [
            name for name in names
            if name not in survey.features and survey.get_targets(name) == targets
        ]
        if not targets or not alike or UNSOUND_FEATURE.match(feature):
            continue
        target = min(targets)
        builtins = [name for name in alike if name.startswith(compiler.PREFIX)]
        mnemonics = [name for name in alike if name not in builtins]
        for lanes in get_wave_sizes(target):
            def find(*changes: str) -> set[str]:
                mode = assembler.get_mode(target, lanes)
                return {*assembler.resolve(target, mnemonics, mode, *changes),
                        *compiler.find_accepted(target, lanes, builtins, *changes)}

            # Turning it off also turns off each feature that implies it.
            decided = find(f"-{feature}", f"+{feature}") - find(f"-{feature}")
            survey.features |= dict.fromkeys(decided, feature)
