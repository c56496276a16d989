# German, machine-translated. Corrections are welcome.
# Missions 1 to 6 and their landmarks, by their English text.
names:
  # Mission 1
  "Things that go bump": "Es poltert in der Nacht"
  "Something is moaning under the village. It is keeping everyone up.":
    "Unter dem Dorf stöhnt etwas. Niemand kann schlafen."
  "Leave no pancake behind": "Lass keinen Pfannkuchen zurück"
  "Woo. Sorry, it’s been a long night. Woooo.": "Huu. Entschuldigung, die Nacht war lang. Huuuu."
  "Ghosts show their attacks, which land when you end your turn. That shot will follow Andy: walk him right behind the low cover.":
    "Geister kündigen ihre Angriffe an, die nach deinem Zug treffen. Dieser Schuss folgt Andy: Stell ihn direkt hinter die niedrige Deckung."
  "The Sleepwalker will hit every marked tile. Step away, or choose it twice to shoot it. {next_unit} selects the next wizard.":
    "Der Schlafwandler trifft jedes markierte Feld. Geh weg, oder wähle ihn zweimal, um zu schießen. {next_unit} wählt den nächsten Zauberer."
  "Each wizard has two actions, and under attack only one can be a move. When everybody has acted, press {end_turn} to end the turn.":
    "Jeder Zauberer hat zwei Aktionen; unter Beschuss darf nur eine davon eine Bewegung sein. Wenn alle gehandelt haben, beende den Zug mit {end_turn}."
  "Andy’s bolt pushes and Izzy’s pulls. A flail moves with its ghost, and hits other ghosts too. Aim first, and see what would change.":
    "Andys Blitz stößt, Izzys zieht. Das Fuchteln wandert mit seinem Geist und trifft auch andere Geister. Ziele erst und sieh, was sich ändern würde."
  "A ghost behind cover is hard to hit. From the side you cannot miss, and Frost and Fireball ignore cover.":
    "Ein Geist hinter Deckung ist schwer zu treffen. Von der Seite triffst du sicher, und Frost und Feuerball umgehen Deckung."
  "With no ghost about, the squad walks together and spends no turns. Walk into the door to open it. Pancakes heal, and crystals refill ammunition.":
    "Ist kein Geist in der Nähe, geht der Trupp gemeinsam und verbraucht keine Züge. Geh in die Tür, um sie zu öffnen. Pfannkuchen heilen, und Kristalle füllen Munition auf."
  "Choir practice. And look, they’ve all left their beds open.":
    "Chorprobe. Und sieh an, alle haben ihre Betten offen gelassen."
  "Danny’s bolt throws everyone beside its target outward.":
    "Dannys Blitz schleudert alle neben dem Ziel nach außen."
  "A push into a wall or another ghost hurts too. {undo} takes back a move, and {overview} shows the whole map.":
    "Auch ein Stoß gegen eine Wand oder einen anderen Geist tut weh. {undo} nimmt eine Bewegung zurück, und {overview} zeigt die ganze Karte."
  "A pantry, in a crypt. The royal cook must have taken work home.":
    "Eine Speisekammer, in einer Gruft. Der Hofkoch hat sich wohl Arbeit mitgenommen."
  "Ouch.": "Autsch."
  "I smell pancakes. Pancakes fix everything.": "Ich rieche Pfannkuchen. Pfannkuchen helfen gegen alles."
  "For the medal, eat up before the last ghost goes. Andy’s Blink and Izzy’s Swap get past a guard.":
    "Für die Medaille iss auf, bevor der letzte Geist geht. Andys Sprung und Izzys Tausch führen an einer Wache vorbei."
  "Pantry stove": "Küchenherd"
  "Still warm after three hundred years.": "Nach dreihundert Jahren noch warm."

  # Mission 2
  "The boiler room": "Der Heizkeller"
  "Green ghosts burst. It would be a shame if they bumped into each other.":
    "Grüne Geister platzen. Es wäre doch schade, wenn sie zusammenstießen."
  "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this.":
    "Ein grüner Geist, ein Bett aus Glut, vier Freunde. Keiner rührt sich. Darauf habe ich mein Leben lang gewartet."
  "I can’t move. This one is hugging me.": "Ich kann mich gar nicht rühren. Der hier umarmt mich."
  "Press {spell_3} for Andy’s Gust, and aim at the green ghost by the embers. The preview shows all that will follow.":
    "Drücke {spell_3} für Andys Böe und ziele auf den grünen Geist bei der Glut. Die Vorschau zeigt alles, was daraus folgt."
  "A Hugger pins whoever is beside it, and bursts on them if it dies. Push it off first, or Swap away. {rewind} rewinds the turn.":
    "Ein Klammerer hält alle neben sich fest und trifft sie, wenn er platzt. Stoße ihn erst fort, oder tausche dich weg. {rewind} spult den Zug zurück."
  "Do it again!": "Noch mal!"
  "Look at the floor. Two more are coming up, and they want a hug too.":
    "Seht mal auf den Boden. Da kommen noch zwei hoch, und die wollen auch kuscheln."
  "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal.":
    "Izzy kann heilen und schützen. Wer fällt, ist in der nächsten Mission wieder dabei, kostet aber diese Medaille."
  "There is a queue, you know.": "Bitte hinten anstellen."
  "A Gust across embers carries the flames onward, in a straight line.":
    "Eine Böe über Glut trägt die Flammen in gerader Linie weiter."
  "More behind us! I did not plan for behind.": "Noch mehr hinter uns! Hinten war nicht eingeplant."
  "Ghosts will rise from the marked tiles when your turn ends. Get ready for them, or get away.":
    "Nach deinem Zug steigen Geister aus den markierten Feldern. Mach dich bereit, oder mach dich davon."
  "Boiler": "Heizkessel"
  "There is always a queue.": "Hier steht immer jemand an."

  # Mission 3
  "Below stairs": "Beim Gesinde"
  "Six rooms, two bell-ringers and the guards that they call. You need not meet them all.":
    "Sechs Räume, zwei Glöckner und die Wachen, die sie rufen. Du musst nicht allen begegnen."
  "Get everyone to the stairs": "Bring alle zur Treppe"
  "Banish the bell-ringers": "Banne die Glöckner"
  "I said that I would go ahead and find the staff. I have found them.":
    "Ich wollte vorgehen und das Personal suchen. Ich habe es gefunden."
  "A Spitter hits whoever is first in its line. Izzy could step aside, or Swap and let somebody else stand there.":
    "Ein Spucker trifft den Ersten in seiner Linie. Izzy kann zur Seite treten, oder tauschen und jemand anderen dort stehen lassen."
  "The stairs are in the far corner, and red arrows point to the bell-ringers. Every route meets one of them.":
    "Die Treppe liegt in der fernen Ecke; rote Pfeile zeigen zu den Glöcknern. Jeder Weg führt an einem von ihnen vorbei."
  "A Tattler rings for the guards in other rooms. Banish it before it can.":
    "Eine Petze läutet nach den Wachen in anderen Räumen. Banne sie, bevor sie dazu kommt."
  "There go steps two to eleven.": "Das war’s mit den Schritten zwei bis elf."
  "The guards are coming. A shut door stops a shot that is already announced.":
    "Die Wachen kommen. Eine geschlossene Tür hält auch einen schon angekündigten Schuss ab."
  "No ghost can rise under somebody’s feet. Push another onto the marked tile, and it takes the knock.":
    "Unter fremden Füßen kann kein Geist aufsteigen. Stoße einen anderen auf das markierte Feld, dann bekommt er den Schlag ab."
  "It’s in my boots. It’s warm. Why is it warm?": "Es ist in meinen Stiefeln. Es ist warm. Warum ist es warm?"
  "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past.":
    "Schleim hält Zauberer auf, Geister nicht. Jeder Angriff beseitigt ihn, und Andy kann darüber springen."
  "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler.":
    "Alle Zauberer, die noch stehen, müssen zugleich auf der Treppe sein. Izzys Tausch holt Nachzügler."
  "Servants’ bells": "Dienstbotenglocken"
  "The King’s cocoa has a skin on it.": "Auf dem Kakao des Königs ist Haut."

  # Mission 4
  "Three urns spill wisps until they are smashed. The longer you take, the more there are.":
    "Drei Urnen schütten Irrlichter aus, bis sie zerschlagen sind. Je länger du brauchst, desto mehr werden es."
  "The family urns": "Die Familienurnen"
  "Smash the urns": "Zerschlage die Urnen"
  "Be quick about it": "Beeil dich"
  "Sit up straight! Who are your parents? Is that a hat?": "Sitz gerade! Wer sind deine Eltern? Soll das ein Hut sein?"
  "Any fire runs through a whole slick of oil, and burns everyone on it. See who is standing there first.":
    "Jedes Feuer läuft durch die ganze Öllache und verbrennt alle darauf. Sieh erst nach, wer dort steht."
  "Only the urns matter. They cannot be pushed, but they burn well. To be quick, split up.":
    "Nur die Urnen zählen. Sie lassen sich nicht stoßen, brennen aber gut. Wenn es schnell gehen soll, teilt euch auf."
  "That was Great-Aunt Maud. She used to write in the margins. Carry on.":
    "Das war Großtante Maud. Sie schrieb immer an den Rand. Macht weiter."
  "Wisps are frail, but they keep coming. One bump puts one out, and Shockwave clears a crowd.":
    "Irrlichter sind schwach, aber es kommen immer neue. Ein Zusammenstoß löscht eines aus, und die Druckwelle räumt ein Gedränge auf."
  "Royal tomb": "Königsgrab"
  "The lid is off, and the pillow is cold.": "Der Deckel ist ab, und das Kissen ist kalt."

  # Mission 5
  "The lake on the lawn": "Der See auf dem Rasen"
  "The surveyors strike wherever you stood a moment ago, and the water is slow going.":
    "Die Vermesser treffen die Stelle, an der du eben standest, und im Wasser geht es langsam."
  "Banish the surveyors": "Banne die Vermesser"
  "Fish out the crystals": "Fische die Kristalle heraus"
  "Hold still, please. You are standing in a proposed crater.":
    "Bitte stillhalten. Sie stehen in einem geplanten Krater."
  "A Surveyor’s mark stays where it is. Step off it, or banish the Surveyor. Andy’s lightning shocks everyone in a pool.":
    "Die Markierung eines Landvermessers bleibt, wo sie ist. Verlasse sie, oder banne ihn. Andys Blitz trifft alle im selben Wasser."
  "Andy’s frost turns a pool to ice. Wizards can walk on it, and whoever is pushed or pulled slides to its end.":
    "Andys Frost macht Wasser zu Eis. Zauberer können darauf gehen, und wer gestoßen oder gezogen wird, rutscht bis zum Rand."
  "It occurs to me that the marks don’t care who is standing on them.":
    "Mir fällt gerade auf: Den Markierungen ist egal, wer darauf steht."
  "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it.":
    "Markierungen treffen auch Geister. Stoße einen hinein, oder stell Izzy darauf und tausche mit ihm."
  "Fountain": "Springbrunnen"
  "Nobody has told it that the lake has moved.": "Niemand hat ihm gesagt, dass der See umgezogen ist."

  # Mission 6
  "Keep the diggers off a moon sapling until it has drunk the flood.":
    "Halte die Buddler von einem Mondschössling fern, bis er die Flut getrunken hat."
  "Hold out until moonset": "Halte bis Monduntergang aus"
  "Keep Gerald alive": "Gerald muss überleben"
  "Save both seedlings": "Rette beide Sämlinge"
  "Plants can’t dodge, but a Spitter’s line moves with it. Those two stand very close to the Surveyor.":
    "Pflanzen können nicht ausweichen, aber die Linie eines Spuckers wandert mit ihm. Die beiden stehen sehr dicht beim Landvermesser."
  "Press {spell_5} to watch an area. The wizard shoots the first ghost that moves in it, before that ghost can take aim.":
    "Drücke {spell_5}, um einen Bereich zu bewachen. Der Zauberer schießt auf den ersten Geist, der sich darin bewegt, noch bevor dieser zielen kann."
  "Izzy can heal and shield the plants. Anyone who stands on a marked tile keeps its digger down.":
    "Izzy kann die Pflanzen heilen und schützen. Wer auf einem markierten Feld steht, hält den Buddler darunter unten."
  "A surveyor. Gerald can’t dodge, so that one goes first.":
    "Ein Vermesser. Gerald kann nicht ausweichen, also kommt der zuerst dran."
  "The water’s going down! Come on, Gerald! Big gulps!": "Das Wasser sinkt! Los, Gerald! Große Schlucke!"
  "Wheelbarrow": "Schubkarre"
  "No page was under any of these.": "Unter keiner von ihnen lag eine Seite."
