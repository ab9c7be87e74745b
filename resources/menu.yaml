# The built-in presets that the menu lists, in order. Play starts the first.
- invasion
- arcade
- classic
- practice
- endless
- swarm
