# Machine-translated.

orders:
  patrol: Geht Streife, bis ein Feind auffällt
  stand: Verlässt den Posten nie
  guard:
    one: "Hält Wache und bleibt höchstens {count} Feld vom Posten"
    other: "Hält Wache und bleibt höchstens {count} Felder vom Posten"
  targets: "Greift zuerst an: {names}"

story:
  path: Weg
  path_of: "{number} von {most}"
  read: Weiterlesen
  replay: Erneut spielen
  other_way: Hier entlang
  new_path: Das beginnt hier einen neuen Weg. Dein bisheriger bleibt erhalten.
  value: "{name}: {value}"

squad:
  title: Wähle deinen Trupp
  chosen: "{number} von {most} gewählt"
  required: Muss mit
  going: Kommt mit
  staying: Bleibt zurück
  fallen: Gefallen
  health: "LP {hp}/{most}"
  ammo: "Munition {ammo}"
