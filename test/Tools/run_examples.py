"""usage: run_examples.py [--update] PAGE...

Runs the commands in each page's console blocks, and compares their output. A command
that ends with a status other than 0 shows it last, as "[exit 1]".
"""

import difflib
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.M)


def run(command: str) -> str:
    done = subprocess.run(
        ["bash", "-c", command.replace("python3 ", sys.executable + " ")],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
    )
    status = f"[exit {done.returncode}]\n" if done.returncode else ""
    return f"$ {command}\n{done.stdout}{status}"


def main(arguments: list[str]) -> bool:
    is_stale = False
    for page in (Path(name) for name in arguments if name != "--update"):
        old = page.read_text()
        new = BLOCK.sub(lambda block: "".join(map(run, COMMAND.findall(block[0]))), old)
        if "--update" in arguments:
            page.write_text(new)
        elif new != old:
            is_stale = True
            lines = old.splitlines(), new.splitlines()
            print(*difflib.unified_diff(*lines, page.name, lineterm=""), sep="\n")
    return is_stale


sys.exit(main(sys.argv[1:]))
