# Our edition of Get The Key. The changes are ours, and were tried by bots, not people. The deck is the author's.
game: get-the-key
rules:
  # Start in the corners, so that there is a race to run.
  start: corners
  # Every roll gives at least one step, so that nobody's turn is empty.
  least-steps: 1
  # The third player starts with 1 energy and later ones with 2, which makes up for going later.
  start-energy: [0, 0, 1, 2]
house-rules:
  # Whoever has been pushed to the back gets into the race again.
  - { name: Catch up, when: roll, if: last, does: steps 3 }
