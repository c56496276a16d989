prankster:
  extends: sniper
  range: 4
  whim: 40
