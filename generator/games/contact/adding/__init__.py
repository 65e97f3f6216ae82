"""More for a First Contact kit that is already printed: `build --add-to`.

addition     checks the options, and joins the three parts below
objects      the object cards that were added or changed
tasks        task cards that continue the deck
boards       new languages, and the boards that other words make outdated
record       what a build writes into its manifest for this
unrecorded   works that out for a kit from release 0.1
files        reads the kit's tasks.yaml and languages.yaml
part         what each of the three parts returns
"""
