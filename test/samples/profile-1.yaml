format: 1
settings: {volume: 40, fullscreen: true, calm: true, language: zh}
scores:
  "preset-1@49e4f684":
    best: 41200
    recent:
      - {score: 41200, round: 3, seed: 5}
      - {score: 900, round: 2, seed: 77}
