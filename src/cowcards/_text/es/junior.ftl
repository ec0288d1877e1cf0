junior-switch = Modo infantil
junior-switch-for = Modo infantil para { $name }
junior-note = Cartas grandes, dibujos y una mano que señala lo que se puede jugar. Las reglas no cambian.
junior-home-prompt = Toca un dibujo para jugar.
junior-home-resume = Seguir con { $title }
junior-home-more = Más, para mayores
