# Three rounds that come round again and again, each lap faster and fuller.
extends: arcade
name: { en: Endless, zh: 无尽 }
description:
  en: Every third round brings more saucers, and faster. How far can you get?
  zh: 每过三轮，飞碟就更多、更快。你能坚持多久？

rounds:
  - <<: &usual { intro: 2, delay: 1.1, stagger: 0.35, trials: 4, speed: [10, 11.5], obstacles: [] }
    count: 4
    disks: { scout: 3, rover: 2, dart: 1, bomb: 1 }
    shells: 6
    quota: 9
  - <<: *usual
    title: { en: Wind, zh: 狂风 }
    count: 5
    wind: -2
    disks: { scout: 2, rover: 3, dart: 2, bomb: 1, twin: 1, friend: 0.4 }
    shells: 7
    quota: 13
  - <<: *usual
    title: { en: Rocks, zh: 陨石 }
    count: 5
    disks: { scout: 1, rover: 3, dart: 2, bomb: 1, tank: 1 }
    obstacles: [high, near, far]
    shells: 7
    quota: 13

repeat: { times: 1000, faster: 0.07, more: 0.2 }
