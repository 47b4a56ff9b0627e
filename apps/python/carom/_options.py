"""Keyword arguments as the command's options."""

import functools
import operator
import threading
from collections.abc import Mapping
from typing import Any

from . import _core

Limits = tuple[float | None, int, int, bool]

_memory_cap = functools.cache(_core.default_memory_cap)


def whole(name: str, value: Any, least: int = 0, bits: int = 64) -> int:
    """The library's own refusal would not name the argument."""
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} has to be an int, not {value!r}")
    if not least <= value < 1 << bits:
        raise ValueError(f"{name} has to be from {least} to {(1 << bits) - 1}, not {value}")
    return operator.index(value)


def take_limits(options: dict[str, Any], usual_seconds: float | None = None) -> Limits:
    """Removes `time_limit`, `memory` and `threads` from the options."""
    seconds = options.pop("time_limit", None)
    memory = options.pop("memory", None)
    threads = options.pop("threads", None)
    if seconds is not None and not seconds > 0:
        raise ValueError(f"time_limit has to be positive, not {seconds}")
    return (
        seconds or usual_seconds,
        _memory_cap() if memory is None else whole("memory", memory, 1),
        _core.usable_cores() if threads is None else whole("threads", threads, 1, 16),
        threading.current_thread() is threading.main_thread(),
    )


def as_flags(options: Mapping[str, Any]) -> dict[str, str]:
    flags = {}
    for name, value in options.items():
        # The one rule that an input may have on without saying so.
        if name == "must_turn" and value is False:
            flags["--no-must-turn"] = ""
        elif value is not None and value is not False:
            parts = value if isinstance(value, tuple | list) else [value]
            flags["--" + name.replace("_", "-")] = (
                "" if value is True else ",".join(map(str, parts))
            )
    return flags
