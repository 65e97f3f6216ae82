# Every printed string that is not an object or a word. Long ones are Markdown.
# A pack's templates/strings.yaml replaces them one by one.
# {team.human}, {team.Aliens} and the like are the teams' names; see docs/templates.md.

objects_name: Object cards
tasks_name: Task cards
languages_name: Language boards
notes_name: Note boards
choices_name: Choice boards
screens_name: Screens
writing_name: Writing board
wish_board_name: Wish board
stand_name: Card stand
tokens_name: Favour tokens
note_pad_name: Note sheets
choice_pad_name: Choice sheets
deal_name: Scenario

# Boards
language_number: Language {language.id}
negation_hint: A line above a symbol means “not”.
notes_title: Note board
notes_front: Front
notes_back: Back {number}
notes_sorted: A–Z
notes_unknown: Unknown symbols
choices_title: Choice board
choices_far: Far row, by the {team.aliens}
choices_near: Near row, by you
writing_title: Writing board
writing_bottom: This edge down
wish_board_title: Wish board
stand_title: Card stand
stand_cut: Cut
stand_steps: Cut both slits. Fold on the dashes, open to a V, and set the task card in the slits.
egyptians: "{team.Humans}"
aliens: "{team.Aliens}"
cell_R: Red’s wish
cell_B: Blue’s wish
cell_G: Green’s wish
cell_X: "Costs time, with 2–3 players"

# Pads and the box
pad_name: Name
note_pad_title: Notes
choice_pad_title: Choices
choice_pad_hint: One grid for each guess. Hold the arrows towards the {team.aliens}.
box_line: "2–7 players\nfrom age 12"
box_table_line: "For {table.players} players\nfrom age 12"

# A dealt scenario
layout_title: The table
wishes_title: The wishes
deal_public: For everyone
deal_secret: "{team.Aliens} only"
deal_other: "reverse: {object.other}"
deal_table: "{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}  ·  {table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}  ·  side {table.side}  ·  seed {seed}"
deal_layout_steps: |
  Lay out these cards as shown, then play as usual. The small print names each card’s other side.
deal_card_foot: This edge nearest to you
deal_wishes_steps: |
  # Keep this sheet hidden
  The card on the left is fitted to this table. Cut it out, and set it in the stand with its **marked edge down**. Unlike other task cards, it must not be turned.

  The picture above shows the same wishes on the objects, as you see them from your seats.

# Screens
screen_silence: |
  # Remember
  Never say the **words** aloud, and keep your boards hidden.

  A **line above** a symbol means “not”.

  Copy symbols that you do not know into the **bottom row** of your note board.
screen_egyptian_turn: |
  # 1 · Ask
  Each {team.human} in turn, clockwise:

  1. **Turn 1–5 cards** that share one word (2–4 on side B).
  2. The {team.aliens} show the symbol that they think you mean.
  3. Everyone **notes it** in secret. Turn the cards back.

  # 2 · Choose
  For red, then blue, then green:

  1. Read the {team.alien}’s symbols.
  2. **Mark one cell** on your choice board, blue edge towards the {team.aliens}.
  3. Reveal together. Any open wish of this {team.alien} earns you a **token**.
screen_egyptian_end: |
  # The end
  A {team.alien} has **3 objects** (5 on side B). The {team.human} with the **most tokens** wins.

  # 2–3 players
  Deliver **8 objects** before the 9 red tokens run out.
screen_alien_card: |
  # Task card
  Its **bottom row** is the row of objects nearest to you.

  Cells of your colour are your **wishes**.

  Never say the **words** aloud, and never point.
screen_alien_turn: |
  # 1 // Teach
  For each {team.human} in turn:

  1. They turn **1–5 cards** (2–4 on side B).
  2. Agree in secret which **one word** the cards share.
  3. Draw its **symbol**, and show it to everyone.

  # 2 // Wish
  Red, then blue, then green:

  1. Describe **one wish** with any symbols. A line above means “not”.
  2. The {team.humans} mark a cell each, and reveal together.
  3. For **any** open wish of yours: a token to each who marked it, and one onto the card.
screen_alien_end: |
  # The end
  The first {team.alien} with **3 objects** (5 on side B) wins at once.

  # 2–3 players
  Play **green** on side B. Pay a red token each round, and one more if a black cell is marked.

# Cover
cover_line: 2–7 players  ·  from age 12  ·  print and play
cover_table_line: For {table.players} players  ·  from age 12  ·  print and play
contents_objects: "{count, plural, one {Object card} other {Object cards}}"
contents_tasks: "{count, plural, one {Task card} other {Task cards}}"
contents_languages: "{count, plural, one {Language board} other {Language boards}}"
contents_notes: "{count, plural, one {Note board} other {Note boards}}"
contents_choices: "{count, plural, one {Choice board} other {Choice boards}}"
contents_screens: "{count, plural, one {Screen} other {Screens}}"
contents_writing: "{count, plural, one {Writing board} other {Writing boards}}"
contents_wish_board: "{count, plural, one {Wish board} other {Wish boards}}"
contents_stand: "{count, plural, one {Card stand} other {Card stands}}"
contents_tokens: "{count, plural, one {Favour token} other {Favour tokens}}"
contents_note_pad: "{count, plural, one {Note sheet} other {Note sheets}}"
contents_choice_pad: "{count, plural, one {Choice sheet} other {Choice sheets}}"
cover_extras: |
  ## You also need
  Scissors or a trimmer, and a pencil and eraser each. If you laminate the boards, use 5 wipe-off pens instead.
cover_table_extras: |
  ## You also need
  A table of **{space.length} × {space.depth} cm**, scissors, and a pencil and eraser each. If you laminate the boards, use wipe-off pens.
cover_single_any: |
  2. Print on **one side**. Each object, language and task side is then a piece of its own, so there are more than are listed here.
cover_assembly: |
  3. Plain paper will do for the rules. For all else use the thickest **card** that your printer takes, 200 g/m² or more.

  # Assemble
  1. **Cut from the front**, from mark to mark. Neighbours share a cut, and small crosses show the corners.
  2. **Cards** last longer in sleeves. Objects measure {card.width} × {card.height} mm.
  3. **Boards** work with pencils as they are. For wipe-off pens, laminate the note, choice and writing boards.
  4. **Screens:** score the two dashed lines, and fold the wings towards the side with the text.
  5. **Stand:** cut the two slits, fold on the dashed line, and open it to a V. A task card rests in both slits.
  6. **Tokens:** cut the sheet into strips, then the strips into squares.

  The **rules** follow this page. Keep the quick rules on the table.
cover_cut_order: "**Cut from the front**, from mark to mark. Neighbours share a cut. On each sheet, **begin with the cuts that cross no piece**."
cover_screens_single: "**Screens:** score between the small marks on the long edges, and fold the wings away from the printed side."
cover_screens_slotted: |
  **Screens:** cut out the thick lines, and slot two wings onto each front, pictures outwards. Set the wings at right angles. Open those of the {team.aliens} wide, almost in line with the front.
cover_stand: "**Stand:** cut the two slits, and fold it to a **right angle**, like the corner of a card. A task card rests in both slits."
cover_credits: |
  **An unofficial kit.** First Contact was designed by Damir Khousnatdinov, and published by Cosmodrome Games and HUCH! in 2019. They have no part in this kit, which has none of their text or art. If you enjoy it, buy their game.

  Made with xenodeck {version} (MIT licence), with its own drawings. Other pictures: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0 (creativecommons.org/licenses/by/4.0), with an outline added. Type: Alegreya Sans, Cinzel, Chakra Petch and FiraGO, SIL Open Font License.

# Rules. Only rules-0.1.yaml prints rules_setup, _round, _end, _few and _three.
many_players: 4–7 players
few_players: 2–3 players
all_players: 2–7 players
setup_title: How to play
rules_idea: |
  # The idea
  A saucer has landed beside the Nile. Its crew want to take some things home, and the {team.humans} would gladly oblige, but neither can understand the other.

  So the {team.humans} point at things and learn {team.alien} writing, one symbol at a time. Then the {team.aliens} write down what they want, and hope for the best.

  # Two winners
  The **{team.alien}** who is first to receive 3 wished objects wins among the {team.aliens}. The **{team.human}** who has earned the most favour tokens by then wins among the {team.humans}.

  **Nobody may say the words on the boards aloud.** Only turned cards and written symbols carry meaning.
earth_credits: |  # in the place of cover_credits, with "setting: earth"
  **An unofficial kit.** First Contact was designed by Damir Khousnatdinov, and published by Cosmodrome Games and HUCH! in 2019. They have no part in this kit, which has none of their text or art. If you enjoy it, buy their game.

  Made with xenodeck {version} (MIT licence), with its own drawings. Other pictures: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0 (creativecommons.org/licenses/by/4.0), with an outline added. Type: Alegreya Sans, Rubik, Chakra Petch and FiraGO, SIL Open Font License.

earth_idea: |  # in the place of rules_idea, with "setting: earth"
  # The idea
  A saucer has landed at the edge of town. Its crew have crossed the galaxy for a few souvenirs, and the {team.humans} would gladly oblige, but no dictionary is of any help.

  So the {team.humans} point at things and learn {team.alien} writing, one symbol at a time. Then the {team.aliens} write down their wishes, and all Earth holds its breath.

  # Two winners
  The **{team.alien}** who is first to receive 3 wished objects wins among the {team.aliens}. The **{team.human}** who has earned the most favour tokens by then wins among the {team.humans}.

  **Nobody may say the words on the boards aloud.** Only turned cards and written symbols carry meaning.
example_egyptians: The {team.humans} sit here
example_aliens: The {team.aliens} sit here
example_setup: |
  **The task card is a map of the table,** as the {team.aliens} see it: its bottom row is the row nearest to them. Here red wishes for the elephant, the moon, the honey and the dagger. Nobody wants what lies on a blank cell.
rules_setup: |
  # Set-up
  1. Form two teams, and sit opposite each other: up to **3 {team.aliens}** and up to **4 {team.humans}**. It is best with 2 {team.aliens} and 2 or 3 {team.humans}.
  2. Shuffle the object cards, and lay out **25 in a 5×5 grid**, all upright.
  3. The {team.aliens} share their screen, the writing board, the tokens and a random **language board**. Each takes a colour; two {team.aliens} play red and blue.
  4. They draw a **task card** and set it in the stand, behind their screen, with any edge on top. **Side A**, the flying visit, is won with 3 objects. **Side B**, the long stay, takes 5 objects.
  5. Each {team.human} takes a **screen**, a **note board** and a **choice board**, whose blue edge points to the {team.aliens}. The fronts of the note boards are alike. Each back has its own order, so that a moving hand gives nothing away.
  6. The {team.human} who speaks the most languages starts.

  ## First words (optional)
  Before play, each {team.human} names one word, and the {team.aliens} show its symbol to all. Do this in your first game, and whenever there are only two {team.humans}.
round_title: Playing a round
rules_round: |
  # 1 · The {team.humans} ask
  Clockwise, each {team.human} takes one turn:

  1. Think of a word on your note board. **Turn 1 to 5 cards** sideways (2 to 4 on side B) that all fit it.
  2. The {team.aliens} agree in secret on the one word that you seem to mean. They draw its symbol on the writing board, and **show it to everyone**.
  3. Every {team.human} secretly **notes the symbol** by the word that they believe it means. Turn the cards back.

  The {team.aliens} may have misunderstood you, so be ready to change your notes. The bottom row of the note board is for symbols that you cannot place yet.

  # 2 · The {team.aliens} wish
  Red, then blue, then green takes one turn:

  1. Describe **one of your wishes** with one or more symbols, taught or not. A **horizontal line above** a symbol means “not”.
  2. Each {team.human} secretly **marks one cell** on their choice board. All reveal together.
  3. Give a **token** to each {team.human} who marked any open wish of yours, even one that you did not describe.
  4. Put a token on each such card too. It stays on the table, and is **delivered**. One turn can deliver several.

  Another {team.alien}’s wish, or nobody’s, does nothing.
example_flying: flying
example_not_flying: not flying
example_alive: alive
example_big: big
example_sharp: sharp
example_metal: metal
example_clock: the clock
example_round_1: A {team.human} wants to learn **flying**, and turns the owl, the bee and the butterfly.
example_round_2: The {team.aliens} show their symbol for it. Later, red wishes for the elephant, and writes **alive, big, not flying**.
example_round_3: One {team.human} marks the elephant, and earns a token. One marks the horse, but that is blue’s wish, and earns nothing.
rules_end: |
  # The end
  The game ends **the moment a {team.alien} has 3 objects** (5 on side B). That {team.alien} wins, and so does the {team.human} with the most tokens. Tied {team.humans} get a minute to tidy their notes, and the one with more correct symbols wins. If they are still level, they share the win.

  ## Corrections (optional)
  After every second round, the {team.aliens} look at the note boards and erase each wrong entry. This makes the game easier. If you play so, tied {team.humans} share the win without comparing notes.
few_title: Against the clock
rules_few: |
  # Set-up
  One player is the **{team.alien}**, and the other one or two are **{team.humans}**. Set up and play as on the two pages before, with these changes:

  - Use **side B** of the task card. The **green** cells are the {team.alien}’s wishes. Red and blue ones count as blank.
  - The {team.alien} lays out **9 red tokens** as a clock, and marks delivered objects with **green** tokens.

  # A round
  1. **Pay one red token** from the clock.
  2. Each {team.human} turns 2 to 4 cards, and is shown a symbol.
  3. The {team.alien} describes one wish, and the {team.humans} mark their choice.
  4. Whenever at least one {team.human} marks a **black cell**, pay **one more** red token.

  ## With one {team.human}
  You have **two guesses**, one after the other. The second lapses if the first was a hit. You may also decline it, for fear of a black cell.

  ## With two {team.humans}
  Each has one guess, and you reveal together. The {team.alien} rewards a hit with a **blue** token, or with a spare red one when those run out.

  # The end
  The game ends when **8 objects** are delivered, or when a red token is due and **none is left**.
example_few: |
  The first round costs a red token. The {team.alien} wishes for the dagger, and writes **sharp, metal**. The lone {team.human} tries the axe: a black cell, so a second red token goes. The second guess is the dagger, which gets a green token.
score_title: Two players share the result
score_1: No understanding
score_2: Poor understanding
score_3: Nearly there
score_4: Perfect understanding
rules_three: |
  Count the objects that were delivered. **With three players,** the {team.human} with more tokens wins instead.

# The rules' sections. A kit's pages are put together from those that apply to its table.
rulebook_teams: |
  # Set-up
  1. Sit opposite each other, **{team.aliens} + {team.humans}**: 2+2 with four players, 2+3 with five, 3+3 with six, 3+4 with seven.
rulebook_table: |
  # Set-up
  1. Sit opposite each other: **{table.aliens, plural, one {# {team.alien}} other {# {team.aliens}}}** on one side, and **{table.egyptians, plural, one {# {team.human}} other {# {team.humans}}}** on the other.
rulebook_players: "{players, plural, one {# player} other {# players}}"
rulebook_objects: |
  2. Shuffle the object cards, and lay out **25 in a 5×5 grid**, all upright.
rulebook_aliens: |
  3. The {team.aliens} lay a random **language board** behind their screen, and the writing board beside it. Each picks any colour, and takes **the tokens of that colour**; two play red and blue. Red moves first, so later colours have more wishes.
  4. They set a random **task card** in the stand behind the screen, any edge up, with the agreed side facing them: **side A**, the flying visit, is won with 3 objects, and **side B**, the long stay, with 5.
rulebook_alien: |
  3. The {team.alien} lays a random **language board** and the tokens behind a screen, and the writing board beside it. **9 red tokens** are the clock.
  4. The {team.alien} sets a random **task card** in the stand behind the screen, any edge up, and looks at its **side B**. **Green** cells are wishes, and **black** ones cost time. All others count as blank.
rulebook_humans: |
  5. {human_count, plural, =1 {The {team.human}} other {Each {team.human}}} takes a **screen**, pushes a **note board** up against it, and lays a **choice board** on top. Use **either side** of the note board, and keep to it. Each back has the words in its own order, so that a moving hand gives nothing away.
rulebook_first_player: |
  6. The {team.human} who speaks the most languages starts every round.
rulebook_blank: "Black cells, and cells of a colour that nobody plays, count as blank."
rulebook_before: "You may begin with **First words** (page 4)."
rulebook_winners: |
  # Two winners
  The **{team.alien}** who is first to receive 3 wished objects (5 on side B) wins among the {team.aliens}. The **{team.human}** who has earned the most favour tokens by then wins among the {team.humans}.
rulebook_goal: |
  # The goal
  Deliver **8 wished objects** to the {team.alien} before the clock runs out. You have nine rounds at most.{human_count, plural, =1 {} other { The {team.human} who earns more tokens wins.}}
rulebook_map: |
  **The task card is a map of the table,** as the {team.alien} sees it: its bottom row is the nearest row. Each green cell marks an object that the {team.alien} wishes for.
rulebook_alien_seat: "The {team.alien} sits here"
rulebook_human_seat: "The {team.human} sits here"
rulebook_black_cell: "Costs time"
rulebook_ask: |
  # 1 · The {team.humans} ask
  Clockwise, each {team.human} takes one turn:

  1. Think of a word on your note board. **Turn 1 to 5 cards** sideways (2 to 4 on side B) that all fit it. Any card may be turned, even one with a token.
  2. By pointing at their language board, the {team.aliens} secretly agree on the word that fits best, even if none fits well. They draw its symbol on the writing board, and **show it to all**, marked edge down.
  3. Every {team.human} secretly **notes the symbol** by the word that they believe it means. Turn the cards back.
rulebook_notes: |
  You may have been misunderstood, so change your notes whenever you like. The bottom row of the note board is for symbols that you cannot place yet.
rulebook_order: |
  # 2 · The {team.aliens} wish
  Red, then blue, then green takes one turn. A wish is **open** until a token lies on its card.
rulebook_order_two: |
  # 2 · The {team.aliens} wish
  Red takes one turn, then blue. A wish is **open** until a token lies on its card.
rulebook_wish: |
  1. Describe **one of your open wishes** on the writing board, with one or more symbols, taught or not. A **horizontal line above** a symbol means “not”.
  2. Each {team.human} secretly **marks one cell** on their choice board. All reveal together.
  3. Give a **token of your colour** to each {team.human} who marked any open wish of yours, even one that you did not describe.
  4. Put one on each such card too. It stays on the table, and is **delivered**. One turn can deliver several. Then erase the marks.

  Another {team.alien}’s wish, or nobody’s, does nothing. After the last {team.alien}, the next round begins.
rulebook_reveal: |
  ## Marking and revealing
  Your choice board is a map of the table, so keep its **blue edge** pointing away from you. Mark it on top of your note board. To reveal it, lift it out alone and lay it **in front of the screen**. The screen stays, and hides your notes.
rulebook_view: |
  This example shows the {team.aliens}’ view, so the choice boards have their blue edge at the bottom.
rulebook_clock: |
  # The clock
  At the start of **each round**, pay one red token from the clock. Each reveal of any **black cells** costs **one more**: only one, but every time, even for the same cell. Anyone may ask how many are left.
rulebook_clock_ask: |
  # 1 · Ask
  {human_count, plural, =1 {The {team.human}} other {Each {team.human}}} takes one turn:

  1. Think of a word on your note board. **Turn 2 to 4 cards** sideways that all fit it. Any card may be turned, even one with a token.
  2. The {team.alien} picks the word that fits best, even if none fits well, draws its symbol on the writing board, and **shows it**, marked edge down.
  3. {human_count, plural, =1 {The {team.human}} other {Every {team.human}}} secretly **notes the symbol** by the word that they believe it means. Turn the cards back.
rulebook_clock_wish: |
  # 2 · Wish
  A wish is **open** until a token lies on its card.

  1. The {team.alien} describes **one open wish** on the writing board, with one or more symbols, taught or not. A **horizontal line above** a symbol means “not”.
  2. {human_count, plural, =1 {The {team.human}} other {Each {team.human}}} secretly **marks one cell** on their choice board, and reveals it.
  3. Any open wish is a **hit**, even one that was not described. Its card gets a **green token**, stays on the table, and is **delivered**. Then erase the marks.
rulebook_with_one: "## With one {team.human}"
rulebook_one_human: |
  You have **two guesses**, one after the other, for the same symbols. The second lapses if the first was a hit. You may also decline it, for fear of a black cell. You share the result.
rulebook_with_two: "## With two {team.humans}"
rulebook_two_humans: |
  Each has one guess, and you reveal together. Each who hits gets a **blue token**, even if both marked the same card.
rulebook_spare: "If they run out, use spare red ones."
rulebook_changes: |
  # Set-up
  One player is the **{team.alien}**, and the other one or two are **{team.humans}**. Play by the pages before, with the changes on this page. Steps 3 and 4 of the set-up become:
rulebook_changed_round: |
  # A round
  The {team.humans} turn **2 to 4 cards**. Any open wish that is marked is a **hit**, and its card gets a **green token**.
ending_title: The end, and options
rulebook_end: |
  # The end
  The game ends **the moment a {team.alien} has 3 objects** (5 on side B). Hand out that turn’s tokens, and skip the rest of the round. That {team.alien} wins, and so does the {team.human} with the **most tokens**, of all colours together.
rulebook_tie: |
  Tied {team.humans} get a minute to tidy their notes, and the one with more correct symbols wins. If they are still level, they share the win.
rulebook_to_win: "The delivered objects that win the game"
rulebook_clock_end: |
  # The end
  The game ends when **8 or more objects** are delivered, or when a red token is due and **none is left**. Hits in that turn still count. Count the delivered objects, and read the result below.
rulebook_three: |
  **With three players,** the {team.human} with more tokens wins. The {team.alien} has no rival, and plays for the best result: as many objects as possible.
rulebook_result: "The result"
rulebook_talk: |
  # What may be said
  - **Never say the words** on the boards, except as First words, and give no hints by voice or gesture. Do not discuss notes, guesses or wishes.
  - Draw only symbols from the language board, and the line for “not”.
  - After a reveal, say only which marks {colour_count, plural, =1 {gain or cost} other {earn}} a token.
  - You may always talk about the rules, the score and whose turn it is, and ask to see the writing board for longer.
rulebook_options: |
  ## First words (optional)
  Before play, {human_count, plural, =1 {the {team.human}} other {each {team.human}}} names one word aloud, and everyone is shown its symbol. This is advised for a first game, and with one or two {team.humans}.

  ## Corrections (optional)
  After every second round, hand the note boards across the table to have each wrong entry erased. This makes the game easier.{human_count, plural, =1 {} other { Ties are then shared, without comparing notes.}}
rulebook_exact: |
  # Exact wish (optional)
  *This rule is our own, and is not in the published game.* It is for players who know the game, and want good writing to count for more than lucky guesses.

  Before you describe a wish, **mark it in secret** on the **wish board**, as it lies on the task card. **Only that wish counts** in this turn. Show the wish board only if somebody hits it. Any other wish is a miss, and stays open; do not say that it is one.
rulebook_exact_tables: |
  The rule suits up to five players; with five, play side A. With six or seven, red wins too often.
rulebook_side: "Side {side}"
rulebook_cells: "Cells on a task card"
rulebook_exact_counts: |
  Any task card will do; these did best in simulated games with the standard objects. To print them:
rulebook_exact_kit: |
  **This kit is made for the optional rule Exact wish.** Play with it: only the described wish counts.
rulebook_reminders_title: "Easily missed"
rulebook_reminders: |
  - A wish is **open** until a token lies on its card.
  - Each {team.alien} hands out the tokens of **one colour**. For the {team.humans}, all colours count alike.
  - To reveal, lay only the choice board **in front of** your screen.
  - **Either side** of the note board will do.
  - Give **no hints** by voice or gesture.
  - **Exact wish,** our own option: mark the wish in secret first. Only that one counts.
screen_table_end: |
  # The end
  The first {team.alien} with **3 objects** (5 on side B) wins at once, and so does the {team.human} with the **most tokens**.
screen_egyptian_turn_two: |
  # 1 · Ask
  Each {team.human} in turn, clockwise:

  1. **Turn 1–5 cards** that share one word (2–4 on side B).
  2. The {team.aliens} show the symbol that they think you mean.
  3. Everyone **notes it** in secret. Turn the cards back.

  # 2 · Choose
  For red, then blue:

  1. Read the {team.alien}’s symbols.
  2. **Mark one cell** on your choice board, blue edge towards the {team.aliens}.
  3. Reveal together. Any open wish of this {team.alien} earns you a **token**.
screen_alien_turn_two: |
  # 1 // Teach
  For each {team.human} in turn:

  1. They turn **1–5 cards** (2–4 on side B).
  2. Agree in secret which **one word** the cards share.
  3. Draw its **symbol**, and show it to everyone.

  # 2 // Wish
  Red, then blue:

  1. Describe **one wish** with any symbols. A line above means “not”.
  2. The {team.humans} mark a cell each, and reveal together.
  3. For **any** open wish of yours: a token to each who marked it, and one onto the card.
screen_open: A wish is **open** until a token lies on its card.
screen_exact: "**Exact wish:** only the wish that was marked in secret first counts."
screen_clock_turn: |
  # 1 · Ask
  Pay a **red token**. Then, for each {team.human}:

  1. Turn **2–4 cards** that share one word.
  2. The {team.alien} shows its **symbol**.
  3. **Note it** in secret. Turn the cards back.

  # 2 · Wish
  1. The {team.alien} describes **one wish**.
  2. **Mark one cell**, and reveal it.
  3. An open wish gets a **green token**. A **black cell** costs a red one.
screen_clock_end: |
  # The end
  **8 objects** are delivered, or a red token is due and **none is left**.
screen_one_human: After a miss, the {team.human} may **guess once more**.
screen_two_humans: Each hit earns a **blue token**. The {team.human} with more of them wins.

# The examples of a pack that lacks the cards named above
deck_example_setup: |
  **The task card is a map of the table,** as the {team.aliens} see it: its bottom row is the row nearest to them. Here red wishes for these cards: *{example.wishes}*. Nobody wants what lies on a blank cell.
deck_example_round_1: "A {team.human} wants to learn **{example.word}**, and turns *{example.turned}*."
deck_example_round_2: The {team.aliens} show their symbol for it. Later, red wishes for *{example.wish}*, and writes **{example.clue}**.
deck_example_round_3: One {team.human} marks *{example.wish}*, and earns a token. One marks *{example.miss}*, but that is blue’s wish, and earns nothing.
deck_example_not: not {word}
deck_example_few: |
  The first round costs a red token. The {team.alien} wishes for *{example.wish}*, and writes **{example.clue}**. The lone {team.human} tries *{example.miss}*: a black cell, so a second red token goes. The second guess is *{example.wish}*, which gets a green token.
named_example_two: |
  The first round costs a red token. The {team.alien} wishes for *{example.wish}*, and writes **{example.clue}**. One {team.human} marks *{example.miss}*: a black cell, so a second red token goes. The other marks *{example.wish}* and earns a blue token, and the card gets a green one.

# The examples of a pack with too few marks to name cards and words
unnamed_example_round_1: A {team.human} wants to learn a word, and turns three cards that it fits.
unnamed_example_round_2: The {team.aliens} show their symbol for it. Later, red describes a wish. The **line above** means “not”.
unnamed_example_round_3: One {team.human} marks red’s wish, and earns a token. One marks blue’s wish, and earns nothing.
unnamed_example_few: |
  The first round costs a red token. The {team.alien} describes a wish with two symbols. The lone {team.human} tries a black cell, so a second red token goes. The second guess is a green cell, and its card gets a green token.
unnamed_example_two: |
  The first round costs a red token. The {team.alien} describes a wish with two symbols. One {team.human} marks a black cell, so a second red token goes. The other marks a wish and earns a blue token, and its card gets a green one.

quick_rules: |
  # Set-up
  - Up to **3 {team.aliens}** sit opposite up to **4 {team.humans}**.
  - Lay out **25 objects**, 5×5.
  - **{team.Aliens}:** screen, writing board, tokens, one language board, and one task card in the stand. Its **bottom row** is the row nearest to them.
  - Each {team.alien} takes a **colour**. Two {team.aliens} play red and blue.
  - **Each {team.human}:** screen, note board and choice board, **blue edge** towards the {team.aliens}.
  - The {team.human} who speaks the most languages starts.

  # The two sides
  - **A, flying visit:** turn 1–5 cards; 3 objects win.
  - **B, long stay:** turn 2–4 cards; 5 objects win.

  # Always
  - **Never say the words aloud.**
  - Keep boards and the task card behind the screens.
  - A **line above** a symbol means “not”.

  # 1 · {team.Humans} ask
  Clockwise, each {team.human}:

  1. **Turns cards** that share one word.
  2. The {team.aliens} agree on the word, and **show its symbol** to all.
  3. Everyone **notes** it in secret. Turn the cards back.

  # 2 · {team.Aliens} wish
  Red, then blue, then green:

  1. **Describes one wish** with any symbols, taught or not.
  2. Each {team.human} **marks one cell** in secret. Reveal together.
  3. **Any open wish of this {team.alien}:** a token to each who marked it, and one onto the card, which is delivered and stays.
  4. **Any other cell:** nothing.

  # The end
  - At once, when a {team.alien} has **3 objects** (B: 5). That {team.alien} wins.
  - The {team.human} with the **most tokens** wins too.
  - **Tie:** a minute to tidy notes, then the most correct symbols. Still level: share the win.

  # Options
  - **First words:** before play, each {team.human} names a word, and all see its symbol.
  - **Corrections:** after every second round, the {team.aliens} erase wrong notes. Ties are then shared.

  # 2–3 players
  - One {team.alien}, **side B, green** cells. Green tokens mark deliveries.
  - **9 red tokens** are the clock. Each round costs one.
  - A marked **black cell** costs one more, however many marked it.
  - **One {team.human}:** two guesses in turn. The second lapses after a hit, and may be declined.
  - **Two {team.humans}:** hits earn blue tokens, then spare red ones. More tokens win.
  - **End:** 8 objects, or a red token is due and none is left.
  - **Result for two:** 0–3 no understanding, 4–5 poor, 6–7 nearly there, 8 perfect.
