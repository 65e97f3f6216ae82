"""The pictured examples in the rules, which are made from a pack's own objects and words.

choosing    finds objects and words of which an example is true
exact_wish  gives the counts that are printed with that optional rule
strings     says which printed strings tell each example
values      gives the layout its cards and texts
"""
