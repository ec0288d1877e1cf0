site-description = Jogue COWBELL e Cows & Chickens com amigos ou robôs. Não precisa de conta.
site-no-script = O cowcards precisa de JavaScript. Ative-o, ou jogue em um terminal com "cowcards play".

site-preview-picture = Uma vaca e uma galinha em uma fazenda ensolarada
site-title-home = cowcards
site-title-table = Venha jogar cartas
site-about-table = Você tem um convite para uma mesa no cowcards. Abra o link para entrar. Não precisa de conta.
site-title-replay = Veja este jogo
site-about-replay = Um replay no cowcards, jogada a jogada.
site-title-daily = A fileira do dia
site-about-daily = Um enigma de Cows & Chickens por dia, igual para todos. Consegue decifrar?
site-title-pad = Nosso placar
site-about-pad = Acompanhe no cowcards o placar de um jogo com cartas de verdade.
site-title-group = Entre no nosso grupo
site-about-group = Você tem um convite para um grupo no cowcards. Não precisa de conta.
site-title-challenge = Um desafio para você
site-about-challenge = Alguém desafiou você no cowcards. Abra o link para tentar.

site-host-title = Esta porteira ainda está fechada
site-host-unknown = O cowcards está rodando aqui, mas não foi configurado para atender por { $host }.
site-host-guest = Se você recebeu este link, avise quem o mandou.
site-host-owner = Se você cuida deste servidor e escolheu esse nome, inicie-o de novo com --public-url:

site-help-folder = Uma pasta nova ou vazia, ou uma que este comando já gravou.
site-help-server = Um servidor cowcards, usado para jogar com amigos.
site-written = O site foi gravado em { $folder }. Ponha essa pasta em qualquer hospedagem com HTTPS.
site-not-a-folder = { $folder } não é uma pasta. Indique uma nova ou vazia.
site-not-ours = { $folder } tem outros arquivos, como { $name }, então nada foi alterado. Indique uma pasta nova ou vazia.
site-in-the-way = { $path } está no caminho, e não cabe a este comando substituí-lo, então nada foi alterado. Mova-o ou indique outra pasta.
site-cant-write = Não foi possível gravar o site em { $folder }: { $cause }
site-damaged-file = O arquivo instalado { $name } está danificado, então nenhum jogo começaria. Instale o cowcards de novo, de um clone novo se o Git tiver mudado os fins de linha.
site-not-started = O cowcards está demorando muito para carregar. Confira a conexão e recarregue.
site-title-night = Nossa noite de jogos
site-about-night = Entre em uma noite de jogos no cowcards ou veja quem ganhou. Não precisa de conta.
