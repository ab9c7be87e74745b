# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Grid", zh: "九宫练枪"}
  description: {en: "Three still targets and sixty seconds. Each hit brings another, and each miss costs.", zh: "三个静止的靶，限时六十秒。每打中一个就补上一个，打空要扣分。"}
  world: {height: 18, gravity: 0, motion: physics}
  counters:
    hits:
      start: 0
      min: -1000000000
      max: 1000000000
      reset: run
      label: {en: "Hits", zh: "命中"}
    misses:
      start: 0
      min: -1000000000
      max: 1000000000
      reset: run
      label: {en: "Misses", zh: "打空"}
  disks:
    target:
      color: "#6be6ff"
      image: "bullseye.svg"
      shape: ball
      size: 2.4
      speed: 1
      gravity: 1
      points: 10
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 70
      friendly: false
      armour: 0
      burst: 0
  launchers:
    "a1": {x: 0.35, y: 0.7, angle: 0, speed: 1, weight: 1}
    "a2": {x: 0.5, y: 0.7, angle: 0, speed: 1, weight: 1}
    "a3": {x: 0.65, y: 0.7, angle: 0, speed: 1, weight: 1}
    "b1": {x: 0.35, y: 0.48, angle: 0, speed: 1, weight: 1}
    "b2": {x: 0.5, y: 0.48, angle: 0, speed: 1, weight: 1}
    "b3": {x: 0.65, y: 0.48, angle: 0, speed: 1, weight: 1}
    "c1": {x: 0.35, y: 0.26, angle: 0, speed: 1, weight: 1}
    "c2": {x: 0.5, y: 0.26, angle: 0, speed: 1, weight: 1}
    "c3": {x: 0.65, y: 0.26, angle: 0, speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "Sixty seconds", zh: "六十秒"}
      hint: {en: "Smooth is fast. A streak multiplies.", zh: "稳就是快。连续命中能提高倍率。"}
      intro: 2
      count: 1
      seconds: 60
      speed: 0
      disks: [target]
      lead: []
      launchers: ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0
      wind: 0
      shells: 0
      reload: 0
      quota: 0
      steps:
        - {do: launch, count: 3, spread: 0, stagger: 0}
        - {do: wait, seconds: 50}
        - {do: sound, name: round}
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 10, max: 3}
    double: 0
    chain: 0
    perfect: 0
  rules:
    - when: hit
      steps:
        - {do: count, counter: hits, add: 1}
        - {do: launch, count: 1, from: ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"], spread: 0, stagger: 0}
    - when: missed
      steps:
        - {do: count, counter: misses, add: 1}
        - {do: score, points: -5}
    - when: time
      steps:
        - {do: say, text: {en: "Time!", zh: "时间到！"}, seconds: 2}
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
    "bullseye.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImIiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTMwIiBjeT0iLTM1IiByPSIxNDAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iIzZiZTZmZiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzE1NzhkNiIvPjwvcmFkaWFsR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxjaXJjbGUgcj0iOTciIGZpbGw9InVybCgjYikiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+CjxjaXJjbGUgcj0iNzQiIGZpbGw9IiNmNmY4ZmYiLz4KPGNpcmNsZSByPSI1MiIgZmlsbD0idXJsKCNiKSIvPgo8Y2lyY2xlIHI9IjMxIiBmaWxsPSIjZjZmOGZmIi8+CjxjaXJjbGUgcj0iMTQiIGZpbGw9IiNmZjVhNWYiLz4KPHBhdGggZD0iTS03NiAtNDAgQTg2IDg2IDAgMCAxIC0zNCAtNzkiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNyIgc3Ryb2tlLXdpZHRoPSI2Ii8+CjwvZz4KPC9zdmc+Cg=="}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 163, do: shoot, x: 16012, y: 8682}
  - {tick: 184, do: shoot, x: 20731, y: 9152}
  - {tick: 201, do: shoot, x: 20013, y: 12685}
  - {tick: 229, do: shoot, x: 11661, y: 12327}
  - {tick: 257, do: shoot, x: 15746, y: 5028}
  - {tick: 275, do: shoot, x: 15947, y: 8518}
  - {tick: 299, do: shoot, x: 21937, y: 3888}
  - {tick: 323, do: shoot, x: 20349, y: 5361}
  - {tick: 349, do: shoot, x: 20739, y: 12197}
  - {tick: 370, do: shoot, x: 15471, y: 12783}
  - {tick: 390, do: shoot, x: 11085, y: 12792}
  - {tick: 414, do: shoot, x: 16230, y: 8486}
  - {tick: 433, do: shoot, x: 15533, y: 12430}
  - {tick: 455, do: shoot, x: 21172, y: 12424}
  - {tick: 484, do: shoot, x: 15240, y: 4687}
  - {tick: 503, do: shoot, x: 11156, y: 4705}
  - {tick: 530, do: shoot, x: 11670, y: 12484}
  - {tick: 553, do: shoot, x: 16099, y: 8737}
  - {tick: 574, do: shoot, x: 21046, y: 8125}
  - {tick: 591, do: shoot, x: 21469, y: 4783}
  - {tick: 616, do: shoot, x: 15899, y: 7702}
  - {tick: 632, do: shoot, x: 16690, y: 3966}
  - {tick: 656, do: shoot, x: 20861, y: 8599}
  - {tick: 675, do: shoot, x: 21184, y: 12151}
  - {tick: 705, do: shoot, x: 11398, y: 12716}
  - {tick: 729, do: shoot, x: 16194, y: 8474}
  - {tick: 752, do: shoot, x: 21043, y: 4239}
  - {tick: 780, do: shoot, x: 20837, y: 12598}
  - {tick: 809, do: shoot, x: 14629, y: 5421}
  - {tick: 840, do: shoot, x: 16075, y: 4136}
  - {tick: 860, do: shoot, x: 15651, y: 8782}
  - {tick: 879, do: shoot, x: 16073, y: 4393}
  - {tick: 900, do: shoot, x: 10914, y: 4169}
  - {tick: 920, do: shoot, x: 11526, y: 9089}
  - {tick: 943, do: shoot, x: 15381, y: 13608}
  - {tick: 969, do: shoot, x: 20569, y: 8109}
  - {tick: 986, do: shoot, x: 20772, y: 4760}
  - {tick: 1007, do: shoot, x: 15788, y: 5125}
  - {tick: 1030, do: shoot, x: 10823, y: 8775}
  - {tick: 1052, do: shoot, x: 15590, y: 7958}
  - {tick: 1073, do: shoot, x: 16073, y: 12667}
  - {tick: 1094, do: shoot, x: 20836, y: 12891}
  - {tick: 1115, do: shoot, x: 15585, y: 12185}
  - {tick: 1141, do: shoot, x: 16439, y: 5103}
  - {tick: 1163, do: shoot, x: 11374, y: 4808}
  - {tick: 1190, do: shoot, x: 11356, y: 12282}
  - {tick: 1216, do: shoot, x: 10920, y: 4749}
  - {tick: 1246, do: shoot, x: 20693, y: 4878}
  - {tick: 1273, do: shoot, x: 20683, y: 12287}
  - {tick: 1294, do: shoot, x: 16270, y: 11583}
  - {tick: 1316, do: shoot, x: 11488, y: 12019}
  - {tick: 1333, do: shoot, x: 10530, y: 8747}
  - {tick: 1358, do: shoot, x: 16118, y: 13297}
  - {tick: 1383, do: shoot, x: 20346, y: 8711}
  - {tick: 1402, do: shoot, x: 20393, y: 4336}
  - {tick: 1431, do: shoot, x: 11594, y: 5111}
  - {tick: 1449, do: shoot, x: 11293, y: 8359}
  - {tick: 1472, do: shoot, x: 17114, y: 4717}
  - {tick: 1494, do: shoot, x: 20722, y: 8267}
  - {tick: 1514, do: shoot, x: 21202, y: 13571}
  - {tick: 1536, do: shoot, x: 15901, y: 12132}
  - {tick: 1559, do: shoot, x: 11561, y: 9169}
  - {tick: 1576, do: shoot, x: 12189, y: 12643}
  - {tick: 1595, do: shoot, x: 11813, y: 8568}
  - {tick: 1614, do: shoot, x: 11044, y: 5690}
  - {tick: 1636, do: shoot, x: 16057, y: 4152}
  - {tick: 1656, do: shoot, x: 15982, y: 8353}
  - {tick: 1677, do: shoot, x: 20529, y: 8071}
  - {tick: 1694, do: shoot, x: 21662, y: 4583}
  - {tick: 1717, do: shoot, x: 15659, y: 4364}
  - {tick: 1737, do: shoot, x: 10701, y: 4465}
  - {tick: 1768, do: shoot, x: 20372, y: 9334}
  - {tick: 1785, do: shoot, x: 20633, y: 12083}
  - {tick: 1813, do: shoot, x: 16969, y: 4397}
  - {tick: 1836, do: shoot, x: 20900, y: 8592}
  - {tick: 1860, do: shoot, x: 15724, y: 12478}
  - {tick: 1879, do: shoot, x: 16143, y: 7738}
  - {tick: 1895, do: shoot, x: 15718, y: 4709}
  - {tick: 1924, do: shoot, x: 11738, y: 12992}
  - {tick: 1952, do: shoot, x: 11619, y: 4350}
  - {tick: 1981, do: shoot, x: 20633, y: 4486}
  - {tick: 2000, do: shoot, x: 20494, y: 9540}
  - {tick: 2016, do: shoot, x: 20346, y: 12400}
  - {tick: 2043, do: shoot, x: 20705, y: 4142}
  - {tick: 2072, do: shoot, x: 11322, y: 4875}
  - {tick: 2096, do: shoot, x: 15837, y: 8802}
  - {tick: 2119, do: shoot, x: 10974, y: 12871}
  - {tick: 2144, do: shoot, x: 16301, y: 8616}
  - {tick: 2163, do: shoot, x: 16450, y: 5041}
  - {tick: 2189, do: shoot, x: 16143, y: 12792}
  - {tick: 2208, do: shoot, x: 15791, y: 8349}
  - {tick: 2230, do: shoot, x: 20864, y: 8656}
  - {tick: 2249, do: shoot, x: 20270, y: 12275}
  - {tick: 2277, do: shoot, x: 15968, y: 4814}
  - {tick: 2298, do: shoot, x: 10853, y: 5346}
  - {tick: 2324, do: shoot, x: 12062, y: 12802}
  - {tick: 2344, do: shoot, x: 11595, y: 8974}
  - {tick: 2374, do: shoot, x: 20231, y: 12789}
  - {tick: 2401, do: shoot, x: 21392, y: 5087}
  - {tick: 2431, do: shoot, x: 11435, y: 4976}
  - {tick: 2449, do: shoot, x: 11434, y: 8492}
  - {tick: 2468, do: shoot, x: 10391, y: 12812}
  - {tick: 2500, do: shoot, x: 19968, y: 8087}
  - {tick: 2518, do: shoot, x: 21162, y: 4103}
  - {tick: 2540, do: shoot, x: 16107, y: 4230}
  - {tick: 2564, do: shoot, x: 20885, y: 9434}
  - {tick: 2585, do: shoot, x: 16127, y: 8769}
  - {tick: 2603, do: shoot, x: 16142, y: 12377}
  - {tick: 2627, do: shoot, x: 10786, y: 8876}
  - {tick: 2647, do: shoot, x: 11404, y: 5493}
  - {tick: 2668, do: shoot, x: 16734, y: 4993}
  - {tick: 2687, do: shoot, x: 20315, y: 4771}
  - {tick: 2706, do: shoot, x: 21432, y: 8584}
  - {tick: 2725, do: shoot, x: 20557, y: 12720}
  - {tick: 2745, do: shoot, x: 16333, y: 13048}
  - {tick: 2765, do: shoot, x: 16147, y: 8835}
  - {tick: 2784, do: shoot, x: 15136, y: 4558}
  - {tick: 2807, do: shoot, x: 21182, y: 4536}
  - {tick: 2834, do: shoot, x: 21442, y: 12649}
  - {tick: 2861, do: shoot, x: 21548, y: 5156}
  - {tick: 2892, do: shoot, x: 11775, y: 8994}
  - {tick: 2910, do: shoot, x: 10964, y: 12711}
  - {tick: 2932, do: shoot, x: 16579, y: 12101}
  - {tick: 2954, do: shoot, x: 19559, y: 8752}
  - {tick: 2975, do: shoot, x: 20702, y: 8528}
  - {tick: 2999, do: shoot, x: 16288, y: 5208}
  - {tick: 3023, do: shoot, x: 10122, y: 8730}
  - {tick: 3042, do: shoot, x: 11224, y: 12565}
  - {tick: 3069, do: shoot, x: 10971, y: 4834}
  - {tick: 3099, do: shoot, x: 21311, y: 4513}
  - {tick: 3124, do: shoot, x: 16610, y: 8775}
  - {tick: 3143, do: shoot, x: 15484, y: 12081}
  - {tick: 3165, do: shoot, x: 20008, y: 12125}
  - {tick: 3191, do: shoot, x: 20957, y: 5019}
  - {tick: 3221, do: shoot, x: 11888, y: 4286}
  - {tick: 3241, do: shoot, x: 10405, y: 8804}
  - {tick: 3260, do: shoot, x: 11356, y: 13424}
  - {tick: 3285, do: shoot, x: 16318, y: 8658}
  - {tick: 3304, do: shoot, x: 16426, y: 3771}
  - {tick: 3329, do: shoot, x: 20939, y: 9235}
  - {tick: 3349, do: shoot, x: 21193, y: 4765}
  - {tick: 3378, do: shoot, x: 15223, y: 12828}
  - {tick: 3401, do: shoot, x: 20843, y: 12626}
  - {tick: 3432, do: shoot, x: 10826, y: 8836}
  - {tick: 3451, do: shoot, x: 11553, y: 4637}
  - {tick: 3480, do: shoot, x: 15874, y: 12921}
  - {tick: 3504, do: shoot, x: 20786, y: 7738}
  - {tick: 3527, do: shoot, x: 14924, y: 4842}
  - {tick: 3545, do: shoot, x: 11368, y: 4585}
  - {tick: 3564, do: shoot, x: 10835, y: 8917}
  - {tick: 3582, do: shoot, x: 11292, y: 12308}
  - {tick: 3612, do: shoot, x: 20992, y: 8263}
  - {tick: 3630, do: shoot, x: 20638, y: 4640}
  - {tick: 3654, do: shoot, x: 15607, y: 9285}
  - {tick: 3671, do: shoot, x: 15883, y: 12535}
  - {tick: 3692, do: shoot, x: 21129, y: 12670}
  - {tick: 3721, do: shoot, x: 16057, y: 4758}
checksums:
  - {tick: 60, hash: "469f6a1a02b8f4df"}
  - {tick: 120, hash: "105508b183e6a6f7"}
  - {tick: 180, hash: "3d81a2a257e8bc4e"}
  - {tick: 240, hash: "d45b5cff81ae64aa"}
  - {tick: 300, hash: "5d7c3c0408be4551"}
  - {tick: 360, hash: "e04cf966dd1f6b5c"}
  - {tick: 420, hash: "796db26fc97ac5e9"}
  - {tick: 480, hash: "4053e3aee8aaadb3"}
  - {tick: 540, hash: "c292a795e5df352f"}
  - {tick: 600, hash: "48971017fa3225da"}
  - {tick: 660, hash: "bab8649a2827571c"}
  - {tick: 720, hash: "c3dc3306257a3771"}
  - {tick: 780, hash: "71cdf40fb7a7469b"}
  - {tick: 840, hash: "05b31f3e5a4c42bd"}
  - {tick: 900, hash: "d2b039a4adb37d24"}
  - {tick: 960, hash: "1a62d599d3af6b81"}
  - {tick: 1020, hash: "b27e6b4aedf80c36"}
  - {tick: 1080, hash: "340c99f3777c06ee"}
  - {tick: 1140, hash: "efe324eefc078104"}
  - {tick: 1200, hash: "7c2ef4dfafc037f9"}
  - {tick: 1260, hash: "71e8e5bf9b3178bf"}
  - {tick: 1320, hash: "29999467eb03f3ee"}
  - {tick: 1380, hash: "2d578fd5fc3941e4"}
  - {tick: 1440, hash: "6cee8b11dc4ba13a"}
  - {tick: 1500, hash: "b6a3ee4e48b04690"}
  - {tick: 1560, hash: "ed472597ec554d9d"}
  - {tick: 1620, hash: "ff563e8f29fcc6fc"}
  - {tick: 1680, hash: "2d741e09f9cd22bd"}
  - {tick: 1740, hash: "29e8a715d17f2062"}
  - {tick: 1800, hash: "530a392fb0b7413a"}
  - {tick: 1860, hash: "f881123c2aa13284"}
  - {tick: 1920, hash: "2072cd23e18de4e2"}
  - {tick: 1980, hash: "3f08e34322618936"}
  - {tick: 2040, hash: "bf66480f9d3c4f39"}
  - {tick: 2100, hash: "eb75b40681ff30d6"}
  - {tick: 2160, hash: "14fe96b4034f5a0b"}
  - {tick: 2220, hash: "13160133897c3e7f"}
  - {tick: 2280, hash: "52ad76b7208c8b47"}
  - {tick: 2340, hash: "d859747b7d5c7613"}
  - {tick: 2400, hash: "f6b33e01a8dd6fb4"}
  - {tick: 2460, hash: "5952e20e51d8c217"}
  - {tick: 2520, hash: "dc389572c9235b1d"}
  - {tick: 2580, hash: "69289c81fd840917"}
  - {tick: 2640, hash: "738421a6b61ed632"}
  - {tick: 2700, hash: "8973055bc1fa6022"}
  - {tick: 2760, hash: "a5780126964b48e7"}
  - {tick: 2820, hash: "8db1227195061d5f"}
  - {tick: 2880, hash: "1676a65b164f45a0"}
  - {tick: 2940, hash: "dadd5dbbb80f692b"}
  - {tick: 3000, hash: "4a9c1aa32d9135d2"}
  - {tick: 3060, hash: "9e58333510bf248c"}
  - {tick: 3120, hash: "0ace5ddc7e3a7b71"}
  - {tick: 3180, hash: "70946b9e031a7283"}
  - {tick: 3240, hash: "be6536e2e7f113a8"}
  - {tick: 3300, hash: "b7318581a10c2c2b"}
  - {tick: 3360, hash: "54347ef2b91a9ae9"}
  - {tick: 3420, hash: "9735066888600ef4"}
  - {tick: 3480, hash: "d64a26c8549e93d0"}
  - {tick: 3540, hash: "6f16101158800f93"}
  - {tick: 3600, hash: "fcf285b129446388"}
  - {tick: 3660, hash: "d1814bc473c2e89c"}
  - {tick: 3720, hash: "e4f76739eee6e32b"}
result: {ticks: 3739, outcome: completed, round: 1, score: 3585, hash: "9431de4424aa86a8"}
