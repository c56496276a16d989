# The AI's orders on a unit's card, and the screens of a campaign that branches.

orders:
  patrol: Patrols until it notices an enemy
  stand: Never leaves its post
  guard:
    one: "Guards a post, and stays within {count} tile of it"
    other: "Guards a post, and stays within {count} tiles of it"
  targets: "Attacks first: {names}"

story:
  path: Path
  path_of: "{number} of {most}"
  read: Read on
  replay: Play again
  other_way: Go this way
  new_path: This starts a new path from here. Your present one is kept.
  value: "{name}: {value}"

squad:
  title: Choose your squad
  chosen: "{number} of {most} chosen"
  required: Must go
  going: Going
  staying: Stays behind
  fallen: Fallen
  health: "HP {hp}/{most}"
  ammo: "Ammo {ammo}"
