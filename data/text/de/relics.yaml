# German, machine-translated. Corrections are welcome.
# Relics, scars, elite modifiers and tiers, by their English text.
names:
  "Box of matches": "Streichholzschachtel"
  "The first ghost that each wizard wounds with a spell in a fight burns for 1 round.":
    "Der erste Geist, den jeder Zauberer im Kampf mit einem Zauber verwundet, brennt 1 Runde."
  "Warming pan": "Wärmepfanne"
  "A ghost that a wizard kills deals 1 fire damage to the ghosts beside it, and leaves fire for 2 rounds.":
    "Ein Geist, den ein Zauberer erledigt, fügt Geistern daneben 1 Feuerschaden zu und hinterlässt 2 Runden Feuer."
  "Oven gloves": "Ofenhandschuhe"
  "Fire cannot harm wizards. One who starts a turn in fire or embers gains an action.":
    "Feuer kann Zauberern nichts anhaben. Wer den Zug in Feuer oder Glut beginnt, erhält eine Aktion."
  "Bellows": "Blasebalg"
  "When a burning ghost dies, the ghosts within 2 tiles burn for 1 round.":
    "Stirbt ein brennender Geist, brennen die Geister im Umkreis von 2 Feldern 1 Runde."
  "Poker": "Schürhaken"
  "When a wizard pushes or pulls a burning ghost, it and the ghosts beside it then take 2 fire damage.":
    "Stößt oder zieht ein Zauberer einen brennenden Geist, erleiden er und die Geister neben ihm danach 2 Feuerschaden."
  "Toasting fork": "Röstgabel"
  "Once a turn, a wizard who kills a burning ghost gains an action.":
    "Einmal pro Zug erhält ein Zauberer, der einen brennenden Geist erledigt, eine Aktion."
  "Leaky oil can": "Undichte Ölkanne"
  "The first ghost that each wizard pushes or pulls in a fight spills oil on and around the tile where it stops.":
    "Der erste Geist, den jeder Zauberer im Kampf stößt oder zieht, verschüttet Öl auf dem Feld, wo er landet, und ringsum."
  "Peppermint": "Pfefferminzbonbon"
  "At the start of the squad’s turn, every ghost beside a wizard is frozen.":
    "Zu Beginn des Truppzugs gefriert jeder Geist, der neben einem Zauberer steht."
  "Snow globe": "Schneekugel"
  "A ghost that a wizard kills freezes the ghosts within 2 tiles, and ices the floor around it for 2 rounds.":
    "Ein Geist, den ein Zauberer erledigt, lässt Geister im Umkreis von 2 Feldern gefrieren und vereist 2 Runden den Boden um sich."
  "Cold shoulder": "Kalte Schulter"
  "A ghost whose attack hurts a wizard takes 1 frost damage, and is frozen.":
    "Ein Geist, dessen Angriff einen Zauberer verletzt, erleidet 1 Frostschaden und gefriert."
  "Ice pick": "Eispickel"
  "A wizard’s spell that hurts a frozen ghost deals 3 more damage, and thaws it.":
    "Verletzt der Zauber eines Zauberers einen gefrorenen Geist, richtet er 3 Schaden mehr an und taut ihn auf."
  "Toffee hammer": "Karamellhammer"
  "A frozen ghost shatters if a collision leaves it with 4 hit points or fewer.":
    "Ein gefrorener Geist zerspringt, wenn ihm nach einem Aufprall höchstens 4 Lebenspunkte bleiben."
  "Weather glass": "Wetterglas"
  "Twice a fight, a wizard who freezes a ghost goes on overwatch, in every direction.":
    "Zweimal pro Kampf geht ein Zauberer, der einen Geist gefrieren lässt, rundum auf Wacht."
  "Ice skates": "Schlittschuhe"
  "The floor within 2 tiles of each ghost turns to ice as it arrives. Whoever is pushed there slides.":
    "Der Boden im Umkreis von 2 Feldern um jeden Geist vereist, wenn er erscheint. Wer dort gestoßen wird, rutscht."
  "Crash helmet": "Sturzhelm"
  "Collisions do not hurt wizards. A ghost that collides with one takes 2 more damage.":
    "Ein Aufprall verletzt Zauberer nicht. Ein Geist, der mit einem zusammenprallt, erleidet 2 Schaden mehr."
  "Boxing glove": "Boxhandschuh"
  "Once a turn, a wizard who ends a move beside ghosts pushes them 1 tile away.":
    "Einmal pro Zug stößt ein Zauberer, der eine Bewegung neben Geistern beendet, sie 1 Feld weg."
  "Desk toy": "Kugelpendel"
  "Ghosts that collide with each other bounce 2 tiles apart. Each bounces once a turn.":
    "Geister, die zusammenprallen, fliegen je 2 Felder auseinander. Jeder nur einmal pro Zug."
  "Dinner gong": "Essensgong"
  "When a wizard knocks a ghost into something, the other ghosts within 3 tiles of it take 1 damage.":
    "Stößt ein Zauberer einen Geist gegen etwas, erleiden die anderen Geister im Umkreis von 3 Feldern um ihn 1 Schaden."
  "Rolling pin": "Nudelholz"
  "A ghost that a wizard knocks into something is dazed: for 1 round, its attacks deal 3 less.":
    "Ein Geist, den ein Zauberer gegen etwas stößt, ist benommen: 1 Runde richten seine Angriffe 3 weniger an."
  "Skittle": "Kegel"
  "Once a turn, a wizard who kills a ghost by a collision gains an action.":
    "Einmal pro Zug erhält ein Zauberer, der einen Geist durch einen Aufprall erledigt, eine Aktion."
  "Blunderbuss": "Donnerbüchse"
  "A wizard’s first spell at a ghost in each turn deals it 1 more damage, and knocks the wizard back 1 tile.":
    "Der erste Zauber eines Zauberers auf einen Geist in jedem Zug fügt ihm 1 Schaden mehr zu und stößt den Zauberer 1 Feld zurück."
  "Alarm clock": "Wecker"
  "Every wizard starts each fight on overwatch, in every direction.":
    "Jeder Zauberer beginnt jeden Kampf rundum auf Wacht."
  "Mousetrap": "Mausefalle"
  "Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.":
    "Einmal pro Zug schießt ein Zauberer zurück, den der Angriff eines Geistes verletzt. Das zählt als Wachtschuss."
  "Picnic hamper": "Picknickkorb"
  "When a wizard goes on overwatch, the friends beside them are braced against 2 damage.":
    "Geht ein Zauberer auf Wacht, sind die Freunde daneben gegen 2 Schaden gewappnet."
  "Opera glasses": "Opernglas"
  "Overwatch shots, and those that summons take by themselves, mark a ghost for 1 round. The next hit on it deals 2 more.":
    "Wachtschüsse und Schüsse, die Beschworenes von selbst abgibt, markieren einen Geist 1 Runde. Der nächste Treffer richtet 2 mehr an."
  "Cuckoo clock": "Kuckucksuhr"
  "After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.":
    "Nach dem ersten Wachtschuss im Kampf geht jeder Zauberer sofort wieder rundum auf Wacht."
  "Police whistle": "Trillerpfeife"
  "A ghost cannot walk until its turn is over, once it is shot at from overwatch or by a summon that shoots by itself.":
    "Ein Geist kann bis zum Ende seines Zugs nicht gehen, wenn eine Wacht oder etwas Beschworenes von selbst auf ihn schießt."
  "Nightcap": "Schlafmütze"
  "A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.":
    "Ein Zauberer, der auf Wacht nicht zum Schuss kommt, erhält im nächsten Zug eine Aktion."
  "Jam jar": "Marmeladenglas"
  "The squad starts each fight with a tame wisp, which has 3 hit points and stings for 1.":
    "Der Trupp beginnt jeden Kampf mit einem zahmen Irrlicht, das 3 Lebenspunkte hat und für 1 sticht."
  "Butterfly net": "Schmetterlingsnetz"
  "The first ghost that each wizard kills in a fight returns as a tame wisp, unless the squad has two.":
    "Der erste Geist, den jeder Zauberer im Kampf erledigt, kehrt als zahmes Irrlicht zurück, sofern der Trupp nicht schon zwei hat."
  "Party cracker": "Knallbonbon"
  "A summon that is destroyed deals 3 fire damage to the ghosts beside it.":
    "Wird etwas Beschworenes zerstört, fügt es den Geistern daneben 3 Feuerschaden zu."
  "Jack-in-the-box": "Springteufel"
  "As a summon arrives, it pushes the ghosts beside it 2 tiles away.":
    "Erscheint etwas Beschworenes, stößt es die Geister daneben 2 Felder weg."
  "Rubber bone": "Gummiknochen"
  "When a wizard goes on overwatch, so do the summons within 4 tiles, in every direction.":
    "Geht ein Zauberer auf Wacht, tut es alles Beschworene im Umkreis von 4 Feldern auch, und zwar rundum."
  "Teddy bear": "Teddybär"
  "A wizard who ends the turn beside a summon is braced against 2 damage.":
    "Ein Zauberer, der den Zug neben etwas Beschworenem beendet, ist gegen 2 Schaden gewappnet."
  "Top hat": "Zylinder"
  "Once a turn, a wizard who brings in a summon gains an action. That summon arrives with 2 damage.":
    "Einmal pro Zug erhält ein Zauberer, der etwas beschwört, eine Aktion. Das Beschworene erscheint mit 2 Schaden."
  "Wellingtons": "Gummistiefel"
  "Wizards wade through slime, and each starts beside a pool. Ending a turn in slime braces against 2 damage.":
    "Zauberer waten durch Schleim, und jeder beginnt neben einer Pfütze. Wer den Zug im Schleim beendet, ist gegen 2 Schaden gewappnet."
  "Jelly mould": "Puddingform"
  "A ghost that a wizard kills leaves slime. Twice a turn, slime that a wizard clears deals 3 damage to the ghosts on and beside it.":
    "Ein Geist, den ein Zauberer erledigt, hinterlässt Schleim. Zweimal pro Zug fügt Schleim, den ein Zauberer beseitigt, Geistern darauf und daneben 3 Schaden zu."
  "Garden snail": "Gartenschnecke"
  "Wizards wade through slime. The first ghost that each knocks into something in a fight splashes slime all around.":
    "Zauberer waten durch Schleim. Der erste Geist, den jeder im Kampf gegen etwas stößt, verspritzt ringsum Schleim."
  "Salt cellar": "Salzstreuer"
  "A ghost that starts its turn in slime takes 4 damage, before its attack lands.":
    "Ein Geist, der seinen Zug im Schleim beginnt, erleidet 4 Schaden, bevor sein Angriff trifft."
  "Tin of treacle": "Sirupdose"
  "A ghost that starts its turn in slime loses the attack that it announced, unless it is a boss.":
    "Ein Geist, der seinen Zug im Schleim beginnt, verliert seinen angekündigten Angriff, sofern er kein Boss ist."
  "Plum pudding": "Plumpudding"
  "A ghost that a wizard kills with fire leaves slime. Slime cleared with fire sets the ghosts on and beside it burning.":
    "Ein Geist, den ein Zauberer mit Feuer erledigt, hinterlässt Schleim. Mit Feuer beseitigter Schleim setzt Geister darauf und daneben in Brand."
  "Marsh lantern": "Moorlaterne"
  "Once a turn, slime that a wizard clears releases a tame wisp, unless the squad has two.":
    "Einmal pro Zug gibt Schleim, den ein Zauberer beseitigt, ein zahmes Irrlicht frei, sofern der Trupp nicht schon zwei hat."
  "Piggy bank": "Sparschwein"
  "Pays 12 coins after each fight.": "Zahlt nach jedem Kampf 12 Münzen."
  "Teapot": "Teekanne"
  "After each fight, the weakest wizard heals 2 hit points.":
    "Nach jedem Kampf heilt der schwächste Zauberer 2 Lebenspunkte."
  "Monkey’s paw": "Affenpfote"
  "Improves a random spell of every wizard at once, and gives one of them a scar.":
    "Verbessert sofort einen zufälligen Zauber jedes Zauberers und fügt einem von ihnen eine Narbe zu."
  "Pocket watch": "Taschenuhr"
  "Each wizard has 1 action more in the first round of a fight, and 1 fewer in the third.":
    "Jeder Zauberer hat in der ersten Runde eines Kampfes 1 Aktion mehr und in der dritten 1 weniger."
  "Smelling salts": "Riechsalz"
  "Once a fight, each wizard survives a deadly blow with 1 hit point.":
    "Einmal pro Kampf überlebt jeder Zauberer einen tödlichen Treffer mit 1 Lebenspunkt."
  "Poison pen": "Giftfeder"
  "A ghost that is hurt by another ghost’s attack takes 3 more damage.":
    "Ein Geist, den der Angriff eines anderen Geistes verletzt, erleidet 3 Schaden mehr."
  "Bad knee": "Schlimmes Knie"
  "Moves 1 tile less, but cannot be pushed or pulled.":
    "Geht 1 Feld weniger weit, lässt sich aber weder stoßen noch ziehen."
  "Cracked spectacles": "Gesprungene Brille"
  "Spells reach 2 tiles less.": "Zauber reichen 2 Felder weniger weit."
  "Slow starter": "Morgenmuffel"
  "Has 1 action fewer in the first round of a fight, but is braced against 2 damage in it.":
    "Hat in der ersten Runde eines Kampfes 1 Aktion weniger, ist darin aber gegen 2 Schaden gewappnet."
  "Jumpy": "Schreckhaft"
  "Leaps 1 tile away from a ghost whose attack hurts, whatever is in the way.":
    "Springt 1 Feld von einem Geist weg, dessen Angriff verletzt, egal was im Weg ist."
  "Glass jaw": "Glaskinn"
  "After being hurt by a ghost’s attack, has 1 action fewer in the next turn.":
    "Hat im nächsten Zug 1 Aktion weniger, wenn der Angriff eines Geistes verletzt hat."
  "Guilty conscience": "Schlechtes Gewissen"
  "The first ghost that this wizard kills in a fight returns as an angry wisp.":
    "Der erste Geist, den dieser Zauberer im Kampf erledigt, kehrt als wütendes Irrlicht zurück."
  "Fear of the dark": "Angst im Dunkeln"
  "Takes 2 more damage from attacks after ending a turn with no friend within 2 tiles.":
    "Erleidet 2 Schaden mehr durch Angriffe, wenn am Zugende kein Freund im Umkreis von 2 Feldern steht."
  "Hay fever": "Heuschnupfen"
  "Sneezes at the end of each turn, which pushes friends beside this wizard 2 tiles away.":
    "Niest am Ende jedes Zugs und stößt damit Freunde daneben 2 Felder weg."
  "Armoured": "Gepanzert"
  "Takes 1 less from every spell. Collisions and burns get through.":
    "Erleidet von jedem Zauber 1 weniger. Aufprall und Brand wirken voll."
  "Leaden": "Bleiern"
  "Cannot be pushed or pulled, but moves 1 tile less.":
    "Lässt sich weder stoßen noch ziehen, geht aber 1 Feld weniger weit."
  "Shielded": "Abgeschirmt"
  "Its shield of 4 is renewed in each of the first five rounds. Hit it all at once.":
    "Sein Schild von 4 erneuert sich in jeder der ersten fünf Runden. Triff ihn mit allem auf einmal."
  "Furious": "Jähzornig"
  "If the squad hurts it, its next attack deals 3 more, to wizards and ghosts alike.":
    "Verletzt ihn der Trupp, richtet sein nächster Angriff 3 mehr an, bei Zauberern wie bei Geistern."
  "Commanding": "Gebieterisch"
  "The attacks of other ghosts within 3 tiles deal 2 more.":
    "Die Angriffe anderer Geister im Umkreis von 3 Feldern richten 2 mehr an."
  "Teeming": "Wimmelnd"
  "Bursts into two wisps when it dies.": "Zerplatzt bei seinem Ende in zwei Irrlichter."
  "Dreadful": "Grauenvoll"
  "Enemies within 2 tiles of it move 2 tiles less.": "Gegner im Umkreis von 2 Feldern gehen 2 Felder weniger weit."
  "Hungry": "Hungrig"
  "Heals by the damage that its attacks deal, to wizards and ghosts alike.":
    "Heilt sich um den Schaden, den seine Angriffe anrichten, bei Zauberern wie bei Geistern."
  "Ectoplasm": "Ektoplasma"
  "Every ghost leaves slime where it dies.": "Jeder Geist hinterlässt Schleim, wo er vergeht."
  "Old money": "Alter Adel"
  "Bosses gain a shield of 4 in rounds 1, 3 and 5.": "Bosse erhalten in den Runden 1, 3 und 5 einen Schild von 4."
  "Clammy hands": "Klamme Hände"
  "Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.":
    "Wen der Angriff eines Geistes verletzt, der geht im nächsten Zug 1 Feld weniger weit."
  "Mourning": "Trauer"
  "When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.":
    "Vergeht ein Geist, sind die Geister im Umkreis von 2 Feldern gegen 2 Schaden gewappnet."
  "Cornered": "In die Enge getrieben"
  "Once a ghost is down to half its hit points, its attacks deal 1 more.":
    "Hat ein Geist nur noch die Hälfte seiner Lebenspunkte, richten seine Angriffe 1 mehr an."
  "Witching hour": "Geisterstunde"
  "From round 3 of a fight, the ghosts’ attacks deal 2 more.":
    "Ab Runde 3 eines Kampfes richten die Angriffe der Geister 2 mehr an."
  "Night rates": "Nachttarif"
  "Shops charge a fifth more.": "Läden verlangen ein Fünftel mehr."
  "Lumpy beds": "Klumpige Betten"
  "Rests, shops and the pause between acts heal a fifth less.":
    "Rasten, Läden und die Pause zwischen den Akten heilen ein Fünftel weniger."
  "Old wound": "Alte Wunde"
  "One wizard starts the run with a scar.": "Ein Zauberer beginnt mit einer Narbe."
  "Honours list": "Ordensregen"
  "Elites have one more modifier.": "Elitegeister haben eine Eigenschaft mehr."
  "Dazed": "Benommen"
  "In focus": "Im Visier"
  "Halted": "Angehalten"
  "Reeling": "Angeschlagen"
  "All alone": "Ganz allein"
  "Seething": "Kochend vor Wut"
  "Egged on": "Angestachelt"
  "Weak at the knees": "Weiche Knie"
  "Shivering": "Fröstelnd"
  "Desperate": "Verzweifelt"
  "Bewitched": "Behext"
  "Tame wisp": "Zahmes Irrlicht"
  "Fights for the squad, in a small way. Ghosts may waste an attack on it.":
    "Kämpft für den Trupp, im Kleinen. Geister verschwenden gern einen Angriff daran."
  "Tickle": "Kitzeln"
  "A very small sting, which never misses.": "Ein ganz kleiner Stich, der nie verfehlt."
