# Our edition of UpperBound. The changes are ours, and were tried by bots, not people.
game: upperbound
rules:
  # Winning a round takes you three steps, which makes the race a quarter as long.
  win-steps: 3
  # A swap reaches only the nearest balloon ahead, so that a lead is worth having.
  swap: nearest
