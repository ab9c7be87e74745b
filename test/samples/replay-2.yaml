# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "1.0.0"
simulation: 2
seed: 5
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
  - {tick: 110, do: play, slot: 0, x: 29684, y: 8522}
  - {tick: 140, do: shoot, x: 29680, y: 9801}
  - {tick: 170, do: shoot, x: 25990, y: 11364}
  - {tick: 200, do: shoot, x: 9664, y: 9517}
  - {tick: 230, do: shoot, x: 22126, y: 9998}
  - {tick: 260, do: shoot, x: 19876, y: 10241}
  - {tick: 290, do: shoot, x: 6949, y: 7243}
  - {tick: 342, do: shoot, x: 2330, y: 8454}
  - {tick: 372, do: shoot, x: 5196, y: 9573}
  - {tick: 402, do: shoot, x: 10891, y: 10223}
  - {tick: 432, do: shoot, x: 8951, y: 9506}
  - {tick: 462, do: shoot, x: 10069, y: 9501}
  - {tick: 492, do: shoot, x: 13443, y: 8852}
  - {tick: 724, do: draft, slot: 1}
  - {tick: 781, do: play, slot: 0, x: 5961, y: 8879}
  - {tick: 811, do: shoot, x: 5454, y: 8321}
  - {tick: 841, do: shoot, x: 29155, y: 8224}
  - {tick: 871, do: shoot, x: 8923, y: 9347}
  - {tick: 1291, do: draft, slot: 1}
  - {tick: 1348, do: play, slot: 1, x: 6533, y: 9085}
  - {tick: 1378, do: shoot, x: 7610, y: 10758}
  - {tick: 1408, do: shoot, x: 25925, y: 12562}
  - {tick: 1438, do: shoot, x: 22697, y: 12228}
  - {tick: 1468, do: shoot, x: 15522, y: 13089}
  - {tick: 1498, do: shoot, x: 13236, y: 11792}
  - {tick: 1528, do: shoot, x: 13015, y: 9188}
  - {tick: 1558, do: shoot, x: 23041, y: 5853}
  - {tick: 1588, do: shoot, x: 25513, y: 17622}
  - {tick: 1618, do: shoot, x: 16748, y: 14447}
checksums:
  - {tick: 60, hash: "dcf24f58a05b51ea"}
  - {tick: 120, hash: "e9e25d40b360293e"}
  - {tick: 180, hash: "9642561ed5dd2a02"}
  - {tick: 240, hash: "75c1355f80644bb0"}
  - {tick: 300, hash: "e02585fc55ffd8ad"}
  - {tick: 360, hash: "646b567e92014d56"}
  - {tick: 420, hash: "b0797d745d3bc045"}
  - {tick: 480, hash: "e0ba6938c76efa01"}
  - {tick: 540, hash: "05a3fc19a0ee587c"}
  - {tick: 600, hash: "ec5918ea0d19d0f2"}
  - {tick: 660, hash: "32f64c035bf1c96f"}
  - {tick: 720, hash: "734882083fceb729"}
  - {tick: 780, hash: "08c55084b3b23836"}
  - {tick: 840, hash: "2208d55197ae4133"}
  - {tick: 900, hash: "e9eb7aaf67a4ad1b"}
  - {tick: 960, hash: "420c3dc589461f60"}
  - {tick: 1020, hash: "d0c528459f9828d6"}
  - {tick: 1080, hash: "27f48e4a3327f64f"}
  - {tick: 1140, hash: "9e81087ce40088c6"}
  - {tick: 1200, hash: "8e8d3cf6c9dae49b"}
  - {tick: 1260, hash: "606d80a421648fc5"}
  - {tick: 1320, hash: "26a68af6feec621e"}
  - {tick: 1380, hash: "e73ba6bdd133b49c"}
  - {tick: 1440, hash: "12a141f74bee5d89"}
  - {tick: 1500, hash: "1a5452b788798942"}
  - {tick: 1560, hash: "4cff7f2a0b0ac80b"}
  - {tick: 1620, hash: "02b42e7f1df94efd"}
result: {ticks: 1641, outcome: completed, round: 3, score: 1635, hash: "5e41c5971c646dcf"}
