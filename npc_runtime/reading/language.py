"""Which languages the readers know."""


def base_language(language: str) -> str:
    """The language of a tag such as "en", "en-GB" or "en_US"."""
    return language.replace("_", "-").partition("-")[0].lower()


def is_english(language: str) -> bool:
    return base_language(language) == "en"
