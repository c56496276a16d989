frost: {wizard: andy, ability: frost, improved: frost_nova, starting: true}
gust: {wizard: andy, ability: gust, improved: gale, starting: true}
blink: {wizard: andy, ability: blink, improved: thunder_step}
