import pytest
from hypothesis import settings

from askance.checker import checker_for
from support import serving

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.register_profile("fuzz", deadline=None, max_examples=2500, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKANCE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture(scope="session")
def encoder_copy():
    """A folder with the real sentence encoder, which the hub's client downloads once into its cache."""
    from askance_train.data.claims import hub_encoder_folder

    return hub_encoder_folder()


@pytest.fixture(scope="session")
def model():
    return checker_for().model
