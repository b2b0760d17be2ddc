"""Open pages of one site as a polite robot does: within the site, by its robots.txt, and for a limited time."""

import threading
import time
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import urljoin, urlsplit

from protego import Protego
from w3lib.url import safe_url_string

from askance.site.addresses import AddressGuard
from askance.site.fetch import ROBOT_NAME, FetchError, Response, fetch
from askance.site.scope import SiteScope

PAGE_SECONDS = 10.0
VISIT_SECONDS = 60.0
_MOST_REDIRECTS = 5
_REDIRECT_STATUSES = (301, 302, 303, 307, 308)


def _redirect_target(response: Response) -> str:
    try:
        # http.client decodes a header as Latin-1, and this gives its bytes back.
        return urljoin(response.url, safe_url_string(response.headers["Location"], "latin-1", "latin-1"))
    except ValueError as error:
        raise FetchError("it redirects to a malformed address") from error


class Visit:
    """One check's requests to the site in `scope`. Threads can share it."""

    def __init__(self, scope: SiteScope) -> None:
        self._scope = scope
        self._guard = AddressGuard(urlsplit(scope.front_page).hostname or "")
        self._deadline = time.monotonic() + VISIT_SECONDS
        self._robots: dict[str, Protego | FetchError] = {}
        self._next_request_at = 0.0
        self._lock = threading.Lock()

    def open(self, url: str) -> Response:
        """Return the page at `url`, after any redirects. Raise FetchError if it is off limits or cannot be had."""
        response = self._follow(url, self._await_permission)
        if response.status != HTTPStatus.OK:
            raise FetchError(f"the site answered with status {response.status}")
        return response

    def _follow(self, url: str, before_request: Callable[[str], None]) -> Response:
        """Return the first answer that is no redirect. `before_request` can refuse each address on the way."""
        page_deadline = time.monotonic() + PAGE_SECONDS
        for _ in range(1 + _MOST_REDIRECTS):
            waiting_since = time.monotonic()
            before_request(url)
            page_deadline += time.monotonic() - waiting_since
            seconds_left = min(page_deadline, self._deadline) - time.monotonic()
            if seconds_left <= 0:
                raise FetchError("the time for it ran out")
            response = fetch(url, self._guard, seconds_left)
            if response.status not in _REDIRECT_STATUSES or "Location" not in response.headers:
                return response
            url = _redirect_target(response)
        raise FetchError("it redirects too many times")

    def _require_on_site(self, url: str) -> None:
        if not (url.startswith(("http://", "https://")) and self._scope.contains(url)):
            raise FetchError(f"it leads off the site, to {url}")

    def _require_on_site_or_robots_file(self, url: str) -> None:
        """A platform's robots.txt lies outside each of its users' folders."""
        is_robots_file = urlsplit(url).path == "/robots.txt"
        self._require_on_site(urljoin(url, f"{self._scope.folder}/") if is_robots_file else url)

    def _await_permission(self, url: str) -> None:
        """Wait out the site's crawl delay. Raise FetchError if `url` is off the site, or robots.txt forbids it."""
        self._require_on_site(url)
        with self._lock:
            robots = self._robots_for(url)
            if not robots.can_fetch(url, ROBOT_NAME):
                raise FetchError("the site's robots.txt forbids it")
            start = max(time.monotonic(), self._next_request_at)
            if start > self._deadline:
                raise FetchError("the time for it ran out")
            self._next_request_at = start + (robots.crawl_delay(ROBOT_NAME) or 0)
        time.sleep(max(0, start - time.monotonic()))

    def _robots_for(self, url: str) -> Protego:
        """Return the rules for an address's origin, which are asked for once. Raise FetchError if they are unknown."""
        robots_url = urljoin(url, "/robots.txt")
        if robots_url not in self._robots:
            try:
                self._robots[robots_url] = self._fetch_robots(robots_url)
            except FetchError as error:
                self._robots[robots_url] = FetchError(f"the site's robots.txt could not be read ({error})")
        robots = self._robots[robots_url]
        if isinstance(robots, FetchError):
            raise robots
        return robots

    def _fetch_robots(self, robots_url: str) -> Protego:
        """By RFC 9309, a missing file allows everything, and a failing server allows nothing."""
        response = self._follow(robots_url, self._require_on_site_or_robots_file)
        if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR or response.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise FetchError(f"status {response.status}")
        is_present = response.status == HTTPStatus.OK
        return Protego.parse(response.content.decode("utf-8-sig", errors="replace") if is_present else "")
