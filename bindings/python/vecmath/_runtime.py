"""Choosing a path and a mode."""

from . import _core


def active_isa() -> str:
    """The path that streams run on, such as "avx2"."""
    return _core.active()[0]


def active_mode() -> str:
    """The mode that streams run in: "fast" or "reproducible"."""
    return _core.active()[1]


def available_isas() -> tuple[str, ...]:
    """The paths that were built and can run here, from the narrowest to the widest."""
    return tuple(_core.ISAS)


def _number(what: str, name: str, numbers: dict[str, int]) -> int:
    if not isinstance(name, str) or name.lower() not in numbers:
        raise ValueError(f"configure: {what} must be one of {', '.join(numbers)} here, not {name!r}")
    return numbers[name.lower()]


def configure(*, isa: str | None = None, mode: str | None = None) -> None:
    """Switches every thread to a path, a mode or both. What is left out, or cannot be had, stays as it is."""
    current_isa, current_mode = _core.active()
    _core.init_with(
        _number("isa", current_isa if isa is None else isa, _core.ISAS),
        _number("mode", current_mode if mode is None else mode, _core.MODES),
    )
