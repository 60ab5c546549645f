"""Fetches the front page and every file that it loads."""

from html.parser import HTMLParser
from http.client import HTTPException, HTTPMessage
from urllib.error import HTTPError, URLError
from urllib.parse import urljoin, urlsplit
from urllib.request import HTTPRedirectHandler, build_opener

from farvekaos.smoke import SmokeFailure

# Under `nosniff`, a browser refuses a script or a style sheet of any other type.
_TYPES = {".js": "text/javascript", ".css": "text/css"}


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        wanted = {"script": "src", "img": "src", "link": "href"}.get(tag)
        self.found += [value for name, value in attrs if name == wanted and value]


class _StayPut(HTTPRedirectHandler):
    """A socket follows no redirect, so the address has to be the final one."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def check_site(address: str, patience_s: float) -> int:
    """Gives the number of files fetched."""
    headers, page = _fetch(address, "text/html", patience_s)
    if "Content-Security-Policy" not in headers:
        raise SmokeFailure(f"{address} has no Content-Security-Policy.")
    if "no-cache" not in headers.get("Cache-Control", ""):
        raise SmokeFailure(f"{address} may be cached, so browsers would miss the next deploy.")

    links = _Links()
    links.feed(page.decode(errors="replace"))
    urls = {urljoin(address, link) for link in links.found}
    own = sorted(url for url in urls if urlsplit(url)[:2] == urlsplit(address)[:2])
    for url in own:
        _fetch(url, _TYPES.get("." + url.rpartition(".")[2]), patience_s)
    return 1 + len(own)


def _fetch(url: str, content_type: str | None, patience_s: float) -> tuple[HTTPMessage, bytes]:
    try:
        with build_opener(_StayPut).open(url, timeout=patience_s) as response:
            headers, body = response.headers, response.read()
    except HTTPError as error:
        onward = f", to {error.headers['Location']}" if "Location" in error.headers else ""
        raise SmokeFailure(f"{url} answered {error.code} {error.reason}{onward}.") from None
    except (OSError, HTTPException, UnicodeError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        raise SmokeFailure(f"{url} could not be fetched: {str(cause).strip()}") from None
    if content_type not in (None, headers.get_content_type()):
        raise SmokeFailure(f"{url} is {headers.get_content_type()}, and not {content_type}.")
    return headers, body
