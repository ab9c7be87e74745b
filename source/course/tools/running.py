"""Runs a check within limits of time, memory and output."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from sandbox import Job, Launcher, Started
from tasks import ROOT

RUN_SECONDS = 3  # Running or asleep. Time spent in line for a processor does not count.
LONGEST_SECONDS = 60  # By the clock.
MOST_OUTPUT_BYTES = 1 << 20
SANITIZER = ("handle_abort=1:handle_sigill=1:detect_stack_use_after_return=1:"
             "soft_rss_limit_mb=1024:hard_rss_limit_mb=2048:max_allocation_size_mb=512")


@dataclass
class Run:
    has_hung: bool
    exit_code: int
    results: str
    output: str
    errors: str  # With the sanitizer's report.


def run_limited(launcher: Launcher, program: Path, answer: Path) -> Run:
    """A hang is aborted, so the sanitizer prints where it was."""
    scratch = program.parent
    (scratch / "data").symlink_to(ROOT / "data")
    # These have no names, so a program cannot put a link to some other file in their place.
    with tempfile.TemporaryFile() as results, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        command = ["prlimit", f"--fsize={MOST_OUTPUT_BYTES}", "--core=0", str(program), str(results.fileno()),
                   answer.name]
        check = launcher.start(Job(command, scratch, output, errors, [ROOT / "data"], descriptors=(results.fileno(),),
                                   environment={"ASAN_OPTIONS": SANITIZER, "LSAN_OPTIONS": "print_suppressions=0",
                                                "XDG_DATA_HOME": str(scratch)}))
        try:
            has_hung = not ends_in_time(check)
            if has_hung:
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.kill(check.pid, signal.SIGABRT)
                    check.process.wait(10)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(check.process.pid, signal.SIGKILL)
        return Run(has_hung, check.process.wait(), start_of(results), start_of(output), start_of(errors))


def ends_in_time(check: Started) -> bool:
    seconds_asleep = 0.0
    deadline = time.monotonic() + LONGEST_SECONDS
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            check.process.wait(0.1)
            return True
        with suppress(OSError):  # It has just ended.
            state, *numbers = Path(f"/proc/{check.pid}/stat").read_bytes().rpartition(b")")[2].split()
            seconds_asleep += 0 if state in b"RD" else 0.1
            if (int(numbers[10]) + int(numbers[11])) / os.sysconf("SC_CLK_TCK") + seconds_asleep > RUN_SECONDS:
                break
    return False


def start_of(file: IO[bytes]) -> str:
    return os.pread(file.fileno(), 100_000, 0).decode(errors="replace")
