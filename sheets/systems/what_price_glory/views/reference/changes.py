"""The sentences in which What Price Glory's house changes are told."""

from sheets.core.rule_text.change_sentences import Wording

WORDING: Wording = {}
