# Get The Key with six house rules, eight special cards and only three keys.
game: get-the-key
title: The Moonlit Wood
rules: { start: corners, keys: 3 }
deck: deck.csv
house-rules:
  - { name: Mud, at: "6,4/6,5/7,5/7,6/15,8/15,9/16,9/16,10", cost: 2 }
  - { name: Spring, at: "4,2/18,2/4,11/18,11", does: energy 3 }
  - { name: Fairy ring, at: "8,9/14,4", does: steps 4; skip me, icon: "icon:mushrooms" }
  - { name: Second wind, when: no-match, does: energy 1 }
  - { name: Catch up, when: roll, if: last, does: steps 3 }
  - { name: Cunning, when: key, if: seat 1, does: energy -2 others, icon: "icon:fox-head" }
