# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 3
seed: 4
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
  - {tick: 350, do: shoot, x: 17233, y: 14628}
  - {tick: 446, do: shoot, x: 8357, y: 7082}
  - {tick: 538, do: shoot, x: 9747, y: 12543}
  - {tick: 599, do: shoot, x: 22944, y: 9508}
  - {tick: 629, do: shoot, x: 26479, y: 11733}
  - {tick: 831, do: shoot, x: 23523, y: 12126}
  - {tick: 868, do: shoot, x: 18349, y: 12154}
  - {tick: 896, do: shoot, x: 17817, y: 12806}
  - {tick: 918, do: shoot, x: 21717, y: 9430}
  - {tick: 942, do: shoot, x: 21186, y: 8125}
  - {tick: 961, do: shoot, x: 24663, y: 8908}
  - {tick: 990, do: shoot, x: 11724, y: 13845}
  - {tick: 1013, do: shoot, x: 14430, y: 8819}
  - {tick: 1046, do: shoot, x: 9135, y: 8603}
  - {tick: 1072, do: shoot, x: 8564, y: 8433}
  - {tick: 1254, do: draft, slot: 1}
  - {tick: 1434, do: draft, slot: 0}
  - {tick: 1789, do: shoot, x: 8215, y: 11103}
  - {tick: 1814, do: shoot, x: 12136, y: 11578}
  - {tick: 1848, do: shoot, x: 6159, y: 12543}
  - {tick: 1881, do: shoot, x: 20435, y: 13838}
  - {tick: 1919, do: shoot, x: 13105, y: 7366}
  - {tick: 2020, do: shoot, x: 14973, y: 14859}
  - {tick: 2044, do: shoot, x: 14900, y: 14688}
  - {tick: 2072, do: shoot, x: 24499, y: 11375}
  - {tick: 2097, do: shoot, x: 23927, y: 11697}
  - {tick: 2113, do: play, slot: 1, x: 23927, y: 11697}
  - {tick: 2172, do: shoot, x: 14727, y: 8185}
  - {tick: 2203, do: shoot, x: 6932, y: 12844}
  - {tick: 2227, do: shoot, x: 7724, y: 11585}
  - {tick: 2253, do: shoot, x: 15781, y: 9081}
  - {tick: 2278, do: shoot, x: 16396, y: 8640}
  - {tick: 2316, do: shoot, x: 20835, y: 9689}
  - {tick: 2416, do: shoot, x: 4383, y: 14178}
  - {tick: 2465, do: shoot, x: 11885, y: 13569}
  - {tick: 2500, do: shoot, x: 23962, y: 14036}
  - {tick: 2526, do: shoot, x: 17860, y: 13548}
  - {tick: 2614, do: shoot, x: 12259, y: 14314}
  - {tick: 2670, do: shoot, x: 12350, y: 13391}
  - {tick: 2712, do: shoot, x: 19663, y: 11123}
  - {tick: 2738, do: shoot, x: 24231, y: 11491}
  - {tick: 2843, do: shoot, x: 17450, y: 13069}
  - {tick: 2867, do: shoot, x: 17794, y: 12029}
  - {tick: 2896, do: shoot, x: 12332, y: 14808}
  - {tick: 2920, do: shoot, x: 12253, y: 15238}
  - {tick: 2939, do: shoot, x: 10260, y: 12539}
  - {tick: 2969, do: shoot, x: 5626, y: 13775}
  - {tick: 2993, do: shoot, x: 5161, y: 14326}
  - {tick: 3175, do: draft, slot: 2}
  - {tick: 3355, do: draft, slot: 1}
  - {tick: 3705, do: shoot, x: 11930, y: 12506}
  - {tick: 3736, do: shoot, x: 6510, y: 13024}
  - {tick: 3760, do: shoot, x: 5303, y: 12568}
  - {tick: 3792, do: shoot, x: 9828, y: 13342}
  - {tick: 3816, do: shoot, x: 9459, y: 15388}
  - {tick: 3908, do: shoot, x: 17861, y: 10322}
  - {tick: 3945, do: shoot, x: 19737, y: 8219}
  - {tick: 3969, do: shoot, x: 21067, y: 11724}
  - {tick: 3981, do: play, slot: 0, x: 21067, y: 11724}
  - {tick: 4006, do: shoot, x: 19039, y: 12210}
  - {tick: 4034, do: shoot, x: 20492, y: 16148}
  - {tick: 4078, do: shoot, x: 9272, y: 16048}
  - {tick: 4117, do: shoot, x: 20560, y: 10487}
  - {tick: 4130, do: shoot, x: 20319, y: 7920}
  - {tick: 4158, do: shoot, x: 20527, y: 8270}
  - {tick: 4205, do: shoot, x: 15633, y: 15993}
  - {tick: 4218, do: shoot, x: 16330, y: 17703}
  - {tick: 4307, do: shoot, x: 12257, y: 11460}
  - {tick: 4331, do: shoot, x: 13243, y: 12843}
  - {tick: 4375, do: shoot, x: 6710, y: 11291}
  - {tick: 4424, do: shoot, x: 10053, y: 7365}
  - {tick: 4469, do: shoot, x: 15760, y: 16228}
  - {tick: 4507, do: shoot, x: 23519, y: 15474}
  - {tick: 4520, do: shoot, x: 22699, y: 15011}
  - {tick: 4552, do: shoot, x: 25217, y: 7633}
  - {tick: 4565, do: shoot, x: 26036, y: 7616}
  - {tick: 4578, do: shoot, x: 26111, y: 8595}
  - {tick: 4668, do: shoot, x: 27708, y: 12259}
  - {tick: 4750, do: shoot, x: 12703, y: 12100}
  - {tick: 4769, do: shoot, x: 10917, y: 12623}
  - {tick: 4804, do: shoot, x: 11161, y: 15636}
  - {tick: 4834, do: shoot, x: 20840, y: 9220}
  - {tick: 4875, do: shoot, x: 28434, y: 16119}
  - {tick: 4918, do: play, slot: 2, x: 28434, y: 16119}
  - {tick: 4967, do: shoot, x: 19609, y: 8377}
  - {tick: 5013, do: shoot, x: 14421, y: 15672}
  - {tick: 5038, do: shoot, x: 4672, y: 13460}
  - {tick: 5051, do: shoot, x: 6425, y: 11133}
  - {tick: 5081, do: shoot, x: 7671, y: 14760}
  - {tick: 5109, do: shoot, x: 7826, y: 18000}
  - {tick: 5209, do: shoot, x: 17281, y: 13460}
  - {tick: 5239, do: shoot, x: 20533, y: 11675}
  - {tick: 5256, do: shoot, x: 23145, y: 13378}
  - {tick: 5287, do: shoot, x: 14308, y: 15749}
  - {tick: 5469, do: draft, slot: 0}
  - {tick: 5809, do: shoot, x: 13571, y: 16539}
  - {tick: 5810, do: play, slot: 1, x: 13571, y: 16539}
  - {tick: 5862, do: shoot, x: 18683, y: 11150}
  - {tick: 5887, do: shoot, x: 15731, y: 11181}
  - {tick: 5918, do: shoot, x: 16971, y: 14524}
  - {tick: 5931, do: shoot, x: 16184, y: 14883}
  - {tick: 5964, do: shoot, x: 17177, y: 9668}
  - {tick: 5989, do: shoot, x: 15721, y: 12121}
  - {tick: 6002, do: shoot, x: 16764, y: 14218}
  - {tick: 6015, do: shoot, x: 13924, y: 13522}
  - {tick: 6028, do: shoot, x: 16351, y: 13802}
  - {tick: 6041, do: shoot, x: 14676, y: 14309}
  - {tick: 6054, do: shoot, x: 14162, y: 12195}
  - {tick: 6067, do: shoot, x: 15548, y: 12707}
  - {tick: 6080, do: shoot, x: 16583, y: 13299}
  - {tick: 6093, do: shoot, x: 13969, y: 9337}
  - {tick: 6132, do: shoot, x: 19658, y: 9783}
  - {tick: 6169, do: shoot, x: 17969, y: 8504}
  - {tick: 6181, do: play, slot: 1, x: 17969, y: 8504}
  - {tick: 6210, do: shoot, x: 18402, y: 10603}
  - {tick: 6223, do: shoot, x: 16946, y: 11894}
  - {tick: 6236, do: shoot, x: 16851, y: 12325}
  - {tick: 6249, do: shoot, x: 18580, y: 11948}
  - {tick: 6262, do: shoot, x: 18724, y: 12334}
  - {tick: 6275, do: shoot, x: 23126, y: 12048}
  - {tick: 6288, do: shoot, x: 20556, y: 13758}
  - {tick: 6301, do: shoot, x: 21947, y: 12389}
  - {tick: 6314, do: shoot, x: 23750, y: 13052}
  - {tick: 6327, do: shoot, x: 24846, y: 14997}
  - {tick: 6340, do: shoot, x: 25602, y: 14800}
  - {tick: 6362, do: shoot, x: 23173, y: 14094}
  - {tick: 6399, do: shoot, x: 17902, y: 8600}
  - {tick: 6437, do: shoot, x: 17375, y: 15523}
  - {tick: 6450, do: shoot, x: 14572, y: 11832}
  - {tick: 6463, do: shoot, x: 7666, y: 13624}
  - {tick: 6487, do: shoot, x: 9326, y: 9154}
  - {tick: 6510, do: shoot, x: 12293, y: 13466}
  - {tick: 6530, do: shoot, x: 12809, y: 15442}
  - {tick: 6554, do: shoot, x: 12947, y: 10209}
  - {tick: 6586, do: shoot, x: 15900, y: 12916}
  - {tick: 6602, do: shoot, x: 13563, y: 12935}
  - {tick: 6626, do: shoot, x: 17280, y: 9487}
  - {tick: 6650, do: shoot, x: 14393, y: 9791}
  - {tick: 6677, do: shoot, x: 14463, y: 11287}
  - {tick: 6698, do: shoot, x: 16091, y: 14452}
  - {tick: 6739, do: shoot, x: 15310, y: 10715}
  - {tick: 6769, do: shoot, x: 23172, y: 8864}
  - {tick: 6792, do: shoot, x: 23048, y: 7855}
  - {tick: 6831, do: shoot, x: 24545, y: 15360}
  - {tick: 6867, do: shoot, x: 22681, y: 11130}
  - {tick: 6883, do: shoot, x: 13913, y: 11053}
  - {tick: 6914, do: shoot, x: 21042, y: 12617}
  - {tick: 6927, do: shoot, x: 24242, y: 11579}
  - {tick: 6940, do: shoot, x: 25749, y: 10754}
  - {tick: 6964, do: shoot, x: 23726, y: 13132}
  - {tick: 6977, do: shoot, x: 24786, y: 12812}
  - {tick: 6990, do: shoot, x: 24716, y: 12715}
  - {tick: 7010, do: shoot, x: 25675, y: 12556}
  - {tick: 7034, do: shoot, x: 25190, y: 10055}
  - {tick: 7072, do: shoot, x: 20375, y: 9331}
  - {tick: 7120, do: shoot, x: 8145, y: 15619}
  - {tick: 7176, do: shoot, x: 28353, y: 16399}
  - {tick: 7206, do: shoot, x: 9553, y: 14253}
  - {tick: 7219, do: shoot, x: 10502, y: 13909}
  - {tick: 7232, do: shoot, x: 12019, y: 10585}
  - {tick: 7260, do: shoot, x: 12907, y: 14095}
  - {tick: 7442, do: draft, slot: 1}
  - {tick: 7622, do: draft, slot: 0}
  - {tick: 7975, do: shoot, x: 14998, y: 15364}
  - {tick: 8021, do: shoot, x: 6846, y: 11820}
  - {tick: 8063, do: shoot, x: 13988, y: 12803}
  - {tick: 8098, do: shoot, x: 12344, y: 6841}
  - {tick: 8111, do: play, slot: 3, x: 12344, y: 6841}
  - {tick: 8164, do: shoot, x: 14805, y: 15832}
  - {tick: 8206, do: shoot, x: 27449, y: 10252}
  - {tick: 8246, do: shoot, x: 15242, y: 5982}
  - {tick: 8343, do: shoot, x: 21514, y: 11755}
  - {tick: 8356, do: shoot, x: 19900, y: 10146}
  - {tick: 8369, do: shoot, x: 17163, y: 9289}
  - {tick: 8403, do: shoot, x: 18787, y: 10418}
  - {tick: 8427, do: shoot, x: 14658, y: 9738}
  - {tick: 8440, do: shoot, x: 12581, y: 9080}
  - {tick: 8453, do: shoot, x: 10505, y: 8721}
  - {tick: 8504, do: shoot, x: 15051, y: 16147}
  - {tick: 8597, do: shoot, x: 12519, y: 11974}
  - {tick: 8610, do: shoot, x: 11721, y: 12765}
  - {tick: 8623, do: shoot, x: 10716, y: 11914}
  - {tick: 8667, do: shoot, x: 12354, y: 13900}
  - {tick: 8696, do: shoot, x: 10566, y: 13130}
  - {tick: 8721, do: shoot, x: 10434, y: 9923}
  - {tick: 8756, do: shoot, x: 13533, y: 10171}
  - {tick: 8795, do: shoot, x: 12448, y: 9648}
  - {tick: 8963, do: shoot, x: 23935, y: 14560}
  - {tick: 8980, do: play, slot: 0, x: 23935, y: 14560}
checksums:
  - {tick: 60, hash: "2d6684b869fc5ec3"}
  - {tick: 120, hash: "54a1f9f4cb4004a9"}
  - {tick: 180, hash: "30eb8341c713b890"}
  - {tick: 240, hash: "70bf33e1e0dcd17a"}
  - {tick: 300, hash: "d06909f90fb4b057"}
  - {tick: 360, hash: "25f4e397c009e895"}
  - {tick: 420, hash: "114d8285b40653f4"}
  - {tick: 480, hash: "bd1783298441bead"}
  - {tick: 540, hash: "41f2e7c78111ad25"}
  - {tick: 600, hash: "09626c0a2cc1a885"}
  - {tick: 660, hash: "70e3b4f8f84801dd"}
  - {tick: 720, hash: "e76963c636f09ebd"}
  - {tick: 780, hash: "be6d01bef333ff5f"}
  - {tick: 840, hash: "fd7bf8e79d7248e2"}
  - {tick: 900, hash: "952b35eb6a650d52"}
  - {tick: 960, hash: "8637553128c1a93f"}
  - {tick: 1020, hash: "933ee07b91e526c8"}
  - {tick: 1080, hash: "72a08685a3954c48"}
  - {tick: 1140, hash: "e2c262b126612717"}
  - {tick: 1200, hash: "77d9bbdc5380f30f"}
  - {tick: 1260, hash: "850895e5db8c8788"}
  - {tick: 1320, hash: "dc143e75b957dcb6"}
  - {tick: 1380, hash: "c7c5a85712edbe8c"}
  - {tick: 1440, hash: "b7934dc3149028e2"}
  - {tick: 1500, hash: "0c4f231c01ecdab0"}
  - {tick: 1560, hash: "479f377b6ec4ce34"}
  - {tick: 1620, hash: "2d0a542f87d9f900"}
  - {tick: 1680, hash: "5e1a022ba3e01a1d"}
  - {tick: 1740, hash: "266b67331fdbe1df"}
  - {tick: 1800, hash: "90799ae03a30f8ee"}
  - {tick: 1860, hash: "75c3c604f2694430"}
  - {tick: 1920, hash: "48f7775d4fa47857"}
  - {tick: 1980, hash: "958fef24681c4ba8"}
  - {tick: 2040, hash: "50fdf4740e55b23f"}
  - {tick: 2100, hash: "5de4d0773055a63e"}
  - {tick: 2160, hash: "138b70a9f0852bbe"}
  - {tick: 2220, hash: "2421bc0806cd1f78"}
  - {tick: 2280, hash: "b21a48d14a82f9ef"}
  - {tick: 2340, hash: "c1a6f47218b68b0e"}
  - {tick: 2400, hash: "ec39603fe3a0cbbf"}
  - {tick: 2460, hash: "8d0c76b1a0f7e507"}
  - {tick: 2520, hash: "6332300428915bb9"}
  - {tick: 2580, hash: "c442c96fc9dfd0cc"}
  - {tick: 2640, hash: "72d099ea16745a15"}
  - {tick: 2700, hash: "99f80a2e3343d571"}
  - {tick: 2760, hash: "298c396c1df3a0a2"}
  - {tick: 2820, hash: "1a947fafdd1c4ea3"}
  - {tick: 2880, hash: "36dde88571395b60"}
  - {tick: 2940, hash: "3e83f48dd7c38d37"}
  - {tick: 3000, hash: "2b7c504f55c4b059"}
  - {tick: 3060, hash: "ec4936722c0b3a2e"}
  - {tick: 3120, hash: "5b00ed411132fa5a"}
  - {tick: 3180, hash: "fccf34f0c49c3c04"}
  - {tick: 3240, hash: "9d470885c7cf1b28"}
  - {tick: 3300, hash: "9b78b832e2e09b7a"}
  - {tick: 3360, hash: "5853aa9d35d96622"}
  - {tick: 3420, hash: "627ec42f0225ff4f"}
  - {tick: 3480, hash: "e97c902037d06be9"}
  - {tick: 3540, hash: "db2d680006aafbb5"}
  - {tick: 3600, hash: "360ac30a930b91c3"}
  - {tick: 3660, hash: "4966e7c5f5b7445b"}
  - {tick: 3720, hash: "aabed97dbf46dc4c"}
  - {tick: 3780, hash: "970d16e98843705e"}
  - {tick: 3840, hash: "0be5e050d9ddec38"}
  - {tick: 3900, hash: "29e85a8ab4cab273"}
  - {tick: 3960, hash: "1a3a11cd7047ae29"}
  - {tick: 4020, hash: "ea5ac0f715f2b4c9"}
  - {tick: 4080, hash: "5fc32870f74fc40a"}
  - {tick: 4140, hash: "6fe4490e03c7418a"}
  - {tick: 4200, hash: "7859f5c6cd19244c"}
  - {tick: 4260, hash: "aace9e396141ca40"}
  - {tick: 4320, hash: "b5b5b71c52556923"}
  - {tick: 4380, hash: "fc106c54d4e84e85"}
  - {tick: 4440, hash: "f7ea55675b9e4dcf"}
  - {tick: 4500, hash: "14f4cf6b7d19b370"}
  - {tick: 4560, hash: "80e0abe9f779a32b"}
  - {tick: 4620, hash: "5b353ddc91bf7ea1"}
  - {tick: 4680, hash: "c25cbc8f116a94f2"}
  - {tick: 4740, hash: "14bc0a621625a8ab"}
  - {tick: 4800, hash: "d5eff1326e812a96"}
  - {tick: 4860, hash: "2ff471f88c674304"}
  - {tick: 4920, hash: "88aed60dc7c6a6dc"}
  - {tick: 4980, hash: "adaee5789c0c6ae3"}
  - {tick: 5040, hash: "902e2fbd6456d462"}
  - {tick: 5100, hash: "05baf16430a7ad18"}
  - {tick: 5160, hash: "900b610e5b22c93f"}
  - {tick: 5220, hash: "b6a8c54040802069"}
  - {tick: 5280, hash: "3b1c209b1a662079"}
  - {tick: 5340, hash: "88a220db0710078e"}
  - {tick: 5400, hash: "46fd20007dff8991"}
  - {tick: 5460, hash: "08872d323076e605"}
  - {tick: 5520, hash: "4725fe84100afa58"}
  - {tick: 5580, hash: "5b66be79879355d3"}
  - {tick: 5640, hash: "b1a21b2683950694"}
  - {tick: 5700, hash: "d6e67d8851db7286"}
  - {tick: 5760, hash: "db0fa907ffdb620d"}
  - {tick: 5820, hash: "d5e347508a9896c6"}
  - {tick: 5880, hash: "92984a3c20b63450"}
  - {tick: 5940, hash: "a97074dbc25de882"}
  - {tick: 6000, hash: "c2c795a6db01fa5a"}
  - {tick: 6060, hash: "5bfb3f49b62d1e11"}
  - {tick: 6120, hash: "9e338f89be7046a5"}
  - {tick: 6180, hash: "b396649c421b6160"}
  - {tick: 6240, hash: "a5bd6bbce908f615"}
  - {tick: 6300, hash: "f1831760e0498d75"}
  - {tick: 6360, hash: "f18eaebfe77bbf58"}
  - {tick: 6420, hash: "4fce834c9bb7507f"}
  - {tick: 6480, hash: "3570e92bb811e7a5"}
  - {tick: 6540, hash: "20ed4938d8fdc6ad"}
  - {tick: 6600, hash: "b57a533a7a641626"}
  - {tick: 6660, hash: "3e58f5404aaf50c2"}
  - {tick: 6720, hash: "3b7e6edede402969"}
  - {tick: 6780, hash: "412c182cb08deaa1"}
  - {tick: 6840, hash: "cde233cb085f7a51"}
  - {tick: 6900, hash: "859bdb68b4ee46b6"}
  - {tick: 6960, hash: "28b123332ef253c1"}
  - {tick: 7020, hash: "76e876ca994e2a07"}
  - {tick: 7080, hash: "0ce7c2fe4597a265"}
  - {tick: 7140, hash: "d9d38bd0d88e773b"}
  - {tick: 7200, hash: "26ea37a518f78512"}
  - {tick: 7260, hash: "471b1806447135cd"}
  - {tick: 7320, hash: "7736a449c6910118"}
  - {tick: 7380, hash: "15ed1731f56baeec"}
  - {tick: 7440, hash: "964b9f604355767f"}
  - {tick: 7500, hash: "1466238f19ea38f4"}
  - {tick: 7560, hash: "355a992297baf6b6"}
  - {tick: 7620, hash: "083c76f0d5b86b4c"}
  - {tick: 7680, hash: "66d552925a291315"}
  - {tick: 7740, hash: "06e5de2dd9802526"}
  - {tick: 7800, hash: "26bcbdc905c99a47"}
  - {tick: 7860, hash: "2e505c69c5ba6b73"}
  - {tick: 7920, hash: "c79a75d43e677025"}
  - {tick: 7980, hash: "becfafe9755bf601"}
  - {tick: 8040, hash: "c92b95fd3e0702af"}
  - {tick: 8100, hash: "2f261f61d08e5404"}
  - {tick: 8160, hash: "3b404380b67fd55b"}
  - {tick: 8220, hash: "e1a806d6e0042e46"}
  - {tick: 8280, hash: "dd666a7c62de99cd"}
  - {tick: 8340, hash: "4042ff5cbeb9d6ad"}
  - {tick: 8400, hash: "e7d866cc206c4545"}
  - {tick: 8460, hash: "2dc855dc8bc556a3"}
  - {tick: 8520, hash: "1d0b9e780177cf3b"}
  - {tick: 8580, hash: "c9ceff2c00e18100"}
  - {tick: 8640, hash: "5d2bcf6de487e5b3"}
  - {tick: 8700, hash: "0e8e5b53c0e5035b"}
  - {tick: 8760, hash: "92b5402ad4978979"}
  - {tick: 8820, hash: "c9e1465768c65617"}
  - {tick: 8880, hash: "eeeb58c664c92b90"}
  - {tick: 8940, hash: "8442591e6f5b9b66"}
  - {tick: 9000, hash: "71a5faef8b0ba067"}
result: {ticks: 9000, outcome: unfinished, round: 5, score: 6650, hash: "71a5faef8b0ba067"}
