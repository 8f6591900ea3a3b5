# Our edition of UpperBound. The changes are ours, and were tried by bots, not people.
game: upperbound
rules:
  swap: nearest
  win-steps: 3
  exact-steps: 1
  reroll: one
