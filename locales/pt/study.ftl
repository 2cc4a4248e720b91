# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } é válida em { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } não está em { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** não é permitida neste servidor.
word-look-up = Consulte: { $address }
word-too-many = Só as primeiras { $count } palavras foram conferidas. Pergunte de novo para as outras.
word-checked-in = Conferido em { $dictionary }.

review-title = Sua análise da partida { $game }
review-no-turns = A partida terminou antes de você jogar.
review-strengths = O que deu certo
review-advice = O que tentar da próxima vez
review-first-place = Você terminou em primeiro lugar.
review-best-word = Sua melhor palavra foi { $play }.
review-stayed = Você ficou até o fim da partida.
review-bingos = Você usou as sete peças em { $words }, ganhando { $points } pontos extras.

review-best-moves =
    { $count ->
        [one] Em { $count } turno você achou a melhor jogada.
       *[other] Em { $count } turnos você achou a melhor jogada.
    }

review-close-moves =
    { $count ->
        [one] Em { $count } turno você ficou a até { $points } pontos da melhor jogada.
       *[other] Em { $count } turnos você ficou a até { $points } pontos da melhor jogada.
    }

review-word-squares =
    { $count ->
        [one] Em { $count } turno você usou uma casa de palavra dupla ou tripla.
       *[other] Em { $count } turnos você usou uma casa de palavra dupla ou tripla.
    }

review-several-words =
    { $count ->
        [one] Em { $count } turno você formou duas ou mais palavras de uma vez.
       *[other] Em { $count } turnos você formou duas ou mais palavras de uma vez.
    }

review-look-again =
    { $count ->
        [1] Reveja o turno { $turns }, em que outra jogada mais teria ajudado.
       *[other] Reveja os turnos { $turns }, em que outra jogada mais teria ajudado.
    }

review-keep-tiles = Uma jogada que pontua menos pode ser mais forte, se guardar peças melhores para o turno seguinte.
review-missed-bingos = Usar as sete peças de uma vez se chama bingo e rende { $points } pontos extras. Você tinha { $missed }.
review-missed-bingo = **{ $word }** no turno { $turn }
review-lesson = Um turno para aprender
review-course = Como foi a partida
review-undecided = Nenhum turno decidiu a partida sozinho.
review-decided = O turno { $turn } decidiu a partida: { $action }. A chance de quem venceu foi de { $before }% para { $after }%.

review-turn = **Turno { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ Essa foi a melhor jogada.
review-keeping = { $action }, ficando com `{ $tiles }`
review-best-play = O melhor era { $play }
review-best-swap = O melhor era trocar `{ $tiles }`
review-best-pass = O melhor era passar
review-gain-chance = ↳ { $best }: vence { $better }% das vezes, contra { $worse }%.

review-gain-both =
    { $points ->
        [0] ↳ { $best }: cerca de { $points } pontos a mais na partida toda, e vence { $better }% das vezes, contra { $worse }%.
        [one] ↳ { $best }: cerca de { $points } ponto a mais na partida toda, e vence { $better }% das vezes, contra { $worse }%.
       *[other] ↳ { $best }: cerca de { $points } pontos a mais na partida toda, e vence { $better }% das vezes, contra { $worse }%.
    }

review-gain-points =
    { $points ->
        [0] ↳ { $best }: cerca de { $points } pontos a mais na partida toda.
        [one] ↳ { $best }: cerca de { $points } ponto a mais na partida toda.
       *[other] ↳ { $best }: cerca de { $points } pontos a mais na partida toda.
    }

review-everyday = ↳ Com palavras comuns, o melhor era { $play }.
review-reasons = Essa jogada { $reasons }.
reason-score = faz { $points } a mais
reason-leave = guarda peças que valem cerca de { $points } a mais depois
reason-defence = abre menos, tirando cerca de { $points } da resposta
reason-goes-out = usa as últimas peças, o que encerra a partida
reason-ending = prepara um final melhor

analysis-title = Análise, com as palavras de { $dictionary }
analysis-no-racks = { $player } **{ $score }**: o registro não traz nenhum suporte completo dessa pessoa, então nenhum turno foi analisado.

analysis-player =
    { $player } **{ $score }**: a melhor jogada em { $best } de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, e cerca de { $points ->
        [0] { $points } pontos desperdiçados
        [one] { $points } ponto desperdiçado
       *[other] { $points } pontos desperdiçados
    }.

analysis-costliest = O turno que custou mais caro:

anagram-heading =
    { $count ->
        [0] `{ $tiles }` forma { $count } palavras em { $dictionary }.
        [one] `{ $tiles }` forma { $count } palavra em { $dictionary }.
       *[other] `{ $tiles }` forma { $count } palavras em { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } letra:
       *[other] { $count } letras:
    }

study-in-rated-game = Você está em uma partida que pode ser ranqueada. Pergunte de novo quando ela acabar.
study-puzzle-is-open = Você está com o desafio de hoje aberto. Termine-o antes, com `/puzzle today`.
study-too-many-letters = Informe até { $count } letras, com no máximo { $blanks } curingas.
study-own-game = Essa é uma partida que você está jogando aqui. Ela pode ser analisada quando acabar.
study-no-dictionary = Não há dicionário instalado para as peças desse registro ({ $language }).
study-other-tiles = Não dá para analisar esse registro: os pontos não batem com estas peças ({ $language }). Informe o idioma em uma linha como `#tile-distribution portuguese`.
study-players = Não dá para analisar esse registro: uma análise precisa de { $fewest } a { $most } jogadores.
study-too-long = Não dá para analisar esse registro: uma análise aceita no máximo { $count } turnos.

analysis-unreadable = Não consigo ler esse registro: { $why }.
file-missing = nenhum arquivo foi anexado
file-elsewhere = ele não está guardado no Discord
file-too-large = ele tem mais de { $megabytes } MB
file-not-fetched = o Discord não o entregou, então envie de novo
file-not-text = ele é { $kind }; salve como texto simples em UTF-8
file-not-downloaded = o arquivo em si não foi baixado: isto é só { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] um arquivo zip ou um documento do Office
        [an-office-document] um documento do Office
        [a-gzip-archive] um arquivo gzip
        [a-7-zip-archive] um arquivo 7-Zip
        [a-rar-archive] um arquivo RAR
        [a-pdf] um PDF
        [rich-text-rtf] texto formatado (RTF)
        [a-web-page] uma página da web
        [a-git-lfs-pointer-run-git-lfs-pull] um ponteiro do Git LFS; execute `git lfs pull`
        [a-web-server-s-error-message-check-the-address] uma mensagem de erro de um servidor web; confira o endereço
       *[other] { $name }
    }

file-binary = a linha { $line } contém um byte NUL, então são dados binários ou texto em outra codificação; para UTF-16, acrescente --encoding utf-16le ou --encoding utf-16be
record-no-game = não é um registro GCG: nenhuma linha começa com #player1 ou '>'
record-line = linha { $line }: { $cause }
record-no-prefix = uma linha começa com '>' para uma jogada ou '#' para todo o resto
record-bad-player = os jogadores vêm em ordem, de #player1 até no máximo #player4, cada um com seu próprio apelido
record-second-game = uma segunda partida começa aqui, e cada arquivo só pode ter uma
record-no-nickname = uma jogada começa com o apelido de quem joga e dois-pontos
record-unknown-player = nenhuma linha #player tem o apelido { $text }
record-no-score = uma jogada termina com seus pontos e o total de quem joga, como em +24 310
record-unknown-move = uma jogada é um suporte seguido de casa e palavra, '-' para passar, -PEÇAS para trocar ou '--' para retirar
record-square = { $text } não é uma casa: escreva 8H para horizontal ou H8 para vertical, de A a O e de 1 a 15
record-tiles = { $text } não são peças: escreva de A a Z, e ? para um curinga
record-word = { $text } não é uma palavra: escreva de A a Z, minúscula para um curinga e um ponto para uma peça do tabuleiro
record-foreign-tiles = { $text } não são peças: escreva as letras do jogo ({ $language }), e ? para um curinga
record-foreign-word = { $text } não é uma palavra: escreva as letras do jogo ({ $language }), minúscula para um curinga e um ponto para uma peça do tabuleiro
record-too-many-tiles = um suporte tem no máximo 7 peças, e uma jogada não usa mais que isso
record-nothing-to-withdraw = essa pessoa não tem uma jogada logo antes para retirar
record-misfit = { $at } { $word } não cabe: { $cause }
record-off-board = a palavra sai do tabuleiro
record-occupied = { $square } já tem { $letter }
record-nothing-there = não há peça em { $square } para aproveitar
record-no-new-tile = a jogada não põe nenhuma peça nova no tabuleiro
record-not-in-line = as peças não estão em uma só linha contínua
record-too-short = uma palavra tem pelo menos 2 letras
record-misses-star = a primeira jogada deve cobrir a estrela em H8
record-detached = a palavra não encosta em nenhuma peça do tabuleiro
record-part-of-word = com as peças vizinhas, a palavra fica { $word } a partir de { $square }
record-not-on-rack = faltam peças no suporte para a palavra

analysis-replaced =
    { $further ->
        [0] a linha { $line } tem bytes que não são { $encoding }, e eles foram substituídos. Salve como UTF-8 para mantê-los.
       *[other] a linha { $line } e mais { $further } têm bytes que não são { $encoding }, e eles foram substituídos. Salve como UTF-8 para mantê-los.
    }

stats-title = **Partidas no modo { $mode }** de { $player }
stats-what-is-rated = Uma partida é ranqueada quando não tem computador nem dicas, e duas pessoas colocaram duas palavras cada. As mesmas pessoas têm três partidas ranqueadas por dia.
stats-unrated = Ainda não há partidas ranqueadas.

stats-rating =
    { $games ->
        [one] Rating **{ $rating }** após { $games } partida ranqueada, { $rank }º lugar aqui.
       *[other] Rating **{ $rating }** após { $games } partidas ranqueadas, { $rank }º lugar aqui.
    }

stats-against-people = Contra pessoas: { $totals }
stats-against-level = Contra o nível { $level }: { $totals }

stats-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }

stats-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }

stats-average = média { $score }
stats-best-game = melhor partida { $score }
stats-best-word = melhor palavra **{ $word }** valendo { $score }

stats-bingos =
    { $count ->
        [0] { $count } bingos
        [one] { $count } bingo
       *[other] { $count } bingos
    }

stats-full-rows =
    { $count ->
        [0] { $count } palavras de cinco letras
        [one] { $count } palavra de cinco letras
       *[other] { $count } palavras de cinco letras
    }

leaderboard-title = Ranking do modo { $mode }

leaderboard-record =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Ranking do modo { $mode } neste mês
leaderboard-month-empty = Nenhuma partida ranqueada neste mês. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }** em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } · rating { $change }

versus-title = **Partidas no modo { $mode }** de { $player } contra { $opponent }
versus-none = Essas pessoas ainda não se enfrentaram aqui.

versus-won =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }

versus-lost =
    { $count ->
        [0] { $count } derrotas
        [one] { $count } derrota
       *[other] { $count } derrotas
    }

versus-tied =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }

versus-won-by-others =
    { $count ->
        [one] { $count } vencida por outra pessoa
       *[other] { $count } vencidas por outra pessoa
    }

versus-average = O placar médio é { $average } a { $their_average }.

achievement-ratings = Ratings: { $changes }.
achievement-rating = { $player } agora tem **{ $rating }** ({ $change })
achievement-server-word = 🏅 Novo recorde do servidor para { $player }: **{ $word }** valendo { $score }, superando { $previous }.
achievement-server-game = 🏅 Novo recorde do servidor para { $player }: uma partida de { $score }, superando { $previous }.
achievement-own-word = 🏅 Recorde pessoal de { $player }: **{ $word }** valendo { $score }, superando { $previous }.
achievement-own-game = 🏅 Recorde pessoal de { $player }: uma partida de { $score }, superando { $previous }.
