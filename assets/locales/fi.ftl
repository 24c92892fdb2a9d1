### Finnish, translated by a language model. No native speaker has checked it.
### Nappula, ruutu, reuna, syödä and vangita are as in https://brainking.com/fi/GameRules?fwa=Tournaments%21tri%3D36353&tp=19
### The other terms follow chess usage where chess has one.
### king: kuningas
### attackers: hyökkääjät
### defenders: puolustajat
### the king's side: kuninkaan puoli
### soldier: sotilas
### piece: nappula
### square: ruutu
### throne: valtaistuin
### corner: kulma
### edge: reuna
### camp: leiri
### rank: rivi
### file: linja
### move: siirto
### position: asema
### capture: syödä (a soldier), vangita (the king)
### escape: pako, paeta
### road: reitti
### ring: saartorengas, rengas
### shieldwall: kilpimuuri
### exit fort: pakolinnake
### repetition: toisto
### draw: tasapeli
### resign: luovuttaa
### Daily: päiväpeli
### leaderboard: tulostaulu
### rating: vahvuusluku
### puzzle: tehtävä
### lesson: oppitunti
### review: katsaus
### analysis: analyysi
### study: tutkielma
### chapter: luku
### variation: muunnelma
### line: jatko
### inaccuracy: epätarkkuus
### mistake: virhe
### blunder: karkea virhe
### engine: moottori
### step: porras
### library: kirjasto

## terms.ftl

back = Takaisin
cancel = Peruuta
close = Sulje
continue = Jatka
dismiss = Sulje
try-again = Uudelleen
two-players = Kaksinpeli
play-as = Puolesi
play-from-here = Pelaa tästä
analyse = Analysoi
option-off = Pois
option-on = Päällä
option-of-group = { $group }: { $option }
tabs = Sivu
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] nolla
        [1] yksi
        [2] kaksi
        [3] kolme
        [4] neljä
        [5] viisi
        [6] kuusi
        [7] seitsemän
        [8] kahdeksan
        [9] yhdeksän
       *[other] { $count }
    }
number-word-adessive =
    { $count ->
        [1] yhdellä
        [2] kahdella
        [3] kolmella
        [4] neljällä
        [5] viidellä
        [6] kuudella
        [7] seitsemällä
        [8] kahdeksalla
        [9] yhdeksällä
       *[other] { $count }
    }

side =
    { $side ->
        [attackers] Hyökkääjät
       *[defenders] Kuninkaan puoli
    }
side-genitive =
    { $side ->
        [attackers] Hyökkääjien
       *[defenders] Kuninkaan puolen
    }
side-lower-case =
    { $side ->
        [attackers] hyökkääjät
       *[defenders] kuninkaan puoli
    }
the-side =
    { $side ->
        [attackers] hyökkääjät
       *[defenders] kuninkaan puoli
    }
the-side-genitive =
    { $side ->
        [attackers] hyökkääjien
       *[defenders] kuninkaan puolen
    }
the-side-adessive =
    { $side ->
        [attackers] hyökkääjillä
       *[defenders] kuninkaan puolella
    }
piece =
    { $piece ->
        [attacker] hyökkääjä
        [defender] puolustaja
       *[king] kuningas
    }
piece-genitive =
    { $piece ->
        [attacker] hyökkääjän
        [defender] puolustajan
       *[king] kuninkaan
    }
level-easy = Helppo
level-medium = Keskitaso
level-hard = Vaikea
level-step = Porras { $number }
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
        [tablut] Saamelaisten peli: kuningas pyrkii reunalle, ja kaksi hyökkääjää voi vangita sen.
        [tablut-1811] Vanha englanninnos: kuninkaan vangitsemiseen tarvitaan neljä.
        [hnefatafl] Kuninkaan on päästävä kulmaan, ja sen vangitsemiseen tarvitaan neljä.
        [alea-evangelii] Suurin: 73 nappulaa, ei valtaistuinta, pako mille tahansa reunalle.
        [copenhagen] Nykyaikainen kulmapeli. Reunalta voi syödä kokonaisen rivistön.
        [fetlar] Kulmapeli, jonka hyökkääjät voittavat myös saartamalla kaikki.
        [brandubh] Pieni irlantilainen peli: kuningas pyrkii kulmaan, ja kaksi voi vangita sen.
        [tawlbwrdd] Walesilainen peli: Tablutin säännöt suuremmalla laudalla.
        [tablut-2026] Liiton uusi tulkinta: valtaistuin pysäyttää ja syö vain hyökkääjiä.
        [market] Viikinkimarkkinoiden peli: ei valtaistuinta, kaksi vangitsee kuninkaan missä vain.
        [ashton] Bolognan turnauspeli: hyökkääjät aloittavat leireistä, joihin ei saa mennä.
       *[sea-battle] Valtaistuinta ei ole, eikä kuningas osallistu syömiseen.
    }
house-rules = Omat säännöt

ending =
    { $reason ->
        [king-captured] Kuningas on vangittu.
        [escape] Kuningas pääsi pakoon.
        [exit-fort] Kuninkaan linnaketta ei voi murtaa.
        [ring] Saartorengas on sulkeutunut.
        [repetition]
            { $count ->
                [2] Sama asema esiintyi kahdesti.
               *[other] Sama asema esiintyi { number-word } kertaa.
            }
        [agreement] Pelaajat sopivat niin.
        [none] Tallenne ei kerro, miten.
        [timeout]
            { $winner ->
                [attackers] Kuninkaan puolelta loppui aika.
               *[defenders] Hyökkääjiltä loppui aika.
            }
        [move-limit] Kummankin siirrot on käytetty.
        [no-move]
            { $winner ->
                [attackers] Kuninkaan puoli ei voi siirtää.
               *[defenders] Hyökkääjät eivät voi siirtää.
            }
       *[resignation]
            { $winner ->
                [attackers] Kuninkaan puoli luovutti.
               *[defenders] Hyökkääjät luovuttivat.
            }
    }
result-won = Voitto
result-drawn = Tasapeli
result-lost = Tappio
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other]
            100 + 2 × (40 − { $moves ->
                [one] { $moves } siirto
               *[other] { $moves } siirtoa
            }) = { $points }
    }
score-sum-loss =
    3 × { $taken ->
        [one] { $taken } syöty
       *[other] { $taken } syötyä
    } = { $points }

illegal-game-over = Peli on päättynyt
illegal-off-board = { $square } on laudan ulkopuolella
illegal-no-piece = Ruudussa { $square } ei ole nappulaa
illegal-wrong-side = Nyt on { the-side-genitive } vuoro
illegal-pass = Vuoroa ei saa jättää väliin
illegal-not-straight = Nappulat liikkuvat suoraan
illegal-blocked = Tiellä on nappula
illegal-occupied = Ruutu on varattu
illegal-throne = Vain kuningas saa pysähtyä valtaistuimelle
illegal-no-return = Kuningas ei saa palata valtaistuimelle
illegal-corner = Vain kuningas saa pysähtyä kulmaan
illegal-across-throne = Tämä nappula ei saa ylittää valtaistuinta
illegal-camp = Leiriin ei saa mennä
illegal-too-far =
    { $count ->
        [one] Tämä nappula liikkuu ruudun kerrallaan
       *[other] Tämä nappula liikkuu enintään { $count } ruutua
    }
illegal-other = Säännöt eivät salli tätä siirtoa

date-short = { $day }.{ $month }.{ $year }
date-long = { weekday-long } { $day }. { month-long }ta { $year }
date-day-and-month = { $day }. { month-long }ta
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
        [1] tammikuu
        [2] helmikuu
        [3] maaliskuu
        [4] huhtikuu
        [5] toukokuu
        [6] kesäkuu
        [7] heinäkuu
        [8] elokuu
        [9] syyskuu
        [10] lokakuu
        [11] marraskuu
       *[12] joulukuu
    }
month-short =
    { $month ->
        [1] tammi
        [2] helmi
        [3] maalis
        [4] huhti
        [5] touko
        [6] kesä
        [7] heinä
        [8] elo
        [9] syys
        [10] loka
        [11] marras
       *[12] joulu
    }
weekday-long =
    { $weekday ->
        [1] maanantai
        [2] tiistai
        [3] keskiviikko
        [4] torstai
        [5] perjantai
        [6] lauantai
       *[7] sunnuntai
    }
weekday-short =
    { $weekday ->
        [1] ma
        [2] ti
        [3] ke
        [4] to
        [5] pe
        [6] la
       *[7] su
    }

## analysis.ftl

analysis = Analyysi
analysis-board = Analyysilauta
analysis-confirm-title = Analysoidaanko peli?
analysis-confirm-warning = Pelisi on kesken. Analyysilauta näyttää tietokoneen parhaat siirrot, joten peli merkitään avustetuksi.
analysis-confirm-no = Ei nyt
analysis-confirm-yes = Analysoi
analysis-play-short = Pelaa
home-analysis-detail = Kokeile kummankin puolen siirtoja ja katso parhaat jatkot.
analysis-chances = Voittomahdollisuudet: kuninkaan puoli { $defenders }, hyökkääjät { $attackers }.
analysis-wins-in = Voitto: { $moves }
analysis-loses-in = Tappio: { $moves }
analysis-line = Jatko { $number }: { $move }. Kuninkaan puoli: { $score }. { $moves }
analysis-thinking = Miettii…
analysis-no-lines-daily = Jatkot näkyvät päiväpelisi päätyttyä
analysis-no-lines-online = Jatkot näkyvät verkkopelisi päätyttyä
analysis-no-lines-over = Palaa ja kokeile toista siirtoa
analysis-variation = Muunnelma: { $move }
analysis-players = { $attackers } (hyökkääjät) vastaan { $defenders } (kuninkaan puoli)
analysis-share = Jaa
analysis-help = Siirrä kumpaa tahansa puolta
engine-switch-on = Käynnistä moottori
engine-switch-off = Sammuta moottori
engine-on = Päällä
engine-off = Pois
engine-is-off = Moottori ei ole päällä
engine-depth = Syvyys { $depth }
engine-longer = Mieti pidempään
engine-longer-short = Pidempään
engine-side = Kuninkaan puoli
engine-outlook = Kuninkaan puolen kannalta: { $outlook }
shortcut-engine = Moottori päälle tai pois

notes-open = Kommentoi siirtoa
notes-short = Kommentti
notes-start = Alkuasema
notes-sign = Merkki
notes-promote = Ylennä jatko
notes-delete = Poista tästä alkaen
notes-delete-title = Poistetaanko jatko?
notes-delete-warning =
    { $count ->
        [one] { $first } poistetaan pysyvästi.
       *[other] { $count } siirtoa poistetaan pysyvästi siirrosta { $first } alkaen.
    }
glyph-brilliant = Loistava siirto
glyph-good = Hyvä siirto
glyph-interesting = Kiinnostava siirto
glyph-dubious = Arveluttava siirto
pen = Piirrä laudalle
pen-short = Piirrä
pen-color = Väri
pen-clear = Pyyhi piirrokset
pen-done = Lopeta piirto
pen-help = Vetämällä saat nuolen, napauttamalla ympyrän. Poista piirtämällä uudelleen.
shape-color =
    { $color ->
        [red] Punainen
        [blue] Sininen
        [yellow] Keltainen
       *[green] Vihreä
    }
shape-circle = { $color } ympyrä ruudussa { $from }
shape-arrow = { $color } nuoli ruudusta { $from } ruutuun { $to }
shape-toggled =
    { $is_removed ->
        [yes] Poistettu: { $shape }.
       *[no] { $shape }.
    }

explorer-open = Avausselain
explorer-open-short = Avaukset
explorer-close = Jatkot
explorer-move = Siirto
explorer-chance = Kuninkaan %
explorer-games = Moottorin pelit
explorer-own = Omat pelit
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = voittoja { $wins }, tasapelejä { $draws }, tappioita { $losses }
explorer-move-spoken = { $move }.
explorer-book-spoken = Kuninkaan puolen kannalta: { $chance }. Moottorin pelit itseään vastaan: { $results }.
explorer-own-spoken = Omat pelisi: { $results }.
explorer-help = Prosentti on moottorin arvio. Voitot, tasapelit ja tappiot ovat vuorossa olevan puolen. Moottori pelasi itseään vastaan. Peilikuvat lasketaan samaksi siirroksi.
explorer-empty = Tähän asemaan ei ole siirtoa moottorin avauskirjassa eikä omissa peleissäsi.

editor = Asettele
editor-open = Asettele asema
editor-reset = Palauta alkuasema
editor-variant = Valitse peli
editor-variant-short = Peli
editor-kept = Asema on tallessa. Jatka sitä kohdasta Asettele.
editor-resume-title = Jatketaanko tätä?
editor-resume = Sinulta jäi asema kesken. Jos asettelet uuden, se korvaa vanhan.
editor-resume-no = Asettele uusi
editor-resume-yes = Jatka sitä
editor-discard-title = Hylätäänkö?
editor-discard = Asettelemasi asema menetetään.
editor-discard-yes = Hylkää
editor-clear = Tyhjennä lauta
editor-clear-short = Tyhjennä
editor-piece = Nappula
editor-king = Kuningas
editor-defender = Puolustaja
editor-attacker = Hyökkääjä
editor-remove = Poista
editor-turn = Vuoro
editor-turn-side =
    { $side ->
        [attackers] Hyökkääjien vuoro
       *[defenders] Kuninkaan vuoro
    }
editor-help = Lisää tai poista valittu nappula napauttamalla ruutua. Siirrä nappulaa vetämällä.
editor-invalid = Ei kelpaa
editor-no-king = Kuningas puuttuu. Aseta se laudalle.
editor-soldier-on-throne = Ruudussa { $square } on sotilas. Vain kuningas saa pysähtyä valtaistuimelle.
editor-soldier-on-corner = Ruudussa { $square } on sotilas. Vain kuningas saa pysähtyä kulmaan.
editor-unplayable = Asemaa ei voi pelata: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Hyökkääjiä on { $found }, mutta tähän peliin kuuluu vain { $most }.
       *[defenders] Puolustajia on { $found }, mutta tähän peliin kuuluu vain { $most }.
    }
editor-over-escape = Peli on jo päättynyt: kuningas on päässyt pakoon.
editor-over-ring = Peli on jo päättynyt: saartorengas on sulkeutunut.
editor-over-no-move = Peli on jo päättynyt: { the-side-adessive } ei ole siirtoja.

## daily.ftl

daily = Päiväpeli
daily-open = Päiväpeli
home-daily-waiting = Tänään kaikki pelaavat { the-side-adessive }.
home-daily-played = Sait tänään { $points } pistettä.
home-daily-streak =
    { $days ->
        [0] Pelaa ja aloita putki.
        [one] Putki: { $days } päivä.
       *[other] Putki: { $days } päivää.
    }
daily-tab-play = Peli
daily-tab-leaders = Kärki
daily-tab-archive = Arkisto
daily-free-play = Palaa vapaaseen peliin
daily-your-result = Tuloksesi
daily-day-before = Edellinen päivä
daily-day-after = Seuraava päivä
daily-clock-too-early = Laitteen kello näyttää aikaa ennen ensimmäistä päiväpeliä, joka on 1. joulukuuta 2026.
daily-unreadable = Yritystäsi päiväpelissä { $number } ei voi avata: { $cause }. Se jätetään ennalleen.
daily-read-failed = Päiväpelejäsi ei voi lukea ({ $cause }). Yritä uudelleen.

daily-task = Kaikki pelaavat { the-side-adessive } samaa keskitason tietokonetta vastaan. Mitä nopeampi voitto, sitä enemmän pisteitä.
daily-story =
    { $result ->
        [win] Voitit { the-side-adessive } { daily-moves }.
        [draw] Pelasit tasan { the-side-adessive }.
       *[loss]
            { $count ->
                [0] Hävisit { the-side-adessive }.
               *[other] Hävisit { the-side-adessive } ja söit { daily-pieces }.
            }
    }
daily-share =
    Tablutin päiväpeli { $number }: { $result ->
        [win] Voitin { the-side-adessive } { daily-moves } ja sain { $points } pistettä.
        [draw] Pelasin tasan { the-side-adessive } ja sain { $points } pistettä.
       *[loss]
            { $count ->
                [0] Hävisin { the-side-adessive } ja sain { $points } pistettä.
               *[other] Hävisin { the-side-adessive }, söin { daily-pieces } ja sain { $points } pistettä.
            }
    }
daily-moves =
    { $count ->
        [one] yhdessä siirrossa
       *[other] { $count } siirrossa
    }
daily-pieces =
    { $count ->
        [one] yhden nappulan
       *[other] { $count } nappulaa
    }
daily-share-streak = { $days } päivää putkeen.
daily-score = Pisteet
daily-streak = Putki
daily-streak-days =
    { $days ->
        [one] { $days } päivä
       *[other] { $days } päivää
    }
daily-next = Seuraavaan
daily-play = Pelaa päivän peli
daily-play-note = Ensimmäinen yritys lasketaan, eikä siirtoja voi kumota. Peli säilyy, jos poistut.
daily-continue-note = Tämä yritys lasketaan, joten siirtoja ei voi kumota.
daily-practise = Harjoittele
daily-practise-note = Vain ensimmäinen, samana päivänä aloitettu yritys lasketaan.
daily-see-game = Katso peli
daily-copy = Kopioi tulos

daily-post-offer = Lähetetäänkö peli nimellä ”{ $name }”? Siirtosi näkyvät tulostaulussa, kun päivä on suljettu.
daily-post = Lähetä pelini
daily-posting = Lähetetään…
daily-post-failed = Ei vielä lähetetty ({ $cause }). Lähetystä yritetään uudelleen.
daily-posted = Pelisi on tulostaulussa.
daily-post-refused = Tulostaulu hylkäsi pelin: { $reason }.
daily-appear-as = Näyt nimellä ”{ $name }”.
daily-rename = Vaihda nimi
daily-rename-title = Nimesi
daily-rename-field = Nimi, jonka muut pelaajat näkevät
daily-rename-save = Tallenna
daily-rename-sending = Lähetetään uutta nimeäsi…
daily-rename-failed = Tulostaulussa on yhä vanha nimesi ({ $cause }). Vaihtoa yritetään uudelleen.
daily-rename-refused = Tulostaulu hylkäsi uuden nimesi: { $reason }.
daily-name-blank = Ei kelpaa: nimessä on oltava kirjain tai numero.
daily-name-too-long = Ei kelpaa: nimessä saa olla enintään { $limit } merkkiä.
daily-name-invisible = Ei kelpaa: nimessä ei saa olla näkymätöntä merkkiä U+{ $code }.
daily-name-accents = Ei kelpaa: yhdessä kirjaimessa saa olla enintään { $limit } tarketta.
daily-delete = Poista tulokseni
daily-delete-title = Poistetaanko tuloksesi?
daily-delete-warning = Kaikkien päivien tuloksesi poistetaan tulostaulusta, ja nimesi ja vahvuuslukusi poistetaan verkkopelistä. Häviät kesken olevat verkkopelit. Pelisi säilyvät tällä laitteella.
delete-yes = Poista
daily-delete-no = Säilytä
daily-delete-pending = Tuloksesi poistetaan heti, kun tulostauluun saadaan yhteys.

leaderboard-fetching = Haetaan tulostaulua…
leaderboard-unreachable = Tulostauluun ei saada yhteyttä ({ $cause }).
leaderboard-bad-answer = sen vastauksesta ei saa selvää
leaderboard-other-answer = jokin muu vastasi tilakoodilla { $status }
leaderboard-empty = Kukaan ei ole vielä lähettänyt peliä.
leaderboard-empty-closed = Kukaan ei lähettänyt peliä sinä päivänä.
leaderboard-players =
    { $players ->
        [one] { $players } pelaaja lähetti pelinsä.
       *[other] { $players } pelaajaa lähetti pelinsä.
    }
leaderboard-hidden = Tulostaulun ylläpitäjä on piilottanut tuloksesi.
leaderboard-rank =
    { $tied ->
        [yes] Olet jaetulla sijalla { $rank }/{ $players }, ja sait { $points } pistettä.
       *[no] Olet sijalla { $rank }/{ $players }, ja sait { $points } pistettä.
    }
leaderboard-spread = Pistejakauma
leaderboard-replay = Valitse peli, jonka haluat katsoa.
leaderboard-replay-later = Pelejä voi katsoa { $wait } kuluttua, kun viimeisetkin tulokset ovat saapuneet.
leaderboard-replay-failed = Peliä ei voi näyttää: { $cause }.
leaderboard-you = { $name } (sinä)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } pistettä
leaderboard-no-server = Tällä Tablutilla ei ole tulostaulun palvelinta. Omat tuloksesi ovat alla.
leaderboard-history = Päiväpelisi
leaderboard-history-empty = Et ole vielä pelannut yhtään loppuun.
daily-number = #{ $number }

archive-month-before = Edellinen kuukausi
archive-month-after = Seuraava kuukausi
archive-note = Valitse päivä, jota haluat katsoa tai harjoitella.
archive-scores = Pisteesi
archive-day-played = { $date }: { $result }, { $points } pistettä
archive-points = { $points } p.

## errors.ftl

error-at-line-and-move = rivi { $line }, siirto { $number }: { $cause }
error-at-line = rivi { $line }: { $cause }
error-at-move = siirto { $number }: { $cause }
error-read-as = { $cause } (tulkinta: { $name })
error-read-as-with-first = { $cause } (tulkinta: { $name }, ensin { the-side })
error-too-large = sen koko ylittää rajan { $game } MiB
error-file-too-large = sen koko ylittää rajan, joka on { $game } MiB yhdelle pelille ja { $file } MiB monen pelin tiedostolle
error-too-many-moves = siinä on enemmän kuin sallitut { $most } siirtoa
error-too-deep = siinä on enemmän kuin sallitut { $most } sisäkkäistä muunnelmaa
error-not-text = se ei ole tekstiä
error-unclosed = merkiltä { $bracket } puuttuu pari
error-repeated-tag = tunniste { $tag } esiintyy kahdesti
error-second-game = tämä tunniste on siirtojen jäljessä, ja tallenteessa voi olla vain yksi peli
error-second-row = tallenteessa voi olla vain yksi peli
error-unknown-result = tuloksen on oltava { $most } tai { $last }
error-wrong-result = tulostunniste ei vastaa siirtoja
error-two-results = tallenteessa on kaksi ristiriitaista tulosta
error-no-side-to-move = laudan jälkeen on ilmoitettava siirtovuoro, a tai d
error-damaged = se on vioittunut: { $detail }
error-other-json = se ei ole yksittäinen peli lähteestä hnefatafl.org, tafl-database tai PlayTaflOnline
error-unknown-field = tämän PlayTaflOnline-pelin kentän { $field } arvo on tuntematon
error-org-size = laudan sivulla on 7, 11 tai 13 ruutua, ei { $size }
error-ludii = Ludii-tallenteita ei tueta, koska niiden säännöt ovat Ludiin omissa tiedostoissa
error-not-ashton = palvelimen peleistä tuetaan vain Ashtonin peliä
error-database-variant = tafl-databasen pelimuodon { $name } sääntöjä ei tunneta
error-out-of-turn = { $move } on merkitty { the-side-genitive } siirroksi, mutta vuoro on vastapuolen
error-no-such-branch = tämä muunnelma haarautuu siirrosta, jota tallenteessa ei ole
error-no-such-ply = peli ei voi olla sellaisen siirron kohdalla, jota tallenteessa ei ole
error-misnumbered = { $number } ei ole tämän siirron numero, joten siirtoja puuttuu tai on kahteen kertaan
error-jump = sääntöä ei tueta: hypyt ja berserkkisiirrot
error-illegal = { $move } on laiton siirto: { $rule }
error-not-the-king = { $move } on merkitty kuninkaan siirroksi, mutta kuningas ei ole ruudussa { $square }
error-false-capture = siirron { $move } on merkitty syövän ruudusta { $square }, mutta sääntöjen mukaan niin ei käy
error-late-resignation = kukaan ei voi luovuttaa: peli on päättynyt
error-not-a-move = ”{ $text }” ei ole siirto muotoa e3-h3
error-not-notation = merkintää ”{ $text }” ei tunnisteta
error-unknown-game = peliä nimeltä ”{ $name }” ei ole; valitse jokin näistä: { $ids }, tai anna sääntömerkkijono
error-rules-too-long = sääntömerkkijono on liian pitkä
error-rules-entry = sääntöjen kohtaa ”{ $entry }” ei tunnisteta
error-rules-no-start = sääntömerkkijonosta puuttuu alkuasema
error-rules-no-size = sääntömerkkijonosta puuttuu laudan koko (dim)
error-unsupported = sääntöä ei tueta: { $entry }
error-ranks = asemassa on oltava 5–19 riviä kauttaviivojen välissä, ei { $count }
error-rank-length = rivillä { $rank } pitäisi olla { $size } ruutua
error-not-a-piece = ”{ $letter }” ei ole nappula: hyökkääjä on t, puolustaja T ja kuningas K
error-special-piece = asemassa on erikoisnappula, eikä niitä tueta
error-second-king = asemassa on useampi kuin yksi kuningas
error-wrong-size = aseman koko on { $found }×{ $found }, mutta tämän pelin lauta on { $expected }×{ $expected }
error-no-centre = { $size }×{ $size }-laudalla ei ole keskiruutua valtaistuimelle
error-no-goal = kuninkaan pitäisi paeta kulmaan, mutta kulmaruutuja ei ole
error-off-board = { $square } on laudan ulkopuolella
error-no-king = asemassa ei ole kuningasta
error-soldier-on-kings-square = sotilas on ruudussa { $square }, johon vain kuningas saa pysähtyä

error-rule-game-over = peli on päättynyt
error-rule-no-piece = ruudussa { $square } ei ole nappulaa
error-rule-wrong-side = nyt on { the-side-genitive } vuoro
error-rule-pass = vuoroa ei saa jättää väliin
error-rule-not-straight = nappulat liikkuvat suoraan, eivät koskaan vinottain
error-rule-blocked = ruudun { $square } nappula on tiellä
error-rule-occupied = { $square } on varattu
error-rule-throne = vain kuningas saa pysähtyä valtaistuimelle
error-rule-no-return = kuningas ei saa palata valtaistuimelle
error-rule-corner = vain kuningas saa pysähtyä kulmaan
error-rule-across-throne = tämä nappula ei saa ylittää valtaistuinta
error-rule-camp = { $square } on leiri, johon ei saa mennä
error-rule-too-far =
    { $count ->
        [one] matka on liian pitkä: tämä nappula liikkuu enintään yhden ruudun
       *[other] matka on liian pitkä: tämä nappula liikkuu enintään { $count } ruutua
    }

error-server =
    { $code ->
        [rate-limited] pyyntöjä tuli liikaa, joten odota hetki
        [not-a-player] et pelaa tässä pelissä
        [no-game] sellaista peliä ei ole
        [no-code] koodi on väärä tai vanhentunut
        [seats-taken] joku muu ehti ottaa paikan
        [not-started] peli ei ole alkanut
        [game-over] peli on päättynyt
        [not-your-turn] ei ole sinun vuorosi
        [wrong-ply] peli on jo edennyt
        [taken-back] se siirto kumottiin
        [not-allowed] se ei ole nyt sallittua
        [illegal-move] siirto on laiton
        [too-many-offers] sinulla on liikaa avoimia haasteita
        [too-many-games] sinulla on liikaa pelejä kesken
        [future-day] se päivä ei ole vielä alkanut
        [closed-day] se päivä on suljettu
        [second-entry] sinulla on jo tulos siltä päivältä
        [busy] palvelin on ruuhkautunut
        [timeout] palvelimelta meni liian kauan
        [database] palvelimen tietokannassa on vika
       *[other] { $message }
    }

## game.ftl

daily-title = Päiväpeli { $number }
daily-practice-title = Harjoitus { $number }
turn-thinking = Miettii
turn-yours = Sinun vuorosi
turn-of-side = { side-genitive } vuoro
move-number = Siirto { $number }
move-number-of-limit = Siirto { $number }/{ $limit }
warning-raichi = Raichi! Kuninkaalla on avoin reitti.
warning-tuichu = Tuichu! Kuninkaalla on useampi avoin reitti.
warning-repetition =
    Asema esiintyy toista kertaa. { $rule ->
        [draw] Kolmannesta tulee tasapeli.
        [attackers-win] Kolmannella hyökkääjät voittavat.
        [mover-loses] Kolmannen kerran aiheuttaja häviää.
       *[mover-wins] Kolmannen kerran aiheuttaja voittaa.
    }
verdict-draw = Tasapeli
verdict-computer-wins = Tietokone voitti
verdict-you-win = Voitit
verdict-you-lose = Hävisit
verdict-side-wins =
    { $side ->
        [attackers] Hyökkääjät voittivat
       *[defenders] Kuninkaan puoli voitti
    }
ending-you-resigned = Luovutit.
ending-abandoned =
    { $winner ->
        [attackers] Kuninkaan puoli poistui pelistä.
       *[defenders] Hyökkääjät poistuivat pelistä.
    }
score-yours = Tulos: { $sum } pistettä
score-of-side = { side }: { $sum } p.

refusal-dialog = Palaa ensin laudalle
refusal-looking-back = Selaat siirtoja. Palaa ensin viimeiseen
refusal-solved = Valmista. Paina kultaista painiketta
refusal-watching = Olet tässä pelissä katsojana
refusal-not-started = Pelissä ei vielä ole toista pelaajaa
refusal-editing = Asettele ensin asema
refusal-not-your-turn = Odota tietokoneen siirtoa
refusal-hemmed-in = Tämä nappula ei pääse liikkumaan
refusal-nothing-selected = Valitse ensin oma nappulasi
refusal-not-your-piece = Tuo ei ole sinun nappulasi
premove-set = Seuraavaksi pelataan { $move }. Peruuta napauttamalla lautaa.
not-a-move = ”{ $text }” ei ole siirto muotoa e3-h3.
confirm-question = Pelataanko { $move }?
confirm-cancel = Palauta
confirm-play = Pelaa { $move }

spoken-heading = { $heading }.
spoken-move = { side }: { piece } ruudusta { $from } ruutuun { $to }.
spoken-move-with-captures = { side }: { piece } ruudusta { $from } ruutuun { $to }, { $captures }.
spoken-capture =
    { $piece ->
        [king] vangitsee kuninkaan ruudussa { $square }
       *[other] syö { piece-genitive } ruudusta { $square }
    }
spoken-last-move = Viimeisin siirto: { $move }
spoken-undo = Siirto kumottu.
spoken-new-game = Uusi peli.
spoken-opened = Peli avattu.
spoken-start = Alkuasema.
spoken-two-players = { $game }. Kaksinpeli.
spoken-online =
    { $side ->
        [none] { $game }, verkkopeli. Olet katsojana.
       *[other] { $game }, verkkopeli. Pelaat { the-side-adessive }.
    }
spoken-against-computer = { $game }. Pelaat { the-side-adessive }, vastassa { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Hyökkääjät: { $squares }.
        [defender] Puolustajat: { $squares }.
       *[king] Kuningas: { $squares }.
    }
spoken-no-squares = ei yhtään
spoken-square =
    { $place ->
        [throne] { $square }, valtaistuin: { spoken-occupant }.
        [corner] { $square }, kulma: { spoken-occupant }.
        [camp] { $square }, leiri: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] tyhjä
       *[other] { piece }
    }
spoken-destinations = Mahdolliset ruudut: { $squares }.
spoken-roads = Kuninkaan pakoruudut: { $squares }.
spoken-looking-back = Selaat siirtoja: siirto { $shown }, kaikkiaan { $all }.

view = Näkymä
view-2d = 2D
view-3d = 3D
turn-board = Käännä lauta
reset-camera = Palauta kamera
back-to-game = Takaisin peliini
place-play = Pelaa
rules-open = Peliohje
board-menu = Lauta ja säännöt
board-menu-title = Lauta
moves-none = Ei vielä siirtoja
moves-previous = Edellinen siirto
moves-next = Seuraava siirto
moves-entry = Siirto { $ply }: { $move }
comment = Kommentti
replace-title = Avataanko peli?
replace-warning = Laudalla olevaa peliä ei voitu tallentaa, joten se menetetään.
replace-yes = Avaa
keep-playing = Jatka peliä
other-window-diverged = Peli on jatkunut eri tavalla toisessa ikkunassa. Molemmat ovat kirjastossasi.

clock = Kello
clock-none = Ei
clock-fast = Minuutit
clock-slow = Päivät
clock-time = Aika
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }pv+{ $hours }h
clock-minutes-explained = Kummallakin { $minutes } min, ja joka siirrosta saa { $seconds } s lisää.
clock-days-explained =
    Kummallakin { $days ->
        [one] { $days } päivä
       *[other] { $days } päivää
    }, ja joka siirrosta saa { $hours } tuntia lisää.
clock-left-days = { $days }pv { $hours }h
clock-left-hours = { $hours }h { $minutes }min
clock-spoken = { side }: { $time } jäljellä
seat-connected = Paikalla
seat-away = Ei yhteyttä

hint = Vihje
hint-show-move = Näytä siirto
hint-searching = Etsitään vihjettä…
hint-piece = Vihje: siirrä ruudun { $square } nappulaa.
hint-piece-and-offer = Vihje: siirrä ruudun { $square } nappulaa. Kysy uudelleen, niin näet minne.
hint-move = Vihje: pelaa { $move }.
hint-unavailable = Vihjettä ei voi nyt antaa.
hint-why-wins = Se voittaa pelin.
hint-why-blocks = Se tukkii kuninkaan reitin.
hint-why-saves-king = Se pelastaa kuninkaan vangitsemiselta.
hint-why-two-roads = Se avaa kuninkaalle kaksi reittiä.
hint-why-road = Se avaa kuninkaalle reitin.
hint-why-takes =
    { $count ->
        [one] Se syö nappulan.
       *[other] Se syö { number-word } nappulaa.
    }
hint-why-threatens-king = Se uhkaa vangita kuninkaan.
hint-why-saves = Se pelastaa nappulan syönniltä.
hint-why-threatens = Se uhkaa syödä nappulan.
hint-why-king-moves = Se vie kuninkaan parempaan ruutuun.
hint-why-room = Se tekee kuninkaalle tilaa.
hint-why-cramps = Se ajaa kuninkaan ahtaalle.
hint-why-quiet = Se on tässä vahvin siirto.

## learn.ftl

learn = Opi
learn-offer = Uusi täällä? Opi minuutissa
learn-offer-decline = Ei oppituntia, kiitos
learn-tab-lessons = Opetus
learn-tab-puzzles = Tehtävät
learn-tab-rules = Säännöt
learn-tab-history = Historia
learn-tab-questions = UKK
exercise-restart = Alkuun
exercise-marked = Merkitty: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Pelaat hyökkääjillä eli tummilla.
       *[defenders] Pelaat kuninkaan puolella eli vaaleilla.
    }

lessons-heading = Oppitunti { $number }
lessons-entry =
    { $done ->
        [yes] Oppitunti { $number }: { $title }, suoritettu
       *[no] Oppitunti { $number }: { $title }
    }
lessons-step-done = Hienoa
lessons-complete = Oppitunti suoritettu
lessons-next = Seuraava tunti
lessons-try-puzzles = Kokeile tehtäviä
lessons-other-games = Tablutin sukulaiset
lessons-play = Pelaa peli

puzzle-entry =
    { $state ->
        [new] Tehtävä { $number }
        [failed] Tehtävä { $number }, epäonnistui
       *[other] Tehtävä { $number }, ratkaistu
    }
puzzle-of-the-day = Päivän tehtävä
puzzles-retry =
    { $count ->
        [0] Ei uusittavia
       *[other] Uusi yritys ({ $count })
    }
home-puzzle-detail = Etsi varma voitto. Tehtävä on tänään kaikille sama.
home-retry-detail = Tehtävät, joissa otit vihjeen tai siirsit väärin.
puzzle-win-in = Voitto { number-word-adessive } siirrolla
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Vangitse kuningas tai sulje saartorengas
       *[other] Vangitse kuningas tai saarra sen koko joukko
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Vie kuningas reunalle
        [copenhagen] Vie kuningas kulmaan tai pakolinnakkeeseen
       *[other] Vie kuningas kulmaan
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] yhdellä siirrolla
       *[other] { number-word-adessive } siirrolla, teki vastapuoli mitä tahansa
    }
puzzle-right-so-far = Tähän asti oikein
puzzle-moves-left =
    { $count ->
        [one] Jatka. Sinulla on { $count } siirto jäljellä.
       *[other] Jatka. Sinulla on { $count } siirtoa jäljellä.
    }
puzzle-too-slow = Tuo ei voita ajoissa.
puzzle-refuted = Tuo ei voita ajoissa: vastapuoli vastaa { $move }.
puzzle-solved = Ratkaistu
puzzle-themes = Teema: { $themes }.
puzzle-skip = Ohita
puzzle-next = Seuraava
puzzles-next-unsolved = Seuraava ratkaisematon
puzzles-loading = Tehtävät eivät ole vielä latautuneet.
puzzles-fetch-failed = Tehtäviä ei voi hakea: { $cause }.
puzzles-damaged = niiden tiedosto on vioittunut
puzzles-none = Tällaisia tehtäviä ei ole.
puzzles-count =
    { $all ->
        [one] { $all } tehtävä.
       *[other] { $all } tehtävää, helpoimmat ensin.
    }
puzzles-solved = Ratkaistu { $solved }/{ $all }. Jos otit vihjeen tai siirsit väärin, tehtävässä on rasti, kunnes ratkaiset sen puhtaasti.
puzzles-both-sides = Molemmat
puzzles-any = Kaikki
puzzles-game = Peli
puzzles-length = Siirtoja
puzzles-theme = Teema
puzzles-theme-before = Edellinen teema
puzzles-theme-after = Seuraava teema
theme-escape = Pako
theme-tuichu = Tuichu
theme-clearance = Raivaus
theme-king-hunt = Kuningasjahti
theme-throne = Valtaistuin
theme-ring = Saartorengas
theme-no-move = Ei siirtoja
theme-exit-fort = Pakolinnake
theme-capture = Syönti
theme-sacrifice = Uhraus
theme-quiet-move = Hiljainen siirto

## lessons.ftl

lesson-moving-title = Liikkuminen
lesson-moving-summary = Suoraan, niin pitkälle kuin haluat
lesson-moving-1-task = Pelaat vaaleilla. Nappula liukuu riviä (vaakasuoraan) tai linjaa (pystysuoraan) pitkin niin pitkälle kuin haluat. Napauta sotilasta ja sitten sinistä ruutua.
lesson-moving-1-otherwise = Ei sinne. Napauta pyöreää vaaleaa sotilasta ja sitten sinistä ruutua sen yläpuolella.
lesson-moving-2-task = Hyvä. Sitten siirtää vastapuoli. Yli ei voi hypätä, joten tumma hyökkääjä oikealla tukkii tien. Kierrä se: siirry ensin ylös siniseen ruutuun.
lesson-moving-2-otherwise = Ei sinne. Siirrä sotilasta yksi ruutu ylös, siniseen ruutuun.
lesson-moving-3-task = Liu’u nyt riviä pitkin hyökkääjän ohi.
lesson-moving-3-otherwise = Ei sinne. Liu’uta sama sotilas siniseen ruutuun.
lesson-moving-3-praise = Näin liikkuvat kaikki nappulat, tummat ja vaaleat: yksi suora kerrallaan.
lesson-moving-4-task = Kuningas liikkuu aivan samoin. Voitat, kun se pääsee mille tahansa laudan reunalle. Siirrä se siniseen ruutuun.
lesson-moving-4-otherwise = Ei sinne. Siirrä korkea, kruunupäinen nappula siniseen ruutuun.
lesson-moving-5-task = Kuninkaan ja alareunan välissä ei ole mitään. Juokse!
lesson-moving-5-otherwise = Kuningas ei ole vielä ulkona. Liu’uta se alas reunalle asti.
lesson-moving-5-praise = Kuningas pääsi pakoon, ja voitit. Hyökkääjät voittavat, jos saavat sen ensin kiinni. Opi siis seuraavaksi, miten nappuloita syödään.

lesson-capturing-title = Syöminen
lesson-capturing-summary = Saarra nappula kahdelta puolelta
lesson-capturing-1-task = Nappula syödään, kun vastapuoli saartaa sen kahdelta vastakkaiselta puolelta. Yksi sotilaasi on jo merkityn hyökkääjän vieressä. Tuo toinenkin.
lesson-capturing-1-otherwise = Tuo ei syö mitään. Pysähdy aivan merkityn hyökkääjän viereen, sotilastasi vastapäätä.
lesson-capturing-1-praise = Ruudun c7 hyökkääjä jäi kahden sotilaasi väliin.
lesson-capturing-2-task = Sama onnistuu linjalla, mutta ei koskaan kulman ympäri. Syö merkitty hyökkääjä. Sen ruutu on g3: linja g, rivi 3.
lesson-capturing-2-trap-g4-f4 = Nyt ruudun g3 vieressä ei ole ketään. Jätä se sotilas paikalleen ja tuo toinen alapuolelle.
lesson-capturing-2-otherwise = Tuo ei syö mitään. Sotilaasi on ruudun g3 yläpuolella, joten toisen on pysähdyttävä sen alapuolelle.
lesson-capturing-2-praise = Oikein. Sotilaiden on oltava vastakkain ja vihollisen niiden välissä.
lesson-capturing-3-task = Yksi siirto voi sulkea monta ansaa. Syö kolme hyökkääjää kerralla.
lesson-capturing-3-otherwise = Etsi se tyhjä ruutu, joka on kaikkien kolmen hyökkääjän vieressä.
lesson-capturing-3-praise = Enempää kuin kolmea ei yhdellä siirrolla saa. Myös kuningas voi auttaa syömisessä.

lesson-safe-gap-title = Turvallinen väli
lesson-safe-gap-summary = Vain siirtävä puoli voi syödä
lesson-safe-gap-1-task = Syöntiin tarvitaan siirto, joka sulkee ansan. Voit siis astua turvallisesti kahden vihollisen väliin. Kokeile: siirry siniseen ruutuun.
lesson-safe-gap-1-otherwise = Rohkeasti vain. Pysähdy suoraan kahden hyökkääjän väliin, ruutuun c7.
lesson-safe-gap-1-praise = Mitään ei tapahtunut. Syödäkseen sotilaasi hyökkääjän pitäisi siirtyä pois ja tulla takaisin.
lesson-safe-gap-2-task = Nyt on vaara: ruudun c7 vieressä on hyökkääjä, ja toinen voi tulla alas ruutuun d7. Vie sotilaasi turvaan siniseen ruutuun.
lesson-safe-gap-2-otherwise = Siirrä sotilas ruudusta c7 siniseen ruutuun, jossa sen vieressä ei ole vihollista.
lesson-safe-gap-2-praise = Turvassa. Vihollinen nappulasi vieressä on jo puoli syöntiä, joten katso vastakkaista ruutua.
lesson-safe-gap-3-task = Reuna ei syö, joten ruudun g1 hyökkääjää ei voi puristaa sitä vasten. Yhden hyökkääjän voi silti syödä. Etsi se.
lesson-safe-gap-3-trap-c2-g2 = Reuna ei ole puolellasi: ruudun g1 hyökkääjä jää laudalle. Etsi ylempää.
lesson-safe-gap-3-otherwise = Tuo ei syö mitään. Etsi hyökkääjä, jonka vieressä on jo sotilaasi.
lesson-safe-gap-3-praise = Oikein. Aina tarvitaan kaksi, eikä reuna käy toiseksi.

lesson-throne-title = Valtaistuin
lesson-throne-summary = Keskiruutu kuuluu vain kuninkaalle
lesson-throne-1-task = Keskellä on valtaistuin. Vain kuningas saa pysähtyä sille, mutta tyhjän valtaistuimen saa ylittää kuka vain. Kulje sen yli siniseen ruutuun.
lesson-throne-1-otherwise = Liu’uta sotilas ruudusta b5 suoraan valtaistuimen yli ruutuun h5.
lesson-throne-1-praise = Sotilaat kulkevat yli, ja kuningas saa palata. Laudan muut kuviot näyttävät vain nappuloiden lähtöruudut.
lesson-throne-2-task = Valtaistuin käy syönnissä toisesta nappulasta. Syö ruudun f5 hyökkääjä sitä vasten.
lesson-throne-2-otherwise = Tuo ei syö mitään. Valtaistuin on ruudun f5 vasemmalla puolella, joten pysähdy oikealle puolelle.
lesson-throne-2-praise = Hyökkääjää vastaan valtaistuin kelpaa aina, oli kuningas sillä tai ei.
lesson-throne-3-task = Nyt pelaat tummilla hyökkääjillä. Tyhjä valtaistuin kelpaa myös kuninkaan sotilaita vastaan. Syö ruudun e4 sotilas.
lesson-throne-3-otherwise = Tuo ei syö mitään. Valtaistuin on ruudun e4 yläpuolella, joten pysähdy alapuolelle.
lesson-throne-3-praise = Oikein. Mutta kun kuningas istuu valtaistuimella, kuninkaan sotilaita ei voi syödä sitä vasten.

lesson-escaping-title = Pakeneminen
lesson-escaping-summary = Mikä tahansa reunaruutu kelpaa
lesson-escaping-1-task = Kuningas voittaa missä tahansa reunaruudussa, ei vain kulmassa. Oranssi nuoli näyttää avoimen reitin. Käytä sitä.
lesson-escaping-1-otherwise = Reitti on auki nyt, mutta ei ehkä enää ensi vuorolla. Liu’uta kuningas reunalle.
lesson-escaping-1-praise = Pako onnistui. Yksi avoin reitti omalla vuorollasi riittää.
lesson-escaping-2-task = Omatkin sotilaat voivat olla kuninkaan tiellä. Raivaa sille tie ylöspäin siirtämällä sotilas siniseen ruutuun.
lesson-escaping-2-otherwise = Siirrä kuninkaan yläpuolella oleva sotilas sivuun, siniseen ruutuun.
lesson-escaping-3-task = Hyökkääjät eivät sulkeneet reittiä, ja siitä kertoo huuto ”Raichi!”. Juokse!
lesson-escaping-3-otherwise = Liu’uta kuningas yläreunaan.
lesson-escaping-3-praise = Väistäminen avasi reitin. Viisaampi vihollinen olisi tukkinut sen, kuten sinä teet seuraavaksi.
lesson-escaping-4-task = Nyt pelaat hyökkääjillä, ja kuninkaalla on reitti vasemmalle. Tuki se.
lesson-escaping-4-otherwise = Siirrä hyökkääjä mihin tahansa oranssin nuolen kohtaan.
lesson-escaping-4-praise = Tukossa. Kun pelaat hyökkääjillä, tarkista kuninkaan reitit ennen jokaista siirtoa.

lesson-taking-the-king-title = Kuninkaan vangitseminen
lesson-taking-the-king-summary = Kahdella, kolmella tai neljällä
lesson-taking-the-king-1-task = Pelaat hyökkääjillä. Avoimella kentällä kuningas jää kiinni kahden väliin kuten sotilaskin. Vangitse se.
lesson-taking-the-king-1-otherwise = Kuninkaan vasemmalla puolella on jo hyökkääjä. Tuo toinen oikealle puolelle.
lesson-taking-the-king-1-praise = Kaksi riitti, ja hyökkääjät voittavat.
lesson-taking-the-king-2-task = Valtaistuimen vieressä kuningas on vahvempi: kaksi ei riitä. Tarvitaan kolme, ja valtaistuin sulkee neljännen sivun.
lesson-taking-the-king-2-otherwise = Vasemmalla ja oikealla on hyökkääjä, alapuolella valtaistuin. Sulje viimeinen sivu.
lesson-taking-the-king-2-praise = Kolme hyökkääjää ja valtaistuin.
lesson-taking-the-king-3-task = Valtaistuimella kuningas on vahvimmillaan. Sulje kaikki neljä sivua.
lesson-taking-the-king-3-otherwise = Kolme sivua on suljettu. Pysähdy neljännelle, aivan kuninkaan viereen.
lesson-taking-the-king-3-praise = Valtaistuimella neljä, sen vieressä kolme ja muualla kaksi.

lesson-raichi-and-tuichu-title = Raichi ja tuichu
lesson-raichi-and-tuichu-summary = Yhden reitin voi sulkea, kahta ei
lesson-raichi-and-tuichu-1-task = Kun kuninkaalla on yksi avoin reitti, sanotaan ”raichi”, kuten shakissa ”shakki”. Tee raichi sinisestä ruudusta.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Tuo on vielä parempi, ja siihen palataan kohta. Katso ensin sinisestä ruudusta, mihin yksi reitti riittää.
lesson-raichi-and-tuichu-1-otherwise = Siirrä kuningas ylös ruutuun e7. Sieltä se näkee vasemman reunan.
lesson-raichi-and-tuichu-1-praise = Raichi! Mutta yhden reitin saa suljettua yhdellä siirrolla, ja niin hyökkääjät tekivät.
lesson-raichi-and-tuichu-2-task = Kaksi avointa reittiä on ”tuichu”. Etsi samasta asemasta kuninkaan siirto, joka avaa kaksi.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Tuo on vain raichi: ruudun h7 hyökkääjä sulkee oikean puolen.
lesson-raichi-and-tuichu-2-otherwise = Tuo ei avaa kahta reittiä. Etsi rivi, joka on tyhjä reunasta reunaan.
lesson-raichi-and-tuichu-3-task = Tuichu! Hyökkääjät ehtivät sulkea vain yhden. Käytä toista.
lesson-raichi-and-tuichu-3-otherwise = Yksi reitti on yhä auki. Seuraa oranssia nuolta.
lesson-raichi-and-tuichu-3-praise = Tuichu voittaa, elleivät hyökkääjät voi heti vangita kuningasta. Etsi siis tyhjiä rivejä ja linjoja.

lesson-ring-title = Saartorengas
lesson-ring-summary = Sulje kaikki sisään
lesson-ring-1-task = Pelaat hyökkääjillä. Ne voittavat myös sulkemalla kuninkaan ja kaikki sen sotilaat muurin sisään. Vinokin muuri kelpaa. Sulje viimeinen aukko.
lesson-ring-1-otherwise = Ulos pääsee yhä. Seuraa muuria ja etsi kohta, jossa se katkeaa.
lesson-ring-1-praise = Yksikään vaalea nappula ei enää pääse reunalle, joten hyökkääjät voittavat.
lesson-ring-2-task = Nyt pelaat kuninkaan puolella, ja rengas on sulkeutumassa. Se pätee vain, jos kaikki nappulasi ovat sen sisällä. Estä se.
lesson-ring-2-otherwise = Lähetä sotilas aukkoon tai siitä läpi.
lesson-ring-2-praise = Jos yksikin sotilas on aukossa tai muurin ulkopuolella, rengasta ei synny. Lähetä yksi ulos ajoissa.

lesson-repetition-title = Toisto
lesson-repetition-summary = Kuninkaan puoli ei saa kiertää kehää
lesson-repetition-1-task = Pelaat hyökkääjillä. Kuningas nousi rivin ylemmäs, ja sillä on reitti. Tuki se sinisestä ruudusta.
lesson-repetition-1-otherwise = Siirrä ruudun a6 hyökkääjää yksi ruutu ylös, siniseen ruutuun.
lesson-repetition-2-task = Kuningas astuu takaisin, ja sillä on taas reitti. Tuki se.
lesson-repetition-2-otherwise = Siirrä sama hyökkääjä takaisin alas, siniseen ruutuun.
lesson-repetition-3-task = Ja taas. Voiko kuningas jatkaa tätä loputtomiin? Tuki reitti.
lesson-repetition-3-otherwise = Siirrä sama hyökkääjä ylös, siniseen ruutuun.
lesson-repetition-4-task = Ei voi. Jos sama asema esiintyy kolmannen kerran, sinä voitat. Tuki reitti vielä kerran.
lesson-repetition-4-otherwise = Palaa ruutuun a6, aivan kuten äsken.
lesson-repetition-4-praise = Sama asema kolmannen kerran. Silloin hyökkääjät voittavat, teki siirron kumpi tahansa.
lesson-repetition-5-task = Nyt pelaat kuninkaan puolella, ja takana on sama edestakainen siirtely. Vielä yksi askel alas ruutuun c6 häviäisi. Pelaa jotain uutta, vaikka sotilaan siirto.
lesson-repetition-5-trap-c7-c6 = Tuolla sama asema syntyy kolmannen kerran, ja hyökkääjät voittavat. Pelaa jotain uutta.
lesson-repetition-5-otherwise = Jätä kuningas turvalliseen paikkaansa ja siirrä sotilasta.
lesson-repetition-5-praise = Juuri kuninkaan puolen on poikettava toistosta. Peli varoittaa, kun asema esiintyy toista kertaa.

lesson-plan-for-the-king-title = Kuninkaan suunnitelma
lesson-plan-for-the-king-summary = Tee tilaa ja lähde ajoissa
lesson-plan-for-the-king-1-task = Alussa kuningas on omien miestensä ympäröimä. Tee ensin tilaa: siirrä sen oikealla puolella oleva sotilas ylös siniseen ruutuun.
lesson-plan-for-the-king-1-otherwise = Muitakin hyviä aloituksia on. Siirrä tällä kertaa kuninkaan oikealla puolella oleva sotilas siniseen ruutuun.
lesson-plan-for-the-king-2-task = Valtaistuin on turvallinen, mutta sieltä ei lähde reittejä. Astu siltä ajoissa pois, siniseen ruutuun.
lesson-plan-for-the-king-2-otherwise = Siirrä kuningasta yksi ruutu oikealle, siniseen ruutuun.
lesson-plan-for-the-king-3-task = Hyökkääjät alkavat rakentaa muuria ympärillesi. Lähetä sotilas niiden sekaan siniseen ruutuun, ennen kuin muuri valmistuu.
lesson-plan-for-the-king-3-otherwise = Siirrä kuninkaan yläpuolella oleva sotilas ylös siniseen ruutuun.
lesson-plan-for-the-king-3-praise = Tee tilaa, jätä valtaistuin ja asetu muurin tielle. Etsi sitten tyhjiä rivejä ja linjoja. Pidä kiirettä: aika on hyökkääjien puolella.

lesson-plan-for-the-attackers-title = Hyökkääjien suunnitelma
lesson-plan-for-the-attackers-summary = Vartioi tyhjät väylät ja kiristä
lesson-plan-for-the-attackers-1-task = Pelaat hyökkääjillä. Älä vielä jahtaa sotilaita. Kuningas pyrkii väylille, joita kukaan ei vartioi, kuten c-linjalle. Siirry siniseen ruutuun.
lesson-plan-for-the-attackers-1-otherwise = Tuo tällä kertaa hyökkääjä siniseen ruutuun. Sieltä se vartioi c-linjan yläpäätä.
lesson-plan-for-the-attackers-2-task = Myöskään rivillä 7 ei ole hyökkääjää. Vartioi sitä sinisestä ruudusta.
lesson-plan-for-the-attackers-2-otherwise = Muitakin tapoja on. Tuo tällä kertaa hyökkääjä siniseen ruutuun.
lesson-plan-for-the-attackers-3-task = Vartioi nyt g-linjaa sinisestä ruudusta. Jokaisesta vartijasta tulee myöhemmin osa vinoa muuria, joka sulkee kulman.
lesson-plan-for-the-attackers-3-otherwise = Muitakin tapoja on. Tuo tällä kertaa hyökkääjä siniseen ruutuun.
lesson-plan-for-the-attackers-3-praise = Vartioi joka väylää, yhdistä vartijat renkaaksi ja kiristä vasta sitten. Hyökkääjät voittavat maltilla.

lesson-corners-title = Kulmat
lesson-corners-summary = Brandubh ja Copenhagen: reuna ei riitä
lesson-corners-1-task = Tämä on Brandubh. Siinä kuninkaan on päästävä kulmaan. Vie se ensin reunalle, josta se näkee kaksi kulmaa.
lesson-corners-1-otherwise = Siirrä kuningas vasempaan reunaan, niin sillä on reitti sekä ylös että alas.
lesson-corners-2-task = Reuna ei tuonut voittoa, mutta hyökkääjät voivat tukkia vain yhden reitin. Käytä toista.
lesson-corners-2-otherwise = Siirrä kuningas alas kulmaan.
lesson-corners-2-praise = Vain kuningas saa pysähtyä kulmaan, ja se tuo voiton.
lesson-corners-3-task = Kulma auttaa kumpaakin puolta syömään. Syö kulman vieressä oleva puolustaja.
lesson-corners-3-otherwise = Siirrä hyökkääjä yläreunaan niin, että puolustaja jää sen ja kulman väliin.
lesson-corners-3-praise = Kulma kävi toisesta nappulasta. Brandubhissa kuninkaankin voi vangita kulmaa vasten.
lesson-corners-4-task = Tämä on Copenhagen. Kuningasta ei voi vangita reunalla, joten vartioi kulmia. Tuki sen reitti, mutta älä aivan kulman vierestä.
lesson-corners-4-trap-b2-b1 = Kulman vieressä hyökkääjän menettää helposti: kuningas astuu viereen ja syö sen kulmaa vasten. Tuki reitti sinisestä ruudusta.
lesson-corners-4-otherwise = Tuo hyökkääjä alas siniseen ruutuun.
lesson-corners-4-praise = Kolmen hyökkääjän vino rivistö sulkee kulman lopullisesti. Sulje kaikki neljä ja aja sitten kuningas ahtaalle.

lesson-shieldwall-title = Kilpimuuri
lesson-shieldwall-summary = Copenhagen: syö reunalta koko rivistö
lesson-shieldwall-1-task = Kaksi puolustajaa on vierekkäin reunalla. Kummankin edessä on hyökkääjä, ja yksi sulkee vasemman pään. Sulje toinenkin pää.
lesson-shieldwall-1-otherwise = Siirrä hyökkääjä reunalle, heti kahden puolustajan oikealle puolelle.
lesson-shieldwall-1-praise = Tämä on kilpimuuri. Vähintään kahden nappulan rivistö syödään reunalta kerralla.
lesson-shieldwall-2-task = Kumpikin puoli voi tehdä sen, ja kulma voi sulkea toisen pään. Pelaat kuninkaan puolella. Syö kaikki kolme.
lesson-shieldwall-2-otherwise = Siirrä puolustaja reunalle, heti kolmen hyökkääjän yläpuolelle.
lesson-shieldwall-2-praise = Siirron on suljettava rivistön pää. Rivistössä oleva kuningas säästyy, mutta sen sotilaat eivät.

lesson-exit-fort-title = Pakolinnake
lesson-exit-fort-summary = Copenhagen: voita ilman kulmaa
lesson-exit-fort-1-task = Kulmat on suljettu, mutta kuningas voi voittaa toisinkin: rakentamalla reunalla ympärilleen muurin, jota ei voi murtaa. Tee muuri valmiiksi.
lesson-exit-fort-1-otherwise = Muuri on auki oikealta. Sulje se reunalta ja jätä kuninkaalle ruutu, johon astua.
lesson-exit-fort-1-praise = Tämä on pakolinnake. Kuningas on reunalla ja pystyy liikkumaan, eikä yhtäkään muurin sotilasta voi koskaan syödä.
lesson-exit-fort-2-task = Nyt pelaat hyökkääjillä, siirtoa aiemmin. Estä linnake.
lesson-exit-fort-2-otherwise = Siirrä hyökkääjä muurin viimeiseen ruutuun tai sinne pyrkivän puolustajan tielle.
lesson-exit-fort-2-praise = Pidä silmällä reunalle kerääntyviä puolustajia ja mene niiden sekaan, ennen kuin muuri sulkeutuu.

## library.ftl

library = Kirjasto
library-tab = Pelit
library-open-file = Avaa tiedosto
library-paste = Liitä peli
library-empty = Kaikki pelaamasi ja avaamasi pelit säilyvät täällä, tällä laitteella.
library-newer = Uudemmat pelit
library-older = Vanhemmat pelit
library-page = Sivu { $page }/{ $pages }
library-entry = Peli { $number }: { $title }. { $details }
library-review = Katsaus peliin { $number }
library-more = Pelin { $number } lisätoiminnot
library-search = Hae
library-no-match = Pelejä ei löytynyt.
library-deleted = Poistettu: { $title }
library-undo = Kumoa
library-unreadable = Peliä ei voi avata
library-read-failed = Kirjastoa ei voi lukea: { $cause }.
library-title-analysis = { $game }: analyysi
library-title-players = { $game }: { $attackers } vastaan { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: tuotu
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case }, vastassa { $level }
library-title-two-players = { $game }: kaksinpeli
library-result-variations = Muunnelmia
library-result-unfinished = Kesken
library-result-side-won = { side-genitive } voitto
library-details =
    { $result } · { $moves ->
        [one] { $moves } siirto
       *[other] { $moves } siirtoa
    } · { $helped ->
        [yes] { $date } · avustettu
       *[no] { $date }
    }
details-title = Tämä peli
details-name = Nimi kirjastossasi
details-done = Valmis
details-delete = Poista
delete-warning = Peliä ei voi avata, joten sen poistoa ei voi kumota.
filter-open =
    { $count ->
        [0] Rajaa
       *[other] Rajaa ({ $count })
    }
filter-title = Rajaus
filter-clear = Näytä kaikki
filter-variant = Peli
filter-opponent = Vastustaja
filter-other-steps = Muut portaat
filter-result = Tulos
import-failed = Avaaminen ei onnistu: { $cause }.
import-empty = se on tyhjä
import-assumed = Tekstissä ei nimetä peliä, joten se avattiin pelinä { $game }.
import-assumed-attackers-first = Tekstissä ei nimetä peliä, joten se avattiin pelinä { $game } niin, että hyökkääjät aloittavat.
import-partial = Peli avattiin niin pitkälle kuin sen pystyi lukemaan: { $cause }.
import-choose-title = Mikä peli tämä on?
import-choose = Tekstissä ei nimetä peliä, ja siirrot sopivat näihin kaikkiin.
import-choose-for-many = Tiedostossa ei nimetä peliä, ja peli { $number } sopii näihin kaikkiin. Valintasi koskee myös tiedoston muita saman laudan pelejä.
import-title = Tuodaan
import-done-title = Tuotu
import-progress = Pelejä luettu { $done }/{ $total }
import-stop = Lopeta
import-added =
    { $count ->
        [one] Kirjastoosi lisättiin { $count } peli.
       *[other] Kirjastoosi lisättiin { $count } peliä.
    }
import-known = { $count } oli siellä jo ennestään.
import-refused =
    { $count ->
        [one] { $count } hylättiin:
       *[other] { $count } hylättiin, esimerkiksi:
    }
import-refusal = Peli { $number }: { $cause }.
import-other-rules = se ei sovi valitsemaasi peliin
import-stopped =
    { $count ->
        [one] Tuonti lopetettiin, kun { $count } peli oli lisätty.
       *[other] Tuonti lopetettiin, kun { $count } peliä oli lisätty.
    }
import-busy = toisen tiedoston tuonti on vielä kesken

share-tab = Tämä peli
share-unavailable = Vain pelin tai analyysin voi tallentaa tai kopioida, ja laskettavan päiväpelin vasta sen päätyttyä.
share-game = Koko peli
share-not-for-opentafl = OpenTafl ei tue näitä sääntöjä, joten se ei ehkä näytä peliä sellaisena kuin se pelattiin.
share-save = Tallenna
share-copy-game = Kopioi peli
share-copy-link = Kopioi linkki
share-position = Laudalla oleva asema
share-copy-position = Kopioi asema
share-copy-position-link = Kopioi linkki
share-study-file = Tallenna piirroksineen
share-diagram = Kaavio asemasta
share-png = PNG-kuva
share-svg = SVG-kuva
share-picture = Jaa
share-onward = Jatka tästä

results-tab = Tulokset
results-counting = Lasketaan…
results-empty = Pelaa peli tietokonetta vastaan loppuun, niin näet tuloksesi täällä.
results-highest = Ylin ilman apua voitettu porras ({ $steps } portaasta): kuninkaan puolella { $defenders }, hyökkääjillä { $attackers }.
results-none-beaten = ei yhtään
results-helped = Avulla
results-best = Paras
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }: voittoja { $wins }, tasapelejä { $draws }, tappioita { $losses }, avustettuja { $helped }. Parhaat pisteet: { $best }.
results-note = Peli on avustettu, jos siinä kumottiin siirto tai otettiin vihje, se alkoi asetellusta asemasta tai se oli päiväpelin harjoitus. Tähti kertoo, että parhaat pisteet ovat tällaisesta pelistä.

backup-tab = Varmistus
backup-about = Yksi tiedosto vie pelisi, tutkielmasi, päiväpelisi, oppituntisi ja asetuksesi toiselle laitteelle. Sen yhdistäminen ei poista sieltä mitään.
backup-secret = Siinä on myös avain verkkopeleihisi ja tulostaulun tuloksiisi, joten älä anna sitä muille.
backup-not-persistent = Tämä selain ei ole luvannut säilyttää pelejäsi, ja Safari poistaa ne, jos et käy sivulla seitsemään päivään. Vie varmuuskopio silloin tällöin tai asenna Tablut aloitusnäytöllesi.
backup-unsaved = Tallennus epäonnistui, joten viimeisimmät muutoksesi puuttuvat varmuuskopiosta.
backup-export = Vie kaikki
backup-merge = Yhdistä tiedosto
backup-left-out =
    { $count ->
        [one] Pois jäi { $count } tallenne, jota ei voi avata.
       *[other] Pois jäi { $count } tallennetta, joita ei voi avata.
    }
backup-export-failed = Varmuuskopiota ei voi tehdä: { $cause }.
backup-merge-failed = Varmuuskopiota ei voi yhdistää: { $cause }.
backup-merged =
    Yhdistettiin { $games ->
        [one] { $games } peli
       *[other] { $games } peliä
    } ja { $dailies ->
        [one] { $dailies } päiväpelin tulos
       *[other] { $dailies } päiväpelin tulosta
    }.
backup-merged-studies =
    { $count ->
        [one] Lisättiin { $count } tutkielma.
       *[other] Lisättiin { $count } tutkielmaa.
    }
backup-merged-progress = Varmuuskopion oppitunnit ja tehtävät lisättiin.
backup-settings-taken = Varmuuskopion asetukset ovat nyt käytössä.
backup-settings-kept = Tämän laitteen asetukset säilytettiin.
backup-merged-identity = Lähetät tulokset nimellä ”{ $name }”. Voit täällä vaihtaa nimen kummankin laitteen tuloksiin tai poistaa ne tulostaulusta.

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Sinun vuorosi · Tablut
page-description = Pelaa Tablutia, saamelaista lautapeliä, tietokonetta tai kaveria vastaan.
page-preview = Saamelaisten ”viikinkishakki”: oppitunteja, tehtäviä ja päiväpeli. Tiliä ei tarvita.
page-preview-picture = Sarvi- ja koivunappuloita poronnahkaisella laudalla
page-board = Lauta. Nuolinäppäimet liikuttavat kohdistinta, Enter nostaa tai laskee nappulan ja P lukee aseman. Sarkaimella pääset pelaamaan kirjoittamalla.
page-move = Siirto
page-move-help = Kirjoita siirto, kuten e3-h3, tai ruutu, kuten e3, niin kuulet, mikä siinä on ja minne se pääsee. Pelkkä Enter lukee aseman. Linjat alkavat vasemmalta a:sta ja rivit alhaalta 1:stä.
page-update = Tablutista on uusi versio.
page-update-later = Myöhemmin
page-update-now = Päivitä
page-loading-picture = Tablut-lauta alkuasemassa
page-loading = Ladataan…
page-loading-percent = Ladataan… { $percent } %
page-setting-up = Asetellaan lautaa…
page-reload = Lataa uudelleen
page-needs-javascript = Tablut tarvitsee JavaScriptin.
page-too-old = Tämä selain on liian vanha. Tablut vaatii selaimen Safari 16.4, Firefox 119 tai Chrome tai Edge 103. Päivitä iPadin tai iPhonen järjestelmä vähintään versioon 16.4.
page-needs-webgl = Tablut tarvitsee WebGL2:n, jota tämä selain ei tarjoa. Kokeile toista selainta tai ota laitteistokiihdytys käyttöön tässä.
page-crashed = Tablut pysähtyi. Lataa sivu uudelleen, niin jatkat viimeisestä siirrostasi.
page-context-lost = Selain lakkasi piirtämästä lautaa. Lataa sivu uudelleen, niin jatkat viimeisestä siirrostasi.
page-start-failed = Tablut ei käynnistynyt: { $cause }.
page-read-failed = Lukeminen ei onnistu: { $cause }.
page-tap-again = Tämä selain vaatii vielä yhden napautuksen.
page-cancel = Peruuta
page-choose-file = Valitse tiedosto
page-copy = Kopioi
page-paste = Liitä
page-paste-prompt = Liitä peli, asema tai sääntömerkkijono:
page-copy-prompt = Kopioi tämä:

page-no-webassembly = tämä selain ei tue WebAssemblyä
page-no-connection = yhteyttä ei ole
page-file-missing = { $name } puuttuu ({ $status })
page-storage-full = selaimen tallennustila on täynnä
page-storage-blocked = selain estää sen
page-storage-silent = se ei vastaa
page-storage-aborted = se keskeytyi
page-worker-failed = sen taustaprosessi kaatui
page-worker-silent = sen taustaprosessi ei vastaa
page-worker-blocked = tämä selain estää sen taustaprosessin
page-worker-no-engine = sen moottori ei latautunut
page-no-memory = muisti ei riitä
page-share = Jaa kuva
page-picture-failed = Kuvaa ei voi tehdä: { $cause }.

## online.ftl

online = Verkossa
online-shortcut = Pelaa verkossa
online-no-server = Tällä pelin kopiolla ei ole palvelinta, joten verkossa ei voi pelata.
online-tab-play = Pelaa
online-tab-watch = Katso
online-tab-ratings = Vahvuudet
online-tab-you = Sinä
online-fetching = Kysytään palvelimelta…
online-failed = Palvelimeen ei saada yhteyttä: { $cause }.
online-refused = Ei onnistunut: { $cause }.
online-friend = Kutsu kaveri
online-friend-detail = Lähetä linkki ja pelaa verkossa. Tiliä ei tarvita.
online-open-link = Avaa linkki
online-your-games = Omat pelit
online-your-turn = Vuorosi
online-your-turn-within = Vuorosi, { $time } jäljellä
online-quick = Pikahaku
online-stakes = Panos
online-casual = Rento
online-rated = Pisteytetty
online-offers = Avoimet haasteet
online-no-offers = Kukaan muu ei juuri nyt etsi peliä. Valitse yltä peliaika, niin haasteesi jää tähän odottamaan seuraavaa kävijää.
online-nothing-to-watch = Julkisia pelejä ei ole juuri nyt käynnissä.

online-empty-seat = Vapaa paikka
online-anonymous = Nimetön
online-bot = BOTTI { $name }
online-rating =
    { $provisional ->
        [yes] { $points }?
       *[no] { $points }
    }
online-name-and-rating = { $name } ({ $rating })
online-your-offer =
    { $public ->
        [yes] Haasteesi aulassa
       *[no] Kutsusi
    }
online-against = Vastassa { $name }
online-versus = { $one } vastaan { $other }
online-no-clock = Ei kelloa
online-terms =
    { $game } · { $clock } · { $rated ->
        [yes] Pisteytetty
       *[no] Rento
    }{ $is_match ->
        [yes] { " " }ottelu
       *[no] { "" }
    }
online-sides-by-lot = Puolet arvotaan
online-you-have = Pelaat { the-side-adessive }

offer-title = Haasta peliin
offer-by-lot = Arvotaan
offer-audience = Vastustaja
offer-by-link = Kaveri
offer-in-lobby = Kuka vain
offer-length = Pituus
offer-one-game = Yksi peli
offer-match = Kaksi peliä
offer-make-link = Luo linkki
offer-post = Julkaise haaste
invitation-send = Lähetä tämä linkki
invitation-link = Linkki
invitation-help = Pelaat ensimmäistä hyväksyjää vastaan. Kutsu on voimassa vuorokauden.
invitation-title = Kutsu
invitation-open = Katso kutsu
invitation-from =
    { $rated ->
        [yes] { $name } haastaa pisteytettyyn peliin: { $game }.
       *[no] { $name } haastaa rentoon peliin: { $game }.
    }
invitation-not-now = Ei nyt
online-accept = Hyväksy
online-copy-link = Kopioi linkki
online-qr-code = Linkki QR-koodina
online-waiting = Odotetaan pelaajaa
online-waiting-public = Kukaan muu ei juuri nyt etsi tällaista peliä. Haasteesi pysyy avoinna.
online-waiting-friend = Peli alkaa, kun kaverisi hyväksyy kutsun.
online-play-computer = Pelaa sillä välin konetta vastaan
online-withdraw = Peru

online-their-move = Vastustajan vuoro
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Yhdistetään uudelleen… Siirtosi lähetetään.
       *[no] Yhdistetään uudelleen…
    }
online-first-move =
    { $is_own ->
        [yes] Tee ensimmäinen siirtosi { $seconds } sekunnissa.
       *[no] Vastustajalla on { $seconds } s aikaa ensimmäiseen siirtoon.
    }
online-opponent-left =
    { $seconds ->
        [0] Vastustajasi poistui. Voit vaatia voittoa tai odottaa.
       *[other] Vastustajasi poistui. Voit vaatia voittoa { $seconds } sekunnin kuluttua.
    }
online-claim = Vaadi voittoa
online-abort = Peru
online-aborted = Peruttu
online-aborted-detail = Peli peruttiin tai sitä ei aloitettu. Sitä ei lasketa.
online-more = Lisää
online-more-title = Tämä peli
online-link-help = Linkillä kuka tahansa voi katsoa peliä.
online-offer-draw = Ehdota tasapeliä
online-offer-takeback = Pyydä kumoamista
online-withdraw-offer = Peru ehdotukseni
online-draw-offered =
    { $is_own ->
        [yes] Ehdotit tasapeliä.
       *[no] { $name } ehdottaa tasapeliä.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Pyysit saada kumota siirtosi.
       *[no] { $name } pyytää saada kumota siirtonsa.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Ehdotit uusintaa.
       *[no] { $name } ehdottaa uusintaa.
    }
online-second-offered =
    { $is_own ->
        [yes] Olet valmis toiseen peliin.
       *[no] { $name } on valmis toiseen peliin.
    }
online-accept-draw = Hyväksy tasapeli
online-accept-takeback = Salli
online-decline = Hylkää
online-offered = Ehdotettu…
online-new-opponent = Uusi vastustaja
online-next-game = Seuraavaan peliin
online-say = Sano jotain
online-said = { $name }: ”{ $phrase }”
phrase-hello = Hei
phrase-good-luck = Onnea peliin
phrase-good-move = Hyvä siirto
phrase-oops = Hups
phrase-good-game = Hyvä peli
phrase-thanks = Kiitos

match-explained = Ottelussa on kaksi peliä, ja välissä vaihdetaan puolia. Jos kumpikin voittaa yhden, nopeampi voitto ratkaisee.
match-play-second = Pelaa 2. peli
match-first-won =
    { $name } voitti 1. pelin { $moves ->
        [one] yhdessä siirrossa
       *[other] { $moves } siirrossa
    }.
match-first-drawn = Ensimmäinen peli päättyi tasan.
match-won = { $name } voitti ottelun.
match-won-faster = { $name } vei ottelun nopeammalla voitolla.
match-drawn = Ottelu päättyi tasan.

ratings-game-before = Edellinen peli
ratings-game-after = Seuraava peli
ratings-none = Et ole pelannut tätä peliä pisteytettynä.
ratings-yours =
    Vahvuuslukusi on { $games ->
        [one] yhden pelin
       *[other] { $games } pelin
    } jälkeen { $points }.{ $provisional ->
        [yes] { " " }Sen perässä on kysymysmerkki, kunnes se vakiintuu.
       *[no] { "" }
    }
ratings-empty = Kenelläkään ei ole vielä vakiintunutta vahvuuslukua. Siihen tarvitaan noin viisitoista pisteytettyä peliä.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Täällä pelattujen pelien perusteella { the-side-adessive } on { $points } pisteen etu. Vahvuusluvut ottavat sen huomioon.

online-devices = Toinen laite
online-devices-help = Näytä koodi tällä laitteella ja syötä se toisella, niin nimesi, pelisi ja vahvuuslukusi ovat molemmissa.
online-show-code = Näytä koodi
online-enter-code = Syötä koodi
online-code-title = Koodisi
online-code-help = Skannaa koodi toisella laitteellasi tai syötä se siellä kohdassa Verkossa, Sinä. Se toimii kerran ja on voimassa kymmenen minuuttia. Sen käyttäjä voi pelata nimissäsi.
online-enter-title = Linkki tai koodi
online-enter-field = Pelin linkki tai koodi
online-enter-help = Kun syötät toisen laitteesi koodin, tämä laite pelaa vastedes sen nimellä. Käytä vain omaa koodiasi.
online-enter-go = Jatka
online-transferred = Tämä laite pelaa nyt nimellä ”{ $name }”.
online-data = Tietosi
online-data-help = Palvelin säilyttää nimesi, verkkopelisi, vahvuuslukusi ja päiväpelien tuloksesi.
online-deleting = Tietojasi ei ole vielä poistettu palvelimelta. Yritä uudelleen parin minuutin päästä.
online-delete = Poista tietoni

## play.ftl

undo = Kumoa
undo-not-in-daily = Laskettavassa yrityksessä ei voi kumota siirtoja.
undo-nothing = Kumottavaa siirtoa ei ole.
resign = Luovuta
resign-title = Luovutatko?
resign-who = Kumpi luovuttaa?
resign-yes = Luovuta
resign-warning = Peli päättyy tietokoneen voittoon.
resign-warning-daily = Peli päättyy tietokoneen voittoon. Se lasketaan päiväpeliksesi.
resign-warning-two-players = Peli päättyy vastapuolen voittoon.
resign-as =
    { $side ->
        [attackers] Hyökkääjät luovuttavat
       *[defenders] Kuninkaan puoli luovuttaa
    }

seat-you = Sinä
seat-computer = Tietokone
seat-level = { side } · { $level }
seat-pieces-left = { $count } jäljellä
seat-taken = { $count } syöty
status-looking-back = Selaat siirtoja
status-return = Palaa peliin napauttamalla lautaa.
status-zoom = Zoomaa nipistämällä tai rullalla.
aim-edge = Vie kuningas jollekin reunalle.
aim-corner = Vie kuningas kulmaan.
aim-capture = Vangitse kuningas ennen kuin se pakenee.
result-dismiss = Piilota tulos
rematch = Uusinta
swap-sides = Vaihda puolia

new-game = Uusi peli
new-game-short = Uusi
new-game-start = Aloita
new-game-side = Puoli
new-game-level = Taso
new-game-computer-level = Tietokoneen taso
ladder = Hienosäätö
ladder-step = Porras { $number }/{ $steps }
ladder-below = Porrasta helpompi
ladder-above = Porrasta vaikeampi
ladder-try = Kokeile: { $level }
new-game-change-variant = Vaihda peliä
new-game-abandon = Pelisi on kesken. Jätätkö sen ja aloitat uuden?
new-game-abandon-daily = Päiväpelisi on kesken. Se odottaa sinua kohdassa Päiväpeli. Aloitatko toisen pelin?
variants-title = Valitse peli
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Lisää pelejä
variants-of-tablut = Tablutin muut tulkinnat
variants-others = Muut tafl-pelit
variants-house-rules = Omat säännöt…
balance-favours-attackers = Suosii hyökkääjiä.
balance-king-wins = Kuningas voittaa lähes aina.
balance-favours-king = Suosii kuningasta.

house-use = Käytä sääntöjä
house-board = Lauta
house-layout = Asetelma
house-layout-diamond = Timantti
house-layout-lewis = Lewis
house-first-move = Aloittaja
house-goal = Kuningas pakenee
house-goal-edge = Reunalle
house-goal-corner = Kulmaan
house-king = Kuningas on vahva
house-king-weak = Ei missään
house-king-on-throne = Istuimella
house-king-near-throne = Myös vieressä
house-king-strong = Aina
house-edge = Reuna vangitsee
house-linnaean = Linnén syönti
house-speed = Vain yksi askel
house-speed-nobody = Ei kukaan
house-speed-king = Kuningas
house-speed-all = Kaikki
house-throne = Valtaistuin
house-throne-none = Ei ole
house-throne-plain = Tavallinen
house-throne-hostile = Syövä
house-help = Vahva kuningas on saarrettava joka puolelta; muualla sen vangitsee kaksi. Vain kuningas saa pysähtyä valtaistuimelle, ja syövä valtaistuin auttaa syömään. Linnén syönti vie viimeisen puolustajan sellaisen kuninkaan vierestä, jota kolme hyökkääjää saartaa valtaistuimella. Kaikki muu on kuten pohjaksi valitsemassasi pelissä.
house-paste = Liitä OpenTafl-sääntömerkkijono
house-invalid = Säännöt eivät sovi tähän asetelmaan: { $cause }.
house-summary =
    { $corner ->
        [yes] Pako kulmaan.
       *[no] Pako reunalle.
    } { $king ->
        [nowhere] Heikko kuningas.
        [on-throne] Kuningas vahva valtaistuimella.
        [near-throne] Kuningas vahva valtaistuimen luona.
        [not-at-edge] Vahva kuningas, mutta reuna vangitsee.
       *[always] Vahva kuningas.
    } { $throne ->
        [none] Ei valtaistuinta.
        [plain] Tavallinen valtaistuin.
       *[hostile] Syövä valtaistuin.
    } { $side ->
        [attackers] Hyökkääjät aloittavat.
       *[defenders] Kuninkaan puoli aloittaa.
    }
house-summary-linnaean = Linnén syönti.
house-summary-speed = Lyhyet siirrot.

home = Etusivu
home-card = { $title }. { $detail }
home-continue = Jatka peliäsi
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Tietokonetta tai kaveria vastaan. Valittavana on 12 peliä.

## review.ftl

review = Katsaus
review-game = Katsaus peliin
review-running = Tutkitaan…
review-cancelled = Katsaus peruttu
review-complete = Katsaus valmis
review-progress = { $done }/{ $all } asemaa, lopusta alkuun päin.
review-resume = Jatka katsausta
review-first-mistake = Ensimmäinen virhe
review-next-mistake = Seuraava virhe
review-retry = Yritä tästä uudelleen
review-retry-prompt = Etsi parempi siirto kuin { $move }
review-retry-earlier = Yritä uudelleen siirrosta { $number }
review-close = Sulje katsaus
review-return = Takaisin peliin
review-variation = Muunnelma
review-variation-help = Näitä siirtoja ei pelattu. Kuvaaja näyttää, missä ne erkanevat pelistä.
review-cost = { side-genitive } mahdollisuudet heikkenevät: ennen { $from }, nyt { $to }.
review-costliest = { side-genitive } kalleimmat siirrot: { $moves }.
review-graph = Voittomahdollisuuksien kuvaaja
review-best-move = Paras siirto: { $move }
review-no-mistake = Ei virhettä: { $move }
judgement-inaccuracy = Epätarkkuus
judgement-mistake = Virhe
judgement-blunder = Karkea virhe
judgement-missed-win = Hukattu voitto
review-heading =
    { $computer ->
        [yes] { $judgement } tietokoneelta: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Kallein siirtosi: { $move }
       *[no] Kallein siirto: { $move }
    }
review-better = Parempi oli { $move } (sininen nuoli).
review-better-is = Parempi on { $move }.
review-clean =
    { $alone ->
        [yes] Et tehnyt selviä virheitä.
       *[no] Kumpikaan ei tehnyt selviä virheitä.
    } Katso mitä tahansa siirtoa napauttamalla kuvaajaa.
review-tally =
    { $alone ->
        [yes] Sinulle tuli { $counts }.
       *[no] { side }: { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } karkea virhe
       *[other] { $count } karkeaa virhettä
    }
review-count-mistakes =
    { $count ->
        [one] { $count } virhe
       *[other] { $count } virhettä
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } epätarkkuus
       *[other] { $count } epätarkkuutta
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } hukattu voitto
       *[other] { $count } hukattua voittoa
    }

reason-ending =
    { $reason ->
        [escape] kuningas pääsee pakoon
        [king-captured] kuningas vangitaan
        [ring] saartorengas sulkeutuu
        [exit-fort] kuninkaan linnake valmistuu
        [repetition]
            { $winner ->
                [attackers] hyökkääjät voittavat toiston vuoksi
               *[defenders] kuninkaan puoli voittaa toiston vuoksi
            }
       *[other]
            { $winner ->
                [attackers] hyökkääjät voittavat
               *[defenders] kuninkaan puoli voittaa
            }
    }
reason-ending-in =
    { $count ->
        [1] { reason-ending } heti
       *[other] { reason-ending } { number-word-adessive } siirrolla
    }
reason-line =
    { $axis ->
        [file] { $line }-linjan
       *[rank] rivin { $line }
    }
reason-victims =
    { $count ->
        [1] { piece-genitive } ruudusta { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } hyökkääjää
               *[other] { number-word } puolustajaa
            }
    }
reason-missed-win = Tämä hukkaa voiton: jos pelataan { $move }, { reason-ending-in }.
reason-ends-game = Tämä päättää pelin: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Tämä jättää { reason-line } auki: { reason-ending-in }.
        [opens] Tämä avaa { reason-line }: { reason-ending-in }.
        [walks-into] Tämä vie ansaan, sillä seuraa { $move }: { reason-ending-in }.
        [ignores] Tämä ei torju uhkaa { $move }: { reason-ending-in }.
       *[allows] Tämä sallii siirron { $move }: { reason-ending-in }.
    }
reason-loses-later = Tämä sallii siirron { $answer }, ja sitten { $move } syö { reason-victims }.
reason-loses = Tämän jälkeen { $move } syö { reason-victims }.
reason-missed-capture = Pelaamatta jää { $move }, joka söisi { reason-victims }.
reason-opens-run = Tämä avaa { reason-line }: kuningas juoksee ruutuun { $square }.
reason-king-reaches = Tämä päästää kuninkaan ruutuun { $square }, josta sillä on avoin reitti.
reason-king-advances = Tämä päästää kuninkaan etenemään ruutuun { $square }.
reason-opens-road = Tämä sallii siirron { $move }, joka avaa kuninkaalle reitin.
reason-threatens-king = Tämä sallii siirron { $move }, joka uhkaa vangita kuninkaan.
reason-cramps-king =
    Kuningas joutuu ahtaalle: siirron { $move } jälkeen sillä { $count ->
        [0] ei ole yhtään vapaata ruutua
        [one] on { number-word } vapaa ruutu
       *[other] on { number-word } vapaata ruutua
    }.
reason-line-closed = Nyt hyökkääjät ehtivät sulkea { reason-line } siirrolla { $move }.
reason-line-unguarded = Tämä jättää { reason-line } vartioimatta, ja { $move } ehtii ensin.
reason-threatens-soldier = Tämä sallii siirron { $move }, joka uhkaa ruudun { $square } sotilasta.
reason-idle-king = Kuningas jää odottamaan ruutuun { $from }, vaikka sen pitäisi siirtyä ruutuun { $to }.
reason-wall-gap = Tämä jättää muuriin aukon, ja { $move } leventää sitä.
reason-wall-tightens = Nyt hyökkääjät pääsevät kiristämään muuriaan siirrolla { $move }.
reason-chances-fall = Tämä sallii siirron { $move }, ja { the-side-genitive } mahdollisuudet heikkenevät: ennen { $from }, nyt { $to }.
reason-draws = Tämä päättää pelin tasan, ja { the-side-genitive } mahdollisuudet heikkenevät: ennen { $from }, nyt { $to }.
reason-has-lost = Silloin { reason-ending }.
reason-will-lose = Siihen vastataan { $move }, ja { reason-ending }.

## rules.ftl

rules-aim = Tavoite
rules-aim-edge = Kuninkaan puoli voittaa, kun kuningas pääsee mihin tahansa reunaruutuun.
rules-aim-corner = Kuninkaan puoli voittaa, kun kuningas pääsee merkittyyn kulmaan.
rules-aim-attackers = Hyökkääjät voittavat vangitsemalla kuninkaan sitä ennen.
rules-first =
    { $side ->
        [attackers] Hyökkääjät aloittavat.
       *[defenders] Kuninkaan puoli aloittaa.
    }
rules-moving = Liikkuminen
rules-moving-rook = Kaikki nappulat liikkuvat kuin shakin torni: suoraan tyhjiä ruutuja pitkin, miten pitkälle tahansa.
rules-moving-limited = Kaikki nappulat liikkuvat suoraan tyhjiä ruutuja pitkin.
rules-moving-speed =
    { $piece ->
        [attacker] Hyökkääjä liikkuu
        [defender] Puolustaja liikkuu
       *[king] Kuningas liikkuu
    } { $count ->
        [one] yhden ruudun kerrallaan.
       *[other] enintään { $count } ruutua.
    }
rules-moving-throne = Vain kuningas saa pysähtyä valtaistuimelle.
rules-moving-closed-throne = Valtaistuimelle ei saa pysähtyä kukaan, ei edes kuningas sieltä lähdettyään.
rules-moving-across-throne = Tyhjän valtaistuimen saa ylittää kuka tahansa.
rules-moving-across-nobody = Kukaan ei saa ylittää sitä.
rules-moving-not-across =
    { $piece ->
        [attacker] Hyökkääjä ei saa ylittää sitä.
        [defender] Puolustaja ei saa ylittää sitä.
       *[king] Kuningas ei saa ylittää sitä.
    }
rules-moving-corners = Kulmat kuuluvat vain kuninkaalle.
rules-moving-input = Napauta nappulaa ja sitten ruutua tai vedä nappula perille.
rules-capturing = Syöminen
rules-capturing-between = Syöt vihollisen sotilaan siirtämällä niin, että se jää kahden nappulasi väliin.
rules-capturing-armed-king = Myös kuningas auttaa.
rules-capturing-unarmed-king = Kuningas ei osallistu syömiseen.
rules-capturing-safe = Kahden vihollisen väliin voi siirtyä turvallisesti.
rules-capturing-corner = Kulma käy toisesta nappulastasi.
rules-capturing-throne = Valtaistuin käy toisesta nappulastasi, paitsi puolustajaa vastaan silloin, kun kuningas on sillä.
rules-capturing-throne-always = Valtaistuin käy toisesta nappulastasi, vaikka kuningas olisi sillä.
rules-capturing-throne-attackers = Valtaistuin käy toisesta nappulasta hyökkääjää vastaan, mutta ei koskaan puolustajaa vastaan.
rules-linnaean = Linnén syönti
rules-linnaean-text = Jos kuningas on keskiruudussa ja sen kolmella sivulla on hyökkääjä ja neljännellä puolustaja, suoraan tuon puolustajan taakse siirtyvä hyökkääjä syö puolustajan.
rules-camps = Leirit
rules-camps-text = Hyökkääjät aloittavat neljästä leiristä. Leiriin saa pysähtyä tai sen läpi kulkea vain hyökkääjä, joka ei ole vielä poistunut siitä leiristä. Leiriruutu käy toisesta nappulasta kummankin puolen sotilasta vastaan sekä kuningasta vastaan silloin, kun sen vangitsemiseen riittää kaksi. Vain leirin keskimmäinen reunaruutu säästää hyökkääjän.
rules-king = Kuninkaan vangitseminen
rules-king-two = Kuningas vangitaan kahdella hyökkääjällä, samoin kuin sotilas syödään.
rules-king-on-throne = Valtaistuimella tarvitaan kaikki neljä.
rules-king-near-throne = Valtaistuimen vieressä tarvitaan kolme ja valtaistuimella kaikki neljä.
rules-king-safe-near-throne = Valtaistuimella tarvitaan neljä, ja sen vieressä kuningas on turvassa.
rules-king-four = Hyökkääjä tarvitaan kaikille neljälle sivulle, joten reunalla kuningas on turvassa.
rules-king-edge = Hyökkääjä tarvitaan kuninkaan joka sivulle, ja reuna tai kulma käy yhdestä.
rules-king-throne-fourth = Valtaistuin voi olla neljäs.
rules-king-throne-second = Tyhjä valtaistuin voi olla toinen näistä kahdesta.
rules-shieldwall = Kilpimuuri
rules-shieldwall-text = Jos reunalla on vierekkäin vähintään kaksi nappulaa ja jokaisen edessä on vihollinen, ne syödään kerralla, kun rivistön toinenkin pää suljetaan. Toisessa päässä voi olla kulma. Rivistössä oleva kuningas säästyy.
rules-fort = Pakolinnake
rules-fort-text = Kuningas voittaa myös, jos se on reunalla, sillä on tilaa liikkua ja sitä suojaavat sotilaat, joita hyökkääjät eivät voi koskaan syödä.
rules-calls = Raichi ja tuichu
rules-calls-text = Kuninkaan yksi avoin reitti maaliin on raichi: hyökkääjien on suljettava se tai vangittava kuningas. Kaksi reittiä on tuichu, ja se voittaa lähes aina.
rules-endings = Muut päättymistavat
rules-endings-ring = Hyökkääjät voittavat, jos ne sulkevat renkaan kuninkaan koko joukon ympärille.
rules-endings-repetition =
    Jos sama asema esiintyy { $count ->
        [2] toisen kerran
        [3] kolmannen kerran
       *[other] { $count } kertaa
    }, { $rule ->
        [draw] peli päättyy tasan.
        [attackers-win] hyökkääjät voittavat.
        [mover-loses] siihen siirtänyt häviää.
       *[mover-wins] siihen siirtänyt voittaa.
    }
rules-endings-no-move = Puoli, joka ei voi siirtää, häviää.
rules-endings-limit =
    { $moves ->
        [one] Peli päättyy tasan, kun kumpikin on tehnyt yhden siirron.
       *[other] Peli päättyy tasan, kun kumpikin on tehnyt { $moves } siirtoa.
    }
rules-score = Pisteet
rules-score-text = Voitosta saa 100 pistettä ja 2 lisää jokaisesta siirrosta, joka jää 40:stä käyttämättä. Tasapelistä saa 50. Tappiosta saa 3 jokaista syömäänsä nappulaa kohti.
rules-game = Peli
rules-game-second-hand = Nämä säännöt ovat toisen käden tietoa: ne ovat peräisin toisesta ohjelmasta, jonka tekijä vertasi niitä World Tafl Federationin 297 peliin.
rules-game-tablut = Tablut on saamelainen peli. Nämä säännöt perustuvat Linnén muistiinpanoihin vuodelta 1732.

history-sami = Saamelainen peli
history-sami-text = Tablut kuuluu saamelaisille, Norjan, Ruotsin, Suomen ja Venäjän pohjoisosien kansalle. He pelasivat sitä vielä 1700-luvulla, kauan sen jälkeen, kun sen sukulaiset oli unohdettu lähes kaikkialla muualla.
history-linnaeus = Linné tekee muistiinpanoja
history-linnaeus-text = Vuonna 1732 Carl von Linné, 25-vuotias ylioppilas, joka myöhemmin nimesi maailman kasvit, matkusti pohjoiseen saamelaisten pariin. Hän näki pelin, piirsi laudan päiväkirjaansa ja kirjoitti säännöt muistiin latinaksi. Mistään tafl-pelistä ei ole säilynyt tarkempaa kuvausta, ja meidän sääntömme perustuvat hänen muistiinpanoihinsa.
history-board = Ruotsalaiset ja moskovalaiset
history-board-text = Lauta oli pala poronnahkaa, johon ruudut oli kirjottu. Vaaleita puolustajia kutsuttiin ruotsalaisiksi ja tummia hyökkääjiä moskovalaisiksi niiden kahden mahdin mukaan, jotka tuolloin kilpailivat pohjoisen herruudesta.
history-words = Saamenkieliset sanat
history-words-text = Linné kirjoitti muutaman sanan muistiin niin kuin ne kuuli. Tablut on peli, konokis kuningas tai tämän linna, ja raichi ja tuichu ovat huudot yhdelle ja kahdelle avoimelle reitille. Muistiinpanot kääntänyt Olli Salmi kirjoittaa kaksi ensimmäistä muodossa dabllo ja gånågis, joka tarkoittaa kuningasta. Lähteinä ovat Linnén Iter Lapponicum vuodelta 1732 ja Salmen käännös vuodelta 2013. Pelissä ei vielä ole saamenkielistä käyttöliittymää, sillä siihen tarvitaan kieltä puhuva kääntäjä.
history-translation = Liian vahva kuningas
history-translation-text = Päiväkirja ilmestyi englanniksi vuonna 1811, ja käännökseen lipsahti virhe. Sen mukaan kuninkaan vangitsemiseen tarvittiin kaikkialla neljä hyökkääjää, vaikka Linné vaatii neljää vain valtaistuimella ja kolmea sen vieressä. Sellainen kuningas pääsee lähes aina pakoon, ja sukupolvien ajan peli vaikutti epätasaiselta. Kokeile itse: aloita uusi peli ja valitse ”Tablut, 1811”.
history-hnefatafl = Edeltäjänä hnefatafl
history-hnefatafl-text = Tablut on yksi tafl-peleistä, joissa kaikissa suurempi armeija piirittää kuningasta. Viikingit kutsuivat omaansa hnefatafliksi ja veivät sen kaikkialle, minne purjehtivat: lautoja ja nappuloita löytyy Irlannista Ukrainaan. Saagat mainitsevat pelin usein mutta eivät koskaan kerro sen sääntöjä.
history-britain = Englannissa ja Walesissa
history-britain-text = Suurin versio, Alea Evangelii, on piirretty käsikirjoitukseen, jonka peli on peräisin kuningas Athelstanin ajalta 900-luvulta. Siinä nappulat tulkitaan opetukseksi neljästä evankeliumista. Walesissa pelin nimi oli tawlbwrdd, ja sitä pelattiin vielä vuonna 1587.
history-chess = Shakki saapuu
history-chess-text = Noin 1100-luvulta alkaen shakki syrjäytti taflin hovi toisensa jälkeen, kunnes peli eli enää Euroopan laidoilla. Nykyään sitä pelataan taas, ja useimmat nykysäännöt pohjautuvat siihen, mitä saamelaiset näyttivät Linnélle.

faq-chess = Onko tämä viikinkishakkia?
faq-chess-text = Se on lempinimi kokonaiselle vanhojen pohjoisten piirityspelien perheelle, tafl-peleille. Tablut on perheen saamelainen jäsen, ja sen säännöt on kirjattu parhaiten. Shakkia se ei ole: puolet ovat erikokoiset, niillä on eri tavoitteet, ja kaikki nappulat liikkuvat samoin.
faq-edge = Miksi reunalle eikä kulmaan?
faq-edge-text = Koska Linnén mukaan kuningas pakenee reunalle, eikä hän merkitse kulmia. Kulmapeleissä kuninkaan matka on vaikeampi, ja vastapainoksi kuningas on yleensä vaikeampi vangita. Copenhagen, Fetlar ja Brandubh ovat tällaisia pelejä, ja voit valita ne uutta peliä aloittaessasi.
faq-king = Miten kuningas vangitaan?
faq-king-text = Tablutissa kahdella hyökkääjällä vastakkaisilta puolilta, samoin kuin sotilas syödään. Valtaistuimella tarvitaan neljä ja sen vieressä kolme. Hyökkääjien on tehtävä ansan sulkeva siirto: kuningas voi astua turvallisesti kahden väliin.
faq-forever = Voiko peli jatkua loputtomiin?
faq-forever-text = Ei Tablutissa. Jos sama asema esiintyy kolmannen kerran, hyökkääjät voittavat, joten kuninkaan puolen on poikettava toistosta. Ja kun kumpikin on tehnyt 80 siirtoa, peli päättyy tasan.
faq-side = Kummalla puolella pelaan?
faq-side-text = Kummalla haluat. Aloitat kuninkaan puolella, joka siirtää ensin ja on helpompi oppia. Aloittelijoiden peleissä kuningas pääsee yleensä pakoon, mutta harjoittelu tasoittaa eron. Reilussa ottelussa pelataan yksi peli kummallakin puolella.
faq-notation = Mitä e3-h3 ja vastaavat tarkoittavat?
faq-notation-text = Ruutu nimetään pystylinjansa (a–i) ja vaakarivinsä (1–9) mukaan. Niinpä e3-h3 on siirto ruudusta e3 ruutuun h3. K tarkoittaa kuningasta, ja x on jokaisen syödyn nappulan edellä.
faq-daily = Miten päiväpeli toimii?
faq-daily-text = Joka päivä kaikki pelaavat samalla puolella samaa tietokonetta vastaan, ja se vastaa samoihin siirtoihin aina samalla tavalla. Ensimmäinen yrityksesi lasketaan, eikä siinä voi kumota siirtoja tai saada vihjeitä. Sen jälkeen voit harjoitella. Uusi päiväpeli alkaa keskiyöllä UTC-aikaa.
faq-score = Miten pisteet lasketaan?
faq-score-text = { rules-score-text }
faq-account = Tarvitsenko tilin?
faq-account-text = Et koskaan. Pelisi ja edistymisesi pysyvät tällä laitteella. Jos pelaat verkossa tai lähetät päiväpelin, palvelin saa siirrot ja nimen, jonka voit vaihtaa tai poistaa.

## settings.ftl

settings = Asetukset
settings-look = Ulkoasu
settings-theme = Teema
settings-theme-hide = Poronnahka
settings-theme-birka = Birkan lasi
settings-points = Nappulat ovat
settings-points-squares = Ruuduissa
settings-points-points = Pisteissä
settings-text-size = Tekstikoko
settings-text-normal = Normaali
settings-text-large = Suuri
settings-text-largest = Suurin
settings-quality = 3D-laatu
settings-quality-auto =
    { $quality ->
        [medium] Auto (keski)
        [low] Auto (kevyt)
       *[other] Auto
    }
settings-quality-low = Kevyt
settings-quality-medium = Keski
settings-quality-high = Paras
settings-play = Peli
settings-thinking-time = Vaikean miettimisaika
settings-seconds = { $seconds } s
settings-threats = Merkitse uhat
settings-confirm = Vahvista siirrot
settings-confirm-tiny = Pikkuruudut
settings-seating = Pelaajat istuvat
settings-seating-beside = Vierekkäin
settings-seating-opposite = Vastakkain
settings-sound-and-motion = Ääni ja liike
settings-sound = Ääni
settings-sound-muted = Pois
settings-volume = Voimakkuus
settings-speed = Animaation nopeus
settings-speed-slow = Hidas
settings-speed-normal = Normaali
settings-speed-fast = Nopea
settings-motion = Liike
settings-motion-system = Auto
settings-motion-full = Täysi
settings-motion-reduced = Vähäinen

shortcuts-open = Pikanäppäimet
shortcuts-title = Näppäimistö
keys-arrows = Nuolet
keys-enter = Enter, väli
keys-escape = Esc
keys-tab = Sarkain
keys-browse = , ja .
keys-ends = Home, End
keys-orbit = Vaihto + nuolet
keys-zoom = +, − ja 0
keys-paste = Ctrl + V
shortcut-cursor = Liikuta kohdistinta
shortcut-select = Nosta tai laske nappula
shortcut-escape = Päästä irti tai palaa
shortcut-tab = Selaa painikkeita
shortcut-browse = Selaa siirtoja
shortcut-ends = Alku- ja loppuasema
shortcut-orbit = Kierrä tai siirrä kameraa
shortcut-zoom = Zoomaa ja palauta kamera
shortcut-paste = Liitä peli
shortcut-view = Vaihda 2D:n ja 3D:n välillä
shortcut-read = Lue asema ääneen
shortcut-mute = Mykistä
shortcut-learn = Oppitunnit ja tehtävät
shortcut-rules = Peliohje
shortcut-analyse = Katsaus tai analyysi
shortcut-previous-mistake = Edellinen virhe
shortcut-games = Pelit, tulokset ja varmistus
shortcut-list = Tämä luettelo

language-name = Suomi
decimal-separator = ,
settings-language = Kieli
settings-language-system = Laitteen kieli
settings-language-note = Käännökset on tehnyt kielimalli, eikä kukaan äidinkielinen puhuja ole tarkistanut niitä. Jos haluat korjata käännöstä, tee vikailmoitus tai lähetä muutos sinne, missä pelin lähdekoodia säilytetään. Kukin kieli on yksi tiedosto kansiossa assets/locales.
settings-language-failed = Kieltä ei voi ladata. Yritä uudelleen, kun olet verkossa.

## studies.ftl

studies-tab = Tutkielmat
studies-about = Tutkielma on kokoelma pelejä ja asemia valitsemassasi järjestyksessä, vaikkapa ottelua tai oppituntia varten. Luku voi olla myös harjoitus.
studies-new = Uusi tutkielma
studies-unreadable =
    { $count ->
        [one] Yhtä tutkielmaa ei voi avata. Se jätetään ennalleen.
       *[other] { $count } tutkielmaa ei voi avata. Ne jätetään ennalleen.
    }
studies-entry = Tutkielma { $number }: { $title }. { $details }
study = Tutkielma
study-unnamed = Nimetön tutkielma
study-details =
    { $count ->
        [one] { $count } luku
       *[other] { $count } lukua
    } · { $date }
study-empty = Lisää luku tässä tai lisää mikä tahansa peli tai asema kohdasta Kirjasto → Tämä peli.
study-start = Aloita
study-new-chapter = Uusi luku
study-more = Nimeä ja jaa
study-name = Tutkielman nimi
study-link = Kopioi linkki
study-file = Tallenna
study-print = Tulosta
study-delete = Poista tutkielma
study-not-changed = Tutkielmaa ei muutettu: { $cause }.
study-gone = Tämä tutkielma on poistettu toisessa ikkunassa.
study-opened = Tutkielma on kirjastossasi.
study-finished = Se oli viimeinen luku.
study-add = Lisää tutkielmaan
study-add-what = Lisää
study-add-game = Koko peli
study-add-position = Tästä asemasta
study-add-to = Lisää tutkielmaan { $title }
study-add-new = Lisää uuteen tutkielmaan
chapters = Luvut
chapter-unnamed = Luku { $number }
chapter-entry = Luku { $number }: { $title }. { $details }
chapter-more = Luvun { $number } lisätoiminnot
chapter-next = Seuraava luku
chapter-next-short = Seuraava
chapter-finish = Lopeta
chapter-name = Luvun nimi
chapter-kind = Tyyppi
chapter-kind-moves = Siirrot
chapter-kind-find = Etsi siirto
chapter-kind-play = Pelaa loppuun
chapter-moves =
    { $game } · { $count ->
        [0] asema
        [one] { $count } siirto
       *[other] { $count } siirtoa
    }
chapter-plays-against = Pelaa loppuun, vastassa { $level }
chapter-help-moves = Luku avautuu analyysilaudalle siirtoineen, kommentteineen ja piirroksineen.
chapter-help-find = Pääjatko on vastaus, ja myös siirto, jossa on merkki ! tai !!, on oikein. Alkuaseman kommentti antaa tehtävän. Väärän siirron kommentti kertoo, miksi se on väärä.
chapter-help-no-answer = Luvussa ei ole vielä siirtoja. Pelaa vastaus ensin laudalle.
chapter-help-play = Pelaaja saa vuorossa olevan puolen ja pelaa pelin loppuun.
chapter-weaker = Heikompi vastus
chapter-stronger = Vahvempi vastus
chapter-edit = Muokkaa siirtoja
chapter-earlier = Ylemmäs
chapter-later = Alemmas
chapter-delete = Poista luku
chapter-see-moves = Katso siirrot
chapter-progress = Luku { $number }/{ $count }
chapter-wrong = Tuo ei ole oikea siirto. Katso uudelleen.
chapter-go-on = Etsi nyt seuraava siirto.
delete-study-title = Poistetaanko tutkielma?
delete-chapter-title = Poistetaanko luku?
delete-for-good = ”{ $title }” poistetaan pysyvästi.
delete-no = Säilytä
task-find-move = Etsi { the-side-genitive } paras siirto.
task-play-out = Pelaa { the-side-adessive } ja voita. Vastassa on { $level }.

mistakes-title = Virheesi
mistakes-chapter = { $date }, siirto { $number }
mistakes-task = Pelasit tässä { $move }. Etsi parempi { the-side-genitive } siirto.
mistakes-heading = Mihin pelisi kaatuvat
mistakes-none = Tee katsaus häviämääsi peliin, niin virheet lasketaan tähän.
mistakes-replay = Korjaa virheesi pelaamalla
mistakes-count = { $games }/{ $all } tutkitusta tappiosta
mistakes-puzzles = Tehtävät
mistakes-puzzles-on = Tehtäviä aiheesta: { $cause }
mistakes-missed-win = Hukatut voitot
mistakes-road-left-open = Auki jätetyt pakoreitit
mistakes-road-missed = Käyttämättä jääneet reitit
mistakes-king-exposed = Kuningas jäi vaaraan
mistakes-soldier-lost = Syötäviksi jätetyt nappulat
mistakes-capture-missed = Hukatut syönnit
mistakes-positional = Heikot hiljaiset siirrot

players = { $attackers } vastaan { $defenders }
diagram-to-move = { side-genitive } vuoro.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Vastaukset
link-too-long = Linkkiin tulisi { $length } merkkiä, ja raja on { $most }. Lähetä tämä tiedostona.
cause-link-cut = linkki on katkennut
cause-link-changed = osa linkistä on muuttunut
cause-too-many-chapters = tutkielmaan mahtuu enintään { $most } lukua
cause-too-many-moves = peliin mahtuu enintään { $most } siirtoa
cause-shapes = piirros on laudan ulkopuolella, tai yhdellä siirrolla on yli { $most } piirrosta

## system.ftl

save-failed = Tallennus epäonnistui ({ $cause }). Voit jatkaa, mutta peli ei ehkä ole tallessa ensi kerralla.
delete-failed = Peliä ei voi poistaa: { $cause }.
storage-unreadable = Tallennustilaa ei voi lukea ({ $cause }). Voit pelata, mutta peli ei ehkä ole tallessa ensi kerralla.
record-unreadable =
    { $record ->
        [settings] Asetustesi tallennetta ei voi avata: { $cause }.
        [identity] Tulostaulunimesi tallennetta ei voi avata: { $cause }.
        [progress] Oppituntiesi ja tehtäviesi tallennetta ei voi avata: { $cause }.
       *[game] Pelisi tallennetta ei voi avata: { $cause }.
    } { $moved ->
        [yes] Se on siirretty syrjään muuttamattomana.
       *[no] Se jätetään ennalleen.
    }
cause-newer = se on peräisin Tablutin uudemmasta versiosta
cause-damaged = se on vioittunut ({ $detail })
cause-too-large = sen koko ylittää rajan { $mebibytes } MiB
cause-no-backup = se ei ole pelitallenne eikä varmuuskopio
cause-unknown-record = sen tyyppi on tuntematon
cause-bad-record = sen tallennetta ”{ $key }” ei voi lukea, koska { $cause }
cause-link-newer = linkki on peräisin Tablutin uudemmasta versiosta
cause-link-too-long = linkin pituus ylittää rajan { $mebibytes } MiB
cause-link-field = linkissä on tuntematon osa nimeltä { $name }
cause-timeout = se ei vastannut ajoissa
cause-engine-failed = sen moottori kaatui

file-filter = Tafl-pelit ja varmuuskopiot
file-filter-all = Kaikki tiedostot
clipboard-failed = Leikepöytää ei voi käyttää: { $cause }
file-read-failed = Tiedostoa { $path } ei voi lukea: { $cause }.
file-write-failed = Tiedostoa { $path } ei voi kirjoittaa: { $cause }.
file-saved = Tallennettu tiedostoon { $path }.
copied = Kopioitu.

engine-in-foreground = Tietokone ei voi miettiä taustalla ({ $cause }), joten se pelaa heikommin.
preparing-3d = Valmistellaan 3D-lautaa…
no-3d = 3D ei käynnisty tällä laitteella. Peli jatkuu 2D:nä.
no-renderer = Tämä laite ei enää pysty piirtämään lautaa.
no-display = Tablut ei voi avata ikkunaa. Se tarvitsee työpöydän: Linuxissa X11:n tai XWaylandin sekä DISPLAY-muuttujan. Komento tafl toimii ilmankin.
no-library = Tablut ei voi avata ikkunaa ilman kirjastoa { $library }.
no-gpu = Tablut ei löytänyt sopivaa näytönohjainta. Se tarvitsee Vulkanin, Metalin tai DirectX 12:n. Debianin ja Ubuntun paketissa mesa-vulkan-drivers on ajuri, joka toimii kaikissa koneissa.
