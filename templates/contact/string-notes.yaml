# What each string means, for translators. A key may have * for any letters; all matches are shown.
language_number: Numbers an alien language, on its board.
negation_hint: Reminds players that a bar over an alien symbol negates it.
"notes_*": On the board where a human player notes the symbols.
notes_sorted: Marks the side whose words are in alphabetical order; use your own alphabet's ends.
"choices_*": On the 5×5 board where a human player marks one object.
"writing_*": On the board that the alien players draw on.
"wish_board_*": On the small 5×5 board where an alien player secretly marks the object that it describes.
"stand_*": On the folded strip that holds a task card upright.
stand_cut: An instruction beside a line to cut.
egyptians: The name of a team, large on its screen.
aliens: The name of a team (beings from space), large on its screen.
"cell_*": Explains one kind of cell of a task card. Red, Blue and Green are the alien players.
"*pad_*": On paper sheets that stand in for wipe-off boards.
pad_name: Labels the line for the player's name.
"deal_*": On the sheets of a ready-made scenario.
deal_other: Names the object on the other side of the same card.
"screen_*": A summary inside a folding screen.
"*_table_line": On a kit that is made for one number of players, from 2 to 7.
cover_table_extras: The two numbers are the length and the depth of the table, in centimetres.
"*_players": How many people a page of the rules is for.
"rules_*": "The rules."
"rulebook_*": "A section of the rules."
"rulebook_clock*": For the game of 2 or 3 players, which has one alien player.
rulebook_winners: Takes the place of the third paragraph of rules_idea.
rulebook_spare: Follows rulebook_two_humans; "they" are the blue tokens.
rulebook_side: Heads a column for side A or B of the task card.
rulebook_to_win: Above a picture of 3 cards for side A and 5 for side B.
rulebook_options: Also printed for the game with one alien player, so name no number of them.
rulebook_players: Heads the pages of a kit for one table, and names a row of counts.
"screen_*_two": The same as the string without "_two", but nobody plays green.
rulebook_order_two: In the place of rulebook_order, where nobody plays green.
rulebook_exact_counts: Below a table of counts. A command follows it.
rulebook_result: Heads the four grades of the game for 2 or 3 players.
"example_*": Part of a pictured example in the rules. Use the same words as on the cards and boards.
earth_idea: "The start of the rules."
"deck_example_*": Part of a pictured example in the rules. The placeholders are names of cards and words, as they are printed there; word it so that they need no article or ending.
named_example_two: A pictured example for two human players. The placeholders are names of cards and words, as they are printed there.
deck_example_not: Goes under a symbol that has a line above it.
"unnamed_example_*": Part of a pictured example in the rules, which names no card or word.
"score_*": How well two players understood each other, from worst to best.
quick_rules: The one-page summary of the rules.
