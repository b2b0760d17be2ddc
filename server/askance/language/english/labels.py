"""English words for the labels and column names in labelled files."""
