"""boardgame.io, playing the toy game in `boardgame_io/server.js`. It needs Node."""

import subprocess
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection

from benchmarks.clients import open_socket
from benchmarks.servers import ServerProcess

FOLDER = Path(__file__).with_name("boardgame_io")
_EVENT = b"42/toy,"


class PeerServer(ServerProcess):
    interpreter = "node"
    program = (str(FOLDER / "server.js"),)

    def start(self) -> None:
        if not (FOLDER / "node_modules").exists():
            subprocess.run(["npm", "ci", "--silent"], cwd=FOLDER, check=True)
        super().start()


class PeerTable:
    """Two players, speaking socket.io by hand so that they cost as little as ours."""

    def __init__(self, ports: list[int], seed: int) -> None:
        self._port, self._seed, self._games = ports[0], seed, 0
        self._sockets: list[ClientConnection] = []
        self._state: Any = None
        self.push_sizes: list[int] = []

    async def open(self) -> None:
        for _ in range(2):
            socket = await open_socket(self._port, "/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/toy,")
            await socket.recv()
            self._sockets.append(socket)
        await self._deal()

    async def _deal(self) -> None:
        self._games += 1
        self._match = f"{self._seed}-{self._games}"
        for seat in (0, 1):
            await self._send(seat, "sync", self._match, str(seat), None, 2)
            self._state = (await self._hear(seat, "sync"))["state"]

    async def move(self) -> float:
        if self._state["ctx"].get("gameover"):
            await self._deal()
        player = self._state["ctx"]["currentPlayer"]
        action = {"type": "MAKE_MOVE", "payload": {"type": "swap", "args": [0], "playerID": player}}
        await self._send(
            int(player), "update", action, self._state["_stateID"], self._match, player
        )
        for seat in (0, 1):
            self._state = await self._hear(seat, "update")
        return 0

    async def _send(self, seat: int, *event: object) -> None:
        await self._sockets[seat].send(_EVENT + to_json(event), text=True)

    async def _hear(self, seat: int, wanted: str) -> Any:
        while True:
            data = await self._sockets[seat].recv(decode=False)
            if data == b"2":
                await self._sockets[seat].send("3")  # the answer to a ping
            elif (event := from_json(data.removeprefix(_EVENT)))[0] == wanted:
                self.push_sizes.append(len(data))
                return event[2]

    def close(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()
