# Model-translated from en-US.ftl, whose comments explain the variables.

language-name = Português do Brasil
discord-locales = pt-BR

## Shared words

list = { $first } e { $last }
more-players = mais { $count }
name-computer = O computador
name-computer-later = o computador
name-ghost = O fantasma
name-ghost-later = o fantasma
name-forgotten = Ex-participante
name-neutral = Participante { $number }
all-games = Todos os jogos
round = Rodada { $round }
round-of = Rodada { $round } de { $rounds }
score = Placar: { $scores }
score-none = Ninguém pontuou ainda.
points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
percent = { $whole },{ $fraction }%
decimal = { $whole },{ $fraction }
thousands = { $higher }.{ $rest }
time-left = O tempo acaba { $when }.
everyone-choosing = Todo mundo está escolhendo
is-choosing =
    { $count ->
        [1] { $names } está escolhendo
       *[other] { $names } estão escolhendo
    }
has-chosen =
    { $count ->
        [1] { $names } já escolheu
       *[other] { $names } já escolheram
    }
seal = Lacre dos dados: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duelo de Bunco
game-bunco-night = Noite de Bunco
game-morra = Morra
game-night = Noites de Bunco
game-daily = O desafio diário
pitch-beatthat = Role os dados e forme o melhor número.
pitch-bunco = Role os dados e pare quando achar que está na frente.
pitch-bunco-duel = Dados à mostra, escolhas secretas. Vence a maior pontuação.
pitch-bunco-night = Duplas, mesas e um sino, para até 24 pessoas.
pitch-morra = Escolha em segredo quantos dedos mostrar e adivinhe o total.
pitch-daily = Cinco alvos e uma só tentativa, igual para todo mundo aqui.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Dados ordenados automaticamente
term-arrange = Ordene seus dados
term-place = Coloque um dado por vez
term-classic = Pontuação clássica
term-party = Computadores e lugares vagos viram fantasmas
term-highest = Vence o maior número
term-lowest = Vence o menor número
term-closest = Vence o mais próximo do alvo
term-easy = Computador no nível fácil
term-fair = Computador no nível normal
term-sharp = Computador no nível difícil
term-dice =
    { $count ->
        [1] { $count } dado
       *[other] { $count } dados
    }
term-rounds =
    { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }
term-points =
    { $count ->
        [1] Vence quem fizer { $count } ponto
       *[other] Vence quem fizer { $count } pontos
    }
term-sets =
    { $count ->
        [1] { $count } set
       *[other] { $count } sets
    }
term-turn-seconds = { $count } segundos por turno
term-wipeouts = Com zeradas
term-knockout = Mata-mata
term-swiss = Suíço: todo mundo joga todas as rodadas
term-weekly = Toda semana
term-monthly = Todo mês

## Buttons. Keep them short: three share a phone's width.

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-leave = Sair
button-start = Começar
button-add-computer = + Computador
button-play-computer = Vs. computador
button-rematch = Revanche
button-play-again = Jogar de novo
button-verify = Verificar
button-review = Revisar
button-play = Jogar
button-daily-off = Parar o post diário
button-champions = Campeões
button-set-up = Configurar
button-play-later = Jogar depois
button-close = Encerrar
button-share = Compartilhar
button-ready = Vamos!
button-my-match = Minha partida
button-withdraw = Desistir
button-yes-cancel = Sim, cancelar
button-yes-withdraw = Sim, desistir
button-yes-ask = Sim, perguntar
button-yes-remove = Sim, remover
button-yes-skip = Sim, pular
button-yes-move = Sim, remarcar
button-ask-again = Volte a perguntar
button-stop-asking = Não perguntar mais
button-cannot-come = Não posso
button-hand-over = Repassar
button-remove = Remover
button-skip = Pular
button-move = Remarcar
button-verify-yesterday = Verificar o de ontem
button-stop = Parar
button-continue = Continuar
button-odds = Chances
button-throw = Escolher
button-use-dms = Usar DMs
button-stop-dms = Parar DMs
button-back = Voltar
button-back-to-channel = Revanche e mais, no canal
button-arrange = Ordenar
button-place = Colocar
button-roll = Rolar
button-im-back = Voltei
button-my-seat = Meu lugar
button-host = Organizar
button-pause = Pausar
button-resume = Retomar
button-finish = Encerrar
button-yes-finish = Sim, encerrar
button-yes-bench = Sim, para o banco
button-previous = Anterior
button-next = Próxima
button-forget-me = Apagar tudo
button-privacy-policy = Política de privacidade
button-support = Relatar problema

## Invitations. A closed one is its first sentence, followed by what became of it.

invitation-challenge = { $host } desafia { $name }!
invitation-open-seat = { $host } procura alguém para jogar.
invitation-lobby = { $host } abriu uma sala.
invitation-begun = Valendo!
invitation-moved = Para participar, veja mais abaixo.
invitation-declined = { $name } recusou.
invitation-unanswered = { $name } não respondeu a tempo.
invitation-lapsed = Ninguém entrou a tempo.
invitation-cancelled = A partida foi cancelada.
invitation-rematch = { $host } quer revanche.
invitation-stopped = A moderação a encerrou.
invitation-gave-way = Ficou parada e deu lugar a outra partida.
invitation-all-declined = Os outros recusaram.
invitation-undeliverable = O Parlor não conseguiu publicá-la, então ela terminou. Peça à administração que confira as permissões dele.
lobby-kept = Lugares reservados até { $time } para: { $names }
challenge-prompt = Desafiar { $name } para qual jogo?
lobby-seated = **Lugares ocupados: { $count } de { $size }**
lobby-deadline = Começa quando lotar. Com dois ou mais, começa { $when } mesmo sem lotar.
ping-start = { $game } vai começar!
ping-resume = { $game } continua!
ping-benched = Você foi para o banco em { $game }. Para continuar, aperte **Entrar** quando houver lugar vago.
ping-thread = Sua partida de { $game } está neste tópico.
ping-rematch = { $host } quer revanche de { $game }. Aperte **Entrar** para jogar.
ping-turn =
    { $count ->
        [one] É a sua vez em { $game }!
       *[other] { $game } espera por vocês!
    }
dm-game = { $game } contra { $names }
dm-your-move = Sua vez
dm-result = Última jogada
dm-waiting = Você já jogou, faltam os outros
dm-resigned = Você abandonou sua partida em { $channel }.
thread-name = Partidas de { $name }
thread-name-neutral = Partidas do Parlor
thread-starting = Abrindo um tópico…
thread-inviting = Pegue seu lugar em { $thread }
thread-playing = Jogando agora em { $thread }
paused = Partida em pausa
pause-by-host = Quem organiza vai tocar em **Retomar** na hora certa.
pause-break = Hora do intervalo! Quem estiver jogando pode tocar em **Retomar**.
pause-all-away = Todo mundo se ausentou. Quem estiver jogando pode tocar em **Retomar**.
pause-resumes = Senão, ela continua sozinha { $when }.
pause-finishes = Senão, ela termina { $when }.
resumed = A pausa acabou.
benched = { $name } foi para o banco.
host-title = Controles da partida
host-controls =
    - **Pausar** para todos os relógios. Depois de uma hora, conta como se você tocasse em **Encerrar**.
    - **Encerrar** termina a partida na hora, com os prêmios.
    - Quem vai para o banco mantém a pontuação, e qualquer pessoa pode ocupar o lugar.
host-bench = Mandar alguém para o banco…
host-ask-finish = **Encerrar a noite agora?** Ela acaba para todos e não poderá ser retomada. Antes de um set completo, não conta para ninguém.
host-ask-bench = **Mandar { $name } para o banco?** Qualquer pessoa poderá ocupar o lugar. A linha no placar continua, mas a noite só entra no histórico se a pessoa voltar a jogar.
host-ask-cost = Você também está jogando, então **não poderá mais vencer esta noite**. “Mais vitórias” vai para a próxima pessoa. Se a noite contar, será como jogada e perdida.

## Endings

game-over = Fim de jogo
timed-out = { $name } não jogou a tempo.
resigned = { $name } desistiu.
wins = { $name } venceu!
tie = Deu empate!
tie-between = { $names } dividem o primeiro lugar.
nobody-wins = Ninguém venceu.
halted-by-moderator = A moderação encerrou esta partida, que fica sem resultado.
halted-undeliverable = O Parlor não conseguiu postar no canal, então a partida terminou sem resultado.
halted-called-off = O evento foi suspenso, então esta partida fica sem resultado.
halted-gave-way = Este jogo ficou parado e deu lugar a outro. Não conta nas estatísticas.
not-recorded = Nenhuma rodada terminou, então esta partida não conta nas estatísticas.
not-recorded-for =
    { $count ->
        [one] { $names } saiu na primeira rodada, então não conta nas suas estatísticas.
       *[other] { $names } saíram na primeira rodada, então não conta nas suas estatísticas.
    }
unrated-luck = Sem rating: esta partida é quase só sorte.
unrated-computer = Sem rating: o computador jogou.
unrated-outside-servers = Sem rating: só há rating em servidores.
finished-early = A partida terminou mais cedo. Vale o que foi jogado.
finished-too-early = A partida terminou cedo demais para valer nas estatísticas.
rating-change = Rating: { $name } { $rating } ({ $change })
past-daily-limit = Partida amistosa: entre as mesmas pessoas, só três partidas a cada 24 horas valem para a classificação e o rating.
past-daily-limit-forgotten = Partida amistosa: só três partidas a cada 24 horas contra o mesmo rival valem para a classificação e o rating. Alguém daqui jogou com uma pessoa cujos dados foram apagados, e o Parlor não tem como saber que era outra.

## Beat That

beat-opening =
    { $count ->
        [1] { $goal } É só { $count } rodada.
       *[other] { $goal } São { $count } rodadas.
    }
beat-goal-highest = Forme o **maior** número.
beat-goal-lowest = Forme o **menor** número.
beat-goal-closest = Chegue **o mais perto** do alvo.
beat-target = Alvo: { $number }
beat-away = diferença de { $distance }
beat-exact = em cheio!
beat-round = Rodada { $round } de Beat That...
beat-rolls = { $name } tira ({ $dice })
beat-chooses = { $name } forma { $number }
beat-rolls-and-chooses = { $name } tira ({ $dice }) e forma { $number }
beat-wins-round = { $name } venceu a rodada!
beat-tie-round = Empate nesta rodada!
beat-some-tie-round = { $names } empatam nesta rodada!
beat-some-tie-game = { $names } empatam a partida!
beat-has-won =
    { $count ->
        [1] { $name } venceu **{ $count }** rodada.
       *[other] { $name } venceu **{ $count }** rodadas.
    }
beat-wins-game = { $name } venceu a partida!
beat-tie-game = A partida terminou empatada!
beat-other-modes = Quer ter poder de escolha? Experimente `/beatthat mode:arrange` ou `/beatthat mode:place`.
beat-your-dice = Seus dados: **{ $dice }**
beat-tap = Toque no dado que vai nesta casa: { $column }
beat-next-die = Seu próximo dado: { $die }
beat-which-column = Em qual casa ele vai?
beat-receipt = Seu número é { $number }.

## Place value

column-1 = Unidades
column-10 = Dezenas
column-100 = Centenas
column-1000 = Milhares
column-10000 = Dezenas de milhar
column-100000 = Centenas de milhar
column-1000000 = Milhões
column-in-1 = nas unidades
column-in-10 = nas dezenas
column-in-100 = nas centenas
column-in-1000 = nos milhares
column-in-10000 = nas dezenas de milhar
column-in-100000 = nas centenas de milhar
column-in-1000000 = nos milhões
worth-1 =
    { $count ->
        [1] { $count } unidade
       *[other] { $count } unidades
    }
worth-10 =
    { $count ->
        [1] { $count } dezena
       *[other] { $count } dezenas
    }
worth-100 =
    { $count ->
        [1] { $count } centena
       *[other] { $count } centenas
    }
worth-1000 =
    { $count ->
        [1] { $count } milhar
       *[other] { $count } milhares
    }
worth-10000 =
    { $count ->
        [1] { $count } dezena de milhar
       *[other] { $count } dezenas de milhar
    }
worth-100000 =
    { $count ->
        [1] { $count } centena de milhar
       *[other] { $count } centenas de milhar
    }
worth-1000000 =
    { $count ->
        [1] { $count } milhão
       *[other] { $count } milhões
    }
lesson-meaning = { $number } é formado por { $parts }.
lesson-better = Em vez de { $number }, dava para formar { $best }.
lesson-misplaced = O { $die } tinha melhores chances { $place }.

## Bunco

bunco-whose = { $name } contra o computador
bunco-roll = Você tirou { $first } e { $second } e fez **{ $score }** pontos.
bunco-prompt = **Parar** mantém estes pontos. **Continuar** abre mão deles e rola de novo.
bunco-kept = { $name } fica com **{ $score }**.
bunco-all-rounds = Você jogou as seis rodadas.
bunco-computer-score = E o computador fez... **{ $score }** pontos!
bunco-computer-roll = O computador tirou { $first } e { $second }.
bunco-win = Você venceu!
bunco-loss = Que pena, você perdeu.
bonus-bunco = 🎉 **Bunco!** Saiu o número da rodada nos dois dados: +{ $points }
bonus-pair = ✨ Os dois dados são iguais: +{ $points }
bonus-match = ✨ Saiu o número da rodada em um dado: +{ $points }
odds-title = Suas chances de vencer
odds-stop = **Parar** com { $score }: **{ $chance }**
odds-continue = **Continuar**, jogando da melhor forma: **{ $chance }**
odds-advise-stop = Compensa mais **Parar**
odds-advise-continue = Compensa mais **Continuar**
odds-method = Cálculo feito com base nas regras, sem espiar nenhum dado oculto. Empate conta como meia vitória.
duel-leads =
    { $count ->
        [1] { $names } lidera com { $points }
       *[other] { $names } lideram com { $points }
    }
duel-roll = { $name } tirou { $first } e { $second }: **{ $score }** pontos
duel-prompt = Vai parar ou rolar de novo?
duel-secret = As escolhas ficam em segredo até todo mundo decidir.
duel-receipt-stop = Você escolheu **Parar**. Ninguém fica sabendo até todo mundo escolher.
duel-receipt-continue = Você escolheu **Continuar**. Ninguém fica sabendo até todo mundo escolher.

## Bunco night

night-set = Set { $set } de { $sets }
night-head-table = Mesa principal
night-table = Mesa { $number }
night-target = Cada **{ $number }** vale ponto. O sino toca quando a mesa principal chega a 21.
night-bell = **O sino tocou!** Últimos turnos e desempates.
night-bunco = BUNCO! { $name } tirou { $number } { $number } { $number }
night-turn = { $name }, é sua vez
night-rolled-for = O tempo acabou, e o último turno foi jogado automaticamente.
night-ghosts-playing = Os fantasmas estão jogando aqui
night-table-done = Esta mesa já terminou
night-away = Um fantasma está guardando o lugar de { $names }. Toque em **Voltei** para retomar o jogo.
night-benched = No banco: { $names }. Toque em **Entrar** quando houver um lugar vago.
night-result = Resultados da rodada { $round }
night-head-winners = { $names } venceram na mesa principal!
night-next-tables = Quem vence sobe de mesa, quem perde na principal vai para a última, e as duplas mudam.
night-next-partners = As duplas mudam na próxima rodada.
night-prize-wins = **Mais vitórias** ({ $count }): { $names }
night-prize-buncos = **Mais Buncos** ({ $count }): { $names }
night-prize-mini-buncos = **Mais mini Buncos** ({ $count }): { $names }
night-prize-traveling-die = **O dado viajante**: { $names }
night-prize-losses = **Mais derrotas** ({ $count }): { $names }
night-gave-up-the-win = Sem direito à vitória, por mandar alguém para o banco ou encerrar antes: { $names }. Se a noite contar, será como jogada e perdida.
night-off-the-record = No banco, então não entra no histórico: { $names }
night-sheet = Tabela de resultados
night-column-wins = V
night-column-losses = D
night-column-buncos = B
night-column-mini-buncos = M
night-column-points = Pts
night-sheet-legend = V: vitórias · D: derrotas · B: Buncos · M: mini Buncos · Pts: pontos. O empate em vitórias se decide por Buncos e depois por pontos.
card-partner = Sua dupla é { $name }
card-opponents = Vocês jogam contra { $names }
card-score = Nós { $own } · Eles { $other }
card-traveling-die = Você está com o dado viajante
card-last-turn = Seu último turno: **{ $points }**
card-earlier-turn = Seu último turno, na rodada { $round }: **{ $points }**
card-rolled-for-you = O tempo acabou, e os dados foram rolados por você
card-bunco = BUNCO!
card-mini-bunco = **Mini Bunco!**
card-wipeout = **Zerada!** Sua dupla volta para 0.
card-your-turn = Sua vez!
card-target = Cada **{ $number }** pontua
card-deadline = Senão, os dados serão rolados por você { $when }.
card-rolling = { $name } está rolando
card-won = Sua dupla venceu esta rodada!
card-lost = A outra dupla venceu esta rodada
card-other-tables = Outras mesas estão terminando.
card-away = Um fantasma está guardando seu lugar
card-seated = Você está no seu lugar.
card-out-of-turn = Agora não é a sua vez.
card-repeated = Esse turno já foi jogado.

## Morra

morra-opening =
    { $count ->
        [1] Adivinhe a soma dos dedos mostrados. Vence quem fizer { $count } ponto.
       *[other] Adivinhe a soma dos dedos mostrados. Vence quem fizer { $count } pontos.
    }
morra-has-thrown =
    { $count ->
        [1] { $names } já jogou
       *[other] { $names } já jogaram
    }
morra-pick-fingers = Quantos dedos você vai mostrar?
morra-you-show = Você vai mostrar { $fingers }.
morra-pick-guess = Qual vai ser o total?
morra-possible = Pode dar de { $low } a { $high }. Ao dar o palpite, você confirma a jogada.
morra-menu = Palpite de { $low } a { $high }
morra-receipt = Confirmado: você mostra **{ $fingers }** e chuta **{ $guess }**.
morra-shows = { $name } mostra **{ $fingers }** e chuta **{ $guess }**
morra-total = O total deu { $total }
morra-correct = { $name } acertou!
morra-now-has =
    { $count ->
        [1] { $name } agora tem { $count } ponto.
       *[other] { $name } agora tem { $count } pontos.
    }
morra-neither = Ninguém acertou.
morra-nobody = Ninguém acertou.
morra-glorious = { $name } venceu de lavada!
morra-last-round = Essa foi a última rodada, então vale o placar.

## Reviews. They are kind and concrete.

review-title = Revisão
review-exact = Calculado com exatidão, só com o que você via em cada momento.
review-opinion = É a opinião do computador no nível `sharp`, só com o que você via em cada momento.
review-no-choices = Essa partida acabou antes de você ter uma escolha para revisar.
review-unrevealed = Essa partida terminou antes de a sua jogada ser revelada, então não há rodada para revisar.
review-made = Você formou { $number }
review-put = Você pôs o { $die } { $place }.
review-closer = { $place }, a diferença seria cerca de { $amount } menor, em média.
review-higher = { $place }, seu número seria cerca de { $amount } maior, em média.
review-lower = { $place }, seu número seria cerca de { $amount } menor, em média.
review-best-order = Não havia ordem melhor para esses dados.
review-better-order = Os mesmos dados formam { $best }, que é melhor por { $amount }.
review-stopped = Você parou com **{ $score }**, com { $stop } de chance de vencer. Continuar dava { $roll }.
review-continued = Você continuou com **{ $score }**, com { $roll } de chance de vencer. Parar dava { $stop }.
review-summary = { $luck }, e { $choices }.
review-luck-good = Os dados ajudaram
review-luck-average = Sua sorte ficou na média
review-luck-bad = Os dados não ajudaram
review-no-cost = todas as suas escolhas foram as melhores possíveis
review-cost-a-round = as melhores escolhas teriam melhorado seus números em cerca de { $amount }, em média
review-cost-in-chance = sua escolha mais cara custou { $amount } de chance de vencer
review-fingers = Os dedos que você mostrou
review-habits = Seu hábito mais forte
review-no-habit = O Parlor não encontrou nenhum: nada fugiu do acaso.
review-impossible = Seus próprios dedos já descartavam { $count } dos seus palpites. O total é sempre seus dedos mais os dos outros.
review-morra-luck = Enquanto ninguém conseguir ler suas jogadas, Morra é questão de sorte.
review-morra-readable = Morra é quase só sorte, então varie e não dê pistas ao adversário.
habit-shows = Você gosta de mostrar { $number }.
habit-repeats = Você mostra o mesmo da vez anterior.
habit-adds = Você sobe de { $number } em { $number }, passando do 5 para o 0.
habit-subtracts = Você desce de { $number } em { $number }, passando do 0 para o 5.
habit-cycles = Seus dedos se repetem a cada { $number } rodadas.
habit-keeps-what-scored = Você repete os dedos com que pontuou por último.
habit-copies-what-scored = Você mostra os dedos de quem pontuou por último.
habit-copies = Você copia os últimos dedos do adversário.
habit-mirrors = Você mostra tantos dedos quantos o adversário acabou de esconder.
habit-expects = Você palpita como se o adversário fosse mostrar { $number }.
habit-expects-repeat = Você palpita como se o adversário fosse repetir.
habit-evidence = Isso aconteceu { $hits } vezes em { $chances }; ao acaso, seria uma em seis.

## The daily

daily-title = Desafio diário nº { $day }
daily-number = Número { $number } de { $numbers }
daily-how = Coloque três dados, um por vez, para chegar perto do alvo. Valem suas escolhas, não sua sorte.
daily-open-until = Não há cronômetro. O dia termina { $when }.
daily-repeated = Esse dado já tinha sido colocado. Você está aqui.
note-later-declined = Você recusou.
later-their-move = Esperando os outros
later-your-move = Sua vez. O tempo acaba { $when }.
later-list-more = Não mostrados: mais { $count }.
later-list-empty = Não há nenhum aqui. Envie um com `/later game:`.
later-list-title = Seus jogos pendentes
later-unranked = Um jogo aberto a qualquer um só conta em `/stats`.
later-left-out = De fora, por não terminar: { $names }
later-lost-by-stopping = Perdeu por não terminar: { $names }
later-next-volley = Ninguém venceu ainda. Toque em **Jogar** para os próximos cinco lances.
later-reminder = É sua vez no jogo que { $host } enviou, e seu tempo está acabando.
later-review-menu = Para { $name }: abrir uma revisão…
later-review-of = Esta é a revisão que { $name } vê.
later-table-so-far = Quem já terminou
later-own-look-again = O Parlor não pode postar aqui sozinho, então toque em **Jogar** de novo para ver o que aconteceu.
later-own-waiting = Você será avisado quando os outros tiverem jogado.
later-own-close = **Encerrar**, no cartão dele, termina o jogo antes.
later-own-over = O jogo acabou, e o resultado sai no canal dele.
later-own-finished = Você terminou: { $result }.
later-own-thrown = Seus cinco lances estão feitos.
later-own-stopped = Seu tempo acabou antes de você terminar.
later-repeated = Essa escolha já tinha sido feita. Você está aqui.
later-throw = Lance { $number } de { $throws }
later-odds-method = Contra um rival que busca a melhor pontuação média. Empate conta metade.
later-kept = { $score } pontos, da rodada { $round }
later-distance = { $distance } de distância no total
later-so-far = Até agora: { $distance } de distância no total
later-unfinished = Poucos terminaram, então não conta.
later-unanswered = Ninguém respondeu, então não conta.
later-played = Já foi jogado.
later-sender-reviews = Depois de terminar, { $name } pode ver as escolhas de quem terminar.
later-three-days = Cada jogada tem três dias.
later-closed = Está encerrado. Quem já começou tem mais dez minutos.
later-closes = Qualquer pessoa pode jogar. Encerra-se { $when }.
later-full = Está cheio, e se encerra { $when }.
later-have-stopped = Não terminaram:
later-are-awaited = Faltam:
later-have-thrown = Já jogaram:
later-have-finished = Terminaram:
later-how-morra = Cada um faz cinco lances por vez. Vence quem chegar primeiro a 3 pontos.
later-how-bunco = Cada um tem seus dados e não vê os dos outros. Vence a maior pontuação mantida.
later-how-beatthat = Cinco números, com os mesmos alvos e dados para todos. Vence a menor distância total.
later-ping = { $host } desafia você para { $game }. Jogue quando quiser, em até três dias.
later-open = { $host } desafia qualquer um.
later-named = { $host } desafia { $name }.
later-title = { $game }, sem pressa
daily-over = Esse dia acabou, e há um novo desafio esperando.
daily-streak =
    { $count ->
        [one] Sequência: **{ $count }** dia
       *[other] Sequência: **{ $count }** dias
    }
daily-last-number = Valem as escolhas, não a sorte. Seu último número: { $made }
daily-place = Posição até agora: **{ $place }** de { $finishers }
daily-next = O próximo desafio chega { $when }.
daily-scoring = Uma escolha vale 2 se, em média, fica a até 1 da melhor, e 1 se fica a até 20.
daily-sealed = Ainda pode haver quem não jogou, então a semente fica em segredo até o dia terminar, { $when }.
daily-best = O melhor de ontem, com { $score }: { $names }
daily-more-finishers =
    { $count ->
        [one] Mais { $count } terminou.
       *[other] Mais { $count } terminaram.
    }
daily-server-streak =
    { $count ->
        [one] Sequência do servidor: **{ $count }** dia
       *[other] Sequência do servidor: **{ $count }** dias
    }

## Tournaments and dates

tournament-name = Torneio de { $game }
event-host = Organização: { $name }
event-host-left = ⚠️ Quem organiza saiu do servidor. Um moderador pode tocar em **Organizar** e depois em **Repassar**.
event-waiting-list = Lista de espera: { $names }
event-pings = Entre para ser avisado antes e no início.
event-lapses = Começa quando lotar, ou quando quem organiza apertar **Começar**. Senão, expira { $when }.
event-starting = Começando…
event-waiting = Está na hora, mas este canal está ocupado. Começa assim que ele ficar livre.
event-begun = Já começou, aqui neste canal.
event-begun-in = Já começou em { $thread }.
event-next-follows = A próxima data é anunciada quando esta terminar. **Cancelar** encerra a série, e não esta partida.
event-too-few = Pouca gente entrou, então não vai acontecer. São necessárias { $count } pessoas.
event-not-started = Não começou em uma hora, então expirou.
event-missed = Desculpe, o horário foi perdido: o Parlor estava fora do ar ou este canal não ficou livre.
event-cancelled = Foi cancelado.
schedule-host = Organizar: escolha um evento…
schedule-stuck = ⚠️ O Discord recusa as mensagens do Parlor lá. Peça a um admin para ver as permissões.
schedule-next = Próxima: { $when }
schedule-waiting = Esperando o canal
schedule-open = Inscrições abertas. Expiram { $when }.
done-hand-over = O pedido foi feito, e quem organiza será avisado da resposta.
done-remove = A pessoa saiu da lista.
done-move = Foi remarcado para { $when }.
ask-hand-over = Pedir a { $name } que assuma a organização? Nada muda até aceitar.
ask-remove = Remover { $name }? A pessoa é avisada no canal e não pode se inscrever de novo.
ask-skip = Pular esta data? Toda a lista é avisada, e as inscrições se perdem. A próxima é em **{ $when }**.
ask-move = Remarcar para **{ $when }**? Toda a lista é avisada, e nenhuma outra data muda. Remarcações restantes: { $left }.
choose-host = Quem vai organizar?
choose-to-remove = Quem você remove?
move-example = 20 de março 20h, ou 21h para o mesmo dia
move-label = Novo dia e horário
move-title = Remarcar esta data
panel-hand-over = **Repassar** pede a alguém inscrito que organize.
panel-remove = **Remover** tira alguém da lista.
panel-skip = **Pular** tira esta data, e a série continua.
panel-move = **Remarcar** muda o horário e mantém as inscrições.
own-asked = Perguntaremos na véspera de cada data, enquanto você for de casa.
own-unasked = Não perguntaremos mais sobre esta série. Se você entrou em uma data, mantém o lugar e os avisos.
own-cannot-come = Anotado: você não está na lista. Se mudar de ideia, toque em **Entrar**.
notice-offer-declined = { $name } prefere não organizar, então nada mudou.
notice-new-host = Agora quem organiza é { $name }.
notice-was-offered = Pediram a { $name } que assumisse a organização.
notice-offered = { $name } pede que você assuma a organização.
notice-removed = { $name } tirou você da lista.
notice-skipped = { $name } pulou esta data.
notice-moved = { $name } remarcou para { $when }. Sua inscrição continua valendo.
notice-day-before = É em { $when }, e { $count } de { $size } lugares estão ocupados. Você vem?
event-skipped = Esta data foi pulada.
event-unplayable = Foi suspenso, porque o Parlor não conseguiu criar tópicos para as partidas ou publicar neles. Pode ser pelas permissões dele aqui ou pelo limite de tópicos do Discord.
event-series-ended = Foram três seguidas, então a série terminou.
notice-promoted = Abriu uma vaga, e ela é sua. Até { $when }!
notice-reminder = Começa { $when }.
notice-too-few = São necessários { $count } jogadores, então chame alguém.
notice-matches = Começou! Cada partida avisa quem joga em um tópico.
notice-unseated = Começou, e nenhum lugar ficou vago. Que pena!
notice-unseated-night = Começou, e nenhum lugar ficou vago. Se um fantasma tiver um lugar, ele é seu com **Entrar** no quadro.
notice-cancelled = { $name } cancelou.
notice-series-cancelled = { $name } cancelou as próximas datas.
notice-deleted = O anúncio foi apagado, então não vai acontecer.
notice-series-over = A série terminou.
notice-series-goes-on = A série continua na próxima data.
notice-link = Detalhes
tournament-final = A final
tournament-semifinals = Semifinais
tournament-matches = Partidas
tournament-byes = De folga nesta rodada
tournament-standings = Pontos (e pontos dos adversários, que desempatam)
tournament-next-round = A próxima rodada começa quando todas terminarem.
tournament-page = Página { $page } de { $pages }
tournament-over = Classificação final
tournament-won = { $name } vence o torneio!
tournament-no-champion = No fim não restou ninguém que tivesse comparecido a uma partida, então ninguém vence o torneio.
invitation-match = { $one } contra { $other }!
ping-match = A partida de { $game } de vocês no torneio é aqui. Apertem **Vamos!**
match-awaited =
    { $count ->
        [one] Falta { $names } apertar **Vamos!**
       *[other] Falta { $names } apertarem **Vamos!**
    }
match-deadline = O tempo acaba { $when }. **Se você não apertar Vamos! até lá, sai do torneio.**
match-absent =
    { $count ->
        [one] { $names } não jogou.
       *[other] { $names } não jogaram.
    }
match-halted = Foi interrompida antes de começar.
match-over = O torneio está em { $channel }.
match-goes-on = { $name } vai para a próxima rodada e será avisado, a menos que tenha desistido.
match-is-out = { $name } está fora do torneio.
match-missed-final = { $name } faltou à final ou saiu dela, então não venceu.
match-plays-no-more = { $name } não joga mais rodadas, e mantém seus pontos.
match-is-champion = 🥇 { $name } venceu a final!
match-is-second = 🥈 { $name } fica em segundo lugar.
match-has-finished = { $name } jogou todas as rodadas.
match-tie-replayed = Empates são jogados de novo, então vocês receberão outro aviso.
match-tie-by-seed = Era a última repetição, então vence quem tem a melhor posição inicial.
match-again = Esta partida será jogada de novo, e vocês receberão um aviso.
match-between = { $one } contra { $other }
match-beat = { $winner } venceu { $loser }
match-tied = Empate entre { $one } e { $other }
match-both-out = { $one } e { $other } estão fora
match-replay = desempate
match-no-thread = esperando um tópico
own-not-in = Você não está na lista deste evento.
own-left = Você saiu da lista.
ask-cancel-matches = Cancelar? Isso interrompe todas as partidas, e ninguém vence. Não dá para desfazer.
ask-cancel = Cancelar? As inscrições ({ $count }) se perdem. Não dá para desfazer.
ask-cancel-series = **Isso encerra a série inteira**, e nenhuma outra data será anunciada.
ask-withdraw = Desistir? Você perde a vaga nas próximas rodadas e não poderá voltar.
ask-after-move = O horário mudou desde aquela mensagem, então nada foi alterado. Você pode vir neste horário?
own-in = Você está dentro! Vai receber um aviso na sua primeira partida.
own-in-on-date = Você está dentro! Até { $when }.
own-waiting-list = Está lotado, então você é o número { $place } da lista de espera. Vai receber um aviso se abrir uma vaga.
own-playing = Você joga agora contra { $name }, em { $thread }.
own-no-thread = Você joga contra { $name } assim que houver um tópico. Vai receber um aviso.
own-withdrawing = Você desistiu, então esta é sua última partida. `/game quit` lá a abandona.
own-withdrawn = Você saiu deste torneio, ou faltou a uma partida, e não tem mais nenhuma para jogar.
own-knocked-out = Você está fora. Valeu por jogar!
own-bye = Você folga nesta rodada, o que conta como vitória.
own-awaiting-round =
    { $count ->
        [one] Você receberá um aviso para a próxima rodada, quando terminar mais { $count } partida:
       *[other] Você receberá um aviso para a próxima rodada, quando terminarem mais { $count } partidas:
    }
own-awaiting-result =
    { $count ->
        [one] Você já jogou todas as suas partidas. Para o resultado, falta { $count }:
       *[other] Você já jogou todas as suas partidas. Para o resultado, faltam { $count }:
    }
schedule-title = Próximos eventos
schedule-empty = Não há nada marcado. Use `starts:` em `/tournament` ou `/bunco mode:party` para anunciar uma data.
schedule-incomplete = O Discord não informou quais outros canais você pode ver, então os eventos deles ficaram de fora. Tente de novo em instantes.
schedule-now = Em andamento
time-as-read = { $weekday }, { $day } de { $month } às { $time } ({ $zone })
time-unreadable = O Parlor não entendeu esse horário. Tente 20:00, sexta 20h, em 2 horas ou 2027-01-08 20:00.
time-ambiguous-hour = Essa hora é ambígua. Escreva 20:00 para a noite, 08:00 para a manhã, ou em 2 horas.
time-ambiguous-date = Essa data é ambígua. Escreva como 3 de abril 20:00, ou 2027-04-03 20:00.
time-missing = Falta o horário. Acrescente um, como em sexta 20h.
time-no-zone = Em qual fuso? Inclua um, como em 20h Sao Paulo, ou peça a um admin /settings timezone.
time-clocks-change = O relógio muda nessa hora, então ela se repete ou não existe. Escolha outra.
time-past = Esse horário já passou. Se você não incluir um fuso, vale o do servidor.
time-too-far = Faltam mais de { $days } dias. Escolha uma data mais próxima.
refusal-no-such-zone = O Parlor não conhece esse fuso. Escolha um da lista, ou digite uma cidade grande ou `UTC-3`.
refusal-every-needs-repeat = Para repetir toda semana, inclua `repeat:weekly`. Para uma só vez, tire o "toda".
zone-now = { $zone } (agora { $time })

## The words of a typed time. Every language is read at once, so no word may mean two things. The first spelling is shown.

when-clock = 24
when-weekdays = segunda-feira segunda seg, terça-feira terça ter, quarta-feira quarta qua, quinta-feira quinta qui, sexta-feira sexta sex, sábado sab, domingo dom
when-months = janeiro jan, fevereiro fev, março mar, abril abr, maio mai, junho jun, julho jul, agosto ago, setembro set, outubro out, novembro nov, dezembro
when-numbers = uma um, duas dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte, trinta, quarenta, cinquenta
when-words =
    today: hoje hj
    tomorrow: amanhã
    day-after-tomorrow: depois_de_amanhã
    this: este esta neste nesta essa nessa
    next: próximo próxima que_vem
    next-week: próxima_semana semana_que_vem
    every: toda todo
    am: am a_m
    pm: pm p_m
    morning: manhã madrugada
    noon: meio_dia
    afternoon: tarde
    night: noite
    midnight: meia_noite
    oclock: em_ponto
    clock-or-span-hours: horas hora hs hrs h
    half: meia
    quarter: quarto
    and: e
    in: em daqui_a daqui dentro_de
    weeks: semanas semana
    days: dias dia
    minutes: minutos minuto min mins
    at: à às ao das pelas
    link: de da do no na pela
    about: por_volta lá cerca_de umas horário_de
    unclear: pt

## Private notes

note-working = Um momento, o Parlor está cuidando disso.
note-on-its-way = Pronto. Já vai aparecer no canal.
note-series-ended = A série terminou. Esta partida continua.
note-dms-on = Confira suas DMs. Os botões e os resultados vão chegar por lá até o fim da partida.
note-dms-off = Você não vai mais receber DMs nesta partida. Continue jogando no canal.
note-dms-failed = O Parlor não conseguiu te mandar DM, então jogue por aqui. Para receber DMs, ative as mensagens diretas nas configurações de privacidade deste servidor.
note-seat-kept = Você saiu da partida, que continua. Com **Voltei** você retoma seu lugar. Para encerrá-la de vez, quem organiza volta ao lugar e toca em **Organizar** e depois em **Encerrar**.
note-cannot-post = O Parlor não pode postar para todo mundo aqui, então a partida terminou. Tente outro canal ou peça à administração para adicionar o Parlor ao servidor.
note-game-lost = Desculpe, uma falha do Parlor encerrou uma partida ou um evento aqui. Não dá para continuar, e não há resultado. Vocês podem começar de novo.

## Refusals. Each says what to do next.

refusal-unknown = O Parlor não reconhece esse botão ou comando. Veja `/help`.
refusal-unreadable = Desculpe, o Parlor não conseguiu ler o que o Discord enviou, então nada mudou. Tente de novo e, se continuar, avise quem hospeda o Parlor.
refusal-stale = Esse botão é de uma jogada anterior. Use a mensagem mais recente ou `/game show`.
refusal-no-game = Não há nenhuma partida aqui. Comece uma com `/beatthat`, `/bunco` ou `/morra`.
refusal-game-over = Essa partida já acabou. Comece outra com `/beatthat`, `/bunco` ou `/morra`.
refusal-busy = Este canal já tem uma partida, com { $names }. Espere acabar ou comece a sua em um tópico.
refusal-busy-dm = Esta conversa já tem uma partida. Espere acabar ou, se for sua, saia dela com `/game quit`.
refusal-busy-until = Este canal já tem uma partida, com { $names }. O tempo para jogar acaba { $when }. Espere a partida terminar ou comece a sua em um tópico.
refusal-partly-saved = As outras configurações foram salvas.
refusal-no-thread = O Parlor não conseguiu criar um tópico para você. Ele precisa da permissão Criar tópicos públicos e de poder publicar.
refusal-thread-cap = O Parlor não conseguiu criar um tópico para você: este servidor tem o máximo de tópicos ativos que o Discord permite.
refusal-thread-wait = O Discord não criou um tópico agora. Tente de novo em alguns minutos.
refusal-thread-starting = Sua última partida ainda está esperando o tópico. Aguarde um instante.
refusal-playing-in-thread = Você já tem uma partida em { $thread }. Jogue até o fim ou use `/game quit` lá.
refusal-too-many-games = O Parlor está no limite de partidas. Tente de novo em alguns minutos.
refusal-too-fast = São muitos comandos de uma vez. Vá mais devagar e tente de novo em dez segundos.
refusal-overloaded = O Parlor está sobrecarregado agora, então nada mudou. Tente de novo daqui a pouco.
refusal-backlog = O Parlor ainda está publicando partidas anteriores neste canal. Tente de novo daqui a pouco ou jogue em um tópico.
refusal-not-playing = Você não está nesta partida. Comece a sua em um tópico ou em outro canal.
refusal-not-joined = Você ainda não tem lugar. Toque em **Entrar** para pegar um.
refusal-sitting-out = Você está de fora desta partida. Toque em **Voltei** ou **Entrar**, se aparecerem no painel, ou jogue a próxima.
refusal-not-awaited = Não é a sua vez agora. A mensagem mais recente mostra quem falta jogar.
refusal-already-seated = Você já está nesta partida. A mensagem mais recente mostra o próximo passo.
refusal-already-left = Você já saiu desta partida. Ela continua sem você.
refusal-no-ghosts-seat = Todos os lugares estão ocupados agora. Espere um fantasma assumir um deles e aperte **Entrar**.
refusal-seats-kept = Estes lugares estão reservados a quem jogou a última partida. Os que sobrarem abrem para todos { $when }.
refusal-nobody-else-here = Ninguém mais vê esta DM. Desafie em um canal que vocês compartilhem, ou tire `opponent` para jogar contra o computador.
refusal-opponent-cannot-see = Essa pessoa não vê este canal. Desafie-a em um que ela veja.
refusal-several-games = Você joga várias partidas aqui: { $channels }. Use `/game quit` no canal da que quer deixar.
refusal-too-few = Uma partida precisa de dois participantes. Espere alguém entrar ou toque em **+ Computador**.
refusal-not-host = Só { $name }, que organiza a partida, pode fazer isso. Peça a essa pessoa ou comece a sua em um tópico.
refusal-host-only = Isso é para { $name }, que organiza a partida, ou para alguém com Gerenciar mensagens. Peça a uma dessas pessoas.
refusal-not-challenged = Só { $name } pode responder a este desafio. Espere um pouco ou comece outra partida em um tópico.
refusal-not-your-rematch = Só quem jogou pode repetir a partida. Comece a sua com `/beatthat`, `/bunco` ou `/morra`.
refusal-not-your-review = A revisão é das suas próprias escolhas, e você não jogou essa partida. Experimente `/daily` ou `/beatthat mode:place`.
refusal-not-moderator = Para encerrar a partida de outras pessoas, você precisa da permissão Gerenciar mensagens. Fale com a moderação ou jogue em um tópico.
refusal-not-manager = Para acessar as configurações, você precisa da permissão Gerenciar servidor. Fale com a administração.
refusal-challenged-self = Não dá para se desafiar. Escolha outro membro, ou o Parlor para jogar contra o computador.
refusal-challenged-bot = Outros bots não podem jogar. Escolha um membro, ou o Parlor para jogar contra o computador.
refusal-foreign-option = `{ $option }` não se aplica a este modo. Tire essa opção ou veja em `/help` em qual modo ela funciona.
refusal-option-of-other-game = `{ $option }` é uma opção de { $game }, que começa com `{ $usage }`. Use isso ou tire `{ $option }`.
refusal-option-range = Neste modo, `{ $option }` vai de { $min } a { $max }. Escolha outro número ou veja `/help`.
refusal-option-value = O Parlor não reconhece esse valor de `{ $option }`. Escolha um da lista.
refusal-opponent-and-players = `opponent` desafia um membro e `players` abre uma sala. Use só uma das duas opções.
refusal-level-without-choices = O computador não faz escolhas neste modo, então `level` não mudaria nada. Tire essa opção ou procure em `/help` um modo com escolhas.
refusal-level-without-computer = `level` define o nível do computador, mas você está desafiando um membro. Tire uma das duas opções.
refusal-record-gone = O registro dessa partida não está mais disponível. Comece outra com `/beatthat`, `/bunco` ou `/morra`.
refusal-either-or = `{ $one }` e `{ $other }` se excluem. Use só uma das duas opções.
refusal-cannot-post = O Parlor não pode publicar por conta própria em { $channel }. Ele precisa de Ver canal e Enviar mensagens lá. Peça à administração ou use outro canal.
refusal-not-posted = O Discord não confirmou a mensagem do Parlor. Se ela não aparecer, tente de novo em um minuto.
refusal-already-shared = Esse desafio já foi compartilhado, ou está a caminho. Volte amanhã para o próximo!
refusal-no-daily = O Parlor não tem nenhuma tentativa sua concluída nesse dia. `/daily` abre o desafio de hoje.
refusal-daily-needs-channel = A publicação do desafio diário está desligada. Para ligá-la, escolha um canal com `/settings daily-channel:`.
refusal-daily-used = Você já usou a única tentativa de hoje, que foi apagada junto com os seus dados. O próximo desafio abre em { $when }.
refusal-repeat-without-start = `repeat` precisa de uma primeira data. Informe uma em `starts`.
refusal-not-a-text-channel = Um torneio cria tópicos, então precisa de um canal de texto, e não de um tópico, post de fórum ou chat de voz. Tente em um.
refusal-member-may-not-make-threads = Um torneio cria tópicos, então você precisa da permissão Criar tópicos públicos aqui. Peça à moderação para organizá-lo.
refusal-parlor-may-not-make-threads = As partidas acontecem em tópicos, então o Parlor precisa de Criar tópicos públicos e Enviar mensagens em tópicos aqui. Peça à administração.
refusal-tournament-here = Este canal já tem um torneio, agora ou em menos de uma hora: veja `/schedule`. Entre nele, use outro canal ou marque uma data para o seu com `starts`.
refusal-tournament-thread = Este tópico está reservado para as partidas de um torneio. Comece a sua no canal.
refusal-too-many-events = Este servidor já tem { $count } eventos, o máximo. `/schedule` lista os dos canais que você vê.
refusal-event-over = Esse evento já terminou. `/schedule` mostra os próximos.
refusal-later-over = Esse jogo acabou. `/later` lista os pendentes.
refusal-later-rival-gone = O Parlor esqueceu seu rival, a pedido dele. Envie outro jogo com `/later`.
refusal-later-sender-only = Isso é para quem enviou o jogo, depois de jogar a própria parte.
refusal-later-begun = Você já começou, então é tarde para recusar. Toque em **Jogar** para continuar.
refusal-later-closed = Esse jogo não aceita mais jogadores. Envie o seu com `/later`.
refusal-later-not-yours = Esse botão é para outra pessoa. Envie seu próprio jogo com `/later`.
refusal-later-sent-already = Esse jogo já foi enviado. `/later` lista os seus, ou envia outro.
refusal-later-too-many = Você enviou { $count } jogos que ainda estão pendentes, o máximo. Envie outro quando um acabar.
refusal-later-nobody-here = Ninguém mais vê esta DM. Use `/later` em um canal ou DM que vocês compartilham.
refusal-later-bot = Bots não jogam depois. Escolha um membro, ou use o comando do jogo para enfrentar o computador agora.
refusal-later-self = Você não pode se desafiar. Escolha outra pessoa, ou tire `opponent` para qualquer um jogar.
refusal-later-needs-game = Inclua também `game:`, para dizer o que jogar.
note-form-too-late = O Parlor demorou demais para abrir o formulário. Toque de novo no botão.
refusal-not-offered = Essa pergunta é para outra pessoa, ou não vale mais. O anúncio mostra quem organiza.
refusal-already-offered = O pedido já foi feito. Espere a resposta, ou peça a outra pessoa.
refusal-removed-by-host = Você foi tirado desta lista e não pode entrar de novo. Pergunte a quem organiza.
refusal-no-guests = Só quem organiza está na lista. Quem for assumir precisa antes tocar em **Entrar**.
refusal-no-longer-listed = Esse membro não está mais na lista, ou é quem organiza. Toque em **Organizar** para ver a lista atual.
refusal-past-next-date = A próxima data da série é { $when }. Remarque esta para antes, ou toque em **Pular**.
refusal-already-at-that-time = Já está marcado para esse horário.
refusal-moved-enough = Esta data já foi remarcada três vezes, o máximo. Pule ou cancele.
refusal-events-for-moderators = Neste servidor, só quem tem Gerenciar mensagens organiza torneios e datas. Peça a uma dessas pessoas.
refusal-hosting-enough = Você já organiza { $count } eventos aqui, o máximo sem Gerenciar mensagens. Com `/schedule` dá para cancelar ou repassar um.
refusal-title-too-long = Um título pode ter até { $count } caracteres. Encurte-o.
refusal-title-needs-start = `title` dá nome a uma data: inclua também `starts:`, ou tire `title`.
refusal-unseen-event = O Parlor não consegue confirmar que você vê o canal desse evento. Use os botões do anúncio.
refusal-sign-up-closed = As inscrições já fecharam. O anúncio mostra o que está acontecendo.
refusal-sign-up-full = Os lugares e a lista de espera estão cheios. Aperte **Entrar** de novo se alguém sair.
refusal-not-signed-up = Você não está na lista. Aperte **Entrar** para participar.
refusal-too-few-entrants = Um torneio precisa de três pessoas. Espere mais gente, ou aperte **Entrar** você também.
refusal-already-ready = Você já confirmou. A partida começa quando seu adversário confirmar.
refusal-in-a-tournament = Você está em um torneio em andamento em { $channel }, ou ainda na classificação dele. Tente de novo quando ele terminar.
refusal-about-to-play = Uma partida sua está para começar em { $channel }. Tente de novo quando ela terminar.
refusal-servers-only = Isso só funciona em servidores que adicionaram o Parlor. Tente em um deles.
refusal-still-playing = Você está em uma partida em { $channel }. Tente de novo quando ela terminar. Com `/game quit` lá você a abandona.
refusal-game-goes-on = Você saiu da partida em { $channel }, mas ela ainda está em jogo, e a sua parte é guardada quando terminar. Tente de novo depois.
refusal-store-down = O Parlor está sem acesso aos registros agora, então talvez a ação não tenha sido concluída. Tente de novo daqui a pouco: nenhuma jogada conta duas vezes.
refusal-broken = Algo deu errado no Parlor. Tente de novo ou use `/game show` para ver como está a partida.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provisório)
stats-title = Estatísticas
stats-empty = { $name } ainda não tem resultados aqui. Nada que `/beatthat`, `/bunco` ou `/morra` não resolva!
stats-empty-game = { $name } ainda não tem resultados aqui em { $game }. Nada que `{ $command }` não resolva!
stats-played =
    { $count ->
        [1] { $name } jogou **{ $count }** partida.
       *[other] { $name } jogou **{ $count }** partidas.
    }
stats-tally = Vitórias **{ $won }** · Derrotas **{ $lost }** · Empates **{ $tied }**
stats-streak = Sequência **{ $streak }** · Melhor sequência **{ $best }**
stats-buncos = Buncos feitos: **{ $count }**
stats-titles = Torneios vencidos: **{ $count }**
stats-nights = Noites jogadas **{ $played }** · Noites vencidas **{ $won }** · Rodadas vencidas **{ $rounds }**
stats-against-you = Contra você: { $tally }
stats-daily = Desafios diários **{ $finished }** · Média **{ $average }**
stats-daily-streak = Dias seguidos **{ $streak }** · Recorde **{ $best }**
stats-no-daily = { $name } ainda não concluiu nenhum desafio diário aqui. `/daily` abre o de hoje!
leaderboard-daily-empty = Ainda não há ninguém. Conclua um `/daily` para entrar na classificação!
leaderboard-daily-unranked = { $name }, conclua um `/daily` para entrar na classificação.
leaderboard-by-points = Por pontos de desafios diários concluídos.
chart-results =
    { $count ->
        [1] O gráfico mostra a última partida: vitória para cima, derrota para baixo.
       *[other] O gráfico mostra as últimas { $count } partidas, a partir da mais antiga: vitória para cima, derrota para baixo.
    }
chart-rating = A linha mostra o rating em { $game }.
period-week = Esta semana
period-month = Este mês
period-year = Este ano
period-last-week = Semana passada
period-last-month = Mês passado
period-all = Desde o início
leaderboard-title = Classificação
leaderboard-empty = Ainda não há ninguém aqui. Vença outro membro para entrar na classificação!
leaderboard-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
leaderboard-own = { $name }, você está em **{ $place }º** lugar.
leaderboard-unranked = { $name }, vença outro membro para entrar na classificação.
leaderboard-by-wins = Classificação por vitórias contra outros membros.
leaderboard-by-rating = Primeiro vêm os ratings, firmados após { $count } jogos valendo. Os demais seguem por vitórias.
leaderboard-ends = Recomeça { $when }.
leaderboard-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
leaderboard-nights = Noites { $nights } · Buncos { $buncos }
leaderboard-by-rounds = Ordenado por rodadas vencidas em noites com outros membros.
leaderboard-night-empty = Ainda não há ninguém. `/bunco mode:party` organiza uma noite!
leaderboard-night-unranked = { $name }, vença uma rodada em uma noite com outro membro para ter posição.
leaderboard-past-empty = Ninguém entrou neste ranking.
leaderboard-past-unranked = { $name }, você não está neste ranking.
champions-of = Campeões de { $month }
champions-month = { $month } de { $year }
champions-tournaments = Torneios vencidos
champions-none = Ainda não há. Aqui aparecem os líderes de cada mês quando ele acaba, e quem vence torneios.
settings-title = Configurações do servidor
settings-turn =
    { $count ->
        [1] Tempo por turno: **{ $count }** segundo
       *[other] Tempo por turno: **{ $count }** segundos
    }
settings-turn-exception = Não vale para a noite de Bunco, que tem seu próprio `turn-seconds`.
settings-language = Idioma das mensagens públicas: **{ $language }**
settings-language-auto = O mesmo do servidor
settings-timezone = Fuso horário: `{ $zone }`
settings-no-timezone = Fuso horário: **não definido**, então o dia vira à meia-noite `UTC`
settings-events-moderators = Torneios e datas: só moderadores organizam
settings-events-everyone = Torneios e datas: qualquer um pode organizar
settings-threads = Partidas em tópicos: **{ $mode }**
settings-daily = Canal do desafio diário: **{ $channel }**
threads-busy = quando o canal está ocupado
threads-always = sempre
threads-never = nunca
settings-saved = Salvo. Uma partida já iniciada mantém a duração do turno e o idioma.
settings-how = Escolha abaixo, ou passe uma opção para `/settings`.
settings-channels = Para limitar os comandos do Parlor a alguns canais, abra **Config. do servidor › Integrações › Parlor** no Discord.
settings-daily-stopped = ⚠️ Esse post parou, porque o Discord o recusou por 14 dias. Veja as permissões do Parlor lá, e escolha o canal de novo.
settings-hidden = Ocultos nos rankings e posts: { $names }
set-up-zone = Fuso horário
set-up-other-zone = Outro…
set-up-zone-label = Uma cidade grande, ou UTC-3
set-up-daily = Canal do desafio diário
set-up-threads = Quando usar tópicos
set-up-events = Quem pode agendar
preferences-title = Suas preferências
preferences-reminders = Lembretes: **{ $state }**
preferences-dms = Jogar por DM: **{ $state }**
preference-on = sim
preference-off = não
preferences-saved = Salvo para todos os servidores. Uma mudança em `dms` vale a partir da sua próxima partida.
preferences-how = Para mudar uma, use `/preferences` com `reminders` ou `dms`.
privacy-export =
    { $days ->
        [1] Aqui está o que o Parlor guarda sobre você. Do seu perfil, ele guarda só o nome, e não armazena mensagens. Os detalhes de cada partida são mantidos por { $days } dia. Seu nome e seus totais ficam até você usar `/privacy forget`.
       *[other] Aqui está o que o Parlor guarda sobre você. Do seu perfil, ele guarda só o nome, e não armazena mensagens. Os detalhes de cada partida são mantidos por { $days } dias. Seu nome e seus totais ficam até você usar `/privacy forget`.
    }
privacy-export-cut = Para caber em uma mensagem, só detalha suas últimas { $kept } partidas. Partidas anteriores omitidas: { $older }. Seus totais contam todas.
privacy-confirm = Isso apaga seu nome, suas preferências, seus totais, seus desafios diários, suas sequências e seus ratings em todos os servidores e remove você das partidas anteriores. Quem jogou contra você mantém os próprios totais. Você sai de todas as inscrições, seus convites abertos são retirados, e os eventos que organiza são cancelados. Você pode perder um jogo de `/later` que já começou. Se já começou o desafio de hoje, não terá outra tentativa. **Não dá para desfazer.**
privacy-forgotten = Pronto. O Parlor apagou suas informações.
privacy-copy = Depois de uma atualização ou restauração, o Parlor guarda uma cópia do banco de dados anterior. O que ela tem sobre você fica lá até ela se apagar sozinha, em { $when }.
verify-title = Verifique esta partida
verify-seed = Semente: `{ $seed }`
verify-seal = Lacre: `{ $seal }`
verify-how = O lacre da primeira mensagem é o começo do SHA-256 da semente. `parlor verify { $file }` reproduz o registro anexo.
verify-moves = O registro anexo tem todas as jogadas, em ordem. `parlor verify { $file }` o reproduz e confere o resultado.
verify-moves-seed = Neste jogo, só o computador usa a semente.
verify-limits = Isso prova que os resultados dos dados já estavam definidos antes de qualquer escolha, mas não que a semente foi sorteada de forma honesta.

## Help

help-title = Boas-vindas ao Parlor
help-start = Comece uma partida clássica aqui:
help-menu = Regras e mais…
help-commands = `/game show` mostra o painel da partida de novo, e com `/game quit` você desiste. Só pode haver uma partida por vez em cada canal, mas cada tópico pode ter a sua.
welcome = Olá! O Parlor traz jogos rápidos para este servidor: toque em um para jogar agora, ou digite `/help` para ver mais. Um admin pode tocar em **Configurar** para escolher o fuso e um canal para o desafio diário.
help-more =
    📬 Com `/later` vocês jogam qualquer um quando cada um puder.
    🏟️ `/tournament` faz um torneio, e `/schedule` mostra o que vem aí.
    🏆 `/leaderboard` e `/stats` mostram quem está na frente.
help-topic-overview = Todos os jogos
help-topic-friends = Jogar com amigos
help-topic-later = Jogar depois
help-topic-tournaments = Torneios
help-topic-dates = Marcar uma noite de jogos
help-topic-standings = Estatísticas e ratings
help-topic-fairness = Como conferir o sorteio
help-topic-server = Para a moderação
help-topic-privacy = Sua privacidade
help-friends =
    Para desafiar alguém, toque no nome da pessoa e depois em **Apps › Desafiar**.
    Se o canal já tiver uma partida, a sua vai para um tópico, se o servidor permitir. Suas próximas partidas usam o mesmo tópico.
    O Parlor avisa quando começa uma partida que você esperava, e na metade de um turno que poderia custar a partida, no máximo duas vezes por partida. Com `/preferences` você desliga esses avisos ou leva suas jogadas secretas para as DMs.
    Se o Parlor ou o Discord cair, sua partida espera e seu turno recomeça.
help-tournaments =
    `/tournament` abre inscrições para 3 a 64 pessoas, em Morra, duelos de Bunco ou Beat That com alvo. Quem organiza não precisa jogar, e aperta **Começar**.
    As partidas acontecem ao mesmo tempo, em tópicos. Ao receber o aviso, aperte **Vamos!** dentro de um turno, ou você está fora. **Minha partida** diz o que você está esperando.
    - `format:knockout` define as chaves pelo rating. Um empate é jogado de novo até três vezes, e depois passa quem é cabeça de chave.
    - Em `format:swiss`, todo mundo joga todas as rodadas, contra pontuações iguais. Vitória ou folga vale 1, e empate, ½.
    Você e o Parlor precisam de Criar tópicos públicos. Quem organiza ou modera pode **Cancelar** a qualquer momento.
help-dates =
    Acrescente `starts:` a `/tournament` ou `/bunco mode:party`, e o Parlor anuncia agora e começa na hora. `title:` dá um nome. Digite `20:00`, `sexta 20h` ou `em 2 horas`, até 60 dias à frente, no fuso do servidor, ou inclua um: `20h Sao Paulo`.
    Quem toca em **Entrar** é avisado na véspera, 15 minutos antes e no início. Quando lota, há lista de espera.
    `repeat:` anuncia a próxima data toda semana ou todo mês, e pergunta na véspera a quem costuma vir. **Organizar** permite remarcar, pular, repassar ou cancelar, e remover alguém. `/schedule` lista o que vem por aí.
help-later =
    `/later` é para quem nunca está online ao mesmo tempo. Cada um joga sua parte em particular, com três dias por jogada, e o resultado sai quando todos terminam.
    - **Beat That:** cinco números, com os mesmos alvos e dados para todos. Vence a menor distância total.
    - **Bunco:** seus próprios dados, sem ver a pontuação de ninguém.
    - **Morra:** cinco lances por vez, até alguém ter 3 pontos.
    Sem `opponent`, qualquer um pode tocar em **Jogar**: um rival na Morra, e até 30 nos outros. Se você começa contra um rival escolhido e para, pode perder. `/later` sozinho lista seus jogos.
help-standings =
    `/stats` mostra os resultados de qualquer pessoa neste servidor, e `/leaderboard` mostra quem lidera na semana, no mês ou desde o início.
    `period:` também aceita `year`, `last-week` e `last-month`. As noites de Bunco têm sua própria classificação, `game:night`. **Campeões** mostra quem venceu cada mês.
    Valem rating as partidas de habilidade entre membros: Morra de 2 pontos ou mais, duelos de Bunco e Beat That com `mode:place`. Todo mundo começa com 1000. Entre as mesmas pessoas, só as três primeiras partidas em 24 horas valem para o rating e a classificação.
    Desistir ou perder o prazo conta como derrota depois que uma rodada termina. Em um duelo ou com `mode:place`, conta desde o início.
    Depois de uma partida com escolhas, **Revisar** mostra só para você quanto valia cada uma das suas. Em Morra, procura seus hábitos.
help-fairness =
    Os resultados dos dados são definidos antes de qualquer jogada. A primeira mensagem da partida traz um **lacre** em letras miúdas, que é a impressão digital desses resultados.
    No final, **Verificar** mostra a semente que gerou o lacre e um registro com o qual qualquer pessoa pode reproduzir a partida. O computador nunca vê sua jogada antes de fazer a dele.
help-server =
    `/game end` encerra a partida de um canal sem resultado. Exige a permissão Gerenciar mensagens.
    `/settings` define o tempo por turno, o idioma das mensagens públicas, o fuso horário e quando as partidas vão para tópicos. Exige a permissão Gerenciar servidor. Para tópicos, o Parlor precisa de Criar tópicos públicos.
    `/settings daily-channel:` publica o desafio de cada dia em um canal, e `daily-off:true` interrompe isso.
    Esse canal também recebe os campeões de cada mês. `/settings hide:` tira um membro das classificações e publicações, e `unhide:` o traz de volta.
help-privacy =
    O Parlor guarda seu ID do Discord, seu nome em cada servidor onde você jogou, seus resultados e suas preferências. Ele não consegue ler suas mensagens.
    `/privacy export` envia uma cópia dessas informações, e `/privacy forget` apaga tudo.
help-beatthat =
    A cada rodada, todo mundo rola os dados e forma um número com eles. O melhor número ganha um ponto; se ele se repetir, ninguém pontua. Vence quem fizer mais pontos.
    ### Exemplo
    Você tira 2 e 5, que formam **52**. O computador tira 4 e 1, que formam **41**. O ponto é seu.
    ### Modos
    - `mode:auto` é o clássico: os dados são ordenados automaticamente.
    - Em `mode:arrange`, você toca nos dados para ordená-los.
    - `mode:place` entrega um dado por vez. Coloque cada um em uma casa antes de ver o próximo.
    ### Opções
    - `opponent` desafia um membro. `players` abre uma sala de 2 a 8 pessoas.
    - `dice` vai de 2 a 7, `rounds` de 1 a 10, e `goal` é `highest`, `lowest` ou `closest`, que sorteia um alvo a cada rodada e aceita até 5 dados.
    - `level` define o nível do computador em `arrange` e `place`.
help-bunco =
    Você e o computador rolam dois dados cada, por até seis rodadas. Os dados dele ficam ocultos. **Parar** compara as pontuações desta rodada. **Continuar** troca sua pontuação por uma nova jogada: os pontos não se acumulam.
    ### Pontuação
    Some os dados e acrescente o primeiro bônus que se aplicar:
    - **+21** se sair o número da rodada nos dois
    - **+5** se forem iguais
    - **+1** se sair o número da rodada em um deles
    ### Exemplo
    Na rodada 2, um 2 e um 6 valem 8 + 1 = **9**. Toque em **Chances** para ver se vale a pena parar.
help-bunco-duel =
    `opponent` desafia um membro e `players` abre uma sala de 2 a 8 pessoas. Os pontos são contados do mesmo jeito, mas todos os dados ficam à mostra. Escolha em segredo: **Parar** mantém sua pontuação enquanto os demais continuam jogando. Vence a maior pontuação, e o duelo acaba assim que só quem está na frente ainda estiver jogando. `level` define o nível do computador.
    ### Exemplo
    Você fica com **11**. A outra pessoa continua e agora precisa de 12 ou mais.
help-bunco-night =
    `mode:party` reúne de 2 a 24 pessoas (`players`) em mesas de quatro, em duplas. Fantasmas ocupam os lugares vagos, e quem chegar depois pode **Entrar** no lugar deles. Seis rodadas formam um set, e `sets` vai de 1 a 4.
    - Com **Rolar**, você joga o turno inteiro: três dados, até sair uma jogada sem pontos.
    - Cada dado com o número da rodada vale 1, e uma trinca de outro número vale 5. Uma trinca do número da rodada é um **Bunco**: 21.
    - O sino toca quando uma dupla da mesa principal chega a 21. Quem vence sobe uma mesa, e as duplas mudam.
    - Após 20 segundos (`turn-seconds`), seu turno é jogado automaticamente. Se deixar passar dois seguidos, um fantasma joga no seu lugar até você tocar em **Voltei**.
    - Seu cartão privado mostra sua dupla, o placar e seus dados. **Meu lugar** traz o cartão de volta.
    - Em **Organizar**, quem organiza pode pausar, encerrar ou mandar alguém para o banco. Há um intervalo entre os sets.
    - Quem organiza não pode vencer se mandar alguém ativo para o banco ou encerrar antes, e a noite não conta para quem fica no banco.
    - Com `wipeouts:true`, três 1 depois da rodada 1 zeram os pontos da sua dupla naquela rodada.
    - Há prêmios para mais vitórias, Buncos, mini Buncos e derrotas. O último Bunco leva o dado viajante.
    ### Exemplo
    Na rodada 3, você tira 3 3 5, depois 3 1 6 e depois 2 4 4. São **3** pontos para a sua dupla.
help-morra =
    A cada rodada, todo mundo escolhe em segredo quantos dedos mostrar, de 0 a 5, e tenta adivinhar o total. Cada palpite certo vale um ponto. Vence quem chegar primeiro a 3.
    Escolha os dedos e depois o palpite. **Escolher** reabre seus botões a qualquer momento, e com **Usar DMs** eles chegam por mensagem direta.
    ### Exemplo
    Você mostra 3 e chuta 4. A outra pessoa mostra 1 e chuta 8. O total é **4**, então o ponto é seu.
    ### Opções
    - `opponent` desafia um membro. `players` abre uma sala de 2 a 8 pessoas.
    - `points` é a meta, de 1 a 10.
    - `level` define o nível do computador. `easy` tem uma mania para você descobrir, e `sharp` aprende as suas. Se usar só essa opção, você começa uma partida contra o computador.
help-daily =
    `/daily` é um desafio por dia, o mesmo para o servidor todo. Você joga em particular, sem cronômetro e com uma só tentativa, e pode retomá-lo até a meia-noite.
    Forme cinco números de três dados, cada um o mais perto possível do alvo. Coloque cada dado em uma casa antes de ver o próximo.
    ### Pontuação
    Valem as escolhas, não a sorte, então saber os dados não ajuda.
    - 🟩 **2** se a sua casa fica, em média, a até 1 da melhor
    - 🔶 **1** se fica a até 20
    - 🔴 **0** nos outros casos
    ### Exemplo
    O alvo é **425**, e seu primeiro dado é um 4. Nas centenas, ele vale 2.
    Conclua todo dia para fazer uma sequência. **Revisar** explica suas escolhas, e **Compartilhar** publica suas marcas sem revelar nada. `/leaderboard game:daily` soma os pontos.

## Command descriptions: 100 characters at most. Names of commands and options are not translated.

command-beatthat = Role os dados e forme o melhor número
command-bunco = Tente a maior pontuação nos dados ou organize uma noite de Bunco
command-morra = Escolha em segredo quantos dedos mostrar e adivinhe o total
command-daily = Jogue o desafio de hoje: cinco alvos e uma só tentativa
command-game = Gerencie a partida deste canal
command-game-show = Veja de novo o painel da partida
command-game-quit = Desista da partida deste canal
command-game-end = Encerre a partida deste canal sem resultado (exige Gerenciar mensagens)
command-help = Aprenda a jogar
command-stats = Veja os resultados e o rating de um membro
command-leaderboard = Veja a classificação deste servidor
command-settings = Veja ou mude as configurações do Parlor neste servidor
command-preferences = Veja ou mude seus lembretes e DMs
command-privacy = Veja ou apague o que o Parlor guarda sobre você
command-privacy-export = Receba uma cópia do que o Parlor guarda sobre você
command-privacy-forget = Apague o que o Parlor guarda sobre você
command-challenge = Desafiar
option-opponent = Quem você quer desafiar
option-players = Abra uma sala e diga para quantas pessoas
option-mode = Modo de jogo
option-dice = Dados por pessoa (padrão: 2)
option-rounds = Número de rodadas (padrão: 5)
option-goal = Qual número vence
option-level = O nível do computador
option-sets = Sets de seis rodadas em uma noite de Bunco (padrão: 1)
option-bunco-turn-seconds = Segundos por turno em uma noite de Bunco (normalmente 20)
option-wipeouts = Na noite de Bunco, três 1 zeram os pontos da dupla na rodada
option-points = Pontos para vencer (padrão: 3)
option-game = O jogo que você quer consultar
command-later = Joguem quando cada um puder, ou veja seus jogos pendentes
option-member = De quem você quer ver os resultados (padrão: os seus)
option-period = O período que você quer consultar
option-turn-seconds = Segundos para cada decisão (0 restaura o padrão)
option-language = O idioma das mensagens públicas
option-timezone = Onde os dias viram à meia-noite, como America/Sao_Paulo
option-threads = Quando uma partida nova ganha seu próprio tópico
option-reminders = Um aviso quando sua partida começa e antes de o seu tempo acabar
option-dms = Faça suas jogadas secretas e receba cada resultado por DM
option-daily-channel = Publicar o desafio de cada dia neste canal
option-daily-off = Parar de publicar o desafio diário
command-tournament = Organize um torneio mata-mata ou suíço
command-schedule = Mostra os próximos torneios e noites de Bunco do servidor
option-format = Como são os confrontos (normalmente mata-mata)
option-tournament-players = Máximo de participantes (normalmente 32)
option-tournament-points = Pontos para vencer uma partida de Morra (normalmente 3)
option-starts = Anuncie agora e comece depois: 20:00, sexta 20h, em 2 horas
option-bunco-starts = Anuncie agora uma noite de Bunco para depois: 20:00, sexta 20h, em 2 horas
option-repeat = Com starts: anuncia a próxima data depois de cada uma
choice-moderators = moderators: quem tem Gerenciar mensagens
choice-everyone = everyone: qualquer membro (padrão)
option-events = Quem pode organizar torneios e datas
option-unhide = Voltar a mostrar um membro oculto
option-hide = Tirar um membro dos rankings e posts
option-title = Um nome, como Clube do Bunco

## The choices of an option: 100 characters at most. Each starts with its value, which is not translated.

choice-auto = auto: os dados são ordenados automaticamente (clássico)
choice-arrange = arrange: toque nos dados para colocá-los em ordem
choice-place = place: coloque cada dado antes de ver o próximo
choice-highest = highest: vence o maior número (clássico)
choice-lowest = lowest: vence o menor número
choice-closest = closest: vence o número mais próximo de um alvo sorteado
choice-classic = classic: pare ou role de novo, solo ou em duelo
choice-party = party: noite de Bunco, com mesas e duplas
choice-easy = easy: o computador comete erros
choice-fair = fair: o computador joga bem (padrão)
choice-sharp = sharp: o computador joga o melhor que pode
choice-busy = busy: um tópico se o canal já tiver uma partida (padrão)
choice-always = always: um tópico para cada partida
choice-never = never: uma partida por vez em cada canal
choice-knockout = knockout: quem perde sai (padrão)
choice-swiss = swiss: todo mundo joga todas as rodadas, contra pontuações iguais
choice-weekly = weekly: o mesmo dia e horário toda semana
choice-monthly = monthly: o mesmo dia da semana todo mês, como a segunda sexta-feira
