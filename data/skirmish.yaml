# What the skirmish screen offers. docs/reference.md explains each field.
size: [34, 26]
sizes: [[26, 18], [34, 26], [50, 34], [80, 44], [120, 60]]
haunting: usual
themes: [crypt, garden, library]
rewinds_easy: 5
rewinds_normal: 2
rewinds_hard: 1
