"""Mixed requests through random kills of every service and of a cluster's leaders."""
