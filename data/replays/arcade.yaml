# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 2
preset:
  format: 1
  name: {en: "Arcade", zh: "街机"}
  description: {en: "Eight rounds from dawn to night. Few shells, a quota to meet, and a deck to build.", zh: "从黎明到深夜的八轮挑战。子弹有限，每轮都要达标，牌组由你构筑。"}
  world: {height: 18, gravity: 4, motion: physics}
  disks:
    scout:
      color: "#4fb0ff"
      shape: saucer
      size: [2.5, 2.9]
      speed: 1
      gravity: 1
      points: 10
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 1.8
    rover:
      color: "#5fe08f"
      shape: saucer
      size: [2.1, 2.5]
      speed: 1.05
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 1.8
    dart:
      color: "#ff6257"
      shape: dart
      size: [1.8, 2.1]
      speed: 1.12
      gravity: 1
      points: 30
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 1.8
    bomb:
      color: "#ffa23e"
      shape: ball
      size: 1.4
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 4.5
    tank:
      color: "#ffd24d"
      shape: bell
      size: 2.6
      speed: 0.95
      gravity: 1
      points: 50
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 1
      burst: 1.8
    twin:
      color: "#d583ff"
      shape: twin
      size: 2.8
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-14, 14]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 1.8
      split:
        into: mite
        count: 2
        speed: 2.5
    mite:
      color: "#e9b8ff"
      shape: saucer
      size: 1.7
      speed: 1
      gravity: 1
      points: 25
      bounce: 0.6
      tilt: [-15, 15]
      spin: [-70, 70]
      lifetime: 9
      friendly: false
      armour: 0
      burst: 0
    friend:
      color: "#ffffff"
      shape: blimp
      size: 3.2
      speed: 0.9
      gravity: 1
      points: 100
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 9
      friendly: true
      armour: 0
      burst: 0
    mothership:
      color: "#ff7ac2"
      shape: mothership
      size: 8
      speed: 0.36
      gravity: 0.22
      points: 300
      bounce: 0.3
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 15
      burst: 6
      split:
        into: mite
        count: 3
        speed: 3
  launchers:
    left: {x: 0, y: [0.2, 0.42], angle: [30, 46], speed: 1, weight: 1}
    right: {x: 1, y: [0.2, 0.42], angle: [134, 150], speed: 1, weight: 1}
    barn: {x: [0.08, 0.3], y: 0, angle: [52, 66], speed: 0.88, weight: 0.7}
    mill: {x: [0.7, 0.92], y: 0, angle: [114, 128], speed: 0.88, weight: 0.7}
    west: {x: 0, y: [0.55, 0.75], angle: [8, 20], speed: 1.05, weight: 0.6}
    east: {x: 1, y: [0.55, 0.75], angle: [160, 172], speed: 1.05, weight: 0.6}
  obstacles:
    high: {x: 0.5, y: 0.72, size: 2.4, bounce: 0.8}
    near: {x: 0.36, y: 0.36, size: 1.8, bounce: 0.8}
    far: {x: 0.64, y: 0.36, size: 1.8, bounce: 0.8}
  rounds:
    - title: {en: "First light", zh: "黎明"}
      hint: {en: "Warm up. Shoot where two arcs cross and the burst takes both.", zh: "先热热身。在轨迹交汇处开火，爆炸能一次击落两个。"}
      intro: 3
      trials: 5
      count: [2, 3]
      speed: [10, 11]
      disks: {scout: 3, rover: 1}
      lead: []
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 5
      reload: 0
      quota: 6
    - title: {en: "Friends", zh: "友军"}
      hint: {en: "Do not shoot the airship with the heart.", zh: "不要射击带爱心的飞艇。"}
      intro: 3
      trials: 5
      count: 5
      speed: [10.3, 11.5]
      disks: {scout: 3, rover: 2, dart: 1}
      lead: [friend]
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 6
      reload: 0
      quota: 11
    - title: {en: "Armour", zh: "装甲"}
      hint: {en: "Plated saucers take two hits.", zh: "装甲飞碟要命中两次。"}
      intro: 3
      trials: 5
      count: 5
      speed: [10.6, 12]
      disks: {scout: 2, rover: 2, dart: 1, bomb: 1}
      lead: [tank]
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 7
      reload: 0
      quota: 17
    - title: {en: "Splitters", zh: "分裂"}
      hint: {en: "A twin breaks in two. Keep shells for the pieces.", zh: "双子飞碟会一分为二，记得给碎片留子弹。"}
      intro: 3
      trials: 6
      count: 5
      speed: [11, 12.4]
      disks: {scout: 2, rover: 3, dart: 2, bomb: 1, friend: 0.5}
      lead: [twin]
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 8
      reload: 0
      quota: 27
    - title: {en: "Rocks", zh: "陨石"}
      hint: {en: "Saucers bounce off them. Your shots pass.", zh: "飞碟撞上陨石会反弹，子弹则不受影响。"}
      intro: 3
      trials: 6
      count: [6, 7]
      speed: [11.3, 12.8]
      disks: {scout: 2, rover: 3, dart: 2, bomb: 1, tank: 1, twin: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: [high, near, far]
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 9
      reload: 0
      quota: 32
    - title: {en: "Wind", zh: "狂风"}
      hint: {en: "A gale from the west bends every arc.", zh: "西风呼啸，所有轨迹都会被吹偏。"}
      intro: 3
      trials: 6
      count: [7, 8]
      speed: [11.6, 13.2]
      disks: {scout: 2, rover: 3, dart: 3, bomb: 1, tank: 1, twin: 0.5, friend: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 2.5
      shells: 10
      reload: 0
      quota: 35
    - title: {en: "Frenzy", zh: "狂潮"}
      hint: {en: "They keep coming. Your shells come back one by one.", zh: "飞碟源源不断，子弹会逐发恢复。"}
      intro: 3
      sustain: 8
      seconds: 30
      speed: [12, 13.5]
      disks: {scout: 2, rover: 3, dart: 3, bomb: 1.5, twin: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.6
      interval: 0
      notice: 0.5
      wind: 0
      shells: 6
      reload: 0.5
      quota: 66
    - title: {en: "Mothership", zh: "母舰"}
      hint: {en: "It counts as one hit. The quota decides. Shoot its escort too.", zh: "击落母舰也只算一个。胜负看是否达标，别放过护航飞碟。"}
      intro: 3
      trials: 3
      count: 9
      speed: [12.2, 13.7]
      disks: {rover: 2, dart: 3, bomb: 1.5, tank: 1}
      lead: [mothership]
      launchers: [left, right]
      obstacles: []
      delay: 1.6
      interval: 0
      stagger: 0.8
      notice: 0
      wind: 0
      shells: 27
      reload: 0
      quota: 25
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 3, points: 10}
    speed: {over: 8, points: 2}
    streak: {every: 4, max: 5}
    double: 30
    chain: 30
    perfect: 500
  cards:
    slow:
      name: {en: "Slow Time", zh: "时间减速"}
      text: {en: "The sky runs at half speed for 6 s.", zh: "6 秒内，飞碟速度减半。"}
      icon: clock
      type: control
      cost: 1
      effects:
        - {effect: slow, seconds: 6, scale: 0.5}
    freeze:
      name: {en: "Freeze", zh: "冰冻"}
      text: {en: "Everything stands still for 3.5 s.", zh: "一切静止 3.5 秒。"}
      icon: snowflake
      type: control
      cost: 2
      effects:
        - {effect: slow, seconds: 3.5, scale: 0}
    well:
      name: {en: "Gravity Well", zh: "引力井"}
      text: {en: "Pulls saucers into a knot for 4 s.", zh: "4 秒内，把飞碟吸到一处。"}
      icon: spiral
      type: control
      cost: 1
      effects:
        - {effect: well, seconds: 4, radius: 8, pull: 28, drag: 2}
    recall:
      name: {en: "Lasso", zh: "套索"}
      text: {en: "Throws every saucer back towards a spot.", zh: "把所有飞碟甩向指定位置。"}
      icon: boomerang
      type: control
      cost: 0
      effects:
        - {effect: recall, speed: 7}
    wide:
      name: {en: "Wide Shot", zh: "散射"}
      text: {en: "Shots hit all in a wide circle for 7 s.", zh: "7 秒内，子弹命中大圆内的所有敌人。"}
      icon: rings
      type: attack
      cost: 1
      effects:
        - {effect: wide, seconds: 7, radius: 1.2}
    pierce:
      name: {en: "Piercing", zh: "穿甲弹"}
      text: {en: "For 15 s, shots pierce a plate and hit saucers behind.", zh: "15 秒内，子弹多穿透一层装甲，并命中后方敌人。"}
      icon: arrow
      type: attack
      cost: 1
      effects:
        - {effect: pierce, seconds: 15}
    lightning:
      name: {en: "Lightning", zh: "连锁闪电"}
      text: {en: "Each hit jumps to two more for 7 s.", zh: "7 秒内，命中时闪电会再击中两个敌人。"}
      icon: bolt
      type: attack
      cost: 2
      effects:
        - {effect: lightning, seconds: 7, jumps: 2, reach: 8}
    shockwave:
      name: {en: "Shockwave", zh: "冲击波"}
      text: {en: "Strikes every saucer near a spot.", zh: "打击指定位置附近的所有飞碟。"}
      icon: wave
      type: attack
      cost: 2
      effects:
        - {effect: shockwave, radius: 6.5}
    volatile:
      name: {en: "Wildfire", zh: "野火"}
      text: {en: "Every burst reaches farther for 10 s.", zh: "10 秒内，爆炸范围扩大。"}
      icon: flame
      type: attack
      cost: 1
      effects:
        - {effect: volatile, seconds: 10, radius: 1.8}
    shells:
      name: {en: "Bandolier", zh: "弹药带"}
      text: {en: "Four spare shells for this round.", zh: "本轮获得 4 发备用子弹。"}
      icon: shells
      type: support
      cost: 1
      effects:
        - {effect: shells, count: 4}
    gamble:
      name: {en: "All In", zh: "孤注一掷"}
      text: {en: "Double points for 10 s. Each miss costs 150.", zh: "10 秒内得分翻倍，每次未命中扣 150 分。"}
      icon: dice
      type: support
      cost: 1
      effects:
        - {effect: gamble, seconds: 10, factor: 2, penalty: 150}
    steady:
      name: {en: "Steady Hand", zh: "稳如泰山"}
      text: {en: "Misses keep your streak for 10 s.", zh: "10 秒内，未命中不会中断连击。"}
      icon: shield
      type: support
      cost: 0
      effects:
        - {effect: steady, seconds: 10}
    salvage:
      name: {en: "Salvage", zh: "回收"}
      text: {en: "Hits cost no shell for 10 s.", zh: "10 秒内，命中不消耗子弹。"}
      icon: recycle
      type: support
      cost: 1
      effects:
        - {effect: refund, seconds: 10}
    coffee:
      name: {en: "Second Wind", zh: "重整旗鼓"}
      text: {en: "Gain 1 energy and draw a card.", zh: "获得 1 点能量，并抽 1 张牌。"}
      icon: cards
      type: support
      cost: 0
      effects:
        - {effect: energy, count: 1}
        - {effect: draw, count: 1}
  deck:
    start: [slow, wide, shells, shockwave, gamble]
    hand: 5
    energy: 3
    draft: 3
    offers: [slow, freeze, well, recall, wide, pierce, lightning, shockwave, volatile, shells, gamble, steady, salvage, coffee]
  pool: {prefill: 24, capacity: 10000, expiry: 30, interval: 5}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 290, do: play, slot: 2, x: 27390, y: 8218}
  - {tick: 317, do: shoot, x: 625, y: 7206}
  - {tick: 344, do: shoot, x: 22171, y: 362}
  - {tick: 456, do: shoot, x: 24887, y: 754}
  - {tick: 483, do: shoot, x: 903, y: 6721}
  - {tick: 510, do: shoot, x: 31285, y: 7904}
  - {tick: 622, do: shoot, x: 31177, y: 5291}
  - {tick: 649, do: shoot, x: 30634, y: 8255}
  - {tick: 761, do: play, slot: 3, x: 6824, y: 2537}
  - {tick: 781, do: shoot, x: 5303, y: 2391}
  - {tick: 801, do: shoot, x: 26978, y: 2339}
  - {tick: 913, do: shoot, x: 1155, y: 5762}
  - {tick: 940, do: shoot, x: 30982, y: 6962}
  - {tick: 1062, do: draft, slot: 2}
  - {tick: 1380, do: play, slot: 4, x: 7044, y: 2662}
  - {tick: 1400, do: shoot, x: 5463, y: 2564}
  - {tick: 1420, do: shoot, x: 3009, y: 8570}
  - {tick: 1440, do: shoot, x: 21354, y: 1269}
  - {tick: 1461, do: shoot, x: 843, y: 6030}
  - {tick: 1708, do: shoot, x: 31655, y: 7182}
  - {tick: 1735, do: shoot, x: 27298, y: 621}
  - {tick: 1762, do: shoot, x: 5286, y: 1432}
  - {tick: 1782, do: shoot, x: 7641, y: 2669}
  - {tick: 1802, do: play, slot: 3, x: 6504, y: 9625}
  - {tick: 1822, do: shoot, x: 6506, y: 11888}
  - {tick: 1842, do: shoot, x: 9791, y: 12287}
  - {tick: 2060, do: shoot, x: 4666, y: 478}
  - {tick: 2087, do: shoot, x: 26912, y: 470}
  - {tick: 2114, do: shoot, x: 24322, y: 845}
  - {tick: 2141, do: shoot, x: 474, y: 6501}
  - {tick: 2386, do: play, slot: 2, x: 27438, y: 6718}
  - {tick: 2406, do: shoot, x: 28566, y: 7723}
  - {tick: 2426, do: shoot, x: 5100, y: 1936}
  - {tick: 2446, do: shoot, x: 20605, y: 1304}
  - {tick: 2467, do: shoot, x: 21601, y: 950}
  - {tick: 2745, do: shoot, x: 950, y: 9056}
  - {tick: 2772, do: shoot, x: 1131, y: 7250}
  - {tick: 2799, do: shoot, x: 6602, y: 552}
  - {tick: 2826, do: play, slot: 0, x: 27481, y: 8442}
  - {tick: 2846, do: shoot, x: 28184, y: 10564}
  - {tick: 3062, do: draft, slot: 0}
  - {tick: 3353, do: play, slot: 1, x: 4721, y: 6399}
  - {tick: 3373, do: shoot, x: 3362, y: 7005}
  - {tick: 3393, do: shoot, x: 28137, y: 8991}
  - {tick: 3413, do: shoot, x: 5118, y: 441}
  - {tick: 3433, do: shoot, x: 6919, y: 3207}
  - {tick: 3453, do: shoot, x: 20860, y: 2585}
  - {tick: 3473, do: shoot, x: 2573, y: 8547}
  - {tick: 3585, do: shoot, x: 27420, y: 603}
  - {tick: 3605, do: shoot, x: 25903, y: 2659}
  - {tick: 3625, do: shoot, x: 27683, y: 8410}
  - {tick: 3645, do: shoot, x: 6423, y: 1831}
  - {tick: 3666, do: shoot, x: 991, y: 6008}
  - {tick: 3693, do: shoot, x: 1301, y: 7201}
  - {tick: 3805, do: play, slot: 1, x: 4602, y: 8621}
  - {tick: 3825, do: shoot, x: 3612, y: 9894}
  - {tick: 3845, do: shoot, x: 6421, y: 11320}
  - {tick: 3865, do: shoot, x: 24014, y: 8005}
  - {tick: 3885, do: shoot, x: 4794, y: 8974}
  - {tick: 3905, do: shoot, x: 3893, y: 10710}
  - {tick: 3925, do: shoot, x: 24291, y: 2962}
  - {tick: 4037, do: shoot, x: 962, y: 7465}
  - {tick: 4057, do: shoot, x: 4071, y: 9036}
  - {tick: 4077, do: shoot, x: 2646, y: 8831}
  - {tick: 4097, do: shoot, x: 1718, y: 9943}
  - {tick: 4118, do: shoot, x: 857, y: 7449}
  - {tick: 4145, do: shoot, x: 1551, y: 4786}
  - {tick: 4165, do: shoot, x: 4001, y: 6830}
  - {tick: 4277, do: shoot, x: 6641, y: 616}
  - {tick: 4297, do: shoot, x: 7434, y: 2003}
  - {tick: 4317, do: shoot, x: 9481, y: 4333}
  - {tick: 4337, do: shoot, x: 25087, y: 5418}
  - {tick: 4357, do: shoot, x: 5040, y: 8092}
  - {tick: 4377, do: shoot, x: 4218, y: 8001}
  - {tick: 4397, do: shoot, x: 20530, y: 2827}
  - {tick: 4519, do: draft, slot: 0}
  - {tick: 4810, do: play, slot: 0, x: 4757, y: 7760}
  - {tick: 4830, do: shoot, x: 4001, y: 9220}
  - {tick: 4850, do: shoot, x: 3348, y: 7267}
  - {tick: 4870, do: shoot, x: 13092, y: 10541}
  - {tick: 4890, do: shoot, x: 10429, y: 10869}
  - {tick: 4910, do: shoot, x: 20250, y: 10667}
  - {tick: 4930, do: shoot, x: 18245, y: 5474}
  - {tick: 4950, do: shoot, x: 5406, y: 11273}
  - {tick: 5062, do: shoot, x: 665, y: 7849}
  - {tick: 5082, do: shoot, x: 3738, y: 10378}
  - {tick: 5102, do: shoot, x: 27541, y: 10003}
  - {tick: 5122, do: shoot, x: 12685, y: 12701}
  - {tick: 5142, do: shoot, x: 9545, y: 13099}
  - {tick: 5162, do: shoot, x: 21311, y: 6347}
  - {tick: 5182, do: shoot, x: 7572, y: 10137}
  - {tick: 5202, do: shoot, x: 24817, y: 9010}
  - {tick: 5314, do: play, slot: 2, x: 7252, y: 2683}
  - {tick: 5334, do: shoot, x: 6566, y: 2507}
  - {tick: 5354, do: shoot, x: 28194, y: 8568}
  - {tick: 5374, do: shoot, x: 12737, y: 5951}
  - {tick: 5394, do: shoot, x: 8512, y: 7257}
  - {tick: 5414, do: shoot, x: 10997, y: 5919}
  - {tick: 5434, do: shoot, x: 8663, y: 13979}
  - {tick: 5454, do: shoot, x: 11814, y: 5294}
  - {tick: 5566, do: shoot, x: 31370, y: 8239}
  - {tick: 5586, do: shoot, x: 29652, y: 10401}
  - {tick: 5606, do: shoot, x: 22100, y: 11478}
  - {tick: 5626, do: shoot, x: 18265, y: 13395}
  - {tick: 5646, do: shoot, x: 14069, y: 13173}
  - {tick: 5666, do: shoot, x: 9702, y: 13875}
  - {tick: 5686, do: shoot, x: 20947, y: 8422}
  - {tick: 5706, do: shoot, x: 10271, y: 13892}
  - {tick: 5746, do: play, slot: 0, x: 17052, y: 9312}
  - {tick: 6033, do: shoot, x: 23597, y: 880}
  - {tick: 6053, do: shoot, x: 24281, y: 2866}
  - {tick: 6073, do: shoot, x: 18401, y: 4570}
  - {tick: 6093, do: shoot, x: 6511, y: 8256}
  - {tick: 6113, do: shoot, x: 23314, y: 12573}
  - {tick: 6133, do: shoot, x: 3253, y: 8081}
  - {tick: 6153, do: shoot, x: 3619, y: 7575}
  - {tick: 6265, do: play, slot: 1, x: 26824, y: 11327}
  - {tick: 6285, do: shoot, x: 25887, y: 12964}
  - {tick: 6305, do: shoot, x: 3966, y: 14391}
  - {tick: 6325, do: shoot, x: 21323, y: 12867}
  - {tick: 6345, do: shoot, x: 11001, y: 12640}
  - {tick: 6365, do: shoot, x: 15636, y: 7055}
  - {tick: 6385, do: shoot, x: 9276, y: 10592}
  - {tick: 6405, do: shoot, x: 22619, y: 14707}
  - {tick: 6425, do: shoot, x: 18771, y: 14350}
  - {tick: 6547, do: draft, slot: 1}
  - {tick: 6838, do: play, slot: 3, x: 26668, y: 12533}
  - {tick: 6865, do: shoot, x: 30613, y: 8912}
  - {tick: 6892, do: shoot, x: 21080, y: 614}
  - {tick: 6912, do: shoot, x: 19233, y: 2794}
  - {tick: 6932, do: shoot, x: 9791, y: 3303}
  - {tick: 6952, do: shoot, x: 30345, y: 8513}
  - {tick: 6972, do: shoot, x: 28691, y: 9794}
  - {tick: 6992, do: shoot, x: 21386, y: 12160}
  - {tick: 7012, do: shoot, x: 18567, y: 11910}
  - {tick: 7032, do: shoot, x: 19952, y: 12254}
  - {tick: 7228, do: shoot, x: 30110, y: 13800}
  - {tick: 7248, do: shoot, x: 27690, y: 14111}
  - {tick: 7268, do: play, slot: 1, x: 18226, y: 12978}
  - {tick: 7288, do: shoot, x: 18478, y: 16671}
  - {tick: 7308, do: shoot, x: 21903, y: 10887}
  - {tick: 7328, do: shoot, x: 10889, y: 12387}
  - {tick: 7348, do: shoot, x: 22223, y: 12839}
  - {tick: 7368, do: shoot, x: 26015, y: 11801}
  - {tick: 7388, do: shoot, x: 20757, y: 3766}
  - {tick: 7408, do: shoot, x: 22552, y: 13951}
  - {tick: 7583, do: shoot, x: 1658, y: 8471}
  - {tick: 7610, do: shoot, x: 1219, y: 12001}
  - {tick: 7637, do: shoot, x: 7135, y: 972}
  - {tick: 7664, do: shoot, x: 30753, y: 8086}
  - {tick: 7691, do: play, slot: 0, x: 20708, y: 3106}
  - {tick: 7711, do: shoot, x: 20257, y: 3403}
  - {tick: 7731, do: shoot, x: 28363, y: 8237}
  - {tick: 7751, do: shoot, x: 21199, y: 1683}
  - {tick: 7771, do: shoot, x: 19835, y: 3695}
  - {tick: 7883, do: shoot, x: 9567, y: 889}
  - {tick: 7910, do: shoot, x: 31846, y: 9087}
  - {tick: 7937, do: shoot, x: 29726, y: 13018}
  - {tick: 7964, do: shoot, x: 30222, y: 12170}
  - {tick: 7991, do: shoot, x: 31636, y: 7922}
  - {tick: 8018, do: shoot, x: 30197, y: 7162}
  - {tick: 8045, do: shoot, x: 6232, y: 1327}
  - {tick: 8157, do: play, slot: 2, x: 9640, y: 3324}
  - {tick: 8177, do: shoot, x: 9187, y: 4474}
  - {tick: 8197, do: shoot, x: 28523, y: 7799}
  - {tick: 8217, do: shoot, x: 22232, y: 1986}
  - {tick: 8238, do: shoot, x: 26958, y: 742}
  - {tick: 8265, do: shoot, x: 1538, y: 5832}
  - {tick: 8292, do: shoot, x: 30528, y: 13101}
  - {tick: 8312, do: shoot, x: 28186, y: 13507}
  - {tick: 8332, do: shoot, x: 19688, y: 13640}
  - {tick: 8444, do: shoot, x: 2052, y: 7443}
  - {tick: 8471, do: shoot, x: 1750, y: 12699}
  - {tick: 8498, do: shoot, x: 2042, y: 11495}
  - {tick: 8525, do: shoot, x: 2485, y: 10882}
  - {tick: 8552, do: shoot, x: 21445, y: 1755}
  - {tick: 8579, do: shoot, x: 30537, y: 13148}
  - {tick: 8701, do: draft, slot: 2}
  - {tick: 8992, do: play, slot: 2, x: 27318, y: 6409}
  - {tick: 9012, do: shoot, x: 28673, y: 6988}
  - {tick: 9032, do: shoot, x: 25729, y: 8541}
  - {tick: 9052, do: shoot, x: 25117, y: 12977}
  - {tick: 9072, do: shoot, x: 23171, y: 15345}
  - {tick: 9092, do: shoot, x: 13671, y: 7174}
  - {tick: 9112, do: shoot, x: 23659, y: 12886}
  - {tick: 9132, do: shoot, x: 25360, y: 9685}
  - {tick: 9152, do: shoot, x: 25730, y: 9653}
  - {tick: 9172, do: shoot, x: 24719, y: 3382}
  - {tick: 9192, do: shoot, x: 22893, y: 6111}
  - {tick: 9486, do: play, slot: 4, x: 26280, y: 11600}
  - {tick: 9506, do: shoot, x: 26102, y: 12550}
  - {tick: 9526, do: shoot, x: 22128, y: 3619}
  - {tick: 9546, do: shoot, x: 25277, y: 2199}
  - {tick: 9567, do: shoot, x: 10897, y: 509}
  - {tick: 9594, do: shoot, x: 30223, y: 12733}
  - {tick: 9648, do: shoot, x: 1809, y: 6924}
  - {tick: 9871, do: shoot, x: 7809, y: 1023}
  - {tick: 9898, do: shoot, x: 30642, y: 14029}
  - {tick: 9925, do: play, slot: 1, x: 5051, y: 9209}
  - {tick: 9945, do: shoot, x: 5033, y: 11113}
  - {tick: 9965, do: shoot, x: 28452, y: 7038}
  - {tick: 9985, do: shoot, x: 3058, y: 13644}
  - {tick: 10005, do: shoot, x: 6928, y: 13449}
  - {tick: 10025, do: shoot, x: 25828, y: 12664}
  - {tick: 10045, do: shoot, x: 4762, y: 13446}
  - {tick: 10065, do: shoot, x: 20388, y: 2755}
  - {tick: 10177, do: shoot, x: 31084, y: 6021}
  - {tick: 10204, do: shoot, x: 29830, y: 11722}
  - {tick: 10231, do: shoot, x: 29931, y: 7583}
  - {tick: 10258, do: shoot, x: 5014, y: 1400}
  - {tick: 10285, do: shoot, x: 2297, y: 7619}
  - {tick: 10312, do: shoot, x: 30658, y: 5835}
  - {tick: 10339, do: shoot, x: 30760, y: 6616}
  - {tick: 10366, do: play, slot: 1, x: 5617, y: 12456}
  - {tick: 10386, do: shoot, x: 6501, y: 14544}
  - {tick: 10498, do: shoot, x: 10655, y: 1165}
  - {tick: 10525, do: shoot, x: 21779, y: 2022}
  - {tick: 10552, do: shoot, x: 1780, y: 8018}
  - {tick: 10579, do: shoot, x: 2334, y: 14281}
  - {tick: 10606, do: shoot, x: 26435, y: 895}
  - {tick: 10633, do: shoot, x: 29696, y: 12920}
  - {tick: 10660, do: shoot, x: 24757, y: 1278}
  - {tick: 10687, do: shoot, x: 31261, y: 9486}
  - {tick: 10799, do: shoot, x: 21234, y: 1342}
  - {tick: 10826, do: shoot, x: 29595, y: 12804}
  - {tick: 10853, do: shoot, x: 31273, y: 7354}
  - {tick: 10880, do: shoot, x: 30239, y: 14142}
  - {tick: 10907, do: shoot, x: 2313, y: 9281}
  - {tick: 10934, do: shoot, x: 10469, y: 1066}
  - {tick: 10954, do: shoot, x: 11822, y: 3095}
  - {tick: 10974, do: play, slot: 0, x: 6895, y: 9333}
  - {tick: 10994, do: shoot, x: 8092, y: 11262}
  - {tick: 11014, do: shoot, x: 6172, y: 11707}
  - {tick: 11136, do: draft, slot: 2}
  - {tick: 11427, do: play, slot: 0, x: 25884, y: 10415}
  - {tick: 11447, do: shoot, x: 5908, y: 14499}
  - {tick: 11467, do: shoot, x: 13854, y: 6217}
  - {tick: 11487, do: shoot, x: 10446, y: 15409}
  - {tick: 11507, do: shoot, x: 14182, y: 9345}
  - {tick: 11527, do: shoot, x: 22221, y: 10864}
  - {tick: 11547, do: shoot, x: 15060, y: 10602}
  - {tick: 11567, do: shoot, x: 12539, y: 12395}
  - {tick: 11587, do: shoot, x: 22686, y: 11985}
  - {tick: 11607, do: shoot, x: 22196, y: 8583}
  - {tick: 11627, do: shoot, x: 19454, y: 13243}
  - {tick: 11647, do: shoot, x: 17164, y: 8373}
  - {tick: 11667, do: shoot, x: 18914, y: 13513}
  - {tick: 11687, do: shoot, x: 16542, y: 11183}
  - {tick: 11707, do: shoot, x: 14741, y: 14159}
  - {tick: 11727, do: shoot, x: 17070, y: 10588}
  - {tick: 11747, do: shoot, x: 21219, y: 9697}
  - {tick: 11787, do: shoot, x: 19968, y: 14992}
  - {tick: 11807, do: shoot, x: 16918, y: 11044}
  - {tick: 11847, do: play, slot: 3, x: 25245, y: 9064}
  - {tick: 11867, do: shoot, x: 29503, y: 7413}
  - {tick: 11887, do: shoot, x: 27081, y: 15497}
  - {tick: 11907, do: shoot, x: 13051, y: 11530}
  - {tick: 11927, do: shoot, x: 13738, y: 10923}
  - {tick: 11947, do: shoot, x: 9476, y: 6402}
  - {tick: 11967, do: shoot, x: 11299, y: 11134}
  - {tick: 11987, do: shoot, x: 15452, y: 11151}
  - {tick: 12007, do: shoot, x: 20770, y: 10443}
  - {tick: 12027, do: shoot, x: 24601, y: 8151}
  - {tick: 12047, do: shoot, x: 16374, y: 13460}
  - {tick: 12067, do: shoot, x: 16615, y: 9459}
  - {tick: 12087, do: shoot, x: 14245, y: 9290}
  - {tick: 12107, do: shoot, x: 10870, y: 12054}
  - {tick: 12127, do: shoot, x: 5288, y: 17815}
  - {tick: 12147, do: shoot, x: 19736, y: 11009}
  - {tick: 12167, do: shoot, x: 17484, y: 7088}
  - {tick: 12207, do: shoot, x: 13454, y: 8232}
  - {tick: 12227, do: shoot, x: 5473, y: 8731}
  - {tick: 12267, do: shoot, x: 14511, y: 15179}
  - {tick: 12287, do: shoot, x: 7779, y: 9779}
  - {tick: 12327, do: shoot, x: 9380, y: 11239}
  - {tick: 12347, do: shoot, x: 11911, y: 13534}
  - {tick: 12387, do: shoot, x: 18752, y: 7455}
  - {tick: 12407, do: shoot, x: 20712, y: 15638}
  - {tick: 12447, do: shoot, x: 18956, y: 11185}
  - {tick: 12467, do: shoot, x: 18829, y: 16680}
  - {tick: 12507, do: shoot, x: 18480, y: 15405}
  - {tick: 12527, do: shoot, x: 16972, y: 12788}
  - {tick: 12567, do: shoot, x: 18040, y: 2662}
  - {tick: 12587, do: shoot, x: 19738, y: 12970}
  - {tick: 12627, do: shoot, x: 14632, y: 9002}
  - {tick: 12647, do: shoot, x: 14738, y: 10017}
  - {tick: 12687, do: shoot, x: 13041, y: 12958}
  - {tick: 12707, do: shoot, x: 20537, y: 12190}
  - {tick: 12747, do: shoot, x: 13709, y: 4789}
  - {tick: 12767, do: shoot, x: 12737, y: 17464}
  - {tick: 12807, do: shoot, x: 13504, y: 10252}
  - {tick: 12827, do: shoot, x: 12965, y: 14774}
  - {tick: 12867, do: shoot, x: 21864, y: 9267}
  - {tick: 12887, do: shoot, x: 14505, y: 7476}
  - {tick: 12927, do: shoot, x: 22267, y: 13452}
  - {tick: 12947, do: shoot, x: 8039, y: 6729}
  - {tick: 12987, do: shoot, x: 15441, y: 7426}
  - {tick: 13007, do: shoot, x: 22505, y: 14451}
  - {tick: 13047, do: shoot, x: 22782, y: 17504}
  - {tick: 13067, do: shoot, x: 20989, y: 10901}
  - {tick: 13107, do: shoot, x: 20031, y: 8778}
  - {tick: 13127, do: shoot, x: 11925, y: 6048}
  - {tick: 13167, do: shoot, x: 19859, y: 8669}
  - {tick: 13187, do: shoot, x: 17034, y: 7984}
  - {tick: 13227, do: shoot, x: 19160, y: 10817}
  - {tick: 13247, do: shoot, x: 16595, y: 12124}
  - {tick: 13287, do: shoot, x: 24705, y: 15094}
  - {tick: 13307, do: shoot, x: 10286, y: 16898}
  - {tick: 13347, do: shoot, x: 7417, y: 9644}
  - {tick: 13367, do: shoot, x: 30290, y: 4772}
  - {tick: 13489, do: draft, slot: 1}
  - {tick: 13824, do: play, slot: 4, x: 28570, y: 8646}
  - {tick: 13844, do: shoot, x: 31542, y: 9026}
  - {tick: 13864, do: shoot, x: 30416, y: 9737}
  - {tick: 13884, do: shoot, x: 29310, y: 10714}
  - {tick: 13904, do: shoot, x: 28189, y: 10960}
  - {tick: 13924, do: shoot, x: 27114, y: 11854}
  - {tick: 13944, do: shoot, x: 25832, y: 12524}
  - {tick: 13964, do: shoot, x: 24312, y: 13347}
  - {tick: 13984, do: shoot, x: 23383, y: 13576}
  - {tick: 14004, do: shoot, x: 22169, y: 13497}
  - {tick: 14024, do: shoot, x: 21000, y: 13538}
  - {tick: 14044, do: shoot, x: 19692, y: 13748}
  - {tick: 14064, do: shoot, x: 18461, y: 14139}
  - {tick: 14084, do: shoot, x: 17286, y: 14362}
  - {tick: 14104, do: shoot, x: 15596, y: 14456}
  - {tick: 14124, do: shoot, x: 12647, y: 1551}
  - {tick: 14144, do: shoot, x: 16056, y: 10536}
  - {tick: 14164, do: shoot, x: 11426, y: 12401}
  - {tick: 14184, do: shoot, x: 7484, y: 15187}
  - {tick: 14204, do: shoot, x: 9614, y: 13817}
  - {tick: 14358, do: play, slot: 3, x: 3412, y: 7197}
  - {tick: 14378, do: shoot, x: 244, y: 7356}
  - {tick: 14398, do: shoot, x: 1759, y: 7724}
  - {tick: 14418, do: shoot, x: 2866, y: 8088}
  - {tick: 14438, do: shoot, x: 3721, y: 8814}
  - {tick: 14458, do: shoot, x: 5261, y: 8993}
  - {tick: 14478, do: shoot, x: 6200, y: 9659}
  - {tick: 14498, do: shoot, x: 7798, y: 9894}
  - {tick: 14518, do: shoot, x: 8736, y: 9830}
  - {tick: 14538, do: shoot, x: 10224, y: 9955}
  - {tick: 14558, do: shoot, x: 11584, y: 9891}
  - {tick: 14578, do: shoot, x: 12778, y: 9215}
  - {tick: 14598, do: shoot, x: 14005, y: 9200}
  - {tick: 14618, do: shoot, x: 15311, y: 8909}
  - {tick: 14638, do: shoot, x: 17475, y: 8214}
  - {tick: 14658, do: shoot, x: 18780, y: 7500}
  - {tick: 14678, do: shoot, x: 19828, y: 6830}
  - {tick: 14698, do: shoot, x: 23829, y: 5545}
  - {tick: 14718, do: shoot, x: 21290, y: 6592}
  - {tick: 14738, do: shoot, x: 24672, y: 10575}
  - {tick: 14758, do: shoot, x: 21856, y: 12530}
  - {tick: 14908, do: shoot, x: 0, y: 8408}
  - {tick: 14928, do: shoot, x: 492, y: 9348}
  - {tick: 14948, do: shoot, x: 1617, y: 9872}
  - {tick: 14968, do: shoot, x: 2829, y: 10520}
  - {tick: 14988, do: play, slot: 1, x: 7071, y: 10738}
  - {tick: 15008, do: shoot, x: 5401, y: 12142}
  - {tick: 15028, do: shoot, x: 6612, y: 12500}
  - {tick: 15048, do: shoot, x: 7890, y: 12913}
  - {tick: 15068, do: shoot, x: 9140, y: 13579}
  - {tick: 15088, do: shoot, x: 10423, y: 13388}
  - {tick: 15108, do: shoot, x: 11460, y: 14222}
  - {tick: 15128, do: shoot, x: 12980, y: 14523}
  - {tick: 15148, do: shoot, x: 14495, y: 14361}
  - {tick: 15168, do: shoot, x: 15819, y: 14712}
  - {tick: 15188, do: shoot, x: 16709, y: 14837}
  - {tick: 15208, do: shoot, x: 18284, y: 14385}
  - {tick: 15228, do: shoot, x: 19659, y: 14430}
  - {tick: 15248, do: shoot, x: 6578, y: 12450}
  - {tick: 15268, do: shoot, x: 18891, y: 8405}
  - {tick: 15288, do: shoot, x: 19355, y: 6338}
  - {tick: 15308, do: shoot, x: 19764, y: 12103}
  - {tick: 15328, do: shoot, x: 31964, y: 7743}
  - {tick: 15348, do: shoot, x: 23498, y: 11213}
  - {tick: 15368, do: shoot, x: 23446, y: 17212}
checksums:
  - {tick: 60, hash: "316c8fe39b1756de"}
  - {tick: 120, hash: "7b410b0a312b7a6b"}
  - {tick: 180, hash: "1ad1d4fd89c5fb1b"}
  - {tick: 240, hash: "b3f4f714aa32c071"}
  - {tick: 300, hash: "3f8ecd936b3e17c0"}
  - {tick: 360, hash: "7d8733af6858fb30"}
  - {tick: 420, hash: "af1c166c74e89ffb"}
  - {tick: 480, hash: "7d1b3ad11b99b9b4"}
  - {tick: 540, hash: "e3f6e3c1aa9bc9d2"}
  - {tick: 600, hash: "2dd7e930a9200eb4"}
  - {tick: 660, hash: "80eab71973443c97"}
  - {tick: 720, hash: "79a56165b217f68d"}
  - {tick: 780, hash: "c69dd9ddbe9027f6"}
  - {tick: 840, hash: "b8789bbf456316cc"}
  - {tick: 900, hash: "a55f632f81ee079b"}
  - {tick: 960, hash: "62a44486a5e7bcf5"}
  - {tick: 1020, hash: "899792fae52e0d78"}
  - {tick: 1080, hash: "d44c96f691b80415"}
  - {tick: 1140, hash: "b95306c2284d18da"}
  - {tick: 1200, hash: "12b288f014ff0dc2"}
  - {tick: 1260, hash: "c0502a246c544026"}
  - {tick: 1320, hash: "84d5f8e6b0487ee7"}
  - {tick: 1380, hash: "0699bcf1b871afc0"}
  - {tick: 1440, hash: "61d0ba69ce393b43"}
  - {tick: 1500, hash: "050dfd4892ef56ba"}
  - {tick: 1560, hash: "e545177c9c93f70d"}
  - {tick: 1620, hash: "5e314b4c7cb74d8d"}
  - {tick: 1680, hash: "92a9d69ae24b110f"}
  - {tick: 1740, hash: "5c609aab483a592a"}
  - {tick: 1800, hash: "770d1f5c7170f58a"}
  - {tick: 1860, hash: "a3e4d651089fb938"}
  - {tick: 1920, hash: "cbc307d848599407"}
  - {tick: 1980, hash: "8d7363e578938946"}
  - {tick: 2040, hash: "ab10b499ab299049"}
  - {tick: 2100, hash: "14298b445c387e8b"}
  - {tick: 2160, hash: "5479d70e0e3e9239"}
  - {tick: 2220, hash: "5ee74e6b1a678d51"}
  - {tick: 2280, hash: "debb53b52b5b8dea"}
  - {tick: 2340, hash: "c7a163d19b4dccf1"}
  - {tick: 2400, hash: "c36e8a0fd90c3c46"}
  - {tick: 2460, hash: "caf5bc5ad143b08f"}
  - {tick: 2520, hash: "92e3a961aa816668"}
  - {tick: 2580, hash: "d0e0d58e9d7d5bf1"}
  - {tick: 2640, hash: "084a805a0a6da2a9"}
  - {tick: 2700, hash: "ad18da21bbb0604a"}
  - {tick: 2760, hash: "13e19247f1de4ce7"}
  - {tick: 2820, hash: "481718464f57685d"}
  - {tick: 2880, hash: "db4b9fc260b3b8d6"}
  - {tick: 2940, hash: "081079c5434a4d62"}
  - {tick: 3000, hash: "67d6aceeb42ef79e"}
  - {tick: 3060, hash: "fabefff0483fa475"}
  - {tick: 3120, hash: "66784a63a2fdb4a2"}
  - {tick: 3180, hash: "a1266c33cd1f34ec"}
  - {tick: 3240, hash: "55e10f5ef5ddde87"}
  - {tick: 3300, hash: "1169e3fb9e259158"}
  - {tick: 3360, hash: "c5e00f3f00000a6b"}
  - {tick: 3420, hash: "0a755aa647b79446"}
  - {tick: 3480, hash: "d9889d8bcc401b87"}
  - {tick: 3540, hash: "c003b6eb0d43c341"}
  - {tick: 3600, hash: "64a985b901665e6d"}
  - {tick: 3660, hash: "13073df1fc5dba01"}
  - {tick: 3720, hash: "ddefc6ed40d1714f"}
  - {tick: 3780, hash: "d92fdc526994486f"}
  - {tick: 3840, hash: "f8573565fd090780"}
  - {tick: 3900, hash: "854a185066170146"}
  - {tick: 3960, hash: "c0db6f8ac3f8e818"}
  - {tick: 4020, hash: "b102a50126ff2b30"}
  - {tick: 4080, hash: "0299ba07e811a2f8"}
  - {tick: 4140, hash: "3370cd2107463e69"}
  - {tick: 4200, hash: "84e9843710dee939"}
  - {tick: 4260, hash: "9b7feacbf1c143db"}
  - {tick: 4320, hash: "7873cb0623f9f0fb"}
  - {tick: 4380, hash: "869cd86cb5fd0f89"}
  - {tick: 4440, hash: "fcb249e9e54912ea"}
  - {tick: 4500, hash: "83bafbd6dadd4d89"}
  - {tick: 4560, hash: "fb55572523dfb44b"}
  - {tick: 4620, hash: "c0bbda5a5c15c207"}
  - {tick: 4680, hash: "c5148ea419b19dbc"}
  - {tick: 4740, hash: "b7d6d8c6cf0218ee"}
  - {tick: 4800, hash: "74a9466e22935d6e"}
  - {tick: 4860, hash: "822678867a92c348"}
  - {tick: 4920, hash: "649a93591d0da927"}
  - {tick: 4980, hash: "19b72a124419f772"}
  - {tick: 5040, hash: "eb8d997847cedd06"}
  - {tick: 5100, hash: "b748e34a0feb60f4"}
  - {tick: 5160, hash: "c96c46fd816fd79f"}
  - {tick: 5220, hash: "616f011bb6bbadf3"}
  - {tick: 5280, hash: "1d06c036adae74e0"}
  - {tick: 5340, hash: "d35f2a4351727f79"}
  - {tick: 5400, hash: "c92608d241867e05"}
  - {tick: 5460, hash: "2f9d230813950145"}
  - {tick: 5520, hash: "08159117f91c3451"}
  - {tick: 5580, hash: "57c620e7a6144227"}
  - {tick: 5640, hash: "f54a765b67cc6d4e"}
  - {tick: 5700, hash: "46a68b394f2fb15d"}
  - {tick: 5760, hash: "65720f48923db7ca"}
  - {tick: 5820, hash: "a9c756471cb4eeed"}
  - {tick: 5880, hash: "a4842759f19eede9"}
  - {tick: 5940, hash: "050104c5a5b2eb88"}
  - {tick: 6000, hash: "0162ad082dfac9e0"}
  - {tick: 6060, hash: "9cf39108b5de233c"}
  - {tick: 6120, hash: "eaca7fa9d9e85461"}
  - {tick: 6180, hash: "e5f1708a045cd0a7"}
  - {tick: 6240, hash: "45dd10a1f39618c8"}
  - {tick: 6300, hash: "442f6a8032c1f063"}
  - {tick: 6360, hash: "5d9522058799f447"}
  - {tick: 6420, hash: "6edf2db805bad567"}
  - {tick: 6480, hash: "c4eb3af84c93f964"}
  - {tick: 6540, hash: "5bc62be857f6fe77"}
  - {tick: 6600, hash: "8db4284995de6dc1"}
  - {tick: 6660, hash: "2e5949cf892d9e2f"}
  - {tick: 6720, hash: "0f3e3f50ac865967"}
  - {tick: 6780, hash: "a8d5486284f9807d"}
  - {tick: 6840, hash: "9f33df45d07e4aaa"}
  - {tick: 6900, hash: "7277741cabf37958"}
  - {tick: 6960, hash: "43cd9b67f0f4da78"}
  - {tick: 7020, hash: "cc1479c77617576f"}
  - {tick: 7080, hash: "99c082a32f2c4d0d"}
  - {tick: 7140, hash: "2c8824ba1285c4aa"}
  - {tick: 7200, hash: "928411738ae53a38"}
  - {tick: 7260, hash: "1e99e984ef5126cc"}
  - {tick: 7320, hash: "4a82fba2526cea58"}
  - {tick: 7380, hash: "a5d6b81abef59a77"}
  - {tick: 7440, hash: "625ca592515d25e0"}
  - {tick: 7500, hash: "5d28830f218847fe"}
  - {tick: 7560, hash: "d1b5f770e1dd3639"}
  - {tick: 7620, hash: "df5f9b029a3717ab"}
  - {tick: 7680, hash: "48471d9b93a3bfa5"}
  - {tick: 7740, hash: "a699965144f01e71"}
  - {tick: 7800, hash: "fca7086646059763"}
  - {tick: 7860, hash: "058b233a0308eab7"}
  - {tick: 7920, hash: "3944b81a26ecc1fe"}
  - {tick: 7980, hash: "d9f94037ed078127"}
  - {tick: 8040, hash: "a8966dc76f1363cb"}
  - {tick: 8100, hash: "e7a3590431d3edb6"}
  - {tick: 8160, hash: "e326032630adaf42"}
  - {tick: 8220, hash: "6688771b601a7bcd"}
  - {tick: 8280, hash: "62e7aae76f7f90a9"}
  - {tick: 8340, hash: "2ea553624d068623"}
  - {tick: 8400, hash: "ad1e882b640d75f7"}
  - {tick: 8460, hash: "e13d56bd304f2060"}
  - {tick: 8520, hash: "62448efa334f9f7d"}
  - {tick: 8580, hash: "945b2822e543904a"}
  - {tick: 8640, hash: "b4e4d7c5134e8b6d"}
  - {tick: 8700, hash: "be6208444cfa6523"}
  - {tick: 8760, hash: "19ae6628c5296036"}
  - {tick: 8820, hash: "1fa8f7207e7101e1"}
  - {tick: 8880, hash: "3c5404bf544e9433"}
  - {tick: 8940, hash: "f878022b3f6b0c4a"}
  - {tick: 9000, hash: "6fdbbcecdfeff684"}
  - {tick: 9060, hash: "3819f29b87bc77f0"}
  - {tick: 9120, hash: "dfc06d069db70e04"}
  - {tick: 9180, hash: "41afb39f7ce49dbb"}
  - {tick: 9240, hash: "1123f3a3ecbda21a"}
  - {tick: 9300, hash: "97cdd264a44a55a5"}
  - {tick: 9360, hash: "0df04d8e7534e51e"}
  - {tick: 9420, hash: "a35e49fadf63d894"}
  - {tick: 9480, hash: "08dd7e6317e166fd"}
  - {tick: 9540, hash: "a4490fdedd3ff1da"}
  - {tick: 9600, hash: "7204705a2af976c7"}
  - {tick: 9660, hash: "d1b3c136e61cd34d"}
  - {tick: 9720, hash: "09bbda52f893be2d"}
  - {tick: 9780, hash: "04f5e9cdb766294c"}
  - {tick: 9840, hash: "aca70daacb052805"}
  - {tick: 9900, hash: "00486ecd17ed7781"}
  - {tick: 9960, hash: "56c69ebec0e57032"}
  - {tick: 10020, hash: "06d87d1d39627cfa"}
  - {tick: 10080, hash: "db7a09d751b137cd"}
  - {tick: 10140, hash: "2b9740cb1bccb28a"}
  - {tick: 10200, hash: "15fd7ede3a7ec6d7"}
  - {tick: 10260, hash: "0c96435cda13d496"}
  - {tick: 10320, hash: "1dca5eda144ca034"}
  - {tick: 10380, hash: "f838aab5fa523ef5"}
  - {tick: 10440, hash: "f47bd6659722b0ad"}
  - {tick: 10500, hash: "ff7dd15becb750d0"}
  - {tick: 10560, hash: "390745d3181525ae"}
  - {tick: 10620, hash: "e4b9a1a173a3b5dd"}
  - {tick: 10680, hash: "22425f7fbf99f604"}
  - {tick: 10740, hash: "18fa17074fdedc99"}
  - {tick: 10800, hash: "1b3f75e75dd3b42c"}
  - {tick: 10860, hash: "be7e5e67495ecf72"}
  - {tick: 10920, hash: "d4428c31a0da19b5"}
  - {tick: 10980, hash: "90aa25fc6d612af6"}
  - {tick: 11040, hash: "7493cce11983db11"}
  - {tick: 11100, hash: "02bdd3ae80ffcceb"}
  - {tick: 11160, hash: "6ffcf66d7d9c1d6f"}
  - {tick: 11220, hash: "1d59d3bb7c78a0bc"}
  - {tick: 11280, hash: "4e117688d380e788"}
  - {tick: 11340, hash: "cccc184ca11762b5"}
  - {tick: 11400, hash: "d6972110c3a82603"}
  - {tick: 11460, hash: "569a6a3fab726295"}
  - {tick: 11520, hash: "91896f71f26d3e07"}
  - {tick: 11580, hash: "4322bc2166d7fe0a"}
  - {tick: 11640, hash: "eecc80b5f36889a7"}
  - {tick: 11700, hash: "b040c74a324cb3a9"}
  - {tick: 11760, hash: "b706bb15169d6f0f"}
  - {tick: 11820, hash: "b6aa35d96ab510d7"}
  - {tick: 11880, hash: "6660f88438f727c0"}
  - {tick: 11940, hash: "e32d3d9e5fe5d19b"}
  - {tick: 12000, hash: "f9be8ace7eb75fd6"}
  - {tick: 12060, hash: "9ff6a0a889c8e561"}
  - {tick: 12120, hash: "32e43eebc9353b05"}
  - {tick: 12180, hash: "d86bba4f54db300e"}
  - {tick: 12240, hash: "6f5e6d2a901e2431"}
  - {tick: 12300, hash: "e3048d36738ad902"}
  - {tick: 12360, hash: "c5d313084a5dd2bf"}
  - {tick: 12420, hash: "1b1bf1f3dd120a09"}
  - {tick: 12480, hash: "f40c3199538ac958"}
  - {tick: 12540, hash: "97080db8e177c317"}
  - {tick: 12600, hash: "87b0fe65b25fe90d"}
  - {tick: 12660, hash: "d6bfc7ad80ed00de"}
  - {tick: 12720, hash: "e96bafc5cb71d51a"}
  - {tick: 12780, hash: "0aaf3fb2c0fe08be"}
  - {tick: 12840, hash: "adf84b6519769879"}
  - {tick: 12900, hash: "b86f2446594c3b65"}
  - {tick: 12960, hash: "f06f5769b1f2764f"}
  - {tick: 13020, hash: "97efe4707be3ef5e"}
  - {tick: 13080, hash: "1f808518b282540b"}
  - {tick: 13140, hash: "7fb52324ac6e4523"}
  - {tick: 13200, hash: "6fa4a0c990cb1cac"}
  - {tick: 13260, hash: "db6d49962079461f"}
  - {tick: 13320, hash: "6674068aa91d7443"}
  - {tick: 13380, hash: "435279de8040b410"}
  - {tick: 13440, hash: "667d3c4ac99eaea9"}
  - {tick: 13500, hash: "4bb81deb65269d52"}
  - {tick: 13560, hash: "82184b0a7bbf1012"}
  - {tick: 13620, hash: "ceb49c538d49d2a3"}
  - {tick: 13680, hash: "399f5d0e9607752d"}
  - {tick: 13740, hash: "d75e7185577cec99"}
  - {tick: 13800, hash: "e83438b682d3c48e"}
  - {tick: 13860, hash: "15d700a3a012a74c"}
  - {tick: 13920, hash: "a96da57123e130d5"}
  - {tick: 13980, hash: "20c1e7043431530a"}
  - {tick: 14040, hash: "bce89f0c34c00f8e"}
  - {tick: 14100, hash: "edd84404d5183b85"}
  - {tick: 14160, hash: "ac118bf0bac6b739"}
  - {tick: 14220, hash: "a361027a36625b24"}
  - {tick: 14280, hash: "7a212b2692a1a95d"}
  - {tick: 14340, hash: "4d40a4c4389f4a7b"}
  - {tick: 14400, hash: "522961439494bfde"}
  - {tick: 14460, hash: "c37d919895397d5e"}
  - {tick: 14520, hash: "399f344df12ccb91"}
  - {tick: 14580, hash: "658cea4ffe6eed20"}
  - {tick: 14640, hash: "76ff48730b21524c"}
  - {tick: 14700, hash: "8b2afbf016005891"}
  - {tick: 14760, hash: "ef819ba37b488396"}
  - {tick: 14820, hash: "e5ae7a27b4742e02"}
  - {tick: 14880, hash: "ef6c09a165fbbaa5"}
  - {tick: 14940, hash: "6d108900df72bcb5"}
  - {tick: 15000, hash: "eb0ad8537cecc298"}
  - {tick: 15060, hash: "12b2ce98949bf10c"}
  - {tick: 15120, hash: "eee27f82dbe67be7"}
  - {tick: 15180, hash: "b3bd383011e89630"}
  - {tick: 15240, hash: "1bcd4e08945e5fd0"}
  - {tick: 15300, hash: "85354eaa05858486"}
  - {tick: 15360, hash: "f47dcf5859a54b60"}
result: {ticks: 15376, outcome: completed, round: 8, score: 65745, hash: "ff3a29a32e4e60cf"}
