# A preset of format 1, with every key. Later releases must still open it, so never edit it.
format: 1
name: { en: Sample, zh: 样例 }
description: Every key of format 1.
world: { height: 20, gravity: 3, motion: physics }
disks:
  big:
    color: "#fa3"
    shape: bell
    size: [2.4, 2.8]
    speed: 0.9
    gravity: 0.8
    points: 20
    bounce: 0.5
    tilt: [-10, 10]
    spin: 20
    lifetime: 8
    armour: 1
    burst: 3
    split: { into: small, count: 2, speed: 2 }
  small: { color: cyan, shape: ball, size: 1.5 }
  pal: { color: white, shape: blimp, friendly: true }
launchers:
  left: { x: 0, y: [0.2, 0.4], angle: [30, 40], speed: [0.9, 1], weight: 2 }
  right: { x: 1, y: 0.3, angle: 145 }
obstacles:
  rock: { x: 0.5, y: 0.6, size: 2, bounce: 0.9 }
rounds:
  - title: First
    hint: A hint.
    intro: 1
    trials: 2
    count: [2, 3]
    speed: [9, 10]
    disks: { small: 2, pal: 1 }
    lead: [big]
    launchers: [left, right]
    obstacles: []
    delay: 0.4
    interval: 2
    stagger: 0.2
    shells: 6
    quota: 3
  - { sustain: 3, seconds: 4, notice: 0.3, speed: 10, wind: 1, shells: 4, reload: 0.5, quota: 2 }
repeat: { times: 1, from: 2, faster: 0.1, more: 0.2 }
scoring:
  size: { under: 3, points: 10 }
  speed: { over: 8, points: 2 }
  streak: { every: 3, max: 4 }
  double: 10
  chain: 20
  perfect: 100
cards:
  storm:
    name: Storm
    text: All that acts on the sky.
    icon: bolt
    type: control
    cost: 2
    effects:
      - { effect: slow, seconds: 2, scale: 0.6 }
      - { effect: well, seconds: 2, radius: 6, pull: 20, drag: 1 }
      - { effect: shockwave, radius: 2 }
      - { effect: recall, speed: 6 }
      - { effect: wide, seconds: 2, radius: 0.5 }
      - { effect: pierce, seconds: 2 }
      - { effect: lightning, seconds: 2, jumps: 1, reach: 5 }
      - { effect: volatile, seconds: 2, radius: 1 }
  kit:
    name: Kit
    effects:
      - { effect: shells, count: 2 }
      - { effect: energy, count: 1 }
      - { effect: draw, count: 1 }
      - { effect: gamble, seconds: 2, factor: 3, penalty: 5 }
      - { effect: steady, seconds: 2 }
      - { effect: refund, seconds: 2 }
deck: { start: [storm, kit], hand: 2, energy: 4, draft: 2, offers: { storm: 1, kit: 2 } }
pool: { prefill: 4, capacity: 8, expiry: 10, interval: 2 }
