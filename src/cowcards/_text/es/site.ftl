site-description = Juega a COWBELL y Cows & Chickens con amigos o bots. No hace falta cuenta.
site-no-script = cowcards necesita JavaScript. Actívalo, o juega en una terminal con "cowcards play".

site-preview-picture = Una vaca y una gallina en una granja soleada
site-title-home = cowcards
site-title-table = Ven a jugar a las cartas
site-about-table = Te invitan a una mesa de cowcards. Abre el enlace para unirte. No hace falta cuenta.
site-title-replay = Mira esta partida
site-about-replay = Una repetición en cowcards, jugada a jugada.
site-title-daily = La fila del día
site-about-daily = Un acertijo de Cows & Chickens al día, el mismo para todos. ¿Podrás resolverlo?
site-title-pad = Nuestra libreta
site-about-pad = Sigue en cowcards los puntos de una partida con cartas reales.
site-title-group = Únete a nuestro grupo
site-about-group = Te invitan a un grupo de cowcards. No hace falta cuenta.
site-title-challenge = Un reto para ti
site-about-challenge = Te retan en cowcards. Abre el enlace e inténtalo.

site-host-title = Este portón sigue cerrado
site-host-unknown = cowcards funciona aquí, pero no se le indicó que responda a { $host }.
site-host-guest = Si te enviaron este enlace, avisa a quien te lo envió.
site-host-owner = Si administras este servidor y elegiste ese nombre, reinícialo con --public-url:

site-help-folder = Una carpeta nueva o vacía, o una que ya escribió este comando.
site-help-server = Un servidor de cowcards al que ir para jugar con amigos.
site-written = Sitio escrito en { $folder }. Sube esa carpeta a cualquier alojamiento con HTTPS.
site-not-a-folder = { $folder } no es una carpeta. Indica una nueva o vacía.
site-not-ours = { $folder } tiene otros archivos, como { $name }, así que no se cambió nada. Indica una carpeta nueva o vacía.
site-in-the-way = { $path } estorba, y no le toca a este comando reemplazarlo, así que no se cambió nada. Muévelo, o indica otra carpeta.
site-cant-write = No se puede escribir el sitio en { $folder }: { $cause }
site-damaged-file = El archivo instalado { $name } está dañado, así que no empezaría ninguna partida. Instala cowcards de nuevo, desde un clon nuevo si Git ha cambiado los finales de línea.
site-not-started = cowcards está tardando mucho en cargar. Revisa tu conexión y recarga.
site-title-night = Nuestra noche de juegos
site-about-night = Únete a una noche de juegos en cowcards o mira quién ganó. No hace falta cuenta.
