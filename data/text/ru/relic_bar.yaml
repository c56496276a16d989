# Russian, machine-translated. Corrections are welcome.

relic:
  triggered: "Срабатывает: {name}."
  carried_by: "Владелец: {side}"
