"""Carries arguments to the library as text, and its JSON back as records."""

import dataclasses
import functools
import json
import os
import types
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from . import _core

#: 32768 or "32K".
Bytes = int | str
#: 256, (16, 16) or "16x16".
Size = int | str | Sequence[int]
Path = str | os.PathLike[str]
Names = str | Iterable[str]

T = TypeVar("T")


def _to_words(value: object) -> list[bytes]:
    if isinstance(value, (str, bytes, os.PathLike)):
        return [os.fsencode(value)]
    if isinstance(value, Iterable):
        return [word for element in value for word in _to_words(element)]
    return [str(value).encode()]


def encode(arguments: Mapping[str, object]) -> dict[str, list[bytes]]:
    return {k: _to_words(v) for k, v in arguments.items() if v is not None}


def ask(command: str, arguments: Mapping[str, object]) -> Any:
    return json.loads(_core.ask(command, encode(arguments)))


@functools.cache
def _make_loader(hint: Any) -> Callable[[Any], Any]:
    origin: Any = typing.get_origin(hint)
    parts = typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        load_value = _make_loader(parts[0])
        return lambda value: None if value is None else load_value(value)
    if origin in (list, tuple):
        load_element = _make_loader(parts[0])
        return lambda values: origin(map(load_element, values))
    if origin is dict:
        load_entry = _make_loader(parts[1])
        return lambda values: {k: load_entry(v) for k, v in values.items()}
    if dataclasses.is_dataclass(hint):
        fields = {k: _make_loader(v) for k, v in typing.get_type_hints(hint).items()}
        return lambda values: hint(**{k: f(values[k]) for k, f in fields.items()})
    if hint is float:
        return float
    return lambda value: value


def load(record: type[T], value: Any) -> T:
    """Builds a record from the JSON keys that its fields are named after."""
    hint: Any = record
    return typing.cast(T, _make_loader(hint)(value))
