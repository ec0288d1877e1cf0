engine-building = Creando el motor. La primera vez se descarga Pyodide con npm.
engine-built =
    El motor está en { $folder }
    Tu servidor ya permite jugar sin conexión, con una descarga de { NUMBER($megabytes, maximumFractionDigits: 1) } MB.
engine-outdated = El juego sin conexión está desactivado, porque el motor es de otra versión de cowcards. Ejecuta: cowcards engine
engine-needs-node = Para crear el motor hace falta Node.js 18 o posterior, con npm, y no se encontró { $program }. Descárgalo de https://nodejs.org
engine-cant-fetch =
    No se puede descargar Pyodide { $version }. Revisa la red y el registro que indica `npm config get registry`. npm dijo:
    { $cause }
engine-wrong-hash = El Pyodide { $version } que descargó npm tiene un hash incorrecto, así que no se usó. Revisa el registro que indica `npm config get registry`.
engine-node-failed =
    No se puede compilar el Python del motor, que necesita Node.js 18 o posterior. Node dijo:
    { $cause }
engine-cant-write = No se puede crear el motor en { $folder }: { $cause }. Con COWCARDS_ENGINE puedes indicar otra carpeta.
engine-stale = El WebAssembly de { $modules } es más antiguo que su código fuente. Ejecuta: uv run --group wasm python scripts/wasm.py
