collision_damage: 5
