import pytest

from groundwire_services.gateway.markdown import Node, markdown_tree


def outline(text: str, nodes: list[Node]) -> str:
    def written(node: Node) -> str:
        if isinstance(node, dict):
            return f"{node['tag']}{node.get('value', '')}({outline(text, node['children'])})"
        return node[2] if len(node) == 3 else text[node[0] : node[1]]

    return "".join(map(written, nodes))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("😀 **a** *a* `a`", "p(😀 strong(a) em(a) code(a))"),
        ("# A\n\n> B\n> C", "h1(A)blockquote(p(Bbr()C))"),
        ("3. 3 bolts\n7. 7 nuts", "ol(li3(3 bolts)li7(7 nuts))"),
        ("| A | B |\n|-|-|\n| 1 | 2 |", "table(thead(tr(th(A)th(B)))tbody(tr(td(1)td(2))))"),
        ("| 1 | 2 |", "table(tbody(tr(td(1)td(2))))"),
        ("a \\* b &amp; c", "p(a * b & c)"),
        ("[terms](https://example.org/t)", "p(termsa(https://example.org/t))"),
    ],
)
def test_the_leaves_are_ranges_of_the_text(text, expected):
    assert outline(text, markdown_tree(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4 is 24",
        "> 5 bar",
        "<img src=x onerror=alert(1)> <!-- hidden -->",
        "[a](javascript:alert(1))",
        "[1]: the manual",
    ],
)
def test_arithmetic_html_and_references_stay_text(text):
    assert outline(text, markdown_tree(text)) == f"p({text})"


def test_a_text_that_would_lose_a_word_is_not_formatted():
    assert markdown_tree("| A |\n|-|\n| 1 | dropped |") is None
