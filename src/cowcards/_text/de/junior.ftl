junior-switch = Junior
junior-switch-for = Junior für { $name }
junior-note = Große Karten, Bilder und eine Hand, die zeigt, was passt. Die Regeln bleiben gleich.
junior-home-prompt = Tipp auf ein Bild, um zu spielen.
junior-home-resume = { $title } weiterspielen
junior-home-more = Mehr, für Große
