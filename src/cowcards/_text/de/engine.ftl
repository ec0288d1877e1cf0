engine-building = Die Engine wird gebaut. Beim ersten Mal wird dafür Pyodide mit npm geladen.
engine-built =
    Die Engine liegt in { $folder }
    Dein Server bietet jetzt Offline-Spiel an. Der Download ist { NUMBER($megabytes, maximumFractionDigits: 1) } MB groß.
engine-outdated = Offline-Spiel ist aus, weil die Engine von einer anderen cowcards-Version stammt. Führ aus: cowcards engine
engine-needs-node = Zum Bauen der Engine ist Node.js ab Version 18 mit npm nötig, und { $program } wurde nicht gefunden. Du bekommst es unter https://nodejs.org
engine-cant-fetch =
    Pyodide { $version } lässt sich nicht laden. Prüf das Netz und die Registry, die `npm config get registry` nennt. npm meldet:
    { $cause }
engine-wrong-hash = Das von npm geladene Pyodide { $version } hat den falschen Hash und wurde nicht verwendet. Prüf die Registry, die `npm config get registry` nennt.
engine-node-failed =
    Der Python-Code der Engine lässt sich nicht kompilieren. Dafür ist Node.js ab Version 18 nötig. Node meldet:
    { $cause }
engine-cant-write = Die Engine lässt sich in { $folder } nicht bauen: { $cause }. Mit COWCARDS_ENGINE wählst du einen anderen Ordner.
engine-stale = Das WebAssembly von { $modules } ist älter als sein Quelltext. Führ aus: uv run --group wasm python scripts/wasm.py
