"""The little of `typing` that the source uses as it runs. MicroPython has none, and the build strips it all."""

TYPE_CHECKING = False


def TypeVar(name, *constraints, **options):
    return name


class _Generic:
    """A stand-in for `Generic`, whose subscript is a plain base class."""

    def __getitem__(self, variables):
        return object


Generic = _Generic()
