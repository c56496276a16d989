# The demo's captions. {unit} is who acts, {target} is a direct object, and so is {attack}.
caption:
  routs: "{unit} takes out {number} enemies at once with {spell}"
  deflects: "{unit} turns {attack} on {target} with {spell}"
  exposes: "{unit} moves {target} into {attack} with {spell}"
  sidesteps: "{unit} slips away, so {attack} will hit {target}"
  redirects: "{unit} turns {attack} on {target}"
  forestalls: "{unit} finishes {target} before the attack can land"
  kills: "{unit} finishes {target} with {spell}"
  cancels: "{unit} stops {attack} with {spell}"
  dodges: "{unit} gets clear of {attack}"
  spoils: "{unit} foils {attack} with {spell}"
  shields: "{unit} keeps {attack} off {target}"
  hits: "{unit} hits {target} with {spell}"
  aims: "{unit} takes aim at {target}"
  backfires: "{unit} hits {target} by mistake"
  fells: "{unit} strikes {target} down"
  reason: "{unit} {reason}" # one of the `why` lines, or the next
  strengthens: "casts {spell} on {name}"
  # For a unit that has no lines under caption_names.
  subject: "{name}"
  object: "{name}"
  attack: "{name}’s attack"

# A spell's own wording of those lines, by its id.
caption_spells:
  gust:
    deflects: "{unit} blows {attack} into {target}"
    exposes: "{unit} blows {target} into {attack}"
  gale:
    deflects: "{unit} blows {attack} into {target}"
    exposes: "{unit} blows {target} into {attack}"
  izzy_bolt:
    deflects: "{unit} drags {attack} onto {target}"
    exposes: "{unit} drags {target} into {attack}"
  bramble_bolt:
    deflects: "{unit} drags {attack} onto {target}"
    exposes: "{unit} drags {target} into {attack}"

# A unit's name in a sentence, by its id. They are used only while `name` is still the unit's name.
caption_names:
  white_ghost:
    name: Sleepwalker
    subject: The Sleepwalker
    object: the Sleepwalker
    attack: the Sleepwalker’s swing
  lilac_ghost:
    name: Tattler
    subject: The Tattler
    object: the Tattler
    attack: the Tattler’s call
  blue_ghost:
    name: Marksman
    subject: The Marksman
    object: the Marksman
    attack: the Marksman’s shot
  red_ghost:
    name: Spitter
    subject: The Spitter
    object: the Spitter
    attack: the Spitter’s shot
  green_ghost:
    name: Hugger
    subject: The Hugger
    object: the Hugger
    attack: the Hugger’s attack
  grey_ghost:
    name: Lurker
    subject: The Lurker
    object: the Lurker
    attack: the Lurker’s claw
  gold_ghost:
    name: Chaperone
    subject: The Chaperone
    object: the Chaperone
    attack: the Chaperone’s attack
  teal_ghost:
    name: Surveyor
    subject: The Surveyor
    object: the Surveyor
    attack: the Surveyor’s strike
  wisp:
    name: Wisp
    subject: The Wisp
    object: the Wisp
    attack: the Wisp’s nip
  ghost_king:
    name: The Ghost King
    subject: The Ghost King
    object: the Ghost King
    attack: the Ghost King’s attack
  ghost_king_enraged:
    name: The Ghost King, enraged
    subject: The enraged King
    object: the enraged King
    attack: the enraged King’s attack
  candle:
    name: Ward candle
    subject: The ward candle
    object: the ward candle
  barger:
    name: Barger
    subject: The Barger
    object: the Barger
    attack: the Barger’s charge
  poltergeist:
    name: Poltergeist
    subject: The Poltergeist
    object: the Poltergeist
    attack: the Poltergeist’s throw
  blancmange:
    name: Blancmange
    subject: The Blancmange
    object: the Blancmange
    attack: the Blancmange’s attack
  dollop:
    name: Dollop
    subject: The Dollop
    object: the Dollop
    attack: the Dollop’s attack
  scuttle:
    name: Scuttle
    subject: The Scuttle
    object: the Scuttle
    attack: the Scuttle’s attack
  angler:
    name: Angler
    subject: The Angler
    object: the Angler
    attack: the Angler’s hook
  digger:
    name: Digger
    subject: The Digger
    object: the Digger
    attack: the Digger’s attack
  draught:
    name: Draught
    subject: The Draught
    object: the Draught
    attack: the Draught’s gust
  snail:
    name: Snail
    subject: The Snail
    object: the Snail
    attack: the Snail’s attack
  matchmaker:
    name: Matchmaker
    subject: The Matchmaker
    object: the Matchmaker
    attack: the Matchmaker’s attack
  lodger:
    name: Lodger
    subject: The Lodger
    object: the Lodger
    attack: the Lodger’s attack
  looking_glass:
    name: Looking-glass
    subject: The Looking-glass
    object: the Looking-glass
    attack: the Looking-glass’s attack
  usher:
    name: Usher
    subject: The Usher
    object: the Usher
    attack: the Usher’s attack
  dumpling:
    name: Dumpling
    subject: The Dumpling
    object: the Dumpling
    attack: the Dumpling’s attack
  nipper:
    name: Nipper
    subject: The Nipper
    object: the Nipper
    attack: the Nipper’s bite
  cook:
    name: The Cook
    subject: The Cook
    object: the Cook
    attack: the Cook’s attack
  old_boiler:
    name: The Old Boiler
    subject: The Old Boiler
    object: the Old Boiler
    attack: the Old Boiler’s attack
  privet_boar:
    name: The Privet Boar
    subject: The Privet Boar
    object: the Privet Boar
    attack: the Privet Boar’s attack
  head_gardener:
    name: The Head Gardener
    subject: The Head Gardener
    object: the Head Gardener
    attack: the Head Gardener’s attack
  landlady:
    name: The Landlady
    subject: The Landlady
    object: the Landlady
    attack: the Landlady’s attack
  landlady_cross:
    name: The Landlady, cross
    subject: The Landlady
    object: the Landlady
    attack: the Landlady’s attack
  landlady_livid:
    name: The Landlady, livid
    subject: The Landlady
    object: the Landlady
    attack: the Landlady’s attack
