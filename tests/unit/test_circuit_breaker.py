from groundwire_contracts.internal.messages import Message
from groundwire_services.tools.client.limiter_state import LimiterState
from groundwire_shared.circuit_breaker import OPEN_S, CircuitBreaker


def test_a_call_waits_for_a_short_pause_and_is_rejected_by_a_long_one() -> None:
    breaker = CircuitBreaker().after_failure(100, Message("busy"), retry_after_s=10)
    assert (breaker.rejects(100, max_wait_s=10), breaker.rejects(100, max_wait_s=9)) == (
        False,
        True,
    )


def test_an_open_circuit_rejects_every_call_until_its_time_is_over() -> None:
    breaker = CircuitBreaker()
    for _ in range(5):
        breaker = breaker.after_failure(100, Message("down"), retry_after_s=None)
    assert breaker.rejects(99 + OPEN_S, max_wait_s=3600)
    assert not breaker.rejects(100 + OPEN_S, max_wait_s=0)


def test_a_short_pause_does_not_replace_a_longer_one() -> None:
    breaker = CircuitBreaker().paused(200, Message("quota"), is_down=True)
    assert breaker.paused(101, Message("busy"), is_down=False) == breaker


def test_a_stored_limiter_state_keeps_its_fields() -> None:
    stored = {"paid_until": 1, "leases": {"a": 2}, "failures": 3, "rest_until": 4}
    stored |= {"cause": "down", "is_down": True}
    assert LimiterState.model_validate(stored).model_dump() == stored
