"""The models' runners, each behind a small protocol."""
