# How caves are generated. docs/reference.md explains each field.
floor: floor
wall: wall
cell: 8
room_percent: 85
loop_percent: 40
narrow_percent: 40
door: door
scatter:
  - {terrain: cover, per_thousand: 110, size: 1}
  - {terrain: water, per_thousand: 14, size: 9}
  - {terrain: oil, per_thousand: 14, size: 9}
  - {terrain: embers, per_thousand: 10, size: 3}
squad: [andy, danny, izzy]
escort: night_light
ghost_density: 78
pack: 8
safe_distance: 11
pickup_percent: 25
