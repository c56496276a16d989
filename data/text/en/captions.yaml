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
