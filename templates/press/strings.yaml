# What every game prints. A game's own strings.yaml adds to these.
rules_name: Rules
slug_front: "{components}  ·  sheet {sheet} of {sheets}, front  ·  cut from this side  ·  seed {seed}"
slug_back: "{components}  ·  sheet {sheet} of {sheets}, back"
slug_blank: "Sheet {sheet} of {sheets}, back  ·  blank, so that the later pages stay paired"
cover_title: Cover, contents and assembly
cover_contents: In this kit
cover_entry: "{count} {name}"
cover_steps: |
  # Print
  1. Choose **actual size** (100%), never “fit to page”, and check the ruler below.
cover_duplex_long: |
  2. Print every page **double-sided**, flipped on the **long edge**. Try one sheet of cards first, and hold it to the light.
cover_duplex_short: |
  2. Print every page **double-sided**, flipped on the **short edge**. Try one sheet of cards first, and hold it to the light.
cover_manual_any: |
  2. Print **fronts.pdf** on one side. Feed the stack again, and print **backs.pdf**. Try it first with a few sheets of plain paper.
cover_fold_any: |
  2. Print on **one side**. Cut out each front together with its back, fold on the dashes between them, and **glue**.
cover_cards_any: |
  2. Each page is one face, and each front is followed by its back. A **print shop** lays them out, and cuts on the trim box.
cover_cut_edges: "**Cut from the front**, along the edges of each piece."
cover_glue_apart: A piece that is too large to fold comes as **two faces**. Glue them back to back.
contents_rules: "{count, plural, one {Set of rules} other {Sets of rules}}"
contents_box: "{count, plural, one {Tuck box} other {Tuck boxes}}"
cover_ruler: This ruler must measure 100 mm.
cover_seed: Seed {seed}
cover_seed_hint: The same seed and options print the same kit.
quick_title: Quick rules

box_name: Tuck box
box_glue: Glue
box_steps: Cut the solid lines. Score and fold the dashed ones, glue the side tab, and tuck in both ends.
box_count: "{count, plural, one {# card} other {# cards}}"

calibration_name: Printer calibration
calibration_print_long: |
  # Line up your backs
  1. Print this sheet **double-sided** at **actual size** (100%), flipped on the **long edge**. Use plain paper, and the tray that you print cards from.
calibration_print_short: |
  # Line up your backs
  1. Print this sheet **double-sided** at **actual size** (100%), flipped on the **short edge**. Use plain paper, and the tray that you print cards from.
calibration_read: |
  2. Hold it against a window or a lamp, with **this side towards you**.
  3. A straight line shows through each of the four scales. Read where it **crosses the slanted line**, to a tenth. Mind the minus sign.
  4. Run the command below, with a name for your printer, and type in A, B, C and D.
calibration_read_for_studio: |
  2. Hold it against a window or a lamp, with **this side towards you**.
  3. A straight line shows through each of the four scales. Read where it **crosses the slanted line**, to a tenth. Mind the minus sign.
  4. Go back to your browser, and type in A, B, C and D.
calibration_missed: |
  ## If a line misses its scale
  Your printer is over {range} mm off. Print the sheet again with a rough correction, which the printing guide explains.
calibration_back: Back. Read the sheet from the other side.
