from pathlib import Path

import pytest


def test_the_site_is_left_out(read) -> None:
    document = read(
        """<title>Care | Acme</title><header>Acme</header><nav>Home</nav>
        <div id="sidebar">Shop</div><section id="menu"><h2>Menu<a href="#menu">¶</a></h2>
        <ul><li><a href="#a">Contents</a></ul><script>track()</script>
        <h3><a role="doc-backlink" href="#toc">Oil</a></h3>
        <p>Use 10<sup>3</sup> ml of <a href="oil.html">oil</a>\n every month, or every 500 hours.
        </section><footer>© Acme</footer>""",
        "a.html",
    )
    assert document.title == "Menu"
    assert document.text == (
        "## Menu\n\n### Oil\n\nUse 10³ ml of oil every month, or every 500 hours.\n"
    )


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<ol start=4><li>a<ul><li>b</ul><li value=9>c</ol>", "4. a\n   - b\n9. c"),
        ("<pre>a\n  ```\n</pre>", "````\na\n  ```\n````"),
        (
            '<div class="admonition danger"><p class="admonition-title">Stop</p><p>Hot.</div>',
            '!!! danger "Stop"\n\n    Hot.',
        ),
        ('<p class="alert alert-warning">Hot.', '!!! warning "Warning"\n\n    Hot.'),
        (
            "<table><caption>Loads</caption><tr><th rowspan=2>Model<th colspan=2>Load"
            "<tr><th>min<th>max<tr><td rowspan=2>A|B<td>1<td>2<tr><td colspan=2>3</table>",
            "Loads\n\n| Model | Load min | Load max |\n| --- | --- | --- |\n"
            "| A\\|B | 1 | 2 |\n| A\\|B | 3 | 3 |",
        ),
        ("<dl><dt>Load<dd>5 kg</dl>", "Load: 5 kg"),
    ],
    ids=["list", "code", "admonition", "alert", "table", "definition"],
)
def test_structure_is_kept(read, page: str, text: str) -> None:
    assert read(page, "a.html").text == f"{text}\n"


@pytest.mark.parametrize(
    ("text", "declared", "actual"),
    [("Насос", "koi8-r", "koi8-r"), ("5 €", "iso-8859-1", "cp1252"), ("été", "latin1", "utf-8")],
)
def test_the_declared_charset_is_honoured(read, text: str, declared: str, actual: str) -> None:
    assert read(f'<meta charset="{declared}"><p>{text}'.encode(actual), "a.htm").text == f"{text}\n"


def test_rst_keeps_what_only_sphinx_knows(read, capsys: pytest.CaptureFixture[str]) -> None:
    document = read(
        "Pump\n====\n\n.. contents::\n\n.. toctree::\n\n   other\n\nOil\n---\n\n"
        "See :ref:`the hose <hose>`.\n\n#. Open.\n#. Close.\n\n.. warning:: Hot.\n\n"
        ".. seealso::\n\n   The valve.\n\n.. code-block:: sh\n   :caption: Run\n\n   make\n",
        "a.rst",
    )
    assert document.text == (
        "# Pump\n\n## Oil\n\nSee the hose.\n\n1. Open.\n2. Close.\n\n"
        '!!! warning "Warning"\n\n    Hot.\n\nThe valve.\n\n```\nmake\n```\n'
    )
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("unit", ["-", "/", "a-", ":a", "*a ", "`a ", "a_ ", "|a "])
def test_rst_with_implausibly_much_markup_is_read_as_it_stands(read, unit: str) -> None:
    """docutils would take time that grows with the square of its length."""
    endless = f"`Plain`_ {unit * 2000}end"
    text = read(
        f"`Marked <https://example.org>`_ up.\n\n{endless}\n\n`Marked`_ again.\n", "a.rst"
    ).text
    assert text == f"Marked up.\n\n{endless}\n\nMarked again.\n"


def test_rst_keeps_bare_addresses_and_drops_rules(read) -> None:
    text = "See https://example.org/a_b, or ask me@example.org."
    assert read(f"----\n\n{text}\n\n----\n\n----\n\nEnd.\n", "a.rst").text == f"{text}\n\nEnd.\n"


def test_rst_opens_no_other_file(read, tmp_path: Path) -> None:
    other = tmp_path / "other.svg"
    other.write_text("<svg>private</svg>")
    text = (
        f"Text.\n\n.. include:: {other}\n\n.. raw:: html\n   :file: {other}\n\n"
        f".. csv-table::\n   :file: {other}\n\n.. image:: {other}\n   :loading: embed\n"
    )
    assert read(text, "a.rst").text == "Text.\n"
