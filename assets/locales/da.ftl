### Danish, translated by a language model. No native speaker has checked it.
### The basic terms follow http://aagenielsen.dk/tablut_regler.php and https://dkwiki.dk/OrdBog/Hnefatafl.
### The others follow chess usage; skjoldmur and kantfort were found in no Danish rules.
### king: konge
### attackers: angribere
### defenders: forsvarere
### the king’s side: kongens side
### soldier: soldat
### piece: brik
### square: felt
### throne: trone
### corner: hjørne
### edge: kant
### camp: lejr
### rank: række
### file: linje
### move: træk, flytte
### capture: slag, slå (the king: fange)
### escape: flugt, undslippe
### road: vej
### ring: ring
### shieldwall: skjoldmur
### exit fort: kantfort
### repetition: gentagelse
### draw: remis
### resign: opgive
### game: parti (a set of rules: spil)
### position: stilling
### Daily: Dagens parti (several: daglige partier)
### leaderboard: rangliste
### puzzle: opgave
### lesson: lektion
### review: gennemgang
### analysis: analyse
### study: studie
### chapter: kapitel
### variation: variant
### inaccuracy: unøjagtighed
### mistake: fejl
### blunder: brøler
### engine: motor
### step: trin
### library: bibliotek

## analysis.ftl

analysis = Analyse
analysis-board = Analysebræt
analysis-confirm-title = Analysér partiet?
analysis-confirm-warning = Dit parti er ikke slut. Analysebrættet viser computerens bedste træk, så partiet bliver markeret som spillet med hjælp.
analysis-confirm-no = Ikke nu
analysis-confirm-yes = Ja, analysér
analysis-play-short = Spil
home-analysis-detail = Prøv træk for begge sider, og se computerens bedste varianter.
analysis-chances = Vinderchancer: kongens side { $defenders }, angriberne { $attackers }.
analysis-wins-in = Vinder i { $moves }
analysis-loses-in = Taber i { $moves }
analysis-line = Variant { $number }: { $move }. Kongens side: { $score }. { $moves }
analysis-thinking = Tænker…
analysis-no-lines-daily = Ingen varianter, før Dagens parti er slut
analysis-no-lines-online = Ingen varianter, før dit onlineparti er slut
analysis-no-lines-over = Gå tilbage, og prøv et andet træk
analysis-variation = Variant: { $move }
analysis-players = { $attackers } (angriberne) mod { $defenders } (kongens side)
analysis-share = Del
analysis-help = Flyt for begge sider
engine-switch-on = Slå motoren til
engine-switch-off = Slå motoren fra
engine-on = Til
engine-off = Fra
engine-is-off = Motoren er slået fra
engine-depth = Dybde { $depth }
engine-longer = Tænk længere
engine-longer-short = Længere
engine-side = Kongens side
engine-outlook = For kongens side: { $outlook }
shortcut-engine = Motor til eller fra
notes-open = Kommentér trækket
notes-short = Kommentar
notes-start = Starten
notes-sign = Tegn
notes-promote = Ryk varianten op
notes-delete = Slet herfra
notes-delete-title = Slet varianten?
notes-delete-warning =
    { $count ->
        [one] { $first } forsvinder for altid.
       *[other] { $count } træk, fra og med { $first }, forsvinder for altid.
    }
glyph-brilliant = Strålende træk
glyph-good = Godt træk
glyph-interesting = Interessant træk
glyph-dubious = Tvivlsomt træk
pen = Tegn på brættet
pen-short = Tegn
pen-color = Farve
pen-clear = Slet tegningerne
pen-done = Stop tegning
pen-help = Træk for at lave en pil, eller tryk for en cirkel. Tegn den igen for at fjerne den.
shape-color =
    { $color ->
        [red] Rød
        [blue] Blå
        [yellow] Gul
       *[green] Grøn
    }
shape-circle = { $color } cirkel på { $from }
shape-arrow = { $color } pil fra { $from } til { $to }
shape-toggled =
    { $is_removed ->
        [yes] Fjernet: { $shape }.
       *[no] { $shape }.
    }
explorer-open = Åbningsbog
explorer-open-short = Bog
explorer-close = Varianter
explorer-move = Træk
explorer-chance = Kongens chance
explorer-games = Motorens partier
explorer-own = Dine partier
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = { $wins } vundet, { $draws } remis, { $losses } tabt
explorer-move-spoken = { $move }.
explorer-book-spoken = For kongens side: { $chance }. Motorens partier mod sig selv: { $results }.
explorer-own-spoken = Dine partier: { $results }.
explorer-help = Chancen er motorens vurdering. Sejre, remiser og nederlag gælder siden i trækket. Motoren har spillet sine partier mod sig selv. Spejlvendte træk tæller som ét.
explorer-empty = Hverken motorens bog eller dine partier har et træk her.
editor = Stil op
editor-open = Lav en stilling
editor-reset = Tilbage til startstillingen
editor-variant = Vælg spil
editor-variant-short = Spil
editor-kept = Din stilling er gemt. Åbn Stil op for at fortsætte med den.
editor-resume-title = Fortsæt med denne?
editor-resume = Du har en ufærdig stilling. Laver du en ny, bliver den erstattet.
editor-resume-no = Lav en ny
editor-resume-yes = Fortsæt med den
editor-discard-title = Kassér den?
editor-discard = Den stilling, du har lavet, går tabt.
editor-discard-yes = Ja, kassér
editor-clear = Ryd brættet
editor-clear-short = Ryd
editor-piece = Brik
editor-king = Konge
editor-defender = Forsvarer
editor-attacker = Angriber
editor-remove = Fjern
editor-turn = Tur
editor-turn-side =
    { $side ->
        [attackers] Angribere trækker
       *[defenders] Kongens side trækker
    }
editor-help = Tryk på et felt for at sætte den valgte brik der eller fjerne den. Træk i en brik for at flytte den.
editor-invalid = Ugyldig
editor-no-king = Der er ingen konge. Sæt ham på brættet.
editor-soldier-on-throne = Der står en soldat på { $square }. Kun kongen må stå på tronen.
editor-soldier-on-corner = Der står en soldat på { $square }. Kun kongen må stå i et hjørne.
editor-unplayable = Den kan ikke spilles: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Der er { $found } angribere, og dette spil har kun { $most }.
       *[defenders] Der er { $found } forsvarere, og dette spil har kun { $most }.
    }
editor-over-escape = Partiet er allerede slut: kongen er undsluppet.
editor-over-ring = Partiet er allerede slut: ringen er lukket.
editor-over-no-move = Partiet er allerede slut: { the-side } kan ikke flytte.

## daily.ftl

daily = Dagens parti
daily-open = Dagens
home-daily-waiting = I dag spiller alle med { the-side }.
home-daily-played = Du fik { $points } point i dag.
home-daily-streak =
    { $days ->
        [0] Spil det, og start en stime.
        [one] Stime: { $days } dag.
       *[other] Stime: { $days } dage.
    }
daily-tab-play = Parti
daily-tab-leaders = Rangliste
daily-tab-archive = Arkiv
daily-free-play = Tilbage til frit spil
daily-your-result = Dit resultat
daily-day-before = Dagen før
daily-day-after = Dagen efter
daily-clock-too-early = Enhedens ur er sat til før det første daglige parti den 1. december 2026.
daily-unreadable = Dit forsøg på Dagens parti nr. { $number } kan ikke åbnes: { $cause }. Det bevares, som det er.
daily-read-failed = Dine daglige partier kan ikke læses ({ $cause }). Prøv igen.
daily-task = Alle spiller med { the-side } mod den samme computer på niveauet Middel. Jo hurtigere sejr, jo flere point.
daily-story =
    { $result ->
        [win] Du vandt med { the-side } i { daily-moves }.
        [draw] Du spillede remis med { the-side }.
       *[loss]
            { $count ->
                [0] Du tabte med { the-side }.
               *[other] Du tabte med { the-side }, men slog { daily-pieces }.
            }
    }
daily-share =
    Tablut, Dagens parti nr. { $number }: { $result ->
        [win] Jeg vandt med { the-side } i { daily-moves } og fik { $points } point.
        [draw] Jeg spillede remis med { the-side } og fik { $points } point.
       *[loss]
            { $count ->
                [0] Jeg tabte med { the-side } og fik { $points } point.
               *[other] Jeg tabte med { the-side }, men slog { daily-pieces } og fik { $points } point.
            }
    }
daily-moves = { $count } træk
daily-pieces =
    { $count ->
        [one] { $count } brik
       *[other] { $count } brikker
    }
daily-share-streak = { $days } dage i træk.
daily-score = Point
daily-streak = Stime
daily-streak-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dage
    }
daily-next = Næste parti om
daily-play = Spil Dagens parti
daily-play-note = Dit første forsøg tæller, og du kan ikke fortryde. Det gemmes, hvis du går.
daily-continue-note = Det er dette forsøg, der tæller, så du kan ikke fortryde.
daily-practise = Træn
daily-practise-note = Kun et første forsøg, begyndt på dagen, tæller.
daily-see-game = Se partiet
daily-copy = Kopiér resultat
daily-post-offer = Vil du indsende det som »{ $name }«? Ranglisten viser dine træk, når dagen er lukket.
daily-post = Indsend partiet
daily-posting = Sender…
daily-post-failed = Endnu ikke indsendt ({ $cause }). Spillet bliver ved med at prøve.
daily-posted = Dit parti er på ranglisten.
daily-post-refused = Ranglisten afviste partiet: { $reason }.
daily-appear-as = Du vises som »{ $name }«.
daily-rename = Skift navn
daily-rename-title = Dit navn
daily-rename-field = Det navn, andre spillere ser
daily-rename-save = Gem
daily-rename-sending = Sender dit nye navn…
daily-rename-failed = Ranglisten har stadig dit gamle navn ({ $cause }). Spillet bliver ved med at prøve.
daily-rename-refused = Ranglisten afviste dit nye navn: { $reason }.
daily-name-blank = Det går ikke: et navn skal have et bogstav eller et tal.
daily-name-too-long = Det går ikke: et navn må højst have { $limit } tegn.
daily-name-invisible = Det går ikke: et navn må ikke indeholde det usynlige tegn U+{ $code }.
daily-name-accents = Det går ikke: et navn må højst have { $limit } accenter på ét bogstav.
daily-delete = Slet mine resultater
daily-delete-title = Slet dine resultater?
daily-delete-warning = Alle dine resultater fra alle dage fjernes fra ranglisten, og dit navn og dine ratingtal fjernes fra onlinespillet. Igangværende onlinepartier tabes. Dine partier bliver på denne enhed.
delete-yes = Ja, slet
daily-delete-no = Behold dem
daily-delete-pending = Dine resultater slettes, så snart der er forbindelse til ranglisten.
leaderboard-fetching = Henter ranglisten…
leaderboard-unreachable = Ranglisten kan ikke nås ({ $cause }).
leaderboard-bad-answer = svaret giver ingen mening
leaderboard-other-answer = noget andet svarede, med status { $status }
leaderboard-empty = Ingen har indsendt et parti endnu.
leaderboard-empty-closed = Ingen indsendte et parti den dag.
leaderboard-players =
    { $players ->
        [one] { $players } spiller har indsendt et parti.
       *[other] { $players } spillere har indsendt et parti.
    }
leaderboard-hidden = Ranglistens administrator har skjult dit resultat.
leaderboard-rank =
    { $tied ->
        [yes] Du er på en delt { $rank }. plads ud af { $players } med { $points } point.
       *[no] Du er nr. { $rank } af { $players } med { $points } point.
    }
leaderboard-spread = Spillere efter point
leaderboard-replay = Vælg et parti for at afspille det.
leaderboard-replay-later = Partierne kan afspilles om { $wait }, når de sidste resultater er inde.
leaderboard-replay-failed = Partiet kan ikke afspilles: { $cause }.
leaderboard-you = { $name } (dig)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } point
leaderboard-no-server = Denne udgave af Tablut har ingen ranglisteserver. Dine egne resultater står nedenfor.
leaderboard-history = Dine daglige partier
leaderboard-history-empty = Du har endnu ikke spillet et til ende.
daily-number = nr. { $number }
archive-month-before = Måneden før
archive-month-after = Måneden efter
archive-note = Vælg en dag for at se partiet eller spille det som træning.
archive-scores = Dine point
archive-day-played = { $date }: { $result }, { $points } point
archive-points = { $points } p.

## errors.ftl

error-at-line-and-move = linje { $line }, træk { $number }: { $cause }
error-at-line = linje { $line }: { $cause }
error-at-move = træk { $number }: { $cause }
error-read-as = { $cause } (læst som { $name })
error-read-as-with-first = { $cause } (læst som { $name }, hvor { the-side } begynder)
error-too-large = størrelsen overstiger grænsen på { $game } MiB
error-file-too-large = størrelsen overstiger grænsen på { $game } MiB for ét parti og { $file } MiB for en fil med mange
error-too-many-moves = der er flere end de tilladte { $most } træk
error-too-deep = varianterne ligger i flere end de tilladte { $most } niveauer
error-not-text = det er ikke tekst
error-unclosed = tegnet { $bracket } lukkes aldrig
error-repeated-tag = mærket { $tag } står to gange
error-second-game = dette mærke står efter trækkene, og en notation rummer kun ét parti
error-second-row = en notation rummer kun ét parti
error-unknown-result = et resultat er { $most } eller { $last }
error-wrong-result = resultatmærket stemmer ikke med trækkene
error-two-results = notationen angiver to resultater, der ikke stemmer overens
error-no-side-to-move = siden i trækket, a eller d, skal stå efter brættet
error-damaged = indholdet er beskadiget: { $detail }
error-other-json = det er ikke ét parti fra hnefatafl.org, tafl-database eller PlayTaflOnline
error-unknown-field = { $field } i dette parti fra PlayTaflOnline har en ukendt værdi
error-org-size = et bræt har 7, 11 eller 13 felter på hver led, ikke { $size }
error-ludii = et parti fra Ludii understøttes ikke, da reglerne ligger i Ludiis egne filer
error-not-ashton = af serverens spil understøttes kun Ashtons
error-database-variant = reglerne for varianten { $name } i tafl-database er ukendte
error-out-of-turn = { $move } er skrevet som et træk for { the-side }, men det er ikke deres tur
error-no-such-branch = denne variant udgår fra et træk, som ikke findes i notationen
error-no-such-ply = partiet kan ikke stå efter et træk, som ikke findes i notationen
error-misnumbered = { $number } er ikke dette træks nummer, så nogle træk mangler eller står dobbelt
error-jump = reglen understøttes ikke: spring og bersærktræk
error-illegal = { $move } er ulovligt: { $rule }
error-not-the-king = { $move } er skrevet som kongens træk, men han står ikke på { $square }
error-false-capture = { $move } er skrevet som et slag på { $square }, men reglerne giver ikke det slag
error-late-resignation = ingen kan opgive: partiet er slut
error-not-a-move = »{ $text }« er ikke et træk som e3-h3
error-not-notation = »{ $text }« kan ikke forstås
error-unknown-game = intet spil hedder »{ $name }«; vælg mellem { $ids }, eller angiv en regelstreng
error-rules-too-long = regelstrengen er for lang
error-rules-entry = regelpunktet »{ $entry }« kan ikke forstås
error-rules-no-start = regelstrengen har ingen startstilling
error-rules-no-size = regelstrengen har ingen brætstørrelse (dim)
error-unsupported = reglen understøttes ikke: { $entry }
error-ranks = en stilling har 5 til 19 rækker mellem skråstreger, ikke { $count }
error-rank-length = række { $rank } har ikke { $size } felter
error-not-a-piece = »{ $letter }« er ikke en brik: skriv t for en angriber, T for en forsvarer og K for kongen
error-special-piece = stillingen har en specialbrik, og de understøttes ikke
error-second-king = stillingen har mere end én konge
error-wrong-size = stillingen er { $found }×{ $found }, men dette spil spilles på { $expected }×{ $expected }
error-no-centre = et bræt på { $size }×{ $size } har intet midterfelt til tronen
error-no-goal = kongen skal flygte til et hjørne, men intet felt er et hjørne
error-off-board = { $square } er uden for brættet
error-no-king = stillingen har ingen konge
error-soldier-on-kings-square = der står en soldat på { $square }, hvor kun kongen må stå
error-rule-game-over = partiet er slut
error-rule-no-piece = der står ingen brik på { $square }
error-rule-wrong-side = { the-side } er i trækket
error-rule-pass = ingen må melde pas
error-rule-not-straight = brikker flytter i lige linjer, aldrig på skrå
error-rule-blocked = brikken på { $square } står i vejen
error-rule-occupied = { $square } er optaget
error-rule-throne = kun kongen må stå på tronen
error-rule-no-return = kongen må ikke vende tilbage til tronen
error-rule-corner = kun kongen må stå i et hjørne
error-rule-across-throne = denne brik må ikke passere tronen
error-rule-camp = { $square } er en lejr, som ingen brik må gå ind i
error-rule-too-far =
    { $count ->
        [one] det er for langt: denne brik flytter højst { $count } felt
       *[other] det er for langt: denne brik flytter højst { $count } felter
    }
error-server =
    { $code ->
        [rate-limited] der er sendt for mange forespørgsler, så vent lidt
        [not-a-player] du spiller ikke med i dette parti
        [no-game] partiet findes ikke
        [no-code] koden er forkert eller udløbet
        [seats-taken] en anden har taget pladsen
        [not-started] partiet er ikke begyndt
        [game-over] partiet er slut
        [not-your-turn] det er ikke din tur
        [wrong-ply] partiet er gået videre
        [taken-back] det træk blev taget tilbage
        [not-allowed] det er ikke tilladt nu
        [illegal-move] trækket er ulovligt
        [too-many-offers] du har for mange åbne tilbud
        [too-many-games] du har for mange partier i gang
        [future-day] den dag er ikke begyndt
        [closed-day] den dag er lukket
        [second-entry] du har allerede et resultat for den dag
        [busy] serveren har travlt
        [timeout] serveren var for længe om det
        [database] serverens database har svigtet
       *[other] { $message }
    }

## game.ftl

daily-title = Dagens nr. { $number }
daily-practice-title = Træning nr. { $number }
turn-thinking = Tænker
turn-yours = Din tur
turn-of-side = { side } trækker
move-number = Træk { $number }
move-number-of-limit = Træk { $number } af { $limit }
warning-raichi = Raichi! Kongen har en åben vej.
warning-tuichu = Tuichu! Kongen har mere end én åben vej.
warning-repetition =
    Stillingen er opstået for anden gang. { $rule ->
        [draw] Tredje gang er det remis.
        [attackers-win] Tredje gang vinder angriberne.
        [mover-loses] Tredje gang taber den, der gør trækket.
       *[mover-wins] Tredje gang vinder den, der gør trækket.
    }
verdict-draw = Remis
verdict-computer-wins = Computeren vinder
verdict-you-win = Du vinder
verdict-you-lose = Du taber
verdict-side-wins = { side } vinder
ending-you-resigned = Du opgav.
ending-abandoned =
    { $winner ->
        [attackers] Kongens side forlod partiet.
       *[defenders] Angriberne forlod partiet.
    }
score-yours = Resultat: { $sum } point
score-of-side = { side }: { $sum } point
refusal-dialog = Gå først tilbage til brættet
refusal-looking-back = Du ser tilbage. Gå først til det seneste træk
refusal-solved = Færdig. Tryk på den gyldne knap
refusal-watching = Du er tilskuer til dette parti
refusal-not-started = Partiet mangler stadig en spiller
refusal-editing = Gør først stillingen færdig
refusal-not-your-turn = Vent på computerens træk
refusal-hemmed-in = Brikken er lukket inde
refusal-nothing-selected = Vælg først en af dine brikker
refusal-not-your-piece = Det er ikke din brik
premove-set = { $move } bliver dit næste træk. Tryk på brættet for at annullere.
not-a-move = »{ $text }« er ikke et træk som e3-h3.
confirm-question = Bekræft { $move }?
confirm-cancel = Fortryd
confirm-play = Spil { $move }
spoken-heading = { $heading }.
spoken-move = { side }: { piece } fra { $from } til { $to }.
spoken-move-with-captures = { side }: { piece } fra { $from } til { $to }, { $captures }.
spoken-capture = slår { the-piece } på { $square }
spoken-last-move = Seneste træk: { $move }
spoken-undo = Trækket er taget tilbage.
spoken-new-game = Nyt parti.
spoken-opened = Partiet er åbnet.
spoken-start = Starten.
spoken-two-players = { $game }. To spillere.
spoken-online =
    { $side ->
        [none] { $game }, online. Du er tilskuer.
       *[other] { $game }, online. Du har { the-side }.
    }
spoken-against-computer = { $game }. Du har { the-side } mod { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Angribere: { $squares }.
        [defender] Forsvarere: { $squares }.
       *[king] Konge: { $squares }.
    }
spoken-no-squares = ingen
spoken-square =
    { $place ->
        [throne] { $square }, tronen: { spoken-occupant }.
        [corner] { $square }, et hjørne: { spoken-occupant }.
        [camp] { $square }, en lejr: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] tomt
       *[other] { piece }
    }
spoken-destinations = Den kan nå { $squares }.
spoken-roads = Han kan nå { $squares }.
spoken-looking-back = Ser tilbage, efter { $shown } af { $all } træk.
view = Visning
view-2d = 2D
view-3d = 3D
turn-board = Vend brættet
reset-camera = Nulstil kamera
back-to-game = Til mit parti
place-play = Spil
rules-open = Spilleregler
board-menu = Bræt og regler
board-menu-title = Brættet
moves-none = Ingen træk endnu
moves-previous = Forrige træk
moves-next = Næste træk
moves-entry = Træk { $ply }: { $move }
comment = Kommentar
replace-title = Åbn dette parti?
replace-warning = Partiet på brættet kunne ikke gemmes og går tabt.
replace-yes = Ja, åbn
keep-playing = Spil videre
other-window-diverged = Partiet har udviklet sig anderledes i et andet vindue. Begge udgaver ligger i dit bibliotek.
clock = Ur
clock-none = Intet
clock-fast = Minutter
clock-slow = Dage
clock-time = Tid
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }d+{ $hours }t
clock-minutes-explained = { $minutes } min. til hver og { $seconds } sek. ekstra pr. træk.
clock-days-explained =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dage
    } til hver og { $hours } timer ekstra pr. træk.
clock-left-days = { $days }d { $hours }t
clock-left-hours = { $hours }t { $minutes }m
clock-spoken = { side }: { $time } tilbage
seat-connected = Forbundet
seat-away = Ikke forbundet
hint = Tip
hint-show-move = Vis trækket
hint-searching = Leder efter et tip…
hint-piece = Tip: Flyt brikken på { $square }.
hint-piece-and-offer = Tip: Flyt brikken på { $square }. Spørg igen for at se hvorhen.
hint-move = Tip: Spil { $move }.
hint-unavailable = Du kan ikke få et tip nu.
hint-why-wins = Det vinder partiet.
hint-why-blocks = Det spærrer kongens vej.
hint-why-saves-king = Det redder kongen fra at blive fanget.
hint-why-two-roads = Det åbner to veje for kongen.
hint-why-road = Det åbner en vej for kongen.
hint-why-takes =
    { $count ->
        [one] Det slår en brik.
       *[other] Det slår { number-word } brikker.
    }
hint-why-threatens-king = Det truer med at fange kongen.
hint-why-saves = Det redder en brik fra at blive slået.
hint-why-threatens = Det truer med at slå en brik.
hint-why-king-moves = Det bringer kongen til et bedre felt.
hint-why-room = Det giver kongen plads.
hint-why-cramps = Det tager plads fra kongen.
hint-why-quiet = Det er det stærkeste træk her.

## learn.ftl

learn = Lær
learn-offer = Ny her? Lær det på et minut
learn-offer-decline = Ingen lektion, tak
learn-tab-lessons = Lektioner
learn-tab-puzzles = Opgaver
learn-tab-rules = Regler
learn-tab-history = Historie
learn-tab-questions = FAQ
exercise-restart = Forfra
exercise-marked = Markeret: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Du har angriberne, de mørke brikker.
       *[defenders] Du har kongens side, de lyse brikker.
    }
lessons-heading = Lektion { $number }
lessons-entry =
    { $done ->
        [yes] Lektion { $number }: { $title }, gennemført
       *[no] Lektion { $number }: { $title }
    }
lessons-step-done = Godt klaret
lessons-complete = Lektion gennemført
lessons-next = Næste lektion
lessons-try-puzzles = Prøv opgaverne
lessons-other-games = Ud over Tablut
lessons-play = Spil et parti
puzzle-entry =
    { $state ->
        [new] Opgave { $number }
        [failed] Opgave { $number }, ikke klaret
       *[other] Opgave { $number }, løst
    }
puzzle-of-the-day = Dagens opgave
puzzles-retry =
    { $count ->
        [0] Ingen fejl
       *[other] Prøv { $count } igen
    }
home-puzzle-detail = Find den tvungne gevinst. Alle får den samme opgave i dag.
home-retry-detail = Opgaver, hvor du fik et tip eller trak forkert.
puzzle-win-in = Vind i { number-word-neuter } træk
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Fang kongen, eller luk ringen
       *[other] Fang kongen, eller luk hele hans side inde
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Få kongen ud til en kant
        [copenhagen] Få kongen ud i et hjørne eller ind i et kantfort
       *[other] Få kongen ud i et hjørne
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] med ét træk
       *[other] i { number-word } træk, uanset hvad modstanderen gør
    }
puzzle-right-so-far = Rigtigt indtil nu
puzzle-moves-left = Fortsæt. Du har { $count } træk tilbage.
puzzle-too-slow = Det vinder ikke i tide.
puzzle-refuted = Det vinder ikke i tide: modstanderen svarer { $move }.
puzzle-solved = Løst
puzzle-themes = Tema: { $themes }.
puzzle-skip = Næste
puzzle-next = Næste opgave
puzzles-next-unsolved = Næste uløste opgave
puzzles-loading = Opgaverne er ikke hentet endnu.
puzzles-fetch-failed = Opgaverne kan ikke hentes: { $cause }.
puzzles-damaged = deres fil er beskadiget
puzzles-none = Der er ingen opgaver af den slags.
puzzles-count =
    { $all ->
        [one] { $all } opgave.
       *[other] { $all } opgaver, de letteste først.
    }
puzzles-solved = { $solved } af { $all } løst. Et kryds viser, at du fik et tip eller trak forkert, indtil du løser opgaven uden.
puzzles-both-sides = Begge
puzzles-any = Alle
puzzles-game = Spil
puzzles-length = Vind i
puzzles-theme = Tema
puzzles-theme-before = Forrige tema
puzzles-theme-after = Næste tema
theme-escape = Flugt
theme-tuichu = Tuichu
theme-clearance = Rømning
theme-king-hunt = Kongejagt
theme-throne = Trone
theme-ring = Ring
theme-no-move = Ingen træk
theme-exit-fort = Kantfort
theme-capture = Slag
theme-sacrifice = Offer
theme-quiet-move = Stille træk

## lessons.ftl

lesson-moving-title = At flytte
lesson-moving-summary = Ligeud, så langt du vil
lesson-moving-1-task = Du har de lyse brikker. De glider langs en række (vandret) eller en linje (lodret), så langt de vil. Tryk på soldaten og så på det blå felt.
lesson-moving-1-otherwise = Ikke der. Tryk på den runde, lyse soldat og så på det blå felt over ham.
lesson-moving-2-task = Godt. Så flytter modstanderen. Ingen brik kan springe, så den mørke angriber til højre spærrer vejen. Gå uden om ham: først op til det blå felt.
lesson-moving-2-otherwise = Ikke der. Flyt soldaten ét felt op, til det blå felt.
lesson-moving-3-task = Flyt nu langs rækken, forbi angriberen.
lesson-moving-3-otherwise = Ikke der. Flyt den samme soldat til det blå felt.
lesson-moving-3-praise = Sådan flytter alle brikker, mørke som lyse: én lige strækning ad gangen.
lesson-moving-4-task = Kongen flytter på samme måde. Din side vinder, når han når en af brættets kanter. Flyt ham til det blå felt.
lesson-moving-4-otherwise = Ikke der. Flyt den høje brik med kronen til det blå felt.
lesson-moving-5-task = Der står intet mellem ham og den nederste kant. Løb!
lesson-moving-5-otherwise = Han er ikke ude endnu. Flyt kongen helt ned til kanten.
lesson-moving-5-praise = Kongen er undsluppet, og du vinder. Angriberne vinder, hvis de fanger ham først, så nu skal du lære, hvordan brikker slås.
lesson-capturing-title = At slå
lesson-capturing-summary = Klem en brik inde fra to sider
lesson-capturing-1-task = En brik bliver slået, når modstanderen klemmer den inde fra to modsatte sider. En af dine soldater står ved siden af den markerede angriber. Hent den anden.
lesson-capturing-1-otherwise = Det slår ingenting. Stands lige ved den markerede angriber, over for din soldat.
lesson-capturing-1-praise = Angriberen på c7 faldt mellem dine to soldater.
lesson-capturing-2-task = Det virker også langs en linje, men aldrig i vinkel. Slå den markerede angriber. Hans felt er g3: linje g, række 3.
lesson-capturing-2-trap-g4-f4 = Nu står der ingen ved siden af g3. Lad den soldat blive, og flyt den anden ind nedenunder.
lesson-capturing-2-otherwise = Det slår ingenting. Din soldat står over g3, så den anden skal standse under feltet.
lesson-capturing-2-praise = Rigtigt. De to skal stå over for hinanden med fjenden imellem sig.
lesson-capturing-3-task = Ét træk kan få flere fælder til at klappe. Slå tre angribere på én gang.
lesson-capturing-3-otherwise = Find det ene tomme felt, der støder op til alle tre angribere.
lesson-capturing-3-praise = Tre i ét træk er det meste, man kan få. Kongen kan også være med til at slå.
lesson-safe-gap-title = Det sikre hul
lesson-safe-gap-summary = Kun den side, der flytter, kan slå
lesson-safe-gap-1-task = Et slag kræver et træk, der lukker fælden. Derfor kan du trygt gå ind mellem to fjender. Prøv det: flyt til det blå felt.
lesson-safe-gap-1-otherwise = Vær ikke bange. Stands midt mellem de to angribere, på c7.
lesson-safe-gap-1-praise = Der skete ingenting. De skal flytte væk og komme tilbage for at slå ham.
lesson-safe-gap-2-task = Her er der fare: en angriber står ved siden af c7, og en anden kan komme ned på d7. Bring din soldat i sikkerhed på det blå felt.
lesson-safe-gap-2-otherwise = Flyt soldaten på c7 til det blå felt, hvor ingen fjende står ved siden af ham.
lesson-safe-gap-2-praise = I sikkerhed. En fjende ved siden af din brik er et halvt slag, så hold øje med feltet på den anden side.
lesson-safe-gap-3-task = Kanten slår ingenting, så angriberen på g1 kan ikke klemmes inde mod den. Men én angriber kan slås. Find ham.
lesson-safe-gap-3-trap-c2-g2 = Kanten er ikke på din side: angriberen på g1 bliver stående. Se længere oppe på brættet.
lesson-safe-gap-3-otherwise = Det slår ingenting. Find en angriber, der allerede har en af dine soldater ved siden af sig.
lesson-safe-gap-3-praise = Rigtigt. Der skal altid to til, og kanten tæller ikke med.
lesson-throne-title = Tronen
lesson-throne-summary = Midterfeltet er kongens alene
lesson-throne-1-task = Midterfeltet er tronen. Kun kongen må stå på den, men alle må passere den, når den er tom. Gå over den til det blå felt.
lesson-throne-1-otherwise = Flyt soldaten på b5 lige hen over tronen til h5.
lesson-throne-1-praise = Soldater går igennem, og kongen må vende tilbage. De andre mønstre på brættet viser kun, hvor brikkerne starter.
lesson-throne-2-task = Tronen tæller som den ene side i et slag. Slå angriberen på f5 mod den.
lesson-throne-2-otherwise = Det slår ingenting. Tronen er til venstre for f5, så stands til højre for feltet.
lesson-throne-2-praise = Mod en angriber tæller tronen altid, uanset om kongen står på den.
lesson-throne-3-task = Nu har du de mørke angribere. Når tronen er tom, tæller den også mod kongens soldater. Slå soldaten på e4.
lesson-throne-3-otherwise = Det slår ingenting. Tronen er over e4, så stands under e4.
lesson-throne-3-praise = Rigtigt. Men så længe kongen sidder på tronen, kan du ikke slå hans soldater mod den.
lesson-escaping-title = Flugten
lesson-escaping-summary = Ethvert felt på enhver kant kan bruges
lesson-escaping-1-task = Kongen vinder på ethvert felt langs kanten, ikke kun i et hjørne. En orange pil viser en åben vej. Tag den.
lesson-escaping-1-otherwise = Vejen er åben nu, men måske ikke i næste træk. Flyt kongen ud til kanten.
lesson-escaping-1-praise = Undsluppet. Én åben vej er nok, når det er din tur.
lesson-escaping-2-task = Dine egne soldater kan spærre for kongen. Ryd hans vej op ad brættet, og gør det med et træk til det blå felt.
lesson-escaping-2-otherwise = Flyt soldaten over kongen til siden, til det blå felt.
lesson-escaping-3-task = Angriberne har ikke lukket vejen, og det er det, råbet »Raichi!« betyder. Løb!
lesson-escaping-3-otherwise = Flyt kongen op til den øverste kant.
lesson-escaping-3-praise = Skridtet til siden åbnede vejen. En klogere fjende havde spærret den, og det skal du prøve nu.
lesson-escaping-4-task = Nu har du angriberne, og kongen har en vej mod venstre. Spær den.
lesson-escaping-4-otherwise = Stil en angriber et sted på den orange pil.
lesson-escaping-4-praise = Lukket. Når du har angriberne, så se efter kongens veje før hvert træk.
lesson-taking-the-king-title = At fange kongen
lesson-taking-the-king-summary = Med to, tre eller fire
lesson-taking-the-king-1-task = Du har angriberne. På åben mark falder kongen som enhver soldat: mellem to. Fang ham.
lesson-taking-the-king-1-otherwise = Der står allerede en angriber til venstre for ham. Stil en anden til højre for ham.
lesson-taking-the-king-1-praise = Fanget af to, og angriberne vinder.
lesson-taking-the-king-2-task = Ved siden af tronen er han stærkere: to er ikke nok. Der skal tre til, med tronen som den fjerde side.
lesson-taking-the-king-2-otherwise = Der står angribere til venstre og højre for ham, og tronen er under ham. Luk den sidste side.
lesson-taking-the-king-2-praise = Tre angribere og tronen.
lesson-taking-the-king-3-task = På tronen er han stærkest. Luk alle fire sider.
lesson-taking-the-king-3-otherwise = Tre sider er lukket. Stands lige ved ham på den fjerde.
lesson-taking-the-king-3-praise = Fire på tronen, tre ved siden af den og to alle andre steder.
lesson-raichi-and-tuichu-title = Raichi og tuichu
lesson-raichi-and-tuichu-summary = Én vej kan lukkes, to kan ikke
lesson-raichi-and-tuichu-1-task = Når kongen har én åben vej, siger man »raichi«, ligesom man siger skak i skakspillet. Giv raichi fra det blå felt.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Det er endnu bedre, og det handler næste trin om. Se først fra det blå felt, hvad én vej kan.
lesson-raichi-and-tuichu-1-otherwise = Flyt kongen op til e7. Derfra kan han se den venstre kant.
lesson-raichi-and-tuichu-1-praise = Raichi! Men én vej kan lukkes med ét træk, og det gjorde angriberne.
lesson-raichi-and-tuichu-2-task = To åbne veje hedder »tuichu«. Find det kongetræk i samme stilling, der åbner to.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Det er kun raichi: angriberen på h7 lukker højre side.
lesson-raichi-and-tuichu-2-otherwise = Det åbner ikke to veje. Find en række, der er tom fra kant til kant.
lesson-raichi-and-tuichu-3-task = Tuichu! De kunne kun lukke den ene. Tag den anden.
lesson-raichi-and-tuichu-3-otherwise = Én vej er stadig åben. Følg den orange pil.
lesson-raichi-and-tuichu-3-praise = Tuichu vinder, medmindre angriberne straks kan fange kongen. Så gå på jagt efter tomme rækker og linjer.
lesson-ring-title = Ringen
lesson-ring-summary = Luk dem alle inde
lesson-ring-1-task = Du har angriberne. De vinder også ved at mure kongen og alle hans soldater inde. En skrå mur tæller. Luk det sidste hul.
lesson-ring-1-otherwise = Der er stadig en vej ud. Følg muren rundt, og find det sted, hvor den er brudt.
lesson-ring-1-praise = Ingen lys brik kan længere nå kanten, så angriberne vinder.
lesson-ring-2-task = Nu har du kongens side, og ringen er ved at lukke sig. Den tæller kun, hvis alle dine brikker er indenfor. Forhindr det.
lesson-ring-2-otherwise = Send en soldat ind i hullet eller helt igennem det.
lesson-ring-2-praise = Med én soldat i hullet eller uden for muren er der ingen ring. Send en ud i god tid.
lesson-repetition-title = Gentagelse
lesson-repetition-summary = Kongens side må ikke køre i ring
lesson-repetition-1-task = Du har angriberne. Kongen er gået en række op og har en vej. Spær den fra det blå felt.
lesson-repetition-1-otherwise = Flyt angriberen på a6 ét felt op, til det blå felt.
lesson-repetition-2-task = Han går tilbage og har igen en vej. Spær den.
lesson-repetition-2-otherwise = Flyt den samme angriber ned igen, til det blå felt.
lesson-repetition-3-task = Og igen. Kan han blive ved i al evighed? Spær for ham.
lesson-repetition-3-otherwise = Flyt den samme angriber op til det blå felt.
lesson-repetition-4-task = Nej, det kan han ikke. Opstår en stilling for tredje gang, vinder du. Spær for ham en gang til.
lesson-repetition-4-otherwise = Gå tilbage til a6, ligesom før.
lesson-repetition-4-praise = Samme stilling for tredje gang. Så vinder angriberne, uanset hvem der gør trækket.
lesson-repetition-5-task = Nu har du kongens side efter de samme træk frem og tilbage. Endnu et skridt ned til c6 taber. Spil noget nyt, for eksempel et træk med en soldat.
lesson-repetition-5-trap-c7-c6 = Det giver samme stilling for tredje gang, og angriberne vinder. Spil noget nyt.
lesson-repetition-5-otherwise = Lad kongen stå, hvor han er i sikkerhed, og flyt en soldat.
lesson-repetition-5-praise = Det er kongens side, der skal afvige. Spillet advarer dig, når en stilling opstår for anden gang.
lesson-plan-for-the-king-title = En plan for kongens side
lesson-plan-for-the-king-summary = Skab plads, og kom tidligt ud
lesson-plan-for-the-king-1-task = Fra start er kongen lukket inde af sine egne mænd. Skab først plads: flyt soldaten til højre for ham op til det blå felt.
lesson-plan-for-the-king-1-otherwise = Der er andre gode åbninger. I denne plan skal soldaten til højre for kongen hen på det blå felt.
lesson-plan-for-the-king-2-task = Tronen er sikker, men der fører ingen vej fra den. Forlad den tidligt, og gå til det blå felt.
lesson-plan-for-the-king-2-otherwise = Flyt kongen ét felt mod højre, til det blå felt.
lesson-plan-for-the-king-3-task = Angriberne er begyndt på en mur omkring dig. Send en soldat ind mellem dem, til det blå felt, før den står færdig.
lesson-plan-for-the-king-3-otherwise = Flyt soldaten over kongen op til det blå felt.
lesson-plan-for-the-king-3-praise = Skab plads, forlad tronen, og stil dig i vejen for muren. Se så efter tomme rækker og linjer. Skynd dig: tiden arbejder for angriberne.
lesson-plan-for-the-attackers-title = En plan for angriberne
lesson-plan-for-the-attackers-summary = Bevogt tomme rækker og linjer, ryk så ind
lesson-plan-for-the-attackers-1-task = Du har angriberne. Jag ikke soldaterne endnu. Kongen går efter rækker og linjer, som ingen af dine bevogter, for eksempel c-linjen. Gå til det blå felt.
lesson-plan-for-the-attackers-1-otherwise = I denne plan skal en angriber hen på det blå felt. Han bevogter toppen af c-linjen.
lesson-plan-for-the-attackers-2-task = Række 7 har heller ingen angriber. Bevogt den fra det blå felt.
lesson-plan-for-the-attackers-2-otherwise = Det kan gøres på andre måder. I denne plan skal en angriber hen på det blå felt.
lesson-plan-for-the-attackers-3-task = Nu g-linjen, fra det blå felt. Hver af vagterne bliver senere en del af en skrå mur hen over et hjørne.
lesson-plan-for-the-attackers-3-otherwise = Det kan gøres på andre måder. I denne plan skal en angriber hen på det blå felt.
lesson-plan-for-the-attackers-3-praise = Bevogt alle rækker og linjer, saml vagterne til en ring, og ryk først derefter ind. Angriberne vinder på tålmodighed.
lesson-corners-title = Hjørnerne
lesson-corners-summary = Brandubh og Copenhagen: en kant er ikke nok
lesson-corners-1-task = Dette er Brandubh. Her skal kongen nå et hjørne. Før ham først ud til kanten, hvor han kan se to af dem.
lesson-corners-1-otherwise = Flyt kongen mod venstre ud til kanten, så han har en vej op og en vej ned.
lesson-corners-2-task = Kanten gav ikke sejr, men angriberne kan kun spærre den ene vej. Tag den anden.
lesson-corners-2-otherwise = Flyt kongen ned i hjørnet.
lesson-corners-2-praise = Kun kongen må stå i et hjørne, og det giver sejr.
lesson-corners-3-task = Et hjørne hjælper begge sider med at slå. Slå den forsvarer, der står ved siden af et hjørne.
lesson-corners-3-otherwise = Stil en angriber på den øverste kant, så forsvareren står mellem ham og hjørnet.
lesson-corners-3-praise = Hjørnet var den anden brik. I Brandubh kan selv kongen fanges mod et hjørne.
lesson-corners-4-task = Dette er Copenhagen. På kanten kan kongen ikke fanges, så bevogt hjørnerne. Spær hans vej, men ikke lige ved siden af hjørnet.
lesson-corners-4-trap-b2-b1 = Ved et hjørne går angriberen let tabt: kongen stiller sig ved siden af og slår ham mod hjørnet. Spær på det blå felt.
lesson-corners-4-otherwise = Flyt en angriber ned til det blå felt.
lesson-corners-4-praise = Tre angribere på skrå lukker et hjørne for altid. Luk alle fire, og træng så kongen tilbage.
lesson-shieldwall-title = Skjoldmuren
lesson-shieldwall-summary = Copenhagen: slå en hel række på kanten
lesson-shieldwall-1-task = To forsvarere står på række ved kanten. Der står en angriber foran hver af dem, og en tredje lukker venstre ende. Luk den anden ende.
lesson-shieldwall-1-otherwise = Stil en angriber på kanten, lige til højre for de to forsvarere.
lesson-shieldwall-1-praise = Det er en skjoldmur. To eller flere på række ved kanten falder på én gang.
lesson-shieldwall-2-task = Begge sider kan gøre det, og et hjørne kan lukke den ene ende. Du har kongens side. Slå alle tre.
lesson-shieldwall-2-otherwise = Stil en forsvarer på kanten, lige over de tre angribere.
lesson-shieldwall-2-praise = Trækket skal lukke en af rækkens ender. En konge i sådan en række går fri, men det gør hans soldater ikke.
lesson-exit-fort-title = Kantfortet
lesson-exit-fort-summary = Copenhagen: vind uden et hjørne
lesson-exit-fort-1-task = Hjørnerne er lukket, men kongen kan vinde på en anden måde: med en ubrydelig mur omkring sig ved kanten. Gør den færdig.
lesson-exit-fort-1-otherwise = Muren er åben til højre. Luk den ved kanten, og lad kongen beholde et felt at gå til.
lesson-exit-fort-1-praise = Det er et kantfort. Kongen står på kanten, han kan flytte, og ingen soldat i muren kan nogensinde slås.
lesson-exit-fort-2-task = Nu har du angriberne, ét træk tidligere. Forhindr fortet.
lesson-exit-fort-2-otherwise = Stil en angriber på murens sidste felt eller i vejen for den forsvarer, der er på vej derhen.
lesson-exit-fort-2-praise = Hold øje med forsvarere, der samler sig ved en kant, og kom ind mellem dem, før deres mur er lukket.

## library.ftl

library = Bibliotek
library-tab = Partier
library-open-file = Åbn en fil
library-paste = Indsæt parti
library-empty = Alle partier, du spiller eller åbner, gemmes her på denne enhed.
library-newer = Nyere partier
library-older = Ældre partier
library-page = Side { $page } af { $pages }
library-entry = Parti { $number }: { $title }. { $details }
library-review = Gennemgå parti { $number }
library-more = Mere om parti { $number }
library-search = Søg
library-no-match = Ingen partier passer.
library-deleted = Slettet: { $title }
library-undo = Fortryd
library-unreadable = Partiet kan ikke åbnes
library-read-failed = Biblioteket kan ikke læses: { $cause }.
library-title-analysis = { $game }: analyse
library-title-players = { $game }: { $attackers } mod { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: importeret
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } mod { $level }
library-title-two-players = { $game }: to spillere
library-result-variations = Med varianter
library-result-unfinished = Uafsluttet
library-result-side-won = { side } vandt
library-details =
    { $result } · { $moves } træk · { $helped ->
        [yes] { $date } · med hjælp
       *[no] { $date }
    }
details-title = Dette parti
details-name = Navn i dit bibliotek
details-done = Færdig
details-delete = Slet
delete-warning = Partiet kan ikke åbnes, så du kan ikke fortryde, hvis du sletter det.
filter-open =
    { $count ->
        [0] Filter
       *[other] Filter ({ $count })
    }
filter-title = Filter
filter-clear = Vis alle
filter-variant = Spil
filter-opponent = Modstander
filter-other-steps = Andre trin
filter-result = Resultat
import-failed = Det kan ikke åbnes: { $cause }.
import-empty = det er tomt
import-assumed = Teksten nævner intet spil, så den blev åbnet som { $game }.
import-assumed-attackers-first = Teksten nævner intet spil, så den blev åbnet som { $game }, hvor angriberne begynder.
import-partial = Partiet blev åbnet, så langt det kunne læses: { $cause }.
import-choose-title = Hvilket spil er det?
import-choose = Teksten nævner intet spil, og trækkene passer til alle disse.
import-choose-for-many = Filen nævner intet spil, og parti { $number } passer til alle disse. Dit valg gælder også filens andre partier på dette bræt.
import-title = Importerer
import-done-title = Importeret
import-progress = { $done } af { $total } partier læst
import-stop = Stop
import-added =
    { $count ->
        [one] { $count } parti blev føjet til dit bibliotek.
       *[other] { $count } partier blev føjet til dit bibliotek.
    }
import-known = { $count } var der allerede.
import-refused =
    { $count ->
        [one] { $count } blev afvist:
       *[other] { $count } blev afvist, blandt andet:
    }
import-refusal = Parti { $number }: { $cause }.
import-other-rules = det passer ikke til det spil, du valgte
import-stopped =
    { $count ->
        [one] Importen blev stoppet, da { $count } parti var tilføjet.
       *[other] Importen blev stoppet, da { $count } partier var tilføjet.
    }
import-busy = en anden fil er stadig ved at blive importeret
share-tab = Partiet
share-unavailable = Kun et parti eller en analyse kan gemmes eller kopieres, og et tællende forsøg på Dagens parti først, når det er slut.
share-game = Hele partiet
share-not-for-opentafl = OpenTafl kan ikke spille med disse regler og afspiller måske ikke partiet, som det blev spillet.
share-save = Gem som fil
share-copy-game = Kopiér parti
share-copy-link = Kopiér link
share-position = Stillingen på brættet
share-copy-position = Kopiér stilling
share-copy-position-link = Kopiér dens link
share-study-file = Gem med tegninger
share-diagram = Et diagram af den
share-png = Gem PNG
share-svg = Gem SVG
share-picture = Del
share-onward = Fortsæt herfra
results-tab = Statistik
results-counting = Tæller…
results-empty = Spil et parti mod computeren til ende, så kommer dine resultater her.
results-highest = Højeste trin (af { $steps }), du har slået uden hjælp: { $defenders } med kongens side, { $attackers } med angriberne.
results-none-beaten = intet
results-helped = Hjulpet
results-best = Bedst
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: { $wins } vundet, { $draws } remis, { $losses } tabt, { $helped } med hjælp. Flest point: { $best }.
results-note = Et parti er hjulpet, hvis du fortrød, fik et tip, begyndte fra en opstillet stilling eller trænede på Dagens parti. En stjerne viser en rekord fra sådan et parti.
backup-tab = Backup
backup-about = Én fil tager dine partier, studier, daglige partier, lektioner og indstillinger med til en anden enhed. Intet fjernes, når du fletter den ind der.
backup-secret = Den rummer også nøglen til dine onlinepartier og dine resultater på ranglisten, så hold den for dig selv.
backup-not-persistent = Browseren har ikke lovet at beholde dine partier, og Safari sletter dem efter syv dage uden besøg. Eksportér en backup af og til, eller installér Tablut på din hjemmeskærm.
backup-unsaved = Det lykkedes ikke at gemme, så dine seneste ændringer kommer ikke med i en backup.
backup-export = Eksportér alt
backup-merge = Flet en fil ind
backup-left-out =
    { $count ->
        [one] Udeladt: { $count } post, der ikke kan åbnes.
       *[other] Udeladt: { $count } poster, der ikke kan åbnes.
    }
backup-export-failed = Backuppen kan ikke laves: { $cause }.
backup-merge-failed = Backuppen kan ikke flettes ind: { $cause }.
backup-merged =
    Flettet ind: { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    } og { $dailies ->
        [one] { $dailies } resultat
       *[other] { $dailies } resultater
    } fra Dagens parti.
backup-merged-studies =
    { $count ->
        [one] { $count } studie blev tilføjet.
       *[other] { $count } studier blev tilføjet.
    }
backup-merged-progress = Dens lektioner og opgaver blev tilføjet.
backup-settings-taken = Dens indstillinger er nu i brug.
backup-settings-kept = Denne enheds indstillinger er bevaret.
backup-merged-identity = Du indsender som »{ $name }« og kan omdøbe eller slette begge enheders resultater på ranglisten her.

## online.ftl

online = Online
online-shortcut = Spil online
online-no-server = Denne udgave af spillet har ingen server, så den kan ikke spilles online.
online-tab-play = Spil
online-tab-watch = Se med
online-tab-ratings = Rating
online-tab-you = Dig
online-fetching = Spørger serveren…
online-failed = Serveren kan ikke nås: { $cause }.
online-refused = Det lykkedes ikke: { $cause }.
online-friend = Invitér en ven
online-friend-detail = Send et link, og spil online. Ingen behøver en konto.
online-open-link = Åbn et link
online-your-games = Dine partier
online-your-turn = Din tur
online-your-turn-within = Din tur, { $time } tilbage
online-quick = Hurtigt parti
online-stakes = Type
online-casual = Uratet
online-rated = Ratet
online-offers = Åbne tilbud
online-no-offers = Ingen andre søger et parti lige nu. Vælg en betænkningstid ovenfor, så venter dit tilbud her på den næste gæst.
online-nothing-to-watch = Der spilles ingen offentlige partier lige nu.
online-empty-seat = Ledig plads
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
        [yes] Dit tilbud i lobbyen
       *[no] Din invitation
    }
online-against = Mod { $name }
online-versus = { $one } mod { $other }
online-no-clock = Uden ur
online-terms =
    { $game } · { $clock } · { $rated ->
        [yes] Ratet
       *[no] Uratet
    }{ $is_match ->
        [yes] { " " }match
       *[no] { "" }
    }
online-sides-by-lot = Tilfældige sider
online-you-have = Du har { the-side }
offer-title = Tilbyd et parti
offer-by-lot = Tilfældig
offer-audience = Modstander
offer-by-link = En ven
offer-in-lobby = Alle
offer-length = Længde
offer-one-game = Ét parti
offer-match = Match på to
offer-make-link = Lav linket
offer-post = Slå tilbuddet op
invitation-send = Send dette link
invitation-link = Link
invitation-help = Den første, der siger ja, spiller mod dig. Linket gælder i et døgn.
invitation-title = En invitation
invitation-open = Se invitationen
invitation-from =
    { $rated ->
        [yes] { $name } tilbyder et ratet parti { $game }.
       *[no] { $name } tilbyder et uratet parti { $game }.
    }
invitation-not-now = Ikke nu
online-accept = Ja tak
online-copy-link = Kopiér linket
online-qr-code = Linket som QR-kode
online-waiting = Venter på en spiller
online-waiting-public = Ingen andre søger sådan et parti lige nu. Dit tilbud står ved magt.
online-waiting-friend = Partiet begynder, når din ven siger ja.
online-play-computer = Spil mod computeren imens
online-withdraw = Annullér
online-their-move = Modstanders tur
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Forbinder igen… Dit træk bliver sendt.
       *[no] Forbinder igen…
    }
online-first-move =
    { $is_own ->
        [yes] Gør dit første træk inden for { $seconds } sek.
       *[no] Modstanderen har { $seconds } sek. til sit første træk.
    }
online-opponent-left =
    { $seconds ->
        [0] Din modstander er gået. Du kan kræve sejren eller vente.
       *[other] Din modstander er gået. Du kan kræve sejren om { $seconds } sek.
    }
online-claim = Kræv sejren
online-abort = Afbryd
online-aborted = Aflyst
online-aborted-detail = Partiet blev trukket tilbage eller kom aldrig i gang. Det tæller ikke.
online-more = Mere
online-more-title = Dette parti
online-link-help = Alle med linket kan se med.
online-offer-draw = Tilbyd remis
online-offer-takeback = Bed om at fortryde
online-withdraw-offer = Annullér mit tilbud
online-draw-offered =
    { $is_own ->
        [yes] Du har tilbudt remis.
       *[no] { $name } tilbyder remis.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Du har bedt om at tage dit træk tilbage.
       *[no] { $name } beder om at tage et træk tilbage.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Du har tilbudt revanche.
       *[no] { $name } tilbyder revanche.
    }
online-second-offered =
    { $is_own ->
        [yes] Du er klar til parti 2.
       *[no] { $name } er klar til parti 2.
    }
online-accept-draw = Acceptér remis
online-accept-takeback = Tillad
online-decline = Afslå
online-offered = Tilbudt…
online-new-opponent = Ny modstander
online-next-game = Gå til næste parti
online-say = Sig noget
online-said = { $name }: »{ $phrase }«
phrase-hello = Hej
phrase-good-luck = Held og lykke
phrase-good-move = Godt træk
phrase-oops = Ups
phrase-good-game = Godt parti
phrase-thanks = Tak
match-explained = Matchen er på to partier, og I bytter side. Vinder I ét hver, afgør den hurtigste sejr.
match-play-second = Spil parti 2
match-first-won =
    { $name } vandt parti 1 i { $moves ->
        [one] ét træk
       *[other] { $moves } træk
    }.
match-first-drawn = Parti 1 endte remis.
match-won = { $name } vinder matchen.
match-won-faster = { $name } vinder matchen på den hurtigste sejr.
match-drawn = Matchen ender uafgjort.
ratings-game-before = Forrige spil
ratings-game-after = Næste spil
ratings-none = Du har ikke spillet ratede partier af denne slags.
ratings-yours =
    Din rating er { $points } efter { $games ->
        [one] ét parti
       *[other] { $games } partier
    }.{ $provisional ->
        [yes] { " " }Den har et spørgsmålstegn, så længe den er foreløbig.
       *[no] { "" }
    }
ratings-empty = Ingen har en etableret rating endnu. Det kræver omkring femten ratede partier.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = At dømme efter partierne her er det { $points } point værd at have { the-side }. Det tager ratingen højde for.
online-devices = En anden enhed
online-devices-help = Vis en kode på denne enhed, og indtast den på den anden, så har begge dit navn, dine partier og dine ratingtal.
online-show-code = Vis en kode
online-enter-code = Indtast kode
online-code-title = Din kode
online-code-help = Scan den med din anden enhed, eller indtast den der under Online, Dig. Den virker én gang og i ti minutter. Den, der bruger den, kan spille som dig.
online-enter-title = Et link eller en kode
online-enter-field = Et link til et parti eller en kode
online-enter-help = Med en kode fra din anden enhed spiller denne fremover under det navn. Brug kun din egen kode.
online-enter-go = Fortsæt
online-transferred = Denne enhed spiller nu som »{ $name }«.
online-data = Dine data
online-data-help = Serveren gemmer dit navn, dine onlinepartier, dine ratingtal og dine resultater fra Dagens parti.
online-deleting = Dine data er endnu ikke slettet fra serveren. Prøv igen om et par minutter.
online-delete = Slet mine data

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Din tur · Tablut
page-description = Spil Tablut, det samiske brætspil, mod computeren eller en ven.
page-preview = Samernes »vikingeskak« med lektioner, opgaver og Dagens parti. Kræver ingen konto.
page-preview-picture = Brikker af gevir og birk på et bræt af renskind
page-board = Brættet. Piletasterne flytter en markør, Enter løfter eller sætter en brik, og P læser stillingen op. Tab fører til spil med tekst.
page-move = Træk
page-move-help = Skriv et træk som e3-h3, eller skriv et felt som e3 for at høre, hvad der står der, og hvor det kan flytte hen. Enter alene læser stillingen op. Linjerne begynder med a til venstre og rækkerne med 1 nederst.
page-update = En ny version af Tablut er klar.
page-update-later = Senere
page-update-now = Opdatér
page-loading-picture = Tablutbrættet, stillet op til et parti
page-loading = Indlæser…
page-loading-percent = Indlæser… { $percent } %
page-setting-up = Stiller brikkerne op…
page-reload = Genindlæs
page-needs-javascript = Tablut kræver JavaScript.
page-too-old = Browseren er for gammel til Tablut, som kræver Safari 16.4, Firefox 119 eller Chrome eller Edge 103. På en iPad eller iPhone skal du opdatere systemet til version 16.4 eller nyere.
page-needs-webgl = Tablut kræver WebGL2, som denne browser ikke har. Prøv en anden browser, eller slå hardwareacceleration til i denne.
page-crashed = Tablut er stoppet. Genindlæs siden for at fortsætte fra dit seneste træk.
page-context-lost = Browseren er holdt op med at tegne brættet. Genindlæs siden for at fortsætte fra dit seneste træk.
page-start-failed = Tablut kunne ikke starte: { $cause }.
page-read-failed = Det kan ikke læses: { $cause }.
page-tap-again = Browseren kræver et tryk mere.
page-cancel = Annullér
page-choose-file = Vælg en fil
page-copy = Kopiér
page-paste = Indsæt
page-paste-prompt = Indsæt et parti, en stilling eller en regelstreng:
page-copy-prompt = Kopiér dette:
page-no-webassembly = browseren har ikke WebAssembly
page-no-connection = der er ingen forbindelse
page-file-missing = { $name } mangler ({ $status })
page-storage-full = browserens lager er fuldt
page-storage-blocked = browseren blokerer det
page-storage-silent = lageret svarer ikke
page-storage-aborted = det blev afbrudt
page-worker-failed = baggrundsprocessen svigtede
page-worker-silent = baggrundsprocessen svarer ikke
page-worker-blocked = browseren blokerer baggrundsprocessen
page-worker-no-engine = motoren blev ikke indlæst
page-no-memory = der er ikke nok hukommelse
page-share = Del billedet
page-picture-failed = Billedet kan ikke laves: { $cause }.

## play.ftl

undo = Fortryd
undo-not-in-daily = Du kan ikke fortryde i det forsøg, der tæller.
undo-nothing = Der er intet træk at tage tilbage.
resign = Opgiv
resign-title = Opgiver du?
resign-who = Hvem opgiver?
resign-yes = Ja, opgiv
resign-warning = Så slutter partiet med sejr til computeren.
resign-warning-daily = Så slutter partiet med sejr til computeren. Det tæller som dit forsøg på Dagens parti.
resign-warning-two-players = Så slutter partiet med sejr til den anden side.
resign-as = { side } opgiver
seat-you = Dig
seat-computer = Computer
seat-level = { side } · { $level }
seat-pieces-left = { $count } tilbage
seat-taken = { $count } slået
status-looking-back = Ser tilbage
status-return = Tryk på brættet for at gå til partiet igen.
status-zoom = Knib eller rul for at zoome.
aim-edge = Få kongen ud til en kant.
aim-corner = Få kongen ud i et hjørne.
aim-capture = Fang kongen, før han undslipper.
result-dismiss = Skjul resultatet
rematch = Revanche
swap-sides = Byt side
new-game = Nyt parti
new-game-short = Nyt
new-game-start = Start
new-game-side = Side
new-game-level = Niveau
new-game-computer-level = Computerens niveau
ladder = Finjustering
ladder-step = Trin { $number } af { $steps }
ladder-below = Et trin lettere
ladder-above = Et trin sværere
ladder-try = Prøv { $level }
new-game-change-variant = Skift spil
new-game-abandon = Dit parti er ikke slut. Vil du forlade det og starte et nyt?
new-game-abandon-daily = Dagens parti er ikke slut. Det venter på dig under Dagens. Vil du starte et andet parti?
variants-title = Vælg et spil
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Flere spil
variants-of-tablut = Andre tolkninger af Tablut
variants-others = Andre taflspil
variants-house-rules = Husregler…
balance-favours-attackers = Fordel til angriberne.
balance-king-wins = Kongen vinder næsten altid.
balance-favours-king = Fordel til kongen.
house-use = Brug disse regler
house-board = Bræt
house-layout = Opstilling
house-layout-diamond = Rombe
house-layout-lewis = Lewis
house-first-move = Første træk
house-goal = Kongen flygter til
house-goal-edge = En kant
house-goal-corner = Et hjørne
house-king = Kongen er stærk
house-king-weak = Aldrig
house-king-on-throne = På tronen
house-king-near-throne = Ved tronen
house-king-strong = Altid
house-edge = Kant fanger konge
house-linnaean = Linnés slag
house-speed = Kun ét skridt
house-speed-nobody = Ingen
house-speed-king = Kongen
house-speed-all = Alle
house-throne = Trone
house-throne-none = Ingen
house-throne-plain = Neutral
house-throne-hostile = Fjendtlig
house-help = En stærk konge skal omringes; hvor han ikke er stærk, kan to fange ham. Kun han må stå på en trone, og en fjendtlig trone hjælper med at slå. Linnés slag tager den sidste forsvarer ved siden af en konge, som tre angribere holder fast på tronen. Alt andet er som i det spil, du tog udgangspunkt i.
house-paste = Indsæt en OpenTafl-regelstreng
house-invalid = Reglerne passer ikke til denne opstilling: { $cause }.
house-summary =
    { $corner ->
        [yes] Flugt til hjørnet.
       *[no] Flugt til kanten.
    } { $king ->
        [nowhere] Svag konge.
        [on-throne] Kongen er stærk på tronen.
        [near-throne] Kongen er stærk ved tronen.
        [not-at-edge] Stærk konge, som kan fanges mod kanten.
       *[always] Stærk konge.
    } { $throne ->
        [none] Ingen trone.
        [plain] Neutral trone.
       *[hostile] Fjendtlig trone.
    } { side } begynder.
house-summary-linnaean = Linnés slag.
house-summary-speed = Korte træk.
home = Hjem
home-card = { $title }. { $detail }
home-continue = Fortsæt dit parti
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Mod computeren eller en ven, i et af tolv spil.

## review.ftl

review = Gennemgå
review-game = Gennemgå partiet
review-running = Gennemgår…
review-cancelled = Gennemgang afbrudt
review-complete = Gennemgang færdig
review-progress = { $done } af { $all } stillinger, bagfra.
review-resume = Fortsæt gennemgangen
review-first-mistake = Første fejl
review-next-mistake = Næste fejl
review-retry = Prøv igen herfra
review-retry-prompt = Find et bedre træk end { $move }
review-retry-earlier = Prøv igen fra træk { $number }
review-close = Luk gennemgangen
review-return = Tilbage til partiet
review-variation = En variant
review-variation-help = Disse træk blev ikke spillet. Grafen viser, hvor de afviger fra partiet.
review-cost = Chancerne for { the-side } falder fra { $from } til { $to }.
review-costliest = Dyrest for { the-side }: { $moves }.
review-graph = Graf over vinderchancer
review-best-move = Bedste træk: { $move }
review-no-mistake = Ingen fejl: { $move }
judgement-inaccuracy = Unøjagtighed
judgement-mistake = Fejl
judgement-blunder = Brøler
judgement-missed-win = Overset gevinst
review-heading =
    { $computer ->
        [yes] { $judgement } (computeren): { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Dit dyreste træk: { $move }
       *[no] Det dyreste træk: { $move }
    }
review-better = Bedre var { $move }, den blå pil.
review-better-is = Bedre er { $move }.
review-clean =
    { $alone ->
        [yes] Du lavede ingen klare fejl.
       *[no] Ingen af siderne lavede klare fejl.
    } Tryk på grafen for at se et træk.
review-tally =
    { $alone ->
        [yes] Du havde { $counts }.
       *[no] { side } havde { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } brøler
       *[other] { $count } brølere
    }
review-count-mistakes = { $count } fejl
review-count-inaccuracies =
    { $count ->
        [one] { $count } unøjagtighed
       *[other] { $count } unøjagtigheder
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } overset gevinst
       *[other] { $count } oversete gevinster
    }
reason-ending =
    { $reason ->
        [escape] kongen undslipper
        [king-captured] kongen fanges
        [ring] ringen lukkes
        [exit-fort] kongens fort står færdigt
        [repetition] { the-winner } vinder ved gentagelse
       *[other] { the-winner } vinder
    }
reason-ending-inverted =
    { $reason ->
        [escape] undslipper kongen
        [king-captured] fanges kongen
        [ring] lukkes ringen
        [exit-fort] står kongens fort færdigt
        [repetition] vinder { the-winner } ved gentagelse
       *[other] vinder { the-winner }
    }
the-winner =
    { $winner ->
        [attackers] angriberne
       *[defenders] kongens side
    }
reason-when =
    { $count ->
        [1] med det samme
       *[other] i { number-word } træk
    }
reason-ending-in = { reason-ending } { reason-when }
reason-line =
    { $axis ->
        [file] { $line }-linjen
       *[rank] række { $line }
    }
reason-victims =
    { $count ->
        [1] { the-piece } på { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } angribere
               *[other] { number-word } forsvarere
            }
    }
reason-missed-win = Det overser en gevinst: med { $move } { reason-ending-inverted } { reason-when }.
reason-ends-game = Det afslutter partiet: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Det lader { reason-line } stå åben: { reason-ending-in }.
        [opens] Det åbner { reason-line }: { reason-ending-in }.
        [walks-into] Det løber ind i { $move }: { reason-ending-in }.
        [ignores] Det gør intet ved { $move }: { reason-ending-in }.
       *[allows] Det tillader { $move }: { reason-ending-in }.
    }
reason-loses-later = Det tillader { $answer }, og derefter slår { $move } { reason-victims }.
reason-loses = Det koster { reason-victims } efter { $move }.
reason-missed-capture = Det overser { $move }, som slår { reason-victims }.
reason-opens-run = Det åbner { reason-line }: kongen løber til { $square }.
reason-king-reaches = Det lader kongen nå { $square } med en åben vej.
reason-king-advances = Det lader kongen rykke frem til { $square }.
reason-opens-road = Det tillader { $move }, som åbner en vej for kongen.
reason-threatens-king = Det tillader { $move }, som truer med at fange kongen.
reason-cramps-king =
    Det tager plads fra kongen: efter { $move } har han { $count ->
        [one] { number-word-neuter } felt
       *[other] { number-word } felter
    } at gå til.
reason-line-closed = Det giver angriberne tid til at lukke { reason-line } med { $move }.
reason-line-unguarded = Det efterlader { reason-line } ubevogtet, og { $move } kommer først.
reason-threatens-soldier = Det tillader { $move }, som truer soldaten på { $square }.
reason-idle-king = Det lader kongen blive stående på { $from }, selvom han burde gå til { $to }.
reason-wall-gap = Det efterlader et hul i muren, og { $move } gør det større.
reason-wall-tightens = Det lader angriberne stramme muren med { $move }.
reason-chances-fall = Det tillader { $move }, og chancerne for { the-side } falder fra { $from } til { $to }.
reason-draws = Det gør partiet remis, og chancerne for { the-side } falder fra { $from } til { $to }.
reason-has-lost = Dermed { reason-ending-inverted }.
reason-will-lose = Derefter { reason-ending-inverted } med { $move }.

## rules.ftl

rules-aim = Målet
rules-aim-edge = Kongens side vinder, når kongen når et hvilket som helst felt på kanten.
rules-aim-corner = Kongens side vinder, når kongen når et markeret hjørne.
rules-aim-attackers = Angriberne vinder ved at fange ham først.
rules-first = { side } begynder.
rules-moving = At flytte
rules-moving-rook = Alle brikker flytter som et tårn i skak: vandret eller lodret, over så mange tomme felter, man vil.
rules-moving-limited = Alle brikker flytter vandret eller lodret over tomme felter.
rules-moving-speed =
    { $piece ->
        [attacker] En angriber flytter
        [defender] En forsvarer flytter
       *[king] Kongen flytter
    } { $count ->
        [one] ét felt ad gangen.
       *[other] højst { $count } felter.
    }
rules-moving-throne = Kun kongen må stå på tronen.
rules-moving-closed-throne = Ingen må standse på tronen, heller ikke kongen, når han først har forladt den.
rules-moving-across-throne = Alle må passere den, når den er tom.
rules-moving-across-nobody = Ingen må passere den.
rules-moving-not-across =
    { $piece ->
        [attacker] En angriber må ikke passere den.
        [defender] En forsvarer må ikke passere den.
       *[king] Kongen må ikke passere den.
    }
rules-moving-corners = Hjørnerne er kongens alene.
rules-moving-input = Tryk på en brik og så på et felt, eller træk den derhen.
rules-capturing = At slå
rules-capturing-between = Flyt, så en fjendtlig soldat står mellem to af dine brikker. Så er han slået.
rules-capturing-armed-king = Kongen kan også være med.
rules-capturing-unarmed-king = Kongen kan ikke være med.
rules-capturing-safe = Det er ufarligt at flytte ind mellem to fjender.
rules-capturing-corner = Et hjørne kan gøre det ud for din anden brik.
rules-capturing-throne = Tronen kan gøre det ud for din anden brik, dog ikke mod en forsvarer, mens kongen står på den.
rules-capturing-throne-always = Tronen kan gøre det ud for din anden brik, også når kongen står på den.
rules-capturing-throne-attackers = Tronen kan gøre det ud for den anden brik mod en angriber, men aldrig mod en forsvarer.
rules-linnaean = Linnés slag
rules-linnaean-text = Står kongen på midterfeltet med angribere på tre sider og en forsvarer på den fjerde, slås forsvareren af en angriber, der lander lige bag ham.
rules-camps = Lejrene
rules-camps-text = Angriberne starter i fire lejre. Ingen brik må standse i en lejr eller passere den, undtagen en angriber, der endnu ikke har forladt den lejr. Et lejrfelt gør det ud for den anden brik mod begge siders soldater og mod en konge, der kan fanges af to. Kun lejrens midterste felt på kanten skåner en angriber.
rules-king = At fange kongen
rules-king-two = To angribere kan fange ham som enhver soldat.
rules-king-on-throne = På tronen skal der fire til.
rules-king-near-throne = Ved siden af tronen skal der tre til, og på den fire.
rules-king-safe-near-throne = På tronen skal der fire til, og ved siden af den er han i sikkerhed.
rules-king-four = Der skal angribere til på alle fire sider, så på kanten er han i sikkerhed.
rules-king-edge = Der skal angribere til på alle sider af ham, og kanten eller et hjørne tæller som én.
rules-king-throne-fourth = Tronen kan være den fjerde.
rules-king-throne-second = Den tomme trone kan være den ene af de to.
rules-shieldwall = Skjoldmuren
rules-shieldwall-text = To eller flere brikker på række langs en kant, hver med en fjende foran sig, falder på én gang, når rækken bliver lukket i begge ender. Et hjørne kan være den ene ende. En konge i rækken overlever.
rules-fort = Kantfortet
rules-fort-text = Kongen vinder også, hvis han står på kanten med plads til at flytte, bag soldater, som angriberne aldrig kan slå.
rules-calls = Raichi og tuichu
rules-calls-text = Én åben vej til kongens mål kaldes raichi: angriberne skal lukke den eller fange kongen. To veje er tuichu og vinder næsten altid.
rules-endings = Andre afslutninger
rules-endings-ring = Angriberne vinder, hvis de lukker en ring om hele kongens side.
rules-endings-repetition =
    Opstår en stilling { $count ->
        [2] for anden gang
        [3] for tredje gang
       *[other] { $count } gange
    }, { $rule ->
        [draw] er det remis.
        [attackers-win] vinder angriberne.
        [mover-loses] taber den, der gør trækket.
       *[mover-wins] vinder den, der gør trækket.
    }
rules-endings-no-move = En side, der ikke kan flytte, taber.
rules-endings-limit = Efter { $moves } træk fra hver side er partiet remis.
rules-score = Point
rules-score-text = En sejr giver 100 point og 2 ekstra for hvert træk under 40. Remis giver 50. Et nederlag giver 3 for hver brik, du har slået.
rules-game = Spillet
rules-game-second-hand = Vi har disse regler på anden hånd: fra et andet program, hvis forfatter har kontrolleret dem mod 297 partier fra World Tafl Federation.
rules-game-tablut = Tablut er et samisk spil. Reglerne her bygger på Linnés optegnelser fra 1732.
history-sami = Et samisk spil
history-sami-text = Tablut tilhører samerne, folket i det nordligste Norge, Sverige, Finland og Rusland. De spillede det stadig i 1700-tallet, længe efter at dets slægtninge var glemt næsten alle andre steder.
history-linnaeus = Linné tager noter
history-linnaeus-text = I 1732 rejste Carl von Linné, en 25-årig student, der senere skulle navngive verdens planter, nordpå til samerne. Han så spillet, tegnede brættet i sin dagbog og skrev reglerne ned på latin. Der er ikke bevaret nogen fyldigere beskrivelse af et taflspil, og vores regler bygger på hans optegnelser.
history-board = Svenskere og moskovitter
history-board-text = Brættet var et stykke renskind med broderede felter. De lyse forsvarere blev kaldt svenskere og de mørke angribere moskovitter, efter de to magter, der dengang kæmpede om landet mod nord.
history-words = De samiske ord
history-words-text = Linné skrev nogle få ord ned, som han hørte dem. Tablut er spillet, konokis er kongen eller hans borg, og raichi og tuichu er råbene for én og to åbne veje. Olli Salmi, der har oversat optegnelserne, staver de to første dabllo og gånågis, som betyder »konge«. Kilderne er Linnés Iter Lapponicum fra 1732 og Salmis oversættelse fra 2013. Spillet findes endnu ikke på samisk, for det kræver en oversætter, der taler sproget.
history-translation = En konge, der var for svær at fange
history-translation-text = Dagbogen udkom på engelsk i 1811, med en fejl. Ifølge oversættelsen skulle kongen fanges af fire angribere, uanset hvor han stod, mens Linné kun kræver fire på tronen og tre ved siden af den. Sådan en konge undslipper næsten altid, og i generationer virkede spillet skævt. Prøv selv: start et nyt parti, og vælg »Tablut, 1811«.
history-hnefatafl = Hnefatafl kom først
history-hnefatafl-text = Tablut er et af taflspillene, hvor en konge altid belejres af en større hær. Vikingerne kaldte deres udgave hnefatafl og tog den med, hvor de end sejlede hen: brætter og brikker dukker op fra Irland til Ukraine. Sagaerne nævner tit spillet, men giver sig aldrig tid til at forklare reglerne.
history-britain = I England og Wales
history-britain-text = Den største udgave, Alea Evangelii, er tegnet i et håndskrift, hvis spil går tilbage til kong Athelstans tid i 900-tallet. Det udlægger brikkerne som en belæring om de fire evangelier. I Wales hed spillet tawlbwrdd, og det blev stadig spillet i 1587.
history-chess = Skakken kommer
history-chess-text = Fra omkring 1100-tallet fortrængte skak taflspillene ved det ene hof efter det andet, til de kun levede videre i Europas udkanter. I dag spilles de igen, og de fleste moderne regler tager udgangspunkt i det, samerne viste Linné.
faq-chess = Er det vikingeskak?
faq-chess-text = Det er et populært navn for en hel familie af gamle nordlige belejringsspil, der kaldes tafl. Tablut er det samiske medlem og det, hvis regler er bedst beskrevet. Det er ikke en slags skak: de to sider har forskellig størrelse og forskellige mål, og alle brikker flytter ens.
faq-edge = Hvorfor kanten og ikke hjørnerne?
faq-edge-text = Fordi Linné lader kongen flygte til kanten og ikke markerer nogen hjørner. Hjørnespil giver ham en sværere rejse og gør ham til gengæld som regel sværere at fange. Copenhagen, Fetlar og Brandubh spilles sådan, og du kan vælge dem til et nyt parti.
faq-king = Hvordan fanges kongen?
faq-king-text = I Tablut af to angribere på modsatte sider, som enhver soldat. På tronen skal der fire til, og ved siden af tronen tre. Det er angriberne, der skal lukke fælden: han kan trygt selv gå ind mellem to.
faq-forever = Kan et parti vare evigt?
faq-forever-text = Ikke i Tablut. Opstår en stilling for tredje gang, vinder angriberne, så kongens side er nødt til at afvige. Og når hver side har gjort 80 træk, er partiet remis.
faq-side = Hvilken side spiller jeg?
faq-side-text = Den, du vil. Du begynder med kongens side, som trækker først og er lettest at lære. Mellem begyndere slipper kongen som regel væk; med øvelse haler angriberne ind. Spil ét parti på hver side for at få en lige match.
faq-notation = Hvad betyder e3-h3 og den slags?
faq-notation-text = Et felt har navn efter sin lodrette linje, fra a til i, og sin vandrette række, fra 1 til 9. Så e3-h3 er et træk fra e3 til h3. K står for kongen, og x står foran hver brik, der slås.
faq-daily = Hvordan fungerer Dagens parti?
faq-daily-text = Hver dag spiller alle den samme side mod den samme computer, som altid svarer ens på de samme træk. Dit første forsøg tæller, og du kan hverken fortryde eller få tip. Bagefter kan du træne. Et nyt parti begynder ved midnat UTC.
faq-score = Hvordan tælles point?
faq-score-text = { rules-score-text }
faq-account = Skal jeg have en konto?
faq-account-text = Nej, aldrig. Dine partier og fremskridt bliver på denne enhed. Hvis du spiller online eller indsender Dagens parti, får serveren trækkene og et navn, som du kan ændre eller slette.

## settings.ftl

settings = Opsætning
settings-look = Udseende
settings-theme = Tema
settings-theme-hide = Renskind
settings-theme-birka = Birka-glas
settings-points = Brikker står på
settings-points-squares = Felter
settings-points-points = Punkter
settings-text-size = Skrift
settings-text-normal = Normal
settings-text-large = Stor
settings-text-largest = Størst
settings-quality = 3D-kvalitet
settings-quality-auto =
    { $quality ->
        [medium] Auto (mid.)
        [low] Auto (lav)
       *[other] Auto
    }
settings-quality-low = Lav
settings-quality-medium = Middel
settings-quality-high = Høj
settings-play = Spil
settings-thinking-time = Tid pr. træk (Svær)
settings-seconds = { $seconds } s
settings-threats = Vis trusler
settings-confirm = Bekræft træk
settings-confirm-tiny = Små felter
settings-seating = To spillere sidder
settings-seating-beside = Side om side
settings-seating-opposite = Overfor
settings-sound-and-motion = Lyd og bevægelse
settings-sound = Lyd
settings-sound-muted = Lydløs
settings-volume = Styrke
settings-speed = Animationstempo
settings-speed-slow = Roligt
settings-speed-normal = Normalt
settings-speed-fast = Hurtigt
settings-motion = Bevægelse
settings-motion-system = Automatisk
settings-motion-full = Fuld
settings-motion-reduced = Mindre
shortcuts-open = Tastaturgenveje
shortcuts-title = Tastatur
keys-arrows = Pile
keys-enter = Enter, mellemrum
keys-escape = Esc
keys-tab = Tab
keys-browse = , og .
keys-ends = Home, End
keys-orbit = Skift + pile
keys-zoom = +, − og 0
keys-paste = Ctrl + V
shortcut-cursor = Flyt markøren
shortcut-select = Løft eller sæt en brik
shortcut-escape = Slip, eller gå tilbage
shortcut-tab = Gå gennem knapperne
shortcut-browse = Bladr gennem trækkene
shortcut-ends = Første og sidste stilling
shortcut-orbit = Drej eller flyt kameraet
shortcut-zoom = Zoom og nulstil kameraet
shortcut-paste = Indsæt et parti
shortcut-view = Skift mellem 2D og 3D
shortcut-read = Læs stillingen op
shortcut-mute = Lyd fra
shortcut-learn = Lektioner og opgaver
shortcut-rules = Spilleregler
shortcut-analyse = Gennemgå eller analysér
shortcut-previous-mistake = Forrige fejl
shortcut-games = Partier, statistik og backup
shortcut-list = Denne liste
language-name = Dansk
decimal-separator = ,
settings-language = Sprog
settings-language-system = Som systemet
settings-language-note = Oversættelserne er lavet af en sprogmodel, og ingen med sproget som modersmål har tjekket dem. Vil du rette en, så opret en sag, eller send en ændring der, hvor spillets kildekode ligger. Hvert sprog er én fil i assets/locales.
settings-language-failed = Sproget kan ikke indlæses. Prøv igen, når du er online.

## studies.ftl

studies-tab = Studier
studies-about = Et studie er en samling partier og stillinger i din egen rækkefølge, til en match eller en lektion. Et kapitel kan være en øvelse.
studies-new = Nyt studie
studies-unreadable =
    { $count ->
        [one] { $count } studie kan ikke åbnes. Det bevares, som det er.
       *[other] { $count } studier kan ikke åbnes. De bevares, som de er.
    }
studies-entry = Studie { $number }: { $title }. { $details }
study = Studie
study-unnamed = Studie uden navn
study-details =
    { $count ->
        [one] { $count } kapitel
       *[other] { $count } kapitler
    } · { $date }
study-empty = Tilføj et kapitel her, eller tilføj et parti eller en stilling fra Bibliotek → Partiet.
study-start = Start
study-new-chapter = Nyt kapitel
study-more = Navngiv og del
study-name = Studiets navn
study-link = Kopiér link
study-file = Gem som fil
study-print = Udskriv
study-delete = Slet studiet
study-not-changed = Studiet blev ikke ændret: { $cause }.
study-gone = Studiet er blevet slettet i et andet vindue.
study-opened = Studiet ligger i dit bibliotek.
study-finished = Det var det sidste kapitel.
study-add = Føj til et studie
study-add-what = Tilføj
study-add-game = Hele partiet
study-add-position = Fra denne stilling
study-add-to = Føj til { $title }
study-add-new = Føj til et nyt studie
chapters = Kapitler
chapter-unnamed = Kapitel { $number }
chapter-entry = Kapitel { $number }: { $title }. { $details }
chapter-more = Mere om kapitel { $number }
chapter-next = Næste kapitel
chapter-next-short = Næste
chapter-finish = Afslut
chapter-name = Kapitlets navn
chapter-kind = Åbnes som
chapter-kind-moves = Træk
chapter-kind-find = Find trækket
chapter-kind-play = Spil til ende
chapter-moves =
    { $game } · { $count ->
        [0] en stilling
       *[other] { $count } træk
    }
chapter-plays-against = Spil til ende mod { $level }
chapter-help-moves = Det åbnes på analysebrættet med træk, kommentarer og tegninger.
chapter-help-find = Hovedvarianten er svaret, og et træk mærket ! eller !! er også rigtigt. Kommentaren til starten stiller opgaven. Kommentaren til et forkert træk forklarer hvorfor.
chapter-help-no-answer = Det har ingen træk endnu. Spil først svaret på brættet.
chapter-help-play = Spilleren tager den side, der er i trækket, og spiller til ende.
chapter-weaker = Svagere modstander
chapter-stronger = Stærkere modstander
chapter-edit = Redigér trækkene
chapter-earlier = Flyt op
chapter-later = Flyt ned
chapter-delete = Slet kapitlet
chapter-see-moves = Se trækkene
chapter-progress = Kapitel { $number } af { $count }
chapter-wrong = Det er ikke trækket. Se efter igen.
chapter-go-on = Find nu det næste træk.
delete-study-title = Slet studiet?
delete-chapter-title = Slet kapitlet?
delete-for-good = »{ $title }« forsvinder for altid.
delete-no = Behold
task-find-move = Find det bedste træk for { the-side }.
task-play-out = Spil med { the-side } mod { $level }, og vind.
mistakes-title = Dine fejl
mistakes-chapter = { $date }, træk { $number }
mistakes-task = Her spillede du { $move }. Find et bedre træk for { the-side }.
mistakes-heading = Det taber du på
mistakes-none = Gennemgå et parti, du har tabt, så bliver det, der gik galt, talt op her.
mistakes-replay = Spil dine fejl igen
mistakes-count =
    I { $games } af { $all ->
        [one] { $all } gennemgået nederlag
       *[other] { $all } gennemgåede nederlag
    }
mistakes-puzzles = Opgaver
mistakes-puzzles-on = Opgaver om: { $cause }
mistakes-missed-win = Oversete gevinster
mistakes-road-left-open = Veje ladt åbne for kongen
mistakes-road-missed = Oversete åbne veje
mistakes-king-exposed = Kongen efterladt i fare
mistakes-soldier-lost = Brikker sat i slag
mistakes-capture-missed = Oversete slag
mistakes-positional = Stille træk, der taber terræn
players = { $attackers } mod { $defenders }
diagram-to-move = { side } trækker.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Løsninger
link-too-long = Et link til dette ville fylde { $length } tegn, og grænsen er { $most }. Send det som en fil.
cause-link-cut = linket er blevet afkortet
cause-link-changed = noget af linket er blevet ændret
cause-too-many-chapters = et studie rummer højst { $most } kapitler
cause-too-many-moves = et parti rummer højst { $most } træk
cause-shapes = en tegning er uden for brættet, eller et træk har flere end { $most }

## system.ftl

save-failed = Kunne ikke gemme ({ $cause }). Du kan spille videre, men partiet er her måske ikke næste gang.
delete-failed = Partiet kan ikke slettes: { $cause }.
storage-unreadable = Lageret kan ikke læses ({ $cause }). Du kan spille, men partiet er her måske ikke næste gang.
record-unreadable =
    { $record ->
        [settings] Posten med dine indstillinger kan ikke åbnes: { $cause }.
        [identity] Posten med dit navn på ranglisten kan ikke åbnes: { $cause }.
        [progress] Posten med dine lektioner og opgaver kan ikke åbnes: { $cause }.
       *[game] Posten med dit parti kan ikke åbnes: { $cause }.
    } { $moved ->
        [yes] Den er lagt uændret til side.
       *[no] Den bevares, som den er.
    }
cause-newer = indholdet stammer fra en nyere version af Tablut
cause-damaged = indholdet er beskadiget ({ $detail })
cause-too-large = størrelsen overstiger grænsen på { $mebibytes } MiB
cause-no-backup = det er hverken et parti eller en backup
cause-unknown-record = typen er ukendt
cause-bad-record = posten »{ $key }« kan ikke læses, for { $cause }
cause-link-newer = linket stammer fra en nyere version af Tablut
cause-link-too-long = linket overstiger grænsen på { $mebibytes } MiB
cause-link-field = linket har en del ved navn { $name }, som ikke kan forstås
cause-timeout = der kom ikke svar i tide
cause-engine-failed = motoren svigtede
file-filter = Taflpartier og backupfiler
file-filter-all = Alle filer
clipboard-failed = Udklipsholderen kan ikke bruges: { $cause }
file-read-failed = { $path } kan ikke læses: { $cause }.
file-write-failed = { $path } kan ikke skrives: { $cause }.
file-saved = Gemt som { $path }.
copied = Kopieret.
engine-in-foreground = Computeren kan ikke tænke i baggrunden ({ $cause }), så den spiller svagere.
preparing-3d = Gør 3D-brættet klar…
no-3d = 3D kan ikke starte på denne enhed. Spillet fortsætter i 2D.
no-renderer = Denne enhed kan ikke længere tegne brættet.
no-display = Tablut kan ikke åbne et vindue. Det kræver et skrivebord: på Linux vil det sige X11 eller XWayland med DISPLAY sat. Kommandoen tafl virker uden.
no-library = Tablut kan ikke åbne et vindue uden biblioteket { $library }.
no-gpu = Tablut fandt ingen grafikenhed, det kan bruge. Det kræver Vulkan, Metal eller DirectX 12. På Debian og Ubuntu har mesa-vulkan-drivers en driver, der virker på alle maskiner.

## terms.ftl

back = Tilbage
cancel = Annullér
close = Luk
continue = Fortsæt
dismiss = Skjul
try-again = Prøv igen
two-players = To spillere
play-as = Spil som
play-from-here = Spil herfra
analyse = Analysér
option-off = Fra
option-on = Til
option-of-group = { $group }: { $option }
tabs = Side
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] ingen
        [1] én
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] syv
        [8] otte
        [9] ni
       *[other] { $count }
    }
number-word-neuter =
    { $count ->
        [1] ét
       *[other] { number-word }
    }
side =
    { $side ->
        [attackers] Angriberne
       *[defenders] Kongens side
    }
side-lower-case =
    { $side ->
        [attackers] angriberne
       *[defenders] kongens side
    }
the-side =
    { $side ->
        [attackers] angriberne
       *[defenders] kongens side
    }
piece =
    { $piece ->
        [attacker] angriber
        [defender] forsvarer
       *[king] konge
    }
the-piece =
    { $piece ->
        [attacker] angriberen
        [defender] forsvareren
       *[king] kongen
    }
level-easy = Let
level-medium = Middel
level-hard = Svær
level-step = Trin { $number }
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
        [tablut] Det samiske spil: kongen flygter til en kant, og to angribere kan fange ham.
        [tablut-1811] Den gamle engelske oversættelse: der skal fire til at fange kongen.
        [hnefatafl] Kongen skal nå et hjørne, og der skal fire til at fange ham.
        [alea-evangelii] Det største: 73 brikker, ingen trone og flugt til enhver kant.
        [copenhagen] Det moderne hjørnespil. En hel række kan slås langs en kant.
        [fetlar] Et hjørnespil, som angriberne også vinder ved at omringe alle.
        [brandubh] Det lille irske spil: kongen skal nå et hjørne, og to kan fange ham.
        [tawlbwrdd] Det walisiske spil: Tabluts regler på et større bræt.
        [tablut-2026] Forbundets nye tolkning: tronen spærrer for og slår kun angribere.
        [market] Som på vikingemarkeder: ingen trone, og to fanger kongen overalt.
        [ashton] Bolognas turneringsspil: angriberne starter i lejre, som ingen må gå ind i.
       *[sea-battle] Ingen trone og en konge, der ikke er med til at slå.
    }
house-rules = Husregler
ending =
    { $reason ->
        [king-captured] Kongen er fanget.
        [escape] Kongen er undsluppet.
        [exit-fort] Kongens fort kan ikke brydes.
        [ring] Ringen er lukket.
        [repetition] Samme stilling opstod { number-word } gange.
        [agreement] Spillerne blev enige om det.
        [none] Notationen siger ikke hvordan.
        [timeout]
            { $winner ->
                [attackers] Kongens side løb tør for tid.
               *[defenders] Angriberne løb tør for tid.
            }
        [move-limit] Begge sider har brugt alle deres træk.
        [no-move]
            { $winner ->
                [attackers] Kongens side kan ikke flytte.
               *[defenders] Angriberne kan ikke flytte.
            }
       *[resignation]
            { $winner ->
                [attackers] Kongens side opgav.
               *[defenders] Angriberne opgav.
            }
    }
result-won = Vundet
result-drawn = Remis
result-lost = Tabt
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other] 100 + 2 × (40 − { $moves } træk) = { $points }
    }
score-sum-loss = 3 × { $taken } slået = { $points }
illegal-game-over = Partiet er slut
illegal-off-board = { $square } er uden for brættet
illegal-no-piece = Der står ingen brik på { $square }
illegal-wrong-side = { side } er i trækket
illegal-pass = Ingen må melde pas
illegal-not-straight = Brikker flytter vandret eller lodret
illegal-blocked = Der står en brik i vejen
illegal-occupied = Feltet er optaget
illegal-throne = Kun kongen må stå på tronen
illegal-no-return = Kongen må ikke vende tilbage til tronen
illegal-corner = Kun kongen må stå i et hjørne
illegal-across-throne = Denne brik må ikke passere tronen
illegal-camp = Ingen brik må gå ind i en lejr
illegal-too-far =
    { $count ->
        [one] Denne brik flytter ét felt ad gangen
       *[other] Denne brik flytter højst { $count } felter
    }
illegal-other = Reglerne tillader ikke det træk
date-short = { $day }. { month-short } { $year }
date-long = { weekday-long } den { $day }. { month-long } { $year }
date-day-and-month = { $day }. { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } t { $minutes } min
    }
month-long =
    { $month ->
        [1] januar
        [2] februar
        [3] marts
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
month-short =
    { $month ->
        [1] jan.
        [2] feb.
        [3] mar.
        [4] apr.
        [5] maj
        [6] jun.
        [7] jul.
        [8] aug.
        [9] sep.
        [10] okt.
        [11] nov.
       *[12] dec.
    }
weekday-long =
    { $weekday ->
        [1] mandag
        [2] tirsdag
        [3] onsdag
        [4] torsdag
        [5] fredag
        [6] lørdag
       *[7] søndag
    }
weekday-short =
    { $weekday ->
        [1] man
        [2] tir
        [3] ons
        [4] tor
        [5] fre
        [6] lør
       *[7] søn
    }
