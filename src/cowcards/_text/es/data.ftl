data-an-object = un objeto
data-a-list = una lista
data-a-huge-number = un número enorme
data-not-object = Se esperaba un objeto, pero hay { $found }.
data-not-list = Se esperaba una lista, pero hay { $found }.
data-not-text = Se esperaba texto, pero hay { $found }.
data-not-flag = Se esperaba true o false, pero hay { $found }.
data-not-number = Se esperaba un número entero de { NUMBER($least, useGrouping: 0) } a { NUMBER($most, useGrouping: 0) }, pero hay { $found }.
data-not-one-of = Se esperaba uno de { $known }, pero hay { $found }.
data-missing = Falta "{ $name }".
data-unknown = { $name } no se conoce aquí. Se conocen: { $known }.

data-line = línea { NUMBER($line, useGrouping: 0) }
data-column = { data-line }, columna { NUMBER($column, useGrouping: 0) }
data-record-large = Un registro ocupa hasta { $most } bytes, y este es más grande.
data-record-empty = Este registro está vacío.
data-record-cut = El registro está incompleto.
data-record-deep = Un registro tiene hasta { $most } niveles de anidamiento.
data-not-utf8 = Esto no es texto UTF-8. Guárdalo como UTF-8.
data-not-json = Esto no es JSON válido: { $cause }.
data-key-twice = Esta clave aparece dos veces en un objeto.
data-number-long = Este número es demasiado largo.

data-not-a-record = Esto no es un registro de cowcards: le falta "format": "{ $format }".
data-record-newer = Este registro tiene el formato { NUMBER($version, useGrouping: 0) }, y este cowcards lee hasta el { $most }. Actualiza cowcards para abrirlo.
data-record-play = Un Record contiene un Game, una Series o un Match, no { $found }.
data-record-wanted = Solo se puede guardar un Record, no { $found }. Crea uno con records.Record(game, names).
data-record-players = Esta partida tiene { $seats } asientos, y necesita un jugador en cada uno.
data-record-seats = Se esperaba uno por cada uno de los { $seats } asientos, pero hay { $found }.
data-name-long = Un nombre tiene hasta { $most } caracteres.

data-seal-count = Se esperaba un total de { $count }, pero hay { $found }.
data-seal-opening = Lo revelado no coincide con su sello.
data-seal-row = La fila que se jugó no es la que se selló.
data-seal-deal = El reparto no sale del secreto sellado.
data-seal-reshuffle = El nuevo mazo número { $number } no sale del secreto sellado.

data-two-counts = Se esperaba un número por cada uno de los dos asientos, pero hay { $found }.
data-no-row-fits = Ninguna fila cuadra con todas estas respuestas.
data-round-ended = Estos intentos habrían terminado la ronda.
data-wrong-answer = Una de estas respuestas no es la que da la fila oculta.
data-round-length =
    { $guesses ->
        [7] Una ronda termina al acertar su fila, o tras siete intentos.
       *[other] Una ronda termina al acertar su fila, o tras { $guesses } intentos.
    }
data-phase-and-turn = Esta fase no cuadra con el turno, quién esconde y quién gana.
data-last-rows = Terminado el duelo, estos son los intentos de su última ronda.

data-reset-first = Llama primero a reset() en todo el entorno.
data-reset-mask = reset_mask lleva un booleano por partida, y num_envs es { $size }.
data-seed-count = Una lista de semillas lleva una por partida, y num_envs es { $size }.
