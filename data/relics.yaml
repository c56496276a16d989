# Things that a unit carries until they are taken away. A relic has the fields of a status, but does
# not wear off. docs/reference.md lists every field.
