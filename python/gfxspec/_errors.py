"""The exceptions that any call may raise."""


class Error(Exception):
    """The base of all of gfxspec's exceptions."""

    __module__ = "gfxspec"


class InputError(Error, ValueError):
    """A name is unknown, or a value or a file is not valid."""

    __module__ = "gfxspec"


class NoGPUError(Error, LookupError):
    """The target is "native", and the machine has no AMD GPU."""

    __module__ = "gfxspec"
