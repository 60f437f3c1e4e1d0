# Run these as `infra/just RECIPE`, which first gets uv and just if they are missing.

set positional-arguments

export PATH := justfile_directory() + "/.tools/bin:" + env_var("PATH")
# The tests start hundreds of processes, and without a cache each would compile all that it imports.
export PYTHONDONTWRITEBYTECODE := ""

_list:
    @just --list --unsorted

# Create .venv with the pinned dependencies and this checkout
setup:
    #!/bin/sh
    set -eu
    test -f requirements.txt || { echo "requirements.txt is missing: run infra/just lock" >&2; exit 2; }
    test -x .venv/bin/python || uv venv --quiet --clear --python '>=3.11' .venv
    wanted=$(pwd; cksum requirements.txt pyproject.toml)
    if [ "$wanted" != "$(cat .venv/installed-from 2>/dev/null)" ]; then
        uv pip install --python .venv --requirement requirements.txt --editable .
        echo "$wanted" > .venv/installed-from
    fi

# Get nats-server, unless this machine has one
nats-server: setup
    @.venv/bin/python infra/install_nats.py

# Get Chromium for the tests of the web page, unless this machine has one
chromium: setup
    @.venv/bin/python infra/install_chromium.py

# Get PostgreSQL for the tests of the history, unless this machine has it
postgres: setup
    @.venv/bin/python infra/install_postgres.py

# Get Helm for the tests of the chart, unless this machine has it
helm: setup
    @.venv/bin/python infra/install_helm.py

# Check and correct an example over a real bus
demo: setup nats-server
    .venv/bin/python examples/demo.py

# Run the tests; arguments go to pytest
test *args: setup nats-server chromium postgres helm
    @# Three processes keep two cores busy, and BLAS's spinning threads would only take from them.
    OPENBLAS_NUM_THREADS=1 .venv/bin/pytest --numprocesses 3 --dist loadgroup "$@"

# Test the integrations with the real frameworks; arguments go to pytest
test-integrations *args: setup _integrations
    OPENBLAS_NUM_THREADS=1 .tools/integrations/bin/pytest --no-header tests/frameworks "$@"

# Run the tests that need no model and no server, without the property tests; arguments go to pytest
test-fast *args: setup
    HF_HUB_OFFLINE=1 OPENBLAS_NUM_THREADS=1 .venv/bin/pytest --quiet -m 'not hypothesis' tests/unit "$@"

# Hold the prompts, the contracts and the router's machines to 95% coverage, each by itself
coverage: setup
    .venv/bin/coverage run -m pytest --quiet -m 'not hypothesis' tests/unit/prompts tests/unit/router tests/unit/generator tests/unit/test_contracts.py
    for part in 'shared/*/prompts/*' 'contracts/*' '*/router/machine/*'; do .venv/bin/coverage report --include "$part" || exit; done

# Run each stage once against a real llama-server, which has to be on the PATH
test-llm: setup (_environment "llm")
    @command -v llama-server >/dev/null || { echo "llama-server is missing; conda-forge and Homebrew have it as llama.cpp" >&2; exit 2; }
    test -f .tools/smollm2.gguf || .tools/llm/bin/python infra/smollm.py .tools/smollm2.gguf
    .venv/bin/pytest --capture=no tests/llm

# Check style, types and the layer rules
lint: setup
    .venv/bin/ruff check
    .venv/bin/ruff format --check
    .venv/bin/mypy
    .venv/bin/lint-imports

# Check the integrations' types against the frameworks, which .venv lacks
lint-integrations: setup _integrations
    .venv/bin/mypy --python-executable .tools/integrations/bin/python --follow-imports silent \
        --cache-dir .tools/integrations/mypy-cache services/groundwire/integrations

# Run every benchmark, on 30 rows of a labelled file or on built-in answers
bench *args:
    @just --justfile "{{justfile()}}" bench-checker "$@"
    @just --justfile "{{justfile()}}" bench-release "$@"
    @just --justfile "{{justfile()}}" bench-bus "$@"
    @just --justfile "{{justfile()}}" bench-fairness
    @just --justfile "{{justfile()}}" bench-router "$@"
    @just --justfile "{{justfile()}}" bench-ask "$@"
    @just --justfile "{{justfile()}}" bench-http
    @just --justfile "{{justfile()}}" bench-proxy
    @just --justfile "{{justfile()}}" bench-records
    @just --justfile "{{justfile()}}" bench-readers
    @just --justfile "{{justfile()}}" bench-history
    @just --justfile "{{justfile()}}" bench-memory
    @just --justfile "{{justfile()}}" bench-chaos

# Time Groundwire beside a baseline that runs the same model on every sentence and chunk
bench-checker *args: (_environment "bench")
    .tools/bench/bin/python tests/benchmarks/speed.py "$@"

# Time an answer and a cold start beside the first release
bench-release *args: setup
    .venv/bin/python tests/benchmarks/release.py "$@"

# Time a check against 5,000 records beside one against 500
bench-records: setup
    .venv/bin/python tests/benchmarks/records.py

# Time reading 20,000 characters of punctuation beside 5,000, in each text format
bench-readers: setup
    .venv/bin/python tests/benchmarks/readers.py

# Time the history's pages and charts over a million runs; writing them takes 10 minutes and 2 GB, unless --keep FOLDER has them
bench-history *args: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/history.py "$@"

# Measure each service's memory after real work, beside what the Helm chart requests
bench-memory: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/memory.py

# Count the real and the invented tool calls that are flagged; see docs/measurements.md
bench-calls *args: setup
    .venv/bin/python tests/benchmarks/tool_calls.py "$@"

# Score the model-labelled conversations that no rule was written from
bench-conversations: setup
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/conversations.py

# Measure what 50 to 300 labels buy on other documents; see docs/measurements.md
bench-tuning *args: setup
    .venv/bin/python tests/benchmarks/tuning.py "$@"

# Measure what the bus costs, and how it scales
bench-bus *args: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/scale.py "$@"

# Send 50,000 mixed requests, or so many, while services and a cluster's leaders are killed
bench-chaos *args: setup nats-server postgres
    PYTHONPATH=tests:infra OPENBLAS_NUM_THREADS=1 .venv/bin/python -m benchmarks.chaos "$@"

# Time a check of one sentence beside one of 400 claims, and beside large sources
bench-fairness: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/fairness.py

# Time the router and the bus beside the first release's, with instant workers
bench-router *args: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/router.py "$@"

# Time the first event and the gateway's share of a check, and hold 200 streams open
bench-http: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/gateway.py

# Time a stream's first token through the proxy beside the same call without it
bench-proxy: setup nats-server
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/proxy.py

# Time ingest at two sizes, and a question beside a check
bench-ask *args: setup
    .venv/bin/python tests/benchmarks/knowledge.py "$@"

# Score claims against a stand-in for Wikipedia; see docs/measurements.md
bench-world *args: setup
    PYTHONPATH=tests .venv/bin/python tests/benchmarks/world.py "$@"

# Train the reranker and fit the generator's weights; see docs/fitting.md
fit-answers *args: (_environment "train")
    PYTHONPATH=infra OPENBLAS_NUM_THREADS=1 .tools/train/bin/python -m fit.answering "$@"

# Fit the extractor's sentence models on infra/fit/data/sentences
fit-sentences: (_environment "fit")
    PYTHONPATH=infra .tools/fit/bin/python -m fit.sentences

# Train the checker on a folder of labelled sets; see docs/training.md
fit *args: (_environment "train")
    PYTHONPATH=infra OPENBLAS_NUM_THREADS=1 .tools/train/bin/python -m fit "$@"

# An environment apart, so that .venv stays free of PyTorch and scikit-learn
_environment group:
    @test -x .tools/{{group}}/bin/python || uv venv --quiet --python '>=3.11' .tools/{{group}}
    @uv pip install --quiet --python .tools/{{group}} --constraint requirements.txt --group {{group}} --editable .

# It has pins of its own, since LiteLLM's proxy needs older libraries than .venv has
_integrations:
    @test -x .tools/integrations/bin/python || uv venv --quiet --python .venv/bin/python .tools/integrations
    @uv pip install --quiet --python .tools/integrations --requirement requirements-integrations.txt --editable .

# Write contracts/asyncapi.yaml from the code
asyncapi: setup
    .venv/bin/python infra/asyncapi.py

# Write infra/helm/values.schema.json from the settings
chart-schema: setup
    .venv/bin/python infra/chart_schema.py

# Pin the dependencies in requirements*.txt; --upgrade moves the pins that are there
lock *args:
    uv pip compile --quiet pyproject.toml --group dev --universal --python-version 3.11 \
        --custom-compile-command 'infra/just lock' --output-file requirements.txt "$@"
    uv pip compile --quiet pyproject.toml --group integrations --universal --python-version 3.11 \
        --extra langchain --extra litellm --extra mcp --extra openai-agents \
        --custom-compile-command 'infra/just lock' --output-file requirements-integrations.txt "$@"
