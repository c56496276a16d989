# German, machine-translated. Corrections are welcome.
# Mabel, Otto and Greta, and all that they cast and bring in, by the English text.
names:
  "Set-square bolt": "Winkelblitz"
  "Knocks its target one tile to Mabel’s right, and its aim with it.":
    "Stößt sein Ziel ein Feld nach rechts, von Mabel aus gesehen, und dessen Schusslinie gleich mit."
  "Brick wall": "Ziegelmauer"
  "Builds a short wall, which stops shots and blocks sight for two rounds.":
    "Baut eine kurze Mauer, die zwei Runden lang Schüsse aufhält und die Sicht versperrt."
  "Jerry-built wall": "Pfuschmauer"
  "Builds a short wall that falls on the ghosts beside it when it is hit, or after two rounds.":
    "Baut eine kurze Mauer, die auf die Geister daneben stürzt, wenn sie getroffen wird oder zwei Runden um sind."
  "Sentry": "Wachposten"
  "Builds a crossbow that is always on overwatch, all round.": "Baut eine Armbrust, die ständig ringsum Wacht hält."
  "Ballista": "Balliste"
  "Builds a heavy sentry that fires at once, and knocks back what it hits.":
    "Baut einen schweren Wachposten, der sofort schießt und Getroffene zurückstößt."
  "Mousetraps": "Mausefallen"
  "Sets traps on four sides of a tile. They snap on ghosts that drift or are knocked in.":
    "Stellt auf vier Seiten eines Feldes Fallen auf. Sie schnappen zu, wenn Geister hineinschweben oder gestoßen werden."
  "Better mousetraps": "Bessere Mausefallen"
  "Sets traps on four sides of a tile. They hold what they catch, and set themselves again.":
    "Stellt auf vier Seiten eines Feldes Fallen auf. Sie halten ihren Fang fest und spannen sich wieder."
  "Trapdoor": "Falltür"
  "Opens a pit in the floor for two rounds. Knock a ghost into it.":
    "Öffnet für zwei Runden eine Grube im Boden. Stoß einen Geist hinein."
  "Ice chute": "Eisrutsche"
  "Opens a pit for two rounds, with ice along its row and column. Whoever is pushed towards it slides in.":
    "Öffnet für zwei Runden eine Grube, mit Eis in ihrer Reihe und Spalte. Wer auf sie zugestoßen wird, rutscht hinein."
  "Icy slope": "Eisbahn"
  "Ices the floor for two tiles each way.": "Vereist den Boden zwei Felder weit in jede Richtung."
  "Burst pipe": "Rohrbruch"
  "Drives back every ghost in a line, and leaves ice for the next push.":
    "Treibt jeden Geist in einer Linie zurück und hinterlässt Eis für den nächsten Stoß."
  "Burst main": "Hauptrohrbruch"
  "Floods a whole cone with ice. Every ghost in it is frozen, and slides away.":
    "Flutet einen ganzen Kegel mit Eis. Jeder Geist darin friert ein und rutscht davon."
  "Scaffold": "Gerüst"
  "Puts a platform under a wizard, who shoots further and harder from it, and is harder to hurt.":
    "Stellt ein Podest unter einen Zauberer. Von dort schießt er weiter und härter und ist schwerer zu verletzen."
  "Watchtower": "Wachturm"
  "Puts up a scaffold on which a wizard ends each turn on overwatch, all round.":
    "Stellt ein Gerüst auf, auf dem ein Zauberer jeden Zug mit Wacht ringsum beendet."
  "Wrecking ball": "Abrissbirne"
  "Swings across three tiles, and sweeps everyone there two tiles to Mabel’s right.":
    "Schwingt über drei Felder und fegt alle dort zwei Felder nach rechts, von Mabel aus gesehen."
  "Demolition": "Abbruch"
  "Sweeps two rows of ghosts to Mabel’s right, misses friends, and leaves its victims dizzy.":
    "Fegt zwei Reihen Geister nach rechts, verfehlt Freunde und macht seine Opfer benommen."
  "Extractor fan": "Lüfter"
  "Builds a fan that blows nearby ghosts away, now and at the start of each turn.":
    "Baut einen Lüfter, der nahe Geister fortbläst, sofort und zu Beginn jedes Zuges."
  "Cold-store fan": "Kühlhauslüfter"
  "Builds a fan whose draught also freezes the ghosts that it blows away.":
    "Baut einen Lüfter, dessen Luftzug die fortgeblasenen Geister auch einfriert."
  "Crossbow shot": "Armbrustschuss"
  "Ballista shot": "Ballistenschuss"
  "Blast of air": "Luftstoß"
  "Blows away every ghost within two tiles.": "Bläst jeden Geist im Umkreis von zwei Feldern fort."
  "Cold blast": "Kaltluft"
  "Freezes and blows away every ghost within two tiles.":
    "Friert jeden Geist im Umkreis von zwei Feldern ein und bläst ihn fort."
  "Luring bolt": "Lockblitz"
  "Draws every ghost within two tiles of its target a tile towards it.":
    "Zieht jeden Geist im Umkreis von zwei Feldern ein Feld zu seinem Ziel hin."
  "Frog": "Frosch"
  "Calls Gerald. His tongue drags the nearest ghost, now and at the start of each turn.":
    "Ruft Gerald. Seine Zunge zerrt am nächsten Geist, sofort und zu Beginn jedes Zuges."
  "Bullfrog": "Ochsenfrosch"
  "Calls Big Gerald. He reels the nearest ghost right in, and no ghost beside him can walk away.":
    "Ruft den großen Gerald. Er holt den nächsten Geist ganz heran, und kein Geist neben ihm kann fort."
  "Scapegoat": "Sündenbock"
  "Calls Beryl. Attacks that are locked on friends within three tiles of her follow her instead.":
    "Ruft Beryl. Angriffe, die Freunde im Umkreis von drei Feldern verfolgen, verfolgen stattdessen sie."
  "Battering ram": "Rammbock"
  "Calls Basil, who draws attacks that are locked on friends near him, and butts the nearest ghost each turn.":
    "Ruft Basil, der Angriffe auf sich zieht, die nahe Freunde verfolgen, und jeden Zug den nächsten Geist rammt."
  "Pet slime": "Hausschleim"
  "Calls Pudding, who pounces on the nearest ghost, now and each turn, and drips slime.":
    "Ruft Pudding, der den nächsten Geist anspringt, sofort und in jedem Zug, und Schleim verliert."
  "Double helping": "Doppelte Portion"
  "Calls a larger Pudding. When he is burst, two small ones get up.":
    "Ruft einen größeren Pudding. Wenn er platzt, stehen zwei kleine auf."
  "Goose": "Gans"
  "Calls Duchess, the one familiar who takes orders. She can move and peck at once.":
    "Ruft Duchess, die als einzige Gefährtin Befehle annimmt. Sie kann sofort laufen und picken."
  "Swan": "Schwan"
  "Calls Her Majesty, who takes orders too, and can hiss an attack out of a ghost.":
    "Ruft Ihre Majestät, die ebenfalls Befehle annimmt und einem Geist den Angriff wegzischen kann."
  "Hedgehog": "Igel"
  "Calls Mr Prickles, who pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "Ruft Herrn Stachel, der in jedem Zug die Geister neben sich sticht, und jeden Geist, der ihn verletzt."
  "Porcupine": "Stachelschwein"
  "Calls Mrs Prickles, whose quills reach two tiles, and fly again whenever she is hurt.":
    "Ruft Frau Stachel, deren Stacheln zwei Felder weit reichen und erneut fliegen, wenn sie verletzt wird."
  "When it falls, they move to the nearest of its friends within 5 tiles.":
    "Fällt das Opfer, ziehen sie zum nächsten seiner Freunde im Umkreis von 5 Feldern."
  "They move on as bees do, and give bees to its neighbours as each of its turns ends.":
    "Sie ziehen weiter wie Bienen und geben am Ende jedes Zugs des Opfers seinen Nachbarn Bienen."
  "Bees sting a ghost before each of its attacks. When it falls, they move to the nearest other.":
    "Bienen stechen einen Geist vor jedem seiner Angriffe. Fällt er, ziehen sie zum nächsten weiter."
  "Hornets": "Hornissen"
  "Hornets sting a ghost as bees do, and spread to every ghost that ends its turn beside it.":
    "Hornissen stechen einen Geist wie Bienen und greifen auf jeden Geist über, der seinen Zug daneben beendet."
  "Pond water": "Teichwasser"
  "Gums up the ghosts in an area, which weakens their attacks, and leaves slime.":
    "Verklebt die Geister in einem Gebiet, was ihre Angriffe schwächt, und hinterlässt Schleim."
  "Frogspawn": "Froschlaich"
  "Pond water with a frog in it.": "Teichwasser mit einem Frosch darin."
  "Hatching": "Schlüpfen"
  "Feeding time": "Fütterung"
  "Heals every familiar and machine, and each that can aim attacks the nearest ghost at once.":
    "Heilt alle Gefährten und Maschinen, und wer zielen kann, greift sofort den nächsten Geist an."
  "Second helpings": "Nachschlag"
  "Feeding time, and it gives back its action.": "Eine Fütterung, die ihre Aktion zurückgibt."
  "Tongue": "Zunge"
  "Long tongue": "Lange Zunge"
  "Butt": "Kopfstoß"
  "Pounce": "Satz"
  "Peck": "Picken"
  "Knocks a ghost back a tile.": "Stößt einen Geist ein Feld zurück."
  "Hiss": "Zischen"
  "A ghost thinks better of its attack, unless it is a boss.":
    "Ein Geist überlegt sich seinen Angriff anders, sofern er kein Boss ist."
  "Spines": "Stacheln"
  "Quills": "Stachelhagel"
  "Grabbing bolt": "Greifblitz"
  "Hauls its target up to Greta, ready to be thrown.": "Zerrt sein Ziel zu Greta heran, bereit zum Wurf."
  "Hurl": "Schleudern"
  "Throws a ghost beside Greta, or else furniture: the one nearest to where you aim. Aim at another ghost to hurt both.":
    "Wirft einen Geist neben Greta, sonst ein Möbelstück: das, was dem Ziel am nächsten ist. Ziel auf einen anderen Geist, um beide zu treffen."
  "Skittles": "Kegeln"
  "Throws a ghost or furniture onto a tile, and scatters the ghosts around it.":
    "Wirft einen Geist oder ein Möbelstück auf ein Feld und treibt die Geister ringsum auseinander."
  "Strike": "Alle neune"
  "Hurts the ghosts around the tile, and throws them a tile outward.":
    "Verletzt die Geister rings um das Feld und wirft sie ein Feld nach außen."
  "Body check": "Bodycheck"
  "Runs at a ghost and knocks it back, even when pinned or after a move.":
    "Rennt auf einen Geist zu und stößt ihn zurück, auch festgehalten oder nach einer Bewegung."
  "Stampede": "Sturmlauf"
  "Runs at a ghost, and knocks back every ghost that is then beside Greta. It gives back its action.":
    "Rennt auf einen Geist zu und stößt jeden Geist zurück, der dann neben Greta steht. Es gibt seine Aktion zurück."
  "Leg-up": "Räuberleiter"
  "Throws a friend beside Greta onto a free tile. It gives back its action.":
    "Wirft einen Freund neben Greta auf ein freies Feld. Es gibt seine Aktion zurück."
  "Cannonball": "Kanonenkugel"
  "A leg-up from which the friend lands hard, and hurls back the ghosts there.":
    "Eine Räuberleiter, nach der der Freund hart landet und die Geister dort zurückschleudert."
  "Wardrobe": "Kleiderschrank"
  "Knocks back whoever is on a tile, and stays there to block shots, or to be thrown again.":
    "Stößt zurück, wer auf einem Feld steht, und bleibt dort, um Schüsse abzufangen oder wieder geworfen zu werden."
  "Piano": "Klavier"
  "Lands like a wardrobe, with a chord that leaves every ghost beside it dizzy.":
    "Landet wie ein Schrank, mit einem Akkord, der jeden Geist daneben benommen macht."
  "Crashing chord": "Krachender Akkord"
  "Leaves the ghosts on and around the tile dizzy.": "Macht die Geister auf dem Feld und ringsum benommen."
  "Bear hug": "Bärenumarmung"
  "Squeezes the attack out of a ghost, unless it is a boss.":
    "Quetscht einem Geist den Angriff aus, sofern er kein Boss ist."
  "Group hug": "Gruppenumarmung"
  "Gathers in every ghost within two tiles, and squeezes the attack out of each.":
    "Zieht jeden Geist im Umkreis von zwei Feldern heran und quetscht jedem den Angriff aus."
  "Coal scuttle": "Kohlenschütte"
  "Flings a scuttle of coals, which sets alight every ghost in a cone.":
    "Schleudert eine Schütte Kohlen, die jeden Geist in einem Kegel in Brand steckt."
  "The whole stove": "Der ganze Ofen"
  "Throws a lit stove, which sets alight the ghosts around it, and the ground where it lands.":
    "Wirft einen brennenden Ofen, der die Geister ringsum in Brand steckt und den Boden, auf dem er landet."
  "Have a go": "Trau dich"
  "Attacks that are locked on friends within five tiles follow Greta instead. She is shielded.":
    "Angriffe, die Freunde im Umkreis von fünf Feldern verfolgen, verfolgen stattdessen Greta. Sie ist geschützt."
  "Hot temper": "Hitzkopf"
  "Attacks that are locked on friends follow Greta instead. She is shielded, and ghosts that hurt her catch fire.":
    "Angriffe, die Freunde verfolgen, gehen auf Greta. Sie ist geschützt, und wer sie verletzt, fängt Feuer."
  "Belly flop": "Bauchklatscher"
  "Leaps onto a tile, over anything, and hurls back the ghosts beside it.":
    "Springt über alles hinweg auf ein Feld und schleudert die Geister daneben zurück."
  "Comet": "Komet"
  "A belly flop that lands in flames, and sets the ghosts alight.":
    "Ein Bauchklatscher, der in Flammen landet und die Geister in Brand steckt."
  "Mabel": "Mabel"
  "The builder. Puts walls in the way of attacks, and traps in the way of ghosts.":
    "Die Baumeisterin. Stellt Angriffen Mauern in den Weg und Geistern Fallen."
  "Otto": "Otto"
  "The summoner. His familiars fight by themselves, and every one of them has a name.":
    "Der Beschwörer. Seine Gefährten kämpfen von selbst, und jeder hat einen Namen."
  "Greta": "Greta"
  "The brawler. Throws ghosts, friends and furniture.": "Die Rauferin. Wirft Geister, Freunde und Möbel."
  "Shoots the first ghost that moves in reach, once a round.":
    "Schießt einmal pro Runde auf den ersten Geist, der sich in Reichweite bewegt."
  "Fires as it is built, and then shoots the first ghost that moves in reach, once a round.":
    "Schießt beim Aufbau und dann einmal pro Runde auf den ersten Geist, der sich in Reichweite bewegt."
  "Blows away the ghosts near it at the start of each turn.":
    "Bläst zu Beginn jedes Zuges die Geister in seiner Nähe fort."
  "Freezes and blows away the ghosts near it at the start of each turn.":
    "Friert zu Beginn jedes Zuges die Geister in seiner Nähe ein und bläst sie fort."
  "Gerald the frog": "Gerald der Frosch"
  "Drags the nearest ghost a tile closer at the start of each turn.":
    "Zieht zu Beginn jedes Zuges den nächsten Geist ein Feld heran."
  "Big Gerald": "Der große Gerald"
  "Reels in the nearest ghost at the start of each turn, and pins those beside him.":
    "Holt zu Beginn jedes Zuges den nächsten Geist heran und hält die neben sich fest."
  "Beryl the goat": "Beryl die Ziege"
  "Takes the blame for any wizard near her, as she arrives and at the start of each turn.":
    "Nimmt für jeden Zauberer in ihrer Nähe die Schuld auf sich, bei ihrer Ankunft und zu Beginn jedes Zuges."
  "Basil the ram": "Basil der Widder"
  "Takes the blame for any wizard near him, and then butts the nearest ghost.":
    "Nimmt für jeden Zauberer in seiner Nähe die Schuld auf sich und rammt dann den nächsten Geist."
  "Pudding the slime": "Pudding der Schleim"
  "Pounces on the nearest ghost at the start of each turn, and drips slime.":
    "Springt zu Beginn jedes Zuges den nächsten Geist an und verliert Schleim."
  "Big Pudding": "Der große Pudding"
  "Pounces on the nearest ghost at the start of each turn. Splits in two when he is burst.":
    "Springt zu Beginn jedes Zuges den nächsten Geist an. Teilt sich, wenn er platzt."
  "Mr Prickles": "Herr Stachel"
  "Pricks the ghosts beside him each turn, and any ghost that hurts him.":
    "Sticht in jedem Zug die Geister neben sich, und jeden Geist, der ihn verletzt."
  "Mrs Prickles": "Frau Stachel"
  "Her quills hit every ghost within two tiles, each turn and whenever she is attacked.":
    "Ihre Stacheln treffen jeden Geist im Umkreis von zwei Feldern, in jedem Zug und wenn sie angegriffen wird."
  "Duchess the goose": "Duchess die Gans"
  "Takes orders, with bad grace.": "Nimmt Befehle an, wenn auch ungnädig."
  "Her Majesty": "Ihre Majestät"
  "A swan. Takes orders, if they are put as suggestions.":
    "Ein Schwan. Nimmt Befehle an, wenn man sie als Vorschlag äußert."
  "Stops shots and blocks sight. It crumbles in two rounds.":
    "Hält Schüsse auf und versperrt die Sicht. Sie zerfällt in zwei Runden."
  "Stops shots and blocks sight, and falls on the ghosts beside it.":
    "Hält Schüsse auf, versperrt die Sicht und stürzt auf die Geister daneben."
  "Snaps on the first ghost that enters, and cancels its attack. Wizards step over it.":
    "Schnappt beim ersten Geist zu, der sie betritt, und bricht seinen Angriff ab. Zauberer steigen darüber."
  "Better mousetrap": "Bessere Mausefalle"
  "Snaps on every ghost that enters, cancels its attack and pins it. Wizards step over it.":
    "Schnappt bei jedem Geist zu, der sie betritt, bricht seinen Angriff ab und hält ihn fest. Zauberer steigen darüber."
  "A wizard on it shoots further and harder, and is harder to hurt.":
    "Ein Zauberer darauf schießt weiter und härter und ist schwerer zu verletzen."
  "A scaffold on which a wizard ends each turn on overwatch.":
    "Ein Gerüst, auf dem ein Zauberer jeden Zug mit Wacht beendet."
  "Stops shots and blocks sight. It falls apart in two rounds.":
    "Hält Schüsse auf und versperrt die Sicht. Er fällt in zwei Runden auseinander."
  "On a scaffold": "Auf dem Gerüst"
  "Gummed up": "Verklebt"
  "Well fed": "Satt"
  "Squared up": "Kampfbereit"
