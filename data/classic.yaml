# The version that game programming courses set as an exercise: no gravity, no bonuses, no losing.
format: 1
name: { en: Classic, zh: 经典 }
description:
  en: The course exercise. Five volleys of ten from the four corners, and nothing to lose.
  zh: 课程作业的经典版本。五轮飞碟从四角飞出，每轮十个，不会失败。

world: { gravity: 0 }

# The more points, the faster.
disks:
  blue: { color: blue, size: 2.0, points: 1, speed: 0.96, tilt: [20, 40] }
  green: { color: green, size: 1.8, points: 2, speed: 1, tilt: [20, 40] }
  red: { color: red, size: 1.5, points: 3, speed: 1.04, tilt: [20, 40] }

# With all the factors, round 1 dives at 9 to 10 m/s and climbs at 5 to 9.
launchers:
  top-left: { x: [0, 0.1], y: 1, angle: [-62, -51] }
  top-right: { x: [0.9, 1], y: 1, angle: [231, 242] }
  bottom-left: { x: [0, 0.1], y: 0, angle: [17, 55], speed: [0.56, 0.9] }
  bottom-right: { x: [0.9, 1], y: 0, angle: [125, 163], speed: [0.56, 0.9] }

# Each is about 3% faster than the last.
rounds:
  - { count: 10, interval: 4, speed: [9.4, 9.6], delay: 1.2 }
  - { count: 10, interval: 4, speed: [9.68, 9.89], delay: 1.2 }
  - { count: 10, interval: 4, speed: [9.97, 10.18], delay: 1.2 }
  - { count: 10, interval: 4, speed: [10.27, 10.49], delay: 1.2 }
  - { count: 10, interval: 4, speed: [10.58, 10.8], delay: 1.2 }
