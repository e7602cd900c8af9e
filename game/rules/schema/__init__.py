"""What a case's files may hold. `docs/cases.md` describes the same for authors."""
