"""The queue of reviews."""

from fastapi import APIRouter

from groundwire_contracts import Review
from groundwire_contracts.limits import validated
from groundwire_contracts.reviews import Decision, Dossier, WaitingReview
from groundwire_services.gateway.dependencies import RequestContext, ThisCall
from groundwire_services.gateway.openapi import takes
from groundwire_shared.bus.stores.reviews import Reviews

router = APIRouter(prefix="/v1/reviews", tags=["reviews"])


@router.get("")
async def waiting(call: ThisCall) -> list[WaitingReview]:
    """Those of every key's runs, oldest first."""
    return await _reviews(call).waiting()


@router.get("/{review_id}")
async def dossier(call: ThisCall, review_id: str) -> Dossier:
    return await _reviews(call).dossier(review_id)


@router.post("/{review_id}/decision", openapi_extra=takes(Decision))
async def decide(call: ThisCall, review_id: str) -> Review:
    """The first decision wins, and any other gets 409."""
    reviews, decision = _reviews(call), validated(Decision, await call.fields())
    return await reviews.decide(review_id, decision, call.caller.name, call.settings)


def _reviews(call: RequestContext) -> Reviews:
    call.require("review")
    return Reviews(call.replica.js)
