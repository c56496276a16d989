# Russian, machine-translated. Corrections are welcome.
# Tags that cards show.
names:
  "water": "вода"
  "oil": "масло"
  "sting": "жало"
  "paperwork": "бумаги"
  "summon": "призванный"
  "burning": "горение"
  "frozen": "заморозка"
  "watching": "дозор"
  "betrothed": "помолвка"
  "governess": "гувернантка"
