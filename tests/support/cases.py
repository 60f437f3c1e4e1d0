"""Model-labelled conversations. `expect` lists the right verdicts; a repair has to hold `fixed`."""

import json


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def check_case(client, case):
    evidence = {name: case.get(name) or [] for name in ("sources", "messages")}
    return client.check(case["answer"], question=case.get("question"), fix=True, **evidence)


def is_right(case, report):
    return report.verdict in case["expect"] and (case.get("fixed") or "") in report.correction.text
