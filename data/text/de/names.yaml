# German, machine-translated. Corrections are welcome.
# Names, descriptions and dialogue from the data and the maps, by their English text.
names:
  "Staff": "Stab"
  "A whack that needs no ammunition.": "Ein Hieb, der keine Munition braucht."
  "Overwatch": "Wacht"
  "Work door": "Tür bedienen"
  "Open or shut a door without going through it.": "Öffnet oder schließt eine Tür, ohne hindurchzugehen."
  "Gust": "Böe"
  "Blink": "Sprung"
  "Fireball": "Feuerball"
  "Blasts an area, friends included. It ignores cover.": "Trifft ein Gebiet, auch Freunde. Deckung hilft nicht."
  "Ignite": "Entzünden"
  "Shockwave": "Druckwelle"
  "Hurls back every ghost beside Danny, and clears slime.":
    "Schleudert jeden Geist neben Danny zurück und beseitigt Schleim."
  "Mend": "Heilen"
  "Ward": "Schutz"
  "Swap": "Tausch"
  "Chill touch": "Kalte Hand"
  "Claw": "Klaue"
  "Nip": "Zwicken"
  "Ghost bolt": "Geisterblitz"
  "Royal decree": "Königlicher Erlass"
  "Slime shot": "Schleimschuss"
  "Alarm bell": "Alarmglocke"
  "Rouses every ghost in earshot.": "Weckt jeden Geist in Hörweite."
  "Blessing": "Segen"
  "Shields a ghost from the next blows.": "Schirmt einen Geist gegen die nächsten Treffer ab."
  "Summon wisp": "Irrlicht rufen"
  "Doom": "Unheil"
  "Great doom": "Großes Unheil"
  "Roar": "Gebrüll"
  "Hurls back every wizard nearby.": "Schleudert jeden Zauberer in der Nähe zurück."
  "Pancakes": "Pfannkuchen"
  "Crystal": "Kristall"
  "Frost nova": "Frostnova"
  "Gale": "Sturm"
  "Thunder step": "Donnerschritt"
  "Appear on a tile in sight, and hurl back the ghosts beside it.":
    "Erscheine auf einem Feld in Sicht und schleudere die Geister daneben zurück."
  "Dig in": "Eingraben"
  "Chain bolt": "Kettenblitz"
  "Ice lance": "Eislanze"
  "Stop the clock": "Uhr anhalten"
  "Frying pan": "Bratpfanne"
  "Sends a ghost flying, and needs no ammunition.": "Lässt einen Geist fliegen und braucht keine Munition."
  "Wildfire": "Lauffeuer"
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
  "Bramble bolt": "Dornenblitz"
  "Mirror ward": "Spiegelschutz"
  "Lookouts": "Ausguck"
  "Haste": "Eile"
  "Gives a wizard a third action on each of their next two turns.":
    "Gibt einem Zauberer in seinen nächsten zwei Zügen eine dritte Aktion."
  "Bloom": "Blüte"
  "Heals every wizard within two tiles of its target.": "Heilt jeden Zauberer bis zwei Felder um das Ziel."
  "Switcheroo": "Bäumchen wechsel dich"
  "Change places, even through walls. A friend is shielded, and a foe left dizzy.":
    "Tausche den Platz, auch durch Wände. Ein Freund wird geschützt, einem Feind wird schwindlig."
  "Shush": "Psst"
  "Spill a wisp": "Irrlicht ausschütten"
  "Burning oil": "Brennendes Öl"
  "Lost page": "Verlorene Seite"
  "Bedtime bell": "Schlafglocke"
  "Spark bolt": "Funkenblitz"
  "Knocks its target back a tile. Lightning runs through water.":
    "Stößt das Ziel ein Feld zurück. Der Blitz läuft durch Wasser."
  "Fire bolt": "Feuerblitz"
  "Throws everyone beside its target a tile outward. Fire spreads through oil.":
    "Wirft alle neben dem Ziel ein Feld nach außen. Feuer breitet sich in Öl aus."
  "Throws everyone beside the target a tile outward.": "Wirft alle neben dem Ziel ein Feld nach außen."
  "Vine bolt": "Rankenblitz"
  "Drags its target a tile closer.": "Zieht das Ziel ein Feld heran."
  "Cancels a ghost’s attack, unless it is a boss, and costs it an action. Water freezes.":
    "Bricht den Angriff eines Geistes ab, außer bei einem Boss, und kostet ihn eine Aktion. Wasser gefriert."
  "Blows a friend or foe away, into whatever is behind. It carries any flames on its way.":
    "Bläst Freund oder Feind gegen das, was dahinter steht. Trägt Flammen auf dem Weg mit."
  "Fanned flames": "Angefachte Flammen"
  "Burns everyone downwind of the fire.": "Verbrennt alle, auf die der Wind das Feuer treibt."
  "Vanish and appear on a tile in sight, even when pinned or after a move.":
    "Verschwinde und erscheine auf einem Feld in Sicht, auch festgehalten oder nach einer Bewegung."
  "Sets a tile alight, and whoever is on it. A ghost burns before its attack lands.":
    "Steckt ein Feld in Brand und den, der darauf steht. Ein Geist brennt, bevor sein Angriff trifft."
  "Heals a friend, and puts out their flames.": "Heilt einen Freund und löscht seine Flammen."
  "Shields a friend from the next blows.": "Schirmt einen Freund gegen die nächsten Treffer ab."
  "Change places with a friend or a foe. Let a ghost take what was meant for Izzy.":
    "Tausche den Platz mit Freund oder Feind. Lass einen Geist abbekommen, was Izzy galt."
  "Flail": "Fuchteln"
  "Hits everyone beside it, friends included.": "Trifft alle daneben, auch Freunde."
  "Long claw": "Lange Klaue"
  "Reaches through walls and over cover.": "Reicht durch Wände und über Deckung."
  "Spit": "Spucke"
  "Flies straight, and hits whoever is first in its way.": "Fliegt geradeaus und trifft den Ersten, der im Weg steht."
  "Ring for help": "Um Hilfe läuten"
  "Marks an area, and strikes whoever is there next turn.":
    "Markiert ein Gebiet und trifft alle, die im nächsten Zug dort stehen."
  "Royal doom": "Königliches Unheil"
  "Marks an area, even behind a wall, and strikes whoever is there next turn.":
    "Markiert ein Gebiet, auch hinter einer Wand, und trifft alle, die im nächsten Zug dort stehen."
  "Rising sleepwalker": "Ein Schlafwandler steigt auf"
  "A ghost rises here, unless someone blocks the tile and takes the knock.":
    "Hier steigt ein Geist auf, wenn niemand das Feld blockiert und den Stoß einsteckt."
  "Rising hugger": "Ein Klammerer steigt auf"
  "Rising marksman": "Ein Scharfschütze steigt auf"
  "Rising spitter": "Ein Spucker steigt auf"
  "Rising lurker": "Ein Lauerer steigt auf"
  "Rising surveyor": "Ein Landvermesser steigt auf"
  "Rising wisp": "Ein Irrlicht steigt auf"
  "Cancels the attack of every ghost in an area, bosses aside, and costs each an action.":
    "Bricht den Angriff jedes Geistes in einem Gebiet ab, außer bei Bossen, und kostet jeden eine Aktion."
  "Go on overwatch, brace against blows and gather ammunition.":
    "Halte Wacht, wappne dich gegen Treffer und sammle Munition."
  "Leaps to every ghost beside its target, and knocks them all back a tile.":
    "Springt auf jeden Geist neben dem Ziel über und stößt alle ein Feld zurück."
  "Pierces walls and cover to strike any ghost that the squad can see, and cancels its attack.":
    "Durchdringt Wände und Deckung, trifft jeden Geist, den der Trupp sieht, und bricht seinen Angriff ab."
  "Every ghost near Andy loses two actions and, unless it is a boss, its attack.":
    "Jeder Geist in Andys Nähe verliert zwei Aktionen und, wenn er kein Boss ist, seinen Angriff."
  "Sets every ghost in an area alight. They burn before their attacks land.":
    "Steckt jeden Geist in einem Gebiet in Brand. Sie brennen, bevor ihre Angriffe treffen."
  "Sets its target alight, and throws everyone beside it a tile outward.":
    "Steckt das Ziel in Brand und wirft alle daneben ein Feld nach außen."
  "Drags its target two tiles closer and tangles it, which slows it and weakens its attack.":
    "Zieht das Ziel zwei Felder heran und umrankt es: Es wird langsamer und sein Angriff schwächer."
  "Shields a wizard, and puts them on overwatch all round.":
    "Schirmt einen Zauberer ab und lässt ihn rundum Wacht halten."
  "Izzy and every wizard beside her watch the area that she chooses.":
    "Izzy und alle Zauberer neben ihr bewachen das Gebiet, das sie wählt."
  "A ghost is so embarrassed that it drops its attack and loses an action.":
    "Ein Geist schämt sich so sehr, dass er seinen Angriff aufgibt und eine Aktion verliert."
  "Chills a wizard so that they lose an action.": "Kühlt einen Zauberer so ab, dass er eine Aktion verliert."
  "Sets a wizard alight.": "Steckt einen Zauberer in Brand."
  "Hands of the clock": "Uhrzeiger"
  "Strikes a whole row and column of the room.": "Trifft eine ganze Reihe und Spalte des Raums."
  "Quarter past": "Viertel nach"
  "Sweeps a quarter of the room. It is narrowest close to the King.":
    "Fegt über ein Viertel des Raums. Nah am König ist es am schmalsten."
  "Stroke of midnight": "Schlag Mitternacht"
  "Brings the roof down on a wide area.": "Lässt über einem weiten Gebiet die Decke einstürzen."
  "Tantrum": "Wutanfall"
  "Strikes a ring around the King.": "Trifft einen Ring um den König."
  "Great bell": "Große Glocke"
  "Exposes the Midnight King for this turn and the next.":
    "Macht den Mitternachtskönig in diesem und im nächsten Zug verwundbar."
  "The controller. Stops attacks with frost, and blows ghosts into each other’s way.":
    "Der Lenker. Stoppt Angriffe mit Frost und bläst die Geister einander in den Weg."
  "The guardian. Shields the others, and puts ghosts where they least want to be.":
    "Die Beschützerin. Schirmt die anderen ab und stellt Geister dorthin, wo sie am wenigsten sein wollen."
  "Sleepwalker": "Schlafwandler"
  "Flails at everyone beside it, friend or foe. Shove it in among its friends.":
    "Schlägt nach allen neben sich, ob Freund oder Feind. Schubs ihn zwischen seine Freunde."
  "Tattler": "Petze"
  "Runs away, and rings for help. Push a ghost onto the marked tile, and none can rise.":
    "Läuft weg und läutet um Hilfe. Stoß einen Geist auf das markierte Feld, dann steigt keiner auf."
  "Marksman": "Scharfschütze"
  "Keeps its distance, and never misses a wizard who stands in the open.":
    "Hält Abstand und verfehlt niemanden, der ohne Deckung steht."
  "Spitter": "Spucker"
  "Hems you in with slime, and spits in a straight line. Move it, and it hits a friend.":
    "Schließt dich mit Schleim ein und spuckt geradeaus. Verschieb ihn, und er trifft einen Freund."
  "Hugger": "Klammerer"
  "Pins whoever is beside it, and bursts when killed. Blow it into its friends first.":
    "Hält alle neben sich fest und platzt, wenn er stirbt. Blas ihn vorher zu seinen Freunden."
  "Lurker": "Lauerer"
  "Chaperone": "Anstandsdame"
  "Surveyor": "Landvermesser"
  "Strikes the ground that it marked, whoever is there. See that it is a ghost.":
    "Trifft den markierten Boden, egal wer dort steht. Sorg dafür, dass es ein Geist ist."
  "Strikes through walls at whoever stands still, and no frost stops him. Keep moving.":
    "Trifft durch Wände jeden, der stehen bleibt, und kein Frost hält ihn auf. Bleib in Bewegung."
  "Ward candle": "Schutzkerze"
  "Night light": "Nachtlicht"
  "Floats after the squad, but not in a fight. If it goes out, the battle is lost. Ward it, or move it with a spell.":
    "Schwebt dem Trupp nach, aber nicht im Kampf. Erlischt es, ist die Schlacht verloren. Schütze es oder versetze es mit einem Zauber."
  "Keep the night light burning. It follows you between fights, and you lose if it goes out.":
    "Lass das Nachtlicht brennen. Es folgt dir zwischen den Kämpfen, und wenn es erlischt, hast du verloren."
  "Throws out whoever comes close. Keep your distance, and turn his spit on his friends.":
    "Wirft jeden hinaus, der ihm nahe kommt. Halte Abstand und lenk seine Spucke auf seine Freunde."
  "The Midnight King": "Der Mitternachtskönig"
  "Attacks the whole room, and nothing can hurt him. Ring a great bell to expose him.":
    "Greift den ganzen Raum an, und nichts kann ihn verletzen. Läute eine große Glocke, um ihn verwundbar zu machen."
  "The bell has made him drowsy. He can be hurt until it fades.":
    "Die Glocke hat ihn schläfrig gemacht. Bis sie verklingt, ist er verwundbar."
  "Restless grave": "Unruhiges Grab"
  "Ghosts rise from it, a turn after it is marked. Whoever stands on it keeps them down.":
    "Einen Zug nach der Markierung steigen Geister daraus auf. Wer darauf steht, hält sie unten."
  "Swinging bell": "Schwingende Glocke"
  "It can be rung again four rounds after it was last rung.":
    "Vier Runden nach dem letzten Läuten lässt sie sich wieder läuten."
  "Shoots the first enemy that moves where it is watching.":
    "Schießt auf den ersten Gegner, der sich im bewachten Gebiet bewegt."
  "Pinned": "Festgehalten"
  "Cannot walk. Push the ghost away, or leave by a spell.":
    "Kann nicht gehen. Stoß den Geist weg oder entkomme mit einem Zauber."
  "Hugging": "Klammert"
  "Pins every enemy beside it.": "Hält jeden Gegner daneben fest."
  "Chaperoned": "Behütet"
  "Exposed": "Verwundbar"
  "Can be hurt, until the bell fades.": "Kann verletzt werden, bis die Glocke verklingt."
  "Slow to wade through. Lightning shocks everyone in the pool, and frost freezes it.":
    "Man watet nur langsam hindurch. Ein Blitz trifft alle im Wasser, und Frost lässt es gefrieren."
  "Oil": "Öl"
  "Fire runs through the whole slick, and burns everyone on it.":
    "Feuer läuft durch die ganze Lache und verbrennt alle darauf."
  "Burns whoever walks, drifts or is pushed onto it. A gust carries its flames.":
    "Verbrennt jeden, der darauf geht, schwebt oder gestoßen wird. Eine Böe trägt die Flammen weiter."
  "Whoever is pushed on it slides to its end. Fire melts it into water.":
    "Wer darauf gestoßen wird, rutscht bis zum Rand. Feuer schmilzt es zu Wasser."
  "Burns whoever enters it, and sets alight whoever stays. A gust carries its flames.":
    "Verbrennt jeden, der es betritt, und entzündet jeden, der bleibt. Eine Böe trägt die Flammen weiter."
  "Andy’s Frost covers an area, and cancels every attack in it.":
    "Andys Frost trifft ein Gebiet und bricht jeden Angriff darin ab."
  "Danny trades his staff for a pan that hits harder than a bolt, sends ghosts flying and needs no ammunition.":
    "Danny tauscht seinen Stab gegen eine Pfanne, die härter trifft als ein Blitz, Geister fliegen lässt und keine Munition braucht."
  "Izzy’s bolt drags its target twice as far and tangles it, which weakens its attack.":
    "Izzys Blitz zieht das Ziel doppelt so weit und umrankt es, was seinen Angriff schwächt."
  "Danny’s Ignite sets every ghost in an area alight.": "Dannys Entzünden steckt jeden Geist in einem Gebiet in Brand."
  "Izzy’s Ward is ready every turn, and puts whoever it shields on overwatch.":
    "Izzys Schutz ist in jedem Zug bereit und stellt den Geschützten auf Wacht."
  "Danny strides over water and slime, two tiles further with every move, and cannot be pinned.":
    "Danny schreitet über Wasser und Schleim, kommt mit jeder Bewegung zwei Felder weiter und lässt sich nicht festhalten."
  "On overwatch, Andy takes less from every attack and gathers ammunition.":
    "Auf Wacht nimmt Andy von jedem Angriff weniger Schaden und sammelt Munition."
  "Danny’s Fireball spares friends, can land at his own feet and needs less ammunition.":
    "Dannys Feuerball verschont Freunde, darf vor seinen Füßen landen und braucht weniger Munition."
  "Andy’s bolt leaps to the ghosts beside its target, and scatters them.":
    "Andys Blitz springt auf die Geister neben dem Ziel über und treibt sie auseinander."
  "Andy learns a heavy shot that takes both actions, passes through walls and cancels an attack.":
    "Andy lernt einen schweren Schuss, der beide Aktionen kostet, Wände durchdringt und einen Angriff abbricht."
  "Andy learns to rob every ghost near him of its attack and its next turn. It is slow to recharge.":
    "Andy lernt, jedem Geist in seiner Nähe den Angriff und den nächsten Zug zu nehmen. Das lädt nur langsam wieder auf."
  "Danny’s Shockwave reaches two tiles, hits harder and throws further.":
    "Dannys Druckwelle reicht zwei Felder weit, trifft härter und wirft weiter."
  "Izzy drifts through walls and slime, two tiles further with every move, and cannot be pinned.":
    "Izzy schwebt durch Wände und Schleim, kommt mit jeder Bewegung zwei Felder weiter und lässt sich nicht festhalten."
  "Choose an area, and shoot the first enemy that moves in it. Brace against the next blow.":
    "Wähle ein Gebiet und schieß auf den ersten Gegner, der sich darin bewegt. Wappne dich gegen den nächsten Treffer."
  "Sting": "Stich"
  "Follows its target for a short way.": "Folgt dem Ziel ein kurzes Stück."
  "Covers the ground in slime pools. It gives back its action.":
    "Bedeckt den Boden mit Schleimpfützen. Die Aktion gibt es zurück."
  "Stings as soon as it is called. One bump puts it out, so knock it into something.":
    "Sticht, sobald es gerufen wird. Ein Aufprall löscht es, also stoß es gegen etwas."
  "Braced": "Gewappnet"
  "Takes a little off the next blow.": "Mildert den nächsten Treffer ein wenig."
  "Izzy’s Swap works through walls. It shields a friend, or weakens a foe’s attack.":
    "Izzys Tausch wirkt durch Wände. Er schützt einen Freund oder schwächt den Angriff eines Feindes."
  "Scold": "Schelte"
  "Walls and cover stop neither it nor its claw. Knock it away, and step out of reach.":
    "Wände und Deckung halten weder ihn noch seine Klaue auf. Stoß ihn weg und geh außer Reichweite."
  "Scolds from afar, calls up wisps, and blunts spells at ghosts near it. Collisions and burns get through.":
    "Schimpft von fern, ruft Irrlichter und schwächt Zauber gegen Geister in ihrer Nähe. Aufprall und Brand wirken voll."
  "Scattering blast": "Streustoß"
  "The squad’s lives are bound to it. If it goes out, every wizard who can see it is hurt.":
    "Das Leben des Trupps hängt an ihr. Erlischt sie, wird jeder Zauberer verletzt, der sie sehen kann."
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
  "Chinese, Japanese and Korean are set in WenQuanYi Micro Hei.": "Chinesisch, Japanisch und Koreanisch sind in WenQuanYi Micro Hei gesetzt."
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
  "Pit": "Grube"
  "Swallows whoever is pushed in.": "Verschlingt jeden, der hineingestoßen wird."
  "Ice": "Eis"
  "Fire": "Feuer"
  "Dry grass": "Trockenes Gras"
  "Fire sets it alight, with the grass around it.": "Feuer setzt es in Brand, und das Gras ringsum auch."
  "Rubble": "Geröll"
  "Slow to climb over. Ghosts skim over it.": "Klettern ist langsam. Geister gleiten darüber."
  "Cracked wall": "Rissige Wand"
  "Any hit brings it down.": "Jeder Treffer bringt sie zum Einsturz."
  "Wizards": "Zauberer"
  "Ghosts": "Geister"
  "Embers": "Glut"
  "The artillery. Hits hardest, and is not careful about whom.":
    "Die Artillerie. Trifft am härtesten und achtet nicht darauf, wen."
  "Wisp": "Irrlicht"
  "The Ghost King": "Der Geisterkönig"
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
  "Andy’s Gust reaches further, pushes harder, stings, and is ready every turn.":
    "Andys Böe reicht weiter, stößt stärker, tut weh und ist in jedem Zug bereit."
  "Seven-league wellingtons": "Siebenmeilenstiefel"
  "Andy’s Blink lands with a bang that hurts the ghosts beside him and hurls them back.":
    "Andys Sprung landet mit einem Knall, der die Geister neben ihm verletzt und zurückschleudert."
  "When Izzy goes on overwatch, so does every wizard beside her, even with no actions left.":
    "Hält Izzy Wacht, tun es alle Zauberer neben ihr, auch ohne Aktionen."
  "Danny learns to cook healing pancakes in the middle of a fight.":
    "Danny lernt, mitten im Kampf heilende Pfannkuchen zu backen."
  "Izzy learns to give a wizard a third action for two turns.":
    "Izzy lernt, einem Zauberer zwei Züge lang eine dritte Aktion zu geben."
  "Danny’s Fireball grows much wider and fiercer, but takes both of his actions. Stand well back.":
    "Dannys Feuerball wird viel größer und heftiger, kostet aber beide Aktionen. Abstand halten."
  "Izzy’s Mend heals every wizard within two tiles of its target.":
    "Izzys Heilen wirkt auf jeden Zauberer bis zwei Felder um das Ziel."
  "Every bolt of Danny’s sets its target alight.": "Jeder Blitz von Danny steckt sein Ziel in Brand."
  "Ghost step": "Geisterschritt"
  "Woolly vest": "Wollweste"
  "Keeps out the chill, and some of the claws.": "Hält die Kälte ab, und einen Teil der Klauen."
  "The cellar": "Der Keller"
  "Two rooms and one of each common ghost. A short first fight.":
    "Zwei Räume und von jedem gewöhnlichen Geist einer. Ein kurzer erster Kampf."
  "The mirror": "Der Spiegel"
  "Three wizards against their own reflections, on ground that favours neither.":
    "Drei Zauberer gegen ihre Spiegelbilder, auf Boden, der keinen bevorzugt."
  "Banish every ghost": "Banne alle Geister"
  "Nobody falls": "Niemand fällt"
  "Bring Quill through the maze. The grey ghosts do not bother with the paths.":
    "Bring Quill durch den Irrgarten. Die grauen Geister halten sich nicht mit Wegen auf."
  "The long way round": "Der lange Weg"
  "That one goes through the hedges. It is cheating, and I shall be writing to someone.":
    "Der da geht durch die Hecken. Das ist Betrug, und ich werde jemandem schreiben."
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
  "I have wanted to do that since the boiler room. Love you, Danny.":
    "Das wollte ich schon seit dem Heizkeller. Hab dich lieb, Danny."
  "He didn’t even tell me what step we were on. Creepy.":
    "Er hat mir nicht einmal gesagt, bei welchem Schritt wir sind. Gruselig."
  "Sorry! Sorry. Izzy, I am very sorry.": "Entschuldige! Entschuldige. Izzy, es tut mir sehr leid."
  "Bedtime": "Schlafenszeit"
  "The King is three hundred years past his bedtime. Wear him out.":
    "Der König müsste seit dreihundert Jahren im Bett sein. Mach ihn müde."
  "Wear out the King": "Mach den König müde"
  "You dare? We have had people shushed for less!":
    "Ihr wagt es? Wir haben Leute schon für weniger anzischen lassen!"
  "We are NOT tired! Guards! Bring Us the ceiling!": "Wir sind NICHT müde! Wachen! Bringt Uns die Decke!"
  "Five more minutes! One more chapter! It is not FAIR!": "Noch fünf Minuten! Noch ein Kapitel! Das ist UNGERECHT!"
  "He’s rubbing his eyes. Nearly there, everyone.": "Er reibt sich die Augen. Gleich haben wir es."
  "Three ways lead to the keeper of the bones: the nave, the flooded gallery and the furnace.":
    "Drei Wege führen zum Hüter der Knochen: das Schiff, die geflutete Galerie und der Ofen."
  "The ossuary": "Das Beinhaus"
  "Has counted every bone here, and means to count yours.":
    "Hat hier jeden Knochen gezählt und will auch deine zählen."
  "The Bone Keeper": "Der Knochenhüter"
  # Tags and elements
  "flames": "Flammen"
  "flammable": "brennbar"
  "wizard": "Zauberer"
  "shock": "Stromschlag"
  "midnight_king": "Mitternachtskönig"
