ward: {wizard: izzy, ability: ward, improved: mirror_ward, starting: true}
swap: {wizard: izzy, ability: swap, improved: switcheroo, starting: true}
mend: {wizard: izzy, ability: mend, improved: bloom}
