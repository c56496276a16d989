# docs/reference.md lists every field.

# A wizard who needs a ghost within arm's reach.
brawler:
  extends: wizard
  caution: 35
  range: 2
  cohesion: 25

# A summoned unit, which is better lost than a wizard's hit points.
expendable:
  caution: 0
  pursuit: 60
  range: 1
  vigilance: 12
  worth: 40
