"""The built-in systems give the same job the same file name and the same class name."""

import ast
import pkgutil

import pytest
from support import ROOT

SYSTEMS = ROOT / "sheets" / "systems"
SHARED = {
    "system": "",
    "model.ruleset": "Rules",
    "model.character": "Character",
    "model.foe": "Foe",
    "model.checks": "check_rules",
    "model.equipment.base": "Equipment",
    "model.equipment.weapons": "Weapon",
    "model.equipment.armour": "Armour",
    "rules.derive": "Derived derive",
    "rules.character_checks": "check_character",
    "rules.character.health": "",
    "rules.combatant": "Fighter",
    "rules.fight": "Fight fight",
    "rules.odds": "",
    "rules.advance": "advance",
    "rules.generate": "generate",
    "rules.generator_tables": "",
    "views.sheet": "Sheet sheet",
    "views.advice": "",
    "views.bestiary": "",
    "views.form": "",
    "views.party_page": "",
    "views.blank": "Blank blank",
    "views.card": "card",
    "views.companions": "companion",
    "views.show": "details",
    "views.fight": "FightView fight_view",
    "views.fight_page": "",
    "views.densities": "densities",
    "views.odds": "standard_odds character_odds",
    "views.questions": "QUESTIONS",
    "views.reference.tables": "Reference",
    "views.reference.rulings": "rulings",
    "importing.stat_blocks": "recognise read_stat_blocks",
    "importing.stat_fields": "FieldCollector",
    "importing.columns": "column",
}


@pytest.mark.parametrize("system", ["glorantha", "what_price_glory"])
@pytest.mark.parametrize("module", SHARED)
def test_each_system_has_the_shared_files_and_names(system, module):
    found = pkgutil.resolve_name(f"sheets.systems.{system}.{module}:")
    assert [name for name in SHARED[module].split() if not hasattr(found, name)] == []


def test_only_a_systems_entry_points_import_inside_functions():
    def has_inner_import(file):
        tree = ast.parse(file.read_text("utf-8"))
        inner = (node for node in ast.walk(tree) if node not in tree.body)
        return any(isinstance(node, ast.Import | ast.ImportFrom) for node in inner)

    assert {file.name for file in SYSTEMS.rglob("*.py") if has_inner_import(file)} == {"system.py"}
