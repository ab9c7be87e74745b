# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 1
version: "1.0.0"
seed: 1
preset:
  format: 1
  name: {en: "Sample", zh: "样例"}
  description: "Every key of format 1."
  world: {height: 20, gravity: 3, motion: physics}
  disks:
    big:
      color: "#ffaa33"
      shape: bell
      size: [2.4, 2.8]
      speed: 0.9
      gravity: 0.8
      points: 20
      bounce: 0.5
      tilt: [-10, 10]
      spin: 20
      lifetime: 8
      friendly: false
      armour: 1
      burst: 3
      split:
        into: small
        count: 2
        speed: 2
    small:
      color: "#4ddcf5"
      shape: ball
      size: 1.5
      speed: 1
      gravity: 1
      points: 1
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
    pal:
      color: "#ffffff"
      shape: blimp
      size: 2
      speed: 1
      gravity: 1
      points: 1
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: true
      armour: 0
      burst: 0
  launchers:
    left: {x: 0, y: [0.2, 0.4], angle: [30, 40], speed: [0.9, 1], weight: 2}
    right: {x: 1, y: 0.3, angle: 145, speed: 1, weight: 1}
  obstacles:
    rock: {x: 0.5, y: 0.6, size: 2, bounce: 0.9}
  rounds:
    - title: "First"
      hint: "A hint."
      intro: 1
      trials: 2
      count: [2, 3]
      speed: [9, 10]
      disks: {small: 2, pal: 1}
      lead: [big]
      launchers: [left, right]
      obstacles: []
      delay: 0.4
      interval: 2
      stagger: 0.2
      notice: 0
      wind: 0
      shells: 6
      reload: 0
      quota: 3
    - title: ""
      hint: ""
      intro: 0
      sustain: 3
      seconds: 4
      speed: 10
      disks: [big, small, pal]
      lead: []
      launchers: [left, right]
      obstacles: [rock]
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.3
      wind: 1
      shells: 4
      reload: 0.5
      quota: 2
  repeat: {times: 1, from: 2, faster: 0.1, more: 0.2}
  scoring:
    size: {under: 3, points: 10}
    speed: {over: 8, points: 2}
    streak: {every: 3, max: 4}
    double: 10
    chain: 20
    perfect: 100
  cards:
    storm:
      name: "Storm"
      text: "All that acts on the sky."
      icon: bolt
      type: control
      cost: 2
      effects:
        - {effect: slow, seconds: 2, scale: 0.6}
        - {effect: well, seconds: 2, radius: 6, pull: 20, drag: 1}
        - {effect: shockwave, radius: 2}
        - {effect: recall, speed: 6}
        - {effect: wide, seconds: 2, radius: 0.5}
        - {effect: pierce, seconds: 2}
        - {effect: lightning, seconds: 2, jumps: 1, reach: 5}
        - {effect: volatile, seconds: 2, radius: 1}
    kit:
      name: "Kit"
      text: ""
      icon: star
      type: attack
      cost: 1
      effects:
        - {effect: shells, count: 2}
        - {effect: energy, count: 1}
        - {effect: draw, count: 1}
        - {effect: gamble, seconds: 2, factor: 3, penalty: 5}
        - {effect: steady, seconds: 2}
        - {effect: refund, seconds: 2}
  deck:
    start: [storm, kit]
    hand: 2
    energy: 4
    draft: 2
    offers: {storm: 1, kit: 2}
  pool: {prefill: 4, capacity: 8, expiry: 10, interval: 2}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 98, do: play, slot: 1, x: 4720, y: 6685}
  - {tick: 118, do: shoot, x: 1841, y: 5977}
  - {tick: 138, do: shoot, x: 33643, y: 6169}
  - {tick: 158, do: shoot, x: 6492, y: 7004}
  - {tick: 243, do: shoot, x: 416, y: 6727}
  - {tick: 263, do: shoot, x: 34343, y: 7422}
  - {tick: 283, do: shoot, x: 5706, y: 7093}
  - {tick: 405, do: draft, slot: 0}
  - {tick: 450, do: shoot, x: 1926, y: 8786}
  - {tick: 470, do: shoot, x: 3719, y: 10919}
  - {tick: 490, do: shoot, x: 5687, y: 9481}
  - {tick: 510, do: shoot, x: 7977, y: 10028}
  - {tick: 530, do: play, slot: 0, x: 9933, y: 11265}
  - {tick: 550, do: shoot, x: 9932, y: 12421}
  - {tick: 570, do: shoot, x: 16783, y: 8025}
  - {tick: 590, do: shoot, x: 14681, y: 13201}
  - {tick: 610, do: shoot, x: 15824, y: 12071}
  - {tick: 630, do: shoot, x: 30861, y: 8909}
  - {tick: 664, do: shoot, x: 397, y: 8154}
  - {tick: 684, do: shoot, x: 2971, y: 9343}
  - {tick: 704, do: shoot, x: 7346, y: 9760}
  - {tick: 724, do: shoot, x: 6054, y: 10366}
  - {tick: 1001, do: draft, slot: 0}
  - {tick: 1046, do: play, slot: 0, x: 5037, y: 7910}
  - {tick: 1066, do: shoot, x: 3753, y: 8954}
  - {tick: 1086, do: shoot, x: 6516, y: 10132}
  - {tick: 1106, do: shoot, x: 25230, y: 11709}
  - {tick: 1126, do: shoot, x: 14597, y: 11702}
  - {tick: 1146, do: shoot, x: 13286, y: 11950}
  - {tick: 1166, do: shoot, x: 33010, y: 7935}
  - {tick: 1186, do: shoot, x: 1302, y: 8025}
  - {tick: 1206, do: shoot, x: 3776, y: 9752}
  - {tick: 1226, do: shoot, x: 7925, y: 10852}
  - {tick: 1246, do: shoot, x: 6731, y: 11750}
  - {tick: 1266, do: shoot, x: 2370, y: 9027}
  - {tick: 1286, do: shoot, x: 2258, y: 8561}
checksums:
  - {tick: 60, hash: "dcf8b768b8c64747"}
  - {tick: 120, hash: "7f6f7055ccb5899f"}
  - {tick: 180, hash: "28d9cb892e843697"}
  - {tick: 240, hash: "af9b50f4311beb5a"}
  - {tick: 300, hash: "277ccb3f322ea3dc"}
  - {tick: 360, hash: "27ebdf786ecd8d5a"}
  - {tick: 420, hash: "1ab10cd3a23e9029"}
  - {tick: 480, hash: "859fd4cb62e81523"}
  - {tick: 540, hash: "9ec11258c842f2ed"}
  - {tick: 600, hash: "df7f25546b418cd7"}
  - {tick: 660, hash: "cc8f99006ba0e74c"}
  - {tick: 720, hash: "a50e93d7bbe5a0e6"}
  - {tick: 780, hash: "27318975480114fa"}
  - {tick: 840, hash: "452252a1a959ce65"}
  - {tick: 900, hash: "4410c919fe4b4487"}
  - {tick: 960, hash: "bb8e855b6bc75b2d"}
  - {tick: 1020, hash: "6ae78380a9d3f1ad"}
  - {tick: 1080, hash: "7f8fe4dff8d6499c"}
  - {tick: 1140, hash: "2eba0b4825444ebb"}
  - {tick: 1200, hash: "422d8fed17c7acdf"}
  - {tick: 1260, hash: "a96fb379f9bcd535"}
  - {tick: 1320, hash: "5830bbe3ac4c3319"}
  - {tick: 1380, hash: "b47da7c4e6a75678"}
  - {tick: 1440, hash: "1848aece111f7601"}
result: {ticks: 1482, outcome: completed, round: 3, score: 4176, hash: "32a4441b3fe38da6"}
