# Stays at the end of its range, and behind cover.
skulking: {extends: sniper, caution: 120, range: 8, shyness: 60}
