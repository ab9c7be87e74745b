"""Finds each student's answers among all that they have handed in."""

import io
import os
import re
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from tasks import TASKS, Task
from verdict import start_of, text_of

# What a tool makes, and the course's own checks, experiments and answers in a whole copy of the project.
PASSED_OVER = re.compile(r"(^|/)(\.[^/]|(build|node_modules|__MACOSX|checks|experiments|samples|test/tour)/)")
ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tar", ".tgz")
# The zips in a zip that are read. Those in them are not.
INNER_ZIPS = 10
INNER_ZIP_MIB = 32


@dataclass(frozen=True)
class HandedIn:
    name: str  # From the student's folder, and through a zip as through a folder.
    data: bytes | None  # None for an archive that cannot be read.
    saved: float = 0


@dataclass
class Paper:
    student: str
    task: Task
    file: HandedIn | None
    others: list[str] = field(default_factory=list)  # Other versions of it, or with no file, unread archives.
    is_untouched: bool = False
    copies: int = 0


def printable(name: bytes) -> str:
    """Chinese Windows writes names in GBK."""
    try:
        return name.decode()
    except UnicodeError:
        return name.decode("gb18030", "replace")


def is_named_for(task: Task, name: str) -> bool:
    """A download or a student may have made it "HatTrick (1).h", "张三-hattrick.h", "A2.h" or "HatTrick.h.txt"."""
    stem = re.escape(task.file.stem) + ("" if task.name.isdigit() else f"|^{task.name}")
    pattern = rf"(?<![a-z])({stem})(?![a-z]).*{re.escape(task.file.suffix)}(\.txt)?$"
    return re.search(pattern, PurePath(name).name, re.IGNORECASE) is not None


def is_answer(name: str) -> bool:
    return not PASSED_OVER.search(name) and any(is_named_for(task, name) for task in TASKS)


def files_in_zip(path: Path | io.BytesIO, name: str, zips_left: int = INNER_ZIPS) -> Iterator[HandedIn]:
    try:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                is_unicode = entry.flag_bits & 0x800
                inner = (entry.filename if is_unicode else printable(entry.filename.encode("cp437"))).replace("\\", "/")
                if is_answer(inner):
                    yield HandedIn(f"{name}/{inner}", start_of(archive.open(entry)),
                                   time.mktime((*entry.date_time, 0, 0, -1)))
                elif inner.lower().endswith(ARCHIVES) and not PASSED_OVER.search(inner):
                    zips_left -= 1
                    if zips_left >= 0 and entry.file_size <= INNER_ZIP_MIB << 20:
                        yield from files_in_zip(io.BytesIO(archive.open(entry).read(entry.file_size)),
                                                f"{name}/{inner}", 0)
                    else:
                        yield HandedIn(f"{name}/{inner}", None)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        yield HandedIn(name, None)


def files_of(student: Path) -> Iterator[HandedIn]:
    """A link is never followed: it could lead to a classmate's answer."""
    paths = [Path(folder) / name for folder, _, names in os.walk(student) for name in names]
    for path in sorted(paths) if student.is_dir() else [student]:
        name = printable(os.fsencode(path.relative_to(student if student.is_dir() else student.parent)))
        if PASSED_OVER.search(name) or path.is_symlink() or not path.is_file():
            continue
        if name.lower().endswith(ARCHIVES):
            yield from files_in_zip(path, name)
        elif is_answer(name):
            with suppress(OSError):
                yield HandedIn(name, start_of(path.open("rb")), path.stat().st_mtime)


def latest_of(files: list[HandedIn]) -> HandedIn:
    """By the time of saving. Files that were copied here together have one time, and then their numbers decide."""
    def number_of(file: HandedIn) -> int:
        numbers = re.findall(r"(?<!\d)\d{1,2}(?!\d)", re.sub(r"^\w\d\b", "", PurePath(file.name).name))
        return int(numbers[-1]) if numbers else 0

    newest = max(file.saved for file in files)
    return max((file for file in files if file.saved > newest - 60), key=lambda file: (number_of(file), file.saved))


def name_of(entry: Path) -> str:
    """Whose a folder, an archive or a loose answer such as "张三_HatTrick.h" is, or else nobody's."""
    name = printable(os.fsencode(entry.name))
    stem = re.sub(r"( ?\(\d+\))?\.\w+(\.txt)?$", "", name)
    if entry.is_dir() or name.lower().endswith(ARCHIVES):
        return name if entry.is_dir() else stem
    task = next((task for task in TASKS if is_named_for(task, name)), None)
    return re.sub(f"(?i){task.file.stem}|^{task.name}", "", stem, count=1).strip("-_ ") if task else ""


def papers_of(name: str, entries: list[Path], tasks: list[Task]) -> Iterator[Paper]:
    """The entries are one student's folder, or archive, or both. A changed copy beats an untouched one."""
    files = [file for entry in entries for file in files_of(entry)]
    for task in tasks:
        named = [file for file in files if file.data is not None and is_named_for(task, file.name)]
        untouched = text_of(task.file.read_bytes())
        changed = [file for file in named if text_of(file.data or b"") != untouched]
        if not named:
            yield Paper(name, task, None, [file.name for file in files if file.data is None])
        else:
            best = latest_of(changed or named)
            marked = text_of(best.data or b"")
            others = [file.name for file in changed if text_of(file.data or b"") != marked]
            yield Paper(name, task, best, others, not changed, len(named))
