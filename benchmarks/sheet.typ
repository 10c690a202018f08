// A two-page sheet with about as much on it as ours, to show how fast a typesetter can be.
#let hero = sys.inputs.at("name", default: "Aldric")
#set document(title: hero)
#set page(paper: "a4", margin: (x: 9mm, y: 13mm), footer: context [
  #set text(7pt)
  #hero #h(1fr) page #counter(page).display("1 of 1", both: true) #h(1fr) What Price Glory
])
#set text(9pt, font: "Fira Sans", stretch: 75%, lang: "en", number-width: "tabular")
#set par(spacing: 2mm, leading: 1.3mm)
#show heading.where(level: 1): set text(24pt)
#show heading.where(level: 2): it => block(
  width: 100%, stroke: (bottom: .3mm), inset: (bottom: 1mm), text(11.5pt, it.body),
)

#let note(words) = text(7.5pt, words)
#let boxed(size, figure) = box(
  width: size, height: size, stroke: .5mm, radius: 1mm,
  align(center + horizon, text(size * .55, strong(str(figure)))),
)
#let boxes(from, to) = range(from, to - 1, step: -1).map(n => box(
  width: 7mm, height: 7mm, stroke: .2mm, align(center + horizon, str(n)),
)).join()
#let lines(count) = for _ in range(count) {
  block(width: 100%, height: 4.5mm, stroke: (bottom: (thickness: .15mm, dash: "dotted")))
}
#let listed(..cells) = table(
  columns: (1fr, auto), stroke: (x: none, y: .1mm), ..cells.pos().map(str),
)
#let sides(left, right) = grid(columns: (44mm, 1fr), gutter: 6mm, left, right)
#let attack(name, order, damage, first) = (
  strong(name), str(order), damage, ..range(first, first + 8).map(n => text(12pt, strong(str(n)))),
)

= #hero
Fighting-Man 5 · Swashbuckler · Human · Law
#line(length: 100%, stroke: 1mm)

#sides[
  == Abilities
  #for (name, score) in (
    Strength: 16, Intelligence: 10, Wisdom: 11, Constitution: 14, Dexterity: 12, Charisma: 9,
  ) [#boxed(10mm, score) *#name* #parbreak()]
  == Saving throws
  _Roll this or more on a d20._
  #listed("Death ray", 10, "Wands", 11, "Stone", 12, "Breath", 13, "Spells", 14)
  == Each sequence
  + *Missiles* \ Shoot or throw, unless you are in melee.
  + *Movement* \ Move up to 20 feet.
  + *Melee* \ Attack someone next to you, or give up your Action to move again.
  + *Magic* \ Spells work, and so do magic items.
][
  #grid(
    columns: (1fr,) * 3,
    [#boxed(18mm, 27) *Hit points*],
    [#boxed(18mm, 4) *Armour class* \ #note[chain mail 5 − shield 1]],
    [#boxed(18mm, 20) *Combat Move* \ #note[Move 9, at load 800]],
  )
  == Damage track
  _Cross off a box for each point of damage, from the top._
  #grid(
    columns: (28mm, 1fr), row-gutter: 3mm,
    [*Fatigue 20* \ #note[27 less Vitality]],
    [#boxes(27, 8) \ _One 10-minute turn of rest restores some Fatigue._],
    [*Vitality 7* \ #note[7 for your class]], [#boxes(7, 1) \ _Only magic or long rest heals it._],
    [*Death’s Door* \ #note[0 to −5, by level]],
    [#boxes(0, -5) \ _No Vitality left: unconscious. No boxes left: dead._],
  )
  == Weapons
  _In each step, low Order acts first, or may wait. Equal Orders act together._
  #table(
    columns: (1fr, 12mm, 22mm) + (8mm,) * 8, stroke: none,
    fill: (_, row) => if calc.odd(row) { luma(235) },
    table.header([Weapon], [Order], [Damage], ..range(9, 1, step: -1).map(str)),
    ..attack("sword", 64, "best of 2d6", 8),
    ..attack("dagger", 84, "best of 2d6", 8),
    ..attack("dagger, thrown", 21, "best of 2d6", 8),
    ..attack("crossbow", 2, "best of 2d6", 8),
  )
  *To hit* Every roll above already counts +3 for level.

  *Damage* Keep the highest die. If it is a 6, roll it once more: 1–3 adds nothing; 4–5 adds 1;
  6 adds 1 and rolls again. Each other die that shows 6 adds 1.
  == In play
  #lines(10)
]
#pagebreak()
#sides[
  == Experience
  *17,000* \ Level 6 at 32,000. Hit dice 5+1. You earn +10% XP.
  == Wealth
  #lines(3)
  == Order
  #listed(
    "crossbow", 2, "bow", 5, "sling", 8, "javelin", 11, "thrown dagger", 21, "thrown spear", 22,
    "thrown hand axe", 23, "spear", 43, "halberd", 46, "lance, pike", 47, "sword", 64,
    "hammer, mace", 65, "flail", 66, "battle axe", 67, "natural attack", 83, "dagger", 84,
  )
  == Treasure
  #lines(10)
][
  == Gear
  #grid(columns: (1fr,) * 3, gutter: 3mm, [50 feet of rope], [6 torches], [], ..(lines(4),) * 3)
  == Load
  #grid(
    columns: (1fr, 1fr), gutter: 6mm,
    listed("chain mail", 500, "shield", 150, "sword", 50, "dagger", 20, "gear", 80, "Total", 800),
    table(
      columns: (1fr,) * 3, stroke: (x: none, y: .1mm),
      table.header[Load up to][Move][Combat Move],
      [750], [12], [25 feet], [1,000], [9], [20 feet], [1,500], [6], [15 feet],
      [3,000], [3], [10 feet],
    ),
  )
  == How you play
  / Holding a shot: Give up moving, and you may shoot or throw in the Movement or Melee step
    instead, unless you are engaged by then.
  / Who goes first: No dice: range decides, then Dexterity, then weapon speed. The winner may wait.
  / While unconscious: You lose no more points, unless the harm goes on, as fire does. You wake
    above 0. A fresh blow, and what healing fills first, are the referee’s call.
  / Magic items: They work in the Magic step, if you neither shot nor fought.
  == Notes
  #lines(16)
]
