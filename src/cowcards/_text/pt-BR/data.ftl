data-an-object = um objeto
data-a-list = uma lista
data-a-huge-number = um número enorme
data-not-object = Era esperado um objeto, mas veio { $found }.
data-not-list = Era esperada uma lista, mas veio { $found }.
data-not-text = Era esperado um texto, mas veio { $found }.
data-not-flag = Era esperado true ou false, mas veio { $found }.
data-not-number = Era esperado um número inteiro de { NUMBER($least, useGrouping: 0) } a { NUMBER($most, useGrouping: 0) }, mas veio { $found }.
data-not-one-of = Era esperado um valor entre { $known }, mas veio { $found }.
data-missing = Falta "{ $name }".
data-unknown = { $name } é desconhecido aqui. Conhecidos: { $known }.

data-line = linha { NUMBER($line, useGrouping: 0) }
data-column = { data-line }, coluna { NUMBER($column, useGrouping: 0) }
data-record-large = Um registro tem no máximo { $most } bytes, e este é maior.
data-record-empty = Este registro está vazio.
data-record-cut = O registro está cortado.
data-record-deep = Um registro tem no máximo { $most } níveis de aninhamento.
data-not-utf8 = Isto não é texto UTF-8. Salve como UTF-8.
data-not-json = Isto não é JSON válido: { $cause }.
data-key-twice = Esta chave aparece duas vezes no mesmo objeto.
data-number-long = Este número é longo demais.

data-not-a-record = Isto não é um registro do cowcards: falta "format": "{ $format }".
data-record-newer = Este registro está no formato { NUMBER($version, useGrouping: 0) }, e este cowcards lê até o { $most }. Atualize o cowcards para abri-lo.
data-record-play = Um Record contém um Game, uma Series ou um Match, e não { $found }.
data-record-wanted = Só um Record pode ser salvo, e não { $found }. Crie um com records.Record(game, names).
data-record-players = Este jogo tem { $seats } lugares e precisa de um jogador em cada um.
data-record-seats = Era esperado um para cada um dos { $seats } lugares, mas há { $found }.
data-name-long = Um nome tem no máximo { $most } caracteres.

data-seal-count = O esperado era { $count }, mas há { $found }.
data-seal-opening = A abertura não corresponde ao lacre.
data-seal-row = A fileira jogada não é a que foi lacrada.
data-seal-deal = A distribuição não decorre do segredo lacrado.
data-seal-reshuffle = O embaralhamento { $number } não decorre do segredo lacrado.

data-two-counts = Era esperado um número para cada um dos dois lugares, mas há { $found }.
data-no-row-fits = Nenhuma fileira combina com todas estas respostas.
data-round-ended = Estes palpites teriam encerrado a rodada.
data-wrong-answer = Uma resposta aqui não é a que a fileira secreta dá.
data-round-length =
    { $guesses ->
        [7] Uma rodada acaba quando a fileira é descoberta, ou após sete palpites.
       *[other] Uma rodada acaba quando a fileira é descoberta, ou após { $guesses } palpites.
    }
data-phase-and-turn = Esta fase não combina com a vez, com quem esconde e com quem ganhou.
data-last-rows = Terminada a partida, estes são os palpites da última rodada.

data-reset-first = Chame reset() no ambiente inteiro primeiro.
data-reset-mask = reset_mask recebe um booleano para cada jogo, e num_envs é { $size }.
data-seed-count = Uma lista de sementes tem uma para cada jogo, e num_envs é { $size }.
