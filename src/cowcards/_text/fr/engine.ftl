engine-building = Construction du moteur. La première fois, Pyodide est téléchargé avec npm.
engine-built =
    Le moteur est dans { $folder }
    Ton serveur permet maintenant de jouer hors ligne, pour un téléchargement de { NUMBER($megabytes, maximumFractionDigits: 1) } Mo.
engine-outdated = Le jeu hors ligne est désactivé, car le moteur vient d’une autre version de cowcards. Lance : cowcards engine
engine-needs-node = Pour construire le moteur, il faut Node.js 18 ou plus récent, avec npm, et { $program } est introuvable. Télécharge-le sur https://nodejs.org
engine-cant-fetch =
    Impossible de télécharger Pyodide { $version }. Vérifie le réseau et le registre indiqué par `npm config get registry`. Réponse de npm :
    { $cause }
engine-wrong-hash = Le Pyodide { $version } téléchargé par npm n’a pas la bonne empreinte et n’a pas été utilisé. Vérifie le registre indiqué par `npm config get registry`.
engine-node-failed =
    Impossible de compiler le Python du moteur, qui demande Node.js 18 ou plus récent. Réponse de Node :
    { $cause }
engine-cant-write = Impossible de construire le moteur dans { $folder } : { $cause }. COWCARDS_ENGINE peut désigner un autre dossier.
engine-stale = Le WebAssembly de { $modules } est plus ancien que sa source. Lance : uv run --group wasm python scripts/wasm.py
