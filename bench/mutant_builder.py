"""Compiles a solution's mutants and tries them on samples, keeping the results in a folder."""

import hashlib
import resource
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

COMPILER = ["g++", "-std=c++17", "-O2", "-pipe", "-Werror=return-type"]
SAMPLE_SECONDS = 2
SAMPLE_MEMORY_BYTES = 512 << 20
SAMPLE_OUTPUT_BYTES = 1 << 20


@dataclass(frozen=True)
class Sample:
    input: str
    output: str


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[
        :20
    ]


def limit_resources() -> None:
    for kind, limit in (
        (resource.RLIMIT_CPU, SAMPLE_SECONDS),
        (resource.RLIMIT_AS, SAMPLE_MEMORY_BYTES),
        (resource.RLIMIT_FSIZE, SAMPLE_OUTPUT_BYTES),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(kind, (limit, limit))


def output_of(program: Path, text: str) -> str | None:
    """None if the program crashes or passes a limit."""
    # A file, unlike a pipe, is subject to the limit on output.
    with tempfile.TemporaryFile() as output:
        process = subprocess.run(
            [program],
            input=text.encode(),
            stdout=output,
            stderr=subprocess.DEVNULL,
            preexec_fn=limit_resources,
            check=False,
        )
        output.seek(0)
        return output.read().decode("latin-1") if process.returncode == 0 else None


def passes(program: Path, sample: Sample) -> bool:
    output = output_of(program, sample.input)
    return output is not None and trimmed_lines(output) == trimmed_lines(sample.output)


def trimmed_lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]


class Builder:
    def __init__(self, cache: Path, solution: str) -> None:
        includes = "".join(f"{line}\n" for line in solution.split("\n") if line.startswith("#"))
        version = subprocess.check_output([COMPILER[0], "--version"], text=True)
        self._folder = cache / digest(f"{version}{COMPILER}{includes}")
        self._folder.mkdir(parents=True, exist_ok=True)
        self._header = self._folder / "includes.hpp"
        if not self._header.with_suffix(".hpp.gch").exists():
            self._header.write_text(includes)
            subprocess.run([*COMPILER, self._header], check=True)

    def build(self, source: str) -> Path | None:
        """None if it does not compile. Sources with the same object code get the same path."""
        record = self._folder / f"{digest(source)}.built"
        if not record.exists():
            record.write_text(self._compile(source))
        name = record.read_text()
        return self._folder / name if name else None

    def passes_all(self, program: Path, samples: list[Sample]) -> bool:
        record = program.with_suffix(f".{digest(repr(samples))}")
        if not record.exists():
            passed = all(passes(program, sample) for sample in samples)
            record.write_text("passed" if passed else "failed")
        return record.read_text() == "passed"

    def _compile(self, source: str) -> str:
        with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
            code, program = Path(scratch, "main.o"), Path(scratch, "main")
            # Read from standard input, the source leaves no file name in the object code.
            command = [*COMPILER, f"-include{self._header}", "-xc++", "-c", "-", f"-o{code}"]
            compiler = subprocess.run(command, input=source.encode(), capture_output=True)
            if compiler.returncode != 0:
                return ""
            name = digest(code.read_bytes())
            if not (self._folder / name).exists():
                subprocess.run([*COMPILER, code, "-o", program], check=True)
                program.rename(self._folder / name)
            return name
