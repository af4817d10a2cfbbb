import ssl

import httpx
from playwright.async_api import expect

from tests.browser.players import Players, button, room_of
from tests.support.nginx import Nginx
from tests.support.server import Server


async def test_a_game_is_dealt_and_survives_a_restart_behind_tls_under_a_sub_path(browser, tmp_path, request):
    proxy = Nginx(tmp_path, (request.config.rootpath / "deploy/nginx.conf").read_text())
    options = ("--public-url", proxy.url, "--trust-proxy", "127.0.0.1", "--metrics")

    class Proxied(Players):
        url = proxy.url

    with Server(tmp_path / "data", *options) as server, proxy.in_front_of(server):
        async with Proxied(browser, server) as players:
            ann = await players.host("Ann", ignore_https_errors=True)
            bo = await players.join(room_of(ann), "Bo", ignore_https_errors=True)
            await button(ann, "Send a link").click()
            await expect(ann.get_by_label("permanent link")).to_have_value(
                f"{proxy.url}#/room/{room_of(ann)}"
            )
            await button(ann, "Close").click()
            await button(ann, "Start Clover").click()
            await expect(bo.get_by_role("heading", name="Write your four clues.")).to_be_visible()
            server.restart()
            await bo.goto(f"{proxy.url.rstrip('/')}#/room/{room_of(ann)}")
            await expect(bo.get_by_role("heading", name="Write your four clues.")).to_be_visible()
            (cookie,) = await bo.context.cookies()
            assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == ("/meadow/", True, True)
        async with httpx.AsyncClient(verify=ssl.create_default_context(cafile=proxy.certificate)) as http:
            assert (await http.get(f"{proxy.url}healthz")).json() == {"status": "ok"}
            assert (await http.get(f"{proxy.url}metrics")).status_code == 404
