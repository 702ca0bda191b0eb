# Dutch. It is model-written, and no native speaker has checked it.

language = Nederlands
direction = ltr
title = Schimmel
former-player = een oud-speler
nameless = Speler { $number }
number = { $number }

## Pieces

card-horse = Schimmel
card-inn = Herberg
card-hammer = Hamer
card-bell = Klok
card-hammer_and_bell = Klok en Hamer
about-horse = Wie hem heeft, gooit als eerste en int bij blanco worpen tot de Herberg opengaat.
about-inn = Wie hem heeft, int als een worp hoger is dan de pot. Meestal de beste kaart.
about-hammer = Valt er een hamer, dan wint of betaalt wie deze kaart heeft, in plaats van wie gooit.
about-bell = Valt er een klok, dan wint of betaalt wie deze kaart heeft, in plaats van wie gooit.
about-hammer_and_bell = Vallen ze allebei, dan wint of betaalt wie deze kaart heeft, in plaats van wie gooit.
symbol-hammer = de hamer
symbol-bell = de klok
symbol-hammer_and_bell = klok en hamer
holder = { $name } ({ $card })

## A table's terms

terms-stake = inleg { $stake }
terms-ante = vooraf { $ante }
terms-classic = klassieke regels
terms-victorian = Victoriaanse regels
terms-blind = kaarten dicht
terms-open = kaarten open
terms-quick = snel tempo
terms-normal = gewoon tempo
terms-relaxed = rustig tempo
house-chips = Een vriendschappelijk spel met fiches: geen portemonnee verandert.
festive-banner = { $holiday }, avond { $night }
holiday-hanukkah = Chanoeka
holiday-christmas = Kerstmis
holiday-new_year = Oud en nieuw
seal = Zegel op de dobbelstenen: { $seal }

## Buttons

button-join = Meedoen
button-join-staked = Meedoen voor { $stake }
button-start = Starten
button-computer = Computer erbij
button-no-computer = Computer eraf
button-leave = Opstaan
button-more = Meer
button-for-chips = Vriendschappelijk: fiches
button-pace-quick = Snel tempo
button-pace-normal = Gewoon tempo
button-pace-relaxed = Rustig tempo
button-ask-friendly = Vraag om een spel met fiches
button-make-friendly = Speel dan om fiches
button-stake = Om { $stake } munten
button-auction-blind = Kaarten dicht
button-auction-open = Kaarten open
button-deal-in = Volgend spel met mij
button-decline = Deze keer niet
button-odds = Kansen
button-rules = Regels
button-call-me = Roep me
button-stop-calls = Roep me niet meer
button-bid = Bied { $amount }
button-bid-on = Bied { $amount } op kavel { $lot }
button-pass = Passen
button-roll = Gooien
button-here = Ik ben er
button-auto-roll = Auto
button-again = Opnieuw
button-again-staked = Opnieuw voor { $stake }
button-details = Details
button-see-replay = Terugkijken
button-verify = Stenen controleren
button-friendly = Speel om fiches
button-check-in = Inchecken
button-not-tonight = Vanavond niet
button-schedule = Schema
button-computers = Tegen computers spelen
button-withdraw = Afmelden
button-cancel = Afgelasten
button-undo = Ongedaan maken
button-same-hour = Elke avond om deze tijd
button-shift-all = Alle avonden meeschuiven
button-every-week = Elke week op deze dag
button-this-week = Alleen deze week overslaan
button-yes-start = Ja, nu beginnen
button-yes-finish = Ja, nu beëindigen
button-yes-shift = Ja, allemaal verzetten
button-only-night = Alleen avond { $night } verzetten
button-bring-back = Toch spelen
button-i-meant = Ik bedoelde { $when }
button-readmit = Weer toelaten
button-rezone = Lokale tijden houden
button-standings = Stand
button-file = Uitslag als CSV
button-replay = Terugkijken { $number }
button-back = Vorige
button-next = Volgende
button-by-coins = Munten
button-by-wins = Zeges
button-by-season = Seizoen
button-page = { $page } van { $pages }
button-send-data = Stuur mij mijn gegevens
button-delete-data = Wis mijn gegevens
button-delete-confirm = Ja, wis alles

## The lobby

lobby-pitch = Bied op vijf kaarten, en dobbel dan om de pot. De meeste munten wint.
lobby-next-game = Spel { $number } vanavond
lobby-alone = Alleen? Zet er een computer bij.
lobby-staked = Een plaats kost **{ $stake }** munten. Wat je overhoudt, is van jou.
lobby-friendly = Een vriendschappelijk spel met fiches.
lobby-waiting = Komt er niemand, dan sluit de tafel { $clock }.
lobby-ready = Begint { $clock }, of als 👑 op { button-start } drukt.
lobby-ready-again = Begint { $clock }, of als een van jullie op { button-start } drukt.
lobby-missing = We wachten op { $names }.
lobby-unconfirmed = ⏳ De inleg is verhoogd. Druk op { button-join } om akkoord te gaan.
more-terms = Deze tafel: { $terms }
more-host = Jij draagt de kroon, dus jij kiest hoe deze tafel speelt.
more-other-terms = Een andere inleg, een bedrag vooraf en de Victoriaanse regels zijn opties van /schimmel.
more-call-me = „{ button-call-me }” noemt je als in dit kanaal een tafel opengaat.

## The auction

lot-title = Kavel { $lot } van { $lots }
lot-face-down = dicht
lot-first = Kaarten leveren munten op bij het gooien, en een van de vijf is de Herberg, veruit de beste. Deze levert gemiddeld zo’n **{ $worth }** op.
lot-worth = Ongeveer **{ $worth }** waard.
lot-no-bid = Wie biedt als eerste?
lot-leader = { $name } biedt { $amount }
lot-sold = Verkocht aan { $name } voor { $price }!
lot-free = Geen bod: gratis naar { $name }
lot-next = De volgende kavel komt eraan…
lot-last = Dat was de laatste kavel. Laat de kaarten maar zien…
call-open = De hamer valt { $clock }.
call-once = Eenmaal… { $clock }
call-twice = Andermaal… { $clock }
call-gathering = Wachten op { $names } · { $clock }
bid-again = Ik was even weg. Staat je bod er niet, bied dan opnieuw.
bid-how = Of typ een getal, of “pas”.
bid-how-no-chat = Of bied met /bid, of noem mij met een getal.
seat-passed = gepast
seat-left = weg
seat-auto-roll = ⏩ vanzelf
card-bought = { $card }: { $name }, voor { $price }

## Computer players

character-banker = De Bankier
character-hussar = De Huzaar
character-widow = De Weduwe
character-pedlar = De Marskramer
talk-banker-1 = “Ik heb het doorgerekend.”
talk-banker-2 = “Een degelijke belegging.”
talk-banker-3 = “Gewoon rekenen, vrienden.”
talk-hussar-1 = “Ten aanval!”
talk-hussar-2 = “Ik ruik een paard.”
talk-hussar-3 = “Voorzichtigheid is voor het voetvolk.”
talk-widow-1 = “En nauwelijks een cent meer.”
talk-widow-2 = “In mijn tijd kostte het de helft.”
talk-widow-3 = “Vooruit, het is feest.”
talk-pedlar-1 = “Mijn linkeroor jeukt. Dat brengt geluk.”
talk-pedlar-2 = “Ik kan hem altijd doorverkopen.”
talk-pedlar-3 = “De achterkant bevalt me.”

## The throws

pot-title = { $pot } in de pot
turn = { $name } moet gooien
turn-by-hand = { $name } moet gooien · beurt stopt { $clock }
throws-begin = Wat jullie voor de kaarten betaalden, is nu de pot. Wie de Schimmel heeft, gooit als eerste.
hint-large-pot = Je pakt wat je gooit. Met een hamer of klok gaat het naar wie die kaart heeft.
hint-small-pot = Precies { $pot } beëindigt het spel. Gooi je meer, dan betaal je de Herberg het verschil.
shown-blank = alleen blanco
shown-symbols = { $symbols } en geen getal
shown-both = **{ $sum }** met { $symbols }
throw-plain = { $name } gooit { $shown }.
throw-takes = { $name } gooit **{ $sum }** en pakt dat uit de pot.
throw-over = { $name } gooit { $shown }, meer dan de { $pot } in de pot.
throw-exact = { $name } gooit { $shown }: precies de pot!
throw-opens-inn = De Herberg gaat open!
pay-takes = { $name } pakt { $amount } uit de pot.
pay-pays = { $payer } betaalt { $amount } aan { $payee }.
pay-self = { $name } zou de eigen { $card } betalen, dus er gebeurt niets.
pay-short = { $payer } is { $payee } { $due } schuldig, maar { $amount ->
        [0] heeft niets meer.
       *[other] kan maar { $amount } betalen.
    }
pay-everyone = Alle anderen betalen 1 aan { $payee }, die { $amount } int.
cancel-votes = { $count } van de { $needed } willen het spel afbreken. Eens? Typ dan binnen een minuut /cancel.

## The end

winners = { $count ->
        [one] { $names } wint met { $purse }
       *[other] { $names } delen de winst met { $purse }
    }
purse-coins = { $amount } munten
purse-chips = { $amount } fiches
won-by-card = Gewonnen met de { $card }: die kostte { $price } en bracht { $takings } op.
won-rest = Overige winst en kosten: { $rest }.
won-by-throws = De winnaar betaalde { $paid } aan de pot, en haalde { $takings } uit de worpen.
won-by-thrift = Gewonnen door niets uit te geven: de worpen brachten { $takings } op.
ending-out_of_time = De tijd was om, dus ik heb de rest gegooid.
ending-deserted = Iedereen was weg, dus ik heb de rest gegooid.
ending-channel_lost = Ik kon hier niets meer plaatsen, dus ik heb de rest gegooid.
ending-erasure = Een speler heeft de eigen gegevens gewist, dus ik heb de rest gegooid.
cancelled-title = Deze keer geen spel
cancelled-lapsed = Niemand anders deed op tijd mee.
cancelled-called_off = Het spel is afgebroken.
cancelled-empty_pot = Niemand bood, dus er was geen pot om voor te gooien.
cancelled-channel_lost = Ik kon hier niets meer plaatsen.
cancelled-erasure = Een speler heeft de eigen gegevens gewist.
cancelled-refund = Elke inleg zit weer in de portemonnee.
evening-leads = Vanavond: { $name } leidt met { $wins }.
evening-shared = Vanavond: { $names } leiden met elk { $wins }.
evening-on-coins = Vanavond: { $names } hebben elk { $wins }, en { $name } leidt op munten.
evening-on-chips = Vanavond: { $names } hebben elk { $wins }, en { $name } leidt op fiches.
evening-won = { $wins ->
        [one] { $wins } zege
       *[other] { $wins } zeges
    }
evening-coins = munten { $coins }
evening-chips = fiches { $chips }
details-evening = Vanavond tot nu toe

## Calls, and answers to commands

call-auction = { $players } De veiling begint!
call-again = { $players } Nog een spel?
call-friendly = { $host } { $name } wil meedoen, maar heeft te weinig munten. Om fiches spelen?
call-turn = { $player } Jij moet gooien.
call-table = { $host } heeft een Schimmeltafel geopend. { $players }
call-party = Er begint een feestje. { $players }
call-bid = { $players } De veiling is bezig. Bied, of pas.
call-back = { $players } Ik was weg en ben terug. Jullie spel gaat verder als iedereen er is.
call-cards = De kaarten liggen open!
board-moved = Hier loopt al een spel. Ik heb het bord onderaan de chat gezet.
left-lobby = Je bent van tafel. Een inleg zit weer in je portemonnee.
hint-again = Druk op de knop voor nog een spel.
hint-join = Druk op de knop om aan te schuiven.
asked-for-friendly = Zodra 👑 de tafel op fiches zet, heb je een plaats.
hint-deal-in = Er loopt een spel. Druk op de knop, dan roep ik je voor het volgende.
left-declined = Niemand wacht op je.
dealt-in = Ik roep je als deze tafel weer speelt. Je legt pas in als je op { button-join } drukt.
calls-on = Ik noem je als in dit kanaal een tafel of feestje op mensen wacht, hoogstens eens per drie uur. Na vijf oproepen zonder antwoord stop ik.
calls-off = Ik roep je niet meer naar de tafels in dit kanaal.
left-game = Je bent weg. Ik pas en gooi voor je, en je beurs telt nog mee.

## Pictures

picture-cards = De kaarten liggen open
picture-price = betaalde { $price }
picture-mark = Nr. { $number }
picture-inn = De Herberg gaat open
picture-inn-sum = { $sum } is meer dan de { $pot } in de pot
picture-innkeeper = Het verschil gaat voortaan naar
picture-inn-alt = De Herberg, met open deur en verlichte ramen. { $name } is de waard.
picture-end = Het verloop van het spel
picture-cards-mark = kaarten open
picture-inn-mark = Herberg open
picture-end-alt = Een lijngrafiek van elke beurs tijdens het spel. Aan het eind: { $purses }.
picture-podium-alt = Het erepodium: { $places }.

## Refusals

refusal-no_table = Hier is geen spel. Open er een met /schimmel.
refusal-table_taken = Hier is al een tafel open. Typ /schimmel om het bord te zien.
refusal-storage = Ik kan nu niets opslaan, dus dat telde niet. Er is niets verloren: probeer het zo opnieuw.
refusal-short = Een plaats kost { $stake } munten, en je hebt er { $balance }.
refusal-bad_stake = Kies een inleg van { $least } tot { $most }.
refusal-bad_ante = Kies voor `ante` 0 tot { $most }, de helft van de inleg.
refusal-over = Dat spel is voorbij. Open een nieuw met /schimmel.
refusal-stale = Die knop is verouderd, dus er is niets veranderd. Gebruik het nieuwste bord.
refusal-started = Dit spel is al begonnen. Je kunt meedoen met het volgende.
refusal-not_seated = Je hebt geen plaats aan deze tafel.
refusal-seated = Je hebt al een plaats.
refusal-full = Alle { $most } plaatsen zijn bezet.
refusal-not_host = Dat kan alleen de gastheer, die op het bord de kroon draagt.
refusal-too_few = Er zijn twee spelers nodig. Wacht op iemand, of zet er een computer bij.
refusal-stake_raised = Een plaats kost hier nu **{ $stake }** munten. Ik heb ze niet gepakt.
refusal-unconfirmed = { $name } moet de hogere inleg nog aanvaarden met { button-join }. Wacht, of verlaag hem weer.
refusal-computers_seated = Een spel met computers is altijd vriendschappelijk. Haal ze eerst weg.
refusal-no_auction = Er wordt nu niets geveild.
refusal-late = Te laat: die kavel is verkocht.
refusal-jumped = Het bod is naar { $price } gesprongen. Wil je { $amount } bieden?
refusal-unsure = Een vraag is geen bod. Typ alleen { $amount }, of druk op de knop.
refusal-raise_unclear = Is dat { $amount } in totaal, of { $amount } meer? Druk op je bod, of typ het als getal.
refusal-leading = Je hebt al het hoogste bod, met { $amount }.
refusal-passed = Je hebt al gepast. Met een bod doe je weer mee.
refusal-too_low = Het laagste bod dat nu telt is { $least }.
refusal-too_high = Je kunt hoogstens { $most } uitgeven.
refusal-not_whole = Bied hele munten, gewoon geschreven, zoals 12.
refusal-no_throws = De dobbelstenen komen na de veiling.
refusal-not_your_turn = Je bent niet aan de beurt: { $name } gooit nu.
refusal-left = Je hebt dit spel verlaten. Met een bod of een worp ben je terug.
refusal-barred = De organisator heeft je uit dit toernooi gehaald.
refusal-being_erased = Je gegevens worden gewist. Probeer het zo opnieuw.
refusal-someone_left = { $name } is weg, en een inleg gaat niet buiten iemand om terug. Het spel gaat door.
refusal-asked = Je hebt het al gevraagd. De anderen moeten ook /cancel typen.
refusal-refereed = Een toernooispel kan niet worden afgebroken. Gebruik /leave, dan speel ik het voor je uit.
refusal-event_over = Dat toernooi is voorbij.
refusal-event_full = Dit toernooi is vol: het heeft { $most } spelers.
refusal-event_entered = Je bent al aangemeld. Ik noem je als het inchecken begint.
refusal-event_present = Je bent al ingecheckt.
refusal-event_not_entered = Je bent niet aangemeld voor dit toernooi.
refusal-event_removed = De organisator heeft je uit dit toernooi gehaald.
refusal-event_last_game = Er is geen ronde meer om aan mee te doen. Kijk gerust bij de tafels.
refusal-event_under_way = Er wordt nu gespeeld. Probeer het daarna opnieuw, of gebruik /event pause of /event cancel.
refusal-event_not_started = Het toernooi is nog niet begonnen. Uitstellen kan met /event move.
refusal-event_too_few = Er zijn minder dan twee spelers. Wacht op meer, of gebruik /event move.
refusal-event_until_too_early = Die datum ligt voor de volgende avond. Kies een latere, of stop met /event finish.
refusal-event_not_weekly = Alleen een wekelijks toernooi heeft een laatste datum. Laat `until` weg, of plan het met `repeat`.
refusal-event_last_night = Dat is de enige avond die over is. Verzet hem met /event move, of stop met /event finish.
refusal-event_no_such_night = Zo’n avond komt er niet meer. Kies er een uit de lijst bij `night`.
refusal-event_needs_a_yes = Dat moet ik eerst navragen. Gebruik /event start.
refusal-event_out_of_date = Die knop is verouderd: het toernooi is intussen veranderd, dus ik deed niets. Bekijk het schema, en probeer het opnieuw.
refusal-event_overlap = De twee sessies kunnen elkaar overlappen. Laat ze minstens { $minutes } minuten na elkaar beginnen, of kies minder `rounds` of `minutes`.
refusal-event_out_of_order = Avond { $first } kan avond { $second } overlappen: hij moet minstens { $minutes } minuten eerder beginnen. Kies een andere tijd, of verzet of schrap eerst de andere avond.
refusal-event_sitting_past = Dan zou een sessie in het verleden liggen. Kies een latere tijd.
refusal-event_played_tonight = Je hebt al in de andere sessie van vanavond gespeeld, en iedereen speelt er maar één. Meekijken mag.
refusal-event_left_out = Die avond vervalt al.
refusal-event_elsewhere = Je zit nu in een ander toernooi. Druk daar op { button-withdraw } en speel je spel uit om hier te komen.
refusal-event_no_undo = Dat is al ongedaan gemaakt, of het kan niet meer.
refusal-event_rounds_played = Er zijn al meer rondes gespeeld, of een hele avond. Laat het aantal rondes zo.
refusal-time_unreadable = Die tijd kan ik niet lezen. Probeer `20:00`, `morgen 19:30`, `over 2 uur` of `24 dec 20:00`.
time-examples = vanavond om 8, morgen 19:30, vrijdag 20:00, over 2 uur
time-weekly = Elke { $first }
refusal-date_unreadable = Die datum kan ik niet lezen. Probeer `24 dec` of `24.12.2027`.
refusal-hour_unreadable = Die tijd of tijdzone kon ik niet lezen. Probeer `22:00` of `20:00 New York`.
refusal-time_only_weekly = Een toernooi kan zich alleen wekelijks herhalen, zoals `elke vrijdag 20:00`. Gebruik `nights` voor meer dagen achter elkaar.
refusal-time_ambiguous = Die datum kan twee dagen betekenen. Noem de maand, zoals `4 maart 20:00`.
refusal-time_no_hour = Zet er een tijd bij, zoals `20:00`.
refusal-time_past = Die tijd is al voorbij. Kies een latere, of bekijk de tijdzone in /settings.
refusal-time_skipped = Dan gaat de klok vooruit, dus die tijd bestaat niet. Kies een uur later.
offer-friendly = Je kunt nu wel spelen met fiches.
offer-daily = Haal met /daily de { $amount } van vandaag op, dan heb je genoeg.
needs-server = Schimmel speel je in een server. Probeer dit in een van de kanalen.
server-being-erased = Ik wis de oude gegevens van deze server nog. Probeer het over een paar minuten opnieuw.
lapsed = Die knop is verlopen, dus er is niets veranderd. Mag je de opdracht nog gebruiken, typ die dan opnieuw.
caller-lacks = Daarvoor is het recht { $permission } nodig. Vraag iemand die het heeft.
bot-lacks = Ik mis hier rechten: { $permissions }. Vraag een beheerder ze mij te geven, en probeer het opnieuw.
bot-lacks-there = Ik mis rechten in { $channel }: { $permissions }. Vraag een beheerder ze mij te geven, en probeer het opnieuw.
bot-lacks-in-server = Ik mis { $permission } in deze server. Vraag een beheerder het aan mijn rol te geven, en probeer het opnieuw.
bot-absent = Deze server heeft mijn opdrachten, maar ik ben geen lid, dus ik kan geen spel leiden. Een beheerder kan [mij toevoegen](<{ $link }>).
wrong-channel = In deze server wordt gespeeld in { $channels }.
thread-reserved = Deze thread is voor een toernooi. Open je tafel ergens anders.
private-thread = Ik kan niets plaatsen in deze privéthread. Noem mij hier om me toe te voegen, en probeer het opnieuw.
too-many-tables = Je bent gastheer van { $most } tafels, en dat is het maximum. Speel er eerst een uit, of gebruik /cancel.
cooldown = Dat was veel tegelijk. Probeer het over { $seconds } s opnieuw.
answer-lost = Discord is mijn antwoord kwijtgeraakt. Kijk eerst op het bord of bij /balance: het kan geteld hebben.
unexpected = Er ging bij mij iets mis. Je munten en het spel zijn veilig: probeer het opnieuw.
permission-view_channel = Kanaal bekijken
permission-send_messages = Berichten versturen
permission-connect = Verbinden
permission-send_messages_in_threads = Berichten versturen in threads
permission-create_public_threads = Openbare threads maken
permission-create_events = Evenementen maken
permission-manage_roles = Rollen beheren

## Wallets

balance = In je portemonnee { $balance ->
        [one] zit **{ $balance }** munt.
       *[other] zitten **{ $balance }** munten.
    }
balance-staked = Nog eens { $staked } liggen op een tafel.
daily-paid = Hier zijn de **{ $amount }** van vandaag. Je hebt er nu **{ $balance }**.
daily-gelt = Daar zit { $gelt } feestgeld bij!
daily-claimed = Je hebt de munten van vandaag al gehad. Kom { $clock } terug.
daily-off = Deze server geeft geen dagelijkse munten.
coins-limit = Het bedrag moet tussen 1 en { $most } liggen.
coins-bot = Bots hebben geen portemonnee. Kies een persoon.
coins-erased = Die persoon heeft de eigen gegevens gewist, en kan alleen zelf een nieuwe portemonnee openen, met /balance.
coins-short = In die portemonnee zit maar { $balance }. Neem hoogstens zoveel.
coins-grant = { $name } krijgt **{ $amount }**, en heeft nu { $balance }. Reden: { $reason }
coins-take = { $name } levert **{ $amount }** in, en heeft nu { $balance }. Reden: { $reason }

## Rules and odds

rules-title = Zo speel je Schimmel
help-no-game = Typ /schimmel voor een tafel van 2 tot 10, en laat je vrienden op **{ button-join }** drukken.
    Zijn jullie met meer? Typ /party.
help-lobby = Druk op **{ button-join }** voor een plaats. De gastheer, met de kroon, drukt op **{ button-start }**.
    Alleen? Druk op **{ button-computer }**.
help-auction = Druk op **+1** of **+5** om te verhogen, of op **{ button-pass }**. Het bord zegt wat de kavel waard is.
    { $how }
help-throws = Druk op **{ button-roll }** als je aan de beurt bent, of typ /roll.
    Druk op **{ button-auto-roll }**, dan gooi ik voor je. De dobbelstenen zijn dezelfde.
help-watching = Dit is een toernooitafel. Druk op { button-join } op het bord van het toernooi om te spelen.
help-event = Het volgende toernooi is **{ $event }**, in { $channel }: { $date }
help-event-now = **{ $event }** is nu bezig, in { $channel }.
help-more = Meer: /rules, /odds, /daily, /leaderboard
help-language = Voor Nederlands typt een beheerder `/settings language:nl`
rules-aim = Iedereen begint met { $stake } munten. Wie er aan het eind de meeste heeft, wint.
rules-ante = Eerst legt elke speler { $ante } in de pot.
rules-auction-title = De veiling
rules-auction-blind = Vijf kaarten worden dicht verkocht, en daarna samen omgedraaid.
rules-auction-open = Vijf kaarten worden een voor een open verkocht.
rules-bidding = Typ een getal om te bieden, of “pas”. Wat je betaalt, gaat in de pot.
rules-throws-title = De worpen
rules-throws =
    Gooi om de beurt acht dobbelstenen. Elke heeft één kant met iets erop: 1 tot 6, een hamer of een klok.
    - Tel de getallen op, en pak zoveel uit de pot.
    - Is het meer dan de pot, betaal dan het verschil aan de Herberg. Die is nu open.
    - Valt er een symbool, dan wint of betaalt de houder van die kaart in jouw plaats.
    - Een symbool zonder getal: de houder betaalt 1 aan de Schimmel, of aan de Herberg als die open is.
rules-blank-classic = - Alleen blanco: je betaalt die 1 zelf. Ben jij degene die int, dan betalen alle anderen jou 1.
rules-blank-victorian = - Alleen blanco: iedereen betaalt de Schimmel 1, en de Schimmel betaalt de Herberg 1. Is de Herberg open, dan betaalt alleen de Schimmel.
rules-end = - Gooi precies wat er in de pot zit, en het spel is uit. Wie niet kan betalen, geeft wat er is en blijft meedoen.
rules-history = Klok en Hamer komt waarschijnlijk uit Duitsland, en wordt vaak toegeschreven aan de kunsthandelaar Heinrich Friedrich Müller (1779–1848). Het verspreidde zich vanaf ongeveer 1850 over Europa, was met Chanoeka geliefd bij Joodse gezinnen, en verdween na 1945 bijna helemaal. Een schimmel is een wit paard.
odds-title = De kansen aan deze tafel
odds-lot = Deze kavel is ongeveer **{ $worth }** waard.
odds-next = De volgende kavel is ongeveer **{ $worth }** waard.
odds-inn = De volgende worp opent de Herberg: **{ $percent }%**
odds-overthrow = De volgende worp is meer dan de pot: **{ $percent }%**
odds-end = De volgende worp maakt het spel uit: **{ $percent }%**
odds-throws = Worpen die gemiddeld nog komen: **{ $throws }**
odds-yours = Je beurs kan daar ongeveer **{ $gain }** van verwachten.
odds-cards = Wat elke kaart de houder opbrengt:
odds-assumed-auction = Gemiddelden van proefspellen met de plaatsen en de inleg van deze tafel, en een pot van { $pot }. Zo groot wordt die als de overige kavels hun waarde halen. Er wordt geen dichte kaart gebruikt.
odds-assumed-throws = De kansen en het aantal worpen zijn exact. De munten zijn gemiddelden van proefspellen vanaf deze stand, met deze beurzen.

## Records

leaderboard-coins = De volste portemonnees
leaderboard-wins = De meeste zeges in spellen met inleg
leaderboard-season = Het seizoen: { $month }
leaderboard-empty = Nog niemand. Typ /schimmel om te spelen.
leaderboard-own = Jouw plaats:
season-days-left = { $days ->
        [0] Vandaag is de laatste dag.
        [one] Na vandaag is er nog één dag.
       *[other] Na vandaag zijn er nog { $days } dagen.
    }
season-wins = { $wins } gewonnen
season-champion = { $count ->
        [one] 🏆 { $names } is de kampioen van { $month }!
       *[other] 🏆 { $names } delen de titel van { $month }!
    }
season-gain = { $gain ->
        [one] Seizoen { $month }: +{ $gain } voor { $name }, die één persoon versloeg en nu { $points } heeft.
       *[other] Seizoen { $month }: +{ $gain } voor { $name }, die { $gain } mensen versloeg en nu { $points } heeft.
    }
season-rule = Win je een spel, dan krijg je een punt voor iedereen die je verslaat.
stats-staked = Spellen met inleg: **{ $games }**, gewonnen **{ $wins }**
stats-friendly = Vriendschappelijke spellen: **{ $games }**, gewonnen **{ $wins }**
stats-events = Toernooispellen: **{ $games }**, gewonnen **{ $wins }**
stats-profit = Winst: **{ $profit }**
stats-luck = Geluk, in munten: ongeveer **{ $luck }**, vergeleken met wat zulke kaarten en beurzen meestal opbrengen
stats-none = Nog geen uitgespeeld spel.
stats-bargain = Beste koopje: { $card } voor **{ $price }**, { $worth } waard
stats-duel = Je eindigde **{ $above }** keer hoger, **{ $below }** keer lager en { $level } keer gelijk.
history-title = Recente spellen
history-empty = Hier is nog geen spel uitgespeeld. Typ /schimmel om te spelen.
replay-title = Spel { $game }
replay-throw = Worp { $number } · pot { $pot }
replay-order = Elke regel is één keer de tafel rond, en dan de pot. De volgorde: { $names }
game-unknown = Deze server heeft geen spel met dat id. /history toont de recente.
game-unfinished = Dat spel is niet uitgespeeld. /history toont de spellen die dat wel zijn.
verify-sound = Het geheim past bij het zegel. Het schudden, de worpen ({ $throws }) en de beurzen volgen eruit.
verify-keys =
    Zegel: `{ $seal }`
    Geheim: `{ $secret }`
verify-limits = Vergelijk het begin van het zegel met wat bij de start van de veiling is geplaatst. Dat toont aan dat er later niets is veranderd. De beheerder van de bot had wel vooruit kunnen kijken.
flaw-secret = Het geheim past niet bij het zegel.
flaw-seating = Dit zijn niet de spelers voor wie de kaarten zijn geschud.
flaw-lot = Kavel { $number } volgt niet uit het geheim.
flaw-throw = Worp { $number } volgt niet uit het geheim.
flaw-purses = De eindbeurzen volgen niet uit de worpen.

## Settings and privacy

settings-title = Schimmel in deze server
settings-language = Taal: **{ $language }**
settings-timezone = Tijdzone: **{ $zone }**
settings-table = Tafels: { $terms }
settings-channels = Kanalen: { $channels }
settings-all-channels = alle
settings-daily = Dagelijkse munten: **{ $amount }**
settings-festive-on = Feestelijk uiterlijk en feestgeld: **aan**
settings-festive-off = Feestelijk uiterlijk en feestgeld: **uit**
settings-how = Geef iets als optie van /settings om het te veranderen.
settings-bad-zone = Die tijdzone ken ik niet, of het kunnen er meer zijn. Kies er een uit de lijst, zoals `Amsterdam` of `CET`.
settings-rezone = Sommige toernooien zijn in een andere tijdzone gepland. Moet 19:00 daar ook hier 19:00 zijn?
settings-bad-channels = Kies met # tot { $most } kanalen van deze server, of typ `all`.
privacy-title = Wat Schimmel over je bewaart
privacy-nothing = Niets.
privacy-summary =
    Je Discord-id en weergavenaam, met:
    - Servers: { $servers }
    - Munten: { $coins }
    - Overboekingen: { $transfers }
    - Spellen: { $games }
    - Toernooien: { $events }
    - Seizoenen: { $seasons }
    - Kanalen waarin je wordt geroepen: { $channels }
privacy-policy = Chattekst wordt nooit bewaard. De gegevens van een server worden gewist 30 dagen nadat de bot eruit is gehaald.
privacy-sent = In dit bestand staan je munten, spellen, evenementen en seizoenen.
privacy-warning = Dit wist je portemonnees, statistieken en naam in elke server die hierboven is geteld, en kan niet ongedaan worden gemaakt. Andere spelers houden hun spellen, met “een oud-speler” op jouw plaats. Een versleutelde hash van je id blijft 30 dagen bewaard: kom je in die tijd terug, dan begint je portemonnee op 0.
privacy-playing = Je zit aan een tafel die nog speelt. Probeer het opnieuw als dat spel voorbij is.
privacy-erased = Je gegevens zijn gewist.
privacy-erasing = Je gegevens worden gewist. Het duurt wat langer, en ik maak het vanzelf af.

## Events

event-night = avond { $night } van { $nights }
event-one-night = Avond { $night }
event-tonight = Vanavond de meeste punten: { $name }, met { $points }
event-all-nights = Alle avonden
event-pitch = Een gratis toernooi met veilen en dobbelen.
event-starts = Begint { $date }, { $clock }.
event-sitting-starts = { $sitting }: { $date }
event-either = In jouw tijdzone. Kies als je meedoet.
event-check-in = **Check nu in** voor een plaats. We beginnen { $clock }.
party-name = Feestje
party-open = Druk op **{ button-join }** om te spelen. We beginnen { $clock }, of als { $name } op { button-start } drukt.
refusal-party_taken = Dit kanaal heeft al een feestje. Druk op het scorebord op { button-join }.
refusal-party_no_prize = Een feestje heeft geen prijs, rol, tweede sessie of ander kanaal. Plan daarvoor een toernooi met /event create.
party-not-host = Dat kan alleen wie /party heeft getypt.
event-seating = De spelers krijgen een plaats…
event-waiting = Wachten op een thread, of op een tafel die klaar is: **{ $count }**
event-round = **Ronde { $round } van { $rounds }** eindigt uiterlijk { $clock }.
event-last-round = **De laatste ronde** eindigt uiterlijk { $clock }.
event-break = De spellen beginnen { $clock }.
event-paused = Gepauzeerd door de organisator.
event-put-off = Uitgesteld tot de organisator /event start of /event move gebruikt.
event-wait-ends = Anders is de stand definitief op { $date }.
event-finished = Eindstand
event-cancelled = Dit toernooi is afgelast.
event-not-played = Niet gespeeld.
event-signed-up = Aangemeld: **{ $count }**
event-checked-in = Ingecheckt: **{ $count }** van { $entered }
event-points = { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
event-coins = { $coins ->
        [one] wint { $coins } munt
       *[other] wint { $coins } munten
    }
event-gone = heeft de server verlaten
event-never-moved = deed geen zet
event-no-score = Je hebt in dit toernooi nog geen spel uitgespeeld.
event-your-table = Jouw tafel: { $table }
event-plan = Je speelt { $rounds } spellen met fiches, in hoogstens { $minutes } minuten. In het laatste zit je bij je buren in de stand.
event-two-sittings = Elke avond heeft twee sessies. Je speelt in één ervan, en beide tellen voor dezelfde stand.
event-scoring = Wat je aan het eind van een spel hebt, komt bij je punten, als je een zet deed. De meeste punten wint.
event-purse-counts = Je fiches komen bij de punten van vanavond.
event-weekly = Elke { $weekday } om { $hour }.
event-weekly-until = Elke { $weekday } om { $hour }, tot en met { $until }.
event-best-nights = { $count ->
        [one] Je beste avond telt.
       *[other] Je beste { $count } avonden tellen.
    }
event-prize = Prijzen in munten: { $prizes }
event-prize-overall = Eindprijzen in munten: { $prizes }
event-role = De winnaar wordt { $role }.
event-thread = Tafel { $number }
event-listing = Een Schimmeltoernooi: een veiling, acht dobbelstenen en een pot. Druk op Geïnteresseerd, dan roep ik je naar { $channel }.
events-title = Toernooien
sitting-in = Sessie { $city }
sitting-early = Vroege sessie
sitting-late = Late sessie
sitting-yours = Je speelt in één sessie per avond. Ik roep je voor: **{ $sitting }**. Druk op de andere om te wisselen.
sitting-played = gespeeld
sitting-on-shabbat = op sjabbat
left-out-shabbat = vervalt voor sjabbat
left-out-skipped = geschrapt door de organisator
left-out-too_few = vervallen: er kwamen er te weinig
left-out-unplayed = niet gespeeld
schedule-zone = Alle tijden zijn in je eigen tijdzone.
table-standings = **Jullie stand tot nu toe** (met de punten van dit spel)
table-round = Er komt nog een ronde. Ik roep jullie naar je tafel.
table-last-round = Nu komt de laatste ronde. De beste vier zitten aan de toptafel.
table-last-game = Nu komt de laatste ronde.
table-others = Die begint als de andere tafels klaar zijn, uiterlijk { $clock }.
table-done = Dat was jullie laatste spel van vanavond. De uitslag staat in { $channel }.
table-dropped = { $players } Je deed geen zet, dus ik deel je niet meer in. Druk op **{ button-join }** om terug te komen.
entered = Je bent aangemeld. Ik noem je { $minutes } minuten voor het begin, om in te checken.
entered-present = Je bent ingecheckt. Ik roep je { $clock } naar je tafel.
entered-late = Je doet mee vanaf de volgende ronde. Ik roep je naar je tafel.
entered-next-night = Deze spellen zijn zonder jou begonnen. Je bent aangemeld, en ik roep je: { $date }.
excused = Ik roep je vanavond niet meer. Je blijft aangemeld.
excused-next = Je volgende avond is { $date }.
withdrawn = Ik roep je niet meer, en je punten blijven staan. Druk op { button-join } om terug te komen.
news-announced = **{ $event }** begint { $date }, in { $channel }. Druk op **{ button-join }**, dan roep ik je.
news-reminder = Een herinnering: je bent aangemeld voor **{ $event }**. Ik roep je om in te checken.
news-check_in = **{ $event }** begint { $clock }. Druk op **{ button-check-in }** voor een plaats.
news-other-sitting = De andere sessie: { $date }
news-schedule = Het schema van **{ $event }** is veranderd:
news-one-sitting = Elke avond heeft nu nog maar één sessie.
news-check-ins-stand = Wie is ingecheckt, blijft dat.
news-prizes = De prijzen van **{ $event }** zijn veranderd.
news-no-prize = Er is nu geen prijs meer.
news-new_channel = **{ $event }** is verhuisd naar { $channel }. De aanmeldingen blijven.
news-as_planned = Er kwamen er te weinig, dus **{ $event }** blijft op de geplande tijd: { $date }.
news-back_on = **{ $event }** gaat toch door: { $date }.
news-back = Ik was weg en ben terug. De spellen van **{ $event }** beginnen { $clock }. Niet ingecheckt? Druk dan op de knop.
news-top_table = De laatste ronde is begonnen. Aan de toptafel: { $names }. Kijk mee in { $table }.
news-put_off_idle = **{ $event }** is uitgesteld, want niemand deed een zet in de laatste ronde. De organisator kan /event start of /event move gebruiken.
news-put_off_outage = **{ $event }** ligt stil, want ik was lang weg. Gespeelde rondes blijven staan. De organisator kan verder met /event start of /event move.
news-party_off = Het feestje kon niet doorgaan. Typ /party voor een nieuw.
news-night-winner = ⭐ Avond { $night } gaat naar { $name }.
news-night-leader = Vanavond aan kop, met { $points } punten en nog één sessie te gaan: { $names }.
news-next = **{ $event }** gaat verder op { $date }.
news-too_few = Er zijn er twee nodig, en deze keer checkten er te weinig in voor **{ $event }**.
news-unplayed = **{ $event }** kon deze keer niet worden gespeeld.
news-no-more-weeks = Daarmee vervallen ook alle komende weken.
news-put_off_late = **{ $event }** is uitgesteld, want ik was bij het begin offline. De organisator kan een nieuwe tijd kiezen met /event move.
news-put_off_few = **{ $event }** is uitgesteld, want minder dan twee spelers checkten in. De organisator kan een nieuwe tijd kiezen met /event move.
news-put_off_pause = **{ $event }** is uitgesteld, want het stond een uur op pauze. Gespeelde rondes blijven staan. De organisator kan verder met /event start of /event move.
news-put_off_no_threads = **{ $event }** is uitgesteld, want ik kan geen threads voor de tafels maken. De organisator kan het opnieuw proberen met /event start of /event move.
news-cancelled = **{ $event }** is afgelast.
news-weekly_over = **{ $event }** is afgelopen: er is geen week meer gepland.
news-weekly_deserted = Bij **{ $event }** is zes weken niet gespeeld, dus hier stopt het. Een organisator kan het opnieuw plannen met /event create.
news-podium = { $count ->
        [one] 🏆 { $winners } wint **{ $event }**!
       *[other] 🏆 { $winners } delen de winst van **{ $event }**!
    }
news-prize = De prijzen zitten in hun portemonnees.
news-no-role = Ik kon de winnaar { $role } niet geven. Iemand met Rollen beheren kan dat zelf doen.
news-prize_role_deleted = De winnaarsrol van **{ $event }** is verwijderd, dus niemand krijgt er een. Een organisator kan met /event edit een andere kiezen.
news-ping_role_deleted = De rol die ik voor **{ $event }** riep, is verwijderd. Wie is aangemeld, roep ik nog steeds. Een organisator kan met /event edit een andere kiezen.
news-threads_denied = Ik mag hier geen threads voor de tafels maken. Geef mij Openbare threads maken.
news-threads_name = Een filter blokkeert de naam van dit toernooi, dus ik kan geen threads maken. Geef het een andere met /event edit.
news-threads_limit = Deze server heeft zoveel open threads als Discord toestaat, dus ik kan geen tafels meer maken. Sluit er een paar.
news-listing_denied = Het toernooi gaat door, maar ik mag het niet in de evenementenlijst zetten. Daarvoor is Evenementen maken nodig.
news-listing_name = Het toernooi gaat door, maar een filter houdt de naam of tekst uit de evenementenlijst. Verander die met /event edit.
news-listing_limit = Het toernooi gaat door, maar de evenementenlijst is vol, dus daar staat het niet.
news-listing_lost = **{ $event }** staat niet meer in de evenementenlijst, maar gaat wel door: { $date }. Ik roep iedereen die is aangemeld. Afgelasten kan met /event cancel.
news-listing_put_back = **{ $event }** kan de nieuwe tijd in de evenementenlijst niet volgen, en blijft op { $date }. Verzet meer avonden met /event move.
planned = **{ $event }** begint { $date }, { $clock }.
planned-zone = Dat is { $local } in { $zone }.
planned-utc = Dat is { $local } UTC, want deze server heeft nog geen tijdzone. Stel er een in met /settings, dan bied ik aan de tijd te houden.
planned-no-threads = Gasten kunnen niet schrijven in de threads van dit kanaal, dus ze kunnen alleen met de knoppen spelen. Geef ze Berichten versturen in threads.
ask-start = **{ $event }** staat gepland op { $date }. Toch nu beginnen?
ask-start-calls = { $count ->
        [one] Ik roep dan { $count } gast
       *[other] Ik roep dan { $count } gasten
    }, en begin over twee minuten. Als er twee inchecken, wordt er zonder de anderen gespeeld, en dat telt.
ask-shift = Daarmee verschuiven alle komende avonden van **{ $event }**. Ze worden dan:
ask-finish = **{ $event }** nu beëindigen? Dat kan niet ongedaan worden gemaakt.
ask-finish-unplayed = Er is nog niet gespeeld in **{ $event }**, dus beëindigen is afgelasten, zonder prijs.
ask-finish-week = **{ $event }** voor deze week nu beëindigen? Dat kan niet ongedaan worden gemaakt. Latere weken blijven staan.
ask-finish-nights = { $count ->
        [one] Avond { $nights } vervalt dan.
       *[other] De avonden { $nights } vervallen dan.
    }
ask-finish-sitting = Deze sessie vervalt dan: { $date }
ask-finish-round = De ronde die nu bezig is, telt dan niet.
ask-finish-places = De uitslag wordt dan:
ask-nothing-yet = Er verandert niets tot je op Ja drukt.
organiser-edited = **{ $event }** is gewijzigd, en houdt de aanmeldingen.
organiser-change = `{ $option }`: { $old } → { $new }
organiser-unchanged = **{ $event }** is niet veranderd. Geef een optie met de nieuwe waarde.
organiser-undone = Dat is ongedaan gemaakt.
organiser-started = Het spel gaat nu verder.
organiser-check-in = Het inchecken is open, en we beginnen over twee minuten. Gebruik nog eens /event start om eerder te beginnen.
organiser-paused = Er begint geen nieuwe ronde tot je /event start gebruikt. Na een uur pauze wordt de avond uitgesteld.
organiser-removed = { $name } ligt uit het toernooi en de stand. Gebruik later nog eens /event remove om dat terug te draaien.
organiser-series-cancelled = Daarmee vervallen alle avonden, zonder prijs. Na { button-undo } slaat /event skip één avond over, en betaalt /event finish volgens de stand.
organiser-last-night = Vanavond is de laatste avond van **{ $event }**.
organiser-finished = **{ $event }** eindigt nu, en de prijzen gaan volgens de gespeelde rondes.
organiser-skipped = Deze avond vervalt: { $date }.
organiser-next-night = De volgende avond is { $date }.
organiser-removed-before = { $name } ligt al uit dit toernooi.
event-none = Zo’n toernooi is in deze server niet gepland. Maak er een met /event create.
event-which = Er zijn meer toernooien gepland. Kies er een met de optie `event`.
refusal-event_too_many = Deze server heeft al { $most } toernooien gepland. Gelast er een af, of wacht tot er een voorbij is.
event-needs-text-channel = Hiervoor is een gewoon tekstkanaal nodig, waar ik voor elke tafel een thread kan maken. Typ het daar, of geef er een op als `channel`.
event-not-your-channel = Je kunt niet schrijven in { $channel }. Kies een kanaal waar dat wel kan.
event-unseen-channel = Ik kan dat kanaal niet zien. Vraag een beheerder mij daar Kanaal bekijken te geven, en probeer het opnieuw.
event-blank-name = Van die naam is niets te zien. Geef er een die mensen kunnen lezen.
event-only-a-friday = Dat is een vrijdagavond, dus `skip_friday` laat niets over. Kies een andere dag, of laat het weg.
refusal-event_weekly_series = Een wekelijks toernooi heeft één avond. Laat `nights` of `repeat` weg.
refusal-event_stake_played = Er is al met deze inleg gespeeld, dus die moet blijven. Laat `stake` weg.
refusal-event_prize_limit = Het bedrag moet tussen 1 en { $most } liggen.
refusal-event_prize_too_high = Voor prijzen van samen meer dan { $most } is Server beheren nodig. Verlaag ze, of vraag iemand die dat heeft.
event-ping-refused = Die rol kan ik niet pingen. Kies er een die iedereen mag noemen.
event-role-above-yours = { $role } staat niet onder je eigen hoogste rol. Kies een lagere.
event-role-too-high = Ik kan { $role } niet uitdelen. Kies een gewone rol, en zet de mijne erboven in de serverinstellingen.
event-role-too-strong = { $role } heeft rechten die jij niet hebt. Kies een andere rol.
csv-separator = ;
csv-columns = Plaats, Naam, Discord-gebruiker, Punten, Gewonnen fiches, Spellen
csv-alt = De volledige stand

## Slash commands: 100 characters at most

command-schimmel = Open een tafel Klok en Hamer, wijzig de voorwaarden, of haal het bord terug in beeld
command-help = Wat je nu kunt typen en indrukken
command-bid = Bied op de huidige kavel
command-pass = Pas bij de huidige kavel
command-roll = Gooi de dobbelstenen als je aan de beurt bent
command-leave = Verlaat de tafel
command-cancel = Breek het spel af en geef de inleg terug
command-balance = Bekijk je portemonnee
command-daily = Haal de munten van vandaag op
command-coins = Geef of neem munten
command-rules = Zo speel je het
command-odds = Wat de kaarten aan deze tafel waard zijn, en de kansen van de volgende worp
command-leaderboard = De ranglijst van de server
command-stats = Spellen, zeges, winst en geluk van een speler
command-history = Recente spellen, en hoe elk is gewonnen
command-verify = Controleer dat de worpen van een gespeeld spel niet zijn veranderd
command-settings = Bekijk of wijzig de instellingen van Schimmel voor deze server
command-privacy = Bekijk, ontvang of wis wat er over je is bewaard
command-party = Een toernooi voor iedereen hier, dat over twee minuten begint
command-event = Organiseer een toernooi
command-event-create = Plan een toernooi, of een reeks avonden
command-event-holiday = Plan een feestreeks, zoals de acht avonden van Chanoeka
command-event-edit = Wijzig een toernooi, en houd de aanmeldingen
command-event-list = Komende en afgelopen toernooien, met spelers en uitslagen
command-event-start = Begin eerder, of ga verder na een pauze
command-event-pause = Houd de volgende ronde tegen tot je die start
command-event-move = Verzet de volgende avond, of een andere
command-event-skip = Sla een avond over, of haal er een terug
command-event-finish = Beëindig een reeks nu en betaal de prijzen, of stop een wekelijks toernooi
command-event-remove = Haal een speler uit het toernooi, of laat die weer toe
command-event-cancel = Gelast het toernooi af
option-stake = Munten die elke speler inlegt, 10 tot 100
option-rules = Klassiek, of naar een Engels boek uit 1869
option-auction = Verkoop de kaarten dicht (blind) of open (open)
option-ante = Munten die elke speler vooraf in de pot legt, tot de helft van de inleg
option-friendly = Speel met fiches, zodat geen portemonnee verandert
option-pace = Hoe lang de klokken lopen
option-amount = Hoeveel munten
option-action = Geven of nemen
option-player = Welke speler
option-reason = Waarom, voor het kasboek
option-by = Rangschik op munten, zeges of het seizoen van deze maand
option-page = Welke pagina
option-game = Het id van het spel, uit de Details of uit /history
option-language = De taal van borden en oproepen, zoals nl of en
option-timezone = Een stad, een land of een afkorting, zoals Amsterdam of CET
option-channels = Waar gespeeld mag worden: #kanalen, of all
option-daily = Munten die /daily geeft
option-festive = Een feestelijk uiterlijk en extra munten tijdens Chanoeka
option-reset = Ga terug naar de standaardwaarden
option-name = De naam van het toernooi
option-start = Zoals 20:00, morgen 19:30, over 2 uur, of 24 dec 20:00
option-rounds = Rondes voor de laatste, die op stand wordt ingedeeld
option-also_at = Een tweede sessie op elke avond, zoals 22:00 of 20:00 New York
option-nights = Hoeveel avonden achter elkaar
option-prize = Munten voor de winnaar
option-second_prize = Munten voor de tweede plaats
option-third_prize = Munten voor de derde plaats
option-repeat = Houd het elke week opnieuw
option-night = Welke avond, als het niet de volgende is
option-clear = Wat er van het toernooi af moet
option-description = Je eigen woorden: de gelegenheid, of een echte prijs
option-until = De laatste datum van een wekelijks toernooi, zoals 24 dec
option-ping = Een rol om te roepen
option-channel = Waar het wordt gehouden, als dat niet hier is
option-listed = Of het in de evenementenlijst van de server staat
option-role = Een rol voor de winnaar
option-minutes = De tijdslimiet van een ronde; zonder opgave volgt die het tempo
option-preset = Welk feest
option-time = Wanneer elke avond begint, zoals 19:00
option-year = Het jaar waarin het begint; zonder opgave het eerstvolgende
option-skip_friday = Sla vrijdagavond over, en begin zaterdag om 21:00 of later
option-saturday_time = Wanneer zaterdagavond begint
option-event = Welk toernooi, als er meer zijn

## The terminal demo

demo-you = Bezoeker
demo-guest = Gast { $number }
demo-welcome = Dit is Schimmel in een nagebootst Discord-kanaal. Typ een bod zoals `12`, of `pas`, of een opdracht zoals `/roll`, `/odds` of `/rules`. Typ het opschrift van een knop om erop te drukken. Alleen Enter gooit. Ctrl-D stopt.
demo-private = alleen jij ziet dit
demo-seconds = over { $seconds } s
demo-again = Typ “{ button-again }” voor nog een spel, of Ctrl-D om te stoppen.
demo-bad-command = Dat lukte niet: { $reason }
demo-goodbye = Bedankt voor het spelen.

## What people type. These are lists, and English, German and Hebrew words work in every server.

typed-bid = bied, ik bied, bod, mijn bod is, ik zeg, doe maar, maak er maar, ik verhoog naar
typed-raise = verhoog, ik verhoog, ik verhoog met
typed-openers = oké, oke, goed, nou, vooruit, dan, ja, eh
typed-greetings = hey, hoi, hallo
typed-courtesies = graag, alsjeblieft, aub, bedankt, dan, voor mij, van mij
typed-coins = munt, munten, fiches, euro
typed-pass = pas, ik pas, passen, laat maar, zonder mij, ik haak af
typed-roll = gooi, gooien, ik gooi, dobbel, dobbelen
typed-all-in = alles, alles erin
typed-laughter = hihi, whaha
typed-help = hulp, regels
typed-join = meedoen, ik doe mee, mag ik meedoen, kan ik meedoen, ik wil meedoen
typed-again = opnieuw, nog een keer, nog eens
typed-quit = quit, exit, stop, stoppen
# Other languages' bids that are ordinary words in this one.
typed-only-chat = null
# From 0 to 19, and from 20 to 100. A slash parts spellings of one number.
typed-small-numbers = nul, een/één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, vijftien, zestien, zeventien, achttien, negentien
typed-tens = twintig, dertig, veertig, vijftig, zestig, zeventig, tachtig, negentig, honderd
typed-compound = { $unit }en{ $tens }
typed-now = nu, meteen
typed-in = over
typed-one = { "" }
typed-half = half
typed-minutes = minuut, minuten
typed-hours = uur, uren
typed-two-hours = { "" }
typed-days = dag, dagen
typed-two-days = { "" }
typed-weeks = week, weken
typed-two-weeks = { "" }
typed-today = vandaag, vanavond, vannacht
typed-next = volgende, aanstaande, komende
typed-every = elke, iedere
typed-repeats = elk, dagelijks, maandelijks, jaarlijks, tweewekelijks, om de week
typed-hour-mark = u
typed-night = vannacht, nacht, nachts
typed-evening = vanavond, avond, avonds, middag, middags
typed-morning = ochtend, ochtends, morgens
typed-this-morning = deze morgen, vanmorgen, vanochtend
typed-at = om, rond
typed-oclock = uur
typed-half-to = half
typed-quarter-to = kwart voor
typed-quarter-past = kwart over
typed-half-past = { "" }
typed-and-a-half = { "" }
typed-zone-time = tijd
typed-tomorrow = morgen, morgenavond
typed-saturday = { "" }
typed-day-after-tomorrow = overmorgen
typed-noon = { "" }
typed-midnight = middernacht
typed-filler = om, op, de, en, uur, 's, ’s, deze, rond
typed-of-month = { $month }
