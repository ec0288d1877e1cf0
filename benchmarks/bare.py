"""The baseline for `benchmarks.load`: the same stack, with a route that only commits one row."""

import argparse
import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from cowcards._storage.connect import open_engine
from cowcards._storage.schema import entries


class Move(BaseModel):
    version: int
    move: str


def make_app(database: str) -> FastAPI:
    app, engine = FastAPI(), open_engine(database)
    insert, versions, writer = entries.insert(), count(), ThreadPoolExecutor(1)

    def commit(row: dict[str, object]) -> None:
        with engine.begin() as connection:
            connection.execute(insert, row)

    @app.get("/healthz")
    async def health() -> bool:
        return True

    @app.post("/api/tables/{id}/moves")
    async def move(id: str, body: Move) -> int:
        row = {"table_id": id, "version": next(versions), "body": body.move}
        await asyncio.get_running_loop().run_in_executor(writer, commit, row)
        return body.version

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--database", required=True)
    arguments = parser.parse_args()
    uvicorn.run(make_app(arguments.database), port=arguments.port, log_level="warning")
