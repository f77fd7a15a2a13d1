# Model-translated from en-US.ftl.

language-name = Français
discord-locales = fr

## Shared words

list = { $first } et { $last }
name-computer = Ordi
name-ghost = Fantôme
name-forgotten = Anonyme
name-neutral = Membre { $number }
all-games = Tous les jeux
round = Manche { $round }
round-of = Manche { $round } sur { $rounds }
score = Score : { $scores }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
percent = { $whole },{ $fraction } %
time-left = Le temps expire { $when }.
is-choosing = { $name } réfléchit
has-chosen = { $name } a choisi
seal = Sceau des dés : { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duel de Bunco
game-bunco-night = Soirée Bunco
game-morra = Morra
pitch-beatthat = Lance les dés et forme le meilleur nombre.
pitch-bunco = Lance les dés et arrête-toi quand tu penses être en tête.
pitch-bunco-duel = Dés visibles, choix secrets. Garde le meilleur score.
pitch-bunco-night = Des duos, des tables et une cloche, jusqu’à douze personnes.
pitch-morra = Montre des doigts en secret et devine le total.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Les dés se rangent tout seuls
term-arrange = Range tes dés toi-même
term-place = Place un dé à la fois
term-classic = Scores classiques
term-party = Des fantômes aux places libres
term-highest = Le plus grand nombre marque
term-lowest = Le plus petit nombre marque
term-easy = Ordi facile
term-fair = Ordi moyen
term-sharp = Ordi rusé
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

## Buttons

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-join = Rejoindre
button-leave = Quitter
button-start = Démarrer
button-add-computer = Ajouter un ordi
button-play-computer = Contre l’ordi
button-rematch = Revanche
button-play-again = Rejouer
button-verify = Vérifier
button-stop = Arrêter
button-continue = Continuer
button-odds = Chances
button-throw = Jouer
button-use-dms = Jouer en MP
button-stop-dms = Couper les MP
button-back = Retour
button-arrange = Ranger
button-place = Placer
button-roll = Lancer
button-im-back = Me revoilà
button-previous = Précédent
button-next = Suivant
button-forget-me = Oublie-moi

## Invitations

invitation-challenge = { $host } défie { $name } !
invitation-open-seat = { $host } cherche quelqu’un à affronter.
invitation-lobby = { $host } organise une partie.
invitation-begun = C’est parti !
invitation-moved = Regarde plus bas pour participer.
invitation-declined = { $name } a refusé.
invitation-unanswered = { $name } n’a pas répondu à temps.
invitation-lapsed = Personne n’a rejoint la partie à temps.
invitation-cancelled = La partie a été annulée.
lobby-seated = **Places prises : { $count } sur { $size }**
lobby-deadline = Début dès que c’est complet, ou { $when } si deux places sont prises.

## Endings

game-over = Partie terminée
timed-out = { $name } n’a pas joué à temps.
resigned = { $name } a abandonné.
wins = { $name } gagne !
tie = Égalité !
tie-between = { $names } se partagent la première place.
nobody-wins = Personne ne gagne.
halted-by-moderator = La modération a mis fin à cette partie. Elle reste sans résultat.
halted-undeliverable = Parlor n’a pas pu écrire dans le salon : la partie se termine sans résultat.
rating-change = Cote : { $name } { $rating } ({ $change })

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Partie en { $count } manche.
       *[other] { $goal } Partie en { $count } manches.
    }
beat-goal-highest = Forme le **plus grand** nombre.
beat-goal-lowest = Forme le **plus petit** nombre.
beat-round = Manche { $round } de Beat That...
beat-rolls = { $name } obtient ({ $dice })
beat-chooses = { $name } choisit { $number }
beat-wins-round = { $name } gagne la manche !
beat-tie-round = Égalité pour cette manche !
beat-has-won =
    { $count ->
        [one] { $name } a gagné **{ $count }** manche.
       *[other] { $name } a gagné **{ $count }** manches.
    }
beat-wins-game = { $name } gagne la partie !
beat-tie-game = La partie finit sur une égalité !
beat-your-dice = Tes dés : **{ $dice }**
beat-tap = Touche le dé à mettre dans cette colonne : { $column }
beat-next-die = Ton prochain dé : { $die }
beat-so-far = Ton nombre pour l’instant : { $number }
beat-which-column = Dans quelle colonne va ce dé ?
beat-receipt = Ton nombre est { $number }.

## Place value

column-1 = Unités
column-10 = Dizaines
column-100 = Centaines
column-1000 = Milliers
column-10000 = Dizaines de mille
column-100000 = Centaines de mille
column-1000000 = Millions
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
lesson-meaning = { $number }, c’est { $parts }.
lesson-better = { $number } aurait pu être { $best }.

## Bunco

bunco-whose = { $name } contre l’ordi
bunco-roll = Tu as obtenu { $first } et { $second }. Ton score est de **{ $score }**.
bunco-prompt = Appuie sur **Arrêter** pour garder ce score, ou sur **Continuer** pour relancer.
bunco-kept = { $name } garde **{ $score }**.
bunco-all-rounds = Tu as joué les six manches.
bunco-computer-score = Et le score de l’ordi est de... **{ $score }** !
bunco-computer-roll = L’ordi a obtenu { $first } et { $second }.
bunco-win = Tu as gagné !
bunco-loss = Dommage, tu as perdu.
bonus-bunco = 🎉 **Bunco !** Les deux dés montrent le numéro de la manche : +{ $points }
bonus-pair = ✨ Les deux dés sont identiques : +{ $points }
bonus-match = ✨ Un dé montre le numéro de la manche : +{ $points }
odds-title = Tes chances de gagner
odds-stop = **Arrêter** à { $score } : **{ $chance }**
odds-continue = **Continuer**, en jouant au mieux : **{ $chance }**
odds-advise-stop = Mieux vaut **Arrêter**.
odds-advise-continue = Mieux vaut **Continuer**.
odds-method = Calculé d’après les règles, sans regarder les dés cachés. Une égalité compte pour moitié.
duel-roll = { $name } a obtenu { $first } et { $second }, soit un score de **{ $score }**
duel-prompt = Tu gardes ton score ou tu relances ?
duel-secret = Les choix restent secrets jusqu’à ce que tout le monde ait choisi.
duel-receipt-stop = Ton choix : **Arrêter**. Personne ne le verra avant que tout le monde ait choisi.
duel-receipt-continue = Ton choix : **Continuer**. Personne ne le verra avant que tout le monde ait choisi.

## Bunco night

night-set = Set { $set } sur { $sets }
night-head-table = Table d’honneur
night-table = Table { $number }
night-versus = { $one } contre { $other }
night-target = Chaque **{ $number }** compte. La cloche sonne quand la table d’honneur atteint 21.
night-bell = **La cloche a sonné !** Derniers tours et départages.
night-bunco = BUNCO ! { $name } a obtenu { $number } { $number } { $number }
night-turn = À { $name } de lancer
night-last-turn =
    { $rolls ->
        [one] { $name } a obtenu { $dice } : { $points }
       *[other] { $name } a obtenu { $dice } : { $points } en { $rolls } lancers
    }
night-ghosts-playing = Des fantômes jouent ici
night-table-done = Cette table a fini
night-away = Un fantôme lance pour { $names }. Appuie sur **Me revoilà** pour reprendre.
night-result = Résultats de la manche { $round }
night-next-tables = Les duos gagnants montent, le duo battu à la table d’honneur passe à la dernière, et on change de partenaire.
night-next-partners = On change de partenaire à la prochaine manche.
night-prize-wins = **Le plus de victoires** ({ $count }) : { $names }
night-prize-buncos = **Le plus de Buncos** ({ $count }) : { $names }
night-prize-losses = **Le plus de défaites** ({ $count }) : { $names }
night-sheet = Feuille de score
night-sheet-columns = Victoires, défaites et Buncos

## Morra

morra-opening =
    { $count ->
        [one] Devine le total des doigts montrés. Partie en { $count } point.
       *[other] Devine le total des doigts montrés. Partie en { $count } points.
    }
morra-has-thrown = { $name } a joué
morra-pick-fingers = **Combien de doigts montres-tu ?**
morra-pick-guess = Tu en montres { $fingers }. **Quel sera le total ?**
morra-possible = Il peut aller de { $low } à { $high }. Ton annonce valide le coup.
morra-menu = Annonce de { $low } à { $high }
morra-receipt = C’est validé : tu montres **{ $fingers }** et tu annonces **{ $guess }**.
morra-shows = { $name } montre **{ $fingers }** et annonce **{ $guess }**
morra-total = Le total est de { $total }
morra-correct =
    { $count ->
        [one] { $name } a vu juste ! Ça lui fait { $count } point.
       *[other] { $name } a vu juste ! Ça lui fait { $count } points.
    }
morra-neither = Personne n’a vu juste.
morra-nobody = Personne n’a vu juste.
morra-glorious = { $name } remporte une victoire éclatante !
morra-last-round = C’était la dernière manche : c’est donc le score qui décide.

## Private notes

note-working = Un instant, Parlor s’en occupe.
note-on-its-way = C’est fait. Ça s’affichera dans le salon dans un instant.
note-dms-on = Regarde tes MP. Tes boutons et chaque résultat y arriveront jusqu’à la fin de la partie.
note-dms-off = Plus de MP pour cette partie. Continue dans le salon.
note-dms-failed = Parlor n’a pas pu t’envoyer de MP, alors joue ici. Pour jouer en MP, autorise-les dans les paramètres de confidentialité de ce serveur.
note-cannot-post = Parlor ne peut pas écrire publiquement ici, la partie est donc terminée. Essaie un autre salon, ou demande aux admins d’ajouter Parlor au serveur.

## Refusals

refusal-unknown = Parlor ne connaît pas ce bouton ou cette commande. Essaie `/help`.
refusal-stale = Ce bouton date d’un moment passé de la partie. Utilise le dernier message, ou `/game show`.
refusal-no-game = Aucune partie n’est en cours ici. Lances-en une avec `/beatthat`, `/bunco` ou `/morra`.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/beatthat`, `/bunco` ou `/morra`.
refusal-busy = Il y a déjà une partie dans ce salon, avec { $names }. Attends la fin, ou lance la tienne dans un fil.
refusal-busy-until = Il y a déjà une partie dans ce salon, avec { $names }. Le temps pour jouer expire { $when }. Attends la fin de la partie, ou lance la tienne dans un fil.
refusal-too-many-games = Parlor ne peut pas accueillir plus de parties. Réessaie dans quelques minutes.
refusal-not-playing = Tu n’es pas dans cette partie. Lance la tienne dans un fil ou un autre salon.
refusal-sitting-out = Tu es sur la touche pour cette partie. Appuie sur **Me revoilà** si le plateau le propose, ou rejoins la prochaine.
refusal-not-awaited = Ce n’est pas à toi de jouer. Le dernier message indique qui on attend.
refusal-already-seated = Tu as déjà une place dans cette partie. Le dernier message indique la suite.
refusal-full = Il n’y a plus de place. Lance ta propre partie dans un fil ou un autre salon.
refusal-too-few = Il faut être deux pour jouer. Attends que quelqu’un arrive, ou appuie sur **Ajouter un ordi**.
refusal-not-host = C’est réservé à { $name }, qui organise la partie. Demande-lui, ou lance la tienne dans un fil.
refusal-not-challenged = C’est à { $name } de répondre à ce défi. Laisse-lui un instant, ou lance une autre partie dans un fil.
refusal-not-your-rematch = Il faut avoir joué cette partie pour la relancer. Lance la tienne avec `/beatthat`, `/bunco` ou `/morra`.
refusal-not-moderator = Pour mettre fin à la partie des autres, il faut la permission Gérer les messages. Demande à la modération, ou joue dans un fil.
refusal-not-manager = Pour les paramètres, il faut la permission Gérer le serveur. Demande aux admins.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou Parlor pour jouer contre l’ordi.
refusal-challenged-bot = Les autres bots ne peuvent pas jouer. Choisis un membre, ou Parlor pour jouer contre l’ordi.
refusal-foreign-option = `{ $option }` ne s’applique pas à ce mode. Retire cette option, ou cherche dans `/help` le mode qui la propose.
refusal-option-range = Dans ce mode, `{ $option }` va de { $min } à { $max }. Choisis un autre nombre, ou consulte `/help`.
refusal-option-value = Parlor ne connaît pas cette valeur pour `{ $option }`. Choisis-en une dans la liste.
refusal-opponent-and-players = `opponent` défie un membre, et `players` ouvre une partie de groupe. Utilise l’un ou l’autre.
refusal-level-without-choices = L’ordi ne fait aucun choix dans ce mode, donc `level` ne servirait à rien. Retire cette option, ou cherche dans `/help` un mode avec des choix.
refusal-level-without-computer = `level` règle le niveau de l’ordi, mais tu défies un membre. Retire l’une des deux options.
refusal-record-gone = L’historique de cette partie n’est plus conservé. Lances-en une nouvelle avec `/beatthat`, `/bunco` ou `/morra`.
refusal-servers-only = Ça ne marche que sur un serveur qui a ajouté Parlor. Essaie là-bas.
refusal-still-playing = Tu es dans une partie. Finis-la ou utilise `/game quit`, puis réessaie une fois qu’elle est terminée.
refusal-store-down = Parlor n’a pas accès à ses données pour le moment, l’action n’a donc pas abouti. Rien n’est perdu. Réessaie dans un instant.
refusal-broken = Parlor a rencontré un problème. Réessaie, ou utilise `/game show` pour voir où en est la partie.

## Records

rating = cote { $rating }
rating-provisional = cote { $rating } (provisoire)
stats-title = Statistiques
stats-empty = { $name } n’a pas encore de résultats ici. Avec `/beatthat`, `/bunco` ou `/morra`, ça va vite changer !
stats-played =
    { $count ->
        [one] { $name } a joué **{ $count }** partie.
       *[other] { $name } a joué **{ $count }** parties.
    }
stats-tally = Victoires **{ $won }** · Défaites **{ $lost }** · Égalités **{ $tied }**
stats-streak = Série **{ $streak }** · Meilleure série **{ $best }**
stats-buncos = Buncos obtenus : **{ $count }**
stats-against-you = Contre toi : { $tally }
chart-results =
    { $count ->
        [one] Le graphique montre la dernière partie : vers le haut pour une victoire, vers le bas pour une défaite.
       *[other] Le graphique montre les { $count } dernières parties, en partant de la plus ancienne : vers le haut pour une victoire, vers le bas pour une défaite.
    }
chart-rating = La courbe est la cote ({ $game }).
period-week = Cette semaine
period-month = Ce mois-ci
period-all = Depuis le début
leaderboard-title = Classement
leaderboard-empty = Il n’y a encore personne. Joue contre un autre membre pour entrer au classement !
leaderboard-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
leaderboard-own = { $name }, tu es **n° { $place }**.
leaderboard-unranked = { $name }, joue contre un autre membre pour entrer au classement.
leaderboard-by-wins = Classement selon les victoires contre des membres.
leaderboard-by-rating =
    { $count ->
        [one] Classement selon la cote, qui se stabilise après { $count } partie classée.
       *[other] Classement selon la cote, qui se stabilise après { $count } parties classées.
    }
settings-title = Paramètres du serveur
settings-turn =
    { $count ->
        [one] Temps par tour : **{ $count }** seconde
       *[other] Temps par tour : **{ $count }** secondes
    }
settings-language = Langue des messages publics : **{ $language }**
settings-language-auto = Celle du serveur
settings-saved = C’est enregistré. Ça s’appliquera dès la prochaine partie.
settings-how = Modifie-les avec `/settings turn-seconds:` et `/settings language:`.
privacy-export =
    { $days ->
        [one] Voici ce que Parlor conserve sur toi. Il ne conserve ni noms ni messages. Les détails d’une partie sont gardés { $days } jour, et les totaux jusqu’à ce que tu utilises `/privacy forget`.
       *[other] Voici ce que Parlor conserve sur toi. Il ne conserve ni noms ni messages. Les détails d’une partie sont gardés { $days } jours, et les totaux jusqu’à ce que tu utilises `/privacy forget`.
    }
privacy-confirm = Cette action efface tes totaux et tes cotes sur tous les serveurs, et te retire des parties passées. Tes adversaires gardent leurs propres totaux. **C’est irréversible.**
privacy-forgotten = C’est fait. Parlor a tout oublié de toi.
verify-title = Vérifier cette partie
verify-seed = Graine : `{ $seed }`
verify-seal = Sceau : `{ $seal }`
verify-how = Le sceau est le début du SHA-256 de la graine, et une partie avec des dés l’affiche dans son premier message. `parlor verify { $file }` rejoue l’historique joint.
verify-limits = Cela prouve que les dés étaient fixés avant tout choix, pas que la graine a été tirée honnêtement.

## Help

help-title = Bienvenue sur Parlor
help-commands =
    `/help game:` donne les règles et les options d’un jeu.
    `/game show` réaffiche le plateau, et `/game quit` sert à abandonner.
    `/stats` et `/leaderboard` montrent où en est tout le monde.
    `/privacy` affiche ou efface ce qui est conservé sur toi.
    -# Un salon accueille une seule partie à la fois. Chaque fil peut avoir la sienne.
help-beatthat =
    À chaque manche, tout le monde lance ses dés et en fait un nombre. Le meilleur nombre marque un point ; en cas d’égalité en tête, personne ne marque. Qui a le plus de points gagne.
    ### Exemple
    Tu obtiens 2 et 5, ce qui donne **52**. L’ordi obtient 4 et 1, ce qui donne **41**. Le point est pour toi.
    ### Modes
    - `mode:auto`, c’est le classique : les dés se rangent tout seuls.
    - Avec `mode:arrange`, tu touches tes dés pour les ranger dans l’ordre.
    - `mode:place` te donne un dé à la fois. Place-le dans une colonne avant de voir le suivant.
    ### Options
    - `opponent` défie un membre. `players` ouvre une partie de groupe, de 2 à 8.
    - `dice` va de 2 à 7, `rounds` de 1 à 10, et `goal` vaut `highest` ou `lowest`.
    - `level` règle le niveau de l’ordi en `arrange` et `place`.
help-bunco =
    Tu lances deux dés et l’ordi aussi, pendant six manches au plus. Ses dés restent cachés. **Arrêter** compare les scores de la manche. **Continuer** échange ton score contre un nouveau lancer : les scores ne se cumulent pas.
    ### Calcul du score
    Additionne les dés, puis ajoute le premier bonus qui s’applique :
    - **+21** si les deux montrent le numéro de la manche
    - **+5** s’ils sont identiques
    - **+1** si l’un montre le numéro de la manche
    ### Exemple
    À la manche 2, un 2 et un 6 valent 8 + 1 = **9**. Appuie sur **Chances** pour voir si ce score mérite d’être gardé.
help-bunco-duel =
    `opponent` défie un membre, et `players` ouvre une partie de groupe, de 2 à 8. Le score se calcule de la même façon, mais tous les dés sont visibles. Choisis en secret : avec **Arrêter**, tu gardes ton score pendant que les autres relancent. Le meilleur score gagne. `level` règle le niveau de l’ordi.
    ### Exemple
    Tu gardes **11**. Ton adversaire continue et doit maintenant faire 12 ou plus.
help-bunco-night =
    `mode:party` installe 2 à 12 personnes (`players`) à des tables de quatre, en duos. Des fantômes occupent les places libres, et les retardataires peuvent les remplacer avec **Rejoindre**. Six manches font un set, et `sets` va de 1 à 4.
    - **Lancer** joue tout ton tour : trois dés, jusqu’à ce qu’un lancer ne rapporte rien.
    - Chaque dé au numéro de la manche vaut 1, et un triple d’un autre numéro vaut 5. Un triple du numéro de la manche, c’est un **Bunco** : 21.
    - La cloche sonne quand un duo de la table d’honneur atteint 21. Les duos gagnants montent d’une table, et on change de partenaire.
    - Après 20 secondes, ton tour est joué pour toi. Si tu en rates deux de suite, un fantôme te remplace jusqu’à ce que tu appuies sur **Me revoilà**.
    ### Exemple
    À la manche 3, tu obtiens 3 3 5, puis 3 1 6, puis 2 4 4. Ça fait **3** points pour ton duo.
help-morra =
    À chaque manche, tout le monde montre en secret de 0 à 5 doigts et annonce un total. Chaque annonce juste rapporte un point. La partie se joue en 3 points.
    Choisis tes doigts, puis ton annonce. **Jouer** réaffiche tes boutons à tout moment, et **Jouer en MP** te les envoie en message privé.
    ### Exemple
    Tu montres 3 et tu annonces 4. Ton adversaire montre 1 et annonce 8. Le total est de **4** : le point est pour toi.
    ### Options
    - `opponent` défie un membre. `players` ouvre une partie de groupe, de 2 à 8.
    - `points` est le score à atteindre, de 1 à 10.
    - `level` règle le niveau de l’ordi. `easy` a une manie à repérer, et `sharp` apprend les tiennes.

## Command descriptions

command-beatthat = Lance les dés et forme le meilleur nombre
command-bunco = Vise le meilleur score aux dés, ou organise une soirée Bunco
command-morra = Montre des doigts en secret et devine le total
command-game = Gère la partie de ce salon
command-game-show = Réaffiche le plateau de la partie en cours
command-game-quit = Abandonne la partie de ce salon
command-game-end = Termine la partie de ce salon sans résultat (permission Gérer les messages requise)
command-help = Apprends à jouer
command-stats = Affiche les résultats et la cote d’un membre
command-leaderboard = Affiche le classement de ce serveur
command-settings = Affiche ou modifie les paramètres de Parlor sur ce serveur
command-privacy = Consulte ou efface ce que Parlor conserve sur toi
command-privacy-export = Obtiens une copie de ce que Parlor conserve sur toi
command-privacy-forget = Efface ce que Parlor conserve sur toi
option-opponent = Le membre à défier
option-players = Ouvre une partie de groupe pour ce nombre de personnes
option-mode = Le mode de jeu
option-dice = Dés par personne (2 en général)
option-rounds = Nombre de manches (5 en général)
option-goal = Le nombre qui marque le point
option-level = Le niveau de l’ordi
option-sets = Sets de six manches dans une soirée Bunco (1 en général)
option-points = Points nécessaires pour gagner (3 en général)
option-game = Quel jeu
option-member = Le membre à afficher (toi en général)
option-period = Quelle période
option-turn-seconds = Secondes accordées pour chaque décision
option-language = La langue des messages publics
