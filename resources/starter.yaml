# A Hit UFO preset. Where you see [min, max], a value between the two is drawn anew each time.
format: 1
name: { en: My preset, zh: 我的预设 }
description: { en: Two rounds to build on., zh: 两轮游戏，可以在此基础上修改。 }

world:
  gravity: 4 # m/s². The field is 32 m wide and 18 m high.

disks:
  scout:
    color: "#4fb0ff" # Keep the quotes: without them, # starts a comment.
    size: [2.4, 2.8] # Width in metres.
    points: 10
  racer:
    color: red
    shape: dart
    speed: 1.1 # Times the round's speed.
    points: 30

launchers:
  left:
    x: 0 # From 0, the left edge, to 1, the right.
    y: [0.2, 0.4] # From 0, the bottom, to 1, the top.
    angle: [30, 45] # 0 is to the right, and 90 straight up.
  right:
    x: 1
    y: [0.2, 0.4]
    angle: [135, 150]

rounds:
  - trials: 3 # Volleys in the round.
    count: 2 # Disks in each.
    speed: [10, 11] # m/s.
    disks: [scout]
  - trials: 4
    count: [2, 4]
    speed: [11, 12]
    disks: { scout: 2, racer: 1 } # Two scouts to each racer.
    shells: 5 # Shots for each trial.
    quota: 6 # Hits needed to pass.
