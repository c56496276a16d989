# German, machine-translated. Corrections are welcome.
run_session:
  save_and_quit: Speichern und verlassen
  abandon: Lauf aufgeben
  abandon_title: Lauf aufgeben?
  abandon_help: Er endet hier und kommt in die Chronik. Was er freigeschaltet hat, bleibt dir.
  really_abandon: Aufgeben
  replace_title: Neuen Lauf beginnen?
  replace_help: "Dein offener Lauf ({wizards}) ist auf Etage {floor} von {floors}. Er wird aufgegeben und kommt in die Chronik."
  replace_damaged: Der offene Lauf ist nicht lesbar. Seine Datei wird in die Chronik verschoben.
  really_replace: Aufgeben und beginnen
  resume: Diesen Lauf fortsetzen
  open_elsewhere: Dieser Lauf ist in einem anderen Fenster oder Tab geöffnet. Spiele ihn dort, oder schließe ihn dort zuerst.
  end_run: Lauf beenden
  floor: Etage
  saves_itself: Ein Lauf speichert sich nach jedem Zug selbst.

names:
  "Clerk of Works": "Bauaufsicht"
  "Reach the second act of a run, or earn 2 medals in the campaign.":
    "Erreiche den zweiten Akt eines Laufs oder hole 2 Medaillen in der Kampagne."
  "Animal Lover": "Tierfreund"
  "Beat an elite with nobody falling, or earn 4 medals in the campaign.":
    "Besiege einen Elitegeist, ohne dass jemand fällt, oder hole 4 Medaillen in der Kampagne."
  "Heavy Lifting": "Schwerstarbeit"
  "Knock ghosts into things 7 times in one fight of a run, or earn 6 medals in the campaign.":
    "Lass in einem Kampf eines Laufs 7-mal Geister aufprallen oder hole 6 Medaillen in der Kampagne."
  "Arsonist": "Brandstifter"
  "Set 4 ghosts burning in one fight of a run.": "Setze in einem Kampf eines Laufs 4 Geister in Brand."
  "Deep Freeze": "Tiefgekühlt"
  "Freeze 6 ghosts in one fight of a run.": "Friere in einem Kampf eines Laufs 6 Geister ein."
  "Pile-Up": "Karambolage"
  "Knock ghosts into things 5 times in one round of a run.":
    "Lass in einer Runde eines Laufs 5-mal Geister aufprallen."
  "Night Watch": "Nachtwache"
  "Hit with overwatch 5 times in one fight of a run.": "Triff in einem Kampf eines Laufs 5-mal auf Wacht."
  "Menagerie": "Tierschau"
  "Summon 8 helpers in one fight of a run.": "Rufe in einem Kampf eines Laufs 8 Helfer."
  "Sticky End": "Klebriges Ende"
  "Hold 2 slime relics at once.": "Besitze 2 Schleimrelikte zugleich."
