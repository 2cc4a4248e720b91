var e=`# The web board in Brazilian Portuguese. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = Sua vez · Sevenrack
opening = Abrindo o tabuleiro…
reconnecting = Sem conexão. Reconectando…
sending = Enviando…
try-again = Tentar de novo
close = Fechar
cancel = Cancelar
lobby = Esta partida não começou: { $taken } de { $seats } lugares ocupados. Entre nela ou inicie-a no canal.
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Especialista
level-smartest = Mestre
mode-classic = Clássico
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = O servidor não entendeu. Recarregue a página.
problem-too_large = { problem-bad_request }
problem-link_expired = Este link expirou ou está incompleto. Para ter outro, use /board no Discord.
problem-no_game = Este link não abre essa partida, ou ela não existe mais.
problem-rate_limited = Foi coisa demais de uma vez. Tente de novo daqui a pouco.
problem-too_many_boards = Você tem tabuleiros demais abertos. Feche um, e este vai se conectar.
problem-unavailable = O servidor não respondeu. Tente de novo daqui a pouco.
problem-damaged = Não é possível ler esta partida. Avise quem administra o bot.
problem-sign_in_refused = O Discord não autorizou sua entrada. Tente de novo, ou aperte Abrir tabuleiro no canal para ter um link.
problem-stale = A partida já tinha avançado.
problem-game_over = A partida terminou.
problem-not_playing = Você não está jogando nesta partida.
problem-not_your_turn = Não é a sua vez.
problem-not_now = Não dá para fazer isso agora.
problem-not_in_line = Coloque suas peças em uma só linha, sem espaços.
problem-too_short = Uma palavra precisa de pelo menos duas letras.
problem-misses_star = A primeira palavra deve cobrir a estrela.
problem-detached = Sua palavra deve encostar em uma peça do tabuleiro.
problem-square_taken = Essa casa está ocupada.
problem-not_on_rack = Essa peça não está no seu suporte.
problem-tile_in_parts = Duas peças não podem formar uma letra que tem peça própria.
problem-not_words = Isso não está no dicionário.
problem-blocked = Isso forma uma palavra que este servidor não permite.
problem-too_soon_to_nudge = Você pode cutucar após dez minutos de um turno, e uma vez por hora.
problem-bag_too_small = O saco tem poucas peças para uma troca.
problem-word_length = Uma palavra precisa de 2 a 5 letras.
problem-slur = Essa palavra não é permitida.
problem-already_judged = Essa palavra já foi contestada.
problem-no_puzzle = O dicionário deste servidor tem poucas palavras comuns para criar um desafio.
problem-puzzle_over = O dia desse desafio já passou.
problem-repeated_try = Você já tentou essa mesma jogada. Isso não gasta tentativa.

## The scores and the clock

players-label = Placar
players-forgotten = Um ex-jogador
players-computer = Computador ({ $level })
players-lettered-computer = Computador { $letter }
players-you = você
players-to-play = joga
players-resigned = saiu
players-winner = venceu
progress-thinking = pensa
progress-ready = pronto
progress-placed = fixou
progress-skipped = pulou
clock-label = Tempo restante
clock-paused = em pausa
clock-hours = { $hours }h { $minutes }m
clock-days = { $days }d { $hours }h

## Tiles and the board

tiles-rack = Suporte
tiles-fixed-rack = Suporte: { $letters }
tiles-blank = Curinga
tiles-name = { $points ->
    [one] { $letter }, { $points } ponto
   *[other] { $letter }, { $points } pontos
}
tiles-blank-as = { $letter }, curinga, 0 pontos
tiles-choose-letter = Escolha a letra do curinga
tiles-take-back = Devolver ao suporte
tiles-shuffle = Misturar
tiles-recall = Recolher
tiles-no-such-tile = Você não tem { $letter } para colocar.
board-label = Tabuleiro
board-empty = vazia
board-laid = ainda não jogada
board-typing-across = digitando na horizontal
board-typing-down = digitando na vertical
board-zoom = Zoom
premium-double-letter = letra dupla
premium-triple-letter = letra tripla
premium-double-word = palavra dupla
premium-triple-word = palavra tripla
premium-short-double-letter = 2L
premium-short-triple-letter = 3L
premium-short-double-word = 2P
premium-short-triple-word = 3P

## A turn

turn-play = Jogar
turn-play-for = Jogar { $score }
turn-swap = Trocar
turn-pass = Passar
turn-yours = Sua vez.
turn-first = Arraste ou toque nas peças para formar uma palavra na estrela.
turn-waiting-for = Esperando { $names }.
turn-watching = Você está assistindo a esta partida.
turn-nudged = A cutucada foi enviada no canal.
turn-absent = { $name } estourou o tempo três vezes seguidas. Dá para remover no menu.
turn-illegal = inválida
turn-bingo = Bingo
turn-swap-title = Escolha as peças para trocar
turn-swap-count = { $count ->
    [one] Trocar { $count } peça
   *[other] Trocar { $count } peças
}
turn-pass-title = Passar a vez?
turn-pass-warning = Você não pontua e fica com as suas peças.
turn-last-pass-warning = Isso encerra a partida, após turnos demais seguidos sem pontos.
turn-pass-confirm = Passar minha vez

## The last move, under the board

move-played = { $name } jogou { $word } em { $at } e fez { $score }.
move-swapped = { $count ->
    [one] { $name } trocou { $count } peça.
   *[other] { $name } trocou { $count } peças.
}
move-passed = { $name } passou a vez.
move-timed_out = { $name } estourou o tempo.
move-resigned = { $name } desistiu.
move-withdrawn = { $name } retirou { $word } após uma contestação.
move-upheld = Uma jogada de { $name } foi contestada, e é válida.
move-lost_challenge = { $name } perdeu a vez por contestar.
move-removed-silence = { $name } saiu da partida após uma longa ausência.
move-removed-timeouts = { $name } saiu da partida após estourar o tempo três vezes.
move-removed-moderator = A moderação removeu { $name }.
move-removed-overtime = { $name } perdeu por tempo.
move-removed-no_show = { $name } perdeu por não comparecer.
move-removed-round_time = { $name } tinha usado mais tempo no fim da rodada.

## The history

history-title = Histórico
history-none = Ninguém jogou ainda.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] trocou { $count } peça
   *[other] trocou { $count } peças
}
history-passed = passou
history-timed_out = estourou o tempo
history-resigned = desistiu
history-withdrawn = retirou { $word } após contestação
history-upheld = jogada contestada e válida
history-lost_challenge = perdeu a vez por contestar
history-removed-silence = saiu após uma longa ausência
history-removed-timeouts = saiu após estourar o tempo três vezes
history-removed-moderator = remoção pela moderação
history-removed-overtime = perdeu por tempo
history-removed-no_show = não compareceu
history-removed-round_time = tinha usado mais tempo no fim da rodada
history-leftover = ficou com { $tiles }
history-went-out = bateu
history-position = Jogada { $number } de { $total }:
history-previous = Anterior
history-next = Próxima
history-back = Voltar à partida
unseen-title = Peças restantes
unseen-bag = Saco { $count }
unseen-summary = { $count ->
    [one] { $count } peça: { $bag } no saco e { $racks } nos suportes.
   *[other] { $count } peças: { $bag } no saco e { $racks } nos suportes.
}

## Club rules

club-challenge = Contestar
club-accept = Aceitar
club-goes-out = Essa jogada encerra a partida.
club-overtime = tempo excedido
club-challenge-title = Contestar a última jogada?
club-warning-double = Se alguma das palavras for inválida, a jogada é retirada. Se todas forem válidas, você perde a vez.
club-warning-five = Se alguma das palavras for inválida, a jogada é retirada. Se todas forem válidas, seu adversário ganha 5 pontos.
club-warning-single = Se alguma das palavras for inválida, a jogada é retirada. Se todas forem válidas, nada acontece.
club-challenge-confirm = Contestar a jogada

## Puzzles

puzzle-title-daily = Desafio de { $date }
puzzle-title-practice = Desafio de treino
puzzle-title-missed_bingo = Um bingo que você deixou passar
puzzle-tries = Tentativas
puzzle-try-number = Tentativa { $number }
puzzle-percent = { $percent }%
puzzle-task = Ache a jogada que mais pontua. Uma jogada inválida não gasta tentativa.
puzzle-solved = Resolvido! Nenhuma jogada pontua mais.
puzzle-answer = A resposta é { $word } em { $at }, valendo { $score }.
puzzle-try = { $word } faz { $percent }% do máximo. Existe uma jogada melhor.
puzzle-last-try = { $word } faz { $percent }% do máximo. A resposta vem com o próximo desafio.
puzzle-streak = { $days ->
    [one] Sua sequência é de { $days } dia.
   *[other] Sua sequência é de { $days } dias.
}
puzzle-give-up = Desistir
puzzle-share = Compartilhar
puzzle-copy = Copiar
puzzle-copied = Copiado
puzzle-practice = Treinar
puzzle-next = Próximo desafio
puzzle-today = Desafio de hoje

## Hints

hint-button = Dica
hint-row = { $score ->
    [one] Olhe a linha { $line }, valendo { $score } ponto. Aperte a lâmpada de novo para saber mais.
   *[other] Olhe a linha { $line }, valendo { $score } pontos. Aperte a lâmpada de novo para saber mais.
}
hint-column = { $score ->
    [one] Olhe a coluna { $line }, valendo { $score } ponto. Aperte a lâmpada de novo para saber mais.
   *[other] Olhe a coluna { $line }, valendo { $score } pontos. Aperte a lâmpada de novo para saber mais.
}
hint-word-in-row = Olhe a linha { $line }: { $length } letras, começando com { $first }. Aperte a lâmpada de novo para ver.
hint-word-in-column = Olhe a coluna { $line }: { $length } letras, começando com { $first }. Aperte a lâmpada de novo para ver.
hint-swap = Nenhuma palavra cabe com essas peças. Tente Trocar.
hint-pass = Nenhuma palavra cabe com essas peças. Tente Passar.

## The review

review-open = Análise
review-loading = Analisando…
review-rack = Seu suporte nesse turno: { $letters }
review-was-best = Essa foi a melhor jogada.
review-best-play = Melhor: { $word } em { $at } por { $score }, cerca de { $loss } a mais na partida toda
review-best-swap = { $count ->
    [one] Melhor: trocar { $count } peça, cerca de { $loss } a mais na partida toda
   *[other] Melhor: trocar { $count } peças, cerca de { $loss } a mais na partida toda
}
review-best-pass = Melhor: passar, cerca de { $loss } a mais na partida toda
review-bingo = Bingo perdido: { $word } em { $at } por { $score }
review-everyday = Palavra comum: { $word } em { $at } por { $score }
review-why = A melhor jogada { $reasons }.
reason-score = faz { $points } a mais que a sua
reason-leave = guarda peças melhores
reason-defence = abre menos
reason-goes_out = encerra a partida
reason-ending = prepara um final melhor
review-chances = Ela vence { $best }% das vezes, contra { $own }% da sua.
review-chances-alone = A melhor jogada vence { $best }% das vezes, contra { $own }% da sua.
chances-title = Sua chance de vitória
chances-chart = Um gráfico da sua chance de vitória, jogada a jogada
chances-decided = A jogada { $number } decidiu a partida.
chances-change = Sua chance foi de { $before }% para { $after }%.
chances-undecided = Nenhuma jogada decidiu a partida sozinha.
chances-show = Ver essa jogada

## Scrabble Pass

pass-round = Rodada { $round } de { $rounds }
pass-own-card = Sua cartela
pass-empty-row = Linha { $row }, vazia
pass-premium-at = { $premium } na letra { $position }
pass-row-would = faria { $score }
pass-filled-row = Linha { $row }, { $word }
pass-scored-row = { $score ->
    [one] Linha { $row }, { $word }, { $score } ponto
   *[other] Linha { $row }, { $word }, { $score } pontos
}
pass-lock = Fixar
pass-lock-for = Fixar { $score }
pass-skip = Pular
pass-skip-title = Pular esta rodada?
pass-skip-warning = Você não coloca nenhuma palavra, e não pode voltar atrás.
pass-skip-confirm = Pular a rodada
pass-ready = Pronto
pass-challenge = Contestar { $word }
pass-challenge-title = Contestar { $word }?
pass-challenge-warning = Se for inválida, ela não pontua. Se for válida, é a sua palavra que não pontua.
pass-challenge-confirm = Contestar
pass-before-round = Aperte Pronto. Estas peças vão para o próximo jogador.
pass-after-round = Conteste uma palavra duvidosa ou aperte Pronto.
pass-build = Toque ou digite uma palavra. Quem fixar primeiro ganha um bônus.
pass-hurry = { $name } já fixou. Rápido!
pass-unchecked = As palavras só são conferidas se alguém contestar.
verdict-illegal = { $word }: inválida
verdict-forfeited = { $word }: perdida por contestar
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, a primeira
verdict-upheld = { $word } { $score }, válida
verdict-upheld-first = { $word } { $score }, a primeira, válida

## The end of a game, and the list of games

end-won = { $name } venceu.
end-shared = { $names } dividem a vitória.
end-you-won = Você venceu!
end-abandoned = Esta partida foi encerrada sem resultado.
end-new-game = Nova partida
end-join-next = Ir para a nova partida
end-mode = Jogo
end-level = Computador
end-start = Começar
games-title = Suas partidas
games-waiting = { $count ->
    [one] Suas partidas, { $count } espera por você
   *[other] Suas partidas, { $count } esperam por você
}
games-none = Você não tem partidas em andamento. Comece uma em um canal com /game new.
games-none-local = Você não tem partidas em andamento.
games-against = Com { $names }
games-alone = Só você
games-own-score = Você { $score }
games-not-started = Não começou.

## The menu

menu-title = Menu
menu-theme = Tema
theme-dark = Escuro
theme-light = Claro
theme-colour-blind = Daltonismo
menu-dictionary = Dicionário: { $name }
menu-open-dictionary = Dicionário: { $name } (uma lista livre de palavras em inglês, não o Collins)
menu-undo = Desfazer minha última jogada
menu-how-good = Minha última jogada foi boa?
menu-nudge = Cutucar quem está na vez
menu-remove = Remover { $name }, após estourar o tempo três vezes
menu-resign = Desistir
menu-resign-title = Desistir desta partida?
menu-resign-warning = Você sai da partida de vez e não pode mais vencê-la.
menu-keys-title = Teclado
key-arrows = Setas
key-arrows-effect = Andar pelo tabuleiro
key-space = Espaço
key-space-effect = Girar a seta
key-letters = Letras
key-letters-effect = Colocar peças. Digite ? antes para usar um curinga
key-backspace = Backspace
key-backspace-effect = Recolher uma peça
key-escape = Esc
key-escape-effect = Recolher todas as peças
key-enter = Enter
key-enter-effect = Jogar as peças
key-shift = Shift + setas
key-shift-effect = Mover uma peça no suporte
`;export{e as default};