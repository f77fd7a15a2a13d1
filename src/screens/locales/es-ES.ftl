# Model-translated from en-US.ftl.

language-name = Español
discord-locales = es-ES es-419

## Shared words

list = { $first } y { $last }
name-computer = CPU
name-ghost = Fantasma
name-forgotten = Exparticipante
name-neutral = Participante { $number }
all-games = Todos los juegos
round = Ronda { $round }
round-of = Ronda { $round } de { $rounds }
score = Marcador: { $scores }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
percent = { $whole },{ $fraction } %
time-left = El tiempo se acaba { $when }.
is-choosing = { $name } está eligiendo
has-chosen = { $name } ya eligió
seal = Sello de los dados: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duelo de Bunco
game-bunco-night = Noche de Bunco
game-morra = Morra
pitch-beatthat = Tira los dados y forma el mejor número.
pitch-bunco = Tira los dados y detente cuando creas que vas ganando.
pitch-bunco-duel = Dados a la vista, decisiones secretas. Quédate con la mejor puntuación.
pitch-bunco-night = Parejas, mesas y una campana, para hasta doce personas.
pitch-morra = Saca dedos en secreto y adivina el total.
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
term-party = Fantasmas en los asientos libres
term-highest = Gana el número más alto
term-lowest = Gana el número más bajo
term-easy = CPU fácil
term-fair = CPU normal
term-sharp = CPU astuta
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

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-add-computer = Añadir CPU
button-play-computer = Contra la CPU
button-rematch = Revancha
button-play-again = Otra partida
button-verify = Verificar
button-stop = Parar
button-continue = Seguir
button-odds = Probabilidad
button-throw = Sacar
button-use-dms = Usar MD
button-stop-dms = Sin MD
button-back = Atrás
button-arrange = Ordenar
button-place = Colocar
button-roll = Tirar
button-im-back = Ya volví
button-previous = Anterior
button-next = Siguiente
button-forget-me = Olvídame

## Invitations

invitation-challenge = ¡{ $host } reta a { $name }!
invitation-open-seat = { $host } busca rival.
invitation-lobby = { $host } organiza una partida.
invitation-begun = ¡A jugar!
invitation-moved = Mira más abajo para participar.
invitation-declined = { $name } rechazó el reto.
invitation-unanswered = { $name } no respondió a tiempo.
invitation-lapsed = Nadie se unió a tiempo.
invitation-cancelled = Se canceló la partida.
lobby-seated = **Asientos ocupados: { $count } de { $size }**
lobby-deadline = Empieza al llenarse la sala, o { $when } si hay al menos dos.

## Endings

game-over = Fin de la partida
timed-out = { $name } se quedó sin tiempo.
resigned = { $name } se rindió.
wins = ¡Gana { $name }!
tie = ¡Empate!
tie-between = { $names } comparten el primer puesto.
nobody-wins = No gana nadie.
halted-by-moderator = El equipo de moderación terminó esta partida. Queda sin resultado.
halted-undeliverable = Parlor no pudo publicar en el canal, así que la partida terminó sin resultado.
rating-change = Rating: { $name } { $rating } ({ $change })

## Beat That

beat-opening =
    { $count ->
        [one] { $goal } Se juega { $count } ronda.
       *[other] { $goal } Se juegan { $count } rondas.
    }
beat-goal-highest = Forma el número **más alto**.
beat-goal-lowest = Forma el número **más bajo**.
beat-round = Ronda { $round } de Beat That...
beat-rolls = { $name } saca ({ $dice })
beat-chooses = { $name } elige { $number }
beat-wins-round = ¡{ $name } gana la ronda!
beat-tie-round = ¡Empate en esta ronda!
beat-has-won =
    { $count ->
        [one] { $name } ganó **{ $count }** ronda.
       *[other] { $name } ganó **{ $count }** rondas.
    }
beat-wins-game = ¡{ $name } gana la partida!
beat-tie-game = ¡La partida acaba en empate!
beat-your-dice = Tus dados: **{ $dice }**
beat-tap = Toca el dado para esta columna: { $column }
beat-next-die = Tu siguiente dado: { $die }
beat-so-far = Tu número por ahora: { $number }
beat-which-column = ¿En qué columna va este dado?
beat-receipt = Tu número es { $number }.

## Place value

column-1 = Unidades
column-10 = Decenas
column-100 = Centenas
column-1000 = Millares
column-10000 = Decenas de millar
column-100000 = Centenas de millar
column-1000000 = Millones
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
lesson-meaning = { $number } son { $parts }.
lesson-better = { $number } podría haber sido { $best }.

## Bunco

bunco-whose = { $name } contra la CPU
bunco-roll = Sacaste { $first } y { $second }. Tu puntuación es **{ $score }**.
bunco-prompt = Pulsa **Parar** para quedarte con esta puntuación o **Seguir** para tirar de nuevo.
bunco-kept = { $name } se queda con **{ $score }**.
bunco-all-rounds = Ya jugaste las seis rondas.
bunco-computer-score = Y la puntuación de la CPU es... ¡**{ $score }**!
bunco-computer-roll = La CPU sacó { $first } y { $second }.
bunco-win = ¡Ganaste!
bunco-loss = Lástima, perdiste.
bonus-bunco = 🎉 **¡Bunco!** Los dos dados muestran el número de la ronda: +{ $points }
bonus-pair = ✨ Los dos dados son iguales: +{ $points }
bonus-match = ✨ Un dado muestra el número de la ronda: +{ $points }
odds-title = Tu probabilidad de ganar
odds-stop = **Parar** con { $score }: **{ $chance }**
odds-continue = **Seguir**, jugando lo mejor posible: **{ $chance }**
odds-advise-stop = Te conviene **Parar**.
odds-advise-continue = Te conviene **Seguir**.
odds-method = Se calcula a partir de las reglas, sin mirar ningún dado oculto. Un empate cuenta la mitad.
duel-roll = { $name } sacó { $first } y { $second }, y consigue **{ $score }**
duel-prompt = ¿Te quedas con tu puntuación o vuelves a tirar?
duel-secret = Las decisiones son secretas hasta que estén todas.
duel-receipt-stop = Elegiste **Parar**. Nadie lo verá hasta que todo el mundo haya elegido.
duel-receipt-continue = Elegiste **Seguir**. Nadie lo verá hasta que todo el mundo haya elegido.

## Bunco night

night-set = Set { $set } de { $sets }
night-head-table = Mesa principal
night-table = Mesa { $number }
night-versus = { $one } contra { $other }
night-target = Cada **{ $number }** suma. La campana suena cuando la mesa principal llega a 21.
night-bell = **¡Sonó la campana!** Últimos turnos y desempates.
night-bunco = ¡BUNCO! { $name } sacó { $number } { $number } { $number }
night-turn = Le toca a { $name }
night-last-turn =
    { $rolls ->
        [one] { $name } sacó { $dice }: { $points }
       *[other] { $name } sacó { $dice }: { $points } en { $rolls } tiradas
    }
night-ghosts-playing = Aquí están jugando los fantasmas
night-table-done = Esta mesa ya terminó
night-away = Un fantasma tira por { $names }. Pulsa **Ya volví** para seguir jugando.
night-result = Resultados de la ronda { $round }
night-next-tables = Quienes ganan suben de mesa, quienes pierden en la principal van a la última y cambian las parejas.
night-next-partners = Las parejas cambian en la siguiente ronda.
night-prize-wins = **Más victorias** ({ $count }): { $names }
night-prize-buncos = **Más Buncos** ({ $count }): { $names }
night-prize-losses = **Más derrotas** ({ $count }): { $names }
night-sheet = Hoja de resultados
night-sheet-columns = Victorias, derrotas y Buncos

## Morra

morra-opening =
    { $count ->
        [one] Adivina cuántos dedos salen en total. Partida a { $count } punto.
       *[other] Adivina cuántos dedos salen en total. Partida a { $count } puntos.
    }
morra-has-thrown = { $name } ya sacó
morra-pick-fingers = **¿Cuántos dedos sacas?**
morra-pick-guess = Sacas { $fingers }. **¿Cuál será el total?**
morra-possible = Puede ser de { $low } a { $high }. Al elegirlo, confirmas la jugada.
morra-menu = Di un total de { $low } a { $high }
morra-receipt = Confirmado: sacas **{ $fingers }** y dices **{ $guess }**.
morra-shows = { $name } saca **{ $fingers }** y dice **{ $guess }**
morra-total = El total es { $total }
morra-correct =
    { $count ->
        [one] ¡{ $name } acertó! Ahora tiene { $count } punto.
       *[other] ¡{ $name } acertó! Ahora tiene { $count } puntos.
    }
morra-neither = Nadie acertó.
morra-nobody = Nadie acertó.
morra-glorious = ¡{ $name } logra una victoria gloriosa!
morra-last-round = Era la última ronda, así que decide el marcador.

## Private notes

note-working = Un momento, Parlor se está encargando.
note-on-its-way = Hecho. Aparecerá en el canal enseguida.
note-dms-on = Mira tus MD. Ahí recibirás tus botones y cada resultado durante el resto de la partida.
note-dms-off = No habrá más MD en esta partida. Sigue jugando en el canal.
note-dms-failed = Parlor no pudo enviarte un MD, así que juega aquí. Para usar los MD, permítelos en los ajustes de privacidad de este servidor.
note-cannot-post = Parlor no puede enviar mensajes públicos aquí, así que la partida terminó. Prueba en otro canal o pide a la administración que añada Parlor al servidor.

## Refusals

refusal-unknown = Parlor no reconoce ese botón o comando. Prueba con `/help`.
refusal-stale = Ese botón es de un momento anterior de la partida. Usa el mensaje más reciente o `/game show`.
refusal-no-game = Aquí no hay ninguna partida. Empieza una con `/beatthat`, `/bunco` o `/morra`.
refusal-game-over = Esa partida ya terminó. Empieza otra con `/beatthat`, `/bunco` o `/morra`.
refusal-busy = Ya hay una partida en este canal, con { $names }. Espera a que termine o empieza la tuya en un hilo.
refusal-busy-until = Ya hay una partida en este canal, con { $names }. Su tiempo se acaba { $when }. Espera a que termine la partida o empieza la tuya en un hilo.
refusal-too-many-games = Parlor no puede con más partidas ahora mismo. Vuelve a intentarlo en unos minutos.
refusal-not-playing = No estás en esta partida. Empieza la tuya en un hilo o en otro canal.
refusal-sitting-out = Estás fuera de esta partida. Pulsa **Ya volví** si aparece en el tablero, o únete a la siguiente.
refusal-not-awaited = Ahora no te toca. El mensaje más reciente indica quién falta por jugar.
refusal-already-seated = Ya tienes asiento en esta partida. El mensaje más reciente indica qué viene ahora.
refusal-full = No quedan asientos libres. Empieza tu propia partida en un hilo o en otro canal.
refusal-too-few = Hacen falta dos para jugar. Espera a que se una alguien o pulsa **Añadir CPU**.
refusal-not-host = Solo puede hacerlo { $name }, que organiza la partida. Pídeselo o empieza la tuya en un hilo.
refusal-not-challenged = Solo { $name } puede responder a este reto. Dale un momento o empieza otra partida en un hilo.
refusal-not-your-rematch = Solo quienes jugaron pueden repetir la partida. Empieza la tuya con `/beatthat`, `/bunco` o `/morra`.
refusal-not-moderator = Para terminar partidas ajenas necesitas el permiso Gestionar mensajes. Habla con el equipo de moderación o juega en un hilo.
refusal-not-manager = Para los ajustes necesitas el permiso Gestionar servidor. Habla con la administración.
refusal-challenged-self = No puedes jugar contra ti. Elige a otro miembro, o a Parlor para jugar contra la CPU.
refusal-challenged-bot = Los demás bots no pueden jugar. Elige a un miembro, o a Parlor para jugar contra la CPU.
refusal-foreign-option = `{ $option }` no se usa en este modo. Quita esa opción o mira en `/help` qué modo la tiene.
refusal-option-range = En este modo, `{ $option }` debe estar entre { $min } y { $max }. Elige otro número o consulta `/help`.
refusal-option-value = Parlor no reconoce ese valor de `{ $option }`. Elige uno de la lista.
refusal-opponent-and-players = `opponent` reta a un miembro y `players` abre una sala. Usa solo una de las dos opciones.
refusal-level-without-choices = La CPU no toma decisiones en este modo, así que `level` no haría nada. Quita esa opción o busca en `/help` un modo con decisiones.
refusal-level-without-computer = `level` fija el nivel de la CPU, pero estás retando a un miembro. Quita una de las dos opciones.
refusal-record-gone = El registro de esa partida ya no se conserva. Empieza otra con `/beatthat`, `/bunco` o `/morra`.
refusal-servers-only = Eso solo funciona en un servidor que haya añadido Parlor. Pruébalo allí.
refusal-still-playing = Estás en una partida. Termínala o usa `/game quit`, y vuelve a intentarlo cuando haya acabado.
refusal-store-down = Parlor no puede acceder a sus registros ahora, así que la acción no se completó. No se perdió nada. Vuelve a intentarlo en un momento.
refusal-broken = Algo falló en Parlor. Vuelve a intentarlo o usa `/game show` para ver cómo va la partida.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provisional)
stats-title = Estadísticas
stats-empty = { $name } aún no tiene resultados aquí. ¡Eso se arregla con `/beatthat`, `/bunco` o `/morra`!
stats-played =
    { $count ->
        [one] { $name } ha jugado **{ $count }** partida.
       *[other] { $name } ha jugado **{ $count }** partidas.
    }
stats-tally = Victorias **{ $won }** · Derrotas **{ $lost }** · Empates **{ $tied }**
stats-streak = Racha **{ $streak }** · Mejor racha **{ $best }**
stats-buncos = Buncos conseguidos: **{ $count }**
stats-against-you = Contra ti: { $tally }
chart-results =
    { $count ->
        [one] El gráfico muestra la última partida: hacia arriba si es victoria, hacia abajo si es derrota.
       *[other] El gráfico muestra las últimas { $count } partidas, desde la más antigua: victorias hacia arriba, derrotas hacia abajo.
    }
chart-rating = La línea es el rating de { $game }.
period-week = Esta semana
period-month = Este mes
period-all = Desde siempre
leaderboard-title = Clasificación
leaderboard-empty = Aún no hay nadie. ¡Juega contra otro miembro para entrar en la clasificación!
leaderboard-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
leaderboard-own = { $name }, estás en el puesto **{ $place }**.
leaderboard-unranked = { $name }, juega contra otro miembro para conseguir un puesto.
leaderboard-by-wins = Clasificación por victorias contra miembros.
leaderboard-by-rating =
    { $count ->
        [one] Clasificación por rating, que se estabiliza tras { $count } partida clasificatoria.
       *[other] Clasificación por rating, que se estabiliza tras { $count } partidas clasificatorias.
    }
settings-title = Ajustes del servidor
settings-turn =
    { $count ->
        [one] Tiempo por turno: **{ $count }** segundo
       *[other] Tiempo por turno: **{ $count }** segundos
    }
settings-language = Idioma de los mensajes públicos: **{ $language }**
settings-language-auto = El del servidor
settings-saved = Guardado. Se aplica a partir de la próxima partida.
settings-how = Cámbialos con `/settings turn-seconds:` y `/settings language:`.
privacy-export =
    { $days ->
        [one] Esto es lo que Parlor guarda sobre ti. No guarda nombres ni mensajes. Los detalles de cada partida se conservan { $days } día, y los totales, hasta que uses `/privacy forget`.
       *[other] Esto es lo que Parlor guarda sobre ti. No guarda nombres ni mensajes. Los detalles de cada partida se conservan { $days } días, y los totales, hasta que uses `/privacy forget`.
    }
privacy-confirm = Esto borra tus totales y ratings en todos los servidores y te quita de las partidas pasadas. Tus rivales conservan sus propios totales. **No se puede deshacer.**
privacy-forgotten = Hecho. Parlor te ha olvidado.
verify-title = Verifica esta partida
verify-seed = Semilla: `{ $seed }`
verify-seal = Sello: `{ $seal }`
verify-how = El sello es el inicio del SHA-256 de la semilla, y las partidas con dados lo muestran en su primer mensaje. `parlor verify { $file }` reproduce el registro adjunto.
verify-limits = Esto demuestra que los dados estaban determinados antes de cualquier decisión, no que la semilla se sorteara sin trampas.

## Help

help-title = Te damos la bienvenida a Parlor
help-commands =
    `/help game:` explica las reglas y opciones de un juego.
    `/game show` vuelve a mostrar el tablero, y con `/game quit` te rindes.
    `/stats` y `/leaderboard` muestran cómo le va a cada cual.
    `/privacy` muestra o borra lo que se guarda sobre ti.
    -# En cada canal cabe una partida a la vez. Cada hilo puede tener la suya.
help-beatthat =
    En cada ronda, cada cual tira sus dados y forma un número con ellos. El mejor número gana un punto; si hay empate en cabeza, nadie suma. Gana quien tenga más puntos.
    ### Ejemplo
    Sacas 2 y 5, que forman **52**. La CPU saca 4 y 1, que forman **41**. El punto es tuyo.
    ### Modos
    - `mode:auto` es el clásico: los dados se ordenan solos.
    - En `mode:arrange` tocas tus dados para ordenarlos.
    - `mode:place` te da los dados uno a uno. Coloca cada uno en una columna antes de ver el siguiente.
    ### Opciones
    - `opponent` reta a un miembro. `players` abre una sala de 2 a 8 personas.
    - `dice` va de 2 a 7, `rounds` de 1 a 10, y `goal` es `highest` o `lowest`.
    - `level` fija el nivel de la CPU en `arrange` y `place`.
help-bunco =
    Tiras dos dados y la CPU otros dos, durante seis rondas como máximo. Sus dados quedan ocultos. **Parar** compara las puntuaciones de esta ronda. **Seguir** cambia tu puntuación por una nueva tirada: los puntos no se acumulan.
    ### Puntuación
    Suma los dados y la primera bonificación que se cumpla:
    - **+21** si los dos muestran el número de la ronda
    - **+5** si son iguales
    - **+1** si uno muestra el número de la ronda
    ### Ejemplo
    En la ronda 2, un 2 y un 6 valen 8 + 1 = **9**. Pulsa **Probabilidad** para ver si te conviene parar.
help-bunco-duel =
    `opponent` reta a un miembro y `players` abre una sala de 2 a 8 personas. La puntuación es la misma, pero todos los dados están a la vista. Elige en secreto: con **Parar** te quedas con tu puntuación mientras el resto sigue tirando. Gana la más alta. `level` fija el nivel de la CPU.
    ### Ejemplo
    Te quedas con **11**. Tu rival sigue y ahora necesita 12 o más.
help-bunco-night =
    `mode:party` sienta de 2 a 12 personas (`players`) en mesas de cuatro, por parejas. Los fantasmas ocupan los asientos libres, y quien llegue tarde puede sustituirlos con **Unirme**. Seis rondas forman un set, y `sets` va de 1 a 4.
    - **Tirar** juega todo tu turno: tres dados, hasta que una tirada no sume nada.
    - Cada dado con el número de la ronda vale 1, y tres iguales de otro número valen 5. Tres con el número de la ronda son un **Bunco**: 21.
    - La campana suena cuando una pareja de la mesa principal llega a 21. Quienes ganan suben una mesa, y las parejas cambian.
    - A los 20 segundos, tu turno se juega solo. Si dejas pasar dos seguidos, un fantasma juega por ti hasta que pulses **Ya volví**.
    ### Ejemplo
    En la ronda 3 sacas 3 3 5, luego 3 1 6 y luego 2 4 4. Son **3** puntos para ti y tu pareja.
help-morra =
    En cada ronda, cada cual saca en secreto de 0 a 5 dedos e intenta adivinar el total. Cada acierto vale un punto. Gana quien llegue antes a 3.
    Elige tus dedos y luego el total. **Sacar** vuelve a mostrarte los botones cuando quieras, y **Usar MD** te los envía por mensaje directo.
    ### Ejemplo
    Sacas 3 y dices 4. Tu rival saca 1 y dice 8. El total es **4**, así que el punto es tuyo.
    ### Opciones
    - `opponent` reta a un miembro. `players` abre una sala de 2 a 8 personas.
    - `points` es la meta, de 1 a 10.
    - `level` fija el nivel de la CPU. `easy` tiene una manía que puedes descubrir, y `sharp` aprende las tuyas.

## Command descriptions

command-beatthat = Tira los dados y forma el mejor número
command-bunco = Busca la mejor puntuación con los dados u organiza una noche de Bunco
command-morra = Saca dedos en secreto y adivina el total
command-game = Gestiona la partida de este canal
command-game-show = Vuelve a mostrar el tablero actual
command-game-quit = Ríndete en la partida de este canal
command-game-end = Termina sin resultado la partida de este canal (requiere Gestionar mensajes)
command-help = Aprende a jugar
command-stats = Muestra los resultados y el rating de un miembro
command-leaderboard = Muestra la clasificación de este servidor
command-settings = Muestra o cambia los ajustes de Parlor en este servidor
command-privacy = Consulta o borra lo que Parlor guarda sobre ti
command-privacy-export = Obtén una copia de lo que Parlor guarda sobre ti
command-privacy-forget = Borra lo que Parlor guarda sobre ti
option-opponent = A quién quieres retar
option-players = Abre una sala para este número de personas
option-mode = Modo de juego
option-dice = Dados por persona (normalmente 2)
option-rounds = Número de rondas (normalmente 5)
option-goal = Qué número gana
option-level = El nivel de la CPU
option-sets = Sets de seis rondas en una noche de Bunco (normalmente 1)
option-points = Puntos para ganar (normalmente 3)
option-game = Qué juego
option-member = De quién son los resultados (normalmente, los tuyos)
option-period = Qué periodo
option-turn-seconds = Segundos para cada decisión
option-language = El idioma de los mensajes públicos
