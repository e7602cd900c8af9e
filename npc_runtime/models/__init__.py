"""The model catalogue, downloads and conversion."""
