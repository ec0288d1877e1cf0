junior-switch = Mirim
junior-switch-for = Mirim para { $name }
junior-note = Cartas grandes, figuras e uma mãozinha que aponta o que dá para jogar. As regras são as mesmas.
junior-home-prompt = Toque em uma figura para jogar.
junior-home-resume = Continuar { $title }
junior-home-more = Mais, para adultos
