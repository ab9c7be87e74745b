# The game that a bot plays behind the title: an hour of steady traffic, from dawn to night.
name: Title
world: { gravity: 2.2 }
disks:
  scout: { <<: &saucer { tilt: [-15, 15], spin: [-14, 14], burst: 2 }, color: "#4fb0ff", size: 2.7 }
  rover: { <<: *saucer, color: "#5fe08f", size: 2.3 }
  dart: { <<: *saucer, color: "#ff6257", shape: dart, size: 2 }
  tank: { <<: *saucer, color: "#ffd24d", shape: bell, size: 2.6, armour: 1 }
launchers:
  left: { x: 0, y: [0.2, 0.6], angle: [20, 45] }
  right: { x: 1, y: [0.2, 0.6], angle: [135, 160] }
rounds:
  - { sustain: 5, seconds: 30, speed: [6, 8], delay: 0, shells: 1, reload: 1.2 }
repeat: { times: 99 }
