# The ground that the hazards of data/run/hazards.yaml lay.

trapdoor:
  name: Trapdoor
  help: Safe until it is marked. It then opens, and swallows whoever stands on it.
  style: patch
  sprite: trapdoor
  colour: "#8a5a34"
