### The junior setting, for a child who can't read yet.

junior-switch = Junior
junior-switch-for = Junior for { $name }
junior-note = Big cards, pictures, and a hand that points at what can be played. The rules stay the same.
junior-home-prompt = Tap a picture to play.
junior-home-resume = Carry on with { $title }
junior-home-more = More, for grown-ups
