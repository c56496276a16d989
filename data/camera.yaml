# docs/camera.md shows what these do. Times are in seconds, lengths in screen points.

# Defaults for what players can change in the options.
options:
  curve: ease
  scrolling: follow
  bounded: true
  edge_scroll: true
  confine_pointer: false
  reduced_motion: false
  pan_speed: 900
  smoothness: 0.25
  shake: 1

shortest_glide: 0.3
longest_glide: 0.8
glide_speed: 2000
pull_back: 0.3
rest: 0.25
margin: 0.14

dead_zone: 0.45
look_ahead: 1.5

inertia: 0.07
edge_width: 24
edge_speed: 1.1
edge_dwell: 0.15

min_zoom: 0.5
max_zoom: 4
zoom_step: 1.189207115002721 # four steps double it
zoom_time: 0.16
turn_time: 0.35
spin_speed: 90

shake_per_damage: 1.1
strongest_shake: 14
shake_time: 0.35

blend_time: 0.5
fade_time: 0.24
