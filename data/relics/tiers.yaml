# The rules that data/run/tiers.yaml gives to ghosts and bosses.

tier_ectoplasm:
  name: Ectoplasm
  help: Every ghost leaves slime where it dies.
  holder: ghosts
  triggers:
    - {when: death, actions: [{do: spawn, type: slime_pool}]}
  icon: gfx/relics/tier_ectoplasm.png
  sound: sound/effects/relic_tier_ectoplasm.ogg

tier_old_money:
  name: Old money
  help: Bosses gain a shield of 4 in rounds 1, 3 and 5.
  triggers:
    - {when: round, every: 2, times: 3, actions: [{do: status, status: blessed}]}
  icon: gfx/relics/tier_old_money.png
  sound: sound/effects/relic_tier_old_money.ogg

tier_clammy_hands:
  name: Clammy hands
  help: Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.
  holder: ghosts
  triggers:
    - {when: hit, direct: true, side: wizards, actions: [{do: status, to: other, status: shivering}]}
  icon: gfx/relics/tier_clammy_hands.png
  sound: sound/effects/relic_tier_clammy_hands.ogg

tier_mourning:
  name: Mourning
  help: When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.
  holder: ghosts
  triggers:
    - {when: death, actions: [{do: status, radius: 2, affects: ally, status: braced}]}
  icon: gfx/relics/tier_mourning.png
  sound: sound/effects/relic_tier_mourning.ogg

tier_cornered:
  name: Cornered
  help: Once a ghost is down to half its hit points, its attacks deal 1 more.
  holder: ghosts
  triggers:
    - when: hurt
      times: 1
      if: self.hp > 0 and self.hp <= self.max_hp // 2
      actions: [{do: status, status: desperate}]
  icon: gfx/relics/tier_cornered.png
  sound: sound/effects/relic_tier_cornered.ogg

tier_witching_hour:
  name: Witching hour
  help: From round 3 of a fight, the ghosts’ attacks deal 2 more.
  holder: ghosts
  triggers:
    - {when: round, round: 3, every: 1, actions: [{do: status, status: bewitched}]}
  icon: gfx/relics/tier_witching_hour.png
  sound: sound/effects/relic_tier_witching_hour.ogg
