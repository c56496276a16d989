# German, machine-translated. Corrections are welcome.
# Mabel, Otto and Greta, and all that they cast and bring in, by the English text.
names:
  "Mabel": "Mabel"
  "Otto": "Otto"
  "Greta": "Greta"
  "The builder. Puts walls in the way of attacks, and traps in the way of ghosts.":
    "Die Baumeisterin. Stellt Angriffen Mauern in den Weg und Geistern Fallen."
  "The summoner. His familiars fight by themselves, and every one of them has a name.":
    "Der Beschwörer. Seine Gefährten kämpfen von selbst, und jeder hat einen Namen."
  "The brawler. Throws ghosts, friends and furniture.": "Die Rauferin. Wirft Geister, Freunde und Möbel."
