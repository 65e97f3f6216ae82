tiles_name: Tiles
gods_name: God cards
tokens_name: Greeks and ships

cover_line: 2 players  ·  print and play
contents_tiles: "{count, plural, one {Tile} other {Tiles}}"
contents_gods: "{count, plural, one {God card} other {God cards}}"
contents_greeks: "{count, plural, one {Greek} other {Greeks}}"
contents_ships: "{count, plural, one {Ship} other {Ships}}"
contents_references: "{count, plural, one {Reference card} other {Reference cards}}"
cover_house_cards: |
  The god cards are **house cards**: their effects are our own, and **no people have tested them**. The coasts are our own too.
cover_single_any: |
  2. Print on **one side**. The tiles and god cards then have no backs, so keep the piles apart.
cover_assembly: |
  3. Plain paper will do for this sheet. For all else use the thickest **card** that your printer takes.

  # Assemble
  1. **Cut from the front**, from mark to mark.
  2. **Tiles:** cut the sheet into strips along the flat edges, then make the slanted cuts. Every cut is straight, and the triangles are waste.
  3. **Cards** last longer in sleeves.
  4. **Tokens** are small. Glue them onto thick board before you cut them apart, and they are easier to pick up.

  The **rules** are on the next page.
cover_examples: A further sheet shows **examples** of them. Plain paper will do for that too.
cover_tiles_fold: "**Tiles:** cut out each pair as a rectangle. Fold and glue it, then cut along the hexagon."
cover_credits: |
  **An unofficial kit.** Hellas was designed by Franz-Benno Delonge, and published by Kosmos in 2002. They have no part in this kit, which has none of their text or art.

  Made with xenodeck {version} (MIT licence), with its own drawings. Any emoji: Twemoji, by Twitter, Inc. and other contributors, CC BY 4.0. Type: Alegreya Sans, Cinzel and FiraGO, SIL Open Font License.

reference_turn: |
  # Your turn
  **Reinforce:** 3 actions, or 4 with more temples :temple:. Each adds a :greek: or a :ship:, or draws a :card:. Then regroup freely.

  **Or voyage:** turn up a tile. Place it where it fits, joins the sea, and you have more :ship: nearby. Add a :greek:, and return a :ship:.

  **Or attack** from neighbouring cities. Over land you need as many :greek: as the defender; across water, more.
reference_limits: |
  # Remember
  - **10 cities** :city: win.
  - A city holds 1 to **3 Greeks** :greek: and up to **3 ships** :ship:.
  - Hold up to **7 cards** :card:, at most 3 of one god.
  - Never play a card in the turn you drew it.
  - All tiles that touch the **dolphin** are neighbours.
  - After a voyage or a won attack, regroup only **into the new city**.

diagram_voyages_title: Set-up and voyages
diagram_attacks_title: Attacks
diagram_light: Light
diagram_dark: Dark
diagram_before: Before
diagram_after: After
diagram_setup: The set-up
diagram_setup_1: Each god has a face-down pile of **god cards**.
diagram_setup_2: The **dolphin** lies in the middle. Only water meets its edges.
diagram_setup_3: Each player has placed 2 landscapes, with **1 Greek and 1 ship** on each. None has a temple.
diagram_setup_4: A tile that does not touch the dolphin must touch **two landscapes**, as here.
diagram_setup_5: The other **landscapes** wait in a face-down pile.
diagram_setup_6: Each player has a **supply**, and one card of each god. **Light starts.**
diagram_voyage: A voyage that fits
diagram_voyage_1: Light turns up the tile with the bold rim. It touches two landscapes, and here **land meets land**.
diagram_voyage_2: Here **water meets water**, and joins the sea in which the dolphin swims.
diagram_voyage_3: On the neighbouring tiles, light has **more ships** than dark, by 2 to 1.
diagram_voyage_4: So light puts **1 Greek** on the new tile, and then returns 1 of those ships to the supply.
diagram_misfit: A voyage that does not fit
diagram_misfit_1: Suppose that light turns up this tile instead. Its water joins the sea, and light has more ships nearby.
diagram_misfit_2: But at this edge **water meets land**, so the tile may not lie like this.
diagram_misfit_then: Light may **turn** the tile, or try **another space**. If it can go nowhere, it goes **under the pile**, and light does not regroup.
diagram_land: An attack over land
diagram_land_1: Light moves **2 Greeks** across a **land edge** into dark’s city. At least 1 must stay behind.
diagram_land_2: Dark defends with 2 Greeks. Over land, **as many** are enough, so **light wins**.
diagram_land_3: Dark’s Greeks return to the supply, and light loses none. Light **swaps the ship** for a light one.
diagram_water: An attack across water
diagram_water_1: Light attacks from two cities, with **2 Greeks across water** and 1 over land. In each city, 1 stays behind.
diagram_water_2: Some cross water, so light needs **more** than dark’s 2 Greeks. With 3, **light wins**; 2 would lose.
diagram_water_3: Light takes the city and **swaps the ship**. Light may now regroup, but only **into the new city**.
diagram_footnote: These are the tiles of your own kit. Voyages and attacks show only part of the table, and no god cards are played.
