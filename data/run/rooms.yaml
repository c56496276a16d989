# docs/reference.md lists every field.
