"""Web Push, against a service of our own on loopback."""

import pytest

from tests.support.client import Refused
from tests.support.push_service import PushService
from tests.support.server import Server
from wordmeadow.server.ops.push_services import is_push_service
from wordmeadow.text import catalogue_for


@pytest.fixture
def service():
    with PushService() as running:
        yield running


async def field_for_four(parties, urls, receiver, subscriber):
    party = await parties.gather(urls, 4, game="field", slow=True)
    await party[subscriber].act("subscribe", **receiver.subscription)
    await party.start()
    return party


async def test_each_occasion_is_sent_once_by_two_nodes_with_one_key_and_holds_no_secret(
    tmp_path, parties, postgres_url, service
):
    options = ("--database", postgres_url, "--push-service", service.origin)
    with Server(tmp_path, *options) as one, Server(tmp_path, *options) as two:
        receiver = service.receiver()
        party = await field_for_four(parties, [one.url, two.url], receiver, subscriber=2)
        await party.turn(1)
        await receiver.titles(1)
        await party.host.act("nudge", player=party[2].seat)
        await receiver.titles(2)
        await party.turn(1, "neutral")
        await party.turn(1, "stop", word="idyll")
        assert await receiver.titles(3) == [
            "Your turn in Field",
            "The others are waiting for you in Field",
            "Your game of Field is over",
        ]
        assert {(each["body"], each["room"]) for each in receiver.messages} == {
            ("With Ann, Bo, Cy and Di", party.host.room)
        }
        assert receiver.senders == {(await client.call("GET", "api/push"))["key"] for client in party}
    assert len(receiver.messages) == 3


async def test_a_service_that_hangs_delays_no_move_and_the_alert_outlasts_a_crash(tmp_path, parties, service):
    with Server(tmp_path, "--push-service", service.origin, "--grace", 3) as server:
        receiver = service.receiver(None)
        party = await field_for_four(parties, server.url, receiver, subscriber=2)
        await party.turn(1)
        await receiver.titles(1)
        await party[3].act("say", text="No hurry")
        await parties.close()
        server.restart()
        assert await receiver.titles(2) == ["Your turn in Field"] * 2


async def test_a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(tmp_path, parties, service):
    with Server(tmp_path, "--push-service", service.origin) as server:
        redirecting, dead = service.receiver(307), service.receiver(410)
        party = await field_for_four(parties, server.url, redirecting, subscriber=2)
        cy = party[2]
        await cy.act("subscribe", **dead.subscription)
        await cy.act("subscribe", **service.receiver().subscription | {"p256dh": "not a key"})
        await party.turn(1)
        await cy.until(lambda: cy["you"]["subscriptions"] == [redirecting.subscription["endpoint"]])
        await redirecting.titles(1)
    assert sorted(service.paths) == ["/push/0", "/push/1"]


async def test_an_address_that_is_no_known_push_service_is_refused(party, service):
    (ann,) = await party(1, slow=True)
    with pytest.raises(Refused, match="unknown_push_service"):
        await ann.act("subscribe", **service.receiver().subscription)


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org/fcm.googleapis.com/", False),
        ("https://notpush.apple.com/abc", False),
        ("https://fcm.googleapis.com/abc\r\nHost: example.org", False),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, known):
    assert is_push_service(endpoint) == known


async def test_a_notification_is_in_the_language_of_the_device_that_subscribed(tmp_path, parties, service):
    with Server(tmp_path, "--push-service", service.origin) as server:
        party = await parties.gather([server.url], 4, game="field", slow=True)
        receivers = {code: service.receiver() for code in ("ar", "de")}
        for code, receiver in receivers.items():
            await party[2].act("subscribe", **receiver.subscription, language=code)
        await party.start()
        await party.turn(1)
        for code, receiver in receivers.items():
            text = catalogue_for(code)
            assert await receiver.titles(1) == [text.say("slow.alert_turn", game=text.say("page.field"))]
            [message] = receiver.messages
            assert text.listed(["Ann", "Bo", "Cy", "Di"]) in message["body"]
            assert (message["lang"], message["dir"]) == (text.locale, text.direction)
