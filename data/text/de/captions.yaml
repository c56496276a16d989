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
