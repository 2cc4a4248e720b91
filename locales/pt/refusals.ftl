# Translated by a model, and not checked by a native speaker.

error-no-game = Não há partida aqui. Comece uma com `/game new`.
error-no-finished-game = Não achei nenhuma partida clássica terminada. O Pass não tem registros nem análises, e uma partida clássica só os tem quando acaba.
error-channel-taken = Já existe uma partida aqui, e cada canal só tem uma por vez.
error-server-only = Isso só funciona em um canal de servidor.
error-which-game = De qual partida você está falando?
error-link-expired = Esse link expirou. Pegue outro com `/board`.
error-rate-limited = Foi coisa demais, rápido demais. Tente de novo em { $duration }.
error-duplicate = Isso já foi feito.
error-locked = Outra coisa está segurando isso agora. Sua partida está a salvo: tente de novo daqui a pouco.
error-newer-release = O bot está sendo atualizado, e só a versão nova pode fazer isso. Sua partida está a salvo: tente de novo em breve.
error-damaged = Não é possível ler esta partida, e a falha está no log de quem opera o bot. A moderação pode descartá-la com `/game end`.
error-database = O banco de dados não responde. Sua partida está a salvo: tente de novo daqui a pouco.
error-internal = Algo deu errado aqui, e ficou no log de quem opera o bot. Sua partida está a salvo: tente de novo.

refusal-not-started = A partida não começou. Quem abriu a sala dá o início com `/game start`.
refusal-already-started = A partida já começou. Qualquer pessoa pode assistir, e quem joga pode sair com `/resign`.
refusal-game-over = Essa partida terminou. Comece outra com `/game new`.
refusal-still-running = Essa partida ainda está em andamento.
refusal-stale = Isso era de um turno anterior, e a partida já avançou. Use a mensagem mais recente dela.
refusal-classic-only = Isso é para partidas clássicas, e esta é de Pass. Veja `/help`.
refusal-pass-only = Isso é para partidas de Pass, e esta é clássica. Veja `/help`.
refusal-not-playing = Você não está jogando nesta partida. Dá para assistir com `/board`.
refusal-did-not-play = Isso é para quem jogou esta partida.
refusal-turn-of = Não é a sua vez: quem joga é { $player }.
refusal-host-only = Só quem abriu a sala pode fazer isso.
refusal-named-host-only = Só { $host }, que abriu a sala, pode fazer isso.
refusal-host-or-moderator-only = Só quem abriu a sala, ou um membro com Gerenciar servidor ou o cargo de moderação, pode fazer isso.
refusal-outside-moderator-only = Só um membro com Gerenciar servidor ou o cargo de moderação, que não esteja nesta partida, pode fazer isso.
refusal-manager-only = Só um membro com Gerenciar servidor pode fazer isso.
refusal-already-seated = Você já está nesta partida.
refusal-not-in-lobby = Você não está nesta sala.
refusal-lobby-full = Todos os lugares estão ocupados. Você pode assistir, ou abrir outra partida com `/game new`.
refusal-not-invited = Aqui só se entra com convite. Peça a quem abriu a sala para usar `/game invite`.
refusal-not-invited-by = Aqui só se entra com convite. Peça a { $host }, que abriu a sala, para usar `/game invite`.
refusal-seats-held = Esta é uma revanche, e os lugares livres estão reservados para { $players }. Você pode assistir, ou abrir sua própria partida com `/game new`.
refusal-too-many-games = Você está em { $count } partidas e salas, que é o máximo ao mesmo tempo. Termine uma ou saia dela antes: `/game list` mostra todas.

refusal-too-many-games-here =
    { $count ->
        [one] Este servidor permite { $count } partida aberta por pessoa de cada vez. Termine uma ou saia dela antes: `/game list` mostra todas.
       *[other] Este servidor permite { $count } partidas abertas por pessoa de cada vez. Termine uma ou saia dela antes: `/game list` mostra todas.
    }

refusal-barred = A administração deste servidor barrou você das partidas. Fale com ela se quiser saber mais.
refusal-guest-barred = A administração barrou { $player } das partidas deste servidor.
refusal-kicked = Removeram você desta sala, e só dá para voltar com um convite de quem a abriu.
refusal-not-seated = { $player } não está jogando nesta partida.
refusal-not-challenged = Esse convite não é para você. Comece sua própria partida com `/game new`.
refusal-bad-challenge = Um convite direto é entre duas pessoas, com as configurações com que foi feito. Para qualquer outra partida, use `/game new` sem `opponent`.
refusal-challenging-self = Você não pode se desafiar. Para jogar com o computador, use `/game new bots:1`.
refusal-only-computers-in-dm = Em uma DM, todos os outros lugares são do computador. Para jogar com pessoas, comece uma partida em um canal de servidor.
refusal-already-invited = { $player } já tem lugar ou convite.
refusal-too-many-invited = Uma sala aceita no máximo { $count } convites. Em vez disso, torne-a pública.
refusal-too-few-players = Uma partida precisa de pelo menos 2 jogadores. Espere alguém entrar, ou adicione um computador.
refusal-too-few-seats = Pessoas e computadores somam { $needed }, então `players` deve ser pelo menos isso. Ou escolha menos computadores.
refusal-too-many-seats = Pessoas e computadores somariam { $needed }, e uma partida tem no máximo 4 lugares. Escolha menos computadores.
refusal-no-clock = Esta partida não tem limite de tempo, então não há relógio para parar ou soltar.
refusal-already-paused = O relógio já está pausado. Solte-o com `/game resume`.
refusal-not-paused = O relógio não está pausado.
refusal-pauses-used-up = Esta partida já usou suas 24 horas de pausa. Agora só alguém da moderação que não esteja jogando pode pausá-la.
refusal-no-hints = As dicas são para partidas contra o computador e para as abertas com `hints:True`, que não são ranqueadas.
refusal-no-undo = Só dá para desfazer uma jogada quando todos os outros lugares são do computador.
refusal-no-help-in-club = As regras de clube não permitem ajuda durante a partida. Quando ela acabar, tente `/game review`.
refusal-club-is-for-two = As regras de clube são para duas pessoas. Para mais, escolha as regras padrão.
refusal-no-move-yet = Você ainda não jogou nesta partida.
refusal-may-be-rated = Isso é para partidas não ranqueadas: contra o computador, ou com dicas. Quando esta acabar, tente `/game review`.
refusal-nobody-to-nudge = A partida não está esperando outra pessoa.
refusal-too-soon-to-nudge = Dá para cutucar após dez minutos de um turno, e uma vez por hora. Você pode cutucar { $when }.
refusal-not-absent = Essa pessoa já jogou ou saiu, e não pode ser removida.
refusal-removing-self = Para continuar na partida, faça uma jogada. Para sair, use `/resign`.
refusal-no-looking-up = Você está em uma partida de Pass ou com regras de clube, em que o dicionário fica fechado até uma contestação. Pergunte de novo quando ela acabar.
refusal-no-such-seat = Isso não identifica uma só pessoa nesta partida. Informe o nome inteiro.

refusal-no-such-dictionary = Não há dicionário com esse nome. Escolha um dos instalados.
refusal-not-a-choice = Em `{ $option }`, escolha { $choices }.
refusal-channel-not-allowed = Não dá para começar partidas aqui. Vá para { $channels }.
refusal-too-many-channels = A lista aceita no máximo { $count } canais. Remova um antes.
refusal-too-many-blocked = Um servidor pode bloquear no máximo { $count } palavras. Desbloqueie algumas antes.
refusal-too-many-barred = Um servidor pode barrar no máximo { $count } membros. Libere alguém antes.
refusal-timer-not-allowed = Esse tempo está fora da faixa deste servidor. Escolha { $choices }.
refusal-empty-timer-range = O tempo mínimo não pode ser maior que o máximo.
refusal-dictionary-not-installed = Esse dicionário não está instalado. Escolha { $choices }.

notation-square = Isso não é uma casa. Informe a primeira casa da palavra: `8H` é na horizontal e `H8` na vertical, com linhas de 1 a 15 e colunas de A a O.
notation-character = “{ $character }” não é uma peça. Use as letras de A a Z.
notation-no-such-tile = { $character } não é uma letra das peças desta partida.
notation-tile-in-two = { $tile } é uma peça só nesta partida, e não pode ser formada com duas.
notation-blank-without-letter = Ponha o ? antes da letra que o curinga representa, como em `GA?TO`.
notation-empty = Informe pelo menos uma letra.
notation-word-too-long = Ficou longo demais: nenhuma palavra tem mais de 15 letras.
notation-too-many-tiles = São peças demais: um suporte tem no máximo 7.

illegal-fits-nowhere = Essa palavra não cabe em lugar nenhum do tabuleiro com as suas peças. Informe a casa para saber por quê, ou tente outra.
illegal-off-board = A palavra sai do tabuleiro. Comece antes, ou mude a direção.
illegal-occupied = { $square } já tem **{ $letter }**. Confira a primeira casa e a direção.
illegal-nothing-there = Não há peça em { $square } para aproveitar. Escreva essa letra.
illegal-no-new-tile = Essas letras já estão todas no tabuleiro. Acrescente pelo menos uma peça.
illegal-not-in-line = As peças devem ficar em uma só linha, sem espaços.
illegal-too-short = Uma palavra tem pelo menos 2 letras. Digite a palavra inteira, com as letras que estão no tabuleiro.
illegal-misses-star = A primeira palavra deve cobrir a estrela em H8.
illegal-detached = A palavra deve encostar em uma peça do tabuleiro.
illegal-part-of-word = Com as peças vizinhas, isso forma **{ $word }** em { $at }. Digite a palavra inteira.
illegal-a-blank = um curinga
illegal-not-on-rack = Para essa palavra, seu suporte ainda precisaria de { $tiles }. Veja suas peças com `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Para essa palavra, seu suporte ainda precisaria de { $tiles }, e { $blanks } curinga não cobre tudo isso. Veja suas peças com `/rack`.
       *[other] Para essa palavra, seu suporte ainda precisaria de { $tiles }, e { $blanks } curingas não cobrem tudo isso. Veja suas peças com `/rack`.
    }

illegal-blocked = Essa palavra não é permitida neste servidor. Isso não custa nada: tente outra.
illegal-blocked-at = A palavra em { $at } { $direction } não é permitida neste servidor. Isso não custa nada: tente outra.

illegal-not-words =
    { $count ->
        [1] { $words } não está no dicionário desta partida. Isso não custa nada: tente outra palavra.
       *[other] { $words } não estão no dicionário desta partida. Isso não custa nada: tente outra palavra.
    }

refusal-not-your-turn = Não é a sua vez.
refusal-nothing-to-swap = Escolha pelo menos uma peça para trocar.
refusal-swap-not-on-rack = Para essa troca, seu suporte ainda precisaria de `{ $tiles }`. Veja suas peças com `/rack`.
refusal-bag-below-seven = Nas regras de clube, uma troca exige sete peças no saco. Jogue uma palavra, ou passe.
refusal-nothing-to-challenge = Não há o que contestar. Isso exige regras de clube e uma jogada adversária no último turno.
refusal-awaits-acceptance = O outro lado bateu. Aceite a jogada com `/pass`, ou use `/challenge`.
refusal-bag-empty = O saco está vazio, então não dá para trocar nada. Jogue uma palavra, ou passe.

refusal-bag-too-small =
    { $count ->
        [one] O saco só tem { $count } peça, então não dá para trocar { $wanted }. Escolha menos.
       *[other] O saco só tem { $count } peças, então não dá para trocar { $wanted }. Escolha menos.
    }

refusal-round-closed = Nenhuma rodada está aberta para palavras. A próxima começa quando todos apertarem **{ button-ready }**.
refusal-round-open = A rodada ainda está em andamento. Espere a pontuação.
refusal-already-ready = Você já confirmou, e está esperando os outros.
refusal-already-placed = Você já colocou sua palavra desta rodada, e não dá para mudar.
refusal-already-skipped = Você pulou esta rodada.
refusal-word-length = Aqui uma palavra tem de 2 a 5 letras, e essa tem { $length }.
refusal-not-spelled-out = Escreva todas as letras.
refusal-no-such-row = A cartela tem linhas de 1 a { $rows }. Omita a linha para usar a melhor.
refusal-row-used = A linha { $row } já foi usada. Suas linhas vazias: { $rows }.
refusal-slur = Isso não pode ser jogado aqui. Escolha outra palavra.
refusal-own-word = Você não pode contestar sua própria palavra.
refusal-no-word-to-challenge = Essa pessoa não tem palavra para contestar nesta rodada.
refusal-already-judged = Essa palavra já foi julgada ou retirada. Isso não custa nada a você.
refusal-challenge-spent = Você errou a contestação, então não tem outra nesta rodada.

refusal-bad-time-of-day = Isso não é um horário. Escreva como 18:30 ou 6:30 pm.
refusal-bad-zone = Não conheço esse fuso horário. Digite uma cidade grande perto de você e escolha um nome como America/Sao_Paulo.
refusal-no-puzzle = O dicionário deste servidor tem poucas palavras comuns para criar um desafio.
refusal-puzzle-over = Esse desafio acabou. Para o novo, use `/puzzle today`.
refusal-no-tries-left = Você já terminou este desafio. Para outro, use `/puzzle practice`.
refusal-repeated-try = Você já tentou essa mesma jogada. Isso não gasta tentativa.
refusal-no-try-yet = Você ainda não tem resultado. Faça uma tentativa antes.
refusal-answer-comes-tomorrow = A resposta sai quando o dia acabar.
refusal-no-tournament = Não há torneio aqui. A moderação pode abrir um com `/tournament new`.
refusal-channel-has-tournament = Este canal já tem um torneio, e só cabe um por vez.
refusal-organiser-only = Só um membro com Gerenciar servidor ou o cargo de moderação pode fazer isso.
refusal-tournament-name = Dê a ele um nome de 1 a { $count } caracteres.
refusal-tournament-rounds = Escolha de 1 a { $count } rodadas.
refusal-round-time = Dê à rodada um tempo de 5 minutos a 30 dias, como 45m, 2h ou 3d.
refusal-league-with-club-rules = As partidas de uma liga ficam todas abertas ao mesmo tempo, por dias, então não podem ter o relógio das regras de clube. Use as regras padrão, ou um torneio suíço ou de pontos corridos.
refusal-tournament-not-started = Ele não começou. A organização dá o início com `/tournament start`.
refusal-tournament-started = Ele já começou. Acompanhe com `/tournament standings`.
refusal-tournament-over = Esse torneio terminou.
refusal-already-entered = Você já se inscreveu.
refusal-not-entered = Você não está neste torneio.
refusal-tournament-full = Ele já tem { $count } participantes, que é o máximo.
refusal-too-few-entrants = Ele precisa de pelo menos 2 participantes. Espere mais gente entrar.
refusal-not-paired = Não houve confronto entre essas duas pessoas neste torneio, ou nas duas últimas temporadas de uma liga.
