speech-switch = Lire à voix haute
speech-note = Dit chaque coup, et quoi faire ensuite. Si d’autres personnes jouent, tes cartes ne sont jamais nommées.
speech-no-voice = Cet appareil n’a pas de voix pour cette langue, et ne peut donc rien lire. Tu peux en ajouter une dans ses réglages de synthèse vocale.
speech-sample = Je vais te lire la partie.
speech-prompt = { $heading } : { $advice }
speech-scene = C’est le décor { $scene }.
speech-score = { $name }, { $score }
speech-scores = { $heading } : { $scores }.
