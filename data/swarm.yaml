# A crowd, for chain reactions and for watching the pool and the spatial indexes at work.
format: 1
name: { en: Swarm, zh: 碟群 }
description:
  en: Hundreds of little saucers jostle for the sky. Set off the longest chain that you can.
  zh: 数百个小飞碟挤满天空。试着引发最长的连锁。

world: { height: 36, gravity: 1 }

disks:
  gnat: { color: "#4fb0ff", size: 1.3, bounce: 0.9, points: 1, burst: 1.2, lifetime: 12 }
  midge: { color: "#5fe08f", shape: dart, size: 1.2, bounce: 0.9, points: 2, speed: 1.2, burst: 1.2, lifetime: 12 }
  spark: { color: "#ffa23e", shape: ball, size: 1, bounce: 0.9, points: 5, burst: 3.5, lifetime: 12 }

launchers:
  bottom: { x: [0, 1], y: 0, angle: [50, 130], speed: 0.75, weight: 2 }
  left: { x: 0, y: [0.1, 0.9], angle: [-15, 30] }
  right: { x: 1, y: [0.1, 0.9], angle: [150, 195] }

rounds:
  - <<: &usual { intro: 1.5, seconds: 20, disks: { gnat: 6, midge: 3, spark: 1 }, shells: 3, reload: 0.8 }
    hint: { en: Orange orbs burst widest., zh: 橙色球体的爆炸范围最大。 }
    sustain: 150
    speed: [6, 9]
  - { <<: *usual, sustain: 250, speed: [7, 10] }
  - { <<: *usual, sustain: 350, speed: [8, 11] }

scoring: { double: 1, chain: 1 }
pool: { prefill: 150, capacity: 300, expiry: 10, interval: 1 }
