# German, machine-translated. Corrections are welcome.
# The spells that Andy, Danny and Izzy have in a run, by their English text.
names:
  "Domino gust": "Dominoböe"
  "Blows a friend or foe away. A ghost sends the one that it hits flying too.":
    "Weht Freund oder Feind fort. Ein Geist stößt auch den weg, den er trifft."
  "Icicle": "Eiszapfen"
  "Runs through every ghost in a line, and through walls.":
    "Durchbohrt jeden Geist in einer Linie, auch durch Wände."
  "Glacier spike": "Gletscherdorn"
  "Runs through every ghost in a line, and through walls. Each loses an action, and the floor ices over.":
    "Durchbohrt jeden Geist in einer Linie, auch durch Wände. Jeder verliert eine Aktion, und der Boden vereist."
  "Time out": "Auszeit"
  "Every ghost near Andy drops its attack, unless it is a boss.":
    "Jeder Geist in Andys Nähe bricht seinen Angriff ab, außer er ist ein Boss."
  "Borrowed time": "Geborgte Zeit"
  "Every ghost near Andy drops its attack, unless it is a boss. Every wizard near him gains an action.":
    "Jeder Geist in Andys Nähe bricht seinen Angriff ab, außer er ist ein Boss. Jeder Zauberer in seiner Nähe erhält eine Aktion."
  "Slipway": "Rutschbahn"
  "Lays a line of ice. Everyone on it slides to its end, or into whatever is in the way.":
    "Legt eine Bahn aus Eis. Alle darauf rutschen bis ans Ende, oder gegen das, was im Weg ist."
  "Ice rink": "Eisbahn"
  "Lays a fan of ice. The ghosts on it slide to its edge, and friends keep their feet.":
    "Legt einen Fächer aus Eis. Die Geister darauf rutschen bis zum Rand, Freunde bleiben stehen."
  "Cold watch": "Kalte Wacht"
  "Watch a wide area. The ghost that Andy shoots there freezes, and cannot attack.":
    "Bewache ein großes Gebiet. Der Geist, den Andy dort trifft, gefriert und kann nicht angreifen."
  "Long winter": "Langer Winter"
  "Watch a wide area. The ghost that Andy shoots there freezes and cannot attack, and he watches once more, all round.":
    "Bewache ein großes Gebiet. Der Geist, den Andy dort trifft, gefriert und kann nicht angreifen, und Andy wacht noch einmal, ringsum."
  "Whirlwind": "Wirbelwind"
  "Drags every ghost in an area to its middle, and into each other.":
    "Zieht alle Geister eines Gebiets in dessen Mitte, und gegeneinander."
  "Waterspout": "Wasserhose"
  "Drags every ghost in an area to its middle, and floods it. Lightning runs through water.":
    "Zieht alle Geister eines Gebiets in dessen Mitte und überflutet es. Blitze laufen durch Wasser."
  "Pan swat": "Pfannenhieb"
  "Sends a ghost beside Danny flying, and needs no ammunition.":
    "Schleudert einen Geist neben Danny fort und braucht keine Munition."
  "Flambé": "Flambieren"
  "Sweeps three tiles beside Danny. The ghosts there catch fire, and go flying.":
    "Fegt über drei Felder neben Danny. Die Geister dort fangen Feuer und fliegen fort."
  "Kettle": "Teekessel"
  "Puts down a kettle, and gives back its action. Any hit bursts it, and it boils over next round.":
    "Stellt einen Kessel auf und gibt die Aktion zurück. Jeder Treffer lässt ihn platzen, und nächste Runde kocht er über."
  "Scalding steam": "Heißer Dampf"
  "Chip pan": "Fritteuse"
  "Puts down a chip pan, and gives back its action. Any hit bursts it into flames, and it boils over next round.":
    "Stellt eine Fritteuse auf und gibt die Aktion zurück. Jeder Treffer setzt sie in Brand, und nächste Runde kocht sie über."
  "Chip pan fire": "Fettbrand"
  "Batter": "Backteig"
  "Coats the ghosts in a cross, so that they are slow and fry well. What misses them sets as slime.":
    "Überzieht die Geister in einem Kreuz, sodass sie langsam sind und gut braten. Was danebengeht, wird zu Schleim."
  "Raising batter": "Hefeteig"
  "Coats the ghosts in a cross, and leaves slime. Fire puffs one up, which throws back the ghosts beside it.":
    "Überzieht die Geister in einem Kreuz und hinterlässt Schleim. Bei Feuer geht einer auf und wirft die Geister neben sich zurück."
  "Bacon grease": "Speckfett"
  "Pours a line of oil, and gives back its action. Fire runs through the whole slick.":
    "Gießt eine Spur aus Öl und gibt die Aktion zurück. Feuer läuft durch die ganze Lache."
  "Spitting fat": "Spritzfett"
  "Pours a line of oil, and gives back its action. It gets in the ghosts’ eyes, which weakens their attacks.":
    "Gießt eine Spur aus Öl und gibt die Aktion zurück. Es spritzt den Geistern in die Augen und schwächt ihre Angriffe."
  "Rocket hop": "Raketensatz"
  "Leap to a tile in sight, even when pinned, and scorch the ghosts that are left behind.":
    "Springe auf ein Feld in Sicht, auch wenn du festgehalten wirst, und versenge die Geister, die zurückbleiben."
  "Afterburner": "Nachbrenner"
  "Leap to a tile in sight, scorch the ghosts that are left behind, and get the action back.":
    "Springe auf ein Feld in Sicht, versenge die Geister, die zurückbleiben, und erhalte die Aktion zurück."
  "Poultice": "Wickel"
  "Heals a friend, puts out their flames, and braces them for the next blow.":
    "Heilt einen Freund, löscht seine Flammen und wappnet ihn für den nächsten Treffer."
  "Herb garden": "Kräuterbeet"
  "Heals and braces a friend and everyone beside them, and puts out their flames.":
    "Heilt und wappnet einen Freund und alle neben ihm, und löscht ihre Flammen."
  "Quickstep": "Eilschritt"
  "Gives a wizard an action now, and a third action on each of their next two turns.":
    "Gibt einem Zauberer sofort eine Aktion, und in seinen nächsten zwei Zügen je eine dritte."
  "All eyes": "Argusaugen"
  "The whole squad watches the area that Izzy chooses, wherever they stand. It does not end her turn.":
    "Der ganze Trupp bewacht das Gebiet, das Izzy wählt, wo er auch steht. Ihr Zug endet dadurch nicht."
  "Snapdragon": "Löwenmaul"
  "Plants a snapdragon, which stands in the way of shots and bites the ghosts beside it.":
    "Pflanzt ein Löwenmaul, das Schüssen im Weg steht und die Geister neben sich beißt."
  "Flytrap": "Fliegenfalle"
  "Plants a flytrap, which bites the ghosts beside it and does not let them leave.":
    "Pflanzt eine Fliegenfalle, die die Geister neben sich beißt und nicht fortlässt."
  "Briar coat": "Dornenmantel"
  "Wraps a friend in thorns. Blows are blunted, and whoever lands one regrets it.":
    "Hüllt einen Freund in Dornen. Treffer werden gedämpft, und wer einen landet, bereut es."
  "Rose hedge": "Rosenhecke"
  "Wraps a friend in thorns, and every friend beside them. The ghosts beside them are pushed away.":
    "Hüllt einen Freund und alle Freunde neben ihm in Dornen. Die Geister neben ihm werden weggestoßen."
  "Sundew": "Sonnentau"
  "Drags a ghost closer and tangles it, which weakens its attack. It leaves slime where it stood.":
    "Zieht einen Geist heran und umrankt ihn, was seinen Angriff schwächt. Wo er stand, bleibt Schleim."
  "Flypaper": "Leimrute"
  "Drags a ghost closer, and leaves slime. It is tangled and pinned, as is every ghost beside where it stops.":
    "Zieht einen Geist heran und hinterlässt Schleim. Er wird umrankt und festgehalten, wie jeder Geist, neben dem er landet."
  "Toppling": "Kippt"
  "The next ghost that it hits goes flying.": "Der nächste Geist, gegen den er prallt, fliegt fort."
  "Cold stare": "Kalter Blick"
  "The next ghost that it hits freezes, and loses the rest of its turn.":
    "Der nächste getroffene Geist gefriert und verliert den Rest seines Zuges."
  "Wintry stare": "Eisiger Blick"
  "The next ghost that it hits freezes and loses the rest of its turn, and the watch begins again.":
    "Der nächste getroffene Geist gefriert und verliert den Rest seines Zuges, und die Wacht beginnt von vorn."
  "Battered": "Im Teigmantel"
  "Slow, and takes double damage from fire.": "Ist langsam und erleidet doppelten Schaden durch Feuer."
  "Rising": "Geht auf"
  "Slow, and takes double damage from fire, which throws back the ghosts beside it.":
    "Ist langsam und erleidet doppelten Schaden durch Feuer, das die Geister daneben zurückwirft."
  "A ghost that hurts the wearer takes 5 damage, however far off.":
    "Ein Geist, der den Träger verletzt, nimmt 5 Schaden, egal wie weit er weg ist."
  "Boiling kettle": "Kochender Kessel"
  "Bursts when it is hit, or next round. It scalds everyone beside it, and throws them back.":
    "Platzt bei einem Treffer, oder nächste Runde. Er verbrüht alle daneben und wirft sie zurück."
  "Boiling chip pan": "Siedende Fritteuse"
  "Bursts when it is hit, or next round. It throws back everyone beside it, and sets them and the floor alight.":
    "Platzt bei einem Treffer, oder nächste Runde. Sie wirft alle daneben zurück und setzt sie und den Boden in Brand."
  "Bites every ghost beside it when the wizards’ turn ends.":
    "Beißt am Ende des Zuges der Zauberer jeden Geist neben sich."
  "Pins every ghost beside it, and bites them when the wizards’ turn ends.":
    "Hält jeden Geist neben sich fest und beißt ihn am Ende des Zuges der Zauberer."
