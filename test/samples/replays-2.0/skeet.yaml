# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Skeet", zh: "双向飞碟"}
  description: {en: "Twenty-five clays from the high house and the low, and one shell for each.", zh: "二十五个碟靶从高台和低台飞出，每个只有一发子弹。"}
  world: {height: 18, gravity: 2.5, motion: physics}
  counters:
    broken:
      start: 0
      min: -1000000000
      max: 25
      reset: run
      label: {en: "Broken", zh: "命中"}
  disks:
    clay:
      color: "#ff8a35"
      image: "clay.svg"
      shape: saucer
      size: 2.4
      speed: 1
      gravity: 1
      points: 1
      bounce: 0.6
      tilt: [-8, 8]
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
  launchers:
    high: {x: 0, y: 0.62, angle: [13, 17], speed: 1, weight: 1}
    low: {x: 1, y: 0.15, angle: [152, 156], speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "Under the high house", zh: "高台之下"}
      hint: {en: "The high house, the low house, then both.", zh: "先高台，再低台，最后是双靶。"}
      intro: 2.5
      count: 1
      speed: 11
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - {do: say, text: {en: "Double!", zh: "双靶！"}, seconds: 1.2}
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: shells, count: 1}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 12
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - {do: say, text: {en: "Double!", zh: "双靶！"}, seconds: 1.2}
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: shells, count: 1}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 14
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 15
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 14
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 13
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - {do: say, text: {en: "Double!", zh: "双靶！"}, seconds: 1.2}
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: shells, count: 1}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: ""
      hint: ""
      intro: 1.5
      count: 1
      speed: 12
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - {do: say, text: {en: "Double!", zh: "双靶！"}, seconds: 1.2}
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: shells, count: 1}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
    - title: {en: "Between the houses", zh: "两台之间"}
      hint: ""
      intro: 1.5
      count: 1
      speed: 17
      disks: [clay]
      lead: []
      launchers: [high, low]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.6
      wind: 0
      shells: 1
      reload: 0
      quota: 0
      steps:
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [high], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
        - do: sequence
          steps:
            - do: sequence
              steps:
                - {do: trial}
                - {do: wait, seconds: [1, 2]}
            - {do: launch, count: 1, from: [low], spread: 0, stagger: 0}
            - {do: wait, until: clear}
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 0, max: 5}
    double: 0
    chain: 0
    perfect: 0
  rules:
    - when: hit
      steps:
        - {do: count, counter: broken, add: 1}
    - when: counter
      if:
        counter: broken
        min: 25
      steps:
        - {do: say, text: {en: "Twenty-five straight!", zh: "二十五发全中！"}, seconds: 2}
        - {do: win}
  deck:
    start: []
    hand: 5
    energy: 3
    draft: 0
    offers: []
  cards: {}
  pool: {prefill: 16, capacity: 10000, expiry: 30, interval: 5}
  pictures:
    "clay.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9Im8iIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZiNDVjIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZTg1MDFhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlLWxpbmVqb2luPSJyb3VuZCIgc3Ryb2tlLWxpbmVjYXA9InJvdW5kIj4KPHBhdGggZD0iTS05NyAwIEwtOTcgMTAgQTk3IDMwIDAgMCAwIDk3IDEwIEw5NyAwIFoiIGZpbGw9IiMyYzI4MzgiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMCIgcng9Ijk3IiByeT0iMjkiIGZpbGw9InVybCgjbykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxwYXRoIGQ9Ik0tNzQgLTQgUS03MCAtNDQgMCAtNDYgUTcwIC00NCA3NCAtNCBBNzQgMjAgMCAwIDEgLTc0IC00IFoiIGZpbGw9InVybCgjbykiIHN0cm9rZT0iI2EzMzMwZiIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxwYXRoIGQ9Ik0tNjIgLTIyIEE2MiAxNiAwIDAgMCA2MiAtMjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2M4NDMxYSIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iLTQwIiByeD0iNDIiIHJ5PSIxNCIgZmlsbD0iI2ZmYzg4NCIgc3Ryb2tlPSIjYTMzMzBmIiBzdHJva2Utd2lkdGg9IjMiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItNDAiIHJ4PSIyMiIgcnk9IjYiIGZpbGw9IiNmNThhMzUiLz4KPHBhdGggZD0iTS04NiA2IFEtNzAgMjAgLTM4IDIzIiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmUyYjgiIHN0cm9rZS13aWR0aD0iMy41Ii8+CjwvZz4KPC9zdmc+Cg=="}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 371, do: shoot, x: 7737, y: 12410}
  - {tick: 557, do: shoot, x: 23632, y: 6700}
  - {tick: 694, do: shoot, x: 25302, y: 5309}
  - {tick: 719, do: shoot, x: 21943, y: 5762}
  - {tick: 1153, do: shoot, x: 8962, y: 12855}
  - {tick: 1329, do: shoot, x: 22803, y: 8307}
  - {tick: 1631, do: shoot, x: 25053, y: 5124}
  - {tick: 1661, do: shoot, x: 20194, y: 6592}
  - {tick: 2108, do: shoot, x: 10221, y: 12738}
  - {tick: 2313, do: shoot, x: 21955, y: 8044}
  - {tick: 2609, do: shoot, x: 10334, y: 12787}
  - {tick: 2904, do: shoot, x: 21567, y: 7555}
  - {tick: 3200, do: shoot, x: 8651, y: 13023}
  - {tick: 3507, do: shoot, x: 21142, y: 7816}
  - {tick: 3832, do: shoot, x: 9151, y: 12910}
  - {tick: 3987, do: shoot, x: 22631, y: 7639}
  - {tick: 4153, do: shoot, x: 24470, y: 7330}
  - {tick: 4174, do: shoot, x: 21132, y: 5997}
  - {tick: 4590, do: shoot, x: 7276, y: 13247}
  - {tick: 4935, do: shoot, x: 23379, y: 5955}
  - {tick: 5245, do: shoot, x: 26347, y: 5809}
  - {tick: 5287, do: shoot, x: 14104, y: 13705}
  - {tick: 5600, do: shoot, x: 11371, y: 14098}
  - {tick: 5787, do: shoot, x: 19155, y: 5930}
  - {tick: 6034, do: shoot, x: 22924, y: 7514}
checksums:
  - {tick: 60, hash: "f2662ad6fdf959fc"}
  - {tick: 120, hash: "c5af12d7a41ee5ff"}
  - {tick: 180, hash: "bf5d58e7a6975e9f"}
  - {tick: 240, hash: "4f4ad9d679b0e7ce"}
  - {tick: 300, hash: "3d93cd6156b01f7b"}
  - {tick: 360, hash: "6e3711445a90be42"}
  - {tick: 420, hash: "ca33c6e2dd7b2e59"}
  - {tick: 480, hash: "f2eab401774d3058"}
  - {tick: 540, hash: "934db97b964d15a9"}
  - {tick: 600, hash: "72d4182524564934"}
  - {tick: 660, hash: "9f1304cfae6d0e86"}
  - {tick: 720, hash: "1db771d6fc92ca69"}
  - {tick: 780, hash: "f2f7017dc2a43b89"}
  - {tick: 840, hash: "0edc15bd4276a6dc"}
  - {tick: 900, hash: "c0b264dd38811def"}
  - {tick: 960, hash: "06c6ebb8b6883b1d"}
  - {tick: 1020, hash: "30b4e2bf91a7cf53"}
  - {tick: 1080, hash: "fbe3619649753600"}
  - {tick: 1140, hash: "148f3ad59d4fd2cf"}
  - {tick: 1200, hash: "0d2e7e1079e656d1"}
  - {tick: 1260, hash: "49fa2df5d3642b90"}
  - {tick: 1320, hash: "3043b5a20103207c"}
  - {tick: 1380, hash: "528866a61692fab6"}
  - {tick: 1440, hash: "7f44ca6d572bb899"}
  - {tick: 1500, hash: "d84e68f31ee6e853"}
  - {tick: 1560, hash: "c2941cb8b7fd4020"}
  - {tick: 1620, hash: "4164c84e856bdceb"}
  - {tick: 1680, hash: "44db8ab774e0575f"}
  - {tick: 1740, hash: "37ac46d480b628f9"}
  - {tick: 1800, hash: "2d44edcae4995e7c"}
  - {tick: 1860, hash: "12b337ac5c2cea1d"}
  - {tick: 1920, hash: "b2e09c0f358bbbb6"}
  - {tick: 1980, hash: "34b164c093b9e08e"}
  - {tick: 2040, hash: "fc40736ab82722d6"}
  - {tick: 2100, hash: "ddec563df99117f9"}
  - {tick: 2160, hash: "d141552d19bdb893"}
  - {tick: 2220, hash: "5746bab3f7ecf1ca"}
  - {tick: 2280, hash: "82ee03b48cc15831"}
  - {tick: 2340, hash: "d4ec459473c17b8c"}
  - {tick: 2400, hash: "52df46b4fcd4db8b"}
  - {tick: 2460, hash: "15b052597805b1de"}
  - {tick: 2520, hash: "7d579b5491969098"}
  - {tick: 2580, hash: "a6e0274dc35f6e86"}
  - {tick: 2640, hash: "848af5a5138d6e56"}
  - {tick: 2700, hash: "e2ed44940b7e00b0"}
  - {tick: 2760, hash: "410fcc987b00c847"}
  - {tick: 2820, hash: "c0e5c67a3698f4ab"}
  - {tick: 2880, hash: "7a25920e005f8e7f"}
  - {tick: 2940, hash: "9739a7e68d29a22f"}
  - {tick: 3000, hash: "411abd8256c82d1f"}
  - {tick: 3060, hash: "ecc74c1d02f00b8c"}
  - {tick: 3120, hash: "f3e95458a0394447"}
  - {tick: 3180, hash: "f6ed7be1b4c68d25"}
  - {tick: 3240, hash: "f28bce89701820a6"}
  - {tick: 3300, hash: "debb8e1a52203434"}
  - {tick: 3360, hash: "c9e0b77261b5f4fa"}
  - {tick: 3420, hash: "6854ce373e1ab5b2"}
  - {tick: 3480, hash: "12191e9952fa0eba"}
  - {tick: 3540, hash: "7d08456beb57b3a9"}
  - {tick: 3600, hash: "1e58c7ac6266b007"}
  - {tick: 3660, hash: "3395666340a6c0f7"}
  - {tick: 3720, hash: "dfdf84bdcd053a5d"}
  - {tick: 3780, hash: "f2e8ca3e1094f724"}
  - {tick: 3840, hash: "a94c63e361bb5021"}
  - {tick: 3900, hash: "76e8ec81094c9622"}
  - {tick: 3960, hash: "0df4f0bba9cdf6f7"}
  - {tick: 4020, hash: "ea37822900a4a514"}
  - {tick: 4080, hash: "7411666cca965a76"}
  - {tick: 4140, hash: "c1c827959ad80bdf"}
  - {tick: 4200, hash: "eb93201b830e48b2"}
  - {tick: 4260, hash: "52ba9ac1636b921c"}
  - {tick: 4320, hash: "10d38bcb954411fa"}
  - {tick: 4380, hash: "6ff1a95e8012800c"}
  - {tick: 4440, hash: "3d8e86a354a6f986"}
  - {tick: 4500, hash: "1f6781762360598b"}
  - {tick: 4560, hash: "db8ff106f10c87d7"}
  - {tick: 4620, hash: "03e49b837392f0e3"}
  - {tick: 4680, hash: "0d020f8229933be7"}
  - {tick: 4740, hash: "362adc62a0f359df"}
  - {tick: 4800, hash: "702b5856f436e8c9"}
  - {tick: 4860, hash: "d61bb48a2cfbe016"}
  - {tick: 4920, hash: "4023022c2fcc1684"}
  - {tick: 4980, hash: "62714e35b0381a92"}
  - {tick: 5040, hash: "d5451a9a93afcd29"}
  - {tick: 5100, hash: "aa001c9e00b3c8b5"}
  - {tick: 5160, hash: "fbdc0ad873157e33"}
  - {tick: 5220, hash: "34594beeb39af027"}
  - {tick: 5280, hash: "376b249038dba862"}
  - {tick: 5340, hash: "e62bbfc06fc64cc0"}
  - {tick: 5400, hash: "6578dc08dece88d2"}
  - {tick: 5460, hash: "a142e8108f72733d"}
  - {tick: 5520, hash: "7b0b0395c76171dc"}
  - {tick: 5580, hash: "43a4f35c9bc082b3"}
  - {tick: 5640, hash: "ed78cb73a4b7ddbe"}
  - {tick: 5700, hash: "d53ef2a358d0c3ba"}
  - {tick: 5760, hash: "6e9b8f765b1dc5aa"}
  - {tick: 5820, hash: "08accd3898f6d302"}
  - {tick: 5880, hash: "797100c0444fbc35"}
  - {tick: 5940, hash: "8e5cf8836f171ca0"}
  - {tick: 6000, hash: "736428294972c9fb"}
  - {tick: 6060, hash: "7364d79109db5b0f"}
  - {tick: 6120, hash: "3dc5e160c2f8c93b"}
result: {ticks: 6130, outcome: completed, round: 8, score: 13, hash: "1e7450786d680ee0"}
