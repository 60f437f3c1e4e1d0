import runpy

from support.processes import CHECKOUT


def test_the_document_has_not_drifted_from_the_code() -> None:
    script = runpy.run_path(str(CHECKOUT / "infra" / "asyncapi.py"))
    written = script["TARGET"].read_text(encoding="utf-8")
    assert written == script["render"](), "run `infra/just asyncapi`"
