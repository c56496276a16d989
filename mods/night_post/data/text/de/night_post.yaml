# German, machine-translated.
names:
  "Night post": "Nachtpost"
  "A short campaign that branches, with a squad to choose, patrols, and a generated drain.":
    "Eine kurze Kampagne mit Verzweigungen, Truppauswahl, Streifen und einem erzeugten Kanal."
  "Stamps": "Briefmarken"
  "Stamp": "Briefmarke"
  "End a move here to take it. It lasts until it is spent.":
    "Beende hier eine Bewegung, um sie zu nehmen. Sie bleibt dir, bis du sie ausgibst."
  "Postmaster’s hat": "Hut des Postmeisters"
  "Whoever ends a move here wears it from then on.": "Wer hier eine Bewegung beendet, trägt ihn fortan."
  "The rabbit in it softens a blow. Ghosts who want their post go for its wearer.":
    "Das Kaninchen darin dämpft jeden Schlag. Geister, die ihre Post wollen, gehen auf den Träger los."

  "The dead letter office": "Das Amt für tote Briefe"
  "Two clerks walk their rounds. The stamps are in the far corners.":
    "Zwei Beamte drehen ihre Runden. Die Briefmarken liegen in den hinteren Ecken."
  "Get a wizard to the stairs": "Bring einen Zauberer zur Treppe"
  "Take both stamps": "Nimm beide Briefmarken"
  "This parcel must be at the palace by dawn. The postage is three stamps, and I have one.":
    "Dieses Paket muss bei Tagesanbruch im Palast sein. Das Porto beträgt drei Marken, und ich habe eine."
  "There are two more in the dead letter office. So are the dead.":
    "Im Amt für tote Briefe sind noch zwei. Die Toten allerdings auch."
  "Three stamps! I have only licked two of them.": "Drei Marken! Ich habe erst zwei davon abgeleckt."
  "Stamps in hand: {vars.stamps}. Let’s hope that the King can’t count.":
    "Marken im Vorrat: {vars.stamps}. Hoffen wir, dass der König nicht zählen kann."
  "You lot look as if you need something carried. Or thrown. I come for one stamp.":
    "Ihr seht aus, als müsste etwas getragen werden. Oder geworfen. Für eine Marke komme ich mit."
  "Hire Greta, for a stamp.": "Greta für eine Marke anheuern."
  "Keep the stamp, and sit down for a bit.": "Die Marke behalten und sich kurz hinsetzen."

  "The toll gate": "Das Zolltor"
  "The guards keep to their posts, until one of them falls.":
    "Die Wachen bleiben auf ihren Posten, bis eine von ihnen fällt."
  "Halt. The toll is one stamp. Otherwise I have to fetch the Marksman, and he’s on his break.":
    "Halt. Der Zoll beträgt eine Marke. Sonst muss ich den Scharfschützen holen, und der hat gerade Pause."
  "Pay a stamp, so that one guard stays away.": "Eine Marke zahlen, damit eine Wache wegbleibt."
  "Refuse, politely.": "Höflich ablehnen."
  "Never mind the gate. After them!": "Vergesst das Tor. Hinterher!"
  "The toll box held two stamps. I have left a receipt.":
    "In der Zollkasse lagen zwei Marken. Ich habe eine Quittung dagelassen."

  "The drains": "Die Kanäle"
  "Find the way up. It is different every time.": "Finde den Weg nach oben. Er ist jedes Mal anders."
  "Take the stamp": "Nimm die Briefmarke"
  "There is room for two in the drains. They are never the same twice. The drains, I mean.":
    "In die Kanäle passen zwei. Sie sind danach nie mehr dieselben. Die Kanäle, meine ich."
  "Stand downwind, and take these smelling salts.": "Stellt euch vom Wind weg und nehmt dieses Riechsalz."

  "The doorstep": "Die Türschwelle"
  "The palace staff would like to sign for it themselves.": "Das Palastpersonal möchte lieber selbst unterschreiben."
  "Minds the door, and will not be lured away": "Hütet die Tür und lässt sich nicht weglocken"
  "The parcel is ticking. I mention it only for completeness.":
    "Das Paket tickt. Ich erwähne es nur der Vollständigkeit halber."
  "Open it. Whatever it is, Andy can wear it.": "Aufmachen. Was es auch ist, Andy kann es tragen."
  "Leave it sealed. It is not our post.": "Zu lassen. Es ist nicht unsere Post."
  "Tampering with the royal mail!": "Verletzung des königlichen Postgeheimnisses!"

  "Signed for": "Empfang bestätigt"
  "Sealed, stamped and on time.": "Versiegelt, frankiert und pünktlich."
  "Our watch, back from the mender’s! It says that it is three hundred years past Our bedtime.":
    "Unsere Uhr, zurück vom Uhrmacher! Sie sagt, Unsere Schlafenszeit sei seit dreihundert Jahren vorbei."
  "The parcel arrived whole, with the right postage. Nobody in the history of the post had done both.":
    "Das Paket kam heil und richtig frankiert an. Beides zugleich war in der Geschichte der Post noch niemandem gelungen."
  "Return to sender": "Zurück an Absender"
  "Something is not in order.": "Etwas ist nicht in Ordnung."
  "This box is empty, and that wizard is ticking.": "Diese Schachtel ist leer, und jener Zauberer tickt."
  "Postage due? We do not carry change. We do not have pockets.":
    "Nachporto? Wir führen kein Kleingeld mit. Wir haben keine Taschen."
  "So we get to do the walk again!": "Dann dürfen wir den Weg noch mal gehen!"
  "The parcel went back. With three stamps and its seal unbroken, it might have stayed.":
    "Das Paket ging zurück. Mit drei Marken und heilem Siegel wäre es vielleicht geblieben."
