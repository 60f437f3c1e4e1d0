"""The FastAPI dependency that refuses a query which its route would partly ignore."""

from fastapi import Request

from groundwire_contracts.errors import InvalidRequestError


async def strict_query(request: Request) -> None:
    """Refuses a parameter that the route lacks, and a repeated one that takes a single value."""
    operation = request.app.openapi()["paths"][request.scope["route"].path][request.method.lower()]
    takes_several = {
        parameter["name"]: parameter["schema"].get("type") == "array"
        for parameter in operation.get("parameters", ())
        if parameter["in"] == "query"
    }
    for name in request.query_params:
        if name not in takes_several:
            known = ", ".join(sorted(takes_several)) or "none"
            raise InvalidRequestError(
                f"Unknown query parameter {name[:80]!r}. This route takes {known}."
            )
        if not takes_several[name] and len(request.query_params.getlist(name)) > 1:
            raise InvalidRequestError(f"Give the query parameter {name!r} only once.")
