reason-over = Esta partida terminó.
reason-off-turn = No es tu turno.
reason-no-call = Solo se elige paisaje después de un Ni Mu o un Vacaplum.
reason-call-first = Primero elige un paisaje.
reason-same-scene = El paisaje ya es { $scene }. Elige otro.

reason-instead-penalty = Roba { $count }.
reason-instead-stop = Acaba tu turno.
reason-instead-draw = Roba.
reason-instead-pass = Pasa.

reason-play-not-draw = Tienes una carta para jugar, así que no puedes robar.
reason-draw-in-combo = En un combo no se roba, salvo para tapar un imán.
reason-empty-pile = El montón está vacío: empiézalo con cualquier carta.
reason-empty-deck = No queda nada que robar.
reason-can-cover = Tienes una carta que tapa el imán, así que no puedes robar.

reason-draw-not-pass = No puedes pasar. Roba hasta que tengas una carta para jugar.
reason-pass-on-milk = Ante un Ordeño no puedes pasar el turno. { $instead }
reason-empty-combo = Tu Muusculosa necesita al menos una carta, y tienes una que sirve.
reason-play-not-pass = Tienes una carta para jugar, así que no puedes pasar.
reason-must-cover = Tienes que tapar el imán.
reason-must-draw-to-cover = Tienes que tapar el imán. Roba hasta que puedas.

reason-wrong-scene = Esa carta { $card } es de { $own }, y el paisaje es { $scene }.
reason-bell = El CENCERRO nunca se juega. Guárdalo: saldrá detrás de tu última carta.
reason-no-bell = Es tu última carta, y no tienes el CENCERRO. { $instead }
reason-no-stacking = En esta mesa un Ordeño no se pasa a otro. { $instead }
reason-last-magnet = En esta mesa no se puede terminar con un imán. { $instead }
reason-have-a-cow = Tienes una vaca de { $scene }, así que no puedes jugar Ni Mu.
reason-wild-in-combo = Un comodín no entra en un combo, salvo para tapar un imán.
reason-milk-in-combo = En un combo solo entran vacas e imanes.
reason-wrong-cow = Esa no sirve. Tiene que ser una vaca de { $scene } u otra { $cow }.
reason-only-milk = A un Ordeño solo se responde con otro Ordeño. { $instead }
reason-milk-cover = Un Ordeño no puede tapar un imán.
reason-not-held = No tienes la carta { $card }.
reason-cover = Tapa el imán con una vaca de { $scene }, otro imán o un comodín.
reason-cover-or-milk = Tapa el imán con una vaca o un Ordeño de { $scene }, otro imán o un comodín.

reason-malformed = { $found } no es una jugada. Usa play CARTA, draw, call PAISAJE o done.
reason-malformed-play = { $found } no es una carta de COWBELL. Se escriben así: holy-cow-barn.
reason-malformed-call = { $found } no es un paisaje. Elige barn, fence, field o sky.

reason-players = COWBELL es para 2 a 4 jugadores.
reason-seat = No hay asiento { $found }. Los asientos van del 0 al { $last }.
reason-rule = { $name } debe ser true o false, no { $found }.

reason-series-length = Una serie tiene de 1 a { $most } partidas.
reason-series-over = La serie terminó.
reason-series-unfinished = Termina esta partida antes de repartir la siguiente.
reason-series-differs = Todas las partidas de una serie tienen los mismos jugadores y reglas.
reason-series-dealer = El reparto pasa a la izquierda: en esta partida reparte el asiento { $seat }.

reason-rollouts = rollouts es un número entero de 0 en adelante, no { $found }.
reason-rivals = rivals es un nivel para todos, o una lista de { $wanted }, no de { $found }.
reason-bot = No hay ningún bot llamado { $found }. Elige entre { $bots }.
reason-effort = effort es un número de 0 en adelante, no { $found }.
reason-review-what = review espera { $wanted }, no { $found }. Desde un Record: { $path }.
reason-review-early = Esta partida no ha terminado, y un análisis revelaría sus cartas ocultas.
reason-action = Las acciones van de 0 a { $last }; { $found } no vale.
reason-actions = Indica { $count } números enteros: una acción por partida.
