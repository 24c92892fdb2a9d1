### German, translated by a language model. No native speaker has checked it.
### The game’s terms follow https://www.brettspielnetz.de/spielregeln/tablut.php and
### http://www.joerg-vosswinkel.de/finnland/?p=192, and the rest chess usage.
### Königspartei, Schildwall, Randfestung and Tagespartie are this translation’s own choices.
###
### king: König
### attackers: Angreifer
### defenders: Verteidiger
### the king’s side: die Königspartei
### soldier: Soldat
### piece: Figur
### square: Feld
### throne: Thron
### corner: Ecke
### edge: Rand
### camp: Lager
### rank: Reihe
### file: Linie
### move: Zug, ziehen
### capture: schlagen (a soldier), fangen (the king)
### escape: Flucht, entkommen
### road: Weg, Fluchtweg
### ring: Ring
### shieldwall: Schildwall
### exit fort: Randfestung
### repetition: Wiederholung
### draw: Remis
### resign: aufgeben
### game: Partie (one that is played), Spiel (a set of rules)
### position: Stellung
### Daily: Tagespartie
### puzzle: Rätsel
### lesson: Lektion
### review: Auswertung, auswerten
### analysis: Analyse
### study: Studie
### chapter: Kapitel
### variation: Variante
### inaccuracy: Ungenauigkeit
### mistake: Fehler
### blunder: Patzer
### engine: Engine
### step: Stufe
### library: Sammlung
### leaderboard: Rangliste
### rating: Wertung

## analysis.ftl

analysis = Analyse
analysis-board = Analysebrett
analysis-confirm-title = Partie analysieren?
analysis-confirm-warning = Deine Partie läuft noch. Das Analysebrett zeigt die besten Züge des Computers, darum erhält die Partie den Vermerk „mit Hilfe“.
analysis-confirm-no = Jetzt nicht
analysis-confirm-yes = Ja, analysieren
analysis-play-short = Spielen
home-analysis-detail = Teste Züge beider Seiten, mit den besten Varianten des Computers.
analysis-chances = Gewinnchancen: Königspartei { $defenders }, Angreifer { $attackers }.
analysis-wins-in = Siegt in { $moves }
analysis-loses-in = Verliert in { $moves }
analysis-line = Variante { $number }: { $move }. Königspartei: { $score }. { $moves }
analysis-thinking = Rechnet …
analysis-no-lines-daily = Varianten erst nach der Tagespartie
analysis-no-lines-online = Varianten erst nach der Onlinepartie
analysis-no-lines-over = Geh zurück und teste einen anderen Zug
analysis-variation = Variante: { $move }
analysis-players = { $attackers } (Angreifer) gegen { $defenders } (Königspartei)
analysis-share = Teilen
analysis-help = Zieh für beide Seiten
engine-switch-on = Engine einschalten
engine-switch-off = Engine ausschalten
engine-on = An
engine-off = Aus
engine-is-off = Die Engine ist aus
engine-depth = Tiefe { $depth }
engine-longer = Länger rechnen
engine-longer-short = Länger
engine-side = Königspartei
engine-outlook = Königspartei: { $outlook }
shortcut-engine = Engine an oder aus
notes-open = Diesen Zug kommentieren
notes-short = Kommentar
notes-start = Der Anfang
notes-sign = Zeichen
notes-promote = Variante aufwerten
notes-delete = Ab hier löschen
notes-delete-title = Variante löschen?
notes-delete-warning =
    { $count ->
        [one] { $first } wird endgültig gelöscht.
       *[other] { $count } Züge ab { $first } werden endgültig gelöscht.
    }
glyph-brilliant = Brillanter Zug
glyph-good = Guter Zug
glyph-interesting = Interessanter Zug
glyph-dubious = Fragwürdiger Zug
pen = Aufs Brett zeichnen
pen-short = Zeichnen
pen-color = Farbe
pen-clear = Zeichnungen löschen
pen-done = Zeichnen beenden
pen-help = Ziehen ergibt einen Pfeil, Tippen einen Kreis. Nochmal zeichnen löscht ihn.
shape-color =
    { $color ->
        [red] Rot
        [blue] Blau
        [yellow] Gelb
       *[green] Grün
    }
shape-circle = Kreis in { $color } auf { $from }
shape-arrow = Pfeil in { $color } von { $from } nach { $to }
shape-toggled =
    { $is_removed ->
        [yes] Entfernt: { $shape }.
       *[no] { $shape }.
    }
explorer-open = Eröffnungsbuch
explorer-open-short = Buch
explorer-close = Varianten
explorer-move = Zug
explorer-chance = Königschance
explorer-games = Engine-Partien
explorer-own = Deine Partien
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = { $wins } gewonnen, { $draws } remis, { $losses } verloren
explorer-move-spoken = { $move }.
explorer-book-spoken = Für die Königspartei: { $chance }. Partien der Engine gegen sich selbst: { $results }.
explorer-own-spoken = Deine Partien: { $results }.
explorer-help = Die Chance ist eine Schätzung der Engine. Siege, Remisen und Niederlagen gelten für die Seite am Zug. Die Engine hat gegen sich selbst gespielt. Spiegelbilder zählen als ein Zug.
explorer-empty = Weder im Buch der Engine noch in deinen Partien gibt es hier einen Zug.
editor = Aufbauen
editor-open = Stellung aufbauen
editor-reset = Zurück zur Grundstellung
editor-variant = Spiel wählen
editor-variant-short = Spiel
editor-kept = Deine Stellung bleibt erhalten. Unter „Aufbauen“ geht es weiter.
editor-resume-title = Hier weitermachen?
editor-resume = Du hast noch eine unfertige Stellung. Baust du eine neue auf, wird sie ersetzt.
editor-resume-no = Neu aufbauen
editor-resume-yes = Weitermachen
editor-discard-title = Verwerfen?
editor-discard = Die Stellung, die du aufgebaut hast, geht verloren.
editor-discard-yes = Ja, verwerfen
editor-clear = Brett leeren
editor-clear-short = Leeren
editor-piece = Figur
editor-king = König
editor-defender = Verteidiger
editor-attacker = Angreifer
editor-remove = Entfernen
editor-turn = Am Zug
editor-turn-side =
    { $side ->
        [attackers] Angreifer ziehen
       *[defenders] Königspartei zieht
    }
editor-help = Tippe auf ein Feld, um die gewählte Figur zu setzen oder zu entfernen. Zieh eine Figur, um sie zu versetzen.
editor-invalid = Ungültig
editor-no-king = Der König fehlt. Stell ihn aufs Brett.
editor-soldier-on-throne = Auf { $square } steht ein Soldat. Nur der König darf auf dem Thron stehen.
editor-soldier-on-corner = Auf { $square } steht ein Soldat. Nur der König darf in einer Ecke stehen.
editor-unplayable = Das ist nicht spielbar: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Es sind { $found } Angreifer, doch dieses Spiel hat nur { $most }.
       *[defenders] Es sind { $found } Verteidiger, doch dieses Spiel hat nur { $most }.
    }
editor-over-escape = Die Partie ist schon vorbei: Der König ist entkommen.
editor-over-ring = Die Partie ist schon vorbei: Der Ring ist geschlossen.
editor-over-no-move = Die Partie ist schon vorbei: Es gibt keinen Zug für { the-side }.

## daily.ftl

daily = Tagespartie
daily-open = Heute
home-daily-waiting = Heute spielen alle { the-side }.
home-daily-played = Du hast heute { $points } Punkte geholt.
home-daily-streak =
    { $days ->
        [0] Spiel mit und starte eine Serie.
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-tab-play = Partie
daily-tab-leaders = Rangliste
daily-tab-archive = Archiv
daily-free-play = Zum freien Spiel
daily-your-result = Dein Ergebnis
daily-day-before = Voriger Tag
daily-day-after = Nächster Tag
daily-clock-too-early = Die Uhr dieses Geräts steht auf einem Datum vor der ersten Tagespartie am 1. Dezember 2026.
daily-unreadable = Dein Versuch bei Tagespartie Nr. { $number } lässt sich nicht öffnen: { $cause }. Er bleibt unverändert.
daily-read-failed = Deine Tagespartien lassen sich nicht lesen ({ $cause }). Versuch es noch einmal.
daily-task = Alle spielen { the-side } gegen denselben Computer der Stärke „Mittel“. Je schneller der Sieg, desto mehr Punkte.
daily-story =
    { $result ->
        [win] Du hast mit { the-side-dative } in { daily-moves } gewonnen.
        [draw] Du hast mit { the-side-dative } remis gespielt.
       *[loss]
            { $count ->
                [0] Du hast mit { the-side-dative } verloren.
               *[other] Du hast mit { the-side-dative } verloren und { daily-pieces } geschlagen.
            }
    }
daily-share =
    Tablut-Tagespartie Nr. { $number }: { $result ->
        [win] Ich habe mit { the-side-dative } in { daily-moves } gewonnen. Das gab { $points } Punkte.
        [draw] Ich habe mit { the-side-dative } remis gespielt. Das gab { $points } Punkte.
       *[loss]
            { $count ->
                [0] Ich habe mit { the-side-dative } verloren. Das gab { $points } Punkte.
               *[other] Ich habe mit { the-side-dative } verloren und { daily-pieces } geschlagen. Das gab { $points } Punkte.
            }
    }
daily-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
daily-pieces =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    }
daily-share-streak = { $days } Tage in Folge.
daily-score = Punkte
daily-streak = Serie
daily-streak-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-next = Die nächste in
daily-play = Tagespartie spielen
daily-play-note = Dein erster Versuch zählt, ohne Zugrücknahme. Er bleibt erhalten, wenn du gehst.
daily-continue-note = Dieser Versuch zählt, darum gibt es keine Zugrücknahme.
daily-practise = Üben
daily-practise-note = Es zählt nur der erste Versuch, wenn er am jeweiligen Tag begonnen wurde.
daily-see-game = Partie ansehen
daily-copy = Ergebnis kopieren
daily-post-offer = Als „{ $name }“ eintragen? Die Rangliste zeigt deine Züge, sobald der Tag abgeschlossen ist.
daily-post = Partie eintragen
daily-posting = Wird gesendet …
daily-post-failed = Noch nicht eingetragen ({ $cause }). Das Spiel versucht es weiter.
daily-posted = Deine Partie steht in der Rangliste.
daily-post-refused = Die Rangliste hat diese Partie abgelehnt: { $reason }.
daily-appear-as = Du erscheinst als „{ $name }“.
daily-rename = Name ändern
daily-rename-title = Dein Name
daily-rename-field = Der Name, den andere sehen
daily-rename-save = Speichern
daily-rename-sending = Dein neuer Name wird gesendet …
daily-rename-failed = In der Rangliste steht noch dein alter Name ({ $cause }). Das Spiel versucht es weiter.
daily-rename-refused = Die Rangliste hat deinen neuen Namen abgelehnt: { $reason }.
daily-name-blank = Das geht nicht: Ein Name braucht einen Buchstaben oder eine Ziffer.
daily-name-too-long = Das geht nicht: Ein Name hat höchstens { $limit } Zeichen.
daily-name-invisible = Das geht nicht: Ein Name darf das unsichtbare Zeichen U+{ $code } nicht enthalten.
daily-name-accents = Das geht nicht: Ein Name hat höchstens { $limit } Akzente auf einem Buchstaben.
daily-delete = Einträge löschen
daily-delete-title = Einträge löschen?
daily-delete-warning = Deine Einträge aller Tage werden aus der Rangliste entfernt, dein Name und deine Wertungen aus dem Onlinespiel. Laufende Onlinepartien gelten als verloren. Deine Partien bleiben auf diesem Gerät.
delete-yes = Ja, löschen
daily-delete-no = Behalten
daily-delete-pending = Deine Einträge werden gelöscht, sobald die Rangliste erreichbar ist.
leaderboard-fetching = Rangliste wird geladen …
leaderboard-unreachable = Die Rangliste ist nicht erreichbar ({ $cause }).
leaderboard-bad-answer = die Antwort ergibt keinen Sinn
leaderboard-other-answer = etwas anderes hat geantwortet, mit Status { $status }
leaderboard-empty = Noch hat niemand eine Partie eingetragen.
leaderboard-empty-closed = An diesem Tag hat niemand eine Partie eingetragen.
leaderboard-players =
    { $players ->
        [one] { $players } Person hat eine Partie eingetragen.
       *[other] { $players } Personen haben eine Partie eingetragen.
    }
leaderboard-hidden = Der Betreiber der Rangliste hat deinen Eintrag ausgeblendet.
leaderboard-rank =
    { $tied ->
        [yes] Du teilst dir Platz { $rank } von { $players }, mit { $points } Punkten.
       *[no] Du bist auf Platz { $rank } von { $players }, mit { $points } Punkten.
    }
leaderboard-spread = Verteilung der Punkte
leaderboard-replay = Wähle eine Partie zum Nachspielen.
leaderboard-replay-later = Nachspielen geht in { $wait }, nach den letzten späten Einträgen.
leaderboard-replay-failed = Diese Partie lässt sich nicht nachspielen: { $cause }.
leaderboard-you = { $name } (du)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } Punkte
leaderboard-no-server = Diese Ausgabe von Tablut hat keinen Server für die Rangliste. Deine Ergebnisse stehen unten.
leaderboard-history = Deine Tagespartien
leaderboard-history-empty = Du hast noch keine beendet.
daily-number = #{ $number }
archive-month-before = Voriger Monat
archive-month-after = Nächster Monat
archive-note = Wähle einen Tag zum Ansehen oder zum Üben.
archive-scores = Deine Punkte
archive-day-played = { $date }: { $result }, { $points } Punkte
archive-points = { $points } Pkt.

## errors.ftl

error-at-line-and-move = Zeile { $line }, Zug { $number }: { $cause }
error-at-line = Zeile { $line }: { $cause }
error-at-move = Zug { $number }: { $cause }
error-read-as = { $cause } (gelesen als { $name })
error-read-as-with-first = { $cause } (gelesen als { $name }, erster Zug für { the-side })
error-too-large = die Grenze von { $game } MiB ist überschritten
error-file-too-large = die Grenze von { $game } MiB für eine Partie und { $file } MiB für eine Datei mit mehreren ist überschritten
error-too-many-moves = die Grenze von { $most } Zügen ist überschritten
error-too-deep = die Varianten sind tiefer als { $most } Ebenen verschachtelt
error-not-text = es ist kein Text
error-unclosed = ein { $bracket } wird nie geschlossen
error-repeated-tag = das Tag { $tag } kommt zweimal vor
error-second-game = dieses Tag steht nach den Zügen, und eine Aufzeichnung enthält nur eine Partie
error-second-row = eine Aufzeichnung enthält nur eine Partie
error-unknown-result = ein Ergebnis lautet { $most } oder { $last }
error-wrong-result = das Ergebnis-Tag passt nicht zu den Zügen
error-two-results = die Aufzeichnung nennt zwei widersprüchliche Ergebnisse
error-no-side-to-move = auf das Brett muss die Seite am Zug folgen, a oder d
error-damaged = die Daten sind beschädigt: { $detail }
error-other-json = es ist keine einzelne Partie von hnefatafl.org, tafl-database oder PlayTaflOnline
error-unknown-field = der Wert von { $field } in dieser PlayTaflOnline-Partie ist unbekannt
error-org-size = ein Brett hat 7, 11 oder 13 Felder je Seite, nicht { $size }
error-ludii = ein Ludii-Trial wird nicht unterstützt, da seine Regeln in Ludiis eigenen Dateien stehen
error-not-ashton = von den Spielen des Servers wird nur Ashton Tablut unterstützt
error-database-variant = die Regeln der Variante { $name } aus tafl-database sind unbekannt
error-out-of-turn = { $move } ist als Zug { the-side-genitive } notiert, doch die andere Seite ist dran
error-no-such-branch = diese Variante zweigt von einem Zug ab, der in der Aufzeichnung fehlt
error-no-such-ply = die Partie kann nicht bei einem Zug stehen, der in der Aufzeichnung fehlt
error-misnumbered = { $number } ist nicht die Nummer dieses Zuges, also fehlen Züge oder sind doppelt
error-jump = nicht unterstützte Regel: Sprünge und Berserkerzüge
error-illegal = { $move } ist regelwidrig: { $rule }
error-not-the-king = { $move } ist als Königszug notiert, doch der König steht nicht auf { $square }
error-false-capture = { $move } soll auf { $square } schlagen, doch das geben die Regeln nicht her
error-late-resignation = niemand kann aufgeben: die Partie ist vorbei
error-not-a-move = „{ $text }“ ist kein Zug wie e3-h3
error-not-notation = „{ $text }“ ist unverständlich
error-unknown-game = kein Spiel heißt „{ $name }“; wähle aus { $ids } oder gib einen Regelcode an
error-rules-too-long = der Regelcode ist zu lang
error-rules-entry = der Regeleintrag „{ $entry }“ ist unverständlich
error-rules-no-start = dem Regelcode fehlt die Grundstellung
error-rules-no-size = dem Regelcode fehlt die Brettgröße (dim)
error-unsupported = nicht unterstützte Regel: { $entry }
error-ranks = eine Stellung hat 5 bis 19 Reihen zwischen Schrägstrichen, nicht { $count }
error-rank-length = Reihe { $rank } hat nicht { $size } Felder
error-not-a-piece = „{ $letter }“ ist keine Figur: schreib t für einen Angreifer, T für einen Verteidiger und K für den König
error-special-piece = die Stellung enthält eine Sonderfigur, und solche werden nicht unterstützt
error-second-king = die Stellung hat mehr als einen König
error-wrong-size = die Stellung hat { $found }×{ $found } Felder, dieses Spiel aber { $expected }×{ $expected }
error-no-centre = ein Brett mit { $size }×{ $size } Feldern hat kein Mittelfeld für den Thron
error-no-goal = der König soll in eine Ecke fliehen, doch kein Feld gilt als Ecke
error-off-board = { $square } liegt außerhalb des Bretts
error-no-king = die Stellung hat keinen König
error-soldier-on-kings-square = ein Soldat steht auf { $square }, wo nur der König stehen darf
error-rule-game-over = die Partie ist vorbei
error-rule-no-piece = auf { $square } steht keine Figur
error-rule-wrong-side =
    { $side ->
        [attackers] die Angreifer sind am Zug
       *[defenders] die Königspartei ist am Zug
    }
error-rule-pass = niemand darf aussetzen
error-rule-not-straight = Figuren ziehen gerade, nie diagonal
error-rule-blocked = die Figur auf { $square } steht im Weg
error-rule-occupied = { $square } ist besetzt
error-rule-throne = nur der König darf auf dem Thron stehen
error-rule-no-return = der König darf nicht auf den Thron zurück
error-rule-corner = nur der König darf in einer Ecke stehen
error-rule-across-throne = diese Figur darf den Thron nicht überqueren
error-rule-camp = { $square } ist ein Lager, das keine Figur betreten darf
error-rule-too-far =
    { $count ->
        [one] das ist zu weit: diese Figur zieht höchstens { $count } Feld
       *[other] das ist zu weit: diese Figur zieht höchstens { $count } Felder
    }
error-server =
    { $code ->
        [rate-limited] es gab zu viele Anfragen, warte also kurz
        [not-a-player] du spielst in dieser Partie nicht mit
        [no-game] diese Partie gibt es nicht
        [no-code] der Code ist falsch oder abgelaufen
        [seats-taken] jemand anderes hat den Platz genommen
        [not-started] die Partie hat noch nicht begonnen
        [game-over] die Partie ist vorbei
        [not-your-turn] du bist nicht am Zug
        [wrong-ply] die Partie ist schon weiter
        [taken-back] dieser Zug wurde zurückgenommen
        [not-allowed] das ist gerade nicht erlaubt
        [illegal-move] der Zug ist regelwidrig
        [too-many-offers] du hast zu viele offene Angebote
        [too-many-games] du hast zu viele laufende Partien
        [future-day] dieser Tag hat noch nicht begonnen
        [closed-day] dieser Tag ist abgeschlossen
        [second-entry] du hast für diesen Tag schon einen Eintrag
        [busy] der Server ist ausgelastet
        [timeout] der Server hat zu lange gebraucht
        [database] die Datenbank des Servers ist ausgefallen
       *[other] { $message }
    }

## game.ftl

daily-title = Tagespartie #{ $number }
daily-practice-title = Übung #{ $number }
turn-thinking = Denkt nach
turn-yours = Dein Zug
turn-of-side = { side } am Zug
move-number = Zug { $number }
move-number-of-limit = Zug { $number } von { $limit }
warning-raichi = Raichi! Der König hat einen freien Weg.
warning-tuichu = Tuichu! Der König hat mehrere freie Wege.
warning-repetition =
    Diese Stellung gibt es zum zweiten Mal. { $rule ->
        [draw] Beim dritten ist es remis.
        [attackers-win] Beim dritten siegen die Angreifer.
        [mover-loses] Wer sie erneut herbeiführt, verliert.
       *[mover-wins] Wer sie erneut herbeiführt, gewinnt.
    }
verdict-draw = Remis
verdict-computer-wins = Der Computer gewinnt
verdict-you-win = Du gewinnst
verdict-you-lose = Du verlierst
verdict-side-wins =
    { $side ->
        [attackers] Die Angreifer siegen
       *[defenders] Die Königspartei siegt
    }
ending-you-resigned = Du hast aufgegeben.
ending-abandoned =
    { $winner ->
        [attackers] Die Königspartei hat die Partie verlassen.
       *[defenders] Die Angreifer haben die Partie verlassen.
    }
score-yours = Ergebnis: { $sum } Punkte
score-of-side = { side }: { $sum } Punkte
refusal-dialog = Geh erst zurück zum Brett
refusal-looking-back = Du blätterst zurück. Geh erst zum letzten Zug
refusal-solved = Geschafft. Drück den goldenen Knopf
refusal-watching = Du schaust bei dieser Partie zu
refusal-not-started = Der Partie fehlt noch ein Gegner
refusal-editing = Bau erst die Stellung auf
refusal-not-your-turn = Warte auf den Zug des Computers
refusal-hemmed-in = Diese Figur ist eingesperrt
refusal-nothing-selected = Wähle erst eine deiner Figuren
refusal-not-your-piece = Das ist nicht deine Figur
premove-set = { $move } ist vorgemerkt. Tippe zum Abbrechen aufs Brett.
not-a-move = „{ $text }“ ist kein Zug wie e3-h3.
confirm-question = { $move } bestätigen?
confirm-cancel = Zurück
confirm-play = { $move } ziehen
spoken-heading = { $heading }.
spoken-move = { side }: { piece } von { $from } nach { $to }.
spoken-move-with-captures = { side }: { piece } von { $from } nach { $to }, { $captures }.
spoken-capture = schlägt den { piece } auf { $square }
spoken-last-move = Letzter Zug: { $move }
spoken-undo = Zug zurückgenommen.
spoken-new-game = Neue Partie.
spoken-opened = Partie geöffnet.
spoken-start = Der Anfang.
spoken-two-players = { $game }. Zu zweit.
spoken-online =
    { $side ->
        [none] { $game }, online. Du schaust zu.
       *[other] { $game }, online. Du spielst { the-side }.
    }
spoken-against-computer = { $game }. Du spielst { the-side } gegen „{ $level }“.
spoken-pieces =
    { $piece ->
        [attacker] Angreifer: { $squares }.
        [defender] Verteidiger: { $squares }.
       *[king] König: { $squares }.
    }
spoken-no-squares = keine
spoken-square =
    { $place ->
        [throne] { $square }, der Thron: { spoken-occupant }.
        [corner] { $square }, eine Ecke: { spoken-occupant }.
        [camp] { $square }, ein Lager: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] leer
       *[other] { piece }
    }
spoken-destinations = Erreichbare Felder: { $squares }.
spoken-roads = Er kann { $squares } erreichen.
spoken-looking-back =
    Zurückgeblättert, nach { $shown } von { $all ->
        [one] { $all } Zug
       *[other] { $all } Zügen
    }.
view = Ansicht
view-2d = 2D
view-3d = 3D
turn-board = Brett drehen
reset-camera = Kamera zurück
back-to-game = Zu meiner Partie
place-play = Spielen
rules-open = Spielregeln
board-menu = Brett und Regeln
board-menu-title = Das Brett
moves-none = Noch keine Züge
moves-previous = Voriger Zug
moves-next = Nächster Zug
moves-entry = Zug { $ply }: { $move }
comment = Kommentar
replace-title = Partie öffnen?
replace-warning = Die Partie auf dem Brett ließ sich nicht speichern und geht verloren.
replace-yes = Ja, öffnen
keep-playing = Weiterspielen
other-window-diverged = Diese Partie ging in einem anderen Fenster anders weiter. Beide sind in deiner Sammlung.
clock = Uhr
clock-none = Keine
clock-fast = Minuten
clock-slow = Tage
clock-time = Zeit
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }T+{ $hours }h
clock-minutes-explained = Je { $minutes } min, dazu { $seconds } s pro Zug.
clock-days-explained =
    Je { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }, dazu { $hours } Stunden pro Zug.
clock-left-days = { $days }T { $hours }h
clock-left-hours = { $hours }h { $minutes }m
clock-spoken = { side }: noch { $time }
seat-connected = Verbunden
seat-away = Nicht verbunden
hint = Tipp
hint-show-move = Zug zeigen
hint-searching = Tipp wird gesucht …
hint-piece = Tipp: Zieh mit der Figur auf { $square }.
hint-piece-and-offer = Tipp: Zieh mit der Figur auf { $square }. Frag nochmal, um zu sehen, wohin.
hint-move = Tipp: Spiel { $move }.
hint-unavailable = Gerade ist kein Tipp möglich.
hint-why-wins = Das gewinnt die Partie.
hint-why-blocks = Das versperrt dem König den Weg.
hint-why-saves-king = Das rettet den König.
hint-why-two-roads = Das öffnet dem König zwei Wege.
hint-why-road = Das öffnet dem König einen Weg.
hint-why-takes =
    { $count ->
        [one] Das schlägt eine Figur.
       *[other] Das schlägt { number-word } Figuren.
    }
hint-why-threatens-king = Das droht, den König zu fangen.
hint-why-saves = Das rettet eine bedrohte Figur.
hint-why-threatens = Das droht, eine Figur zu schlagen.
hint-why-king-moves = Das bringt den König auf ein besseres Feld.
hint-why-room = Das schafft Platz für den König.
hint-why-cramps = Das engt den König ein.
hint-why-quiet = Das ist hier der stärkste Zug.

## learn.ftl

learn = Lernen
learn-offer = Neu hier? In einer Minute lernen
learn-offer-decline = Nein, danke
learn-tab-lessons = Lektionen
learn-tab-puzzles = Rätsel
learn-tab-rules = Regeln
learn-tab-history = Herkunft
learn-tab-questions = FAQ
exercise-restart = Neustart
exercise-marked = Markiert: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Du spielst die Angreifer, die dunklen Figuren.
       *[defenders] Du spielst die Königspartei, die hellen Figuren.
    }
lessons-heading = Lektion { $number }
lessons-entry =
    { $done ->
        [yes] Lektion { $number }: { $title }, geschafft
       *[no] Lektion { $number }: { $title }
    }
lessons-step-done = Gut gemacht
lessons-complete = Lektion geschafft
lessons-next = Nächste Lektion
lessons-try-puzzles = Zu den Rätseln
lessons-other-games = Mehr als Tablut
lessons-play = Partie spielen
puzzle-entry =
    { $state ->
        [new] Rätsel { $number }
        [failed] Rätsel { $number }, nicht geschafft
       *[other] Rätsel { $number }, gelöst
    }
puzzle-of-the-day = Rätsel des Tages
puzzles-retry =
    { $count ->
        [0] Keins verpatzt
       *[other] { $count } wiederholen
    }
home-puzzle-detail = Erzwinge den Sieg. Alle bekommen heute dasselbe Rätsel.
home-retry-detail = Rätsel, bei denen es einen Tipp oder Fehlzug gab.
puzzle-win-in =
    { $count ->
        [1] Sieg in einem Zug
       *[other] Sieg in { number-word } Zügen
    }
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } – { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } – { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Fang den König oder schließ den Ring
       *[other] Fang den König oder schließ seine ganze Partei ein
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Bring den König an den Rand
        [copenhagen] Bring den König in eine Ecke oder eine Randfestung
       *[other] Bring den König in eine Ecke
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] mit einem Zug
       *[other] in { number-word } Zügen, egal was der Gegner tut
    }
puzzle-right-so-far = Bisher richtig
puzzle-moves-left =
    { $count ->
        [one] Weiter. Du hast noch { $count } Zug.
       *[other] Weiter. Du hast noch { $count } Züge.
    }
puzzle-too-slow = Das gewinnt nicht rechtzeitig.
puzzle-refuted = Das gewinnt nicht rechtzeitig: Der Gegner antwortet { $move }.
puzzle-solved = Gelöst
puzzle-themes = Motiv: { $themes }.
puzzle-skip = Weiter
puzzle-next = Nächstes Rätsel
puzzles-next-unsolved = Nächstes offenes Rätsel
puzzles-loading = Die Rätsel sind noch nicht geladen.
puzzles-fetch-failed = Die Rätsel lassen sich nicht laden: { $cause }.
puzzles-damaged = ihre Datei ist beschädigt
puzzles-none = Es gibt kein Rätsel dieser Art.
puzzles-count =
    { $all ->
        [one] { $all } Rätsel.
       *[other] { $all } Rätsel, die leichtesten zuerst.
    }
puzzles-solved = { $solved } von { $all } gelöst. Ein Kreuz steht für einen Tipp oder Fehlzug, bis du das Rätsel ohne löst.
puzzles-both-sides = Beide
puzzles-any = Alle
puzzles-game = Spiel
puzzles-length = Sieg in
puzzles-theme = Motiv
puzzles-theme-before = Voriges Motiv
puzzles-theme-after = Nächstes Motiv
theme-escape = Flucht
theme-tuichu = Tuichu
theme-clearance = Räumung
theme-king-hunt = Königsjagd
theme-throne = Thron
theme-ring = Ring
theme-no-move = Kein Zug
theme-exit-fort = Randfestung
theme-capture = Schlagen
theme-sacrifice = Opfer
theme-quiet-move = Stiller Zug

## lessons.ftl

lesson-moving-title = Ziehen
lesson-moving-summary = Geradeaus, so weit du willst
lesson-moving-1-task = Du hast die hellen Figuren. Jede zieht beliebig weit auf einer Reihe (waagerecht) oder Linie (senkrecht). Tippe auf den Soldaten, dann auf das blaue Feld.
lesson-moving-1-otherwise = Nicht dorthin. Tippe auf den runden hellen Soldaten, dann auf das blaue Feld über ihm.
lesson-moving-2-task = Gut. Dann zieht die andere Seite. Niemand springt, also versperrt der dunkle Angreifer rechts den Weg. Umgeh ihn: zuerst hinauf zum blauen Feld.
lesson-moving-2-otherwise = Nicht dorthin. Zieh den Soldaten ein Feld nach oben, auf das blaue Feld.
lesson-moving-3-task = Zieh jetzt die Reihe entlang, am Angreifer vorbei.
lesson-moving-3-otherwise = Nicht dorthin. Zieh denselben Soldaten auf das blaue Feld.
lesson-moving-3-praise = So zieht jede Figur, ob dunkel oder hell: pro Zug eine gerade Strecke.
lesson-moving-4-task = Der König zieht genauso. Deine Seite gewinnt, wenn er irgendeinen Rand des Bretts erreicht. Zieh ihn auf das blaue Feld.
lesson-moving-4-otherwise = Nicht dorthin. Zieh die große Figur mit der Krone auf das blaue Feld.
lesson-moving-5-task = Nichts steht zwischen ihm und dem unteren Rand. Lauf!
lesson-moving-5-otherwise = Er ist noch nicht draußen. Zieh den König ganz hinunter bis zum Rand.
lesson-moving-5-praise = Der König ist entkommen, und du gewinnst. Fangen ihn die Angreifer vorher, gewinnen sie. Lerne also als Nächstes, wie man schlägt.
lesson-capturing-title = Schlagen
lesson-capturing-summary = Nimm eine Figur in die Zange
lesson-capturing-1-task = Eine Figur fällt, wenn der Gegner sie von zwei gegenüberliegenden Seiten einschließt. Einer deiner Soldaten steht neben dem markierten Angreifer. Hol den anderen.
lesson-capturing-1-otherwise = Das schlägt nichts. Halte direkt neben dem markierten Angreifer, deinem Soldaten gegenüber.
lesson-capturing-1-praise = Der Angreifer auf c7 ist zwischen deinen beiden Soldaten gefallen.
lesson-capturing-2-task = Das geht auch senkrecht, aber nie über Eck. Schlag den markierten Angreifer. Sein Feld heißt g3: Linie g, Reihe 3.
lesson-capturing-2-trap-g4-f4 = Jetzt steht niemand mehr neben g3. Lass diesen Soldaten stehen und bring den anderen unter das Feld.
lesson-capturing-2-otherwise = Das schlägt nichts. Dein Soldat steht über g3, also muss der andere darunter halten.
lesson-capturing-2-praise = Richtig. Die beiden müssen einander gegenüberstehen, mit dem Gegner dazwischen.
lesson-capturing-3-task = Ein Zug kann mehrere Fallen schließen. Schlag drei Angreifer auf einmal.
lesson-capturing-3-otherwise = Such das eine leere Feld, das an alle drei Angreifer grenzt.
lesson-capturing-3-praise = Mehr als drei mit einem Zug geht nicht. Auch der König kann beim Schlagen helfen.
lesson-safe-gap-title = Die sichere Lücke
lesson-safe-gap-summary = Nur wer zieht, kann schlagen
lesson-safe-gap-1-task = Es schlägt nur, wer die Zange mit seinem Zug schließt. Du darfst also gefahrlos zwischen zwei Gegner ziehen. Probier es: Zieh auf das blaue Feld.
lesson-safe-gap-1-otherwise = Nur Mut. Halte genau zwischen den beiden Angreifern, auf c7.
lesson-safe-gap-1-praise = Nichts passiert. Um deinen Soldaten zu schlagen, müssten sie wegziehen und wiederkommen.
lesson-safe-gap-2-task = Hier droht Gefahr: Ein Angreifer steht neben c7, ein zweiter kann nach d7 herunterkommen. Bring deinen Soldaten auf das sichere blaue Feld.
lesson-safe-gap-2-otherwise = Zieh den Soldaten von c7 auf das blaue Feld, wo kein Gegner neben ihm steht.
lesson-safe-gap-2-praise = In Sicherheit. Ein Gegner neben deiner Figur ist eine halbe Zange. Achte also auf das Feld gegenüber.
lesson-safe-gap-3-task = Der Rand schlägt nicht mit, also lässt sich der Angreifer auf g1 dort nicht einklemmen. Einen Angreifer kannst du aber schlagen. Finde ihn.
lesson-safe-gap-3-trap-c2-g2 = Der Rand hilft dir nicht: Der Angreifer auf g1 bleibt stehen. Schau weiter oben.
lesson-safe-gap-3-otherwise = Das schlägt nichts. Such einen Angreifer, neben dem schon einer deiner Soldaten steht.
lesson-safe-gap-3-praise = Richtig. Es gehören immer zwei dazu, und der Rand zählt nicht mit.
lesson-throne-title = Der Thron
lesson-throne-summary = Die Mitte gehört allein dem König
lesson-throne-1-task = In der Mitte ist der Thron. Nur der König darf dort stehen, doch den leeren Thron darf jeder überqueren. Zieh hinüber auf das blaue Feld.
lesson-throne-1-otherwise = Zieh den Soldaten von b5 geradewegs über den Thron nach h5.
lesson-throne-1-praise = Soldaten ziehen hindurch, und der König darf zurückkehren. Die anderen Muster auf dem Brett zeigen nur, wo die Figuren anfangs stehen.
lesson-throne-2-task = Der Thron zählt als eine Seite der Zange. Schlag mit seiner Hilfe den Angreifer auf f5.
lesson-throne-2-otherwise = Das schlägt nichts. Der Thron liegt links von f5, also halte rechts davon.
lesson-throne-2-praise = Gegen einen Angreifer zählt der Thron immer, ob der König darauf steht oder nicht.
lesson-throne-3-task = Jetzt spielst du die dunklen Angreifer. Solange der Thron leer ist, zählt er auch gegen die Soldaten des Königs. Schlag den auf e4.
lesson-throne-3-otherwise = Das schlägt nichts. Der Thron liegt über e4, also halte unter e4.
lesson-throne-3-praise = Richtig. Solange aber der König auf dem Thron sitzt, zählt der Thron nicht gegen seine Soldaten.
lesson-escaping-title = Die Flucht
lesson-escaping-summary = Jedes Feld an jedem Rand genügt
lesson-escaping-1-task = Der König gewinnt auf jedem Randfeld, nicht nur in einer Ecke. Ein oranger Pfeil zeigt einen freien Weg. Nimm ihn.
lesson-escaping-1-otherwise = Jetzt ist der Weg frei, im nächsten Zug vielleicht nicht mehr. Zieh den König an den Rand.
lesson-escaping-1-praise = Entkommen. Ein einziger freier Weg genügt, wenn du am Zug bist.
lesson-escaping-2-task = Auch deine eigenen Soldaten können dem König im Weg stehen. Räum ihm den Weg nach oben frei, und zwar mit einem Zug auf das blaue Feld.
lesson-escaping-2-otherwise = Zieh den Soldaten über dem König zur Seite, auf das blaue Feld.
lesson-escaping-3-task = Die Angreifer haben den Weg nicht versperrt, und genau das sagt der Ruf „Raichi!“. Lauf!
lesson-escaping-3-otherwise = Zieh den König hinauf zum oberen Rand.
lesson-escaping-3-praise = Der Schritt zur Seite hat den Weg geöffnet. Ein klügerer Gegner hätte ihn versperrt, so wie du es gleich tust.
lesson-escaping-4-task = Jetzt spielst du die Angreifer, und der König hat einen Weg nach links. Versperr ihn.
lesson-escaping-4-otherwise = Stell einen Angreifer irgendwo auf den orangen Pfeil.
lesson-escaping-4-praise = Versperrt. Prüfe als Angreifer vor jedem Zug die Wege des Königs.
lesson-taking-the-king-title = Den König fangen
lesson-taking-the-king-summary = Zu zweit, zu dritt oder zu viert
lesson-taking-the-king-1-task = Du spielst die Angreifer. Auf freiem Feld fällt der König wie jeder Soldat, zwischen zweien. Fang ihn.
lesson-taking-the-king-1-otherwise = Links von ihm steht schon ein Angreifer. Bring einen zweiten rechts neben ihn.
lesson-taking-the-king-1-praise = Von zweien gefangen, und die Angreifer gewinnen.
lesson-taking-the-king-2-task = Neben dem Thron ist er stärker: Zwei reichen nicht. Es braucht drei, mit dem Thron als vierter Seite.
lesson-taking-the-king-2-otherwise = Links und rechts stehen Angreifer, unten ist der Thron. Schließ die letzte Seite.
lesson-taking-the-king-2-praise = Drei Angreifer und der Thron.
lesson-taking-the-king-3-task = Auf dem Thron ist er am stärksten. Schließ alle vier Seiten.
lesson-taking-the-king-3-otherwise = Drei Seiten sind zu. Halte auf der vierten direkt neben ihm.
lesson-taking-the-king-3-praise = Auf dem Thron braucht es vier, daneben drei und überall sonst zwei.
lesson-raichi-and-tuichu-title = Raichi und Tuichu
lesson-raichi-and-tuichu-summary = Ein Weg lässt sich sperren, zwei nicht
lesson-raichi-and-tuichu-1-task = Hat der König einen freien Weg, ruft man „Raichi“, ähnlich wie „Schach!“. Gib Raichi vom blauen Feld aus.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Das ist sogar besser, und darum geht es gleich. Sieh dir erst vom blauen Feld aus an, was ein einzelner Weg bewirkt.
lesson-raichi-and-tuichu-1-otherwise = Zieh den König hinauf nach e7. Von dort sieht er den linken Rand.
lesson-raichi-and-tuichu-1-praise = Raichi! Doch ein Weg ist mit einem Zug versperrt, und das haben die Angreifer getan.
lesson-raichi-and-tuichu-2-task = Zwei freie Wege heißen „Tuichu“. Finde in derselben Stellung den Königszug, der zwei öffnet.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Das ist nur Raichi: Der Angreifer auf h7 versperrt die rechte Seite.
lesson-raichi-and-tuichu-2-otherwise = Das öffnet keine zwei Wege. Such eine Reihe, die von Rand zu Rand leer ist.
lesson-raichi-and-tuichu-3-task = Tuichu! Sie konnten nur einen versperren. Nimm den anderen.
lesson-raichi-and-tuichu-3-otherwise = Ein Weg ist noch frei. Folge dem orangen Pfeil.
lesson-raichi-and-tuichu-3-praise = Tuichu gewinnt, außer die Angreifer können den König sofort fangen. Such also nach leeren Reihen und Linien.
lesson-ring-title = Der Ring
lesson-ring-summary = Schließ sie alle ein
lesson-ring-1-task = Du spielst die Angreifer. Sie gewinnen auch, wenn sie den König und all seine Soldaten einmauern. Auch eine schräge Mauer zählt. Schließ die letzte Lücke.
lesson-ring-1-otherwise = Es gibt noch einen Ausweg. Folge der Mauer ringsum und such die offene Stelle.
lesson-ring-1-praise = Keine helle Figur kann mehr den Rand erreichen, also gewinnen die Angreifer.
lesson-ring-2-task = Jetzt spielst du die Königspartei, und der Ring schließt sich gleich. Er zählt nur, wenn all deine Figuren darin stehen. Verhindere ihn.
lesson-ring-2-otherwise = Schick einen Soldaten in die Lücke oder ganz hindurch.
lesson-ring-2-praise = Ein Soldat in der Lücke oder außerhalb der Mauer, und es gibt keinen Ring. Schick früh einen hinaus.
lesson-repetition-title = Wiederholung
lesson-repetition-summary = Die Königspartei darf sich nicht im Kreis drehen
lesson-repetition-1-task = Du spielst die Angreifer. Der König ist eine Reihe nach oben gezogen und hat einen Weg. Versperr ihn auf dem blauen Feld.
lesson-repetition-1-otherwise = Zieh den Angreifer von a6 ein Feld nach oben, auf das blaue Feld.
lesson-repetition-2-task = Er zieht zurück und hat wieder einen Weg. Versperr ihn.
lesson-repetition-2-otherwise = Zieh denselben Angreifer wieder hinunter, auf das blaue Feld.
lesson-repetition-3-task = Und noch einmal. Kann er ewig so weitermachen? Halt ihn auf.
lesson-repetition-3-otherwise = Zieh denselben Angreifer hinauf, auf das blaue Feld.
lesson-repetition-4-task = Kann er nicht. Entsteht eine Stellung zum dritten Mal, gewinnst du. Halt ihn noch einmal auf.
lesson-repetition-4-otherwise = Geh zurück nach a6, genau wie vorhin.
lesson-repetition-4-praise = Dieselbe Stellung zum dritten Mal. Damit gewinnen die Angreifer, egal wer den Zug macht.
lesson-repetition-5-task = Jetzt spielst du die Königspartei, nach demselben Hin und Her. Noch ein Schritt hinunter nach c6 verliert. Spiel etwas Neues, etwa einen Soldatenzug.
lesson-repetition-5-trap-c7-c6 = So entsteht dieselbe Stellung zum dritten Mal, und die Angreifer gewinnen. Spiel etwas Neues.
lesson-repetition-5-otherwise = Lass den König, wo er sicher steht, und zieh einen Soldaten.
lesson-repetition-5-praise = Abweichen muss die Königspartei. Das Spiel warnt dich, wenn eine Stellung zum zweiten Mal entsteht.
lesson-plan-for-the-king-title = Ein Plan für die Königspartei
lesson-plan-for-the-king-summary = Platz schaffen und früh hinaus
lesson-plan-for-the-king-1-task = Am Anfang ist der König von den eigenen Leuten eingesperrt. Schaff zuerst Platz: Zieh den Soldaten rechts von ihm hinauf auf das blaue Feld.
lesson-plan-for-the-king-1-otherwise = Es gibt auch andere gute Anfänge. Zieh für diesen Plan den Soldaten rechts vom König auf das blaue Feld.
lesson-plan-for-the-king-2-task = Der Thron ist sicher, doch von ihm führt kein Weg hinaus. Verlass ihn früh und zieh auf das blaue Feld.
lesson-plan-for-the-king-2-otherwise = Zieh den König ein Feld nach rechts, auf das blaue Feld.
lesson-plan-for-the-king-3-task = Die Angreifer beginnen eine Mauer um dich zu bauen. Schick einen Soldaten dazwischen, bevor sie steht: auf das blaue Feld.
lesson-plan-for-the-king-3-otherwise = Zieh den Soldaten über dem König hinauf auf das blaue Feld.
lesson-plan-for-the-king-3-praise = Schaff Platz, verlass den Thron und stör den Mauerbau. Such dann leere Reihen und Linien. Beeil dich: Die Zeit arbeitet für die Angreifer.
lesson-plan-for-the-attackers-title = Ein Plan für die Angreifer
lesson-plan-for-the-attackers-summary = Leere Bahnen bewachen, dann vorrücken
lesson-plan-for-the-attackers-1-task = Du spielst die Angreifer. Jag noch keine Soldaten. Der König strebt auf unbewachte Bahnen, etwa die c-Linie. Zieh auf das blaue Feld.
lesson-plan-for-the-attackers-1-otherwise = Bring für diesen Plan einen Angreifer auf das blaue Feld. Er bewacht das obere Ende der c-Linie.
lesson-plan-for-the-attackers-2-task = Auch auf Reihe 7 steht kein Angreifer. Bewache sie vom blauen Feld aus.
lesson-plan-for-the-attackers-2-otherwise = Es gibt auch andere Möglichkeiten. Bring für diesen Plan einen Angreifer auf das blaue Feld.
lesson-plan-for-the-attackers-3-task = Nun die g-Linie, vom blauen Feld aus. Jeder dieser Wächter wird später Teil einer schrägen Mauer vor einer Ecke.
lesson-plan-for-the-attackers-3-otherwise = Es gibt auch andere Möglichkeiten. Bring für diesen Plan einen Angreifer auf das blaue Feld.
lesson-plan-for-the-attackers-3-praise = Bewache jede Reihe und Linie, verbinde die Wächter zum Ring und rück erst dann vor. Die Angreifer gewinnen mit Geduld.
lesson-corners-title = Die Ecken
lesson-corners-summary = Brandubh und Copenhagen: Der Rand reicht nicht
lesson-corners-1-task = Das ist Brandubh. Hier muss der König eine Ecke erreichen. Bring ihn zuerst an den Rand, wo er zwei davon sieht.
lesson-corners-1-otherwise = Zieh den König nach links an den Rand, sodass er einen Weg nach oben und einen nach unten hat.
lesson-corners-2-task = Der Rand war noch kein Sieg, doch die Angreifer können nur einen Weg versperren. Nimm den anderen.
lesson-corners-2-otherwise = Zieh den König hinunter in die Ecke.
lesson-corners-2-praise = Nur der König darf in einer Ecke stehen, und damit gewinnt er.
lesson-corners-3-task = Eine Ecke hilft beiden Seiten beim Schlagen. Schlag den Verteidiger, der neben einer steht.
lesson-corners-3-otherwise = Stell einen Angreifer so an den oberen Rand, dass der Verteidiger zwischen ihm und der Ecke steht.
lesson-corners-3-praise = Die Ecke war die zweite Figur. In Brandubh lässt sich so sogar der König fangen.
lesson-corners-4-task = Das ist Copenhagen. Am Rand ist der König nicht zu fangen, also bewache die Ecken. Versperr ihm den Weg, aber nicht direkt neben der Ecke.
lesson-corners-4-trap-b2-b1 = Neben der Ecke geht dein Angreifer leicht verloren: Der König tritt neben ihn und schlägt ihn mit ihrer Hilfe. Sperr auf dem blauen Feld.
lesson-corners-4-otherwise = Bring einen Angreifer hinunter auf das blaue Feld.
lesson-corners-4-praise = Drei Angreifer in schräger Reihe riegeln eine Ecke für immer ab. Schließ alle vier und dräng dann den König zurück.
lesson-shieldwall-title = Der Schildwall
lesson-shieldwall-summary = Copenhagen: Schlag eine ganze Kette am Rand
lesson-shieldwall-1-task = Zwei Verteidiger stehen nebeneinander am Rand. Vor jedem steht ein Angreifer, ein weiterer hält das linke Ende. Schließ das andere Ende.
lesson-shieldwall-1-otherwise = Stell einen Angreifer an den Rand, direkt rechts neben die beiden Verteidiger.
lesson-shieldwall-1-praise = Das ist ein Schildwall. Eine Kette von zwei oder mehr Figuren am Rand fällt auf einmal.
lesson-shieldwall-2-task = Das können beide Seiten, und eine Ecke kann ein Ende halten. Du spielst die Königspartei. Schlag alle drei.
lesson-shieldwall-2-otherwise = Stell einen Verteidiger an den Rand, direkt über die drei Angreifer.
lesson-shieldwall-2-praise = Der Zug muss ein Ende der Kette schließen. Ein König in der Kette bleibt verschont, seine Soldaten aber nicht.
lesson-exit-fort-title = Die Randfestung
lesson-exit-fort-summary = Copenhagen: Gewinnen ohne Ecke
lesson-exit-fort-1-task = Die Ecken sind zu, doch der König kann auch anders gewinnen: am Rand, umgeben von einer Mauer, die nicht zu durchbrechen ist. Vollende sie.
lesson-exit-fort-1-otherwise = Die Mauer ist rechts offen. Schließ sie am Rand und lass dem König ein Feld zum Ziehen.
lesson-exit-fort-1-praise = Das ist eine Randfestung. Der König steht am Rand, er kann ziehen, und kein Soldat der Mauer kann je geschlagen werden.
lesson-exit-fort-2-task = Jetzt spielst du die Angreifer, einen Zug früher. Verhindere die Festung.
lesson-exit-fort-2-otherwise = Stell einen Angreifer auf das letzte Feld der Mauer oder dem Verteidiger in den Weg, der dorthin will.
lesson-exit-fort-2-praise = Achte auf Verteidiger, die sich am Rand sammeln, und geh dazwischen, bevor ihre Mauer steht.

## library.ftl

library = Sammlung
library-tab = Partien
library-open-file = Datei öffnen
library-paste = Partie einfügen
library-empty = Jede Partie, die du spielst oder öffnest, wird hier auf diesem Gerät aufbewahrt.
library-newer = Neuere Partien
library-older = Ältere Partien
library-page = Seite { $page } von { $pages }
library-entry = Partie { $number }: { $title }. { $details }
library-review = Partie { $number } auswerten
library-more = Mehr zu Partie { $number }
library-search = Suchen
library-no-match = Keine Partie passt.
library-deleted = Gelöscht: { $title }
library-undo = Rückgängig
library-unreadable = Diese Partie lässt sich nicht öffnen
library-read-failed = Die Sammlung lässt sich nicht lesen: { $cause }.
library-title-analysis = { $game }: Analyse
library-title-players = { $game }: { $attackers } gegen { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: importiert
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } gegen { $level }
library-title-two-players = { $game }: zu zweit
library-result-variations = Mit Varianten
library-result-unfinished = Nicht beendet
library-result-side-won = Sieg { the-side-genitive }
library-details =
    { $result } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } · { $helped ->
        [yes] { $date } · mit Hilfe
       *[no] { $date }
    }
details-title = Diese Partie
details-name = Name in deiner Sammlung
details-done = Fertig
details-delete = Löschen
delete-warning = Diese Partie lässt sich nicht öffnen, darum ist das Löschen endgültig.
filter-open =
    { $count ->
        [0] Filter
       *[other] Filter ({ $count })
    }
filter-title = Filter
filter-clear = Alle zeigen
filter-variant = Spiel
filter-opponent = Gegner
filter-other-steps = Andere Stufen
filter-result = Ergebnis
import-failed = Das lässt sich nicht öffnen: { $cause }.
import-empty = es ist leer
import-assumed = Der Text nennt kein Spiel und wurde darum als { $game } geöffnet.
import-assumed-attackers-first = Der Text nennt kein Spiel und wurde darum als { $game } geöffnet, wobei die Angreifer beginnen.
import-partial = Die Partie wurde geöffnet, soweit sie lesbar war: { $cause }.
import-choose-title = Welches Spiel ist es?
import-choose = Der Text nennt kein Spiel, und seine Züge passen zu jedem von diesen.
import-choose-for-many = Die Datei nennt kein Spiel, und Partie { $number } passt zu jedem von diesen. Deine Wahl gilt auch für ihre anderen Partien auf diesem Brett.
import-title = Import läuft
import-done-title = Importiert
import-progress = { $done } von { $total } Partien gelesen
import-stop = Stopp
import-added =
    { $count ->
        [one] { $count } Partie wurde deiner Sammlung hinzugefügt.
       *[other] { $count } Partien wurden deiner Sammlung hinzugefügt.
    }
import-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
import-refused =
    { $count ->
        [one] { $count } wurde abgelehnt:
       *[other] { $count } wurden abgelehnt, zum Beispiel:
    }
import-refusal = Partie { $number }: { $cause }.
import-other-rules = sie passt nicht zum gewählten Spiel
import-stopped =
    { $count ->
        [one] Der Import wurde nach { $count } hinzugefügten Partie gestoppt.
       *[other] Der Import wurde nach { $count } hinzugefügten Partien gestoppt.
    }
import-busy = eine andere Datei wird noch importiert
share-tab = Aktuell
share-unavailable = Speichern oder kopieren lässt sich nur eine Partie oder Analyse, und eine Tagespartie, die zählt, erst nach ihrem Ende.
share-game = Die ganze Partie
share-not-for-opentafl = OpenTafl beherrscht diese Regeln nicht und gibt die Partie darum vielleicht anders wieder.
share-save = Als Datei
share-copy-game = Kopieren
share-copy-link = Link kopieren
share-position = Die Stellung auf dem Brett
share-copy-position = Stellung kopieren
share-copy-position-link = Als Link kopieren
share-study-file = Mit Zeichnungen speichern
share-diagram = Als Diagramm
share-png = Als PNG
share-svg = Als SVG
share-picture = Teilen
share-onward = Von hier aus weiter
results-tab = Bilanz
results-counting = Wird gezählt …
results-empty = Beende eine Partie gegen den Computer, dann stehen hier deine Ergebnisse.
results-highest = Höchste ohne Hilfe besiegte Stufe (von { $steps }): { $defenders } mit der Königspartei, { $attackers } mit den Angreifern.
results-none-beaten = keine
results-helped = Hilfe
results-best = Rekord
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: { $wins } gewonnen, { $draws } remis, { $losses } verloren, { $helped } mit Hilfe. Rekord: { $best }.
results-note = Als Hilfe zählen Zugrücknahme, Tipps, eine vorgegebene Stellung und das Üben einer Tagespartie. Ein Stern markiert einen Rekord aus einer solchen Partie.
backup-tab = Backup
backup-about = Eine Datei bringt deine Partien, Studien, Tagespartien, Lektionen und Optionen auf ein anderes Gerät. Beim Einlesen wird dort nichts gelöscht.
backup-secret = Sie enthält auch den Schlüssel zu deinen Onlinepartien und Ranglisteneinträgen. Gib sie also nicht weiter.
backup-not-persistent = Dieser Browser hat nicht zugesagt, deine Partien aufzubewahren, und Safari löscht sie nach sieben Tagen ohne Besuch. Exportiere ab und zu ein Backup oder installiere Tablut auf deinem Startbildschirm.
backup-unsaved = Das Speichern ist fehlgeschlagen, daher fehlen deine letzten Änderungen in einem Backup.
backup-export = Alles sichern
backup-merge = Datei einlesen
backup-left-out =
    { $count ->
        [one] Ausgelassen: { $count } Datensatz, der sich nicht öffnen lässt.
       *[other] Ausgelassen: { $count } Datensätze, die sich nicht öffnen lassen.
    }
backup-export-failed = Das Backup lässt sich nicht erstellen: { $cause }.
backup-merge-failed = Das Backup lässt sich nicht einlesen: { $cause }.
backup-merged =
    Eingelesen: { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } und { $dailies ->
        [one] { $dailies } Tagesergebnis
       *[other] { $dailies } Tagesergebnisse
    }.
backup-merged-studies =
    { $count ->
        [one] { $count } Studie wurde hinzugefügt.
       *[other] { $count } Studien wurden hinzugefügt.
    }
backup-merged-progress = Lektionen und Rätsel wurden übernommen.
backup-settings-taken = Jetzt gelten die Optionen aus dem Backup.
backup-settings-kept = Die Optionen dieses Geräts bleiben erhalten.
backup-merged-identity = Du trägst dich als „{ $name }“ ein und kannst hier die Ranglisteneinträge beider Geräte umbenennen oder löschen.

## online.ftl

online = Online
online-shortcut = Online spielen
online-no-server = Diese Ausgabe des Spiels hat keinen Server und lässt sich darum nicht online spielen.
online-tab-play = Spielen
online-tab-watch = Zusehen
online-tab-ratings = Wertung
online-tab-you = Profil
online-fetching = Server wird gefragt …
online-failed = Der Server ist nicht erreichbar: { $cause }.
online-refused = Das hat nicht geklappt: { $cause }.
online-friend = Freunde einladen
online-friend-detail = Schick einen Link und spiel online. Niemand braucht ein Konto.
online-open-link = Link öffnen
online-your-games = Deine Partien
online-your-turn = Dein Zug
online-your-turn-within = Dein Zug, noch { $time }
online-quick = Schnelle Partie
online-stakes = Modus
online-casual = Frei
online-rated = Gewertet
online-offers = Offene Angebote
online-no-offers = Gerade sucht sonst niemand eine Partie. Wähle oben eine Bedenkzeit, dann wartet dein Angebot hier auf den nächsten Gast.
online-nothing-to-watch = Gerade läuft keine öffentliche Partie.
online-empty-seat = Freier Platz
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
        [yes] Dein Angebot in der Lobby
       *[no] Deine Einladung
    }
online-against = Gegen { $name }
online-versus = { $one } gegen { $other }
online-no-clock = Ohne Uhr
online-terms =
    { $game } · { $clock } · { $is_match ->
        [yes]
            { $rated ->
                [yes] Gewertetes Match
               *[no] Freies Match
            }
       *[no]
            { $rated ->
                [yes] Gewertet
               *[no] Frei
            }
    }
online-sides-by-lot = Seiten per Los
online-you-have = Du spielst { the-side }
offer-title = Partie anbieten
offer-by-lot = Per Los
offer-audience = Gegner
offer-by-link = Freund
offer-in-lobby = Beliebig
offer-length = Länge
offer-one-game = Eine Partie
offer-match = Zwei Partien
offer-make-link = Link erstellen
offer-post = Angebot abgeben
invitation-send = Verschick diesen Link
invitation-link = Link
invitation-help = Wer zuerst annimmt, spielt gegen dich. Der Link gilt einen Tag.
invitation-title = Eine Einladung
invitation-open = Einladung ansehen
invitation-from =
    { $rated ->
        [yes] { $name } bietet eine gewertete Partie { $game } an.
       *[no] { $name } bietet eine freie Partie { $game } an.
    }
invitation-not-now = Jetzt nicht
online-accept = Annehmen
online-copy-link = Link kopieren
online-qr-code = Der Link als QR-Code
online-waiting = Warten auf Gegner
online-waiting-public = Gerade will sonst niemand diese Partie. Dein Angebot bleibt offen.
online-waiting-friend = Die Partie beginnt, sobald deine Einladung angenommen wird.
online-play-computer = Solange gegen den Computer
online-withdraw = Widerrufen
online-their-move = Gegner am Zug
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Verbinde neu … Dein Zug wird noch gesendet.
       *[no] Verbinde neu …
    }
online-first-move =
    { $is_own ->
        [yes] Du hast noch { $seconds } s für deinen ersten Zug.
       *[no] Dein Gegner hat noch { $seconds } s für den ersten Zug.
    }
online-opponent-left =
    { $seconds ->
        [0] Dein Gegner ist weg. Du kannst den Sieg einfordern oder warten.
       *[other] Dein Gegner ist weg. In { $seconds } s kannst du den Sieg einfordern.
    }
online-claim = Sieg einfordern
online-abort = Abbrechen
online-aborted = Abgebrochen
online-aborted-detail = Diese Partie wurde zurückgezogen oder nie begonnen. Sie zählt nicht.
online-more = Mehr
online-more-title = Diese Partie
online-link-help = Wer den Link hat, kann zusehen.
online-offer-draw = Remis anbieten
online-offer-takeback = Rücknahme erbitten
online-withdraw-offer = Angebot widerrufen
online-draw-offered =
    { $is_own ->
        [yes] Du hast Remis angeboten.
       *[no] { $name } bietet Remis an.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Du hast gebeten, deinen Zug zurücknehmen zu dürfen.
       *[no] { $name } möchte einen Zug zurücknehmen.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Du hast eine Revanche angeboten.
       *[no] { $name } bietet eine Revanche an.
    }
online-second-offered =
    { $is_own ->
        [yes] Du bist bereit für Partie 2.
       *[no] { $name } ist bereit für Partie 2.
    }
online-accept-draw = Remis annehmen
online-accept-takeback = Erlauben
online-decline = Ablehnen
online-offered = Angeboten …
online-new-opponent = Neuer Gegner
online-next-game = Zur nächsten Partie
online-say = Etwas sagen
online-said = { $name }: „{ $phrase }“
phrase-hello = Hallo
phrase-good-luck = Viel Glück
phrase-good-move = Guter Zug
phrase-oops = Hoppla
phrase-good-game = Gute Partie
phrase-thanks = Danke
match-explained = Das Match hat zwei Partien mit Seitenwechsel. Gewinnt ihr je eine, entscheidet der schnellere Sieg.
match-play-second = Zu Partie 2
match-first-won =
    { $name } hat Partie 1 in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    } gewonnen.
match-first-drawn = Partie 1 endete remis.
match-won = { $name } gewinnt das Match.
match-won-faster = { $name } gewinnt das Match durch den schnelleren Sieg.
match-drawn = Das Match endet unentschieden.
ratings-game-before = Voriges Spiel
ratings-game-after = Nächstes Spiel
ratings-none = Du hast noch keine gewertete Partie dieser Art gespielt.
ratings-yours =
    Deine Wertung liegt nach { $games ->
        [one] einer Partie
       *[other] { $games } Partien
    } bei { $points }.{ $provisional ->
        [yes] { " " }Solange sie vorläufig ist, trägt sie ein Fragezeichen.
       *[no] { "" }
    }
ratings-empty = Noch hat niemand eine feste Wertung. Dazu braucht es etwa fünfzehn gewertete Partien.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Nach den Partien hier ist es { $points } Punkte wert, { the-side } zu spielen. Die Wertung berücksichtigt das.
online-devices = Weiteres Gerät
online-devices-help = Lass dir hier einen Code zeigen und gib ihn auf dem anderen Gerät ein. Dann haben beide deinen Namen, deine Partien und Wertungen.
online-show-code = Code zeigen
online-enter-code = Code eingeben
online-code-title = Dein Code
online-code-help = Scanne ihn mit deinem anderen Gerät oder gib ihn dort unter Online, Profil ein. Er gilt einmal, zehn Minuten lang. Wer ihn nutzt, kann unter deinem Namen spielen.
online-enter-title = Link oder Code
online-enter-field = Link zu einer Partie oder Code
online-enter-help = Mit einem Code von deinem anderen Gerät spielst du hier ab jetzt unter demselben Namen wie dort. Nutze nur einen eigenen Code.
online-enter-go = Weiter
online-transferred = Dieses Gerät spielt jetzt als „{ $name }“.
online-data = Deine Daten
online-data-help = Der Server speichert deinen Namen, deine Onlinepartien, deine Wertungen und deine eingetragenen Tagespartien.
online-deleting = Deine Daten sind noch nicht vom Server gelöscht. Versuch es in ein, zwei Minuten noch einmal.
online-delete = Daten löschen

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Dein Zug · Tablut
page-description = Spiel Tablut, das samische Brettspiel, gegen den Computer oder mit Freunden.
page-preview = Das samische „Wikingerschach“, mit Lektionen, Rätseln und einer Tagespartie. Ganz ohne Konto.
page-preview-picture = Figuren aus Geweih und Birke auf einem Brett aus Rentierleder
page-board = Das Brett. Die Pfeiltasten bewegen den Cursor, die Eingabetaste nimmt auf oder setzt ab, P liest die Stellung vor. Tab führt zum Spielen per Text.
page-move = Zug
page-move-help = Gib einen Zug wie e3-h3 ein, oder ein Feld wie e3, um zu hören, was dort steht und wohin es ziehen kann. Die Eingabetaste allein liest die Stellung vor. Die Linien beginnen links mit a, die Reihen unten mit 1.
page-update = Eine neue Version von Tablut ist bereit.
page-update-later = Später
page-update-now = Aktualisieren
page-loading-picture = Das Tablut-Brett in der Grundstellung
page-loading = Lädt …
page-loading-percent = Lädt … { $percent } %
page-setting-up = Das Brett wird aufgebaut …
page-reload = Neu laden
page-needs-javascript = Tablut braucht JavaScript.
page-too-old = Dieser Browser ist zu alt. Tablut braucht Safari 16.4, Firefox 119 oder Chrome bzw. Edge 103. Aktualisiere auf einem iPad oder iPhone das System auf Version 16.4 oder neuer.
page-needs-webgl = Tablut braucht WebGL2, das dieser Browser nicht bietet. Versuch einen anderen Browser oder schalte in diesem die Hardwarebeschleunigung ein.
page-crashed = Tablut ist abgestürzt. Lade die Seite neu, um bei deinem letzten Zug weiterzumachen.
page-context-lost = Der Browser zeichnet das Brett nicht mehr. Lade die Seite neu, um bei deinem letzten Zug weiterzumachen.
page-start-failed = Tablut konnte nicht starten: { $cause }.
page-read-failed = Das lässt sich nicht lesen: { $cause }.
page-tap-again = In diesem Browser musst du noch einmal tippen.
page-cancel = Abbrechen
page-choose-file = Datei wählen
page-copy = Kopieren
page-paste = Einfügen
page-paste-prompt = Füge eine Partie, eine Stellung oder einen Regelcode ein:
page-copy-prompt = Kopiere das:
page-no-webassembly = dieser Browser hat kein WebAssembly
page-no-connection = es besteht keine Verbindung
page-file-missing = { $name } fehlt ({ $status })
page-storage-full = der Speicher des Browsers ist voll
page-storage-blocked = der Browser blockiert den Zugriff
page-storage-silent = der Speicher antwortet nicht
page-storage-aborted = der Vorgang wurde abgebrochen
page-worker-failed = sein Worker ist ausgefallen
page-worker-silent = sein Worker antwortet nicht
page-worker-blocked = dieser Browser blockiert seinen Worker
page-worker-no-engine = seine Engine wurde nicht geladen
page-no-memory = der Speicher reicht nicht
page-share = Bild teilen
page-picture-failed = Das Bild lässt sich nicht erstellen: { $cause }.

## play.ftl

undo = Rücknahme
undo-not-in-daily = Im Versuch, der zählt, gibt es keine Zugrücknahme.
undo-nothing = Es gibt keinen Zug zum Zurücknehmen.
resign = Aufgeben
resign-title = Aufgeben?
resign-who = Wer gibt auf?
resign-yes = Ja, aufgeben
resign-warning = Damit endet die Partie, und der Computer gewinnt.
resign-warning-daily = Damit endet die Partie, und der Computer gewinnt. Sie zählt als deine Tagespartie.
resign-warning-two-players = Damit endet die Partie, und die andere Seite gewinnt.
resign-as =
    { $side ->
        [attackers] Angreifer geben auf
       *[defenders] Königspartei gibt auf
    }
seat-you = Du
seat-computer = Computer
seat-level = { side } · { $level }
seat-pieces-left = noch { $count }
seat-taken = { $count } geschlagen
status-looking-back = Frühere Stellung
status-return = Tippe aufs Brett, um zur Partie zurückzukehren.
status-zoom = Zoome mit zwei Fingern oder Mausrad.
aim-edge = Bring den König an einen Rand.
aim-corner = Bring den König in eine Ecke.
aim-capture = Fang den König, bevor er entkommt.
result-dismiss = Ergebnis ausblenden
rematch = Revanche
swap-sides = Seitentausch
new-game = Neue Partie
new-game-short = Neu
new-game-start = Start
new-game-side = Seite
new-game-level = Stärke
new-game-computer-level = Computerstärke
ladder = Feinstufen
ladder-step = Stufe { $number } von { $steps }
ladder-below = Eine Stufe leichter
ladder-above = Eine Stufe schwerer
ladder-try = Gegen { $level }
new-game-change-variant = Spiel wechseln
new-game-abandon = Deine Partie läuft noch. Willst du sie verlassen und eine neue beginnen?
new-game-abandon-daily = Deine Tagespartie läuft noch. Sie wartet unter „Heute“ auf dich. Eine andere Partie beginnen?
variants-title = Spiel wählen
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Mehr Spiele
variants-of-tablut = Andere Lesarten von Tablut
variants-others = Andere Tafl-Spiele
variants-house-rules = Hausregeln …
balance-favours-attackers = Begünstigt die Angreifer.
balance-king-wins = Der König gewinnt fast immer.
balance-favours-king = Begünstigt den König.
house-use = Regeln verwenden
house-board = Brett
house-layout = Aufbau
house-layout-diamond = Raute
house-layout-lewis = Lewis
house-first-move = Erster Zug
house-goal = Ziel des Königs
house-goal-edge = Rand
house-goal-corner = Ecke
house-king = König ist stark
house-king-weak = Nirgends
house-king-on-throne = Auf Thron
house-king-near-throne = Thronnähe
house-king-strong = Immer
house-edge = Rand fängt König
house-linnaean = Linné-Schlag
house-speed = Nur ein Feld
house-speed-nobody = Niemand
house-speed-king = König
house-speed-all = Alle
house-throne = Thron
house-throne-none = Keiner
house-throne-plain = Neutral
house-throne-hostile = Feindlich
house-help = Ein starker König muss umstellt werden, sonst genügen zwei. Nur er darf auf dem Thron stehen, und ein feindlicher Thron hilft beim Schlagen. Der Linné-Schlag trifft den letzten Verteidiger neben einem König, den drei Angreifer auf dem Thron festhalten. Alles andere bleibt wie im Spiel, von dem du ausgegangen bist.
house-paste = OpenTafl-Regelcode einfügen
house-invalid = Diese Regeln passen nicht zu diesem Aufbau: { $cause }.
house-summary =
    { $corner ->
        [yes] Flucht zur Ecke.
       *[no] Flucht zum Rand.
    } { $king ->
        [nowhere] Schwacher König.
        [on-throne] König auf dem Thron stark.
        [near-throne] König in Thronnähe stark.
        [not-at-edge] Starker König, am Rand zu fangen.
       *[always] Starker König.
    } { $throne ->
        [none] Kein Thron.
        [plain] Neutraler Thron.
       *[hostile] Feindlicher Thron.
    } { $side ->
        [attackers] Angreifer beginnen.
       *[defenders] Königspartei beginnt.
    }
house-summary-linnaean = Linné-Schlag.
house-summary-speed = Kurze Züge.
home = Start
home-card = { $title }. { $detail }
home-continue = Partie fortsetzen
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Gegen den Computer oder zu zweit, mit zwölf Spielen zur Wahl.

## review.ftl

review = Auswerten
review-game = Partie auswerten
review-running = Wertet aus …
review-cancelled = Auswertung gestoppt
review-complete = Auswertung fertig
review-progress = { $done } von { $all } Stellungen, vom Ende her.
review-resume = Auswertung fortsetzen
review-first-mistake = Erster Fehler
review-next-mistake = Nächster Fehler
review-retry = Nochmal ab hier
review-retry-prompt = Finde einen besseren Zug als { $move }
review-retry-earlier = Nochmal ab Zug { $number }
review-close = Auswertung schließen
review-return = Zurück zur Partie
review-variation = Eine Variante
review-variation-help = Diese Züge wurden nicht gespielt. Die Kurve zeigt, wo sie von der Partie abweichen.
review-cost = Die Chancen { the-side-genitive } sinken von { $from } auf { $to }.
review-costliest = Am teuersten für { the-side }: { $moves }.
review-graph = Kurve der Gewinnchancen
review-best-move = Bester Zug: { $move }
review-no-mistake = Kein Fehler: { $move }
judgement-inaccuracy = Ungenauigkeit
judgement-mistake = Fehler
judgement-blunder = Patzer
judgement-missed-win = Verpasster Sieg
review-heading =
    { $computer ->
        [yes] { $judgement } des Computers: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Dein teuerster Zug: { $move }
       *[no] Der teuerste Zug: { $move }
    }
review-better = Besser war { $move }, der blaue Pfeil.
review-better-is = Besser ist { $move }.
review-clean =
    { $alone ->
        [yes] Du hast keinen klaren Fehler gemacht.
       *[no] Keine Seite hat einen klaren Fehler gemacht.
    } Tippe auf die Kurve, um einen Zug zu sehen.
review-tally =
    { $alone ->
        [yes] Deine Bilanz: { $counts }.
       *[no] { side }: { $counts }.
    }
review-count-blunders = { $count } Patzer
review-count-mistakes = { $count } Fehler
review-count-inaccuracies =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } verpasster Sieg
       *[other] { $count } verpasste Siege
    }
reason-ending =
    { $reason ->
        [escape] Der König entkommt
        [king-captured] Der König fällt
        [ring] Der Ring schließt sich
        [exit-fort] Die Randfestung steht
        [repetition]
            { $winner ->
                [attackers] Die Angreifer gewinnen durch Wiederholung
               *[defenders] Die Königspartei gewinnt durch Wiederholung
            }
       *[other]
            { $winner ->
                [attackers] Die Angreifer gewinnen
               *[defenders] Die Königspartei gewinnt
            }
    }
reason-ending-in =
    { $count ->
        [1] { reason-ending } sofort
       *[other] { reason-ending } in { number-word } Zügen
    }
reason-line =
    { $axis ->
        [file] die { $line }-Linie
       *[rank] die { $line }. Reihe
    }
reason-victims =
    { $count ->
        [1] den { piece } auf { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } Angreifer
               *[other] { number-word } Verteidiger
            }
    }
reason-missed-win = Das verpasst einen Sieg. Richtig war { $move }: { reason-ending-in }.
reason-ends-game = Das beendet die Partie: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Das lässt { reason-line } offen: { reason-ending-in }.
        [opens] Das öffnet { reason-line }: { reason-ending-in }.
        [walks-into] Das läuft in { $move } hinein: { reason-ending-in }.
        [ignores] Das tut nichts gegen { $move }: { reason-ending-in }.
       *[allows] Das erlaubt { $move }: { reason-ending-in }.
    }
reason-loses-later = Das erlaubt { $answer }, und dann schlägt { $move } { reason-victims }.
reason-loses = Das kostet nach { $move } { reason-victims }.
reason-missed-capture = Das verpasst { $move }, was { reason-victims } schlägt.
reason-opens-run = Das öffnet { reason-line }: Der König läuft nach { $square }.
reason-king-reaches = So kommt der König nach { $square } und hat einen freien Weg.
reason-king-advances = So kann der König nach { $square } vorrücken.
reason-opens-road = Das erlaubt { $move }, was dem König einen Weg öffnet.
reason-threatens-king = Das erlaubt { $move } mit der Drohung, den König zu fangen.
reason-cramps-king =
    Das engt den König ein: Nach { $move } hat er { $count ->
        [0] kein Feld mehr
        [one] nur noch ein Feld
       *[other] noch { number-word } Felder
    } zum Ziehen.
reason-line-closed = Das gibt den Angreifern Zeit, { reason-line } mit { $move } zu sperren.
reason-line-unguarded = Das lässt { reason-line } unbewacht, und { $move } kommt zuerst.
reason-threatens-soldier = Das erlaubt { $move }, was den Soldaten auf { $square } bedroht.
reason-idle-king = So wartet der König auf { $from }, statt nach { $to } zu gehen.
reason-wall-gap = Das lässt eine Lücke in der Mauer, und { $move } vergrößert sie.
reason-wall-tightens = So können die Angreifer ihre Mauer mit { $move } enger ziehen.
reason-chances-fall = Das erlaubt { $move }, und die Chancen { the-side-genitive } sinken von { $from } auf { $to }.
reason-draws = Damit endet die Partie remis, und die Chancen { the-side-genitive } sinken von { $from } auf { $to }.
reason-has-lost = Damit ist es vorbei: { reason-ending }.
reason-will-lose = Darauf folgt { $move }: { reason-ending }.

## rules.ftl

rules-aim = Das Ziel
rules-aim-edge = Die Königspartei gewinnt, wenn der König ein beliebiges Randfeld erreicht.
rules-aim-corner = Die Königspartei gewinnt, wenn der König eine markierte Ecke erreicht.
rules-aim-attackers = Die Angreifer gewinnen, wenn sie ihn vorher fangen.
rules-first =
    { $side ->
        [attackers] Die Angreifer beginnen.
       *[defenders] Die Königspartei beginnt.
    }
rules-moving = Ziehen
rules-moving-rook = Jede Figur zieht wie ein Turm: waagerecht oder senkrecht über beliebig viele leere Felder.
rules-moving-limited = Jede Figur zieht waagerecht oder senkrecht über leere Felder.
rules-moving-speed =
    { $piece ->
        [attacker] Ein Angreifer zieht
        [defender] Ein Verteidiger zieht
       *[king] Der König zieht
    } { $count ->
        [one] immer nur ein Feld weit.
       *[other] höchstens { $count } Felder weit.
    }
rules-moving-throne = Nur der König darf auf dem Thron stehen.
rules-moving-closed-throne = Niemand darf auf den Thron ziehen, nicht einmal der König, wenn er ihn verlassen hat.
rules-moving-across-throne = Ist der Thron leer, darf ihn jeder überqueren.
rules-moving-across-nobody = Niemand darf den Thron überqueren.
rules-moving-not-across =
    { $piece ->
        [attacker] Ein Angreifer darf ihn nicht überqueren.
        [defender] Ein Verteidiger darf ihn nicht überqueren.
       *[king] Der König darf ihn nicht überqueren.
    }
rules-moving-corners = Die Ecken gehören allein dem König.
rules-moving-input = Tippe auf eine Figur und dann auf ein Feld, oder schieb sie dorthin.
rules-capturing = Schlagen
rules-capturing-between = Ziehst du so, dass ein gegnerischer Soldat zwischen zwei deiner Figuren gerät, ist er geschlagen.
rules-capturing-armed-king = Auch der König hilft dabei.
rules-capturing-unarmed-king = Der König schlägt nicht mit.
rules-capturing-safe = Zwischen zwei Gegner zu ziehen ist ungefährlich.
rules-capturing-corner = Eine Ecke ersetzt deine zweite Figur.
rules-capturing-throne = Der Thron ersetzt deine zweite Figur, außer gegen einen Verteidiger, solange der König darauf steht.
rules-capturing-throne-always = Der Thron ersetzt deine zweite Figur, auch wenn der König darauf steht.
rules-capturing-throne-attackers = Der Thron ersetzt die zweite Figur gegen einen Angreifer, aber nie gegen einen Verteidiger.
rules-linnaean = Der Linné-Schlag
rules-linnaean-text = Steht der König auf dem Mittelfeld, mit Angreifern auf drei Seiten und einem Verteidiger auf der vierten, wird dieser Verteidiger geschlagen, wenn ein Angreifer direkt hinter ihn zieht.
rules-camps = Die Lager
rules-camps-text = Die Angreifer beginnen in vier Lagern. Keine Figur darf in ein Lager ziehen oder es durchqueren, außer einem Angreifer, der dieses Lager noch nicht verlassen hat. Ein Lagerfeld ersetzt die zweite Figur gegen Soldaten beider Seiten und gegen einen König, für den zwei genügen. Nur das mittlere Randfeld eines Lagers verschont einen Angreifer.
rules-king = Den König fangen
rules-king-two = Zwei Angreifer fangen ihn, so wie sie jeden Soldaten schlagen.
rules-king-on-throne = Auf dem Thron braucht es alle vier.
rules-king-near-throne = Neben dem Thron braucht es drei, auf ihm alle vier.
rules-king-safe-near-throne = Auf dem Thron braucht es vier, und daneben ist er sicher.
rules-king-four = Es braucht Angreifer auf allen vier Seiten, am Rand ist er also sicher.
rules-king-edge = Es braucht Angreifer auf jeder Seite, wobei der Rand oder eine Ecke als einer zählt.
rules-king-throne-fourth = Der Thron kann der vierte sein.
rules-king-throne-second = Der leere Thron kann einer der beiden sein.
rules-shieldwall = Der Schildwall
rules-shieldwall-text = Zwei oder mehr Figuren in einer Kette am Rand, jede mit einem Gegner vor sich, fallen gemeinsam, wenn das zweite Ende der Kette geschlossen wird. Das andere Ende kann eine Ecke sein. Ein König in der Kette überlebt.
rules-fort = Die Randfestung
rules-fort-text = Der König gewinnt auch, wenn er mit Platz zum Ziehen am Rand steht, hinter Soldaten, die von den Angreifern nie geschlagen werden können.
rules-calls = Raichi und Tuichu
rules-calls-text = Ein freier Weg zu seinem Ziel heißt Raichi: Die Angreifer müssen ihn versperren oder den König fangen. Zwei Wege heißen Tuichu und gewinnen fast immer.
rules-endings = Wie es sonst endet
rules-endings-ring = Die Angreifer gewinnen, wenn sie einen Ring um die ganze Königspartei schließen.
rules-endings-repetition =
    Entsteht eine Stellung { $count ->
        [2] zum zweiten Mal
        [3] zum dritten Mal
       *[other] zum { $count }. Mal
    }, { $rule ->
        [draw] ist die Partie remis.
        [attackers-win] gewinnen die Angreifer.
        [mover-loses] verliert, wer sie herbeiführt.
       *[mover-wins] gewinnt, wer sie herbeiführt.
    }
rules-endings-no-move = Wer nicht ziehen kann, verliert.
rules-endings-limit =
    { $moves ->
        [one] Nach je { $moves } Zug ist die Partie remis.
       *[other] Nach je { $moves } Zügen ist die Partie remis.
    }
rules-score = Punkte
rules-score-text = Ein Sieg bringt 100 Punkte und 2 weitere für jeden Zug unter 40. Ein Remis bringt 50. Eine Niederlage bringt 3 für jede Figur, die du geschlagen hast.
rules-game = Das Spiel
rules-game-second-hand = Diese Regeln haben wir aus zweiter Hand: aus einem anderen Programm, dessen Autor sie an 297 Partien der World Tafl Federation geprüft hat.
rules-game-tablut = Tablut ist ein samisches Spiel. Diese Regeln beruhen auf Linnés Notizen von 1732.
history-sami = Ein samisches Spiel
history-sami-text = Tablut gehört den Sámi, dem Volk im hohen Norden Norwegens, Schwedens, Finnlands und Russlands. Sie spielten es noch im 18. Jahrhundert, als die verwandten Spiele fast überall sonst längst vergessen waren.
history-linnaeus = Linné schreibt mit
history-linnaeus-text = 1732 reiste Carl von Linné, ein 25-jähriger Student, der später den Pflanzen der Welt ihre Namen geben sollte, nach Norden zu den Sámi. Er sah das Spiel, zeichnete das Brett in sein Tagebuch und notierte die Regeln auf Latein. Von keinem Tafl-Spiel ist eine genauere Beschreibung erhalten, und unsere Regeln beruhen auf seinen Notizen.
history-board = Schweden und Moskowiter
history-board-text = Das Brett war ein Stück Rentierleder mit aufgestickten Feldern. Die hellen Verteidiger hießen Schweden und die dunklen Angreifer Moskowiter, nach den beiden Mächten, die damals um den Norden rangen.
history-words = Die samischen Wörter
history-words-text = Linné schrieb einige Wörter nach Gehör auf. Tablut ist das Spiel, konokis der König oder seine Burg, und raichi und tuichu sind die Rufe für einen freien Weg und für zwei. Olli Salmi, der die Notizen übersetzt hat, schreibt die ersten beiden dabllo und gånågis, was „König“ bedeutet. Die Quellen sind Linnés Iter Lapponicum von 1732 und Salmis Übersetzung von 2013. Eine samische Oberfläche hat das Spiel noch nicht, denn dafür braucht es jemanden, der die Sprache spricht.
history-translation = Ein König, kaum zu fangen
history-translation-text = 1811 erschien das Tagebuch auf Englisch, mit einem Fehler. In der Übersetzung brauchte es überall vier Angreifer, um den König zu fangen, während Linné nur auf dem Thron vier verlangt und daneben drei. Ein solcher König entkommt fast immer, und über Generationen galt das Spiel als unausgewogen. Probier es selbst: Beginne eine neue Partie und wähle „Tablut, 1811“.
history-hnefatafl = Davor war Hnefatafl
history-hnefatafl-text = Tablut ist eines der Tafl-Spiele, in denen stets ein größeres Heer einen König belagert. Die Wikinger nannten ihres Hnefatafl und nahmen es auf alle Fahrten mit: Bretter und Figuren finden sich von Irland bis zur Ukraine. Die Sagas erwähnen es oft, erklären aber nie die Regeln.
history-britain = In England und Wales
history-britain-text = Die größte Form, Alea Evangelii, ist in einer Handschrift abgebildet, deren Spiel auf die Zeit König Æthelstans im 10. Jahrhundert zurückgeht. Sie deutet die Figuren als Lehrstück über die vier Evangelien. In Wales hieß das Spiel Tawlbwrdd und wurde noch 1587 gespielt.
history-chess = Das Schach kommt
history-chess-text = Etwa ab dem 12. Jahrhundert verdrängte Schach das Tafl an einem Hof nach dem anderen, bis es nur noch an den Rändern Europas fortlebte. Heute wird es wieder gespielt, und die meisten modernen Regeln gehen von dem aus, was die Sámi Linné zeigten.
faq-chess = Ist das Wikingerschach?
faq-chess-text = Das ist ein Spitzname für eine ganze Familie alter nordischer Belagerungsspiele namens Tafl. Tablut ist ihr samisches Mitglied und das mit den am besten überlieferten Regeln. Eine Art Schach ist es nicht: Die beiden Seiten sind verschieden groß und haben verschiedene Ziele, und alle Figuren ziehen gleich.
faq-edge = Warum der Rand und nicht die Ecken?
faq-edge-text = Weil der König bei Linné zum Rand flieht und keine Ecken markiert sind. In Eckenspielen hat er den schwereren Weg, ist dafür aber meist schwerer zu fangen. So spielt man Copenhagen, Fetlar und Brandubh, und du kannst sie für eine neue Partie wählen.
faq-king = Wie wird der König gefangen?
faq-king-text = Im Tablut von zwei Angreifern auf gegenüberliegenden Seiten, wie jeder Soldat. Auf dem Thron braucht es vier, neben dem Thron drei. Die Angreifer müssen die Zange selbst schließen: Er darf gefahrlos zwischen zwei von ihnen ziehen.
faq-forever = Kann eine Partie ewig dauern?
faq-forever-text = Nicht im Tablut. Entsteht eine Stellung zum dritten Mal, gewinnen die Angreifer, also muss die Königspartei abweichen. Und hat jede Seite 80 Züge gemacht, ist die Partie remis.
faq-side = Welche Seite spiele ich?
faq-side-text = Welche du willst. Du beginnst mit der Königspartei, die zuerst zieht und leichter zu lernen ist. Unter Anfängern entkommt der König meist; mit etwas Übung holen die Angreifer auf. Für ein faires Match spiel eine Partie mit jeder Seite.
faq-notation = Was bedeuten Angaben wie e3-h3?
faq-notation-text = Ein Feld heißt nach seiner senkrechten Linie, von a bis i, und seiner waagerechten Reihe, von 1 bis 9. e3-h3 ist also ein Zug von e3 nach h3. K steht für den König, und x steht vor jeder geschlagenen Figur.
faq-daily = Wie funktioniert die Tagespartie?
faq-daily-text = Jeden Tag spielen alle dieselbe Seite gegen denselben Computer, der auf gleiche Züge immer gleich antwortet. Dein erster Versuch zählt, ohne Zugrücknahme und ohne Tipps. Danach darfst du üben. Um Mitternacht UTC beginnt eine neue Tagespartie.
faq-score = Wie werden die Punkte gezählt?
faq-score-text = { rules-score-text }
faq-account = Brauche ich ein Konto?
faq-account-text = Nein, nie. Deine Partien und Fortschritte bleiben auf diesem Gerät. Wenn du online spielst oder eine Tagespartie einträgst, erhält der Server die Züge und einen Namen, den du ändern oder löschen kannst.

## settings.ftl

settings = Optionen
settings-look = Aussehen
settings-theme = Design
settings-theme-hide = Rentierleder
settings-theme-birka = Birka-Glas
settings-points = Figuren auf
settings-points-squares = Feldern
settings-points-points = Punkten
settings-text-size = Textgröße
settings-text-normal = Normal
settings-text-large = Groß
settings-text-largest = Maximal
settings-quality = 3D-Qualität
settings-quality-auto =
    { $quality ->
        [medium] Auto (mittel)
        [low] Auto (gering)
       *[other] Auto
    }
settings-quality-low = Gering
settings-quality-medium = Mittel
settings-quality-high = Hoch
settings-play = Spiel
settings-thinking-time = Zugzeit bei „Schwer“
settings-seconds = { $seconds } s
settings-threats = Gefahr zeigen
settings-confirm = Züge bestätigen
settings-confirm-tiny = Kleine Felder
settings-seating = Zu zweit sitzen
settings-seating-beside = Nebeneinander
settings-seating-opposite = Gegenüber
settings-sound-and-motion = Ton und Bewegung
settings-sound = Ton
settings-sound-muted = Stumm
settings-volume = Lautstärke
settings-speed = Animationstempo
settings-speed-slow = Langsam
settings-speed-normal = Normal
settings-speed-fast = Schnell
settings-motion = Bewegung
settings-motion-system = Automatisch
settings-motion-full = Voll
settings-motion-reduced = Reduziert
shortcuts-open = Tastenkürzel
shortcuts-title = Tastatur
keys-arrows = Pfeile
keys-enter = Enter, Leertaste
keys-escape = Esc
keys-tab = Tab
keys-browse = , und .
keys-ends = Pos1, Ende
keys-orbit = Umschalt + Pfeile
keys-zoom = +, − und 0
keys-paste = Strg + V
shortcut-cursor = Cursor bewegen
shortcut-select = Aufnehmen oder absetzen
shortcut-escape = Loslassen oder zurück
shortcut-tab = Durch die Knöpfe gehen
shortcut-browse = Durch die Züge blättern
shortcut-ends = Erste und letzte Stellung
shortcut-orbit = Kamera drehen, verschieben
shortcut-zoom = Zoomen, Kamera zurücksetzen
shortcut-paste = Partie einfügen
shortcut-view = Zwischen 2D und 3D wechseln
shortcut-read = Stellung vorlesen
shortcut-mute = Ton aus
shortcut-learn = Lektionen und Rätsel
shortcut-rules = Spielregeln
shortcut-analyse = Auswertung oder Analyse
shortcut-previous-mistake = Voriger Fehler
shortcut-games = Partien, Bilanz und Backup
shortcut-list = Diese Liste
language-name = Deutsch
decimal-separator = ,
settings-language = Sprache
settings-language-system = Wie im System
settings-language-note = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft. Für eine Korrektur öffne ein Issue oder schick eine Änderung dorthin, wo der Quellcode dieses Spiels liegt. Jede Sprache ist eine Datei in assets/locales.
settings-language-failed = Diese Sprache lässt sich nicht laden. Versuch es noch einmal, wenn du online bist.

## studies.ftl

studies-tab = Studien
studies-about = Eine Studie sammelt Partien und Stellungen in deiner eigenen Reihenfolge, für ein Match oder den Unterricht. Ein Kapitel kann eine Übung sein.
studies-new = Neue Studie
studies-unreadable =
    { $count ->
        [one] { $count } Studie lässt sich nicht öffnen. Sie bleibt unverändert.
       *[other] { $count } Studien lassen sich nicht öffnen. Sie bleiben unverändert.
    }
studies-entry = Studie { $number }: { $title }. { $details }
study = Studie
study-unnamed = Studie ohne Namen
study-details = { $count } Kapitel · { $date }
study-empty = Leg hier ein Kapitel an oder füge unter Sammlung → Aktuell eine Partie oder Stellung hinzu.
study-start = Start
study-new-chapter = Neues Kapitel
study-more = Benennen, teilen
study-name = Name der Studie
study-link = Link kopieren
study-file = Als Datei
study-print = Drucken
study-delete = Studie löschen
study-not-changed = Die Studie wurde nicht geändert: { $cause }.
study-gone = Diese Studie wurde in einem anderen Fenster gelöscht.
study-opened = Die Studie ist in deiner Sammlung.
study-finished = Das war das letzte Kapitel.
study-add = In eine Studie
study-add-what = Hinzufügen
study-add-game = Die ganze Partie
study-add-position = Ab dieser Stellung
study-add-to = Zu { $title } hinzufügen
study-add-new = In eine neue Studie
chapters = Kapitel
chapter-unnamed = Kapitel { $number }
chapter-entry = Kapitel { $number }: { $title }. { $details }
chapter-more = Mehr zu Kapitel { $number }
chapter-next = Nächstes Kapitel
chapter-next-short = Weiter
chapter-finish = Beenden
chapter-name = Name des Kapitels
chapter-kind = Öffnen als
chapter-kind-moves = Züge
chapter-kind-find = Zug finden
chapter-kind-play = Ausspielen
chapter-moves =
    { $game } · { $count ->
        [0] eine Stellung
        [one] { $count } Zug
       *[other] { $count } Züge
    }
chapter-plays-against = Ausspielen gegen { $level }
chapter-help-moves = Es öffnet sich auf dem Analysebrett, mit Zügen, Kommentaren und Zeichnungen.
chapter-help-find = Die Hauptvariante ist die Lösung, und auch ein Zug mit ! oder !! ist richtig. Der Kommentar am Anfang stellt die Aufgabe. Der Kommentar zu einem falschen Zug erklärt den Fehler.
chapter-help-no-answer = Es hat noch keine Züge. Spiel zuerst die Lösung auf dem Brett.
chapter-help-play = Man übernimmt die Seite am Zug und spielt bis zum Ende.
chapter-weaker = Schwächerer Gegner
chapter-stronger = Stärkerer Gegner
chapter-edit = Züge bearbeiten
chapter-earlier = Nach oben
chapter-later = Nach unten
chapter-delete = Kapitel löschen
chapter-see-moves = Züge ansehen
chapter-progress = Kapitel { $number } von { $count }
chapter-wrong = Das ist nicht der gesuchte Zug. Schau nochmal.
chapter-go-on = Finde jetzt den nächsten Zug.
delete-study-title = Studie löschen?
delete-chapter-title = Kapitel löschen?
delete-for-good = „{ $title }“ wird endgültig gelöscht.
delete-no = Behalten
task-find-move = Finde den besten Zug für { the-side }.
task-play-out = Spiel { the-side } gegen „{ $level }“ und gewinne.
mistakes-title = Deine Fehler
mistakes-chapter = { $date }, Zug { $number }
mistakes-task = Hier hast du { $move } gespielt. Finde einen besseren Zug für { the-side }.
mistakes-heading = Was dich Partien kostet
mistakes-none = Werte eine verlorene Partie aus, dann wird hier gezählt, was schiefging.
mistakes-replay = Aus deinen Fehlern lernen
mistakes-count =
    In { $games } von { $all ->
        [one] { $all } ausgewerteten Niederlage
       *[other] { $all } ausgewerteten Niederlagen
    }
mistakes-puzzles = Rätsel
mistakes-puzzles-on = Rätsel zu: { $cause }
mistakes-missed-win = Siege verpasst
mistakes-road-left-open = Dem König Wege offen gelassen
mistakes-road-missed = Freie Wege übersehen
mistakes-king-exposed = König in Gefahr gelassen
mistakes-soldier-lost = Figuren eingestellt
mistakes-capture-missed = Schlagzüge übersehen
mistakes-positional = Stille Züge, die Boden kosten
players = { $attackers } gegen { $defenders }
diagram-to-move = { side } am Zug.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Lösungen
link-too-long = Ein Link dazu hätte { $length } Zeichen, erlaubt sind { $most }. Schick es als Datei.
cause-link-cut = der Link wurde abgeschnitten
cause-link-changed = ein Teil des Links wurde verändert
cause-too-many-chapters = eine Studie fasst höchstens { $most } Kapitel
cause-too-many-moves = eine Partie fasst höchstens { $most } Züge
cause-shapes = eine Zeichnung liegt außerhalb des Bretts, oder ein Zug hat mehr als { $most }

## system.ftl

save-failed = Das Speichern ist fehlgeschlagen ({ $cause }). Du kannst weiterspielen, doch beim nächsten Mal fehlt die Partie vielleicht.
delete-failed = Die Partie lässt sich nicht löschen: { $cause }.
storage-unreadable = Der Speicher lässt sich nicht lesen ({ $cause }). Du kannst spielen, doch beim nächsten Mal fehlt die Partie vielleicht.
record-unreadable =
    { $record ->
        [settings] Der Datensatz mit deinen Optionen lässt sich nicht öffnen: { $cause }.
        [identity] Der Datensatz mit deinem Ranglistennamen lässt sich nicht öffnen: { $cause }.
        [progress] Der Datensatz mit deinen Lektionen und Rätseln lässt sich nicht öffnen: { $cause }.
       *[game] Der Datensatz mit deiner Partie lässt sich nicht öffnen: { $cause }.
    } { $moved ->
        [yes] Er wurde unverändert beiseitegelegt.
       *[no] Er bleibt, wie er ist.
    }
cause-newer = die Daten stammen aus einer neueren Version von Tablut
cause-damaged = die Daten sind beschädigt ({ $detail })
cause-too-large = die Grenze von { $mebibytes } MiB ist überschritten
cause-no-backup = es ist weder eine Partie noch ein Backup
cause-unknown-record = die Art der Daten ist unbekannt
cause-bad-record = der Datensatz „{ $key }“ lässt sich nicht lesen, denn { $cause }
cause-link-newer = der Link stammt aus einer neueren Version von Tablut
cause-link-too-long = der Link überschreitet die Grenze von { $mebibytes } MiB
cause-link-field = der Link hat einen unverständlichen Teil namens { $name }
cause-timeout = die Antwort kam nicht rechtzeitig
cause-engine-failed = seine Engine ist ausgefallen
file-filter = Tafl-Partien und Backups
file-filter-all = Alle Dateien
clipboard-failed = Die Zwischenablage ist nicht verfügbar: { $cause }
file-read-failed = { $path } lässt sich nicht lesen: { $cause }.
file-write-failed = { $path } lässt sich nicht schreiben: { $cause }.
file-saved = Gespeichert als { $path }.
copied = Kopiert.
engine-in-foreground = Der Computer kann nicht im Hintergrund rechnen ({ $cause }) und spielt darum schwächer.
preparing-3d = Das 3D-Brett wird aufgebaut …
no-3d = 3D startet auf diesem Gerät nicht. Die Partie geht in 2D weiter.
no-renderer = Dieses Gerät kann das Brett nicht mehr zeichnen.
no-display = Tablut kann kein Fenster öffnen. Es braucht einen Desktop: unter Linux X11 oder XWayland, mit gesetztem DISPLAY. Der Befehl tafl läuft auch ohne.
no-library = Ohne die Bibliothek { $library } kann Tablut kein Fenster öffnen.
no-gpu = Tablut hat keine nutzbare Grafikhardware gefunden. Es braucht Vulkan, Metal oder DirectX 12. Unter Debian und Ubuntu enthält mesa-vulkan-drivers einen Treiber, der auf jedem Rechner läuft.

## terms.ftl

back = Zurück
cancel = Abbrechen
close = Schließen
continue = Weiter
dismiss = Schließen
try-again = Nochmal
two-players = Zu zweit
play-as = Spielen als
play-from-here = Ab hier spielen
analyse = Analyse
option-off = Aus
option-on = An
option-of-group = { $group }: { $option }
tabs = Seite
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] null
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
side =
    { $side ->
        [attackers] Angreifer
       *[defenders] Königspartei
    }
side-lower-case = { side }
the-side =
    { $side ->
        [attackers] die Angreifer
       *[defenders] die Königspartei
    }
the-side-dative =
    { $side ->
        [attackers] den Angreifern
       *[defenders] der Königspartei
    }
the-side-genitive =
    { $side ->
        [attackers] der Angreifer
       *[defenders] der Königspartei
    }
piece =
    { $piece ->
        [attacker] Angreifer
        [defender] Verteidiger
       *[king] König
    }
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-step = Stufe { $number }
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
        [tablut] Das samische Spiel: Der König flieht zum Rand, zwei Angreifer können ihn fangen.
        [tablut-1811] Die alte englische Übersetzung: Erst vier fangen den König.
        [hnefatafl] Der König muss in eine Ecke, und erst vier fangen ihn.
        [alea-evangelii] Das größte: 73 Figuren, kein Thron und Flucht zu jedem Rand.
        [copenhagen] Das moderne Eckenspiel. Am Rand kann eine ganze Kette fallen.
        [fetlar] Ein Eckenspiel, in dem die Angreifer auch siegen, wenn sie alle umzingeln.
        [brandubh] Das kleine irische Spiel: Der König muss in eine Ecke, zwei fangen ihn.
        [tawlbwrdd] Das walisische Spiel: Tablut-Regeln auf größerem Brett.
        [tablut-2026] Die neue Lesart des Verbands: Der Thron sperrt und schlägt nur Angreifer.
        [market] Wie auf Wikingermärkten: kein Thron, und zwei fangen den König überall.
        [ashton] Bolognas Turnierspiel: Die Angreifer starten in Lagern, die niemand betreten darf.
       *[sea-battle] Kein Thron und ein König, der nicht mitschlägt.
    }
house-rules = Hausregeln
ending =
    { $reason ->
        [king-captured] Der König ist gefangen.
        [escape] Der König ist entkommen.
        [exit-fort] Die Festung des Königs ist uneinnehmbar.
        [ring] Der Ring ist geschlossen.
        [repetition]
            { $count ->
                [2] Eine Stellung kam zweimal vor.
                [3] Eine Stellung kam dreimal vor.
               *[other] Eine Stellung kam { number-word } Mal vor.
            }
        [agreement] Beide haben sich darauf geeinigt.
        [none] Die Aufzeichnung nennt keinen Grund.
        [timeout]
            { $winner ->
                [attackers] Die Zeit der Königspartei ist um.
               *[defenders] Die Zeit der Angreifer ist um.
            }
        [move-limit] Beide Seiten haben ihre Züge verbraucht.
        [no-move]
            { $winner ->
                [attackers] Die Königspartei kann nicht ziehen.
               *[defenders] Die Angreifer können nicht ziehen.
            }
       *[resignation]
            { $winner ->
                [attackers] Die Königspartei hat aufgegeben.
               *[defenders] Die Angreifer haben aufgegeben.
            }
    }
result-won = Sieg
result-drawn = Remis
result-lost = Verlust
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other]
            100 + 2 × (40 − { $moves ->
                [one] { $moves } Zug
               *[other] { $moves } Züge
            }) = { $points }
    }
score-sum-loss = 3 × { $taken } geschlagen = { $points }
illegal-game-over = Die Partie ist vorbei
illegal-off-board = { $square } liegt außerhalb des Bretts
illegal-no-piece = Auf { $square } steht keine Figur
illegal-wrong-side =
    { $side ->
        [attackers] Die Angreifer sind am Zug
       *[defenders] Die Königspartei ist am Zug
    }
illegal-pass = Niemand darf aussetzen
illegal-not-straight = Figuren ziehen nur gerade
illegal-blocked = Eine Figur steht im Weg
illegal-occupied = Das Feld ist besetzt
illegal-throne = Nur der König darf auf den Thron
illegal-no-return = Der König darf nicht auf den Thron zurück
illegal-corner = Nur der König darf in eine Ecke
illegal-across-throne = Diese Figur darf nicht über den Thron
illegal-camp = Keine Figur darf ein Lager betreten
illegal-too-far =
    { $count ->
        [one] Diese Figur zieht nur ein Feld weit
       *[other] Diese Figur zieht höchstens { $count } Felder weit
    }
illegal-other = Diesen Zug erlauben die Regeln nicht
date-short = { $day }. { month-short } { $year }
date-long = { weekday-long }, { $day }. { month-long } { $year }
date-day-and-month = { $day }. { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
weekday-long =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
