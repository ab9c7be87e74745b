"""Installs the game, and plays it from where it was moved to."""
import shutil
import subprocess
import unittest

from harness import PROGRAM, ROOT, ProgramTest


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Package(ProgramTest):
    def play(self, prefix, status=0):
        return self.unseen("play", "classic", "--bot", "perfect", "--mute", "--frames", 1400, "--trace", "t",
                           program=prefix / "bin/hit-ufo", status=status)

    def test_an_install_runs_after_a_move_and_names_a_missing_resource(self):
        output("cmake", "--install", PROGRAM.parent, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "my games 打飞碟")
        self.assertNotIn(bytes(ROOT), (prefix / "bin/hit-ufo").read_bytes())
        self.play(prefix)

        resources = prefix / "share/hit-ufo/resources"
        (resources / "art/scenery/farm.svg").unlink()
        self.assertIn("farm.svg", self.play(prefix, status=1).stderr)
        shutil.rmtree(resources)
        self.assertIn("en.yaml", self.play(prefix, status=1).stderr)

    def test_the_deb_unpacks_elsewhere_and_plays_a_game(self):
        output("cpack", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", self.folder)
        (deb,) = self.folder.glob("*.deb")
        depends = output("dpkg-deb", "--field", deb, "Depends")
        for package in ("fonts-inter", "fonts-wqy-microhei", "libbox2d2", "libsdl2-mixer", "libyaml-cpp"):
            self.assertIn(package, depends)

        output("dpkg-deb", "--extract", deb, self.folder / "root")
        prefix = self.folder / "root/usr"
        for file in ("applications/hit-ufo.desktop", "icons/hicolor/scalable/apps/hit-ufo.svg", "man/man6/hit-ufo.6.gz"):
            self.assertGreater((prefix / "share" / file).stat().st_size, 0)
        self.play(prefix)
        self.assertIn("GameOver", (self.folder / "t").read_text())


if __name__ == "__main__":
    unittest.main()
