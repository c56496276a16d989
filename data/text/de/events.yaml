# German, machine-translated. Corrections are welcome.
# The run’s story and events, and what they lend the squad, by their English text.
names:
  "The wine rack": "Das Weinregal"
  "Four hundred bottles, laid down by somebody who never got up again. Most are labelled. One is humming.":
    "Vierhundert Flaschen, eingelagert von jemandem, der nie wieder heraufkam. Die meisten haben ein Etikett. Eine summt."
  "“Notes of oak, plum and regret.”": "„Noten von Eiche, Pflaume und Reue.“"
  "We are on duty. I have put it in the plan, twice.": "Wir sind im Dienst. Das steht im Plan, zweimal."
  "Small, aren’t they?": "Klein, die Dinger, oder?"
  "Share the tonic wine": "Den Stärkungswein teilen"
  "It does you a power of good. You will be able to feel your legs again shortly.":
    "Er tut euch mächtig gut. Eure Beine werdet ihr bald wieder spüren."
  "Uncork the one that hums": "Die summende entkorken"
  "It is a very old spirit, and has some very good advice.":
    "Es ist ein sehr alter Geist, und er weiß sehr guten Rat."
  "It is a very old spirit, and has been shaken.": "Es ist ein sehr alter Geist, und man hat ihn geschüttelt."
  "Take a case to sell": "Eine Kiste zum Verkaufen mitnehmen"
  "It clinks all the way up the stairs, like a conscience.":
    "Sie klirrt die ganze Treppe hinauf, wie ein Gewissen."
  "Chill the white": "Den Weißen kühlen"
  "A late butler weeps to see it done properly. He tips you, and then he tips you off.":
    "Ein verblichener Butler weint, weil es endlich jemand richtig macht. Er gibt euch Trinkgeld, und einen Tipp dazu."
  "The coal hole": "Der Kohlenkeller"
  "Something glints at the very back of the heap. The heap is twelve feet high, and is only just staying there.":
    "Ganz hinten im Haufen glitzert etwas. Der Haufen ist vier Meter hoch und bleibt nur mit Mühe liegen."
  "Who stacked that? That’s not a heap, that’s a threat.":
    "Wer hat das gestapelt? Das ist kein Haufen, das ist eine Drohung."
  "All that fire, and nobody has let it out.": "So viel Feuer, und keiner hat es herausgelassen."
  "There’s a beetle in there. Hello, Maureen.": "Da sitzt ein Käfer drin. Hallo, Maureen."
  "Send somebody in": "Jemanden hineinschicken"
  "The heap comes down. Some time later, a hand comes up, holding something.":
    "Der Haufen kommt herunter. Einige Zeit später kommt eine Hand herauf und hält etwas fest."
  "Pocket a live coal": "Eine glühende Kohle einstecken"
  "It has been smouldering since the funeral, and is keen to meet people.":
    "Sie schwelt seit der Beerdigung und möchte gern unter Leute."
  "Let Danny reduce the heap": "Danny den Haufen verkleinern lassen"
  "It takes four seconds. Eyebrows grow back.": "Es dauert vier Sekunden. Augenbrauen wachsen nach."
  "The boiler": "Der Heizkessel"
  "It knocks once for yes and twice for no, and it has been knocking twice since Tuesday. The needle has gone past Danger, and is on Well, Really.":
    "Er klopft einmal für Ja und zweimal für Nein, und seit Dienstag klopft er zweimal. Der Zeiger ist über „Gefahr“ hinaus und steht auf „Also wirklich“."
  "Step one: nobody touch anything. That is also steps two to nine.":
    "Schritt eins: Keiner fasst etwas an. Das sind auch die Schritte zwei bis neun."
  "Oh dear, oh dear. Who put this in for you?": "Oje, oje. Wer hat euch denn das eingebaut?"
  "Shall I hit it?": "Soll ich draufhauen?"
  "Feed the meter, and run a bath": "Münzen einwerfen und ein Bad einlassen"
  "The water is brown, haunted and gloriously hot.": "Das Wasser ist braun, verwunschen und herrlich heiß."
  "Hit it": "Draufhauen"
  "It coughs up ninety years of meter money.": "Er hustet das Münzgeld von neunzig Jahren aus."
  "It coughs up a little change, and then all of the water.":
    "Er hustet etwas Kleingeld aus, und dann das ganze Wasser."
  "Let Mabel bleed the pipes": "Mabel die Rohre entlüften lassen"
  "She draws off a pint of moaning, learns something about valves, and leaves a bill.":
    "Sie lässt einen halben Liter Gestöhne ab, lernt etwas über Ventile und hinterlässt eine Rechnung."
  "The well": "Der Brunnen"
  "A notice says: “Wishes, 35 coins. No refunds. No wishing for refunds.” A long way down, somebody is counting.":
    "Auf einem Schild steht: „Wünsche, 35 Münzen. Keine Erstattung. Kein Wünschen von Erstattungen.“ Tief unten zählt jemand."
  "I wish to see the accounts.": "Ich wünsche, die Bücher zu sehen."
  "Does it do sausages?": "Macht er auch Würstchen?"
  "It must be lonely, being a hole.": "Es muss einsam sein, ein Loch zu sein."
  "Make a wish": "Sich etwas wünschen"
  "The bucket comes up with a selection, and a receipt.":
    "Der Eimer kommt mit einer Auswahl herauf, und mit einer Quittung."
  "The bucket comes up with a card: “Best wishes.” You do feel a little better.":
    "Der Eimer kommt mit einer Karte herauf: „Beste Wünsche.“ Ein bisschen besser geht es euch schon."
  "Climb down for the takings": "Zur Kasse hinunterklettern"
  "You get away with a hatful. The well tells everybody.":
    "Ihr entkommt mit einem Hut voll. Der Brunnen erzählt es allen."
  "Just have a drink": "Nur etwas trinken"
  "It tastes of pennies and optimism.": "Es schmeckt nach Kupfer und Zuversicht."
  "Let Greta wind up the whole thing": "Greta alles heraufkurbeln lassen"
  "Up come the bucket, the rope, the cashier and his desk. He pays to be put back.":
    "Herauf kommen Eimer, Seil, Kassierer und Schreibtisch. Er zahlt dafür, zurückgestellt zu werden."
  "Wash day": "Waschtag"
  "The laundress has been washing the same sheets for a century. Several of them are residents, and have given up saying so.":
    "Die Wäscherin wäscht seit hundert Jahren dieselben Laken. Einige davon wohnen hier und haben es aufgegeben, das zu sagen."
  "I only lay down for a minute.": "Ich hatte mich nur kurz hingelegt."
  "That explains why they are all so white.": "Das erklärt, warum sie alle so weiß sind."
  "Now that’s a proper mangle.": "Das nenne ich eine ordentliche Mangel."
  "Have your robes starched": "Die Roben stärken lassen"
  "They would now stop a cannonball. Sitting down is out of the question.":
    "Sie würden jetzt eine Kanonenkugel aufhalten. Hinsetzen kommt nicht infrage."
  "Put somebody through the mangle": "Jemanden durch die Mangel drehen"
  "They come out taller, flatter and with all the creases gone.":
    "Heraus kommt jemand Längeres und Flacheres, ganz ohne Falten."
  "Unpeg the residents": "Die Bewohner abhängen"
  "They tell you all that they know, and what was in the pockets is yours. The laundress has a wet towel, and a good arm.":
    "Sie erzählen euch alles, und was in den Taschen war, gehört euch. Die Wäscherin hat ein nasses Handtuch und einen guten Arm."
  "Bring her a real stain": "Ihr einen echten Fleck bringen"
  "She has not been so happy in years. She gives you the pick of the lost property, and keeps your dry socks.":
    "So glücklich war sie seit Jahren nicht. Ihr dürft euch eine Fundsache aussuchen, und sie behält eure trockenen Socken."
  "The parish council": "Der Gemeinderat"
  "Nine rats are in session round a cheese. You are item four on the agenda, after drains.":
    "Neun Ratten tagen rund um einen Käse. Ihr seid Punkt vier der Tagesordnung, nach den Abflüssen."
  "They have an agenda. It’s numbered!": "Sie haben eine Tagesordnung. Mit Nummern!"
  "Is anybody using the table?": "Braucht jemand den Tisch noch?"
  "I’ve sat through worse. Same chairman, I think.":
    "Ich habe schon Schlimmeres abgesessen. Derselbe Vorsitzende, glaube ich."
  "Apply for a permit": "Eine Genehmigung beantragen"
  "It is granted, five votes to four. You are now licensed for one more kind of bang.":
    "Sie wird erteilt, mit fünf zu vier Stimmen. Ihr dürft nun eine weitere Art von Knall erzeugen."
  "Offer to evict the neighbours": "Anbieten, die Nachbarn hinauszuwerfen"
  "The motion is carried, and so are you, to the door of the neighbours.":
    "Der Antrag wird angenommen, und ihr werdet vor die Tür der Nachbarn gesetzt."
  "Eat the table": "Den Tisch aufessen"
  "It is a mature Stilton. Your conduct is minuted, and circulated.":
    "Es ist ein reifer Stilton. Euer Benehmen kommt ins Protokoll, und das geht herum."
  "Let Otto address the meeting": "Otto zur Versammlung sprechen lassen"
  "He knows every one of them by name, and asks after their mothers. He is given a grant.":
    "Er kennt jede beim Namen und fragt nach ihren Müttern. Er bekommt ein Stipendium."
  "The late bees": "Die seligen Bienen"
  "Nobody told the bees that they had died, so they have carried on. The honey glows a bit.":
    "Niemand hat den Bienen gesagt, dass sie tot sind, also machen sie weiter. Der Honig leuchtet ein wenig."
  "Haunted honey! Has anybody got any toast?": "Spukhonig! Hat jemand Toast dabei?"
  "That’s Doris. That’s Enid. That’s Doris again.": "Das ist Doris. Das ist Enid. Das ist wieder Doris."
  "Somebody ought to tell them. It’s traditional.": "Jemand sollte es ihnen sagen. Das ist Brauch."
  "Take the honey": "Den Honig nehmen"
  "It goes straight through the spoon, but it stays in you.":
    "Er läuft glatt durch den Löffel, aber in euch bleibt er."
  "It is wonderful. A dead bee, it turns out, can sting as often as it likes.":
    "Er ist wunderbar. Eine tote Biene kann übrigens stechen, so oft sie will."
  "Take the wax": "Das Wachs nehmen"
  "You polish the next room until nothing in it can stop.":
    "Ihr bohnert den nächsten Raum, bis darin nichts mehr bremsen kann."
  "Tell the bees": "Es den Bienen sagen"
  "They take it well, and knock off early. You are remembered in the will.":
    "Sie tragen es mit Fassung und machen früher Schluss. Ihr werdet im Testament bedacht."
  "Smoke them to sleep first": "Sie erst in den Schlaf räuchern"
  "They have their first nap in eighty years. You take only what they will not miss.":
    "Sie machen ihr erstes Nickerchen seit achtzig Jahren. Ihr nehmt nur, was sie nicht vermissen."
  "The lily pond": "Der Seerosenteich"
  "A frog in a small crown says that he is a prince, and that one kiss would prove it. He has the air of having said so before.":
    "Ein Frosch mit Krönchen sagt, er sei ein Prinz, und ein Kuss würde es beweisen. Er wirkt, als sage er das öfter."
  "No.": "Nein."
  "I’ve kissed worse. I’ve married worse.": "Ich habe schon Schlimmeres geküsst. Und geheiratet."
  "Has he any documents?": "Hat er irgendwelche Papiere?"
  "Kiss the frog": "Den Frosch küssen"
  "He is a prince. Nobody is more surprised than he is.": "Er ist ein Prinz. Niemand ist überraschter als er."
  "He is a frog, with a streaming cold.": "Er ist ein Frosch, mit einem schweren Schnupfen."
  "Dredge the pond": "Den Teich ausbaggern"
  "You find eleven golden balls. Princesses are very careless.":
    "Ihr findet elf goldene Kugeln. Prinzessinnen sind sehr nachlässig."
  "Let Otto say that he is fine as he is": "Otto sagen lassen, dass er gut ist, wie er ist"
  "Nobody has ever said so. His name is Keith, and he teaches Otto all that he knows.":
    "Das hat ihm noch nie jemand gesagt. Er heißt Keith und bringt Otto alles bei, was er weiß."
  "The gnomes": "Die Gartenzwerge"
  "There were two when you came in. You looked at the door, and now there are three. One of them is holding your purse.":
    "Als ihr hereinkamt, waren es zwei. Ihr habt zur Tür geschaut, und jetzt sind es drei. Einer hält euren Geldbeutel."
  "Nobody blink. I shall draw up a rota.": "Keiner blinzelt. Ich stelle einen Dienstplan auf."
  "Concrete. And not even good concrete.": "Beton. Und nicht einmal guter Beton."
  "Ooh, they’re just the size for throwing.": "Oh, die haben genau die richtige Wurfgröße."
  "Shut your eyes, and count to ten": "Die Augen schließen und bis zehn zählen"
  "The purse is lighter. They have left something in exchange, and they look pleased with the deal.":
    "Der Beutel ist leichter. Sie haben etwas dafür dagelassen und wirken zufrieden mit dem Handel."
  "The purse is lighter. There are now five.": "Der Beutel ist leichter. Jetzt sind es fünf."
  "Snatch it back": "Ihn zurückreißen"
  "You get your purse, and somebody else’s. Nobody sees the fishing rods move.":
    "Ihr bekommt euren Beutel, und noch einen fremden. Niemand sieht, wie sich die Angelruten bewegen."
  "Outstare them": "Sie niederstarren"
  "After two hours, one of them cracks. There is something inside.":
    "Nach zwei Stunden bekommt einer einen Sprung. Es steckt etwas darin."
  "The compost heap": "Der Komposthaufen"
  "It is warm, it is breathing, and it will turn anything into something else. A card says: “No cooked food or bishops.”":
    "Er ist warm, er atmet, und er macht aus allem etwas anderes. Auf einer Karte steht: „Keine Essensreste oder Bischöfe.“"
  "Oh, that’s beautiful. Look at the crumb on it.": "Oh, ist der schön. Seht nur, wie krümelig."
  "It’s had more breakfasts than I have.": "Der hatte mehr Frühstücke als ich."
  "So many worms. Give me a moment, I’ll get to you all.": "So viele Würmer. Einen Moment, ihr kommt alle dran."
  "Dig in a relic": "Ein Relikt untergraben"
  "It rots down in moments, and three new things come up. The warmth is good for the back.":
    "Es verrottet im Nu, und drei neue Dinge sprießen. Die Wärme tut dem Rücken gut."
  "Dig in a spell": "Einen Zauber untergraben"
  "It was getting woody anyway. The new growth is vigorous.":
    "Er war ohnehin verholzt. Der neue Trieb ist kräftig."
  "Take a cutting from the top": "Oben einen Ableger nehmen"
  "It takes a cutting from you, too, but only a small one.":
    "Er nimmt sich auch ein Stück von euch, aber nur ein kleines."
  "Let Izzy turn it properly": "Izzy ihn richtig umsetzen lassen"
  "It rolls over to have its underside forked. She is its favourite now.":
    "Er dreht sich um und lässt sich den Bauch harken. Sie ist jetzt sein Liebling."
  "Tea with the aunts": "Tee bei den Tanten"
  "Two late aunts have kept the pot warm since the old Queen’s day. They would like to know who your people are.":
    "Zwei selige Tanten halten die Kanne seit den Tagen der alten Königin warm. Sie möchten wissen, aus welchem Hause ihr seid."
  "There’s a cake stand. It has storeys.": "Da steht eine Etagere. Mit Stockwerken."
  "I can’t get my finger through the handle.": "Ich kriege den Finger nicht durch den Henkel."
  "Milk first or second? It’s a trap either way.": "Milch zuerst oder danach? Eine Falle ist es so oder so."
  "Stay for one cup": "Auf eine Tasse bleiben"
  "It has been brewing for ninety years. You can see sounds.":
    "Er zieht seit neunzig Jahren. Ihr könnt Geräusche sehen."
  "Stay for cake, and the photographs": "Auf Kuchen und Fotoalben bleiben"
  "There are fourteen albums. Nobody shows up in any of the pictures.":
    "Es sind vierzehn Alben. Auf keinem Bild ist jemand zu sehen."
  "Mention the will": "Das Testament erwähnen"
  "There is a silence. One aunt pays you to leave, and the other rings for her nephew.":
    "Es wird still. Die eine Tante zahlt, damit ihr geht, und die andere läutet nach ihrem Neffen."
  "The prize marrow": "Der Preiskürbis"
  "It has won Best in Show for sixty years running, because nobody can get it out of the tent. It has grown round several things.":
    "Er gewinnt seit sechzig Jahren den ersten Preis, weil ihn niemand aus dem Zelt bekommt. Er ist um einiges herumgewachsen."
  "It’s all water. They have no flavour at that size.": "Alles nur Wasser. In der Größe schmecken sie nach nichts."
  "That’s load-bearing, that is.": "Der ist tragend, der Kürbis."
  "I’m going to need a bigger pan.": "Ich brauche eine größere Pfanne."
  "Cut it open": "Ihn aufschneiden"
  "Inside are a judge’s hat, a judge’s pencil, and something useful.":
    "Darin sind der Hut eines Preisrichters, sein Bleistift und etwas Nützliches."
  "Inside are the judges.": "Darin sind die Preisrichter."
  "Make soup of one end": "Aus einem Ende Suppe kochen"
  "It tastes of warm string, but there is plenty.": "Sie schmeckt nach warmem Bindfaden, aber es ist reichlich da."
  "Let Greta carry it out": "Greta ihn hinaustragen lassen"
  "Something goes twang, but she gets it through the door. The runner-up pays handsomely.":
    "Etwas macht „Zoing“, aber sie bekommt ihn durch die Tür. Der Zweitplatzierte zahlt großzügig."
  "Give it a good shove": "Ihm einen kräftigen Stoß geben"
  "It rolls through the next room and leaves it very slippery. You keep the prize money.":
    "Er rollt durch den nächsten Raum und hinterlässt ihn sehr rutschig. Das Preisgeld behaltet ihr."
  "The returns desk": "Die Rückgabe"
  "A familiar owl is covering for a colleague, who is dead and has taken it as leave. He has already found your names in the ledger.":
    "Eine vertraute Eule vertritt einen Kollegen, der tot ist und das als Urlaub verbucht. Eure Namen hat sie im Register schon gefunden."
  "Shh. Borrowing, returning, or merely dripping?": "Psst. Ausleihe, Rückgabe, oder tropft ihr nur?"
  "I did post it back. I have a note of the step.": "Ich habe es zurückgeschickt. Den Schritt habe ich notiert."
  "THIS IS MY WHISPER.": "SO FLÜSTERE ICH."
  "Pay your fines, and borrow two": "Die Gebühren zahlen und zwei ausleihen"
  "He stamps them so hard that the dates are legible downstairs.":
    "Er stempelt so fest, dass man das Datum im Stockwerk darunter lesen kann."
  "Return a spell": "Einen Zauber zurückgeben"
  "It is early. He has to sit down. You get the deposit back, and something from behind the desk.":
    "Vor der Frist. Er muss sich setzen. Ihr bekommt das Pfand zurück, und etwas von hinter dem Tresen."
  "Help with the shelving": "Beim Einräumen helfen"
  "He tells you who is in the next room, and what they are sensitive about.":
    "Er verrät euch, wer im nächsten Raum ist, und wo es ihnen wehtut."
  "The bookworm": "Der Bücherwurm"
  "It has eaten its way from Aardvark to Necromancy, and remembers every word. It gives lessons, but it is peckish.":
    "Er hat sich von „Aal“ bis „Nekromantie“ durchgefressen und weiß noch jedes Wort. Er gibt Unterricht, aber er hat Appetit."
  "What a clever girl. She looks like a Hilary.": "So ein kluges Mädchen. Sie sieht aus wie eine Hilary."
  "It has digested the literature. That’s more than most.":
    "Er hat die Literatur verdaut. Das schaffen die wenigsten."
  "What does Pancake taste like? Oh. Not there yet.": "Wie schmeckt „Pfannkuchen“? Ach so. Kommt erst noch."
  "Let it nibble your spellbooks": "Ihn an euren Zauberbüchern knabbern lassen"
  "One chapter is gone for good. The rest have never been so well edited.":
    "Ein Kapitel ist für immer weg. Der Rest war noch nie so gut lektoriert."
  "Feed it banknotes": "Ihn mit Geldscheinen füttern"
  "It finds them a little rich, and corrects your pronunciation.":
    "Er findet sie etwas gehaltvoll und verbessert eure Aussprache."
  "Ask about Medicine": "Nach „Medizin“ fragen"
  "It had that last week, and it is all still fresh.": "Das hatte er letzte Woche, und alles ist noch frisch."
  "It had skipped ahead from Leeches.": "Er war bei „Blutegel“ stehen geblieben."
  "Introduce it to your little friends": "Ihn euren kleinen Freunden vorstellen"
  "They start a reading group. You are left with the bill for lunch, and a thank-you present.":
    "Sie gründen einen Lesekreis. Euch bleiben die Rechnung fürs Essen und ein Dankeschön."
  "The dressing-up box": "Die Verkleidungskiste"
  "Crowns, capes, half a horse, and a pile of sheets with eyeholes. Something at the bottom is breathing through its mouth.":
    "Kronen, Umhänge, ein halbes Pferd und ein Stapel Laken mit Augenlöchern. Ganz unten atmet etwas durch den Mund."
  "We already dress like this.": "Wir laufen doch schon so herum."
  "Bags I the horse.": "Ich nehme das Pferd."
  "Moth. You can hear it.": "Motten. Das hört man."
  "Go as ghosts": "Als Geister gehen"
  "It would not fool anybody for more than a moment. A moment will do.":
    "Das täuscht niemanden länger als einen Augenblick. Ein Augenblick genügt."
  "Go as knights": "Als Ritter gehen"
  "It is only cardboard, but it believes in itself.": "Es ist nur Pappe, aber sie glaubt an sich."
  "Reach to the bottom": "Bis zum Boden greifen"
  "You find something good. Whatever is breathing hands it to you.":
    "Ihr findet etwas Gutes. Was da atmet, reicht es euch."
  "You find the other half of the horse. It is the half that kicks.":
    "Ihr findet die andere Hälfte des Pferdes. Es ist die, die ausschlägt."
  "The telescope": "Das Fernrohr"
  "It points through a hole in the roof at next Thursday. A brass plate advises against looking yourself up.":
    "Es zeigt durch ein Loch im Dach auf nächsten Donnerstag. Ein Messingschild rät davon ab, sich selbst zu suchen."
  "One could plan things after they had happened!": "Man könnte Dinge planen, nachdem sie passiert sind!"
  "Never mind Thursday. Look at the state of that flashing.":
    "Vergesst den Donnerstag. Seht euch lieber das Dachblech an."
  "I hope that everybody’s well.": "Hoffentlich geht es allen gut."
  "Look yourself up": "Sich selbst suchen"
  "You pick up two excellent tricks from yourself. You also see how you came by the limp.":
    "Du schaust dir zwei ausgezeichnete Kniffe ab. Du siehst auch, woher das Humpeln kommt."
  "Look up the racing results": "Die Rennergebnisse nachsehen"
  "Dobbin’s Regret, by a length. A ghost on the landing takes the bet.":
    "„Dobbins Reue“, mit einer Länge. Ein Geist im Treppenhaus nimmt die Wette an."
  "It was the wrong Thursday, and there is a shocking draught.":
    "Es war der falsche Donnerstag, und es zieht fürchterlich."
  "Let Andy take notes": "Andy Notizen machen lassen"
  "He watches the next fight twice, and hands out a running order. Nobody has ever felt so awake.":
    "Er sieht sich den nächsten Kampf zweimal an und verteilt einen Ablaufplan. So wach war noch nie jemand."
  "The doll’s house": "Das Puppenhaus"
  "It is this house, exactly. In its attic, three small wizards are bending over something. Nobody wants to look up.":
    "Es ist genau dieses Haus. Auf seinem Dachboden beugen sich drei kleine Zauberer über etwas. Niemand möchte nach oben schauen."
  "Mine looks worried. Why does mine look worried?": "Meiner sieht besorgt aus. Warum sieht meiner besorgt aus?"
  "There’s a tiny ham!": "Da ist ein winziger Schinken!"
  "I shall keep my hands in my pockets.": "Ich lasse die Hände lieber in den Taschen."
  "Put the dolls to bed": "Die Puppen ins Bett legen"
  "An enormous hand tucks you in. It is best not to think about it.":
    "Eine riesige Hand deckt euch zu. Am besten denkt man nicht darüber nach."
  "Shake it": "Es schütteln"
  "Everybody hits the ceiling. Something that was lost for years drops out of the rafters.":
    "Alle prallen an die Decke. Aus dem Gebälk fällt etwas, das jahrelang verloren war."
  "Post a coin through the door": "Eine Münze durch die Tür stecken"
  "There is a crash downstairs. You chip off as much as you can carry.":
    "Unten kracht es. Ihr schlagt so viel davon ab, wie ihr tragen könnt."
  "It rolls. You had forgotten that they roll.": "Sie rollt. Ihr hattet vergessen, dass die rollen."
  "Let Mabel make alterations": "Mabel umbauen lassen"
  "With tweezers, she puts a slope on the next room’s floor, and hard hats on the dolls.":
    "Mit der Pinzette gibt sie dem nächsten Raum ein Gefälle, und den Puppen Schutzhelme."
  "The ghost writer": "Der Ghostwriter"
  "A typewriter is writing your memoirs. It has got as far as this sentence, and is open to suggestions.":
    "Eine Schreibmaschine schreibt eure Memoiren. Sie ist bis zu diesem Satz gekommen und offen für Vorschläge."
  "“Said Izzy, crossly.” I did not.": "„Sagte Izzy gereizt.“ Habe ich nicht."
  "Put that there was a pie.": "Schreib, dass es Pastete gab."
  "Could it mention the frogs? They’d be so pleased.":
    "Könnte sie die Frösche erwähnen? Die würden sich so freuen."
  "Have the painful parts cut": "Die schmerzhaften Stellen streichen lassen"
  "It never happened. There is a small gap in Chapter Two.":
    "Es ist nie passiert. In Kapitel zwei ist eine kleine Lücke."
  "Ask for more action": "Um mehr Spannung bitten"
  "“Suddenly,” it types, with relish. At least it makes you sound good.":
    "„Plötzlich“, tippt sie genüsslich. Wenigstens kommt ihr gut dabei weg."
  "Sell the serial rights": "Die Abdruckrechte verkaufen"
  "The advance is generous. Every ghost in the house has now read how you fight.":
    "Der Vorschuss ist großzügig. Jeder Geist im Haus hat jetzt gelesen, wie ihr kämpft."
  "The dumb waiter": "Der Speiseaufzug"
  "A bell rings, and a hatch slides up on a covered dish. The kitchen burned down in the year of the comet.":
    "Eine Glocke läutet, und hinter einer Klappe erscheint eine Servierhaube. Die Küche ist im Jahr des Kometen abgebrannt."
  "I have been waiting all my life for a wall to do that.":
    "Mein Leben lang habe ich gewartet, dass eine Wand das tut."
  "We didn’t order anything.": "Wir haben nichts bestellt."
  "That rope’s original. I don’t mean it kindly.": "Das Seil ist noch original. Das ist kein Lob."
  "Lift the lid": "Die Haube heben"
  "Steak and kidney pudding, still hot. Best not to ask whose.":
    "Nierenpastete, noch heiß. Fragt lieber nicht, von wem."
  "It is the head waiter. Just the head. He bites.": "Es ist der Oberkellner. Nur der obere Teil. Er beißt."
  "Send down a relic, with a note": "Ein Relikt hinunterschicken, mit einem Zettel"
  "Up come a purse, three dinners and the compliments of the chef.":
    "Herauf kommen ein Geldbeutel, drei Abendessen und ein Gruß aus der Küche."
  "Let Danny ride down": "Danny hinunterfahren lassen"
  "He is gone for an hour, and comes back with gravy on his hat and a new recipe.":
    "Er bleibt eine Stunde weg und kommt mit Soße am Hut und einem neuen Rezept zurück."
  "The honest mirror": "Der ehrliche Spiegel"
  "It shows you as you might have been, if you had practised. Your reflection looks well, and a little disappointed.":
    "Er zeigt euch so, wie ihr sein könntet, wenn ihr geübt hättet. Euer Spiegelbild sieht gut aus, und ein wenig enttäuscht."
  "He has a twelve-step plan. I only have eleven.": "Er hat einen Plan mit zwölf Schritten. Meiner hat nur elf."
  "Oh, she’s lovely. Where’s the rest of her?": "Oh, ist die hübsch. Wo ist der Rest von ihr?"
  "Mine has a newt that I haven’t met.": "Meiner hat einen Molch, den ich nicht kenne."
  "Take the criticism": "Die Kritik annehmen"
  "It is all true, and it stings for days.": "Es stimmt alles, und es brennt noch tagelang."
  "Break it": "Ihn zerschlagen"
  "There is a cupboard behind it. The seven years begin at once.":
    "Dahinter ist ein Schrank. Die sieben Jahre beginnen sofort."
  "Turn it to the wall": "Ihn zur Wand drehen"
  "Everybody feels better, except the wall.": "Allen geht es besser, außer der Wand."
  "Let Izzy criticise it back": "Izzy zurückkritisieren lassen"
  "She begins with the frame. By the end it is offering lessons for nothing, if she will only stop.":
    "Sie fängt beim Rahmen an. Am Ende bietet er Gratisstunden an, wenn sie nur aufhört."
  "Sir Nobody": "Ritter Niemand"
  "A suit of armour bars the way, and throws down its gauntlet. Then it has to ask you to pass the gauntlet back.":
    "Eine Rüstung versperrt den Weg und wirft euch den Handschuh hin. Dann muss sie bitten, ihn ihr zurückzureichen."
  "Rust. All through. I could put my thumb through that.":
    "Rost. Durch und durch. Da komme ich mit dem Daumen durch."
  "You could do a lovely stew in him.": "In dem könnte man einen prima Eintopf kochen."
  "There is nothing in that helmet. He’ll go far.": "In dem Helm ist nichts drin. Der bringt es noch weit."
  "Accept the challenge": "Die Forderung annehmen"
  "He is too stiff to fight, so he names a champion. He lends you his shield, to be fair.":
    "Er ist zu steif zum Kämpfen und benennt einen Vertreter. Der Fairness halber leiht er euch seinen Schild."
  "Have him oiled": "Ihn ölen lassen"
  "He kneels for the first time in centuries, and knights one of you from there.":
    "Zum ersten Mal seit Jahrhunderten kniet er nieder, und schlägt von dort jemanden zum Ritter."
  "Walk round him": "Um ihn herumgehen"
  "It takes him a while to turn. People have been using him as a money box.":
    "Er braucht eine Weile zum Umdrehen. Man hat ihn als Sparbüchse benutzt."
  "Let Greta arm-wrestle him": "Greta mit ihm armdrücken lassen"
  "She wins, and offers him the arm back. He insists that she have a prize.":
    "Sie gewinnt und bietet ihm den Arm wieder an. Er besteht darauf, dass sie einen Preis bekommt."
  "The cat": "Die Katze"
  "The cat is on its tenth life, and on top of something valuable. It has seen you, and has decided that you did not happen.":
    "Die Katze ist in ihrem zehnten Leben und liegt auf etwas Wertvollem. Sie hat euch gesehen und beschlossen, dass es euch nicht gibt."
  "At last, a professional.": "Endlich ein Profi."
  "Step one: move the cat. I have no step two. Nobody ever has.":
    "Schritt eins: die Katze wegheben. Einen Schritt zwei habe ich nicht. Den hatte noch keiner."
  "I don’t lift cats. I know my limits.": "Katzen hebe ich nicht. Ich kenne meine Grenzen."
  "Move the cat": "Die Katze wegheben"
  "It goes quite well, considering.": "Den Umständen entsprechend geht es ganz gut."
  "It has eighteen claws, and each has its own ghost.":
    "Sie hat achtzehn Krallen, und jede hat ihren eigenen Geist."
  "Wait for it to move": "Warten, bis sie aufsteht"
  "It does not. You have a nice sit down.": "Das tut sie nicht. Ihr sitzt gemütlich ein Weilchen."
  "Let Otto ask nicely": "Otto höflich fragen lassen"
  "Mrs Pemberton gets up at once, and rubs herself on everybody. Everybody is allergic.":
    "Mrs Pemberton steht sofort auf und reibt sich an allen. Alle sind allergisch."
  "Thirteen o’clock": "Dreizehn Uhr"
  "The grandfather clock strikes thirteen, and everything stops but you. There is a spare hour, if anybody wants it.":
    "Die Standuhr schlägt dreizehn, und alles steht still, außer euch. Es ist eine Stunde übrig, falls jemand sie möchte."
  "A meal that nobody has named yet!": "Eine Mahlzeit, die noch keinen Namen hat!"
  "Is this time and a half?": "Gibt das Überstundenzuschlag?"
  "Look, a moth, stopped in the air. Take your time, Colin.":
    "Seht, eine Motte, mitten im Flug. Lass dir Zeit, Colin."
  "Sleep through it": "Sie verschlafen"
  "It is the best hour’s sleep that you never had.": "Es ist die beste Stunde Schlaf, die ihr nie hattet."
  "Spend it practising": "Sie zum Üben nutzen"
  "One of you gets it right at last. The others hold the target.":
    "Einem von euch gelingt es endlich. Die anderen halten die Zielscheibe."
  "Go through the ghosts’ pockets": "Den Geistern die Taschen leeren"
  "They have no pockets, but they have a surprising amount in them.":
    "Sie haben keine Taschen, aber erstaunlich viel darin."
  "The clock is fast.": "Die Uhr geht vor."
  "Let Andy get ahead with the plan": "Andy am Plan vorarbeiten lassen"
  "He is ahead of schedule for the first time in his life, and has to make tea to calm down.":
    "Zum ersten Mal im Leben ist er dem Zeitplan voraus, und muss zur Beruhigung Tee kochen."
  "A fourth for whist": "Der vierte Mann"
  "The Colonel has been waiting for a game since his partner passed on, and then passed on again. You can see his cards through him.":
    "Der Oberst wartet auf ein Spiel, seit sein Partner erst gepasst und dann das Zeitliche gesegnet hat. Man sieht seine Karten durch ihn hindurch."
  "It isn’t cheating if he is transparent.": "Es ist kein Schummeln, wenn er durchsichtig ist."
  "Snap!": "Schnipp-Schnapp!"
  "I have a system. It has never worked, so it is due.":
    "Ich habe ein System. Es hat noch nie geklappt, also ist es fällig."
  "Play for money": "Um Geld spielen"
  "He pays up like a gentleman, in coins that are only slightly cold.":
    "Er zahlt wie ein Gentleman, mit Münzen, die nur ein wenig kalt sind."
  "The cards that you could see were the ones that he wanted you to see.":
    "Die Karten, die ihr sehen konntet, waren die, die ihr sehen solltet."
  "Play for keepsakes": "Um Andenken spielen"
  "He has carried it through three wars and a cremation, and is glad to see it go.":
    "Er hat es durch drei Kriege und eine Einäscherung getragen und ist froh, es loszuwerden."
  "He trumps your ace, and apologises for a quarter of an hour.":
    "Er sticht euer Ass und entschuldigt sich eine Viertelstunde lang."
  "Let him win": "Ihn gewinnen lassen"
  "He is so pleased that he gives away the whole regiment’s positions.":
    "Er freut sich so, dass er die Stellungen des ganzen Regiments verrät."
  "Stewed tea": "Starker Tee"
  "Each wizard has 1 action more in the first two rounds.":
    "Jeder Zauberer hat in den ersten zwei Runden 1 Aktion mehr."
  "Well padded": "Gut gepolstert"
  "Each wizard starts the fight warded.": "Jeder Zauberer beginnt den Kampf geschützt."
  "Element of surprise": "Überraschungsmoment"
  "The ghosts start the fight frozen and dizzy.": "Die Geister beginnen den Kampf gefroren und schwindlig."
  "Live coal": "Glühende Kohle"
  "The first two ghosts that each wizard wounds catch fire.":
    "Die ersten zwei Geister, die jeder Zauberer verwundet, fangen Feuer."
  "Slippery floor": "Glatter Boden"
  "Collisions deal 3 more damage to ghosts.": "Zusammenstöße fügen Geistern 3 Schaden mehr zu."
  "Snapdragon cutting": "Löwenmaul-Ableger"
  "A snapdragon comes up beside each wizard as the fight starts.":
    "Zu Beginn des Kampfes sprießt neben jedem Zauberer ein Löwenmaul."
  "Pins and needles": "Eingeschlafene Beine"
  "Each wizard has 1 action fewer in the first round.": "Jeder Zauberer hat in der ersten Runde 1 Aktion weniger."
  "Wet socks": "Nasse Socken"
  "Wizards move 1 tile less, but cannot catch fire.":
    "Zauberer gehen 1 Feld weniger, können aber nicht in Brand geraten."
  "Head cold": "Schnupfen"
  "Every second round, each wizard sneezes, and pushes everyone beside them 1 tile away. Spells reach 1 tile less.":
    "Jede zweite Runde niest jeder Zauberer und stößt alle neben sich 1 Feld weg. Zauber reichen 1 Feld weniger weit."
  "Hue and cry": "Zeter und Mordio"
  "The ghosts expect you, and start the fight behind shields.":
    "Die Geister erwarten euch und beginnen den Kampf hinter Schilden."
  "Is that the time? We had no idea that we were keeping anybody up.":
    "So spät schon? Wir wussten ja nicht, dass wir jemanden wach halten."
  "Step three: invoice. I have never got as far as step three.":
    "Schritt drei: Rechnung. Bis Schritt drei bin ich noch nie gekommen."
  "That’s the sun. That makes it breakfast, and nobody can say that it doesn’t.":
    "Das ist die Sonne. Also ist Frühstück, und keiner kann etwas anderes behaupten."
  "Listen. Nothing at all. I made that.": "Hört mal. Gar nichts. Das war ich."
  "Well, it’s not haunted. It’s still falling down, but it’s doing it by itself.":
    "Na, es spukt nicht mehr. Es fällt immer noch zusammen, aber jetzt von allein."
  "Everybody out, and hold hands. Those who have them.": "Alle hinaus, und an den Händen halten. Wer welche hat."
  "Lovely house. I’ve put most of it back.": "Schönes Haus. Das meiste habe ich zurückgestellt."
  "Mind the step. Do call again. We’re always in.": "Vorsicht, Stufe. Kommt gern wieder. Wir sind immer da."
  "I have found the flaw in the plan. It was the part where we went in.":
    "Ich habe den Fehler im Plan gefunden. Es war der Teil, wo wir hineingehen."
  "Nobody can be expected to do that on one supper.": "Mit nur einem Abendessen kann das keiner schaffen."
  "We are not beaten. We are lying in a hedge, thinking.":
    "Wir sind nicht geschlagen. Wir liegen in einer Hecke und denken nach."
  "I said that it was a two-day job.": "Ich habe gleich gesagt, das dauert zwei Tage."
  "Is everybody here? One, two, three, Keith. Good.": "Sind alle da? Eins, zwei, drei, Keith. Gut."
  "So that’s what being thrown is like. Again!": "So ist das also, wenn man geworfen wird. Noch mal!"
  "The front door screamed, so we are going in by the coal chute. Step one: the cellars.":
    "Die Haustür hat geschrien, also nehmen wir die Kohlenrutsche. Schritt eins: der Keller."
  "Gravy Lane. I’ve a good feeling about this one.": "Soßengasse. Bei dem Auftrag habe ich ein gutes Gefühl."
  "The agent called it “full of character”. I count forty characters so far.":
    "Der Makler nannte es „voller Leben“. Das war in jeder Hinsicht gelogen."
  "Rising damp. Rising everything, by the sound of it.":
    "Aufsteigende Nässe. Und dem Geräusch nach steigt hier noch mehr auf."
  "Stay close, everybody, and don’t eat anything that says hello.":
    "Bleibt alle beisammen, und fresst nichts, was Hallo sagt."
  "Low ceilings! They won’t have far to go.": "Niedrige Decken! Da haben sie es nicht weit."
  "A garden, indoors, on the first floor. I shall need a fresh sheet of paper.":
    "Ein Garten, drinnen, im ersten Stock. Ich brauche ein neues Blatt Papier."
  "It’s all salad. As far as the eye can see.": "Alles Salat. So weit das Auge reicht."
  "Somebody has let that wisteria suffer. I should like a word with the remains.":
    "Jemand hat diese Glyzinie leiden lassen. Ich möchte ein Wort mit seinen Überresten reden."
  "Single glazing. No wonder they’re all so cold.": "Einfachverglasung. Kein Wunder, dass die alle so kalt sind."
  "Oh, smell that. Somebody has a pond.": "Oh, riecht mal. Hier hat jemand einen Teich."
  "They do say, about people in glass houses. I never heard the end of it.":
    "Wer im Glashaus sitzt, heißt es doch. Wie es weitergeht, habe ich nie gehört."
  "Shh. This is a branch library, and whatever is at the far end has not renewed.":
    "Psst. Dies ist eine Zweigstelle, und was da ganz hinten sitzt, hat nicht verlängert."
  "The last floor. After this there is only roof, and I have no plan for roof.":
    "Das letzte Stockwerk. Danach kommt nur noch Dach, und für Dach habe ich keinen Plan."
  "Paper, paper, dry old beams. I’ll be ever so careful.":
    "Papier, Papier, trockene alte Balken. Ich bin auch ganz vorsichtig."
  "They have shelved these by colour. No mercy.": "Die haben nach Farben sortiert. Keine Gnade."
  "Nine tons of books, on those joists. Walk in the middle.":
    "Neun Tonnen Bücher, auf diesen Balken. Geht in der Mitte."
  "Indoor croaks, please.": "Bitte in Zimmerlautstärke quaken."
  "I love a good book. You can get real distance with a good book.":
    "Ich liebe gute Bücher. Ein gutes Buch fliegt richtig weit."
  "The House on Gravy Lane": "Das Haus in der Soßengasse"
  "Three storeys of ghosts, and one invoice.": "Drei Stockwerke voller Geister, und eine Rechnung."
  "The cellars": "Der Keller"
  "Damp, dark and fully occupied.": "Feucht, dunkel und voll belegt."
  "The conservatory": "Der Wintergarten"
  "Nothing here has been pruned, or buried, properly.": "Hier wurde nichts ordentlich beschnitten, oder begraben."
  "The attic library": "Die Dachbibliothek"
  "Silence, please. Screaming is a form of noise.": "Ruhe, bitte. Auch Schreien ist Lärm."
