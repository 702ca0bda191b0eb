# Hebrew. Model-written: corrections from native speakers are welcome.
# A player's gender is unknown, so sentences use nouns, and address people in the plural.
# Lists use •, because Discord would put its own bullets on the left.

language = עברית
direction = rtl
title = שימל
former-player = שחקן לשעבר

## Pieces

card-horse = סוס לבן
card-inn = פונדק
card-hammer = פטיש
card-bell = פעמון
card-hammer_and_bell = פטיש ופעמון
about-horse = מטיל ראשון, וגובה על הטלות ריקות עד שהפונדק נפתח.
about-inn = גובה בכל פעם שהטלה גדולה מהקופה. לרוב הקלף הטוב ביותר.
about-hammer = מרוויח או משלם כשיוצא פטיש.
about-bell = מרוויח או משלם כשיוצא פעמון.
about-hammer_and_bell = מרוויח או משלם כששניהם יוצאים.
symbol-hammer = פטיש
symbol-bell = פעמון
symbol-hammer_and_bell = פטיש ופעמון
holder = { $name } ({ $card })

## A table's terms

terms-stake = דמי כניסה { $stake }
terms-ante = הפקדה { $ante }
terms-classic = חוקים קלאסיים
terms-victorian = חוקים ויקטוריאניים
terms-blind = מכירה עיוורת
terms-open = מכירה גלויה
terms-quick = קצב מהיר
terms-normal = קצב רגיל
terms-relaxed = קצב נינוח
house-chips = משחק ידידות באסימוני הבית: הארנקים לא משתנים.
festive-banner = { $holiday }, ערב { $night }
seal = חותם הקוביות: { $seal }
unsealed = משחק { $game } · בדיקת הקוביות: ‎/verify · הסוד: { $secret }

## Buttons

button-join = הצטרפות
button-start = התחלה
button-computer = הוספת מחשב
button-leave = עזיבה
button-rules = חוקים
button-bid = להציע { $amount }
button-pass = פאס
button-roll = הטלה
button-again = עוד משחק
button-friendly = פתיחת משחק ידידות
button-check-in = אישור הגעה
button-withdraw = פרישה
button-my-place = המקום שלי
button-replay = משחק { $number }
button-back = הקודם
button-next = הבא
button-page = { $page } מתוך { $pages }
button-send-data = קבלת המידע שלי
button-delete-data = מחיקת המידע שלי
button-delete-confirm = כן, למחוק הכול

## The lobby

lobby-pitch = קונים קלפים במכירה פומבית, ואז מטילים קוביות על הקופה. מי שמסיים עם הכי הרבה מטבעות מנצח.
lobby-staked = מקום בשולחן עולה **{ $stake }** מטבעות מהארנק. מה שנשאר בסוף חוזר אליכם.
lobby-friendly = משחק ידידות באסימוני הבית: דבר לא נגבה מהארנקים, ודמי כניסה ששולמו הוחזרו.
lobby-seats = בשולחן: { $count } מתוך { $most }
lobby-waiting = מחכים לשחקן נוסף. לבד? הוסיפו מחשב. השולחן ייסגר { $clock }.
lobby-ready = מתחילים { $clock }, או בלחיצה של { $host } על ״התחלה״.

## The auction

lot-title = פריט { $lot } מתוך { $lots }
lot-blind = קלף הפוך. אחד מהחמישה הוא הפונדק, שלרוב מנצח.
lot-no-bid = מי פותח בהצעה?
lot-leader = ההצעה של { $name }: { $amount }
lot-sold = נמכר אל { $name } תמורת { $price }!
lot-free = אין הצעות: הקלף עובר בחינם אל { $name }
lot-next = הפריט הבא כבר מגיע…
lot-last = זה היה הפריט האחרון. בואו נראה את הקלפים…
call-open = הפטיש יורד { $clock }.
call-once = פעם ראשונה… { $clock }
call-twice = פעם שנייה… { $clock }
bid-again = נעדרתי לרגע. אם ההצעה שלכם לא מופיעה, הציעו שוב.
bid-how = כדי להציע, כתבו מספר בצ׳אט. כדי לוותר, כתבו ״פאס״.
bid-how-no-chat = הציעו בכפתורים, עם ‎/bid, או בתיוג שלי עם מספר.
pot-line = בקופה: { $pot }
seat-passed = פאס
seat-left = בחוץ
card-bought = { $card }: { $name }, תמורת { $price }

## Computer players

character-banker = הבנקאי
character-hussar = הפרש
character-widow = האלמנה
character-pedlar = הרוכל
talk-banker-1 = ״עשיתי את החשבון.״
talk-banker-2 = ״השקעה סולידית.״
talk-banker-3 = ״חשבון פשוט, רבותיי.״
talk-hussar-1 = ״להסתער!״
talk-hussar-2 = ״אני מריח סוס.״
talk-hussar-3 = ״זהירות זה לחיל הרגלים.״
talk-widow-1 = ״ובקושי פרוטה יותר.״
talk-widow-2 = ״בזמני זה עלה חצי.״
talk-widow-3 = ״נו, חג היום.״
talk-pedlar-1 = ״האוזן השמאלית מגרדת. סימן למזל.״
talk-pedlar-2 = ״תמיד אפשר למכור הלאה.״
talk-pedlar-3 = ״הגב של הקלף הזה מוצא חן בעיניי.״

## The throws

pot-title = { $pot } בקופה
turn = התור של { $name }
turn-clock = לחצו ״הטלה״ או כתבו ‎/roll. אחרת אטיל במקומכם { $clock }.
throws-begin = הקלפים גלויים, והסוס הלבן מטיל ראשון.
inn-closed = מספרים זוכים במטבעות מהקופה. הטלה גדולה מהקופה פותחת את הפונדק.
inn-open = הפונדק פתוח. בדיוק { $pot } מסיים את המשחק; על יותר מזה משלמים לפונדק.
shown-blank = הכול ריק
shown-symbols = { $symbols } בלי מספר
shown-both = **{ $sum }** עם { $symbols }
throw-plain = ההטלה של { $name }: { $shown }.
throw-takes = ההטלה של { $name }: **{ $sum }**, והסכום נלקח מהקופה.
throw-over = ההטלה של { $name }: { $shown }, יותר מה־{ $pot } שבקופה.
throw-exact = ההטלה של { $name }: { $shown }, בדיוק הקופה!
throw-opens-inn = הפונדק נפתח!
pay-takes = { $amount ->
        [one] מטבע אחד עובר
       *[other] { $amount } מטבעות עוברים
    } מהקופה אל { $name }.
pay-pays = { $amount ->
        [one] מטבע אחד עובר
       *[other] { $amount } מטבעות עוברים
    } מידי { $payer } אל { $payee }.
pay-self = גם הקלף הגובה ({ $card }) בידי { $name }, ולכן דבר לא זז.
pay-short = החוב של { $payer } אל { $payee } הוא { $due }, אבל { $amount ->
        [0] הכיס ריק.
       *[other] בכיס יש רק { $amount }.
    }
pay-everyone = כל השאר משלמים מטבע אל { $payee }: בסך הכול { $amount }.
roll-next = בקופה: **{ $pot }** · התור של { $name }
cancel-votes = בעד ביטול המשחק עם ‎/cancel: ‏{ $count } מתוך { $needed }.

## The end

winners = { $count ->
        [one] הניצחון של { $names }, עם { $purse }
       *[other] ניצחון משותף של { $names }, עם { $purse }
    }
end-paid = הכיסים שולמו לארנקים. בסוגריים מופיע השינוי בכל ארנק.
end-friendly = משחק ידידות: הארנקים לא השתנו.
end-event = משחק טורניר: הנקודות עולות ללוח התוצאות.
ending-out_of_time = הזמן נגמר, אז הטלתי עד הסוף.
ending-deserted = כולם עזבו, אז הטלתי עד הסוף.
ending-channel_lost = לא יכולתי עוד לכתוב כאן, אז הטלתי עד הסוף.
cancelled-title = הפעם אין משחק
cancelled-lapsed = איש לא הצטרף בזמן.
cancelled-called_off = המשחק בוטל.
cancelled-empty_pot = לא היו הצעות, ולכן אין קופה לשחק עליה.
cancelled-channel_lost = לא יכולתי עוד לכתוב כאן.
cancelled-refund = כל דמי הכניסה חזרו לארנקים.

## Calls, and answers to commands

call-auction = המכירה הפומבית מתחילה! { $players }
call-cards = הקלפים נחשפו! { $players }
call-missed = { $player } הטלתי במקומכם. לחצו על כפתור כלשהו ואחכה לכם שוב.
call-inn = הפונדק של { $name } נפתח, ומעכשיו הוא הגובה.
call-end = כך עלו וירדו הכיסים.
board-moved = כבר יש כאן משחק פתוח. העברתי את הלוח שלו לסוף הצ׳אט.
said-bid = ההצעה של { $name }: **{ $amount }**.
said-pass = { $name }: פאס.
said-left-lobby = המקום של { $name } התפנה. דמי כניסה ששולמו חזרו לארנק.
said-left = מעכשיו אוותר ואטיל במקום { $name }. הכיס עדיין נחשב.
said-wants-cancel = בקשה של { $name } לבטל את המשחק. הוא יבוטל אם כל מי שעוד משחק יכתוב ‎/cancel.
said-cancelled = המשחק בוטל בידי { $name }. דמי כניסה ששולמו חזרו לארנקים.

## Pictures

picture-seat = מושב { $seat }
picture-place = מקום { $place }
picture-cards = הקלפים נחשפו
picture-inn = הפונדק נפתח
picture-inn-sum = יצא { $sum }, ובקופה רק { $pot }
picture-innkeeper = מעכשיו משלמים אל
picture-inn-alt = הפונדק, בדלת פתוחה ובחלונות מוארים. הוא בידי { $name }.
picture-end = מהלך המשחק
picture-cards-mark = חשיפה
picture-inn-mark = הפונדק נפתח
picture-end-alt = תרשים קווי של כל הכיסים לאורך המשחק. בסוף: { $purses }.
picture-podium-alt = דוכן המנצחים: { $places }.

## Refusals

refusal-no_table = אין כאן משחק. פתחו אחד עם ‎/schimmel.
refusal-table_taken = כבר יש כאן שולחן פתוח. כתבו ‎/schimmel כדי לראות את הלוח.
refusal-storage = אי אפשר לשמור כרגע, ולכן זה לא נחשב. דבר לא אבד: נסו שוב בעוד רגע.
refusal-short = מקום עולה { $stake } מטבעות, ובארנק שלכם יש { $balance }. אפשר לקבל עוד בכל יום עם ‎/daily.
refusal-bad_stake = בחרו דמי כניסה מ־{ $least } עד { $most }.
refusal-bad_ante = בחרו הפקדה מ־0 עד { $most }, מחצית מדמי הכניסה.
refusal-over = המשחק הזה נגמר. פתחו חדש עם ‎/schimmel.
refusal-stale = הכפתור הזה ישן, ודבר לא השתנה. השתמשו בלוח החדש ביותר.
refusal-started = המשחק כבר התחיל. אפשר להצטרף למשחק הבא.
refusal-not_seated = אין לכם מקום בשולחן הזה. מצטרפים לפני שמשחק מתחיל.
refusal-seated = כבר יש לכם מקום.
refusal-full = כל { $most } המקומות תפוסים. פתחו שולחן בערוץ או בשרשור אחר.
refusal-not_host = רק המארח, שמסומן בכתר על הלוח, יכול לעשות זאת.
refusal-too_few = צריך שניים כדי לשחק. חכו לחברים, או הוסיפו מחשב.
refusal-no_auction = אין כרגע מכירה פומבית.
refusal-late = מאוחר מדי לפריט הזה. הציעו שוב כשהלוח יציג את הבא.
refusal-leading = ההצעה שלכם, { $amount }, כבר מובילה.
refusal-passed = כבר אמרתם פאס. הצעה תחזיר אתכם למכירה.
refusal-too_low = ההצעה הנמוכה ביותר שתיחשב כעת היא { $least }.
refusal-too_high = אתם יכולים להציע { $most } לכל היותר.
refusal-not_whole = הציעו מטבעות שלמים, בכתיב פשוט, למשל 12.
refusal-no_throws = הקוביות מגיעות אחרי המכירה הפומבית.
refusal-not_your_turn = זה לא התור שלכם. הלוח מראה של מי התור.
refusal-left = עזבתם את המשחק. הצעה או הטלה יחזירו אתכם.
refusal-asked = כבר ביקשתם. גם האחרים צריכים לכתוב ‎/cancel.
refusal-refereed = אי אפשר לבטל משחק טורניר. כתבו ‎/leave ואשחק במקומכם עד הסוף.
refusal-event_over = האירוע הזה נגמר.
refusal-event_full = האירוע מלא: יש בו { $most } שחקנים.
refusal-event_entered = כבר נרשמתם. אתייג אתכם כשייפתח אישור ההגעה.
refusal-event_present = כבר אישרתם הגעה.
refusal-event_not_entered = השחקן הזה לא רשום לאירוע.
refusal-event_removed = המארגנים הוציאו אתכם מהאירוע הזה.
refusal-event_last_game = לא נותר סיבוב שאפשר להצטרף אליו. אתם מוזמנים לצפות בשולחנות.
refusal-event_under_way = האירוע כבר בעיצומו. עדיין אפשר להשהות או לבטל אותו.
refusal-event_not_started = האירוע עוד לא התחיל. כדי לדחות אותו, השתמשו ב־‎/event move.
refusal-event_too_few = פחות משני שחקנים אישרו הגעה. חכו לעוד, או השתמשו ב־‎/event move.
refusal-event_nights_cross = המועד הזה אחרי תחילת הערב הבא. בחרו מועד מוקדם יותר.
refusal-time_unreadable = לא הבנתי את המועד. נסו `20:00`, `מחר 19:30` או `בעוד שעתיים`.
refusal-time_ambiguous = התאריך דו־משמעי: הוא מתאים לשני ימים. כתבו את שם החודש, למשל `4 במרץ 20:00`.
refusal-time_no_hour = הוסיפו שעה, למשל `20:00`.
refusal-time_past = המועד הזה כבר עבר. בחרו מועד מאוחר יותר, או בדקו את אזור הזמן עם ‎/settings.
refusal-time_skipped = השעון זז אז קדימה, והשעה הזו לא קיימת. בחרו שעה אחת מאוחר יותר.
offer-friendly = עדיין אפשר לשחק עכשיו, באסימוני הבית.
needs-server = שימל משחקים בשרת. נסו שוב באחד הערוצים שלו.
caller-lacks = לשם כך נדרשת ההרשאה { $permission }. פנו למי שיש לו אותה.
bot-lacks = חסרות לי כאן הרשאות: { $permissions }. בקשו ממנהל לתת לי אותן, ונסו שוב.
wrong-channel = בשרת הזה משחקים כאן: { $channels }.
thread-reserved = השרשור הזה שמור לטורניר. פתחו שולחן במקום אחר.
unexpected = משהו השתבש אצלי. המטבעות והמשחק שמורים: נסו שוב.
# Discord has no Hebrew interface, so these stay as its settings show them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-attach_files = Attach Files
permission-create_public_threads = Create Public Threads
permission-create_events = Create Events
permission-manage_events = Manage Events
permission-manage_roles = Manage Roles
permission-manage_guild = Manage Server

## Wallets

balance = בארנק שלכם { $balance ->
        [one] מטבע **אחד**.
        [two] **שני** מטבעות.
       *[other] **{ $balance }** מטבעות.
    }
balance-staked = עוד { $staked } מונחים על שולחן.
daily-paid = הקצבה של היום: **{ $amount }**. בארנק שלכם יש עכשיו **{ $balance }**.
daily-gelt = כולל { $gelt } דמי חג!
daily-claimed = כבר קיבלתם את המטבעות של היום. חזרו { $clock }.
daily-off = בשרת הזה אין מטבעות יומיים.
coins-limit = הסכום צריך להיות מ־1 עד { $most }.
coins-bot = לבוטים אין ארנק. בחרו אדם.
coins-short = בארנק הזה יש רק { $balance }. קחו לכל היותר את הסכום הזה.
coins-grant = תוספת של **{ $amount }** לארנק של { $name }. היתרה: { $balance }. הסיבה: { $reason }
coins-take = ניכוי של **{ $amount }** מהארנק של { $name }. היתרה: { $balance }. הסיבה: { $reason }

## Rules and odds

rules-title = איך משחקים שימל
rules-aim = כולם מתחילים עם { $stake } מטבעות. מי שמסיים עם הכי הרבה מנצח.
rules-ante = תחילה כל אחד שם { $ante } בקופה.
rules-auction-title = המכירה הפומבית
rules-auction-blind = חמישה קלפים נמכרים הפוכים, ואז נחשפים יחד.
rules-auction-open = חמישה קלפים נמכרים בזה אחר זה, גלויים.
rules-bidding = כתבו מספר כדי להציע, או ״פאס״. מה שמשלמים נכנס לקופה.
rules-throws-title = ההטלות
rules-throws =
    מטילים לפי התור שמונה קוביות. לכל אחת פאה מסומנת אחת: 1 עד 6, פטיש או פעמון.
    • מחברים את המספרים, ולוקחים את הסכום מהקופה.
    • אם הסכום גדול מהקופה, משלמים לפונדק את ההפרש. הפונדק פתוח מעכשיו.
    • אם יוצא סמל, בעל הקלף שלו מרוויח או משלם במקומכם.
    • סמל בלי מספר: בעל הקלף משלם מטבע לסוס, או לפונדק אחרי שנפתח.
rules-blank-classic = • הכול ריק: אתם משלמים את המטבע הזה. אם אתם הגובים, כל השאר משלמים לכם מטבע.
rules-blank-victorian = • הכול ריק: כולם משלמים מטבע לסוס, והסוס משלם מטבע לפונדק. כשהפונדק פתוח, רק הסוס משלם.
rules-end = • הטלה של בדיוק מה שבקופה מסיימת את המשחק. מי שלא יכול לשלם נותן את מה שיש לו ונשאר במשחק.
rules-history = מקורו של ״פטיש פעמון״ כנראה גרמני, ורבים מייחסים אותו לסוחר האמנות היינריך פרידריך מילר (1779 עד 1848). הוא התפשט באירופה מ־1850 בערך, היה אהוב על משפחות יהודיות בחנוכה, וכמעט נעלם אחרי 1945. ״שימל״ בגרמנית הוא סוס לבן.
odds-title = הסיכויים בשולחן הזה
odds-blind = קלף הפוך שווה בממוצע **{ $worth }** מטבעות.
odds-lot = הפריט הזה שווה בממוצע **{ $worth }** מטבעות.
odds-inn = ההטלה הבאה תפתח את הפונדק: **{ $percent }%**
odds-overthrow = ההטלה הבאה תהיה גדולה מהקופה: **{ $percent }%**
odds-end = ההטלה הבאה תסיים את המשחק: **{ $percent }%**
odds-throws = הטלות שנותרו, בממוצע: **{ $throws }**
odds-yours = השינוי הצפוי מהן בכיס שלכם: **{ $gain }**
odds-cards = מה כל קלף מוסיף לכיס של בעליו:
odds-assumed-auction = בהנחה שהקופה תגיע ל־{ $pot }, כפי שיקרה אם שאר הפריטים יימכרו בשוויים. החישוב לא נעזר באף קלף הפוך.
odds-assumed-throws = ערכי הקלפים מחושבים מתורו של הסוס.
odds-assumed = מדויק עבור { $seats } שחקנים שמטבעותיהם לא אוזלים, כששאר הקלפים בידי יריב אחד.

## Records

leaderboard-coins = הארנקים המלאים ביותר
leaderboard-wins = הכי הרבה ניצחונות במשחקים על מטבעות
leaderboard-empty = עוד אין כאן איש. כדי לשחק, כתבו ‎/schimmel.
leaderboard-own = המקום שלכם:
stats-staked = משחקים על מטבעות: **{ $games }**, ניצחונות: **{ $wins }**
stats-friendly = משחקי ידידות: **{ $games }**, ניצחונות: **{ $wins }**
stats-profit = רווח: **{ $profit }**
stats-luck = מזל בקוביות: **{ $luck }**
stats-bargain = המציאה הגדולה: { $card } תמורת **{ $price }**, בשווי { $worth }
stats-luck-note = מזל הוא מה שההטלות הכניסו, פחות מה שהקלפים הבטיחו אילו המטבעות לא אזלו לאיש.
history-title = המשחקים האחרונים
history-empty = עוד לא הסתיים כאן משחק. כדי לשחק, כתבו ‎/schimmel.
replay-title = משחק { $game }
replay-throw = הטלה { $number } · בקופה { $pot }
game-unknown = אין בשרת הזה משחק עם המזהה הזה. המשחקים האחרונים מופיעים ב־‎/history.
game-unfinished = המשחק הזה לא שוחק עד סופו. משחקים שהסתיימו מופיעים ב־‎/history.
verify-sound = הסוד תואם לחותם. הערבוב, כל { $throws } ההטלות והכיסים נובעים ממנו.
verify-keys =
    החותם: `{ $seal }`
    הסוד: `{ $secret }`
verify-limits = השוו את החותם לזה שפורסם בתחילת המכירה. כך רואים שדבר לא שונה בדיעבד. מפעילי הבוט עדיין יכלו להציץ מראש.
flaw-secret = הסוד אינו תואם לחותם.
flaw-seating = הקלפים עורבבו עבור שחקנים אחרים.
flaw-lot = פריט { $number } אינו נובע מהסוד.
flaw-throw = הטלה { $number } אינה נובעת מהסוד.
flaw-purses = הכיסים בסוף אינם נובעים מההטלות.

## Settings and privacy

settings-title = שימל בשרת הזה
settings-language = שפה: **{ $language }**
settings-timezone = אזור זמן: **{ $zone }**
settings-table = שולחנות: { $terms }
settings-channels = ערוצים: { $channels }
settings-all-channels = הכול
settings-daily = מטבעות יומיים: **{ $amount }**
settings-festive-on = מראה חגיגי ודמי חג: **פעיל**
settings-festive-off = מראה חגיגי ודמי חג: **כבוי**
settings-how = כדי לשנות הגדרה, ציינו אותה כאפשרות של ‎/settings.
settings-bad-zone = אזור הזמן הזה לא מוכר לי. בחרו מהרשימה, למשל `Asia/Jerusalem`.
settings-bad-channels = בחרו בעזרת # עד { $most } ערוצים מהשרת הזה, או כתבו `הכול`.
privacy-title = מה שימל שומר עליכם
privacy-nothing = כלום.
privacy-summary =
    מזהה הדיסקורד ושם התצוגה שלכם, וגם:
    • שרתים: { $servers }
    • מטבעות: { $coins }
    • העברות: { $transfers }
    • משחקים: { $games }
    • אירועים: { $events }
privacy-policy = תוכן הצ׳אט לא נשמר לעולם. המידע של שרת נמחק 30 יום אחרי שהבוט מוסר ממנו.
privacy-sent = הקובץ הזה מכיל הכול.
privacy-warning = הפעולה תמחק את הארנקים, הנתונים והשם שלכם בכל השרתים שנספרו, ואי אפשר לבטלה. המשחקים של האחרים יישמרו, עם ״שחקן לשעבר״ במקומכם. גיבוב עם מפתח של המזהה שלכם נשמר 30 יום: אם תחזרו בזמן הזה, הארנק ייפתח עם 0.
privacy-playing = יש לכם מקום בשולחן פעיל. נסו שוב כשהמשחק ייגמר.
privacy-erased = המידע שלכם נמחק.

## Events

event-night = ערב { $night } מתוך { $nights }
event-starts = מתחילים: { $date }, { $clock }.
event-sign-up = לחצו ״הצטרפות״. אקרא לכם לאשר הגעה { $minutes } דקות לפני ההתחלה.
event-check-in = **אשרו הגעה עכשיו** כדי לקבל מקום. מתחילים { $clock }.
event-seating = מושיבים את השחקנים…
event-round = **סיבוב { $round } מתוך { $rounds }** יסתיים לכל המאוחר { $clock }.
event-final = **הגמר** יסתיים לכל המאוחר { $clock }.
event-break = המשחקים הבאים יתחילו { $clock }.
event-paused = המארגנים השהו את האירוע.
event-put-off = נדחה עד שהמארגנים יקבעו מועד חדש.
event-finished = הדירוג הסופי
event-cancelled = האירוע בוטל.
event-signed-up = נרשמו: **{ $count }**
event-checked-in = אישרו הגעה: **{ $count }** מתוך { $entered }
event-points = { $points ->
        [one] נקודה אחת
        [two] שתי נקודות
       *[other] { $points } נקודות
    }
event-final-purse = { $purse } בגמר
event-no-score = עוד לא סיימתם משחק באירוע הזה.
event-your-table = השולחן שלכם: { $table }
event-plan = { $rounds ->
        [one] סיבוב אחד
        [two] שני סיבובים
       *[other] { $rounds } סיבובים
    } וגמר, ב־{ $minutes } דקות לכל היותר. כולם מקבלים אותם אסימוני בית.
event-scoring = משחק מזכה ב־0 עד 24 נקודות, לפי חלק השולחן שניצחתם. בשוויון מכריעים האסימונים, ואחריהם סדר ההרשמה.
event-best-nights = { $count ->
        [one] הערב הטוב ביותר שלכם נחשב.
        [two] שני הערבים הטובים שלכם נחשבים.
       *[other] { $count } הערבים הטובים שלכם נחשבים.
    }
event-prize = הפרס במטבעות: { $prize }
event-role = המקום הראשון מקבל את התפקיד { $role }.
event-thread = שולחן { $number }
event-listing = טורניר שימל: מכירה פומבית, שמונה קוביות וקופה. נרשמים כאן: { $channel }
entered = נרשמתם. אתייג אתכם כשייפתח אישור ההגעה.
entered-present = ההגעה אושרה. אקרא לכם לשולחן { $clock }.
entered-late = אתם בפנים, מהסיבוב הבא. אקרא לכם לשולחן.
withdrawn = פרשתם מהסיבובים הבאים. כדי לחזור, לחצו ״הצטרפות״.
news-check_in = האירוע **{ $event }** מתחיל { $clock }. לחצו **אישור הגעה** בלוח התוצאות כדי לקבל מקום.
news-moved = האירוע **{ $event }** הועבר למועד { $date }.
news-put_off_late = האירוע **{ $event }** נדחה, כי לא הייתי מחובר בתחילתו. המארגנים יכולים לקבוע מועד חדש עם ‎/event move.
news-put_off_few = האירוע **{ $event }** נדחה, כי פחות משני שחקנים אישרו הגעה. המארגנים יכולים לקבוע מועד חדש עם ‎/event move.
news-put_off_no_threads = האירוע **{ $event }** נדחה, כי אינני יכול לפתוח כאן שרשורים. תנו לי את ההרשאה Create Public Threads, ואז השתמשו ב־‎/event move.
news-night_skipped = ערב אחד של **{ $event }** לא התקיים. הערב הבא: { $date }.
news-night_over = עד כאן להערב של **{ $event }**. הערב הבא: { $date }.
news-cancelled = האירוע **{ $event }** בוטל.
news-podium = 🏆 המקום הראשון של **{ $event }**: { $winner }!
news-prize = הפרס, { $prize }, כבר בארנק.
news-no-role = לא הצלחתי לתת את התפקיד { $role }. בעלי ההרשאה Manage Roles יכולים לתת אותו ידנית.
planned = האירוע **{ $event }** יתחיל: { $date }, { $clock }.
planned-zone = כלומר { $local } לפי { $zone }.
planned-utc = כלומר { $local } לפי UTC, כי לשרת עוד אין אזור זמן. אם זו טעות, קבעו אזור זמן עם ‎/settings ואז השתמשו ב־‎/event move.
planned-nights = מספר הערבים: { $count }. האחרון: { $date }.
organiser-started = ממשיכים עכשיו.
organiser-check-in = אישור ההגעה נפתח, ומתחילים בעוד שתי דקות. כדי להקדים, כתבו שוב ‎/event start.
organiser-paused = סיבוב חדש לא יתחיל עד שתכתבו ‎/event start.
organiser-removed = הוצאתי את { $name } מהאירוע ומהדירוג.
organiser-cancelled = האירוע בוטל.
event-none = אין אירוע כזה בשרת. צרו אחד עם ‎/event create.
event-which = מתוכננים כמה אירועים. בחרו אחד באפשרות `event`.
event-too-many = בשרת כבר מתוכננים { $most } אירועים. בטלו אחד, או חכו שאחד ייגמר.
event-needs-text-channel = אירוע צריך ערוץ טקסט רגיל, שבו אוכל לפתוח שרשור לכל שולחן.
event-role-too-high = אינני יכול לתת את { $role }. בחרו תפקיד רגיל, והעבירו את שלי מעליו בהגדרות השרת.
event-role-too-strong = לתפקיד { $role } יש הרשאות שאין לכם. בחרו תפקיד אחר.
csv-separator = ,
csv-columns = מקום, שם, משתמש דיסקורד, נקודות, רווח באסימונים, משחקים
csv-final = הכיס בגמר
csv-night = ערב { $night }
csv-alt = הדירוג המלא

## Slash commands: 100 characters at most. Discord cannot show these until it offers Hebrew.

command-schimmel = פתיחת שולחן של פטיש פעמון, או הצגת הלוח שלו מחדש
command-bid = הצעה על הפריט הנוכחי
command-pass = ויתור על הפריט הנוכחי
command-roll = הטלת הקוביות בתורכם
command-leave = עזיבת השולחן
command-cancel = ביטול המשחק והחזרת דמי הכניסה
command-balance = הצגת הארנק שלכם
command-daily = קבלת המטבעות של היום
command-coins = הוספה או ניכוי של מטבעות
command-rules = איך משחקים
command-odds = שווי הקלפים בשולחן הזה, והסיכויים בהטלה הבאה
command-leaderboard = הדירוג של השרת
command-stats = משחקים, ניצחונות, רווח ומזל של שחקן
command-history = המשחקים האחרונים, הטלה אחר הטלה
command-verify = בדיקה שהקוביות במשחק שנגמר לא שונו
command-settings = הצגה או שינוי של הגדרות השרת
command-privacy = הצגה, קבלה או מחיקה של המידע עליכם
command-event = ניהול טורניר
command-event-create = קביעת טורניר, או סדרה של ערבים
command-event-holiday = קביעת סדרה לחג, למשל שמונת ערבי חנוכה
command-event-start = התחלה מוקדמת, או המשך אחרי השהיה
command-event-pause = השהיית הסיבוב הבא
command-event-move = שינוי מועד ההתחלה הקרוב
command-event-remove = הוצאת שחקן מהאירוע
command-event-cancel = ביטול האירוע
option-stake = המטבעות שכל שחקן מביא, 10 עד 100
option-rules = קלאסיים, או החוקים האנגליים מ־1869
option-auction = מכירת הקלפים הפוכים או גלויים
option-ante = מטבעות שכל שחקן שם תחילה בקופה, עד מחצית מדמי הכניסה
option-friendly = משחק באסימוני הבית, בלי שינוי בארנקים
option-pace = אורך השעונים
option-amount = כמה מטבעות
option-action = הוספה או ניכוי
option-player = איזה שחקן
option-reason = הסיבה, לרישום
option-by = דירוג לפי מטבעות או לפי ניצחונות
option-page = איזה עמוד
option-game = מזהה המשחק, מהלוח האחרון שלו או מההיסטוריה
option-language = en לאנגלית, he לעברית, de לגרמנית
option-timezone = למשל Asia/Jerusalem
option-channels = הערוצים שבהם מותר לשחק, או all
option-daily = מספר המטבעות היומיים
option-festive = מראה חגיגי ודמי חנוכה יומיים
option-reset = חזרה לברירות המחדל
option-name = שם האירוע
option-start = למשל 20:00, מחר 19:30 או בעוד שעתיים
option-rounds = מספר הסיבובים לפני הגמר
option-nights = כמה ערבים ברצף
option-prize = מטבעות למקום הראשון
option-role = תפקיד למקום הראשון
option-minutes = מגבלת הזמן של סיבוב
option-preset = איזה חג
option-time = שעת ההתחלה בכל ערב, למשל 19:00
option-year = השנה הלועזית שבה החג מתחיל; ברירת המחדל היא הקרובה
option-skip_friday = בלי ליל שבת, ובמוצאי שבת לא לפני 21:00
option-saturday_time = שעת ההתחלה במוצאי שבת
option-event = איזה אירוע, אם יש כמה

## The terminal demo

demo-you = מבקר
demo-guest = אורח { $number }
demo-welcome = זהו שימל בערוץ דיסקורד מדומה. כתבו הצעה כמו `12`, או `פאס`, או פקודה כמו `/roll`. כדי ללחוץ על כפתור, כתבו את שמו. Enter לבדו מטיל. Ctrl-D מסיים.
demo-private = רק אתם רואים זאת
demo-seconds = בעוד { $seconds } שניות
demo-again = כתבו ״עוד משחק״ כדי להמשיך, או סיימו עם Ctrl-D.
demo-bad-command = זה לא הצליח: { $reason }
demo-goodbye = תודה ששיחקתם.

## What people type

typed-bid = מציע, מציעה, אני מציע, אני מציעה, הצעה
typed-coins = מטבע, מטבעות, שקל, שקלים
typed-pass = פאס, פס, מוותר, מוותרת, אני מוותר, אני מוותרת
typed-all-in = אול אין, על כל הקופה
typed-only-chat = elf, null
typed-small-numbers = אפס, אחת/אחד, שתיים/שניים, שלוש/שלושה, ארבע/ארבעה, חמש/חמישה, שש/שישה, שבע/שבעה, שמונה, תשע/תשעה, עשר/עשרה, אחת עשרה/אחד עשר, שתים עשרה/שנים עשר/שתיים עשרה/שניים עשר, שלוש עשרה/שלושה עשר, ארבע עשרה/ארבעה עשר, חמש עשרה/חמישה עשר, שש עשרה/שישה עשר, שבע עשרה/שבעה עשר, שמונה עשרה/שמונה עשר, תשע עשרה/תשעה עשר
typed-tens = עשרים, שלושים, ארבעים, חמישים, שישים, שבעים, שמונים, תשעים, מאה
typed-compound = { $tens } ו{ $unit }
typed-now = עכשיו
typed-in = בעוד, עוד
typed-one = { "" }
typed-minutes = דקה, דקות
typed-hours = שעה, שעות
typed-two-hours = שעתיים
typed-days = יום, ימים
typed-today = היום
typed-tonight = הערב, בערב
typed-tomorrow = מחר
typed-noon = צהריים, בצהריים
typed-midnight = חצות, בחצות
typed-filler = בשעה, ב, ב־, יום, ביום
typed-of-month = ב{ $month }
