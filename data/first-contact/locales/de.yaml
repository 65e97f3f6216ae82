format: 1
credit: "Von einem Sprachmodell übersetzt, nicht von Menschen geprüft. (model-translated)"
pack:
  name: "First Contact"
words:
  alive: "lebendig"
  big: "groß"
  food: "Essen"
  danger: "Gefahr"
  round: "rund"
  solid: "fest"
  liquid: "flüssig"
  sharp: "scharf"
  human: "Mensch"
  plant: "Pflanze"
  tool: "Werkzeug"
  weapon: "Waffe"
  metal: "Metall"
  beautiful: "schön"
  clothing: "Kleidung"
  long: "lang"
  lightweight: "leicht"
  bright: "hell"
  flying: "fliegen"
  valuable: "wertvoll"
  warm: "warm"
  defence: "Abwehr"
  knowledge: "Wissen"
  fast: "schnell"
  power: "Macht"
objects:
  elephant: "Elefant"
  key: "Schlüssel"
  pyramid: "Pyramide"
  bee: "Biene"
  pharaoh: "Pharao"
  onion: "Zwiebel"
  hippo: "Nilpferd"
  shirt: "Hemd"
  horse: "Pferd"
  bowl: "Schale"
  sarcophagus: "Sarkophag"
  feather: "Feder"
  house: "Lehmhaus"
  scorpion: "Skorpion"
  hammer: "Hammer"
  butterfly: "Schmetterling"
  chair: "Stuhl"
  lightning: "Blitz"
  sphinx: "Sphinx"
  milk: "Milch"
  obelisk: "Obelisk"
  mouse: "Maus"
  reed-boat: "Schilfboot"
  ring: "Ring"
  chariot: "Streitwagen"
  grapes: "Trauben"
  temple: "Tempel"
  needle: "Nadel"
  fortress: "Festung"
  lotus: "Lotus"
  well: "Brunnen"
  falcon: "Falke"
  river: "Fluss"
  helmet: "Helm"
  desert: "Wüste"
  flute: "Flöte"
  oven: "Ofen"
  fish: "Fisch"
  papyrus: "Papyrusstaude"
  shield: "Schild"
  wheat: "Weizen"
  mirror: "Spiegel"
  queen: "Königin"
  rock: "Fels"
  scribe: "Schreiber"
  fire: "Feuer"
  soldier: "Soldat"
  honey: "Honig"
  dancer: "Tänzerin"
  axe: "Axt"
  farmer: "Bauer"
  comet: "Komet"
  mummy: "Mumie"
  watermelon: "Wassermelone"
  cobra: "Kobra"
  crown: "Krone"
  scarab: "Skarabäus"
  spear: "Speer"
  ibis: "Ibis"
  gold: "Gold"
  throne: "Thron"
  egg: "Ei"
  dress: "Kleid"
  crocodile: "Krokodil"
  sandals: "Sandalen"
  sun: "Sonne"
  necklace: "Halskette"
  donkey: "Esel"
  armour: "Rüstung"
  rainbow: "Regenbogen"
  sword: "Schwert"
  duck: "Ente"
  sickle: "Sichel"
  moon: "Mond"
  fan: "Fächer"
  ox: "Ochse"
  cloak: "Umhang"
  gem: "Edelstein"
  oil-lamp: "Öllampe"
  giraffe: "Giraffe"
  torch: "Fackel"
  turtle: "Schildkröte"
  harp: "Harfe"
  leopard: "Leopard"
  sundial: "Sonnenuhr"
  monkey: "Affe"
  wine: "Wein"
  ladder: "Leiter"
  perfume: "Parfüm"
  camel: "Kamel"
  map: "Landkarte"
  lion: "Löwe"
  stone-tablet: "Steintafel"
  cat: "Katze"
  soup: "Suppe"
  bow: "Bogen"
  rope: "Seil"
  owl: "Eule"
  vase: "Vase"
  dog: "Hund"
  scroll: "Schriftrolle"
  hedgehog: "Igel"
  scales: "Waage"
  ram: "Widder"
  dagger: "Dolch"
  cucumber: "Gurke"
  star: "Stern"
  meat: "Fleisch"
  boomerang: "Bumerang"
  bread: "Brot"
  whirlwind: "Wirbelsturm"
  palm: "Palme"
  drum: "Trommel"
  log: "Holzklotz"
  baby: "Baby"
  rain: "Regen"
  saw: "Säge"
  olives: "Oliven"
  basket: "Korb"
  bone: "Knochen"
strings:
  rules_name: "Spielregeln"
  objects_name: "Objektkarten"
  tasks_name: "Auftragskarten"
  languages_name: "Sprachtafeln"
  notes_name: "Notiztafeln"
  choices_name: "Wahltafeln"
  screens_name: "Sichtschirme"
  writing_name: "Schreibtafel"
  stand_name: "Kartenhalter"
  tokens_name: "Gunstzeichen"
  box_name: "Faltschachtel"
  note_pad_name: "Notizzettel"
  choice_pad_name: "Wahlzettel"
  deal_name: "Szenario"
  slug_front: "{components}  ·  Bogen {sheet} von {sheets}, Vorderseite  ·  von dieser Seite schneiden  ·  Startwert {seed}"
  slug_back: "{components}  ·  Bogen {sheet} von {sheets}, Rückseite"
  slug_blank: "Bogen {sheet} von {sheets}, Rückseite  ·  leer, damit die folgenden Seiten zusammenpassen"
  language_number: "Sprache {language.id}"
  negation_hint: "Ein Strich über einem Symbol heißt „nicht“."
  notes_title: "Notiztafel"
  notes_front: "Vorderseite"
  notes_back: "Rückseite {number}"
  notes_sorted: "A–Z"
  notes_unknown: "Unbekannte Symbole"
  choices_title: "Wahltafel"
  choices_far: "Hintere Reihe, bei den Aliens"
  choices_near: "Vordere Reihe, bei dir"
  writing_title: "Schreibtafel"
  writing_bottom: "Diese Kante nach unten"
  stand_title: "Kartenhalter"
  stand_cut: "Schneiden"
  stand_steps: "Beide Schlitze einschneiden. An der Strichlinie falten, zum V öffnen und die Auftragskarte einstecken."
  egyptians: "Ägypter"
  aliens: "Aliens"
  cell_R: "Wunsch von Rot"
  cell_B: "Wunsch von Blau"
  cell_G: "Wunsch von Grün"
  cell_X: "Kostet Zeit (2–3 Personen)"
  pad_name: "Name"
  note_pad_title: "Notizen"
  choice_pad_title: "Wahlzettel"
  choice_pad_hint: "Ein Raster pro Tipp. Die Pfeile zeigen zu den Aliens."
  box_line: "2–7 Personen\nab 12 Jahren"
  box_glue: "Kleben"
  box_steps: "Durchgezogene Linien schneiden, gestrichelte rillen und falten. Die Seitenlasche festkleben und beide Enden einstecken."
  layout_title: "Die Auslage"
  wishes_title: "Die Wünsche"
  deal_public: "Für alle"
  deal_secret: "Nur für Aliens"
  deal_other: "Rückseite: {object.other}"
  deal_table: "{table.aliens, plural, one {# Alien} other {# Aliens}}  ·  {table.egyptians, plural, one {# Ägypter} other {# Ägypter}}  ·  Seite {table.side}  ·  Startwert {seed}"
  deal_layout_steps: |
    Legt die Karten wie abgebildet aus und spielt wie gewohnt. Klein gedruckt steht, was die andere Seite jeder Karte zeigt.
  deal_card_foot: "Diese Kante zeigt zu euch"
  deal_wishes_steps: |
    # Haltet dieses Blatt geheim
    Die Karte links ist auf diese Auslage abgestimmt. Schneidet sie aus und steckt sie mit der **markierten Kante nach unten** in den Halter. Anders als andere Auftragskarten darf sie nicht gedreht werden.

    Das Bild oben zeigt dieselben Wünsche auf den Objekten, von euren Plätzen aus gesehen.
  screen_silence: |
    # Denk daran
    Sprich die **Wörter** nie aus und halte deine Tafeln verborgen.

    Ein **Strich über** einem Symbol heißt „nicht“.

    Zeichne unbekannte Symbole in die **unterste Reihe** deiner Notiztafel.
  screen_egyptian_turn: |
    # 1 · Fragen
    Jeder Ägypter, im Uhrzeigersinn:

    1. **Drehe 1–5 Karten**, zu denen dasselbe Wort passt (Seite B: 2–4).
    2. Die Aliens zeigen das Symbol, das du ihrer Ansicht nach meinst.
    3. Alle **notieren es** geheim. Drehe die Karten zurück.

    # 2 · Wählen
    Für Rot, dann Blau, dann Grün:

    1. Lies die Symbole des Aliens.
    2. **Markiere ein Feld** deiner Wahltafel, blaue Kante zu den Aliens.
    3. Deckt gleichzeitig auf. Jeder offene Wunsch dieses Aliens bringt dir ein **Gunstzeichen**.
  screen_egyptian_end: |
    # Spielende
    Ein Alien hat **3 Objekte** (Seite B: 5). Der Ägypter mit den **meisten Gunstzeichen** gewinnt.

    # 2–3 Personen
    Liefert **8 Objekte**, bevor die 9 roten Gunstzeichen ausgehen.
  screen_alien_card: |
    # Auftragskarte
    Ihre **unterste Reihe** ist die Objektreihe direkt vor euch.

    Felder deiner Farbe sind deine **Wünsche**.

    Sprecht die **Wörter** nie aus und zeigt auf nichts.
  screen_alien_turn: |
    # 1 // Lehren
    Reihum für jeden Ägypter:

    1. Er dreht **1–5 Karten** (Seite B: 2–4).
    2. Einigt euch geheim auf **ein Wort**, das zu allen passt.
    3. Zeichnet das **Symbol** und zeigt es allen.

    # 2 // Wünschen
    Rot, dann Blau, dann Grün:

    1. Beschreibe **einen Wunsch** mit beliebigen Symbolen. Ein Strich darüber heißt „nicht“.
    2. Die Ägypter markieren je ein Feld und decken gleichzeitig auf.
    3. Für **jeden** deiner offenen Wünsche: ein Gunstzeichen an alle, die ihn markiert haben, und eines auf die Karte.
  screen_alien_end: |
    # Spielende
    Das erste Alien mit **3 Objekten** (Seite B: 5) gewinnt sofort.

    # 2–3 Personen
    Spiele **Grün** auf Seite B. Zahle pro Runde ein rotes Gunstzeichen, und noch eines, wenn ein schwarzes Feld markiert wird.
  cover_title: "Deckblatt, Inhalt und Bastelanleitung"
  cover_line: "2–7 Personen  ·  ab 12 Jahren  ·  Print & Play"
  cover_contents: "Spielmaterial"
  contents_objects: "{count, plural, one {Objektkarte} other {Objektkarten}}"
  contents_tasks: "{count, plural, one {Auftragskarte} other {Auftragskarten}}"
  contents_languages: "{count, plural, one {Sprachtafel} other {Sprachtafeln}}"
  contents_notes: "{count, plural, one {Notiztafel} other {Notiztafeln}}"
  contents_choices: "{count, plural, one {Wahltafel} other {Wahltafeln}}"
  contents_screens: "{count, plural, one {Sichtschirm} other {Sichtschirme}}"
  contents_writing: "{count, plural, one {Schreibtafel} other {Schreibtafeln}}"
  contents_stand: "{count, plural, one {Kartenhalter} other {Kartenhalter}}"
  contents_tokens: "{count, plural, one {Gunstzeichen} other {Gunstzeichen}}"
  cover_extras: |
    ## Außerdem nötig
    Schere oder Schneidegerät, pro Person Bleistift und Radierer. Für laminierte Tafeln stattdessen 5 abwischbare Stifte.
  cover_steps: |
    # Drucken
    1. Wähle **tatsächliche Größe** (100 %), nie „An Seite anpassen“, und miss das Lineal unten nach.
  cover_duplex_long: |
    2. Drucke alles **beidseitig**, über die **lange Kante** gewendet. Teste erst einen Kartenbogen und halte ihn gegen das Licht.
  cover_duplex_short: |
    2. Drucke alles **beidseitig**, über die **kurze Kante** gewendet. Teste erst einen Kartenbogen und halte ihn gegen das Licht.
  cover_manual_any: |
    2. Drucke **fronts.pdf** einseitig. Lege den Stapel wieder ein und drucke **backs.pdf**. Teste es erst mit ein paar Blatt Normalpapier.
  cover_fold_any: |
    2. Drucke **einseitig**. Schneide Vorder- und Rückseite am Stück aus, falte an der Strichlinie dazwischen und **verklebe** sie.
  cover_single_any: |
    2. Drucke **einseitig**. Jede Objekt-, Sprach- und Auftragsseite ist dann ein eigenes Teil; es sind also mehr als hier angegeben.
  cover_cards_any: |
    2. Jede Seite zeigt eine Vorder- oder Rückseite, immer im Wechsel. Eine **Druckerei** montiert sie und schneidet am Endformatrahmen.
  cover_assembly: |
    3. Für die Regeln genügt Normalpapier. Nimm sonst den dicksten **Karton**, den dein Drucker verträgt, ab 200 g/m².

    # Basteln
    1. **Schneide von vorn**, von Marke zu Marke. Nachbarn teilen sich einen Schnitt, Kreuzchen zeigen die Ecken.
    2. **Karten** halten in Hüllen länger. Objektkarten messen {card.width} × {card.height} mm.
    3. **Tafeln** sind mit Bleistift direkt nutzbar. Für abwischbare Stifte Notiz-, Wahl- und Schreibtafeln laminieren.
    4. **Sichtschirme:** beide Strichlinien rillen und die Flügel zur Textseite falten.
    5. **Halter:** beide Schlitze einschneiden, an der Strichlinie falten, zum V öffnen. Die Auftragskarte steht in beiden Schlitzen.
    6. **Gunstzeichen:** den Bogen in Streifen schneiden, diese dann in Quadrate.

    Es folgen die **Regeln**. Lass die Kurzregeln auf dem Tisch.
  cover_ruler: "Dieses Lineal muss 100 mm lang sein."
  cover_seed: "Startwert {seed}"
  cover_seed_hint: "Gleicher Startwert, gleiche Optionen: gleiches Set."
  cover_credits: |
    **Ein inoffizielles Set.** First Contact stammt von Damir Khousnatdinov und erschien 2019 bei Cosmodrome Games und HUCH! Sie sind an diesem Set nicht beteiligt, und es enthält keine ihrer Texte oder Bilder. Wenn es dir gefällt, kauf ihr Spiel.

    Erstellt mit xenodeck {version} (MIT-Lizenz), mit eigenen Zeichnungen. Weitere Bilder: Twemoji, von Twitter, Inc. und anderen Mitwirkenden, CC BY 4.0 (creativecommons.org/licenses/by/4.0), um eine Kontur ergänzt. Schriften: Alegreya Sans, Cinzel, Chakra Petch und FiraGO, SIL Open Font License.
  many_players: "4–7 Personen"
  few_players: "2–3 Personen"
  all_players: "2–7 Personen"
  setup_title: "So wird gespielt"
  rules_idea: |
    # Spielidee
    Am Nil ist eine Untertasse gelandet. Ihre Besatzung möchte ein paar Dinge mit nach Hause nehmen, und die Ägypter würden gern helfen – nur versteht keiner den anderen.

    Also deuten die Ägypter auf Dinge und lernen die Schrift der Aliens, Symbol für Symbol. Dann schreiben die Aliens ihre Wünsche auf und hoffen das Beste.

    # Zwei gewinnen
    Bei den Aliens gewinnt das **Alien**, das zuerst 3 gewünschte Objekte erhält. Bei den Ägyptern gewinnt der **Ägypter**, der bis dahin die meisten Gunstzeichen verdient hat.

    **Niemand darf die Wörter auf den Tafeln aussprechen.** Ihr verständigt euch nur mit gedrehten Karten und gezeichneten Symbolen.
  example_egyptians: "Hier sitzen die Ägypter"
  example_aliens: "Hier sitzen die Aliens"
  example_setup: |
    **Die Auftragskarte ist ein Plan der Auslage** aus Sicht der Aliens: Ihre unterste Reihe ist die Reihe direkt vor ihnen. Hier wünscht sich Rot den Elefanten, den Mond, den Honig und den Dolch. Was auf einem leeren Feld liegt, will niemand.
  rules_setup: |
    # Spielaufbau
    1. Bildet zwei Teams und setzt euch einander gegenüber: bis zu **3 Aliens** und bis zu **4 Ägypter**. Ideal sind 2 Aliens und 2 oder 3 Ägypter.
    2. Mischt die Objektkarten und legt **25 im 5×5-Raster** aus, alle hochkant.
    3. Die Aliens teilen sich ihren Sichtschirm, die Schreibtafel, die Gunstzeichen und eine zufällige **Sprachtafel**. Jedes wählt eine Farbe; zwei Aliens spielen Rot und Blau.
    4. Sie ziehen eine **Auftragskarte** und stecken sie hinter ihrem Sichtschirm beliebig gedreht in den Halter. Auf **Seite A**, Stippvisite, gewinnt man mit 3 Objekten, auf **Seite B**, Dauergast, mit 5 Objekten.
    5. Jeder Ägypter nimmt einen **Sichtschirm**, eine **Notiztafel** und eine **Wahltafel**, deren blaue Kante zu den Aliens zeigt. Die Vorderseiten der Notiztafeln sind gleich. Jede Rückseite ist anders sortiert, damit Handbewegungen nichts verraten.
    6. Es beginnt der Ägypter, der die meisten Sprachen spricht.

    ## Erste Wörter (optional)
    Vor dem Spiel nennt jeder Ägypter ein Wort, und die Aliens zeigen allen dessen Symbol. Spielt so in eurer ersten Partie und immer, wenn es nur zwei Ägypter gibt.
  round_title: "Ablauf einer Runde"
  rules_round: |
    # 1 · Die Ägypter fragen
    Im Uhrzeigersinn ist jeder Ägypter einmal am Zug:

    1. Denk an ein Wort deiner Notiztafel. **Drehe 1 bis 5 Karten** quer (Seite B: 2 bis 4), die alle dazu passen.
    2. Die Aliens einigen sich geheim auf das eine Wort, das du wohl meinst. Sie zeichnen sein Symbol auf die Schreibtafel und **zeigen es allen**.
    3. Jeder Ägypter **notiert das Symbol** geheim bei dem Wort, das er dahinter vermutet. Drehe die Karten zurück.

    Die Aliens können dich missverstanden haben: Sei bereit, deine Notizen zu ändern. Die unterste Reihe der Notiztafel ist für Symbole, die du noch nicht zuordnen kannst.

    # 2 · Die Aliens wünschen
    Rot, dann Blau, dann Grün ist je einmal am Zug:

    1. Beschreibe **einen deiner Wünsche** mit einem oder mehreren Symbolen, ob schon gelehrt oder nicht. Ein **waagerechter Strich über** einem Symbol heißt „nicht“.
    2. Jeder Ägypter **markiert geheim ein Feld** seiner Wahltafel. Alle decken gleichzeitig auf.
    3. Gib ein **Gunstzeichen** an jeden Ägypter, der einen deiner offenen Wünsche markiert hat – auch einen, den du nicht beschrieben hast.
    4. Lege auch auf jede solche Karte ein Gunstzeichen. Sie bleibt liegen und gilt als **geliefert**. Pro Zug sind mehrere Lieferungen möglich.

    Will ein anderes Alien das Objekt oder keines, passiert nichts.
  example_flying: "fliegen"
  example_not_flying: "nicht fliegen"
  example_alive: "lebendig"
  example_big: "groß"
  example_sharp: "scharf"
  example_metal: "Metall"
  example_clock: "die Uhr"
  example_round_1: "Ein Ägypter will das Wort **fliegen** lernen und dreht Eule, Biene und Schmetterling."
  example_round_2: "Die Aliens zeigen ihr Symbol dafür. Später wünscht sich Rot den Elefanten und schreibt **lebendig, groß, nicht fliegen**."
  example_round_3: "Ein Ägypter markiert den Elefanten: ein Gunstzeichen. Einer markiert das Pferd, den Wunsch von Blau: nichts."
  rules_end: |
    # Spielende
    Das Spiel endet, **sobald ein Alien 3 Objekte hat** (Seite B: 5). Dieses Alien gewinnt, ebenso der Ägypter mit den meisten Gunstzeichen. Bei Gleichstand haben die Beteiligten eine Minute, um ihre Notizen zu ordnen; wer mehr richtige Symbole hat, gewinnt. Steht es weiter gleich, teilen sie sich den Sieg.

    ## Korrekturen (optional)
    Nach jeder zweiten Runde sehen die Aliens die Notiztafeln durch und löschen alle falschen Einträge. Das erleichtert das Spiel. Bei Gleichstand teilen sich die Ägypter dann den Sieg, ohne Notizen zu vergleichen.
  few_title: "Gegen die Uhr"
  rules_few: |
    # Spielaufbau
    Eine Person ist das **Alien**, die übrigen ein oder zwei sind **Ägypter**. Aufbau und Ablauf folgen den beiden vorigen Seiten, mit diesen Änderungen:

    - Nehmt **Seite B** der Auftragskarte. Die **grünen** Felder sind die Wünsche des Aliens. Rote und blaue gelten als leer.
    - Das Alien legt **9 rote Gunstzeichen** als Uhr aus und kennzeichnet gelieferte Objekte mit **grünen**.

    # Eine Runde
    1. **Zahlt ein rotes Gunstzeichen** aus der Uhr.
    2. Jeder Ägypter dreht 2 bis 4 Karten und bekommt ein Symbol gezeigt.
    3. Das Alien beschreibt einen Wunsch, und die Ägypter markieren ihre Wahl.
    4. Immer wenn mindestens ein Ägypter ein **schwarzes Feld** markiert, zahlt ihr **ein weiteres** rotes Gunstzeichen.

    ## Mit einem Ägypter
    Du hast nacheinander **zwei Tipps**. Der zweite entfällt, wenn der erste ein Treffer war. Fürchtest du ein schwarzes Feld, darfst du auch auf ihn verzichten.

    ## Mit zwei Ägyptern
    Jeder hat einen Tipp, und ihr deckt gleichzeitig auf. Das Alien belohnt Treffer mit einem **blauen** Gunstzeichen oder, wenn diese ausgehen, mit einem überzähligen roten.

    # Spielende
    Das Spiel endet, wenn **8 Objekte** geliefert sind oder wenn ein rotes Gunstzeichen fällig, aber **keines mehr übrig** ist.
  example_few: |
    Die erste Runde kostet ein rotes Gunstzeichen. Das Alien wünscht sich den Dolch und schreibt **scharf, Metall**. Der einzige Ägypter tippt auf die Axt: Das schwarze Feld kostet ein zweites rotes. Dann tippt er auf den Dolch, der ein grünes erhält.
  score_title: "Zu zweit zählt das gemeinsame Ergebnis"
  score_1: "Keine Verständigung"
  score_2: "Schwache Verständigung"
  score_3: "Fast geschafft"
  score_4: "Perfekte Verständigung"
  rules_three: |
    Zählt die gelieferten Objekte. **Zu dritt** gewinnt stattdessen der Ägypter mit mehr Gunstzeichen.
  quick_title: "Kurzregeln"
  quick_rules: |
    # Spielaufbau
    - Bis zu **3 Aliens** sitzen bis zu **4 Ägyptern** gegenüber.
    - Legt **25 Objekte** aus, 5×5.
    - **Aliens:** Sichtschirm, Schreibtafel, Gunstzeichen, eine Sprachtafel und eine Auftragskarte im Halter. Deren **unterste Reihe** ist die Reihe direkt vor ihnen.
    - Jedes Alien wählt eine **Farbe**. Zwei Aliens spielen Rot und Blau.
    - **Jeder Ägypter:** Sichtschirm, Notiztafel und Wahltafel, **blaue Kante** zu den Aliens.
    - Es beginnt der Ägypter, der die meisten Sprachen spricht.

    # Die zwei Seiten
    - **A, Stippvisite:** 1–5 Karten drehen; Sieg mit 3 Objekten.
    - **B, Dauergast:** 2–4 Karten drehen; Sieg mit 5 Objekten.

    # Immer
    - **Sprecht die Wörter nie aus.**
    - Tafeln und Auftragskarte bleiben hinter den Sichtschirmen.
    - Ein **Strich über** einem Symbol heißt „nicht“.

    # 1 · Ägypter fragen
    Jeder Ägypter, im Uhrzeigersinn:

    1. **Karten drehen**, zu denen dasselbe Wort passt.
    2. Die Aliens einigen sich auf das Wort und **zeigen allen sein Symbol**.
    3. Alle **notieren** es geheim. Karten zurückdrehen.

    # 2 · Aliens wünschen
    Rot, dann Blau, dann Grün:

    1. **Einen Wunsch beschreiben**, mit beliebigen Symbolen, ob gelehrt oder nicht.
    2. Jeder Ägypter **markiert geheim ein Feld**. Gleichzeitig aufdecken.
    3. **Jeder offene Wunsch dieses Aliens:** ein Gunstzeichen an alle, die ihn markiert haben, und eines auf die Karte. Sie ist geliefert und bleibt liegen.
    4. **Jedes andere Feld:** nichts.

    # Spielende
    - Sofort, wenn ein Alien **3 Objekte** hat (B: 5). Es gewinnt.
    - Auch der Ägypter mit den **meisten Gunstzeichen** gewinnt.
    - **Gleichstand:** eine Minute Notizen ordnen, dann siegt, wer mehr richtige Symbole hat. Weiter gleich: geteilter Sieg.

    # Varianten
    - **Erste Wörter:** Vor dem Spiel nennt jeder Ägypter ein Wort, und alle sehen das Symbol.
    - **Korrekturen:** Nach jeder zweiten Runde löschen die Aliens falsche Notizen. Gleichstand heißt dann geteilter Sieg.

    # 2–3 Personen
    - Ein Alien, **Seite B, grüne** Felder. Grüne Gunstzeichen zeigen Lieferungen an.
    - **9 rote Gunstzeichen** sind die Uhr. Jede Runde kostet eines.
    - Ein markiertes **schwarzes Feld** kostet noch eines, egal wie viele es markiert haben.
    - **Ein Ägypter:** zwei Tipps nacheinander. Der zweite ist freiwillig und entfällt nach einem Treffer.
    - **Zwei Ägypter:** Treffer bringen blaue Gunstzeichen, dann überzählige rote. Wer mehr hat, gewinnt.
    - **Ende:** 8 Objekte, oder ein rotes Gunstzeichen ist fällig und keines mehr übrig.
    - **Ergebnis zu zweit:** 0–3 keine Verständigung, 4–5 schwach, 6–7 fast geschafft, 8 perfekt.
  calibration_name: "Druckerkalibrierung"
  calibration_print_long: |
    # Rückseiten ausrichten
    1. Drucke dieses Blatt **beidseitig** in **tatsächlicher Größe** (100 %), über die **lange Kante** gewendet. Nimm Normalpapier und das Fach, aus dem du Karten druckst.
  calibration_print_short: |
    # Rückseiten ausrichten
    1. Drucke dieses Blatt **beidseitig** in **tatsächlicher Größe** (100 %), über die **kurze Kante** gewendet. Nimm Normalpapier und das Fach, aus dem du Karten druckst.
  calibration_read: |
    2. Halte es vor ein Fenster oder eine Lampe, mit **dieser Seite zu dir**.
    3. Durch jede der vier Skalen scheint eine gerade Linie. Lies auf ein Zehntel genau ab, wo sie **die schräge Linie kreuzt**. Achte auf das Minuszeichen.
    4. Führe den Befehl unten mit einem Namen für deinen Drucker aus und gib A, B, C und D ein.
  calibration_missed: |
    ## Wenn eine Linie ihre Skala verfehlt
    Dein Drucker weicht um mehr als {range} mm ab. Drucke das Blatt erneut mit einer groben Korrektur, wie in der Druckanleitung erklärt.
  calibration_back: "Rückseite. Lies das Blatt von der anderen Seite ab."
