# German, machine-translated. Corrections are welcome.
caption:
  routs: "{unit} erledigt mit {spell} {number} Gegner auf einmal"
  deflects: "{unit} lenkt mit {spell} {attack} auf {target}"
  exposes: "{unit} befördert {target} mit {spell} in {attack}"
  sidesteps: "{unit} weicht aus und lenkt so {attack} auf {target}"
  redirects: "{unit} lenkt {attack} auf {target}"
  forestalls: "{unit} erledigt {target}, bevor der Angriff kommt"
  kills: "{unit} erledigt {target} mit {spell}"
  cancels: "{unit} stoppt {attack} mit {spell}"
  dodges: "{unit} umgeht {attack}"
  spoils: "{unit} vereitelt {attack} mit {spell}"
  shields: "{unit} schützt {target} gegen {attack}"
  hits: "{unit} trifft {target} mit {spell}"
  aims: "{unit} nimmt {target} ins Visier"
  backfires: "{unit} trifft aus Versehen {target}"
  fells: "{unit} streckt {target} nieder"
  reason: "{unit} {reason}"
  strengthens: "wirkt {spell} auf {name}"
  subject: "{name}"
  object: "{name}"
  attack: "den Angriff von {name}"

caption_spells:
  gust:
    deflects: "{unit} bläst {attack} auf {target}"
    exposes: "{unit} bläst {target} in {attack}"
  gale:
    deflects: "{unit} bläst {attack} auf {target}"
    exposes: "{unit} bläst {target} in {attack}"
  izzy_bolt:
    deflects: "{unit} zieht {attack} auf {target}"
    exposes: "{unit} zieht {target} in {attack}"
  bramble_bolt:
    deflects: "{unit} zieht {attack} auf {target}"
    exposes: "{unit} zieht {target} in {attack}"

caption_names:
  white_ghost:
    name: Schlafwandler
    subject: Der Schlafwandler
    object: den Schlafwandler
    attack: den Hieb des Schlafwandlers
  lilac_ghost:
    name: Petze
    subject: Die Petze
    object: die Petze
    attack: den Ruf der Petze
  blue_ghost:
    name: Scharfschütze
    subject: Der Scharfschütze
    object: den Scharfschützen
    attack: den Schuss des Scharfschützen
  red_ghost:
    name: Spucker
    subject: Der Spucker
    object: den Spucker
    attack: den Schuss des Spuckers
  green_ghost:
    name: Klammerer
    subject: Der Klammerer
    object: den Klammerer
    attack: den Angriff des Klammerers
  grey_ghost:
    name: Lauerer
    subject: Der Lauerer
    object: den Lauerer
    attack: die Klaue des Lauerers
  gold_ghost:
    name: Anstandsdame
    subject: Die Anstandsdame
    object: die Anstandsdame
    attack: den Angriff der Anstandsdame
  teal_ghost:
    name: Landvermesser
    subject: Der Landvermesser
    object: den Landvermesser
    attack: den Schlag des Landvermessers
  wisp:
    name: Irrlicht
    subject: Das Irrlicht
    object: das Irrlicht
    attack: den Biss des Irrlichts
  ghost_king:
    name: Der Geisterkönig
    subject: Der Geisterkönig
    object: den Geisterkönig
    attack: den Angriff des Geisterkönigs
  ghost_king_enraged:
    name: Der Geisterkönig, wütend
    subject: Der wütende König
    object: den wütenden König
    attack: den Angriff des wütenden Königs
  candle:
    name: Schutzkerze
    subject: Die Schutzkerze
    object: die Schutzkerze
  barger:
    name: Rempler
    subject: Der Rempler
    object: den Rempler
    attack: den Ansturm des Remplers
  poltergeist:
    name: Klopfgeist
    subject: Der Klopfgeist
    object: den Klopfgeist
    attack: den Wurf des Klopfgeists
  blancmange:
    name: Wackelpudding
    subject: Der Wackelpudding
    object: den Wackelpudding
    attack: den Angriff des Wackelpuddings
  dollop:
    name: Klecks
    subject: Der Klecks
    object: den Klecks
    attack: den Angriff des Kleckses
  scuttle:
    name: Kohlenschütte
    subject: Die Kohlenschütte
    object: die Kohlenschütte
    attack: den Angriff der Kohlenschütte
  angler:
    name: Fischer
    subject: Der Fischer
    object: den Fischer
    attack: den Haken des Fischers
  digger:
    name: Wühler
    subject: Der Wühler
    object: den Wühler
    attack: den Angriff des Wühlers
  draught:
    name: Zugluft
    subject: Die Zugluft
    object: die Zugluft
    attack: den Stoß der Zugluft
  snail:
    name: Schnecke
    subject: Die Schnecke
    object: die Schnecke
    attack: den Angriff der Schnecke
  matchmaker:
    name: Kupplerin
    subject: Die Kupplerin
    object: die Kupplerin
    attack: den Angriff der Kupplerin
  lodger:
    name: Untermieter
    subject: Der Untermieter
    object: den Untermieter
    attack: den Angriff des Untermieters
  looking_glass:
    name: Spiegel
    subject: Der Spiegel
    object: den Spiegel
    attack: den Angriff des Spiegels
  usher:
    name: Platzanweiser
    subject: Der Platzanweiser
    object: den Platzanweiser
    attack: den Angriff des Platzanweisers
  dumpling:
    name: Knödel
    subject: Der Knödel
    object: den Knödel
    attack: den Angriff des Knödels
  nipper:
    name: Schnapper
    subject: Der Schnapper
    object: den Schnapper
    attack: den Biss des Schnappers
  cook:
    name: Die Köchin
    subject: Die Köchin
    object: die Köchin
    attack: den Angriff der Köchin
  old_boiler:
    name: Der alte Kessel
    subject: Der alte Kessel
    object: den alten Kessel
    attack: den Angriff des alten Kessels
  privet_boar:
    name: Der Ligustereber
    subject: Der Ligustereber
    object: den Ligustereber
    attack: den Angriff des Ligusterebers
  head_gardener:
    name: Der Obergärtner
    subject: Der Obergärtner
    object: den Obergärtner
    attack: den Angriff des Obergärtners
  landlady:
    name: Die Vermieterin
    subject: Die Vermieterin
    object: die Vermieterin
    attack: den Angriff der Vermieterin
  landlady_cross:
    name: Die Vermieterin, verärgert
    subject: Die Vermieterin
    object: die Vermieterin
    attack: den Angriff der Vermieterin
  landlady_livid:
    name: Die Vermieterin, rasend
    subject: Die Vermieterin
    object: die Vermieterin
    attack: den Angriff der Vermieterin
