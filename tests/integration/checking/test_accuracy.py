"""The accuracy gate: model-labelled replies that the shipped models were not trained on."""

import numpy as np
import pytest
from fit.conversations import conversation_rows
from fit.examples import is_held_out

from groundwire import Client
from groundwire.evaluation.metrics import auroc

ROWS = 160
FIELDS = ("answer", "sources", "messages", "question")


@pytest.mark.parametrize(
    ("languages", "least_auroc", "most_flagged", "least_caught"),
    [({"en"}, 0.76, 0.27, 0.53), ({"fr", "de", "es"}, 0.83, 0.2, 0.58)],
    ids=["english", "multilingual"],
)
def test_held_out_replies(tmp_path, languages, least_auroc, most_flagged, least_caught):
    rows = [row for row in conversation_rows({}) if is_held_out(row) and row["lang"] in languages]
    rows = [rows[at * len(rows) // ROWS] for at in range(ROWS)]
    with Client(home=tmp_path) as client:
        reports = list(client.check_many({name: row[name] for name in FIELDS} for row in rows))
    is_false = np.array([row["hallucinated"] for row in rows])
    is_flagged = np.array([report.verdict == "hallucinated" for report in reports])
    assert auroc(is_false, np.array([report.risk or 0 for report in reports])) >= least_auroc
    assert is_flagged[~is_false].mean() <= most_flagged
    assert is_flagged[is_false].mean() >= least_caught
