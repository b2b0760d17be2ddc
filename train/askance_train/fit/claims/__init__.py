"""Build the stem table and the claim matcher, and measure the matcher."""

TEST_YEAR = "2026"
"""Articles of this year are kept out of both, so that they can show how often ordinary news matches a claim."""
