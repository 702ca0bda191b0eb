# Hebrew. Model-written: corrections from native speakers are welcome.
# A player's gender is unknown, so sentences use nouns, and address people in the plural.
# Lists use •, because Discord would put its own bullets on the left.

language = עברית
direction = rtl
title = שימל
former-player = שחקן לשעבר
nameless = שחקן { $number }
number = { $number }

## Pieces

card-horse = סוס לבן
card-inn = פונדק
card-hammer = פטיש
card-bell = פעמון
card-hammer_and_bell = פטיש ופעמון
about-horse = מי שמחזיק בו מטיל ראשון, וגובה על הטלות ריקות עד שהפונדק נפתח.
about-inn = מי שמחזיק בו גובה בכל פעם שהטלה גדולה מהקופה. לרוב הקלף הטוב ביותר.
about-hammer = כשיוצא פטיש, מי שמחזיק בו מרוויח או משלם במקום המטיל.
about-bell = כשיוצא פעמון, מי שמחזיק בו מרוויח או משלם במקום המטיל.
about-hammer_and_bell = כששניהם יוצאים, מי שמחזיק בו מרוויח או משלם במקום המטיל.
symbol-hammer = פטיש
symbol-bell = פעמון
symbol-hammer_and_bell = פטיש ופעמון
holder = { $name } ({ $card })

## A table's terms

terms-stake = דמי כניסה { $stake }
terms-ante = הפקדה { $ante }
terms-classic = חוקים קלאסיים
terms-victorian = חוקים ויקטוריאניים
terms-blind = קלפים הפוכים
terms-open = קלפים גלויים
terms-quick = קצב מהיר
terms-normal = קצב רגיל
terms-relaxed = קצב נינוח
house-chips = משחק ידידות באסימוני הבית: הארנקים לא משתנים.
festive-banner = { $holiday }, ערב { $night }
holiday-hanukkah = חנוכה
holiday-christmas = חג המולד
holiday-new_year = השנה האזרחית החדשה
seal = חותם הקוביות: { $seal }

## Buttons

button-join = הצטרפות
button-join-staked = הצטרפות תמורת { $stake }
button-start = התחלה
button-computer = הוספת מחשב
button-no-computer = הסרת מחשב
button-leave = עזיבה
button-more = עוד
button-for-chips = משחק ידידות: אסימונים
button-pace-quick = קצב מהיר
button-pace-normal = קצב רגיל
button-pace-relaxed = קצב נינוח
button-ask-friendly = לבקש משחק ידידות
button-make-friendly = להפוך למשחק ידידות
button-stake = לשחק על { $stake } מטבעות
button-auction-blind = קלפים הפוכים
button-auction-open = קלפים גלויים
button-deal-in = צרפו אותי למשחק הבא
button-decline = לא הפעם
button-odds = סיכויים
button-rules = חוקים
button-call-me = קראו לי
button-stop-calls = אל תקראו לי עוד
button-bid = להציע { $amount }
button-bid-on = להציע { $amount } על פריט { $lot }
button-pass = פאס
button-roll = הטלה
button-here = אני כאן
button-auto-roll = אוטומטי
button-again = עוד משחק
button-again-staked = עוד משחק על { $stake }
button-details = פרטים
button-see-replay = מהלך המשחק
button-verify = בדיקת הקוביות
button-friendly = פתיחת משחק ידידות
button-check-in = אישור הגעה
button-not-tonight = לא הערב
button-schedule = לוח זמנים
button-computers = לשחק נגד המחשב
button-withdraw = פרישה
button-cancel = ביטול
button-undo = חזרה אחורה
button-same-hour = כל הערבים בשעה הזו
button-shift-all = להזיז את כל הערבים
button-every-week = בכל שבוע ביום הזה
button-this-week = לדלג רק על השבוע
button-yes-start = כן, להתחיל עכשיו
button-yes-finish = כן, לסיים עכשיו
button-yes-shift = כן, להזיז את כולם
button-only-night = להזיז רק את ערב { $night }
button-bring-back = להחזיר את הערב
button-i-meant = התכוונתי: { $when }
button-readmit = להחזיר לאירוע
button-rezone = לשמור על השעות המקומיות
button-standings = הדירוג
button-file = התוצאות כקובץ CSV
button-replay = משחק { $number }
button-back = הקודם
button-next = הבא
button-by-coins = מטבעות
button-by-wins = ניצחונות
button-by-season = העונה
button-page = { $page } מתוך { $pages }
button-send-data = קבלת המידע שלי
button-delete-data = מחיקת המידע שלי
button-delete-confirm = כן, למחוק הכול

## The lobby

lobby-pitch = קונים חמישה קלפים במכירה, ומטילים קוביות על הקופה. הכי הרבה מטבעות מנצח.
lobby-next-game = משחק { $number } הערב
lobby-alone = לבד? הוסיפו מחשב.
lobby-staked = מקום עולה **{ $stake }** מטבעות. מה שנשאר בסוף חוזר אליכם.
lobby-friendly = משחק ידידות, באסימונים.
lobby-waiting = אם איש לא יצטרף, השולחן ייסגר · { $clock }
lobby-ready = מתחילים בלחיצה של 👑, או מעצמנו · { $clock }
lobby-ready-again = מתחילים כשמישהו מכם לוחץ על { button-start }, או מעצמנו · { $clock }
lobby-missing = מחכים ל־{ $names }.
lobby-unconfirmed = ⏳ דמי הכניסה עלו. לחצו ״{ button-join }״ כדי לאשר.
more-terms = השולחן הזה: { $terms }
more-host = אתם המארחים, ולכן אתם קובעים איך משחקים בשולחן הזה.
more-other-terms = סכום אחר, הפקדה והחוקים הוויקטוריאניים הם אפשרויות של ‎/schimmel.
more-call-me = ״{ button-call-me }״ מתייג אתכם כשנפתח שולחן בערוץ הזה.

## The auction

lot-title = פריט { $lot } מתוך { $lots }
lot-face-down = קלף הפוך
lot-first = הקלפים מכניסים מטבעות בהטלות, ואחד מהחמישה הוא הפונדק, הטוב בהרבה. זה מכניס בממוצע בערך **{ $worth }**.
lot-worth = שווה בערך **{ $worth }**.
lot-no-bid = מי פותח בהצעה?
lot-leader = ההצעה של { $name }: { $amount }
lot-sold = נמכר ל־{ $name } תמורת { $price }!
lot-free = אין הצעות: הקלף ניתן בחינם ל־{ $name }
lot-next = הפריט הבא כבר מגיע…
lot-last = זה היה הפריט האחרון. בואו נראה את הקלפים…
call-open = המכירה נסגרת · { $clock }
call-once = פעם ראשונה… · { $clock }
call-twice = פעם שנייה… · { $clock }
call-gathering = מחכים ל־{ $names } · { $clock }
bid-again = נעדרתי לרגע. אם ההצעה שלכם לא מופיעה, הציעו שוב.
bid-how = אפשר גם לכתוב מספר, או ״פאס״.
bid-how-no-chat = אפשר גם להציע עם ‎/bid, או לתייג אותי עם מספר.
seat-passed = פאס
seat-left = בחוץ
seat-auto-roll = ⏩ אוטומטי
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
turn-by-hand = התור של { $name }, והוא מסתיים:
    { $clock }
throws-begin = מה ששילמתם על הקלפים הוא עכשיו הקופה. מי שמחזיק בשימל מטיל ראשון.
hint-large-pot = לוקחים את מה שמטילים. עם פטיש או פעמון, הסכום עובר למי שמחזיק בקלף הזה.
hint-small-pot = בדיוק { $pot } מסיים את המשחק. מי שמטיל יותר משלם לפונדק את ההפרש.
shown-blank = הכול ריק
shown-symbols = { $symbols } בלי מספר
shown-both = **{ $sum }** עם { $symbols }
throw-plain = ההטלה של { $name }: { $shown }.
throw-takes = ההטלה של { $name }: **{ $sum }**, ישר מהקופה לכיס.
throw-over = ההטלה של { $name }: { $shown }, יותר מה־{ $pot } שבקופה.
throw-exact = ההטלה של { $name }: { $shown }, בדיוק הקופה!
throw-opens-inn = הפונדק נפתח!
pay-takes = { $amount ->
        [one] מטבע אחד עובר
       *[other] { $amount } מטבעות עוברים
    } מהקופה ל־{ $name }.
pay-pays = { $amount ->
        [one] מטבע אחד עובר
       *[other] { $amount } מטבעות עוברים
    } מ־{ $payer } ל־{ $payee }.
pay-self = גם הקלף הגובה ({ $card }) בידי { $name }, אז אין תשלום.
pay-short = החוב של { $payer } ל־{ $payee } הוא { $due }, אבל { $amount ->
        [0] לא נשאר כלום.
       *[other] נשארו רק { $amount }.
    }
pay-everyone = משלמים מטבע ל־{ $payee }: בסך הכול { $amount }.
cancel-votes = { $count } מתוך { $needed } רוצים לבטל את המשחק. להסכמה, כתבו תוך דקה ‎/cancel.

## The end

winners = { $count ->
        [one] הניצחון של { $names }, עם { $purse }
       *[other] ניצחון משותף של { $names }, עם { $purse }
    }
purse-coins = { $amount } מטבעות
purse-chips = { $amount } אסימונים
won-by-card = ניצחון בזכות הקלף { $card }: הוא עלה { $price } והביא { $takings }.
won-rest = רווחים והוצאות אחרים: { $rest }.
won-by-throws = הדרך לניצחון: { $paid } שולמו לקופה, וההטלות הביאו { $takings }.
won-by-thrift = ניצחון בלי להוציא כלום: ההטלות הביאו { $takings }.
ending-out_of_time = הזמן נגמר, אז הטלתי עד הסוף.
ending-deserted = כולם עזבו, אז הטלתי עד הסוף.
ending-channel_lost = לא יכולתי עוד לכתוב כאן, אז הטלתי עד הסוף.
ending-erasure = אחד השחקנים מחק את המידע שלו, אז הטלתי עד הסוף.
cancelled-title = הפעם אין משחק
cancelled-lapsed = איש לא הצטרף בזמן.
cancelled-called_off = המשחק בוטל.
cancelled-empty_pot = לא היו הצעות, ולכן אין קופה לשחק עליה.
cancelled-channel_lost = לא יכולתי עוד לכתוב כאן.
cancelled-erasure = אחד השחקנים מחק את המידע שלו.
cancelled-refund = כל דמי הכניסה חזרו לארנקים.
evening-leads = הערב: { $name } בראש, עם { $wins }.
evening-shared = הערב: { $names } בראש, עם { $wins } לכל אחד.
evening-on-coins = הערב: ל־{ $names } יש { $wins } לכל אחד, ו־{ $name } בראש לפי מטבעות.
evening-on-chips = הערב: ל־{ $names } יש { $wins } לכל אחד, ו־{ $name } בראש לפי אסימונים.
evening-won = { $wins ->
        [one] ניצחון אחד
       *[other] { $wins } ניצחונות
    }
evening-coins = מטבעות { $coins }
evening-chips = אסימונים { $chips }
details-evening = הערב עד כה

## Calls, and answers to commands

call-auction = המכירה הפומבית מתחילה! { $players }
call-again = { $players } עוד משחק?
call-friendly = ל־{ $name } אין מספיק מטבעות כדי להצטרף. לשחק באסימונים? { $host }
call-turn = { $player } תורכם להטיל.
call-table = נפתח שולחן שימל אצל { $host }. { $players }
call-party = מסיבה מתחילה. { $players }
call-bid = המכירה בעיצומה. הציעו מחיר, או ותרו. { $players }
call-back = נעדרתי, וחזרתי. המשחק יימשך כשכולכם תהיו כאן. { $players }
call-cards = הקלפים נחשפו!
board-moved = כבר יש כאן משחק פתוח. העברתי את הלוח שלו לסוף הצ׳אט.
left-lobby = עזבתם את השולחן. דמי הכניסה חזרו לארנק.
hint-again = למשחק נוסף, לחצו על הכפתור.
hint-join = כדי לשבת, לחצו על הכפתור.
asked-for-friendly = ברגע שהמארח יעביר את השולחן לאסימונים, יהיה לכם מקום.
hint-deal-in = משחק מתנהל כעת. לחצו על הכפתור, ואקרא לכם למשחק הבא.
left-declined = לא יחכו לכם.
dealt-in = אקרא לכם כשהשולחן הזה ישחק שוב. שום מטבע לא יילקח עד שתלחצו על { button-join }.
calls-on = אתייג אתכם כששולחן או מסיבה בערוץ הזה יחכו לשחקנים, לכל היותר פעם בשלוש שעות. אחרי חמש קריאות בלי מענה אפסיק.
calls-off = לא אקרא לכם עוד לשולחנות בערוץ הזה.
left-game = מעכשיו אשחק במקומכם. המטבעות שלכם עדיין נחשבים.

## Pictures

picture-cards = הקלפים נחשפו
picture-price = במחיר { $price }
picture-mark = מס׳ { $number }
picture-inn = הפונדק נפתח
picture-inn-sum = יצא { $sum }, ובקופה רק { $pot }
picture-innkeeper = מעכשיו ההפרש הולך אל
picture-inn-alt = הפונדק, בדלת פתוחה ובחלונות מוארים. הוא בידי { $name }.
picture-end = מהלך המשחק
picture-cards-mark = חשיפה
picture-inn-mark = הפונדק נפתח
picture-end-alt = תרשים של היתרות לאורך המשחק. בסוף: { $purses }.
picture-podium-alt = דוכן המנצחים: { $places }.

## Refusals

refusal-no_table = אין כאן משחק. פתחו אחד עם ‎/schimmel.
refusal-table_taken = כבר יש כאן שולחן פתוח. כתבו ‎/schimmel כדי לראות את הלוח.
refusal-storage = אי אפשר לשמור כרגע, ולכן זה לא נחשב. דבר לא אבד: נסו שוב בעוד רגע.
refusal-short = מקום עולה { $stake } מטבעות, ובארנק שלכם יש { $balance }.
refusal-bad_stake = בחרו דמי כניסה מ־{ $least } עד { $most }.
refusal-bad_ante = בחרו הפקדה מ־0 עד { $most }, מחצית מדמי הכניסה.
refusal-over = המשחק הזה נגמר. פתחו חדש עם ‎/schimmel.
refusal-stale = הכפתור הזה ישן, ודבר לא השתנה. השתמשו בלוח החדש ביותר.
refusal-started = המשחק הזה כבר התחיל. תוכלו לשחק במשחק הבא.
refusal-not_seated = אין לכם מקום בשולחן הזה.
refusal-seated = כבר יש לכם מקום.
refusal-full = כל { $most } המקומות תפוסים.
refusal-not_host = רק המארח, שמסומן בכתר על הלוח, יכול לעשות זאת.
refusal-too_few = צריך שניים כדי לשחק. חכו לחברים, או הוסיפו מחשב.
refusal-stake_raised = מקום בשולחן הזה עולה עכשיו **{ $stake }** מטבעות. לא לקחתי אותם.
refusal-unconfirmed = עוד אין אישור של { $name } לדמי הכניסה החדשים. חכו, או הורידו אותם בחזרה.
refusal-computers_seated = משחק עם מחשבים הוא תמיד משחק ידידות. הסירו אותם קודם.
refusal-no_auction = אין כרגע מכירה פומבית.
refusal-late = מאוחר מדי: הפריט כבר נמכר.
refusal-jumped = ההצעה כבר קפצה ל־{ $price }. להציע { $amount }?
refusal-unsure = שאלה אינה הצעה. כתבו רק { $amount }, או לחצו על הכפתור.
refusal-raise_unclear = האם זה { $amount } בסך הכול, או עוד { $amount }? לחצו על ההצעה, או כתבו אותה כמספר.
refusal-leading = ההצעה שלכם, { $amount }, כבר מובילה.
refusal-passed = כבר אמרתם פאס. הצעה תחזיר אתכם למכירה.
refusal-too_low = ההצעה הנמוכה ביותר שתיחשב כעת היא { $least }.
refusal-too_high = אתם יכולים להציע { $most } לכל היותר.
refusal-not_whole = כתבו מספר שלם, למשל 12.
refusal-no_throws = הקוביות מגיעות אחרי המכירה הפומבית.
refusal-not_your_turn = זה לא התור שלכם: עכשיו התור של { $name }.
refusal-left = עזבתם את המשחק. הצעה או הטלה יחזירו אתכם.
refusal-barred = המארגנים הוציאו אתכם מהאירוע.
refusal-being_erased = המידע שלכם נמחק כרגע. נסו שוב בעוד רגע.
refusal-someone_left = אי אפשר להחזיר את דמי הכניסה בלי ההסכמה של { $name }. המשחק נמשך.
refusal-asked = כבר ביקשתם. גם האחרים צריכים לכתוב ‎/cancel.
refusal-refereed = אי אפשר לבטל משחק טורניר. כתבו ‎/leave ואשחק במקומכם עד הסוף.
refusal-event_over = האירוע הזה נגמר.
refusal-event_full = האירוע מלא: יש בו { $most } שחקנים.
refusal-event_entered = כבר נרשמתם. אתייג אתכם כשייפתח אישור ההגעה.
refusal-event_present = כבר אישרתם הגעה.
refusal-event_not_entered = אינכם רשומים לאירוע הזה.
refusal-event_removed = המארגנים הוציאו אתכם מהאירוע הזה.
refusal-event_last_game = לא נותר סיבוב שאפשר להצטרף אליו. אתם מוזמנים לצפות בשולחנות.
refusal-event_under_way = המשחקים מתנהלים כעת. נסו שוב בסיומם, או כתבו ‎/event pause או ‎/event cancel.
refusal-event_not_started = האירוע עוד לא התחיל. כדי לדחות אותו, השתמשו ב־‎/event move.
refusal-event_too_few = פחות משני שחקנים אישרו הגעה. חכו לעוד, או השתמשו ב־‎/event move.
refusal-event_until_too_early = התאריך הזה קודם לערב הבא. בחרו תאריך מאוחר יותר, או סיימו עם ‎/event finish.
refusal-event_not_weekly = רק לאירוע שבועי יש תאריך אחרון. השמיטו את `until`, או תכננו אותו עם `repeat`.
refusal-event_last_night = זה הערב היחיד שנותר. אפשר להזיז אותו עם ‎/event move, או לסיים עם ‎/event finish.
refusal-event_no_such_night = אין ערב כזה בהמשך. בחרו ערב מהרשימה של `night`.
refusal-event_needs_a_yes = צריך לאשר את זה קודם. כתבו ‎/event start.
refusal-event_out_of_date = הכפתור כבר לא בתוקף: האירוע השתנה מאז, ולא עשיתי דבר. בדקו את לוח הזמנים ונסו שוב.
refusal-event_overlap = שני המושבים עלולים לחפוף. השאירו לפחות { $minutes } דקות בין ההתחלות, או בחרו פחות `rounds` או `minutes`.
refusal-event_out_of_order = ערב { $first } עלול לחפוף לערב { $second }: הוא צריך להתחיל לפחות { $minutes } דקות לפניו. בחרו מועד אחר, או הזיזו קודם את הערב האחר.
refusal-event_sitting_past = כך אחד המושבים יהיה בעבר. בחרו מועד מאוחר יותר.
refusal-event_played_tonight = כבר שיחקתם במושב האחר של הערב, וכל אחד משחק רק באחד. אתם מוזמנים לצפות.
refusal-event_left_out = הערב הזה כבר הושמט.
refusal-event_elsewhere = אתם משתתפים כעת באירוע אחר. לחצו שם ״{ button-withdraw }״ וסיימו את המשחק, ואז חזרו לכאן.
refusal-event_no_undo = הפעולה כבר בוטלה, או שכבר אי אפשר לבטל אותה.
refusal-event_rounds_played = כבר שוחקו יותר סיבובים, או ערב שלם. השאירו את מספר הסיבובים.
refusal-time_unreadable = לא הבנתי את המועד. נסו `20:00`, `מחר 19:30` או `בעוד שעתיים`.
time-examples = הערב ב-8, מחר 19:30, יום חמישי 20:00, בעוד שעתיים
time-weekly = בכל { $first }
refusal-date_unreadable = לא הצלחתי לקרוא את התאריך. נסו `24 בדצמבר` או `24.12.2027`.
refusal-hour_unreadable = לא הצלחתי לקרוא את השעה או את אזור הזמן. נסו `22:00` או `20:00 New York`.
refusal-time_only_weekly = אירוע יכול לחזור רק פעם בשבוע, למשל `כל שישי 20:00`. לכמה ימים ברצף יש `nights`.
refusal-time_ambiguous = התאריך דו־משמעי: הוא מתאים לשני ימים. כתבו את שם החודש, למשל `4 במרץ 20:00`.
refusal-time_no_hour = הוסיפו שעה, למשל `20:00`.
refusal-time_past = המועד הזה כבר עבר. בחרו מועד מאוחר יותר, או בדקו את אזור הזמן עם ‎/settings.
refusal-time_skipped = השעון זז אז קדימה, והשעה הזו לא קיימת. בחרו שעה אחת מאוחר יותר.
offer-friendly = עדיין אפשר לשחק עכשיו, באסימוני הבית.
offer-daily = אספו את { $amount } המטבעות של היום עם ‎/daily, ויהיה לכם מספיק.
needs-server = שימל משחקים בשרת. נסו שוב באחד הערוצים שלו.
server-being-erased = אני עדיין מוחק את הנתונים הישנים של השרת הזה. נסו שוב בעוד כמה דקות.
lapsed = תוקף הכפתור פג, ולכן דבר לא השתנה. אם הפקודה עדיין מותרת לך, אפשר להקליד אותה שוב.
caller-lacks = לשם כך נדרשת ההרשאה { $permission }. פנו למי שיש לו אותה.
bot-lacks = חסרות לי כאן הרשאות: { $permissions }. בקשו ממנהל לתת לי אותן, ונסו שוב.
bot-lacks-there = חסרות לי הרשאות בערוץ { $channel }: { $permissions }. בקשו ממנהל לתת לי אותן, ונסו שוב.
bot-lacks-in-server = חסרה לי בשרת הזה ההרשאה { $permission }. בקשו ממנהל לתת אותה לתפקיד שלי, ונסו שוב.
bot-absent = הפקודות שלי נמצאות בשרת הזה, אבל אינני חבר בו, ולכן אינני יכול לנהל משחק. מנהל יכול [להוסיף אותי](<{ $link }>).
wrong-channel = בשרת הזה משחקים כאן: { $channels }.
thread-reserved = השרשור הזה שמור לטורניר. פתחו שולחן במקום אחר.
private-thread = אינני יכול לכתוב בשרשור הפרטי הזה. תייגו אותי כאן, ונסו שוב.
too-many-tables = כבר פתחתם { $most } שולחנות, וזה המקסימום. סיימו אחד, או בטלו עם ‎/cancel.
cooldown = זה הרבה בבת אחת. נסו שוב בעוד { $seconds } שניות.
answer-lost = התשובה שלי אבדה בדרך. לפני ניסיון נוסף, בדקו בלוח או עם ‎/balance: ייתכן שהפעולה נקלטה.
unexpected = משהו השתבש אצלי. המטבעות והמשחק שמורים: נסו שוב.
# Discord has no Hebrew interface, so these stay as its settings show them.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-connect = Connect
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-create_events = Create Events
permission-manage_roles = Manage Roles

## Wallets

balance = בארנק שלכם { $balance ->
        [one] מטבע **אחד**.
        [two] **שני** מטבעות.
       *[other] **{ $balance }** מטבעות.
    }
balance-staked = עוד { $staked } נמצאים במשחק.
daily-paid = המטבעות של היום: **{ $amount }**. בארנק שלכם יש עכשיו **{ $balance }**.
daily-gelt = כולל { $gelt } דמי חג!
daily-claimed = כבר קיבלתם את המטבעות של היום. הבאים · { $clock }
daily-off = בשרת הזה אין מטבעות יומיים.
coins-limit = הסכום צריך להיות מ־1 עד { $most }.
coins-bot = לבוטים אין ארנק. בחרו אדם.
coins-erased = האדם הזה מחק את המידע שלו. רק הוא יכול לפתוח ארנק חדש, עם /balance
coins-short = בארנק הזה יש רק { $balance }. קחו לכל היותר את הסכום הזה.
coins-grant = תוספת של **{ $amount }** לארנק של { $name }. היתרה: { $balance }. הסיבה: { $reason }
coins-take = ניכוי של **{ $amount }** מהארנק של { $name }. היתרה: { $balance }. הסיבה: { $reason }

## Rules and odds

rules-title = איך משחקים שימל
help-no-game = כתבו ‎/schimmel כדי לפתוח שולחן ל־2 עד 10, והחברים לוחצים **{ button-join }**.
    אתם יותר? כתבו ‎/party.
help-lobby = לחצו **{ button-join }**. מי שמסומן בכתר לוחץ **{ button-start }**.
    לבד? לחצו **{ button-computer }**.
help-auction = העלו עם **‎+1** או **‎+5**, או לחצו **{ button-pass }**. שווי הפריט כתוב על הלוח.
    { $how }
help-throws = בתורכם לחצו **{ button-roll }**, או כתבו ‎/roll.
    לחצו **{ button-auto-roll }** ואטיל במקומכם. התוצאות זהות.
help-watching = זה שולחן של טורניר. כדי לשחק, לחצו ״{ button-join }״ בלוח האירוע.
help-event = האירוע הבא הוא **{ $event }**, ב־{ $channel }: { $date }
help-event-now = האירוע **{ $event }** מתקיים עכשיו: { $channel }
help-more = עוד: ‎/rules, ‎/odds, ‎/daily, ‎/leaderboard
help-language = לעברית, מנהל כותב `/settings language:he`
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
odds-lot = הקלף הזה שווה בערך **{ $worth }**.
odds-next = הקלף הבא שווה בערך **{ $worth }**.
odds-inn = ההטלה הבאה תפתח את הפונדק: **{ $percent }%**
odds-overthrow = ההטלה הבאה תהיה גדולה מהקופה: **{ $percent }%**
odds-end = ההטלה הבאה תסיים את המשחק: **{ $percent }%**
odds-throws = הטלות שנותרו, בממוצע: **{ $throws }**
odds-yours = לסכום שלכם במשחק צפויים להתווסף מהן בערך **{ $gain }**.
odds-cards = מה כל קלף מביא למחזיק בו:
odds-assumed-auction = ממוצעים ממשחקי ניסיון עם המקומות והסכום של השולחן הזה, וקופה של { $pot }, כפי שתהיה אם שאר הקלפים יימכרו בשוויים. אין שימוש בקלף נסתר.
odds-assumed-throws = הסיכויים ומספר ההטלות מדויקים. המטבעות הם ממוצעים ממשחקי ניסיון מהמצב הזה, עם הסכומים האלה.

## Records

leaderboard-coins = הארנקים המלאים ביותר
leaderboard-wins = הכי הרבה ניצחונות במשחקים על מטבעות
leaderboard-season = העונה: { $month }
leaderboard-empty = עוד אין כאן איש. כדי לשחק, כתבו ‎/schimmel.
leaderboard-own = המקום שלכם:
season-days-left = { $days ->
        [0] היום הוא היום האחרון.
        [one] אחרי היום נותר יום אחד.
        [two] אחרי היום נותרו יומיים.
       *[other] אחרי היום נותרו { $days } ימים.
    }
season-wins = ניצחונות: { $wins }
season-champion = { $count ->
        [one] 🏆 האליפות של { $month }: { $names }
       *[other] 🏆 אליפות משותפת של { $month }: { $names }
    }
season-gain = { $gain ->
        [one] עונת { $month }: נקודה ל־{ $name } על ניצחון מול יריב אחד, ובסך הכול { $points }.
       *[other] עונת { $month }: { $gain } נקודות ל־{ $name } על ניצחון מול { $gain } יריבים, ובסך הכול { $points }.
    }
season-rule = מי שמנצח במשחק מקבל נקודה על כל אדם שהוא ניצח.
stats-staked = משחקים על מטבעות: **{ $games }**, ניצחונות: **{ $wins }**
stats-friendly = משחקי ידידות: **{ $games }**, ניצחונות: **{ $wins }**
stats-events = משחקי טורניר: **{ $games }**, ניצחונות: **{ $wins }**
stats-profit = רווח: **{ $profit }**
stats-luck = מזל, במטבעות: בערך **{ $luck }**, לעומת מה שקלפים וסכומים כאלה מביאים בדרך כלל
stats-none = עוד אין משחק שהסתיים.
stats-bargain = המציאה הגדולה: { $card } תמורת **{ $price }**, בשווי { $worth }
stats-duel = משחקים שסיימתם בהם מעל: **{ $above }**, מתחת: **{ $below }**, בשוויון: { $level }
history-title = המשחקים האחרונים
history-empty = עוד לא הסתיים כאן משחק. כדי לשחק, כתבו ‎/schimmel.
replay-title = משחק { $game }
replay-throw = הטלה { $number } · בקופה { $pot }
replay-order = כל שורה היא סבב אחד, ואחריו הקופה. הסדר: { $names }
game-unknown = אין בשרת הזה משחק עם המזהה הזה. המשחקים האחרונים מופיעים ב־‎/history.
game-unfinished = המשחק הזה לא שוחק עד סופו. משחקים שהסתיימו מופיעים ב־‎/history.
verify-sound = הסוד תואם לחותם. סדר הקלפים, ההטלות ({ $throws }) והתוצאה נובעים ממנו.
verify-keys =
    החותם: `{ $seal }`
    הסוד: `{ $secret }`
verify-limits = השוו את החותם לזה שפורסם בתחילת המכירה. כך רואים שדבר לא שונה בדיעבד. מפעילי הבוט עדיין יכלו להציץ מראש.
flaw-secret = הסוד אינו תואם לחותם.
flaw-seating = הקלפים עורבבו עבור שחקנים אחרים.
flaw-lot = פריט { $number } אינו נובע מהסוד.
flaw-throw = הטלה { $number } אינה נובעת מהסוד.
flaw-purses = היתרות בסוף אינן נובעות מההטלות.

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
settings-bad-zone = אזור הזמן לא מוכר לי, או שיש כמה כאלה. בחרו מהרשימה, למשל `ישראל`.
settings-rezone = יש אירועים שנקבעו באזור זמן אחר. האם 19:00 שם יהיה גם 19:00 כאן?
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
    - עונות: { $seasons }
    - ערוצים שבהם קוראים לכם: { $channels }
privacy-policy = תוכן הצ׳אט לא נשמר לעולם. המידע של שרת נמחק 30 יום אחרי שהבוט מוסר ממנו.
privacy-sent = בקובץ הזה נמצאים המטבעות, המשחקים, האירועים והעונות שלך.
privacy-warning = הפעולה תמחק את הארנקים, הנתונים והשם שלכם בכל השרתים שנספרו, ואי אפשר לבטלה. המשחקים של האחרים יישמרו, עם ״שחקן לשעבר״ במקומכם. גיבוב עם מפתח של המזהה שלכם נשמר 30 יום: אם תחזרו בזמן הזה, הארנק ייפתח עם 0.
privacy-playing = יש לכם מקום בשולחן פעיל. נסו שוב כשהמשחק ייגמר.
privacy-erased = המידע שלכם נמחק.
privacy-erasing = המידע שלכם בתהליך מחיקה. יש עיכוב, ואשלים את זה בעצמי.

## Events

event-night = ערב { $night } מתוך { $nights }
event-one-night = ערב { $night }
event-tonight = הכי הרבה נקודות הערב: { $name }, עם { $points }
event-all-nights = כל הערבים
event-pitch = טורניר חינם של משחקי מכירה וקוביות קצרים.
event-starts = מתחילים: { $date } · { $clock }
event-sitting-starts = { $sitting }: { $date }
event-either = לפי השעון שלכם. מצטרפים, ובוחרים אחד.
event-check-in = **אשרו הגעה עכשיו** כדי לקבל מקום. מתחילים · { $clock }
party-name = מסיבה
party-open = לחצו **{ button-join }** כדי לשחק. מתחילים בלחיצה של { $name }, או מעצמנו · { $clock }
refusal-party_taken = כבר יש כאן מסיבה. לחצו ״{ button-join }״ בלוח שלה.
refusal-party_no_prize = למסיבה אין פרס, תפקיד, מושב שני או ערוץ אחר. בשבילם תכננו אירוע עם ‎/event create.
party-not-host = רק מי שפתח את המסיבה יכול לעשות זאת.
event-seating = מושיבים את השחקנים…
event-waiting = ממתינים לשרשור או לשולחן שיתפנה: **{ $count }**
event-round = **סיבוב { $round } מתוך { $rounds }**, לכל המאוחר עד · { $clock }
event-last-round = **הסיבוב האחרון**, לכל המאוחר עד · { $clock }
event-break = המשחקים מתחילים · { $clock }
event-paused = המארגנים השהו את האירוע.
event-put-off = נדחה עד שהמארגנים יכתבו ‎/event start או ‎/event move.
event-wait-ends = אחרת הדירוג יהיה סופי במועד הזה: { $date }
event-finished = הדירוג הסופי
event-cancelled = האירוע בוטל.
event-not-played = לא התקיים.
event-signed-up = נרשמו: **{ $count }**
event-checked-in = אישרו הגעה: **{ $count }** מתוך { $entered }
event-points = { $points ->
        [one] נקודה אחת
        [two] שתי נקודות
       *[other] { $points } נקודות
    }
event-coins = { $coins ->
        [one] פרס: מטבע אחד
       *[other] פרס: { $coins } מטבעות
    }
event-gone = כבר לא בשרת
event-never-moved = בלי אף מהלך
event-no-score = עוד לא סיימתם משחק באירוע הזה.
event-your-table = השולחן שלכם: { $table }
event-plan = משחקים { $rounds } משחקים באסימוני בית, ב־{ $minutes } דקות לכל היותר. באחרון יושבים עם הקרובים אליכם בדירוג.
event-two-sittings = בכל ערב יש שני מושבים. משחקים באחד מהם, ושניהם נכנסים לאותו דירוג.
event-scoring = מה שיש לכם בסוף כל משחק נוסף לנקודות שלכם, אם עשיתם מהלך. הכי הרבה נקודות מנצח.
event-purse-counts = האסימונים שלכם נוספים לנקודות של הערב.
event-weekly = בכל { $weekday } בשעה { $hour }
event-weekly-until = עד { $until }, בכל { $weekday } בשעה { $hour }
event-best-nights = { $count ->
        [one] הערב הטוב ביותר שלכם נחשב.
        [two] שני הערבים הטובים שלכם נחשבים.
       *[other] { $count } הערבים הטובים שלכם נחשבים.
    }
event-prize = פרסים במטבעות: { $prizes }
event-prize-overall = פרסי הסיום במטבעות: { $prizes }
event-role = המקום הראשון מקבל את התפקיד { $role }.
event-thread = שולחן { $number }
event-listing = טורניר שימל: מכירה פומבית, שמונה קוביות וקופה. לחצו Interested ואקרא לכם לכאן: { $channel }
events-title = אירועים
sitting-in = מושב { $city }
sitting-early = המושב המוקדם
sitting-late = המושב המאוחר
sitting-yours = משחקים במושב אחד בכל ערב. אקרא לכם אל: **{ $sitting }**. כדי להחליף, לחצו על האחר.
sitting-played = שוחק
sitting-on-shabbat = בשבת
left-out-shabbat = הושמט בגלל השבת
left-out-skipped = הושמט בידי המארגנים
left-out-too_few = לא התקיים: לא הגיעו מספיק
left-out-unplayed = לא התקיים
schedule-zone = כל השעות לפי אזור הזמן שלכם.
table-standings = **הדירוג שלכם עד כה** (בסוגריים: הנקודות מהמשחק הזה)
table-round = יש עוד סיבוב. אקרא לכם לשולחן.
table-last-round = הסיבוב הבא הוא האחרון. ארבעת המובילים יושבים בשולחן הראשי.
table-last-game = הסיבוב הבא הוא האחרון.
table-others = נמשיך כששאר השולחנות יסיימו, לכל המאוחר · { $clock }
table-done = זה היה המשחק האחרון שלכם להערב. התוצאות כאן: { $channel }
table-dropped = לא עשיתם אף מהלך, ולכן לא אושיב אתכם שוב. כדי לחזור, לחצו **{ button-join }**. { $players }
entered = נרשמתם. אתייג אתכם { $minutes } דקות לפני ההתחלה, כדי לאשר הגעה.
entered-present = ההגעה אושרה. אקרא לכם לשולחן · { $clock }
entered-late = אתם בפנים, מהסיבוב הבא. אקרא לכם לשולחן.
entered-next-night = המשחקים האלה כבר התחילו. אתם רשומים, ואקרא לכם: { $date }
excused = לא אקרא לכם עוד הערב. אתם נשארים רשומים.
excused-next = הערב הבא שלכם: { $date }
withdrawn = לא אקרא לכם עוד, והנקודות נשמרות. כדי לחזור, לחצו ״{ button-join }״.
news-announced = האירוע **{ $event }** יתקיים ב־{ $channel }. לחצו **{ button-join }** ואקרא לכם. המועד: { $date }
news-reminder = תזכורת: נרשמתם ל־**{ $event }**. אקרא לכם לאשר הגעה.
news-check_in = לחצו **{ button-check-in }** כדי לקבל מקום. האירוע **{ $event }** מתחיל · { $clock }
news-other-sitting = המושב האחר: { $date }
news-schedule = לוח הזמנים של **{ $event }** השתנה:
news-one-sitting = מעכשיו יש בכל ערב מושב אחד בלבד.
news-check-ins-stand = אישורי ההגעה נשמרים.
news-prizes = הפרסים של **{ $event }** השתנו.
news-no-prize = כעת אין פרס.
news-new_channel = האירוע **{ $event }** עבר אל { $channel }. ההרשמות נשמרות.
news-as_planned = לא הגיעו מספיק, ולכן **{ $event }** נשאר במועד המקורי: { $date }
news-back_on = האירוע **{ $event }** יתקיים בכל זאת: { $date }
news-back = נעדרתי, וחזרתי. מי שלא אישר הגעה, שילחץ על הכפתור. המשחקים של **{ $event }** מתחילים · { $clock }
news-top_table = הסיבוב האחרון התחיל. בשולחן הראשי: { $names }. אפשר לצפות כאן: { $table }
news-put_off_idle = האירוע **{ $event }** נדחה, כי איש לא שיחק בסיבוב האחרון. המארגנים יכולים לכתוב ‎/event start או ‎/event move.
news-put_off_outage = האירוע **{ $event }** מושהה, כי נעדרתי זמן רב. סיבובים שהסתיימו נשמרים. המארגנים יכולים להמשיך עם ‎/event start או ‎/event move.
news-party_off = המסיבה לא יצאה לפועל. למסיבה חדשה, כתבו ‎/party.
news-night-winner = ⭐ הניצחון בערב { $night }: { $name }
news-night-leader = בראש הערב, עם { $points } נקודות ולפני המושב הבא: { $names }
news-next = האירוע **{ $event }** ממשיך: { $date }
news-too_few = צריך שניים כדי לשחק, והפעם לא אישרו הגעה מספיק ל־**{ $event }**.
news-unplayed = האירוע **{ $event }** לא התקיים הפעם.
news-no-more-weeks = גם כל השבועות הבאים מבוטלים.
news-put_off_late = האירוע **{ $event }** נדחה, כי לא הייתי מחובר בתחילתו. המארגנים יכולים לקבוע מועד חדש עם ‎/event move.
news-put_off_few = האירוע **{ $event }** נדחה, כי פחות משני שחקנים אישרו הגעה. המארגנים יכולים לקבוע מועד חדש עם ‎/event move.
news-put_off_pause = האירוע **{ $event }** נדחה, כי הושהה במשך שעה. סיבובים שהסתיימו נשמרים. המארגנים יכולים להמשיך עם ‎/event start או ‎/event move.
news-put_off_no_threads = האירוע **{ $event }** נדחה, כי אינני מצליח ליצור שרשורים לשולחנות. המארגנים יכולים לנסות שוב עם ‎/event start או ‎/event move.
news-cancelled = האירוע **{ $event }** בוטל.
news-weekly_over = האירוע **{ $event }** הסתיים: לא מתוכנן שבוע נוסף.
news-weekly_deserted = ב־**{ $event }** לא היה משחק שישה שבועות, ולכן הוא מסתיים. המארגנים יכולים לתכנן אותו מחדש עם ‎/event create.
news-podium = { $count ->
        [one] 🏆 המקום הראשון של **{ $event }**: { $winners }!
       *[other] 🏆 חולקים את המקום הראשון של **{ $event }**: { $winners }!
    }
news-prize = הפרסים הועברו לארנקים.
news-no-role = לא הצלחתי לתת את התפקיד { $role }. בעלי ההרשאה Manage Roles יכולים לתת אותו ידנית.
news-prize_role_deleted = תפקיד המנצח של **{ $event }** נמחק, ולכן איש לא יקבל אותו. המארגנים יכולים לבחור אחר עם ‎/event edit.
news-ping_role_deleted = התפקיד שתייגתי ל־**{ $event }** נמחק. אמשיך לקרוא לכל הנרשמים. המארגנים יכולים לבחור אחר עם ‎/event edit.
news-threads_denied = אסור לי ליצור כאן שרשורים לשולחנות. תנו לי את ההרשאה Create Public Threads.
news-threads_name = מסנן חוסם את שם האירוע, ולכן אינני יכול ליצור לו שרשורים. תנו לו שם אחר עם ‎/event edit.
news-threads_limit = בשרת הזה פתוחים כל השרשורים שדיסקורד מתיר, ולכן אינני יכול לפתוח עוד שולחנות. סגרו כמה שרשורים.
news-listing_denied = האירוע מתקיים, אבל אסור לי להוסיף אותו לרשימת האירועים של השרת. לשם כך דרושה ההרשאה Create Events.
news-listing_name = האירוע מתקיים, אבל מסנן חוסם את שמו או את תיאורו ברשימת האירועים של השרת. שנו זאת עם ‎/event edit.
news-listing_limit = האירוע מתקיים, אבל רשימת האירועים של השרת מלאה, ולכן הוא לא מופיע בה.
news-listing_lost = האירוע **{ $event }** כבר לא ברשימת האירועים של השרת, אבל הוא מתקיים: { $date }. אקרא לכל הנרשמים. לביטול, כתבו ‎/event cancel.
news-listing_put_back = אי אפשר להעביר את **{ $event }** למועד החדש שברשימת האירועים. כדי להזיז כמה ערבים, כתבו ‎/event move. המועד נשאר: { $date }
planned = האירוע **{ $event }** יתחיל: { $date } · { $clock }
planned-zone = כלומר { $local } לפי { $zone }.
planned-utc = כלומר { $local } לפי UTC, כי לשרת עוד אין אזור זמן. קבעו אחד עם ‎/settings, ואציע לשמור על השעה.
planned-no-threads = האורחים לא יכולים לכתוב בשרשורים כאן, ויוכלו לשחק רק בכפתורים. תנו להם את ההרשאה Send Messages in Threads.
ask-start = להתחיל את **{ $event }** עכשיו? המועד המתוכנן: { $date }
ask-start-calls = { $count ->
        [one] אקרא לאורח אחד
       *[other] אקרא ל־{ $count } אורחים
    } ואתחיל בעוד שתי דקות. אם שניים יאשרו הגעה, ישחקו בלי האחרים, והתוצאה תיחשב.
ask-shift = כך יזוזו כל הערבים הבאים של **{ $event }**. המועדים יהיו:
ask-finish = לסיים את **{ $event }** עכשיו? אי אפשר לבטל את זה.
ask-finish-unplayed = עוד לא שוחק אף משחק של **{ $event }**, ולכן סיום עכשיו הוא ביטול, בלי פרס.
ask-finish-week = לסיים עכשיו את השבוע הזה של **{ $event }**? אי אפשר לבטל את זה. השבועות הבאים נשארים.
ask-finish-nights = { $count ->
        [one] ערב { $nights } לא יתקיים.
       *[other] הערבים { $nights } לא יתקיימו.
    }
ask-finish-sitting = המושב הזה לא יתקיים: { $date }
ask-finish-round = הסיבוב שמתנהל כעת לא ייחשב.
ask-finish-places = התוצאה תהיה:
ask-nothing-yet = דבר לא ישתנה עד שתלחצו ״כן״.
organiser-edited = האירוע **{ $event }** עודכן, וההרשמות נשמרו.
organiser-change = `{ $option }`: היה { $old }, ועכשיו { $new }
organiser-unchanged = האירוע **{ $event }** לא השתנה. ציינו אפשרות עם הערך החדש שלה.
organiser-undone = הפעולה בוטלה.
organiser-started = ממשיכים עכשיו.
organiser-check-in = אישור ההגעה נפתח, ומתחילים בעוד שתי דקות. כדי להקדים, כתבו שוב ‎/event start.
organiser-paused = סיבוב חדש לא יתחיל עד שתכתבו ‎/event start. אחרי שעה של השהיה, הערב יידחה.
organiser-removed = הסרתם את { $name } מהאירוע ומהדירוג. כדי להחזיר בהמשך, כתבו שוב ‎/event remove.
organiser-series-cancelled = כל הערבים מבוטלים, בלי פרס. אחרי ביטול הפעולה אפשר לדלג על ערב אחד עם ‎/event skip, או לחלק פרסים לפי הדירוג עם ‎/event finish.
organiser-last-night = זה הערב האחרון של **{ $event }**.
organiser-finished = האירוע **{ $event }** מסתיים עכשיו, והפרסים ניתנים לפי הסיבובים שהסתיימו.
organiser-skipped = הערב הזה לא יתקיים: { $date }
organiser-next-night = הערב הבא: { $date }
organiser-removed-before = כבר הסרתם את { $name } מהאירוע הזה.
event-none = אין אירוע כזה בשרת. צרו אחד עם ‎/event create.
event-which = מתוכננים כמה אירועים. בחרו אחד באפשרות `event`.
refusal-event_too_many = בשרת כבר מתוכננים { $most } אירועים. בטלו אחד, או חכו שאחד ייגמר.
event-needs-text-channel = צריך ערוץ טקסט רגיל, שבו אוכל לפתוח שרשור לכל שולחן. כתבו את הפקודה שם, או בחרו לאירוע ערוץ באפשרות `channel`.
event-not-your-channel = אינכם יכולים לכתוב ב־{ $channel }. בחרו ערוץ אחר.
event-unseen-channel = אינני רואה את הערוץ הזה. בקשו ממנהל לתת לי בו את ההרשאה View Channel, ונסו שוב.
event-blank-name = השם הזה לא נראה. בחרו שם שאפשר לקרוא.
event-only-a-friday = זה ליל שישי, ולכן `skip_friday` לא משאיר אף ערב. בחרו יום אחר, או השמיטו אותו.
refusal-event_weekly_series = לאירוע שבועי יש ערב אחד. ותרו על `nights` או על `repeat`.
refusal-event_stake_played = כבר שיחקו בדמי הכניסה האלה, ואי אפשר לשנותם. ותרו על `stake`.
refusal-event_prize_limit = הסכום צריך להיות מ־1 עד { $most }.
refusal-event_prize_too_high = פרסים של יותר מ־{ $most } בסך הכול דורשים את ההרשאה Manage Server. הקטינו אותם, או פנו למי שיש לו אותה.
event-ping-refused = אינני יכול לתייג את התפקיד הזה. בחרו תפקיד שכולם רשאים לתייג.
event-role-above-yours = התפקיד { $role } אינו נמוך מהתפקיד הגבוה שלכם. בחרו תפקיד נמוך יותר.
event-role-too-high = אינני יכול לתת את { $role }. בחרו תפקיד רגיל, והעבירו את שלי מעליו בהגדרות השרת.
event-role-too-strong = לתפקיד { $role } יש הרשאות שאין לכם. בחרו תפקיד אחר.
csv-separator = ,
csv-columns = מקום, שם, משתמש דיסקורד, נקודות, רווח באסימונים, משחקים
csv-alt = הדירוג המלא

## Slash commands: 100 characters at most. Discord cannot show these until it offers Hebrew.

command-schimmel = פתיחת שולחן של פטיש פעמון, שינוי התנאים, או הצגת הלוח מחדש
command-help = מה לכתוב ועל מה ללחוץ עכשיו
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
command-history = המשחקים האחרונים, ואיך הוכרעו
command-verify = בדיקה שהקוביות במשחק שנגמר לא שונו
command-settings = הצגה או שינוי של הגדרות השרת
command-privacy = הצגה, קבלה או מחיקה של המידע עליכם
command-party = טורניר לכל מי שכאן, שמתחיל בעוד שתי דקות
command-event = ניהול טורניר
command-event-create = קביעת טורניר, או סדרה של ערבים
command-event-holiday = קביעת סדרה לחג, למשל שמונת ערבי חנוכה
command-event-edit = שינוי אירוע, בלי לאבד את ההרשמות
command-event-list = אירועים קרובים וקודמים, עם המשתתפים והתוצאות
command-event-start = התחלה מוקדמת, או המשך אחרי השהיה
command-event-pause = השהיית הסיבוב הבא
command-event-move = שינוי המועד של הערב הקרוב, או של ערב אחר
command-event-skip = לדלג על ערב, או להחזיר ערב שהושמט
command-event-finish = לסיים סדרה עכשיו ולחלק פרסים, או לסיים אירוע שבועי
command-event-remove = להסיר שחקן מהאירוע, או להחזיר אותו
command-event-cancel = ביטול האירוע
option-stake = המטבעות שכל שחקן מביא, 10 עד 100
option-rules = קלאסי, או בעקבות ספר אנגלי משנת 1869
option-auction = מכירת הקלפים הפוכים או גלויים
option-ante = מטבעות שכל שחקן שם תחילה בקופה, עד מחצית מדמי הכניסה
option-friendly = משחק באסימוני הבית, בלי שינוי בארנקים
option-pace = כמה זמן יש לכל מהלך
option-amount = כמה מטבעות
option-action = הוספה או ניכוי
option-player = איזה שחקן
option-reason = הסיבה, לרישום
option-by = דירוג לפי מטבעות, ניצחונות או העונה של החודש
option-page = איזה עמוד
option-game = מזהה המשחק, מתוך ״פרטים״ או מתוך ‎/history
option-language = שפת הלוחות וההודעות, למשל he או en
option-timezone = עיר, מדינה או קיצור, למשל ישראל
option-channels = הערוצים שבהם מותר לשחק, או all
option-daily = מספר המטבעות היומיים
option-festive = מראה חגיגי ודמי חנוכה יומיים
option-reset = חזרה לברירות המחדל
option-name = שם האירוע
option-start = למשל 20:00, מחר 19:30 או בעוד שעתיים
option-rounds = מספר הסיבובים לפני האחרון, שבו יושבים לפי הדירוג
option-also_at = מושב שני בכל ערב, למשל 22:00 או 20:00 New York
option-nights = כמה ערבים ברצף
option-prize = מטבעות למקום הראשון
option-second_prize = מטבעות למקום השני
option-third_prize = מטבעות למקום השלישי
option-repeat = לקיים אותו בכל שבוע
option-night = איזה ערב, אם לא הקרוב
option-clear = מה להסיר מהאירוע
option-description = במילים שלכם: הסיבה לאירוע, או פרס אמיתי
option-until = התאריך האחרון של אירוע שבועי, למשל 24.12
option-ping = תפקיד לתיוג
option-channel = איפה לקיים אותו, אם לא כאן
option-listed = האם להציג אותו ברשימת האירועים של השרת
option-role = תפקיד למקום הראשון
option-minutes = מגבלת הזמן של סיבוב; ברירת המחדל תלויה בקצב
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
demo-again = כתבו ״{ button-again }״ כדי להמשיך, או סיימו עם Ctrl-D.
demo-bad-command = זה לא הצליח: { $reason }
demo-goodbye = תודה ששיחקתם.

## What people type

typed-bid = מציע, מציעה, אני מציע, אני מציעה, הצעה, אני נותן, אני נותנת, נותן, נותנת, נגיד, מעלה ל, אני מעלה ל, עולה ל, אני עולה ל
typed-raise = מעלה, אני מעלה, מעלה ב, אני מעלה ב
typed-openers = אוקיי, אוקי, טוב, יאללה, אז, בסדר, נו, סבבה
typed-greetings = היי, הי, שלום, אהלן
typed-courtesies = בבקשה, תודה, ממני
typed-coins = מטבע, מטבעות, שקל, שקלים, ש"ח, אירו, יורו, דולר
typed-pass = פאס, פס, אני פאס, אני פס, מוותר, מוותרת, אני מוותר, אני מוותרת, עובר, עוברת, אני עובר, אני עוברת, אני בחוץ, פורש, פורשת, לא תודה
typed-roll = הטלה, הטל, מטיל, מטילה, זורק, זורקת, זריקה
typed-all-in = אול אין, על כל הקופה
typed-laughter = חח, חחח, חחחח, חחחחח, חחחחחח
typed-help = עזרה, חוקים
typed-join = הצטרפות, אני בפנים, מצטרף, מצטרפת, אפשר להצטרף, אפשר לשחק, אני הבא, אני הבאה
typed-again = שוב, עוד משחק, עוד אחד
typed-quit = quit, exit, יציאה
typed-only-chat = elf, null
typed-small-numbers = אפס, אחת/אחד, שתיים/שניים, שלוש/שלושה, ארבע/ארבעה, חמש/חמישה, שש/שישה, שבע/שבעה, שמונה, תשע/תשעה, עשר/עשרה, אחת עשרה/אחד עשר, שתים עשרה/שנים עשר/שתיים עשרה/שניים עשר, שלוש עשרה/שלושה עשר, ארבע עשרה/ארבעה עשר, חמש עשרה/חמישה עשר, שש עשרה/שישה עשר, שבע עשרה/שבעה עשר, שמונה עשרה/שמונה עשר, תשע עשרה/תשעה עשר
typed-tens = עשרים, שלושים, ארבעים, חמישים, שישים, שבעים, שמונים, תשעים, מאה
typed-compound = { $tens } ו{ $unit }
typed-now = עכשיו
typed-in = בעוד, עוד
typed-one = { "" }
typed-half = חצי, וחצי
typed-minutes = דקה, דקות
typed-hours = שעה, שעות
typed-two-hours = שעתיים
typed-days = יום, ימים
typed-two-days = יומיים
typed-weeks = שבוע, שבועות
typed-two-weeks = שבועיים
typed-today = היום, הערב, הלילה
typed-next = { "" }
typed-every = כל, בכל
typed-repeats = חודשי, יומי
typed-hour-mark = h
typed-night = הלילה, בלילה
typed-evening = הערב, בערב
typed-morning = בבוקר, הבוקר
typed-this-morning = { "" }
typed-at = ב, ב־, בשעה, בסביבות
typed-oclock = { "" }
typed-half-to = { "" }
typed-quarter-to = { "" }
typed-quarter-past = { "" }
typed-half-past = { "" }
typed-and-a-half = וחצי
typed-zone-time = שעון
typed-tomorrow = מחר
typed-saturday = מוצ"ש, מוצ״ש, מוצש, במוצ"ש, במוצ״ש, במוצש, מוצאי שבת, במוצאי שבת, בשבת
typed-day-after-tomorrow = מחרתיים
typed-noon = צהריים, בצהריים
typed-midnight = חצות, בחצות
typed-filler = בשעה, ב, ב־, יום, ביום, הבא, הקרוב, בסביבות
typed-of-month = ב{ $month }
