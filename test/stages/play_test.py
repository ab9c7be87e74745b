"""Plays each stage and each naive version. windows_test.py runs all of this again under Wine."""

import math
import re
import struct
import subprocess
import sys
import time

import rig
from rig import RULES, Stopped, one_round

sys.path.append(str(rig.HERE.parent / "program"))
from harness import find_window  # noqa: E402

GOLD, RED = 0xFFC861, 0xFF7068


def play_through(game):
    """Hits every disk. Gives each one's round, trial, first two sightings and points."""
    disks, arriving = [], {}
    while not game.text("Play again"):
        if game.saucers and not arriving:
            arriving = {"round": game.number("Round"), "trial": game.number("Trial"), "first": game.saucers[0]}
            arriving["second"] = game.do("frame").saucers[0]
        elif arriving and 20 < game.saucers[0].x < 940:
            score = game.number("Score")
            game.do("click", *game.saucers[0][:2])
            disks.append(arriving | {"points": game.number("Score") - score})
            arriving = {}
        else:
            game.do("frame")
    return disks


def speed_of(disk):
    return math.dist(disk["first"][:2], disk["second"][:2]) * 50


def angle_of(disk):
    return math.degrees(math.asin((disk["first"].y - disk["second"].y) * 50 / speed_of(disk)))


def meetings(game):
    """For each trial of two disks from opposite sides, whether they passed each other."""
    while not game.text("Play again"):
        game.until(lambda: len(game.saucers) == 2)
        start = game.saucers[0].x - game.saucers[1].x
        if abs(start) > 500:
            game.do("wait", 1.6)
            yield start * (game.saucers[0].x - game.saucers[1].x) < 0
        while game.saucers:
            game.do("click", *game.saucers[0][:2])
        game.until(lambda: not game.text("+") and not game.text("Lost"))
        game.do("frame")


class Play(rig.Rig):
    has_box2d_checks = True

    def test_every_stage_paints_a_saucer_on_the_sky(self):
        for stage in range(1, 9):
            with self.subTest(stage):
                game = self.start(stage)
                game.next_saucer()
                pixel = game.photograph()
                x, y, size, colour = game.saucers[0]
                hull, corner = pixel(x + size * 0.4, y), pixel(x - size * 0.47, y - size * 0.22)
                for light, tint in zip(hull, colour.to_bytes(3, "big")):
                    self.assertAlmostEqual(light / tint, 0.88, delta=0.12)
                self.assertEqual(corner, pixel(480, y - size * 0.22))
                self.assertGreater(pixel(480, 5)[2], pixel(480, 5)[0] + 30)
                lit = sum(min(pixel(x, y)) > 220 for x in range(40, 160) for y in range(15, 45))
                self.assertEqual(lit > 100, stage > 1, "the score")

    def test_a_hit_scores_once_and_a_miss_nothing(self):
        for stage in range(2, 9):
            with self.subTest(stage):
                game = self.start(stage)
                x, y, size, _ = game.next_saucer()
                self.assertEqual(game.do("click", x + size * 0.45, y + size * 0.22).number("Score"), 0)
                points = game.shoot().number("Score")
                self.assertEqual(points, 10 if stage < 4 else int(game.text("+").text))
                self.assertEqual(game.do("click", x, y).do("wait", 0.4).number("Score"), points)

    def test_five_losses_end_the_game_and_the_button_begins_anew(self):
        for stage in range(3, 9):
            with self.subTest(stage):
                game = self.start(stage)
                opening = game.texts
                game.shoot(11).until(lambda: game.text("Game over"))
                self.assertEqual(game.number("Lives"), 0)
                self.assertTrue(game.do("click", 480, 400).do("wait", 1).text("Game over"))
                game.play_again()
                self.assertEqual(game.texts[:4], opening[:4])
                self.assertEqual(len(game.saucers), stage == 3)

    def test_a_stall_costs_no_life(self):
        game = self.start(8)
        game.next_saucer()
        self.assertEqual(game.do("display", 1).do("wait", 30).number("Lives"), 5)

    def test_four_rounds_of_ten_trials_grow_harder_and_end_in_a_win(self):
        for stage in range(4, 9):
            with self.subTest(stage):
                game = self.start(stage)
                disks = play_through(game)
                self.assertEqual(list(dict.fromkeys((disk["round"], disk["trial"]) for disk in disks)),
                                 [(round, trial) for round in range(1, 5) for trial in range(1, 11)])
                rounds = [[disk for disk in disks if disk["round"] == round] for round in range(1, 5)]
                for measure in (lambda disk: -disk["first"].size, speed_of):
                    means = [sum(map(measure, round)) / len(round) for round in rounds]
                    self.assertEqual(means, sorted(means))
                self.assertEqual(rounds, sorted(rounds, key=len))
                self.assertTrue(game.text("You win!"))
                self.assertTrue(game.text(f"{sum(disk['points'] for disk in disks)} points"))
                if stage == 5:
                    self.assertLessEqual(game.number("Built"), 4)

    def test_each_disk_is_drawn_at_random_from_its_rounds_rule(self):
        rules = one_round(disks="[gold, red]", size="[60, 90]", place="[100, 300]", speed="[300, 500]",
                          angle="[10, 40]", count="[1, 3]")
        disks, others = (play_through(self.start(8, seed=seed, rules=rules)) for seed in (1, 2))
        self.assertNotEqual(disks, others)
        disks += [disk | {"trial": disk["trial"] + 10} for disk in others]
        self.assertEqual({disk["first"].colour for disk in disks}, {GOLD, RED})
        self.assertEqual({disk["first"].x < 480 for disk in disks}, {True, False})
        self.assertEqual({sum(disk["trial"] == trial for disk in disks) for trial in range(1, 21)}, {1, 2, 3})
        for low, high, measure in (
                (60, 90, lambda disk: disk["first"].size), (100, 300, lambda disk: 500 - disk["first"].y),
                (300, 500, speed_of),
                (10, 40, angle_of)):
            shares = sorted((measure(disk) - low) / (high - low) for disk in disks)
            self.assertTrue(-0.05 < shares[0] < 0.25 and 0.75 < shares[-1] < 1.05, (low, high, shares))

    def test_the_score_depends_on_colour_size_and_speed(self):
        for keys, points in (({}, 10), ({"disks": "[red]"}, 30), ({"size": 50}, 20), ({"speed": 600}, 20)):
            self.assertEqual(self.start(8, rules=one_round(**keys)).shoot().number("Score"), points)

    def test_one_disk_flies_alike_by_formula_and_by_physics(self):
        ends = [self.start(8, rules=one_round(flight=flight)).do("wait", 3.5).saucers[0]
                for flight in ("kinematic", "physics")]
        self.assertLess(math.dist(ends[0][:2], ends[1][:2]), 2)

    def test_disks_collide_only_with_physics(self):
        for flight in ("kinematic", "physics"):
            rules = one_round(flight=flight, count=2, size=200, place=250, angle=35, speed=400)
            self.assertEqual(set(meetings(self.start(8, rules=rules))), {flight == "kinematic"})

    def test_a_new_game_reads_the_file_again(self):
        game = self.start(8)
        (game.folder / "rules.yaml").write_text(one_round(size=44))
        self.assertEqual(game.play_again().next_saucer().size, 44)

    def test_a_file_as_windows_saves_it_reads_like_a_clean_one(self):
        text = "# 飞碟\n" + RULES.replace("gold", "金色")
        for data in (text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16"), text.encode("gbk")):
            self.assertEqual(self.start(8, rules=data).next_saucer(), self.start(8).next_saucer())

    def test_a_bad_file_is_refused_with_its_line_and_its_cause(self):
        for old, new, complaint in (
                ("size: [110", "szie: [110", "11: the key 'szie' is unknown or repeated"),
                ("    place: [150", "    size: [150", "12: the key 'size' is unknown or repeated"),
                ("    count: [2, 2]\n", "", "17: the key 'count' is missing"),
                ("size: [110, 130]", "size:", "11: the key 'size' has no value"),
                ("size: [110, 130]", "size: 110", "11: expected a range"),
                ("[110, 130]", "[110，130]", "11: expected a range"),
                ("[110, 130]", "[130, 110]", "11: expected a whole number, 130 to 200"),
                ("[110, 130]", "[big, 130]", "11: expected a whole number, 20 to 200"),
                ("[110, 130]", "[.nan, 130]", "11: expected a whole number"),
                ("[1, 1]", "[1.5, 2]", "15: expected a whole number, 1 to 10"),
                ("red: 123", "red: 256", "4: expected a whole number, 0 to 255"),
                ("  gold: {", "  green: {", "5: repeated name"),
                ("[green, gold]", "[green, glod]", "17: no disk is named 'glod'"),
                ("[green]", "green", "10: expected a list of disks"),
                ("[green]", "[]", "10: expected a list of disks"),
                ("flight: kinematic", "flight: magic", "16: expected physics or kinematic"),
                ("    size: [110", "\tsize: [110", "11: end of map not found. Check the indent"),
                (RULES, "", "1: the file is missing or empty"),
                (RULES, "words", "1: expected keys and values"),
                ("  gold: {", "  blue: { rde: 9 }\n  gold: {", "5: the key 'rde' is unknown"),
                ("[green]", "{ a: b }", "10: expected a list of disks"),
                (RULES, "disks: {}\nrounds:\n  size: 1", "3: expected a list of rounds"),
                (RULES, "disks: [a]\nrounds: []", "1: expected disks"),
                (RULES, "disks: {}\nrounds: []", "2: expected a list of rounds")):
            with self.subTest(new), self.assertRaisesRegex(Stopped, re.escape(f"status 1: rules.yaml:{complaint}")):
                self.start(8, rules=RULES.replace(old, new, 1))

    def test_the_real_program_names_a_missing_file(self):
        for stage, name in ((1, "sky.bmp"), (2, "saucer.bmp"), (8, "rules.yaml")):
            folder = self.folder_for(stage)
            (folder / name).unlink()
            program = self.launch(f"{stage}-0/game.exe", folder)
            self.assertEqual(program.wait(60), 1)
            self.assertIn(name, program.stdout.read())

    def test_the_real_window_takes_a_real_click(self):
        def screen():
            data = subprocess.run(["xwd", "-silent", "-id", window], check=True, capture_output=True).stdout
            header, line, colours = (struct.unpack_from(">I", data, place)[0] for place in (0, 48, 76))
            return lambda x, y: struct.unpack_from("3B", data, header + 12 * colours + y * line + x * 4)

        def score_width(pixel):
            return len({x for x in range(200) for y in range(20, 40, 4) if min(pixel(x, y)) > 220})

        self.launch("8-0/game.exe", self.folder_for(8, one_round(size=200, speed=200, angle=70)))
        window = find_window("--name", "^Hit UFO$")
        widths, deadline = [], time.monotonic() + 60
        while len(set(widths) - {0}) < 2:
            self.assertLess(time.monotonic(), deadline, "the score never changed")
            pixel = screen()
            widths.append(score_width(pixel))
            green = [(x, y) for x in range(0, 960, 16) for y in range(0, 540, 16)
                     if pixel(x, y)[1] > pixel(x, y)[2] + 60]
            if len(green) > 20:
                x, y = (str(sum(part) // len(green)) for part in zip(*green))
                subprocess.run(["xdotool", "mousemove", "--window", window, x, y, "click", "1"], check=True)

    # Each naive version fails as its page says, and the stage itself does not.

    def test_naive_1_flies_faster_on_a_faster_display(self):
        def seconds_to_cross(naive, hertz):
            game = self.start(1, naive).do("display", hertz)
            return 1080 / -(game.saucers[0].x - game.do("wait", 1).saucers[0].x)

        for naive, hertz, seconds in ((1, 30, 9), (1, 120, 2.25), (0, 30, 4.5), (0, 120, 4.5)):
            self.assertAlmostEqual(seconds_to_cross(naive, hertz), seconds, delta=0.05)

    def test_naive_2_misses_the_left_half_and_hits_the_empty_sky(self):
        for naive in (0, 1):
            for across, down, is_on_it in ((-40, 0, True), (0, -20, True), (90, 45, False)):
                game = self.start(2, naive)
                x, y, *_ = game.next_saucer()
                self.assertEqual(game.do("click", x + across, y + down).number("Score") > 0, is_on_it != naive)

    def test_naive_3_keeps_its_speed_after_a_restart(self):
        for naive, speed in ((1, 480), (0, 240)):
            game = self.start(3, naive).shoot(6).play_again()
            self.assertEqual((game.number("Score"), game.number("Lives")), (0, 5))
            self.assertAlmostEqual(-(game.saucers[0].x - game.do("wait", 1).saucers[0].x), speed, delta=3)

    def test_naive_4_scores_once_for_each_frame(self):
        for naive, hertz, times in ((1, 60, 30), (1, 30, 15), (0, 60, 1), (0, 30, 1)):
            game = self.start(4, naive).do("display", hertz).shoot()
            points = int(game.text("+").text)
            self.assertAlmostEqual(game.do("wait", 1).number("Score") / points, times, delta=naive * 2)

    def test_naive_5_builds_a_disk_for_each_launch(self):
        self.assertEqual([self.start(5, naive).shoot(10).number("Built") for naive in (1, 0)], [10, 1])

    def test_naive_5_reuses_a_disk_that_is_still_hit(self):
        for naive in (2, 0):
            game = self.start(5, naive).shoot()
            game.until(lambda: game.saucers or game.number("Round") == 2)
            self.assertEqual(game.number("Round"), 2 if naive else 1)

    def test_naive_6_crashes_when_the_first_flight_ends(self):
        for end in (lambda game: game.shoot(), lambda game: game.until(lambda: game.text("Lost"))):
            end(self.start(6))
            game = self.start(6, naive=1)
            game.next_saucer()
            with self.assertRaisesRegex(Stopped, "status (?![01]:)"):
                end(game)

    def test_naive_7_lets_disks_pass_through_each_other(self):
        def deepest_overlap(naive, seed):
            game, deepest = self.start(7, naive, seed).shoot(10), 0
            for _ in range(10):
                game.until(lambda: len(game.saucers) == 2)
                while len(game.saucers) == 2 and game.saucers[0].y < 440 and 0 < game.saucers[0].x < 960:
                    a, b = game.saucers
                    deepest = max(deepest, min(0.45 * (a.size + b.size) - abs(a.x - b.x),
                                               0.2 * (a.size + b.size) - abs(a.y - b.y)))
                    game.do("frame")
                while game.saucers:
                    game.do("click", *game.saucers[0][:2])
            return deepest

        self.assertGreater(max(deepest_overlap(1, seed) for seed in (1, 2, 3)), 25)
        self.assertLess(max(deepest_overlap(0, seed) for seed in (1, 2, 3)), 4)

    def test_naive_7_destroys_a_body_during_its_contact(self):
        def land(game):
            game.until(lambda: game.text("Lost") or (game.saucers and game.saucers[0].y > 470))
            return game.do("wait", 0.3)

        self.assertTrue(land(self.start(7)).text("Lost"))
        if self.has_box2d_checks:
            with self.assertRaisesRegex(Stopped, re.escape("IsLocked() == false")):
                land(self.start(7, naive=2))
        else:
            self.assertLess(land(self.start(7, naive=2)).saucers[0].y, 460)

    def test_naive_8_ignores_the_file(self):
        rules = RULES.replace("[110, 130]", "[40, 50]")
        self.assertGreaterEqual(self.start(8, naive=1, rules=rules).next_saucer().size, 110)
        self.assertLessEqual(self.start(8, rules=rules).next_saucer().size, 50)
