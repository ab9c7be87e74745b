# The exercise of lesson 11. Watch it with: ./run play docs/tour/exercises/11-data.yaml
extends: lesson
name: Gold rush
