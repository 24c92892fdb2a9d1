### Norwegian Bokmål, translated by a language model. No native speaker has checked it.
### Sources of terms: https://result.uit.no/reaidu/ressurser/aktiviteter/tablut/ (brikke, kant, trekk, flykte, dábllo)
### and http://leikmot.net/norsk/nhnefatafl.html (trone, felt, forsvarer, fange).
### The other terms follow chess usage, or are coined (dagsparti, kantborg).
###
### king: konge
### attackers: angriperne
### defenders: forsvarerne
### the king's side: kongens side
### soldier: soldat
### piece: brikke
### square: felt
### throne: trone
### corner: hjørne
### edge: kant
### camp: leir
### rank: rad
### file: linje
### move: trekk; to move: flytte
### capture: slå (a soldier), fange (the king)
### escape: flukt; to escape: flykte, slippe unna
### road: vei
### ring: ring
### shieldwall: skjoldmur
### exit fort: kantborg
### repetition: gjentakelse
### draw: remis
### resign: gi opp
### position: stilling
### game: parti (one that is played), spill (a set of rules)
### Daily: Dagens parti (today's), dagsparti (any day's)
### puzzle: oppgave
### lesson: leksjon
### review: gjennomgang
### analysis: analyse
### study: studie
### chapter: kapittel
### variation: variant
### inaccuracy: unøyaktighet
### mistake: feil
### blunder: tabbe
### engine: motor
### computer: maskinen
### step: trinn
### library: bibliotek
### leaderboard: toppliste
### settings: oppsett

## analysis.ftl

analysis = Analyse
analysis-board = Analysebrett
analysis-confirm-title = Analysere partiet?
analysis-confirm-warning = Partiet ditt er ikke ferdig. Analysebrettet viser maskinens beste trekk, så partiet blir merket «med hjelp».
analysis-confirm-no = Ikke nå
analysis-confirm-yes = Ja, analyser
analysis-play-short = Fortsett
home-analysis-detail = Prøv trekk for begge sider, med maskinens beste varianter.
analysis-chances = Vinnersjanser: kongens side { $defenders }, angriperne { $attackers }.
analysis-wins-in = Vinner på { $moves }
analysis-loses-in = Taper på { $moves }
analysis-line = Variant { $number }: { $move }. Kongens side: { $score }. { $moves }
analysis-thinking = Tenker …
analysis-no-lines-daily = Ingen varianter før dagspartiet er ferdig
analysis-no-lines-online = Ingen varianter før nettpartiet er ferdig
analysis-no-lines-over = Gå tilbake for å prøve et annet trekk
analysis-variation = Variant: { $move }
analysis-players = { $attackers } (angriperne) mot { $defenders } (kongens side)
analysis-share = Del
analysis-help = Flytt for begge sider
engine-switch-on = Slå på motoren
engine-switch-off = Slå av motoren
engine-on = På
engine-off = Av
engine-is-off = Motoren er av
engine-depth = Dybde { $depth }
engine-longer = Tenk lenger
engine-longer-short = Lenger
engine-side = Kongens side
engine-outlook = For kongens side: { $outlook }
shortcut-engine = Motor på eller av
notes-open = Kommenter trekket
notes-short = Kommentar
notes-start = Starten
notes-sign = Tegn
notes-promote = Flytt varianten opp
notes-delete = Slett herfra
notes-delete-title = Slette varianten?
notes-delete-warning =
    { $count ->
        [one] { $first } blir borte for godt.
       *[other] { $count } trekk, fra og med { $first }, blir borte for godt.
    }
glyph-brilliant = Glimrende trekk
glyph-good = Godt trekk
glyph-interesting = Interessant trekk
glyph-dubious = Tvilsomt trekk
pen = Tegn på brettet
pen-short = Tegn
pen-color = Farge
pen-clear = Fjern tegningene
pen-done = Slutt å tegne
pen-help = Dra for å lage en pil, eller trykk for en sirkel. Tegn den på nytt for å fjerne den.
shape-color =
    { $color ->
        [red] Rød
        [blue] Blå
        [yellow] Gul
       *[green] Grønn
    }
shape-circle = { $color } sirkel på { $from }
shape-arrow = { $color } pil fra { $from } til { $to }
shape-toggled =
    { $is_removed ->
        [yes] Fjernet: { $shape }.
       *[no] { $shape }.
    }
explorer-open = Åpningsbok
explorer-open-short = Bok
explorer-close = Varianter
explorer-move = Trekk
explorer-chance = Kongens sjanse
explorer-games = Motorens partier
explorer-own = Dine partier
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = { $wins } vunnet, { $draws } remis, { $losses } tapt
explorer-move-spoken = { $move }.
explorer-book-spoken = For kongens side: { $chance }. Motorens partier mot seg selv: { $results }.
explorer-own-spoken = Dine partier: { $results }.
explorer-help = Sjansen er motorens anslag. Seier, remis og tap gjelder siden som er i trekket. Motoren spilte partiene mot seg selv. Speilvendte trekk regnes som ett.
explorer-empty = Verken motorens bok eller partiene dine har noe trekk her.
editor = Still opp
editor-open = Sett opp en stilling
editor-reset = Tilbake til startstillingen
editor-variant = Velg spill
editor-variant-short = Spill
editor-kept = Stillingen er tatt vare på. Åpne «Still opp» for å fortsette.
editor-resume-title = Fortsette med denne?
editor-resume = Du har en uferdig stilling. Setter du opp en ny, blir den erstattet.
editor-resume-no = Sett opp en ny
editor-resume-yes = Fortsett
editor-discard-title = Forkaste den?
editor-discard = Stillingen du har satt opp, går tapt.
editor-discard-yes = Ja, forkast
editor-clear = Tøm brettet
editor-clear-short = Tøm
editor-piece = Brikke
editor-king = Konge
editor-defender = Forsvarer
editor-attacker = Angriper
editor-remove = Fjern
editor-turn = Tur
editor-turn-side =
    { $side ->
        [attackers] Angriperne flytter
       *[defenders] Kongens side flytter
    }
editor-help = Trykk på et felt for å sette den valgte brikken der eller ta den bort. Dra en brikke for å flytte den.
editor-invalid = Ugyldig
editor-no-king = Kongen mangler. Sett ham på brettet.
editor-soldier-on-throne = Det står en soldat på { $square }. Bare kongen kan stoppe på tronen.
editor-soldier-on-corner = Det står en soldat på { $square }. Bare kongen kan stoppe i et hjørne.
editor-unplayable = Stillingen kan ikke spilles: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Det er { $found } angripere, men dette spillet har bare { $most }.
       *[defenders] Det er { $found } forsvarere, men dette spillet har bare { $most }.
    }
editor-over-escape = Partiet er allerede slutt: kongen har sluppet unna.
editor-over-ring = Partiet er allerede slutt: ringen er sluttet.
editor-over-no-move = Partiet er allerede slutt: { the-side } kan ikke flytte.

## daily.ftl

daily = Dagens parti
daily-open = Dagens
home-daily-waiting = I dag spiller alle med { the-side }.
home-daily-played = Du fikk { $points } poeng i dag.
home-daily-streak =
    { $days ->
        [0] Spill det for å starte en rekke.
        [one] Rekke: { $days } dag.
       *[other] Rekke: { $days } dager.
    }
daily-tab-play = Parti
daily-tab-leaders = Toppliste
daily-tab-archive = Arkiv
daily-free-play = Tilbake til fritt spill
daily-your-result = Ditt resultat
daily-day-before = Dagen før
daily-day-after = Dagen etter
daily-clock-too-early = Klokken på denne enheten er stilt til før det første dagspartiet, 1. desember 2026.
daily-unreadable = Forsøket ditt på dagsparti nr. { $number } kan ikke åpnes: { $cause }. Det får ligge som det er.
daily-read-failed = Dagspartiene dine kan ikke leses ({ $cause }). Prøv igjen.
daily-task = Alle spiller med { the-side } mot samme maskin, på nivået Middels. Jo raskere seier, desto flere poeng.
daily-story =
    { $result ->
        [win] Du vant med { the-side } på { daily-moves }.
        [draw] Du spilte remis med { the-side }.
       *[loss]
            { $count ->
                [0] Du tapte med { the-side }.
               *[other] Du tapte med { the-side }, men slo { daily-pieces }.
            }
    }
daily-share =
    Tablut, dagsparti nr. { $number }: { $result ->
        [win] Jeg vant med { the-side } på { daily-moves } og fikk { $points } poeng.
        [draw] Jeg spilte remis med { the-side } og fikk { $points } poeng.
       *[loss]
            { $count ->
                [0] Jeg tapte med { the-side } og fikk { $points } poeng.
               *[other] Jeg tapte med { the-side }, men slo { daily-pieces } og fikk { $points } poeng.
            }
    }
daily-moves = { $count } trekk
daily-pieces =
    { $count ->
        [one] { $count } brikke
       *[other] { $count } brikker
    }
daily-share-streak = { $days } dager på rad.
daily-score = Poeng
daily-streak = På rad
daily-streak-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dager
    }
daily-next = Neste parti om
daily-play = Spill dagens parti
daily-play-note = Første forsøk teller, og du kan ikke angre. Det lagres hvis du går ut.
daily-continue-note = Dette er forsøket som teller, så du kan ikke angre.
daily-practise = Øv
daily-practise-note = Bare første forsøk teller, og det må starte samme dag.
daily-see-game = Se partiet
daily-copy = Kopier resultat
daily-post-offer = Sende det inn som «{ $name }»? Topplisten viser trekkene dine når dagen er avsluttet.
daily-post = Send inn partiet
daily-posting = Sender …
daily-post-failed = Ikke sendt inn ennå ({ $cause }). Spillet fortsetter å prøve.
daily-posted = Partiet ditt er på topplisten.
daily-post-refused = Topplisten avviste partiet: { $reason }.
daily-appear-as = Du vises som «{ $name }».
daily-rename = Bytt navn
daily-rename-title = Navnet ditt
daily-rename-field = Navnet andre spillere ser
daily-rename-save = Lagre
daily-rename-sending = Sender det nye navnet …
daily-rename-failed = Topplisten har fortsatt det gamle navnet ditt ({ $cause }). Spillet fortsetter å prøve.
daily-rename-refused = Topplisten avviste det nye navnet: { $reason }.
daily-name-blank = Det går ikke: et navn må ha en bokstav eller et siffer.
daily-name-too-long = Det går ikke: et navn kan ha høyst { $limit } tegn.
daily-name-invisible = Det går ikke: et navn kan ikke ha det usynlige tegnet U+{ $code }.
daily-name-accents = Det går ikke: et navn kan ha høyst { $limit } aksenter på én bokstav.
daily-delete = Slett mine bidrag
daily-delete-title = Slette bidragene dine?
daily-delete-warning = Alle bidragene dine, fra alle dager, fjernes fra topplisten, og navnet og ratingene dine fjernes fra nettspillet. Pågående nettpartier tapes. Partiene dine blir liggende på denne enheten.
delete-yes = Ja, slett
daily-delete-no = Behold dem
daily-delete-pending = Bidragene dine slettes så snart det er kontakt med topplisten.
leaderboard-fetching = Henter topplisten …
leaderboard-unreachable = Får ikke kontakt med topplisten ({ $cause }).
leaderboard-bad-answer = svaret gir ingen mening
leaderboard-other-answer = noe annet svarte, med status { $status }
leaderboard-empty = Ingen har sendt inn et parti ennå.
leaderboard-empty-closed = Ingen sendte inn et parti den dagen.
leaderboard-players =
    { $players ->
        [one] { $players } spiller har sendt inn et parti.
       *[other] { $players } spillere har sendt inn et parti.
    }
leaderboard-hidden = Den som driver topplisten, har skjult bidraget ditt.
leaderboard-rank =
    { $tied ->
        [yes] Du er på delt { $rank }. plass av { $players }, med { $points } poeng.
       *[no] Du er på { $rank }. plass av { $players }, med { $points } poeng.
    }
leaderboard-spread = Spillere etter poeng
leaderboard-replay = Velg et parti for å spille det av.
leaderboard-replay-later = Partiene kan spilles av om { $wait }, etter de siste sene bidragene.
leaderboard-replay-failed = Partiet kan ikke spilles av: { $cause }.
leaderboard-you = { $name } (du)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } poeng
leaderboard-no-server = Denne utgaven av Tablut har ingen topplisteserver. Dine egne resultater står nedenfor.
leaderboard-history = Dine dagspartier
leaderboard-history-empty = Du har ikke fullført noen ennå.
daily-number = #{ $number }
archive-month-before = Måneden før
archive-month-after = Måneden etter
archive-note = Velg en dag for å se partiet eller spille det som øving.
archive-scores = Dine poeng
archive-day-played = { $date }: { $result }, { $points } poeng
archive-points = { $points } p

## errors.ftl

error-at-line-and-move = linje { $line }, trekk { $number }: { $cause }
error-at-line = linje { $line }: { $cause }
error-at-move = trekk { $number }: { $cause }
error-read-as = { $cause } (lest som { $name })
error-read-as-with-first = { $cause } (lest som { $name }, der { the-side } begynner)
error-too-large = størrelsen er over grensen på { $game } MiB
error-file-too-large = størrelsen er over grensen på { $game } MiB for ett parti og { $file } MiB for en fil med flere
error-too-many-moves = antall trekk er over grensen på { $most }
error-too-deep = variantene har flere nivåer enn grensen på { $most }
error-not-text = det er ikke tekst
error-unclosed = en { $bracket } blir aldri lukket
error-repeated-tag = taggen { $tag } står to ganger
error-second-game = denne taggen kommer etter trekkene, og en protokoll rommer bare ett parti
error-second-row = en protokoll rommer bare ett parti
error-unknown-result = et resultat er { $most } eller { $last }
error-wrong-result = resultattaggen stemmer ikke med trekkene
error-two-results = protokollen oppgir to resultater som ikke stemmer overens
error-no-side-to-move = siden som er i trekket, a eller d, må stå etter brettet
error-damaged = innholdet er skadet: { $detail }
error-other-json = det er ikke et enkeltparti fra hnefatafl.org, tafl-database eller PlayTaflOnline
error-unknown-field = { $field } har en ukjent verdi i dette PlayTaflOnline-partiet
error-org-size = et brett har 7, 11 eller 13 felter langs hver side, ikke { $size }
error-ludii = Ludii-partier støttes ikke, siden reglene ligger i Ludiis egne filer
error-not-ashton = av serverens spill støttes bare Ashtons
error-database-variant = reglene for varianten { $name } i tafl-database er ukjente
error-out-of-turn = { $move } står som et trekk for { the-side }, men det er ikke deres tur
error-no-such-branch = denne varianten går ut fra et trekk som ikke finnes i protokollen
error-no-such-ply = partiet kan ikke stå ved et trekk som ikke finnes i protokollen
error-misnumbered = { $number } er ikke nummeret på dette trekket, så noen trekk mangler eller står dobbelt
error-jump = regelen støttes ikke: hopp og berserktrekk
error-illegal = { $move } er ulovlig: { $rule }
error-not-the-king = { $move } står som et kongetrekk, men kongen er ikke på { $square }
error-false-capture = { $move } er ført opp med slag på { $square }, men reglene gir ikke noe slikt slag
error-late-resignation = ingen kan gi opp: partiet er slutt
error-not-a-move = «{ $text }» er ikke et trekk av typen e3-h3
error-not-notation = «{ $text }» kan ikke tolkes
error-unknown-game = ingen spill heter «{ $name }»; velg blant { $ids }, eller oppgi en regelstreng
error-rules-too-long = regelstrengen er for lang
error-rules-entry = leddet «{ $entry }» i reglene kan ikke tolkes
error-rules-no-start = regelstrengen mangler startstilling
error-rules-no-size = regelstrengen mangler brettstørrelse (dim)
error-unsupported = regelen støttes ikke: { $entry }
error-ranks = en stilling har 5 til 19 rader mellom skråstreker, ikke { $count }
error-rank-length = rad { $rank } har ikke { $size } felter
error-not-a-piece = «{ $letter }» er ikke en brikke: skriv t for en angriper, T for en forsvarer og K for kongen
error-special-piece = stillingen har en spesialbrikke, og slike støttes ikke
error-second-king = stillingen har mer enn én konge
error-wrong-size = stillingen er { $found }×{ $found }, men dette spillet spilles på { $expected }×{ $expected }
error-no-centre = et brett på { $size }×{ $size } har ikke noe midtfelt til tronen
error-no-goal = kongen skal flykte til et hjørne, men ingen felter er hjørner
error-off-board = { $square } er utenfor brettet
error-no-king = stillingen har ingen konge
error-soldier-on-kings-square = det står en soldat på { $square }, der bare kongen kan stoppe
error-rule-game-over = partiet er slutt
error-rule-no-piece = det står ingen brikke på { $square }
error-rule-wrong-side = { the-side } er i trekket
error-rule-pass = ingen kan stå over
error-rule-not-straight = brikkene går vannrett eller loddrett, aldri på skrå
error-rule-blocked = brikken på { $square } står i veien
error-rule-occupied = { $square } er opptatt
error-rule-throne = bare kongen kan stoppe på tronen
error-rule-no-return = kongen kan ikke gå tilbake til tronen
error-rule-corner = bare kongen kan stoppe i et hjørne
error-rule-across-throne = denne brikken kan ikke krysse tronen
error-rule-camp = { $square } er en leir, og dit kan ingen brikke gå
error-rule-too-far =
    { $count ->
        [one] det er for langt: denne brikken går høyst { $count } felt
       *[other] det er for langt: denne brikken går høyst { $count } felter
    }
error-server =
    { $code ->
        [rate-limited] det kom for mange forespørsler, så vent litt
        [not-a-player] du er ikke med i dette partiet
        [no-game] partiet finnes ikke
        [no-code] koden er feil eller utløpt
        [seats-taken] noen andre har tatt plassen
        [not-started] partiet har ikke begynt
        [game-over] partiet er slutt
        [not-your-turn] det er ikke din tur
        [wrong-ply] partiet har gått videre
        [taken-back] trekket ble tatt tilbake
        [not-allowed] det er ikke tillatt nå
        [illegal-move] trekket er ulovlig
        [too-many-offers] du har for mange åpne tilbud
        [too-many-games] du har for mange partier i gang
        [future-day] den dagen har ikke begynt
        [closed-day] den dagen er avsluttet
        [second-entry] du har allerede et bidrag for den dagen
        [busy] serveren er opptatt
        [timeout] serveren brukte for lang tid
        [database] serverens database har sviktet
       *[other] { $message }
    }

## game.ftl

daily-title = Dagsparti #{ $number }
daily-practice-title = Øving #{ $number }
turn-thinking = Tenker
turn-yours = Din tur
turn-of-side = { side } i trekket
move-number = Trekk { $number }
move-number-of-limit = Trekk { $number } av { $limit }
warning-raichi = Raichi! Kongen har en åpen vei.
warning-tuichu = Tuichu! Kongen har mer enn én åpen vei.
warning-repetition =
    Stillingen oppstår for andre gang. { $rule ->
        [draw] Tredje gang blir det remis.
        [attackers-win] Tredje gang vinner angriperne.
        [mover-loses] Tredje gang taper den som gjør trekket.
       *[mover-wins] Tredje gang vinner den som gjør trekket.
    }
verdict-draw = Remis
verdict-computer-wins = Maskinen vinner
verdict-you-win = Du vinner
verdict-you-lose = Du taper
verdict-side-wins = { side } vinner
ending-you-resigned = Du ga opp.
ending-abandoned =
    { $winner ->
        [attackers] Kongens side forlot partiet.
       *[defenders] Angriperne forlot partiet.
    }
score-yours = Resultat: { $sum } poeng
score-of-side = { side }: { $sum } poeng
refusal-dialog = Gå tilbake til brettet først
refusal-looking-back = Du ser på tidligere trekk. Gå til siste trekk først
refusal-solved = Ferdig. Trykk på gullknappen
refusal-watching = Du ser på dette partiet
refusal-not-started = Partiet mangler fortsatt en spiller
refusal-editing = Sett opp stillingen først
refusal-not-your-turn = Vent på maskinens trekk
refusal-hemmed-in = Brikken er innesperret
refusal-nothing-selected = Velg en av brikkene dine først
refusal-not-your-piece = Det er ikke din brikke
premove-set = { $move } spilles som neste trekk. Trykk på brettet for å avbryte.
not-a-move = «{ $text }» er ikke et trekk av typen e3-h3.
confirm-question = Bekrefte { $move }?
confirm-cancel = Avbryt
confirm-play = Spill { $move }
spoken-heading = { $heading }.
spoken-move = { side }: { piece } fra { $from } til { $to }.
spoken-move-with-captures = { side }: { piece } fra { $from } til { $to }, { $captures }.
spoken-capture = slår { the-piece } på { $square }
spoken-last-move = Siste trekk: { $move }
spoken-undo = Trekket er tatt tilbake.
spoken-new-game = Nytt parti.
spoken-opened = Partiet er åpnet.
spoken-start = Starten.
spoken-two-players = { $game }. To spillere.
spoken-online =
    { $side ->
        [none] { $game }, på nett. Du ser på.
       *[other] { $game }, på nett. Du har { the-side }.
    }
spoken-against-computer = { $game }. Du har { the-side } mot { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Angripere: { $squares }.
        [defender] Forsvarere: { $squares }.
       *[king] Konge: { $squares }.
    }
spoken-no-squares = ingen
spoken-square =
    { $place ->
        [throne] { $square }, tronen: { spoken-occupant }.
        [corner] { $square }, et hjørne: { spoken-occupant }.
        [camp] { $square }, en leir: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] tomt
       *[other] { piece }
    }
spoken-destinations = Den kan nå { $squares }.
spoken-roads = Han kan nå { $squares }.
spoken-looking-back = Tilbakeblikk, etter { $shown } av { $all } trekk.
view = Visning
view-2d = 2D
view-3d = 3D
turn-board = Snu brettet
reset-camera = Nullstill kamera
back-to-game = Tilbake til partiet
place-play = Spill
rules-open = Spilleregler
board-menu = Brett og regler
board-menu-title = Brettet
moves-none = Ingen trekk ennå
moves-previous = Forrige trekk
moves-next = Neste trekk
moves-entry = Trekk { $ply }: { $move }
comment = Kommentar
replace-title = Åpne dette partiet?
replace-warning = Partiet på brettet kunne ikke lagres og vil gå tapt.
replace-yes = Ja, åpne
keep-playing = Spill videre
other-window-diverged = Dette partiet har tatt en annen vei i et annet vindu. Begge ligger i biblioteket ditt.
clock = Klokke
clock-none = Ingen
clock-fast = Minutter
clock-slow = Dager
clock-time = Tid
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }d+{ $hours }t
clock-minutes-explained = { $minutes } min hver, og { $seconds } s ekstra per trekk.
clock-days-explained =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dager
    } hver, og { $hours } timer ekstra per trekk.
clock-left-days = { $days }d { $hours }t
clock-left-hours = { $hours }t { $minutes }m
clock-spoken = { side }: { $time } igjen
seat-connected = Tilkoblet
seat-away = Frakoblet
hint = Hint
hint-show-move = Vis trekket
hint-searching = Leter etter et hint …
hint-piece = Hint: flytt brikken på { $square }.
hint-piece-and-offer = Hint: flytt brikken på { $square }. Spør igjen for å se hvor.
hint-move = Hint: spill { $move }.
hint-unavailable = Du kan ikke få hint nå.
hint-why-wins = Dette vinner partiet.
hint-why-blocks = Dette sperrer veien for kongen.
hint-why-saves-king = Dette redder kongen fra å bli fanget.
hint-why-two-roads = Dette åpner to veier for kongen.
hint-why-road = Dette åpner en vei for kongen.
hint-why-takes =
    { $count ->
        [one] Dette slår en brikke.
       *[other] Dette slår { number-word } brikker.
    }
hint-why-threatens-king = Dette truer med å fange kongen.
hint-why-saves = Dette redder en brikke fra å bli slått.
hint-why-threatens = Dette truer med å slå en brikke.
hint-why-king-moves = Dette fører kongen til et bedre felt.
hint-why-room = Dette gir kongen plass.
hint-why-cramps = Dette gjør det trangt for kongen.
hint-why-quiet = Dette er det sterkeste trekket her.

## learn.ftl

learn = Lær
learn-offer = Ny her? Lær det på et minutt
learn-offer-decline = Nei takk
learn-tab-lessons = Leksjoner
learn-tab-puzzles = Oppgaver
learn-tab-rules = Regler
learn-tab-history = Historie
learn-tab-questions = Spørsmål
exercise-restart = På nytt
exercise-marked = Merket: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Du har angriperne, de mørke brikkene.
       *[defenders] Du har kongens side, de lyse brikkene.
    }
lessons-heading = Leksjon { $number }
lessons-entry =
    { $done ->
        [yes] Leksjon { $number }: { $title }, fullført
       *[no] Leksjon { $number }: { $title }
    }
lessons-step-done = Godt gjort
lessons-complete = Leksjon fullført
lessons-next = Neste leksjon
lessons-try-puzzles = Prøv oppgavene
lessons-other-games = Mer enn Tablut
lessons-play = Spill et parti
puzzle-entry =
    { $state ->
        [new] Oppgave { $number }
        [failed] Oppgave { $number }, mislykket
       *[other] Oppgave { $number }, løst
    }
puzzle-of-the-day = Dagens oppgave
puzzles-retry =
    { $count ->
        [0] Ingen bom
       *[other] Prøv { $count } på nytt
    }
home-puzzle-detail = Finn den sikre gevinsten. Alle får samme oppgave i dag.
home-retry-detail = Oppgaver der du brukte hint eller flyttet feil.
puzzle-win-in = Vinn på { number-word } trekk
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Fang kongen eller lukk ringen
       *[other] Fang kongen eller steng inne hele siden hans
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Få kongen til en kant
        [copenhagen] Få kongen til et hjørne eller inn i en kantborg
       *[other] Få kongen til et hjørne
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] med ett trekk
       *[other] på { number-word } trekk, uansett hva motstanderen gjør
    }
puzzle-right-so-far = Riktig så langt
puzzle-moves-left = Fortsett. Du har { $count } trekk igjen.
puzzle-too-slow = Det vinner ikke i tide.
puzzle-refuted = Det vinner ikke i tide: motstanderen svarer { $move }.
puzzle-solved = Løst
puzzle-themes = Tema: { $themes }.
puzzle-skip = Hopp over
puzzle-next = Neste oppgave
puzzles-next-unsolved = Neste uløste oppgave
puzzles-loading = Oppgavene er ikke hentet ennå.
puzzles-fetch-failed = Oppgavene kan ikke hentes: { $cause }.
puzzles-damaged = filen er skadet
puzzles-none = Ingen oppgaver er av denne typen.
puzzles-count =
    { $all ->
        [one] { $all } oppgave.
       *[other] { $all } oppgaver, de letteste først.
    }
puzzles-solved = { $solved } av { $all } løst. Et kryss viser at du brukte hint eller flyttet feil, til du løser oppgaven uten.
puzzles-both-sides = Begge
puzzles-any = Alle
puzzles-game = Spill
puzzles-length = Vinn på
puzzles-theme = Tema
puzzles-theme-before = Forrige tema
puzzles-theme-after = Neste tema
theme-escape = Flukt
theme-tuichu = Tuichu
theme-clearance = Rydding
theme-king-hunt = Kongejakt
theme-throne = Trone
theme-ring = Ring
theme-no-move = Uten trekk
theme-exit-fort = Kantborg
theme-capture = Slag
theme-sacrifice = Offer
theme-quiet-move = Stille trekk

## lessons.ftl

lesson-moving-title = Å flytte
lesson-moving-summary = I rett linje, så langt du vil
lesson-moving-1-task = Du har de lyse brikkene. De glir langs en rad (på tvers) eller en linje (opp og ned), så langt du vil. Trykk på soldaten og så på det blå feltet.
lesson-moving-1-otherwise = Ikke dit. Trykk på den runde, lyse soldaten og så på det blå feltet over ham.
lesson-moving-2-task = Bra. Så flytter motstanderen. Ingen kan hoppe, så den mørke angriperen til høyre sperrer veien. Gå rundt ham: først opp til det blå feltet.
lesson-moving-2-otherwise = Ikke dit. Flytt soldaten ett felt opp, til det blå feltet.
lesson-moving-3-task = Flytt nå langs raden, forbi angriperen.
lesson-moving-3-otherwise = Ikke dit. Flytt den samme soldaten til det blå feltet.
lesson-moving-3-praise = Slik går alle brikker, både mørke og lyse: én rett strekning om gangen.
lesson-moving-4-task = Kongen går på akkurat samme måte. Din side vinner når han når en av kantene på brettet. Flytt ham til det blå feltet.
lesson-moving-4-otherwise = Ikke dit. Flytt den høye brikken med kronen til det blå feltet.
lesson-moving-5-task = Ingenting står mellom ham og den nederste kanten. Løp!
lesson-moving-5-otherwise = Han er ikke ute ennå. Flytt kongen helt ned til kanten.
lesson-moving-5-praise = Kongen har sluppet unna, og du vinner. Angriperne vinner hvis de fanger ham først, så nå skal du lære hvordan brikker blir slått.
lesson-capturing-title = Å slå
lesson-capturing-summary = Klem en brikke fra to sider
lesson-capturing-1-task = En brikke blir slått når motstanderen klemmer den fra to motsatte sider. En av soldatene dine står ved siden av den merkede angriperen. Hent den andre.
lesson-capturing-1-otherwise = Det slår ingenting. Stopp like ved den merkede angriperen, med soldaten din på motsatt side.
lesson-capturing-1-praise = Angriperen på c7 falt mellom de to soldatene dine.
lesson-capturing-2-task = Det virker langs en linje også, men aldri i vinkel. Slå den merkede angriperen. Han står på g3: linje g, rad 3.
lesson-capturing-2-trap-g4-f4 = Nå står ingen ved siden av g3. La den soldaten stå, og sett den andre under g3.
lesson-capturing-2-otherwise = Det slår ingenting. Soldaten din står over g3, så den andre må stoppe under.
lesson-capturing-2-praise = Riktig. De to må stå rett overfor hverandre, med fienden mellom seg.
lesson-capturing-3-task = Ett trekk kan lukke flere feller. Slå tre angripere på én gang.
lesson-capturing-3-otherwise = Se etter det ene tomme feltet som grenser til alle de tre angriperne.
lesson-capturing-3-praise = Tre i ett trekk er det meste du kan få. Kongen kan også være med på å slå.
lesson-safe-gap-title = Den trygge luken
lesson-safe-gap-summary = Bare den som flytter, kan slå
lesson-safe-gap-1-task = Bare trekket som lukker fellen, kan slå. Derfor kan du trygt gå inn mellom to fiender. Prøv: flytt til det blå feltet.
lesson-safe-gap-1-otherwise = Ikke vær redd. Stopp midt mellom de to angriperne, på c7.
lesson-safe-gap-1-praise = Ingenting skjedde. De må gå bort og komme tilbake for å slå ham.
lesson-safe-gap-2-task = Dette er farlig: en angriper står ved siden av c7, og en annen kan komme ned til d7. Flytt soldaten din til det trygge, blå feltet.
lesson-safe-gap-2-otherwise = Flytt soldaten på c7 til det blå feltet, der ingen fiende står ved siden av ham.
lesson-safe-gap-2-praise = Trygg. En fiende ved siden av brikken din er et halvt slag, så følg med på feltet på motsatt side.
lesson-safe-gap-3-task = Kanten slår ingen, så angriperen på g1 kan ikke klemmes mot den. Men én angriper kan slås. Finn ham.
lesson-safe-gap-3-trap-c2-g2 = Kanten er ikke på din side: angriperen på g1 blir stående. Se lenger opp på brettet.
lesson-safe-gap-3-otherwise = Det slår ingenting. Se etter en angriper som allerede har en av soldatene dine ved siden av seg.
lesson-safe-gap-3-praise = Riktig. Det må alltid to til, og kanten er ikke en av dem.
lesson-throne-title = Tronen
lesson-throne-summary = Midtfeltet er bare for kongen
lesson-throne-1-task = Midtfeltet er tronen. Bare kongen kan stoppe der, men alle kan krysse den når den er tom. Gå over til det blå feltet.
lesson-throne-1-otherwise = Flytt soldaten på b5 rett over tronen til h5.
lesson-throne-1-praise = Soldatene kan passere, og kongen kan komme tilbake. De andre mønstrene på brettet viser bare hvor brikkene starter.
lesson-throne-2-task = Tronen teller som den ene siden i et slag. Slå angriperen på f5 mot den.
lesson-throne-2-otherwise = Det slår ingenting. Tronen er til venstre for f5, så stopp til høyre for f5.
lesson-throne-2-praise = Mot en angriper teller tronen alltid, enten kongen sitter der eller ikke.
lesson-throne-3-task = Nå har du de mørke angriperne. Når tronen er tom, teller den mot kongens soldater også. Slå soldaten på e4.
lesson-throne-3-otherwise = Det slår ingenting. Tronen er over e4, så stopp under e4.
lesson-throne-3-praise = Riktig. Men så lenge kongen sitter på tronen, kan ikke soldatene hans slås mot den.
lesson-escaping-title = Å flykte
lesson-escaping-summary = Alle felter langs kanten duger
lesson-escaping-1-task = Kongen vinner på et hvilket som helst kantfelt, ikke bare i et hjørne. En oransje pil viser en åpen vei. Følg den.
lesson-escaping-1-otherwise = Veien er åpen nå, men kanskje ikke i neste trekk. Flytt kongen til kanten.
lesson-escaping-1-praise = Han slapp unna. Én åpen vei når det er din tur, er alt som skal til.
lesson-escaping-2-task = Dine egne soldater kan sperre for kongen. Rydd veien oppover for ham med et trekk til det blå feltet.
lesson-escaping-2-otherwise = Flytt soldaten som står over kongen, til siden, til det blå feltet.
lesson-escaping-3-task = Angriperne har ikke stengt veien, og det varsles med ropet «Raichi!». Løp!
lesson-escaping-3-otherwise = Flytt kongen opp til den øverste kanten.
lesson-escaping-3-praise = Et skritt til siden åpnet veien. En klokere fiende ville ha sperret den, slik du skal gjøre nå.
lesson-escaping-4-task = Nå har du angriperne, og kongen har en vei mot venstre. Sperr den.
lesson-escaping-4-otherwise = Sett en angriper hvor som helst på den oransje pilen.
lesson-escaping-4-praise = Stengt. Når du har angriperne, må du se etter kongens veier før hvert trekk.
lesson-taking-the-king-title = Å fange kongen
lesson-taking-the-king-summary = Med to, tre eller fire
lesson-taking-the-king-1-task = Du har angriperne. Ute på brettet faller kongen som en vanlig soldat, mellom to. Fang ham.
lesson-taking-the-king-1-otherwise = Det står allerede en angriper til venstre for ham. Sett en annen til høyre.
lesson-taking-the-king-1-praise = Fanget av to, og angriperne vinner.
lesson-taking-the-king-2-task = Ved siden av tronen er han sterkere: to er ikke nok. Det må tre til, med tronen på den fjerde siden.
lesson-taking-the-king-2-otherwise = Angriperne står til venstre og høyre for ham, og tronen er under. Steng den siste siden.
lesson-taking-the-king-2-praise = Tre angripere og tronen.
lesson-taking-the-king-3-task = På tronen er han sterkest. Steng alle fire sider.
lesson-taking-the-king-3-otherwise = Tre sider er stengt. Stopp like ved ham på den fjerde.
lesson-taking-the-king-3-praise = Fire på tronen, tre ved siden av den og to alle andre steder.
lesson-raichi-and-tuichu-title = Raichi og tuichu
lesson-raichi-and-tuichu-summary = Én vei kan stenges, men ikke to
lesson-raichi-and-tuichu-1-task = Når kongen har én åpen vei, roper man «raichi», slik man sier «sjakk» i sjakk. Gi raichi fra det blå feltet.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Det er enda bedre, og neste steg handler om det. Se først hva én vei gjør, fra det blå feltet.
lesson-raichi-and-tuichu-1-otherwise = Flytt kongen opp til e7. Derfra ser han den venstre kanten.
lesson-raichi-and-tuichu-1-praise = Raichi! Men én vei kan stenges med ett trekk, og det gjorde angriperne.
lesson-raichi-and-tuichu-2-task = To åpne veier er «tuichu». Finn kongetrekket som åpner to, fra samme stilling.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Det er bare raichi: angriperen på h7 stenger høyre side.
lesson-raichi-and-tuichu-2-otherwise = Det åpner ikke to veier. Se etter en rad som er tom fra kant til kant.
lesson-raichi-and-tuichu-3-task = Tuichu! De kunne bare stenge den ene. Ta den andre.
lesson-raichi-and-tuichu-3-otherwise = Én vei er fortsatt åpen. Følg den oransje pilen.
lesson-raichi-and-tuichu-3-praise = Tuichu vinner, hvis ikke angriperne kan fange kongen med en gang. Så let etter tomme rader og linjer.
lesson-ring-title = Ringen
lesson-ring-summary = Steng alle inne
lesson-ring-1-task = Du har angriperne. De vinner også ved å mure inne kongen og alle soldatene hans. En skrå mur teller. Tett det siste hullet.
lesson-ring-1-otherwise = Det finnes fortsatt en vei ut. Følg muren rundt, og finn hullet.
lesson-ring-1-praise = Ingen lys brikke kan nå kanten lenger, så angriperne vinner.
lesson-ring-2-task = Nå har du kongens side, og ringen er i ferd med å sluttes. Den teller bare hvis alle brikkene dine er innenfor. Stopp den.
lesson-ring-2-otherwise = Send en soldat inn i hullet, eller tvers gjennom det.
lesson-ring-2-praise = Med én soldat i hullet eller utenfor muren blir det ingen ring. Send ut en tidlig.
lesson-repetition-title = Gjentakelse
lesson-repetition-summary = Kongens side må ikke gå i sirkel
lesson-repetition-1-task = Du har angriperne. Kongen har gått en rad opp og har en vei. Sperr den fra det blå feltet.
lesson-repetition-1-otherwise = Flytt angriperen på a6 ett felt opp, til det blå feltet.
lesson-repetition-2-task = Han går tilbake, og igjen har han en vei. Sperr den.
lesson-repetition-2-otherwise = Flytt den samme angriperen ned igjen, til det blå feltet.
lesson-repetition-3-task = Og enda en gang. Kan han holde på slik for alltid? Sperr for ham.
lesson-repetition-3-otherwise = Flytt den samme angriperen opp, til det blå feltet.
lesson-repetition-4-task = Nei. Hvis en stilling oppstår for tredje gang, vinner du. Sperr for ham en gang til.
lesson-repetition-4-otherwise = Gå tilbake til a6, akkurat som sist.
lesson-repetition-4-praise = Samme stilling for tredje gang. Da vinner angriperne, uansett hvem som gjør trekket.
lesson-repetition-5-task = Nå har du kongens side, etter de samme trekkene fram og tilbake. Går du ned til c6 igjen, taper du. Spill noe nytt, for eksempel et soldattrekk.
lesson-repetition-5-trap-c7-c6 = Det gir samme stilling for tredje gang, og angriperne vinner. Spill noe nytt.
lesson-repetition-5-otherwise = La kongen stå der han er trygg, og flytt en soldat.
lesson-repetition-5-praise = Det er kongens side som må variere. Spillet varsler deg når en stilling oppstår for andre gang.
lesson-plan-for-the-king-title = En plan for kongens side
lesson-plan-for-the-king-summary = Lag plass, og kom deg ut tidlig
lesson-plan-for-the-king-1-task = I starten er kongen stengt inne av sine egne menn. Lag plass først: flytt soldaten til høyre for ham opp til det blå feltet.
lesson-plan-for-the-king-1-otherwise = Det finnes andre gode åpninger. I denne planen flytter du soldaten til høyre for kongen til det blå feltet.
lesson-plan-for-the-king-2-task = Tronen er trygg, men ingen vei fører ut derfra. Forlat den tidlig, og gå til det blå feltet.
lesson-plan-for-the-king-2-otherwise = Flytt kongen ett felt til høyre, til det blå feltet.
lesson-plan-for-the-king-3-task = Angriperne begynner på en mur rundt deg. Send en soldat inn blant dem før den er ferdig, til det blå feltet.
lesson-plan-for-the-king-3-otherwise = Flytt soldaten som står over kongen, opp til det blå feltet.
lesson-plan-for-the-king-3-praise = Lag plass, forlat tronen og still deg i veien for muren. Se så etter tomme rader og linjer. Vær rask: tiden er på angripernes side.
lesson-plan-for-the-attackers-title = En plan for angriperne
lesson-plan-for-the-attackers-summary = Vokt tomme rader og linjer, stram til
lesson-plan-for-the-attackers-1-task = Du har angriperne. Ikke jag soldater ennå. Kongen sikter mot rader og linjer som ingen vokter, for eksempel c-linjen. Gå til det blå feltet.
lesson-plan-for-the-attackers-1-otherwise = I denne planen flytter du en angriper til det blå feltet. Der vokter han toppen av c-linjen.
lesson-plan-for-the-attackers-2-task = Rad 7 har heller ingen angriper. Vokt den fra det blå feltet.
lesson-plan-for-the-attackers-2-otherwise = Det kan gjøres på andre måter. I denne planen flytter du en angriper til det blå feltet.
lesson-plan-for-the-attackers-3-task = Så g-linjen, fra det blå feltet. Hver av disse vaktene blir senere en del av en skrå mur foran et hjørne.
lesson-plan-for-the-attackers-3-otherwise = Det kan gjøres på andre måter. I denne planen flytter du en angriper til det blå feltet.
lesson-plan-for-the-attackers-3-praise = Vokt alle rader og linjer, bind vaktene sammen til en ring, og rykk først da inn. Angriperne vinner med tålmodighet.
lesson-corners-title = Hjørnene
lesson-corners-summary = Brandubh og Copenhagen: kanten er ikke nok
lesson-corners-1-task = Dette er Brandubh. Her må kongen nå et hjørne. Flytt ham først til kanten, der han kan se to av dem.
lesson-corners-1-otherwise = Flytt kongen til venstre kant, så han har én vei opp og én vei ned.
lesson-corners-2-task = Kanten ga ikke seier, men angriperne kan bare sperre den ene veien. Ta den andre.
lesson-corners-2-otherwise = Flytt kongen ned til hjørnet.
lesson-corners-2-praise = Bare kongen kan stoppe i et hjørne, og da vinner han.
lesson-corners-3-task = Et hjørne hjelper begge sider med å slå. Slå forsvareren som står ved siden av et hjørne.
lesson-corners-3-otherwise = Sett en angriper på den øverste kanten, så forsvareren står mellom ham og hjørnet.
lesson-corners-3-praise = Hjørnet var den andre brikken. I Brandubh kan til og med kongen fanges mot et hjørne.
lesson-corners-4-task = Dette er Copenhagen. På kanten kan ikke kongen fanges, så vokt hjørnene. Sperr veien hans, men ikke helt inntil hjørnet.
lesson-corners-4-trap-b2-b1 = Inntil et hjørne går angriperen lett tapt: kongen stiller seg ved siden av og slår ham mot hjørnet. Sperr på det blå feltet.
lesson-corners-4-otherwise = Flytt en angriper ned til det blå feltet.
lesson-corners-4-praise = Tre angripere på skrå stenger et hjørne for godt. Steng alle fire, og press så kongen tilbake.
lesson-shieldwall-title = Skjoldmuren
lesson-shieldwall-summary = Copenhagen: slå en hel rekke på kanten
lesson-shieldwall-1-task = To forsvarere står på rekke langs kanten. Begge har en angriper foran seg, og en tredje holder venstre ende. Steng den andre enden.
lesson-shieldwall-1-otherwise = Sett en angriper på kanten, like til høyre for de to forsvarerne.
lesson-shieldwall-1-praise = Det er en skjoldmur. En rekke på to eller flere langs kanten faller på én gang.
lesson-shieldwall-2-task = Begge sider kan gjøre det, og et hjørne kan holde den ene enden. Du har kongens side. Slå alle tre.
lesson-shieldwall-2-otherwise = Sett en forsvarer på kanten, like over de tre angriperne.
lesson-shieldwall-2-praise = Trekket må stenge en ende av rekken. En konge i en slik rekke blir spart, men ikke soldatene hans.
lesson-exit-fort-title = Kantborgen
lesson-exit-fort-summary = Copenhagen: vinn uten et hjørne
lesson-exit-fort-1-task = Hjørnene er stengt, men kongen kan vinne på en annen måte: ved kanten, omgitt av en mur som ikke kan brytes. Gjør den ferdig.
lesson-exit-fort-1-otherwise = Muren er åpen til høyre. Steng den ved kanten, og la kongen ha et felt å gå til.
lesson-exit-fort-1-praise = Det er en kantborg. Kongen står på kanten, han kan flytte, og ingen soldat i muren kan noen gang slås.
lesson-exit-fort-2-task = Nå har du angriperne, ett trekk tidligere. Hindre at borgen blir ferdig.
lesson-exit-fort-2-otherwise = Sett en angriper på det siste feltet i muren, eller i veien for forsvareren som skal dit.
lesson-exit-fort-2-praise = Følg med på forsvarere som samler seg ved en kant, og kom deg inn blant dem før muren er tett.

## library.ftl

library = Bibliotek
library-tab = Partier
library-open-file = Åpne en fil
library-paste = Lim inn parti
library-empty = Alle partier du spiller eller åpner, lagres her på denne enheten.
library-newer = Nyere partier
library-older = Eldre partier
library-page = Side { $page } av { $pages }
library-entry = Parti { $number }: { $title }. { $details }
library-review = Gå gjennom parti { $number }
library-more = Mer for parti { $number }
library-search = Søk
library-no-match = Ingen partier passer.
library-deleted = Slettet: { $title }
library-undo = Angre
library-unreadable = Partiet kan ikke åpnes
library-read-failed = Biblioteket kan ikke leses: { $cause }.
library-title-analysis = { $game }: analyse
library-title-players = { $game }: { $attackers } mot { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: importert
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } mot { $level }
library-title-two-players = { $game }: to spillere
library-result-variations = Med varianter
library-result-unfinished = Uferdig
library-result-side-won = { side } vant
library-details =
    { $result } · { $moves } trekk · { $helped ->
        [yes] { $date } · med hjelp
       *[no] { $date }
    }
details-title = Dette partiet
details-name = Navn i biblioteket ditt
details-done = Ferdig
details-delete = Slett
delete-warning = Partiet kan ikke åpnes, så slettingen kan ikke angres.
filter-open =
    { $count ->
        [0] Filter
       *[other] Filter ({ $count })
    }
filter-title = Filter
filter-clear = Vis alle
filter-variant = Spill
filter-opponent = Motstander
filter-other-steps = Andre trinn
filter-result = Resultat
import-failed = Dette kan ikke åpnes: { $cause }.
import-empty = det er tomt
import-assumed = Teksten nevner ikke noe spill, så den ble åpnet som { $game }.
import-assumed-attackers-first = Teksten nevner ikke noe spill, så den ble åpnet som { $game }, der angriperne begynner.
import-partial = Partiet ble åpnet så langt det kunne leses: { $cause }.
import-choose-title = Hvilket spill er det?
import-choose = Teksten nevner ikke noe spill, og trekkene passer til alle disse.
import-choose-for-many = Filen nevner ikke noe spill, og parti { $number } passer til alle disse. Valget gjelder også filens andre partier på dette brettet.
import-title = Importerer
import-done-title = Importert
import-progress = { $done } av { $total } partier lest
import-stop = Stopp
import-added =
    { $count ->
        [one] { $count } parti ble lagt til i biblioteket.
       *[other] { $count } partier ble lagt til i biblioteket.
    }
import-known = { $count } lå der fra før.
import-refused =
    { $count ->
        [one] { $count } ble avvist:
       *[other] { $count } ble avvist, blant annet:
    }
import-refusal = Parti { $number }: { $cause }.
import-other-rules = det passer ikke til spillet du valgte
import-stopped =
    { $count ->
        [one] Importen ble stoppet etter at { $count } parti var lagt til.
       *[other] Importen ble stoppet etter at { $count } partier var lagt til.
    }
import-busy = en annen fil importeres fortsatt
share-tab = Partiet
share-unavailable = Bare partier og analyser kan lagres eller kopieres, og et tellende dagsparti først når det er ferdig.
share-game = Hele partiet
share-not-for-opentafl = OpenTafl støtter ikke disse reglene og viser kanskje ikke partiet slik det ble spilt.
share-save = Lagre fil
share-copy-game = Kopier parti
share-copy-link = Kopier lenke
share-position = Stillingen på brettet
share-copy-position = Kopier stilling
share-copy-position-link = Kopier lenken
share-study-file = Lagre med tegninger
share-diagram = Diagram av stillingen
share-png = Lagre PNG
share-svg = Lagre SVG
share-picture = Del
share-onward = Fortsett herfra
results-tab = Resultater
results-counting = Teller …
results-empty = Fullfør et parti mot maskinen, så kommer resultatene dine her.
results-highest = Høyeste trinn (av { $steps }) du har slått uten hjelp: { $defenders } med kongens side, { $attackers } med angriperne.
results-none-beaten = ingen
results-helped = Hjulpet
results-best = Best
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: { $wins } vunnet, { $draws } remis, { $losses } tapt, { $helped } med hjelp. Beste poengsum: { $best }.
results-note = Et parti regnes som hjulpet hvis du angret, fikk hint, startet fra en oppsatt stilling eller øvde på et dagsparti. En stjerne viser at beste poengsum er fra et slikt parti.
backup-tab = Backup
backup-about = Én fil tar med partier, studier, dagspartier, leksjoner og oppsett til en annen enhet. Ingenting fjernes når du fletter den inn der.
backup-secret = Den inneholder også nøkkelen til nettpartiene og topplistebidragene dine, så hold den for deg selv.
backup-not-persistent = Nettleseren har ikke lovet å ta vare på partiene dine, og Safari sletter dem etter sju dager uten besøk. Eksporter en sikkerhetskopi av og til, eller installer Tablut på hjemskjermen.
backup-unsaved = Lagringen mislyktes, så de siste endringene dine blir ikke med i en sikkerhetskopi.
backup-export = Eksporter alt
backup-merge = Flett inn fil
backup-left-out =
    { $count ->
        [one] Utelatt: { $count } oppføring som ikke kan åpnes.
       *[other] Utelatt: { $count } oppføringer som ikke kan åpnes.
    }
backup-export-failed = Sikkerhetskopien kan ikke lages: { $cause }.
backup-merge-failed = Sikkerhetskopien kan ikke flettes inn: { $cause }.
backup-merged =
    Flettet inn: { $games ->
        [one] { $games } parti
       *[other] { $games } partier
    } og { $dailies ->
        [one] { $dailies } resultat fra dagsparti
       *[other] { $dailies } resultater fra dagspartier
    }.
backup-merged-studies =
    { $count ->
        [one] { $count } studie ble lagt til.
       *[other] { $count } studier ble lagt til.
    }
backup-merged-progress = Leksjonene og oppgavene ble lagt til.
backup-settings-taken = Oppsettet fra filen er tatt i bruk.
backup-settings-kept = Oppsettet på denne enheten ble beholdt.
backup-merged-identity = Du sender inn som «{ $name }», og her kan du bytte navn på eller slette topplistebidragene fra begge enhetene.

## online.ftl

online = På nett
online-shortcut = Spill på nett
online-no-server = Denne utgaven av spillet har ingen server, så den kan ikke spilles på nett.
online-tab-play = Spill
online-tab-watch = Se på
online-tab-ratings = Rating
online-tab-you = Deg
online-fetching = Spør serveren …
online-failed = Får ikke kontakt med serveren: { $cause }.
online-refused = Det gikk ikke: { $cause }.
online-friend = Inviter en venn
online-friend-detail = Send en lenke og spill på nett. Ingen trenger konto.
online-open-link = Åpne en lenke
online-your-games = Dine partier
online-your-turn = Din tur
online-your-turn-within = Din tur, { $time } igjen
online-quick = Hurtigstart
online-stakes = Type
online-casual = Uratet
online-rated = Ratet
online-offers = Åpne tilbud
online-no-offers = Ingen andre leter etter et parti nå. Velg en betenkningstid ovenfor, så venter tilbudet ditt her på nestemann.
online-nothing-to-watch = Ingen offentlige partier spilles akkurat nå.
online-empty-seat = Ledig plass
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
        [yes] Ditt tilbud i lobbyen
       *[no] Din invitasjon
    }
online-against = Mot { $name }
online-versus = { $one } mot { $other }
online-no-clock = Uten klokke
online-terms =
    { $game } · { $clock } · { $rated ->
        [yes] Ratet
       *[no] Uratet
    }{ $is_match ->
        [yes] { " " }match
       *[no] { "" }
    }
online-sides-by-lot = Tilfeldig side
online-you-have = Du har { the-side }
offer-title = Tilby et parti
offer-by-lot = Tilfeldig
offer-audience = Motstander
offer-by-link = En venn
offer-in-lobby = Alle
offer-length = Lengde
offer-one-game = Ett parti
offer-match = Match på to
offer-make-link = Lag lenken
offer-post = Legg ut tilbudet
invitation-send = Send denne lenken
invitation-link = Lenke
invitation-help = Den første som godtar, spiller mot deg. Lenken gjelder i ett døgn.
invitation-title = En invitasjon
invitation-open = Se invitasjonen
invitation-from =
    { $rated ->
        [yes] { $name } tilbyr et ratet parti { $game }.
       *[no] { $name } tilbyr et uratet parti { $game }.
    }
invitation-not-now = Ikke nå
online-accept = Godta
online-copy-link = Kopier lenken
online-qr-code = Lenken som QR-kode
online-waiting = Venter på en spiller
online-waiting-public = Ingen andre vil spille dette akkurat nå. Tilbudet ditt står åpent.
online-waiting-friend = Partiet begynner når vennen din godtar.
online-play-computer = Spill mot maskinen så lenge
online-withdraw = Ta tilbake
online-their-move = Motstanders tur
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Kobler til igjen … Trekket ditt blir sendt.
       *[no] Kobler til igjen …
    }
online-first-move =
    { $is_own ->
        [yes] Gjør ditt første trekk innen { $seconds } s.
       *[no] Motstanderen har { $seconds } s igjen til første trekk.
    }
online-opponent-left =
    { $seconds ->
        [0] Motstanderen har gått. Du kan kreve seieren eller vente.
       *[other] Motstanderen har gått. Du kan kreve seieren om { $seconds } s.
    }
online-claim = Krev seieren
online-abort = Avlys
online-aborted = Avlyst
online-aborted-detail = Partiet ble trukket tilbake eller kom aldri i gang. Det teller ikke.
online-more = Mer
online-more-title = Dette partiet
online-link-help = Alle med lenken kan se på.
online-offer-draw = Tilby remis
online-offer-takeback = Be om å få angre
online-withdraw-offer = Trekk tilbudet
online-draw-offered =
    { $is_own ->
        [yes] Du har tilbudt remis.
       *[no] { $name } tilbyr remis.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Du har bedt om å få angre trekket.
       *[no] { $name } ber om å få angre et trekk.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Du har tilbudt omkamp.
       *[no] { $name } tilbyr omkamp.
    }
online-second-offered =
    { $is_own ->
        [yes] Du er klar for parti 2.
       *[no] { $name } er klar for parti 2.
    }
online-accept-draw = Godta remis
online-accept-takeback = Tillat
online-decline = Avslå
online-offered = Tilbudt …
online-new-opponent = Ny motstander
online-next-game = Gå til neste parti
online-say = Si noe
online-said = { $name }: «{ $phrase }»
phrase-hello = Hei
phrase-good-luck = Lykke til
phrase-good-move = Godt trekk
phrase-oops = Oi
phrase-good-game = Godt spilt
phrase-thanks = Takk
match-explained = Matchen går over to partier, og dere bytter side. Vinner dere ett hver, avgjør den raskeste seieren.
match-play-second = Spill parti 2
match-first-won =
    { $name } vant parti 1 på { $moves ->
        [one] ett trekk
       *[other] { $moves } trekk
    }.
match-first-drawn = Parti 1 endte remis.
match-won = { $name } vinner matchen.
match-won-faster = { $name } vinner matchen med den raskeste seieren.
match-drawn = Matchen ender uavgjort.
ratings-game-before = Forrige spill
ratings-game-after = Neste spill
ratings-none = Du har ingen ratede partier i dette spillet.
ratings-yours =
    Ratingen din er { $points } etter { $games ->
        [one] ett parti
       *[other] { $games } partier
    }.{ $provisional ->
        [yes] { " " }Den har et spørsmålstegn til den er etablert.
       *[no] { "" }
    }
ratings-empty = Ingen har en etablert rating ennå. Det krever rundt femten ratede partier.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Ut fra partiene her er det verdt { $points } poeng å ha { the-side }. Ratingen tar hensyn til det.
online-devices = En annen enhet
online-devices-help = Vis en kode på denne enheten og skriv den inn på den andre, så har begge navnet, partiene og ratingene dine.
online-show-code = Vis en kode
online-enter-code = Skriv inn kode
online-code-title = Koden din
online-code-help = Skann den med den andre enheten, eller skriv den inn der under «På nett», «Deg». Den virker én gang, i ti minutter. Den som bruker den, kan spille som deg.
online-enter-title = Lenke eller kode
online-enter-field = En lenke til et parti, eller en kode
online-enter-help = Med en kode fra den andre enheten din spiller denne under samme navn fra nå av. Bruk bare din egen kode.
online-enter-go = Fortsett
online-transferred = Denne enheten spiller nå som «{ $name }».
online-data = Dine data
online-data-help = Serveren lagrer navnet ditt, nettpartiene, ratingene og dagspartiene du har sendt inn.
online-deleting = Dataene dine er ikke slettet fra serveren ennå. Prøv igjen om et par minutter.
online-delete = Slett mine data

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Din tur · Tablut
page-description = Spill Tablut, det samiske brettspillet, mot maskinen eller en venn.
page-preview = Den samiske «vikingsjakken», med leksjoner, oppgaver og Dagens parti. Du trenger ingen konto.
page-preview-picture = Brikker av gevir og bjørk på et brett av reinskinn
page-board = Brettet. Piltastene flytter en markør, Enter løfter eller setter ned, og P leser opp stillingen. Tab fører til spill med tekst.
page-move = Trekk
page-move-help = Skriv et trekk, som e3-h3, eller et felt, som e3, for å høre hva som står der og hvor det kan gå. Enter alene leser opp stillingen. Linjene går fra a til venstre, og radene fra 1 nederst.
page-update = En ny versjon av Tablut er klar.
page-update-later = Senere
page-update-now = Oppdater
page-loading-picture = Tablut-brettet, stilt opp til et parti
page-loading = Laster …
page-loading-percent = Laster … { $percent } %
page-setting-up = Stiller opp brettet …
page-reload = Last på nytt
page-needs-javascript = Tablut trenger JavaScript.
page-too-old = Nettleseren er for gammel for Tablut, som trenger Safari 16.4, Firefox 119 eller Chrome eller Edge 103. På iPad og iPhone må du oppdatere systemet til versjon 16.4 eller nyere.
page-needs-webgl = Tablut trenger WebGL2, som denne nettleseren ikke tilbyr. Prøv en annen nettleser, eller slå på maskinvareakselerasjon i denne.
page-crashed = Tablut har stoppet. Last siden på nytt for å fortsette fra siste trekk.
page-context-lost = Nettleseren har sluttet å tegne brettet. Last siden på nytt for å fortsette fra siste trekk.
page-start-failed = Tablut kunne ikke starte: { $cause }.
page-read-failed = Dette kan ikke leses: { $cause }.
page-tap-again = Nettleseren trenger ett trykk til.
page-cancel = Avbryt
page-choose-file = Velg en fil
page-copy = Kopier
page-paste = Lim inn
page-paste-prompt = Lim inn et parti, en stilling eller en regelstreng:
page-copy-prompt = Kopier dette:
page-no-webassembly = nettleseren har ikke WebAssembly
page-no-connection = det er ingen forbindelse
page-file-missing = { $name } mangler ({ $status })
page-storage-full = nettleserens lager er fullt
page-storage-blocked = nettleseren blokkerer det
page-storage-silent = lageret svarer ikke
page-storage-aborted = det ble avbrutt
page-worker-failed = bakgrunnsprosessen sviktet
page-worker-silent = bakgrunnsprosessen svarer ikke
page-worker-blocked = nettleseren blokkerer bakgrunnsprosessen
page-worker-no-engine = motoren ble ikke lastet
page-no-memory = det er ikke nok minne
page-share = Del bildet
page-picture-failed = Bildet kan ikke lages: { $cause }.

## play.ftl

undo = Angre
undo-not-in-daily = Du kan ikke angre i forsøket som teller.
undo-nothing = Det er ingen trekk å angre.
resign = Gi opp
resign-title = Gi opp?
resign-who = Hvem gir opp?
resign-yes = Ja, gi opp
resign-warning = Da ender partiet med seier til maskinen.
resign-warning-daily = Da ender partiet med seier til maskinen. Det teller som ditt dagsparti.
resign-warning-two-players = Da ender partiet med seier til den andre siden.
resign-as = { side } gir opp
seat-you = Du
seat-computer = Maskinen
seat-level = { side } · { $level }
seat-pieces-left = { $count } igjen
seat-taken = { $count } slått
status-looking-back = Tilbakeblikk
status-return = Trykk på brettet for å gå tilbake til partiet.
status-zoom = Knip eller rull for å zoome.
aim-edge = Få kongen til en av kantene.
aim-corner = Få kongen til et hjørne.
aim-capture = Fang kongen før han slipper unna.
result-dismiss = Skjul resultatet
rematch = Omkamp
swap-sides = Bytt side
new-game = Nytt parti
new-game-short = Nytt
new-game-start = Start
new-game-side = Side
new-game-level = Nivå
new-game-computer-level = Maskinens nivå
ladder = Finjustering
ladder-step = Trinn { $number } av { $steps }
ladder-below = Ett trinn lettere
ladder-above = Ett trinn vanskeligere
ladder-try = Prøv { $level }
new-game-change-variant = Bytt spill
new-game-abandon = Partiet ditt er ikke ferdig. Vil du forlate det og starte et nytt?
new-game-abandon-daily = Dagspartiet ditt er ikke ferdig. Det venter på deg under «Dagens». Vil du starte et nytt parti?
variants-title = Velg et spill
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Flere spill
variants-of-tablut = Andre tolkninger av Tablut
variants-others = Andre taflspill
variants-house-rules = Husregler …
balance-favours-attackers = Fordel for angriperne.
balance-king-wins = Kongen vinner nesten alltid.
balance-favours-king = Fordel for kongen.
house-use = Bruk reglene
house-board = Brett
house-layout = Oppstilling
house-layout-diamond = Rombe
house-layout-lewis = Lewis
house-first-move = Første trekk
house-goal = Kongen flykter til
house-goal-edge = En kant
house-goal-corner = Et hjørne
house-king = Kongen er sterk
house-king-weak = Aldri
house-king-on-throne = På tronen
house-king-near-throne = Ved tronen
house-king-strong = Alltid
house-edge = Kant fanger konge
house-linnaean = Linnés slag
house-speed = Bare ett skritt
house-speed-nobody = Ingen
house-speed-king = Kongen
house-speed-all = Alle
house-throne = Trone
house-throne-none = Ingen
house-throne-plain = Nøytral
house-throne-hostile = Fiendtlig
house-help = En sterk konge må omringes; ellers fanges han av to. Bare han kan stoppe på tronen, og en fiendtlig trone er med på å slå. Linnés slag tar den siste forsvareren ved siden av en konge som tre angripere holder fast på tronen. Alt annet er som i spillet du gikk ut fra.
house-paste = Lim inn en OpenTafl-regelstreng
house-invalid = Reglene passer ikke til denne oppstillingen: { $cause }.
house-summary =
    { $corner ->
        [yes] Flukt til hjørne.
       *[no] Flukt til kant.
    } { $king ->
        [nowhere] Svak konge.
        [on-throne] Sterk konge på tronen.
        [near-throne] Sterk konge ved tronen.
        [not-at-edge] Sterk konge, som kan fanges mot kanten.
       *[always] Sterk konge.
    } { $throne ->
        [none] Ingen trone.
        [plain] Nøytral trone.
       *[hostile] Fiendtlig trone.
    } { side } begynner.
house-summary-linnaean = Linnés slag.
house-summary-speed = Korte trekk.
home = Hjem
home-card = { $title }. { $detail }
home-continue = Fortsett partiet
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Mot maskinen eller en venn, med tolv spill å velge i.

## review.ftl

review = Gjennomgå
review-game = Gå gjennom partiet
review-running = Går gjennom …
review-cancelled = Gjennomgang avbrutt
review-complete = Gjennomgang ferdig
review-progress = { $done } av { $all } stillinger, fra slutten og bakover.
review-resume = Fortsett gjennomgangen
review-first-mistake = Første feil
review-next-mistake = Neste feil
review-retry = Prøv igjen herfra
review-retry-prompt = Finn et bedre trekk enn { $move }
review-retry-earlier = Prøv igjen fra trekk { $number }
review-close = Lukk gjennomgangen
review-return = Tilbake til partiet
review-variation = En variant
review-variation-help = Disse trekkene ble ikke spilt. Grafen viser hvor de tar av fra partiet.
review-cost = Sjansene for { the-side } faller fra { $from } til { $to }.
review-costliest = Dyrest for { the-side }: { $moves }.
review-graph = Graf over vinnersjansene
review-best-move = Beste trekk: { $move }
review-no-mistake = Ingen feil: { $move }
judgement-inaccuracy = Unøyaktighet
judgement-mistake = Feil
judgement-blunder = Tabbe
judgement-missed-win = Oversett gevinst
review-heading =
    { $computer ->
        [yes] { $judgement } fra maskinen: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Ditt dyreste trekk: { $move }
       *[no] Det dyreste trekket: { $move }
    }
review-better = Bedre var { $move }, den blå pilen.
review-better-is = Bedre er { $move }.
review-clean =
    { $alone ->
        [yes] Du gjorde ingen klare feil.
       *[no] Ingen av sidene gjorde klare feil.
    } Trykk på grafen for å se et trekk.
review-tally =
    { $alone ->
        [yes] Du hadde { $counts }.
       *[no] { side } hadde { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } tabbe
       *[other] { $count } tabber
    }
review-count-mistakes = { $count } feil
review-count-inaccuracies =
    { $count ->
        [one] { $count } unøyaktighet
       *[other] { $count } unøyaktigheter
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } oversett gevinst
       *[other] { $count } oversette gevinster
    }
reason-ending =
    { $reason ->
        [escape] kongen slipper unna
        [king-captured] kongen blir fanget
        [ring] ringen sluttes
        [exit-fort] kongens borg står ferdig
        [repetition] { the-winner } vinner ved gjentakelse
       *[other] { the-winner } vinner
    }
reason-ending-verb-first =
    { $reason ->
        [escape] slipper kongen unna
        [king-captured] blir kongen fanget
        [ring] sluttes ringen
        [exit-fort] står kongens borg ferdig
        [repetition] vinner { the-winner } ved gjentakelse
       *[other] vinner { the-winner }
    }
the-winner =
    { $winner ->
        [attackers] angriperne
       *[defenders] kongens side
    }
reason-when =
    { $count ->
        [1] med en gang
       *[other] om { number-word } trekk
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
                [attacker] { number-word } angripere
               *[other] { number-word } forsvarere
            }
    }
reason-missed-win = Dette overser en gevinst: med { $move } { reason-ending-verb-first } { reason-when }.
reason-ends-game = Dette avslutter partiet: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Dette lar { reason-line } stå åpen: { reason-ending-in }.
        [opens] Dette åpner { reason-line }: { reason-ending-in }.
        [walks-into] Dette går rett i fellen { $move }: { reason-ending-in }.
        [ignores] Dette gjør ingenting med trusselen { $move }: { reason-ending-in }.
       *[allows] Dette tillater { $move }: { reason-ending-in }.
    }
reason-loses-later = Dette tillater { $answer } og deretter { $move }, som slår { reason-victims }.
reason-loses = Dette tillater { $move }, som slår { reason-victims }.
reason-missed-capture = Dette overser { $move }, som slår { reason-victims }.
reason-opens-run = Dette åpner { reason-line }: kongen løper til { $square }.
reason-king-reaches = Dette lar kongen nå { $square }, med en åpen vei.
reason-king-advances = Dette lar kongen rykke fram til { $square }.
reason-opens-road = Dette tillater { $move }, som åpner en vei for kongen.
reason-threatens-king = Dette tillater { $move }, som truer med å fange kongen.
reason-cramps-king =
    Dette gjør det trangt for kongen: etter { $move } har han { $count ->
        [one] { number-word } felt
       *[other] { number-word } felter
    } å gå til.
reason-line-closed = Dette gir angriperne tid til å stenge { reason-line } med { $move }.
reason-line-unguarded = Dette lar { reason-line } stå ubevoktet, og { $move } kommer først.
reason-threatens-soldier = Dette tillater { $move }, som truer soldaten på { $square }.
reason-idle-king = Dette lar kongen bli stående på { $from }, når han burde gå til { $to }.
reason-wall-gap = Dette etterlater et hull i muren, og { $move } gjør det større.
reason-wall-tightens = Dette lar angriperne stramme muren med { $move }.
reason-chances-fall = Dette tillater { $move }, og sjansene for { the-side } faller fra { $from } til { $to }.
reason-draws = Dermed ender partiet med remis, og sjansene for { the-side } faller fra { $from } til { $to }.
reason-has-lost = Dermed { reason-ending-verb-first }.
reason-will-lose = Da { reason-ending-verb-first }, med { $move }.

## rules.ftl

rules-aim = Målet
rules-aim-edge = Kongens side vinner når kongen når et hvilket som helst felt på kanten.
rules-aim-corner = Kongens side vinner når kongen når et merket hjørne.
rules-aim-attackers = Angriperne vinner ved å fange ham først.
rules-first = { side } begynner.
rules-moving = Å flytte
rules-moving-rook = Alle brikker går som tårnet i sjakk: vannrett eller loddrett over så mange tomme felter du vil.
rules-moving-limited = Alle brikker går vannrett eller loddrett over tomme felter.
rules-moving-speed =
    { $piece ->
        [attacker] En angriper går
        [defender] En forsvarer går
       *[king] Kongen går
    } { $count ->
        [one] ett felt om gangen.
       *[other] høyst { $count } felter.
    }
rules-moving-throne = Bare kongen kan stoppe på tronen.
rules-moving-closed-throne = Ingen kan stoppe på tronen, ikke engang kongen når han først har forlatt den.
rules-moving-across-throne = Alle kan krysse den når den er tom.
rules-moving-across-nobody = Ingen kan krysse den.
rules-moving-not-across =
    { $piece ->
        [attacker] En angriper kan ikke krysse den.
        [defender] En forsvarer kan ikke krysse den.
       *[king] Kongen kan ikke krysse den.
    }
rules-moving-corners = Hjørnene er bare for kongen.
rules-moving-input = Trykk på en brikke og så på et felt, eller dra den dit.
rules-capturing = Å slå
rules-capturing-between = Flytt slik at en fiendtlig soldat står mellom to av brikkene dine, så er han slått.
rules-capturing-armed-king = Kongen hjelper også til.
rules-capturing-unarmed-king = Kongen er ikke med på å slå.
rules-capturing-safe = Det er trygt å gå inn mellom to fiender.
rules-capturing-corner = Et hjørne kan erstatte den andre brikken din.
rules-capturing-throne = Tronen kan erstatte den andre brikken din, men ikke mot en forsvarer mens kongen sitter på den.
rules-capturing-throne-always = Tronen kan erstatte den andre brikken din, selv når kongen sitter på den.
rules-capturing-throne-attackers = Tronen kan erstatte den andre brikken mot en angriper, men aldri mot en forsvarer.
rules-linnaean = Linnés slag
rules-linnaean-text = Står kongen på midtfeltet med angripere på tre sider og en forsvarer på den fjerde, blir forsvareren slått av en angriper som stopper rett bak ham.
rules-camps = Leirene
rules-camps-text = Angriperne starter i fire leirer. Ingen brikke kan stoppe i eller krysse en leir, bortsett fra en angriper som ennå ikke har forlatt den leiren. Et leirfelt kan erstatte den andre brikken mot soldater fra begge sider, og mot en konge som kan fanges av to. Bare leirens midterste kantfelt sparer en angriper.
rules-king = Å fange kongen
rules-king-two = To angripere fanger ham som en vanlig soldat.
rules-king-on-throne = På tronen må det fire til.
rules-king-near-throne = Ved siden av tronen må det tre til, og på tronen fire.
rules-king-safe-near-throne = På tronen må det fire til, og ved siden av den er han trygg.
rules-king-four = Det må stå angripere på alle fire sider, så på kanten er han trygg.
rules-king-edge = Det må stå angripere på alle sider av ham, og kanten eller et hjørne teller som én.
rules-king-throne-fourth = Tronen kan være den fjerde.
rules-king-throne-second = Den tomme tronen kan være en av de to.
rules-shieldwall = Skjoldmuren
rules-shieldwall-text = To eller flere brikker på rekke langs en kant, hver med en fiende foran seg, faller samlet når den siste enden av rekken stenges. Et hjørne kan holde den motsatte enden. En konge i rekken overlever.
rules-fort = Kantborgen
rules-fort-text = Kongen vinner også hvis han står på kanten med plass til å flytte, bak soldater som angriperne aldri kan slå.
rules-calls = Raichi og tuichu
rules-calls-text = Én åpen vei til kongens mål kalles raichi: angriperne må stenge den eller fange kongen. To veier er tuichu, og gir nesten alltid seier.
rules-endings = Andre avslutninger
rules-endings-ring = Angriperne vinner hvis de slutter en ring rundt hele kongens side.
rules-endings-repetition =
    Når en stilling oppstår { $count ->
        [2] for andre gang
        [3] for tredje gang
       *[other] { $count } ganger
    }, { $rule ->
        [draw] blir det remis.
        [attackers-win] vinner angriperne.
        [mover-loses] taper den som gjorde trekket.
       *[mover-wins] vinner den som gjorde trekket.
    }
rules-endings-no-move = En side som ikke kan flytte, taper.
rules-endings-limit = Etter { $moves } trekk hver ender partiet med remis.
rules-score = Poeng
rules-score-text = Seier gir 100 poeng, og 2 ekstra for hvert trekk under 40. Remis gir 50. Tap gir 3 for hver brikke du slo.
rules-game = Spillet
rules-game-second-hand = Disse reglene har vi fra annen hånd: fra et annet program, der utvikleren sjekket dem mot 297 av partiene til World Tafl Federation.
rules-game-tablut = Tablut er et samisk spill. Disse reglene bygger på Linnés notater fra 1732.
history-sami = Et samisk spill
history-sami-text = Tablut tilhører samene, folket lengst nord i Norge, Sverige, Finland og Russland. De spilte det fortsatt på 1700-tallet, lenge etter at de beslektede spillene var glemt nesten alle andre steder.
history-linnaeus = Linné noterer
history-linnaeus-text = I 1732 reiste Carl von Linné nordover til samene. Han var da student og 25 år gammel, og skulle senere sette navn på verdens planter. Han så spillet, tegnet brettet i dagboken og skrev ned reglene på latin. Ingen fyldigere beskrivelse av noe taflspill er bevart, og vår utgave bygger på notatene hans.
history-board = Svensker og moskovitter
history-board-text = Brettet var et stykke reinskinn med broderte felter. De lyse forsvarerne ble kalt svensker og de mørke angriperne moskovitter, etter de to maktene som den gang kjempet om nordområdene.
history-words = De samiske ordene
history-words-text = Linné skrev ned noen ord slik han hørte dem. Tablut er spillet, konokis er kongen eller borgen hans, og raichi og tuichu er ropene for én og to åpne veier. Olli Salmi, som oversatte notatene, staver de to første dabllo og gånågis. Det siste betyr «konge». Kildene er Linnés Iter Lapponicum fra 1732 og Salmis oversettelse fra 2013. Spillet finnes ennå ikke på samisk, siden det krever en oversetter som kan språket.
history-translation = En konge som var for vanskelig å fange
history-translation-text = Dagboken kom ut på engelsk i 1811, med en glipp. I oversettelsen måtte kongen fanges av fire angripere uansett hvor han sto, mens Linné bare krever fire på tronen og tre ved siden av den. En slik konge slipper nesten alltid unna, og i generasjoner virket spillet skjevt. Prøv selv: start et nytt parti, og velg «Tablut, 1811».
history-hnefatafl = Forgjengeren hnefatafl
history-hnefatafl-text = Tablut er ett av taflspillene, som alle handler om en konge beleiret av en større hær. Vikingene kalte sitt spill hnefatafl og tok det med overalt der de seilte: brett og brikker er funnet fra Irland til Ukraina. Sagaene nevner det ofte, men tar seg aldri tid til å gjengi reglene.
history-britain = I England og Wales
history-britain-text = Den største utgaven, Alea Evangelii, er tegnet i et håndskrift, og spillet der går tilbake til kong Adalsteins tid på 900-tallet. Håndskriftet tolker brikkene som en lære om de fire evangeliene. I Wales het spillet tawlbwrdd, og det ble fortsatt spilt i 1587.
history-chess = Sjakken kommer
history-chess-text = Fra omkring 1100-tallet fortrengte sjakken tafl ved det ene hoffet etter det andre, til spillet bare levde videre i utkanten av Europa. I dag spilles det igjen, og de fleste moderne regler bygger på det samene viste Linné.
faq-chess = Er dette vikingsjakk?
faq-chess-text = Det er et kallenavn på en hel familie av gamle, nordlige beleiringsspill som heter tafl. Tablut er det samiske medlemmet, og det som har de best nedtegnede reglene. Det er ingen form for sjakk: de to sidene har ulik størrelse og ulike mål, og alle brikker går likt.
faq-edge = Hvorfor kanten og ikke hjørnene?
faq-edge-text = Fordi Linné lar kongen flykte til kanten og ikke merker av noen hjørner. Hjørnespill gir ham en tyngre reise, og gjør ham til gjengjeld som regel vanskeligere å fange. Copenhagen, Fetlar og Brandubh spilles slik, og du kan velge dem når du starter et nytt parti.
faq-king = Hvordan fanges kongen?
faq-king-text = I Tablut fanges han av to angripere på motsatte sider, som en vanlig soldat. På tronen må det fire til, og ved siden av tronen tre. Det er angriperne som må lukke fellen: han kan trygt gå inn mellom to.
faq-forever = Kan et parti vare evig?
faq-forever-text = Ikke i Tablut. Hvis en stilling oppstår for tredje gang, vinner angriperne, så kongens side må variere. Og når hver side har gjort 80 trekk, blir det remis.
faq-side = Hvilken side spiller jeg?
faq-side-text = Den du vil. Du begynner med kongens side, som flytter først og er lettest å lære. Blant nybegynnere slipper kongen som regel unna, men med øvelse tar angriperne igjen forspranget. Spill ett parti på hver side, så blir matchen rettferdig.
faq-notation = Hva betyr e3-h3 og lignende?
faq-notation-text = Et felt har navn etter linjen (loddrett), fra a til i, og raden (vannrett), fra 1 til 9. Dermed er e3-h3 et trekk fra e3 til h3. K står for kongen, og x står foran hver brikke som blir slått.
faq-daily = Hvordan fungerer Dagens parti?
faq-daily-text = Hver dag spiller alle samme side mot samme maskin, som alltid svarer likt på de samme trekkene. Første forsøk teller, uten angring og uten hint. Etterpå kan du øve. Et nytt dagsparti begynner ved midnatt UTC.
faq-score = Hvordan regnes poengene?
faq-score-text = { rules-score-text }
faq-account = Trenger jeg en konto?
faq-account-text = Nei, aldri. Partiene og framgangen din blir på denne enheten. Hvis du spiller på nett eller sender inn et dagsparti, får serveren trekkene og et navn som du kan endre eller slette.

## settings.ftl

settings = Oppsett
settings-look = Utseende
settings-theme = Tema
settings-theme-hide = Reinskinn
settings-theme-birka = Birka-glass
settings-points = Brikkene står på
settings-points-squares = Felter
settings-points-points = Punkter
settings-text-size = Tekststørrelse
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
settings-quality-medium = Middels
settings-quality-high = Høy
settings-play = Spill
settings-thinking-time = Tenketid, Vanskelig
settings-seconds = { $seconds } s
settings-threats = Vis trusler
settings-confirm = Bekreft trekk
settings-confirm-tiny = Små felter
settings-seating = To spillere sitter
settings-seating-beside = Side om side
settings-seating-opposite = Overfor
settings-sound-and-motion = Lyd og bevegelse
settings-sound = Lyd
settings-sound-muted = Dempet
settings-volume = Volum
settings-speed = Animasjonsfart
settings-speed-slow = Sakte
settings-speed-normal = Normal
settings-speed-fast = Rask
settings-motion = Bevegelse
settings-motion-system = Automatisk
settings-motion-full = Full
settings-motion-reduced = Redusert
shortcuts-open = Hurtigtaster
shortcuts-title = Tastatur
keys-arrows = Piltaster
keys-enter = Enter, mellomrom
keys-escape = Esc
keys-tab = Tab
keys-browse = , og .
keys-ends = Home, End
keys-orbit = Shift + piler
keys-zoom = +, − og 0
keys-paste = Ctrl + V
shortcut-cursor = Flytt markøren
shortcut-select = Løft eller sett ned
shortcut-escape = Slipp, eller gå tilbake
shortcut-tab = Gå gjennom knappene
shortcut-browse = Bla gjennom trekkene
shortcut-ends = Første og siste stilling
shortcut-orbit = Drei eller flytt kameraet
shortcut-zoom = Zoom og nullstill kameraet
shortcut-paste = Lim inn et parti
shortcut-view = Bytt mellom 2D og 3D
shortcut-read = Les opp stillingen
shortcut-mute = Demp lyden
shortcut-learn = Leksjoner og oppgaver
shortcut-rules = Spilleregler
shortcut-analyse = Gjennomgå eller analyser
shortcut-previous-mistake = Forrige feil
shortcut-games = Partier, resultater og backup
shortcut-list = Denne listen
language-name = Norsk bokmål
decimal-separator = ,
settings-language = Språk
settings-language-system = Som systemet
settings-language-note = Oversettelsene er laget av en språkmodell, og ingen med språket som morsmål har sjekket dem. Vil du rette noe, kan du opprette en sak eller sende en endring der spillets kildekode ligger. Hvert språk er én fil i assets/locales.
settings-language-failed = Språket kan ikke lastes. Prøv igjen når du er på nett.

## studies.ftl

studies-tab = Studier
studies-about = En studie er en samling partier og stillinger i din egen rekkefølge, til en match eller en leksjon. Et kapittel kan være en øvelse.
studies-new = Ny studie
studies-unreadable =
    { $count ->
        [one] { $count } studie kan ikke åpnes. Den får ligge som den er.
       *[other] { $count } studier kan ikke åpnes. De får ligge som de er.
    }
studies-entry = Studie { $number }: { $title }. { $details }
study = Studie
study-unnamed = Studie uten navn
study-details =
    { $count ->
        [one] { $count } kapittel
       *[other] { $count } kapitler
    } · { $date }
study-empty = Legg til et kapittel her, eller legg til et parti eller en stilling fra Bibliotek → Partiet.
study-start = Start
study-new-chapter = Nytt kapittel
study-more = Navn og deling
study-name = Navn på studien
study-link = Kopier lenke
study-file = Lagre fil
study-print = Skriv ut
study-delete = Slett studien
study-not-changed = Studien ble ikke endret: { $cause }.
study-gone = Studien er slettet i et annet vindu.
study-opened = Studien ligger i biblioteket ditt.
study-finished = Det var siste kapittel.
study-add = Legg i en studie
study-add-what = Legg til
study-add-game = Hele partiet
study-add-position = Fra denne stillingen
study-add-to = Legg i { $title }
study-add-new = Legg i en ny studie
chapters = Kapitler
chapter-unnamed = Kapittel { $number }
chapter-entry = Kapittel { $number }: { $title }. { $details }
chapter-more = Mer for kapittel { $number }
chapter-next = Neste kapittel
chapter-next-short = Neste
chapter-finish = Fullfør
chapter-name = Navn på kapittelet
chapter-kind = Åpnes som
chapter-kind-moves = Trekk
chapter-kind-find = Finn trekket
chapter-kind-play = Spill ferdig
chapter-moves =
    { $game } · { $count ->
        [0] en stilling
       *[other] { $count } trekk
    }
chapter-plays-against = Spill ferdig mot { $level }
chapter-help-moves = Det åpnes på analysebrettet, med trekk, kommentarer og tegninger.
chapter-help-find = Hovedvarianten er svaret, og et trekk merket ! eller !! er også riktig. Kommentaren til startstillingen gir oppgaven. Kommentaren til et galt trekk forklarer hvorfor.
chapter-help-no-answer = Kapittelet har ingen trekk ennå. Spill svaret på brettet først.
chapter-help-play = Spilleren tar siden som er i trekket, og spiller partiet ut.
chapter-weaker = Svakere motstander
chapter-stronger = Sterkere motstander
chapter-edit = Rediger trekkene
chapter-earlier = Flytt opp
chapter-later = Flytt ned
chapter-delete = Slett kapittelet
chapter-see-moves = Se trekkene
chapter-progress = Kapittel { $number } av { $count }
chapter-wrong = Det er ikke riktig trekk. Se en gang til.
chapter-go-on = Finn nå neste trekk.
delete-study-title = Slette studien?
delete-chapter-title = Slette kapittelet?
delete-for-good = «{ $title }» blir borte for godt.
delete-no = Behold
task-find-move = Finn det beste trekket for { the-side }.
task-play-out = Spill med { the-side } mot { $level }, og vinn.
mistakes-title = Dine feil
mistakes-chapter = { $date }, trekk { $number }
mistakes-task = Her spilte du { $move }. Finn et bedre trekk for { the-side }.
mistakes-heading = Dette taper du på
mistakes-none = Gå gjennom et parti du tapte, så ser du her hva som gikk galt, og hvor ofte.
mistakes-replay = Øv på feilene dine
mistakes-count =
    I { $games } av { $all ->
        [one] { $all } gjennomgått tap
       *[other] { $all } gjennomgåtte tap
    }
mistakes-puzzles = Oppgaver
mistakes-puzzles-on = Oppgaver om: { $cause }
mistakes-missed-win = Oversette gevinster
mistakes-road-left-open = Veier som sto åpne for kongen
mistakes-road-missed = Oversette åpne veier
mistakes-king-exposed = Kongen etterlatt i fare
mistakes-soldier-lost = Brikker som sto i slag
mistakes-capture-missed = Oversette slag
mistakes-positional = Stille trekk som taper terreng
players = { $attackers } mot { $defenders }
diagram-to-move = { side } i trekket.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Fasit
link-too-long = En lenke til dette ville fått { $length } tegn, og grensen er { $most }. Send det som en fil.
cause-link-cut = lenken er kuttet av
cause-link-changed = noe av lenken er endret
cause-too-many-chapters = en studie rommer høyst { $most } kapitler
cause-too-many-moves = et parti rommer høyst { $most } trekk
cause-shapes = en tegning er utenfor brettet, eller et trekk har flere enn { $most }

## system.ftl

save-failed = Lagringen mislyktes ({ $cause }). Du kan spille videre, men partiet er kanskje borte neste gang.
delete-failed = Partiet kan ikke slettes: { $cause }.
storage-unreadable = Lageret kan ikke leses ({ $cause }). Du kan spille, men partiet er kanskje borte neste gang.
record-unreadable =
    { $record ->
        [settings] Oppføringen med oppsettet ditt kan ikke åpnes: { $cause }.
        [identity] Oppføringen med navnet ditt på topplisten kan ikke åpnes: { $cause }.
        [progress] Oppføringen med leksjonene og oppgavene dine kan ikke åpnes: { $cause }.
       *[game] Oppføringen med partiet ditt kan ikke åpnes: { $cause }.
    } { $moved ->
        [yes] Den er lagt til side, uendret.
       *[no] Den får ligge som den er.
    }
cause-newer = innholdet er fra en nyere versjon av Tablut
cause-damaged = innholdet er skadet ({ $detail })
cause-too-large = størrelsen er over grensen på { $mebibytes } MiB
cause-no-backup = det er verken en partiprotokoll eller en sikkerhetskopi
cause-unknown-record = innholdet er av ukjent type
cause-bad-record = oppføringen «{ $key }» kan ikke leses, for { $cause }
cause-link-newer = lenken er fra en nyere versjon av Tablut
cause-link-too-long = lenken er lengre enn grensen på { $mebibytes } MiB
cause-link-field = lenken har en del som heter { $name }, og den kan ikke tolkes
cause-timeout = svaret kom ikke i tide
cause-engine-failed = motoren sviktet
file-filter = Taflpartier og sikkerhetskopier
file-filter-all = Alle filer
clipboard-failed = Utklippstavlen kan ikke brukes: { $cause }
file-read-failed = { $path } kan ikke leses: { $cause }.
file-write-failed = { $path } kan ikke skrives: { $cause }.
file-saved = Lagret som { $path }.
copied = Kopiert.
engine-in-foreground = Maskinen kan ikke tenke i bakgrunnen ({ $cause }), så den vil spille svakere.
preparing-3d = Stiller opp 3D-brettet …
no-3d = 3D kan ikke starte på denne enheten. Spillet fortsetter i 2D.
no-renderer = Denne enheten kan ikke lenger tegne brettet.
no-display = Tablut kan ikke åpne et vindu. Det trenger et skrivebord: på Linux vil det si X11 eller XWayland, med DISPLAY satt. Kommandoen tafl virker uten.
no-library = Tablut kan ikke åpne et vindu uten biblioteket { $library }.
no-gpu = Tablut fant ingen grafikkenhet det kan bruke. Det trenger Vulkan, Metal eller DirectX 12. På Debian og Ubuntu har mesa-vulkan-drivers en driver som virker på alle maskiner.

## terms.ftl

back = Tilbake
cancel = Avbryt
close = Lukk
continue = Fortsett
dismiss = Skjul
try-again = Prøv igjen
two-players = To spillere
play-as = Spill som
play-from-here = Spill herfra
analyse = Analyser
option-off = Av
option-on = På
option-of-group = { $group }: { $option }
tabs = Fane
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] ingen
        [1] ett
        [2] to
        [3] tre
        [4] fire
        [5] fem
        [6] seks
        [7] sju
        [8] åtte
        [9] ni
       *[other] { $count }
    }
side =
    { $side ->
        [attackers] Angriperne
       *[defenders] Kongens side
    }
side-lower-case =
    { $side ->
        [attackers] angriperne
       *[defenders] kongens side
    }
the-side =
    { $side ->
        [attackers] angriperne
       *[defenders] kongens side
    }
piece =
    { $piece ->
        [attacker] angriper
        [defender] forsvarer
       *[king] konge
    }
the-piece =
    { $piece ->
        [attacker] angriperen
        [defender] forsvareren
       *[king] kongen
    }
level-easy = Lett
level-medium = Middels
level-hard = Vanskelig
level-step = Trinn { $number }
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
        [market] Markedstablut
        [ashton] Ashton Tablut
       *[other] { $name }
    }
variant-summary =
    { $id ->
        [tablut] Det samiske spillet: kongen flykter til en kant, og to angripere kan fange ham.
        [tablut-1811] Den gamle engelske oversettelsen: det må fire til for å fange kongen.
        [hnefatafl] Kongen må nå et hjørne, og det må fire til for å fange ham.
        [alea-evangelii] Det største: 73 brikker, ingen trone og flukt til alle kanter.
        [copenhagen] Det moderne hjørnespillet. En hel rekke kan slås langs en kant.
        [fetlar] Et hjørnespill der angriperne også vinner ved å omringe alle.
        [brandubh] Det lille irske spillet: kongen må nå et hjørne, og to kan fange ham.
        [tawlbwrdd] Det walisiske spillet: reglene fra Tablut på et større brett.
        [tablut-2026] Forbundets nye tolkning: tronen sperrer og slår bare angripere.
        [market] Som på vikingmarkeder: ingen trone, og to fanger kongen overalt.
        [ashton] Bolognas turneringsspill: angriperne starter i leirer som ingen kan gå inn i.
       *[sea-battle] Ingen trone, og en konge som ikke er med på å slå.
    }
house-rules = Husregler
ending =
    { $reason ->
        [king-captured] Kongen er fanget.
        [escape] Kongen har sluppet unna.
        [exit-fort] Kongens borg kan ikke brytes.
        [ring] Ringen er sluttet.
        [repetition]
            { $count ->
                [2] Samme stilling oppsto to ganger.
               *[other] Samme stilling oppsto { number-word } ganger.
            }
        [agreement] Spillerne ble enige om det.
        [none] Protokollen sier ikke hvordan.
        [timeout]
            { $winner ->
                [attackers] Kongens side tapte på tid.
               *[defenders] Angriperne tapte på tid.
            }
        [move-limit] Begge sider har brukt opp trekkene.
        [no-move]
            { $winner ->
                [attackers] Kongens side kan ikke flytte.
               *[defenders] Angriperne kan ikke flytte.
            }
       *[resignation]
            { $winner ->
                [attackers] Kongens side ga opp.
               *[defenders] Angriperne ga opp.
            }
    }
result-won = Seier
result-drawn = Remis
result-lost = Tap
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other] 100 + 2 × (40 − { $moves } trekk) = { $points }
    }
score-sum-loss = 3 × { $taken } slått = { $points }
illegal-game-over = Partiet er slutt
illegal-off-board = { $square } er utenfor brettet
illegal-no-piece = Det står ingen brikke på { $square }
illegal-wrong-side = { side } er i trekket
illegal-pass = Ingen kan stå over
illegal-not-straight = Brikkene går vannrett eller loddrett
illegal-blocked = En brikke står i veien
illegal-occupied = Feltet er opptatt
illegal-throne = Bare kongen kan stoppe på tronen
illegal-no-return = Kongen kan ikke gå tilbake til tronen
illegal-corner = Bare kongen kan stoppe i et hjørne
illegal-across-throne = Denne brikken kan ikke krysse tronen
illegal-camp = Ingen brikke kan gå inn i en leir
illegal-too-far =
    { $count ->
        [one] Denne brikken går ett felt om gangen
       *[other] Denne brikken går høyst { $count } felter
    }
illegal-other = Reglene tillater ikke det trekket
date-short = { $day }. { month-short } { $year }
date-long = { weekday-long } { $day }. { month-long } { $year }
date-day-and-month = { $day }. { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } t { $minutes } min
    }
month-long =
    { $month ->
        [1] januar
        [2] februar
        [3] mars
        [4] april
        [5] mai
        [6] juni
        [7] juli
        [8] august
        [9] september
        [10] oktober
        [11] november
       *[12] desember
    }
month-short =
    { $month ->
        [1] jan.
        [2] feb.
        [3] mars
        [4] apr.
        [5] mai
        [6] juni
        [7] juli
        [8] aug.
        [9] sep.
        [10] okt.
        [11] nov.
       *[12] des.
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
        [1] man.
        [2] tir.
        [3] ons.
        [4] tor.
        [5] fre.
        [6] lør.
       *[7] søn.
    }
