# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Homework", zh: "课程作业"}
  description: {en: "The usual assignment. Ten trials a round, faster each time, until five get away.", zh: "最常见的打飞碟作业。每轮十波，越来越快，漏掉五个就算输。"}
  world: {height: 18, gravity: 2, motion: physics}
  counters:
    escapes:
      start: 0
      min: -1000000000
      max: 5
      reset: run
      label: {en: "Escaped", zh: "漏掉"}
  disks:
    blue:
      color: "#4fb0ff"
      image: "disc-one.svg"
      shape: saucer
      size: 2.8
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
    green:
      color: "#5fe08f"
      image: "disc-two.svg"
      shape: saucer
      size: 2.3
      speed: 1.15
      gravity: 1
      points: 2
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
    red:
      color: "#ff6257"
      image: "disc-zigzag.svg"
      shape: saucer
      size: 2.3
      speed: 1
      gravity: 0
      points: 3
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - do: repeat
          steps:
            - {do: wait, seconds: 0.45}
            - {do: steer, turn: -60, seconds: 0}
            - {do: wait, seconds: 0.45}
            - {do: steer, turn: 60, seconds: 0}
  launchers:
    left: {x: 0, y: [0.3, 0.55], angle: [18, 28], speed: 1, weight: 1}
    right: {x: 1, y: [0.15, 0.3], angle: [168, 180], speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: ""
      hint: ""
      intro: 1.5
      trials: 10
      count: 1
      speed: [10, 11]
      disks: {blue: 3, green: 1}
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.8
      interval: 0
      stagger: 0
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
    - title: {en: "Zig-zag", zh: "之字飞碟"}
      hint: {en: "The red one swerves.", zh: "红色飞碟会拐弯。"}
      intro: 1.5
      trials: 10
      count: [1, 2]
      speed: [11, 12]
      disks: [blue, green, red]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.8
      interval: 0
      stagger: 0
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
    - title: ""
      hint: ""
      intro: 1.5
      trials: 10
      count: 2
      speed: [12, 14]
      disks: [blue, green, red]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.8
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
    - title: ""
      hint: ""
      intro: 1.5
      trials: 10
      count: [2, 3]
      speed: [14, 16]
      disks: [blue, green, red]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.8
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
    - title: ""
      hint: ""
      intro: 1.5
      trials: 10
      count: 3
      speed: [16, 18]
      disks: {blue: 1, green: 2, red: 2}
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.8
      interval: 0
      stagger: 0.3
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
    double: 0
    chain: 0
    perfect: 0
  rules:
    - when: escaped
      steps:
        - {do: count, counter: escapes, add: 1}
    - when: counter
      if:
        counter: escapes
        min: 5
      steps:
        - {do: say, text: {en: "Five got away.", zh: "漏掉了五个。"}, seconds: 2}
        - {do: lose}
  deck:
    start: []
    hand: 5
    energy: 3
    draft: 0
    offers: []
  cards: {}
  pool: {prefill: 16, capacity: 10000, expiry: 30, interval: 5}
  pictures:
    "disc-one.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImQiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjOGZkMGZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMjQ3MmQ4Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlLWxpbmVqb2luPSJyb3VuZCIgc3Ryb2tlLWxpbmVjYXA9InJvdW5kIj4KPGVsbGlwc2UgY3k9IjEwIiByeD0iOTciIHJ5PSIzNCIgZmlsbD0iIzE3NDU4YyIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTS05NyAyIFEtODQgLTUyIDAgLTU0IFE4NCAtNTIgOTcgMiBBOTcgMzAgMCAwIDEgLTk3IDIgWiIgZmlsbD0idXJsKCNkKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGVsbGlwc2UgY3k9Ii0xNiIgcng9IjY2IiByeT0iMjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0xNyIgcng9IjEzIiByeT0iOSIgZmlsbD0iI2ZmZmZmZiIvPgo8L2c+Cjwvc3ZnPgo="}
    "disc-two.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImQiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYTRmNWI4Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMWY5YzU1Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlLWxpbmVqb2luPSJyb3VuZCIgc3Ryb2tlLWxpbmVjYXA9InJvdW5kIj4KPGVsbGlwc2UgY3k9IjEwIiByeD0iOTciIHJ5PSIzNCIgZmlsbD0iIzEzNjAzOCIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTS05NyAyIFEtODQgLTUyIDAgLTU0IFE4NCAtNTIgOTcgMiBBOTcgMzAgMCAwIDEgLTk3IDIgWiIgZmlsbD0idXJsKCNkKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGVsbGlwc2UgY3k9Ii0xNiIgcng9IjY2IiByeT0iMjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeD0iLTIwIiBjeT0iLTE3IiByeD0iMTMiIHJ5PSI5IiBmaWxsPSIjZmZmZmZmIi8+PGVsbGlwc2UgY3g9IjIwIiBjeT0iLTE3IiByeD0iMTMiIHJ5PSI5IiBmaWxsPSIjZmZmZmZmIi8+CjwvZz4KPC9zdmc+Cg=="}
    "disc-zigzag.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImQiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZhMDhmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZDYyNTNhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlLWxpbmVqb2luPSJyb3VuZCIgc3Ryb2tlLWxpbmVjYXA9InJvdW5kIj4KPGVsbGlwc2UgY3k9IjEwIiByeD0iOTciIHJ5PSIzNCIgZmlsbD0iIzg1MTQyNiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTS05NyAyIFEtODQgLTUyIDAgLTU0IFE4NCAtNTIgOTcgMiBBOTcgMzAgMCAwIDEgLTk3IDIgWiIgZmlsbD0idXJsKCNkKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGVsbGlwc2UgY3k9Ii0xNiIgcng9IjY2IiByeT0iMjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTQ2IC0xMCBMLTI0IC0yOCBMLTggLTYgTDEyIC0yOCBMMjYgLTYgTDQ2IC0yNCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmZmZmIiBzdHJva2Utd2lkdGg9IjgiLz4KPC9nPgo8L3N2Zz4K"}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 185, do: shoot, x: 6215, y: 9038}
  - {tick: 269, do: shoot, x: 3935, y: 9461}
  - {tick: 375, do: shoot, x: 21964, y: 4708}
  - {tick: 465, do: shoot, x: 27173, y: 5800}
  - {tick: 488, do: shoot, x: 23077, y: 6307}
  - {tick: 577, do: shoot, x: 26073, y: 4574}
  - {tick: 616, do: shoot, x: 18681, y: 830}
  - {tick: 644, do: shoot, x: 14214, y: 0}
  - {tick: 745, do: shoot, x: 8032, y: 13186}
  - {tick: 769, do: shoot, x: 13730, y: 14257}
  - {tick: 865, do: shoot, x: 5686, y: 11064}
  - {tick: 887, do: shoot, x: 9949, y: 12430}
  - {tick: 990, do: shoot, x: 22415, y: 2624}
  - {tick: 1093, do: shoot, x: 6915, y: 10648}
  - {tick: 1200, do: shoot, x: 22044, y: 3167}
  - {tick: 1390, do: shoot, x: 22795, y: 5316}
  - {tick: 1479, do: shoot, x: 26293, y: 3061}
  - {tick: 1514, do: shoot, x: 19469, y: 3808}
  - {tick: 1606, do: shoot, x: 23968, y: 5656}
  - {tick: 1637, do: shoot, x: 20116, y: 4310}
  - {tick: 1669, do: shoot, x: 17814, y: 13035}
  - {tick: 1691, do: shoot, x: 21238, y: 14508}
  - {tick: 1788, do: shoot, x: 24398, y: 3812}
  - {tick: 1874, do: shoot, x: 25374, y: 4161}
  - {tick: 1957, do: shoot, x: 26966, y: 2337}
  - {tick: 1995, do: shoot, x: 21033, y: 4758}
  - {tick: 2027, do: shoot, x: 15123, y: 4151}
  - {tick: 2051, do: shoot, x: 20158, y: 5001}
  - {tick: 2152, do: shoot, x: 6665, y: 12708}
  - {tick: 2176, do: shoot, x: 11784, y: 13717}
  - {tick: 2224, do: shoot, x: 18579, y: 15255}
  - {tick: 2245, do: shoot, x: 22519, y: 15966}
  - {tick: 2348, do: shoot, x: 10848, y: 12011}
  - {tick: 2370, do: shoot, x: 14013, y: 12614}
  - {tick: 2394, do: shoot, x: 19812, y: 14706}
  - {tick: 2417, do: shoot, x: 25270, y: 9486}
  - {tick: 2444, do: shoot, x: 31204, y: 10591}
  - {tick: 2547, do: shoot, x: 27376, y: 6664}
  - {tick: 2590, do: shoot, x: 14758, y: 10773}
  - {tick: 2614, do: shoot, x: 20010, y: 12488}
  - {tick: 2717, do: shoot, x: 10025, y: 12929}
  - {tick: 2907, do: shoot, x: 21122, y: 3041}
  - {tick: 2935, do: shoot, x: 12636, y: 3348}
  - {tick: 2956, do: shoot, x: 8636, y: 5347}
  - {tick: 2987, do: shoot, x: 808, y: 2274}
  - {tick: 3119, do: shoot, x: 9143, y: 12967}
  - {tick: 3140, do: shoot, x: 12907, y: 16224}
  - {tick: 3164, do: shoot, x: 18909, y: 15557}
  - {tick: 3192, do: shoot, x: 27334, y: 17955}
  - {tick: 3238, do: shoot, x: 26895, y: 11516}
checksums:
  - {tick: 60, hash: "b9b05cd80abff1a7"}
  - {tick: 120, hash: "df1064dedd0779a2"}
  - {tick: 180, hash: "e233395d17ecc03b"}
  - {tick: 240, hash: "639e4096f0c9eb00"}
  - {tick: 300, hash: "c39ce5a1d7eb454f"}
  - {tick: 360, hash: "550772d3b98840b9"}
  - {tick: 420, hash: "22db2ee71f8ff812"}
  - {tick: 480, hash: "71c19f66d070bb4c"}
  - {tick: 540, hash: "46a1fe8335f602ae"}
  - {tick: 600, hash: "3c723aac7c1602d6"}
  - {tick: 660, hash: "6b145693660b3158"}
  - {tick: 720, hash: "6f57035b96ceae83"}
  - {tick: 780, hash: "d253935c08bde343"}
  - {tick: 840, hash: "cdc7453420509f9e"}
  - {tick: 900, hash: "5859a1b8b88342c3"}
  - {tick: 960, hash: "0553c2a47598fcf2"}
  - {tick: 1020, hash: "6b9bebc82bef0b02"}
  - {tick: 1080, hash: "ea6a8a77b5adf56e"}
  - {tick: 1140, hash: "3056f6ceb45ea657"}
  - {tick: 1200, hash: "7ac361cbe4b939b4"}
  - {tick: 1260, hash: "37f4060cd1c58d36"}
  - {tick: 1320, hash: "4052f8789040d4a3"}
  - {tick: 1380, hash: "8eb9d2337d3a2849"}
  - {tick: 1440, hash: "49040db214ff2660"}
  - {tick: 1500, hash: "8caeaa302dd52eda"}
  - {tick: 1560, hash: "a815566b4be29ca9"}
  - {tick: 1620, hash: "bb009d362a4c2c8b"}
  - {tick: 1680, hash: "1c9a5d204a9703f0"}
  - {tick: 1740, hash: "48801577bd6d6248"}
  - {tick: 1800, hash: "cab5949a14666201"}
  - {tick: 1860, hash: "64858701b09dc09f"}
  - {tick: 1920, hash: "383368436180bd00"}
  - {tick: 1980, hash: "330a5f8801245245"}
  - {tick: 2040, hash: "ff8b18a4f069e1d1"}
  - {tick: 2100, hash: "a199f0e6da8bd36f"}
  - {tick: 2160, hash: "d4c4abf6eda8f8ab"}
  - {tick: 2220, hash: "e16f1b450d22e982"}
  - {tick: 2280, hash: "7fdf829915821563"}
  - {tick: 2340, hash: "4a67afa0b2f831b2"}
  - {tick: 2400, hash: "3fd480d44e9f464e"}
  - {tick: 2460, hash: "eb22f6cdf82882da"}
  - {tick: 2520, hash: "6b3f382ccb2f7e24"}
  - {tick: 2580, hash: "18879a2b6ab8bb24"}
  - {tick: 2640, hash: "802f140a66194e65"}
  - {tick: 2700, hash: "9980f530d28fca29"}
  - {tick: 2760, hash: "b2483aed481490ad"}
  - {tick: 2820, hash: "d492c36241e67022"}
  - {tick: 2880, hash: "92847f01b37afb56"}
  - {tick: 2940, hash: "2f356287461437d6"}
  - {tick: 3000, hash: "4a642e1f98e7562d"}
  - {tick: 3060, hash: "b64909ae9415622e"}
  - {tick: 3120, hash: "385f972921f100db"}
  - {tick: 3180, hash: "db39264cd1694d99"}
  - {tick: 3240, hash: "45171e495bd28d1e"}
result: {ticks: 3282, outcome: failed, round: 3, score: 33, hash: "d511a34f551c7759"}
