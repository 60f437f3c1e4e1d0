"""What is stored in JetStream: results, events, reviews, parcels and dead letters."""
