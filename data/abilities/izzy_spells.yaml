# The spells that Izzy has only in a run. An improved form follows its plain one.

# Wounds last from one fight to the next, so a heal that came back would reward waiting for it.
poultice:
  extends: mend
  name: Poultice
  help: Heals a friend, puts out their flames, and braces them for the next blow.
  ammo: 0
  cooldown: 999
  effects:
    - {do: heal, amount: 4}
    - {do: dispel, status: burning}
    - {do: status, status: braced}
  icon: gfx/icons/poultice.png
  particle: gfx/effects/leaf.png
  sound: sound/effects/poultice.ogg

herb_garden:
  extends: poultice
  name: Herb garden
  help: Heals and braces a friend and everyone beside them, and puts out their flames.
  area: 1
  effects:
    - {do: heal, amount: 3, affects: [ally, self]}
    - {do: dispel, status: burning, affects: [ally, self]}
    - {do: status, status: braced, affects: [ally, self]}
  icon: gfx/icons/herb_garden.png
  spray: whirl
  emblem: gfx/icons/herb_garden.png
  sound: sound/effects/herb_garden.ogg

quickstep:
  extends: haste
  name: Quickstep
  help: Gives a wizard an action now, and a third action on each of their next two turns.
  effects:
    - {do: status, status: hasted}
    - {do: actions, amount: 1}
  icon: gfx/icons/quickstep.png
  spray: whirl
  emblem: gfx/icons/quickstep.png
  sound: sound/effects/quickstep.ogg

all_eyes:
  extends: lookouts
  name: All eyes
  help: The whole squad watches the area that Izzy chooses, wherever they stand. It does not end her turn.
  area: 16
  through_walls: true
  ends_turn: false
  cooldown: 2
  icon: gfx/icons/all_eyes.png
  spray: gather
  emblem: gfx/icons/all_eyes.png
  sound: sound/effects/all_eyes.ogg

plant_snapdragon:
  name: Snapdragon
  help: Plants a snapdragon, which stands in the way of shots and bites the ghosts beside it.
  targets: [empty]
  range: 5
  ammo: 2
  cooldown: 3
  effects:
    - {do: spawn, type: snapdragon, limit: 2}
  icon: gfx/icons/plant_snapdragon.png
  projectile: gfx/effects/leaves.png
  flight: lob
  particle: gfx/effects/petal.png
  spray: rise
  colour: "#ff9ec0"
  sound: sound/effects/plant_snapdragon.ogg

plant_flytrap:
  extends: plant_snapdragon
  name: Flytrap
  help: Plants a flytrap, which bites the ghosts beside it and does not let them leave.
  effects:
    - {do: spawn, type: flytrap, limit: 2}
  icon: gfx/icons/plant_flytrap.png
  particle: gfx/effects/fangs.png
  colour: "#b6ff8f"
  sound: sound/effects/plant_flytrap.ogg

briar_coat:
  name: Briar coat
  help: Wraps a friend in thorns. Blows are blunted, and whoever lands one regrets it.
  targets: [ally, self]
  range: 5
  ammo: 1
  cooldown: 2
  effects:
    - {do: status, status: briared}
  icon: gfx/icons/briar_coat.png
  particle: gfx/effects/thorn.png
  spray: whirl
  emblem: gfx/icons/briar_coat.png
  colour: "#c8e87a"
  sound: sound/effects/briar_coat.ogg

rose_hedge:
  extends: briar_coat
  name: Rose hedge
  help: Wraps a friend in thorns, and every friend beside them. The ghosts beside them are pushed away.
  area: 1
  effects:
    - {do: status, status: briared, affects: [ally, self]}
    - {do: push, amount: 1, affects: [enemy]}
  icon: gfx/icons/rose_hedge.png
  particle: gfx/effects/petal.png
  emblem: gfx/icons/rose_hedge.png
  colour: "#ff9eb0"
  sound: sound/effects/rose_hedge.ogg

sundew:
  name: Sundew
  help: Drags a ghost closer and tangles it, which weakens its attack. It leaves slime where it stood.
  targets: [enemy]
  range: 6
  min_range: 2
  ammo: 1
  cooldown: 2
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 3}
    - {do: status, status: tangled}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/sundew.png
  projectile: gfx/effects/leaves.png
  flight: streak
  particle: gfx/effects/blob.png
  spray: gather
  colour: "#9dff7a"
  sound: sound/effects/sundew.ogg

flypaper:
  extends: sundew
  name: Flypaper
  help: Drags a ghost closer, and leaves slime. It is tangled and pinned, as is every ghost beside where it stops.
  effects:
    - {do: damage, amount: 2}
    - {do: pull, amount: 3}
    - {do: status, status: tangled, to: other, radius: 1, affects: [enemy]}
    - {do: status, status: pinned, to: other, radius: 1, affects: [enemy]}
    - {do: spawn, type: slime_pool}
  icon: gfx/icons/flypaper.png
  emblem: gfx/icons/flypaper.png
  colour: "#e0f07a"
  sound: sound/effects/flypaper.ogg
