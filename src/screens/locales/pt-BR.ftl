# Model-translated from en-US.ftl.

language-name = Português do Brasil
discord-locales = pt-BR

## Shared words

list = { $first } e { $last }
name-computer = Computador
name-ghost = Fantasma
name-forgotten = Ex-participante
name-neutral = Participante { $number }
all-games = Todos os jogos
round = Rodada { $round }
round-of = Rodada { $round } de { $rounds }
score = Placar: { $scores }
points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
percent = { $whole },{ $fraction }%
time-left = O tempo acaba { $when }.
is-choosing = { $name } está escolhendo
has-chosen = { $name } já escolheu
seal = Lacre dos dados: { $seal }

## Games

game-beatthat = Beat That
game-bunco = Bunco
game-bunco-duel = Duelo de Bunco
game-bunco-night = Noite de Bunco
game-morra = Morra
pitch-beatthat = Role os dados e forme o melhor número.
pitch-bunco = Role os dados e pare quando achar que está na frente.
pitch-bunco-duel = Dados à mostra, escolhas secretas. Fique com a maior pontuação.
pitch-bunco-night = Duplas, mesas e um sino, para até doze pessoas.
pitch-morra = Mostre os dedos em segredo e adivinhe o total.
usage-beatthat = /beatthat
usage-bunco = /bunco
usage-bunco-duel = /bunco opponent:
usage-bunco-night = /bunco mode:party
usage-morra = /morra

## The options that a host chose, shown side by side

term-auto = Os dados se ordenam sozinhos
term-arrange = Ordene seus dados
term-place = Coloque um dado por vez
term-classic = Pontuação clássica
term-party = Fantasmas nos lugares vagos
term-highest = O maior número pontua
term-lowest = O menor número pontua
term-easy = Computador fácil
term-fair = Computador normal
term-sharp = Computador esperto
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

## Buttons

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-leave = Sair
button-start = Começar
button-add-computer = + Computador
button-play-computer = Contra o computador
button-rematch = Revanche
button-play-again = Jogar de novo
button-verify = Verificar
button-stop = Parar
button-continue = Continuar
button-odds = Chances
button-throw = Jogar
button-use-dms = Usar DMs
button-stop-dms = Sem DMs
button-back = Voltar
button-arrange = Ordenar
button-place = Colocar
button-roll = Rolar
button-im-back = Voltei
button-previous = Anterior
button-next = Próxima
button-forget-me = Me esqueça

## Invitations

invitation-challenge = { $host } desafia { $name }!
invitation-open-seat = { $host } procura alguém para enfrentar.
invitation-lobby = { $host } está organizando uma partida.
invitation-begun = Valendo!
invitation-moved = Veja abaixo para participar.
invitation-declined = { $name } recusou.
invitation-unanswered = { $name } não respondeu a tempo.
invitation-lapsed = Ninguém entrou a tempo.
invitation-cancelled = A partida foi cancelada.
lobby-seated = **Lugares ocupados: { $count } de { $size }**
lobby-deadline = Começa quando lotar, ou { $when } se houver pelo menos dois.

## Endings

game-over = Fim de jogo
timed-out = O tempo de { $name } acabou.
resigned = { $name } desistiu.
wins = { $name } venceu!
tie = Deu empate!
tie-between = { $names } dividem o primeiro lugar.
nobody-wins = Ninguém venceu.
halted-by-moderator = A moderação encerrou esta partida. Ela fica sem resultado.
halted-undeliverable = O Parlor não conseguiu postar no canal, então a partida terminou sem resultado.
rating-change = Rating: { $name } { $rating } ({ $change })

## Beat That

beat-opening =
    { $count ->
        [1] { $goal } É só { $count } rodada.
       *[other] { $goal } São { $count } rodadas.
    }
beat-goal-highest = Forme o **maior** número.
beat-goal-lowest = Forme o **menor** número.
beat-round = Rodada { $round } de Beat That...
beat-rolls = { $name } tira ({ $dice })
beat-chooses = { $name } escolhe { $number }
beat-wins-round = { $name } venceu a rodada!
beat-tie-round = Empate nesta rodada!
beat-has-won =
    { $count ->
        [1] { $name } venceu **{ $count }** rodada.
       *[other] { $name } venceu **{ $count }** rodadas.
    }
beat-wins-game = { $name } venceu a partida!
beat-tie-game = A partida terminou empatada!
beat-your-dice = Seus dados: **{ $dice }**
beat-tap = Toque no dado que vai nesta casa: { $column }
beat-next-die = Seu próximo dado: { $die }
beat-so-far = Seu número até agora: { $number }
beat-which-column = Em qual casa vai este dado?
beat-receipt = Seu número é { $number }.

## Place value

column-1 = Unidades
column-10 = Dezenas
column-100 = Centenas
column-1000 = Milhares
column-10000 = Dezenas de milhar
column-100000 = Centenas de milhar
column-1000000 = Milhões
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
lesson-meaning = { $number } é igual a { $parts }.
lesson-better = { $number } poderia ter sido { $best }.

## Bunco

bunco-whose = { $name } contra o computador
bunco-roll = Você tirou { $first } e { $second }. Sua pontuação é **{ $score }**.
bunco-prompt = Toque em **Parar** para ficar com esta pontuação ou em **Continuar** para rolar de novo.
bunco-kept = { $name } fica com **{ $score }**.
bunco-all-rounds = Você jogou as seis rodadas.
bunco-computer-score = E a pontuação do computador é... **{ $score }**!
bunco-computer-roll = O computador tirou { $first } e { $second }.
bunco-win = Você venceu!
bunco-loss = Que pena, você perdeu.
bonus-bunco = 🎉 **Bunco!** Os dois dados mostram o número da rodada: +{ $points }
bonus-pair = ✨ Os dois dados são iguais: +{ $points }
bonus-match = ✨ Um dado mostra o número da rodada: +{ $points }
odds-title = Suas chances de vencer
odds-stop = **Parar** com { $score }: **{ $chance }**
odds-continue = **Continuar**, jogando da melhor forma: **{ $chance }**
odds-advise-stop = Vale mais a pena **Parar**.
odds-advise-continue = Vale mais a pena **Continuar**.
odds-method = Cálculo feito pelas regras, sem espiar nenhum dado oculto. Empate conta pela metade.
duel-roll = { $name } tirou { $first } e { $second } e fez **{ $score }**
duel-prompt = Ficar com sua pontuação ou rolar de novo?
duel-secret = As escolhas ficam em segredo até todo mundo decidir.
duel-receipt-stop = Você escolheu **Parar**. Ninguém vê isso até todo mundo escolher.
duel-receipt-continue = Você escolheu **Continuar**. Ninguém vê isso até todo mundo escolher.

## Bunco night

night-set = Set { $set } de { $sets }
night-head-table = Mesa principal
night-table = Mesa { $number }
night-versus = { $one } contra { $other }
night-target = Cada **{ $number }** pontua. O sino toca quando a mesa principal chega a 21.
night-bell = **O sino tocou!** Últimos turnos e desempates.
night-bunco = BUNCO! { $name } tirou { $number } { $number } { $number }
night-turn = Vez de { $name }
night-last-turn =
    { $rolls ->
        [1] { $name } tirou { $dice }: { $points }
       *[other] { $name } tirou { $dice }: { $points } em { $rolls } rolagens
    }
night-ghosts-playing = Os fantasmas estão jogando aqui
night-table-done = Esta mesa já terminou
night-away = Um fantasma está rolando por { $names }. Toque em **Voltei** para seguir jogando.
night-result = Resultados da rodada { $round }
night-next-tables = Quem vence sobe de mesa, quem perde na principal vai para a última, e as duplas mudam.
night-next-partners = As duplas mudam na próxima rodada.
night-prize-wins = **Mais vitórias** ({ $count }): { $names }
night-prize-buncos = **Mais Buncos** ({ $count }): { $names }
night-prize-losses = **Mais derrotas** ({ $count }): { $names }
night-sheet = Tabela de resultados
night-sheet-columns = Vitórias, derrotas e Buncos

## Morra

morra-opening =
    { $count ->
        [1] Adivinhe o total de dedos de todo mundo. Vence quem fizer { $count } ponto.
       *[other] Adivinhe o total de dedos de todo mundo. Vence quem fizer { $count } pontos.
    }
morra-has-thrown = { $name } já jogou
morra-pick-fingers = **Quantos dedos você mostra?**
morra-pick-guess = Você mostra { $fingers }. **Qual vai ser o total?**
morra-possible = Pode ser de { $low } a { $high }. Seu palpite confirma a jogada.
morra-menu = Palpite de { $low } a { $high }
morra-receipt = Confirmado: você mostra **{ $fingers }** e seu palpite é **{ $guess }**.
morra-shows = { $name } mostra **{ $fingers }** e dá o palpite **{ $guess }**
morra-total = O total é { $total }
morra-correct =
    { $count ->
        [1] { $name } acertou! Agora tem { $count } ponto.
       *[other] { $name } acertou! Agora tem { $count } pontos.
    }
morra-neither = Ninguém acertou.
morra-nobody = Ninguém acertou.
morra-glorious = { $name } conquista uma vitória gloriosa!
morra-last-round = Essa foi a última rodada, então o placar decide.

## Private notes

note-working = Um momento, o Parlor está cuidando disso.
note-on-its-way = Pronto. Já vai aparecer no canal.
note-dms-on = Confira suas DMs. Seus botões e cada resultado vão para lá até o fim desta partida.
note-dms-off = Sem mais DMs nesta partida. Siga jogando no canal.
note-dms-failed = O Parlor não conseguiu te mandar DM, então jogue aqui. Para usar DMs, ative-as nas configurações de privacidade deste servidor.
note-cannot-post = O Parlor não pode postar para todo mundo aqui, então a partida terminou. Tente outro canal ou peça à administração para adicionar o Parlor ao servidor.

## Refusals

refusal-unknown = O Parlor não conhece esse botão ou comando. Tente `/help`.
refusal-stale = Esse botão é de um momento anterior da partida. Use a mensagem mais recente ou `/game show`.
refusal-no-game = Não há nenhuma partida aqui. Comece uma com `/beatthat`, `/bunco` ou `/morra`.
refusal-game-over = Essa partida já acabou. Comece outra com `/beatthat`, `/bunco` ou `/morra`.
refusal-busy = Este canal já tem uma partida, com { $names }. Espere acabar ou comece a sua em um tópico.
refusal-busy-until = Este canal já tem uma partida, com { $names }. O tempo para jogar acaba { $when }. Espere a partida terminar ou comece a sua em um tópico.
refusal-too-many-games = O Parlor está no limite de partidas. Tente de novo em alguns minutos.
refusal-not-playing = Você não está nesta partida. Comece a sua em um tópico ou em outro canal.
refusal-sitting-out = Você está de fora desta partida. Toque em **Voltei**, se aparecer no tabuleiro, ou entre na próxima.
refusal-not-awaited = Não é a sua vez agora. A mensagem mais recente mostra quem falta jogar.
refusal-already-seated = Você já tem lugar nesta partida. A mensagem mais recente mostra o que vem agora.
refusal-full = Não há lugar vago. Comece sua própria partida em um tópico ou em outro canal.
refusal-too-few = Uma partida precisa de dois participantes. Espere alguém entrar ou toque em **+ Computador**.
refusal-not-host = Só { $name }, que organiza a partida, pode fazer isso. Peça a essa pessoa ou comece a sua em um tópico.
refusal-not-challenged = Só { $name } pode responder a este desafio. Espere um pouco ou comece outra partida em um tópico.
refusal-not-your-rematch = Só quem jogou pode repetir a partida. Comece a sua com `/beatthat`, `/bunco` ou `/morra`.
refusal-not-moderator = Encerrar partidas de outras pessoas exige a permissão Gerenciar mensagens. Fale com a moderação ou jogue em um tópico.
refusal-not-manager = As configurações exigem a permissão Gerenciar servidor. Fale com a administração.
refusal-challenged-self = Você não pode se desafiar. Escolha outro membro, ou escolha o Parlor para jogar contra o computador.
refusal-challenged-bot = Outros bots não podem jogar. Escolha um membro, ou escolha o Parlor para jogar contra o computador.
refusal-foreign-option = `{ $option }` não vale neste modo. Tire essa opção ou veja em `/help` qual modo a usa.
refusal-option-range = Neste modo, `{ $option }` vai de { $min } a { $max }. Escolha outro número ou veja `/help`.
refusal-option-value = O Parlor não conhece esse valor de `{ $option }`. Escolha um da lista.
refusal-opponent-and-players = `opponent` desafia um membro e `players` abre uma sala. Use só uma das duas opções.
refusal-level-without-choices = O computador não faz escolhas neste modo, então `level` não mudaria nada. Tire essa opção ou procure em `/help` um modo com escolhas.
refusal-level-without-computer = `level` define o nível do computador, mas você está desafiando um membro. Tire uma das duas opções.
refusal-record-gone = O registro dessa partida não está mais guardado. Comece outra com `/beatthat`, `/bunco` ou `/morra`.
refusal-servers-only = Isso só funciona em um servidor que adicionou o Parlor. Tente por lá.
refusal-still-playing = Você está em uma partida. Jogue até o fim ou use `/game quit`, e tente de novo quando ela acabar.
refusal-store-down = O Parlor está sem acesso aos registros agora, então a ação não foi concluída. Nada se perdeu. Tente de novo daqui a pouco.
refusal-broken = Algo deu errado no Parlor. Tente de novo ou use `/game show` para ver como está a partida.

## Records

rating = rating { $rating }
rating-provisional = rating { $rating } (provisório)
stats-title = Estatísticas
stats-empty = { $name } ainda não tem resultados aqui. Nada que `/beatthat`, `/bunco` ou `/morra` não resolva!
stats-played =
    { $count ->
        [1] { $name } jogou **{ $count }** partida.
       *[other] { $name } jogou **{ $count }** partidas.
    }
stats-tally = Vitórias **{ $won }** · Derrotas **{ $lost }** · Empates **{ $tied }**
stats-streak = Sequência **{ $streak }** · Melhor sequência **{ $best }**
stats-buncos = Buncos tirados: **{ $count }**
stats-against-you = Contra você: { $tally }
chart-results =
    { $count ->
        [1] O gráfico mostra a última partida: vitória para cima, derrota para baixo.
       *[other] O gráfico mostra as últimas { $count } partidas, a partir da mais antiga: vitória para cima, derrota para baixo.
    }
chart-rating = A linha é o rating de { $game }.
period-week = Esta semana
period-month = Este mês
period-all = Desde sempre
leaderboard-title = Classificação
leaderboard-empty = Ainda não há ninguém aqui. Jogue contra outro membro para entrar na classificação!
leaderboard-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
leaderboard-own = { $name }, você está em **{ $place }º** lugar.
leaderboard-unranked = { $name }, jogue contra outro membro para entrar na classificação.
leaderboard-by-wins = Classificação por vitórias contra membros.
leaderboard-by-rating =
    { $count ->
        [1] Classificação por rating, que se estabiliza após { $count } partida ranqueada.
       *[other] Classificação por rating, que se estabiliza após { $count } partidas ranqueadas.
    }
settings-title = Configurações do servidor
settings-turn =
    { $count ->
        [1] Tempo por turno: **{ $count }** segundo
       *[other] Tempo por turno: **{ $count }** segundos
    }
settings-language = Idioma das mensagens públicas: **{ $language }**
settings-language-auto = O mesmo do servidor
settings-saved = Salvo. Vale a partir da próxima partida.
settings-how = Para mudar, use `/settings turn-seconds:` e `/settings language:`.
privacy-export =
    { $days ->
        [1] Isto é o que o Parlor guarda sobre você. Ele não guarda nomes nem mensagens. Os detalhes de cada partida são mantidos por { $days } dia, e os totais, até você usar `/privacy forget`.
       *[other] Isto é o que o Parlor guarda sobre você. Ele não guarda nomes nem mensagens. Os detalhes de cada partida são mantidos por { $days } dias, e os totais, até você usar `/privacy forget`.
    }
privacy-confirm = Isso apaga seus totais e ratings em todos os servidores e tira você das partidas passadas. Quem jogou contra você mantém os próprios totais. **Não dá para desfazer.**
privacy-forgotten = Pronto. O Parlor esqueceu você.
verify-title = Verifique esta partida
verify-seed = Semente: `{ $seed }`
verify-seal = Lacre: `{ $seal }`
verify-how = O lacre é o início do SHA-256 da semente e aparece na primeira mensagem das partidas com dados. `parlor verify { $file }` reproduz o registro anexado.
verify-limits = Isso prova que os dados estavam definidos antes de qualquer escolha, não que a semente foi sorteada de forma honesta.

## Help

help-title = Boas-vindas ao Parlor
help-commands =
    `/help game:` explica as regras e opções de um jogo.
    `/game show` traz o tabuleiro de volta, e com `/game quit` você desiste.
    `/stats` e `/leaderboard` mostram como todo mundo está se saindo.
    `/privacy` mostra ou apaga o que está guardado sobre você.
    -# Cada canal tem uma partida por vez. Cada tópico pode ter a sua.
help-beatthat =
    A cada rodada, todo mundo rola os dados e forma um número com eles. O melhor número ganha um ponto; se houver empate no melhor, ninguém pontua. Vence quem fizer mais pontos.
    ### Exemplo
    Você tira 2 e 5, que formam **52**. O computador tira 4 e 1, que formam **41**. O ponto é seu.
    ### Modos
    - `mode:auto` é o clássico: os dados se ordenam sozinhos.
    - Em `mode:arrange`, você toca nos dados para ordená-los.
    - `mode:place` entrega um dado por vez. Coloque cada um em uma casa antes de ver o próximo.
    ### Opções
    - `opponent` desafia um membro. `players` abre uma sala para 2 a 8 pessoas.
    - `dice` vai de 2 a 7, `rounds` de 1 a 10, e `goal` é `highest` ou `lowest`.
    - `level` define o nível do computador em `arrange` e `place`.
help-bunco =
    Você e o computador rolam dois dados cada, por até seis rodadas. Os dados dele ficam ocultos. **Parar** compara as pontuações desta rodada. **Continuar** troca sua pontuação por uma nova rolagem: os pontos não se acumulam.
    ### Pontuação
    Some os dados e o primeiro bônus que se aplicar:
    - **+21** se os dois mostram o número da rodada
    - **+5** se são iguais
    - **+1** se um mostra o número da rodada
    ### Exemplo
    Na rodada 2, um 2 e um 6 valem 8 + 1 = **9**. Toque em **Chances** para ver se vale a pena parar.
help-bunco-duel =
    `opponent` desafia um membro e `players` abre uma sala para 2 a 8 pessoas. A pontuação é a mesma, mas todos os dados ficam à mostra. Escolha em segredo: **Parar** mantém sua pontuação enquanto o resto segue rolando. A maior pontuação vence. `level` define o nível do computador.
    ### Exemplo
    Você fica com **11**. Quem joga contra você continua e agora precisa de 12 ou mais.
help-bunco-night =
    `mode:party` reúne de 2 a 12 pessoas (`players`) em mesas de quatro, em duplas. Fantasmas ocupam os lugares vagos, e quem chegar depois pode **Entrar** no lugar deles. Seis rodadas formam um set, e `sets` vai de 1 a 4.
    - **Rolar** joga seu turno inteiro: três dados, até uma rolagem não pontuar.
    - Cada dado com o número da rodada vale 1, e uma trinca de outro número vale 5. Uma trinca do número da rodada é um **Bunco**: 21.
    - O sino toca quando uma dupla da mesa principal chega a 21. Quem vence sobe uma mesa, e as duplas mudam.
    - Após 20 segundos, seu turno é jogado automaticamente. Se perder dois seguidos, um fantasma joga até você tocar em **Voltei**.
    ### Exemplo
    Na rodada 3, você tira 3 3 5, depois 3 1 6 e depois 2 4 4. São **3** pontos para a sua dupla.
help-morra =
    A cada rodada, todo mundo mostra em segredo de 0 a 5 dedos e tenta adivinhar o total. Cada palpite certo vale um ponto. Vence quem chegar primeiro a 3.
    Escolha os dedos e depois o palpite. **Jogar** abre seus botões de novo a qualquer momento, e **Usar DMs** manda os botões para as suas DMs.
    ### Exemplo
    Você mostra 3 e dá o palpite 4. A outra pessoa mostra 1 e dá o palpite 8. O total é **4**, então o ponto é seu.
    ### Opções
    - `opponent` desafia um membro. `players` abre uma sala para 2 a 8 pessoas.
    - `points` é a meta, de 1 a 10.
    - `level` define o nível do computador. `easy` tem uma mania para você descobrir, e `sharp` aprende as suas.

## Command descriptions

command-beatthat = Role os dados e forme o melhor número
command-bunco = Busque a melhor pontuação nos dados ou organize uma noite de Bunco
command-morra = Mostre os dedos em segredo e adivinhe o total
command-game = Gerencie a partida deste canal
command-game-show = Mostre o tabuleiro atual de novo
command-game-quit = Desista da partida deste canal
command-game-end = Encerre a partida deste canal sem resultado (exige Gerenciar mensagens)
command-help = Aprenda a jogar
command-stats = Veja os resultados e o rating de um membro
command-leaderboard = Veja a classificação deste servidor
command-settings = Veja ou mude as configurações do Parlor neste servidor
command-privacy = Veja ou apague o que o Parlor guarda sobre você
command-privacy-export = Receba uma cópia do que o Parlor guarda sobre você
command-privacy-forget = Apague o que o Parlor guarda sobre você
option-opponent = Quem você quer desafiar
option-players = Abra uma sala para este número de pessoas
option-mode = Modo de jogo
option-dice = Dados por pessoa (normalmente 2)
option-rounds = Número de rodadas (normalmente 5)
option-goal = Qual número pontua
option-level = O nível do computador
option-sets = Sets de seis rodadas em uma noite de Bunco (normalmente 1)
option-points = Pontos para vencer (normalmente 3)
option-game = Qual jogo
option-member = De quem são os resultados (normalmente, os seus)
option-period = Qual período
option-turn-seconds = Segundos para cada decisão
option-language = O idioma das mensagens públicas
