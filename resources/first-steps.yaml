# This text is the whole game. Change it, and the game follows.
# What comes after a # is a note for people. The spaces before a line say what it belongs to.
name: { en: My first game, zh: 我的第一个游戏 }
description:
  en: One saucer and one round, for the first steps.
  zh: 一种飞碟、一轮游戏，用来做入门练习。
world: { gravity: 2, backdrop: farm }

disks: # The kinds of target.
  scout:
    color: blue # Click the square to pick a colour.
    size: 2 # Width in metres. Try dragging the number sideways.
    points: 10

launchers: # Where they come from.
  left:
    x: 0 # From 0, the left edge, to 1, the right.
    y: 0.25 # From 0, the bottom, to 1, the top.
    angle: [20, 35] # 0 is to the right, and 90 straight up.

rounds: # The game, in order.
  - trials: 5 # Volleys in the round.
    count: 2 # Disks in each.
    speed: 8 # m/s.
    stagger: 1
    disks: [scout]
