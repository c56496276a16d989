# Texts from the data that are the same in German.
names:
  "Frost": "Frost"
  "Explosion": "Explosion"
  "Meteor": "Meteor"
  "Andy": "Andy"
  "Danny": "Danny"
  "Izzy": "Izzy"
  "Quill": "Quill"
  "Danny.": "Danny."
  "Ydna": "Ydna"
  "Ynnad": "Ynnad"
  "Yzzi": "Yzzi"
  "Gerald": "Gerald"
