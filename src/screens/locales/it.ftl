# Model-translated from en-US.ftl.

language-name = Italiano
discord-locales = it

## Shared words

list = { $first } e { $last }
name-computer = Computer
name-ghost = Fantasma
name-forgotten = Ex partecipante
name-neutral = Partecipante { $number }
all-games = Tutti i giochi
round = Manche { $round }
round-of = Manche { $round } di { $rounds }
score = Punteggio: { $scores }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
percent = { $whole },{ $fraction }%
time-left = Il tempo scade { $when }.
is-choosing = { $name } sta scegliendo
has-chosen = { $name } ha scelto
seal = Sigillo dei dadi: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duello di Bunco
game-bunco-night = Serata Bunco
game-morra = Morra
pitch-beatthat = Tira i dadi e forma il numero migliore.
pitch-bunco = Tira i dadi e fermati quando pensi di essere in vantaggio.
pitch-bunco-duel = Dadi scoperti, scelte segrete. Tieni il punteggio più alto.
pitch-bunco-night = Coppie, tavoli e una campanella, fino a dodici persone.
pitch-morra = Butta le dita in segreto e indovina il totale.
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
term-party = Fantasmi nei posti liberi
term-highest = Vince il numero più alto
term-lowest = Vince il numero più basso
term-easy = Computer facile
term-fair = Computer normale
term-sharp = Computer astuto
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

## Buttons

button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Unisciti
button-leave = Esci
button-start = Inizia
button-add-computer = + Computer
button-play-computer = Sfida il computer
button-rematch = Rivincita
button-play-again = Rigioca
button-verify = Verifica
button-stop = Fermati
button-continue = Continua
button-odds = Probabilità
button-throw = Butta
button-use-dms = Usa i DM
button-stop-dms = Basta DM
button-back = Indietro
button-arrange = Ordina
button-place = Piazza
button-roll = Tira
button-im-back = Rieccomi
button-previous = Indietro
button-next = Avanti
button-forget-me = Dimenticami

## Invitations

invitation-challenge = { $host } sfida { $name }!
invitation-open-seat = { $host } cerca qualcuno da sfidare.
invitation-lobby = { $host } organizza una partita.
invitation-begun = Si gioca!
invitation-moved = Guarda più sotto per partecipare.
invitation-declined = { $name } ha rifiutato.
invitation-unanswered = { $name } non ha risposto in tempo.
invitation-lapsed = Nessuno si è unito in tempo.
invitation-cancelled = La partita è stata annullata.
lobby-seated = **Posti occupati: { $count } su { $size }**
lobby-deadline = Si inizia a lobby piena, oppure { $when } se si è almeno in due.

## Endings

game-over = Partita finita
timed-out = { $name } ha esaurito il tempo.
resigned = { $name } ha abbandonato.
wins = Vince { $name }!
tie = Pareggio!
tie-between = { $names } si dividono il primo posto.
nobody-wins = Non vince nessuno.
halted-by-moderator = Il team di moderazione ha chiuso questa partita, che resta senza risultato.
halted-undeliverable = Parlor non ha potuto scrivere nel canale, quindi la partita è finita senza risultato.
rating-change = Rating: { $name } { $rating } ({ $change })

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Si gioca { $count } manche.
       *[other] { $goal } Si giocano { $count } manche.
    }
beat-goal-highest = Forma il numero **più alto**.
beat-goal-lowest = Forma il numero **più basso**.
beat-round = Manche { $round } di Beat That...
beat-rolls = { $name } tira ({ $dice })
beat-chooses = { $name } sceglie { $number }
beat-wins-round = { $name } vince la manche!
beat-tie-round = La manche finisce in pareggio!
beat-has-won = { $name } ha vinto **{ $count }** manche.
beat-wins-game = { $name } vince la partita!
beat-tie-game = La partita finisce in pareggio!
beat-your-dice = I tuoi dadi: **{ $dice }**
beat-tap = Tocca il dado per questa colonna: { $column }
beat-next-die = Il tuo prossimo dado: { $die }
beat-so-far = Il tuo numero finora: { $number }
beat-which-column = In quale colonna va questo dado?
beat-receipt = Il tuo numero è { $number }.

## Place value

column-1 = Unità
column-10 = Decine
column-100 = Centinaia
column-1000 = Migliaia
column-10000 = Decine di migliaia
column-100000 = Centinaia di migliaia
column-1000000 = Milioni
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
lesson-better = { $number } poteva essere { $best }.

## Bunco

bunco-whose = { $name } contro il computer
bunco-roll = Hai tirato { $first } e { $second }. Il tuo punteggio è **{ $score }**.
bunco-prompt = **Fermati** per tenere questo punteggio, o **Continua** per tirare di nuovo.
bunco-kept = { $name } tiene **{ $score }**.
bunco-all-rounds = Hai giocato tutte e sei le manche.
bunco-computer-score = E il punteggio del computer è... **{ $score }**!
bunco-computer-roll = Il computer ha tirato { $first } e { $second }.
bunco-win = Hai vinto!
bunco-loss = Peccato, hai perso.
bonus-bunco = 🎉 **Bunco!** Entrambi i dadi mostrano il numero della manche: +{ $points }
bonus-pair = ✨ I due dadi sono uguali: +{ $points }
bonus-match = ✨ Un dado mostra il numero della manche: +{ $points }
odds-title = Le tue probabilità di vincere
odds-stop = **Fermati** a { $score }: **{ $chance }**
odds-continue = **Continua**, giocando al meglio: **{ $chance }**
odds-advise-stop = Le probabilità dicono: **Fermati**.
odds-advise-continue = Le probabilità dicono: **Continua**.
odds-method = Calcolate in base alle regole, senza sbirciare i dadi nascosti. Un pareggio vale metà.
duel-roll = { $name } ha tirato { $first } e { $second } e totalizza **{ $score }**
duel-prompt = Tieni il punteggio o tiri di nuovo?
duel-secret = Le scelte restano segrete finché non ci sono tutte.
duel-receipt-stop = Hai scelto **Fermati**. Nessuno lo vedrà finché non ci saranno tutte le scelte.
duel-receipt-continue = Hai scelto **Continua**. Nessuno lo vedrà finché non ci saranno tutte le scelte.

## Bunco night

night-set = Set { $set } di { $sets }
night-head-table = Tavolo d’onore
night-table = Tavolo { $number }
night-versus = { $one } contro { $other }
night-target = Ogni **{ $number }** fa punto. La campanella suona quando il tavolo d’onore arriva a 21.
night-bell = **È suonata la campanella!** Ultimi turni e spareggi.
night-bunco = BUNCO! { $name } ha tirato { $number } { $number } { $number }
night-turn = Tocca a { $name }
night-last-turn =
    { $rolls ->
        [one] { $name } ha tirato { $dice }: { $points }
       *[other] { $name } ha tirato { $dice }: { $points } in { $rolls } tiri
    }
night-ghosts-playing = Qui stanno giocando i fantasmi
night-table-done = Questo tavolo ha finito
night-away = Un fantasma tira per { $names }. Premi **Rieccomi** per tornare a giocare.
night-result = Risultati della manche { $round }
night-next-tables = Chi vince sale di un tavolo, chi perde al tavolo d’onore va all’ultimo e le coppie cambiano.
night-next-partners = Alla prossima manche le coppie cambiano.
night-prize-wins = **Più vittorie** ({ $count }): { $names }
night-prize-buncos = **Più Bunco** ({ $count }): { $names }
night-prize-losses = **Più sconfitte** ({ $count }): { $names }
night-sheet = Segnapunti
night-sheet-columns = Vittorie, sconfitte e Bunco

## Morra

morra-opening =
    { $count ->
        [one] Indovina il totale delle dita buttate. Si vince a { $count } punto.
       *[other] Indovina il totale delle dita buttate. Si vince a { $count } punti.
    }
morra-has-thrown = { $name } ha buttato
morra-pick-fingers = **Quante dita butti?**
morra-pick-guess = Butti { $fingers }. **Quale sarà il totale?**
morra-possible = Può andare da { $low } a { $high }. La tua chiamata conferma la giocata.
morra-menu = Chiama da { $low } a { $high }
morra-receipt = Confermato: butti **{ $fingers }** e chiami **{ $guess }**.
morra-shows = { $name } butta **{ $fingers }** e chiama **{ $guess }**
morra-total = Il totale è { $total }
morra-correct =
    { $count ->
        [one] { $name } ha indovinato! Ora ha { $count } punto.
       *[other] { $name } ha indovinato! Ora ha { $count } punti.
    }
morra-neither = Nessuno ha indovinato.
morra-nobody = Nessuno ha indovinato.
morra-glorious = { $name } conquista una gloriosa vittoria!
morra-last-round = Era l’ultima manche, quindi decide il punteggio.

## Private notes

note-working = Un attimo, Parlor ci sta lavorando.
note-on-its-way = Fatto. Tra un attimo comparirà nel canale.
note-dms-on = Controlla i DM. I tuoi pulsanti e ogni risultato arriveranno lì per il resto della partita.
note-dms-off = Niente più DM per questa partita. Continua a giocare nel canale.
note-dms-failed = Parlor non ha potuto mandarti un DM, quindi gioca qui. Per usare i DM, consentili nelle impostazioni sulla privacy di questo server.
note-cannot-post = Qui Parlor non può scrivere messaggi pubblici, quindi la partita è finita. Prova un altro canale o chiedi a chi amministra il server di aggiungere Parlor.

## Refusals

refusal-unknown = Parlor non conosce questo pulsante o comando. Prova `/help`.
refusal-stale = Questo pulsante è di un momento precedente della partita. Usa l’ultimo messaggio o `/game show`.
refusal-no-game = Qui non c’è nessuna partita in corso. Iniziane una con `/beatthat`, `/bunco` o `/morra`.
refusal-game-over = Questa partita è finita. Iniziane un’altra con `/beatthat`, `/bunco` o `/morra`.
refusal-busy = In questo canale c’è già una partita, con { $names }. Aspetta che finisca o inizia la tua in un thread.
refusal-busy-until = In questo canale c’è già una partita, con { $names }. Il tempo per giocare scade { $when }. Aspetta che la partita finisca o inizia la tua in un thread.
refusal-too-many-games = Parlor non può ospitare altre partite al momento. Riprova tra qualche minuto.
refusal-not-playing = Non sei in questa partita. Inizia la tua in un thread o in un altro canale.
refusal-sitting-out = Sei fuori da questa partita. Premi **Rieccomi** se compare sul tabellone, oppure unisciti alla prossima.
refusal-not-awaited = Ora non tocca a te. L’ultimo messaggio mostra chi deve giocare.
refusal-already-seated = Hai già un posto in questa partita. L’ultimo messaggio mostra come si prosegue.
refusal-full = Non ci sono posti liberi. Inizia la tua partita in un thread o in un altro canale.
refusal-too-few = Per giocare bisogna essere in due. Aspetta che si unisca qualcuno o premi **+ Computer**.
refusal-not-host = Può farlo solo { $name }, che organizza la partita. Chiedi a questa persona o inizia la tua in un thread.
refusal-not-challenged = Solo { $name } può rispondere a questa sfida. Aspetta un attimo o inizia un’altra partita in un thread.
refusal-not-your-rematch = Solo chi ha giocato può ricominciare la partita. Inizia la tua con `/beatthat`, `/bunco` o `/morra`.
refusal-not-moderator = Per chiudere le partite altrui serve il permesso Gestire i messaggi. Chiedi al team di moderazione o gioca in un thread.
refusal-not-manager = Per le impostazioni serve il permesso Gestire server. Chiedi a chi amministra il server.
refusal-challenged-self = Non puoi giocare contro di te. Scegli un altro membro, oppure Parlor per sfidare il computer.
refusal-challenged-bot = Gli altri bot non possono giocare. Scegli un membro, oppure Parlor per sfidare il computer.
refusal-foreign-option = `{ $option }` non vale in questa modalità. Togli l’opzione o cerca in `/help` la modalità che la prevede.
refusal-option-range = In questa modalità `{ $option }` va da { $min } a { $max }. Scegli un altro numero o consulta `/help`.
refusal-option-value = Parlor non conosce questo valore per `{ $option }`. Scegline uno dall’elenco.
refusal-opponent-and-players = `opponent` sfida un membro e `players` apre una lobby. Usa solo una delle due opzioni.
refusal-level-without-choices = In questa modalità il computer non fa scelte, quindi `level` non servirebbe. Togli l’opzione o cerca in `/help` una modalità con delle scelte.
refusal-level-without-computer = `level` imposta il livello del computer, ma stai sfidando un membro. Togli una delle due opzioni.
refusal-record-gone = Il registro di questa partita non è più conservato. Iniziane una nuova con `/beatthat`, `/bunco` o `/morra`.
refusal-servers-only = Funziona solo in un server che ha aggiunto Parlor. Prova lì.
refusal-still-playing = Sei in una partita. Concludila o usa `/game quit`, poi riprova quando è finita.
refusal-store-down = Al momento Parlor non riesce ad accedere ai suoi dati, quindi l’azione non è andata a buon fine. Non si è perso nulla. Riprova tra poco.
refusal-broken = Parlor ha avuto un problema. Riprova, o usa `/game show` per vedere a che punto è la partita.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provvisorio)
stats-title = Statistiche
stats-empty = { $name } non ha ancora risultati qui. Con `/beatthat`, `/bunco` o `/morra` si rimedia subito!
stats-played =
    { $count ->
        [one] { $name } ha giocato **{ $count }** partita.
       *[other] { $name } ha giocato **{ $count }** partite.
    }
stats-tally = Vittorie **{ $won }** · Sconfitte **{ $lost }** · Pareggi **{ $tied }**
stats-streak = Serie **{ $streak }** · Serie migliore **{ $best }**
stats-buncos = Bunco ottenuti: **{ $count }**
stats-against-you = Contro di te: { $tally }
chart-results =
    { $count ->
        [one] Il grafico mostra l’ultima partita: in su per una vittoria, in giù per una sconfitta.
       *[other] Il grafico mostra le ultime { $count } partite, dalla più vecchia: in su le vittorie, in giù le sconfitte.
    }
chart-rating = La linea è il rating di { $game }.
period-week = Questa settimana
period-month = Questo mese
period-all = Di sempre
leaderboard-title = Classifica
leaderboard-empty = Non c’è ancora nessuno. Gioca contro un altro membro per entrare in classifica!
leaderboard-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
leaderboard-own = { $name }, sei in **{ $place }ª** posizione.
leaderboard-unranked = { $name }, gioca contro un altro membro per entrare in classifica.
leaderboard-by-wins = Classifica per vittorie contro altri membri.
leaderboard-by-rating =
    { $count ->
        [one] Classifica per rating, che si stabilizza dopo { $count } partita classificata.
       *[other] Classifica per rating, che si stabilizza dopo { $count } partite classificate.
    }
settings-title = Impostazioni del server
settings-turn =
    { $count ->
        [one] Tempo per turno: **{ $count }** secondo
       *[other] Tempo per turno: **{ $count }** secondi
    }
settings-language = Lingua dei messaggi pubblici: **{ $language }**
settings-language-auto = Quella del server
settings-saved = Salvato. Vale dalla prossima partita.
settings-how = Cambiale con `/settings turn-seconds:` e `/settings language:`.
privacy-export =
    { $days ->
        [one] Ecco cosa conserva Parlor su di te. Non conserva né nomi né messaggi. I dettagli di una partita restano per { $days } giorno, i totali finché non usi `/privacy forget`.
       *[other] Ecco cosa conserva Parlor su di te. Non conserva né nomi né messaggi. I dettagli di una partita restano per { $days } giorni, i totali finché non usi `/privacy forget`.
    }
privacy-confirm = Questa azione cancella i tuoi totali e rating in tutti i server e ti rimuove dalle partite passate. Chi ha giocato contro di te mantiene i propri totali. **Non si può annullare.**
privacy-forgotten = Fatto. Parlor si è dimenticato di te.
verify-title = Verifica questa partita
verify-seed = Seme: `{ $seed }`
verify-seal = Sigillo: `{ $seal }`
verify-how = Il sigillo è l’inizio dello SHA-256 del seme, e le partite con i dadi lo mostrano nel primo messaggio. `parlor verify { $file }` riproduce il registro allegato.
verify-limits = Questo dimostra che i dadi erano stabiliti prima di ogni scelta, non che il seme sia stato estratto onestamente.

## Help

help-title = Ti diamo il benvenuto su Parlor
help-commands =
    `/help game:` spiega regole e opzioni di un gioco.
    `/game show` mostra di nuovo il tabellone, e con `/game quit` abbandoni.
    `/stats` e `/leaderboard` mostrano come se la cavano tutti.
    `/privacy` mostra o cancella ciò che è conservato su di te.
    -# Un canale ospita una partita alla volta. Ogni thread può avere la sua.
help-beatthat =
    A ogni manche, tutti tirano i dadi e li usano per formare un numero. Il numero migliore vale un punto; in caso di parità in testa, niente punto. Vince chi fa più punti.
    ### Esempio
    Tiri 2 e 5, che formano **52**. Il computer tira 4 e 1, che formano **41**. Il punto è tuo.
    ### Modalità
    - `mode:auto` è la classica: i dadi si ordinano da soli.
    - Con `mode:arrange` tocchi i dadi per metterli in ordine.
    - `mode:place` ti dà un dado alla volta. Piazzalo in una colonna prima di vedere il successivo.
    ### Opzioni
    - `opponent` sfida un membro. `players` apre una lobby da 2 a 8 posti.
    - `dice` va da 2 a 7, `rounds` da 1 a 10, e `goal` è `highest` o `lowest`.
    - `level` imposta il livello del computer in `arrange` e `place`.
help-bunco =
    Tu e il computer tirate due dadi a testa, per un massimo di sei manche. I suoi dadi restano nascosti. **Fermati** confronta i punteggi di questa manche. Con **Continua** rinunci al tuo punteggio per un nuovo tiro: i punteggi non si accumulano.
    ### Punteggio
    Somma i dadi e aggiungi il primo bonus valido:
    - **+21** se entrambi mostrano il numero della manche
    - **+5** se sono uguali
    - **+1** se uno mostra il numero della manche
    ### Esempio
    Nella manche 2, un 2 e un 6 valgono 8 + 1 = **9**. Premi **Probabilità** per vedere se conviene fermarsi.
help-bunco-duel =
    `opponent` sfida un membro e `players` apre una lobby da 2 a 8 posti. I punti si contano allo stesso modo, ma tutti i dadi sono scoperti. Scegli in segreto: con **Fermati** tieni il tuo punteggio mentre il resto del gruppo tira ancora. Vince il punteggio più alto. `level` imposta il livello del computer.
    ### Esempio
    Tieni **11**. Chi ti sfida continua, e ora deve fare almeno 12.
help-bunco-night =
    `mode:party` fa sedere da 2 a 12 persone (`players`) a tavoli da quattro, in coppie. I fantasmi occupano i posti liberi, e chi arriva tardi può sostituirli con **Unisciti**. Sei manche fanno un set, e `sets` va da 1 a 4.
    - **Tira** gioca tutto il tuo turno: tre dadi, fino al primo tiro senza punti.
    - Ogni dado con il numero della manche vale 1, un tris di un altro numero vale 5. Un tris del numero della manche è un **Bunco**: 21.
    - La campanella suona quando una coppia del tavolo d’onore arriva a 21. Chi vince sale di un tavolo e le coppie cambiano.
    - Dopo 20 secondi il tuo turno si gioca da solo. Se ne salti due di fila, gioca un fantasma finché non premi **Rieccomi**.
    ### Esempio
    Nella manche 3 tiri 3 3 5, poi 3 1 6, poi 2 4 4. Sono **3** punti per la tua coppia.
help-morra =
    A ogni manche, tutti buttano in segreto da 0 a 5 dita e chiamano un totale. Ogni chiamata giusta vale un punto. Vince chi arriva prima a 3.
    Scegli le dita, poi la chiamata. **Butta** riapre i tuoi pulsanti in qualsiasi momento, e **Usa i DM** te li manda invece in privato.
    ### Esempio
    Butti 3 e chiami 4. Chi ti sfida butta 1 e chiama 8. Il totale è **4**, quindi il punto è tuo.
    ### Opzioni
    - `opponent` sfida un membro. `players` apre una lobby da 2 a 8 posti.
    - `points` è il traguardo, da 1 a 10.
    - `level` imposta il livello del computer. `easy` ha un’abitudine da scoprire, `sharp` impara le tue.

## Command descriptions

command-beatthat = Tira i dadi e forma il numero migliore
command-bunco = Tira per il punteggio migliore o organizza una serata Bunco
command-morra = Butta le dita in segreto e indovina il totale
command-game = Gestisci la partita di questo canale
command-game-show = Mostra di nuovo il tabellone della partita
command-game-quit = Abbandona la partita di questo canale
command-game-end = Chiudi la partita di questo canale senza risultato (richiede Gestire i messaggi)
command-help = Impara a giocare
command-stats = Mostra i risultati e il rating di un membro
command-leaderboard = Mostra la classifica di questo server
command-settings = Mostra o cambia le impostazioni di Parlor per questo server
command-privacy = Guarda o cancella ciò che Parlor conserva su di te
command-privacy-export = Ricevi una copia di ciò che Parlor conserva su di te
command-privacy-forget = Cancella ciò che Parlor conserva su di te
option-opponent = Il membro da sfidare
option-players = Apri una lobby per questo numero di persone
option-mode = La modalità di gioco
option-dice = Dadi a testa (di solito 2)
option-rounds = Manche da giocare (di solito 5)
option-goal = Quale numero vince
option-level = Il livello del computer
option-sets = Set di sei manche in una serata Bunco (di solito 1)
option-points = Punti necessari per vincere (di solito 3)
option-game = Quale gioco
option-member = Di chi sono i risultati (di solito i tuoi)
option-period = Quale periodo
option-turn-seconds = Secondi a disposizione per ogni decisione
option-language = La lingua dei messaggi pubblici
