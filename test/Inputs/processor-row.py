"""Prints the features and figures of one processor of a gfxspec.json."""

import json
import sys
from pathlib import Path

path, name = sys.argv[1:]
rows = json.loads(Path(path).read_text())["processors"]
[row] = [row for row in rows if row["name"] == name]
for key in "properties", "all_features", "unknown_features":
    print(f"{key}: {row[key]}")
