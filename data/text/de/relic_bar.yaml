# German, machine-translated. Corrections are welcome.
# Relics in battle.
relic:
  triggered: "Ausgelöst: {name}."
  carried_by: "Getragen von: {side}"
