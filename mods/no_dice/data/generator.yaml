# Wide halls, with no doors and plenty to be shoved into.
cell: 10
room_percent: 100
loop_percent: 100
narrow_percent: 0
door: null
scatter:
  - {terrain: cover, per_thousand: 90}
  - {terrain: spikes, per_thousand: 60, size: 2}
ghost_density: 80
safe_distance: 7
pickup_percent: 30
