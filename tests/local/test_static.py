import gzip
from http.client import HTTPConnection

import pytest

from farvekaos.local import CannotStart
from farvekaos.local.static import BUILT_SITE, SECURITY_HEADERS, site_files


def fetch(server, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response, response.read()


def test_the_front_page_comes_with_the_security_headers_and_no_cookie(server):
    response, body = fetch(server, "/?rum=KRMTS")
    assert body == (BUILT_SITE / "index.html").read_bytes()
    assert {name: response.getheader(name) for name in SECURITY_HEADERS} == SECURITY_HEADERS
    assert (response.getheader("Cache-Control"), response.getheader("Set-Cookie")) == (
        "no-cache",
        None,
    )
    assert fetch(server, "/", "HEAD")[0].getheader("Content-Length") == str(len(body))


def test_a_script_is_gzipped_and_cached_for_good(server):
    script = max(
        (each for each in site_files() if each.path.endswith(".js")),
        key=lambda each: len(each.body),
    )
    response, body = fetch(server, f"/{script.path}", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == script.body
    assert "immutable" in response.getheader("Cache-Control")
    assert response.getheader("Content-Type").startswith("text/javascript")


def test_nothing_outside_the_site_is_served(server):
    paths = [
        "/../static.py",
        "/%2e%2e/static.py",
        "/assets/../../static.py",
        "//etc/passwd",
        "/%00",
    ]
    for path in [*paths, "/assets/", "/ws/@connections/abc"]:
        assert fetch(server, path)[0].status == 404
    assert fetch(server, "/ws/@connections/abc", "POST")[0].status == 405


def test_a_site_that_is_not_built_says_so(tmp_path):
    with pytest.raises(CannotStart, match="make play"):
        site_files(tmp_path)
