"""Timing whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    peak_megabytes: float = 0

    @property
    def median(self) -> float:
        return median(self.seconds)

    def run(self, command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> None:
        with tempfile.TemporaryFile() as said:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | dict(env), stdout=said, stderr=said
            )
            # This reports the largest of the process and of all the children that it waited for.
            _, status, usage = os.wait4(process.pid, 0)
            self.seconds.append(time.perf_counter() - started)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                said.seek(0)
                sys.exit(f"{command} failed:\n{said.read().decode()}")
        unit = 1 if sys.platform == "darwin" else 1024
        self.peak_megabytes = max(self.peak_megabytes, usage.ru_maxrss * unit / 1e6)
