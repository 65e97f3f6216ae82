# Only the story differs from the built-in rules.
rules_idea: |
  # The idea
  After 4,000 years, the saucer is back beside the Nile. Its crew want to take some new things home, but no phone can translate Alien.

  So today’s Egyptians point at things and learn alien writing. Then the aliens write down what they want. Our examples show their first visit.

  # Two winners
  The **alien** who is first to receive 3 wished objects wins among the aliens. The **Egyptian** who has earned the most favour tokens by then wins among the Egyptians.

  **Nobody may say the words on the boards aloud.** Only turned cards and written symbols carry meaning.
