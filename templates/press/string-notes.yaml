"calibration_*": On the test sheet that lines up a printer's backs with its fronts.
