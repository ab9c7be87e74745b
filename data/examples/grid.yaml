# Aim training: three still targets on a grid, one new for each hit, for exactly 60 seconds.
# It shows a round's clock, and a rule that launches.
name: { en: Grid, zh: 九宫练枪 }
description:
  en: Three still targets and sixty seconds. Each hit brings another, and each miss costs.
  zh: 三个静止的靶，限时六十秒。每打中一个就补上一个，打空要扣分。

world: { gravity: 0, backdrop: arena, music: none }
sounds: { hit: chime }

counters:
  hits: { label: { en: Hits, zh: 命中 } }
  misses: { label: { en: Misses, zh: 打空 } }

disks:
  target: { image: bullseye, color: "#6be6ff", shape: ball, size: 2.4, points: 10, lifetime: 70 }

# One for each cell. A launch takes a cell that is free, and never the one just hit.
launchers:
  a1: { x: 0.35, y: 0.7, angle: 0 }
  a2: { x: 0.5, y: 0.7, angle: 0 }
  a3: { x: 0.65, y: 0.7, angle: 0 }
  b1: { x: 0.35, y: 0.48, angle: 0 }
  b2: { x: 0.5, y: 0.48, angle: 0 }
  b3: { x: 0.65, y: 0.48, angle: 0 }
  c1: { x: 0.35, y: 0.26, angle: 0 }
  c2: { x: 0.5, y: 0.26, angle: 0 }
  c3: { x: 0.65, y: 0.26, angle: 0 }

rounds:
  - title: { en: Sixty seconds, zh: 六十秒 }
    hint: { en: Smooth is fast. A streak multiplies., zh: 稳就是快。连续命中能提高倍率。 }
    intro: 2
    delay: 0.3
    seconds: 60
    steps:
      - { do: launch, count: 3 }
      - { do: wait, seconds: 50 }
      - { do: sound, name: round } # Ten seconds to go.

rules:
  - when: hit
    steps:
      - { do: count, counter: hits, add: 1 }
      # Without `from`, it would come out of the target that was hit.
      - { do: launch, from: [a1, a2, a3, b1, b2, b3, c1, c2, c3] }
  - when: missed
    steps:
      - { do: count, counter: misses, add: 1 }
      - { do: score, points: -5 }
  - { when: time, steps: [{ do: say, text: { en: Time!, zh: 时间到！ } }, { do: win }] }

scoring: { streak: { every: 10, max: 3 } }
