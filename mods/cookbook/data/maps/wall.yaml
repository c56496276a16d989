# See `raise_wall` in abilities.yaml.
name: "Recipe: a wall spell"
help: A wall stops the shots that are aimed through it.
fog: none
grid: |
  ##############
  #....###.....#
  #.I.......h..#
  #.D.......h..#
  #.A.......h..#
  #....###.....#
  ##############
legend:
  I: {type: izzy, abilities: [raise_wall, mend, staff]}
  A: andy
  D: danny
  h: hexer
