engine-building = Montando o motor. Na primeira vez, o Pyodide é baixado com o npm.
engine-built =
    O motor está em { $folder }
    Seu servidor agora permite jogar offline, com um download de { NUMBER($megabytes, maximumFractionDigits: 1) } MB.
engine-outdated = O jogo offline está desativado, pois o motor é de outra versão do cowcards. Execute: cowcards engine
engine-needs-node = Para montar o motor é preciso o Node.js 18 ou mais recente, com npm, e { $program } não foi encontrado. Baixe em https://nodejs.org
engine-cant-fetch =
    Não foi possível baixar o Pyodide { $version }. Confira a rede e o registro indicado por `npm config get registry`. O npm disse:
    { $cause }
engine-wrong-hash = O Pyodide { $version } que o npm baixou tem o hash errado e não foi usado. Confira o registro indicado por `npm config get registry`.
engine-node-failed =
    Não foi possível compilar o Python do motor, que precisa do Node.js 18 ou mais recente. O Node disse:
    { $cause }
engine-cant-write = Não foi possível montar o motor em { $folder }: { $cause }. Com COWCARDS_ENGINE você pode indicar outra pasta.
engine-stale = O WebAssembly de { $modules } é mais antigo que o código-fonte. Execute: uv run --group wasm python scripts/wasm.py
