"""What `groundwire ingest`, `collections` and `documents` do."""

import asyncio
from pathlib import Path

from groundwire.cli.terminal import err, one_line, print_line, print_rows, progress_bar, start
from groundwire.client import Client
from groundwire.ingest import ingest
from groundwire.local_bus import bus_url
from groundwire.runner import Runner
from groundwire_contracts.collections import IngestReport
from groundwire_shared.collections.collection import Collection, list_collections
from groundwire_shared.settings import Settings

_LARGE_INDEX_CHUNKS = 10_000
_LONGEST_NAME = 40


def ingest_paths(
    paths: list[Path], collection: str, prune: bool, exclude: list[str], *, as_json: bool
) -> int:
    report = asyncio.run(_ingest(paths, collection, prune, exclude, start()))
    if as_json:
        print_line(report.model_dump_json(indent=2))
    else:
        counts = report.model_dump(include={"added", "replaced", "unchanged", "removed"})
        tally = ", ".join(f"{count:,} {what}" for what, count in counts.items())
        print_line(f"{report.collection}: {tally}, {len(report.problems):,} not read.")
    return 1 if report.problems else 0


async def _ingest(
    paths: list[Path], name: str, prune: bool, exclude: list[str], settings: Settings
) -> IngestReport:
    runner = Runner(settings)
    try:
        with progress_bar() as progress:
            bar = progress.add_task("Ingesting", total=1)
            report = await ingest(
                Collection(runner.manage_collections, name),
                paths,
                settings,
                prune=prune,
                exclude=exclude,
                on_progress=lambda file, share: progress.update(
                    bar, description=one_line(file)[-_LONGEST_NAME:], completed=share
                ),
                on_problem=lambda problem: err.print(f"not read: {one_line(problem)}"),
            )
        if report.added and not (settings.qdrant_url or bus_url(settings)):
            _advise_on_size(
                sum(c.chunks or 0 for c in await list_collections(runner.manage_collections))
            )
        return report
    finally:
        await runner.close()


def _advise_on_size(chunks: int) -> None:
    if chunks > _LARGE_INDEX_CHUNKS:
        err.print(
            f"The embedded index holds {chunks:,} chunks, and slows as it grows. "
            "A Qdrant server (GROUNDWIRE_QDRANT_URL) does not."
        )


def print_collections(*, as_json: bool) -> None:
    with Client(**start().given()) as client:
        print_rows(client.collections(), ("name", "documents", "chunks"), as_json=as_json)


def print_documents(collection: str, *, as_json: bool) -> None:
    with Client(**start().given()) as client:
        documents = client.documents(collection=collection)
    print_rows(documents, ("name", "chunks", "title"), as_json=as_json)


def delete_collection(name: str) -> None:
    with Client(**start().given()) as client:
        client.delete_collection(name)
    print_line(f"Deleted the collection {name}.")


def delete_documents(names: list[str], collection: str) -> None:
    with Client(**start().given()) as client:
        count = client.delete_documents(names, collection=collection)
    print_line(f"Deleted {count:,} document{'' if count == 1 else 's'} from {collection}.")
