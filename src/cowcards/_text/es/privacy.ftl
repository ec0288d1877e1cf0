privacy-what = Qué se guarda
privacy-no-account = No necesitas correo ni contraseña, y vale cualquier apodo. No hay anuncios ni rastreadores.
privacy-device = Este navegador guarda tu nombre, tu cara, tus ajustes, partidas, acertijos y libretas.
privacy-server = Cuando juegas en línea, el servidor guarda tu nombre y tu cara, tus jugadas, resultados y puntuaciones, y tus filas del día, acertijos, libretas, retos y noches de juego. También guarda tus grupos, con el nombre que te den en ellos. También guarda los análisis de tus partidas y cómo te fue al practicar.
privacy-server-devices = De cada dispositivo guarda de qué tipo es, su última visita y adónde enviar avisos si los activaste. Guarda tu zona horaria para la fila del día. Tu dirección de internet se usa para limitar abusos, y el juego no la guarda.
privacy-who = Quién puede verlo
privacy-who-players = Quien tenga el enlace de una mesa, repetición, libreta, reto o noche de juego ve allí los nombres y el juego. Tus grupos ven tu nombre, tus puntuaciones, tu fila del día y las partidas en común. Quien administra un grupo no puede entrar en tu jugador.
privacy-who-host = Quien gestiona este servidor puede leerlo todo. También puede cambiarte el nombre, eliminarte o llevarte a un dispositivo nuevo si pierdes el tuyo.
privacy-how-long = Por cuánto tiempo
privacy-never-expires = Este servidor no borra nada por sí solo. Tu jugador sigue ahí hasta que lo elimines tú o quien lo gestiona.
privacy-expires =
    { $days ->
        [one] Este servidor borra mesas, repeticiones, libretas y retos tras { $days } día sin uso.
       *[other] Este servidor borra mesas, repeticiones, libretas y retos tras { $days } días sin uso.
    } Elimina a un jugador ausente ese tiempo, cuando ya no tiene mesas. Un grupo conserva sus partidas hasta que se va su último miembro.
privacy-unanswered = Depende de los ajustes del servidor, que no ha respondido. Aparecerán aquí cuando responda, junto con a quién preguntar.
privacy-cookie = Una cookie por jugador permite que este navegador lo recuerde, durante 400 días desde la última visita.
privacy-yours = Descárgalo o elimínalo
privacy-download = En tu página, «{ $button }» guarda en un archivo una copia de lo que se guarda sobre ti.
privacy-delete = «{ $button }» te borra del servidor y de tus dispositivos, y quita tu nombre de todas las partidas. Las copias de seguridad anteriores y los archivos que otros descargaron no cambian.
privacy-your-page = Ir a tu página
privacy-static = Este sitio no tiene servidor de juego, así que nada de eso se envía, y el juego no usa cookies. El servicio que aloja sus archivos puede registrar las visitas.
privacy-friends-server = Las partidas con amigos están en otro servidor. Mira qué guarda.
privacy-static-lasts = Hasta que lo elimines o el navegador borre los datos de este sitio. Safari puede hacerlo tras una semana sin visitas.
privacy-static-delete = «{ $button }» te borra de este navegador.
privacy-contact = A quién preguntar
privacy-no-contact = Quien gestiona este sitio no dejó un contacto. Pregunta a quien te lo recomendó.
