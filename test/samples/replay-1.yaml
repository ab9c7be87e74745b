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
  - {tick: 267, do: shoot, x: 571, y: 6782}
  - {tick: 287, do: shoot, x: 2486, y: 8596}
  - {tick: 307, do: shoot, x: 30575, y: 9163}
  - {tick: 327, do: shoot, x: 9714, y: 9740}
  - {tick: 347, do: shoot, x: 6219, y: 10623}
  - {tick: 469, do: draft, slot: 0}
  - {tick: 514, do: shoot, x: 1341, y: 9407}
  - {tick: 534, do: play, slot: 1, x: 6683, y: 8795}
  - {tick: 554, do: shoot, x: 4188, y: 8552}
  - {tick: 574, do: shoot, x: 7735, y: 8830}
  - {tick: 594, do: shoot, x: 5671, y: 9040}
  - {tick: 620, do: shoot, x: 34859, y: 6720}
  - {tick: 666, do: shoot, x: 402, y: 8033}
  - {tick: 686, do: shoot, x: 2678, y: 8904}
  - {tick: 706, do: shoot, x: 6748, y: 9925}
  - {tick: 726, do: shoot, x: 5891, y: 10488}
  - {tick: 760, do: shoot, x: 1552, y: 5257}
  - {tick: 794, do: shoot, x: 35159, y: 7138}
  - {tick: 814, do: shoot, x: 32914, y: 8911}
  - {tick: 834, do: shoot, x: 31982, y: 9666}
  - {tick: 854, do: shoot, x: 25928, y: 10673}
  - {tick: 1009, do: draft, slot: 1}
  - {tick: 1054, do: play, slot: 1, x: 5037, y: 7910}
  - {tick: 1074, do: shoot, x: 2234, y: 7511}
  - {tick: 1094, do: shoot, x: 30647, y: 8147}
  - {tick: 1114, do: shoot, x: 7126, y: 8036}
  - {tick: 1160, do: shoot, x: 35032, y: 6871}
  - {tick: 1180, do: shoot, x: 2771, y: 8269}
  - {tick: 1200, do: shoot, x: 6891, y: 9335}
  - {tick: 1220, do: shoot, x: 3822, y: 10255}
  - {tick: 1240, do: shoot, x: 16574, y: 10195}
  - {tick: 1260, do: shoot, x: 15574, y: 10253}
  - {tick: 1280, do: shoot, x: 2061, y: 8729}
  - {tick: 1300, do: shoot, x: 2376, y: 8787}
  - {tick: 1320, do: shoot, x: 1793, y: 9825}
  - {tick: 1340, do: shoot, x: 2045, y: 8335}
checksums:
  - {tick: 60, hash: "dcf8b768b8c64747"}
  - {tick: 120, hash: "7f6f7055ccb5899f"}
  - {tick: 180, hash: "6fee9de169d12cec"}
  - {tick: 240, hash: "fb687a1ca94b5e78"}
  - {tick: 300, hash: "289805ff6b786e7f"}
  - {tick: 360, hash: "0e2ba04137f9e76e"}
  - {tick: 420, hash: "f1a7aa64d8258875"}
  - {tick: 480, hash: "d50dfe7a5abe13e7"}
  - {tick: 540, hash: "160959a423eaa6a3"}
  - {tick: 600, hash: "273d055e3b2852fc"}
  - {tick: 660, hash: "54149b8cfdae3341"}
  - {tick: 720, hash: "ff7dd4e99054b3ce"}
  - {tick: 780, hash: "deab4cb18b393157"}
  - {tick: 840, hash: "d94bc97c6628cdcf"}
  - {tick: 900, hash: "f5b196596887fced"}
  - {tick: 960, hash: "445f1b258d6994fb"}
  - {tick: 1020, hash: "a4ac9d4b197460db"}
  - {tick: 1080, hash: "856acb2640eeb653"}
  - {tick: 1140, hash: "7c048d432a2decee"}
  - {tick: 1200, hash: "bc25a2703b7853b0"}
  - {tick: 1260, hash: "6cf489b12e008888"}
  - {tick: 1320, hash: "256d866ea70d41b6"}
  - {tick: 1380, hash: "81acf6c2ed0edb7f"}
result: {ticks: 1439, outcome: completed, round: 3, score: 3401, hash: "96576ca3db166061"}
