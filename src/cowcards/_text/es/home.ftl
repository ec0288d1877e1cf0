home-logo-start = cow
home-logo-end = cards
home-motto = Pasa y siéntate en el heno.
home-tables = Tus mesas
home-finished = Partidas terminadas

home-play = Jugar
home-play-game = Jugar a { $title }
home-invite = Invitar amigos
home-invite-game = Invitar amigos a { $title }
home-learn = Cómo se juega
home-learn-game = Cómo se juega a { $title }
home-bots =
    { $count ->
        [one] { $count } bot { home-bots-level }
       *[other] { $count } bots ({ home-bots-level })
    }
home-bots-level =
    { $level ->
        [easy] fácil
       *[medium] medio
        [hard] difícil
        [expert] experto
    }
home-bots-and-rules = { $bots } · { $rules }
home-bots-change = : cambiar
home-rivals = Elige tus rivales
home-level = Nivel
home-count = Bots
home-count-1 = Uno
home-count-2 = Dos
home-count-3 = Tres
home-more-options = Más opciones
home-new-game = Nueva partida
home-new-game-note = Reemplaza tu partida en curso, que puede contar como perdida.

home-code = ¿Tienes un código de mesa?
home-code-example = ABC DEF
home-code-empty = Escribe las seis letras que ve quien te invita.
home-join = Entrar

home-links = Por la granja
home-link-ladder = La escalera
home-link-ladder-note = Doce rivales, uno a uno
home-link-puzzles = Acertijos
home-link-puzzles-note = Mañana habrá más
home-puzzles-new =
    { $count ->
        [one] { $count } nuevo hoy
       *[other] { $count } nuevos hoy
    }
home-link-night = Noche de juegos
home-link-night-note = Un torneo para toda la sala
home-link-groups = Familia y amigos
home-link-groups-note = Mira quién va ganando
home-link-pad = Con cartas reales
home-link-pad-note = Libreta, árbitro y ayudante
home-privacy = Qué se guarda sobre ti
