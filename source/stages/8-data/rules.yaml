# Change a number, save, and start a new game.

disks:
  green: { red: 123, green: 224, blue: 176, points: 10 }
  gold: { red: 255, green: 200, blue: 97, points: 20 }
  red: { red: 255, green: 112, blue: 104, points: 30 }

# Each round has ten trials. Each [low, high] is picked from at random.
rounds:
  - disks: [green]
    size: [110, 130] # its width, in pixels
    place: [150, 250] # how high above the ground it comes in, from the left or the right
    speed: [220, 260] # pixels a second
    angle: [25, 45] # degrees upwards
    count: [1, 1] # how many fly in one trial
    flight: kinematic # by formula; with physics, Box2D flies them and they collide
  - disks: [green, gold]
    size: [95, 115]
    place: [130, 280]
    speed: [260, 310]
    angle: [20, 40]
    count: [2, 2]
    flight: physics
  - disks: [gold, red]
    size: [80, 100]
    place: [110, 280]
    speed: [300, 360]
    angle: [15, 38]
    count: [2, 3]
    flight: physics
  - disks: [green, gold, red]
    size: [65, 85]
    place: [90, 280]
    speed: [350, 420]
    angle: [10, 32]
    count: [3, 4]
    flight: physics
