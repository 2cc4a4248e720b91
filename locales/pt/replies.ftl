# Translated by a model, and not checked by a native speaker.

dm-dealt = Sua partida em { $link } começou.
dm-tiles = Suas peças em { $link }
dm-drawn = Você comprou estas peças em { $link } e vai passá-las para a esquerda.
dm-received = Suas peças para a rodada { $round } em { $link }
go-to-board = Ir para o tabuleiro
warning-dms-closed = ⚠️ Suas DMs estão fechadas para mim, então aperte o botão **{ button-rack }** para ver suas peças. Se abri-las, use `/preferences dm:True`.
warning-cannot-post = ⚠️ Não tenho permissão para postar em <#{ $channel }>. Sua partida está a salvo e continua. Peça à administração para me deixar ver o canal, enviar mensagens e anexar arquivos lá.

describe-rack = Seu suporte: { $tiles }.
describe-scores = Um gráfico dos pontos de cada participante, turno a turno.
describe-chances = Um gráfico da chance de vitória de cada participante, turno a turno.
describe-puzzle = O suporte: { $tiles }. { $board }
describe-record = O registro da partida, no formato GCG.
describe-animation = O tabuleiro, jogada a jogada.

describe-rating =
    { $games ->
        [one] Um gráfico do rating, de { $first } a { $last } em { $games } partida.
       *[other] Um gráfico do rating, de { $first } a { $last } em { $games } partidas.
    }

describe-guide = Uma palavra jogada a partir da estrela nas duas direções: 8H é na horizontal, e H8 na vertical.
describe-report = Cada turno, ao lado da melhor jogada.
describe-blocked-words = As palavras bloqueadas.
describe-barred-members = Os IDs dos membros barrados.

export = Partida { $game }: o registro, que o Quackle e o Macondo abrem, e a animação.
stats-same-opponent = Escolha outra pessoa como oponente.

near-miss = { $why } Nada foi jogado. Você quis dizer isto?

swap-choose =
    { $count ->
        [one] Escolha até { $count } peça para trocar. Isso encerra sua vez.
       *[other] Escolha até { $count } peças para trocar. Isso encerra sua vez.
    }

ask-pass = Passar e não pontuar neste turno?
ask-last-pass = Passar? Seria o sexto turno seguido sem pontos, o que encerra a partida.
stale-button = Isso era de um turno anterior, então nada foi feito. Veja como a partida está agora.
no-rounds-left = Não há mais rodadas.
rack-elsewhere = { $rack } em { $link }
web-board-off = O tabuleiro web está desligado no momento. A partida continua aqui: veja com `/board`.

web-board-link =
    Aqui está seu tabuleiro. Não compartilhe o link: quem o tiver pode ver suas peças e jogar por você.
    -# Ele vale por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }. `/preferences sign-out:True` o encerra antes.

web-board-spectator-link =
    Aqui está o tabuleiro, para assistir ao vivo.
    -# O link vale por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }.

ask-resign = Desistir agora da partida em { $link }? Você mantém seus pontos, mas não pode vencer.
ask-end-by-resigning = Você está jogando contra outras pessoas, então encerrar a partida é desistir. { ask-resign }
ask-end = Encerrar a partida em { $link }, sem resultado?
ask-clear-away = Não é possível ler esta partida. Descartá-la para liberar o canal?
cleared-away = O canal está livre para uma nova partida.
ask-forget = Com isso, você desiste das suas partidas e torneios em todos os servidores, e eu removo seu nome, ID, ratings, desafios e preferências de tudo o que guardo. Não dá para desfazer. As mensagens que já estão no Discord continuam lá.
forgotten = Seus dados foram apagados. Volte quando quiser.
forgotten-except-damaged = Seus dados foram apagados, exceto em uma partida guardada que está danificada e não pode ser editada. O log do bot pede a quem o opera que conserte ou exclua essa partida.
cancelled = Nada foi alterado.

which-game-line = - Partida { $game } em { $link }
page = -# Página { $page } de { $pages }
games-own = Suas partidas
games-to-join = Salas para entrar
games-to-watch = Partidas para assistir
games-your-move = **sua vez**
games-more = - e mais { $count }
games-none = Não há partidas em andamento. Comece uma com `/game new`.

open-bot-opponent = Um bot não pode aceitar um convite. Para jogar com o computador, use `/game new bots:1`.
open-offer-thread = { $why } A sua pode ficar em um tópico novo.
open-started = Sua partida começou. Abaixo do tabuleiro, aperte **{ button-rack }** para ver suas peças e **{ button-play }** para digitar uma palavra.
open-lobby = Sua partida está aberta.
open-in-thread = Sua partida está em <#{ $channel }>.
open-needs-tag = Este fórum exige uma tag em cada postagem, e esta não tem nenhuma que eu possa copiar. Crie você uma postagem com tag e use `/game new` nela.
open-thread-refused = O Discord não quis abrir um tópico aqui. Crie um você e use `/game new` nele.
open-rematch = Você está na revanche.
lobby-changed = A sala foi alterada.
choose-guest = Escolha quem convidar.
choose-player-to-remove = Escolha quem remover.
forum-post = Uma partida de Scrabble.

channel-private-thread = Não estou neste tópico privado. Me mencione aqui para eu entrar, e tente de novo.
channel-not-a-member = Este servidor tem meus comandos, mas não sou membro dele, então não posso postar uma partida aqui. Peça à administração para me adicionar com este link: <{ $link }>
channel-lacks-permissions = Não tenho { $permissions } neste canal. Peça essa permissão à administração e tente de novo.

permission =
    { $key ->
        [view-channel] Ver canal
        [send-messages] Enviar mensagens
        [embed-links] Inserir links
        [attach-files] Anexar arquivos
        [create-public-threads] Criar tópicos públicos
        [send-messages-in-threads] Enviar mensagens em tópicos
       *[other] { $name }
    }

unknown-command = Esta versão do bot não conhece isso. Tente `/help`.
unreadable-interaction = Não consegui ler o que o Discord me enviou, então nada foi feito. Ficou no log de quem opera o bot. Tente de novo.
too-slow-for-form = Demorou demais para o Discord abrir um formulário. Aperte o botão de novo.
too-slow-for-board = Demorou demais para o Discord abrir o tabuleiro. Aperte o botão de novo.

help =
    ## Sua primeira jogada
    1. Aperte **{ button-play-the-computer }** abaixo, ou use `/game new bots:1`. Com amigos, `/game new` abre uma sala, e `/game new opponent:` desafia alguém.
    2. Aperte **{ button-rack }** abaixo do tabuleiro, ou use `/rack`, para ver suas peças. Elas também chegam por DM.
    3. Aperte **{ button-play }** e digite uma palavra. Você vê onde ela cabe e quanto vale; **{ button-play-word }** confirma. A primeira palavra cobre a estrela, e as outras se ligam a uma do tabuleiro.

    {""}**Mais rápido:** `/play word:gato at:8h`. Digite a palavra inteira, com as letras que já estão no tabuleiro. `at` é a primeira casa: `8H` é na horizontal, `H8` na vertical.
    Se faltar uma letra, entra um curinga; `ga?to` força um. Uma palavra recusada não custa nada.

    {""}**Na partida:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Contra o computador:** `/hint` `/undo` `/how-good`. Também dá para jogar com ele na minha DM.
    {""}**Depois:** `/game review` `/game export` `/stats` `/leaderboard`. **Para estudar:** `/anagram` `/analyze`
    {""}**Todo dia:** `/puzzle today`. **Para clubes:** `/tournament new`, e `/game new rules:club` para ter relógio e contestações.
    {""}**Scrabble Pass** leva poucos minutos, e todos jogam ao mesmo tempo: `/game new mode:pass`. Nele, as palavras só são conferidas se alguém contestar.
    -# `/game new quiet:True` envia menos mensagens, `/game list` acha partidas, `/preferences` ajusta suas cores e DMs, e `/config` é para admins.

help-web-board = -# Para arrastar as peças em vez de digitar, aperte **{ button-open-board }** abaixo do tabuleiro.
