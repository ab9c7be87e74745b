# Lesson 11. 第 11 课。
# ./run debug play docs/tour/exercises/11-data.yaml
extends: lesson
name: Gold rush
