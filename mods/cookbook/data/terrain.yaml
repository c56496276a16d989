# Each recipe starts with the name of its map.

# digging: a wall with a tag, for the dig spell (abilities.yaml) to look for.
earth:
  extends: wall
  name: Packed earth
  help: It can be dug through.
  tags: [soft]
  sprite: cracks
  colour: "#5a4630"

# burning_ground: it deals 2 to a unit that enters it, and 4 to one that starts a turn on it. In a
# terrain's trigger, `other` is that unit.
blaze:
  name: Blaze
  help: Burns whoever enters it or starts a turn on it.
  damage: 2
  element: fire
  triggers:
    - {when: turn, actions: [{do: damage, to: other, amount: 4, element: fire}]}
  style: prop
  sprite: fire
  colour: "#f07a2a"
  light: "#ff8a3060"

# spread: fire on one tile sets off all the powder that is joined to it, and uses it up.
powder:
  name: Black powder
  help: Fire sets off the whole trail.
  triggers:
    - when: hurt
      element: fire
      actions:
        - {do: damage, amount: 6, spread: powder}
        - {do: terrain, type: floor, spread: powder}
  style: patch
  sprite: oil
  colour: "#2a2a30"
