fireball: {wizard: danny, ability: fireball, improved: polite_fireball, starting: true}
shockwave: {wizard: danny, ability: shockwave, improved: earthquake, starting: true}
ignite: {wizard: danny, ability: ignite, improved: wildfire}
