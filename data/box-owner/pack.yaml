# More languages and task cards for the published First Contact. The objects of first-contact
# stand in for the box's when bots play, and the library marks them for any other word.
format: 1
name: First Contact
extends: first-contact
library: true
components: [languages, tasks]
notice: |
  The word list was read from a scan of the rules, so compare it with your box, "liquid" above all.
  To change a word, run "xenodeck new my-box --from box-owner", edit my-box/words.yaml, and build my-box.
  The counts on the task cards are our own, and so are the sizes unless you give --task-size and --board-size.
