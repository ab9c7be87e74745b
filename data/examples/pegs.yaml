# A ball falls through pegs, which light and go. A bucket gives it back.
# It shows fixed bodies, a sensor, `grid`, and a launch toward the click.
name: { en: Pegs, zh: 弹珠钉板 }
description:
  en: Aim the ball with a click, and light every star. Land it in the bucket to get it back.
  zh: 点击来瞄准弹珠，点亮所有的星星。弹珠落进桶里就能再用一次。

world: { gravity: 10, backdrop: grotto, music: cavern }
sounds: { shot: none, miss: none, collision: none, hit: tink }

counters:
  balls: { start: 10, reset: round, label: { en: Balls, zh: 弹珠 } }
  stars: { reset: round, label: { en: Stars, zh: 星星 } }
  flying: { reset: round }

disks:
  lit:
    image: peg-lit
    color: "#8fe0ff"
    shape: ball
    size: 0.95
    body: fixed
    shot: pass
    bounce: 0.7
    points: 10
    flight: [{ do: sound, name: ring }, { do: wait, seconds: 1.2 }, { do: hurt }]
    sounds: { ring: plink }
  lit-star: { like: lit, image: peg-star-lit, color: gold, points: 100 }
  peg:
    like: lit
    image: peg
    glow: 0
    flight: null
    rules: [{ when: collided, with: ball, steps: [{ do: become, disk: lit }] }]
  star:
    like: lit-star
    image: peg-star
    flight: null
    rules: [{ when: collided, with: ball, steps: [{ do: become, disk: lit-star }] }]

  ball: { image: marble, color: white, shape: ball, size: 0.7, bounce: 0.5, friendly: true, shot: pass, lifetime: 40 }
  wall: { color: "#2c4470", shape: box, size: 0.4, height: 24, body: fixed, bounce: 0.8, glow: 0, resident: true, layer: -1 }
  cannon: { image: cannon, shape: ball, size: 2, body: none, gravity: 0, glow: 0, resident: true, layer: 1 }
  bucket:
    image: bucket
    shape: box
    size: 3.6
    height: 1.2
    body: sensor
    glow: 0
    resident: true
    layer: 1
    flight:
      - do: repeat
        steps: [{ do: move, x: 0.76, seconds: 3, ease: smooth }, { do: move, x: 0.24, seconds: 3, ease: smooth }]

scripts:
  pegs: # Two grids, with one between the rows of the other.
    - { do: launch, disk: $mix, at: { x: 0.5, y: 0.45 }, grid: { columns: 9, rows: $rows, gap: 2.3, rise: 3.2 } }
    - { do: launch, disk: $mix, at: { x: 0.5, y: 0.45 }, grid: { columns: 8, rows: $between, gap: 2.3, rise: 3.2 } }
  spent:
    - { do: count, counter: flying, set: 0 }
    - { do: wait, seconds: 1.5 } # For the last pegs to go.
    - do: sequence
      if: { counter: balls, max: 0 }
      steps: [{ do: run, script: give-up, if: { counter: flying, max: 0 } }]
  give-up: [{ do: say, text: { en: Out of balls., zh: 弹珠用完了。 } }, { do: lose }]

rounds:
  - title: { en: The shallows, zh: 浅洞 }
    hint: { en: Click where the ball should fly. Light every star., zh: 点击弹珠要飞去的方向，点亮所有的星星。 }
    intro: 2.5
    steps: [{ do: run, script: pegs, with: { rows: 2, between: 1, mix: { peg: 2, star: 1 } } }]
  - title: { en: Deeper, zh: 深入 }
    intro: 1.5
    steps: [{ do: run, script: pegs, with: { rows: 3, between: 2, mix: { peg: 4, star: 1 } } }]
  - title: { en: The crystal hall, zh: 水晶大厅 }
    intro: 1.5
    steps: [{ do: run, script: pegs, with: { rows: 3, between: 4, mix: { peg: 5, star: 1 } } }]

rules:
  - when: start
    steps:
      - { do: launch, disk: wall, at: { x: 0.5, y: 0.6 }, grid: { columns: 2, gap: 22.6 } }
      - { do: launch, disk: cannon, at: { x: 0.5, y: 0.87 } }
      - { do: launch, disk: bucket, at: { x: 0.24, y: 0.05 } }
  - when: fired
    if: { counter: flying, max: 0 }
    steps:
      - do: sequence
        if: { counter: balls, min: 1 }
        steps:
          - { do: count, counter: flying, set: 1 }
          - { do: count, counter: balls, add: -1 }
          - { do: launch, disk: ball, at: { x: 0.5, y: 0.82 }, toward: shot, speed: 13 }
  - { when: escaped, of: ball, steps: [{ do: run, script: spent }] }
  - when: collided
    of: bucket
    with: ball
    steps:
      - { do: vanish, on: other }
      - { do: count, counter: balls, add: 1 }
      - { do: count, counter: flying, set: 0 }
      - { do: say, text: { en: Free ball!, zh: 奖励一球！ }, at: self }
      - { do: sound, name: rescue }
  - { when: launched, of: star, steps: [{ do: count, counter: stars, add: 1 }] }
  - when: hit
    of: lit-star
    steps:
      - { do: count, counter: stars, add: -1 }
      - do: sequence
        if: { counter: stars, max: 0 }
        steps: [{ do: score, points: { counter: balls, times: 200 } }, { do: pass }]
