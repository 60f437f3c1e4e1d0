"""Random answers, built from the pieces that make offsets and edits hard."""

from hypothesis import strategies as st

PIECES = (
    *(
        "The pump is red",
        "it weighs 3,400 kg",
        "She left",
        "Yes",
        "Sorry for the wait",
        "é😀",
        "桥",
    ),
    *("The kit has a pump, a hose, and a clamp", "In 2019, it sank", "Who is it", "Is it red"),
    *(
        ", and we pay for it",
        ", which is new",
        " (twice)",
        " [1]",
        "[a](http://x.org/a)",
        "![](a.png)",
    ),
    *(". ", ". ", ".", "? ", ": ", "; ", " ", "\n", "\n\n", "\r\n", "\t", "**", "`", '"'),
    *("\n- ", "\n1. ", "\n# ", "\n> ", "\n```\n", " | ", "\n| a | b |\n|---|---|\n| "),
)
answers = st.lists(st.sampled_from(PIECES), min_size=1, max_size=16).map("".join)
