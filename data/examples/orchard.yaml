# Tossed fruit, three lives, and a bomb that ends the game.
# It shows counters, `choose`, and rules that end a game.
name: { en: Orchard, zh: 果园 }
description:
  en: Burst the fruit before it falls. Three drops end the harvest, and so does one bomb.
  zh: 在水果落地前打中它。漏掉三个，或打中一颗炸弹，游戏就结束。

world: { gravity: 7, backdrop: grove, music: picnic }
sounds: { hit: squish }

counters:
  lives: { start: 3, min: 0, max: 3, label: { en: Lives, zh: 生命 }, icon: heart }

disks:
  apple: { <<: &fruit { shape: ball, spin: [-90, 90], bounce: 0.3 }, image: apple, color: "#ff6257", size: 2.2, points: 10 }
  orange: { <<: *fruit, image: orange, color: "#ffa23e", size: 1.9, points: 20 }
  melon: { <<: *fruit, image: melon, color: "#5fd06f", size: 3, points: 10, split: { into: slice, count: 3 } }
  slice: { <<: *fruit, image: melon-slice, color: "#ff5d6c", size: 1.8, points: 30 }
  # `friendly` means that it is not to be shot, so the bots keep away from it.
  bomb: { <<: *fruit, image: bomb, color: "#ff3b3b", size: 2.3, points: 0, friendly: true }

launchers:
  left: { x: [0.15, 0.45], y: 0, angle: [80, 90] }
  right: { x: [0.55, 0.85], y: 0, angle: [90, 100] }

x-tosses:
  - &one { do: launch, disk: [apple, orange] }
  - &run { do: launch, disk: [apple, orange], count: [2, 3], stagger: 0.5 }
  - &melon { do: launch, disk: melon }
  - &trap { do: together, steps: [{ do: launch, disk: bomb }, *run] }
  - &shower { do: launch, disk: { apple: 3, orange: 3, bomb: 1 }, count: [4, 6], stagger: 0.4 }
  - &rest { do: sequence, steps: [{ do: wait, until: clear }, { do: wait, seconds: 0.3 }] }

# Each round tosses until its `seconds` are over.
rounds:
  - <<: &round { intro: 2, speed: [13, 15], notice: 0.4, seconds: 28 }
    title: { en: Windfall, zh: 落果 }
    hint: { en: Do not let them drop., zh: 别让水果落地。 }
    seconds: 20
    steps: [{ do: repeat, steps: [{ do: choose, steps: [*one, *run, *melon] }, *rest] }]
  - <<: *round
    title: { en: Bad apples, zh: 混入炸弹 }
    hint: { en: Let the bombs fall., zh: 让炸弹自己落下。 }
    steps: [{ do: repeat, steps: [{ do: choose, weights: [2, 1, 2], steps: [*run, *melon, *trap] }, *rest] }]
  - <<: *round
    title: { en: Harvest, zh: 丰收 }
    steps: [{ do: repeat, steps: [{ do: choose, steps: [*melon, *trap, *shower] }, *rest] }]
  - <<: *round
    title: { en: Storm, zh: 暴风 }
    steps: [{ do: repeat, steps: [{ do: choose, weights: [1, 2], steps: [*trap, *shower] }, { do: wait, seconds: 2.3 }] }]

rules:
  - when: escaped
    of: [apple, orange, melon] # A slice is a bonus, and may fall.
    steps: [{ do: count, counter: lives, add: -1 }, { do: sound, name: penalty }]
  - when: hit
    of: [apple, orange, melon]
    if: { counter: lives, max: 2 }
    every: 25
    steps: [{ do: count, counter: lives, add: 1 }, { do: say, text: { en: A life back!, zh: 恢复一条命！ } }]
  - when: counter
    if: { counter: lives, max: 0 }
    steps: [{ do: say, text: { en: Too much fruit fell., zh: 落地的水果太多了。 } }, { do: lose }]
  - { when: hit, of: bomb, steps: [{ do: say, text: { en: That was a bomb!, zh: 那是炸弹！ } }, { do: lose }] }

scoring: { streak: { every: 8, max: 4 } }
