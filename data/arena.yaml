# How arenas are generated. docs/reference.md explains each field. The squad, the floor and the wall
# are those of generator.yaml, and the themes are those of skirmish.yaml.
size: [14, 10]
sizes: [[14, 10], [17, 11], [21, 13]]
zoom: 0.9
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
attackers: 5
pack: 2-3
distance: 4-6
pickups: 1
