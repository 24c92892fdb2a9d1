### French, translated by a language model. No native speaker has checked it.
### Terms follow http://www.ludopalaiseau.net/hnefatafl/, https://loisirs.savoir.fr/jeux-le-tablut and chess usage.
### The terms for shieldwall and exit fort are literal translations.
### king: roi
### attackers: attaquants
### defenders: défenseurs
### the king’s side: le camp du roi
### soldier: soldat
### piece: pièce
### board: plateau
### square: case
### throne: trône
### corner: coin
### edge: bord
### camp: campement (since a side is a camp)
### rank: rangée
### file: colonne
### move: coup
### capture: prise, prendre
### escape: fuite, s’échapper
### road: voie
### ring: encerclement, cercle
### shieldwall: mur de boucliers
### exit fort: fort de sortie
### repetition: répétition
### draw: nulle
### resign: abandonner
### game: partie (one that is played), jeu (a set of rules)
### Daily: Défi du jour, Défi
### puzzle: problème
### lesson: leçon
### review: bilan
### analysis: analyse
### study: étude
### chapter: chapitre
### variation: variante
### inaccuracy: imprécision
### mistake: erreur
### blunder: gaffe
### engine: moteur
### step: palier
### library: collection
### leaderboard: classement
### rating: cote
### Sámi: same, les Sames

## terms.ftl

back = Retour
cancel = Annuler
close = Fermer
continue = Continuer
dismiss = Fermer
try-again = Réessayer
two-players = Deux joueurs
play-as = Votre camp
play-from-here = Jouer d’ici
analyse = Analyser
option-off = Non
option-on = Oui
option-of-group = { $group } : { $option }
tabs = Page
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
moves-in-words =
    { $count ->
        [one] { number-word } coup
       *[other] { number-word } coups
    }
points-counted =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

side =
    { $side ->
        [attackers] Attaquants
       *[defenders] Camp du roi
    }
side-lower-case =
    { $side ->
        [attackers] attaquants
       *[defenders] camp du roi
    }
the-side =
    { $side ->
        [attackers] les attaquants
       *[defenders] le camp du roi
    }
of-the-side =
    { $side ->
        [attackers] des attaquants
       *[defenders] du camp du roi
    }
to-the-side =
    { $side ->
        [attackers] aux attaquants
       *[defenders] au camp du roi
    }
piece =
    { $piece ->
        [attacker] attaquant
        [defender] défenseur
       *[king] roi
    }
the-piece =
    { $piece ->
        [attacker] l’attaquant
        [defender] le défenseur
       *[king] le roi
    }
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-step = Palier { $number }
call-raichi = Raichi !
call-tuichu = Tuichu !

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
        [market] Tablut des marchés
        [ashton] Tablut Ashton
       *[other] { $name }
    }
variant-summary =
    { $id ->
        [tablut] Le jeu same : le roi fuit vers un bord, et deux attaquants peuvent le prendre.
        [tablut-1811] La vieille traduction anglaise : il faut être quatre pour prendre le roi.
        [hnefatafl] Le roi doit atteindre un coin, et il faut être quatre pour le prendre.
        [alea-evangelii] Le plus grand : 73 pièces, pas de trône, et la fuite par tous les bords.
        [copenhagen] Le jeu moderne à coins. Toute une file peut tomber le long d’un bord.
        [fetlar] Un jeu à coins, que les attaquants gagnent aussi en encerclant tout le monde.
        [brandubh] Le petit jeu irlandais : le roi vise un coin, et se prend à deux.
        [tawlbwrdd] Le jeu gallois : les règles du Tablut sur un plus grand plateau.
        [tablut-2026] Relecture de la fédération : le trône ne bloque et ne prend que les attaquants.
        [market] Celui des marchés vikings : pas de trône, et le roi se prend partout à deux.
        [ashton] Le jeu du tournoi de Bologne : les attaquants partent de campements où nul n’entre.
       *[sea-battle] Pas de trône, et un roi qui ne participe pas aux prises.
    }
house-rules = Règles maison

ending =
    { $reason ->
        [king-captured] Le roi est pris.
        [escape] Le roi s’est échappé.
        [exit-fort] Le fort du roi est imprenable.
        [ring] Le cercle est fermé.
        [repetition]
            { $count ->
                [2] Une position est apparue deux fois.
               *[other] Une position est apparue { number-word } fois.
            }
        [agreement] Les joueurs en ont convenu.
        [none] Le relevé ne dit pas comment.
        [timeout]
            { $winner ->
                [attackers] Le camp du roi a perdu au temps.
               *[defenders] Les attaquants ont perdu au temps.
            }
        [move-limit] La limite de coups est atteinte.
        [no-move]
            { $winner ->
                [attackers] Le camp du roi ne peut plus jouer.
               *[defenders] Les attaquants ne peuvent plus jouer.
            }
       *[resignation]
            { $winner ->
                [attackers] Le camp du roi a abandonné.
               *[defenders] Les attaquants ont abandonné.
            }
    }
result-won = Gagnée
result-drawn = Nulle
result-lost = Perdue
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other]
            100 + 2 × (40 − { $moves ->
                [one] { $moves } coup
               *[other] { $moves } coups
            }) = { $points }
    }
score-sum-loss =
    3 × { $taken ->
        [one] { $taken } prise
       *[other] { $taken } prises
    } = { $points }

illegal-game-over = La partie est terminée
illegal-off-board = { $square } est hors du plateau
illegal-no-piece = Il n’y a pas de pièce en { $square }
illegal-wrong-side = C’est { to-the-side } de jouer
illegal-pass = On ne peut pas passer son tour
illegal-not-straight = Les pièces vont en ligne droite
illegal-blocked = Une pièce barre le passage
illegal-occupied = Cette case est occupée
illegal-throne = Seul le roi peut s’arrêter sur le trône
illegal-no-return = Le roi ne peut pas revenir sur le trône
illegal-corner = Seul le roi peut s’arrêter sur un coin
illegal-across-throne = Cette pièce ne peut pas franchir le trône
illegal-camp = Nul ne peut entrer dans un campement
illegal-too-far =
    { $count ->
        [one] Cette pièce avance d’une case à la fois
       *[other] Cette pièce avance de { $count } cases au plus
    }
illegal-other = Les règles interdisent ce coup

day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
date-short = { $day } { month-short } { $year }
date-long = { weekday-long } { day-of-month } { month-long } { $year }
date-day-and-month = { day-of-month } { month-long }
date-month-and-year = { month-long } { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
weekday-long =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-short =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }

## analysis.ftl

analysis = Analyse
analysis-board = Plateau d’analyse
analysis-confirm-title = Analyser cette partie ?
analysis-confirm-warning = Votre partie n’est pas terminée. Le plateau d’analyse montre les meilleurs coups de l’ordinateur : elle sera donc marquée « avec aide ».
analysis-confirm-no = Plus tard
analysis-confirm-yes = Oui, analyser
analysis-play-short = Jouer
home-analysis-detail = Essayez des coups pour les deux camps, avec les lignes de l’ordinateur.
analysis-chances = Chances de gain : camp du roi { $defenders }, attaquants { $attackers }.
analysis-wins-in = Gagne en { $moves }
analysis-loses-in = Perd en { $moves }
analysis-line = Ligne { $number } : { $move }. Camp du roi : { $score }. { $moves }
analysis-thinking = Calcul…
analysis-no-lines-daily = Pas de lignes avant la fin de votre Défi
analysis-no-lines-online = Pas de lignes pendant votre partie en ligne
analysis-no-lines-over = Reculez pour essayer un autre coup
analysis-variation = Variante : { $move }
analysis-players = { $attackers } (attaquants) contre { $defenders } (camp du roi)
analysis-share = Partager
analysis-help = Jouez les deux camps
engine-switch-on = Allumer le moteur
engine-switch-off = Éteindre le moteur
engine-on = Actif
engine-off = Éteint
engine-is-off = Le moteur est éteint
engine-depth = Prof. { $depth }
engine-longer = Creuser plus
engine-longer-short = Creuser
engine-side = Camp du roi
engine-outlook = Pour le camp du roi : { $outlook }
shortcut-engine = Moteur actif ou éteint

notes-open = Commenter ce coup
notes-short = Annoter
notes-start = Le début
notes-sign = Signe
notes-promote = Promouvoir la ligne
notes-delete = Effacer dès ce coup
notes-delete-title = Supprimer cette ligne ?
notes-delete-warning =
    { $count ->
        [one] { $first } disparaîtra pour de bon.
       *[other] { $count } coups, à partir de { $first }, disparaîtront pour de bon.
    }
glyph-brilliant = Coup brillant
glyph-good = Bon coup
glyph-interesting = Coup intéressant
glyph-dubious = Coup douteux
pen = Dessiner sur le plateau
pen-short = Dessiner
pen-color = Couleur
pen-clear = Effacer les dessins
pen-done = Finir le dessin
pen-help = Glissez pour une flèche, touchez pour un cercle. Retracez un dessin pour l’effacer.
shape-color =
    { $color ->
        [red] Rouge
        [blue] Bleu
        [yellow] Jaune
       *[green] Vert
    }
shape-circle = Cercle { $color } en { $from }
shape-arrow = Flèche en { $color }, de { $from } à { $to }
shape-toggled =
    { $is_removed ->
        [yes] Dessin effacé : { $shape }.
       *[no] { $shape }.
    }

explorer-open = Livre d’ouvertures
explorer-open-short = Livre
explorer-close = Lignes
explorer-move = Coup
explorer-chance = Chances du roi
explorer-games = Parties moteur
explorer-own = Vos parties
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
explorer-move-spoken = { $move }.
explorer-book-spoken = Pour le camp du roi : { $chance }. Parties du moteur contre lui-même : { $results }.
explorer-own-spoken = Vos parties : { $results }.
explorer-help = Chances selon le moteur. Victoires, nulles et défaites du camp au trait. Le moteur a joué ses parties contre lui-même. Les coups symétriques ne font qu’un.
explorer-empty = Aucun coup ici, ni dans le livre du moteur ni dans vos parties.

editor = Éditeur
editor-open = Créer une position
editor-reset = Revenir à la position de départ
editor-variant = Choisir le jeu
editor-variant-short = Jeu
editor-kept = Votre position est conservée. Ouvrez l’Éditeur pour la reprendre.
editor-resume-title = La reprendre ?
editor-resume = Vous avez laissé une position inachevée. En créer une autre la remplacera.
editor-resume-no = En créer une autre
editor-resume-yes = La reprendre
editor-discard-title = L’effacer ?
editor-discard = La position que vous avez créée sera perdue.
editor-discard-yes = Oui, effacer
editor-clear = Vider le plateau
editor-clear-short = Vider
editor-piece = Pièce
editor-king = Roi
editor-defender = Défenseur
editor-attacker = Attaquant
editor-remove = Retirer
editor-turn = Trait
editor-turn-side =
    { $side ->
        [attackers] Trait à l’attaque
       *[defenders] Trait au camp du roi
    }
editor-help = Touchez une case pour y poser la pièce choisie ou l’en retirer. Glissez une pièce pour la déplacer.
editor-invalid = Non valide
editor-no-king = Il n’y a pas de roi. Posez-le sur le plateau.
editor-soldier-on-throne = Un soldat est en { $square }. Seul le roi peut s’arrêter sur le trône.
editor-soldier-on-corner = Un soldat est en { $square }. Seul le roi peut s’arrêter sur un coin.
editor-unplayable = Position injouable : { $cause }.
editor-too-many =
    { $side ->
        [attackers] Il y a { $found } attaquants, et ce jeu n’en a que { $most }.
       *[defenders] Il y a { $found } défenseurs, et ce jeu n’en a que { $most }.
    }
editor-over-escape = La partie est déjà terminée : le roi s’est échappé.
editor-over-ring = La partie est déjà terminée : le cercle est fermé.
editor-over-no-move = La partie est déjà terminée : il ne reste aucun coup { to-the-side }.

## daily.ftl

daily = Défi du jour
daily-open = Défi
home-daily-waiting = Aujourd’hui, tout le monde joue { the-side }.
home-daily-played = Votre score du jour : { $points }.
home-daily-streak =
    { $days ->
        [0] Jouez pour lancer une série.
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-tab-play = Partie
daily-tab-leaders = Palmarès
daily-tab-archive = Archives
daily-free-play = Retour au jeu libre
daily-your-result = Votre résultat
daily-day-before = Jour précédent
daily-day-after = Jour suivant
daily-clock-too-early = L’horloge de cet appareil indique une date antérieure au premier Défi, le 1er décembre 2026.
daily-unreadable = Impossible d’ouvrir votre essai au Défi n° { $number } : { $cause }. Il reste tel quel.
daily-read-failed = Impossible de lire vos Défis ({ $cause }). Réessayez.

daily-task = Tout le monde joue { the-side } contre le même ordinateur, de niveau Moyen. Plus vous gagnez vite, plus vous marquez.
daily-story =
    { $result ->
        [win] Vous avez gagné avec { the-side } en { daily-moves }.
        [draw] Vous avez fait nulle avec { the-side }.
       *[loss]
            { $count ->
                [0] Vous avez perdu avec { the-side }.
               *[other] Vous avez perdu avec { the-side }, en prenant { daily-pieces }.
            }
    }
daily-share =
    Défi Tablut n° { $number } : { $result ->
        [win] j’ai gagné avec { the-side } en { daily-moves }, soit { points-counted }.
        [draw] j’ai fait nulle avec { the-side }, soit { points-counted }.
       *[loss]
            { $count ->
                [0] j’ai perdu avec { the-side }, soit { points-counted }.
               *[other] j’ai perdu avec { the-side }, en prenant { daily-pieces }, soit { points-counted }.
            }
    }
daily-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
daily-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
daily-share-streak = { $days } jours d’affilée.
daily-score = Score
daily-streak = Série
daily-streak-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-next = Prochain dans
daily-play = Jouer le Défi du jour
daily-play-note = Votre premier essai compte, sans retour en arrière. Il est conservé si vous partez.
daily-continue-note = C’est l’essai qui compte : pas de retour en arrière.
daily-practise = S’exercer
daily-practise-note = Seul compte un premier essai, commencé le jour même.
daily-see-game = Voir la partie
daily-copy = Copier le score

daily-post-offer = La publier sous le nom « { $name } » ? Le classement montrera vos coups une fois la journée close.
daily-post = Publier ma partie
daily-posting = Envoi…
daily-post-failed = Pas encore publiée ({ $cause }). Le jeu va réessayer.
daily-posted = Votre partie est au classement.
daily-post-refused = Le classement a refusé cette partie : { $reason }.
daily-appear-as = Votre nom public : « { $name } ».
daily-rename = Changer de nom
daily-rename-title = Votre nom
daily-rename-field = Le nom que voient les autres joueurs
daily-rename-save = Valider
daily-rename-sending = Envoi de votre nouveau nom…
daily-rename-failed = Le classement a encore votre ancien nom ({ $cause }). Le jeu va réessayer.
daily-rename-refused = Le classement a refusé votre nouveau nom : { $reason }.
daily-name-blank = Impossible : un nom doit contenir une lettre ou un chiffre.
daily-name-too-long = Impossible : un nom a { $limit } caractères au plus.
daily-name-invisible = Impossible : un nom ne peut pas contenir le caractère invisible U+{ $code }.
daily-name-accents = Impossible : un nom a { $limit } accents au plus sur une même lettre.
daily-delete = Effacer mes résultats
daily-delete-title = Effacer vos résultats ?
daily-delete-warning = Tous vos résultats, quelle qu’en soit la date, seront retirés du classement. Votre nom et vos cotes seront retirés du jeu en ligne. Les parties en ligne en cours seront perdues. Vos parties restent sur cet appareil.
delete-yes = Oui, supprimer
daily-delete-no = Les garder
daily-delete-pending = Vos résultats seront effacés dès que le classement sera joignable.

leaderboard-fetching = Chargement du classement…
leaderboard-unreachable = Le classement est injoignable ({ $cause }).
leaderboard-bad-answer = sa réponse est incompréhensible
leaderboard-other-answer = un autre service a répondu, avec le statut { $status }
leaderboard-empty = Personne n’a encore publié de partie.
leaderboard-empty-closed = Personne n’a publié de partie ce jour-là.
leaderboard-players =
    { $players ->
        [one] { $players } joueur a publié une partie.
       *[other] { $players } joueurs ont publié une partie.
    }
leaderboard-hidden = Le responsable du classement a masqué votre résultat.
leaderboard-rank =
    { $tied ->
        [yes] Vous êtes n° { $rank } ex æquo sur { $players }, avec { points-counted }.
       *[no] Vous êtes n° { $rank } sur { $players }, avec { points-counted }.
    }
leaderboard-spread = Joueurs par score
leaderboard-replay = Choisissez une partie pour la revoir.
leaderboard-replay-later = Les parties seront visibles dans { $wait }, après les derniers retardataires.
leaderboard-replay-failed = Impossible de revoir cette partie : { $cause }.
leaderboard-you = { $name } (vous)
leaderboard-row = { $rank }. { $name } : { $result }, { points-counted }
leaderboard-no-server = Cette copie de Tablut n’a pas de serveur de classement. Vos propres résultats sont ci-dessous.
leaderboard-history = Vos Défis
leaderboard-history-empty = Vous n’en avez encore terminé aucun.
daily-number = n° { $number }

archive-month-before = Mois précédent
archive-month-after = Mois suivant
archive-note = Choisissez un jour pour le voir, ou pour vous y exercer.
archive-scores = Vos scores
archive-day-played = { $date } : { $result }, { points-counted }
archive-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }

## errors.ftl

error-at-line-and-move = ligne { $line }, coup { $number } : { $cause }
error-at-line = ligne { $line } : { $cause }
error-at-move = coup { $number } : { $cause }
error-read-as = { $cause } (lu comme { $name })
error-read-as-with-first = { $cause } (lu comme { $name }, avec le premier coup { to-the-side })
error-too-large = la taille dépasse la limite de { $game } Mio
error-file-too-large = la taille dépasse la limite de { $game } Mio pour une partie, et de { $file } Mio pour un fichier de plusieurs
error-too-many-moves = la limite de { $most } coups est dépassée
error-too-deep = les variantes s’imbriquent sur plus de { $most } niveaux
error-not-text = ce n’est pas du texte
error-unclosed = un { $bracket } n’est jamais refermé
error-repeated-tag = la balise { $tag } figure deux fois
error-second-game = cette balise vient après les coups, or un relevé ne contient qu’une partie
error-second-row = un relevé ne contient qu’une partie
error-unknown-result = un résultat s’écrit { $most } ou { $last }
error-wrong-result = la balise de résultat ne concorde pas avec les coups
error-two-results = le relevé donne deux résultats contradictoires
error-no-side-to-move = le camp au trait, a ou d, doit suivre le plateau
error-damaged = le contenu est endommagé : { $detail }
error-other-json = ce n’est pas une partie unique de hnefatafl.org, tafl-database ou PlayTaflOnline
error-unknown-field = le champ { $field } de cette partie PlayTaflOnline a une valeur inconnue
error-org-size = un plateau a 7, 11 ou 13 cases de côté, et non { $size }
error-ludii = les parties Ludii ne sont pas prises en charge, car leurs règles sont dans les fichiers de Ludii
error-not-ashton = parmi les jeux du serveur, seul celui d’Ashton est pris en charge
error-database-variant = les règles de la variante { $name } de tafl-database ne sont pas connues
error-out-of-turn = { $move } est noté comme un coup { of-the-side }, mais c’est à l’autre camp de jouer
error-no-such-branch = cette variante part d’un coup absent du relevé
error-no-such-ply = la partie ne peut pas se trouver après un coup absent du relevé
error-misnumbered = { $number } n’est pas le numéro de ce coup : des coups manquent ou sont en double
error-jump = règle non prise en charge : sauts et coups berserk
error-illegal = { $move } est illégal : { $rule }
error-not-the-king = { $move } est noté comme un coup du roi, mais celui-ci n’est pas en { $square }
error-false-capture = { $move } est noté comme prenant { $square }, mais les règles ne permettent pas cette prise
error-late-resignation = personne ne peut abandonner : la partie est terminée
error-not-a-move = « { $text } » n’est pas un coup tel que e3-h3
error-not-notation = « { $text } » n’est pas reconnu
error-unknown-game = aucun jeu ne s’appelle « { $name } » ; choisissez parmi { $ids }, ou donnez une chaîne de règles
error-rules-too-long = la chaîne de règles est trop longue
error-rules-entry = l’entrée de règles « { $entry } » n’est pas reconnue
error-rules-no-start = la chaîne de règles n’a pas de position de départ
error-rules-no-size = la chaîne de règles n’a pas de taille de plateau (dim)
error-unsupported = règle non prise en charge ({ $entry })
error-ranks = une position a de 5 à 19 rangées entre barres obliques, et non { $count }
error-rank-length = la rangée { $rank } n’a pas { $size } cases
error-not-a-piece = « { $letter } » n’est pas une pièce : écrivez t pour un attaquant, T pour un défenseur et K pour le roi
error-special-piece = les pièces spéciales ne sont pas prises en charge, et la position en contient une
error-second-king = la position a plus d’un roi
error-wrong-size = la position fait { $found }×{ $found }, mais ce jeu se joue sur { $expected }×{ $expected }
error-no-centre = un plateau de { $size }×{ $size } n’a pas de case centrale pour le trône
error-no-goal = le roi doit fuir par un coin, mais aucune case n’en est un
error-off-board = { $square } est hors du plateau
error-no-king = la position n’a pas de roi
error-soldier-on-kings-square = un soldat est en { $square }, où seul le roi peut s’arrêter

error-rule-game-over = la partie est terminée
error-rule-no-piece = il n’y a pas de pièce en { $square }
error-rule-wrong-side = c’est { to-the-side } de jouer
error-rule-pass = on ne peut pas passer son tour
error-rule-not-straight = les pièces vont en ligne droite, jamais en diagonale
error-rule-blocked = la pièce en { $square } barre le passage
error-rule-occupied = la case { $square } est occupée
error-rule-throne = seul le roi peut s’arrêter sur le trône
error-rule-no-return = le roi ne peut pas revenir sur le trône
error-rule-corner = seul le roi peut s’arrêter sur un coin
error-rule-across-throne = cette pièce ne peut pas franchir le trône
error-rule-camp = { $square } est un campement, où aucune pièce ne peut entrer
error-rule-too-far =
    { $count ->
        [one] c’est trop loin : cette pièce avance de { $count } case au plus
       *[other] c’est trop loin : cette pièce avance de { $count } cases au plus
    }

error-server =
    { $code ->
        [rate-limited] il y a eu trop de requêtes, patientez un peu
        [not-a-player] vous ne jouez pas dans cette partie
        [no-game] cette partie n’existe pas
        [no-code] le code est faux, ou a expiré
        [seats-taken] quelqu’un d’autre a pris la place
        [not-started] la partie n’a pas commencé
        [game-over] la partie est terminée
        [not-your-turn] ce n’est pas à vous de jouer
        [wrong-ply] la partie a avancé entre-temps
        [taken-back] ce coup a été repris
        [not-allowed] ce n’est pas permis pour l’instant
        [illegal-move] le coup est illégal
        [too-many-offers] vous avez trop d’offres en attente
        [too-many-games] vous avez trop de parties en cours
        [future-day] cette journée n’a pas commencé
        [closed-day] cette journée est close
        [second-entry] vous avez déjà un résultat pour ce jour
        [busy] le serveur est occupé
        [timeout] le serveur a mis trop de temps
        [database] la base de données du serveur est en panne
       *[other] { $message }
    }

## game.ftl

daily-title = Défi n° { $number }
daily-practice-title = Hors concours n° { $number }
turn-thinking = Réflexion
turn-yours = À vous
turn-of-side = Trait { to-the-side }
move-number = Coup { $number }
move-number-of-limit = Coup { $number } sur { $limit }
warning-raichi = Raichi ! Le roi a une voie libre.
warning-tuichu = Tuichu ! Le roi a plusieurs voies libres.
warning-repetition =
    Cette position apparaît pour la deuxième fois. { $rule ->
        [draw] À la troisième, c’est nulle.
        [attackers-win] À la troisième, les attaquants gagnent.
        [mover-loses] Qui amène la troisième perd.
       *[mover-wins] Qui amène la troisième gagne.
    }
verdict-draw = Partie nulle
verdict-computer-wins = L’ordinateur gagne
verdict-you-win = Vous gagnez
verdict-you-lose = Vous perdez
verdict-side-wins =
    { $side ->
        [attackers] Les attaquants gagnent
       *[defenders] Le camp du roi gagne
    }
ending-you-resigned = Vous avez abandonné.
ending-abandoned =
    { $winner ->
        [attackers] Le camp du roi a quitté la partie.
       *[defenders] Les attaquants ont quitté la partie.
    }
score-yours = Score : { $sum } points
score-of-side = { side } : { $sum } points

refusal-dialog = Revenez d’abord au plateau
refusal-looking-back = Vous revoyez la partie. Allez d’abord au dernier coup
refusal-solved = C’est fait. Appuyez sur le bouton doré
refusal-watching = Vous regardez cette partie
refusal-not-started = Il manque encore un second joueur
refusal-editing = Créez d’abord la position
refusal-not-your-turn = Attendez le coup de l’ordinateur
refusal-hemmed-in = Cette pièce est bloquée
refusal-nothing-selected = Choisissez d’abord une de vos pièces
refusal-not-your-piece = Cette pièce n’est pas à vous
premove-set = { $move } sera joué ensuite. Touchez le plateau pour l’annuler.
not-a-move = « { $text } » n’est pas un coup tel que e3-h3.
confirm-question = Confirmer { $move } ?
confirm-cancel = Reposer
confirm-play = Jouer { $move }

spoken-heading = { $heading }.
spoken-move = { side } : { piece } de { $from } à { $to }.
spoken-move-with-captures = { side } : { piece } de { $from } à { $to }, { $captures }.
spoken-capture = prend { the-piece } en { $square }
spoken-last-move = Dernier coup : { $move }
spoken-undo = Coup annulé.
spoken-new-game = Nouvelle partie.
spoken-opened = Partie ouverte.
spoken-start = Le début.
spoken-two-players = { $game }. Deux joueurs.
spoken-online =
    { $side ->
        [none] { $game }, en ligne. Vous regardez.
       *[other] { $game }, en ligne. Vous avez { the-side }.
    }
spoken-against-computer = { $game }. Vous avez { the-side } contre l’ordinateur, { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Attaquants : { $squares }.
        [defender] Défenseurs : { $squares }.
       *[king] Roi : { $squares }.
    }
spoken-no-squares = aucun
spoken-square =
    { $place ->
        [throne] { $square }, le trône : { spoken-occupant }.
        [corner] { $square }, un coin : { spoken-occupant }.
        [camp] { $square }, un campement : { spoken-occupant }.
       *[other] { $square } : { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] vide
       *[other] { piece }
    }
spoken-destinations = Il peut atteindre { $squares }.
spoken-roads = Il peut atteindre { $squares }.
spoken-looking-back = Relecture, après le coup { $shown } sur { $all }.

view = Vue
view-2d = 2D
view-3d = 3D
turn-board = Tourner le plateau
reset-camera = Recentrer la vue
back-to-game = Retour à ma partie
place-play = Jouer
rules-open = Règles du jeu
board-menu = Plateau et règles
board-menu-title = Le plateau
moves-none = Aucun coup joué
moves-previous = Coup précédent
moves-next = Coup suivant
moves-entry = Coup { $ply } : { $move }
comment = Commentaire
replace-title = Ouvrir cette partie ?
replace-warning = La partie en cours n’a pas pu être enregistrée, et sera perdue.
replace-yes = Oui, ouvrir
keep-playing = Continuer
other-window-diverged = Cette partie a pris un autre tour dans une autre fenêtre. Les deux sont dans votre collection.

clock = Cadence
clock-none = Aucune
clock-fast = Minutes
clock-slow = Jours
clock-time = Temps
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }j+{ $hours }h
clock-minutes-explained = { $minutes } min chacun, et { $seconds } s de plus par coup.
clock-days-explained =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } chacun, et { $hours } h de plus par coup.
clock-left-days = { $days }j { $hours }h
clock-left-hours = { $hours }h { $minutes }min
clock-spoken = { side } : il reste { $time }
seat-connected = Connecté
seat-away = Non connecté

hint = Indice
hint-show-move = Montrer le coup
hint-searching = Recherche d’un indice…
hint-piece = Indice : jouez la pièce qui est en { $square }.
hint-piece-and-offer = Indice : jouez la pièce qui est en { $square }. Redemandez pour savoir où.
hint-move = Indice : jouez { $move }.
hint-unavailable = Pas d’indice pour l’instant.
hint-why-wins = Ce coup gagne la partie.
hint-why-blocks = Ce coup barre la voie au roi.
hint-why-saves-king = Ce coup évite la prise du roi.
hint-why-two-roads = Ce coup ouvre deux voies au roi.
hint-why-road = Ce coup ouvre une voie au roi.
hint-why-takes =
    { $count ->
        [one] Ce coup prend une pièce.
       *[other] Ce coup prend { number-word } pièces.
    }
hint-why-threatens-king = Ce coup menace de prendre le roi.
hint-why-saves = Ce coup sauve une pièce menacée.
hint-why-threatens = Ce coup menace de prendre une pièce.
hint-why-king-moves = Ce coup amène le roi sur une meilleure case.
hint-why-room = Ce coup fait de la place au roi.
hint-why-cramps = Ce coup met le roi à l’étroit.
hint-why-quiet = C’est le meilleur coup ici.

## learn.ftl

learn = Apprendre
learn-offer = Vous débutez ? Leçon express
learn-offer-decline = Pas de leçon, merci
learn-tab-lessons = Leçons
learn-tab-puzzles = Problèmes
learn-tab-rules = Règles
learn-tab-history = Histoire
learn-tab-questions = FAQ
exercise-restart = Refaire
exercise-marked = Cases marquées : { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Vous avez les attaquants, les pièces sombres.
       *[defenders] Vous avez le camp du roi, les pièces claires.
    }

lessons-heading = Leçon { $number }
lessons-entry =
    { $done ->
        [yes] Leçon { $number } : { $title }, terminée
       *[no] Leçon { $number } : { $title }
    }
lessons-step-done = Bravo
lessons-complete = Leçon terminée
lessons-next = Leçon suivante
lessons-try-puzzles = Voir les problèmes
lessons-other-games = Au-delà du Tablut
lessons-play = Jouer une partie

puzzle-entry =
    { $state ->
        [new] Problème { $number }
        [failed] Problème { $number }, raté
       *[other] Problème { $number }, résolu
    }
puzzle-of-the-day = Problème du jour
puzzles-retry =
    { $count ->
        [0] Aucun raté
        [one] Refaire { $count } raté
       *[other] Refaire { $count } ratés
    }
home-puzzle-detail = Trouvez le gain forcé. C’est le même pour tous aujourd’hui.
home-retry-detail = Les problèmes faits avec un indice ou une erreur.
puzzle-win-in = Gain en { moves-in-words }
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Prenez le roi ou fermez le cercle
       *[other] Prenez le roi ou enfermez tout son camp
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Menez le roi à un bord
        [copenhagen] Menez le roi à un coin ou dans un fort de sortie
       *[other] Menez le roi à un coin
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] en un coup
       *[other] en { number-word } coups, quoi que fasse l’adversaire
    }
puzzle-right-so-far = Bien jusqu’ici
puzzle-moves-left =
    { $count ->
        [one] Continuez. Il vous reste { $count } coup.
       *[other] Continuez. Il vous reste { $count } coups.
    }
puzzle-too-slow = Cela ne gagne pas à temps.
puzzle-refuted = Cela ne gagne pas à temps : l’adversaire répond { $move }.
puzzle-solved = Résolu
puzzle-themes = Thème : { $themes }.
puzzle-skip = Passer
puzzle-next = Suivant
puzzles-next-unsolved = Prochain à résoudre
puzzles-loading = Les problèmes ne sont pas encore arrivés.
puzzles-fetch-failed = Impossible de charger les problèmes : { $cause }.
puzzles-damaged = leur fichier est endommagé
puzzles-none = Aucun problème de ce genre.
puzzles-count =
    { $all ->
        [one] { $all } problème.
       *[other] { $all } problèmes, les plus faciles d’abord.
    }
puzzles-solved = Résolus : { $solved } sur { $all }. Une croix signale un indice ou un mauvais coup, jusqu’à ce que vous réussissiez sans.
puzzles-both-sides = Les deux
puzzles-any = Tous
puzzles-game = Jeu
puzzles-length = Gain en
puzzles-theme = Thème
puzzles-theme-before = Thème précédent
puzzles-theme-after = Thème suivant
theme-escape = Fuite
theme-tuichu = Tuichu
theme-clearance = Dégagement
theme-king-hunt = Chasse au roi
theme-throne = Trône
theme-ring = Encerclement
theme-no-move = Blocage
theme-exit-fort = Fort de sortie
theme-capture = Prise
theme-sacrifice = Sacrifice
theme-quiet-move = Coup calme

## lessons.ftl

lesson-moving-title = Se déplacer
lesson-moving-summary = En ligne droite, aussi loin qu’on veut
lesson-moving-1-task = Vous avez les pièces claires. Chacune glisse sur une rangée (en largeur) ou une colonne (en hauteur), aussi loin qu’elle veut. Touchez le soldat, puis la case bleue.
lesson-moving-1-otherwise = Pas là. Touchez le soldat rond et clair, puis la case bleue au-dessus.
lesson-moving-2-task = Bien. Puis l’autre camp joue. Aucune pièce ne saute : l’attaquant sombre à votre droite barre donc le passage. Contournez-le : montez d’abord sur la case bleue.
lesson-moving-2-otherwise = Pas là. Montez le soldat d’une case, sur la case bleue.
lesson-moving-3-task = Glissez maintenant le long de la rangée, au-delà de l’attaquant.
lesson-moving-3-otherwise = Pas là. Glissez le même soldat sur la case bleue.
lesson-moving-3-praise = Toutes les pièces, sombres ou claires, se déplacent ainsi : une ligne droite à la fois.
lesson-moving-4-task = Le roi se déplace de la même façon. Votre camp gagne dès que le roi atteint un bord du plateau. Amenez-le sur la case bleue.
lesson-moving-4-otherwise = Pas là. Amenez la grande pièce couronnée sur la case bleue.
lesson-moving-5-task = Plus rien ne le sépare du bord du bas. Foncez !
lesson-moving-5-otherwise = Il n’est pas encore sorti. Descendez le roi jusqu’au bord.
lesson-moving-5-praise = Le roi s’est échappé, et vous gagnez. Les attaquants gagnent s’ils l’attrapent avant : voyez donc comment on prend les pièces.

lesson-capturing-title = La prise
lesson-capturing-summary = Prendre une pièce en tenaille
lesson-capturing-1-task = Une pièce est prise quand l’autre camp vient l’encadrer de deux côtés opposés. Un de vos soldats est à côté de l’attaquant marqué. Amenez l’autre.
lesson-capturing-1-otherwise = Cela ne prend rien. Arrêtez-vous juste à côté de l’attaquant marqué, à l’opposé de votre soldat.
lesson-capturing-1-praise = L’attaquant en c7 est tombé entre vos deux soldats.
lesson-capturing-2-task = Cela marche aussi sur une colonne, mais jamais en équerre. Prenez l’attaquant marqué. Sa case est g3 : colonne g, rangée 3.
lesson-capturing-2-trap-g4-f4 = Il n’y a plus personne à côté de g3. Laissez ce soldat, et amenez l’autre en dessous.
lesson-capturing-2-otherwise = Cela ne prend rien. Votre soldat est au-dessus de g3 : l’autre doit donc s’arrêter en dessous.
lesson-capturing-2-praise = Exact. Les deux doivent se faire face, avec l’ennemi entre eux.
lesson-capturing-3-task = Un seul coup peut refermer plusieurs pièges. Prenez trois attaquants à la fois.
lesson-capturing-3-otherwise = Cherchez la seule case vide qui touche les trois attaquants.
lesson-capturing-3-praise = Trois en un coup, c’est le maximum. Le roi aussi peut aider à prendre.

lesson-safe-gap-title = Entre deux ennemis
lesson-safe-gap-summary = Seul le camp qui joue peut prendre
lesson-safe-gap-1-task = C’est le coup qui referme la tenaille qui prend. Vous pouvez donc vous glisser sans risque entre deux ennemis. Essayez : allez sur la case bleue.
lesson-safe-gap-1-otherwise = N’ayez pas peur. Arrêtez-vous juste entre les deux attaquants, en c7.
lesson-safe-gap-1-praise = Il ne s’est rien passé. Pour le prendre, il leur faudrait s’écarter puis revenir.
lesson-safe-gap-2-task = Là, il y a danger : un attaquant est à côté de c7, et un autre peut descendre en d7. Mettez votre soldat à l’abri sur la case bleue.
lesson-safe-gap-2-otherwise = Amenez le soldat de c7 sur la case bleue, où aucun ennemi ne le touche.
lesson-safe-gap-2-praise = Sauvé. Un ennemi à côté de votre pièce, c’est la moitié d’une prise : surveillez la case opposée.
lesson-safe-gap-3-task = Le bord ne prend rien : on ne peut donc pas y coincer l’attaquant en g1. Mais un attaquant peut être pris. Trouvez-le.
lesson-safe-gap-3-trap-c2-g2 = Le bord n’est pas votre allié : l’attaquant en g1 reste là. Cherchez plus haut.
lesson-safe-gap-3-otherwise = Cela ne prend rien. Cherchez un attaquant qui a déjà un de vos soldats à côté de lui.
lesson-safe-gap-3-praise = Exact. Il faut toujours être deux, et le bord ne compte pas.

lesson-throne-title = Le trône
lesson-throne-summary = La case centrale est réservée au roi
lesson-throne-1-task = Au centre se trouve le trône. Seul le roi peut s’y arrêter, mais tous peuvent le franchir quand il est vide. Franchissez-le jusqu’à la case bleue.
lesson-throne-1-otherwise = Glissez le soldat de b5 tout droit jusqu’en h5, par-dessus le trône.
lesson-throne-1-praise = Les soldats ne font que passer, et le roi peut y revenir. Les autres motifs du plateau montrent seulement d’où partent les pièces.
lesson-throne-2-task = Le trône compte comme un côté de la tenaille. Prenez l’attaquant en f5 contre lui.
lesson-throne-2-otherwise = Cela ne prend rien. Le trône est à gauche de f5 : arrêtez-vous donc à droite de f5.
lesson-throne-2-praise = Contre un attaquant, le trône compte toujours, que le roi y soit ou non.
lesson-throne-3-task = Vous avez maintenant les attaquants, les pièces sombres. Quand le trône est vide, il compte aussi contre les soldats du roi. Prenez celui qui est en e4.
lesson-throne-3-otherwise = Cela ne prend rien. Le trône est au-dessus de e4 : arrêtez-vous donc sous e4.
lesson-throne-3-praise = Exact. Mais tant que le roi est sur le trône, ses soldats ne peuvent pas être pris contre celui-ci.

lesson-escaping-title = La fuite
lesson-escaping-summary = Toute case du bord fait l’affaire
lesson-escaping-1-task = Le roi gagne sur n’importe quelle case du bord, pas seulement dans un coin. Une flèche orange indique une voie libre. Prenez-la.
lesson-escaping-1-otherwise = La voie est libre, et ne le sera peut-être plus au prochain tour. Glissez le roi jusqu’au bord.
lesson-escaping-1-praise = Il s’est échappé. Une seule voie libre suffit, quand c’est à vous de jouer.
lesson-escaping-2-task = Vos propres soldats peuvent gêner le roi. Dégagez-lui le passage vers le haut, en jouant sur la case bleue.
lesson-escaping-2-otherwise = Glissez de côté le soldat situé au-dessus du roi, jusqu’à la case bleue.
lesson-escaping-3-task = Les attaquants n’ont pas fermé la voie : c’est ce qu’annonce « Raichi ! ». Foncez !
lesson-escaping-3-otherwise = Montez le roi jusqu’au bord du haut.
lesson-escaping-3-praise = Ce pas de côté a ouvert la voie. Un ennemi plus avisé l’aurait barrée, comme vous allez le faire.
lesson-escaping-4-task = Vous avez maintenant les attaquants, et le roi a une voie vers la gauche. Barrez-la.
lesson-escaping-4-otherwise = Placez un attaquant n’importe où sur la flèche orange.
lesson-escaping-4-praise = Fermée. Avec les attaquants, cherchez les voies du roi avant chaque coup.

lesson-taking-the-king-title = Prendre le roi
lesson-taking-the-king-summary = À deux, à trois ou à quatre
lesson-taking-the-king-1-task = Vous avez les attaquants. À découvert, le roi tombe comme n’importe quel soldat, entre deux ennemis. Prenez-le.
lesson-taking-the-king-1-otherwise = Un attaquant est déjà à sa gauche. Amenez-en un autre à sa droite.
lesson-taking-the-king-1-praise = Pris à deux : les attaquants gagnent.
lesson-taking-the-king-2-task = À côté du trône, il est plus fort : deux ne suffisent pas. Il faut trois attaquants, le trône fermant le quatrième côté.
lesson-taking-the-king-2-otherwise = Des attaquants tiennent sa gauche et sa droite, et le trône est en dessous. Fermez le dernier côté.
lesson-taking-the-king-2-praise = Trois attaquants et le trône.
lesson-taking-the-king-3-task = C’est sur le trône qu’il est le plus fort. Fermez les quatre côtés.
lesson-taking-the-king-3-otherwise = Trois côtés sont fermés. Arrêtez-vous tout contre lui, sur le quatrième.
lesson-taking-the-king-3-praise = Quatre sur le trône, trois à côté, et deux partout ailleurs.

lesson-raichi-and-tuichu-title = Raichi et tuichu
lesson-raichi-and-tuichu-summary = On peut fermer une voie, pas deux
lesson-raichi-and-tuichu-1-task = Quand le roi a une voie libre, on annonce « raichi », comme on annonce l’échec aux échecs. Faites raichi depuis la case bleue.
lesson-raichi-and-tuichu-1-trap-e5-e6 = C’est encore mieux, et ce sera l’étape suivante. Voyez d’abord ce que donne une seule voie, depuis la case bleue.
lesson-raichi-and-tuichu-1-otherwise = Montez le roi en e7. De là, il voit le bord gauche.
lesson-raichi-and-tuichu-1-praise = Raichi ! Mais un seul coup suffit à fermer une voie, et les attaquants l’ont fermée.
lesson-raichi-and-tuichu-2-task = Deux voies libres, c’est « tuichu ». Dans la même position, trouvez le coup de roi qui en ouvre deux.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Ce n’est qu’un raichi : l’attaquant en h7 ferme le côté droit.
lesson-raichi-and-tuichu-2-otherwise = Cela n’ouvre pas deux voies. Cherchez une rangée vide d’un bord à l’autre.
lesson-raichi-and-tuichu-3-task = Tuichu ! Ils n’ont pu en fermer qu’une. Prenez l’autre.
lesson-raichi-and-tuichu-3-otherwise = Une voie est encore libre. Suivez la flèche orange.
lesson-raichi-and-tuichu-3-praise = Le tuichu gagne, sauf si les attaquants peuvent prendre le roi aussitôt. Guettez donc les rangées et les colonnes vides.

lesson-ring-title = L’encerclement
lesson-ring-summary = Enfermez-les tous
lesson-ring-1-task = Vous avez les attaquants. Ils gagnent aussi en emmurant le roi et tous ses soldats. Un mur en diagonale compte. Fermez la dernière brèche.
lesson-ring-1-otherwise = Il reste une issue. Faites le tour du mur, et trouvez où il s’interrompt.
lesson-ring-1-praise = Aucune pièce claire ne peut plus atteindre le bord : les attaquants gagnent.
lesson-ring-2-task = Vous avez maintenant le camp du roi, et le cercle va se fermer. Il ne compte que si toutes vos pièces sont dedans. Empêchez l’encerclement.
lesson-ring-2-otherwise = Envoyez un soldat dans la brèche, ou au-delà.
lesson-ring-2-praise = Un soldat dans la brèche ou hors du mur, et il n’y a pas d’encerclement. Faites-en sortir un tôt.

lesson-repetition-title = La répétition
lesson-repetition-summary = Le camp du roi ne doit pas tourner en rond
lesson-repetition-1-task = Vous avez les attaquants. Le roi est monté d’une rangée, et il a une voie. Barrez-la sur la case bleue.
lesson-repetition-1-otherwise = Montez l’attaquant de a6 d’une case, sur la case bleue.
lesson-repetition-2-task = Il redescend, et a de nouveau une voie. Barrez-la.
lesson-repetition-2-otherwise = Redescendez le même attaquant sur la case bleue.
lesson-repetition-3-task = Et encore. Peut-il continuer ainsi sans fin ? Bloquez-le.
lesson-repetition-3-otherwise = Remontez le même attaquant sur la case bleue.
lesson-repetition-4-task = Non. Si une position apparaît pour la troisième fois, vous gagnez. Bloquez-le encore une fois.
lesson-repetition-4-otherwise = Retournez en a6, comme tout à l’heure.
lesson-repetition-4-praise = La même position pour la troisième fois. Les attaquants gagnent, quel que soit le camp qui joue le coup.
lesson-repetition-5-task = Vous avez maintenant le camp du roi, après le même va-et-vient. Redescendre encore en c6 perdrait. Jouez autre chose, un coup de soldat par exemple.
lesson-repetition-5-trap-c7-c6 = Cela amène la même position pour la troisième fois, et les attaquants gagnent. Jouez autre chose.
lesson-repetition-5-otherwise = Laissez le roi là où il est en sûreté, et jouez un soldat.
lesson-repetition-5-praise = C’est au camp du roi de varier. Le jeu vous avertit quand une position apparaît deux fois.

lesson-plan-for-the-king-title = Un plan pour le camp du roi
lesson-plan-for-the-king-summary = Faire de la place, et sortir tôt
lesson-plan-for-the-king-1-task = Au départ, le roi est enfermé par ses propres hommes. Faites d’abord de la place : montez le soldat à sa droite sur la case bleue.
lesson-plan-for-the-king-1-otherwise = Il y a d’autres bons débuts. Pour ce plan, amenez sur la case bleue le soldat situé à droite du roi.
lesson-plan-for-the-king-2-task = Le trône est sûr, mais aucune voie n’en part. Quittez-le tôt, pour la case bleue.
lesson-plan-for-the-king-2-otherwise = Déplacez le roi d’une case vers la droite, sur la case bleue.
lesson-plan-for-the-king-3-task = Les attaquants commencent un mur autour de vous. Avant qu’il soit bâti, envoyez un soldat parmi eux, sur la case bleue.
lesson-plan-for-the-king-3-otherwise = Montez sur la case bleue le soldat situé au-dessus du roi.
lesson-plan-for-the-king-3-praise = Faites de la place, quittez le trône et gênez le mur. Cherchez ensuite les rangées et colonnes vides. Faites vite : le temps joue pour les attaquants.

lesson-plan-for-the-attackers-title = Un plan pour les attaquants
lesson-plan-for-the-attackers-summary = Contrôler les lignes vides, puis resserrer
lesson-plan-for-the-attackers-1-task = Vous avez les attaquants. Ne chassez pas encore les soldats. Le roi visera les lignes que vous ne gardez pas, comme la colonne c. Allez sur la case bleue.
lesson-plan-for-the-attackers-1-otherwise = Pour ce plan, amenez un attaquant sur la case bleue. Il y garde le haut de la colonne c.
lesson-plan-for-the-attackers-2-task = La rangée 7 n’a pas d’attaquant non plus. Gardez-la depuis la case bleue.
lesson-plan-for-the-attackers-2-otherwise = Il y a d’autres façons de faire. Pour ce plan, amenez un attaquant sur la case bleue.
lesson-plan-for-the-attackers-3-task = Maintenant la colonne g, depuis la case bleue. Chacun de ces gardes fera plus tard partie d’un mur oblique en travers d’un coin.
lesson-plan-for-the-attackers-3-otherwise = Il y a d’autres façons de faire. Pour ce plan, amenez un attaquant sur la case bleue.
lesson-plan-for-the-attackers-3-praise = Gardez chaque ligne, reliez les gardes en cercle, et alors seulement resserrez. Les attaquants gagnent par la patience.

lesson-corners-title = Les coins
lesson-corners-summary = Brandubh et Copenhagen : le bord ne suffit pas
lesson-corners-1-task = Voici le Brandubh. Ici, le roi doit atteindre un coin. Menez-le d’abord au bord, d’où il voit deux coins.
lesson-corners-1-otherwise = Amenez le roi au bord gauche, pour qu’il ait une voie vers le haut et une vers le bas.
lesson-corners-2-task = Le bord ne fait pas gagner, mais les attaquants ne peuvent barrer qu’une voie. Prenez l’autre.
lesson-corners-2-otherwise = Descendez le roi jusqu’au coin.
lesson-corners-2-praise = Seul le roi peut s’arrêter sur un coin, et c’est la victoire.
lesson-corners-3-task = Un coin aide à prendre, pour les deux camps. Prenez le défenseur qui est à côté d’un coin.
lesson-corners-3-otherwise = Placez un attaquant sur le bord du haut, pour que le défenseur soit entre lui et le coin.
lesson-corners-3-praise = Le coin a servi de seconde pièce. Au Brandubh, même le roi peut être pris contre un coin.
lesson-corners-4-task = Voici le Copenhagen. Sur le bord, le roi est imprenable : gardez donc les coins. Barrez-lui la voie, mais pas juste à côté du coin.
lesson-corners-4-trap-b2-b1 = À côté d’un coin, votre attaquant est vite perdu : le roi s’approche et le prend contre le coin. Bloquez sur la case bleue.
lesson-corners-4-otherwise = Descendez un attaquant sur la case bleue.
lesson-corners-4-praise = Trois attaquants en diagonale ferment un coin pour de bon. Fermez les quatre, puis repoussez le roi.

lesson-shieldwall-title = Le mur de boucliers
lesson-shieldwall-summary = Copenhagen : prendre toute une file sur le bord
lesson-shieldwall-1-task = Deux défenseurs sont en file sur le bord. Un attaquant fait face à chacun, et un autre tient le bout de gauche. Fermez l’autre bout.
lesson-shieldwall-1-otherwise = Placez un attaquant sur le bord, juste à droite des deux défenseurs.
lesson-shieldwall-1-praise = C’est un mur de boucliers. Sur le bord, une file de deux pièces ou plus tombe d’un coup.
lesson-shieldwall-2-task = Les deux camps peuvent le faire, et un coin peut tenir un bout. Vous avez le camp du roi. Prenez les trois.
lesson-shieldwall-2-otherwise = Placez un défenseur sur le bord, juste au-dessus des trois attaquants.
lesson-shieldwall-2-praise = Le coup doit fermer un bout de la file. Si le roi s’y trouve, il est épargné, mais pas ses soldats.

lesson-exit-fort-title = Le fort de sortie
lesson-exit-fort-summary = Copenhagen : gagner sans coin
lesson-exit-fort-1-task = Les coins sont fermés, mais le roi peut gagner autrement : sur le bord, entouré d’un mur impossible à briser. Achevez ce mur.
lesson-exit-fort-1-otherwise = Le mur est ouvert à droite. Fermez-le sur le bord, en laissant au roi une case où aller.
lesson-exit-fort-1-praise = C’est un fort de sortie. Le roi est sur le bord, il peut bouger, et aucun soldat du mur ne pourra jamais être pris.
lesson-exit-fort-2-task = Vous avez maintenant les attaquants, un coup plus tôt. Empêchez le fort.
lesson-exit-fort-2-otherwise = Placez un attaquant sur la dernière case du mur, ou sur le chemin du défenseur qui s’y rend.
lesson-exit-fort-2-praise = Surveillez les défenseurs qui se groupent sur un bord, et glissez-vous parmi eux avant que leur mur soit fermé.

## library.ftl

library = Collection
library-tab = Parties
library-open-file = Ouvrir un fichier
library-paste = Coller une partie
library-empty = Chaque partie que vous jouez ou ouvrez est conservée ici, sur cet appareil.
library-newer = Plus récentes
library-older = Plus anciennes
library-page = Page { $page } sur { $pages }
library-entry = Partie { $number } : { $title }. { $details }
library-review = Bilan de la partie { $number }
library-more = Options de la partie { $number }
library-search = Chercher
library-no-match = Aucune partie trouvée.
library-deleted = Supprimée : { $title }
library-undo = Annuler
library-unreadable = Impossible d’ouvrir cette partie
library-read-failed = Impossible de lire la collection : { $cause }.
library-title-analysis = { $game } : analyse
library-title-players = { $game } : { $attackers } contre { $defenders }
library-title-event = { $game } : { $event }
library-title-imported = { $game } : partie importée
library-title-daily = { $game } : { side-lower-case }
library-title-computer = { $game } : { side-lower-case } contre { $level }
library-title-two-players = { $game } : deux joueurs
library-result-variations = Avec variantes
library-result-unfinished = Inachevée
library-result-side-won = Gain { of-the-side }
library-details =
    { $result } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } · { $helped ->
        [yes] { $date } · avec aide
       *[no] { $date }
    }
details-title = Cette partie
details-name = Son nom dans votre collection
details-done = OK
details-delete = Supprimer
delete-warning = Cette partie ne peut pas être ouverte : sa suppression sera donc définitive.
filter-open =
    { $count ->
        [0] Filtrer
       *[other] Filtrer ({ $count })
    }
filter-title = Filtrer
filter-clear = Tout voir
filter-variant = Jeu
filter-opponent = Adversaire
filter-other-steps = Autres paliers
filter-result = Résultat
import-failed = Ouverture impossible : { $cause }.
import-empty = le contenu est vide
import-assumed = Ce texte ne nomme aucun jeu : il a été ouvert comme { $game }.
import-assumed-attackers-first = Ce texte ne nomme aucun jeu : il a été ouvert comme { $game }, avec le premier coup aux attaquants.
import-partial = La partie a été ouverte aussi loin qu’elle était lisible : { $cause }.
import-choose-title = Quel est ce jeu ?
import-choose = Le texte ne nomme aucun jeu, et ses coups conviennent à chacun de ceux-ci.
import-choose-for-many = Le fichier ne nomme aucun jeu, et la partie { $number } convient à chacun de ceux-ci. Votre choix vaudra aussi pour ses autres parties sur ce plateau.
import-title = Import en cours
import-done-title = Import terminé
import-progress = Parties lues : { $done } sur { $total }
import-stop = Arrêter
import-added =
    { $count ->
        [one] { $count } partie a été ajoutée à votre collection.
       *[other] { $count } parties ont été ajoutées à votre collection.
    }
import-known =
    { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
import-refused =
    { $count ->
        [one] { $count } a été refusée :
       *[other] { $count } ont été refusées, dont :
    }
import-refusal = Partie { $number } : { $cause }.
import-other-rules = elle ne convient pas au jeu que vous avez choisi
import-stopped =
    { $count ->
        [one] L’import a été arrêté après l’ajout de { $count } partie.
       *[other] L’import a été arrêté après l’ajout de { $count } parties.
    }
import-busy = un autre fichier est encore en cours d’import

share-tab = En cours
share-unavailable = On ne peut enregistrer ou copier qu’une partie ou une analyse. Pour un Défi qui compte, il faut attendre qu’il soit terminé.
share-game = Toute la partie
share-not-for-opentafl = OpenTafl ne connaît pas ces règles : il risque de ne pas rejouer cette partie fidèlement.
share-save = Enregistrer
share-copy-game = Copier
share-copy-link = Copier le lien
share-position = La position sur le plateau
share-copy-position = Copier la position
share-copy-position-link = Copier son lien
share-study-file = Enregistrer avec les dessins
share-diagram = Son diagramme
share-png = Image PNG
share-svg = Image SVG
share-picture = Partager
share-onward = Continuer d’ici

results-tab = Résultats
results-counting = Décompte…
results-empty = Terminez une partie contre l’ordinateur, et vos résultats seront ici.
results-highest = Plus haut des { $steps } paliers battu sans aide : { $defenders } avec le camp du roi, { $attackers } avec les attaquants.
results-none-beaten = aucun
results-helped = Aidée
results-best = Record
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row } : { explorer-results-spoken }, { $helped } avec aide. Meilleur score : { $best }.
results-note = Une partie aidée a eu un coup annulé ou un indice, partait d’une position créée, ou était un Défi hors concours. Une étoile signale un record venu d’une telle partie.

backup-tab = Sauvegarde
backup-about = Un seul fichier emporte vos parties, études, Défis, leçons et réglages vers un autre appareil. La fusion n’y supprime rien.
backup-secret = Il contient aussi la clé de vos parties en ligne et de vos résultats au classement : gardez-le pour vous.
backup-not-persistent = Ce navigateur ne garantit pas de conserver vos parties, et Safari les efface après sept jours sans visite. Exportez une sauvegarde de temps en temps, ou installez Tablut sur votre écran d’accueil.
backup-unsaved = L’enregistrement a échoué : vos dernières modifications manqueront dans une sauvegarde.
backup-export = Tout exporter
backup-merge = Fusionner
backup-left-out =
    { $count ->
        [one] Laissé de côté : { $count } enregistrement impossible à ouvrir.
       *[other] Laissés de côté : { $count } enregistrements impossibles à ouvrir.
    }
backup-export-failed = Impossible de créer la sauvegarde : { $cause }.
backup-merge-failed = Impossible de fusionner la sauvegarde : { $cause }.
backup-merged =
    Fusion faite : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $dailies ->
        [one] { $dailies } résultat de Défi
       *[other] { $dailies } résultats de Défi
    }.
backup-merged-studies =
    { $count ->
        [one] { $count } étude a été ajoutée.
       *[other] { $count } études ont été ajoutées.
    }
backup-merged-progress = Ses leçons et ses problèmes ont été ajoutés.
backup-settings-taken = Ses réglages sont maintenant appliqués.
backup-settings-kept = Les réglages de cet appareil ont été conservés.
backup-merged-identity = Vous publiez sous le nom « { $name } », et pouvez renommer ou effacer ici les résultats des deux appareils au classement.

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) À vous · Tablut
page-description = Jouez au Tablut, le jeu de plateau same, contre l’ordinateur ou entre amis.
page-preview = Les « échecs vikings » des Sames, avec leçons, problèmes et Défi du jour. Sans compte.
page-preview-picture = Des pièces en bois de renne et en bouleau sur un plateau en peau de renne
page-board = Le plateau. Les flèches déplacent un curseur, Entrée saisit ou pose une pièce, et P lit la position. Tab mène au jeu par texte.
page-move = Coup
page-move-help = Tapez un coup, comme e3-h3, ou une case, comme e3, pour entendre quelle pièce s’y trouve et où elle peut aller. Entrée seule lit la position. Les colonnes partent de a, à gauche, et les rangées de 1, en bas.
page-update = Une nouvelle version de Tablut est prête.
page-update-later = Plus tard
page-update-now = Installer
page-loading-picture = Le plateau de Tablut, prêt pour une partie
page-loading = Chargement…
page-loading-percent = Chargement… { $percent } %
page-setting-up = Mise en place du plateau…
page-reload = Recharger
page-needs-javascript = Tablut a besoin de JavaScript.
page-too-old = Ce navigateur est trop ancien pour Tablut, qui demande Safari 16.4, Firefox 119, ou Chrome ou Edge 103. Sur iPad ou iPhone, mettez le système à jour en version 16.4 ou ultérieure.
page-needs-webgl = Tablut a besoin de WebGL2, que ce navigateur ne propose pas. Essayez un autre navigateur, ou activez l’accélération matérielle dans celui-ci.
page-crashed = Tablut s’est arrêté. Rechargez la page pour reprendre à votre dernier coup.
page-context-lost = Le navigateur ne dessine plus le plateau. Rechargez la page pour reprendre à votre dernier coup.
page-start-failed = Tablut n’a pas pu démarrer : { $cause }.
page-read-failed = Lecture impossible : { $cause }.
page-tap-again = Ce navigateur demande un appui de plus.
page-cancel = Annuler
page-choose-file = Choisir un fichier
page-copy = Copier
page-paste = Coller
page-paste-prompt = Collez une partie, une position ou une chaîne de règles :
page-copy-prompt = Copiez ceci :

page-no-webassembly = ce navigateur n’a pas WebAssembly
page-no-connection = il n’y a pas de connexion
page-file-missing = { $name } est introuvable ({ $status })
page-storage-full = le stockage du navigateur est plein
page-storage-blocked = le navigateur bloque le stockage
page-storage-silent = le stockage ne répond pas
page-storage-aborted = l’opération a été interrompue
page-worker-failed = son processus a échoué
page-worker-silent = son processus ne répond pas
page-worker-blocked = ce navigateur bloque son processus
page-worker-no-engine = son moteur ne s’est pas chargé
page-no-memory = la mémoire est insuffisante
page-share = Partager l’image
page-picture-failed = Impossible de créer l’image : { $cause }.

## online.ftl

online = En ligne
online-shortcut = Jouer en ligne
online-no-server = Cette copie du jeu n’a pas de serveur : on ne peut donc pas y jouer en ligne.
online-tab-play = Jouer
online-tab-watch = Regarder
online-tab-ratings = Cotes
online-tab-you = Vous
online-fetching = Appel du serveur…
online-failed = Le serveur est injoignable : { $cause }.
online-refused = Cela n’a pas marché : { $cause }.
online-friend = Inviter un ami
online-friend-detail = Envoyez un lien, et jouez en ligne. Pas besoin de compte.
online-open-link = Ouvrir un lien
online-your-games = Vos parties
online-your-turn = À vous
online-your-turn-within = À vous, il reste { $time }
online-quick = Partie immédiate
online-stakes = Enjeu
online-casual = Amicale
online-rated = Classée
online-offers = Offres en attente
online-no-offers = Personne d’autre ne cherche de partie pour l’instant. Choisissez une cadence ci-dessus, et votre offre attendra ici le prochain visiteur.
online-nothing-to-watch = Aucune partie publique n’est en cours.

online-empty-seat = Place libre
online-anonymous = Anonyme
online-bot = BOT { $name }
online-rating =
    { $provisional ->
        [yes] { $points }?
       *[no] { $points }
    }
online-name-and-rating = { $name } ({ $rating })
online-your-offer =
    { $public ->
        [yes] Votre offre publique
       *[no] Votre invitation
    }
online-against = Contre { $name }
online-versus = { $one } contre { $other }
online-no-clock = Sans pendule
online-terms =
    { $game } · { $clock } · { $rated ->
        [yes] Classée
       *[no] Amicale
    }{ $is_match ->
        [yes] { " " }(match)
       *[no] { "" }
    }
online-sides-by-lot = Camps au hasard
online-you-have = Vous avez { the-side }

offer-title = Proposer une partie
offer-by-lot = Hasard
offer-audience = Adversaire
offer-by-link = Un ami
offer-in-lobby = Tous
offer-length = Format
offer-one-game = Une partie
offer-match = Match aller-retour
offer-make-link = Créer le lien
offer-post = Publier l’offre
invitation-send = Envoyez ce lien
invitation-link = Lien
invitation-help = La première personne qui accepte joue contre vous. Le lien vaut un jour.
invitation-title = Une invitation
invitation-open = Voir l’invitation
invitation-from =
    { $rated ->
        [yes] { $name } propose une partie classée ({ $game }).
       *[no] { $name } propose une partie amicale ({ $game }).
    }
invitation-not-now = Plus tard
online-accept = Accepter
online-copy-link = Copier le lien
online-qr-code = Le lien en code QR
online-waiting = En attente d’un joueur
online-waiting-public = Personne d’autre ne veut de cette partie pour l’instant. Votre offre reste ouverte.
online-waiting-friend = La partie commence dès que votre ami accepte.
online-play-computer = En attendant, jouer en solo
online-withdraw = Retirer

online-their-move = À l’adversaire
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Reconnexion… Votre coup sera envoyé.
       *[no] Reconnexion…
    }
online-first-move =
    { $is_own ->
        [yes] Jouez votre premier coup d’ici { $seconds } s.
       *[no] L’adversaire a encore { $seconds } s pour son premier coup.
    }
online-opponent-left =
    { $seconds ->
        [0] Votre adversaire est parti. Vous pouvez réclamer le gain, ou attendre.
       *[other] Votre adversaire est parti. Vous pourrez réclamer le gain dans { $seconds } s.
    }
online-claim = Réclamer le gain
online-abort = Annuler
online-aborted = Annulée
online-aborted-detail = Cette partie a été retirée ou n’a jamais commencé. Elle ne compte pas.
online-more = Plus
online-more-title = Cette partie
online-link-help = Quiconque a le lien peut regarder.
online-offer-draw = Proposer nulle
online-offer-takeback = Demander à reprendre
online-withdraw-offer = Retirer mon offre
online-draw-offered =
    { $is_own ->
        [yes] Vous avez proposé la nulle.
       *[no] { $name } propose la nulle.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Vous avez demandé à reprendre votre coup.
       *[no] { $name } demande à reprendre un coup.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Vous avez proposé une revanche.
       *[no] { $name } propose une revanche.
    }
online-second-offered =
    { $is_own ->
        [yes] Vous attendez la partie 2.
       *[no] { $name } vous attend pour la partie 2.
    }
online-accept-draw = Accepter la nulle
online-accept-takeback = Autoriser
online-decline = Refuser
online-offered = Proposé…
online-new-opponent = Autre adversaire
online-next-game = Partie suivante
online-say = Dire un mot
online-said = { $name } : « { $phrase } »
phrase-hello = Bonjour
phrase-good-luck = Bonne chance
phrase-good-move = Joli coup
phrase-oops = Oups
phrase-good-game = Bien joué
phrase-thanks = Merci

match-explained = C’est un match en deux parties, en changeant de camp. À une victoire partout, la plus rapide l’emporte.
match-play-second = Jouer la partie 2
match-first-won =
    { $name } a gagné la partie 1 en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
match-first-drawn = La partie 1 a été nulle.
match-won = { $name } gagne le match.
match-won-faster = { $name } gagne le match par sa victoire plus rapide.
match-drawn = Match nul.

ratings-game-before = Jeu précédent
ratings-game-after = Jeu suivant
ratings-none = Vous n’avez joué aucune partie classée de ce genre.
ratings-yours =
    Votre cote est de { $points } après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.{ $provisional ->
        [yes] { " " }Elle porte un point d’interrogation tant qu’elle est provisoire.
       *[no] { "" }
    }
ratings-empty = Personne n’a encore de cote établie. Il faut une quinzaine de parties classées.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = D’après les parties jouées ici, avoir { the-side } vaut { points-counted }. Les cotes en tiennent compte.

online-devices = Autre appareil
online-devices-help = Affichez un code sur cet appareil et saisissez-le sur l’autre : tous deux auront votre nom, vos parties et vos cotes.
online-show-code = Voir un code
online-enter-code = Saisir un code
online-code-title = Votre code
online-code-help = Scannez-le avec votre autre appareil, ou saisissez-le là-bas sous En ligne, Vous. Il sert une fois et vaut dix minutes. Quiconque l’utilise peut jouer en votre nom.
online-enter-title = Un lien ou un code
online-enter-field = Un lien de partie, ou un code
online-enter-help = Avec un code de votre autre appareil, celui-ci jouera désormais sous le même nom. N’utilisez qu’un code qui est à vous.
online-enter-go = Continuer
online-transferred = Cet appareil joue désormais sous le nom « { $name } ».
online-data = Vos données
online-data-help = Le serveur conserve votre nom, vos parties en ligne, vos cotes et vos résultats aux Défis.
online-deleting = Vos données ne sont pas encore effacées du serveur. Réessayez dans une minute ou deux.
online-delete = Effacer mes données

## play.ftl

undo = Annuler
undo-not-in-daily = Pas de retour en arrière dans l’essai qui compte.
undo-nothing = Il n’y a aucun coup à annuler.
resign = Abandon
resign-title = Abandonner ?
resign-who = Qui abandonne ?
resign-yes = Abandonner
resign-warning = La partie se termine par une victoire de l’ordinateur.
resign-warning-daily = La partie se termine par une victoire de l’ordinateur. Elle compte comme votre Défi.
resign-warning-two-players = La partie se termine par une victoire de l’autre camp.
resign-as =
    { $side ->
        [attackers] Les attaquants abandonnent
       *[defenders] Le camp du roi abandonne
    }

seat-you = Vous
seat-computer = Ordinateur
seat-level = { side } · { $level }
seat-pieces-left = { $count } en jeu
seat-taken =
    { $count ->
        [one] { $count } prise
       *[other] { $count } prises
    }
status-looking-back = Relecture
status-return = Touchez le plateau pour revenir à la partie.
status-zoom = Pincez ou faites défiler pour zoomer.
aim-edge = Menez le roi à un bord.
aim-corner = Menez le roi à un coin.
aim-capture = Prenez le roi avant qu’il s’échappe.
result-dismiss = Masquer le résultat
rematch = Revanche
swap-sides = Autre camp

new-game = Nouvelle partie
new-game-short = Nouvelle
new-game-start = Jouer
new-game-side = Camp
new-game-level = Niveau
new-game-computer-level = Niveau de l’ordinateur
ladder = Réglage fin
ladder-step = Palier { $number } sur { $steps }
ladder-below = Un palier plus bas
ladder-above = Un palier plus haut
ladder-try = Tenter { $level }
new-game-change-variant = Changer de jeu
new-game-abandon = Votre partie n’est pas terminée. La quitter et en commencer une autre ?
new-game-abandon-daily = Votre Défi n’est pas terminé. Il vous attendra sous Défi. Commencer une autre partie ?
variants-title = Choisir un jeu
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Plus de jeux
variants-of-tablut = Autres lectures du Tablut
variants-others = Autres jeux de tafl
variants-house-rules = Règles maison…
balance-favours-attackers = Favorise les attaquants.
balance-king-wins = Le roi gagne presque toujours.
balance-favours-king = Favorise le roi.

house-use = Adopter ces règles
house-board = Plateau
house-layout = Disposition
house-layout-diamond = Losange
house-layout-lewis = Lewis
house-first-move = Premier coup
house-goal = Le roi fuit par
house-goal-edge = Un bord
house-goal-corner = Un coin
house-king = Le roi est fort
house-king-weak = Jamais
house-king-on-throne = Au trône
house-king-near-throne = Près du trône
house-king-strong = Toujours
house-edge = Roi piégé au bord
house-linnaean = Prise de Linné
house-speed = Une seule case
house-speed-nobody = Personne
house-speed-king = Le roi
house-speed-all = Tous
house-throne = Trône
house-throne-none = Aucun
house-throne-plain = Simple
house-throne-hostile = Hostile
house-help = Un roi fort doit être cerné ; ailleurs, il se prend à deux. Lui seul peut s’arrêter sur un trône, et un trône hostile aide à prendre. La prise de Linné enlève le dernier défenseur à côté d’un roi que trois attaquants tiennent sur le trône. Tout le reste suit le jeu de départ.
house-paste = Coller des règles OpenTafl
house-invalid = Ces règles ne conviennent pas à cette disposition : { $cause }.
house-summary =
    { $corner ->
        [yes] Fuite par un coin.
       *[no] Fuite par un bord.
    } { $king ->
        [nowhere] Roi faible.
        [on-throne] Roi fort sur le trône.
        [near-throne] Roi fort près du trône.
        [not-at-edge] Roi fort, que le bord piège.
       *[always] Roi fort.
    } { $throne ->
        [none] Pas de trône.
        [plain] Trône simple.
       *[hostile] Trône hostile.
    } { $side ->
        [attackers] Les attaquants commencent.
       *[defenders] Le camp du roi commence.
    }
house-summary-linnaean = Prise de Linné.
house-summary-speed = Coups courts.

home = Accueil
home-card = { $title }. { $detail }
home-continue = Reprendre la partie
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Contre l’ordinateur ou un ami, avec douze jeux au choix.

## review.ftl

review = Bilan
review-game = Bilan de la partie
review-running = Bilan en cours…
review-cancelled = Bilan annulé
review-complete = Bilan terminé
review-progress = Positions : { $done } sur { $all }, en partant de la fin.
review-resume = Poursuivre le bilan
review-first-mistake = Première erreur
review-next-mistake = Erreur suivante
review-retry = Réessayer d’ici
review-retry-prompt = Trouvez mieux que { $move }
review-retry-earlier = Réessayer dès le coup { $number }
review-close = Fermer le bilan
review-return = Retour à la partie
review-variation = Une variante
review-variation-help = Ces coups n’ont pas été joués. La courbe montre où ils quittent la partie.
review-cost = Les chances { of-the-side } tombent de { $from } à { $to }.
review-costliest = Le plus coûteux pour { the-side } : { $moves }.
review-graph = Courbe des chances de gain
review-best-move = Meilleur coup : { $move }
review-no-mistake = Pas d’erreur : { $move }
judgement-inaccuracy = Imprécision
judgement-mistake = Erreur
judgement-blunder = Gaffe
judgement-missed-win = Gain manqué
review-heading =
    { $computer ->
        [yes] { $judgement } (ordinateur) : { $move }
       *[no] { $judgement } : { $move }
    }
review-worst =
    { $alone ->
        [yes] Votre pire coup : { $move }
       *[no] Le pire coup : { $move }
    }
review-better = Mieux valait { $move }, la flèche bleue.
review-better-is = Mieux vaut { $move }.
review-clean =
    { $alone ->
        [yes] Vous n’avez fait aucune erreur nette.
       *[no] Aucun camp n’a fait d’erreur nette.
    } Touchez la courbe pour voir un coup.
review-tally =
    { $alone ->
        [yes] Pour vous : { $counts }.
       *[no] { side } : { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-count-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } gain manqué
       *[other] { $count } gains manqués
    }

reason-ending =
    { $reason ->
        [escape] le roi s’échappe
        [king-captured] le roi est pris
        [ring] le cercle se ferme
        [exit-fort] le fort du roi est achevé
        [repetition]
            { $winner ->
                [attackers] les attaquants gagnent par répétition
               *[defenders] le camp du roi gagne par répétition
            }
       *[other]
            { $winner ->
                [attackers] les attaquants gagnent
               *[defenders] le camp du roi gagne
            }
    }
reason-ending-in =
    { $count ->
        [1] { reason-ending } aussitôt
       *[other] { reason-ending } en { number-word } coups
    }
reason-line =
    { $axis ->
        [file] la colonne { $line }
       *[rank] la rangée { $line }
    }
reason-victims =
    { $count ->
        [1] { the-piece } en { $square }
       *[other]
            { $piece ->
                [attacker] { number-word } attaquants
               *[other] { number-word } défenseurs
            }
    }
reason-missed-win = Ce coup manque un gain : avec { $move }, { reason-ending-in }.
reason-ends-game = Ce coup termine la partie : { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Ce coup laisse { reason-line } ouverte : { reason-ending-in }.
        [opens] Ce coup ouvre { reason-line } : { reason-ending-in }.
        [walks-into] Ce coup s’expose à { $move } : { reason-ending-in }.
        [ignores] Ce coup ne pare pas { $move } : { reason-ending-in }.
       *[allows] Ce coup permet { $move } : { reason-ending-in }.
    }
reason-loses-later = Ce coup permet { $answer }, puis { $move } prend { reason-victims }.
reason-loses = Ce coup perd { reason-victims } après { $move }.
reason-missed-capture = Ce coup passe à côté de { $move }, qui prend { reason-victims }.
reason-opens-run = Ce coup ouvre { reason-line } : le roi file en { $square }.
reason-king-reaches = Ce coup laisse le roi atteindre { $square }, avec une voie libre.
reason-king-advances = Ce coup laisse le roi avancer en { $square }.
reason-opens-road = Ce coup permet { $move }, qui ouvre une voie au roi.
reason-threatens-king = Ce coup permet { $move }, qui menace de prendre le roi.
reason-cramps-king =
    Ce coup met le roi à l’étroit : après { $move }, il n’a plus { $count ->
        [0] aucune case
        [one] qu’une case
       *[other] que { number-word } cases
    } où aller.
reason-line-closed = Ce coup laisse aux attaquants le temps de fermer { reason-line } par { $move }.
reason-line-unguarded = Ce coup laisse { reason-line } sans garde, et { $move } arrive en premier.
reason-threatens-soldier = Ce coup permet { $move }, qui menace le soldat en { $square }.
reason-idle-king = Ce coup laisse le roi attendre en { $from }, alors qu’il devrait aller en { $to }.
reason-wall-gap = Ce coup laisse une brèche dans le mur, et { $move } l’élargit.
reason-wall-tightens = Ce coup laisse les attaquants resserrer leur mur par { $move }.
reason-chances-fall = Ce coup permet { $move }, et les chances { of-the-side } tombent de { $from } à { $to }.
reason-draws = Ce coup rend la partie nulle, et les chances { of-the-side } tombent de { $from } à { $to }.
reason-has-lost = Sur ce coup, { reason-ending }.
reason-will-lose = Après cela, { reason-ending }, avec { $move }.

## rules.ftl

rules-aim = Le but
rules-aim-edge = Le camp du roi gagne quand le roi atteint n’importe quelle case du bord.
rules-aim-corner = Le camp du roi gagne quand le roi atteint un coin marqué.
rules-aim-attackers = Les attaquants gagnent s’ils le prennent avant.
rules-first =
    { $side ->
        [attackers] Les attaquants commencent.
       *[defenders] Le camp du roi commence.
    }
rules-moving = Le déplacement
rules-moving-rook = Toutes les pièces se déplacent comme la tour des échecs : en ligne droite, d’autant de cases vides qu’on veut.
rules-moving-limited = Toutes les pièces se déplacent en ligne droite, sur des cases vides.
rules-moving-speed =
    { $piece ->
        [attacker] Un attaquant avance
        [defender] Un défenseur avance
       *[king] Le roi avance
    } { $count ->
        [one] d’une case à la fois.
       *[other] de { $count } cases au plus.
    }
rules-moving-throne = Seul le roi peut s’arrêter sur le trône.
rules-moving-closed-throne = Personne ne peut s’arrêter sur le trône, pas même le roi une fois qu’il l’a quitté.
rules-moving-across-throne = Tous peuvent le franchir quand il est vide.
rules-moving-across-nobody = Personne ne peut le franchir.
rules-moving-not-across =
    { $piece ->
        [attacker] Un attaquant ne peut pas le franchir.
        [defender] Un défenseur ne peut pas le franchir.
       *[king] Le roi ne peut pas le franchir.
    }
rules-moving-corners = Les coins sont réservés au roi.
rules-moving-input = Touchez une pièce puis une case, ou faites-la glisser jusque-là.
rules-capturing = La prise
rules-capturing-between = Jouez de façon à encadrer un soldat ennemi entre deux de vos pièces, et il est pris.
rules-capturing-armed-king = Le roi y aide aussi.
rules-capturing-unarmed-king = Le roi n’y participe pas.
rules-capturing-safe = Se placer entre deux ennemis est sans danger.
rules-capturing-corner = Un coin tient lieu de seconde pièce.
rules-capturing-throne = Le trône tient lieu de seconde pièce, sauf contre un défenseur tant que le roi l’occupe.
rules-capturing-throne-always = Le trône tient lieu de seconde pièce, même quand le roi l’occupe.
rules-capturing-throne-attackers = Le trône tient lieu de seconde pièce contre un attaquant, mais jamais contre un défenseur.
rules-linnaean = La prise de Linné
rules-linnaean-text = Si le roi est sur la case centrale, avec des attaquants sur trois côtés et un défenseur sur le quatrième, un attaquant qui arrive juste derrière ce défenseur prend celui-ci.
rules-camps = Les campements
rules-camps-text = Les attaquants partent de quatre campements. Aucune pièce ne peut s’arrêter dans un campement ni le traverser, sauf un attaquant qui ne l’a pas encore quitté. Une case de campement tient lieu de seconde pièce contre un soldat de l’un ou l’autre camp, et contre un roi qui se prend à deux. Seule sa case du milieu, sur le bord, épargne un attaquant.
rules-king = Prendre le roi
rules-king-two = Deux attaquants le prennent comme n’importe quel soldat.
rules-king-on-throne = Sur le trône, il en faut quatre.
rules-king-near-throne = À côté du trône, il en faut trois, et sur le trône, quatre.
rules-king-safe-near-throne = Sur le trône, il en faut quatre, et à côté, il ne risque rien.
rules-king-four = Il faut des attaquants sur les quatre côtés : il ne risque donc rien sur le bord.
rules-king-edge = Il faut des attaquants de tous les côtés, et le bord ou un coin compte pour un.
rules-king-throne-fourth = Le trône peut être le quatrième.
rules-king-throne-second = Le trône vide peut être l’un des deux.
rules-shieldwall = Le mur de boucliers
rules-shieldwall-text = Deux pièces ou plus, en file le long d’un bord et chacune face à un ennemi, tombent ensemble quand on ferme le second bout de la file. Un coin peut tenir l’autre bout. Un roi placé dans la file survit.
rules-fort = Le fort de sortie
rules-fort-text = Le roi gagne aussi s’il est sur le bord avec la place de bouger, derrière des soldats que les attaquants ne pourront jamais prendre.
rules-calls = Raichi et tuichu
rules-calls-text = Une voie libre vers son but s’appelle raichi : les attaquants doivent la fermer, ou prendre le roi. Deux voies font tuichu, et gagnent presque toujours.
rules-endings = Autres fins de partie
rules-endings-ring = Les attaquants gagnent s’ils ferment un cercle autour de tout le camp du roi.
rules-endings-repetition =
    Une position qui apparaît { $count ->
        [2] pour la deuxième fois
        [3] pour la troisième fois
       *[other] { $count } fois
    } { $rule ->
        [draw] rend la partie nulle.
        [attackers-win] fait gagner les attaquants.
        [mover-loses] fait perdre le camp qui l’amène.
       *[mover-wins] fait gagner le camp qui l’amène.
    }
rules-endings-no-move = Un camp qui ne peut plus jouer perd.
rules-endings-limit =
    { $moves ->
        [one] Après { $moves } coup chacun, la partie est nulle.
       *[other] Après { $moves } coups chacun, la partie est nulle.
    }
rules-score = Score
rules-score-text = Une victoire vaut 100 points, plus 2 par coup en dessous de 40. Une nulle en vaut 50. Une défaite vaut 3 points par pièce que vous avez prise.
rules-game = Le jeu
rules-game-second-hand = Nous tenons ces règles de seconde main : d’un autre programme, dont l’auteur les a vérifiées sur 297 parties de la World Tafl Federation.
rules-game-tablut = Le Tablut est un jeu same. Ces règles s’appuient sur les notes prises par Linné en 1732.

history-sami = Un jeu same
history-sami-text = Le Tablut appartient aux Sames, le peuple du Grand Nord de la Norvège, de la Suède, de la Finlande et de la Russie. Ils y jouaient encore au XVIIIe siècle, alors que ses cousins étaient depuis longtemps oubliés presque partout ailleurs.
history-linnaeus = Linné prend des notes
history-linnaeus-text = En 1732, Carl von Linné, un étudiant de 25 ans qui allait plus tard nommer les plantes du monde, voyagea dans le Nord, chez les Sames. Il vit le jeu, en dessina le plateau dans son journal et en nota les règles en latin. Aucune description plus complète d’un jeu de tafl ne nous est parvenue, et le nôtre s’appuie sur ses notes.
history-board = Suédois et Moscovites
history-board-text = Le plateau était un morceau de peau de renne, aux cases brodées. Les défenseurs, clairs, s’appelaient les Suédois, et les attaquants, sombres, les Moscovites, d’après les deux puissances qui se disputaient alors le Nord.
history-words = Les mots sames
history-words-text = Linné nota quelques mots tels qu’il les entendait. Tablut est le jeu, konokis le roi ou son château, et raichi et tuichu sont les annonces pour une voie libre et pour deux. Olli Salmi, qui a traduit ces notes, écrit les deux premiers dabllo et gånågis, qui veut dire « roi ». Les sources sont l’Iter Lapponicum de Linné, de 1732, et la traduction de Salmi, de 2013. Le jeu n’a pas encore d’interface en same, car il faut pour cela un traducteur qui parle la langue.
history-translation = Un roi trop dur à prendre
history-translation-text = Le journal parut en anglais en 1811, avec une erreur. Dans la traduction, il fallait quatre attaquants pour prendre le roi où qu’il soit, alors que Linné n’en demande quatre que sur le trône, et trois à côté. Un tel roi s’échappe presque toujours, et pendant des générations le jeu parut déséquilibré. Essayez vous-même : lancez une nouvelle partie et choisissez « Tablut, 1811 ».
history-hnefatafl = Avant lui, le hnefatafl
history-hnefatafl-text = Le Tablut est l’un des jeux de tafl, où un roi est toujours assiégé par une armée plus nombreuse. Les Vikings appelaient le leur hnefatafl, et l’emportaient partout où ils naviguaient : on retrouve des plateaux et des pièces de l’Irlande à l’Ukraine. Les sagas le citent souvent, sans jamais prendre le temps d’en donner les règles.
history-britain = En Angleterre et au pays de Galles
history-britain-text = La plus grande version, Alea Evangelii, est dessinée dans un manuscrit dont le jeu remonte au temps du roi Athelstan, au Xe siècle. Les pièces y sont lues comme une leçon sur les quatre Évangiles. Au pays de Galles, le jeu s’appelait tawlbwrdd, et l’on y jouait encore en 1587.
history-chess = L’arrivée des échecs
history-chess-text = À partir du XIIe siècle environ, les échecs supplantèrent le tafl de cour en cour, si bien qu’il ne survécut qu’aux confins de l’Europe. On y rejoue aujourd’hui, et la plupart des règles modernes partent de ce que les Sames ont montré à Linné.

faq-chess = S’agit-il des échecs vikings ?
faq-chess-text = C’est le surnom de toute une famille d’anciens jeux de siège nordiques, les jeux de tafl. Le Tablut en est le membre same, et celui dont les règles ont été le mieux notées. Ce ne sont pas des échecs : les deux camps diffèrent par le nombre et par le but, et toutes les pièces se déplacent de la même façon.
faq-edge = Pourquoi le bord, et pas les coins ?
faq-edge-text = Parce que chez Linné le roi fuit vers le bord, et qu’aucun coin n’est marqué. Les jeux à coins lui imposent un trajet plus difficile et, en échange, le rendent le plus souvent plus dur à prendre. Copenhagen, Fetlar et Brandubh se jouent ainsi, et vous pouvez les choisir pour une nouvelle partie.
faq-king = Comment prend-on le roi ?
faq-king-text = Au Tablut, avec deux attaquants sur des côtés opposés, comme n’importe quel soldat. Sur le trône, il en faut quatre, et à côté du trône, trois. C’est aux attaquants de refermer le piège : lui peut se glisser sans risque entre deux d’entre eux.
faq-forever = Une partie peut-elle durer sans fin ?
faq-forever-text = Pas au Tablut. Si une position apparaît pour la troisième fois, les attaquants gagnent : le camp du roi doit donc varier. Et quand chaque camp a joué 80 coups, la partie est nulle.
faq-side = Quel camp vais-je jouer ?
faq-side-text = Celui que vous voulez. Vous débutez avec le camp du roi, qui joue en premier et s’apprend plus facilement. Entre débutants, le roi s’échappe le plus souvent ; avec la pratique, les attaquants rattrapent leur retard. Pour un match équitable, jouez une partie dans chaque camp.
faq-notation = Que veut dire e3-h3 ?
faq-notation-text = Une case est désignée par sa colonne, de a à i, et sa rangée, de 1 à 9. Ainsi, e3-h3 est un coup de e3 à h3. K désigne le roi, et x précède chaque pièce prise.
faq-daily = Comment marche le Défi du jour ?
faq-daily-text = Chaque jour, tout le monde joue le même camp contre le même ordinateur, qui répond toujours de la même façon aux mêmes coups. Votre premier essai compte, sans retour en arrière ni indice. Ensuite, vous pouvez vous exercer. Un nouveau Défi commence à minuit UTC.
faq-score = Comment le score est-il calculé ?
faq-score-text = { rules-score-text }
faq-account = Faut-il un compte ?
faq-account-text = Non, jamais. Vos parties et vos progrès restent sur cet appareil. Si vous jouez en ligne ou publiez un Défi, le serveur reçoit les coups et un nom que vous pouvez changer ou effacer.

## settings.ftl

settings = Réglages
settings-look = Aspect
settings-theme = Thème
settings-theme-hide = Peau de renne
settings-theme-birka = Verre de Birka
settings-points = Pièces sur les
settings-points-squares = Cases
settings-points-points = Points
settings-text-size = Taille du texte
settings-text-normal = Normal
settings-text-large = Grand
settings-text-largest = Maximal
settings-quality = Qualité 3D
settings-quality-auto =
    { $quality ->
        [medium] Auto (moy.)
        [low] Auto (basse)
       *[other] Auto
    }
settings-quality-low = Basse
settings-quality-medium = Moyenne
settings-quality-high = Haute
settings-play = Jeu
settings-thinking-time = Réflexion en Difficile
settings-seconds = { $seconds } s
settings-threats = Voir les menaces
settings-confirm = Valider les coups
settings-confirm-tiny = Petites cases
settings-seating = Joueurs assis
settings-seating-beside = Côte à côte
settings-seating-opposite = En face
settings-sound-and-motion = Son et animations
settings-sound = Son
settings-sound-muted = Coupé
settings-volume = Volume
settings-speed = Vitesse d’animation
settings-speed-slow = Lente
settings-speed-normal = Normale
settings-speed-fast = Rapide
settings-motion = Animation
settings-motion-system = Auto
settings-motion-full = Totale
settings-motion-reduced = Réduite

shortcuts-open = Raccourcis clavier
shortcuts-title = Clavier
keys-arrows = Flèches
keys-enter = Entrée, Espace
keys-escape = Échap
keys-tab = Tab
keys-browse = , et .
keys-ends = Début, Fin
keys-orbit = Maj + flèches
keys-zoom = +, − et 0
keys-paste = Ctrl + V
shortcut-cursor = Déplacer le curseur
shortcut-select = Saisir ou poser
shortcut-escape = Lâcher, ou revenir
shortcut-tab = Parcourir les boutons
shortcut-browse = Parcourir les coups
shortcut-ends = Première et dernière position
shortcut-orbit = Tourner ou décaler la vue
shortcut-zoom = Zoomer et recentrer la vue
shortcut-paste = Coller une partie
shortcut-view = Basculer entre 2D et 3D
shortcut-read = Lire la position
shortcut-mute = Couper le son
shortcut-learn = Leçons et problèmes
shortcut-rules = Règles du jeu
shortcut-analyse = Bilan ou analyse
shortcut-previous-mistake = Erreur précédente
shortcut-games = Parties, résultats, sauvegarde
shortcut-list = Cette liste

language-name = Français
decimal-separator = ,
settings-language = Langue
settings-language-system = Comme le système
settings-language-note = Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger une, ouvrez un ticket ou proposez une modification là où est hébergé le code source du jeu. Chaque langue est un fichier dans assets/locales.
settings-language-failed = Impossible de charger cette langue. Réessayez quand vous serez en ligne.

## studies.ftl

studies-tab = Études
studies-about = Une étude réunit des parties et des positions dans l’ordre de votre choix, pour un match ou un cours. Un chapitre peut être un exercice.
studies-new = Nouvelle étude
studies-unreadable =
    { $count ->
        [one] { $count } étude ne peut pas être ouverte. Elle reste telle quelle.
       *[other] { $count } études ne peuvent pas être ouvertes. Elles restent telles quelles.
    }
studies-entry = Étude { $number } : { $title }. { $details }
study = Étude
study-unnamed = Étude sans nom
study-details =
    { $count ->
        [one] { $count } chapitre
       *[other] { $count } chapitres
    } · { $date }
study-empty = Ajoutez un chapitre ici, ou une partie ou une position depuis Collection → En cours.
study-start = Lancer
study-new-chapter = Créer un chapitre
study-more = Nom et partage
study-name = Le nom de l’étude
study-link = Copier le lien
study-file = Enregistrer
study-print = Imprimer
study-delete = Supprimer l’étude
study-not-changed = L’étude n’a pas été modifiée : { $cause }.
study-gone = Cette étude a été supprimée dans une autre fenêtre.
study-opened = L’étude est dans votre collection.
study-finished = C’était le dernier chapitre.
study-add = Ajouter à une étude
study-add-what = Ajouter
study-add-game = Toute la partie
study-add-position = Dès cette position
study-add-to = Ajouter à { $title }
study-add-new = Dans une nouvelle étude
chapters = Chapitres
chapter-unnamed = Chapitre { $number }
chapter-entry = Chapitre { $number } : { $title }. { $details }
chapter-more = Options du chapitre { $number }
chapter-next = Chapitre suivant
chapter-next-short = Suivant
chapter-finish = Finir
chapter-name = Le nom du chapitre
chapter-kind = S’ouvre en
chapter-kind-moves = Coups
chapter-kind-find = Coup à trouver
chapter-kind-play = Partie à finir
chapter-moves =
    { $game } · { $count ->
        [0] une position
        [one] { $count } coup
       *[other] { $count } coups
    }
chapter-plays-against = Partie à finir contre { $level }
chapter-help-moves = Il s’ouvre sur le plateau d’analyse, avec ses coups, commentaires et dessins.
chapter-help-find = La ligne principale est la solution, et un coup marqué ! ou !! est juste aussi. Le commentaire du début donne la consigne. Celui d’un mauvais coup explique l’erreur.
chapter-help-no-answer = Il n’a pas encore de coups. Jouez d’abord la solution sur le plateau.
chapter-help-play = Le joueur prend le camp au trait, et joue jusqu’au bout.
chapter-weaker = Adversaire plus faible
chapter-stronger = Adversaire plus fort
chapter-edit = Modifier les coups
chapter-earlier = Monter
chapter-later = Descendre
chapter-delete = Supprimer le chapitre
chapter-see-moves = Voir les coups
chapter-progress = Chapitre { $number } sur { $count }
chapter-wrong = Ce n’est pas le bon coup. Cherchez encore.
chapter-go-on = Trouvez maintenant le coup suivant.
delete-study-title = Supprimer cette étude ?
delete-chapter-title = Supprimer ce chapitre ?
delete-for-good = « { $title } » disparaîtra pour de bon.
delete-no = Garder
task-find-move = Trouvez le meilleur coup pour { the-side }.
task-play-out = Jouez { the-side } contre l’ordinateur ({ $level }), et gagnez.

mistakes-title = Vos erreurs
mistakes-chapter = { $date }, coup { $number }
mistakes-task = Vous avez joué { $move } ici. Trouvez un meilleur coup pour { the-side }.
mistakes-heading = Ce qui vous fait perdre
mistakes-none = Faites le bilan d’une partie perdue, et ce qui n’a pas marché sera compté ici.
mistakes-replay = Revenir sur vos erreurs
mistakes-count =
    { $games } fois sur { $all ->
        [one] { $all } défaite examinée
       *[other] { $all } défaites examinées
    }
mistakes-puzzles = Problèmes
mistakes-puzzles-on = Problèmes sur : { $cause }
mistakes-missed-win = Gains manqués
mistakes-road-left-open = Voies laissées libres au roi
mistakes-road-missed = Voies libres manquées
mistakes-king-exposed = Roi laissé en danger
mistakes-soldier-lost = Pièces laissées en prise
mistakes-capture-missed = Prises manquées
mistakes-positional = Coups calmes qui cèdent du terrain

players = { $attackers } contre { $defenders }
diagram-to-move = Trait { to-the-side }.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Solutions
link-too-long = Le lien ferait { $length } caractères, et la limite est de { $most }. Envoyez plutôt un fichier.
cause-link-cut = le lien a été tronqué
cause-link-changed = une partie du lien a été modifiée
cause-too-many-chapters = une étude contient { $most } chapitres au plus
cause-too-many-moves = une partie contient { $most } coups au plus
cause-shapes = un dessin sort du plateau, ou un coup en a plus de { $most }

## system.ftl

save-failed = L’enregistrement a échoué ({ $cause }). Vous pouvez continuer, mais la partie ne sera peut-être plus là la prochaine fois.
delete-failed = Impossible de supprimer la partie : { $cause }.
storage-unreadable = Impossible de lire le stockage ({ $cause }). Vous pouvez jouer, mais la partie ne sera peut-être plus là la prochaine fois.
record-unreadable =
    { $record ->
        [settings] Impossible d’ouvrir l’enregistrement de vos réglages : { $cause }.
        [identity] Impossible d’ouvrir l’enregistrement de votre nom au classement : { $cause }.
        [progress] Impossible d’ouvrir l’enregistrement de vos leçons et problèmes : { $cause }.
       *[game] Impossible d’ouvrir l’enregistrement de votre partie : { $cause }.
    } { $moved ->
        [yes] Il a été mis de côté, intact.
       *[no] Il restera tel quel.
    }
cause-newer = le contenu vient d’une version plus récente de Tablut
cause-damaged = le contenu est endommagé ({ $detail })
cause-too-large = la taille dépasse la limite de { $mebibytes } Mio
cause-no-backup = ce n’est ni un relevé de partie ni une sauvegarde
cause-unknown-record = son type est inconnu
cause-bad-record = son enregistrement « { $key } » est illisible, car { $cause }
cause-link-newer = le lien vient d’une version plus récente de Tablut
cause-link-too-long = le lien dépasse la limite de { $mebibytes } Mio
cause-link-field = le lien a un élément nommé { $name } qui n’est pas reconnu
cause-timeout = la réponse n’est pas arrivée à temps
cause-engine-failed = son moteur a échoué

file-filter = Parties de tafl et sauvegardes
file-filter-all = Tous les fichiers
clipboard-failed = Le presse-papiers est inutilisable : { $cause }
file-read-failed = Impossible de lire { $path } : { $cause }.
file-write-failed = Impossible d’écrire { $path } : { $cause }.
file-saved = Enregistré sous { $path }.
copied = Copié.

engine-in-foreground = L’ordinateur ne peut pas réfléchir en arrière-plan ({ $cause }) : il jouera donc moins bien.
preparing-3d = Mise en place du plateau 3D…
no-3d = La 3D ne peut pas démarrer sur cet appareil. La partie continue en 2D.
no-renderer = Cet appareil ne peut plus dessiner le plateau.
no-display = Tablut ne peut pas ouvrir de fenêtre. Il lui faut un bureau graphique : sous Linux, X11 ou XWayland, avec DISPLAY défini. La commande tafl fonctionne sans.
no-library = Tablut ne peut pas ouvrir de fenêtre sans la bibliothèque { $library }.
no-gpu = Tablut n’a trouvé aucun périphérique graphique utilisable. Il lui faut Vulkan, Metal ou DirectX 12. Sous Debian et Ubuntu, mesa-vulkan-drivers fournit un pilote qui fonctionne sur toute machine.
