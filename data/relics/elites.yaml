# What makes a ghost an elite. Any two can be on one ghost.

elite_armoured:
  name: Armoured
  help: Takes 1 less from every spell. Collisions and burns get through.
  found_as: elite
  tags: [elite]
  hp: 6
  armour: 1
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_armoured.png
  sound: sound/effects/relic_elite_armoured.ogg

elite_leaden:
  name: Leaden
  help: Cannot be pushed or pulled, but moves 1 tile less.
  found_as: elite
  tags: [elite]
  hp: 8
  move: -1
  traits: [anchored]
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_leaden.png
  sound: sound/effects/relic_elite_leaden.ogg

elite_shielded:
  name: Shielded
  help: Its shield of 4 is renewed in each of the first five rounds. Hit it all at once.
  found_as: elite
  tags: [elite]
  hp: 4
  triggers:
    - {when: round, times: 5, actions: [{do: status, status: blessed}]}
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_shielded.png
  sound: sound/effects/relic_elite_shielded.ogg

elite_furious:
  name: Furious
  help: If the squad hurts it, its next attack deals 3 more, to wizards and ghosts alike.
  found_as: elite
  tags: [elite]
  hp: 8
  triggers:
    - {when: hurt, side: wizards, times: 1, per: turn, actions: [{do: status, status: seething}]}
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_furious.png
  sound: sound/effects/relic_elite_furious.ogg

elite_commanding:
  name: Commanding
  help: The attacks of other ghosts within 3 tiles deal 2 more.
  found_as: elite
  tags: [elite]
  hp: 6
  auras: [{status: egged_on, radius: 3, affects: ally}]
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_commanding.png
  sound: sound/effects/relic_elite_commanding.ogg

elite_teeming:
  name: Teeming
  help: Bursts into two wisps when it dies.
  found_as: elite
  tags: [elite]
  hp: 5
  triggers:
    - {when: death, actions: [{do: spawn, type: wisp}, {do: spawn, type: wisp}]}
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_teeming.png
  sound: sound/effects/relic_elite_teeming.ogg

elite_dreadful:
  name: Dreadful
  help: Enemies within 2 tiles of it move 2 tiles less.
  found_as: elite
  tags: [elite]
  hp: 7
  auras: [{status: weak_at_the_knees, radius: 2, affects: enemy}]
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_dreadful.png
  sound: sound/effects/relic_elite_dreadful.ogg

elite_hungry:
  name: Hungry
  help: Heals by the damage that its attacks deal, to wizards and ghosts alike.
  found_as: elite
  tags: [elite]
  hp: 9
  triggers:
    - {when: hit, direct: true, if: other.is_unit and self.hp > 0, actions: [{do: heal, amount: damage}]}
  aura: gfx/effects/elite.png
  icon: gfx/relics/elite_hungry.png
  sound: sound/effects/relic_elite_hungry.ogg
