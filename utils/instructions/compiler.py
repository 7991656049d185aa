"""Asks clang which builtins a target has, by compiling a call of each."""

import re
from dataclasses import dataclass

from assembler import assemble
from llvm_tools import get_triple, read_library, run

PREFIX = "__builtin_amdgcn_"

# Many builtins insist on constants, and some on certain values. An integer or a
# string is the first of these that clang takes. Other arguments come from memory.
CONSTANTS = ("0", "1", "__ATOMIC_SEQ_CST")
INTEGER = re.compile(r"((unsigned|char|short|int|long|_Bool) ?)+")

# Where clang takes an argument that makes no sense: its index, and a better one.
MEANINGFUL = {
    r"fcmpf?": (2, "1"),  # The predicate.
    r"[su]icmpl?": (2, "32"),
    r"fence": (0, "__ATOMIC_SEQ_CST"),
    r"image_(load|sample)\w*_v4f\w+": (0, "15"),  # The mask of channels.
    r"image_(load|sample|gather4)\w+": (0, "1"),
    r"image_store\w*_v4f\w+": (1, "15"),
    r"image_store\w+": (1, "1"),
    r"atomic_(inc|dec)32": (0, "(unsigned GLOBAL *)data"),  # gfx6 has no flat.
    r"atomic_(inc|dec)64": (0, "(unsigned long long GLOBAL *)data"),
    r"div_scalef?": (3, "(_Bool GLOBAL *)data"),
    r"raw_buffer_store\w+": (2, f"{PREFIX}workitem_id_x()"),  # One for each lane.
    r"wave_reduce\w+": (0, f"{PREFIX}workitem_id_x()"),
}

# The backend loops for ever on images of 16-bit floats before gfx8. A limit on
# each run catches any other such call.
LOOPS = re.compile(rf"gfx[67]\d\d {PREFIX}image_\w+f16_")
CALLS_PER_RUN = 100
CPU_SECONDS_PER_RUN = 2


def list_builtins() -> list[str]:
    library = read_library("libclang-cpp.so*")
    names = re.findall(rb"\0(%s\w+)(?=\0)" % PREFIX.encode(), library)
    return sorted({name.decode() for name in names})


def run_clang(target: str, lanes: int, source: str, *options: str) -> tuple[str, str]:
    """Gives the output and the diagnostics."""
    done = run("prlimit", f"--cpu={CPU_SECONDS_PER_RUN}:", "--core=0",
               "clang", "-cc1", "-triple", get_triple(target), "-target-cpu", target,
               "-target-feature", f"+wavefrontsize{lanes}", "-xc", "-w",
               "-fnative-half-type", "-fno-caret-diagnostics", "-o", "-", *options,
               stdin=source)
    assert done.stderr or not done.returncode
    return done.stdout, done.stderr


def find_accepted(target: str, lanes: int, names: list[str],
                  *features: str) -> list[str]:
    """The builtins for which __has_builtin holds."""
    source = "".join(f"#if __has_builtin({name})\n{name}\n#endif\n" for name in names)
    options = [word for feature in features for word in ("-target-feature", feature)]
    output, errors = run_clang(target, lanes, source, "-E", "-P", *options)
    assert "error" not in errors, errors
    return output.split()


def load(kind: str, slot: int) -> str:
    """Constant memory puts it in SGPRs, where a buffer's descriptor belongs."""
    return f"*(__typeof__({kind}) CONSTANT *)(inputs + {slot * 256})"


@dataclass
class Call:
    """A kernel that calls one builtin and stores the result."""

    builtin: str
    result: str
    arguments: list[str]

    def write(self) -> str:
        """Diagnostics name the builtin as the file, and argument N as line N + 2."""
        call = f"{self.builtin}(\n" + ",\n".join(self.arguments) + ");"
        if not self.result.startswith("void ") or "*" in self.result:
            call = f"*(__typeof__({self.result}) GLOBAL *)data = {call}"
        return (f'#line 1 "{self.builtin}"\n'
                f"KERNEL void call{self.builtin}(void) {{ {call} }}\n")


def write_program(calls: list[Call]) -> str:
    return (
        "#define GLOBAL __attribute__((address_space(1)))\n"
        "#define KERNEL __attribute__((device_kernel))\n"
        "#define CONSTANT __attribute__((address_space(4)))\n"
        "extern char GLOBAL data[];\n"
        "extern char CONSTANT inputs[];\n"
    ) + "".join(call.write() for call in calls)


def make_call(builtin: str, prototype: str) -> Call:
    # Attributes hold parentheses of their own, but no commas.
    attribute = r"__attribute__\(\((?:[\w *]|\((?:[\w *]|\([\w ]*\))*\))*\)\)"
    kinds = rf"(?:{attribute}|[^()])*"
    parts = re.fullmatch(rf"({kinds}?) ?\(({kinds})\)((?: {attribute})?)", prototype)
    assert parts, prototype
    arguments = []
    for slot, kind in enumerate(parts[2].split(", ")):
        if kind == "const char *":
            arguments.append('""')
        elif INTEGER.fullmatch(kind):
            arguments.append(CONSTANTS[0])
        elif kind not in ("void", "..."):
            arguments.append(load(kind, slot))
    for pattern, (slot, value) in MEANINGFUL.items():
        if re.fullmatch(PREFIX + pattern, builtin):
            arguments[slot] = value
            break
    return Call(builtin, f"{parts[1]} {parts[3]}", arguments)


def write_calls(target: str, lanes: int, names: list[str]) -> list[Call]:
    """Finds arguments that clang's frontend takes."""
    source = "void f() {" + "".join(f"{name}();" for name in names) + "}"
    tree, _ = run_clang(target, lanes, source, "-ast-dump")
    declared = dict(re.findall(rf"FunctionDecl.* ({PREFIX}\w+) '(.*?)'", tree))
    calls = {name: make_call(name, declared[name]) for name in names}

    unsettled = list(calls.values())
    while unsettled:
        _, log = run_clang(target, lanes, write_program(unsettled), "-fsyntax-only")
        errors = re.findall(rf"^({PREFIX}\w+):(\d+):\d+: error", log, re.MULTILINE)
        for name, line in set(errors):
            arguments, index = calls[name].arguments, int(line) - 2
            assert index >= 0 and arguments[index] in CONSTANTS[:-1], log
            arguments[index] = CONSTANTS[CONSTANTS.index(arguments[index]) + 1]
        unsettled = [calls[name] for name in dict(errors)]
    return list(calls.values())


def find_failures(target: str, lanes: int, calls: list[Call]) -> dict[str, str]:
    """Maps each builtin that gives no valid code to the error."""
    if not calls:
        return {}
    # Without the middle end, no call is folded away for its constant arguments.
    code, log = run_clang(target, lanes, write_program(calls), "-S", "-O1",
                          "-disable-llvm-passes")
    log = log or assemble(target, code, f"-mattr=+wavefrontsize{lanes}")
    if not log:
        return {}
    if len(calls) == 1:
        return {calls[0].builtin: log.strip()}

    # Each builtin that the log names is tried alone. If it names none, halves are.
    named = set(re.findall(PREFIX + r"\w+", log))
    parts = [[call] for call in calls if call.builtin in named]
    if parts:
        parts.append([call for call in calls if call.builtin not in named])
    else:
        parts = [calls[:len(calls) // 2], calls[len(calls) // 2:]]
    return {
        builtin: error
        for part in parts
        for builtin, error in find_failures(target, lanes, part).items()
    }


def probe(target: str, lanes: int, names: list[str],
          suspects: set[str]) -> dict[str, str]:
    """Maps each builtin that clang accepts to its error, or to "" if it compiles.

    A crash ends a run, so it is quicker to compile likely failures one by one.
    """
    accepted = find_accepted(target, lanes, names)
    errors = {
        name: "the backend never finishes" if LOOPS.match(f"{target} {name}") else ""
        for name in accepted
    }
    calls = write_calls(target, lanes, [name for name in errors if not errors[name]])
    parts = [[call] for call in calls if call.builtin in suspects]
    rest = [call for call in calls if call.builtin not in suspects]
    parts += [rest[at:at + CALLS_PER_RUN] for at in range(0, len(rest), CALLS_PER_RUN)]
    for part in parts:
        errors |= find_failures(target, lanes, part)
    return errors
