# Lines for a touch screen. One whose key is also found outside `touch` takes the place of that line.

touch:
  spell_button: "Zauberknopf {number}"
  cancel: "Abbrechen"
  tap_again: "Noch einmal tippen"
  details: "Halten für Details"
  use_again: "Noch einmal tippen benutzt es"
  gesture:
    tap: "Tippen"
    second_tap: "Noch einmal tippen"
    hold: "Halten"
    drag: "Ziehen"
    pinch: "Zwei Finger spreizen"
    cancel: "Der Knopf „Abbrechen“"
  gesture_does:
    tap: "Einen Zauberer wählen, oder die Folgen auf einem Feld oder Ziel sehen"
    second_tap: "Dorthin gehen, feuern oder benutzen"
    hold: "Alles über eine Einheit, ein Feld, einen Zauber oder Knopf lesen"
    drag: "Die Karte schwenken, das Protokoll rollen oder umblättern"
    pinch: "Zoomen"
    cancel: "Einen Zauber weglegen oder anhalten"
  hint:
    mouse: "Tippen zeigt die Vorschau, noch einmal Tippen führt sie aus."
    aim: "{spell}: Tippe zweimal auf ein Ziel."
    confirm: "{spell}: Tippe zum Zaubern noch einmal auf den Knopf."
    travelling: "Unterwegs. Tippen hält an."
    end_turn: "Keine Aktionen mehr."
    really_end: "Es sind noch Aktionen übrig. Noch einmal Tippen beendet den Zug."
    flyover: "Tippen überspringt das."
    watch: "{spell}: Wähle den bewachten Bereich."
    exploring: "Tippe zweimal auf ein Feld, und der Trupp geht dorthin."
  placing:
    mouse: "Tippe auf einen Zauberer, dann zweimal auf ein Feld."
    holding: "Tippe zweimal auf ein Feld oder einen Tauschpartner."
  forecast:
    click: "Tippen zielt: {spell}"
    click_again: "Noch einmal Tippen feuert"
    point_at_target: "Zum Feuern zweimal auf das Ziel tippen"
    click_use: "Zweimal Tippen benutzt es"
  dialogue:
    choose: "Tippe zweimal auf eine Antwort."
  problems:
    dismiss: "Tippe hier, um dies zu schließen."
  help:
    ground_text: "Öl brennt, Wasser gefriert und leitet Blitze, Gruben verschlingen. Halte etwas gedrückt, um mehr zu lesen."
    preview_text: "Tippe auf ein Feld oder Ziel, um alle Folgen zu sehen, und noch einmal, um zu handeln."
    exploring_text: "Ist in einer Höhle kein Geist in der Nähe, geht der ganze Trupp gemeinsam, und es vergehen keine Züge."
