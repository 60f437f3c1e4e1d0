"""What hybrid retrieval needs of Qdrant, in its server and in its local mode alike."""

from qdrant_client import QdrantClient, models

PUMP, OTHER = 1, 2
PASSAGES = {
    "the same meaning": ([1.0, 0.0], {OTHER: 1.0}),
    "the same word": ([0.0, 1.0], {PUMP: 2.0}),
    "second in both": ([0.9, 0.3], {PUMP: 1.0}),
    "neither": ([-1.0, 0.0], {OTHER: 1.0}),
}


def sparse(weights: dict[int, float]) -> models.SparseVector:
    return models.SparseVector(indices=list(weights), values=list(weights.values()))


def test_fusion_prefers_what_both_searches_find(qdrant: QdrantClient) -> None:
    qdrant.create_collection(
        "passages",
        vectors_config={"meaning": models.VectorParams(size=2, distance=models.Distance.COSINE)},
        sparse_vectors_config={"words": models.SparseVectorParams(modifier=models.Modifier.IDF)},
    )
    points = [
        models.PointStruct(
            id=number, vector={"meaning": meaning, "words": sparse(words)}, payload={"text": text}
        )
        for number, (text, (meaning, words)) in enumerate(PASSAGES.items())
    ]
    qdrant.upsert("passages", points, wait=True)

    found = qdrant.query_points(
        "passages",
        prefetch=[
            models.Prefetch(query=[1.0, 0.0], using="meaning", limit=2),
            models.Prefetch(query=sparse({PUMP: 1.0}), using="words", limit=2),
        ],
        query=models.FusionQuery(fusion=models.Fusion.RRF),
    )

    best, *rest = (point.payload["text"] for point in found.points)
    assert best == "second in both"
    assert sorted(rest) == ["the same meaning", "the same word"]
