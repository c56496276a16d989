# The choices of ghosts on the skirmish screen.
few: {name: A few, percent: 60}
usual: {name: The usual crowd, percent: 100}
horde: {name: A horde, percent: 150}
court: {name: The King and his court, percent: 70, leader: ghost_king}
