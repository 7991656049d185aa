"""The exceptions that a call may raise."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._records import Padding
    from ._results import Inspection


class Error(Exception):
    """The base of all of gfxspec's exceptions."""

    __module__ = "gfxspec"

    #: As the C++ library and the command line name it.
    kind: str


class InputError(Error, ValueError):
    """A name is unknown, or a value is not valid."""

    __module__ = "gfxspec"
    kind = "bad_input"


class NotEstablishedError(InputError):
    """The question is sound, but needs a fact that is not established."""

    __module__ = "gfxspec"
    kind = "not_established"


class ReadError(InputError):
    """A file is missing, damaged, or in a format that gfxspec does not read."""

    __module__ = "gfxspec"
    kind = "cannot_read"


class DamagedInputError(ReadError):
    """`inspect` could not read some part of its input."""

    __module__ = "gfxspec"

    #: All the rest, and every problem.
    inspection: "Inspection"

    def __reduce__(self) -> tuple[Any, ...]:
        # An inspection holds the library's memory, so it stays in its process.
        return type(self), self.args


class NoGPUError(Error, LookupError):
    """The target is "native", and the machine has no AMD GPU."""

    __module__ = "gfxspec"
    kind = "refusal"


class TilingError(Error):
    """The shape is valid, but cannot be tiled."""

    __module__ = "gfxspec"
    kind = "refusal"

    #: Sizes that could be tiled, if there are any.
    padding: "list[Padding]"


#: What _core raises for each kind of error.
BY_KIND = {
    error.kind: error
    for error in (InputError, NotEstablishedError, ReadError, NoGPUError)
}
