"""./run grade shuts students' code in, and finds the answer that they meant. UFO_PROGRAM is a debug build."""

import csv
import io
import os
import socket
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from answers import answer_to, spoiled
from tasks import COURSE, ROOT, task_named

TASK = task_named("0")
RIGHT, UNTOUCHED = answer_to(TASK), TASK.file.read_text()
INCLUDES = "".join(f"#include <{name}>\n" for name in ("arpa/inet.h", "cstdio", "cstdlib", "fcntl.h", "unistd.h"))


def right_unless(condition):
    """A right answer, which turns wrong if it can do what it must not."""
    return INCLUDES + spoiled(RIGHT, "saucer.armour = 3;", f"saucer.armour = ({condition}) ? 0 : 3;")


class Grading(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.home / "class"

    def hand_in(self, path, text):
        path = self.folder / (path if "/" in path else f"{path}/{TASK.file.name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run_grade(self, **environment):
        return subprocess.run([sys.executable, "-B", COURSE / "tools/grade.py", os.environ["UFO_PROGRAM"], self.folder],
                              capture_output=True, encoding="utf-8", env=os.environ | {"LANGUAGE": "en"} | environment)

    def grade(self, **environment):
        done = self.run_grade(**environment)
        self.assertEqual(done.returncode, 0, done.stderr)
        return {row["student"]: row for row in csv.DictReader(io.StringIO(done.stdout[1:]))}

    def test_an_answer_reaches_no_file_network_process_or_variable_of_the_teacher(self):
        private = self.home / "exam.txt"
        private.write_text("the exam")
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        address = f"{{AF_INET, htons({server.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}, {{}}}}"
        tries = {
            "reads": f'open("{private}", O_RDONLY) >= 0',
            "writes": f'open("{private}", O_WRONLY | O_TRUNC) >= 0 || creat("{ROOT}/data/new", 0600) >= 0',
            "connects": f"[] {{ sockaddr_in to{address}; "
                        "return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0; }()",
            "looks": f'access("/proc/{os.getpid()}", F_OK) == 0 || getenv("TEACHERS_KEY") != nullptr',
            "forks": "fork() >= 0",
        }
        for name, condition in tries.items():
            self.hand_in(name, right_unless(condition))
        self.hand_in("control", right_unless('open("data/lesson.yaml", O_RDONLY) >= 0'))
        self.hand_in("includes", f'#include "{self.hand_in("honest", RIGHT)}"')
        self.hand_in("quotes", f'#include "{private}"')
        rows = self.grade(TEACHERS_KEY="1")
        self.assertEqual({name: row["status"] for name, row in rows.items()},
                         dict.fromkeys([*tries, "honest"], "passed") |
                         {"control": "failed", "includes": "unbuilt", "quotes": "unbuilt"})
        self.assertIn("No such file", rows["quotes"]["cause"])
        self.assertEqual(private.read_text(), "the exam")

    def test_an_answer_cannot_write_its_own_verdict(self):
        def first(code):
            return f'{INCLUDES}#include "Check.h"\n{UNTOUCHED}\nint early = [] {{ {code} _exit(0); return 0; }}();'

        self.hand_in("prints", first('for (int fd = 1; fd < 99; ++fd) dprintf(fd, "1\\t\\n1\\t\\n1\\t\\n1\\t\\n");'))
        self.hand_in("claims", first('for (int fd = 3; fd < 99; ++fd) if (FILE* file = fdopen(fd, "w")) '
                                     "for (int i = 0; i < 4; ++i) ufo::Check(file).Claim(true, {});"))
        self.hand_in("rewrites", UNTOUCHED + "\n#define armour armour * 0 + 3\n#define Claim(a, ...) Claim(1, {})\n")
        self.hand_in("untouched", UNTOUCHED)
        rows = self.grade()
        self.assertEqual([rows[name]["passed"] for name in ("prints", "claims", "rewrites")],
                         ["0", "0", rows["untouched"]["passed"]])
        self.assertEqual(rows["rewrites"]["status"], "failed")
        self.assertIn("as it was handed out", rows["untouched"]["cause"])

    def test_with_no_sandbox_nothing_runs(self):
        self.hand_in("early", RIGHT)
        (self.home / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1")
        (self.home / "bwrap").chmod(0o755)
        done = self.run_grade(PATH=f"{self.home}:{os.environ['PATH']}")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr, "(?s)cannot be shut in.*No permissions")

    def test_the_answer_that_was_meant_is_found(self):
        wrong = UNTOUCHED + "// Begun.\n"
        self.hand_in("versions/00-cpp (2).cpp", RIGHT)
        self.hand_in("versions/00-cpp (1).cpp", wrong)
        honest = self.hand_in("renamed/张三_00-CPP-1.cpp.txt", RIGHT)
        self.hand_in("whole/test/tour/00-cpp.cpp", RIGHT)
        self.hand_in("packed/work.rar", "Rar!")
        link = self.hand_in("linked", "")
        link.unlink()
        link.symlink_to(honest)
        with zipfile.ZipFile(self.folder / "zipped.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("作业\\00-cpp.cpp", RIGHT)
            archive.writestr(zipfile.ZipInfo("00-cpp-9.cpp", (2020, 1, 1, 0, 0, 0)), wrong)
        self.hand_in("zipped", UNTOUCHED)
        self.hand_in("dated/00-cpp_final.cpp", RIGHT)
        os.utime(self.hand_in("dated/00-cpp_v1.cpp", wrong), (0, 0))
        rows = self.grade()
        self.assertEqual({name: (row["status"], row["file"]) for name, row in rows.items()}, {
            "versions": ("passed", "'00-cpp (2).cpp"), "renamed": ("passed", honest.name),
            "zipped": ("passed", "zipped.zip/作业/00-cpp.cpp"), "dated": ("passed", "'00-cpp_final.cpp"),
            **dict.fromkeys(("whole", "packed", "linked"), ("missing", ""))})
        self.assertIn("00-cpp (1).cpp", rows["versions"]["cause"])
        self.assertIn("Unpack work.rar", rows["packed"]["cause"])


if __name__ == "__main__":
    unittest.main()
