# A game small enough to follow in a debugger. The course plays a recording of it.
# After a change, record it again as the teacher's page says.
format: 1
name: { en: Lesson, zh: 教学 }
description: { en: "Two trials of two disks, and two cards.", zh: 两波飞碟，每波两个，外加两张卡牌。 }

disks:
  blue: { color: blue, size: 3, points: 1, burst: 3 }
  red: { color: red, size: 3, points: 3, burst: 3 }

launchers:
  left: { x: 0, y: 0.3, angle: 35 }
  right: { x: 1, y: 0.3, angle: 145 }

obstacles:
  rock: { x: 0.5, y: 0.85 }

rounds:
  - { trials: 2, count: 2, lead: [blue, red], speed: 12, shells: 3 }

cards:
  slow:
    name: { en: Slow Time, zh: 时间减速 }
    text: { en: Half speed for half a second., zh: 半秒内速度减半。 }
    icon: clock
    type: control
    effects: [{ effect: slow, seconds: 0.5 }]

deck: { start: [slow, slow] }
pool: { prefill: 1 }
