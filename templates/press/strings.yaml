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
calibration_missed: |
  ## If a line misses its scale
  Your printer is over {range} mm off. Print the sheet again with a rough correction, which the printing guide explains.
calibration_back: Back. Read the sheet from the other side.
