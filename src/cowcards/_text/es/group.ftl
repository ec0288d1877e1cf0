group-list-title = Familia y amigos
group-yours = Tus grupos
group-start = Crear un grupo
group-pitch = Mira quién va ganando este mes, compara la fila del día y llama a todos a la mesa.
group-name = Nombre del grupo
group-name-example = Domingos con la abuela
group-create = Crear el grupo
group-join-note = Para unirte al grupo de otra persona, abre su enlace o escanea su código.
group-no-server = Un grupo necesita un servidor para sus resultados, y este sitio no tiene. Aún puedes jugar en este dispositivo.
group-server-away = Un grupo necesita su servidor, que ahora no responde. Esta página volverá cuando responda.

group-missing = No se puede abrir el grupo
group-private-title = Solo para miembros
group-private = Solo sus miembros pueden ver este grupo. Pídele el enlace a uno de ellos.
group-switch = Ver como { $name }
group-invited = Tienes una invitación
group-invited-note =
    { $count ->
        [one] Aquí lleva la cuenta un jugador. ¡Únete!
       *[other] Aquí llevan la cuenta { $count } jugadores. ¡Únete!
    }
group-invited-privacy = Los miembros verán tu nombre, tus puntuaciones, tu fila del día y las partidas que juegues con ellos.
group-join = Unirme

group-add = Añadir gente
group-alone-title = Por ahora, solo tú
group-alone = Envía el enlace a los demás. Una partida cuenta aquí cuando la juegan dos o más miembros.
group-link-note = Cualquiera puede unirse con este enlace: envíalo solo a tu gente.
group-on-device = En este dispositivo
group-add-player = Añadir a { $name }
group-added = { $name } se unió.
group-renew = Renovar el enlace
group-renew-title = ¿Renovar el enlace?
group-renew-text = Los enlaces anteriores dejarán de servir. Los miembros se quedan, y quienes quitaste podrán unirse con el nuevo.
group-renewed = Este es el nuevo enlace.

group-game = Juego
group-invite = Invitar a todos
group-invite-named = Invitar a { $group }
group-invite-sent = Invitaste al grupo. Lo verán en su página de inicio.
group-table-open = Hay una mesa de { $game }
group-table-by = { $name } espera jugadores.
group-table-join = Ir a la mesa
group-table-return = Volver a la mesa
group-invitations = Invitaciones
group-invitation = { $name } te invita a { $game }
group-decline = Ahora no

group-standings = Quién va ganando en { $game }
group-period = Periodo
group-by-month = Por mes
group-all-time = Siempre
group-month-before = Mes anterior
group-month-after = Mes siguiente
group-no-games = Aún no hay partidas. La primera victoria se lleva la corona.
group-quiet-month = Ese mes no jugó nadie.
group-won = Ganó { $won } de { $played }
group-rating = puntuación
group-rating-note = Todos empiezan con 1000. La puntuación cuenta las partidas justas en línea. Una derrota siempre cuenta, y una victoria solo sin ayuda.
group-rivals-note = Elige un nombre para ver quién le gana a quién.
group-rivals-title = Cara a cara
group-rivals = Cómo le va a { $name } contra los demás en { $game }.
group-rivals-ahead = { $name } le gana a { $rival } por { $won } a { $lost }.
group-rivals-behind = { $name } pierde con { $rival } por { $won } a { $lost }.
group-rivals-level = { $name } empata con { $rival } a { $won }.
group-rivals-others =
    { $count ->
        [one] Alguien más ganó una de sus partidas.
       *[other] Alguien más ganó { $count } de sus partidas.
    }

group-daily = La fila de hoy
group-daily-hidden = ¡No vale mirar! Termina la tuya para ver cómo les fue a los demás.
group-daily-play = Jugar la fila de hoy
group-daily-found =
    { $guesses ->
        [one] Acertó a la primera
       *[other] Acertó en { $guesses } intentos
    }
group-daily-missed = Se le escapó

group-recent = Últimas partidas
group-recent-more = Partidas anteriores
group-someone = Visitante
group-result = { $winner } le ganó a { $others }
group-played = { $game }, { $day }
group-played-real = { $game } con cartas reales, { $day }
group-replay = Repetición: { $result }
group-scorepad = Libreta: { $result }

group-real-cards = Con cartas reales
group-pad-enter = Sumar una libreta
group-pad-count = Sumar a un grupo
group-pad-choose = ¿Qué libreta?
group-pad-none = Las partidas con cartas reales también pueden contar. Anótalas en una libreta y luego elígela aquí.
group-pad-start = Empezar una libreta
group-pad-group = Grupo
group-pad-who = ¿Quién es quién en { $group }?
group-pad-guest = No está en el grupo
group-pad-note = También contarán las próximas partidas y correcciones de esta libreta. No cambian las puntuaciones.
group-pad-confirm = Sumar sus partidas
group-pad-entered =
    { $count ->
        [0] Las partidas de esta libreta contarán para el grupo.
        [one] Una partida cuenta para el grupo.
       *[other] { $count } partidas cuentan para el grupo.
    }
group-pad-next = Empezar otra libreta
group-pad-later = Para que una libreta nueva cuente en un grupo, abre este menú cuando vuelvas a tener conexión.
group-pad-open = Abrir la libreta
group-pad-withdraw = Quitar sus partidas
group-pad-withdraw-title = ¿Quitar sus partidas?
group-pad-withdraw-text = Todas las partidas de esta libreta saldrán de la clasificación del grupo. La libreta queda como está.

group-menu = Menú
group-menu-title = Este grupo
group-members = Miembros
group-owner = Administra el grupo
group-member-options = Opciones de { $name }
group-own-name = Nombre propio: { $name }
group-nickname = Nombre en este grupo
group-nickname-note = Aparece en las páginas, las invitaciones y la exportación de este grupo. En una mesa conserva su propio nombre.
group-nickname-clear = Usar su propio nombre
group-owner-note = Quien administra puede nombrar, aceptar y quitar miembros, y exportar la clasificación.
group-approval = Aceptar a quien llega
group-approval-note = Quien abre el enlace espera hasta que alguien que administra le deje entrar.
group-link-note-approval = Con este enlace cualquiera puede pedir entrar, y decide quien administra.
group-requests = Esperan para entrar
group-approve = Dejar entrar a { $name }
group-turn-away = Rechazar a { $name }
group-ask = Pedir entrar
group-asked = { $name } pidió entrar.
group-waiting = Pediste entrar. Esta página se abrirá cuando te acepten.
group-withdraw-request = Retirar mi petición
group-export = Exportar a hoja de cálculo
group-renamed = El grupo ya tiene su nuevo nombre.
group-all = Todos tus grupos
group-remove-label = Quitar a { $name }
group-remove-title = ¿Quitar a un miembro?
group-remove-text = { $name } dejará de ver este grupo y de cambiar su clasificación. Todos los enlaces actuales al grupo dejan de funcionar, así que envía uno nuevo a quien vaya a entrar.
group-remove = Quitar
group-remove-no = Que se quede
group-leave = Salir del grupo
group-leave-title = ¿Salir del grupo?
group-leave-text = Necesitarás su enlace para volver. Si vuelves, tus partidas seguirán aquí.
group-leave-owner = { $name } administrará el grupo, y necesitarás su enlace para volver.
group-leave-last = No queda nadie más, así que se borrarán el grupo y su clasificación.
group-stay = Quedarme
group-namesake = Alguien con el nombre { $name } ya está en este grupo. ¿Eres tú?
group-namesake-yes = Sí, tráeme a este dispositivo
group-namesake-no = No, soy otra persona
group-join-other = Unirse como otra persona
group-phrase-title = Conserva tu lugar
group-phrase-note = Si pierdes este dispositivo, diez palabras te devuelven a este grupo.
group-daily-other =
    { $count ->
        [one] { $names } jugó otra fila, sin conexión.
       *[other] { $names } jugaron otras filas, sin conexión.
    }
