import socket
from itertools import islice
from types import SimpleNamespace

import pytest

from tests.live import TABLET
from tests.scorer.playing import encoded, game_file
from tests.web.routes import every_route
from web.access.keys import Keys
from web.serving.address import local_name, tablet_address

OPEN = {
    "/",
    "/board",
    "/phone",
    "/static/<path:filename>",
    "/locales/<language>.json",
    "/ui/session",
    "/ui/join",
    "/join/<key>",
}
HOSTS_OWN = {
    "/ui/sign-out",
    "/ui/camera/certificate",
    "/ui/camera/forget",
    "/ui/invite/household",
    "/ui/devices",
    "/ui/devices/<device_id>/keep",
    "/ui/devices/<device_id>/remove",
}
HOUSEHOLDS_OWN = {
    "/api/camera/phone",
    "/ui/camera/phone",
    "/ui/camera/phone.svg",
    "/ui/camera/source",
    "/ui/camera/choices",
    "/ui/invite",
    "/ui/invite.svg",
    "/ui/invite/board",
    "/ui/invite/board.svg",
    "/ui/reach",
}
WATCHED = {
    "/api/table",
    "/api/events",
    "/api/games",
    "/api/games/<game_id>",
    "/ui/board",
    "/ui/board/events",
    "/ui/catalogue",
}
STREAM = "http://me:hunter2@127.0.0.1:9/video"  # the scripted camera never opens it


@pytest.fixture
def routes(app, table):
    return list(every_route(app, table.start(encoded(players=["Secret Ana", "Bo"])).id))


@pytest.fixture
def joined(tablet, keys):
    tablet.get(f"/join/{link_key(keys)}")
    return tablet


def link_key(keys):
    return keys.invitations.for_the_household().key


def status(client, method, path, **headers):
    with client.open(path, method=method, headers=headers) as response:
        return response.status_code


def test_a_stranger_is_refused_on_every_route_but_those_for_joining(tablet, routes):
    assert {rule for method, rule, path in routes if status(tablet, method, path) != 403} == OPEN


def test_the_open_routes_show_no_game_and_no_key(tablet, routes, keys):
    for method, rule, path in routes:
        if rule in OPEN:
            response = tablet.open(path, method=method)
            secrets = ("Secret Ana", link_key(keys), keys.invite().code, keys.token, keys.watch_token)
            assert not any(secret in response.text for secret in secrets)
            assert "Set-Cookie" not in response.headers


def test_a_household_device_or_a_token_may_use_every_route_but_the_hosts_own(app, joined, routes, keys):
    script = app.test_client()
    script.environ_base |= {"REMOTE_ADDR": TABLET, "HTTP_AUTHORIZATION": f"Bearer {keys.token}"}
    for client in (joined, script):
        assert {rule for method, rule, path in routes if status(client, method, path) == 403} == HOSTS_OWN


def test_a_guest_cannot_choose_the_camera_and_gets_no_key_that_would_outlast_the_evening(tablet, routes, keys):
    invitation, refused = keys.invitations.for_a_guest(), set()
    tablet.get(f"/join/{invitation.key}")
    lasting = (invitation.key, link_key(keys), keys.token, keys.watch_token, keys.phone_key)
    for method, rule, path in routes:
        with tablet.open(path, method=method) as response:
            told = b"".join(islice(response.response, 2))
            assert not any(key.encode() in told for key in lasting), rule
            refused |= {rule} if response.status_code == 403 else set()
    assert refused == HOSTS_OWN | HOUSEHOLDS_OWN


@pytest.mark.parametrize("device", ["tablet", "host"])
def test_a_valid_token_may_call_the_computer_by_any_name_and_gains_nothing_by_it(request, keys, device):
    client, name = request.getfixturevalue(device), {"Host": "salon.lan:8421"}
    player, watcher, stale = (
        {**name, "Authorization": f"Bearer {each}"} for each in (keys.token, keys.watch_token, "zanzi_old")
    )
    assert client.post("/api/games", json=game_file(), headers=player).status_code == 201
    assert [status(client, method, "/api/games", **watcher) for method in ("GET", "POST")] == [200, 403]
    assert status(client, "GET", f"/api/table?watch={keys.watch_token}", **name) == 200
    assert status(client, "POST", "/ui/sign-out", **player) == 403
    assert status(client, "GET", "/api/table", **player, Origin="http://other.example") == 403
    assert status(client, "GET", "/api/table", **name, Authorization="Bearer a-proxys") == 403
    assert [status(client, "GET", path, **stale) for path in ("/", "/api/table")] == [403, 403]
    assert "out of date" in client.get("/api/table", headers=stale).json["error"]


@pytest.mark.parametrize("device", ["tablet", "joined", "host"])
@pytest.mark.parametrize("in_the_link", [False, True])
def test_a_watch_token_only_reads_the_scores_wherever_it_is_used(request, routes, keys, table, device, in_the_link):
    client, before, reached = request.getfixturevalue(device), table.updates.count, set()
    shown = {"headers": {"Authorization": f"Bearer {keys.watch_token}"}}
    for method, rule, path in routes:
        with client.open(
            path, method=method, **({"query_string": {"watch": keys.watch_token}} if in_the_link else shown)
        ) as response:
            if response.status_code != 403 and rule not in OPEN:
                reached.add((method, rule))
                told = b"".join(islice(response.response, 2)).decode()
                assert not any(key in told for key in (link_key(keys), keys.token, keys.phone_key))
                assert response.mimetype in ("application/json", "text/event-stream")
    assert reached == {("GET", rule) for rule in WATCHED}
    assert table.updates.count == before


def test_a_token_that_can_play_is_not_taken_from_an_address(tablet, keys):
    assert tablet.get(f"/api/table?watch={keys.token}").status_code == 403


def test_tokens_last_through_a_restart_and_end_when_all_are_signed_out(host, tablet, keys, open_table):
    tokens = [keys.token, keys.watch_token]
    host.post("/ui/sign-out")
    for client in (host, tablet):
        refusals = [client.get("/api/table", headers={"Authorization": f"bearer {token}"}) for token in tokens]
        assert [(each.status_code, "out of date" in each.json["error"]) for each in refusals] == [(403, True)] * 2
    assert tablet.get(f"/ui/board?watch={tokens[1]}").status_code == 403
    renewed = [keys.token, keys.watch_token]
    restarted = Keys(open_table(), lambda: None)
    assert [restarted.token, restarted.watch_token] == renewed


def test_a_token_that_is_not_ours_changes_nothing_for_the_host_or_a_stranger(host, tablet):
    assert [status(client, "GET", "/api/table", Authorization="Bearer a-proxys") for client in (host, tablet)] == [
        200,
        403,
    ]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.example:8421"},
        {"Host": "somebody-else.local"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:8000"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_on_every_route(host, routes, headers):
    assert {status(host, method, path, **headers) for method, _, path in routes} == {403}


@pytest.mark.parametrize("site", ["cross-site", "same-site"])
def test_another_site_can_only_link_to_the_page(host, routes, site):
    reached = {rule for method, rule, path in routes if status(host, method, path, **{"Sec-Fetch-Site": site}) != 403}
    assert reached == {"/", "/board", "/phone", "/locales/<language>.json", "/join/<key>"}


@pytest.mark.parametrize("name", ["localhost:8421", "127.0.0.1", "192.168.1.5:8421", "[::1]:8421", local_name()])
def test_our_own_names_are_accepted(host, name):
    assert (
        host.post("/api/games", json=game_file(), headers={"Host": name, "Origin": f"http://{name}"}).status_code == 201
    )


def test_every_answer_carries_the_policy_and_none_is_shared_with_other_sites(host, routes):
    for method, rule, path in routes:
        with host.open(path, method=method) as response:
            policy = response.headers["Content-Security-Policy"].split("; ")
            assert policy[0] == "default-src 'self'"
            loosened = ["style-src 'self' 'unsafe-inline'"] if rule == "/board" else []
            assert [directive for directive in policy if "unsafe" in directive] == loosened
            assert response.headers["Cross-Origin-Resource-Policy"] == "same-origin"
            assert "Access-Control-Allow-Origin" not in response.headers


def test_only_the_board_may_be_framed(host, routes):
    for method, rule, path in routes:
        with host.open(path, method=method) as response:
            refusals = [
                "frame-ancestors 'none'" in response.headers["Content-Security-Policy"],
                "X-Frame-Options" in response.headers,
            ]
            assert refusals == [rule != "/board"] * 2, rule


def test_no_get_changes_anything(host, routes, table):
    before = table.updates.count
    for method, _, path in routes:
        if method == "GET":
            status(host, method, path)
    assert table.updates.count == before


def test_a_forwarding_header_makes_nobody_the_host(tablet):
    assert tablet.get("/ui/session", headers={"X-Forwarded-For": "127.0.0.1"}).json == {
        "joined": False,
        "folder": None,
        "host": False,
        "guest": False,
        "device": None,
    }


def test_the_qr_link_joins_and_the_cookie_is_out_of_scripts_reach(host, tablet):
    link = host.get("/ui/invite").json["link"]
    response = tablet.get(link[link.index("/join/") :])
    assert (response.status_code, response.location) == (303, "/")
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert tablet.get("/ui/session").json.items() >= {"joined": True, "host": False}.items()
    assert b"<svg" in host.get("/ui/invite.svg").data


def test_the_short_code_joins(tablet, keys):
    code = keys.invite().code
    assert tablet.post("/ui/join", json={"code": f"{code[:3]} {code[3:]}"}).status_code == 200
    assert tablet.get("/ui/table").status_code == 200


def try_code(client, code, address=TABLET):
    return client.post("/ui/join", json={"code": code}, environ_base={"REMOTE_ADDR": address}).status_code


def test_after_five_wrong_codes_even_the_right_one_must_wait(tablet, keys, clock):
    assert [try_code(tablet, "é") for _ in range(6)] == [403] * 5 + [429]
    assert try_code(tablet, keys.invite().code) == 429
    assert try_code(tablet, keys.invite().code, "192.0.2.8") == 200
    clock.now += 301
    assert try_code(tablet, keys.invite().code) == 200


def test_changing_address_does_not_get_round_the_limit_and_the_link_still_works(tablet, keys):
    assert [try_code(tablet, "x", f"192.0.2.{each}") for each in range(21)] == [403] * 20 + [429]
    assert tablet.get(f"/join/{link_key(keys)}").location == "/"


def test_the_host_signs_all_devices_out(host, joined, keys):
    old_key = link_key(keys)
    host.post("/ui/sign-out")
    assert joined.get("/ui/table").status_code == 403
    assert joined.get(f"/join/{old_key}").location == "/?join=expired"


def test_only_the_host_computer_may_give_a_stream(host, joined, camera):
    assert joined.post("/ui/camera/source", json={"source": STREAM}).status_code == 403
    assert joined.post("/ui/camera/source", json={"source": "phone.local:8080"}).status_code == 403
    assert joined.post("/ui/camera/certificate", json={}).status_code == 403
    assert camera.source is None
    assert joined.post("/ui/camera/source", json={"source": "Desk camera"}).status_code == 200
    answer = host.post("/ui/camera/source", json={"source": STREAM})
    assert camera.source == STREAM
    assert "hunter2" not in answer.text


@pytest.mark.parametrize(
    "source", ["clip.mp4", "/videos/clip.mp4", "file:///videos/clip.mp4", "0", "htp://me:hunter2@x", 0]
)
def test_nobody_may_give_a_file_from_the_page(host, camera, source):
    refused = host.post("/ui/camera/source", json={"source": source})
    assert (refused.status_code, camera.source) == (400, None)
    assert "hunter2" not in refused.text


def test_addresses():
    assert tablet_address("192.168.1.5", 8421) == "http://192.168.1.5:8421"
    assert tablet_address("fd00::5", 8421) == "http://[fd00::5]:8421"
    assert tablet_address("127.0.0.1", 8421) is None


def test_a_home_network_is_preferred_to_a_virtual_one(monkeypatch):
    found = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    found |= {"tun0": "10.0.0.2", "Ethernet 2": "192.168.57.1"}  # the second as Windows names VirtualBox's
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in found.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", dict)
    assert tablet_address("0.0.0.0", 8421) == "http://10.0.0.7:8421"
