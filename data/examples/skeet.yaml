# Eight stations in a fixed order, singles and doubles, scored out of 25.
# It shows a round's own steps, and anchors that name a piece of script.
name: { en: Skeet, zh: 双向飞碟 }
description:
  en: Twenty-five clays from the high house and the low, and one shell for each.
  zh: 二十五个碟靶从高台和低台飞出，每个只有一发子弹。

world: { gravity: 2.5, backdrop: range, music: none }
sounds: { hit: crack }

counters:
  broken: { max: 25, label: { en: Broken, zh: 命中 } }

disks:
  clay: { image: clay, color: "#ff8a35", size: 2.4, points: 1, tilt: [-8, 8] }

launchers:
  high: { x: 0, y: 0.62, angle: [13, 17] }
  low: { x: 1, y: 0.15, angle: [152, 156] }

# A key that starts with x- is only a place to keep anchors.
x-steps:
  - &pull # `trial` loads the gun. Then comes a wait that you cannot quite learn.
    do: sequence
    steps:
      - { do: trial }
      - { do: wait, seconds: [1, 2] }
  - &clear { do: wait, until: clear }
  - &high { do: sequence, steps: [*pull, { do: launch, from: high }, *clear] }
  - &low { do: sequence, steps: [*pull, { do: launch, from: low }, *clear] }
  - &double
    do: sequence
    steps:
      - { do: say, text: { en: Double!, zh: 双靶！ }, seconds: 1.2 }
      - *pull
      - { do: shells, count: 1 }
      - { do: launch, from: high }
      - { do: launch, from: low }
      - *clear

# A `launch` with no speed takes its round's. The middle stations see the clays cross fastest.
rounds:
  - <<: &station { intro: 1.5, shells: 1, notice: 0.6 }
    title: { en: Under the high house, zh: 高台之下 }
    hint: { en: "The high house, the low house, then both.", zh: 先高台，再低台，最后是双靶。 }
    intro: 2.5
    speed: 11
    steps: [*high, *low, *double]
  - { <<: *station, speed: 12, steps: [*high, *low, *double] }
  - { <<: *station, speed: 14, steps: [*high, *low] }
  - { <<: *station, speed: 15, steps: [*high, *low] }
  - { <<: *station, speed: 14, steps: [*high, *low] }
  - { <<: *station, speed: 13, steps: [*high, *low, *double] }
  - { <<: *station, speed: 12, steps: [*high, *low, *double] }
  - { <<: *station, title: { en: Between the houses, zh: 两台之间 }, speed: 17, steps: [*high, *low, *low] }

rules:
  - { when: hit, steps: [{ do: count, counter: broken, add: 1 }] }
  - when: counter
    if: { counter: broken, min: 25 }
    steps: [{ do: say, text: { en: Twenty-five straight!, zh: 二十五发全中！ } }, { do: win }]
