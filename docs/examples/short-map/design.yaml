# A quicker Get The Key: a smaller map, corner starts, and two more shields.
game: get-the-key
title: Get The Key, Short Map
rules:
  start: corners
  columns: 15
  rows: 9
  key-column: 8
  hand-size: 4
deck: deck.csv
