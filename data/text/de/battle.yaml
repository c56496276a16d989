# German, machine-translated. Corrections are welcome.

turn:
  yours: Dein Zug
  wizards: Zug der Zauberer
  ghosts: Zug der Geister
  side: "Am Zug: {side}"
  others: Warten
  exploring: Erkundung
  contact: Gegner in Sicht!
  danger: Gefahr!

opening:
  yours: Wähle deine Ziele
  ghosts: Die Geister zielen
  side: "Es zielen: {side}"

outcome:
  victory: Sieg!
  defeat: Niederlage
  draw: Unentschieden
  wizards: Die Zauberer gewinnen
  ghosts: Die Geister gewinnen
  side: "Gewonnen: {side}"

viewpoint:
  all: Alles ist sichtbar
  wizards: Die Sicht der Zauberer
  ghosts: Die Sicht der Geister
  side: "Die Sicht von: {side}"
  locked: Dieser Kampf ist nicht zu Ende, darum bleibt der Nebel.

watch:
  viewpoint: Sicht
  thinking: Pläne
  pause: Anhalten
  play: Weiter
  step: Schritt
  skip: Vorspulen
  slower: Langsamer
  faster: Schneller

hud:
  round: "{turn} · Runde {round}"
  banish: Banne alle Geister
  defeat: Besiege alle Zauberer
  left: "{objective} · noch {count}"
  to_go: "{objective} · noch {count}"
  rounds_left:
    one: "{objective} · letzte Runde"
    other: "{objective} · {count} Runden"
  end_turn: Zugende
  really_end: Wirklich?
  skip: Vorspulen
  fallen: Gefallen
  rewinds:
    one: "Noch {count}-mal zurückspulen"
    other: "Noch {count}-mal zurückspulen"
  no_target: Nichts ist in Reichweite.
  blocked: Der Weg ist versperrt.
  others_can_act: Der Weg endet hier, denn andere haben noch Aktionen.
  free_stop: Angehalten. Der erste Halt pro Zug kostet keine Aktion.
  paid_stop: Wieder angehalten. Nur der erste Halt pro Zug ist frei.
  change_places: Plätze tauschen. Nicht spicken!
  ready: Bereit
  rewind: "Zurückspulen {count}"
  follow_on: Die Kamera folgt dem Geschehen.
  follow_off: Die Kamera bleibt, wo du sie hinstellst.
  details_mouse: "Rechtsklick oder {key}: Details"
  details_key: "{key}: Details"
  details_pad: "Details: {buttons}, dann die weiteren Knöpfe."
  more: Weitere Knöpfe
  damage_coming: "{count} Schaden droht"
  damage_changes: "Schaden: {count} › {after}"
  fatal:
    one: "{after} Schaden, 1 fällt"
    other: "{after} Schaden, {count} fallen"
  losing: Niederlage droht
  nothing_coming: Kein Schaden droht
  explore: Erkunden
  stop: Anhalten
  no_turns: Kostet keine Züge
  alone: Allein gehen
  found: "Gefunden: {name}."
  all_explored: Die Karte ist ganz bekannt. Wähle ein Feld als Ziel oder beende den Zug.

dialogue:
  next: Weiter
  skip: Auslassen
  choose: "Zeige auf eine Antwort und klicke, oder wähle mit {up} / {down} und dann {confirm}."

hint:
  mouse: Klicke ein Feld an, um dorthin zu gehen, oder einen Gegner, um zu zielen.
  cursor: "{cursor} bewegen den Cursor; {confirm} geht oder zielt."
  pad: "{confirm}: gehen, zielen · {next_spell}: Zauber · {target}: Ziel · {buttons}: Knöpfe"
  aim: "{spell}: Wähle ein Ziel. {cancel} bricht ab."
  confirm: "{spell}: Noch einmal drücken zum Zaubern. {cancel} bricht ab."
  squad: Wähle, wohin der ganze Trupp gehen soll.
  travelling: Unterwegs. {cancel} hält an.
  end_turn: Keine Aktionen mehr. {end} beendet den Zug.
  really_end: Es sind noch Aktionen übrig. {end} beendet den Zug trotzdem.
  finding_threat: Die bedrohten Felder werden noch berechnet …
  flyover: Eine beliebige Taste überspringt das.
  watch: "{spell}: Wähle den bewachten Bereich. {cancel} bricht ab."
  announce: "{spell}: Wähle ein Ziel. Es trifft in deinem nächsten Zug."
  opening: Kündige die ersten Angriffe an. Noch darf niemand gehen.
  sighting: Bewege jede Einheit einmal und kündige ihren Angriff an.
  exploring: Klicke ein Feld an, und der Trupp geht dorthin.
  exploring_cursor: "{confirm} schickt den Trupp zum Cursor."
  alone: Wähle, wohin diese Einheit allein gehen soll.

refusal:
  over: Der Kampf ist vorbei.
  not_yours: Diese Einheit gehört nicht dir.
  no_actions: Keine Aktionen mehr.
  no_way: Dorthin führt kein Weg.
  unknown: Das kann diese Einheit nicht.
  no_ammo: Zu wenig Munition.
  cooling: Lädt noch auf.
  at_limit: Mehr davon kann es nicht geben.
  wrong_target: Darauf lässt sich damit nicht zielen.
  too_far: Außer Reichweite.
  too_close: Zu nah.
  moved: Unter Beschuss ist nur eine Bewegung pro Zug erlaubt.
  not_straight: Das geht nur gerade oder diagonal.
  opening: Zu Beginn eines Kampfes lassen sich nur Angriffe ankündigen.
  not_exploring: Während eines Kampfes kann der Trupp nicht erkunden.
  nothing_to_throw: Stell dich neben etwas, das sich damit werfen lässt.
  immovable: Das lässt sich nicht bewegen.
  no_line: Keine Sichtlinie.
  must_choose: Beantworte zuerst die Frage.
  pinned: Diese Einheit wird festgehalten und kann nicht gehen.

boss:
  phase: Phase {count}/{most}
  immune: Unverwundbar
  exposed: Jetzt verwundbar

log:
  hit_with: "{other} trifft ({spell}): {name} erleidet {count}."
  hurt_by: "{name} erleidet {count} Schaden ({other})."
  opens: "{name} weicht freiem Boden."
  collided: "{name} erleidet {count} Schaden durch Aufprall."
  casts: "{name}: {spell}."
  reacts: "{name} schießt aus der Wacht!"
  missed: "{name} verfehlt."
  hit: "{other} trifft: {name} erleidet {count}."
  hurt: "{name} erleidet {count} Schaden."
  absorbed: "{name}: Der Schild fängt {count} ab."
  healed: "{name} erhält {count} LP zurück."
  refilled: "{name} erhält {count} Munition."
  cleared: "{other} beseitigt: {name}."
  fell: "{name} fällt."
  destroyed: "{name} ist zerstört."
  banished: "{name} ist gebannt."
  changed: "{name} verwandelt sich!"
  startled: "{name} hält inne und behält die Aktion."
  stopped: "{name} hält erneut inne und verbraucht die Aktion."
  triggered_cast: "{name} reagiert: {spell}!"
  triggered: "{name}: {other} wirkt."
  wears_off: "{name}: {other} ist vorbei."
  resisted: "{name} widersteht {count} Schaden."
  weak: "{name}: {count} davon durch eine Schwäche."
  swallowed: "{name} stürzt in die Grube."
  pulled: "{other} zieht heran: {name}."
  charges: "{name} stürmt vor."
  thrown: "{name} fliegt durch die Luft."
  more_actions:
    one: "{name} erhält eine Aktion."
    other: "{name} erhält {count} Aktionen."
  fewer_actions:
    one: "{name} verliert eine Aktion."
    other: "{name} verliert {count} Aktionen."
  uses: "{name} benutzt: {other}."
  joins: "{name} wechselt die Seite: {other}."
  terrain: "Der Boden ändert sich: {name}."
  says: "{name}: „{text}“"
  answered: "{side}: „{text}“"
  heard: Ganz in der Nähe regt sich etwas.
  objective_new: "Neues Ziel: {objective}"
  objective_done: "Geschafft: {objective}"
  time_up: "Die Zeit ist um: {objective}"
  objective_failed: "Verfehlt: {objective}"
  undone: Zurückgenommen.
  rewound_turn: Zurück zum Anfang des vorigen Zuges.
  rewound: Zurück zum Anfang des Zuges.
  becomes: "{name} ist jetzt: {other}."
  announces: "{name} bereitet vor: {spell}."
  aims_at: "{name} zielt auf {other}: {spell}."
  marked: Etwas zielt aus dem Verborgenen.
  hazard: "Vorsicht: {spell}."
  wave: Weitere Gegner sind im Anmarsch.
  dodged: "{name}: Der Angriff verfehlt sein Ziel."
  dodged_unseen: Ein Angriff aus dem Verborgenen verfehlt sein Ziel.
  covered: "{name} ist in Deckung."
  no_line: "{name} hat keine freie Schusslinie."
  out_of_range: "{name} erreicht das Ziel nicht."
  cancelled: "{name}: Der Angriff ist vereitelt."
  grazed: "{other} streift: {name} erleidet {count}."
  spreads: "Es breitet sich im Boden aus: {name}."
  slides: "{name} rutscht."
  watches: "{name} bewacht einen Bereich."
  exploring: Alles ruhig. Der Trupp erkundet.
  contact: Die Erkundung endet. Alle haben volle Aktionen.

float:
  damage: "−{count}"
  healed: "+{count}"
  refilled: "+{count} Munition"
  absorbed: "{count} geblockt"
  triggered: Reaktion!
  resisted: "{count} abgewehrt"
  immune: Unversehrt
  weak: Schwäche!
  more_actions:
    one: "+{count} Aktion"
    other: "+{count} Aktionen"
  fewer_actions:
    one: "−{count} Aktion"
    other: "−{count} Aktionen"
  miss: Daneben
  reaction: Wacht!
  dodged: Ausgewichen!
  covered: In Deckung
  no_line: Keine Schusslinie
  out_of_range: Außer Reichweite
  cancelled: Vereitelt!
  graze: Streifschuss
  chain: "Kette ×{count}"

thinking:
  plan: "{rank}. {steps} ({score})"
  move: Gehen
  wait: Warten
  weighed:
    one: "{count} Feld erwogen"
    other: "{count} Felder erwogen; die hellsten sind am besten"

debug:
  zone: Zone
  room: Raum
  bounds: Grenzen
  limits: Grenzen der Mitte
  margin: Gut im Blick
  dead_zone: Totzone
  target: Ziel
