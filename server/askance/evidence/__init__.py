"""Evidence is what other people have published: ratings of publishers, and fact-checks of claims."""
