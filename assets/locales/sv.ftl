### Swedish, translated by a language model. No native speaker has checked it.
### Terms for the pieces, the board and the aim were compared with:
### https://sv.wikipedia.org/wiki/Hnefatafl
### https://kulturhistoriska.ax/hnefatafl/
### http://www.svegviking.se/vikingar/hur/spel
### The others follow chess usage, or are translated from the English.
###
### king: kung
### attackers: anfallarna
### defenders: försvararna
### the king’s side: kungens sida
### soldier: soldat
### piece: pjäs
### square: ruta
### throne: tron
### corner: hörn
### edge: kant
### camp: läger
### rank: rad
### file: linje
### move: drag, flytta
### capture: slag, slå (a soldier), fånga (the king)
### escape: flykt, fly
### road: väg
### ring: ring
### shieldwall: sköldmur
### exit fort: kantborg
### repetition: upprepning
### position: ställning
### game: parti (one that is played), spel (a set of rules)
### draw: remi
### resign: ge upp
### Daily: dagsparti
### puzzle: problem
### lesson: lektion
### review: granskning
### analysis: analys
### study: studie
### chapter: kapitel
### variation: variant
### inaccuracy: felaktighet
### mistake: misstag
### blunder: blunder
### engine: motor
### step: steg
### library: bibliotek

## analysis.ftl

analysis = Analys
analysis-board = Analysbräde
analysis-confirm-title = Analysera partiet?
analysis-confirm-warning = Ditt parti är inte slut. Analysbrädet visar datorns bästa drag, så partiet markeras som spelat med hjälp.
analysis-confirm-no = Inte nu
analysis-confirm-yes = Ja, analysera
analysis-play-short = Spela
home-analysis-detail = Pröva drag för båda sidor, med datorns bästa varianter.
analysis-chances = Vinstchanser: kungens sida { $defenders }, anfallarna { $attackers }.
analysis-wins-in = Vinst i { $moves }
analysis-loses-in = Förlust i { $moves }
analysis-line = Variant { $number }: { $move }. Kungens sida: { $score }. { $moves }
analysis-thinking = Tänker…
analysis-no-lines-daily = Inga varianter under ditt dagsparti
analysis-no-lines-online = Inga varianter under ditt onlineparti
analysis-no-lines-over = Backa och pröva ett annat drag
analysis-variation = Variant: { $move }
analysis-players = { $attackers } (anfallarna) mot { $defenders } (kungens sida)
analysis-share = Dela
analysis-help = Flytta för båda sidor
engine-switch-on = Slå på motorn
engine-switch-off = Stäng av motorn
engine-on = På
engine-off = Av
engine-is-off = Motorn är avstängd
engine-depth = Djup { $depth }
engine-longer = Tänk längre
engine-longer-short = Längre
engine-side = Kungens sida
engine-outlook = För kungens sida: { $outlook }
shortcut-engine = Motorn på eller av
notes-open = Kommentera draget
notes-short = Anteckna
notes-start = Starten
notes-sign = Tecken
notes-promote = Flytta upp variant
notes-delete = Radera härifrån
notes-delete-title = Radera varianten?
notes-delete-warning =
    { $count ->
        [one] { $first } försvinner för gott.
       *[other] { $count } drag, från och med { $first }, försvinner för gott.
    }
glyph-brilliant = Lysande drag
glyph-good = Bra drag
glyph-interesting = Intressant drag
glyph-dubious = Tveksamt drag
pen = Rita på brädet
pen-short = Rita
pen-color = Färg
pen-clear = Sudda allt
pen-done = Sluta rita
pen-help = Dra för en pil eller tryck för en cirkel. Rita den igen för att ta bort den.
shape-color =
    { $color ->
        [red] Röd
        [blue] Blå
        [yellow] Gul
       *[green] Grön
    }
shape-circle = { $color } cirkel på { $from }
shape-arrow = { $color } pil från { $from } till { $to }
shape-toggled =
    { $is_removed ->
        [yes] Borttagen: { $shape }.
       *[no] { $shape }.
    }
explorer-open = Öppningsbok
explorer-open-short = Bok
explorer-close = Varianter
explorer-move = Drag
explorer-chance = Kungens chans
explorer-games = Motorns partier
explorer-own = Dina partier
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = vinster { $wins }, remier { $draws }, förluster { $losses }
explorer-move-spoken = { $move }.
explorer-book-spoken = För kungens sida: { $chance }. Motorns partier mot sig själv: { $results }.
explorer-own-spoken = Dina partier: { $results }.
explorer-help = Chansen är motorns bedömning. Vinster, remier och förluster gäller sidan vid draget. Motorn spelade sina partier mot sig själv. Spegelvända drag räknas som ett och samma.
explorer-empty = Här finns inget drag, varken i motorns bok eller i dina partier.
editor = Ställ upp
editor-open = Skapa en ställning
editor-reset = Till utgångsställningen
editor-variant = Välj spel
editor-variant-short = Spel
editor-kept = Din ställning finns kvar. Öppna Ställ upp för att fortsätta med den.
editor-resume-title = Fortsätta med den?
editor-resume = Du har en ställning som inte är klar. Om du skapar en ny ersätts den.
editor-resume-no = Skapa en ny
editor-resume-yes = Fortsätt
editor-discard-title = Kasta den?
editor-discard = Ställningen som du har skapat går förlorad.
editor-discard-yes = Ja, kasta
editor-clear = Töm brädet
editor-clear-short = Töm
editor-piece = Pjäs
editor-king = Kung
editor-defender = Försvarare
editor-attacker = Anfallare
editor-remove = Ta bort
editor-turn = Tur
editor-turn-side = { side } drar
editor-help = Tryck på en ruta för att ställa dit eller ta bort den valda pjäsen. Dra en pjäs för att flytta den.
editor-invalid = Ogiltig
editor-no-king = Kungen saknas. Ställ honom på brädet.
editor-soldier-on-throne = En soldat står på { $square }. Bara kungen får stanna på tronen.
editor-soldier-on-corner = En soldat står på { $square }. Bara kungen får stanna i ett hörn.
editor-unplayable = Den går inte att spela: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Det finns { $found } anfallare, men det här spelet har bara { $most }.
       *[defenders] Det finns { $found } försvarare, men det här spelet har bara { $most }.
    }
editor-over-escape = Partiet är redan slut: kungen har flytt.
editor-over-ring = Partiet är redan slut: ringen är sluten.
editor-over-no-move = Partiet är redan slut: { the-side } kan inte flytta.

## daily.ftl

daily = Dagspartiet
daily-open = Dagsparti
home-daily-waiting = I dag spelar alla med { the-side }.
home-daily-played = Du fick { $points } poäng i dag.
home-daily-streak =
    { $days ->
        [0] Spela det och påbörja en svit.
        [one] Svit: { $days } dag.
       *[other] Svit: { $days } dagar.
    }
daily-tab-play = Parti
daily-tab-leaders = Topplista
daily-tab-archive = Arkiv
daily-free-play = Till fritt spel
daily-your-result = Ditt resultat
daily-day-before = Dagen före
daily-day-after = Dagen efter
daily-clock-too-early = Enhetens klocka står på en tid före det första dagspartiet, den 1 december 2026.
daily-unreadable = Ditt försök i dagsparti nr { $number } kan inte öppnas: { $cause }. Det lämnas orört.
daily-read-failed = Dina dagspartier kan inte läsas ({ $cause }). Försök igen.
daily-task = Alla spelar med { the-side } mot samma dator på nivån Medel. Ju snabbare vinst, desto fler poäng.
daily-story =
    { $result ->
        [win] Du vann med { the-side } på { daily-moves }.
        [draw] Du spelade remi med { the-side }.
       *[loss]
            { $count ->
                [0] Du förlorade med { the-side }.
               *[other] Du förlorade med { the-side }, men slog { daily-pieces }.
            }
    }
daily-share =
    Tablut, dagsparti nr { $number }: { $result ->
        [win] Jag vann med { the-side } på { daily-moves } och fick { $points } poäng.
        [draw] Jag spelade remi med { the-side } och fick { $points } poäng.
       *[loss]
            { $count ->
                [0] Jag förlorade med { the-side } och fick { $points } poäng.
               *[other] Jag förlorade med { the-side }, men slog { daily-pieces } och fick { $points } poäng.
            }
    }
daily-moves = { $count } drag
daily-pieces =
    { $count ->
        [one] { $count } pjäs
       *[other] { $count } pjäser
    }
daily-share-streak = { $days } dagar i rad.
daily-score = Poäng
daily-streak = Svit
daily-streak-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    }
daily-next = Nästa parti om
daily-play = Spela dagens parti
daily-play-note = Ditt första försök räknas, och du kan inte ångra drag. Försöket sparas om du lämnar det.
daily-continue-note = Det här försöket räknas, så du kan inte ångra drag.
daily-practise = Öva
daily-practise-note = Bara ett första försök som påbörjas samma dag räknas.
daily-see-game = Se partiet
daily-copy = Kopiera resultat
daily-post-offer = Skicka in det som ”{ $name }”? Topplistan visar dina drag när dagen är avslutad.
daily-post = Skicka in parti
daily-posting = Skickar…
daily-post-failed = Inte inskickat än ({ $cause }). Spelet fortsätter att försöka.
daily-posted = Ditt parti finns på topplistan.
daily-post-refused = Topplistan avvisade partiet: { $reason }.
daily-appear-as = Du visas som ”{ $name }”.
daily-rename = Byt namn
daily-rename-title = Ditt namn
daily-rename-field = Namnet som andra spelare ser
daily-rename-save = Spara
daily-rename-sending = Skickar ditt nya namn…
daily-rename-failed = Topplistan har kvar ditt gamla namn ({ $cause }). Spelet fortsätter att försöka.
daily-rename-refused = Topplistan avvisade ditt nya namn: { $reason }.
daily-name-blank = Det går inte: ett namn måste ha en bokstav eller en siffra.
daily-name-too-long = Det går inte: ett namn får ha högst { $limit } tecken.
daily-name-invisible = Det går inte: ett namn får inte innehålla det osynliga tecknet U+{ $code }.
daily-name-accents = Det går inte: ett namn får ha högst { $limit } accenter på samma bokstav.
daily-delete = Radera mina resultat
daily-delete-title = Radera dina resultat?
daily-delete-warning = Alla dina resultat, från alla dagar, tas bort från topplistan, och ditt namn och din rating från onlinespelet. Du förlorar pågående onlinepartier. Dina partier finns kvar på den här enheten.
delete-yes = Ja, radera
daily-delete-no = Behåll dem
daily-delete-pending = Dina resultat raderas så snart topplistan går att nå.
leaderboard-fetching = Hämtar topplistan…
leaderboard-unreachable = Topplistan går inte att nå ({ $cause }).
leaderboard-bad-answer = svaret går inte att tolka
leaderboard-other-answer = något annat svarade, med status { $status }
leaderboard-empty = Ingen har skickat in något parti än.
leaderboard-empty-closed = Ingen skickade in något parti den dagen.
leaderboard-players = { $players } spelare har skickat in ett parti.
leaderboard-hidden = Den som driver topplistan har dolt ditt resultat.
leaderboard-rank =
    { $tied ->
        [yes] Du delar plats { $rank } av { $players }, med { $points } poäng.
       *[no] Du ligger på plats { $rank } av { $players }, med { $points } poäng.
    }
leaderboard-spread = Spelare efter poäng
leaderboard-replay = Välj ett parti för att spela upp det.
leaderboard-replay-later = Partierna kan spelas upp om { $wait }, när de sista sena resultaten är inne.
leaderboard-replay-failed = Partiet kan inte spelas upp: { $cause }.
leaderboard-you = { $name } (du)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } poäng
leaderboard-no-server = Den här kopian av Tablut har ingen server för topplistan. Dina egna resultat står nedan.
leaderboard-history = Dina dagspartier
leaderboard-history-empty = Du har inte spelat klart något än.
daily-number = Nr { $number }
archive-month-before = Månaden före
archive-month-after = Månaden efter
archive-note = Välj en dag för att se partiet eller spela det som övning.
archive-scores = Dina poäng
archive-day-played = { $date }: { $result }, { $points } poäng
archive-points = { $points } p

## errors.ftl

error-at-line-and-move = rad { $line }, drag { $number }: { $cause }
error-at-line = rad { $line }: { $cause }
error-at-move = drag { $number }: { $cause }
error-read-as = { $cause } (tolkat som { $name })
error-read-as-with-first = { $cause } (tolkat som { $name }, där { the-side } börjar)
error-too-large = storleken överskrider gränsen på { $game } MiB
error-file-too-large = storleken överskrider gränsen på { $game } MiB för ett parti och { $file } MiB för en fil med flera
error-too-many-moves = antalet drag överskrider gränsen på { $most }
error-too-deep = varianternas djup överskrider gränsen på { $most } nivåer
error-not-text = innehållet är inte text
error-unclosed = tecknet { $bracket } saknar sitt sluttecken
error-repeated-tag = taggen { $tag } förekommer två gånger
error-second-game = den här taggen kommer efter dragen, och ett protokoll rymmer bara ett parti
error-second-row = ett protokoll rymmer bara ett parti
error-unknown-result = ett resultat är { $most } eller { $last }
error-wrong-result = resultattaggen stämmer inte med dragen
error-two-results = protokollet anger två resultat som inte stämmer överens
error-no-side-to-move = sidan vid draget, a eller d, måste stå efter brädet
error-damaged = innehållet är skadat: { $detail }
error-other-json = det är inte ett enskilt parti från hnefatafl.org, tafl-database eller PlayTaflOnline
error-unknown-field = fältet { $field } i det här partiet från PlayTaflOnline har ett okänt värde
error-org-size = ett bräde har 7, 11 eller 13 rutor per sida, inte { $size }
error-ludii = partier från Ludii stöds inte, eftersom reglerna ligger i Ludiis egna filer
error-not-ashton = av serverns spel stöds bara Ashtons
error-database-variant = reglerna för varianten { $name } i tafl-database är okända
error-out-of-turn = { $move } står som ett drag av { the-side }, men den sidan är inte vid draget
error-no-such-branch = varianten utgår från ett drag som inte finns i protokollet
error-no-such-ply = partiet uppges ha nått ett drag som inte finns i protokollet
error-misnumbered = { $number } är inte det här dragets nummer, så drag saknas eller är dubblerade
error-jump = regeln stöds inte: hopp och bärsärkadrag
error-illegal = { $move } är inte tillåtet: { $rule }
error-not-the-king = { $move } står som ett kungsdrag, men kungen står inte på { $square }
error-false-capture = { $move } uppges slå { $square }, men reglerna ger inget sådant slag
error-late-resignation = ingen kan ge upp: partiet är slut
error-not-a-move = ”{ $text }” är inte ett drag av typen e3-h3
error-not-notation = ”{ $text }” går inte att tolka
error-unknown-game = inget spel heter ”{ $name }”; välj bland { $ids } eller ange en regelsträng
error-rules-too-long = regelsträngen är för lång
error-rules-entry = regelposten ”{ $entry }” går inte att tolka
error-rules-no-start = regelsträngen saknar utgångsställning
error-rules-no-size = regelsträngen saknar brädstorlek (dim)
error-unsupported = regeln stöds inte: { $entry }
error-ranks = en ställning har 5 till 19 rader mellan snedstreck, inte { $count }
error-rank-length = rad { $rank } har inte { $size } rutor
error-not-a-piece = ”{ $letter }” är ingen pjäs: skriv t för en anfallare, T för en försvarare och K för kungen
error-special-piece = specialpjäser stöds inte, och ställningen har en sådan
error-second-king = ställningen har mer än en kung
error-wrong-size = ställningen är { $found }×{ $found }, men det här spelet spelas på { $expected }×{ $expected }
error-no-centre = ett bräde på { $size }×{ $size } har ingen mittruta för tronen
error-no-goal = kungen ska fly till ett hörn, men ingen ruta räknas som hörn
error-off-board = { $square } ligger utanför brädet
error-no-king = ställningen saknar kung
error-soldier-on-kings-square = en soldat står på { $square }, där bara kungen får stanna
error-rule-game-over = partiet är slut
error-rule-no-piece = ingen pjäs står på { $square }
error-rule-wrong-side = { the-side } är vid draget
error-rule-pass = ingen får stå över
error-rule-not-straight = pjäserna går rakt, aldrig diagonalt
error-rule-blocked = pjäsen på { $square } står i vägen
error-rule-occupied = { $square } är upptagen
error-rule-throne = bara kungen får stanna på tronen
error-rule-no-return = kungen får inte återvända till tronen
error-rule-corner = bara kungen får stanna i ett hörn
error-rule-across-throne = den här pjäsen får inte passera tronen
error-rule-camp = { $square } är ett läger, dit ingen pjäs får gå
error-rule-too-far =
    { $count ->
        [one] det är för långt: den här pjäsen går högst { $count } ruta
       *[other] det är för långt: den här pjäsen går högst { $count } rutor
    }
error-server =
    { $code ->
        [rate-limited] för många anrop har gjorts, så vänta lite
        [not-a-player] du spelar inte i det här partiet
        [no-game] partiet finns inte
        [no-code] koden är fel eller har gått ut
        [seats-taken] någon annan har tagit platsen
        [not-started] partiet har inte börjat
        [game-over] partiet är slut
        [not-your-turn] det är inte din tur
        [wrong-ply] partiet har gått vidare
        [taken-back] det draget togs tillbaka
        [not-allowed] det är inte tillåtet nu
        [illegal-move] draget är inte tillåtet
        [too-many-offers] du har för många öppna utmaningar
        [too-many-games] du har för många pågående partier
        [future-day] den dagen har inte börjat
        [closed-day] den dagen är avslutad
        [second-entry] du har redan ett resultat för den dagen
        [busy] servern är upptagen
        [timeout] servern dröjde för länge
        [database] det är fel på serverns databas
       *[other] { $message }
    }

## game.ftl

daily-title = Dagsparti nr { $number }
daily-practice-title = Övning nr { $number }
turn-thinking = Tänker
turn-yours = Ditt drag
turn-of-side = { side } drar
move-number = Drag { $number }
move-number-of-limit = Drag { $number } av { $limit }
warning-raichi = Raichi! Kungen har en öppen väg.
warning-tuichu = Tuichu! Kungen har mer än en öppen väg.
warning-repetition =
    Ställningen har uppstått för andra gången. { $rule ->
        [draw] En tredje gång ger remi.
        [attackers-win] Vid en tredje vinner anfallarna.
        [mover-loses] Den som upprepar den igen förlorar.
       *[mover-wins] Den som upprepar den igen vinner.
    }
verdict-draw = Remi
verdict-computer-wins = Datorn vinner
verdict-you-win = Du vinner
verdict-you-lose = Du förlorar
verdict-side-wins = { side } vinner
ending-you-resigned = Du gav upp.
ending-abandoned =
    { $winner ->
        [attackers] Kungens sida lämnade partiet.
       *[defenders] Anfallarna lämnade partiet.
    }
score-yours = Resultat: { $sum } poäng
score-of-side = { side }: { $sum } poäng
refusal-dialog = Gå tillbaka till brädet först
refusal-looking-back = Du ser ett äldre drag. Gå först till det senaste
refusal-solved = Klart. Tryck på guldknappen
refusal-watching = Du är åskådare i det här partiet
refusal-not-started = Den andra spelaren har inte kommit än
refusal-editing = Gör klart ställningen först
refusal-not-your-turn = Vänta på datorns drag
refusal-hemmed-in = Pjäsen är instängd
refusal-nothing-selected = Välj först en av dina pjäser
refusal-not-your-piece = Det är inte din pjäs
premove-set = { $move } blir ditt nästa drag. Tryck på brädet för att avbryta.
not-a-move = ”{ $text }” är inte ett drag av typen e3-h3.
confirm-question = Bekräfta { $move }?
confirm-cancel = Ångra
confirm-play = Spela { $move }
spoken-heading = { $heading }.
spoken-move = { side }: { piece } { $from } till { $to }.
spoken-move-with-captures = { side }: { piece } { $from } till { $to }, { $captures }.
spoken-capture = slår { the-piece } på { $square }
spoken-last-move = Senaste drag: { $move }
spoken-undo = Draget togs tillbaka.
spoken-new-game = Nytt parti.
spoken-opened = Partiet har öppnats.
spoken-start = Starten.
spoken-two-players = { $game }. Två spelare.
spoken-online =
    { $side ->
        [none] { $game }, online. Du är åskådare.
       *[other] { $game }, online. Du har { the-side }.
    }
spoken-against-computer = { $game }. Du har { the-side } mot { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Anfallare: { $squares }.
        [defender] Försvarare: { $squares }.
       *[king] Kung: { $squares }.
    }
spoken-no-squares = inga
spoken-square =
    { $place ->
        [throne] { $square }, tronen: { spoken-occupant }.
        [corner] { $square }, ett hörn: { spoken-occupant }.
        [camp] { $square }, ett läger: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] tomt
       *[other] { piece }
    }
spoken-destinations = Den kan nå { $squares }.
spoken-roads = Han kan nå { $squares }.
spoken-looking-back = Tillbakablick, efter { $shown } av { $all } drag.
view = Vy
view-2d = 2D
view-3d = 3D
turn-board = Vänd brädet
reset-camera = Återställ vyn
back-to-game = Till mitt parti
place-play = Spela
rules-open = Så spelar du
board-menu = Bräde och regler
board-menu-title = Brädet
moves-none = Inga drag än
moves-previous = Föregående drag
moves-next = Nästa drag
moves-entry = Drag { $ply }: { $move }
comment = Kommentar
replace-title = Öppna partiet?
replace-warning = Partiet på brädet kunde inte sparas och går förlorat.
replace-yes = Ja, öppna
keep-playing = Spela vidare
other-window-diverged = Partiet har tagit en annan väg i ett annat fönster. Båda finns i ditt bibliotek.
clock = Klocka
clock-none = Ingen
clock-fast = Minuter
clock-slow = Dagar
clock-time = Tid
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }d+{ $hours }h
clock-minutes-explained = { $minutes } min var, plus { $seconds } s för varje drag.
clock-days-explained =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagar
    } var, plus { $hours } timmar för varje drag.
clock-left-days = { $days }d { $hours }h
clock-left-hours = { $hours }h { $minutes }m
clock-spoken = { side }: { $time } kvar
seat-connected = Ansluten
seat-away = Inte ansluten
hint = Tips
hint-show-move = Visa draget
hint-searching = Letar efter ett tips…
hint-piece = Tips: flytta pjäsen på { $square }.
hint-piece-and-offer = Tips: flytta pjäsen på { $square }. Fråga igen för att se vart.
hint-move = Tips: spela { $move }.
hint-unavailable = Det går inte att ge något tips nu.
hint-why-wins = Det vinner partiet.
hint-why-blocks = Det spärrar kungens väg.
hint-why-saves-king = Det räddar kungen från att fångas.
hint-why-two-roads = Det öppnar två vägar för kungen.
hint-why-road = Det öppnar en väg för kungen.
hint-why-takes =
    { $count ->
        [one] Det slår en pjäs.
       *[other] Det slår { number-word } pjäser.
    }
hint-why-threatens-king = Det hotar att fånga kungen.
hint-why-saves = Det räddar en pjäs från att bli slagen.
hint-why-threatens = Det hotar att slå en pjäs.
hint-why-king-moves = Det för kungen till en bättre ruta.
hint-why-room = Det gör plats för kungen.
hint-why-cramps = Det gör det trångt för kungen.
hint-why-quiet = Det är det starkaste draget här.

## learn.ftl

learn = Lär dig
learn-offer = Ny här? Lär dig på en minut
learn-offer-decline = Ingen lektion, tack
learn-tab-lessons = Lektioner
learn-tab-puzzles = Problem
learn-tab-rules = Regler
learn-tab-history = Historia
learn-tab-questions = Frågor
exercise-restart = Börja om
exercise-marked = Markerat: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Du har anfallarna, de mörka pjäserna.
       *[defenders] Du har kungens sida, de ljusa pjäserna.
    }
lessons-heading = Lektion { $number }
lessons-entry =
    { $done ->
        [yes] Lektion { $number }: { $title }, klar
       *[no] Lektion { $number }: { $title }
    }
lessons-step-done = Bra gjort
lessons-complete = Lektionen är klar
lessons-next = Nästa lektion
lessons-try-puzzles = Pröva problemen
lessons-other-games = Bortom Tablut
lessons-play = Spela ett parti
puzzle-entry =
    { $state ->
        [new] Problem { $number }
        [failed] Problem { $number }, missat
       *[other] Problem { $number }, löst
    }
puzzle-of-the-day = Dagens problem
puzzles-retry =
    { $count ->
        [0] Inga missade
        [one] Gör om { $count } missat
       *[other] Gör om { $count } missade
    }
home-puzzle-detail = Hitta den forcerade vinsten. Alla får samma problem i dag.
home-retry-detail = Problem där du tog ett tips eller drog fel.
puzzle-win-in = Vinst i { number-word-neuter } drag
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Fånga kungen eller slut ringen
       *[other] Fånga kungen eller stäng in hela hans sida
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] För kungen till en kant
        [copenhagen] För kungen till ett hörn eller in i en kantborg
       *[other] För kungen till ett hörn
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] med ett enda drag
       *[other] på { number-word } drag, vad motståndaren än gör
    }
puzzle-right-so-far = Rätt så långt
puzzle-moves-left = Fortsätt. Du har { $count } drag kvar.
puzzle-too-slow = Det vinner inte i tid.
puzzle-refuted = Det vinner inte i tid: motståndaren svarar { $move }.
puzzle-solved = Löst
puzzle-themes = Tema: { $themes }.
puzzle-skip = Skippa
puzzle-next = Nästa problem
puzzles-next-unsolved = Nästa olösta problem
puzzles-loading = Problemen har inte hämtats än.
puzzles-fetch-failed = Problemen kan inte hämtas: { $cause }.
puzzles-damaged = filen är skadad
puzzles-none = Det finns inga sådana problem.
puzzles-count =
    { $all ->
        [one] { $all } problem.
       *[other] { $all } problem, de lättaste först.
    }
puzzles-solved = Du har löst { $solved } av { $all }. Ett kryss visar var du tog ett tips eller drog fel, tills du löser problemet felfritt utan tips.
puzzles-both-sides = Båda
puzzles-any = Alla
puzzles-game = Spel
puzzles-length = Antal drag
puzzles-theme = Tema
puzzles-theme-before = Föregående tema
puzzles-theme-after = Nästa tema
theme-escape = Flykt
theme-tuichu = Tuichu
theme-clearance = Röjning
theme-king-hunt = Kungsjakt
theme-throne = Tronen
theme-ring = Ring
theme-no-move = Inget drag
theme-exit-fort = Kantborg
theme-capture = Slag
theme-sacrifice = Offer
theme-quiet-move = Stilla drag

## lessons.ftl

lesson-moving-title = Att flytta
lesson-moving-summary = Raka drag, så långt du vill
lesson-moving-1-task = Du har de ljusa pjäserna. De glider längs en rad (i sidled) eller en linje (upp och ner), så långt de vill. Tryck på soldaten och sedan på den blå rutan.
lesson-moving-1-otherwise = Inte dit. Tryck på den runda ljusa soldaten och sedan på den blå rutan ovanför.
lesson-moving-2-task = Bra. Sedan drar motståndaren. Ingen får hoppa, så den mörka anfallaren till höger spärrar vägen. Gå runt honom: först upp till den blå rutan.
lesson-moving-2-otherwise = Inte dit. Flytta soldaten ett steg upp, till den blå rutan.
lesson-moving-3-task = Glid nu längs raden, förbi anfallaren.
lesson-moving-3-otherwise = Inte dit. Flytta samma soldat till den blå rutan.
lesson-moving-3-praise = Så går alla pjäser, mörka som ljusa: en rak sträcka i taget.
lesson-moving-4-task = Kungen går på precis samma sätt. Din sida vinner när han når någon av brädets kanter. Flytta honom till den blå rutan.
lesson-moving-4-otherwise = Inte dit. Flytta den höga pjäsen med kronan till den blå rutan.
lesson-moving-5-task = Inget står mellan honom och den nedre kanten. Spring!
lesson-moving-5-otherwise = Han är inte ute än. Flytta kungen ända ner till kanten.
lesson-moving-5-praise = Kungen har flytt, och du vinner. Anfallarna vinner om de fångar honom först, så lär dig nu hur pjäser slås.

lesson-capturing-title = Att slå
lesson-capturing-summary = Kläm in en pjäs från två håll
lesson-capturing-1-task = En pjäs blir slagen när motståndaren klämmer in den från två motsatta håll. En av dina soldater står bredvid den markerade anfallaren. Ta hjälp av den andra.
lesson-capturing-1-otherwise = Det slår ingenting. Stanna alldeles intill den markerade anfallaren, mitt emot din soldat.
lesson-capturing-1-praise = Anfallaren på c7 föll mellan dina två soldater.
lesson-capturing-2-task = Det går också längs en linje, men aldrig i vinkel. Slå den markerade anfallaren. Hans ruta är g3: linje g, rad 3.
lesson-capturing-2-trap-g4-f4 = Nu står ingen intill g3. Låt den soldaten stå kvar och ställ den andra nedanför.
lesson-capturing-2-otherwise = Det slår ingenting. Din soldat står ovanför g3, så den andra måste stanna nedanför.
lesson-capturing-2-praise = Rätt. De två måste stå mitt emot varandra, med fienden emellan.
lesson-capturing-3-task = Ett drag kan stänga flera fällor. Slå tre anfallare på en gång.
lesson-capturing-3-otherwise = Leta efter den enda tomma ruta som gränsar till alla tre anfallarna.
lesson-capturing-3-praise = Fler än tre går inte att slå i ett drag. Kungen kan också hjälpa till att slå.

lesson-safe-gap-title = Den säkra luckan
lesson-safe-gap-summary = Bara den som drar kan slå
lesson-safe-gap-1-task = Ett slag kräver ett drag som stänger fällan. Därför kan du tryggt gå in mellan två fiender. Pröva: flytta till den blå rutan.
lesson-safe-gap-1-otherwise = Var inte blyg. Stanna mitt emellan de två anfallarna, på c7.
lesson-safe-gap-1-praise = Inget hände. För att slå din soldat skulle de behöva gå undan och komma tillbaka.
lesson-safe-gap-2-task = Det här är farligt: en anfallare står bredvid c7, och en annan kan gå ner till d7. Flytta din soldat till den säkra blå rutan.
lesson-safe-gap-2-otherwise = Flytta soldaten på c7 till den blå rutan, där ingen fiende står bredvid honom.
lesson-safe-gap-2-praise = I säkerhet. En fiende intill din pjäs är ett halvt slag, så håll ögonen på rutan mitt emot.
lesson-safe-gap-3-task = Kanten slår ingenting, så anfallaren på g1 kan inte klämmas mot den. Men en annan anfallare går att slå. Hitta honom.
lesson-safe-gap-3-trap-c2-g2 = Kanten hjälper dig inte: anfallaren på g1 står kvar. Titta högre upp på brädet.
lesson-safe-gap-3-otherwise = Det slår ingenting. Leta efter en anfallare som redan har en av dina soldater bredvid sig.
lesson-safe-gap-3-praise = Rätt. Det krävs alltid två, och kanten är inte en av dem.

lesson-throne-title = Tronen
lesson-throne-summary = Mittrutan är bara kungens
lesson-throne-1-task = Mittrutan är tronen. Bara kungen får stanna där, men alla får passera när den är tom. Gå över den till den blå rutan.
lesson-throne-1-otherwise = Flytta soldaten på b5 rakt över tronen till h5.
lesson-throne-1-praise = Soldater passerar, och kungen får komma tillbaka. De andra mönstren på brädet visar bara var pjäserna börjar.
lesson-throne-2-task = Tronen räknas som ena sidan av ett slag. Slå anfallaren på f5 mot den.
lesson-throne-2-otherwise = Det slår ingenting. Tronen är till vänster om f5, så stanna till höger om anfallaren.
lesson-throne-2-praise = Mot en anfallare räknas tronen alltid, vare sig kungen står där eller inte.
lesson-throne-3-task = Nu har du de mörka anfallarna. När tronen är tom räknas den också mot kungens soldater. Slå soldaten på e4.
lesson-throne-3-otherwise = Det slår ingenting. Tronen är ovanför e4, så stanna nedanför soldaten.
lesson-throne-3-praise = Rätt. Men så länge kungen sitter på tronen kan hans soldater inte slås mot den.

lesson-escaping-title = Att fly
lesson-escaping-summary = Vilken kantruta som helst duger
lesson-escaping-1-task = Kungen vinner på vilken kantruta som helst, inte bara i ett hörn. En orange pil visar en öppen väg. Ta den.
lesson-escaping-1-otherwise = Vägen är öppen nu, men kanske inte i nästa drag. Flytta kungen till kanten.
lesson-escaping-1-praise = Han kom undan. En öppen väg när det är din tur är allt som behövs.
lesson-escaping-2-task = Dina egna soldater kan stå i vägen för kungen. Röj hans väg uppåt med ett drag till den blå rutan.
lesson-escaping-2-otherwise = Flytta soldaten ovanför kungen åt sidan, till den blå rutan.
lesson-escaping-3-task = Anfallarna har inte stängt vägen, och det är vad ropet ”Raichi!” betyder. Spring!
lesson-escaping-3-otherwise = Flytta kungen upp till den övre kanten.
lesson-escaping-3-praise = Steget åt sidan öppnade vägen. En klokare fiende hade spärrat den, och det ska du göra nu.
lesson-escaping-4-task = Nu har du anfallarna, och kungen har en väg åt vänster. Spärra den.
lesson-escaping-4-otherwise = Ställ en anfallare var som helst på den orange pilen.
lesson-escaping-4-praise = Stängt. När du har anfallarna: leta efter kungens vägar före varje drag.

lesson-taking-the-king-title = Att fånga kungen
lesson-taking-the-king-summary = Med två, tre eller fyra
lesson-taking-the-king-1-task = Du har anfallarna. Ute på fältet faller kungen som vilken soldat som helst, mellan två. Fånga honom.
lesson-taking-the-king-1-otherwise = En anfallare står redan till vänster om honom. Ställ en annan till höger.
lesson-taking-the-king-1-praise = Fångad av två, och anfallarna vinner.
lesson-taking-the-king-2-task = Intill tronen är han starkare: två räcker inte. Det krävs tre, med tronen som fjärde sida.
lesson-taking-the-king-2-otherwise = Anfallare står till vänster och höger om honom, och tronen är nedanför. Stäng den sista sidan.
lesson-taking-the-king-2-praise = Tre anfallare och tronen.
lesson-taking-the-king-3-task = På tronen är han starkast. Stäng alla fyra sidor.
lesson-taking-the-king-3-otherwise = Tre sidor är stängda. Stanna alldeles intill honom på den fjärde.
lesson-taking-the-king-3-praise = Fyra på tronen, tre intill den och två överallt annars.

lesson-raichi-and-tuichu-title = Raichi och tuichu
lesson-raichi-and-tuichu-summary = En väg går att stänga, två går inte
lesson-raichi-and-tuichu-1-task = När kungen har en öppen väg ropar man ”raichi”, ungefär som när man schackar. Ge raichi från den blå rutan.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Det är ännu bättre, och det handlar nästa steg om. Se först vad en enda väg ger, från den blå rutan.
lesson-raichi-and-tuichu-1-otherwise = Flytta kungen upp till e7. Därifrån ser han den vänstra kanten.
lesson-raichi-and-tuichu-1-praise = Raichi! Men en ensam väg går att stänga med ett drag, och det gjorde anfallarna.
lesson-raichi-and-tuichu-2-task = Två öppna vägar är ”tuichu”. Hitta det kungsdrag som öppnar två, från samma ställning.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Det är bara raichi: anfallaren på h7 stänger högra sidan.
lesson-raichi-and-tuichu-2-otherwise = Det öppnar inte två vägar. Leta efter en rad som är tom från kant till kant.
lesson-raichi-and-tuichu-3-task = Tuichu! De kunde bara stänga den ena. Ta den andra.
lesson-raichi-and-tuichu-3-otherwise = En väg är fortfarande öppen. Följ den orange pilen.
lesson-raichi-and-tuichu-3-praise = Tuichu vinner, om inte anfallarna kan fånga kungen direkt. Så leta efter tomma rader och linjer.

lesson-ring-title = Ringen
lesson-ring-summary = Stäng in allihop
lesson-ring-1-task = Du har anfallarna. De vinner också genom att mura in kungen och alla hans soldater. En diagonal mur räknas. Stäng den sista luckan.
lesson-ring-1-otherwise = Det finns fortfarande en väg ut. Följ muren runt och se var den är bruten.
lesson-ring-1-praise = Ingen ljus pjäs kan längre nå kanten, så anfallarna vinner.
lesson-ring-2-task = Nu har du kungens sida, och ringen håller på att slutas. Den räknas bara om alla dina pjäser är innanför. Stoppa den.
lesson-ring-2-otherwise = Skicka en soldat in i luckan eller rakt igenom den.
lesson-ring-2-praise = Med en soldat i luckan eller utanför muren blir det ingen ring. Skicka ut en tidigt.

lesson-repetition-title = Upprepning
lesson-repetition-summary = Kungens sida får inte gå i cirklar
lesson-repetition-1-task = Du har anfallarna. Kungen har gått upp en rad och har en väg. Spärra den från den blå rutan.
lesson-repetition-1-otherwise = Flytta anfallaren på a6 ett steg upp, till den blå rutan.
lesson-repetition-2-task = Han går tillbaka och har en väg igen. Spärra den.
lesson-repetition-2-otherwise = Flytta ner samma anfallare igen, till den blå rutan.
lesson-repetition-3-task = Och en gång till. Kan han hålla på så i all evighet? Stoppa honom.
lesson-repetition-3-otherwise = Flytta upp samma anfallare, till den blå rutan.
lesson-repetition-4-task = Det kan han inte. Om en ställning uppstår för tredje gången vinner du. Stoppa honom en gång till.
lesson-repetition-4-otherwise = Gå tillbaka till a6, precis som förut.
lesson-repetition-4-praise = Samma ställning för tredje gången. Då vinner anfallarna, vem som än gör draget.
lesson-repetition-5-task = Nu har du kungens sida, efter samma drag fram och tillbaka. Ännu ett steg ner till c6 förlorar. Spela något nytt, till exempel ett drag med en soldat.
lesson-repetition-5-trap-c7-c6 = Det ger samma ställning för tredje gången, och anfallarna vinner. Spela något nytt.
lesson-repetition-5-otherwise = Låt kungen stå kvar i säkerhet och flytta en soldat.
lesson-repetition-5-praise = Det är kungens sida som måste avvika. Spelet varnar dig när en ställning har uppstått två gånger.

lesson-plan-for-the-king-title = En plan för kungens sida
lesson-plan-for-the-king-summary = Gör plats och ta dig ut tidigt
lesson-plan-for-the-king-1-task = I början är kungen instängd av sina egna. Gör först plats: flytta soldaten till höger om honom upp till den blå rutan.
lesson-plan-for-the-king-1-otherwise = Det finns andra bra öppningar. I den här planen flyttar du soldaten till höger om kungen till den blå rutan.
lesson-plan-for-the-king-2-task = Tronen är trygg, men ingen väg leder därifrån. Lämna den tidigt och gå till den blå rutan.
lesson-plan-for-the-king-2-otherwise = Flytta kungen ett steg åt höger, till den blå rutan.
lesson-plan-for-the-king-3-task = Anfallarna börjar bygga en mur runt dig. Skicka in en soldat bland dem, till den blå rutan, innan muren är klar.
lesson-plan-for-the-king-3-otherwise = Flytta soldaten ovanför kungen upp till den blå rutan.
lesson-plan-for-the-king-3-praise = Gör plats, lämna tronen och ställ dig i vägen för muren. Leta sedan efter tomma rader och linjer. Skynda dig: tiden arbetar för anfallarna.

lesson-plan-for-the-attackers-title = En plan för anfallarna
lesson-plan-for-the-attackers-summary = Vakta rader och linjer, dra sedan åt
lesson-plan-for-the-attackers-1-task = Du har anfallarna. Jaga inte soldater än. Kungen siktar på rader och linjer som ingen av er vaktar, som c-linjen. Gå till den blå rutan.
lesson-plan-for-the-attackers-1-otherwise = I den här planen flyttar du en anfallare till den blå rutan. Den vaktar c-linjens övre del.
lesson-plan-for-the-attackers-2-task = Rad 7 har inte heller någon anfallare. Vakta den från den blå rutan.
lesson-plan-for-the-attackers-2-otherwise = Det går att göra på andra sätt. I den här planen flyttar du en anfallare till den blå rutan.
lesson-plan-for-the-attackers-3-task = Nu g-linjen, från den blå rutan. Var och en av vakterna blir senare en del av en sned mur tvärs över ett hörn.
lesson-plan-for-the-attackers-3-otherwise = Det går att göra på andra sätt. I den här planen flyttar du en anfallare till den blå rutan.
lesson-plan-for-the-attackers-3-praise = Vakta varje rad och linje, förena vakterna till en ring och dra åt först därefter. Anfallarna vinner på tålamod.

lesson-corners-title = Hörnen
lesson-corners-summary = Brandubh och Copenhagen: en kant räcker inte
lesson-corners-1-task = Det här är Brandubh. Här måste kungen nå ett hörn. Flytta honom först till kanten, där han ser två av dem.
lesson-corners-1-otherwise = Flytta kungen åt vänster till kanten, så att han har en väg uppåt och en nedåt.
lesson-corners-2-task = Kanten gav ingen vinst, men anfallarna kan bara spärra den ena vägen. Ta den andra.
lesson-corners-2-otherwise = Flytta kungen ner till hörnet.
lesson-corners-2-praise = Bara kungen får stanna i ett hörn, och då vinner han.
lesson-corners-3-task = Ett hörn hjälper båda sidor att slå. Slå försvararen som står intill ett hörn.
lesson-corners-3-otherwise = Ställ en anfallare på den övre kanten, så att försvararen hamnar mellan honom och hörnet.
lesson-corners-3-praise = Hörnet var den andra pjäsen. I Brandubh kan till och med kungen fångas mot ett hörn.
lesson-corners-4-task = Det här är Copenhagen. På kanten kan kungen inte fångas, så vakta hörnen. Spärra hans väg, men inte alldeles intill hörnet.
lesson-corners-4-trap-b2-b1 = Intill ett hörn går anfallaren lätt förlorad: kungen ställer sig bredvid och slår honom mot hörnet. Spärra på den blå rutan.
lesson-corners-4-otherwise = Flytta ner en anfallare till den blå rutan.
lesson-corners-4-praise = Tre anfallare i en sned rad stänger ett hörn för gott. Stäng alla fyra och träng sedan tillbaka kungen.

lesson-shieldwall-title = Sköldmuren
lesson-shieldwall-summary = Copenhagen: slå en hel rad på kanten
lesson-shieldwall-1-task = Två försvarare står i rad på kanten. Framför var och en står en anfallare, och en till håller den vänstra änden. Stäng den andra änden.
lesson-shieldwall-1-otherwise = Ställ en anfallare på kanten, direkt till höger om de två försvararna.
lesson-shieldwall-1-praise = Det är en sköldmur. En rad med två eller fler på kanten faller på en gång.
lesson-shieldwall-2-task = Båda sidor kan göra så, och ett hörn kan hålla ena änden. Du har kungens sida. Slå alla tre.
lesson-shieldwall-2-otherwise = Ställ en försvarare på kanten, direkt ovanför de tre anfallarna.
lesson-shieldwall-2-praise = Draget måste stänga en av radens ändar. En kung i en sådan rad klarar sig, men inte hans soldater.

lesson-exit-fort-title = Kantborgen
lesson-exit-fort-summary = Copenhagen: vinn utan hörn
lesson-exit-fort-1-task = Hörnen är stängda, men kungen kan vinna på ett annat sätt: med en ogenomtränglig mur runt sig på kanten. Bygg klart muren.
lesson-exit-fort-1-otherwise = Muren är öppen till höger. Stäng den på kanten och lämna en ruta som kungen kan gå till.
lesson-exit-fort-1-praise = Det är en kantborg. Kungen står på kanten, han kan flytta, och ingen soldat i muren kan någonsin slås.
lesson-exit-fort-2-task = Nu har du anfallarna, ett drag tidigare. Stoppa borgen.
lesson-exit-fort-2-otherwise = Ställ en anfallare på murens sista ruta, eller i vägen för försvararen som är på väg dit.
lesson-exit-fort-2-praise = Se upp med försvarare som samlas vid en kant, och ta dig in bland dem innan muren är sluten.

## library.ftl

library = Bibliotek
library-tab = Partier
library-open-file = Öppna en fil
library-paste = Klistra in parti
library-empty = Alla partier som du spelar eller öppnar sparas här, på den här enheten.
library-newer = Nyare partier
library-older = Äldre partier
library-page = Sida { $page } av { $pages }
library-entry = Parti { $number }: { $title }. { $details }
library-review = Granska parti { $number }
library-more = Mer om parti { $number }
library-search = Sök
library-no-match = Inget parti matchar.
library-deleted = Raderat: { $title }
library-undo = Ångra
library-unreadable = Partiet kan inte öppnas
library-read-failed = Biblioteket kan inte läsas: { $cause }.
library-title-analysis = { $game }: analys
library-title-players = { $game }: { $attackers } mot { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: importerat
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } mot { $level }
library-title-two-players = { $game }: två spelare
library-result-variations = Med varianter
library-result-unfinished = Oavslutat
library-result-side-won = { side } vann
library-details =
    { $result } · { $moves } drag · { $helped ->
        [yes] { $date } · med hjälp
       *[no] { $date }
    }
details-title = Det här partiet
details-name = Namn i ditt bibliotek
details-done = Klart
details-delete = Radera
delete-warning = Partiet kan inte öppnas, så raderingen går inte att ångra.
filter-open =
    { $count ->
        [0] Filter
       *[other] Filter ({ $count })
    }
filter-title = Filter
filter-clear = Visa alla
filter-variant = Spel
filter-opponent = Motståndare
filter-other-steps = Andra steg
filter-result = Resultat
import-failed = Det går inte att öppna: { $cause }.
import-empty = innehåll saknas
import-assumed = Texten anger inget spel, så den öppnades som { $game }.
import-assumed-attackers-first = Texten anger inget spel, så den öppnades som { $game }, där anfallarna börjar.
import-partial = Partiet öppnades så långt det gick att läsa: { $cause }.
import-choose-title = Vilket spel är det?
import-choose = Texten anger inget spel, och dragen passar i alla de här.
import-choose-for-many = Filen anger inget spel, och parti { $number } passar i alla de här. Ditt val gäller också filens andra partier på samma bräde.
import-title = Importerar
import-done-title = Importerat
import-progress = { $done } av { $total } partier lästa
import-stop = Stoppa
import-added = { games-counted } lades till i ditt bibliotek.
import-known = { $count } fanns redan där.
import-refused =
    { $count ->
        [one] { $count } avvisades:
       *[other] { $count } avvisades, till exempel:
    }
import-refusal = Parti { $number }: { $cause }.
import-other-rules = det passar inte i spelet som du valde
import-stopped = Importen stoppades när { games-counted } hade lagts till.
games-counted =
    { $count ->
        [one] { $count } parti
       *[other] { $count } partier
    }
import-busy = en annan fil importeras fortfarande
share-tab = Partiet
share-unavailable = Bara ett parti eller en analys kan sparas eller kopieras, och ett dagsparti som räknas måste först vara slut.
share-game = Hela partiet
share-not-for-opentafl = OpenTafl stöder inte de här reglerna och spelar kanske inte upp partiet så som det spelades.
share-save = Spara en fil
share-copy-game = Kopiera parti
share-copy-link = Kopiera länk
share-position = Ställningen på brädet
share-copy-position = Kopiera ställning
share-copy-position-link = Kopiera länk dit
share-study-file = Spara med pilar och cirklar
share-diagram = Som diagram
share-png = Spara PNG
share-svg = Spara SVG
share-picture = Dela
share-onward = Fortsätt härifrån
results-tab = Resultat
results-counting = Räknar…
results-empty = Spela klart ett parti mot datorn, så visas dina resultat här.
results-highest = Det högsta av de { $steps } stegen som du besegrat utan hjälp: { $defenders } med kungens sida, { $attackers } med anfallarna.
results-none-beaten = inget
results-helped = Hjälp
results-best = Bäst
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: vinster { $wins }, remier { $draws }, förluster { $losses }, med hjälp { $helped }. Bästa poäng: { $best }.
results-note = Med hjälp menas att du ångrade drag, tog tips, började från en egen ställning eller övade på ett dagsparti. En stjärna visar att den bästa poängen kommer från ett sådant parti.
backup-tab = Kopia
backup-about = Med en enda fil för du över dina partier, studier, dagspartier, lektioner och inställningar till en annan enhet. Inget tas bort när du läser in den där.
backup-secret = Den innehåller också nyckeln till dina onlinepartier och dina resultat på topplistan, så håll den för dig själv.
backup-not-persistent = Webbläsaren har inte lovat att behålla dina partier, och Safari rensar dem efter sju dagar utan besök. Spara en säkerhetskopia då och då, eller installera Tablut på hemskärmen.
backup-unsaved = Det gick inte att spara, så dina senaste ändringar kommer inte med i en säkerhetskopia.
backup-export = Spara allt
backup-merge = Läs in en fil
backup-left-out =
    { $count ->
        [one] Utelämnat: { $count } post som inte kan öppnas.
       *[other] Utelämnat: { $count } poster som inte kan öppnas.
    }
backup-export-failed = Säkerhetskopian kan inte skapas: { $cause }.
backup-merge-failed = Säkerhetskopian kan inte läsas in: { $cause }.
backup-merged =
    Inläst: { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    } och { $dailies } resultat från dagspartier.
backup-merged-studies =
    { $count ->
        [one] { $count } studie lades till.
       *[other] { $count } studier lades till.
    }
backup-merged-progress = Kopians lektioner och problem lades till.
backup-settings-taken = Nu används kopians inställningar.
backup-settings-kept = Den här enhetens inställningar behölls.
backup-merged-identity = Du skickar in partier som ”{ $name }”. Här kan du byta namn på eller radera båda enheternas resultat på topplistan.

## online.ftl

online = Online
online-shortcut = Spela online
online-no-server = Den här kopian av spelet har ingen server och kan inte spelas online.
online-tab-play = Spela
online-tab-watch = Titta
online-tab-ratings = Rating
online-tab-you = Du
online-fetching = Frågar servern…
online-failed = Servern går inte att nå: { $cause }.
online-refused = Det gick inte: { $cause }.
online-friend = Bjud in en vän
online-friend-detail = Skicka en länk och spela online. Ingen behöver något konto.
online-open-link = Öppna en länk
online-your-games = Dina partier
online-your-turn = Din tur
online-your-turn-within = Din tur, { $time } kvar
online-quick = Snabbstart
online-stakes = Typ
online-casual = Orankat
online-rated = Rankat
online-offers = Öppna utmaningar
online-no-offers = Ingen annan söker ett parti just nu. Välj en betänketid ovan, så väntar din utmaning här på nästa besökare.
online-nothing-to-watch = Inget offentligt parti pågår just nu.
online-empty-seat = Ledig plats
online-anonymous = Anonym
online-bot = BOT { $name }
online-rating =
    { $provisional ->
        [yes] { $points }?
       *[no] { $points }
    }
online-name-and-rating = { $name } ({ $rating })
online-your-offer =
    { $public ->
        [yes] Din utmaning i lobbyn
       *[no] Din inbjudan
    }
online-against = Mot { $name }
online-versus = { $one } mot { $other }
online-no-clock = Utan klocka
online-terms =
    { $game } · { $clock } · { $is_match ->
        [yes]
            { $rated ->
                [yes] Rankad match
               *[no] Orankad match
            }
       *[no]
            { $rated ->
                [yes] Rankat
               *[no] Orankat
            }
    }
online-sides-by-lot = Sidorna lottas
online-you-have = Du har { the-side }
offer-title = Ny utmaning
offer-by-lot = Lotta
offer-audience = Motståndare
offer-by-link = En vän
offer-in-lobby = Alla
offer-length = Längd
offer-one-game = Ett parti
offer-match = Två partier
offer-make-link = Skapa länken
offer-post = Lägg upp den
invitation-send = Skicka länken
invitation-link = Länk
invitation-help = Du möter den som först tackar ja. Inbjudan gäller i ett dygn.
invitation-title = En inbjudan
invitation-open = Visa inbjudan
invitation-from =
    { $rated ->
        [yes] { $name } bjuder in till ett rankat parti { $game }.
       *[no] { $name } bjuder in till ett orankat parti { $game }.
    }
invitation-not-now = Inte nu
online-accept = Tacka ja
online-copy-link = Kopiera länken
online-qr-code = Länken som QR-kod
online-waiting = Väntar på en spelare
online-waiting-public = Ingen annan vill spela det här just nu. Din utmaning ligger kvar.
online-waiting-friend = Partiet börjar när din vän tackar ja.
online-play-computer = Spela mot datorn så länge
online-withdraw = Återkalla
online-their-move = Inte din tur
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Återansluter… Ditt drag kommer att skickas.
       *[no] Återansluter…
    }
online-first-move =
    { $is_own ->
        [yes] Gör ditt första drag inom { $seconds } s.
       *[no] Motståndaren har { $seconds } s kvar för sitt första drag.
    }
online-opponent-left =
    { $seconds ->
        [0] Din motståndare har gått. Du kan kräva vinsten eller vänta.
       *[other] Din motståndare har gått. Du kan kräva vinsten om { $seconds } s.
    }
online-claim = Kräv vinsten
online-abort = Avbryt
online-aborted = Avbrutet
online-aborted-detail = Partiet återkallades eller började aldrig. Det räknas inte.
online-more = Mer
online-more-title = Det här partiet
online-link-help = Alla som har länken kan titta.
online-offer-draw = Erbjud remi
online-offer-takeback = Be att få ångra
online-withdraw-offer = Återkalla förslaget
online-draw-offered =
    { $is_own ->
        [yes] Du har erbjudit remi.
       *[no] { $name } erbjuder remi.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Du har bett att få ångra ditt drag.
       *[no] { $name } ber att få ångra ett drag.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Du har erbjudit revansch.
       *[no] { $name } erbjuder revansch.
    }
online-second-offered =
    { $is_own ->
        [yes] Du är redo för parti 2.
       *[no] { $name } är redo för parti 2.
    }
online-accept-draw = Anta remi
online-accept-takeback = Tillåt
online-decline = Avböj
online-offered = Erbjudet…
online-new-opponent = Ny motståndare
online-next-game = Gå till nästa parti
online-say = Säg något
online-said = { $name }: ”{ $phrase }”
phrase-hello = Hej
phrase-good-luck = Lycka till
phrase-good-move = Bra drag
phrase-oops = Hoppsan
phrase-good-game = Bra spelat
phrase-thanks = Tack
match-explained = Det är en match över två partier, med sidbyte. Om ni vinner var sitt avgör den snabbaste vinsten.
match-play-second = Spela parti 2
match-first-won =
    { $name } vann parti 1 på { $moves ->
        [one] ett drag
       *[other] { $moves } drag
    }.
match-first-drawn = Parti 1 slutade remi.
match-won = { $name } vinner matchen.
match-won-faster = { $name } vinner matchen tack vare den snabbare vinsten.
match-drawn = Matchen slutar oavgjort.
ratings-game-before = Föregående spel
ratings-game-after = Nästa spel
ratings-none = Du har inte spelat något rankat parti av det här slaget.
ratings-yours =
    Din rating är { $points } efter { $games ->
        [one] ett parti
       *[other] { $games } partier
    }.{ $provisional ->
        [yes] { " " }Den har ett frågetecken tills den är etablerad.
       *[no] { "" }
    }
ratings-empty = Ingen har en etablerad rating än. Det krävs ungefär femton rankade partier.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Att döma av partierna här är det värt { $points } poäng att ha { the-side }. Ratingen tar hänsyn till det.
online-devices = En annan enhet
online-devices-help = Visa en kod på den här enheten och ange den på den andra, så har båda ditt namn, dina partier och din rating.
online-show-code = Visa en kod
online-enter-code = Ange en kod
online-code-title = Din kod
online-code-help = Skanna den med din andra enhet, eller ange den där under Online, Du. Den fungerar en gång och gäller i tio minuter. Den som använder den kan spela i ditt namn.
online-enter-title = En länk eller en kod
online-enter-field = En länk till ett parti, eller en kod
online-enter-help = Med en kod från din andra enhet spelar den här enheten under samma namn från och med nu. Använd bara en egen kod.
online-enter-go = Fortsätt
online-transferred = Den här enheten spelar nu som ”{ $name }”.
online-data = Dina data
online-data-help = Servern sparar ditt namn, dina onlinepartier, din rating och dina resultat i dagspartier.
online-deleting = Dina data har inte raderats från servern än. Försök igen om ett par minuter.
online-delete = Radera mina data

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Din tur · Tablut
page-description = Spela Tablut, det samiska brädspelet, mot datorn eller en vän.
page-preview = Samernas ”vikingaschack”, med lektioner, problem och ett nytt parti varje dag. Inget konto behövs.
page-preview-picture = Pjäser av horn och björk på ett bräde av renskinn
page-board = Brädet. Piltangenterna flyttar en markör, Enter lyfter eller ställer ner, och P läser upp ställningen. Med Tabb kommer du till fältet där du kan skriva drag.
page-move = Drag
page-move-help = Skriv ett drag, som e3-h3, eller en ruta, som e3, för att höra vad som står där och vart pjäsen kan gå. Om du bara trycker på Enter läses ställningen upp. Linjerna börjar med a längst till vänster och raderna med 1 längst ner.
page-update = En ny version av Tablut är klar.
page-update-later = Senare
page-update-now = Uppdatera
page-loading-picture = Tablutbrädet, uppställt för ett parti
page-loading = Laddar…
page-loading-percent = Laddar… { $percent } %
page-setting-up = Ställer upp pjäserna…
page-reload = Ladda om
page-needs-javascript = Tablut kräver JavaScript.
page-too-old = Webbläsaren är för gammal för Tablut, som kräver Safari 16.4, Firefox 119 eller Chrome eller Edge 103. På en iPad eller iPhone: uppdatera systemet till version 16.4 eller senare.
page-needs-webgl = Tablut kräver WebGL2, som den här webbläsaren saknar. Pröva en annan webbläsare eller slå på hårdvaruacceleration i den här.
page-crashed = Tablut har stannat. Ladda om sidan för att fortsätta från ditt senaste drag.
page-context-lost = Webbläsaren har slutat rita brädet. Ladda om sidan för att fortsätta från ditt senaste drag.
page-start-failed = Tablut kunde inte starta: { $cause }.
page-read-failed = Det går inte att läsa: { $cause }.
page-tap-again = Webbläsaren behöver ett tryck till.
page-cancel = Avbryt
page-choose-file = Välj en fil
page-copy = Kopiera
page-paste = Klistra in
page-paste-prompt = Klistra in ett parti, en ställning eller en regelsträng:
page-copy-prompt = Kopiera det här:
page-no-webassembly = webbläsaren saknar WebAssembly
page-no-connection = det finns ingen anslutning
page-file-missing = { $name } saknas ({ $status })
page-storage-full = webbläsarens lagringsutrymme är fullt
page-storage-blocked = webbläsaren blockerar lagringen
page-storage-silent = lagringen svarar inte
page-storage-aborted = åtgärden avbröts
page-worker-failed = bakgrundsprocessen slutade fungera
page-worker-silent = bakgrundsprocessen svarar inte
page-worker-blocked = webbläsaren blockerar bakgrundsprocessen
page-worker-no-engine = motorn laddades inte
page-no-memory = minnet räcker inte
page-share = Dela bilden
page-picture-failed = Bilden kan inte skapas: { $cause }.

## play.ftl

undo = Ångra
undo-not-in-daily = Du kan inte ångra drag i försöket som räknas.
undo-nothing = Det finns inget drag att ångra.
resign = Ge upp
resign-title = Ge upp?
resign-who = Vem ger upp?
resign-yes = Ja, ge upp
resign-warning = Då slutar partiet med vinst för datorn.
resign-warning-daily = Då slutar partiet med vinst för datorn. Det räknas som ditt dagsparti.
resign-warning-two-players = Då slutar partiet med vinst för den andra sidan.
resign-as = { side } ger upp
seat-you = Du
seat-computer = Datorn
seat-level = { side } · { $level }
seat-pieces-left = { $count } kvar
seat-taken =
    { $count ->
        [one] { $count } slagen
       *[other] { $count } slagna
    }
status-looking-back = Tillbakablick
status-return = Tryck på brädet för att återgå till partiet.
status-zoom = Nyp eller rulla för att zooma.
aim-edge = För kungen till valfri kant.
aim-corner = För kungen till ett hörn.
aim-capture = Fånga kungen innan han flyr.
result-dismiss = Dölj resultatet
rematch = Revansch
swap-sides = Byt sida
new-game = Nytt parti
new-game-short = Nytt
new-game-start = Starta
new-game-side = Sida
new-game-level = Nivå
new-game-computer-level = Datorns nivå
ladder = Finjustering
ladder-step = Steg { $number } av { $steps }
ladder-below = Ett steg lättare
ladder-above = Ett steg svårare
ladder-try = Pröva { $level }
new-game-change-variant = Byt spel
new-game-abandon = Ditt parti är inte slut. Vill du lämna det och börja ett nytt?
new-game-abandon-daily = Ditt dagsparti är inte slut. Det väntar på dig under Dagsparti. Vill du börja ett annat parti?
variants-title = Välj ett spel
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Fler spel
variants-of-tablut = Andra tolkningar av Tablut
variants-others = Andra taflspel
variants-house-rules = Husregler…
balance-favours-attackers = Gynnar anfallarna.
balance-king-wins = Kungen vinner nästan alltid.
balance-favours-king = Gynnar kungen.
house-use = Använd reglerna
house-board = Bräde
house-layout = Uppställning
house-layout-diamond = Romb
house-layout-lewis = Lewis
house-first-move = Första draget
house-goal = Kungen flyr till
house-goal-edge = En kant
house-goal-corner = Ett hörn
house-king = Kungen är stark
house-king-weak = Aldrig
house-king-on-throne = På tronen
house-king-near-throne = Vid tronen
house-king-strong = Alltid
house-edge = Kant fångar kung
house-linnaean = Linnés slag
house-speed = Bara ett steg
house-speed-nobody = Ingen
house-speed-king = Kungen
house-speed-all = Alla
house-throne = Tron
house-throne-none = Ingen
house-throne-plain = Vanlig
house-throne-hostile = Fientlig
house-help = En stark kung måste omringas; där han inte är stark fångas han av två. Bara han får stanna på en tron, och en fientlig tron hjälper till att slå. Linnés slag tar den sista försvararen intill en kung som tre anfallare håller fast på tronen. Allt annat är som i spelet du utgick från.
house-paste = Klistra in OpenTafl-regelsträng
house-invalid = Reglerna passar inte den här uppställningen: { $cause }.
house-summary =
    { $corner ->
        [yes] Flykt till hörn.
       *[no] Flykt till kant.
    } { $king ->
        [nowhere] Svag kung.
        [on-throne] Kungen stark på tronen.
        [near-throne] Kungen stark vid tronen.
        [not-at-edge] Stark kung, som kan fångas mot kanten.
       *[always] Stark kung.
    } { $throne ->
        [none] Ingen tron.
        [plain] Vanlig tron.
       *[hostile] Fientlig tron.
    } { side } börjar.
house-summary-linnaean = Linnés slag.
house-summary-speed = Korta drag.
home = Hem
home-card = { $title }. { $detail }
home-continue = Fortsätt ditt parti
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Mot datorn eller en vän, i något av tolv spel.

## review.ftl

review = Granska
review-game = Granska partiet
review-running = Granskar…
review-cancelled = Granskning avbruten
review-complete = Granskning klar
review-progress = { $done } av { $all } ställningar, från slutet och bakåt.
review-resume = Fortsätt granskningen
review-first-mistake = Första misstaget
review-next-mistake = Nästa misstag
review-retry = Pröva igen härifrån
review-retry-prompt = Hitta ett bättre drag än { $move }
review-retry-earlier = Pröva igen från drag { $number }
review-close = Dölj granskningen
review-return = Till partiet
review-variation = En variant
review-variation-help = De här dragen spelades inte. Grafen visar var de avviker från partiet.
review-cost = Chanserna för { the-side } sjunker från { $from } till { $to }.
review-costliest = Dyrast för { the-side }: { $moves }.
review-graph = Graf över vinstchanser
review-best-move = Bästa drag: { $move }
review-no-mistake = Inget misstag: { $move }
judgement-inaccuracy = Felaktighet
judgement-mistake = Misstag
judgement-blunder = Blunder
judgement-missed-win = Missad vinst
review-heading =
    { $computer ->
        [yes] { $judgement } av datorn: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Ditt dyraste drag: { $move }
       *[no] Det dyraste draget: { $move }
    }
review-better = Bättre var { $move }, den blå pilen.
review-better-is = Bättre är { $move }.
review-clean =
    { $alone ->
        [yes] Du gjorde inget tydligt misstag.
       *[no] Ingen av sidorna gjorde något tydligt misstag.
    } Tryck på grafen för att se valfritt drag.
review-tally =
    { $alone ->
        [yes] Du hade { $counts }.
       *[no] { side } hade { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blundrar
    }
review-count-mistakes = { $count } misstag
review-count-inaccuracies =
    { $count ->
        [one] { $count } felaktighet
       *[other] { $count } felaktigheter
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } missad vinst
       *[other] { $count } missade vinster
    }
reason-ending =
    { $reason ->
        [escape] kungen flyr
        [king-captured] kungen fångas
        [ring] ringen sluts
        [exit-fort] kungens borg blir klar
        [repetition] { the-winner } vinner genom upprepning
       *[other] { the-winner } vinner
    }
reason-ending-inverted =
    { $reason ->
        [escape] flyr kungen
        [king-captured] fångas kungen
        [ring] sluts ringen
        [exit-fort] blir kungens borg klar
        [repetition] vinner { the-winner } genom upprepning
       *[other] vinner { the-winner }
    }
the-winner =
    { $winner ->
        [attackers] anfallarna
       *[defenders] kungens sida
    }
reason-when =
    { $count ->
        [1] direkt
       *[other] inom { number-word } drag
    }
reason-ending-in = { reason-ending } { reason-when }
reason-line =
    { $axis ->
        [file] { $line }-linjen
       *[rank] rad { $line }
    }
reason-victims =
    { $count ->
        [1] { the-piece } på { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } anfallare
               *[other] { number-word } försvarare
            }
    }
reason-missed-win = Draget missar en vinst: med { $move } { reason-ending-inverted } { reason-when }.
reason-ends-game = Draget avslutar partiet: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Draget lämnar { reason-line } öppen: { reason-ending-in }.
        [opens] Draget öppnar { reason-line }: { reason-ending-in }.
        [walks-into] Draget straffas av { $move }: { reason-ending-in }.
        [ignores] Draget gör inget åt { $move }: { reason-ending-in }.
       *[allows] Draget tillåter { $move }: { reason-ending-in }.
    }
reason-loses-later = Draget tillåter { $answer }, och sedan slår { $move } { reason-victims }.
reason-loses = Draget förlorar { reason-victims } efter { $move }.
reason-missed-capture = Draget missar { $move }, som slår { reason-victims }.
reason-opens-run = Draget öppnar { reason-line }: kungen springer till { $square }.
reason-king-reaches = Draget låter kungen nå { $square }, med en öppen väg.
reason-king-advances = Draget låter kungen rycka fram till { $square }.
reason-opens-road = Draget tillåter { $move }, som öppnar en väg för kungen.
reason-threatens-king = Draget tillåter { $move }, som hotar att fånga kungen.
reason-cramps-king =
    Draget gör det trångt för kungen: efter { $move } har han { $count ->
        [one] { number-word } ruta
       *[other] { number-word } rutor
    } att gå till.
reason-line-closed = Draget ger anfallarna tid att stänga { reason-line } med { $move }.
reason-line-unguarded = Draget lämnar { reason-line } obevakad, och { $move } hinner före.
reason-threatens-soldier = Draget tillåter { $move }, som hotar soldaten på { $square }.
reason-idle-king = Draget låter kungen vänta på { $from }, när han borde gå till { $to }.
reason-wall-gap = Draget lämnar en lucka i muren, och { $move } vidgar den.
reason-wall-tightens = Draget låter anfallarna dra åt sin mur med { $move }.
reason-chances-fall = Draget tillåter { $move }, och chanserna för { the-side } sjunker från { $from } till { $to }.
reason-draws = Draget gör att partiet slutar remi, och chanserna för { the-side } sjunker från { $from } till { $to }.
reason-has-lost = Därmed { reason-ending-inverted }.
reason-will-lose = Sedan { reason-ending-inverted }, med { $move }.

## rules.ftl

rules-aim = Målet
rules-aim-edge = Kungens sida vinner när kungen når någon ruta på kanten.
rules-aim-corner = Kungens sida vinner när kungen når ett markerat hörn.
rules-aim-attackers = Anfallarna vinner genom att fånga honom först.
rules-first = { side } börjar.
rules-moving = Att flytta
rules-moving-rook = Alla pjäser går som torn i schack: vågrätt eller lodrätt, över hur många tomma rutor som helst.
rules-moving-limited = Alla pjäser går vågrätt eller lodrätt över tomma rutor.
rules-moving-speed =
    { $piece ->
        [attacker] En anfallare går
        [defender] En försvarare går
       *[king] Kungen går
    } { $count ->
        [one] en ruta i taget.
       *[other] högst { $count } rutor.
    }
rules-moving-throne = Bara kungen får stanna på tronen.
rules-moving-closed-throne = Ingen får stanna på tronen, inte ens kungen när han väl har lämnat den.
rules-moving-across-throne = Alla får passera den när den är tom.
rules-moving-across-nobody = Ingen får passera den.
rules-moving-not-across =
    { $piece ->
        [attacker] En anfallare får inte passera den.
        [defender] En försvarare får inte passera den.
       *[king] Kungen får inte passera den.
    }
rules-moving-corners = Hörnen är bara kungens.
rules-moving-input = Tryck på en pjäs och sedan på en ruta, eller dra den dit.
rules-capturing = Att slå
rules-capturing-between = Flytta så att en fiendesoldat hamnar mellan två av dina pjäser, så är han slagen.
rules-capturing-armed-king = Kungen hjälper också till.
rules-capturing-unarmed-king = Kungen deltar inte.
rules-capturing-safe = Det är ofarligt att gå in mellan två fiender.
rules-capturing-corner = Ett hörn kan ersätta din andra pjäs.
rules-capturing-throne = Tronen kan ersätta din andra pjäs, utom mot en försvarare medan kungen står på den.
rules-capturing-throne-always = Tronen kan ersätta din andra pjäs, även när kungen står på den.
rules-capturing-throne-attackers = Tronen kan ersätta den andra pjäsen mot en anfallare, men aldrig mot en försvarare.
rules-linnaean = Linnés slag
rules-linnaean-text = Om kungen står på mittrutan med anfallare på tre sidor och en försvarare på den fjärde, slås försvararen av en anfallare som ställer sig rakt bakom honom.
rules-camps = Lägren
rules-camps-text = Anfallarna börjar i fyra läger. Ingen pjäs får stanna i eller passera ett läger, utom en anfallare som ännu inte har lämnat det lägret. En lägerruta kan ersätta den andra pjäsen mot båda sidors soldater, och mot en kung som kan fångas av två. Bara lägrets mittersta kantruta skonar en anfallare.
rules-king = Att fånga kungen
rules-king-two = Två anfallare fångar honom som vilken soldat som helst.
rules-king-on-throne = På tronen krävs alla fyra.
rules-king-near-throne = Intill tronen krävs tre, och på den alla fyra.
rules-king-safe-near-throne = På tronen krävs fyra, och intill den är han i säkerhet.
rules-king-four = Det krävs anfallare på alla fyra sidor, så på kanten är han i säkerhet.
rules-king-edge = Det krävs anfallare på alla sidor om honom, och kanten eller ett hörn räknas som en anfallare.
rules-king-throne-fourth = Tronen kan vara den fjärde.
rules-king-throne-second = Den tomma tronen kan vara en av de två.
rules-shieldwall = Sköldmuren
rules-shieldwall-text = Två eller fler pjäser i rad längs en kant, var och en med en fiende framför sig, faller tillsammans när radens sista öppna ände stängs. Ett hörn kan utgöra den ena änden. En kung i raden klarar sig.
rules-fort = Kantborgen
rules-fort-text = Kungen vinner också om han står på kanten med plats att flytta, bakom soldater som anfallarna aldrig kan slå.
rules-calls = Raichi och tuichu
rules-calls-text = En enda öppen väg till kungens mål kallas raichi: anfallarna måste stänga den eller fånga kungen. Två vägar är tuichu och vinner nästan alltid.
rules-endings = Andra slut
rules-endings-ring = Anfallarna vinner om de sluter en ring runt alla pjäser på kungens sida.
rules-endings-repetition =
    Om en ställning uppstår { $count ->
        [2] för andra gången
        [3] för tredje gången
       *[other] { $count } gånger
    } { $rule ->
        [draw] blir det remi.
        [attackers-win] vinner anfallarna.
        [mover-loses] förlorar den som gjorde draget.
       *[mover-wins] vinner den som gjorde draget.
    }
rules-endings-no-move = En sida som inte kan flytta förlorar.
rules-endings-limit = Efter { $moves } drag var slutar partiet remi.
rules-score = Poäng
rules-score-text = En vinst ger 100 poäng, plus 2 för varje drag under 40. Remi ger 50. En förlust ger 3 för varje pjäs som du har slagit.
rules-game = Spelet
rules-game-second-hand = De här reglerna har vi i andra hand: från ett annat program, vars upphovsperson kontrollerade dem mot 297 av World Tafl Federations partier.
rules-game-tablut = Tablut är ett samiskt spel. Reglerna bygger på Linnés anteckningar från 1732.
history-sami = Ett samiskt spel
history-sami-text = Tablut tillhör samerna, folket längst i norr i Norge, Sverige, Finland och Ryssland. De spelade det ännu på 1700-talet, långt efter att dess släktingar hade glömts bort nästan överallt annars.
history-linnaeus = Linné antecknar
history-linnaeus-text = År 1732 reste Carl von Linné, då en 25-årig student som senare skulle namnge världens växter, norrut bland samerna. Han såg spelet, ritade av brädet i sin dagbok och skrev ner reglerna på latin. Ingen utförligare beskrivning av något taflspel har bevarats, och vår bygger på hans anteckningar.
history-board = Svenskar och moskoviter
history-board-text = Brädet var ett stycke renskinn med broderade rutor. De ljusa försvararna kallades svenskar och de mörka anfallarna moskoviter, efter de två makter som då stred om herraväldet i norr.
history-words = De samiska orden
history-words-text = Linné skrev ner några ord så som han hörde dem. Tablut är spelet, konokis är kungen eller hans borg, och raichi och tuichu är ropen för en öppen väg och för två. Olli Salmi, som översatte anteckningarna, stavar de två första dabllo och gånågis, som betyder ”kung”. Källorna är Linnés Iter Lapponicum från 1732 och Salmis översättning från 2013. Det här programmet finns ännu inte på samiska, eftersom det kräver en översättare som talar språket.
history-translation = En alltför svårfångad kung
history-translation-text = Dagboken kom ut på engelska 1811, med ett fel. I översättningen fångades kungen av fyra anfallare var han än stod, medan Linné kräver fyra bara på tronen och tre intill den. En sådan kung kommer nästan alltid undan, och i generationer verkade spelet ojämnt. Pröva själv: starta ett nytt parti och välj ”Tablut, 1811”.
history-hnefatafl = Föregångaren hnefatafl
history-hnefatafl-text = Tablut är ett av taflspelen, som alla går ut på att en kung belägras av en större här. Vikingarna kallade sitt hnefatafl och tog det med sig vart de än seglade: bräden och pjäser har hittats från Irland till Ukraina. Sagorna nämner det ofta, men förklarar aldrig reglerna.
history-britain = I England och Wales
history-britain-text = Den största versionen, Alea Evangelii, är avbildad i en handskrift, och själva spelet går tillbaka till kung Athelstans tid på 900-talet. Handskriften tolkar pjäserna som en lektion om de fyra evangelierna. I Wales kallades spelet tawlbwrdd, och det spelades ännu 1587.
history-chess = Schacket kommer
history-chess-text = Från omkring 1100-talet trängde schacket undan taflet vid det ena hovet efter det andra, tills det bara levde kvar i Europas utkanter. I dag spelas det igen, och de flesta moderna regler utgår från det som samerna visade Linné.
faq-chess = Är det här vikingaschack?
faq-chess-text = Det är ett smeknamn på en hel familj av gamla nordliga belägringsspel, som kallas tafl. Tablut är den samiska medlemmen, och den vars regler är bäst nedtecknade. Något schack är det inte: sidorna är olika stora och har olika mål, och alla pjäser går likadant.
faq-edge = Varför kanten och inte hörnen?
faq-edge-text = För att Linné låter kungen fly till kanten och inte markerar några hörn. Hörnspelen ger honom en svårare väg, och gör honom oftast svårare att fånga i gengäld. Copenhagen, Fetlar och Brandubh spelas så, och du kan välja dem för ett nytt parti.
faq-king = Hur fångas kungen?
faq-king-text = I Tablut av två anfallare på motsatta sidor, som vilken soldat som helst. På tronen krävs fyra, och intill tronen tre. Anfallarna måste göra draget som stänger fällan: han kan tryggt gå in mellan två.
faq-forever = Kan ett parti pågå för evigt?
faq-forever-text = Inte i Tablut. Om en ställning uppstår för tredje gången vinner anfallarna, så kungens sida måste avvika. Och när båda sidor har gjort 80 drag var blir det remi.
faq-side = Vilken sida spelar jag?
faq-side-text = Vilken du vill. Du börjar med kungens sida, som drar först och är lättare att lära sig. När nybörjare möts kommer kungen oftast undan; med övning hinner anfallarna i kapp. För en rättvis match spelar ni ett parti med vardera sidan.
faq-notation = Vad betyder e3-h3 och liknande?
faq-notation-text = En ruta får sitt namn av sin kolumn, eller linje, från a till i, och sin rad, från 1 till 9. Alltså är e3-h3 ett drag från e3 till h3. K betecknar kungen, och x står före varje pjäs som slås.
faq-daily = Hur fungerar dagspartiet?
faq-daily-text = Varje dag spelar alla samma sida mot samma dator, som alltid svarar likadant på samma drag. Ditt första försök räknas, och du kan varken ångra drag eller få tips. Sedan får du öva. Ett nytt dagsparti börjar vid midnatt UTC.
faq-score = Hur räknas poängen?
faq-score-text = { rules-score-text }
faq-account = Behöver jag ett konto?
faq-account-text = Nej, aldrig. Dina partier och framsteg stannar på den här enheten. Om du spelar online eller skickar in ett dagsparti får servern dragen och ett namn som du kan ändra eller radera.

## settings.ftl

settings = Alternativ
settings-look = Utseende
settings-theme = Tema
settings-theme-hide = Renskinn
settings-theme-birka = Birkaglas
settings-points = Pjäserna står på
settings-points-squares = Rutor
settings-points-points = Punkter
settings-text-size = Textstorlek
settings-text-normal = Normal
settings-text-large = Stor
settings-text-largest = Störst
settings-quality = 3D-kvalitet
settings-quality-auto =
    { $quality ->
        [medium] Auto (medel)
        [low] Auto (låg)
       *[other] Auto
    }
settings-quality-low = Låg
settings-quality-medium = Medel
settings-quality-high = Hög
settings-play = Spel
settings-thinking-time = Tid per drag (Svår)
settings-seconds = { $seconds } s
settings-threats = Markera hot
settings-confirm = Bekräfta drag
settings-confirm-tiny = Små rutor
settings-seating = Två spelare sitter
settings-seating-beside = Sida vid sida
settings-seating-opposite = Mitt emot
settings-sound-and-motion = Ljud och rörelse
settings-sound = Ljud
settings-sound-muted = Tyst
settings-volume = Volym
settings-speed = Animeringstakt
settings-speed-slow = Lugn
settings-speed-normal = Normal
settings-speed-fast = Snabb
settings-motion = Rörelse
settings-motion-system = Automatisk
settings-motion-full = Full
settings-motion-reduced = Minskad
shortcuts-open = Kortkommandon
shortcuts-title = Tangentbord
keys-arrows = Pilar
keys-enter = Enter, blanksteg
keys-escape = Esc
keys-tab = Tabb
keys-browse = , och .
keys-ends = Home, End
keys-orbit = Skift + pilar
keys-zoom = +, − och 0
keys-paste = Ctrl + V
shortcut-cursor = Flytta markören
shortcut-select = Lyft eller ställ ner
shortcut-escape = Släpp eller backa
shortcut-tab = Gå mellan knapparna
shortcut-browse = Stega genom dragen
shortcut-ends = Första och sista ställningen
shortcut-orbit = Vrid eller flytta kameran
shortcut-zoom = Zooma och återställ kameran
shortcut-paste = Klistra in parti
shortcut-view = Växla mellan 2D och 3D
shortcut-read = Läs upp ställningen
shortcut-mute = Ljud av
shortcut-learn = Lektioner och problem
shortcut-rules = Så spelar du
shortcut-analyse = Granska eller analysera
shortcut-previous-mistake = Föregående misstag
shortcut-games = Partier, resultat och kopia
shortcut-list = Den här listan
language-name = Svenska
decimal-separator = ,
settings-language = Språk
settings-language-system = Som systemet
settings-language-note = Översättningarna är gjorda av en språkmodell, och ingen modersmålstalare har granskat dem. Vill du rätta något kan du öppna ett ärende eller skicka en ändring där spelets källkod finns. Varje språk är en fil i assets/locales.
settings-language-failed = Språket kan inte laddas. Försök igen när du är uppkopplad.

## studies.ftl

studies-tab = Studier
studies-about = En studie är en samling partier och ställningar i din egen ordning, för en match eller en lektion. Ett kapitel kan vara en övning.
studies-new = Ny studie
studies-unreadable =
    { $count ->
        [one] { $count } studie kan inte öppnas. Den lämnas orörd.
       *[other] { $count } studier kan inte öppnas. De lämnas orörda.
    }
studies-entry = Studie { $number }: { $title }. { $details }
study = Studie
study-unnamed = Namnlös studie
study-details = { $count } kapitel · { $date }
study-empty = Lägg till ett kapitel här, eller lägg till ett parti eller en ställning från Bibliotek → Partiet.
study-start = Starta
study-new-chapter = Nytt kapitel
study-more = Namnge och dela
study-name = Studiens namn
study-link = Kopiera länk
study-file = Spara en fil
study-print = Skriv ut
study-delete = Radera studien
study-not-changed = Studien ändrades inte: { $cause }.
study-gone = Studien har tagits bort i ett annat fönster.
study-opened = Studien finns i ditt bibliotek.
study-finished = Det var sista kapitlet.
study-add = Lägg i en studie
study-add-what = Lägg till
study-add-game = Hela partiet
study-add-position = Från ställningen
study-add-to = Lägg till i { $title }
study-add-new = Lägg till i en ny studie
chapters = Kapitel
chapter-unnamed = Kapitel { $number }
chapter-entry = Kapitel { $number }: { $title }. { $details }
chapter-more = Mer om kapitel { $number }
chapter-next = Nästa kapitel
chapter-next-short = Nästa
chapter-finish = Avsluta
chapter-name = Kapitlets namn
chapter-kind = Öppnas som
chapter-kind-moves = Drag
chapter-kind-find = Hitta draget
chapter-kind-play = Spela klart
chapter-moves =
    { $game } · { $count ->
        [0] en ställning
       *[other] { $count } drag
    }
chapter-plays-against = Spela klart mot { $level }
chapter-help-moves = Det öppnas på analysbrädet, med drag, kommentarer, pilar och cirklar.
chapter-help-find = Huvudvarianten är svaret, och ett drag märkt med ! eller !! är också rätt. Kommentaren till startställningen beskriver uppgiften. Kommentaren till ett felaktigt drag förklarar felet.
chapter-help-no-answer = Det har inga drag än. Spela först svaret på brädet.
chapter-help-play = Spelaren tar sidan som är vid draget och spelar till slutet.
chapter-weaker = Svagare motstånd
chapter-stronger = Starkare motstånd
chapter-edit = Redigera dragen
chapter-earlier = Flytta upp
chapter-later = Flytta ner
chapter-delete = Radera kapitlet
chapter-see-moves = Visa dragen
chapter-progress = Kapitel { $number } av { $count }
chapter-wrong = Det är inte rätt drag. Titta igen.
chapter-go-on = Hitta nu nästa drag.
delete-study-title = Radera studien?
delete-chapter-title = Radera kapitlet?
delete-for-good = ”{ $title }” försvinner för gott.
delete-no = Behåll
task-find-move = Hitta det bästa draget för { the-side }.
task-play-out = Spela med { the-side } mot { $level } och vinn.
mistakes-title = Dina misstag
mistakes-chapter = { $date }, drag { $number }
mistakes-task = Här spelade du { $move }. Hitta ett bättre drag för { the-side }.
mistakes-heading = Det här förlorar du på
mistakes-none = Granska ett parti som du förlorade, så visas här vad som gick fel och hur ofta.
mistakes-replay = Spela om dina misstag
mistakes-count =
    I { $games } av { $all ->
        [one] { $all } granskad förlust
       *[other] { $all } granskade förluster
    }
mistakes-puzzles = Problem
mistakes-puzzles-on = Problem om: { $cause }
mistakes-missed-win = Missade vinster
mistakes-road-left-open = Vägar lämnade öppna för kungen
mistakes-road-missed = Missade öppna vägar
mistakes-king-exposed = Kungen lämnad i fara
mistakes-soldier-lost = Pjäser lämnade i slag
mistakes-capture-missed = Missade slag
mistakes-positional = Stilla drag som tappar mark
players = { $attackers } mot { $defenders }
diagram-to-move = { side } vid draget.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Lösningar
link-too-long = En länk till det här skulle bli { $length } tecken lång, och gränsen är { $most }. Skicka det som en fil.
cause-link-cut = länken är avklippt
cause-link-changed = en del av länken har ändrats
cause-too-many-chapters = en studie rymmer högst { $most } kapitel
cause-too-many-moves = ett parti rymmer högst { $most } drag
cause-shapes = en pil eller cirkel ligger utanför brädet, eller så har ett drag fler än { $most }

## system.ftl

save-failed = Det gick inte att spara ({ $cause }). Du kan spela vidare, men partiet kanske inte finns kvar nästa gång.
delete-failed = Partiet kan inte raderas: { $cause }.
storage-unreadable = Lagringen kan inte läsas ({ $cause }). Du kan spela, men partiet kanske inte finns kvar nästa gång.
record-unreadable =
    { $record ->
        [settings] Posten med dina inställningar kan inte öppnas: { $cause }.
        [identity] Posten med ditt namn på topplistan kan inte öppnas: { $cause }.
        [progress] Posten med dina lektioner och problem kan inte öppnas: { $cause }.
       *[game] Posten med ditt parti kan inte öppnas: { $cause }.
    } { $moved ->
        [yes] Den har lagts åt sidan, oförändrad.
       *[no] Den lämnas orörd.
    }
cause-newer = innehållet kommer från en nyare version av Tablut
cause-damaged = innehållet är skadat ({ $detail })
cause-too-large = storleken överskrider gränsen på { $mebibytes } MiB
cause-no-backup = det är varken ett partiprotokoll eller en säkerhetskopia
cause-unknown-record = innehållet är av okänt slag
cause-bad-record = posten ”{ $key }” kan inte läsas: { $cause }
cause-link-newer = länken kommer från en nyare version av Tablut
cause-link-too-long = länken är längre än gränsen på { $mebibytes } MiB
cause-link-field = länken har en del som heter { $name } och inte går att tolka
cause-timeout = inget svar kom i tid
cause-engine-failed = motorn slutade fungera
file-filter = Taflpartier och säkerhetskopior
file-filter-all = Alla filer
clipboard-failed = Det går inte att använda urklipp: { $cause }
file-read-failed = { $path } kan inte läsas: { $cause }.
file-write-failed = { $path } kan inte skrivas: { $cause }.
file-saved = Sparat som { $path }.
copied = Kopierat.
engine-in-foreground = Datorn kan inte tänka i bakgrunden ({ $cause }), så den spelar svagare.
preparing-3d = Ställer upp 3D-brädet…
no-3d = 3D kan inte starta på den här enheten. Spelet fortsätter i 2D.
no-renderer = Enheten kan inte längre rita brädet.
no-display = Tablut kan inte öppna något fönster. Det krävs en skrivbordsmiljö: i Linux X11 eller XWayland, med DISPLAY satt. Kommandot tafl fungerar utan.
no-library = Tablut kan inte öppna något fönster utan biblioteket { $library }.
no-gpu = Tablut hittade ingen grafikenhet som går att använda. Det krävs Vulkan, Metal eller DirectX 12. I Debian och Ubuntu har mesa-vulkan-drivers en drivrutin som fungerar på alla datorer.

## terms.ftl

back = Tillbaka
cancel = Avbryt
close = Stäng
continue = Fortsätt
dismiss = Avfärda
try-again = Pröva igen
two-players = Två spelare
play-as = Spela som
play-from-here = Spela härifrån
analyse = Analysera
option-off = Av
option-on = På
option-of-group = { $group }: { $option }
tabs = Flik
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] inga
        [1] en
        [2] två
        [3] tre
        [4] fyra
        [5] fem
        [6] sex
        [7] sju
        [8] åtta
        [9] nio
       *[other] { $count }
    }
number-word-neuter =
    { $count ->
        [1] ett
       *[other] { number-word }
    }
side =
    { $side ->
        [attackers] Anfallarna
       *[defenders] Kungens sida
    }
side-lower-case =
    { $side ->
        [attackers] anfallarna
       *[defenders] kungens sida
    }
the-side =
    { $side ->
        [attackers] anfallarna
       *[defenders] kungens sida
    }
piece =
    { $piece ->
        [attacker] anfallare
        [defender] försvarare
       *[king] kung
    }
the-piece =
    { $piece ->
        [attacker] anfallaren
        [defender] försvararen
       *[king] kungen
    }
level-easy = Lätt
level-medium = Medel
level-hard = Svår
level-step = Steg { $number }
call-raichi = Raichi!
call-tuichu = Tuichu!
variant-name =
    { $id ->
        [tablut] Tablut
        [tablut-1811] Tablut, 1811
        [hnefatafl] Hnefatafl
        [alea-evangelii] Alea Evangelii
        [copenhagen] Copenhagen
        [fetlar] Fetlar
        [brandubh] Brandubh
        [tawlbwrdd] Tawlbwrdd
        [sea-battle] Sea Battle
        [tablut-2026] Tablut, 2026
        [market] Market Tablut
        [ashton] Ashton Tablut
       *[other] { $name }
    }
variant-summary =
    { $id ->
        [tablut] Det samiska spelet: kungen flyr till valfri kant, och två anfallare kan fånga honom.
        [tablut-1811] Den gamla engelska översättningen: det krävs fyra för att fånga kungen.
        [hnefatafl] Kungen måste nå ett hörn, och det krävs fyra för att fånga honom.
        [alea-evangelii] Det största: 73 pjäser, ingen tron och flykt till valfri kant.
        [copenhagen] Det moderna hörnspelet. En hel rad kan slås längs en kant.
        [fetlar] Ett hörnspel där anfallarna också vinner genom att omringa alla.
        [brandubh] Det lilla irländska spelet: kungen måste nå ett hörn och kan fångas av två.
        [tawlbwrdd] Det walesiska spelet: Tabluts regler på ett större bräde.
        [tablut-2026] Förbundets nya tolkning: tronen spärrar och slår bara anfallare.
        [market] Som på vikingamarknader: ingen tron, och två fångar kungen var som helst.
        [ashton] Bolognas turneringsspel: anfallarna börjar i läger som ingen får gå in i.
       *[sea-battle] Ingen tron, och en kung som inte är med och slår.
    }
house-rules = Husregler
ending =
    { $reason ->
        [king-captured] Kungen är fångad.
        [escape] Kungen har flytt.
        [exit-fort] Kungens borg går inte att inta.
        [ring] Ringen är sluten.
        [repetition] En ställning uppstod { number-word } gånger.
        [agreement] Spelarna kom överens om det.
        [none] Protokollet säger inte hur.
        [timeout]
            { $winner ->
                [attackers] Tiden tog slut för kungens sida.
               *[defenders] Tiden tog slut för anfallarna.
            }
        [move-limit] Båda sidor har slut på drag.
        [no-move]
            { $winner ->
                [attackers] Kungens sida kan inte flytta.
               *[defenders] Anfallarna kan inte flytta.
            }
       *[resignation]
            { $winner ->
                [attackers] Kungens sida gav upp.
               *[defenders] Anfallarna gav upp.
            }
    }
result-won = Vinst
result-drawn = Remi
result-lost = Förlust
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other] 100 + 2 × (40 − { $moves } drag) = { $points }
    }
score-sum-loss =
    3 × { $taken ->
        [one] { $taken } slagen
       *[other] { $taken } slagna
    } = { $points }
illegal-game-over = Partiet är slut
illegal-off-board = { $square } ligger utanför brädet
illegal-no-piece = Ingen pjäs står på { $square }
illegal-wrong-side = { side } är vid draget
illegal-pass = Ingen får stå över
illegal-not-straight = Pjäserna går bara rakt
illegal-blocked = En pjäs står i vägen
illegal-occupied = Rutan är upptagen
illegal-throne = Bara kungen får stanna på tronen
illegal-no-return = Kungen får inte återvända till tronen
illegal-corner = Bara kungen får stanna i ett hörn
illegal-across-throne = Den här pjäsen får inte passera tronen
illegal-camp = Ingen pjäs får gå in i ett läger
illegal-too-far =
    { $count ->
        [one] Den här pjäsen går en ruta i taget
       *[other] Den här pjäsen går högst { $count } rutor
    }
illegal-other = Reglerna tillåter inte det draget
date-short = { $day } { month-short } { $year }
date-long = { weekday-long } { $day } { month-long } { $year }
date-day-and-month = { $day } { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
month-short =
    { $month ->
        [1] jan
        [2] feb
        [3] mars
        [4] apr
        [5] maj
        [6] juni
        [7] juli
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
weekday-long =
    { $weekday ->
        [1] måndag
        [2] tisdag
        [3] onsdag
        [4] torsdag
        [5] fredag
        [6] lördag
       *[7] söndag
    }
weekday-short =
    { $weekday ->
        [1] mån
        [2] tis
        [3] ons
        [4] tors
        [5] fre
        [6] lör
       *[7] sön
    }
