# Placing the squad before a battle.

placing:
  heading: Place your squad
  start: Start
  mouse: Click a wizard, then a marked tile. Point at a ghost to see its reach. {end} starts.
  cursor: "{cursor} move the cursor, and {confirm} places the wizard. {end} starts."
  pad: "{confirm}: place the wizard · {buttons}: buttons and relics · {end}: start"
  holding: Choose a marked tile, or another wizard to swap with. {cancel} lets go.

refusal:
  placing: Place the squad and start the battle first.
  not_placing: The battle has already started.
  outside_deployment: Choose a free tile in the marked area.
