"""The profiles that `groundwire tune` has fitted, stored by name."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from groundwire_contracts.errors import InvalidRequestError, SettingsError, UnknownProfileError
from groundwire_contracts.internal.profiles import FORMAT, Profile
from groundwire_contracts.limits import EXPECTED, describe
from groundwire_contracts.requests import NO_PROFILE, ProfileName
from groundwire_shared.lang import english
from groundwire_shared.settings import Settings

FindProfile = Callable[[str], Awaitable[Profile]]

_NAME = TypeAdapter[str](ProfileName)


class _Versioned(BaseModel):
    format: int


def read_profile(stored: bytes | str, called: str) -> Profile:
    """The profile in this JSON. `called` says in an error where it came from."""
    try:
        if (found := _Versioned.model_validate_json(stored).format) != FORMAT:
            raise InvalidRequestError(
                f"{called} is in format {found}, and this release reads format {FORMAT}. "
                "Upgrade Groundwire, or run `groundwire tune` again."
            )
        return Profile.model_validate_json(stored)
    except ValidationError as error:
        raise InvalidRequestError(f"{called} cannot be read: {describe(error)}.") from None


def require_name(name: str) -> None:
    if not _is_name(name):
        raise InvalidRequestError(
            f"A profile's name must be {EXPECTED['profile']}, and cannot be {NO_PROFILE!r}."
        )


def _is_name(name: str) -> bool:
    with suppress(ValidationError):
        return _NAME.validate_python(name) != NO_PROFILE
    return False


class Profiles:
    """Profiles in files under the home. See `BusProfiles`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def names(self) -> list[str]:
        return sorted(filter(_is_name, await self._keys()))

    async def get(self, name: str) -> Profile:
        require_name(name)
        if (stored := await self._read(name)) is None:
            raise _unknown(name)
        return read_profile(stored, f"The profile {name!r}")

    async def put(self, name: str, profile: Profile) -> None:
        require_name(name)
        await self._write(name, profile.model_dump_json().encode())

    async def delete(self, name: str) -> None:
        require_name(name)
        if name not in await self._keys():
            raise _unknown(name)
        await self._remove(name)

    async def _keys(self) -> set[str]:
        return {file.stem for file in self._folder.glob("*.json")}

    async def _read(self, name: str) -> bytes | None:
        try:
            return await asyncio.to_thread(self._file(name).read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise SettingsError(f"The profile {name!r} cannot be read: {error.strerror}.") from None

    async def _write(self, name: str, stored: bytes) -> None:
        self._settings.usable_home()
        self._folder.mkdir(exist_ok=True)
        # A run that begins meanwhile reads either the old profile or the new one.
        draft = self._folder / os.urandom(8).hex()
        draft.write_bytes(stored)
        draft.replace(self._file(name))

    async def _remove(self, name: str) -> None:
        self._file(name).unlink(missing_ok=True)

    @property
    def _folder(self) -> Path:
        return self._settings.home / "profiles"

    def _file(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _unknown(name: str) -> UnknownProfileError:
    return UnknownProfileError(english("errors.unknown_profile", name=repr(name)))
