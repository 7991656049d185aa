"""Our side of the comparison: gfxspec.json, and the names of the defs in td/."""

import json
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]

# As in `def FeatureDot1 : Feature<"dot1-insts"`.
NAMED_DEF = re.compile(r'\bdef\s+(\w+)\s*:\s*(\w+)<\s*"([^"]+)"')
# The name and the list of features of a GPU, a Generic or an R600GPU.
PROCESSOR = re.compile(r'(?:GPU|Generic)<"([^"]+)",[^;]*?\[([A-Z][^]]*)\](?:,\s*\["|>)')


class Database:
    def __init__(self, json_path: Path, td_folder: Path) -> None:
        tables = json.loads(json_path.read_text())
        self.processors: dict[str, Row] = {r["name"]: r for r in tables["processors"]}
        self.features: dict[str, Row] = {r["name"]: r for r in tables["features"]}
        self.properties: dict[str, Row] = {r["field"]: r for r in tables["properties"]}
        self.departures: list[Row] = tables["llvm_departures"]
        self.withdrawn: set[str] = {row["name"] for row in tables["withdrawn"]}
        self.aliases: dict[str, str] = {
            alias: name for name, r in self.processors.items() for alias in r["aliases"]
        }

        text = "".join(path.read_text() for path in sorted(td_folder.rglob("*.td")))
        self._defs = {
            (kind if kind in ("GPU", "Architecture") else "Feature", name): def_name
            for def_name, kind, name in NAMED_DEF.findall(text)
            if kind in ("GPU", "Architecture") or def_name.startswith("Feature")
        }
        self.listed_features: dict[str, str] = {
            name: " ".join(listed.split()) for name, listed in PROCESSOR.findall(text)
        }

    def name_feature(self, name: str) -> str:
        """The def of a feature, or a name for it if td/ has none."""
        words = re.findall(r"[a-zA-Z0-9]+", name.removesuffix("-insts"))
        made_up = "Feature" + "".join(word[0].upper() + word[1:] for word in words)
        return self._defs.get(("Feature", name), made_up)

    def name_processor(self, name: str) -> str:
        return self._defs.get(("GPU", name), name)

    def name_property(self, field: str) -> str:
        return str(self.properties[field]["accessor"]).removeprefix("get")

    def name_places(self, names: set[str]) -> list[str]:
        """The defs that reach just these processors: whole families, then the rest."""
        members: dict[str, set[str]] = {}
        for name, row in self.processors.items():
            for family in row["families"] if row["kind"] != "generic" else []:
                members.setdefault(family, set()).add(name)
        whole = [family for family, gpus in members.items() if gpus <= names]
        left = names.difference(*(members[family] for family in whole))
        return [self._defs["Architecture", family] for family in whole] + [
            self.name_processor(name) for name in self.processors if name in left
        ]
