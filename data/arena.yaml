# How arenas are generated. docs/reference.md explains each field. The squad, the floor and the wall
# are those of generator.yaml, and the themes are those of skirmish.yaml.
size: [15, 11]
sizes: [[15, 11], [18, 12], [22, 14]]
zoom: 0.8
rooms:
  # Cut corners
  - "##.....##/#.......#/........./........./........./#.......#/##.....##"
  # A cross
  - "#...#/...../...../...../#...#"
  # An L
  - "..#/.../..."
  # A narrow waist
  - "...#.../......./......./......./...#..."
  # Two offset halves
  - "#.../..../..../...#"
  # Four pillars
  - "............./............./...#.....#.../............./............./............./...#.....#.../............./............."
  # A block in the middle
  - "...../...../..#../...../....."
ghosts: 8-9
pack: 2-3
distance: 5-8
pickups: 1-2
