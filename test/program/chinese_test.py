"""All that is said about a designer's files has its Chinese, and the commands speak it."""
import json
import re
import unittest

from harness import ROOT, ProgramTest

SPEAKING = """engine/config engine/picture engine/platform/SoundFormats.cpp storage controller/step controller/card
    model/preset tools/report tools/ReplayCheck.cpp app""".split()
# These hold the words of formats, and no messages.
SILENT = {"PlainSvg.cpp", "OldScoreIds.cpp", "Challenge.cpp"}
NO_PROSE = re.compile(r"""^<|\w="|^'[^']*'$|^\[.*]$|^ zh:$|^data: "$|^# (A game of|yaml-language)|Watch it with"""
                      r"|^(Hit UFO|standard output)$|^hit-ufo(: \w+:)? [{}:\s]+$|^ (required |missing\n)$")
TOKEN = re.compile(r"""//.*|'(?:\\.|[^'\\])'|#include.*|(?P<text>(?:(?:R"\([\s\S]*?\)"|"(?:\\.|[^"\\])*")\s*)+)""")
PIECE = re.compile(r'R"\(([\s\S]*?)\)"|"((?:\\.|[^"\\])*)"')
CHINESE = re.compile("[\u4e00-\u9fff]")
TEMPLATES = [*ROOT.glob("data/*.yaml"), *ROOT.glob("data/examples/*.yaml"),
             ROOT / "resources/starter.yaml", ROOT / "resources/first-steps.yaml"]


def translations():
    texts = [json.loads(line[6:]) for file in (ROOT / "resources/strings/zh").glob("*.yaml")
             for line in file.read_text().splitlines() if line.startswith(("- en: ", "  zh: "))]
    return dict(zip(texts[::2], texts[1::2], strict=True))


def unescaped(text):
    return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], text)


def texts_in(code):
    """Each string of the C++, and the code just before it."""
    for token in TOKEN.finditer(code):
        if token["text"]:
            yield "".join(raw or unescaped(plain) for raw, plain in PIECE.findall(token["text"])), \
                code[:token.start()][-200:].rstrip()


def is_message(text, before):
    has_words = re.search(r"[A-Za-z]{2}[,:]? | [A-Za-z]{2}|^[A-Z][a-z]+\.$", text) and not NO_PROSE.search(text)
    return bool(has_words or before.endswith("Tr("))


def english_in(text):
    """Three English words in a row, outside quotes, lists and the user's own lines."""
    lines = [line for line in text.splitlines() if not re.match(r" *\d* \|", line)]
    return re.findall(r"[A-Za-z]+ [a-z]+ [a-z]+", re.sub(r"'[^']*'|`[^`]*`", "", "\n".join(lines)))


class Table(unittest.TestCase):
    def setUp(self):
        self.table = translations()
        paths = [ROOT / top / part for top in ("headers", "source") for part in SPEAKING]
        files = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
        self.texts = [pair for file in files if file.name not in SILENT for pair in texts_in(file.read_text())]
        self.comments = {comment for file in TEMPLATES for comment in re.findall(r"(?<!\S)# .*", file.read_text())}

    def test_every_message_has_a_translation(self):
        messages = [text for text, before in self.texts if is_message(text, before)]
        self.assertGreater(len(messages), 700)
        self.assertEqual([text for text in messages if text not in self.table], [])

    def test_no_message_is_put_together_before_it_is_translated(self):
        self.assertEqual([text for text, before in self.texts
                          if is_message(text, before) and before.endswith(("fmt::format(", "+"))], [])

    def test_every_comment_of_a_template_has_one_and_names_no_command(self):
        self.assertEqual(self.comments - set(self.table), set())
        self.assertEqual([text for text in self.comments if re.search(r"hit-ufo|\./run|docs/| --\w", text)], [])

    def test_no_comment_is_kept_that_no_template_has(self):
        known = self.comments | {text for text, _ in self.texts}
        self.assertEqual([text for text in self.table if text.startswith("# ") and text not in known], [])

    def test_a_translation_takes_the_same_values(self):
        def values(text):
            return sorted(re.findall(r"(?<!{){\d?(:[^}]*)?}", text))
        self.assertEqual([english for english, chinese in self.table.items() if values(english) != values(chinese)], [])

    def test_a_new_message_would_be_found(self):
        code = '''AddError(list, place, "this is " /**/, Tr("Round")); // "no text"\n Find("key");'''
        self.assertEqual([text for text, before in texts_in(code) if is_message(text, before)], ["this is ", "Round"])


class Commands(ProgramTest):
    def test_each_mistake_is_told_in_chinese_at_the_same_place(self):
        text = (ROOT / "data/examples/formation.yaml").read_text()
        slips = [(": ", "："), (": ", ":"), (", ", "，"), (" }", ""), ("  ", "\t"), ("- ", "-"), ("do: ", "do: x"),
                 ("disk: ", "disk: x"), ("size", "sise"), ("0.", "9999."), ("0.", "0,"), ("[", "[[")]
        slips += [(found, "") for found in re.findall(r"(?m)^ *(?:\w+: .*|- \{.*)\n", text)]
        names = []
        for old, new in slips:
            for start in (400, len(text) // 2):
                names.append(f"{len(names)}.yaml")
                (self.folder / names[-1]).write_text(text[:start] + text[start:].replace(old, new, 1))
        english, chinese = (self.game("check", *names, "none.yaml", "--lang", language, status=1).stderr
                            for language in ("en", "zh"))
        headline = re.compile(r"(?m)^(\S+ (?:error|warning):) (.*)")
        self.assertGreater(len({cause for _, cause in headline.findall(english)}), 25)
        self.assertEqual([place for place, _ in headline.findall(chinese)],
                         [place for place, _ in headline.findall(english)])
        self.assertEqual([cause for _, cause in headline.findall(chinese) if not CHINESE.search(cause)], [])
        self.assertEqual(english_in(chinese), [])
        self.assertNotEqual(english_in(english), [])

    def test_help_and_wrong_usage_are_in_chinese(self):
        for command in ("", "play", "simulate", "check", "new", "schema", "replay"):
            words = self.game(*command.split(), "--help", "--lang", "zh").stdout
            self.assertEqual(re.findall(r"[A-Z][a-z]+\b(?<!Hit)(?<!Schema)|REQUIRED", words), [], command)
        for words in ("check", "check a --oops", "play a b c", "play --seed", "play --seed x", "play --bot x",
                      "play --seed 1 --seed 2", "play --seed 1 --daily", "play --screenshot a.png", "play --set a",
                      "play --frames 1 --click 1,2", "play --frames 1 --click a,b,c", "simulate --sweep a="):
            command, *rest = words.split()
            told = self.game(command, "--lang=zh", *rest, status=2).stderr
            self.assertRegex(told.splitlines()[0], CHINESE, words)
            self.assertEqual(re.findall(r"[A-Za-z]+ [a-z]+", re.sub(r"\b[abc]\b|--\w+", "", told)), [], words)

    def test_the_last_language_that_is_asked_for_counts(self):
        self.assertNotRegex(self.game("--lang", "zh", "check", "none", "--lang", "en", status=1).stderr, CHINESE)
        self.assertRegex(self.game("--lang", "en", "check", "none", "--lang=zh", status=1).stderr, CHINESE)

    def test_the_report_and_its_chart_are_in_chinese(self):
        for name in ("lesson", "quiz"):
            report = self.game("simulate", name, "--lang", "zh", "--chart", "c.svg").stdout
            labels = "\n".join(re.findall(r">([^<]+)</text>", (self.folder / "c.svg").read_text()))
            for text in (report, labels):
                self.assertRegex(text, "机器人")
                self.assertEqual(re.findall(r"[A-Za-z]+ [a-z]+|[A-Z][a-z]+", text), [])

    def test_the_chinese_schema_and_reference_are_those_that_the_game_writes(self):
        schema, reference = (self.game("schema", "--lang", "zh", *more).stdout for more in ([], ["--markdown"]))
        self.assertEqual(schema, (ROOT / "data/preset.schema.zh.json").read_text())
        self.assertEqual(reference, (ROOT / "docs/zh/presets.md").read_text())
        self.assertEqual([line for line in schema.splitlines()
                          if '"description": "' in line and not CHINESE.search(line)], [])
        self.assertEqual(english_in(reference), [])

    def test_a_new_preset_has_chinese_comments_and_is_the_same_game(self):
        for source in ([], ["--from", "quiz"]):
            for language in ("en", "zh"):
                (self.folder / f"{language}.yaml").unlink(missing_ok=True)
                self.game("new", f"{language}.yaml", "--lang", language, *source)
            comments = re.findall(r"(?<!\S)# (?!yaml-).*", (self.folder / "zh.yaml").read_text())
            self.assertGreater(len(comments), 5)
            self.assertEqual([comment for comment in comments if not CHINESE.search(comment)], [])
            self.assertEqual(*(self.game("check", "--print", f"{language}.yaml").stdout for language in ("en", "zh")))


if __name__ == "__main__":
    unittest.main()
