# German. Model-written: corrections from native speakers are welcome.

language = Deutsch
direction = ltr
title = Schimmel
former-player = gelöschte Person
nameless = Person { $number }
number = { $number }

## Pieces

card-horse = Schimmel
card-inn = Wirtshaus
card-hammer = Hammer
card-bell = Glocke
card-hammer_and_bell = Glocke und Hammer
about-horse = Wer ihn hat, würfelt zuerst und kassiert bei leeren Würfen, bis das Wirtshaus öffnet.
about-inn = Wer es hat, kassiert, wenn ein Wurf die Kasse übersteigt. Meist die beste Karte.
about-hammer = Fällt ein Hammer, gewinnt oder zahlt, wer diese Karte hat, statt wer würfelt.
about-bell = Fällt eine Glocke, gewinnt oder zahlt, wer diese Karte hat, statt wer würfelt.
about-hammer_and_bell = Fallen beide, gewinnt oder zahlt, wer diese Karte hat, statt wer würfelt.
symbol-hammer = Hammer
symbol-bell = Glocke
symbol-hammer_and_bell = Glocke und Hammer
holder = { $name } ({ $card })

## A table's terms

terms-stake = Einsatz { $stake }
terms-ante = Einlage { $ante }
terms-classic = klassische Regeln
terms-victorian = viktorianische Regeln
terms-blind = Karten verdeckt
terms-open = Karten offen
terms-quick = schnelles Tempo
terms-normal = normales Tempo
terms-relaxed = gemütliches Tempo
house-chips = Ein Freundschaftsspiel mit Spielmarken: Kein Konto ändert sich.
festive-banner = { $holiday }, { $night }. Abend
holiday-hanukkah = Chanukka
holiday-christmas = Weihnachten
holiday-new_year = Neujahr
seal = Siegel der Würfel: { $seal }

## Buttons

button-join = Mitspielen
button-join-staked = Mitspielen um { $stake }
button-start = Starten
button-computer = Computer dazu
button-no-computer = Computer entfernen
button-leave = Verlassen
button-more = Mehr
button-for-chips = Nur um Spielmarken
button-pace-quick = Schnelles Tempo
button-pace-normal = Normales Tempo
button-pace-relaxed = Gemütliches Tempo
button-ask-friendly = Um Spielmarken bitten
button-make-friendly = Mit Spielmarken spielen
button-stake = Um { $stake } Münzen
button-auction-blind = Karten verdeckt
button-auction-open = Karten offen
button-deal-in = Nächste Partie mit mir
button-decline = Diesmal nicht
button-odds = Chancen
button-rules = Regeln
button-call-me = Ruf mich
button-stop-calls = Nicht mehr rufen
button-bid = { $amount } bieten
button-bid-on = { $amount } auf Los { $lot } bieten
button-pass = Passen
button-roll = Wurf
button-here = Ich bin da
button-auto-roll = Auto
button-again = Noch einmal
button-again-staked = Noch einmal um { $stake }
button-details = Details
button-see-replay = Verlauf
button-verify = Würfel prüfen
button-friendly = Freundschaftsspiel eröffnen
button-check-in = Einchecken
button-not-tonight = Heute nicht
button-schedule = Termine
button-computers = Gegen Computer spielen
button-withdraw = Abmelden
button-cancel = Absagen
button-undo = Rückgängig
button-same-hour = Alle Abende um diese Zeit
button-shift-all = Alle Abende mitverlegen
button-every-week = Jede Woche an diesem Tag
button-this-week = Nur diese Woche auslassen
button-yes-start = Ja, jetzt beginnen
button-yes-finish = Ja, jetzt beenden
button-yes-shift = Ja, alle verlegen
button-only-night = Nur Abend { $night } verlegen
button-bring-back = Wieder ansetzen
button-i-meant = Gemeint war { $when }
button-readmit = Wieder zulassen
button-rezone = Uhrzeiten beibehalten
button-standings = Tabelle
button-file = Ergebnisse als CSV
button-replay = Partie { $number }
button-back = Zurück
button-next = Weiter
button-by-coins = Münzen
button-by-wins = Siege
button-by-season = Saison
button-page = { $page } von { $pages }
button-send-data = Meine Daten senden
button-delete-data = Meine Daten löschen
button-delete-confirm = Ja, alles löschen

## The lobby

lobby-pitch = Ersteigert fünf Karten, dann würfelt um die Kasse. Die meisten Münzen gewinnen.
lobby-next-game = Partie { $number } des Abends
lobby-alone = Allein? Hol einen Computer dazu.
lobby-staked = Ein Platz kostet **{ $stake }** Münzen. Was du am Ende hast, behältst du.
lobby-friendly = Ein Freundschaftsspiel mit Spielmarken.
lobby-waiting = Kommt niemand, schließt der Tisch { $clock }.
lobby-ready = Es geht { $clock } los, oder sobald 👑 startet.
lobby-ready-again = Es geht { $clock } los, oder sobald jemand von euch { button-start } drückt.
lobby-missing = Wir warten auf { $names }.
lobby-unconfirmed = ⏳ Der Einsatz ist gestiegen. Drück { button-join }, um zuzustimmen.
more-terms = Dieser Tisch: { $terms }
more-host = Du trägst die Krone, also wählst du, wie dieser Tisch spielt.
more-other-terms = Andere Einsätze, eine Einlage und die viktorianischen Regeln sind Optionen von /schimmel.
more-call-me = „{ button-call-me }“ erwähnt dich, wenn in diesem Kanal ein Tisch eröffnet wird.

## The auction

lot-title = Los { $lot } von { $lots }
lot-face-down = verdeckt
lot-first = Karten bringen beim Würfeln Münzen, und eine der fünf ist das Wirtshaus, die bei Weitem beste. Diese bringt im Schnitt etwa **{ $worth }**.
lot-worth = Etwa **{ $worth }** wert.
lot-no-bid = Wer bietet zuerst?
lot-leader = { $name } bietet { $amount }
lot-sold = Für { $price } an { $name }!
lot-free = Kein Gebot: gratis an { $name }
lot-next = Gleich kommt das nächste Los …
lot-last = Das war das letzte Los. Sehen wir uns die Karten an …
call-open = Der Zuschlag erfolgt { $clock }.
call-once = Zum Ersten … { $clock }
call-twice = Zum Zweiten … { $clock }
call-gathering = Wir warten auf { $names } · { $clock }
bid-again = Ich war kurz weg. Falls dein Gebot fehlt, biete bitte noch einmal.
bid-how = Oder schreib eine Zahl, oder „passe“.
bid-how-no-chat = Oder biete mit /bid, oder erwähne mich mit einer Zahl.
seat-passed = passt
seat-left = gegangen
seat-auto-roll = ⏩ auto
card-bought = { $card }: { $name }, für { $price }

## Computer players

character-banker = Bankier
character-hussar = Husar
character-widow = Witwe
character-pedlar = Hausierer
talk-banker-1 = „Ich habe nachgerechnet.“
talk-banker-2 = „Eine solide Anlage.“
talk-banker-3 = „Reine Arithmetik, meine Herrschaften.“
talk-hussar-1 = „Attacke!“
talk-hussar-2 = „Ich wittere ein Pferd.“
talk-hussar-3 = „Vorsicht ist etwas fürs Fußvolk.“
talk-widow-1 = „Und kaum einen Heller mehr.“
talk-widow-2 = „Zu meiner Zeit kostete das die Hälfte.“
talk-widow-3 = „Nun ja, es ist Feiertag.“
talk-pedlar-1 = „Mein linkes Ohr juckt. Das bringt Glück.“
talk-pedlar-2 = „Das werde ich schon wieder los.“
talk-pedlar-3 = „Die Rückseite gefällt mir.“

## The throws

pot-title = { $pot } in der Kasse
turn = { $name } ist dran
turn-by-hand = { $name } ist dran · Ende { $clock }
throws-begin = Was ihr für die Karten bezahlt habt, ist jetzt die Kasse. Wer den Schimmel hat, würfelt zuerst.
hint-large-pot = Du nimmst, was du würfelst. Bei Hammer oder Glocke nimmt, wer die Karte hat.
hint-small-pot = Genau { $pot } beendet die Partie. Was darüber liegt, zahlst du dem Wirtshaus.
shown-blank = nur leere Seiten
shown-symbols = { $symbols } ohne Zahl
shown-both = **{ $sum }** mit { $symbols }
throw-plain = { $name } würfelt { $shown }.
throw-takes = { $name } würfelt **{ $sum }** und nimmt so viel aus der Kasse.
throw-over = { $name } würfelt { $shown }, mehr als die { $pot } in der Kasse.
throw-exact = { $name } würfelt { $shown }: genau die Kasse!
throw-opens-inn = Das Wirtshaus öffnet!
pay-takes = { $name } nimmt { $amount } aus der Kasse.
pay-pays = { $payer } zahlt { $amount } an { $payee }.
pay-self = { $name } hat auch die kassierende Karte ({ $card }), also wird nichts gezahlt.
pay-short = { $payer } müsste { $due } an { $payee } zahlen, hat aber { $amount ->
        [0] nichts mehr.
       *[other] nur { $amount }.
    }
pay-everyone = Alle anderen zahlen 1 an { $payee }: zusammen { $amount }.
cancel-votes = { $count } von { $needed } wollen abbrechen. Wer zustimmt, schreibt binnen einer Minute /cancel.

## The end

winners = { $count ->
        [one] { $names } gewinnt mit { $purse }
       *[other] { $names } teilen sich den Sieg mit { $purse }
    }
purse-coins = { $amount } Münzen
purse-chips = { $amount } Marken
won-by-card = Gewonnen mit der Karte { $card }: Sie kostete { $price } und brachte { $takings }.
won-rest = Sonstiges: { $rest }.
won-by-throws = Für den Sieg: { $paid } in die Kasse gezahlt, { $takings } erwürfelt.
won-by-thrift = Gewonnen, ohne etwas auszugeben: Die Würfe brachten { $takings }.
ending-out_of_time = Die Zeit war um, also habe ich zu Ende gewürfelt.
ending-deserted = Alle waren gegangen, also habe ich zu Ende gewürfelt.
ending-channel_lost = Ich konnte hier nicht mehr schreiben, also habe ich zu Ende gewürfelt.
ending-erasure = Jemand am Tisch hat die eigenen Daten gelöscht, also habe ich zu Ende gewürfelt.
cancelled-title = Diesmal keine Partie
cancelled-lapsed = Es kam niemand rechtzeitig dazu.
cancelled-called_off = Die Partie wurde abgebrochen.
cancelled-empty_pot = Niemand hat geboten, also gab es keine Kasse.
cancelled-channel_lost = Ich konnte hier nicht mehr schreiben.
cancelled-erasure = Jemand am Tisch hat die eigenen Daten gelöscht.
cancelled-refund = Alle Einsätze sind zurück auf den Konten.
evening-leads = Heute Abend: { $name } führt, { $wins }.
evening-shared = Heute Abend: { $names } führen, je { $wins }.
evening-on-coins = Heute Abend: { $names } je { $wins }, { $name } führt nach Münzen.
evening-on-chips = Heute Abend: { $names } je { $wins }, { $name } führt nach Marken.
evening-won = { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
evening-coins = Münzen { $coins }
evening-chips = Marken { $chips }
details-evening = Heute bisher

## Calls, and answers to commands

call-auction = { $players } Die Versteigerung beginnt!
call-again = { $players } Noch eine Partie?
call-friendly = { $host } { $name } möchte mitspielen, hat aber zu wenige Münzen. Mit Spielmarken spielen?
call-turn = { $player } Du bist mit Würfeln dran.
call-table = { $host } hat einen Schimmel-Tisch eröffnet. { $players }
call-party = Eine Party beginnt. { $players }
call-bid = { $players } Die Versteigerung läuft. Biete oder passe.
call-back = { $players } Ich war weg und bin zurück. Eure Partie geht weiter, sobald alle da sind.
call-cards = Die Karten sind aufgedeckt!
board-moved = Hier läuft schon eine Partie. Ich habe sie ans Ende des Chats geholt.
left-lobby = Du hast den Tisch verlassen. Ein Einsatz ist zurück auf deinem Konto.
hint-again = Drück den Knopf für eine weitere Partie.
hint-join = Drück den Knopf, um Platz zu nehmen.
asked-for-friendly = Sobald 👑 auf Spielmarken umstellt, hast du einen Platz.
hint-deal-in = Gerade läuft eine Partie. Drück den Knopf, dann rufe ich dich zur nächsten.
left-declined = Niemand wartet auf dich.
dealt-in = Ich rufe dich, wenn dieser Tisch wieder spielt. Dein Einsatz zählt erst, wenn du { button-join } drückst.
calls-on = Ich erwähne dich, wenn in diesem Kanal ein Tisch oder eine Party auf Leute wartet, höchstens einmal in drei Stunden. Nach fünf Rufen ohne Antwort höre ich auf.
calls-off = Ich rufe dich nicht mehr an die Tische dieses Kanals.
left-game = Du bist raus. Ich passe und würfle für dich, und deine Münzen zählen weiter.

## Pictures

picture-cards = Die Karten sind aufgedeckt
picture-price = zahlte { $price }
picture-mark = Nr. { $number }
picture-inn = Das Wirtshaus öffnet
picture-inn-sum = { $sum } ist mehr als die { $pot } in der Kasse
picture-innkeeper = Die Differenz kassiert von nun an
picture-inn-alt = Das Wirtshaus mit offener Tür und hellen Fenstern. Es gehört { $name }.
picture-end = Der Verlauf der Partie
picture-cards-mark = aufgedeckt
picture-inn-mark = Wirtshaus öffnet
picture-end-alt = Ein Liniendiagramm aller Münzstände im Lauf der Partie. Am Ende: { $purses }.
picture-podium-alt = Das Siegerpodest: { $places }.

## Refusals

refusal-no_table = Hier läuft keine Partie. Eröffne eine mit /schimmel.
refusal-table_taken = Hier ist schon ein Tisch offen. Mit /schimmel holst du ihn ins Bild.
refusal-storage = Ich kann gerade nichts speichern, daher zählt das nicht. Nichts ist verloren: Versuch es gleich noch einmal.
refusal-short = Ein Platz kostet { $stake } Münzen, und du hast { $balance }.
refusal-bad_stake = Wähle einen Einsatz von { $least } bis { $most }.
refusal-bad_ante = Wähle eine Einlage von 0 bis { $most }, also höchstens den halben Einsatz.
refusal-over = Diese Partie ist vorbei. Eröffne eine neue mit /schimmel.
refusal-stale = Dieser Knopf ist veraltet, es hat sich nichts geändert. Nimm die neueste Nachricht.
refusal-started = Diese Partie läuft schon. Bei der nächsten kannst du mitspielen.
refusal-not_seated = Du hast keinen Platz an diesem Tisch.
refusal-seated = Du hast schon einen Platz.
refusal-full = Alle { $most } Plätze sind besetzt.
refusal-not_host = Das kann nur, wer die Krone trägt.
refusal-too_few = Zum Spielen gehören zwei. Warte auf jemanden, oder hol einen Computer dazu.
refusal-stake_raised = Ein Platz kostet hier jetzt **{ $stake }** Münzen. Ich habe sie nicht abgebucht.
refusal-unconfirmed = { $name } hat dem höheren Einsatz noch nicht zugestimmt. Warte, oder senk ihn wieder.
refusal-computers_seated = Mit Computern wird immer ohne Einsatz gespielt. Nimm sie zuerst vom Tisch.
refusal-no_auction = Gerade wird nichts versteigert.
refusal-late = Zu spät: Das Los ist verkauft.
refusal-jumped = Das Gebot steht schon bei { $price }. Möchtest du { $amount } bieten?
refusal-unsure = Eine Frage ist kein Gebot. Schreib nur { $amount }, oder drück den Knopf.
refusal-raise_unclear = Ist das { $amount } insgesamt oder { $amount } mehr? Drück dein Gebot, oder schreib es als Zahl.
refusal-leading = Du führst schon mit { $amount }.
refusal-passed = Du hast schon gepasst. Mit einem Gebot bist du wieder dabei.
refusal-too_low = Das kleinste gültige Gebot ist jetzt { $least }.
refusal-too_high = Du kannst höchstens { $most } ausgeben.
refusal-not_whole = Biete ganze Münzen, nur als Zahl, etwa 12.
refusal-no_throws = Gewürfelt wird nach der Versteigerung.
refusal-not_your_turn = Du bist nicht dran: Jetzt würfelt { $name }.
refusal-left = Du hast die Partie verlassen. Ein Gebot oder ein Wurf bringt dich zurück.
refusal-barred = Die Turnierleitung hat dich aus dem Turnier genommen.
refusal-being_erased = Deine Daten werden gerade gelöscht. Versuch es gleich noch einmal.
refusal-someone_left = { $name } ist gegangen, und ohne Zustimmung geht kein Einsatz zurück. Die Partie läuft weiter.
refusal-asked = Du hast schon darum gebeten. Auch die anderen müssen /cancel schreiben.
refusal-refereed = Eine Turnierpartie lässt sich nicht abbrechen. Mit /leave spiele ich sie für dich zu Ende.
refusal-event_over = Dieses Turnier ist vorbei.
refusal-event_full = Dieses Turnier ist mit { $most } Anmeldungen voll.
refusal-event_entered = Du bist schon angemeldet. Ich erwähne dich, wenn das Einchecken beginnt.
refusal-event_present = Du bist schon eingecheckt.
refusal-event_not_entered = Du bist für dieses Turnier nicht angemeldet.
refusal-event_removed = Die Turnierleitung hat dich aus diesem Turnier genommen.
refusal-event_last_game = Es kommt keine Runde mehr, in die du einsteigen könntest. Schau gern an den Tischen zu.
refusal-event_under_way = Gerade laufen Partien. Versuch es danach noch einmal, oder nutze /event pause oder /event cancel.
refusal-event_not_started = Das Turnier hat noch nicht begonnen. Verschieben kannst du es mit /event move.
refusal-event_too_few = Es sind noch keine zwei dabei. Warte noch, oder nimm /event move.
refusal-event_until_too_early = Dieses Datum liegt vor dem nächsten Abend. Wähl ein späteres, oder beende es mit /event finish.
refusal-event_not_weekly = Nur ein wöchentliches Turnier hat ein letztes Datum. Lass `until` weg, oder plane es mit `repeat`.
refusal-event_last_night = Das ist der einzige verbleibende Abend. Verleg ihn mit /event move, oder beende das Turnier mit /event finish.
refusal-event_no_such_night = Dieser Abend steht nicht mehr an. Wähl einen aus der Liste bei `night`.
refusal-event_needs_a_yes = Dazu muss ich erst nachfragen. Nutze /event start.
refusal-event_out_of_date = Dieser Knopf ist veraltet: Das Turnier hat sich seither geändert, also habe ich nichts getan. Sieh dir die { button-schedule } an, und versuch es noch einmal.
refusal-event_overlap = Die beiden Durchgänge könnten sich überschneiden. Lass mindestens { $minutes } Minuten zwischen ihren Anfängen, oder wähl weniger `rounds` oder `minutes`.
refusal-event_out_of_order = Abend { $first } könnte sich mit Abend { $second } überschneiden: Er muss mindestens { $minutes } Minuten vorher beginnen. Wähl eine andere Zeit, oder verleg oder streich erst den anderen Abend.
refusal-event_sitting_past = Damit läge ein Durchgang in der Vergangenheit. Wähl eine spätere Zeit.
refusal-event_played_tonight = Du hast heute schon im anderen Durchgang gespielt, und alle spielen nur in einem. Zuschauen kannst du gern.
refusal-event_left_out = Dieser Abend entfällt schon.
refusal-event_elsewhere = Du bist gerade in einem anderen Turnier. Drück dort { button-withdraw } und spiel deine Partie zu Ende.
refusal-event_no_undo = Das ist schon rückgängig gemacht, oder es geht nicht mehr.
refusal-event_rounds_played = Es sind schon mehr Runden gespielt, oder ein ganzer Abend. Lass die Rundenzahl, wie sie ist.
refusal-time_unreadable = Diese Zeit verstehe ich nicht. Versuch `20:00`, `morgen 19:30`, `in 2 Stunden` oder `24.12. 20 Uhr`.
time-examples = heute 20 Uhr, morgen 19:30, Freitag um 8, in 2 Stunden
time-weekly = Jeden { $first }
refusal-date_unreadable = Dieses Datum kann ich nicht lesen. Versuch `24. Dezember` oder `24.12.2027`.
refusal-hour_unreadable = Diese Uhrzeit oder ihre Zeitzone konnte ich nicht lesen. Versuch `22:00` oder `20:00 New York`.
refusal-time_only_weekly = Ein Turnier kann sich nur wöchentlich wiederholen, etwa `jeden Freitag 20 Uhr`. Für mehrere Tage nacheinander gibt es `nights`.
refusal-time_ambiguous = Dieses Datum ist mehrdeutig: Es kann zwei Tage meinen. Nenn den Monat, etwa `4. März 20:00`.
refusal-time_no_hour = Gib eine Uhrzeit dazu an, etwa `20:00`.
refusal-time_past = Diese Zeit ist schon vorbei. Wähle eine spätere, oder prüf die Zeitzone in /settings.
refusal-time_skipped = Dann wird die Uhr vorgestellt, diese Zeit gibt es also nicht. Wähle eine Stunde später.
offer-friendly = Mit Spielmarken kannst du trotzdem gleich spielen.
offer-daily = Hol dir mit /daily die { $amount } von heute, dann reicht es.
needs-server = Schimmel wird auf einem Server gespielt. Versuch es dort in einem Kanal.
server-being-erased = Ich lösche noch die alten Daten dieses Servers. Versuch es in ein paar Minuten wieder.
lapsed = Dieser Knopf gilt nicht mehr, also hat sich nichts geändert. Wenn du den Befehl noch nutzen darfst, gib ihn erneut ein.
caller-lacks = Dafür braucht es die Berechtigung „{ $permission }“. Frag jemanden, der sie hat.
bot-lacks = Mir fehlen hier Berechtigungen: { $permissions }. Bitte einen Admin darum, und versuch es dann noch einmal.
bot-lacks-there = Mir fehlen in { $channel } Berechtigungen: { $permissions }. Bitte einen Admin darum, und versuch es dann noch einmal.
bot-lacks-in-server = Mir fehlt auf diesem Server „{ $permission }“. Bitte einen Admin, es meiner Rolle zu geben, und versuch es dann noch einmal.
bot-absent = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann darum kein Spiel leiten. Ein Admin kann [mich hinzufügen](<{ $link }>).
wrong-channel = Auf diesem Server wird in { $channels } gespielt.
thread-reserved = Dieser Thread ist für ein Turnier reserviert. Eröffne deinen Tisch woanders.
private-thread = In diesem privaten Thread kann ich nicht schreiben. Erwähne mich hier, und versuch es dann noch einmal.
too-many-tables = Du hast schon { $most } Tische offen, mehr geht nicht. Beende erst einen, oder nimm /cancel.
cooldown = Das war viel auf einmal. Versuch es in { $seconds } s wieder.
answer-lost = Discord hat meine Antwort verloren. Schau erst aufs Spiel oder in /balance: Vielleicht hat es gezählt.
unexpected = Bei mir ist etwas schiefgegangen. Münzen und Partie sind sicher: Bitte versuch es noch einmal.
permission-view_channel = Kanal anzeigen
permission-send_messages = Nachrichten senden
permission-connect = Verbinden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-create_public_threads = Öffentliche Threads erstellen
permission-create_events = Events erstellen
permission-manage_roles = Rollen verwalten

## Wallets

balance = Auf deinem Konto { $balance ->
        [one] liegt **{ $balance }** Münze.
       *[other] liegen **{ $balance }** Münzen.
    }
balance-staked = Weitere { $staked } sind an einem Tisch gesetzt.
daily-paid = Für heute gibt es **{ $amount }**. Dein Kontostand ist jetzt **{ $balance }**.
daily-gelt = Davon sind { $gelt } Festtagsgeld!
daily-claimed = Die heutigen Münzen hast du schon. Komm { $clock } wieder.
daily-off = Dieser Server zahlt keine täglichen Münzen.
coins-limit = Der Betrag muss zwischen 1 und { $most } liegen.
coins-bot = Bots haben kein Konto. Wähle eine Person.
coins-erased = Diese Person hat ihre Daten gelöscht. Nur sie selbst kann mit /balance ein neues Konto eröffnen.
coins-short = Der Kontostand ist nur { $balance }. Nimm höchstens so viel.
coins-grant = { $name } erhält **{ $amount }** und hat jetzt { $balance }. Grund: { $reason }
coins-take = { $name } gibt **{ $amount }** ab und hat jetzt { $balance }. Grund: { $reason }

## Rules and odds

rules-title = So geht Schimmel
help-no-game = Eröffne mit /schimmel einen Tisch für 2 bis 10. Die anderen drücken **{ button-join }**.
    Seid ihr mehr? Nimm /party.
help-lobby = Drück **{ button-join }**. Wer die Krone trägt, drückt **{ button-start }**.
    Allein? Drück **{ button-computer }**.
help-auction = Erhöhe mit **+1** oder **+5**, oder drück **{ button-pass }**. Was das Los wert ist, steht dabei.
    { $how }
help-throws = Wenn du dran bist, drück **{ button-roll }** oder schreib /roll.
    Mit **{ button-auto-roll }** würfle ich für dich. Die Würfe sind dieselben.
help-watching = Das ist ein Turniertisch. Zum { button-join } drück { button-join } beim Turnier.
help-event = Das nächste Turnier ist **{ $event }**, in { $channel }: { $date }
help-event-now = **{ $event }** läuft gerade, in { $channel }.
help-more = Mehr: /rules, /odds, /daily, /leaderboard
help-language = Für Deutsch schreibt ein Admin `/settings language:de`
rules-aim = Alle beginnen mit { $stake } Münzen. Wer am Ende die meisten hat, gewinnt.
rules-ante = Zuerst legen alle { $ante } in die Kasse.
rules-auction-title = Die Versteigerung
rules-auction-blind = Fünf Karten werden verdeckt verkauft und dann zusammen aufgedeckt.
rules-auction-open = Fünf Karten werden nacheinander offen verkauft.
rules-bidding = Schreib eine Zahl, um zu bieten, oder „passe“. Was du zahlst, kommt in die Kasse.
rules-throws-title = Die Würfe
rules-throws =
    Reihum werden acht Würfel geworfen. Jeder hat eine bezeichnete Seite: 1 bis 6, Hammer oder Glocke.
    - Zähl die Augen zusammen, und nimm so viel aus der Kasse.
    - Ist es mehr als die Kasse, zahlst du den Unterschied ans Wirtshaus. Es ist nun offen.
    - Fällt ein Zeichen, gewinnt oder zahlt an deiner Stelle, wer dessen Karte hat.
    - Ein Zeichen ohne Zahl: Seine Karte zahlt 1 an den Schimmel, oder ans Wirtshaus, sobald es offen ist.
rules-blank-classic = - Nur leere Seiten: Diese 1 zahlst du selbst. Kassierst du gerade, zahlen dir alle anderen 1.
rules-blank-victorian = - Nur leere Seiten: Alle zahlen 1 an den Schimmel, und der Schimmel 1 ans Wirtshaus. Ist es offen, zahlt nur der Schimmel.
rules-end = - Würfelst du genau die Kasse, endet die Partie. Wer nicht zahlen kann, gibt, was da ist, und spielt weiter.
rules-history = Glocke und Hammer stammt wohl aus dem deutschen Sprachraum und wird oft dem Kunsthändler Heinrich Friedrich Müller (1779–1848) zugeschrieben. Ab etwa 1850 verbreitete es sich in Europa, war zu Chanukka in jüdischen Familien beliebt und verschwand nach 1945 fast ganz.
odds-title = Die Chancen an diesem Tisch
odds-lot = Dieses Los ist etwa **{ $worth }** wert.
odds-next = Das nächste Los ist etwa **{ $worth }** wert.
odds-inn = Der nächste Wurf öffnet das Wirtshaus: **{ $percent } %**
odds-overthrow = Der nächste Wurf übersteigt die Kasse: **{ $percent } %**
odds-end = Der nächste Wurf beendet die Partie: **{ $percent } %**
odds-throws = Verbleibende Würfe im Mittel: **{ $throws }**
odds-yours = Du kannst daraus etwa **{ $gain }** erwarten.
odds-cards = Was jede Karte einbringt:
odds-assumed-auction = Mittelwerte aus Probepartien mit den Plätzen und dem Einsatz dieses Tischs und { $pot } in der Kasse. So viel wird es, wenn die übrigen Lose ihren Wert erzielen. Keine verdeckte Karte fließt ein.
odds-assumed-throws = Die Chancen und die Zahl der Würfe sind exakt. Die Münzen sind Mittelwerte aus Probepartien ab diesem Stand, mit diesen Beuteln.

## Records

leaderboard-coins = Die vollsten Konten
leaderboard-wins = Die meisten Siege mit Einsatz
leaderboard-season = Die Saison: { $month }
leaderboard-empty = Noch niemand. Spiel mit /schimmel.
leaderboard-own = Dein Platz:
season-days-left = { $days ->
        [0] Heute ist der letzte Tag.
        [one] Nach heute bleibt noch ein Tag.
       *[other] Nach heute bleiben noch { $days } Tage.
    }
season-wins = { $wins } gewonnen
season-champion = { $count ->
        [one] 🏆 { $names } gewinnt die Saison { $month }!
       *[other] 🏆 { $names } teilen sich den Titel für { $month }!
    }
season-gain = { $gain ->
        [one] Saison { $month }: +{ $gain } für { $name }, eine Person geschlagen, jetzt { $points }.
       *[other] Saison { $month }: +{ $gain } für { $name }, { $gain } Leute geschlagen, jetzt { $points }.
    }
season-rule = Wer eine Partie gewinnt, bekommt einen Punkt für jede geschlagene Person.
stats-staked = Partien mit Einsatz: **{ $games }**, gewonnen **{ $wins }**
stats-friendly = Freundschaftsspiele: **{ $games }**, gewonnen **{ $wins }**
stats-events = Turnierpartien: **{ $games }**, gewonnen **{ $wins }**
stats-profit = Gewinn: **{ $profit }**
stats-luck = Glück, in Münzen: etwa **{ $luck }**, verglichen mit dem, was solche Karten und Beutel sonst bringen
stats-none = Noch keine beendete Partie.
stats-bargain = Bester Kauf: { $card } für **{ $price }**, Wert { $worth }
stats-duel = Partien, in denen du vorn lagst: **{ $above }**, hinten: **{ $below }**, gleichauf: { $level }
history-title = Die letzten Partien
history-empty = Hier wurde noch keine Partie beendet. Spiel mit /schimmel.
replay-title = Partie { $game }
replay-throw = Wurf { $number } · Kasse { $pot }
replay-order = Jede Zeile geht einmal um den Tisch, dann folgt die Kasse. Die Reihenfolge: { $names }
game-unknown = Dieser Server hat keine Partie mit dieser Kennung. /history zeigt die letzten.
game-unfinished = Diese Partie wurde nicht zu Ende gespielt. /history zeigt die beendeten.
verify-sound = Das Geheimnis passt zum Siegel. Die Kartenfolge, die Würfe ({ $throws }) und der Endstand ergeben sich daraus.
verify-keys =
    Siegel: `{ $seal }`
    Geheimnis: `{ $secret }`
verify-limits = Vergleich das Siegel mit dem vom Beginn der Versteigerung. Das zeigt, dass später nichts geändert wurde. Wer den Bot betreibt, hätte trotzdem vorausschauen können.
flaw-secret = Das Geheimnis passt nicht zum Siegel.
flaw-seating = Die Karten wurden für andere Personen gemischt.
flaw-lot = Los { $number } folgt nicht aus dem Geheimnis.
flaw-throw = Wurf { $number } folgt nicht aus dem Geheimnis.
flaw-purses = Der Endstand folgt nicht aus den Würfen.

## Settings and privacy

settings-title = Schimmel auf diesem Server
settings-language = Sprache: **{ $language }**
settings-timezone = Zeitzone: **{ $zone }**
settings-table = Tische: { $terms }
settings-channels = Kanäle: { $channels }
settings-all-channels = alle
settings-daily = Tägliche Münzen: **{ $amount }**
settings-festive-on = Festschmuck und Festtagsgeld: **an**
settings-festive-off = Festschmuck und Festtagsgeld: **aus**
settings-how = Zum Ändern gib den Wert als Option von /settings an.
settings-bad-zone = Diese Zeitzone kenne ich nicht, oder es gibt mehrere. Wähle eine aus der Liste, etwa `Berlin`.
settings-rezone = Einige Turniere sind in einer anderen Zeitzone geplant. Soll 19:00 dort auch 19:00 hier heißen?
settings-bad-channels = Wähle mit # bis zu { $most } Kanäle dieses Servers, oder schreib `alle`.
privacy-title = Was Schimmel über dich speichert
privacy-nothing = Nichts.
privacy-summary =
    Deine Discord-ID und deinen Anzeigenamen, dazu:
    - Server: { $servers }
    - Münzen: { $coins }
    - Buchungen: { $transfers }
    - Partien: { $games }
    - Turniere: { $events }
    - Saisons: { $seasons }
    - Kanäle, in denen du gerufen wirst: { $channels }
privacy-policy = Chattext wird nie gespeichert. Die Daten eines Servers werden 30 Tage nach dem Entfernen des Bots gelöscht.
privacy-sent = Diese Datei enthält deine Münzen, Partien, Events und Saisons.
privacy-warning = Das löscht deine Konten, Statistiken und deinen Namen auf allen gezählten Servern, und zwar endgültig. Die anderen behalten ihre Partien, mit „gelöschte Person“ auf deinem Platz. Ein Hash deiner ID bleibt 30 Tage: Kommst du in dieser Zeit zurück, beginnt dein Konto bei 0.
privacy-playing = Du sitzt an einem laufenden Tisch. Versuch es nach dieser Partie noch einmal.
privacy-erased = Deine Daten sind gelöscht.
privacy-erasing = Deine Daten werden gelöscht. Es dauert etwas länger, und ich bringe es von selbst zu Ende.

## Events

event-night = Abend { $night } von { $nights }
event-one-night = Abend { $night }
event-tonight = Heute vorn: { $name }, mit { $points }
event-all-nights = Alle Abende
event-pitch = Ein Gratis-Turnier mit Auktion und Würfeln.
event-starts = Beginn: { $date }, { $clock }.
event-sitting-starts = { $sitting }: { $date }
event-either = In deiner Ortszeit. Wähl einen.
event-check-in = **Jetzt einchecken**, um einen Platz zu bekommen. Es geht { $clock } los.
party-name = Party
party-open = Drück **{ button-join }**. Es geht { $clock } los, oder sobald { $name } { button-start } drückt.
refusal-party_taken = Hier läuft schon eine Party. Drück dort { button-join }.
refusal-party_no_prize = Eine Party hat keinen Preis, keine Rolle, keinen zweiten Durchgang und keinen anderen Kanal. Plane dafür ein Turnier mit /event create.
party-not-host = Das kann nur, wer /party geschrieben hat.
event-seating = Die Plätze werden verteilt …
event-waiting = Warten auf einen Thread oder auf einen frei werdenden Tisch: **{ $count }**
event-round = **Runde { $round } von { $rounds }** endet spätestens { $clock }.
event-last-round = **Die letzte Runde** endet spätestens { $clock }.
event-break = Die Partien beginnen { $clock }.
event-paused = Von der Turnierleitung angehalten.
event-put-off = Verschoben, bis die Turnierleitung /event start oder /event move nutzt.
event-wait-ends = Sonst gilt die Tabelle ab { $date } als Endstand.
event-finished = Endstand
event-cancelled = Dieses Turnier ist abgesagt.
event-not-played = Ausgefallen.
event-signed-up = Angemeldet: **{ $count }**
event-checked-in = Eingecheckt: **{ $count }** von { $entered }
event-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
event-coins = { $coins ->
        [one] gewinnt { $coins } Münze
       *[other] gewinnt { $coins } Münzen
    }
event-gone = nicht mehr auf dem Server
event-never-moved = ohne eigenen Zug
event-no-score = Du hast in diesem Turnier noch keine Partie beendet.
event-your-table = Dein Tisch: { $table }
event-plan = Du spielst { $rounds } Partien mit Spielmarken, in höchstens { $minutes } Minuten. In der letzten sitzt du bei deinen Nachbarn in der Tabelle.
event-two-sittings = Jeder Abend hat zwei Durchgänge. Du spielst in einem, und beide zählen für dieselbe Tabelle.
event-scoring = Was du am Ende einer Partie hast, kommt zu deinen Punkten, wenn du einen Zug gemacht hast. Die meisten Punkte gewinnen.
event-purse-counts = Deine Marken kommen zu den Punkten des Abends.
event-weekly = Jeden { $weekday } um { $hour }.
event-weekly-until = Jeden { $weekday } um { $hour }, bis { $until }.
event-best-nights = { $count ->
        [one] Dein bester Abend zählt.
       *[other] Deine { $count } besten Abende zählen.
    }
event-prize = Preise in Münzen: { $prizes }
event-prize-overall = Münzen am Ende: { $prizes }
event-role = Wer gewinnt, bekommt die Rolle { $role }.
event-thread = Tisch { $number }
event-listing = Ein Schimmel-Turnier: eine Versteigerung, acht Würfel und eine Kasse. Drück Interessiert, dann rufe ich dich nach { $channel }.
events-title = Turniere
sitting-in = Durchgang { $city }
sitting-early = Früher Durchgang
sitting-late = Später Durchgang
sitting-yours = Du spielst in einem Durchgang pro Abend. Ich rufe dich zu: **{ $sitting }**. Zum Wechseln drück den anderen.
sitting-played = gespielt
sitting-on-shabbat = am Schabbat
left-out-shabbat = entfällt wegen Schabbat
left-out-skipped = von der Turnierleitung gestrichen
left-out-too_few = ausgefallen: Es kamen zu wenige
left-out-unplayed = nicht gespielt
schedule-zone = Alle Zeiten gelten in deiner Zeitzone.
table-standings = **Euer Stand** (mit den Punkten dieser Partie)
table-round = Es folgt eine weitere Runde. Ich rufe euch an euren Tisch.
table-last-round = Es folgt die letzte Runde. Die besten vier sitzen am Spitzentisch.
table-last-game = Es folgt die letzte Runde.
table-others = Es geht weiter, wenn die anderen Tische fertig sind, spätestens { $clock }.
table-done = Das war eure letzte Partie für heute. Die Ergebnisse stehen in { $channel }.
table-dropped = { $players } Du hast keinen Zug gemacht, daher setze ich dich nicht mehr. Mit **{ button-join }** bist du wieder dabei.
entered = Du bist angemeldet. Ich erwähne dich { $minutes } Minuten vor Beginn, zum Einchecken.
entered-present = Du bist eingecheckt. Ich rufe dich { $clock } an deinen Tisch.
entered-late = Ab der nächsten Runde bist du dabei. Ich rufe dich an deinen Tisch.
entered-next-night = Diese Partien laufen schon ohne dich. Du bist angemeldet, und ich rufe dich: { $date }.
excused = Heute rufe ich dich nicht mehr. Du bleibst angemeldet.
excused-next = Dein nächster Abend ist am { $date }.
withdrawn = Ich rufe dich nicht mehr, deine Punkte bleiben. Mit { button-join } kommst du zurück.
news-announced = **{ $event }** beginnt am { $date } in { $channel }. Drück **{ button-join }**, dann rufe ich dich.
news-reminder = Zur Erinnerung: Du bist für **{ $event }** angemeldet. Ich rufe dich zum Einchecken.
news-check_in = **{ $event }** beginnt { $clock }. Drück **{ button-check-in }**, um einen Platz zu bekommen.
news-other-sitting = Der andere Durchgang: { $date }
news-schedule = Die Termine von **{ $event }** haben sich geändert:
news-one-sitting = Jeder Abend hat jetzt nur noch einen Durchgang.
news-check-ins-stand = Wer eingecheckt hat, bleibt es.
news-prizes = Die Preise von **{ $event }** haben sich geändert.
news-no-prize = Es gibt jetzt keinen Preis mehr.
news-new_channel = **{ $event }** ist nach { $channel } umgezogen. Die Anmeldungen bleiben.
news-as_planned = Es kamen zu wenige, also bleibt **{ $event }** beim geplanten Termin: { $date }.
news-back_on = **{ $event }** findet doch statt: { $date }.
news-back = Ich war weg und bin zurück. Die Partien von **{ $event }** beginnen { $clock }. Wer nicht eingecheckt ist, drückt den Knopf.
news-top_table = Die letzte Runde läuft. Am Spitzentisch: { $names }. Zuschauen könnt ihr in { $table }.
news-put_off_idle = **{ $event }** ist verschoben, weil in der letzten Runde niemand gespielt hat. Die Turnierleitung kann /event start oder /event move nutzen.
news-put_off_outage = **{ $event }** pausiert, weil ich lange weg war. Beendete Runden zählen. Die Turnierleitung macht mit /event start oder /event move weiter.
news-party_off = Die Party fällt aus. Eine neue gibt es mit /party.
news-night-winner = ⭐ Abend { $night } geht an { $name }.
news-night-leader = Heute vorn, mit { $points } Punkten vor dem zweiten Durchgang: { $names }.
news-next = **{ $event }** geht am { $date } weiter.
news-too_few = Zum Spielen braucht es zwei, und diesmal haben für **{ $event }** zu wenige eingecheckt.
news-unplayed = **{ $event }** ist diesmal ausgefallen.
news-no-more-weeks = Damit entfallen auch alle kommenden Wochen.
news-put_off_late = **{ $event }** ist verschoben, weil ich zum Beginn offline war. Die Turnierleitung kann mit /event move eine neue Zeit nennen.
news-put_off_few = **{ $event }** ist verschoben, weil weniger als zwei eingecheckt haben. Die Turnierleitung kann mit /event move eine neue Zeit nennen.
news-put_off_pause = **{ $event }** ist verschoben, weil es eine Stunde lang angehalten war. Beendete Runden zählen. Die Turnierleitung macht mit /event start oder /event move weiter.
news-put_off_no_threads = **{ $event }** ist verschoben, weil ich keine Threads für die Tische erstellen kann. Die Turnierleitung kann es mit /event start oder /event move erneut versuchen.
news-cancelled = **{ $event }** ist abgesagt.
news-weekly_over = **{ $event }** ist zu Ende: Es ist keine weitere Woche geplant.
news-weekly_deserted = Bei **{ $event }** gab es sechs Wochen lang keine Partie, also endet es hier. Die Turnierleitung kann es mit /event create neu planen.
news-podium = { $count ->
        [one] 🏆 { $winners } gewinnt **{ $event }**!
       *[other] 🏆 { $winners } teilen sich den Sieg bei **{ $event }**!
    }
news-prize = Die Preise sind auf den Konten.
news-no-role = Ich konnte { $role } nicht vergeben. Wer Rollen verwalten darf, kann es von Hand tun.
news-prize_role_deleted = Die Siegerrolle von **{ $event }** wurde gelöscht, also bekommt sie niemand. Die Turnierleitung kann mit /event edit eine andere nennen.
news-ping_role_deleted = Die Rolle, die ich zu **{ $event }** gerufen habe, wurde gelöscht. Alle Angemeldeten rufe ich weiterhin. Die Turnierleitung kann mit /event edit eine andere nennen.
news-threads_denied = Ich darf hier keine Threads für die Tische erstellen. Gebt mir „Öffentliche Threads erstellen“.
news-threads_name = Ein Filter sperrt den Namen dieses Turniers, darum kann ich keine Threads erstellen. Gebt ihm mit /event edit einen anderen.
news-threads_limit = Dieser Server hat so viele offene Threads, wie Discord erlaubt, darum kann ich keine weiteren Tische anlegen. Schließt einige Threads.
news-listing_denied = Das Turnier findet statt, aber ich darf es nicht in die Eventliste des Servers eintragen. Dazu brauche ich „Events erstellen“.
news-listing_name = Das Turnier findet statt, aber ein Filter hält seinen Namen oder Text aus der Eventliste des Servers. Ändert das mit /event edit.
news-listing_limit = Das Turnier findet statt, aber die Eventliste des Servers ist voll, darum steht es dort nicht.
news-listing_lost = **{ $event }** steht nicht mehr in der Eventliste des Servers, findet aber statt: { $date }. Ich rufe alle Angemeldeten. Absagen geht mit /event cancel.
news-listing_put_back = **{ $event }** kann der neuen Zeit in der Eventliste nicht folgen und bleibt bei { $date }. Mehrere Abende verlegst du mit /event move.
planned = **{ $event }** beginnt am { $date }, { $clock }.
planned-zone = Das ist { $local } in { $zone }.
planned-utc = Das ist { $local } UTC, denn dieser Server hat noch keine Zeitzone. Wenn du mit /settings eine setzt, kannst du die Uhrzeit beibehalten.
planned-no-threads = Gäste dürfen in den Threads dieses Kanals nicht schreiben und können nur mit den Knöpfen spielen. Gib ihnen „Nachrichten in Threads senden“.
ask-start = **{ $event }** ist für { $date } geplant. Stattdessen jetzt beginnen?
ask-start-calls = { $count ->
        [one] Ich würde { $count } Gast rufen
       *[other] Ich würde { $count } Gäste rufen
    } und in zwei Minuten beginnen. Wenn zwei einchecken, wird ohne die anderen gespielt, und es zählt.
ask-shift = Damit verschieben sich alle kommenden Abende von **{ $event }**. Sie wären dann:
ask-finish = **{ $event }** jetzt beenden? Das lässt sich nicht rückgängig machen.
ask-finish-unplayed = Bei **{ $event }** wurde noch nicht gespielt. Beenden heißt also absagen, ohne Preis.
ask-finish-week = **{ $event }** für diese Woche jetzt beenden? Das lässt sich nicht rückgängig machen. Die späteren Wochen bleiben.
ask-finish-nights = { $count ->
        [one] Abend { $nights } würde entfallen.
       *[other] Die Abende { $nights } würden entfallen.
    }
ask-finish-sitting = Dieser Durchgang würde entfallen: { $date }
ask-finish-round = Die laufende Runde würde nicht zählen.
ask-finish-places = Das Ergebnis wäre:
ask-nothing-yet = Bis du Ja drückst, ändert sich nichts.
organiser-edited = **{ $event }** ist geändert, die Anmeldungen bleiben.
organiser-change = `{ $option }`: { $old } → { $new }
organiser-unchanged = **{ $event }** ist unverändert. Gib eine Option mit ihrem neuen Wert an.
organiser-undone = Das ist rückgängig gemacht.
organiser-started = Es geht jetzt weiter.
organiser-check-in = Das Einchecken läuft, und in zwei Minuten geht es los. Mit einem zweiten /event start beginnt es früher.
organiser-paused = Keine neue Runde beginnt, bis du /event start nutzt. Nach einer Stunde Pause wird der Abend verschoben.
organiser-removed = { $name } ist aus dem Turnier und seiner Tabelle entfernt. Um das später aufzuheben, nutze /event remove noch einmal.
organiser-series-cancelled = Damit entfallen alle Abende, ohne Preis. Nach { button-undo } lässt /event skip einen Abend aus, und /event finish zahlt nach der Tabelle.
organiser-last-night = Heute ist der letzte Abend von **{ $event }**.
organiser-finished = **{ $event }** endet jetzt. Die Preise richten sich nach den beendeten Runden.
organiser-skipped = Dieser Abend entfällt: { $date }.
organiser-next-night = Der nächste Abend ist am { $date }.
organiser-removed-before = { $name } ist schon aus diesem Turnier entfernt.
event-none = Ein solches Turnier ist hier nicht geplant. Leg eines mit /event create an.
event-which = Es sind mehrere Turniere geplant. Wähle eines mit der Option `event`.
refusal-event_too_many = Auf diesem Server sind schon { $most } Turniere geplant. Sag eines ab, oder warte, bis eines endet.
event-needs-text-channel = Dafür brauche ich einen gewöhnlichen Textkanal, in dem ich Threads anlegen kann. Schreib es dort, oder gib dem Turnier einen als `channel`.
event-not-your-channel = In { $channel } darfst du nicht schreiben. Wähle einen anderen Kanal.
event-unseen-channel = Ich kann diesen Kanal nicht sehen. Bitte einen Admin, mir dort „Kanal anzeigen“ zu geben, und versuch es dann noch einmal.
event-blank-name = Dieser Name ist unsichtbar. Gib einen an, den man lesen kann.
event-only-a-friday = Das ist ein Freitagabend, also lässt `skip_friday` nichts übrig. Wähl einen anderen Tag, oder lass es weg.
refusal-event_weekly_series = Ein wöchentliches Turnier hat einen Abend. Lass `nights` oder `repeat` weg.
refusal-event_stake_played = Mit diesem Einsatz wurde schon gespielt, er muss bleiben. Lass `stake` weg.
refusal-event_prize_limit = Der Betrag muss zwischen 1 und { $most } liegen.
refusal-event_prize_too_high = Preise von zusammen über { $most } brauchen „Server verwalten“. Senk sie, oder frag jemanden mit dieser Berechtigung.
event-ping-refused = Diese Rolle kann ich nicht erwähnen. Wähle eine, die alle erwähnen dürfen.
event-role-above-yours = { $role } steht nicht unter deiner höchsten Rolle. Wähle eine niedrigere.
event-role-too-high = Ich kann { $role } nicht vergeben. Wähle eine gewöhnliche Rolle, und schieb meine in den Servereinstellungen darüber.
event-role-too-strong = { $role } hat Berechtigungen, die dir fehlen. Wähle eine andere Rolle.
csv-separator = ;
csv-columns = Platz, Name, Discord-Konto, Punkte, Gewonnene Marken, Partien
csv-alt = Der vollständige Endstand

## Slash commands: 100 characters at most

command-schimmel = Einen Tisch für Glocke und Hammer eröffnen, ändern oder wieder ins Bild holen
command-help = Was du jetzt schreiben und drücken kannst
command-bid = Auf das aktuelle Los bieten
command-pass = Beim aktuellen Los passen
command-roll = Würfeln, wenn du dran bist
command-leave = Den Tisch verlassen
command-cancel = Die Partie abbrechen und die Einsätze zurückgeben
command-balance = Dein Konto ansehen
command-daily = Die heutigen Münzen abholen
command-coins = Münzen gutschreiben oder abziehen
command-rules = Die Spielregeln
command-odds = Was die Karten an diesem Tisch wert sind, und die Chancen des nächsten Wurfs
command-leaderboard = Die Rangliste des Servers
command-stats = Partien, Siege, Gewinn und Glück einer Person
command-history = Die letzten Partien, und wie sie gewonnen wurden
command-verify = Prüfen, dass die Würfel einer beendeten Partie nicht verändert wurden
command-settings = Die Einstellungen für diesen Server anzeigen oder ändern
command-privacy = Ansehen, abholen oder löschen, was über dich gespeichert ist
command-party = Ein Turnier für alle hier, Beginn in zwei Minuten
command-event = Ein Turnier leiten
command-event-create = Ein Turnier oder eine Reihe von Abenden planen
command-event-holiday = Eine Festtagsreihe planen, etwa die acht Abende von Chanukka
command-event-edit = Ein Turnier ändern, ohne Anmeldungen zu verlieren
command-event-list = Kommende und vergangene Turniere, mit Teilnehmenden und Ergebnissen
command-event-start = Früher beginnen, oder nach einer Pause fortsetzen
command-event-pause = Die nächste Runde anhalten, bis du sie startest
command-event-move = Den nächsten oder einen anderen Abend verlegen
command-event-skip = Einen Abend auslassen oder wieder ansetzen
command-event-finish = Eine Serie jetzt beenden und auszahlen, oder ein wöchentliches Turnier beenden
command-event-remove = Jemanden aus dem Turnier entfernen oder wieder zulassen
command-event-cancel = Das Turnier absagen
option-stake = Münzen, die alle mitbringen, 10 bis 100
option-rules = Klassisch, oder nach einem englischen Buch von 1869
option-auction = Die Karten verdeckt (blind) oder offen (open) verkaufen
option-ante = Münzen, die alle zuerst in die Kasse legen, höchstens der halbe Einsatz
option-friendly = Mit Spielmarken spielen, sodass sich kein Konto ändert
option-pace = Wie viel Zeit ihr habt
option-amount = Wie viele Münzen
option-action = Gutschreiben (grant) oder abziehen (take)
option-player = Welche Person
option-reason = Der Grund, fürs Kassenbuch
option-by = Nach Münzen, Siegen oder der Saison dieses Monats
option-page = Welche Seite
option-game = Die Kennung der Partie, aus ihren Details oder aus /history
option-language = Die Sprache der Tafeln und Aufrufe, etwa de oder en
option-timezone = Eine Stadt, ein Land oder ein Kürzel, etwa Berlin oder MEZ
option-channels = Wo gespielt werden darf: #Kanäle, oder all
option-daily = Münzen, die /daily auszahlt
option-festive = Festschmuck und zusätzliche tägliche Münzen zu Chanukka
option-reset = Zu den Voreinstellungen zurückkehren
option-name = Der Name des Turniers
option-start = Etwa 20:00, morgen 19:30, in 2 Stunden oder 24.12. 20 Uhr
option-rounds = Runden vor der letzten, die nach der Tabelle gesetzt wird
option-also_at = Ein zweiter Durchgang an jedem Abend, etwa 22:00 oder 20:00 New York
option-nights = Wie viele Abende hintereinander
option-prize = Münzen für den Sieg
option-second_prize = Münzen für den zweiten Platz
option-third_prize = Münzen für den dritten Platz
option-repeat = Jede Woche wiederholen
option-night = Welcher Abend, wenn nicht der nächste
option-clear = Was vom Turnier entfernt werden soll
option-description = Deine eigenen Worte: der Anlass, oder ein echter Preis
option-until = Das letzte Datum eines wöchentlichen Turniers, etwa 24.12.
option-ping = Eine Rolle, die gerufen wird
option-channel = Wo es stattfindet, falls nicht hier
option-listed = Ob es in der Eventliste des Servers steht
option-role = Eine Rolle für den Sieg
option-minutes = Das Zeitlimit einer Runde; sonst richtet es sich nach dem Tempo
option-preset = Welches Fest
option-time = Wann jeder Abend beginnt, etwa 19:00
option-year = Das Jahr, in dem es beginnt; sonst das nächste Fest
option-skip_friday = Den Freitagabend auslassen und am Samstag frühestens um 21:00 beginnen
option-saturday_time = Wann der Samstagabend beginnt
option-event = Welches Turnier, falls es mehrere gibt

## The terminal demo

demo-you = Besuch
demo-guest = Gast { $number }
demo-welcome = Das ist Schimmel in einem simulierten Discord-Kanal. Schreib ein Gebot wie `12`, oder `passe`, oder einen Befehl wie `/roll`, `/odds` oder `/rules`. Für einen Knopf schreib seine Aufschrift. Enter allein würfelt. Strg-D beendet.
demo-private = nur für dich sichtbar
demo-seconds = in { $seconds } s
demo-again = Schreib „{ button-again }“ für eine neue Partie, oder beende mit Strg-D.
demo-bad-command = Das ging nicht: { $reason }
demo-goodbye = Danke fürs Mitspielen.

## What people type

typed-bid = biete, ich biete, gebot, mein gebot, ich nehme, ich sage, sagen wir, machen wir, ich erhöhe auf, erhöhe auf, ich gehe auf
typed-raise = erhöhe, ich erhöhe, erhöhe um, ich erhöhe um
typed-openers = ok, okay, na gut, gut, also, dann, ja, na, ach, hm
typed-greetings = hey, hi, hallo, moin, servus
typed-courtesies = bitte, danke, dann, für mich, von mir
typed-coins = münze, münzen, muenze, muenzen, taler, euro
typed-pass = passe, ich passe, passen, weiter, bin raus, ich bin raus, ohne mich, nö, nee, raus
typed-roll = würfeln, wuerfeln, würfle, würfel, ich würfle, wurf
typed-all-in = ich setze alles, setze alles
typed-laughter = hihi, höhö
typed-help = hilfe, regeln
typed-join = mitspielen, bin dabei, ich bin dabei, kann ich mitspielen, darf ich mitspielen, ich will mitspielen, ich als nächstes
typed-again = nochmal, noch mal, revanche
typed-quit = quit, exit, ende, beenden
typed-only-chat = { "" }
typed-small-numbers = null, eins/ein, zwei, drei, vier, fünf/fuenf, sechs, sieben, acht, neun, zehn, elf, zwölf/zwoelf, dreizehn, vierzehn, fünfzehn/fuenfzehn, sechzehn, siebzehn, achtzehn, neunzehn
typed-tens = zwanzig, dreißig, vierzig, fünfzig/fuenfzig, sechzig, siebzig, achtzig, neunzig, hundert/einhundert
typed-compound = { $unit }und{ $tens }
typed-now = jetzt, sofort
typed-in = in
typed-one = einer, einem
typed-half = halben, halbe
typed-minutes = minute, minuten
typed-hours = std, stunde, stunden
typed-two-hours = { "" }
typed-days = tag, tagen
typed-two-days = { "" }
typed-weeks = woche, wochen
typed-two-weeks = { "" }
typed-today = heute
typed-next = nächsten, nächster, kommenden
typed-every = jeden, immer
typed-repeats = jede, jedes, alle, täglich, monatlich, jährlich, zweiwöchentlich
typed-hour-mark = h
typed-night = nacht, nachts
typed-evening = abend, abends, nachmittag, nachmittags
typed-morning = früh, morgens, vormittag, vormittags
typed-this-morning = diesen morgen, heute morgen
typed-at = um, gegen
typed-oclock = { "" }
typed-half-to = halb
typed-quarter-to = viertel vor, dreiviertel
typed-quarter-past = viertel nach
typed-half-past = { "" }
typed-and-a-half = { "" }
typed-zone-time = zeit
typed-tomorrow = morgen
typed-saturday = sonnabend
typed-day-after-tomorrow = übermorgen, uebermorgen
typed-noon = mittag, mittags
typed-midnight = mitternacht
typed-filler = um, am, den, und, diesen, dieser, diese, gegen
typed-of-month = { $month }
