# Missions in order, with what is said and chosen between them. docs/reference.md lists every field.
