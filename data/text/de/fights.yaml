# German, machine-translated. Corrections are welcome.
# The rooms, objectives and hazards of runs, by their English text.
names:
  "The Coal Hole": "Das Kohlenloch"
  "The Wine Vault": "Das Weingewölbe"
  "The Boiler Room": "Der Heizungskeller"
  "The Flooded Crypt": "Die überflutete Krypta"
  "The Lamp Store": "Die Lampenkammer"
  "The Ice House": "Der Eiskeller"
  "The Priest Hole": "Das Priesterversteck"
  "The Old Well": "Der alte Brunnen"
  "The Scullery": "Die Spülküche"
  "The Family Vault": "Die Familiengruft"
  "The Great Drain": "Der große Abfluss"
  "The Orangery": "Die Orangerie"
  "The Lily Pond": "Der Seerosenteich"
  "The Knot Garden": "Der Knotengarten"
  "The Potting Shed": "Der Geräteschuppen"
  "The Ha-Ha": "Der Aha-Graben"
  "The Palm House": "Das Palmenhaus"
  "The Frozen Fountain": "Der gefrorene Brunnen"
  "The Topiary Walk": "Die Heckenallee"
  "The Bonfire": "Das Gartenfeuer"
  "The Watercress Beds": "Die Kressebeete"
  "The Folly": "Die künstliche Ruine"
  "The Reading Room": "Der Lesesaal"
  "The Stacks": "Das Magazin"
  "The Rafters": "Das Gebälk"
  "The Box Room": "Die Rumpelkammer"
  "The Cistern Loft": "Der Zisternenboden"
  "The Bindery": "Die Buchbinderei"
  "The Observatory": "Die Sternwarte"
  "The Long Gallery": "Die lange Galerie"
  "The Chimney Breast": "Der Kaminzug"
  "The Card Index": "Der Zettelkatalog"
  "The Servants’ Rooms": "Die Gesindekammern"
  "After round 6, a growing chill hurts everyone": "Nach Runde 6 verletzt wachsende Kälte alle"
  "After round 14, a growing chill hurts everyone.": "Nach Runde 14 verletzt wachsende Kälte alle."
  "Clear the room": "Räume das Zimmer"
  "Banish every ghost. A few more will rise.": "Verbanne alle Geister. Ein paar weitere steigen noch auf."
  "Hold out": "Halte durch"
  "Last five rounds, while ghosts keep rising. Block a marked tile to keep one down.":
    "Überstehe fünf Runden, während immer neue Geister aufsteigen. Blockiere ein markiertes Feld, um einen unten zu halten."
  "Keep the vigil": "Halte die Nachtwache"
  "Banish every ghost, and guard two candles. Each that goes out hurts the squad.":
    "Verbanne alle Geister und bewache zwei Kerzen. Jede, die erlischt, verletzt den Trupp."
  "Keep both candles burning": "Halte beide Kerzen am Brennen"
  "Reach the stairs": "Erreiche die Treppe"
  "Get every wizard to the far end of the room. After five rounds, whoever is not there takes 6 damage.":
    "Bringe alle Zauberer ans andere Ende des Raums. Wer nach fünf Runden nicht dort ist, nimmt 6 Schaden."
  "Get everyone onto the stairs": "Bringe alle auf die Treppe"
  "Whoever is late takes 6 damage": "Wer zu spät kommt, nimmt 6 Schaden"
  "Stop the Burglar": "Halte den Einbrecher auf"
  "Banish the Burglar, and the rest will scatter. After five rounds it escapes, and each wizard takes 4 damage.":
    "Verbanne den Einbrecher, dann zerstreuen sich die anderen. Nach fünf Runden entkommt er, und jeder Zauberer nimmt 4 Schaden."
  "Banish the Burglar": "Verbanne den Einbrecher"
  "If it escapes, each wizard takes 4 damage": "Entkommt er, nimmt jeder Zauberer 4 Schaden"
  "Break four urns, and the ghosts will go. After five rounds, each that is left deals every wizard 2 damage.":
    "Zerschlage vier Urnen, dann verschwinden die Geister. Nach fünf Runden fügt jede übrige jedem Zauberer 2 Schaden zu."
  "Each one left deals every wizard 2 damage": "Jede übrige macht 2 Schaden je Zauberer"
  "Save the silver": "Rette das Silber"
  "Pick up five goblets. After five rounds, each that is left deals every wizard 2 damage.":
    "Sammle fünf Kelche ein. Nach fünf Runden fügt jeder übrige jedem Zauberer 2 Schaden zu."
  "Pick up the goblets": "Sammle die Kelche ein"
  "Each goblet left deals every wizard 2 damage": "Jeder übrige macht 2 Schaden je Zauberer"
  "Still air": "Stille Luft"
  "Nothing here is dangerous but the ghosts.": "Hier ist nichts gefährlich außer den Geistern."
  "Falling plaster": "Fallender Putz"
  "Each round, the ceiling comes down in two places.":
    "In jeder Runde kommt an zwei Stellen die Decke herunter."
  "Hits whoever is under it, wizard or ghost.": "Trifft jeden darunter, ob Zauberer oder Geist."
  "Draughts": "Zugige Gitter"
  "Two grates take turns to blow everyone along their row and column.":
    "Zwei Gitter blasen abwechselnd alle ihre Reihe und Spalte entlang."
  "Gust from below": "Bö von unten"
  "Blows everyone two tiles away from the grate, into whatever is behind.":
    "Bläst alle zwei Felder vom Gitter weg, gegen alles, was dahinter steht."
  "Rising flood": "Steigende Flut"
  "A drain overflows, further each time. It washes everyone outward, and leaves water.":
    "Ein Abfluss läuft über, jedes Mal weiter. Er spült alle nach außen und hinterlässt Wasser."
  "Overflow": "Überlauf"
  "Washes everyone a tile outward, and floods the floor.":
    "Spült alle ein Feld nach außen und überflutet den Boden."
  "Surge": "Schwall"
  "Torrent": "Sturzflut"
  "Chimney sparks": "Funkenflug"
  "Each round, sparks start two fires. They spread through oil and grass.":
    "In jeder Runde legen Funken zwei Brände. Sie breiten sich durch Öl und Gras aus."
  "Shower of sparks": "Funkenregen"
  "Burns whoever is there, and sets the floor alight.":
    "Verbrennt jeden, der dort steht, und setzt den Boden in Brand."
  "Cold snap": "Kälteeinbruch"
  "Each round, a patch of floor turns to ice, and freezes whoever is on it.":
    "In jeder Runde vereist ein Stück Boden, und wer darauf steht, friert ein."
  "Hoar frost": "Raureif"
  "Freezes whoever is there, and leaves ice to slide on.":
    "Friert jeden ein, der dort steht, und hinterlässt rutschiges Eis."
  "Dripping slime": "Tropfender Schleim"
  "Each round, slime falls in two places. It gums up whoever it hits, and stays.":
    "In jeder Runde tropft an zwei Stellen Schleim. Er verklebt jeden, den er trifft, und bleibt liegen."
  "Drip of slime": "Schleimtropfen"
  "Slows and weakens whoever is there, and leaves pools on the free tiles.":
    "Verlangsamt und schwächt jeden, der dort steht, und hinterlässt Pfützen auf den freien Feldern."
  "Trapdoors": "Falltüren"
  "Four trapdoors open, two at a time, and swallow whoever stands on them.":
    "Vier Falltüren öffnen sich, immer zwei zugleich, und verschlingen jeden, der darauf steht."
  "Opening trapdoor": "Die Falltür öffnet sich"
  "Swallows whoever stands on it, and stays open for a round.":
    "Verschlingt jeden, der darauf steht, und bleibt eine Runde offen."
  "Thunderstorm": "Gewitter"
  "Rain has come through the roof. Lightning strikes each puddle in turn, and shocks everyone in it.":
    "Es regnet durchs Dach. Der Blitz schlägt abwechselnd in die Pfützen ein und trifft alle darin."
  "Lightning strike": "Blitzschlag"
  "Runs through the whole puddle.": "Fährt durch die ganze Pfütze."
  "Paper storm": "Papiersturm"
  "Each round, a whirl of loose pages drags everyone near it together.":
    "In jeder Runde zieht ein Wirbel loser Seiten alle in seiner Nähe zusammen."
  "Whirl of pages": "Seitenwirbel"
  "Cuts everyone in it, and drags them toward its middle.":
    "Schneidet alle darin und zieht sie zu seiner Mitte."
  "Runaway barrels": "Rollende Fässer"
  "Each round, a barrel rolls across the room, over everyone in its way.":
    "In jeder Runde rollt ein Fass quer durch den Raum, über alle, die im Weg stehen."
  "Rolling barrel": "Rollendes Fass"
  "Flattens everyone in its row.": "Überrollt alle in seiner Reihe."
  "Heavy pollen": "Dichter Blütenstaub"
  "Each round, two clouds of pollen leave whoever is in them too dizzy to hit hard.":
    "In jeder Runde machen zwei Wolken Blütenstaub alle darin zu benommen, um hart zu treffen."
  "Cloud of pollen": "Blütenstaubwolke"
  "Weakens the next attack of whoever is in it.": "Schwächt den nächsten Angriff von jedem darin."
  "Stolen cutlery": "Gestohlenes Besteck"
  "Cursed goblet": "Verfluchter Kelch"
  "Rising barger": "Ein Rempler steigt auf"
  "Rising poltergeist": "Ein Klopfgeist steigt auf"
  "Rising blancmange": "Ein Wackelpudding steigt auf"
  "Rising scuttle": "Eine Kohlenschütte steigt auf"
  "Rising angler": "Ein Fischer steigt auf"
  "Rising digger": "Ein Wühler steigt auf"
  "Rising draught": "Eine Zugluft steigt auf"
  "Rising snail": "Eine Schnecke steigt auf"
  "Rising lodger": "Ein Untermieter steigt auf"
  "Rising looking-glass": "Ein Spiegel steigt auf"
  "Rising usher": "Ein Platzanweiser steigt auf"
  "Vigil candle": "Wachkerze"
  "Seething urn": "Brodelnde Urne"
  "Keeps the ghosts in this room. It bursts when broken, so break it with a ghost beside it.":
    "Hält die Geister in diesem Raum. Sie platzt, wenn sie zerbricht, also zerschlage sie, wenn ein Geist daneben steht."
  "Burglar": "Einbrecher"
  "Keeps its distance, and leaps back from the first hit of each turn. Have a wall behind it.":
    "Hält Abstand und springt beim ersten Treffer jedes Zugs zurück. Sorge für eine Wand hinter ihm."
  "End a move here to pick it up. It holds a little ammunition.":
    "Beende hier eine Bewegung, um ihn aufzuheben. Er enthält etwas Munition."
  "Floor grate": "Bodengitter"
  "Every other round, it blows everyone along its row and column.":
    "Bläst in jeder zweiten Runde alle seine Reihe und Spalte entlang."
  "Blocked drain": "Verstopfter Abfluss"
  "It overflows, further each time.": "Er läuft über, jedes Mal weiter."
  "Somebody meant to come back for it.": "Jemand wollte sie noch abholen."
  "It was a peacock when it was last clipped.": "Beim letzten Schnitt war sie noch ein Pfau."
  "Lectern": "Lesepult"
  "The pages turn by themselves, a little too fast.":
    "Die Seiten blättern sich von selbst um, etwas zu schnell."
  "Card index": "Zettelkasten"
  "Everything is filed under M, for Miscellaneous.": "Alles steht unter V, wie Verschiedenes."
  "Safe until it is marked. It then opens, and swallows whoever stands on it.":
    "Sicher, bis sie markiert ist. Dann öffnet sie sich und verschlingt jeden, der darauf steht."
