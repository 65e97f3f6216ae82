# The words of a language board, in order. They were read from a scan of the German rules:
# "liquid" is the least sure, and "heavy" comes from the rules' example. The English is our own.
# To change a word, type another over it. "xenodeck library words" lists those that are translated.
- alive
- big
- food
- danger
- round

- solid
- liquid
- heavy
- human
- plant

- tool
- weapon
- metal
- beautiful
- clothing

- long
- lightweight
- bright
- flying
- valuable

- warm
- defence
- knowledge
- fast
- power
