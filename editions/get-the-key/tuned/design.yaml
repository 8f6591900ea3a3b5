# Our edition of Get The Key. The changes are ours, and were tried by bots, not people.
game: get-the-key
rules:
  # Start in the corners, so that there is a race to run.
  start: corners
  # Every roll gives at least one step, so that a pawn moves in every turn.
  least-steps: 1
  # The second and third players start with 2 energy and later ones with 3, which makes up for going later.
  start-energy: [0, 2, 2, 3]
# No push or shield costs more than 4, so that the high ones get played.
deck: deck.csv
