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
  torch_light: "#ff9a3c60"
  music: sound/music/crypt.ogg
