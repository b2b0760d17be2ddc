"""Load what models are fitted and measured on: the corpus, the benchmarks, and the labelled files of users."""
