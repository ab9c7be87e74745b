# Rockets fly to the click and burst in a growing cloud, to save six cities.
# It shows `move` to the shot, `set`, sensors that hurt, and numbers that follow a counter.
name: { en: Intercept, zh: 拦截 }
description:
  en: Click ahead of the warheads, so that they fly into your rockets' fire. Save the six cities.
  zh: 点击弹头的前方，让它们飞进火箭炸出的火球。守住六座城市。

world: { gravity: 0, backdrop: frontier, music: siege }
sounds: { shot: whoosh, miss: none, collision: none, hit: fizz, burst: boom }

counters:
  cities: { start: 6, label: { en: Cities, zh: 城市 }, icon: shield, praise: { en: Cities saved, zh: 保住的城市 } }
  wave: {}

disks:
  city: { image: city, color: "#7fb0f0", shape: box, size: 2.8, height: 1.8, body: fixed, glow: 0, resident: true }
  ruin: { like: city, image: ruin }
  base: { image: turret, shape: ball, size: 2.6, body: none, glow: 0, resident: true, layer: 1 }

  rocket:
    image: rocket
    color: "#3fd0b0"
    shape: ball
    size: 1.3
    body: none
    face: true
    resident: true # No round waits for it.
    flight: [{ do: move, to: shot, speed: 24 }, { do: become, disk: cloud }]
  cloud:
    image: fireball
    color: "#ffb060"
    shape: ball
    size: 0.6
    body: sensor
    resident: true
    flight:
      - { do: sound, name: burst }
      - { do: set, size: 4.6, seconds: 0.8, ease: out }
      - { do: set, size: 2, opacity: 0.2, seconds: 0.6, ease: in }
      - { do: vanish }
    rules: [{ when: collided, with: [warhead, cluster], steps: [{ do: hurt, on: other }] }]

  warhead:
    frames: [warhead, warhead-flare]
    color: "#ff4a4a"
    shape: ball
    size: 1.3
    body: sensor
    face: true
    shot: pass
    points: 25
    flight: [{ do: run, script: dive }]
  cluster: # Half way down, it breaks into three.
    like: warhead
    color: gold
    size: 2
    points: 100
    flight:
      - { do: move, x: [0.25, 0.75], y: 0.55, speed: 2.2 }
      - { do: warn, seconds: 0.4 }
      - { do: launch, disk: warhead, count: 3 }
      - { do: vanish }

launchers:
  sky: { x: [0.05, 0.95], y: 1, angle: 270 }

scripts:
  dive:
    - { do: move, to: city, speed: { counter: wave, times: 0.45, plus: 1.8 } }
    - { do: steer, angle: 270, speed: 4 } # Another was there first.
  raid:
    - do: repeat
      times: 3
      steps:
        - { do: launch, disk: $mix, count: { counter: wave, plus: 2 }, stagger: [0.3, 1] }
        - { do: wait, seconds: 6 }
    - { do: wait, until: clear }
    - { do: score, points: { counter: cities, times: 100 } }

rounds:
  - title: { en: First strike, zh: 第一波 }
    hint: { en: A rocket bursts where you click. Aim ahead., zh: 火箭会在你点击的地方爆炸，要打提前量。 }
    intro: 2.5
    shells: 6
    reload: 0.7
    steps: [{ do: run, script: raid, with: { mix: warhead } }]
  - { like: 1, title: null, hint: null, intro: 1.5 }
  - like: 2
    title: { en: Clusters, zh: 分导弹头 }
    hint: { en: The big ones break into three., zh: 大弹头会一分为三。 }
    steps: [{ do: run, script: raid, with: { mix: { warhead: 4, cluster: 1 } } }]
  - { like: 3, title: null, hint: null }
  - { like: 4, title: { en: The last night, zh: 最后一夜 } }

rules:
  - when: start
    steps:
      - { do: launch, disk: base, at: { x: 0.5, y: 0.135 } }
      - { do: launch, disk: city, at: { x: 0.305, y: 0.105 }, grid: { columns: 3, gap: 3.2 } }
      - { do: launch, disk: city, at: { x: 0.695, y: 0.105 }, grid: { columns: 3, gap: 3.2 } }
  - { when: round, steps: [{ do: count, counter: wave, add: 1 }] }
  - { when: fired, steps: [{ do: launch, disk: rocket, at: base }] }
  - { when: hit, steps: [{ do: launch, disk: cloud, at: self, speed: 0 }] } # So one sets off the next.
  - when: collided
    of: city
    with: warhead
    steps:
      - { do: vanish, on: other }
      - { do: launch, disk: cloud, at: self, speed: 0 }
      - { do: count, counter: cities, add: -1 }
      - { do: become, disk: ruin }
  - when: counter
    if: { counter: cities, max: 0 }
    steps: [{ do: say, text: { en: The last city has fallen., zh: 最后一座城市陷落了。 } }, { do: lose }]
