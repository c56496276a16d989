# German, machine-translated. Corrections are welcome.
# The ghosts that only runs have, by their English text.
names:
  "Barger": "Rempler"
  "Charges in a straight line, into whoever is first. Step aside, and leave a ghost in its way.":
    "Stürmt geradeaus in den Erstbesten. Tritt zur Seite, und lass einen Geist im Weg stehen."
  "Poltergeist": "Klopfgeist"
  "Throws three chairs, which stay where they land. Step out, and then knock ghosts into them.":
    "Wirft drei Stühle, die liegen bleiben. Weiche aus, und stoße dann Geister dagegen."
  "Blancmange": "Wackelpudding"
  "Splits to its left and right when killed. Have a wall or a body there, and that half is lost.":
    "Teilt sich beim Tod nach links und rechts. Steht dort eine Wand oder jemand, geht diese Hälfte verloren."
  "Dollop": "Klecks"
  "Half a Blancmange. One bump finishes it, so knock it into the other half.":
    "Ein halber Wackelpudding. Ein Aufprall erledigt ihn, also stoße ihn in die andere Hälfte."
  "Scuttle": "Kohlenschütte"
  "Spills a line of coals, and the floor burns after. Step aside, and push its friends in.":
    "Verschüttet Kohlen in einer Linie, und danach brennt der Boden. Tritt zur Seite, und stoße ihre Freunde hinein."
  "Angler": "Fischer"
  "Reels you in, through whatever lies between. Duck behind cover, or let it drag you into a ghost.":
    "Holt dich ein, durch alles, was dazwischen liegt. Geh in Deckung, oder lass dich in einen Geist ziehen."
  "Digger": "Wühler"
  "Tunnels under walls, and bursts up where it marked. Stand clear, and leave a ghost there.":
    "Gräbt sich unter Wänden durch und bricht an der Markierung hervor. Halte Abstand, und lass dort einen Geist stehen."
  "Draught": "Zugluft"
  "Ices the floor before it, and blows you along it. Get round its side, and slide ghosts on its ice.":
    "Vereist den Boden vor sich und bläst dich darüber. Geh an ihre Seite, und lass Geister über ihr Eis rutschen."
  "Snail": "Schnecke"
  "Its shell soaks up spells, but one collision shatters it. Knock it into something first.":
    "Ihr Haus fängt Zauber ab, aber ein Aufprall zertrümmert es. Stoße sie zuerst gegen etwas."
  "Matchmaker": "Kupplerin"
  "Links two ghosts, who are stronger while they are close. Push them apart, or kill one to hurt the other.":
    "Verbindet zwei Geister, die nah beieinander stärker sind. Stoße sie auseinander, oder töte einen, um den anderen zu verletzen."
  "Lodger": "Untermieter"
  "Possesses a wizard, who then lashes out at everyone near. Get out of its reach, or keep the squad apart.":
    "Fährt in einen Zauberer, der dann nach allen in der Nähe schlägt. Geh außer Reichweite, oder verteile den Trupp."
  "Looking-glass": "Spiegel"
  "Reflects any spell that hits it from more than two tiles away. Get close, or knock a ghost into it.":
    "Spiegelt jeden Zauber, der ihn aus mehr als zwei Feldern trifft. Geh nah heran, oder stoße einen Geist gegen ihn."
  "Usher": "Platzanweiser"
  "Changes places with you. Push it somewhere that you want to be, and stand where you want it.":
    "Tauscht mit dir den Platz. Stoße ihn dorthin, wo du sein willst, und steh dort, wo du ihn haben willst."
  "In its shell": "Im Schneckenhaus"
  "A collision shatters it.": "Ein Aufprall zertrümmert es."
  "Betrothed": "Verlobt"
  "Linked to another ghost, who is hurt if this one falls.":
    "Mit einem anderen Geist verbunden, der verletzt wird, wenn dieser fällt."
  "Devoted": "Hingebungsvoll"
  "Stronger while its betrothed is within two tiles.":
    "Stärker, solange der Verlobte höchstens zwei Felder entfernt ist."
  "Possessed": "Besessen"
  "The Lodger takes one action, and uses it to announce an attack on everyone near.":
    "Der Untermieter nimmt eine Aktion und kündigt damit einen Angriff auf alle in der Nähe an."
  "Sluggish": "Träge"
  "Thrown chair": "Geworfener Stuhl"
  "In everybody’s way. Any hit breaks it, and it falls apart by itself in two rounds.":
    "Steht allen im Weg. Jeder Treffer zerbricht ihn, und nach zwei Runden zerfällt er von selbst."
  "Barge": "Rempeln"
  "Runs at whoever is first in its way, and knocks them back.": "Rennt in den Ersten auf dem Weg und stößt ihn zurück."
  "Hurl chairs": "Stühle werfen"
  "A chair lands on each marked tile, or on whoever is there.":
    "Ein Stuhl landet auf jedem markierten Feld, oder auf dem, der dort steht."
  "Wobble": "Wabbeln"
  "Split": "Teilung"
  "A Dollop lands on each side, if the tile is free.": "Auf jeder Seite landet ein Klecks, wenn das Feld frei ist."
  "Splat": "Platsch"
  "Hot coals": "Heiße Kohlen"
  "Burns everyone in a line, and sets the floor alight.": "Verbrennt alle in einer Linie und setzt den Boden in Brand."
  "Reel in": "Einholen"
  "Drags its target three tiles closer.": "Zieht das Ziel drei Felder heran."
  "Tunnel": "Untergraben"
  "Comes up on the marked tile, if it is free, and throws everyone near it outward.":
    "Taucht auf dem markierten Feld auf, wenn es frei ist, und schleudert alle daneben nach außen."
  "Icy draught": "Eisiger Zug"
  "Ices the floor in a cone, and blows everyone on it away.":
    "Vereist den Boden in einem Kegel und bläst alle darauf fort."
  "Slow stare": "Langsamer Blick"
  "Its target can move one tile less in its next turn.": "Das Ziel kommt in seinem nächsten Zug ein Feld weniger weit."
  "Bouquet": "Brautstrauß"
  "Bounces on to the next wizard within two tiles.": "Springt zum nächsten Zauberer in höchstens zwei Feldern weiter."
  "Betroth": "Verloben"
  "Links a ghost and the one nearest to it. It gives back its action.":
    "Verbindet einen Geist mit dem nächsten. Die Aktion wird erstattet."
  "Move in": "Einziehen"
  "Possesses its target for a turn.": "Fährt für einen Zug in das Ziel."
  "Possessed fit": "Anfall"
  "Hits everyone within two tiles of the possessed wizard, friend or foe.":
    "Trifft alle bis zu zwei Felder um den besessenen Zauberer, Freund wie Feind."
  "Glare": "Blendstrahl"
  "A beam that goes through everyone in its line.": "Ein Strahl, der alle in seiner Linie durchdringt."
  "Reflection": "Spiegelung"
  "Wrong seat": "Falscher Platz"
  "Changes places with its target.": "Tauscht mit dem Ziel den Platz."
