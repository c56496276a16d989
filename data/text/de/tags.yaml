# Tags and kinds of damage, which the rules on cards name.
names:
  water: Wasser
  oil: Öl
  sting: Stich
  paperwork: Papierkram
  summon: beschworen
  burning: brennend
  frozen: gefroren
  watching: wachsam
  betrothed: verlobt
  governess: Gouvernante
