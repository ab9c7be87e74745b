# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 1
version: "1.0.0"
seed: 2
preset:
  format: 1
  name: {en: "Arcade", zh: "街机"}
  description: {en: "Eight rounds from dawn to night. Few shells, a quota to meet, and a deck to build.", zh: "从黎明到深夜的八轮挑战。子弹有限，目标必达，牌组由你构筑。"}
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
      gravity: 0.17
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
      intro: 2.5
      trials: 5
      count: [2, 3]
      speed: [10, 11]
      disks: {scout: 3, rover: 1}
      lead: []
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 5
      reload: 0
      quota: 6
    - title: {en: "Friends", zh: "友军"}
      hint: {en: "Do not shoot the airship with the heart.", zh: "不要射击带爱心的飞艇。"}
      intro: 2.5
      trials: 5
      count: 5
      speed: [10.3, 11.5]
      disks: {scout: 3, rover: 2, dart: 1}
      lead: [friend]
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 6
      reload: 0
      quota: 11
    - title: {en: "Armour", zh: "装甲"}
      hint: {en: "Plated saucers take two hits.", zh: "装甲飞碟要命中两次。"}
      intro: 2.5
      trials: 5
      count: 5
      speed: [10.6, 12]
      disks: {scout: 2, rover: 2, dart: 1, bomb: 1}
      lead: [tank]
      launchers: [left, right, barn, mill]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 7
      reload: 0
      quota: 17
    - title: {en: "Splitters", zh: "分裂"}
      hint: {en: "A twin breaks in two. Keep shells for the pieces.", zh: "双子飞碟会一分为二，记得给碎片留子弹。"}
      intro: 2.5
      trials: 6
      count: 5
      speed: [11, 12.4]
      disks: {scout: 2, rover: 3, dart: 2, bomb: 1, friend: 0.5}
      lead: [twin]
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 8
      reload: 0
      quota: 27
    - title: {en: "Rocks", zh: "陨石"}
      hint: {en: "Saucers bounce off them. Your shots pass.", zh: "飞碟撞上陨石会反弹，子弹则不受影响。"}
      intro: 2.5
      trials: 6
      count: [6, 7]
      speed: [11.3, 12.8]
      disks: {scout: 2, rover: 3, dart: 2, bomb: 1, tank: 1, twin: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: [high, near, far]
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 0
      shells: 9
      reload: 0
      quota: 32
    - title: {en: "Wind", zh: "狂风"}
      hint: {en: "A gale from the west bends every arc.", zh: "西风呼啸，所有轨迹都会被吹偏。"}
      intro: 2.5
      trials: 6
      count: [7, 8]
      speed: [11.6, 13.2]
      disks: {scout: 2, rover: 3, dart: 3, bomb: 1, tank: 1, twin: 0.5, friend: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0
      wind: 2.5
      shells: 10
      reload: 0
      quota: 35
    - title: {en: "Frenzy", zh: "狂潮"}
      hint: {en: "They keep coming. Your shells come back one by one.", zh: "飞碟源源不断，子弹会逐发恢复。"}
      intro: 2.5
      sustain: 8
      seconds: 30
      speed: [12, 13.5]
      disks: {scout: 2, rover: 3, dart: 3, bomb: 1.5, twin: 0.5}
      lead: []
      launchers: [left, right, barn, mill, west, east]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.45
      notice: 0.5
      wind: 0
      shells: 6
      reload: 0.5
      quota: 66
    - title: {en: "Mothership", zh: "母舰"}
      hint: {en: "Sixteen hits bring it down. It makes three passes under escort.", zh: "命中十六次才能击落。母舰会在护航下三度来袭。"}
      intro: 2.5
      trials: 3
      count: 9
      speed: [12.2, 13.7]
      disks: {rover: 2, dart: 3, bomb: 1.5, tank: 1}
      lead: [mothership]
      launchers: [left, right]
      obstacles: []
      delay: 1.5
      interval: 0
      stagger: 0.8
      notice: 0
      wind: 0
      shells: 27
      reload: 0
      quota: 25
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
      text: {en: "For 15 s, shots cut through a plate and all behind it.", zh: "15 秒内，子弹多穿透一层装甲，并命中后方敌人。"}
      icon: arrow
      type: attack
      cost: 1
      effects:
        - {effect: pierce, seconds: 15}
        - {effect: wide, seconds: 15, radius: 0.2}
    lightning:
      name: {en: "Lightning", zh: "连锁闪电"}
      text: {en: "Each hit jumps to two more for 7 s.", zh: "7 秒内，每次命中再跳向两个敌人。"}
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
      text: {en: "Bursts reach twice as far for 10 s.", zh: "10 秒内，爆炸范围加倍。"}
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
      text: {en: "Double points for 10 s. Each miss costs 150.", zh: "10 秒内得分翻倍，每次打空扣 150 分。"}
      icon: dice
      type: support
      cost: 1
      effects:
        - {effect: gamble, seconds: 10, factor: 2, penalty: 150}
    steady:
      name: {en: "Steady Hand", zh: "稳如泰山"}
      text: {en: "Misses keep your streak for 10 s.", zh: "10 秒内，打空不会中断连击。"}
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
  pool: {prefill: 24, capacity: 64, expiry: 30, interval: 5}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 254, do: play, slot: 2, x: 27390, y: 8218}
  - {tick: 281, do: shoot, x: 625, y: 7206}
  - {tick: 308, do: shoot, x: 22171, y: 362}
  - {tick: 414, do: shoot, x: 24887, y: 754}
  - {tick: 441, do: shoot, x: 903, y: 6721}
  - {tick: 468, do: shoot, x: 31285, y: 7904}
  - {tick: 574, do: shoot, x: 31177, y: 5291}
  - {tick: 601, do: shoot, x: 30634, y: 8255}
  - {tick: 707, do: play, slot: 3, x: 6824, y: 2537}
  - {tick: 727, do: shoot, x: 5303, y: 2391}
  - {tick: 747, do: shoot, x: 26978, y: 2339}
  - {tick: 853, do: shoot, x: 1155, y: 5762}
  - {tick: 880, do: shoot, x: 30982, y: 6962}
  - {tick: 1002, do: draft, slot: 2}
  - {tick: 1284, do: play, slot: 4, x: 7044, y: 2662}
  - {tick: 1304, do: shoot, x: 5463, y: 2564}
  - {tick: 1324, do: shoot, x: 3009, y: 8570}
  - {tick: 1344, do: shoot, x: 21354, y: 1269}
  - {tick: 1365, do: shoot, x: 843, y: 6030}
  - {tick: 1606, do: shoot, x: 31655, y: 7182}
  - {tick: 1633, do: shoot, x: 27298, y: 621}
  - {tick: 1660, do: shoot, x: 5286, y: 1432}
  - {tick: 1680, do: shoot, x: 7641, y: 2669}
  - {tick: 1700, do: shoot, x: 3656, y: 10143}
  - {tick: 1952, do: play, slot: 3, x: 7516, y: 2739}
  - {tick: 1972, do: shoot, x: 6852, y: 2683}
  - {tick: 1992, do: shoot, x: 25986, y: 1883}
  - {tick: 2012, do: shoot, x: 23544, y: 1504}
  - {tick: 2033, do: shoot, x: 758, y: 6805}
  - {tick: 2272, do: shoot, x: 31010, y: 5686}
  - {tick: 2299, do: shoot, x: 4249, y: 830}
  - {tick: 2326, do: shoot, x: 21297, y: 387}
  - {tick: 2353, do: shoot, x: 21637, y: 1010}
  - {tick: 2625, do: play, slot: 0, x: 4918, y: 8746}
  - {tick: 2645, do: shoot, x: 4044, y: 10689}
  - {tick: 2665, do: shoot, x: 2517, y: 8490}
  - {tick: 2685, do: shoot, x: 7347, y: 1648}
  - {tick: 2706, do: shoot, x: 31163, y: 8212}
  - {tick: 2942, do: draft, slot: 0}
  - {tick: 3197, do: play, slot: 1, x: 4721, y: 6399}
  - {tick: 3217, do: shoot, x: 3658, y: 7312}
  - {tick: 3237, do: shoot, x: 27792, y: 8813}
  - {tick: 3257, do: shoot, x: 4623, y: 1406}
  - {tick: 3278, do: shoot, x: 22548, y: 0}
  - {tick: 3305, do: shoot, x: 618, y: 7026}
  - {tick: 3411, do: shoot, x: 27697, y: 661}
  - {tick: 3431, do: shoot, x: 26001, y: 2936}
  - {tick: 3451, do: shoot, x: 27630, y: 8681}
  - {tick: 3471, do: shoot, x: 24593, y: 10076}
  - {tick: 3491, do: shoot, x: 7988, y: 3598}
  - {tick: 3511, do: shoot, x: 4382, y: 7700}
  - {tick: 3531, do: shoot, x: 2908, y: 8044}
  - {tick: 3637, do: shoot, x: 901, y: 8502}
  - {tick: 3657, do: play, slot: 1, x: 6714, y: 9756}
  - {tick: 3677, do: shoot, x: 6428, y: 10967}
  - {tick: 3697, do: shoot, x: 24555, y: 8094}
  - {tick: 3717, do: shoot, x: 4454, y: 8942}
  - {tick: 3737, do: shoot, x: 3715, y: 10852}
  - {tick: 3757, do: shoot, x: 23865, y: 2764}
  - {tick: 3863, do: shoot, x: 1430, y: 7759}
  - {tick: 3883, do: shoot, x: 3962, y: 9224}
  - {tick: 3903, do: shoot, x: 2654, y: 8449}
  - {tick: 3923, do: shoot, x: 2115, y: 9994}
  - {tick: 3944, do: shoot, x: 651, y: 8059}
  - {tick: 3971, do: shoot, x: 1045, y: 4837}
  - {tick: 4077, do: shoot, x: 6054, y: 331}
  - {tick: 4097, do: shoot, x: 7523, y: 2473}
  - {tick: 4117, do: shoot, x: 27546, y: 2997}
  - {tick: 4137, do: shoot, x: 24535, y: 4247}
  - {tick: 4157, do: shoot, x: 23167, y: 6666}
  - {tick: 4177, do: shoot, x: 8627, y: 9903}
  - {tick: 4197, do: shoot, x: 7344, y: 9100}
  - {tick: 4217, do: shoot, x: 18167, y: 4799}
  - {tick: 4339, do: draft, slot: 0}
  - {tick: 4594, do: play, slot: 0, x: 4757, y: 7760}
  - {tick: 4614, do: shoot, x: 4543, y: 9278}
  - {tick: 4634, do: shoot, x: 2897, y: 7093}
  - {tick: 4654, do: shoot, x: 13726, y: 11080}
  - {tick: 4674, do: shoot, x: 10371, y: 10606}
  - {tick: 4694, do: shoot, x: 20615, y: 9733}
  - {tick: 4714, do: shoot, x: 18464, y: 6055}
  - {tick: 4734, do: shoot, x: 5264, y: 10779}
  - {tick: 4840, do: shoot, x: 799, y: 8627}
  - {tick: 4860, do: shoot, x: 5341, y: 9673}
  - {tick: 4880, do: shoot, x: 9375, y: 12076}
  - {tick: 4900, do: shoot, x: 6700, y: 12302}
  - {tick: 4920, do: shoot, x: 18749, y: 9707}
  - {tick: 4940, do: shoot, x: 21662, y: 6450}
  - {tick: 4960, do: shoot, x: 6928, y: 9916}
  - {tick: 4980, do: shoot, x: 24646, y: 8846}
  - {tick: 5086, do: play, slot: 1, x: 7252, y: 2683}
  - {tick: 5106, do: shoot, x: 4539, y: 619}
  - {tick: 5126, do: shoot, x: 5424, y: 451}
  - {tick: 5146, do: shoot, x: 3267, y: 626}
  - {tick: 5324, do: shoot, x: 30717, y: 7482}
  - {tick: 5351, do: shoot, x: 7809, y: 1149}
  - {tick: 5378, do: shoot, x: 1591, y: 13872}
  - {tick: 5405, do: shoot, x: 8691, y: 1681}
  - {tick: 5511, do: shoot, x: 30881, y: 8447}
  - {tick: 5531, do: play, slot: 0, x: 26134, y: 10102}
  - {tick: 5551, do: shoot, x: 27110, y: 11992}
  - {tick: 5571, do: shoot, x: 17970, y: 12675}
  - {tick: 5591, do: shoot, x: 13260, y: 10701}
  - {tick: 5611, do: shoot, x: 23770, y: 11582}
  - {tick: 5631, do: shoot, x: 7016, y: 12232}
  - {tick: 5651, do: shoot, x: 13589, y: 5865}
  - {tick: 5757, do: shoot, x: 23798, y: 518}
  - {tick: 5777, do: shoot, x: 24372, y: 2909}
  - {tick: 5797, do: shoot, x: 17671, y: 5098}
  - {tick: 5817, do: shoot, x: 6392, y: 7721}
  - {tick: 5837, do: shoot, x: 23919, y: 12947}
  - {tick: 5857, do: shoot, x: 3939, y: 8828}
  - {tick: 5877, do: shoot, x: 3125, y: 7570}
  - {tick: 5983, do: shoot, x: 30371, y: 11797}
  - {tick: 6003, do: shoot, x: 28133, y: 12449}
  - {tick: 6023, do: play, slot: 1, x: 18918, y: 12058}
  - {tick: 6043, do: shoot, x: 15144, y: 13120}
  - {tick: 6063, do: shoot, x: 11834, y: 13772}
  - {tick: 6083, do: shoot, x: 15509, y: 6657}
  - {tick: 6103, do: shoot, x: 9533, y: 10414}
  - {tick: 6123, do: shoot, x: 24074, y: 14289}
  - {tick: 6245, do: draft, slot: 0}
  - {tick: 6500, do: play, slot: 2, x: 26668, y: 12533}
  - {tick: 6520, do: shoot, x: 26298, y: 13783}
  - {tick: 6540, do: shoot, x: 27902, y: 10206}
  - {tick: 6560, do: shoot, x: 20679, y: 1382}
  - {tick: 6580, do: shoot, x: 18745, y: 3137}
  - {tick: 6600, do: shoot, x: 10379, y: 4022}
  - {tick: 6620, do: shoot, x: 29383, y: 8192}
  - {tick: 6640, do: shoot, x: 26040, y: 10900}
  - {tick: 6660, do: shoot, x: 23015, y: 12264}
  - {tick: 6680, do: shoot, x: 21731, y: 12373}
  - {tick: 7031, do: play, slot: 1, x: 26635, y: 12615}
  - {tick: 7051, do: shoot, x: 26927, y: 14042}
  - {tick: 7071, do: shoot, x: 28779, y: 8142}
  - {tick: 7091, do: shoot, x: 20632, y: 14060}
  - {tick: 7111, do: shoot, x: 17782, y: 13546}
  - {tick: 7131, do: shoot, x: 10713, y: 12327}
  - {tick: 7151, do: shoot, x: 21868, y: 12976}
  - {tick: 7171, do: shoot, x: 25964, y: 11716}
  - {tick: 7191, do: shoot, x: 21016, y: 3907}
  - {tick: 7211, do: shoot, x: 22768, y: 13470}
  - {tick: 7484, do: play, slot: 0, x: 5339, y: 8655}
  - {tick: 7511, do: shoot, x: 2433, y: 11099}
  - {tick: 7531, do: shoot, x: 5219, y: 12606}
  - {tick: 7551, do: shoot, x: 8021, y: 2044}
  - {tick: 7571, do: shoot, x: 29867, y: 8868}
  - {tick: 7592, do: shoot, x: 22092, y: 1561}
  - {tick: 7619, do: shoot, x: 30473, y: 7138}
  - {tick: 7646, do: shoot, x: 21639, y: 430}
  - {tick: 7666, do: shoot, x: 19900, y: 2949}
  - {tick: 7772, do: shoot, x: 9810, y: 1582}
  - {tick: 7799, do: shoot, x: 31405, y: 8955}
  - {tick: 7826, do: shoot, x: 29910, y: 12565}
  - {tick: 7853, do: shoot, x: 30274, y: 11537}
  - {tick: 7880, do: shoot, x: 31723, y: 8529}
  - {tick: 7907, do: play, slot: 2, x: 26697, y: 7679}
  - {tick: 7927, do: shoot, x: 26583, y: 9655}
  - {tick: 7947, do: shoot, x: 7436, y: 3163}
  - {tick: 8053, do: shoot, x: 7608, y: 1568}
  - {tick: 8080, do: shoot, x: 30828, y: 6246}
  - {tick: 8107, do: shoot, x: 22452, y: 1408}
  - {tick: 8134, do: shoot, x: 27356, y: 875}
  - {tick: 8161, do: shoot, x: 936, y: 5992}
  - {tick: 8188, do: shoot, x: 30020, y: 13078}
  - {tick: 8208, do: shoot, x: 28265, y: 13809}
  - {tick: 8228, do: shoot, x: 20009, y: 13701}
  - {tick: 8334, do: shoot, x: 1883, y: 8101}
  - {tick: 8361, do: shoot, x: 1915, y: 12786}
  - {tick: 8388, do: shoot, x: 2035, y: 11891}
  - {tick: 8415, do: shoot, x: 1517, y: 11185}
  - {tick: 8442, do: shoot, x: 21581, y: 1276}
  - {tick: 8469, do: shoot, x: 29657, y: 13737}
  - {tick: 8591, do: draft, slot: 2}
  - {tick: 8846, do: play, slot: 4, x: 27318, y: 6409}
  - {tick: 8866, do: shoot, x: 28193, y: 6702}
  - {tick: 8886, do: shoot, x: 28908, y: 11141}
  - {tick: 8906, do: shoot, x: 25338, y: 13461}
  - {tick: 8926, do: shoot, x: 23187, y: 14977}
  - {tick: 8946, do: shoot, x: 14114, y: 6923}
  - {tick: 8966, do: shoot, x: 16548, y: 8902}
  - {tick: 8986, do: shoot, x: 20965, y: 14490}
  - {tick: 9006, do: shoot, x: 22483, y: 11234}
  - {tick: 9026, do: shoot, x: 21862, y: 11087}
  - {tick: 9046, do: shoot, x: 22708, y: 6310}
  - {tick: 9266, do: play, slot: 0, x: 20930, y: 3391}
  - {tick: 9393, do: shoot, x: 30021, y: 12294}
  - {tick: 9420, do: shoot, x: 22909, y: 1282}
  - {tick: 9447, do: shoot, x: 26207, y: 1387}
  - {tick: 9474, do: shoot, x: 10934, y: 724}
  - {tick: 9501, do: shoot, x: 30065, y: 12453}
  - {tick: 9555, do: shoot, x: 1395, y: 7419}
  - {tick: 9772, do: play, slot: 1, x: 10399, y: 2842}
  - {tick: 9792, do: shoot, x: 10614, y: 3538}
  - {tick: 9812, do: shoot, x: 27862, y: 14862}
  - {tick: 9832, do: shoot, x: 2654, y: 8990}
  - {tick: 9852, do: shoot, x: 6359, y: 11924}
  - {tick: 9872, do: shoot, x: 27367, y: 7546}
  - {tick: 9892, do: shoot, x: 4004, y: 13357}
  - {tick: 9912, do: shoot, x: 9107, y: 13363}
  - {tick: 9932, do: shoot, x: 25000, y: 13124}
  - {tick: 9952, do: shoot, x: 6025, y: 13727}
  - {tick: 9972, do: shoot, x: 19506, y: 2790}
  - {tick: 10192, do: play, slot: 2, x: 15582, y: 7765}
  - {tick: 10364, do: shoot, x: 30967, y: 6175}
  - {tick: 10391, do: shoot, x: 30254, y: 11844}
  - {tick: 10411, do: shoot, x: 25153, y: 13128}
  - {tick: 10431, do: shoot, x: 27131, y: 9280}
  - {tick: 10451, do: shoot, x: 5855, y: 1635}
  - {tick: 10472, do: shoot, x: 2456, y: 7881}
  - {tick: 10492, do: shoot, x: 5937, y: 10351}
  - {tick: 10512, do: shoot, x: 28238, y: 7792}
  - {tick: 10532, do: shoot, x: 29150, y: 7401}
  - {tick: 10553, do: shoot, x: 2095, y: 14048}
  - {tick: 10659, do: shoot, x: 10341, y: 1099}
  - {tick: 10686, do: shoot, x: 22307, y: 1530}
  - {tick: 10713, do: shoot, x: 1738, y: 7751}
  - {tick: 10740, do: shoot, x: 2396, y: 13599}
  - {tick: 10760, do: shoot, x: 7550, y: 15873}
  - {tick: 10780, do: shoot, x: 26336, y: 2338}
  - {tick: 10800, do: shoot, x: 28470, y: 13527}
  - {tick: 10821, do: shoot, x: 24841, y: 1418}
  - {tick: 10841, do: shoot, x: 23350, y: 4507}
  - {tick: 10861, do: shoot, x: 29097, y: 11262}
  - {tick: 10967, do: shoot, x: 21805, y: 1313}
  - {tick: 10994, do: shoot, x: 29948, y: 12696}
  - {tick: 11021, do: shoot, x: 31784, y: 7632}
  - {tick: 11041, do: shoot, x: 28523, y: 9168}
  - {tick: 11061, do: shoot, x: 27696, y: 14797}
  - {tick: 11081, do: shoot, x: 2788, y: 9113}
  - {tick: 11101, do: shoot, x: 6987, y: 11634}
  - {tick: 11121, do: shoot, x: 11700, y: 14374}
  - {tick: 11141, do: shoot, x: 14368, y: 4537}
  - {tick: 11161, do: shoot, x: 16414, y: 6160}
  - {tick: 11418, do: draft, slot: 2}
  - {tick: 11673, do: play, slot: 0, x: 25884, y: 10415}
  - {tick: 11693, do: shoot, x: 5829, y: 14315}
  - {tick: 11713, do: shoot, x: 13798, y: 5976}
  - {tick: 11733, do: shoot, x: 10704, y: 15130}
  - {tick: 11753, do: shoot, x: 14259, y: 9459}
  - {tick: 11773, do: shoot, x: 22616, y: 11098}
  - {tick: 11793, do: shoot, x: 15724, y: 10376}
  - {tick: 11813, do: shoot, x: 12850, y: 12970}
  - {tick: 11833, do: shoot, x: 22982, y: 11630}
  - {tick: 11853, do: shoot, x: 22258, y: 8782}
  - {tick: 11873, do: shoot, x: 18470, y: 14208}
  - {tick: 11893, do: shoot, x: 21700, y: 13282}
  - {tick: 11913, do: shoot, x: 15101, y: 10028}
  - {tick: 11933, do: shoot, x: 11147, y: 12760}
  - {tick: 11953, do: shoot, x: 15413, y: 13526}
  - {tick: 11973, do: shoot, x: 15567, y: 10588}
  - {tick: 11993, do: shoot, x: 18056, y: 12289}
  - {tick: 12033, do: shoot, x: 16697, y: 13265}
  - {tick: 12053, do: shoot, x: 28526, y: 6340}
  - {tick: 12093, do: shoot, x: 8497, y: 8540}
  - {tick: 12113, do: play, slot: 3, x: 20595, y: 12559}
  - {tick: 12133, do: shoot, x: 17805, y: 13700}
  - {tick: 12153, do: shoot, x: 17727, y: 13297}
  - {tick: 12173, do: shoot, x: 25501, y: 10081}
  - {tick: 12193, do: shoot, x: 4808, y: 14886}
  - {tick: 12213, do: shoot, x: 28184, y: 11180}
  - {tick: 12233, do: shoot, x: 24557, y: 5528}
  - {tick: 12253, do: shoot, x: 17601, y: 16698}
  - {tick: 12273, do: shoot, x: 12824, y: 16047}
  - {tick: 12293, do: shoot, x: 15482, y: 12305}
  - {tick: 12313, do: shoot, x: 12520, y: 7185}
  - {tick: 12333, do: shoot, x: 19131, y: 11020}
  - {tick: 12353, do: shoot, x: 18142, y: 11366}
  - {tick: 12373, do: shoot, x: 16797, y: 8042}
  - {tick: 12393, do: shoot, x: 14054, y: 11374}
  - {tick: 12413, do: shoot, x: 20424, y: 14222}
  - {tick: 12453, do: shoot, x: 11276, y: 10405}
  - {tick: 12473, do: shoot, x: 13879, y: 11068}
  - {tick: 12513, do: shoot, x: 17364, y: 8241}
  - {tick: 12533, do: shoot, x: 6327, y: 14836}
  - {tick: 12573, do: shoot, x: 15472, y: 13675}
  - {tick: 12593, do: shoot, x: 18466, y: 9484}
  - {tick: 12633, do: shoot, x: 20365, y: 10239}
  - {tick: 12653, do: shoot, x: 24950, y: 9025}
  - {tick: 12693, do: shoot, x: 28080, y: 17183}
  - {tick: 12713, do: shoot, x: 24083, y: 16235}
  - {tick: 12753, do: shoot, x: 18719, y: 1841}
  - {tick: 12773, do: shoot, x: 17908, y: 5401}
  - {tick: 12813, do: shoot, x: 26973, y: 8021}
  - {tick: 12833, do: shoot, x: 24960, y: 6759}
  - {tick: 12873, do: shoot, x: 30737, y: 11445}
  - {tick: 12893, do: shoot, x: 14759, y: 12739}
  - {tick: 12933, do: shoot, x: 16886, y: 13093}
  - {tick: 12953, do: shoot, x: 9297, y: 3755}
  - {tick: 12993, do: shoot, x: 16767, y: 15043}
  - {tick: 13013, do: shoot, x: 16230, y: 10339}
  - {tick: 13053, do: shoot, x: 19762, y: 14235}
  - {tick: 13073, do: shoot, x: 22433, y: 9541}
  - {tick: 13113, do: shoot, x: 21905, y: 13706}
  - {tick: 13133, do: shoot, x: 12799, y: 8640}
  - {tick: 13173, do: shoot, x: 25369, y: 9478}
  - {tick: 13193, do: shoot, x: 17785, y: 8013}
  - {tick: 13233, do: shoot, x: 25353, y: 16787}
  - {tick: 13253, do: shoot, x: 23729, y: 13385}
  - {tick: 13293, do: shoot, x: 22651, y: 10885}
  - {tick: 13313, do: shoot, x: 14748, y: 1042}
  - {tick: 13353, do: shoot, x: 26046, y: 8798}
  - {tick: 13373, do: shoot, x: 10390, y: 11255}
  - {tick: 13413, do: shoot, x: 17752, y: 10221}
  - {tick: 13433, do: shoot, x: 16091, y: 17284}
  - {tick: 13473, do: shoot, x: 3111, y: 15814}
  - {tick: 13493, do: shoot, x: 16592, y: 9473}
  - {tick: 13533, do: shoot, x: 14942, y: 7538}
  - {tick: 13553, do: shoot, x: 12095, y: 11320}
  - {tick: 13593, do: shoot, x: 3402, y: 8867}
  - {tick: 13715, do: draft, slot: 0}
  - {tick: 14014, do: play, slot: 3, x: 28570, y: 8720}
  - {tick: 14034, do: shoot, x: 31452, y: 9259}
  - {tick: 14054, do: shoot, x: 30528, y: 10288}
  - {tick: 14074, do: shoot, x: 29579, y: 11071}
  - {tick: 14094, do: shoot, x: 27934, y: 12161}
  - {tick: 14114, do: shoot, x: 27076, y: 12800}
  - {tick: 14134, do: shoot, x: 25903, y: 13240}
  - {tick: 14154, do: shoot, x: 24722, y: 13608}
  - {tick: 14174, do: shoot, x: 23271, y: 14362}
  - {tick: 14194, do: shoot, x: 22035, y: 15115}
  - {tick: 14214, do: shoot, x: 21021, y: 16006}
  - {tick: 14234, do: shoot, x: 19628, y: 16444}
  - {tick: 14254, do: shoot, x: 18529, y: 16514}
  - {tick: 14274, do: shoot, x: 17828, y: 17514}
  - {tick: 14294, do: shoot, x: 16963, y: 18000}
  - {tick: 14314, do: shoot, x: 15911, y: 18000}
  - {tick: 14334, do: shoot, x: 15233, y: 18000}
  - {tick: 14354, do: shoot, x: 3642, y: 5049}
  - {tick: 14374, do: shoot, x: 15791, y: 12551}
  - {tick: 14394, do: shoot, x: 16335, y: 17003}
  - {tick: 14414, do: shoot, x: 13076, y: 15644}
  - {tick: 14482, do: play, slot: 1, x: 9010, y: 15843}
  - {tick: 14502, do: shoot, x: 5315, y: 16942}
  - {tick: 14650, do: shoot, x: 0, y: 6966}
  - {tick: 14670, do: shoot, x: 507, y: 7488}
  - {tick: 14690, do: shoot, x: 1457, y: 8028}
  - {tick: 14710, do: shoot, x: 2626, y: 8635}
  - {tick: 14730, do: shoot, x: 4067, y: 9055}
  - {tick: 14750, do: shoot, x: 4930, y: 9125}
  - {tick: 14770, do: shoot, x: 5994, y: 10384}
  - {tick: 14790, do: shoot, x: 7036, y: 11069}
  - {tick: 14810, do: shoot, x: 8912, y: 11306}
  - {tick: 14830, do: shoot, x: 10024, y: 11386}
  - {tick: 14850, do: shoot, x: 10650, y: 11385}
  - {tick: 14870, do: shoot, x: 12252, y: 11535}
  - {tick: 14890, do: shoot, x: 12776, y: 11220}
  - {tick: 14910, do: play, slot: 0, x: 14568, y: 10703}
  - {tick: 14930, do: shoot, x: 15137, y: 9402}
  - {tick: 14950, do: shoot, x: 16285, y: 8575}
  - {tick: 14970, do: shoot, x: 17406, y: 6751}
  - {tick: 14990, do: shoot, x: 22580, y: 11910}
  - {tick: 15010, do: shoot, x: 23348, y: 2893}
  - {tick: 15030, do: shoot, x: 19418, y: 3868}
  - {tick: 15050, do: shoot, x: 21966, y: 12866}
  - {tick: 15194, do: shoot, x: 0, y: 8681}
  - {tick: 15214, do: shoot, x: 471, y: 9277}
  - {tick: 15234, do: shoot, x: 1686, y: 10222}
  - {tick: 15254, do: shoot, x: 2915, y: 10576}
  - {tick: 15274, do: shoot, x: 3734, y: 11937}
  - {tick: 15294, do: shoot, x: 5686, y: 12593}
  - {tick: 15314, do: shoot, x: 7220, y: 12954}
  - {tick: 15334, do: play, slot: 1, x: 9992, y: 12775}
  - {tick: 15354, do: shoot, x: 9591, y: 14672}
  - {tick: 15374, do: shoot, x: 10432, y: 15215}
  - {tick: 15394, do: shoot, x: 11834, y: 15419}
  - {tick: 15414, do: shoot, x: 12902, y: 16163}
  - {tick: 15434, do: shoot, x: 13952, y: 16903}
  - {tick: 15454, do: shoot, x: 15022, y: 17516}
  - {tick: 15474, do: shoot, x: 15937, y: 17909}
  - {tick: 15494, do: shoot, x: 17283, y: 18000}
  - {tick: 15514, do: shoot, x: 15054, y: 3044}
  - {tick: 15534, do: shoot, x: 16045, y: 9307}
  - {tick: 15554, do: shoot, x: 18637, y: 8118}
  - {tick: 15574, do: shoot, x: 26077, y: 15669}
  - {tick: 15594, do: shoot, x: 18515, y: 12360}
  - {tick: 15614, do: shoot, x: 20234, y: 17665}
  - {tick: 15634, do: shoot, x: 19828, y: 17139}
checksums:
  - {tick: 60, hash: "316c8fe39b1756de"}
  - {tick: 120, hash: "7b410b0a312b7a6b"}
  - {tick: 180, hash: "1ad1d4fd89c5fb1b"}
  - {tick: 240, hash: "62f9dd8e0f2b1d45"}
  - {tick: 300, hash: "a2eb853f8b71fdf1"}
  - {tick: 360, hash: "7d8733af6858fb30"}
  - {tick: 420, hash: "4f3c2c51d5d4d479"}
  - {tick: 480, hash: "728a7f5796c0b6eb"}
  - {tick: 540, hash: "e3f6e3c1aa9bc9d2"}
  - {tick: 600, hash: "86536923032a7e7e"}
  - {tick: 660, hash: "80eab71973443c97"}
  - {tick: 720, hash: "940cd75e61b495fe"}
  - {tick: 780, hash: "786fd1a6410b59b5"}
  - {tick: 840, hash: "a19819945e924faf"}
  - {tick: 900, hash: "ff6b0ecb4f2f1082"}
  - {tick: 960, hash: "62a44486a5e7bcf5"}
  - {tick: 1020, hash: "436e268a0a07af03"}
  - {tick: 1080, hash: "d44c96f691b80415"}
  - {tick: 1140, hash: "b95306c2284d18da"}
  - {tick: 1200, hash: "a6b173818f9a5a49"}
  - {tick: 1260, hash: "6e31c12cb88f0e50"}
  - {tick: 1320, hash: "dcb95cebfc0d54c5"}
  - {tick: 1380, hash: "17d1bda943787266"}
  - {tick: 1440, hash: "3c0f4c3b39343e2e"}
  - {tick: 1500, hash: "90b14fb24d40e877"}
  - {tick: 1560, hash: "237f0d585c186f68"}
  - {tick: 1620, hash: "e45edb5e20c79f16"}
  - {tick: 1680, hash: "a43d4edc695b8bee"}
  - {tick: 1740, hash: "c811e625ec014501"}
  - {tick: 1800, hash: "c6ab88faf2a14822"}
  - {tick: 1860, hash: "b38d13d4dd22ab58"}
  - {tick: 1920, hash: "c7c1070f6347eed9"}
  - {tick: 1980, hash: "c589e6b20089a04d"}
  - {tick: 2040, hash: "de938563758e35bf"}
  - {tick: 2100, hash: "11a4363c8580002c"}
  - {tick: 2160, hash: "47a32adf83ee2751"}
  - {tick: 2220, hash: "d1f431a2d0b2b39c"}
  - {tick: 2280, hash: "3ddc2e470d7c5e92"}
  - {tick: 2340, hash: "12796d44e68bd324"}
  - {tick: 2400, hash: "c831c850dca096b4"}
  - {tick: 2460, hash: "45243e75c638f2aa"}
  - {tick: 2520, hash: "d3e34f8f641a9638"}
  - {tick: 2580, hash: "e64c4599018abdd8"}
  - {tick: 2640, hash: "f5650a5b81e7071a"}
  - {tick: 2700, hash: "050227fdd2c81b01"}
  - {tick: 2760, hash: "4eecc7fe84baf73b"}
  - {tick: 2820, hash: "1827e3a67facb75a"}
  - {tick: 2880, hash: "4d2f335b4f1f517f"}
  - {tick: 2940, hash: "6a0f8cbde3fe9b42"}
  - {tick: 3000, hash: "f69718bdab9bb4f4"}
  - {tick: 3060, hash: "2e3df3e7d81a77d3"}
  - {tick: 3120, hash: "bdb29471dc99e0eb"}
  - {tick: 3180, hash: "8bd007f06c911eeb"}
  - {tick: 3240, hash: "7e7d6dc5a186f8b7"}
  - {tick: 3300, hash: "4233c32209aa92cf"}
  - {tick: 3360, hash: "76d3266a1e92231c"}
  - {tick: 3420, hash: "828e32d8d9fbdcf0"}
  - {tick: 3480, hash: "d1f84a06f918f87f"}
  - {tick: 3540, hash: "13c4fc6ca4492603"}
  - {tick: 3600, hash: "70c81a020baed4c6"}
  - {tick: 3660, hash: "c376b079e0149108"}
  - {tick: 3720, hash: "48faaf08f4fcd580"}
  - {tick: 3780, hash: "e29a9c6bb66afcf1"}
  - {tick: 3840, hash: "f3f9e20f5fab97e5"}
  - {tick: 3900, hash: "5fb4f0a32b5e778c"}
  - {tick: 3960, hash: "13a1733db50477e7"}
  - {tick: 4020, hash: "2b755fe3722bdb9c"}
  - {tick: 4080, hash: "4f3504d7157d6a33"}
  - {tick: 4140, hash: "c1d5b38cafdc9054"}
  - {tick: 4200, hash: "39806d12eae24cd8"}
  - {tick: 4260, hash: "346de739ab8650bf"}
  - {tick: 4320, hash: "4816d458ba573cef"}
  - {tick: 4380, hash: "7609090b5a51c54c"}
  - {tick: 4440, hash: "bb496b880549159a"}
  - {tick: 4500, hash: "c9bac5f9f9aaa0f8"}
  - {tick: 4560, hash: "0c6ce2c00fd5f653"}
  - {tick: 4620, hash: "8279856136e68ef7"}
  - {tick: 4680, hash: "324c275a77290e92"}
  - {tick: 4740, hash: "86f4e5e3db28a9e6"}
  - {tick: 4800, hash: "3f5fe2d7f2e4471f"}
  - {tick: 4860, hash: "433c7fe653c88b3b"}
  - {tick: 4920, hash: "044ac6a1913046d5"}
  - {tick: 4980, hash: "80828cf9c4dab2d4"}
  - {tick: 5040, hash: "f1daba501dd7519b"}
  - {tick: 5100, hash: "96eedeb78220c2b5"}
  - {tick: 5160, hash: "c795d3916cea67f5"}
  - {tick: 5220, hash: "9c2f5f564a47f9c1"}
  - {tick: 5280, hash: "70199b23f3ebed29"}
  - {tick: 5340, hash: "b80161b61015c443"}
  - {tick: 5400, hash: "3ca250b7c0974bf1"}
  - {tick: 5460, hash: "2fdfbb5b008f0b29"}
  - {tick: 5520, hash: "7bfb9967088166f4"}
  - {tick: 5580, hash: "7c76ccee7f9942c1"}
  - {tick: 5640, hash: "ab58ea7104914821"}
  - {tick: 5700, hash: "e8ea9d2d96c80d33"}
  - {tick: 5760, hash: "5b32fd791144b1ba"}
  - {tick: 5820, hash: "4031456dd00d9e37"}
  - {tick: 5880, hash: "01f3e24cefffddf9"}
  - {tick: 5940, hash: "6387a96969f6519b"}
  - {tick: 6000, hash: "1d21d2f7fa5e3a81"}
  - {tick: 6060, hash: "1c30d5d7caf69dd2"}
  - {tick: 6120, hash: "a252ad68ba74e94e"}
  - {tick: 6180, hash: "ea144e3c0bd0fe91"}
  - {tick: 6240, hash: "77606540f4c3fea9"}
  - {tick: 6300, hash: "940fa2f32518dc71"}
  - {tick: 6360, hash: "f825f2c4f377dc53"}
  - {tick: 6420, hash: "bedb4c57742dbd7c"}
  - {tick: 6480, hash: "6a413cf8b274b17e"}
  - {tick: 6540, hash: "bcbf20d8a32cf7c4"}
  - {tick: 6600, hash: "c5031c97571651f3"}
  - {tick: 6660, hash: "a49490182c8e7262"}
  - {tick: 6720, hash: "ecdd13d90c6c901a"}
  - {tick: 6780, hash: "2858069182da2b61"}
  - {tick: 6840, hash: "52248fde82a44596"}
  - {tick: 6900, hash: "82355b6fa5f22d8e"}
  - {tick: 6960, hash: "4e94c9dfe63f7d7e"}
  - {tick: 7020, hash: "1fb3838d7ff4f049"}
  - {tick: 7080, hash: "d3f73b890e989667"}
  - {tick: 7140, hash: "533619dbf4133b80"}
  - {tick: 7200, hash: "ae8c40f21d1e6225"}
  - {tick: 7260, hash: "6859f64ad7b4f699"}
  - {tick: 7320, hash: "3c2f5e19da19ae66"}
  - {tick: 7380, hash: "3187500344d973c2"}
  - {tick: 7440, hash: "c181b9218191d5c0"}
  - {tick: 7500, hash: "5d240fad265bb15f"}
  - {tick: 7560, hash: "7462048443924b21"}
  - {tick: 7620, hash: "c5662978234f980e"}
  - {tick: 7680, hash: "4914a496948477b3"}
  - {tick: 7740, hash: "f901d4cd209e211c"}
  - {tick: 7800, hash: "c720146efd7c965f"}
  - {tick: 7860, hash: "fe728df62dd7ec5b"}
  - {tick: 7920, hash: "5cfcc47c702d3c02"}
  - {tick: 7980, hash: "9fbbcfc0fa89c9d5"}
  - {tick: 8040, hash: "930e2ebfb30117d8"}
  - {tick: 8100, hash: "62b9971b50aef7dc"}
  - {tick: 8160, hash: "e7599dfb343e5eb7"}
  - {tick: 8220, hash: "6c8ad682bf1f99d8"}
  - {tick: 8280, hash: "d524fedbfb2713b3"}
  - {tick: 8340, hash: "e7562a6829a12a73"}
  - {tick: 8400, hash: "e87d286229c0ab48"}
  - {tick: 8460, hash: "1a7c7418530ece9d"}
  - {tick: 8520, hash: "9cd9201f7ee2edbe"}
  - {tick: 8580, hash: "9dab6d8994b75763"}
  - {tick: 8640, hash: "7e945f847de6028f"}
  - {tick: 8700, hash: "1a367a42e2cd248e"}
  - {tick: 8760, hash: "9b13fe9f8fd6fee8"}
  - {tick: 8820, hash: "caa8b014dbb16976"}
  - {tick: 8880, hash: "e87eabdde9c1ce78"}
  - {tick: 8940, hash: "20ca049a4c73886c"}
  - {tick: 9000, hash: "71dda4aa3306d100"}
  - {tick: 9060, hash: "091d5ddf269470a3"}
  - {tick: 9120, hash: "170efce40f82c7f6"}
  - {tick: 9180, hash: "e256dec330b9f3ed"}
  - {tick: 9240, hash: "d5e932476eea13e1"}
  - {tick: 9300, hash: "81c65aa815b9e81d"}
  - {tick: 9360, hash: "99ce6578b882ebdf"}
  - {tick: 9420, hash: "75f278ae2586e3a9"}
  - {tick: 9480, hash: "7dc7ad356b49ab8e"}
  - {tick: 9540, hash: "39b8a5edb3f9a63f"}
  - {tick: 9600, hash: "6414698d0b9e89b7"}
  - {tick: 9660, hash: "0c8476c429da43c4"}
  - {tick: 9720, hash: "a65c6be332b9821e"}
  - {tick: 9780, hash: "1806ac0488b45fd0"}
  - {tick: 9840, hash: "d071bf857d5d8f49"}
  - {tick: 9900, hash: "7aa74a2226d7f7ad"}
  - {tick: 9960, hash: "e9c694ebb396567c"}
  - {tick: 10020, hash: "27c2837ccdb19e34"}
  - {tick: 10080, hash: "3fd8e92ed965caeb"}
  - {tick: 10140, hash: "c61a1d66aa11a7a0"}
  - {tick: 10200, hash: "81cc71abc30bac8e"}
  - {tick: 10260, hash: "bcb7255ed0abfd51"}
  - {tick: 10320, hash: "7029671e152f489f"}
  - {tick: 10380, hash: "d7d1ee33be603687"}
  - {tick: 10440, hash: "62f24ae784ffed49"}
  - {tick: 10500, hash: "61ffc0ace5e4f062"}
  - {tick: 10560, hash: "0d21ce562d76c015"}
  - {tick: 10620, hash: "8d8f856906ff5f7d"}
  - {tick: 10680, hash: "cbe47f6bda340580"}
  - {tick: 10740, hash: "e1631780151017b1"}
  - {tick: 10800, hash: "381fbd38d9ef783e"}
  - {tick: 10860, hash: "154014b12a978e4a"}
  - {tick: 10920, hash: "f9cc8efe2977ce6c"}
  - {tick: 10980, hash: "478c86994b30caac"}
  - {tick: 11040, hash: "6e8197365e7866f3"}
  - {tick: 11100, hash: "51b8e06073ee801f"}
  - {tick: 11160, hash: "bace7d316c05233b"}
  - {tick: 11220, hash: "99bd0025798e7c6b"}
  - {tick: 11280, hash: "3f7623e6dfe569b4"}
  - {tick: 11340, hash: "c2220efa9e4bba9c"}
  - {tick: 11400, hash: "40428a650a8f026d"}
  - {tick: 11460, hash: "017769b2f14f10b5"}
  - {tick: 11520, hash: "f97541f9d15fd6eb"}
  - {tick: 11580, hash: "e965afccce747866"}
  - {tick: 11640, hash: "079b70f7c24de80e"}
  - {tick: 11700, hash: "ca7276ef4ea72419"}
  - {tick: 11760, hash: "60c3e4ace01c58aa"}
  - {tick: 11820, hash: "1abd77f6e3da4124"}
  - {tick: 11880, hash: "7ba0194bb49c1a88"}
  - {tick: 11940, hash: "47623459152926ab"}
  - {tick: 12000, hash: "36aaf35fb68bd0c2"}
  - {tick: 12060, hash: "c12dc103fd27381e"}
  - {tick: 12120, hash: "9715c200f650fc1f"}
  - {tick: 12180, hash: "81220c339143868e"}
  - {tick: 12240, hash: "048918760a34ab7a"}
  - {tick: 12300, hash: "3f420ab381446f4c"}
  - {tick: 12360, hash: "58405eb1994352ed"}
  - {tick: 12420, hash: "42a00c858b556bdd"}
  - {tick: 12480, hash: "2299e91e4f07095e"}
  - {tick: 12540, hash: "c836b4acbd993624"}
  - {tick: 12600, hash: "5b5d0b8ef7e63209"}
  - {tick: 12660, hash: "c160e26454da146a"}
  - {tick: 12720, hash: "73099b276e4317e9"}
  - {tick: 12780, hash: "70e87207629c309a"}
  - {tick: 12840, hash: "ae8aceca3e32d8b0"}
  - {tick: 12900, hash: "956122af2b7df992"}
  - {tick: 12960, hash: "536f9a18a924b6e5"}
  - {tick: 13020, hash: "b6172d8fde8d5c85"}
  - {tick: 13080, hash: "e8d66bc9e3615e5f"}
  - {tick: 13140, hash: "580194623995735d"}
  - {tick: 13200, hash: "a0bc55597e9535fe"}
  - {tick: 13260, hash: "7835623f9bc18c4b"}
  - {tick: 13320, hash: "1a5ca9bdf576ca3b"}
  - {tick: 13380, hash: "846f4281a2419fd1"}
  - {tick: 13440, hash: "f4ad45a34d017bc2"}
  - {tick: 13500, hash: "fec039b7dc8afec6"}
  - {tick: 13560, hash: "f64498bfaad7c0c0"}
  - {tick: 13620, hash: "354fd1b3a6124a64"}
  - {tick: 13680, hash: "c1b8933214a22fe4"}
  - {tick: 13740, hash: "d8bbf6bb51aa806a"}
  - {tick: 13800, hash: "f84ff420ecf874e1"}
  - {tick: 13860, hash: "bfdc40a105712413"}
  - {tick: 13920, hash: "e564070a3e3036ff"}
  - {tick: 13980, hash: "88b690b1fd193325"}
  - {tick: 14040, hash: "1ffe0d087ff77f32"}
  - {tick: 14100, hash: "137a35797717a78c"}
  - {tick: 14160, hash: "df7692c6b39b6b9e"}
  - {tick: 14220, hash: "0e0402dd8c89c93e"}
  - {tick: 14280, hash: "8d9c9af93f416bb2"}
  - {tick: 14340, hash: "8829b47e8245db04"}
  - {tick: 14400, hash: "23d8f28db1b57ad7"}
  - {tick: 14460, hash: "c9bff315e07489eb"}
  - {tick: 14520, hash: "848af0bc22cf1335"}
  - {tick: 14580, hash: "dc8bc9a31179312a"}
  - {tick: 14640, hash: "af27fece5c0b495b"}
  - {tick: 14700, hash: "c11003e394dbec66"}
  - {tick: 14760, hash: "5221f101434820f7"}
  - {tick: 14820, hash: "3a0ab3a08935f8fd"}
  - {tick: 14880, hash: "2e10efd5ff2e720e"}
  - {tick: 14940, hash: "6fad16cf1788c7ac"}
  - {tick: 15000, hash: "2912cc9a8255d8a4"}
  - {tick: 15060, hash: "066c54100560c1b1"}
  - {tick: 15120, hash: "fd40dff1c3cf9d85"}
  - {tick: 15180, hash: "9194918f12e7096b"}
  - {tick: 15240, hash: "1057cf7e65910cb2"}
  - {tick: 15300, hash: "ff3b2fab468e4012"}
  - {tick: 15360, hash: "9e5d5b7f2fcee8bd"}
  - {tick: 15420, hash: "0c60b1944e36c099"}
  - {tick: 15480, hash: "38ecb714d70b46d8"}
  - {tick: 15540, hash: "6862c8600d837dae"}
  - {tick: 15600, hash: "f30c78f351f4214c"}
result: {ticks: 15637, outcome: completed, round: 8, score: 46518, hash: "43f62fb901ce5633"}
