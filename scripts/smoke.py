"""A quick run of whichever cowcards is installed: its command line, library, extras and server."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
from websockets.sync.client import connect

from cowcards import chickens, cowbell, records, rl

COMMAND = [sys.executable, "-m", "cowcards"]


def run(folder: Path, line: str, typed: str = "", status: int = 0) -> str:
    done = subprocess.run(
        [*COMMAND, *line.split()], input=typed, cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == status, f"cowcards {line}\n{done.stdout}{done.stderr}"
    return done.stdout + done.stderr


def try_commands(folder: Path) -> None:
    assert "cowcards" in run(folder, "--version")
    assert "simulate" in run(folder, "--help")
    assert "--trust-proxy" in run(folder, "serve --help")
    assert "65535" in run(folder, "serve --port 70000", status=2)
    run(folder, "play cowbell --players easy,easy --games 1 --seed 1 --pause 0 --save game.json")
    assert "dealt" in run(folder, "replay game.json").lower()
    run(folder, "simulate --games 20 --seed 1 --plot chart.png")
    assert (folder / "chart.png").stat().st_size


def try_library() -> None:
    match = chickens.Match()
    match.play("set SHDH")
    assert records.loads(records.dumps(records.Record(match, ["Zoë", "Bo"]))).players[0] == "Zoë"
    game = cowbell.Game(players=2, seed=7)
    assert cowbell.bot("medium", seed=1).choose(game.view(0)) in game.legal_moves()
    vector = rl.cowbell_vector_env(num_envs=2, opponent="greedy")
    seen, _ = vector.reset(seed=1)
    assert len(vector.step(seen["action_mask"].argmax(axis=1))[1]) == 2
    turns = rl.cowbell_env()
    turns.reset(seed=1)
    observed = turns.last()[0]
    assert observed
    turns.step(observed["action_mask"].argmax())


def try_server(folder: Path, url: str) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        for path in ("/", "/readyz", "/metrics", "/openapi.json", "/docs/swagger-ui.css"):
            client.get(path).raise_for_status()
        made = client.post("/api/tables", json={"game": "chickens", "seats": ["human", "easy"]})
        table = f"/api/tables/{made.json()['id']}"
        client.get(f"{table}/invite", headers={"Host": "farm.test"}).raise_for_status()
        token = client.post(f"{table}/seats", json={"name": "Zoë"}).json()["token"]
    with connect(f"ws{url[4:]}{table}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": token}))
        assert json.loads(socket.recv(60))["you"]["seat"] == 0
    assert "Backed up" in run(folder, "backup kept.db --database tables.db")


def main() -> None:
    try_library()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try_commands(folder)
        serve = [*COMMAND, "serve", "--port", "0", "--database", "tables.db"]
        with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                try_server(folder, server.stdout.readline().split()[-1])
            finally:
                server.terminate()
    print("The command line, the library and the server all work.")


if __name__ == "__main__":
    main()
