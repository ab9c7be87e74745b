# Fruit is dropped into a box, and two alike become the next size.
# It shows walls, a pile at rest, and rules that fire once for a pair.
name: { en: Merge, zh: 合成大西瓜 }
description:
  en: Drop fruit into the box. Two alike become the next. Grow a melon before three fall out.
  zh: 把水果丢进箱子，两个一样的会合成更大的。在掉出三个之前合成西瓜。

world: { gravity: 16, backdrop: pantry, music: market }
sounds: { shot: none, miss: none, collision: none, hit: plop, drop: thud }

counters:
  spills: { start: 3, min: 0, label: { en: Spills left, zh: 还能掉出 }, icon: heart }
  drops: {}

disks:
  floor: { color: "#c08c5c", shape: box, size: 9.6, height: 0.5, body: fixed, bounce: 0, glow: 0, resident: true }
  wall: { like: floor, size: 0.5, height: 8 }

  cherry:
    image: cherry
    color: "#ff6f8a"
    shape: ball
    size: 1.2
    points: 1
    bounce: 0.1
    friction: 0.4
    drag: 0.4
    glow: 0
    shot: pass
    lifetime: 3600
  plum: { like: cherry, image: plum, color: "#c08cff", size: 1.7, points: 3 }
  lime: { like: cherry, image: lime, color: "#d8f870", size: 2.2, points: 6 }
  persimmon: { like: cherry, image: persimmon, color: "#ffa23e", size: 2.9, points: 10 }
  pomegranate: { like: cherry, image: pomegranate, color: "#ff6257", size: 3.6, points: 20 }
  peach: { like: cherry, image: peach, color: "#ffb0a0", size: 4.4, points: 40 }
  watermelon: { like: cherry, image: watermelon, color: "#5fd06f", size: 5.4, points: 80 }

  # The next fruit hangs over the box until the click.
  next-cherry: { like: cherry, body: none, gravity: 0, flight: [{ do: run, script: drop, with: { as: cherry } }] }
  next-plum: { like: plum, body: none, gravity: 0, flight: [{ do: run, script: drop, with: { as: plum } }] }
  next-lime: { like: lime, body: none, gravity: 0, flight: [{ do: run, script: drop, with: { as: lime } }] }

scripts:
  offer:
    - { do: launch, disk: { next-cherry: 3, next-plum: 3, next-lime: 2 }, at: { x: 0.5, y: 0.8 }, speed: 0 }
  drop:
    - { do: wait, until: fired }
    - { do: move, to: shot, dx: [-0.05, 0.05], y: 0.8, seconds: 0.15, ease: out } # Or two could balance.
    - { do: sound, name: drop }
    - { do: count, counter: drops, add: 1 }
    - { do: become, disk: $as }
  merge:
    - { do: hurt, on: other } # Which scores its points.
    - { do: become, disk: $into }

rounds:
  - title: { en: Grow a melon, zh: 合成一个西瓜 }
    hint: { en: Click between the walls to drop it there., zh: 在两块挡板之间点击，水果就从那里落下。 }
    intro: 2
    steps:
      - { do: launch, disk: floor, at: { x: 0.5, y: 0.07 } }
      - { do: launch, disk: wall, at: { x: 0.5, y: 0.3 }, grid: { columns: 2, gap: 9.1 } }
      - { do: run, script: offer }
      - { do: wait, seconds: 3600 }

rules:
  - { when: counter, of: drops, steps: [{ do: wait, seconds: 0.7 }, { do: run, script: offer }] }
  - { when: collided, of: cherry, with: cherry, steps: [{ do: run, script: merge, with: { into: plum } }] }
  - { when: collided, of: plum, with: plum, steps: [{ do: run, script: merge, with: { into: lime } }] }
  - { when: collided, of: lime, with: lime, steps: [{ do: run, script: merge, with: { into: persimmon } }] }
  - { when: collided, of: persimmon, with: persimmon, steps: [{ do: run, script: merge, with: { into: pomegranate } }] }
  - { when: collided, of: pomegranate, with: pomegranate, steps: [{ do: run, script: merge, with: { into: peach } }] }
  - when: collided
    of: peach
    with: peach
    steps:
      - { do: run, script: merge, with: { into: watermelon } }
      - { do: score, points: 500 }
      - { do: say, text: { en: A melon!, zh: 大西瓜！ }, seconds: 3 }
      - { do: wait, seconds: 2 }
      - { do: win }
  - { when: escaped, steps: [{ do: count, counter: spills, add: -1 }, { do: sound, name: penalty }] }
  - when: counter
    of: spills
    if: { counter: spills, max: 0 }
    steps: [{ do: say, text: { en: Three fell out., zh: 掉出了三个。 } }, { do: lose }]
