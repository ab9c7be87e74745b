# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Invasion", zh: "入侵"}
  description: {en: "They have come for your cows. Hold out for three acts, gather relics, and fell the Overlord.", zh: "外星人来抢你的牛了。守住三幕进攻，收集遗物，击落霸主。"}
  world: {height: 18, gravity: 0, motion: kinematic}
  counters:
    cows:
      start: 5
      min: 0
      max: 1000000000
      reset: run
      label: {en: "Cows", zh: "奶牛"}
      icon: heart
      praise: {en: "Cows kept", zh: "保住的奶牛"}
    rescues:
      start: 0
      min: -1000000000
      max: 1000000000
      reset: run
      label: ""
      praise: {en: "Cows shot free", zh: "救下奶牛的次数"}
    bosses:
      start: 0
      min: -1000000000
      max: 1000000000
      reset: run
      label: ""
      praise: {en: "Bosses felled", zh: "击落的首领"}
  disks:
    cow:
      color: "#ffffff"
      image: "cow.svg"
      shape: blimp
      size: 2.1
      speed: 1
      gravity: 1
      points: 0
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      resident: true
      armour: 0
      burst: 0
      flight:
        - {do: move, y: 0.215, speed: 9, ease: in}
        - do: repeat
          steps:
            - {do: wait, seconds: [1, 5]}
            - {do: move, x: [0.1, 0.9], speed: 0.3, ease: linear}
      rules:
        - when: grabbed
          steps:
            - {do: become, disk: "cow-aloft"}
    "cow-aloft":
      color: "#ffffff"
      image: "cow-aloft.svg"
      shape: blimp
      size: 2.1
      speed: 1
      gravity: 1
      points: 0
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      resident: true
      armour: 0
      burst: 0
      rules:
        - when: dropped
          steps:
            - {do: become, disk: cow}
    rustler:
      color: "#4fb0ff"
      image: "rustler.svg"
      shape: saucer
      size: 2.7
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.12, 0.88], y: [0.62, 0.85], speed: 13, ease: out}
        - do: sequence
          steps:
            - {do: move, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth, to: cow}
            - {do: warn, seconds: 0.5}
            - {do: grab, disk: cow, seconds: 0.9, reach: 8}
            - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    learner:
      color: "#4fb0ff"
      image: "rustler.svg"
      shape: saucer
      size: 3.2
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, dy: 4.5, speed: 5, ease: out, to: cow}
        - {do: warn, seconds: 0.8}
        - {do: grab, disk: cow, seconds: 1.6, reach: 8}
        - {do: move, y: 1.4, speed: 1.6, ease: linear}
    sneak:
      color: "#4fb0ff"
      image: "rustler.svg"
      shape: saucer
      size: 3.2
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, dy: 3.5, speed: 34, ease: out, to: cow}
        - {do: warn, seconds: 0.15}
        - {do: grab, disk: cow, seconds: 0.6, reach: 8}
        - {do: move, y: 1.4, speed: 1.6, ease: linear}
    dodger:
      color: "#f08ae0"
      image: "dodger.svg"
      shape: dart
      size: 2.7
      speed: 1
      gravity: 1
      points: 40
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.12, 0.88], y: [0.62, 0.85], speed: 13, ease: out}
        - do: sequence
          steps:
            - {do: warn, seconds: 0.4}
            - {do: move, x: [0.15, 0.85], dy: [-1, 1], seconds: 0.35, ease: smooth}
        - do: sequence
          steps:
            - {do: warn, seconds: 0.4}
            - {do: move, x: [0.15, 0.85], dy: [-1, 1], seconds: 0.35, ease: smooth}
        - {do: move, dy: 4, speed: 14, ease: smooth, to: cow}
        - {do: warn, seconds: 0.4}
        - {do: grab, disk: cow, seconds: 0.7, reach: 8}
        - {do: move, dy: 3, speed: 6, ease: linear}
        - do: sequence
          steps:
            - {do: warn, seconds: 0.4}
            - {do: move, x: [0.15, 0.85], dy: [-1, 1], seconds: 0.35, ease: smooth}
        - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    diver:
      color: "#ffa23e"
      image: "diver.svg"
      shape: ball
      size: 1.8
      speed: 1
      gravity: 1
      points: 50
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.23, 0.9], y: 0.88, seconds: 0.5, ease: out}
        - {do: warn, seconds: [1.3, 1.8]}
        - {do: move, dy: 2.2, speed: 22, ease: in, to: cow}
        - {do: grab, disk: cow, seconds: 0.4, reach: 8}
        - {do: move, y: 1.4, dx: [-5, 5], speed: 10, ease: in}
    raider:
      color: "#ffa23e"
      image: "diver.svg"
      shape: ball
      size: 1.8
      speed: 1
      gravity: 1
      points: 50
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.23, 0.9], y: 0.88, seconds: 0.5, ease: out}
        - {do: warn, seconds: 0.4}
        - {do: move, dy: 2.2, speed: 30, ease: in, to: cow}
        - {do: grab, disk: cow, seconds: 0.3, reach: 8}
        - {do: move, y: 1.4, dx: [-5, 5], speed: 30, ease: in}
    brute:
      color: "#ffd24d"
      image: "brute.svg"
      shape: bell
      size: 3
      speed: 1
      gravity: 1
      points: 60
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 2
      burst: 1.6
      flight:
        - {do: move, x: [0.12, 0.88], y: [0.62, 0.85], speed: 13, ease: out}
        - do: sequence
          steps:
            - {do: move, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth, to: cow}
            - {do: warn, seconds: 0.5}
            - {do: grab, disk: cow, seconds: 0.9, reach: 8}
            - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    gemini:
      color: "#d583ff"
      image: "gemini.svg"
      shape: twin
      size: 3
      speed: 1
      gravity: 1
      points: 30
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 0
      flight:
        - {do: move, x: [0.12, 0.88], y: [0.62, 0.85], speed: 13, ease: out}
        - do: sequence
          steps:
            - {do: move, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth, to: cow}
            - {do: warn, seconds: 0.5}
            - {do: grab, disk: cow, seconds: 0.9, reach: 8}
            - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
      rules:
        - when: hit
          steps:
            - {do: launch, disk: [grub], count: 2, angle: 90, spread: 170, speed: 6, stagger: 0}
    grub:
      color: "#b6ee6a"
      image: "grub.svg"
      shape: ball
      size: 1.5
      speed: 1
      gravity: 1
      points: 15
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.2
      flight:
        - {do: wait, seconds: 0.5}
        - do: sequence
          steps:
            - {do: move, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth, to: cow}
            - {do: warn, seconds: 0.5}
            - {do: grab, disk: cow, seconds: 0.9, reach: 8}
            - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    brood:
      color: "#8fdc5a"
      image: "brood.svg"
      shape: blimp
      size: 4
      speed: 1
      gravity: 1
      points: 100
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 3
      burst: 1.6
      flight:
        - {do: move, x: [0.25, 0.75], y: 0.76, speed: 8, ease: out}
        - do: repeat
          times: 3
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [grub], count: [2, 3], angle: 270, spread: 140, speed: 6, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
        - {do: move, y: 1.4, speed: 8, ease: in}
    warden:
      color: "#7fd4ff"
      image: "warden.svg"
      shape: ball
      size: 2.1
      speed: 1
      gravity: 1
      points: 80
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.35, 0.65], y: 0.56, speed: 16, ease: out}
        - {do: warn, seconds: 0.6}
        - {do: become, disk: "warden-raised"}
    "warden-raised":
      color: "#7fd4ff"
      image: "warden.svg"
      shape: ball
      size: 2.1
      speed: 1
      gravity: 1
      points: 80
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      shield: 8
      armour: 1
      burst: 1.6
      flight:
        - do: repeat
          times: 5
          steps:
            - {do: move, x: [0.3, 0.7], y: [0.5, 0.62], seconds: 2, ease: smooth}
        - {do: move, y: 1.4, speed: 8, ease: in}
    jammer:
      color: "#ff7a66"
      image: "jammer.svg"
      shape: bell
      size: 2.6
      speed: 1
      gravity: 1
      points: 70
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 1
      burst: 1.6
      flight:
        - {do: move, x: [0.2, 0.8], y: 0.8, speed: 16, ease: out}
        - do: repeat
          times: 3
          steps:
            - {do: warn, seconds: 0.6}
            - {do: jam}
            - {do: move, x: [0.15, 0.85], seconds: 1.2, ease: smooth}
        - do: sequence
          steps:
            - {do: move, dx: [-1.5, 1.5], dy: [3.5, 5.5], speed: 9, ease: smooth, to: cow}
            - {do: warn, seconds: 0.5}
            - {do: grab, disk: cow, seconds: 0.9, reach: 8}
            - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    blinker:
      color: "#4de0c8"
      image: "blinker.svg"
      shape: ball
      size: 2
      speed: 1
      gravity: 1
      points: 60
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 40
      friendly: false
      armour: 0
      burst: 1.6
      flight:
        - {do: move, x: [0.12, 0.88], y: [0.62, 0.85], speed: 13, ease: out}
        - do: repeat
          times: 2
          steps:
            - {do: warn, seconds: 0.6}
            - {do: move, x: [0.1, 0.9], y: [0.5, 0.85], seconds: 0, ease: linear}
        - {do: warn, seconds: 0.6}
        - {do: move, dy: 4, seconds: 0, ease: linear, to: cow}
        - {do: grab, disk: cow, seconds: 1, reach: 8}
        - {do: move, y: 1.4, dx: [-3, 3], speed: 5.5, ease: linear}
    cargo:
      color: "#f5b83d"
      image: "cargo.svg"
      shape: blimp
      size: 2.6
      speed: 1
      gravity: 1
      points: 300
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 1
      burst: 0
      flight:
        - {do: move, x: 0.5, y: 0.86, speed: 6, ease: linear}
        - {do: move, y: 1.4, speed: 8, ease: in}
    harvester:
      color: "#7be08a"
      image: "harvester.svg"
      shape: mothership
      size: 9
      speed: 1
      gravity: 1
      points: 1000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Harvester  1 / 2", zh: "收割者  1 / 2"}
      armour: 20
      burst: 8
      flight:
        - {do: move, x: 0.5, y: 0.7, seconds: 2, ease: out}
        - do: repeat
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [rustler], count: [2, 4], angle: 270, spread: 150, speed: 5, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: dented
          nth: 20
          steps:
            - {do: become, disk: "harvester-angry"}
    "harvester-angry":
      color: "#ff7a66"
      image: "harvester-angry.svg"
      shape: mothership
      size: 9
      speed: 1
      gravity: 1
      points: 1000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Harvester  2 / 2", zh: "收割者  2 / 2"}
      armour: 20
      burst: 8
      flight:
        - {do: say, text: {en: "It calls its divers!", zh: "它召来了俯冲机！"}, seconds: 2}
        - do: repeat
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
            - {do: launch, disk: [rustler], count: [1, 2], angle: 270, spread: 150, speed: 5, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: hit
          steps:
            - {do: count, counter: bosses, add: 1}
            - {do: sound, name: win}
            - {do: pass}
    hive:
      color: "#ffc861"
      image: "hive.svg"
      shape: bell
      size: 7
      speed: 1
      gravity: 1
      points: 2000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Hive  1 / 2", zh: "虫巢  1 / 2"}
      armour: 24
      burst: 8
      flight:
        - {do: move, x: 0.5, y: 0.7, seconds: 2, ease: out}
        - do: repeat
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [grub], count: [4, 9], angle: 270, spread: 200, speed: 9, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: dented
          nth: 24
          steps:
            - {do: become, disk: "hive-angry"}
    "hive-angry":
      color: "#ff8ab0"
      image: "hive-angry.svg"
      shape: bell
      size: 7
      speed: 1
      gravity: 1
      points: 2000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Hive  2 / 2", zh: "虫巢  2 / 2"}
      armour: 24
      burst: 8
      flight:
        - {do: say, text: {en: "Wardens come to shield it!", zh: "护盾机赶来保护它了！"}, seconds: 2}
        - do: repeat
          steps:
            - {do: launch, disk: [warden], count: 1, from: [top], spread: 0, stagger: 0}
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [grub], count: [4, 9], angle: 270, spread: 200, speed: 9, stagger: 0}
            - do: repeat
              times: 3
              steps:
                - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: hit
          steps:
            - {do: count, counter: bosses, add: 1}
            - {do: sound, name: win}
            - {do: pass}
    overlord:
      color: "#a98cff"
      image: "overlord.svg"
      shape: ball
      size: 6
      speed: 1
      gravity: 1
      points: 5000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Overlord  1 / 3", zh: "霸主  1 / 3"}
      armour: 28
      burst: 8
      flight:
        - {do: move, x: 0.5, y: 0.68, seconds: 2.5, ease: out}
        - do: repeat
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: {rustler: 2, dodger: 1, brute: 1}, count: [2, 4], angle: 270, spread: 150, speed: 5, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: dented
          nth: 28
          steps:
            - {do: become, disk: "overlord-awake"}
    "overlord-awake":
      color: "#ff8ae0"
      image: "overlord-awake.svg"
      shape: ball
      size: 6
      speed: 1
      gravity: 1
      points: 5000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Overlord  2 / 3", zh: "霸主  2 / 3"}
      armour: 28
      burst: 8
      flight:
        - {do: say, text: {en: "Its third eye opens!", zh: "它睁开了第三只眼！"}, seconds: 2}
        - {do: warn, seconds: 0.8}
        - {do: jam}
        - do: repeat
          steps:
            - {do: launch, disk: [blinker], count: [2, 4], spread: 360, speed: 5, stagger: 0}
            - do: repeat
              times: 2
              steps:
                - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
                - {do: warn, seconds: 0.5}
                - {do: move, x: [0.2, 0.8], seconds: 0, ease: linear}
      rules:
        - when: dented
          nth: 28
          steps:
            - {do: become, disk: "overlord-raging"}
    "overlord-raging":
      color: "#ff6257"
      image: "overlord-raging.svg"
      shape: ball
      size: 6
      speed: 1
      gravity: 1
      points: 5000
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 3600
      friendly: false
      boss: {en: "The Overlord  3 / 3", zh: "霸主  3 / 3"}
      armour: 28
      burst: 8
      flight:
        - {do: say, text: {en: "One last push!", zh: "最后一搏！"}, seconds: 2}
        - do: repeat
          steps:
            - {do: warn, seconds: 0.8}
            - {do: launch, disk: [diver], count: [3, 8], from: [top], spread: 0, stagger: [0.1, 0.5]}
            - {do: launch, disk: [grub], count: [2, 4], angle: 270, spread: 200, speed: 9, stagger: 0}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
            - {do: move, x: [0.2, 0.8], y: [0.62, 0.74], seconds: 2.4, ease: smooth}
      rules:
        - when: hit
          steps:
            - {do: count, counter: bosses, add: 1}
            - {do: say, text: {en: "The Overlord has fallen. The herd is safe!", zh: "霸主已被击落，牛群安全了！"}, seconds: 2}
            - {do: win}
  launchers:
    top: {x: [0.1, 0.9], y: 1, angle: 270, speed: 1, weight: 2}
    left: {x: 0, y: [0.6, 0.85], angle: 0, speed: 1, weight: 1}
    right: {x: 1, y: [0.6, 0.85], angle: 180, speed: 1, weight: 1}
    pasture: {x: [0.1, 0.9], y: 0.215, angle: 90, speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "Visitors", zh: "不速之客"}
      hint: {en: "The cows are your lives.", zh: "奶牛就是你的生命。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - {do: say, text: {en: "Click the saucer!", zh: "点击飞碟！"}, seconds: 3.5}
        - {do: launch, disk: [learner], count: 1, spread: 0, stagger: 0}
        - {do: wait, until: clear}
        - {do: launch, disk: [sneak], count: 1, from: [top], spread: 0, stagger: 0}
        - {do: wait, seconds: 1.2}
        - {do: say, text: {en: "Shoot the carrier, and the cow drops back.", zh: "击落抓牛的飞碟，牛就会掉回来。"}, seconds: 4}
        - {do: wait, until: clear}
        - {do: say, text: {en: "Shells come back by themselves. Make each one count.", zh: "子弹会自动恢复，但别乱打。"}, seconds: 3.5}
        - {do: launch, disk: [learner], count: 3, spread: 0, stagger: 0.8}
        - {do: wait, until: clear}
        - {do: say, text: {en: "A crowd! Click a card, or press its number.", zh: "来了一大群！点击卡牌，或按对应的数字键。"}, seconds: 5}
        - {do: wait, seconds: 2}
        - {do: launch, disk: [learner, rustler], count: 6, spread: 0, stagger: 0.6}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    - title: {en: "Dodgers", zh: "闪避者"}
      hint: {en: "A saucer warns before it acts. Let a dodger hop, and then shoot.", zh: "飞碟行动前都会示警。等闪避者跳完再开火。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: {rustler: 3, dodger: 2}, count: [3, 5], spread: 0, stagger: [0.3, 0.8]}
            - {do: wait, until: clear}
      routes: [barn, circles]
    - title: {en: "Divers", zh: "俯冲机"}
      hint: {en: "A diver is down and away in two seconds. Shoot it first.", zh: "俯冲机两秒就能得手，要优先击落。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: {rustler: 4, dodger: 1}, count: [2, 5], spread: 0, stagger: [0.3, 0.8]}
            - {do: wait, seconds: [1, 3]}
            - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
            - {do: wait, until: clear}
      routes: [lane, convoy]
    - title: {en: "The Harvester", zh: "收割者"}
      hint: {en: "Shoot thieves first, and the boss when none is near a cow.", zh: "先打偷牛贼，再抽空打首领。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - {do: launch, disk: [harvester], count: 1, from: [top], spread: 0, stagger: 0}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    - title: {en: "Brutes and twins", zh: "铁甲与双子"}
      hint: {en: "A brute takes three hits. A gemini breaks in two.", zh: "铁甲要打三下，双子会一分为二。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 3
          steps:
            - do: sequence
              steps:
                - {do: say, text: {en: "A cow climbs out of the wreck!", zh: "一头牛从残骸里爬了出来！"}, seconds: 2}
                - do: sequence
                  steps:
                    - {do: launch, disk: [cow], count: 1, from: [pasture], spread: 0, stagger: 0}
                    - {do: count, counter: cows, add: 1}
                    - {do: sound, name: rescue}
                - {do: wait, seconds: 0.6}
              if:
                counter: cows
                max: 3
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: {rustler: 2, brute: 1, gemini: 1}, count: [2, 4], spread: 0, stagger: [0.3, 0.8]}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [lane, circles]
    - title: {en: "Wardens", zh: "护盾机"}
      hint: {en: "Nothing inside its ring can be harmed. Shoot the warden.", zh: "光圈内的敌人刀枪不入，先击落护盾机。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: {rustler: 3, dodger: 1, brute: 1}, count: [2, 4], spread: 0, stagger: [0.3, 0.8]}
            - {do: launch, disk: [warden], count: 1, spread: 0, stagger: 0}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [barn, convoy]
    - title: {en: "Broods", zh: "母虫"}
      hint: {en: "A brood lets grubs out until it falls.", zh: "母虫不被击落，就会不停放出幼虫。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 3
          steps:
            - {do: launch, disk: [brood], count: [1, 2], spread: 0, stagger: 1}
            - {do: wait, seconds: [1, 3]}
            - {do: launch, disk: {rustler: 2, dodger: 1, gemini: 1}, count: [3, 6], spread: 0, stagger: [0.1, 0.5]}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [lane, storm]
    - title: {en: "The Hive", zh: "虫巢"}
      hint: {en: "Its grubs fly close together. Bursts and lightning pay.", zh: "幼虫成群出动，爆炸和闪电最管用。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - {do: launch, disk: [hive], count: 1, from: [top], spread: 0, stagger: 0}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    - title: {en: "Jammers", zh: "干扰机"}
      hint: {en: "A jammer locks your cards for as long as it flies.", zh: "干扰机会锁住卡牌，击落它才能解锁。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 3
          steps:
            - do: sequence
              steps:
                - {do: say, text: {en: "A cow climbs out of the wreck!", zh: "一头牛从残骸里爬了出来！"}, seconds: 2}
                - do: sequence
                  steps:
                    - {do: launch, disk: [cow], count: 1, from: [pasture], spread: 0, stagger: 0}
                    - {do: count, counter: cows, add: 1}
                    - {do: sound, name: rescue}
                - {do: wait, seconds: 0.6}
              if:
                counter: cows
                max: 3
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: [jammer], count: 1, spread: 0, stagger: 0}
            - {do: launch, disk: {rustler: 2, dodger: 1, brute: 1, gemini: 1}, count: [2, 5], spread: 0, stagger: [0.1, 0.5]}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [barn, storm]
    - title: {en: "Blinkers", zh: "瞬移者"}
      hint: {en: "It jumps three times. The last is to a cow.", zh: "它会瞬移三次，最后一次直扑奶牛。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: {blinker: 3, rustler: 1, gemini: 1}, count: [4, 9], spread: 0, stagger: [0.1, 0.5]}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [lane, convoy]
    - title: {en: "The armada", zh: "大军压境"}
      hint: {en: "All of them at once.", zh: "它们全都来了。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - do: repeat
          times: 5
          steps:
            - {do: launch, disk: [warden, jammer, brood], count: 1, spread: 0, stagger: 0}
            - {do: launch, disk: [rustler, dodger, brute, gemini, blinker], count: [2, 5], spread: 0, stagger: [0.1, 0.5]}
            - {do: wait, seconds: [1, 3]}
            - do: choose
              weights: [5, 1]
              steps:
                - {do: launch, disk: [diver], count: [1, 2], from: [top], spread: 0, stagger: [0.1, 0.6]}
                - do: sequence
                  steps:
                    - {do: wait, until: clear}
                    - {do: say, text: {en: "Ambush! Have a card ready.", zh: "有埋伏！准备好卡牌。"}, seconds: 2}
                    - {do: wait, seconds: 1}
                    - {do: launch, disk: [raider], count: [3, 6], from: [top], spread: 0, stagger: [0, 0.05]}
            - {do: wait, until: clear}
      routes: [barn, circles]
    - title: {en: "The Overlord", zh: "霸主"}
      hint: {en: "Fell it, and the war is won.", zh: "击落它，就能赢得这场战争。"}
      intro: 4
      count: 1
      speed: 0
      lead: []
      launchers: [top, left, right]
      obstacles: []
      delay: 0.3
      interval: 0
      stagger: 0
      notice: 0.7
      wind: 0
      shells: 8
      reload: 0.4
      quota: 0
      steps:
        - {do: launch, disk: [overlord], count: 1, from: [top], spread: 0, stagger: 0}
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 6, max: 5}
    double: 30
    chain: 30
    perfect: 500
  cards:
    slow:
      name: {en: "Slow Time", zh: "时间减速"}
      text: {en: "The sky runs at half speed for 4 s.", zh: "4 秒内，飞碟速度减半。"}
      icon: clock
      type: control
      cost: 1
      effects:
        - {effect: slow, seconds: 4, scale: 0.5}
    freeze:
      name: {en: "Freeze", zh: "冰冻"}
      text: {en: "Everything stands still for 3 s.", zh: "一切静止 3 秒。"}
      icon: snowflake
      type: control
      cost: 1
      effects:
        - {effect: slow, seconds: 3, scale: 0}
    well:
      name: {en: "Gravity Well", zh: "引力井"}
      text: {en: "For 4 s, drags saucers to a spot and widens their bursts.", zh: "4 秒内，把飞碟吸向一处，并扩大爆炸。"}
      icon: spiral
      type: control
      cost: 1
      effects:
        - {effect: well, seconds: 4, radius: 10, pull: 90, drag: 2}
        - {effect: volatile, seconds: 4, radius: 1.5}
    wide:
      name: {en: "Wide Shot", zh: "散射"}
      text: {en: "Shots hit all in a wide circle for 6 s.", zh: "6 秒内，子弹命中大圆内的所有敌人。"}
      icon: rings
      type: attack
      cost: 1
      effects:
        - {effect: wide, seconds: 6, radius: 1}
    shockwave:
      name: {en: "Shockwave", zh: "冲击波"}
      text: {en: "Strikes every saucer near a spot.", zh: "打击指定位置附近的所有飞碟。"}
      icon: wave
      type: attack
      cost: 1
      effects:
        - {effect: shockwave, radius: 6}
    pierce:
      name: {en: "Piercing", zh: "穿甲弹"}
      text: {en: "Each shot strikes armour twice for 10 s.", zh: "10 秒内，每发子弹打掉两层装甲。"}
      icon: arrow
      type: attack
      cost: 1
      effects:
        - {effect: pierce, seconds: 10}
    lightning:
      name: {en: "Lightning", zh: "连锁闪电"}
      text: {en: "Each hit jumps to another saucer for 7 s.", zh: "7 秒内，命中时闪电会再击中一个敌人。"}
      icon: bolt
      type: attack
      cost: 1
      effects:
        - {effect: lightning, seconds: 7, jumps: 1, reach: 9}
    wildfire:
      name: {en: "Wildfire", zh: "野火"}
      text: {en: "Every burst reaches farther for 10 s.", zh: "10 秒内，爆炸范围扩大。"}
      icon: flame
      type: attack
      cost: 1
      effects:
        - {effect: volatile, seconds: 10, radius: 2.2}
    coffee:
      name: {en: "Second Wind", zh: "重整旗鼓"}
      text: {en: "Gain 1 energy and draw a card.", zh: "获得 1 点能量，并抽 1 张牌。"}
      icon: cards
      type: support
      cost: 0
      effects:
        - {effect: energy, count: 1}
        - {effect: draw, count: 1}
    stampede:
      name: {en: "Stampede", zh: "牛气冲天"}
      text: {en: "For 8 s, a cow that is grabbed kicks its thief.", zh: "8 秒内，被抓的牛会踢向偷牛贼。"}
      icon: heart
      type: support
      cost: 1
      rules:
        - when: grabbed
          steps:
            - {do: shockwave, radius: 6}
      lasts: 8
      unlock: {round: 5, wins: 0}
    capacitor:
      name: {en: "Capacitor", zh: "电容"}
      text: {en: "One more energy in every round.", zh: "每轮多 1 点能量。"}
      icon: bolt
      type: support
      cost: 1
      rules:
        - when: round
          steps:
            - {do: energy, count: 1}
      lasts: run
    dynamo:
      name: {en: "Dynamo", zh: "发电机"}
      text: {en: "Every 20th saucer that falls gives 1 energy.", zh: "每击落 20 个，获得 1 点能量。"}
      icon: recycle
      type: support
      cost: 1
      rules:
        - when: hit
          every: 20
          steps:
            - {do: energy, count: 1}
      lasts: run
    sleeve:
      name: {en: "Ace in the Sleeve", zh: "袖里乾坤"}
      text: {en: "Every second card that you play gives its energy back.", zh: "每打出两张牌，返还 1 点能量。"}
      icon: cards
      type: support
      cost: 1
      rules:
        - when: played
          every: 2
          steps:
            - {do: energy, count: 1}
      lasts: run
    pockets:
      name: {en: "Deep Pockets", zh: "百宝袋"}
      text: {en: "Each card gives 6 spare shells and 2 s of wide shots.", zh: "每出一张牌，获得 6 发子弹和 2 秒散射。"}
      icon: shells
      type: support
      cost: 1
      rules:
        - when: played
          steps:
            - {do: shells, count: 6}
            - {do: wide, seconds: 2, radius: 0.8}
      lasts: run
    bounty:
      name: {en: "Bounty", zh: "赏金"}
      text: {en: "Each rescue pays 200. Every third gives 1 energy.", zh: "每次救牛得 200 分，每三次获得 1 点能量。"}
      icon: star
      type: support
      cost: 1
      rules:
        - when: dropped
          steps:
            - {do: score, points: 200}
        - when: dropped
          every: 3
          steps:
            - {do: energy, count: 1}
      lasts: run
    stork:
      name: {en: "Stork", zh: "送子鹳"}
      text: {en: "Every third round that you start short of cows, a calf is born.", zh: "牛不满 5 头时，每三轮添一头小牛。"}
      icon: heart
      type: support
      cost: 1
      rules:
        - when: round
          if:
            counter: cows
            max: 4
          every: 3
          steps:
            - {do: launch, disk: [cow], count: 1, from: [pasture], spread: 0, stagger: 0}
            - {do: count, counter: cows, add: 1}
            - {do: sound, name: rescue}
      lasts: run
      unlock: {round: 0, wins: 1}
    rod:
      name: {en: "Lightning Rod", zh: "引雷针"}
      text: {en: "Any card also gives 2.5 s of lightning.", zh: "打出任何牌，都附带 2.5 秒连锁闪电。"}
      icon: bolt
      type: attack
      cost: 1
      rules:
        - when: played
          steps:
            - {do: lightning, seconds: 2.5, jumps: 1, reach: 8}
      lasts: run
    tinder:
      name: {en: "Tinder", zh: "火绒"}
      text: {en: "Any card also widens bursts for 6 s.", zh: "打出任何牌，6 秒内爆炸范围都会扩大。"}
      icon: flame
      type: attack
      cost: 1
      rules:
        - when: played
          steps:
            - {do: volatile, seconds: 6, radius: 1.5}
      lasts: run
    hourglass:
      name: {en: "Hourglass", zh: "沙漏"}
      text: {en: "A blue card also gives 5 s of wide shots.", zh: "打出蓝色牌，附带 5 秒散射。"}
      icon: clock
      type: attack
      cost: 1
      rules:
        - when: played
          of: [slow, freeze, well]
          steps:
            - {do: wide, seconds: 5, radius: 1.2}
      lasts: run
    hoof:
      name: {en: "Iron Hooves", zh: "铁蹄"}
      text: {en: "A cow that is shot free kicks every saucer near it.", zh: "获救的牛会踢向附近所有的飞碟。"}
      icon: wave
      type: attack
      cost: 1
      rules:
        - when: dropped
          steps:
            - {do: shockwave, radius: 3}
      lasts: run
    keg:
      name: {en: "Powder Keg", zh: "火药桶"}
      text: {en: "Every 7th saucer that falls goes up in a shockwave.", zh: "每击落 7 个，就引爆一次冲击波。"}
      icon: dice
      type: attack
      cost: 1
      rules:
        - when: hit
          every: 7
          steps:
            - {do: shockwave, radius: 4.5}
      lasts: run
    choke:
      name: {en: "Blunderbuss", zh: "喇叭枪"}
      text: {en: "After a miss, your shots are wide for a moment.", zh: "未命中之后，子弹会短暂变成散射。"}
      icon: rings
      type: attack
      cost: 1
      rules:
        - when: missed
          steps:
            - {do: wide, seconds: 1, radius: 0.6}
      lasts: run
    drill:
      name: {en: "Drill", zh: "钻头"}
      text: {en: "Every 5th dent makes your shots pierce for 1 s.", zh: "每打掉 5 层装甲，获得 1 秒穿甲。"}
      icon: arrow
      type: attack
      cost: 1
      rules:
        - when: dented
          every: 5
          steps:
            - {do: pierce, seconds: 1}
      lasts: run
    fury:
      name: {en: "Fury", zh: "怒火"}
      text: {en: "A lost cow gives 1 energy and 6 s of lightning.", zh: "失去一头牛时，获得 1 点能量和 6 秒闪电。"}
      icon: star
      type: attack
      cost: 1
      rules:
        - when: escaped
          of: ["cow-aloft"]
          steps:
            - {do: energy, count: 1}
            - {do: lightning, seconds: 6, jumps: 2, reach: 12}
      lasts: run
    cowbell:
      name: {en: "Cowbell", zh: "牛铃"}
      text: {en: "Every fourth grab slows the sky for a moment.", zh: "牛每被抓 4 次，飞碟就减速片刻。"}
      icon: spiral
      type: control
      cost: 1
      rules:
        - when: grabbed
          every: 4
          steps:
            - {do: slow, seconds: 0.6, scale: 0.6}
      lasts: run
    echo:
      name: {en: "Echo", zh: "回声"}
      text: {en: "A red card also slows the sky for 2 s.", zh: "打出红色牌，附带 2 秒减速。"}
      icon: boomerang
      type: control
      cost: 1
      rules:
        - when: played
          of: [wide, shockwave, pierce, lightning, wildfire]
          steps:
            - {do: slow, seconds: 2, scale: 0.5}
      lasts: run
    stand:
      name: {en: "Last Stand", zh: "背水一战"}
      text: {en: "With one cow left, each grab freezes the sky for a moment.", zh: "只剩一头牛时，它一被抓，飞碟就会冻结片刻。"}
      icon: snowflake
      type: control
      cost: 1
      rules:
        - when: grabbed
          if:
            counter: cows
            max: 1
          steps:
            - {do: slow, seconds: 0.3, scale: 0}
      lasts: run
      unlock: {round: 9, wins: 0}
    scarecrow:
      name: {en: "Scarecrow", zh: "稻草人"}
      text: {en: "Every fifth diver takes fright and bursts.", zh: "每 5 架俯冲机就有一架被吓得自爆。"}
      icon: shield
      type: control
      cost: 1
      rules:
        - when: launched
          of: [diver]
          every: 5
          steps:
            - {do: wait, seconds: 0.7}
            - {do: shockwave, radius: 3}
      lasts: run
      unlock: {round: 0, wins: 3}
    lane:
      name: {en: "Quiet Lane", zh: "乡间小路"}
      text: {en: "Safe. With one cow left, you find another. Pays a card.", zh: "稳妥。只剩一头牛时可找回一头。奖励：卡牌。"}
      icon: heart
      type: support
      cost: 0
      rules:
        - when: start
          if:
            counter: cows
            max: 1
          steps:
            - {do: launch, disk: [cow], count: 1, from: [pasture], spread: 0, stagger: 0}
            - {do: count, counter: cows, add: 1}
            - {do: sound, name: rescue}
    barn:
      name: {en: "Old Barn", zh: "老谷仓"}
      text: {en: "Safe. One more energy. Pays a card.", zh: "稳妥。本轮多 1 点能量。奖励：卡牌。"}
      icon: shield
      type: support
      cost: 0
      effects:
        - {effect: energy, count: 1}
    circles:
      name: {en: "Crop Circles", zh: "麦田怪圈"}
      text: {en: "Risky. More rustlers come. Pays a relic.", zh: "冒险。会有更多偷牛贼。奖励：遗物。"}
      icon: rings
      type: attack
      cost: 0
      rules:
        - when: trial
          steps:
            - do: repeat
              times: 4
              steps:
                - {do: wait, seconds: [3, 6]}
                - {do: launch, disk: [rustler], count: 2, spread: 0, stagger: 0.4}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    convoy:
      name: {en: "Gold Convoy", zh: "运金船队"}
      text: {en: "Risky. Gold ships pass, with brutes. Pays a relic.", zh: "冒险。运金船带着铁甲经过。奖励：遗物。"}
      icon: star
      type: attack
      cost: 0
      rules:
        - when: trial
          steps:
            - do: repeat
              times: 3
              steps:
                - {do: wait, seconds: [4, 7]}
                - {do: launch, disk: [cargo], count: 1, from: [left, right], spread: 0, stagger: 0}
                - {do: launch, disk: [brute], count: 1, spread: 0, stagger: 0}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    storm:
      name: {en: "Storm Front", zh: "风暴前线"}
      text: {en: "Risky. More divers come. Pays a relic.", zh: "冒险。会有更多俯冲机。奖励：遗物。"}
      icon: bolt
      type: attack
      cost: 0
      rules:
        - when: trial
          steps:
            - do: repeat
              times: 5
              steps:
                - {do: wait, seconds: [3, 5]}
                - {do: launch, disk: [diver], count: 1, from: [top], spread: 0, stagger: 0}
      offers: [capacitor, rod, cowbell, hoof, keg, choke, drill, pockets, dynamo, sleeve, hourglass, echo, fury, bounty, stand, scarecrow, tinder, stork]
    raids:
      name: {en: "Night Raids", zh: "夜袭"}
      text: {en: "Every 7th saucer that falls calls a diver.", zh: "每击落 7 个，就会引来一架俯冲机。"}
      icon: arrow
      type: attack
      cost: 1
      rules:
        - when: hit
          every: 7
          steps:
            - {do: launch, disk: [diver], count: 1, from: [top], spread: 0, stagger: 0}
      lasts: run
    drought:
      name: {en: "Drought", zh: "旱灾"}
      text: {en: "You start with four cows.", zh: "开局只有 4 头牛。"}
      icon: flame
      type: attack
      cost: 1
      rules:
        - when: start
          if:
            counter: cows
            min: 5
          steps:
            - {do: count, counter: cows, add: -1}
      lasts: run
  deck:
    start: [slow, wide, shockwave]
    hand: 5
    energy: 2
    draft: 3
    offers: [slow, wide, shockwave, freeze, well, pierce, lightning, wildfire, coffee, stampede]
  rules:
    - when: start
      steps:
        - {do: launch, disk: [cow], count: 1, from: [pasture], spread: 0, stagger: 0, per: cows}
    - when: dropped
      steps:
        - {do: count, counter: rescues, add: 1}
    - when: escaped
      of: ["cow-aloft"]
      steps:
        - {do: say, text: {en: "A cow was carried off!", zh: "一头牛被抓走了！"}, seconds: 2}
        - {do: sound, name: penalty}
        - {do: count, counter: cows, add: -1}
    - when: counter
      of: [cows]
      if:
        counter: cows
        max: 0
      steps:
        - {do: say, text: {en: "They have carried off the last cow.", zh: "最后一头牛也被抓走了。"}, seconds: 2}
        - {do: lose}
  ranks:
    - name: {en: "Farmhand", zh: "牧童"}
      text: {en: "Start here.", zh: "从这里开始。"}
      faster: 0
      relics: []
    - name: {en: "Drover", zh: "赶牛人"}
      text: {en: "The saucers are a tenth faster.", zh: "飞碟速度加快一成。"}
      faster: 0.1
      relics: []
    - name: {en: "Rancher", zh: "牧场主"}
      text: {en: "Faster still, and divers avenge the fallen.", zh: "速度更快，还有俯冲机前来报复。"}
      faster: 0.15
      relics: [raids]
    - name: {en: "Sheriff", zh: "警长"}
      text: {en: "All of that, with one cow fewer.", zh: "在此之上，开局少一头牛。"}
      faster: 0.25
      relics: [raids, drought]
    - name: {en: "Legend", zh: "传奇"}
      text: {en: "All of that, and much faster.", zh: "在此之上，速度大幅加快。"}
      faster: 0.8
      relics: [raids, drought]
  pool: {prefill: 32, capacity: 10000, expiry: 30, interval: 5}
  pictures:
    "cow.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00MCIgeDI9IjAiIHkyPSI0MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZmZmZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZDVkM2U2Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNjYgLTE4IFEtOTAgLTE0IC04NiAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjYiLz4KPHBhdGggZD0iTS01MiAyNiBWNjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIxNiIvPgo8cGF0aCBkPSJNLTM0IDI4IFY2MiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjE2Ii8+CjxwYXRoIGQ9Ik0xOCAyOCBWNjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIxNiIvPgo8cGF0aCBkPSJNMzYgMjQgVjYyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMTYiLz4KPHBhdGggZD0iTS01MiAyNiBWNjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmFmMCIgc3Ryb2tlLXdpZHRoPSIxMCIvPgo8cGF0aCBkPSJNLTM0IDI4IFY2MiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmYWYwIiBzdHJva2Utd2lkdGg9IjEwIi8+CjxwYXRoIGQ9Ik0xOCAyOCBWNjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmFmMCIgc3Ryb2tlLXdpZHRoPSIxMCIvPgo8cGF0aCBkPSJNMzYgMjQgVjYyIiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmZhZjAiIHN0cm9rZS13aWR0aD0iMTAiLz4KPGVsbGlwc2UgY3g9Ii0xOCIgY3k9IjM0IiByeD0iMTciIHJ5PSIxMiIgZmlsbD0iI2ZmYjNjMSIvPgo8cGF0aCBkPSJNLTcwIC04IFEtNzAgLTQyIC0zNiAtNDIgSDI0IFE1MiAtNDIgNTIgLTggVjYgUTUyIDM0IDI0IDM0IEgtNDIgUS03MCAzNCAtNzAgNiBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik0tNTIgLTM5IFEtMjggLTQ2IC0xOCAtNDAgUS0xNCAtMTIgLTM2IC0xMiBRLTU4IC0xNCAtNTIgLTM5IFoiIGZpbGw9IiMyYzI4NDQiLz4KPHBhdGggZD0iTS00IDAgUTE0IC0xMiAyNCA2IFEyOCAyOCA4IDMwIFEtMTIgMjYgLTQgMCBaIiBmaWxsPSIjMmMyODQ0Ii8+CjxwYXRoIGQ9Ik00NCAtNTQgTDM4IC03NiBMNTQgLTYwIFogTTc2IC01NCBMODQgLTc2IEw2NiAtNjAgWiIgZmlsbD0iI2ZmZTJhMyIvPgo8ZWxsaXBzZSBjeD0iMzIiIGN5PSItNDYiIHJ4PSIxNCIgcnk9IjgiIGZpbGw9IiMyYzI4NDQiLz4KPGVsbGlwc2UgY3g9Ijg2IiBjeT0iLTQ2IiByeD0iMTIiIHJ5PSI4IiBmaWxsPSIjMmMyODQ0Ii8+CjxlbGxpcHNlIGN4PSI2MCIgY3k9Ii0zMiIgcng9IjI2IiByeT0iMjkiIGZpbGw9InVybCgjaCkiLz4KPGVsbGlwc2UgY3g9IjYyIiBjeT0iLTEwIiByeD0iMjUiIHJ5PSIxNyIgZmlsbD0iI2ZmYjNjMSIvPgo8ZWxsaXBzZSBjeD0iNTMiIGN5PSItMTAiIHJ4PSIzIiByeT0iNCIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSI3MiIgY3k9Ii0xMCIgcng9IjMiIHJ5PSI0IiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjUwIiBjeT0iLTM4IiByeD0iNCIgcnk9IjUiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNzEiIGN5PSItMzgiIHJ4PSI0IiByeT0iNSIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSI1MiIgY3k9IjE2IiByeD0iOCIgcnk9IjkiIGZpbGw9IiNmZmM4NjEiLz4KPC9nPgo8L3N2Zz4K"}
    "cow-aloft.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00MCIgeDI9IjAiIHkyPSI0MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZmZmZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZDVkM2U2Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNjYgLTE4IFEtOTIgLTI4IC04OCAtNTgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI2Ii8+CjxwYXRoIGQ9Ik0tNTIgMjQgTC03NiA1NCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjE2Ii8+CjxwYXRoIGQ9Ik0tMzYgMjggTC00OCA2MiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjE2Ii8+CjxwYXRoIGQ9Ik0xOCAyOCBMMzAgNjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIxNiIvPgo8cGF0aCBkPSJNMzYgMjQgTDYyIDUyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMTYiLz4KPHBhdGggZD0iTS01MiAyNCBMLTc2IDU0IiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmZhZjAiIHN0cm9rZS13aWR0aD0iMTAiLz4KPHBhdGggZD0iTS0zNiAyOCBMLTQ4IDYyIiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmZhZjAiIHN0cm9rZS13aWR0aD0iMTAiLz4KPHBhdGggZD0iTTE4IDI4IEwzMCA2MiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmYWYwIiBzdHJva2Utd2lkdGg9IjEwIi8+CjxwYXRoIGQ9Ik0zNiAyNCBMNjIgNTIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmFmMCIgc3Ryb2tlLXdpZHRoPSIxMCIvPgo8ZWxsaXBzZSBjeD0iLTE4IiBjeT0iMzQiIHJ4PSIxNyIgcnk9IjEyIiBmaWxsPSIjZmZiM2MxIi8+CjxwYXRoIGQ9Ik0tNzAgLTggUS03MCAtNDIgLTM2IC00MiBIMjQgUTUyIC00MiA1MiAtOCBWNiBRNTIgMzQgMjQgMzQgSC00MiBRLTcwIDM0IC03MCA2IFoiIGZpbGw9InVybCgjaCkiLz4KPHBhdGggZD0iTS01MiAtMzkgUS0yOCAtNDYgLTE4IC00MCBRLTE0IC0xMiAtMzYgLTEyIFEtNTggLTE0IC01MiAtMzkgWiIgZmlsbD0iIzJjMjg0NCIvPgo8cGF0aCBkPSJNLTQgMCBRMTQgLTEyIDI0IDYgUTI4IDI4IDggMzAgUS0xMiAyNiAtNCAwIFoiIGZpbGw9IiMyYzI4NDQiLz4KPHBhdGggZD0iTTQ0IC01NCBMMzggLTc2IEw1NCAtNjAgWiBNNzYgLTU0IEw4NCAtNzYgTDY2IC02MCBaIiBmaWxsPSIjZmZlMmEzIi8+CjxlbGxpcHNlIGN4PSIzMiIgY3k9Ii00NiIgcng9IjE0IiByeT0iOCIgZmlsbD0iIzJjMjg0NCIvPgo8ZWxsaXBzZSBjeD0iODYiIGN5PSItNDYiIHJ4PSIxMiIgcnk9IjgiIGZpbGw9IiMyYzI4NDQiLz4KPGVsbGlwc2UgY3g9IjYwIiBjeT0iLTMyIiByeD0iMjYiIHJ5PSIyOSIgZmlsbD0idXJsKCNoKSIvPgo8ZWxsaXBzZSBjeD0iNjIiIGN5PSItMTAiIHJ4PSIyNSIgcnk9IjE3IiBmaWxsPSIjZmZiM2MxIi8+CjxlbGxpcHNlIGN4PSI1MyIgY3k9Ii0xMCIgcng9IjMiIHJ5PSI0IiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjcyIiBjeT0iLTEwIiByeD0iMyIgcnk9IjQiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNDkiIGN5PSItMzkiIHJ4PSI5IiByeT0iOSIgZmlsbD0iI2ZmZmFmMCIvPgo8ZWxsaXBzZSBjeD0iNDkiIGN5PSItMzcuOTIiIHJ4PSI1LjAiIHJ5PSI1LjAiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNDkiIGN5PSItMzcuOTIiIHJ4PSIyLjMiIHJ5PSIyLjMiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNzIiIGN5PSItMzkiIHJ4PSI5IiByeT0iOSIgZmlsbD0iI2ZmZmFmMCIvPgo8ZWxsaXBzZSBjeD0iNzIiIGN5PSItMzcuOTIiIHJ4PSI1LjAiIHJ5PSI1LjAiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNzIiIGN5PSItMzcuOTIiIHJ4PSIyLjMiIHJ5PSIyLjMiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNTIiIGN5PSIxNiIgcng9IjgiIHJ5PSI5IiBmaWxsPSIjZmZjODYxIi8+CjwvZz4KPC9zdmc+Cg=="}
    "rustler.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii0yNSIgeDI9IjAiIHkyPSIzNSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjOGZkMGZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMmY2ZmM5Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMjQiIHJ4PSI0OCIgcnk9IjIyIiBmaWxsPSIjM2Q0ODg0Ii8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMzQiIHJ4PSIyNiIgcnk9IjkiIGZpbGw9IiNhOGZmZDgiLz4KPHBhdGggZD0iTS00NiAtMTIgUS00NiAtNjggMCAtNjggUTQ2IC02OCA0NiAtMTIgWiIgZmlsbD0idXJsKCNnKSIvPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgwIC0zNikgc2NhbGUoMS4yKSIgc3Ryb2tlLXdpZHRoPSIyIj48ZWxsaXBzZSBjeD0iMCIgY3k9IjAiIHJ4PSIxNyIgcnk9IjE1IiBmaWxsPSIjN2JlMDhhIi8+PHBhdGggZD0iTTMgLTEgUTggLTExIDE0IC02IFExMyAzIDMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjxwYXRoIGQ9Ik0tMyAtMSBRLTggLTExIC0xNCAtNiBRLTEzIDMgLTMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPGVsbGlwc2UgY3g9IjAiIGN5PSIyIiByeD0iOTciIHJ5PSIyOSIgZmlsbD0idXJsKCNoKSIvPgo8cGF0aCBkPSJNLTkyIC00IFEwIC0zNCA5MiAtNCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZDZlZmZmIiBzdHJva2Utd2lkdGg9IjMiLz4KPGVsbGlwc2UgY3g9Ii03MCIgY3k9IjYuOCIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjZmZmM2IwIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii0zNiIgY3k9IjEzLjYiIHJ4PSI2IiByeT0iNiIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMTYuMCIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjZmZmM2IwIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjM2IiBjeT0iMTMuNiIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjZmZmM2IwIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjcwIiBjeT0iNi44IiByeD0iNiIgcnk9IjYiIGZpbGw9IiNmZmYzYjAiIHN0cm9rZT0ibm9uZSIvPgo8L2c+Cjwvc3ZnPgo="}
    "dodger.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00MCIgeDI9IjAiIHkyPSI0MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZiM2YwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYjAzZmI4Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0xNCAtMTIgUTYyIC0zMCA5NyAtMTIgTDcwIDIgTDkyIDIyIFE1MCAyNiAxNCAxOCBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik0zNCAyIEg2MCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmZmZmIiBzdHJva2Utd2lkdGg9IjUiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTE0IC0xMiBRNjIgLTMwIDk3IC0xMiBMNzAgMiBMOTIgMjIgUTUwIDI2IDE0IDE4IFoiIGZpbGw9InVybCgjaCkiLz48cGF0aCBkPSJNMzQgMiBINjAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLXdpZHRoPSI1Ii8+PC9nPgo8cGF0aCBkPSJNMCAtNjAgUTMwIC0zMCAyNiAxMCBMMCA2MCBMLTI2IDEwIFEtMzAgLTMwIDAgLTYwIFoiIGZpbGw9InVybCgjaCkiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMTAiIHJ4PSIxNyIgcnk9IjI0IiBmaWxsPSJ1cmwoI2cpIi8+CjxnIHRyYW5zZm9ybT0idHJhbnNsYXRlKDAgLTEwKSBzY2FsZSgwLjc1KSIgc3Ryb2tlLXdpZHRoPSIyIj48ZWxsaXBzZSBjeD0iMCIgY3k9IjAiIHJ4PSIxNyIgcnk9IjE1IiBmaWxsPSIjN2JlMDhhIi8+PHBhdGggZD0iTTMgLTEgUTggLTExIDE0IC02IFExMyAzIDMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjxwYXRoIGQ9Ik0tMyAtMSBRLTggLTExIC0xNCAtNiBRLTEzIDMgLTMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPC9nPgo8L3N2Zz4K"}
    "diver.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii04MCIgeDI9IjAiIHkyPSI5MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZkOWEwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZTg2NDFmIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0xNCAtNjYgTDI4IC05NyBMNDAgLTU4IFoiIGZpbGw9IiNmZmM4NjEiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTE0IC02NiBMMjggLTk3IEw0MCAtNTggWiIgZmlsbD0iI2ZmYzg2MSIvPjwvZz4KPHBhdGggZD0iTTAgOTcgTDM0IDM0IEw4OCAtNiBMODAgLTYyIEw0MiAtMzAgTDI4IC02NiBILTI4IEwtNDIgLTMwIEwtODAgLTYyIEwtODggLTYgTC0zNCAzNCBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik00NiAtMTAgTDc0IC0zMCBMNzYgLTEwIEw0NiAxMiBaIiBmaWxsPSIjYTgzMjFhIi8+CjxwYXRoIGQ9Ik01IDYgTDI3IC0xNCBMMjMgMTQgWiIgZmlsbD0iI2ZmZmFmMCIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNNDYgLTEwIEw3NCAtMzAgTDc2IC0xMCBMNDYgMTIgWiIgZmlsbD0iI2E4MzIxYSIvPjxwYXRoIGQ9Ik01IDYgTDI3IC0xNCBMMjMgMTQgWiIgZmlsbD0iI2ZmZmFmMCIvPjwvZz4KPHBhdGggZD0iTTAgMzQgVjcyIiBmaWxsPSJub25lIiBzdHJva2U9IiNhODMyMWEiIHN0cm9rZS13aWR0aD0iNSIvPgo8L2c+Cjwvc3ZnPgo="}
    "brute.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSI1NSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZTNlNmYyIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjNmQ3Mzk4Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik00NCAtNDQgTDcyIC03OCBMNjYgLTI2IFoiIGZpbGw9IiNmZmUyYTMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTQ0IC00NCBMNzIgLTc4IEw2NiAtMjYgWiIgZmlsbD0iI2ZmZTJhMyIvPjwvZz4KPHBhdGggZD0iTS02NiAxMCBWLTI4IFEtNjAgLTcyIDAgLTcyIFE2MCAtNzIgNjYgLTI4IFYxMCBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik0tNDQgLTM4IEg0NCBWLTE0IEgtNDQgWiIgZmlsbD0iIzI0MmQ1ZSIvPgo8cGF0aCBkPSJNOCAtMjQgTDM0IC0zMyBWLTIwIEg4IFoiIGZpbGw9IiNmZjVhNWYiIHN0cm9rZT0ibm9uZSIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNOCAtMjQgTDM0IC0zMyBWLTIwIEg4IFoiIGZpbGw9IiNmZjVhNWYiIHN0cm9rZT0ibm9uZSIvPjwvZz4KPHBhdGggZD0iTS05NiAxNiBMLTc4IDAgSDc4IEw5NiAxNiBWNDAgTDc2IDU0IEgtNzYgTC05NiA0MCBaIiBmaWxsPSIjZDlhNTIwIi8+CjxwYXRoIGQ9Ik0tNjYgMTIgaDE2IGwtMTQgMzAgaC0xNiBaIiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPHBhdGggZD0iTS0zMCAxMiBoMTYgbC0xNCAzMCBoLTE2IFoiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8cGF0aCBkPSJNNiAxMiBoMTYgbC0xNCAzMCBoLTE2IFoiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8cGF0aCBkPSJNNDIgMTIgaDE2IGwtMTQgMzAgaC0xNiBaIiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii01MCIgY3k9Ii00OC4wIiByeD0iMy41IiByeT0iMy41IiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjUwIiBjeT0iLTQ4LjAiIHJ4PSIzLjUiIHJ5PSIzLjUiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8L2c+Cjwvc3ZnPgo="}
    "gemini.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00NCIgeDI9IjAiIHkyPSI0NCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZTZjOGZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjOGE0ZmQ4Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tMzAgLTE0IEgzMCBWMTQgSC0zMCBaIiBmaWxsPSIjM2Q0ODg0Ii8+CjxwYXRoIGQ9Ik0tOCAtMTQgTDYgLTQgTC02IDQgTDggMTQiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmYzg2MSIgc3Ryb2tlLXdpZHRoPSI0Ii8+CjxlbGxpcHNlIGN4PSI1MyIgY3k9IjAiIHJ4PSI0NSIgcnk9IjQ1IiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik0xNiAxNiBRNTMgNDAgOTAgMTYiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzVkMmZhOCIgc3Ryb2tlLXdpZHRoPSI1Ii8+CjxlbGxpcHNlIGN4PSI1MyIgY3k9Ii04IiByeD0iMTkiIHJ5PSIxOSIgZmlsbD0iI2ZmZmFmMCIvPgo8ZWxsaXBzZSBjeD0iNTMiIGN5PSItNS43MjAwMDAwMDAwMDAwMDEiIHJ4PSIxMC41IiByeT0iMTAuNSIgZmlsbD0iIzhhNGZkOCIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSI1MyIgY3k9Ii01LjcyMDAwMDAwMDAwMDAwMSIgcng9IjQuOSIgcnk9IjQuOSIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxlbGxpcHNlIGN4PSI1MyIgY3k9IjAiIHJ4PSI0NSIgcnk9IjQ1IiBmaWxsPSJ1cmwoI2gpIi8+PHBhdGggZD0iTTE2IDE2IFE1MyA0MCA5MCAxNiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjNWQyZmE4IiBzdHJva2Utd2lkdGg9IjUiLz48ZWxsaXBzZSBjeD0iNTMiIGN5PSItOCIgcng9IjE5IiByeT0iMTkiIGZpbGw9IiNmZmZhZjAiLz48ZWxsaXBzZSBjeD0iNTMiIGN5PSItNS43MjAwMDAwMDAwMDAwMDEiIHJ4PSIxMC41IiByeT0iMTAuNSIgZmlsbD0iIzhhNGZkOCIgc3Ryb2tlPSJub25lIi8+PGVsbGlwc2UgY3g9IjUzIiBjeT0iLTUuNzIwMDAwMDAwMDAwMDAxIiByeD0iNC45IiByeT0iNC45IiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz48L2c+CjwvZz4KPC9zdmc+Cg=="}
    "grub.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii04MCIgeDI9IjAiIHkyPSI0MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZWFmZmIwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjNzRiODNmIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNDYgMjAgUS03MiA1MiAtNTIgODAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIyMCIvPgo8cGF0aCBkPSJNLTE2IDI2IFEtMjYgNjAgLTE0IDg4IiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMjAiLz4KPHBhdGggZD0iTTE2IDI2IFEyNiA2MCAxNCA4OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjIwIi8+CjxwYXRoIGQ9Ik00NiAyMCBRNzIgNTIgNTIgODAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIyMCIvPgo8cGF0aCBkPSJNLTQ2IDIwIFEtNzIgNTIgLTUyIDgwIiBmaWxsPSJub25lIiBzdHJva2U9IiNhNmRkNjIiIHN0cm9rZS13aWR0aD0iMTMiLz4KPHBhdGggZD0iTS0xNiAyNiBRLTI2IDYwIC0xNCA4OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjYTZkZDYyIiBzdHJva2Utd2lkdGg9IjEzIi8+CjxwYXRoIGQ9Ik0xNiAyNiBRMjYgNjAgMTQgODgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2E2ZGQ2MiIgc3Ryb2tlLXdpZHRoPSIxMyIvPgo8cGF0aCBkPSJNNDYgMjAgUTcyIDUyIDUyIDgwIiBmaWxsPSJub25lIiBzdHJva2U9IiNhNmRkNjIiIHN0cm9rZS13aWR0aD0iMTMiLz4KPHBhdGggZD0iTS04NCAxNCBRLTg4IC04OCAwIC04OCBRODggLTg4IDg0IDE0IFE0MiA0NCAwIDM0IFEtNDIgNDQgLTg0IDE0IFoiIGZpbGw9InVybCgjaCkiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMjYiIHJ4PSIzMiIgcnk9IjMyIiBmaWxsPSIjZmZmYWYwIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iLTIyLjE2IiByeD0iMTcuNiIgcnk9IjE3LjYiIGZpbGw9IiNmZjVhNWYiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0yMi4xNiIgcng9IjguMyIgcnk9IjguMyIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjwvZz4KPC9zdmc+Cg=="}
    "brood.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01NSIgeDI9IjAiIHkyPSIzNSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYzhmNThhIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjNGY5YTNhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxlbGxpcHNlIGN4PSItNTQiIGN5PSIzMCIgcng9IjE3IiByeT0iMjEiIGZpbGw9IiNmNmZmYzIiLz4KPGVsbGlwc2UgY3g9IjU0IiBjeT0iMzAiIHJ4PSIxNyIgcnk9IjIxIiBmaWxsPSIjZjZmZmMyIi8+CjxlbGxpcHNlIGN4PSItMTkiIGN5PSI0MCIgcng9IjE3IiByeT0iMjEiIGZpbGw9IiNmNmZmYzIiLz4KPGVsbGlwc2UgY3g9IjE5IiBjeT0iNDAiIHJ4PSIxNyIgcnk9IjIxIiBmaWxsPSIjZjZmZmMyIi8+CjxlbGxpcHNlIGN4PSItNTQiIGN5PSIzOCIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjNGY5YTNhIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjU0IiBjeT0iMzgiIHJ4PSI2IiByeT0iNiIgZmlsbD0iIzRmOWEzYSIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSItMTkiIGN5PSI0OCIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjNGY5YTNhIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjE5IiBjeT0iNDgiIHJ4PSI2IiByeT0iNiIgZmlsbD0iIzRmOWEzYSIgc3Ryb2tlPSJub25lIi8+CjxwYXRoIGQ9Ik0yNiAtNDYgUTM0IC02NiA1MCAtNjYiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+CjxlbGxpcHNlIGN4PSI1MiIgY3k9Ii02NiIgcng9IjYiIHJ5PSI2IiBmaWxsPSIjZmY4NDc4Ii8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik0yNiAtNDYgUTM0IC02NiA1MCAtNjYiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PGVsbGlwc2UgY3g9IjUyIiBjeT0iLTY2IiByeD0iNiIgcnk9IjYiIGZpbGw9IiNmZjg0NzgiLz48L2c+CjxwYXRoIGQ9Ik0tOTcgMCBRLTg0IC01NCAwIC01NCBRODQgLTU0IDk3IDAgUTcwIDMyIDAgMzIgUS03MCAzMiAtOTcgMCBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik00OCAtNDQgUTYyIC0xMCA1MiAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjM2E3NTMwIiBzdHJva2Utd2lkdGg9IjQiLz4KPHBhdGggZD0iTTc0IC0zMCBRODIgLTYgNzYgMTIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzNhNzUzMCIgc3Ryb2tlLXdpZHRoPSI0Ii8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik00OCAtNDQgUTYyIC0xMCA1MiAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjM2E3NTMwIiBzdHJva2Utd2lkdGg9IjQiLz48cGF0aCBkPSJNNzQgLTMwIFE4MiAtNiA3NiAxMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjM2E3NTMwIiBzdHJva2Utd2lkdGg9IjQiLz48L2c+CjxlbGxpcHNlIGN4PSItMTciIGN5PSItMTQiIHJ4PSIxNCIgcnk9IjE0IiBmaWxsPSIjZmZmYWYwIi8+CjxlbGxpcHNlIGN4PSItMTciIGN5PSItMTIuMzIiIHJ4PSI3LjciIHJ5PSI3LjciIGZpbGw9IiNmZjVhNWYiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iLTE3IiBjeT0iLTEyLjMyIiByeD0iMy42IiByeT0iMy42IiBmaWxsPSIjMTkxNjMzIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjE3IiBjeT0iLTE0IiByeD0iMTQiIHJ5PSIxNCIgZmlsbD0iI2ZmZmFmMCIvPgo8ZWxsaXBzZSBjeD0iMTciIGN5PSItMTIuMzIiIHJ4PSI3LjciIHJ5PSI3LjciIGZpbGw9IiNmZjVhNWYiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMTciIGN5PSItMTIuMzIiIHJ4PSIzLjYiIHJ5PSIzLjYiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8L2c+Cjwvc3ZnPgo="}
    "warden.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSI3MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYzlmMmZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjM2Y4ZmM5Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxnIHRyYW5zZm9ybT0icm90YXRlKDMwKSI+PHBhdGggZD0iTS0xMCAtNjIgTC03IC04MiBINyBMMTAgLTYyIFoiIGZpbGw9IiMzZDQ4ODQiLz48ZWxsaXBzZSBjeD0iMCIgY3k9Ii04NiIgcng9IjExIiByeT0iMTEiIGZpbGw9IiM3ZmQ0ZmYiLz48L2c+CjxnIHRyYW5zZm9ybT0icm90YXRlKDkwKSI+PHBhdGggZD0iTS0xMCAtNjIgTC03IC04MiBINyBMMTAgLTYyIFoiIGZpbGw9IiMzZDQ4ODQiLz48ZWxsaXBzZSBjeD0iMCIgY3k9Ii04NiIgcng9IjExIiByeT0iMTEiIGZpbGw9IiM3ZmQ0ZmYiLz48L2c+CjxnIHRyYW5zZm9ybT0icm90YXRlKDE1MCkiPjxwYXRoIGQ9Ik0tMTAgLTYyIEwtNyAtODIgSDcgTDEwIC02MiBaIiBmaWxsPSIjM2Q0ODg0Ii8+PGVsbGlwc2UgY3g9IjAiIGN5PSItODYiIHJ4PSIxMSIgcnk9IjExIiBmaWxsPSIjN2ZkNGZmIi8+PC9nPgo8ZyB0cmFuc2Zvcm09InJvdGF0ZSgyMTApIj48cGF0aCBkPSJNLTEwIC02MiBMLTcgLTgyIEg3IEwxMCAtNjIgWiIgZmlsbD0iIzNkNDg4NCIvPjxlbGxpcHNlIGN4PSIwIiBjeT0iLTg2IiByeD0iMTEiIHJ5PSIxMSIgZmlsbD0iIzdmZDRmZiIvPjwvZz4KPGcgdHJhbnNmb3JtPSJyb3RhdGUoMjcwKSI+PHBhdGggZD0iTS0xMCAtNjIgTC03IC04MiBINyBMMTAgLTYyIFoiIGZpbGw9IiMzZDQ4ODQiLz48ZWxsaXBzZSBjeD0iMCIgY3k9Ii04NiIgcng9IjExIiByeT0iMTEiIGZpbGw9IiM3ZmQ0ZmYiLz48L2c+CjxnIHRyYW5zZm9ybT0icm90YXRlKDMzMCkiPjxwYXRoIGQ9Ik0tMTAgLTYyIEwtNyAtODIgSDcgTDEwIC02MiBaIiBmaWxsPSIjM2Q0ODg0Ii8+PGVsbGlwc2UgY3g9IjAiIGN5PSItODYiIHJ4PSIxMSIgcnk9IjExIiBmaWxsPSIjN2ZkNGZmIi8+PC9nPgo8cGF0aCBkPSJNMCAtNzggTDY4IC0zOSBWMzkgTDAgNzggTC02OCAzOSBWLTM5IFoiIGZpbGw9InVybCgjaCkiLz4KPHBhdGggZD0iTTAgLTQ4IEwzOCAtMzQgUTQwIDI0IDAgNTIgUS00MCAyNCAtMzggLTM0IFoiIGZpbGw9IiMyNDJkNWUiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItNCIgcng9IjIxIiByeT0iMjEiIGZpbGw9IiNmZmZhZjAiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMS40OCIgcng9IjExLjYiIHJ5PSIxMS42IiBmaWxsPSIjMmZhOGU4IiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMS40OCIgcng9IjUuNSIgcnk9IjUuNSIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjwvZz4KPC9zdmc+Cg=="}
    "jammer.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii0yMCIgeDI9IjAiIHkyPSI2MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZiMDlhIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYzIzZDNhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik01MCAtODQgUTY0IC02OCA1NCAtNDgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmYzg2MSIgc3Ryb2tlLXdpZHRoPSI1Ii8+CjxwYXRoIGQ9Ik02OCAtOTIgUTg4IC02NiA3MiAtMzgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmYzg2MSIgc3Ryb2tlLXdpZHRoPSI1Ii8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik01MCAtODQgUTY0IC02OCA1NCAtNDgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmYzg2MSIgc3Ryb2tlLXdpZHRoPSI1Ii8+PHBhdGggZD0iTTY4IC05MiBRODggLTY2IDcyIC0zOCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZjODYxIiBzdHJva2Utd2lkdGg9IjUiLz48L2c+CjxwYXRoIGQ9Ik0wIC0zMCBWLTgwIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iNiIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii04NCIgcng9IjkiIHJ5PSI5IiBmaWxsPSIjZmZjODYxIi8+CjxwYXRoIGQ9Ik0tNDQgLTY2IFEwIC01NiA0NCAtNjYgUTM0IC0yNiAwIC0yNiBRLTM0IC0yNiAtNDQgLTY2IFoiIGZpbGw9IiNlNmU5ZjgiLz4KPHBhdGggZD0iTS0xNCAtMjcgSDE0IEwyMCAtMTIgSC0yMCBaIiBmaWxsPSIjM2Q0ODg0Ii8+CjxwYXRoIGQ9Ik0tNTQgLTE0IEg1NCBMOTQgMzAgTDc2IDU0IEgtNzYgTC05NCAzMCBaIiBmaWxsPSJ1cmwoI2gpIi8+CjxwYXRoIGQ9Ik0tNTAgNCBINTAgVjM4IEgtNTAgWiIgZmlsbD0iIzI0MmQ1ZSIvPgo8cGF0aCBkPSJNLTQyIDIyIEgtMjggTC0yMCAxMCBMLTggMzIgTDQgMTAgTDE2IDMyIEwyNCAyMiBINDIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmYzg2MSIgc3Ryb2tlLXdpZHRoPSI0Ii8+CjwvZz4KPC9zdmc+Cg=="}
    "blinker.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii05MCIgeDI9IjAiIHkyPSI5MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYjhmZmYwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMWZhODlhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0wIC05OCBMMjIgLTUyIEw2NiAtNjYgTDUyIC0yMiBMOTggMCBMNTIgMjIgTDY2IDY2IEwyMiA1MiBMMCA5OCBMLTIyIDUyIEwtNjYgNjYgTC01MiAyMiBMLTk4IDAgTC01MiAtMjIgTC02NiAtNjYgTC0yMiAtNTIgWiIgZmlsbD0idXJsKCNoKSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9IjAiIHJ4PSI0MiIgcnk9IjQyIiBmaWxsPSIjMTAzMjRhIi8+CjxwYXRoIGQ9Ik0tMzIgMCBRMCAtMzAgMzIgMCBRMCAzMCAtMzIgMCBaIiBmaWxsPSIjZmZmYWYwIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMCIgcng9IjYiIHJ5PSIxNCIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjwvZz4KPC9zdmc+Cg=="}
    "cargo.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii01MiIgeDI9IjAiIHkyPSIzNiI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZmMGE4Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZDk5MzBmIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNzQgLTggTC05NyAtNTIgVjM2IFoiIGZpbGw9IiNkOTkzMGYiLz4KPHBhdGggZD0iTS0yOCAzMCBIMjggTDIyIDU4IEgtMjIgWiIgZmlsbD0iIzhhNWExYyIvPgo8ZWxsaXBzZSBjeD0iMiIgY3k9Ii04IiByeD0iOTQiIHJ5PSI0NCIgZmlsbD0idXJsKCNoKSIvPgo8cGF0aCBkPSJNNCAtMzggTDMyIC0xNCBMNCAyNCBMLTI0IC0xNCBaIiBmaWxsPSIjN2ZkNGZmIi8+CjxwYXRoIGQ9Ik0tMjQgLTE0IEgzMiBNNCAtMzggTC02IC0xNCBMNCAyNCBMMTQgLTE0IFoiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLXdpZHRoPSIyIi8+CjwvZz4KPC9zdmc+Cg=="}
    "harvester.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYTllOGEwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMmY4YTRmIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tODAgMTQgTC03MiAzMiBMLTY0IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNjIgMTQgTC01NCAzNiBMLTQ2IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNDQgMTQgTC0zNiAzOSBMLTI4IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tMjYgMTQgTC0xOCA0MyBMLTEwIDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tOCAxNCBMMCA0NiBMOCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMTAgMTQgTDE4IDQzIEwyNiAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMjggMTQgTDM2IDM5IEw0NCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNDYgMTQgTDU0IDM2IEw2MiAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNjQgMTQgTDcyIDMyIEw4MCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNTIgLTE2IFYtNTAgSDY2IFYtMTIgWiIgZmlsbD0iIzNkNDg4NCIgc3Ryb2tlLXdpZHRoPSIyIi8+CjxlbGxpcHNlIGN4PSI1OSIgY3k9Ii01NiIgcng9IjgiIHJ5PSI1IiBmaWxsPSIjOGU5NmI4IiBzdHJva2U9Im5vbmUiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUyIC0xNiBWLTUwIEg2NiBWLTEyIFoiIGZpbGw9IiMzZDQ4ODQiIHN0cm9rZS13aWR0aD0iMiIvPjxlbGxpcHNlIGN4PSI1OSIgY3k9Ii01NiIgcng9IjgiIHJ5PSI1IiBmaWxsPSIjOGU5NmI4IiBzdHJva2U9Im5vbmUiLz48L2c+CjxwYXRoIGQ9Ik0tMzYgLTE4IEwtMjYgLTUyIEgyNiBMMzYgLTE4IFoiIGZpbGw9InVybCgjZykiIHN0cm9rZS13aWR0aD0iMiIvPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgwIC0zNCkgc2NhbGUoMC44KSIgc3Ryb2tlLXdpZHRoPSIyIj48ZWxsaXBzZSBjeD0iMCIgY3k9IjAiIHJ4PSIxNyIgcnk9IjE1IiBmaWxsPSIjN2JlMDhhIi8+PHBhdGggZD0iTTMgLTEgUTggLTExIDE0IC02IFExMyAzIDMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjxwYXRoIGQ9Ik0tMyAtMSBRLTggLTExIC0xNCAtNiBRLTEzIDMgLTMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPHBhdGggZD0iTS05OCA0IEwtNzggLTIwIEg3OCBMOTggNCBMODYgMjAgSC04NiBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz4KPHBhdGggZD0iTS02MCAtOCBINjAgVjggSC02MCBaIiBmaWxsPSIjMjQyZDVlIiBzdHJva2Utd2lkdGg9IjIiLz4KPGVsbGlwc2UgY3g9Ii00OCIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii0zMiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii0xNiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSIwLjAiIHJ4PSI0IiByeT0iNCIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSIxNiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjMyIiBjeT0iMC4wIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNDgiIGN5PSIwLjAiIHJ4PSI0IiByeT0iNCIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSI3OCIgY3k9IjIiIHJ4PSI5IiByeT0iOSIgZmlsbD0iIzI0MmQ1ZSIvPgo8ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZjg0NzgiIHN0cm9rZT0ibm9uZSIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iOSIgcnk9IjkiIGZpbGw9IiMyNDJkNWUiLz48ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZjg0NzgiIHN0cm9rZT0ibm9uZSIvPjwvZz4KPC9nPgo8L3N2Zz4K"}
    "harvester-angry.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii03MCIgeDI9IjAiIHkyPSIwIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNlOGZiZmYiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM1ZGI3ZWUiLz48L2xpbmVhckdyYWRpZW50Pgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii00MCIgeDI9IjAiIHkyPSIzMCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZhYjk0Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYjgzMjJmIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tODAgMTQgTC03MiAzMiBMLTY0IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNjIgMTQgTC01NCAzNiBMLTQ2IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNDQgMTQgTC0zNiAzOSBMLTI4IDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tMjYgMTQgTC0xOCA0MyBMLTEwIDE0IFoiIGZpbGw9IiNmMGYyZmYiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tOCAxNCBMMCA0NiBMOCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMTAgMTQgTDE4IDQzIEwyNiAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMjggMTQgTDM2IDM5IEw0NCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNDYgMTQgTDU0IDM2IEw2MiAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNjQgMTQgTDcyIDMyIEw4MCAxNCBaIiBmaWxsPSIjZjBmMmZmIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNNTIgLTE2IFYtNTAgSDY2IFYtMTIgWiIgZmlsbD0iIzNkNDg4NCIgc3Ryb2tlLXdpZHRoPSIyIi8+CjxlbGxpcHNlIGN4PSI1OSIgY3k9Ii01NiIgcng9IjgiIHJ5PSI1IiBmaWxsPSIjOGU5NmI4IiBzdHJva2U9Im5vbmUiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUyIC0xNiBWLTUwIEg2NiBWLTEyIFoiIGZpbGw9IiMzZDQ4ODQiIHN0cm9rZS13aWR0aD0iMiIvPjxlbGxpcHNlIGN4PSI1OSIgY3k9Ii01NiIgcng9IjgiIHJ5PSI1IiBmaWxsPSIjOGU5NmI4IiBzdHJva2U9Im5vbmUiLz48L2c+CjxwYXRoIGQ9Ik0tMzYgLTE4IEwtMjYgLTUyIEgyNiBMMzYgLTE4IFoiIGZpbGw9InVybCgjZykiIHN0cm9rZS13aWR0aD0iMiIvPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgwIC0zNCkgc2NhbGUoMC44KSIgc3Ryb2tlLXdpZHRoPSIyIj48ZWxsaXBzZSBjeD0iMCIgY3k9IjAiIHJ4PSIxNyIgcnk9IjE1IiBmaWxsPSIjZmY4NDc4Ii8+PHBhdGggZD0iTTMgLTEgUTggLTExIDE0IC02IFExMyAzIDMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjxwYXRoIGQ9Ik0tMyAtMSBRLTggLTExIC0xNCAtNiBRLTEzIDMgLTMgLTEgWiIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPHBhdGggZD0iTS05OCA0IEwtNzggLTIwIEg3OCBMOTggNCBMODYgMjAgSC04NiBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz4KPHBhdGggZD0iTS02MCAtOCBINjAgVjggSC02MCBaIiBmaWxsPSIjMjQyZDVlIiBzdHJva2Utd2lkdGg9IjIiLz4KPGVsbGlwc2UgY3g9Ii00OCIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii0zMiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9Ii0xNiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSIwLjAiIHJ4PSI0IiByeT0iNCIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSIxNiIgY3k9IjAuMCIgcng9IjQiIHJ5PSI0IiBmaWxsPSIjZmZjODYxIiBzdHJva2U9Im5vbmUiLz4KPGVsbGlwc2UgY3g9IjMyIiBjeT0iMC4wIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iNDgiIGN5PSIwLjAiIHJ4PSI0IiByeT0iNCIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+CjxlbGxpcHNlIGN4PSI3OCIgY3k9IjIiIHJ4PSI5IiByeT0iOSIgZmlsbD0iIzI0MmQ1ZSIvPgo8ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZjg0NzgiIHN0cm9rZT0ibm9uZSIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iOSIgcnk9IjkiIGZpbGw9IiMyNDJkNWUiLz48ZWxsaXBzZSBjeD0iNzgiIGN5PSIyIiByeD0iNCIgcnk9IjQiIGZpbGw9IiNmZjg0NzgiIHN0cm9rZT0ibm9uZSIvPjwvZz4KPC9nPgo8L3N2Zz4K"}
    "hive.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii04MCIgeDI9IjAiIHkyPSI1NSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZlOWEwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYzk4YTFjIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNjAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iOCIvPjxwYXRoIGQ9Ik0tNjAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNjOThhMWMiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik0tMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iOCIvPjxwYXRoIGQ9Ik0tMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNjOThhMWMiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik0wIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjgiLz48cGF0aCBkPSJNMCA0NiBxLTEwIDE0IDAgMjQgdDAgMjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2M5OGExYyIgc3Ryb2tlLXdpZHRoPSI0LjUiLz4KPHBhdGggZD0iTTMwIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjgiLz48cGF0aCBkPSJNMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNjOThhMWMiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik02MCA0NiBxLTEwIDE0IDAgMjQgdDAgMjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI4Ii8+PHBhdGggZD0iTTYwIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjYzk4YTFjIiBzdHJva2Utd2lkdGg9IjQuNSIvPgo8cGF0aCBkPSJNLTk2IDMwIFEtOTQgNiAtNzQgMCBRLTc0IC0zMCAtNTAgLTQwIFEtNDQgLTY4IC0yMiAtNzAgUTAgLTk0IDIyIC03MCBRNDQgLTY4IDUwIC00MCBRNzQgLTMwIDc0IDAgUTk0IDYgOTYgMzAgUTgwIDU2IDAgNTYgUS04MCA1NiAtOTYgMzAgWiIgZmlsbD0idXJsKCNoKSIgc3Ryb2tlLXdpZHRoPSIyIi8+CjxwYXRoIGQ9Ik0tNDggLTE3IGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM3YTRhMTIiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik00OCAtMTcgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzdhNGExMiIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTS0zNiAtMzkgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzdhNGExMiIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTM2IC0zOSBsMTEgNi41IHYxMyBsLTExIDYuNSBsLTExIC02LjUgdi0xMyBaIiBmaWxsPSIjN2E0YTEyIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNLTEzIC02MSBsMTEgNi41IHYxMyBsLTExIDYuNSBsLTExIC02LjUgdi0xMyBaIiBmaWxsPSIjN2E0YTEyIiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMTMgLTYxIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM3YTRhMTIiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNjggMTEgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzdhNGExMiIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTY4IDExIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM3YTRhMTIiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNDIgMTMgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzdhNGExMiIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTQyIDEzIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM3YTRhMTIiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMiIgcng9IjI0IiByeT0iMjQiIGZpbGw9IiNmZmZhZjAiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSI0Ljg4IiByeD0iMTMuMiIgcnk9IjEzLjIiIGZpbGw9IiNjMjMyMmYiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9IjQuODgiIHJ4PSI2LjIiIHJ5PSI2LjIiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8L2c+Cjwvc3ZnPgo="}
    "hive-angry.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii04MCIgeDI9IjAiIHkyPSI1NSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZiOWQwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYjgzMjZhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0tNjAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iOCIvPjxwYXRoIGQ9Ik0tNjAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNiODMyNmEiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik0tMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iOCIvPjxwYXRoIGQ9Ik0tMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNiODMyNmEiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik0wIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjgiLz48cGF0aCBkPSJNMCA0NiBxLTEwIDE0IDAgMjQgdDAgMjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2I4MzI2YSIgc3Ryb2tlLXdpZHRoPSI0LjUiLz4KPHBhdGggZD0iTTMwIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjgiLz48cGF0aCBkPSJNMzAgNDYgcS0xMCAxNCAwIDI0IHQwIDIyIiBmaWxsPSJub25lIiBzdHJva2U9IiNiODMyNmEiIHN0cm9rZS13aWR0aD0iNC41Ii8+CjxwYXRoIGQ9Ik02MCA0NiBxLTEwIDE0IDAgMjQgdDAgMjIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI4Ii8+PHBhdGggZD0iTTYwIDQ2IHEtMTAgMTQgMCAyNCB0MCAyMiIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjYjgzMjZhIiBzdHJva2Utd2lkdGg9IjQuNSIvPgo8cGF0aCBkPSJNLTk2IDMwIFEtOTQgNiAtNzQgMCBRLTc0IC0zMCAtNTAgLTQwIFEtNDQgLTY4IC0yMiAtNzAgUTAgLTk0IDIyIC03MCBRNDQgLTY4IDUwIC00MCBRNzQgLTMwIDc0IDAgUTk0IDYgOTYgMzAgUTgwIDU2IDAgNTYgUS04MCA1NiAtOTYgMzAgWiIgZmlsbD0idXJsKCNoKSIgc3Ryb2tlLXdpZHRoPSIyIi8+CjxwYXRoIGQ9Ik0tNDggLTE3IGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM1ZDEyMzgiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik00OCAtMTcgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzVkMTIzOCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTS0zNiAtMzkgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzVkMTIzOCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTM2IC0zOSBsMTEgNi41IHYxMyBsLTExIDYuNSBsLTExIC02LjUgdi0xMyBaIiBmaWxsPSIjNWQxMjM4IiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNLTEzIC02MSBsMTEgNi41IHYxMyBsLTExIDYuNSBsLTExIC02LjUgdi0xMyBaIiBmaWxsPSIjNWQxMjM4IiBzdHJva2Utd2lkdGg9IjEuNSIvPgo8cGF0aCBkPSJNMTMgLTYxIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM1ZDEyMzgiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNjggMTEgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzVkMTIzOCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTY4IDExIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM1ZDEyMzgiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxwYXRoIGQ9Ik0tNDIgMTMgbDExIDYuNSB2MTMgbC0xMSA2LjUgbC0xMSAtNi41IHYtMTMgWiIgZmlsbD0iIzVkMTIzOCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz4KPHBhdGggZD0iTTQyIDEzIGwxMSA2LjUgdjEzIGwtMTEgNi41IGwtMTEgLTYuNSB2LTEzIFoiIGZpbGw9IiM1ZDEyMzgiIHN0cm9rZS13aWR0aD0iMS41Ii8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iMiIgcng9IjI0IiByeT0iMjQiIGZpbGw9IiNmZmZhZjAiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSI0Ljg4IiByeD0iMTMuMiIgcnk9IjEzLjIiIGZpbGw9IiNjMjMyMmYiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9IjQuODgiIHJ4PSI2LjIiIHJ5PSI2LjIiIGZpbGw9IiMxOTE2MzMiIHN0cm9rZT0ibm9uZSIvPgo8L2c+Cjwvc3ZnPgo="}
    "overlord.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii02MCIgeDI9IjAiIHkyPSI2MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjYzdiM2ZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjNGEzMmE4Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik00MCAtMTYgTDk4IC00NiBMODggMiBMOTggMzAgTDQ4IDM0IFoiIGZpbGw9InVybCgjaCkiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiM3YmUwYjAiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNNDAgLTE2IEw5OCAtNDYgTDg4IDIgTDk4IDMwIEw0OCAzNCBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz48cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiM3YmUwYjAiIHN0cm9rZS13aWR0aD0iMyIvPjwvZz4KPHBhdGggZD0iTS00MCAtNDggTC00OCAtOTIgTC0yMiAtNzAgTDAgLTk4IEwyMiAtNzAgTDQ4IC05MiBMNDAgLTQ4IFoiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNMCAtNjIgUTY2IC02MiA2NiAtNCBRNjIgNDQgMCA4NiBRLTYyIDQ0IC02NiAtNCBRLTY2IC02MiAwIC02MiBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz4KPHBhdGggZD0iTTggNiBRMTggLTI2IDUyIC0yNCBRNTAgMTIgOCA2IFoiIGZpbGw9IiMxOTE2MzMiLz4KPGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iIzdiZTBiMCIgc3Ryb2tlPSJub25lIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik04IDYgUTE4IC0yNiA1MiAtMjQgUTUwIDEyIDggNiBaIiBmaWxsPSIjMTkxNjMzIi8+PGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iIzdiZTBiMCIgc3Ryb2tlPSJub25lIi8+PC9nPgo8cGF0aCBkPSJNLTE2IDQ0IEwtOCAzOCBMMCA0NCBMOCAzOCBMMTYgNDQiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjwvZz4KPC9zdmc+Cg=="}
    "overlord-awake.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii02MCIgeDI9IjAiIHkyPSI2MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmY5ZWU4Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjN2ExZjlhIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik00MCAtMTYgTDk4IC00NiBMODggMiBMOTggMzAgTDQ4IDM0IFoiIGZpbGw9InVybCgjaCkiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmM4NjEiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNNDAgLTE2IEw5OCAtNDYgTDg4IDIgTDk4IDMwIEw0OCAzNCBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz48cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmM4NjEiIHN0cm9rZS13aWR0aD0iMyIvPjwvZz4KPHBhdGggZD0iTS00MCAtNDggTC00OCAtOTIgTC0yMiAtNzAgTDAgLTk4IEwyMiAtNzAgTDQ4IC05MiBMNDAgLTQ4IFoiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNMCAtNjIgUTY2IC02MiA2NiAtNCBRNjIgNDQgMCA4NiBRLTYyIDQ0IC02NiAtNCBRLTY2IC02MiAwIC02MiBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz4KPHBhdGggZD0iTTggNiBRMTggLTI2IDUyIC0yNCBRNTAgMTIgOCA2IFoiIGZpbGw9IiMxOTE2MzMiLz4KPGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik04IDYgUTE4IC0yNiA1MiAtMjQgUTUwIDEyIDggNiBaIiBmaWxsPSIjMTkxNjMzIi8+PGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iI2ZmYzg2MSIgc3Ryb2tlPSJub25lIi8+PC9nPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0zOCIgcng9IjExIiByeT0iMTEiIGZpbGw9IiNmZmZhZjAiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMzYuNjgiIHJ4PSI2LjEiIHJ5PSI2LjEiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0zNi42OCIgcng9IjIuOSIgcnk9IjIuOSIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjxwYXRoIGQ9Ik0tMTYgNDQgTC04IDM4IEwwIDQ0IEw4IDM4IEwxNiA0NCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPC9nPgo8L3N2Zz4K"}
    "overlord-raging.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii02MCIgeDI9IjAiIHkyPSI2MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZhYjk0Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjOGExMjMwIi8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxnIHRyYW5zZm9ybT0icm90YXRlKDc1KSI+PHBhdGggZD0iTS03IC02NiBMMCAtOTggTDcgLTY2IFoiIGZpbGw9IiNmZmYzYjAiIHN0cm9rZS13aWR0aD0iMS41Ii8+PC9nPgo8ZyB0cmFuc2Zvcm09InJvdGF0ZSgxMDUpIj48cGF0aCBkPSJNLTcgLTY2IEwwIC05OCBMNyAtNjYgWiIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz48L2c+CjxnIHRyYW5zZm9ybT0icm90YXRlKDEzNSkiPjxwYXRoIGQ9Ik0tNyAtNjYgTDAgLTk4IEw3IC02NiBaIiBmaWxsPSIjZmZmM2IwIiBzdHJva2Utd2lkdGg9IjEuNSIvPjwvZz4KPGcgdHJhbnNmb3JtPSJyb3RhdGUoMTY1KSI+PHBhdGggZD0iTS03IC02NiBMMCAtOTggTDcgLTY2IFoiIGZpbGw9IiNmZmYzYjAiIHN0cm9rZS13aWR0aD0iMS41Ii8+PC9nPgo8ZyB0cmFuc2Zvcm09InJvdGF0ZSgxOTUpIj48cGF0aCBkPSJNLTcgLTY2IEwwIC05OCBMNyAtNjYgWiIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz48L2c+CjxnIHRyYW5zZm9ybT0icm90YXRlKDIyNSkiPjxwYXRoIGQ9Ik0tNyAtNjYgTDAgLTk4IEw3IC02NiBaIiBmaWxsPSIjZmZmM2IwIiBzdHJva2Utd2lkdGg9IjEuNSIvPjwvZz4KPGcgdHJhbnNmb3JtPSJyb3RhdGUoMjU1KSI+PHBhdGggZD0iTS03IC02NiBMMCAtOTggTDcgLTY2IFoiIGZpbGw9IiNmZmYzYjAiIHN0cm9rZS13aWR0aD0iMS41Ii8+PC9nPgo8ZyB0cmFuc2Zvcm09InJvdGF0ZSgyODUpIj48cGF0aCBkPSJNLTcgLTY2IEwwIC05OCBMNyAtNjYgWiIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlLXdpZHRoPSIxLjUiLz48L2c+CjxwYXRoIGQ9Ik00MCAtMTYgTDk4IC00NiBMODggMiBMOTggMzAgTDQ4IDM0IFoiIGZpbGw9InVybCgjaCkiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmYzYjAiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNNDAgLTE2IEw5OCAtNDYgTDg4IDIgTDk4IDMwIEw0OCAzNCBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz48cGF0aCBkPSJNNjIgLTYgTDg0IC0yMCBNNjQgMTQgTDg0IDE2IiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmYzYjAiIHN0cm9rZS13aWR0aD0iMyIvPjwvZz4KPHBhdGggZD0iTS00MCAtNDggTC00OCAtOTIgTC0yMiAtNzAgTDAgLTk4IEwyMiAtNzAgTDQ4IC05MiBMNDAgLTQ4IFoiIGZpbGw9IiNmZmM4NjEiIHN0cm9rZS13aWR0aD0iMiIvPgo8cGF0aCBkPSJNMCAtNjIgUTY2IC02MiA2NiAtNCBRNjIgNDQgMCA4NiBRLTYyIDQ0IC02NiAtNCBRLTY2IC02MiAwIC02MiBaIiBmaWxsPSJ1cmwoI2gpIiBzdHJva2Utd2lkdGg9IjIiLz4KPHBhdGggZD0iTTggNiBRMTggLTI2IDUyIC0yNCBRNTAgMTIgOCA2IFoiIGZpbGw9IiMxOTE2MzMiLz4KPGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlPSJub25lIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik04IDYgUTE4IC0yNiA1MiAtMjQgUTUwIDEyIDggNiBaIiBmaWxsPSIjMTkxNjMzIi8+PGVsbGlwc2UgY3g9IjMzIiBjeT0iLTgiIHJ4PSI3IiByeT0iNyIgZmlsbD0iI2ZmZjNiMCIgc3Ryb2tlPSJub25lIi8+PC9nPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0zOCIgcng9IjExIiByeT0iMTEiIGZpbGw9IiNmZmZhZjAiLz4KPGVsbGlwc2UgY3g9IjAiIGN5PSItMzYuNjgiIHJ4PSI2LjEiIHJ5PSI2LjEiIGZpbGw9IiNmZmYzYjAiIHN0cm9rZT0ibm9uZSIvPgo8ZWxsaXBzZSBjeD0iMCIgY3k9Ii0zNi42OCIgcng9IjIuOSIgcnk9IjIuOSIgZmlsbD0iIzE5MTYzMyIgc3Ryb2tlPSJub25lIi8+CjxwYXRoIGQ9Ik0tMTYgNDQgTC04IDM4IEwwIDQ0IEw4IDM4IEwxNiA0NCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPC9nPgo8L3N2Zz4K"}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 354, do: shoot, x: 9225, y: 11729}
  - {tick: 432, do: shoot, x: 9550, y: 7973}
  - {tick: 534, do: shoot, x: 16031, y: 13328}
  - {tick: 562, do: shoot, x: 16158, y: 13282}
  - {tick: 587, do: shoot, x: 18111, y: 11327}
  - {tick: 626, do: shoot, x: 10026, y: 13244}
  - {tick: 672, do: shoot, x: 11447, y: 8395}
  - {tick: 884, do: shoot, x: 9499, y: 10115}
  - {tick: 914, do: shoot, x: 10490, y: 11733}
  - {tick: 938, do: shoot, x: 12315, y: 10763}
  - {tick: 960, do: shoot, x: 10588, y: 12234}
  - {tick: 1001, do: shoot, x: 8541, y: 12406}
  - {tick: 1036, do: shoot, x: 21678, y: 11363}
  - {tick: 1082, do: shoot, x: 8619, y: 9942}
  - {tick: 1264, do: draft, slot: 2}
  - {tick: 1444, do: draft, slot: 0}
  - {tick: 1799, do: shoot, x: 20504, y: 13181}
  - {tick: 1829, do: shoot, x: 27060, y: 14657}
  - {tick: 1857, do: shoot, x: 22174, y: 11875}
  - {tick: 1878, do: shoot, x: 25055, y: 13650}
  - {tick: 1924, do: shoot, x: 12082, y: 12225}
  - {tick: 1948, do: shoot, x: 12896, y: 9460}
  - {tick: 2050, do: shoot, x: 22301, y: 12800}
  - {tick: 2074, do: shoot, x: 19629, y: 12089}
  - {tick: 2107, do: shoot, x: 19231, y: 8510}
  - {tick: 2133, do: shoot, x: 17958, y: 10733}
  - {tick: 2165, do: shoot, x: 19208, y: 8277}
  - {tick: 2194, do: shoot, x: 12521, y: 9143}
  - {tick: 2293, do: shoot, x: 11823, y: 13926}
  - {tick: 2350, do: shoot, x: 20317, y: 13016}
  - {tick: 2439, do: shoot, x: 12387, y: 12872}
  - {tick: 2461, do: shoot, x: 6137, y: 14813}
  - {tick: 2510, do: shoot, x: 11226, y: 14596}
  - {tick: 2610, do: shoot, x: 9650, y: 12796}
  - {tick: 2653, do: shoot, x: 15243, y: 14919}
  - {tick: 2684, do: shoot, x: 25171, y: 14511}
  - {tick: 2733, do: shoot, x: 10722, y: 11681}
  - {tick: 2766, do: shoot, x: 13337, y: 12562}
  - {tick: 2800, do: shoot, x: 20896, y: 11999}
  - {tick: 2840, do: shoot, x: 27381, y: 13664}
  - {tick: 3022, do: draft, slot: 2}
  - {tick: 3202, do: draft, slot: 0}
  - {tick: 3555, do: shoot, x: 9011, y: 8795}
  - {tick: 3579, do: shoot, x: 8786, y: 7343}
  - {tick: 3607, do: shoot, x: 11431, y: 10140}
  - {tick: 3641, do: shoot, x: 17656, y: 11938}
  - {tick: 3653, do: play, slot: 1, x: 17656, y: 11938}
  - {tick: 3690, do: shoot, x: 14780, y: 16398}
  - {tick: 3735, do: shoot, x: 26932, y: 15675}
  - {tick: 3769, do: shoot, x: 25458, y: 7106}
  - {tick: 3797, do: shoot, x: 25259, y: 7197}
  - {tick: 3825, do: shoot, x: 26246, y: 8177}
  - {tick: 3913, do: shoot, x: 19466, y: 14105}
  - {tick: 3939, do: shoot, x: 15677, y: 13739}
  - {tick: 3980, do: shoot, x: 19623, y: 13315}
  - {tick: 4013, do: shoot, x: 20628, y: 12346}
  - {tick: 4053, do: shoot, x: 6393, y: 12450}
  - {tick: 4076, do: play, slot: 2, x: 6393, y: 12450}
  - {tick: 4151, do: shoot, x: 15995, y: 11593}
  - {tick: 4249, do: shoot, x: 8615, y: 14929}
  - {tick: 4284, do: shoot, x: 14517, y: 9400}
  - {tick: 4317, do: shoot, x: 24176, y: 14874}
  - {tick: 4352, do: shoot, x: 10627, y: 9819}
  - {tick: 4439, do: shoot, x: 13532, y: 12447}
  - {tick: 4472, do: shoot, x: 11431, y: 11032}
  - {tick: 4509, do: shoot, x: 10330, y: 10785}
  - {tick: 4532, do: shoot, x: 9236, y: 11271}
  - {tick: 4568, do: shoot, x: 4701, y: 7992}
  - {tick: 4598, do: shoot, x: 5779, y: 8567}
  - {tick: 4638, do: shoot, x: 9789, y: 15429}
  - {tick: 4685, do: shoot, x: 25479, y: 8043}
  - {tick: 4708, do: shoot, x: 24250, y: 8991}
  - {tick: 4813, do: shoot, x: 3840, y: 14133}
  - {tick: 4841, do: shoot, x: 5775, y: 12719}
  - {tick: 4889, do: shoot, x: 18596, y: 10543}
  - {tick: 4916, do: shoot, x: 24131, y: 8593}
  - {tick: 4941, do: shoot, x: 24315, y: 7303}
  - {tick: 4977, do: shoot, x: 24464, y: 15958}
  - {tick: 5007, do: shoot, x: 12715, y: 8617}
  - {tick: 5037, do: shoot, x: 5348, y: 8922}
  - {tick: 5065, do: shoot, x: 5377, y: 10841}
  - {tick: 5087, do: shoot, x: 8496, y: 15422}
  - {tick: 5155, do: shoot, x: 3480, y: 11326}
  - {tick: 5337, do: draft, slot: 2}
  - {tick: 5659, do: play, slot: 0, x: 16000, y: 9000}
  - {tick: 5687, do: shoot, x: 13781, y: 14481}
  - {tick: 5700, do: shoot, x: 14464, y: 10903}
  - {tick: 5726, do: shoot, x: 16490, y: 12783}
  - {tick: 5739, do: shoot, x: 18770, y: 15615}
  - {tick: 5765, do: shoot, x: 16777, y: 12847}
  - {tick: 5778, do: shoot, x: 16200, y: 11282}
  - {tick: 5791, do: shoot, x: 19444, y: 12607}
  - {tick: 5804, do: shoot, x: 18003, y: 12807}
  - {tick: 5817, do: shoot, x: 17214, y: 10783}
  - {tick: 5864, do: shoot, x: 22725, y: 10360}
  - {tick: 5896, do: shoot, x: 16136, y: 8372}
  - {tick: 5953, do: shoot, x: 12704, y: 13622}
  - {tick: 5966, do: shoot, x: 17248, y: 13706}
  - {tick: 5978, do: play, slot: 1, x: 17248, y: 13706}
  - {tick: 6002, do: shoot, x: 14653, y: 11348}
  - {tick: 6015, do: shoot, x: 19206, y: 13991}
  - {tick: 6028, do: shoot, x: 19794, y: 15763}
  - {tick: 6052, do: shoot, x: 15954, y: 12706}
  - {tick: 6065, do: shoot, x: 23354, y: 8746}
  - {tick: 6088, do: shoot, x: 18929, y: 12475}
  - {tick: 6101, do: shoot, x: 21925, y: 11626}
  - {tick: 6114, do: shoot, x: 18799, y: 8960}
  - {tick: 6137, do: shoot, x: 17157, y: 14936}
  - {tick: 6161, do: shoot, x: 21716, y: 12850}
  - {tick: 6174, do: shoot, x: 20462, y: 16107}
  - {tick: 6206, do: shoot, x: 11112, y: 12012}
  - {tick: 6219, do: shoot, x: 18015, y: 7830}
  - {tick: 6253, do: shoot, x: 20337, y: 7341}
  - {tick: 6266, do: shoot, x: 20903, y: 11939}
  - {tick: 6279, do: shoot, x: 21476, y: 11431}
  - {tick: 6292, do: shoot, x: 18811, y: 11082}
  - {tick: 6305, do: shoot, x: 20118, y: 13047}
  - {tick: 6318, do: shoot, x: 20299, y: 11000}
  - {tick: 6331, do: shoot, x: 19121, y: 12947}
  - {tick: 6344, do: shoot, x: 19943, y: 9451}
  - {tick: 6374, do: shoot, x: 12897, y: 10014}
  - {tick: 6398, do: shoot, x: 14308, y: 14434}
  - {tick: 6425, do: shoot, x: 8568, y: 13087}
  - {tick: 6449, do: shoot, x: 15313, y: 14142}
  - {tick: 6473, do: shoot, x: 12226, y: 9181}
  - {tick: 6497, do: shoot, x: 12937, y: 13807}
  - {tick: 6527, do: shoot, x: 22793, y: 11102}
  - {tick: 6550, do: shoot, x: 27997, y: 11354}
  - {tick: 6575, do: shoot, x: 13826, y: 11970}
  - {tick: 6597, do: shoot, x: 9654, y: 7659}
  - {tick: 6621, do: shoot, x: 8927, y: 8915}
  - {tick: 6644, do: shoot, x: 10032, y: 8732}
  - {tick: 6687, do: shoot, x: 18115, y: 6924}
  - {tick: 6711, do: shoot, x: 17525, y: 7936}
  - {tick: 6756, do: shoot, x: 10255, y: 5903}
  - {tick: 6779, do: shoot, x: 10910, y: 5375}
  - {tick: 6794, do: shoot, x: 10214, y: 13913}
  - {tick: 6807, do: shoot, x: 9453, y: 11092}
  - {tick: 6820, do: shoot, x: 9162, y: 12404}
  - {tick: 6833, do: shoot, x: 8780, y: 11749}
  - {tick: 6846, do: shoot, x: 10667, y: 12090}
  - {tick: 6859, do: shoot, x: 10059, y: 12695}
  - {tick: 6878, do: shoot, x: 7430, y: 9955}
  - {tick: 6910, do: shoot, x: 10182, y: 9172}
  - {tick: 6967, do: shoot, x: 11384, y: 8851}
  - {tick: 6991, do: shoot, x: 11863, y: 8891}
  - {tick: 7043, do: shoot, x: 29200, y: 15776}
  - {tick: 7089, do: shoot, x: 13482, y: 7594}
  - {tick: 7111, do: shoot, x: 26781, y: 12481}
  - {tick: 7124, do: shoot, x: 25448, y: 13343}
  - {tick: 7137, do: shoot, x: 27519, y: 10869}
  - {tick: 7164, do: shoot, x: 27512, y: 13897}
  - {tick: 7193, do: shoot, x: 24304, y: 13294}
  - {tick: 7206, do: shoot, x: 25236, y: 12651}
  - {tick: 7219, do: shoot, x: 23940, y: 12143}
  - {tick: 7232, do: shoot, x: 21196, y: 15994}
  - {tick: 7263, do: shoot, x: 17203, y: 13613}
  - {tick: 7282, do: shoot, x: 14000, y: 12432}
  - {tick: 7327, do: shoot, x: 25254, y: 15580}
  - {tick: 7381, do: shoot, x: 6845, y: 15843}
  - {tick: 7406, do: shoot, x: 18982, y: 10611}
  - {tick: 7419, do: shoot, x: 19137, y: 12459}
  - {tick: 7432, do: shoot, x: 19913, y: 11080}
  - {tick: 7445, do: shoot, x: 20403, y: 11185}
  - {tick: 7458, do: shoot, x: 19864, y: 12818}
  - {tick: 7471, do: shoot, x: 19496, y: 12774}
  - {tick: 7484, do: shoot, x: 15754, y: 14289}
  - {tick: 7518, do: shoot, x: 15364, y: 13720}
  - {tick: 7531, do: shoot, x: 17561, y: 15251}
  - {tick: 7544, do: shoot, x: 17834, y: 15055}
  - {tick: 7726, do: draft, slot: 1}
  - {tick: 7906, do: draft, slot: 1}
  - {tick: 8264, do: shoot, x: 24171, y: 11874}
  - {tick: 8277, do: shoot, x: 17424, y: 12727}
  - {tick: 8315, do: shoot, x: 10285, y: 11948}
  - {tick: 8343, do: shoot, x: 10605, y: 12642}
  - {tick: 8356, do: shoot, x: 12085, y: 12257}
  - {tick: 8423, do: shoot, x: 18130, y: 8024}
  - {tick: 8435, do: play, slot: 3, x: 18130, y: 8024}
  - {tick: 8460, do: shoot, x: 19714, y: 9857}
  - {tick: 8488, do: shoot, x: 25997, y: 16088}
  - {tick: 8510, do: shoot, x: 20549, y: 7776}
  - {tick: 8537, do: shoot, x: 11038, y: 9285}
  - {tick: 8552, do: shoot, x: 12558, y: 10184}
  - {tick: 8577, do: shoot, x: 14870, y: 9364}
  - {tick: 8609, do: shoot, x: 12855, y: 11951}
  - {tick: 8685, do: shoot, x: 15998, y: 15255}
  - {tick: 8711, do: shoot, x: 19554, y: 13308}
  - {tick: 8724, do: shoot, x: 22524, y: 14393}
  - {tick: 8737, do: shoot, x: 22556, y: 13808}
  - {tick: 8752, do: shoot, x: 20173, y: 13199}
  - {tick: 8765, do: shoot, x: 21294, y: 15269}
  - {tick: 8778, do: play, slot: 1, x: 21294, y: 15269}
  - {tick: 8822, do: shoot, x: 10890, y: 6525}
  - {tick: 8849, do: shoot, x: 12857, y: 15563}
  - {tick: 8873, do: shoot, x: 13943, y: 15961}
  - {tick: 8905, do: shoot, x: 14150, y: 9116}
  - {tick: 8931, do: shoot, x: 15137, y: 8860}
  - {tick: 8964, do: shoot, x: 18308, y: 9343}
  - {tick: 9016, do: shoot, x: 16758, y: 8044}
  - {tick: 9049, do: shoot, x: 11972, y: 7766}
  - {tick: 9107, do: shoot, x: 17376, y: 14168}
  - {tick: 9137, do: shoot, x: 10839, y: 13731}
  - {tick: 9160, do: shoot, x: 14138, y: 12677}
  - {tick: 9248, do: shoot, x: 15413, y: 15295}
  - {tick: 9261, do: shoot, x: 17216, y: 14950}
  - {tick: 9274, do: shoot, x: 18654, y: 15060}
  - {tick: 9311, do: shoot, x: 11467, y: 11726}
  - {tick: 9343, do: shoot, x: 18040, y: 11034}
  - {tick: 9394, do: shoot, x: 15757, y: 6882}
  - {tick: 9424, do: shoot, x: 15804, y: 7514}
  - {tick: 9464, do: shoot, x: 19826, y: 16265}
  - {tick: 9502, do: shoot, x: 27981, y: 15968}
  - {tick: 9561, do: shoot, x: 15887, y: 9268}
  - {tick: 9587, do: shoot, x: 12874, y: 11975}
  - {tick: 9630, do: shoot, x: 19849, y: 16875}
  - {tick: 9749, do: shoot, x: 7993, y: 11776}
  - {tick: 9782, do: shoot, x: 12318, y: 7670}
  - {tick: 9795, do: shoot, x: 11965, y: 8025}
  - {tick: 9808, do: shoot, x: 11180, y: 7574}
  - {tick: 9910, do: shoot, x: 18359, y: 11337}
  - {tick: 9975, do: shoot, x: 28966, y: 15427}
  - {tick: 10157, do: draft, slot: 2}
  - {tick: 10337, do: draft, slot: 1}
  - {tick: 10685, do: shoot, x: 11962, y: 9752}
  - {tick: 10715, do: shoot, x: 16901, y: 14525}
  - {tick: 10736, do: shoot, x: 15422, y: 12592}
  - {tick: 10773, do: shoot, x: 7337, y: 12719}
  - {tick: 10803, do: shoot, x: 10076, y: 7490}
  - {tick: 10831, do: shoot, x: 10390, y: 7983}
  - {tick: 10870, do: shoot, x: 11698, y: 15446}
  - {tick: 10912, do: shoot, x: 10244, y: 5749}
  - {tick: 11000, do: shoot, x: 12938, y: 9697}
  - {tick: 11041, do: shoot, x: 15609, y: 14513}
  - {tick: 11069, do: shoot, x: 15256, y: 10393}
  - {tick: 11093, do: shoot, x: 13028, y: 9608}
  - {tick: 11106, do: play, slot: 3, x: 13028, y: 9608}
  - {tick: 11140, do: shoot, x: 13114, y: 8141}
  - {tick: 11165, do: shoot, x: 12588, y: 8664}
  - {tick: 11178, do: shoot, x: 11219, y: 8937}
  - {tick: 11215, do: shoot, x: 16193, y: 15644}
  - {tick: 11228, do: shoot, x: 16693, y: 16267}
  - {tick: 11255, do: shoot, x: 15165, y: 17797}
  - {tick: 11328, do: shoot, x: 16277, y: 14910}
  - {tick: 11363, do: shoot, x: 14656, y: 12738}
  - {tick: 11400, do: shoot, x: 12322, y: 10263}
  - {tick: 11417, do: shoot, x: 11845, y: 11675}
  - {tick: 11429, do: play, slot: 3, x: 11845, y: 11675}
  - {tick: 11453, do: shoot, x: 15874, y: 10526}
  - {tick: 11477, do: shoot, x: 11429, y: 9063}
  - {tick: 11518, do: shoot, x: 23388, y: 10350}
  - {tick: 11542, do: shoot, x: 21438, y: 8342}
  - {tick: 11592, do: shoot, x: 14764, y: 15874}
  - {tick: 11625, do: shoot, x: 19177, y: 7141}
  - {tick: 11668, do: shoot, x: 25587, y: 15590}
  - {tick: 11700, do: shoot, x: 16676, y: 16749}
  - {tick: 11724, do: shoot, x: 15582, y: 16243}
  - {tick: 11775, do: shoot, x: 6756, y: 9468}
  - {tick: 11788, do: shoot, x: 7316, y: 9149}
  - {tick: 11801, do: shoot, x: 6702, y: 10185}
  - {tick: 11832, do: shoot, x: 4089, y: 13162}
  - {tick: 11845, do: shoot, x: 5840, y: 14880}
  - {tick: 11876, do: shoot, x: 8786, y: 14436}
  - {tick: 11910, do: shoot, x: 17230, y: 12749}
  - {tick: 11941, do: shoot, x: 11210, y: 11222}
  - {tick: 12000, do: shoot, x: 5699, y: 9600}
  - {tick: 12013, do: shoot, x: 4997, y: 9331}
  - {tick: 12026, do: shoot, x: 6163, y: 8839}
  - {tick: 12114, do: shoot, x: 4539, y: 13795}
  - {tick: 12152, do: shoot, x: 12694, y: 11517}
  - {tick: 12173, do: shoot, x: 12560, y: 10899}
  - {tick: 12212, do: shoot, x: 13653, y: 9591}
  - {tick: 12252, do: shoot, x: 14138, y: 8330}
  - {tick: 12286, do: shoot, x: 18681, y: 15357}
  - {tick: 12428, do: shoot, x: 20853, y: 15680}
  - {tick: 12493, do: shoot, x: 10311, y: 17312}
  - {tick: 12557, do: shoot, x: 7348, y: 15834}
  - {tick: 12637, do: shoot, x: 11962, y: 13641}
  - {tick: 12673, do: shoot, x: 12737, y: 13102}
  - {tick: 12739, do: shoot, x: 18753, y: 12193}
  - {tick: 12785, do: shoot, x: 8575, y: 13111}
  - {tick: 12835, do: shoot, x: 13954, y: 15563}
  - {tick: 12884, do: shoot, x: 26399, y: 15347}
  - {tick: 13066, do: draft, slot: 1}
  - {tick: 13246, do: draft, slot: 0}
  - {tick: 13598, do: shoot, x: 10892, y: 14888}
  - {tick: 13643, do: shoot, x: 15233, y: 13191}
  - {tick: 13656, do: shoot, x: 15275, y: 13572}
  - {tick: 13669, do: shoot, x: 14929, y: 13800}
  - {tick: 13682, do: shoot, x: 15679, y: 13863}
  - {tick: 13745, do: shoot, x: 13411, y: 11599}
  - {tick: 13781, do: shoot, x: 17472, y: 9907}
  - {tick: 13796, do: play, slot: 4, x: 17472, y: 9907}
  - {tick: 13826, do: shoot, x: 18018, y: 10849}
  - {tick: 13847, do: shoot, x: 26653, y: 10753}
  - {tick: 13880, do: shoot, x: 27732, y: 11458}
  - {tick: 13906, do: shoot, x: 19321, y: 12259}
  - {tick: 13927, do: shoot, x: 17047, y: 12780}
  - {tick: 13951, do: shoot, x: 23137, y: 16135}
  - {tick: 14043, do: shoot, x: 6665, y: 12692}
  - {tick: 14056, do: shoot, x: 7788, y: 13626}
  - {tick: 14069, do: shoot, x: 10268, y: 12881}
  - {tick: 14082, do: shoot, x: 8112, y: 12127}
  - {tick: 14111, do: shoot, x: 23785, y: 13624}
  - {tick: 14124, do: shoot, x: 21845, y: 13489}
  - {tick: 14137, do: shoot, x: 24554, y: 13696}
  - {tick: 14150, do: shoot, x: 24434, y: 14887}
  - {tick: 14215, do: shoot, x: 6538, y: 10351}
  - {tick: 14245, do: shoot, x: 11326, y: 7973}
  - {tick: 14257, do: play, slot: 0, x: 11326, y: 7973}
  - {tick: 14292, do: shoot, x: 11917, y: 11962}
  - {tick: 14346, do: shoot, x: 11946, y: 10939}
  - {tick: 14370, do: shoot, x: 17909, y: 10531}
  - {tick: 14402, do: shoot, x: 19829, y: 10566}
  - {tick: 14431, do: shoot, x: 21102, y: 8905}
  - {tick: 14449, do: shoot, x: 20999, y: 7081}
  - {tick: 14473, do: shoot, x: 22048, y: 8524}
  - {tick: 14633, do: shoot, x: 27951, y: 15217}
  - {tick: 14795, do: shoot, x: 18442, y: 14760}
  - {tick: 14808, do: shoot, x: 20780, y: 14168}
  - {tick: 14821, do: shoot, x: 21547, y: 14221}
  - {tick: 14834, do: shoot, x: 21089, y: 13618}
  - {tick: 14853, do: shoot, x: 20863, y: 14226}
  - {tick: 14875, do: shoot, x: 21262, y: 10504}
  - {tick: 14891, do: play, slot: 1, x: 21262, y: 10504}
  - {tick: 14924, do: shoot, x: 17535, y: 13437}
  - {tick: 15024, do: shoot, x: 20928, y: 15434}
  - {tick: 15206, do: draft, slot: 1}
  - {tick: 15525, do: play, slot: 2, x: 16000, y: 9000}
  - {tick: 15557, do: shoot, x: 15405, y: 16313}
  - {tick: 15570, do: shoot, x: 17468, y: 14334}
  - {tick: 15583, do: shoot, x: 15876, y: 13742}
  - {tick: 15596, do: shoot, x: 13914, y: 14361}
  - {tick: 15609, do: shoot, x: 16773, y: 12836}
  - {tick: 15622, do: shoot, x: 16486, y: 9646}
  - {tick: 15667, do: shoot, x: 14812, y: 12055}
  - {tick: 15680, do: shoot, x: 14877, y: 11360}
  - {tick: 15693, do: shoot, x: 15346, y: 11476}
  - {tick: 15706, do: shoot, x: 14922, y: 14738}
  - {tick: 15719, do: shoot, x: 14835, y: 10866}
  - {tick: 15732, do: shoot, x: 15055, y: 12779}
  - {tick: 15745, do: shoot, x: 14178, y: 12398}
  - {tick: 15758, do: shoot, x: 17340, y: 11713}
  - {tick: 15771, do: shoot, x: 14516, y: 11960}
  - {tick: 15784, do: shoot, x: 18589, y: 12210}
  - {tick: 15797, do: shoot, x: 16145, y: 13857}
  - {tick: 15810, do: shoot, x: 14390, y: 13692}
  - {tick: 15838, do: shoot, x: 12318, y: 13004}
  - {tick: 15871, do: play, slot: 1, x: 12318, y: 13004}
  - {tick: 15927, do: shoot, x: 25931, y: 8592}
  - {tick: 15951, do: shoot, x: 14801, y: 11290}
  - {tick: 15964, do: shoot, x: 15915, y: 13672}
  - {tick: 15977, do: shoot, x: 17343, y: 10862}
  - {tick: 15990, do: shoot, x: 15642, y: 11361}
  - {tick: 16003, do: shoot, x: 17744, y: 13009}
  - {tick: 16016, do: shoot, x: 15061, y: 10841}
  - {tick: 16029, do: shoot, x: 15320, y: 10263}
  - {tick: 16049, do: shoot, x: 15973, y: 11986}
  - {tick: 16073, do: shoot, x: 16153, y: 13119}
  - {tick: 16109, do: shoot, x: 16812, y: 9980}
  - {tick: 16140, do: shoot, x: 21459, y: 10507}
  - {tick: 16153, do: shoot, x: 22199, y: 11974}
  - {tick: 16169, do: shoot, x: 20724, y: 10626}
  - {tick: 16181, do: play, slot: 2, x: 20724, y: 10626}
  - {tick: 16208, do: shoot, x: 24551, y: 10772}
  - {tick: 16221, do: shoot, x: 22364, y: 9225}
  - {tick: 16241, do: shoot, x: 24750, y: 10212}
  - {tick: 16265, do: shoot, x: 25761, y: 6780}
  - {tick: 16299, do: shoot, x: 23677, y: 11287}
  - {tick: 16313, do: shoot, x: 23062, y: 10983}
  - {tick: 16337, do: shoot, x: 23118, y: 11539}
  - {tick: 16361, do: shoot, x: 20733, y: 13607}
  - {tick: 16385, do: shoot, x: 17749, y: 13281}
  - {tick: 16411, do: shoot, x: 21321, y: 11895}
  - {tick: 16433, do: shoot, x: 17109, y: 9932}
  - {tick: 16457, do: shoot, x: 16579, y: 9129}
  - {tick: 16481, do: shoot, x: 13109, y: 11815}
  - {tick: 16493, do: play, slot: 1, x: 13109, y: 11815}
  - {tick: 16531, do: shoot, x: 8872, y: 14471}
  - {tick: 16544, do: shoot, x: 10064, y: 9463}
  - {tick: 16573, do: shoot, x: 8365, y: 11520}
  - {tick: 16586, do: shoot, x: 7330, y: 8825}
  - {tick: 16620, do: shoot, x: 7665, y: 11839}
  - {tick: 16633, do: shoot, x: 7213, y: 12810}
  - {tick: 16815, do: draft, slot: 2}
  - {tick: 16995, do: draft, slot: 0}
  - {tick: 17416, do: shoot, x: 16034, y: 13666}
  - {tick: 17430, do: play, slot: 0, x: 16034, y: 13666}
  - {tick: 17461, do: shoot, x: 16126, y: 13114}
  - {tick: 17474, do: shoot, x: 17473, y: 13736}
  - {tick: 17501, do: shoot, x: 18301, y: 13323}
  - {tick: 17543, do: shoot, x: 2454, y: 9892}
  - {tick: 17567, do: shoot, x: 3579, y: 10298}
  - {tick: 17602, do: shoot, x: 1870, y: 14313}
  - {tick: 17648, do: shoot, x: 16789, y: 12668}
  - {tick: 17729, do: shoot, x: 15890, y: 13723}
  - {tick: 17763, do: shoot, x: 15921, y: 14721}
  - {tick: 17791, do: shoot, x: 18528, y: 13469}
  - {tick: 17792, do: play, slot: 2, x: 18528, y: 13469}
  - {tick: 17847, do: shoot, x: 25312, y: 15876}
  - {tick: 17886, do: shoot, x: 11310, y: 8343}
  - {tick: 17899, do: shoot, x: 12219, y: 6651}
  - {tick: 17922, do: shoot, x: 10992, y: 6967}
  - {tick: 17935, do: shoot, x: 11205, y: 7658}
  - {tick: 17964, do: shoot, x: 17703, y: 8756}
  - {tick: 18001, do: shoot, x: 18211, y: 15591}
  - {tick: 18096, do: shoot, x: 10757, y: 14392}
  - {tick: 18109, do: shoot, x: 10490, y: 14982}
  - {tick: 18110, do: play, slot: 2, x: 10490, y: 14982}
  - {tick: 18159, do: shoot, x: 19855, y: 12710}
  - {tick: 18197, do: shoot, x: 18605, y: 12921}
  - {tick: 18344, do: shoot, x: 16603, y: 15863}
  - {tick: 18399, do: shoot, x: 18391, y: 16359}
  - {tick: 18482, do: shoot, x: 12924, y: 12868}
  - {tick: 18508, do: shoot, x: 10463, y: 13749}
  - {tick: 18521, do: shoot, x: 10679, y: 13636}
  - {tick: 18534, do: shoot, x: 9634, y: 14605}
  - {tick: 18547, do: shoot, x: 10081, y: 14150}
  - {tick: 18588, do: shoot, x: 27158, y: 14809}
  - {tick: 18601, do: shoot, x: 26856, y: 14210}
  - {tick: 18614, do: shoot, x: 26352, y: 14904}
  - {tick: 18642, do: shoot, x: 22598, y: 15706}
  - {tick: 18668, do: shoot, x: 19013, y: 16046}
  - {tick: 18752, do: shoot, x: 24800, y: 13705}
  - {tick: 18765, do: shoot, x: 25370, y: 14577}
  - {tick: 18787, do: shoot, x: 21670, y: 15045}
  - {tick: 18821, do: shoot, x: 10478, y: 10868}
  - {tick: 18843, do: shoot, x: 16663, y: 7530}
  - {tick: 18855, do: play, slot: 1, x: 16663, y: 7530}
  - {tick: 18921, do: shoot, x: 17199, y: 15996}
  - {tick: 18959, do: shoot, x: 11602, y: 15564}
  - {tick: 19161, do: draft, slot: 2}
  - {tick: 19341, do: draft, slot: 1}
  - {tick: 19691, do: shoot, x: 8967, y: 10407}
  - {tick: 19726, do: shoot, x: 14723, y: 14491}
  - {tick: 19738, do: play, slot: 0, x: 14723, y: 14491}
  - {tick: 19782, do: shoot, x: 10505, y: 9565}
  - {tick: 19834, do: shoot, x: 10649, y: 8558}
  - {tick: 19879, do: shoot, x: 24632, y: 11724}
  - {tick: 19917, do: shoot, x: 17335, y: 15913}
  - {tick: 19961, do: shoot, x: 18913, y: 7413}
  - {tick: 20005, do: shoot, x: 11173, y: 10016}
  - {tick: 20110, do: shoot, x: 23852, y: 13653}
  - {tick: 20111, do: play, slot: 1, x: 23852, y: 13653}
  - {tick: 20145, do: shoot, x: 15727, y: 12865}
  - {tick: 20183, do: shoot, x: 24259, y: 11751}
  - {tick: 20219, do: shoot, x: 18659, y: 11955}
  - {tick: 20247, do: shoot, x: 23190, y: 15933}
  - {tick: 20279, do: shoot, x: 10580, y: 11488}
  - {tick: 20309, do: shoot, x: 15537, y: 15948}
  - {tick: 20361, do: shoot, x: 19038, y: 8330}
  - {tick: 20393, do: shoot, x: 16595, y: 8678}
  - {tick: 20415, do: shoot, x: 20898, y: 11325}
  - {tick: 20456, do: shoot, x: 10579, y: 9261}
  - {tick: 20483, do: shoot, x: 6991, y: 8183}
  - {tick: 20503, do: shoot, x: 10414, y: 7003}
  - {tick: 20504, do: play, slot: 1, x: 10414, y: 7003}
  - {tick: 20531, do: shoot, x: 9037, y: 7480}
  - {tick: 20544, do: shoot, x: 9938, y: 8657}
  - {tick: 20571, do: shoot, x: 15261, y: 16870}
  - {tick: 20584, do: shoot, x: 15210, y: 15779}
  - {tick: 20655, do: shoot, x: 14969, y: 14503}
  - {tick: 20696, do: shoot, x: 19352, y: 14633}
  - {tick: 20725, do: shoot, x: 16279, y: 12809}
  - {tick: 20765, do: shoot, x: 14177, y: 7513}
  - {tick: 20782, do: shoot, x: 16182, y: 9249}
  - {tick: 20795, do: shoot, x: 17898, y: 8821}
  - {tick: 20808, do: shoot, x: 16711, y: 7341}
  - {tick: 20809, do: play, slot: 0, x: 16711, y: 7341}
  - {tick: 20857, do: shoot, x: 12144, y: 7774}
  - {tick: 20885, do: shoot, x: 18540, y: 14890}
  - {tick: 20898, do: shoot, x: 14942, y: 17524}
  - {tick: 20927, do: shoot, x: 14256, y: 14049}
  - {tick: 21080, do: shoot, x: 11354, y: 13749}
  - {tick: 21103, do: shoot, x: 8082, y: 13918}
  - {tick: 21127, do: shoot, x: 8234, y: 15370}
  - {tick: 21154, do: shoot, x: 12334, y: 13921}
  - {tick: 21183, do: shoot, x: 13791, y: 15353}
  - {tick: 21293, do: shoot, x: 10579, y: 8214}
  - {tick: 21428, do: shoot, x: 19041, y: 11670}
  - {tick: 21452, do: shoot, x: 22528, y: 15664}
  - {tick: 21482, do: shoot, x: 20264, y: 12816}
  - {tick: 21516, do: shoot, x: 8603, y: 7681}
  - {tick: 21554, do: shoot, x: 22304, y: 13068}
  - {tick: 21595, do: shoot, x: 7145, y: 7467}
  - {tick: 21618, do: shoot, x: 6717, y: 9128}
  - {tick: 21647, do: shoot, x: 7127, y: 9586}
  - {tick: 21693, do: shoot, x: 17204, y: 7642}
  - {tick: 21731, do: shoot, x: 9681, y: 9749}
  - {tick: 21913, do: draft, slot: 0}
  - {tick: 22093, do: draft, slot: 0}
  - {tick: 22445, do: shoot, x: 23965, y: 11961}
  - {tick: 22462, do: shoot, x: 23315, y: 14059}
  - {tick: 22463, do: play, slot: 4, x: 23315, y: 14059}
  - {tick: 22487, do: shoot, x: 21745, y: 14323}
  - {tick: 22530, do: shoot, x: 12699, y: 13049}
  - {tick: 22577, do: shoot, x: 11439, y: 8595}
  - {tick: 22627, do: shoot, x: 13263, y: 9591}
  - {tick: 22656, do: shoot, x: 12275, y: 8839}
  - {tick: 22742, do: shoot, x: 17721, y: 12076}
  - {tick: 22782, do: shoot, x: 28088, y: 12348}
  - {tick: 22783, do: play, slot: 0, x: 28088, y: 12348}
  - {tick: 22807, do: shoot, x: 27214, y: 13357}
  - {tick: 22836, do: shoot, x: 27144, y: 13970}
  - {tick: 22950, do: shoot, x: 17659, y: 15489}
  - {tick: 22998, do: shoot, x: 14471, y: 15661}
  - {tick: 23084, do: shoot, x: 15914, y: 9815}
  - {tick: 23118, do: shoot, x: 20933, y: 12118}
  - {tick: 23131, do: shoot, x: 17421, y: 11346}
  - {tick: 23144, do: shoot, x: 15039, y: 7939}
  - {tick: 23174, do: play, slot: 0, x: 15039, y: 7939}
  - {tick: 23198, do: shoot, x: 15820, y: 7046}
  - {tick: 23231, do: shoot, x: 14083, y: 9572}
  - {tick: 23253, do: shoot, x: 12674, y: 15404}
  - {tick: 23269, do: shoot, x: 13116, y: 6492}
  - {tick: 23303, do: shoot, x: 12750, y: 9140}
  - {tick: 23381, do: shoot, x: 18473, y: 9734}
  - {tick: 23395, do: shoot, x: 12361, y: 11451}
  - {tick: 23425, do: shoot, x: 18491, y: 14730}
  - {tick: 23438, do: shoot, x: 22560, y: 14040}
  - {tick: 23451, do: shoot, x: 20888, y: 13639}
  - {tick: 23526, do: shoot, x: 10345, y: 16290}
  - {tick: 23561, do: shoot, x: 20071, y: 14975}
  - {tick: 23633, do: shoot, x: 15083, y: 13654}
  - {tick: 23658, do: shoot, x: 10814, y: 14359}
  - {tick: 23659, do: play, slot: 0, x: 10814, y: 14359}
  - {tick: 23703, do: shoot, x: 9007, y: 12977}
  - {tick: 23729, do: shoot, x: 10347, y: 13222}
  - {tick: 23756, do: shoot, x: 16328, y: 9045}
  - {tick: 23780, do: shoot, x: 18122, y: 9840}
  - {tick: 23813, do: shoot, x: 19110, y: 11930}
  - {tick: 23865, do: shoot, x: 10612, y: 13513}
  - {tick: 23898, do: shoot, x: 8200, y: 11105}
  - {tick: 23932, do: shoot, x: 16635, y: 7824}
  - {tick: 24092, do: shoot, x: 17924, y: 16005}
  - {tick: 24274, do: draft, slot: 0}
  - {tick: 24594, do: play, slot: 0, x: 16000, y: 9000}
  - {tick: 24633, do: shoot, x: 21121, y: 16052}
  - {tick: 24646, do: shoot, x: 20218, y: 16172}
  - {tick: 24659, do: shoot, x: 17919, y: 11385}
  - {tick: 24686, do: shoot, x: 18322, y: 12735}
  - {tick: 24699, do: shoot, x: 17940, y: 13875}
  - {tick: 24712, do: shoot, x: 16588, y: 13490}
  - {tick: 24725, do: shoot, x: 16327, y: 12814}
  - {tick: 24738, do: shoot, x: 16534, y: 13971}
  - {tick: 24751, do: shoot, x: 17046, y: 11851}
  - {tick: 24764, do: shoot, x: 16055, y: 13512}
  - {tick: 24777, do: shoot, x: 15920, y: 13603}
  - {tick: 24790, do: shoot, x: 13886, y: 11315}
  - {tick: 24803, do: shoot, x: 17637, y: 11952}
  - {tick: 24816, do: shoot, x: 15984, y: 11251}
  - {tick: 24829, do: shoot, x: 14832, y: 13200}
  - {tick: 24842, do: shoot, x: 17178, y: 11580}
  - {tick: 24861, do: shoot, x: 14307, y: 11609}
  - {tick: 24885, do: shoot, x: 15059, y: 11553}
  - {tick: 24897, do: play, slot: 1, x: 15059, y: 11553}
  - {tick: 24934, do: shoot, x: 12336, y: 15928}
  - {tick: 24976, do: shoot, x: 23454, y: 14376}
  - {tick: 25003, do: shoot, x: 11214, y: 13283}
  - {tick: 25016, do: shoot, x: 11634, y: 13436}
  - {tick: 25029, do: shoot, x: 9614, y: 11547}
  - {tick: 25042, do: shoot, x: 10532, y: 13497}
  - {tick: 25055, do: shoot, x: 7760, y: 9995}
  - {tick: 25077, do: shoot, x: 8098, y: 10495}
  - {tick: 25101, do: shoot, x: 6201, y: 13428}
  - {tick: 25141, do: shoot, x: 17065, y: 12738}
  - {tick: 25154, do: shoot, x: 16246, y: 11799}
  - {tick: 25173, do: shoot, x: 13785, y: 10481}
  - {tick: 25197, do: shoot, x: 11682, y: 12164}
  - {tick: 25209, do: play, slot: 2, x: 11682, y: 12164}
  - {tick: 25242, do: shoot, x: 11005, y: 14327}
  - {tick: 25255, do: shoot, x: 4669, y: 14917}
  - {tick: 25278, do: shoot, x: 9385, y: 14313}
  - {tick: 25293, do: shoot, x: 11243, y: 8115}
  - {tick: 25327, do: shoot, x: 13826, y: 11179}
  - {tick: 25341, do: shoot, x: 16788, y: 13498}
  - {tick: 25365, do: shoot, x: 14455, y: 12027}
  - {tick: 25395, do: shoot, x: 10666, y: 15968}
  - {tick: 25423, do: shoot, x: 22093, y: 13161}
  - {tick: 25441, do: shoot, x: 18316, y: 14540}
  - {tick: 25462, do: shoot, x: 23943, y: 9622}
  - {tick: 25496, do: shoot, x: 29707, y: 15324}
  - {tick: 25511, do: shoot, x: 23294, y: 14542}
  - {tick: 25521, do: play, slot: 0, x: 23294, y: 14542}
  - {tick: 25556, do: shoot, x: 22423, y: 11842}
  - {tick: 25569, do: shoot, x: 28552, y: 14360}
  - {tick: 25592, do: shoot, x: 25280, y: 14115}
  - {tick: 25605, do: shoot, x: 26391, y: 12994}
  - {tick: 25629, do: shoot, x: 25725, y: 13359}
  - {tick: 25653, do: shoot, x: 26377, y: 9990}
  - {tick: 25677, do: shoot, x: 26567, y: 13634}
  - {tick: 25701, do: shoot, x: 23902, y: 12707}
  - {tick: 25735, do: shoot, x: 19721, y: 12622}
  - {tick: 25769, do: shoot, x: 24220, y: 8703}
  - {tick: 25796, do: shoot, x: 24329, y: 7505}
  - {tick: 25832, do: shoot, x: 28347, y: 15878}
  - {tick: 25853, do: shoot, x: 24695, y: 15580}
  - {tick: 25894, do: shoot, x: 17157, y: 9467}
  - {tick: 25933, do: shoot, x: 8330, y: 13181}
  - {tick: 25963, do: shoot, x: 9591, y: 15298}
  - {tick: 25989, do: shoot, x: 8456, y: 16975}
  - {tick: 26088, do: shoot, x: 24634, y: 13900}
  - {tick: 26153, do: shoot, x: 19288, y: 15346}
  - {tick: 26190, do: shoot, x: 18110, y: 9040}
checksums:
  - {tick: 60, hash: "b791a5d8d94411cd"}
  - {tick: 120, hash: "6a0fa2a57a507849"}
  - {tick: 180, hash: "b3955335961f691e"}
  - {tick: 240, hash: "6e75d10460d01d02"}
  - {tick: 300, hash: "9b8921562dd57611"}
  - {tick: 360, hash: "8701849fa0de246c"}
  - {tick: 420, hash: "76eef8922ff0e658"}
  - {tick: 480, hash: "66d0e43a8842451f"}
  - {tick: 540, hash: "1ff3ade7e5d84c3a"}
  - {tick: 600, hash: "6104b593ed0acada"}
  - {tick: 660, hash: "12bc123c2dc6c0ed"}
  - {tick: 720, hash: "b06eba1d2861ff60"}
  - {tick: 780, hash: "b03c8c72f2e2e839"}
  - {tick: 840, hash: "b16aa77fb42bb843"}
  - {tick: 900, hash: "73f72a25232729ca"}
  - {tick: 960, hash: "e760404b715ab918"}
  - {tick: 1020, hash: "1e193cd1cd9832e0"}
  - {tick: 1080, hash: "8f8b35fb336eb0b2"}
  - {tick: 1140, hash: "22745826ae693b92"}
  - {tick: 1200, hash: "693fc08b2a35d9e1"}
  - {tick: 1260, hash: "91e9c51798fd26d7"}
  - {tick: 1320, hash: "601965a68001a110"}
  - {tick: 1380, hash: "9496b5d92aa57aa5"}
  - {tick: 1440, hash: "6f4c70a340eff632"}
  - {tick: 1500, hash: "2b728937e83b2d2d"}
  - {tick: 1560, hash: "a632fbe8cfa0760c"}
  - {tick: 1620, hash: "ecafb1096bafd32e"}
  - {tick: 1680, hash: "27ed7a9519b4eea9"}
  - {tick: 1740, hash: "1759931724d97e9b"}
  - {tick: 1800, hash: "07b2f164c160775d"}
  - {tick: 1860, hash: "4aa647cfda6d1502"}
  - {tick: 1920, hash: "cfbc5f19159f8a32"}
  - {tick: 1980, hash: "a8f210d92dacc3d0"}
  - {tick: 2040, hash: "b96b96fb29373447"}
  - {tick: 2100, hash: "724f55d48701bbdd"}
  - {tick: 2160, hash: "87680c5dbe5e1a45"}
  - {tick: 2220, hash: "13499ec273b9a491"}
  - {tick: 2280, hash: "11203544eb3bf200"}
  - {tick: 2340, hash: "ab528d83537cf880"}
  - {tick: 2400, hash: "daaeb030c4442e1c"}
  - {tick: 2460, hash: "ba05dbda8b84b10e"}
  - {tick: 2520, hash: "c064c584a1bdd5b5"}
  - {tick: 2580, hash: "e2ccc90f89ec9ee5"}
  - {tick: 2640, hash: "aec16e80972ca0b2"}
  - {tick: 2700, hash: "5c4461df6774e585"}
  - {tick: 2760, hash: "23bc9d0580ebe5c8"}
  - {tick: 2820, hash: "043f0af0b966ecad"}
  - {tick: 2880, hash: "f6f6fdd37b4cf64d"}
  - {tick: 2940, hash: "a9125ed790337cb0"}
  - {tick: 3000, hash: "70e2e6b69cb19f4d"}
  - {tick: 3060, hash: "70ead0a9200b08c8"}
  - {tick: 3120, hash: "7b95eb3c08e3f40a"}
  - {tick: 3180, hash: "5cd9d831b87c3fdb"}
  - {tick: 3240, hash: "1bf3119ee1e2f995"}
  - {tick: 3300, hash: "e7aa11ba802ae672"}
  - {tick: 3360, hash: "3ae45c5176914db1"}
  - {tick: 3420, hash: "846983bdf7db2cc4"}
  - {tick: 3480, hash: "c7fb549c31b355ba"}
  - {tick: 3540, hash: "5a279e60b6080812"}
  - {tick: 3600, hash: "3385ba3eb9fa3a5c"}
  - {tick: 3660, hash: "916662bd85225152"}
  - {tick: 3720, hash: "ef7b22586b0ff81f"}
  - {tick: 3780, hash: "329a71e3a8baf69e"}
  - {tick: 3840, hash: "da139201eb9e5792"}
  - {tick: 3900, hash: "1e8202e789ffc90a"}
  - {tick: 3960, hash: "006439b1a04179ef"}
  - {tick: 4020, hash: "5a928ab98f5d8377"}
  - {tick: 4080, hash: "dd3fe29c08336f9d"}
  - {tick: 4140, hash: "3938dd2f512b31af"}
  - {tick: 4200, hash: "2104ba81f49aee3f"}
  - {tick: 4260, hash: "2b7782421c6c3c03"}
  - {tick: 4320, hash: "41e3d7b30b8df945"}
  - {tick: 4380, hash: "35ea618f891be79e"}
  - {tick: 4440, hash: "a61594620b87ae97"}
  - {tick: 4500, hash: "dd2375ef6f9e3a79"}
  - {tick: 4560, hash: "2e1c1f8b22aef4cd"}
  - {tick: 4620, hash: "8a5efe834c6df5df"}
  - {tick: 4680, hash: "c3e773af9f919f6c"}
  - {tick: 4740, hash: "9c7ee755d4806c48"}
  - {tick: 4800, hash: "125ed0ca91f156a9"}
  - {tick: 4860, hash: "d936821105611e4a"}
  - {tick: 4920, hash: "545b3da0142e72f0"}
  - {tick: 4980, hash: "e8293b69f2dea9c1"}
  - {tick: 5040, hash: "dffebef0fff9a539"}
  - {tick: 5100, hash: "6e16df296ee511ba"}
  - {tick: 5160, hash: "1ff4734adc1aeb1d"}
  - {tick: 5220, hash: "bbb0b91f738ffeef"}
  - {tick: 5280, hash: "5c57b02bec9161ac"}
  - {tick: 5340, hash: "9966816577e788bf"}
  - {tick: 5400, hash: "d6d48cdde8f6ecdf"}
  - {tick: 5460, hash: "dc3345956f3c4cb5"}
  - {tick: 5520, hash: "a53129b6033ede40"}
  - {tick: 5580, hash: "63edffc91dabeb13"}
  - {tick: 5640, hash: "8ba4f2c188398dc2"}
  - {tick: 5700, hash: "08d9eab9aad6b15d"}
  - {tick: 5760, hash: "5a409fa1330b37b0"}
  - {tick: 5820, hash: "3a9b7dc035353c4f"}
  - {tick: 5880, hash: "91e328b1d5b2ad6f"}
  - {tick: 5940, hash: "2924b8160282c0e7"}
  - {tick: 6000, hash: "6525532c4eb8ca24"}
  - {tick: 6060, hash: "64c9ebafc47684cd"}
  - {tick: 6120, hash: "0a8d286679d14f40"}
  - {tick: 6180, hash: "6ae93b1c1cc79048"}
  - {tick: 6240, hash: "fccec655fa627cf0"}
  - {tick: 6300, hash: "6977f6503e2f148c"}
  - {tick: 6360, hash: "897b6587a69e8907"}
  - {tick: 6420, hash: "10e013a8f3c67d6f"}
  - {tick: 6480, hash: "44df8e605cfed2b8"}
  - {tick: 6540, hash: "3fbafd27ec302983"}
  - {tick: 6600, hash: "e2cda42665ab9367"}
  - {tick: 6660, hash: "36cf003b9e3d58e1"}
  - {tick: 6720, hash: "cd40b3ca1299688e"}
  - {tick: 6780, hash: "3ee03e9f2918c1ed"}
  - {tick: 6840, hash: "ff4232729e471b4a"}
  - {tick: 6900, hash: "753852e12832a716"}
  - {tick: 6960, hash: "9640ad06444c46b2"}
  - {tick: 7020, hash: "4c95c38887624c71"}
  - {tick: 7080, hash: "0f6f138b3c79fd79"}
  - {tick: 7140, hash: "17d42a7775f88644"}
  - {tick: 7200, hash: "401d8516955ed437"}
  - {tick: 7260, hash: "a0826ad3c38c42d9"}
  - {tick: 7320, hash: "fd0812f13a52ab2b"}
  - {tick: 7380, hash: "66494d1b50e7275f"}
  - {tick: 7440, hash: "942c4cc603d3610f"}
  - {tick: 7500, hash: "ece1d01df1984068"}
  - {tick: 7560, hash: "433eeb1a417b3c64"}
  - {tick: 7620, hash: "6b7867a6f8ee5f2e"}
  - {tick: 7680, hash: "6802a270697d7196"}
  - {tick: 7740, hash: "49f4e5672bb64fd6"}
  - {tick: 7800, hash: "f0d10ebb42cdbe56"}
  - {tick: 7860, hash: "fc95df449977597b"}
  - {tick: 7920, hash: "85f0488c4643ed20"}
  - {tick: 7980, hash: "c188dfa0d168be05"}
  - {tick: 8040, hash: "d2a2b0c5df2f7ac5"}
  - {tick: 8100, hash: "10be72b47bbdd298"}
  - {tick: 8160, hash: "7a51c279b089ca9e"}
  - {tick: 8220, hash: "6582abe573b74519"}
  - {tick: 8280, hash: "693ad161a198d57c"}
  - {tick: 8340, hash: "1551595e7a526260"}
  - {tick: 8400, hash: "6972e288717c0039"}
  - {tick: 8460, hash: "2bf8d77ceae53c69"}
  - {tick: 8520, hash: "5c46c6c7968efabe"}
  - {tick: 8580, hash: "5d2fb0df1b65be61"}
  - {tick: 8640, hash: "6edb12f78c669384"}
  - {tick: 8700, hash: "619f6a9735b82d82"}
  - {tick: 8760, hash: "024b00a425d94bad"}
  - {tick: 8820, hash: "1159ada96ab64bb8"}
  - {tick: 8880, hash: "967dd53a64ceb44d"}
  - {tick: 8940, hash: "026990d1b46ae1a9"}
  - {tick: 9000, hash: "74a88f15c6f9a765"}
  - {tick: 9060, hash: "391260dc6177e9f3"}
  - {tick: 9120, hash: "adb44b83f6a26409"}
  - {tick: 9180, hash: "c28766e9bc259337"}
  - {tick: 9240, hash: "615fc87e75b488d7"}
  - {tick: 9300, hash: "38d6acf8093497f9"}
  - {tick: 9360, hash: "31cd0114aa15523e"}
  - {tick: 9420, hash: "bcc0eaa8d4ed7952"}
  - {tick: 9480, hash: "dbd79a210fa71260"}
  - {tick: 9540, hash: "9a911da4f298bbda"}
  - {tick: 9600, hash: "f8c14bac7a88e657"}
  - {tick: 9660, hash: "ddce847e81007167"}
  - {tick: 9720, hash: "636dd11a275ab017"}
  - {tick: 9780, hash: "cbb1c296130165c6"}
  - {tick: 9840, hash: "c322127fd364beb8"}
  - {tick: 9900, hash: "3ca2b09113cb2ffc"}
  - {tick: 9960, hash: "7f2cf59a846c32af"}
  - {tick: 10020, hash: "01d31ca1c7671a4a"}
  - {tick: 10080, hash: "17bbbb50a265c0f7"}
  - {tick: 10140, hash: "c121819a6ecb9d96"}
  - {tick: 10200, hash: "b25c3ba53c02ca0c"}
  - {tick: 10260, hash: "247cd50567fc5e3d"}
  - {tick: 10320, hash: "545c48953f6fa37c"}
  - {tick: 10380, hash: "19da983f3eca4ce6"}
  - {tick: 10440, hash: "64430cddf8edce16"}
  - {tick: 10500, hash: "530bd797e0e8f348"}
  - {tick: 10560, hash: "cdd530b8d219a885"}
  - {tick: 10620, hash: "0c7761ac0be17a79"}
  - {tick: 10680, hash: "8e5933a2ab2a3922"}
  - {tick: 10740, hash: "26d6962fe86c6f5d"}
  - {tick: 10800, hash: "bf98703cdda660ec"}
  - {tick: 10860, hash: "17385a24f221e9fd"}
  - {tick: 10920, hash: "e6d16a4cade8733e"}
  - {tick: 10980, hash: "ee7d8afee0fade96"}
  - {tick: 11040, hash: "3049668a0de200ad"}
  - {tick: 11100, hash: "92cb7afd7b4f4354"}
  - {tick: 11160, hash: "8a0751d0356ec2ce"}
  - {tick: 11220, hash: "b291e782b0d8c8e1"}
  - {tick: 11280, hash: "0e29dcb59882b64f"}
  - {tick: 11340, hash: "0e637a9129a076e7"}
  - {tick: 11400, hash: "0b2d112b58d53733"}
  - {tick: 11460, hash: "922ade51b79b76ac"}
  - {tick: 11520, hash: "579d094bc5bbb5b6"}
  - {tick: 11580, hash: "110bfe8ad00e9b41"}
  - {tick: 11640, hash: "d98a88c65e93dfa3"}
  - {tick: 11700, hash: "d235b290d4a77788"}
  - {tick: 11760, hash: "5968da982ed9cfd8"}
  - {tick: 11820, hash: "aa46a2750da01b1e"}
  - {tick: 11880, hash: "cc6fd459366ca627"}
  - {tick: 11940, hash: "a8dc1bc1fb41141b"}
  - {tick: 12000, hash: "4fe11af32eeca5cb"}
  - {tick: 12060, hash: "69cc973f00597061"}
  - {tick: 12120, hash: "cb257649cd488c49"}
  - {tick: 12180, hash: "e24e0dd42385f536"}
  - {tick: 12240, hash: "9e4c88fef67013d0"}
  - {tick: 12300, hash: "c51c41c20de41b67"}
  - {tick: 12360, hash: "c2252a4d2cfd0ed7"}
  - {tick: 12420, hash: "98312f0337f847a0"}
  - {tick: 12480, hash: "f70fc786d70c2e31"}
  - {tick: 12540, hash: "f03b57a7dc343dfc"}
  - {tick: 12600, hash: "e521e6a27af74323"}
  - {tick: 12660, hash: "28dc59403d84d866"}
  - {tick: 12720, hash: "8f16bbbd5ac92ef7"}
  - {tick: 12780, hash: "8364a4a859c2bb52"}
  - {tick: 12840, hash: "29d05eb614b476be"}
  - {tick: 12900, hash: "6e2a6465c0c525d9"}
  - {tick: 12960, hash: "a1b5a9a38bdb088e"}
  - {tick: 13020, hash: "68c05e6bca65f865"}
  - {tick: 13080, hash: "b8948a411694ff9f"}
  - {tick: 13140, hash: "6f12dd10b1e2c2fb"}
  - {tick: 13200, hash: "a39acad1cd82be25"}
  - {tick: 13260, hash: "7acac58576d12515"}
  - {tick: 13320, hash: "5fbcfcecbedeb1f2"}
  - {tick: 13380, hash: "20a182b76f4040aa"}
  - {tick: 13440, hash: "fed1ff9bd4f3c71b"}
  - {tick: 13500, hash: "77444c5f8bdf8ccb"}
  - {tick: 13560, hash: "e32ee390498a5172"}
  - {tick: 13620, hash: "d1b378cc8f6a1446"}
  - {tick: 13680, hash: "32b894dd74bd1ffb"}
  - {tick: 13740, hash: "2885359566e95cf7"}
  - {tick: 13800, hash: "26e9cb20a71698b3"}
  - {tick: 13860, hash: "3569e98621ad83b6"}
  - {tick: 13920, hash: "9945e07ea5e8b5dc"}
  - {tick: 13980, hash: "37eacd9ff2a8065f"}
  - {tick: 14040, hash: "fa7942e06d9d2849"}
  - {tick: 14100, hash: "857e207cfc2f992e"}
  - {tick: 14160, hash: "46459f500bc99a9f"}
  - {tick: 14220, hash: "f64dbb3c54505b89"}
  - {tick: 14280, hash: "3688fd3a9227e8df"}
  - {tick: 14340, hash: "5836e8ef94d15b17"}
  - {tick: 14400, hash: "d56b3a855b51eb38"}
  - {tick: 14460, hash: "618e52deab7b050f"}
  - {tick: 14520, hash: "8dc3a3a04839cffb"}
  - {tick: 14580, hash: "1e8b7df839b3051d"}
  - {tick: 14640, hash: "ed0bc23e0bbfea6b"}
  - {tick: 14700, hash: "931994ba4be94683"}
  - {tick: 14760, hash: "8dad85643f0b9429"}
  - {tick: 14820, hash: "f789962ee0049b55"}
  - {tick: 14880, hash: "992b35c7e68f6197"}
  - {tick: 14940, hash: "d14e9205b59c65eb"}
  - {tick: 15000, hash: "98adca7fb90322c4"}
  - {tick: 15060, hash: "71e6cabb80341eab"}
  - {tick: 15120, hash: "6e4d2bc5b7e43aef"}
  - {tick: 15180, hash: "18a22f07ec2493af"}
  - {tick: 15240, hash: "e20643f4fe6ead7e"}
  - {tick: 15300, hash: "89151c974ed421f4"}
  - {tick: 15360, hash: "791a57a76177fddb"}
  - {tick: 15420, hash: "d5ba874e010e5204"}
  - {tick: 15480, hash: "e6d84d5aa036e74e"}
  - {tick: 15540, hash: "10b1005bf8bc3f3c"}
  - {tick: 15600, hash: "d91fa591b2a0bbc5"}
  - {tick: 15660, hash: "f872b1aa0a361f49"}
  - {tick: 15720, hash: "78df82f717fff1d7"}
  - {tick: 15780, hash: "efa60e2a7e417b3a"}
  - {tick: 15840, hash: "33c48d917246e51a"}
  - {tick: 15900, hash: "a32426042f0e2975"}
  - {tick: 15960, hash: "45ec9e23d7369a37"}
  - {tick: 16020, hash: "de1ac4071b23279c"}
  - {tick: 16080, hash: "442f5919094cd9b1"}
  - {tick: 16140, hash: "df4197496687044a"}
  - {tick: 16200, hash: "469ce9245f5e8ab9"}
  - {tick: 16260, hash: "e60ffaf9bebd50c0"}
  - {tick: 16320, hash: "8fbf03d101a92dee"}
  - {tick: 16380, hash: "553bf287c5066a32"}
  - {tick: 16440, hash: "04038ab252504af9"}
  - {tick: 16500, hash: "b0ba273f8abbf5c3"}
  - {tick: 16560, hash: "fac15cbd40655c26"}
  - {tick: 16620, hash: "dea013c7bc0b2673"}
  - {tick: 16680, hash: "e49e1e18abb44a63"}
  - {tick: 16740, hash: "96aff3a1b6dfbc2f"}
  - {tick: 16800, hash: "3954269484d7fd3c"}
  - {tick: 16860, hash: "a661558207500e52"}
  - {tick: 16920, hash: "e0d9454b97a04b45"}
  - {tick: 16980, hash: "b9501ddb310f6233"}
  - {tick: 17040, hash: "eab9b5dd39c76dff"}
  - {tick: 17100, hash: "c2fd37ad300576d9"}
  - {tick: 17160, hash: "16864943dc4bc969"}
  - {tick: 17220, hash: "18185a76217cdece"}
  - {tick: 17280, hash: "af38d243741340f4"}
  - {tick: 17340, hash: "992f576ca8c700fa"}
  - {tick: 17400, hash: "8f07b79760739a9c"}
  - {tick: 17460, hash: "9a518fefde230606"}
  - {tick: 17520, hash: "2768b583960119e1"}
  - {tick: 17580, hash: "0fe335ca5fe259b7"}
  - {tick: 17640, hash: "41740bd6225656d8"}
  - {tick: 17700, hash: "22f684589d5d3377"}
  - {tick: 17760, hash: "db7b5036a3f63100"}
  - {tick: 17820, hash: "86c9b25c58a0aa29"}
  - {tick: 17880, hash: "bfa87b57057db136"}
  - {tick: 17940, hash: "4126267c72cc39a5"}
  - {tick: 18000, hash: "0ede37644c155972"}
  - {tick: 18060, hash: "d80382e80293804c"}
  - {tick: 18120, hash: "3a9ea60f94c7e543"}
  - {tick: 18180, hash: "a5a035bf6954ef85"}
  - {tick: 18240, hash: "6fb2d9ae95dd17ae"}
  - {tick: 18300, hash: "88db3748260bb62a"}
  - {tick: 18360, hash: "8577b03dae46c4d6"}
  - {tick: 18420, hash: "8cec29956a10dd25"}
  - {tick: 18480, hash: "472649ef30eaaea8"}
  - {tick: 18540, hash: "5e50fa5244bce8bf"}
  - {tick: 18600, hash: "0087a543bcd4c264"}
  - {tick: 18660, hash: "fd25516c4ed5f276"}
  - {tick: 18720, hash: "313d51348a6a6386"}
  - {tick: 18780, hash: "8c702e1995d3f98d"}
  - {tick: 18840, hash: "c3b1fce6259a1fac"}
  - {tick: 18900, hash: "fed8a09db22465ce"}
  - {tick: 18960, hash: "24996b7d22914e6c"}
  - {tick: 19020, hash: "a20ef4545df9a328"}
  - {tick: 19080, hash: "8687bbb871b1fbcb"}
  - {tick: 19140, hash: "9fb8e95e937325f2"}
  - {tick: 19200, hash: "b4f884559ad81f11"}
  - {tick: 19260, hash: "c835325b981a4ba4"}
  - {tick: 19320, hash: "d60e5d03b3ad779f"}
  - {tick: 19380, hash: "c29676ccc06afc93"}
  - {tick: 19440, hash: "68a43c59b6d5dc51"}
  - {tick: 19500, hash: "baf6c9b68fcc5946"}
  - {tick: 19560, hash: "a3255c9938ab0789"}
  - {tick: 19620, hash: "3f1d0a9592a62857"}
  - {tick: 19680, hash: "bdf1fe6ef5ba15a7"}
  - {tick: 19740, hash: "2c7c388b49d284e4"}
  - {tick: 19800, hash: "780e265365cae323"}
  - {tick: 19860, hash: "0c7d982f1495bde9"}
  - {tick: 19920, hash: "acfd70b663d9e6c0"}
  - {tick: 19980, hash: "930024dd46605b79"}
  - {tick: 20040, hash: "d87e91c09ee89878"}
  - {tick: 20100, hash: "7db3358c6375ea6e"}
  - {tick: 20160, hash: "64394bb0a5233c55"}
  - {tick: 20220, hash: "c11eaf7201855bc5"}
  - {tick: 20280, hash: "58b5415af4f42321"}
  - {tick: 20340, hash: "b8412f4cc2fff086"}
  - {tick: 20400, hash: "e22ea2ced18f3715"}
  - {tick: 20460, hash: "23a91c09ba39dba3"}
  - {tick: 20520, hash: "737014616f6aacb4"}
  - {tick: 20580, hash: "1317a11910b41428"}
  - {tick: 20640, hash: "25f289665825c96c"}
  - {tick: 20700, hash: "7a8c4c0ab48eb3aa"}
  - {tick: 20760, hash: "7f3bf7869bd94565"}
  - {tick: 20820, hash: "c2b1f06cc8f2651f"}
  - {tick: 20880, hash: "5e15578d8ed2a116"}
  - {tick: 20940, hash: "eb2bc20c399474b1"}
  - {tick: 21000, hash: "a8be6a396000462b"}
  - {tick: 21060, hash: "53f3e8faf29e0f19"}
  - {tick: 21120, hash: "5404c4ffe37f3962"}
  - {tick: 21180, hash: "5d3783043e2e38f7"}
  - {tick: 21240, hash: "cd65ab3b07250814"}
  - {tick: 21300, hash: "2bdc77ebb751ece1"}
  - {tick: 21360, hash: "d5adc7b3526f56b4"}
  - {tick: 21420, hash: "26b3fee5c068b761"}
  - {tick: 21480, hash: "c5da966f2efbb402"}
  - {tick: 21540, hash: "08ae20bc808221be"}
  - {tick: 21600, hash: "7f482bbe2a05a0f8"}
  - {tick: 21660, hash: "f6bb2361bd5ac5bb"}
  - {tick: 21720, hash: "54f837bcf51a0291"}
  - {tick: 21780, hash: "381e1ddfdad441e5"}
  - {tick: 21840, hash: "4342ed33665aa38f"}
  - {tick: 21900, hash: "40c62ceb0c70334c"}
  - {tick: 21960, hash: "bc013c39e4513f7d"}
  - {tick: 22020, hash: "f3aeb43c5eb85c9d"}
  - {tick: 22080, hash: "534c79b3758bfb60"}
  - {tick: 22140, hash: "060a76ca42c370d1"}
  - {tick: 22200, hash: "a93dda24c24c0639"}
  - {tick: 22260, hash: "6bd120f3d6d4c5e2"}
  - {tick: 22320, hash: "8afdb8e18f79dc9d"}
  - {tick: 22380, hash: "9d8eed7491dd71ee"}
  - {tick: 22440, hash: "d2ce0adc7940532b"}
  - {tick: 22500, hash: "5924a2bbe8eded00"}
  - {tick: 22560, hash: "f9978c8261f83736"}
  - {tick: 22620, hash: "639320849ee2240e"}
  - {tick: 22680, hash: "8199cb768d9e39c0"}
  - {tick: 22740, hash: "f3f679d65242d26a"}
  - {tick: 22800, hash: "47e163d975662909"}
  - {tick: 22860, hash: "5e4e56b981fb5b56"}
  - {tick: 22920, hash: "a9e442be4244e86d"}
  - {tick: 22980, hash: "b72ccfbecc893c29"}
  - {tick: 23040, hash: "87dd5d0d7625cea3"}
  - {tick: 23100, hash: "4ee79ad6a365f5a3"}
  - {tick: 23160, hash: "0cff8adeb680c839"}
  - {tick: 23220, hash: "e6c5ad26925d6719"}
  - {tick: 23280, hash: "764b6c95dea0a40a"}
  - {tick: 23340, hash: "9b801a37e9cd3692"}
  - {tick: 23400, hash: "ecfe27af59ac7cc8"}
  - {tick: 23460, hash: "572e44b5454029e8"}
  - {tick: 23520, hash: "4d13843477924dcc"}
  - {tick: 23580, hash: "70455ef6301b6997"}
  - {tick: 23640, hash: "ef8f4db374857514"}
  - {tick: 23700, hash: "94ad1ce7d89b5c1e"}
  - {tick: 23760, hash: "f3f517f930b5cdf7"}
  - {tick: 23820, hash: "af108ea0caf544cf"}
  - {tick: 23880, hash: "f5956553ec4bf89e"}
  - {tick: 23940, hash: "58c3f28777490a55"}
  - {tick: 24000, hash: "e84a6f366ce9c825"}
  - {tick: 24060, hash: "333298a1f08370d3"}
  - {tick: 24120, hash: "8478ad8528ca8da1"}
  - {tick: 24180, hash: "93dd2c908654c1f6"}
  - {tick: 24240, hash: "5adb26daf8120b71"}
  - {tick: 24300, hash: "9b9591cd113ec9c6"}
  - {tick: 24360, hash: "3c91664cb09988e1"}
  - {tick: 24420, hash: "ae580c1cd6e2322e"}
  - {tick: 24480, hash: "a6dce8d8433a33b1"}
  - {tick: 24540, hash: "18f7db462065726a"}
  - {tick: 24600, hash: "ac38990d8d7204cb"}
  - {tick: 24660, hash: "84bcad5c5b1b5c02"}
  - {tick: 24720, hash: "d6ae6ebab7bd77a6"}
  - {tick: 24780, hash: "102f4618c05c7911"}
  - {tick: 24840, hash: "ac15b7192dcfe044"}
  - {tick: 24900, hash: "6204f3e3ced820b4"}
  - {tick: 24960, hash: "8b4bc7f2594af88f"}
  - {tick: 25020, hash: "2bd049a2ee6e77e3"}
  - {tick: 25080, hash: "0090a9cec90ac419"}
  - {tick: 25140, hash: "d6ebfa098ff7272d"}
  - {tick: 25200, hash: "79b3b0c4f258203a"}
  - {tick: 25260, hash: "ac39fb3c4c57723f"}
  - {tick: 25320, hash: "2b426a1479e4a48a"}
  - {tick: 25380, hash: "888e655efdb66e4b"}
  - {tick: 25440, hash: "716619aa9448f068"}
  - {tick: 25500, hash: "89e1212a3c9c345c"}
  - {tick: 25560, hash: "56a2c006eed3bfdd"}
  - {tick: 25620, hash: "55621d0bd21e23e4"}
  - {tick: 25680, hash: "6d5d7595bfdcdd06"}
  - {tick: 25740, hash: "9e34189c60d595a9"}
  - {tick: 25800, hash: "43201dad1cecf644"}
  - {tick: 25860, hash: "18b4c7753ffe0464"}
  - {tick: 25920, hash: "e7ea84d33ff77047"}
  - {tick: 25980, hash: "ddf28cb48edef630"}
  - {tick: 26040, hash: "cd59cb399d0c4c1c"}
  - {tick: 26100, hash: "263838f7528a4082"}
  - {tick: 26160, hash: "647a8bd49b33b479"}
result: {ticks: 26193, outcome: completed, round: 12, score: 32385, hash: "c2d818b87a6c123f"}
