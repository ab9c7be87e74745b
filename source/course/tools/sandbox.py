"""Starts the compiler and the checks: openly for one's own answer, or shut in by bubblewrap for somebody else's."""

import ctypes
import errno
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

# All of the system that shows inside: programs, libraries and their headers.
SYSTEM = ("/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/bin", "/lib", "/lib64",
          "/etc/alternatives", "/etc/ld.so.cache")
TEMPORARY_BYTES = 256 << 20


@dataclass
class Job:
    command: list[str]
    folder: Path  # It runs here.
    output: IO[bytes]
    errors: IO[bytes]
    reads: Iterable[Path] = ()  # Besides its folder.
    stdin: int = subprocess.DEVNULL
    descriptors: tuple[int, ...] = ()  # Open files that it inherits.
    environment: dict[str, str] = field(default_factory=dict)
    is_tool: bool = False  # Only a tool may write in its folder, or start programs.


@dataclass
class Started:
    process: "subprocess.Popen[bytes]"  # Leads a process group.
    pid: int  # Of the command itself.


class Launcher:
    def start(self, job: Job) -> Started:
        process = spawn(job, job.command, {**os.environ, **job.environment})
        return Started(process, process.pid)


class SandboxError(Exception):
    """Holds why nothing can be shut in on this system."""


class Sandbox(Launcher):
    """A job sees its own files and SYSTEM, and no network, no other process and none of our environment."""

    def __init__(self) -> None:
        try:
            self.no_new_processes = filter_against_new_processes()
            with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as said:
                if self.start(Job(["true"], Path(folder), said, said)).process.wait() != 0:
                    said.seek(0)
                    raise SandboxError(said.read().decode(errors="replace").strip())
        except OSError as error:
            raise SandboxError(str(error)) from error

    def start(self, job: Job) -> Started:
        words = ["bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--as-pid-1",
                 "--die-with-parent", "--dev", "/dev", "--size", str(TEMPORARY_BYTES), "--tmpfs", "/tmp"]
        for path in (*SYSTEM, *map(str, job.reads)):
            words += ["--ro-bind-try", path, path]
        folder = str(job.folder)
        words += ["--bind" if job.is_tool else "--ro-bind", folder, folder, "--chdir", folder]
        environment = {"PATH": os.environ.get("PATH", "") + ":/usr/bin", "LANG": "C.UTF-8", **job.environment}
        news, telling = os.pipe()
        with open(news, "rb") as heard, tempfile.TemporaryFile(buffering=0) as rules:
            rules.write(self.no_new_processes)
            rules.seek(0)
            descriptors = [telling]
            if not job.is_tool:  # The sanitizer needs /proc.
                words += ["--proc", "/proc", "--remount-ro", "/proc", "--seccomp", str(rules.fileno())]
                descriptors.append(rules.fileno())
            words += ["--remount-ro", "/dev", "--remount-ro", "/", "--info-fd", str(telling), "--"]
            try:
                process = spawn(job, words + job.command, environment, *descriptors)
            finally:
                os.close(telling)
            return Started(process, json.loads(heard.read() or "{}").get("child-pid", process.pid))


def spawn(job: Job, command: list[str], environment: dict[str, str], *descriptors: int) -> "subprocess.Popen[bytes]":
    # Python ignores the signal for a full file, and so will a check: endless printing is then a hang.
    return subprocess.Popen(command, cwd=job.folder, env=environment, stdin=job.stdin, stdout=job.output,
                            stderr=job.errors, pass_fds=(*job.descriptors, *descriptors), start_new_session=True,
                            restore_signals=job.is_tool)


class Comparison(ctypes.Structure):
    """libseccomp's scmp_arg_cmp."""

    _fields_ = [("argument", ctypes.c_uint), ("operation", ctypes.c_int), ("mask", ctypes.c_uint64),
                ("value", ctypes.c_uint64)]


def filter_against_new_processes() -> bytes:
    """The limits on time and memory watch one process. Threads share its memory, and the sanitizer needs them."""
    allow, refuse, masked_equals, shares_memory = 0x7FFF0000, 0x50000 | errno.ENOSYS, 7, 0x100
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(seccomp.seccomp_init(allow))
    for name in (b"fork", b"vfork", b"clone3", b"clone", b"shmget", b"memfd_create", b"keyctl", b"add_key"):
        seccomp.seccomp_rule_add_array(rules, refuse, seccomp.seccomp_syscall_resolve_name(name), int(name == b"clone"),
                                       ctypes.byref(Comparison(0, masked_equals, shares_memory, 0)))
    with tempfile.TemporaryFile() as file:
        seccomp.seccomp_export_bpf(rules, file.fileno())
        seccomp.seccomp_release(rules)
        file.seek(0)
        return file.read()
