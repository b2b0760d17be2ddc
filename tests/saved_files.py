"""Save content as a file, and read it back as `askance check` does."""

import csv
import io

from askance.inputs.documents import read_documents


def read(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_documents(str(path)))


def table(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()
