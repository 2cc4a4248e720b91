# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Desafio do dia, { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

puzzle-practice = Desafio de treino
puzzle-missed-bingo = Um bingo que você perdeu na partida { $game }
puzzle-yesterday = A resposta de ontem

puzzle-try = { $bar } { $play }: { $percent }% do máximo
puzzle-solved = 🎉 **Resolvido!** Nenhuma jogada pontua mais.
puzzle-last-daily-try = Essa foi sua última tentativa. A resposta vem com o próximo desafio.
puzzle-last-try = Essa foi sua última tentativa.

puzzle-task =
    { $tries ->
        [one] Ache a jogada que mais pontua. Você tem { $tries } tentativa, e uma jogada inválida não gasta nenhuma.
       *[other] Ache a jogada que mais pontua. Você tem { $tries } tentativas, e uma jogada inválida não gasta nenhuma.
    }

puzzle-tries-left =
    { $count ->
        [one] Existe uma jogada melhor. Você ainda tem { $count } tentativa.
       *[other] Existe uma jogada melhor. Você ainda tem { $count } tentativas.
    }

puzzle-streak =
    { $days ->
        [0] Sua sequência é de { $days } dias.
        [one] Sua sequência é de { $days } dia.
       *[other] Sua sequência é de { $days } dias.
    }

puzzle-next = O próximo desafio sai { $when }.
puzzle-shared-solved = **{ $title }**: { $player } resolveu em { $used }/{ $tries }
puzzle-shared-unsolved = **{ $title }**: { $player } usou { $used }/{ $tries } tentativas

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } dia
       *[other] 🔥 { $days } dias
    }

puzzle-answer = A resposta é { $play }.
puzzle-yesterday-answer = A resposta de ontem era { $play }.

puzzle-post =
    { $tries ->
        [one] Ache a jogada que mais pontua. Cada pessoa tem { $tries } tentativa secreta, e a resposta sai { $when }.
       *[other] Ache a jogada que mais pontua. Cada pessoa tem { $tries } tentativas secretas, e a resposta sai { $when }.
    }

puzzle-results-kept-back = Cada servidor tem sua própria tabela. A resposta de ontem fica oculta, porque esse desafio ainda está aberto em um dos seus.
puzzle-results-in-dm = Cada servidor tem sua própria tabela.
puzzle-results-empty = Ninguém aqui tentou ainda. Saia na frente com `/puzzle today`.

puzzle-results-players =
    { $count ->
        [0] { $count } participantes até agora
        [one] { $count } participante até agora
       *[other] { $count } participantes até agora
    }

puzzle-results-best = No topo por aqui: { $players }.
puzzle-results-line = { $player } **{ $percent }%** na tentativa { $number }
puzzle-setting-posted = Desafio do dia: publicado em <#{ $channel }> às **{ $time }**, o próximo { $when }
puzzle-setting-not-posted = Desafio do dia: **não publicado**; `/puzzle today` muda às { $time }
puzzle-near-miss = { $why } Nenhuma tentativa foi gasta. Você quis dizer isto?
puzzle-no-try-used = -# Nenhuma tentativa foi gasta.
puzzle-needs-permissions = -# Lá eu preciso de Ver canal, Enviar mensagens e Anexar arquivos.
puzzle-needs-channel = -# Para que seja publicado, informe um `channel`.

sign-up-heading = 🏆 { $tournament }: { $state }
sign-up-open = Aperte **{ button-join }** para jogar. A organização dá o início.
sign-up-next-season = Já está em andamento. Aperte **{ button-join }** para jogar a partir da próxima temporada.
sign-up-started = Já começou. Acompanhe com `/tournament standings`.
sign-up-over = Terminou.
sign-up-plan = { $format }. { $length } Cada partida tem seu próprio tópico.
sign-up-season = Uma temporada dura até **{ $duration }**.
sign-up-round = Uma rodada dura até **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Tem { $rounds } rodada, de até **{ $duration }**.
       *[other] Tem { $rounds } rodadas, de até **{ $duration }** cada.
    }

sign-up-nobody = Ninguém se inscreveu.

sign-up-players =
    { $count ->
        [one] { $count } participante: { $players }
       *[other] { $count } participantes: { $players }
    }

sign-up-more = mais { $count }

news-round = { $tournament }: começou a rodada { $round }.
news-round-of = { $tournament }: começou a rodada { $round } de { $rounds }.
news-pairing = { $first } enfrenta { $second } em <#{ $thread }>
news-walkover = { $player } vence por { $spread }, porque o outro lado abandonou o torneio
news-bye = { $player } folga, o que vale uma vitória por { $spread }
news-left = { $player } abandonou { $tournament }.
news-dropped = { $player } perdeu duas partidas seguidas por W.O. e está fora de { $tournament }.
news-set-tie = 🛡️ { $organiser } definiu um resultado em { $tournament }: { $first } e { $second } empataram.
news-set-win = 🛡️ { $organiser } definiu um resultado em { $tournament }: { $winner } venceu { $loser } por { $spread }.
news-ended = 🛡️ { $organiser } encerrou { $tournament }. As partidas em andamento podem ir até o fim.
standings-threads = Cada partida sua tem um tópico aqui.
standings-key = Vitórias–derrotas, depois o saldo: pontos feitos menos pontos sofridos.
standings-description = A classificação, com vitórias, derrotas e saldo. { $rows }

standings-in-round = Classificação na rodada { $round }
standings-after-round = Classificação após a rodada { $round }
standings-season-begun = Começou a temporada { $season }
standings-in-season = Classificação na temporada { $season }
standings-after-season = Classificação final da temporada { $season }
standings-final = Classificação final
standings-ended = Classificação ao ser encerrado
standings-page = { $heading }, página { $page } de { $pages }
standings-division = Divisão { $number }

standings-promoted = sobe
standings-relegated = cai
standings-winner = venceu
standings-withdrawn = abandonou
standings-record = V-D
standings-spread = Saldo
standings-unnamed = Alguém

tournament-needs-text-channel = Um torneio abre um tópico para cada partida, então crie-o em um canal de texto.
tournament-bad-format = Em `format`, escolha round-robin, swiss ou league.
tournament-opened = As inscrições estão abertas. Aperte **{ button-join }** para jogar também, e **{ button-start }** quando todo mundo tiver entrado.
tournament-joined = Você está em { $tournament }. Quando começar, eu marco você no tópico de cada partida.
tournament-joined-next-season = Você está em { $tournament }, a partir da próxima temporada.
tournament-ask-withdraw = Abandonar agora? Você desiste das suas partidas em aberto no torneio.
tournament-left = Você saiu do torneio.
tournament-started = Começou, e estou abrindo as partidas. O resto é automático.
tournament-result-set = A classificação agora conta esse resultado. A partida em si e os ratings ficam como estavam.
tournament-ask-end = Encerrar **{ $tournament }** agora? Não dá para retomar depois.
tournament-ended = O torneio foi encerrado.

tournament-games-left =
    { $count ->
        [0] -# { $count } partidas por terminar
        [one] -# { $count } partida por terminar
       *[other] -# { $count } partidas por terminar
    }

tournament-no-threads = ⚠️ O Discord não me deixa abrir um tópico aqui, então as partidas do torneio não podem começar. Peça à administração para conferir se tenho **Criar tópicos públicos** e se cabem mais tópicos no servidor. Vou continuar tentando, e nenhum relógio está correndo.

thread-round = Rodada { $number }
thread-season = Temporada { $number }
thread-tournament-game = { $round }: { $first } x { $second }
thread-game = Scrabble com { $player }
