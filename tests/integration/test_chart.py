"""The Helm chart, held against the product and a real NATS server. No cluster takes part."""

import asyncio
import hashlib
import io
import json
import os
import platform
import tarfile
import tomllib
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import chart_schema
import httpx
import install_helm
import pytest
import yaml
from installing import InstallError
from support.bus import bus_at
from support.chart import CHART, container_of, helm, pod_of, rendered, variables_of
from support.network import NatsServer, closed_port
from support.processes import CHECKOUT, Running, run
from support.stand_ins import TRUE, Gate, preceded_by
from support.waiting import eventually, until
from typer.testing import CliRunner

from groundwire import bootstrap, cli
from groundwire_services.gateway.keys import Keyring
from groundwire_shared.bus import topology
from groundwire_shared.bus.readiness import SERVICES, WORKERS
from groundwire_shared.settings import Settings

SECRETS = {
    "nats-token": "token",
    "qdrant-key": "key",
    "history-url": "postgresql://user:password@127.0.0.1/history",
    "api-keys": "one,two",
    "document-keys": "three",
}
REFERENCE = {"name": "other", "key": "other"}
DIGEST = f"sha256:{'0a' * 32}"


def refusal_of(**values):
    done = helm("template", "shop", **values)
    assert done.returncode
    assert "hunter2" not in done.stderr
    return done.stderr


@pytest.fixture(scope="module")
def example():
    return rendered()


def test_the_chart_passes_helms_lint():
    done = helm("lint", "--strict")
    assert done.returncode == 0, done.stdout


def test_the_chart_follows_the_code():
    written = chart_schema.TARGET.read_text(encoding="utf-8")
    assert written == chart_schema.render(), "run `infra/just chart-schema`"
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == version


def test_the_command_line_takes_each_pods_command_and_settings(monkeypatch):
    given = {
        "max_stored_bytes": 40_000_000_000,
        "consensus": 0.75,
        "guard_classifier": False,
        "budget_retries": 0,
        "concurrency": 3,
        "forbidden_topics": ("tax advice", "l'élection"),
        "environment": 'a: "b" #\n$(HOME) $$ {{ c }}',
    }
    deployments = rendered(
        settings=given | {"llm_prices": {"m": {"input": 0.5, "output": 4}}, "history": True},
        services={"verifier": {"settings": {"concurrency": 8, "guard_classifier": True}}},
    )["Deployment"]
    started = {}

    async def run_replica(name, url, settings):
        started[name] = settings

    monkeypatch.setattr(bootstrap, "run_replica", run_replica)
    for name, deployment in deployments.items():
        variables = variables_of(deployment, SECRETS)
        done = CliRunner().invoke(cli.app, container_of(deployment)["args"], env=variables)
        assert done.exit_code == 0, done.output
        assert {f"GROUNDWIRE_{each.upper()}" for each in started[name].given()} == set(variables)

    assert started.keys() == set(SERVICES)
    for name, settings in started.items():
        own = {"concurrency": 8, "guard_classifier": True} if name == "verifier" else {}
        assert {each: getattr(settings, each) for each in given} == given | own
        assert (settings.llm_prices["m"].input, settings.history) == (Decimal("0.5"), "on")
        assert settings.nats_token.get_secret_value() == "token"
        holds = map(bool, (settings.api_keys, settings.qdrant_key, settings.history_url))
        assert [*holds] == [name == reader for reader in ("gateway", "retriever", "history")]


def test_the_example_has_a_key_that_may_upload(example, monkeypatch):
    for name, value in variables_of(example["Deployment"]["gateway"], SECRETS).items():
        monkeypatch.setenv(name, value)
    caller = Keyring(Settings()).caller_for(f"Bearer {SECRETS['document-keys']}")
    assert "documents" in caller.rights


def test_each_path_is_on_a_volume():
    secrets = {"nats_token": None, "nats_credentials": REFERENCE, "nats_tls_ca": REFERENCE}
    for name, deployment in rendered(secrets=secrets)["Deployment"].items():
        volumes = {volume["name"]: volume for volume in pod_of(deployment)["volumes"]}
        at = {m["mountPath"]: volumes[m["name"]] for m in container_of(deployment)["volumeMounts"]}
        variables = variables_of(deployment, SECRETS)
        for written in ("GROUNDWIRE_HOME", "GROUNDWIRE_HEALTH_FILE"):
            assert "emptyDir" in at[str(Path(variables[written]).parent)]
        for file in (Path(variables[f"GROUNDWIRE_NATS_{it}"]) for it in ("CREDENTIALS", "TLS_CA")):
            source = {"secret": {"name": "other", "items": [{"key": "other", "path": file.name}]}}
            assert source in at[str(file.parent)]["projected"]["sources"]
        claim = at.get("/models", {}).get("persistentVolumeClaim", {}).get("claimName")
        assert (claim == "groundwire-models") == (name in ("verifier", "retriever", "generator"))


def test_a_service_overrides_what_all_share():
    own = {
        "image": {"tag": "next"},
        "env": [{"name": "A", "value": "own"}],
        "pod": {"nodeSelector": {"pool": "large"}},
    }
    deployments = rendered(
        image={"tag": "last"},
        env=[{"name": "A", "value": "all"}],
        pod={"nodeSelector": {"pool": "small"}},
        services={"router": own},
    )["Deployment"]
    for name, deployment in deployments.items():
        assert (
            container_of(deployment)["image"].partition(":")[2],
            variables_of(deployment, SECRETS)["A"],
            pod_of(deployment)["nodeSelector"]["pool"],
        ) == (("next", "own", "large") if name == "router" else ("last", "all", "small"))


@pytest.mark.parametrize(
    ("values", "fixed"),
    [
        ({}, {"gateway"}),
        ({"keda": {"enabled": False, "monitoringEndpoint": ""}}, set(SERVICES)),
        (
            {"settings": {"history": False}, "secrets": {"history_url": None}},
            {"gateway", "history"},
        ),
        (
            {"settings": {"qdrant_url": None}, "services": {"retriever": {"replicas": 0}}},
            {"gateway", "retriever"},
        ),
    ],
)
def test_either_keda_or_helm_sets_the_replicas(values, fixed):
    objects = rendered(**values)
    deployments, scaled = objects["Deployment"], objects.get("ScaledObject", {})
    assert {name for name, each in deployments.items() if "replicas" in each["spec"]} == fixed
    assert scaled.keys() == set(SERVICES) - fixed
    for name, each in scaled.items():
        assert each["spec"]["scaleTargetRef"]["name"] == deployments[name]["metadata"]["name"]


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"image": {"repository": ""}}, "Set image.repository"),
        ({"settings": {"nats_url": ""}}, "Set settings.nats_url"),
        ({"settings": {"qdrant_url": ""}}, "Set settings.qdrant_url"),
        ({"secrets": {"history_url": None}}, "Set secrets.history_url"),
        ({"secrets": {"api_keys": None, "document_keys": None}}, "Set secrets.api_keys"),
        ({"secrets": {"nats_url": REFERENCE}}, "only one of settings.nats_url and secrets"),
        ({"secrets": {"nats_credentials": REFERENCE}}, "only one of secrets.nats_token"),
        ({"secrets": {"nats_tls_cert": REFERENCE}}, "Set both"),
        ({"secrets": {"llm_key": "hunter2"}}, "llm_key"),
        ({"settings": {"nats_url": "nats://a,nats://me:hunter2@b"}}, "to secrets.nats_url"),
        (
            {"settings": {"history_url": "mysql://me:hunter2@b"}, "secrets": {"history_url": None}},
            "to secrets.history_url",
        ),
        ({"settings": {"max_live_run": 5}}, "max_live_run"),
        ({"settings": {"stream_replicas": 9}}, "stream_replicas"),
        ({"settings": {"preload": ["french"]}}, "preload"),
        ({"env": [{"name": "GROUNDWIRE_HOME", "value": "/"}]}, "Move GROUNDWIRE_HOME"),
        ({"pod": {"volumeMounts": [{"name": "tmp"}]}}, "mountPath"),
        ({"services": {"verifer": {"replicas": 2}}}, "verifer"),
        ({"services": {"verifier": {"replicas": 9}}}, "Raise services.verifier.maxReplicas"),
        ({"services": {"gateway": {"maxReplicas": 3}}}, "maxReplicas"),
        ({"keda": {"monitoringEndpoint": "http://nats:8222"}}, "with no scheme"),
    ],
)
def test_a_wrong_value_is_named(values, named):
    assert named in refusal_of(**values)


def with_resources(**resources):
    return {"services": {"verifier": {"resources": resources}}}


@pytest.mark.parametrize(
    ("side", "kind", "wrong", "right"),
    [
        ("limits", "cpu", 1, 2),
        ("limits", "cpu", 0, 2.5),
        ("limits", "cpu", "1999m", "2000m"),
        ("requests", "cpu", 4, 0.5),
        ("requests", "cpu", "2.1", "500m"),
        ("limits", "memory", "1Gi", "2Gi"),
        ("limits", "memory", "2G", "2.2G"),
        ("limits", "memory", "2097151Ki", "2048Mi"),
        ("limits", "memory", 2**31 - 1, 2**31),
        ("limits", "memory", "2e9", "3e9"),
    ],
)
def test_a_request_may_not_exceed_its_limit_even_if_one_is_a_default(side, kind, wrong, right):
    refusal = refusal_of(**with_resources(**{side: {kind: wrong}}))
    assert f"services.verifier.resources, lower requests.{kind}" in refusal
    verifier = rendered(**with_resources(**{side: {kind: right}}))["Deployment"]["verifier"]
    assert container_of(verifier)["resources"][side][kind] == right


@pytest.mark.parametrize(
    ("asked", "limit"),
    [("700m", 0.7), ("9000000u", 10), (4, "1E1"), (4, "+5"), (4, "1Pi"), (4, None), (None, 1)],
)
def test_a_request_that_is_not_known_to_exceed_its_limit_passes(asked, limit):
    values = with_resources(requests={"cpu": asked}, limits={"cpu": limit})
    resources = container_of(rendered(**values)["Deployment"]["verifier"])["resources"]
    assert (resources["requests"].get("cpu"), resources["limits"].get("cpu")) == (asked, limit)


@pytest.mark.parametrize(
    ("part", "wrong", "right", "image"),
    [
        ("repository", "registry/gw:1", "registry/gw", "registry/gw:1"),
        ("repository", "host:5000/gw:1", "host:5000/gw", "host:5000/gw:1"),
        ("repository", f"gw@{DIGEST}", "gw", "gw:1"),
        ("repository", "https://host/a/gw", "host/a/gw", "host/a/gw:1"),
        ("repository", "Host/Gw", "Host/gw", "Host/gw:1"),
        ("tag", "gw:2", "v2.0_a-B", "gw:v2.0_a-B"),
        ("tag", DIGEST[:-1], DIGEST, f"gw@{DIGEST}"),
        ("tag", f"@{DIGEST}", f"2@{DIGEST}", f"gw:2@{DIGEST}"),
        ("repository", " ", "", "gw:1"),
    ],
)
def test_an_image_is_a_valid_reference(part, wrong, right, image):
    refusal = refusal_of(image={part: wrong}, services={"guard": {"image": {part: wrong}}})
    assert f"Set image.{part}" in refusal
    assert f"Set services.guard.image.{part}" in refusal
    objects = rendered(
        image={"repository": "gw", "tag": "1"}, services={"guard": {"image": {part: right}}}
    )
    assert container_of(objects["Deployment"]["guard"])["image"] == image


@pytest.mark.parametrize(
    ("field", "item"),
    [
        ("imagePullSecrets", {"name": "regcred"}),
        ("tolerations", {"operator": "Exists"}),
        (
            "topologySpreadConstraints",
            {"maxSkew": 1, "topologyKey": "zone", "whenUnsatisfiable": "ScheduleAnyway"},
        ),
        ("volumes", {"name": "skills", "emptyDir": {}}),
        ("volumeMounts", {"name": "tmp", "mountPath": "/skills"}),
    ],
)
def test_a_pods_lists_hold_maps(field, item):
    assert field in refusal_of(pod={field: ["regcred"]})
    router = rendered(pod={field: [item]})["Deployment"]["router"]
    assert item in (pod_of(router) | container_of(router))[field]


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("nats_url", "http://nats:4222", "tls://nats:4222"),
        ("nats_url", "nats://a,https://b", "nats://a, NATS://b:4222"),
        ("nats_url", "nats://a nats://b", "a:4222,b"),
        ("nats_url", "nats://a,", "nats://[::1]:4222\n"),
        ("nats_url", "nats://a:port", "wss://a/nats"),
        ("qdrant_url", "grpc://qdrant:6334", "qdrant:6333"),
        ("qdrant_url", "http://", "https://qdrant/prefix"),
        ("history_url", "sqlite:///history.db", "postgresql+psycopg://host/history"),
        ("llm_url", "ollama:11434/v1", "http://ollama:11434/v1"),
        ("wikipedia_url", "ftp://wiki/api.php", "https://{lang}.wiki/api.php"),
    ],
)
def test_an_address_has_a_form_that_its_client_takes(name, wrong, right):
    refusal = refusal_of(settings={name: wrong}, secrets={name: None})
    assert f"Write settings.{name} as" in refusal
    router = rendered(settings={name: right}, secrets={name: None})["Deployment"]["router"]
    assert variables_of(router, SECRETS)[f"GROUNDWIRE_{name.upper()}"] == right


def test_a_secret_among_the_settings_is_pointed_to_its_place():
    schema = json.loads(chart_schema.render())
    secrets = {n for n in schema["properties"]["secrets"]["properties"] if not n.endswith("_url")}
    given = dict.fromkeys(secrets, "hunter2") | {"api_keys": ["hunter2"]}
    refusal = refusal_of(settings=given, services={"guard": {"settings": given}})
    for name in secrets:
        for path in ("settings", "services.guard.settings"):
            assert f"Move {path}.{name} into a Secret, and set secrets.{name}" in refusal
    gateway = rendered(secrets={"review_keys": REFERENCE})["Deployment"]["gateway"]
    assert variables_of(gateway, SECRETS | {"other": "key"})["GROUNDWIRE_REVIEW_KEYS"] == "key"


def test_no_open_setting_is_taken_for_a_secret():
    schema = json.loads(chart_schema.render())
    names = schema["definitions"]["settings"]["properties"].keys()
    given = dict.fromkeys(names - schema["properties"]["secrets"]["properties"].keys(), "1")
    done = helm("template", "shop", "--skip-schema-validation", settings=given)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("key", "read_by"),
    [
        ("llm_key", ("llm.client", "proxy.upstream")),
        ("llm_keys", ("llm.client", "proxy.upstream")),
        ("anthropic_key", ("proxy.upstream",)),
    ],
)
def test_a_models_key_goes_to_the_services_that_can_call_it(key, read_by):
    for name, deployment in rendered(secrets={key: REFERENCE})["Deployment"].items():
        files = (CHECKOUT / "services" / "groundwire_services" / name).rglob("*.py")
        source = "".join(file.read_text(encoding="utf-8") for file in files)
        calls = any(f"groundwire_shared.{module}" in source for module in read_by)
        variables = variables_of(deployment, SECRETS | {"other": "key"})
        assert (f"GROUNDWIRE_{key.upper()}" in variables) == calls, name


async def test_keda_would_read_each_stages_own_backlog(tmp_path):
    endpoint = f"127.0.0.1:{closed_port()}"
    scaled = rendered(keda={"monitoringEndpoint": endpoint})["ScaledObject"]
    triggers = {
        name: [t["metadata"] for t in it["spec"]["triggers"]] for name, it in scaled.items()
    }

    async def lag_of(trigger):
        query = {"acc": trigger["account"], "consumers": "true", "config": "true"}
        page = await http.get(f"http://{trigger['natsServerMonitoringEndpoint']}/jsz", params=query)
        [account] = [a for a in page.json()["account_details"] if a["name"] == trigger["account"]]
        [stream] = [s for s in account["stream_detail"] if s["name"] == trigger["stream"]]
        [consumer] = [c for c in stream["consumer_detail"] if c["name"] == trigger["consumer"]]
        return consumer["num_pending"] + consumer["num_ack_pending"]

    async def until_lags(**expected):
        async def reached():
            lags = {name: sum([await lag_of(t) for t in own]) for name, own in triggers.items()}
            return lags == dict.fromkeys(triggers, 0) | expected

        await eventually(reached)

    with NatsServer(tmp_path / "nats", http=endpoint) as server:
        async with bus_at(server.url) as bus, httpx.AsyncClient(trust_env=False) as http:
            await bus.start_all(preceded_by(gate := Gate()))
            await bus.start("history")
            idle = ("retriever", "generator", "tools", "guard")
            for name in idle:
                worker = bootstrap.worker(name, Settings())
                await bus.start(name, replace(worker, get_ready=lambda: asyncio.sleep(0)))
            await bus.stop("history", *idle)
            named = {(t["stream"], t["consumer"]) for own in triggers.values() for t in own}
            for consumer in await bus.js.consumers_info(topology.WORK):
                assert (topology.WORK, consumer.name) in named

            for number in range(8):
                await bus.publish({"run_id": f"r{number}", "answer": TRUE, "sources": [TRUE]})
            await until_lags(verifier=8)  # Some are being handled, and the rest wait their turn.
            gate.opened.set()
            await until_lags(history=8)

            await bus.stop()
            counts = {name: count for count, name in enumerate(("router", *WORKERS), start=9)}
            for name, count in counts.items():
                queue = topology.REPLY_QUEUE if name == "router" else topology.command_queue(name)
                for _ in range(count):
                    await bus.js.publish(queue.subject, b"{}")
            await until_lags(history=8, **counts)


@pytest.mark.parametrize("name", ["router", "gateway"])
def test_the_probes_pass_only_for_a_running_replica(name, example, tmp_path):
    deployment, health_file, port = example["Deployment"][name], tmp_path / "healthy", closed_port()
    container = container_of(deployment)
    probes = [container[f"{kind}Probe"] for kind in ("startup", "readiness", "liveness")]
    variables = variables_of(deployment, SECRETS)
    ports = {each["name"]: str(each["containerPort"]) for each in container.get("ports", ())}
    listening_on = variables.get("GROUNDWIRE_HTTP_PORT")

    def passes(probe):
        if "exec" in probe:
            return run(*probe["exec"]["command"], **variables).returncode == 0
        assert ports[probe["httpGet"]["port"]] == listening_on
        url, as_kubelet = f"http://127.0.0.1:{port}{probe['httpGet']['path']}", {"Host": "10.1.2.3"}
        try:
            return httpx.get(url, headers=as_kubelet, trust_env=False, timeout=None).is_success
        except httpx.ConnectError:
            return False

    with NatsServer(tmp_path / "nats", authorization={"token": SECRETS["nats-token"]}) as server:
        here = {"NATS_URL": server.url, "HOME": tmp_path, "HEALTH_FILE": health_file}
        here |= {"HTTP_HOST": "127.0.0.1", "HTTP_PORT": port}
        variables |= {f"GROUNDWIRE_{setting}": value for setting, value in here.items()}
        assert not any(map(passes, probes))
        with Running(*container["args"], **variables) as replica:
            replica.wait_for("is ready")
            until(lambda: all(map(passes, probes)))
        assert replica.status() == 0
    os.utime(health_file, (0, 0))
    assert not any(map(passes, probes))


@pytest.mark.parametrize("settings", [{}, {"http_drain_s": 600}])
def test_a_gateway_is_not_killed_while_it_drains(settings):
    gateway = rendered(services={"gateway": {"settings": settings}})["Deployment"]["gateway"]
    _, pause = container_of(gateway)["lifecycle"]["preStop"]["exec"]["command"]
    needed = int(pause) + Settings(**settings).http_drain_s
    assert pod_of(gateway)["terminationGracePeriodSeconds"] > needed


def test_the_service_leads_to_the_gateways_only(example):
    service = example["Service"]["gateway"]["spec"]
    pods = {name: it["spec"]["template"]["metadata"] for name, it in example["Deployment"].items()}
    chosen = [n for n, pod in pods.items() if service["selector"].items() <= pod["labels"].items()]
    assert chosen == ["gateway"]
    [port], [target] = service["ports"], container_of(example["Deployment"]["gateway"])["ports"]
    assert port["targetPort"] == target["name"]


def test_helms_release_is_installed_only_if_it_matches_its_checksum(tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(install_helm, "RELEASE_URL", (tmp_path / "helm").as_uri())
    monkeypatch.setattr(install_helm, "PREFIX", tmp_path / "tools")
    monkeypatch.setenv("PATH", str(tmp_path))
    archive = tmp_path / "helm-linux-amd64.tar.gz"
    with tarfile.open(archive, "w:gz") as files:
        files.addfile(tarfile.TarInfo("linux-amd64/helm"), io.BytesIO())
    checksum = Path(f"{archive}.sha256sum")

    checksum.write_text(f"{'0' * 64}  {archive.name}\n")
    with pytest.raises(InstallError, match="checksum"):
        install_helm.from_release()
    assert not install_helm.program()

    checksum.write_text(f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n")
    install_helm.from_release()
    assert install_helm.program()
