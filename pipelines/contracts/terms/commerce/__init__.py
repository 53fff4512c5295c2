"""The readers of the commercial terms. Patterns are kept as strings, so only those in use are compiled."""
