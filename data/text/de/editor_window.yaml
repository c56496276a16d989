editor:
  title: Editor
  edit_map: Karte bearbeiten
  return: Zurück zum Editor
  trial_hint: "{key} führt zurück zum Editor, {console} öffnet die Konsole."
  control_key: Strg+
  shift_key: Umschalt+
  leave: Editor verlassen
  new: Neue Karte
  open: Karte öffnen
  save: Speichern
  save_as: Speichern unter
  export: Exportieren
  export_help: Speichert die Mod und packt sie als Zip-Datei, die alle spielen können.
  undo: Rückgängig
  redo: Wiederholen
  mod: Mod wählen
  mod_help: Alles, was du baust, kommt in eine Mod in deinem eigenen Ordner.
  play: Spielen
  play_help: Spielt die Karte so, wie sie jetzt ist, auch ungespeichert.
  watch: Der KI zusehen
  cancel: Abbrechen
  create: Erstellen
  close: Schließen
  later: Später
  map_name: Name der Karte
  mod_name: Name der Mod
  new_mod_name: Name einer neuen Mod
  search_maps: Karten durchsuchen
  no_match: Nichts gefunden.
  grid: Raster und Koordinaten
  fit: Ganze Karte zeigen
  fit_help: Das Mausrad zoomt. Zieh mit der rechten Taste, um die Ansicht zu verschieben.
  pick_tile: Klick auf ein Feld. Escape bricht ab.
  pick_box: Zieh über einen Bereich. Escape bricht ab.
  problems: Probleme
  problems_help: Klick in der Liste auf eines, um hinzuspringen.
  no_problems: Keine Probleme
  problem_count:
    one: "{count} Problem"
    other: "{count} Probleme"
  saved: Gespeichert.
  saved_with_errors: Gespeichert. Die Mod ist erst spielbar, wenn ihre Fehler behoben sind.
  copied: "Das ist deine eigene Kopie namens {map}."
  reloaded: "{file} wurde außerhalb geändert und neu gelesen."
  deleted: "{file} wurde außerhalb gelöscht und bleibt hier ungespeichert erhalten."
  undone: "Änderung an {file} zurückgenommen."
  redone: "Änderung an {file} wiederholt."
  export_errors: "Die Mod hat Fehler, daher wäre ihr Zip nicht spielbar. Trotzdem exportieren? Ein früheres Zip bleibt als Sicherung."
  export_anyway: "Trotzdem exportieren"
  outside: "{file} liegt außerhalb der Mod. „Speichern unter“ legt eine Kopie darin an."
  map_taken: "Es gibt schon eine Karte namens {name}."
  mod_taken: "Es gibt schon eine Mod namens {name}."
  cut_off: "Diese Punkte wurden abgeschnitten und an den neuen Rand gerückt. Prüfe sie oder mach es rückgängig."
  pick_cancelled: "Abgebrochen: Es wurde kein Ort gewählt."
  cannot_play: Behebe zuerst die Fehler.
  cannot_load: Die Spieldaten oder eine andere Mod lassen sich nicht laden.
  no_grid: Diese Karte hat kein Raster zum Zeichnen.
  only_maps: In den Editor lassen sich nur Karten ziehen.
  tab:
    map: Karte
    mission: Mission
    units: Einheiten
    spells: Zauber
    campaign: Kampagne
    test: Test
  tool:
    brush: Pinsel
    line: Linie
    rectangle: Rechteck
    outline: Umriss
    outline_help: Ein Rechteck ohne Füllung.
    fill: Füllen
    eraser: Radierer
    eraser_help: Beginne auf einer Einheit oder einem Objekt, dann bleibt der Boden.
    pick: Pipette
    pick_help: Nimmt den Inhalt eines Felds als Pinsel. Ein Rechtsklick auch.
    select: Auswählen
    select_help: Zieh über Felder und verschieb sie dann durch Ziehen.
    resize: Größe ändern
    resize_help: Zieh an einem Rand der Karte.
  selection:
    cut: Ausschneiden
    copy: Kopieren
    paste: Einfügen
    mirror_across: Waagerecht spiegeln
    mirror_down: Senkrecht spiegeln
    clear: Leeren
  palette:
    search: Palette durchsuchen
    terrain: Gelände
    objects: Objekte
    wizards: Zauberer
    others: Geister
    side: Seite der Einheiten
    usual_side: Die übliche
  new_map:
    kind: Beginnen mit
    blank: Leerem Raum
    arena: Zufälliger Arena
    maze: Zufallslabyrinth
    width: Breite
    height: Höhe
    limits: "Je {least} bis {most} Felder."
  source:
    own: In dieser Mod
    other: Öffnet als Kopie
    tiled: Aus Tiled
    open: Gerade offen
  unsaved:
    title: Nicht gespeichert
    text: "Deine Änderungen an {mod} speichern?"
    discard: Verwerfen
  conflict:
    title: Außerhalb geändert
    text: "{file} wurde hier und außerhalb geändert. Welche Fassung willst du? Die andere bleibt als Sicherung."
    theirs: Die der Datei
    mine: Meine
    kept: "Die andere Fassung liegt in {file}"
  recovery:
    title: Arbeit gerettet
    text: "Der Editor wurde mit ungespeicherten Änderungen an {mod} geschlossen. Damit weitermachen?"
    recover: Weitermachen
  tiled:
    title: Eine Tiled-Karte
    text: "{map} wird in Tiled bearbeitet. Hier kannst du eine Kopie bearbeiten, als Textkarte ohne eigene Kachelgrafik."
    copy: Kopie anlegen
  exported:
    title: Exportiert
    text: "Die Mod liegt in {file}. Zum Spielen zieh sie auf das Fenster des Spiels."
    downloaded: "Dein Browser lädt {file} herunter. Zum Spielen zieh die Datei auf das Spiel."
    errors: Sie hat Fehler, die vor dem Spielen behoben werden müssen.
    folder: Ordner öffnen
  test:
    title: Wie oft die Zauberer gewinnen
    playing: Die normale KI spielt die Zauberer gegen jede Stufe. Nach jeder Änderung beginnt sie neu.
    done: Die normale KI hat die Zauberer gegen jede Stufe gespielt. Nach jeder Änderung beginnt sie neu.
    paused: Die KI spielt gerade nicht.
    blocked: Die KI kann erst spielen, wenn die Fehler behoben sind.
    easy: Gegen leichte KI
    normal: Gegen normale KI
    hard: Gegen schwere KI
    percent: "{percent} %"
    was: "vorher {percent} %"
    battles:
      one: "{count} Kampf"
      other: "{count} Kämpfe"
    rounds:
      one: "meist {count} Runde"
      other: "meist {count} Runden"
    unfinished: "{number} unbeendet"
    falls: Zeigen, wo Einheiten fallen
    wizards_fall: Zauberer und Verbündete
    others_fall: Ihre Gegner
    runs: Weiter testen
    badge: "Siege: {percent} %"
    untested: "Siege: –"
    rate: Siegquote
    rate_help: Wie oft die Zauberer gewinnen, wenn die normale KI beide Seiten spielt.
