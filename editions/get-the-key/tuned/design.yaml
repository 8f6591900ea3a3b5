# Our edition of Get The Key. The changes are ours, and were tried by bots, not people.
game: get-the-key
rules:
  start: corners
  least-steps: 1
  start-energy: [0, 1, 1, 2, 2, 3]
# Pushes and shields cost half their value, rounded up.
deck: deck.csv
