print: |
  # Line up your backs
  1. Print this sheet **double-sided** at **actual size** (100%), flipped on the **{flip} edge**. Use plain paper, and the tray that you print cards from.
  2. Hold it against a window or a lamp, with **this side towards you**.
read: |
  3. A straight line shows through each of the four scales. Read where it **crosses the slanted line**, to a tenth. Mind the minus sign.
  4. Run the command below, with a name for your printer, and type in A, B, C and D.
command: xenodeck calibrate {options} --save NAME
missed: |
  ## If a line misses its scale
  Your printer is over {range} mm off. Print the sheet again with a rough correction, which the printing guide explains.
back: Back. Read the sheet from the other side.
