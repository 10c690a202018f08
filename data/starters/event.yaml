# An event: its tables and who sits at them. `sheets pack` prints everything for it.
# Files are named relative to this one.
event: Our games day
system: SYSTEM  # for every table that does not name its own
size: 4         # seats at a table; a seat that nobody books gets a generated character
level: 1        # of generated characters
# rules: house-rules.yaml
# paper: a4     # or letter

# A spreadsheet with a row for each booking, and columns for player, table and character.
# Its other columns, such as e-mail addresses, are never used.
# signups: signups.csv
# If `sheets check` has to ask about it, say how to read it:
# signups: {file: export.xlsx, columns: {player: Badge Holder, table: Event Name}, repeats: latest}

# Where to look for characters that are booked by name: files, folders or rosters.
# characters: [pregens/]

tables:
  - table: 1
    title: The first adventure
    slot: Saturday morning
    gm: GM 1
    # encounters: [ambush.yaml]  # the seats are the party
    # seats:  # for bookings that are not in a spreadsheet
    #   - {player: Player 1}
    #   - {player: Player 2, seat: 4}
    #   - {player: Player 3, character: hero.yaml}

  - table: 2
    title: The second adventure
    slot: Saturday afternoon
    gm: GM 1
    level: 2
    notes: Please finish by five.
