"""Stands in for `cloudflared tunnel`: a TLS proxy on loopback, which logs in the same form.

Its certificate is in the folder that TUNNEL_FOLDER names. With TUNNEL_OFFLINE set, it fails to start.
"""

import argparse
import asyncio
import os
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit


def log(text):
    print(f"2026-01-01T00:00:00Z INF {text}", file=sys.stderr, flush=True)


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--loglevel", choices=["info"])
    parser.add_argument("--url", type=urlsplit, required=True)
    origin, folder = parser.parse_args().url, Path(os.environ["TUNNEL_FOLDER"])
    log("Tunnels with no account are subject to terms (https://www.example.org/terms/).")
    if os.environ.get("TUNNEL_OFFLINE"):
        sys.exit('failed to request quick Tunnel: Post "https://api.example.org/tunnel": no such host')

    async def forward(reader, writer):
        from_origin, to_origin = await asyncio.open_connection(origin.hostname, origin.port)
        to_origin.write(
            await reader.readline() + b"X-Forwarded-Proto: https\r\nX-Forwarded-For: 127.0.0.9\r\n"
        )
        await asyncio.gather(pipe(reader, to_origin), pipe(from_origin, writer))

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
    async with await asyncio.start_server(forward, "127.0.0.1", 0, ssl=tls) as proxy:
        log(f"|  https://127.0.0.1:{proxy.sockets[0].getsockname()[1]}      |")
        log("Registered tunnel connection connIndex=0 protocol=quic")
        await proxy.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
