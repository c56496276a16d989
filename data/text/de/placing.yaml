# Placing the squad before a battle. Machine-translated.

placing:
  heading: Stelle deinen Trupp auf
  start: Start
  mouse: Klicke auf einen Zauberer, dann auf ein Feld. {end} startet.
  cursor: "{cursor} bewegen den Cursor; {confirm} stellt auf. {end} startet."
  pad: "{confirm}: aufstellen · {buttons}: Knöpfe und Relikte · {end}: starten"
  holding: Wähle ein Feld oder einen Tauschpartner. {cancel} bricht ab.

refusal:
  placing: Stelle erst den Trupp auf und starte den Kampf.
  not_placing: Der Kampf hat schon begonnen.
  outside_deployment: Wähle ein freies Feld im markierten Bereich.
