"""An image, as a request carries it."""

import base64
import re
from typing import Annotated

from pydantic import AfterValidator

LARGEST_IMAGE = 5_000_000
"""The size limit in bytes. Providers refuse larger images."""
_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF.{4}WEBP",
}


def decoded(image: str) -> tuple[bytes, str]:
    """The image's bytes and media type. The type comes from the bytes, not from a data URL."""
    try:
        data = base64.b64decode("".join(image.rpartition(",")[2].split()), validate=True)
    except ValueError:
        raise ValueError("it is not base64") from None
    if len(data) > LARGEST_IMAGE:
        raise ValueError(f"it has {len(data):,} bytes; the limit is {LARGEST_IMAGE:,}")
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return data, f"image/{kind}"
    raise ValueError("it is not a PNG, JPEG, GIF or WebP image")


def _is_an_image(image: str) -> str:
    return base64.b64encode(decoded(image)[0]).decode()


Image = Annotated[str, AfterValidator(_is_an_image)]
