# The Mods screen.

mod_details:
  author: "By {value}"
  version: "Version {value}"
  requires: "Needs {value}"
  conversion: "Replaces the game’s content"
  conflicts: "Conflicts: {count}"
  skipped: "Not loaded"
  open: "Open its folder"
  open_all: "Open mods folder"
  add: "Add a mod"
  drop: "Add a mod’s zip, or drop it on this page."
  remove: "Remove"
  really_remove: "Really remove?"

mod_faults:
  missing: "It needs the mod “{mod}”, which is not installed."
  "off": "It needs the mod “{mod}”, which is switched off."
  broken: "It needs the mod “{mod}”, which cannot be loaded."
  too_old: "It needs the mod “{mod}” in version {version} or later."
  cycle: "It must load after “{mod}”, which in turn waits for it. Switch one of them off."
  same_id: "“{mod}” has the same id, and is used in its place."

mod_conflicts:
  field: "“{winner}” overrides the value of “{loser}”."
  id: "Both define it. “{winner}” wins over “{loser}”."
  removal: "“{winner}” removes it, so “{loser}” loses it."
  file: "“{winner}” hides the file of “{loser}”."

mod_parts:
  maps: "Maps"
  campaigns: "Campaigns"
  units: "Units"
  abilities: "Spells"
  objects: "Objects"
  statuses: "Statuses"
  relics: "Relics"
  terrain: "Terrain"
  themes: "Themes"
  run: "For runs"
  other: "Other data"
  scripts: "Scripts"
  images: "Images"
  sounds: "Sounds"
  languages: "Languages"

mod_saves:
  lost: "This run cannot go on, as it uses something that the game and its mods no longer have: {ids}. Put back the version of the mod that it was started with. The run is kept."
