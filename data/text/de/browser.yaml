# German, machine-translated. Corrections are welcome.
data:
  title: Deine Daten
  download: Daten sichern
  open: Datei öffnen…
  imported:
    one: "{count} Datei wurde hinzugefügt oder aktualisiert. Was du hier hattest, bleibt erhalten."
    other: "{count} Dateien wurden hinzugefügt oder aktualisiert. Was du hier hattest, bleibt erhalten."
  nothing_new: Diese Zip-Datei enthält nichts, was nicht schon hier ist.
  bad_zip: „{name}“ lässt sich nicht als Zip-Datei öffnen. Sie ist vielleicht beschädigt oder unvollständig. Es wurde nichts geändert.
  refused: Dieser Browser lässt das Spiel nichts speichern, daher geht dein Fortschritt mit dem Tab verloren. Erlaube Websitedaten oder sichere deine Daten, bevor du gehst.
  full: Der Speicher dieses Browsers ist voll, daher ist dein letzter Fortschritt nicht gespeichert. Schaffe Platz, lösche alte Aufnahmen oder sichere deine Daten, bevor du gehst.
  stored_again: Der Speicher des Browsers funktioniert wieder, und dein Fortschritt ist gespeichert.

art_wait:
  title: Warten auf die Bilder
  help: Der Kampf beginnt, sobald seine Bilder geladen sind. Wenn das lange dauert, prüfe deine Verbindung.
  menu: Menü

page:
  loading: Wird geladen…
  downloading: Wird heruntergeladen…
  retrying: Ein Download ist fehlgeschlagen. Neuer Versuch…
  reload: Neu laden
  hide: Ausblenden
  turn: Dreh dein Gerät quer, um alles größer zu sehen.
  play: Spiel öffnen
  bad_link: Dieser Link lässt sich nicht öffnen.
  unknown_option: Ein Link kann „{name}“ nicht festlegen.
  bad_value: „{value}“ ist kein Wert für „{name}“.
  stopped: Das Spiel wurde beendet. Lade neu, um beim letzten Spielstand weiterzumachen.
  old_browser: Dieser Browser ist zu alt für das Spiel.
  no_server: Diese Seite muss von einem Webserver kommen.
  graphics_lost: Der Browser hat seine Grafik zurückgesetzt. Dein Spiel ist gespeichert; lade neu, um weiterzuspielen.
  run_moved: Dieser Lauf wurde in einem anderen Tab fortgesetzt.
  unreadable: „{name}“ lässt sich nicht öffnen. Nimm eine Zip-Datei, eine Karte, einen Spielstand oder eine Aufnahme bis 128 MB.
  drop: Lege hier eine Mod, eine Karte, einen Spielstand, eine Aufnahme oder deine gesicherten Daten ab
  paste: "Füge den Code hier ein:"
  copy: "Kopiere den Code von hier:"
  licences: Lizenzen
