# German, machine-translated. Corrections are welcome.
# The bosses of a run and their maps, by their English text.
names:
  "The Cook": "Die Köchin"
  "Eats the dumplings that reach her, and heals 6 for each. Burst one beside her first, or push her away from it.":
    "Isst die Knödel, die sie erreichen, und heilt sich um je 6. Lass vorher einen neben ihr platzen, oder stoße sie von ihm weg."
  "Dumpling": "Knödel"
  "Rolls four tiles straight at the Cook each turn. Any hit bursts it, for 6 damage to everyone beside it. A spell’s push comes before the burst.":
    "Rollt jeden Zug vier Felder gerade auf die Köchin zu. Jeder Treffer lässt ihn platzen: 6 Schaden für alle daneben. Der Stoß eines Zaubers kommt vor dem Platzen."
  "The Old Boiler": "Der alte Kessel"
  "Every other turn it scalds all that it can see. Get behind a wine rack, and strike once it has vented.":
    "Verbrüht jeden zweiten Zug alles, was er sieht. Geh hinter ein Weinregal, und schlag zu, wenn der Dampf heraus ist."
  "The Privet Boar": "Der Ligustereber"
  "Charges, and then throws thorns at the nearest wizard. Bees hurt it three times as much, so get it to a hive.":
    "Stürmt los und wirft dann Dornen auf den nächsten Zauberer. Bienen schaden ihm dreifach, also bring ihn zu einem Korb."
  "The Head Gardener": "Der Obergärtner"
  "Hoses the nearest wizard backwards every turn. Keep the brambles away from your back, and push him into them.":
    "Spritzt jeden Zug den nächsten Zauberer zurück. Hab keine Ranken im Rücken, und stoße ihn hinein."
  "Nipper": "Schnapper"
  "Cannot walk, and bites whoever is within six tiles. Duck behind cover, or knock it into the brambles.":
    "Kann nicht gehen und beißt bis zu sechs Felder weit. Geh in Deckung, oder stoße ihn in die Ranken."
  "Miss Prim": "Fräulein Zucht"
  "Cannot be hurt in even rounds, and scolds the nearest wizard. Push her sister onto her ruled lines.":
    "Ist in geraden Runden unverwundbar und tadelt den nächsten Zauberer. Stoße ihre Schwester auf ihre Linien."
  "Miss Proper": "Fräulein Ordnung"
  "Cannot be hurt in odd rounds, and scolds the nearest wizard. Push her sister onto her red cross.":
    "Ist in ungeraden Runden unverwundbar und tadelt den nächsten Zauberer. Stoße ihre Schwester auf ihr rotes Kreuz."
  "The Landlady": "Die Vermieterin"
  "Her bills follow you anywhere, and hurt her four times as much. Carry each one to within two tiles of her.":
    "Ihre Mahnungen folgen dir überallhin und schaden ihr vierfach. Trage jede bis auf zwei Felder an sie heran."
  "The Landlady, cross": "Die Vermieterin, verärgert"
  "Now sweeps away whoever is beside her. Deliver her bills from exactly two tiles off.":
    "Fegt jetzt jeden neben sich fort. Stelle ihre Mahnungen aus genau zwei Feldern Abstand zu."
  "The Landlady, livid": "Die Vermieterin, rasend"
  "Sweeps, and now bills the nearest wizard as well. Bring her both bills, from opposite sides.":
    "Fegt, und mahnt jetzt auch den nächsten Zauberer. Bring ihr beide Mahnungen, von entgegengesetzten Seiten."
  "Aloof": "Unnahbar"
  "Cannot be hurt in this round, though she can be moved. Her sister can be hurt.":
    "Ist in dieser Runde unverwundbar, lässt sich aber bewegen. Ihre Schwester ist verwundbar."
  "Beside herself": "Außer sich"
  "Without her sister she hits harder, and is never aloof.":
    "Ohne ihre Schwester trifft sie härter und ist nie unnahbar."
  "Vented": "Entlüftet"
  "Its door hangs open, so spells hurt it more.": "Seine Klappe steht offen, also schaden ihm Zauber mehr."
  "Singled out": "Herausgepickt"
  "Was the nearest wizard in sight when the boss chose a target.":
    "War der nächste Zauberer in Sicht, als der Boss ein Ziel wählte."
  "Peckish": "Hungrig"
  "A dumpling is on its way.": "Ein Knödel ist unterwegs."
  "Wine rack": "Weinregal"
  "Shelters whoever is behind it, but two blasts of steam bring it down.":
    "Schützt jeden dahinter, aber zwei Dampfstöße reißen es ein."
  "Beehive": "Bienenkorb"
  "Any hit or collision breaks it, and the bees sting everyone beside it.":
    "Jeder Treffer oder Aufprall zerbricht ihn, und die Bienen stechen alle daneben."
  "Kitchen range": "Küchenherd"
  "Something has been simmering on it since 1887.": "Darauf köchelt etwas seit 1887."
  "Every room is ringing about the hot water.": "Jedes Zimmer läutet wegen des heißen Wassers."
  "It is full of the last gardener.": "Sie ist voll mit dem vorigen Gärtner."
  "Punishment book": "Strafbuch"
  "Your names are already in it.": "Eure Namen stehen schon darin."
  "Rent books": "Mietbücher"
  "Nobody has ever got their deposit back.": "Niemand hat je seine Kaution zurückbekommen."
  "Brambles": "Dornenranken"
  "Scratch whoever enters them, and whoever ends a turn there. Fire clears them.":
    "Zerkratzen jeden, der sie betritt oder dort seinen Zug beendet. Feuer beseitigt sie."
  "Ladle of soup": "Kelle Suppe"
  "Gobble": "Verschlingen"
  "Eats each dumpling beside the Cook, which heals her, and bites any wizard there.":
    "Isst jeden Knödel neben der Köchin, was sie heilt, und beißt jeden Zauberer dort."
  "Hot gravy": "Heiße Soße"
  "Cinder": "Schlacke"
  "Blow off steam": "Dampf ablassen"
  "Scalds everyone whom the Boiler can see, friend or foe.": "Verbrüht alle, die der Kessel sieht, Freund wie Feind."
  "Headlong charge": "Blinder Ansturm"
  "Runs at the first thing in its way, even a beehive, and tosses it.":
    "Rennt in das Erste auf dem Weg, selbst einen Bienenkorb, und schleudert es fort."
  "Thorn volley": "Dornensalve"
  "Bees": "Bienen"
  "Shears": "Heckenschere"
  "Cuts down everyone in a cone.": "Stutzt alle in einem Kegel."
  "Hose": "Gartenschlauch"
  "Washes its target two tiles back.": "Spült das Ziel zwei Felder zurück."
  "Sow": "Aussaat"
  "A Nipper sprouts here, unless someone blocks the tile and takes the knock.":
    "Hier sprießt ein Schnapper, außer jemand blockiert das Feld und steckt den Stoß ein."
  "Snap": "Schnappen"
  "Overgrowth": "Wildwuchs"
  "Brambles burst out of the marked tiles, and stay.":
    "Dornenranken brechen aus den markierten Feldern hervor und bleiben."
  "Ruled lines": "Linien ziehen"
  "Strikes a whole row and column.": "Trifft eine ganze Reihe und Spalte."
  "Cross out": "Durchstreichen"
  "Strikes along both diagonals.": "Trifft entlang beider Diagonalen."
  "Sharp word": "Scharfes Wort"
  "Final demand": "Letzte Mahnung"
  "Follows its target anywhere, and hits everyone within two tiles of them, the Landlady included.":
    "Folgt dem Ziel überallhin und trifft alle bis zu zwei Felder darum, auch die Vermieterin."
  "Clean sweep": "Kehraus"
  "Sweeps away everyone beside the Landlady.": "Fegt alle neben der Vermieterin fort."
  "The kitchen": "Die Küche"
  "Dinner has been nearly ready for a hundred and forty years.": "Das Essen ist seit hundertvierzig Jahren fast fertig."
  "Banish the Cook": "Verbanne die Köchin"
  "Out of my kitchen! Or into my pot. I’m not fussy.": "Raus aus meiner Küche! Oder rein in den Topf. Mir egal."
  "The Cook heals by eating dumplings. Let one reach her, and then burst it.":
    "Die Köchin heilt sich mit Knödeln. Lass einen zu ihr rollen, und bring ihn dann zum Platzen."
  "Needs salt.": "Da fehlt Salz."
  "Right! Who’s for pudding?": "So! Wer will Nachtisch?"
  "The boiler room": "Der Heizungskeller"
  "It has been told to keep the house warm, and nobody has told it to stop.":
    "Er soll das Haus warm halten, und niemand hat ihm gesagt, dass es reicht."
  "Burst the Old Boiler": "Bring den alten Kessel zum Bersten"
  "WHO. TOUCHED. THE THERMOSTAT.": "WER. WAR. AM THERMOSTAT."
  "Every other turn the Boiler scalds all that it can see. Hide, and then strike while its door hangs open.":
    "Jeden zweiten Zug verbrüht der Kessel alles, was er sieht. Versteck dich, und schlag zu, solange seine Klappe offen steht."
  "THAT KNOCKING. IS PERFECTLY. NORMAL.": "DAS KLOPFEN. IST VÖLLIG. NORMAL."
  "The topiary walk": "Der Heckengang"
  "It was meant to be a peacock.": "Es sollte ein Pfau werden."
  "Prune the Privet Boar": "Stutze den Ligustereber"
  "Rustle. Rustle. OINK.": "Raschel. Raschel. GRUNZ."
  "Push the Boar into a beehive, break one beside it, or let it charge into one.":
    "Stoße den Eber in einen Bienenkorb, zerbrich einen neben ihm, oder lass ihn in einen hineinstürmen."
  "Buzz OFF!": "Schwirrt AB!"
  "I was supposed to be a PEACOCK!": "Ich sollte ein PFAU werden!"
  "The potting house": "Das Pflanzhaus"
  "He does not hold with weeds, slugs or visitors.": "Er hält nichts von Unkraut, Schnecken oder Besuch."
  "Banish the Head Gardener": "Verbanne den Obergärtner"
  "Wizards. And I only sprayed on Tuesday.": "Zauberer. Dabei hab ich erst Dienstag gespritzt."
  "Brambles close in from both ends. They scratch ghosts too, for each tile that one is pushed.":
    "Die Ranken rücken von beiden Seiten vor. Sie zerkratzen auch Geister, für jedes Feld, das einer gestoßen wird."
  "Coming along lovely, they are.": "Die kommen prächtig, die Ranken."
  "You’ll do nicely under the roses.": "Ihr macht euch gut unter den Rosen."
  "The schoolroom": "Das Schulzimmer"
  "They have not agreed on anything since 1851, except about you.":
    "Seit 1851 sind sie sich in nichts einig, außer über euch."
  "Dismiss Miss Prim": "Entlasse Fräulein Zucht"
  "Dismiss Miss Proper": "Entlasse Fräulein Ordnung"
  "You are late.": "Ihr seid zu spät."
  "And slouching.": "Und steht krumm."
  "The sisters take turns to be aloof. When one falls the other hits harder, so wear both down.":
    "Die Schwestern sind abwechselnd unnahbar. Fällt eine, trifft die andere härter, also zermürbe beide."
  "Now who am I to correct?": "Wen soll ich jetzt verbessern?"
  "She had not been excused!": "Sie war nicht entschuldigt!"
  "The top of the house": "Ganz oben im Haus"
  "Nobody leaves Gravy Lane owing rent. Nobody leaves.":
    "Niemand verlässt dieses Haus mit Mietschulden. Niemand verlässt es."
  "Evict the Landlady": "Setze die Vermieterin vor die Tür"
  "Three floors, three guests, and breakages. Cash, is it?": "Drei Etagen, drei Gäste, dazu der Bruch. Zahlt ihr bar?"
  "Her bill cannot be dodged. Take it to within two tiles of her, and away from your friends.":
    "Ihrer Mahnung entgeht niemand. Trage sie bis auf zwei Felder an sie heran, und weg von deinen Freunden."
  "HOW much?": "WIE viel?"
  "I have just DONE that floor!": "Ich habe GERADE gewischt!"
  "That’s it. The rent is going up.": "Das reicht. Die Miete steigt."
