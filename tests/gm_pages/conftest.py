import pytest

from sheets import registry
from sheets.core.densities import Densities


@pytest.fixture
def first_density(monkeypatch):
    """Saves filling a What Price Glory page again for each density, when only the first is read."""
    system = registry.get("what-price-glory")
    offered = system.densities

    def first(kind, variables):
        densities = offered(kind, variables)
        return densities and Densities(densities.choices[:1])

    monkeypatch.setattr(system, "densities", first)
