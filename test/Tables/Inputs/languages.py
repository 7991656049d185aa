"""Builds and runs each language's program. Each takes the folder of tables, a scratch
folder and the questions, and gives a line for each answer and then for each table."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def run(*command, stdin="", cwd=None, **environment):
    done = subprocess.run(
        command, input=stdin, cwd=cwd, env=os.environ | environment, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )
    assert done.returncode == 0, f"{command}: {done.stdout[-3000:]}"
    return done.stdout.split("\n")[:-1]


def find_all(pattern, text):
    return re.findall(pattern, text, re.M | re.S)


def ask_c(tables, scratch, questions):
    header = (tables / "c/gfxspec_tables.h").read_text()
    code = []
    for name, body in find_all(r"^typedef enum (\w+) {(.*?)}", header):
        code.append(f"inline void show({name} V) {{")
        for word in find_all(rf"{name.upper()}_(\w+)", body):
            code.append(f'if (V == {name.upper()}_{word}) show("{word}");')
        code.append("}")
    for name, body in find_all(r"^typedef struct (\w+) {(.*?)^}", header):
        if not name.endswith("_list"):
            code.append(f"inline void show(const {name} &V) {{")
            for at, field in enumerate(find_all(r"^  [^/\n]*?(\w+);$", body)):
                before = "," if at else "{"
                code.append(f'printf("{before}\\"{field}\\":"); show(V.{field});')
            code.append('printf("}"); }')
    code.append("static void showTables() {")
    for key in find_all(r"^#define GFXSPEC_TABLES_NUM_(\w+)", header):
        rows = f"gfxspec_tables_{key.lower()}, GFXSPEC_TABLES_NUM_{key}"
        code.append(f'printf("[\\"{key}\\","); showAll({rows}); puts("]");')
    (scratch / "show.inc").write_text("\n".join(code) + "}\n")
    run("g++", "-std=c++11", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
        f"-I{tables}/c", f"-I{scratch}", HERE / "AskC.cpp", "-o", scratch / "ask-c")
    return run(scratch / "ask-c", stdin=questions)


def ask_python(tables, scratch, questions):
    return run(sys.executable, HERE / "ask.py", stdin=questions,
               PYTHONPATH=f"{tables}/python")


def ask_rust(tables, scratch, questions):
    source = tables / "rust/src/lib.rs"
    crate = source.read_text()
    enums = " ".join(find_all(r"^pub enum (\w+)", crate))
    code = [rf'show_as!("\"{{:?}}\"": {enums});']
    for name, body in find_all(r"^pub struct (\w+) {(.*?)^}", crate):
        fields = " ".join(find_all(r"^    pub (\w+):", body))
        code.append(f"show_fields!({name}: {fields});")
    code.append("fn show_tables() {")
    for key in find_all(r"^pub const (\w+): &\[", crate):
        code.append(rf'println!("[\"{key}\",{{}}]", {key}.show());')
    (scratch / "show.rs").write_text("\n".join(code) + "}\n")
    rustc = "rustc", "--edition=2021", f"--out-dir={scratch}"
    run(*rustc, "-Dwarnings", "--crate-type=lib", "--crate-name=gfxspec_tables", source)
    run(*rustc, f"-L{scratch}", "--extern=gfxspec_tables", HERE / "ask.rs",
        SHOW=f"{scratch}/show.rs")
    return run(scratch / "ask", stdin=questions)


def ask_go(tables, scratch, questions):
    assert not run("gofmt", "-d", tables / "go"), "gofmt would change the module"
    keys = find_all(r"^var ([A-Z]\w*) =", (tables / "go/gfxspec.go").read_text())
    entries = "".join(f'"{key}": gfxspec.{key},' for key in keys)
    (scratch / "show.go").write_text(
        f'package main; import "gfxspec"; var tables = map[string]any{{{entries}}}\n'
    )
    (scratch / "go.mod").write_text(
        f'module ask\ngo 1.19\nrequire gfxspec v0.0.0\nreplace gfxspec => "{tables}/go"'
    )
    shutil.copy(HERE / "ask.go", scratch)
    return run("go", "run", "ask.go", "show.go", stdin=questions, cwd=scratch)


def ask_cmake(tables, scratch, questions):
    module = tables / "cmake/GfxspecTables.cmake"
    keys = ";".join(find_all(r"^function\(_gfxspec_table_(\w+)", module.read_text()))
    (scratch / "questions").write_text(questions)
    return run("cmake", f"-DMODULE={module}", f"-DQUESTIONS={scratch}/questions",
               f"-DTABLES={keys}", "-P", HERE / "ask.cmake")


LANGUAGES = {
    "C": ask_c, "Python": ask_python, "Rust": ask_rust, "Go": ask_go, "CMake": ask_cmake
}
