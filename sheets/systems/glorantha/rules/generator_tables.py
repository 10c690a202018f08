"""The archetypes, cults, spells and names that the generator picks from. None is a rule."""

from dataclasses import dataclass


def options(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


@dataclass(frozen=True)
class Archetype:
    """A kind of character. Its texts are lists with commas, most wanted first."""

    traits: str
    cults: str
    weapons: str
    missiles: str
    # Ratings at level 1; the armour improves with experience.
    armour: int
    shield: int
    spells: str
    gear: str
    caster: bool = False


# In the order in which they fill a party.
ARCHETYPES = {
    "warrior": Archetype(
        traits="Melee, Strength, Stamina, Alertness, Dodge, Wits, Brawl, Athletics, Dexterity, "
        "Leadership, Myth",
        cults="Humakt, Orlanth, Yelmalio, Storm Bull, Babeester Gor",
        weapons="sword, long spear, mace, scimitar, battle axe",
        missiles="javelin, sling",
        armour=3,
        shield=2,
        spells="Bladesharp, Protection, Heal, Strength, Demoralise, Mobility, Countermagic",
        gear="whetstone, war paint, spare shield strap, drinking horn, horsehair crest",
    ),
    "priest": Archetype(
        traits="Divine Lore, Charisma, Myth, Intelligence, Leadership, Expression, Wits, Melee, "
        "Empathy, Stamina, Dodge",
        cults="Orlanth, Ernalda, Yelmalio, Seven Mothers",
        weapons="mace, hatchet, short spear",
        missiles="sling",
        armour=2,
        shield=1,
        spells="Heal, Protection, Countermagic, Demoralise, Light, Second Sight, Bladesharp",
        gear="offering bowl, incense, painted god-mask, holy oil, ritual cloak",
        caster=True,
    ),
    "hunter": Archetype(
        traits="Archery, Dexterity, Survival, Perception, Alertness, Stealth, Dodge, Wits, "
        "Athletics, Melee, Spirit Lore",
        cults="Foundchild, Odayla, Yinkin",
        weapons="short spear, hatchet",
        missiles="bow, javelin",
        armour=1,
        shield=0,
        spells="Speedart, Mobility, Heal, Coordination, Farsee, Silence, Shimmer",
        gear="snare cord, skinning flint, bird whistle, smoked meat, tracking dog",
    ),
    "shaman": Archetype(
        traits="Spirit Lore, Perception, Wits, Medicine, Myth, Alertness, Survival, Dodge, "
        "Stamina, Intimidation, Melee",
        cults="Daka Fal, Horned Man, Kolat, Waha",
        weapons="club, short spear, hatchet",
        missiles="sling, dart",
        armour=1,
        shield=0,
        spells="Second Sight, Shimmer, Heal, Disruption, Spirit Screen, Befuddle, Countermagic",
        gear="hide drum, bone rattle, pouch of ochre, ancestor doll, dried mushrooms",
        caster=True,
    ),
    "thief": Archetype(
        traits="Stealth, Dexterity, Dodge, Wits, Streetwise, Subterfuge, Mechanisms, Alertness, "
        "Melee, Manipulation, Investigation",
        cults="Lanbril, Eurmal, Black Fang",
        weapons="gladius, kopis",
        missiles="sling, throwing knife",
        armour=1,
        shield=0,
        spells="Coordination, Silence, Shimmer, Befuddle, Extinguish, Mobility, Heal",
        gear="bronze picks, knotted rope, loaded knucklebones, dark hood, chalk",
    ),
    "healer": Archetype(
        traits="Medicine, Empathy, Intelligence, Dodge, Perception, Charisma, Divine Lore, "
        "Alertness, Dexterity, Crafts, Survival",
        cults="Ernalda, Eiritha, Hearth Mother",
        weapons="club, knife",
        missiles="sling",
        armour=1,
        shield=1,
        spells="Heal, Protection, Befuddle, Sleep, Shimmer, Light, Spirit Screen",
        gear="bandages, bone needles, willow bark, pot of honey, small cauldron",
        caster=True,
    ),
    "trader": Archetype(
        traits="Commerce, Manipulation, Charisma, Languages, Etiquette, Wits, Empathy, Melee, "
        "Riding, Alertness, Dodge",
        cults="Issaries, Etyries, Argan Argar",
        weapons="gladius, kopis, sword",
        missiles="sling, bow",
        armour=2,
        shield=1,
        spells="Glamour, Protection, Mobility, Heal, Detect Silver, Farsee, Bladesharp",
        gear="scales and weights, pack mule, bolt of dyed cloth, tally sticks, block of salt",
    ),
    "sage": Archetype(
        traits="Academics, Intelligence, Investigation, Languages, Perception, Myth, Culture, "
        "Wits, Alertness, Dodge, Melee",
        cults="Lhankor Mhy, Irrippi Ontor",
        weapons="gladius, sword",
        missiles="sling",
        armour=1,
        shield=0,
        spells="Detect Magic, Shimmer, Countermagic, Light, Farsee, Heal, Befuddle",
        gear="wax tablets, ink and reeds, scroll case, clay lamp, measuring cord",
        caster=True,
    ),
}

# Each cult's runes, then its rune magic, for where the ruleset does not give them.
CULTS = {
    cult: (options(runes), options(spells))
    for cult, runes, spells in (
        ("Argan Argar", "Darkness, Harmony", "Safe Shadow, Night Market, Shade Servant"),
        ("Babeester Gor", "Earth, Death", "Axe Trance, Blood Trail, Earth Shield"),
        ("Black Fang", "Death, Darkness", "Unseen Step, Venom Edge, Smother Sound"),
        ("Daka Fal", "Spirit, Man", "Call Ancestor, Free Ghost, Spirit Ward"),
        ("Eiritha", "Earth, Beast, Fertility", "Bless Herd, Speak to Beasts, Mend Flesh"),
        ("Ernalda", "Earth, Fertility, Harmony", "Bless Crops, Mend Flesh, Call Earth Spirit"),
        ("Etyries", "Moon, Movement, Harmony", "Fair Bargain, Gift of Tongues, Road Watch"),
        ("Eurmal", "Disorder, Illusion", "Perfect Lie, Trip, Borrowed Face"),
        ("Foundchild", "Beast, Death, Harmony", "Sure Shot, Draw Prey, Peaceful Cut"),
        ("Hearth Mother", "Fire, Harmony", "Warm Camp, Mend Flesh, Call Kin Home"),
        ("Horned Man", "Spirit, Beast", "Walk Unbodied, Bind Spirit, Spirit Ward"),
        ("Humakt", "Death, Truth", "True Sword, Binding Oath, Turn the Dead"),
        ("Irrippi Ontor", "Moon, Truth", "Read Any Script, Mind Link, Moonlit Memory"),
        ("Issaries", "Harmony, Movement", "Fair Bargain, Road Watch, Lock"),
        ("Kolat", "Air, Spirit", "Call Breeze Spirit, Wind Words, Spirit Ward"),
        ("Lanbril", "Disorder, Illusion, Mastery", "Forgettable Face, Light Fingers, Open"),
        ("Lhankor Mhy", "Truth, Stasis", "Read Any Script, Know Its Past, Weigh Words"),
        ("Odayla", "Beast, Air", "Bear's Strength, Winter Sleep, Bear's Hide"),
        ("Orlanth", "Air, Movement, Mastery", "Wind Words, Lightning, Flight"),
        ("Seven Mothers", "Moon, Fertility, Death", "Moon Madness, Turn Spell, Mend Flesh"),
        ("Storm Bull", "Air, Beast, Death", "Battle Rage, Face Chaos, Smell Chaos"),
        ("Waha", "Beast, Death, Man", "Command Herd, Peaceful Cut, Find Water"),
        ("Yelmalio", "Fire, Truth", "Cat's Eyes, Sun Bright, Hold the Line"),
        ("Yinkin", "Beast, Air", "Cat's Eyes, Soft Fall, Claws"),
    )
}

RUNE_SPELLS = {
    "Axe Trance": "you feel no fear, axe in hand",
    "Battle Rage": "you fight on, heedless of pain",
    "Bear's Hide": "fur keeps out any cold",
    "Bear's Strength": "you lift what a bear could",
    "Bind Spirit": "a beaten spirit must serve",
    "Binding Oath": "whoever breaks it is struck down",
    "Bless Crops": "a field yields well",
    "Bless Herd": "the beasts bear well this year",
    "Blood Trail": "you track a killer anywhere",
    "Borrowed Face": "you look like another",
    "Call Ancestor": "a forebear comes to advise",
    "Call Breeze Spirit": "a small wind serves you",
    "Call Earth Spirit": "the soil rises to serve you",
    "Call Kin Home": "the lost know the way back",
    "Cat's Eyes": "you see by starlight",
    "Claws": "you climb like a cat",
    "Command Herd": "a herd goes where you say",
    "Draw Prey": "game comes towards you",
    "Earth Shield": "your shield cannot break",
    "Face Chaos": "you cannot flee from Chaos",
    "Fair Bargain": "you know a thing’s true price",
    "Find Water": "you know the nearest spring",
    "Flight": "the wind carries you",
    "Forgettable Face": "no one can describe you",
    "Free Ghost": "a bound spirit goes to rest",
    "Gift of Tongues": "you speak a stranger’s language",
    "Hold the Line": "your rank cannot be pushed back",
    "Know Its Past": "you see where a thing has been",
    "Light Fingers": "a theft goes unfelt",
    "Lightning": "a bolt leaps from your spear",
    "Lock": "a door opens only to you",
    "Mend Flesh": "closes even aggravated wounds",
    "Mind Link": "you share thoughts with a friend",
    "Moon Madness": "a foe raves for a while",
    "Moonlit Memory": "you recall a scene exactly",
    "Night Market": "strangers keep a truce till dawn",
    "Open": "a latch or a knot comes undone",
    "Peaceful Cut": "a slain beast’s spirit rests",
    "Perfect Lie": "one lie is believed",
    "Read Any Script": "any writing is plain to you",
    "Road Watch": "you sense an ambush ahead",
    "Safe Shadow": "darkness hides your camp",
    "Shade Servant": "a shadow fetches and carries",
    "Smell Chaos": "you know when Chaos is near",
    "Smother Sound": "no cry leaves the room",
    "Soft Fall": "you land unhurt",
    "Speak to Beasts": "herd animals answer you",
    "Spirit Ward": "spirits cannot cross a circle",
    "Sun Bright": "daylight shines around you",
    "Sure Shot": "one arrow ignores wind and cover",
    "Trip": "someone falls over",
    "True Sword": "your sword harms ghosts",
    "Turn Spell": "a spell rebounds on its caster",
    "Turn the Dead": "the walking dead give way",
    "Unseen Step": "eyes slide off you",
    "Venom Edge": "a blade is poisoned",
    "Walk Unbodied": "your spirit leaves your body",
    "Warm Camp": "no cold comes near your fire",
    "Weigh Words": "you hear when someone lies",
    "Wind Words": "you hear speech from upwind",
    "Winter Sleep": "you sleep for weeks, unfed",
}

NAME_STARTS = options(
    "And, Ash, Ber, Bren, Dar, Dor, En, Far, Gar, Hend, Ing, Jar, Kes, Kor, Lor, Mar, Nal, Or, "
    "Rast, Sar, Tal, Ulf, Var, Yan"
)
NAME_ENDS = options("ala, andar, ath, eka, essa, ik, ildi, inna, olan, orl, ulf, yra, asta, emar")
BYNAMES = options(
    "Ash-Hair, Barley-Born, Cloud-Watcher, Crow-Friend, Elk-Runner, Far-Walker, Flint-Eye, "
    "Goose-Voice, Half-Cloak, Late-Riser, Nine-Scars, Otter-Quick, Rain-Bringer, Red-Hand, "
    "Salt-Tongue, Thorn-Foot, Two-Winters, Wolf-Wary, the Loud, the Patient, the Unlucky, "
    "of the High Pasture, of the Old Ford, of the Reed Beds"
)
TEMPERS = options(
    "Bravo, Caregiver, Competitor, Dreamer, Jester, Judge, Loner, Protector, Rebel, Survivor, "
    "Traditionalist, Zealot"
)
BACKGROUNDS = options("Allies, Contacts, Herds, Kin, Mentor, Renown, Resources, Status")
TRAVEL_GEAR = options(
    "wool cloak, waterskin, flint and tinder, bedroll, barley cakes, rope, torches"
)
