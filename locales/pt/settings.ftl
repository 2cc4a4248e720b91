# Translated by a model, and not checked by a native speaker.

field-mode = Jogo
field-players = Jogadores
field-timer = Tempo por turno
field-bots = Computadores
field-level = Nível do computador
field-speed = Ritmo do computador
field-dictionary = Dicionário
field-access = Acesso
field-rounds = Rodadas
field-lock-timer = Tempo para fixar
field-quiet = Modo discreto
field-hints = Dicas (sem rating)
field-rules = Regras
field-clock = Relógio
field-challenge = Contestação

option-mode = Scrabble clássico, ou Pass: o jogo rápido em que todos jogam ao mesmo tempo
option-players = O máximo de lugares, contando os computadores
option-timer = Clássico: o tempo de cada turno
option-bots = Quantos computadores jogam
option-level = O quanto o computador joga bem
option-speed = Quanto o computador espera antes de jogar
option-dictionary = A lista de palavras
option-access = Se qualquer pessoa pode entrar, ou só quem tem convite
option-rounds = Pass: quantas rodadas
option-lock-timer = Pass: segundos que restam aos outros após a primeira palavra
option-quiet = Atualize uma só mensagem com o tabuleiro, em vez de enviar uma nova a cada turno
option-hints = Clássico: libera /hint em partidas entre pessoas, que deixam de ser ranqueadas
option-rules = Clássico: as regras de clube são para dois, com relógio e contestações
option-clock = Regras de clube: os minutos de cada pessoa para a partida toda
option-challenge = Regras de clube: quanto custa uma contestação errada

setting-mode =
    { $key ->
        [classic] Clássico
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }

setting-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

setting-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

setting-off = Desligado
setting-on = Ligado

setting-level =
    { $key ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
        [expert] Especialista
       *[smartest] Mestre
    }

setting-speed =
    { $key ->
        [fast] Rápido
        [normal] Normal
       *[slow] Lento
    }

setting-rules =
    { $key ->
        [standard] Padrão
       *[club] Clube (com relógio e contestações)
    }

setting-challenge =
    { $key ->
        [double] Dupla (quem erra perde a vez)
        [five] Cinco (quem erra cede 5 pontos)
       *[single] Simples (errar não custa nada)
    }

setting-access =
    { $key ->
        [public] Público
       *[invite] Só com convite
    }

setting-theme =
    { $key ->
        [dark] Escuro
        [light] Claro
       *[colour-blind] Daltonismo
    }

setting-period-all = Desde sempre
setting-period-month = Este mês
setting-language-auto = O mesmo do meu Discord

setting-format =
    { $key ->
        [round-robin] Pontos corridos (todos contra todos)
        [swiss] Suíço (poucas rodadas, contra quem tem tantas vitórias quanto você)
       *[league] Liga (temporadas, em divisões)
    }

setting-open-dictionary = uma lista livre de palavras em inglês, não o Collins

settings-line = { $field }: { $value }
settings-range = um número de { $first } a { $last }
moderation-role = Cargo de moderação: { $role }
moderation-no-role = Cargo de moderação: **nenhum**
moderation-family-on = Filtro de palavrões: **ligado**
moderation-family-off = Filtro de palavrões: **desligado**
moderation-blocked-count = Palavras bloqueadas aqui: **{ $count }**
moderation-barred-count = Membros barrados: **{ $count }**
moderation-max-games = Partidas abertas por pessoa: **{ $count }**
moderation-no-max-games = Partidas abertas por pessoa: **sem limite**
moderation-barred = 🛡️ { $moderator } barrou { $player } de novas partidas aqui.
moderation-unbarred = 🛡️ { $moderator } deixou { $player } voltar a jogar aqui.
moderation-not-announced = ⚠️ Está feito, mas não consegui avisar neste canal.
moderation-blocked = Palavras bloqueadas: { $words }
moderation-blocked-in-file = As palavras bloqueadas estão no arquivo.
moderation-members = Membros barrados: { $members }
moderation-members-in-file = Os membros barrados estão no arquivo.

moderation-note =
    { $count ->
        [one] -# O bloqueio de palavras vale na hora, até nas partidas em andamento. Um membro barrado segue nas suas partidas até a moderação usar `/game kick`. Ninguém pode estar em mais de { $count } partida.
       *[other] -# O bloqueio de palavras vale na hora, até nas partidas em andamento. Um membro barrado segue nas suas partidas até a moderação usar `/game kick`. Ninguém pode estar em mais de { $count } partidas.
    }

config-defaults = **Partidas novas começam com**
config-timers = Tempos permitidos: **{ $timers }**
config-threads-on = Um tópico por partida: **sim**
config-threads-off = Um tópico por partida: **não**
config-channels = Canais: { $channels }
config-any-channel = Canais: todos
config-language = Idioma das mensagens públicas: **{ $language }**
config-note = -# Só as palavras bloqueadas afetam partidas em andamento.

preferences-bad-theme = Escolha o tema { $choices }.
preferences-dm-on = Suporte por DM: **ligado**
preferences-dm-off = Suporte por DM: **desligado; use o botão { button-rack }**
preferences-theme = Cores do seu tabuleiro: **{ $theme }**
preferences-language = Seu idioma: **{ $language }**
preferences-signed-out = Você saiu de todos os navegadores, e seus links antigos não funcionam mais.
