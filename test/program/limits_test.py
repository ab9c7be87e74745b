"""Plays presets with keys at the ends of their ranges, under a cap on memory and on processor time.

It tries each key of the schema alone, and a seeded choice of pairs. UFO_SOAK_PAIRS says how many.
"""
import json
import os
import random
import resource
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import PROGRAM, ROOT, ProgramTest

SCHEMA = json.loads((ROOT / "data/preset.schema.json").read_text())
BASE = """
disks:
  a: { color: red, size: 0.5, burst: 1, split: { into: b, count: 1 } }
  b: { color: blue, size: 0.5 }
launchers: { a: { x: [0, 1], y: [0, 1], angle: [0, 360] } }
obstacles: { a: { x: 0.5, y: 0.5 } }
rounds: [{ speed: 1, count: 30, delay: 0 }]
cards:
  a:
    name: A
    cost: 0
    effects: [{ effect: well }, { effect: lightning }, { effect: gamble }, { effect: wide }, { effect: volatile }]
deck: { start: [a, a] }
"""
SUSTAINED = "rounds.1={ speed: 1, sustain: 30, seconds: 9, delay: 0 }"
CROWD = ("rounds.1.count=10000", "disks.a.size=0.1")


def ends(schema, path=()):
    """Each number's maximum, and its minimum if that is below 0, as a --set."""
    if "maximum" in schema:
        for end in {schema["maximum"], schema["minimum"] if schema["minimum"] < 0 else schema["maximum"]}:
            yield f"{'.'.join(path)}={end}"
    for option in schema.get("anyOf", [])[:1]:
        yield from ends(option, path)
    for name, inner in schema.get("properties", {}).items():
        yield from ends(inner, (*path, name)) if name != "armor" else ()
    for key, name in (("additionalProperties", "a"), ("items", "1")):
        if isinstance(schema.get(key), dict):
            yield from ends(schema[key], (*path, name))


SETTINGS = sorted({*ends(SCHEMA), "world.motion=kinematic", "world.height=2", "disks.a.size=0.1",
                   "cards.a.effects.1.pull=100", "cards.a.effects.1.radius=100", "cards.a.effects.2.jumps=20",
                   "cards.a.effects.2.reach=100", "cards.a.effects.3.penalty=1000000",
                   "cards.a.effects.4.radius=20", "cards.a.effects.5.radius=50"})


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))


class Limits(ProgramTest):
    def fault_of(self, number, settings):
        """A preset may be refused, with a cause. If it is not, it plays and its replay verifies."""
        if any(".sustain=" in one or one.startswith("rounds.1.seconds=") for one in settings):
            settings = (SUSTAINED, *settings)
        sets = [word for one in settings for word in ("--set", one)]
        replay = f"{number}.replay"
        commands = (["check", "a.yaml", *sets],
                    ["simulate", "a.yaml", *sets, "--bot", "perfect", "--ticks", "90", "--record", replay],
                    ["replay", replay, "--verify"])
        for command in commands:
            done = subprocess.run([PROGRAM, *command], cwd=self.folder, env=self.env, capture_output=True, text=True,
                                  preexec_fn=capped)
            if command[0] == "check" and done.returncode == 1 and "hit-ufo: error" not in done.stderr:
                return "refused"
            if done.returncode != 0:
                return f"{settings}: {command[0]} gave {done.returncode}: {done.stderr[-300:]}"
        return None

    def try_all(self, cases):
        (self.folder / "a.yaml").write_text(BASE)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(self.fault_of, range(len(cases)), cases))
        self.assertEqual([result for result in results if result not in (None, "refused")], [])
        self.assertGreater(results.count(None), 0.8 * len(cases))

    def test_each_limit_alone(self):
        self.assertGreater(len(SETTINGS), 60)
        self.try_all([(setting,) for setting in SETTINGS])

    def test_pairs_of_limits(self):
        pairs = [(one, other) for one in SETTINGS for other in SETTINGS if one < other]
        self.try_all(random.Random(1).sample(pairs, min(len(pairs), int(os.environ.get("UFO_SOAK_PAIRS", 100)))))

    def test_a_full_sky_bursts_in_memory_that_grows_with_the_disks(self):
        self.try_all([(*CROWD, "disks.a.burst=100", "rounds.1.speed=0", "disks.a.split=null", mode)
                      for mode in ("world.motion=physics", "world.motion=kinematic")])

    def test_a_full_sky_at_top_speed_or_inside_a_rock(self):
        self.try_all([(*CROWD, "rounds.1.speed=110"), (*CROWD, "obstacles.a.size=50")])


if __name__ == "__main__":
    unittest.main()
