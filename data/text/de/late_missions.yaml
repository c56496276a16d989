# German, machine-translated. Corrections are welcome.
# Hints and props of missions 7 to 12, by their English text.
names:
  "You move Quill too, and he must survive. He is pinned, but Andy’s wind blows friends about as well. Who would be left on the mark?":
    "Du bewegst auch Quill, und er muss überleben. Er wird festgehalten, aber Andys Wind weht auch Freunde fort. Wer bliebe auf der Markierung zurück?"
  "A Lurker’s claw ignores hedges and cover, so get out of its reach. Quill’s Shush cancels one attack.":
    "Hecken und Deckung halten die Klaue eines Lauerers nicht auf, also geh außer Reichweite. Quills Psst bricht einen Angriff ab."
  "You need not win this fight: only Quill must reach the steps. Andy and Izzy can both hurry him along.":
    "Diesen Kampf musst du nicht gewinnen: Nur Quill muss die Stufen erreichen. Andy und Izzy können ihn beide voranbringen."
  "Topiary owl": "Heckeneule"
  "Quill says that it is nothing like him.": "Quill sagt, sie sehe ihm gar nicht ähnlich."
  "Izzy is trapped in small talk. Who would be better in her place: a host, or Danny and his Shockwave?":
    "Izzy steckt im Geplauder fest. Wer stünde besser an ihrer Stelle: ein Gastgeber, oder Danny mit seiner Druckwelle?"
  "A host blunts every spell at the guests near it, but not collisions or burns. Izzy’s Swap can fetch one from the back.":
    "Ein Gastgeber dämpft jeden Zauber gegen Gäste in seiner Nähe, aber keine Zusammenstöße und Brände. Izzys Tausch holt einen von hinten hervor."
  "Buffet": "Büfett"
  "Nobody is to hit it.": "Niemand darf es treffen."
  "Any hit topples a tower of books along its row and column, and into the next tower. See who is in the way first.":
    "Jeder Treffer kippt einen Bücherturm entlang seiner Reihe und Spalte, und in den nächsten Turm. Sieh erst nach, wer im Weg steht."
  "A ghost was near enough to hear that page rustle. Stand on the mark to keep its friend down, or move on and be followed.":
    "Ein Geist war nah genug, um die Seite rascheln zu hören. Bleib auf der Markierung, damit sein Freund unten bleibt, oder geh weiter und werde verfolgt."
  "Tower of books": "Bücherturm"
  "Any hit topples it, four tiles along its row and column.":
    "Jeder Treffer kippt ihn um, vier Felder weit entlang seiner Reihe und Spalte."
  "Falling books": "Fallende Bücher"
  "Four ghosts will rise by the far lantern, too late for any shot of yours. But the Spitter fires after they rise, from wherever it then stands.":
    "Vier Geister erheben sich bei der hinteren Laterne, zu spät für deine Schüsse. Aber der Spucker schießt erst danach, von dort, wo er dann steht."
  "Stand on the Night Porter’s mark to keep him out, or let him in and try for the medal.":
    "Stell dich auf die Markierung des Nachtpförtners, um ihn auszusperren, oder lass ihn herein und versuche dich an der Medaille."
  "The Night Porter’s round": "Rundgang des Nachtpförtners"
  "Great Catalogue": "Großer Katalog"
  "Quill is somewhere inside, under P.": "Quill steckt irgendwo darin, unter P."
  "The copies have your old spells, and can be caught in their own blasts. {next_unit} goes from room to room.":
    "Die Kopien haben eure alten Zauber und können in ihre eigenen Explosionen geraten. {next_unit} wechselt von Raum zu Raum."
  "More ghosts are climbing out of the book in the middle hall. Next turn they will come for whoever is still alone.":
    "In der mittleren Halle klettern weitere Geister aus dem Buch. Im nächsten Zug holen sie sich, wer noch allein ist."
  "Open biography": "Offene Biografie"
  "Somebody looked himself up.": "Jemand hat sich selbst nachgeschlagen."
  "The bedtime bells! Nothing else will make him so much as blink.":
    "Die Schlafglocken! Bei allem anderen blinzelt er nicht einmal."
  "Ring a great bell, and the King can be hurt for two turns. He keeps his Huggers very close, and Andy has seen this before.":
    "Läute eine große Glocke, und der König ist zwei Züge lang verwundbar. Er hält seine Klammerer sehr nah bei sich, und das hat Andy schon einmal gesehen."
  "Each bell needs four rounds to settle, so send someone ahead to the next. The King’s attacks strike his own court too.":
    "Jede Glocke schwingt vier Runden lang aus, also schicke jemanden zur nächsten voraus. Die Angriffe des Königs treffen auch seinen eigenen Hof."
  "He now strikes a ring around himself as well. Be inside it, or well outside.":
    "Jetzt trifft er auch einen Ring um sich herum. Bleib innerhalb, oder weit außerhalb."
  "Stand beside it to ring it. The squad gains ammunition, and the King can be hurt in this turn and the next.":
    "Stell dich daneben, um sie zu läuten. Der Trupp erhält Munition, und der König ist in diesem und im nächsten Zug verwundbar."
  "The Drowsy King": "Der schläfrige König"
  "Wide awake": "Hellwach"
  "Nothing can hurt him until a great bell is rung.":
    "Nichts kann ihn verletzen, bis eine große Glocke läutet."
  "Royal bed": "Königliches Bett"
  "It has never been slept in.": "Darin hat noch nie jemand geschlafen."
