# Waves curve in, line up and dive. Then comes a queen, with two phases.
# It shows `via`, `gap`, disks that launch disks, and a boss.
name: { en: Formation, zh: 蜂群编队 }
description:
  en: Wasps curve in, line up and dive at the Earth. Outlast them, and face their queen.
  zh: 蜂群盘旋而入，列队后向地球俯冲。撑过去，再迎战蜂后。

world: { gravity: 0, backdrop: orbit, music: alert }
sounds: { shot: zap, hit: pop }

counters:
  shields: { start: 5, min: 0, label: { en: Earth, zh: 地球 }, icon: shield }

disks:
  wasp:
    <<: &wasp { image: wasp, color: "#ffd24d", size: 2.3, points: 20, bounce: 0.1 }
    flight:
      - { do: move, via: [[0.12, 0.4], [0.3, 0.24], [0.48, 0.36]], x: 0.5, y: 0.58, gap: -3.2, seconds: 2.2 }
      - &attack
        do: sequence
        steps:
          - { do: move, seconds: [0.5, 3.5] } # It hovers in line,
          - { do: move, dy: 0.8, seconds: 0.5, ease: out } # rears up as a warning,
          - { do: move, dx: [-5, 5], y: -0.2, seconds: 1.8, ease: in } # and dives.
  hornet:
    <<: *wasp
    image: hornet
    color: "#6be6ff"
    points: 50
    armour: 1
    flight:
      - { do: move, via: [[0.92, 0.72], [0.82, 0.88], [0.74, 0.86]], x: 0.5, y: 0.76, gap: 3.6, seconds: 2 }
      - { do: move, seconds: 1.5 }
      - *attack
  drone:
    <<: *wasp
    size: 1.8
    flight:
      - { do: wait, seconds: 0.7 }
      - { do: steer, angle: 270, speed: 4, seconds: 1 }

  queen:
    <<: &queen { size: 6.5, points: 1000, bounce: 0.1, lifetime: 60 }
    image: queen
    color: "#d583ff"
    armour: 20
    flight:
      - { do: move, x: 0.5, y: 0.7, seconds: 2, ease: out }
      - do: repeat
        steps:
          - { do: launch, disk: drone, count: 2, angle: 270, spread: 140, speed: 6 }
          - { do: move, x: [0.25, 0.75], seconds: 3, ease: smooth }
    rules:
      - when: dented
        nth: 20 # Her last layer of armour.
        steps: [{ do: say, text: { en: The queen is angry!, zh: 蜂后发怒了！ } }, { do: become, disk: angry-queen }]
  angry-queen:
    <<: *queen
    image: queen-angry
    color: "#ff6257"
    size: 5.5
    armour: 20
    flight:
      - do: repeat
        steps:
          - { do: launch, disk: drone, count: 3, angle: 270, spread: 150, speed: 6 }
          - { do: repeat, times: 3, steps: [{ do: move, x: [0.25, 0.75], y: [0.6, 0.8], seconds: 1.3, ease: smooth }] }
    rules:
      - { when: hit, steps: [{ do: say, text: { en: The queen has fallen!, zh: 蜂后被击落了！ } }, { do: win }] }

launchers:
  left: { x: 0, y: 0.75, angle: 0 }
  right: { x: 1, y: 0.6, angle: 180 }
  top: { x: 0.5, y: 1, angle: 270 }

x-waves:
  - &wasps { do: launch, disk: wasp, from: left, count: [5, 7], stagger: 0.3 }
  - &hornets { do: launch, disk: hornet, from: right, count: [3, 4], stagger: 0.3 }
  - &clear { do: wait, until: clear }

rounds:
  - <<: &round { intro: 2, notice: 0.8, shells: 8, reload: 0.35 }
    title: { en: Scouts, zh: 先锋 }
    hint: { en: Each one that gets past you stings the Earth., zh: 每漏过一只，地球就受损一次。 }
    steps: [{ do: repeat, times: 4, steps: [*wasps, *clear] }]
  - <<: *round
    title: { en: Hornets, zh: 大黄蜂 }
    hint: { en: The blue ones take two hits., zh: 蓝色的要打两下。 }
    steps: [{ do: repeat, times: 3, steps: [*hornets, *clear, *wasps, *clear] }]
  - <<: *round
    title: { en: The swarm, zh: 倾巢而出 }
    steps: [{ do: repeat, times: 3, steps: [*wasps, { do: wait, seconds: 2.5 }, *hornets, *clear] }]
  - <<: *round
    title: { en: The queen, zh: 蜂后 }
    steps: [{ do: launch, disk: queen, from: top }]

rules:
  - { when: escaped, steps: [{ do: count, counter: shields, add: -1 }, { do: sound, name: penalty }] }
  - { when: escaped, of: [queen, angry-queen], steps: [{ do: count, counter: shields, set: 0 }] }
  - { when: round, if: { counter: shields, max: 4 }, steps: [{ do: count, counter: shields, add: 1 }] }
  - when: counter
    if: { counter: shields, max: 0 }
    steps: [{ do: say, text: { en: The Earth has fallen., zh: 地球失守了。 } }, { do: lose }]

scoring: { streak: { every: 10, max: 4 }, perfect: 300 }
