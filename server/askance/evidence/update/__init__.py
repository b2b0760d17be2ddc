"""Download the rating lists and fact-checks. This is the only part of the evidence that uses the network."""
