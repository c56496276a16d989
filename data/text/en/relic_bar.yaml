# Relics in battle.
relic:
  triggered: "Triggered: {name}."
  carried_by: "Carried by: {side}"
