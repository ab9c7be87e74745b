# The course's usual assignment: ten trials a round, a zig-zag disk, and a loss after five escapes.
# It shows the least that a game needs: one flight, one counter and two rules.
name: { en: Homework, zh: 课程作业 }
description:
  en: The usual assignment. Ten trials a round, faster each time, until five get away.
  zh: 最常见的打飞碟作业。每轮十波，越来越快，漏掉五个就算输。

world: { gravity: 2, backdrop: campus }

counters:
  escapes: { max: 5, label: { en: Escaped, zh: 漏掉 } }

disks:
  blue: { image: disc-one, color: "#4fb0ff", size: 2.8, points: 1 }
  green: { image: disc-two, color: "#5fe08f", size: 2.3, points: 2, speed: 1.15 }
  red:
    image: disc-zigzag
    color: "#ff6257"
    size: 2.3
    points: 3
    gravity: 0
    flight:
      - do: repeat
        steps:
          - { do: wait, seconds: 0.45 }
          - { do: steer, turn: -60 } # `turn` counts from the way that it is going,
          - { do: wait, seconds: 0.45 }
          - { do: steer, turn: 60 } # so this undoes it.

launchers:
  left: { x: 0, y: [0.3, 0.55], angle: [18, 28] }
  # The same turns bend a disk that flies to the left upwards, so this one starts lower.
  right: { x: 1, y: [0.15, 0.3], angle: [168, 180] }

rounds:
  - { <<: &round { intro: 1.5, trials: 10, delay: 0.8 }, speed: [10, 11], disks: { blue: 3, green: 1 } }
  - <<: *round
    title: { en: Zig-zag, zh: 之字飞碟 }
    hint: { en: The red one swerves., zh: 红色飞碟会拐弯。 }
    count: [1, 2]
    speed: [11, 12]
  - { <<: *round, count: 2, stagger: 0.3, speed: [12, 14] }
  - { <<: *round, count: [2, 3], stagger: 0.3, speed: [14, 16] }
  - { <<: *round, count: 3, stagger: 0.3, speed: [16, 18], disks: { blue: 1, green: 2, red: 2 } }

rules:
  - { when: escaped, steps: [{ do: count, counter: escapes, add: 1 }] }
  - when: counter
    if: { counter: escapes, min: 5 }
    steps: [{ do: say, text: { en: Five got away., zh: 漏掉了五个。 } }, { do: lose }]
