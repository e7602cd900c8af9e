"""The toolkit that the screens are drawn with. It knows nothing of the rules or of a case."""
