"""The least that a server can do for a move: write one ready-made state to every socket."""

import asyncio
import json
import sys

from websockets.asyncio.server import ServerConnection, broadcast, serve


async def main(state: str) -> None:
    others = json.dumps(
        {**json.loads(state), "ack": None}, separators=(",", ":"), ensure_ascii=False
    )
    version = 0

    async def relay(sender: ServerConnection) -> None:
        nonlocal version
        async for text in sender:
            version += 1
            news = others.replace('"version":0', f'"version":{version}')
            answer = news.replace('"ack":null', f'"ack":"{json.loads(text)["id"]}"')
            broadcast([sender], answer)
            broadcast([each for each in server.connections if each is not sender], news)

    async with serve(relay, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
