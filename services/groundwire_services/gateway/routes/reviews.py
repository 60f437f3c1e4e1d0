"""The queue of reviews."""

from fastapi import APIRouter

from groundwire_contracts import Review
from groundwire_contracts.limits import validated
from groundwire_contracts.reviews import Decision, Dossier, WaitingReview
from groundwire_services.gateway.dependencies import Context, RequestContext
from groundwire_services.gateway.openapi import body_of
from groundwire_shared.bus.stores.reviews import Reviews

router = APIRouter(prefix="/v1/reviews", tags=["reviews"])


@router.get("")
async def waiting(context: Context) -> list[WaitingReview]:
    """The waiting reviews of every key's runs, oldest first."""
    return await reviews_for(context).waiting()


@router.get("/{review_id}")
async def dossier(context: Context, review_id: str) -> Dossier:
    return await reviews_for(context).dossier(review_id)


@router.post("/{review_id}/decision", openapi_extra=body_of(Decision))
async def decide(context: Context, review_id: str) -> Review:
    """Decide a review. The first decision wins, and any other gets 409."""
    reviews, decision = reviews_for(context), validated(Decision, await context.fields())
    return await reviews.decide(review_id, decision, context.caller.name, context.settings)


def reviews_for(context: RequestContext) -> Reviews:
    context.require("review")
    return Reviews(context.replica.js)
