# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "3.0.0"
simulation: 3
seed: 1
preset:
  format: 1
  name: "Wrecks"
  description: ""
  world: {height: 18, gravity: 10, motion: physics}
  disks:
    ball:
      color: "#ef4444"
      shape: saucer
      size: 2.4
      speed: 1
      gravity: 0
      points: 1
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 8
      friendly: false
      armour: 0
      burst: 0
      drag: 2
      knock: 16
      wreck: wreck
      ram: 1
    tank:
      color: "#ef4444"
      shape: saucer
      size: 2.4
      speed: 1
      gravity: 0
      points: 1
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 8
      friendly: false
      armour: 2
      burst: 0
      drag: 2
      knock: 16
      wreck: wreck
      ram: 1
    wreck:
      color: "#8e96a3"
      shape: saucer
      size: 2
      speed: 1
      gravity: 1
      points: 1
      bounce: 0.6
      tilt: 0
      spin: [-400, 400]
      lifetime: 15
      friendly: false
      resident: true
      armour: 0
      burst: 0
      ram: 3
  launchers:
    sky: {x: [0.2, 0.8], y: [0.3, 0.8], angle: [0, 360], speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: ""
      hint: ""
      intro: 0
      trials: 3
      count: 10
      speed: 4
      disks: [ball, tank]
      lead: []
      launchers: [sky]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 0, max: 5}
    double: 10
    chain: 10
    perfect: 0
  rules:
    - when: hit
      by: collision
      every: 4
      steps:
        - {do: shockwave, radius: 4}
  deck:
    start: []
    hand: 5
    energy: 3
    draft: 0
    offers: []
  cards: {}
  pool: {prefill: 16, capacity: 10000, expiry: 30, interval: 5}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 79, do: shoot, x: 10013, y: 4923}
  - {tick: 104, do: shoot, x: 13254, y: 8095}
  - {tick: 125, do: shoot, x: 15248, y: 10353}
  - {tick: 150, do: shoot, x: 15494, y: 9884}
  - {tick: 176, do: shoot, x: 19875, y: 5527}
  - {tick: 222, do: shoot, x: 24639, y: 10299}
  - {tick: 255, do: shoot, x: 24598, y: 9208}
  - {tick: 268, do: shoot, x: 25135, y: 9150}
  - {tick: 300, do: shoot, x: 21024, y: 11370}
  - {tick: 321, do: shoot, x: 21355, y: 11532}
  - {tick: 346, do: shoot, x: 20823, y: 6165}
  - {tick: 368, do: shoot, x: 21187, y: 6363}
  - {tick: 429, do: shoot, x: 13241, y: 13982}
  - {tick: 543, do: shoot, x: 9528, y: 5067}
  - {tick: 556, do: shoot, x: 10187, y: 4835}
  - {tick: 569, do: shoot, x: 7970, y: 5503}
  - {tick: 638, do: shoot, x: 12744, y: 6592}
  - {tick: 668, do: shoot, x: 12797, y: 7205}
  - {tick: 693, do: shoot, x: 12625, y: 12303}
  - {tick: 741, do: shoot, x: 13830, y: 10909}
  - {tick: 816, do: shoot, x: 14211, y: 14312}
  - {tick: 839, do: shoot, x: 8854, y: 12008}
  - {tick: 852, do: shoot, x: 11535, y: 11181}
  - {tick: 909, do: shoot, x: 12520, y: 6601}
  - {tick: 980, do: shoot, x: 16625, y: 9440}
  - {tick: 1026, do: shoot, x: 19118, y: 5974}
  - {tick: 1058, do: shoot, x: 19053, y: 6713}
  - {tick: 1094, do: shoot, x: 10344, y: 5006}
  - {tick: 1107, do: shoot, x: 10511, y: 7784}
  - {tick: 1146, do: shoot, x: 16119, y: 10494}
checksums:
  - {tick: 60, hash: "4f945e2af1b36e17"}
  - {tick: 120, hash: "c96fc0431571095d"}
  - {tick: 180, hash: "4ab92affd832838f"}
  - {tick: 240, hash: "fcd86dface5209f5"}
  - {tick: 300, hash: "66d6cf06ad1cb0bc"}
  - {tick: 360, hash: "9a7482e2942ec90b"}
  - {tick: 420, hash: "5b7bc52006b75745"}
  - {tick: 480, hash: "e60372b70b6b3e9d"}
  - {tick: 540, hash: "d27748fa5be0b1d0"}
  - {tick: 600, hash: "352004aeadeab611"}
  - {tick: 660, hash: "7643a3bc242be18a"}
  - {tick: 720, hash: "ce3eeb39fbc4f16d"}
  - {tick: 780, hash: "81bc65e646268082"}
  - {tick: 840, hash: "2d3daf4182619538"}
  - {tick: 900, hash: "8d39257da0fddb84"}
  - {tick: 960, hash: "985d0263f01efe3e"}
  - {tick: 1020, hash: "002a22a8508c15f2"}
  - {tick: 1080, hash: "5bbbf4a91aba5824"}
  - {tick: 1140, hash: "79946b5dfb077b8c"}
result: {ticks: 1149, outcome: completed, round: 1, score: 238, hash: "f98eff4c1cbe8929"}
