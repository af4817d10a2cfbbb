"""A real PgBouncer on loopback, with its stock settings, in front of the tests' PostgreSQL."""

import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import PASSWORD, unprivileged
from tools import system_packages

SETTINGS = """
[databases]
* = host=127.0.0.1 port={database_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = md5
auth_file = users.txt
{more}
"""


@contextmanager
def pgbouncer(postgres, url, more="", files=()):
    """Yields `url` as it is through the pooler. `more` settings may name `files`."""
    program = system_packages.pgbouncer()
    assert program, "PgBouncer is not installed: run `python3 run.py test`"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="wordmeadow-pgbouncer-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        for file in files:
            (folder / file.name).write_bytes(file.read_bytes())
        (folder / "users.txt").write_text(f'"meadow" "{PASSWORD}"\n')
        (folder / "settings.ini").write_text(
            SETTINGS.format(database_port=postgres.port, port=port, more=more)
        )
        with subprocess.Popen(
            [program, "settings.ini"], cwd=folder, stderr=subprocess.PIPE, text=True, **unprivileged()
        ) as process:
            assert any("process up" in line for line in process.stderr), "PgBouncer did not start"
            reader = threading.Thread(target=process.stderr.read)
            reader.start()
            try:
                yield url.replace(f":{postgres.port}/", f":{port}/")
            finally:
                process.kill()
                reader.join()
