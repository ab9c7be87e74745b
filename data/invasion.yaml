# Invasion: three acts in which saucers come for the cows. All of it is in this file.
# Every thief ends its flight in the same script, `steal`: go to a cow, warn, grab, climb.
# `knock`, `wreck` and `ram` make it a game of billiards: see `rustler` and `wreck`.
format: 1
name: { en: Invasion, zh: 入侵 }
description:
  en: They have come for your cows. Hold out for three acts, gather relics, and fell the Overlord.
  zh: 外星人来抢你的牛了。守住三幕进攻，收集遗物，击落霸主。

world: { gravity: 14, motion: physics, backdrop: meadow }

counters:
  cows: { start: 5, min: 0, label: { en: Cows, zh: 奶牛 }, icon: heart, praise: { en: Cows kept, zh: 保住的奶牛 } }
  rescues: { praise: { en: Cows shot free, zh: 救下奶牛的次数 } }
  bosses: { praise: { en: Bosses felled, zh: 击落的首领 } }

scripts:
  # Parts of flights.
  arrive: # The saucers of one launch line up, and linger.
    - { do: move, x: [0.36, 0.64], y: [0.56, 0.76], gap: 3.3, speed: 15, ease: out }
    - { do: move, dx: [-1.5, 1.5], seconds: [1.2, 1.8], ease: smooth }
  climb: [{ do: move, dx: [-3, 3], y: 1.4, speed: 4.3 }]
  leave: [{ do: move, y: 1.4, speed: 8, ease: in }]
  roam: [{ do: move, x: [0.25, 0.75], y: [0.61, 0.65], seconds: 2.4, ease: smooth }]
  hop: [{ do: warn, seconds: 0.4 }, { do: move, x: [0.15, 0.85], dy: [-1, 1], seconds: 0.35, ease: smooth }]
  steal:
    - { do: move, to: cow, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth }
    - { do: warn, seconds: 0.5 }
    - { do: grab, disk: cow, seconds: 0.9 }
    - { do: run, script: climb }
  swoop:
    - { do: move, x: [0.25, 0.8], y: 0.8, gap: 2.4, seconds: 0.5, ease: out }
    - { do: warn, seconds: $warning }
    - { do: move, to: cow, dy: 2.2, speed: $down, ease: in }
    - { do: grab, disk: cow, seconds: $grab }
    - { do: move, dx: [-5, 5], y: 1.4, speed: $up, ease: in }
  mines: [{ do: run, script: roam }, { do: launch, disk: mine, count: 2, angle: 90, spread: 170, speed: 8 }]
  felled: [{ do: count, counter: bosses, add: 1 }, { do: sound, name: win }, { do: pass }]

  # Parts of rounds.
  few-divers: [{ do: launch, disk: diver, from: top, count: [1, 2], stagger: [0.1, 0.6] }]
  divers: # Now and then, an ambush.
    - do: choose
      weights: [11, 2]
      steps: [{ do: run, script: few-divers }, { do: run, script: ambush }]
  ambush:
    - { do: wait, until: clear }
    - { do: say, text: { en: Ambush! Have a card ready., zh: 有埋伏！准备好卡牌。 } }
    - { do: wait, seconds: 1 }
    - { do: launch, disk: raider, from: top, count: [4, 8], stagger: [0, 0.05] }
  calf: [{ do: launch, disk: calf, from: pasture }, { do: count, counter: cows, add: 1 }, { do: sound, name: rescue }]
  recover: # After a boss, a small herd grows back to four.
    - do: repeat
      times: 3
      steps:
        - do: sequence
          if: { counter: cows, max: 3 }
          steps:
            - { do: say, text: { en: A cow climbs out of the wreck!, zh: 一头牛从残骸里爬了出来！ } }
            - { do: run, script: calf }
            - { do: wait, seconds: 0.6 }

disks:
  # The farm. Each cow has a heap of hay, and goes back to it.
  ground:
    color: black
    shape: box
    size: 50
    height: 4
    body: fixed
    resident: true
    sounds: { collision: thud }
    flight: [{ do: set, opacity: 0 }]
  hay: { image: hay, size: 2.3, body: none, gravity: 0, glow: 0, resident: true }
  cow:
    frames: [cow, cow, cow, cow-grazing, cow-chewing, cow-grazing, cow-chewing, cow-grazing]
    fps: 2
    shape: blimp
    size: 2.3
    points: 0
    body: none
    gravity: 0
    glow: 0
    layer: 1
    resident: true
    flight:
      - { do: move, to: hay, speed: 5, ease: out }
      - { do: repeat, steps: [{ do: wait, seconds: [1, 5] }, { do: move, to: hay, dx: [-0.6, 0], speed: 0.3 }] }
    rules: [{ when: grabbed, steps: [{ do: become, disk: cow-aloft }] }]
  calf:
    like: cow
    flight: [{ do: move, to: hay, seconds: 0 }, { do: become, disk: cow }]
  cow-aloft:
    like: cow
    frames: [cow-aloft, cow-kicking]
    fps: 7
    flight: null
    rules: null # Not the inherited ones,
    rules+: [{ when: dropped, steps: [{ do: become, disk: cow-falling }] }] # but this.
  cow-falling:
    like: cow
    frames: [cow-aloft, cow-kicking]
    fps: 12
    body: sensor
    gravity: 1
    flight: null
    rules+: [{ when: collided, with: ground, steps: [{ do: become, disk: cow }] }]

  # What a downed saucer leaves. It has no picture, so it keeps the saucer's.
  wreck:
    color: grey
    resident: true
    ram: 3
    bounce: 0.6
    spin: [-420, 420]
    rules: [{ when: collided, with: ground, steps: [{ do: launch, disk: dust, speed: 0 }, { do: vanish }] }]
  dust:
    image: fireball
    size: 1
    body: none
    gravity: 0
    resident: true
    flight: [{ do: set, size: 3, opacity: 0, seconds: 0.35, ease: out }, { do: vanish }]
  scrap:
    like: wreck
    image: scrap
    size: 1
    ram: 1
    rules: null
    rules+: [{ when: collided, steps: [{ do: wait, seconds: 0.05 }, { do: vanish }] }]

  rustler:
    frames: [rustler, rustler-2, rustler-3]
    color: "#4fb0ff"
    size: 2.7
    points: 20
    lifetime: 40
    fps: 6
    gravity: 0
    drag: 3
    knock: 16 # A shot off centre sends it, or its wreck, the other way.
    ram: 1
    wreck: wreck
    flight: [{ do: run, script: arrive }, { do: run, script: steal }]
    rules: [{ when: collided, with: cow-falling, steps: [{ do: grab, disk: cow-falling, seconds: 0.2 }] }]
  learner: # A slow rustler, for the first round.
    like: rustler
    size: 3.2
    flight:
      - { do: move, to: cow, dy: 4.5, speed: 5, ease: out }
      - { do: warn, seconds: 0.8 }
      - { do: grab, disk: cow, seconds: 1.6 }
      - { do: move, y: 1.4, speed: 1.6 }
  skittle: # These hang in a row, to be bowled over.
    like: learner
    flight:
      - { do: move, x: 0.5, y: 0.62, gap: 3.7, speed: 12, ease: out }
      - { do: move, seconds: 5 }
      - { do: run, script: steal }
  escort: # A boss's rustlers line up under it.
    like: rustler
    flight:
      - { do: move, x: [0.36, 0.64], y: 0.42, gap: 3.3, speed: 10, ease: out }
      - { do: move, seconds: 1.4 }
      - { do: run, script: steal }
  sneak: # This one has its cow before a newcomer has turned to it.
    like: rustler
    size: 3.2
    flight:
      - { do: move, to: cow, dy: 3.5, speed: 34, ease: out }
      - { do: warn, seconds: 0.15 }
      - { do: grab, disk: cow, seconds: 0.6 }
      - { do: move, y: 1.4, speed: 1.6 }
  dodger: # Hops aside, twice on its way down and again with its cow.
    like: rustler
    frames: [dodger, dodger-2, dodger-3]
    color: "#f08ae0"
    shape: dart
    size: 2.7
    points: 40
    flight:
      - { do: run, script: arrive }
      - { do: run, script: hop }
      - { do: run, script: hop }
      - { do: move, to: cow, dy: 4, speed: 14, ease: smooth }
      - { do: warn, seconds: 0.4 }
      - { do: grab, disk: cow, seconds: 0.7 }
      - { do: move, dy: 3, speed: 6 }
      - { do: run, script: hop }
      - { do: run, script: climb }
  diver: # Hangs high, and then is down and up again in two seconds.
    like: rustler
    frames: [diver, diver-2, diver-3]
    color: "#ffa23e"
    shape: ball
    size: 1.8
    points: 50
    flight: [{ do: run, script: swoop, with: { warning: [1.3, 1.8], down: 22, grab: 0.4, up: 10 } }]
  raider: # The diver of an ambush. A flock of them strikes together.
    like: diver
    flight: [{ do: run, script: swoop, with: { warning: 0.4, down: 30, grab: 0.3, up: 30 } }]
  brute: # Takes three hits.
    like: rustler
    frames: [brute, brute-2, brute-3]
    color: "#ffd24d"
    shape: bell
    size: 3
    armour: 2
    points: 60
  gemini: # Breaks into two grubs.
    like: rustler
    frames: [gemini, gemini-2, gemini-3]
    color: "#d583ff"
    shape: twin
    size: 3
    points: 30
    wreck: null
    knock: 0
    ram: 0
    rules+: [{ when: hit, steps: [{ do: launch, disk: grub, count: 2, angle: 90, spread: 170, speed: 6 }] }]
  grub:
    like: rustler
    frames: [grub, grub-2, grub-3]
    color: "#b6ee6a"
    shape: ball
    size: 1.5
    points: 15
    flight: [{ do: wait, seconds: 0.5 }, { do: run, script: steal }]
  brood: # Lets grubs out until it is shot.
    like: rustler
    frames: [brood, brood-2, brood-3]
    color: "#8fdc5a"
    shape: blimp
    size: 4
    armour: 3
    points: 100
    flight:
      - { do: move, x: [0.25, 0.75], y: 0.72, speed: 8, ease: out }
      - do: repeat
        times: 3
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: grub, count: [2, 3], angle: 270, spread: 140, speed: 6 }
          - { do: run, script: roam }
      - { do: run, script: leave }
  warden: # Goes down among the thieves, and shields them.
    like: rustler
    frames: [warden, warden-2, warden-3]
    color: "#7fd4ff"
    shape: ball
    size: 2.1
    points: 80
    flight:
      - { do: move, x: [0.35, 0.65], y: 0.56, speed: 16, ease: out }
      - { do: warn, seconds: 0.6 }
      - { do: become, disk: warden-raised }
  warden-raised:
    like: warden
    shield: 8
    armour: 1
    flight:
      - { do: repeat, times: 5, steps: [{ do: move, x: [0.3, 0.7], y: [0.5, 0.62], seconds: 2, ease: smooth }] }
      - { do: run, script: leave }
  jammer: # Locks one card after another.
    like: rustler
    frames: [jammer, jammer-2, jammer-3]
    color: "#ff7a66"
    shape: bell
    size: 2.6
    armour: 1
    points: 70
    flight:
      - { do: move, x: [0.25, 0.75], y: 0.78, speed: 16, ease: out }
      - do: repeat
        times: 3
        steps: [{ do: warn, seconds: 0.6 }, { do: jam }, { do: move, x: [0.15, 0.85], seconds: 1.2, ease: smooth }]
      - { do: run, script: steal }
  blinker: # Is here, and then there.
    like: rustler
    frames: [blinker, blinker-2, blinker-3]
    color: "#4de0c8"
    shape: ball
    size: 2
    points: 60
    flight:
      - { do: move, x: [0.3, 0.7], y: [0.56, 0.76], gap: 2.2, speed: 15, ease: out }
      - do: repeat
        times: 2
        steps: [{ do: warn, seconds: 0.6 }, { do: move, x: [0.2, 0.8], y: [0.5, 0.78], seconds: 0 }]
      - { do: warn, seconds: 0.6 }
      - { do: move, to: cow, dy: 4, seconds: 0 }
      - { do: grab, disk: cow, seconds: 1 }
      - { do: run, script: climb }
  cargo: # Harmless, and worth a detour.
    image: cargo
    color: gold
    shape: blimp
    size: 2.6
    armour: 1
    points: 300
    gravity: 0
    knock: 12
    wreck: wreck
    flight: [{ do: move, x: 0.5, y: 0.8, speed: 6 }, { do: run, script: leave }]
  mine: # The Overlord's. Its wreck hurts it most.
    image: mine
    color: "#ff6257"
    shape: ball
    size: 1.9
    points: 10
    gravity: 0
    drag: 1.2
    knock: 20
    wreck: live-mine
    flight: [{ do: wait, seconds: 6 }, { do: set, opacity: 0, seconds: 0.3 }, { do: vanish }]
  live-mine: { like: wreck, shape: ball, ram: 6, gravity: 0.4 }

  harvester: # Too heavy to knock. A wreck strikes it three times.
    shape: mothership
    gravity: 0
    mass: 400
    size: 9
    points: 1000
    lifetime: 3600
    burst: 8
    fps: 6
    frames: [harvester, harvester-2, harvester-3]
    color: "#7be08a"
    boss: { en: "The Harvester  1 / 2", zh: "收割者  1 / 2" }
    armour: 36
    flight:
      - { do: move, x: 0.5, y: 0.64, seconds: 2, ease: out }
      - do: repeat
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: escort, count: [3, 5], angle: 270, spread: 150, speed: 5 }
          - { do: run, script: roam }
          - { do: run, script: roam }
    rules: [{ when: dented, nth: 36, steps: [{ do: become, disk: harvester-angry }] }]
  harvester-angry:
    like: harvester
    frames: [harvester-angry, harvester-angry-2, harvester-angry-3]
    color: "#ff7a66"
    boss: { en: "The Harvester  2 / 2", zh: "收割者  2 / 2" }
    flight:
      - { do: say, text: { en: It calls its divers!, zh: 它召来了俯冲机！ } }
      - do: repeat
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: diver, from: top, count: [1, 2], stagger: [0.1, 0.6] }
          - { do: launch, disk: escort, count: [1, 2], angle: 270, spread: 150, speed: 5 }
          - { do: run, script: roam }
          - { do: run, script: roam }
    rules: null
    rules+: [{ when: hit, steps: [{ do: run, script: felled }] }]
  hive: # Light enough to be knocked into its own grubs.
    shape: bell
    gravity: 0
    drag: 3
    mass: 100
    knock: 11
    ram: 3
    size: 7
    points: 2000
    lifetime: 3600
    burst: 8
    fps: 6
    frames: [hive, hive-2, hive-3]
    color: "#ffc861"
    boss: { en: "The Hive  1 / 2", zh: "虫巢  1 / 2" }
    armour: 48
    flight:
      - { do: move, x: 0.5, y: 0.64, seconds: 2, ease: out }
      - do: repeat
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: grub, count: [6, 10], angle: 270, spread: 200, speed: 9 }
          - { do: run, script: roam }
          - { do: run, script: roam }
    rules: [{ when: dented, nth: 48, steps: [{ do: become, disk: hive-angry }] }]
  hive-angry:
    like: hive
    frames: [hive-angry, hive-angry-2, hive-angry-3]
    color: "#ff8ab0"
    boss: { en: "The Hive  2 / 2", zh: "虫巢  2 / 2" }
    flight:
      - { do: say, text: { en: Wardens come to shield it!, zh: 护盾机赶来保护它了！ } }
      - do: repeat
        steps:
          - { do: launch, disk: warden, from: top }
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: grub, count: [6, 10], angle: 270, spread: 200, speed: 9 }
          - { do: repeat, times: 3, steps: [{ do: run, script: roam }] }
    rules: null
    rules+: [{ when: hit, steps: [{ do: run, script: felled }] }]
  overlord:
    shape: ball
    gravity: 0
    mass: 400
    size: 6
    points: 5000
    lifetime: 3600
    burst: 8
    fps: 6
    frames: [overlord, overlord-2, overlord-3]
    color: "#a98cff"
    boss: { en: "The Overlord  1 / 3", zh: "霸主  1 / 3" }
    armour: 48
    flight:
      - { do: move, x: 0.5, y: 0.65, seconds: 2.5, ease: out }
      - do: repeat
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: { escort: 3, brute: 1 }, count: [4, 6], angle: 270, spread: 150, speed: 5 }
          - { do: run, script: mines }
          - { do: run, script: roam }
    rules: [{ when: dented, nth: 48, steps: [{ do: become, disk: overlord-awake }] }]
  overlord-awake:
    like: overlord
    frames: [overlord-awake, overlord-awake-2, overlord-awake-3]
    color: "#ff8ae0"
    boss: { en: "The Overlord  2 / 3", zh: "霸主  2 / 3" }
    flight:
      - { do: say, text: { en: Its third eye opens!, zh: 它睁开了第三只眼！ } }
      - { do: warn, seconds: 0.8 }
      - { do: jam }
      - do: repeat
        steps:
          - { do: launch, disk: blinker, count: [3, 6], spread: 360, speed: 5 }
          - do: repeat
            times: 2
            steps: [{ do: run, script: roam }, { do: warn, seconds: 0.5 }, { do: move, x: [0.2, 0.8], seconds: 0 }]
    rules: null
    rules+: [{ when: dented, nth: 48, steps: [{ do: become, disk: overlord-raging }] }]
  overlord-raging:
    like: overlord
    frames: [overlord-raging, overlord-raging-2, overlord-raging-3]
    color: "#ff6257"
    boss: { en: "The Overlord  3 / 3", zh: "霸主  3 / 3" }
    flight:
      - { do: say, text: { en: One last push!, zh: 最后一搏！ } }
      - do: repeat
        steps:
          - { do: warn, seconds: 0.8 }
          - { do: launch, disk: diver, from: top, count: [5, 9], stagger: [0.05, 0.25] }
          - { do: launch, disk: grub, count: [2, 4], angle: 270, spread: 200, speed: 9 }
          - { do: run, script: mines }
          - { do: run, script: roam }
    rules: null
    rules+:
      - when: hit
        steps:
          - { do: count, counter: bosses, add: 1 }
          - { do: say, text: { en: The Overlord has fallen. The herd is safe!, zh: 霸主已被击落，牛群安全了！ } }
          - { do: win }

launchers:
  top: { x: [0.1, 0.9], y: 1, angle: 270, weight: 2 }
  left: { x: 0, y: [0.5, 0.72], angle: 0 }
  right: { x: 1, y: [0.5, 0.72], angle: 180 }
  pasture: { x: [0.1, 0.9], y: 0.255, angle: 90 }

rounds:
  # Act 1
  - title: { en: Visitors, zh: 不速之客 }
    intro: 0 # The herd comes at once.
    delay: 0.3
    notice: 0.7
    shells: 8
    reload: 0.4
    launchers: [top, left, right]
    offers: &relics
      [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand,
       scarecrow, tinder, stork, springs, salvage, fuse]
    steps:
      - { do: say, text: { en: The cows are your lives., zh: 奶牛就是你的生命。 }, seconds: 3 }
      - { do: wait, seconds: 3 }
      - { do: say, text: { en: Shoot the saucer!, zh: 击落飞碟！ }, seconds: 3.5 }
      - { do: launch, disk: learner }
      - { do: wait, until: clear }
      - { do: launch, disk: sneak, from: top }
      - { do: wait, seconds: 1.2 }
      - { do: say, text: { en: "Shoot the carrier, and the cow drops back.", zh: 击落抓牛的飞碟，牛就会掉回来。 }, seconds: 4 }
      - { do: wait, until: clear }
      - do: say
        text: { en: "Hit one on its side, and it flies into the next.", zh: 打飞碟的一侧，它就会撞向旁边那架。 }
        seconds: 6
      - { do: launch, disk: skittle, from: top, count: 4 }
      - { do: wait, until: clear }
      - { do: say, text: { en: A crowd! Play a card from your hand., zh: 来了一大群！打出一张手牌吧。 }, seconds: 5 }
      - { do: wait, seconds: 2 }
      - { do: launch, disk: { learner: 1, rustler: 1 }, count: 6, stagger: 0.6 }
  - like: 1
    offers: null
    intro: 4
    title: { en: Dodgers, zh: 闪避者 }
    hint: { en: "A saucer warns before it acts. Let a dodger hop, and then shoot.", zh: 飞碟行动前都会示警。等闪避者跳完再开火。 }
    routes: [barn, circles]
    steps:
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: { rustler: 3, dodger: 2 }, count: [3, 6], stagger: [0.05, 0.2] }
          - { do: wait, until: clear }
  - like: 2
    title: { en: Divers, zh: 俯冲机 }
    hint: { en: A diver is down and away in two seconds. Shoot it first., zh: 俯冲机两秒就能得手，要优先击落。 }
    routes: [lane, convoy]
    steps:
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: { rustler: 4, dodger: 1 }, count: [3, 6], stagger: [0.05, 0.2] }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: few-divers }
          - { do: wait, until: clear }
  - like: 1
    intro: 4
    title: { en: The Harvester, zh: 收割者 }
    hint: { en: Knock its rustlers into it. A wreck is worth three shots., zh: 把偷牛贼撞向它：一块残骸顶三发子弹。 }
    steps: [{ do: launch, disk: harvester, from: top }]

  # Act 2
  - like: 2
    title: { en: Brutes and twins, zh: 铁甲与双子 }
    backdrop: mesa
    music: dustbowl
    hint: { en: "A brute takes three shots, or one wreck. A gemini breaks in two.", zh: 铁甲要打三下，残骸一撞就碎。双子会一分为二。 }
    routes: [lane, circles]
    steps:
      - { do: run, script: recover }
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: { rustler: 3, brute: 1, gemini: 1 }, count: [3, 5], stagger: [0.05, 0.2] }
          - { do: wait, seconds: [2, 3.5] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 5
    title: { en: Wardens, zh: 护盾机 }
    hint: { en: Nothing inside its ring can be harmed. Shoot the warden., zh: 光圈内的敌人刀枪不入，先击落护盾机。 }
    routes: [barn, convoy]
    steps:
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: { rustler: 3, dodger: 1, brute: 1 }, count: [3, 4], stagger: [0.05, 0.2] }
          - { do: launch, disk: warden }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 5
    title: { en: Broods, zh: 母虫 }
    hint: { en: A brood lets grubs out until it falls., zh: 母虫不被击落，就会不停放出幼虫。 }
    routes: [lane, storm]
    steps:
      - do: repeat
        times: 4
        steps:
          - { do: launch, disk: brood, count: [1, 2], stagger: 1 }
          - { do: wait, seconds: [1, 3] }
          - { do: launch, disk: { rustler: 2, dodger: 1, gemini: 1 }, count: [3, 5], stagger: [0.05, 0.2] }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 4
    title: { en: The Hive, zh: 虫巢 }
    backdrop: mesa
    music: dustbowl
    hint: { en: It is light. Knock it through its own grubs., zh: 它很轻，把它撞进自己的幼虫群里。 }
    steps: [{ do: launch, disk: hive, from: top }]

  # Act 3
  - like: 2
    title: { en: Jammers, zh: 干扰机 }
    backdrop: aurora
    music: polar
    hint: { en: A jammer locks your cards for as long as it flies., zh: 干扰机会锁住卡牌，击落它才能解锁。 }
    routes: [barn, storm]
    steps:
      - { do: run, script: recover }
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: jammer }
          - { do: launch, disk: { rustler: 2, dodger: 1, brute: 1, gemini: 1 }, count: [3, 6], stagger: [0.05, 0.2] }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 9
    title: { en: Blinkers, zh: 瞬移者 }
    hint: { en: It jumps three times. The last is to a cow., zh: 它会瞬移三次，最后一次直扑奶牛。 }
    routes: [lane, convoy]
    steps:
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: { blinker: 3, rustler: 1, gemini: 1 }, count: [4, 9], stagger: [0.1, 0.5] }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 9
    title: { en: The armada, zh: 大军压境 }
    hint: { en: All of them at once., zh: 它们全都来了。 }
    routes: [barn, circles]
    steps:
      - do: repeat
        times: 6
        steps:
          - { do: launch, disk: [warden, jammer, brood] }
          - { do: launch, disk: [rustler, dodger, brute, gemini, blinker], count: [3, 6], stagger: [0.05, 0.2] }
          - { do: wait, seconds: [1, 3] }
          - { do: run, script: divers }
          - { do: wait, until: clear }
  - like: 4
    offers: null
    title: { en: The Overlord, zh: 霸主 }
    backdrop: aurora
    music: polar
    hint: { en: "Knock its mines back at it, and the war is won.", zh: 把它的浮雷打回去，就能赢得这场战争。 }
    steps: [{ do: launch, disk: overlord, from: top }]

scoring:
  streak: { every: 6, max: 5 }
  double: 150
  chain: 150
  perfect: 500

deck:
  start: [slow, wide, shockwave]
  hand: 5
  energy: 2
  draft: 3
  offers: [slow, wide, shockwave, freeze, well, pierce, lightning, wildfire, coffee, stampede, shrapnel, ballast]

cards:
  slow:
    name: { en: Slow Time, zh: 时间减速 }
    text: { en: The sky runs at half speed for 4 s., zh: 4 秒内，飞碟速度减半。 }
    icon: clock
    type: control
    effects: [{ do: slow, seconds: 4, scale: 0.5 }]
  freeze:
    name: { en: Freeze, zh: 冰冻 }
    text: { en: Everything stands still for 3 s., zh: 一切静止 3 秒。 }
    icon: snowflake
    type: control
    effects: [{ do: slow, seconds: 3, scale: 0 }]
  well:
    name: { en: Gravity Well, zh: 引力井 }
    text: { en: "For 4 s, drags saucers into a heap, where one wreck breaks many.", zh: 4 秒内，把飞碟吸成一堆，一块残骸就能撞毁一片。 }
    icon: spiral
    type: control
    effects: [{ do: well, seconds: 4, radius: 10, pull: 90 }]
  wide:
    name: { en: Wide Shot, zh: 散射 }
    text: { en: Shots hit all in a wide circle for 6 s., zh: 6 秒内，子弹命中大圆内的所有敌人。 }
    icon: rings
    effects: [{ do: wide, seconds: 6, radius: 1 }]
  shockwave:
    name: { en: Shockwave, zh: 冲击波 }
    text: { en: "Strikes every saucer near a spot, and hurls it away.", zh: 打击指定位置附近的飞碟，并把它们震飞。 }
    icon: wave
    effects: [{ do: shockwave, radius: 6 }]
  pierce:
    name: { en: Piercing, zh: 穿甲弹 }
    text: { en: Each shot strikes armour twice for 10 s., zh: 10 秒内，每发子弹打掉两层装甲。 }
    icon: arrow
    effects: [{ do: pierce, seconds: 10 }]
  lightning:
    name: { en: Lightning, zh: 连锁闪电 }
    text: { en: Each hit jumps to another saucer for 7 s., zh: 7 秒内，命中时闪电会再击中一个敌人。 }
    icon: bolt
    effects: [{ do: lightning, seconds: 7, jumps: 1, reach: 9 }]
  wildfire:
    name: { en: Wildfire, zh: 野火 }
    text: { en: "For 10 s, a saucer that falls blows up its neighbours.", zh: 10 秒内，被击落的飞碟会炸到身旁的同伴。 }
    icon: flame
    effects: [{ do: volatile, seconds: 10, radius: 3 }]
  shrapnel:
    name: { en: Shrapnel, zh: 弹片 }
    text: { en: "For 8 s, a saucer that you shoot sprays scrap.", zh: 8 秒内，被你击落的飞碟会迸出弹片。 }
    icon: burst
    lasts: 8
    rules: [{ when: hit, by: shot, steps: [{ do: launch, disk: scrap, count: 5, spread: 360, speed: 18 }] }]
  ballast:
    name: { en: Heavy Metal, zh: 重金属 }
    text: { en: "For 10 s, wrecks swell to twice the size.", zh: 10 秒内，残骸会胀大一倍。 }
    icon: anvil
    lasts: 10
    rules: [{ when: launched, of: wreck, steps: [{ do: set, size: 5.5, seconds: 0.25 }] }]
  coffee:
    name: { en: Second Wind, zh: 重整旗鼓 }
    text: { en: Gain 1 energy and draw a card., zh: 获得 1 点能量，并抽 1 张牌。 }
    icon: cards
    type: support
    cost: 0
    effects: [{ do: energy, count: 1 }, { do: draw, count: 1 }]
  stampede:
    name: { en: Stampede, zh: 牛气冲天 }
    text: { en: "For 8 s, a cow that is grabbed kicks its thief.", zh: 8 秒内，被抓的牛会踢向偷牛贼。 }
    icon: heart
    type: support
    lasts: 8
    unlock: { round: 5 }
    rules: [{ when: grabbed, steps: [{ do: shockwave, radius: 6 }] }]

  # Relics
  capacitor:
    lasts: run
    type: support
    name: { en: Capacitor, zh: 电容 }
    text: { en: One more energy in every round., zh: 每轮多 1 点能量。 }
    icon: battery
    rules: [{ when: round, steps: [{ do: energy, count: 1 }] }]
  dynamo:
    lasts: run
    type: support
    name: { en: Dynamo, zh: 发电机 }
    text: { en: Every 20th saucer that falls gives 1 energy., zh: 每击落 20 个，获得 1 点能量。 }
    icon: gear
    rules: [{ when: hit, every: 20, steps: [{ do: energy, count: 1 }] }]
  sleeve:
    lasts: run
    type: support
    name: { en: Ace in the Sleeve, zh: 袖里乾坤 }
    text: { en: Every second card that you play gives its energy back., zh: 每打出两张牌，返还 1 点能量。 }
    icon: ace
    rules: [{ when: played, every: 2, steps: [{ do: energy, count: 1 }] }]
  pockets:
    lasts: run
    type: support
    name: { en: Deep Pockets, zh: 百宝袋 }
    text: { en: Each card gives 6 spare shells and 2 s of wide shots., zh: 每出一张牌，获得 6 发子弹和 2 秒散射。 }
    icon: pouch
    rules: [{ when: played, steps: [{ do: shells, count: 6 }, { do: wide, seconds: 2, radius: 0.8 }] }]
  bounty:
    lasts: run
    type: support
    name: { en: Bounty, zh: 赏金 }
    text: { en: Each rescue pays 200. Every third gives 1 energy., zh: 每次救牛得 200 分，每三次获得 1 点能量。 }
    icon: coin
    rules:
      - { when: dropped, steps: [{ do: score, points: 200 }] }
      - { when: dropped, every: 3, steps: [{ do: energy, count: 1 }] }
  stork:
    lasts: run
    type: support
    name: { en: Stork, zh: 送子鹳 }
    text: { en: "Every third round that you start short of cows, a calf is born.", zh: 牛不满 5 头时，每三轮添一头小牛。 }
    icon: egg
    unlock: { wins: 1 }
    rules:
      - when: round
        if: { counter: cows, max: 4 }
        every: 3
        steps: [{ do: run, script: calf }]
  rod:
    lasts: run
    type: attack
    name: { en: Lightning Rod, zh: 引雷针 }
    text: { en: Any card also gives 2.5 s of lightning., zh: 打出任何牌，都附带 2.5 秒连锁闪电。 }
    icon: mast
    rules: [{ when: played, steps: [{ do: lightning, seconds: 2.5, jumps: 1, reach: 8 }] }]
  tinder:
    lasts: run
    type: attack
    name: { en: Tinder, zh: 火绒 }
    text: { en: Any card also gives 4 s of wildfire., zh: 打出任何牌，都附带 4 秒野火。 }
    icon: match
    rules: [{ when: played, steps: [{ do: volatile, seconds: 4, radius: 2.6 }] }]
  hourglass:
    lasts: run
    type: attack
    name: { en: Hourglass, zh: 沙漏 }
    text: { en: A blue card also gives 5 s of wide shots., zh: 打出蓝色牌，附带 5 秒散射。 }
    icon: hourglass
    rules: [{ when: played, of: [slow, freeze, well], steps: [{ do: wide, seconds: 5, radius: 1.2 }] }]
  hoof:
    lasts: run
    type: attack
    name: { en: Iron Hooves, zh: 铁蹄 }
    text: { en: A cow that is shot free kicks every saucer near it., zh: 获救的牛会踢向附近所有的飞碟。 }
    icon: horseshoe
    rules: [{ when: dropped, steps: [{ do: shockwave, radius: 3 }] }]
  keg:
    lasts: run
    type: attack
    name: { en: Powder Keg, zh: 火药桶 }
    text: { en: Every 7th saucer that falls goes up in a shockwave., zh: 每击落 7 个，就引爆一次冲击波。 }
    icon: barrel
    rules: [{ when: hit, every: 7, steps: [{ do: shockwave, radius: 4.5 }] }]
  choke:
    lasts: run
    type: attack
    name: { en: Blunderbuss, zh: 喇叭枪 }
    text: { en: "After a miss, your shots are wide for a moment.", zh: 未命中之后，子弹会短暂变成散射。 }
    icon: horn
    rules: [{ when: missed, steps: [{ do: wide, seconds: 1, radius: 0.6 }] }]
  drill:
    lasts: run
    type: attack
    name: { en: Drill, zh: 钻头 }
    text: { en: Every 5th dent makes your shots pierce for 1 s., zh: 每打掉 5 层装甲，获得 1 秒穿甲。 }
    icon: drill
    rules: [{ when: dented, every: 5, steps: [{ do: pierce, seconds: 1 }] }]
  fury:
    lasts: run
    type: attack
    name: { en: Fury, zh: 怒火 }
    text: { en: A lost cow gives 1 energy and 6 s of lightning., zh: 失去一头牛时，获得 1 点能量和 6 秒闪电。 }
    icon: fang
    rules: [{ when: escaped, of: cow-aloft, steps: [{ do: energy, count: 1 }, { do: lightning, seconds: 6, jumps: 2, reach: 12 }] }]
  springs:
    lasts: run
    type: attack
    name: { en: Bed Springs, zh: 弹簧床 }
    text: { en: A wreck that lands throws scrap back up., zh: 残骸落地时，会把弹片弹回空中。 }
    icon: spring
    rules: [{ when: launched, of: dust, steps: [{ do: launch, disk: scrap, angle: [70, 110], speed: 19 }] }]
  fuse:
    lasts: run
    type: attack
    name: { en: Short Fuse, zh: 引信 }
    text: { en: Every third saucer that a collision breaks explodes., zh: 每撞毁 3 架飞碟，就引爆一次。 }
    icon: bomb
    rules: [{ when: hit, by: collision, every: 3, steps: [{ do: shockwave, radius: 3.5 }] }]
  salvage:
    lasts: run
    type: support
    name: { en: Salvage, zh: 废品回收 }
    text: { en: Every fifth saucer that a collision breaks gives 1 energy., zh: 每撞毁 5 架飞碟，获得 1 点能量。 }
    icon: wrench
    rules: [{ when: hit, by: collision, every: 5, steps: [{ do: energy, count: 1 }] }]
  cowbell:
    lasts: run
    type: control
    name: { en: Cowbell, zh: 牛铃 }
    text: { en: Every fourth grab slows the sky for a moment., zh: 牛每被抓 4 次，飞碟就减速片刻。 }
    icon: bell
    rules: [{ when: grabbed, every: 4, steps: [{ do: slow, seconds: 0.6, scale: 0.6 }] }]
  echo:
    lasts: run
    type: control
    name: { en: Echo, zh: 回声 }
    text: { en: A red card also slows the sky for 2 s., zh: 打出红色牌，附带 2 秒减速。 }
    icon: echo
    rules: [{ when: played, of: [wide, shockwave, pierce, lightning, wildfire, shrapnel, ballast], steps: [{ do: slow, seconds: 2, scale: 0.5 }] }]
  stand:
    lasts: run
    type: control
    name: { en: Last Stand, zh: 背水一战 }
    text: { en: "With one cow left, each grab freezes the sky for a moment.", zh: 只剩一头牛时，它一被抓，飞碟就会冻结片刻。 }
    icon: flag
    unlock: { round: 9 }
    rules: [{ when: grabbed, if: { counter: cows, max: 1 }, steps: [{ do: slow, seconds: 0.3, scale: 0 }] }]
  scarecrow:
    lasts: run
    type: control
    name: { en: Scarecrow, zh: 稻草人 }
    text: { en: Every fifth diver takes fright and bursts., zh: 每 5 架俯冲机就有一架被吓得自爆。 }
    icon: hat
    unlock: { wins: 3 }
    rules: [{ when: launched, of: [diver, raider], every: 5, steps: [{ do: wait, seconds: 0.7 }, { do: shockwave, radius: 3 }] }]

  # Routes. A safe one pays a card, and a rich one a relic.
  lane:
    type: support
    cost: 0
    name: { en: Quiet Lane, zh: 乡间小路 }
    text: { en: "Safe. With one cow left, you find another. Pays a card.", zh: 稳妥。只剩一头牛时可找回一头。奖励：卡牌。 }
    icon: signpost
    rules: [{ when: start, if: { counter: cows, max: 1 }, steps: [{ do: run, script: calf }] }]
  barn:
    type: support
    cost: 0
    name: { en: Old Barn, zh: 老谷仓 }
    text: { en: "Safe. One more energy. Pays a card.", zh: 稳妥。本轮多 1 点能量。奖励：卡牌。 }
    icon: shield
    effects: [{ do: energy, count: 1 }]
  circles:
    type: attack
    cost: 0
    offers: *relics
    name: { en: Crop Circles, zh: 麦田怪圈 }
    text: { en: "Risky. More rustlers come. Pays a relic.", zh: 冒险。会有更多偷牛贼。奖励：遗物。 }
    icon: wheat
    rules: [{ when: trial, steps: [{ do: repeat, times: 4, steps: [{ do: wait, seconds: [3, 6] }, { do: launch, disk: rustler, count: 2, stagger: 0.4 }] }] }]
  convoy:
    type: attack
    cost: 0
    offers: *relics
    name: { en: Gold Convoy, zh: 运金船队 }
    text: { en: "Risky. Gold ships pass, with brutes. Pays a relic.", zh: 冒险。运金船带着铁甲经过。奖励：遗物。 }
    icon: star
    rules:
      - when: trial
        steps:
          - do: repeat
            times: 3
            steps:
              - { do: wait, seconds: [4, 7] }
              - { do: launch, disk: cargo, from: [left, right] }
              - { do: launch, disk: brute }
  storm:
    type: attack
    cost: 0
    offers: *relics
    name: { en: Storm Front, zh: 风暴前线 }
    text: { en: "Risky. More divers come. Pays a relic.", zh: 冒险。会有更多俯冲机。奖励：遗物。 }
    icon: cloud
    rules: [{ when: trial, steps: [{ do: repeat, times: 5, steps: [{ do: wait, seconds: [3, 5] }, { do: launch, disk: diver, from: top }] }] }]

  # What the ranks add.
  raids:
    lasts: run
    type: attack
    name: { en: Night Raids, zh: 夜袭 }
    text: { en: Every 7th saucer that falls calls a diver., zh: 每击落 7 个，就会引来一架俯冲机。 }
    icon: moon
    rules: [{ when: hit, every: 7, steps: [{ do: launch, disk: diver, from: top }] }]
  drought:
    lasts: run
    type: attack
    name: { en: Drought, zh: 旱灾 }
    text: { en: You start with four cows., zh: 开局只有 4 头牛。 }
    icon: sun
    rules: [{ when: start, if: { counter: cows, min: 5 }, steps: [{ do: count, counter: cows, add: -1 }] }]

rules:
  - when: start
    steps:
      - { do: launch, disk: ground, at: { x: 0.5, y: 0.105 }, speed: 0 }
      - { do: launch, disk: hay, at: { x: 0.5, y: 0.255 }, grid: { columns: 5, gap: 5.6 }, speed: 0 }
      - { do: launch, disk: calf, from: pasture, per: cows }
  - { when: dropped, steps: [{ do: count, counter: rescues, add: 1 }] }
  - when: escaped
    of: cow-aloft
    steps:
      - { do: say, text: { en: A cow was carried off!, zh: 一头牛被抓走了！ } }
      - { do: sound, name: penalty }
      - { do: count, counter: cows, add: -1 }
  - when: counter
    of: cows
    if: { counter: cows, max: 0 }
    steps: [{ do: say, text: { en: They have carried off the last cow., zh: 最后一头牛也被抓走了。 } }, { do: lose }]

ranks:
  - name: { en: Farmhand, zh: 牧童 }
    text: { en: Start here., zh: 从这里开始。 }
  - name: { en: Drover, zh: 赶牛人 }
    text: { en: The saucers are a tenth faster., zh: 飞碟速度加快一成。 }
    faster: 0.1
  - name: { en: Rancher, zh: 牧场主 }
    text: { en: "Faster still, and divers avenge the fallen.", zh: 速度更快，还有俯冲机前来报复。 }
    faster: 0.15
    relics: [raids]
  - name: { en: Sheriff, zh: 警长 }
    text: { en: "All of that, with one cow fewer.", zh: 在此之上，开局少一头牛。 }
    faster: 0.25
    relics: [raids, drought]
  - name: { en: Legend, zh: 传奇 }
    text: { en: "All of that, and much faster.", zh: 在此之上，速度大幅加快。 }
    faster: 0.8
    relics: [raids, drought]

pool: { prefill: 48 }
