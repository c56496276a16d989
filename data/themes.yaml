# The art and music of each setting. docs/reference.md lists every field.

crypt:
  floor: crypt_floor
  face: crypt_face
  plain_faces: 5
  rim: crypt_rim
  trim: crypt_trim
  rock: crypt_rock
  decor: crypt_decor
  torch: crypt_torch
  decor_percent: 18
  torch_percent: 70
  background: "#0d0b18"
  torch_light: "#ffa03888"
  ambient_light: "#ccccd0"
  corner_light: "#7c7888"
  light_pools: ["#90dcf050", "#90dcf050", "#b0c0e848"]
  music: sound/music/crypt.ogg

garden:
  floor: garden_floor
  face: garden_face
  plain_faces: 5
  rim: garden_rim
  trim: garden_trim
  rock: garden_rock
  decor: garden_decor
  torch: garden_torch
  decor_percent: 18
  torch_percent: 70
  background: "#081416"
  torch_light: "#9ff0c044"
  ambient_light: "#bcc0cc"
  corner_light: "#6c7c94"
  light_pools: ["#b0c4ff58", "#ffac6878"]
  music: sound/music/garden.ogg
  substitutes:
    - {usual: cover, instead: garden_cover}
    - {usual: door, instead: garden_door}
    - {usual: open_door, instead: garden_open_door}
    - {usual: water, instead: garden_water}

library:
  floor: library_floor
  face: library_face
  plain_faces: 5
  rim: library_rim
  trim: library_trim
  rock: library_rock
  decor: library_decor
  torch: library_torch
  decor_percent: 18
  torch_percent: 70
  background: "#120b11"
  torch_light: "#ffb45c68"
  ambient_light: "#c8c0c4"
  corner_light: "#786c84"
  light_pools: ["#68b8ff78", "#68b8ff78", "#ffb45c48"]
  music: sound/music/library.ogg
  substitutes:
    - {usual: cover, instead: library_cover}
    - {usual: door, instead: library_door}
    - {usual: open_door, instead: library_open_door}
    - {usual: water, instead: library_water}
