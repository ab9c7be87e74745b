# Eight rounds, with one new thing in each.
format: 1
name: { en: Arcade, zh: 街机 }
description:
  en: Eight rounds from dawn to night. Few shells, a quota to meet, and a deck to build.
  zh: 从黎明到深夜的八轮挑战。子弹有限，每轮都要达标，牌组由你构筑。

world: { height: 18, gravity: 4 }

disks:
  scout:
    <<: &saucer { tilt: [-15, 15], spin: [-14, 14], burst: 1.8, lifetime: 9 }
    color: "#4fb0ff"
    size: [2.5, 2.9]
    points: 10
  rover: { <<: *saucer, color: "#5fe08f", size: [2.1, 2.5], speed: 1.05, points: 20 }
  dart: { <<: *saucer, color: "#ff6257", shape: dart, size: [1.8, 2.1], speed: 1.12, points: 30 }
  bomb: { <<: *saucer, color: "#ffa23e", shape: ball, size: 1.4, points: 20, burst: 4.5 }
  tank: { <<: *saucer, color: "#ffd24d", shape: bell, size: 2.6, speed: 0.95, points: 50, armour: 1 }
  twin:
    <<: *saucer
    color: "#d583ff"
    shape: twin
    size: 2.8
    points: 20
    split: { into: mite, count: 2, speed: 2.5 }
  mite: { <<: *saucer, color: "#e9b8ff", size: 1.7, spin: [-70, 70], points: 25, burst: 0 }
  friend: { color: white, shape: blimp, size: 3.2, speed: 0.9, points: 100, friendly: true, lifetime: 9 }
  mothership:
    color: "#ff7ac2"
    shape: mothership
    size: 8
    speed: 0.36
    gravity: 0.22
    bounce: 0.3
    points: 300
    armour: 15
    burst: 6
    split: { into: mite, count: 3, speed: 3 }

# Left and right throw towards each other, so that arcs cross in the middle.
launchers:
  left: { x: 0, y: [0.2, 0.42], angle: [30, 46] }
  right: { x: 1, y: [0.2, 0.42], angle: [134, 150] }
  barn: { x: [0.08, 0.3], y: 0, angle: [52, 66], speed: 0.88, weight: 0.7 }
  mill: { x: [0.7, 0.92], y: 0, angle: [114, 128], speed: 0.88, weight: 0.7 }
  west: { x: 0, y: [0.55, 0.75], angle: [8, 20], speed: 1.05, weight: 0.6 }
  east: { x: 1, y: [0.55, 0.75], angle: [160, 172], speed: 1.05, weight: 0.6 }

obstacles:
  high: { x: 0.5, y: 0.72, size: 2.4 }
  near: { x: 0.36, y: 0.36, size: 1.8 }
  far: { x: 0.64, y: 0.36, size: 1.8 }

rounds:
  - <<: &usual { intro: 3, delay: 1.6, stagger: 0.45, obstacles: [] }
    title: { en: First light, zh: 黎明 }
    hint: { en: Warm up. Shoot where two arcs cross and the burst takes both., zh: 先热热身。在轨迹交汇处开火，爆炸能一次击落两个。 }
    trials: 5
    count: [2, 3]
    speed: [10, 11]
    disks: { scout: 3, rover: 1 }
    launchers: [left, right, barn, mill]
    shells: 5
    quota: 6
  - <<: *usual
    title: { en: Friends, zh: 友军 }
    hint: { en: Do not shoot the airship with the heart., zh: 不要射击带爱心的飞艇。 }
    trials: 5
    count: 5
    speed: [10.3, 11.5]
    lead: [friend]
    disks: { scout: 3, rover: 2, dart: 1 }
    launchers: [left, right, barn, mill]
    shells: 6
    quota: 11
  - <<: *usual
    title: { en: Armour, zh: 装甲 }
    hint: { en: Plated saucers take two hits., zh: 装甲飞碟要命中两次。 }
    trials: 5
    count: 5
    speed: [10.6, 12]
    lead: [tank]
    disks: { scout: 2, rover: 2, dart: 1, bomb: 1 }
    launchers: [left, right, barn, mill]
    shells: 7
    quota: 17
  - <<: *usual
    title: { en: Splitters, zh: 分裂 }
    hint: { en: A twin breaks in two. Keep shells for the pieces., zh: 双子飞碟会一分为二，记得给碎片留子弹。 }
    trials: 6
    count: 5
    speed: [11, 12.4]
    lead: [twin]
    disks: { scout: 2, rover: 3, dart: 2, bomb: 1, friend: 0.5 }
    shells: 8
    quota: 27
  - <<: *usual
    title: { en: Rocks, zh: 陨石 }
    hint: { en: Saucers bounce off them. Your shots pass., zh: 飞碟撞上陨石会反弹，子弹则不受影响。 }
    trials: 6
    count: [6, 7]
    speed: [11.3, 12.8]
    disks: { scout: 2, rover: 3, dart: 2, bomb: 1, tank: 1, twin: 0.5 }
    obstacles: [high, near, far]
    shells: 9
    quota: 32
  - <<: *usual
    title: { en: Wind, zh: 狂风 }
    hint: { en: A gale from the west bends every arc., zh: 西风呼啸，所有轨迹都会被吹偏。 }
    trials: 6
    count: [7, 8]
    speed: [11.6, 13.2]
    wind: 2.5
    disks: { scout: 2, rover: 3, dart: 3, bomb: 1, tank: 1, twin: 0.5, friend: 0.5 }
    shells: 10
    quota: 35
  - <<: *usual
    title: { en: Frenzy, zh: 狂潮 }
    hint: { en: They keep coming. Your shells come back one by one., zh: 飞碟源源不断，子弹会逐发恢复。 }
    sustain: 8
    seconds: 30
    notice: 0.5
    speed: [12, 13.5]
    disks: { scout: 2, rover: 3, dart: 3, bomb: 1.5, twin: 0.5 }
    shells: 6
    reload: 0.5
    quota: 66
  - <<: *usual
    title: { en: Mothership, zh: 母舰 }
    hint: { en: It counts as one hit. The quota decides. Shoot its escort too., zh: 击落母舰也只算一个。胜负看是否达标，别放过护航飞碟。 }
    trials: 3
    count: 9
    stagger: 0.8
    speed: [12.2, 13.7]
    lead: [mothership]
    disks: { rover: 2, dart: 3, bomb: 1.5, tank: 1 }
    launchers: [left, right]
    shells: 27
    quota: 25

grace: 1 # Round 1 shows its quota, but forgives a miss.

scoring:
  size: { under: 3, points: 10 }
  speed: { over: 8, points: 2 }
  streak: { every: 4, max: 5 }
  double: 30
  chain: 30
  perfect: 500

deck:
  start: [slow, wide, shells, shockwave, gamble]
  hand: 5
  energy: 3
  draft: 3

cards:
  slow:
    name: { en: Slow Time, zh: 时间减速 }
    text: { en: The sky runs at half speed for 6 s., zh: 6 秒内，飞碟速度减半。 }
    icon: clock
    type: control
    effects: [{ effect: slow, seconds: 6, scale: 0.5 }]
  freeze:
    name: { en: Freeze, zh: 冰冻 }
    text: { en: Everything stands still for 3.5 s., zh: 一切静止 3.5 秒。 }
    icon: snowflake
    type: control
    cost: 2
    effects: [{ effect: slow, seconds: 3.5, scale: 0 }]
  well:
    name: { en: Gravity Well, zh: 引力井 }
    text: { en: Pulls saucers into a knot for 4 s., zh: 4 秒内，把飞碟吸到一处。 }
    icon: spiral
    type: control
    effects: [{ effect: well, seconds: 4, radius: 8, pull: 28 }]
  recall:
    name: { en: Lasso, zh: 套索 }
    text: { en: Throws every saucer back towards a spot., zh: 把所有飞碟甩向指定位置。 }
    icon: boomerang
    type: control
    cost: 0
    effects: [{ effect: recall, speed: 7 }]
  wide:
    name: { en: Wide Shot, zh: 散射 }
    text: { en: Shots hit all in a wide circle for 7 s., zh: 7 秒内，子弹命中大圆内的所有敌人。 }
    icon: rings
    effects: [{ effect: wide, seconds: 7, radius: 1.2 }]
  pierce:
    name: { en: Piercing, zh: 穿甲弹 }
    text: { en: "For 15 s, shots pierce a plate and hit saucers behind.", zh: 15 秒内，子弹多穿透一层装甲，并命中后方敌人。 }
    icon: arrow
    effects: [{ effect: pierce, seconds: 15 }]
  lightning:
    name: { en: Lightning, zh: 连锁闪电 }
    text: { en: Each hit jumps to two more for 7 s., zh: 7 秒内，命中时闪电会再击中两个敌人。 }
    icon: bolt
    cost: 2
    effects: [{ effect: lightning, seconds: 7, jumps: 2, reach: 8 }]
  shockwave:
    name: { en: Shockwave, zh: 冲击波 }
    text: { en: Strikes every saucer near a spot., zh: 打击指定位置附近的所有飞碟。 }
    icon: wave
    cost: 2
    effects: [{ effect: shockwave, radius: 6.5 }]
  volatile:
    name: { en: Wildfire, zh: 野火 }
    text: { en: Every burst reaches farther for 10 s., zh: 10 秒内，爆炸范围扩大。 }
    icon: flame
    effects: [{ effect: volatile, seconds: 10, radius: 1.8 }]
  shells:
    name: { en: Bandolier, zh: 弹药带 }
    text: { en: Four spare shells for this round., zh: 本轮获得 4 发备用子弹。 }
    icon: shells
    type: support
    effects: [{ effect: shells, count: 4 }]
  gamble:
    name: { en: All In, zh: 孤注一掷 }
    text: { en: Double points for 10 s. Each miss costs 150., zh: 10 秒内得分翻倍，每次未命中扣 150 分。 }
    icon: dice
    type: support
    effects: [{ effect: gamble, seconds: 10, factor: 2, penalty: 150 }]
  steady:
    name: { en: Steady Hand, zh: 稳如泰山 }
    text: { en: Misses keep your streak for 10 s., zh: 10 秒内，未命中不会中断连击。 }
    icon: shield
    type: support
    cost: 0
    effects: [{ effect: steady, seconds: 10 }]
  salvage:
    name: { en: Salvage, zh: 回收 }
    text: { en: Hits cost no shell for 10 s., zh: 10 秒内，命中不消耗子弹。 }
    icon: recycle
    type: support
    effects: [{ effect: refund, seconds: 10 }]
  coffee:
    name: { en: Second Wind, zh: 重整旗鼓 }
    text: { en: Gain 1 energy and draw a card., zh: 获得 1 点能量，并抽 1 张牌。 }
    icon: cards
    type: support
    cost: 0
    effects:
      - { effect: energy, count: 1 }
      - { effect: draw, count: 1 }

pool: { prefill: 24 }
