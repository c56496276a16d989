# Numbers that belong to no one unit or spell. docs/reference.md explains each.
min_chance: 5
collision_damage: 3
last_few: 2
quiet_rounds: 3
memory_rounds: 3
sighting_limit: 6
deployment_limit: 4
