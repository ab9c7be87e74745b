# The court is 32 by 18 metres. The game reads this file when it starts.
points: 5  # to win
balls: 1   # in play at once
# seed: 7  # for the same serves every time
ball: { speed: 14, color: gold }
paddle: { speed: 18, length: 4 }
