"""Read the files that people give to Askance.

`files` opens a file and `decoding` turns it into text. From there, `row_files` gives the rows of any table, and
`documents` gives the articles that `askance check` judges.
"""
