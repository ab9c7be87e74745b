# Arcade's disks and cards, slower, and with no shells or quota.
extends: arcade
name: { en: Practice, zh: 练习 }
description:
  en: Slow saucers, endless shells and a big hand of cards. It cannot be lost.
  zh: 飞碟更慢，子弹无限，手牌充足。不会失败。

world: { gravity: 2 }

rounds:
  - <<: &usual { intro: 2.5, delay: 1, stagger: 0.6, trials: 5, obstacles: [] }
    title: { en: Aim, zh: 瞄准 }
    hint: { en: Take your time. Click a card to try it., zh: 不用着急。点击卡牌试试效果。 }
    count: [2, 3]
    speed: [6.8, 7.6]
    disks: [scout, rover]
  - <<: *usual
    title: { en: Chains, zh: 连锁 }
    hint: { en: Orange orbs burst wide. Wait until others are close., zh: 橙色球体的爆炸范围很大，等其他飞碟靠近再打。 }
    count: [4, 5]
    speed: [7.2, 8.2]
    disks: [scout, rover, dart, bomb]
  - <<: *usual
    title: { en: Everything, zh: 综合 }
    hint: { en: "Armour, splitters, rocks, and friends to spare.", zh: 装甲、分裂、陨石，还有不能打的友军。 }
    count: [5, 6]
    speed: [7.6, 8.8]
    disks: [scout, rover, dart, bomb, tank, twin, friend]
    obstacles: [high, near, far]

deck:
  start: [slow, freeze, well, recall, wide, pierce, lightning, shockwave, volatile, gamble]
  hand: 7
  energy: 8
  offers: [slow, freeze, well, recall, wide, pierce, lightning, shockwave, volatile, gamble, steady, coffee]
