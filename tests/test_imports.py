import sys

from support import SOBER, run


def test_a_check_in_python_loads_no_server_command_line_or_training_library():
    program = f"import askance, sys; askance.check_page({SOBER['text']!r}); print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in run("-c", program, program=sys.executable).stdout.split()}
    assert "trafilatura" in loaded
    assert not loaded & {"flask", "click", "sklearn", "scipy", "askance_train"}
