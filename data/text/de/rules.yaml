# Die Regeln in Worten. Die englische Datei erklärt die Gruppen.

effect:
  damage: Schaden {amount}
  heal: Heilt {amount}
  refill: Munition +{amount}
  push: Stößt {amount}
  status: "{name}"
  spawn: "Erschafft: {name}"
  swap: Tauscht Plätze
  teleport: Teleportiert
  transform: Öffnet oder schließt
  damage_element: Schaden {amount} ({element})
  actions: Aktionen +{amount}
  actions_less: Aktionen −{amount}
  kill: Vernichtet sofort
  pull: Zieht {amount}
  charge: Stürmt bis zu {amount}
  push_sideways: Stößt {amount} nach rechts, vom Wirkenden aus
  throw: "Wirft einen Nachbarn ({name}), der {amount} Schaden nimmt"
  throw_harmless: "Wirft einen Nachbarn ({name})"
  throw_leap: Springt dorthin
  divert: Zieht die Angriffe auf sich, die das Ziel verfolgen
  cancel: Bricht den angekündigten Angriff des Ziels ab
  carry: "Trägt {tag} auf dem Weg weiter, als: {name}"
  give: Verleiht {name}
  dispel: Entfernt befristete Zustände
  dispel_named: Entfernt {name}
  transform_named: "Verwandelt in: {name}"
  phase: Beginnt bei genug Schaden die nächste Phase
  side: Zieht auf die eigene Seite
  side_named: "Seitenwechsel zu: {name}"
  revert: Stellt Gestalt und Seite wieder her
  terrain: "Boden wird zu: {name}"
  door: Öffnet oder schließt
  door_named: "Objekt wird zu: {name}"
  cast: "Wirkt auch: {name}"
  attack: Greift an
  attack_named: "Greift an mit: {name}"
  set: Setzt „{name}“ auf {amount}
  script: Hat einen Sondereffekt
  win: Gewinnt den Kampf
  lose: Verliert den Kampf
  say: Sagt etwas
  hint: Zeigt einen Hinweis
  look: Zeigt einen Ort
  choice: Stellt eine Frage
  objective: Enthüllt ein Ziel
  order: Ändert Befehle

stat:
  named: "{name}: {details}"
  hp: LP {count}/{most}
  full_hp: LP {count}
  limit: Höchstens {count} zugleich
  move: Bewegung {count}
  range: Reichweite {amount}
  area: Radius {count}
  accuracy: Zielen {count} %
  falloff: −{count} % je Feld
  ammo: Munition {count}
  actions:
    one: "{count} Aktion"
    other: "{count} Aktionen"
  all_actions: Beendet den Zug der Einheit
  once_a_fight: Einmal pro Kampf
  cooldown:
    one: Einmal pro Zug
    other: Alle {count} Runden
  delay:
    one: Trifft nächste Runde
    other: Trifft in {count} Runden
  rounds:
    one: "{count} Runde"
    other: "{count} Runden"
  burn: "{count} Schaden pro Zug"
  absorb: Blockt {count} Schaden
  ap_change: Aktionen {change}
  no_move: Keine Bewegung
  move_change: Bewegung {change}
  accuracy_change: Zielen {change} %
  defence_change: Abwehr {change} %
  cover: Trefferchance {change} %
  cost: Kostet {count} % Bewegung
  scorch: "{count} Schaden pro Schritt"
  on_death: Beim Tod
  hp_change: Max. LP {change}
  sight_change: Sicht {change}
  max_ammo_change: Max. Munition {change}
  ammo_change: Munition {change}
  power_change: Stärke {change}
  armour_change: Rüstung {change}
  range_change: Reichweite {change}
  burn_element: "{count} Schaden ({element}) pro Zug"
  scorch_element: "{count} Schaden ({element}) pro Schritt"
  reacts: Schießt auf den ersten Gegner, der sich bewegt
  swallows: Verschlingt, wer hineingestoßen wird
  rounds_left:
    one: Noch {count} Runde
    other: Noch {count} Runden
  size: Belegt {count}×{count} Felder
  use_free: Benutzen kostet nichts
  use_cost:
    one: Benutzen kostet {count} Aktion
    other: Benutzen kostet {count} Aktionen
  from_aura: Durch eine Aura
  this_turn: endet mit diesem Zug
  rounds_after_turn:
    one: "{count} Runde nach diesem Zug"
    other: "{count} Runden nach diesem Zug"
  sure_hit: Sicherer Treffer, außer gegen Deckung
  graze: Ein Fehlschuss streift noch für {count}
  graze_cover: Nur {count} gegen ein Ziel in Deckung
  watch:
    one: Bewacht {count} Feld um die gewählte Stelle
    other: Bewacht {count} Felder um die gewählte Stelle
  fight_moves:
    one: Unter Beschuss eine Bewegung pro Zug
    other: Unter Beschuss {count} Bewegungen pro Zug
  slippery: Wer gestoßen oder gezogen wird, rutscht darüber

forecast:
  swallowed: stürzt ab
  from_there: Vom markierten Feld
  aim: Zielen {count} %
  distance: Abstand {change} %
  cover: Deckung {change} %
  statuses: Zauber {change} %
  flanked: flankiert
  kills: tödlich zu {count} %
  kills_surely: tödlich
  sure_hit: Trifft sicher
  sure_flanked: "Flankiert: Von hier hilft die Deckung nicht."
  graze: "{percent} %, sonst {count} als Streifschuss"
  slides: rutscht
  reaction_sure: "{spell}: trifft sicher, außer gegen Deckung."
  may_kill: kann tödlich sein
  absorbed: Schild fängt {amount}
  reaction: "Der Schuss kann verfehlen. {spell}: Zielen {count} %, abzüglich Abstand und Deckung."
  if_nobody_moves: "Falls sich bis zum Einschlag niemand bewegt:"
  collides: prallt auf
  moved: wird bewegt
  cleared: Beseitigt es
  nothing: Das hätte keine Wirkung.
  clears:
    one: Beseitigt {count} Hindernis
    other: Beseitigt {count} Hindernisse
  click: "Klick zielt: {spell}"
  click_again: Noch ein Klick feuert
  point_at_target: Zum Feuern auf das Ziel zeigen
  press: "{confirm} zielt: {spell}"
  press_again: "{confirm} feuert"
  move: Hierher gehen
  on_the_way: "Unterwegs:"
  then: "Und dann:"
  armour: "Rüstung: {change} Schaden"
  resists: Kein Schaden dringt durch
  loses_named: verliert „{name}“
  loses_status: verliert einen Zustand
  becomes: "wird zu: {name}"
  changes_side: wechselt die Seite
  ground:
    one: "{count} Feld wird zu: {name}"
    other: "{count} Felder werden zu: {name}"
  appears:
    one: "{name} erscheint"
    other: "{count} × {name} erscheinen"
  perhaps: vielleicht
  this_turn: Spätere Züge dieses Weges sind nicht mitgezählt.
  click_use: Klick benutzt es
  press_use: "{confirm} benutzt es"

intent:
  at_worst: "Im schlimmsten Fall: {intent} {outcome}."
  safe: sicher
  hp_after: › {count}
  mark_blocked: blockiert
  mark_covered: Deckung
  named: "{spell} ({name})"
  unseen: Ein Angriff aus dem Dunkel
  numbered: "{order}. {text}"
  likeliest: "Am wahrscheinlichsten:"
  cause: "{count} Schaden durch: {name}."
  damage_change: "Drohender Schaden: {now} › {count}"
  now: "{intent} {outcome}."
  then: "Danach: {intent} {outcome}."
  hits: trifft {name} für {count}
  hits_shield: trifft nur den Schild von {name}
  others:
    one: "{count} weitere Einheit"
    other: "{count} weitere Einheiten"
  grazes: streift {name} nur für {count}
  kills: tötet {name}
  several:
    one: "{name}"
    other: "{count} × {name}"
  breaks: zerstört {name}
  breaks_several: zerstört {count} × {name}
  gives: gibt {name} den Zustand „{status}“
  heals: "heilt {name} um {count}"
  brings:
    one: ruft {name}
    other: ruft {count} × {name}
  leaves: hinterlässt {name}
  changes_ground:
    one: macht {count} Feld zu {name}
    other: macht {count} Felder zu {name}
  misses: trifft niemanden
  covered: trifft nur die Deckung
  blocked: erreicht das Ziel nicht
  cancelled: fällt aus
  overkill: zielt auf {name}, doch ein früherer Angriff ist schon tödlich
  later:
    one: trifft nächste Runde
    other: trifft in {count} Runden

intent_name:
  locked: Verfolgt das Ziel
  aimed: Gezielt
  ground: Markiert den Boden

intent_kind:
  locked: Wird einen Zug vorher angekündigt. Folgt dem Ziel, solange es in Reichweite und in Sicht bleibt.
  aimed: Wird einen Zug vorher angekündigt. Behält die Richtung und trifft, wer dann im Weg steht.
  ground: Wird einen Zug vorher angekündigt. Trifft die markierten Felder.

answer:
  locked: "Folgt dem Ziel: Geh in Deckung, außer Sicht oder Reichweite, oder nimm einen Schild."
  locked_through_walls: "Folgt dem Ziel auch durch Wände: Geh außer Reichweite, oder nimm einen Schild."
  aimed: "Trifft, wer im Weg steht: Weich aus, oder stoß den Angreifer, und der Schuss wandert mit."
  around: "Trifft alle neben dem Angreifer: Geh weg, oder stoß ihn woandershin."
  in_sight:
    one: "Trifft alle, die der Angreifer im Umkreis von einem Feld sieht: Geh außer Sicht oder weiter weg."
    other: "Trifft alle, die der Angreifer im Umkreis von {count} Feldern sieht: Geh außer Sicht oder weiter weg."
  in_reach:
    one: "Trifft alle im Umkreis von einem Feld um den Angreifer, auch durch Wände: Geh weiter weg."
    other: "Trifft alle im Umkreis von {count} Feldern um den Angreifer, auch durch Wände: Geh weiter weg."
  ground: "Bleibt, wo es markiert ist: Geh herunter, oder stoß einen Gegner darauf."
  wave: Wer auf dem Feld steht, verhindert die Ankunft.
  kill: Stirbt der Angreifer, fällt es aus.
  cancel: "{spell} bricht es ab."
  kill_or_cancel: "{spell} oder der Tod des Angreifers bricht es ab."
  boss: Lässt sich nicht abbrechen.

plan:
  use: Benutzen

mission:
  defeat_all: Besiege alle Gegner
  prevent: "Gegnerisches Ziel ({side}): {objective}"
  reach_to_win: "{side}: Der Weg zum Sieg führt hierher."
  reach_optional: "Ein freiwilliges Ziel für: {side}"
  neutral: "Neutral: Deine Seite kann nicht gewinnen"

allegiance:
  own: "{side} · deine Seite"
  allied: "{side} · verbündet"
  neutral: "{side} · neutral, kämpft aber gegen alle"
  enemy: "{side} · Gegner"

card:
  not_in_opening: Zu Beginn eines Kampfes kündigt nur an, wer einen Gegner sieht und gesehen wird.
  more:
    one: … und {count} weitere Zeile
    other: … und {count} weitere Zeilen
  page: "{count}/{most}"
  sentence: "{text}."
  continued: … {text}
  aura: "Aura für {whom}: {name}."
  leaves: "Beim Tod: hinterlässt {name}."
  becomes: "Bei höchstens {count} LP: wird zu {name}."
  standing: "Steht auf {name}: {details}"
  held: "Kann sich nicht bewegen: {name}."

shape:
  line: Linie, Länge {count}
  cone: Kegel, Länge {count}
  ring: Ring, Radius {count}
  cross: Kreuz, Radius {count}
  chain:
    one: Springt einmal, Weite {distance}
    other: Springt {count}-mal, Weite {distance}
  mask:
    one: Muster aus {count} Feld
    other: Muster aus {count} Feldern

trait:
  crosses_slime: Durchquert Schleim
  takes_pickups: Hebt Dinge auf
  opens_doors: Öffnet Türen
  floats: Schwebt
  phases: Geht durch Wände
  anchored: Unverrückbar
  bystander: Unbeteiligt
  boss: "Boss: Angriffe lassen sich nicht abbrechen"
  invulnerable: Nimmt keinen Schaden

defence:
  resists: "{name}: {count} % weniger Schaden"
  weak: "{name}: {count} % mehr Schaden"
  proof: "{name}: kein Schaden"
  immune: Immun gegen „{name}“
  immune_to_tag: Immun gegen Zustände der Art „{name}“

element:
  collision: Aufprall
  fire: Feuer
  frost: Frost
  ice: Eis
  lightning: Blitz
  poison: Gift
  thorn: Dornen

when:
  round: Jede Runde
  round_once: In Runde {round}
  round_every:
    one: Jede Runde ab Runde {round}
    other: Alle {count} Runden ab Runde {round}
  turn: Zu Zugbeginn
  turn_here: Beginnt eine Einheit hier ihren Zug
  turn_end: Am Zugende
  turn_end_here: Beendet eine Einheit hier ihren Zug
  spawn: Beim Erscheinen
  enter: Beim Betreten eines Feldes
  enter_here: Beim Betreten
  move: Nach einer Bewegung
  enemy_move: Bewegt sich ein Gegner in Sicht
  pushed: Nach einem Stoß oder Ruck
  collide: Bei einem Aufprall
  push: Nach dem Stoßen oder Ziehen einer Einheit
  slam: Nach dem Stoß einer Einheit gegen etwas
  summon: Nach einer Beschwörung
  inflict: Nach dem Verleihen eines Zustands
  cast: Nach einem Zauber
  hit: Bei ausgeteiltem Schaden
  hurt: Bei erlittenem Schaden
  hurt_here: Bei Beschädigung
  kill: Nach einem tödlichen Treffer
  death: Beim Tod
  death_here: Bei Zerstörung
  status: Bei einem neuen Zustand
  status_own: Zu Beginn dieses Zustands
  expire: Am Ende eines Zustands
  expire_own: Am Ende dieses Zustands
  use: Beim Benutzen eines Objekts
  use_here: Beim Benutzen
  pickup: Beim Aufheben eines Objekts
  pickup_here: Beim Aufheben
  set: Ändert sich ein Zähler
  sight: Wird ein Gegner gesichtet
  spent: Sind alle Aktionen verbraucht
  objective: Ist ein Ziel erreicht

other:
  turn_here: diese Einheit
  turn_end_here: diese Einheit
  enter_here: die eintretende Einheit
  spawn: die beschwörende Einheit
  enemy_move: die gegnerische Einheit
  pushed: die angreifende Einheit
  collide: das Gegenüber
  push: jene Einheit
  slam: jene Einheit
  summon: das Beschworene
  inflict: die betroffene Einheit
  cast: das Ziel
  hit: das Opfer
  hurt: die angreifende Einheit
  kill: das Opfer
  death: die angreifende Einheit
  status: die verursachende Einheit
  expire: die verursachende Einheit
  use: das Objekt
  use_here: die benutzende Einheit
  pickup: das Objekt
  pickup_here: die aufhebende Einheit

party:
  unit: diese Einheit
  object: dieses Objekt
  tile: dieses Feld
  bearer: die betroffene Einheit
  occupant: die Einheit hier
  caster: die zaubernde Einheit
  target: das Ziel
  other: das Gegenüber

group:
  units: alle Einheiten
  enemies: Gegner
  allies: Verbündete
  obstacles: Hindernisse
  doors: Türen
  objects: Objekte
  tiles: die Fläche
  tagged_statuses: Zustände der Art „{name}“

place:
  within:
    one: "{what} im Umkreis von {count} Feld"
    other: "{what} im Umkreis von {count} Feldern"
  around:
    one: "{what} bis {count} Feld um {who}"
    other: "{what} bis {count} Felder um {who}"
  near: ein freies Feld rund um {who}
  under: das Feld, auf dem {who} steht
  fixed: "{what} an einem bestimmten Ort"
  joined: die ganze verbundene Fläche ({name})
  on_joined: "{what} auf der verbundenen Fläche ({name})"

does:
  damage: "{amount} Schaden für {whom}"
  damage_element: "{amount} Schaden ({element}) für {whom}"
  cancel: "{whom} verliert den angekündigten Angriff"
  carry: "trägt {tag} weiter in Richtung auf {whom}, als: {name}"
  damage_formula: verletzt {whom} um {amount}
  damage_formula_element: verletzt {whom} um {amount} ({element})
  heal: heilt {whom} um {amount}
  refill: "{amount} Munition für {whom}"
  refill_formula: "{whom} erhält {amount} als Munition"
  actions:
    one: "{count} Aktion mehr für {whom}"
    other: "{count} Aktionen mehr für {whom}"
  actions_less: Aktionen −{amount} für {whom}
  actions_formula: ändert für {whom} die Aktionen um {amount}
  kill: vernichtet {whom}
  push:
    one: stößt {whom} um {count} Feld zurück
    other: stößt {whom} um {count} Felder zurück
  push_formula: stößt {whom} um {amount} zurück
  pull:
    one: zieht {whom} um {count} Feld heran
    other: zieht {whom} um {count} Felder heran
  pull_formula: zieht {whom} um {amount} heran
  charge: "stürmt auf {whom} zu (Weite: {amount})"
  push_sideways: stößt {whom} um {amount} zur Seite
  throw: "wirft einen Nachbarn ({name}) auf {whom} (Schaden: {amount})"
  throw_harmless: wirft einen Nachbarn ({name}) auf {whom}
  throw_leap: springt auf {whom} zu
  divert: zieht die Angriffe auf sich, die {whom} verfolgen
  swap: Platztausch für {whom}
  teleport: Teleport an {whom} heran
  status: "{name} für {whom}"
  give: "{name} für {whom}"
  dispel: entfernt befristete Zustände für {whom}
  dispel_named: entfernt {name} für {whom}
  spawn: bringt {name} auf {whom}
  transform: verwandelt {whom} in die nächste Gestalt
  transform_named: verwandelt {whom} in {name}
  phase: bei genug Schaden die nächste Phase für {whom}
  side: zieht {whom} auf die eigene Seite
  side_named: schickt {whom} auf die Seite „{name}“
  revert: versetzt {whom} zurück in die ursprüngliche Gestalt und auf die ursprüngliche Seite
  terrain: "{name} für {whom}"
  door: öffnet oder schließt {whom}
  door_named: neues Objekt ({name}) für {whom}
  door_self: wechselt in die nächste Gestalt
  door_self_named: wird zu {name}
  cast: wirkt {name} auf {whom}
  attack: greift {whom} an
  attack_named: greift {whom} mit {name} an
  set: setzt „{name}“ auf {amount}
  set_own: setzt „{name}“ für {whom} auf {amount}
  script: ein Sondereffekt
  win: der Kampf ist gewonnen
  lose: der Kampf ist verloren
  say: sagt etwas
  hint: zeigt einen Hinweis
  look: zeigt einen Ort
  choice: stellt eine Frage
  objective: enthüllt ein Ziel
  order: ändert Befehle

filter:
  type: "{who} vom Typ {name} ist"
  side: "{who} zur Seite „{name}“ gehört"
  tag: "{who} als „{name}“ zählt"
  stands_on: "{who} auf „{name}“ steht"
  bearer_tag: "{bearer} als „{name}“ zählt"
  direct: ein Zauber oder Angriff ihn verursacht
  reaction: es ein Wachtschuss ist
  area: es in einem bestimmten Bereich geschieht
  ability: der Zauber {name} ist
  status: der Zustand {name} ist
  element: der Schaden von der Art {name} ist

only:
  ground: nur auf Boden der Art „{name}“
  group: nur {name}
  tag: nur „{name}“
  nearest:
    one: nur das nächste Ziel
    other: nur die nächsten {count}

note:
  side: für die Seite „{name}“
  status: mit {name}
  if: falls {condition}
  chance: Chance {count} %
  times:
    one: nur einmal
    other: höchstens {count}-mal
  times_per_turn:
    one: einmal pro Zug
    other: höchstens {count}-mal pro Zug

clause:
  round_reached: die Runde „{name}“ erreicht hat
  adjacent: "{who} direkt daneben steht"
  distance:
    one: "{who} {bound} Feld entfernt ist"
    other: "{who} {bound} Felder entfernt ist"
  hp: "{who} {bound} LP hat"
  damage: der Schaden {bound} beträgt
  variable: „{name}“ {bound} beträgt
  dealt: der bisherige Schaden {bound} beträgt
  own_variable: „{name}“ für {who} {bound} beträgt
  round: die Rundenzahl {bound} beträgt
  rounds: es Runde {first}, {second}, {third} usw. ist
  under_half: "{who} weniger als die halben LP hat"
  half_health: "{who} höchstens die halben LP hat"
  wounded: "{who} verletzt ist"
  unhurt: "{who} unverletzt ist"
  status: "{who} den Zustand „{name}“ hat"
  no_status: "{who} den Zustand „{name}“ nicht hat"
  no_tag: "{who} nicht als „{name}“ zählt"
  ability: ein Zauber die Ursache ist
  other: jemand anderes beteiligt ist
  written: „{text}“ gilt

bound:
  at_most: höchstens {count}
  at_least: mindestens {count}
  exactly: genau {count}
  not: nicht {count}
  under: weniger als {count}
  over: mehr als {count}

value:
  damage: die Höhe des Schadens
  dealt: den bisherigen Schaden
  distance: die Entfernung bis an {who}
  start_distance: die anfängliche Entfernung bis an {who}
  variable: den Wert von „{name}“
  round: die Rundenzahl

value_of:
  damage: des Schadens
  dealt: des bisherigen Schadens
  distance: der Entfernung bis an {who}
  start_distance: der anfänglichen Entfernung bis an {who}
  variable: des Wertes von „{name}“
  round: der Rundenzahl

formula:
  half: die Hälfte {value}
  third: ein Drittel {value}
  share: 1/{count} {value}
  times: das {count}-Fache {value}
  written: „{text}“

join:
  both: "{first} und {second}"
  clauses: "{first}, {second}"
  sentences: "{first} {second}"
  plus: "{first} plus {second}"
  minus: "{first} minus {second}"
  and: "{first} und {second}"
  list: "{first}, {second}"
  note: "{first} ({second})"
  if: "{first}, falls {second}"
  actions: "{first}: {second}"
  then: "{first}; {second}"
