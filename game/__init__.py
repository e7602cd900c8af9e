"""Nine Candles, a murder mystery."""
