"""The Helm chart, as a real Helm renders it over its example values."""

import json
import re

import yaml
from install_helm import program

from support.processes import CHECKOUT, Done, run

CHART = CHECKOUT / "infra" / "helm"


def helm(*arguments: str, **values: object) -> Done:
    found = program()
    assert found, "Helm is missing: run `infra/just helm`"
    files = ("--values", CHART / "example-values.yaml", "--values", "-")
    return run(found, *arguments, CHART, *files, stdin=json.dumps(values))


def rendered(**values: object) -> dict[str, dict[str, dict]]:
    """The objects, by their kind and their service."""
    done, objects = helm("template", "shop", **values), {}
    assert done.returncode == 0, done.stderr
    for each in filter(None, yaml.safe_load_all(done.stdout)):
        service = each["metadata"]["labels"]["app.kubernetes.io/component"]
        objects.setdefault(each["kind"], {})[service] = each
    return objects


def pod_of(deployment: dict) -> dict:
    return deployment["spec"]["template"]["spec"]


def container_of(deployment: dict) -> dict:
    [container] = pod_of(deployment)["containers"]
    return container


def variables_of(deployment: dict, secrets: dict[str, str]) -> dict[str, str]:
    """The container's environment, given what each key of a Secret holds."""

    def value_of(variable: dict) -> str:
        if "valueFrom" in variable:
            return secrets[variable["valueFrom"]["secretKeyRef"]["key"]]
        # As Kubernetes does, were every name that is referred to defined.
        return re.sub(r"\$(\$)|\$\(\w+\)", lambda found: found[1] or "", variable["value"])

    listed = container_of(deployment)["env"]
    assert len({variable["name"] for variable in listed}) == len(listed)
    return {variable["name"]: value_of(variable) for variable in listed}
