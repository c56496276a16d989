name: The drains
help: Find the way up. It is different every time.
theme: crypt
fog: mapped
generator: drains
size: [22, 12]
sizes: [[22, 12], [32, 20], [48, 32]]
legend:
  A: andy
  D: danny
  w: {type: white_ghost, orders: rounds}
  r: {type: red_ghost, hp: 9, orders: exit}
