# One image for every service. Build it from the top folder: docker build -f infra/Dockerfile .
ARG PYTHON_IMAGE=python:3.11.14-slim-bookworm

FROM ${PYTHON_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
# The dependencies have a layer of their own, which a change to the code leaves cached.
# As a constraint, requirements.txt pins them without bringing in the development tools.
COPY pyproject.toml requirements.txt ./
ARG EXTRAS="anthropic bedrock postgres"
RUN python3 -m venv /opt/groundwire \
    && python3 -c "import sys, tomllib; p = tomllib.load(open('pyproject.toml', 'rb'))['project']; print(*p['dependencies'], *(d for e in sys.argv[1:] for d in p['optional-dependencies'][e]), sep='\n')" $EXTRAS > wanted.txt \
    && /opt/groundwire/bin/pip install --constraint requirements.txt --requirement wanted.txt
COPY . .
RUN /opt/groundwire/bin/pip install --no-deps .

FROM ${PYTHON_IMAGE}
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --create-home groundwire \
    && install --directory --owner groundwire --group groundwire /history /models /secrets
COPY --from=build /opt/groundwire /opt/groundwire
COPY infra/make_secrets.py /opt/groundwire/
ENV PATH=/opt/groundwire/bin:$PATH HF_HOME=/models
USER 10001:10001
WORKDIR /home/groundwire
ENTRYPOINT ["groundwire"]
CMD ["--help"]
