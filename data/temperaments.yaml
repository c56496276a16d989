# What a unit cares about when the AI plays it. Points are hundredths of a hit point.
# docs/reference.md lists every field, and docs/ai.md shows how they are used.

# The default: closes in, and minds a shot less than it enjoys one.
bold:
  caution: 30
  range: 3

pressing:
  extends: bold
  caution: 15
  vigilance: 12

wizard:
  explores: true
  caution: 45
  pursuit: 40
  range: 5
  cohesion: 40

# Drifts about, and attacks only what it finds itself beside.
wanderer:
  caution: 0
  pursuit: 0
  whim: 120

# Wanders too, but toward its enemies.
sleepwalking:
  extends: wanderer
  pursuit: 80
  range: 1
  whim: 30
  vigilance: 12

timid:
  fetches: true
  caution: 60
  care: 150
  pursuit: 25
  range: 7
  shyness: 50
  vigilance: 9

sniper:
  caution: 20
  range: 5
  shyness: 30
  vigilance: 12

clinger:
  caution: 0
  pursuit: 80
  range: 1
  vigilance: 12

stalker:
  aggression: 130
  caution: 0
  pursuit: 60
  range: 1
  vigilance: 12

shepherd:
  caution: 40
  care: 150
  range: 5
  shyness: 30
  cohesion: 30
  vigilance: 12

# Joins in from further off than his subjects.
holds_court:
  extends: bold
  caution: 10
  vigilance: 14

# For a ghost that keeps its place on a written map, and ignores a fight in the next room.
dozing: {extends: sleepwalking, vigilance: 3, whim: 0}
posted_sniper: {extends: sniper, vigilance: 3}
posted_clinger: {extends: clinger, vigilance: 3}
posted_bold: {extends: bold, vigilance: 3}
posted_timid: {extends: timid, vigilance: 3}
