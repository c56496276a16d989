# The editor's forms: its Mission, Units, Spells and Campaign tabs.

forms:
  add: "Hinzufügen"
  add_field: "Feld hinzufügen …"
  add_field_tip: "Zeigt alles, was sich hier sonst noch einstellen lässt."
  back: "Zurück (Escape)"
  base_prompt: "Was soll die Vorlage sein?"
  change: "Vorhandenes ändern …"
  change_tip: "Deine Mod speichert nur die Felder, die du änderst. Die Dateien des Spiels bleiben, wie sie sind."
  close: "Schließen (Escape)"
  copy: "Duplizieren"
  delete: "Löschen"
  delete_tip: "Entfernt den Eintrag oder deine Änderungen daran aus deiner Mod."
  deleted: "Gelöscht. Mit „Rückgängig“ holst du es zurück."
  down: "Nach unten"
  less: "Weniger"
  list: "Aus einer Liste wählen"
  mission: "Mission"
  more: "Mehr"
  name_prompt: "Wie soll es heißen?"
  new: "Neu …"
  new_tip: "Erstellt etwas Eigenes. Die ID entsteht aus dem Namen."
  move_marker: "Klicke oder ziehe, um die Markierung dieser Mission zu setzen."
  none: "Nichts"
  open_marker: "Klicke eine Markierung an, um ihre Mission zu öffnen."
  no_match: "Keine Treffer."
  nothing_placed: "Dort steht keine Einheit und kein Objekt."
  unit_prompt: "Welche Einheit erscheint?"
  pick: "Auf der Karte wählen"
  placed: "Einzelne Einheit ändern"
  placed_prompt: "Klicke auf der Karte eine Einheit oder ein Objekt an."
  placed_tip: "Gibt einer Einheit oder einem Objekt eine eigene Seite, Trefferpunkte, Befehle oder andere Werte."
  play_sound: "Anhören"
  remove: "Entfernen"
  reset: "Auf den Standard zurücksetzen"
  search: "Tippe, um zu suchen"
  starters: "Baustein einfügen …"
  starters_tip: "Ein Dialog, eine Welle, ein Hebel oder ein Ziel, fertig zum Anpassen."
  too_long: "Das ist zu lang, um es hier zu ändern. Bearbeite es in der Datei oder setze es zurück."
  try: "Ausprobieren"
  try_tip: "Startet damit einen kleinen Kampf. Wenn du zurückkommst, ist alles noch da."
  type_it: "Tippe es ein und drücke Enter."
  up: "Nach oben"
  use_typed: "So übernehmen"

record_kinds:
  units:
    name: "Einheiten"
    none: "Deine Mod hat noch keine Einheiten. Nimm einen Zauberer oder Geist als Vorlage, und die neue Einheit erscheint in der Palette."
  objects:
    name: "Objekte"
    none: "Deine Mod hat noch keine Objekte. Türen, Fundstücke, Fallen und Kulissen sind Objekte."
  spells:
    name: "Zauber"
    none: "Deine Mod hat noch keine Zauber. Nimm einen Zauber als Vorlage und trage den neuen bei einer Einheit unter „abilities“ ein."
  statuses:
    name: "Zustände"
    none: "Deine Mod hat noch keine Zustände. Zauber und Auslöser verleihen sie Einheiten."
  campaigns:
    name: "Kampagnen"
    none: "Deine Mod hat noch keine Kampagne. Eine neue beginnt mit der offenen Karte. Weitere Karten fügst du unter „missions“ hinzu."
  speakers:
    name: "Sprecher"
    none: "Deine Mod hat noch keine Sprecher. Ein Sprecher ist ein Name mit Porträt für Dialoge."

starters:
  dialogue:
    name: "Eine Dialogzeile"
    help: "Jemand spricht zu Beginn des Kampfes."
    line: "Schritt eins: überlegen, was ich sage."
  wave:
    name: "Eine Geisterwelle"
    help: "In einer späteren Runde kommen weitere Geister."
    where: "Klicke dorthin, wo die Geister erscheinen."
  lever:
    name: "Ein Hebel, der eine Tür öffnet"
    help: "Setzt einen Hebel und eine verschlossene Tür und verbindet sie."
    lever: "Klicke dorthin, wo der Hebel stehen soll."
    door: "Klicke jetzt dorthin, wo die Tür stehen soll."
  reach:
    name: "Einen Bereich erreichen"
    help: "Die Zauberer gewinnen, wenn alle dort stehen."
    where: "Ziehe einen Rahmen um den Zielbereich."
    line: "Bring alle zum Ausgang"
  ambush:
    name: "Ein Hinterhalt"
    help: "Ein Geist erscheint, wenn ein Zauberer einen Bereich betritt."
    trap: "Ziehe einen Rahmen um den Bereich, der ihn auslöst."
    where: "Klicke jetzt dorthin, wo der Geist erscheint."
  survive:
    name: "Durchhalten"
    help: "Die Zauberer gewinnen, wenn sie einige Runden überstehen."
    line: "Halte bis zum Morgen durch"

names:
  "Lever": "Hebel"
  "Stand beside it to pull it.": "Stell dich daneben, um ihn umzulegen."
  "Pulled lever": "Umgelegter Hebel"
