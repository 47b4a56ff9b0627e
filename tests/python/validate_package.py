"""Runs a Kattis package's input validator on all its inputs, in one process for speed."""

import io
import sys
from pathlib import Path

package = Path(sys.argv[1])
validator = compile((package / "input_validators/validate.py").read_text(), "validate.py", "exec")
valid = 0
for path in sorted(package.glob("data/*/*.in")):
    sys.stdin = io.TextIOWrapper(io.BytesIO(path.read_bytes()))
    try:
        exec(validator, {"__name__": "__main__"})
    except SystemExit as stop:
        if stop.code == 42:
            valid += 1
        else:
            print(path.read_text())
print(valid, "valid")
