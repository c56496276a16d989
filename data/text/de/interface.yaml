# German, machine-translated. Corrections are welcome.

language: Deutsch (maschinell)

title:
  name: Zauberer gegen Geister
  motto: Drei Zauberer. Viel zu viele Geister.
  continue: Weiter
  campaign: Kampagne
  run: Lauf
  skirmish: Gefecht
  watch: Zuschauen
  replays: Aufnahmen
  mods: Mods

menu:
  back: Zurück
  options: Optionen
  quit: Beenden
  title: Hauptmenü
  "on": An
  "off": Aus
  percent: "{count} %"
  times: "{number}×"

skirmish:
  map: Karte
  generated: Eine neue Höhle
  arena: Eine neue Arena
  size: Größe
  tiles: "{width} × {height}"
  haunting: Spuk
  seed: Startwert
  seed_too_large: Startwert zu groß
  wizards: Zauberer
  ghosts: Geister
  start: Los

controller:
  human: Mensch
  easy: Leichte KI
  normal: Normale KI
  hard: Schwere KI

loading:
  title: Höhlen werden gegraben

pause:
  title: Pause
  resume: Weiterspielen
  help: Hilfe
  restart: Von vorn

results:
  survivors: Überlebende
  rounds: Runden
  time: Zeit
  seed: Startwert
  shots: Schüsse
  hits: Treffer
  moves: Bewegungen
  pickups: Fundstücke
  out_of: "{count} von {most}"
  side_left: "{count} von {most} übrig"
  side_won: "Sieg, {count} von {most} übrig"
  again: Dieselbe Karte
  new_map: Neue Karte
  retry: Noch einmal
  best_move: "Bester Zug · Runde {round}"
  watch_again: Wiederholen
  medal: "Medaille: {goal}"
  no_medal: "Diesmal keine Medaille: {goal}"

move:
  caption: "{deed}: {facts}"
  cast: "{name} mit {spell}"
  other: "{name} am Zug"
  and: "{first}, {second}"
  turned: "{attacker} trifft {victim}"
  kill: "{victim} besiegt"
  kills: "{count} besiegt"
  damage: "{count} Schaden"
  averted: "{count} Schaden abgewendet"

options:
  general: Allgemein
  play: Spiel
  camera: Kamera
  controls: Steuerung
  music: Musik
  effects: Geräusche
  fullscreen: Vollbild
  vsync: Vsync
  interface_scale: Größe der Oberfläche
  colour_blind: Farben für Farbenblinde
  language: Sprache
  animation_speed: Tempo der Animationen
  ai_speed: Tempo der KI
  confirm_end_turn: Bei übrigen Aktionen nachfragen
  reduced_motion: Weniger Bewegung
  shake: Bildwackeln
  scrolling: Bildlauf
  curve: Kamerafahrt
  smoothness: Sanftheit beim Folgen
  pan_speed: Schwenktempo
  edge_scroll: Am Fensterrand schwenken
  confine_pointer: Zeiger im Fenster halten
  bounded: Blick auf der Karte halten

scrolling:
  follow: Folgen
  rooms: Raum für Raum

curve:
  ease: Weich
  constant: Gleichmäßig

controls:
  keyboard: Tastatur
  pad: Controller
  press: Drücke die neue Taste. Dieselbe noch einmal löscht sie; ein Klick behält sie.
  clash: "„{action}“ teilt sich das mit „{other}“."
  reset: Alles zurücksetzen

saves:
  save_title: Speichern
  load_title: Laden
  new: Neuer Spielstand
  name: Name
  save: Speichern
  replace: Überschreiben
  really_replace: Wirklich überschreiben?
  load: Laden
  watch: Ansehen
  open_backup: Sicherung öffnen
  erase: Löschen
  really_erase: Wirklich löschen?
  saved: Gespeichert.
  no_quick: Es gibt noch keinen Schnellspeicherstand.
  none: Noch keine Spielstände. Ein Kampf wird bei jedem Zug gespeichert, und wenn du ihn verlässt.
  no_replays: Noch keine Aufnahmen. Jeder Kampf, den du spielst, wird aufgezeichnet.
  when: "{day}.{month}.{year} {time}"
  about: "{place}, Runde {round}"
  about_ended: "{place}, Runde {round}. {outcome}."
  round: "Runde {round}"
  played: "{time} gespielt"
  current: Dieser Kampf
  part: "Teil {number}"
  missing: Fehlt
  damaged: Beschädigt
  newer: Neuere Version
  damaged_help: "{file} ist beschädigt und hat keine gute Sicherung."
  backup_help: "{file} ist beschädigt. Die Sicherung vom {when} ist in Ordnung."
  missing_help: "{file} fehlt. Die Sicherung vom {when} ist in Ordnung."
  newer_help: "{file} stammt aus einer neueren Version des Spiels und bleibt unverändert."

slot:
  autosave: Automatisch
  autosave-mission: Automatisch (Kampagne)
  quick: Schnellspeicherstand

mods:
  order: Ändern zwei Mods dasselbe, gilt die untere.
  none: Es gibt noch keine Mods.
  folder: "Lege Ordner oder Zip einer Mod in {folder} ab, oder ziehe sie auf dieses Fenster."
  broken: Defekt
  named: Per Pfad

reload:
  battle: der laufende Kampf
  done: Dateien neu geladen.
  restarted: Die Karte hat sich geändert; der Kampf beginnt von vorn. Der alte steht unter Laden.

campaign:
  map: Kampagnenkarte
  mission: "{number}. {name}"
  start: Aufbrechen
  difficulty: Schwierigkeit
  bestiary: Bestiarium
  the_end: Ende
  reset: Zurücksetzen
  reset_title: Kampagne zurücksetzen?
  reset_help: "Alle Siege, Medaillen und Verbesserungen in „{name}“ gehen verloren. Spielstände und Bestiarium bleiben."
  really_reset: Ja, zurücksetzen

difficulty:
  easy: Sanft
  normal: Gruselig
  hard: Grauenhaft

upgrade:
  title: Wähle eine Verbesserung
  for: "Für {unit}"
  learns: "Ein neuer Zauber für {unit}"
  replaces: "Für {unit}, statt {spell}"
  again: Gewinne diese Mission erneut, um dich anders zu entscheiden.

bestiary:
  unknown: Etwas Ungesehenes
  unmet: Begegne ihm im Kampf, dann wird es hier beschrieben.
  met: "{count} von {most} getroffen"

problems:
  title:
    one: Mit einer Datei stimmt etwas nicht
    other: "{count} Fehler in Dateien"
  dismiss: Klicke hier oder drücke {cancel}, um dies zu schließen.
