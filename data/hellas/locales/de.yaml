format: 1
credit: "Von einem Sprachmodell übersetzt, nicht von Menschen geprüft. (model-translated)"

pack:
  name: "Hellas"
  rules.goal: "# Ziel"
  rules.the-first-player: "Wer zuerst **10 Städte** :city: besitzt, gewinnt."
  rules.pieces: "# Material"
  rules.light-and-dark: |
    - Hell und Dunkel haben je einen **Vorrat** von 15 **Griechen** :greek: und 10 **Schiffen** :ship:.
    - 24 **Plättchen**: der **Delfin** (nur Wasser) und 23 **Landschaften**, jede mit Stadt, manche mit **Tempel** :temple:.
    - 48 **Götterkarten** :card: von Ares (Kampf), Poseidon (Seereisen) und Zeus (Überraschungen).
  rules.a-city-and: "Stadt und Tempel gehören dir, solange deine Griechen dort stehen. Eine Stadt hat **1 bis 3 Griechen** und **höchstens 3 Schiffe**. Plättchen mit gemeinsamer Kante sind **benachbart**, ebenso alle, die den Delfin berühren."
  rules.set-up: "# Aufbau"
  rules.shuffle-each-god: |
    1. Mischt die Karten jedes Gottes zu einem verdeckten Stapel. Beide ziehen von jedem Stapel eine Karte.
    2. Legt den Delfin in die Mitte. Mischt die Landschaften zu einem verdeckten Stapel.
    3. Zieht abwechselnd ein Plättchen, legt es an und setzt 1 Griechen und 1 Schiff darauf, bis **4 Landschaften** liegen. Zeigt eines einen Tempel oder passt es nicht, legt es beiseite und zieht neu.
    4. Mischt diese wieder in den Stapel. **Hell beginnt.**
  rules.a-tile-fits: "Ein Plättchen **passt**, wo Land an Land und Wasser an Wasser grenzt und es den Delfin oder mindestens zwei Landschaften berührt."
  rules.your-turn: "# Dein Zug"
  rules.choose-one-option: "Wähle **eine Zugart**: Verstärken, Seereise oder Angriff. Gruppiere dann um, soweit die Zugart es erlaubt. Außerdem darfst du Götterkarten spielen."
  rules.to-regroup-move: "Beim **Umgruppieren** versetzt du Griechen und Schiffe beliebig weit zwischen deinen Städten. Danach hat jede 1 bis 3 Griechen und höchstens 3 Schiffe."
  rules.reinforce: "# Verstärken"
  rules.take-actions-or: "Du hast **3 Aktionen**, oder **4**, wenn du mehr Tempel :temple: hast als dein Gegner. Wähle jedes Mal frei:"
  rules.put-a-greek: |
    - Stelle einen Griechen :greek: in eine deiner Städte.
    - Setze ein Schiff :ship: an eine deiner Städte.
    - Ziehe eine Götterkarte :card:. Du darfst **7 Karten** auf der Hand haben, höchstens **3 je Gott**. Sieh neue Karten erst nach deiner letzten Aktion an.
  rules.then-regroup-freely: "Dann darfst du **frei umgruppieren**."
  rules.voyage: "# Seereise"
  rules.turn-up-the: "Decke das oberste Plättchen auf. Lege es an einen Platz, an dem:"
  rules.it-fits-its: |
    - es **passt**,
    - sein Wasser an das **bestehende Meer** anschließt und
    - du auf den Nachbarplättchen zusammen **mehr Schiffe** :ship: hast als dein Gegner.
  rules.if-there-is: "Gibt es keinen solchen Platz, kommt es unter den Stapel, und du gruppierst nicht um. Sonst:"
  rules.put-greek-on: |
    1. Stelle **1 Griechen** darauf. Ist dein Vorrat leer, nimm ihn aus einer deiner Städte mit mindestens 2.
    2. Lege **1 eigenes Schiff** von einem Nachbarplättchen in deinen Vorrat.
    3. Du darfst umgruppieren, aber nur **in die neue Stadt**.
  rules.attack: "# Angriff"
  rules.choose-an-opposing: "Wähle eine gegnerische Stadt. Bewege Griechen aus beliebig vielen deiner **benachbarten** Städte hinein; in jeder bleibt mindestens 1. Es dürfen mehr als 3 angreifen. Vergleicht die Anzahl:"
  rules.if-all-come: |
    - Kommen alle **über Land** (über eine Landkante), siegst du schon mit **ebenso vielen** Griechen, wie der Verteidiger hat.
    - Kommt auch nur einer **über Wasser**, brauchst du **mehr**.
  rules.the-loser-s: "Die besiegten Griechen gehen in den Vorrat; der Sieger verliert keine. Eroberst du die Stadt:"
  rules.swap-its-ships: |
    1. Ersetze ihre Schiffe durch ebenso viele eigene.
    2. Lass höchstens 3 Griechen dort; der Rest geht in deinen Vorrat.
    3. Du darfst umgruppieren, aber nur **in die neue Stadt**.
  rules.god-cards: "# Götterkarten"
  rules.play-any-number: "Spiele beliebig viele, jede zum genannten Zeitpunkt, aber nie in dem **Zug, in dem du sie gezogen hast**. Im **ersten Zug** der Partie spielt **Hell** keine; Dunkel darf."
  rules.if-a-card: "Bringt eine Karte Figuren ins Spiel und ist dein Vorrat leer, nimm sie aus deinen anderen Städten; in jeder bleibt mindestens 1 Grieche."
  rules.house-rules-for: "**Hausregeln** für diese Karten:"
  rules.each-player-may: |
    - Jeder darf jeden **Titel einmal pro Zug** spielen.
    - Wollen beide spielen, beginnt, wer am Zug ist. Wechselt euch ab, bis beide nacheinander passen; erst dann wird ein Kampf entschieden. Ein Angriff lässt sich nicht abbrechen.
    - Ein Angriff braucht **mindestens 1 Griechen** aus einer Nachbarstadt. Karten verstärken ihn nur.
    - Geht nur ein Teil einer Karte, führe diesen aus.
    - Figuren, die nur **zählen**, werden nicht eingesetzt und dürfen die Obergrenzen überschreiten.
    - Legt Karten offen ab, nach Göttern getrennt. Ist ein Stapel leer, mischt seinen Ablagestapel zu einem neuen.
  rules.special-cases-house: "# Sonderfälle (Hausregeln)"
  rules.light-places-the: |
    - Beim Aufbau legt Hell das erste Plättchen.
    - Ohne Plättchen im Stapel oder ohne entbehrlichen Griechen ist keine Seereise möglich.
    - Mit Figuren, die im Vorrat fehlen, kannst du nicht verstärken. Beim Ersetzen von Schiffen setzt du nur so viele ein, wie dein Vorrat hergibt.
    - Wer seine letzte Stadt verliert, verliert das Spiel.

cards:
  ambush.text: "Deine Stadt zählt in diesem Kampf **1 Griechen** :greek: **mehr**, auch wenn dort schon 3 stehen."
  ambush.title: "Hinterhalt"
  ambush.when: "Wenn du angegriffen wirst, bevor der Kampf entschieden wird"
  war-cry.text: "Deine Angreifer zählen in diesem Kampf **1 Griechen** :greek: **mehr**, zu Land wie über Wasser."
  war-cry.title: "Schlachtruf"
  war-cry.when: "In deinem Zug, wenn du angreifst, bevor der Kampf entschieden wird"
  oarsmen.text: "Lege **1 oder 2 Schiffe** :ship: aus den angreifenden Städten in deinen Vorrat. Jedes zählt in diesem Kampf als **1 Grieche** :greek: **mehr**."
  oarsmen.title: "Ruderer in Waffen"
  oarsmen.when: "Wenn du ganz oder teils über Wasser angreifst, vor der Entscheidung"
  forced-march.text: "Der Angriff muss **ohne diese Karte möglich** sein. **Bis zu 2 Griechen** :greek: aus beliebigen eigenen Städten kommen wie über Land dazu. Je 1 muss bleiben."
  forced-march.title: "Eilmarsch"
  forced-march.when: "In deinem Zug, wenn du angreifst, bevor der Kampf entschieden wird"
  second-assault.text: "Führe **einen weiteren Angriff** nach den üblichen Regeln aus. Griechen :greek:, die eben gekämpft haben, dürfen erneut kämpfen."
  second-assault.title: "Zweiter Ansturm"
  second-assault.when: "In deinem Zug, nach einem gewonnenen Angriff und dem Umgruppieren"
  relief.text: "Bewege Griechen :greek: aus deinen **Nachbarstädten**, auch über Wasser, in die angegriffene Stadt, bis dort höchstens 3 stehen. Lass in jeder Stadt mindestens 1."
  relief.title: "Entsatz"
  relief.when: "Wenn du angegriffen wirst, bevor der Kampf entschieden wird"
  retreat.text: "Stelle **bis zu 3** deiner besiegten Griechen :greek: in Städte, die dir bleiben, statt in den Vorrat. In keiner dürfen mehr als 3 stehen."
  retreat.title: "Geordneter Rückzug"
  retreat.when: "In einem beliebigen Zug, direkt nachdem du einen Kampf verloren hast"
  lookout.text: "Decke stattdessen **3 Plättchen** auf (oder alle übrigen) und wähle eines, auch ein unpassendes. Lege die anderen beliebig geordnet unter den Stapel."
  lookout.title: "Ausguck"
  lookout.when: "Auf deiner Seereise, direkt bevor du das Plättchen aufdeckst"
  fair-wind.text: "Für diese Seereise zählst du **2 Schiffe** :ship: **mehr** an jedem Platz, auf dessen Nachbarplättchen du mindestens 1 Schiff hast."
  fair-wind.title: "Günstiger Wind"
  fair-wind.when: "Auf deiner Seereise, nach dem Aufdecken und vor dem Anlegen"
  new-horizons.text: "Unternimm **eine weitere Seereise** nach den üblichen Regeln, egal ob du auf der ersten eine Stadt :city: gegründet hast."
  new-horizons.title: "Neue Ufer"
  new-horizons.when: "In deinem Zug, nach deiner Seereise und etwaigem Umgruppieren"
  shipyard.text: "Setze **bis zu 2 Schiffe** :ship: an deine Städte, zusammen oder getrennt. An keiner dürfen mehr als 3 liegen."
  shipyard.title: "Werft"
  shipyard.when: "In deinem Zug, bevor du deine Zugart wählst"
  storm.text: "Wähle eine gegnerische Stadt. Lege **bis zu 2** ihrer **Schiffe** :ship: zurück in den gegnerischen Vorrat."
  storm.title: "Sturm"
  storm.when: "In deinem Zug, bevor du deine Zugart wählst"
  headwind.text: "Für diese Seereise zählst du **2 Schiffe** :ship: **mehr** an jedem Platz, auf dessen Nachbarplättchen du mindestens 1 Schiff hast."
  headwind.title: "Gegenwind"
  headwind.when: "Auf einer gegnerischen Seereise, direkt vor dem Aufdecken"
  safe-harbour.text: "Gib für diese Seereise **kein Schiff** :ship: ab und stelle **1 weiteren Griechen** :greek: in die neue Stadt."
  safe-harbour.title: "Sicherer Hafen"
  safe-harbour.when: "Auf deiner Seereise, sobald dein Grieche auf dem neuen Plättchen steht"
  volunteers.text: "Stelle **bis zu 2 Griechen** :greek: in deine Städte, zusammen oder getrennt. In keiner dürfen mehr als 3 stehen."
  volunteers.title: "Freiwillige"
  volunteers.when: "In deinem Zug, bevor du deine Zugart wählst"
  golden-age.text: "Du hast **2 Aktionen mehr**: insgesamt 5, oder 6, wenn du mehr Tempel :temple: hast als dein Gegner. Alle Obergrenzen gelten weiter."
  golden-age.title: "Goldenes Zeitalter"
  golden-age.when: "In deinem Zug, wenn du verstärkst, vor deiner ersten Aktion"
  thunderbolt.text: "Wähle eine gegnerische Stadt mit **2 oder 3** Griechen. Lege **1 Griechen** :greek: von dort zurück in den gegnerischen Vorrat."
  thunderbolt.title: "Donnerkeil"
  thunderbolt.when: "In deinem Zug, bevor du deine Zugart wählst"
  veto.text: "Diese Karte :card: wird **ohne Wirkung** abgelegt, gilt aber als gespielt. War sie ein *Machtwort*, wirkt die damit verhinderte Karte doch."
  veto.title: "Machtwort"
  veto.when: "In einem beliebigen Zug, sobald dein Gegner eine Götterkarte spielt"
  eagle.text: "Nenne einen Gott, von dem dein Gegner Karten hat und du jetzt weniger als 3. Ziehe blind **1** dieser **Karten** :card:. Sie gilt als in diesem Zug gezogen."
  eagle.title: "Diebischer Adler"
  eagle.when: "In deinem Zug, bevor du deine Zugart wählst"
  summons.text: "**Gruppiere frei um**: Verteile Griechen :greek: und Schiffe :ship: neu auf deine Städte. Jede hat danach 1 bis 3 Griechen und höchstens 3 Schiffe."
  summons.title: "Ruf des Olymps"
  summons.when: "In deinem Zug, bevor du deine Zugart wählst"
  aegis.text: "Nenne **bis zu 2** deiner Städte :city:. Sie können im nächsten gegnerischen Zug **nicht angegriffen** werden. Andere Wirkungen treffen sie weiterhin."
  aegis.title: "Ägis"
  aegis.when: "Ganz am Ende deines Zuges, nach etwaigem Umgruppieren"

groups:
  ares.text: "Kampf"
  ares.title: "Ares"
  poseidon.text: "Seereisen"
  poseidon.title: "Poseidon"
  zeus.text: "Überraschungen"
  zeus.title: "Zeus"

strings:
  tiles_name: "Plättchen"
  gods_name: "Götterkarten"
  tokens_name: "Griechen und Schiffe"
  cover_line: "2 Personen  ·  Print & Play"
  contents_tiles: "{count, plural, one {Plättchen} other {Plättchen}}"
  contents_gods: "{count, plural, one {Götterkarte} other {Götterkarten}}"
  contents_greeks: "{count, plural, one {Grieche} other {Griechen}}"
  contents_ships: "{count, plural, one {Schiff} other {Schiffe}}"
  contents_references: "{count, plural, one {Übersichtskarte} other {Übersichtskarten}}"
  cover_house_cards: "Die Götterkarten sind **eigene Entwürfe**: Ihre Wirkungen stammen von uns, und **kein Mensch hat sie erprobt**. Auch die Küsten haben wir entworfen."
  cover_tiles_fold: "**Plättchen:** Schneide jedes Paar als Rechteck aus. Falte und verklebe es, und schneide dann am Sechseck entlang."
  cover_single_any: "2. Drucke **einseitig**. Plättchen und Götterkarten haben dann keine Rückseite; halte die Stapel getrennt."
  cover_assembly: |
    3. Für dieses Blatt genügt normales Papier. Nimm für alles andere den dicksten **Karton**, den dein Drucker verträgt.

    # Basteln
    1. **Schneide auf der Vorderseite**, von Marke zu Marke.
    2. **Plättchen:** Schneide den Bogen entlang der flachen Kanten in Streifen, dann die Schrägen. Alle Schnitte sind gerade, die Dreiecke sind Abfall.
    3. **Karten** halten in Hüllen länger.
    4. **Spielsteine** sind klein. Klebe sie vor dem Zerschneiden auf dicke Pappe, dann lassen sie sich besser greifen.

    Die **Regeln** stehen auf der nächsten Seite.
  cover_credits: |
    **Ein inoffizielles Set.** Hellas stammt von Franz-Benno Delonge und erschien 2002 bei Kosmos. Autor und Verlag sind an diesem Set nicht beteiligt; es enthält weder ihre Texte noch ihre Bilder.

    Erstellt mit xenodeck {version} (MIT-Lizenz) und dessen eigenen Zeichnungen. Etwaige Emoji: Twemoji von Twitter, Inc. und weiteren Beitragenden, CC BY 4.0. Schriften: Alegreya Sans, Cinzel und FiraGO, SIL Open Font License.
  reference_turn: |
    # Dein Zug
    **Verstärken:** 3 Aktionen (4 mit mehr Tempeln :temple:). Jede bringt einen :greek:, ein :ship: oder eine :card:. Dann frei umgruppieren.

    **Oder Seereise:** Plättchen aufdecken. Anlegen, wo es passt, ans Meer anschließt und du mehr :ship: in der Nähe hast. Einen :greek: setzen, ein :ship: abgeben.

    **Oder Angriff** aus Nachbarstädten. Über Land brauchst du gleich viele :greek: wie der Verteidiger, über Wasser mehr.
  reference_limits: |
    # Merke
    - Wer **10 Städte** :city: hat, gewinnt.
    - Eine Stadt hat 1 bis **3 Griechen** :greek: und bis zu **3 Schiffe** :ship:.
    - Handlimit: **7 Karten** :card:, höchstens 3 je Gott.
    - Spiele keine Karte in dem Zug, in dem du sie ziehst.
    - Alle Plättchen am **Delfin** sind benachbart.
    - Nach Seereise oder Eroberung darfst du nur **in die neue Stadt** umgruppieren.
  cover_examples: "Ein weiteres Blatt zeigt **Beispiele** dazu. Auch dafür genügt normales Papier."
  diagram_voyages_title: "Aufbau und Seereisen"
  diagram_attacks_title: "Angriffe"
  diagram_light: "Hell"
  diagram_dark: "Dunkel"
  diagram_before: "Vorher"
  diagram_after: "Nachher"
  diagram_setup: "Der Aufbau"
  diagram_setup_1: "Jeder Gott hat einen verdeckten Stapel **Götterkarten**."
  diagram_setup_2: "Der **Delfin** liegt in der Mitte. An ihn grenzt nur Wasser."
  diagram_setup_3: "Beide haben 2 Landschaften ohne Tempel angelegt, mit je **1 Griechen und 1 Schiff**."
  diagram_setup_4: "Ein Plättchen abseits des Delfins muss **zwei Landschaften** berühren, wie hier."
  diagram_setup_5: "Die übrigen **Landschaften** bilden einen verdeckten Stapel."
  diagram_setup_6: "Beide haben einen **Vorrat** und von jedem Gott eine Karte. **Hell beginnt.**"
  diagram_voyage: "Seereise: Es passt"
  diagram_voyage_1: "Hell zieht das dick umrandete Plättchen. Es berührt zwei Landschaften; hier grenzt **Land an Land**."
  diagram_voyage_2: "Hier grenzt **Wasser an Wasser** und schließt an das Meer an, in dem der Delfin schwimmt."
  diagram_voyage_3: "Auf den Nachbarplättchen hat Hell **mehr Schiffe** als Dunkel: 2 gegen 1."
  diagram_voyage_4: "Also stellt Hell **1 Griechen** auf das neue Plättchen und legt dann 1 dieser Schiffe in den Vorrat."
  diagram_misfit: "Seereise: Es passt nicht"
  diagram_misfit_1: "Angenommen, Hell zieht dieses Plättchen. Sein Wasser schließt ans Meer an, und Hell hat mehr Schiffe."
  diagram_misfit_2: "Doch an dieser Kante grenzt **Wasser an Land**. So darf das Plättchen nicht liegen."
  diagram_misfit_then: "Hell darf es **drehen** oder einen **anderen Platz** suchen. Gibt es keinen, kommt es **unter den Stapel**, und Hell gruppiert nicht um."
  diagram_land: "Ein Angriff über Land"
  diagram_land_1: "Hell bewegt **2 Griechen** über eine **Landkante** in die Stadt von Dunkel. Mindestens 1 bleibt zurück."
  diagram_land_2: "Dunkel verteidigt mit 2 Griechen. Über Land genügen **ebenso viele**, also **siegt Hell**."
  diagram_land_3: "Die dunklen Griechen gehen in den Vorrat; Hell verliert keine und **ersetzt das Schiff** durch ein eigenes."
  diagram_water: "Ein Angriff über Wasser"
  diagram_water_1: "Hell greift aus zwei Städten an: mit **2 Griechen über Wasser** und 1 über Land. Je 1 bleibt zurück."
  diagram_water_2: "Einige kommen über Wasser, also braucht Hell **mehr** als die 2 Griechen von Dunkel. Mit 3 **siegt Hell**; 2 würden verlieren."
  diagram_water_3: "Hell erobert die Stadt und **ersetzt das Schiff**. Hell darf nun umgruppieren, aber nur **in die neue Stadt**."
  diagram_footnote: "Die Plättchen stammen aus deinem Set. Seereisen und Angriffe zeigen nur einen Ausschnitt, ohne Götterkarten."

# A mark of the source that each translation was made from. When a source changes, its
# translation is stale: mend the translation, and delete its line here.
sources:
  pack.name: "35f7a888"
  cards.ambush.text: "87855846"
  cards.ambush.title: "a29c7426"
  cards.ambush.when: "e688311c"
  cards.war-cry.text: "e6ab6d84"
  cards.war-cry.title: "af9827a3"
  cards.war-cry.when: "edae2e14"
  cards.oarsmen.text: "84239398"
  cards.oarsmen.title: "7078b11d"
  cards.oarsmen.when: "fd1bd374"
  cards.forced-march.text: "54957307"
  cards.forced-march.title: "573867d8"
  cards.forced-march.when: "edae2e14"
  cards.second-assault.text: "d383304d"
  cards.second-assault.title: "2d17f431"
  cards.second-assault.when: "2a364b4e"
  cards.relief.text: "dbed70c4"
  cards.relief.title: "aec6c808"
  cards.relief.when: "e688311c"
  cards.retreat.text: "c9fe34b1"
  cards.retreat.title: "04b47c70"
  cards.retreat.when: "221ec229"
  cards.lookout.text: "65805f1e"
  cards.lookout.title: "2338ca8b"
  cards.lookout.when: "8151692a"
  cards.fair-wind.text: "6f222a16"
  cards.fair-wind.title: "f50507ce"
  cards.fair-wind.when: "bda0ddfd"
  cards.new-horizons.text: "77d0d770"
  cards.new-horizons.title: "f0edca60"
  cards.new-horizons.when: "fc8167f2"
  cards.shipyard.text: "6a44d20e"
  cards.shipyard.title: "bc7bc46e"
  cards.shipyard.when: "f6bd4877"
  cards.storm.text: "8c1be2da"
  cards.storm.title: "5870f9bf"
  cards.storm.when: "f6bd4877"
  cards.headwind.text: "6f222a16"
  cards.headwind.title: "7cf1fbeb"
  cards.headwind.when: "07c8171e"
  cards.safe-harbour.text: "ed1af573"
  cards.safe-harbour.title: "ee290390"
  cards.safe-harbour.when: "8471924d"
  cards.volunteers.text: "ec4cf087"
  cards.volunteers.title: "6ec733ad"
  cards.volunteers.when: "f6bd4877"
  cards.golden-age.text: "38d71292"
  cards.golden-age.title: "5a217fa3"
  cards.golden-age.when: "97aae740"
  cards.thunderbolt.text: "dc0526ee"
  cards.thunderbolt.title: "a6583674"
  cards.thunderbolt.when: "f6bd4877"
  cards.veto.text: "51186bfd"
  cards.veto.title: "e2e319c5"
  cards.veto.when: "e800d91d"
  cards.eagle.text: "68712135"
  cards.eagle.title: "fe12cb4b"
  cards.eagle.when: "f6bd4877"
  cards.summons.text: "a9f137dd"
  cards.summons.title: "e4493495"
  cards.summons.when: "f6bd4877"
  cards.aegis.text: "737414cb"
  cards.aegis.title: "969850e5"
  cards.aegis.when: "62762b5c"
  groups.ares.text: "1b18ebbc"
  groups.ares.title: "a121acfe"
  groups.poseidon.text: "1f1b978e"
  groups.poseidon.title: "c67cf26c"
  groups.zeus.text: "56f03f86"
  groups.zeus.title: "0ff0ef09"
  strings.tiles_name: "4da22a36"
  strings.gods_name: "e69c3690"
  strings.tokens_name: "670dfaf3"
  strings.cover_line: "165437e0"
  strings.contents_tiles: "61da772d"
  strings.contents_gods: "a085ff37"
  strings.contents_greeks: "99152cea"
  strings.contents_ships: "8041bedb"
  strings.contents_references: "e9886b01"
  strings.cover_house_cards: "fc63ff2e"
  strings.cover_tiles_fold: "01617e6c"
  strings.cover_single_any: "d21e2a0c"
  strings.cover_assembly: "b7a719db"
  strings.cover_credits: "57738dbd"
  strings.reference_turn: "4e8821f0"
  strings.reference_limits: "16e49101"
  strings.cover_examples: "c77c9b5c"
  strings.diagram_voyages_title: "c2616c02"
  strings.diagram_attacks_title: "1e3a955b"
  strings.diagram_light: "dbcd5e7b"
  strings.diagram_dark: "60acc53f"
  strings.diagram_before: "9bb72500"
  strings.diagram_after: "7b68fe55"
  strings.diagram_setup: "32e5bc40"
  strings.diagram_setup_1: "c81591f5"
  strings.diagram_setup_2: "7c4c760a"
  strings.diagram_setup_3: "cd91f817"
  strings.diagram_setup_4: "b3ed0c7e"
  strings.diagram_setup_5: "18316c71"
  strings.diagram_setup_6: "f6714da5"
  strings.diagram_voyage: "1e7cfcbe"
  strings.diagram_voyage_1: "d28781e0"
  strings.diagram_voyage_2: "081a06ce"
  strings.diagram_voyage_3: "9af54fb8"
  strings.diagram_voyage_4: "b860a869"
  strings.diagram_misfit: "e0fc2a2e"
  strings.diagram_misfit_1: "2a673519"
  strings.diagram_misfit_2: "4722ea1b"
  strings.diagram_misfit_then: "ec2d4165"
  strings.diagram_land: "a643d3e6"
  strings.diagram_land_1: "1b54804a"
  strings.diagram_land_2: "91443ded"
  strings.diagram_land_3: "e4c936df"
  strings.diagram_water: "35406f38"
  strings.diagram_water_1: "3e44aa52"
  strings.diagram_water_2: "8178e81e"
  strings.diagram_water_3: "79798d48"
  strings.diagram_footnote: "d2a158a9"
  pack.rules.goal: "af3de6e4"
  pack.rules.the-first-player: "61e26125"
  pack.rules.pieces: "3b9fe389"
  pack.rules.light-and-dark: "5622e84b"
  pack.rules.a-city-and: "7371f21c"
  pack.rules.set-up: "9bc83bc9"
  pack.rules.shuffle-each-god: "d0a0282c"
  pack.rules.a-tile-fits: "000ad8c1"
  pack.rules.your-turn: "58c2ef59"
  pack.rules.choose-one-option: "0c789249"
  pack.rules.to-regroup-move: "ec2a1635"
  pack.rules.reinforce: "0e621236"
  pack.rules.take-actions-or: "a9051deb"
  pack.rules.put-a-greek: "1e3620f3"
  pack.rules.then-regroup-freely: "02bf4860"
  pack.rules.voyage: "2f170f2c"
  pack.rules.turn-up-the: "53f58508"
  pack.rules.it-fits-its: "02014184"
  pack.rules.if-there-is: "5a04e6a7"
  pack.rules.put-greek-on: "2bf993fb"
  pack.rules.attack: "3669f182"
  pack.rules.choose-an-opposing: "1d684f5e"
  pack.rules.if-all-come: "fc24d6b7"
  pack.rules.the-loser-s: "c0e33036"
  pack.rules.swap-its-ships: "c968d394"
  pack.rules.god-cards: "544540af"
  pack.rules.play-any-number: "0378a3bf"
  pack.rules.if-a-card: "df20acab"
  pack.rules.house-rules-for: "41833316"
  pack.rules.each-player-may: "a6179c93"
  pack.rules.special-cases-house: "f343a501"
  pack.rules.light-places-the: "1cd71d22"
