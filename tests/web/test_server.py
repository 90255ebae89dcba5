import asyncio
import http.client
from urllib.parse import urlsplit

import aiohttp
import pytest

from moontower_host.web.server import listening
from support.served import served
from support.towers import new_tower

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "bW9vbnRvd2VyLXRlc3RzIQ==",
}


@pytest.fixture
def address():
    with served(new_tower()) as address:
        yield address


def get(address, path, headers):
    """Always asks our own server, whatever the headers claim."""
    url = urlsplit(address)
    connection = http.client.HTTPConnection(url.hostname, url.port, timeout=30)
    try:
        filled = {name: value.format(port=url.port) for name, value in headers.items()}
        connection.request("GET", path, headers=filled)
        return connection.getresponse()
    finally:
        connection.close()


def test_it_listens_on_loopback_only():
    with listening(0) as door:
        assert door.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("host", ["127.0.0.1:{port}", "localhost:{port}"])
def test_its_own_page_is_let_in(address, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert get(address, "/", headers).status == 200
    assert get(address, "/socket", headers | UPGRADE).status == 101


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:{port}"},
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Host": "localhost.other.example:{port}"},
        {"Host": "localhost:{port}@other.example"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://127.0.0.1:{port}"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_other_names_and_origins_are_refused(address, headers):
    assert get(address, "/", headers).status == 403
    assert get(address, "/socket", headers | UPGRADE).status == 403


def test_no_other_site_may_frame_the_page(address):
    assert "frame-ancestors 'none'" in get(address, "/", {}).getheader("Content-Security-Policy")


@pytest.mark.parametrize("path", ["/missing.js", "/../server.py", "/..%2Fserver.py"])
def test_only_the_pages_own_files_are_served(address, path):
    assert get(address, path, {}).status == 404


@pytest.mark.parametrize(
    "message", ["roll", "[]", '{"down": "6"}', '{"down": ["1"]}', '{"plugged": 0}', " " * 999]
)
def test_a_message_that_makes_no_sense_closes_only_its_own_socket(address, message):
    async def story():
        async with aiohttp.ClientSession() as session, asyncio.timeout(30):
            good, bad = [await session.ws_connect(address + "socket") for _ in range(2)]
            await bad.send_str(message)
            async for _ in bad:
                pass
            await good.send_json({"down": "back"})
            while (await good.receive_json()).get("down") != ["back"]:
                pass
            return bad.close_code

    codes = aiohttp.WSCloseCode
    assert asyncio.run(story()) in (codes.UNSUPPORTED_DATA, codes.MESSAGE_TOO_BIG)
