"""Target IDs against clang 22, and compatibility against its bundler."""

# RUN: rm -rf %t && mkdir %t && cd %t && %python %s

import itertools
import unittest
from pathlib import Path

import gfxspec
from oracles import known_to_llvm, output, run

SETTINGS = [
    sramecc + xnack
    for sramecc in ("", ":sramecc+", ":sramecc-")
    for xnack in ("", ":xnack+", ":xnack-")
]
ENTRY = "hipv4-amdgcn-amd-amdhsa--"
ODD_SETTINGS = [":xnack", ":xnack+:xnack-", ":tgsplit+", ":xnack-:sramecc+"]


def get_targets(*kinds: str) -> list[gfxspec.Info]:
    # The settings of gfx125x are still changing in LLVM.
    return [gpu for gpu in known_to_llvm(*kinds) if "CDNA5" not in gpu.families]


def is_accepted(target: str) -> bool:
    try:
        return bool(gfxspec.info(target))
    except gfxspec.InputError:
        return False


def bundle(targets: list[str]) -> None:
    Path("code").write_text("code")
    entries = ",".join(ENTRY + target for target in targets)
    output("clang-offload-bundler", "--type=bc", f"--targets={entries}",
           *["--input=code"] * len(targets), "--output=bundle")


def bundle_serves(device: str) -> bool:
    return not run("clang-offload-bundler", "--type=bc", "--unbundle", "--input=bundle",
                   f"--targets={ENTRY}{device}", "--output=out").returncode


class TargetIDs(unittest.TestCase):
    def test_acceptance(self) -> None:
        gpus = get_targets("gpu", "generic")
        for gpu, settings in itertools.product(gpus, SETTINGS + ODD_SETTINGS):
            target = gpu.name + settings
            driver = run("clang", "-###", "-xhip", "-nogpuinc", "-nogpulib", "-c",
                         f"--offload-arch={target}", "/dev/null")
            self.assertEqual(is_accepted(target), not driver.returncode, target)

    def test_settings_of_one_gpu(self) -> None:
        for gpu in get_targets("gpu"):
            targets = [gpu.name + s for s in SETTINGS if is_accepted(gpu.name + s)]
            # A real device has each setting that it can have, one way or the other.
            settings = max(target.count(":") for target in targets)
            for code in targets:
                bundle([code])
                for device in targets:
                    if device.count(":") == settings:
                        ours = gfxspec.compat(code, device).compatible
                        self.assertEqual(ours, bundle_serves(device), (code, device))

    def test_other_gpus(self) -> None:
        names = [gpu.name for gpu in get_targets("gpu")]
        for device in names:
            others = [name for name in names if name != device]
            bundle(others)
            ours = any(gfxspec.compat(code, device) for code in others)
            self.assertEqual(ours, bundle_serves(device), device)


unittest.main()
