# The exercise of lesson 11. Watch it with: ./run play docs/tour/exercises/11-data.yaml
extends: lesson
name: Gold rush
disks:
  gold: { color: "#ffd24d", size: [2, 3], points: 10, armour: 1 }
rounds:
  - { trials: 3, disks: { gold: 1 }, speed: 12 }
