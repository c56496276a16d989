# How arenas are generated. docs/reference.md explains each field. The squad, the floor and the wall
# are those of generator.yaml, and the themes are those of skirmish.yaml.
size: [18, 11]
sizes: [[15, 10], [18, 11], [23, 14]]
zoom: 0.85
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
ghosts: 7
attackers: 4
pack: 2-3
distance: 5-8
pickups: 0-1
