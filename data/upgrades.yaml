# Choices between the missions of a campaign. docs/reference.md lists every field.
# No two choices replace the same spell or fill a wizard's one spare button, so any mix works.

frost_nova:
  name: Frost nova
  help: Andy’s Frost covers an area, and cancels every attack in it.
  unit: andy
  learns: frost_nova
  forgets: frost

frying_pan:
  name: Frying pan
  help: Danny trades his staff for a pan that hits harder than a bolt, sends ghosts flying and needs no ammunition.
  unit: danny
  learns: frying_pan
  forgets: staff

gale:
  name: Gale
  help: Andy’s Gust reaches further, pushes harder, stings, and is ready every turn.
  unit: andy
  learns: gale
  forgets: gust

bramble_bolt:
  name: Bramble bolt
  help: Izzy’s bolt drags its target twice as far and tangles it, which weakens its attack.
  unit: izzy
  learns: bramble_bolt
  forgets: izzy_bolt

wildfire:
  name: Wildfire
  help: Danny’s Ignite sets every ghost in an area alight.
  unit: danny
  learns: wildfire
  forgets: ignite

mirror_ward:
  name: Mirror ward
  help: Izzy’s Ward is ready every turn, and puts whoever it shields on overwatch.
  unit: izzy
  learns: mirror_ward
  forgets: ward

wellingtons:
  name: Seven-league wellingtons
  help: Danny strides over water and slime, two tiles further with every move, and cannot be pinned.
  unit: danny
  icon: gfx/icons/boots.png
  traits: [floats, crosses_slime]
  immune: [pinned]
  move: 2

thunder_step:
  name: Thunder step
  help: Andy’s Blink lands with a bang that hurts the ghosts beside him and hurls them back.
  unit: andy
  learns: thunder_step
  forgets: blink

lookouts:
  name: Lookouts
  help: When Izzy goes on overwatch, so does every wizard beside her, even with no actions left.
  unit: izzy
  learns: lookouts
  forgets: overwatch

dig_in:
  name: Dig in
  help: On overwatch, Andy takes less from every attack and gathers ammunition.
  unit: andy
  learns: dig_in
  forgets: overwatch

griddle:
  name: Pocket griddle
  help: Danny learns to cook healing pancakes in the middle of a fight.
  unit: danny
  learns: griddle

haste:
  name: Haste
  help: Izzy learns to give a wizard a third action for two turns.
  unit: izzy
  learns: haste

polite_fireball:
  name: Polite fireball
  help: Danny’s Fireball spares friends, can land at his own feet and needs less ammunition.
  unit: danny
  learns: polite_fireball
  forgets: fireball

meteor:
  name: Meteor
  help: Danny’s Fireball grows much wider and fiercer, but takes both of his actions. Stand well back.
  unit: danny
  learns: meteor
  forgets: fireball

bloom:
  name: Bloom
  help: Izzy’s Mend heals every wizard within two tiles of its target.
  unit: izzy
  learns: bloom
  forgets: mend

chain_bolt:
  name: Chain bolt
  help: Andy’s bolt leaps to the ghosts beside its target, and scatters them.
  unit: andy
  learns: chain_bolt
  forgets: andy_bolt

ice_lance:
  name: Ice lance
  help: Andy learns a heavy shot that takes both actions, passes through walls and cancels an attack.
  unit: andy
  learns: ice_lance

stop_the_clock:
  name: Stop the clock
  help: Andy learns to rob every ghost near him of its attack and its next turn. It is slow to recharge.
  unit: andy
  learns: stop_the_clock

switcheroo:
  name: Switcheroo
  help: Izzy’s Swap works through walls. It shields a friend, or weakens a foe’s attack.
  unit: izzy
  learns: switcheroo
  forgets: swap

earthquake:
  name: Earthquake
  help: Danny’s Shockwave reaches two tiles, hits harder and throws further.
  unit: danny
  learns: earthquake
  forgets: shockwave

dragon_bolt:
  name: Dragon bolt
  help: Every bolt of Danny’s sets its target alight.
  unit: danny
  icon: gfx/icons/ignite.png
  learns: dragon_bolt
  forgets: danny_bolt

ghost_step:
  name: Ghost step
  help: Izzy drifts through walls and slime, two tiles further with every move, and cannot be pinned.
  unit: izzy
  icon: gfx/effects/soul.png
  traits: [phases, floats, crosses_slime]
  immune: [pinned]
  move: 2

# Worn throughout on the easiest difficulty.

andy_vest:
  name: Woolly vest
  help: Keeps out the chill, and some of the claws.
  unit: andy
  icon: gfx/icons/heart.png
  hp: 8

danny_vest: {extends: andy_vest, unit: danny}
izzy_vest: {extends: andy_vest, unit: izzy}
quill_vest: {extends: andy_vest, unit: quill, hp: 14}
seedling_vest: {extends: andy_vest, unit: seedling, hp: 20}
