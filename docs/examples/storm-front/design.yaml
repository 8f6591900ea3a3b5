# UpperBound with snakes and ladders of the air, and rules for some moments of a round.
game: upperbound
title: Storm Front
rules: { spaces: 20 }
house-rules:
  - { name: Thermal, at: "3,9,15", does: steps 3 }
  - { name: Squall, at: "7,13,18", does: steps -4 }
  - { name: Jet stream, at: "9", if: last, does: steps 2, icon: "icon:wind-slap" }
  - { name: Bullseye, when: exact, does: steps 1, icon: "icon:bullseye" }
  - { name: Tailwind, when: round, if: last, does: steps 1 }
