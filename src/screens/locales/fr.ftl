# Model-translated from en-US.ftl, whose header explains the markup and the variables.

language-name = Français
# The Discord locales that get this file's command descriptions.
discord-locales = fr

## Shared words

list = { $first } et { $last }
more-players = { $count } autres
# Each is followed by a number if there are several. The `-later` form stands after the first name of a list.
name-computer = L’ordinateur
name-computer-later = l’ordinateur
name-ghost = Le fantôme
name-ghost-later = le fantôme
name-forgotten = Anonyme
# In place of a name that is invisible, or that Discord refuses.
name-neutral = Membre { $number }
all-games = Tous les jeux
round = Manche { $round }
round-of = Manche { $round } sur { $rounds }
score = Score : { $scores }
score-none = Personne n’a encore marqué.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
percent = { $whole },{ $fraction } %
decimal = { $whole },{ $fraction }
thousands = { $higher } { $rest }
time-left = Le délai expire { $when }.
everyone-choosing = Tout le monde réfléchit
is-choosing =
    { $count ->
        [one] { $names } réfléchit
       *[other] { $names } réfléchissent
    }
has-chosen =
    { $count ->
        [one] { $names } a choisi
       *[other] { $names } ont choisi
    }
seal = Sceau des dés : { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duel de Bunco
game-bunco-night = Soirée Bunco
game-morra = Morra
game-night = Soirées Bunco
game-daily = Le défi du jour
pitch-beatthat = Lance les dés et forme le meilleur nombre.
pitch-bunco = Lance les dés et arrête-toi quand tu penses être en tête.
pitch-bunco-duel = Dés visibles, choix secrets. Garde le meilleur score.
pitch-bunco-night = Des duos, des tables et une cloche. Jusqu’à 24 personnes.
pitch-morra = Choisis en secret combien de doigts montrer, et devine le total.
pitch-daily = Cinq cibles et un seul essai, les mêmes pour tout le monde ici.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Dés ordonnés automatiquement
term-arrange = Dés à ordonner soi-même
term-place = Dés à placer un par un
term-classic = Décompte classique
term-party = Ordinateurs et places libres deviennent des fantômes
term-highest = Le plus grand nombre l’emporte
term-lowest = Le plus petit nombre l’emporte
term-closest = Le plus proche de la cible l’emporte
term-easy = Niveau facile
term-fair = Niveau moyen
term-sharp = Niveau difficile
term-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
term-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
term-points =
    { $count ->
        [one] Partie en { $count } point
       *[other] Partie en { $count } points
    }
term-sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
term-turn-seconds = { $count } secondes par tour
term-wipeouts = Avec remises à zéro
term-knockout = Élimination directe
term-swiss = Système suisse : tout le monde joue chaque tour
term-weekly = Chaque semaine
term-monthly = Chaque mois

## Buttons. Keep them short: three share a phone's width.

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-join = Rejoindre
button-leave = Quitter
button-start = Démarrer
button-add-computer = + Ordi
button-play-computer = Contre l’ordi
button-rematch = Revanche
button-play-again = Rejouer
button-verify = Vérifier
button-review = Analyser
button-play = Jouer
button-daily-off = Arrêter le message du jour
button-champions = Champions
button-set-up = Configurer
button-play-later = Jouer plus tard
button-close = Clore
button-share = Partager
button-ready = C’est parti
button-my-match = Mon match
button-withdraw = Déclarer forfait
button-yes-cancel = Oui, annuler
button-yes-withdraw = Oui, déclarer forfait
button-yes-ask = Oui, demander
button-yes-remove = Oui, retirer
button-yes-skip = Oui, sauter
button-yes-move = Oui, déplacer
button-ask-again = Me redemander
button-stop-asking = Ne plus demander
button-cannot-come = Je ne peux pas
button-hand-over = Confier
button-remove = Retirer
button-skip = Sauter
button-move = Déplacer
button-verify-yesterday = Vérifier hier
button-stop = Arrêter
button-continue = Continuer
button-odds = Chances
# Opens the private message in which a Morra player picks their secret fingers and guess.
button-throw = Jouer
button-use-dms = Jouer en MP
button-stop-dms = Arrêter les MP
button-back = Retour
button-back-to-channel = Revanche et plus, dans le salon
button-arrange = Ordonner
button-place = Placer
button-roll = Lancer
button-im-back = Me revoilà
button-my-seat = Ma place
button-host = Organiser
button-pause = Pause
button-resume = Reprendre
button-finish = Terminer
button-yes-finish = Oui, terminer
button-yes-bench = Oui, sur le banc
button-previous = Précédent
button-next = Suivant
button-forget-me = Tout effacer
button-privacy-policy = Confidentialité
button-support = Signaler un souci

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = { $host } défie { $name } !
invitation-open-seat = { $host } cherche adversaire.
invitation-lobby = { $host } organise une partie.
invitation-begun = C’est parti !
invitation-moved = Pour participer, c’est plus bas.
invitation-declined = { $name } a refusé.
invitation-unanswered = { $name } n’a pas répondu à temps.
invitation-lapsed = Personne n’a répondu à temps.
invitation-cancelled = La partie a été annulée.
invitation-rematch = { $host } veut une revanche.
invitation-stopped = La modération y a mis fin.
invitation-gave-way = Restée inactive, elle a laissé la place à une autre partie.
invitation-all-declined = Les autres ont refusé.
invitation-undeliverable = Parlor n’a pas pu la publier, elle est donc terminée. Demande à un admin de vérifier ses permissions.
lobby-kept = Places réservées jusqu’à { $time } pour : { $names }
challenge-prompt = À quel jeu veux-tu défier { $name } ?
lobby-seated = **Places prises : { $count } sur { $size }**
lobby-deadline = La partie démarre dès que la table est complète, ou { $when } si au moins deux places sont prises.
ping-start = { $game } commence !
ping-resume = { $game } reprend !
ping-benched = Tu es sur le banc dans { $game }. Pour continuer, appuie sur **Rejoindre** dès qu’une place est libre.
ping-thread = Ta partie de { $game } est dans ce fil.
ping-rematch = { $host } veut une revanche de { $game }. Appuie sur **Rejoindre** pour jouer.
ping-turn =
    { $count ->
        [one] À toi de jouer dans { $game } !
       *[other] { $game } vous attend !
    }
dm-game = { $game } contre { $names }
dm-your-move = À toi de jouer
dm-result = Dernier coup
dm-waiting = Tu as joué, pas encore les autres
dm-resigned = Tu as abandonné ta partie dans { $channel }.
thread-name = Les parties de { $name }
thread-name-neutral = Parties de Parlor
thread-starting = Ouverture d’un fil…
thread-inviting = Prends place dans { $thread }
thread-playing = Partie en cours dans { $thread }
paused = Partie en pause
pause-by-host = La personne qui organise appuiera sur **Reprendre** le moment venu.
pause-break = C’est l’heure de souffler ! Toute personne qui joue peut appuyer sur **Reprendre**.
pause-all-away = Tout le monde s’est absenté. Toute personne qui joue peut appuyer sur **Reprendre**.
pause-resumes = Sinon, elle reprendra toute seule { $when }.
pause-finishes = Sinon, elle se terminera { $when }.
resumed = La pause est finie.
benched = { $name } passe sur le banc.
host-title = Commandes de la partie
host-controls =
    - **Pause** arrête tous les chronos. Après une heure, c’est comme si tu appuyais sur **Terminer**.
    - **Terminer** met fin à la partie aussitôt, avec ses prix.
    - Une personne mise sur le banc garde son score, et n’importe qui peut prendre sa place.
host-bench = Mettre quelqu’un sur le banc…
host-ask-finish = **Terminer la soirée maintenant ?** Elle s’arrête pour tout le monde, sans reprise possible. Avant la fin d’un set entier, elle ne compte pour personne.
host-ask-bench = **Mettre { $name } sur le banc ?** N’importe qui pourra prendre sa place. Sa ligne reste sur la feuille, mais la soirée ne compte dans ses statistiques qu’en cas de retour.
host-ask-cost = Tu joues aussi, donc **tu ne pourras plus gagner cette soirée**. Le prix des victoires ira à la personne suivante. Si la soirée compte, tu l’auras jouée et perdue.

## Endings

game-over = Partie terminée
timed-out = { $name } n’a pas joué à temps.
resigned = { $name } a abandonné.
wins = { $name } gagne !
tie = Égalité !
tie-between = { $names } se partagent la première place.
nobody-wins = Personne ne gagne.
halted-by-moderator = La modération a mis fin à cette partie. Elle ne compte pas.
halted-undeliverable = Parlor n’a pas pu écrire dans le salon : la partie s’arrête et ne compte pas.
halted-called-off = L’événement a été annulé : cette partie reste sans résultat.
halted-gave-way = Cette partie était à l’arrêt et a laissé la place à une autre. Elle ne compte pas dans les statistiques.
not-recorded = Aucune manche n’a été terminée : cette partie ne compte pas dans les statistiques.
not-recorded-for =
    { $count ->
        [one] { $names } a quitté dès la première manche : cela ne compte pas dans ses statistiques.
       *[other] { $names } ont quitté dès la première manche : cela ne compte pas dans leurs statistiques.
    }
unrated-luck = Sans cote : cette partie tient surtout au hasard.
unrated-computer = Sans cote : l’ordinateur a joué.
unrated-outside-servers = Sans cote : il n’y en a que sur les serveurs.
finished-early = La partie s’est terminée plus tôt. Elle compte telle quelle.
finished-too-early = La partie s’est terminée trop tôt pour compter dans les statistiques.
rating-change = { $name } : cote { $rating } ({ $change })
past-daily-limit = Partie amicale : entre les mêmes personnes, seules trois parties par 24 heures comptent pour le classement et la cote.
past-daily-limit-forgotten = Partie amicale : seules trois parties par 24 heures contre un même adversaire comptent pour le classement et la cote. L’un de vous a joué contre un membre effacé depuis, et Parlor ne peut pas savoir que c’était quelqu’un d’autre.

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Partie en { $count } manche.
       *[other] { $goal } Partie en { $count } manches.
    }
beat-goal-highest = Forme le **plus grand** nombre.
beat-goal-lowest = Forme le **plus petit** nombre.
beat-goal-closest = Approche-toi **au plus près** de la cible.
beat-target = Cible : { $number }
beat-away = écart de { $distance }
beat-exact = pile dessus !
beat-round = Beat That, manche { $round }…
beat-rolls = { $name } obtient ({ $dice })
beat-chooses = { $name } forme { $number }
beat-rolls-and-chooses = { $name } obtient ({ $dice }) et forme { $number }
beat-wins-round = { $name } gagne la manche !
beat-tie-round = Manche nulle !
beat-some-tie-round = { $names } sont à égalité dans cette manche !
beat-some-tie-game = { $names } finissent à égalité !
beat-has-won =
    { $count ->
        [one] { $name } a gagné **{ $count }** manche.
       *[other] { $name } a gagné **{ $count }** manches.
    }
beat-wins-game = { $name } gagne la partie !
beat-tie-game = Match nul !
beat-other-modes = Envie de décider toi-même ? Essaie `/beatthat mode:arrange` ou `/beatthat mode:place`.
beat-your-dice = Tes dés : **{ $dice }**
# $column is a column's name, such as "Tens".
beat-tap = Choisis le dé pour la colonne { $column }.
beat-next-die = Dé à placer : { $die }
beat-which-column = Dans quelle colonne le mets-tu ?
beat-receipt = Tu as formé { $number }.

## Place value

column-1 = Unités
column-10 = Dizaines
column-100 = Centaines
column-1000 = Milliers
column-10000 = Dizaines de mille
column-100000 = Centaines de mille
column-1000000 = Millions
column-in-1 = dans les unités
column-in-10 = dans les dizaines
column-in-100 = dans les centaines
column-in-1000 = dans les milliers
column-in-10000 = dans les dizaines de mille
column-in-100000 = dans les centaines de mille
column-in-1000000 = dans les millions
worth-1 =
    { $count ->
        [one] { $count } unité
       *[other] { $count } unités
    }
worth-10 =
    { $count ->
        [one] { $count } dizaine
       *[other] { $count } dizaines
    }
worth-100 =
    { $count ->
        [one] { $count } centaine
       *[other] { $count } centaines
    }
worth-1000 =
    { $count ->
        [one] { $count } millier
       *[other] { $count } milliers
    }
worth-10000 =
    { $count ->
        [one] { $count } dizaine de mille
       *[other] { $count } dizaines de mille
    }
worth-100000 =
    { $count ->
        [one] { $count } centaine de mille
       *[other] { $count } centaines de mille
    }
worth-1000000 =
    { $count ->
        [one] { $count } million
       *[other] { $count } millions
    }
# $parts is a list, such as "5 tens and 2 ones".
lesson-meaning = { $number }, c’est { $parts }.
# With the same dice in a better order, the player could have made $best.
lesson-better = Avec les mêmes dés, on pouvait faire { $best } au lieu de { $number }.
lesson-misplaced = Le { $die } avait de meilleures chances { $place }.

## Bunco

bunco-whose = { $name } contre l’ordinateur
bunco-roll = Tu as fait { $first } et { $second }. Ton score : **{ $score }**.
bunco-prompt = **Arrêter** : tu gardes ce score. **Continuer** : tu le remplaces par un nouveau lancer.
bunco-kept = { $name } reste à **{ $score }**.
bunco-all-rounds = Tu as joué les six manches.
bunco-computer-score = Et le score de l’ordinateur est de… **{ $score }** !
bunco-computer-roll = L’ordinateur a fait { $first } et { $second }.
bunco-win = Tu as gagné !
bunco-loss = Dommage, tu as perdu.
bonus-bunco = 🎉 **Bunco !** Les deux dés tombent sur le numéro de la manche : +{ $points }
bonus-pair = ✨ Un double : +{ $points }
bonus-match = ✨ Un dé tombe sur le numéro de la manche : +{ $points }
odds-title = Tes chances de gagner
odds-stop = **Arrêter** à { $score } : **{ $chance }**
odds-continue = **Continuer**, en jouant au mieux : **{ $chance }**
odds-advise-stop = Meilleur choix : **Arrêter**
odds-advise-continue = Meilleur choix : **Continuer**
odds-method = Calcul fait d’après les règles, sans regarder les dés cachés. Une égalité vaut une demi-victoire.
# $points is a phrase, such as "12 points".
duel-leads =
    { $count ->
        [one] { $names } mène avec { $points }
       *[other] { $names } mènent avec { $points }
    }
duel-roll = { $name } a fait { $first } et { $second }. Score : **{ $score }**
duel-prompt = Tu gardes ton score ou tu relances ?
duel-secret = Rien n’est révélé avant que tout le monde ait choisi.
duel-receipt-stop = Ton choix : **Arrêter**. Personne ne le verra avant que tout le monde ait choisi.
duel-receipt-continue = Ton choix : **Continuer**. Personne ne le verra avant que tout le monde ait choisi.

## Bunco night

night-set = Set { $set } sur { $sets }
night-head-table = Table d’honneur
night-table = Table { $number }
night-target = Chaque **{ $number }** rapporte un point. La cloche sonne dès qu’un duo de la table d’honneur atteint 21.
night-bell = **La cloche a sonné !** On finit les tours et on départage les ex æquo.
night-bunco = BUNCO ! { $name } a fait { $number } { $number } { $number }
night-turn = { $name } doit lancer
night-rolled-for = Délai écoulé : son dernier tour a été joué à sa place.
night-ghosts-playing = Des fantômes jouent ici
night-table-done = Manche terminée à cette table
night-away = Un fantôme remplace { $names }. Appuie sur **Me revoilà** pour reprendre ta place.
night-benched = Sur le banc : { $names }. Appuie sur **Rejoindre** quand une place est libre.
night-result = Résultats de la manche { $round }
# $names are the two partners.
night-head-winners = { $names } gagnent à la table d’honneur !
night-next-tables = Les duos gagnants montent d’une table, le duo battu à la table d’honneur descend à la dernière, et on change de partenaire.
night-next-partners = On change de partenaire à la prochaine manche.
night-prize-wins = **Le plus de victoires** ({ $count }) : { $names }
night-prize-buncos = **Le plus de Buncos** ({ $count }) : { $names }
night-prize-mini-buncos = **Le plus de mini-Buncos** ({ $count }) : { $names }
night-prize-traveling-die = **Le dé voyageur** : { $names }
night-prize-losses = **Le plus de défaites** ({ $count }) : { $names }
night-gave-up-the-win = Hors course, pour avoir mis quelqu’un sur le banc ou terminé plus tôt : { $names }. Si la soirée compte, c’est comme jouée et perdue.
night-off-the-record = Sur le banc, donc hors statistiques : { $names }
night-sheet = Feuille de score
# The heads of the sheet's columns: wins, losses and Buncos, in one or two letters each. The legend spells them out.
night-column-wins = V
night-column-losses = D
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pts
night-sheet-legend = V : victoires · D : défaites · B : Buncos · M : mini-Buncos · Pts : points. À égalité de victoires, les Buncos puis les points départagent.
card-partner = Tu fais équipe avec { $name }
card-opponents = En face : { $names }
card-score = Nous { $own } · Eux { $other }
card-traveling-die = Tu as le dé voyageur
card-last-turn = Ton dernier tour : **{ $points }**
card-earlier-turn = Ton dernier tour, à la manche { $round } : **{ $points }**
card-rolled-for-you = Délai écoulé : les dés ont été lancés pour toi
card-bunco = BUNCO !
card-mini-bunco = **Mini-Bunco !**
card-wipeout = **Remise à zéro !** Ton duo retombe à 0.
card-your-turn = À toi !
card-target = Chaque **{ $number }** rapporte
card-deadline = Sinon, les dés seront lancés pour toi { $when }.
card-rolling = { $name } lance les dés
card-won = Ton duo gagne cette manche !
card-lost = L’autre duo gagne cette manche
card-other-tables = D’autres tables finissent.
card-away = Un fantôme garde ta place
card-seated = Tu es à ta place.
card-out-of-turn = Ce n’est pas ton tour pour l’instant.
card-repeated = Ce tour a déjà été joué.

## Morra

morra-opening =
    { $count ->
        [one] Devine le total des doigts montrés. Partie en { $count } point.
       *[other] Devine le total des doigts montrés. Partie en { $count } points.
    }
morra-has-thrown =
    { $count ->
        [one] { $names } a joué
       *[other] { $names } ont joué
    }
morra-pick-fingers = Combien de doigts montres-tu ?
morra-you-show = Tu montres { $fingers }.
morra-pick-guess = Quel total annonces-tu ?
morra-possible = Le total peut aller de { $low } à { $high }. Ton annonce sera définitive.
morra-menu = Annoncer entre { $low } et { $high }
morra-receipt = C’est validé : tu montres **{ $fingers }** et tu annonces **{ $guess }**.
morra-shows = { $name } montre **{ $fingers }** et annonce **{ $guess }**
morra-total = Le total est de { $total }
morra-correct = { $name } a vu juste !
morra-now-has =
    { $count ->
        [one] { $name } a maintenant { $count } point.
       *[other] { $name } a maintenant { $count } points.
    }
morra-neither = Personne n’a vu juste.
morra-nobody = Personne n’a vu juste.
morra-glorious = { $name } gagne haut la main !
morra-last-round = C’était la dernière manche : le meilleur score l’emporte.

## Reviews. They are kind and concrete.

review-title = Analyse
review-exact = Calcul exact, d’après ce que tu voyais sur le moment, et rien d’autre.
review-opinion = C’est l’avis de l’ordinateur au niveau `sharp`, d’après ce que tu voyais sur le moment.
review-no-choices = Cette partie s’est terminée avant que tu aies un choix à analyser.
review-unrevealed = Cette partie s’est terminée avant que ton coup soit révélé : il n’y a aucune manche à analyser.
review-made = Tu as formé { $number }
review-put = Tu as mis le { $die } { $place }.
review-closer = { $place }, il aurait réduit l’écart d’environ { $amount }, en moyenne.
review-higher = { $place }, il aurait augmenté ton nombre d’environ { $amount }, en moyenne.
review-lower = { $place }, il aurait réduit ton nombre d’environ { $amount }, en moyenne.
review-best-order = Aucun ordre ne faisait mieux avec ces dés.
review-better-order = Les mêmes dés donnent { $best }, soit { $amount } de mieux.
review-stopped = Tu as gardé **{ $score }**, avec { $stop } de chances de gagner. Relancer en donnait { $roll }.
review-continued = Tu as relancé à **{ $score }**, avec { $roll } de chances de gagner. Arrêter en donnait { $stop }.
review-summary = { $luck }, et { $choices }.
review-luck-good = Les dés t’ont souri
review-luck-average = Ta chance a été dans la moyenne
review-luck-bad = Les dés ont été contre toi
review-no-cost = chacun de tes choix était le meilleur possible
review-cost-a-round = les meilleurs choix auraient amélioré tes nombres d’environ { $amount }, en moyenne
review-cost-in-chance = ton choix le plus coûteux t’a fait perdre { $amount } de chances de gagner
review-fingers = Les doigts que tu as montrés
review-habits = Ton habitude la plus nette
review-no-habit = Parlor n’en a trouvé aucune : rien ne se distingue du hasard.
review-impossible = Tes propres doigts excluaient { $count } de tes annonces. Le total, c’est toujours tes doigts plus ceux des autres.
review-morra-luck = Tant que personne ne lit ton jeu, Morra est une affaire de chance.
review-morra-readable = Morra, c’est surtout de la chance : varie ton jeu pour ne rien laisser deviner.
habit-shows = Tu aimes montrer { $number }.
habit-repeats = Tu montres la même chose que la fois d’avant.
habit-adds = Tu montes de { $number } à chaque fois, en repassant de 5 à 0.
habit-subtracts = Tu descends de { $number } à chaque fois, en repassant de 0 à 5.
habit-cycles = Tes doigts se répètent toutes les { $number } manches.
habit-keeps-what-scored = Tu gardes les doigts avec lesquels tu as marqué en dernier.
habit-copies-what-scored = Tu montres les doigts du dernier coup gagnant.
habit-copies = Tu copies les derniers doigts de ton adversaire.
habit-mirrors = Tu montres autant de doigts que ton adversaire vient d’en replier.
habit-expects = Tu annonces comme si ton adversaire allait montrer { $number }.
habit-expects-repeat = Tu annonces comme si ton adversaire allait rejouer pareil.
habit-evidence = C’est arrivé { $hits } fois sur { $chances }, contre une sur six par hasard.

## The daily

daily-title = Défi du jour n° { $day }
daily-number = Nombre { $number } sur { $numbers }
daily-how = Place trois dés, un par un, pour t’approcher de la cible. Ce sont tes choix qui comptent, pas ta chance.
daily-open-until = Pas de chrono. La journée se termine { $when }.
daily-repeated = Ce dé était déjà placé. Voici où tu en es.
note-later-declined = Tu as refusé.
later-their-move = En attente des autres
later-your-move = À toi. Le délai expire { $when }.
later-list-more = Non affichées : { $count } de plus.
later-list-empty = Aucune ici. Envoies-en une avec `/later game:`.
later-list-title = Tes parties en attente
later-unranked = Une partie ouverte à tous ne compte que dans `/stats`.
later-left-out = Hors classement, faute d’avoir fini : { $names }
later-lost-by-stopping = Perd faute d’avoir fini : { $names }
later-next-volley = Personne n’a encore gagné. Appuie sur **Jouer** pour tes cinq prochains coups.
later-reminder = C’est à toi dans la partie envoyée par { $host }, et ton délai touche à sa fin.
later-review-menu = Pour { $name } : ouvrir une analyse…
later-review-of = Voici l’analyse que voit { $name }.
later-table-so-far = Ceux qui ont déjà fini
later-own-look-again = Parlor ne peut pas écrire ici de lui-même : appuie à nouveau sur **Jouer** pour voir où ça en est.
later-own-waiting = Tu seras prévenu quand les autres auront joué.
later-own-close = **Clore**, sur sa carte, y met fin plus tôt.
later-own-over = La partie est finie, et son résultat paraît dans son salon.
later-own-finished = Tu as fini : { $result }.
later-own-thrown = Tes cinq coups sont joués.
later-own-stopped = Ton temps s’est écoulé avant la fin.
later-repeated = Ce choix était déjà fait. Voici où tu en es.
later-throw = Coup { $number } sur { $throws }
later-odds-method = Contre un rival qui vise le meilleur score moyen. Une égalité compte pour moitié.
later-kept = { $score } points, à la manche { $round }
later-distance = { $distance } d’écart en tout
later-so-far = Jusqu’ici : { $distance } d’écart en tout
later-unfinished = Trop peu l’ont finie : elle ne compte pas.
later-unanswered = Personne n’a répondu : elle ne compte pas.
later-played = Elle a été jouée.
later-sender-reviews = Après avoir fini, { $name } peut voir les choix de ceux qui ont fini.
later-three-days = Trois jours pour chaque coup.
later-closed = Elle est close. Qui a commencé a encore dix minutes.
later-closes = Tout le monde peut jouer. Elle sera close { $when }.
later-full = Elle est complète, et sera close { $when }.
later-have-stopped = N’ont pas fini :
later-are-awaited = On attend :
later-have-thrown = Ont joué :
later-have-finished = Ont fini :
later-how-morra = Chacun joue cinq coups à la fois. Le premier à 3 points gagne.
later-how-bunco = Chacun a ses dés, sans voir ceux des autres. Le plus haut score gardé gagne.
later-how-beatthat = Cinq nombres, mêmes cibles et mêmes dés pour tous. Le plus petit écart total gagne.
later-ping = { $host } te défie à { $game }. Joue quand tu veux, dans les trois jours.
later-open = { $host } défie qui veut.
later-named = { $host } défie { $name }.
later-title = { $game }, en différé
daily-over = Cette journée est terminée, et un nouveau défi t’attend.
daily-streak =
    { $count ->
        [one] Série : **{ $count }** jour
       *[other] Série : **{ $count }** jours
    }
daily-last-number = Ce sont les choix qui comptent, pas la chance. Ton dernier nombre : { $made }
daily-place = Place pour l’instant : **{ $place }** sur { $finishers }
daily-next = Le prochain défi arrive { $when }.
daily-scoring = Un choix vaut 2 s’il est en moyenne à 1 près du meilleur, et 1 s’il est à 20 près.
daily-sealed = D’autres n’ont peut-être pas encore joué : la graine reste secrète jusqu’à la fin de la journée, { $when }.
daily-best = En tête hier, avec { $score } : { $names }
daily-more-finishers =
    { $count ->
        [one] { $count } autre a fini.
       *[other] { $count } autres ont fini.
    }
daily-server-streak =
    { $count ->
        [one] Série du serveur : **{ $count }** jour
       *[other] Série du serveur : **{ $count }** jours
    }

## Tournaments and dates

tournament-name = Tournoi de { $game }
event-host = Organisation : { $name }
event-host-left = ⚠️ La personne qui organise a quitté le serveur. Un modérateur peut appuyer sur **Organiser**, puis **Confier**.
event-waiting-list = Liste d’attente : { $names }
event-pings = Rejoins pour être prévenu avant et au début.
event-lapses = Il commence une fois complet, ou quand l’organisation appuie sur **Démarrer**. Sinon, il expire { $when }.
event-starting = Ça commence…
event-waiting = C’est l’heure, mais ce salon est occupé. Ça commencera dès qu’il sera libre.
event-begun = C’est parti, ici dans ce salon.
event-begun-in = C’est parti dans { $thread }.
event-next-follows = La prochaine date sera annoncée à la fin de celle-ci. **Annuler** arrête la série, pas cette partie.
event-too-few = Trop peu d’inscriptions : ça n’aura pas lieu. Il faut { $count } personnes.
event-not-started = Il n’a pas commencé dans l’heure, et a donc expiré.
event-missed = Désolé, le rendez-vous a été manqué : Parlor était hors ligne, ou ce salon ne s’est pas libéré.
event-cancelled = C’est annulé.
schedule-host = Organiser : choisis un événement…
schedule-stuck = ⚠️ Discord y refuse les messages de Parlor. Demande à un admin de vérifier ses permissions.
schedule-next = Prochaine : { $when }
schedule-waiting = En attente de son salon
schedule-open = Inscriptions ouvertes. Elles expirent { $when }.
done-hand-over = La demande est faite, et la personne qui organise sera prévenue de la réponse.
done-remove = Cette personne n’est plus sur la liste.
done-move = Il a été déplacé au { $when }.
ask-hand-over = Demander à { $name } de reprendre l’organisation ? Rien ne change avant son accord.
ask-remove = Retirer { $name } ? Cette personne sera prévenue dans le salon, et ne pourra plus s’y inscrire.
ask-skip = Sauter cette date ? Toute la liste est prévenue, et ses inscriptions sont perdues. La prochaine est le **{ $when }**.
ask-move = Le déplacer au **{ $when }** ? Toute la liste est prévenue, et aucune autre date ne bouge. Déplacements restants : { $left }.
choose-host = Qui va organiser ?
choose-to-remove = Qui retirer ?
move-example = 20 mars 20h, ou 21h pour le même jour
move-label = Nouveau jour et nouvelle heure
move-title = Déplacer cette date
panel-hand-over = **Confier** demande à une personne inscrite d’organiser.
panel-remove = **Retirer** enlève quelqu’un de la liste.
panel-skip = **Sauter** retire cette date, et la série continue.
panel-move = **Déplacer** change l’heure et garde les inscriptions.
own-asked = On te demandera la veille de chaque date, tant que tu viens régulièrement.
own-unasked = On ne te demandera plus rien pour cette série. Si tu as rejoint une date, tu gardes ta place et ses rappels.
own-cannot-come = C’est noté : tu n’es pas sur la liste. Si ça change, appuie sur **Rejoindre**.
notice-offer-declined = { $name } préfère ne pas organiser : rien ne change.
notice-new-host = C’est maintenant { $name } qui organise.
notice-was-offered = On a demandé à { $name } de reprendre l’organisation.
notice-offered = { $name } te demande de reprendre l’organisation.
notice-removed = { $name } t’a retiré de la liste.
notice-skipped = { $name } a sauté cette date.
notice-moved = { $name } l’a déplacé au { $when }. Ton inscription reste valable.
notice-day-before = C’est le { $when }, et { $count } places sur { $size } sont prises. Tu viens ?
event-skipped = Cette date a été sautée.
event-unplayable = C’est annulé, car Parlor n’a pas pu créer de fils pour les matchs, ou y publier. Cela peut venir de ses permissions ici, ou de la limite de fils de Discord.
event-series-ended = Cela fait trois fois de suite : la série s’arrête.
notice-promoted = Une place s’est libérée, et elle est pour toi. Rendez-vous { $when } !
notice-reminder = Ça commence { $when }.
notice-too-few = Il faut { $count } joueurs, alors invite quelqu’un.
notice-matches = C’est parti ! Chaque match prévient ses deux adversaires dans un fil.
notice-unseated = C’est commencé, et aucune place ne s’est libérée. Désolé !
notice-unseated-night = C’est commencé, et aucune place ne s’est libérée. Si un fantôme en occupe une, **Rejoindre** sur le plateau te la donne.
notice-cancelled = { $name } a annulé.
notice-series-cancelled = { $name } a annulé les prochaines dates.
notice-deleted = Son annonce a été supprimée : cela n’aura donc pas lieu.
notice-series-over = La série est terminée.
notice-series-goes-on = La série continue à sa prochaine date.
notice-link = Détails
tournament-final = La finale
tournament-semifinals = Demi-finales
tournament-matches = Matchs
tournament-byes = Exemption pour ce tour
tournament-standings = Points (et points des adversaires, qui départagent)
tournament-next-round = Le tour suivant commence quand tous les matchs sont finis.
tournament-page = Page { $page } sur { $pages }
tournament-over = Classement final
tournament-won = { $name } remporte le tournoi !
tournament-no-champion = À la fin, il ne restait personne qui se soit présenté à un match : pas de vainqueur.
invitation-match = { $one } contre { $other } !
ping-match = Votre match de { $game } du tournoi se joue ici. Appuyez sur **C’est parti**.
match-awaited =
    { $count ->
        [one] { $names } doit encore appuyer sur **C’est parti**
       *[other] { $names } doivent encore appuyer sur **C’est parti**
    }
match-deadline = Le temps est écoulé { $when }. **Si tu n’as pas appuyé sur C’est parti d’ici là, tu sors du tournoi.**
match-absent =
    { $count ->
        [one] { $names } n’a pas joué.
       *[other] { $names } n’ont pas joué.
    }
match-halted = Le match a été arrêté avant de commencer.
match-over = Le tournoi est dans { $channel }.
match-goes-on = { $name } passe à la ronde suivante et sera prévenu, sauf abandon.
match-is-out = { $name } sort du tournoi.
match-missed-final = { $name } a manqué ou quitté la finale, et n’a donc pas gagné.
match-plays-no-more = { $name } ne joue plus de ronde, et garde ses points.
match-is-champion = 🥇 { $name } a gagné la finale !
match-is-second = 🥈 { $name } prend la deuxième place.
match-has-finished = { $name } a joué tous les tours.
match-tie-replayed = Un match nul se rejoue : vous recevrez une autre notification.
match-tie-by-seed = C’était le dernier match à rejouer : la meilleure tête de série l’emporte.
match-again = Ce match sera rejoué, et vous recevrez une notification.
match-between = { $one } contre { $other }
match-beat = { $winner } a battu { $loser }
match-tied = Égalité entre { $one } et { $other }
match-both-out = { $one } et { $other } quittent le tournoi
match-replay = rejoué après égalité
match-no-thread = en attente d’un fil
own-not-in = Tu ne figures pas sur la liste de cet événement.
own-left = Tu n’es plus sur la liste.
ask-cancel-matches = L’annuler ? Cela arrête tous les matchs, et personne ne gagne. C’est irréversible.
ask-cancel = L’annuler ? Ses inscriptions ({ $count }) sont perdues. C’est irréversible.
ask-cancel-series = **Cela met fin à toute la série**, et aucune autre date ne sera annoncée.
ask-withdraw = Déclarer forfait ? Tu perds ta place dans les tours suivants, sans retour possible.
ask-after-move = L’horaire a changé depuis ce message, donc rien n’a été modifié. Peux-tu venir à cette heure-ci ?
own-in = C’est noté ! Tu recevras une notification pour ton premier match.
own-in-on-date = C’est noté ! Rendez-vous { $when }.
own-waiting-list = C’est complet : tu as le numéro { $place } sur la liste d’attente. Tu recevras une notification si une place se libère.
own-playing = Tu affrontes { $name } en ce moment, dans { $thread }.
own-no-thread = Tu affronteras { $name } dès qu’un fil sera disponible. Tu recevras une notification.
own-withdrawing = Tu as déclaré forfait : ce match est ton dernier. `/game quit` dans le fil l’abandonne.
own-withdrawn = Tu as quitté ce tournoi, ou manqué un match, et tu n’en as plus à jouer.
own-knocked-out = Le tournoi s’arrête là pour toi. Merci d’avoir joué !
own-bye = Tu ne joues pas ce tour, ce qui compte comme une victoire.
own-awaiting-round =
    { $count ->
        [one] Tu recevras une notification pour le tour suivant. Il reste { $count } match :
       *[other] Tu recevras une notification pour le tour suivant. Il reste { $count } matchs :
    }
own-awaiting-result = Tu as joué tous tes matchs. Il en reste { $count } avant le résultat :
schedule-title = À venir
schedule-empty = Rien n’est prévu. Ajoute `starts:` à `/tournament` ou `/bunco mode:party` pour annoncer une date.
schedule-incomplete = Discord n’a pas indiqué quels autres salons tu peux voir, donc leurs événements sont omis. Réessaie dans un instant.
schedule-now = En cours
time-as-read = { $weekday } { $day } { $month } à { $time } ({ $zone })
time-unreadable = Parlor ne comprend pas cette heure. Essaie 20h, vendredi 20h30, dans 2h ou 2027-01-08 20:00.
time-ambiguous-hour = Cette heure est ambiguë. Écris 20h pour le soir, 08:00 pour le matin, ou dans 2h.
time-ambiguous-date = Cette date est ambiguë. Écris-la comme 3 avril 20h, ou 2027-04-03 20:00.
time-missing = Il manque l’heure. Ajoute-la, comme dans vendredi 20h.
time-no-zone = Quel fuseau ? Ajoute-le, comme dans 20h Paris, ou demande à un admin /settings timezone.
time-clocks-change = C’est le changement d’heure : cette heure revient deux fois ou n’existe pas. Choisis-en une autre.
time-past = Cette heure est passée. Sans fuseau indiqué, elle est lue dans celui du serveur.
time-too-far = C’est dans plus de { $days } jours. Choisis une date plus proche.
refusal-no-such-zone = Parlor ne connaît pas ce fuseau. Choisis-en un dans la liste, ou écris une grande ville ou `UTC+2`.
refusal-every-needs-repeat = Pour chaque semaine, ajoute `repeat:weekly`. Pour une seule fois, retire « chaque ».
zone-now = { $zone } (il est { $time })

## The words of a typed time. Every language is read at once, so no word may mean two things. The first spelling is shown.

when-clock = 24
when-weekdays = lundi lun, mardi, mercredi mer, jeudi jeu, vendredi ven, samedi sam, dimanche dim
when-months = janvier janv jan, février févr fév, mars, avril avr, mai, juin, juillet juil, août, septembre, octobre oct, novembre nov, décembre déc
when-numbers = une un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt, trente, quarante, cinquante
when-words =
    ordinal: er
    tuesday-or-march: mar
    today: aujourd_hui auj
    tomorrow: demain
    day-after-tomorrow: après_demain
    this: ce cet cette
    next: prochain prochaine
    next-week: semaine_prochaine
    every: chaque tous_les
    am: am
    pm: pm
    morning: matin
    noon: midi
    afternoon: après_midi aprem
    evening: soir soirée
    night: nuit
    midnight: minuit
    clock-or-span-hours: heures heure h
    half: demi demie
    quarter: quart
    to: moins
    and: et
    in: dans
    weeks: semaines semaine
    days: jours jour
    minutes: minutes minute min mn
    at: à à_partir_de
    the: le
    link: de du d l la
    about: vers environ pile heure_de

## Private notes

note-working = Un instant, Parlor s’en occupe.
note-on-its-way = C’est fait. Tu le verras dans le salon d’ici un instant.
note-series-ended = La série est terminée. Cette partie continue.
note-dms-on = Regarde tes MP : tu y recevras tes boutons de jeu et les résultats jusqu’à la fin de la partie.
note-dms-off = Tu ne recevras plus de MP pour cette partie. Continue dans le salon.
note-dms-failed = Parlor n’a pas pu t’envoyer de MP, alors joue ici. Pour jouer en MP, autorise-les dans les paramètres de confidentialité de ce serveur.
note-seat-kept = Tu as quitté la partie, qui continue. **Me revoilà** te rend ta place. Pour y mettre fin, la personne qui organise reprend sa place, appuie sur **Organiser**, puis sur **Terminer**.
note-cannot-post = Parlor ne peut pas écrire publiquement ici, la partie est donc terminée. Essaie un autre salon, ou demande aux admins d’ajouter Parlor au serveur.
note-game-lost = Désolé, une erreur de Parlor a mis fin à une partie ou à un événement ici. Impossible de continuer, et il n’y a pas de résultat. Vous pouvez recommencer.

## Refusals. Each says what to do next.

refusal-unknown = Parlor ne connaît pas ce bouton ou cette commande. Essaie `/help`.
refusal-unreadable = Désolé, Parlor n’a pas pu lire ce que Discord a envoyé, donc rien n’a changé. Réessaie, et préviens la personne qui héberge Parlor si cela se répète.
refusal-stale = Ce bouton n’est plus valable : la partie a avancé. Utilise le dernier message, ou `/game show`.
refusal-no-game = Aucune partie n’est en cours ici. Lances-en une avec `/beatthat`, `/bunco` ou `/morra`.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/beatthat`, `/bunco` ou `/morra`.
refusal-busy = Il y a déjà une partie dans ce salon. À la table : { $names }. Attends la fin, ou lance la tienne dans un fil.
refusal-busy-dm = Il y a déjà une partie dans cette conversation. Attends la fin ou, si c’est la tienne, quitte-la avec `/game quit`.
refusal-busy-until = Il y a déjà une partie dans ce salon. À la table : { $names }. Le délai pour jouer expire { $when }. Attends la fin de la partie, ou lance la tienne dans un fil.
refusal-partly-saved = Les autres réglages sont enregistrés.
refusal-no-thread = Parlor n’a pas pu te créer un fil. Il lui faut « Créer des fils publics » et le droit de publier.
refusal-thread-cap = Parlor n’a pas pu te créer un fil : ce serveur en a autant d’actifs que Discord le permet.
refusal-thread-wait = Discord n’a pas voulu créer de fil pour l’instant. Réessaie dans quelques minutes.
refusal-thread-starting = Ta dernière partie attend encore son fil. Patiente un instant.
refusal-playing-in-thread = Tu as déjà une partie dans { $thread }. Finis-la, ou utilise `/game quit` là-bas.
refusal-too-many-games = Parlor a trop de parties en cours. Réessaie dans quelques minutes.
refusal-too-fast = Cela fait beaucoup de commandes d’un coup. Ralentis un peu et réessaie dans dix secondes.
refusal-overloaded = Parlor est surchargé pour le moment, rien n’a donc changé. Réessaie dans un instant.
refusal-backlog = Parlor publie encore des parties précédentes dans ce salon. Réessaie dans un instant ou joue dans un fil.
refusal-not-playing = Tu ne joues pas dans cette partie. Lance la tienne dans un fil ou un autre salon.
refusal-not-joined = Tu n’as pas encore de place. Appuie sur **Rejoindre** pour en prendre une.
refusal-sitting-out = Tu es sur la touche pour cette partie. Appuie sur **Me revoilà** ou **Rejoindre** si le bouton est affiché, ou joue la prochaine.
refusal-not-awaited = Ce n’est pas à toi de jouer. Le dernier message indique qui on attend.
refusal-already-seated = Tu as déjà une place dans cette partie. Le dernier message indique la suite.
refusal-already-left = Tu as déjà quitté cette partie. Elle continue sans toi.
refusal-no-ghosts-seat = Toutes les places sont prises pour l’instant. Attends qu’un fantôme en reprenne une, puis appuie sur **Rejoindre**.
refusal-seats-kept = Ces places sont réservées aux joueurs de la dernière partie. Celles qui restent s’ouvrent à tous { $when }.
refusal-nobody-else-here = Personne d’autre ne voit ce MP. Lance le défi dans un salon commun, ou retire `opponent` pour jouer contre l’ordinateur.
refusal-opponent-cannot-see = Ce membre ne voit pas ce salon. Défie-le dans un salon qu’il voit.
refusal-several-games = Tu joues ici plusieurs parties : { $channels }. Utilise `/game quit` dans le salon de celle que tu veux quitter.
refusal-too-few = Il faut être au moins deux. Attends que quelqu’un arrive, ou appuie sur **+ Ordi**.
refusal-not-host = { $name } organise la partie : personne d’autre ne peut faire ça. Demande-lui, ou lance la tienne dans un fil.
refusal-host-only = C’est réservé à { $name }, qui organise la partie, ou à un membre qui peut « Gérer les messages ». Demande-leur.
refusal-not-challenged = C’est à { $name } de répondre à ce défi. Laisse-lui un instant, ou lance une autre partie dans un fil.
refusal-not-your-rematch = Il faut avoir joué cette partie pour la relancer. Lance la tienne avec `/beatthat`, `/bunco` ou `/morra`.
refusal-not-your-review = L’analyse porte sur tes propres choix, et tu n’as pas joué cette partie. Essaie `/daily` ou `/beatthat mode:place`.
refusal-not-moderator = Pour mettre fin à la partie des autres, il faut la permission « Gérer les messages ». Demande à la modération, ou joue dans un fil.
refusal-not-manager = Pour accéder aux paramètres, il faut la permission « Gérer le serveur ». Demande aux admins.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou Parlor pour jouer contre l’ordinateur.
refusal-challenged-bot = Les autres bots ne peuvent pas jouer. Choisis un membre, ou Parlor pour jouer contre l’ordinateur.
refusal-foreign-option = `{ $option }` ne s’applique pas à ce mode. Retire cette option, ou cherche dans `/help` le mode qui la propose.
refusal-option-of-other-game = `{ $option }` est une option de { $game }, qui se lance avec `{ $usage }`. Utilise cela, ou retire `{ $option }`.
refusal-option-range = Dans ce mode, `{ $option }` va de { $min } à { $max }. Choisis un autre nombre, ou consulte `/help`.
refusal-option-value = Parlor ne connaît pas cette valeur pour `{ $option }`. Choisis-en une dans la liste.
refusal-opponent-and-players = `opponent` sert à défier un membre, et `players` à ouvrir une table. Utilise l’un ou l’autre.
refusal-level-without-choices = L’ordinateur ne fait aucun choix dans ce mode, donc `level` ne servirait à rien. Retire cette option, ou cherche dans `/help` un mode avec des choix.
refusal-level-without-computer = `level` règle le niveau de l’ordinateur, mais tu défies un membre. Retire l’une des deux options.
refusal-record-gone = L’historique de cette partie n’est plus conservé. Lances-en une nouvelle avec `/beatthat`, `/bunco` ou `/morra`.
refusal-either-or = `{ $one }` et `{ $other }` s’excluent. Choisis une seule de ces options.
refusal-cannot-post = Parlor ne peut pas publier de lui-même dans { $channel }. Il lui faut « Voir le salon » et « Envoyer des messages ». Demande à un admin, ou choisis un autre salon.
refusal-not-posted = Discord n’a pas confirmé le message de Parlor. S’il n’apparaît pas, réessaie dans une minute.
refusal-already-shared = Ce défi a déjà été partagé, ou va l’être. Reviens demain pour le suivant !
refusal-no-daily = Parlor n’a aucun essai terminé à ton nom pour ce jour-là. `/daily` ouvre le défi d’aujourd’hui.
refusal-daily-needs-channel = La publication du défi du jour est désactivée. Pour l’activer, choisis un salon avec `/settings daily-channel:`.
refusal-daily-used = Tu as déjà utilisé ton seul essai du jour, effacé avec le reste de tes données. Le prochain défi ouvre le { $when }.
refusal-repeat-without-start = `repeat` demande une première date. Indique-la avec `starts`.
refusal-not-a-text-channel = Un tournoi crée des fils : il lui faut un salon textuel, pas un fil, un post de forum ou un chat vocal. Essaie dans un tel salon.
refusal-member-may-not-make-threads = Un tournoi crée des fils : il te faut ici la permission « Créer des fils publics ». Demande à la modération de l’organiser.
refusal-parlor-may-not-make-threads = Les matchs se jouent dans des fils : Parlor a besoin ici de « Créer des fils publics » et « Envoyer des messages dans les fils ». Demande à un admin.
refusal-tournament-here = Ce salon a déjà un tournoi, maintenant ou dans l’heure : vois `/schedule`. Rejoins-le, choisis un autre salon, ou donne une date au tien avec `starts`.
refusal-tournament-thread = Ce fil est réservé aux matchs d’un tournoi. Lance ta partie dans le salon.
refusal-too-many-events = Ce serveur a déjà { $count } événements, le maximum. `/schedule` liste ceux des salons que tu vois.
refusal-event-over = Cet événement est terminé. `/schedule` montre ceux à venir.
refusal-later-over = Cette partie est finie. `/later` liste celles en attente.
refusal-later-rival-gone = Parlor a oublié ton rival, à sa demande. Envoie une autre partie avec `/later`.
refusal-later-sender-only = C’est pour qui a envoyé la partie, une fois sa part jouée.
refusal-later-begun = Tu as commencé : il est trop tard pour refuser. Appuie sur **Jouer** pour continuer.
refusal-later-closed = Cette partie n’accepte plus de joueurs. Envoie la tienne avec `/later`.
refusal-later-not-yours = Ce bouton est pour quelqu’un d’autre. Envoie ta propre partie avec `/later`.
refusal-later-sent-already = Cette partie a déjà été envoyée. `/later` liste les tiennes, ou en envoie une autre.
refusal-later-too-many = Tu as envoyé { $count } parties encore en attente, le maximum. Envoies-en une autre quand l’une sera finie.
refusal-later-nobody-here = Personne d’autre ne voit ce MP. Utilise `/later` dans un salon ou un MP que vous partagez.
refusal-later-bot = Les bots ne jouent pas en différé. Choisis un membre, ou utilise la commande du jeu pour affronter l’ordinateur.
refusal-later-self = Tu ne peux pas te défier. Choisis quelqu’un d’autre, ou retire `opponent` pour que chacun puisse jouer.
refusal-later-needs-game = Ajoute aussi `game:`, pour dire à quoi jouer.
note-form-too-late = Parlor a trop tardé à ouvrir le formulaire. Appuie à nouveau sur le bouton.
refusal-not-offered = Cette question s’adresse à quelqu’un d’autre, ou ne tient plus. L’annonce indique qui organise.
refusal-already-offered = La demande est déjà faite. Attends sa réponse, ou demande à quelqu’un d’autre.
refusal-removed-by-host = On t’a retiré de cette liste : tu ne peux plus la rejoindre. Demande pourquoi à qui l’organise.
refusal-no-guests = Personne d’autre n’est sur la liste. Pour reprendre l’organisation, il faut d’abord appuyer sur **Rejoindre**.
refusal-no-longer-listed = Ce membre n’est plus sur la liste, ou il organise. Appuie sur **Organiser** pour la liste à jour.
refusal-past-next-date = La prochaine date de la série est le { $when }. Déplace celle-ci plus tôt, ou appuie sur **Sauter**.
refusal-already-at-that-time = Il est déjà prévu à cette heure.
refusal-moved-enough = Cette date a déjà été déplacée trois fois, le maximum. Saute-la ou annule-la.
refusal-events-for-moderators = Sur ce serveur, seuls les membres avec Gérer les messages organisent tournois et dates. Demande à l’un d’eux.
refusal-hosting-enough = Tu organises déjà { $count } événements ici, le maximum sans Gérer les messages. `/schedule` permet d’en annuler ou d’en confier un.
refusal-title-too-long = Un titre a { $count } caractères au plus. Raccourcis-le.
refusal-title-needs-start = `title` nomme une date : ajoute aussi `starts:`, ou retire `title`.
refusal-unseen-event = Parlor ne peut pas vérifier que tu vois le salon de cet événement. Utilise les boutons de son annonce.
refusal-sign-up-closed = Les inscriptions sont closes. L’annonce indique où en sont les choses.
refusal-sign-up-full = Les places et la liste d’attente sont pleines. Appuie de nouveau sur **Rejoindre** si quelqu’un part.
refusal-not-signed-up = Tu n’es pas sur la liste. Appuie sur **Rejoindre** pour participer.
refusal-too-few-entrants = Un tournoi demande trois personnes. Attends d’autres inscriptions, ou appuie toi-même sur **Rejoindre**.
refusal-already-ready = C’est déjà noté. Le match commence dès que ton adversaire confirme.
refusal-in-a-tournament = Tu participes à un tournoi en cours dans { $channel }, ou figures encore à son classement. Réessaie quand il sera terminé.
refusal-about-to-play = Une de tes parties va commencer dans { $channel }. Réessaie quand elle sera finie.
refusal-servers-only = Ça ne marche que sur un serveur où Parlor a été ajouté. Réessaie sur l’un d’eux.
refusal-still-playing = Tu es dans une partie dans { $channel }. Réessaie quand elle sera finie. Là-bas, `/game quit` l’abandonne.
refusal-game-goes-on = Tu as quitté la partie dans { $channel }, mais elle continue, et ta part est enregistrée à la fin. Réessaie à ce moment-là.
refusal-store-down = Parlor n’a pas accès à ses données pour le moment, l’action n’a donc peut-être pas abouti. Réessaie dans un instant, aucun coup ne compte deux fois.
refusal-broken = Parlor a rencontré un problème. Réessaie, ou utilise `/game show` pour voir où en est la partie.

## Records

rating = cote { $rating }
rating-provisional = cote { $rating } (provisoire)
stats-title = Statistiques
stats-empty = { $name } n’a pas encore de résultats ici. Avec `/beatthat`, `/bunco` ou `/morra`, ça va vite changer !
stats-empty-game = { $name } n’a pas encore de résultats ici en { $game }. Avec `{ $command }`, ça va vite changer !
stats-played =
    { $count ->
        [one] { $name } a joué **{ $count }** partie.
       *[other] { $name } a joué **{ $count }** parties.
    }
stats-tally = Victoires **{ $won }** · Défaites **{ $lost }** · Égalités **{ $tied }**
stats-streak = Série en cours **{ $streak }** · Meilleure série **{ $best }**
stats-buncos = Buncos obtenus : **{ $count }**
stats-titles = Tournois remportés : **{ $count }**
stats-nights = Soirées jouées **{ $played }** · Soirées gagnées **{ $won }** · Manches gagnées **{ $rounds }**
stats-against-you = Contre toi : { $tally }
stats-daily = Défis terminés **{ $finished }** · Moyenne **{ $average }**
stats-daily-streak = Jours d’affilée **{ $streak }** · Record **{ $best }**
stats-no-daily = { $name } n’a pas encore terminé de défi ici. `/daily` ouvre celui du jour !
leaderboard-daily-empty = Personne pour l’instant. Termine un `/daily` pour entrer au classement !
leaderboard-daily-unranked = { $name }, termine un `/daily` pour entrer au classement.
leaderboard-by-points = Classement aux points des défis terminés.
chart-results =
    { $count ->
        [one] Le graphique montre la dernière partie : vers le haut pour une victoire, vers le bas pour une défaite.
       *[other] Le graphique montre les { $count } dernières parties, en partant de la plus ancienne : vers le haut pour une victoire, vers le bas pour une défaite.
    }
chart-rating = La courbe montre l’évolution de la cote ({ $game }).
period-week = Cette semaine
period-month = Ce mois-ci
period-year = Cette année
period-last-week = La semaine dernière
period-last-month = Le mois dernier
period-all = Depuis le début
leaderboard-title = Classement
leaderboard-empty = Il n’y a encore personne. Bats un autre membre pour entrer au classement !
leaderboard-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
leaderboard-own = { $name }, tu es **n° { $place }**.
leaderboard-unranked = { $name }, bats un autre membre pour entrer au classement.
leaderboard-by-wins = Classement au nombre de victoires contre d’autres membres.
leaderboard-by-rating = D’abord les cotes, établies après { $count } parties classées. Les autres suivent, par victoires.
leaderboard-ends = Il repart de zéro { $when }.
leaderboard-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
leaderboard-nights = Soirées { $nights } · Buncos { $buncos }
leaderboard-by-rounds = Classé par manches gagnées dans des soirées avec d’autres membres.
leaderboard-night-empty = Personne pour l’instant. `/bunco mode:party` lance une soirée !
leaderboard-night-unranked = { $name }, gagne une manche dans une soirée avec un autre membre pour être classé.
leaderboard-past-empty = Personne n’a été classé.
leaderboard-past-unranked = { $name }, tu n’es pas dans ce classement.
champions-of = Champions · { $month }
champions-month = { $month } { $year }
champions-tournaments = Tournois gagnés
champions-none = Il n’y en a pas encore. Les premiers de chaque mois paraissent ici à sa fin, comme les vainqueurs de tournois.
settings-title = Paramètres du serveur
settings-turn =
    { $count ->
        [one] Temps par tour : **{ $count }** seconde
       *[other] Temps par tour : **{ $count }** secondes
    }
settings-turn-exception = Cela ne s’applique pas à une soirée Bunco, qui a son propre `turn-seconds`.
settings-language = Langue des messages publics : **{ $language }**
settings-language-auto = Celle du serveur
settings-timezone = Fuseau horaire : `{ $zone }`
settings-no-timezone = Fuseau horaire : **non défini**, donc le jour change à minuit `UTC`
settings-events-moderators = Tournois et dates : modérateurs seulement
settings-events-everyone = Tournois et dates : tout le monde peut organiser
settings-threads = Parties dans des fils : **{ $mode }**
settings-daily = Salon du défi du jour : **{ $channel }**
threads-busy = quand le salon est occupé
threads-always = toujours
threads-never = jamais
settings-saved = C’est enregistré. Une partie commencée garde sa durée de tour et sa langue.
settings-how = Choisis ci-dessous, ou donne une option à `/settings`.
settings-channels = Pour limiter les commandes de Parlor à certains salons, ouvre **Paramètres du serveur › Intégrations › Parlor** dans Discord.
settings-daily-stopped = ⚠️ Ce message s’est arrêté, car Discord l’a refusé pendant 14 jours. Vérifie les permissions de Parlor, puis rechoisis le salon.
settings-hidden = Masqués des classements et des messages : { $names }
set-up-zone = Fuseau horaire
set-up-other-zone = Un autre…
set-up-zone-label = Une grande ville, ou UTC+2
set-up-daily = Salon du défi du jour
set-up-threads = Quand créer des fils
set-up-events = Qui peut programmer
preferences-title = Tes préférences
preferences-reminders = Rappels : **{ $state }**
preferences-dms = Jouer en MP : **{ $state }**
preference-on = oui
preference-off = non
preferences-saved = C’est enregistré pour tous les serveurs. Un changement de `dms` s’applique dès ta prochaine partie.
preferences-how = Pour en changer une, utilise `/preferences` avec `reminders` ou `dms`.
privacy-export =
    { $days ->
        [one] Voici les données que Parlor a sur toi. De ton profil, il ne garde que ton nom, et il n’enregistre aucun message. Les détails d’une partie sont conservés { $days } jour. Ton nom et tes statistiques restent jusqu’à ce que tu utilises `/privacy forget`.
       *[other] Voici les données que Parlor a sur toi. De ton profil, il ne garde que ton nom, et il n’enregistre aucun message. Les détails d’une partie sont conservés { $days } jours. Ton nom et tes statistiques restent jusqu’à ce que tu utilises `/privacy forget`.
    }
privacy-export-cut = Pour tenir dans un message, il ne détaille que tes { $kept } dernières parties. Parties plus anciennes omises : { $older }. Tes totaux les comptent toutes.
privacy-confirm = Cette action efface ton nom, tes préférences, tes statistiques, tes défis du jour, tes séries et tes cotes sur tous les serveurs, et te retire des parties passées. Tes adversaires gardent leurs propres statistiques. Tes inscriptions et tes invitations en cours sont retirées, et les événements que tu organises sont annulés. Tu peux perdre une partie `/later` que tu as commencée. Si tu as commencé le défi du jour, tu n’auras pas de second essai. **C’est irréversible.**
privacy-forgotten = C’est fait. Parlor a effacé tes données.
privacy-copy = Après une mise à jour ou une restauration, Parlor garde une copie de sa base de données d’avant. Ce qu’elle contient sur toi y reste jusqu’à ce qu’elle s’efface d’elle-même, le { $when }.
verify-title = Vérifier cette partie
verify-seed = Graine : `{ $seed }`
verify-seal = Sceau : `{ $seal }`
verify-how = Le sceau du premier message est le début du SHA-256 de la graine. `parlor verify { $file }` rejoue l’enregistrement joint.
verify-moves = L’enregistrement joint contient tous les coups, dans l’ordre. `parlor verify { $file }` le rejoue et vérifie le résultat.
verify-moves-seed = Dans ce jeu, seul l’ordinateur se sert de la graine.
verify-limits = Cela prouve que les lancers étaient fixés avant le premier choix, mais pas que la graine a été tirée sans tricher.

## Help

help-title = Bienvenue sur Parlor
help-start = Lance une partie classique ici :
help-menu = Règles et autres infos…
help-commands = `/game show` réaffiche la partie, et `/game quit` sert à abandonner. Un salon accueille une seule partie à la fois, mais chaque fil peut avoir la sienne.
welcome = Bonjour ! Parlor propose des jeux rapides à ce serveur : appuie sur l’un d’eux pour jouer, ou tape `/help` pour en voir plus. Un admin peut appuyer sur **Configurer** pour choisir un fuseau et un salon pour le défi du jour.
help-more =
    📬 Avec `/later`, chacun joue quand il a le temps.
    🏟️ `/tournament` lance un tournoi, et `/schedule` montre ce qui est prévu.
    🏆 `/leaderboard` et `/stats` montrent qui mène.
# The topics of the menu, besides the games.
help-topic-overview = Tous les jeux
help-topic-friends = Jouer entre amis
help-topic-later = Jouer plus tard
help-topic-tournaments = Tournois
help-topic-dates = Prévoir une soirée jeux
help-topic-standings = Statistiques et cotes
help-topic-fairness = Vérifier les dés
help-topic-server = Pour la modération
help-topic-privacy = Tes données
help-friends =
    Pour défier quelqu’un, touche son nom, puis **Applications › Défier**.
    Si le salon a déjà une partie, la tienne va dans un fil, si le serveur le permet. Tes parties suivantes utilisent le même fil.
    Parlor te mentionne quand une partie que tu attendais commence, et à la moitié d’un tour où tu risques le forfait, deux fois par partie au plus. `/preferences` coupe ces mentions, ou envoie tes choix secrets dans tes MP.
    Si Parlor ou Discord tombe en panne, ta partie attend et ton tour recommence.
help-tournaments =
    `/tournament` ouvre les inscriptions pour 3 à 64 personnes, à Morra, en duels de Bunco ou à Beat That avec cible. La personne qui organise n’a pas à jouer, et appuie sur **Démarrer**.
    Les matchs se jouent en même temps, dans des fils. À ta notification, appuie sur **C’est parti** dans le temps d’un tour, sinon c’est l’élimination. **Mon match** te dit ce que tu attends.
    - `format:knockout` classe selon la cote. Une égalité est rejouée jusqu’à trois fois, puis la meilleure tête de série passe.
    - Avec `format:swiss`, tout le monde joue chaque tour, à score égal. Une victoire ou une exemption vaut 1, une égalité ½.
    Il vous faut, à Parlor et à toi, « Créer des fils publics ». L’organisation ou la modération peut **Annuler** à tout moment.
help-dates =
    Ajoute `starts:` à `/tournament` ou `/bunco mode:party` : Parlor l’annonce tout de suite et le lance à l’heure dite. `title:` lui donne un nom. Écris `20h`, `vendredi 20h30` ou `dans 2h`, jusqu’à 60 jours à l’avance, dans le fuseau du serveur, ou ajoutes-en un : `20h Paris`.
    Qui appuie sur **Rejoindre** est prévenu la veille, 15 minutes avant et au début. Une fois complet, il y a une liste d’attente.
    `repeat:` annonce la date suivante chaque semaine ou chaque mois, et relance les habitués la veille. **Organiser** permet de déplacer, sauter, confier ou annuler, et de retirer quelqu’un. `/schedule` liste ce qui arrive.
help-later =
    `/later` sert quand on n’est jamais en ligne ensemble. Chacun joue sa part en privé, avec trois jours par coup, et le résultat tombe quand tout le monde a fini.
    - **Beat That :** cinq nombres, mêmes cibles et mêmes dés pour tous. Le plus petit écart total gagne.
    - **Bunco :** tes propres dés, sans voir le score des autres.
    - **Morra :** cinq coups à la fois, jusqu’à 3 points.
    Sans `opponent`, tout le monde peut appuyer sur **Jouer** : un rival à la Morra, jusqu’à 30 ailleurs. Si tu commences contre un rival désigné et t’arrêtes, tu peux perdre. `/later` seul liste tes parties.
help-standings =
    `/stats` affiche les résultats de n’importe quel membre sur ce serveur, et `/leaderboard` le classement de la semaine, du mois ou depuis le début.
    `period:` accepte aussi `year`, `last-week` et `last-month`. Les soirées Bunco ont leur propre classement, `game:night`. **Champions** montre qui a gagné chaque mois.
    Entre membres, les jeux de stratégie comptent pour la cote : Morra en 2 points ou plus, les duels de Bunco et Beat That en `mode:place`. Tout le monde commence à 1000. Entre les mêmes personnes, seules les trois premières parties en 24 heures comptent pour la cote et le classement.
    Abandonner ou dépasser le délai compte comme une défaite dès qu’une manche est terminée. En duel ou en `mode:place`, c’est le cas dès le début.
    Après une partie à choix, **Analyser** te montre en privé ce que valait chacun des tiens. À Morra, l’analyse cherche tes habitudes.
help-fairness =
    Tous les lancers d’une partie sont fixés avant le premier coup. Son premier message affiche en petit un **sceau** : c’est l’empreinte de ces lancers.
    À la fin, **Vérifier** te donne la graine dont le sceau est tiré, et un historique qui permet à n’importe qui de rejouer la partie. L’ordinateur ne voit jamais ton coup avant d’avoir joué le sien.
help-server =
    `/game end` arrête la partie d’un salon, sans résultat. Il faut la permission « Gérer les messages ».
    `/settings` règle le temps par tour, la langue des messages publics, le fuseau horaire et l’usage des fils. Il faut la permission « Gérer le serveur ». Pour les fils, Parlor a besoin de « Créer des fils publics ».
    `/settings daily-channel:` publie le défi de chaque jour dans un salon, et `daily-off:true` y met fin.
    Ce salon reçoit aussi les champions de chaque mois. `/settings hide:` retire un membre des classements et des publications, et `unhide:` l’y remet.
help-privacy =
    Parlor conserve ton identifiant Discord, ton nom sur chaque serveur où tu as joué, tes résultats et tes préférences. Il ne peut pas lire tes messages.
    `/privacy export` t’envoie une copie de ces données, et `/privacy forget` les efface.
help-beatthat =
    À chaque manche, tout le monde lance ses dés pour former un nombre. Le meilleur nombre rapporte un point ; en cas d’égalité en tête, personne ne marque. À la fin, le meilleur score l’emporte.
    ### Exemple
    Tu obtiens 2 et 5, ce qui donne **52**. L’ordinateur obtient 4 et 1, ce qui donne **41**. Le point est pour toi.
    ### Modes
    - `mode:auto`, c’est le classique : les dés s’ordonnent tout seuls.
    - Avec `mode:arrange`, tu appuies sur tes dés dans l’ordre voulu.
    - `mode:place` te donne un dé à la fois. Place-le dans une colonne avant de voir le suivant.
    ### Options
    - `opponent` sert à défier un membre. `players` ouvre une table de 2 à 8 places.
    - `dice` va de 2 à 7, `rounds` de 1 à 10, et `goal` vaut `highest`, `lowest` ou `closest`, qui tire une cible à chaque manche et se joue avec 5 dés au plus.
    - `level` règle le niveau de l’ordinateur en `arrange` et `place`.
help-bunco =
    L’ordinateur et toi lancez chacun deux dés, en six manches au plus. Ses dés restent cachés. Avec **Arrêter**, on compare vos scores de la manche. Avec **Continuer**, tu renonces au tien pour relancer : les scores ne se cumulent pas.
    ### Calcul du score
    Additionne les dés, puis ajoute le premier bonus qui s’applique :
    - **+21** si les deux tombent sur le numéro de la manche
    - **+5** pour un double
    - **+1** si l’un des deux tombe sur le numéro de la manche
    ### Exemple
    À la manche 2, un 2 et un 6 valent 8 + 1 = **9**. Appuie sur **Chances** pour savoir s’il vaut mieux t’arrêter là.
help-bunco-duel =
    `opponent` sert à défier un membre, et `players` ouvre une table de 2 à 8 places. Le score se calcule de la même façon, mais tous les dés sont visibles. Choisis en secret : avec **Arrêter**, tu gardes ton score pendant que les autres relancent. Le meilleur score gagne, et le duel s’arrête dès que la dernière personne à relancer est en tête. `level` règle le niveau de l’ordinateur.
    ### Exemple
    Tu t’arrêtes à **11**. Ton adversaire continue et doit maintenant faire 12 ou plus.
help-bunco-night =
    `mode:party` installe 2 à 24 personnes (`players`) à des tables de quatre, en duos. Des fantômes occupent les places libres, et les retardataires peuvent les remplacer avec **Rejoindre**. Six manches font un set, et `sets` va de 1 à 4.
    - Un appui sur **Lancer** joue tout ton tour : les trois dés sont relancés jusqu’à ce qu’un lancer ne rapporte rien.
    - Chaque dé qui tombe sur le numéro de la manche vaut 1 point, et un triple d’un autre numéro en vaut 5. Un triple du numéro de la manche, c’est un **Bunco** : 21 points.
    - La cloche sonne quand un duo de la table d’honneur atteint 21. Les duos gagnants montent d’une table, et on change de partenaire.
    - Au bout de 20 secondes (`turn-seconds`), les dés sont lancés à ta place. Si tu rates deux tours de suite, un fantôme te remplace jusqu’à ce que tu appuies sur **Me revoilà**.
    - Ta carte privée montre ton partenaire, le score et tes dés. **Ma place** la fait revenir.
    - **Organiser** permet de mettre en pause, de terminer ou de mettre quelqu’un sur le banc. Il y a une pause entre les sets.
    - L’hôte qui met une personne active sur le banc ou termine plus tôt ne peut pas gagner, et la soirée ne compte pas pour qui reste sur le banc.
    - Avec `wipeouts:true`, trois 1 après la manche 1 effacent les points de ton duo pour la manche.
    - Des prix vont au plus grand nombre de victoires, de Buncos, de mini-Buncos et de défaites. Le dernier Bunco prend le dé voyageur.
    ### Exemple
    À la manche 3, tu obtiens 3 3 5, puis 3 1 6, puis 2 4 4. Ça fait **3** points pour ton duo.
help-morra =
    À chaque manche, tout le monde choisit en secret de montrer de 0 à 5 doigts et tente de deviner le total. Chaque annonce juste rapporte un point. La partie se joue en 3 points.
    Choisis ton nombre de doigts, puis annonce un total. **Jouer** réaffiche tes boutons à tout moment, et **Jouer en MP** te les envoie en message privé.
    ### Exemple
    Tu montres 3 et tu annonces 4. Ton adversaire montre 1 et annonce 8. Le total est de **4** : le point est pour toi.
    ### Options
    - `opponent` sert à défier un membre. `players` ouvre une table de 2 à 8 places.
    - `points` est le score à atteindre, de 1 à 10.
    - `level` règle le niveau de l’ordinateur. En `easy`, il a une manie à repérer ; en `sharp`, c’est lui qui repère les tiennes. Utilisée seule, cette option lance une partie contre l’ordinateur.
help-daily =
    `/daily`, c’est un défi par jour, le même pour tout le serveur. Tu joues en privé, sans chrono et en un seul essai, et tu peux le reprendre jusqu’à minuit.
    Forme cinq nombres de trois dés, chacun au plus près de sa cible. Place chaque dé dans une colonne avant de voir le suivant.
    ### Points
    Ce sont les choix qui comptent, pas la chance : connaître les dés n’aide pas.
    - 🟩 **2** si ta colonne est, en moyenne, à 1 près de la meilleure
    - 🔶 **1** si elle est à 20 près
    - 🔴 **0** sinon
    ### Exemple
    La cible est **425**, et ton premier dé est un 4. Dans les centaines, il vaut 2.
    Termine-le chaque jour pour faire une série. **Analyser** explique tes choix, et **Partager** publie tes marques sans rien dévoiler. `/leaderboard game:daily` additionne les points.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Lance les dés et forme le meilleur nombre
command-bunco = Vise le meilleur score aux dés, ou organise une soirée Bunco
command-morra = Choisis en secret combien de doigts montrer, et devine le total
command-daily = Joue au défi du jour : cinq cibles et un seul essai
command-game = Gère la partie de ce salon
command-game-show = Réaffiche la partie en cours
command-game-quit = Abandonne la partie de ce salon
command-game-end = Arrête la partie de ce salon, sans résultat (permission « Gérer les messages » requise)
command-help = Apprends à jouer
command-stats = Affiche les résultats et la cote d’un membre
command-leaderboard = Affiche le classement de ce serveur
command-settings = Affiche ou modifie les paramètres de Parlor sur ce serveur
command-preferences = Afficher ou modifier tes rappels et tes MP
command-privacy = Consulte ou efface ce que Parlor conserve sur toi
command-privacy-export = Obtiens une copie de ce que Parlor conserve sur toi
command-privacy-forget = Efface ce que Parlor conserve sur toi
command-challenge = Défier
option-opponent = Le membre à défier
option-players = Ouvre une table avec ce nombre de places
option-mode = Le mode de jeu
option-dice = Dés par personne (2 par défaut)
option-rounds = Nombre de manches (5 par défaut)
option-goal = Le nombre qui l’emporte : le plus grand ou le plus petit
option-level = Le niveau de l’ordinateur
option-sets = Sets de six manches dans une soirée Bunco (1 par défaut)
option-bunco-turn-seconds = Secondes par tour dans une soirée Bunco (20 par défaut)
option-wipeouts = Dans une soirée Bunco, trois 1 effacent les points du duo pour la manche
option-points = Points nécessaires pour gagner (3 par défaut)
option-game = Le jeu
command-later = Jouez chacun à votre rythme, ou vois tes parties en attente
option-member = Le membre dont tu veux voir les résultats (toi par défaut)
option-period = La période
option-turn-seconds = Secondes accordées pour chaque décision (0 rétablit la valeur par défaut)
option-language = La langue des messages publics
option-timezone = Où les jours changent à minuit, par exemple Europe/Paris
option-threads = Quand une nouvelle partie a son propre fil
option-reminders = Une mention quand ta partie commence, et avant la fin de ton délai
option-dms = Joue tes coups secrets et reçois chaque résultat en MP
option-daily-channel = Publier le défi de chaque jour dans ce salon
option-daily-off = Ne plus publier le défi du jour
command-tournament = Organiser un tournoi à élimination directe ou en système suisse
command-schedule = Afficher les prochains tournois et soirées Bunco du serveur
option-format = La formule (élimination directe par défaut)
option-tournament-players = Le nombre maximal de places (32 par défaut)
option-tournament-points = Points pour gagner un match de Morra (3 par défaut)
option-starts = Annoncer maintenant, commencer plus tard : 20h, vendredi 20h30, dans 2h
option-bunco-starts = Annoncer une soirée Bunco pour plus tard : 20h, vendredi 20h30, dans 2h
option-repeat = Avec starts : annonce la date suivante après chacune
choice-moderators = moderators : avec Gérer les messages
choice-everyone = everyone : tout membre (par défaut)
option-events = Qui peut organiser tournois et dates
option-unhide = Réafficher un membre masqué
option-hide = Retirer un membre des classements et des messages
option-title = Un nom, comme Club de Bunco

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto : les dés s’ordonnent tout seuls (classique)
choice-arrange = arrange : tu choisis l’ordre de tes dés
choice-place = place : tu places chaque dé avant de voir le suivant
choice-highest = highest : le plus grand nombre l’emporte (classique)
choice-lowest = lowest : le plus petit nombre l’emporte
choice-closest = closest : le nombre le plus proche d’une cible tirée aux dés l’emporte
choice-classic = classic : s’arrêter ou relancer, en solo ou en duel
choice-party = party : une soirée Bunco, en duos autour de tables de quatre
choice-easy = easy : l’ordinateur fait des erreurs
choice-fair = fair : l’ordinateur joue correctement (par défaut)
choice-sharp = sharp : l’ordinateur joue de son mieux
choice-busy = busy : un fil si le salon a déjà une partie (par défaut)
choice-always = always : un fil pour chaque partie
choice-never = never : une seule partie à la fois par salon
choice-knockout = knockout : une défaite élimine (par défaut)
choice-swiss = swiss : tout le monde joue chaque tour, à score égal
choice-weekly = weekly : même jour et même heure chaque semaine
choice-monthly = monthly : le même jour chaque mois, par exemple le deuxième vendredi
