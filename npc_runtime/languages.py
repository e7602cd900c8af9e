"""Language codes."""


def base_language(code: str) -> str:
    """The language without its region: "en" for "en-GB" and for "en_US"."""
    return code.replace("_", "-").partition("-")[0].lower()
