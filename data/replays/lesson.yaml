# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 36
preset:
  format: 1
  name: {en: "Lesson", zh: "教学"}
  description: {en: "Two trials of two disks, and two cards.", zh: "两波飞碟，每波两个，外加两张卡牌。"}
  world: {height: 18, gravity: 4, motion: physics}
  disks:
    blue:
      color: "#4b8df8"
      shape: saucer
      size: 3
      speed: 1
      gravity: 1
      points: 1
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 3
    red:
      color: "#ef4444"
      shape: saucer
      size: 3
      speed: 1
      gravity: 1
      points: 3
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 3
  launchers:
    left: {x: 0, y: 0.3, angle: 35, speed: 1, weight: 1}
    right: {x: 1, y: 0.3, angle: 145, speed: 1, weight: 1}
  obstacles:
    rock: {x: 0.5, y: 0.85, size: 2, bounce: 0.8}
  rounds:
    - title: ""
      hint: ""
      intro: 0
      trials: 2
      count: 2
      speed: 12
      disks: [blue, red]
      lead: [blue, red]
      launchers: [left, right]
      obstacles: [rock]
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 0
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 0, max: 5}
    double: 0
    chain: 0
    perfect: 0
  cards:
    slow:
      name: {en: "Slow Time", zh: "时间减速"}
      text: {en: "Half speed for half a second.", zh: "半秒内速度减半。"}
      icon: clock
      type: control
      cost: 1
      effects:
        - {effect: slow, seconds: 0.5, scale: 0.5}
  deck:
    start: [slow, slow]
    hand: 5
    energy: 3
    draft: 0
    offers: [slow]
  pool: {prefill: 1, capacity: 10000, expiry: 30, interval: 5}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 56, do: play, slot: 1, x: 25815, y: 8308}
  - {tick: 86, do: shoot, x: 26712, y: 9819}
  - {tick: 144, do: shoot, x: 29370, y: 7405}
  - {tick: 174, do: shoot, x: 24377, y: 9400}
  - {tick: 204, do: shoot, x: 20566, y: 10834}
checksums:
  - {tick: 60, hash: "f5cea28116b98e80"}
  - {tick: 120, hash: "e3c3b5b809ff4d1a"}
  - {tick: 180, hash: "2cde1403f7d72ecd"}
  - {tick: 240, hash: "bd8b81e86bec3115"}
  - {tick: 300, hash: "beed465b4e9399e6"}
  - {tick: 360, hash: "e35f71e7fd0f7283"}
  - {tick: 420, hash: "f22b25f896bc545d"}
result: {ticks: 451, outcome: completed, round: 1, score: 4, hash: "63b5916dff4e815c"}
