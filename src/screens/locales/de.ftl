# Model-translated from en-US.ftl, whose header explains the markup and the variables.

language-name = Deutsch
# The Discord locales that get this file's command descriptions.
discord-locales = de

## Shared words

list = { $first } und { $last }
more-players = { $count } weitere
# Each is followed by a number if there are several. The `-later` form stands after the first name of a list.
name-computer = Der Computer
name-computer-later = der Computer
name-ghost = Der Geist
name-ghost-later = der Geist
name-forgotten = Unbekannt
# In place of a name that is invisible, or that Discord refuses.
name-neutral = Person { $number }
all-games = Alle Spiele
round = Runde { $round }
round-of = Runde { $round } von { $rounds }
score = Spielstand: { $scores }
score-none = Noch hat niemand gepunktet.
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
percent = { $whole },{ $fraction } %
decimal = { $whole },{ $fraction }
thousands = { $higher }.{ $rest }
time-left = Die Zeit läuft { $when } ab.
everyone-choosing = Alle überlegen noch
is-choosing =
    { $count ->
        [one] { $names } überlegt noch
       *[other] { $names } überlegen noch
    }
has-chosen =
    { $count ->
        [one] { $names } hat gewählt
       *[other] { $names } haben gewählt
    }
seal = Würfelsiegel: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Bunco-Duell
game-bunco-night = Bunco-Abend
game-morra = Morra
game-night = Bunco-Abende
game-daily = Das Tagesrätsel
pitch-beatthat = Würfle und bilde die beste Zahl.
pitch-bunco = Würfle und hör auf, wenn du glaubst, vorn zu liegen.
pitch-bunco-duel = Offen würfeln, geheim entscheiden. Sichere dir die höchste Punktzahl.
pitch-bunco-night = Teams, Tische und eine Glocke, für bis zu 24 Leute.
pitch-morra = Wähle geheim, wie viele Finger du zeigst, und errate die Summe.
pitch-daily = Fünf Ziele und ein Versuch, für alle hier gleich.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Würfel automatisch geordnet
term-arrange = Würfel selbst ordnen
term-place = Würfel einzeln setzen
term-classic = Klassische Zählweise
term-party = Computer und freie Plätze werden zu Geistern
term-highest = Höchste Zahl punktet
term-lowest = Niedrigste Zahl punktet
term-closest = Am nächsten am Ziel punktet
term-easy = Computer: leicht
term-fair = Computer: mittel
term-sharp = Computer: schwer
term-dice = { $count } Würfel
term-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
term-points =
    { $count ->
        [one] Ziel: { $count } Punkt
       *[other] Ziel: { $count } Punkte
    }
term-sets =
    { $count ->
        [one] { $count } Satz
       *[other] { $count } Sätze
    }
term-turn-seconds = { $count } Sekunden pro Zug
term-wipeouts = Mit Totalverlust
term-knockout = K.-o.-System
term-swiss = Schweizer System: Alle spielen jede Runde
term-weekly = Jede Woche
term-monthly = Jeden Monat

## Buttons. Keep them short: three share a phone's width.

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-join = Mitspielen
button-leave = Verlassen
button-start = Starten
button-add-computer = + Computer
button-play-computer = Gegen Computer
button-rematch = Revanche
button-play-again = Neues Spiel
button-verify = Prüfen
button-review = Auswerten
button-play = Spielen
button-daily-off = Tagespost beenden
button-champions = Champions
button-set-up = Einrichten
button-play-later = Später spielen
button-close = Schließen
button-share = Teilen
button-ready = Bereit
button-my-match = Meine Partie
button-withdraw = Aussteigen
button-yes-cancel = Ja, absagen
button-yes-withdraw = Ja, aussteigen
button-yes-ask = Ja, fragen
button-yes-remove = Ja, entfernen
button-yes-skip = Ja, aussetzen
button-yes-move = Ja, verschieben
button-ask-again = Frag mich wieder
button-stop-asking = Nicht mehr fragen
button-cannot-come = Kann nicht
button-hand-over = Übergeben
button-remove = Entfernen
button-skip = Aussetzen
button-move = Verschieben
button-verify-yesterday = Gestern prüfen
button-stop = Stopp
button-continue = Weiter
button-odds = Chancen
# Opens the private message in which a Morra player picks their secret fingers and guess.
button-throw = Geheim wählen
button-use-dms = Per DM spielen
button-stop-dms = Keine DMs mehr
button-back = Zurück
button-back-to-channel = Revanche und mehr im Kanal
button-arrange = Ordnen
button-place = Setzen
button-roll = Würfeln
button-im-back = Bin zurück
button-my-seat = Mein Platz
button-host = Leitung
button-pause = Pause
button-resume = Weiter
button-finish = Beenden
button-yes-finish = Ja, beenden
button-yes-bench = Ja, auf die Bank
button-previous = Zurück
button-next = Weiter
button-forget-me = Daten löschen
button-privacy-policy = Datenschutz
button-support = Problem melden

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = { $host } fordert { $name } heraus!
invitation-open-seat = { $host } sucht jemanden zum Spielen.
invitation-lobby = { $host } lädt zum Spiel ein.
invitation-begun = Los geht’s!
invitation-moved = Mitspielen kannst du weiter unten.
invitation-declined = { $name } hat abgelehnt.
invitation-unanswered = { $name } hat nicht rechtzeitig geantwortet.
invitation-lapsed = Niemand ist rechtzeitig eingestiegen.
invitation-cancelled = Das Spiel wurde abgesagt.
invitation-rematch = { $host } will eine Revanche.
invitation-stopped = Die Moderation hat das beendet.
invitation-gave-way = Es tat sich nichts, also kam ein anderes Spiel dran.
invitation-all-declined = Die anderen haben abgelehnt.
invitation-undeliverable = Parlor konnte es nicht posten, also ist es beendet. Bitte die Admins, Parlors Rechte zu prüfen.
lobby-kept = Bis { $time } reserviert für: { $names }
challenge-prompt = Zu welchem Spiel forderst du { $name } heraus?
lobby-seated = **Besetzte Plätze: { $count } von { $size }**
lobby-deadline = Es geht los, sobald alle Plätze besetzt sind. Sind mindestens zwei besetzt, dann spätestens { $when }.
ping-start = { $game } geht los!
ping-resume = { $game } geht weiter!
ping-benched = Du sitzt bei { $game } auf der Bank. Drück **Mitspielen**, sobald ein Platz frei ist.
ping-thread = Dein Spiel { $game } ist in diesem Thread.
ping-rematch = { $host } will eine Revanche in { $game }. Drück **Mitspielen**.
ping-turn =
    { $count ->
        [one] Du bist bei { $game } dran!
       *[other] { $game } wartet auf euch!
    }
dm-game = { $game } gegen { $names }
dm-your-move = Du bist dran
dm-result = Neuer Stand
dm-waiting = Du hast gezogen, die anderen noch nicht
dm-resigned = Du hast dein Spiel in { $channel } aufgegeben.
thread-name = Spiele von { $name }
thread-name-neutral = Parlor-Spiele
thread-starting = Ein Thread wird geöffnet …
thread-inviting = Nimm Platz in { $thread }
thread-playing = Läuft gerade in { $thread }
paused = Das Spiel pausiert
pause-by-host = Die Spielleitung drückt **Weiter**, wenn es so weit ist.
pause-break = Zeit zum Durchatmen! Alle, die mitspielen, können **Weiter** drücken.
pause-all-away = Gerade sind alle weg. Alle, die mitspielen, können **Weiter** drücken.
pause-resumes = Sonst geht es { $when } von selbst weiter.
pause-finishes = Sonst endet das Spiel { $when }.
resumed = Die Pause ist vorbei.
benched = { $name } sitzt jetzt auf der Bank.
host-title = Spielleitung
host-controls =
    - **Pause** hält alle Uhren an. Nach einer Stunde zählt sie, als hättest du **Beenden** gedrückt.
    - **Beenden** beendet das Spiel sofort, mit Preisen.
    - Wer auf die Bank kommt, behält die Punkte, und der Platz wird für alle frei.
host-bench = Jemanden auf die Bank setzen …
host-ask-finish = **Den Abend jetzt beenden?** Er endet für alle und kann nicht fortgesetzt werden. Vor dem Ende eines ganzen Satzes zählt er für niemanden.
host-ask-bench = **{ $name } auf die Bank setzen?** Der Platz wird für alle frei. Die Zeile auf dem Zettel bleibt, aber der Abend zählt für die Statistik nur bei einer Rückkehr.
host-ask-cost = Du spielst selbst mit, also **kannst du diesen Abend dann nicht gewinnen**. „Die meisten Siege“ geht an die nächste Person. Zählt der Abend, hast du ihn gespielt und verloren.

## Endings

game-over = Spielende
timed-out = { $name } hat die Zeit überschritten.
resigned = { $name } hat aufgegeben.
wins = { $name } gewinnt!
tie = Unentschieden!
tie-between = { $names } teilen sich den ersten Platz.
nobody-wins = Niemand gewinnt.
halted-by-moderator = Die Moderation hat dieses Spiel beendet. Es zählt nicht.
halted-undeliverable = Parlor konnte im Kanal nicht schreiben, daher endet das Spiel ohne Ergebnis.
halted-called-off = Der Termin wurde abgesagt, dieses Spiel bleibt ohne Ergebnis.
halted-gave-way = Dieses Spiel stand still und hat einem anderen Platz gemacht. Es zählt nicht für die Statistik.
not-recorded = Keine Runde wurde beendet, also zählt dieses Spiel nicht für die Statistik.
not-recorded-for =
    { $count ->
        [one] { $names } ist in der ersten Runde gegangen, dafür zählt es also nicht.
       *[other] { $names } sind in der ersten Runde gegangen, für sie zählt es also nicht.
    }
unrated-luck = Ohne Wertung: Hier entscheidet vor allem das Glück.
unrated-computer = Ohne Wertung: Ein Computer hat mitgespielt.
unrated-outside-servers = Ohne Wertung: Die gibt es nur auf Servern.
finished-early = Das Spiel wurde vorzeitig beendet. Es zählt der jetzige Stand.
finished-too-early = Das Spiel endete zu früh, um in der Statistik zu zählen.
rating-change = { $name }: Wertung { $rating } ({ $change })
past-daily-limit = Freundschaftsspiel: In derselben Besetzung zählen in 24 Stunden nur drei Spiele für Rangliste und Wertung.
past-daily-limit-forgotten = Freundschaftsspiel: Gegen dieselbe Person zählen in 24 Stunden nur drei Spiele für Rangliste und Wertung. Jemand von euch hat gegen ein inzwischen gelöschtes Mitglied gespielt, und Parlor kann nicht wissen, dass das jemand anderes war.

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Gespielt wird { $count } Runde.
       *[other] { $goal } Gespielt werden { $count } Runden.
    }
beat-goal-highest = Bilde die **höchste** Zahl.
beat-goal-lowest = Bilde die **niedrigste** Zahl.
beat-goal-closest = Komm dem Ziel **am nächsten**.
beat-target = Ziel: { $number }
beat-away = { $distance } daneben
beat-exact = Volltreffer!
beat-round = Beat That, Runde { $round } …
beat-rolls = { $name } würfelt ({ $dice })
beat-chooses = { $name } bildet { $number }
beat-rolls-and-chooses = { $name } würfelt ({ $dice }) und bildet { $number }
beat-wins-round = { $name } gewinnt die Runde!
beat-tie-round = Die Runde endet unentschieden!
beat-some-tie-round = { $names } liegen in dieser Runde gleichauf!
beat-some-tie-game = { $names } teilen sich den Sieg!
beat-has-won =
    { $count ->
        [one] { $name } hat **{ $count }** Runde gewonnen.
       *[other] { $name } hat **{ $count }** Runden gewonnen.
    }
beat-wins-game = { $name } gewinnt das Spiel!
beat-tie-game = Das Spiel endet unentschieden!
beat-other-modes = Lieber selbst entscheiden? Probier `/beatthat mode:arrange` oder `/beatthat mode:place`.
beat-your-dice = Deine Würfel: **{ $dice }**
# $column is a column's name, such as "Tens".
beat-tap = Wähle den Würfel für die { $column }.
beat-next-die = Dein nächster Würfel: { $die }
beat-which-column = An welche Stelle soll er?
beat-receipt = Deine Zahl ist { $number }.

## Place value

column-1 = Einer
column-10 = Zehner
column-100 = Hunderter
column-1000 = Tausender
column-10000 = Zehntausender
column-100000 = Hunderttausender
column-1000000 = Millionen
column-in-1 = an der Einerstelle
column-in-10 = an der Zehnerstelle
column-in-100 = an der Hunderterstelle
column-in-1000 = an der Tausenderstelle
column-in-10000 = an der Zehntausenderstelle
column-in-100000 = an der Hunderttausenderstelle
column-in-1000000 = an der Millionenstelle
worth-1 = { $count } Einer
worth-10 = { $count } Zehner
worth-100 = { $count } Hunderter
worth-1000 = { $count } Tausender
worth-10000 = { $count } Zehntausender
worth-100000 = { $count } Hunderttausender
worth-1000000 =
    { $count ->
        [one] { $count } Million
       *[other] { $count } Millionen
    }
# $parts is a list, such as "5 tens and 2 ones".
lesson-meaning = { $number } hat { $parts }.
# With the same dice in a better order, the player could have made $best.
lesson-better = Statt { $number } wäre { $best } möglich gewesen.
lesson-misplaced = Die { $die } hätte { $place } bessere Aussichten gehabt.

## Bunco

bunco-whose = { $name } gegen den Computer
bunco-roll = Du hast { $first } und { $second } gewürfelt. Deine Punktzahl: **{ $score }**.
bunco-prompt = Mit **Stopp** behältst du diese Punktzahl, mit **Weiter** würfelst du neu.
bunco-kept = { $name } bleibt bei **{ $score }**.
bunco-all-rounds = Du hast alle sechs Runden gespielt.
bunco-computer-score = Und der Computer kommt auf … **{ $score }**!
bunco-computer-roll = Der Computer hat { $first } und { $second } gewürfelt.
bunco-win = Du hast gewonnen!
bunco-loss = Schade, du hast verloren.
bonus-bunco = 🎉 **Bunco!** Beide Würfel zeigen die Rundennummer: +{ $points }
bonus-pair = ✨ Ein Pasch: +{ $points }
bonus-match = ✨ Ein Würfel zeigt die Rundennummer: +{ $points }
odds-title = Deine Gewinnchancen
odds-stop = **Stopp** bei { $score }: **{ $chance }**
odds-continue = **Weiter**, wenn du optimal spielst: **{ $chance }**
odds-advise-stop = Bessere Chancen mit **Stopp**
odds-advise-continue = Bessere Chancen mit **Weiter**
odds-method = Anhand der Regeln berechnet, ohne Blick auf verdeckte Würfel. Ein Unentschieden zählt als halber Sieg.
# $points is a phrase, such as "12 points".
duel-leads =
    { $count ->
        [one] { $names } führt: { $points }
       *[other] { $names } führen: { $points }
    }
duel-roll = { $name } würfelt { $first } und { $second } und kommt auf **{ $score }**
duel-prompt = Punktzahl behalten oder neu würfeln?
duel-secret = Aufgedeckt wird erst, wenn alle gewählt haben.
duel-receipt-stop = Du hast **Stopp** gewählt. Das bleibt geheim, bis sich alle entschieden haben.
duel-receipt-continue = Du hast **Weiter** gewählt. Das bleibt geheim, bis sich alle entschieden haben.

## Bunco night

night-set = Satz { $set } von { $sets }
night-head-table = Haupttisch
night-table = Tisch { $number }
night-target = Jede **{ $number }** zählt. Die Glocke läutet, sobald ein Team am Haupttisch 21 Punkte erreicht.
night-bell = **Die Glocke hat geläutet!** Noch die letzten Züge, bei Gleichstand ein Stechen.
night-bunco = BUNCO! { $name } würfelt { $number } { $number } { $number }
night-turn = { $name } ist dran
night-rolled-for = Die Zeit war um, darum wurde der letzte Zug automatisch gewürfelt.
night-ghosts-playing = Hier spielen Geister
night-table-done = Dieser Tisch ist fertig
night-away = Ein Geist hält den Platz für { $names } frei. Drück **Bin zurück**, um weiterzuspielen.
night-benched = Auf der Bank: { $names }. Drück **Mitspielen**, wenn ein Platz frei ist.
night-result = Ergebnisse von Runde { $round }
# $names are the two partners.
night-head-winners = { $names } gewinnen am Haupttisch!
night-next-tables = Wer gewinnt, rückt auf. Wer am Haupttisch verliert, geht an den letzten Tisch. Die Teams werden neu gebildet.
night-next-partners = Für die nächste Runde werden die Teams neu gebildet.
night-prize-wins = **Die meisten Siege** ({ $count }): { $names }
night-prize-buncos = **Die meisten Buncos** ({ $count }): { $names }
night-prize-mini-buncos = **Die meisten Mini-Buncos** ({ $count }): { $names }
night-prize-traveling-die = **Der Wanderwürfel**: { $names }
night-prize-losses = **Die meisten Niederlagen** ({ $count }): { $names }
night-gave-up-the-win = Ohne Siegchance wegen Bank oder frühem Beenden: { $names }. Zählt der Abend, dann als gespielt und verloren.
night-off-the-record = Auf der Bank, daher ohne Wertung: { $names }
night-sheet = Ergebnisliste
# The heads of the sheet's columns: wins, losses and Buncos, in one or two letters each. The legend spells them out.
night-column-wins = S
night-column-losses = N
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pkt
night-sheet-legend = S: Siege · N: Niederlagen · B: Buncos · M: Mini-Buncos · Pkt: Punkte. Bei gleich vielen Siegen entscheiden Buncos, dann Punkte.
card-partner = In deinem Team: { $name }
card-opponents = Im anderen Team: { $names }
card-score = Wir { $own } · Die anderen { $other }
card-traveling-die = Du hast den Wanderwürfel
card-last-turn = Dein letzter Zug: **{ $points }**
card-earlier-turn = Dein letzter Zug, in Runde { $round }: **{ $points }**
card-rolled-for-you = Die Zeit war um, darum wurde für dich gewürfelt
card-bunco = BUNCO!
card-mini-bunco = **Mini-Bunco!**
card-wipeout = **Totalverlust!** Dein Team steht wieder bei 0.
card-your-turn = Du bist dran!
card-target = Jede **{ $number }** zählt
card-deadline = Sonst wird { $when } für dich gewürfelt.
card-rolling = { $name } würfelt
card-won = Dein Team gewinnt diese Runde!
card-lost = Das andere Team gewinnt diese Runde
card-other-tables = Andere Tische spielen noch zu Ende.
card-away = Ein Geist hält deinen Platz frei
card-seated = Du sitzt auf deinem Platz.
card-out-of-turn = Du bist gerade nicht dran.
card-repeated = Dieser Zug ist schon gewürfelt.

## Morra

morra-opening =
    { $count ->
        [one] Errate die Summe aller Finger. Wer zuerst { $count } Punkt hat, gewinnt.
       *[other] Errate die Summe aller Finger. Wer zuerst { $count } Punkte hat, gewinnt.
    }
morra-has-thrown =
    { $count ->
        [one] { $names } hat gewählt
       *[other] { $names } haben gewählt
    }
morra-pick-fingers = Wie viele Finger zeigst du?
morra-you-show = Du zeigst { $fingers } Finger.
morra-pick-guess = Auf welche Summe tippst du?
morra-possible = Möglich sind { $low } bis { $high }. Nach deinem Tipp kannst du nichts mehr ändern.
morra-menu = Tipp von { $low } bis { $high }
morra-receipt = Abgegeben: Du zeigst **{ $fingers }** und tippst auf **{ $guess }**.
morra-shows = { $name } zeigt **{ $fingers }** und tippt auf **{ $guess }**
morra-total = Die Summe ist { $total }
morra-correct = { $name } liegt richtig!
morra-now-has =
    { $count ->
        [one] { $name } hat jetzt { $count } Punkt.
       *[other] { $name } hat jetzt { $count } Punkte.
    }
morra-neither = Beide liegen daneben.
morra-nobody = Alle liegen daneben.
morra-glorious = { $name } gewinnt haushoch!
morra-last-round = Das war die letzte Runde, also entscheidet der Spielstand.

## Reviews. They are kind and concrete.

review-title = Auswertung
review-exact = Exakt berechnet, nur aus dem, was du in dem Moment sehen konntest.
review-opinion = Das ist die Meinung des Computers auf Stufe `sharp`, nur aus dem, was du in dem Moment sehen konntest.
review-no-choices = Dieses Spiel endete, bevor es einen Zug von dir auszuwerten gab.
review-unrevealed = Das Spiel war vorbei, bevor dein Zug aufgedeckt wurde. Es gibt also keine Runde auszuwerten.
review-made = Deine Zahl: { $number }
review-put = Du hast die { $die } { $place } eingesetzt.
review-closer = { $place } hätte sie dich im Schnitt etwa { $amount } näher ans Ziel gebracht.
review-higher = { $place } hätte sie deine Zahl im Schnitt um etwa { $amount } erhöht.
review-lower = { $place } hätte sie deine Zahl im Schnitt um etwa { $amount } gesenkt.
review-best-order = Besser ließen sich diese Würfel nicht ordnen.
review-better-order = Dieselben Würfel ergeben { $best }, das ist um { $amount } besser.
review-stopped = Du hast bei **{ $score }** gestoppt, mit { $stop } Gewinnchance. Weiterwürfeln bot { $roll }.
review-continued = Du hast bei **{ $score }** weitergewürfelt, mit { $roll } Gewinnchance. Stoppen bot { $stop }.
review-summary = { $luck }, und { $choices }.
review-luck-good = Die Würfel meinten es gut mit dir
review-luck-average = Dein Würfelglück war durchschnittlich
review-luck-bad = Die Würfel waren gegen dich
review-no-cost = jeder deiner Züge war der bestmögliche
review-cost-a-round = die besten Züge hätten deine Zahlen im Schnitt um etwa { $amount } verbessert
review-cost-in-chance = dein teuerster Zug hat dich { $amount } Gewinnchance gekostet
review-fingers = Die Finger, die du gezeigt hast
review-habits = Deine stärkste Gewohnheit
review-no-habit = Parlor hat keine gefunden: Nichts hebt sich vom Zufall ab.
review-impossible = Bei { $count } deiner Tipps schlossen schon deine eigenen Finger den Treffer aus. Die Summe sind immer deine Finger plus die der anderen.
review-morra-luck = Solange dich niemand durchschaut, ist Morra Glückssache.
review-morra-readable = Morra ist vor allem Glück, also bring Abwechslung hinein und lass dich nicht durchschauen.
habit-shows = Du zeigst gern { $number }.
habit-repeats = Du zeigst dasselbe wie zuvor.
habit-adds = Du zählst um { $number } hoch, nach der 5 geht es bei 0 weiter.
habit-subtracts = Du zählst um { $number } herunter, nach der 0 geht es bei 5 weiter.
habit-cycles = Deine Finger wiederholen sich alle { $number } Runden.
habit-keeps-what-scored = Du bleibst bei den Fingern, mit denen du zuletzt gepunktet hast.
habit-copies-what-scored = Du zeigst die Finger des letzten Treffers.
habit-copies = Du kopierst die letzten Finger deines Gegenübers.
habit-mirrors = Du zeigst so viele Finger, wie dein Gegenüber zuletzt verborgen hat.
habit-expects = Du tippst, als würde dein Gegenüber { $number } zeigen.
habit-expects-repeat = Du tippst, als würde dein Gegenüber wieder dasselbe zeigen.
habit-evidence = Das traf { $hits }-mal von { $chances } zu, zufällig wäre es jedes sechste Mal.

## The daily

daily-title = Tagesrätsel Nr. { $day }
daily-number = Zahl { $number } von { $numbers }
daily-how = Setze drei Würfel nacheinander so, dass du dem Ziel nahe kommst. Es zählen deine Züge, nicht dein Glück.
daily-open-until = Es läuft keine Uhr. Der Tag endet { $when }.
daily-repeated = Dieser Würfel war schon gesetzt. Hier stehst du gerade.
note-later-declined = Du hast abgelehnt.
later-their-move = Wartet auf die anderen
later-your-move = Du bist dran. Die Zeit läuft { $when } ab.
later-list-more = Nicht gezeigt: { $count } weitere.
later-list-empty = Hier wartet keines. Schick eines mit `/later game:`.
later-list-title = Deine offenen Spiele
later-unranked = Ein für alle offenes Spiel zählt nur in `/stats`.
later-left-out = Nicht gewertet, weil nicht beendet: { $names }
later-lost-by-stopping = Verloren, weil nicht beendet: { $names }
later-next-volley = Noch hat niemand gewonnen. Drück **Spielen** für deine nächsten fünf Würfe.
later-reminder = Du bist dran im Spiel von { $host }, und deine Zeit wird knapp.
later-review-menu = Für { $name }: Auswertung öffnen…
later-review-of = Das ist die Auswertung, die { $name } sieht.
later-table-so-far = Wer bisher fertig ist
later-own-look-again = Parlor kann hier nicht von selbst schreiben. Drück wieder **Spielen**, um den Stand zu sehen.
later-own-waiting = Du wirst gepingt, wenn die anderen gespielt haben.
later-own-close = **Schließen** auf der Karte des Spiels beendet es früher.
later-own-over = Das Spiel ist vorbei, das Ergebnis erscheint in seinem Kanal.
later-own-finished = Du bist fertig: { $result }.
later-own-thrown = Deine fünf Würfe sind abgegeben.
later-own-stopped = Deine Zeit ist abgelaufen, bevor du fertig warst.
later-repeated = Diese Wahl war schon getroffen. Hier stehst du gerade.
later-throw = Wurf { $number } von { $throws }
later-odds-method = Gegen einen Gegner, der auf die beste Durchschnittspunktzahl spielt. Ein Remis zählt halb.
later-kept = { $score } Punkte, aus Runde { $round }
later-distance = insgesamt { $distance } daneben
later-so-far = Bisher: insgesamt { $distance } daneben
later-unfinished = Zu wenige haben es beendet, also zählt es nicht.
later-unanswered = Niemand hat geantwortet, also zählt es nicht.
later-played = Es wurde gespielt.
later-sender-reviews = Nach dem eigenen Spiel kann { $name } die Züge aller sehen, die fertig sind.
later-three-days = Für jeden Zug gibt es drei Tage.
later-closed = Es ist geschlossen. Wer angefangen hat, hat noch zehn Minuten.
later-closes = Alle können mitspielen. Es schließt { $when }.
later-full = Es ist voll und schließt { $when }.
later-have-stopped = Nicht beendet:
later-are-awaited = Es fehlen:
later-have-thrown = Haben geworfen:
later-have-finished = Fertig:
later-how-morra = Jeder macht fünf Würfe auf einmal. Wer zuerst 3 Punkte hat, gewinnt.
later-how-bunco = Jeder hat eigene Würfel und sieht keine anderen. Die höchste behaltene Punktzahl gewinnt.
later-how-beatthat = Fünf Zahlen, mit denselben Zielen und Würfeln für alle. Der kleinste Gesamtabstand gewinnt.
later-ping = { $host } fordert dich zu { $game } heraus. Spiel, wann du willst, innerhalb von drei Tagen.
later-open = { $host } fordert alle heraus.
later-named = { $host } fordert { $name } heraus.
later-title = { $game }, zeitversetzt
daily-over = Dieser Tag ist vorbei, und ein neues Rätsel wartet.
daily-streak =
    { $count ->
        [one] Serie: **{ $count }** Tag
       *[other] Serie: **{ $count }** Tage
    }
daily-last-number = Gewertet wird die Wahl, nicht das Glück. Deine letzte Zahl: { $made }
daily-place = Platz bisher: **{ $place }** von { $finishers }
daily-next = Das nächste Rätsel kommt { $when }.
daily-scoring = Ein Zug bringt 2, wenn er im Schnitt höchstens 1 hinter dem besten liegt, und 1 bei höchstens 20.
daily-sealed = Andere haben vielleicht noch nicht gespielt. Deshalb bleibt der Seed geheim, bis der Tag endet, { $when }.
daily-best = Gestern vorn, mit { $score }: { $names }
daily-more-finishers =
    { $count ->
        [one] { $count } weitere Person war fertig.
       *[other] { $count } weitere waren fertig.
    }
daily-server-streak =
    { $count ->
        [one] Serie des Servers: **{ $count }** Tag
       *[other] Serie des Servers: **{ $count }** Tage
    }

## Tournaments and dates

tournament-name = { $game }-Turnier
event-host = Leitung: { $name }
event-host-left = ⚠️ Die Leitung hat den Server verlassen. Ein Moderator kann **Leitung** und dann **Übergeben** drücken.
event-waiting-list = Warteliste: { $names }
event-pings = Spiel mit, dann wirst du vorher und zum Start gepingt.
event-lapses = Es beginnt, sobald es voll ist oder die Leitung **Starten** drückt. Sonst verfällt es { $when }.
event-starting = Es geht los…
event-waiting = Es ist so weit, aber dieser Kanal ist belegt. Es geht los, sobald er frei ist.
event-begun = Es hat begonnen, hier in diesem Kanal.
event-begun-in = Es hat in { $thread } begonnen.
event-next-follows = Der nächste Termin wird danach angekündigt. **Absagen** beendet die Reihe, nicht dieses Spiel.
event-too-few = Zu wenige haben sich angemeldet, deshalb fällt es aus. Es braucht { $count } Leute.
event-not-started = Es wurde nicht innerhalb einer Stunde gestartet und ist verfallen.
event-missed = Der Termin wurde leider verpasst: Parlor war offline, oder dieser Kanal wurde nicht frei.
event-cancelled = Das wurde abgesagt.
schedule-host = Leitung: Termin wählen…
schedule-stuck = ⚠️ Discord lehnt Parlors Nachrichten dort ab. Lass einen Admin die Rechte prüfen.
schedule-next = Nächster: { $when }
schedule-waiting = Wartet auf seinen Kanal
schedule-open = Die Anmeldung läuft. Sie verfällt { $when }.
done-hand-over = Die Anfrage ist raus, und die Leitung wird bei der Antwort gepingt.
done-remove = Die Person steht nicht mehr auf der Liste.
done-move = Es wurde auf { $when } verschoben.
ask-hand-over = { $name } um die Leitung bitten? Bis zur Zusage ändert sich nichts.
ask-remove = { $name } entfernen? Die Person erfährt es im Kanal und kann sich nicht wieder anmelden.
ask-skip = Diesen Termin ausfallen lassen? Alle auf der Liste werden gepingt, die Anmeldungen verfallen. Der nächste ist am **{ $when }**.
ask-move = Auf **{ $when }** verschieben? Alle auf der Liste werden gepingt, kein anderer Termin ändert sich. Danach noch möglich: { $left }.
choose-host = Wer soll leiten?
choose-to-remove = Wen entfernen?
move-example = 20. März 20 Uhr, oder 21 Uhr für denselben Tag
move-label = Neuer Tag und neue Uhrzeit
move-title = Termin verschieben
panel-hand-over = **Übergeben** bittet jemanden von der Liste um die Leitung.
panel-remove = **Entfernen** nimmt jemanden von der Liste.
panel-skip = **Aussetzen** streicht diesen Termin, die Serie geht weiter.
panel-move = **Verschieben** ändert die Zeit und behält die Anmeldungen.
own-asked = Solange du regelmäßig kommst, wirst du am Tag vor jedem Termin gefragt.
own-unasked = Zu dieser Serie wirst du nicht mehr gefragt. Bist du für einen Termin angemeldet, behältst du Platz und Erinnerungen.
own-cannot-come = Notiert: Du stehst nicht auf der Liste. Falls sich das ändert, drück **Mitspielen**.
notice-offer-declined = { $name } möchte die Leitung nicht, also bleibt alles, wie es ist.
notice-new-host = { $name } hat jetzt die Leitung.
notice-was-offered = { $name } wurde gebeten, die Leitung zu übernehmen.
notice-offered = { $name } bittet dich, die Leitung zu übernehmen.
notice-removed = { $name } hat dich von der Liste genommen.
notice-skipped = { $name } lässt diesen Termin ausfallen.
notice-moved = { $name } hat es auf { $when } verschoben. Deine Anmeldung bleibt.
notice-day-before = Es ist am { $when }, und { $count } von { $size } Plätzen sind besetzt. Kommst du?
event-skipped = Dieser Termin fällt aus.
event-unplayable = Es wurde abgebrochen, weil Parlor keine Threads für die Partien erstellen oder darin schreiben konnte. Das kann an seinen Rechten hier oder an Discords Thread-Limit liegen.
event-series-ended = Das war das dritte Mal in Folge, die Reihe ist damit beendet.
notice-promoted = Ein Platz ist frei geworden, und er gehört dir. Bis { $when }!
notice-reminder = Es beginnt { $when }.
notice-too-few = Es braucht { $count } Mitspielende, also bring jemanden mit.
notice-matches = Es geht los! Wer dran ist, wird in einem Thread angepingt.
notice-unseated = Es hat begonnen, und kein Platz ist frei geworden. Schade!
notice-unseated-night = Es hat begonnen, und kein Platz ist frei geworden. Sitzt irgendwo ein Geist, bekommst du seinen Platz mit **Mitspielen** am Spielstand.
notice-cancelled = { $name } hat abgesagt.
notice-series-cancelled = { $name } hat die weiteren Termine abgesagt.
notice-deleted = Die Ankündigung wurde gelöscht, es findet also nicht statt.
notice-series-over = Die Reihe ist beendet.
notice-series-goes-on = Die Reihe geht mit dem nächsten Termin weiter.
notice-link = Details
tournament-final = Das Finale
tournament-semifinals = Halbfinale
tournament-matches = Partien
tournament-byes = Freilos
tournament-standings = Punkte (und Punkte der Gegner, die bei Gleichstand entscheiden)
tournament-next-round = Die nächste Runde beginnt, wenn alle fertig sind.
tournament-page = Seite { $page } von { $pages }
tournament-over = Endstand
tournament-won = { $name } gewinnt das Turnier!
tournament-no-champion = Am Ende war niemand übrig, der zu einer Partie angetreten ist, also gibt es keinen Titel.
invitation-match = { $one } gegen { $other }!
ping-match = Eure Turnierpartie { $game } findet hier statt. Drückt **Bereit**.
match-awaited =
    { $count ->
        [one] { $names } muss noch **Bereit** drücken
       *[other] { $names } müssen noch **Bereit** drücken
    }
match-deadline = Die Zeit endet { $when }. **Hast du bis dahin nicht Bereit gedrückt, scheidest du aus dem Turnier aus.**
match-absent =
    { $count ->
        [one] { $names } hat nicht gespielt.
       *[other] { $names } haben nicht gespielt.
    }
match-halted = Die Partie wurde vor dem Start abgebrochen.
match-over = Das Turnier ist in { $channel }.
match-goes-on = { $name } kommt in die nächste Runde und wird gepingt, außer nach einem Rückzug.
match-is-out = { $name } scheidet aus dem Turnier aus.
match-missed-final = { $name } hat das Finale verpasst oder verlassen und daher nicht gewonnen.
match-plays-no-more = { $name } spielt keine Runde mehr und behält die Punkte.
match-is-champion = 🥇 { $name } hat das Finale gewonnen!
match-is-second = 🥈 { $name } belegt den zweiten Platz.
match-has-finished = { $name } hat alle Runden gespielt.
match-tie-replayed = Ein Unentschieden wird wiederholt, ihr werdet also noch einmal benachrichtigt.
match-tie-by-seed = Das war die letzte Wiederholung, also entscheidet die Setzliste.
match-again = Diese Partie wird wiederholt, und ihr werdet benachrichtigt.
match-between = { $one } gegen { $other }
match-beat = { $winner } hat { $loser } geschlagen
match-tied = Remis zwischen { $one } und { $other }
match-both-out = { $one } und { $other } scheiden aus
match-replay = Wiederholung nach Remis
match-no-thread = wartet auf einen Thread
own-not-in = Du bist hierfür nicht angemeldet.
own-left = Du stehst nicht mehr auf der Liste.
ask-cancel-matches = Absagen? Das beendet alle Partien, und niemand gewinnt. Es lässt sich nicht rückgängig machen.
ask-cancel = Absagen? Die Anmeldungen ({ $count }) gehen verloren. Es lässt sich nicht rückgängig machen.
ask-cancel-series = **Damit endet die ganze Reihe**, und es wird kein weiterer Termin angekündigt.
ask-withdraw = Aussteigen? Du gibst deinen Platz in allen weiteren Runden auf und kannst nicht zurück.
ask-after-move = Der Termin wurde seit dieser Nachricht verschoben, daher wurde nichts geändert. Kannst du zu dieser Zeit?
own-in = Du bist dabei! Vor deiner ersten Partie wirst du angepingt.
own-in-on-date = Du bist dabei! Bis { $when }.
own-waiting-list = Es ist voll, du stehst auf Platz { $place } der Warteliste. Wird ein Platz frei, wirst du angepingt.
own-playing = Du spielst jetzt gegen { $name }, in { $thread }.
own-no-thread = Du spielst gegen { $name }, sobald es einen Thread dafür gibt. Du wirst angepingt.
own-withdrawing = Du bist ausgestiegen, das ist deine letzte Partie. Mit `/game quit` gibst du sie dort auf.
own-withdrawn = Du hast dieses Turnier verlassen oder eine Partie versäumt und spielst keine mehr.
own-knocked-out = Du bist ausgeschieden. Danke fürs Mitspielen!
own-bye = Du hast in dieser Runde ein Freilos, das als Sieg zählt.
own-awaiting-round =
    { $count ->
        [one] Zur nächsten Runde wirst du angepingt. Es läuft noch { $count } Partie:
       *[other] Zur nächsten Runde wirst du angepingt. Es laufen noch { $count } Partien:
    }
own-awaiting-result =
    { $count ->
        [one] Du hast alle deine Partien gespielt. Bis zum Ergebnis fehlt noch { $count }:
       *[other] Du hast alle deine Partien gespielt. Bis zum Ergebnis fehlen noch { $count }:
    }
schedule-title = Demnächst
schedule-empty = Es ist nichts geplant. Mit `starts:` bei `/tournament` oder `/bunco mode:party` kündigst du einen Termin an.
schedule-incomplete = Discord hat nicht mitgeteilt, welche anderen Kanäle du sehen kannst, daher fehlen die Termine dort. Versuch es gleich noch mal.
schedule-now = Läuft gerade
time-as-read = { $weekday }, { $day }. { $month } um { $time } ({ $zone })
time-unreadable = Parlor versteht diese Zeit nicht. Probier 20:00, Freitag 20 Uhr, in 2h oder 2027-01-08 20:00.
time-ambiguous-hour = Diese Uhrzeit ist mehrdeutig. Schreib 20:00 für den Abend oder 08:00 für den Morgen.
time-ambiguous-date = Dieses Datum ist mehrdeutig. Schreib es wie 3. April 20:00 oder 2027-04-03 20:00.
time-missing = Die Uhrzeit fehlt. Ergänze sie, etwa Freitag 20 Uhr.
time-no-zone = Welche Zeitzone? Nenn sie, etwa 20 Uhr Berlin, oder lass einen Admin /settings timezone setzen.
time-clocks-change = Dann wird die Uhr umgestellt: Diese Zeit gibt es doppelt oder gar nicht. Wähl eine andere.
time-past = Diese Zeit ist schon vorbei. Ohne Angabe einer Zeitzone gilt die des Servers.
time-too-far = Bis dahin sind es mehr als { $days } Tage. Wähl ein früheres Datum.
refusal-no-such-zone = Parlor kennt diese Zeitzone nicht. Wähl eine aus der Liste, oder nenn eine große Stadt oder `UTC+2`.
refusal-every-needs-repeat = Für jede Woche ergänze `repeat:weekly`. Für ein einziges Mal lass „jeden“ weg.
zone-now = { $zone } (jetzt { $time })

## The words of a typed time. Every language is read at once, so no word may mean two things. The first spelling is shown.

when-clock = 24
when-weekdays = Montag mo, Dienstag di, Mittwoch mi, Donnerstag do, Freitag fr, Samstag Sonnabend sa, Sonntag so
when-months = Januar Jänner jan, Februar feb, März mär, April apr, Mai, Juni jun, Juli jul, August aug, September sep sept, Oktober okt, November nov, Dezember dez
when-numbers = eins ein eine einer einem, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, dreißig, vierzig, fünfzig
when-words =
    today: heute
    tomorrow-or-morning: morgen
    day-after-tomorrow: übermorgen
    this: diesen diesem dieser
    next: nächsten nächster kommenden
    next-week: nächste_woche nächster_woche kommende_woche
    every: jeden
    pm: pm
    morning: morgens am_morgen früh vormittags Vormittag
    noon: Mittag mittags
    afternoon: Nachmittag nachmittags
    evening: Abend abends
    night: Nacht nachts
    midnight: Mitternacht
    clock-hours: Uhr
    clock-or-span-hours: h
    half: halben halbe
    half-to: halb
    quarter: Viertel
    past: nach
    to: vor
    and: und
    in: in
    weeks: Wochen Woche
    days: Tagen Tage Tag
    hours: Stunden Stunde std
    minutes: Minuten Minute min
    at: um ab gegen
    the: am den dem
    about: ca circa etwa ungefähr pünktlich punkt
    unclear: so_ab so_halb so_viertel so_um so_gegen so_ca so_etwa so_circa so_ungefähr

## Private notes

note-working = Einen Moment, Parlor kümmert sich darum.
note-on-its-way = Erledigt. Gleich ist es im Kanal zu sehen.
note-series-ended = Die Reihe ist beendet. Dieses Spiel läuft weiter.
note-dms-on = Schau in deine DMs. Dort bekommst du bis zum Spielende deine Buttons und alle Ergebnisse.
note-dms-off = Keine DMs mehr für dieses Spiel. Spiel im Kanal weiter.
note-dms-failed = Parlor konnte dir keine DM schicken, also spiel hier weiter. Wenn du DMs möchtest, erlaube sie in den Privatsphäre-Einstellungen dieses Servers.
note-seat-kept = Du hast das Spiel verlassen, es läuft weiter. Mit **Bin zurück** kommst du auf deinen Platz. Um es für alle zu beenden, kehrt die Spielleitung zurück und drückt **Leitung**, dann **Beenden**.
note-cannot-post = Parlor kann hier nicht für alle schreiben, daher ist das Spiel beendet. Probier einen anderen Kanal oder bitte die Admins, Parlor zum Server hinzuzufügen.
note-game-lost = Leider hat ein Fehler bei Parlor hier ein Spiel oder einen Termin beendet. Es geht nicht weiter und hat kein Ergebnis. Ihr könnt neu anfangen.

## Refusals. Each says what to do next.

refusal-unknown = Diesen Button oder Befehl kennt Parlor nicht. Probier `/help`.
refusal-unreadable = Leider konnte Parlor nicht lesen, was Discord geschickt hat. Nichts wurde geändert. Versuch es noch einmal, und gib sonst der Person Bescheid, die Parlor betreibt.
refusal-stale = Dieser Button gilt nicht mehr, das Spiel ist schon weiter. Nutze die neueste Nachricht oder `/game show`.
refusal-no-game = Hier läuft kein Spiel. Starte eins mit `/beatthat`, `/bunco` oder `/morra`.
refusal-game-over = Dieses Spiel ist vorbei. Starte ein neues mit `/beatthat`, `/bunco` oder `/morra`.
refusal-busy = In diesem Kanal läuft schon ein Spiel. Am Tisch: { $names }. Warte, bis es vorbei ist, oder starte deins in einem Thread.
refusal-busy-dm = In diesem Chat läuft schon ein Spiel. Warte, bis es vorbei ist, oder verlass es mit `/game quit`, wenn es deins ist.
refusal-busy-until = In diesem Kanal läuft schon ein Spiel. Am Tisch: { $names }. Die Bedenkzeit läuft { $when } ab. Warte, bis das Spiel vorbei ist, oder starte deins in einem Thread.
refusal-partly-saved = Die anderen Einstellungen wurden gespeichert.
refusal-no-thread = Parlor konnte dir keinen Thread erstellen. Es braucht „Öffentliche Threads erstellen“ und das Recht zu schreiben.
refusal-thread-cap = Parlor konnte dir keinen Thread erstellen: Dieser Server hat so viele aktive, wie Discord erlaubt.
refusal-thread-wait = Discord wollte gerade keinen Thread erstellen. Versuch es in ein paar Minuten noch einmal.
refusal-thread-starting = Dein letztes Spiel wartet noch auf seinen Thread. Einen Moment noch.
refusal-playing-in-thread = Du hast schon ein Spiel in { $thread }. Spiel es zu Ende oder nutze dort `/game quit`.
refusal-too-many-games = Mehr Spiele schafft Parlor gerade nicht. Versuch es bitte in ein paar Minuten noch mal.
refusal-too-fast = Das sind viele Befehle auf einmal. Mach bitte langsamer und versuch es in zehn Sekunden noch mal.
refusal-overloaded = Parlor ist gerade überlastet, daher hat sich nichts geändert. Versuch es gleich noch mal.
refusal-backlog = Parlor postet in diesem Kanal noch frühere Spiele. Versuch es gleich noch mal oder spiel in einem Thread.
refusal-not-playing = Du spielst hier nicht mit. Starte dein eigenes Spiel in einem Thread oder einem anderen Kanal.
refusal-not-joined = Du hast noch keinen Platz. Drück **Mitspielen**, um einen zu nehmen.
refusal-sitting-out = Du setzt bei diesem Spiel aus. Drück **Bin zurück** oder **Mitspielen**, falls der Button angezeigt wird, oder mach beim nächsten Spiel mit.
refusal-not-awaited = Du bist gerade nicht dran. Die neueste Nachricht zeigt, wer am Zug ist.
refusal-already-seated = Du hast schon einen Platz in diesem Spiel. Die neueste Nachricht zeigt, wie es weitergeht.
refusal-already-left = Du hast dieses Spiel schon verlassen. Es geht ohne dich weiter.
refusal-no-ghosts-seat = Gerade sind alle Plätze besetzt. Warte, bis ein Geist einen übernimmt, und drück dann **Mitspielen**.
refusal-seats-kept = Diese Plätze sind für die letzte Besetzung reserviert. Was frei bleibt, öffnet sich { $when } für alle.
refusal-nobody-else-here = Diese DM sieht sonst niemand. Fordere in einem gemeinsamen Kanal heraus, oder lass `opponent` weg und spiel gegen den Computer.
refusal-opponent-cannot-see = Dieses Mitglied sieht diesen Kanal nicht. Fordere es in einem anderen heraus.
refusal-several-games = Du spielst hier mehrere Spiele: { $channels }. Nutze `/game quit` im Kanal des gemeinten Spiels.
refusal-too-few = Ihr müsst mindestens zu zweit sein. Warte, bis jemand einsteigt, oder drück **+ Computer**.
refusal-not-host = Nur { $name } kann das als Spielleitung tun. Frag nach oder starte dein eigenes Spiel in einem Thread.
refusal-host-only = Das darf nur { $name } als Spielleitung oder ein Mitglied mit „Nachrichten verwalten“. Frag dort nach.
refusal-not-challenged = Nur { $name } kann auf diese Herausforderung antworten. Warte kurz oder starte ein anderes Spiel in einem Thread.
refusal-not-your-rematch = Nur wer mitgespielt hat, kann das Spiel neu starten. Starte dein eigenes mit `/beatthat`, `/bunco` oder `/morra`.
refusal-not-your-review = Ausgewertet werden deine eigenen Züge, und du warst in diesem Spiel nicht dabei. Probier `/daily` oder `/beatthat mode:place`.
refusal-not-moderator = Um Spiele anderer zu beenden, brauchst du die Berechtigung „Nachrichten verwalten“. Frag die Moderation oder spiel in einem Thread.
refusal-not-manager = Für die Einstellungen brauchst du die Berechtigung „Server verwalten“. Frag die Admins.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied, oder wähle Parlor, um gegen den Computer zu spielen.
refusal-challenged-bot = Andere Bots können nicht mitspielen. Wähle ein Mitglied, oder wähle Parlor, um gegen den Computer zu spielen.
refusal-foreign-option = `{ $option }` gibt es in diesem Modus nicht. Lass es weg oder such unter `/help` den passenden Modus.
refusal-option-of-other-game = `{ $option }` gehört zu { $game }, das mit `{ $usage }` startet. Nimm das, oder lass `{ $option }` weg.
refusal-option-range = `{ $option }` muss in diesem Modus zwischen { $min } und { $max } liegen. Wähle eine andere Zahl oder schau unter `/help` nach.
refusal-option-value = Diesen Wert für `{ $option }` kennt Parlor nicht. Wähle einen aus der Liste.
refusal-opponent-and-players = Mit `opponent` forderst du ein Mitglied heraus, mit `players` öffnest du eine Lobby. Nutze nur eins von beiden.
refusal-level-without-choices = In diesem Modus entscheidet der Computer nichts, `level` wäre also wirkungslos. Lass es weg oder such unter `/help` einen Modus mit Entscheidungen.
refusal-level-without-computer = `level` bestimmt die Stärke des Computers, aber du forderst ein Mitglied heraus. Lass eins von beiden weg.
refusal-record-gone = Das Protokoll dieses Spiels ist nicht mehr gespeichert. Starte ein neues Spiel mit `/beatthat`, `/bunco` oder `/morra`.
refusal-either-or = `{ $one }` und `{ $other }` schließen einander aus. Nimm nur eins davon.
refusal-cannot-post = Parlor kann in { $channel } nicht von sich aus schreiben. Es braucht dort „Kanal ansehen“ und „Nachrichten senden“. Frag die Admins oder nimm einen anderen Kanal.
refusal-not-posted = Discord hat Parlors Nachricht nicht bestätigt. Wenn sie fehlt, versuch es in einer Minute noch mal.
refusal-already-shared = Dieses Tagesrätsel ist schon geteilt oder gerade unterwegs. Morgen gibt es das nächste!
refusal-no-daily = Parlor hat für diesen Tag keinen abgeschlossenen Versuch von dir. `/daily` öffnet das heutige Rätsel.
refusal-daily-needs-channel = Das Tagesrätsel wird nicht gepostet. Wähl dafür einen Kanal mit `/settings daily-channel:`.
refusal-daily-used = Du hattest deinen einen Versuch für heute schon. Er wurde mit deinen Daten gelöscht. Das nächste Rätsel kommt am { $when }.
refusal-repeat-without-start = `repeat` braucht einen ersten Termin. Gib ihn mit `starts` an.
refusal-not-a-text-channel = Ein Turnier erstellt Threads und braucht daher einen Textkanal, keinen Thread, Forenbeitrag oder Sprachchat. Versuch es dort.
refusal-member-may-not-make-threads = Ein Turnier erstellt Threads, du brauchst hier also „Öffentliche Threads erstellen“. Bitte die Moderation, es zu leiten.
refusal-parlor-may-not-make-threads = Gespielt wird in Threads, Parlor braucht hier also „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“. Frag einen Admin.
refusal-tournament-here = In diesem Kanal gibt es jetzt oder binnen einer Stunde schon ein Turnier, siehe `/schedule`. Spiel dort mit, nimm einen anderen Kanal oder gib deinem mit `starts` einen Termin.
refusal-tournament-thread = Dieser Thread ist für Turnierpartien reserviert. Starte dein Spiel im Kanal.
refusal-too-many-events = Dieser Server hat schon { $count } Termine, mehr geht nicht. `/schedule` zeigt die in Kanälen, die du siehst.
refusal-event-over = Dieser Termin ist vorbei. `/schedule` zeigt, was als Nächstes kommt.
refusal-later-over = Dieses Spiel ist vorbei. `/later` zeigt die offenen.
refusal-later-rival-gone = Parlor hat deinen Gegner auf dessen Wunsch vergessen. Schick ein neues Spiel mit `/later`.
refusal-later-sender-only = Das ist für die Person, die das Spiel geschickt hat, nachdem sie selbst gespielt hat.
refusal-later-begun = Du hast schon angefangen, zum Ablehnen ist es zu spät. Drück **Spielen**, um weiterzumachen.
refusal-later-closed = Dieses Spiel nimmt niemanden mehr auf. Schick dein eigenes mit `/later`.
refusal-later-not-yours = Dieser Knopf ist für jemand anderen. Schick dein eigenes Spiel mit `/later`.
refusal-later-sent-already = Dieses Spiel wurde schon geschickt. `/later` zeigt deine oder schickt ein neues.
refusal-later-too-many = Du hast { $count } Spiele geschickt, die noch offen sind, mehr geht nicht. Schick ein neues, wenn eines vorbei ist.
refusal-later-nobody-here = Niemand sonst sieht diese DM. Nutz `/later` in einem Kanal oder einer DM, die ihr teilt.
refusal-later-bot = Bots spielen nicht später. Wähl ein Mitglied, oder spiel mit dem Befehl des Spiels jetzt gegen den Computer.
refusal-later-self = Du kannst dich nicht selbst herausfordern. Wähl jemand anderen, oder lass `opponent` weg, damit alle spielen können.
refusal-later-needs-game = Ergänze `game:`, um das Spiel zu wählen.
note-form-too-late = Parlor war zu langsam für das Formular. Drück den Knopf noch einmal.
refusal-not-offered = Diese Frage gilt jemand anderem oder ist erledigt. Die Ankündigung zeigt, wer leitet.
refusal-already-offered = Die Anfrage läuft schon. Warte auf die Antwort, oder frag jemand anderen.
refusal-removed-by-host = Du wurdest von dieser Liste genommen und kannst nicht wieder mitspielen. Frag die Leitung, warum.
refusal-no-guests = Außer der Leitung steht niemand auf der Liste. Wer übernehmen soll, muss zuerst **Mitspielen** drücken.
refusal-no-longer-listed = Dieses Mitglied steht nicht mehr auf der Liste oder hat die Leitung. Drück **Leitung** für die aktuelle Liste.
refusal-past-next-date = Der nächste Termin der Serie ist am { $when }. Verschieb diesen auf früher, oder drück **Aussetzen**.
refusal-already-at-that-time = Es ist schon für diese Zeit angesetzt.
refusal-moved-enough = Dieser Termin wurde schon dreimal verschoben, mehr geht nicht. Setz ihn aus oder sag ihn ab.
refusal-events-for-moderators = Auf diesem Server leiten nur Mitglieder mit „Nachrichten verwalten“ Turniere und Termine. Frag eines von ihnen.
refusal-hosting-enough = Du leitest hier schon { $count } Termine, mehr geht nur mit „Nachrichten verwalten“. Mit `/schedule` kannst du einen absagen oder übergeben.
refusal-title-too-long = Ein Titel darf bis zu { $count } Zeichen haben. Kürze ihn.
refusal-title-needs-start = `title` benennt einen Termin: Ergänze `starts:`, oder lass `title` weg.
refusal-unseen-event = Parlor kann nicht bestätigen, dass du den Kanal dieses Termins siehst. Nutze die Knöpfe an seiner Ankündigung.
refusal-sign-up-closed = Die Anmeldung ist geschlossen. Die Ankündigung zeigt, was gerade läuft.
refusal-sign-up-full = Plätze und Warteliste sind voll. Drück noch einmal **Mitspielen**, wenn jemand geht.
refusal-not-signed-up = Du stehst nicht auf der Liste. Drück **Mitspielen**, um dabei zu sein.
refusal-too-few-entrants = Ein Turnier braucht drei Leute. Warte auf mehr, oder drück selbst **Mitspielen**.
refusal-already-ready = Du bist bereit. Die Partie beginnt, sobald dein Gegenüber es auch ist.
refusal-in-a-tournament = Du spielst in einem laufenden Turnier in { $channel } oder stehst noch in seiner Tabelle. Versuch es danach noch mal.
refusal-about-to-play = In { $channel } beginnt gleich ein Spiel von dir. Versuch es danach noch einmal.
refusal-servers-only = Das geht nur auf Servern, zu denen Parlor hinzugefügt wurde. Versuch es dort.
refusal-still-playing = Du bist in einem Spiel in { $channel }. Versuch es danach noch einmal. Mit `/game quit` gibst du es dort auf.
refusal-game-goes-on = Du hast das Spiel in { $channel } verlassen, aber es läuft noch, und dein Anteil wird am Ende gespeichert. Versuch es danach noch einmal.
refusal-store-down = Parlor kommt gerade nicht an seine Daten, daher hat das vielleicht nicht geklappt. Versuch es gleich noch mal: Kein Zug zählt doppelt.
refusal-broken = Bei Parlor ist etwas schiefgelaufen. Versuch es noch mal oder sieh mit `/game show` nach, wie das Spiel steht.

## Records

rating = Wertung { $rating }
rating-provisional = Wertung { $rating } (vorläufig)
stats-title = Statistik
stats-empty = { $name } hat hier noch keine Ergebnisse. Mit `/beatthat`, `/bunco` oder `/morra` ändert sich das schnell!
stats-empty-game = { $name } hat hier noch keine Ergebnisse in { $game }. Mit `{ $command }` ändert sich das schnell!
stats-played =
    { $count ->
        [one] { $name } hat **{ $count }** Partie gespielt.
       *[other] { $name } hat **{ $count }** Partien gespielt.
    }
stats-tally = Gewonnen **{ $won }** · Verloren **{ $lost }** · Unentschieden **{ $tied }**
stats-streak = Siegesserie **{ $streak }** · Längste Serie **{ $best }**
stats-buncos = Gewürfelte Buncos: **{ $count }**
stats-titles = Gewonnene Turniere: **{ $count }**
stats-nights = Abende gespielt **{ $played }** · Abende gewonnen **{ $won }** · Runden gewonnen **{ $rounds }**
stats-against-you = Gegen dich: { $tally }
stats-daily = Tagesrätsel **{ $finished }** · Schnitt **{ $average }**
stats-daily-streak = Tage in Folge **{ $streak }** · Rekord **{ $best }**
stats-no-daily = { $name } hat hier noch kein Tagesrätsel beendet. `/daily` öffnet das heutige!
leaderboard-daily-empty = Noch ist niemand hier. Löse ein `/daily`, um in die Rangliste zu kommen!
leaderboard-daily-unranked = { $name }, löse ein `/daily`, um in die Rangliste zu kommen.
leaderboard-by-points = Sortiert nach Punkten aus beendeten Tagesrätseln.
chart-results =
    { $count ->
        [one] Das Diagramm zeigt das letzte Spiel: Sieg nach oben, Niederlage nach unten.
       *[other] Das Diagramm zeigt die letzten { $count } Spiele, das älteste zuerst: Siege nach oben, Niederlagen nach unten.
    }
chart-rating = Die Linie zeigt die Wertung für { $game }.
period-week = Diese Woche
period-month = Dieser Monat
period-year = Dieses Jahr
period-last-week = Letzte Woche
period-last-month = Letzter Monat
period-all = Gesamt
leaderboard-title = Rangliste
leaderboard-empty = Hier steht noch niemand. Gewinn gegen ein anderes Mitglied, um in die Rangliste zu kommen!
leaderboard-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
leaderboard-own = { $name }, du bist auf **Platz { $place }**.
leaderboard-unranked = { $name }, gewinn gegen ein anderes Mitglied, um in die Rangliste zu kommen.
leaderboard-by-wins = Sortiert nach Siegen gegen andere Mitglieder.
leaderboard-by-rating = Zuerst kommen Wertungen, die nach { $count } gewerteten Spielen feststehen. Alle anderen folgen nach Siegen.
leaderboard-ends = Sie beginnt { $when } von vorn.
leaderboard-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
leaderboard-nights = Abende { $nights } · Buncos { $buncos }
leaderboard-by-rounds = Sortiert nach Runden, die an Abenden mit anderen Mitgliedern gewonnen wurden.
leaderboard-night-empty = Noch ist niemand hier. `/bunco mode:party` startet einen Abend!
leaderboard-night-unranked = { $name }, gewinn eine Runde an einem Abend mit einem anderen Mitglied, um einen Platz zu bekommen.
leaderboard-past-empty = Niemand hat es auf diese Liste geschafft.
leaderboard-past-unranked = { $name }, du stehst nicht auf dieser Liste.
champions-of = Champions im { $month }
champions-month = { $month } { $year }
champions-tournaments = Gewonnene Turniere
champions-none = Noch gibt es keine. Hier stehen die Besten jedes Monats, sobald er vorbei ist, und wer Turniere gewinnt.
settings-title = Servereinstellungen
settings-turn =
    { $count ->
        [one] Zeit pro Zug: **{ $count }** Sekunde
       *[other] Zeit pro Zug: **{ $count }** Sekunden
    }
settings-turn-exception = Das gilt nicht für den Bunco-Abend, der sein eigenes `turn-seconds` hat.
settings-language = Sprache öffentlicher Nachrichten: **{ $language }**
settings-language-auto = Serversprache
settings-timezone = Zeitzone: `{ $zone }`
settings-no-timezone = Zeitzone: **nicht gesetzt**, der Tag wechselt also um Mitternacht `UTC`
settings-events-moderators = Turniere und Termine: nur Moderatoren
settings-events-everyone = Turniere und Termine: Alle dürfen leiten
settings-threads = Spiele in Threads: **{ $mode }**
settings-daily = Kanal für das Tagesrätsel: **{ $channel }**
threads-busy = wenn der Kanal belegt ist
threads-always = immer
threads-never = nie
settings-saved = Gespeichert. Ein laufendes Spiel behält seine Zugzeit und Sprache.
settings-how = Wähl unten, oder gib `/settings` eine Option.
settings-channels = Um Parlors Befehle auf bestimmte Kanäle zu beschränken, öffne in Discord **Servereinstellungen › Integrationen › Parlor**.
settings-daily-stopped = ⚠️ Dieser Post ist gestoppt, weil Discord ihn 14 Tage lang abgelehnt hat. Prüf Parlors Rechte dort und wähl den Kanal neu.
settings-hidden = Aus Listen und Posts ausgeblendet: { $names }
set-up-zone = Zeitzone
set-up-other-zone = Eine andere…
set-up-zone-label = Eine große Stadt, oder UTC+2
set-up-daily = Kanal für das Tagesrätsel
set-up-threads = Wann Spiele Threads bekommen
set-up-events = Wer planen darf
preferences-title = Deine Einstellungen
preferences-reminders = Erinnerungen: **{ $state }**
preferences-dms = Per DM spielen: **{ $state }**
preference-on = an
preference-off = aus
preferences-saved = Für alle Server gespeichert. Eine Änderung von `dms` gilt ab deinem nächsten Spiel.
preferences-how = Zum Ändern nutze `/preferences` mit `reminders` oder `dms`.
privacy-export =
    { $days ->
        [one] Das hat Parlor über dich gespeichert. Aus deinem Profil wird nur dein Name gespeichert, Nachrichten gar nicht. Details zu einem Spiel bleiben { $days } Tag erhalten, dein Name und deine Statistik so lange, bis du `/privacy forget` nutzt.
       *[other] Das hat Parlor über dich gespeichert. Aus deinem Profil wird nur dein Name gespeichert, Nachrichten gar nicht. Details zu einem Spiel bleiben { $days } Tage erhalten, dein Name und deine Statistik so lange, bis du `/privacy forget` nutzt.
    }
privacy-export-cut = Damit sie in eine Nachricht passt, enthält die Datei nur deine letzten { $kept } Spiele im Detail. Ausgelassene ältere Spiele: { $older }. Deine Summen zählen alle.
privacy-confirm = Damit löschst du deinen Namen, deine Einstellungen, deine Statistik, deine Tagesrätsel, deine Serien und deine Wertungen auf allen Servern und wirst aus vergangenen Spielen entfernt. Wer gegen dich gespielt hat, behält die eigene Statistik. Deine Anmeldungen und offenen Einladungen entfallen, und Termine, die du leitest, werden abgesagt. Ein begonnenes `/later`-Spiel kannst du verlieren. Hast du das heutige Rätsel schon begonnen, gibt es keinen zweiten Versuch. **Das lässt sich nicht rückgängig machen.**
privacy-forgotten = Erledigt. Parlor hat deine Daten gelöscht.
privacy-copy = Nach einem Update oder einer Wiederherstellung behält Parlor eine Kopie seiner vorherigen Datenbank. Was sie über dich enthält, bleibt, bis sie sich selbst löscht, am { $when }.
verify-title = Dieses Spiel prüfen
verify-seed = Startwert: `{ $seed }`
verify-seal = Siegel: `{ $seal }`
verify-how = Das Siegel der ersten Nachricht ist der Anfang des SHA-256 des Startwerts. `parlor verify { $file }` spielt die angehängte Aufzeichnung nach.
verify-moves = Die angehängte Aufzeichnung enthält jeden Zug, der Reihe nach. `parlor verify { $file }` spielt sie nach und prüft das Ergebnis.
verify-moves-seed = In diesem Spiel nutzt nur ein Computer den Startwert.
verify-limits = Das beweist, dass die Würfe schon vor der ersten Entscheidung feststanden, aber nicht, dass der Startwert fair ausgelost wurde.

## Help

help-title = Willkommen bei Parlor
help-start = Starte hier ein klassisches Spiel:
help-menu = Regeln und mehr …
help-commands = `/game show` zeigt das laufende Spiel wieder an, mit `/game quit` gibst du auf. Pro Kanal läuft immer nur ein Spiel, aber jeder Thread kann sein eigenes haben.
welcome = Hallo! Parlor bringt schnelle Spiele auf diesen Server: Drück eines, um loszulegen, oder tipp `/help` für mehr. Ein Admin kann mit **Einrichten** eine Zeitzone und einen Kanal für das Tagesrätsel wählen.
help-more =
    📬 Mit `/later` spielt jeder, wann er Zeit hat.
    🏟️ `/tournament` startet ein Turnier, `/schedule` zeigt, was ansteht.
    🏆 `/leaderboard` und `/stats` zeigen, wer vorn liegt.
# The topics of the menu, besides the games.
help-topic-overview = Alle Spiele
help-topic-friends = Mit Freunden spielen
help-topic-later = Später spielen
help-topic-tournaments = Turniere
help-topic-dates = Einen Spieleabend planen
help-topic-standings = Statistik und Wertung
help-topic-fairness = Würfe prüfen
help-topic-server = Für die Moderation
help-topic-privacy = Deine Daten
help-friends =
    Um jemanden herauszufordern, tippe auf den Namen und dann auf **Apps › Herausfordern**.
    Läuft im Kanal schon ein Spiel, bekommt deins einen Thread, sofern der Server das erlaubt. Deine späteren Spiele nutzen denselben Thread.
    Parlor pingt dich, wenn ein Spiel beginnt, auf das du gewartet hast, und nach der Hälfte eines Zugs, der dich das Spiel kosten könnte, höchstens zweimal pro Spiel. Mit `/preferences` schaltest du diese Pings ab oder verlegst deine geheimen Züge in deine DMs.
    Fällt Parlor oder Discord aus, wartet dein Spiel, und dein Zug beginnt von vorn.
help-tournaments =
    `/tournament` öffnet die Anmeldung für 3 bis 64 Leute, in Morra, Bunco-Duellen oder Beat That mit Ziel. Die Leitung muss nicht mitspielen und drückt **Starten**.
    Die Partien laufen gleichzeitig in Threads. Wirst du angepingt, drück innerhalb einer Zugzeit **Bereit**, sonst scheidest du aus. **Meine Partie** sagt dir, worauf du wartest.
    - `format:knockout` setzt nach Wertung. Ein Remis wird bis zu dreimal wiederholt, danach kommt weiter, wer höher gesetzt ist.
    - Bei `format:swiss` spielen alle jede Runde, gegen Punktgleiche. Sieg oder Freilos bringen 1, ein Remis ½.
    Du und Parlor braucht „Öffentliche Threads erstellen“. Leitung oder Moderation können jederzeit **Absagen**.
help-dates =
    Ergänze `/tournament` oder `/bunco mode:party` um `starts:`, dann kündigt Parlor es jetzt an und beginnt pünktlich. `title:` gibt ihm einen Namen. Schreib `20:00`, `Freitag 20 Uhr` oder `in 2h`, bis zu 60 Tage im Voraus, in der Zeitzone des Servers, oder nenn eine: `20 Uhr Berlin`.
    Wer **Mitspielen** drückt, wird am Vortag, 15 Minuten vorher und zum Start gepingt. Ist es voll, gibt es eine Warteliste.
    `repeat:` kündigt jede Woche oder jeden Monat den nächsten Termin an und fragt am Vortag die Stammgäste. Mit **Leitung** lässt er sich verschieben, aussetzen, übergeben oder absagen, und jemand entfernen. `/schedule` zeigt, was ansteht.
help-later =
    `/later` ist für alle, die nie gleichzeitig online sind. Jeder spielt seinen Teil privat, mit drei Tagen pro Zug, und das Ergebnis kommt, wenn alle fertig sind.
    - **Beat That:** fünf Zahlen, mit denselben Zielen und Würfeln für alle. Der kleinste Gesamtabstand gewinnt.
    - **Bunco:** eigene Würfel, ohne die Punkte der anderen zu kennen.
    - **Morra:** fünf Würfe auf einmal, bis jemand 3 Punkte hat.
    Ohne `opponent` kann jeder **Spielen** drücken: ein Gegner bei Morra, sonst bis zu 30. Wer gegen einen gewählten Gegner anfängt und aufhört, kann verlieren. `/later` allein zeigt deine Spiele.
help-standings =
    `/stats` zeigt die Ergebnisse eines Mitglieds auf diesem Server. `/leaderboard` zeigt, wer diese Woche, diesen Monat oder insgesamt vorn liegt.
    `period:` kennt auch `year`, `last-week` und `last-month`. Bunco-Abende haben ihre eigene Rangliste, `game:night`. **Champions** zeigt, wer die vergangenen Monate gewonnen hat.
    Gewertet werden Spiele zwischen Mitgliedern, bei denen es auf Können ankommt: Morra mit mindestens 2 Punkten als Ziel, Bunco-Duelle und Beat That mit `mode:place`. Alle starten bei 1000. In derselben Besetzung zählen in 24 Stunden nur die ersten drei Spiele für Wertung und Rangliste.
    Aufgeben oder Zeitablauf zählt als Niederlage, sobald eine Runde vorbei ist. Im Duell und mit `mode:place` gilt das von Anfang an.
    Nach einem Spiel mit Entscheidungen zeigt dir **Auswerten** privat, was jeder deiner Züge wert war. Bei Morra sucht es nach deinen Gewohnheiten.
help-fairness =
    Alle Würfe eines Spiels stehen schon vor dem ersten Zug fest. In der ersten Nachricht steht klein gedruckt ein **Siegel**, ein Fingerabdruck dieser Würfe.
    Am Ende bekommst du mit **Prüfen** den Startwert zum Siegel und ein Protokoll, mit dem alle die Partie nachspielen können. Der Computer sieht deinen Zug nie, bevor er selbst gezogen hat.
help-server =
    `/game end` beendet das Spiel in einem Kanal ohne Ergebnis. Dafür brauchst du die Berechtigung „Nachrichten verwalten“.
    `/settings` legt die Zeit pro Zug, die Sprache öffentlicher Nachrichten, die Zeitzone und den Einsatz von Threads fest. Dafür brauchst du die Berechtigung „Server verwalten“. Für Threads braucht Parlor „Öffentliche Threads erstellen“.
    `/settings daily-channel:` postet jedes neue Tagesrätsel in einem Kanal, und `daily-off:true` stellt das ab.
    Dieser Kanal bekommt auch die Champions jedes Monats. `/settings hide:` nimmt ein Mitglied aus Ranglisten und Beiträgen, `unhide:` holt es zurück.
help-privacy =
    Parlor speichert deine Discord-ID, deinen Namen auf jedem Server, auf dem du gespielt hast, deine Ergebnisse und deine Einstellungen. Deine Nachrichten kann Parlor nicht lesen.
    `/privacy export` schickt dir eine Kopie dieser Daten, `/privacy forget` löscht sie.
help-beatthat =
    In jeder Runde würfeln alle und bilden aus ihren Würfeln eine Zahl. Die beste Zahl bringt einen Punkt, bei Gleichstand an der Spitze gibt es keinen. Wer die meisten Punkte hat, gewinnt.
    ### Beispiel
    Du würfelst 2 und 5, das ergibt **52**. Der Computer würfelt 4 und 1, das ergibt **41**. Der Punkt geht an dich.
    ### Modi
    - `mode:auto` ist der Klassiker: Die Würfel werden automatisch geordnet.
    - Bei `mode:arrange` tippst du deine Würfel in der gewünschten Reihenfolge an.
    - Bei `mode:place` bekommst du die Würfel einzeln. Setze jeden an eine Stelle, bevor du den nächsten siehst.
    ### Optionen
    - Mit `opponent` forderst du ein Mitglied heraus. `players` öffnet eine Lobby für 2 bis 8 Leute.
    - `dice` geht von 2 bis 7, `rounds` von 1 bis 10, und `goal` ist `highest`, `lowest` oder `closest`, bei dem jede Runde ein Ziel gewürfelt wird, mit bis zu 5 Würfeln.
    - `level` bestimmt die Stärke des Computers bei `arrange` und `place`.
help-bunco =
    Du wirfst zwei Würfel, der Computer auch, bis zu sechs Runden lang. Seine Würfel bleiben verdeckt. Bei **Stopp** werden eure Punktzahlen aus dieser Runde verglichen. Bei **Weiter** verfällt deine, und du würfelst neu: Die Runden werden nicht zusammengezählt.
    ### Zählweise
    Zähle die Augen zusammen, dazu kommt der erste passende Bonus:
    - **+21**, wenn beide die Rundennummer zeigen
    - **+5** für einen Pasch
    - **+1**, wenn einer die Rundennummer zeigt
    ### Beispiel
    In Runde 2 ergeben eine 2 und eine 6 zusammen 8 + 1 = **9**. Drück **Chancen**, um zu sehen, ob sich das Aufhören lohnt.
help-bunco-duel =
    Mit `opponent` forderst du ein Mitglied heraus, `players` öffnet eine Lobby für 2 bis 8 Leute. Gezählt wird genauso, aber alle Würfel liegen offen. Wähle geheim: Mit **Stopp** behältst du deine Punktzahl, während die anderen weiterwürfeln. Die höchste Punktzahl gewinnt. Würfelt nur noch eine Person, endet das Duell, sobald sie vorn liegt. `level` bestimmt die Stärke des Computers.
    ### Beispiel
    Du bleibst bei **11**. Dein Gegenüber macht weiter und braucht jetzt mindestens 12.
help-bunco-night =
    `mode:party` setzt 2 bis 24 Leute (`players`) in Zweierteams an Vierertische. Geister füllen freie Plätze, und wer später kommt, löst sie per **Mitspielen** ab. Sechs Runden sind ein Satz, `sets` geht von 1 bis 4.
    - Einmal **Würfeln** reicht für den ganzen Zug: Drei Würfel werden so oft geworfen, bis ein Wurf keine Punkte bringt.
    - Jeder Würfel mit der Rundennummer bringt 1 Punkt, ein Dreierpasch einer anderen Zahl 5. Dreimal die Rundennummer ist ein **Bunco**: 21 Punkte.
    - Die Glocke läutet, sobald ein Team am Haupttisch 21 erreicht. Wer gewinnt, rückt einen Tisch auf, und die Teams werden neu gebildet.
    - Nach 20 Sekunden (`turn-seconds`) wird für dich gewürfelt. Verpasst du zwei Züge in Folge, spielt ein Geist, bis du **Bin zurück** drückst.
    - Deine private Karte zeigt dein Team, den Stand und deine Würfel. **Mein Platz** holt sie zurück.
    - Unter **Leitung** kann die Spielleitung pausieren, beenden oder jemanden auf die Bank setzen. Zwischen den Sätzen ist Pause.
    - Wer leitet und Aktive auf die Bank setzt oder früh beendet, kann nicht gewinnen. Für alle auf der Bank zählt der Abend nicht.
    - Mit `wipeouts:true` löschen drei Einsen ab Runde 2 die Rundenpunkte deines Teams.
    - Preise gibt es für die meisten Siege, Buncos, Mini-Buncos und Niederlagen. Der letzte Bunco holt den Wanderwürfel.
    ### Beispiel
    In Runde 3 würfelst du 3 3 5, dann 3 1 6, dann 2 4 4. Das sind **3** Punkte für dein Team.
help-morra =
    In jeder Runde wählen alle geheim 0 bis 5 Finger und tippen auf die Summe. Jeder richtige Tipp bringt einen Punkt. Wer zuerst 3 Punkte hat, gewinnt.
    Leg erst die Zahl deiner Finger fest, dann deinen Tipp. **Geheim wählen** öffnet die Auswahl jederzeit neu. Mit **Per DM spielen** bekommst du sie stattdessen als Direktnachricht.
    ### Beispiel
    Du zeigst 3 und tippst auf 4. Dein Gegenüber zeigt 1 und tippt auf 8. Die Summe ist **4**, der Punkt geht also an dich.
    ### Optionen
    - Mit `opponent` forderst du ein Mitglied heraus. `players` öffnet eine Lobby für 2 bis 8 Leute.
    - `points` ist die Punktzahl zum Sieg, von 1 bis 10.
    - `level` bestimmt die Stärke des Computers. Bei `easy` hat er eine Marotte, die du durchschauen kannst, bei `sharp` durchschaut er deine. Gibst du nur diese Option an, startet ein Spiel gegen den Computer.
help-daily =
    `/daily` ist ein Rätsel pro Tag, für den ganzen Server dasselbe. Du spielst privat, ohne Uhr und mit einem Versuch, und kannst bis Mitternacht weitermachen.
    Bilde fünf Zahlen aus je drei Würfeln, jede möglichst nah an ihrem Ziel. Setze jeden Würfel an eine Stelle, bevor du den nächsten siehst.
    ### Punkte
    Es zählen die Züge, nicht das Glück. Die Würfel zu kennen hilft also nicht.
    - 🟩 **2**, wenn deine Stelle im Schnitt höchstens 1 hinter der besten liegt
    - 🔶 **1** bei höchstens 20
    - 🔴 sonst **0**
    ### Beispiel
    Das Ziel ist **425**, und dein erster Würfel ist eine 4. An der Hunderterstelle bringt sie 2.
    Löse es jeden Tag, und deine Serie wächst. **Auswerten** erklärt deine Züge, und **Teilen** postet deine Symbole, ohne etwas zu verraten. `/leaderboard game:daily` zählt die Punkte zusammen.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Würfle und bilde die beste Zahl
command-bunco = Würfle um die höchste Punktzahl oder lade zum Bunco-Abend ein
command-morra = Wähle geheim, wie viele Finger du zeigst, und errate die Summe
command-daily = Spiel das heutige Rätsel: fünf Ziele und ein Versuch
command-game = Verwalte das Spiel in diesem Kanal
command-game-show = Lass dir das laufende Spiel noch mal anzeigen
command-game-quit = Gib das Spiel in diesem Kanal auf
command-game-end = Beende das Spiel in diesem Kanal ohne Ergebnis (erfordert „Nachrichten verwalten“)
command-help = Lies nach, wie gespielt wird
command-stats = Sieh dir Ergebnisse und Wertung eines Mitglieds an
command-leaderboard = Sieh dir die Besten dieses Servers an
command-settings = Sieh dir Parlors Einstellungen für diesen Server an oder ändere sie
command-preferences = Deine Erinnerungen und DMs anzeigen oder ändern
command-privacy = Sieh dir deine Daten bei Parlor an oder lösche sie
command-privacy-export = Hol dir eine Kopie von allem, was Parlor über dich speichert
command-privacy-forget = Lösche, was Parlor über dich speichert
command-challenge = Herausfordern
option-opponent = Wen du herausfordern willst
option-players = Öffne eine Lobby für so viele Leute
option-mode = Der Spielmodus
option-dice = Würfel pro Person (Standard: 2)
option-rounds = Anzahl der Runden (Standard: 5)
option-goal = Welche Zahl punktet
option-level = Die Stärke des Computers
option-sets = Sätze zu je sechs Runden beim Bunco-Abend (Standard: 1)
option-bunco-turn-seconds = Sekunden pro Zug beim Bunco-Abend (normalerweise 20)
option-wipeouts = Beim Bunco-Abend löschen drei Einsen die Rundenpunkte eines Teams
option-points = Punkte bis zum Sieg (Standard: 3)
option-game = Das Spiel
command-later = Spielt, wann ihr Zeit habt, oder sieh deine offenen Spiele
option-member = Wessen Ergebnisse du sehen willst (Standard: deine)
option-period = Der Zeitraum
option-turn-seconds = Sekunden pro Entscheidung (0 stellt den Standard wieder her)
option-language = Die Sprache öffentlicher Nachrichten
option-timezone = Wo die Tage um Mitternacht wechseln, etwa Europe/Berlin
option-threads = Wann ein neues Spiel einen eigenen Thread bekommt
option-reminders = Ein Ping, wenn dein Spiel beginnt und bevor deine Zeit abläuft
option-dms = Mach deine geheimen Züge per DM und erhalte dort jedes Ergebnis
option-daily-channel = Jedes neue Tagesrätsel in diesem Kanal posten
option-daily-off = Das Tagesrätsel nicht mehr posten
command-tournament = Ein Turnier im K.-o.- oder Schweizer System veranstalten
command-schedule = Die nächsten Turniere und Bunco-Abende dieses Servers zeigen
option-format = Der Turniermodus (normalerweise K.-o.-System)
option-tournament-players = Wie viele höchstens mitspielen (normalerweise 32)
option-tournament-points = Punkte für den Sieg in einer Morra-Partie (normalerweise 3)
option-starts = Jetzt ankündigen, später starten: 20:00, Freitag 20 Uhr, in 2h
option-bunco-starts = Einen Bunco-Abend für später ankündigen: 20:00, Freitag 20 Uhr, in 2h
option-repeat = Mit starts: Nach jedem Termin wird der nächste angekündigt
choice-moderators = moderators: wer Nachrichten verwalten darf
choice-everyone = everyone: jedes Mitglied (Standard)
option-events = Wer Turniere und Termine leiten darf
option-unhide = Ein ausgeblendetes Mitglied wieder zeigen
option-hide = Ein Mitglied aus Listen und Posts ausblenden
option-title = Ein Name, etwa Bunco-Club

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto: Die Würfel werden automatisch geordnet (klassisch)
choice-arrange = arrange: Du ordnest deine Würfel selbst
choice-place = place: Du setzt jeden Würfel, bevor du den nächsten siehst
choice-highest = highest: Die höchste Zahl punktet (klassisch)
choice-lowest = lowest: Die niedrigste Zahl punktet
choice-closest = closest: Die Zahl punktet, die einem gewürfelten Ziel am nächsten ist
choice-classic = classic: Aufhören oder neu würfeln, allein oder im Duell
choice-party = party: Ein Bunco-Abend mit Tischen und Teams
choice-easy = easy: Der Computer macht Fehler
choice-fair = fair: Der Computer spielt solide (Standard)
choice-sharp = sharp: Der Computer gibt sein Bestes
choice-busy = busy: ein Thread, wenn im Kanal schon ein Spiel läuft (Standard)
choice-always = always: ein Thread für jedes Spiel
choice-never = never: pro Kanal immer nur ein Spiel
choice-knockout = knockout: Wer verliert, scheidet aus (üblich)
choice-swiss = swiss: Alle spielen jede Runde, gegen Punktgleiche
choice-weekly = weekly: jede Woche am selben Tag zur selben Zeit
choice-monthly = monthly: jeden Monat am selben Wochentag, etwa am zweiten Freitag
