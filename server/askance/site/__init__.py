"""Check a whole site from a sample of its articles. Only `fetch` and `crawl`, for the command line, use the network."""
