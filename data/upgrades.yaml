# Choices between the missions of a campaign. docs/reference.md lists every field.
