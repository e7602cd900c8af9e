import pytest

from npc_runtime.engines.encoders import Encoders
from npc_runtime.engines.loading import load_encoders
from npc_runtime.models import ModelStore


@pytest.fixture(scope="session")
def loaded():
    encoders = load_encoders(ModelStore())
    assert all(vars(encoders).values()), "run: npc models pull"
    return encoders


@pytest.fixture(params=["words alone", pytest.param("encoders", marks=pytest.mark.real)])
def either(request):
    """For behaviour that has to hold with the encoders and without them."""
    return Encoders() if request.param == "words alone" else request.getfixturevalue("loaded")
