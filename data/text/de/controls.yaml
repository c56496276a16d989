# German, machine-translated. Corrections are welcome.

action:
  confirm: Bestätigen
  cancel: Abbrechen, Pause
  menu: Menü
  up: Im Menü hoch
  right: Im Menü rechts
  down: Im Menü runter
  left: Im Menü links
  next_widget: Im Menü weiter
  cursor_up: Cursor hoch
  cursor_right: Cursor rechts
  cursor_down: Cursor runter
  cursor_left: Cursor links
  buttons: Zu den Knöpfen
  previous_unit: Vorige Einheit
  next_unit: Nächste Einheit
  centre: Kamera zentrieren
  next_target: Nächstes Ziel
  next_spell: Nächster Zauber
  spell_1: Zauber 1
  spell_2: Zauber 2
  spell_3: Zauber 3
  spell_4: Zauber 4
  spell_5: Zauber 5
  spell_6: Zauber 6
  spell_7: Zauber 7
  spell_8: Zauber 8
  move_range: Bewegungsweite
  attack_range: Angriffsweite
  threat: Bedrohte Felder
  squad: Trupp oder allein
  undo: Rückgängig
  rewind: Zug zurückspulen
  end_turn: Zug beenden
  hurry: Eilen (halten)
  skip: Zug der KI überspringen
  pan_up: Nach oben schwenken
  pan_right: Nach rechts schwenken
  pan_down: Nach unten schwenken
  pan_left: Nach links schwenken
  zoom_in: Vergrößern
  zoom_out: Verkleinern
  turn_left: Vierteldrehung links
  turn_right: Vierteldrehung rechts
  spin_left: Links drehen (halten)
  spin_right: Rechts drehen (halten)
  reset_view: Ansicht zurücksetzen
  overview: Ganze Karte
  follow: Kamera folgt
  log: Protokoll
  details: Details auf Karten
  pause: Pause
  step: Eine Aktion
  slower: Langsamer
  faster: Schneller
  viewpoint: Wessen Sicht
  thinking: Gedanken der KI zeigen
  step_back: Eine Aktion zurück
  take_over: Ab hier übernehmen
  quick_save: Schnell speichern
  quick_load: Schnell laden
  help: Hilfe
  camera_debug: Kamera-Hilfslinien
  console: Konsole
  fullscreen: Vollbild
  explore: Weiter erkunden

tip:
  previous_unit: Wählt die vorige Einheit, die noch handeln kann.
  next_unit: Wählt die nächste Einheit, die noch handeln kann.
  centre: Bringt die Kamera zurück zum Geschehen.
  move_range: Zeigt, wohin eine Bewegung reicht.
  attack_range: Zeigt, wohin der Angriff der Einheit reicht.
  threat: Zeigt jedes Feld, das sichtbare Gegner im nächsten Zug treffen könnten. Zeige auf einen, um nur seine zu sehen.
  squad: Dein nächster Klick schickt alle los, beim Erkunden aber nur die gewählte Einheit.
  undo: Nimmt eine Aktion zurück, bei der nichts gewürfelt und nichts aufgedeckt wurde.
  rewind: Zurück zum Anfang dieses Zuges oder, vor der ersten Aktion, deines vorigen Zuges. Die Würfel fallen wieder genauso.
  follow: Ist das aus, bewegt sich die Kamera nur auf deinen Wunsch.
  log: Lies nach, was geschehen ist. Zeige auf eine Zeile, um den Ort zu sehen.
  details: Zeigt alle Zahlen und Regeln auf den Karten der Einheiten.
  overview: Zeigt die ganze Karte, oder kehrt zurück.
  turn_right: Dreht die Karte um ein Viertel.
  menu: Pause, Optionen und Steuerung.
  end_turn: Angekündigte Angriffe treffen, dann zieht die andere Seite.
  skip: Springt ans Ende dieses Zuges.
  pause: Hält an oder macht weiter.
  step: Spielt eine Aktion und hält an.
  step_back: Geht eine Aktion zurück und hält an.
  take_over: Spiele von hier an weiter, als die Seite, deren Sicht du hast.
  slower: Halbiert das Tempo.
  faster: Verdoppelt das Tempo.
  viewpoint: Zeigt alles, oder nur, was eine Seite sieht.
  thinking: Zeigt die Felder, die die KI erwogen hat, ihre besten Pläne und den Grund ihrer Wahl.
  explore: Geht ins Unerkundete, bis es etwas zu sehen gibt. Noch einmal drücken hält an.

gesture:
  click: Klick
  right_click: Rechtsklick
  drag: Rechts ziehen
  wheel: Mausrad

gesture_does:
  click: Wählen, gehen, zielen, feuern
  right_click: Zauber weglegen
  drag: Schwenken
  wheel: Zoomen

keys:
  keypad: "Num {key}"
  escape: Esc
  return: Eingabe
  space: Leertaste
  left shift: Umschalt
  right shift: Umschalt rechts
  up: Hoch
  down: Runter
  left: Links
  right: Rechts
  home: Pos1

pad:
  held: "{name} halten"
  a: A
  b: B
  x: X
  y: Y
  back: Back
  guide: Guide
  start: Start
  leftstick: L3
  rightstick: R3
  leftshoulder: LB
  rightshoulder: RB
  +lefttrigger: LT
  +righttrigger: RT
  dpup: Kreuz hoch
  dpdown: Kreuz runter
  dpleft: Kreuz links
  dpright: Kreuz rechts
  -lefty: L-Stick hoch
  +lefty: L-Stick runter
  -leftx: L-Stick links
  +leftx: L-Stick rechts
  -righty: R-Stick hoch
  +righty: R-Stick runter
  -rightx: R-Stick links
  +rightx: R-Stick rechts

help:
  rules: So wird gespielt
  controls: Steuerung
  intents: Geister zeigen ihre Angriffe
  intents_text: Sie treffen nach deinem Zug, in der Reihenfolge der Zahlen. „Zugende“ zeigt den drohenden Schaden.
  actions: Zwei Aktionen, eine Bewegung
  actions_text: Jeder Zauberer hat zwei Aktionen. Solange Angriffe drohen, darf nur eine davon eine Bewegung sein.
  locked: Ein Bogen folgt seinem Ziel
  locked_text: Geh in Deckung, außer Sicht oder außer Reichweite, oder nimm einen Schild.
  aimed: Eine Linie folgt ihrem Geist
  aimed_text: Weiche aus, oder stoße den Geist, damit er einen anderen trifft. Markierter Boden bleibt, wo er ist.
  bolts: Stellung schlägt Würfel
  bolts_text: Ein Geschoss trifft ein Ziel ohne Deckung immer, und ein Fehlschuss streift es noch.
  ground: Nutze den Boden
  ground_text: Öl brennt, Wasser gefriert und leitet Blitze, Gruben verschlingen. Zeige auf etwas, um mehr zu lesen.
  preview: Erst schauen, dann handeln
  preview_text: Zeige auf ein Feld oder Ziel, um alle Folgen zu sehen. Was nichts aufdeckt, lässt sich zurücknehmen.
  exploring: Erkunden kostet nichts
  exploring_text: Ist in einer Höhle kein Geist in der Nähe, bewegt ein Klick den ganzen Trupp, und es vergehen keine Züge.
