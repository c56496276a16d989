# The acts of a run, with the stops on each floor. docs/reference.md lists every field.
cellars:
  name: The cellars
  help: Damp, dark and fully occupied.
  picture: gfx/act_cellars.png
  theme: crypt
  coins: 18-26
  floors:
    - {threat: 40, stops: [fight, fight, fight]}
    - {threat: 45, stops: [event, event, fight, event]}
    - {threat: 50, stops: [fight, elite, fight, fight]}
    - {threat: 55, stops: [event, shop, elite, fight]}
    - {threat: 55, stops: [rest, shop, rest]}

conservatory:
  name: The conservatory
  help: Nothing here has been pruned, or buried, properly.
  picture: gfx/act_conservatory.png
  theme: garden
  coins: 22-30
  floors:
    - {threat: 50, stops: [fight, fight, fight]}
    - {threat: 55, stops: [event, event, fight, event]}
    - {threat: 60, stops: [fight, elite, fight, fight]}
    - {threat: 65, stops: [event, shop, elite, fight]}
    - {threat: 65, stops: [rest, shop, rest]}

attic_library:
  name: The attic library
  help: Silence, please. Screaming is a form of noise.
  picture: gfx/act_attic.png
  theme: library
  coins: 26-34
  floors:
    - {threat: 60, stops: [fight, fight, fight]}
    - {threat: 65, stops: [event, event, fight, event]}
    - {threat: 70, stops: [fight, elite, fight, fight]}
    - {threat: 75, stops: [event, shop, elite, fight]}
    - {threat: 75, stops: [rest, shop, rest]}
