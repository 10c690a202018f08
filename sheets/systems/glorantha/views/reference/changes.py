"""The sentences in which Glorantha's house changes are told."""

from sheets.core.rule_text.change_sentences import Wording

WORDING: Wording = {}
