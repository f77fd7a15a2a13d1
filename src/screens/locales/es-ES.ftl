# Model-translated from en-US.ftl, whose comments explain the variables.

language-name = Español
discord-locales = es-ES es-419

## Shared words

list = { $first } y { $last }
more-players = { $count } más
name-computer = La máquina
name-computer-later = la máquina
name-ghost = El fantasma
name-ghost-later = el fantasma
name-forgotten = Exparticipante
name-neutral = Participante { $number }
all-games = Todos los juegos
round = Ronda { $round }
round-of = Ronda { $round } de { $rounds }
score = Marcador: { $scores }
score-none = Nadie ha sumado todavía.
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
percent = { $whole },{ $fraction } %
decimal = { $whole },{ $fraction }
thousands = { $higher }.{ $rest }
time-left = El tiempo se acaba { $when }.
everyone-choosing = Todo el mundo está eligiendo
is-choosing =
    { $count ->
        [one] { $names } está eligiendo
       *[other] { $names } están eligiendo
    }
has-chosen =
    { $count ->
        [one] { $names } ya eligió
       *[other] { $names } ya eligieron
    }
seal = Sello de los dados: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duelo de Bunco
game-bunco-night = Noche de Bunco
game-morra = Morra
game-night = Noches de Bunco
game-daily = El reto diario
pitch-beatthat = Tira los dados y forma el mejor número.
pitch-bunco = Tira los dados y plántate cuando creas que vas ganando.
pitch-bunco-duel = Dados a la vista, decisiones secretas. Gana la puntuación más alta.
pitch-bunco-night = Parejas, mesas y una campana. Hasta 24 personas.
pitch-morra = Elige en secreto cuántos dedos sacas y adivina el total.
pitch-daily = Cinco objetivos y un solo intento, igual para todo el mundo aquí.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Los dados se ordenan solos
term-arrange = Ordena tus dados
term-place = Coloca los dados uno a uno
term-classic = Puntuación clásica
term-party = Máquinas y asientos libres pasan a ser fantasmas
term-highest = Gana el número más alto
term-lowest = Gana el número más bajo
term-closest = Gana el más cercano al objetivo
term-easy = Máquina en nivel fácil
term-fair = Máquina en nivel normal
term-sharp = Máquina en nivel difícil
term-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }
term-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
term-points =
    { $count ->
        [one] Partida a { $count } punto
       *[other] Partida a { $count } puntos
    }
term-sets =
    { $count ->
        [one] { $count } set
       *[other] { $count } sets
    }
term-turn-seconds = { $count } segundos por turno
term-wipeouts = Con borrones
term-knockout = Eliminatoria
term-swiss = Suizo: todo el mundo juega cada ronda
term-weekly = Cada semana
term-monthly = Cada mes

## Buttons. Keep them short: three share a phone's width.

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-add-computer = + Máquina
button-play-computer = Contra la máquina
button-rematch = Revancha
button-play-again = Otra partida
button-verify = Verificar
button-review = Repasar
button-play = Jugar
button-daily-off = Parar el aviso diario
button-champions = Campeones
button-set-up = Configurar
button-play-later = Jugar más tarde
button-close = Cerrar
button-share = Compartir
button-ready = ¡Vamos!
button-my-match = Mi partida
button-withdraw = Retirarme
button-yes-cancel = Sí, cancelar
button-yes-withdraw = Sí, retirarme
button-yes-ask = Sí, preguntar
button-yes-remove = Sí, quitar
button-yes-skip = Sí, saltarla
button-yes-move = Sí, moverlo
button-ask-again = Vuelve a preguntarme
button-stop-asking = No preguntar más
button-cannot-come = No puedo
button-hand-over = Ceder
button-remove = Quitar
button-skip = Saltar
button-move = Mover
button-verify-yesterday = Verificar el de ayer
button-stop = Parar
button-continue = Seguir
button-odds = Probabilidad
button-throw = Elegir
button-use-dms = Usar MD
button-stop-dms = Dejar los MD
button-back = Atrás
button-back-to-channel = Revancha y más, en el canal
button-arrange = Ordenar
button-place = Colocar
button-roll = Tirar
button-im-back = Ya volví
button-my-seat = Mi asiento
button-host = Dirigir
button-pause = Pausar
button-resume = Reanudar
button-finish = Terminar
button-yes-finish = Sí, terminar
button-yes-bench = Sí, al banquillo
button-previous = Anterior
button-next = Siguiente
button-forget-me = Borrar mis datos
button-privacy-policy = Política de privacidad
button-support = Reportar un fallo

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = ¡{ $host } reta a { $name }!
invitation-open-seat = { $host } busca rival.
invitation-lobby = { $host } organiza una partida.
invitation-begun = ¡A jugar!
invitation-moved = Para participar, mira más abajo.
invitation-declined = { $name } rechazó el reto.
invitation-unanswered = { $name } no respondió a tiempo.
invitation-lapsed = Nadie se unió a tiempo.
invitation-cancelled = Se canceló la partida.
invitation-rematch = { $host } quiere la revancha.
invitation-stopped = La moderación la ha terminado.
invitation-gave-way = Estaba inactiva y ha dejado paso a otra partida.
invitation-all-declined = Los demás han dicho que no.
invitation-undeliverable = Parlor no pudo publicarla, así que ha terminado. Pide a la administración que revise sus permisos.
lobby-kept = Asientos reservados hasta las { $time } para: { $names }
challenge-prompt = ¿A qué juego retas a { $name }?
lobby-seated = **Asientos ocupados: { $count } de { $size }**
lobby-deadline = Empieza al llenarse la sala. Con dos o más, empieza { $when } aunque no se llene.
ping-start = ¡Empieza { $game }!
ping-resume = ¡{ $game } continúa!
ping-benched = Te han mandado al banquillo en { $game }. Para seguir, pulsa **Unirme** cuando haya un asiento libre.
ping-thread = Tu partida de { $game } está en este hilo.
ping-rematch = { $host } quiere la revancha de { $game }. Pulsa **Unirme** para jugar.
ping-turn =
    { $count ->
        [one] ¡Te toca en { $game }!
       *[other] ¡{ $game } los espera!
    }
dm-game = { $game } contra { $names }
dm-your-move = Te toca
dm-result = Última jugada
dm-waiting = Ya has jugado, faltan los demás
dm-resigned = Has abandonado tu partida en { $channel }.
thread-name = Partidas de { $name }
thread-name-neutral = Partidas de Parlor
thread-starting = Abriendo un hilo…
thread-inviting = Toma asiento en { $thread }
thread-playing = Jugando ahora en { $thread }
paused = Partida en pausa
pause-by-host = Quien dirige la partida pulsará **Reanudar** cuando sea el momento.
pause-break = ¡Hora de un descanso! Cualquiera que juegue puede pulsar **Reanudar**.
pause-all-away = No queda nadie presente. Cualquiera que juegue puede pulsar **Reanudar**.
pause-resumes = Si no, seguirá sola { $when }.
pause-finishes = Si no, terminará { $when }.
resumed = Se acabó la pausa.
benched = { $name } pasa al banquillo.
host-title = Controles de la partida
host-controls =
    - **Pausar** detiene todos los relojes. Tras una hora, cuenta como si pulsaras **Terminar**.
    - **Terminar** acaba la partida al instante, con sus premios.
    - Quien va al banquillo conserva su puntuación, y cualquiera puede ocupar su asiento.
host-bench = Mandar a alguien al banquillo…
host-ask-finish = **¿Terminar la noche ahora?** Acaba para todos y no se podrá retomar. Si no se ha completado un set, no cuenta para nadie.
host-ask-bench = **¿Mandar a { $name } al banquillo?** Cualquiera podrá ocupar su asiento. Conserva su línea en la hoja, pero la noche no cuenta en su historial salvo que vuelva a unirse.
host-ask-cost = Tú también juegas, así que **ya no podrás ganar esta noche**. «Más victorias» pasa a la siguiente persona. Si la noche cuenta, la habrás jugado y perdido.

## Endings

game-over = Fin de la partida
timed-out = { $name } se quedó sin tiempo.
resigned = { $name } se rindió.
wins = ¡{ $name } gana!
tie = ¡Empate!
tie-between = { $names } comparten el primer puesto.
nobody-wins = No gana nadie.
halted-by-moderator = El equipo de moderación puso fin a esta partida, que queda sin resultado.
halted-undeliverable = Parlor no pudo publicar en el canal, así que la partida terminó sin resultado.
halted-called-off = El evento se suspendió, así que esta partida queda sin resultado.
halted-gave-way = Esta partida estaba parada y ha cedido el sitio a otra. No cuenta en las estadísticas.
not-recorded = No se terminó ninguna ronda, así que esta partida no cuenta en las estadísticas.
not-recorded-for =
    { $count ->
        [one] { $names } salió en la primera ronda, así que no cuenta en sus estadísticas.
       *[other] { $names } salieron en la primera ronda, así que no cuenta en sus estadísticas.
    }
unrated-luck = Sin rating: esta partida es sobre todo suerte.
unrated-computer = Sin rating: ha jugado la máquina.
unrated-outside-servers = Sin rating: solo hay rating en servidores.
finished-early = La partida terminó antes de tiempo. Cuenta tal como quedó.
finished-too-early = La partida terminó demasiado pronto para contar en las estadísticas.
rating-change = Rating: { $name } { $rating } ({ $change })
past-daily-limit = Partida amistosa: entre las mismas personas, solo tres partidas cada 24 horas cuentan para la clasificación y el rating.
past-daily-limit-forgotten = Partida amistosa: solo tres partidas cada 24 horas contra un mismo rival cuentan para la clasificación y el rating. Alguien de aquí jugó con una persona cuyos datos se han borrado, y Parlor no puede saber que era otra.

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Se juega { $count } ronda.
       *[other] { $goal } Se juegan { $count } rondas.
    }
beat-goal-highest = Forma el número **más alto**.
beat-goal-lowest = Forma el número **más bajo**.
beat-goal-closest = Acércate **lo más posible** al objetivo.
beat-target = Objetivo: { $number }
beat-away = a { $distance }
beat-exact = ¡exacto!
beat-round = Ronda { $round } de Beat That...
beat-rolls = { $name } saca ({ $dice })
beat-chooses = { $name } forma el { $number }
beat-rolls-and-chooses = { $name } saca ({ $dice }) y forma el { $number }
beat-wins-round = ¡{ $name } gana la ronda!
beat-tie-round = ¡Empate en esta ronda!
beat-some-tie-round = ¡{ $names } empatan en esta ronda!
beat-some-tie-game = ¡{ $names } empatan la partida!
beat-has-won =
    { $count ->
        [one] { $name } ganó **{ $count }** ronda.
       *[other] { $name } ganó **{ $count }** rondas.
    }
beat-wins-game = ¡{ $name } gana la partida!
beat-tie-game = ¡La partida acaba en empate!
beat-other-modes = ¿Prefieres decidir tú? Prueba `/beatthat mode:arrange` o `/beatthat mode:place`.
beat-your-dice = Tus dados: **{ $dice }**
beat-tap = Toca el dado que va en esta columna: { $column }
beat-next-die = Tu siguiente dado: { $die }
beat-which-column = ¿En qué columna lo pones?
beat-receipt = Tu número es el { $number }.

## Place value

column-1 = Unidades
column-10 = Decenas
column-100 = Centenas
column-1000 = Millares
column-10000 = Decenas de millar
column-100000 = Centenas de millar
column-1000000 = Millones
column-in-1 = en las unidades
column-in-10 = en las decenas
column-in-100 = en las centenas
column-in-1000 = en los millares
column-in-10000 = en las decenas de millar
column-in-100000 = en las centenas de millar
column-in-1000000 = en los millones
worth-1 =
    { $count ->
        [one] { $count } unidad
       *[other] { $count } unidades
    }
worth-10 =
    { $count ->
        [one] { $count } decena
       *[other] { $count } decenas
    }
worth-100 =
    { $count ->
        [one] { $count } centena
       *[other] { $count } centenas
    }
worth-1000 =
    { $count ->
        [one] { $count } millar
       *[other] { $count } millares
    }
worth-10000 =
    { $count ->
        [one] { $count } decena de millar
       *[other] { $count } decenas de millar
    }
worth-100000 =
    { $count ->
        [one] { $count } centena de millar
       *[other] { $count } centenas de millar
    }
worth-1000000 =
    { $count ->
        [one] { $count } millón
       *[other] { $count } millones
    }
lesson-meaning = El { $number } se compone de { $parts }.
lesson-better = En vez del { $number }, se podía formar el { $best }.
lesson-misplaced = El { $die } tenía mejores opciones { $place }.

## Bunco

bunco-whose = { $name } contra la máquina
bunco-roll = Sacaste { $first } y { $second }. Tienes **{ $score }** puntos.
bunco-prompt = Con **Parar** te quedas con estos puntos. Con **Seguir** los cambias por otra tirada.
bunco-kept = { $name } se queda con **{ $score }**.
bunco-all-rounds = Ya jugaste las seis rondas.
bunco-computer-score = Y la máquina tiene... ¡**{ $score }** puntos!
bunco-computer-roll = La máquina sacó { $first } y { $second }.
bunco-win = ¡Ganaste!
bunco-loss = Qué lástima, perdiste.
bonus-bunco = 🎉 **¡Bunco!** Salió el número de la ronda en los dos dados: +{ $points }
bonus-pair = ✨ Los dos dados son iguales: +{ $points }
bonus-match = ✨ Salió el número de la ronda en un dado: +{ $points }
odds-title = Tu probabilidad de ganar
odds-stop = **Parar** con { $score }: **{ $chance }**
odds-continue = **Seguir**, jugando lo mejor posible: **{ $chance }**
odds-advise-stop = Te conviene **Parar**
odds-advise-continue = Te conviene **Seguir**
odds-method = Se calcula a partir de las reglas, sin mirar ningún dado oculto. Un empate cuenta como media victoria.
duel-leads =
    { $count ->
        [one] { $names } va ganando con { $points }
       *[other] { $names } van ganando con { $points }
    }
duel-roll = { $name } sacó { $first } y { $second }: **{ $score }** puntos
duel-prompt = ¿Paras o vuelves a tirar?
duel-secret = Nada se revela hasta que todo el mundo haya elegido.
duel-receipt-stop = Elegiste **Parar**. Nadie lo verá hasta que todo el mundo haya elegido.
duel-receipt-continue = Elegiste **Seguir**. Nadie lo verá hasta que todo el mundo haya elegido.

## Bunco night

night-set = Set { $set } de { $sets }
night-head-table = Mesa principal
night-table = Mesa { $number }
night-target = Cada **{ $number }** suma puntos. La campana suena cuando la mesa principal llega a 21.
night-bell = **¡Sonó la campana!** Últimos turnos y desempates.
night-bunco = ¡BUNCO! { $name } sacó { $number } { $number } { $number }
night-turn = { $name }, te toca
night-rolled-for = Se acabó su tiempo, y su último turno se jugó solo.
night-ghosts-playing = Aquí juegan los fantasmas
night-table-done = Esta mesa ya terminó
night-away = Un fantasma guarda el asiento de { $names }. Pulsa **Ya volví** para seguir jugando.
night-benched = En el banquillo: { $names }. Pulsa **Unirme** cuando haya un asiento libre.
night-result = Resultados de la ronda { $round }
night-head-winners = ¡{ $names } ganan en la mesa principal!
night-next-tables = Quienes ganan suben de mesa y quienes pierden en la principal van a la última. Hay cambio de parejas.
night-next-partners = Las parejas cambian en la siguiente ronda.
night-prize-wins = **Más victorias** ({ $count }): { $names }
night-prize-buncos = **Más Buncos** ({ $count }): { $names }
night-prize-mini-buncos = **Más mini Buncos** ({ $count }): { $names }
night-prize-traveling-die = **El dado viajero**: { $names }
night-prize-losses = **Más derrotas** ({ $count }): { $names }
night-gave-up-the-win = Sin opción de ganar, por mandar a alguien al banquillo o terminar antes: { $names }. Si la noche cuenta, es como jugada y perdida.
night-off-the-record = En el banquillo, así que no cuenta en su historial: { $names }
night-sheet = Hoja de resultados
night-column-wins = V
night-column-losses = D
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pts
night-sheet-legend = V: victorias · D: derrotas · B: Buncos · M: mini Buncos · Pts: puntos. Un empate a victorias se decide por Buncos y luego por puntos.
card-partner = Tu pareja es { $name }
card-opponents = Rivales: { $names }
card-score = Nosotros { $own } · Rivales { $other }
card-traveling-die = Tienes el dado viajero
card-last-turn = Tu último turno: **{ $points }**
card-earlier-turn = Tu último turno, en la ronda { $round }: **{ $points }**
card-rolled-for-you = Se acabó el tiempo, y los dados se tiraron por ti
card-bunco = ¡BUNCO!
card-mini-bunco = **¡Mini Bunco!**
card-wipeout = **¡Borrón!** Tu equipo vuelve a 0.
card-your-turn = ¡Te toca!
card-target = Cada **{ $number }** suma
card-deadline = Si no, los dados se tirarán por ti { $when }.
card-rolling = { $name } está tirando
card-won = ¡Tu equipo ganó esta ronda!
card-lost = El otro equipo ganó esta ronda
card-other-tables = Otras mesas están terminando.
card-away = Un fantasma te guarda el asiento
card-seated = Ya tienes tu asiento.
card-out-of-turn = Ahora no te toca.
card-repeated = Ese turno ya se ha jugado.

## Morra

morra-opening =
    { $count ->
        [one] Adivina cuántos dedos salen en total. Partida a { $count } punto.
       *[other] Adivina cuántos dedos salen en total. Partida a { $count } puntos.
    }
morra-has-thrown =
    { $count ->
        [one] { $names } ya eligió
       *[other] { $names } ya eligieron
    }
morra-pick-fingers = ¿Cuántos dedos sacas?
morra-you-show = Sacas { $fingers }.
morra-pick-guess = ¿Cuál será el total?
morra-possible = Puede estar entre { $low } y { $high }. Al elegirlo, confirmas la jugada.
morra-menu = Elige un total de { $low } a { $high }
morra-receipt = Confirmado: sacas **{ $fingers }** y dices **{ $guess }**.
morra-shows = { $name } saca **{ $fingers }** y dice **{ $guess }**
morra-total = El total es { $total }
morra-correct = ¡{ $name } acertó!
morra-now-has =
    { $count ->
        [one] { $name } ya tiene { $count } punto.
       *[other] { $name } ya tiene { $count } puntos.
    }
morra-neither = Nadie acertó.
morra-nobody = Nadie acertó.
morra-glorious = ¡{ $name } gana por todo lo alto!
morra-last-round = Era la última ronda, así que decide el marcador.

## Reviews. They are kind and concrete.

review-title = Repaso
review-exact = Calculado con exactitud, solo con lo que veías en cada momento.
review-opinion = Es la opinión de la máquina en nivel `sharp`, solo con lo que veías en cada momento.
review-no-choices = Esa partida terminó antes de que tuvieras una decisión que repasar.
review-unrevealed = Esa partida terminó antes de que se revelara tu jugada, así que no hay ronda que repasar.
review-made = Formaste { $number }
review-put = Pusiste el { $die } { $place }.
review-closer = { $place } te habría acercado alrededor de { $amount }, de media.
review-higher = { $place } habría subido tu número alrededor de { $amount }, de media.
review-lower = { $place } habría bajado tu número alrededor de { $amount }, de media.
review-best-order = No había un orden mejor para esos dados.
review-better-order = Con los mismos dados sale { $best }, que es mejor por { $amount }.
review-stopped = Paraste con **{ $score }**, con un { $stop } de opciones de ganar. Seguir daba un { $roll }.
review-continued = Seguiste con **{ $score }**, con un { $roll } de opciones de ganar. Parar daba un { $stop }.
review-summary = { $luck }, y { $choices }.
review-luck-good = Los dados te sonrieron
review-luck-average = Tu suerte fue la normal
review-luck-bad = Los dados no te acompañaron
review-no-cost = todas tus decisiones fueron las mejores posibles
review-cost-a-round = las mejores decisiones habrían mejorado tus números alrededor de { $amount }, de media
review-cost-in-chance = tu decisión más cara te costó un { $amount } de opciones de ganar
review-fingers = Los dedos que sacaste
review-habits = Tu costumbre más marcada
review-no-habit = Parlor no encontró ninguna: nada se sale del azar.
review-impossible =
    { $count ->
        [one] Tus propios dedos hacían imposible { $count } de tus apuestas. El total siempre son tus dedos más los del resto.
       *[other] Tus propios dedos hacían imposibles { $count } de tus apuestas. El total siempre son tus dedos más los del resto.
    }
review-morra-luck = Mientras nadie pueda leerte, la morra es cuestión de suerte.
review-morra-readable = La morra es sobre todo suerte, así que varía y no le des pistas a tu rival.
habit-shows = Te gusta sacar { $number }.
habit-repeats = Sacas lo mismo que la vez anterior.
habit-adds = Subes de { $number } en { $number }, y del 5 pasas al 0.
habit-subtracts = Bajas de { $number } en { $number }, y del 0 pasas al 5.
habit-cycles = Tus dedos se repiten cada { $number } rondas.
habit-keeps-what-scored = Repites los dedos con los que puntuaste por última vez.
habit-copies-what-scored = Sacas los dedos de quien puntuó por última vez.
habit-copies = Copias los últimos dedos de tu rival.
habit-mirrors = Sacas tantos dedos como tu rival acaba de esconder.
habit-expects = Apuestas como si tu rival fuera a sacar { $number }.
habit-expects-repeat = Apuestas como si tu rival fuera a repetir.
habit-evidence = Pasó { $hits } veces de { $chances }; por azar sería una de cada seis.

## The daily

daily-title = Reto diario n.º { $day }
daily-number = Número { $number } de { $numbers }
daily-how = Coloca tres dados, uno a uno, para acercarte al objetivo. Puntúan tus decisiones, no tu suerte.
daily-open-until = No hay reloj. El día termina { $when }.
daily-repeated = Ese dado ya estaba colocado. Vas por aquí.
note-later-declined = Has dicho que no.
later-their-move = Esperando a los demás
later-your-move = Te toca. El tiempo se acaba { $when }.
later-list-more = Sin mostrar: { $count } más.
later-list-empty = Aquí no hay ninguna. Envía una con `/later game:`.
later-list-title = Tus partidas pendientes
later-unranked = Una partida abierta a cualquiera solo cuenta en `/stats`.
later-left-out = Fuera, por no terminar: { $names }
later-lost-by-stopping = Pierde por no terminar: { $names }
later-next-volley = Aún no gana nadie. Pulsa **Jugar** para tus cinco próximas jugadas.
later-reminder = Te toca en la partida que envió { $host }, y se te acaba el tiempo.
later-review-menu = Para { $name }: abrir un repaso…
later-review-of = Este es el repaso que ve { $name }.
later-table-so-far = Quienes han terminado hasta ahora
later-own-look-again = Parlor no puede escribir aquí por sí solo, así que pulsa **Jugar** otra vez para ver qué ha pasado.
later-own-waiting = Te avisaremos cuando los demás hayan jugado.
later-own-close = **Cerrar**, en su tarjeta, la termina antes.
later-own-over = La partida ha terminado, y el resultado sale en su canal.
later-own-finished = Has terminado: { $result }.
later-own-thrown = Tus cinco jugadas están hechas.
later-own-stopped = Se te acabó el tiempo antes de terminar.
later-repeated = Esa decisión ya estaba tomada. Aquí es donde estás.
later-throw = Jugada { $number } de { $throws }
later-odds-method = Contra un rival que busca la mejor puntuación media. Un empate cuenta la mitad.
later-kept = { $score } puntos, de la ronda { $round }
later-distance = a { $distance } en total
later-so-far = Hasta ahora: a { $distance } en total
later-unfinished = La terminaron muy pocos, así que no cuenta.
later-unanswered = Nadie respondió, así que no cuenta.
later-played = Ya se ha jugado.
later-sender-reviews = Tras terminar, { $name } puede ver las decisiones de quienes acaben.
later-three-days = Hay tres días para cada jugada.
later-closed = Está cerrada. Quien haya empezado tiene diez minutos más.
later-closes = Cualquiera puede jugar. Se cierra { $when }.
later-full = Está completa, y se cierra { $when }.
later-have-stopped = No terminaron:
later-are-awaited = Faltan:
later-have-thrown = Han jugado:
later-have-finished = Han terminado:
later-how-morra = Cada uno hace cinco jugadas cada vez. Gana quien llegue antes a 3 puntos.
later-how-bunco = Cada uno tiene sus dados y no ve los demás. Gana la mayor puntuación guardada.
later-how-beatthat = Cinco números, con los mismos objetivos y dados para todos. Gana la menor distancia total.
later-ping = { $host } te reta a { $game }. Juega cuando quieras, en un plazo de tres días.
later-open = { $host } reta a quien quiera.
later-named = { $host } reta a { $name }.
later-title = { $game }, sin prisa
daily-over = Ese día ya terminó, y te espera un reto nuevo.
daily-streak =
    { $count ->
        [one] Racha: **{ $count }** día
       *[other] Racha: **{ $count }** días
    }
daily-last-number = Puntúan las decisiones, no la suerte. Tu último número: { $made }
daily-place = Puesto por ahora: **{ $place }** de { $finishers }
daily-next = El próximo reto llega { $when }.
daily-scoring = Una decisión vale 2 si, de media, queda a 1 o menos de la mejor, y 1 si queda a 20 o menos.
daily-sealed = Puede que falte gente por jugar, así que la semilla es secreta hasta que termine el día, { $when }.
daily-best = Lo mejor de ayer, con { $score }: { $names }
daily-more-finishers =
    { $count ->
        [one] Terminó { $count } más.
       *[other] Terminaron { $count } más.
    }
daily-server-streak =
    { $count ->
        [one] Racha del servidor: **{ $count }** día
       *[other] Racha del servidor: **{ $count }** días
    }

## Tournaments and dates

tournament-name = Torneo de { $game }
event-host = Organiza: { $name }
event-host-left = ⚠️ Quien organiza ha dejado el servidor. Un moderador puede pulsar **Dirigir** y luego **Ceder**.
event-waiting-list = Lista de espera: { $names }
event-pings = Únete para recibir un aviso antes y al empezar.
event-lapses = Empieza al llenarse, o cuando quien organiza pulse **Empezar**. Si no, caduca { $when }.
event-starting = Empezando…
event-waiting = Es la hora, pero este canal está ocupado. Empezará en cuanto quede libre.
event-begun = Ya empezó, aquí en este canal.
event-begun-in = Ya empezó en { $thread }.
event-next-follows = La próxima fecha se anuncia cuando termine esta. **Cancelar** acaba con la serie, no con esta partida.
event-too-few = Se apuntó muy poca gente, así que no se juega. Hacen falta { $count } personas.
event-not-started = No empezó en una hora, así que caducó.
event-missed = Lo sentimos, se pasó la hora: Parlor estaba caído o este canal no quedó libre.
event-cancelled = Se ha cancelado.
schedule-host = Dirigir: elige un evento…
schedule-stuck = ⚠️ Discord rechaza allí los mensajes de Parlor. Pide a un admin que revise sus permisos.
schedule-next = Próxima: { $when }
schedule-waiting = Esperando a su canal
schedule-open = Inscripción abierta. Caduca { $when }.
done-hand-over = Ya se le ha preguntado, y se avisará de la respuesta a quien lo dirige.
done-remove = Ya no está en la lista.
done-move = Se ha movido al { $when }.
ask-hand-over = ¿Pedir a { $name } que pase a dirigirlo? Nada cambia hasta que acepte.
ask-remove = ¿Quitar a { $name }? Se le avisa en el canal, y no podrá volver a inscribirse.
ask-skip = ¿Saltar esta fecha? Se avisa a toda la lista, y se pierden sus inscripciones. La próxima es el **{ $when }**.
ask-move = ¿Moverlo al **{ $when }**? Se avisa a toda la lista, y ninguna otra fecha cambia. Cambios que quedarán: { $left }.
choose-host = ¿Quién lo dirigirá?
choose-to-remove = ¿A quién quitas?
move-example = 20 de marzo 20:00, o 21:00 para el mismo día
move-label = Nuevo día y hora
move-title = Mover esta fecha
panel-hand-over = **Ceder** pide a alguien inscrito que lo dirija.
panel-remove = **Quitar** saca a alguien de la lista.
panel-skip = **Saltar** quita esta fecha, y la serie sigue.
panel-move = **Mover** le da otra hora y mantiene las inscripciones.
own-asked = Se te preguntará el día antes de cada fecha, mientras seas habitual.
own-unasked = No se te volverá a preguntar por esta serie. Si te has unido a una fecha, conservas tu plaza y sus avisos.
own-cannot-come = Anotado: no estás en la lista. Si cambias de idea, pulsa **Unirme**.
notice-offer-declined = { $name } prefiere no dirigirlo, así que nada cambia.
notice-new-host = Ahora lo dirige { $name }.
notice-was-offered = Se pidió a { $name } que pasara a dirigirlo.
notice-offered = { $name } te pide que pases a dirigirlo.
notice-removed = { $name } te ha quitado de la lista.
notice-skipped = { $name } ha saltado esta fecha.
notice-moved = { $name } lo ha movido al { $when }. Tu inscripción se mantiene.
notice-day-before = Es el { $when }, y hay { $count } de { $size } plazas ocupadas. ¿Vienes?
event-skipped = Esta fecha se ha saltado.
event-unplayable = Se ha suspendido, porque Parlor no pudo crear hilos para sus partidas o publicar en ellos. Puede ser por sus permisos aquí o por el límite de hilos de Discord.
event-series-ended = Van tres seguidas, así que la serie ha terminado.
notice-promoted = Quedó una plaza libre y es tuya. ¡Nos vemos el { $when }!
notice-reminder = Empieza { $when }.
notice-too-few = Hacen falta { $count } jugadores, así que invita a alguien.
notice-matches = ¡Ya empezó! Cada partida avisa a sus participantes en un hilo.
notice-unseated = Ha empezado, y no quedó ningún asiento libre. ¡Lo sentimos!
notice-unseated-night = Ha empezado, y no quedó ningún asiento libre. Si un fantasma ocupa uno, es tuyo con **Unirme** en el tablero.
notice-cancelled = { $name } lo ha cancelado.
notice-series-cancelled = { $name } ha cancelado las próximas fechas.
notice-deleted = Se ha borrado su anuncio, así que no se celebrará.
notice-series-over = La serie ha terminado.
notice-series-goes-on = La serie sigue con su próxima fecha.
notice-link = Detalles
tournament-final = La final
tournament-semifinals = Semifinales
tournament-matches = Partidas
tournament-byes = Descansan esta ronda
tournament-standings = Puntos (y puntos de sus rivales, que desempatan)
tournament-next-round = La próxima ronda empieza cuando terminen todas.
tournament-page = Página { $page } de { $pages }
tournament-over = Clasificación final
tournament-won = ¡{ $name } gana el torneo!
tournament-no-champion = Al final no quedaba nadie que se hubiera presentado a una partida, así que nadie gana el torneo.
invitation-match = ¡{ $one } contra { $other }!
ping-match = Esta es su partida de { $game } del torneo. Pulsen **¡Vamos!**
match-awaited =
    { $count ->
        [one] Falta que { $names } pulse **¡Vamos!**
       *[other] Falta que { $names } pulsen **¡Vamos!**
    }
match-deadline = El tiempo se acaba { $when }. **Si para entonces no has pulsado ¡Vamos!, quedas fuera del torneo.**
match-absent =
    { $count ->
        [one] { $names } no ha jugado.
       *[other] { $names } no han jugado.
    }
match-halted = Se detuvo antes de empezar.
match-over = El torneo está en { $channel }.
match-goes-on = { $name } pasa a la siguiente ronda y recibirá un aviso, salvo que se haya retirado.
match-is-out = { $name } queda fuera del torneo.
match-missed-final = { $name } faltó a la final o la dejó, así que no ha ganado.
match-plays-no-more = { $name } no juega más rondas, y conserva sus puntos.
match-is-champion = 🥇 ¡{ $name } ha ganado la final!
match-is-second = 🥈 { $name } queda en segundo puesto.
match-has-finished = { $name } ha jugado todas las rondas.
match-tie-replayed = Los empates se repiten, así que recibirán otro aviso.
match-tie-by-seed = Era la última repetición, así que gana quien tiene mejor posición inicial.
match-again = Esta partida se repetirá, y recibirán un aviso.
match-between = { $one } contra { $other }
match-beat = { $winner } ganó a { $loser }
match-tied = Empate entre { $one } y { $other }
match-both-out = { $one } y { $other } quedan fuera
match-replay = desempate
match-no-thread = esperando un hilo
own-not-in = No tienes plaza en este evento.
own-left = Ya no estás en la lista.
ask-cancel-matches = ¿Cancelarlo? Se detienen todas las partidas y nadie gana. No se puede deshacer.
ask-cancel = ¿Cancelarlo? Se pierden sus inscripciones ({ $count }). No se puede deshacer.
ask-cancel-series = **Esto pone fin a toda la serie**, y no se anunciarán más fechas.
ask-withdraw = ¿Retirarte? Pierdes tu plaza en las rondas siguientes y no podrás volver.
ask-after-move = Ha cambiado de hora desde ese mensaje, así que no se ha hecho nada. ¿Puedes venir a esta hora?
own-in = ¡Estás dentro! Recibirás un aviso para tu primera partida.
own-in-on-date = ¡Estás dentro! Nos vemos el { $when }.
own-waiting-list = Está completo, así que tienes el número { $place } en la lista de espera. Recibirás un aviso si queda una plaza.
own-playing = Juegas ahora contra { $name }, en { $thread }.
own-no-thread = Jugarás contra { $name } en cuanto haya un hilo. Recibirás un aviso.
own-withdrawing = Te retiraste, así que esta es tu última partida. Con `/game quit` allí la abandonas.
own-withdrawn = Dejaste este torneo, o faltaste a una partida, y ya no te quedan más.
own-knocked-out = Has quedado fuera. ¡Gracias por jugar!
own-bye = Esta ronda descansas, y cuenta como victoria.
own-awaiting-round =
    { $count ->
        [one] Recibirás un aviso para la próxima ronda, cuando termine { $count } partida más:
       *[other] Recibirás un aviso para la próxima ronda, cuando terminen { $count } partidas más:
    }
own-awaiting-result =
    { $count ->
        [one] Ya jugaste todas tus partidas. Para el resultado falta { $count }:
       *[other] Ya jugaste todas tus partidas. Para el resultado faltan { $count }:
    }
schedule-title = Próximos eventos
schedule-empty = No hay nada previsto. Añade `starts:` a `/tournament` o `/bunco mode:party` para anunciar una fecha.
schedule-incomplete = Discord no ha indicado qué otros canales puedes ver, así que no se muestran sus eventos. Inténtalo de nuevo en un momento.
schedule-now = En curso
time-as-read = { $weekday }, { $day } de { $month } a las { $time } ({ $zone })
time-unreadable = Parlor no entiende esa hora. Prueba 20:00, viernes 20:00, en 2 horas o 2027-01-08 20:00.
time-ambiguous-hour = Esa hora es ambigua. Escribe 20:00 para la tarde, 08:00 para la mañana, o en 2 horas.
time-ambiguous-date = Esa fecha es ambigua. Escríbela como 3 de abril 20:00, o 2027-04-03 20:00.
time-missing = Falta la hora. Añádela, como en viernes 20:00.
time-no-zone = ¿En qué zona horaria? Añádela, como en 20:00 Madrid, o pide a un admin /settings timezone.
time-clocks-change = Entonces cambia la hora, y esa se repite o no existe. Elige otra.
time-past = Esa hora ya pasó. Si no añades una zona horaria, se usa la del servidor.
time-too-far = Faltan más de { $days } días. Elige una fecha más cercana.
refusal-no-such-zone = Parlor no conoce esa zona horaria. Elige una de la lista, o escribe una gran ciudad o `UTC+2`.
refusal-every-needs-repeat = Para hacerlo cada semana, añade `repeat:weekly`. Para una sola vez, quita «cada».
zone-now = { $zone } (ahora { $time })

## The words of a typed time. Every language is read at once, so no word may mean two things. The first spelling is shown.

when-clock = 24
when-weekdays = lunes lun, martes, miércoles mie, jueves jue, viernes vie, sábado sab, domingo dom
when-months = enero ene, febrero feb, marzo, abril abr, mayo may, junio jun, julio jul, agosto ago, septiembre setiembre sep sept, octubre oct, noviembre nov, diciembre dic
when-numbers = una un uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, treinta, cuarenta, cincuenta
when-words =
    tuesday-or-march: mar
    today: hoy
    tomorrow-or-morning: mañana
    day-after-tomorrow: pasado_mañana
    this: este esta
    next: próximo próxima que_viene
    next-week: próxima_semana semana_próxima semana_que_viene
    every: cada todos_los
    am: am a_m
    pm: pm p_m
    morning: la_mañana de_la_mañana a_la_mañana en_la_mañana madrugada
    noon: mediodía medio_día
    afternoon: tarde en_la_tarde
    night: noche en_la_noche
    midnight: medianoche media_noche
    oclock: en_punto
    clock-or-span-hours: horas hs hrs h
    hours-on-either-side: hora
    half: media
    quarter: cuarto
    to: menos
    and: y
    in: en dentro_de
    weeks: semanas semana
    days: días día
    minutes: minutos minuto min mins
    at: a al las la a_las a_la
    the: el del
    link: de por para
    about: sobre hacia como alrededor_de aproximadamente hora_de

## Private notes

note-working = Un momento, Parlor ya se está encargando.
note-on-its-way = Listo. Aparecerá en el canal enseguida.
note-series-ended = La serie ha terminado. Esta partida continúa.
note-dms-on = Mira tus mensajes directos (MD). Ahí recibirás los botones y los resultados hasta el final de la partida.
note-dms-off = No habrá más MD en esta partida. Sigue jugando en el canal.
note-dms-failed = Parlor no pudo enviarte un mensaje directo (MD), así que juega aquí. Para recibirlos, actívalos en los ajustes de privacidad de este servidor.
note-seat-kept = Has dejado la partida, que sigue adelante. Con **Ya volví** recuperas tu asiento. Para terminarla del todo, quien la dirige vuelve a su asiento y pulsa **Dirigir** y luego **Terminar**.
note-cannot-post = Parlor no puede enviar mensajes públicos aquí, así que la partida terminó. Prueba en otro canal o pide a quien administre el servidor que añada Parlor.
note-game-lost = Lo sentimos: un fallo de Parlor ha terminado una partida o un evento aquí. No puede continuar y no tiene resultado. Se puede empezar de nuevo.

## Refusals. Each says what to do next.

refusal-unknown = Parlor no reconoce ese botón o comando. Prueba con `/help`.
refusal-unreadable = Lo siento, Parlor no ha podido leer lo que envió Discord, así que nada ha cambiado. Inténtalo de nuevo y, si se repite, avisa a quien aloja Parlor.
refusal-stale = Ese botón es de una jugada anterior. Usa el mensaje más reciente o `/game show`.
refusal-no-game = Aquí no hay ninguna partida. Empieza una con `/beatthat`, `/bunco` o `/morra`.
refusal-game-over = Esa partida ya terminó. Empieza otra con `/beatthat`, `/bunco` o `/morra`.
refusal-busy = Ya hay una partida en este canal, con { $names }. Espera a que termine o empieza la tuya en un hilo.
refusal-busy-dm = Ya hay una partida en este chat. Espera a que termine o, si es tuya, déjala con `/game quit`.
refusal-busy-until = Ya hay una partida en este canal, con { $names }. El tiempo para jugar se acaba { $when }. Espera a que termine la partida o empieza la tuya en un hilo.
refusal-partly-saved = Los demás ajustes se han guardado.
refusal-no-thread = Parlor no pudo crearte un hilo. Necesita el permiso Crear hilos públicos y poder publicar.
refusal-thread-cap = Parlor no pudo crearte un hilo: este servidor tiene el máximo de hilos activos que permite Discord.
refusal-thread-wait = Discord no ha querido crear un hilo ahora mismo. Inténtalo de nuevo en unos minutos.
refusal-thread-starting = Tu última partida aún espera su hilo. Dale un momento.
refusal-playing-in-thread = Ya tienes una partida en { $thread }. Termínala o usa allí `/game quit`.
refusal-too-many-games = Parlor llegó a su límite de partidas simultáneas. Vuelve a intentarlo en unos minutos.
refusal-too-fast = Son muchos comandos seguidos. Ve más despacio y vuelve a intentarlo en diez segundos.
refusal-overloaded = Parlor está saturado ahora mismo, así que no ha cambiado nada. Vuelve a intentarlo en un momento.
refusal-backlog = Parlor aún está publicando partidas anteriores en este canal. Vuelve a intentarlo en un momento o juega en un hilo.
refusal-not-playing = No estás en esta partida. Empieza la tuya en un hilo o en otro canal.
refusal-not-joined = Aún no tienes asiento. Pulsa **Unirme** para ocupar uno.
refusal-sitting-out = Ahora no participas en esta partida. Pulsa **Ya volví** o **Unirme** si aparecen en el tablero, o juega la siguiente.
refusal-not-awaited = Ahora no te toca. El mensaje más reciente indica quién falta por jugar.
refusal-already-seated = Ya estás en esta partida. El mensaje más reciente indica cómo seguir.
refusal-already-left = Ya has dejado esta partida. Sigue sin ti.
refusal-no-ghosts-seat = Ahora todos los asientos están ocupados. Espera a que un fantasma ocupe uno y pulsa **Unirme**.
refusal-seats-kept = Estos asientos están reservados a quienes jugaron la última partida. Los que queden se abren a todos { $when }.
refusal-nobody-else-here = Nadie más puede ver este MD. Lanza el reto en un canal que compartan, o quita `opponent` para jugar contra la máquina.
refusal-opponent-cannot-see = Esa persona no puede ver este canal. Rétala en uno que pueda ver.
refusal-several-games = Aquí juegas varias partidas: { $channels }. Usa `/game quit` en el canal de la que quieras dejar.
refusal-too-few = Hacen falta dos para jugar. Espera a que se una alguien o pulsa **+ Máquina**.
refusal-not-host = Solo puede hacerlo { $name }, que organiza la partida. Pídeselo o empieza la tuya en un hilo.
refusal-host-only = Eso es para { $name }, que dirige la partida, o para alguien con Gestionar mensajes. Pídeselo.
refusal-not-challenged = Solo { $name } puede responder a este reto. Dale un momento o empieza otra partida en un hilo.
refusal-not-your-rematch = Solo quienes jugaron pueden repetir la partida. Empieza la tuya con `/beatthat`, `/bunco` o `/morra`.
refusal-not-your-review = El repaso trata de tus propias decisiones, y no jugaste esa partida. Prueba `/daily` o `/beatthat mode:place`.
refusal-not-moderator = Para terminar partidas ajenas necesitas el permiso Gestionar mensajes. Habla con el equipo de moderación o juega en un hilo.
refusal-not-manager = Para usar los ajustes necesitas el permiso Gestionar servidor. Habla con quien administre el servidor.
refusal-challenged-self = No puedes retarte a ti. Elige a otro miembro, o a Parlor para jugar contra la máquina.
refusal-challenged-bot = Los demás bots no pueden jugar. Elige a un miembro, o a Parlor para jugar contra la máquina.
refusal-foreign-option = `{ $option }` no se usa en este modo. Quita esa opción o mira en `/help` qué modo la tiene.
refusal-option-of-other-game = `{ $option }` es una opción de { $game }, que se inicia con `{ $usage }`. Usa eso o quita `{ $option }`.
refusal-option-range = En este modo, `{ $option }` debe estar entre { $min } y { $max }. Elige otro número o consulta `/help`.
refusal-option-value = Parlor no reconoce ese valor de `{ $option }`. Elige uno de la lista.
refusal-opponent-and-players = `opponent` reta a un miembro y `players` abre una sala. Usa solo una de las dos opciones.
refusal-level-without-choices = La máquina no toma decisiones en este modo, así que `level` no haría nada. Quita esa opción o busca en `/help` un modo con decisiones.
refusal-level-without-computer = `level` fija el nivel de la máquina, pero estás retando a un miembro. Quita una de las dos opciones.
refusal-record-gone = El registro de esa partida ya no se conserva. Empieza otra con `/beatthat`, `/bunco` o `/morra`.
refusal-either-or = `{ $one }` y `{ $other }` se excluyen entre sí. Usa solo una de las dos opciones.
refusal-cannot-post = Parlor no puede publicar por su cuenta en { $channel }. Necesita allí Ver canal y Enviar mensajes. Pídeselos a la administración o usa otro canal.
refusal-not-posted = Discord no confirmó el mensaje de Parlor. Si no aparece, inténtalo de nuevo en un minuto.
refusal-already-shared = Ese reto ya se compartió, o está en camino. ¡Vuelve mañana a por el siguiente!
refusal-no-daily = Parlor no tiene ningún intento tuyo terminado de ese día. `/daily` abre el reto de hoy.
refusal-daily-needs-channel = La publicación del reto diario está desactivada. Para activarla, elige un canal con `/settings daily-channel:`.
refusal-daily-used = Ya usaste el único intento de hoy, que se borró cuando pediste que te olvidaran. El próximo reto se abre el { $when }.
refusal-repeat-without-start = `repeat` necesita una primera fecha. Añádela con `starts`.
refusal-not-a-text-channel = Un torneo crea hilos, así que necesita un canal de texto, no un hilo, una publicación de foro ni un chat de voz. Prueba en uno.
refusal-member-may-not-make-threads = Un torneo crea hilos, así que necesitas aquí el permiso Crear hilos públicos. Pide a alguien de moderación que lo organice.
refusal-parlor-may-not-make-threads = Las partidas se juegan en hilos, así que Parlor necesita aquí Crear hilos públicos y Enviar mensajes en hilos. Pídeselo a la administración.
refusal-tournament-here = Este canal ya tiene un torneo, ahora o en menos de una hora: mira `/schedule`. Únete a él, usa otro canal o ponle fecha al tuyo con `starts`.
refusal-tournament-thread = Este hilo está reservado para las partidas de un torneo. Empieza la tuya en el canal.
refusal-too-many-events = Este servidor ya tiene { $count } eventos, el máximo. `/schedule` muestra los de los canales que puedes ver.
refusal-event-over = Ese evento ya terminó. `/schedule` muestra los próximos.
refusal-later-over = Esa partida ha terminado. `/later` lista las pendientes.
refusal-later-rival-gone = Parlor ha olvidado a tu rival, a petición suya. Envía otra partida con `/later`.
refusal-later-sender-only = Eso es para quien envió la partida, cuando haya jugado su parte.
refusal-later-begun = Ya has empezado, así que es tarde para rechazar. Pulsa **Jugar** para seguir.
refusal-later-closed = Esa partida ya no admite jugadores. Envía la tuya con `/later`.
refusal-later-not-yours = Ese botón es para otra persona. Envía tu propia partida con `/later`.
refusal-later-sent-already = Esa partida ya se ha enviado. `/later` lista las tuyas, o envía otra.
refusal-later-too-many = Has enviado { $count } partidas que siguen pendientes, el máximo. Envía otra cuando acabe una.
refusal-later-nobody-here = Nadie más ve este MD. Usa `/later` en un canal o un MD que compartáis.
refusal-later-bot = Los bots no juegan más tarde. Elige a un miembro, o usa el comando del juego para jugar ya contra el ordenador.
refusal-later-self = No puedes retarte a ti. Elige a otra persona, o quita `opponent` para que juegue quien quiera.
refusal-later-needs-game = Añade también `game:`, para decir a qué jugar.
note-form-too-late = Parlor tardó demasiado en abrir el formulario. Pulsa otra vez el botón.
refusal-not-offered = Esa pregunta es para otra persona, o ya no vale. El anuncio muestra quién lo dirige.
refusal-already-offered = Ya se le ha preguntado. Espera su respuesta, o pregunta a otra persona.
refusal-removed-by-host = Te quitaron de esta lista, así que no puedes volver a unirte. Pregunta a quien lo dirige.
refusal-no-guests = En la lista no hay nadie aparte de quien lo dirige. Quien vaya a relevarle debe pulsar antes **Unirme**.
refusal-no-longer-listed = Ese miembro ya no está en la lista, o es quien lo dirige. Pulsa **Dirigir** para ver la lista actual.
refusal-past-next-date = La próxima fecha de la serie es el { $when }. Mueve esta a antes, o pulsa **Saltar**.
refusal-already-at-that-time = Ya está fijado para esa hora.
refusal-moved-enough = Esta fecha ya se ha movido tres veces, el máximo. Sáltala o cancélala.
refusal-events-for-moderators = En este servidor solo dirigen torneos y fechas quienes tienen Gestionar mensajes. Pídeselo a alguien así.
refusal-hosting-enough = Ya diriges { $count } eventos aquí, el máximo sin Gestionar mensajes. Con `/schedule` puedes cancelar o ceder uno.
refusal-title-too-long = Un título admite hasta { $count } caracteres. Acórtalo.
refusal-title-needs-start = `title` da nombre a una fecha: añade también `starts:`, o quita `title`.
refusal-unseen-event = Parlor no puede comprobar que veas el canal de ese evento. Usa los botones de su anuncio.
refusal-sign-up-closed = Las inscripciones ya cerraron. El anuncio muestra cómo va.
refusal-sign-up-full = Los asientos y la lista de espera están llenos. Vuelve a pulsar **Unirme** si alguien se va.
refusal-not-signed-up = No estás en la lista. Pulsa **Unirme** para participar.
refusal-too-few-entrants = Un torneo necesita tres personas. Espera a que haya más, o pulsa tú **Unirme**.
refusal-already-ready = Ya confirmaste. La partida empieza cuando lo haga tu rival.
refusal-in-a-tournament = Participas en un torneo en curso en { $channel }, o sigues en su clasificación. Inténtalo de nuevo cuando termine.
refusal-about-to-play = Una partida tuya está a punto de empezar en { $channel }. Inténtalo cuando termine.
refusal-servers-only = Eso solo funciona en servidores que hayan añadido Parlor. Prueba en uno de ellos.
refusal-still-playing = Estás en una partida en { $channel }. Inténtalo cuando termine. Con `/game quit` allí la abandonas.
refusal-game-goes-on = Has dejado la partida en { $channel }, pero aún se juega, y tu parte se guarda cuando termine. Inténtalo entonces.
refusal-store-down = Parlor no puede acceder a sus registros ahora, así que puede que la acción no se haya completado. Vuelve a intentarlo en un momento: ninguna jugada cuenta dos veces.
refusal-broken = Algo falló en Parlor. Vuelve a intentarlo o usa `/game show` para ver cómo va la partida.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provisional)
stats-title = Estadísticas
stats-empty = { $name } aún no tiene resultados aquí. ¡Eso se arregla con `/beatthat`, `/bunco` o `/morra`!
stats-empty-game = { $name } aún no tiene resultados aquí en { $game }. ¡Eso se arregla con `{ $command }`!
stats-played =
    { $count ->
        [one] { $name } ha jugado **{ $count }** partida.
       *[other] { $name } ha jugado **{ $count }** partidas.
    }
stats-tally = Victorias **{ $won }** · Derrotas **{ $lost }** · Empates **{ $tied }**
stats-streak = Racha **{ $streak }** · Mejor racha **{ $best }**
stats-buncos = Buncos conseguidos: **{ $count }**
stats-titles = Torneos ganados: **{ $count }**
stats-nights = Noches jugadas **{ $played }** · Noches ganadas **{ $won }** · Rondas ganadas **{ $rounds }**
stats-against-you = Contra ti: { $tally }
stats-daily = Retos diarios **{ $finished }** · Media **{ $average }**
stats-daily-streak = Días seguidos **{ $streak }** · Récord **{ $best }**
stats-no-daily = { $name } aún no ha terminado ningún reto diario aquí. ¡`/daily` abre el de hoy!
leaderboard-daily-empty = Aún no hay nadie. ¡Termina un `/daily` para entrar en la clasificación!
leaderboard-daily-unranked = { $name }, termina un `/daily` para entrar en la clasificación.
leaderboard-by-points = Por puntos de retos diarios terminados.
chart-results =
    { $count ->
        [one] El gráfico muestra la última partida: hacia arriba si es victoria, hacia abajo si es derrota.
       *[other] El gráfico muestra las últimas { $count } partidas, desde la más antigua: victorias hacia arriba, derrotas hacia abajo.
    }
chart-rating = La línea muestra el rating en { $game }.
period-week = Esta semana
period-month = Este mes
period-year = Este año
period-last-week = La semana pasada
period-last-month = El mes pasado
period-all = Desde siempre
leaderboard-title = Clasificación
leaderboard-empty = Aún no hay nadie. ¡Gana a otro miembro para entrar en la clasificación!
leaderboard-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
leaderboard-own = { $name }, estás en el puesto **{ $place }**.
leaderboard-unranked = { $name }, gana a otro miembro para entrar en la clasificación.
leaderboard-by-wins = Clasificación por victorias contra otros miembros.
leaderboard-by-rating = Primero van los ratings, asentados tras { $count } partidas puntuadas. Los demás siguen por victorias.
leaderboard-ends = Vuelve a empezar { $when }.
leaderboard-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
leaderboard-nights = Noches { $nights } · Buncos { $buncos }
leaderboard-by-rounds = Ordenado por rondas ganadas en noches con otros miembros.
leaderboard-night-empty = Aún no hay nadie. ¡`/bunco mode:party` organiza una noche!
leaderboard-night-unranked = { $name }, gana una ronda en una noche con otro miembro para tener puesto.
leaderboard-past-empty = Nadie entró en esta clasificación.
leaderboard-past-unranked = { $name }, no estás en esta clasificación.
champions-of = Campeones de { $month }
champions-month = { $month } de { $year }
champions-tournaments = Torneos ganados
champions-none = Aún no hay. Aquí salen los líderes de cada mes cuando termina, y quienes ganan torneos.
settings-title = Ajustes del servidor
settings-turn =
    { $count ->
        [one] Tiempo por turno: **{ $count }** segundo
       *[other] Tiempo por turno: **{ $count }** segundos
    }
settings-turn-exception = No se aplica a una noche de Bunco, que tiene su propio `turn-seconds`.
settings-language = Idioma de los mensajes públicos: **{ $language }**
settings-language-auto = El del servidor
settings-timezone = Zona horaria: `{ $zone }`
settings-no-timezone = Zona horaria: **sin elegir**, así que el día cambia a medianoche `UTC`
settings-events-moderators = Torneos y fechas: solo los moderadores
settings-events-everyone = Torneos y fechas: cualquiera puede dirigirlos
settings-threads = Partidas en hilos: **{ $mode }**
settings-daily = Canal del reto diario: **{ $channel }**
threads-busy = si el canal está ocupado
threads-always = siempre
threads-never = nunca
settings-saved = Guardado. Una partida ya empezada conserva su duración de turno y su idioma.
settings-how = Elige abajo, o da una opción a `/settings`.
settings-channels = Para limitar los comandos de Parlor a ciertos canales, abre **Ajustes del servidor › Integraciones › Parlor** en Discord.
settings-daily-stopped = ⚠️ Ese aviso se ha parado, porque Discord lo rechazó 14 días. Revisa los permisos de Parlor allí, y elige el canal otra vez.
settings-hidden = Ocultos en clasificaciones y avisos: { $names }
set-up-zone = Zona horaria
set-up-other-zone = Otra…
set-up-zone-label = Una gran ciudad, o UTC+2
set-up-daily = Canal del reto diario
set-up-threads = Cuándo usar hilos
set-up-events = Quién puede programar
preferences-title = Tus preferencias
preferences-reminders = Recordatorios: **{ $state }**
preferences-dms = Jugar por MD: **{ $state }**
preference-on = sí
preference-off = no
preferences-saved = Guardado para todos los servidores. Un cambio en `dms` se aplica desde tu próxima partida.
preferences-how = Para cambiar una, usa `/preferences` con `reminders` o `dms`.
privacy-export =
    { $days ->
        [one] Esto es lo que Parlor guarda sobre ti. De tu perfil solo guarda el nombre, y no almacena mensajes. Los detalles de cada partida se conservan { $days } día. Tu nombre y tus totales, hasta que uses `/privacy forget`.
       *[other] Esto es lo que Parlor guarda sobre ti. De tu perfil solo guarda el nombre, y no almacena mensajes. Los detalles de cada partida se conservan { $days } días. Tu nombre y tus totales, hasta que uses `/privacy forget`.
    }
privacy-export-cut = Para que quepa en un mensaje, solo detalla tus últimas { $kept } partidas. Partidas anteriores omitidas: { $older }. Tus totales las cuentan todas.
privacy-confirm = Se borrarán tu nombre, tus preferencias, tus totales, tus retos diarios, tus rachas y tus ratings en todos los servidores, y dejarás de figurar en las partidas pasadas. Tus rivales conservarán sus totales. Saldrás de todas las inscripciones, se retirarán tus invitaciones abiertas y se cancelarán los eventos que organizas. Puedes perder una partida de `/later` que hayas empezado. Si ya empezaste el reto de hoy, no tendrás otro intento. **No se puede deshacer.**
privacy-forgotten = Listo. Parlor borró tus datos.
privacy-copy = Tras una actualización o una restauración, Parlor guarda una copia de su base de datos anterior. Lo que contiene sobre ti sigue ahí hasta que se borre sola, el { $when }.
verify-title = Verifica esta partida
verify-seed = Semilla: `{ $seed }`
verify-seal = Sello: `{ $seal }`
verify-how = El sello del primer mensaje es el comienzo del SHA-256 de la semilla. `parlor verify { $file }` reproduce el registro adjunto.
verify-moves = El registro adjunto tiene todas las jugadas, en orden. `parlor verify { $file }` lo reproduce y comprueba el resultado.
verify-moves-seed = En este juego solo la máquina usa la semilla.
verify-limits = Esto demuestra que las tiradas estaban fijadas antes de cualquier decisión, pero no que la semilla se haya sorteado sin trampas.

## Help

help-title = Te damos la bienvenida a Parlor
help-start = Empieza aquí una partida clásica:
help-menu = Reglas y más…
help-commands = `/game show` vuelve a mostrar el tablero, y con `/game quit` te rindes. Solo puede haber una partida a la vez por canal, pero cada hilo puede tener la suya.
welcome = ¡Hola! Parlor trae juegos rápidos a este servidor: pulsa uno para jugar ya, o escribe `/help` para ver más. Un admin puede pulsar **Configurar** para elegir la zona horaria y un canal para el reto diario.
help-more =
    📬 Con `/later` jugáis a cualquiera cuando cada uno pueda.
    🏟️ `/tournament` organiza un torneo, y `/schedule` muestra lo previsto.
    🏆 `/leaderboard` y `/stats` muestran quién va delante.
help-topic-overview = Todos los juegos
help-topic-friends = Jugar con amigos
help-topic-later = Jugar más tarde
help-topic-tournaments = Torneos
help-topic-dates = Planear una noche de juegos
help-topic-standings = Estadísticas y ratings
help-topic-fairness = Cómo verificar los dados
help-topic-server = Moderación
help-topic-privacy = Tu privacidad
help-friends =
    Para retar a alguien, toca su nombre y luego **Aplicaciones › Retar**.
    Si el canal ya tiene una partida, la tuya va a un hilo, si el servidor lo permite. Tus siguientes partidas usan el mismo hilo.
    Parlor te avisa cuando empieza una partida que esperabas, y a mitad de un turno que podría costarte la partida, como mucho dos veces por partida. Con `/preferences` puedes quitar esos avisos o llevar tus jugadas secretas a tus MD.
    Si Parlor o Discord se caen, tu partida espera y tu turno vuelve a empezar.
help-tournaments =
    `/tournament` abre inscripciones para 3 a 64 personas, a Morra, duelos de Bunco o Beat That con objetivo. Quien organiza no tiene que jugar, y pulsa **Empezar**.
    Las partidas se juegan a la vez, en hilos. Cuando te avisen, pulsa **¡Vamos!** antes de que pase un turno, o quedas fuera. **Mi partida** te dice a qué estás esperando.
    - `format:knockout` ordena por rating. Un empate se repite hasta tres veces, y después pasa quien sea cabeza de serie.
    - En `format:swiss` todo el mundo juega cada ronda, contra puntuaciones iguales. Ganar o descansar da 1 punto, y empatar, ½.
    Tanto tú como Parlor necesitan Crear hilos públicos. Quien organiza o modera puede **Cancelar** en cualquier momento.
help-dates =
    Añade `starts:` a `/tournament` o a `/bunco mode:party`, y Parlor lo anuncia ahora y lo empieza entonces. `title:` le da nombre. Escribe `20:00`, `viernes 20:00` o `en 2 horas`, hasta 60 días antes, en la zona horaria del servidor, o añade una: `20:00 Madrid`.
    Quien pulsa **Unirme** recibe un aviso el día antes, 15 minutos antes y al empezar. Cuando se llena, hay lista de espera.
    `repeat:` anuncia la próxima fecha cada semana o cada mes, y pregunta a los habituales el día antes. **Dirigir** permite moverlo, saltarlo, cederlo o cancelarlo, y quitar a alguien. `/schedule` muestra lo que viene.
help-later =
    `/later` es para quienes nunca coinciden. Cada uno juega su parte en privado, con tres días por jugada, y el resultado llega cuando todos acaban.
    - **Beat That:** cinco números, con los mismos objetivos y dados para todos. Gana la menor distancia total.
    - **Bunco:** tus propios dados, sin ver la puntuación de nadie.
    - **Morra:** cinco jugadas cada vez, hasta que alguien tenga 3 puntos.
    Sin `opponent`, cualquiera puede pulsar **Jugar**: un rival en Morra, y hasta 30 en los demás. Si empiezas contra un rival elegido y lo dejas, puedes perder. `/later` a secas lista tus partidas.
help-standings =
    `/stats` muestra los resultados de cualquier miembro en este servidor, y `/leaderboard`, la clasificación semanal, mensual o histórica.
    `period:` también admite `year`, `last-week` y `last-month`. Las noches de Bunco tienen su propia clasificación, `game:night`. **Campeones** muestra quién ganó cada mes.
    Cuentan para el rating las partidas de habilidad entre miembros: Morra a 2 puntos o más, duelos de Bunco y Beat That con `mode:place`. Todo el mundo empieza con 1000. Entre las mismas personas, solo las tres primeras partidas en 24 horas cuentan para el rating y la clasificación.
    Rendirse o quedarse sin tiempo es una derrota en cuanto termina una ronda. En un duelo o con `mode:place`, lo es desde el principio.
    Tras una partida con decisiones, **Repasar** te muestra en privado cuánto valía cada una de las tuyas. En Morra busca tus costumbres.
help-fairness =
    Las tiradas de cada partida quedan fijadas antes de que nadie juegue. El primer mensaje lleva un **sello** en letra pequeña: la huella digital de esas tiradas.
    Al final, **Verificar** te da la semilla de la que sale el sello y un registro con el que cualquiera puede reproducir la partida. La máquina nunca ve tu jugada antes de hacer la suya.
help-server =
    `/game end` termina sin resultado la partida de un canal. Requiere el permiso Gestionar mensajes.
    `/settings` ajusta el tiempo por turno, el idioma de los mensajes públicos, la zona horaria y cuándo van las partidas a hilos. Requiere el permiso Gestionar servidor. Para los hilos, Parlor necesita Crear hilos públicos.
    `/settings daily-channel:` publica el reto de cada día en un canal, y `daily-off:true` lo detiene.
    Ese canal recibe también a los campeones de cada mes. `/settings hide:` quita a un miembro de las clasificaciones y publicaciones, y `unhide:` lo devuelve.
help-privacy =
    Parlor guarda tu ID de Discord, tu nombre en cada servidor donde hayas jugado, tus resultados y tus preferencias. No puede leer tus mensajes.
    `/privacy export` te envía una copia de esos datos y `/privacy forget` los borra.
help-beatthat =
    En cada ronda, todo el mundo tira sus dados y forma un número con ellos. El mejor número se lleva un punto; si se repite, nadie suma. Gana quien tenga más puntos.
    ### Ejemplo
    Sacas 2 y 5, que forman **52**. La máquina saca 4 y 1, que forman **41**. El punto es tuyo.
    ### Modos
    - `mode:auto` es el clásico: los dados se ordenan solos.
    - En `mode:arrange` tocas tus dados para ordenarlos.
    - `mode:place` te da los dados uno a uno. Coloca cada uno en una columna antes de ver el siguiente.
    ### Opciones
    - `opponent` reta a un miembro. `players` abre una sala de 2 a 8 personas.
    - `dice` va de 2 a 7, `rounds` de 1 a 10, y `goal` es `highest`, `lowest` o `closest`, que sortea un objetivo en cada ronda y admite hasta 5 dados.
    - `level` fija el nivel de la máquina en `arrange` y `place`.
help-bunco =
    Tiras dos dados y la máquina otros dos, durante seis rondas como máximo. Sus dados quedan ocultos. Con **Parar** se comparan las puntuaciones de esta ronda. Con **Seguir** cambias tu puntuación por una nueva tirada: los puntos no se acumulan.
    ### Puntuación
    Suma los dados y añade la primera bonificación que corresponda:
    - **+21** si sale el número de la ronda en los dos
    - **+5** si son iguales
    - **+1** si sale el número de la ronda en uno
    ### Ejemplo
    En la ronda 2, un 2 y un 6 valen 8 + 1 = **9**. Pulsa **Probabilidad** para ver si te conviene parar.
help-bunco-duel =
    `opponent` reta a un miembro y `players` abre una sala de 2 a 8 personas. Los puntos se cuentan igual, pero todos los dados están a la vista. Elige en secreto: con **Parar** te quedas con tu puntuación mientras el resto sigue tirando. Gana la puntuación más alta, y el duelo termina en cuanto solo sigue tirando quien va por delante. `level` fija el nivel de la máquina.
    ### Ejemplo
    Te quedas con **11**. Tu rival sigue y ahora necesita 12 o más.
help-bunco-night =
    `mode:party` reúne de 2 a 24 personas (`players`) en mesas de cuatro, por parejas. Los fantasmas ocupan los asientos libres, y quien llegue tarde puede sustituirlos con **Unirme**. Seis rondas forman un set, y `sets` va de 1 a 4.
    - Con **Tirar** juegas todo tu turno: se lanzan tres dados hasta que una tirada no sume nada.
    - Cada dado con el número de la ronda vale 1, y tres iguales de otro número valen 5. Tres con el número de la ronda son un **Bunco**: 21.
    - La campana suena cuando una pareja de la mesa principal llega a 21. Quienes ganan suben una mesa, y las parejas cambian.
    - A los 20 segundos (`turn-seconds`), tu turno se juega solo. Si dejas pasar dos seguidos, un fantasma juega por ti hasta que pulses **Ya volví**.
    - Tu tarjeta privada muestra tu pareja, el marcador y tus dados. **Mi asiento** la trae de vuelta.
    - Con **Dirigir**, quien organiza puede pausar, terminar o mandar a alguien al banquillo. Entre sets hay un descanso.
    - Quien organiza no puede ganar si manda al banquillo a alguien activo o termina antes, y la noche no cuenta para quien queda en el banquillo.
    - Con `wipeouts:true`, tres unos después de la ronda 1 borran los puntos de tu pareja en esa ronda.
    - Hay premios a más victorias, Buncos, mini Buncos y derrotas. El último Bunco se lleva el dado viajero.
    ### Ejemplo
    En la ronda 3 sacas 3 3 5, luego 3 1 6 y luego 2 4 4. Son **3** puntos para ti y tu pareja.
help-morra =
    En cada ronda, todo el mundo elige en secreto cuántos dedos saca, de 0 a 5, e intenta adivinar el total. Cada acierto vale un punto. Gana quien llegue antes a 3.
    Indica primero los dedos y luego el total. **Elegir** vuelve a mostrarte los botones cuando quieras, y **Usar MD** te los envía por mensaje directo.
    ### Ejemplo
    Sacas 3 y dices 4. Tu rival saca 1 y dice 8. El total es **4**, así que el punto es tuyo.
    ### Opciones
    - `opponent` reta a un miembro. `players` abre una sala de 2 a 8 personas.
    - `points` son los puntos necesarios para ganar, de 1 a 10.
    - `level` fija el nivel de la máquina. `easy` tiene una manía que puedes descubrir, y `sharp` aprende las tuyas. Si solo usas esta opción, empiezas una partida contra la máquina.
help-daily =
    `/daily` es un reto al día, el mismo para todo el servidor. Juegas en privado, sin reloj y con un solo intento, y puedes retomarlo hasta medianoche.
    Forma cinco números de tres dados, cada uno lo más cerca posible de su objetivo. Coloca cada dado en una columna antes de ver el siguiente.
    ### Puntuación
    Puntúan las decisiones, no la suerte, así que conocer los dados no ayuda.
    - 🟩 **2** si tu columna queda, de media, a 1 o menos de la mejor
    - 🔶 **1** si queda a 20 o menos
    - 🔴 **0** en otro caso
    ### Ejemplo
    El objetivo es **425** y tu primer dado es un 4. En las centenas vale 2.
    Termínalo cada día para hacer racha. **Repasar** explica tus decisiones, y **Compartir** publica tus marcas sin desvelar nada. `/leaderboard game:daily` suma los puntos.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Tira los dados y forma el mejor número
command-bunco = Busca la mejor puntuación con los dados u organiza una noche de Bunco
command-morra = Elige en secreto cuántos dedos sacas y adivina el total
command-daily = Juega el reto de hoy: cinco objetivos y un solo intento
command-game = Gestiona la partida de este canal
command-game-show = Vuelve a mostrar el tablero actual
command-game-quit = Ríndete y abandona la partida de este canal
command-game-end = Termina sin resultado la partida de este canal (requiere Gestionar mensajes)
command-help = Aprende a jugar
command-stats = Muestra los resultados y el rating de un miembro
command-leaderboard = Muestra la clasificación de este servidor
command-settings = Muestra o cambia los ajustes de Parlor en este servidor
command-preferences = Muestra o cambia tus recordatorios y MD
command-privacy = Consulta o borra lo que Parlor guarda sobre ti
command-privacy-export = Obtén una copia de lo que Parlor guarda sobre ti
command-privacy-forget = Borra lo que Parlor guarda sobre ti
command-challenge = Retar
option-opponent = A quién quieres retar
option-players = Abre una sala e indica para cuántas personas
option-mode = Modo de juego
option-dice = Dados por persona (por defecto, 2)
option-rounds = Número de rondas (por defecto, 5)
option-goal = Qué número gana
option-level = El nivel de la máquina
option-sets = Sets de seis rondas en una noche de Bunco (por defecto, 1)
option-bunco-turn-seconds = Segundos por turno en una noche de Bunco (normalmente 20)
option-wipeouts = En una noche de Bunco, tres unos borran los puntos de la pareja en esa ronda
option-points = Puntos para ganar (por defecto, 3)
option-game = El juego que quieres consultar
command-later = Jugad cuando cada uno pueda, o mira tus partidas pendientes
option-member = De quién quieres ver los resultados (por defecto, los tuyos)
option-period = El periodo que quieres consultar
option-turn-seconds = Segundos para cada decisión (0 restablece el valor habitual)
option-language = El idioma de los mensajes públicos
option-timezone = Dónde cambian los días a medianoche, como Europe/Madrid o America/Bogota
option-threads = Cuándo tiene una partida nueva su propio hilo
option-reminders = Un aviso cuando empieza tu partida y antes de que se te acabe el tiempo
option-dms = Haz tus jugadas secretas y recibe cada resultado por MD
option-daily-channel = Publicar el reto de cada día en este canal
option-daily-off = Dejar de publicar el reto diario
command-tournament = Organiza un torneo eliminatorio o suizo
command-schedule = Muestra los próximos torneos y noches de Bunco del servidor
option-format = Cómo se empareja (normalmente eliminatoria)
option-tournament-players = Máximo de participantes (normalmente 32)
option-tournament-points = Puntos para ganar una partida de Morra (normalmente 3)
option-starts = Anúncialo ahora y empieza más tarde: 20:00, viernes 20:00, en 2 horas
option-bunco-starts = Anuncia ahora una noche de Bunco para más tarde: 20:00, viernes 20:00, en 2 horas
option-repeat = Con starts: anuncia la siguiente fecha después de cada una
choice-moderators = moderators: quienes tienen Gestionar mensajes
choice-everyone = everyone: cualquier miembro (habitual)
option-events = Quién puede dirigir torneos y fechas
option-unhide = Volver a mostrar a un miembro oculto
option-hide = Quitar a un miembro de las clasificaciones y avisos
option-title = Un nombre, como Club de Bunco

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto: los dados se ordenan solos (clásico)
choice-arrange = arrange: toca tus dados para ordenarlos
choice-place = place: coloca cada dado antes de ver el siguiente
choice-highest = highest: gana el número más alto (clásico)
choice-lowest = lowest: gana el número más bajo
choice-closest = closest: gana el número más cercano a un objetivo al azar
choice-classic = classic: parar o volver a tirar, en solitario o en duelo
choice-party = party: noche de Bunco, con mesas y parejas
choice-easy = easy: la máquina comete errores
choice-fair = fair: la máquina juega bien (por defecto)
choice-sharp = sharp: la máquina juega lo mejor que sabe
choice-busy = busy: un hilo si el canal ya tiene una partida (habitual)
choice-always = always: un hilo para cada partida
choice-never = never: una sola partida a la vez por canal
choice-knockout = knockout: quien pierde queda fuera (habitual)
choice-swiss = swiss: todo el mundo juega cada ronda, contra puntuaciones iguales
choice-weekly = weekly: el mismo día y hora cada semana
choice-monthly = monthly: el mismo día de la semana cada mes, como el segundo viernes
