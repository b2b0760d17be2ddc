"""English words for fact-checkers' ratings."""
