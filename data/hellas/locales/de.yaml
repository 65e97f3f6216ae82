format: 1
credit: "Von einem Sprachmodell übersetzt, nicht von Menschen geprüft. (model-translated)"

pack:
  rules: |
    # Ziel

    Wer zuerst **10 Städte** :city: besitzt, gewinnt.

    # Material

    - Hell und Dunkel haben je einen **Vorrat** von 15 **Griechen** :greek: und 10 **Schiffen** :ship:.
    - 24 **Plättchen**: der **Delfin** (nur Wasser) und 23 **Landschaften**, jede mit Stadt, manche mit **Tempel** :temple:.
    - 48 **Götterkarten** :card: von Ares (Kampf), Poseidon (Seereisen) und Zeus (Überraschungen).

    Stadt und Tempel gehören dir, solange deine Griechen dort stehen. Eine Stadt hat **1 bis 3 Griechen** und **höchstens 3 Schiffe**. Plättchen mit gemeinsamer Kante sind **benachbart**, ebenso alle, die den Delfin berühren.

    # Aufbau

    1. Mischt für jeden Gott einen verdeckten Stapel. Beide ziehen von jedem eine Karte.
    2. Legt den Delfin in die Mitte. Mischt die Landschaften zu einem verdeckten Stapel.
    3. Zieht abwechselnd ein Plättchen, legt es an und setzt 1 Griechen und 1 Schiff darauf, bis **4 Landschaften** liegen. Zeigt eines einen Tempel oder passt es nicht, legt es beiseite und zieht neu.
    4. Mischt diese wieder in den Stapel. **Hell beginnt.**

    Ein Plättchen **passt**, wo Land an Land und Wasser an Wasser grenzt und es den Delfin oder mindestens zwei Landschaften berührt.

    # Dein Zug

    Wähle **eine Zugart**: Verstärken, Seereise oder Angriff. Gruppiere dann um, soweit sie es erlaubt. Außerdem darfst du Götterkarten spielen.

    Beim **Umgruppieren** versetzt du Griechen und Schiffe beliebig weit zwischen deinen Städten. Danach muss jede ihre Grenzen einhalten.

    # Verstärken

    Du hast **3 Aktionen**, oder **4**, wenn du mehr Tempel :temple: hast als dein Gegner. Wähle jedes Mal frei:

    - Stelle einen Griechen :greek: in eine deiner Städte.
    - Setze ein Schiff :ship: an eine deiner Städte.
    - Ziehe eine Götterkarte :card:. Du darfst **7 Karten** halten, höchstens **3 je Gott**. Sieh neue Karten erst nach deiner letzten Aktion an.

    Dann darfst du **frei umgruppieren**.

    # Seereise

    Decke das oberste Plättchen auf. Lege es an einen Platz, an dem:

    - es **passt**,
    - sein Wasser an das **bestehende Meer** anschließt und
    - du auf den Nachbarplättchen zusammen **mehr Schiffe** :ship: hast als dein Gegner.

    Gibt es keinen, kommt es unter den Stapel, und du gruppierst nicht um. Sonst:

    1. Stelle **1 Griechen** darauf. Ist dein Vorrat leer, nimm ihn aus einer deiner Städte mit mindestens 2.
    2. Lege **1 eigenes Schiff** von einem Nachbarplättchen in deinen Vorrat.
    3. Du darfst umgruppieren, aber nur **in die neue Stadt**.

    # Angriff

    Wähle eine gegnerische Stadt. Ziehe Griechen aus beliebigen deiner **benachbarten** Städte hinein; in jeder bleibt mindestens 1. Es dürfen mehr als 3 angreifen. Vergleicht die Anzahl:

    - Kommen alle **über Land** (über eine Landkante), siegst du schon mit **gleich vielen** Griechen.
    - Kommt auch nur einer **über Wasser**, brauchst du **mehr**.

    Die besiegten Griechen gehen in den Vorrat; der Sieger verliert keine. Eroberst du die Stadt:

    1. Ersetze ihre Schiffe durch ebenso viele eigene.
    2. Lass höchstens 3 Griechen dort; der Rest geht in deinen Vorrat.
    3. Du darfst umgruppieren, aber nur **in die neue Stadt**.

    # Götterkarten

    Spiele beliebig viele, jede zum genannten Zeitpunkt, aber nie in dem **Zug, in dem du sie gezogen hast**. Im **ersten Zug von Hell** spielt niemand Karten.

    Bringt eine Karte Figuren ins Spiel und ist dein Vorrat leer, nimm sie aus deinen anderen Städten.

    **Hausregeln** für diese Karten:

    - Jeder darf jeden **Titel einmal pro Zug** spielen.
    - Wollen beide spielen, beginnt, wer am Zug ist. Wechselt euch ab, bis beide nacheinander passen; erst dann wird ein Kampf entschieden. Ein Angriff lässt sich nicht abbrechen.
    - Figuren, die nur **zählen**, werden nicht eingesetzt und dürfen die Grenzen überschreiten.
    - Legt Karten offen ab, nach Göttern getrennt. Ist ein Stapel leer, mischt seine Ablage neu.

    # Sonderfälle (Hausregeln)

    - Beim Aufbau legt Hell das erste Plättchen.
    - Ohne Plättchen im Stapel oder ohne entbehrlichen Griechen ist keine Seereise möglich.
    - Mit Figuren, die im Vorrat fehlen, kannst du nicht verstärken. Beim Ersetzen von Schiffen setzt du nur so viele ein, wie dein Vorrat hergibt.
    - Wer seine letzte Stadt verliert, verliert das Spiel.

cards:
  "ambush.title": "Hinterhalt"
  "ambush.when": "Wenn du angegriffen wirst, bevor der Kampf entschieden wird"
  "ambush.text": "Deine Stadt zählt in diesem Kampf **1 Griechen** :greek: **mehr**, auch wenn dort schon 3 stehen."
  "war-cry.title": "Schlachtruf"
  "war-cry.when": "In deinem Zug, wenn du angreifst, bevor der Kampf entschieden wird"
  "war-cry.text": "Deine Angreifer zählen in diesem Kampf **1 Griechen** :greek: **mehr**, zu Land wie über Wasser."
  "oarsmen.title": "Ruderer in Waffen"
  "oarsmen.when": "Wenn du über Wasser angreifst, bevor der Kampf entschieden wird"
  "oarsmen.text": "Lege **1 oder 2 Schiffe** :ship: aus den angreifenden Städten in deinen Vorrat. Jedes zählt in diesem Kampf als **1 Grieche** :greek: **mehr**."
  "forced-march.title": "Eilmarsch"
  "forced-march.when": "In deinem Zug, wenn du angreifst, bevor der Kampf entschieden wird"
  "forced-march.text": "**Bis zu 2 Griechen** :greek: aus beliebigen deiner Städte greifen mit an. Sie gelten als über Land gekommen. Lass in jeder Stadt mindestens 1."
  "second-assault.title": "Zweiter Ansturm"
  "second-assault.when": "In deinem Zug, nach einem gewonnenen Angriff und dem Umgruppieren"
  "second-assault.text": "Führe **einen weiteren Angriff** nach den üblichen Regeln aus. Griechen :greek:, die eben gekämpft haben, dürfen erneut kämpfen."
  "relief.title": "Entsatz"
  "relief.when": "Wenn du angegriffen wirst, bevor der Kampf entschieden wird"
  "relief.text": "Ziehe Griechen :greek: aus deinen **Nachbarstädten** in die angegriffene Stadt, bis dort höchstens 3 stehen. Lass in jeder Stadt mindestens 1."
  "retreat.title": "Geordneter Rückzug"
  "retreat.when": "In einem beliebigen Zug, sofort wenn du einen Kampf verloren hast"
  "retreat.text": "Stelle **bis zu 3** deiner besiegten Griechen :greek: in Städte, die dir bleiben, statt in den Vorrat. In keiner dürfen mehr als 3 stehen."
  "lookout.title": "Ausguck"
  "lookout.when": "Auf deiner Seereise, direkt bevor du das Plättchen aufdeckst"
  "lookout.text": "Decke stattdessen die **obersten 3 Plättchen** auf (notfalls weniger) und wähle eines für diese Seereise. Lege die anderen unter den Stapel."
  "fair-wind.title": "Günstiger Wind"
  "fair-wind.when": "Auf deiner Seereise, nach dem Aufdecken und vor dem Anlegen"
  "fair-wind.text": "Für diese Seereise zählst du **2 Schiffe** :ship: **mehr** an jedem Platz, auf dessen Nachbarplättchen du mindestens 1 Schiff hast."
  "new-horizons.title": "Neue Ufer"
  "new-horizons.when": "In deinem Zug, nach deiner Seereise und etwaigem Umgruppieren"
  "new-horizons.text": "Unternimm **eine weitere Seereise** nach den üblichen Regeln, egal ob du auf der ersten eine Stadt :city: gegründet hast."
  "shipyard.title": "Werft"
  "shipyard.when": "In deinem Zug, bevor du deine Zugart wählst"
  "shipyard.text": "Setze **bis zu 2 Schiffe** :ship: an deine Städte, zusammen oder getrennt. An keiner dürfen mehr als 3 liegen."
  "storm.title": "Sturm"
  "storm.when": "In deinem Zug, bevor du deine Zugart wählst"
  "storm.text": "Wähle eine gegnerische Stadt. Lege **bis zu 2** ihrer **Schiffe** :ship: zurück in den gegnerischen Vorrat."
  "headwind.title": "Gegenwind"
  "headwind.when": "Auf einer gegnerischen Seereise, direkt vor dem Aufdecken"
  "headwind.text": "Für diese Seereise zählst du **2 Schiffe** :ship: **mehr** an jedem Platz, auf dessen Nachbarplättchen du mindestens 1 Schiff hast."
  "safe-harbour.title": "Sicherer Hafen"
  "safe-harbour.when": "Auf deiner Seereise, sobald dein Grieche auf dem neuen Plättchen steht"
  "safe-harbour.text": "Gib für diese Seereise **kein Schiff** :ship: ab und stelle **1 weiteren Griechen** :greek: in die neue Stadt."
  "volunteers.title": "Freiwillige"
  "volunteers.when": "In deinem Zug, bevor du deine Zugart wählst"
  "volunteers.text": "Stelle **bis zu 2 Griechen** :greek: in deine Städte, zusammen oder getrennt. In keiner dürfen mehr als 3 stehen."
  "golden-age.title": "Goldenes Zeitalter"
  "golden-age.when": "In deinem Zug, wenn du verstärkst, vor deiner ersten Aktion"
  "golden-age.text": "Du hast **2 Aktionen mehr**: insgesamt 5, oder 6, wenn du mehr Tempel :temple: hast als dein Gegner. Alle Obergrenzen gelten weiter."
  "thunderbolt.title": "Donnerkeil"
  "thunderbolt.when": "In deinem Zug, bevor du deine Zugart wählst"
  "thunderbolt.text": "Wähle eine gegnerische Stadt mit **2 oder 3** Griechen. Lege **1 Griechen** :greek: von dort zurück in den gegnerischen Vorrat."
  "veto.title": "Machtwort"
  "veto.when": "In einem beliebigen Zug, sofort wenn dein Gegner eine Karte spielt"
  "veto.text": "Diese Karte :card: wird **ohne Wirkung** abgelegt, gilt aber als gespielt. War sie ein *Machtwort*, wirkt die damit verhinderte Karte doch."
  "eagle.title": "Diebischer Adler"
  "eagle.when": "In deinem Zug, bevor du deine Zugart wählst"
  "eagle.text": "Nenne einen Gott, von dem du jetzt weniger als 3 Karten hast. Ziehe beim Gegner blind **1 Karte** :card: dieses Gottes. Sie gilt als in diesem Zug gezogen."
  "summons.title": "Ruf des Olymp"
  "summons.when": "In deinem Zug, bevor du deine Zugart wählst"
  "summons.text": "**Gruppiere frei um**: Verteile Griechen :greek: und Schiffe :ship: neu auf deine Städte. Jede hat danach 1 bis 3 Griechen und höchstens 3 Schiffe."
  "aegis.title": "Ägis"
  "aegis.when": "Ganz am Ende deines Zuges, nach etwaigem Umgruppieren"
  "aegis.text": "Nenne **bis zu 2** deiner Städte :city:. Sie können im nächsten gegnerischen Zug **nicht angegriffen** werden. Andere Wirkungen treffen sie weiterhin."
