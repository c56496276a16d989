# See `powder` in terrain.yaml.
name: "Recipe: spreading ground"
help: One spark reaches every ghost on the trail.
fog: none
grid: |
  #############
  #.......:::x#
  #.D..x:::...#
  #.....:..x..#
  #.A...x:::..#
  #############
legend:
  A: andy
  D: danny
  x: {type: briar, terrain: powder, hp: 6}
  ":": powder
