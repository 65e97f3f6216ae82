# The built-in packs that the studio's Start view offers, in this order.
# `pieces` are the ids of the samples that it shows, from left to right.

first-contact:
  title: First Contact
  about: Aliens land in ancient Egypt, and must learn to talk. For 2 to 7 players.
  pieces: [objects-03, objects-05, objects-41]

modern:
  title: Modern Times
  about: The same game on today’s Earth, with everyday things.
  pieces: [objects-03, objects-19, objects-07]

hellas:
  title: Hellas
  about: Two players sail and build in ancient Greece, with the help of the gods.
  pieces: [tiles-05, gods-20, tiles-01]

box-owner:
  title: More for your box
  about: New languages and task cards for the published First Contact.
  pieces: [languages-01, tasks-01]
