"""The web page's words, which are JavaScript modules in the languages' folders."""

from fastapi import APIRouter
from fastapi.responses import FileResponse, Response

from groundwire_contracts.languages import LANGUAGES, Language
from groundwire_shared.lang.files import FOLDER

router = APIRouter(prefix="/static/words", include_in_schema=False)
_SCRIPT = "text/javascript"


@router.get("/index.js")
async def all_words() -> Response:
    exports = (f'export {{ default as {code} }} from "./{code}.js";\n' for code in LANGUAGES)
    return Response("".join(exports), media_type=_SCRIPT)


@router.get("/{language}.js")
async def words_of(language: Language) -> FileResponse:
    return FileResponse(FOLDER / language / "page.js", media_type=_SCRIPT)
