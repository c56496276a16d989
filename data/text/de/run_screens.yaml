# German, machine-translated. Corrections are welcome.

run:
  menu: Menü
  map: Karte
  floor: "Etage {count} von {most}"
  act: "Akt {number}: {name}"
  tier: "Stufe {number}"
  no_rules: Die üblichen Regeln.
  coins: Münzen
  coins_help: Du gewinnst sie in Kämpfen und gibst sie in Läden und bei manchen Ereignissen aus.
  copy: Code kopieren
  copy_help: Wer ihn eingibt, bekommt dasselbe Haus, denselben Trupp und dieselbe Stufe.
  copied: Kopiert
  lent: Nur für den nächsten Kampf.
  scar_help: Eine Narbe. Bei einer Rast oder im Laden lässt sie sich heilen.
  family_count: "{family} (du hast {count})"
  changes: Was geschah
  feat_earned: "Großtat: {name}"
  go_here: Hierhin kannst du als Nächstes.
  visited: Hier warst du schon.
  ahead: Das liegt noch vor dir.
  last_stop: Ein Sieg hier gewinnt den Lauf.
  fight: Kampf beginnen
  reward: Wähle eine Belohnung
  first_reward: Wähle, was du mit hineinnimmst
  skip: Verzichten
  leave: Gehen
  shop_text: Kaufe, so viel du bezahlen kannst. Die Geschäftsleitung bedauert nichts.
  rest_text: "Die Zeit reicht für eines: heilen, einen Zauber verbessern oder eine Narbe loswerden."
  give_up: "{who} hat keinen Platz. Welcher Zauber weicht?"
  give_up_help: Der gewählte Zauber wird samt Verbesserung vergessen. Markiere einen, um ihn zu vergleichen.
  who: Wer macht es?

run_stop:
  fight: Kampf
  elite: Elitekampf
  event: Ereignis
  shop: Laden
  rest: Rast
  boss: Boss

run_stop_help:
  event: Etwas Seltsames wartet, und du entscheidest, wie du ihm begegnest.
  shop: Gib Münzen für Relikte, Zauber, Verbesserungen und Heilung aus.
  rest: Heile den Trupp, verbessere einen Zauber oder werde eine Narbe los.

run_reward:
  spell: Neue Zauber zur Wahl
  improvement: Verbesserungen zur Wahl
  relic: Relikte zur Wahl

run_offer:
  spell: "Neuer Zauber für {who}"
  improvement: "{who}: statt {spell}"
  relic: Relikt für den ganzen Lauf
  healing: Für den ganzen Trupp
  cure: "Heilt diese Narbe bei {who}"
  goes_with: "Passt zu: {fact}"
  healing_name: Eine Kanne Tee
  healing_help: "Heilt jeden Zauberer um {count} % seiner vollen LP."
  changed: "{fact} (bisher {old})"
  added: "Neu: {fact}"
  removed: "Statt: {fact}"

run_offer_short:
  spell: "Zauber für {who}"
  improvement: "Statt {spell}"
  relic: Relikt
  healing: Trupp heilen
  cure: "Narbe heilen: {who}"

run_family:
  fire: Feuer
  ice: Eis
  collision: Aufprall
  overwatch: Wacht
  summon: Helfer
  slime: Schleim

run_who:
  all: Jeder
  chosen: Ein Zauberer deiner Wahl
  random: Ein zufälliger Zauberer
  weakest: Der schwächste Zauberer

run_effect:
  price:
    one: Kostet 1 Münze
    other: "Kostet {count} Münzen"
  coins:
    one: "+1 Münze"
    other: "+{count} Münzen"
  lose_coins:
    one: "−1 Münze"
    other: "−{count} Münzen"
  heal: "{who} heilt {count} LP"
  hurt: "{who} verliert {count} LP"
  relic: Ein zufälliges Relikt
  relic_named: "Relikt: {name}"
  relic_family: "Ein zufälliges Relikt ({family})"
  lose_relic: Verliere ein zufälliges Relikt
  lose_relic_named: "Verliere: {name}"
  learn: "{who} lernt einen Zauber, wenn Platz ist"
  learn_family: "{who} lernt einen Zauber ({family}), wenn Platz ist"
  forget: "{who} vergisst einen zufälligen Zauber"
  improve: "{who} verbessert einen zufälligen Zauber"
  scar: "{who} bekommt eine Narbe"
  scar_named: "{who} bekommt: {name}"
  cure: "{who} wird eine Narbe los"
  next_fight_named: "Im nächsten Kampf: {name}"
  fight: Ein Kampf samt Belohnung
  fight_elite: Ein Elitekampf samt Belohnung
  nothing: Nichts ändert sich
  on_gain: "Sofort: {effect}"
  after_fight: "Nach jedem Kampf: {effect}"

run_change:
  health: "{who} {change} LP"
  gained: "Neues Relikt: {name}"
  lost: "Verloren: {name}"
  lent: "Im nächsten Kampf: {name}"
  learnt: "{who} lernt: {name}"
  forgot: "{who} vergisst: {name}"
  improved: "{who} hat jetzt: {name}"
  scarred: "Narbe für {who}: {name}"
  cured: "{who} ist geheilt von: {name}"
  fell: "{who} fiel und ist mit {count} LP zurück"

run_refusal:
  no_way: Hierhin führt kein Weg mehr.
  taken: Verkauft
  too_dear: Nicht genug Münzen
  pointless: Das würde nichts ändern
  wizard: "Braucht {who}"
  family: "Braucht etwas aus der Familie {family}"
  relic: Dir fehlt das Relikt dafür
  spell: Kein Zauber zum Aufgeben

run_new:
  choose:
    one: Wähle einen Zauberer
    other: "Wähle {count} Zauberer"
  health: "{count} LP"
  squad: Trupp
  tier: Stufe
  next_tier: Ein Sieg öffnet die nächste Stufe mit einer neuen Regel.
  code: Code
  paste: Einfügen
  daily: Tageslauf
  daily_help: "Der Lauf vom {date}, für alle gleich."
  code_help: Lass ihn leer für ein neues Haus, oder spiele mit einem Code den Lauf eines Freundes.
  code_good: Dieser Code bestimmt Haus, Trupp und Stufe.
  code_number: Diese Zahl bestimmt das Haus. Trupp und Stufe wählst du.
  code_mistyped: Der Code ist unvollständig oder enthält ein falsches Zeichen.
  code_other_data: Dieser Code stammt von anderen Mods oder einer anderen Version des Spiels.
  practice: "Ein Übungslauf: Er bringt keine Großtaten und öffnet keine Stufe."
  start: Los
  missing: "Noch {count} wählen"
  resume: Fortsetzen

run_end:
  won: Sieg
  lost: Niederlage
  abandoned: Aufgegeben
  daily: "Tageslauf vom {date}"
  close: Fertig
  fight_won:
    one: In 1 Runde gewonnen.
    other: "In {count} Runden gewonnen."
  fight_lost: "In Runde {count} verloren."
  watch: Wähle ihn, um die Aufnahme anzusehen.
  fights: Kämpfe gewonnen
  elites: Eliten besiegt
  bosses: Bosse besiegt
  fallen: Zauberer gefallen
  relics: Relikte
  tier_opened: "Stufe {number} ist offen"
  best_move: "Bester Zug: Etage {floor}, Runde {round}"

run_history:
  title: Chronik
  empty: Jeder beendete Lauf kommt mit seinen Aufnahmen hierher.
  unreadable: Unlesbar
  fight: "Kampf {number}"
  needs_mods: Weg und Ausrüstung sind mit den aktiven Mods nicht lesbar. Die Kämpfe kannst du trotzdem ansehen.

run_feats:
  title: Großtaten
  earned: "{count} von {most} vollbracht"
  unlocks: "Schaltet frei: {name}"

bestiary_tab:
  ghosts: Geister
  friends: Freunde
  spells: Zauber
  relics: Relikte
  unmet: Stoße in einem Lauf darauf, dann wird es hier beschrieben.
