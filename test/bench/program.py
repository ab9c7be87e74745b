"""Measures the whole program from outside, for docs/performance.md. It needs a display.

Usage: program.py HIT_UFO
"""
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    mebibytes: float
    output: str


def run(*words: object) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([sys.argv[1], *map(str, words)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"hit-ufo {words} failed")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def median_of(count: int, *words: object) -> Run:
    return sorted((run(*words) for _ in range(count)), key=lambda one: one.seconds)[count // 2]


def enlarged(printed: str, times: int) -> str:
    """Repeats the disks, cards and rounds of a printed preset. No boss ends it, and no loss."""
    sections = re.split(r"^(?=[a-z])", re.sub(r"do: (win|lose)\b", "do: wait, seconds: 0", printed), flags=re.M)
    for index, section in enumerate(sections):
        head, _, body = section.partition("\n")
        if head == "rounds:":
            sections[index] += body * (times - 1)
        elif head in ("disks:", "cards:"):
            for copy in range(1, times):
                sections[index] += re.sub(r'^  "?([\w-]+)"?:$', rf"  \1-{copy}:", body, flags=re.M)
    return "".join(sections)


def measure_start() -> None:
    start = median_of(9, "--mute", "--frames", 1)
    print(f"start, first frame and exit: {start.seconds * 1000:.0f} ms, {start.mebibytes:.0f} MiB")


def measure_jobs() -> None:
    ratios = []
    for _ in range(5):
        one, two = (run("simulate", "invasion", "--games", 60, "--json", "--jobs", jobs) for jobs in (1, 2))
        if one.output != two.output:
            sys.exit("two jobs gave another output than one")
        ratios.append(one.seconds / two.seconds)
    print(f"60 games on two cores against one: {statistics.median(ratios):.2f} times as fast")


def measure_growth(folder: Path) -> None:
    printed = run("check", "invasion", "--print").output
    for times in (1, 5, 10):
        preset = folder / f"invasion-{times}.yaml"
        preset.write_text(enlarged(printed, times))
        read = median_of(5, "check", preset)
        played = median_of(5, "simulate", preset, "--bot", "perfect", "--ticks", 10**7, "--json")
        summary = json.loads(played.output)
        print(f"invasion {times} times: read in {read.seconds:.2f} s; {summary['rounds']} rounds and "
              f"{summary['ticks']} ticks read and played in {played.seconds:.2f} s and {played.mebibytes:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        measure_start()
        measure_jobs()
        measure_growth(Path(scratch))
