console:
  title: Konsole
  welcome: Dieser Kampf hat die Konsole und bringt keinen Fortschritt. Gib help ein, um die Befehle zu sehen.
  hint: "{key} öffnet die Konsole. Dieser Kampf bringt keinen Fortschritt."
  no_progress: Dieser Kampf bringt keinen Fortschritt.
  start: Mit Konsole starten
  run: Ausführen
  erase: Löschen
  earlier: Früher
  close: Schließen
  next_words: Mehr
  about_help: Gib help und einen Befehl ein, um zu sehen, was er tut.
  about_places: "TILE, WHO und OTHER: ein Feld wie 3,4, die ID von etwas auf der Karte oder here. Ohne Angabe gilt das Feld, auf das du zeigst."
  about_keys: Tab ergänzt, Auf und Ab holen Befehle zurück, Bild auf und Bild ab blättern, und ein Klick auf die Karte gibt das Feld ein.
  usage: "Aufruf: {usage}"
  unknown: Es gibt keinen Befehl ‚{word}‘.
  meant: Meintest du ‚{word}‘?
  too_long: Ein Befehl darf höchstens {most} Byte lang sein.
  over: Der Kampf ist vorbei.
  must_choose: Zuerst muss eine Frage beantwortet werden.
  no_tile: Zeige auf ein Feld oder nenne eines wie 3,4.
  nobody: Auf {tile} steht keine Einheit und kein Objekt.
  no_side: Diese Karte hat keine Seite ‚{side}‘. Nenne nach dem Feld eine andere.
  no_undo: Es gibt nichts rückgängig zu machen.
  undone: Rückgängig gemacht.
  no_round: Nenne eine Runde von 1 bis {most}.
  not_recorded: Der Anfang dieser Runde ist nicht in der Aufzeichnung dieses Kampfes.
  round: Es ist Runde {round}.
  fog_off: Du siehst alles. Die Seiten wissen nicht mehr als zuvor.
  fog_on: Du siehst, was deine Seite sieht.
  entity: "{type} auf {tile}"
  done: Erledigt.
  nothing: Nichts ist passiert.
  more: "Weitere Ereignisse: {amount}"
  many_watches: Die Grenze für Beobachtungen ist {most}. Entferne eine mit unwatch.
  not_watched: Das wird nicht beobachtet.
  no_vars: Jede Variable ist 0.
  no_trigger: In diesem Kampf gibt es keinen Auslöser ‚{word}‘.
  no_triggers: In diesem Kampf gibt es keine Auslöser.
  not_borne: Dort hat nichts {word}.
  runs_left: "übrige Ausführungen: {left} von {most}"
  tally:
    one: "einmal, in Runde {round}: {verdict}"
    other: "{count}-mal, zuletzt in Runde {round}: {verdict}"
  wants:
    type: Es gibt keine Einheit und kein Objekt ‚{word}‘.
    status: Es gibt keinen Zustand und kein Relikt ‚{word}‘.
    terrain: Es gibt kein Gelände ‚{word}‘.
    side: Diese Karte hat keine Seite ‚{word}‘.
    place: ‚{word}‘ ist weder ein Feld von 0,0 bis {tile} noch etwas auf der Karte.
    number: ‚{word}‘ ist keine ganze Zahl von -{most} bis {most}.
    name: ‚{word}‘ ist kein Name aus höchstens 31 Buchstaben, Ziffern und _.
    switch: Schreibe on oder off, nicht ‚{word}‘.
  verdict:
    none: nichts hat ihn ausgelöst
    not_due: er ist noch nicht fällig
    other_side: ohne ‚side‘, ‚type‘ oder ‚tag‘ gilt er für eine andere Seite
    filtered: sein ‚{key}‘ passte nicht
    was_inside: die Einheit war schon in seinem Bereich
    bearer_gone: sein Träger war fort oder hatte den Zustand verloren
    used_up: er war schon so oft gelaufen, wie ‚times‘ erlaubt
    repeated: dieselbe Aktion hatte ihn schon ausgelöst
    at_limit: die Kette der Auslöser war an ihrer Grenze
    condition: sein ‚if‘ war nicht wahr
    chance: seine ‚chance‘ traf nicht ein
    ran: er lief
  event:
    spawn: "{who} erscheint."
    queue: "{what} wartet auf Platz."
    damage: "{who} erleidet {amount} Schaden."
    resist: "{who} widersteht ganz."
    absorb: "{what} fängt {amount} für {who} ab."
    heal: "{who} wird um {amount} geheilt."
    actions: "Die Aktionen von {who} ändern sich um {amount}."
    death: "{who} ist fort."
    status_on: "{who} erhält {what}."
    status_off: "{who} verliert {what}."
    teleport: "{who} wurde versetzt."
    transform: "{who} hat den Typ gewechselt."
    terrain: Der Boden wird zu {what}.
    cue: „{what}“
    won: Die Zauberer haben gewonnen.
    not_won: Der Kampf ist vorbei, und die Zauberer haben nicht gewonnen.
  help:
    help: zeigt alle Befehle oder erklärt einen
    spawn: fügt eine Einheit oder ein Objekt hinzu
    hurt: verursacht Schaden
    heal: stellt Lebenspunkte wieder her
    kill: entfernt eine Einheit oder ein Objekt
    give: gibt einen Zustand oder ein Relikt
    actions: gibt oder nimmt Aktionen
    move: setzt eine Einheit auf ein Feld
    terrain: ändert den Boden
    set: setzt eine Variable des Kampfes oder einer Einheit
    round: lässt alle Seiten bis zu einer späteren Runde passen oder geht zu einer früheren zurück
    fog: zeigt mit off alles
    fire: führt einen Auslöser ohne Rücksicht auf seine Bedingungen aus
    why: sagt, warum jeder Auslöser oder einer lief oder nicht lief
    trace: sagt das laufend, für alle Auslöser oder die mit diesem Wort im Namen
    eval: berechnet einen Lua-Ausdruck; self ist das, worauf du zeigst
    watch: zeigt den Wert eines Ausdrucks dauerhaft an
    unwatch: entfernt eine Beobachtung oder alle
    vars: zeigt die Variablen, die nicht 0 sind
    look: beschreibt, was auf einem Feld ist
    undo: nimmt die letzte Änderung oder Bewegung zurück
    win: beendet den Kampf mit einem Sieg
    lose: beendet den Kampf mit einer Niederlage
    clear: leert das Protokoll
