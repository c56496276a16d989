# See `lever` in objects.yaml. The trigger below connects it to the door.
name: "Recipe: a lever and a far door"
help: The way out is locked from across the hall.
theme: library
fog: none
grid: |
  ################
  #L..#......#...#
  #...#..A...#.b.#
  #......D...G...#
  #...#..I...#.r.#
  #...#......#...#
  ################
legend: {A: andy, D: danny, I: izzy, L: lever, G: gate, b: blue_ghost, r: red_ghost}
triggers:
  - when: use
    type: lever
    actions:
      - {do: look, at: [11, 3]}
      - {do: door, at: [11, 3], type: open_door}
