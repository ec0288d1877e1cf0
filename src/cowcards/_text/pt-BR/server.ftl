server-many-requests = Pedidos demais. Vá um pouco mais devagar.
server-many-tables = São muitas mesas novas. Espere um minuto.
server-many-tries = Tentativas demais. Espere um minuto ou use o link.
server-many-reactions = Quanto mugido! Espere um pouco.
server-many-records = São muitos registros. Espere um minuto.
server-many-claims = O anfitrião já recebeu o pedido. Espere um minuto.
server-many-sockets = Há mesas demais abertas no seu endereço. Feche algumas abas.
server-full = O servidor está cheio. Tente mais tarde.
server-replays-busy = Muitos replays estão sendo abertos. Tente de novo daqui a pouco.
server-documents-busy = Há muitos blocos e fileiras do dia em uso. Tente de novo daqui a pouco.
server-reviews-busy = O treinador está analisando outros jogos. Tente de novo daqui a pouco.
server-too-large = Isso é grande demais. O máximo é { $most } bytes.

server-wrong-host = Este servidor não atende por esse nome. Inicie-o com --public-url para permitir.
server-wrong-origin = Outro site não pode usar este servidor. Abra o jogo pelo endereço do próprio servidor.
server-wifi-not-allowed = Só um navegador no computador do servidor pode abri-lo para o Wi-Fi, e só se o servidor foi iniciado apenas para esse computador.
server-wifi-none = Este computador não está em uma rede doméstica. Entre em uma e tente de novo.
server-wifi-cant-listen = Não foi possível escutar em { $address }: { $cause }.
server-no-code = Nenhuma mesa usa esse código. Confira as { $letters } letras, ou peça o link.
server-no-file = Esse arquivo não existe. A API está descrita em /docs.
server-bearer = Envie seu token como "Authorization: Bearer TOKEN".
server-http-400 = Não foi possível ler o corpo. Envie JSON em UTF-8, com poucos níveis de aninhamento.
server-http-404 = Não há nada neste endereço. A API está descrita em /docs.
server-http-405 = Este endereço não aceita esse método. A API está descrita em /docs.

server-whole-body = O corpo
server-invalid-json = Isso não é JSON válido. Confira aspas, vírgulas, chaves e colchetes.
server-invalid-missing = { $place } está faltando.
server-invalid-unknown = { $place } é desconhecido aqui. Confira a grafia.
server-invalid-tag = { $place } precisa de um "type" entre os listados em /docs.
server-invalid-choice = { $place } deve ser { $choices }.
server-invalid-object = { $place } deve ser um objeto JSON.
server-invalid-list = { $place } deve ser uma lista.
server-invalid-integer = { $place } deve ser um número inteiro.
server-invalid-flag = { $place } deve ser true ou false.
server-invalid-text = { $place } deve ser um texto.
server-invalid-date = { $place } deve ser uma data, como 2027-01-15.
server-invalid-small = { $place } deve ser no mínimo { $ge }.
server-invalid-large = { $place } deve ser no máximo { $le }.
server-invalid-not-below = { $place } deve ser menor que { $lt }.
server-invalid-long-text = { $place } pode ter no máximo { $max_length } caracteres.
server-invalid-long-list = { $place } pode ter no máximo { $max_length } itens.
server-invalid-other = { $place } não é o que esta requisição aceita. A API está descrita em /docs.

server-failed = Algo deu errado no servidor. Tente de novo daqui a pouco.
server-table-damaged = O jogo salvo desta mesa está danificado. Comece outro e avise quem cuida do servidor.
server-disk-full = O disco do servidor está cheio. Seu jogo está a salvo: tente de novo daqui a pouco.
server-database-locked = O banco de dados do servidor está bloqueado. Seu jogo está a salvo: tente de novo daqui a pouco.
server-database-away = O servidor não consegue usar o banco de dados agora. Seu jogo está a salvo: tente de novo daqui a pouco.
server-changes-at-once = Chegaram várias mudanças ao mesmo tempo. Tente de novo.

server-database-no-file = O banco de dados precisa de um arquivo. Use sqlite:///ARQUIVO ou postgresql://USUÁRIO@HOST/NOME.
server-database-unsupported = O cowcards não guarda mesas em { $engine }. Use sqlite:///ARQUIVO ou postgresql://USUÁRIO@HOST/NOME.
server-cant-open = Não foi possível abrir o banco de dados { $database }: { $cause }
server-database-newer = Este banco de dados foi gravado por uma versão mais nova do cowcards e ficou como estava. Atualize o cowcards ou escolha outro com --database.
server-database-not-url = Isso não é uma URL de banco de dados. Use sqlite:///ARQUIVO ou postgresql://USUÁRIO@HOST/NOME.
server-postgres-missing = O PostgreSQL exige o extra "postgres". No projeto, execute: pip install ".[postgres]"
server-database-served = Outro cowcards já está servindo { $file }, em { $url }. Use-o, pare-o ou escolha outro arquivo com --database. Vários servidores só podem compartilhar o PostgreSQL.
server-database-open-elsewhere = { $file } está em uso com outro nome, talvez por outro cowcards. Pare esse programa ou escolha outro arquivo com --database.
server-cant-lock = Não foi possível abrir o banco de dados { $file }, pois não dá para gravar { $file }-lock: { $cause }
server-already-running = O cowcards já está rodando em { $url }

server-backup-postgres = Isto é para SQLite. Faça o backup de um banco PostgreSQL com pg_dump.
server-backup-no-source = Não há banco de dados do cowcards em { $source }.
server-backup-exists = { $target } já existe. Escolha outro nome.
server-copy-postgres = Copie de um banco SQLite. Para PostgreSQL, use pg_dump.
server-backup-failed = Não foi possível fazer backup de { $source } em { $target }: { $cause }.
server-copy-failed = Nada foi copiado: { $cause }
server-copy-not-empty = O destino já tem dados do cowcards. Copie para um que esteja vazio.
server-help-backup-file = O novo arquivo a gravar.
server-backed-up = Backup de { $source } feito em { $file }. Para restaurar, use cowcards restore.
server-backup-unserved = Nenhum servidor está usando esse banco de dados. Se o seu está em execução, ele usa outro: indique-o com --database.
server-database-known = O banco de dados é { $database }
server-database-new = Foi criado um banco de dados novo e vazio: { $database }
server-help-yes = Não pergunta antes.
server-not-confirmed = Nada foi alterado. Responda yes à pergunta, ou acrescente --yes.
server-help-restore-file = Um arquivo gravado por cowcards backup.
server-restore-postgres = Isto é para SQLite. Restaure um banco PostgreSQL com pg_restore ou psql.
server-restore-same = { $file } é o próprio banco de dados. Indique um backup.
server-restore-served = { $file } está em uso. Pare o servidor antes.
server-restore-failed = Não foi possível restaurar de { $file }: { $cause }.
server-restore-question = Substituir { $database } por { $file }? O banco atual ficará guardado ao lado. Digite yes:
server-restored = { $database } foi restaurado de { $file }. Inicie o servidor como sempre.
server-restore-kept = O banco de dados substituído ficou guardado como { $file }
server-help-players-id = O id de um jogador, de cowcards players list.
server-help-players-list = Mostra o id de cada jogador, a última visita, o nome e os grupos.
server-help-players-json = Imprime uma lista JSON.
server-help-players-rename = Renomeia um jogador, também nas mesas e nos aparelhos.
server-help-players-link = Imprime um link que leva um jogador a um aparelho novo.
server-help-players-export = Imprime tudo o que é guardado sobre um jogador, como no arquivo que ele baixa.
server-help-players-erase = Exclui um jogador para sempre e apaga o nome de todos os lugares.
server-players-unknown = Nenhum jogador tem o id { $id }. Veja cowcards players list.
server-players-unnamed = (sem nome)
server-players-count = Jogadores em { $database }: { $count }
server-players-renamed = { $old } agora se chama { $name }.
server-players-link-note = Quem abrir este link passa a ser { $name }. Ele vale uma vez, por dez minutos.
server-players-link-local = Só esta máquina abre esse endereço. Para outro aparelho, informe o do servidor com --public-url.
server-players-erase-question = Excluir { $name } para sempre, com o histórico e a sequência? Digite yes:
server-players-erased = Exclusão de { $name } concluída. Os backups anteriores não mudam.
server-players-unconfirmed = A mudança está salva, mas o servidor ainda não a aplicou às mesas. Ele fará isso assim que puder.
server-help-contact = Como os jogadores falam com você, como um e-mail. A página de privacidade mostra isso.
server-help-copy-target = Um banco postgresql://… vazio.
server-copied =
    Cópia feita: { $tables ->
        [0] { $tables } mesas
        [one] { $tables } mesa
       *[other] { $tables } mesas
    } e { $replays ->
        [0] { $replays } replays
        [one] { $replays } replay
       *[other] { $replays } replays
    }, com todos os blocos, desafios e sequências diárias.

server-bad-public-url = Informe um endereço como https://cows.example.org ou https://example.org/cows, só com letras, dígitos e . _ ~ - no caminho.
server-public-path-taken = O próprio servidor usa { $path }. Escolha outro caminho, como /cows.
server-port-in-use = A porta { $port } está em uso, talvez por outro cowcards. Pare esse programa ou escolha outra porta com --port (0 usa qualquer uma livre).
server-bad-port = COWCARDS_PORT deve ser um número de 0 a 65535.
server-ports-in-use = As portas de { $first } a { $last } estão todas em uso. Tente: cowcards serve --port 0
server-at = O cowcards está em { $url }
server-how-to-stop = Tecle Ctrl+C para parar. Cada jogo é salvo enquanto acontece.
server-bad-proxy = --trust-proxy recebe endereços ou redes, como 127.0.0.1,10.0.0.0/8.
server-other-port = Outro programa ocupa a porta { $first }, então o cowcards usa a { $port }.
server-cant-listen = Não foi possível escutar em { $host }, porta { $port }: { $cause }. Confira --host e --port.
server-at-public = Os jogadores o acessam em { $url }
server-at-home = Outros aparelhos desta rede o acessam em { $url }
server-help-host = O endereço em que escutar.
server-help-port = 0 usa qualquer porta livre.
server-help-public-url = Onde os jogadores acessam este servidor, com o caminho, se houver.
server-help-wifi = Deixa sua rede doméstica entrar.
server-help-trust-proxy = Endereços ou redes de proxies cujos cabeçalhos X-Forwarded são confiáveis.
server-help-limit-scale = Multiplica os limites de cada cliente.
server-help-expire-days = Apaga mesas, replays, blocos, sequências e jogadores sem uso por esse tempo.
server-help-log-level = info registra as requisições.
server-many-bytes = Muita coisa já foi guardada a partir do seu endereço, e isto não foi salvo. Tente de novo mais tarde.
server-metrics-private = As métricas só são servidas na porta do próprio servidor, para a rede dele.
