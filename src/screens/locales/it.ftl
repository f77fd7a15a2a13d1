# Model-translated from en-US.ftl, whose comments explain the variables.

language-name = Italiano
discord-locales = it

## Shared words

list = { $first } e { $last }
more-players = altri { $count }
name-computer = Il computer
name-computer-later = il computer
name-ghost = Il fantasma
name-ghost-later = il fantasma
name-forgotten = Ex partecipante
name-neutral = Partecipante { $number }
all-games = Tutti i giochi
round = Manche { $round }
round-of = Manche { $round } di { $rounds }
score = Punteggio: { $scores }
score-none = Nessuno ha ancora fatto punti.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
percent = { $whole },{ $fraction }%
decimal = { $whole },{ $fraction }
thousands = { $higher }.{ $rest }
time-left = Il tempo scade { $when }.
everyone-choosing = Tutti stanno scegliendo
is-choosing =
    { $count ->
        [one] { $names } sta scegliendo
       *[other] { $names } stanno scegliendo
    }
has-chosen =
    { $count ->
        [one] { $names } ha scelto
       *[other] { $names } hanno scelto
    }
seal = Sigillo dei dadi: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duello di Bunco
game-bunco-night = Serata Bunco
game-morra = Morra
game-night = Serate di Bunco
game-daily = La sfida del giorno
pitch-beatthat = Tira i dadi e forma il numero migliore.
pitch-bunco = Tira i dadi e fermati quando pensi di essere in vantaggio.
pitch-bunco-duel = Dadi scoperti, scelte segrete. Vince il punteggio più alto.
pitch-bunco-night = Coppie, tavoli e una campanella. Fino a 24 persone.
pitch-morra = Scegli in segreto quante dita mostrare e indovina il totale.
pitch-daily = Cinque bersagli e un solo tentativo, uguali per tutti qui.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = I dadi si ordinano da soli
term-arrange = Ordina tu i dadi
term-place = Piazza un dado alla volta
term-classic = Punteggio classico
term-party = Computer e posti liberi diventano fantasmi
term-highest = Vince il numero più alto
term-lowest = Vince il numero più basso
term-closest = Vince il più vicino al bersaglio
term-easy = Computer a livello facile
term-fair = Computer a livello normale
term-sharp = Computer a livello difficile
term-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dadi
    }
term-rounds = { $count } manche
term-points =
    { $count ->
        [one] Si vince a { $count } punto
       *[other] Si vince a { $count } punti
    }
term-sets = { $count } set
term-turn-seconds = { $count } secondi a turno
term-wipeouts = Con azzeramenti
term-knockout = Eliminazione diretta
term-swiss = Svizzero: tutti giocano ogni turno
term-weekly = Ogni settimana
term-monthly = Ogni mese

## Buttons. Keep them short: three share a phone's width.

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Partecipa
button-leave = Esci
button-start = Inizia
button-add-computer = + Computer
button-play-computer = Sfida il computer
button-rematch = Rivincita
button-play-again = Gioca ancora
button-verify = Verifica
button-review = Analizza
button-play = Gioca
button-daily-off = Ferma il post del giorno
button-champions = Campioni
button-set-up = Configura
button-play-later = Gioca più tardi
button-close = Chiudi
button-share = Condividi
button-ready = Ci sono
button-my-match = Il mio incontro
button-withdraw = Ritirati
button-yes-cancel = Sì, annulla
button-yes-withdraw = Sì, mi ritiro
button-yes-ask = Sì, chiedi
button-yes-remove = Sì, rimuovi
button-yes-skip = Sì, saltala
button-yes-move = Sì, spostalo
button-ask-again = Chiedimelo ancora
button-stop-asking = Non chiedere più
button-cannot-come = Non posso
button-hand-over = Cedi
button-remove = Rimuovi
button-skip = Salta
button-move = Sposta
button-verify-yesterday = Verifica ieri
button-stop = Fermati
button-continue = Continua
button-odds = Probabilità
button-throw = Scegli
button-use-dms = Usa i DM
button-stop-dms = Disattiva i DM
button-back = Indietro
button-back-to-channel = Rivincita e altro, nel canale
button-arrange = Ordina
button-place = Piazza
button-roll = Tira
button-im-back = Rieccomi
button-my-seat = Il mio posto
button-host = Gestisci
button-pause = Pausa
button-resume = Riprendi
button-finish = Concludi
button-yes-finish = Sì, concludi
button-yes-bench = Sì, in panchina
button-previous = Indietro
button-next = Avanti
button-forget-me = Elimina i miei dati
button-privacy-policy = Informativa privacy
button-support = Segnala un problema

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = { $host } sfida { $name }!
invitation-open-seat = { $host } cerca qualcuno da sfidare.
invitation-lobby = { $host } organizza una partita.
invitation-begun = Si gioca!
invitation-moved = Per partecipare, guarda più in basso.
invitation-declined = { $name } ha rifiutato.
invitation-unanswered = { $name } non ha risposto in tempo.
invitation-lapsed = Nessuno si è unito in tempo.
invitation-cancelled = La partita è stata annullata.
invitation-rematch = { $host } vuole la rivincita.
invitation-stopped = La moderazione l’ha chiusa.
invitation-gave-way = Era ferma e ha lasciato il posto a un’altra partita.
invitation-all-declined = Gli altri hanno rifiutato.
invitation-undeliverable = Parlor non è riuscito a pubblicarla, quindi è finita. Chiedi a un admin di controllare i suoi permessi.
lobby-kept = Posti riservati fino alle { $time } per: { $names }
challenge-prompt = A quale gioco vuoi sfidare { $name }?
lobby-seated = **Posti occupati: { $count } su { $size }**
lobby-deadline = Si inizia a lobby piena. Se siete almeno in due, si inizia comunque { $when }.
ping-start = { $game } sta per iniziare!
ping-resume = { $game } riprende!
ping-benched = Sei in panchina in { $game }. Per continuare, premi **Partecipa** quando c’è un posto libero.
ping-thread = La tua partita di { $game } è in questo thread.
ping-rematch = { $host } vuole la rivincita di { $game }. Premi **Partecipa** per giocare.
ping-turn =
    { $count ->
        [one] Tocca a te in { $game }!
       *[other] { $game } vi aspetta!
    }
dm-game = { $game } contro { $names }
dm-your-move = Tocca a te
dm-result = Ultima giocata
dm-waiting = Hai giocato, mancano gli altri
dm-resigned = Hai abbandonato la tua partita in { $channel }.
thread-name = Partite di { $name }
thread-name-neutral = Partite di Parlor
thread-starting = Apertura di un thread…
thread-inviting = Prendi posto in { $thread }
thread-playing = Partita in corso in { $thread }
paused = Partita in pausa
pause-by-host = Chi organizza premerà **Riprendi** al momento giusto.
pause-break = È ora di una sosta! Chiunque giochi può premere **Riprendi**.
pause-all-away = Sono tutti assenti. Chiunque giochi può premere **Riprendi**.
pause-resumes = Altrimenti riprenderà da sola { $when }.
pause-finishes = Altrimenti finirà { $when }.
resumed = La pausa è finita.
benched = { $name } va in panchina.
host-title = Comandi della partita
host-controls =
    - **Pausa** ferma tutti i tempi. Dopo un’ora, vale come se avessi premuto **Concludi**.
    - **Concludi** chiude subito la partita, con i premi.
    - Chi va in panchina tiene il punteggio, e chiunque può prenderne il posto.
host-bench = Manda qualcuno in panchina…
host-ask-finish = **Concludere ora la serata?** Finisce per tutti e non si potrà riprendere. Prima di un set completo, non conta per nessuno.
host-ask-bench = **Mandare { $name } in panchina?** Chiunque potrà prenderne il posto. La sua riga resta sul foglio, ma la serata entra nelle sue statistiche solo se rientra.
host-ask-cost = Giochi anche tu, quindi **non potrai più vincere questa serata**. «Più vittorie» passa a chi segue. Se la serata conta, l’avrai giocata e persa.

## Endings

game-over = Fine della partita
timed-out = { $name } ha esaurito il tempo.
resigned = { $name } ha abbandonato.
wins = { $name } vince!
tie = Pareggio!
tie-between = { $names } si dividono il primo posto.
nobody-wins = Non vince nessuno.
halted-by-moderator = Il team di moderazione ha chiuso questa partita, che resta senza risultato.
halted-undeliverable = Parlor non è riuscito a scrivere nel canale, quindi la partita è finita senza risultato.
halted-called-off = L’evento è stato annullato, quindi questa partita resta senza risultato.
halted-gave-way = Questa partita era ferma e ha lasciato il posto a un’altra. Non conta nelle statistiche.
not-recorded = Nessuna manche è stata conclusa, quindi questa partita non conta nelle statistiche.
not-recorded-for =
    { $count ->
        [one] { $names } ha lasciato alla prima manche, quindi non conta nelle sue statistiche.
       *[other] { $names } hanno lasciato alla prima manche, quindi non conta nelle loro statistiche.
    }
unrated-luck = Senza rating: questa partita è soprattutto fortuna.
unrated-computer = Senza rating: ha giocato il computer.
unrated-outside-servers = Senza rating: esiste solo nei server.
finished-early = La partita è finita in anticipo. Vale così com’è.
finished-too-early = La partita è finita troppo presto per valere nelle statistiche.
rating-change = Rating: { $name } { $rating } ({ $change })
past-daily-limit = Partita amichevole: tra le stesse persone, solo tre partite ogni 24 ore valgono per la classifica e il rating.
past-daily-limit-forgotten = Partita amichevole: solo tre partite ogni 24 ore contro lo stesso avversario valgono per la classifica e il rating. Uno di voi ha giocato con una persona i cui dati sono stati cancellati, e Parlor non può sapere che era un’altra.

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Si gioca { $count } manche.
       *[other] { $goal } Si giocano { $count } manche.
    }
beat-goal-highest = Forma il numero **più alto**.
beat-goal-lowest = Forma il numero **più basso**.
beat-goal-closest = Avvicinati **il più possibile** al bersaglio.
beat-target = Bersaglio: { $number }
beat-away = scarto di { $distance }
beat-exact = centro!
beat-round = Manche { $round } di Beat That...
beat-rolls = { $name } ottiene ({ $dice })
beat-chooses = { $name } forma { $number }
beat-rolls-and-chooses = { $name } ottiene ({ $dice }) e forma { $number }
beat-wins-round = { $name } vince la manche!
beat-tie-round = Manche in parità!
beat-some-tie-round = { $names } pareggiano questa manche!
beat-some-tie-game = { $names } finiscono alla pari!
beat-has-won = { $name } ha vinto **{ $count }** manche.
beat-wins-game = { $name } vince la partita!
beat-tie-game = La partita finisce in parità!
beat-other-modes = Vuoi decidere tu? Prova `/beatthat mode:arrange` o `/beatthat mode:place`.
beat-your-dice = I tuoi dadi: **{ $dice }**
beat-tap = Tocca il dado da mettere in questa colonna: { $column }
beat-next-die = Il tuo prossimo dado: { $die }
beat-which-column = In quale colonna lo metti?
beat-receipt = Il tuo numero è { $number }.

## Place value

column-1 = Unità
column-10 = Decine
column-100 = Centinaia
column-1000 = Migliaia
column-10000 = Decine di migliaia
column-100000 = Centinaia di migliaia
column-1000000 = Milioni
column-in-1 = nelle unità
column-in-10 = nelle decine
column-in-100 = nelle centinaia
column-in-1000 = nelle migliaia
column-in-10000 = nelle decine di migliaia
column-in-100000 = nelle centinaia di migliaia
column-in-1000000 = nei milioni
worth-1 = { $count } unità
worth-10 =
    { $count ->
        [one] { $count } decina
       *[other] { $count } decine
    }
worth-100 =
    { $count ->
        [one] { $count } centinaio
       *[other] { $count } centinaia
    }
worth-1000 =
    { $count ->
        [one] { $count } migliaio
       *[other] { $count } migliaia
    }
worth-10000 =
    { $count ->
        [one] { $count } decina di migliaia
       *[other] { $count } decine di migliaia
    }
worth-100000 =
    { $count ->
        [one] { $count } centinaio di migliaia
       *[other] { $count } centinaia di migliaia
    }
worth-1000000 =
    { $count ->
        [one] { $count } milione
       *[other] { $count } milioni
    }
lesson-meaning = { $number } è formato da { $parts }.
lesson-better = Invece di { $number } si poteva formare { $best }.
lesson-misplaced = Il { $die } aveva migliori probabilità { $place }.

## Bunco

bunco-whose = { $name } contro il computer
bunco-roll = Hai fatto { $first } e { $second }: sono **{ $score }** punti.
bunco-prompt = Con **Fermati** tieni questi punti. Con **Continua** ci rinunci e tiri di nuovo.
bunco-kept = { $name } resta a **{ $score }**.
bunco-all-rounds = Hai giocato tutte e sei le manche.
bunco-computer-score = E il computer ha... **{ $score }** punti!
bunco-computer-roll = Il computer ha fatto { $first } e { $second }.
bunco-win = Hai vinto!
bunco-loss = Peccato, hai perso.
bonus-bunco = 🎉 **Bunco!** È uscito il numero della manche su entrambi i dadi: +{ $points }
bonus-pair = ✨ I due dadi sono uguali: +{ $points }
bonus-match = ✨ È uscito il numero della manche su un dado: +{ $points }
odds-title = Le tue probabilità di vincere
odds-stop = **Fermati** a { $score }: **{ $chance }**
odds-continue = **Continua**, giocando al meglio: **{ $chance }**
odds-advise-stop = Mossa consigliata: **Fermati**
odds-advise-continue = Mossa consigliata: **Continua**
odds-method = Il calcolo si basa sulle regole, senza sbirciare i dadi nascosti. Un pareggio vale mezza vittoria.
duel-leads =
    { $count ->
        [one] { $names } è in testa con { $points }
       *[other] { $names } sono in testa con { $points }
    }
duel-roll = { $name } ha fatto { $first } e { $second }: **{ $score }** punti
duel-prompt = Ti fermi o tiri di nuovo?
duel-secret = Le scelte restano segrete finché tutti non hanno deciso.
duel-receipt-stop = Hai scelto **Fermati**. Nessuno lo saprà finché tutti non avranno deciso.
duel-receipt-continue = Hai scelto **Continua**. Nessuno lo saprà finché tutti non avranno deciso.

## Bunco night

night-set = Set { $set } di { $sets }
night-head-table = Tavolo d’onore
night-table = Tavolo { $number }
night-target = Ogni **{ $number }** porta punti. La campanella suona quando il tavolo d’onore arriva a 21.
night-bell = **È suonata la campanella!** Ultimi turni e spareggi.
night-bunco = BUNCO! { $name } ha fatto { $number } { $number } { $number }
night-turn = { $name }, tocca a te
night-rolled-for = Tempo scaduto: l’ultimo turno è stato tirato in automatico.
night-ghosts-playing = Qui stanno giocando i fantasmi
night-table-done = Questo tavolo ha finito
night-away = Un fantasma tiene il posto a { $names }. Premi **Rieccomi** per tornare a giocare.
night-benched = In panchina: { $names }. Premi **Partecipa** quando c’è un posto libero.
night-result = Risultati della manche { $round }
night-head-winners = { $names } vincono al tavolo d’onore!
night-next-tables = Chi vince sale di un tavolo, chi perde al tavolo d’onore va all’ultimo e le coppie cambiano.
night-next-partners = Alla prossima manche le coppie cambiano.
night-prize-wins = **Più vittorie** ({ $count }): { $names }
night-prize-buncos = **Più Bunco** ({ $count }): { $names }
night-prize-mini-buncos = **Più mini Bunco** ({ $count }): { $names }
night-prize-traveling-die = **Il dado viaggiatore**: { $names }
night-prize-losses = **Più sconfitte** ({ $count }): { $names }
night-gave-up-the-win = Non può vincere chi manda qualcuno in panchina o conclude prima: { $names }. Se la serata conta, è giocata e persa.
night-off-the-record = In panchina, quindi fuori dalle statistiche: { $names }
night-sheet = Segnapunti
night-column-wins = V
night-column-losses = S
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pti
night-sheet-legend = V: vittorie · S: sconfitte · B: Bunco · M: mini Bunco · Pti: punti. A parità di vittorie decidono i Bunco, poi i punti.
card-partner = Fai coppia con { $name }
card-opponents = Coppia avversaria: { $names }
card-score = Noi { $own } · Loro { $other }
card-traveling-die = Hai il dado viaggiatore
card-last-turn = Il tuo ultimo turno: **{ $points }**
card-earlier-turn = Il tuo ultimo turno, nella manche { $round }: **{ $points }**
card-rolled-for-you = Tempo scaduto: i dadi sono stati tirati per te
card-bunco = BUNCO!
card-mini-bunco = **Mini Bunco!**
card-wipeout = **Azzeramento!** La tua coppia torna a 0.
card-your-turn = Tocca a te!
card-target = Ogni **{ $number }** fa punto
card-deadline = Altrimenti il tiro partirà da solo { $when }.
card-rolling = { $name } sta tirando
card-won = La tua coppia vince questa manche!
card-lost = L’altra coppia vince questa manche
card-other-tables = Altri tavoli stanno finendo.
card-away = Un fantasma ti tiene il posto
card-seated = Sei al tuo posto.
card-out-of-turn = Adesso non tocca a te.
card-repeated = Quel turno è già stato tirato.

## Morra

morra-opening =
    { $count ->
        [one] Indovina la somma delle dita mostrate. Si vince a { $count } punto.
       *[other] Indovina la somma delle dita mostrate. Si vince a { $count } punti.
    }
morra-has-thrown =
    { $count ->
        [one] { $names } ha scelto
       *[other] { $names } hanno scelto
    }
morra-pick-fingers = Quante dita mostri?
morra-you-show = Hai scelto di mostrare { $fingers }.
morra-pick-guess = Quale sarà il totale?
morra-possible = Può andare da { $low } a { $high }. Scegliendolo confermi la mossa.
morra-menu = Scegli un totale da { $low } a { $high }
morra-receipt = Confermato: mostri **{ $fingers }** e dici **{ $guess }**.
morra-shows = { $name } mostra **{ $fingers }** e dice **{ $guess }**
morra-total = Il totale è { $total }
morra-correct = { $name } ha indovinato!
morra-now-has =
    { $count ->
        [one] { $name } sale a { $count } punto.
       *[other] { $name } sale a { $count } punti.
    }
morra-neither = Nessuno ha indovinato.
morra-nobody = Nessuno ha indovinato.
morra-glorious = { $name } vince alla grande!
morra-last-round = Era l’ultima manche, quindi decide il punteggio.

## Reviews. They are kind and concrete.

review-title = Analisi
review-exact = Calcolo esatto, basato solo su ciò che vedevi in quel momento.
review-opinion = È il parere del computer al livello `sharp`, basato solo su ciò che vedevi in quel momento.
review-no-choices = Quella partita è finita prima che ci fosse una tua scelta da analizzare.
review-unrevealed = Quella partita è finita prima che la tua giocata fosse svelata, quindi non c’è nessuna manche da analizzare.
review-made = Hai formato { $number }
review-put = Hai messo il dado da { $die } { $place }.
review-closer = { $place } avrebbe ridotto lo scarto di circa { $amount }, in media.
review-higher = { $place } avrebbe alzato il tuo numero di circa { $amount }, in media.
review-lower = { $place } avrebbe abbassato il tuo numero di circa { $amount }, in media.
review-best-order = Non c’era un ordine migliore per quei dadi.
review-better-order = Gli stessi dadi formano { $best }, con un miglioramento di { $amount }.
review-stopped = Hai tenuto **{ $score }**, con probabilità di vittoria { $stop }. Continuando era { $roll }.
review-continued = Hai tirato ancora con **{ $score }**, con probabilità di vittoria { $roll }. Fermandoti era { $stop }.
review-summary = { $luck }, e { $choices }.
review-luck-good = I dadi ti hanno sorriso
review-luck-average = La tua fortuna è stata nella media
review-luck-bad = I dadi ti hanno remato contro
review-no-cost = ogni tua scelta è stata la migliore possibile
review-cost-a-round = le scelte migliori avrebbero migliorato i tuoi numeri di circa { $amount }, in media
review-cost-in-chance = la tua scelta più costosa ha tolto { $amount } alle tue probabilità di vittoria
review-fingers = Le dita che hai mostrato
review-habits = La tua abitudine più evidente
review-no-habit = Parlor non ne ha trovate: niente si distingue dal caso.
review-impossible = Le tue stesse dita escludevano { $count } dei tuoi pronostici. Il totale è sempre le tue dita più quelle degli altri.
review-morra-luck = Finché nessuno riesce a leggerti, la morra è questione di fortuna.
review-morra-readable = La morra è soprattutto fortuna, quindi varia il gioco e non dare indizi a chi ti sfida.
habit-shows = Ti piace mostrare { $number }.
habit-repeats = Mostri lo stesso numero della volta prima.
habit-adds = Sali di { $number } ogni volta, passando dal 5 allo 0.
habit-subtracts = Scendi di { $number } ogni volta, passando dallo 0 al 5.
habit-cycles = Le tue dita si ripetono ogni { $number } manche.
habit-keeps-what-scored = Ripeti le dita con cui hai segnato l’ultima volta.
habit-copies-what-scored = Mostri le dita di chi ha segnato per ultimo.
habit-copies = Copi le ultime dita dell’avversario.
habit-mirrors = Mostri tante dita quante l’avversario ne ha appena tenute chiuse.
habit-expects = Punti come se l’avversario dovesse mostrare { $number }.
habit-expects-repeat = Punti come se l’avversario dovesse ripetersi.
habit-evidence = È successo { $hits } volte su { $chances }; per caso sarebbe una su sei.

## The daily

daily-title = Sfida del giorno n. { $day }
daily-number = Numero { $number } di { $numbers }
daily-how = Piazza tre dadi, uno alla volta, per avvicinarti al bersaglio. Contano le tue scelte, non la fortuna.
daily-open-until = Non c’è cronometro. La giornata finisce { $when }.
daily-repeated = Quel dado era già stato piazzato. Ecco a che punto sei.
note-later-declined = Hai rifiutato.
later-their-move = In attesa degli altri
later-your-move = Tocca a te. Il tempo scade { $when }.
later-list-more = Non mostrate: altre { $count }.
later-list-empty = Qui non ce n’è nessuna. Inviane una con `/later game:`.
later-list-title = Le tue partite in sospeso
later-unranked = Una partita aperta a tutti conta solo in `/stats`.
later-left-out = Esclusi, per non aver finito: { $names }
later-lost-by-stopping = Perde per non aver finito: { $names }
later-next-volley = Non ha ancora vinto nessuno. Premi **Gioca** per le prossime cinque giocate.
later-reminder = Tocca a te nella partita inviata da { $host }, e il tuo tempo sta per scadere.
later-review-menu = Per { $name }: apri un’analisi…
later-review-of = Questa è l’analisi che vede { $name }.
later-table-so-far = Chi ha già finito
later-own-look-again = Parlor non può scrivere qui da solo, quindi premi di nuovo **Gioca** per vedere cos’è successo.
later-own-waiting = Sarai avvisato quando gli altri avranno giocato.
later-own-close = **Chiudi**, sulla sua scheda, la termina prima.
later-own-over = La partita è finita, e il risultato esce nel suo canale.
later-own-finished = Hai finito: { $result }.
later-own-thrown = Le tue cinque giocate sono fatte.
later-own-stopped = Il tuo tempo è scaduto prima che finissi.
later-repeated = Quella scelta era già stata fatta. Ecco a che punto sei.
later-throw = Giocata { $number } di { $throws }
later-odds-method = Contro un rivale che punta al miglior punteggio medio. Un pareggio vale metà.
later-kept = { $score } punti, dal turno { $round }
later-distance = { $distance } di distanza in tutto
later-so-far = Finora: { $distance } di distanza in tutto
later-unfinished = L’hanno finita in troppo pochi, quindi non conta.
later-unanswered = Nessuno ha risposto, quindi non conta.
later-played = È stata giocata.
later-sender-reviews = Dopo aver finito, { $name } può vedere le scelte di chi finisce.
later-three-days = Ci sono tre giorni per ogni mossa.
later-closed = È chiusa. Chi ha iniziato ha altri dieci minuti.
later-closes = Chiunque può giocare. Si chiude { $when }.
later-full = È al completo, e si chiude { $when }.
later-have-stopped = Non hanno finito:
later-are-awaited = Mancano:
later-have-thrown = Hanno giocato:
later-have-finished = Hanno finito:
later-how-morra = Ognuno fa cinque giocate alla volta. Vince chi arriva prima a 3 punti.
later-how-bunco = Ognuno ha i suoi dadi e non vede quelli altrui. Vince il punteggio tenuto più alto.
later-how-beatthat = Cinque numeri, con gli stessi obiettivi e dadi per tutti. Vince la minore distanza totale.
later-ping = { $host } ti sfida a { $game }. Gioca quando vuoi, entro tre giorni.
later-open = { $host } sfida chiunque.
later-named = { $host } sfida { $name }.
later-title = { $game }, in differita
daily-over = Quella giornata è finita, e ti aspetta una nuova sfida.
daily-streak =
    { $count ->
        [one] Serie: **{ $count }** giorno
       *[other] Serie: **{ $count }** giorni
    }
daily-last-number = Contano le scelte, non la fortuna. Il tuo ultimo numero: { $made }
daily-place = Posizione per ora: **{ $place }** su { $finishers }
daily-next = La prossima sfida arriva { $when }.
daily-scoring = Una scelta vale 2 se in media è entro 1 dalla migliore, e 1 se è entro 20.
daily-sealed = Qualcuno potrebbe non aver ancora giocato, quindi il seme resta segreto fino a fine giornata, { $when }.
daily-best = In testa ieri, con { $score }: { $names }
daily-more-finishers =
    { $count ->
        [one] Ha finito { $count } altro.
       *[other] Hanno finito altri { $count }.
    }
daily-server-streak =
    { $count ->
        [one] Serie del server: **{ $count }** giorno
       *[other] Serie del server: **{ $count }** giorni
    }

## Tournaments and dates

tournament-name = Torneo di { $game }
event-host = Organizza: { $name }
event-host-left = ⚠️ Chi organizza ha lasciato il server. Un moderatore può premere **Gestisci** e poi **Cedi**.
event-waiting-list = Lista d’attesa: { $names }
event-pings = Partecipa per essere avvisato prima e all’inizio.
event-lapses = Inizia quando è al completo, o quando chi organizza preme **Inizia**. Altrimenti scade { $when }.
event-starting = Si comincia…
event-waiting = È ora, ma questo canale è occupato. Si comincia appena si libera.
event-begun = Si è cominciato, qui in questo canale.
event-begun-in = Si è cominciato in { $thread }.
event-next-follows = La prossima data sarà annunciata alla fine di questa. **Annulla** chiude la serie, non questa partita.
event-too-few = Troppo poche iscrizioni, quindi non si gioca. Servono { $count } persone.
event-not-started = Non è iniziato entro un’ora, quindi è scaduto.
event-missed = Purtroppo l’appuntamento è saltato: Parlor era offline, o questo canale non si è liberato.
event-cancelled = È stato annullato.
schedule-host = Gestisci: scegli un evento…
schedule-stuck = ⚠️ Lì Discord rifiuta i messaggi di Parlor. Chiedi a un admin di controllare i permessi.
schedule-next = Prossima: { $when }
schedule-waiting = In attesa del canale
schedule-open = Iscrizioni aperte. Scadono { $when }.
done-hand-over = La richiesta è partita, e chi lo gestisce sarà avvisato della risposta.
done-remove = Non è più in lista.
done-move = È stato spostato al { $when }.
ask-hand-over = Chiedere a { $name } di prenderne la gestione? Non cambia nulla finché non accetta.
ask-remove = Rimuovere { $name }? Lo saprà nel canale, e non potrà iscriversi di nuovo.
ask-skip = Saltare questa data? Tutta la lista viene avvisata, e le iscrizioni si perdono. La prossima è il **{ $when }**.
ask-move = Spostarlo al **{ $when }**? Tutta la lista viene avvisata, e nessun’altra data cambia. Spostamenti rimasti: { $left }.
choose-host = Chi lo gestirà?
choose-to-remove = Chi rimuovi?
move-example = 20 marzo 20:00, o 21:00 per lo stesso giorno
move-label = Nuovo giorno e orario
move-title = Sposta questa data
panel-hand-over = **Cedi** chiede a un iscritto di gestirlo.
panel-remove = **Rimuovi** toglie qualcuno dalla lista.
panel-skip = **Salta** toglie questa data, e la serie continua.
panel-move = **Sposta** cambia l’orario e tiene le iscrizioni.
own-asked = Ti verrà chiesto il giorno prima di ogni data, finché vieni regolarmente.
own-unasked = Non ti verrà più chiesto di questa serie. Se partecipi a una data, tieni il posto e i suoi avvisi.
own-cannot-come = Segnato: non sei in lista. Se cambia qualcosa, premi **Partecipa**.
notice-offer-declined = { $name } preferisce non gestirlo, quindi non cambia nulla.
notice-new-host = Ora lo gestisce { $name }.
notice-was-offered = È stato chiesto a { $name } di prenderne la gestione.
notice-offered = { $name } ti chiede di prenderne la gestione.
notice-removed = { $name } ti ha tolto dalla lista.
notice-skipped = { $name } ha saltato questa data.
notice-moved = { $name } l’ha spostato al { $when }. La tua iscrizione resta valida.
notice-day-before = È il { $when }, e { $count } posti su { $size } sono presi. Vieni?
event-skipped = Questa data è stata saltata.
event-unplayable = È stato sospeso, perché Parlor non è riuscito a creare thread per gli incontri o a scriverci. Può dipendere dai suoi permessi qui o dal limite di thread di Discord.
event-series-ended = È la terza volta di fila, quindi la serie è finita.
notice-promoted = Si è liberato un posto, ed è tuo. Ci vediamo { $when }!
notice-reminder = Si comincia { $when }.
notice-too-few = Servono { $count } giocatori, quindi invita qualcuno.
notice-matches = Si comincia! Ogni incontro avvisa chi gioca in un thread.
notice-unseated = È iniziato, e non si è liberato nessun posto. Peccato!
notice-unseated-night = È iniziata, e non si è liberato nessun posto. Se un fantasma ne occupa uno, è tuo con **Partecipa** sul tabellone.
notice-cancelled = { $name } ha annullato.
notice-series-cancelled = { $name } ha annullato le prossime date.
notice-deleted = Il suo annuncio è stato eliminato, quindi non si terrà.
notice-series-over = La serie è finita.
notice-series-goes-on = La serie continua con la prossima data.
notice-link = Dettagli
tournament-final = La finale
tournament-semifinals = Semifinali
tournament-matches = Incontri
tournament-byes = Turno di riposo
tournament-standings = Punti (e punti degli avversari, che valgono come spareggio)
tournament-next-round = Il prossimo turno inizia quando sono finiti tutti gli incontri.
tournament-page = Pagina { $page } di { $pages }
tournament-over = Classifica finale
tournament-won = { $name } vince il torneo!
tournament-no-champion = Alla fine non era rimasto nessuno che si fosse presentato a un incontro, quindi non c’è un vincitore.
invitation-match = { $one } contro { $other }!
ping-match = Il vostro incontro di { $game } del torneo è qui. Premete **Ci sono**.
match-awaited =
    { $count ->
        [one] { $names } deve ancora premere **Ci sono**
       *[other] { $names } devono ancora premere **Ci sono**
    }
match-deadline = Il tempo scade { $when }. **Se per allora non hai premuto Ci sono, sei fuori dal torneo.**
match-absent =
    { $count ->
        [one] { $names } non ha giocato.
       *[other] { $names } non hanno giocato.
    }
match-halted = L’incontro è stato fermato prima di cominciare.
match-over = Il torneo è in { $channel }.
match-goes-on = { $name } passa al turno successivo e sarà avvisato, salvo ritiro.
match-is-out = { $name } è fuori dal torneo.
match-missed-final = { $name } ha saltato o lasciato la finale, quindi non ha vinto.
match-plays-no-more = { $name } non gioca altri turni, e tiene i suoi punti.
match-is-champion = 🥇 { $name } ha vinto la finale!
match-is-second = 🥈 { $name } ottiene il secondo posto.
match-has-finished = { $name } ha giocato tutti i turni.
match-tie-replayed = Un pareggio si rigioca, quindi riceverete un altro avviso.
match-tie-by-seed = Era l’ultima ripetizione, quindi passa la testa di serie più alta.
match-again = Questo incontro sarà rigiocato, e riceverete un avviso.
match-between = { $one } contro { $other }
match-beat = { $winner } ha battuto { $loser }
match-tied = Pareggio tra { $one } e { $other }
match-both-out = { $one } e { $other } sono fuori
match-replay = spareggio
match-no-thread = in attesa di un thread
own-not-in = Non sei nella lista di questo evento.
own-left = Non sei più nella lista.
ask-cancel-matches = Annullarlo? Si fermano tutti gli incontri e nessuno vince. Non si può tornare indietro.
ask-cancel = Annullarlo? Le iscrizioni ({ $count }) vanno perse. Non si può tornare indietro.
ask-cancel-series = **Così finisce l’intera serie**, e non saranno annunciate altre date.
ask-withdraw = Ritirarti? Perdi il posto in tutti i turni successivi e non potrai rientrare.
ask-after-move = L’orario è cambiato dopo quel messaggio, quindi non è stato modificato nulla. Puoi venire a quest’ora?
own-in = Ci sei! Riceverai un avviso per il tuo primo incontro.
own-in-on-date = Ci sei! Ci vediamo { $when }.
own-waiting-list = È al completo, quindi hai il numero { $place } in lista d’attesa. Riceverai un avviso se si libera un posto.
own-playing = Giochi adesso contro { $name }, in { $thread }.
own-no-thread = Giocherai contro { $name } appena c’è un thread. Riceverai un avviso.
own-withdrawing = Hai lasciato il torneo, quindi questo è il tuo ultimo incontro. Con `/game quit` lì lo abbandoni.
own-withdrawn = Hai lasciato questo torneo, o saltato un incontro, e non ne hai altri da giocare.
own-knocked-out = Il tuo torneo finisce qui. Grazie per aver giocato!
own-bye = Questo turno riposi, e vale come una vittoria.
own-awaiting-round =
    { $count ->
        [one] Riceverai un avviso per il prossimo turno. Manca { $count } incontro:
       *[other] Riceverai un avviso per il prossimo turno. Mancano { $count } incontri:
    }
own-awaiting-result =
    { $count ->
        [one] Hai giocato tutti i tuoi incontri. Per il risultato ne manca { $count }:
       *[other] Hai giocato tutti i tuoi incontri. Per il risultato ne mancano { $count }:
    }
schedule-title = In programma
schedule-empty = Non c’è nulla in programma. Aggiungi `starts:` a `/tournament` o `/bunco mode:party` per annunciare una data.
schedule-incomplete = Discord non ha indicato quali altri canali puoi vedere, quindi i loro eventi sono esclusi. Riprova tra poco.
schedule-now = In corso
time-as-read = { $weekday } { $day } { $month } alle { $time } ({ $zone })
time-unreadable = Parlor non capisce questo orario. Prova 20:00, venerdì 20:30, tra 2 ore o 2027-01-08 20:00.
time-ambiguous-hour = Quest’ora è ambigua. Scrivi 20:00 per la sera, o 08:00 per la mattina.
time-ambiguous-date = Questa data è ambigua. Scrivila come 3 aprile 20:00, o 2027-04-03 20:00.
time-missing = Manca l’orario. Aggiungilo, come in venerdì 20:30.
time-no-zone = Quale fuso? Aggiungilo, come in 20:00 Rome, o chiedi a un admin di usare /settings timezone.
time-clocks-change = In quel momento cambia l’ora: quell’orario si ripete o non esiste. Scegline un altro.
time-past = Quell’orario è già passato. Se non indichi un fuso, vale quello del server.
time-too-far = Mancano più di { $days } giorni. Scegli una data più vicina.
refusal-no-such-zone = Parlor non conosce questo fuso. Scegline uno dall’elenco, o scrivi una grande città o `UTC+2`.
refusal-every-needs-repeat = Per ogni settimana, aggiungi `repeat:weekly`. Per una volta sola, togli «ogni».
zone-now = { $zone } (ora { $time })

## The words of a typed time. Every language is read at once, so no word may mean two things. The first spelling is shown.

when-clock = 24
when-weekdays = lunedì lun, martedì, mercoledì mer, giovedì gio, venerdì ven, sabato sab, domenica dom
when-months = gennaio gen, febbraio feb, marzo, aprile apr, maggio mag, giugno giu, luglio lug, agosto ago, settembre set, ottobre ott, novembre nov, dicembre dic
when-numbers = una un uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti, trenta, quaranta, cinquanta
when-words =
    tuesday-or-march: mar
    today: oggi
    tonight: stasera stanotte
    tomorrow: domani
    day-after-tomorrow: dopodomani dopo_domani
    this: questo questa
    next: prossimo prossima
    next-week: prossima_settimana settimana_prossima
    every: ogni
    am: am
    pm: pm
    morning: mattina mattino
    noon: mezzogiorno
    afternoon: pomeriggio
    evening: sera
    night: notte
    midnight: mezzanotte
    oclock: in_punto
    hours-on-either-side: h
    half: mezza mezzo mezz
    quarter: quarto
    to: meno
    and: e
    in: tra fra
    weeks: settimane settimana
    days: giorni giorno
    hours: ore ora
    minutes: minuti minuto min
    at: a dalle alle all le alle_ore
    the: il l del
    link: di d della la per
    about: verso circa

## Private notes

note-working = Un attimo, Parlor ci sta lavorando.
note-on-its-way = Fatto. Tra un attimo comparirà nel canale.
note-series-ended = La serie è finita. Questa partita continua.
note-dms-on = Controlla i DM: fino a fine partita riceverai lì i pulsanti e i risultati.
note-dms-off = Niente più DM per questa partita. Continua a giocare nel canale.
note-dms-failed = Parlor non è riuscito a mandarti un DM, quindi gioca qui. Per riceverli, attiva i messaggi diretti nelle impostazioni sulla privacy di questo server.
note-seat-kept = Hai lasciato la partita, che continua. Con **Rieccomi** riprendi il tuo posto. Per chiuderla per tutti, chi organizza torna al suo posto e preme **Gestisci**, poi **Concludi**.
note-cannot-post = Qui Parlor non può scrivere messaggi pubblici, quindi la partita è finita. Prova un altro canale o chiedi a chi amministra il server di aggiungere Parlor.
note-game-lost = Purtroppo un errore di Parlor ha interrotto una partita o un evento qui. Non può continuare e non ha un risultato. Potete ricominciare.

## Refusals. Each says what to do next.

refusal-unknown = Parlor non riconosce questo pulsante o comando. Prova `/help`.
refusal-unreadable = Spiacente, Parlor non è riuscito a leggere ciò che Discord ha inviato, quindi non è cambiato nulla. Riprova e, se si ripete, avvisa chi ospita Parlor.
refusal-stale = Questo pulsante si riferisce a una mossa precedente. Usa l’ultimo messaggio o `/game show`.
refusal-no-game = Qui non c’è nessuna partita in corso. Iniziane una con `/beatthat`, `/bunco` o `/morra`.
refusal-game-over = Questa partita è finita. Iniziane un’altra con `/beatthat`, `/bunco` o `/morra`.
refusal-busy = In questo canale c’è già una partita, con { $names }. Aspetta che finisca o inizia la tua in un thread.
refusal-busy-dm = In questa chat c’è già una partita. Aspetta che finisca o, se è tua, lasciala con `/game quit`.
refusal-busy-until = In questo canale c’è già una partita, con { $names }. Il tempo per giocare scade { $when }. Aspetta che la partita finisca o inizia la tua in un thread.
refusal-partly-saved = Le altre impostazioni sono state salvate.
refusal-no-thread = Parlor non è riuscito a crearti un thread. Gli servono Creare thread pubblici e il diritto di scrivere.
refusal-thread-cap = Parlor non è riuscito a crearti un thread: questo server ne ha già il massimo di attivi consentito da Discord.
refusal-thread-wait = Discord non ha creato un thread in questo momento. Riprova tra qualche minuto.
refusal-thread-starting = La tua ultima partita sta ancora aspettando il suo thread. Attendi un attimo.
refusal-playing-in-thread = Hai già una partita in { $thread }. Concludila o usa lì `/game quit`.
refusal-too-many-games = Parlor non può ospitare altre partite al momento. Riprova tra qualche minuto.
refusal-too-fast = Sono tanti comandi di fila. Rallenta un po’ e riprova tra dieci secondi.
refusal-overloaded = Al momento Parlor è sovraccarico, quindi non è cambiato nulla. Riprova tra poco.
refusal-backlog = Parlor sta ancora pubblicando partite precedenti in questo canale. Riprova tra poco o gioca in un thread.
refusal-not-playing = Non partecipi a questa partita. Iniziane una tua in un thread o in un altro canale.
refusal-not-joined = Non hai ancora un posto. Premi **Partecipa** per prenderne uno.
refusal-sitting-out = Al momento non sei in gioco. Premi **Rieccomi** o **Partecipa** se compaiono sul tabellone, oppure gioca la prossima partita.
refusal-not-awaited = Ora non tocca a te. L’ultimo messaggio mostra chi deve giocare.
refusal-already-seated = Hai già un posto in questa partita. L’ultimo messaggio mostra come si prosegue.
refusal-already-left = Hai già lasciato questa partita. Continua senza di te.
refusal-no-ghosts-seat = Al momento tutti i posti sono occupati. Aspetta che un fantasma ne prenda uno, poi premi **Partecipa**.
refusal-seats-kept = Questi posti sono riservati a chi ha giocato l’ultima partita. Quelli rimasti si aprono a tutti { $when }.
refusal-nobody-else-here = Nessun altro vede questo DM. Lancia la sfida in un canale in comune, oppure togli `opponent` per giocare contro il computer.
refusal-opponent-cannot-see = Quella persona non vede questo canale. Sfidala in uno che può vedere.
refusal-several-games = Qui giochi più partite: { $channels }. Usa `/game quit` nel canale di quella che intendi.
refusal-too-few = Per giocare bisogna essere in due. Aspetta che si unisca qualcuno o premi **+ Computer**.
refusal-not-host = Può farlo solo { $name }, che organizza la partita. Chiediglielo, oppure iniziane una tua in un thread.
refusal-host-only = Può farlo { $name }, che organizza la partita, o chi ha il permesso Gestire i messaggi. Chiedi a loro.
refusal-not-challenged = Solo { $name } può rispondere a questa sfida. Aspetta un attimo o inizia un’altra partita in un thread.
refusal-not-your-rematch = Solo chi ha giocato può avviare la rivincita. Inizia una tua partita con `/beatthat`, `/bunco` o `/morra`.
refusal-not-your-review = L’analisi riguarda le tue scelte, e non hai giocato quella partita. Prova `/daily` o `/beatthat mode:place`.
refusal-not-moderator = Per chiudere le partite altrui serve il permesso Gestire i messaggi. Chiedi al team di moderazione o gioca in un thread.
refusal-not-manager = Per le impostazioni serve il permesso Gestire server. Chiedi a chi amministra il server.
refusal-challenged-self = Non puoi giocare contro di te. Scegli un altro membro, oppure Parlor per sfidare il computer.
refusal-challenged-bot = Gli altri bot non possono giocare. Scegli un membro, oppure Parlor per sfidare il computer.
refusal-foreign-option = `{ $option }` non vale in questa modalità. Togli l’opzione o cerca in `/help` la modalità che la prevede.
refusal-option-of-other-game = `{ $option }` è un’opzione di { $game }, che si avvia con `{ $usage }`. Usa quello, oppure togli `{ $option }`.
refusal-option-range = In questa modalità `{ $option }` va da { $min } a { $max }. Scegli un altro numero o consulta `/help`.
refusal-option-value = Parlor non riconosce questo valore per `{ $option }`. Scegline uno dall’elenco.
refusal-opponent-and-players = `opponent` sfida un membro e `players` apre una lobby. Usa solo una delle due opzioni.
refusal-level-without-choices = In questa modalità il computer non fa scelte, quindi `level` non servirebbe. Togli l’opzione o cerca in `/help` una modalità con delle scelte.
refusal-level-without-computer = `level` imposta il livello del computer, ma stai sfidando un membro. Togli una delle due opzioni.
refusal-record-gone = Il registro di questa partita non è più disponibile. Iniziane una nuova con `/beatthat`, `/bunco` o `/morra`.
refusal-either-or = `{ $one }` e `{ $other }` si escludono a vicenda. Usane solo una.
refusal-cannot-post = Parlor non può scrivere di sua iniziativa in { $channel }. Lì gli servono Visualizzare il canale e Inviare messaggi. Chiedi a un admin, oppure usa un altro canale.
refusal-not-posted = Discord non ha confermato il messaggio di Parlor. Se non compare, riprova tra un minuto.
refusal-already-shared = Quella sfida è già stata condivisa, o sta arrivando. Torna domani per la prossima!
refusal-no-daily = Parlor non ha un tuo tentativo concluso per quel giorno. `/daily` apre la sfida di oggi.
refusal-daily-needs-channel = La pubblicazione della sfida del giorno è disattivata. Per attivarla, scegli un canale con `/settings daily-channel:`.
refusal-daily-used = Hai già usato l’unico tentativo di oggi, cancellato insieme ai tuoi dati. La prossima sfida apre { $when }.
refusal-repeat-without-start = `repeat` ha bisogno di una prima data. Indicala con `starts`.
refusal-not-a-text-channel = Un torneo crea thread, quindi serve un canale testuale, non un thread, un post del forum o una chat vocale. Prova in uno.
refusal-member-may-not-make-threads = Un torneo crea thread, quindi qui ti serve il permesso Creare thread pubblici. Chiedi a chi modera di organizzarlo.
refusal-parlor-may-not-make-threads = Gli incontri si giocano nei thread, quindi qui a Parlor servono Creare thread pubblici e Inviare messaggi nei thread. Chiedi a un admin.
refusal-tournament-here = Questo canale ha già un torneo, ora o entro un’ora: vedi `/schedule`. Partecipa a quello, usa un altro canale o dai una data al tuo con `starts`.
refusal-tournament-thread = Questo thread è riservato agli incontri di un torneo. Inizia la tua partita nel canale.
refusal-too-many-events = Questo server ha già { $count } eventi, il massimo. `/schedule` elenca quelli nei canali che vedi.
refusal-event-over = Quell’evento è finito. `/schedule` mostra i prossimi.
refusal-later-over = Quella partita è finita. `/later` elenca quelle in sospeso.
refusal-later-rival-gone = Parlor ha dimenticato il tuo rivale, su sua richiesta. Invia un’altra partita con `/later`.
refusal-later-sender-only = È per chi ha inviato la partita, dopo aver giocato la sua parte.
refusal-later-begun = Hai già iniziato, quindi è tardi per rifiutare. Premi **Gioca** per continuare.
refusal-later-closed = Quella partita non accetta altri giocatori. Invia la tua con `/later`.
refusal-later-not-yours = Quel pulsante è per qualcun altro. Invia una tua partita con `/later`.
refusal-later-sent-already = Quella partita è già stata inviata. `/later` elenca le tue, o ne invia un’altra.
refusal-later-too-many = Hai inviato { $count } partite ancora in sospeso, il massimo. Inviane un’altra quando una finisce.
refusal-later-nobody-here = Nessun altro vede questo DM. Usa `/later` in un canale o in un DM che condividete.
refusal-later-bot = I bot non giocano in differita. Scegli un membro, o usa il comando del gioco per sfidare subito il computer.
refusal-later-self = Non puoi sfidare te stesso. Scegli un altro, o togli `opponent` per far giocare chiunque.
refusal-later-needs-game = Aggiungi anche `game:`, per dire a cosa giocare.
note-form-too-late = Parlor ha tardato troppo ad aprire il modulo. Premi di nuovo il pulsante.
refusal-not-offered = Quella domanda è per qualcun altro, o non vale più. L’annuncio mostra chi lo gestisce.
refusal-already-offered = La richiesta è già partita. Aspetta la risposta, o chiedi a qualcun altro.
refusal-removed-by-host = Sei stato tolto da questa lista e non puoi rientrare. Chiedi a chi lo gestisce.
refusal-no-guests = In lista non c’è nessun altro. Chi deve subentrare prema prima **Partecipa**.
refusal-no-longer-listed = Quel membro non è più in lista, o lo gestisce. Premi **Gestisci** per la lista aggiornata.
refusal-past-next-date = La prossima data della serie è il { $when }. Sposta questa a prima, o premi **Salta**.
refusal-already-at-that-time = È già fissato per quell’orario.
refusal-moved-enough = Questa data è già stata spostata tre volte, il massimo. Saltala o annullala.
refusal-events-for-moderators = In questo server solo chi ha Gestire i messaggi gestisce tornei e date. Chiedi a uno di loro.
refusal-hosting-enough = Gestisci già { $count } eventi qui, il massimo senza Gestire i messaggi. Con `/schedule` puoi annullarne o cederne uno.
refusal-title-too-long = Un titolo può avere fino a { $count } caratteri. Accorcialo.
refusal-title-needs-start = `title` dà il nome a una data: aggiungi anche `starts:`, o togli `title`.
refusal-unseen-event = Parlor non può verificare che tu veda il canale di quell’evento. Usa i pulsanti del suo annuncio.
refusal-sign-up-closed = Le iscrizioni sono chiuse. L’annuncio mostra a che punto siamo.
refusal-sign-up-full = I posti e la lista d’attesa sono pieni. Premi di nuovo **Partecipa** se qualcuno esce.
refusal-not-signed-up = Non sei nella lista. Premi **Partecipa** per iscriverti.
refusal-too-few-entrants = Un torneo richiede tre persone. Aspetta altre iscrizioni, o premi tu **Partecipa**.
refusal-already-ready = Hai già confermato. L’incontro inizia quando lo fa anche chi ti sfida.
refusal-in-a-tournament = Partecipi a un torneo in corso in { $channel }, o sei ancora nella sua classifica. Riprova quando sarà finito.
refusal-about-to-play = Una tua partita sta per iniziare in { $channel }. Riprova quando è finita.
refusal-servers-only = Funziona solo nei server che hanno aggiunto Parlor. Prova in uno di quelli.
refusal-still-playing = Sei in una partita in { $channel }. Riprova quando è finita. Lì, `/game quit` la abbandona.
refusal-game-goes-on = Hai lasciato la partita in { $channel }, ma è ancora in corso, e la tua parte viene salvata alla fine. Riprova allora.
refusal-store-down = Al momento Parlor non riesce ad accedere ai suoi dati, quindi l’azione potrebbe non essere andata a buon fine. Riprova tra poco: nessuna mossa conta due volte.
refusal-broken = Parlor ha avuto un problema. Riprova, o usa `/game show` per vedere a che punto è la partita.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provvisorio)
stats-title = Statistiche
stats-empty = { $name } non ha ancora risultati qui. Con `/beatthat`, `/bunco` o `/morra` si rimedia subito!
stats-empty-game = { $name } non ha ancora risultati qui in { $game }. Con `{ $command }` si rimedia subito!
stats-played =
    { $count ->
        [one] { $name } ha giocato **{ $count }** partita.
       *[other] { $name } ha giocato **{ $count }** partite.
    }
stats-tally = Vittorie **{ $won }** · Sconfitte **{ $lost }** · Pareggi **{ $tied }**
stats-streak = Vittorie di fila **{ $streak }** · Record **{ $best }**
stats-buncos = Bunco ottenuti: **{ $count }**
stats-titles = Tornei vinti: **{ $count }**
stats-nights = Serate giocate **{ $played }** · Serate vinte **{ $won }** · Turni vinti **{ $rounds }**
stats-against-you = Contro di te: { $tally }
stats-daily = Sfide concluse **{ $finished }** · Media **{ $average }**
stats-daily-streak = Giorni di fila **{ $streak }** · Record **{ $best }**
stats-no-daily = { $name } non ha ancora concluso una sfida qui. `/daily` apre quella di oggi!
leaderboard-daily-empty = Non c’è ancora nessuno. Concludi una `/daily` per entrare in classifica!
leaderboard-daily-unranked = { $name }, concludi una `/daily` per entrare in classifica.
leaderboard-by-points = In ordine di punti delle sfide concluse.
chart-results =
    { $count ->
        [one] Il grafico mostra l’ultima partita: verso l’alto se vinta, verso il basso se persa.
       *[other] Il grafico mostra le ultime { $count } partite, dalla meno recente: vittorie verso l’alto, sconfitte verso il basso.
    }
chart-rating = La linea indica il rating a { $game }.
period-week = Questa settimana
period-month = Questo mese
period-year = Quest’anno
period-last-week = La settimana scorsa
period-last-month = Il mese scorso
period-all = Da sempre
leaderboard-title = Classifica
leaderboard-empty = Non c’è ancora nessuno. Batti un altro membro per entrare in classifica!
leaderboard-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
leaderboard-own = { $name }, sei in **{ $place }ª** posizione.
leaderboard-unranked = { $name }, batti un altro membro per entrare in classifica.
leaderboard-by-wins = Classifica per vittorie contro altri membri.
leaderboard-by-rating = Prima i rating, stabili dopo { $count } partite valutate. Gli altri seguono per vittorie.
leaderboard-ends = Riparte da zero { $when }.
leaderboard-rounds =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turni
    }
leaderboard-nights = Serate { $nights } · Bunco { $buncos }
leaderboard-by-rounds = In ordine di turni vinti in serate con altri membri.
leaderboard-night-empty = Non c’è ancora nessuno. `/bunco mode:party` avvia una serata!
leaderboard-night-unranked = { $name }, vinci un turno in una serata con un altro membro per entrare in classifica.
leaderboard-past-empty = Nessuno è entrato in questa classifica.
leaderboard-past-unranked = { $name }, non sei in questa classifica.
champions-of = Campioni di { $month }
champions-month = { $month } { $year }
champions-tournaments = Tornei vinti
champions-none = Non ce ne sono ancora. Qui compaiono i primi di ogni mese quando finisce, e chi vince i tornei.
settings-title = Impostazioni del server
settings-turn =
    { $count ->
        [one] Tempo per turno: **{ $count }** secondo
       *[other] Tempo per turno: **{ $count }** secondi
    }
settings-turn-exception = Non vale per la serata Bunco, che ha il suo `turn-seconds`.
settings-language = Lingua dei messaggi pubblici: **{ $language }**
settings-language-auto = Quella del server
settings-timezone = Fuso orario: `{ $zone }`
settings-no-timezone = Fuso orario: **non impostato**, quindi il giorno cambia a mezzanotte `UTC`
settings-events-moderators = Tornei e date: solo i moderatori
settings-events-everyone = Tornei e date: chiunque può gestirli
settings-threads = Partite nei thread: **{ $mode }**
settings-daily = Canale della sfida del giorno: **{ $channel }**
threads-busy = quando il canale è occupato
threads-always = sempre
threads-never = mai
settings-saved = Modifica salvata. Una partita già iniziata mantiene la durata del turno e la lingua.
settings-how = Scegli qui sotto, o passa un’opzione a `/settings`.
settings-channels = Per limitare i comandi di Parlor ad alcuni canali, apri **Impostazioni del server › Integrazioni › Parlor** su Discord.
settings-daily-stopped = ⚠️ Quel post si è fermato, perché Discord l’ha rifiutato per 14 giorni. Controlla lì i permessi di Parlor, e scegli di nuovo il canale.
settings-hidden = Nascosti da classifiche e post: { $names }
set-up-zone = Fuso orario
set-up-other-zone = Un altro…
set-up-zone-label = Una grande città, o UTC+2
set-up-daily = Canale della sfida del giorno
set-up-threads = Quando usare i thread
set-up-events = Chi può programmare
preferences-title = Le tue preferenze
preferences-reminders = Promemoria: **{ $state }**
preferences-dms = Gioca nei DM: **{ $state }**
preference-on = sì
preference-off = no
preferences-saved = Salvato per tutti i server. Una modifica a `dms` vale dalla tua prossima partita.
preferences-how = Per cambiarne una, usa `/preferences` con `reminders` o `dms`.
privacy-export =
    { $days ->
        [one] Ecco i dati che Parlor ha su di te. Del tuo profilo conserva solo il nome, e non salva alcun messaggio. I dettagli di una partita restano per { $days } giorno. Il tuo nome e i tuoi totali restano finché non usi `/privacy forget`.
       *[other] Ecco i dati che Parlor ha su di te. Del tuo profilo conserva solo il nome, e non salva alcun messaggio. I dettagli di una partita restano per { $days } giorni. Il tuo nome e i tuoi totali restano finché non usi `/privacy forget`.
    }
privacy-export-cut = Per stare in un messaggio, riporta in dettaglio solo le tue ultime { $kept } partite. Partite precedenti omesse: { $older }. I tuoi totali le contano tutte.
privacy-confirm = Il tuo nome, le tue preferenze, i tuoi totali, le tue sfide del giorno, le tue serie e i tuoi rating saranno eliminati da tutti i server, e non comparirai più nelle partite passate. Chi ha giocato contro di te manterrà i propri totali. Le tue iscrizioni e i tuoi inviti aperti saranno ritirati, e gli eventi che organizzi annullati. Puoi perdere una partita di `/later` già iniziata. Se hai già iniziato la sfida di oggi, non avrai un secondo tentativo. **L’operazione è irreversibile.**
privacy-forgotten = Fatto. Parlor ha eliminato i tuoi dati.
privacy-copy = Dopo un aggiornamento o un ripristino, Parlor conserva una copia del database precedente. Ciò che contiene su di te resta finché non si cancella da sola: { $when }.
verify-title = Verifica questa partita
verify-seed = Seme: `{ $seed }`
verify-seal = Sigillo: `{ $seal }`
verify-how = Il sigillo del primo messaggio è l’inizio dello SHA-256 del seme. `parlor verify { $file }` riproduce la registrazione allegata.
verify-moves = La registrazione allegata ha tutte le giocate, in ordine. `parlor verify { $file }` la riproduce e controlla il risultato.
verify-moves-seed = In questo gioco solo il computer usa il seme.
verify-limits = Questo dimostra che i tiri erano stabiliti prima di ogni scelta, ma non che il seme sia stato estratto onestamente.

## Help

help-title = Ti diamo il benvenuto su Parlor
help-start = Inizia qui una partita classica:
help-menu = Regole e altro…
help-commands = `/game show` mostra di nuovo il tabellone, e con `/game quit` abbandoni la partita. Un canale ospita una sola partita alla volta, ma ogni thread può avere la sua.
welcome = Ciao! Parlor porta giochi veloci in questo server: premine uno per giocare subito, o scrivi `/help` per il resto. Un admin può premere **Configura** per scegliere il fuso e un canale per la sfida del giorno.
help-more =
    📬 Con `/later` ognuno gioca quando ha tempo.
    🏟️ `/tournament` avvia un torneo, e `/schedule` mostra cosa è in programma.
    🏆 `/leaderboard` e `/stats` mostrano chi è in testa.
help-topic-overview = Tutti i giochi
help-topic-friends = Giocare con gli amici
help-topic-later = Giocare più tardi
help-topic-tournaments = Tornei
help-topic-dates = Programmare una serata
help-topic-standings = Statistiche e rating
help-topic-fairness = Come verificare i dadi
help-topic-server = Per chi modera
help-topic-privacy = La tua privacy
help-friends =
    Per sfidare qualcuno, tocca il suo nome e poi **App › Sfida**.
    Se il canale ha già una partita, la tua va in un thread, se il server lo permette. Le tue partite successive usano lo stesso thread.
    Parlor ti avvisa quando inizia una partita che aspettavi, e a metà di un turno che potrebbe costarti la partita, al massimo due volte per partita. Con `/preferences` puoi spegnere questi avvisi o spostare le tue scelte segrete nei DM.
    Se Parlor o Discord si fermano, la partita aspetta e il tuo turno ricomincia.
help-tournaments =
    `/tournament` apre le iscrizioni da 3 a 64 persone, a Morra, ai duelli di Bunco o a Beat That con bersaglio. Chi organizza non deve per forza giocare, e preme **Inizia**.
    Gli incontri si giocano in contemporanea, nei thread. Quando ricevi l’avviso, premi **Ci sono** entro il tempo di un turno, o sei fuori. **Il mio incontro** ti dice cosa stai aspettando.
    - `format:knockout` assegna le teste di serie per rating. Un pareggio si rigioca fino a tre volte, poi passa la testa di serie più alta.
    - Con `format:swiss` tutti giocano ogni turno, contro chi ha gli stessi punti. Vittoria o riposo valgono 1, il pareggio ½.
    A te e a Parlor serve Creare thread pubblici. Chi organizza o modera può premere **Annulla** in qualsiasi momento.
help-dates =
    Aggiungi `starts:` a `/tournament` o `/bunco mode:party`, e Parlor lo annuncia ora e lo avvia a quell’ora. `title:` gli dà un nome. Scrivi `20:00`, `venerdì 20:30` o `tra 2 ore`, fino a 60 giorni prima, nel fuso del server, o aggiungine uno: `20:00 Roma`.
    Chi preme **Partecipa** viene avvisato il giorno prima, 15 minuti prima e all’inizio. Quando è pieno, c’è una lista d’attesa.
    `repeat:` annuncia la data successiva ogni settimana o ogni mese, e il giorno prima chiede agli habitué. **Gestisci** permette di spostarlo, saltarlo, cederlo o annullarlo, e di rimuovere qualcuno. `/schedule` elenca cosa c’è in arrivo.
help-later =
    `/later` è per chi non è mai online insieme. Ognuno gioca la sua parte in privato, con tre giorni per mossa, e il risultato arriva quando tutti hanno finito.
    - **Beat That:** cinque numeri, con gli stessi obiettivi e dadi per tutti. Vince la minore distanza totale.
    - **Bunco:** i tuoi dadi, senza vedere il punteggio altrui.
    - **Morra:** cinque giocate alla volta, finché qualcuno ha 3 punti.
    Senza `opponent`, chiunque può premere **Gioca**: un rivale a Morra, fino a 30 negli altri. Se inizi contro un rivale scelto e ti fermi, puoi perdere. `/later` da solo elenca le tue partite.
help-standings =
    `/stats` mostra i risultati di chiunque in questo server, e `/leaderboard` la classifica della settimana, del mese o di sempre.
    `period:` accetta anche `year`, `last-week` e `last-month`. Le serate di Bunco hanno la loro classifica, `game:night`. **Campioni** mostra chi ha vinto ogni mese.
    Valgono per il rating le partite di abilità tra membri: Morra a 2 o più punti, duelli di Bunco e Beat That con `mode:place`. Si parte da 1000. Tra le stesse persone solo le prime tre partite in 24 ore valgono per il rating e la classifica.
    Abbandonare o far scadere il tempo vale come sconfitta dopo il primo round. In un duello o con `mode:place` vale fin dall’inizio.
    Dopo una partita con delle scelte, **Analizza** ti mostra in privato quanto valeva ognuna delle tue. A Morra cerca le tue abitudini.
help-fairness =
    I tiri di ogni partita sono stabiliti prima di qualsiasi mossa. Il primo messaggio riporta in piccolo un **sigillo**, cioè l’impronta digitale di quei tiri.
    Alla fine, **Verifica** ti dà il seme da cui deriva il sigillo e un registro con cui chiunque può riprodurre la partita. Il computer non vede mai la tua mossa prima di aver fatto la sua.
help-server =
    `/game end` chiude senza risultato la partita di un canale. Richiede il permesso Gestire i messaggi.
    `/settings` imposta il tempo per turno, la lingua dei messaggi pubblici, il fuso orario e l’uso dei thread. Richiede il permesso Gestire server. Per i thread, a Parlor serve Creare thread pubblici.
    `/settings daily-channel:` pubblica la sfida di ogni giorno in un canale, e `daily-off:true` la ferma.
    Quel canale riceve anche i campioni di ogni mese. `/settings hide:` toglie un membro da classifiche e post, e `unhide:` lo rimette.
help-privacy =
    Parlor conserva il tuo ID Discord, il tuo nome in ogni server in cui hai giocato, i tuoi risultati e le tue preferenze. Non può leggere i tuoi messaggi.
    `/privacy export` ti invia una copia di questi dati e `/privacy forget` li elimina.
help-beatthat =
    A ogni manche, tutti tirano i dadi e li usano per formare un numero. Il numero migliore vale un punto; in caso di parità in testa, niente punto. Vince chi fa più punti.
    ### Esempio
    Ti escono 2 e 5, che formano **52**. Al computer escono 4 e 1, che formano **41**. Il punto è tuo.
    ### Modalità
    - `mode:auto` è la classica: i dadi si ordinano da soli.
    - Con `mode:arrange` tocchi i dadi per metterli in ordine.
    - `mode:place` ti dà un dado alla volta. Piazzalo in una colonna prima di vedere il successivo.
    ### Opzioni
    - `opponent` sfida un membro. `players` apre una lobby da 2 a 8 posti.
    - `dice` va da 2 a 7, `rounds` da 1 a 10, e `goal` è `highest`, `lowest` o `closest`, che tira un bersaglio a ogni manche e ammette fino a 5 dadi.
    - `level` imposta il livello del computer in `arrange` e `place`.
help-bunco =
    Tu e il computer tirate due dadi a testa, per un massimo di sei manche. I suoi dadi restano nascosti. Con **Fermati** si confrontano i punteggi di questa manche. Con **Continua** rinunci al tuo punteggio per un nuovo tiro: i punteggi non si accumulano.
    ### Punteggio
    Somma i dadi e aggiungi il primo bonus valido:
    - **+21** se il numero della manche esce su entrambi
    - **+5** se sono uguali
    - **+1** se il numero della manche esce su uno solo
    ### Esempio
    Nella manche 2, un 2 e un 6 valgono 8 + 1 = **9**. Premi **Probabilità** per vedere se conviene fermarsi.
help-bunco-duel =
    `opponent` sfida un membro e `players` apre una lobby da 2 a 8 posti. I punti si contano allo stesso modo, ma tutti i dadi sono scoperti. Scegli in segreto: con **Fermati** tieni il tuo punteggio mentre il resto del gruppo tira ancora. Vince il punteggio più alto, e il duello finisce appena resta a tirare solo chi è in testa. `level` imposta il livello del computer.
    ### Esempio
    Ti fermi a **11**. L’altra persona continua, e ora deve fare almeno 12.
help-bunco-night =
    `mode:party` riunisce da 2 a 24 persone (`players`) a tavoli da quattro, in coppie. I fantasmi occupano i posti liberi, e chi arriva tardi può sostituirli con **Partecipa**. Sei manche fanno un set, e `sets` va da 1 a 4.
    - Con **Tira** giochi tutto il tuo turno: tre dadi, fino al primo tiro senza punti.
    - Ogni dado con il numero della manche vale 1, un tris di un altro numero vale 5. Un tris del numero della manche è un **Bunco**: 21.
    - La campanella suona quando una coppia del tavolo d’onore arriva a 21. Chi vince sale di un tavolo e le coppie cambiano.
    - Dopo 20 secondi (`turn-seconds`) il tiro parte in automatico. Se salti due turni di fila, un fantasma gioca al posto tuo finché non premi **Rieccomi**.
    - La tua scheda privata mostra la tua coppia, il punteggio e i tuoi dadi. **Il mio posto** la riporta in vista.
    - Con **Gestisci** chi organizza può mettere in pausa, concludere o mandare qualcuno in panchina. Tra un set e l’altro c’è una sosta.
    - Chi conduce non può vincere se manda in panchina chi sta giocando o conclude prima, e la serata non conta per chi resta in panchina.
    - Con `wipeouts:true`, tre 1 dopo la manche 1 azzerano i punti della tua coppia in quella manche.
    - I premi vanno a chi ha più vittorie, Bunco, mini Bunco e sconfitte. L’ultimo Bunco prende il dado viaggiatore.
    ### Esempio
    Nella manche 3 ti escono 3 3 5, poi 3 1 6, poi 2 4 4. Sono **3** punti per la tua coppia.
help-morra =
    A ogni manche, tutti scelgono in segreto quante dita mostrare, da 0 a 5, e provano a indovinare il totale. Chi indovina fa un punto. Vince chi arriva prima a 3.
    Indica prima le dita, poi il totale. **Scegli** riapre i tuoi pulsanti in qualsiasi momento, mentre con **Usa i DM** li ricevi nei messaggi diretti.
    ### Esempio
    Tu mostri 3 e dici 4. L’altra persona mostra 1 e dice 8. Il totale è **4**, quindi il punto è tuo.
    ### Opzioni
    - `opponent` sfida un membro. `players` apre una lobby da 2 a 8 posti.
    - `points` indica i punti necessari per vincere, da 1 a 10.
    - `level` imposta il livello del computer. `easy` ha un’abitudine da scoprire, `sharp` impara le tue. Se usi solo questa opzione, inizi una partita contro il computer.
help-daily =
    `/daily` è una sfida al giorno, la stessa per tutto il server. Giochi in privato, senza cronometro e con un solo tentativo, e puoi riprenderla fino a mezzanotte.
    Forma cinque numeri di tre dadi, ciascuno il più vicino possibile al suo bersaglio. Piazza ogni dado in una colonna prima di vedere il successivo.
    ### Punteggio
    Contano le scelte, non la fortuna, quindi conoscere i dadi non aiuta.
    - 🟩 **2** se la tua colonna è, in media, entro 1 dalla migliore
    - 🔶 **1** se è entro 20
    - 🔴 **0** altrimenti
    ### Esempio
    Il bersaglio è **425**, e il tuo primo dado è un 4. Nelle centinaia vale 2.
    Concludila ogni giorno per allungare la serie. **Analizza** spiega le tue scelte, e **Condividi** pubblica i tuoi simboli senza svelare nulla. `/leaderboard game:daily` somma i punti.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Tira i dadi e forma il numero migliore
command-bunco = Punta al tiro migliore o organizza una serata Bunco
command-morra = Scegli in segreto quante dita mostrare e indovina il totale
command-daily = Gioca la sfida di oggi: cinque bersagli e un solo tentativo
command-game = Gestisci la partita di questo canale
command-game-show = Mostra di nuovo il tabellone della partita
command-game-quit = Abbandona la partita di questo canale
command-game-end = Chiudi la partita di questo canale senza risultato (richiede Gestire i messaggi)
command-help = Impara a giocare
command-stats = Mostra i risultati e il rating di un membro
command-leaderboard = Mostra la classifica di questo server
command-settings = Mostra o cambia le impostazioni di Parlor per questo server
command-preferences = Mostra o cambia i tuoi promemoria e DM
command-privacy = Consulta o elimina i dati che Parlor ha su di te
command-privacy-export = Ricevi una copia dei dati che Parlor ha su di te
command-privacy-forget = Elimina i dati che Parlor ha su di te
command-challenge = Sfida
option-opponent = Il membro da sfidare
option-players = Apri una lobby e indica per quante persone
option-mode = La modalità di gioco
option-dice = Dadi a testa (predefinito: 2)
option-rounds = Manche da giocare (predefinito: 5)
option-goal = Quale numero vince
option-level = Il livello del computer
option-sets = Set di sei manche in una serata Bunco (predefinito: 1)
option-bunco-turn-seconds = Secondi per turno in una serata Bunco (di solito 20)
option-wipeouts = In una serata Bunco, tre 1 azzerano i punti della coppia nella manche
option-points = Punti necessari per vincere (predefinito: 3)
option-game = Il gioco da consultare
command-later = Giocate quando potete, o vedi le tue partite in sospeso
option-member = Di chi vuoi vedere i risultati (se non lo indichi, i tuoi)
option-period = Il periodo da consultare
option-turn-seconds = Secondi a disposizione per ogni decisione (0 ripristina il valore predefinito)
option-language = La lingua dei messaggi pubblici
option-timezone = Dove i giorni cambiano a mezzanotte, per esempio Europe/Rome
option-threads = Quando una nuova partita ha un thread tutto suo
option-reminders = Un avviso quando inizia la tua partita e prima che scada il tuo tempo
option-dms = Fai le tue mosse segrete e ricevi ogni risultato nei DM
option-daily-channel = Pubblica la sfida di ogni giorno in questo canale
option-daily-off = Smetti di pubblicare la sfida del giorno
command-tournament = Organizza un torneo a eliminazione diretta o svizzero
command-schedule = Mostra i prossimi tornei e le prossime serate Bunco del server
option-format = La formula (di solito eliminazione diretta)
option-tournament-players = Il numero massimo di partecipanti (di solito 32)
option-tournament-points = Punti per vincere un incontro di Morra (di solito 3)
option-starts = Annuncia ora e inizia più tardi: 20:00, venerdì 20:30, tra 2 ore
option-bunco-starts = Annuncia una serata Bunco per più tardi: 20:00, venerdì 20:30, tra 2 ore
option-repeat = Con starts: dopo ogni data annuncia la successiva
choice-moderators = moderators: chi ha Gestire i messaggi
choice-everyone = everyone: qualsiasi membro (predefinito)
option-events = Chi può gestire tornei e date
option-unhide = Rimettere un membro nascosto
option-hide = Togliere un membro da classifiche e post
option-title = Un nome, come Club del Bunco

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto: i dadi si ordinano da soli (classico)
choice-arrange = arrange: tocca i dadi per metterli in ordine
choice-place = place: piazza ogni dado prima di vedere il successivo
choice-highest = highest: vince il numero più alto (classico)
choice-lowest = lowest: vince il numero più basso
choice-closest = closest: vince il numero più vicino a un bersaglio tirato con i dadi
choice-classic = classic: fermati o tira di nuovo, in solitaria o in duello
choice-party = party: una serata Bunco, con tavoli e coppie
choice-easy = easy: il computer commette errori
choice-fair = fair: il computer gioca bene (predefinito)
choice-sharp = sharp: il computer gioca al meglio
choice-busy = busy: un thread se il canale ha già una partita (predefinito)
choice-always = always: un thread per ogni partita
choice-never = never: una sola partita alla volta per canale
choice-knockout = knockout: chi perde è fuori (predefinito)
choice-swiss = swiss: tutti giocano ogni turno, contro chi ha gli stessi punti
choice-weekly = weekly: stesso giorno e stessa ora ogni settimana
choice-monthly = monthly: lo stesso giorno ogni mese, per esempio il secondo venerdì
