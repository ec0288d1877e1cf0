transport-unreachable = No se puede conectar con el servidor. Revisa tu conexión y prueba otra vez.
transport-error = El servidor respondió con el error { $status }.
transport-no-server = Esto necesita un servidor, y este sitio no tiene. Puedes jugar con bots, o pasar este dispositivo de mano en mano.
transport-slow = El servidor tarda en responder. No se pierde nada.
transport-slow-device = Este dispositivo sigue trabajando en ello. No se pierde nada.
transport-unanswered-title = Ahora mismo no se puede abrir
transport-retry = Probar otra vez
