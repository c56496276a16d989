# yaml-language-server: $schema=schemas/mod.schema.json
id: "my_mod" # what other mods call it, as in `requires: [ID]`
# What the Mods screen shows. Without a `name`, it shows the folder's.
help: A bog ghost, and two maps for it to haunt.
version: "0.1"
