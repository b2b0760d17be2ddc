"""English words for the kinds of page, and the parts of a page that are not its story."""
