# English, the source of the other catalogues. docs/contributing.md says how to add one.

language = English
direction = ltr
title = Schimmel
former-player = a former player
nameless = Player { $number }
number = { $number }

## Pieces

card-horse = White Horse
card-inn = Inn
card-hammer = Hammer
card-bell = Bell
card-hammer_and_bell = Hammer and Bell
about-horse = Its holder throws first, and collects on blank throws until the Inn opens.
about-inn = Its holder collects whenever a throw is more than the pot. Usually the best card.
about-hammer = When a hammer is thrown, its holder wins or pays in the thrower’s place.
about-bell = When a bell is thrown, its holder wins or pays in the thrower’s place.
about-hammer_and_bell = When both are thrown, its holder wins or pays in the thrower’s place.
symbol-hammer = the hammer
symbol-bell = the bell
symbol-hammer_and_bell = hammer and bell
holder = { $name } ({ $card })

## A table's terms

terms-stake = stake { $stake }
terms-ante = ante { $ante }
terms-classic = classic rules
terms-victorian = Victorian rules
terms-blind = cards face down
terms-open = cards face up
terms-quick = quick pace
terms-normal = normal pace
terms-relaxed = relaxed pace
house-chips = A friendly game with house chips: no wallet changes.
festive-banner = { $holiday }, night { $night }
holiday-hanukkah = Hanukkah
holiday-christmas = Christmas
holiday-new_year = New Year
seal = Seal on the dice: { $seal }

## Buttons

button-join = Join
button-join-staked = Join for { $stake }
button-start = Start
button-computer = Add computer
button-no-computer = Remove computer
button-leave = Leave
button-more = More
button-for-chips = Friendly: house chips
button-pace-quick = Quick pace
button-pace-normal = Normal pace
button-pace-relaxed = Relaxed pace
button-ask-friendly = Ask for a friendly game
button-make-friendly = Make it friendly
button-stake = Stake { $stake } coins
button-auction-blind = Cards face down
button-auction-open = Cards face up
button-deal-in = Deal me in
button-decline = Not this time
button-odds = Odds
button-rules = Rules
button-call-me = Call me
button-stop-calls = Stop calling me
button-bid = Bid { $amount }
button-bid-on = Bid { $amount } on lot { $lot }
button-pass = Pass
button-roll = Roll
button-here = I am here
button-auto-roll = Auto-roll
button-again = Play again
button-again-staked = Play again for { $stake }
button-details = Details
button-see-replay = Replay
button-verify = Verify the dice
button-friendly = Open a friendly table
button-check-in = Check in
button-not-tonight = Not tonight
button-schedule = Schedule
button-computers = Play against computers
button-withdraw = Withdraw
button-cancel = Cancel
button-undo = Undo
button-same-hour = Every night at this hour
button-shift-all = Move all nights along
button-every-week = Every week on this day
button-this-week = Skip only this week
button-yes-start = Yes, start now
button-yes-finish = Yes, end it now
button-yes-shift = Yes, move them all
button-only-night = Move only night { $night }
button-bring-back = Bring it back
button-i-meant = I meant { $when }
button-readmit = Let them back
button-rezone = Keep their local hours
button-standings = Standings
button-file = Results as CSV
button-replay = Replay { $number }
button-back = Back
button-next = Next
button-by-coins = Coins
button-by-wins = Wins
button-by-season = Season
button-page = { $page } of { $pages }
button-send-data = Send me my data
button-delete-data = Delete my data
button-delete-confirm = Yes, delete it all

## The lobby

lobby-pitch = Bid for five cards, then throw dice for the pot. Most coins wins.
lobby-next-game = Game { $number } tonight
lobby-alone = Alone? Add a computer.
lobby-staked = A seat takes **{ $stake }** coins. You keep what you end with.
lobby-friendly = A friendly game with house chips.
lobby-waiting = If nobody joins, it closes { $clock }.
lobby-ready = Starts { $clock }, or when 👑 presses { button-start }.
lobby-ready-again = Starts { $clock }, or when any of you presses { button-start }.
lobby-missing = Waiting for { $names }.
lobby-unconfirmed = ⏳ The stake went up. Press { button-join } to accept it.
more-terms = This table: { $terms }
more-host = You are the host, so you choose how this table plays.
more-other-terms = Any other stake, an ante and the Victorian rules are options of /schimmel.
more-call-me = “{ button-call-me }” mentions you whenever a table opens in this channel.

## The auction

lot-title = Lot { $lot } of { $lots }
lot-face-down = face down
lot-first = Cards earn coins when the dice are thrown, and one of the five is the Inn, the best card by far. Unseen, this one brings about **{ $worth }** on average.
lot-worth = Worth about **{ $worth }**.
lot-no-bid = Who bids first?
lot-leader = { $name } bids { $amount }
lot-sold = Sold to { $name } for { $price }!
lot-free = No bids: it goes free to { $name }
lot-next = The next lot is coming up…
lot-last = That was the last lot. Let us see the cards…
call-open = The gavel falls { $clock }.
call-once = Going once… { $clock }
call-twice = Going twice… { $clock }
call-gathering = Waiting for { $names } · { $clock }
bid-again = I was away for a moment. If your bid is not shown, please bid again.
bid-how = Or type a number, or “pass”.
bid-how-no-chat = Or bid with /bid, or by mentioning me with a number.
seat-passed = passed
seat-left = left
seat-auto-roll = ⏩ auto
card-bought = { $card }: { $name }, for { $price }

## Computer players

character-banker = The Banker
character-hussar = The Hussar
character-widow = The Widow
character-pedlar = The Pedlar
talk-banker-1 = “I have done the sums.”
talk-banker-2 = “A sound investment.”
talk-banker-3 = “Merely arithmetic, my friends.”
talk-hussar-1 = “Charge!”
talk-hussar-2 = “I smell a horse.”
talk-hussar-3 = “Caution is for the infantry.”
talk-widow-1 = “And hardly a penny more.”
talk-widow-2 = “In my day it cost half that.”
talk-widow-3 = “Well, it is a holiday.”
talk-pedlar-1 = “My left ear itches. That means luck.”
talk-pedlar-2 = “I can always sell it on.”
talk-pedlar-3 = “I like the back of this one.”

## The throws

pot-title = { $pot } in the pot
turn = { $name } to throw
turn-by-hand = { $name } to throw · turn ends { $clock }
throws-begin = What you paid for the cards is now the pot. Whoever has the White Horse throws first.
hint-large-pot = You take what you throw. A hammer or a bell sends it to whoever has that card.
hint-small-pot = Exactly { $pot } ends the game. Throw more, and you pay the Inn the difference.
shown-blank = all blanks
shown-symbols = { $symbols } and no number
shown-both = **{ $sum }** with { $symbols }
throw-plain = { $name } throws { $shown }.
throw-takes = { $name } throws **{ $sum }** and takes it from the pot.
throw-over = { $name } throws { $shown }, more than the { $pot } in the pot.
throw-exact = { $name } throws { $shown }: exactly the pot!
throw-opens-inn = The Inn opens!
pay-takes = { $name } takes { $amount } from the pot.
pay-pays = { $payer } pays { $amount } to { $payee }.
pay-self = { $name } would pay their own { $card }, so nothing moves.
pay-short = { $payer } owes { $due } to { $payee }, but { $amount ->
        [0] has nothing left.
       *[other] can pay only { $amount }.
    }
pay-everyone = Everyone else owes 1 to { $payee }, who collects { $amount }.
cancel-votes = { $count } of { $needed } want to call the game off. To agree, type /cancel within a minute.

## The end

winners = { $count ->
        [one] { $names } wins with { $purse }
       *[other] { $names } share the win with { $purse }
    }
purse-coins = { $amount } coins
purse-chips = { $amount } chips
won-by-card = The winner’s { $card } cost { $price }, and brought { $takings }.
won-rest = Other gains and costs: { $rest }.
won-by-throws = The winner paid { $paid } into the pot, and made { $takings } from the throws.
won-by-thrift = The winner spent nothing, and made { $takings } from the throws.
ending-out_of_time = Time ran out, so I threw the rest.
ending-deserted = Everyone had left, so I threw the rest.
ending-channel_lost = I could no longer post here, so I threw the rest.
ending-erasure = A player deleted their data, so I threw the rest.
cancelled-title = No game this time
cancelled-lapsed = Nobody else joined in time.
cancelled-called_off = The game was called off.
cancelled-empty_pot = Nobody bid, so there was no pot to throw for.
cancelled-channel_lost = I could no longer post here.
cancelled-erasure = A player deleted their data.
cancelled-refund = Every stake is back in its wallet.
evening-leads = Tonight: { $name } leads with { $wins }.
evening-shared = Tonight: { $names } lead with { $wins } each.
evening-on-coins = Tonight: { $names } have { $wins } each, and { $name } leads on coins.
evening-on-chips = Tonight: { $names } have { $wins } each, and { $name } leads on chips.
evening-won = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
evening-coins = coins { $coins }
evening-chips = chips { $chips }
details-evening = Tonight so far

## Calls, and answers to commands

call-auction = { $players } The auction begins!
call-again = { $players } Another game?
call-friendly = { $host } { $name } would like to play, and is short of coins. Play for house chips?
call-turn = { $player } It is your turn to throw.
call-table = { $host } has opened a table of Schimmel. { $players }
call-party = A party is starting. { $players }
call-bid = { $players } The auction is on. Bid, or pass.
call-back = { $players } I was away, and I am back. Your game goes on when you are all here.
call-cards = The cards are up!
board-moved = A game is already open here. I have moved its board to the end of the chat.
left-lobby = You have left the table. Any stake is back in your wallet.
hint-again = For another game, press the button.
hint-join = To take a seat, press the button.
asked-for-friendly = As soon as the host makes this table friendly, you have a seat.
hint-deal-in = A game is under way. Press the button, and I will call you to the next.
left-declined = Nobody will wait for you.
dealt-in = I will call you when this table plays again. Nothing is staked until you press { button-join }.
calls-on = I will mention you when a table or a party in this channel waits for people, at most once in three hours. After five calls without an answer, I stop.
calls-off = I will no longer call you to this channel’s tables.
left-game = You have left. I will pass and throw for you, and your purse still counts.

## Pictures

picture-cards = The cards are up
picture-price = paid { $price }
picture-mark = No. { $number }
picture-inn = The Inn opens
picture-inn-sum = { $sum } is more than the { $pot } in the pot
picture-innkeeper = From now on, the difference goes to
picture-inn-alt = The Inn, with its door open and its windows lit. { $name } keeps it.
picture-end = The course of the game
picture-cards-mark = cards up
picture-inn-mark = Inn opens
picture-end-alt = A line chart of every purse over the game. At the end: { $purses }.
picture-podium-alt = The winners’ podium: { $places }.

## Refusals

refusal-no_table = There is no game here. Open one with /schimmel.
refusal-table_taken = A table is already open here. Type /schimmel to see its board.
refusal-storage = I cannot save anything just now, so that did not count. Nothing is lost: try again in a moment.
refusal-short = A seat takes { $stake } coins, and your wallet has { $balance }.
refusal-bad_stake = Choose a stake from { $least } to { $most }.
refusal-bad_ante = Choose an ante from 0 to { $most }, which is half the stake.
refusal-over = That game is over. Open a new one with /schimmel.
refusal-stale = That button is out of date, so nothing changed. Use the newest board.
refusal-started = This game has started. You can play in the next one.
refusal-not_seated = You have no seat at this table.
refusal-seated = You already have a seat.
refusal-full = All { $most } seats are taken.
refusal-not_host = Only the host, who wears the crown on the board, can do that.
refusal-too_few = It takes two to play. Wait for a friend, or add a computer.
refusal-stake_raised = A seat here takes **{ $stake }** coins now. I have not taken them.
refusal-unconfirmed = { $name } has yet to accept the higher stake by pressing { button-join }. Wait, or lower it again.
refusal-computers_seated = A game with computer players is always friendly. Remove them first.
refusal-no_auction = Nothing is being auctioned now.
refusal-late = Too late: that lot is sold.
refusal-jumped = The bid has jumped to { $price }. Do you want to bid { $amount }?
refusal-unsure = A question is no bid. Type { $amount } alone, or press the button.
refusal-raise_unclear = Is that { $amount } in all, or { $amount } more? Press your bid, or type it as a number.
refusal-leading = You already lead, with { $amount }.
refusal-passed = You have already passed. A bid brings you back in.
refusal-too_low = The least bid that counts now is { $least }.
refusal-too_high = You can spend { $most } at most.
refusal-not_whole = Bid whole coins, written plainly, like 12.
refusal-no_throws = The dice come after the auction.
refusal-not_your_turn = It is not your turn: { $name } throws next.
refusal-left = You have left this game. A bid or a throw brings you back.
refusal-barred = The organiser has removed you from this event.
refusal-being_erased = Your data is being deleted. Try again in a moment.
refusal-someone_left = { $name } has left, and a stake is not returned over their head. The game goes on.
refusal-asked = You have already asked. The others must type /cancel too.
refusal-refereed = A tournament game cannot be cancelled. Use /leave, and I will play it out for you.
refusal-event_over = That event is over.
refusal-event_full = This event is full: it has { $most } players.
refusal-event_entered = You are already signed up. I will mention you when check-in opens.
refusal-event_present = You are already checked in.
refusal-event_not_entered = You are not signed up for this event.
refusal-event_removed = The organiser has removed you from this event.
refusal-event_last_game = There is no round left to join. You are welcome to watch the tables.
refusal-event_under_way = Games are being played now. Try again when they have ended, or use /event pause or /event cancel.
refusal-event_not_started = The event has not started. To put it off, use /event move.
refusal-event_too_few = Fewer than two players are in. Wait for more, or use /event move.
refusal-event_until_too_early = That date is before the next night. Choose a later one, or end it with /event finish.
refusal-event_not_weekly = Only a weekly event has a last date. Leave out `until`, or plan it with `repeat`.
refusal-event_last_night = That is the only night left. Use /event move for another day, or /event finish to end the event.
refusal-event_no_such_night = No such night is still to come. Pick one from the list that `night` offers.
refusal-event_needs_a_yes = That takes a Yes first. Use /event start, and I will ask.
refusal-event_out_of_date = That button is out of date: the event has changed since, so I did nothing. Look at its { button-schedule }, and try again.
refusal-event_overlap = The two sittings could overlap. Let them start at least { $minutes } minutes apart, or choose fewer `rounds` or `minutes`.
refusal-event_out_of_order = Night { $first } could overlap night { $second }: it has to start at least { $minutes } minutes before it. Choose another time, or move or skip the other night first.
refusal-event_sitting_past = That would put a sitting in the past. Choose a later time.
refusal-event_played_tonight = You have played in tonight’s other sitting, and everyone plays in only one. You are welcome to watch.
refusal-event_left_out = That night is left out already.
refusal-event_elsewhere = You are in another event right now. Press { button-withdraw } there, and finish your game, to come here.
refusal-event_no_undo = That is undone already, or can no longer be undone.
refusal-event_rounds_played = More rounds than that have been played, or a whole night has. Keep the number of rounds.
refusal-time_unreadable = I could not read that time. Try `20:00`, `8pm`, `tomorrow 19:30`, `in 2 hours` or `Dec 24 8pm`.
time-examples = tonight at 8, tomorrow 19:30, friday 8pm, in 2 hours
time-weekly = Every { $first }
refusal-date_unreadable = I could not read that date. Try `Dec 24` or `24.12.2027`.
refusal-hour_unreadable = I could not read that hour or its time zone. Try `22:00`, or `20:00 New York`.
refusal-time_only_weekly = An event can only repeat weekly, as in `every friday 8pm`. For several days in a row, use `nights`.
refusal-time_ambiguous = That date is ambiguous: it could mean two different days. Name the month, like `4 March 20:00`.
refusal-time_no_hour = Add a time of day, like `20:00` or `8pm`.
refusal-time_past = That time is in the past. Choose a later one, or check the time zone in /settings.
refusal-time_skipped = The clocks go forward then, so that time does not exist. Choose an hour later.
offer-friendly = You can still play now, with house chips.
offer-daily = Collect today’s { $amount } with /daily, and you have enough.
needs-server = Schimmel is played in a server. Try this in one of its channels.
server-being-erased = I am still deleting this server’s old data. Try again in a few minutes.
lapsed = That button has lapsed, so nothing changed. If you may still use its command, type that again.
caller-lacks = That needs the { $permission } permission. Ask someone who has it.
bot-lacks = I am missing permissions here: { $permissions }. Ask an admin to give them to me, then try again.
bot-lacks-there = I am missing permissions in { $channel }: { $permissions }. Ask an admin to give them to me, then try again.
bot-lacks-in-server = I am missing { $permission } in this server. Ask an admin to give it to my role, then try again.
bot-absent = This server has my commands, but I am not a member, so I cannot run a game. An admin can [add me](<{ $link }>).
wrong-channel = In this server, games are played in { $channels }.
thread-reserved = This thread is kept for a tournament. Open your table somewhere else.
private-thread = I cannot post in this private thread. Mention me here to add me, then try again.
too-many-tables = You are the host of { $most } live tables, which is the limit. Finish or /cancel one first.
cooldown = That was a lot at once. Try again in { $seconds } s.
answer-lost = Discord lost my answer. Before you try again, look at the board or at /balance: it may have counted.
unexpected = Something went wrong on my side. Your coins and the game are safe: please try again.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-connect = Connect
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-create_events = Create Events
permission-manage_roles = Manage Roles

## Wallets

balance = Your wallet holds **{ $balance }** { $balance ->
        [one] coin.
       *[other] coins.
    }
balance-staked = Another { $staked } are staked at a table.
daily-paid = Here is today’s **{ $amount }**. Your wallet now holds **{ $balance }**.
daily-gelt = That includes { $gelt } of holiday gelt!
daily-claimed = You have had today’s coins. Come back { $clock }.
daily-off = This server pays no daily coins.
coins-limit = The amount must be from 1 to { $most }.
coins-bot = Bots have no wallets. Choose a person.
coins-erased = That person has deleted their data. Only they can open a new wallet, with /balance.
coins-short = That wallet holds only { $balance }. Take that much or less.
coins-grant = { $name } gets **{ $amount }**, and now has { $balance }. Reason: { $reason }
coins-take = { $name } gives up **{ $amount }**, and now has { $balance }. Reason: { $reason }

## Rules and odds

rules-title = How to play Schimmel
help-no-game = Type /schimmel to open a table for 2 to 10, and have your friends press **{ button-join }**.
    More of you? Type /party.
help-lobby = Press **{ button-join }** for a seat. The host, with the crown, presses **{ button-start }**.
    Alone? Press **{ button-computer }**.
help-auction = Press **+1** or **+5** to raise, or **{ button-pass }**. The board says what the lot is worth.
    { $how }
help-throws = On your turn press **{ button-roll }**, or type /roll.
    Press **{ button-auto-roll }**, and I throw for you. The dice are the same.
help-watching = This is a tournament table. To play, press { button-join } on the event’s board.
help-event = The next event is **{ $event }**, in { $channel }: { $date }
help-event-now = **{ $event }** is on now, in { $channel }.
help-more = More: /rules, /odds, /daily, /leaderboard
help-language = For English, an admin types `/settings language:en`
rules-aim = Everyone starts with { $stake } coins. Whoever has most at the end wins.
rules-ante = First, each player puts { $ante } into the pot.
rules-auction-title = The auction
rules-auction-blind = Five cards are sold face down, and then turned up together.
rules-auction-open = Five cards are sold one by one, face up.
rules-bidding = Type a number to bid, or “pass”. What you pay goes into the pot.
rules-throws-title = The throws
rules-throws =
    Take turns to throw eight dice. Each has one marked face: 1 to 6, a hammer or a bell.
    - Add up the numbers, and take that much from the pot.
    - If it is more than the pot, pay the Inn the difference. The Inn is now open.
    - If a symbol shows, the holder of its card wins or pays in your place.
    - A symbol with no number: its holder pays 1 to the Horse, or to the Inn once it is open.
rules-blank-classic = - All blanks: you pay that 1 yourself. If you are the one who collects, everyone else pays you 1.
rules-blank-victorian = - All blanks: everyone pays the Horse 1, and the Horse pays the Inn 1. Once the Inn is open, only the Horse pays.
rules-end = - Throw exactly what is in the pot, and the game ends. If you cannot pay, you pay what you have and stay in.
rules-history = Bell and Hammer is probably German, and is often credited to the art dealer Heinrich Friedrich Müller (1779–1848). It spread through Europe from about 1850, was a favourite of Jewish families at Hanukkah, and all but vanished after 1945. “Schimmel” is German for a white horse.
odds-title = The odds at this table
odds-lot = This lot is worth about **{ $worth }**.
odds-next = The next lot is worth about **{ $worth }**.
odds-inn = The next throw opens the Inn: **{ $percent }%**
odds-overthrow = The next throw is more than the pot: **{ $percent }%**
odds-end = The next throw ends the game: **{ $percent }%**
odds-throws = Throws still to come, on average: **{ $throws }**
odds-yours = Your purse can expect about **{ $gain }** from them.
odds-cards = What each card brings its holder:
odds-assumed-auction = Averages over trial games with this table’s seats and stake, and a pot of { $pot }, which it reaches if the unsold lots fetch their worth. No hidden card is used.
odds-assumed-throws = The chances and the count of throws are exact. The coins are averages over trial games from this position, with these purses.

## Records

leaderboard-coins = The fullest wallets
leaderboard-wins = Most wins in staked games
leaderboard-season = The season: { $month }
leaderboard-empty = Nobody yet. Type /schimmel to play.
leaderboard-own = Your place:
season-days-left = { $days ->
        [0] Today is the last day.
        [one] One day is left after today.
       *[other] { $days } days are left after today.
    }
season-wins = { $wins } won
season-champion = { $count ->
        [one] 🏆 { $names } is the champion of { $month }!
       *[other] 🏆 { $names } share the title for { $month }!
    }
season-gain = { $gain ->
        [one] { $month }’s season: +{ $gain } for { $name }, who beat one person and now has { $points } in all.
       *[other] { $month }’s season: +{ $gain } for { $name }, who beat { $gain } people and now has { $points } in all.
    }
season-rule = Win a game, and you get a point for each person whom you beat.
stats-staked = Staked games: **{ $games }**, won **{ $wins }**
stats-friendly = Friendly games: **{ $games }**, won **{ $wins }**
stats-events = Event games: **{ $games }**, won **{ $wins }**
stats-profit = Profit: **{ $profit }**
stats-luck = Luck, in coins: about **{ $luck }**, against what such cards and purses usually bring
stats-none = No finished game yet.
stats-bargain = Best bargain: { $card } for **{ $price }**, worth { $worth }
stats-duel = Games in which you finished above them: **{ $above }**, below: **{ $below }**, level: { $level }
history-title = Recent games
history-empty = No game has been finished here yet. Type /schimmel to play.
replay-title = Game { $game }
replay-throw = Throw { $number } · pot { $pot }
replay-order = Each line is once round the table, and then the pot. The order: { $names }
game-unknown = This server has no game with that id. /history lists the recent ones.
game-unfinished = That game has not been played to its end. /history lists those that have.
verify-sound = The secret matches the seal. The shuffle, the throws ({ $throws }) and the purses all follow from it.
verify-keys =
    Seal: `{ $seal }`
    Secret: `{ $secret }`
verify-limits = Compare the start of the seal with what was posted when the auction began. This shows that nothing was changed later. The bot’s operator could still have looked ahead.
flaw-secret = The secret does not match the seal.
flaw-seating = The players are not those for whom the cards were shuffled.
flaw-lot = Lot { $number } does not follow from the secret.
flaw-throw = Throw { $number } does not follow from the secret.
flaw-purses = The final purses do not follow from the throws.

## Settings and privacy

settings-title = Schimmel in this server
settings-language = Language: **{ $language }**
settings-timezone = Time zone: **{ $zone }**
settings-table = Tables: { $terms }
settings-channels = Channels: { $channels }
settings-all-channels = all
settings-daily = Daily coins: **{ $amount }**
settings-festive-on = Holiday look and gelt: **on**
settings-festive-off = Holiday look and gelt: **off**
settings-how = To change one, give it as an option of /settings.
settings-bad-zone = I do not know that time zone, or it could be several. Pick one from the list, like `Berlin`, `Israel` or `EST`.
settings-rezone = Some events were planned in another time zone. Should 19:00 there mean 19:00 here?
settings-bad-channels = Pick up to { $most } of this server’s channels by typing #, or type `all`.
privacy-title = What Schimmel stores about you
privacy-nothing = Nothing.
privacy-summary =
    Your Discord id and display name, with:
    - Servers: { $servers }
    - Coins: { $coins }
    - Coin transfers: { $transfers }
    - Games: { $games }
    - Events: { $events }
    - Seasons: { $seasons }
    - Channels in which you are called: { $channels }
privacy-policy = Chat text is never stored. A server’s data is deleted 30 days after the bot is removed from it.
privacy-sent = This file holds your coins, games, events and seasons.
privacy-warning = This deletes your wallets, statistics and name in every server counted above, and cannot be undone. Other players keep their games, with “a former player” in your seat. A keyed hash of your id is kept for 30 days: if you come back in that time, your wallet opens at 0.
privacy-playing = You have a seat at a live table. Try again when that game has ended.
privacy-erased = Your data is deleted.
privacy-erasing = Your data is being deleted. I am held up, and will finish that by myself.

## Events

event-night = night { $night } of { $nights }
event-one-night = Night { $night }
event-tonight = Most points tonight: { $name }, with { $points }
event-all-nights = All nights
event-pitch = A free tournament of short auction and dice games.
event-starts = Starts { $date }, { $clock }.
event-sitting-starts = { $sitting }: { $date }
event-either = In your time zone. Join, then choose one.
event-check-in = **Check in now** to get a seat. We start { $clock }.
party-name = Party
party-open = Press **{ button-join }** to play. We start { $clock }, or when { $name } presses { button-start }.
refusal-party_taken = This channel already has a party. Press { button-join } on its scoreboard.
refusal-party_no_prize = A party has no prize, no role, no second sitting and no other channel. For those, plan an event with /event create.
party-not-host = Only the one who typed /party can do that.
event-seating = Seating the players…
event-waiting = Waiting for a thread, or for a table to finish: **{ $count }**
event-round = **Round { $round } of { $rounds }** ends { $clock } at the latest.
event-last-round = **The last round** ends { $clock } at the latest.
event-break = The games start { $clock }.
event-paused = Paused by the organiser.
event-put-off = Put off until the organiser uses /event start or /event move.
event-wait-ends = Otherwise the standings are final on { $date }.
event-finished = Final standings
event-cancelled = This event is cancelled.
event-not-played = Not played.
event-signed-up = Signed up: **{ $count }**
event-checked-in = Checked in: **{ $count }** of { $entered }
event-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
event-coins = { $coins ->
        [one] wins { $coins } coin
       *[other] wins { $coins } coins
    }
event-gone = has left the server
event-never-moved = made no move
event-no-score = You have no finished game in this event yet.
event-your-table = Your table: { $table }
event-plan = You play { $rounds } games, in { $minutes } minutes at most, with house chips. In the last, you sit with those nearest to you in the standings.
event-two-sittings = Each night has two sittings. You play in one, and both go into the same standings.
event-scoring = Your purse at the end of each game is added to your points, if you made a move. Most points wins.
event-purse-counts = Your chips are added to tonight’s points.
event-weekly = Every { $weekday } at { $hour }.
event-weekly-until = Every { $weekday } at { $hour }, until { $until }.
event-best-nights = { $count ->
        [one] Your best night counts.
       *[other] Your best { $count } nights count.
    }
event-prize = Prizes in coins: { $prizes }
event-prize-overall = Overall prizes in coins: { $prizes }
event-role = The winner becomes { $role }.
event-thread = Table { $number }
event-listing = A Schimmel tournament: an auction, eight dice and a pot. Press Interested, and I will call you to { $channel }.
events-title = Events
sitting-in = { $city } sitting
sitting-early = Early sitting
sitting-late = Late sitting
sitting-yours = You play in one sitting a night. I will call you to: **{ $sitting }**. Press the other to change that.
sitting-played = played
sitting-on-shabbat = on Shabbat
left-out-shabbat = left out for Shabbat
left-out-skipped = left out by the organiser
left-out-too_few = left out: too few came
left-out-unplayed = not played
schedule-zone = All times are in your own time zone.
table-standings = **Your places so far** (with this game’s points)
table-round = Next comes another round. I will call you to your table.
table-last-round = Next comes the last round. The best four share the top table.
table-last-game = Next comes the last round.
table-others = It starts once the other tables are done, { $clock } at the latest.
table-done = That was your last game tonight. The results are in { $channel }.
table-dropped = { $players } You made no move, so I will not seat you again. Press **{ button-join }** to come back.
entered = You are signed up. I will mention you { $minutes } minutes before the start, to check in.
entered-present = You are checked in. I will call you to your table { $clock }.
entered-late = You are in, from the next round. I will call you to your table.
entered-next-night = These games have begun without you. You are signed up, and I will call you: { $date }.
excused = I will not call you again tonight. You stay signed up.
excused-next = Your next night is { $date }.
withdrawn = I will not call you again, and any points stand. Press { button-join } to come back.
news-announced = **{ $event }** starts { $date }, in { $channel }. Press **{ button-join }**, and I will call you.
news-reminder = A reminder: you are signed up for **{ $event }**. I will call you to check in.
news-check_in = **{ $event }** starts { $clock }. Press **{ button-check-in }** to get a seat.
news-other-sitting = The other sitting: { $date }
news-schedule = The schedule of **{ $event }** has changed:
news-one-sitting = Each night has only one sitting now.
news-check-ins-stand = Check-ins stand.
news-prizes = The prizes of **{ $event }** have changed.
news-no-prize = It has no prize now.
news-new_channel = **{ $event }** has moved to { $channel }. Sign-ups stand.
news-as_planned = Too few came, so **{ $event }** stays at its planned time: { $date }.
news-back_on = **{ $event }** is on after all: { $date }.
news-back = I was away, and I am back. The games of **{ $event }** start { $clock }. If you are not checked in, press the button.
news-top_table = The last round has begun. At the top table: { $names }. Watch it in { $table }.
news-put_off_idle = **{ $event }** is put off, because nobody made a move in the last round. The organiser can use /event start or /event move.
news-put_off_outage = **{ $event }** is on hold, because I was away for long. Finished rounds stand. The organiser can go on with /event start or /event move.
news-party_off = The party could not go on. For another, type /party.
news-night-winner = ⭐ Night { $night } goes to { $name }.
news-night-leader = In the lead tonight, with { $points } points and one sitting to go: { $names }.
news-next = **{ $event }** goes on { $date }.
news-too_few = It takes two to play, and too few checked in for **{ $event }** this time.
news-unplayed = **{ $event }** could not be played this time.
news-no-more-weeks = That ends all of its coming weeks too.
news-put_off_late = **{ $event }** is put off, because I was offline at its start. The organiser can set a new time with /event move.
news-put_off_few = **{ $event }** is put off, because fewer than two players checked in. The organiser can set a new time with /event move.
news-put_off_pause = **{ $event }** is put off, because it was paused for an hour. Finished rounds stand. The organiser can go on with /event start or /event move.
news-put_off_no_threads = **{ $event }** is put off, because I cannot make threads for its tables. The organiser can try again with /event start or /event move.
news-cancelled = **{ $event }** is cancelled.
news-weekly_over = **{ $event }** has ended: no further week is planned.
news-weekly_deserted = **{ $event }** has had no game for six weeks, so it ends here. An organiser can plan it anew with /event create.
news-podium = { $count ->
        [one] 🏆 { $winners } wins **{ $event }**!
       *[other] 🏆 { $winners } share the win of **{ $event }**!
    }
news-prize = The prizes are in their wallets.
news-no-role = I could not give the winner { $role }. Someone with Manage Roles can do it by hand.
news-prize_role_deleted = The winner’s role of **{ $event }** has been deleted, so nobody gets one. An organiser can name another with /event edit.
news-ping_role_deleted = The role that I called to **{ $event }** has been deleted. I still call all who are signed up. An organiser can name another with /event edit.
news-threads_denied = I may not make threads for the tables here. Give me Create Public Threads.
news-threads_name = A filter blocks this event’s name, so I cannot make its threads. Give it another with /event edit.
news-threads_limit = This server has as many open threads as Discord allows, so I can make no more tables. Close some threads.
news-listing_denied = The event stands, but I may not put it in the server’s event list. That takes Create Events.
news-listing_name = The event stands, but a filter keeps its name or text out of the server’s event list. Change that with /event edit.
news-listing_limit = The event stands, but the server’s event list is full, so it does not show there.
news-listing_lost = **{ $event }** is no longer in the server’s event list, but it stands: { $date }. I will call everyone who is signed up. To call it off, use /event cancel.
news-listing_put_back = **{ $event }** cannot follow its new time in the server’s event list, so it stays at { $date }. To move several nights, use /event move.
planned = **{ $event }** starts { $date }, { $clock }.
planned-zone = That is { $local } in { $zone }.
planned-utc = That is { $local } UTC, because this server has no time zone yet. Set one with /settings, and I will offer to keep the hour.
planned-no-threads = Guests cannot write in this channel’s threads, so they can play only by the buttons. Give them Send Messages in Threads.
ask-start = **{ $event }** is planned for { $date }. Start it now instead?
ask-start-calls = { $count ->
        [one] I would call { $count } guest
       *[other] I would call { $count } guests
    }, and start in two minutes. If two check in, it is played without the others, and counts.
ask-shift = That moves all the coming nights of **{ $event }**. They would be:
ask-finish = End **{ $event }** now? That cannot be undone.
ask-finish-unplayed = No game of **{ $event }** has been played, so ending it cancels it, with no prize.
ask-finish-week = End this week of **{ $event }** now? That cannot be undone. Later weeks stand.
ask-finish-nights = { $count ->
        [one] Night { $nights } would not be played.
       *[other] Nights { $nights } would not be played.
    }
ask-finish-sitting = This sitting would not be played: { $date }
ask-finish-round = The round that is being played would not count.
ask-finish-places = The result would be:
ask-nothing-yet = Nothing changes until you press Yes.
organiser-edited = **{ $event }** is changed, and keeps its sign-ups.
organiser-change = `{ $option }`: { $old } → { $new }
organiser-unchanged = **{ $event }** is as it was. Give an option with its new value.
organiser-undone = That is undone.
organiser-started = Play goes on now.
organiser-check-in = Check-in is open, and play starts in two minutes. Use /event start again to start sooner.
organiser-paused = No new round starts until you use /event start. After an hour’s pause, the night is put off.
organiser-removed = { $name } is out of the event and its standings. To let them back later, use /event remove again.
organiser-series-cancelled = That ends all of its nights, with no prize. After an { button-undo }, /event skip leaves out one night, and /event finish pays by the standings.
organiser-last-night = Tonight is the last night of **{ $event }**.
organiser-finished = **{ $event }** ends now, and its prizes go by the finished rounds.
organiser-skipped = This night is left out: { $date }.
organiser-next-night = The next night is { $date }.
organiser-removed-before = { $name } is out of this event already.
event-none = No such event is planned in this server. Make one with /event create.
event-which = Several events are planned. Choose one with the `event` option.
refusal-event_too_many = This server already has { $most } events planned. Cancel one, or wait for one to end.
event-needs-text-channel = This needs an ordinary text channel, where I can make a thread for each table. Type it in one, or give an event one as `channel`.
event-not-your-channel = You cannot write in { $channel }. Choose a channel in which you can.
event-unseen-channel = I cannot see that channel. Ask an admin to give me View Channel there, then try again.
event-blank-name = That name shows as nothing. Give one that people can read.
event-only-a-friday = That is a Friday night, so `skip_friday` leaves nothing to play. Choose another day, or leave it out.
refusal-event_weekly_series = A weekly event has one night. Leave out `nights` or `repeat`.
refusal-event_stake_played = Games have been played at this stake, so it has to stay. Leave out `stake`.
refusal-event_prize_limit = The amount must be from 1 to { $most }.
refusal-event_prize_too_high = Prizes of over { $most } in all take Manage Server. Lower them, or ask someone who has it.
event-ping-refused = I cannot ping that role. Choose one that anyone may mention.
event-role-above-yours = { $role } is not below your own highest role. Choose a lower one.
event-role-too-high = I cannot give out { $role }. Choose an ordinary role, and move mine above it in the server’s settings.
event-role-too-strong = { $role } has permissions that you lack. Choose another role.
csv-separator = ,
csv-columns = Place, Name, Discord user, Points, Chips won, Games
csv-alt = The full standings

## Slash commands: 100 characters at most

command-schimmel = Open a table of Bell and Hammer, change its terms, or bring its board back into view
command-help = What to type and press now
command-bid = Bid on the current lot
command-pass = Pass on the current lot
command-roll = Throw the dice on your turn
command-leave = Leave the table
command-cancel = Call the game off and return the stakes
command-balance = See your wallet
command-daily = Collect today’s coins
command-coins = Grant or take coins
command-rules = How to play
command-odds = What the cards are worth at this table, and the chances of the next throw
command-leaderboard = The server’s ranking
command-stats = A player’s games, wins, profit and luck
command-history = Recent games, and how each was won
command-verify = Check that a finished game’s dice were not changed
command-settings = Show or change Schimmel’s settings for this server
command-privacy = See, get or delete what is stored about you
command-party = A tournament for everyone here, starting in two minutes
command-event = Run a tournament
command-event-create = Schedule a tournament, or a series of nights
command-event-holiday = Schedule a holiday series, such as the eight nights of Hanukkah
command-event-edit = Change an event, and keep its sign-ups
command-event-list = Coming and past events, with their players and results
command-event-start = Start early, or go on after a pause
command-event-pause = Hold the next round until you start it
command-event-move = Move the next night, or another, to a new time
command-event-skip = Leave out a night, or bring one back
command-event-finish = End a series now and pay its prizes, or end a weekly event
command-event-remove = Remove a player from the event, or let them back
command-event-cancel = Cancel the event
option-stake = Coins that each player brings, 10 to 100
option-rules = Classic, or after an English book of 1869
option-auction = Sell the cards face down (blind) or face up (open)
option-ante = Coins that each player puts into the pot first, up to half the stake
option-friendly = Play with house chips, so that no wallet changes
option-pace = How long the clocks run
option-amount = How many coins
option-action = Whether to grant or to take
option-player = Which player
option-reason = Why, for the ledger
option-by = Rank by coins, by wins, or by this month’s season
option-page = Which page
option-game = The game’s id, from its Details or from /history
option-language = The language of boards and calls, such as en or de
option-timezone = A city, a country or an abbreviation, such as Berlin, Israel or EST
option-channels = Where games may be played: #channels, or all
option-daily = Coins that /daily pays
option-festive = A festive look and extra daily gelt during Hanukkah
option-reset = Go back to the defaults
option-name = The event’s name
option-start = Such as 20:00, tomorrow 8pm, in 2 hours, or Dec 24 8pm
option-rounds = Rounds before the last, which is seated by standing
option-also_at = A second sitting of each night, such as 22:00 or 20:00 New York
option-nights = How many nights in a row
option-prize = Coins for the winner
option-second_prize = Coins for second place
option-third_prize = Coins for third place
option-repeat = Hold it again every week
option-night = Which night, if not the next
option-clear = What to take off the event
option-description = Your own words: the occasion, or a prize from the real world
option-until = A weekly event’s last date, such as Dec 24
option-ping = A role to call
option-channel = Where to hold it, if not here
option-listed = Whether it shows in the server’s list of events
option-role = A role for the winner
option-minutes = The time limit of a round; it follows the pace if left out
option-preset = Which holiday
option-time = When each night starts, such as 19:00
option-year = The year in which it begins; the nearest if left out
option-skip_friday = Leave out Friday night, and start Saturday’s at 21:00 or later
option-saturday_time = When Saturday night starts
option-event = Which event, if there are several

## The terminal demo

demo-you = Visitor
demo-guest = Guest { $number }
demo-welcome = This is Schimmel in a simulated Discord channel. Type a bid like `12`, or `pass`, or a command like `/roll`, `/odds` or `/rules`. To press a button, type its label. Enter alone throws. Ctrl-D ends.
demo-private = only you see this
demo-seconds = in { $seconds } s
demo-again = Type “{ button-again }” for another game, or Ctrl-D to stop.
demo-bad-command = That did not work: { $reason }
demo-goodbye = Thank you for playing.

## What people type. These are lists, and English, German and Hebrew words work in every server.

typed-bid = bid, i bid, i'll bid, my bid is, offer, i offer, i'll do, i'll go, i'll say, i'll take, i say, make it, make that, let's say, let's do, raise to, i raise to
typed-raise = raise, i raise, raise by, i raise by
typed-openers = ok, okay, k, alright, fine, then, well, sure, yeah, hmm, um, oh, ah
typed-greetings = hey, hi, hello, yo, hey guys, hi all
typed-courtesies = please, pls, plz, thanks, thx, ty, then, for me, from me
typed-coins = coin, coins, gelt, chips, euro, euros, dollar, dollars, bucks, pounds, quid, shekel, shekels
typed-pass = pass, i pass, i'll pass, /pass, fold, i fold, skip, i'm out, i am out, not for me, too rich for me, nope, nah, out
typed-roll = roll, throw, i roll, roll dice, roll the dice
typed-all-in = all in, i'm all in
typed-laughter = lol, lool, lmao, lmfao, rofl, xd, ha, hah, haha, hahah, hahaha, hahahaha, heh, hehe, hehehe
typed-help = help, rules, how to play
typed-join = join, i'm in, count me in, deal me in, can i play, can i join, may i play, may i join, can i play too, let me in, me next, i'm next, next game, i want to play, i wanna play, room for one more
typed-again = again, play again, rematch, one more, another
typed-quit = quit, exit, bye
# Other languages' bids that are ordinary words in this one.
typed-only-chat = elf, null
# From 0 to 19, and from 20 to 100. A slash parts spellings of one number.
typed-small-numbers = zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
typed-tens = twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred/one hundred/a hundred
typed-compound = { $tens } { $unit }
typed-now = now
typed-in = in
typed-one = a, an, one
typed-half = half
typed-minutes = m, min, mins, minute, minutes
typed-hours = h, hr, hrs, hour, hours
typed-two-hours = { "" }
typed-days = d, day, days
typed-two-days = { "" }
typed-weeks = w, wk, week, weeks
typed-two-weeks = { "" }
typed-today = today, tonight
typed-next = next, coming
typed-every = every, each
typed-repeats = daily, monthly, yearly, biweekly, fortnightly
typed-hour-mark = h
typed-night = tonight, night
typed-evening = evening, afternoon
typed-morning = morning
typed-this-morning = this morning
typed-at = at, @, around, about
typed-oclock = o'clock, o’clock, oclock
typed-half-to = { "" }
typed-quarter-to = quarter to
typed-quarter-past = quarter past, quarter after
typed-half-past = half past
typed-and-a-half = { "" }
typed-zone-time = time
typed-tomorrow = tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow
typed-saturday = { "" }
typed-day-after-tomorrow = day after tomorrow
typed-noon = noon, midday
typed-midnight = midnight
typed-filler = at, on, the, of, and, this, @, in, around, about
typed-of-month = { $month }
