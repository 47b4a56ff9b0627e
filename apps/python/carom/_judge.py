import contextlib
import importlib.metadata
import os
import signal
import subprocess
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

from . import _core
from ._errors import InputError
from ._options import whole
from ._results import Verdict

PYTHON_SLOWNESS = 7  # about what the command allows it


class _TooSlow(BaseException):
    """Not an `Exception`, which the function might catch."""


def judge(
    problem: str | int | os.PathLike[str],
    program: Callable[[str], object] | str | os.PathLike[str],
    *,
    seed: int = 1,
    count: int | None = None,
) -> Verdict:
    """A verdict on a function from the input's text to the output, or on a source file."""
    seed = whole("seed", seed)
    count = None if count is None else whole("count", count, 1, 31)
    if callable(program):
        if isinstance(problem, os.PathLike):
            raise TypeError("a problem's folder judges a source file, not a function")
        function = program
        return Verdict(
            *_core.judge(
                str(problem),
                lambda text, seconds: _run(function, text, seconds),
                seed,
                count,
                PYTHON_SLOWNESS,
            )
        )
    named = Path(problem).absolute() if isinstance(problem, os.PathLike) else problem
    words = [_command(), "judge", str(named), str(Path(program).absolute()), "--seed", str(seed)]
    words += ["--format", "json", "--no-save", "--lang", "en"]
    words += ["--count", str(count)] if count else []
    done = subprocess.run(words, capture_output=True, encoding="utf-8", check=False)
    if len(done.stdout.splitlines()) != 1:
        raise InputError(done.stderr.strip() or "give one source file")
    return Verdict(done.stdout)


def _command() -> str:
    files = importlib.metadata.files("carom") or []
    return str(next(file for file in files if file.name == "carom").locate())


def _run(
    function: Callable[[str], object], text: str, seconds: float
) -> tuple[str, str, float, bool]:
    output = error = ""
    was_too_slow = False
    start = time.thread_time()
    try:
        with _stopped_after(seconds):
            output = _printed(function(text))
    except _TooSlow:
        was_too_slow = True
    except (Exception, SystemExit):
        error = traceback.format_exc()
    taken = time.thread_time() - start
    return _encodable(output), _encodable(error), taken, was_too_slow


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _printed(value: object) -> str:
    if isinstance(value, list | tuple):
        return "\n".join(map(_printed, value))
    return "" if value is None else str(value)


@contextlib.contextmanager
def _stopped_after(seconds: float) -> Iterator[None]:
    """Only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(_signal: int, _frame: object) -> None:
        raise _TooSlow

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
