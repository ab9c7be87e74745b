"""Makes data/sounds and data/music from the notes below. The music needs `lame`.

python3 resources/build/sounds/make_sounds.py
"""

import array
import math
import random
import subprocess
import wave
from dataclasses import dataclass, replace
from pathlib import Path

DATA = Path(__file__).resolve().parents[3] / "data"
RATE = 22050

# The loudness of each overtone. With none, a note is noise that is cut off at its pitch.
PURE, BELL, REED, WOOD, NOISE = (1.0,), (1.0, 0.4, 0.0, 0.2), (1.0, 0.0, 0.33, 0.0, 0.2), (1.0, 0.0, 0.0, 0.35), ()


@dataclass(frozen=True)
class Note:
    overtones: tuple[float, ...]
    hertz: float
    seconds: float
    level: float = 0.4
    start: float = 0
    glide: float = 1  # Its last pitch, over its first.


SOUNDS = {
    "pop": [Note(PURE, 380, 0.1, 0.55, glide=2.6), Note(NOISE, 4000, 0.03, 0.25)],
    "chime": [Note(BELL, 1175, 0.35, 0.25), Note(PURE, 1760, 0.25, 0.12, 0.03)],
    "thud": [Note(PURE, 170, 0.16, 0.6, glide=0.4), Note(NOISE, 900, 0.05, 0.4)],
    "whoosh": [Note(NOISE, 600, 0.4, 0.7, glide=7), Note(REED, 220, 0.3, 0.08, glide=3)],
    "boom": [Note(NOISE, 1500, 0.7, 1.2, glide=0.08), Note(PURE, 90, 0.5, 0.45, glide=0.4)],
    "squish": [Note(NOISE, 2600, 0.2, 0.7, glide=0.15), Note(PURE, 260, 0.14, 0.35, 0.03, 2)],
    "quack": [Note((0.4, 0.7, 1.0, 0.8, 0.5), 330, 0.16, 0.15, start, 0.72) for start in (0, 0.17)],
    "crack": [Note(NOISE, 8000, 0.14, 0.6, glide=0.3), Note(WOOD, 1400, 0.06, 0.25), Note(NOISE, 5000, 0.1, 0.2, 0.07)],
    "zap": [Note(REED, 1500, 0.16, 0.22, glide=0.15)],
    "ding": [Note(BELL, hertz, 0.4, 0.22, 0.08 * index) for index, hertz in enumerate((784, 988, 1319))],
    "plop": [Note(PURE, 240, 0.13, 0.6, glide=2.2), Note(PURE, 520, 0.12, 0.25, 0.06, 1.5)],
    "plink": [Note(WOOD, 1047, 0.22, 0.3), Note(PURE, 2093, 0.1, 0.1)],
    "tink": [Note(BELL, 1568, 0.09, 0.22, glide=1.3)],
    "fizz": [Note(NOISE, 7000, 0.25, 0.45, glide=0.2), Note(REED, 600, 0.12, 0.1, glide=0.4)],
    "tap": [Note(WOOD, 620, 0.05, 0.4), Note(NOISE, 2500, 0.02, 0.3)],
    "buzz": [Note(REED, 147, 0.22, 0.3), Note(REED, 110, 0.4, 0.3, 0.18)],
}

# Seconds for a step, the melody's voice, the melody and the bass. A number is semitones from middle C, and a dot rests.
TUNES = {
    "ripple": (0.24, BELL, "9 12 16 19 . 16 12 . 5 9 12 16 . 14 12 . 7 12 16 19 . 21 19 . 7 11 14 19 . 16 14 . "
               "9 12 16 21 . 19 16 . 5 9 12 17 . 16 12 . 2 5 9 14 . 12 9 . 4 8 11 16 . . . .",
               "-15 -19 -12 -17 -15 -19 -22 -20"),
    "alert": (0.17, REED, "2 . 2 9 . 2 5 . 2 . 2 10 . 9 5 . 0 . 0 7 . 0 4 . 1 . 1 9 . 7 4 . "
              "2 . 14 . 12 . 9 . 10 . 14 . 12 10 9 . 7 . 10 . 9 7 5 . 4 . 9 . 1 . . .",
              "-22 -22 -26 -26 -24 -24 -27 -27 -22 -22 -26 -26 -29 -29 -27 -27"),
    "picnic": (0.22, WOOD, "9 . 12 9 5 . 7 9 10 . 14 10 7 . . . 7 . 12 7 4 . 5 7 9 . 12 17 12 . . . "
               "14 . 17 14 10 . 12 14 12 . 17 12 9 . . . 10 9 7 . 4 5 7 . 5 . 0 . 5 . . .",
               "-19 -12 -14 -17 -12 -17 -19 -12 -14 -19 -19 -15 -17 -12 -19 -19"),
    "cavern": (0.26, BELL,
               "4 . 11 16 . 11 7 . 0 . 7 12 . 16 11 . 2 . 9 14 . 9 6 . -1 . 6 11 . 14 . . "
               "4 . 11 19 . 16 11 . 0 . 12 16 . 19 16 . 9 . 12 16 . 12 9 . 6 . 11 15 . . . .",
               "-20 -24 -22 -25 -20 -24 -15 -25"),
    "siege": (0.19, REED,
              "0 . . 0 3 . 7 . 8 . 7 . 3 . . . -2 . . -2 2 . 5 . 7 . 5 . 2 . . . "
              "0 . . 7 12 . 10 . 8 . 12 . 15 . 12 . 5 . 8 . 7 . 5 3 2 . 7 . -1 . . .",
              "-24 -24 -28 -28 -26 -26 -29 -29 -24 -24 -28 -28 -19 -19 -29 -29"),
    "dustbowl": (0.16, REED,
                 "4 . 4 7 . 4 9 . 11 . 9 7 . 4 . . 2 . 2 5 . 2 7 . 9 . 7 5 . 4 . . "
                 "4 . 11 . 16 . 14 11 12 . 11 9 . 7 . . 5 . 9 . 12 . 11 9 8 . 5 . 4 . . . "
                 "16 . 16 14 . 11 . . 12 . 12 11 . 7 . . 9 . 9 7 . 5 . 4 5 . 8 . 11 . . .",
                 "-20 -13 -20 -13 -22 -15 -22 -15 -20 -13 -24 -17 -19 -12 -20 -13 -20 -13 -24 -17 -19 -12 -20 -20"),
    "polar": (0.14, BELL,
              "11 14 18 14 11 14 18 23 7 11 14 11 7 11 14 19 9 13 16 13 9 13 16 21 6 10 13 10 6 10 13 18 "
              "23 . 18 . 21 . 18 14 19 . 14 . 18 . 14 11 16 . 19 . 21 . 19 16 18 . 13 . 10 . 13 . "
              "11 . 23 . 22 . 18 . 7 . 19 . 18 . 14 . 4 . 16 . 19 . 23 . 18 . 22 . 25 . . .",
              "-25 -25 -29 -29 -27 -27 -30 -30 -25 -13 -29 -17 -20 -20 -18 -30 -25 -25 -29 -29 -20 -20 -18 -18"),
    "market": (0.2, WOOD,
               "7 9 12 . 9 7 4 . 7 . 9 7 4 2 0 . 2 4 7 . 9 . 7 4 2 . 4 . 2 . . . "
               "12 . 14 16 14 12 9 . 12 . 9 7 9 . 4 . 7 9 7 4 2 . 4 2 0 . 7 . 0 . . .",
               "-12 -17 -12 -15 -10 -15 -17 -17 -12 -17 -15 -20 -17 -10 -12 -12"),
    "ponder": (0.3, PURE, "7 . 11 . 14 . 11 . 12 . 9 . 4 . . . 9 . 12 . 16 . 12 . 14 . 9 . 6 . . . "
               "7 . 11 . 19 . 14 . 16 . 12 . 9 . . . 11 . 7 . 9 . 6 . 7 . . . . . . .",
               "-17 -12 -15 -10 -17 -12 -10 -17"),
}


def samples_of(note: Note) -> list[float]:
    dice, count = random.Random(1), int(note.seconds * RATE)
    samples, phase, noise = [], 0.0, 0.0
    for index in range(count):
        share = index / count
        turn = math.tau * note.hertz * note.glide ** share / RATE
        phase += turn
        noise += (dice.uniform(-1, 1) - noise) * (1 - math.exp(-turn))
        tone = sum(level * math.sin(phase * (number + 1)) for number, level in enumerate(note.overtones))
        samples.append((tone if note.overtones else noise) * note.level * min(1, index / 80) * (1 - share) ** 2)
    return samples


def write_wav(path: Path, notes: list[Note]) -> None:
    mix = [0.0] * (int(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        for index, sample in enumerate(samples_of(note), int(note.start * RATE)):
            mix[index] += sample
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", (int(math.tanh(sample) * 32767) for sample in mix)).tobytes())


def notes_of(line: str, first: Note, step: float) -> list[Note]:
    return [replace(first, hertz=first.hertz * 2 ** (int(word) / 12), start=index * step)
            for index, word in enumerate(line.split()) if word != "."]


def main() -> None:
    for name, notes in SOUNDS.items():
        write_wav(DATA / f"sounds/{name}.wav", notes)
    for name, (step, voice, melody, bass) in TUNES.items():
        bar = step * len(melody.split()) / len(bass.split())
        plain = DATA / f"music/{name}.wav"
        write_wav(plain, notes_of(melody, Note(voice, 261.63, 3 * step, 0.11), step)
                  + notes_of(bass, Note(BELL, 261.63, bar, 0.14), bar))
        subprocess.run(["lame", "--quiet", "-b", "32", plain, plain.with_suffix(".mp3")], check=True)
        plain.unlink()


if __name__ == "__main__":
    main()
