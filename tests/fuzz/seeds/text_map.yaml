grid: |
  A.é#
  ..~r
legend: {A: {type: andy, hp: 3, terrain: water, abilities: [frost]}, r: red_ghost, é: door, "~": {type: slime_pool, hp: 2}}
theme: crypt
camera: {zones: [{boxes: [{from: [0,0], to: [1,1]}], zoom: 2}], flyover: [{at: [1,1], hold: 1}], room_size: [4,4]}
