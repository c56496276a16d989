# German, machine-translated. Corrections are welcome.
why:
  waits: wartet ab
  kills: will {name} erledigen
  hurts: trifft {name} mit {spell}
  flanks: flankiert {name}
  focuses: setzt {name} weiter zu
  hinders: behindert {name} mit {spell}
  marks: markiert den Boden unter {name}
  threatens: nimmt {name} ins Visier
  corners: schneidet den Fluchtweg ab
  redirects: lenkt einen Angriff auf {name} um
  cancels: vereitelt einen Angriff mit {spell}
  saves: bewahrt {name} vor einem Angriff
  blocks: durchkreuzt den Plan des Gegners
  shifts: versetzt {name} mit {spell}
  sets_up: bereitet einen fremden Angriff vor
  heals: heilt {name}
  strengthens: schützt {name} mit {spell}
  watches: liegt auf der Lauer
  rouses: schlägt Alarm
  summons: "ruft herbei: {name}"
  obstructs: verschleimt den Boden
  clears: räumt den Weg frei
  screens: verstellt die Schusslinie
  picks_up: nimmt {name}
  covers: bleibt in Deckung
  hides: bringt sich in Sicherheit
  dodges: weicht einem Angriff aus
  falls_back: hält Abstand
  regroups: bleibt bei den anderen
  wanders: streift umher
  approaches: nähert sich {name}
  tracks: folgt einer Spur
  seeks: steuert auf {name} zu
  fetches: holt Hilfe
  explores: erkundet
  leaves: strebt zum Ausgang
  escorts: bleibt bei {name}
  bars: versperrt den Weg
  patrols: geht Streife
  guards: bleibt auf dem Posten
  uses: benutzt {name}
  transforms: verwandelt {name}
  charms: zieht {name} auf die eigene Seite
  reshapes: verändert den Boden
  aura: sucht einen besseren Standort
  advances: dient der eigenen Sache
  wins: gewinnt den Kampf
