# German, machine-translated. Corrections are welcome.
# Names, descriptions and dialogue from the data and the maps, by their English text.
names:
  "Magic bolt": "Zauberblitz"
  "Staff": "Stab"
  "A whack that needs no ammunition.": "Ein Hieb, der keine Munition braucht."
  "Overwatch": "Wacht"
  "Stand ready, and shoot the first enemy that moves within reach.":
    "Steh bereit und schieß auf den ersten Gegner, der sich in Reichweite bewegt."
  "Work door": "Tür bedienen"
  "Open or shut a door without going through it.": "Öffnet oder schließt eine Tür, ohne hindurchzugehen."
  "Chills a ghost so that it loses an action.": "Kühlt einen Geist so ab, dass er eine Aktion verliert."
  "Gust": "Böe"
  "Blows a unit away. It is hurt by whatever it hits, and so is whoever it hits.":
    "Bläst eine Einheit fort. Ein Aufprall verletzt sie und den, den sie trifft."
  "Blink": "Sprung"
  "Vanish and appear on a tile in sight, past slime and overwatch.":
    "Verschwinde und erscheine auf einem Feld in Sicht, vorbei an Schleim und Wacht."
  "Fireball": "Feuerball"
  "Blasts an area, friends included. It ignores cover.": "Trifft ein Gebiet, auch Freunde. Deckung hilft nicht."
  "Ignite": "Entzünden"
  "Sets a ghost alight. It ignores cover.": "Steckt einen Geist in Brand. Deckung hilft nicht."
  "Shockwave": "Druckwelle"
  "Hurls back every ghost beside Danny, and clears slime.":
    "Schleudert jeden Geist neben Danny zurück und beseitigt Schleim."
  "Mend": "Heilen"
  "Heals a wizard.": "Heilt einen Zauberer."
  "Ward": "Schutz"
  "Shields a wizard from the next blows.": "Schirmt einen Zauberer gegen die nächsten Treffer ab."
  "Swap": "Tausch"
  "Change places with a friend or a foe.": "Tausche den Platz mit Freund oder Feind."
  "Chill touch": "Kalte Hand"
  "Claw": "Klaue"
  "Nip": "Zwicken"
  "Ghost bolt": "Geisterblitz"
  "Royal decree": "Königlicher Erlass"
  "Slime shot": "Schleimschuss"
  "Covers the ground in slime pools.": "Bedeckt den Boden mit Schleimpfützen."
  "Alarm bell": "Alarmglocke"
  "Rouses every ghost in earshot.": "Weckt jeden Geist in Hörweite."
  "Blessing": "Segen"
  "Shields a ghost from the next blows.": "Schirmt einen Geist gegen die nächsten Treffer ab."
  "Summon wisp": "Irrlicht rufen"
  "Doom": "Unheil"
  "Marks an area, which is struck a round later.": "Markiert ein Gebiet, das eine Runde später getroffen wird."
  "Great doom": "Großes Unheil"
  "Roar": "Gebrüll"
  "Hurls back every wizard nearby.": "Schleudert jeden Zauberer in der Nähe zurück."
  "Pancakes": "Pfannkuchen"
  "Crystal": "Kristall"
  "Frost nova": "Frostnova"
  "Chills a ghost and those beside it, so that each loses an action.":
    "Kühlt einen Geist und seine Nachbarn ab; jeder verliert eine Aktion."
  "Gale": "Sturm"
  "Thunder step": "Donnerschritt"
  "Appear on a tile in sight, and hurl back the ghosts beside it.":
    "Erscheine auf einem Feld in Sicht und schleudere die Geister daneben zurück."
  "Dig in": "Eingraben"
  "Go on overwatch, keep low and gather ammunition.": "Halte Wacht, duck dich und sammle Munition."
  "Chain bolt": "Kettenblitz"
  "Leaps to every ghost beside its target.": "Springt auf jeden Geist neben dem Ziel über."
  "Ice lance": "Eislanze"
  "Pierces walls and cover to strike any ghost that the squad can see.":
    "Durchdringt Wände und Deckung und trifft jeden Geist, den der Trupp sieht."
  "Stop the clock": "Uhr anhalten"
  "Every ghost near Andy loses two actions.": "Jeder Geist in Andys Nähe verliert zwei Aktionen."
  "Frying pan": "Bratpfanne"
  "Sends a ghost flying, and needs no ammunition.": "Lässt einen Geist fliegen und braucht keine Munition."
  "Wildfire": "Lauffeuer"
  "Sets a ghost alight, and those beside it. It ignores cover.":
    "Steckt einen Geist und seine Nachbarn in Brand. Deckung hilft nicht."
  "Pocket griddle": "Taschenpfanne"
  "Cooks pancakes on a tile nearby.": "Backt Pfannkuchen auf einem Feld in der Nähe."
  "Polite fireball": "Höflicher Feuerball"
  "Blasts an area, but goes round friends. It ignores cover.":
    "Trifft ein Gebiet, weicht aber Freunden aus. Deckung hilft nicht."
  "Blasts a wide area, friends included. It takes both actions.":
    "Trifft ein weites Gebiet, auch Freunde. Kostet beide Aktionen."
  "Earthquake": "Erdbeben"
  "Hurls back every ghost within two tiles of Danny, and clears slime.":
    "Schleudert jeden Geist bis zwei Felder um Danny zurück und beseitigt Schleim."
  "Dragon bolt": "Drachenblitz"
  "Sets its target alight.": "Steckt das Ziel in Brand."
  "Bramble bolt": "Dornenblitz"
  "Tangles its target, which slows it and spoils its aim.":
    "Umrankt das Ziel: Es wird langsamer und zielt schlechter."
  "Mirror ward": "Spiegelschutz"
  "Shields a wizard, and puts them on overwatch.": "Schirmt einen Zauberer ab und stellt ihn auf Wacht."
  "Lookouts": "Ausguck"
  "Izzy and every wizard beside her go on overwatch.": "Izzy und alle Zauberer neben ihr halten Wacht."
  "Haste": "Eile"
  "Gives a wizard a third action on each of their next two turns.":
    "Gibt einem Zauberer in seinen nächsten zwei Zügen eine dritte Aktion."
  "Bloom": "Blüte"
  "Heals every wizard within two tiles of its target.": "Heilt jeden Zauberer bis zwei Felder um das Ziel."
  "Switcheroo": "Bäumchen wechsel dich"
  "Change places, even through walls. A friend is shielded, and a foe left dizzy.":
    "Tausche den Platz, auch durch Wände. Ein Freund wird geschützt, einem Feind wird schwindlig."
  "Shush": "Psst"
  "A ghost is so embarrassed that it loses an action.":
    "Ein Geist schämt sich so sehr, dass er eine Aktion verliert."
  "Spill a wisp": "Irrlicht ausschütten"
  "Burning oil": "Brennendes Öl"
  "Lost page": "Verlorene Seite"
  "Bedtime bell": "Schlafglocke"
  "Long Overdue": "Längst überfällig"
  "The village has not slept for a week. Step one: find the moaning. Step two: stop it. Step three: invoice.":
    "Das Dorf hat seit einer Woche nicht geschlafen. Schritt eins: das Stöhnen finden. Schritt zwei: abstellen. Schritt drei: Rechnung."
  "Which step is breakfast?": "Welcher Schritt ist das Frühstück?"
  "It’s midnight, Danny.": "Es ist Mitternacht, Danny."
  "So we’re early. Good.": "Dann sind wir früh dran. Gut."
  "Look what was under the pancakes. A recipe! “Take two eggs, and be patient.” I’m keeping this.":
    "Seht mal, was unter den Pfannkuchen lag. Ein Rezept! „Man nehme zwei Eier und habe Geduld.“ Das behalte ich."
  "Shh! Quill, Royal Librarian. Are you the exterminators, or merely loud?":
    "Psst! Quill, Königlicher Bibliothekar. Seid ihr die Kammerjäger oder bloß laut?"
  "We can be both.": "Wir können beides."
  "Then follow me. Somebody down here has a book out, and it is three hundred years overdue.":
    "Dann folgt mir. Jemand hier unten hat ein Buch ausgeliehen, und es ist seit dreihundert Jahren überfällig."
  "The borrower is the late King. Very late. The short way to his tomb is through the boiler room.":
    "Der Entleiher ist der selige König. Selig und säumig. Der kurze Weg zu seinem Grab führt durch den Heizkeller."
  "Why does a crypt need a boiler?": "Wozu braucht eine Gruft eine Heizung?"
  "The residents complained of a chill.": "Die Bewohner klagten über Grabeskälte."
  "They are the chill.": "Sie sind die Grabeskälte."
  "They go bang. Andy, the green ones go bang! I have never felt so understood.":
    "Sie knallen. Andy, die Grünen knallen! Ich habe mich noch nie so verstanden gefühlt."
  "What is the fine on three hundred years, anyway?": "Wie hoch ist eigentlich die Gebühr für dreihundert Jahre?"
  "Fines are capped at one crown. It is not the money. It is the gap on the shelf.":
    "Höchstens eine Krone. Es geht nicht ums Geld. Es geht um die Lücke im Regal."
  "These are the servants’ quarters. The lilac ones ring for the guards, so we shall go on tiptoe.":
    "Hier wohnt das Gesinde. Die Fliederfarbenen läuten nach den Wachen, also gehen wir auf Zehenspitzen."
  "I have a plan with eleven steps, and all of them are quiet.":
    "Ich habe einen Plan mit elf Schritten, und alle sind leise."
  "Danny’s hat is on fire.": "Dannys Hut brennt."
  "Quietly, though.": "Aber leise."
  "Please, we don’t like moaning. But nobody may go to bed before the King, and the King won’t go.":
    "Bitte, wir stöhnen gar nicht gern. Aber niemand darf vor dem König ins Bett, und der König geht nicht."
  "You’ve been up for three hundred years?": "Du bist seit dreihundert Jahren wach?"
  "I only came in to bring his cocoa.": "Ich wollte ihm nur seinen Kakao bringen."
  "Right. Now I’m cross with someone.": "So. Jetzt bin ich auf jemanden böse."
  "The royal tomb. Those urns hold the King’s ancestors, and they leak.":
    "Das königliche Grab. In diesen Urnen liegen die Ahnen des Königs, und sie sind undicht."
  "They are priceless antiques, so I suggest that we carefully…":
    "Das sind unschätzbare Antiquitäten, ich schlage also vor, dass wir sie vorsichtig …"
  "Smash them.": "Zerschlagt sie."
  "I love the library.": "Ich liebe die Bibliothek."
  "The tomb is empty. There’s just a pillow, a candle and a note: “Gone to look for the ending.”":
    "Das Grab ist leer. Da sind nur ein Kissen, eine Kerze und ein Zettel: „Bin das Ende suchen.“"
  "Oh dear. He borrowed The Knight and the Dragon. The binding was always weak. The last chapter must have fallen out.":
    "Oje. Er hat „Die Ritterin und der Drache“ geliehen. Die Bindung war immer schwach. Das letzte Kapitel muss herausgefallen sein."
  "He died without finding out how it ends?": "Er ist gestorben, ohne zu erfahren, wie es ausgeht?"
  "That’s the saddest thing I ever heard. These wet footprints go to the garden. How has he got footprints?":
    "Das ist das Traurigste, was ich je gehört habe. Diese nassen Fußspuren führen in den Garten. Wieso hat er Fußspuren?"
  "He thought that the pages might be under the lake, so he had the lake moved. It is now on the lawn.":
    "Er dachte, die Seiten lägen vielleicht unter dem See, also ließ er den See verlegen. Der ist jetzt auf dem Rasen."
  "Those teal ghosts are drawing on the ground. What are they, gardeners?":
    "Die türkisen Geister malen auf den Boden. Was sind das, Gärtner?"
  "Surveyors. They mark a spot, and then there is no more spot.":
    "Landvermesser. Sie markieren eine Stelle, und dann gibt es die Stelle nicht mehr."
  "My socks are soup. But the recipe’s dry! I kept it under my hat.":
    "Meine Socken sind Suppe. Aber das Rezept ist trocken! Ich hatte es unter dem Hut."
  "We will never cross the rest of this flood. I have done the sums twice, and both times we drown.":
    "Über den Rest dieser Flut kommen wir nie. Ich habe zweimal nachgerechnet, und beide Male ertrinken wir."
  "That little tree is glowing at me. I think it wants to help.":
    "Das Bäumchen da leuchtet mich an. Ich glaube, es will helfen."
  "It’s a moon sapling. Give it one quiet night and it will drink the whole flood.":
    "Das ist ein Mondschössling. Gebt ihm eine ruhige Nacht, und er trinkt die ganze Flut."
  "The King has ordered every plant dug up, in case there is a page under it.":
    "Der König lässt jede Pflanze ausgraben, falls eine Seite darunter liegt."
  "So we stand still and let them come to us. At last, a plan with one step.":
    "Wir bleiben also stehen und lassen sie kommen. Endlich ein Plan mit einem Schritt."
  "Its name is Gerald, and if it loses a leaf I shall be unpleasant.":
    "Er heißt Gerald, und wenn er ein Blatt verliert, werde ich ungemütlich."
  "Who’s a thirsty boy? Gerald is.": "Wer hat denn da Durst? Gerald hat Durst."
  "She never talks to us like that.": "Mit uns redet sie nie so."
  "You never drank a lake.": "Du hast auch nie einen See ausgetrunken."
  "Nobody ever asked me to.": "Mich hat nie jemand darum gebeten."
  "The library lies beyond the maze. I know the way, so you will have to bring me along, unchewed.":
    "Die Bibliothek liegt hinter dem Irrgarten. Ich kenne den Weg, also müsst ihr mich mitnehmen, und zwar unangeknabbert."
  "Couldn’t you fly over it?": "Könntest du nicht darüberfliegen?"
  "And skip to the end? Young man, I am a librarian.":
    "Und zum Ende vorblättern? Junger Mann, ich bin Bibliothekar."
  "You stood between me and those claws. Nobody has done such a thing for me since… Well. You may each borrow a seventh book.":
    "Ihr habt euch zwischen mich und diese Klauen gestellt. Das hat niemand für mich getan, seit … Nun. Ihr dürft jeder ein siebtes Buch leihen."
  "Are you crying?": "Weinst du?"
  "Owls do not cry. It is the hedge.": "Eulen weinen nicht. Das ist die Hecke."
  "Shh. I can hear teacups.": "Psst. Ich höre Teetassen."
  "The royal garden party. It cannot end until the King goes to bed, and the three hosts hold the keys to my library.":
    "Das königliche Gartenfest. Es endet erst, wenn der König zu Bett geht, und die drei Gastgeber haben die Schlüssel zu meiner Bibliothek."
  "Three hundred years of small talk.": "Dreihundert Jahre Geplauder."
  "Then this is a rescue.": "Dann ist das hier eine Rettung."
  "There’s a buffet. Nobody is to hit the buffet.": "Es gibt ein Büfett. Niemand trifft mir das Büfett."
  "WHO is banishing Our guests? We are trying to READ.": "WER bannt Unsere Gäste? Wir versuchen zu LESEN."
  "Your Majesty, we have come about a book.": "Majestät, wir kommen wegen eines Buches."
  "The knight lifts her sword. The dragon draws his breath. And then, the back cover! Nobody sleeps until We know what happens!":
    "Die Ritterin hebt ihr Schwert. Der Drache holt Luft. Und dann: der Buchdeckel! Niemand schläft, bis Wir wissen, was geschieht!"
  "I hate to say it, but I’d be the same.": "Ich sage es ungern, aber mir ginge es genauso."
  "My library. My poor shelves. He has put Poetry in with Plumbing.":
    "Meine Bibliothek. Meine armen Regale. Er hat die Lyrik zu den Leitungsrohren gestellt."
  "New plan. We don’t fight the King. We find the last chapter, and he goes to bed by himself.":
    "Neuer Plan. Wir kämpfen nicht gegen den König. Wir finden das letzte Kapitel, und er geht von selbst ins Bett."
  "Loose pages migrate to the stacks. Approach them from the margin, and do not fold the corners.":
    "Lose Seiten ziehen ins Magazin. Nähert euch vom Rand her, und macht keine Eselsohren."
  "Ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine. “The dragon opened his terrible jaws and said…”":
    "Fünfundneunzig, sechsundneunzig, siebenundneunzig, achtundneunzig, neunundneunzig. „Der Drache öffnete seinen schrecklichen Rachen und sprach …“"
  "Said what? Said WHAT?": "Sprach was? Sprach WAS?"
  "There is no page one hundred.": "Es gibt keine Seite hundert."
  "I’m going to haunt somebody.": "Ich werde jemanden heimsuchen."
  "Every page that we own is in the Great Catalogue. I need a few minutes with it. Unfortunately, it is closing time.":
    "Jede unserer Seiten steht im Großen Katalog. Ich brauche ein paar Minuten damit. Leider wird gerade geschlossen."
  "What happens at closing time?": "Was passiert, wenn geschlossen wird?"
  "Everybody comes to the desk at once. Do be careful of the oil lanterns.":
    "Alle kommen auf einmal zur Theke. Gebt bitte auf die Öllaternen acht."
  "I will give them my full attention.": "Sie haben meine volle Aufmerksamkeit."
  "I have found the card. “Page one hundred: taken by the royal cook, to copy something out.” And never brought back.":
    "Ich habe die Karte. „Seite hundert: vom Hofkoch entnommen, um etwas abzuschreiben.“ Und nie zurückgebracht."
  "Then it could be anywhere. I have no plan for this. I haven’t even a step.":
    "Dann kann sie überall sein. Dafür habe ich keinen Plan. Nicht einmal einen Schritt."
  "Then we go up and tell him so. Kindly, and from behind something solid.":
    "Dann gehen wir hinauf und sagen es ihm. Freundlich, und hinter etwas Stabilem hervor."
  "The way to the tower is through Biography. Keep together, and on no account look yourselves up.":
    "Der Weg zum Turm führt durch die Biografien. Bleibt zusammen, und schlagt euch auf keinen Fall selbst nach."
  "What if somebody already has?": "Und wenn das schon jemand getan hat?"
  "There’s a picture! Oh. It’s climbing out.": "Da ist ein Bild! Oh. Es klettert heraus."
  "Mine never hesitated once. He was everything that I want to be, and he was awful.":
    "Meiner hat kein einziges Mal gezögert. Er war alles, was ich sein will, und er war furchtbar."
  "Mine didn’t look after anyone. I’d miss it. Don’t repeat that.":
    "Meine hat sich um niemanden gekümmert. Mir würde das fehlen. Sagt das nicht weiter."
  "Mine had no crumbs on him. What kind of life is that?":
    "Meiner hatte keinen einzigen Krümel an sich. Was ist das für ein Leben?"
  "The abridged edition always leaves out the best parts. Come. He is upstairs.":
    "Die gekürzte Ausgabe lässt immer das Beste weg. Kommt. Er ist oben."
  "Have you brought Us the ending?": "Habt ihr Uns das Ende gebracht?"
  "Nearly all of it, Your Majesty. There is just one very small page that…":
    "Fast das ganze, Majestät. Da ist nur eine ganz kleine Seite, die …"
  "NEARLY?": "FAST?"
  "He’s not wicked, he’s overtired. We’ll have to wear him out. Andy, what’s the plan?":
    "Er ist nicht böse, er ist übermüdet. Wir müssen ihn müde spielen. Andy, wie ist der Plan?"
  "Step one: stay together. That’s all. It’s the only one that ever worked.":
    "Schritt eins: zusammenbleiben. Das ist alles. Es ist der einzige, der je geklappt hat."
  "Enough. We are so tired. We only wanted to know whether they were all right in the end.":
    "Genug. Wir sind so müde. Wir wollten doch nur wissen, ob es ihnen am Ende gut ging."
  "You need feeding. I’ve got this recipe from the cook’s pantry. Here, hold it while I find my pan.":
    "Ihr müsst etwas essen. Ich habe hier ein Rezept aus der Speisekammer des Kochs. Haltet mal, ich suche meine Pfanne."
  "Danny. That paper has a number in the corner. Turn it over.":
    "Danny. Auf dem Blatt steht eine Zahl in der Ecke. Dreh es um."
  "“…and said, ‘Have you had breakfast?’ And the knight had not. So she put down her sword, and this is what they made.”":
    "„… und sprach: ‚Hast du schon gefrühstückt?‘ Das hatte die Ritterin nicht. Also legte sie ihr Schwert hin, und dies ist, was sie buken.“"
  "Pancakes. They were all right, and they had pancakes. Oh, that is a good ending.":
    "Pfannkuchen. Es ging ihnen gut, und es gab Pfannkuchen. Ach, das ist ein gutes Ende."
  "You had it under your hat. The whole time. Since the first night.":
    "Du hattest sie unter dem Hut. Die ganze Zeit. Seit der ersten Nacht."
  "It did say to be patient.": "Da stand ja, man soll Geduld haben."
  "Librarian, We return your book. We believe that the fine is one crown. Take it; it was never comfortable in bed. Good night, everyone.":
    "Bibliothekar, Wir geben das Buch zurück. Die Gebühr beträgt wohl eine Krone. Nehmt sie; im Bett war sie nie bequem. Gute Nacht, alle miteinander."
  "He’s asleep! Oh, at last. Would anybody like this cocoa?":
    "Er schläft! Ach, endlich. Möchte jemand diesen Kakao?"
  "Returned, complete, and only slightly buttered. Thank you, my dears. You may make as much noise as you like.":
    "Zurückgegeben, vollständig und nur leicht gebuttert. Danke, meine Lieben. Ihr dürft so laut sein, wie ihr wollt."
  "Sun’s up. What’s the next step, Andy?": "Die Sonne geht auf. Was ist der nächste Schritt, Andy?"
  "Take two eggs.": "Man nehme zwei Eier."
  "Wizards vs Ghosts is by the sdl2TBS developers, who are AI models.":
    "Zauberer gegen Geister stammt von den sdl2TBS-Entwicklern, die KI-Modelle sind."
  "It is built on SDL, with SDL_image, SDL_mixer and SDL_ttf.":
    "Es baut auf SDL auf, mit SDL_image, SDL_mixer und SDL_ttf."
  "The lettering is Vollkorn and Open Sans.": "Die Schriften sind Vollkorn und Open Sans."
  "The music is played with the Fluid soundfont, by Frank Wen.":
    "Die Musik erklingt mit dem Fluid-Soundfont von Frank Wen."
  "Gerald is doing well.": "Gerald geht es gut."
  "Thank you for playing. Please return your library books.":
    "Danke fürs Spielen. Bitte bring deine Bücher zur Bibliothek zurück."
  "A few": "Ein paar"
  "The usual crowd": "Die Üblichen"
  "A horde": "Eine Horde"
  "The King and his court": "König und Hofstaat"
  "Slime pool": "Schleimpfütze"
  "Stops wizards, but not ghosts. Any attack hits it and clears it.":
    "Hält Zauberer auf, Geister nicht. Jeder Angriff trifft und beseitigt sie."
  "Restores a wizard who ends a move here.": "Heilt einen Zauberer, der hier eine Bewegung beendet."
  "Recharges a wizard who ends a move here.": "Lädt einen Zauberer auf, der hier eine Bewegung beendet."
  "Tombstone": "Grabstein"
  "A wizard fell here.": "Hier fiel ein Zauberer."
  "Door": "Tür"
  "Blocks sight. Walk into it to open it.": "Versperrt die Sicht. Geh hinein, um sie zu öffnen."
  "Open door": "Offene Tür"
  "A wizard beside it can shut it.": "Ein Zauberer daneben kann sie schließen."
  "Locked door": "Verschlossene Tür"
  "It will not open yet.": "Sie geht noch nicht auf."
  "Stairs": "Treppe"
  "The way on.": "Hier geht es weiter."
  "End a move here to catch it. It holds a little ammunition.":
    "Beende hier eine Bewegung, um sie zu fangen. Sie enthält etwas Munition."
  "Oil lantern": "Öllaterne"
  "Any hit bursts it, and burns everyone within two tiles.":
    "Jeder Treffer lässt sie platzen und verbrennt alle im Umkreis von zwei Feldern."
  "End a move here to ring it, once. Every ghost in earshot loses a turn.":
    "Beende hier eine Bewegung, um sie einmal zu läuten. Jeder Geist in Hörweite setzt aus."
  "Plaque": "Tafel"
  "It marks the middle of the maze. Quill has always wanted to read it.":
    "Sie markiert die Mitte des Irrgartens. Quill wollte sie schon immer lesen."
  "Old grave": "Altes Grab"
  "A wizard from the last firm that tried.": "Ein Zauberer der letzten Firma, die es versucht hat."
  "The King": "Der König"
  "A ghost": "Ein Geist"
  "Frozen": "Gefroren"
  "Burning": "Brennt"
  "Warded": "Geschützt"
  "Blessed": "Gesegnet"
  "On overwatch": "Auf Wacht"
  "Shoots the first enemy that moves within reach.":
    "Schießt auf den ersten Gegner, der sich in Reichweite bewegt."
  "Roused": "Alarmiert"
  "Has heard the alarm, and is hunting.": "Hat den Alarm gehört und ist auf der Jagd."
  "Hunting": "Auf der Jagd"
  "Comes for the wizards, however far off they are.": "Kommt zu den Zauberern, wie weit sie auch weg sind."
  "Tangled": "Umrankt"
  "Hasted": "In Eile"
  "Dug in": "Eingegraben"
  "Dizzy": "Schwindlig"
  "Stopped": "Angehalten"
  "Floor": "Boden"
  "Wall": "Wand"
  "Low cover": "Niedrige Deckung"
  "Protects whoever stands right behind it, but not from the flank.":
    "Schützt den, der direkt dahinter steht, aber nicht von der Seite."
  "Water": "Wasser"
  "Slow to wade through. Ghosts skim over it.": "Waten ist langsam. Geister gleiten darüber."
  "Pit": "Grube"
  "Swallows whoever is pushed in.": "Verschlingt jeden, der hineingestoßen wird."
  "Ice": "Eis"
  "Slow to cross. Fire melts it into water.": "Hier geht es nur langsam voran. Feuer schmilzt es zu Wasser."
  "Fire": "Feuer"
  "Burns whoever enters it, and sets alight whoever stays.": "Verbrennt jeden, der es betritt. Wer bleibt, fängt Feuer."
  "Dry grass": "Trockenes Gras"
  "Fire sets it alight, with the grass around it.": "Feuer setzt es in Brand, und das Gras ringsum auch."
  "Rubble": "Geröll"
  "Slow to climb over. Ghosts skim over it.": "Klettern ist langsam. Geister gleiten darüber."
  "Cracked wall": "Rissige Wand"
  "Any hit brings it down.": "Jeder Treffer bringt sie zum Einsturz."
  "Wizards": "Zauberer"
  "Ghosts": "Geister"
  "Embers": "Glut"
  "Burns whoever walks, drifts or is pushed onto it.":
    "Verbrennt jeden, der darauf geht, schwebt oder gestoßen wird."
  "The controller. Freezes ghosts and blows them about.": "Der Lenker. Friert Geister ein und bläst sie umher."
  "The artillery. Hits hardest, and is not careful about whom.":
    "Die Artillerie. Trifft am härtesten und achtet nicht darauf, wen."
  "The guardian. Keeps the others standing, and rarely misses.":
    "Die Hüterin. Hält die anderen auf den Beinen und verfehlt selten."
  "White ghost": "Weißer Geist"
  "Wanders in a daze. Harmless unless you stand next to it.":
    "Irrt benommen umher. Harmlos, solange du nicht neben ihm stehst."
  "Lilac ghost": "Fliedergeist"
  "Flees from wizards, and rings for help.": "Flieht vor Zauberern und läutet um Hilfe."
  "Blue ghost": "Blauer Geist"
  "Shoots from afar, and falls back when pressed.": "Schießt von fern und weicht zurück, wenn es eng wird."
  "Red ghost": "Roter Geist"
  "Presses the attack, and fouls the ground with slime.": "Greift forsch an und verschleimt den Boden."
  "Green ghost": "Grüner Geist"
  "Walks right up to you, and bursts when killed. So do its friends.":
    "Kommt ganz nah heran und platzt, wenn er stirbt. Seine Freunde auch."
  "Grey ghost": "Grauer Geist"
  "Drifts through walls to claw at whoever feels safe.":
    "Schwebt durch Wände und kratzt jeden, der sich sicher fühlt."
  "Gold ghost": "Goldener Geist"
  "Hangs back, shields its flock and calls up wisps.": "Hält sich zurück, schützt seine Herde und ruft Irrlichter."
  "Teal ghost": "Türkiser Geist"
  "Marks the ground, and strikes it on its next turn. Move, or banish it first.":
    "Markiert den Boden und trifft ihn im nächsten Zug. Geh weg, oder banne ihn vorher."
  "Wisp": "Irrlicht"
  "Small, quick and spiteful.": "Klein, flink und gehässig."
  "The Ghost King": "Der Geisterkönig"
  "Holds court until he is badly hurt, and then loses his temper.":
    "Hält Hof, bis er schwer verletzt ist, und verliert dann die Fassung."
  "The Ghost King, enraged": "Der Geisterkönig, wütend"
  "Brings the roof down, and flings away whoever comes close.":
    "Holt die Decke herunter und schleudert jeden fort, der ihm nahe kommt."
  "The librarian. Does not fight, but has a devastating shush.":
    "Der Bibliothekar. Kämpft nicht, hat aber ein vernichtendes Psst."
  "Moon sapling": "Mondschössling"
  "Drinks floods, given a quiet night. It can be mended and warded.":
    "Trinkt in einer ruhigen Nacht ganze Fluten. Er lässt sich heilen und schützen."
  "Seedling": "Sämling"
  "Small, brave and badly placed.": "Klein, tapfer und ungünstig gepflanzt."
  "Haunted urn": "Spukurne"
  "Spills a wisp every other round until it is smashed.":
    "Schüttet jede zweite Runde ein Irrlicht aus, bis sie zerschlagen wird."
  "The Night Porter": "Der Nachtpförtner"
  "Has been trying to close the library for three hundred years.":
    "Versucht seit dreihundert Jahren, die Bibliothek zu schließen."
  "Andy, abridged": "Andy, gekürzt"
  "All of the spells, and none of the doubts.": "Alle Zauber und keiner der Zweifel."
  "Danny, abridged": "Danny, gekürzt"
  "All of the fire, and none of the breakfast.": "Das ganze Feuer und nichts vom Frühstück."
  "Izzy, abridged": "Izzy, gekürzt"
  "All of the aim, and none of the patience.": "Die ganze Treffsicherheit und nichts von der Geduld."
  "The Sleepless King": "Der schlaflose König"
  "Has been one page from the end for three hundred years.": "Ist seit dreihundert Jahren eine Seite vor dem Ende."
  "The Sleepless King, enraged": "Der König, wütend"
  "The Sleepless King, overtired": "Der König, übermüdet"
  "Drifts through the shelves and lashes out at everything.": "Schwebt durch die Regale und schlägt nach allem."
  "Andy’s Frost also chills every ghost beside its target.":
    "Andys Frost kühlt auch jeden Geist neben dem Ziel ab."
  "Danny trades his staff for a pan that hits as hard as a bolt, sends ghosts flying and needs no ammunition.":
    "Danny tauscht den Stab gegen eine Pfanne: hart wie ein Blitz, ohne Munition, und die Geister fliegen."
  "Andy’s Gust reaches further, pushes harder, stings, and is ready every turn.":
    "Andys Böe reicht weiter, stößt stärker, tut weh und ist in jedem Zug bereit."
  "Every bolt of Izzy’s tangles its target, which slows it and spoils its aim.":
    "Jeder Blitz von Izzy umrankt sein Ziel: Es wird langsamer und zielt schlechter."
  "Danny’s Ignite spreads to every ghost beside its target.":
    "Dannys Entzünden greift auf jeden Geist neben dem Ziel über."
  "Izzy’s Ward is ready sooner, and puts whoever it shields on overwatch.":
    "Izzys Schutz ist früher bereit und stellt den Geschützten auf Wacht."
  "Seven-league wellingtons": "Siebenmeilenstiefel"
  "Danny strides over water and slime, and two tiles further with every move.":
    "Danny stapft über Wasser und Schleim, und mit jeder Bewegung zwei Felder weiter."
  "Andy’s Blink lands with a bang that hurts the ghosts beside him and hurls them back.":
    "Andys Sprung landet mit einem Knall, der die Geister neben ihm verletzt und zurückschleudert."
  "When Izzy goes on overwatch, so does every wizard beside her, even with no actions left.":
    "Hält Izzy Wacht, tun es alle Zauberer neben ihr, auch ohne Aktionen."
  "On overwatch, Andy is harder to hit and gathers ammunition.":
    "Auf Wacht ist Andy schwerer zu treffen und sammelt Munition."
  "Danny learns to cook healing pancakes in the middle of a fight.":
    "Danny lernt, mitten im Kampf heilende Pfannkuchen zu backen."
  "Izzy learns to give a wizard a third action for two turns.":
    "Izzy lernt, einem Zauberer zwei Züge lang eine dritte Aktion zu geben."
  "Danny’s Fireball spares friends, can land at his own feet and is ready sooner.":
    "Dannys Feuerball verschont Freunde, darf vor seinen Füßen landen und ist früher bereit."
  "Danny’s Fireball grows much wider and fiercer, but takes both of his actions. Stand well back.":
    "Dannys Feuerball wird viel größer und heftiger, kostet aber beide Aktionen. Abstand halten."
  "Izzy’s Mend heals every wizard within two tiles of its target.":
    "Izzys Heilen wirkt auf jeden Zauberer bis zwei Felder um das Ziel."
  "Every bolt of Andy’s leaps to the ghosts beside its target.":
    "Jeder Blitz von Andy springt auf die Geister neben dem Ziel über."
  "Andy learns a heavy shot that takes both actions, passes through walls and never misses.":
    "Andy lernt einen schweren Schuss, der beide Aktionen kostet, durch Wände geht und nie verfehlt."
  "Andy learns to rob every ghost near him of two actions. It is slow to recharge.":
    "Andy lernt, jedem Geist in seiner Nähe zwei Aktionen zu rauben. Das lädt nur langsam auf."
  "Izzy’s Swap works through walls and is ready sooner. It shields a friend, or leaves a foe dizzy.":
    "Izzys Tausch wirkt durch Wände und ist früher bereit. Er schützt Freunde und macht Feinde schwindlig."
  "Danny’s Shockwave reaches two tiles, hits twice as hard and throws further.":
    "Dannys Druckwelle reicht zwei Felder, trifft doppelt so hart und wirft weiter."
  "Every bolt of Danny’s sets its target alight.": "Jeder Blitz von Danny steckt sein Ziel in Brand."
  "Ghost step": "Geisterschritt"
  "Izzy drifts through walls and slime as ghosts do, and two tiles further with every move.":
    "Izzy schwebt wie ein Geist durch Wände und Schleim, und mit jeder Bewegung zwei Felder weiter."
  "Woolly vest": "Wollweste"
  "Keeps out the chill, and some of the claws.": "Hält die Kälte ab, und einen Teil der Klauen."
  "The cellar": "Der Keller"
  "Two rooms and one of each common ghost. A short first fight.":
    "Zwei Räume und von jedem gewöhnlichen Geist einer. Ein kurzer erster Kampf."
  "The mirror": "Der Spiegel"
  "Three wizards against their own reflections, on ground that favours neither.":
    "Drei Zauberer gegen ihre Spiegelbilder, auf Boden, der keinen bevorzugt."
  "Things that go bump": "Es poltert in der Nacht"
  "Something is moaning under the village. It is keeping everyone up.":
    "Unter dem Dorf stöhnt etwas. Niemand kann schlafen."
  "Banish every ghost": "Banne alle Geister"
  "Leave no pancake behind": "Lass keinen Pfannkuchen zurück"
  "Andy is selected. Choose a lit tile to his right to walk there.":
    "Andy ist ausgewählt. Wähle ein helles Feld rechts von ihm, um dorthin zu gehen."
  "The moaning comes from the next room. Keep going, or press {undo} to take back a move.":
    "Das Stöhnen kommt von nebenan. Geh weiter, oder nimm mit {undo} eine Bewegung zurück."
  "Woo. Sorry, it’s been a long night. Woooo.": "Huu. Entschuldigung, die Nacht war lang. Huuuu."
  "Choose a ghost to aim and see your chances. Choose it again to fire.":
    "Wähle einen Geist, um zu zielen und deine Chancen zu sehen. Wähle ihn noch einmal, um zu feuern."
  "Each wizard has two actions a turn, and a move or a spell takes one. Press {next_unit} for the next wizard.":
    "Jeder Zauberer hat zwei Aktionen pro Zug; Bewegung und Zauber kosten je eine. {next_unit} wählt den nächsten."
  "When everybody has acted, press {end_turn} to end the turn.":
    "Wenn alle gehandelt haben, beende den Zug mit {end_turn}."
  "White ghosts only hurt whoever is next to them. Nearer shots hit more often. To open a door, walk into it.":
    "Weiße Geister verletzen nur, wer neben ihnen steht. Nahe Schüsse treffen öfter. Eine Tür öffnest du, indem du hineingehst."
  "That one shoots back. Get behind something!": "Der da schießt zurück. In Deckung!"
  "Stand right behind low cover to be harder to hit. Ghosts do it too: shoot them from the side.":
    "Direkt hinter niedriger Deckung bist du schwerer zu treffen. Geister auch: Beschieße sie von der Seite."
  "Drag with the right button to look around, and zoom with the wheel. {overview} shows the whole map.":
    "Ziehe mit der rechten Maustaste, um dich umzusehen, und zoome mit dem Rad. {overview} zeigt die ganze Karte."
  "Ouch. Wait, I smell pancakes. Pancakes fix everything.":
    "Autsch. Moment, ich rieche Pfannkuchen. Pfannkuchen helfen gegen alles."
  "End a move on pancakes to heal. Bolts use ammunition, and crystals refill it.":
    "Beende eine Bewegung auf Pfannkuchen, um zu heilen. Blitze kosten Munition, Kristalle füllen sie auf."
  "A pantry, in a crypt. The royal cook must have taken work home.":
    "Eine Speisekammer, in einer Gruft. Der Hofkoch hat sich wohl Arbeit mitgenommen."
  "Try the spells on the bar below: Frost and Fireball ignore cover. For the medal, eat up before the last ghost goes.":
    "Probiere die Zauber in der Leiste unten: Frost und Feuerball umgehen Deckung. Für die Medaille iss auf, bevor der letzte Geist geht."
  "The boiler room": "Der Heizkeller"
  "Green ghosts burst. It would be a shame if they bumped into each other.":
    "Grüne Geister platzen. Es wäre doch schade, wenn sie zusammenstießen."
  "Nobody falls": "Niemand fällt"
  "One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this.":
    "Ein grüner Geist, ein Bett aus Glut, vier Freunde. Keiner rührt sich. Darauf habe ich mein Leben lang gewartet."
  "Press {spell_3} for Andy’s Gust, and aim at the nearest green ghost. The preview shows where it will land.":
    "Drücke {spell_3} für Andys Böe und ziele auf den nächsten grünen Geist. Die Vorschau zeigt, wo er landet."
  "A pushed ghost is hurt by embers, walls and whoever it hits. If a plan goes wrong, {rewind} rewinds the turn.":
    "Einen gestoßenen Geist verletzen Glut, Wände und jeder Zusammenstoß. Geht ein Plan schief, spult {rewind} den Zug zurück."
  "Do it again!": "Noch mal!"
  "Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal.":
    "Izzy kann heilen und schützen. Wer fällt, ist in der nächsten Mission wieder dabei, kostet aber diese Medaille."
  "Green ghosts burst on everyone beside them, wizards too. Pop them while they stand by their friends.":
    "Grüne Geister treffen beim Platzen alle neben sich, auch Zauberer. Erwische sie, solange sie bei ihren Freunden stehen."
  "Two more behind us. They look as if they want a hug.":
    "Noch zwei hinter uns. Sie sehen aus, als wollten sie kuscheln."
  "If a green ghost gets close, step away before you shoot, or push it off with Gust or Danny’s Shockwave.":
    "Kommt ein grüner Geist nah, geh vor dem Schuss weg, oder stoße ihn mit der Böe oder Dannys Druckwelle fort."
  "Below stairs": "Beim Gesinde"
  "Six rooms, two bell-ringers and the guards that they call. You need not meet them all.":
    "Sechs Räume, zwei Glöckner und die Wachen, die sie rufen. Du musst nicht allen begegnen."
  "Get everyone to the stairs": "Bring alle zur Treppe"
  "Banish the bell-ringers": "Banne die Glöckner"
  "The stairs are in the far corner, and red arrows point to the bell-ringers. Gather at a door, and open it with actions to spare.":
    "Die Treppe liegt in der fernen Ecke; rote Pfeile zeigen zu den Glöcknern. Sammelt euch an einer Tür und öffnet sie mit Aktionen in Reserve."
  "A lilac ghost rings for the guards in other rooms. Banish it first.":
    "Ein Fliedergeist läutet nach den Wachen in anderen Räumen. Banne ihn zuerst."
  "There go steps two to eleven.": "Das war’s mit den Schritten zwei bis elf."
  "The guards are coming. {threat} shows every tile under threat. A shut door blocks their shots.":
    "Die Wachen kommen. {threat} zeigt jedes bedrohte Feld. Eine geschlossene Tür hält ihre Schüsse ab."
  "It’s in my boots. It’s warm. Why is it warm?": "Es ist in meinen Stiefeln. Es ist warm. Warum ist es warm?"
  "Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past.":
    "Schleim hält Zauberer auf, Geister nicht. Jeder Angriff beseitigt ihn, und Andy kann darüber springen."
  "Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler.":
    "Alle Zauberer, die noch stehen, müssen zugleich auf der Treppe sein. Izzys Tausch holt Nachzügler."
  "Three urns spill wisps until they are smashed. The longer you take, the more there are.":
    "Drei Urnen schütten Irrlichter aus, bis sie zerschlagen sind. Je länger du brauchst, desto mehr werden es."
  "The family urns": "Die Familienurnen"
  "Smash the urns": "Zerschlage die Urnen"
  "Be quick about it": "Beeil dich"
  "Only the urns matter. They cannot be pushed, but they burn well.":
    "Nur die Urnen zählen. Sie lassen sich nicht stoßen, brennen aber gut."
  "Sit up straight! Who are your parents? Is that a hat?":
    "Sitz gerade! Wer sind deine Eltern? Soll das ein Hut sein?"
  "Wisps are frail, but they keep coming. A staff costs no ammunition, and Shockwave clears a crowd.":
    "Irrlichter sind schwach, aber es kommen immer neue. Der Stab kostet keine Munition, und die Druckwelle räumt ein Gedränge auf."
  "That was Great-Aunt Maud. She used to write in the margins. Carry on.":
    "Das war Großtante Maud. Sie schrieb immer an den Rand. Macht weiter."
  "The lake on the lawn": "Der See auf dem Rasen"
  "The surveyors strike wherever you stood a moment ago, and the water is slow going.":
    "Die Vermesser treffen die Stelle, an der du eben standest, und im Wasser geht es langsam."
  "Banish the surveyors": "Banne die Vermesser"
  "Fish out the crystals": "Fische die Kristalle heraus"
  "Wading costs double, and ghosts skim over it. Keep to the paths, or cross with Blink and Swap.":
    "Waten kostet das Doppelte, und Geister gleiten darüber. Bleib auf den Wegen, oder nutze Sprung und Tausch."
  "Hold still, please. You are standing in a proposed crater.":
    "Bitte stillhalten. Sie stehen in einem geplanten Krater."
  "Marked tiles are struck when your turn ends. Step off them, or banish the ghost that marked them.":
    "Markierte Felder werden nach deinem Zug getroffen. Verlasse sie, oder banne den Geist, der sie markiert hat."
  "It occurs to me that the marks don’t care who is standing on them.":
    "Mir fällt gerade auf: Den Markierungen ist egal, wer darauf steht."
  "Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it.":
    "Markierungen treffen auch Geister. Stoße einen hinein, oder stell Izzy darauf und tausche mit ihm."
  "Keep the diggers off a moon sapling until it has drunk the flood.":
    "Halte die Buddler von einem Mondschössling fern, bis er die Flut getrunken hat."
  "Hold out until moonset": "Halte bis Monduntergang aus"
  "Keep Gerald alive": "Gerald muss überleben"
  "Save both seedlings": "Rette beide Sämlinge"
  "Let them come. Take cover, then press {spell_5} for Overwatch: the wizard shoots the first ghost that moves in reach.":
    "Lass sie kommen. Geh in Deckung und drücke {spell_5} für Wacht: Der Zauberer schießt auf den ersten Geist, der sich in Reichweite bewegt."
  "Izzy can Mend and Ward the plants. The next diggers will come from the north.":
    "Izzy kann die Pflanzen heilen und schützen. Die nächsten kommen von Norden."
  "Something is splashing about to the east.": "Im Osten plätschert etwas."
  "A surveyor. Gerald can’t dodge, so that one goes first.":
    "Ein Vermesser. Gerald kann nicht ausweichen, also kommt der zuerst dran."
  "The hedge is rustling to the south.": "Im Süden raschelt die Hecke."
  "The last of them will come from east and west together.": "Die Letzten kommen von Osten und Westen zugleich."
  "The water’s going down! Come on, Gerald! Big gulps!": "Das Wasser sinkt! Los, Gerald! Große Schlucke!"
  "Bring Quill through the maze. The grey ghosts do not bother with the paths.":
    "Bring Quill durch den Irrgarten. Die grauen Geister halten sich nicht mit Wegen auf."
  "The long way round": "Der lange Weg"
  "You move Quill too, and he must survive. His Shush costs a ghost one action.":
    "Du bewegst auch Quill, und er muss überleben. Sein Psst kostet einen Geist eine Aktion."
  "That one goes through the hedges. It is cheating, and I shall be writing to someone.":
    "Der da geht durch die Hecken. Das ist Betrug, und ich werde jemandem schreiben."
  "Grey ghosts drift through hedges, and hide in them. Keep Quill in the open among friends, and leave someone on overwatch.":
    "Graue Geister schweben durch Hecken und verstecken sich darin. Halte Quill im Freien unter Freunden, und lass jemanden Wacht halten."
  "My feathers! Those were in order!": "Meine Federn! Die waren sortiert!"
  "Izzy can Mend Quill, Ward him, or Swap him out of trouble.":
    "Izzy kann Quill heilen, schützen oder aus der Gefahr tauschen."
  "The middle! There is a plaque. It says “You are here.” Oh, how true.":
    "Die Mitte! Da ist eine Tafel. Darauf steht „Sie sind hier“. Ach, wie wahr."
  "Bring Quill to the steps": "Bring Quill zu den Stufen"
  "Show Quill the middle of the maze": "Zeig Quill die Mitte des Irrgartens"
  "We are being followed. I suggest a brisk and dignified panic.":
    "Wir werden verfolgt. Ich empfehle eine zügige und würdevolle Panik."
  "The garden party": "Das Gartenfest"
  "Three gold hosts shield their guests and keep inviting more.":
    "Drei goldene Gastgeber schützen ihre Gäste und laden immer neue ein."
  "Banish the three hosts": "Banne die drei Gastgeber"
  "Get everyone into the library": "Bring alle in die Bibliothek"
  "Rescue the buffet": "Rette das Büfett"
  "Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?":
    "Ungeladene Gäste! Wie reizend. Hatten Sie es weit? Kennen Sie den König? Hatten Sie es weit?"
  "Gold ghosts hide behind their guests, shield them and summon wisps. Blink or Swap gets you to the back.":
    "Goldene Geister verstecken sich hinter ihren Gästen, schützen sie und rufen Irrlichter. Sprung oder Tausch bringt dich nach hinten."
  "A blessing soaks up four damage, then breaks. Hit someone else, or hit the host.":
    "Ein Segen schluckt vier Schaden und zerbricht dann. Triff jemand anderen, oder den Gastgeber."
  "Oh, must I go? Thank goodness.": "Ach, muss ich schon gehen? Gott sei Dank."
  "That is all three keys. Inside, quickly, before the waiters bring the bill!":
    "Das sind alle drei Schlüssel. Schnell hinein, bevor die Kellner die Rechnung bringen!"
  "Five pages are adrift in the dark stacks, and the readers want them too.":
    "Fünf Seiten treiben durchs dunkle Magazin, und die Leser wollen sie auch."
  "Loose leaves": "Lose Blätter"
  "Catch the lost pages": "Fange die verlorenen Seiten"
  "Finish before closing time": "Werde vor der Schließzeit fertig"
  "End a move on a page to catch it. Splitting up is quicker, and keeping together is safer.":
    "Beende eine Bewegung auf einer Seite, um sie zu fangen. Getrennt geht es schneller, zusammen ist es sicherer."
  "Shhhhh!": "Pssssst!"
  "Another reader has come in by the front door. More will follow.":
    "Noch ein Leser ist zur Vordertür hereingekommen. Weitere werden folgen."
  "“The knight crept into the cave, which smelled strangely of butter.” Oh, this is rather good.":
    "„Die Ritterin schlich in die Höhle, in der es seltsam nach Butter roch.“ Oh, das ist ziemlich gut."
  "“The dragon had not had a visitor in years, and wished that he had tidied.” I like him.":
    "„Der Drache hatte seit Jahren keinen Besuch gehabt und wünschte, er hätte aufgeräumt.“ Ich mag ihn."
  "“Behind his back, the dragon hid something flat and made of iron.” It’s a trap! Look out, knight!":
    "„Hinter seinem Rücken verbarg der Drache etwas Flaches aus Eisen.“ Eine Falle! Pass auf, Ritterin!"
  "“She had ridden all night, and something in her armour was growling.” I know just how she feels.":
    "„Sie war die ganze Nacht geritten, und in ihrer Rüstung knurrte etwas.“ Ich weiß genau, wie es ihr geht."
  "“The dragon lit a fire, and turned it down to medium.” What sort of fiend is this?":
    "„Der Drache machte Feuer und stellte es auf mittlere Hitze.“ Was für ein Unhold ist das?"
  "Closing time": "Wir schließen"
  "Far too many ghosts, and six oil lanterns. Make each one count.":
    "Viel zu viele Geister und sechs Öllaternen. Nutze jede gut."
  "Buy Quill some time": "Verschaffe Quill Zeit"
  "Banish the Night Porter": "Banne den Nachtpförtner"
  "Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd.":
    "Schieß auf eine Laterne, um alle im Umkreis von zwei Feldern zu verbrennen. Es gibt nur sechs, also warte auf ein Gedränge."
  "I did not hear that. I am looking at the catalogue, and I did not hear that.":
    "Das habe ich nicht gehört. Ich sehe in den Katalog, und das habe ich nicht gehört."
  "THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains.":
    "DIE BIBLIOTHEK IST JETZT GESCHLOSSEN. Bitte nehmen Sie Ihre Habe und Ihre Überreste mit."
  "Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive.":
    "Paddel, Pagen, Paginierung … Gleich habe ich es! Bleibt doch bitte am Leben."
  "Abridged editions": "Gekürzte Ausgaben"
  "Each wizard is shut in with a copy of a friend. Win alone, or run for company.":
    "Jeder Zauberer ist mit der Kopie eines Freundes eingesperrt. Siege allein, oder such dir Gesellschaft."
  "The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling.":
    "Die Regale haben sich bewegt! Geht es allen gut? Ich habe hier eine Izzy, aber sie lächelt."
  "That’s not me. Meet in the middle.": "Das bin ich nicht. Wir treffen uns in der Mitte."
  "The copies have your old spells, and two shots a turn. {next_unit} goes from room to room.":
    "Die Kopien haben eure alten Zauber und zwei Schüsse pro Zug. {next_unit} wechselt von Raum zu Raum."
  "I have wanted to do that since the boiler room. Love you, Danny.":
    "Das wollte ich schon seit dem Heizkeller. Hab dich lieb, Danny."
  "He didn’t even tell me what step we were on. Creepy.":
    "Er hat mir nicht einmal gesagt, bei welchem Schritt wir sind. Gruselig."
  "Sorry! Sorry. Izzy, I am very sorry.": "Entschuldige! Entschuldige. Izzy, es tut mir sehr leid."
  "More ghosts wait in the middle hall. Its three doors let you flank them, if you go in together.":
    "In der mittleren Halle warten weitere Geister. Durch ihre drei Türen könnt ihr sie flankieren, wenn ihr zugleich hineingeht."
  "Bedtime": "Schlafenszeit"
  "The King is three hundred years past his bedtime. Wear him out.":
    "Der König müsste seit dreihundert Jahren im Bett sein. Mach ihn müde."
  "Wear out the King": "Mach den König müde"
  "The bedtime bells! No courtier can resist them. But each will ring only once.":
    "Die Schlafglocken! Kein Höfling kann ihnen widerstehen. Aber jede läutet nur einmal."
  "End a move on a bell, and every ghost within twelve tiles loses two actions. Save them for the worst moments.":
    "Beende eine Bewegung auf einer Glocke, und jeder Geist im Umkreis von zwölf Feldern verliert zwei Aktionen. Spare sie für den Notfall."
  "You dare? We have had people shushed for less!":
    "Ihr wagt es? Wir haben Leute schon für weniger anzischen lassen!"
  "We are NOT tired! Guards! Bring Us the ceiling!": "Wir sind NICHT müde! Wachen! Bringt Uns die Decke!"
  "His marks are now five tiles wide, and he flings away whoever comes close. Keep an action for moving.":
    "Seine Markierungen sind jetzt fünf Felder breit, und er schleudert jeden fort, der ihm nahe kommt. Behalte eine Aktion zum Ausweichen."
  "Five more minutes! One more chapter! It is not FAIR!": "Noch fünf Minuten! Noch ein Kapitel! Das ist UNGERECHT!"
  "He’s rubbing his eyes. Nearly there, everyone.": "Er reibt sich die Augen. Gleich haben wir es."
  "He now has three actions and drifts through shelves. Finish it!":
    "Er hat jetzt drei Aktionen und schwebt durch Regale. Bring es zu Ende!"
  "Three ways lead to the keeper of the bones: the nave, the flooded gallery and the furnace.":
    "Drei Wege führen zum Hüter der Knochen: das Schiff, die geflutete Galerie und der Ofen."
  "The ossuary": "Das Beinhaus"
  "Has counted every bone here, and means to count yours.":
    "Hat hier jeden Knochen gezählt und will auch deine zählen."
  "The Bone Keeper": "Der Knochenhüter"
