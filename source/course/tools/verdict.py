"""Runs an answer against its check, and explains a crash or a hang with its line."""

import codecs
import re
import statistics
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import IO, Protocol

from builder import BUILD_SECONDS, BuildError
from proofs import CLAIM, proof_of
from running import RUN_SECONDS, Run, run_limited
from sandbox import Launcher
from slips import slip_in
from tasks import Task
from words import LANGUAGES, say

LARGEST_KIB = 256

# What the sanitizer, the library or a browser reports, and the phrase that explains it. The first that fits wins.
CAUSES = (
    (r"what\(\): +(.*)|terminate called after throwing an instance of (.*)(?!.|\n +what)", "exception"),
    (r"stack-overflow|call stack size|too much recursion", "recursion"),
    (r"rss.limit|allocation-size-too-big|out-of-memory|out of memory|Failed to mmap", "memory"),
    (r"double-free|bad-free|not malloc", "double free"),
    (r"use-after-(?:free|scope|return)", "dangling"),
    (r"points to the zero page|null-pointer|get\(\) != pointer\(\)|_M_is_engaged|disengaged", "null"),
    (r"buffer-(?:over|under)flow|Assertion '.*(?:size|empty)\(\)|index out of bounds|called (?:on|for) .*empty",
     "bounds"),
    (r"AddressSanitizer: FPE|(?:divide|remainder|Division) by zero", "division"),
    (r"detected memory leaks", "leak"),
)


class AnyBuilder(Protocol):
    launcher: Launcher
    secret: bytes

    def build(self, task: Task, answer: Path) -> tuple[Path, str]: ...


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
    file: str = ""  # Of the student's, the one that has the line.
    line: int | None = None
    code: str = ""  # The text of that line.
    compiler: str = ""  # Its errors or warnings.
    output: str = ""  # The student's own.
    passed: int = field(init=False)

    def __post_init__(self) -> None:
        self.passed = sum(claim.holds is True for claim in self.claims)


def claims_of(task: Task, language: str) -> list[Claim]:
    """Read from the check's source, so that those that a crash cuts off are known too."""
    claims = CLAIM.findall(task.check.read_text(encoding="utf-8"))
    return [Claim(words[LANGUAGES.index(language)]) for _, _, *words in claims]


def start_of(stream: IO[bytes]) -> bytes:
    """Enough to tell that an answer is too large."""
    with stream:
        return stream.read((LARGEST_KIB << 10) + 1)


def text_of(data: bytes) -> str | None:
    """Windows editors save UTF-16 and GBK too."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_wide else ("utf-8-sig", "gb18030"):
        with suppress(UnicodeError):
            return data.decode(encoding).replace("\r\n", "\n") if len(data) <= LARGEST_KIB << 10 else None
    return None


def judge(builder: AnyBuilder, task: Task, data: bytes | None, language: str) -> Verdict:
    if data is None:
        return Verdict(Status.MISSING, claims_of(task, language), say(language, "missing", task.file.name))
    return judge_files(builder, task, {task.file.name: data}, language)


def judge_files(builder: AnyBuilder, task: Task, files: dict[str, bytes], language: str) -> Verdict:
    """The task's own file is among them."""
    claims = claims_of(task, language)
    texts = {name: text for name, data in files.items() if (text := text_of(data)) is not None}
    if len(texts) < len(files):
        return Verdict(Status.UNBUILT, claims, say(language, "unreadable", LARGEST_KIB))

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name, text in texts.items():
            (Path(scratch) / name).write_text(text, encoding="utf-8")
        answer = Path(scratch) / task.file.name
        try:
            program, warnings = builder.build(task, answer)
            run = run_limited(builder.launcher, program, answer)
            proofs = [proof_of(builder.secret, task, number) for number in range(len(claims))]
            verdict, report = verdict_of(run, claims, proofs, language), run.errors
            verdict.compiler = warnings
        except BuildError as error:
            report = str(error)
            cause = say(language, "unbuilt") if report else say(language, "slow build", BUILD_SECONDS)
            verdict = Verdict(Status.UNBUILT, claims, cause, compiler=report)

    if verdict.cause and (place := place_in(report, scratch, texts)):
        verdict.file, verdict.line = place
        verdict.code = "".join(texts[verdict.file].split("\n")[verdict.line - 1:verdict.line]).strip()
    verdict.compiler, verdict.output = ("\n".join(said.replace(f"{scratch}/", "").splitlines()[:30])[:6000]
                                        for said in (verdict.compiler, verdict.output))
    slip = slip_in(f"{verdict.compiler}\n{verdict.code}", language)
    verdict.cause = f"{verdict.cause} {slip}".strip()
    return verdict


def place_in(report: str, folder: str, names: Iterable[str]) -> tuple[str, int] | None:
    """A compiler's first error, or the innermost call. After those come the calls that freed the memory."""
    place = rf"{re.escape(folder)}/({'|'.join(map(re.escape, names))}):(\d+)"
    report = re.sub(r"(?m)^(In file included| +) from .*", "", report)
    places = re.findall(place + r":\d+: (?:fatal )?error", report) or re.findall(place, report)
    if not places:
        return None
    name, line = statistics.mode(places) if "stack-overflow" in report else places[0]
    return name, int(line)


def verdict_of(run: Run, claims: list[Claim], proofs: list[int], language: str) -> Verdict:
    marks = re.findall(r"^(\d+)\t(?:(.+)\t(.+)\t(.*))?$", run.results, re.MULTILINE)
    for claim, proof, (mark, *labels, seen) in zip(claims, proofs, marks):
        claim.holds = mark == str(proof)
        claim.seen = f"{labels[LANGUAGES.index(language)]} {seen}".strip()

    if run.has_hung:
        return Verdict(Status.HUNG, claims, say(language, "hang", RUN_SECONDS), output=run.output)
    is_whole = len(marks) == len(claims)
    if run.exit_code == 0 and is_whole:
        status = Status.PASSED if all(claim.holds for claim in claims) else Status.FAILED
        return Verdict(status, claims, output=run.output + run.errors)
    for pattern, phrase in CAUSES:
        if found := re.search(pattern, run.errors):
            status = Status.FAILED if phrase == "leak" and is_whole else Status.CRASHED
            return Verdict(status, claims, say(language, phrase, *filter(None, found.groups())), output=run.output)
    is_signal = not 0 <= run.exit_code <= 128
    cause = say(language, "crash" if "Sanitizer" in run.errors or is_signal else "exit")
    return Verdict(Status.CRASHED, claims, cause, output=run.output)
