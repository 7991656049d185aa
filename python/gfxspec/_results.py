"""The results that offer more in Python than their fields."""

from ._records import DiffFields, InspectionFields, Kernel


class Inspection(InspectionFields):
    """What `inspect` found. True if there is GPU code, and it suits `runs_on`."""

    @property
    def kernels(self) -> list[Kernel]:
        return [kernel for o in self.code_objects for kernel in o.kernels]

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(o.target for o in self.code_objects))

    def __repr__(self) -> str:
        return f"<Inspection of {len(self.kernels)} kernels for {self.targets}>"


class Diff(DiffFields):
    """What changed between two builds."""

    def __bool__(self) -> bool:
        raise TypeError("the truth of a Diff is ambiguous; test its verdict")

    def __repr__(self) -> str:
        lists = [(k, v) for k, v in vars(self).items() if v and isinstance(v, list)]
        changes = "".join(f", {len(v)} {k}" for k, v in lists)
        return f"<Diff of {self.matched} matched kernels{changes}>"
