server-many-requests = Demasiadas solicitudes. Ve un poco más despacio.
server-many-tables = Son muchas mesas nuevas. Espera un minuto.
server-many-tries = Demasiados intentos. Espera un minuto, o usa el enlace.
server-many-reactions = Son muchos mugidos. Espera un momento.
server-many-records = Son muchos registros. Espera un minuto.
server-many-claims = Ya se avisó al anfitrión. Dale un minuto.
server-many-sockets = Hay demasiadas mesas abiertas desde tu dirección. Cierra algunas pestañas.
server-full = El servidor está lleno. Prueba más tarde.
server-replays-busy = Se están abriendo muchas repeticiones. Prueba en un momento.
server-documents-busy = Hay muchas libretas y filas del día en uso. Prueba en un momento.
server-reviews-busy = El entrenador está analizando otras partidas. Prueba en un momento.
server-too-large = Es demasiado grande. El máximo es { $most } bytes.

server-wrong-host = Este servidor no responde a ese nombre. Inícialo con --public-url para permitirlo.
server-wrong-origin = Otro sitio no puede usar este servidor. Abre el juego desde la dirección del servidor.
server-wifi-not-allowed = Solo un navegador en el propio equipo del servidor puede abrirlo a la red wifi, y solo si el servidor se inició únicamente para ese equipo.
server-wifi-none = Este equipo no está en una red doméstica. Conéctate a una y prueba otra vez.
server-wifi-cant-listen = No se puede escuchar en { $address }: { $cause }.
server-no-code = Ninguna mesa usa ese código. Revisa sus { $letters } letras, o pide el enlace.
server-no-file = Ese archivo no existe. La API se describe en /docs.
server-bearer = Envía tu token como "Authorization: Bearer TOKEN".
server-http-400 = No se puede leer el cuerpo. Envía JSON en UTF-8, con pocos niveles de anidamiento.
server-http-404 = No hay nada en esta dirección. La API se describe en /docs.
server-http-405 = Esta dirección no acepta ese método. La API se describe en /docs.

server-whole-body = El cuerpo
server-invalid-json = Eso no es JSON válido. Revisa sus comillas, comas, llaves y corchetes.
server-invalid-missing = { $place } falta en la solicitud.
server-invalid-unknown = { $place } no se conoce aquí. Revisa cómo está escrito.
server-invalid-tag = { $place } necesita un "type" de los que figuran en /docs.
server-invalid-choice = { $place } debe ser { $choices }.
server-invalid-object = { $place } debe ser un objeto JSON.
server-invalid-list = { $place } debe ser una lista.
server-invalid-integer = { $place } debe ser un número entero.
server-invalid-flag = { $place } debe ser true o false.
server-invalid-text = { $place } debe ser texto.
server-invalid-date = { $place } debe ser una fecha, como 2027-01-15.
server-invalid-small = { $place } debe ser como mínimo { $ge }.
server-invalid-large = { $place } debe ser como máximo { $le }.
server-invalid-not-below = { $place } debe ser menor que { $lt }.
server-invalid-long-text = { $place } puede tener hasta { $max_length } caracteres.
server-invalid-long-list = { $place } puede tener hasta { $max_length } elementos.
server-invalid-other = { $place } no es lo que acepta esta solicitud. La API se describe en /docs.

server-failed = Algo salió mal en el servidor. Prueba en un momento.
server-table-damaged = La partida guardada de esta mesa está dañada. Empieza otra y avisa a quien administra el servidor.
server-disk-full = El disco del servidor está lleno. Tu partida está a salvo: prueba en un momento.
server-database-locked = La base de datos del servidor está bloqueada. Tu partida está a salvo: prueba en un momento.
server-database-away = El servidor no puede usar ahora su base de datos. Tu partida está a salvo: prueba en un momento.
server-changes-at-once = Llegaron varios cambios a la vez. Prueba otra vez.

server-database-no-file = La base de datos necesita un archivo. Usa sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE.
server-database-unsupported = cowcards no puede guardar mesas en { $engine }. Usa sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE.
server-cant-open = No se puede abrir la base de datos { $database }: { $cause }
server-database-newer = Una versión más nueva de cowcards escribió esta base de datos, y se dejó como está. Actualiza cowcards, o elige otra con --database.
server-database-not-url = Eso no es una URL de base de datos. Usa sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE.
server-postgres-missing = PostgreSQL requiere el extra "postgres". En el proyecto, ejecuta: pip install ".[postgres]"
server-database-served = Otro cowcards ya sirve { $file }, en { $url }. Usa ese, detenlo o elige otro archivo con --database. Varios servidores solo pueden compartir PostgreSQL.
server-database-open-elsewhere = { $file } está en uso con otro nombre, quizá por otro cowcards. Detén ese programa, o elige otro archivo con --database.
server-cant-lock = No se puede abrir la base de datos { $file }, porque no se puede escribir { $file }-lock: { $cause }
server-already-running = cowcards ya está en marcha en { $url }

server-backup-postgres = Esto es para SQLite. Respalda una base de datos PostgreSQL con pg_dump.
server-backup-no-source = No hay ninguna base de datos de cowcards en { $source }.
server-backup-exists = { $target } ya existe. Elige otro nombre.
server-copy-postgres = Copia desde una base de datos SQLite. Para PostgreSQL, usa pg_dump.
server-backup-failed = No se puede respaldar { $source } en { $target }: { $cause }.
server-copy-failed = No se copió nada: { $cause }
server-copy-not-empty = El destino ya tiene datos de cowcards. Copia a uno vacío.
server-help-backup-file = El archivo nuevo que se escribirá.
server-backed-up = Se copió { $source } en { $file }. Para restaurarla, usa cowcards restore.
server-backup-unserved = Ningún servidor usa ahora esa base de datos. Si el tuyo está en marcha, usa otra: indícala con --database.
server-database-known = Su base de datos es { $database }
server-database-new = Se creó una base de datos nueva y vacía: { $database }
server-help-yes = No pregunta antes.
server-not-confirmed = No se cambió nada. Responde yes a la pregunta, o añade --yes.
server-help-restore-file = Un archivo escrito por cowcards backup.
server-restore-postgres = Esto es para SQLite. Restaura una base de PostgreSQL con pg_restore o psql.
server-restore-same = { $file } es la propia base de datos. Indica una copia.
server-restore-served = { $file } está en uso. Detén antes su servidor.
server-restore-failed = No se puede restaurar desde { $file }: { $cause }.
server-restore-question = ¿Reemplazar { $database } por { $file }? La base actual se conservará al lado. Escribe yes:
server-restored = Se restauró { $database } desde { $file }. Inicia el servidor como siempre.
server-restore-kept = La base de datos reemplazada se conserva como { $file }
server-help-players-id = El id de un jugador, de cowcards players list.
server-help-players-list = Muestra el id de cada jugador, su última visita, su nombre y sus grupos.
server-help-players-json = Imprime una lista JSON.
server-help-players-rename = Renombra a un jugador, también en sus mesas y dispositivos.
server-help-players-link = Imprime un enlace que lleva a un jugador a un dispositivo nuevo.
server-help-players-export = Imprime todo lo guardado sobre un jugador, como en su propia descarga.
server-help-players-erase = Elimina a un jugador para siempre y borra su nombre de todas partes.
server-players-unknown = Ningún jugador tiene el id { $id }. Consulta cowcards players list.
server-players-unnamed = (sin nombre)
server-players-count = Jugadores en { $database }: { $count }
server-players-renamed = { $old } se llama ahora { $name }.
server-players-link-note = Quien abra este enlace pasa a ser { $name }. Sirve una vez, durante diez minutos.
server-players-link-local = Solo este equipo puede abrir esa dirección. Para otro dispositivo, indica la del servidor con --public-url.
server-players-erase-question = ¿Eliminar a { $name } para siempre, con su historial y su racha? Escribe yes:
server-players-erased = Se eliminó a { $name }. Las copias anteriores no cambian.
server-players-unconfirmed = El cambio está guardado, pero el servidor aún no lo aplicó a sus mesas. Lo hará en cuanto pueda.
server-help-contact = Cómo pueden contactarte los jugadores, como un correo. La página de privacidad lo muestra.
server-help-copy-target = Una base de datos postgresql://… vacía.
server-copied =
    Se copiaron { $tables ->
        [one] { $tables } mesa
       *[other] { $tables } mesas
    } y { $replays ->
        [one] { $replays } repetición
       *[other] { $replays } repeticiones
    }, con todas las libretas, retos y rachas diarias.

server-bad-public-url = Indica una dirección como https://cows.example.org o https://example.org/cows, con solo letras, dígitos y . _ ~ - en su ruta.
server-public-path-taken = El propio servidor usa { $path }. Elige otra ruta, como /cows.
server-port-in-use = El puerto { $port } está en uso, quizá por otro cowcards. Detén ese programa, o elige otro puerto con --port (0 toma uno libre).
server-bad-port = COWCARDS_PORT debe ser un número de 0 a 65535.
server-ports-in-use = Los puertos del { $first } al { $last } están en uso. Prueba: cowcards serve --port 0
server-at = cowcards está en { $url }
server-how-to-stop = Pulsa Ctrl+C para detenerlo. Cada partida se guarda mientras se juega.
server-bad-proxy = --trust-proxy lleva direcciones o redes, como 127.0.0.1,10.0.0.0/8.
server-other-port = Otro programa tiene el puerto { $first }, así que cowcards usa el { $port }.
server-cant-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }. Revisa --host y --port.
server-at-public = Los jugadores entran por { $url }
server-at-home = Otros dispositivos de esta red entran por { $url }
server-help-host = La dirección en la que escuchar.
server-help-port = 0 toma cualquier puerto libre.
server-help-public-url = Por dónde llegan los jugadores a este servidor, con su ruta si la tiene.
server-help-wifi = Deja entrar a tu red doméstica.
server-help-trust-proxy = Direcciones o redes de los proxies en cuyos encabezados X-Forwarded se confía.
server-help-limit-scale = Multiplica los límites de cada cliente.
server-help-expire-days = Borra las mesas, repeticiones, libretas, rachas y jugadores que lleven este tiempo sin uso.
server-help-log-level = info registra las solicitudes.
server-many-bytes = Ya se ha guardado mucho desde tu dirección, y esto no se guardó. Inténtalo más tarde.
server-metrics-private = Las métricas solo se sirven en el puerto del propio servidor, a su propia red.
