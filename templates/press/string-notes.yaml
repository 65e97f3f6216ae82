"calibration_*": On the test sheet that lines up a printer's backs with its fronts.
"*_name": The name of a kind of piece, for the PDF's bookmarks and the margin of a sheet.
"*_title": A heading.
"slug_*": Small print in the margin of a sheet of paper. The seed is the number that a kit is made from.
"cover_*": On the cover, which says how to print and assemble the kit.
cover_seed: The seed is the number that a kit is made from.
cover_credits: Keep the names and the licence as they are.
"contents_*": Follows a number in the list of contents, so it takes that number's plural form.
