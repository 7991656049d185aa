"""The example in each command's --help gets one answer from the command line, from
Python and from gfxspec_query, and that answer is all that the schema says."""

# REQUIRES: rocrand
# RUN: rm -rf %t && mkdir -p %t/nodes/1 %t/empty && cd %t
# RUN: ln -s %rocrand librocrand.so.1
# RUN: echo gfx_target_version 90402 > nodes/1/properties
# RUN: gfxspec inspect librocrand.so.1 --json > before.json
# RUN: env GFXSPEC_TOPOLOGY=nodes %python %s %build

import ctypes
import dataclasses
import inspect
import json
import re
import shlex
import sys
import unittest
from pathlib import Path

import gfxspec
import jsonschema
from oracles import output, run

BUILD = Path(sys.argv.pop())
SCHEMA = json.loads((BUILD / "share/gfxspec/commands.schema.json").read_text())
LIBRARY = ctypes.CDLL(str(BUILD / "lib/libgfxspec.so"))
FUNCTIONS = sorted(
    name for name in gfxspec.__all__ if inspect.isfunction(getattr(gfxspec, name))
)
#: The command line reaches these through an option of another command.
WITHOUT_SUBCOMMAND = {"products", "iree_target", "occupancy_html"}


def query(command: str, options: object) -> tuple[int, object]:
    result = ctypes.c_char_p()
    error = ctypes.create_string_buffer(512)
    status = LIBRARY.gfxspec_query(
        command.encode(), json.dumps(options).encode(), ctypes.byref(result), error
    )
    answer = error.value.decode() if status else json.loads(result.value)
    LIBRARY.gfxspec_free(result)
    return status, answer


def get_example(function: str) -> tuple[list[str], list[str]]:
    command = ["list"] if function == "processors" else function.split("_")
    line = re.search(r"^  gfxspec (.*)", output("gfxspec", *command, "--help"), re.M)
    return command, shlex.split(line[1])[len(command):]


def to_options(function: str, words: list[str]) -> dict[str, object]:
    known = SCHEMA["$defs"][function + ".options"]["properties"]
    parameters = inspect.signature(getattr(gfxspec, function)).parameters.values()
    places = [p for p in parameters if p.kind != p.KEYWORD_ONLY]
    options = {}
    for word in (rest := iter(word for word in words if word != "--json")):
        if word.startswith("--"):
            key = word[2:].replace("-", "_").replace("global", "global_size")
            options[key] = "boolean" in known[key]["type"] or next(rest)
        elif places[0].kind == places[0].VAR_POSITIONAL:
            options.setdefault(places[0].name, []).append(word)
        else:
            options[places.pop(0).name] = word
    return options


def call(function: str, options: dict[str, object]) -> object:
    target = getattr(gfxspec, function)
    keywords = dict(options)
    parameters = inspect.signature(target).parameters.values()
    listed = [keywords.pop(p.name) for p in parameters if p.kind == p.VAR_POSITIONAL]
    result = target(*listed, **keywords)
    if hasattr(result, "to_json"):
        keys = json.loads(result.to_json())
        result = {key: getattr(result, key) for key in keys}
    return json.loads(json.dumps(result, default=dataclasses.asdict))


def validate(value: object, definition: str) -> None:
    """More strictly than the published schema, which allows for later keys."""
    closed = {
        name: dict(entry, additionalProperties=False) if "required" in entry else entry
        for name, entry in SCHEMA["$defs"].items()
    }
    schema = {"$defs": closed, "$ref": "#/$defs/" + definition}
    jsonschema.Draft202012Validator(schema).validate(value)


class EveryCommand(unittest.TestCase):
    def test_the_schema_is_one(self) -> None:
        jsonschema.Draft202012Validator.check_schema(SCHEMA)
        described = [name[:-7] for name in SCHEMA["$defs"] if name.endswith(".result")]
        self.assertEqual(sorted(described), FUNCTIONS)
        budget = gfxspec.schema("budget")
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, {}, budget)

    def test_one_answer(self) -> None:
        for function in set(FUNCTIONS) - WITHOUT_SUBCOMMAND:
            with self.subTest(function):
                command, words = get_example(function)
                options = to_options(function, words)
                printed = json.loads(run("gfxspec", *command, *words, "--json").stdout)
                validate(options, function + ".options")
                validate(printed, function + ".result")
                self.assertTrue(query(" ".join(command), options) == (0, printed))
                self.assertTrue(call(function, options) == printed)

    def test_a_refusal_is_in_the_schema(self) -> None:
        shape = dict(output=[1, 8, 8, 7], input_channels=8, type="f16")
        status, refusal = query("tile_conv", dict(shape, target="gfx1030"))
        self.assertEqual((status, refusal["tiled"]), (0, False))
        validate(refusal, "tile_conv.result")

    def test_an_unknown_option_is_an_error(self) -> None:
        for function in FUNCTIONS:
            with self.subTest(function):
                for value in 1, None:
                    status, message = query(function, {"colour": value})
                    self.assertEqual(status, 1)
                    self.assertIn("unknown option 'colour'", message)
                with self.assertRaisesRegex(TypeError, "colour"):
                    getattr(gfxspec, function)(colour=1)

    def test_one_kind_of_error(self) -> None:
        gcn = dict(target="gfx900", op="ds_read_b32", address="4*lane")
        for function, options, error, status, exit_status in [
            ("info", dict(target="gfx924"), gfxspec.InputError, 1, 2),
            ("banks", gcn, gfxspec.NotEstablishedError, 3, 2),
            ("diff", dict(old="missing", new="missing"), gfxspec.ReadError, 6, 2),
            ("info", dict(target="native", topology="empty"), gfxspec.NoGPUError, 7, 1),
        ]:
            with self.subTest(error.kind):
                with self.assertRaises(gfxspec.Error) as caught:
                    getattr(gfxspec, function)(**options)
                self.assertIs(type(caught.exception), error)
                self.assertEqual(query(function, options)[0], status)
                words = [
                    value if key in ("target", "old", "new") else f"--{key}={value}"
                    for key, value in options.items()
                ]
                done = run("gfxspec", function, *words, "--json")
                self.assertEqual(done.returncode, exit_status)
                shown = json.loads(done.stdout or '{"error": "bad_input"}')
                self.assertEqual(shown["error"], error.kind)


unittest.main()
