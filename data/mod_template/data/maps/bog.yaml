# yaml-language-server: $schema=../../schemas/map.schema.json
name: The bog
help: Something stirs beyond the water.
fog: none
grid: |
  ################
  ###.....##...###
  ##.A..=..,,..B.#
  #.D......,,,...#
  #..I..=...,..w.#
  ##.p.....~..B.##
  ####...###...###
  ################
legend: # '#' is wall and '.' is floor
  A: andy
  D: danny
  I: izzy
  B: bog_ghost
  w: white_ghost
  p: pancakes
  "~": slime_pool
  "=": cover
  ",": water
