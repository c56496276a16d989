# The rule that each tier of difficulty adds. runs.yaml gives their order. docs/reference.md lists every field.

ectoplasm:
  name: Ectoplasm
  help: Every ghost leaves slime where it dies.
  relics: [tier_ectoplasm]
  icon: gfx/relics/tier_ectoplasm.png

night_rates:
  name: Night rates
  help: Shops charge a fifth more.
  price_percent: 120
  icon: gfx/relics/tier_night_rates.png

old_money:
  name: Old money
  help: Bosses gain a shield of 4 in rounds 1, 3 and 5.
  boss_relics: [tier_old_money]
  icon: gfx/relics/tier_old_money.png

lumpy_beds:
  name: Lumpy beds
  help: Rests, shops and the pause between acts heal a fifth less.
  healing_percent: 80
  icon: gfx/relics/tier_lumpy_beds.png

clammy_hands:
  name: Clammy hands
  help: Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.
  relics: [tier_clammy_hands]
  icon: gfx/relics/tier_clammy_hands.png

old_wound:
  name: Old wound
  help: One wizard starts the run with a scar.
  on_start: [{do: scar, who: random}]
  icon: gfx/relics/tier_old_wound.png

mourning:
  name: Mourning
  help: When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.
  relics: [tier_mourning]
  icon: gfx/relics/tier_mourning.png

honours_list:
  name: Honours list
  help: Elites have one more modifier.
  elite_modifiers: 1
  icon: gfx/relics/tier_honours_list.png

cornered:
  name: Cornered
  help: Once a ghost is down to half its hit points, its attacks deal 1 more.
  relics: [tier_cornered]
  icon: gfx/relics/tier_cornered.png

witching_hour:
  name: Witching hour
  help: From round 3 of a fight, the ghosts’ attacks deal 2 more.
  relics: [tier_witching_hour]
  icon: gfx/relics/tier_witching_hour.png
