"""The job in protograf's own terms. It runs in protograf's environment, beside objects.csv."""

import protograf as p

p.Create(filename="cards.pdf", paper="A4", margin=0.9)
p.Data(filename="objects.csv")
p.Deck(width=6.3, height=8.8, grid_marks=True)
p.Card("*", p.image(p.T("{{ art }}"), x=1.1, y=1.8, width=4.1, height=4.1))
p.Card("*", p.text(text=p.T("{{ name }}"), x=3.15, y=7.8, font_size=14))
p.CardBack("*", p.rectangle(x=0, y=0, width=6.3, height=8.8, fill="#1b3f8b"))
p.Save()
