# One entry for each kind of card; cards.csv or cards.xlsx with these columns works too.
# Any further key is printed too. To move things about, copy the layout: xenodeck new DIR --game cards --templates

- title: Campfire
  group: camp              # cards of a group share a back and a colour: see groups.yaml
  count: 4                 # how many are printed
  cost: 1
  art: first-contact/art/fire.svg    # a drawing or an emoji ("xenodeck art search fire"), or your own art/fire.png
  text: "Take **2** :coin:. *Warm feet, light heart.*"    # :coin: is the file icons/coin.svg
- title: Tent
  group: camp
  count: 2
  cost: 3
  art: ⛺
  text: Ignore the next 🌧️ that is turned up.
- title: Rain
  group: weather
  count: 3
  art: 🌧️
  when: As soon as it is turned up
  text: Everyone pays **1** :coin:.
