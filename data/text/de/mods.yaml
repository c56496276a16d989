mod_details:
  author: "Von {value}"
  version: "Version {value}"
  requires: "Braucht {value}"
  conversion: "Ersetzt die Inhalte des Spiels"
  conflicts: "Konflikte: {count}"
  skipped: "Nicht geladen"
  open: "Ordner dieser Mod"
  open_all: "Mod-Ordner öffnen"
  add: "Mod hinzufügen"
  drop: "Füge das Zip einer Mod hinzu, oder ziehe es auf diese Seite."
  remove: "Entfernen"
  really_remove: "Wirklich entfernen?"

mod_faults:
  missing: "Sie braucht die Mod „{mod}“, die nicht installiert ist."
  "off": "Sie braucht die Mod „{mod}“, die ausgeschaltet ist."
  broken: "Sie braucht die Mod „{mod}“, die sich nicht laden lässt."
  too_old: "Sie braucht die Mod „{mod}“ in Version {version} oder neuer."
  cycle: "Sie muss nach „{mod}“ laden, doch jene Mod wartet wiederum auf sie. Schalte eine davon aus."
  same_id: "„{mod}“ hat dieselbe ID und wird stattdessen benutzt."

mod_conflicts:
  field: "„{winner}“ überschreibt den Wert von „{loser}“."
  id: "Doppelt definiert. „{winner}“ gilt vor „{loser}“."
  removal: "„{winner}“ entfernt es, auch für „{loser}“."
  file: "„{winner}“ verdeckt die Datei von „{loser}“."

mod_parts:
  maps: "Karten"
  campaigns: "Kampagnen"
  units: "Einheiten"
  abilities: "Zauber"
  objects: "Objekte"
  statuses: "Zustände"
  relics: "Relikte"
  terrain: "Gelände"
  themes: "Schauplätze"
  run: "Für Läufe"
  other: "Weitere Daten"
  scripts: "Skripte"
  images: "Bilder"
  sounds: "Klänge"
  languages: "Sprachen"

mod_saves:
  lost: "Dieser Lauf kann nicht weitergehen, denn er benutzt etwas, das im Spiel und seinen Mods nicht mehr vorkommt: {ids}. Stelle die Version der Mod wieder her, mit der er begann. Der Lauf bleibt erhalten."
