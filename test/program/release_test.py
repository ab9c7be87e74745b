"""What a user gets: the Debian package, and a clone made on Windows."""
import shutil
import subprocess
import unittest

from harness import PROGRAM, ROOT, ProgramTest


class Release(ProgramTest):
    def test_lintian_finds_no_error_in_the_deb(self):
        self.game("--config", PROGRAM.parent / "CPackConfig.cmake", "-B", self.folder, program="cpack")
        (deb,) = self.folder.glob("*.deb")
        report = subprocess.run(["lintian", "--fail-on", "error", deb], capture_output=True, text=True)
        self.assertEqual(report.returncode, 0, report.stdout + report.stderr)

    def test_a_clone_with_autocrlf_has_the_same_bytes(self):
        names = [".gitattributes", "run", "CMakeLists.txt", "data/arcade.yaml", "test/samples/replay-1.yaml",
                 "docs/images/play.png", "source/course/debugger/start"]
        for name in names:
            (self.folder / "a" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.folder / "a" / name)
        for command in ("init a", "-C a add .", "-C a -c user.name=a -c user.email=a commit -m a",
                        "clone -c core.autocrlf=true a b"):
            self.game(*command.split(), program="git")
        for name in names:
            self.assertEqual((self.folder / "b" / name).read_bytes(), (ROOT / name).read_bytes(), name)


if __name__ == "__main__":
    unittest.main()
