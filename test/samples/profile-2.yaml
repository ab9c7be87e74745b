format: 2
settings: {volume: 40, fullscreen: true, calm: true, language: zh, music: 20, speed: 70, aim: true}
scores:
  "invasion@1a2b3c4d":
    best: 41200
    assisted: true
    recent:
      - {score: 41200, round: 12, seed: 20270309, rank: 1, assisted: true}
      - {score: 900, round: 2, seed: 77}
progress:
  invasion: {round: 12, wins: 3, rank: 2}
