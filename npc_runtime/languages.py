"""Language codes."""

LANGUAGE_CODE = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?$"


def base_language(code: str) -> str:
    """The language without its region: "en" for "en-GB" and for "en_US"."""
    return code.replace("_", "-").partition("-")[0].lower()


def is_english(code: str) -> bool:
    return base_language(code) == "en"
