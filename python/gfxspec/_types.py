"""The types of the options, as lib/Commands names them."""

import os
import re
from collections.abc import Sequence

from ._bridge import LargeResult

__all__ = ["Bytes", "Input", "Name", "Path", "Pattern", "Size"]

#: 32768 or "32K".
Bytes = int | str
#: 256, (16, 16) or "16x16".
Size = int | str | Sequence[int]
#: Of a GPU: "gfx942", "MI300X" or 90402.
Name = str | int
Path = str | os.PathLike[str]
Pattern = str | re.Pattern[str]
#: A file or a folder, the bytes of a binary, or an earlier result.
Input = Path | bytes | bytearray | memoryview | LargeResult
