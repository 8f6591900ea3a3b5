# Our edition of UpperBound. The changes are ours, and were tried by bots, not people.
game: upperbound
rules:
  # Winning a round takes you three steps, which makes the race a quarter as long.
  win-steps: 3
  # You may roll one die again, so that every round has a choice in it.
  reroll: one
  # Nobody swaps. With a reroll, all even dice come so often that a lead would be worth little.
  swap: "off"
