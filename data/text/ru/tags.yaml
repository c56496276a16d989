# Russian, machine-translated. Corrections are welcome.
# Tags and elements that cards show. The elements, sting and paperwork, are in the genitive, as is shock elsewhere.
names:
  "water": "вода"
  "oil": "масло"
  "sting": "укусов"
  "paperwork": "бумаг"
  "summon": "призванный"
  "burning": "горение"
  "frozen": "заморозка"
  "watching": "дозор"
  "betrothed": "помолвка"
  "governess": "гувернантка"
