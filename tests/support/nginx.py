"""A real nginx on loopback, configured by the file that the manual offers."""

import socket
import subprocess
import time

from tools.system_packages import nginx

_AROUND = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}"""


def make_certificate(folder):
    """For 127.0.0.1, with its key in `privkey.pem`."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=meadow -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


class Nginx:
    def __init__(self, folder, site):
        self._folder, self._site = folder, site
        self.certificate = folder / "fullchain.pem"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"https://127.0.0.1:{self.port}/meadow/"

    def in_front_of(self, server):
        make_certificate(self._folder)
        site = self._site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace("127.0.0.1:8420", f"127.0.0.1:{server.port}")
        site = site.replace("/etc/letsencrypt/live/games.example.org", str(self._folder))
        (self._folder / "nginx.conf").write_text(_AROUND.format(site=site))
        return self

    def __enter__(self):
        self._process = subprocess.Popen([nginx(), "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"])
        while not (self._folder / "nginx.pid").exists():
            assert self._process.poll() is None, "nginx did not start"
            time.sleep(0.01)
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
