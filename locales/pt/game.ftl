# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, a sala está cheia. Aperte **{ button-start }** quando quiser.
lobby-invited = { $player }, você tem um convite para esta partida. Aperte **{ button-join }** para pegar um lugar.
lobby-kicked = Removeram { $player } da sala.
lobby-started = Esta partida começou, com { $players }.
lobby-declined = { $host }, seu convite foi recusado.
lobby-unanswered = Este convite não foi respondido a tempo.
lobby-expired = Esta sala fechou: ninguém começou a partida em uma hora.
lobby-emptied = Esta sala fechou: todo mundo saiu.
lobby-closed = Esta sala foi fechada.
lobby-challenge = { $guest }, { $host } desafia você para uma partida. Aperte **{ button-accept }** para começar.
lobby-seat-host = { $player } (abriu a sala)
lobby-seat-held = *reservado para* { $player }
lobby-seat-open = *lugar livre*
lobby-rematch = **Revanche!** Começa assim que todo mundo entrar.
lobby-forming = **Vai ter partida.** Aperte { button-join } para jogar; quem abriu a sala dá o início.
lobby-guests = Com convite: { $players }
lobby-seats-held = Acesso: **Lugares reservados para quem jogou a última partida**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = O tempo acaba { $when }.
deadline-turn-passes = A vez passa { $when }.
deadline-acceptance = A jogada será aceita { $when }.
deadline-challenge = -# O convite expira { $when }.
deadline-lobby = -# A sala fecha { $when }.
deadline-round = Sem nenhuma palavra, a rodada acaba { $when }.
deadline-wait = A espera acaba { $when }.
deadline-paused = O relógio está pausado, faltando { $duration }.

reminder-nudge = 👋 { $awaited }, o pessoal está esperando sua jogada. { $deadline }
reminder-overtime = ⏰ { $awaited }, você tem menos de um minuto para jogar, ou perde a partida por tempo.
reminder-clock = ⏰ { $awaited }, seu tempo está acabando. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, seu tempo está acabando. { $deadline }
reminder-turn = { $awaited }, ainda é a sua vez.
reminder-resign = { $awaited }, ainda é a sua vez. Se não jogar, você sai da partida por desistência { $when }.
paused = { $deadline } Ainda dá para jogar. Ele volta a correr com `/game resume`, ou após 24 horas.
paused-for = { $deadline } Ainda dá para jogar. Ele volta a correr com `/game resume`, ou após { $duration }, quando acabam as 24 horas de pausa desta partida.
resumed = O relógio voltou a correr para { $awaited }. { $deadline }
ping-accept = { $awaited }, aceite ou conteste a última jogada. { $last_turn }
ping-turn = { $awaited }, é a sua vez. { $last_turn }
ping-round = { $awaited }: a rodada { $round } está aberta.
ping-waiting = { $awaited }, a partida está à sua espera.
by-moderator = 🛡️ Isso foi feito por { $moderator }, da moderação.

receipt-move = { $action }.
receipt-move-thinking = { $action }. O computador está pensando…
receipt-swapped = Você trocou `{ $tiles }`.
receipt-accepted = Você aceitou a última jogada.
receipt-ready = Tudo pronto da sua parte.
receipt-ready-waiting = Tudo pronto da sua parte. Esperando { $players }.
receipt-skipped = Você pulou esta rodada.
receipt-placed = Sua palavra foi colocada.
receipt-challenged = Sua contestação foi julgada.
receipt-joined = Você entrou.
receipt-left = Você saiu da sala.
receipt-invited = { $player } recebeu o convite.
receipt-started = A partida começou.
receipt-declined = O convite foi cancelado.
receipt-removed = Você removeu { $player }.
receipt-hint = Sua dica está pronta.
receipt-undone = Sua última jogada foi desfeita.
receipt-nudged = Cutuquei { $players }.
receipt-paused = O relógio está pausado.
receipt-resumed = O relógio está correndo.
receipt-ended = A partida foi encerrada.
receipt-resigned = Você desistiu.
receipt-moved = Sua jogada foi feita.

score-lost-on-time = perdeu por tempo
score-forfeited = perdeu por W.O.
score-removed = fora da partida
score-resigned = desistiu

game-over =
    { $count ->
        [1] 🏆 **Fim de jogo**: { $players } venceu!
       *[other] 🏆 **Fim de jogo**: { $players } dividem a vitória!
    }

game-over-forfeited = **Fim de jogo**: o tempo da rodada acabou e ninguém jogou, então é W.O. duplo.
game-over-abandoned = **Fim de jogo**: a partida foi abandonada e fica sem resultado.

list-lobby = { $mode }, { $taken } de { $seats } lugares ocupados
list-running = { $mode }: { $scores }
list-own-score = você { $score }

clock-paused = Os relógios estão pausados.
clock-overtime = Você excedeu seu tempo e perde a partida { $when }.
clock-runs-out = Seu relógio zera { $when }.

clock-overtime-rule =
    Cada minuto extra iniciado custa { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }, e quem excede { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } perde a partida.

turn-thinking = { $player } está pensando…
turn-accept-or-challenge = { $player }, essa jogada encerra a partida. Escolha { $accept } ou { $challenge }. { $deadline }
turn-yours = { $player }, é a sua vez. { $deadline }
turn-absent = { $player } estourou o tempo três vezes seguidas, então quem está na partida pode remover essa pessoa.
turn-first = Aperte **{ button-rack }** para ver suas peças, depois **{ button-play }** para digitar uma palavra.
turn-first-with-hints = { turn-first } Se empacar, aperte **{ button-hint }**.

turn-bag =
    { $count ->
        [0] Saco: { $count } peças
        [one] Saco: { $count } peça
       *[other] Saco: { $count } peças
    }

turn-scoreless = { $count } turnos seguidos sem pontos; { $limit } encerram a partida
opening-tournament = Esta partida faz parte de { $tournament }. Se ainda estiver em andamento { $when }, perde quem tiver usado mais tempo.
opening = Nova partida, com o dicionário { $dictionary }.
opening-star = A primeira palavra deve cobrir a estrela.
opening-club = **Regras de clube**: as palavras só são conferidas se alguém contestar.
opening-club-double = { opening-club } Se contestar e errar, você perde a vez.
opening-club-five = { opening-club } Se contestar e errar, o outro lado ganha 5 pontos.
opening-club-single = { opening-club } Contestar e errar não custa nada.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = bingo { $points }

play = **{ $word }** em { $at } valendo **{ $score }**
play-with-blanks = **{ $word }** (curinga: { $letters }) em { $at } valendo **{ $score }**

move-played =
    { $who ->
        [you] Você jogou { $play }
       *[player] { $player } jogou { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Você trocou { $count } peça
           *[other] Você trocou { $count } peças
        }
       *[player] { $count ->
            [one] { $player } trocou { $count } peça
           *[other] { $player } trocou { $count } peças
        }
    }

move-passed =
    { $who ->
        [you] Você passou a vez
       *[player] { $player } passou a vez
    }

move-timed-out =
    { $who ->
        [you] Você estourou o tempo
       *[player] { $player } estourou o tempo
    }

move-resigned =
    { $who ->
        [you] Você desistiu
       *[player] { $player } desistiu
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [0] Você retirou **{ $word }** após uma contestação e perdeu { $points } pontos
            [one] Você retirou **{ $word }** após uma contestação e perdeu { $points } ponto
           *[other] Você retirou **{ $word }** após uma contestação e perdeu { $points } pontos
        }
       *[player] { $points ->
            [0] { $player } retirou **{ $word }** após uma contestação e perdeu { $points } pontos
            [one] { $player } retirou **{ $word }** após uma contestação e perdeu { $points } ponto
           *[other] { $player } retirou **{ $word }** após uma contestação e perdeu { $points } pontos
        }
    }

move-upheld =
    { $who ->
        [you] Sua jogada foi contestada, e é válida
       *[player] A jogada de { $player } foi contestada, e é válida
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Sua jogada foi contestada, é válida e rende mais { $points } ponto
           *[other] Sua jogada foi contestada, é válida e rende mais { $points } pontos
        }
       *[player] { $points ->
            [one] A jogada de { $player } foi contestada, é válida e rende mais { $points } ponto
           *[other] A jogada de { $player } foi contestada, é válida e rende mais { $points } pontos
        }
    }

move-lost-challenge =
    { $who ->
        [you] Você contestou uma jogada válida e perdeu a vez
       *[player] { $player } contestou uma jogada válida e perdeu a vez
    }

removed-silence = { $player } saiu da partida após sete dias sem jogar
removed-timeouts = { $player } saiu da partida após estourar o tempo três vezes seguidas
removed-moderator = A moderação removeu { $player }
removed-overtime = { $player } excedeu dez minutos e perdeu por tempo
removed-no-show = { $player } não jogou até o fim da rodada e perdeu por não comparecer
removed-round-time = { $player } tinha usado mais tempo no fim da rodada e perdeu

ending-out-club = { $player } bateu e soma o dobro das peças que sobraram.
ending-out = { $player } bateu e soma as peças que sobraram com os outros.
ending-scoreless = Foram seis turnos seguidos sem pontos, então cada um desconta as próprias peças.
ending-last-player = Só restou uma pessoa na partida.
ending-stopped = Só restaram computadores, então o placar fica como está.
ending-overtime = { $points } por tempo excedido
ending-left-with = ficou com `{ $tiles }`

preview = **{ $word }** em { $at } { $direction } vale **{ $score }**.

preview-blanks =
    { $count ->
        [1] A jogada **usa um curinga**, como { $letters }. Curinga não vale pontos.
       *[other] A jogada **usa { $count } curingas**, como { $letters }. Curinga não vale pontos.
    }

preview-keeps-nothing = Ela usa todas as suas peças.
preview-keeps = Você ficaria com `{ $tiles }`.
preview-unchecked = Nas regras de clube, as palavras não são conferidas.

history-with-total = { $action }, somando { $total }
history-empty = Ninguém jogou ainda.

unseen-tiles =
    {""}**{ $tiles ->
        [0] { $tiles } peças
        [one] { $tiles } peça
       *[other] { $tiles } peças
    }** que você não vê: { $vowels ->
        [0] { $vowels } vogais
        [one] { $vowels } vogal
       *[other] { $vowels } vogais
    }, { $consonants ->
        [0] { $consonants } consoantes
        [one] { $consonants } consoante
       *[other] { $consonants } consoantes
    } e { $blanks ->
        [0] { $blanks } curingas
        [one] { $blanks } curinga
       *[other] { $blanks } curingas
    }.

unseen-bag = O saco tem { $count }; { $racks }.
unseen-rack = { $player } tem { $count }
board-empty = O tabuleiro está vazio. A estrela fica em H8.
board-across = Na horizontal: { $words }.
board-down = Na vertical: { $words }.
board-blanks = Curingas: { $squares }.
board-open-triples = Casas de palavra tripla livres: { $squares }.
board-description = O tabuleiro de Scrabble.
board-marked = Em destaque: { $word } em { $at }.

hint-swap = Não acho nenhuma palavra com essas peças. Tente `/swap`.
hint-pass = Não acho nenhuma palavra com essas peças. Tente `/pass`.

hint-row =
    { $points ->
        [0] Olhe a **linha { $row }**: tem uma palavra de { $points } pontos.
        [one] Olhe a **linha { $row }**: tem uma palavra de { $points } ponto.
       *[other] Olhe a **linha { $row }**: tem uma palavra de { $points } pontos.
    }

hint-column =
    { $points ->
        [0] Olhe a **coluna { $column }**: tem uma palavra de { $points } pontos.
        [one] Olhe a **coluna { $column }**: tem uma palavra de { $points } ponto.
       *[other] Olhe a **coluna { $column }**: tem uma palavra de { $points } pontos.
    }

hint-row-outline =
    { $letters ->
        [one] Olhe a **linha { $row }**, a partir de { $square }: a palavra tem **{ $letters } letra** e começa com **{ $initial }**.
       *[other] Olhe a **linha { $row }**, a partir de { $square }: a palavra tem **{ $letters } letras** e começa com **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Olhe a **coluna { $column }**, a partir de { $square }: a palavra tem **{ $letters } letra** e começa com **{ $initial }**.
       *[other] Olhe a **coluna { $column }**, a partir de { $square }: a palavra tem **{ $letters } letras** e começa com **{ $initial }**.
    }

hint-word = Aqui está a palavra.

pass-opening =
    {""}**Scrabble Pass**: { $rounds } rodadas, com o dicionário { $dictionary }.
    A cada rodada, forme uma palavra de 2 a 5 letras com o suporte que receber.
    A primeira palavra ganha a Dianteira e dispara o cronômetro.
    As palavras só são conferidas se alguém contestar.

pass-round-open = 🔔 **Rodada { $round } de { $rounds }: valendo!** Suportes novos para { $players }.
pass-locked = 🔒 { $player } tem a **Dianteira**!
pass-round-scored = A rodada { $round } de { $rounds } foi pontuada.
pass-resigned = { $player } desistiu.
pass-no-word = sem palavra
pass-first-word = Quem colocar primeiro uma palavra com `/lock` ganha { $points } a mais. { $deadline }
pass-still-to-place = Falta a palavra de: { $players }. { $deadline }
pass-doubt = Duvida de uma palavra? Conteste, arriscando a sua.
pass-next-end = A partida termina quando todos apertarem **{ button-ready }**. { $deadline }
pass-next-round = Os suportes passam para a esquerda quando todos apertarem **{ button-ready }**. { $deadline }
pass-word = **{ $word }** na linha { $row } valendo { $score }
pass-word-with-sum = **{ $word }** na linha { $row } valendo { $score } ({ $sum })
pass-word-illegal = **{ $word }**, que é inválida e foi retirada
pass-word-forfeited = **{ $word }**, retirada após uma contestação errada
pass-sum-full-row = cinco letras { $points }
pass-sum-lock = Dianteira { $points }

pass-challenge-failed =
    { $points ->
        [0] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é válida: { $challenger } perde { $points } pontos.
        [one] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é válida: { $challenger } perde { $points } ponto.
       *[other] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é válida: { $challenger } perde { $points } pontos.
    }

pass-challenge-won =
    { $points ->
        [0] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é inválida: { $challenged } perde { $points } pontos.
        [one] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é inválida: { $challenged } perde { $points } ponto.
       *[other] ⚖️ { $challenger } contestou **{ $word }**, e a palavra é inválida: { $challenged } perde { $points } pontos.
    }

pass-make-a-word = Forme uma palavra de 2 a 5 letras. Suas linhas vazias: { $rows }.
pass-drawn = Você comprou estas peças e vai passá-las para a esquerda.
pass-placed = Você colocou { $placed }.
pass-history-round = **Rodada { $round }**: { $words }
pass-history-placed = { $player } colocou { $word } valendo { $score }
pass-history-lost = { $player } perdeu { $word }
pass-history-empty = Ainda não há palavras nas cartelas.
pass-cards = As cartelas do Pass. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: vazia.
pass-card-word = linha { $row } { $word }
