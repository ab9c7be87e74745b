"""Runs an answer against its check, and explains a crash or a hang with its line."""

import codecs
import os
import re
import resource
import signal
import statistics
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from builder import BUILD_SECONDS, Builder, BuildError
from tasks import ROOT, Task
from words import LANGUAGES, say

RUN_SECONDS = 3  # Running or asleep. Time spent in line for a processor does not count.
LARGEST_KIB = 256
MOST_OUTPUT_BYTES = 1 << 20

# What the sanitizer or the library reports, and the phrase that explains it. The first that fits wins.
CAUSES = (
    (r"what\(\): +(.*)|terminate called after throwing an instance of (.*)(?!.|\n +what)", "exception"),
    (r"stack-overflow", "recursion"),
    (r"rss.limit|allocation-size-too-big|out-of-memory|out of memory", "memory"),
    (r"double-free|bad-free|not malloc", "double free"),
    (r"use-after-(?:free|scope|return)", "dangling"),
    (r"points to the zero page|get\(\) != pointer\(\)|_M_is_engaged", "null"),
    (r"buffer-(?:over|under)flow|Assertion '.*(?:size|empty)\(\)", "bounds"),
    (r"AddressSanitizer: FPE", "division"),
    (r"detected memory leaks", "leak"),
)
# Habits from C# and from Chinese typing, seen in the compiler's words or in the line at fault.
SLIPS = (
    (r"error: .*[；，（）：“”｛｝]", "wide mark"),
    (r"ignoring return value.*Subscribe", "dropped subscription"),
    (r'"\s*\+\s*m_\w+', "text plus number"),
)


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    CRASHED = "crashed"
    HUNG = "hung"
    UNBUILT = "unbuilt"
    MISSING = "missing"


@dataclass
class Claim:
    text: str
    holds: bool | None = None  # None if the program never got so far.
    seen: str = ""  # What happened instead, if the check can tell.


@dataclass
class Verdict:
    status: Status
    claims: list[Claim]
    cause: str = ""
    line: int | None = None  # In the student's file.
    code: str = ""  # The text of that line.
    compiler: str = ""  # Its errors or warnings.
    output: str = ""  # The student's own.
    passed: int = field(init=False)

    def __post_init__(self) -> None:
        self.passed = sum(claim.holds is True for claim in self.claims)


def claims_of(task: Task, language: str) -> list[Claim]:
    """Read from the check's source, so that those that a crash cuts off are known too."""
    pairs = re.findall(r'\{"([^"]+)",\s*"([^"]+)"\}\);', task.check.read_text(encoding="utf-8"))
    return [Claim(pair[LANGUAGES.index(language)]) for pair in pairs]


def text_of(file: Path) -> str | None:
    """Windows editors save UTF-16 and GBK too."""
    with file.open("rb") as stream:
        data = stream.read((LARGEST_KIB << 10) + 1)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_wide else ("utf-8-sig", "gb18030"):
        with suppress(UnicodeError):
            return data.decode(encoding).replace("\r\n", "\n") if len(data) <= LARGEST_KIB << 10 else None
    return None


def judge(builder: Builder, task: Task, file: Path | None, language: str) -> Verdict:
    claims = claims_of(task, language)
    if file is None or not file.is_file():
        return Verdict(Status.MISSING, claims, say(language, "missing", task.file.name))
    text = text_of(file)
    if text is None:
        return Verdict(Status.UNBUILT, claims, say(language, "unreadable", LARGEST_KIB))

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        answer = Path(scratch) / task.file.name
        answer.write_text(text, encoding="utf-8")
        try:
            program, warnings = builder.build(task, answer)
            verdict, report = run_check(program, answer, claims, language)
            verdict.compiler = warnings
        except BuildError as error:
            report = str(error)
            cause = say(language, "unbuilt") if report else say(language, "slow build", BUILD_SECONDS)
            verdict = Verdict(Status.UNBUILT, claims, cause, compiler=report)

    if verdict.cause and (line := line_in(report, answer)):
        verdict.line = line
        verdict.code = "".join(text.split("\n")[verdict.line - 1:verdict.line]).strip()
    verdict.compiler, verdict.output = ("\n".join(said.replace(f"{scratch}/", "").splitlines()[:30])[:6000]
                                        for said in (verdict.compiler, verdict.output))
    for pattern, phrase in SLIPS:
        if re.search(pattern, f"{verdict.compiler}\n{verdict.code}"):
            verdict.cause = f"{verdict.cause} {say(language, phrase)}".strip()
    return verdict


def line_in(report: str, answer: Path) -> int | None:
    """A compiler's first error, or the innermost call. After those come the calls that freed the memory."""
    place = re.escape(str(answer)) + r":(\d+)"
    lines = re.findall(place + r":\d+: (?:fatal )?error", report) or re.findall(place, report)
    if not lines:
        return None
    return int(statistics.mode(lines) if "stack-overflow" in report else lines[0])


def run_check(program: Path, answer: Path, claims: list[Claim], language: str) -> tuple[Verdict, str]:
    """Also returns the sanitizer's report."""
    scratch = program.parent
    has_hung, exit_code = run_limited(program, answer)
    results, output, errors = (read_start(scratch / name) for name in ("results", "output", "errors"))
    report = errors + "".join(read_start(path) for path in scratch.glob("sanitizer.*"))
    marks = re.findall(r"^  (ok|FAIL) +(?:\t(.+)\t(.+)\t(.*))?", results, re.MULTILINE)
    for claim, (mark, *labels, seen) in zip(claims, marks):
        claim.holds = mark == "ok"
        claim.seen = f"{labels[LANGUAGES.index(language)]} {seen}".strip()

    if has_hung:
        return Verdict(Status.HUNG, claims, say(language, "hang", RUN_SECONDS), output=output), report
    is_whole = len(marks) == len(claims)
    if exit_code == 0 and is_whole:
        status = Status.PASSED if all(claim.holds for claim in claims) else Status.FAILED
        return Verdict(status, claims, output=output + errors), report
    for pattern, phrase in CAUSES:
        if found := re.search(pattern, report):
            status = Status.FAILED if phrase == "leak" and is_whole else Status.CRASHED
            return Verdict(status, claims, say(language, phrase, *filter(None, found.groups())), output=output), report
    cause = say(language, "crash" if "Sanitizer" in report or exit_code < 0 else "exit")
    return Verdict(Status.CRASHED, claims, cause, output=output), report


def run_limited(program: Path, answer: Path) -> tuple[bool, int]:
    """Returns whether it hung, and its exit code. A hang is aborted, so the sanitizer prints where it was."""
    scratch = program.parent
    options = (f"log_path='{scratch}/sanitizer':handle_abort=1:handle_sigill=1:detect_stack_use_after_return=1:"
               "soft_rss_limit_mb=1024:max_allocation_size_mb=512")
    environment = {**os.environ, "ASAN_OPTIONS": options, "XDG_DATA_HOME": str(scratch)}
    (scratch / "data").symlink_to(ROOT / "data")
    with (scratch / "output").open("wb") as output, (scratch / "errors").open("wb") as errors:
        # Python ignores the signal for a full file, and so will the check: endless printing is then a hang.
        check = subprocess.Popen([program, "results", answer.name], cwd=scratch, env=environment, stdout=output,
                                 stderr=errors, stdin=subprocess.DEVNULL, start_new_session=True,
                                 restore_signals=False)
    has_hung = False
    try:
        with suppress(ProcessLookupError):
            resource.prlimit(check.pid, resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
        has_hung = not ends_in_time(check)
        if has_hung:
            check.send_signal(signal.SIGABRT)
            with suppress(subprocess.TimeoutExpired):
                check.wait(BUILD_SECONDS / 4)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(check.pid, signal.SIGKILL)
    return has_hung, check.wait()


def ends_in_time(check: "subprocess.Popen[bytes]") -> bool:
    seconds_asleep = 0.0
    while True:
        with suppress(subprocess.TimeoutExpired):
            check.wait(0.1)
            return True
        state, *numbers = Path(f"/proc/{check.pid}/stat").read_text().rpartition(")")[2].split()
        seconds_asleep += 0.1 if state in "ST" else 0
        seconds = (int(numbers[10]) + int(numbers[11])) / os.sysconf("SC_CLK_TCK")
        if seconds + seconds_asleep > RUN_SECONDS:
            return False


def read_start(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")[:100_000] if file.is_file() else ""
