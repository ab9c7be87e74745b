# The game of lesson 13. 第 13 课的游戏。
name: { en: Moth, zh: 飞蛾 }
world: { gravity: 0 }
disks:
  moth:
    image: wasp
    size: 3
    flight:
      - do: repeat
        times: 2
        steps:
          - { do: wait, seconds: 0.75 }
          - { do: steer, turn: 90 }
launchers:
  middle: { x: 0.3, y: 0.25, angle: 0 }
rounds:
  - { speed: 12, delay: 0 }
