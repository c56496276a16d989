# The bosses that end each act. docs/reference.md lists every field.
cook: {unit: cook, map: boss-cook, acts: [cellars]}
old_boiler: {unit: old_boiler, map: boss-boiler, acts: [cellars]}
privet_boar: {unit: privet_boar, map: boss-boar, acts: [conservatory]}
head_gardener: {unit: head_gardener, map: boss-gardener, acts: [conservatory]}
governesses: {unit: miss_prim, map: boss-governesses, acts: [attic_library]}
landlady: {unit: landlady, map: boss-landlady, acts: [attic_library]}
