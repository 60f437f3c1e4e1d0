"""The cookie jar for an HTTP client that acts for several callers."""

from http.cookiejar import CookieJar, DefaultCookiePolicy


def no_cookies() -> CookieJar:
    """A jar that keeps nothing, so no cookie goes from one caller's reply to another's call."""
    return CookieJar(DefaultCookiePolicy(allowed_domains=[]))
