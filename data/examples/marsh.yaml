# Birds dart about, and flee when their time or your shells run out.
# It shows a flight, a disk's own rules, and `become`.
name: { en: Marsh, zh: 沼泽猎鸭 }
description:
  en: Ducks dart out of the reeds. Three shells a flush, and spare the white egret.
  zh: 野鸭从芦苇丛中窜出。每波只有三发子弹，别伤到白鹭。

world: { gravity: 0, backdrop: reeds, music: ripple }
sounds: { hit: quack }
grace: 0 # The quota counts from the first round.

disks:
  mallard:
    <<: &mallard { image: mallard, color: "#4fe08f", size: 2.8, points: 50 }
    flight:
      - do: repeat # With no `times`, for ever.
        steps:
          - { do: move, x: [0.1, 0.9], y: [0.35, 0.8], speed: [7, 10] }
    rules:
      - { when: start, steps: [{ do: wait, seconds: 4.5 }, { do: become, disk: mallard-fleeing }] }
      - { when: empty, steps: [{ do: become, disk: mallard-fleeing }] }
  mallard-fleeing:
    <<: *mallard
    flight: &flee
      - { do: steer, angle: [70, 110], speed: 16, seconds: 0.4 }

  teal:
    <<: &teal { image: teal, color: "#e08a55", size: 2.2, points: 100 }
    flight:
      - do: repeat
        steps:
          - { do: move, x: [0.1, 0.9], y: [0.35, 0.8], speed: [10, 13], ease: smooth }
          - { do: move, seconds: [0.1, 0.3] } # With nowhere to go, it hovers: now is the moment.
    rules:
      - { when: start, steps: [{ do: wait, seconds: 4 }, { do: become, disk: teal-fleeing }] }
      - { when: empty, steps: [{ do: become, disk: teal-fleeing }] }
  teal-fleeing: { <<: *teal, flight: *flee }

  egret:
    image: egret
    size: 3.4
    points: 200
    friendly: true
    lifetime: 6
    flight:
      - { do: move, x: [0.3, 0.7], y: [0.5, 0.6], seconds: 2, ease: out }
      - { do: steer, angle: [60, 120], speed: 9, seconds: 1 }

launchers:
  reeds: { x: [0.15, 0.85], y: 0, angle: 90 }

rounds:
  - <<: &round { intro: 2, speed: 5, shells: 3, delay: 0.9, stagger: 0.3 }
    title: { en: First light, zh: 拂晓 }
    hint: { en: It flees when your shells are spent., zh: 子弹打光，野鸭就会飞走。 }
    trials: 8
    disks: [mallard]
    quota: 5
  - { <<: *round, title: { en: Pairs, zh: 成双 }, trials: 7, count: 2, disks: [mallard], quota: 8 }
  - { <<: *round, title: { en: Teal, zh: 绿翅鸭 }, trials: 8, disks: [teal], quota: 5 }
  - <<: *round
    title: { en: The egret, zh: 白鹭 }
    hint: { en: The white bird is protected., zh: 白色的鸟是保护动物。 }
    trials: 7
    count: 3
    lead: [egret]
    disks: [mallard, teal]
    quota: 9
  - { <<: *round, title: { en: Last light, zh: 日暮 }, trials: 8, count: 2, disks: [teal], quota: 11 }

scoring: { streak: { every: 4, max: 3 }, perfect: 500 }
