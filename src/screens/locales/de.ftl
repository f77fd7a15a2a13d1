# Model-translated from en-US.ftl.

language-name = Deutsch
discord-locales = de

## Shared words

list = { $first } und { $last }
name-computer = Computer
name-ghost = Geist
name-forgotten = Unbekannt
name-neutral = Person { $number }
all-games = Alle Spiele
round = Runde { $round }
round-of = Runde { $round } von { $rounds }
score = Spielstand: { $scores }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
percent = { $whole },{ $fraction } %
time-left = Die Zeit läuft { $when } ab.
is-choosing = { $name } wählt noch
has-chosen = { $name } hat gewählt
seal = Würfelsiegel: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Bunco-Duell
game-bunco-night = Bunco-Abend
game-morra = Morra
pitch-beatthat = Würfle und bilde die beste Zahl.
pitch-bunco = Würfle und hör auf, wenn du glaubst, vorn zu liegen.
pitch-bunco-duel = Offene Würfel, geheime Wahl. Sichere dir die höchste Punktzahl.
pitch-bunco-night = Teams, Tische und eine Glocke, für bis zu zwölf Leute.
pitch-morra = Zeig verdeckt ein paar Finger und errate die Summe.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Würfel ordnen sich von selbst
term-arrange = Würfel selbst ordnen
term-place = Würfel einzeln setzen
term-classic = Klassische Zählweise
term-party = Geister füllen freie Plätze
term-highest = Höchste Zahl punktet
term-lowest = Niedrigste Zahl punktet
term-easy = Computer: leicht
term-fair = Computer: mittel
term-sharp = Computer: gewieft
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

## Buttons

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-join = Mitspielen
button-leave = Verlassen
button-start = Starten
button-add-computer = + Computer
button-play-computer = Gegen Computer
button-rematch = Revanche
button-play-again = Noch mal
button-verify = Prüfen
button-stop = Stopp
button-continue = Weiter
button-odds = Chancen
button-throw = Zeigen
button-use-dms = DMs an
button-stop-dms = DMs aus
button-back = Zurück
button-arrange = Ordnen
button-place = Setzen
button-roll = Würfeln
button-im-back = Wieder da
button-previous = Zurück
button-next = Weiter
button-forget-me = Vergiss mich

## Invitations

invitation-challenge = { $host } fordert { $name } heraus!
invitation-open-seat = { $host } sucht jemanden zum Spielen.
invitation-lobby = { $host } lädt zu einem Spiel ein.
invitation-begun = Los geht’s!
invitation-moved = Mitspielen kannst du weiter unten.
invitation-declined = { $name } hat abgelehnt.
invitation-unanswered = { $name } hat nicht rechtzeitig geantwortet.
invitation-lapsed = Niemand ist rechtzeitig eingestiegen.
invitation-cancelled = Das Spiel wurde abgesagt.
lobby-seated = **Besetzte Plätze: { $count } von { $size }**
lobby-deadline = Startet, sobald alles besetzt ist, oder { $when }, wenn zwei dabei sind.

## Endings

game-over = Spiel vorbei
timed-out = Für { $name } ist die Zeit abgelaufen.
resigned = { $name } hat aufgegeben.
wins = { $name } gewinnt!
tie = Unentschieden!
tie-between = { $names } teilen sich den ersten Platz.
nobody-wins = Niemand gewinnt.
halted-by-moderator = Die Moderation hat dieses Spiel beendet. Es bleibt ohne Ergebnis.
halted-undeliverable = Parlor konnte im Kanal nicht schreiben, daher endet das Spiel ohne Ergebnis.
rating-change = Wertung: { $name } { $rating } ({ $change })

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Es gibt { $count } Runde.
       *[other] { $goal } Es gibt { $count } Runden.
    }
beat-goal-highest = Bilde die **höchste** Zahl.
beat-goal-lowest = Bilde die **niedrigste** Zahl.
beat-round = Beat That, Runde { $round } ...
beat-rolls = { $name } würfelt ({ $dice })
beat-chooses = { $name } wählt { $number }
beat-wins-round = { $name } gewinnt die Runde!
beat-tie-round = Die Runde endet unentschieden!
beat-has-won =
    { $count ->
        [one] { $name } hat **{ $count }** Runde gewonnen.
       *[other] { $name } hat **{ $count }** Runden gewonnen.
    }
beat-wins-game = { $name } gewinnt das Spiel!
beat-tie-game = Das Spiel endet unentschieden!
beat-your-dice = Deine Würfel: **{ $dice }**
beat-tap = Tippe auf den Würfel für diese Stelle: { $column }
beat-next-die = Dein nächster Würfel: { $die }
beat-so-far = Deine Zahl bisher: { $number }
beat-which-column = An welche Stelle kommt dieser Würfel?
beat-receipt = Deine Zahl ist { $number }.

## Place value

column-1 = Einer
column-10 = Zehner
column-100 = Hunderter
column-1000 = Tausender
column-10000 = Zehntausender
column-100000 = Hunderttausender
column-1000000 = Millionen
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
lesson-meaning = { $number } sind { $parts }.
lesson-better = Statt { $number } wäre { $best } möglich gewesen.

## Bunco

bunco-whose = { $name } gegen den Computer
bunco-roll = Du hast { $first } und { $second } gewürfelt. Deine Punktzahl: **{ $score }**.
bunco-prompt = Mit **Stopp** behältst du diese Punktzahl, mit **Weiter** würfelst du neu.
bunco-kept = { $name } behält **{ $score }**.
bunco-all-rounds = Du hast alle sechs Runden gespielt.
bunco-computer-score = Und der Computer kommt auf ... **{ $score }**!
bunco-computer-roll = Der Computer hat { $first } und { $second } gewürfelt.
bunco-win = Du hast gewonnen!
bunco-loss = Schade, du hast verloren.
bonus-bunco = 🎉 **Bunco!** Beide Würfel zeigen die Rundenzahl: +{ $points }
bonus-pair = ✨ Ein Pasch: +{ $points }
bonus-match = ✨ Ein Würfel zeigt die Rundenzahl: +{ $points }
odds-title = Deine Gewinnchancen
odds-stop = **Stopp** bei { $score }: **{ $chance }**
odds-continue = **Weiter**, bei bestem Spiel: **{ $chance }**
odds-advise-stop = Die Chancen sprechen für **Stopp**.
odds-advise-continue = Die Chancen sprechen für **Weiter**.
odds-method = Aus den Regeln berechnet, ohne Blick auf verdeckte Würfel. Ein Unentschieden zählt halb.
duel-roll = { $name } würfelt { $first } und { $second } und kommt auf **{ $score }**
duel-prompt = Punktzahl behalten oder neu würfeln?
duel-secret = Jede Wahl bleibt geheim, bis alle gewählt haben.
duel-receipt-stop = Du hast **Stopp** gewählt. Das sieht niemand, bis alle gewählt haben.
duel-receipt-continue = Du hast **Weiter** gewählt. Das sieht niemand, bis alle gewählt haben.

## Bunco night

night-set = Satz { $set } von { $sets }
night-head-table = Haupttisch
night-table = Tisch { $number }
night-versus = { $one } gegen { $other }
night-target = Jede **{ $number }** zählt. Die Glocke läutet, sobald der Haupttisch 21 erreicht.
night-bell = **Die Glocke hat geläutet!** Letzte Züge und Stechen.
night-bunco = BUNCO! { $name } würfelt { $number } { $number } { $number }
night-turn = { $name } ist dran
night-last-turn =
    { $rolls ->
        [one] { $name } würfelt { $dice }: { $points }
       *[other] { $name } würfelt { $dice }: { $points } in { $rolls } Würfen
    }
night-ghosts-playing = Hier spielen Geister
night-table-done = Dieser Tisch ist fertig
night-away = Ein Geist würfelt für { $names }. Tippe auf **Wieder da**, um weiterzuspielen.
night-result = Ergebnisse der Runde { $round }
night-next-tables = Wer gewinnt, rückt auf. Wer am Haupttisch verliert, geht an den letzten Tisch. Die Teams wechseln.
night-next-partners = Zur nächsten Runde wechseln die Teams.
night-prize-wins = **Meiste Siege** ({ $count }): { $names }
night-prize-buncos = **Meiste Buncos** ({ $count }): { $names }
night-prize-losses = **Meiste Niederlagen** ({ $count }): { $names }
night-sheet = Punktezettel
night-sheet-columns = Siege, Niederlagen und Buncos

## Morra

morra-opening =
    { $count ->
        [one] Errate die Summe aller Finger. Wer zuerst { $count } Punkt hat, gewinnt.
       *[other] Errate die Summe aller Finger. Wer zuerst { $count } Punkte hat, gewinnt.
    }
morra-has-thrown = { $name } hat gewählt
morra-pick-fingers = **Wie viele Finger zeigst du?**
morra-pick-guess = Du zeigst { $fingers }. **Wie hoch wird die Summe?**
morra-possible = Möglich sind { $low } bis { $high }. Mit deinem Tipp steht der Zug fest.
morra-menu = Tipp von { $low } bis { $high }
morra-receipt = Steht fest: Du zeigst **{ $fingers }** und tippst auf **{ $guess }**.
morra-shows = { $name } zeigt **{ $fingers }** und tippt auf **{ $guess }**
morra-total = Die Summe ist { $total }
morra-correct =
    { $count ->
        [one] { $name } liegt richtig und hat jetzt { $count } Punkt!
       *[other] { $name } liegt richtig und hat jetzt { $count } Punkte!
    }
morra-neither = Beide liegen daneben.
morra-nobody = Alle liegen daneben.
morra-glorious = { $name } erringt einen glorreichen Sieg!
morra-last-round = Das war die letzte Runde, also entscheidet der Spielstand.

## Private notes

note-working = Einen Moment, Parlor kümmert sich darum.
note-on-its-way = Erledigt. Gleich ist es im Kanal zu sehen.
note-dms-on = Schau in deine DMs. Deine Auswahl und alle Ergebnisse landen für den Rest des Spiels dort.
note-dms-off = Keine DMs mehr für dieses Spiel. Spiel im Kanal weiter.
note-dms-failed = Parlor konnte dir keine DM schicken, also spiel hier weiter. Wenn du DMs möchtest, erlaube sie in den Privatsphäre-Einstellungen dieses Servers.
note-cannot-post = Parlor kann hier nicht für alle schreiben, daher ist das Spiel beendet. Probier einen anderen Kanal oder bitte die Admins, Parlor zum Server hinzuzufügen.

## Refusals

refusal-unknown = Diesen Button oder Befehl kennt Parlor nicht. Probier `/help`.
refusal-stale = Dieser Button gehört zu einem früheren Moment im Spiel. Nutze die neueste Nachricht oder `/game show`.
refusal-no-game = Hier läuft kein Spiel. Starte eins mit `/beatthat`, `/bunco` oder `/morra`.
refusal-game-over = Dieses Spiel ist vorbei. Starte ein neues mit `/beatthat`, `/bunco` oder `/morra`.
refusal-busy = In diesem Kanal läuft schon ein Spiel mit { $names }. Warte, bis es vorbei ist, oder starte deins in einem Thread.
refusal-busy-until = In diesem Kanal läuft schon ein Spiel mit { $names }. Die Bedenkzeit läuft { $when } ab. Warte, bis das Spiel vorbei ist, oder starte deins in einem Thread.
refusal-too-many-games = Mehr Spiele schafft Parlor gerade nicht. Versuch es bitte in ein paar Minuten noch mal.
refusal-not-playing = Du spielst hier nicht mit. Starte dein eigenes Spiel in einem Thread oder einem anderen Kanal.
refusal-sitting-out = Du setzt bei diesem Spiel aus. Tippe auf **Wieder da**, falls das Spielfeld es anbietet, oder mach beim nächsten Spiel mit.
refusal-not-awaited = Du bist gerade nicht dran. Die neueste Nachricht zeigt, wer am Zug ist.
refusal-already-seated = Du hast schon einen Platz in diesem Spiel. Die neueste Nachricht zeigt, wie es weitergeht.
refusal-full = Es ist kein Platz mehr frei. Starte dein eigenes Spiel in einem Thread oder einem anderen Kanal.
refusal-too-few = Zum Spielen braucht es zwei. Warte, bis jemand einsteigt, oder tippe auf **+ Computer**.
refusal-not-host = Das kann nur, wer eingeladen hat: { $name }. Frag nach oder starte dein eigenes Spiel in einem Thread.
refusal-not-challenged = Nur { $name } kann auf diese Herausforderung antworten. Warte kurz oder starte ein anderes Spiel in einem Thread.
refusal-not-your-rematch = Nur wer mitgespielt hat, kann das Spiel neu starten. Starte dein eigenes mit `/beatthat`, `/bunco` oder `/morra`.
refusal-not-moderator = Um fremde Spiele zu beenden, brauchst du die Berechtigung „Nachrichten verwalten“. Frag die Moderation oder spiel in einem Thread.
refusal-not-manager = Für die Einstellungen brauchst du die Berechtigung „Server verwalten“. Frag die Admins.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied, oder wähle Parlor, um gegen den Computer zu spielen.
refusal-challenged-bot = Andere Bots können nicht mitspielen. Wähle ein Mitglied, oder wähle Parlor, um gegen den Computer zu spielen.
refusal-foreign-option = `{ $option }` gibt es in diesem Modus nicht. Lass es weg oder such unter `/help` den passenden Modus.
refusal-option-range = `{ $option }` muss in diesem Modus zwischen { $min } und { $max } liegen. Wähle eine andere Zahl oder schau unter `/help` nach.
refusal-option-value = Diesen Wert für `{ $option }` kennt Parlor nicht. Wähle einen aus der Liste.
refusal-opponent-and-players = `opponent` fordert ein Mitglied heraus, `players` öffnet eine Lobby. Nutze nur eins von beiden.
refusal-level-without-choices = In diesem Modus entscheidet der Computer nichts, `level` wäre also wirkungslos. Lass es weg oder such unter `/help` einen Modus mit Entscheidungen.
refusal-level-without-computer = `level` bestimmt die Stärke des Computers, aber du forderst ein Mitglied heraus. Lass eins von beiden weg.
refusal-record-gone = Das Protokoll dieses Spiels ist nicht mehr gespeichert. Starte ein neues Spiel mit `/beatthat`, `/bunco` oder `/morra`.
refusal-servers-only = Das geht nur auf einem Server, der Parlor hinzugefügt hat. Versuch es dort.
refusal-still-playing = Du bist noch in einem Spiel. Spiel es zu Ende oder nutze `/game quit`, und versuch es noch mal, wenn es vorbei ist.
refusal-store-down = Parlor kommt gerade nicht an seine Daten, daher hat das nicht geklappt. Nichts ist verloren. Versuch es gleich noch mal.
refusal-broken = Bei Parlor ist etwas schiefgelaufen. Versuch es noch mal oder sieh mit `/game show` nach, wie das Spiel steht.

## Records

rating = Wertung { $rating }
rating-provisional = Wertung { $rating } (vorläufig)
stats-title = Statistik
stats-empty = { $name } hat hier noch keine Ergebnisse. Mit `/beatthat`, `/bunco` oder `/morra` ändert sich das schnell!
stats-played =
    { $count ->
        [one] { $name } hat **{ $count }** Spiel gespielt.
       *[other] { $name } hat **{ $count }** Spiele gespielt.
    }
stats-tally = Gewonnen **{ $won }** · Verloren **{ $lost }** · Unentschieden **{ $tied }**
stats-streak = Serie **{ $streak }** · Beste Serie **{ $best }**
stats-buncos = Gewürfelte Buncos: **{ $count }**
stats-against-you = Gegen dich: { $tally }
chart-results =
    { $count ->
        [one] Das Diagramm zeigt das letzte Spiel: Sieg nach oben, Niederlage nach unten.
       *[other] Das Diagramm zeigt die letzten { $count } Spiele, das älteste zuerst: Siege nach oben, Niederlagen nach unten.
    }
chart-rating = Die Linie zeigt die Wertung für { $game }.
period-week = Diese Woche
period-month = Dieser Monat
period-all = Gesamt
leaderboard-title = Rangliste
leaderboard-empty = Hier steht noch niemand. Spiel gegen ein anderes Mitglied, um in die Rangliste zu kommen!
leaderboard-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
leaderboard-own = { $name }, du bist auf **Platz { $place }**.
leaderboard-unranked = { $name }, spiel gegen ein anderes Mitglied, um in die Rangliste zu kommen.
leaderboard-by-wins = Sortiert nach Siegen gegen Mitglieder.
leaderboard-by-rating =
    { $count ->
        [one] Sortiert nach Wertung. Sie pendelt sich nach { $count } gewerteten Spiel ein.
       *[other] Sortiert nach Wertung. Sie pendelt sich nach { $count } gewerteten Spielen ein.
    }
settings-title = Servereinstellungen
settings-turn =
    { $count ->
        [one] Zeit pro Zug: **{ $count }** Sekunde
       *[other] Zeit pro Zug: **{ $count }** Sekunden
    }
settings-language = Sprache öffentlicher Nachrichten: **{ $language }**
settings-language-auto = Wie der Server
settings-saved = Gespeichert. Das gilt ab dem nächsten Spiel.
settings-how = Ändere sie mit `/settings turn-seconds:` und `/settings language:`.
privacy-export =
    { $days ->
        [one] Das hat Parlor über dich gespeichert. Namen und Nachrichten speichert es nicht. Details zu einem Spiel bleiben { $days } Tag erhalten, Gesamtwerte so lange, bis du `/privacy forget` nutzt.
       *[other] Das hat Parlor über dich gespeichert. Namen und Nachrichten speichert es nicht. Details zu einem Spiel bleiben { $days } Tage erhalten, Gesamtwerte so lange, bis du `/privacy forget` nutzt.
    }
privacy-confirm = Das löscht deine Gesamtwerte und Wertungen auf allen Servern und entfernt dich aus vergangenen Spielen. Wer gegen dich gespielt hat, behält die eigenen Gesamtwerte. **Das lässt sich nicht rückgängig machen.**
privacy-forgotten = Erledigt. Parlor hat dich vergessen.
verify-title = Dieses Spiel prüfen
verify-seed = Startwert: `{ $seed }`
verify-seal = Siegel: `{ $seal }`
verify-how = Das Siegel ist der Anfang des SHA-256-Hashs des Startwerts. Ein Spiel mit Würfeln zeigt es in seiner ersten Nachricht. `parlor verify { $file }` spielt das angehängte Protokoll nach.
verify-limits = Das beweist, dass die Würfe vor jeder Entscheidung feststanden, aber nicht, dass der Startwert ehrlich gezogen wurde.

## Help

help-title = Willkommen bei Parlor
help-commands =
    `/help game:` erklärt Regeln und Optionen eines Spiels.
    `/game show` holt das Spielfeld zurück, mit `/game quit` gibst du auf.
    `/stats` und `/leaderboard` zeigen, wie sich alle schlagen.
    `/privacy` zeigt oder löscht, was über dich gespeichert ist.
    -# Pro Kanal läuft immer nur ein Spiel. Jeder Thread kann sein eigenes haben.
help-beatthat =
    In jeder Runde würfeln alle und bilden aus ihren Würfeln eine Zahl. Die beste Zahl bringt einen Punkt, bei Gleichstand an der Spitze gibt es keinen. Wer die meisten Punkte hat, gewinnt.
    ### Beispiel
    Du würfelst 2 und 5, das ergibt **52**. Der Computer würfelt 4 und 1, das ergibt **41**. Der Punkt geht an dich.
    ### Modi
    - `mode:auto` ist der Klassiker: Die Würfel ordnen sich von selbst.
    - Bei `mode:arrange` tippst du deine Würfel in der gewünschten Reihenfolge an.
    - Bei `mode:place` bekommst du die Würfel einzeln. Setze jeden an eine Stelle, bevor du den nächsten siehst.
    ### Optionen
    - `opponent` fordert ein Mitglied heraus. `players` öffnet eine Lobby für 2 bis 8.
    - `dice` geht von 2 bis 7, `rounds` von 1 bis 10, und `goal` ist `highest` oder `lowest`.
    - `level` bestimmt die Stärke des Computers bei `arrange` und `place`.
help-bunco =
    Du wirfst zwei Würfel, der Computer auch, bis zu sechs Runden lang. Seine Würfel bleiben verdeckt. **Stopp** vergleicht die Punktzahlen dieser Runde. **Weiter** tauscht deine Punktzahl gegen einen neuen Wurf: Punkte sammeln sich nicht an.
    ### Zählweise
    Zähle die Augen zusammen, dazu kommt der erste passende Bonus:
    - **+21**, wenn beide die Rundenzahl zeigen
    - **+5** für einen Pasch
    - **+1**, wenn einer die Rundenzahl zeigt
    ### Beispiel
    In Runde 2 ergeben eine 2 und eine 6 zusammen 8 + 1 = **9**. Tippe auf **Chancen**, um zu sehen, ob du das behalten solltest.
help-bunco-duel =
    `opponent` fordert ein Mitglied heraus, `players` öffnet eine Lobby für 2 bis 8. Gezählt wird genauso, aber alle Würfel liegen offen. Wähle geheim: Mit **Stopp** behältst du deine Punktzahl, während die anderen weiterwürfeln. Die höchste Punktzahl gewinnt. `level` bestimmt die Stärke des Computers.
    ### Beispiel
    Du behältst **11**. Dein Gegenüber macht weiter und braucht jetzt mindestens 12.
help-bunco-night =
    `mode:party` setzt 2 bis 12 Leute (`players`) in Zweierteams an Vierertische. Geister füllen freie Plätze, und wer später kommt, löst sie per **Mitspielen** ab. Sechs Runden sind ein Satz, `sets` geht von 1 bis 4.
    - **Würfeln** spielt deinen ganzen Zug: drei Würfel, bis ein Wurf nichts bringt.
    - Jeder Würfel mit der Rundenzahl zählt 1, dreimal eine andere Zahl zählt 5. Dreimal die Rundenzahl ist ein **Bunco**: 21.
    - Die Glocke läutet, sobald ein Team am Haupttisch 21 erreicht. Wer gewinnt, rückt einen Tisch auf, und die Teams wechseln.
    - Nach 20 Sekunden wird für dich gewürfelt. Verpasst du zwei Züge in Folge, spielt ein Geist, bis du auf **Wieder da** tippst.
    ### Beispiel
    In Runde 3 würfelst du 3 3 5, dann 3 1 6, dann 2 4 4. Das sind **3** Punkte für dein Team.
help-morra =
    In jeder Runde zeigen alle verdeckt 0 bis 5 Finger und tippen auf die Summe. Jeder richtige Tipp bringt einen Punkt. Wer zuerst 3 Punkte hat, gewinnt.
    Wähle erst deine Finger, dann deinen Tipp. **Zeigen** öffnet jederzeit eine neue Auswahl, **DMs an** schickt sie dir stattdessen per DM.
    ### Beispiel
    Du zeigst 3 und tippst auf 4. Dein Gegenüber zeigt 1 und tippt auf 8. Die Summe ist **4**, der Punkt geht also an dich.
    ### Optionen
    - `opponent` fordert ein Mitglied heraus. `players` öffnet eine Lobby für 2 bis 8.
    - `points` ist das Ziel, von 1 bis 10.
    - `level` bestimmt die Stärke des Computers. `easy` hat eine Marotte, die du durchschauen kannst, und `sharp` lernt deine.

## Command descriptions

command-beatthat = Würfle und bilde die beste Zahl
command-bunco = Würfle um die höchste Punktzahl oder lade zum Bunco-Abend ein
command-morra = Zeig verdeckt Finger und errate die Summe
command-game = Verwalte das Spiel in diesem Kanal
command-game-show = Zeig das aktuelle Spielfeld noch mal an
command-game-quit = Gib das Spiel in diesem Kanal auf
command-game-end = Beende das Spiel in diesem Kanal ohne Ergebnis (erfordert „Nachrichten verwalten“)
command-help = Lerne die Spielregeln
command-stats = Sieh dir Ergebnisse und Wertung eines Mitglieds an
command-leaderboard = Sieh dir die Besten dieses Servers an
command-settings = Sieh dir Parlors Einstellungen für diesen Server an oder ändere sie
command-privacy = Sieh dir an oder lösche, was Parlor über dich speichert
command-privacy-export = Hol dir eine Kopie von allem, was Parlor über dich speichert
command-privacy-forget = Lösche, was Parlor über dich speichert
option-opponent = Wen du herausfordern willst
option-players = Öffne eine Lobby für so viele Leute
option-mode = Der Spielmodus
option-dice = Würfel pro Person (normalerweise 2)
option-rounds = Anzahl der Runden (normalerweise 5)
option-goal = Welche Zahl punktet
option-level = Die Stärke des Computers
option-sets = Sätze zu je sechs Runden beim Bunco-Abend (normalerweise 1)
option-points = Punkte bis zum Sieg (normalerweise 3)
option-game = Welches Spiel
option-member = Wessen Ergebnisse (normalerweise deine)
option-period = Welcher Zeitraum
option-turn-seconds = Sekunden pro Entscheidung
option-language = Die Sprache öffentlicher Nachrichten
